import type { Entity } from '../../core/entity';
import type { Part } from '../../world/solids/part';
import type { Ride, Trip } from '../routes/ride';
import type { Spot } from '../routes/spot';
import type { Escort, Leg } from './escort';

/** A ride, with what it takes to use it. */
export interface Conveyance extends Ride {
  /** The same from one search to the next, so that one that has failed is not tried again. */
  readonly vehicle: Part | Entity;
  /** From the trip's first landing to its last. `cancelled` means that someone else has taken over. */
  take(escort: Escort, trip: Trip): Leg<'done' | 'failed' | 'cancelled'>;
  /** For a visitor who jumps: puts the vehicle where the trip would leave it, and gives somewhere to stand on it. */
  skip?(trip: Trip): Spot | null;
}
