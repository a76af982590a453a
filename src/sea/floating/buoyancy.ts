import type { Matrix4, Object3D } from 'three';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Hull } from '../../world/hull/vessel';
import { Footprint, type Waves } from '../waves';

/** A hull 1 m long settles at this many radians a second, and a longer one by the root of its length more slowly. */
const STIFFNESS = 14;
const BOW_LIFT = 3.5 * RADIANS_PER_DEGREE;
const HEEL = 6 * RADIANS_PER_DEGREE;
/** Degrees a second at which the heel is full. */
const HARD_TURN = 45;
/** A hull planes at this many m/s, times the root of its length. Hulls longer than LONGEST_PLANING trim less. */
const PLANING_SPEED = 2.7;
const LONGEST_PLANING = 6;
const TRIM_PER_SECOND = 3;

/** What the three springs of one hull share in a frame. */
const frame = { seconds: 0, stiffness: 0, left: 0 };
const footprint = new Footprint();

/** A mass on a critically damped spring, whose damper also hangs from the water, so that it does not trail the waves. */
class Spring {
  value = 0;
  target = 0;
  #speed = 0;
  #lastTarget = 0;

  /** Takes up a target that the water did not travel to, and with `isPlaced` goes straight there. */
  restart(isPlaced: boolean): void {
    this.#lastTarget = this.target;
    if (!isPlaced) return;
    this.value = this.target;
    this.#speed = 0;
  }

  /** Exact for a target that moves steadily through the frame. */
  advance(): void {
    const { seconds, stiffness, left } = frame;
    const targetSpeed = (this.target - this.#lastTarget) / seconds;
    const gap = this.value - this.#lastTarget;
    const drift = this.#speed - targetSpeed + stiffness * gap;
    const nextGap = (gap + drift * seconds) * left;
    this.value = this.target + nextGap;
    this.#speed = targetSpeed + drift * left - stiffness * nextGap;
    this.#lastTarget = this.target;
  }
}

/** How a hull lies on the sea, in its parent's space: metres and radians. */
export class Buoyancy {
  /** Inputs: m/s ahead, and degrees a second to the right. */
  speed = 0;
  turnRate = 0;
  /** The y of still water under the hull. */
  level = 0;
  /** The rest are measured from still water. */
  heave = 0;
  pitch = 0;
  roll = 0;
  readonly #heave = new Spring();
  readonly #pitch = new Spring();
  readonly #roll = new Spring();
  #bowLift = 0;
  #heel = 0;
  #seaLevel = 0;
  #waves: Waves | undefined;
  #isAfloat = false;

  /** With `isPlaced`, the next `advance` puts the hull straight on the water, since nothing shows its last pose. */
  leave(isPlaced: boolean): void {
    this.#waves = undefined;
    if (isPlaced) this.#isAfloat = false;
  }

  advance(seconds: number, waves: Waves, object: Object3D, { elements: parent }: Matrix4, hull: Hull): void {
    const { position, scale } = object;
    const sin = Math.sin(object.rotation.y);
    const cos = Math.cos(object.rotation.y);
    const x = position.x + hull.centreX * scale.x * cos + hull.centreZ * scale.z * sin;
    const z = position.z - hull.centreX * scale.x * sin + hull.centreZ * scale.z * cos;
    const ahead = Math.abs(hull.length * scale.z) / 4 || 1e-6;
    const aside = Math.abs(hull.width * scale.x) / 4 || 1e-6;
    footprint.x = parent[0] * x + parent[4] * position.y + parent[8] * z + parent[12];
    footprint.z = parent[2] * x + parent[6] * position.y + parent[10] * z + parent[14];
    footprint.aheadX = -ahead * (parent[0] * sin + parent[8] * cos);
    footprint.aheadZ = -ahead * (parent[2] * sin + parent[10] * cos);
    footprint.asideX = aside * (parent[0] * cos - parent[8] * sin);
    footprint.asideZ = aside * (parent[2] * cos - parent[10] * sin);
    waves.probe(footprint);

    // A parent that is flattened or on its side has no y that reaches the water.
    const perMetre = Math.abs(parent[5]) > 1e-6 ? 1 / parent[5] : 0;
    const slopeAhead = (footprint.riseAhead / ahead + parent[1] * sin + parent[9] * cos) * perMetre;
    const slopeAside = (footprint.riseAside / aside - parent[1] * cos + parent[9] * sin) * perMetre;
    const heave = this.#heave;
    const pitch = this.#pitch;
    const roll = this.#roll;
    // The probes are about the hull's middle, and y is that of its origin.
    heave.target =
      footprint.height * perMetre + slopeAhead * hull.centreZ * scale.z - slopeAside * hull.centreX * scale.x;
    pitch.target = Math.atan(slopeAhead);
    roll.target = Math.atan(slopeAside);
    // One NaN in the author's position would otherwise stay in the springs for good.
    if (!Number.isFinite(heave.target)) return;
    if (waves !== this.#waves) {
      const isPlaced = !this.#isAfloat;
      heave.restart(isPlaced);
      pitch.restart(isPlaced);
      roll.restart(isPlaced);
      if (isPlaced) this.#seaLevel = waves.level;
      this.#waves = waves;
      this.#isAfloat = true;
    }

    if (seconds) {
      const rootLength = Math.sqrt(4 * Math.sqrt(footprint.aheadX ** 2 + footprint.aheadZ ** 2) + 0.01);
      frame.seconds = seconds;
      frame.stiffness = STIFFNESS / rootLength;
      frame.left = Math.exp(-frame.stiffness * seconds);
      heave.advance();
      pitch.advance();
      roll.advance();

      // Written out, because calls from a method this long are not inlined, and would allocate their numbers.
      const length = 4 * ahead;
      const planing =
        Math.max(Math.min(this.speed / (PLANING_SPEED * Math.sqrt(length)), 1), 0) *
        Math.min(LONGEST_PLANING / length, 1);
      const turning = Math.max(Math.min(this.turnRate / HARD_TURN, 1), -1);
      const closed = 1 - Math.exp(-TRIM_PER_SECOND * seconds);
      this.#bowLift += (BOW_LIFT * planing - this.#bowLift) * closed;
      this.#heel -= (HEEL * planing * turning + this.#heel) * closed;
      this.#seaLevel += (waves.level - this.#seaLevel) * closed;
    }
    this.level = (this.#seaLevel - parent[1] * x - parent[9] * z - parent[13]) * perMetre;
    // The bow lifts about a point well aft, which keeps the stern dry.
    this.heave = heave.value + this.#bowLift * ahead;
    this.pitch = pitch.value + this.#bowLift;
    this.roll = roll.value + this.#heel;
  }
}
