import { lifelineOf } from '../../access/preferences/lockout';
import { inputRows, soundRows } from '../../access/preferences/pages';
import { presetRows } from '../../access/preferences/presets';
import type { Chooser } from '../../access/preferences/rows';
import { translate } from '../../access/preferences/strings';
import { PAGE_STYLE } from '../../access/preferences/view/page-style';
import type { Scope } from '../../core/scope';
import { actionRow, pageRow, PLACE, type Row, type RowGroup } from '../../ui/menu';
import { adoptStyle, Overlay } from '../../ui/overlay';
import { componentOn } from '../lookup';
import { type Access, ACCESSES } from './access';
import { chooseSafely, keepTrial, watchTrials } from './trial';

/** Applies a visitor's choices for text, time, keys and calm. */
export function startPreferences(scope: Scope, access: Access): void {
  watchTrials(scope, access);
}

function rowsOf(access: Access): (Row | false)[] {
  const chooser: Chooser = {
    get options() {
      return access.options;
    },
    choose: (change) => chooseSafely(access, change),
  };
  const saveMoving = (change: object) => componentOn(access.el, 'navigator-settings')?.save(change);
  return [
    pageRow(translate('presets'), () => presetRows(chooser, access.optionsWith({}), saveMoving)),
    pageRow(translate('accessOptions'), () => [
      pageRow(translate('pageInput'), () => inputRows(chooser)),
      pageRow(translate('pageSound'), () => soundRows(chooser)),
    ]),
  ];
}

/** The presets, and behind one more row, the pages of details. */
export function accessRows(scope: Scope): RowGroup[] {
  const withAccess = (makeRows: (access: Access) => (Row | false)[]) => (): (Row | false)[] => {
    const access = ACCESSES.on(scope.el);
    return access ? makeRows(access) : [];
  };
  const restore = () => {
    const access = ACCESSES.on(scope.el);
    access?.restoreDefaults(lifelineOf(access.choices, access.options));
  };
  // These rules must come after the overlay's.
  scope.use(Overlay);
  adoptStyle(scope, PAGE_STYLE);
  return [
    {
      place: PLACE.aboard,
      rows: withAccess((access) => [!!access.trial && actionRow(translate('trialKeep'), () => keepTrial(access))]),
    },
    { place: PLACE.access, rows: withAccess(rowsOf), restore },
  ];
}
