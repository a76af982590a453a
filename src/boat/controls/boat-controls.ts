import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Role } from '../../core/role';
import type { Scope } from '../../core/scope';
import type { InputSource } from '../../input/intent';
import { InputRouter } from '../../input/router';
import { type Boat, BOATS, STEERED } from '../../world/boats';
import type { Helm } from './helm';

/** Sounds while anyone holds it. */
export const HORNS = new Role<{ hold(holder: string, isHeld: boolean): void }>();

/** The name under which a boat and its horn know the visitor's input. It is not one that an author would choose. */
const SOURCE = 'singlehanded:visitor';

const CONTROLS = new Role<BoatControls>();

/** Whether a boat's own controls act. With a helm and a navigator in the scene, they do only while the helm is taken. */
export function isUnderCommand(boat: Entity): boolean {
  return CONTROLS.on(boat)?.helm?.isTaken ?? true;
}

/** The one way from a visitor's devices to a boat: through a router, and the helm's lever if there is a helm. */
export class BoatControls {
  helm: Helm | undefined;
  readonly #router = new InputRouter();
  readonly #el: Entity;
  /** Kept while it is disabled, when it would otherwise be left with a stale input. */
  #boat: Boat | undefined;
  #isHornHeld = false;

  constructor(scope: Scope) {
    this.#el = scope.el;
    CONTROLS.take(scope, this);
    STEERED.take(scope, true);
    scope.everyFrame(PHASE.boatControls, (seconds) => {
      this.#router.poll(seconds);
      this.apply(seconds);
    });
  }

  /** Listens to a source until the scope closes. */
  add<Source extends InputSource>(scope: Scope, source: Source): Source {
    scope.onClose(() => this.apply());
    return this.#router.add(scope, source);
  }

  /** Gives the boat what the sources now say. A source calls it for what cannot wait for the next frame. */
  apply(seconds = 0): void {
    const { forward, right } = this.#router.readStick();
    const { horn } = this.#router;
    this.#boat = BOATS.on(this.#el) ?? this.#boat;
    this.#boat?.setInput(SOURCE, this.helm ? this.helm.throttleFor(forward, seconds) : forward, right);
    if (horn === this.#isHornHeld) return;
    this.#isHornHeld = horn;
    HORNS.on(this.#el)?.hold(SOURCE, horn);
  }
}
