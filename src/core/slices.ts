import { PHASE } from './clock';
import type { Scope } from './scope';

/** Work that yields often, at least every 0.2 ms or so, so that it can be spread over frames. */
export type Job<Result> = Generator<void, Result, void>;

/** What all of a scene's jobs together may take of a frame. */
const SLICE_MILLISECONDS = 2;

/** Runs a scene's long searches, a slice in each frame. */
export class Slices {
  readonly #running: (() => void)[] = [];

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.feedback, () => {
      const running = this.#running;
      if (!running.length) return;
      const deadline = performance.now() + SLICE_MILLISECONDS;
      // In turns, so that a long search does not hold up a short one.
      for (let turn = 0; running.length && performance.now() < deadline; turn++) running[turn % running.length]();
    });
  }

  /** Calls `onDone` with the job's result. Returns what gives the job up. */
  run<Result>(job: Job<Result>, onDone: (result: Result) => void): () => void {
    const running = this.#running;
    const cancel = () => void (running.includes(step) && running.splice(running.indexOf(step), 1));
    const step = () => {
      const { done, value } = job.next();
      if (!done) return;
      cancel();
      onDone(value);
    };
    running.push(step);
    return cancel;
  }
}
