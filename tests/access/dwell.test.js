const fc = require('fast-check');
const { Vector3 } = require('three');
const { Dwell } = require('../../src/access/head/dwell');

/** Returns what rests a gaze on a target, so many degrees along, and counts what fires. */
function gazing(fps = 60) {
  const dwell = new Dwell(1);
  const rest = (target, degrees, seconds) => {
    let fired = 0;
    for (let frame = 0; frame < Math.round(seconds * fps); frame++)
      fired += +dwell.update(target, new Vector3(degrees), 1 / fps, 0.8);
    return fired;
  };
  return { dwell, rest };
}

test.each([20, 60, 120])('at %d frames a second, it fills from 150 ms and fires once at 800 ms', (fps) => {
  const { dwell, rest } = gazing(fps);
  expect([rest('a', 0, 0.15), dwell.progress]).toEqual([0, expect.closeTo(0)]);
  expect([rest('a', 0, 0.6), rest('a', 0, 0.05), rest('a', 0, 9)]).toEqual([0, 1, 0]);
});

test('a brief slip keeps the time, and a longer one loses it', () => {
  const { rest } = gazing();
  expect([rest('a', 0, 0.5), rest(undefined, 2, 0.1), rest('a', 0, 0.3)]).toEqual([0, 0, 1]);
  expect([rest('b', 9, 0.5), rest(undefined, 12, 0.2), rest('b', 9, 0.7)]).toEqual([0, 0, 0]);
});

test('what comes under a resting gaze waits until the gaze has been away', () => {
  const { rest } = gazing();
  expect([rest(undefined, 0, 1), rest('a', 0, 5), rest('b', 0, 5), rest('b', 1, 5)]).toEqual([0, 0, 0, 0]);
  expect([rest(undefined, 5, 0.1), rest('b', 0, 0.8)]).toEqual([0, 1]);
});

test('after one has fired, nothing does while the gaze moves by less than 3 degrees, whatever is put under it', () => {
  const glance = fc.tuple(fc.constantFrom('a', 'b', undefined), fc.integer({ min: -1, max: 1 }), fc.nat(2));
  fc.assert(
    fc.property(fc.array(glance), (glances) => {
      const { rest } = gazing(20);
      expect(rest('a', 0, 0.9)).toBe(1);
      for (const one of glances) expect(rest(...one)).toBe(0);
    }),
  );
});
