import type { Object3D } from 'three';
import { DrawnOffset } from '../../core/math/drawn-offset';
import { rememberDrawn, restingBehind } from './drawn-values';

/** Wider than the rounding of a trip through single precision, which is no change of the author's. */
const ROUNDING = 1e-6;
/** Writes that come closer together than this are a script's that keeps on writing. */
const SCRIPTED_SECONDS = 0.5;
/** Such a script is handed a value that is off by this, so that writing the same one again still shows. */
const TRACE = 1e-9;
/** It can only be copying something that was drawn just now, and a longer search in every frame would be slow. */
const RECENT_VALUES = 4096;
/** In metres or radians. A larger change is not the first of a script that adds a little in every frame. */
const LARGEST_STEP = 0.25;

/** One of y, pitch and roll. */
class Axis {
  resting = 0;
  drawn = 0;
  /** What was left on the object, and what is there now. */
  left = NaN;
  found = 0;
  /** A write that counts unless the next frame brings another. */
  waiting: number | null = null;

  /** The resting value, given what is on the object, which may have been written since the last frame. */
  restingAt(value: number): number {
    return Math.abs(value - this.left) < ROUNDING ? (this.waiting ?? this.resting) : (restingBehind(value) ?? value);
  }

  /** Takes up whatever has been written, and returns whether anything was. */
  adopt(isScripted: boolean): boolean {
    const { found, waiting } = this;
    const change = Math.abs(found - this.left);
    this.waiting = null;
    if (change < (isScripted ? TRACE / 2 : ROUNDING)) {
      if (waiting !== null) this.resting = waiting;
      return false;
    }
    const copied = restingBehind(found, isScripted ? RECENT_VALUES : undefined);
    // The first step of a `+=` still holds the waves. The script's next, made on the resting value, replaces it.
    if (copied === undefined && !isScripted && change < LARGEST_STEP) this.waiting = found;
    else this.resting = copied ?? found;
    return !Number.isNaN(change);
  }
}

export interface Offset {
  y: number;
  pitch: number;
  roll: number;
}

/**
 * Adds the waves to an object's y, pitch and roll. Whatever its author writes there is the resting pose.
 * While a script keeps writing, they hold just that and the waves go into the matrix, so that `+=` cannot gather them.
 */
export class RestingPose {
  readonly y = new Axis();
  readonly pitch = new Axis();
  readonly roll = new Axis();
  /** How far the object's own position and rotation are from its pose on still water. */
  readonly sway: Offset;
  readonly #object: Object3D;
  readonly #inMatrix: DrawnOffset;
  #sinceWrite = Infinity;
  #scriptedFor = 0;

  constructor(object: Object3D, sway: Offset) {
    this.#object = object;
    this.#inMatrix = new DrawnOffset(object);
    this.sway = sway;
  }

  /** `level` is the height of still water, and the rest are the waves' offsets from it. */
  offsetBy(offset: Offset & { level: number }, seconds: number): void {
    const { y, pitch, roll, sway } = this;
    const { position, rotation } = this.#object;
    this.#adopt(seconds);
    y.drawn = y.resting + offset.level + offset.y;
    pitch.drawn = pitch.resting + offset.pitch;
    roll.drawn = roll.resting + offset.roll;
    const isScripted = (this.#inMatrix.isOn = this.#scriptedFor > 0);
    if (isScripted) {
      this.#inMatrix.position.y = offset.level + offset.y;
      this.#inMatrix.pitch = offset.pitch;
      this.#inMatrix.roll = offset.roll;
    } else {
      if (offset.y) rememberDrawn(y);
      if (offset.pitch) rememberDrawn(pitch);
      if (offset.roll) rememberDrawn(roll);
    }
    sway.y = isScripted ? -offset.level : offset.y;
    sway.pitch = isScripted ? 0 : offset.pitch;
    sway.roll = isScripted ? 0 : offset.roll;
    position.y = y.left = isScripted ? y.resting + TRACE : y.drawn;
    pitch.left = isScripted ? pitch.resting + TRACE : pitch.drawn;
    roll.left = isScripted ? roll.resting + TRACE : roll.drawn;
    if (rotation.x !== pitch.left || rotation.z !== roll.left) rotation.set(pitch.left, rotation.y, roll.left);
  }

  /** Takes the waves away at once. */
  restore(): void {
    const still = { level: 0, y: 0, pitch: 0, roll: 0 };
    this.offsetBy(still, 0);
    this.#scriptedFor = 0;
    this.offsetBy(still, 0);
  }

  #adopt(seconds: number): void {
    const { y, pitch, roll } = this;
    const { position, rotation } = this.#object;
    const wasScripted = this.#scriptedFor > 0;
    y.found = position.y;
    pitch.found = rotation.x;
    roll.found = rotation.z;
    this.#sinceWrite += seconds;
    this.#scriptedFor = Math.max(this.#scriptedFor - seconds, 0);
    if (!(+y.adopt(wasScripted) | +pitch.adopt(wasScripted) | +roll.adopt(wasScripted))) return;
    if (this.#sinceWrite < SCRIPTED_SECONDS) this.#scriptedFor = SCRIPTED_SECONDS;
    else if ((y.waiting ?? pitch.waiting ?? roll.waiting) !== null) this.#scriptedFor = Number.MIN_VALUE;
    this.#sinceWrite = 0;
  }
}
