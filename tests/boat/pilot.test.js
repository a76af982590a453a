const { CylinderGeometry, Group, Mesh, PlaneGeometry } = require('three');
const { box, merged } = require('../support/boats');
const { watchWarnings } = require('../support/scene');
const { Waters } = require('../support/waters');

const takeWarnings = watchWarnings();

const FERRY = {
  length: 20,
  width: 5,
  maxSpeed: 5,
  acceleration: 0.003,
  deceleration: 0.001,
  turnSpeed: 8,
  turnAcceleration: 0.01,
};
const DINGHY = {
  length: 2.5,
  width: 1.2,
  maxSpeed: 14,
  acceleration: 0.5,
  deceleration: 0.3,
  turnSpeed: 240,
  turnAcceleration: 1,
};
const HANDLINGS = [
  ['the default boat', {}],
  ['a sluggish ferry', FERRY],
  ['a twitchy dinghy', DINGHY],
  ['a boat with no reverse and no drag', { reverseFactor: 0, deceleration: 0 }],
];

const apart = (boat, el) =>
  Math.hypot(boat.shape().x - el.object3D.position.x, boat.shape().z - el.object3D.position.z);

describe.each(HANDLINGS)('%s', (_, handling) => {
  const { width = 2, length = 5 } = handling;

  test.each([10, 144])('rounds an island and comes to rest at a place, at %d frames a second', (fps) => {
    const waters = new Waters();
    waters.island(0, -70, 30);
    const boat = waters.boat({ ...handling, heading: 150 });
    const place = waters.entity('place', 5, -150);
    expect(waters.sail(boat, place, { fps })).toBe('arrived');
    waters.run(20, fps);
    expect(apart(boat, place)).toBeLessThan(1.5);
    expect([boat.state.velocity.ahead, boat.state.turnRate, boat.throttle, boat.steer]).toEqual([0, 0, 0, 0]);
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test('goes from quay to quay and back, and ends exactly at each berth', () => {
    const waters = new Waters();
    waters.box([-8, -2, -30], [0, 0.5, 30]);
    waters.box([-40, -2, -160], [40, 0.5, -150]);
    const berths = [waters.berth('far', 0, -149.85 + width / 2, 90), waters.berth('home', width / 2 + 0.15, 0)];
    const boat = waters.boat({ ...handling, x: width / 2 + 0.15, heading: 180 });
    waters.run(0.1);
    expect(boat.pilot.berth).toBe(berths[1]);
    for (const berth of berths) {
      expect(waters.sail(boat, berth)).toBe('arrived');
      expect(apart(boat, berth)).toBeLessThan(1e-3);
      expect(Math.sin(boat.state.yaw - berth.object3D.rotation.y)).toBeCloseTo(0, 5);
    }
    expect(waters.hardestBump).toBeLessThan(0.3);
  });

  test('threads a slanting channel that is half as wide again as its hull', () => {
    const waters = new Waters();
    const parent = new Group();
    waters.scene.add(parent.rotateY(0.4));
    for (const side of [-1, 1])
      waters.box(
        [Math.min(side * width * 0.75, side * 900), -1, -70],
        [Math.max(side * width * 0.75, side * 900), 1, -40],
        { parent },
      );
    const boat = waters.boat({ ...handling, x: 20 });
    expect(waters.sail(boat, waters.entity('place', -20, -130))).toBe('arrived');
    expect(waters.hardestBump).toBeLessThan(0.5);
  });

  if (handling.reverseFactor !== 0)
    test('backs out of a narrow slip, and noses into it again', () => {
      const waters = new Waters();
      const side = width / 2 + 0.3;
      waters.box([-40, -1, -length], [-side, 1, length]);
      waters.box([side, -1, -length], [40, 1, length]);
      waters.box([-40, -1, -2 * length], [40, 1, -length / 2 - 0.3]);
      const slip = waters.berth('slip', 0, 0);
      const boat = waters.boat(handling);
      expect(waters.sail(boat, waters.entity('place', 70, 70))).toBe('arrived');
      expect(waters.sail(boat, slip)).toBe('arrived');
      expect(apart(boat, slip)).toBeLessThan(1e-3);
      expect(waters.hardestBump).toBeLessThan(0.5);
    });

  test('stops at the nearest shore to a lighthouse, with no bump', () => {
    const waters = new Waters();
    waters.island(0, -100, 30);
    const boat = waters.boat(handling);
    const lighthouse = waters.entity('lighthouse', 18, -108);
    expect(waters.sail(boat, lighthouse)).toBe('arrived');
    waters.run(20);
    expect(apart(boat, lighthouse)).toBeLessThan(11 + length / 2 + 2);
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test.each([true, false])('stops alongside a buoy (solid: %s)', (isSolid) => {
    const waters = new Waters();
    const buoy = waters.entity('buoy', 20, -80);
    const mesh = new Mesh(new CylinderGeometry(0.5, 0.5, 2));
    if (isSolid) waters.add(mesh, { parent: buoy.object3D });
    else buoy.object3D.add(mesh);
    const boat = waters.boat(handling);
    expect(waters.sail(boat, buoy)).toBe('arrived');
    waters.run(20);
    expect(apart(boat, buoy) - width / 2 - 0.5).toBeGreaterThan(0);
    expect(apart(boat, buoy) - width / 2 - 0.5).toBeLessThan(1);
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test.each([
    ['head on', { z: -150, heading: 180 }, [0, 0], 1],
    ['crossing', { x: 75, z: -75, heading: 270 }, [-75, -75], 1],
    ['overtaking', { z: -40 }, [0, -400], 0.2],
  ])('keeps clear of another pilot, %s', (_, start, end, speed) => {
    const waters = new Waters();
    const boat = waters.boat(handling);
    const other = waters.boat({ ...handling, ...start, id: 'other', pilot: { speed } });
    other.pilot.goTo(waters.entity('theirs', ...end));
    expect(waters.sail(boat, waters.entity('place', 0, -150))).toBe('arrived');
    if (speed < 1) expect(other.position.z).toBeGreaterThan(-150);
    expect(waters.events('boat-collision')).toEqual([]);
  });
});

/** A wall across the whole sea at z = -50, with a gap of each [middle, width]. */
function breakwater(waters, gaps, depth = 4) {
  const ends = [-2500, ...gaps.flatMap(([middle, width]) => [middle - width / 2, middle + width / 2]), 2500];
  for (let at = 0; at < ends.length; at += 2) waters.box([ends[at], -1, -50 - depth], [ends[at + 1], 1, -50]);
}

function pond(waters, x, z, half) {
  for (const side of [-half, half]) {
    waters.box([x + side - 1, -1, z - half], [x + side + 1, 1, z + half]);
    waters.box([x - half, -1, z + side - 1], [x + half, 1, z + side + 1]);
  }
}

function finish(job) {
  for (let steps = 0; ; steps++) {
    const { done, value } = job.next();
    if (done) return { passage: value, steps };
  }
}

describe('what is land', () => {
  test('it sails over a solid sheet of water and under a bridge, and round a low one', () => {
    const waters = new Waters();
    waters.add(new Mesh(new PlaneGeometry(900, 900, 9, 9))).rotation.x = -Math.PI / 2;
    breakwater(waters, [
      [0, 8],
      [40, 8],
    ]);
    waters.box([-5, 0.9, -54], [5, 2, -50]);
    waters.box([35, 1.5, -54], [45, 2, -50]);
    const boat = waters.boat();
    let farthest = 0;
    const each = () => (farthest = Math.max(farthest, boat.position.x));
    expect(waters.sail(boat, waters.berth('under', 0, -100), { each })).toBe('arrived');
    expect(farthest).toBeGreaterThan(37);
    expect(waters.sail(boat, waters.berth('bridge', 40, -52))).toBe('arrived');
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test('a seabed above its keel, a quay and piles may be one mesh', () => {
    const waters = new Waters();
    const piles = [-6, -3, 0, 3, 6].map((x) => box([x - 0.6, -1, -30.2], [x + 0.6, 2, -30]));
    waters.add(merged([box([-200, -2, -200], [200, -0.3, 200]), box([-9, -1, -70], [9, 0.5, -60]), ...piles]));
    expect(waters.sail(waters.boat(), waters.berth('berth', 0, -58.9, 90))).toBe('arrived');
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test('it passes between the posts of a gate, and a berth takes no boat through a jetty', () => {
    const waters = new Waters();
    const gate = waters.entity('gate', 0, -40);
    for (const x of [-3, 3]) waters.box([x - 0.3, -1, -0.3], [x + 0.3, 2, 0.3], { parent: gate.object3D });
    const boat = waters.boat();
    expect(waters.sail(boat, gate)).toBe('arrived');
    expect(apart(boat, gate)).toBeLessThan(1);
    waters.box([51.2, -1, -9], [51.3, 1, 9]);
    waters.berth('beyond', 52.4, 0);
    const other = waters.boat({ id: 'other', x: 50, pilot: null });
    waters.run(5);
    expect([other.position.x, waters.log.length]).toEqual([50, 1]);
  });

  test('a boat that starts overlapping its dock gets away', () => {
    const waters = new Waters();
    waters.box([-9, -1, -9], [-0.6, 0.5, 9]);
    expect(waters.sail(waters.boat(), waters.entity('place', -40, 0))).toBe('arrived');
    expect(waters.hardestBump).toBeLessThan(0.3);
  });

  test('under a turned and scaled parent, it arrives at the same berth', () => {
    const waters = new Waters();
    const parent = new Group();
    waters.scene.add(parent.rotateY(2).translateX(9));
    parent.scale.setScalar(2);
    waters.island(0, -70, 30);
    const boat = waters.boat({ parent });
    const berth = waters.berth('berth', 5, -150, 30);
    expect(waters.sail(boat, berth)).toBe('arrived');
    expect(apart(boat, berth)).toBeLessThan(1e-3);
    expect(waters.events('boat-collision')).toEqual([]);
  });
});

describe('no route', () => {
  test.each([
    ['the place is in a pond', (waters) => pond(waters, 0, -200, 30), -200],
    ['the boat is in a pond', (waters) => pond(waters, 0, 0, 30), -200],
    [
      'the place is on an island beyond the pond',
      (waters) => [pond(waters, 0, 0, 30), waters.island(0, -200, 20)],
      -200,
    ],
    ['the only gap is narrower than the hull', (waters) => breakwater(waters, [[0, 1.9]]), -200],
  ])('%s', (_, build, z) => {
    const waters = new Waters();
    build(waters);
    const boat = waters.boat();
    const place = waters.entity('place', 0, z);
    const { passage, steps } = finish(boat.pilot.findPassage(place));
    expect(passage).toBeNull();
    // One search with headroom for a passenger, and one without.
    expect(steps).toBeLessThan(2 * 50_000);
    boat.pilot.goTo(place);
    waters.run(1);
    expect(waters.log).toMatchObject([{ type: 'boat-no-route', place: 'place' }]);
    expect([boat.position.z, boat.told]).toEqual([0, ['pilotNoRoute']]);
    expect(takeWarnings()).toEqual([expect.stringContaining('no way by water to #place')]);
  });

  test('a dry berth has one warning, whoever asks', () => {
    const waters = new Waters();
    waters.island(0, -70, 30);
    const boat = waters.boat();
    const berth = waters.berth('berth', 0, -70);
    expect(finish(boat.pilot.findPassage(berth)).passage).toBeNull();
    expect(waters.sail(boat, berth)).toBe('no-route');
    expect(boat.told).toEqual([]);
    boat.pilot.goTo(berth);
    waters.run(1);
    expect(boat.told).toEqual(['pilotNoRoute']);
    expect(takeWarnings()).toEqual([expect.stringContaining('dry land')]);
  });

  test.each([
    [
      'takes another',
      [
        [0, 8],
        [60, 8],
      ],
      'arrived',
    ],
    ['says so', [[0, 8]], 'no-route'],
  ])('when a gate closes its way, it %s', (_, gaps, outcome) => {
    const waters = new Waters();
    breakwater(waters, gaps);
    const gate = waters.box([-5, 5, -52], [5, 8, -51]);
    const boat = waters.boat();
    const each = () => boat.position.z < -20 && gate.position.setY(0);
    expect(waters.sail(boat, waters.entity('place', 0, -100), { each, seconds: 60 })).toBe(outcome);
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test('a boat that cannot back out of its slip says so', () => {
    const waters = new Waters();
    for (const x of [-2.2, 1.2]) waters.box([x, -1, -4], [x + 1, 1, 6]);
    waters.box([-2, -1, -4], [2, 1, -3]);
    const boat = waters.boat({ reverseFactor: 0 });
    expect(waters.sail(boat, waters.entity('place', 0, 50), { seconds: 90 })).toBe('no-route');
  });
});

describe('on the way', () => {
  test('a place 5 km off is planned in few steps, and the passage says how far it is', () => {
    const waters = new Waters();
    waters.island(0, -2500, 400);
    const { passage, steps } = finish(waters.boat().pilot.findPassage(waters.entity('place', 0, -5000)));
    expect(passage.end.toArray()).toEqual([0, 0, -5000]);
    expect(passage.length).toBeGreaterThan(5060);
    expect(passage.length).toBeLessThan(5400);
    expect(steps).toBeLessThan(3000);
  });

  test('it holds its track across a current, and arrives against one', () => {
    const waters = new Waters();
    const boat = waters.boat({ maxSpeed: 4 });
    let farthest = 0;
    const each = () => {
      boat.position.x += 1 / 30;
      boat.position.z += 0.5 / 30;
      farthest = Math.max(farthest, Math.abs(boat.position.x));
    };
    expect(waters.sail(boat, waters.entity('place', 0, -100), { each, seconds: 90 })).toBe('arrived');
    expect(farthest).toBeLessThan(4);
  });

  test.each([
    ['place', 3],
    ['berth', 1e-3],
  ])('it catches up with a moving %s', (kind, within) => {
    const waters = new Waters();
    const boat = waters.boat();
    const place = kind === 'berth' ? waters.berth(kind, 0, -60, 90) : waters.entity(kind, 0, -60);
    const each = () => (place.object3D.position.x += 2 / 30);
    expect(waters.sail(boat, place, { each, seconds: 60 })).toBe('arrived');
    waters.run(1 / 30);
    expect(apart(boat, place)).toBeLessThan(within);
  });

  test.each([0, 0.4])('it comes up to another boat whose throttle is %d, with no bump', (throttle) => {
    const waters = new Waters();
    const boat = waters.boat();
    const other = waters.boat({ id: 'other', z: -60, heading: 90, pilot: null });
    other.setInput('test', throttle, 0);
    expect(waters.sail(boat, other.el, { seconds: 60 })).toBe('arrived');
    expect(apart(boat, other.el)).toBeLessThan(10);
    waters.run(10);
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test.each([
    ['lies in its way', { z: -60, heading: 90 }, 0],
    ['comes head on', { z: -150, heading: 180 }, 1],
    ['crosses from port', { x: -75, z: -75, heading: 90 }, 1],
    ['crosses from starboard', { x: 75, z: -75, heading: 270 }, 1],
  ])('it keeps clear of a boat that %s, and does not give way', (_, start, throttle) => {
    const waters = new Waters();
    waters.boat({ ...start, id: 'other', pilot: null }).setInput('test', throttle, 0);
    expect(waters.sail(waters.boat(), waters.entity('place', 0, -150))).toBe('arrived');
    expect(waters.events('boat-collision')).toEqual([]);
  });

  test('stopTravel brings a boat with no drag to rest, gently', () => {
    const waters = new Waters();
    const boat = waters.boat({ deceleration: 0 });
    boat.pilot.goTo(waters.entity('place', 0, -500));
    waters.run(10);
    let { ahead: last } = boat.state.velocity;
    let hardest = 0;
    expect(last).toBeGreaterThan(5.9);
    boat.pilot.stopTravel();
    waters.run(6, 30, () => void (hardest = Math.max(hardest, 30 * (last - (last = boat.state.velocity.ahead)))));
    expect([last, boat.throttle, boat.pilot.destination, waters.log]).toEqual([0, 0, null, []]);
    expect(hardest).toBeLessThan(3);
  });
});

describe('several boats', () => {
  const lapsOf = (waters, id) => waters.events('boat-arrive').filter(({ on }) => on === id);

  test('six rivals lap solid marks in order, at speed and with no deadlock', () => {
    const waters = new Waters();
    const marks = [
      [0, -60],
      [-70, -40],
      [-30, 30],
    ].map(([x, z], index) => waters.entity(`m${index}`, x, z));
    for (const { object3D } of marks) waters.add(new Mesh(new CylinderGeometry(0.6, 0.6, 2)), { parent: object3D });
    const rivals = [0, 1, 2, 3, 4, 5].map((index) =>
      waters.boat({
        id: index,
        x: 3.5 * index,
        pilot: { route: ['#m0', '#m1', '#m2'], loop: true, speed: 1 - index / 20 },
      }),
    );
    const speeds = [];
    waters.run(
      200,
      15,
      () =>
        void (
          waters.log.at(-1)?.time === waters.time && speeds.push(rivals[waters.log.at(-1).on].state.velocity.ahead)
        ),
    );
    for (const { el } of rivals)
      expect(
        lapsOf(waters, el.id)
          .map(({ place }) => place)
          .join(''),
      ).toMatch(/^(m0m1m2){3}/);
    expect(speeds.sort((a, b) => a - b)[speeds.length >> 2]).toBeGreaterThan(3);
    expect(waters.hardestBump).toBeLessThan(0.5);
  });

  test('of two that meet in a channel with room for one, one backs out, and both arrive', () => {
    const waters = new Waters();
    breakwater(waters, [[0, 3.5]], 30);
    const boats = [waters.boat({ id: 'north' }), waters.boat({ id: 'south', z: -130, heading: 180 })];
    boats[0].pilot.goTo(waters.entity('a', 0, -140));
    boats[1].pilot.goTo(waters.entity('b', 0, 10));
    waters.run(200, 15, () => waters.events('boat-arrive').length === 2);
    expect(waters.events('boat-arrive')).toHaveLength(2);
    expect(waters.hardestBump).toBeLessThan(0.5);
  });

  test('a boat leaves and finds its berth in a row of moored boats', () => {
    const waters = new Waters();
    waters.box([-90, -1, -9], [90, 1, -2.8]);
    const [, , berth] = [-2, -1, 0, 1, 2].map((slot) => waters.berth(`slot ${slot}`, 2.6 * slot, 0));
    for (const slot of [-2, -1, 1, 2]) waters.boat({ id: slot, x: 2.6 * slot, pilot: null });
    const boat = waters.boat();
    expect(waters.sail(boat, waters.entity('place', 60, 20))).toBe('arrived');
    expect(waters.sail(boat, berth)).toBe('arrived');
    expect(apart(boat, berth)).toBeLessThan(1e-3);
    expect(waters.hardestBump).toBeLessThan(0.3);
  });

  test('three ferries share two berths, and wait their turns', () => {
    const waters = new Waters();
    for (const z of [0, -90]) waters.box([-8, -2, z - 12], [0, 0.5, z + 12]);
    waters.berth('a', 1.1, 0);
    waters.berth('b', 1.1, -90);
    const pilot = { route: ['#a', '#b'], loop: true, wait: 8 };
    const ferries = [1.1, 20, 30].map((x, id) => waters.boat({ id, x, pilot }));
    waters.run(300, 15);
    for (const { el } of ferries) expect(lapsOf(waters, el.id).length).toBeGreaterThan(4);
    expect(ferries[2].told).toContain('pilotWaiting');
    expect(waters.hardestBump).toBeLessThan(0.3);
  });
});
