import { sentences } from '../../../access/guidance/directions';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translateOrOmit } from '../../../access/guidance/strings';
import type { Scope } from '../../../core/scope';
import { adviceFor } from '../../../navigator/modes/advice';
import { registeredModes } from '../../../navigator/modes/registry';
import type { Teller } from './teller';

/** Says what the stick does in a mode, which others read on the screen, until the visitor has heard it twice. */
export function adviseOnModes(scope: Scope, teller: Teller): void {
  const entered = new Map<string, number>();
  scope.listen(scope.el, 'navigator-mode', ({ detail: { mode } }: CustomEvent<{ mode: string }>) => {
    const kind = teller.access.navigator?.controls.inputKind;
    const times = (entered.get(mode) ?? 0) + 1;
    entered.set(mode, times);
    const isNeeded = kind && times <= 2 && teller.access.options.inputStyle === 'stick' && !teller.destination;
    const advice =
      isNeeded && (mode === 'listen' ? translateOrOmit('listenHelp') : adviceFor(registeredModes.get(mode), kind));
    // It waits for a silence, so a visitor who is only passing through the mode does not hear it.
    teller.tell(sentences(advice), 'advice', 0, URGENCY.news);
  });
}
