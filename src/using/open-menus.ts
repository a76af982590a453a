import { headOf } from '../aframe/rendering';
import type { Scene } from '../core/entity';
import { isPageHidden } from '../ui/overlay';

const ON_SCREEN = '.sh-full,:is(.sh-settings,.sh-upper>.sh-places):not([hidden])';

const isMenu = ({ name }: { name: string }) => name === 'settings-panel' || name === 'places-panel';

/** Whether the settings, the list of places or the full map is before the visitor. Not all of them are a navigator's mode. */
export function isMenuOpen(scene: Scene, overlay: Element): boolean {
  return isPageHidden(scene) ? !!headOf(scene).parent?.children.some(isMenu) : !!overlay.querySelector(ON_SCREEN);
}
