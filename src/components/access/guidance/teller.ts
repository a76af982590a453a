import { clockOf, distanceOf } from '../../../access/guidance/directions';
import type { Signals } from '../../../access/guidance/signals';
import type { Speech } from '../../../access/guidance/speech';
import type { Line } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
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
  /** News, unless another urgency is given. It is silent while another camera is the one in use. */
  tell(text: string, topic: string, interval?: number, urgency?: Line['urgency']): void;
}

/** How often the world is looked at for something to tell, in seconds. */
export const LOOK_SECONDS = 0.2;

/** A way of fewer metres than this is over before it has been told. */
const WORTH_TELLING = 12;

/** Says which way to go, and how far. That would be out of date after a wait, so it returns false unless all is quiet. */
export function tellWay(teller: Teller, angle: number, metres: number): boolean {
  if (metres < WORTH_TELLING) return true;
  if (!teller.speech.isIdle) return false;
  teller.tell(translate('leadOn', { clock: clockOf(angle), distance: distanceOf(metres) }), 'way');
  return true;
}
