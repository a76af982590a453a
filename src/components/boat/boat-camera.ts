import { number, point } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { CameraLoan } from '../../boat/camera/camera-loan';
import { ChaseView } from '../../boat/camera/chase-view';
import { SeatedView } from '../../boat/camera/seated-view';
import { isUnderCommand } from '../../boat/controls/boat-controls';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import { Veil } from '../../ui/veil';
import { VISITORS } from '../../world/visitors';
import { seatOf } from './seat';

const attributes = {
  /** How far behind the boat the chase view is. Left out, it grows for a boat that would not fit in the view. */
  distance: number(9, 'm'),
  /** How far above the boat the chase view is. Left out, it grows along with a `distance` that is left out. */
  height: number(4, 'm'),
  /** Where the feet go in VR when there is no navigator, in the boat's space. `<a-boat>` puts it behind the wheel. */
  seat: point(),
};

/** Follows a boat with a chase view on a flat screen, with drag to orbit. In VR, it gives a place aboard instead. */
export class BoatCamera extends Component<typeof attributes> {
  static attributes = attributes;
  #loan!: CameraLoan;
  #veil!: Veil;
  /** The camera that is being moved, what moves it, and the scope that puts it back. */
  #held: { camera: Entity; view: ChaseView | SeatedView; scope: Scope } | undefined;
  /** As of the last frame. */
  #session: XRSession | undefined;

  /** @internal Whether it is placing the camera that the visitor looks through. */
  get hasView(): boolean {
    return !!this.#held;
  }

  /** @internal */
  override start(scope: Scope): void {
    const { scene, changes } = scope;
    this.#loan = scope.use(CameraLoan);
    this.#veil = scope.use(Veil);
    this.#session = scene.xrSession;
    scope.everyFrame(PHASE.cameras, (seconds) => this.#place(scope, seconds));
    // Before look-controls saves the pose that it will restore, and before the first frame in the headset.
    scope.listen(scene, 'enter-vr exit-vr', () => this.#giveBack(), true);
    // A navigator takes its starting point from the camera, so it must not find it out at sea.
    scope.enlist(changes.listeners, (_, component) => component === 'one-handed-navigator' && this.#giveBack());
    scope.onClose(() => this.#giveBack());
  }

  #place({ scene }: Scope, seconds: number): void {
    const { camera, holder } = this.#loan;
    const isOurs =
      isUnderCommand(this.el) &&
      (holder ?? this) === this &&
      !(VISITORS.all(scene).length && scene.renderer.xr.isPresenting);
    if (!isOurs || camera !== this.#held?.camera) this.#giveBack();
    if (isOurs && camera && !this.#held) this.#take(camera);
    this.#held?.view.update(seconds);
    this.#session = scene.xrSession;
  }

  #take(camera: Entity): void {
    const scope = new Scope(this.el);
    const { xrSession } = scope.scene;
    // Someone who is already in the headset must not see the move aboard.
    if (xrSession && xrSession === this.#session) this.#veil.blink(true);
    const view = xrSession
      ? new SeatedView(scope, camera, this.#veil, () => seatOf(this.el))
      : new ChaseView(scope, camera, this);
    this.#held = { camera, view, scope };
    this.#loan.holder = this;
  }

  #giveBack(): void {
    if (!this.#held) return;
    this.#held.scope.close();
    this.#held = undefined;
    this.#loan.holder = null;
  }

  /** @internal Whether the author has given an attribute, be it only its default value. */
  isGiven(name: 'distance' | 'height'): boolean {
    const { el } = this;
    if (el.getDOMAttribute('boat-camera')?.[name] !== undefined) return true;
    for (const mixin of el.mixinEls) if (name in Object(mixin.getAttribute('boat-camera'))) return true;
    return false;
  }
}

declare module '../lookup' {
  interface Components {
    'boat-camera': BoatCamera;
  }
}
