// What a person could walk is walked, both ways: at any stick, frame rate and height, however it is split into meshes.
const fc = require('fast-check');
const { PlaneGeometry, Vector3 } = require('three');
const { Arc } = require('../../src/navigator/teleport/arc');
const { block, extrude, slats, stairs } = require('../support/architecture');
const { explore } = require('../support/explore');
const { build } = require('../support/level');

const SPEED = 3;
const UP = new Vector3(0, 1, 0);
const runs = (count) => ({ numRuns: Number(process.env.RUNS ?? count), endOnFailure: true });
const between = (min, max) =>
  fc.noBias(fc.integer({ min: Math.round(min * 1000), max: Math.round(max * 1000) })).map((value) => value / 1000);
const orNone = (arbitrary) => fc.oneof(fc.constant(0), arbitrary);

const visit = fc.record({
  stick: between(0.2, 1),
  fps: fc.noBias(fc.integer({ min: 15, max: 144 })),
  eyes: between(1, 2),
  isMerged: fc.boolean(),
  yaw: orNone(between(0, 6.283)),
});
const USUAL = { stick: 1, fps: 60, eyes: 1.6, isMerged: false, yaw: 0 };

/** Walks from one point toward another and back, for as long as each should take. Returns where each walk ended. */
function thereAndBack(parts, from, to, { stick, fps, eyes, yaw, ...options }, afterEach) {
  const turned = (point) => new Vector3(...point).applyAxisAngle(UP, yaw);
  const walker = build(parts, { yaw, ...options }).walker({ at: turned(from).toArray(), head: [0, eyes, 0] });
  return [to, from].map((goal) => {
    const way = turned(goal).sub(walker.body.foot).setY(0);
    const frames = Math.max(Math.round((way.length() / (stick * SPEED)) * fps), 1);
    way.multiplyScalar(fps / frames);
    walker.go(way.x, way.z, frames / fps, fps, () => afterEach?.(walker));
    return walker.body.foot.clone().applyAxisAngle(UP, -yaw).toArray();
  });
}

const at = (...points) => points.map((point) => point.map((value) => expect.closeTo(value, 1)));

function expectStairsWalked(flight, visitor) {
  const [from, to] = [
    [0, 0, 0.8],
    [0, flight.steps * flight.rise, -flight.steps * flight.tread - 0.8],
  ];
  expect(thereAndBack(stairs(flight), from, to, visitor)).toEqual(at(to, from));
}

describe('stairs', () => {
  const FLIGHT = { steps: 10, rise: 0.18, tread: 0.25, lean: 0, nosing: 0, isOpen: false, width: 1, headroom: 2 };

  test('with leaning risers are climbed at half stick and 90 frames a second', () =>
    expectStairsWalked({ ...FLIGHT, lean: 0.02 }, { ...USUAL, stick: 0.5, fps: 90 }));

  test('under a sloping ceiling 2 m above the nosings let eyes at 1.8 m down again', () =>
    expectStairsWalked({ ...FLIGHT, rise: 0.2, ceiling: 'sloping' }, { ...USUAL, eyes: 1.8 }));

  test('of any rise, tread, lean, nosing and ceiling', () => {
    const flight = fc
      .record({
        steps: fc.integer({ min: 3, max: 6 }),
        rise: between(0.08, 0.34),
        tread: between(0.18, 0.5),
        lean: orNone(between(0.002, 0.06)),
        nosing: orNone(between(0.005, 0.04)),
        isOpen: fc.boolean(),
        ceiling: fc.constantFrom('none', 'sloping', 'stairwell'),
        headroom: between(1.95, 2.3),
        width: between(0.6, 2),
      })
      .filter(({ rise, tread }) => rise < 1.4 * tread);
    fc.assert(fc.property(flight, visit, expectStairsWalked), runs(60));
  });
});

describe('grates and planks', () => {
  const floor = fc.oneof(
    fc.record({ bar: between(0.01, 0.06), gap: between(0.05, 0.14), isCrossed: fc.boolean(), isRound: fc.boolean() }),
    fc.record({ bar: between(0.03, 0.1), gap: between(0.25, 0.47), isCrossed: fc.constant(true) }),
    fc.record({ bar: between(0.08, 0.3), gap: between(0.005, 0.12) }),
  );
  const laid = fc
    .tuple(floor, orNone(between(0, 3.142)), orNone(fc.oneof(between(0.1, 0.9), between(2, 4))))
    .map(([floor, angle, depth]) => ({ ...floor, angle, depth }))
    // A wide hole with a floor just under it is stepped into, as a person would.
    .filter(({ gap, depth }) => gap < 0.2 || !depth || depth > 0.4);
  const GRATE = { bar: 0.03, gap: 0.1, angle: 0, isCrossed: true };
  const PLANKS = { bar: 0.14, gap: 0.02, angle: Math.PI / 2 };

  function expectCrossed(floor, aside, visitor) {
    const [from, to] = [
      [aside, 0, 1],
      [-aside / 2, 0, -1],
    ];
    let lowest = 0;
    const ends = thereAndBack(slats(floor), from, to, visitor, ({ body }) => (lowest = Math.min(lowest, body.foot.y)));
    expect(ends).toEqual(at(to, from));
    expect(lowest).toBeGreaterThan(-0.03);
  }

  function expectLandedOn(floor, isMerged, count) {
    const walker = build(slats(floor), { isMerged }).walker({ at: [0, 0, 1.2] });
    const arc = Object.assign(new Arc(), { range: 2.5 });
    const misses = Array.from({ length: count }, (_, index) => {
      const [pitch, yaw] = [-1.3 + (1.7 * index) / count, 0.35 * Math.sin(index)];
      arc.origin.set(0, 1.3, 1.2);
      arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
      arc.trace(walker.body, walker.getEye(new Vector3()));
      return arc.isValid && Math.abs(arc.end.y) < 0.03 ? [] : { index, end: arc.end.toArray(), isValid: arc.isValid };
    }).flat();
    expect(misses).toEqual([]);
  }

  test('a grate of 3 cm bars and 10 cm holes is crossed along 23 lines', () => {
    for (let line = 0; line < 23; line++) expectCrossed(GRATE, line * 0.04 - 0.45, { ...USUAL, isMerged: true });
  });

  test('700 aims at 14 cm planks with 2 cm gaps all land', () => expectLandedOn(PLANKS, false, 700));

  test('at any angle are crossed without sinking in', () =>
    fc.assert(fc.property(laid, between(-0.5, 0.5), visit, expectCrossed), runs(30)));

  test('at any angle are landed on, and not what is under them', () =>
    fc.assert(
      fc.property(laid, fc.boolean(), (floor, isMerged) => expectLandedOn(floor, isMerged, 20)),
      runs(30),
    ));
});

describe('edges', () => {
  /** Two floors. The first may end in a bevel, and the second lies beyond a gap and below a drop. */
  const twoFloors = ({ gap, drop, bevel }) => [
    extrude(
      [
        [-3, -2],
        [0, -2],
        [0, -2 * bevel - 1e-4],
        [-bevel, 0],
        [-3, 0],
      ],
      4,
    ),
    block([-2, -2, -4], [2, -drop, -gap]),
  ];

  test('any gap and drop within the limits is crossed, and crossed back', () => {
    const edge = fc.record({
      gap: orNone(between(0.01, 0.3)),
      drop: orNone(between(-0.34, 0.99)),
      bevel: orNone(between(0.005, 0.04)),
    });
    fc.assert(
      fc.property(edge, between(-0.6, 0.6), visit, (edge, aside, visitor) => {
        const [from, to] = [
          [aside, 0, 1],
          [-aside, -edge.drop, -1.2],
        ];
        expect(thereAndBack(twoFloors(edge), from, to, visitor)).toEqual(at(to, from));
      }),
      runs(60),
    );
  });

  test('a wider gap, a deeper drop or a higher step is not', () => {
    const edge = fc.oneof(
      fc.record({ gap: between(0.37, 0.8), drop: between(-0.3, 0.9) }),
      fc.record({ gap: between(0, 0.3), drop: fc.oneof(between(1.02, 1.5), between(-1, -0.37)) }),
    );
    fc.assert(
      fc.property(edge, visit, (edge, visitor) => {
        const [[, y, z]] = thereAndBack(twoFloors({ ...edge, bevel: 0 }), [0, 0, 0.6], [0, 0, -1], visitor);
        expect([Math.abs(y) < 1e-3, z > -1e-3]).toEqual([true, true]);
      }),
      runs(25),
    );
  });

  test('a pit is left by any side, and a fence of the same height still holds', () => {
    const level = build(
      [
        block([-1, -1, -1], [1, -0.8, 1]),
        ...[0, 1, 2, 3].map((side) => block([-3, -1, -3], [3, 0, -1]).rotateY((side * Math.PI) / 2)),
        block([-3, 0, -2.1], [3, 0.8, -2]),
      ],
      { isMerged: true },
    );
    const walker = level.walker({ at: [0, 0, 2] });
    walker.go(0, -2, 1);
    expect(walker.body.foot.y).toBeCloseTo(-0.8);
    walker.go(0, -2, 2);
    expect(walker.body.foot.toArray()).toEqual(at([0, 0, -1.75])[0]);
  });

  test('terraces of any heights leave no dead end', () => {
    fc.assert(
      fc.property(fc.array(between(0, 1.2), { minLength: 9, maxLength: 9 }), fc.boolean(), (heights, isMerged) => {
        const parts = heights.map((height, index) =>
          block([-0.6, -1, -0.6], [0.6, index === 4 ? 1.2 : height, 0.6]).translate(
            ((index % 3) - 1) * 1.2,
            0,
            (Math.floor(index / 3) - 1) * 1.2,
          ),
        );
        const { cells, deadEnds } = explore(build(parts, { isMerged }).walker({ at: [0, 1.2, 0] }), 0.1);
        expect([cells.length > 15, deadEnds.map(({ point }) => point)]).toEqual([true, []]);
      }),
      runs(5),
    );
  });

  test('feet that are left over a gap that has opened can step back, however slowly', () => {
    const level = build([block([-2, -1, 0], [2, 0.1, 3])]);
    const boat = level.box([-2, -1, -3], [2, 0, -0.3]);
    const walker = level.walker({ at: [0, 0.1, 0.1] });
    walker.go(0, -0.35, 1);
    boat.position.z -= 2;
    walker.go(0, -0.3, 1, 144);
    expect(walker.body.foot.z).toBeCloseTo(-0.25);
    walker.go(0, 0.3, 2, 144);
    expect(walker.body.foot.z).toBeCloseTo(0.35);
  });
});

describe('doors', () => {
  const doorway = (height, thickness) => [block([-2, -1, -3], [2, 0, 3]), block([-2, height, -thickness], [2, 3, 0])];

  test('of 1.9 m let anyone through, and a tall visitor stoops under them', () => {
    fc.assert(
      fc.property(between(1.9, 2.1), between(0.3, 1), visit, (height, thickness, visitor) => {
        let highest = 0;
        const ends = thereAndBack(
          doorway(height, thickness),
          [0, 0, 1.5],
          [0, 0, -2],
          { ...visitor, yaw: 0 },
          (walker) => {
            const { y, z } = walker.eyes();
            if (z < 0 && z > -thickness) highest = Math.max(highest, y);
          },
        );
        expect(ends).toEqual(at([0, 0, -2], [0, 0, 1.5]));
        expect(highest).toBeLessThan(height);
      }),
      runs(25),
    );
  });

  test('that are too low stop everyone, however thin', () => {
    fc.assert(
      fc.property(between(0.01, 0.5), visit, (tooLowBy, visitor) => {
        const height = Math.min(visitor.eyes + 0.1, 1.8) - tooLowBy;
        const [[, , z]] = thereAndBack(doorway(height, 0.002), [0, 0, 0.6], [0, 0, -0.6], visitor);
        expect(z).toBeGreaterThan(-1e-3);
      }),
      runs(25),
    );
  });
});

describe('a nav mesh', () => {
  const sheet = (length) => new PlaneGeometry(2, length).translate(0, length / 2, 0).rotateX(-Math.PI / 2);

  function expectSlopeWalked(degrees, height, visitor) {
    const angle = (degrees * Math.PI) / 180;
    const run = height / Math.tan(angle);
    const parts = [
      sheet(2).translate(0, 0, 2),
      sheet(height / Math.sin(angle)).rotateX(angle),
      sheet(2).translate(0, height, -run),
    ];
    const [from, to] = [
      [0, 0, 0.5],
      [0, height, -run - 0.5],
    ];
    expect(thereAndBack(parts, from, to, { ...visitor, navMesh: true })).toEqual(at(to, from));
  }

  test('of 50 degrees is walked', () => expectSlopeWalked(50, 2, USUAL));

  test('is walked at any slope', () =>
    fc.assert(fc.property(between(25, 89), between(0.2, 2.5), visit, expectSlopeWalked), runs(40)));

  test('is no ceiling to another, and its edge is not dropped off', () => {
    const parts = [sheet(4).translate(0, 0, 1), sheet(1).translate(0, 1.2, -0.5), sheet(2).translate(0, -0.6, -3)];
    expect(thereAndBack(parts, [0, 0, 0], [0, 0, -4], { ...USUAL, navMesh: true })).toEqual(at([0, 0, -3], [0, 0, 0]));
  });
});
