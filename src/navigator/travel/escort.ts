import { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { length2d, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawToward } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { type Job, Slices } from '../../core/slices';
import { FADE_OUT_SECONDS } from '../../ui/shade';
import type { Part } from '../../world/solids/part';
import type { NavigatorBody } from '../navigator-body';
import { findRoute, type Route } from '../routes/find-route';
import { Follower } from '../routes/follower';
import type { Goal } from '../routes/goal';
import { Scout } from '../routes/scout';
import type { Spot } from '../routes/spot';
import { elementOf, findFirstDoor, findShutDoor, findWayPast } from './doors';
import { Facing } from './facing';
import type { TRAVEL_STRINGS } from './strings';

/** Part of a journey. It yields once for each frame that it takes. */
export type Leg<Result = void> = Generator<void, Result, void>;

/** What an escort does through the navigator, so that the page hears of it. */
export interface Steering {
  turn(degrees: number): void;
  teleportTo(point: Vector3, heading?: number): void;
  tell(word: keyof typeof TRAVEL_STRINGS): void;
  /** The visitor is held up at a door or a lift, which they may have to work. With null, they are leaving it. */
  waitAt(machine: Entity | null): void;
}

/** In the visitor's metres: how far along the route they face. */
const LOOK_AHEAD = 2.5;
const DOOR_SECONDS = 30;
const RETRY_SECONDS = 0.25;
/** A shorter wait passes in silence. */
const WORTH_TELLING_SECONDS = 0.6;
/** In radians: a visitor who faces this far from their way is turned before they set off, and this near is facing it. */
const FACING_AWAY = 60 * RADIANS_PER_DEGREE;
const FACING = RADIANS_PER_DEGREE / 2;
/** Enough moves to find the way round a rail, or on to a deck. */
const SHORT_SEARCH = 2000;

const ahead = new Vector3();

/** Moves a visitor for a journey, comfortably: at an even pace, and with no turn of a headset's view but in snaps or behind the fade. */
export class Escort {
  /** The time that this frame counts for. */
  seconds = 0;
  readonly #slices: Slices;
  readonly #facing: Facing;
  #cancelJob: (() => void) | undefined;

  constructor(
    readonly scope: Scope,
    readonly body: NavigatorBody,
    readonly steering: Steering,
  ) {
    this.#slices = scope.use(Slices);
    this.#facing = new Facing(body, (degrees) => steering.turn(degrees));
    scope.onClose(() => this.#cancelJob?.());
  }

  get foot(): Vector3 {
    return this.body.walker.body.foot;
  }

  get ground(): Part | null {
    return this.body.walker.body.ground;
  }

  /** One for the visitor as they now stand. */
  scout(): Scout {
    return new Scout(this.body.walker);
  }

  /** Waits for a search, which gets a slice of each frame. */
  *think<Result>(job: Job<Result>, word?: 'travelFinding'): Leg<Result> {
    const results: Result[] = [];
    this.#cancelJob = this.#slices.run(job, (result) => results.push(result));
    yield* this.waitUntil(() => results.length > 0, Infinity, word);
    return results[0];
  }

  /** Gives false if the time runs out first. */
  *waitUntil(isDone: () => boolean, mostSeconds: number, word?: keyof typeof TRAVEL_STRINGS): Leg<boolean> {
    for (let waited = 0; !isDone(); waited += this.seconds) {
      if (waited > mostSeconds) return false;
      if (word && waited > WORTH_TELLING_SECONDS) word = void this.steering.tell(word);
      yield;
    }
    return true;
  }

  /** Walks a route, or until `isThere`. Gives what stopped it short: a door that stayed shut, or true for anything else. */
  *follow({ corners, doors }: Route, isThere?: () => boolean, isHurried = false): Leg<Part | boolean> {
    const { body } = this;
    const follower = this.#follower(corners);
    const wayAhead = () => this.#yawTo(follower.lookAhead(LOOK_AHEAD * body.walker.rig.unit, ahead));
    const first = wayAhead();
    if (!isHurried && first !== undefined) yield* this.face(first, FACING_AWAY);
    for (; follower.next && !follower.isStuck && !isThere?.(); yield) {
      const { unit } = body.walker.rig;
      const door = findShutDoor(follower, doors, this.#scoutHere);
      const way = !door || (yield* this.#waitForDoor(door, follower));
      if (!way) return door;
      if (way !== true) return (yield* this.follow(way, isThere)) || true;
      const yaw = wayAhead();
      if (yaw !== undefined) this.#facing.follow(yaw, this.seconds);
      follower.advance(body.options.movementSpeed * unit * this.seconds);
    }
    return follower.isStuck;
  }

  /** For a visitor who jumps: takes them to the route's first shut door, to wait there. Gives as `follow` does, and false if it has none. */
  *jumpToDoor(route: Route): Leg<Part | boolean> {
    const stop = yield* this.think(findFirstDoor(this.scout(), this.scout(), route));
    if (!stop) return false;
    const { x, z } = stop.corners[0].read().sub(stop.spot.read());
    yield* this.fadeOut();
    this.steering.teleportTo(stop.spot.read(), -yawToward(x, z) / RADIANS_PER_DEGREE);
    const way = yield* this.#waitForDoor(stop.door, this.#follower(stop.corners));
    if (typeof way === 'boolean') return way || stop.door;
    yield* this.fadeOut();
    this.steering.teleportTo(way.end.read());
    return true;
  }

  /** For the few steps on to or off a ride, which may not wait. Gives whether it got there. */
  *stepTo(goal: Goal): Leg<boolean> {
    const route = yield* this.think(findRoute(this.scout(), goal, { mostMoves: SHORT_SEARCH }));
    return !!route?.isWhole && !(yield* this.follow(route, undefined, true));
  }

  /** Turns the visitor where they stand, until they are within `slack` of a yaw. */
  *face(yaw: number, slack = FACING): Leg {
    const facing = this.#facing;
    const { walker } = this.body;
    facing.recentre();
    if (Math.abs(facing.gapTo(yaw)) <= slack) return;
    if (facing.snaps) {
      yield* this.fadeOut();
      facing.turnBy(facing.gapTo(yaw));
      return;
    }
    // A deck may turn meanwhile, and the way with it.
    for (let wanted = yaw; Math.abs(facing.gapTo(wanted)) > slack; wanted += walker.carriedTurn) {
      facing.follow(wanted, this.seconds);
      yield;
    }
  }

  *faceToward(point: Vector3, slack?: number): Leg {
    const yaw = this.#yawTo(point);
    if (yaw !== undefined) yield* this.face(yaw, slack);
  }

  /** Ends in the frame that is fully dark. */
  *fadeOut(): Leg {
    const { veil, options, head } = this.body;
    if (!options.fade || !head.hasCamera) return;
    while (!veil.blink()) yield;
    for (let left = FADE_OUT_SECONDS; (left -= this.seconds) >= 0;) yield;
  }

  /** Undefined for a point that is too near to have a direction. */
  #yawTo({ x, z }: Vector3): number | undefined {
    const { foot, footing } = this.body.walker.body;
    return length2d(x - foot.x, z - foot.z) > footing.radius ? yawToward(x - foot.x, z - foot.z) : undefined;
  }

  #follower(corners: readonly Spot[]): Follower {
    return new Follower(this.body.walker.body, corners, (offset) => this.body.walkBy(offset));
  }

  readonly #scoutHere = () => {
    const scout = this.scout();
    scout.standAt(scout.start);
    return scout;
  };

  /** Gives true once the way is straight on, a route if it leads round the leaf, and false if the door stays shut. */
  *#waitForDoor(door: Part, follower: Follower): Leg<Route | boolean> {
    const isOpen = () => !findShutDoor(follower, [door], this.#scoutHere);
    let way: Route | boolean | null = false;
    let triedAt = NaN;
    for (let waited = 0; !way && waited < DOOR_SECONDS; waited += RETRY_SECONDS) {
      if (waited) this.steering.waitAt(elementOf(door));
      if (waited > WORTH_TELLING_SECONDS) this.steering.tell('travelDoor');
      const { movedAt } = door;
      way = yield* this.waitUntil(isOpen, RETRY_SECONDS);
      // Not while it swings, and once for each way that it comes to rest.
      if (way || door.movedAt !== movedAt || movedAt === triedAt) continue;
      triedAt = movedAt;
      way = yield* this.think(findWayPast(this.scout(), follower));
    }
    this.steering.waitAt(null);
    return way ?? false;
  }
}
