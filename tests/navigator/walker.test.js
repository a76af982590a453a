const fc = require('fast-check');
const { BoxGeometry, Group, Mesh, PlaneGeometry, Vector3 } = require('three');
const { Arc } = require('../../src/navigator/teleport/arc');
const { Level } = require('../support/level');
const { water } = require('../support/water');

const near = (x, y, z, digits = 2) => ({
  x: expect.closeTo(x, digits),
  y: expect.closeTo(y, digits),
  z: expect.closeTo(z, digits),
});

function onGround(options) {
  const level = new Level();
  level.ground();
  return [level, () => level.walker(options)];
}

function ramp(level, degrees) {
  const mesh = new Mesh(new PlaneGeometry(4, 20).translate(0, 10, 0));
  mesh.position.z = -1;
  mesh.rotation.x = ((degrees - 90) * Math.PI) / 180;
  level.add(mesh);
}

function aim(walker, pitchDegrees, yawDegrees = 0, range = 10) {
  const arc = Object.assign(new Arc(), { range });
  const [pitch, yaw] = [pitchDegrees, yawDegrees].map((degrees) => (degrees * Math.PI) / 180);
  arc.origin.copy(walker.eyes()).y -= 0.3;
  arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
  arc.trace(walker.body, walker.getEye(new Vector3()));
  return arc;
}

describe.each([15, 60, 144])('walking at %d frames a second', (fps) => {
  test('climbs narrow stairs, and comes back down', () => {
    const [level, enter] = onGround();
    for (let step = 1; step <= 8; step++) level.box([-1, 0, -9], [1, step * 0.2, -1 - step * 0.2]);
    const walker = enter();
    walker.go(0, -3, 2, fps);
    expect(walker.eyes()).toMatchObject(near(0, 3.2, -6));
    walker.go(0, 3, 2, fps);
    expect(walker.body.foot).toMatchObject(near(0, 0, 0));
  });

  test.each([
    [30, -6],
    [44, -6],
    [50, -1],
  ])('on a ramp of %d degrees gets to z = %d', (degrees, z) => {
    const [level, enter] = onGround();
    ramp(level, degrees);
    const walker = enter();
    walker.go(0, -3, 2, fps);
    expect(walker.body.foot).toMatchObject(near(0, (-1 - z) * Math.tan((degrees * Math.PI) / 180), z));
  });

  test('slides along a wall at full tangential speed, stops in the corner and leaves it', () => {
    const [level, enter] = onGround();
    const wall = new Mesh(new BoxGeometry(20, 3, 0.02, 40, 6));
    wall.position.set(0, 1.5, -1.01);
    level.add(wall);
    level.box([5, 0, -9], [5.02, 3, 9]);
    const walker = enter();
    walker.go(2, -2, 2, fps);
    expect(walker.body.foot).toMatchObject(near(4, 0, -0.75));
    walker.go(2, -2, 2, fps);
    expect(walker.body.foot).toMatchObject(near(4.75, 0, -0.75));
    walker.go(-2, -0.5, 1, fps);
    expect(walker.body.foot).toMatchObject(near(2.75, 0, -0.75));
  });

  test('keeps the head, 1 m from the origin, over the deck, and slides along its edge', () => {
    const level = new Level();
    level.box([-9, -1, -2], [9, 0, 2]);
    const walker = level.walker({ head: [0, 1.6, -1] });
    walker.go(0, -3, 5, fps);
    expect(walker.eyes()).toMatchObject(near(0, 1.6, -2));
    expect(walker.eyes().z).toBeGreaterThan(-2.00001);
    walker.go(2, -2, 2, fps);
    expect(walker.eyes().z).toBeCloseTo(-2, 2);
    expect(Math.abs(walker.eyes().x - 4)).toBeLessThan(0.15);
  });
});

test.each([
  ['a step that is too high', [-9, 0, -9], [9, 0.4, -2], {}],
  ['a low ceiling', [-9, 1.5, -9], [9, 1.6, -2], {}],
  ['a kerb that is not walkable', [-9, 0, -2.01], [9, 0.1, -2], { walkable: false }],
])('stops at %s', (_, from, to, options) => {
  const [level, enter] = onGround();
  level.box(from, to, options);
  const walker = enter();
  walker.go(0, -3, 2);
  expect(walker.body.foot.z).toBeGreaterThan(-1.91);
  expect(walker.body.foot.z).toBeLessThan(-1.74);
});

test('stops where a ramp leaves no room under a ceiling', () => {
  const [level, enter] = onGround();
  ramp(level, 20);
  level.box([-9, 2.2, -20], [9, 2.3, 9]);
  const walker = enter();
  walker.go(0, -3, 3);
  expect(walker.body.foot.y).toBeCloseTo(0.5, 1);
});

test.each([
  [0.3, 0, -6],
  [0.6, 0, -2],
  [0, -0.9, -6],
  [0, -1.2, -2],
])('with a gap of %d m and a drop to %d, gets to z = %d', (gap, y, z) => {
  const level = new Level();
  level.box([-9, -3, -2], [9, 0, 9]);
  level.box([-9, -3, -9], [9, y, -2 - gap]);
  const walker = level.walker();
  walker.go(0, -3, 2);
  expect(walker.body.foot.z).toBeCloseTo(z, 2);
});

test('a step reaches the view smoothly', () => {
  const [level, enter] = onGround();
  level.box([-9, 0, -9], [9, 0.3, -1]);
  const walker = enter();
  const heights = [];
  walker.go(0, -3, 2, 90, () => heights.push(walker.eyes().y));
  expect(Math.max(...heights.slice(1).map((y, frame) => y - heights[frame]))).toBeLessThan(0.05);
  expect(heights.at(-1)).toBeCloseTo(1.9, 6);
});

test('a head that goes through a wall is not shoved: the view dims, and only the way back is open', () => {
  const [level, enter] = onGround();
  level.box([-9, 0, -1.1], [9, 3, -1]);
  const walker = enter();
  walker.head.setPosition(0, 1.6, -1.5);
  walker.go(0, -3, 1);
  expect(walker.eyes()).toMatchObject(near(0, 1.6, -1.5, 6));
  expect(walker.dimness).toBe(1);
  expect(aim(walker, 0).isValid).toBe(false);
  walker.turn(2);
  expect(walker.eyes()).toMatchObject(near(0, 1.6, -1.5, 6));
  walker.go(0, 3, 0.5);
  expect(walker.eyes()).toMatchObject(near(0, 1.6, 0));
  expect(walker.dimness).toBe(0);
});

test('leaning over a rail does not dim the view, and someone who stands up under a table can leave', () => {
  const [level, enter] = onGround({ head: [0, 1, 0] });
  level.box([-1, 1.3, -1], [1, 1.35, 1]);
  level.box([3, 0, -9], [3.6, 1, 9]);
  const walker = enter();
  walker.head.setPosition(0, 1.6, 0);
  walker.go(3, 0, 2);
  expect(walker.eyes().x).toBeCloseTo(2.75);
  walker.head.setPosition(0.5, 1.6, 0);
  walker.frame();
  expect([walker.eyes().x, walker.dimness]).toEqual([expect.closeTo(3.25), 0]);
});

test('someone whom a solid closes over is not moved, and can walk out', () => {
  const [level, enter] = onGround();
  const crate = level.box([8, 0, -1], [10, 3, 1]);
  const walker = enter();
  crate.position.x = 0;
  walker.frame();
  expect([walker.eyes().x, walker.dimness]).toEqual([0, 1]);
  walker.go(3, 0, 1);
  expect([walker.eyes().x, walker.dimness]).toEqual([expect.closeTo(3), 0]);
});

test('under any parent, turns pivot on the head and teleports put it over the point', () => {
  const real = (min, max) => fc.double({ min, max, noNaN: true });
  const triple = (min, max) => fc.tuple(real(min, max), real(min, max), real(min, max));
  fc.assert(
    fc.property(
      triple(-50, 50),
      triple(-0.6, 0.6),
      real(0.2, 5),
      real(-3, 3),
      real(-2, 2),
      fc.boolean(),
      (position, rotation, scale, angle, headX, horizonLock) => {
        const level = new Level();
        const parent = new Group();
        parent.position.set(...position);
        parent.rotation.set(horizonLock ? rotation[0] : 0, rotation[1] * 5, horizonLock ? rotation[2] : 0);
        parent.scale.setScalar(scale);
        level.scene.add(parent);
        const walker = level.walker({ parent, head: [headX, 1.6, 1], floor: 'auto', horizonLock });
        const before = walker.eyes();
        walker.turn(angle);
        expect(walker.eyes().distanceTo(before)).toBeLessThan(1e-6);
        walker.place(new Vector3(7, 200, 9));
        expect(walker.eyes()).toMatchObject(near(7, 200 + 1.6 * scale, 9, 5));
      },
    ),
  );
});

test('a rocking, circling deck carries a walker with no drift and a level horizon', () => {
  const level = new Level();
  const deck = level.box([-2, -1, -4], [2, 0, 4]);
  deck.rotation.order = 'YXZ';
  const walker = level.walker({ at: [1, 0, 2] });
  for (let frame = 1; frame <= 3600; frame++) {
    const time = frame / 60;
    deck.position.set(9 * Math.sin(time), Math.sin(2 * time) - 0.5, 9 - 9 * Math.cos(time));
    deck.rotation.set(0.1 * Math.sin(time), time, 0.1 * Math.sin(3 * time));
    walker.frame();
    if (frame % 100 === 0)
      expect(deck.worldToLocal(walker.eyes().sub(new Vector3(0, 1.6, 0)))).toMatchObject(near(1, 0.5, 2, 6));
  }
});

test('without followHeave, the head holds a bobbing deck’s mean height, yet rides a lift', () => {
  const level = new Level();
  const deck = level.box([-2, -1, -2], [2, 0, 2]);
  const walker = level.walker({ followHeave: false });
  for (let frame = 1; frame <= 1200; frame++) {
    deck.position.y = 0.3 * Math.sin(frame / 30) - 0.5;
    walker.frame();
    if (frame > 360) expect(Math.abs(walker.eyes().y - 1.6)).toBeLessThan(0.02);
  }
  for (let frame = 1; frame <= 600; frame++) {
    deck.position.y += 0.02;
    walker.frame();
  }
  expect(walker.eyes().y - deck.position.y).toBeCloseTo(2.1, 2);
});

test('the endless floor outlasts a solid that passes the start, ends at one that stays, and follows a teleport', () => {
  const level = new Level();
  const platform = level.box([4, 0, -1], [6, 0.3, 1]);
  const walker = level.walker({ floor: 'auto' });
  walker.go(0, 3, 2);
  walker.go(0, 0, 2, 60, () => (platform.position.x -= 0.1));
  walker.place(new Vector3(0, 5, 6));
  walker.go(0, 3, 1);
  expect(walker.body.foot).toMatchObject(near(0, 5, 9));
  platform.position.x = 0;
  walker.go(0, 0, 0.2);
  expect([walker.body.footing.floor, walker.body.foot]).toMatchObject([null, near(0, 0.3, 0)]);
});

test('with floor: always, the floor keeps its height wherever the visitor is put', () => {
  const walker = new Level().walker({ floor: 'always' });
  walker.place(new Vector3(0, 3, 0));
  expect(aim(walker, -30).end.y).toBeCloseTo(0);
});

describe('the arc', () => {
  test('reaches teleportRange on level ground, and no farther', () => {
    const walker = new Level().walker({ floor: 'auto' });
    const reaches = Array.from({ length: 180 }, (_, pitch) => -aim(walker, pitch - 90).end.z);
    expect(Math.max(...reaches)).toBeGreaterThan(9.95);
    expect(Math.max(...reaches)).toBeLessThanOrEqual(10);
  });

  test('that overshoots a wall into the sea ends out of sight', () => {
    const level = new Level();
    level.box([-9, -1, -1], [9, 0, 1]);
    const walker = level.walker();
    const arc = aim(walker, 35);
    walker.body.footing.waters.all = [water({ level: -1 })];
    const trace = () => (arc.trace(walker.body, walker.eyes()), arc);
    expect(trace()).toMatchObject({ hasLanded: true, isValid: false, isOutOfSight: false });
    level.box([-9, -1, -4], [9, 1.5, -3]);
    expect(trace()).toMatchObject({ hasLanded: true, isValid: false, isOutOfSight: true });
  });

  test('that slips under a crate finds no room there', () => {
    const [level, enter] = onGround();
    level.box([-9, 0.3, -12], [9, 4, -3]);
    expect(enter().body.canStandAt(new Vector3(0, 0, -5))).toBe(false);
  });

  test.each([
    ['open ground', () => {}, true],
    ['a floor behind a wall', (level) => level.box([-9, 0, -2.01], [9, 9, -2]), false],
    ['a ceiling', (level) => level.box([-9, 1.8, -9], [9, 2, 9]), false],
    ['steep ground', (level) => ramp(level, 50), false],
    ['ground that is not walkable', (level) => level.box([-9, 0, -12], [9, 0.1, -3], { walkable: false }), false],
    ['a spot beside a wall', (level) => level.box([0.15, 0, -12], [1, 3, -3]), false],
    [
      'the top of a one-sided ceiling',
      (level) => level.add(new Mesh(new PlaneGeometry(9, 9).rotateX(Math.PI / 2).translate(0, 0.5, -9))),
      false,
    ],
    ['a spot under a low roof', (level) => level.box([-9, 1.5, -12], [9, 1.6, -7]), false],
  ])('at %s', (_, build, isValid) => {
    const [level, enter] = onGround();
    build(level);
    expect(aim(enter(), 25)).toMatchObject({ hasLanded: true, isValid });
  });
});

test('a random walker and teleporter in a cluttered level never ends inside a wall or without ground', () => {
  const tenths = (min, max) => fc.noBias(fc.integer({ min: min * 10, max: max * 10 })).map((value) => value / 10);
  const clutter = fc.record({
    x: tenths(-5, 5),
    z: tenths(-5, 5),
    y: fc.constantFrom(0, 0, 0, 1.2),
    size: fc.tuple(tenths(0.1, 3), fc.oneof(tenths(0.1, 0.8), tenths(0.1, 2.5)), tenths(0.1, 3)),
    yaw: tenths(0, 3),
    tilt: fc.constantFrom(0, 0, 0.3, 1),
    walkable: fc.constantFrom(true, true, true, false),
  });
  const move = fc.record({
    teleports: fc.boolean(),
    heading: tenths(0, 360),
    pitch: tenths(-50, 60),
    fps: fc.integer({ min: 15, max: 144 }),
  });
  let teleports = 0;
  let climbs = 0;
  fc.assert(
    fc.property(
      fc.array(clutter, { minLength: 20, maxLength: 20 }),
      fc.array(move, { minLength: 40, maxLength: 40 }),
      (things, moves) => {
        const level = new Level();
        const boxes = [level.box([-6, -1, -6], [8, 0, 6])];
        for (const { x, y, z, size, yaw, tilt, walkable } of things) {
          const mesh = new Mesh(new BoxGeometry(...size));
          mesh.position.set(x, y + size[1] / 4, z);
          mesh.rotation.set(tilt, yaw, 0, 'YXZ');
          boxes.push(level.add(mesh, { walkable }));
        }
        boxes.push(level.box([7.9, -1, -1], [12, 0, 1]));
        const walker = level.walker({ at: [9, 0, 0] });
        // Checked against the boxes' own equations, with none of the code under test.
        const distanceTo = (point) =>
          Math.min(
            ...boxes.map((box) => {
              const { width, height, depth } = box.geometry.parameters;
              const { x, y, z } = box.worldToLocal(point.clone());
              const beyond = [Math.abs(x) - width / 2, Math.abs(y) - height / 2, Math.abs(z) - depth / 2];
              return Math.max(...beyond) < 0
                ? Math.max(...beyond)
                : Math.hypot(...beyond.map((part) => Math.max(part, 0)));
            }),
          );
        const check = () => {
          const { foot } = walker.body;
          const clearance = Math.min(...[0.4, 0.8, 1.2, 1.6].map((y) => distanceTo(foot.clone().setY(foot.y + y))));
          if (clearance < -1e-3 || distanceTo(foot) > 0.36 || !walker.body.isGrounded)
            throw new Error(`at ${foot.toArray()}: clearance ${clearance}, ground ${distanceTo(foot)}`);
        };
        walker.go(-3, 0, 2.5, 30, check);
        for (const { teleports: isTeleport, heading, pitch, fps } of moves) {
          const arc = isTeleport && aim(walker, pitch, heading, 6);
          if (arc?.isValid) {
            walker.place(arc.end);
            teleports++;
          } else {
            walker.go(3 * Math.sin(heading), 3 * Math.cos(heading), 0.5, fps, fps < 40 ? check : undefined);
          }
          check();
          if (walker.body.foot.y > 0.1) climbs++;
        }
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 100), endOnFailure: true },
  );
  expect(Math.min(teleports, climbs)).toBeGreaterThan(30);
});
