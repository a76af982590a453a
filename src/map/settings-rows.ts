import type { Scope } from '../core/scope';
import { actionRow, type Menu, PLACE, type RowGroup } from '../ui/menu';
import { type Marker, Markers } from '../world/places/markers';
import { translateOrOmit } from './strings';
import { Bearing } from './view/bearing';

/** A row for each marker, so that a visitor can choose one with the stick alone. */
export function markerRows(scope: Scope, menu: Menu): RowGroup[] {
  const markers = scope.use(Markers);
  const bearing = scope.use(Bearing);

  function rowFor(marker: Marker) {
    const choose = () => {
      menu.close();
      bearing.choose(marker, scope.el);
    };
    return {
      ...actionRow(marker.title, choose, marker.showsWay ? translateOrOmit('settingsMarker') : ''),
      heading: translateOrOmit(marker.showsWay ? 'settingsShowWay' : 'settingsPlaces'),
    };
  }

  return [{ place: PLACE.places, rows: () => markers.all.map(rowFor) }];
}
