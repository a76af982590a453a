import type { Vector3 } from 'three';

/** Two reeds a minor third apart. */
const REEDS_HERTZ = [233, 277];
/** A switch or a screen reader presses and releases in the same instant. */
const SHORTEST_SECONDS = 0.25;

/** One blast of a horn, from its start to the end of its fade. */
export class HornVoice {
  readonly #sources: AudioScheduledSourceNode[];
  readonly #envelope: GainNode;
  readonly #panner: PannerNode;
  readonly #startedAt: number;

  constructor(
    readonly context: AudioContext,
    recording: AudioBuffer | undefined,
  ) {
    this.#startedAt = context.currentTime;
    this.#sources = recording
      ? [new AudioBufferSourceNode(context, { buffer: recording, loop: true })]
      : REEDS_HERTZ.map((frequency) => new OscillatorNode(context, { type: 'sawtooth', frequency }));
    const level = new GainNode(context, { gain: recording ? 1 : 0.3 });
    const muffle = new BiquadFilterNode(context, { frequency: recording ? context.sampleRate / 2 : 1400 });
    this.#envelope = new GainNode(context, { gain: 0 });
    this.#panner = new PannerNode(context, { refDistance: 12 });
    level.connect(muffle).connect(this.#envelope).connect(this.#panner).connect(context.destination);
    for (const source of this.#sources) {
      source.connect(level);
      source.start();
    }
    this.#sources[0].onended = () => this.#panner.disconnect();
  }

  set volume(volume: number) {
    this.#envelope.gain.setTargetAtTime(volume, this.context.currentTime, 0.02);
  }

  /** Where the horn is, as the camera sees it. */
  set position({ x, y, z }: Vector3) {
    if (!Number.isFinite(x + y + z)) return;
    this.#panner.positionX.value = x;
    this.#panner.positionY.value = y;
    this.#panner.positionZ.value = z;
  }

  stop(): void {
    const end = Math.max(this.context.currentTime, this.#startedAt + SHORTEST_SECONDS);
    this.#envelope.gain.setTargetAtTime(0, end, 0.02);
    for (const source of this.#sources) source.stop(end + 0.15);
  }
}
