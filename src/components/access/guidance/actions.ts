import { translate } from '../../../access/guidance/strings';
import type { Scope } from '../../../core/scope';
import { actionRow, type Menu, pageRow, PLACE, type RowGroup } from '../../../ui/menu';
import { titleOf } from './beacon';
import { type Guidance, GUIDED } from './guidance';

/** What a visitor can ask of guidance, for any menu. */
export function actionsOf(guidance: Guidance): { label: string; act(): void }[] {
  const { destination, last } = guidance.beacon;
  const beacon = destination ? translate('beaconStop') : last && translate('beaconResume', { place: titleOf(last) });
  return [
    { label: translate('whereAmI'), act: () => guidance.describe() },
    { label: translate('repeatSpeech'), act: () => guidance.speech.repeat(true) },
    { label: translate('hushSpeech'), act: () => guidance.hush() },
    ...(beacon ? [{ label: beacon, act: () => guidance.toggleBeacon() }] : []),
    { label: translate('learnSounds'), act: () => guidance.teach() },
  ];
}

/** The same in the settings, which are all that a controller has on a boat with no navigator. */
export function guidanceRows({ el }: Scope, menu: Menu): RowGroup[] {
  const rowsOf = (guidance: Guidance) =>
    actionsOf(guidance).map(({ label, act }) =>
      actionRow(label, () => {
        // First, or the mode that it goes back to would be said over the answer.
        menu.close();
        act();
      }),
    );
  const rows = () => {
    const guidance = GUIDED.on(el);
    return guidance ? [pageRow(translate('guidanceActions'), () => rowsOf(guidance))] : [];
  };
  return [{ place: PLACE.aboard, rows }];
}
