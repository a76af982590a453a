import { Vector3 } from 'three';
import { Heap } from '../../core/heap';
import { length2d } from '../../core/math/scalar';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { Cells } from './cells';
import type { Goal } from './goal';
import type { Landing, Ride, Trip } from './ride';
import type { Scout } from './scout';
import type { Spot } from './spot';

/** A spot that has been reached, and how. */
export interface Waypoint {
  readonly spot: Spot;
  readonly previous: Waypoint | null;
  /** In metres of walking. */
  readonly cost: number;
  readonly trip?: Trip;
}

interface Frontier {
  readonly waypoint: Waypoint;
  readonly grid: number;
  /** How many more moves may meet nothing before the search has left the walls behind. */
  readonly slack: number;
}

/** In radii: each grid's move, and the width and height of its cells. The first two go in leaps, and the last walks. */
const GRIDS = [
  { move: 8, width: 8, height: 4 },
  { move: 2.4, width: 2.4, height: 2.4 },
  { move: 1.2, width: 0.9, height: 1.6 },
];
const [COARSE, MIDDLE, FINE] = [0, 1, 2];
/** Each grid has a queue. This one is for the middle grid's cells that are away from any wall. */
const IN_THE_OPEN = 3;
/** The queues take turns, so that neither wide ground nor a long wall can hold up the other. */
const ROUND = [COARSE, MIDDLE, MIDDLE, COARSE, MIDDLE, MIDDLE, COARSE, MIDDLE, FINE];
const TURNS = [...ROUND, ...ROUND, IN_THE_OPEN];
/** Enough to get round the end of a wall. */
const SLACK = 2;
const WAYS = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(-1, 0, 0), new Vector3(0, 0, -1)];
/** Above 1 a route may be longer than the shortest, and is found far sooner. */
const EAGERNESS = 3;
/** In metres of walking: a metre that is dropped, a metre that is waded, and taking a ride. */
const DROP_COST = 60;
const WADING_COST = 8;
const RIDE_COST = 10;
/** In radii: a goal or a landing this near is walked straight at. */
const WITHIN_REACH = 7;
/** Once it is near enough, a search goes on for this many moves without getting nearer, or for longer if the spot is on its level. */
const PATIENCE = 1500;
const LONG_PATIENCE = 8000;

const point = new Vector3();
const other = new Vector3();

/**
 * Finds a way by trying moves with a scout, so it needs no nav mesh and finds only what a visitor can walk.
 * A coarse grid covers open ground. Wherever a move is cut short a finer grid takes over, and follows that wall or edge.
 */
export class Search {
  moves = 0;
  /** The waypoint that is at the goal, or near enough, once one has been found. */
  end: Waypoint | null = null;
  /** The nearest to the goal so far. */
  nearest: Waypoint;
  /** Ground that is not walked on, since it would be gone by then. */
  shuns: (ground: Part) => boolean = () => false;
  /** Where a leap has proved wrong. Near these, every move is walked. */
  doubts: readonly Vector3[] = [];
  /** Waypoints from which a move was cut short. */
  readonly #stopped: Waypoint[] = [];
  readonly #reached: Waypoint[] = [];
  readonly #cells: Cells[];
  readonly #queues = [...GRIDS, 0].map(() => new Heap<Frontier>());
  #rides: Ride[] = [];
  #turn = 0;
  #leastDistance = Infinity;
  #endDistance = Infinity;
  #endsAt = Infinity;

  constructor(
    readonly scout: Scout,
    readonly start: Spot,
    readonly goal: Goal,
  ) {
    const { radius } = scout;
    const origin = start.read();
    this.#cells = GRIDS.map(({ width, height }) => new Cells(origin, width * radius, height * radius));
    this.#offer((this.nearest = { spot: start, previous: null, cost: 0 }), FINE, SLACK);
  }

  /** Whether only narrow ways are left to try. */
  get isRoughlyDone(): boolean {
    return !this.#queues[COARSE].size && !this.#queues[MIDDLE].size;
  }

  get isExhausted(): boolean {
    return this.#queues.every(({ size }) => !size);
  }

  /** The rides that it has yet to reach. */
  get rides(): readonly Ride[] {
    return this.#rides;
  }

  /** Goes on until it is done, or `pauses` while it has no end in hand. */
  *run(pauses: () => boolean): Job<Waypoint | null> {
    while (this.moves < this.#endsAt && !this.isExhausted && (this.end || !pauses())) {
      const frontier = this.#queues[TURNS[this.#turn++ % TURNS.length]].pop();
      if (frontier) yield* this.#expand(frontier);
    }
    return this.end;
  }

  /** Lets the search take these rides from now on. */
  *addRides(rides: readonly Ride[]): Job<void> {
    this.#rides = [...rides];
    for (const ride of rides) {
      if (ride.carries(this.start.ground)) this.takeRide(ride, this.#reached[0], null);
      const entries: { waypoint: Waypoint; landing: Landing }[] = [];
      for (const waypoint of this.#rides.includes(ride) ? this.#reached : []) {
        for (const landing of this.#landingsBeside(waypoint, ride)) entries.push({ waypoint, landing });
        yield;
      }
      const costOf = ({ waypoint, landing }: (typeof entries)[0]) => waypoint.cost + landing.wait;
      for (const { waypoint, landing } of entries.sort((one, next) => costOf(one) - costOf(next)))
        if (yield* this.#tryRide(ride, waypoint, landing)) break;
    }
  }

  /** `waypoint` is at the landing, or aboard. */
  takeRide(ride: Ride, waypoint: Waypoint, from: Landing | null): void {
    this.#rides = this.#rides.filter((waiting) => waiting !== ride);
    for (const to of ride.landings) {
      const cost = waypoint.cost + RIDE_COST + to.spot.read(point).distanceTo(waypoint.spot.read(other));
      const arrival = { spot: to.spot, previous: waypoint, cost, trip: { ride, from, to } };
      if (to.isEnd) this.#finish(arrival);
      // Where a boat lies now is no stop that it can be sent back to.
      else if (to.stop ? to.stop !== from?.stop : !from?.stop || ride.carries(to.spot.ground))
        this.#offer(arrival, FINE, SLACK);
    }
  }

  /** Tries again from where a move was cut short, for a scout that now passes through something there. */
  *retry(isWorthIt: (foot: Vector3) => boolean): Job<void> {
    for (const waypoint of this.#stopped) {
      if (isWorthIt(waypoint.spot.read(point))) this.#enqueue({ waypoint, grid: FINE, slack: SLACK });
      yield;
    }
  }

  *#expand({ waypoint, grid, slack }: Frontier): Job<void> {
    const { scout, goal } = this;
    const { spot } = waypoint;
    const { foot } = scout.body;
    if (yield* this.#tryArriving(waypoint)) return;
    const offset = new Vector3();
    const beeline = goal.point.clone().sub(spot.read(point)).setY(0).normalize();
    const isDoubted = this.doubts.some((doubt) => doubt.distanceTo(point) < 2 * WITHIN_REACH * scout.radius);
    const children = [];
    let isStopped = false;
    for (const way of grid === COARSE ? [beeline, ...WAYS] : WAYS) {
      offset.copy(way).multiplyScalar(GRIDS[grid].move * scout.radius);
      scout.standAt(spot);
      if (this.#cells[grid].has(point.addVectors(foot, offset), spot.ground)) continue;
      this.moves++;
      const isWhole = grid === FINE || isDoubted ? scout.walk(offset) : scout.leap(offset);
      const child = this.#stepFrom(waypoint);
      isStopped ||= !isWhole || !child || scout.dropped > 0;
      if (!isWhole && grid < FINE) this.#offer(child ?? waypoint, grid + 1, SLACK);
      else if (child && (!isDoubted || (yield* scout.reaches(spot, child.spot)))) children.push(child);
      yield;
    }
    if (isStopped && grid === FINE) this.#stopped.push(waypoint);
    for (const child of children) this.#offer(child, grid, isStopped ? SLACK : slack - 1);
  }

  /** The waypoint where the scout now stands. */
  #stepFrom(previous: Waypoint): Waypoint | null {
    const { scout } = this;
    const { foot, ground, footing } = scout.body;
    if (ground && ground !== this.start.ground && ground !== this.goal.spot?.ground && this.shuns(ground)) return null;
    const isWading = !ground?.deck && foot.y < footing.waters.levelAt(foot);
    const cost = foot.distanceTo(previous.spot.read(point)) * (isWading ? WADING_COST : 1) + scout.dropped * DROP_COST;
    return { spot: scout.here, previous, cost: previous.cost + cost };
  }

  /** Gives a waypoint to a grid and to each coarser one, where its cell is new. */
  #offer(waypoint: Waypoint, finest: number, slack: number): void {
    const { spot } = waypoint;
    for (let grid = finest; grid >= COARSE; grid--) {
      if ((grid === FINE && slack <= 0) || !this.#cells[grid].add(spot.read(point), spot.ground)) continue;
      if (grid === COARSE || !this.#reached.length) this.#reached.push(waypoint);
      this.#enqueue({ waypoint, grid, slack });
    }
  }

  #enqueue(frontier: Frontier): void {
    const { waypoint, grid, slack } = frontier;
    const queue = this.#queues[grid === MIDDLE && slack <= 0 ? IN_THE_OPEN : grid];
    queue.push(frontier, waypoint.cost + EAGERNESS * this.#distanceToGoal(waypoint));
  }

  /** Height counts double, since it takes a stair to gain. */
  #distanceToGoal({ spot }: Waypoint): number {
    const { x, y, z } = spot.read(point).sub(this.goal.point);
    return length2d(length2d(x, z), 2 * y);
  }

  /** Takes note of how near the goal a waypoint is, and of any ride beside it. Gives whether that ends the search. */
  *#tryArriving(waypoint: Waypoint): Job<boolean> {
    const { scout, goal } = this;
    const { spot } = waypoint;
    const distance = this.#distanceToGoal(waypoint);
    if (distance < this.#leastDistance) [this.nearest, this.#leastDistance] = [waypoint, distance];
    if (goal.spot && this.#isWithinReach(spot, goal.spot)) {
      this.moves++;
      if (yield* scout.reaches(spot, goal.spot))
        return this.#finish({ ...waypoint, spot: goal.spot, previous: waypoint, trip: undefined });
    }
    if (distance < this.#endDistance - scout.radius / 2 && goal.isNear(spot.read(point), spot.ground)) {
      this.end = waypoint;
      this.#endDistance = distance;
      const isLevel =
        goal.spot && Math.abs(goal.spot.read(other).y - spot.read(point).y) < scout.body.footing.stepHeight;
      this.#endsAt = this.moves + (isLevel ? LONG_PATIENCE : PATIENCE);
    }
    for (const ride of this.#rides)
      for (const landing of this.#landingsBeside(waypoint, ride))
        if (yield* this.#tryRide(ride, waypoint, landing)) break;
    return !this.#endsAt;
  }

  #finish(end: Waypoint): true {
    this.end = end;
    this.#endsAt = this.#endDistance = 0;
    return true;
  }

  #landingsBeside({ spot }: Waypoint, { landings }: Ride): Landing[] {
    return landings.filter((landing) => !landing.isEnd && this.#isWithinReach(spot, landing.spot));
  }

  *#tryRide(ride: Ride, previous: Waypoint, landing: Landing): Job<boolean> {
    const isReached = yield* this.scout.reaches(previous.spot, landing.spot);
    if (isReached) this.takeRide(ride, { spot: landing.spot, previous, cost: previous.cost + landing.wait }, landing);
    return isReached;
  }

  #isWithinReach(spot: Spot, target: Spot): boolean {
    return spot.read(point).distanceTo(target.read(other)) < WITHIN_REACH * this.scout.radius;
  }
}
