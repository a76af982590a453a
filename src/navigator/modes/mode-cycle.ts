import type { Stick } from '../../input/stick';
import { type Mode, registeredModes } from './registry';

export interface CycleListener {
  changed(mode: string | null, previous: string | null): void;
  failed(mode: string, hook: string, error: unknown): void;
}

/** Keeps the current mode, and calls the modes' hooks so that a faulty one cannot stop the scene. */
export class ModeCycle {
  names: readonly string[] = [];
  current: string | null = null;
  /** The current mode itself. It is kept, so that one that is unregistered still gets its `exit`. */
  mode: Mode | undefined;
  seconds = 0;

  constructor(
    /** What the hooks are given. */
    readonly navigator: object,
    readonly stick: Stick,
    readonly listener: CycleListener,
  ) {}

  isAvailable(name: string): boolean {
    const mode = this.names.includes(name) ? registeredModes.get(name) : undefined;
    return !!mode && (!mode.available || !!this.#call(name, mode, 'available'));
  }

  /** The first available mode that steers, or that is a menu. */
  find(trait: 'steers' | 'isMenu'): string | undefined {
    for (const name of this.names) if (registeredModes.get(name)?.[trait] && this.isAvailable(name)) return name;
    return undefined;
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
    const { current: previous, mode: left } = this;
    if (name === previous) return;
    this.current = name;
    this.mode = registeredModes.get(name ?? '');
    if (previous) this.#call(previous, left, 'exit');
    if (name && name === this.current) this.#call(name, this.mode, 'enter');
    // A hook may itself have changed the mode, and that change has been reported.
    if (name === this.current) this.listener.changed(name, previous);
  }

  /** Hands over to the first available mode if the current one is not. */
  check(): void {
    if (!this.current || !this.isAvailable(this.current)) this.switchTo(this.after(null));
  }

  tick(): void {
    if (this.current) this.#call(this.current, (this.mode = registeredModes.get(this.current)), 'tick');
  }

  #call(name: string, mode: Mode | undefined, hook: 'available' | 'enter' | 'tick' | 'exit'): unknown {
    try {
      return mode?.[hook]?.(this.navigator as never, this.stick, this.seconds);
    } catch (error) {
      return this.listener.failed(name, hook, error);
    }
  }
}
