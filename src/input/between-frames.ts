import type { Axes } from '../core/input-sum';
import type { InputSource } from './intent';

/** Where one source's stick was at some time between two frames. */
export interface Sample {
  source: InputSource;
  stick: Axes;
  /** A push is acted on. Any other sample only shows that the stick had come back. */
  isPush: boolean;
  /** Whether it has a share of the frame's time. */
  lasts: boolean;
  /** How often the mode button had been pressed by then. */
  modePresses: number;
}

/** Keeps, in order, the taps and flicks that one look a frame would lose or merge. */
export class BetweenFrames {
  readonly samples: Sample[] = [];

  constructor(readonly countModePresses: () => number) {}

  /** Whether the last thing to happen was a key going down, so that it stands for the frame even if it is up again. */
  get endsWithKey(): boolean {
    const last = this.samples.at(-1);
    return !!last?.lasts && last.modePresses === this.countModePresses();
  }

  pressKey(source: InputSource, before: Axes, after: Axes): void {
    const modePresses = this.countModePresses();
    // Keys that go down together share the frame, as one diagonal.
    const last = this.samples.at(-1);
    if (last && (before.forward || before.right)) last.lasts = false;
    this.samples.push(
      { source, stick: before, isPush: false, lasts: false, modePresses },
      { source, stick: after, isPush: true, lasts: true, modePresses },
    );
  }

  /** A finger that has been lifted still flicks, but walks no farther. */
  touch(source: InputSource, { forward, right }: Axes): void {
    const modePresses = this.countModePresses();
    this.samples.push({ source, stick: { forward, right }, isPush: !!(forward || right), lasts: false, modePresses });
  }

  countLasting(): number {
    return this.samples.filter(({ lasts }) => lasts).length;
  }

  clear(): void {
    this.samples.length = 0;
  }
}
