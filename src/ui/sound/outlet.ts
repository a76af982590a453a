import type { Vector3 } from 'three';
import { clamp } from '../../core/math/scalar';
import { type Bus, FADE_SECONDS } from './bus';
import { Glide } from './glide';

/** In units of a sound's reach: where it begins to fade out altogether, and where it is gone. */
const FAINT = 12;
const EARSHOT = 24;

/** The share of a sound that is heard so far off. Within `reach` it is all heard. */
export function heardAt(distance: number, reach: number): number {
  const far = distance / reach;
  return far > 1 ? clamp((EARSHOT - far) / (EARSHOT - FAINT), 0, 1) / far : far >= 0 ? 1 : 0;
}

/** The tangent of the angle to the side. What is very near is all round the listener, and nothing is in one ear alone. */
function sideOf({ x, y, z }: Vector3): number {
  return x / Math.sqrt(0.1 * x * x + y * y + z * z + 2) || 0;
}

/** A loop, with its pitch, its brightness and its level. */
export class Layer {
  readonly source: AudioBufferSourceNode;
  readonly rate: Glide;
  readonly cutoff: Glide;
  readonly level: Glide;

  /** It starts silent, at `rate` and `hertz`, and follows changes with the time constant `seconds`. */
  constructor(output: AudioNode, buffer: AudioBuffer, rate: number, hertz: number, seconds: number) {
    const { context } = output;
    const filter = new BiquadFilterNode(context, { frequency: hertz, Q: -3 });
    const gain = new GainNode(context, { gain: 0 });
    this.source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate: rate });
    this.rate = new Glide(context, this.source.playbackRate, seconds);
    this.cutoff = new Glide(context, filter.frequency, seconds);
    this.level = new Glide(context, gain.gain, seconds);
    this.source.connect(filter).connect(gain).connect(output);
    // Two that began at the same sample would sound as one, through a pipe.
    this.source.start(0, Math.random() * buffer.duration);
  }
}

/**
 * Where a sound is heard from. The panner gives only the side: if it gave the distance too, a sound that glides across
 * in a snap turn would blare as it passed the head.
 */
export class Outlet {
  readonly #gain: GainNode;
  readonly #panner: PannerNode;
  readonly #level: Glide;
  readonly #side: Glide;
  readonly #sources: AudioBufferSourceNode[] = [];

  /** Points are in the listener's space. */
  constructor(bus: Bus, point: Vector3, level = 0) {
    const { context } = bus;
    this.#gain = new GainNode(context, { gain: level });
    this.#panner = new PannerNode(context, { rolloffFactor: 0, positionX: sideOf(point), positionZ: -1 });
    this.#level = new Glide(context, this.#gain.gain, 0.05);
    this.#side = new Glide(context, this.#panner.positionX, 0.04, 0.02);
    this.#gain.connect(this.#panner).connect(bus.input);
  }

  loop(buffer: AudioBuffer, rate: number, hertz: number, seconds: number): Layer {
    const layer = new Layer(this.#gain, buffer, rate, hertz, seconds);
    this.#sources.push(layer.source);
    return layer;
  }

  /** Plays a sound through, which is the end of the outlet. */
  playOnce(buffer: AudioBuffer, rate: number, hertz: number, onEnd: () => void): void {
    const { context } = this.#gain;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source.connect(new BiquadFilterNode(context, { frequency: hertz, Q: -3 })).connect(this.#gain);
    source.onended = () => {
      this.#panner.disconnect();
      onEnd();
    };
    source.start();
  }

  place(point: Vector3, level: number): void {
    this.#side.to(sideOf(point));
    this.#level.to(level);
  }

  /** Fades its loops out, and frees them. */
  end(): void {
    this.#level.to(0);
    for (const source of this.#sources) source.stop(source.context.currentTime + FADE_SECONDS);
    this.#sources[0].onended = () => this.#panner.disconnect();
  }
}
