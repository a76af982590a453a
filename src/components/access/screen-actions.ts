import { type Action, type Actions, groupOf } from '../../access/board/action';
import { BOARD_ICONS } from '../../access/board/icons';
import { type TAP_STRINGS, translate } from '../../access/taps/strings';
import type { Scope } from '../../core/scope';
import { isPageHidden } from '../../ui/overlay';
import type { AddedActions } from './board/action-tree';
import { Looking } from './looking';

const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
const UP = 'M5 15l7-7 7 7';
const DOWN = 'M5 9l7 7 7-7';
/** What may be longer than its room. */
const SCROLLERS = '.sh-settings,.sh-places-lines,.sh-list,[data-screen-panels]';
/** A step leaves some of what was in view. */
const SCROLL_SHARE = 0.6;

function action(word: keyof typeof TAP_STRINGS, icon: string, act: () => void): Action {
  return { label: translate(word), icon, act, after: 'stay' };
}

/** On a flat screen, the board looks about with no drag. */
export function lookActions(scope: Scope): AddedActions[] {
  const looking = new Looking(scope);
  const actions = (): Actions => [
    action('lookUp', UP, () => looking.tilt(1)),
    action('lookDown', DOWN, () => looking.tilt(-1)),
    looking.orbit && action('lookLeft', BOARD_ICONS.leftward, () => looking.swing(-1)),
    looking.orbit && action('lookRight', BOARD_ICONS.rightward, () => looking.swing(1)),
    action('lookLevel', EYE, () => looking.level()),
  ];
  return [{ place: 'more', actions: () => [!scope.scene.xrSession && groupOf(translate('look'), EYE, actions)] }];
}

/** For a pointer with no wheel and no drag, while a panel is longer than its room. */
export function scrollActions(scope: Scope): AddedActions {
  const { scene } = scope;
  // An author's panel may be long all the time, so it counts only while what the visitor last opened in it is open.
  let opened: Element | null = null;
  scope.listen(scene, 'click', ({ target }) => (opened = (target as Element).closest('details') ?? opened));
  const isLong = (panel: Element) => panel.scrollHeight > panel.clientHeight + 4;
  const actions = (): Actions => {
    const panel = !isPageHidden(scene) && [...scene.querySelectorAll(SCROLLERS)].filter(isLong);
    const open =
      panel &&
      panel.find(
        (one) => !one.matches('[data-screen-panels]') || (one.contains(opened) && opened?.hasAttribute('open')),
      );
    if (!open) return [];
    const scroll = (way: number) => () => (open.scrollTop += way * SCROLL_SHARE * open.clientHeight);
    return [action('scrollUp', UP, scroll(-1)), action('scrollDown', DOWN, scroll(1))];
  };
  return { place: 'first', actions };
}
