import type { Action } from '../../../access/board/action';
import type { Board } from '../../../access/board/board';
import { BOARD_ICONS } from '../../../access/board/icons';
import { translate } from '../../../access/board/strings';
import { PHASE } from '../../../core/clock';
import { clamp } from '../../../core/math/scalar';
import type { Scope } from '../../../core/scope';
import { ICONS } from '../../../ui/icons';
import { Overlay } from '../../../ui/overlay';
import type { Motion } from './motion';
import { action, leftAndRight } from './moving-actions';

/** Shares of the range. */
const REACHES = [0.18, 0.35, 0.6, 1];

/** Returns what makes the Teleport action. While its group is open, the arc is shown straight ahead. */
export function teleportActions(scope: Scope, motion: Motion, board: Board): () => Action | false {
  const { navigator } = motion.access;
  if (!navigator) return () => false;
  const overlay = scope.use(Overlay);
  let reach = REACHES.length - 2;
  const shift = (steps: number) => () => (reach = clamp(reach + steps, 0, REACHES.length - 1));
  const jump = () => {
    if (navigator.teleportToTarget()) return;
    board.answer(translate('boardNoLanding'));
    overlay.announce(board.note);
  };
  const group: Action = {
    get label() {
      return translate('boardTeleport');
    },
    icon: ICONS.teleportation,
    actions: () => [
      action('boardJump', ICONS.teleportation, jump, 'stay'),
      ...leftAndRight(motion, 'stay'),
      action('boardNearer', BOARD_ICONS.backward, shift(-1), 'stay'),
      action('boardFarther', BOARD_ICONS.forward, shift(1), 'stay'),
    ],
  };
  scope.everyFrame(PHASE.input, () => {
    if (!board.isOpen(group)) return;
    const { aim, walker } = navigator.body;
    aim.swing = 0;
    aim.turn = undefined;
    aim.arc.range = navigator.options.teleportRange * walker.rig.unit * REACHES[reach];
    aim.point(null, false);
  });
  return () => navigator.isAvailable('teleportation') && group;
}
