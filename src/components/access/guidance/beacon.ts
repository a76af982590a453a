import { Vector3 } from 'three';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import { radiusOf } from '../../../boat/pilot/course';
import { PHASE } from '../../../core/clock';
import type { Entity } from '../../../core/entity';
import { isInScene } from '../../../core/math/transform';
import { Scope } from '../../../core/scope';
import type { Route } from '../../../navigator/routes/find-route';
import type { Trip } from '../../../navigator/routes/ride';
import type { Spot } from '../../../navigator/routes/spot';
import { BoatRide } from '../../../navigator/travel/boat-ride';
import type { Conveyance } from '../../../navigator/travel/conveyance';
import type { Leg } from '../../../navigator/travel/escort';
import { type Ending, Journey } from '../../../navigator/travel/journey';
import { translate as travelWord } from '../../../navigator/travel/strings';
import { Announcer } from '../../../ui/announcer';
import { ICONS } from '../../../ui/icons';
import { HELMS } from '../../../world/boats';
import { BEACONS, BERTHS, PILOTS, type Traveller } from '../../../world/places/travellers';
import { Solids } from '../../../world/solids/solids';
import { nameOf } from './names';
import { findLandfall, Pilotage } from './pilotage';
import type { Teller } from './teller';
import { handOver, Usher } from './usher';

const ENDINGS = { arrived: 'travelArrived', near: 'travelAsNear', 'no-route': 'travelNoRoute' } as const;
/** A visitor has come to a place within this share of its radius, if there is no more than that still to walk. */
const WELL_WITHIN = 0.7;
const MOST_FAILURES = 5;
const LOADING_SECONDS = 10;

const point = new Vector3();

export const titleOf = (place: Entity) => nameOf(place) || translate('spokenPlace');

/** Leads a visitor to a place by sound, along the way that they would have been taken. They walk and steer themselves. */
export class Beacon implements Traveller {
  readonly el: Entity;
  destination: Entity | null = null;
  /** The place that it led to last. */
  last: Entity | undefined;
  #leading: Scope | undefined;
  #failures = 0;
  /** The turn to the bow, which goes on while they sail. */
  #turning: Leg | undefined;
  readonly #announcer: Announcer;

  constructor(
    scope: Scope,
    readonly teller: Teller,
  ) {
    this.el = scope.el;
    this.#announcer = scope.use(Announcer);
    BEACONS.take(scope, this);
    scope.onClose(() => this.#close());
  }

  get isWanted(): boolean {
    const { access } = this.teller;
    return access.isLive && access.options.lead === 'beacon';
  }

  goTo(place: Entity): void {
    const { teller } = this;
    const { navigator } = teller.access;
    this.#close();
    (navigator ?? PILOTS.on(this.el))?.stopTravel();
    this.destination = this.last = place;
    // Out of the list of places, which would otherwise keep the stick.
    if (navigator?.mode === 'places' && !handOver(navigator, true)) handOver(navigator, false);
    const scope = (this.#leading = new Scope(this.el));
    const pilotage = new Pilotage(scope, teller);
    const usher = navigator && new Usher(scope, navigator, teller);
    const legs = usher ? this.#lead(usher, pilotage, place) : pilotage.sail(this.el, place, !!BERTHS.on(place));
    this.#announce(translate('leadStart', { place: titleOf(place) }));
    scope.everyFrame(PHASE.visitors, (seconds) => {
      // They have asked to be taken somewhere instead.
      if ((navigator ?? PILOTS.on(this.el))?.destination) return this.#close();
      if (!isInScene(place.object3D)) return this.#end(place, 'no-route');
      if (!teller.access.isLive) return;
      pilotage.seconds = seconds;
      if (usher) usher.seconds = seconds;
      if (this.#turning?.next().done) this.#turning = undefined;
      const { done, value } = legs.next();
      if (done && this.#leading === scope) this.#end(place, value === 'left' ? 'no-route' : value);
    });
  }

  stopTravel(): void {
    if (this.destination) this.#end(this.destination, 'cancelled');
  }

  /** After each ride, and whenever they stray, the way is found again from where they are. */
  *#lead(usher: Usher, pilotage: Pilotage, place: Entity): Leg<Ending> {
    const journey = new Journey(usher, place);
    const { standpoint } = this.teller;
    const solids = usher.scope.use(Solids);
    yield* usher.waitUntil(() => !solids.isBuilding, LOADING_SECONDS, 'travelFinding');
    for (let hasSailed = false; ; yield) {
      const route = yield* usher.think(journey.plan(), 'travelFinding');
      // No search knows of a boat that has no pilot.
      const boat: Entity | undefined = route?.isWhole || hasSailed ? undefined : this.#findBoatWithNoPilot();
      if (boat && standpoint.boat !== boat) {
        if ((yield* this.#board(usher, boat)) === 'no-route') return 'no-route';
        continue;
      }
      if (boat) {
        const landfall = findLandfall(boat, place);
        const outcome = yield* this.#sail(usher, pilotage, boat, landfall ?? place, !!landfall);
        if (!landfall && outcome !== 'left') return outcome;
        if (outcome !== 'left') hasSailed = true;
        continue;
      }
      if (!route) return 'no-route';
      const [trip] = route.trips;
      const isThere = () => !trip && this.#isAt(place, route);
      if ((!trip || trip.from) && (yield* usher.follow(route, isThere))) continue;
      if (!trip) return route.isWhole ? 'arrived' : 'near';
      const ending = yield* this.#ride(usher, pilotage, trip);
      if (ending) return ending;
    }
  }

  /** A lift or a ferry takes them as it would on any journey. A boat with a helm is theirs to steer. */
  *#ride(usher: Usher, pilotage: Pilotage, { ride, from, to }: Trip<Conveyance>): Leg<Ending | undefined> {
    const isTheirs = ride instanceof BoatRide && !ride.berths.length && HELMS.on(ride.vehicle) && ride.spot && to.stop;
    if (!isTheirs || (!from && ride.pilot.berth === to.stop)) {
      const outcome = yield* ride.take(usher, { ride, from, to });
      // One that they have missed will come again, but a boat that cannot be boarded where it lies will not.
      if (outcome === 'failed' && ++this.#failures > MOST_FAILURES) return 'no-route';
      return outcome === 'done' && to.isEnd ? 'arrived' : undefined;
    }
    if (from) return yield* this.#ride(usher, pilotage, { ride, from, to: { spot: ride.spot as Spot, wait: 0 } });
    const outcome = yield* this.#sail(usher, pilotage, ride.vehicle, to.stop as Entity, !to.isEnd);
    if (outcome === 'left') return undefined;
    if (to.isEnd || outcome === 'no-route') return outcome;
    return yield* this.#ride(usher, pilotage, { ride, from: null, to: { spot: to.spot, wait: 0 } });
  }

  *#sail(
    usher: Usher,
    pilotage: Pilotage,
    boat: Entity,
    stop: Entity,
    mustStop: boolean,
  ): ReturnType<Pilotage['sail']> {
    usher.rest();
    if (handOver(usher.navigator, true)) {
      this.#turning = usher.faceBow();
      this.teller.signals.play('act');
      this.teller.tell(translate('leadHelm'), 'beacon', 0, URGENCY.message);
    }
    return yield* pilotage.sail(boat, stop, mustStop);
  }

  *#board(usher: Usher, boat: Entity): Leg<'no-route' | undefined> {
    const route = yield* usher.think(new Journey(usher, boat).plan());
    if (!route || route.trips.length) return 'no-route';
    const hasStrayed = yield* usher.follow(route);
    return hasStrayed || this.teller.standpoint.boat === boat ? undefined : 'no-route';
  }

  #findBoatWithNoPilot(): Entity | undefined {
    const standpoint = this.teller.standpoint.read();
    const distanceTo = (boat: Entity) => standpoint.distanceTo(boat.object3D.getWorldPosition(point));
    const boats = HELMS.all(this.el.sceneEl).map(({ el }) => el);
    return boats.filter((el) => !PILOTS.on(el)).sort((one, other) => distanceTo(one) - distanceTo(other))[0];
  }

  /** The second test keeps them from arriving on the wrong side of a wall, or on the floor below. */
  #isAt(place: Entity, { end }: Route): boolean {
    const { at } = this.teller.standpoint.read(false);
    const near = WELL_WITHIN * radiusOf(place);
    return (
      place.object3D.getWorldPosition(point).setY(at.y).distanceTo(at) < near && end.read(point).distanceTo(at) < near
    );
  }

  #end(place: Entity, ending: Ending): void {
    this.#close();
    this.teller.tell('', 'way');
    if (ending === 'cancelled') return this.#announce(translate('leadOff'));
    this.teller.signals.play(ending === 'no-route' ? 'edge' : 'arrive');
    this.#announce(travelWord(ENDINGS[ending], { place: titleOf(place) }));
  }

  #announce(text: string): void {
    this.#announcer.announce(text, { icon: ICONS.horn, topic: 'travel' });
  }

  #close(): void {
    const leading = this.#leading;
    this.#leading = this.#turning = undefined;
    this.teller.helmSide = 0;
    this.destination = null;
    this.#failures = 0;
    leading?.close();
  }
}
