import { Dwell } from '../../access/head/dwell';
import { HeadsetOffer } from '../../access/head/headset-offer';
import { PointerOffer } from '../../access/head/pointer-offer';
import { RayCursor } from '../../access/head/ray-cursor';
import { translate } from '../../access/head/strings';
import { TrackedRay } from '../../access/head/tracked-ray';
import { XRPointers } from '../../access/taps/xr-pointers';
import { PHASE } from '../../core/clock';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { findService, type Scope } from '../../core/scope';
import { Announcer } from '../../ui/announcer';
import { BOATS } from '../../world/boats';
import { PILOTS } from '../../world/places/travellers';
import type { Access } from './access';
import { VisitorBoard } from './board/visitor-board';
import { moveReadoutAside } from './readout-aside';
import { followDisplay } from './display';

/** In VR the offer waits this long for a stick to be used, and is gone for good after this much use. */
const IDLE_SECONDS = 5;
const IN_USE_SECONDS = 0.1;
/** For each of the two rings. */
const REST_SECONDS = 1.5;
/** After this long, the first ring is offered again. */
const CONFIRM_SECONDS = 20;
/** Whoever needs the offer has had no way to ask for steadying. */
const STEADYING = 0.5;

type Style = 'head' | 'taps';

/** In VR, lets a visitor who has no use of a stick turn on the head or taps: by one ring, and then by a second. */
class OfferInHeadset {
  readonly #view: HeadsetOffer;
  readonly #cursor: RayCursor;
  readonly #head: TrackedRay;
  readonly #dwell = new Dwell<true>(1 / RADIANS_PER_DEGREE);
  #confirming: Style | undefined;
  #secondsLeft = 0;

  constructor(
    readonly scope: Scope,
    readonly pointers: XRPointers,
    readonly accept: (style: Style, yaw: number) => void,
  ) {
    this.#view = new HeadsetOffer(scope);
    this.#cursor = new RayCursor(scope);
    this.#head = new TrackedRay(scope.scene);
  }

  hide(): void {
    this.#view.hide();
    this.#cursor.hide();
  }

  update(seconds: number): void {
    const view = this.#view;
    const head = this.#head;
    const { pointers } = this;
    if ((this.#secondsLeft -= seconds) < 0) this.#confirming = undefined;
    const style = this.#confirming;
    const word = style === 'head' ? 'offerConfirmHead' : style ? 'offerConfirmTaps' : 'offerHeadset';
    view.show(translate(word), !!style, this.#dwell.progress, seconds);
    moveReadoutAside(this.scope.scene);
    this.#cursor.hide();
    pointers.update(STEADYING);
    const gazed = head.update(STEADYING) && style !== 'taps' && view.hit(head.ray);
    if (gazed) this.#cursor.show(head.ray, view.distance);
    for (const pointer of pointers.tracked) {
      if (gazed || !view.hit(pointer.ray)) continue;
      this.#cursor.show(pointer.ray, view.distance, pointers.hasBeam(pointer));
      break;
    }
    if (pointers.selected && view.hit(pointers.selected.ray) === 'ring') this.#choose('taps');
    else if (this.#dwell.update(gazed === 'ring' || undefined, head.direction, seconds, REST_SECONDS))
      this.#choose('head');
  }

  #choose(style: Style): void {
    if (style === this.#confirming) return this.accept(style, this.#view.yaw);
    this.#confirming = style;
    this.#secondsLeft = CONFIRM_SECONDS;
    this.#dwell.interrupt();
  }
}

function isStickInUse({ navigator, el }: Access): boolean {
  const stick = navigator?.controls.router.reader.stick;
  if (stick) return Math.abs(stick.forward) + Math.abs(stick.right) > 0.5;
  const boat = BOATS.on(el);
  return !!boat && !PILOTS.on(el)?.destination && Math.abs(boat.throttle) + Math.abs(boat.steer) > 0.5;
}

/** The way in for a visitor who could not open the settings. A page with none shows nothing. */
export function offerHeadAndTaps(scope: Scope, access: Access): void {
  let secondsInUse = 0;
  const accept = (inputStyle: Style, yaw?: number) => {
    access.save({ inputStyle });
    // The head is on the second ring, off to one side, and Forward will head for the board.
    if (yaw !== undefined) findService(VisitorBoard, access.el)?.appearAt(yaw);
    scope.use(Announcer).announce(translate(inputStyle === 'head' ? 'headOn' : 'tapsOn'));
  };
  const inHeadset = (own: Scope, session: XRSession) => {
    let offer: OfferInHeadset | undefined;
    let idle = 0;
    own.everyFrame(PHASE.feedback, (seconds) => {
      if (secondsInUse > IN_USE_SECONDS) return offer?.hide();
      if (isStickInUse(access)) secondsInUse += seconds;
      idle = access.isLive && !access.menu?.shownIn ? idle + seconds : 0;
      if (idle < IDLE_SECONDS) return offer?.hide();
      (offer ??= new OfferInHeadset(own, new XRPointers(own, session), accept)).update(seconds);
    });
    own.onClose(() => (secondsInUse = 0));
  };
  const onScreen = (own: Scope) => new PointerOffer(own, () => accept('head'));
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'stick' && !!access.menu,
    (own) => followDisplay(own, inHeadset, onScreen),
  );
}
