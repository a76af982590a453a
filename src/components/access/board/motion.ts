import { Coxswain } from '../../../access/board/coxswain';
import { Stride } from '../../../access/board/stride';
import { headOf } from '../../../aframe/rendering';
import { PHASE } from '../../../core/clock';
import type { Entity } from '../../../core/entity';
import type { Scope } from '../../../core/scope';
import type { InputSource } from '../../../input/intent';
import { onInterruption } from '../../../ui/dom';
import { BOATS } from '../../../world/boats';
import { PILOTS, type Traveller, TRAVELLERS } from '../../../world/places/travellers';
import { VISITORS } from '../../../world/visitors';
import { componentOn } from '../../lookup';
import type { OneHandedNavigator } from '../../navigator/one-handed-navigator';
import type { Access } from '../access';

const HORN_SECONDS = 0.8;
/** A walk that makes less than this share of its way has met something. */
const HELD_UP = 0.25;

/** All that the board sets going for a visitor, and the one way to stop it. */
export class Motion {
  readonly stride: Stride | undefined;
  readonly coxswain = new Coxswain();
  /** Radians to the left of the head that count as forward. */
  offHead = 0;
  #horn: Entity | null = null;
  #hornSeconds = 0;

  constructor(
    scope: Scope,
    readonly access: Access,
  ) {
    const { navigator } = access;
    this.stride = navigator && this.#strideOf(scope, navigator);
    scope.everyFrame(PHASE.input, (seconds) => {
      this.coxswain.boat = BOATS.on(this.boat);
      if (this.traveller) this.coxswain.release();
      this.coxswain.update(seconds);
      if (this.#horn && (this.#hornSeconds -= seconds) <= 0) this.#holdHorn(null);
    });
    // The visitor could not stop what went on while the page could not hear them.
    onInterruption(scope, () => this.#halt());
    scope.listen(scope.scene, 'enter-vr exit-vr', () => this.#halt());
    scope.listen(scope.el, 'navigator-teleport pause', ({ target }) => target === scope.el && this.release());
    scope.onClose(() => this.release());
  }

  /** The boat that the visitor steers. */
  get boat(): Entity | null {
    const { el, ownMenu } = this.access;
    const visitor = VISITORS.on(el);
    return ownMenu ? el : visitor?.isSteering ? visitor.boat : null;
  }

  /** Whoever is taking the visitor somewhere. */
  get traveller(): Traveller | undefined {
    const own = TRAVELLERS.on(this.access.el);
    const pilot = PILOTS.on(this.boat);
    return own?.destination ? own : pilot?.destination ? pilot : undefined;
  }

  /** Whether a journey is waiting for the visitor to open a door. */
  get isAtDoor(): boolean {
    return !!TRAVELLERS.on(this.access.el)?.isAtDoor && !!this.access.navigator?.focus;
  }

  /** Whether something goes on until it is stopped. */
  get goesOn(): boolean {
    return this.coxswain.goesOn || !!this.stride?.goesOn;
  }

  /** The same, or a turn or a journey that would end by itself. */
  get isMoving(): boolean {
    return this.coxswain.isMoving || !!this.stride?.isMoving || (!!this.traveller && !this.isAtDoor);
  }

  turn(degrees: number): void {
    (this.boat ? this.coxswain : this.stride)?.turn(degrees);
  }

  stop(): void {
    const { traveller } = this;
    // A pilot brings its own boat to rest.
    if (traveller) traveller.stopTravel();
    else this.#halt();
  }

  /** Lets go of everything at once, as a journey begins. */
  release(): void {
    this.stride?.stop();
    this.coxswain.release();
    this.#holdHorn(null);
  }

  soundHorn(): void {
    this.#hornSeconds = HORN_SECONDS;
    this.#holdHorn(this.boat);
  }

  #halt(): void {
    this.stride?.stop();
    if (this.coxswain.isMoving) this.coxswain.stop();
  }

  #holdHorn(boat: Entity | null): void {
    componentOn(boat ?? this.#horn, 'boat-horn')?.hold('board', !!boat);
    this.#horn = boat;
  }

  #strideOf(scope: Scope, navigator: OneHandedNavigator): Stride {
    // A controller that serves as a switch may point anywhere, so the head stands in for the hand.
    const pointer = navigator.controls.router.add<InputSource>(scope, { ray: null });
    const stride = new Stride({
      get options() {
        return navigator.options;
      },
      walk: (forward, right) => {
        const off = navigator.options.moveRelativeTo === 'rig' ? 0 : this.offHead;
        pointer.ray = headOf(scope.scene).matrix;
        navigator.walk(
          forward * Math.cos(off) + right * Math.sin(off),
          right * Math.cos(off) - forward * Math.sin(off),
        );
        pointer.ray = null;
        return navigator.body.walker.progress > HELD_UP;
      },
      turn: (degrees) => navigator.turn(degrees),
    });
    scope.everyFrame(PHASE.visitors, (seconds) => {
      if (this.boat || this.traveller || !this.access.isLive) stride.stop();
      stride.update(seconds);
    });
    return stride;
  }
}
