const fc = require('fast-check');
const { BackSide, Matrix4, Mesh, PlaneGeometry, SphereGeometry } = require('three');
const { Collisions } = require('../../src/boat/collisions/collisions');
const { HullShape } = require('../../src/boat/collisions/hull-shape');
const { drive, Move, setHandling } = require('../../src/boat/drive');
const { Scope } = require('../../src/core/scope');
const { BoatState } = require('../../src/world/boat-state');
const { box, merged } = require('../support/boats');
const { DEFAULTS } = require('../support/handling');
const { Level } = require('../support/level');

const HULL = { length: 5, width: 2, centreX: 0, centreZ: 0, bottom: -0.4, top: 0.6 };

const distance = (from, to) => Math.hypot(to.x - from.x, to.z - from.z);

function waters() {
  const level = new Level();
  const collisions = new Collisions(level.world, level.clock);
  const boats = [];
  level.boat = ({ heading = 0, maxSpeed = 6, speed = 0, ...given } = {}) => {
    const state = Object.assign(new BoatState(), { yaw: (-heading * Math.PI) / 180, ...given });
    setHandling(state, { ...DEFAULTS, maxSpeed });
    state.velocity.ahead = speed;
    boats.push({ el: { contains: () => false }, state, hull: HULL, sway: { y: 0 }, readEntity() {} });
    collisions.add(new Scope({ sceneEl: level }), boats.at(-1));
    return state;
  };
  level.shapes = () => boats.map((boat) => new HullShape().fit(boat));
  level.run = (seconds, fps = 60, afterEach) => {
    for (let frame = 0; frame < seconds * fps; frame++) {
      level.clock.halfFrames++;
      for (const boat of boats) collisions.move(boat, drive(boat.state, 1 / fps, new Move()), 1 / fps);
      afterEach?.();
    }
  };
  return level;
}

test.each([6, 180])(
  'at %d m/s and 15 frames a second, a thin pier stops a boat once, and it can back away',
  (maxSpeed) => {
    const level = waters();
    level.box([-20, -1, -40.01], [20, 1, -40], { name: 'pier' });
    const boat = level.boat({ maxSpeed, throttle: 1, speed: maxSpeed });
    level.run(10, 15);
    expect(boat.z).toBeCloseTo(-37.5, 4);
    expect(boat.velocity.ahead).toBe(0);
    expect(boat.newContacts).toEqual([{ other: 'pier', speed: expect.closeTo(maxSpeed, 3) }]);
    boat.throttle = -1;
    level.run(1, 15);
    expect(boat.z).toBeGreaterThan(-36.5);
  },
);

test.each([15, 60, 144])('at %d frames a second it keeps the speed along a wall, and loses the rest', (fps) => {
  const level = waters();
  level.box([-200, -1, -12], [200, 1, -10]);
  const boat = level.boat({ heading: 60, throttle: 1, speed: 6 });
  level.run(4, fps);
  const { x } = boat;
  level.run(1, fps);
  expect(boat.velocity.ahead).toBeCloseTo(6 * Math.sin(Math.PI / 3), 2);
  expect(boat.x - x).toBeCloseTo(boat.velocity.ahead, 2);
  expect(boat.newContacts).toEqual([expect.objectContaining({ speed: expect.closeTo(3, 2) })]);
});

test('a boat that drifts sideways is stopped by a wall', () => {
  const level = waters();
  level.box([3, -1, -9], [4, 1, 9], { name: 'wall' });
  const boat = level.boat();
  boat.velocity.aside = 6;
  level.run(3);
  expect([boat.x, boat.z]).toEqual([expect.closeTo(2, 4), expect.closeTo(0, 4)]);
  expect(boat.newContacts).toEqual([expect.objectContaining({ other: 'wall' })]);
});

test('it passes under a pier, over a deep reef and across a solid sheet of water', () => {
  const level = waters();
  level.box([-9, 0.7, -12], [9, 1, -10]);
  level.box([-9, -3, -22], [9, -0.5, -20]);
  level.add(new Mesh(new PlaneGeometry(200, 200, 9, 9))).rotation.x = -Math.PI / 2;
  const boat = level.boat({ throttle: 1, speed: 6 });
  level.run(5);
  expect(boat.z).toBeCloseTo(-30);
  expect(boat.newContacts).toEqual([]);
});

test('a boat that starts inside a dock sails out, and a moving wall shoves it', () => {
  const level = waters();
  level.box([-0.5, -1, -1], [6, 1, 1]);
  const wall = level.box([-9, -1, -31], [9, 1, -30]);
  const boat = level.boat({ throttle: 1 });
  level.run(8);
  expect(boat.z).toBeCloseTo(-27.5);
  boat.throttle = 0;
  level.run(2, 60, () => (wall.position.z += 0.05));
  expect(boat.z).toBeCloseTo(-21.55, 1);
});

test('boats stop at each other, and each reports it once', () => {
  const level = waters();
  const [first, second] = [level.boat(), level.boat({ z: -30, heading: 180 })];
  first.throttle = second.throttle = 1;
  level.run(8, 15);
  expect(first.z - second.z).toBeCloseTo(5, 3);
  expect([first.newContacts.length, second.newContacts.length]).toEqual([1, 1]);
});

test('under a turned and scaled parent it stops at the same wall', () => {
  const level = waters();
  const parent = new Matrix4().makeRotationY(Math.PI / 2).multiply(new Matrix4().makeScale(2, 2, 2));
  level.box([-31, -1, -9], [-30, 1, 9]);
  const boat = level.boat({ parent, isNested: true, throttle: 1 });
  level.run(6);
  expect(boat.z).toBeCloseTo(-12.5, 3);
});

test('boats steered at random in a walled basin never get into a wall or each other, and never jump or stick', () => {
  const leg = fc.record({
    throttle: fc.constantFrom(1, 1, -1, 0),
    steer: fc.constantFrom(0, 1, -1),
    fps: fc.integer({ min: 15, max: 144 }),
  });
  fc.assert(
    fc.property(fc.array(leg, { minLength: 8, maxLength: 8 }), (legs) => {
      const level = waters();
      for (const side of [-9, 9]) {
        level.box([side - 0.01, -1, -10], [side + 0.01, 1, 10]);
        level.box([-10, -1, side - 0.01], [10, 1, side + 0.01]);
      }
      level.box([3, -1, 3], [3.1, 1, 9]);
      const boats = [level.boat({ maxSpeed: 12 }), level.boat({ x: -4, heading: 20 })];
      let worstStep = 0;
      let farthest = 0;
      let nearest = Infinity;
      for (const { throttle, steer, fps } of legs) {
        Object.assign(boats[0], { throttle, steer });
        Object.assign(boats[1], { throttle: 1, steer: -steer });
        const last = { ...boats[0] };
        level.run(2, fps, () => {
          worstStep = Math.max(worstStep, distance(last, boats[0]) * fps);
          Object.assign(last, boats[0]);
          nearest = Math.min(nearest, distance(last, boats[1]));
          for (const shape of level.shapes()) {
            farthest = Math.max(
              farthest,
              Math.abs(shape.x) + Math.abs(shape.halfX),
              Math.abs(shape.z) + Math.abs(shape.halfZ),
            );
          }
        });
      }
      expect(farthest).toBeLessThan(8.01);
      expect(nearest).toBeGreaterThan(1.98);
      expect(worstStep).toBeLessThan(16);

      Object.assign(boats[1], { throttle: 0, steer: 0 });
      const escapes = [1, -1].map((throttle) => {
        const from = { ...boats[0] };
        Object.assign(boats[0], { throttle, steer: 0 });
        level.run(2);
        return distance(from, boats[0]);
      });
      expect(Math.max(...escapes)).toBeGreaterThan(0.3);
    }),
    { numRuns: 25 },
  );
});

describe('however a level is split into meshes', () => {
  const SPLITS = {
    merged: (pieces) => [merged(pieces)],
    apart: (pieces) => pieces.map((piece) => merged([piece])),
    'triangle by triangle': (pieces) => {
      const { geometry } = merged(pieces);
      return Array.from({ length: geometry.attributes.position.count / 3 }, (_, triangle) => {
        const mesh = new Mesh(geometry.clone());
        mesh.geometry.setDrawRange(3 * triangle, 3);
        return mesh;
      });
    },
  };
  /** A sheet whose height is a function of x and z. */
  function sheet(height, cells = 4) {
    const shape = new PlaneGeometry(80, 80, cells, cells).rotateX(-Math.PI / 2);
    const { position } = shape.attributes;
    for (let at = 0; at < position.count; at++) position.setY(at, height(position.getX(at), position.getZ(at)));
    return shape;
  }
  const quay = (top = 1) => box([-30, -2, -24], [30, top, -20]);
  function sail(meshes, legs, start) {
    const level = waters();
    meshes.forEach((mesh) => level.add(mesh, { name: 'level' }));
    const boat = level.boat(start);
    for (const { seconds, fps = 20, ...input } of legs) {
      Object.assign(boat, input);
      level.run(seconds, fps);
    }
    return boat;
  }
  const AHEAD = [{ throttle: 1, seconds: 8 }];
  const ripple = (x, z) => Math.sin(0.9 * x + 1) * Math.cos(0.7 * z);

  test.each([
    ['a seabed above the keel', [sheet(() => -0.3), quay()], -17.5],
    ['a solid sheet of water', [sheet(() => 0), quay()], -17.5],
    ['both', [sheet(() => 0), sheet(() => -0.3), quay()], -17.5],
    ['a block of water', [box([-40, -5, -40], [40, 0, 40]), quay()], -17.5],
    ['a seabed of tiles', [...[-19, -13, -7, -1].map((z) => box([-9, -1, z - 1], [9, -0.3, z + 5])), quay()], -17.5],
    ['an uneven seabed', [sheet((x, z) => 0.08 * ripple(x, z) - 0.3, 16), quay()], -17.5],
    ['modelled waves', [sheet((x, z) => 0.1 * ripple(x, z), 16), quay()], -17.5],
    ['a sheet of water over a reef', [sheet(() => 0), box([-5, -2, -12], [5, -0.2, -10])], -7.5],
    ['a beach under a sheet of water', [sheet(() => 0), sheet((x, z) => -1.4 - z / 20)], -17.5],
    ['a beach that it starts aground on', [sheet((x, z) => -0.3 - z / 100)], -27.5],
    ['a dock that it starts in, level with the quay', [box([-3, -1, -16], [0.2, 0.5, 3]), quay(0.5)], -17.5],
    ['a wall that it starts astride', [box([0.2, -1, -12], [0.3, 1, 4]), quay()], -17.5],
    ['a cliff that it starts deep inside', [box([-9, -3, -9], [9, 9, 9]), quay()], -17.5],
    ['a bridge that clears it', [box([-9, 0.7, -9], [9, 1, 2]), quay()], -17.5],
    ['a bridge that does not', [sheet(() => -0.3), box([-9, 0.5, -12], [9, 1, -10])], -7.5],
    [
      'a wall that faces away',
      [sheet(() => -0.3), new PlaneGeometry(20, 4).rotateY(Math.PI).translate(0, 0, -20)],
      -17.5,
    ],
  ])('with %s, it stops where it should', (_, pieces, z) => {
    for (const split of [SPLITS.merged, SPLITS.apart]) {
      const boat = sail(split(pieces), AHEAD);
      expect([boat.z, boat.velocity.ahead, boat.newContacts.length]).toEqual([expect.closeTo(z, 2), 0, 1]);
    }
  });

  test('a beached boat cannot climb the hill, and can back off it', () => {
    const hill = () => [merged([sheet((x, z) => 0.1 - z / 8)])];
    expect(sail(hill(), AHEAD).z).toBeGreaterThan(-1);
    expect(sail(hill(), [...AHEAD, { throttle: -1, seconds: 5 }]).z).toBeGreaterThan(10);
  });

  test('a dome that is drawn from within keeps it in', () => {
    const dome = new Mesh(new SphereGeometry(20, 32, 16));
    dome.material.side = BackSide;
    dome.scale.x = -1;
    const boat = sail([dome], [{ throttle: 1, seconds: 5 }]);
    expect(Math.hypot(boat.x, boat.z)).toBeCloseTo(17.4, 0);
  });

  test('any voyage ends in the same place, inside the harbour wall', () => {
    const metres = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((tenths) => tenths / 10 + 0.013);
    const block = fc
      .tuple(metres(-7, 4), metres(-7, 4), metres(0.1, 4), metres(0.1, 4), metres(-0.6, 1))
      .map(([x, z, width, depth, top]) => box([x, -2, z], [x + width, top, z + depth]));
    const beds = fc.subarray([sheet(() => 0, 2), sheet(() => -0.3, 2), sheet((x) => x / 50 - 0.35, 2)]);
    const leg = fc.record({
      throttle: fc.constantFrom(1, 1, -1),
      steer: fc.constantFrom(0, 1, -1),
      seconds: fc.constant(2),
    });
    const wall = [-16, 15].flatMap((at) => [box([at, -2, -16], [at + 1, 1, 16]), box([-16, -2, at], [16, 1, at + 1])]);
    fc.assert(
      fc.property(
        beds,
        fc.array(block, { maxLength: 3 }),
        fc.array(leg, { minLength: 4, maxLength: 4 }),
        (sheets, blocks, legs) => {
          const [first, ...others] = Object.values(SPLITS).map((split) =>
            sail(split([...sheets, ...blocks, ...wall]), legs),
          );
          for (const other of others) expect(distance(other, first)).toBeLessThan(0.01);
          expect(Math.max(Math.abs(first.x), Math.abs(first.z))).toBeLessThan(14.01);
        },
      ),
      { numRuns: 15 },
    );
  });
});

test("a boat that is scaled to nothing is in nobody's way, and still goes where it is sent", () => {
  const level = waters();
  const boat = level.boat({ throttle: 1, speed: 6 });
  const speck = level.boat({ z: -10, heading: 180, throttle: 1, speed: 6, scaleX: 0, scaleY: 0, scaleZ: 0 });
  level.run(2);
  expect([boat.z, speck.z, boat.newContacts]).toEqual([expect.closeTo(-12), expect.closeTo(2), []]);
});
