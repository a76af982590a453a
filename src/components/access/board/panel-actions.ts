import type { Action, Actions } from '../../../access/board/action';
import { BOARD_ICONS } from '../../../access/board/icons';
import { translate as preferencesWord } from '../../../access/preferences/strings';
import { findService } from '../../../core/scope';
import { ICONS } from '../../../ui/icons';
import { isPageHidden, Overlay } from '../../../ui/overlay';
import { BOATS } from '../../../world/boats';
import { componentOn } from '../../lookup';
import { PlacesPanel } from '../../places/places-panel';
import type { Access } from '../access';
import { keepTrial } from '../trial';
import { action } from './moving-actions';

/** The map that has the screen. In VR there is only the chart aboard. */
function mapOf({ scope: { scene } }: Access) {
  if (isPageHidden(scene)) return undefined;
  return BOATS.all(scene)
    .map(({ el }) => componentOn(el, 'boat-minimap'))
    .find((map) => map?.isShown);
}

const listOf = ({ scope }: Access) => findService(PlacesPanel, scope.scene)?.opener;

export function mapAction(access: Access): Action | false {
  const map = mapOf(access);
  return !!map && action('boardMap', BOARD_ICONS.map, () => map.toggle());
}

/** Whether the settings, the list of places or the full map is open, as a carer or a script may have left it. */
export const isPanelOpen = (access: Access) =>
  !!(access.menu?.shownIn || listOf(access) || mapOf(access)?.data.fullscreen);

export function closePanels(access: Access): void {
  const map = mapOf(access);
  if (access.menu?.shownIn) access.menu.close();
  listOf(access)?.dismiss();
  if (map?.data.fullscreen) map.toggle();
}

/** For a change that is on trial. A press that comes at random is likelier to undo it. */
export const trialActions = (access: Access): Actions => [
  action('boardUndo', ICONS.cross, () => access.tryOut()),
  { label: preferencesWord('trialKeep'), icon: BOARD_ICONS.chosen, act: () => keepTrial(access) },
];

/** The way out of an open panel, and the full map's own buttons. */
export function panelActions(access: Access): Actions {
  const root = findService(Overlay, access.scope.scene)?.root;
  const buttons = [...(root?.querySelectorAll<HTMLElement>('.sh-zoom,.sh-pan:not([hidden])') ?? [])];
  const press = (button: HTMLElement): Action => ({
    label: button.getAttribute('aria-label')?.replace(`${button.textContent}: `, '') ?? '',
    icon: button.querySelector('path')?.getAttribute('d') ?? undefined,
    act: () => button.click(),
  });
  return [action('boardClose', ICONS.cross, () => closePanels(access)), ...buttons.map(press)];
}
