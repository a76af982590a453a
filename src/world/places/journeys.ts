import type { Entity } from '../../core/entity';
import { VISITORS } from '../visitors';
import { PLACES } from './places';
import { BEACONS, PILOTS, type Traveller, TRAVELLERS } from './travellers';

/** Who takes the visitor to something that they have chosen, if anyone can. `from` is their rig, or the boat whose map it is. */
export function travellerTo(chosen: Entity, from: Entity): Traveller | undefined {
  const beacon = BEACONS.on(from) ?? BEACONS.all(from.sceneEl)[0];
  return beacon?.isWanted ? beacon : (carrierTo(chosen, from) ?? beacon);
}

function carrierTo(chosen: Entity, from: Entity): Traveller | undefined {
  const visitors = VISITORS.all(from.sceneEl);
  const live = visitors.find(({ isLive }) => isLive);
  if (PLACES.on(chosen) && !live) return PILOTS.on(from);
  const visitor = live ?? visitors[0];
  const pilot = visitor ? PILOTS.closest(visitor.boat ?? visitor.surface ?? visitor.el) : PILOTS.on(from);
  // A mere passenger cannot take a ferry off its route.
  const isTheirs = !pilot?.stops.length || pilot.el === from || !!visitor?.boat;
  // Among named places, a marker is one more line of the same list.
  return (PLACES.all(from.sceneEl).length > 0 && TRAVELLERS.on(live?.el)) || (isTheirs ? pilot : undefined);
}
