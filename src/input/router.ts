import type { Matrix4 } from 'three';
import type { Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import { AIDS } from './aids';
import { BetweenFrames, type Sample } from './between-frames';
import type { InputSource } from './intent';
import { type Stick, StickReader } from './stick';

/** What the stick and the mode button work. */
export interface Controlled {
  nextMode(): void;
  /** Acts on `readStick()` for so much of the frame. */
  useStick(seconds: number): void;
}

/** Makes one intent out of any number of sources. A navigator has one, and so has each boat with controls. */
export class InputRouter {
  readonly reader = new StickReader();
  readonly between = new BetweenFrames(() => this.#takeModePresses());
  readonly #sources: InputSource[] = [];
  #scene: Scene | undefined;
  /** Presses that are still to be acted on. */
  #modePresses = 0;
  /** The sample that is being played back, if one is. */
  #sample: Sample | null = null;

  get horn(): boolean {
    for (const source of this.#sources) if (source.horn) return true;
    return false;
  }

  /** Listens to a source until the scope closes. */
  add<Source extends InputSource>(scope: Scope, source: Source): Source {
    this.#scene = scope.scene;
    return scope.enlist(this.#sources, source) as Source;
  }

  poll(seconds: number): void {
    for (const source of this.#sources) source.poll?.(seconds);
  }

  readStick(): Stick {
    this.#gather();
    const stick = this.reader.read();
    if (stick.flickForward || stick.flickRight) AIDS.on(this.#scene)?.amendFlicks(stick);
    return stick;
  }

  /** Copies the ray of the newest source that has one, and returns that source. */
  readRay(target: Matrix4): InputSource | undefined {
    for (let index = this.#sources.length; index--;) {
      const { ray } = this.#sources[index];
      if (!ray) continue;
      target.copy(ray);
      AIDS.on(this.#scene)?.amendRay(target, this.#sources[index]);
      return this.#sources[index];
    }
    return undefined;
  }

  /** If the stick is pushed now, it reads 0 until it has been let go. */
  awaitCentre(): void {
    // Taps that were meant for a mode that a script has ended must not act in the next.
    if (!this.#sample) this.between.clear();
    this.#gather();
    this.reader.awaitCentre();
  }

  /** Acts on this frame's input. A slow frame may hold several taps, and each then has its own turn, in order. */
  play(controlled: Controlled, seconds: number): void {
    const { between } = this;
    const { endsWithKey } = between;
    this.#takeModePresses();
    if (between.samples.length) {
      seconds /= between.countLasting() + (endsWithKey ? 0 : 1);
      this.#playSamples(controlled, seconds);
    }
    for (; this.#modePresses > 0; this.#modePresses--) controlled.nextMode();
    if (!endsWithKey) controlled.useStick(seconds);
  }

  #playSamples(controlled: Controlled, seconds: number): void {
    let presses = 0;
    for (const sample of this.between.samples) {
      this.#sample = sample;
      for (; presses < sample.modePresses; presses++, this.#modePresses--) controlled.nextMode();
      this.#gather();
      if (sample.isPush) controlled.useStick(sample.lasts ? seconds : 0);
      else this.reader.settle();
    }
    this.#sample = null;
    this.between.clear();
  }

  #takeModePresses(): number {
    for (const source of this.#sources) {
      if (!source.modePresses) continue;
      this.#modePresses += source.modePresses;
      source.modePresses = 0;
    }
    return this.#modePresses;
  }

  #gather(): void {
    const { analogue, exact } = this.reader;
    analogue.forward = analogue.right = exact.forward = exact.right = 0;
    for (const source of this.#sources) {
      const { forward = 0, right = 0 } = source === this.#sample?.source ? this.#sample.stick : source;
      if (!source.isAnalogue) {
        exact.forward += forward;
        exact.right += right;
      } else if (forward || right) {
        analogue.forward = forward;
        analogue.right = right;
      }
    }
  }
}
