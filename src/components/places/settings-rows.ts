import type { Scope } from '../../core/scope';
import { translate } from '../../navigator/travel/strings';
import { choiceRow, PLACE, type RowGroup } from '../../ui/menu';
import { PLACES } from '../../world/places/places';
import { componentOn } from '../lookup';

/** Being walked makes some visitors ill, so they can choose to jump. */
export function travelRows({ el, scene }: Scope): RowGroup[] {
  const rows = () => {
    const navigator = componentOn(el, 'one-handed-navigator');
    const settings = componentOn(el, 'navigator-settings');
    if (!navigator || !settings || !PLACES.all(scene).length) return [];
    const nameOf = (style: string) => translate(style === 'walk' ? 'travelWalk' : 'travelJump');
    return [
      choiceRow(
        translate('travelStyle'),
        navigator.options.travelStyle,
        ['walk', 'jump'] as const,
        nameOf,
        (travelStyle) => settings.save({ travelStyle }),
      ),
    ];
  };
  return [{ place: PLACE.moving, rows }];
}
