const { Coxswain } = require('../../src/access/board/coxswain');
const { Waters } = require('../support/waters');

const FERRY = { maxSpeed: 5, acceleration: 0.004, deceleration: 0.002, turnSpeed: 12, turnAcceleration: 0.015 };
const HANDLINGS = [
  ['a boat with only a rudder', { steerage: 1 }],
  ['a boat with weak thrusters', { steerage: 0.7 }],
  ['a dinghy that skids', { maxSpeed: 3, turnSpeed: 70, sideSlip: 1, steerage: 0.2 }],
  ['a ferry', { ...FERRY, turnDeceleration: 0.01, sideSlip: 0.8, steerage: 0.8 }],
];

function helm(handling) {
  const waters = new Waters();
  const boat = waters.boat({ pilot: false, ...handling });
  const coxswain = new Coxswain();
  coxswain.boat = boat;
  const sail = (seconds) => waters.run(seconds, 30, () => coxswain.update(1 / 30));
  return { waters, boat, coxswain, sail, heading: () => (-boat.state.yaw * 180) / Math.PI };
}

describe.each(HANDLINGS)('%s', (_, handling) => {
  test.each([-15, 45])('turns %d degrees from rest in a current, and comes to rest in the water', (angle) => {
    const { waters, boat, coxswain, sail, heading } = helm(handling);
    waters.current(1, 90);
    coxswain.turn(angle);
    sail(50);
    expect(Math.abs(heading() - angle)).toBeLessThan(2);
    expect([coxswain.isMoving, boat.throttle, boat.steer, boat.pace]).toEqual([false, 0, 0, 0]);
  });

  test('turns under way against a push, and goes on', () => {
    const { boat, coxswain, sail, heading } = helm(handling);
    boat.state.push.x = -0.2;
    coxswain.go(1);
    coxswain.turn(30);
    sail(40);
    expect(Math.abs(heading() - 30)).toBeLessThan(2);
    expect([coxswain.goesOn, boat.throttle]).toEqual([true, 0.5]);
  });

  test('stops at a quay that it runs into, and can turn away from it', () => {
    const { waters, coxswain, sail, heading } = helm(handling);
    waters.box([-50, -1, -9], [50, 1, -6]);
    coxswain.go(1);
    sail(15);
    expect(coxswain.isMoving).toBe(false);
    coxswain.turn(90);
    sail(60);
    expect(Math.abs(heading() - 90)).toBeLessThan(2);
  });
});

test('Stop holds a boat against a push along its keel', () => {
  const { boat, coxswain, sail } = helm({});
  boat.state.push.z = -1;
  sail(10);
  const { ahead } = boat.state.velocity;
  coxswain.stop();
  sail(10);
  expect(boat.state.velocity.ahead).toBeLessThan(ahead / 8);
});
