import type { Scope } from '../../core/scope';
import { comfortRows, movingRows, type Situation } from '../../navigator/settings-rows';
import { translate } from '../../navigator/strings';
import { actionRow, type Menu, PLACE, type Row, type RowGroup } from '../../ui/menu';
import { HELMS } from '../../world/boats';
import { componentOn, type Components } from '../lookup';

export function navigatorRows({ el, scene }: Scope, menu: Menu): RowGroup[] {
  const sceneHas = (name: keyof Components) => [...scene.querySelectorAll('*')].some((one) => componentOn(one, name));
  const backToStart = () => {
    menu.close();
    componentOn(el, 'one-handed-navigator')?.backToStart();
  };

  const asThingsStand = (makeRows: (situation: Situation) => (Row | false)[]) => () => {
    const navigator = componentOn(el, 'one-handed-navigator');
    const settings = componentOn(el, 'navigator-settings');
    if (!navigator || !settings) return [];
    return makeRows({
      markup: navigator.data,
      options: navigator.options,
      choices: settings.choices,
      scene,
      isInVR: !!scene.xrSession,
      hasHelm: HELMS.all(scene).length > 0,
      hasFloats: sceneHas('boat-floating'),
      hasSolids: sceneHas('solid-surface'),
      save: (change) => settings.save(change),
      refuse: (reason) => menu.reply(reason),
    });
  };

  return [
    {
      place: PLACE.start,
      rows: () => [!!componentOn(el, 'one-handed-navigator') && actionRow(translate('backToStart'), backToStart)],
    },
    { place: PLACE.moving, rows: asThingsStand(movingRows) },
    { place: PLACE.comfort, rows: asThingsStand(comfortRows) },
  ];
}
