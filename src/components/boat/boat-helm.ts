import { choice, choices } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { BoatControls } from '../../boat/controls/boat-controls';
import { Helm } from '../../boat/controls/helm';
import { ThrottleStick } from '../../boat/controls/throttle-stick';
import { Readout } from '../../boat/view/readout';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
import { Scope } from '../../core/scope';
import { areButtonsTaken } from '../../input/boards';
import { BUTTONS, maskOf } from '../../input/hand';
import { Hands } from '../../input/hands';
import { hearRegisteredSources } from '../../input/registered-sources';
import { BOATS, HELMS } from '../../world/boats';
import { HELM_NOTES } from '../../world/in-use';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const attributes = {
  /** The buttons that sound the horn at the helm, unless they are the mode button. */
  hornButton: choices(BUTTONS, 'secondary', 'trigger'),
  /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
  throttleStyle: choice('hold', 'latch'),
};

/** Gives a navigator that is aboard this boat the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
export class BoatHelm extends Component<typeof attributes> {
  static attributes = attributes;
  static dependencies = ['boat-physics', 'boat-horn'];
  static before = ['boat-physics'];
  readonly #helm = new Helm(this.el, (visitor) => {
    const chosen = componentOn(visitor?.el, 'navigator-settings')?.choices.throttleStyle;
    return (chosen ?? this.data.throttleStyle) === 'latch';
  });
  /** @internal The controllers and gamepads, while they steer directly. */
  direct: { scope: Scope; hands: Hands; router: BoatControls } | undefined;
  #hornMask = 0;

  /** Whether a navigator is at this helm, or the scene has none. */
  get isTaken(): boolean {
    return !this.scope || this.#helm.isTaken;
  }

  /** Whether a navigator is aboard, or the scene has none. */
  get isCrewed(): boolean {
    return !this.scope || this.#helm.isCrewed;
  }

  /** From a mode's tick: uses the navigator's stick as throttle and steering, and its spare buttons for the horn, for one frame. */
  steerFrom(navigator: { readonly el: Entity }, stick: Readonly<Axes>): void {
    if (this.isPlaying) this.#helm.steer(stick, !!VISITORS.on(navigator.el)?.holdsHorn(this.#hornMask));
  }

  /** @internal */
  override start(scope: Scope): void {
    const helm = this.#helm;
    const readout = scope.use(Readout);
    const controls = scope.use(BoatControls, this.el);
    HELMS.take(scope, this);
    controls.helm = controls.add(scope, helm);
    scope.everyFrame(PHASE.input, () => this.#followScene(controls));
    scope.everyFrame(PHASE.boatControls, (seconds) => {
      const boat = BOATS.on(this.el);
      if (boat && (helm.isTaken || helm.lever.position)) readout.update(boat, seconds, HELM_NOTES.get(this.el));
    });
    scope.onClose(() => {
      controls.helm = undefined;
      helm.lever.position = 0;
      this.#releaseDevices();
    });
  }

  /** @internal */
  override configure(): void {
    this.#hornMask = maskOf(this.data.hornButton);
  }

  /** Listens to the devices itself while there is no navigator to do so. */
  #followScene(controls: BoatControls): void {
    if (!this.#helm.isDirect || !this.isPlaying) this.#releaseDevices();
    else if (!this.direct) this.#takeDevices(controls);
    const hands = this.direct?.hands;
    if (!hands) return;
    const isSwitch = areButtonsTaken(this.el.sceneEl);
    hands.hornMask = isSwitch ? 0 : this.#hornMask;
    hands.allowsPinch = !isSwitch && hands.isHeard;
  }

  #takeDevices(controls: BoatControls): void {
    const scope = new Scope(this.el);
    const hands = new Hands(scope);
    this.direct = { scope, hands, router: controls };
    controls.add(scope, new ThrottleStick(hands));
    hearRegisteredSources(
      scope,
      () => true,
      (own, source) => controls.add(own, new ThrottleStick(source)),
    );
  }

  #releaseDevices(): void {
    this.direct?.scope.close();
    this.direct = undefined;
  }
}

declare module '../lookup' {
  interface Components {
    'boat-helm': BoatHelm;
  }
}
