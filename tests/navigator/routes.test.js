// Wherever a flood fill by walk() can get to, a route gets the visitor there; and nowhere else.
const fc = require('fast-check');
const { Group, Vector3 } = require('three');
const { BoxZone } = require('../../src/world/places/zone');
const { block } = require('../support/architecture');
const { flood } = require('../support/explore');
const { build } = require('../support/level');
const { village } = require('../support/levels');
const { follow, routeTo, travelTo } = require('../support/routes');

const runs = (count) => ({ numRuns: Number(process.env.RUNS ?? count), endOnFailure: true });
const share = fc.noBias(fc.integer({ min: 0, max: 999 })).map((value) => value / 1000);
const pick = (points, at) => points[Math.floor(at * points.length)].toArray();
const GROUND = block([-15, -1, -15], [15, 0, 15]);

function addZone(level, position, size) {
  const object = new Group();
  level.scene.add(object);
  object.position.set(...position);
  const zone = new BoxZone(object, level.clock);
  zone.size.set(...size);
  level.world.zones.push(zone);
}

test('between random points of generated levels, the visitor arrives wherever a flood fill can', () => {
  const visit = fc.record({
    seed: fc.noBias(fc.integer({ min: 1, max: 1e6 })),
    isMerged: fc.boolean(),
    yaw: share,
    zone: fc.option(fc.tuple(share, share)),
    fps: fc.noBias(fc.integer({ min: 15, max: 120 })),
    start: share,
    ends: fc.array(share, { minLength: 12, maxLength: 12 }),
  });
  fc.assert(
    fc.property(visit, ({ seed, zone, fps, start, ends, ...options }) => {
      const level = build(village(seed), options);
      if (zone) addZone(level, [2 + 3 * zone[0], 0, 8 * zone[1] - 4], [2, 1, 3]);
      const at = pick(flood(level.walker()), start);
      const points = flood(level.walker({ at }));
      for (const end of ends) {
        const walker = level.walker({ at });
        const point = pick(points, end);
        expect({ at, point, isThere: travelTo(walker, point, { fps }) }).toEqual({ at, point, isThere: true });
      }
    }),
    runs(5),
  );
});

test.each([
  ['a wall', [block([-15, 0, -5.1], [15, 3, -5])]],
  ['a doorway that is too narrow', [block([-15, 0, -5.1], [0, 3, -5]), block([0.48, 0, -5.1], [15, 3, -5])]],
  [
    'a fence of thin posts',
    Array.from({ length: 101 }, (_, post) => block([0.3 * post - 15, 0, -5.01], [0.3 * post - 14.99, 1.2, -5])),
  ],
  ['a wire at the knee', [block([-15, 0.5, -5.01], [15, 0.51, -5])]],
  ['a low beam', [block([-15, 1.4, -5.1], [15, 1.5, -5])]],
])('there is no route through %s', (_, barrier) => {
  expect(routeTo(build([GROUND, ...barrier]).walker(), [0, 0, -10])).toBeNull();
});

test('a picture is reached from its own side of the wall, however far round that is, or not at all', () => {
  const picture = [0, 1.5, -5.15];
  const routeWith = (wall) => routeTo(build([GROUND, wall]).walker(), picture, { radius: 1.5 });
  expect(routeWith(block([-15, 0, -5.1], [14, 3, -5])).end.read().z).toBeLessThan(-5.3);
  expect(routeWith(block([-15, 0, -5.1], [15, 3, -5]))).toBeNull();
});

test('a gap is crossed where a step can, and gone round where it cannot', () => {
  const lengthAcross = (gap) => {
    const banks = [
      block([-15, -1, -5], [15, 0, 15]),
      block([-15, -1, -15], [15, 0, -5 - gap]),
      block([10, -1, -6], [11, 0, -4]),
    ];
    const walker = build(banks).walker();
    return follow(walker, routeTo(walker, [0, 0, -10]));
  };
  expect(lengthAcross(0.3)).toBeCloseTo(10, 0);
  expect(lengthAcross(0.39)).toBeGreaterThan(21);
});

test('a ledge is dropped off only for want of steps, and can then be climbed back', () => {
  const terrace = block([-4, 0, -4], [4, 0.8, 4]);
  const steps = [0.6, 0.4, 0.2].map((top, step) => block([4 + 0.3 * step, 0, -3], [4.3 + 0.3 * step, top, -1]));
  const greatestDrop = (walker, point) => {
    let drop = 0;
    let last = walker.body.foot.y;
    follow(walker, routeTo(walker, point), {
      afterEach: () => ([drop, last] = [Math.max(drop, last - walker.body.foot.y), walker.body.foot.y]),
    });
    expect(walker.body.foot.distanceTo(new Vector3(...point))).toBeLessThan(0.05);
    return drop;
  };
  expect(greatestDrop(build([GROUND, terrace, ...steps]).walker({ at: [0, 0.8, 0] }), [0, 0, -8])).toBeCloseTo(0.2);
  const walker = build([GROUND, terrace]).walker({ at: [0, 0.8, 0] });
  expect(greatestDrop(walker, [0, 0, -8])).toBeCloseTo(0.8);
  greatestDrop(walker, [0, 0.8, 0]);
});

test('a search gives the visitor no way up that they have not come down', () => {
  const walker = build([GROUND, block([-4, 0, -4], [4, 0.8, 4])]).walker({ at: [0, 0.8, 0] });
  routeTo(walker, [0, 0, -8]);
  expect(walker.body.ledges.all).toEqual([]);
  expect(walker.body.foot.toArray()).toEqual([0, expect.closeTo(0.8), 0]);
});
