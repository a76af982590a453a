import { FULL_TURN } from '../../core/math/scalar';

/** Samples a second. Nothing that we make is brighter than half of this. */
export const SAMPLE_RATE = 24_000;

/** Numbers from 0 to 1, the same on every visit. */
export function seededRandom(seed: number): () => number {
  return () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}

/** Adds a note that dies away with the time constant `decay`, and rises by `rise` of its pitch in that time. It wraps round, for a loop. */
export function addRing(
  samples: Float32Array,
  at: number,
  hertz: number,
  decay: number,
  level: number,
  rise = 0,
): void {
  const first = Math.round(at * SAMPLE_RATE);
  const span = decay * SAMPLE_RATE;
  const left = Math.exp(-1 / span);
  const step = (FULL_TURN * hertz) / SAMPLE_RATE;
  // Each sample of a sine follows from the two before it, which is several times as quick as Math.sin.
  let twiceCos = 2 * Math.cos(step);
  const drift = (2 * Math.cos(step * (1 + 6 * rise)) - twiceCos) / (6 * span);
  let now = 0;
  let next = Math.sin(step);
  for (let index = 0; index < 6 * span; index++, level *= left, twiceCos += drift) {
    samples[(first + index) % samples.length] += level * now;
    const after = twiceCos * next - now;
    now = next;
    next = after;
  }
}

/** Adds a puff of dull noise that swells and dies away. It wraps round too. */
export function addPuff(samples: Float32Array, at: number, decay: number, level: number, random: () => number): void {
  const first = Math.round(at * SAMPLE_RATE);
  const span = decay * SAMPLE_RATE;
  const left = Math.exp(-1 / span);
  for (let index = 0, noise = 0; index < 6 * span; index++, level *= left) {
    noise += 0.25 * (2 * random() - 1 - noise);
    samples[(first + index) % samples.length] += level * noise * Math.min((4 * index) / span, 1);
  }
}

/** Takes out the rumble below a pitch, which uses up the range and which small speakers cannot play. */
export function cutBelow(samples: Float32Array, hertz: number): Float32Array {
  const share = (FULL_TURN * hertz) / SAMPLE_RATE;
  let low = 0;
  // It begins as it will end, so that a loop has no seam.
  for (let index = samples.length - 1000; index < samples.length; index++) low += share * (samples[index] - low);
  for (let index = 0; index < samples.length; index++) samples[index] -= low += share * (samples[index] - low);
  return samples;
}

/** Makes a sound when it is first wanted, with a peak of 1, and keeps it. Any context can play it. */
export function madeOnce(make: () => Float32Array): () => AudioBuffer {
  let buffer: AudioBuffer | undefined;
  return () => {
    if (buffer) return buffer;
    const samples = make();
    const { length } = samples;
    let peak = 0;
    for (let index = 0; index < length; index++) peak = Math.max(peak, Math.abs(samples[index]));
    buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    const channel = buffer.getChannelData(0);
    for (let index = 0; index < length; index++) channel[index] = samples[index] / peak;
    return buffer;
  };
}

/** Makes sounds while the scene loads, since making them as they are first heard would drop frames. */
export function prepare(...sounds: (() => AudioBuffer)[]): void {
  if (window.AudioBuffer) for (const sound of sounds) sound();
}
