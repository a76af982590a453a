import { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import type { Part } from '../solids/part';
import { Solids } from '../solids/solids';

const LOOK_SECONDS = 0.1;
/** In metres: a change that counts as a move. */
const LEAST_MOVE = 0.01;

const middle = new Vector3();

/** Where the middle of a solid has been. */
export class Track {
  /** The two points that lie farthest apart. */
  readonly ends: [Vector3, Vector3];
  /** In how many looks it had moved, and how often it has turned back. */
  moves = 0;
  returns = 0;
  readonly #last: Vector3;
  readonly #way = new Vector3();

  constructor(start: Vector3) {
    this.ends = [start.clone(), start.clone()];
    this.#last = start.clone();
  }

  pass(point: Vector3): void {
    const last = this.#last;
    if (point.distanceTo(last) < LEAST_MOVE) return;
    this.moves++;
    if (this.#way.dot(point) < this.#way.dot(last)) this.returns++;
    this.#way.subVectors(point, last);
    last.copy(point);
    this.reach(point);
  }

  /** Stretches the ends to take in a point. */
  reach(point: Vector3): void {
    const [first, second] = this.ends;
    const [toFirst, toSecond] = [point.distanceTo(first), point.distanceTo(second)];
    if (Math.max(toFirst, toSecond) > first.distanceTo(second)) (toFirst < toSecond ? first : second).copy(point);
  }
}

/** Watches the solids that move on land, so that a route can tell a lift or a door from a wall. */
export class Movers {
  readonly #tracks = new WeakMap<Part, Track>();

  constructor(scope: Scope) {
    const { ashore } = scope.use(Solids).world;
    let wait = 0;
    let revision = -1;
    let lookedAt = scope.clock.halfFrames;
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if ((wait -= seconds) > 0 || revision === ashore.revision) return;
      for (const part of ashore.parts) if (part.movedAt > Math.max(lookedAt, part.appearedAt)) this.#follow(part);
      wait = LOOK_SECONDS;
      revision = ashore.revision;
      lookedAt = scope.clock.halfFrames;
    });
  }

  trackOf(part: Part): Track | undefined {
    return this.#tracks.get(part);
  }

  #follow(part: Part): void {
    if (part.deck || part.owner.isCargo) return;
    part.box.getCenter(middle);
    if (!this.#tracks.has(part)) this.#tracks.set(part, new Track(middle));
    this.#tracks.get(part)?.pass(middle);
  }
}
