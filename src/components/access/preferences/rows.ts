import { keyRows } from '../../../access/preferences/key-rows';
import { lifelineOf } from '../../../access/preferences/lockout';
import { calmRows, inputRows, sightRows, soundRows } from '../../../access/preferences/pages';
import { presetRows } from '../../../access/preferences/presets';
import type { Chooser } from '../../../access/preferences/rows';
import { translate } from '../../../access/preferences/strings';
import { PAGE_STYLE } from '../../../access/preferences/view/page-style';
import { Scope } from '../../../core/scope';
import { Announcer } from '../../../ui/announcer';
import { actionRow, pageRow, PLACE, type Row, type RowGroup } from '../../../ui/menu';
import { adoptStyle, Overlay } from '../../../ui/overlay';
import { componentOn } from '../../lookup';
import { type Access, ACCESSES } from '../access';
import { Looking } from '../looking';
import { keyChooser } from './keys';
import { SAFE_PLACES, setSafePlace } from './safe-place';
import { chooseSafely, keepTrial } from '../trial';

/** What a visitor may need in a hurry. */
function urgentRows(access: Access): (Row | false)[] {
  const safe = SAFE_PLACES.on(access.el);
  return [
    !!access.trial && actionRow(translate('trialKeep'), () => keepTrial(access)),
    !!safe && actionRow(translate('safePlace'), () => safe.go()),
  ];
}

function pagesOf(access: Access, waiting: Scope, level: () => void): Row[] {
  const chooser: Chooser = {
    get options() {
      return access.options;
    },
    choose: (change) => chooseSafely(access, change),
  };
  const saveMoving = (change: object) => componentOn(access.el, 'navigator-settings')?.save(change);
  const resetView = () => {
    access.save({ magnifier: undefined, fieldOfView: undefined });
    access.menu?.close();
    level();
  };
  return [
    pageRow(translate('presets'), () => presetRows(chooser, access.optionsWith({}), saveMoving)),
    pageRow(translate('accessOptions'), () => [
      pageRow(translate('pageInput'), () => inputRows(chooser)),
      pageRow(translate('pageKeys'), () => keyRows(keyChooser(access, waiting))),
      pageRow(translate('pageSight'), () => [...sightRows(chooser), actionRow(translate('viewReset'), resetView)]),
      pageRow(translate('pageSound'), () => soundRows(chooser)),
      pageRow(translate('pageCalm'), () => [
        ...calmRows(chooser),
        actionRow(translate('safeSet'), () => setSafePlace(access)),
        !!SAFE_PLACES.on(access.el) && actionRow(translate('safeForget'), () => access.save({ safePlace: undefined })),
      ]),
    ]),
  ];
}

function restore(access: Access): void {
  const kept = lifelineOf(access.choices, access.options);
  access.restoreDefaults(kept);
  if (!Object.keys(kept).length) return;
  const telling = new Scope(access.el);
  telling.use(Announcer).announce(translate('lifelineKept'), { ended: () => telling.close() });
}

/** The presets, and behind one more row, the pages of details. */
export function accessRows(scope: Scope): RowGroup[] {
  const withAccess =
    <Result>(use: (access: Access) => Result) =>
    () => {
      const access = ACCESSES.on(scope.el);
      return access ? use(access) : [];
    };
  const waiting = new Scope(scope.el);
  scope.onClose(() => waiting.close());
  let looking: Looking | undefined;
  const level = () => (looking ??= new Looking(scope)).level();
  // These rules must come after the overlay's.
  scope.use(Overlay);
  adoptStyle(scope, PAGE_STYLE);
  return [
    { place: PLACE.urgent, rows: withAccess(urgentRows) },
    {
      place: PLACE.access,
      rows: withAccess((access) => pagesOf(access, waiting, level)),
      restore: withAccess(restore),
    },
  ];
}
