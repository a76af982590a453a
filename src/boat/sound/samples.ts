import { addPuff, addRing, cutBelow, madeOnce, SAMPLE_RATE, seededRandom } from '../../ui/sound/samples';

const FIRINGS_PER_SECOND = 40;
const ENGINE_SECONDS = 3;
/** No two cylinders are alike, which gives an engine its beat. */
const CYLINDERS = [1, 0.72, 0.9, 0.62];
/** Resonances: the hertz, the seconds to die away, and the level. */
const EXHAUST = [
  [95, 0.018, 0.45],
  [190, 0.012, 0.65],
  [360, 0.008, 0.7],
  [680, 0.005, 0.45],
];
const HULL = [
  [68, 0.09, 1],
  [117, 0.07, 0.9],
  [196, 0.05, 0.7],
  [335, 0.03, 0.55],
  [590, 0.018, 0.4],
  [1130, 0.008, 0.25],
];

/** A loop of an engine at middling revs. Each firing differs a little in its moment and its strength, or it would be a buzz. */
export const engineLoop = madeOnce(() => {
  const random = seededRandom(48_271);
  const samples = new Float32Array(ENGINE_SECONDS * SAMPLE_RATE);
  for (let firing = 0; firing < ENGINE_SECONDS * FIRINGS_PER_SECOND; firing++) {
    const at = (firing + 0.05 * random()) / FIRINGS_PER_SECOND;
    const strength = CYLINDERS[firing % CYLINDERS.length] * (0.8 + 0.2 * random());
    for (const [hertz, decay, level] of EXHAUST)
      addRing(samples, at, hertz * (0.96 + 0.08 * random()), decay, level * strength);
    addPuff(samples, at, 0.008, 1.3 * strength, random);
  }
  return cutBelow(samples, 60);
});

/** A knock on a hollow hull, and the slosh that follows. */
export const bumpSound = madeOnce(() => {
  const random = seededRandom(69_621);
  const samples = new Float32Array(SAMPLE_RATE);
  for (const [hertz, decay, level] of HULL) addRing(samples, 0, hertz, decay, level);
  addPuff(samples, 0, 0.012, 2, random);
  addPuff(samples, 0.04, 0.14, 0.7, random);
  return samples;
});
