import { Vector3 } from 'three';
import { type Entity, entityOf } from '../../core/entity';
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
import { Facing } from './facing';
import type { TRAVEL_STRINGS } from './strings';

/** Part of a journey. It yields once for each frame that it takes. */
export type Leg<Result = void> = Generator<void, Result, void>;

/** What an escort does through the navigator, so that the page hears of it. */
export interface Steering {
  turn(degrees: number): void;
  teleportTo(point: Vector3, heading?: number): void;
  tell(word: keyof typeof TRAVEL_STRINGS): void;
  /** The visitor has come to a shut door, or with null, is leaving it. */
  waitAt(door: Entity | null): void;
}

/** In the visitor's metres: how far along the route they face, and how far short of a shut door they wait. */
const LOOK_AHEAD = 2.5;
const SHORT_OF_DOOR = 1.2;
const DOOR_SECONDS = 30;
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
    const follower = new Follower(body.walker.body, corners, (offset) => body.walkBy(offset));
    const wayAhead = () => this.#yawTo(follower.lookAhead(LOOK_AHEAD * body.walker.rig.unit, ahead));
    const first = wayAhead();
    if (!isHurried && first !== undefined) yield* this.face(first, FACING_AWAY);
    for (; follower.next && !follower.isStuck && !isThere?.(); yield) {
      const { unit } = body.walker.rig;
      const door = doors.find(
        ({ box, isRemoved }) => !isRemoved && box.distanceToPoint(this.foot) < SHORT_OF_DOOR * unit,
      );
      if (door && !(yield* this.#waitForDoor(door, follower))) return door;
      const yaw = wayAhead();
      if (yaw !== undefined) this.#facing.follow(yaw, this.seconds);
      follower.advance(body.options.movementSpeed * unit * this.seconds);
    }
    return follower.isStuck;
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

  /** Crosses a gap that is too wide to step, as a teleport would. Gives false if a teleport could not. */
  *hopTo(spot: Spot, isInTheWay: (part: Part) => boolean): Leg<boolean> {
    const { options, walker } = this.body;
    const scout = this.scout();
    const between = scout.findInSight(this.foot, spot.read(ahead).setY(ahead.y + scout.radius));
    if (ahead.distanceTo(this.foot) > options.teleportRange * walker.rig.unit || (between && isInTheWay(between)))
      return false;
    yield* this.fadeOut();
    this.steering.teleportTo(spot.read());
    return true;
  }

  /** Undefined for a point that is too near to have a direction. */
  #yawTo({ x, z }: Vector3): number | undefined {
    const { foot, footing } = this.body.walker.body;
    return length2d(x - foot.x, z - foot.z) > footing.radius ? yawToward(x - foot.x, z - foot.z) : undefined;
  }

  *#waitForDoor(door: Part, follower: Follower): Leg<boolean> {
    const scout = this.scout();
    const isOpen = () => {
      const offset = (follower.next as Spot).read(ahead).sub(this.foot).setY(0);
      offset.clampLength(0, SHORT_OF_DOOR * this.body.walker.rig.unit);
      scout.standAt(scout.start);
      scout.walk(offset);
      return scout.body.foot.distanceTo(this.foot) >= 0.9 * offset.length();
    };
    if (isOpen()) return true;
    this.steering.waitAt(entityOf(door.mesh) ?? door.el);
    const hasOpened = yield* this.waitUntil(isOpen, DOOR_SECONDS, 'travelDoor');
    this.steering.waitAt(null);
    return hasOpened;
  }
}
