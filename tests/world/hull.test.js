const fc = require('fast-check');
const THREE = require('three');
const { dryHeights } = require('../../src/world/hull/dry-heights');
const { findHelmSpot } = require('../../src/boat/model/helm-spot');
const { measureHull } = require('../../src/world/hull/measure');
const { MeshChanges } = require('../../src/world/hull/mesh-changes');
const { PlanGrid } = require('../../src/world/hull/plan-grid');
const { trianglesOf } = require('../../src/world/hull/triangles');
const { ModelFit } = require('../../src/boat/model/fit');
const { boatGeometries } = require('../../src/boat/model/parts');
const { box, catamaran, cornersOf, merged, oars, openHull, rig } = require('../support/boats');

const soup = (...geometries) => new Float32Array(cornersOf(geometries.flat()));
const near = (values, digits = 4) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]));
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const DINGHY = { length: 4, width: 1.6, centreX: 0, centreZ: 0 };

describe('the hull', () => {
  test('is the same under any sail and between any oars, and reaches from the keel to the masthead', () => {
    fc.assert(
      fc.property(between(-1.6, 1.6), between(0.5, 1.5), between(-0.6, 0.6), (swing, foot, sweep) => {
        const hull = measureHull(soup(openHull(), rig(swing, foot), oars(sweep)));
        // A spar can share the cell in which the side ends.
        expect(Math.abs(hull.width - 1.6)).toBeLessThan(0.16);
        expect(Math.abs(hull.centreX)).toBeLessThan(0.08);
        expect(hull).toMatchObject(near({ length: 4, centreZ: 0, bottom: -0.3, top: 5 }));
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['an awning', [box([-2, 1.9, -3], [2, 2, 3])], {}],
    ['a cone for a sail', [new THREE.ConeGeometry(1.5, 3).translate(1, 2.4, 0)], {}],
    ['a sail that lies fore and aft beside it', [box([1.8, 0.5, -1.5], [1.85, 4, 1.5])], {}],
    ['a bowsprit and a flag', [box([-0.04, 0.35, -3.5], [0.04, 0.43, -1]), box([0, 1, 2], [0.01, 1.5, 3.5])], {}],
    [
      'a deep keel',
      [box([-0.04, -2, -0.5], [0.04, -0.3, 0.5]), box([-0.15, -2.2, -0.7], [0.15, -2, 0.7])],
      { bottom: -2.2 },
    ],
    [
      'an outrigger',
      [box([2.3, -0.1, -1.5], [2.5, 0.1, 1.5]), box([0, 0.4, 0], [2.4, 0.45, 0.05])],
      { width: 3.3, centreX: 0.85 },
    ],
  ])('of a dinghy with %s', (_, extras, differences) => {
    expect(measureHull(soup(openHull(), extras))).toMatchObject(near({ ...DINGHY, ...differences }));
  });

  test.each([-1.5, 0.3, 12])('is found with its waterline at y = %d', (y) => {
    const raised = [...openHull(), ...rig(1.2)].map((shape) => shape.translate(3, y, -7));
    expect(measureHull(soup(raised))).toMatchObject(near({ ...DINGHY, centreX: 3, centreZ: -7, bottom: y - 0.3 }));
  });

  test.each([
    ['the built-in boat', [boatGeometries().solid], { length: 5, width: 2, centreZ: -0.1 }],
    ['a catamaran', [...catamaran(), ...rig(1.4, 2)], { length: 6, width: 4, centreX: 0 }],
    ['a ball', [new THREE.SphereGeometry(1)], { length: 2, width: 2, bottom: -1, top: 1 }],
    ['a cone', [new THREE.ConeGeometry(0.5, 2)], { length: 1, width: 1, bottom: -1, top: 1 }],
    ['a crate on a slant', [box([-1, -1, -1], [1, 1, 1]).rotateY(Math.PI / 4)], { length: 2.828, width: 2.828 }],
    [
      'a buoy with a weight',
      [box([-0.6, -0.2, -0.6], [0.6, 0.3, 0.6]), box([-0.3, -3, -0.3], [0.3, -2, 0.3])],
      { width: 1.2 },
    ],
    ['a flat raft', [new THREE.PlaneGeometry(2, 3).rotateX(-Math.PI / 2)], { length: 3, width: 2, bottom: 0, top: 0 }],
    ['a signboard', [new THREE.PlaneGeometry(2, 3)], { length: 0, width: 2, bottom: -1.5 }],
  ])('of %s', (_, geometries, size) => {
    expect(measureHull(soup(geometries))).toMatchObject(near(size, 2));
  });

  test('takes in instances, under a boat that is scaled to nothing, and leaves out NaN and what is put away', () => {
    const logs = new THREE.InstancedMesh(box([-0.25, -0.2, -2], [0.25, 0.2, 2]), undefined, 7);
    for (let log = 0; log < 6; log++) logs.setMatrixAt(log, new THREE.Matrix4().makeTranslation(log / 2, 0, 0));
    logs.setMatrixAt(6, new THREE.Matrix4().makeScale(0, 0, 0).setPosition(0, 50, 0));
    const boat = new THREE.Group().add(logs, merged([box([NaN, 0, 0], [1, 9, 1])]));
    boat.scale.setScalar(0);
    expect(measureHull(trianglesOf(boat.children, boat))).toMatchObject(near({ width: 3, centreX: 1.25, top: 0.2 }));
  });

  test('is measured again after an edit, but not all through an animation', () => {
    const oar = merged(oars());
    const changes = new MeshChanges(oar, new THREE.Group().add(oar));
    const dueAt = (first, last, change) => {
      const moments = [];
      for (let moment = first; moment < last; moment += 20) {
        change?.();
        if (changes.isDue(moment)) moments.push(moment);
      }
      return moments;
    };
    expect(dueAt(0, 100)).toEqual([]);
    oar.geometry.attributes.position.needsUpdate = true;
    expect(dueAt(100, 300)).toEqual([100]);
    expect(dueAt(300, 2000, () => (oar.rotation.y += 0.1))).toEqual([300, 320, 340, 360]);
    expect(dueAt(2000, 3000)).toEqual([2060]);
  });
});

describe('the dry inside', () => {
  /** Whether each point is dry. */
  function dryAt(triangles, ...points) {
    const hull = measureHull(triangles);
    const grid = new PlanGrid(hull, 128, 256);
    const heights = dryHeights(triangles, hull, grid);
    return points.map(([x, y, z]) => {
      const [column, row] = [Math.floor((x - grid.minX) / grid.cellX), Math.floor((z - grid.minZ) / grid.cellZ)];
      return column >= 0 && column < 128 && y > heights[row * 128 + column];
    });
  }

  test('follows a pointed bow, whatever is swung over the water beside it', () => {
    fc.assert(
      fc.property(between(-3, 3), between(-1.9, 1.9), between(-0.15, 0.45), (swing, z, y) => {
        const side = 0.8 * Math.min(0.02 + (0.98 * (z + 2)) / 1.5, 1);
        const points = [side - 0.04, 0.04 - side, side + 0.04, -0.04 - side].map((x) => [x, y, z]);
        expect(dryAt(soup(openHull(), rig(swing)), ...points)).toEqual([true, true, false, false]);
      }),
      { numRuns: 25 },
    );
  });

  test('widens with the flare of the sides as the water rises', () => {
    const bowl = soup(new THREE.SphereGeometry(1, 48, 24, 0, 2 * Math.PI, Math.PI / 2).translate(0, 0.6, 0));
    expect(dryAt(bowl, [0.77, 0, 0], [0.83, 0, 0], [0.93, 0.3, 0], [0.63, -0.2, 0])).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('leaves the sea between two hulls, and over a bulb', () => {
    expect(dryAt(soup(catamaran()), [1.7, 0, 0], [-1.7, 0, 0], [0, 0, 0], [0, 0, -2])).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(dryAt(soup(openHull(), box([-0.5, -0.8, -2], [0.5, -0.5, -1.5])), [0.4, 0, -1.8], [0, 0, -1.6])).toEqual([
      false,
      true,
    ]);
  });

  test('holds when the origin is above the gunwale', () => {
    const lowered = [...openHull(), ...rig(1)].map((shape) => shape.translate(0, -2, 0));
    expect(dryAt(soup(lowered), [0.5, -2, 1], [0.7, -2, -1.7])).toEqual([true, false]);
  });
});

describe('the helm', () => {
  const helmOf = (...geometries) => findHelmSpot(soup(...geometries), measureHull(soup(...geometries)));
  const barge = () => box([-2, -1, -6], [2, 1, 6]);

  test('of an open boat is aft on its floor, clear of the bench and the boom', () => {
    const { x, y, z } = helmOf(openHull(), rig(1.3), box([-0.72, 0.1, 0.7], [0.72, 0.15, 1.4]));
    expect(Math.abs(x)).toBeLessThan(0.3);
    expect(y).toBeCloseTo(-0.2);
    expect(z).toBeGreaterThan(0);
    expect(z).toBeLessThan(0.7 - 0.25);
  });

  test.each([
    ['a solid cabin', [box([-1.9, 1, 1.5], [1.9, 3.2, 4.5])]],
    ['a low awning', [box([-2, 2.5, 1.5], [2, 2.6, 6])]],
    ['a thick mast', [box([-1.5, 1, 2], [1.5, 12, 6]), box([-2, 11, 1], [2, 11.1, 5])]],
  ])('is on deck, and not in, on or under %s', (_, extras) => {
    const { y, z } = helmOf(barge(), extras);
    expect(y).toBeCloseTo(1);
    expect(z).toBeLessThan(1.8);
    expect(z).toBeGreaterThan(0);
  });

  test('is not down a hatch, and is beside a mast rather than behind it', () => {
    const deck = [box([-2, -1, -6], [2, 1, 2.4]), box([-2, -1, 3.6], [2, 1, 6]), box([-0.6, -1, 2.4], [0.6, 0.4, 3.6])];
    const sides = [box([-2, -1, 2.4], [-0.6, 1, 3.6]), box([0.6, -1, 2.4], [2, 1, 3.6])];
    const { x, y } = helmOf(deck, sides, box([-0.2, 1, 0], [0.2, 9, 0.4]));
    expect(y).toBeCloseTo(1);
    expect(Math.abs(x)).toBeGreaterThan(0.3);
  });

  test('of a boat too small to stand in is still aboard', () => {
    expect({ ...helmOf(box([-0.15, -0.1, -1], [0.15, 0.1, 1])) }).toMatchObject(near({ x: 0, y: 0.1, z: 0.5 }, 1));
  });
});

test('a model in any unit, facing any way and with its origin anywhere is fitted to the same place', () => {
  const TURNS = { '-z': 0, '+z': Math.PI, '-x': Math.PI / 2, '+x': -Math.PI / 2 };
  const origin = fc.tuple(...Array(3).fill(between(-50, 50)));
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(TURNS)),
      fc.constantFrom(0.01, 1, 100, 39.37),
      origin,
      (bow, unit, shift) => {
        const model = new THREE.Group().add(merged([...openHull(), ...rig(1.2)]));
        model.children[0].geometry
          .rotateY(TURNS[bow])
          .translate(...shift)
          .scale(unit, unit, unit);
        const fit = new ModelFit(model);
        const boat = new THREE.Group().add(model);
        fit.apply({ bow, length: 8, draft: 0.5 });
        const corners = trianglesOf(model.children, boat);
        const made = cornersOf([...openHull(), ...rig(1.2)]).map((value, at) => 2 * value + (at % 3 === 1 ? 0.1 : 0));
        expect(Math.max(...made.map((value, at) => Math.abs(value - corners[at])))).toBeLessThan(0.001);
        fit.apply(undefined);
        expect(trianglesOf(model.children, boat)).toEqual(
          model.children[0].geometry.attributes.position.array.map((value) => value + 0),
        );
      },
    ),
    { numRuns: 20 },
  );
});
