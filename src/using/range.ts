import { type Matrix4, Vector3 } from 'three';
import { length2d, wrapAngle } from '../core/math/scalar';
import { yawOf, yawToward } from '../core/math/transform';
import { findService, type Scope } from '../core/scope';
import { LOOSE_THINGS } from '../world/loose-things';
import { Markers } from '../world/places/markers';
import type { Reach } from './reach';
import { type Usable, USABLES } from './usable';

/** In a crowd, objects take turns to be looked at closely. */
const LOOKS_PER_FRAME = 8;
/** Of those that are far off, about this many are checked in each frame. */
const FAR_CHECKS_PER_FRAME = 250;
/** Nothing announces a change to a three.js object, so each is measured again after at least this many frames. */
const FEWEST_FRAMES_TO_MEASURE = 30;
/** To either side of straight ahead, in radians. Up and down do not count, since keys cannot look that way. */
const IN_VIEW = 1.05;
/** What is within this many metres on the plan is at the feet or overhead, and in view whichever way the visitor faces. */
const UNDERFOOT = 0.35;
/** What an object already has, it keeps by these margins, so that a swaying head or deck makes nothing flicker. */
const KEEPS = { rangeShare: 1.03, metres: 0.2, radians: 0.15 };
/** At a helm, what is aboard is always in range, and must not keep the focus from what the boat has come to. */
const ABOARD_METRES = 1e6;

const spot = new Vector3();
const onReach = new Vector3();

/** Which of a scene's usable objects are in range, and which of those is the nearest in view. */
export class Range {
  readonly inRange: Usable[] = [];
  #frame = 0;
  #turns = 1;

  constructor(
    readonly scope: Scope,
    readonly reach: Reach,
  ) {
    const remeasure = ({ target }: Event) => {
      const usable = USABLES.closest(target as Element);
      if (usable) usable.radius = 0;
    };
    scope.listen(scope.scene, 'object3dset object3dremove componentchanged', remeasure, true);
  }

  update(focus: Usable | null, carried: Usable | null): void {
    const { reach, inRange } = this;
    const all = USABLES.all(this.scope.scene);
    const frame = this.#frame++;
    const period = Math.max(FEWEST_FRAMES_TO_MEASURE, all.length >> 3);
    for (let index = frame % period; index < all.length; index += period) all[index].radius = 0;
    const farTurns = Math.ceil(all.length / FAR_CHECKS_PER_FRAME);
    let near = 0;
    let count = 0;
    for (let index = 0; index < all.length; index++) {
      const usable = all[index];
      if (usable.isFar && (frame + index) % farTurns) continue;
      if (!usable.radius || usable === focus) usable.measure();
      const limit = usable.settings.range * KEEPS.rangeShare + usable.radius;
      spot.setFromMatrixPosition(usable.object.matrixWorld);
      usable.isFar = usable !== carried && reach.nearestTo(spot, onReach).distanceToSquared(spot) > limit * limit;
      if (usable === carried) {
        usable.isInRange = true;
      } else if (usable.isFar) {
        usable.isInRange = false;
        usable.distance = Infinity;
      } else if ((frame + near++) % this.#turns === 0 || usable === focus) {
        this.#look(usable);
      }
      if (usable.isInRange) inRange[count++] = usable;
    }
    inRange.length = count;
    this.#turns = Math.ceil(near / LOOKS_PER_FRAME) || 1;
  }

  /** With `isAnyWay`, what is out of view comes last rather than not at all. */
  findNearest(view: Matrix4, focus: Usable | null, isAnyWay: boolean): Usable | null {
    const { boat } = this.reach;
    // A pilot may have to lie abreast of the place that was chosen, and a boat is not turned as easily as a head.
    const chosen = boat && findService(Markers, this.scope.scene)?.chosen?.el;
    let nearest = null;
    let least = Infinity;
    for (const usable of this.inRange) {
      const { el } = usable;
      const isFocus = usable === focus;
      let score = usable.distance - (isFocus ? KEEPS.metres : 0);
      if (boat && (boat.contains(el) || LOOSE_THINGS.on(el)?.carrier === boat))
        score = ABOARD_METRES + usable.point.distanceTo(this.reach.eye) - (isFocus ? KEEPS.metres : 0);
      if (score < least && !isInView(usable, view, isFocus))
        score += isAnyWay || chosen?.contains(el) ? 2 * ABOARD_METRES : Infinity;
      if (score >= least) continue;
      least = score;
      nearest = usable;
    }
    return nearest;
  }

  /** The next one to the right (1) or to the left (-1), all the way round. */
  findBeside(view: Matrix4, focus: Usable | null, way: number): Usable {
    const bearing = (usable: Usable) => bearingOf(usable.getCentre(spot), view);
    const ring = [...this.inRange].sort((a, b) => bearing(a) - bearing(b));
    return ring[(ring.indexOf(focus as Usable) + way + ring.length) % ring.length];
  }

  #look(usable: Usable): void {
    const range = usable.settings.range * (usable.isInRange ? KEEPS.rangeShare : 1);
    usable.findNearest(this.reach);
    usable.isInRange =
      usable.distance <= range && usable.isPresent && !usable.el.is('grabbed') && this.reach.sees(usable);
  }
}

/** Radians to the right of the view, on the plan. */
function bearingOf({ x, z }: Vector3, view: Matrix4): number {
  return wrapAngle(yawOf(view) - yawToward(x - view.elements[12], z - view.elements[14]));
}

/** The nearest point of something long may be off to the side, so its middle counts too. */
function isInView(usable: Usable, view: Matrix4, isFocus: boolean): boolean {
  const { point } = usable;
  const widest = IN_VIEW + (isFocus ? KEEPS.radians : 0);
  return (
    length2d(point.x - view.elements[12], point.z - view.elements[14]) < UNDERFOOT * widest ||
    Math.abs(bearingOf(point, view)) < widest ||
    Math.abs(bearingOf(usable.getCentre(spot), view)) < widest
  );
}
