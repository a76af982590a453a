import { type Action, type Actions, groupOf } from '../../../access/board/action';
import type { Board } from '../../../access/board/board';
import { BOARD_ICONS } from '../../../access/board/icons';
import { translate } from '../../../access/board/strings';
import { Registry } from '../../../core/registry';
import type { Scope } from '../../../core/scope';
import { registeredModes } from '../../../navigator/modes/registry';
import { ICONS } from '../../../ui/icons';
import type { Access } from '../access';
import type { Motion } from './motion';
import * as moving from './moving-actions';
import { closePanels, isPanelOpen, mapAction, panelActions, trialActions } from './panel-actions';
import { placesActions } from './places-actions';
import { settingsGroup } from './settings-actions';
import { teleportActions } from './teleport-actions';
import { useActions, useGroup } from './use-actions';

/** Actions that another part adds. */
export interface AddedActions {
  /** `first` is the end of the first level, also under way, so keep it for what cannot wait. `more` is in More. */
  place: 'first' | 'more';
  /** Asked for again several times a second. */
  actions(): Actions;
}

/** What other parts add to every board. Each is started while a visitor has one, in a scope on their rig or boat. */
export const boardActions = new Registry<(scope: Scope, access: Access) => AddedActions[]>();

/** What the first level is for. When that changes, the board goes back to it. */
export type Situation = 'trial' | 'panel' | 'door' | 'journey' | 'helm' | 'foot';

/** Which actions a visitor has, and in what order. */
export class ActionTree {
  readonly added: AddedActions[] = [];
  readonly #places: () => Action | false;
  readonly #teleport: () => Action | false;

  constructor(
    scope: Scope,
    readonly access: Access,
    readonly motion: Motion,
    readonly board: Board,
  ) {
    this.#teleport = teleportActions(scope, motion, board);
    this.#places = placesActions(scope, () => {
      motion.release();
      closePanels(access);
    });
    boardActions.startEach(scope, (start, own) => start(own, access).forEach((one) => own.enlist(this.added, one)));
  }

  get situation(): Situation {
    const { motion } = this;
    if (motion.traveller) return motion.isAtDoor ? 'door' : 'journey';
    if (!motion.goesOn && this.access.trial) return 'trial';
    return !motion.goesOn && isPanelOpen(this.access) ? 'panel' : motion.boat ? 'helm' : 'foot';
  }

  firstLevel(): Actions {
    return [...this.#ownActions(), ...this.#addedTo('first')];
  }

  #ownActions(): Actions {
    const { access, motion, situation } = this;
    const stop = moving.stopAction(motion);
    if (situation === 'journey') return [stop];
    if (situation === 'door') return [...useActions(access.el), stop];
    if (situation === 'trial') return trialActions(access);
    if (situation === 'panel') return [...panelActions(access), this.#places()];
    const isUnderWay = situation === 'helm' && motion.goesOn;
    return [
      motion.goesOn ? stop : moving.forwardAction(motion) || this.#teleport(),
      ...moving.leftAndRight(motion),
      ...(isUnderWay ? moving.speedActions(motion) : [this.#places()]),
      useGroup(access.el),
      moving.hornAction(motion),
      !isUnderWay && this.#helmAction(),
      { label: translate('boardMore'), icon: BOARD_ICONS.more, actions: () => this.#more() },
    ];
  }

  #more(): Actions {
    const { access, motion } = this;
    const { menu, navigator } = access;
    // It asks first, since a slip would undo the whole voyage.
    const startAgain = () => [
      !!navigator && moving.action('boardStartNow', BOARD_ICONS.home, () => navigator.backToStart()),
    ];
    return [
      moving.turnsGroup(motion),
      ...(motion.boat
        ? moving.engineActions(motion)
        : [moving.stepsGroup(motion), moving.canWalk(motion) && this.#teleport()]),
      ...this.#addedTo('more'),
      menu && settingsGroup(menu, this.board),
      mapAction(access),
      groupOf(translate('boardStart'), BOARD_ICONS.home, startAgain),
    ];
  }

  #helmAction(): Action | false {
    const { navigator } = this.access;
    const isAtHelm = !!this.motion.boat;
    const next = navigator?.options.modes.find((name) => {
      const mode = registeredModes.get(name);
      return !!mode?.steers !== isAtHelm && !mode?.isMenu && !mode?.isInUse && navigator.isAvailable(name);
    });
    if (!next) return false;
    const change = () => navigator?.setMode(next);
    return isAtHelm
      ? moving.action('boardLeaveHelm', ICONS.locomotion, change)
      : moving.action('boardTakeHelm', ICONS.helm, change);
  }

  #addedTo(place: AddedActions['place']): Actions {
    return this.added.flatMap((one) => (one.place === place ? one.actions() : []));
  }
}
