import { clamp } from './math/scalar';

export interface Axes {
  /** From -1 (back) to 1 (forward). */
  forward: number;
  /** From -1 (left) to 1 (right). */
  right: number;
}

/** The inputs of any number of named sources, added up. The sum is not clamped. */
export class InputSum implements Axes {
  forward = 0;
  right = 0;
  readonly #sources: (Axes & { name: string | symbol })[] = [];

  /** No source gives more than `most` on either axis. */
  constructor(readonly most = 1) {}

  /** Holds until the same source sets 0, 0. Anything but a number counts as 0. */
  set(name: string | symbol, forward: number, right: number): void {
    const sources = this.#sources;
    let index = 0;
    while (index < sources.length && sources[index].name !== name) index++;
    forward = clamp(Number(forward) || 0, -this.most, this.most);
    right = clamp(Number(right) || 0, -this.most, this.most);
    if (forward || right) {
      const source = (sources[index] ??= { name, forward, right });
      source.forward = forward;
      source.right = right;
    } else if (index < sources.length) {
      sources.splice(index, 1);
    }
    this.forward = this.right = 0;
    for (const source of sources) {
      this.forward += source.forward;
      this.right += source.right;
    }
  }
}
