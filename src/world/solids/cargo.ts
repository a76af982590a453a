import { Euler, type Object3D, Quaternion, Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import { Space } from '../../core/math/space';
import { currentMatrix, placeInWorld, UP } from '../../core/math/transform';
import type { Water } from '../water/water';
import { WaterFinder } from '../water/water-finder';
import { Anchor } from './anchor';
import { Drift } from './drift';
import { GroundFinder } from './ground-finder';
import type { Part } from './part';
import type { SolidWorld } from './solid-world';

const GRAVITY = 9.8;
const DEEPEST_FALL = 100;
/** It finds the water's level, and its own upright, over about this long. */
const SETTLE_SECONDS = 0.15;
/** Share of its height that lies under water. */
const DRAUGHT = 0.45;
/** The share of its width that it stands on. */
const FOOTPRINT = 0.9;
const LOOK_SECONDS = 0.1;
/** In metres. It keeps a resting place that has moved by less, so that looking again cannot make it creep. */
const SAME_HEIGHT = 0.02;

const spot = new Vector3();
const up = new Vector3();
const scale = new Vector3();
const rotation = new Quaternion();
const lean = new Quaternion();
const euler = new Euler();
const isFixed = (part: Part) => !part.owner.isCargo;

/** A loose object: it falls to the solid below it and is carried there, or floats and drifts. Heights are in world space. */
export class Cargo {
  support: Part | null = null;
  isFloating = false;
  /** From the object's origin down to its underside, and up to its top. */
  below = 0;
  above = 0;
  /** Its size along its own x and z. */
  sideX = 0;
  sideZ = 0;
  readonly #waters: WaterFinder;
  /** The water that it was in or over when it last looked. */
  #water: Water | null = null;
  readonly #drift: Drift;
  readonly #finder: GroundFinder;
  /** The upright of the resting place that the finder has found. */
  readonly #up = new Vector3();
  #sinceLook = 0;
  readonly #anchor = new Anchor(new Space());
  readonly #position = new Vector3();
  readonly #tilt = new Quaternion();
  readonly #written = { position: new Vector3(NaN), rotation: new Quaternion() };
  /** Where it was let go, and the half frame up to which the solids below there have been looked at. */
  readonly #dropped = { point: new Vector3(), lookedAt: 0 };
  #yaw = 0;
  /** How far above its resting place it still is, and how fast it is falling. */
  #gap = 0;
  #fallSpeed = 0;

  constructor(
    readonly object: Object3D,
    world: SolidWorld,
    /** Picks the parts that it cannot rest on: its own, and those that rest on it. */
    readonly isExcluded: (part: Part) => boolean,
  ) {
    this.#finder = new GroundFinder(world);
    this.#waters = new WaterFinder(world);
    this.#drift = new Drift(world, isExcluded);
  }

  /** Its narrower side, on the plan. */
  get width(): number {
    return Math.min(this.sideX, this.sideZ);
  }

  /** For while something else moves it. */
  letGo(): void {
    this.support = null;
    this.isFloating = false;
    this.#written.position.x = NaN;
  }

  update(waters: readonly Water[], seconds: number): void {
    const { object } = this;
    const written = this.#written;
    if (!object.position.equals(written.position) || !object.quaternion.equals(written.rotation)) this.#adoptPose();
    this.#carry();
    this.#fallAgainIfOvertaken();
    this.#waters.all = waters;
    this.#followCurrent(seconds);
    this.#findSupport(seconds);
    const water = this.#water;
    if (!this.support && !water) return this.letGo();

    const place = this.#position;
    const floatingHeight =
      water && !this.support
        ? water.heightAt(place.x, place.z) + this.below - (this.below + this.above) * DRAUGHT
        : -Infinity;
    const left = Math.exp(-seconds / SETTLE_SECONDS);
    const fall = (this.#fallSpeed + (GRAVITY * seconds) / 2) * seconds;
    this.isFloating = !this.support && (this.isFloating || place.y - fall <= floatingHeight);
    if (this.support) {
      this.#gap = Math.max(this.#gap - fall, 0);
      this.#anchor.getPoint(place).y += this.below + this.#gap;
      this.#anchor.getUp(up);
    } else if (water && this.isFloating) {
      place.y = floatingHeight + (place.y - floatingHeight) * left;
      water.normalAt(place.x, place.z, up);
    } else {
      place.y -= fall;
      up.copy(UP);
    }
    const isFalling = this.support ? this.#gap > 0 : !this.isFloating;
    this.#fallSpeed = isFalling ? this.#fallSpeed + GRAVITY * seconds : 0;

    rotation.setFromAxisAngle(UP, this.#yaw).premultiply(lean.setFromUnitVectors(UP, up));
    // Only the tilt that it was dropped with eases away. The deck's own motion is followed at once.
    this.#tilt.slerp(lean.identity(), 1 - left);
    placeInWorld(object, place, rotation.multiply(this.#tilt));
    written.position.copy(object.position);
    written.rotation.copy(object.quaternion);
  }

  #adoptPose(): void {
    currentMatrix(this.object).decompose(this.#position, rotation, scale);
    this.#yaw = euler.setFromQuaternion(rotation, 'YXZ').y;
    this.#tilt.setFromEuler(euler.set(euler.x, 0, euler.z));
    this.#dropped.point.copy(this.#position);
    this.#dropped.lookedAt = this.#finder.world.clock.halfFrames;
    this.#fallSpeed = 0;
    this.letGo();
  }

  /** A level that loads late would otherwise bury what had already fallen through the place where it belongs. */
  #fallAgainIfOvertaken(): void {
    const finder = this.#finder;
    const dropped = this.#dropped;
    const place = this.#position;
    const since = dropped.lookedAt;
    if (finder.world.ashore.grewAt < since) return;
    dropped.lookedAt = finder.world.clock.halfFrames + 1;
    if (length2d(place.x - dropped.point.x, place.z - dropped.point.z) > SAME_HEIGHT) return;
    spot.copy(dropped.point).y += this.above;
    finder.selectAlong(spot, place);
    finder.exclude((part) => part.appearedAt < since || part.owner.isCargo);
    if (spot.y <= place.y || !finder.cast(spot, place) || finder.isBackFace) return;
    place.y = finder.point.y + this.below;
    this.support = null;
    this.isFloating = false;
  }

  #carry(): void {
    this.support?.refresh();
    if (this.support?.isRemoved || this.support?.box.isEmpty()) this.support = null;
    if (!this.support) return;
    this.#anchor.getPoint(this.#position).y += this.below + this.#gap;
    this.#yaw = this.#anchor.yaw;
  }

  #followCurrent(seconds: number): void {
    const water = this.#water;
    if (!this.isFloating || !water || !(water.current.x || water.current.z) || !this.width) return;
    const drift = this.#drift;
    drift.height = this.below + this.above;
    drift.freeboard = drift.height * (1 - DRAUGHT);
    drift.shape(this.sideX, this.sideZ, this.#yaw);
    drift.carry(this.#position, water, this.#waters.all, seconds);
  }

  /** The world may change under it, so it looks again in every frame of a fall, and now and then at rest. */
  #findSupport(seconds: number): void {
    this.#sinceLook += seconds;
    if (this.support && !this.#gap && this.#sinceLook < LOOK_SECONDS) return;
    this.#sinceLook = 0;
    // By its top, since its underside may dip into the bed.
    spot.copy(this.#position).y += this.above;
    const water = this.#waters.at(spot);
    // It falls to a lower water, and does not glide there.
    if (water !== this.#water) this.isFloating = false;
    this.#water = water;
    const finder = this.#finder;
    const { stance } = finder;
    const underside = spot.copy(this.#position);
    underside.y -= this.below;
    const part = this.#findBelow(underside) ? finder.support : null;
    const isKept = part === this.support && Math.abs(underside.y - this.#gap - stance.y) < SAME_HEIGHT;
    // A passing boat must not scoop up what floats beside it.
    if (!part || (water && this.#isSunk(part, water)) || (part.deck && this.isFloating)) this.support = null;
    else if (!isKept) this.#restOn(part, Math.max(underside.y - stance.y, 0));
  }

  /** Leaves the finder with the solid under the middle, or with other cargo that is under any corner. */
  #findBelow(underside: Vector3): boolean {
    const finder = this.#finder;
    const { min, max } = finder.region;
    finder.stepHeight = this.below + this.above;
    finder.maxDrop = this.isFloating ? 0 : DEEPEST_FALL;
    finder.widestGap = finder.widestHole = finder.widestDip = this.width * FOOTPRINT;
    finder.run = 0;
    min.copy(underside).subScalar(this.width).y = underside.y - finder.maxDrop;
    max.copy(underside).addScalar(this.width).y = underside.y + finder.stepHeight;
    finder.select();
    finder.exclude(this.isExcluded);
    let isFound = finder.findGround(underside);
    this.#up.copy(finder.isStanceDirect && finder.castDown(underside) && finder.normal.y > 0.7 ? finder.normal : UP);
    finder.exclude(isFixed);
    for (let corner = 0; finder.count && corner < 4; corner++) {
      up.set(corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1).applyAxisAngle(UP, this.#yaw);
      up.multiplyScalar((this.width * FOOTPRINT) / 2).add(underside);
      // Only from above its own middle: what stands level with it is a neighbour, not a support.
      if (!finder.castDown(up) || finder.isBackFace || finder.point.y > underside.y + finder.stepHeight / 2) continue;
      if (isFound && finder.point.y < finder.stance.y + SAME_HEIGHT) continue;
      isFound = true;
      finder.stance.y = finder.point.y;
      finder.support = finder.part;
      this.#up.copy(finder.normal.y > 0.7 ? finder.normal : UP);
    }
    return isFound;
  }

  /** Whether the water over the finder's stance is deep enough to float in. A deck is dry until its hull has gone under. */
  #isSunk({ deck }: Part, water: Water): boolean {
    const depth = water.level - this.#finder.stance.y;
    if (depth <= (this.below + this.above) * DRAUGHT) return false;
    return !deck || deck.meanHeightOf(deck.object.localToWorld(up.set(0, deck.hull.top, 0))) < water.level;
  }

  #restOn(part: Part, gap: number): void {
    const anchor = this.#anchor;
    anchor.space = this.support = part;
    anchor.setPoint(this.#finder.stance);
    anchor.setUp(this.#up);
    anchor.yaw = this.#yaw;
    this.#gap = gap;
  }
}
