import type { OneHandedNavigator } from '../../components/navigator/one-handed-navigator';
import type { Stick } from '../../input/stick';
import { registeredModes } from './registry';

export interface CycleListener {
  changed(mode: string | null, previous: string | null): void;
  failed(mode: string, hook: string, error: unknown): void;
}

/** Keeps the current mode, and calls the modes' hooks so that a faulty one cannot stop the scene. */
export class ModeCycle {
  names: readonly string[] = [];
  current: string | null = null;
  seconds = 0;

  constructor(
    readonly navigator: OneHandedNavigator,
    readonly stick: Stick,
    readonly listener: CycleListener,
  ) {}

  isAvailable(name: string): boolean {
    const mode = this.names.includes(name) ? registeredModes.get(name) : undefined;
    return !!mode && (!mode.available || !!this.#call(name, 'available'));
  }

  /** The first available mode after `name`, or from the start. */
  after(name: string | null): string | null {
    const { names } = this;
    const first = name === null ? 0 : names.indexOf(name) + 1;
    for (let step = 0; step < names.length; step++) {
      const next = names[(first + step) % names.length];
      if (this.isAvailable(next)) return next;
    }
    return null;
  }

  switchTo(name: string | null): void {
    const previous = this.current;
    if (name === previous) return;
    this.current = name;
    if (previous) this.#call(previous, 'exit');
    if (name && name === this.current) this.#call(name, 'enter');
    // A hook may itself have changed the mode, and that change has been reported.
    if (name === this.current) this.listener.changed(name, previous);
  }

  /** Hands over to the first available mode if the current one is not. */
  check(): void {
    if (!this.current || !this.isAvailable(this.current)) this.switchTo(this.after(null));
  }

  tick(): void {
    if (this.current) this.#call(this.current, 'tick');
  }

  #call(name: string, hook: 'available' | 'enter' | 'tick' | 'exit'): unknown {
    try {
      return registeredModes.get(name)?.[hook]?.(this.navigator, this.stick, this.seconds);
    } catch (error) {
      return this.listener.failed(name, hook, error);
    }
  }
}
