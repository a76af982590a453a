import { Euler, Quaternion, Vector3 } from 'three';
import { ease } from '../../core/math/easing';
import { clamp, length2d, wrapAngle } from '../../core/math/scalar';
import { currentMatrix, yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Vessel } from '../../world/hull/vessel';
import type { Part } from '../../world/solids/part';
import { Probe } from '../../world/solids/probe';
import { Solids } from '../../world/solids/solids';
import { WATERS } from '../../world/water/water';
import { type Framing, LOOK_UP, PIVOT_SHARE, roomFor } from './framing';
import { Orbit } from './orbit';

/** The view swings after the boat, and backs away from a wall that it has cleared, over about this long. */
const LAG_SECONDS = 0.4;
/** The camera keeps this far from solids and crests, in metres. */
const CLEARANCE = 0.35;

const pivot = new Vector3();
const way = new Vector3();
const end = new Vector3();
const euler = new Euler();

/** Works out a chase view of a boat, in world space. */
export class Chase {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly orbit = new Orbit();
  readonly #vessel: Vessel;
  readonly #probe: Probe;
  #yaw = NaN;
  #freeShare = 1;
  /** What a large boat adds to the framing: as it should be, and as it is so far. */
  readonly #wantedRoom = { distance: 0, height: 0 };
  readonly #room = { distance: 0, height: 0 };
  readonly #isAboard = ({ boat, owner }: Part) => (owner.carrier ?? boat) === this.scope.el;

  constructor(readonly scope: Scope) {
    this.#vessel = scope.use(Vessel, scope.el);
    this.#probe = new Probe(scope.use(Solids).world);
  }

  update(framing: Framing, seconds: number): void {
    const { clock, scene, el } = this.scope;
    const boat = currentMatrix(el.object3D);
    const heading = yawOf(boat);
    const left = clock.prefersReducedMotion || Number.isNaN(this.#yaw) ? 0 : Math.exp(-seconds / LAG_SECONDS);
    this.#yaw = heading + (wrapAngle(this.#yaw - heading) * left || 0);

    const { orbit } = this;
    const room = this.#room;
    const wanted = roomFor(this.#vessel.hull, boat, framing, this.#wantedRoom);
    const distance = framing.data.distance + (room.distance = ease(room.distance, wanted.distance, left));
    const height = framing.data.height + (room.height = ease(room.height, wanted.height, left));
    const rise = height * (1 - PIVOT_SHARE);
    const reach = length2d(distance, rise);
    const restingPitch = Math.atan2(rise, distance);
    const pitch = clamp(restingPitch + orbit.tilt, 0, Math.max(1.4, restingPitch));
    const yaw = this.#yaw + orbit.swing;
    if (orbit.tilt) orbit.tilt = pitch - restingPitch;
    pivot.setFromMatrixPosition(boat).y = this.#vessel.meanHeightOf(pivot) + height * PIVOT_SHARE;
    way.set(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    // Above the highest crest rather than the wave below, so that the view does not bob.
    const waters = WATERS.all(scene);
    let lowest = -Infinity;
    for (let index = 0; index < waters.length; index++) {
      const water = waters[index];
      // A boat may pass under an aqueduct.
      if (water.isEndless || (water.level < pivot.y && water.holds(pivot)))
        lowest = Math.max(lowest, water.level + water.swell + CLEARANCE);
    }
    end.copy(pivot).addScaledVector(way, reach).y = Math.max(end.y, lowest);
    way.subVectors(end, pivot);

    const free = this.#findFreeShare();
    this.#freeShare = Math.min(
      free,
      free + (this.#freeShare - free) * (seconds ? Math.exp(-seconds / LAG_SECONDS) : 1),
    );
    this.position.copy(pivot).addScaledVector(way, this.#freeShare).y = Math.max(this.position.y, lowest);
    this.rotation.setFromEuler(euler.set(LOOK_UP - Math.atan2(way.y, length2d(way.x, way.z)), yaw, 0, 'YXZ'));
  }

  /** How much of `way` is clear of solids. */
  #findFreeShare(): number {
    const probe = this.#probe;
    const length = way.length();
    if (probe.world.isEmpty || !length) return 1;
    end.copy(pivot).addScaledVector(way, 1 + CLEARANCE / length);
    probe.selectAlong(pivot, end);
    probe.exclude(this.#isAboard);
    return probe.cast(pivot, end) ? Math.max((probe.share * (length + CLEARANCE) - CLEARANCE) / length, 0) : 1;
  }
}
