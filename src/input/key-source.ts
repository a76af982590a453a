import type { Axes } from '../core/input-sum';
import type { Scope } from '../core/scope';
import { wishes } from '../core/wishes';
import type { BetweenFrames } from './between-frames';
import type { InputSource } from './intent';
import { Keyboard, type KeyUser } from './keyboard';

/** Lists of `KeyboardEvent.code`. */
export type KeyBindings = Record<'forward' | 'back' | 'left' | 'right' | 'mode' | 'horn', readonly string[]>;

type Action = keyof KeyBindings;

export interface KeyOwner extends Pick<KeyUser, 'rank' | 'scope' | 'released'> {
  isListening(): boolean;
  /** Where taps are kept, to be played back one by one. Without it, a tap counts as held for the next frame. */
  between?: BetweenFrames;
}

/** The keyboard as a stick, a mode button and a horn. */
export class KeySource implements InputSource {
  modePresses = 0;
  bindings: KeyBindings = { forward: [], back: [], left: [], right: [], mode: [], horn: [] };
  readonly #owner: KeyOwner;
  readonly #held: Set<string>;
  /** What has been pressed since the last frame, and what was before this one. */
  #fresh = new Set<string>();
  #tapped = new Set<string>();

  constructor(scope: Scope, owner: KeyOwner) {
    this.#owner = owner;
    this.#held = scope.use(Keyboard).join(scope, {
      rank: owner.rank,
      scope: owner.scope,
      wants: (code) =>
        owner.isListening() &&
        (Object.keys(this.bindings) as Action[]).some((action) => this.#keysFor(action).includes(code)),
      press: (code) => this.#press(code),
      released: () => {
        this.#forget();
        owner.between?.clear();
        owner.released?.();
      },
    });
  }

  get forward(): number {
    return this.#read('forward') - this.#read('back');
  }

  get right(): number {
    return this.#read('right') - this.#read('left');
  }

  get horn(): boolean {
    return !!this.#read('horn');
  }

  poll(): void {
    // A key that is still down when its owner next listens must be pressed again.
    if (!this.#owner.isListening()) this.#forget();
    if (!this.#tapped.size && !this.#fresh.size) return;
    this.#tapped.clear();
    [this.#tapped, this.#fresh] = [this.#fresh, this.#tapped];
  }

  #press(code: string): void {
    const { between } = this.#owner;
    if (this.#keysFor('mode').includes(code)) return void this.modePresses++;
    if (!between) return void this.#fresh.add(code);
    this.#held.delete(code);
    const before = this.#stick;
    this.#held.add(code);
    between.pressKey(this, before, this.#stick);
  }

  get #stick(): Axes {
    return { forward: this.forward, right: this.right };
  }

  #forget(): void {
    if (this.#held.size) this.#held.clear();
    if (this.#fresh.size) this.#fresh.clear();
    if (this.#tapped.size) this.#tapped.clear();
  }

  #keysFor(action: Action): readonly string[] {
    return wishes.keysFor(action, this.bindings[action]);
  }

  /** 1 if any of an action's keys is down, and otherwise 0. */
  #read(action: Action): number {
    if (!this.#held.size && !this.#tapped.size) return 0;
    for (const code of this.#keysFor(action)) if (this.#held.has(code) || this.#tapped.has(code)) return 1;
    return 0;
  }
}
