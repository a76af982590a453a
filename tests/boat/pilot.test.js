const { CylinderGeometry, Group, Mesh } = require('three');
const { watchWarnings } = require('../support/scene');
const { Waters } = require('../support/waters');

watchWarnings();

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
