import type { Board } from '../board/board';

/** The first action has this share of a step more, to take in the page. */
const FIRST_EXTRA = 0.7;
const LOOPS = 2;
/** Nobody reacts this soon, so such a press was meant for the action before. In seconds, and at most a share of a step. */
const LATE_SECONDS = 0.25;
const LATE_SHARE = 0.3;
/** When a movement has ended by itself, a press that was meant to stop it may still be on its way. */
const SETTLE_SECONDS = 0.9;

export interface ScanOwner {
  readonly scanSeconds: number;
  /** Whether the highlight waits for a switch to move it. */
  readonly isStepped: boolean;
  /** While true, the board has only Stop. */
  readonly isMoving: boolean;
  /** While true, a fresh page waits with nothing lit, unless the visitor presses. */
  readonly isHeldUp?: boolean;
  /** While true, something waits for the visitor's choice, so the scan does not rest. */
  readonly isAwaited?: boolean;
  take(index: number): void;
}

/** Moves a board's highlight for a switch, and says what each press means. */
export class Scanner {
  /** How often the highlight has been round since the page was shown. */
  loops = 0;
  #turn = -1;
  /** Since the highlight came to its action, and the label of the one that it came from. */
  #seconds = 0;
  #before: string | undefined;
  #movingSeconds = 0;
  #settling = 0;

  constructor(
    readonly board: Board,
    readonly owner: ScanOwner,
  ) {}

  update(seconds: number): void {
    const { board, owner } = this;
    if (owner.isMoving) {
      this.#movingSeconds += seconds;
      this.#turn = -1;
      this.#settling = 0;
      this.#before = undefined;
      board.isResting = false;
      board.highlighted = 0;
      return;
    }
    if (this.#movingSeconds) {
      this.#settling = Math.min(this.#movingSeconds, SETTLE_SECONDS * Math.max(owner.scanSeconds, 1));
      this.#movingSeconds = 0;
      board.highlighted = -1;
    }
    if (this.#settling > 0 && (this.#settling -= seconds) > 0) return;
    if (this.#turn !== board.turn && owner.isHeldUp) return void (board.highlighted = -1);
    if (this.#turn !== board.turn || (owner.isStepped && board.isResting)) return this.restart();
    this.#seconds += seconds;
    if (board.isResting || owner.isStepped) return;
    const due = owner.scanSeconds * (this.#before === undefined ? 1 + FIRST_EXTRA : 1);
    if (this.#seconds < due) return;
    this.#seconds -= due;
    this.#advance();
    if (this.loops < LOOPS || owner.isAwaited) return;
    board.isResting = true;
    board.highlighted = -1;
  }

  /** The press of the only switch, or of the one that takes. */
  press(): void {
    const { board, owner } = this;
    if (this.#settling > 0 || (this.#movingSeconds && !owner.isMoving)) return;
    const isLate = !owner.isStepped && this.#seconds < Math.min(LATE_SECONDS, LATE_SHARE * owner.scanSeconds);
    const meant = isLate ? board.actions.findIndex(({ label }) => label === this.#before) : -1;
    const index = owner.isMoving ? 0 : meant < 0 ? board.highlighted : this.#nearestNamed(meant);
    this.#movingSeconds = 0;
    if (index < 0) return this.restart();
    owner.take(index);
    this.#turn = -1;
    this.#before = undefined;
    this.update(0);
  }

  /** The press of the switch that moves the highlight. */
  step(): void {
    if (this.owner.isMoving) this.press();
    else if (this.board.highlighted >= 0) this.#advance();
    else this.press();
  }

  /** Starts from the first action. */
  restart(): void {
    const { board } = this;
    this.#turn = board.turn;
    this.#seconds = this.loops = 0;
    this.#before = undefined;
    board.isResting = false;
    board.highlighted = board.actions.length ? 0 : -1;
  }

  /** Several places may have one name, and then it is the neighbour that was meant. */
  #nearestNamed(first: number): number {
    const { actions, highlighted } = this.board;
    const neighbour = (highlighted > 0 ? highlighted : actions.length) - 1;
    return actions[neighbour].label === this.#before ? neighbour : first;
  }

  #advance(): void {
    const { board } = this;
    this.#before = board.current?.label ?? '';
    if (++board.highlighted < board.actions.length) return;
    board.highlighted = 0;
    this.loops++;
  }
}
