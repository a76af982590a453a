const fc = require('fast-check');
const { BoxGeometry, CylinderGeometry, Mesh, PlaneGeometry, SphereGeometry, Vector3 } = require('three');
const { measureWaterline } = require('../../src/sea/hulls/waterline');
const { BedMap, BLOCK, depthOf } = require('../../src/sea/shore/bed-map');
const { BedParts } = require('../../src/sea/shore/bed-parts');
const { Calm } = require('../../src/sea/shore/calm');
const { depthAt } = require('../../src/sea/shore/depth-at');
const { nearFrame, wideFrame } = require('../../src/sea/shore/frames');
const { Waves } = require('../../src/sea/waves');
const { block, merge } = require('../support/architecture');
const { Level } = require('../support/level');

const WEATHER = { waveHeight: 0.5, waveLength: 12, waveHeading: 0, choppiness: 0.5 };
const real = (min, max) => fc.double({ min, max, noNaN: true });
const sheet = (size, y) => new PlaneGeometry(size, size).rotateX(-Math.PI / 2).translate(0, y, 0);

function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

/** A level with water over it, whose maps are brought up to date by `survey`. */
class Coast extends Level {
  waves = new Waves(WEATHER);
  parts = new BedParts(this.waves);
  calm = new Calm(this.waves);
  near = new BedMap(2);

  depthAt(x, z) {
    this.world.ashore.look(true);
    return depthAt(this.world, this.waves.level, x, z);
  }

  survey(eye = { x: 0, z: 0 }, fade = 1) {
    const { parts, near, calm } = this;
    this.world.ashore.look(true);
    finish(parts.look(this.world.ashore.parts, (box) => [near, calm.map].forEach((map) => map.spoil(box))));
    finish(near.moveTo(nearFrame(near.frame, eye)));
    const surveyed = finish(near.survey(parts));
    if (finish(calm.update(parts, wideFrame(parts.bounds)))) calm.commit();
    calm.advance(fade);
    this.waves.shallows = calm;
    return surveyed.length;
  }

  /** What the near map holds at a place. */
  mapped(x, z) {
    const { cell, left, top, across } = this.near.frame;
    const at = 2 * ((Math.floor(z / cell) - top * BLOCK) * across * BLOCK + Math.floor(x / cell) - left * BLOCK);
    return { depth: depthOf(this.near.texels[at]), edge: (this.near.texels[at + 1] / 127.5 - 1) * 4 };
  }
}

describe('the depth', () => {
  const seabed = () => sheet(40, -3);
  test.each([
    ['with no bed', [], Infinity],
    ['over a sheet', [seabed()], 3],
    ['over a sheet that faces down', [sheet(40, 3).rotateX(Math.PI)], 3],
    ['over a wreck on the bed', [seabed(), block([-1, -3, -1], [1, -1, 1])], 1],
    ['under a pier', [seabed(), block([-2, 1, -2], [2, 1.2, 2])], 3],
    ['under a pier with no underside', [seabed(), sheet(4, 1)], 3],
    ['under a pier with no bed', [block([-2, 0.1, -2], [2, 0.2, 2]), block([1, -2, 1], [2, 1, 2])], Infinity],
    ['in a quay', [block([-2, -5, -2], [2, 1, 2])], 0],
    ['in a rock on the bed', [seabed(), new SphereGeometry(4, 7, 5).translate(1, -1, 0)], 0],
  ])('%s is right, whether the level is one mesh or many', (_, geometries, depth) => {
    for (const meshes of [geometries, geometries.length ? [merge(geometries)] : []]) {
      const coast = new Coast();
      for (const geometry of meshes) coast.add(new Mesh(geometry));
      expect(coast.depthAt(0.1, 0.2)).toBeCloseTo(depth, 4);
    }
  });

  test('follows a slope at any level, place, turn and mirroring', () => {
    fc.assert(
      fc.property(
        real(-50, 50),
        real(-5e3, 5e3),
        real(0, 7),
        fc.boolean(),
        real(-9, 9),
        (level, x, yaw, isMirrored, along) => {
          const coast = new Coast();
          const beach = coast.add(
            new Mesh(new PlaneGeometry(30, 30, 5, 5).rotateX(-Math.PI / 2).rotateZ(Math.atan(0.2))),
          );
          coast.waves.level = level;
          beach.position.set(x, level, -x);
          beach.rotation.y = yaw;
          beach.scale.z = isMirrored ? -1 : 1;
          const place = new Vector3(along, 0, 1).applyAxisAngle(beach.up, yaw).add(beach.position);
          expect(coast.depthAt(place.x, place.z)).toBeCloseTo(Math.max(-0.2 * along, 0), 3);
        },
      ),
    );
  });
});

describe('the maps', () => {
  test('hold the way to a pile that is thinner than a texel, and nothing of the pier on it', () => {
    const coast = new Coast();
    coast.add(new Mesh(new CylinderGeometry(0.05, 0.05, 4)));
    coast.box([-9, 1, -1], [9, 1.2, 1]);
    coast.survey();
    expect(coast.mapped(1.125, 0.125).edge).toBeCloseTo(1.08, 1);
    expect(coast.mapped(7, 0)).toEqual({ depth: 16, edge: 4 });
    expect(coast.calm.shareAt({ x: 0, z: 0 })).toBeGreaterThan(0.99);
  });

  test('leave out a hidden wall, and keep a hidden beach', () => {
    const coast = new Coast();
    coast.box([20, -5, -9], [24, 5, 9]).visible = false;
    coast.add(new Mesh(sheet(20, 0).rotateZ(0.2))).visible = false;
    coast.survey();
    expect([coast.mapped(19.5, 0), coast.mapped(22, 0)]).toEqual(Array(2).fill({ depth: 16, edge: 4 }));
    expect(coast.mapped(-2.125, 0).edge).toBeCloseTo(2.12, 1);
  });

  test('survey only round what has changed, and end up as fresh ones would', () => {
    const move = fc.tuple(real(-70, 70), real(-3, 2), real(-70, 70), real(-80, 80));
    fc.assert(
      fc.property(fc.array(move, { minLength: 1, maxLength: 3 }), (moves) => {
        const [worn, fresh] = [new Coast(), new Coast()].map((coast) => {
          coast.box([-40, -6, -9], [0, 1, 9]);
          return Object.assign(coast, { rock: coast.add(new Mesh(new BoxGeometry(9, 3, 9))) });
        });
        worn.survey();
        for (const [x, y, z, eyeX] of moves) {
          for (const { rock } of [worn, fresh]) rock.position.set(x, y, z);
          worn.survey({ x: eyeX, z: 0 });
        }
        finish(fresh.near.moveTo(worn.near.frame));
        const eye = { x: (worn.near.frame.left + 8) * 8, z: 0 };
        fresh.survey(eye);
        expect(Buffer.compare(worn.near.texels, fresh.near.texels)).toBe(0);
        const shares = ({ calm }) =>
          Array.from({ length: 900 }, (_, at) => calm.shareAt({ x: (at % 30) * 5.3 - 80, z: at / 5.6 - 80 }));
        expect(shares(worn)).toEqual(shares(fresh));
        worn.box([0, 5, 0], [1, 6, 1]);
        expect(worn.survey(eye)).toBe(0);
      }),
      { numRuns: 6 },
    );
  });

  test('calm the waves over a bank without a jump, and nowhere else', () => {
    const coast = new Coast();
    const { waves, calm } = coast;
    const heights = () => [waves.heightAt(1, 2), waves.heightAt(45, 2)];
    const [bank, open] = heights();
    coast.box([-20, -5, -20], [20, -0.1, 20]);
    coast.survey(undefined, 0);
    expect(heights()).toEqual([bank, open]);
    calm.advance(1);
    expect(heights()).toEqual([expect.closeTo(0.18 * bank, 2), open]);

    // A far rock gives the map coarser cells.
    coast.box([900, -5, 0], [901, 1, 1]);
    coast.survey(undefined, 0);
    expect(heights()).toEqual([expect.closeTo(0.18 * bank, 2), open]);
  });

  test('leave the normal square to the calmed surface', () => {
    const coast = new Coast();
    coast.box([0, -5, -20], [20, -0.1, 20]);
    coast.survey();
    const { waves } = coast;
    for (let x = -6.2; x < 6; x++) {
      const normal = waves.normalAt(x, 3.3, new Vector3());
      expect(-normal.x / normal.y).toBeCloseTo(
        (waves.heightAt(x + 0.05, 3.3) - waves.heightAt(x - 0.05, 3.3)) / 0.1,
        2,
      );
    }
  });
});

test('a waterline is square for a box, rounded for a drum, and missing for what is above the water', () => {
  const lineOf = (geometry) => measureWaterline(geometry.toNonIndexed().attributes.position.array, 0);
  const box = { centreX: 1, centreZ: 0, halfWidth: 1, halfLength: 3, bowTaper: 0, sternTaper: 0 };
  expect(lineOf(new BoxGeometry(2, 1, 6).translate(1, 0, 0))).toEqual(box);
  expect(lineOf(new CylinderGeometry(0, 2, 2))).toMatchObject({ halfWidth: 1, bowTaper: expect.closeTo(0.64, 1) });
  expect(lineOf(new BoxGeometry().translate(0, 2, 0))).toBeUndefined();
});
