// Walking, teleporting, tapping and finding the way among several waters.
const fc = require('fast-check');
const { LatheGeometry, Mesh, Ray, Vector2, Vector3 } = require('three');
const { findTapTarget } = require('../../src/access/taps/tap-target');
const { Arc } = require('../../src/navigator/teleport/arc');
const { WaterFinder } = require('../../src/world/water/water-finder');
const { Level } = require('../support/level');
const { follow, routeTo } = require('../support/routes');
const { water } = require('../support/water');

/** The hill's radii and heights. Its lake, at 4, has a radius of 8, and is wadeable beyond 6.64. */
const HILL = [
  [22, 0],
  [10, 5],
  [4, 2],
  [0, 2],
];

function hillLake(yaw = 0) {
  const level = new Level();
  level.ground();
  const profile = HILL.map((corner) => new Vector2(...corner));
  level.add(new Mesh(new LatheGeometry(profile, 48)));
  return [level, water({ level: 4, width: 30, length: 30, yaw })];
}

/** A pool 1.5 m deep, on a slab 3 m over the ground. Its walls are just outside its outline. */
function rooftopPool() {
  const level = new Level();
  level.ground();
  level.box([-4, 3, -4], [4, 3.2, 4]);
  for (const side of [-4, 3]) {
    level.box([side, 3.2, -4], [side + 1, 4.8, 4]);
    level.box([-4, 3.2, side], [4, 4.8, side + 1]);
  }
  return [level, water({ level: 4.7, width: 5.9, length: 5.9 })];
}

const finderOf = (level, ...all) => Object.assign(new WaterFinder(level.world), { all });

function enter(level, at, ...waters) {
  const walker = level.walker({ at });
  walker.body.footing.waters.all = waters;
  return walker;
}

function aim(walker, direction) {
  const arc = Object.assign(new Arc(), { isStraight: true, range: 40 });
  arc.origin.copy(walker.eyes());
  arc.direction.set(...direction).normalize();
  arc.trace(walker.body, walker.eyes());
  return arc;
}

describe('the water at a place', () => {
  const share = fc.noBias(fc.integer({ min: 0, max: 999 })).map((value) => value / 1000);

  test('is a hill lake only within its banks, however its rectangle is turned, and with an island anywhere', () => {
    fc.assert(
      fc.property(share, share, share, (yaw, bearing, island) => {
        const [level, lake] = hillLake(yaw * 7);
        const sea = water({ level: -1 });
        level.box([island * 2 - 1, 2, -1], [island * 2 + 1, 6, 1]);
        const finder = finderOf(level, lake, sea);
        const at = (radius, y) => finder.at(new Vector3().setFromCylindricalCoords(radius, bearing * 7, y));
        expect([at(3.5, 2), at(7, 3.5), at(5, 9)].every((found) => found === lake)).toBe(true);
        expect([at(14.5, 3.2), at(14.5, 9), at(20, 1), at(29, 0)].every((found) => found === sea)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test('is not the lake behind a tree on its hillside', () => {
    const [level, lake] = hillLake();
    level.box([13, 0, 13], [13.4, 9, 13.4]);
    expect(finderOf(level, lake).at(new Vector3(11, 2.7, 11))).toBe(null);
  });

  test.each([
    ['in the middle', [[0, 0]]],
    ['to one side', [[5, 0]]],
    [
      'on each side',
      [
        [5, 0],
        [-5, 0],
      ],
    ],
  ])('is a lake with no banks, behind an island %s', (_, islands) => {
    const level = new Level();
    for (const [x, z] of islands) level.box([x - 2, -3, z - 2], [x + 2, 2, z + 2]);
    const lake = water({ width: 40, length: 40 });
    expect(finderOf(level, lake).at(new Vector3(10, -2, 0))).toBe(lake);
  });

  test('is a pool behind a pillar and under a diving board, but not in the room below', () => {
    const [level, pool] = rooftopPool();
    level.box([1, 3.2, -0.5], [1.5, 6, 0.5]);
    level.box([2, 4.9, -1], [4, 5, 1]);
    const finder = finderOf(level, pool);
    expect(finder.at(new Vector3(2.5, 3.2, 0))).toBe(pool);
    expect(finder.at(new Vector3(2.5, 0, 0))).toBe(null);
  });

  test('is an endless aqueduct only in its channel', () => {
    const level = new Level();
    level.box([-2, 5, -99], [2, 5.2, 99]);
    for (const side of [-2, 1.5]) level.box([side, 5, -99], [side + 0.5, 7, 99]);
    const [canal, sea] = [water({ level: 6.5, width: 6 }), water()];
    const finder = finderOf(level, canal, sea);
    const levels = [new Vector3(1, 5.2, 50), new Vector3(1, 0, 50), new Vector3(2.5, 0, 50)].map(
      (point) => finder.at(point).level,
    );
    expect(levels).toEqual([6.5, 0, 0]);
  });
});

describe.each([15, 144])('a visitor at %d frames a second', (fps) => {
  test('wades into a hill lake as far as into the sea', () => {
    const [level, lake] = hillLake();
    const walker = enter(level, [0, 5, 10], lake, water({ level: -1 }));
    walker.go(0, -2, 3, fps);
    expect(walker.body.foot.y).toBeCloseTo(4 - 0.68, 1);
    expect(walker.body.blockedBy).toBe('water');
  });

  test("walks down the hill under the lake's corner", () => {
    const [level, lake] = hillLake();
    const walker = enter(level, [7.1, 5, 7.1], lake);
    walker.go(2, 2, 5, fps);
    expect(walker.body.foot).toMatchObject({ x: expect.closeTo(17.1), y: expect.closeTo(0) });
  });

  test('walks under a rooftop pool, and stops at the side of one with no bed', () => {
    const [level, pool] = rooftopPool();
    const walker = enter(level, [0, 0, 6], pool, water({ level: 2, at: [0, -12], width: 4, length: 4 }));
    walker.go(0, -3, 7, fps);
    expect(walker.body.foot.z).toBeCloseTo(-10, 1);
  });
});

test('a visitor who has lost their ground is put on the floor under a pool, and not on its bed', () => {
  const [level, pool] = rooftopPool();
  const walker = enter(level, [0, 0, 0], pool);
  walker.body.foot.y = 4;
  const ground = new Vector3();
  expect(walker.rescue.findGround(ground)).toBe(true);
  expect(ground.y).toBeCloseTo(0);
});

describe('an arc or a tap', () => {
  const tap = (level, walker, direction) =>
    findTapTarget(new Ray(walker.eyes(), new Vector3(...direction).normalize()), {
      world: level.world,
      floor: null,
      waters: walker.body.footing.waters.all,
      unit: 1,
    });

  test.each([
    ['the lake', [-1, -0.4, -1], 'water', 4],
    ["the hillside under the lake's corner", [1, -0.75, 1], 'ground', undefined],
    ['the sea', [1, -0.15, 1], 'water', -1],
  ])('from the rim ends on %s', (_, direction, kind, y) => {
    const [level, lake] = hillLake();
    for (const waters of [
      [lake, water({ level: -1 })],
      [water({ level: -1 }), lake],
    ]) {
      const walker = enter(level, [7.1, 5, 7.1], ...waters);
      const target = tap(level, walker, direction);
      const arc = Object.assign(aim(walker, direction), { range: 90 });
      arc.trace(walker.body, walker.eyes());
      expect(target.kind).toBe(kind);
      expect(arc).toMatchObject({ hasLanded: true, isValid: kind === 'ground' });
      expect(arc.end.distanceTo(target.point)).toBeLessThan(0.01);
      if (y) expect(arc.end.y).toBeCloseTo(y);
      else expect(arc.end.y).toBeLessThan(3);
    }
  });

  test('lands under a rooftop pool, but not through the side of one with no bed', () => {
    const [level, pool] = rooftopPool();
    const walker = enter(level, [0, 0, 8], pool, water({ level: 3, at: [8, 8], width: 4, length: 4 }));
    expect(aim(walker, [0, -1.6, -8]).isValid).toBe(true);
    expect(aim(walker, [8, -1.6, 0]).isValid).toBe(false);
  });
});

test('a route goes round a lake that is far from its start', () => {
  const [level, lake] = hillLake();
  const walker = enter(level, [0, 0, 28], lake, water({ level: -1 }));
  const goal = [0, 4.5, -9];
  let deepest = 0;
  const afterEach = () => {
    const { x, y, z } = walker.body.foot;
    if (Math.hypot(x, z) < 10) deepest = Math.max(deepest, 4 - y);
  };
  follow(walker, routeTo(walker, goal), { afterEach });
  expect(walker.body.foot.distanceTo(new Vector3(...goal))).toBeLessThan(0.1);
  expect(deepest).toBeLessThan(0.69);
});

test('a route goes straight under a rooftop pool', () => {
  const [level, pool] = rooftopPool();
  const walker = enter(level, [0, 0, 8], pool);
  expect(follow(walker, routeTo(walker, [0, 0, -2]))).toBeCloseTo(10, 0);
});
