import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import { actionRow, type Menu, PLACE, type Row, type RowGroup } from '../ui/menu';
import { travellerTo } from '../world/places/journeys';
import { FEW_MARKERS, type Marker, Markers } from '../world/places/markers';
import { translate, translateOrOmit } from './strings';
import { Bearing } from './view/bearing';

/** The places module's way to open its list for a rig or a boat, where it has one. */
export const placesList: { openerFor?(el: Entity): (() => void) | undefined } = {};

/** A row for each of a few markers, so that a visitor can choose one with the stick alone. Many go in the list of places, or in pages. */
export function markerRows(scope: Scope, menu: Menu): RowGroup[] {
  const { all } = scope.use(Markers);
  const bearing = scope.use(Bearing);
  let first = 0;

  const closing = (act: () => void) => () => {
    menu.close();
    act();
  };

  function rowFor(marker: Marker): Row {
    const showsWay = marker.showsWay && !travellerTo(marker.el, scope.el);
    const choose = closing(() => bearing.choose(marker, scope.el));
    return {
      ...actionRow(marker.title, choose, showsWay ? translateOrOmit('settingsMarker') : ''),
      heading: translateOrOmit(showsWay ? 'settingsShowWay' : 'settingsPlaces'),
    };
  }

  function rows(): Row[] {
    if (all.length <= FEW_MARKERS) return all.map(rowFor);
    const open = placesList.openerFor?.(scope.el);
    if (open) return [actionRow(translate('allMarkers'), closing(open))];
    if (first >= all.length) first = 0;
    const turnPage = () => {
      first += FEW_MARKERS;
      menu.refresh();
    };
    return [actionRow(translate('moreMarkers'), turnPage), ...all.slice(first, first + FEW_MARKERS).map(rowFor)];
  }

  return [{ place: PLACE.places, rows }];
}
