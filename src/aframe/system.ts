import { PHASE, type Phase } from '../core/clock';
import type { Scene } from '../core/entity';
import { frameSeconds } from '../core/math/scalar';
import { Scope } from '../core/scope';
import { aframe } from './global';
import { tickInPlaceOf } from './internals';
import { watchMarkup } from './markup-check';

export const SYSTEM_NAME = 'singlehanded';

/**
 * The first and last of the phases that run where a component's tick would, so that authors' components can come
 * before or after them. The rest run in the system, after every component, so a visitor never trails a moving deck.
 */
const IN_PLACE_OF: Record<string, [Phase, Phase]> = {
  'boat-physics': [PHASE.input, PHASE.boats],
  'boat-floating': [PHASE.floating, PHASE.floating],
};

/** Asking the browser costs a sixth of a walking frame, so it is done only this often. */
const MOTION_CHECK_HALF_FRAMES = 32;

/** Told when a scene begins to be drawn. */
export const renderStartListeners = new Set<(scene: Scene) => void>();

interface System {
  el: Scene;
  finishFrame(seconds: number): void;
}

/** Gives each scene's clock its frames. A second copy of the library finds `exports` on the system. */
export function registerSystem(exports: object): void {
  const { components } = aframe();
  aframe().registerSystem(SYSTEM_NAME, {
    exports,
    init(this: System) {
      const { clock } = new Scope(this.el);
      const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
      clock.prefersReducedMotion = reducedMotion.matches;
      for (const [name, [first, last]] of Object.entries(IN_PLACE_OF)) {
        tickInPlaceOf(this.el, name, (_time, delta) => clock.run(first, last, frameSeconds(delta)));
      }
      this.finishFrame = (seconds) => {
        // Without the boat's part, A-Frame's order has no such place, and a navigator still needs its input.
        if (!components['boat-physics']) clock.run(PHASE.input, PHASE.boats, seconds);
        if (clock.halfFrames++ % MOTION_CHECK_HALF_FRAMES === 0) clock.prefersReducedMotion = reducedMotion.matches;
        clock.run(PHASE.solids, PHASE.feedback, seconds);
        clock.halfFrames++;
      };
      this.el.addEventListener('renderstart', () => renderStartListeners.forEach((listener) => listener(this.el)));
      watchMarkup(this.el);
    },
    tick(this: System, _time: number, delta: number) {
      this.finishFrame(frameSeconds(delta));
    },
  });
}
