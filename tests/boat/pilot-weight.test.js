const { CONDITIONS, cross } = require('../support/crossings');
const { watchWarnings } = require('../support/scene');
const { Waters } = require('../support/waters');

const takeWarnings = watchWarnings();

// With RUNS=100, this prints the figures in docs/pilot.md.
const RUNS = Number(process.env.RUNS ?? 3);
const rows = [];
afterAll(() => process.env.RUNS && process.stdout.write(`${rows.join('\n')}\n`));

describe.each(Object.keys(CONDITIONS))('seeded crossings: %s', (conditions) => {
  test.each(['berth', 'water'])(
    'to a %s',
    (to) => {
      const crossings = Array.from({ length: RUNS }, (_, seed) => {
        const { outcome, off, bump } = cross(seed, conditions, to);
        return { seed, outcome, off, bump };
      });
      const arrived = crossings.filter(({ outcome }) => outcome === 'arrived');
      const [farthest, hardest] = [
        Math.max(...arrived.map(({ off }) => off)),
        Math.max(...crossings.map(({ bump }) => bump)),
      ];
      const bumps = crossings.filter(({ bump }) => bump > 1).length;
      rows.push([conditions, to, arrived.length, bumps, hardest.toFixed(1), farthest.toFixed(1)].join('\t'));
      expect(crossings.filter(({ outcome }) => !outcome)).toEqual([]);
      expect(arrived.length).toBeGreaterThanOrEqual(0.95 * RUNS);
      expect(bumps).toBeLessThanOrEqual(Math.ceil(0.15 * RUNS));
      expect(farthest).toBeLessThan(to === 'berth' ? 1e-3 : 11);
    },
    RUNS * 10000,
  );
});

test.each([
  ['a current ahead', (waters) => waters.current(6.5, 180)],
  ['a current abeam', (waters) => waters.current(7, 90)],
  ['a push', (_, boat) => (boat.state.push.z = 8)],
])('against %s that is too strong, it gives up, says why and lets go', (_, begin) => {
  const waters = new Waters();
  const boat = waters.boat();
  begin(waters, boat);
  boat.pilot.goTo(waters.entity('place', 0, -100));
  waters.run(20);
  expect(waters.log).toMatchObject([{ type: 'boat-no-route', time: expect.closeTo(6.5, 0) }]);
  expect(takeWarnings()).toEqual([expect.stringContaining('cannot beat the current or the push on the way to #place')]);
  expect([boat.told, boat.throttle, boat.steer]).toEqual([['pilotNoRoute'], 0, 0]);
});

test.each([180, 90])(
  'it beats a current toward %d degrees of five sixths of its speed, and holds its line',
  (heading) => {
    const waters = new Waters();
    waters.current(5, heading);
    const boat = waters.boat({ heading: heading + 180 });
    let widest = 0;
    const each = () => (widest = Math.max(widest, Math.abs(boat.position.x)));
    expect(waters.sail(boat, waters.berth('place', 0, -100), { each })).toBe('arrived');
    expect(widest).toBeLessThan(6);
  },
);

test('it crosses a river between two still pools', () => {
  const waters = new Waters();
  waters.current(3, 90, ({ z }) => z < -30 && z > -70);
  const boat = waters.boat({ sideSlip: 0.5, steerage: 1 });
  let widest = 0;
  const each = () => (widest = Math.max(widest, Math.abs(boat.position.x)));
  expect(waters.sail(boat, waters.entity('place', 0, -100), { each })).toBe('arrived');
  expect(widest).toBeLessThan(4);
});

test('it stems a current while it waits for a berth', () => {
  const waters = new Waters();
  waters.current(1.5, 70);
  const berth = waters.berth('berth', 0, -80);
  const holder = waters.boat({ id: 'holder', z: -80, pilot: false });
  const boat = waters.boat({ steerage: 0.8 });
  boat.pilot.goTo(berth);
  waters.run(40);
  const waiting = boat.position.clone();
  waters.run(60);
  expect([boat.told, boat.position.distanceTo(waiting) < 1]).toEqual([['pilotWaiting'], true]);
  holder.setInput('test', 1, 0);
  waters.run(60);
  expect(boat.pilot.berth).toBe(berth);
});

test.each([
  [4, 0],
  [-3, -3],
  [0, 6],
])('a boat with only a rudder reaches %d, %d, inside its turning circle', (x, z) => {
  const waters = new Waters();
  const boat = waters.boat({ steerage: 1 });
  const place = waters.entity('place', x, z);
  expect(waters.sail(boat, place, { seconds: 60 })).toBe('arrived');
  expect(boat.position.distanceTo(place.object3D.position)).toBeLessThan(1.5);
});

test('a boat with only a rudder backs out of a slip, and turns round in a basin narrower than its circle', () => {
  const waters = new Waters();
  for (const side of [-1, 1]) waters.box([side * 3.5 - 2, -1, -4], [side * 3.5 + 2, 1, 3]);
  waters.box([-60, -1, -6], [60, 1, -3]);
  waters.box([-60, -1, 14], [60, 1, 16]);
  const boat = waters.boat({ steerage: 1 });
  expect(waters.sail(boat, waters.berth('place', 40, 12.9, 90), { seconds: 120 })).toBe('arrived');
  expect(waters.hardestBump).toBeLessThan(0.6);
});

test('stopTravel brings a pushed boat to rest and lets go', () => {
  const waters = new Waters();
  const boat = waters.boat();
  boat.state.push.z = -1;
  boat.pilot.goTo(waters.entity('place', 0, -200));
  waters.run(8);
  boat.pilot.stopTravel();
  waters.run(8, 30, () => Math.abs(boat.state.velocity.ahead) < 0.06);
  expect(Math.abs(boat.state.velocity.ahead)).toBeLessThan(0.06);
  waters.run(2);
  expect([boat.throttle, boat.steer]).toEqual([0, 0]);
});
