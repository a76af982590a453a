import { Vector3 } from 'three';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import { Way } from '../../../access/guidance/way';
import type { Scope } from '../../../core/scope';
import { getsAbout } from '../../../navigator/choices';
import { registeredModes } from '../../../navigator/modes/registry';
import { findRoute, type Route } from '../../../navigator/routes/find-route';
import type { Goal } from '../../../navigator/routes/goal';
import type { Scout } from '../../../navigator/routes/scout';
import { Escort, type Leg } from '../../../navigator/travel/escort';
import { translate as travelWord, type TRAVEL_STRINGS } from '../../../navigator/travel/strings';
import type { Part } from '../../../world/solids/part';
import type { OneHandedNavigator } from '../../navigator/one-handed-navigator';
import { type Teller, tellWay } from './teller';

/** In the visitor's metres: how far ahead they are led, how far they may stray, and how near to the end is there. */
const SIGHT = 5;
const STRAY = 2.5;
const THERE = 0.6;
/** They are told of a shut door this far before it. */
const SHORT_OF_DOOR = 1.4;
/** In seconds: how often the aim is chosen, and how long there may be none before the way is found again. */
const AIM_SECONDS = 0.12;
const LOST_SECONDS = 0.8;
const SHORT_SEARCH = 2000;
const AT_REST_HALF_FRAMES = 60;

const offset = new Vector3();

/** Gives the stick a mode in which it steers, or one in which it gets about. Returns whether that was a change. */
export function handOver(navigator: OneHandedNavigator, steers: boolean): boolean {
  const suits = (name: string) => (steers ? registeredModes.get(name)?.steers : getsAbout(name));
  const mode = navigator.options.modes.find((name) => suits(name) && navigator.isAvailable(name));
  const isFree = !navigator.controls.isInMenu && !suits(navigator.mode ?? '');
  return !!mode && isFree && navigator.setMode(mode);
}

/** An escort that never moves the visitor. It sounds the way, and waits for them to walk it. */
export class Usher extends Escort {
  /** What is to be walked while the next way is found, so that the beacon does not falter. */
  #way: Way | undefined;
  /** Whether they have yet to be told the way, and whether they have been given a mode to walk in. */
  #isFresh = true;
  #hasWalked = false;

  constructor(
    scope: Scope,
    readonly navigator: OneHandedNavigator,
    readonly teller: Teller,
  ) {
    super(scope, navigator.body, {
      turn: (degrees) => navigator.turn(degrees),
      waitAt: () => undefined,
      teleportTo: (point) => navigator.teleportTo(point),
      tell: (word) => teller.tell(travelWord(word), 'beacon', 4, URGENCY.message),
    });
  }

  override *waitUntil(isDone: () => boolean, mostSeconds: number, word?: keyof typeof TRAVEL_STRINGS): Leg<boolean> {
    const waiting = super.waitUntil(isDone, mostSeconds, word);
    for (let waited = 0; ; waited += this.seconds) {
      const { done, value } = waiting.next();
      if (done) return value;
      if (this.#way) this.#sound(this.#way);
      else if (waited > AIM_SECONDS) this.#wait();
      yield;
    }
  }

  /** Gives true if they have left the route, or it has closed. */
  override *follow({ corners, doors }: Route, isThere?: () => boolean, isHurried = false): Leg<boolean> {
    const scout = this.scout();
    const { unit } = this.body.walker.rig;
    const way = new Way([scout.start, ...corners], 1);
    const canReach = (point: Vector3) => this.#canWalkTo(scout, point);
    const isDoor = (part: Part) => doors.includes(part);
    const { clock } = this.scope;
    const plannedAt = clock.halfFrames;
    let shut: Part | undefined;
    if (!this.#hasWalked) handOver(this.navigator, false);
    this.#hasWalked = true;
    for (let sinceAim = Infinity, lostFor = 0; ; sinceAim += this.seconds, yield) {
      way.follow(this.foot, SIGHT * unit);
      this.#way = undefined;
      if (isThere?.() || way.remaining < THERE * unit) return false;
      if (sinceAim >= AIM_SECONDS) {
        scout.body.footing.ignored = doors.length ? isDoor : undefined;
        lostFor = way.chooseAim(SIGHT * unit, canReach) ? 0 : lostFor + Math.max(AIM_SECONDS, this.seconds);
        sinceAim = 0;
        const wasShut = !!shut;
        shut = this.#findShutDoor(scout, way, doors);
        if (shut && !wasShut) this.teller.tell(translate('leadDoor'), 'beacon', 4, URGENCY.message);
      }
      if (!isHurried) this.#way = way;
      if (way.off > STRAY * unit || lostFor > (isHurried ? AIM_SECONDS : LOST_SECONDS)) return true;
      // It has opened, and come to rest in their way.
      if (shut && shut.movedAt > plannedAt && shut.movedAt < clock.halfFrames - AT_REST_HALF_FRAMES) return true;
      if (shut) this.#wait();
      else this.#sound(way, isHurried);
    }
  }

  /** Tries again for as long as the few steps can be walked. */
  override *stepTo(goal: Goal): Leg<boolean> {
    for (;;) {
      const route = yield* this.think(findRoute(this.scout(), goal, { mostMoves: SHORT_SEARCH }));
      if (!route?.isWhole) return false;
      if (!(yield* this.follow(route, undefined, true))) return true;
      yield;
    }
  }

  // eslint-disable-next-line require-yield
  override *face(): Leg {
    this.#way = undefined;
  }

  /** The beacon goes by the bow, so a flat screen is turned to it. A headset's view is left alone. */
  *faceBow(): Leg {
    if (!this.scope.scene.xrSession) yield* super.face(this.teller.standpoint.read(true).yaw);
  }

  /** They are about to go some other way than on foot. */
  rest(): void {
    this.#way = undefined;
    this.#isFresh = true;
    this.#hasWalked = false;
  }

  #wait(): void {
    this.#isFresh = true;
    this.teller.signals.wait();
  }

  /** The few steps on to or off a ride are over before they could be told of. */
  #sound(way: Way, isStep = false): void {
    const { aim, remaining } = way;
    const { standpoint, signals } = this.teller;
    const angle = standpoint.read(false).angleTo(aim);
    const metres = remaining / standpoint.unit;
    signals.lead(angle, metres / (this.body.options.movementSpeed || 1), metres);
    if (this.#isFresh && !isStep) this.#isFresh = !tellWay(this.teller, angle, way, THERE * standpoint.unit);
  }

  /** The door that would stop a walk toward the aim. One that is only in the way a little is slid past. */
  #findShutDoor(scout: Scout, { aim }: Way, doors: readonly Part[]): Part | undefined {
    const near = SHORT_OF_DOOR * this.body.walker.rig.unit;
    const door = doors.find(({ box, isRemoved }) => !isRemoved && box.distanceToPoint(this.foot) < near);
    if (!door) return undefined;
    const { foot, footing } = scout.body;
    footing.ignored = undefined;
    scout.standAt(scout.start);
    scout.walk(
      offset
        .subVectors(aim, foot)
        .setY(0)
        .clampLength(0, 2 * near),
    );
    const isShort = offset.add(this.foot).setY(foot.y).distanceTo(foot) > 2 * scout.radius;
    return isShort && door.box.distanceToPoint(foot) < 1.5 * scout.radius ? door : undefined;
  }

  /** Leaps are cheap, but take no drop and no gap. Where one fails, that stretch is walked. */
  #canWalkTo(scout: Scout, point: Vector3): boolean {
    const { foot, footing } = scout.body;
    scout.standAt(scout.start);
    for (let left = Math.ceil(offset.subVectors(point, foot).setY(0).length() / (1.5 * scout.radius)); left; left--) {
      if (scout.leap(offset.subVectors(point, foot).setY(0).divideScalar(left))) continue;
      if (!scout.walk(offset.subVectors(point, foot).setY(0).divideScalar(left))) return false;
    }
    return Math.abs(foot.y - point.y) < 2 * footing.stepHeight;
  }
}
