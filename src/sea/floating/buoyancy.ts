import { clamp, length2d, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { BoatState } from '../../world/boat-state';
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

const footprint = new Footprint();

/** A mass on a critically damped spring, whose damper also hangs from the water, so that it does not trail the waves. */
class Spring {
  value = 0;
  #speed = 0;
  #target = 0;

  /** Takes up a target that the water did not travel to, and with `isPlaced` goes straight there. */
  restart(target: number, isPlaced: boolean): void {
    this.#target = target;
    if (!isPlaced) return;
    this.value = target;
    this.#speed = 0;
  }

  /** Exact for a target that moves steadily through the frame. */
  advance(target: number, stiffness: number, seconds: number): void {
    const left = Math.exp(-stiffness * seconds);
    const targetSpeed = (target - this.#target) / seconds;
    const gap = this.value - this.#target;
    const drift = this.#speed - targetSpeed + stiffness * gap;
    const nextGap = (gap + drift * seconds) * left;
    this.value = target + nextGap;
    this.#speed = targetSpeed + drift * left - stiffness * nextGap;
    this.#target = target;
  }
}

/** How a hull lies on the sea, in its parent's space: metres and radians. */
export class Buoyancy {
  /** The y of still water under the hull. */
  level = 0;
  /** The rest are measured from still water. */
  heave = 0;
  pitch = 0;
  roll = 0;
  /** What it floats on. */
  waves: Waves | undefined;
  readonly #heave = new Spring();
  readonly #pitch = new Spring();
  readonly #roll = new Spring();
  #bowLift = 0;
  #heel = 0;
  #seaLevel = 0;
  #isAfloat = false;

  /** With `isPlaced`, the next `advance` puts the hull straight on the water, since nothing shows its last pose. */
  leave(isPlaced: boolean): void {
    this.waves = undefined;
    if (isPlaced) this.#isAfloat = false;
  }

  advance(seconds: number, waves: Waves, boat: BoatState, hull: Hull): void {
    if (!boat.parent) return;
    const parent = boat.parent.elements;
    const sin = Math.sin(boat.yaw);
    const cos = Math.cos(boat.yaw);
    const centreX = hull.centreX * boat.scaleX;
    const centreZ = hull.centreZ * boat.scaleZ;
    const x = boat.x + centreX * cos + centreZ * sin;
    const z = boat.z - centreX * sin + centreZ * cos;
    const ahead = Math.abs(hull.length * boat.scaleZ) / 4 || 1e-6;
    const aside = Math.abs(hull.width * boat.scaleX) / 4 || 1e-6;
    footprint.x = parent[0] * x + parent[4] * boat.y + parent[8] * z + parent[12];
    footprint.z = parent[2] * x + parent[6] * boat.y + parent[10] * z + parent[14];
    footprint.aheadX = -ahead * (parent[0] * sin + parent[8] * cos);
    footprint.aheadZ = -ahead * (parent[2] * sin + parent[10] * cos);
    footprint.asideX = aside * (parent[0] * cos - parent[8] * sin);
    footprint.asideZ = aside * (parent[2] * cos - parent[10] * sin);
    waves.probe(footprint);

    // A parent that is flattened or on its side has no y that reaches the water.
    const perMetre = Math.abs(parent[5]) > 1e-6 ? 1 / parent[5] : 0;
    const slopeAhead = (footprint.riseAhead / ahead + parent[1] * sin + parent[9] * cos) * perMetre;
    const slopeAside = (footprint.riseAside / aside - parent[1] * cos + parent[9] * sin) * perMetre;
    // The probes are about the hull's middle, and y is that of its origin.
    const heave = footprint.height * perMetre + slopeAhead * centreZ - slopeAside * centreX;
    const pitch = Math.atan(slopeAhead);
    const roll = Math.atan(slopeAside);
    // One NaN in the author's position would otherwise stay in the springs for good.
    if (!Number.isFinite(heave)) return;
    if (waves !== this.waves) this.#enter(waves, heave, pitch, roll);

    if (seconds) {
      const stiffness = STIFFNESS / Math.sqrt(4 * length2d(footprint.aheadX, footprint.aheadZ) + 0.01);
      this.#heave.advance(heave, stiffness, seconds);
      this.#pitch.advance(pitch, stiffness, seconds);
      this.#roll.advance(roll, stiffness, seconds);

      const length = 4 * ahead;
      const planing =
        clamp(boat.velocity.ahead / (PLANING_SPEED * Math.sqrt(length)), 0, 1) * Math.min(LONGEST_PLANING / length, 1);
      const turning = clamp(boat.turnRate / HARD_TURN, -1, 1);
      const closed = 1 - Math.exp(-TRIM_PER_SECOND * seconds);
      this.#bowLift += (BOW_LIFT * planing - this.#bowLift) * closed;
      this.#heel -= (HEEL * planing * turning + this.#heel) * closed;
      this.#seaLevel += (waves.level - this.#seaLevel) * closed;
    }
    this.level = (this.#seaLevel - parent[1] * x - parent[9] * z - parent[13]) * perMetre;
    // The bow lifts about a point well aft, which keeps the stern dry.
    this.heave = this.#heave.value + this.#bowLift * ahead;
    this.pitch = this.#pitch.value + this.#bowLift;
    this.roll = this.#roll.value + this.#heel;
  }

  #enter(waves: Waves, heave: number, pitch: number, roll: number): void {
    const isPlaced = !this.#isAfloat;
    this.#heave.restart(heave, isPlaced);
    this.#pitch.restart(pitch, isPlaced);
    this.#roll.restart(roll, isPlaced);
    if (isPlaced) this.#seaLevel = waves.level;
    this.waves = waves;
    this.#isAfloat = true;
  }
}
