import type { Cue } from '../cues';

const NOISE_SECONDS = 0.5;
const ATTACK_SECONDS = 0.004;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseIn(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
  noises.set(context, buffer);
  return buffer;
}

/** Sounds a cue once. `pan` runs from -1, the left ear, to 1. */
export function soundCue(
  context: BaseAudioContext,
  { wave, notes, step, length, level }: Cue,
  volume: number,
  pan: number,
): void {
  const panner = new StereoPannerNode(context, { pan });
  panner.connect(context.destination);
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * step;
    const envelope = new GainNode(context, { gain: 0 });
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noiseIn(context) })
        : new OscillatorNode(context, { type: wave, frequency });
    const shaped =
      wave === 'noise' ? source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency })) : source;
    envelope.gain
      .setTargetAtTime(volume * level, start, ATTACK_SECONDS)
      .setTargetAtTime(0, start + length / 3, length / 4);
    shaped.connect(envelope).connect(panner);
    source.start(start);
    source.stop(start + 2 * length);
    if (index === notes.length - 1) source.onended = () => panner.disconnect();
  });
}
