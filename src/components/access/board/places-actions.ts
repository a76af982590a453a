import { Vector3 } from 'three';
import type { Action } from '../../../access/board/action';
import { translate } from '../../../access/board/strings';
import type { Scope } from '../../../core/scope';
import { Bearing } from '../../../map/view/bearing';
import { translate as placesWord } from '../../../places/strings';
import { type Entry, grouped, linesOf } from '../../../places/tree';
import { PLACES_ICON } from '../../../places/view/icons';
import { type Marker, Markers } from '../../../world/places/markers';

const here = new Vector3();
const there = new Vector3();

/**
 * Returns what makes the Places action. It has the list's folders, but in the page's order and not by distance, so
 * that a place is where it was the last time. `onChoice` is called before the visitor sets out.
 */
export function placesActions(scope: Scope, onChoice: () => void): () => Action | false {
  const { all } = scope.use(Markers);
  const bearing = scope.use(Bearing);

  function distanceTo({ el }: Marker): string {
    el.object3D.getWorldPosition(there).sub(scope.el.object3D.getWorldPosition(here));
    return translate('metres', { value: Math.round(there.length()) });
  }

  function actionFor({ title, item, members, count }: Entry<Marker>): Action {
    if (members) {
      let lines: Entry<Marker>[] | undefined;
      const label = placesWord('placesGroup', { name: title, count });
      return { label, actions: () => (lines ??= linesOf(members, 0)).filter(isThere).map(actionFor) };
    }
    const act = () => {
      if (!all.includes(item)) return;
      onChoice();
      bearing.choose(item, scope.el);
    };
    return { label: title, detail: distanceTo(item), note: item.description, act };
  }

  const isThere = ({ item, members }: Entry<Marker>) => !!members || all.includes(item);

  return () => {
    // Sorted once for each time that it is opened, since there may be thousands.
    let lines: Entry<Marker>[] | undefined;
    const sort = () =>
      linesOf(grouped(all.map((item, distance) => ({ title: item.title, item, distance, count: 1 }))), 0);
    const actions = () => (lines ??= sort()).filter(isThere).map(actionFor);
    return all.length > 0 && { label: translate('boardPlaces'), icon: PLACES_ICON, actions };
  };
}
