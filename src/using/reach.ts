import { Box3, Matrix4, Vector3 } from 'three';
import type { Entity } from '../core/entity';
import { currentMatrix } from '../core/math/transform';
import { DECKS } from '../world/decks';
import type { Part } from '../world/solids/part';
import { Probe } from '../world/solids/probe';
import type { SolidWorld } from '../world/solids/solid-world';
import { VISITORS } from '../world/visitors';
import type { Usable } from './usable';

/** Where someone at a helm is taken to have their eyes, in metres above the boat's origin. */
export const HELM_EYES = 1.5;
/** A line of sight starts this far off a surface, so that what the object rests on is not in its way. */
const CLEARANCE = 0.003;

const start = new Vector3();
const centre = new Vector3();

/** What range is measured from: the visitor from head to foot, or the hull of the boat that they steer. */
export class Reach {
  /** The head's pose, its position and the height of the feet, in world space. */
  readonly head = new Matrix4();
  readonly eye = new Vector3();
  feet = 0;
  boat: Entity | null = null;
  readonly probe: Probe;
  readonly #box = new Box3();
  readonly #matrix = new Matrix4();
  readonly #inverse = new Matrix4();
  #target: Usable | null = null;

  constructor(world: SolidWorld) {
    this.probe = new Probe(world);
    this.probe.ignoresNavMeshes = true;
  }

  /** `head` is in the space of `by`, which is a rig or a boat. */
  follow(by: Entity, head: Matrix4): void {
    const { eye, boat } = this;
    const { min, max } = this.#box;
    const pose = currentMatrix(by.object3D);
    const hull = DECKS.on(boat)?.hull;
    eye.setFromMatrixPosition(this.head.multiplyMatrices(pose, head));
    this.feet = VISITORS.on(by)?.foot.y ?? pose.elements[13];
    if (boat && hull) {
      const { centreX, centreZ, width, length } = hull;
      min.set(centreX - width / 2, hull.bottom, centreZ - length / 2);
      max.set(centreX + width / 2, Math.max(hull.top, HELM_EYES), centreZ + length / 2);
      this.#matrix.copy(currentMatrix(boat.object3D));
    } else {
      min.copy(max.copy(eye)).y = Math.min(this.feet, eye.y);
      this.#matrix.identity();
    }
    this.#inverse.copy(this.#matrix).invert();
  }

  nearestTo(point: Vector3, target: Vector3): Vector3 {
    return this.#box.clampPoint(target.copy(point).applyMatrix4(this.#inverse), target).applyMatrix4(this.#matrix);
  }

  /** Picks the solids within `radius` of a point that could be in an object's way. */
  selectAround(point: Vector3, radius: number, usable: Usable): void {
    const { probe } = this;
    this.#target = usable;
    probe.region.set(point, point).expandByScalar(radius).expandByPoint(this.eye);
    probe.select();
    probe.exclude(this.#isOwn);
    probe.engulfing = this.#target = null;
  }

  /** Whether no solid lies between the eye and an object. */
  sees(usable: Usable): boolean {
    const { probe, eye } = this;
    const { point } = usable;
    this.selectAround(point, 1, usable);
    if (this.boat) probe.exclude(this.#isOwnBoat);
    usable.isBuried = false;
    // A door's frame or a low rail may hide the nearest point alone, so points toward its middle and its top are tried too.
    for (let attempt = 0; attempt < 3; attempt++) {
      usable.box.getCenter(start);
      if (attempt === 2) start.y = usable.box.max.y;
      start.applyMatrix4(usable.object.matrixWorld).sub(point).clampLength(0, Math.min(attempt, 1)).add(point);
      if (!probe.cast(start.lerp(eye, CLEARANCE), eye)) return true;
    }
    // One that is wholly inside a plinth or a case is reached through that. One that sticks out of a wall's far side is not.
    probe.engulfing = probe.findEngulfing(point);
    start.lerpVectors(point, usable.getCentre(centre), 2.02);
    return (usable.isBuried = !!probe.engulfing && !!probe.findEngulfing(start) && !probe.cast(point, eye));
  }

  readonly #isOwn = (part: Part) => part.owner.isHeld || !!this.#target?.meshes.includes(part.mesh);
  readonly #isOwnBoat = (part: Part) => (part.owner.carrier ?? part.boat) === this.boat;
}
