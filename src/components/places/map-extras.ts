import { Scope } from '../../core/scope';
import { Keyboard, RANK } from '../../input/keyboard';
import { translate } from '../../map/strings';
import { MANY_MARKERS } from '../../map/view/chart';
import type { ScreenMap } from '../../map/view/screen-map';
import { PlaceList } from '../../places/place-list';
import { MapZoom } from '../../places/view/map-zoom';
import { ScreenList } from '../../places/view/screen-list';
import { Overlay } from '../../ui/overlay';
import { PLACES } from '../../world/places/places';
import { DirectList } from './direct-list';

/** Puts the list beside the full map. Returns what keeps it up to date. */
function listBeside(scope: Scope, map: ScreenMap): () => void {
  const overlay = scope.use(Overlay);
  const list: PlaceList = new PlaceList(map.chart.markers, {
    from: () => map.chart.subject,
    choose: (marker) => map.choose(marker),
    changed(told) {
      overlay.announce(told);
      screen.draw();
    },
  });
  const screen = new ScreenList(scope, list);
  scope.append(map.box, screen.box);
  scope.use(Keyboard).join(scope, {
    rank: RANK.panel,
    scope: () => 'auto',
    wants: (code) => screen.hasFocus && code.startsWith('Arrow'),
    press: (code) => screen.press(code),
  });
  list.reset();
  return () => {
    list.refresh();
    screen.draw();
  };
}

/** Gives a full map its zoom, and where its labels are not enough, the searchable list. */
export function addToMap(scope: Scope, map: ScreenMap): void {
  const { all } = map.chart.markers;
  let whileOpen: Scope | undefined;
  let zoom: MapZoom;
  let updateList: (() => void) | undefined;
  scope.use(DirectList);
  map.updateExtras = (isFull) => {
    if (!isFull) {
      whileOpen?.close();
      whileOpen = updateList = undefined;
      return false;
    }
    if (!whileOpen) zoom = new MapZoom((whileOpen = new Scope(scope.el)), map, translate);
    zoom.update();
    if (!updateList && (all.length > MANY_MARKERS || PLACES.all(scope.scene).length || all.some(({ group }) => group)))
      updateList = listBeside(whileOpen, map);
    updateList?.();
    return !!updateList;
  };
  scope.onClose(() => whileOpen?.close());
}
