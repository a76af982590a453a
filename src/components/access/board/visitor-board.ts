// The board of actions, which the switch, the head and taps share. An input style drives it like this:
//
//   const shown = boardFor(scope, access);     // on the screen, or in VR, until the scope closes
//   const { board, motion } = shown;
//   board.highlighted = shown.indexOn(ray);    // in VR. On a flat screen: shown.indexOf(element)
//   board.progress = 0.5;                      // fills the highlighted action
//   shown.take();                              // does it, or opens its group. Start afresh when `board.turn` rises
//
// A click on a button takes its action with no help from the style. While something goes on, Stop stands in the
// place of Forward, and `shown.stop()` does the same. `shown.add` and `boardActions` add actions.
import type { Ray } from 'three';
import { Board } from '../../../access/board/board';
import { HeadsetBoard } from '../../../access/board/view/headset-board';
import { moveReadoutAside } from '../readout-aside';
import { ScreenBoard } from '../../../access/board/view/screen-board';
import { PHASE } from '../../../core/clock';
import { type Scope } from '../../../core/scope';
import { BOARDS } from '../../../input/boards';
import { RANK } from '../../../input/keyboard';
import { TouchSource } from '../../../input/touch-source';
import { ADVICE_RANK, Guide } from '../../../ui/guide';
import { isPageHidden } from '../../../ui/overlay';
import { type Access, ACCESSES } from '../access';
import { ActionTree, type AddedActions, type Situation } from './action-tree';
import { Motion } from './motion';
import { stopAction } from './moving-actions';

const REFRESH_SECONDS = 0.25;

export const boardFor = (scope: Scope, access: Access) => scope.use(VisitorBoard, access.el);

/** One visitor's board, with its views and what it sets going. */
export class VisitorBoard {
  readonly board: Board;
  readonly motion: Motion;
  /** While anything moves, Stop is all that there is. For a switch, whose next press is to stop it. */
  showsOnlyStop = false;
  /** In VR, forward is the way to the panel and not the way that the head points. For a head that must look at Stop. */
  walksTowardPanel = false;
  readonly #access: Access;
  readonly #tree: ActionTree;
  readonly #screen: ScreenBoard;
  readonly #headset: HeadsetBoard;
  #situation: Situation | undefined;
  #wasMoving = false;
  #wait = 0;

  constructor(readonly scope: Scope) {
    const access = (this.#access = ACCESSES.on(scope.el) as Access);
    const motion = (this.motion = new Motion(scope, access));
    const board = (this.board = new Board(() => this.#tree.firstLevel()));
    board.override = () => this.showsOnlyStop && motion.isMoving && [{ ...stopAction(motion), after: 'stay' }];
    this.#tree = new ActionTree(scope, access, motion, board);
    this.#screen = new ScreenBoard(scope, board, (index) => this.take(index));
    this.#headset = new HeadsetBoard(scope, board);
    BOARDS.take(scope, this);
    // The touch stick, and what says how to use a stick, give way.
    const touch = new TouchSource(scope, RANK.panel + 1);
    const advice = scope.use(Guide).join(scope, ADVICE_RANK.panel + 1);
    scope.everyFrame(PHASE.feedback, (seconds) => {
      touch.wantsTouch = access.isLive;
      advice.text = access.isLive ? '' : null;
      this.#update(seconds);
    });
  }

  /** The label of the highlighted action. */
  get highlighted(): string | null {
    return (this.#access.isLive && this.board.current?.label) || null;
  }

  /** The board on a flat screen. */
  get box(): HTMLElement {
    return this.#screen.box;
  }

  /** In VR: more of what `indexOn` last found. */
  get hit(): Readonly<HeadsetBoard['hit']> {
    return this.#headset.hit;
  }

  /** In VR: the index of the action that a ray in world space hits, or -1. */
  indexOn(ray: Ray): number {
    return this.#headset.indexOn(ray);
  }

  /** On a flat screen: the index of the action whose button holds an element, or -1. */
  indexOf(target: EventTarget | null): number {
    return this.#screen.indexOf(target);
  }

  /** Takes an action, which is the highlighted one unless another is given. */
  take(index?: number): void {
    if (!this.scope.el.isPlaying) return;
    this.board.take(index);
    this.#catchUp();
  }

  /** As the Stop action, whatever page is shown. */
  stop(): void {
    this.motion.stop();
    this.#catchUp();
  }

  /** In VR: has the board appear at this yaw, and not where the head points. */
  appearAt(yaw: number): void {
    this.#headset.firstYaw = yaw;
  }

  /** Adds actions until the scope closes. */
  add(scope: Scope, added: AddedActions): void {
    scope.enlist(this.#tree.added, added);
  }

  #update(seconds: number): void {
    const { motion } = this;
    const { isLive } = this.#access;
    const isInHeadset = isPageHidden(this.scope.scene);
    if ((this.#wait -= seconds) <= 0 || motion.isMoving !== this.#wasMoving) this.#catchUp();
    if (isLive && isInHeadset) this.#drawInHeadset(seconds);
    else this.#headset.hide();
    if (isLive && !isInHeadset) this.#screen.draw();
    else this.#screen.hide();
    motion.offHead = this.walksTowardPanel ? this.#headset.offHead : 0;
  }

  #drawInHeadset(seconds: number): void {
    this.#headset.draw(seconds);
    moveReadoutAside(this.scope.scene);
  }

  #catchUp(): void {
    const { situation } = this.#tree;
    const isNew = situation !== this.#situation;
    this.#wait = REFRESH_SECONDS;
    this.#wasMoving = this.motion.isMoving;
    this.#situation = situation;
    this.box.classList.toggle('sh-at-door', situation === 'door');
    if (isNew) this.board.home();
    else this.board.refresh();
  }
}
