import { Matrix4, Vector3 } from 'three';
import type { Point } from '../../aframe/attributes';
import { HeadTracker } from '../../aframe/head-tracker';
import type { Entity } from '../../core/entity';
import { currentMatrix, UP, yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import type { Veil } from '../../ui/veil';
import { BOATS } from '../../world/boats';
import { Vessel } from '../../world/hull/vessel';
import { Rig } from '../../world/rig';
import { Carrier } from './carrier';

const VIGNETTE = 0.5;
/** A seat that moves farther than this in a frame, in metres, does so behind the fade. */
const SEAT_JUMP = 0.1;

const foot = new Vector3();

/** Puts a headset aboard in a scene with no navigator: feet at the seat, facing the bow, with a level horizon. */
export class SeatedView {
  readonly #head = new Matrix4();
  readonly #rig: Rig;
  readonly #tracker: HeadTracker;
  readonly #carrier: Carrier;
  readonly #vessel: Vessel;
  readonly #seat = new Vector3();

  constructor(
    readonly scope: Scope,
    camera: Entity,
    readonly veil: Veil,
    /** Where the feet go, in the boat's space. */
    readonly findSeat: () => Point,
  ) {
    this.#carrier = new Carrier(scope, camera);
    this.#rig = new Rig(this.#carrier.object);
    this.#tracker = new HeadTracker(scope, this.#carrier.object, this.#head);
    this.#vessel = scope.use(Vessel, scope.el);
    this.#seat.copy(findSeat());
  }

  update(): void {
    const { el, clock } = this.scope;
    const rig = this.#rig;
    const tracker = this.#tracker;
    tracker.read();
    if (tracker.hasJumped || tracker.isRecentred) rig.pin.setFromMatrixPosition(this.#head).y = 0;
    this.#carrier.bringHands();
    // A model that has just loaded brings a seat of its own.
    foot.copy(this.findSeat());
    if (foot.distanceTo(this.#seat) < SEAT_JUMP || this.veil.blink(true)) this.#seat.copy(foot);
    const boat = currentMatrix(el.object3D);
    foot.copy(this.#seat).applyMatrix4(boat);
    if (clock.prefersReducedMotion) foot.y = this.#vessel.meanHeightOf(foot);
    rig.followParent();
    rig.write(foot, yawOf(boat), UP);
    const physics = BOATS.on(el);
    if (physics?.speed || physics?.turnRate) this.veil.wantedVignette = VIGNETTE;
  }
}
