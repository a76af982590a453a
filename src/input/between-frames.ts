import type { Axes } from './input-sum';

/** Where the keys and the touch stick were at some time between two frames. */
export interface Sample {
  keys: Axes;
  /** Null if the sample says nothing of the touch stick. */
  touch: Axes | null;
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

  pressKey(before: Axes, after: Axes, modePresses: number): void {
    // Keys that go down together share the frame, as one diagonal.
    const last = this.samples.at(-1);
    if (last && (before.forward || before.right)) last.lasts = false;
    this.samples.push(
      { keys: before, touch: null, isPush: false, lasts: false, modePresses },
      { keys: after, touch: null, isPush: true, lasts: true, modePresses },
    );
  }

  /** A finger that has been lifted still flicks, but walks no farther. */
  touch(keys: Axes, { forward, right }: Axes, modePresses: number): void {
    this.samples.push({ keys, touch: { forward, right }, isPush: !!(forward || right), lasts: false, modePresses });
  }

  /** Whether the last thing to happen was a key going down, so that it stands for the frame even if it is up again. */
  endsWithKey(modePresses: number): boolean {
    const last = this.samples.at(-1);
    return !!last?.lasts && last.modePresses === modePresses;
  }

  countLasting(): number {
    return this.samples.filter(({ lasts }) => lasts).length;
  }

  clear(): void {
    this.samples.length = 0;
  }
}
