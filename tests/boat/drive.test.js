const fc = require('fast-check');
const { drive, Move, setHandling } = require('../../src/boat/drive');
const { Lever } = require('../../src/boat/controls/lever');
const { frameSeconds } = require('../../src/core/math/scalar');
const { BoatState, isMoving } = require('../../src/world/boat-state');
const { DEFAULTS } = require('../support/handling');

function boat(handling) {
  const state = new BoatState();
  setHandling(state, { ...DEFAULTS, ...handling });
  state.sail = (throttle, steer, seconds, fps = 60) => {
    Object.assign(state, { throttle, steer });
    for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
      const { x, z, turn } = drive(state, 1 / fps, new Move());
      state.x += x;
      state.z += z;
      state.yaw += turn;
    }
    return state;
  };
  return state;
}

test.each([15, 60, 144])('speeds follow the formulas at %d frames a second', (fps) => {
  const sailed = boat().sail(1, 1, 2, fps);
  const speed = 6 * (1 - 0.98 ** 120);
  expect(sailed.velocity.ahead).toBeCloseTo(speed, 9);
  expect(sailed.turnRate).toBeCloseTo(45 * (1 - 0.9 ** 120), 9);
  expect(sailed.sail(0, 0, 1, fps).velocity.ahead).toBeCloseTo(speed * 0.99 ** 60, 9);
  expect(sailed.turnRate).toBeCloseTo(45 * (1 - 0.9 ** 120) * 0.95 ** 60, 9);
  expect(boat().sail(-1, 0, 2, fps).velocity.ahead).toBeCloseTo(-speed / 2, 9);
});

test.each([15, 30, 72, 90, 144])(
  'a voyage at %d frames a second ends within 1 cm and 0.1 degrees of one at 60',
  (fps) => {
    const voyage = (rate) => boat().sail(1, -1, 5, rate).sail(-1, 1, 4, rate).sail(0, 1, 9, rate).sail(0.5, 0, 3, rate);
    const [got, wanted] = [voyage(fps), voyage(60)];
    expect(Math.hypot(got.x - wanted.x, got.z - wanted.z)).toBeLessThan(0.01);
    expect(Math.abs(got.yaw - wanted.yaw)).toBeLessThan((0.1 * Math.PI) / 180);
  },
);

test('it stops dead when coasting, and never under power', () => {
  const coasted = boat().sail(1, 1, 5).sail(0, 0, 8);
  expect([coasted.velocity.ahead, coasted.turnRate]).toEqual([0, 0]);
  expect(boat({ maxSpeed: 0.04 }).sail(0.001, 0, 1).z).toBeLessThan(0);
  expect(boat({ maxSpeed: 0.04 }).sail(-1, 0, 1).z).toBeGreaterThan(0);
});

test('it pivots at rest, and steers like a car astern', () => {
  expect(boat().sail(0, 1, 1)).toMatchObject({ x: 0, z: 0, yaw: expect.closeTo(-0.66, 1) });
  expect(boat().sail(-1, 1, 1).turnRate).toBeLessThan(0);
  expect(boat().sail(-1, 0, 2).sail(0, 1, 1).turnRate).toBeLessThan(0);
});

test.each([15, 144])(
  'at %d frames a second, a boat that is shoved sideways drifts that way and comes to rest',
  (fps) => {
    const shoved = Object.assign(boat(), { yaw: Math.PI / 2 });
    shoved.velocity.aside = 2;
    expect(shoved.sail(0, 0, 1, fps).velocity).toEqual({ ahead: 0, aside: expect.closeTo(2 * Math.exp(-2), 9) });
    expect(isMoving(shoved)).toBe(true);
    // It faces -X, so starboard is -Z. It coasts from 2 m/s to a hundredth of its top speed.
    const distance = (2 - 0.06) / 2;
    expect(shoved.sail(0, 0, 9, fps)).toMatchObject({ x: expect.closeTo(0, 9), z: expect.closeTo(-distance, 9) });
    expect(isMoving(shoved)).toBe(false);
  },
);

test('no inputs, frame times or attributes give a NaN, too much speed or a jump', () => {
  const within = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }));
  const handling = fc.record(
    Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, within(0, name.endsWith('Speed') ? 1e6 : 1)])),
  );
  const frame = fc.record({
    handling: fc.option(handling, { freq: 2 }),
    throttle: fc.oneof(fc.constant(0), within(-1, 1)),
    steer: fc.oneof(fc.constant(0), within(-1, 1)),
    delta: fc.oneof(fc.double(), within(0, 200)),
  });
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 60, size: 'max' }), (frames) => {
      const state = boat();
      let limits = DEFAULTS;
      for (const { handling: changed, throttle, steer, delta } of frames) {
        setHandling(state, (limits = changed ?? limits));
        Object.assign(state, { throttle, steer });
        const seconds = frameSeconds(delta);
        const move = drive(state, seconds, new Move());
        const isWithin = (value, limit) => Math.abs(value) <= limit * (1 + 1e-9) + 1e-9;
        if (!isWithin(state.velocity.ahead, limits.maxSpeed) || !isWithin(state.turnRate, limits.turnSpeed))
          return false;
        if (!isWithin(Math.hypot(move.x, move.z), limits.maxSpeed * seconds)) return false;
        if (!isWithin(move.turn, (limits.turnSpeed * seconds * Math.PI) / 180)) return false;
      }
      return true;
    }),
    { numRuns: 500 },
  );
});

test('the lever stays put, and catches at zero until the stick is let go', () => {
  const lever = new Lever();
  const push = (value, seconds) => {
    for (let frame = 0; frame < seconds * 20; frame++) lever.move(value, 0.05);
    return lever.position;
  };
  expect(push(1, 0.5)).toBeCloseTo(0.5);
  expect(push(0, 3)).toBeCloseTo(0.5);
  expect(push(-1, 3)).toBe(0);
  push(0, 0.1);
  expect(push(-1, 3)).toBe(-1);
});
