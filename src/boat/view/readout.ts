import { isInHeadset } from '../../aframe/webxr';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { BOARDS } from '../../input/boards';
import { xrLayout } from '../../input/layouts';
import { withStrings } from '../../ui/dom';
import { ADVICE_RANK, Guide } from '../../ui/guide';
import { ICONS } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { Overlay } from '../../ui/overlay';
import { VISITORS } from '../../world/visitors';
import { translateOrOmit, translate } from '../strings';

/** Figures that change faster than this cannot be read, and each change uploads a texture in VR. */
const REFRESH_SECONDS = 1 / 3;
/** A boat that is blocked, and slower than this in m/s for this long, is stuck. A bump passes in silence. */
const STUCK_SPEED = 0.3;
const STUCK_SECONDS = 1;

interface Boat {
  throttle: number;
  speed: number;
  isBlocked: boolean;
}

/** A scene's one display of throttle and speed. It goes away when nobody updates it. */
export class Readout {
  readonly #notice: Notice;
  readonly #scope: Scope;
  readonly #overlay: Overlay;
  #shown: Boat | undefined;
  #stuckFor = 0;
  #freeFor = STUCK_SECONDS;
  /** The throttle's sign. */
  #way = 0;
  #wayOut = '';
  #wait = 0;
  #throttle: number | undefined;
  #tenths = 0;
  #text = '';
  /** How to sail a boat that a controller steers with no navigator between. */
  #howToSail = { stick: '', pinch: '' };
  #sailedIn: XRSession | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#overlay = scope.use(Overlay);
    this.#notice = new Notice(scope, -0.42, this.#overlay.dock);
    this.#notice.box.classList.add('sh-readout');
    withStrings(scope, () => {
      this.#throttle = undefined;
      this.#howToSail = {
        stick: translateOrOmit('guideSail', { stick: translateOrOmit('useStick') }),
        pinch: translateOrOmit('guideSail', { stick: translateOrOmit('usePinch') }),
      };
    });

    const advice = scope.use(Guide).join(scope, ADVICE_RANK.gamepad);
    let hasGamepad = false;
    scope.listen(
      window,
      'gamepadconnected gamepaddisconnected',
      ({ type }) => (hasGamepad = type === 'gamepadconnected'),
    );
    scope.everyFrame(PHASE.feedback, (seconds) => {
      this.#watchForObstacle(seconds);
      advice.text =
        hasGamepad && this.#notice.isShown && !VISITORS.all(scope.scene).length ? this.#howToSail.stick : null;
    });
  }

  /** What is drawn in VR, while it is shown there. */
  get mesh() {
    return this.#notice.isShown ? this.#notice.place() : undefined;
  }

  /** While one boat is being shown, others are ignored. A `note` takes the place of the figures. */
  update(boat: Boat, seconds: number, note?: string): void {
    if (this.#notice.isShown && (boat !== this.#shown || (this.#wait -= seconds) > 0)) return;
    this.#shown = boat;
    this.#wait = REFRESH_SECONDS;
    const throttle = Math.round(boat.throttle * 100) || 0;
    const tenths = Math.round(boat.speed * 10) || 0;
    if (throttle !== this.#throttle || tenths !== this.#tenths)
      this.#text = translate('readout', { throttle, speed: (tenths / 10).toFixed(1) });
    this.#throttle = throttle;
    this.#tenths = tenths;
    if (throttle) this.#sailedIn = this.#scope.scene.xrSession;
    this.#notice.show(ICONS.helm, note || this.#text, this.#wayOut || this.#adviceInHeadset(), REFRESH_SECONDS + 0.15);
  }

  /** The boat's own wheelhouse may hide what holds it. */
  #watchForObstacle(seconds: number): void {
    const boat = this.#notice.isShown ? this.#shown : undefined;
    const way = Math.sign(boat?.throttle ?? 0);
    const isHeld = !!boat?.isBlocked && Math.abs(boat.speed) < STUCK_SPEED;
    // A bobbing buoy lets the boat surge between contacts, so a short spell of freedom does not count.
    this.#freeFor = isHeld ? 0 : way === this.#way ? this.#freeFor + seconds : STUCK_SECONDS;
    if (way !== this.#way || this.#freeFor >= STUCK_SECONDS) {
      this.#way = way;
      this.#stuckFor = 0;
      this.#wayOut = '';
    } else if ((this.#stuckFor += seconds) >= STUCK_SECONDS && isHeld && !this.#wayOut) {
      this.#wayOut = translateOrOmit(way > 0 ? 'blockedAhead' : 'blockedAstern');
      if (this.#wayOut) this.#overlay.announce(this.#wayOut, 'blocked');
    }
  }

  #adviceInHeadset(): string {
    const { scene } = this.#scope;
    if (!isInHeadset(scene) || VISITORS.all(scene).length || scene.xrSession === this.#sailedIn) return '';
    if (BOARDS.all(scene).length) return '';
    const hasStick = [...(scene.xrSession?.inputSources ?? [])].some((source) => xrLayout(source)?.sticks.length);
    return hasStick ? this.#howToSail.stick : this.#howToSail.pinch;
  }
}
