const fc = require('fast-check');
const { Euler, Matrix4, Object3D, Quaternion, Vector3 } = require('three');
const { Floating } = require('../../src/sea/floating/floating');
const { Buoyancy } = require('../../src/sea/floating/buoyancy');
const { Waves } = require('../../src/sea/waves');

const { sin, cos, PI } = Math;
const DEGREES = 180 / PI;
const DEFAULT = {
  rockingAmplitude: 1.7,
  rockingSpeed: 0.3,
  bobbingAmplitude: 0.04,
  bobbingSpeed: 0.6,
  waveHeight: 0.1,
  positionWave: 0.05,
  waveSpeed: 0.7,
  roughness: 0.1,
  tilt: 1.7,
};
const WEATHER = { waveHeight: 0.2, waveLength: 12, waveHeading: 30, choppiness: 0.5 };
const real = (min, max) => fc.double({ min, max, noNaN: true });
const motion = fc.record(
  Object.fromEntries(Object.entries(DEFAULT).map(([name, value]) => [name, real(0, 2 * value)])),
);

describe('with no sea', () => {
  test('the pose is the formulas, however time is cut into frames', () => {
    fc.assert(
      fc.property(
        motion,
        fc.array(real(0, 0.1), { maxLength: 60, size: 'max' }),
        real(-1, 1),
        real(-500, 500),
        real(-500, 500),
        (given, frames, pace, x, z) => {
          const floating = Object.assign(new Floating(given), { pace, x, z });
          let t = 0;
          for (const seconds of [...frames, 0.1, 0.1, 0.1, 0.1, 0.1]) {
            floating.advance(seconds);
            t += seconds;
          }
          const [u, h, calm] = [given.waveSpeed * t, given.waveHeight, 1 - Math.abs(pace)];
          const idle =
            h * sin(0.6 * u) +
            0.4 * h * sin(1.3 * u + PI / 3) +
            h * given.roughness * sin(2.8 * u) +
            given.positionWave * sin(0.1 * x + u) * cos(0.1 * z + u);
          expect(floating.y).toBeCloseTo(
            calm * (idle + given.bobbingAmplitude * sin(2 * PI * given.bobbingSpeed * t)),
            9,
          );
          expect(floating.pitch * DEGREES).toBeCloseTo(calm * given.tilt * sin(0.9 * u + PI / 4), 9);
          expect(floating.roll * DEGREES).toBeCloseTo(
            calm * (0.8 * given.tilt * cos(0.7 * u) + given.rockingAmplitude * sin(2 * PI * given.rockingSpeed * t)),
            9,
          );
        },
      ),
    );
  });

  test('nothing jumps, whatever changes', () => {
    const change = fc.record({ given: motion, pace: real(0, 1), isEnabled: fc.boolean(), isSteady: fc.boolean() });
    fc.assert(
      fc.property(fc.array(change), (changes) => {
        const floating = new Floating(DEFAULT, true);
        for (const { given, ...state } of changes) {
          Object.assign(floating, state).configure(given);
          for (let frame = 0; frame < 200; frame++) {
            const { y, roll } = floating;
            floating.advance(1 / 500);
            if (Math.abs(floating.y - y) > 0.005 || Math.abs(floating.roll - roll) * DEGREES > 0.08) return false;
          }
        }
        return true;
      }),
    );
  });
});

describe('on a sea', () => {
  function ride({ length, width, weather, way, fps = 60, seconds = 20, parent = new Matrix4(), afterEach }) {
    const waves = new Waves({ ...WEATHER, ...weather });
    const object = new Object3D();
    const riding = Object.assign(new Buoyancy(), way);
    object.rotation.order = 'YXZ';
    object.rotation.y = 0.7;
    for (let frame = 0; frame <= seconds * fps; frame++) {
      const step = frame ? 1 / fps : 0;
      waves.advance(step);
      object.position.x += (way?.speed ?? 0) * step;
      riding.advance(step, waves, object, parent, { length, width, centreX: 0, centreZ: 0 });
      object.position.y = riding.level + riding.heave;
      object.rotation.set(riding.pitch, 0.7, riding.roll);
      if (frame > fps) afterEach?.(waves, object, riding);
    }
    return riding;
  }

  test('a buoy follows every wave, under any parent', () => {
    const turned = new Matrix4().compose(
      new Vector3(40, -7, 9),
      new Quaternion().setFromEuler(new Euler(0.1, 2, -0.1)),
      new Vector3(2, 2, 2),
    );
    for (const parent of [new Matrix4(), turned]) {
      const afterEach = (waves, object) => {
        const { x, y, z } = object.position.clone().applyMatrix4(parent);
        const up = new Vector3(0, 1, 0).applyQuaternion(object.quaternion).transformDirection(parent);
        expect(Math.abs(y - waves.heightAt(x, z))).toBeLessThan(0.015);
        expect(up.angleTo(waves.normalAt(x, z, new Vector3())) * DEGREES).toBeLessThan(3);
      };
      ride({ length: 0.2, width: 0.2, parent, seconds: 8, afterEach });
    }
  });

  test('a ship ignores the waves that toss a dinghy', () => {
    const largest = (length) => {
      let heave = 0;
      ride({
        length,
        width: length / 4,
        afterEach: (_, { position }) => (heave = Math.max(heave, Math.abs(position.y))),
      });
      return heave;
    };
    expect(largest(3)).toBeGreaterThan(0.2);
    expect(largest(80)).toBeLessThan(0.03);
  });

  test('a boat lifts its bow with speed, and leans into a turn', () => {
    const flat = { length: 5, width: 2, weather: { waveHeight: 0 } };
    const turning = ride({ ...flat, way: { speed: 6, turnRate: 45 } });
    expect(turning.pitch * DEGREES).toBeCloseTo(3.5, 1);
    expect(turning.roll * DEGREES).toBeCloseTo(-6, 0);
    expect(ride({ ...flat, way: { speed: 0, turnRate: 45 } }).roll).toBeCloseTo(0, 9);
  });

  test.each([15, 30, 144])('at %d frames a second it is within 1 cm and 0.1 degrees of the buoyancy at 60', (fps) => {
    const boat = { length: 5, width: 2, way: { speed: 6, turnRate: 20 }, seconds: 5 };
    const [usual, other] = [ride(boat), ride({ ...boat, fps })];
    expect(Math.abs(other.heave - usual.heave)).toBeLessThan(0.01);
    expect(Math.abs(other.pitch - usual.pitch) * DEGREES).toBeLessThan(0.1);
    expect(Math.abs(other.roll - usual.roll) * DEGREES).toBeLessThan(0.1);
  });
});
