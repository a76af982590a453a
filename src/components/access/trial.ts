import type { AccessChoices } from '../../access/choices';
import { mayLockOut } from '../../access/preferences/lockout';
import { translate } from '../../access/preferences/strings';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { Announcer } from '../../ui/announcer';
import { button, withStrings } from '../../ui/dom';
import { Overlay } from '../../ui/overlay';
import type { Access } from './access';

/** Long enough to reach "Keep this change" by a scan, for each second that the scan takes over an action. */
const TRIAL_SECONDS = 40;

/** Saves a change, unless it could take the visitor's only input away. Such a change is put on trial. */
export function chooseSafely(access: Access, change: AccessChoices): void {
  const { trial, saved } = access;
  const isRisky = mayLockOut(access.optionsWith(saved), access.optionsWith({ ...saved, ...change }));
  if (isRisky) access.tryOut({ ...trial, ...change });
  else access.save(change);
}

export function keepTrial(access: Access): void {
  if (access.trial) access.save(access.trial);
}

/** Undoes a change that is on trial, unless the visitor shows that they can still act. */
export function watchTrials(scope: Scope, access: Access): void {
  let announcer: Announcer | undefined;
  const tell = (text: string) => (announcer ??= scope.use(Announcer)).announce(text, { topic: 'trial' });
  access.runWhile(
    scope,
    () => !!access.trial,
    (own) => {
      const { navigator, options } = access;
      let secondsLeft = Math.round(
        TRIAL_SECONDS * Math.max(options.scanSeconds, options.dwellSeconds, options.patience),
      );
      let isUndone = false;
      const keep = own.append(
        own.use(Overlay).buttons,
        button('sh-keep', () => keepTrial(access)),
      );
      withStrings(own, () => (keep.textContent = translate('trialKeep')));
      tell(translate(navigator ? 'trialBegun' : 'trialBegunAboard', { value: secondsLeft }));
      own.onClose(() => !access.trial && tell(translate(isUndone ? 'trialUndone' : 'trialKept')));
      own.everyFrame(PHASE.feedback, (seconds) => {
        const stick = navigator?.controls.router.reader.stick;
        if (stick?.forward || stick?.right) keepTrial(access);
        else if ((isUndone = (secondsLeft -= seconds) <= 0)) access.tryOut();
      });
    },
  );
}
