import { clamp, wrapAngle } from '../core/math/scalar';
import { Stance } from './stance';

/** All in seconds. It is played this far behind the newest stance, which covers a beat and the jitter. */
const BEHIND = 0.2;
/** Nothing is sent while nothing moves. After a longer gap than this, the move began one beat ago. */
const PAUSE = 0.35;
const BEAT = 0.1;
/** It catches up at twice the speed, unless it is further behind than this. */
const FURTHEST_BEHIND = 2;
const MOST = 60;
/** Nobody walks or is carried across so many metres between two stances. */
const STRIDE = 5;

const from = new Stance();
const to = new Stance();

/** Plays back the stances that another page sends. Two in different spaces are joined wherever those spaces now are. */
export class Track {
  #stances: Stance[] = [];
  #time = 0;
  #sinceNewest = 0;

  get isEmpty(): boolean {
    return !this.#stances.length;
  }

  get isOver(): boolean {
    return this.#stances.length < 2;
  }

  clear(): void {
    this.#stances = [];
  }

  add(stance: Stance): void {
    const stances = this.#stances;
    const last = stances.at(-1);
    this.#sinceNewest = 0;
    if (!last || stance.time < last.time - FURTHEST_BEHIND || stances.length >= MOST) {
      this.#stances = [stance];
      this.#time = stance.time;
      return;
    }
    stance.time = Math.max(stance.time, last.time + 1e-3);
    stance.isCut ||= from.copy(last).moveTo(stance.space).position.distanceTo(stance.position) > STRIDE;
    if (stance.time - last.time > PAUSE) {
      const waiting = new Stance().copy(last);
      waiting.time = stance.time - BEAT;
      waiting.isCut = false;
      if (this.isOver) {
        stances[0] = waiting;
        this.#time = stance.time - BEHIND;
      } else {
        stances.push(waiting);
      }
    }
    stances.push(stance);
  }

  /** Gives the stance in world space. Its `isCut` tells of a jump in these seconds. It must not be empty. */
  play(seconds: number, target: Stance): Stance {
    const stances = this.#stances;
    const newest = stances[stances.length - 1].time;
    const late = newest + this.#sinceNewest - BEHIND - this.#time;
    this.#sinceNewest += seconds;
    this.#time += late > FURTHEST_BEHIND ? late : seconds * clamp(1 + 2 * late, 0.5, 2);
    this.#time = Math.min(this.#time, newest);
    let isCut = false;
    while (stances.length > 1 && stances[1].time <= this.#time) {
      stances.shift();
      isCut ||= stances[0].isCut;
    }
    const next = stances.at(1);
    target.copy(stances[0]).moveTo(null).isCut = isCut;
    if (!next || next.isCut) return target;
    const share = Math.max((this.#time - target.time) / (next.time - target.time), 0);
    to.copy(next).moveTo(null);
    target.position.lerp(to.position, share);
    target.yaw += wrapAngle(to.yaw - target.yaw) * share;
    target.pitch += (to.pitch - target.pitch) * share;
    target.eyes += (to.eyes - target.eyes) * share;
    return target;
  }
}
