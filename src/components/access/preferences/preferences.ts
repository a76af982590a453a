import { translate } from '../../../access/preferences/strings';
import { toneScene } from '../../../access/preferences/view/scene-tone';
import type { Scope } from '../../../core/scope';
import { Announcer } from '../../../ui/announcer';
import type { Access } from '../access';
import { remindOfBreaks } from './breaks';
import { guardKeys, hasOwnKeys } from './keys';
import { magnify } from './magnifier';
import { SafePlace, spotOf } from './safe-place';
import { watchTrials } from '../trial';
import { followWishes } from './wishes';

/** Applies a visitor's choices for time, text, keys and calm. Each part runs only while it is chosen. */
export function startPreferences(scope: Scope, access: Access): void {
  const arrivedAt = performance.now();
  followWishes(scope, access);
  watchTrials(scope, access);
  // They may have been turned off on another page, or long ago.
  access.runWhile(
    scope,
    ({ forwardKeys }) => !forwardKeys.length && access.choices.modeKeys?.length === 0 && !access.menu?.shownIn,
    (own) => own.use(Announcer).announce(translate('keysAreOff'), { topic: 'keys' }),
  );
  access.runWhile(
    scope,
    () => hasOwnKeys(access),
    (own) => guardKeys(own, access),
  );
  access.runWhile(
    scope,
    ({ magnifier, fieldOfView }) => magnifier > 1 || fieldOfView !== 1,
    (own) => magnify(own, access),
  );
  access.runWhile(
    scope,
    () => !!spotOf(access),
    (own) => new SafePlace(own, access),
  );
  access.runWhile(
    scope,
    ({ breakMinutes }) => breakMinutes > 0,
    (own) => remindOfBreaks(own, access, arrivedAt),
  );
  for (const tone of ['strong', 'bright', 'dim'] as const)
    access.runWhile(
      scope,
      ({ sceneTone }) => sceneTone === tone,
      (own) => toneScene(own, tone),
    );
}
