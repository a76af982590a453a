const { BoxGeometry, Group, Mesh } = require('three');
const { stopDead } = require('../../src/boat/drive');
const { isMoving } = require('../../src/world/boat-state');
const { Waters } = require('../support/waters');

const near = (x, z, digits = 3) => ({ x: expect.closeTo(x, digits), z: expect.closeTo(z, digits) });
const launch = (waters, options) => waters.boat({ pilot: false, ...options });
const COAST = -60 * Math.log(0.99);

/** Counts the times that a boat starts or stops making way, and measures the most that it moves back in a frame. */
function watch(waters, boat, seconds, fps) {
  const seen = { changes: 0, shake: 0 };
  const last = boat.position.clone();
  const step = last.clone().setScalar(0);
  const before = boat.startsAndStops;
  waters.run(seconds, fps, () => {
    seen.changes = boat.startsAndStops - before;
    const now = boat.position.clone().sub(last);
    if (now.dot(step) < -1e-18) seen.shake = Math.max(seen.shake, now.length());
    step.copy(now);
    last.copy(boat.position);
  });
  return seen;
}

describe('handling', () => {
  test('a boat skids outward in a turn, the more so the more sideSlip it has, and then grips', () => {
    const angles = [0, 0.3, 0.6, 1].map((sideSlip) => {
      const waters = new Waters();
      const boat = launch(waters, { sideSlip });
      boat.setInput('test', 1, 1);
      waters.run(10);
      const { ahead, aside } = boat.state.velocity;
      boat.setInput('test', 1, 0);
      waters.run(12);
      expect(boat.state.velocity.aside).toBe(0);
      return Math.round((Math.atan2(-aside, ahead) * 180) / Math.PI) || 0;
    });
    expect(angles).toEqual([0, 8, 22, 52]);
  });

  test('a skidding boat that is left to coast with the rudder over still stops dead', () => {
    const waters = new Waters();
    const boat = launch(waters, { sideSlip: 1 });
    boat.setInput('test', 1, 1);
    waters.run(5);
    boat.setInput('test', 0, 1);
    waters.run(10);
    expect(isMoving(boat.state)).toBe(false);
  });

  test.each([
    [1, 0, 0],
    [1, 0.5, 22.5],
    [1, -1, -22.5],
    [0.6, 0, 18],
    [0.6, 1, 45],
  ])('with steerage %d and throttle %d, it turns at %d degrees a second', (steerage, throttle, rate) => {
    const waters = new Waters();
    const boat = launch(waters, { steerage });
    boat.setInput('test', throttle, 1);
    waters.run(12);
    expect(boat.state.turnRate).toBeCloseTo(rate, 3);
  });

  test('a push too weak to beat the dead stop drifts a boat, and one that is let go stops', () => {
    const waters = new Waters();
    const boat = launch(waters);
    Object.assign(boat.state.push, { x: 0.002, z: -0.001 });
    waters.run(30);
    expect(boat.velocity()).toEqual(near(0.002 / 2, -0.001 / COAST, 7));
    expect(boat.position.z).toBeLessThan(-0.04);
    Object.assign(boat.state.push, { x: 0, z: 0 });
    waters.run(0.1);
    expect(isMoving(boat.state)).toBe(false);
  });

  test('a boat with no engine is pushed, is stopped by a wall, and comes to rest', () => {
    const waters = new Waters();
    waters.box([-9, -1, -41], [9, 1, -40]);
    const boat = launch(waters, { maxSpeed: 0 });
    boat.state.push.z = -3;
    waters.run(3);
    boat.state.push.z = 0;
    waters.run(15);
    expect([boat.position.z, isMoving(boat.state)]).toEqual([expect.closeTo(-9 / COAST, 1), false]);
    boat.state.push.z = -3;
    waters.run(15);
    expect(boat.position.z).toBeCloseTo(-37.5, 4);
  });
});

describe('a current', () => {
  test.each([10, 144])('takes a boat up gently at %d frames a second, and is not its speed', (fps) => {
    const waters = new Waters();
    waters.current(2, 90);
    const boat = launch(waters);
    waters.run(1, fps);
    expect(boat.velocity()).toEqual(near(2 * (1 - Math.exp(-0.8)), 0, 9));
    waters.run(19, fps);
    expect(boat.position).toMatchObject(near(2 * (20 - 1 / 0.8), 0));
    expect(isMoving(boat.state)).toBe(false);
    stopDead(boat.state);
    expect(boat.velocity()).toEqual({ x: 0, z: 0 });
  });

  test('lets go of a boat that leaves its water', () => {
    const waters = new Waters();
    waters.current(2, 90, ({ x }) => x < 10);
    const boat = launch(waters);
    waters.run(30);
    expect([boat.velocity(), boat.state.isLoose]).toEqual([{ x: 0, z: 0 }, false]);
    expect(boat.position.x).toBeCloseTo(12.5, 0);
  });

  test('and a push act in world space under a parent that is turned, scaled and mirrored', () => {
    const waters = new Waters();
    const parent = new Group();
    parent.rotation.y = 1;
    parent.scale.set(-0.5, 1, 3);
    waters.scene.add(parent);
    waters.current(1, 180);
    const boat = launch(waters, { parent, heading: 70, sideSlip: 1, deceleration: 1 - Math.exp(-1 / 60) });
    boat.state.push.x = 2;
    waters.run(20);
    const { x, z } = boat.shape();
    waters.run(1);
    expect(boat.velocity()).toEqual(near(2, 1));
    expect(boat.shape()).toMatchObject(near(x + 2, z + 1));
  });

  test('and a push leave a moored boat where it is, until its throttle frees it', () => {
    const waters = new Waters();
    waters.current(2, 90);
    waters.berth('berth', 0, 0);
    const boat = launch(waters);
    boat.state.push.z = 5;
    waters.run(10);
    expect([boat.position, boat.velocity()]).toMatchObject([near(0, 0, 6), { x: 0, z: 0 }]);
    boat.setInput('test', 0.1, 0);
    waters.run(3);
    expect(boat.position.x).toBeGreaterThan(3);
    expect(waters.log.map(({ type }) => type)).toEqual(['boat-moor', 'boat-unmoor']);
  });
});

describe.each([10, 60, 144])('at %d frames a second', (fps) => {
  test.each(['current', 'push'])('a %s slides a boat along a quay, and stores up no speed', (cause) => {
    const waters = new Waters();
    waters.box([3, -1, -60], [9, 1, 9]);
    const boat = launch(waters);
    if (cause === 'push') Object.assign(boat.state.push, { x: 4, z: -2 * COAST });
    else waters.current(2 * Math.SQRT2, 45);
    expect(watch(waters, boat, 20, fps)).toEqual({ changes: cause === 'push' ? 1 : 0, shake: 0 });
    expect([boat.position.x, boat.velocity()]).toEqual([expect.closeTo(2, 5), near(0, -2)]);
    expect(waters.events('boat-collision')).toHaveLength(1);
  });

  test('a current holds a skidding boat still in a wedge', () => {
    const waters = new Waters();
    for (const side of [-0.3, 0.3])
      waters.add(new Mesh(new BoxGeometry(0.2, 2, 40).rotateY(side).translate(0, 0, -20)));
    waters.current(2, 5);
    const boat = launch(waters, { sideSlip: 0.5 });
    boat.setInput('test', 1, 0);
    waters.run(20, fps);
    expect(watch(waters, boat, 5, fps).shake).toBeLessThan(1e-6);
    expect(boat.velocity()).toEqual(near(0, 0));
    expect(waters.events('boat-collision')).toHaveLength(2);
  });

  describe.each(['first', 'second'])('with the pusher stepped %s', (order) => {
    function meet(pusher, pushed) {
      const waters = new Waters();
      const boats = [
        { id: 'pusher', ...pusher },
        { id: 'pushed', z: -8, ...pushed },
      ];
      const [one, two] = (order === 'first' ? boats : boats.reverse()).map((boat) => launch(waters, boat));
      return order === 'first' ? [waters, one, two] : [waters, two, one];
    }

    test('an impact shares the momentum out', () => {
      const [waters, heavy, light] = meet({ mass: 3000, deceleration: 0 }, { mass: 1000, deceleration: 0 });
      heavy.state.velocity.ahead = 4;
      waters.run(5, fps);
      expect([heavy.velocity(), light.velocity()]).toEqual([near(0, -3, 9), near(0, -3, 9)]);
      expect(waters.events('boat-collision').map(({ speed }) => speed)).toEqual(Array(2).fill(expect.closeTo(4, 6)));
    });

    test.each([
      [9000, 1000],
      [1000, 9000],
    ])('%d kg pushes %d kg steadily, in one contact', (mass, load) => {
      const [waters, pusher, pushed] = meet({ mass }, { mass: load });
      pusher.setInput('test', 1, 0);
      expect(watch(waters, pushed, 20, fps)).toEqual({ changes: 1, shake: 0 });
      const thrust = mass * -60 * Math.log(0.98);
      const balance = (6 * thrust) / (thrust + load * COAST);
      expect(Math.abs(pushed.state.velocity.ahead / balance - 1)).toBeLessThan(1 / fps);
      expect(waters.events('boat-collision')).toHaveLength(2);
    });

    test('a row of boats is not pushed through a quay, and stops the pusher', () => {
      const [waters, heavy, light] = meet({ mass: 1e6 }, { mass: 100 });
      const last = launch(waters, { id: 'last', mass: 100, z: -15, heading: 90 });
      waters.box([-20, -1, -30.01], [20, 1, -30]);
      heavy.setInput('test', 1, 0);
      waters.run(15, fps);
      for (const boat of [heavy, light, last]) expect(watch(waters, boat, 1, fps)).toEqual({ changes: 0, shake: 0 });
      expect([last, light, heavy].map(({ position }) => position)).toMatchObject([
        near(0, -29),
        near(0, -25.5),
        near(0, -20.5),
      ]);
      // What is left is the thrust of a frame or two, which the boats ahead have yet to pass back.
      expect(heavy.state.velocity.ahead).toBeLessThan(15 / fps);
      expect(waters.events('boat-collision').length).toBeLessThanOrEqual(fps > 10 ? 5 : 7);
    });

    test.each(['massless', 'paused', 'moored'])('a boat that is %s does not give way', (kind) => {
      const [waters, heavy, light] = meet({ mass: 1e6 }, { mass: kind === 'massless' ? 0 : 1 });
      if (kind === 'moored') waters.berth('berth', 0, -8);
      light.state.isPaused = kind === 'paused';
      heavy.setInput('test', 1, 0);
      waters.run(8, fps);
      expect([light.position, heavy.position, heavy.velocity()]).toMatchObject([near(0, -8), near(0, -3), near(0, 0)]);
    });

    test('a boat with no mass pushes nothing', () => {
      const [waters, pusher, light] = meet({}, { mass: 1 });
      pusher.setInput('test', 1, 0);
      waters.run(8, fps);
      expect([light.position, pusher.position]).toMatchObject([near(0, -8), near(0, -3)]);
    });

    test('two boats that touch drift on together', () => {
      const [waters, one, other] = meet({}, { z: -5.02 });
      waters.current(2, 0);
      waters.run(20, fps);
      expect([one.velocity(), other.velocity()]).toEqual([near(0, -2), near(0, -2)]);
      expect(waters.events('boat-collision').length).toBeLessThanOrEqual(2);
      expect(waters.hardestBump).toBeLessThan(0.2);
    });
  });
});
