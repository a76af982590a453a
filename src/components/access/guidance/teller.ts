import { clockOf, distanceOf } from '../../../access/guidance/directions';
import type { Signals } from '../../../access/guidance/signals';
import type { Speech } from '../../../access/guidance/speech';
import type { Line } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import type { Way } from '../../../access/guidance/way';
import type { Access } from '../access';
import type { Standpoint } from './standpoint';

/** What each part of guidance needs, to tell one visitor something. */
export interface Teller {
  readonly access: Access;
  readonly standpoint: Standpoint;
  readonly speech: Speech;
  readonly signals: Signals;
  /** Where they are being taken or led, if anywhere. */
  readonly destination: Element | null;
  /** Which way the beacon has them steer a boat: right (1), left (-1) or neither (0). */
  helmSide: number;
  /** News, unless another urgency is given. It is silent while another camera is the one in use. */
  tell(text: string, topic: string, interval?: number, urgency?: Line['urgency']): void;
}

/** How often the world is looked at for something to tell, in seconds. */
export const LOOK_SECONDS = 0.2;

/** A way of fewer metres than this is over before it has been told. */
const WORTH_TELLING = 12;

/** Says which way to go, and how far before a turn. That would be out of date after a wait, so it returns false unless all is quiet. */
export function tellWay(teller: Teller, angle: number, way: Way, slack: number): boolean {
  const { at, unit } = teller.standpoint;
  if (way.remaining / unit < WORTH_TELLING) return true;
  if (!teller.speech.isIdle) return false;
  const straight = way.straightFrom(at, slack);
  const blanks = { clock: clockOf(angle), distance: distanceOf(straight / unit) };
  teller.tell(translate(straight < way.remaining ? 'leadToTurn' : 'leadOn', blanks), 'way');
  return true;
}
