import type { Vector3 } from 'three';
import type { Action } from '../../access/board/action';
import { translate as boardWord } from '../../access/board/strings';
import { Dwell } from '../../access/head/dwell';
import { DwellPad } from '../../access/head/dwell-pad';
import { RayCursor } from '../../access/head/ray-cursor';
import { PIXELS_PER_DEGREE, RestingPointer } from '../../access/head/resting-pointer';
import { translate } from '../../access/head/strings';
import { TrackedRay } from '../../access/head/tracked-ray';
import { PHASE } from '../../core/clock';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { Sounds } from '../../ui/sounds';
import type { Access } from './access';
import { boardFor, type VisitorBoard } from './board/visitor-board';
import { followDisplay } from './display';
import { scrollActions } from './screen-actions';

const PAUSE_ICON = 'M8 5v14M16 5v14';
const RESUME_ICON = 'M8 5l11 7-11 7z';
/** A stop does no harm, and cannot wait. */
const STOP_SECONDS = 0.3;
/** Resume is in view for as long as the visitor looks about, so it takes this many dwells' time. */
const RESUME_DWELLS = 2;
const PAUSED_STEP_SECONDS = 0.05;
const TICK_HERTZ = 880;
/** Our controls on a flat screen, and those in an author's panels. */
const CONTROLS = ':is(.sh-overlay,[data-screen-panels]) :is(button,select,summary):not(.sh-action,:disabled)';

/** An action's label, or a control that is not on the board. */
type Target = string | HTMLElement;

/** `inputStyle: head`: resting on an action's symbol takes it. Resting on its words only highlights it. */
class HeadStyle {
  readonly #shown: VisitorBoard;
  readonly #sounds: Sounds;
  #isPaused = false;
  #hasActed = false;
  #turnSeen = -1;

  constructor(
    scope: Scope,
    readonly access: Access,
  ) {
    const shown = (this.#shown = boardFor(scope, access));
    const { board, motion } = shown;
    const { override } = board;
    this.#sounds = scope.use(Sounds);
    board.override = () => (this.#isPaused && !motion.isMoving ? [this.#pauseAction()] : override());
    board.hasTargets = shown.walksTowardPanel = true;
    board.version++;
    shown.add(scope, scrollActions(scope));
    shown.add(scope, { place: 'first', actions: () => [!motion.goesOn && !motion.traveller && this.#pauseAction()] });
    followDisplay(
      scope,
      (own) => this.#followHead(own),
      (own) => this.#followPointer(own),
    );
    scope.onClose(() => {
      Object.assign(board, { override, hasTargets: false, highlighted: -1, progress: 0, hint: '', isResting: false });
      shown.walksTowardPanel = shown.showsOnlyStop = false;
      board.version++;
    });
  }

  #pauseAction(): Action {
    const isPaused = this.#isPaused;
    const act = () => (this.#isPaused = this.#shown.board.isResting = !isPaused);
    return { label: translate(isPaused ? 'headResume' : 'headPause'), icon: isPaused ? RESUME_ICON : PAUSE_ICON, act };
  }

  #followHead(scope: Scope): void {
    const shown = this.#shown;
    const head = new TrackedRay(scope.scene);
    const cursor = new RayCursor(scope);
    const dwell = new Dwell<Target>(1 / RADIANS_PER_DEGREE);
    scope.everyFrame(PHASE.feedback, (seconds) => {
      const { hit } = shown;
      const isTracked = this.access.isLive && head.update(this.access.options.steadying);
      const index = isTracked ? shown.indexOn(head.ray) : -1;
      if (isTracked && hit.isNear) cursor.show(head.ray, hit.distance);
      else cursor.hide();
      // The visitor could not stop what went on while their head was not followed.
      if (!isTracked && shown.motion.goesOn) shown.motion.stop();
      this.#rest(dwell, index, index >= 0 && hit.isOnTarget, head.direction, seconds);
    });
  }

  #followPointer(scope: Scope): void {
    const shown = this.#shown;
    const pointer = new RestingPointer(scope);
    const pad = new DwellPad(scope);
    const dwell = new Dwell<Target>(1 / PIXELS_PER_DEGREE);
    scope.listen(window, 'click', () => dwell.interrupt(), true);
    const update = (seconds: number) => {
      const { position } = pointer;
      const over = this.access.isLive ? pointer.update(seconds, this.access.options.steadying) : null;
      const control = this.#isPaused ? null : over?.closest<HTMLElement>(CONTROLS);
      const isOnControl = pad.placeOn(control, position);
      const index = shown.indexOf(over);
      this.#rest(dwell, index, control ? isOnControl && control : !!over?.closest('svg'), position, seconds);
      pad.fill(control ? dwell.progress : 0);
    };
    scope.everyFrame(PHASE.feedback, update);
    // A page may pause the scene while a panel is open, and the panel must still be closed.
    const timer = setInterval(() => scope.el.isPlaying || update(PAUSED_STEP_SECONDS), PAUSED_STEP_SECONDS * 1000);
    scope.onClose(() => clearInterval(timer));
  }

  /** `on` is a control whose target the gaze is on, or else whether it is on that of the action at `index`. */
  #rest(dwell: Dwell<Target>, index: number, on: HTMLElement | boolean, gaze: Vector3, seconds: number): void {
    const shown = this.#shown;
    const { board, motion } = shown;
    const label = board.actions[index]?.label;
    const target = on === true ? label : on || undefined;
    // On foot, the next dwell ends a walk. A boat has to be steered meanwhile.
    const showsOnlyStop = !!motion.stride?.goesOn;
    if (showsOnlyStop !== shown.showsOnlyStop) {
      shown.showsOnlyStop = showsOnlyStop;
      return board.home();
    }
    if (board.turn !== this.#turnSeen) dwell.interrupt();
    this.#turnSeen = board.turn;
    board.hint = this.#hasActed || board.depth ? '' : translate('headHint');
    const isDone = dwell.update(target, gaze, seconds, this.#secondsFor(target));
    board.highlighted = index;
    board.progress = dwell.target === label ? dwell.progress : 0;
    if (!isDone) return;
    this.#hasActed = true;
    this.#sounds.beep(TICK_HERTZ, this.access.navigator?.options.volume ?? 0.5);
    if (target instanceof HTMLSelectElement) board.open(optionsOf(target));
    else if (target instanceof HTMLElement) target.click();
    else shown.take();
  }

  #secondsFor(target: Target | undefined): number {
    const { dwellSeconds } = this.access.options;
    const { motion } = this.#shown;
    return motion.goesOn && target === boardWord('boardStop')
      ? Math.min(STOP_SECONDS, dwellSeconds)
      : dwellSeconds * (this.#isPaused ? RESUME_DWELLS : 1);
  }
}

/** A browser opens a list only for a click, so its options go on the board. */
function optionsOf(select: HTMLSelectElement): Action {
  const choose = (index: number) => {
    select.selectedIndex = index;
    for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const actions = () =>
    [...select.options].map(({ text, selected }, index) => ({
      label: text,
      isChosen: selected,
      act: () => choose(index),
    }));
  return { label: select.labels[0]?.firstChild?.textContent ?? '', actions };
}

export function offerHead(scope: Scope, access: Access): void {
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'head',
    (own) => new HeadStyle(own, access),
  );
}
