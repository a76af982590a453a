const fc = require('fast-check');
const { Follower, Motion, predict } = require('../../src/crew/follower');

const within = (most) => fc.double({ min: -most, max: most, noNaN: true });
const motion = (values) => Object.assign(new Motion(), values);
const reports = fc.record({
  x: within(30),
  z: within(30),
  yaw: within(3),
  speedX: within(6),
  speedZ: within(6),
  turn: within(0.8),
});

function follow(follower, seconds, fps, afterEach) {
  for (let frame = 1; frame <= seconds * fps; frame++) {
    follower.advance(frame / fps, 1 / fps);
    afterEach?.();
  }
}

test('a turn is predicted along its circle', () => {
  const { x, z, yaw } = predict(motion({ speedZ: -6, turn: 1 }), 0.5, new Motion());
  expect([x, z, yaw]).toEqual([6 * (Math.cos(0.5) - 1), -6 * Math.sin(0.5), 0.5].map((one) => expect.closeTo(one, 9)));
});

test('a boat that is never heard of again stops within 13 m', () => {
  const follower = new Follower();
  follower.shown.speedZ = follower.report.speedZ = -6;
  follow(follower, 30, 30);
  expect(follower.shown.z).toBeCloseTo(-12.6, 2);
});

test('whatever is reported, its speed and its turn change no faster than allowed', () => {
  fc.assert(
    fc.property(fc.array(reports, { minLength: 1, maxLength: 5 }), (all) => {
      const follower = new Follower();
      const { shown } = follower;
      let last = { speed: 0, turn: 0 };
      let hardest = 0;
      for (const report of all) {
        Object.assign(follower.report, report);
        follow(follower, 0.5, 60, () => {
          const now = { speed: Math.hypot(shown.speedX, shown.speedZ), turn: shown.turn };
          const speeding = Math.abs(now.speed - last.speed) / follower.acceleration;
          hardest = Math.max(hardest, speeding * 60, (Math.abs(now.turn - last.turn) / follower.turnAcceleration) * 60);
          last = now;
        });
      }
      expect(hardest).toBeLessThan(1 + 1e-9);
    }),
  );
});

test('it comes to rest exactly where the boat lies, by the same way at any frame rate', () => {
  fc.assert(
    fc.property(reports, ({ x, z, yaw }) => {
      const [slow, fast] = [20, 120].map((fps) => {
        const follower = new Follower();
        Object.assign(follower.report, { x, z, yaw });
        follow(follower, 1, fps);
        return follower;
      });
      expect(Math.hypot(slow.shown.x - fast.shown.x, slow.shown.z - fast.shown.z)).toBeLessThan(2e-3);
      follow(slow, 20, 20);
      expect(slow.gap + Math.hypot(slow.shown.speedX, slow.shown.speedZ, slow.shown.turn)).toBe(0);
    }),
    { numRuns: 30 },
  );
});
