import type { Entity } from './entity';

/** The order of a frame's work. aframe/system.ts says where each phase falls among the components' ticks. */
export const PHASE = {
  input: 0,
  boatControls: 1,
  boats: 2,
  floating: 3,
  solids: 4,
  cargo: 5,
  visitors: 6,
  cameras: 7,
  feedback: 8,
} as const;

export type Phase = (typeof PHASE)[keyof typeof PHASE];

interface Task {
  run(seconds: number): void;
  el: Entity;
  isEnded: boolean;
}

/** Runs one scene's frames. */
export class Clock {
  /** Rises whenever things may have moved: once the components have ticked, and again at the end of the frame. */
  halfFrames = 0;
  /** Whether the visitor has asked their system for less motion. */
  prefersReducedMotion = false;
  readonly #phases: Task[][] = [];

  /** Calls `run` in every frame in which the entity is playing. Returns what ends that. */
  add(phase: Phase, el: Entity, run: (seconds: number) => void): () => void {
    const task = { run, el, isEnded: false };
    (this.#phases[phase] ??= []).push(task);
    return () => {
      task.isEnded = true;
      // A fresh list, because a task may end while the old one is being run.
      this.#phases[phase] = this.#phases[phase].filter((other) => other !== task);
    };
  }

  /** Runs the phases from `first` to `last`. */
  run(first: Phase, last: Phase, seconds: number): void {
    for (let phase = first; phase <= last; phase++) {
      const tasks = this.#phases[phase];
      for (let index = 0; index < tasks?.length; index++) {
        const task = tasks[index];
        if (!task.isEnded && task.el.isPlaying) task.run(seconds);
      }
    }
  }
}
