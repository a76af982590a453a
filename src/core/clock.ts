import type { OneHandedNavigator } from '../components/navigator/one-handed-navigator';
import { frameSeconds } from './math/scalar';
import type { Water } from '../world/water/water';
import { watchMarkup } from '../aframe/markup-check';
import type { Scope } from './scope';
import { aframe, type Entity, type Scene } from './entity';

const SYSTEM_NAME = 'singlehanded';

/** The order of what happens after every component's tick, the author's included. */
export const PHASE = { solids: 0, cargo: 1, visitors: 2, cameras: 3, feedback: 4 } as const;

interface Task {
  run(seconds: number): void;
  scope: Scope;
  isClosed: boolean;
}

/** What the components of one scene share. An A-Frame system keeps it and ticks it. */
export class Stage {
  water: Water | null = null;
  readonly navigators: OneHandedNavigator[] = [];
  /** Rises whenever things may have moved: once the components have ticked, and again at the end of the frame. */
  moment = 0;
  /** Rises whenever one of our components starts or stops. */
  cast = 0;
  /** Told just before that happens. */
  readonly castListeners: ((el: Entity, component: string) => void)[] = [];
  readonly #phases: Task[][] = Object.keys(PHASE).map(() => []);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** Asking the browser costs a sixth of a walking frame, so it is done only now and then. */
  prefersReducedMotion = this.#reducedMotion.matches;

  recast(el: Entity, component: string): void {
    this.cast++;
    for (const listener of this.castListeners) listener(el, component);
  }

  /** Calls `run` in every frame in which the scope's entity is playing, until the scope closes. */
  everyFrame(scope: Scope, phase: (typeof PHASE)[keyof typeof PHASE], run: (seconds: number) => void): void {
    const task = { run, scope, isClosed: false };
    this.#phases[phase].push(task);
    scope.onClose(() => {
      task.isClosed = true;
      // A fresh list, because a task may close while the old one is being run.
      this.#phases[phase] = this.#phases[phase].filter((other) => other !== task);
    });
  }

  tick(seconds: number): void {
    if (this.moment++ % 32 === 0) this.prefersReducedMotion = this.#reducedMotion.matches;
    // Counted loops, since iterators here make garbage.
    for (let phase = 0; phase < this.#phases.length; phase++) {
      const tasks = this.#phases[phase];
      for (let index = 0; index < tasks.length; index++) {
        const task = tasks[index];
        if (!task.isClosed && task.scope.el.isPlaying) task.run(seconds);
      }
    }
    this.moment++;
  }
}

interface System {
  el: Scene;
  stage: Stage;
}

export function stageOf(scene: Scene): Stage {
  return (scene.systems[SYSTEM_NAME] as System).stage;
}

export function registerStage(): void {
  aframe().registerSystem(SYSTEM_NAME, {
    init(this: System) {
      this.stage = new Stage();
      watchMarkup(this.el);
    },
    tick(this: System, _time: number, delta: number) {
      this.stage.tick(frameSeconds(delta));
    },
  });
}
