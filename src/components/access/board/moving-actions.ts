import { type Action, type Actions, groupOf } from '../../../access/board/action';
import { BOARD_ICONS } from '../../../access/board/icons';
import { type BOARD_STRINGS, translate } from '../../../access/board/strings';
import { ICONS } from '../../../ui/icons';
import { percent } from '../../../ui/menu';
import { componentOn } from '../../lookup';
import type { Motion } from './motion';

const STEP_METRES = 0.5;
/** In degrees. On foot, Left and Right turn by the visitor's snap angle if they have one. */
const ON_FOOT = { usual: 45, little: 15 };
const AT_HELM = { usual: 15, little: 5 };

export function action(
  word: keyof typeof BOARD_STRINGS,
  icon: string,
  act: () => void,
  after?: Action['after'],
): Action {
  return { label: translate(word), icon, act, after };
}

export const stopAction = (motion: Motion) => action('boardStop', BOARD_ICONS.stop, () => motion.stop());

/** What the author or the visitor has taken out of the modes is not on the board either. */
export const canWalk = ({ access }: Motion) => !!access.navigator?.isAvailable('locomotion');

export function forwardAction(motion: Motion): Action | false {
  const go = () => (motion.boat ? motion.coxswain.go(1) : motion.stride?.walk(1, 0));
  return (!!motion.boat || canWalk(motion)) && action('boardForward', BOARD_ICONS.forward, go);
}

export function leftAndRight(motion: Motion, after?: Action['after']): Action[] {
  const degrees = motion.boat ? AT_HELM.usual : motion.access.navigator?.options.snapRotationAngle || ON_FOOT.usual;
  return [
    action('left', BOARD_ICONS.left, () => motion.turn(-degrees), after),
    action('right', BOARD_ICONS.right, () => motion.turn(degrees), after),
  ];
}

export function turnsGroup(motion: Motion): Action | false {
  const { little } = motion.boat ? AT_HELM : ON_FOOT;
  return groupOf(translate('boardTurns'), ICONS.rotation, () => [
    action('boardLittleLeft', BOARD_ICONS.left, () => motion.turn(-little)),
    action('boardLittleRight', BOARD_ICONS.right, () => motion.turn(little)),
    action('boardQuarterLeft', BOARD_ICONS.leftward, () => motion.turn(-90)),
    action('boardQuarterRight', BOARD_ICONS.rightward, () => motion.turn(90)),
    action('boardAbout', BOARD_ICONS.about, () => motion.turn(180)),
  ]);
}

export function stepsGroup(motion: Motion): Action | false {
  const step = (forward: number, right: number) => () => motion.stride?.walk(forward, right, STEP_METRES);
  return (
    canWalk(motion) &&
    groupOf(translate('boardSteps'), ICONS.locomotion, () => [
      action('boardStepForward', BOARD_ICONS.forward, step(1, 0), 'stay'),
      action('boardStepBack', BOARD_ICONS.backward, step(-1, 0), 'stay'),
      action('boardStepLeft', BOARD_ICONS.leftward, step(0, -1), 'stay'),
      action('boardStepRight', BOARD_ICONS.rightward, step(0, 1), 'stay'),
    ])
  );
}

export function speedActions({ coxswain }: Motion): Action[] {
  return [
    action('slower', BOARD_ICONS.slower, () => coxswain.changeSpeed(-1), 'stay'),
    action('faster', BOARD_ICONS.faster, () => coxswain.changeSpeed(1), 'stay'),
  ];
}

/** What a helm has in place of steps. */
export function engineActions(motion: Motion): Actions {
  const { coxswain } = motion;
  return [
    action('boardAstern', BOARD_ICONS.backward, () => coxswain.go(-1)),
    ...speedActions(motion).map((one) => ({ ...one, note: `${translate('boardSpeed')} ${percent(coxswain.speed)}` })),
  ];
}

export function hornAction(motion: Motion): Action | false {
  return !!componentOn(motion.boat, 'boat-horn') && action('boardHorn', ICONS.horn, () => motion.soundHorn());
}
