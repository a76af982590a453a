const fc = require('fast-check');
const { RoomClock } = require('../../src/crew/room-clock');

const leg = fc.double({ min: 0.07, max: 0.13, noNaN: true });

function travel(clock, offset, legs, from = 0) {
  legs.forEach(([out, back], at) => clock.addTrip(from + at, from + at + out + offset, from + at + out + back));
}

test('it is out by half the difference between the quickest trips each way, and no more', () => {
  const trips = fc.array(fc.tuple(leg, leg), { minLength: 5, maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: -1e5, max: 1e5 }), trips, (offset, legs) => {
      const clock = new RoomClock();
      travel(clock, offset, legs);
      clock.advance(10);
      const [out, back] = [0, 1].map((way) => Math.min(...legs.map((trip) => trip[way])));
      expect(clock.offset - offset).toBeCloseTo((out - back) / 2, 6);
      expect(clock.steps).toBe(1);
    }),
  );
});

test('a small correction is slewed, and answers that are held up do not move it', () => {
  const clock = new RoomClock();
  travel(clock, 50, Array(5).fill([0.14, 0.1]));
  travel(clock, 50, [[0.1, 0.1]], 5);
  clock.advance(0.1);
  expect(clock.offset).toBeCloseTo(50.018, 6);
  travel(clock, 50, Array(10).fill([0.1, 3]), 6);
  clock.advance(10);
  expect([clock.offset, clock.steps]).toEqual([expect.closeTo(50, 6), 1]);
});

test('it starts again after the device has slept', () => {
  const clock = new RoomClock();
  travel(clock, 50, Array(30).fill([0.1, 0.1]));
  travel(clock, 650, Array(5).fill([0.1, 0.1]), 30);
  expect([clock.offset, clock.steps]).toEqual([expect.closeTo(650, 6), 2]);
});
