import { translate } from '../../../access/preferences/strings';
import { PHASE } from '../../../core/clock';
import type { Scope } from '../../../core/scope';
import { Announcer } from '../../../ui/announcer';
import { Sounds } from '../../../ui/sounds';
import type { Access } from '../access';

const MINUTE = 60_000;
const CHIME_HERTZ = 660;
const USUAL_VOLUME = 0.5;

/** Tells the visitor how long it is since they arrived, at each multiple of their chosen time. It goes by the wall clock. */
export function remindOfBreaks(scope: Scope, access: Access, arrivedAt: number): void {
  const announcer = scope.use(Announcer);
  const sounds = scope.use(Sounds);
  const minutesHere = () => (performance.now() - arrivedAt) / MINUTE;
  let before = minutesHere();
  scope.everyFrame(PHASE.feedback, () => {
    const { breakMinutes } = access.options;
    const now = minutesHere();
    const isDue = Math.floor(now / breakMinutes) > Math.floor(before / breakMinutes);
    before = now;
    if (!isDue || !access.isLive) return;
    announcer.announce(translate('breakDue', { value: Math.floor(now) }), { topic: 'break' });
    sounds.beep(CHIME_HERTZ, access.navigator?.options.volume ?? USUAL_VOLUME);
  });
}
