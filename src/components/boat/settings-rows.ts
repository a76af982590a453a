import { translate } from '../../boat/strings';
import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { actionRow, PLACE, type RowGroup, toggleRow } from '../../ui/menu';
import { HELMS } from '../../world/boats';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const HORN_SECONDS = 0.8;

export function boatRows(scope: Scope): RowGroup[] {
  const { el, scene } = scope;
  const boat = () => VISITORS.on(el)?.boat;
  const blast = new Scope(el);
  let secondsLeft = 0;
  scope.onClose(() => blast.close());
  scope.everyFrame(PHASE.feedback, (seconds) => secondsLeft > 0 && (secondsLeft -= seconds) <= 0 && blast.close());

  function soundHorn(): void {
    const horn = componentOn(boat(), 'boat-horn');
    secondsLeft = HORN_SECONDS;
    horn?.hold('navigator-settings', true);
    blast.onClose(() => horn?.hold('navigator-settings', false));
  }

  function latchRow() {
    const settings = componentOn(el, 'navigator-settings');
    const style = settings?.choices.throttleStyle ?? componentOn(boat(), 'boat-helm')?.data.throttleStyle;
    return (
      !!settings &&
      toggleRow(translate('throttleStyle'), style === 'latch', (isOn) =>
        settings.save({ throttleStyle: isOn ? 'latch' : 'hold' }),
      )
    );
  }

  return [
    { place: PLACE.aboard, rows: () => [!!boat() && actionRow(translate('horn'), soundHorn)] },
    { place: PLACE.boat, rows: () => [HELMS.all(scene).length > 0 && latchRow()] },
  ];
}
