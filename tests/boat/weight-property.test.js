const fc = require('fast-check');
const { Group } = require('three');
const { Slider } = require('../../src/world/solids/slider');
const { Waters } = require('../support/waters');

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((share) => min + ((max - min) * share) / 1000);
const spread = (min, max) => between(Math.log(min), Math.log(max)).map((log) => Math.min(Math.exp(log), max));
const orElse = (usual, ...extremes) => fc.oneof({ weight: 2, arbitrary: usual }, fc.constantFrom(...extremes));
const vector = (most) => fc.record({ x: between(-most, most), z: between(-most, most) });
const runs = (count) => ({ numRuns: Number(process.env.RUNS ?? count), endOnFailure: true });

const usual = {
  maxSpeed: spread(2, 12),
  acceleration: spread(0.004, 0.1),
  deceleration: spread(0.002, 0.05),
  turnSpeed: spread(10, 90),
  sideSlip: orElse(between(0, 1), 0, 1),
  steerage: orElse(between(0, 1), 0, 1),
  mass: spread(50, 1e6),
  heading: between(0, 360),
  throttle: between(-1, 1),
  steer: between(-1, 1),
  push: vector(2),
};
const wild = {
  ...usual,
  maxSpeed: orElse(spread(0.5, 60), 0),
  acceleration: orElse(usual.acceleration, 0, 1),
  deceleration: orElse(usual.deceleration, 0, 1),
  turnSpeed: orElse(spread(10, 400), 0),
  mass: orElse(usual.mass, 0, 1e-9, 1e9),
  push: fc.oneof(vector(0), vector(2), vector(100)),
};

function launch(waters, { throttle, steer, push, ...options }, more) {
  const boat = waters.boat({ pilot: false, ...options, ...more });
  boat.setInput('test', throttle, steer);
  Object.assign(boat.state.push, push);
  return boat;
}

/** The distance between the middle lines of two hulls. */
function apart(one, { x, z, halfX, halfZ }) {
  const slider = Object.assign(new Slider(), { x: one.x, z: one.z, halfX: one.halfX, halfZ: one.halfZ });
  const edge = Object.assign(slider.add({}), { fromX: x - halfX, fromZ: z - halfZ, toX: x + halfX, toZ: z + halfZ });
  slider.measure();
  return edge.distance;
}

test('in a pool with walls 1 cm thick, no boat gets a NaN, or sinks more than 5% of its beam into a wall or a boat', () => {
  const boats = fc.array(fc.record(wild), { minLength: 2, maxLength: 4 });
  const current = fc.tuple(orElse(between(0, 5), 0, 100), between(0, 360));
  let contacts = 0;
  fc.assert(
    fc.property(boats, current, fc.constantFrom(10, 30, 90), fc.constantFrom(1, 0.5), (all, flow, fps, scale) => {
      const waters = new Waters();
      for (const side of [-14, 14]) {
        waters.box([side, -1, -15], [side * 1.0007, 1, 15]);
        waters.box([-15, -1, side], [15, 1, side * 1.0007]);
      }
      waters.current(...flow);
      const parent = new Group();
      parent.rotation.y = 0.4;
      parent.scale.setScalar(scale);
      waters.scene.add(parent);
      const fleet = all.map((boat, at) => launch(waters, boat, { parent, x: at % 2 ? 4 : -4, z: at < 2 ? 4 : -4 }));
      let deepest = 0;
      waters.run(5, fps, () => {
        const shapes = fleet.map((boat) => boat.shape());
        for (const [index, shape] of shapes.entries()) {
          const { x, z, halfX, halfZ, radius } = shape;
          const reach = Math.max(Math.abs(x) + Math.abs(halfX), Math.abs(z) + Math.abs(halfZ)) + radius;
          const overlaps = shapes.slice(0, index).map((other) => 2 * radius - apart(shape, other));
          const { x: eastward, z: southward } = fleet[index].velocity();
          const { velocity, drift, turnRate } = fleet[index].state;
          const zero = 0 * (eastward + southward + velocity.ahead + velocity.aside + drift.x + drift.z + turnRate);
          deepest = Math.max(deepest, zero + Math.max(reach - 14, ...overlaps) / (2 * radius));
        }
      });
      expect(deepest).toBeLessThan(0.05);
      contacts += waters.events('boat-collision').length;
    }),
    runs(60),
  );
  expect(contacts).toBeGreaterThan(100);
});

test('no collision adds energy, and one between free boats keeps their momentum, to one part in 1e9', () => {
  const boat = fc.record({ ...usual, ahead: between(-12, 12), aside: between(-12, 12) });
  const boats = fc.array(boat, { minLength: 4, maxLength: 4 });
  let impacts = 0;
  fc.assert(
    fc.property(boats, between(0, 3), fc.constantFrom(10, 60), fc.boolean(), (all, flow, fps, hasQuay) => {
      const waters = new Waters();
      if (hasQuay) waters.box([-20, -1, -9], [20, 1, -6]);
      waters.current(flow, 20);
      const fleet = all.map(({ ahead, aside, ...options }, at) => {
        const made = launch(waters, options, { x: at % 2 ? 2.6 : -2.6, z: at < 2 ? 2.6 : -2.6 });
        made.setInput('test', options.throttle, 0);
        Object.assign(made.state.velocity, { ahead, aside });
        made.vessel.readEntity();
        return made;
      });
      const sum = (of) => fleet.reduce((total, made) => total + made.state.handling.mass * of(made.velocity()), 0);
      const measure = () => [sum(({ x, z }) => (x * x + z * z) / 2), sum(({ x }) => x), sum(({ z }) => z)];
      const { collisions } = waters.fleet;
      const move = collisions.move.bind(collisions);
      // Engines, pushes and the current act before this, so all that changes across it is the collision's doing.
      collisions.move = (...given) => {
        const [energy, ...momentum] = measure();
        move(...given);
        const [left, ...kept] = measure();
        if (left < energy * (1 - 1e-6)) impacts++;
        if (!(left <= energy * (1 + 1e-9))) throw new Error(`The energy rose from ${energy} to ${left}`);
        const lost = Math.hypot(kept[0] - momentum[0], kept[1] - momentum[1]) / sum(() => 1);
        if (!hasQuay && !(lost < 1e-9)) throw new Error(`The momentum changed by ${lost} m/s`);
      };
      waters.run(3, fps);
    }),
    runs(60),
  );
  expect(impacts).toBeGreaterThan(500);
});

/** Where some boats are after a time at each of two frame rates: the farthest apart, in metres and degrees. */
function difference(fps, scenario) {
  const [got, wanted] = [fps, 60].map((rate) => scenario(new Waters(), rate));
  const most = (of) => Math.max(...got.map((boat, at) => of(boat, wanted[at])));
  return {
    metres: most((one, other) => one.position.distanceTo(other.position)),
    degrees: most(({ state }, other) => (Math.acos(Math.cos(state.yaw - other.state.yaw)) * 180) / Math.PI),
  };
}

const RATES = fc.constantFrom(10, 30, 72, 144);

test('in open water, 12 s at 10 to 144 frames a second end within 5 cm and 0.5 degrees of the same at 60', () => {
  fc.assert(
    fc.property(fc.record(usual), between(0, 4), between(0.1, 1), RATES, (options, flow, throttle, fps) => {
      const { metres, degrees } = difference(fps, (waters, rate) => {
        const current = waters.current(flow, 50);
        const boat = launch(waters, options);
        boat.setInput('test', throttle, options.steer);
        waters.run(6, rate);
        current.x *= -1;
        boat.setInput('test', -throttle, 1);
        waters.run(6, rate);
        return [boat];
      });
      expect(metres).toBeLessThan(0.05);
      expect(degrees).toBeLessThan(0.5);
    }),
    runs(60),
  );
});

test.each(['along a quay', 'pushing a boat'])(
  '%s, 10 s end within 15%% of the way at 10 frames a second, and 5%% from 30',
  (kind) => {
    fc.assert(
      fc.property(fc.record(usual), usual.mass, between(0, 2), RATES, (options, mass, flow, fps) => {
        let way = 0;
        const { metres } = difference(fps, (waters, rate) => {
          const isQuay = kind === 'along a quay';
          if (isQuay) waters.box([4, -1, -400], [9, 1, 400]);
          waters.current(flow + 0.01, isQuay ? 45 : 0);
          const push = { x: isQuay ? Math.abs(options.push.x) : 0, z: -Math.abs(options.push.z) };
          const boat = launch(waters, {
            ...options,
            push,
            throttle: 1,
            steer: 0,
            heading: isQuay ? options.heading / 8 : 0,
          });
          const boats = isQuay ? [boat] : [boat, waters.boat({ pilot: false, mass, z: -8 })];
          waters.run(10, rate);
          way = boat.position.length();
          return boats;
        });
        expect(metres).toBeLessThan(way * (fps < 30 ? 0.15 : 0.05));
      }),
      runs(30),
    );
  },
);
