import { findEntities } from '../../aframe/selectors';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import type { Axes } from '../../core/input-sum';
import { isInScene } from '../../core/math/transform';
import { Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { Escort, type Steering } from '../../navigator/travel/escort';
import { type Ending, Journey } from '../../navigator/travel/journey';
import { translate, type TRAVEL_STRINGS } from '../../navigator/travel/strings';
import { PLACES_ICON } from '../../places/view/icons';
import { Announcer } from '../../ui/announcer';
import { ADVICE_RANK, Guide } from '../../ui/guide';
import { isPageHidden } from '../../ui/overlay';
import { PLACES } from '../../world/places/places';
import { TAPPED_SPOTS, type Traveller, TRAVELLERS } from '../../world/places/travellers';
import { USERS } from '../../world/places/usables';
import { WATERS } from '../../world/water/water';
import { componentOn } from '../lookup';
import type { OneHandedNavigator } from '../navigator/one-handed-navigator';

const USE_MODE = 'use';

/** A navigator's `goTo`: it runs one journey at a time, and tells the page and the visitor how it goes. */
export class Travel implements Traveller, Steering {
  readonly el: Entity;
  destination: Entity | null = null;
  /** Open while a journey lasts. */
  #journey: Scope | undefined;
  #announcer: Announcer | undefined;
  #told = '';
  #isJumping = false;
  /** While the stick is lent to a door or a lift: the mode to go back to. */
  #modeBefore: string | null = null;

  constructor(readonly scope: Scope) {
    this.el = scope.el;
    TRAVELLERS.take(scope, this);
    scope.onClose(() => this.#close());
  }

  get isAtDoor(): boolean {
    return !!this.#modeBefore;
  }

  get #navigator(): OneHandedNavigator | undefined {
    return componentOn(this.el, 'one-handed-navigator');
  }

  goTo(given: Entity | string): void {
    const navigator = this.#navigator;
    const place = typeof given === 'string' ? findEntities(this.scope.scene, given)[0] : given;
    if (!navigator) return;
    if (!place?.object3D || this.el.contains(place)) {
      navigator.warn(
        `goTo(${typeof given === 'string' ? `"${given}"` : ''}) was ignored. Give it an entity that is in the scene, and not in the rig.`,
      );
      return this.tell('travelNoRoute', null);
    }
    this.#close();
    this.#told = '';
    this.destination = place;
    // A stick that is held now has not asked to stop.
    navigator.controls.router.awaitCentre();
    const scope = (this.#journey = new Scope(this.el));
    const escort = new Escort(scope, navigator.body, this);
    const journey = new Journey(escort, place);
    const legs = journey.run();
    scope.listen(this.el, 'navigator-teleport', () => this.#isJumping || this.#close());
    scope.listen(this.el, 'navigator-mode', () => navigator.controls.isInMenu && this.stopTravel());
    const advice = scope.use(Guide).join(scope, ADVICE_RANK.panel);
    const howToStop = translate('travelHowToStop');
    scope.everyFrame(PHASE.visitors, (seconds) => {
      // The mode's own advice does not hold meanwhile, except at a door.
      advice.text = this.isAtDoor || !navigator.controls.isLive ? null : howToStop;
      if (place.hasLoaded ? !isInScene(place.object3D) : !place.isConnected) return this.#end(place, 'no-route', true);
      escort.seconds = seconds;
      const { done, value } = legs.next();
      // A listener may have ended it, or begun another.
      if (done && this.#journey === scope) this.#end(place, value, TAPPED_SPOTS.has(place), journey.isShutOut);
    });
  }

  stopTravel(): void {
    if (this.destination) this.#end(this.destination, 'cancelled');
  }

  hear({ forward, right }: Readonly<Axes>, isAtHelm: boolean): void {
    const navigator = this.#navigator;
    const isUsingDoor = this.isAtDoor && navigator?.mode === USE_MODE && -forward < Math.abs(right);
    if (!this.destination || isUsingDoor) return;
    // The push only stops the journey, except at a helm, which it takes over.
    if (!isAtHelm) navigator?.controls.router.awaitCentre();
    this.stopTravel();
  }

  /** A bare hand has no key or trigger, so at a door or a lift that can be used the stick is given that job. */
  waitAt(machine: Entity | null): void {
    const navigator = this.#navigator;
    const before = this.#modeBefore;
    if (machine && !before && navigator?.isAvailable(USE_MODE)) {
      this.#modeBefore = navigator.mode;
      navigator.setMode(USE_MODE);
      USERS.on(this.el)?.focusOn(machine);
    } else if (!machine && before) {
      this.#modeBefore = null;
      navigator?.controls.router.awaitCentre();
      if (navigator?.isAvailable(before)) navigator.setMode(before);
    }
  }

  turn(degrees: number): void {
    this.#navigator?.turn(degrees);
  }

  teleportTo(...target: Parameters<Steering['teleportTo']>): void {
    this.#isJumping = true;
    this.#navigator?.teleportTo(...target);
    this.#isJumping = false;
  }

  tell(word: keyof typeof TRAVEL_STRINGS, place = this.destination): void {
    const navigator = this.#navigator;
    const isRepeat = word === this.#told || (word === 'travelGoing' && !!this.#told && this.#told !== 'travelFinding');
    if ((isRepeat && this.#journey) || !navigator?.controls.isLive) return;
    if (place && TAPPED_SPOTS.has(place) && /Going|Arrived/.test(word)) return;
    if (!navigator.options.showLabel && word !== 'travelNoRoute' && word !== 'travelShut') return;
    this.#told = word;
    // On a flat screen, the guide's line says it.
    const detail = word === 'travelGoing' && isPageHidden(this.scope.scene) ? translate('travelHowToStop') : '';
    this.#announcer ??= this.scope.use(Announcer);
    this.#announcer.announce(this.#word(word, place), { icon: PLACES_ICON, detail, topic: 'travel' });
  }

  #word(word: keyof typeof TRAVEL_STRINGS, place: Entity | null): string {
    const title = PLACES.on(place)?.title ?? componentOn(place, 'map-marker')?.title ?? translate('travelThere');
    return translate(word, { place: title });
  }

  #end(place: Entity, ending: Ending, isGone = false, isShutOut = false): void {
    this.#close();
    if (ending === 'cancelled') return this.tell('travelStopped');
    const failure = isShutOut ? 'travelShut' : 'travelNoRoute';
    this.tell(ending === 'arrived' ? 'travelArrived' : ending === 'near' ? 'travelAsNear' : failure, place);
    if (ending === 'no-route' && !isGone) {
      const byWater = WATERS.all(this.scope.scene).length
        ? ', or a boat-berth on each shore and a boat with boat-pilot'
        : '';
      const fix = `Give it ground that can be walked to${byWater}. A door in the way needs usable-object, and a lift an animation.`;
      warnAbout(
        place,
        PLACES.on(place) ? 'named-place' : 'goTo',
        `there is no way here from where the visitor is. ${fix}`,
      );
    }
    this.el.emit(ending === 'no-route' ? 'navigator-no-route' : 'navigator-arrive', { place });
  }

  #close(): void {
    const journey = this.#journey;
    this.#journey = undefined;
    this.destination = null;
    this.#modeBefore = null;
    journey?.close();
  }
}
