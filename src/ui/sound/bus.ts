import { Glide } from './glide';

/** Nothing on the bus is ever louder than this, which leaves the rest of the range to the horn and the beacon. */
const CEILING = 0.36;
/** The limiter's curve spans this many times the full range. */
const HEADROOM = 2;
/** After this long, a fade cannot be heard. */
export const FADE_SECONDS = 0.5;

let curve: Float32Array<ArrayBuffer> | undefined;

/** Where the boats and the waters are mixed, limited, and turned down together. */
export class Bus {
  readonly input: GainNode;
  readonly #output: GainNode;
  readonly #trim: Glide;
  readonly #level: Glide;

  constructor(readonly context: BaseAudioContext) {
    curve ??= Float32Array.from(
      { length: 1025 },
      (_, at) => CEILING * Math.tanh(((at / 512 - 1) * HEADROOM) / CEILING),
    );
    this.input = new GainNode(context, { gain: 1 / HEADROOM });
    this.#output = new GainNode(context, { gain: 0 });
    this.#trim = new Glide(context, this.input.gain, 0.2);
    this.#level = new Glide(context, this.#output.gain, 0.08);
    this.input.connect(new WaveShaperNode(context, { curve })).connect(this.#output).connect(context.destination);
  }

  /** `power` is the sum of the voices' squared loudness. A crowd is held to that of one at its loudest, and so does not distort. */
  set(level: number, power: number): void {
    this.#level.to(level);
    this.#trim.to(1 / (HEADROOM * Math.sqrt(Math.max(power, 1))));
  }

  /** Fades out whatever is left on it, such as a bump. */
  end(): void {
    this.#level.to(0);
    // A silent source is a timer on the audio clock, which the fade keeps to.
    const timer = new ConstantSourceNode(this.context, { offset: 0 });
    timer.connect(this.#output);
    timer.onended = () => this.#output.disconnect();
    timer.start();
    timer.stop(this.context.currentTime + FADE_SECONDS);
  }
}
