import { Vector3 } from 'three';
import { clamp, length2d } from '../../core/math/scalar';

/** A corner of a way. It may be on something that moves. */
export interface Corner {
  read(target: Vector3): Vector3;
}

/** A later leg is taken up only if it starts within this many times the sight, so that a way which doubles back is not cut. */
const SKIP_SIGHTS = 1.5;
/** Each point that is tried as the aim is this share as far on as the one before. */
const NEARER = 0.6;
const TRIES = 5;

const from = new Vector3();
const to = new Vector3();
const nearest = new Vector3();

/** A route as someone follows it who steers for themselves, and so is never quite on it. */
export class Way {
  /** The point to head for. */
  readonly aim = new Vector3();
  /** How far the visitor is from the route, and how far they have to go. */
  off = 0;
  remaining = Infinity;
  /** The corner that ends the leg that they are on, and the point of it that is nearest to them. */
  #leg = 1;
  readonly #onRoute = new Vector3();

  /** The first corner is where they start. Height counts for `climb` times its size, which keeps storeys apart. */
  constructor(
    readonly corners: readonly Corner[],
    readonly climb: number,
  ) {}

  /** Takes note of where the visitor is. `sight` is how far ahead they are led, in metres. */
  follow(here: Vector3, sight: number): void {
    const { corners } = this;
    const last = corners.length - 1;
    this.off = Infinity;
    for (
      let leg = Math.min(this.#leg, last), first = leg, skipped = 0;
      leg <= last && skipped <= SKIP_SIGHTS * sight;
      leg++
    ) {
      corners[Math.max(leg - 1, 0)].read(from);
      corners[leg].read(to).sub(from);
      const along = ((here.x - from.x) * to.x + (here.z - from.z) * to.z) / (to.x * to.x + to.z * to.z);
      const share = clamp(along, 0, 1) || 0;
      nearest.copy(from).addScaledVector(to, share);
      skipped += length2d(to.x, to.z) * (leg === first ? 1 - share : 1);
      const off = length2d(length2d(here.x - nearest.x, here.z - nearest.z), (here.y - nearest.y) * this.climb);
      if (off > this.off + 1e-6) continue;
      this.off = off;
      this.#leg = leg;
      this.#onRoute.copy(nearest);
    }
    this.remaining = this.off + this.#walkOn(Infinity);
  }

  /** Aims at the farthest point within `sight` that can be made for in a straight line. Returns false if none can. */
  chooseAim(sight: number, canReach: (point: Vector3) => boolean): boolean {
    for (let tries = 0, metres = Math.min(sight, this.remaining); tries < TRIES; tries++, metres *= NEARER) {
      this.#walkOn(metres);
      if (canReach(this.aim.copy(from))) return true;
    }
    return false;
  }

  /** How far the way runs straight from `here` through the aim, give or take `slack` to either side. */
  straightFrom(here: Vector3, slack: number): number {
    const toAim = length2d(this.aim.x - here.x, this.aim.z - here.z);
    const x = (this.aim.x - here.x) / toAim;
    const z = (this.aim.z - here.z) / toAim;
    let straight = toAim;
    for (let metres = toAim + slack; metres < this.remaining; metres += slack) {
      this.#walkOn(metres);
      from.sub(here);
      if (Math.abs(from.x * z - from.z * x) > slack) return straight;
      straight = Math.max(straight, from.x * x + from.z * z);
    }
    return this.remaining;
  }

  /** Goes so far along the route, or to its end, and leaves the point in `from`. Returns how far that was. */
  #walkOn(metres: number): number {
    let gone = 0;
    from.copy(this.#onRoute);
    for (let leg = this.#leg; leg < this.corners.length && gone < metres; leg++) {
      this.corners[leg].read(to);
      const length = length2d(to.x - from.x, to.z - from.z);
      from.lerp(to, Math.min((metres - gone) / length, 1));
      gone = Math.min(gone + length, metres);
    }
    return gone;
  }
}
