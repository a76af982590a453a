const fc = require('fast-check');
const { Euler, MathUtils, Matrix4 } = require('three');
const { Repeats } = require('../../src/access/steadying/repeats');
const { SteadyRay } = require('../../src/access/steadying/steady-ray');
const { SteadyStick } = require('../../src/access/steadying/steady-stick');

/** Each takes a strength, and gives a filter from a value and a frame's time to a value. */
const aim = (strength) => {
  const steady = new SteadyRay();
  let now = 0;
  return (degrees, seconds) => {
    const ray = new Matrix4().makeRotationY(MathUtils.degToRad(degrees));
    steady.amend(ray, steady, (now += seconds), strength);
    return MathUtils.radToDeg(new Euler().setFromRotationMatrix(ray, 'YXZ').y);
  };
};
const stick = (strength) => {
  const steady = new SteadyStick();
  return (forward, seconds) => steady.follow({ forward, right: 0 }, seconds, strength, 0.15).forward;
};

function percentLeft(filter, middle, amplitude, hertz, fps = 72) {
  const shake = (frame) => middle + amplitude * Math.sin((2 * Math.PI * hertz * frame) / fps);
  const values = Array.from({ length: 5 * fps }, (_, frame) => filter(shake(frame), 1 / fps)).slice(3 * fps);
  return Math.round((100 * (Math.max(...values) - Math.min(...values))) / 2 / amplitude);
}

/** To nine tenths of a step. */
function lagMilliseconds(filter, step, fps = 72) {
  filter(0, 1 / fps);
  let frames = 1;
  while (filter(step, 1 / fps) < 0.9 * step) frames++;
  return Math.round((1000 * frames) / fps);
}

// These are the figures in docs/devices.md.
test.each([
  ['aim', 0.5, aim, 0, 2, 30, [33, 23, 14, 56]],
  ['aim', 1, aim, 0, 2, 30, [17, 11, 7, 125]],
  ['stick', 0.5, stick, 0.6, 0.2, 1, [37, 26, 16, 97]],
  ['stick', 1, stick, 0.6, 0.2, 1, [19, 13, 8, 264]],
])('the %s at %d: what is left of a tremor, and the lag', (_, strength, make, middle, amplitude, step, figures) => {
  const left = [4, 6, 10].map((hertz) => percentLeft(make(strength), middle, amplitude, hertz));
  expect([...left, lagMilliseconds(make(strength), step)]).toEqual(figures);
});

test('the frame rate hardly changes what is left', () => {
  const left = [60, 72, 120].map((fps) => percentLeft(aim(1), 0, 2, 6, fps));
  expect(Math.max(...left) - Math.min(...left)).toBeLessThanOrEqual(2);
});

test('a stick stops as it is let go, never goes against the push, and never passes the rim', () => {
  const push = fc.double({ min: -1, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.array(push), fc.double({ min: 0.01, max: 1, noNaN: true }), (pushes, strength) => {
      const filter = stick(strength);
      for (const raw of pushes) {
        const steadied = filter(raw, 1 / 60);
        expect(steadied * raw >= 0 && Math.abs(steadied) <= 1).toBe(true);
      }
      expect(filter(0, 1 / 60)).toBe(0);
    }),
  );
});

test('a tremor about the centre stays in the dead zone', () => {
  const filter = stick(1);
  const values = Array.from({ length: 300 }, (_, frame) =>
    filter(0.4 * Math.sin((2 * Math.PI * 6 * frame) / 60), 1 / 60),
  );
  expect(Math.max(...values.slice(30).map(Math.abs))).toBeLessThan(0.15);
});

test('a run of bounces is one press', () => {
  const repeats = new Repeats();
  expect([0, 0.2, 0.4, 0.6, 1.1].map((now) => repeats.take('a', now, 0.4))).toEqual([true, false, false, false, true]);
  expect(repeats.take('b', 1.1, 0.4)).toBe(true);
});
