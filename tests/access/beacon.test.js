const fc = require('fast-check');
const { Vector3 } = require('three');
const { CUES, pulseGap } = require('../../src/access/guidance/cues');
const { clockOf, compassOf, courseOf, distanceOf } = require('../../src/access/guidance/directions');
const { Pointer } = require('../../src/access/guidance/pointer');
const { Way } = require('../../src/access/guidance/way');

const radians = (degrees) => (degrees * Math.PI) / 180;
const wayThrough = (...points) =>
  new Way(
    points.map((point) => ({ read: (target) => target.set(...point) })),
    1,
  );

test.each([
  [0, 'ahead', '12 o’clock', 'north'],
  [-14, 'ahead', '12 o’clock', 'north'],
  [16, 'right', '1 o’clock', 'north'],
  [-54, 'left', '10 o’clock', 'north-west'],
  [56, 'hardRight', '2 o’clock', 'north-east'],
  [270, 'hardLeft', '9 o’clock', 'west'],
  [-180, 'behind', '6 o’clock', 'south'],
])('%d degrees is %s, %s and %s', (degrees, ...words) => {
  expect([courseOf, clockOf, compassOf].map((tell) => tell(radians(degrees)))).toEqual(words);
});

test('distances are rounded more as they grow', () => {
  expect([0.2, 2.4, 23, 127].map(distanceOf)).toEqual(['1 metre', '2 metres', '25 metres', '130 metres']);
});

test('no two sounds have the same timbre and shape of tune, but for the thud and the hiss, which are octaves apart', () => {
  const shapeOf = ({ wave, notes, step }) => `${wave} ${notes.length} ${step && Math.sign(notes.at(-1) - notes[0])}`;
  const { wall, ...others } = CUES;
  expect(new Set(Object.values(others).map(shapeOf)).size).toBe(Object.keys(others).length);
  expect(CUES.edge.notes[0] / wall.notes[0]).toBeGreaterThan(16);
  expect(pulseGap(60) / pulseGap(0)).toBeGreaterThan(2);
});

test('the aim stops at a corner that cannot be cut', () => {
  const way = wayThrough([0, 0, 0], [0, 0, -3], [9, 0, -3]);
  way.follow(new Vector3(0.5, 0, 0), 5);
  expect([way.off, way.remaining]).toEqual([0.5, 12.5]);
  expect(way.chooseAim(5, () => true) && way.aim.toArray()).toEqual([2, 0, -3]);
  expect(way.chooseAim(5, ({ x }) => !x) && way.aim.toArray()).toEqual([0, 0, -3]);
  expect(way.chooseAim(5, () => false)).toBe(false);
});

test('a way that doubles back overhead is not taken for the one underfoot', () => {
  const way = wayThrough([0, 0, 0], [0, 1.5, -3], [0, 3, 0]);
  way.follow(new Vector3(0, 0.25, -0.5), 5);
  expect(way.remaining).toBeCloseTo(5.5);
});

test('whoever heads for the aim comes to the end of any way', () => {
  const coordinate = fc.integer({ min: -20, max: 20 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(coordinate, fc.constant(0), coordinate), { minLength: 1, maxLength: 6 }),
      (points) => {
        const way = wayThrough(...points);
        const here = new Vector3(...points[0]);
        for (let steps = 0; steps < 3000 && way.remaining > 0.5; steps++) {
          way.follow(here, 5);
          way.chooseAim(5, () => true);
          here.add(way.aim.clone().sub(here).clampLength(0, 0.2));
        }
        expect(here.distanceTo(new Vector3(...points.at(-1)))).toBeLessThan(0.6);
      },
    ),
  );
});

describe('the stick as a pointer', () => {
  function play(...pushes) {
    const told = [];
    const pointer = new Pointer(
      (angle) => told.push(Math.round(angle / radians(1))),
      (quarter) => told.push(`twice ${quarter}`),
    );
    for (const [forward, right, frames] of pushes)
      for (let frame = 0; frame < frames; frame++) pointer.follow({ forward, right }, 1 / 60);
    return told;
  }

  test('a held stick points once, and again when it swings', () => {
    expect(play([1, 0, 60], [0.98, 0.1, 60], [0, 1, 60])).toEqual([0, 90]);
  });

  test('two keys that go down a moment apart point one way, and the briefest tap counts', () => {
    expect(play([1, 0, 2], [1, 1, 30], [0, 0, 60], [0, -1, 1], [0, 0, 1])).toEqual([45, -90]);
  });

  test('a second push the same way is a command only if it comes soon', () => {
    const left = [0, -1, 10];
    expect(play(left, [0, 0, 20], left, [0, 0, 20], left, [0, 0, 60], left)).toEqual([-90, 'twice 3', -90, -90]);
  });
});
