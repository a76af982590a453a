import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { type Job, Slices } from '../../core/slices';
import { warnAbout } from '../../core/warn';
import { BOATS, BORROWERS } from '../../world/boats';
import { Vessel } from '../../world/hull/vessel';
import { PLACES } from '../../world/places/places';
import { type Passage, type Pilot, PILOTS } from '../../world/places/travellers';
import { type Visitor, VISITORS } from '../../world/visitors';
import type { Collisions } from '../collisions/collisions';
import { Fleet } from '../fleet';
import { berthOf, unlatch } from './berth';
import { Chart } from './chart';
import { type Errand, planCourse } from './course';
import { Helmsman } from './helmsman';
import { PilotInput } from './pilot-input';
import { type RouteOptions, Schedule } from './schedule';
import { type Outcome, Trip } from './trip';

/** The pilot looks about and gives new orders this often, in seconds. The helmsman works in every frame. */
const ORDERS_SECONDS = 0.1;
/** After a stop that it could not reach, a route waits at least this long. */
const SETBACK_SECONDS = 3;

export type PilotWord = 'pilotNoRoute' | 'pilotWaiting' | 'travelGoing' | 'travelArrived' | 'travelStopped';

/** What a pilot needs of the page. */
export interface PilotHost {
  readonly data: RouteOptions & { readonly speed: number };
  /** Tells the visitor, if the boat is any concern of theirs. */
  tell(word: PilotWord, place?: Entity): void;
}

const nameOf = (el: Entity) => (el.id ? `#${el.id}` : PLACES.on(el)?.title || `<${el.localName}>`);

/** A berth on dry land has had its own warning. */
function reasonFor({ place, isDry, isOutmatched }: Errand): string {
  if (isOutmatched)
    return `it cannot beat the current or the push on the way to ${nameOf(place)}. Raise maxSpeed, or weaken that.`;
  return isDry ? '' : `there is no way by water to ${nameOf(place)}. Leave a channel that it fits.`;
}

export function isAboard(visitor: Visitor, boat: Entity): boolean {
  return BOATS.closest(visitor.surface)?.el === boat || boat.contains(visitor.el);
}

/** Takes a boat where it is sent, or round its route, until someone else steers. */
export class Autopilot implements Pilot {
  readonly el: Entity;
  /** Counts the orders to stop and to resume, for which a shared boat has to come to this page. */
  orders = 0;
  readonly #collisions: Collisions;
  readonly #slices: Slices;
  readonly #helmsman: Helmsman;
  #input: PilotInput | undefined;
  #schedule: Schedule | undefined;
  #trip: Trip | undefined;
  /** Set for a trip that is a leg of someone's journey. */
  #onEnd: ((outcome: Outcome) => void) | undefined;
  #isOnRoute = false;
  /** True from the start of a trip until the boat is at rest again, or has been taken over. */
  #hasHelm = false;
  #sinceOrders = 0;

  constructor(
    scope: Scope,
    readonly host: PilotHost,
    vessel = scope.use(Vessel, scope.el),
  ) {
    this.el = scope.el;
    this.#collisions = scope.use(Fleet).collisions;
    this.#slices = scope.use(Slices);
    this.#helmsman = new Helmsman(new Chart(this.#collisions, vessel));
    scope.onClose(() => this.#letGo());
    PILOTS.take(scope, this);
    scope.everyFrame(PHASE.boatControls, (seconds) => this.#step(seconds));
  }

  get destination(): Entity | null {
    return this.#trip?.errand.place ?? null;
  }

  get stops(): readonly Entity[] {
    return this.#schedule?.isRunning ? this.#schedule.stops : [];
  }

  get schedule(): Schedule | undefined {
    return this.#schedule;
  }

  get hasHelm(): boolean {
    return this.#hasHelm;
  }

  get berth(): Entity | null {
    const berth = berthOf(this.el);
    return berth?.isFast ? berth.el : null;
  }

  /** A route that differs from the last starts from its first stop. */
  setRoute(route: string[]): void {
    if (`${route}` === `${this.#schedule?.route ?? ''}`) return;
    this.#schedule = new Schedule(this.el, route, (selector) =>
      this.#complain(`route has "${selector}", which matches nothing. Give selectors with commas between them.`),
    );
    if (route.length || this.#isOnRoute) this.#end('stopped');
    this.#isOnRoute = false;
  }

  goTo(place: Entity): void {
    if (place?.object3D && !this.el.contains(place)) this.#begin({ place });
    else this.#complain('goTo was ignored. Give it an entity that is not on this boat.');
  }

  carryTo(place: Entity, onEnd: (outcome: Outcome) => void): void {
    this.#begin({ place, hasPassenger: true }, onEnd);
  }

  *findPassage(place: Entity): Job<Passage | null> {
    const { boat, hull } = this.#helmsman.chart;
    const course = yield* planCourse(this.#collisions, boat, { place, hasPassenger: true });
    if (!course) return null;
    let end = course.way[0].at;
    let length = 0;
    for (const { at } of course.way) length += end.distanceTo((end = at));
    return { end: end.clone().setY(hull.locate(boat).waterline), length };
  }

  stopTravel(): void {
    this.orders++;
    if (this.#schedule) this.#schedule.isRunning = false;
    this.#end('stopped');
  }

  resume(): void {
    if (!this.#schedule || this.#schedule.isRunning) return;
    this.orders++;
    this.#schedule.resume();
    this.#isOnRoute = false;
    this.#end('stopped');
  }

  recall(): boolean {
    if (this.stops.length) return false;
    this.#letGo(true);
    if (this.host.data.loop) this.resume();
    return true;
  }

  #begin(errand: Errand, onEnd?: (outcome: Outcome) => void, isOnRoute = false): void {
    if (!isOnRoute) this.stopTravel();
    // Whoever heard of that end may have begun another trip.
    this.#end('stopped');
    const helmsman = this.#helmsman;
    helmsman.chart.locate();
    if (!this.#hasHelm) helmsman.takeOver();
    unlatch(this.el);
    this.#findInput()?.counter();
    this.#trip = new Trip(errand, helmsman, this.#slices);
    this.#onEnd = onEnd;
    this.#isOnRoute = isOnRoute;
    this.#hasHelm = true;
    this.#sinceOrders = ORDERS_SECONDS;
    this.#lend();
    if (!isOnRoute && !onEnd) this.host.tell('travelGoing', errand.place);
  }

  #end(outcome: Outcome): void {
    const trip = this.#trip;
    if (!trip) return;
    const { place, next } = trip.errand;
    const { wait } = this.host.data;
    const onEnd = this.#onEnd;
    trip.end();
    this.#trip = this.#onEnd = undefined;
    if (!next || outcome !== 'arrived') this.#helmsman.takeOver();
    if (!this.#isOnRoute && !onEnd && outcome !== 'no-route')
      this.host.tell(outcome === 'arrived' ? 'travelArrived' : 'travelStopped', place);
    if (outcome !== 'stopped') {
      if (this.#isOnRoute) this.#schedule?.tickOff(place, outcome === 'arrived' ? wait : wait + SETBACK_SECONDS);
      if (outcome === 'no-route' && !onEnd && place.isConnected) this.#complain(reasonFor(trip.errand));
      this.el.emit(outcome === 'arrived' ? 'boat-arrive' : 'boat-no-route', { place });
    }
    onEnd?.(outcome);
  }

  /** Leaves the boat to itself, as it is moving. */
  #letGo(keepsCounter = false): void {
    this.#hasHelm = false;
    if (keepsCounter) this.#input?.set(0, 0);
    else this.#input?.release();
    this.stopTravel();
  }

  /** Another page is running the route. A trip that was asked for here is kept, since it is about to claim the boat. */
  #standBy(seconds: number): void {
    if (this.#isOnRoute) this.#end('stopped');
    this.#input?.release();
    if (this.#trip) return;
    this.#hasHelm = false;
    this.#isOnRoute = !!this.#schedule?.isRunning;
    if (this.#schedule) this.#schedule.waitLeft -= seconds;
  }

  #complain(warning: string): void {
    if (warning) warnAbout(this.el, 'boat-pilot', warning);
    this.host.tell('pilotNoRoute');
  }

  /** So that "Back to start" brings the boat back too. */
  #lend(): void {
    for (const visitor of VISITORS.all(this.el.sceneEl))
      if (isAboard(visitor, this.el) && !(this.#isOnRoute && this.host.data.loop))
        BORROWERS.on(visitor.el)?.borrow(this.el);
  }

  /** boat-physics may have been disabled, or replaced. */
  #findInput(): PilotInput | undefined {
    const boat = BOATS.on(this.el);
    if (boat && boat !== this.#input?.boat) this.#input = new PilotInput(boat);
    return boat && this.#input;
  }

  #step(seconds: number): void {
    const input = this.#findInput();
    const helmsman = this.#helmsman;
    const { chart } = helmsman;
    const schedule = this.#schedule;
    if (!input || !seconds) return;
    if (chart.boat.state.isRemote) return this.#standBy(seconds);
    const isBusy = this.#hasHelm || schedule?.isRunning;
    if (input.isOverruled() && (this.#hasHelm || this.#isOnRoute)) return this.#letGo();
    if (!isBusy || !chart.locate().radius) return;

    const trip = this.#trip;
    this.#sinceOrders += seconds;
    if (trip && this.#sinceOrders > ORDERS_SECONDS - 1e-3) {
      const { isWaiting } = trip;
      const cruise = chart.boat.state.handling.maxSpeed * helmsman.scale * this.host.data.speed;
      const outcome = trip.update(this.#sinceOrders, cruise);
      this.#sinceOrders = 0;
      this.#lend();
      if (trip.isWaiting && !isWaiting) this.host.tell('pilotWaiting');
      if (outcome) this.#end(outcome);
    }
    // A listener may have changed the route, or removed the pilot.
    const errand =
      schedule?.isRunning && schedule === this.#schedule && schedule.step(seconds, chart, this.host.data, !this.#trip);
    if (errand) this.#begin(errand, undefined, true);
    if (!this.#hasHelm) return;
    if (!this.#trip) helmsman.speed = helmsman.fastestTurn = 0;
    this.#hasHelm = helmsman.step(seconds) || !!this.#trip;
    input.set(helmsman.throttle, helmsman.steer);
  }
}
