import { flag, number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { selectors } from '../../aframe/selectors';
import { Autopilot, isAboard, type PilotWord } from '../../boat/pilot/pilot';
import { translate } from '../../boat/pilot/strings';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { translate as travelWord } from '../../navigator/travel/strings';
import { isVisitorsBoat } from '../../places/arrivals';
import { Announcer } from '../../ui/announcer';
import { ICONS } from '../../ui/icons';
import { PLACES } from '../../world/places/places';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const attributes = {
  /** The stops, in order. A selector may match several entities, or one that is added later. */
  route: selectors(),
  /** Goes on from the last stop to the first. */
  loop: flag(false),
  /** The time spent at each stop. With 0, a stop that is not a berth is passed at speed. */
  wait: number(0, 's'),
  /** Share of maxSpeed to cruise at. */
  speed: share(1),
};

export interface BoatPilotEvents {
  /** The boat has stopped at a place, is held at a berth, or is passing a mark. */
  'boat-arrive': { place: Entity };
  /** There is no way by water, or the boat is stuck. */
  'boat-no-route': { place: Entity };
}

/** Steers a boat through its throttle and steering, round land and other boats. Any other input takes over at once. */
export class BoatPilot extends Component<typeof attributes, BoatPilotEvents> {
  static attributes = attributes;
  static dependencies = ['boat-physics'];
  #pilot: Autopilot | undefined;
  #announcer: Announcer | undefined;

  /** Where the boat is bound, or null. */
  get destination(): Entity | null {
    return this.#pilot?.destination ?? null;
  }

  /** Whether it is working through its `route`, under way or at a stop. */
  get isOnRoute(): boolean {
    return !!this.#pilot?.stops.length;
  }

  /** Sails to an entity, or as near as water allows. It sets the `route` aside. */
  goTo(place: Entity): void {
    this.#pilot?.goTo(place);
  }

  /** Ends the trip and brings the boat to rest. It sets the `route` aside. */
  stopTravel(): void {
    this.#pilot?.stopTravel();
  }

  /** Takes up the `route` again at the stop that it was bound for, or from the start if it was over. */
  resume(): void {
    this.#pilot?.resume();
  }

  /** @internal */
  tell(word: PilotWord, place?: Entity): void {
    const { el, scope } = this;
    const title = (PLACES.on(place) ?? componentOn(place, 'map-marker'))?.title;
    const visitors = VISITORS.all(el.sceneEl);
    const isTheirs = visitors.length ? visitors.some((visitor) => isAboard(visitor, el)) : isVisitorsBoat(this);
    // A script's trip to somewhere with no name passes in silence.
    if (!scope || !this.#pilot || !isTheirs || (place && !title)) return;
    const text =
      word === 'pilotNoRoute' || word === 'pilotWaiting' ? translate(word) : travelWord(word, { place: title ?? '' });
    const detail = word === 'travelGoing' ? travelWord('travelHowToStop') : '';
    (this.#announcer ??= scope.use(Announcer)).announce(text, { icon: ICONS.helm, detail, topic: 'pilot' });
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#pilot = new Autopilot(scope, this);
    scope.onClose(() => (this.#pilot = this.#announcer = undefined));
  }

  /** @internal */
  override configure(): void {
    this.#pilot?.setRoute(this.data.route);
  }
}

declare module '../lookup' {
  interface Components {
    'boat-pilot': BoatPilot;
  }
}
