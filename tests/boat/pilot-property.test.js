const fc = require('fast-check');
const { Waters } = require('../support/waters');

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((share) => min + ((max - min) * share) / 1000);
const spread = (min, max) => between(Math.log(min), Math.log(max)).map((log) => Math.min(Math.exp(log), max));

const handlings = fc.record({
  length: spread(2.5, 20),
  beam: between(0.25, 0.45),
  maxSpeed: spread(2, 20),
  reverseFactor: fc.constantFrom(0, 0.2, 0.5, 1),
  acceleration: spread(0.003, 0.5),
  deceleration: fc.oneof(fc.constant(0), spread(0.001, 0.3)),
  turnSpeed: spread(8, 200),
  turnAcceleration: spread(0.01, 1),
  turnDeceleration: spread(0.005, 0.5),
  heading: between(0, 360),
});
/** In boat lengths, on a plan that is 24 across, between a start at z = 14 and a goal at z = -14. */
const islands = fc.array(fc.record({ x: between(-12, 12), z: between(-9, 9), radius: between(0.1, 3.5) }), {
  minLength: 4,
  maxLength: 16,
});

/** A flood fill, which knows nothing of the pilot: whether a circle as wide as the boat is long can get through. */
function hasWaterEnough(land) {
  const seen = new Map([['0,56', [0, 56]]]);
  for (const [x, z] of seen.values()) {
    for (const next of [
      [x + 1, z],
      [x - 1, z],
      [x, z + 1],
      [x, z - 1],
    ]) {
      const [across, along] = next.map((cells) => cells / 4);
      const isFree = land.every((isle) => Math.hypot(isle.x - across, isle.z - along) > 1.1 * isle.radius + 0.5);
      if (isFree && Math.abs(across) < 7.5 && Math.abs(along) < 15) seen.set(`${next}`, next);
    }
  }
  return seen.has('0,-56');
}

test('in a walled sound full of islands, any boat arrives wherever there is water enough, and hits nothing hard', () => {
  let crossings = 0;
  fc.assert(
    fc.property(handlings, islands, fc.constantFrom(10, 24, 60), fc.boolean(), (handling, land, fps, isBerth) => {
      const { length, beam } = handling;
      const waters = new Waters();
      for (const side of [-1, 1]) {
        waters.box(
          [side * 8.5 * length - length / 2, -1, -17 * length],
          [side * 8.5 * length + length / 2, 1, 17 * length],
        );
        waters.box([-9 * length, -1, side * 17 * length - 1], [9 * length, 1, side * 17 * length + 1]);
      }
      for (const { x, z, radius } of land) waters.island(x * length, z * length, radius * length);
      const boat = waters.boat({ ...handling, width: beam * length, z: 14 * length });
      const place = waters[isBerth ? 'berth' : 'entity']('place', 0, -14 * length, handling.heading);
      const outcome = waters.sail(boat, place, { fps, seconds: 2000 });
      if (hasWaterEnough(land)) expect([outcome, ++crossings]).toEqual(['arrived', crossings]);
      else expect(outcome).toBeDefined();
      if (outcome === 'arrived')
        expect(boat.position.distanceTo(place.object3D.position)).toBeLessThan(isBerth ? 1e-3 : 1.5);
      expect(waters.hardestBump).toBeLessThan(0.5);
    }),
    { numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true },
  );
  expect(crossings).toBeGreaterThan(15);
});
