import { translate } from '../../../access/guidance/strings';
import { EAR_ICON } from '../../../access/guidance/view/icons';
import type { Scope } from '../../../core/scope';
import { actionRow, type Menu, pageRow, PLACE, type RowGroup } from '../../../ui/menu';
import type { AddedActions } from '../board/action-tree';
import { titleOf } from './beacon';
import { type Guidance, GUIDED } from './guidance';

/** What a visitor can ask of guidance, for any menu. */
function actionsOf(guidance: Guidance): { label: string; act(): void }[] {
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

/** On the board they are one group, at the end of the first level, since a voice that runs on cannot wait. */
export function guidanceActions({ el }: Scope): AddedActions[] {
  const actions = () => {
    const guidance = GUIDED.on(el);
    return [guidance && { label: translate('guidanceActions'), icon: EAR_ICON, actions: () => actionsOf(guidance) }];
  };
  return [{ place: 'first', actions }];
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
