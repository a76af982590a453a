import { describeAction } from '../../../access/board/board';
import { Speech } from '../../../access/guidance/speech';
import { REPEAT_SECONDS, Repeats } from '../../../access/steadying/repeats';
import { Scanner, type ScanOwner } from '../../../access/switch/scanner';
import { translate } from '../../../access/switch/strings';
import { PHASE } from '../../../core/clock';
import { findService, type Scope } from '../../../core/scope';
import { rootOf } from '../../../ui/dom';
import { Overlay } from '../../../ui/overlay';
import type { Access } from '../access';
import { boardFor, type VisitorBoard } from '../board/visitor-board';
import { switchKeysOf, takeSwitches } from './presses';

/** Contacts bounce, and one press may be reported in two ways. */
const BOUNCE_SECONDS = 0.06;
/** After so many loops by one switch with no sign of another, the highlight moves by itself until one is heard. */
const LONE_LOOPS = 2;
/** After so many actions the visitor knows how, and the line that says so makes room. */
const TAKES_TO_LEARN = 2;
/** With guidance, what an action has led to is told first. It has this long to begin, and this long in all. */
const TELLING_SECONDS = { least: 0.7, most: 30 };

/** `inputStyle: switch`. */
export class Scanning implements ScanOwner {
  readonly #shown: VisitorBoard;
  readonly #scanner: Scanner;
  readonly #overlay: Overlay;
  readonly #repeats = new Repeats<string>();
  /** For step scanning: the switch that moves the highlight, and whether any other has been heard. */
  #stepper: string | undefined;
  #hasTwo = false;
  #seemsAlone = false;
  #takes = 0;
  /** Since the visitor last did something that guidance may tell of. */
  #sinceAct = 0;
  readonly #read = { turn: -1, index: -1, isResting: false };

  constructor(
    scope: Scope,
    readonly access: Access,
  ) {
    const shown = (this.#shown = boardFor(scope, access));
    const { board } = shown;
    this.#scanner = new Scanner(board, this);
    this.#overlay = scope.use(Overlay);
    shown.showsOnlyStop = true;
    takeSwitches(scope, access, (name) => this.#press(name));
    scope.everyFrame(PHASE.cameras, (seconds) => this.#update(seconds));
    // The next style may have the same board.
    scope.onClose(() => {
      shown.showsOnlyStop = board.isResting = false;
      board.hint = '';
      board.home();
    });
  }

  get scanSeconds(): number {
    return this.access.options.scanSeconds;
  }

  get isStepped(): boolean {
    return this.access.options.scanStyle === 'step' && (this.#hasTwo || !this.#seemsAlone);
  }

  get isMoving(): boolean {
    return this.#shown.motion.isMoving;
  }

  get isAwaited(): boolean {
    return this.#shown.motion.isAtDoor;
  }

  get isHeldUp(): boolean {
    const speech = findService(Speech, this.access.scope.scene);
    const most = speech?.isIdle ? TELLING_SECONDS.least : TELLING_SECONDS.most;
    return !!speech && this.#sinceAct < most;
  }

  take(index: number): void {
    this.#takes++;
    this.#sinceAct = this.#shown.board.actions[index]?.act ? 0 : Infinity;
    if (this.isMoving) this.#shown.stop();
    else this.#shown.take(index);
  }

  #press(name: string): void {
    const scanner = this.#scanner;
    const within = Math.max(BOUNCE_SECONDS, REPEAT_SECONDS * this.access.options.steadying);
    if (!this.#repeats.take(this.isStepped ? name : '', performance.now() / 1000, within)) return;
    if (this.access.options.scanStyle === 'step') this.#learn(name);
    if (this.isStepped && name === this.#stepper) this.#step();
    else scanner.press();
  }

  /** Whichever switch is pressed first moves the highlight, unless the other proves to be the first of the mode keys. */
  #learn(name: string): void {
    this.#hasTwo ||= name !== (this.#stepper ??= name);
    if (name === switchKeysOf(this.access)[0]) this.#stepper = name;
  }

  #step(): void {
    this.#scanner.step();
    if (this.#hasTwo || this.#scanner.loops < LONE_LOOPS) return;
    this.#seemsAlone = true;
    this.#scanner.restart();
    this.#shown.board.answer(translate('switchStepUndone'));
    this.#overlay.announce(this.#shown.board.note, 'switch');
  }

  #update(seconds: number): void {
    const shown = this.#shown;
    const { board, box } = shown;
    if (!this.access.isLive) return;
    this.#sinceAct = this.isMoving ? 0 : this.#sinceAct + seconds;
    // Someone is working the buttons with Tab, where Space and Enter press the one that has the focus.
    const focused = shown.indexOf(rootOf(box).activeElement);
    if (focused < 0) this.#scanner.update(seconds);
    else {
      this.#scanner.restart();
      board.highlighted = focused;
    }
    board.hint = this.#hint;
    if (this.access.options.guidance !== 'off' && focused < 0) this.#readOut();
  }

  get #hint(): string {
    if (this.#shown.board.isResting) return translate('switchResting');
    if (this.isStepped && !this.#hasTwo) return translate('switchStepHow');
    if (this.#takes >= TAKES_TO_LEARN) return '';
    return translate(this.isMoving ? 'switchStop' : this.isStepped ? 'switchStepHow' : 'switchHow');
  }

  #readOut(): void {
    const { turn, highlighted, current, title, isResting, hint } = this.#shown.board;
    const read = this.#read;
    if (isResting && !read.isResting) this.#overlay.announce(hint, 'scan');
    read.isResting = isResting;
    if (turn === read.turn && highlighted === read.index) return;
    const lead = turn !== read.turn && title ? `${title}: ` : '';
    read.index = highlighted;
    if (!current) return;
    read.turn = turn;
    // It cuts in, since the highlight will not wait. Stop does wait, and must not drown what is told on the way.
    this.#overlay.announce(lead + describeAction(current), this.isMoving ? 'scan' : undefined);
  }
}
