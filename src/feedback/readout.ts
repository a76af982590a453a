import type { Scope } from '../aframe/scope';
import { PHASE } from '../aframe/stage';
import { isInHeadset } from '../input/webxr';
import { xrLayout } from '../input/layouts';
import { advise, say } from '../strings';
import { withStrings } from '../ui/dom';
import { ICONS } from '../ui/icons';
import { Overlay } from '../ui/overlay';
import { ADVICE_RANK, Guide } from './guide';
import { Notice } from './notice';

/** Figures that change faster than this cannot be read, and each change uploads a texture in VR. */
const REFRESH_SECONDS = 1 / 3;

/** A scene's one display of throttle and speed. It goes away when nobody updates it. */
export class Readout {
  readonly #notice: Notice;
  readonly #scope: Scope;
  #shown: unknown;
  #wait = 0;
  #throttle: number | undefined;
  #tenths = 0;
  #text = '';
  /** How to sail a boat that a controller steers with no navigator between. */
  #howToSail = { stick: '', pinch: '' };
  #sailedIn: XRSession | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#notice = new Notice(scope, -0.42, scope.use(Overlay).dock);
    this.#notice.box.classList.add('sh-readout');
    withStrings(scope, () => {
      this.#throttle = undefined;
      this.#howToSail = {
        stick: advise('guideSail', { stick: advise('useStick') }),
        pinch: advise('guideSail', { stick: advise('usePinch') }),
      };
    });

    const advice = scope.use(Guide).join(scope, ADVICE_RANK.gamepad);
    let hasGamepad = false;
    scope.listen(
      window,
      'gamepadconnected gamepaddisconnected',
      ({ type }) => (hasGamepad = type === 'gamepadconnected'),
    );
    scope.stage.everyFrame(scope, PHASE.feedback, () => {
      advice.text = hasGamepad && this.#notice.isShown && !scope.stage.navigators.length ? this.#howToSail.stick : null;
    });
  }

  /** While one boat is being shown, others are ignored. */
  update(boat: { throttle: number; speed: number }, seconds: number): void {
    if (this.#notice.isShown && (boat !== this.#shown || (this.#wait -= seconds) > 0)) return;
    this.#shown = boat;
    this.#wait = REFRESH_SECONDS;
    const throttle = Math.round(boat.throttle * 100) || 0;
    const tenths = Math.round(boat.speed * 10) || 0;
    if (throttle !== this.#throttle || tenths !== this.#tenths)
      this.#text = say('readout', { throttle, speed: (tenths / 10).toFixed(1) });
    this.#throttle = throttle;
    this.#tenths = tenths;
    if (throttle) this.#sailedIn = this.#scope.scene.xrSession;
    this.#notice.show(ICONS.helm, this.#text, this.#adviceInHeadset(), REFRESH_SECONDS + 0.15);
  }

  #adviceInHeadset(): string {
    const { scene, stage } = this.#scope;
    if (!isInHeadset(scene) || stage.navigators.length || scene.xrSession === this.#sailedIn) return '';
    const hasStick = [...(scene.xrSession?.inputSources ?? [])].some((source) => xrLayout(source)?.sticks.length);
    return hasStick ? this.#howToSail.stick : this.#howToSail.pinch;
  }
}
