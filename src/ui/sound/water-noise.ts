import { addRing, cutBelow, madeOnce, SAMPLE_RATE, seededRandom } from './samples';

const SECONDS = 5;
const BUBBLES_PER_SECOND = 70;

/** A loop of moving water, for a wash and for waves: a rush, and the bubbles that tell it from wind. */
export const waterNoise = madeOnce(() => {
  const random = seededRandom(20_011);
  const samples = new Float32Array(SECONDS * SAMPLE_RATE);
  const { length } = samples;
  let low = 0;
  let middle = 0;
  // The filters run on into the start, so that the loop has no seam.
  for (let index = 0; index < length + 500; index++) {
    const white = 2 * random() - 1;
    low += 0.04 * (white - low);
    middle += 0.3 * (white - middle);
    const overlap = index < length ? 1 : (index - length) / 500;
    const rush = 1.6 * low + 0.6 * middle + 0.12 * white;
    samples[index % length] = index < length ? rush : overlap * samples[index - length] + (1 - overlap) * rush;
  }
  for (let count = 0; count < SECONDS * BUBBLES_PER_SECOND; count++) {
    // A small bubble rings higher, and for less long. Each rises in pitch as it nears the surface.
    const hertz = 350 * 8 ** random();
    addRing(samples, SECONDS * random(), hertz, 7 / hertz, 0.9 * random() ** 3, 0.1);
  }
  return cutBelow(samples, 120);
});
