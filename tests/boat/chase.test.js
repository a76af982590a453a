const fc = require('fast-check');
const { Matrix4 } = require('three');
const { roomFor } = require('../../src/boat/camera/framing');
const { Orbit } = require('../../src/boat/camera/orbit');

const real = (min, max) => fc.double({ min, max, noNaN: true });
const hullOf = (length, top = 1) => ({ length, width: length / 3, centreX: 0, centreZ: 0, bottom: -0.3, top });
const framing = (given = {}) => ({ data: { distance: 9, height: 4, ...given }, isGiven: (name) => name in given });
const scaled = (scale) => new Matrix4().makeRotationY(2).multiply(new Matrix4().makeScale(scale, scale, scale));
const NONE = { distance: 0, height: 0 };

test('the way back astern is the shorter one, never faster than 90 degrees a second, and the same at any frame rate', () => {
  fc.assert(
    fc.property(real(-20, 20), real(-0.3, 1.1), (swing, tilt) => {
      const afterASecond = [15, 144].map((fps) => {
        const orbit = new Orbit();
        orbit.turn(swing, tilt);
        let [fastest, way, early] = [0, 0, 0];
        for (let frame = 1; frame <= 4 * fps; frame++) {
          const before = orbit.swing;
          orbit.glideBack();
          orbit.advance(1 / fps);
          way += Math.abs(orbit.swing - before);
          fastest = Math.max(fastest, Math.abs(orbit.swing - before) * fps);
          if (frame === fps) early = orbit.swing;
        }
        expect(orbit.isAstern).toBe(true);
        expect(way).toBeLessThan(Math.PI + 1e-6);
        expect(fastest).toBeLessThan(Math.PI / 2);
        return early;
      });
      expect(afterASecond[0]).toBeCloseTo(afterASecond[1], 6);
    }),
  );
});

test('a drag stops the way back', () => {
  const orbit = new Orbit();
  orbit.turn(2, 0);
  orbit.glideBack();
  orbit.advance(1);
  orbit.turn(0.5, 0);
  orbit.advance(5);
  expect(orbit.swing).toBeCloseTo(1.5);
});

test('a boat up to 7.9 m long keeps its framing, whatever its mast and the given height', () => {
  fc.assert(
    fc.property(real(0.1, 7.9), real(0, 20), fc.option(real(0, 100)), (length, top, height) => {
      expect(roomFor(hullOf(length, top), scaled(1), framing(height === null ? {} : { height }), {})).toEqual(NONE);
    }),
  );
});

test('one of 11 m keeps it too, unless its masthead would be out of view', () => {
  expect(roomFor(hullOf(11, 8), scaled(1), framing(), {})).toEqual(NONE);
  expect(roomFor(hullOf(11, 12), scaled(1), framing(), {}).distance).toBeCloseTo(8.5);
});

test('a longer one, or a scaled one, is seen from a length astern of it, unless a distance is given', () => {
  fc.assert(
    fc.property(real(13, 300), real(0.01, 10), (length, scale) => {
      const hull = hullOf(length / scale, 1 / scale);
      const room = roomFor(hull, scaled(scale), framing(), {});
      expect(9 + room.distance).toBeCloseTo(1.5 * length, 5);
      expect(room.height).toBeGreaterThan(0);
      expect(roomFor(hull, scaled(scale), framing({ distance: 9 }), {})).toEqual(NONE);
    }),
  );
});
