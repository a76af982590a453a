const fc = require('fast-check');
const { Ray, Vector3 } = require('three');
const { cosOfTurns, sinOfTurns } = require('../../src/sea/angle');
const { distanceToSurface } = require('../../src/sea/ray-march');
const { Footprint, Waves } = require('../../src/sea/waves');

const DEFAULT = { waveHeight: 0.2, waveLength: 12, waveHeading: 0, choppiness: 0.5 };
const real = (min, max) => fc.double({ min, max, noNaN: true });
const weather = fc.record({
  waveHeight: real(0, 5),
  waveLength: real(0.5, 200),
  waveHeading: real(-360, 360),
  choppiness: real(0, 1),
});
const place = real(-1e4, 1e4);

/** Where the water that rests at (x, z) is now, by the Gerstner formulas. */
function moved(waves, x, z) {
  const point = new Vector3(x, waves.level, z);
  for (const wave of waves.all) {
    const angle = 2 * Math.PI * (wave.turnsX * x + wave.turnsZ * z + wave.phase);
    point.add(
      new Vector3(
        wave.directionX * wave.surge * Math.cos(angle),
        wave.rise * Math.sin(angle),
        wave.directionZ * wave.surge * Math.cos(angle),
      ),
    );
  }
  return point;
}

test('sines and cosines are within 5e-6, for negative and huge angles too', () => {
  fc.assert(
    fc.property(fc.integer(), (count) => {
      const turns = count / 211;
      const radians = 2 * Math.PI * (turns % 1);
      return Math.hypot(sinOfTurns(turns) - Math.sin(radians), cosOfTurns(turns) - Math.cos(radians)) < 5e-6;
    }),
  );
});

test('heightAt and normalAt describe the displaced surface, which stays within the swell', () => {
  fc.assert(
    fc.property(weather, place, place, (given, x, z) => {
      const waves = Object.assign(new Waves(given), { level: 3 });
      const point = moved(waves, x, z);
      const normal = moved(waves, x, z + 1e-4)
        .sub(point)
        .cross(moved(waves, x + 1e-4, z).sub(point))
        .normalize();
      expect(Math.abs(waves.heightAt(point.x, point.z) - point.y)).toBeLessThan(1e-3);
      expect(waves.normalAt(point.x, point.z, new Vector3()).distanceTo(normal)).toBeLessThan(5e-3);
      expect(Math.abs(point.y - 3)).toBeLessThanOrEqual(waves.swell + 1e-9);
    }),
    { numRuns: 400 },
  );
});

test('a typical crest is about waveHeight above the mean', () => {
  const waves = new Waves(DEFAULT);
  const crests = [];
  let highest = 0;
  for (let frame = 0; frame < 6000; frame++) {
    waves.advance(0.1);
    const height = waves.heightAt(0, 0);
    if (height < 0 && highest) crests.push(highest);
    highest = height < 0 ? 0 : Math.max(highest, height);
  }
  expect(crests.sort()[crests.length >> 1]).toBeCloseTo(0.2, 1);
});

test('waves travel to waveHeading', () => {
  const waves = new Waves({ ...DEFAULT, waveHeading: 90 });
  const line = (shift) => Array.from({ length: 400 }, (_, x) => waves.heightAt(x + shift, 0));
  const before = line(0);
  waves.advance(0.1);
  const mismatch = (shift) => line(shift).reduce((sum, height, x) => sum + (height - before[x]) ** 2, 0);
  expect(mismatch(0.4)).toBeLessThan(mismatch(-0.4) / 5);
});

test('no change of weather makes the surface jump, near or 10 km out, and it ends as that weather', () => {
  const gentle = fc.record({
    waveHeight: real(0, 1),
    waveLength: real(8, 60),
    waveHeading: real(0, 360),
    choppiness: real(0, 1),
  });
  fc.assert(
    fc.property(fc.array(gentle, { minLength: 1, maxLength: 4 }), place, (changes, x) => {
      const waves = new Waves(DEFAULT);
      let last = waves.heightAt(x, x);
      for (const change of changes) {
        waves.configure(change);
        for (let frame = 0; frame < 300; frame++) {
          waves.advance(1 / 240);
          const height = waves.heightAt(x, x);
          if (Math.abs(height - last) > 0.03) return false;
          last = height;
        }
      }
      for (let frame = 0; frame < 200; frame++) waves.advance(0.1);
      const sizes = ({ all }) => all.map(({ rise, surge, turnsX }) => [rise, surge, turnsX]);
      expect(sizes(waves)).toEqual(sizes(new Waves(changes.at(-1))));
    }),
    { numRuns: 30 },
  );
});

test('the probes give the mean height under a hull, and the slope between its halves', () => {
  const waves = new Waves({ ...DEFAULT, choppiness: 0 });
  const hull = Object.assign(new Footprint(), { x: 7, z: -3, aheadX: 1.2, aheadZ: -1.6, asideX: 0.4, asideZ: 0.3 });
  waves.probe(hull);
  const steps = Array.from({ length: 80 }, (_, step) => (step + 0.5) / 20 - 2);
  const mean = (weight) =>
    steps
      .flatMap((a) => steps.map((b) => weight(a, b) * waves.heightAt(7 + 1.2 * a + 0.4 * b, -3 - 1.6 * a + 0.3 * b)))
      .reduce((sum, part) => sum + part) / 6400;
  expect(hull.height).toBeCloseTo(
    mean(() => 1),
    4,
  );
  expect(hull.riseAhead).toBeCloseTo(
    mean((a) => Math.sign(a)),
    4,
  );
  expect(hull.riseAside).toBeCloseTo(
    mean((_, b) => Math.sign(b)),
    4,
  );
});

test('a ray from above or below stops where it first meets the surface', () => {
  fc.assert(
    fc.property(weather, place, real(-8, 8), real(-1.5, 1.5), real(0, 7), (given, x, y, pitch, yaw) => {
      const waves = new Waves(given);
      const ray = new Ray(new Vector3(x, y, 3), new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw));
      const heightOver = (along) => {
        const point = ray.at(along, new Vector3());
        return point.y - waves.heightAt(point.x, point.z);
      };
      const distance = distanceToSurface(waves, ray, 0, 60);
      if (distance < Infinity) expect(heightOver(distance)).toBeCloseTo(0, 3);
      const side = Math.sign(heightOver(0));
      let deepest = 0;
      for (let along = 0; along < Math.min(distance, 60); along += 0.1)
        deepest = Math.min(deepest, side * heightOver(along));
      expect(deepest).toBeGreaterThan(-0.01);
    }),
    { numRuns: 300 },
  );
});

test('a ray keeps to its near and far, and a level one ends', () => {
  const flat = new Waves({ ...DEFAULT, waveHeight: 0 });
  const down = new Ray(new Vector3(0, 5, 0), new Vector3(0, -1, 0));
  expect(distanceToSurface(flat, down, 0, Infinity)).toBeCloseTo(5, 5);
  expect([distanceToSurface(flat, down, 0, 4), distanceToSurface(flat, down, 6, 9)]).toEqual([Infinity, Infinity]);
  for (const y of [5, 0.0005])
    expect(distanceToSurface(flat, new Ray(new Vector3(0, y, 0), new Vector3(1, 0, 0)), 0, Infinity)).toBe(Infinity);
});
