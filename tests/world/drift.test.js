// Loose cargo on waters that flow.
const fc = require('fast-check');
const { Group, Mesh, PlaneGeometry } = require('three');
const { Cargo } = require('../../src/world/solids/cargo');
const { Level } = require('../support/level');
const { water } = require('../support/water');

const EAST = { current: 2, currentHeading: 90 };
/** From a wall to the middle of a crate that lies against it. */
const OFF = 0.4 * Math.SQRT1_2;

/** A crate 0.4 m high. Gives where it is after a time. */
function drift(level, waters, { at = [0, 0, 0], seconds = 10, fps = 60, sides = [0.4, 0.4], yaw = 0 } = {}) {
  const object = new Group();
  object.position.set(...at);
  object.rotation.y = yaw;
  level.scene.add(object);
  const cargo = new Cargo(object, level.world, () => false);
  Object.assign(cargo, { below: 0.2, above: 0.2, sideX: sides[0], sideZ: sides[1] });
  for (let frame = 0; frame <= seconds * fps; frame++) {
    level.clock.halfFrames += 2;
    cargo.update(waters, frame && 1 / fps);
  }
  return { ...object.position, isFloating: cargo.isFloating };
}

const near = (x, z, digits = 2) => ({ x: expect.closeTo(x, digits), z: expect.closeTo(z, digits) });

describe.each([10, 60, 144])('at %d frames a second, a crate', (fps) => {
  test('goes with the current', () => {
    expect(drift(new Level(), [water(EAST)], { fps })).toMatchObject({ ...near(20, 0, 6), isFloating: true });
  });

  test('slides along a quay', () => {
    const level = new Level();
    level.box([3, -2, -50], [4, 1, 50]);
    const sea = water({ current: 2, currentHeading: 60 });
    expect(drift(level, [sea], { fps })).toMatchObject({ ...near(3 - OFF, -10), isFloating: true });
  });

  test('runs aground on a beach, and stays', () => {
    const level = new Level();
    level.add(new Mesh(new PlaneGeometry(40, 90).rotateX(-Math.PI / 2).rotateZ(0.1))).position.x = 8;
    const end = drift(level, [water({ current: 1, currentHeading: 60 })], { fps, seconds: 20 });
    expect(end).toMatchObject({ ...near(6.25, -3.6, 0.7), isFloating: false });
  });

  test("ends in a turned lake's corner, however high over the sea", () => {
    const lake = water({ ...EAST, level: 5, width: 6, length: 6, yaw: Math.PI / 4 });
    const end = drift(new Level(), [water(), lake], { fps, at: [0, 5, 1] });
    expect(end).toMatchObject({ ...near((3 - OFF) * Math.SQRT2, 0), y: expect.closeTo(5.02), isFloating: true });
  });
});

test('no current takes a crate through the thinnest wall', () => {
  const speed = fc.integer({ min: 1, max: 100 });
  fc.assert(
    fc.property(
      speed,
      fc.integer({ min: 30, max: 150 }),
      fc.integer({ min: 10, max: 120 }),
      (current, heading, fps) => {
        const level = new Level();
        level.add(new Mesh(new PlaneGeometry(900, 4).rotateY(Math.PI / 2))).position.x = 1;
        const sea = water({ current, currentHeading: heading, waveHeight: 0.4 });
        expect(drift(level, [sea], { fps, seconds: 3 }).x).toBeCloseTo(1 - OFF);
      },
    ),
    { numRuns: 20 },
  );
});

test('a plank stops with its end at a wall', () => {
  const level = new Level();
  level.box([5, -2, -9], [6, 1, 9]);
  expect(drift(level, [water(EAST)], { sides: [0.4, 3], yaw: Math.PI / 2 })).toMatchObject(near(5 - 1.3 - OFF, 0));
});

test('a crate passes under a pier, and one on the pier stays', () => {
  const level = new Level();
  level.box([3, 1, -9], [5, 1.2, 9]);
  expect(drift(level, [water(EAST)])).toMatchObject(near(20, 0));
  expect(drift(level, [water(EAST)], { at: [4, 2, 0] })).toMatchObject({ ...near(4, 0), isFloating: false });
});

test('a river carries a crate out to sea', () => {
  const river = water({ ...EAST, level: 0.1, width: 8, length: 3 });
  expect(drift(new Level(), [water(), river])).toMatchObject({ ...near(4, 0, 1), y: expect.closeTo(0.02) });
});

test('under a rooftop pool a crate stays on the floor, and under an aqueduct on the sea', () => {
  const level = new Level();
  level.box([-4, 3, -4], [4, 3.2, 4]);
  const pool = water({ level: 4.7, width: 6, length: 6 });
  expect(drift(level, [pool], { at: [0, 6, 0] })).toMatchObject({ y: expect.closeTo(4.72), isFloating: true });
  expect(drift(level, [water(EAST), pool], { at: [-9, 0, 0], seconds: 5 }).y).toBeCloseTo(0.02);
  level.box([-4, -1, -4], [4, 0, 4]);
  expect(drift(level, [pool], { at: [0, 1, 0] })).toMatchObject({ y: expect.closeTo(0.2), isFloating: false });
});
