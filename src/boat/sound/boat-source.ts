import { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { clamp, length2d } from '../../core/math/scalar';
import { currentMatrix } from '../../core/math/transform';
import { findService } from '../../core/scope';
import type { Bus } from '../../ui/sound/bus';
import type { Source, Voice } from '../../ui/sound/choir';
import { heardAt, Outlet } from '../../ui/sound/outlet';
import { prepare } from '../../ui/sound/samples';
import type { Soundscape } from '../../ui/sound/soundscape';
import { waterNoise } from '../../ui/sound/water-noise';
import { BOATS } from '../../world/boats';
import { Vessel } from '../../world/hull/vessel';
import { bumpSound, engineLoop } from './samples';

/** The built-in boat's length in metres and top speed in m/s, for which the sounds are tuned. */
const USUAL_LENGTH = 5;
const USUAL_SPEED = 6;
/** With no throttle: the engine's revs and level, as shares of those at full throttle. */
const IDLE_REVS = 0.36;
const IDLE_LEVEL = 0.3;
/** Full throttle plays the loop this many times as fast. */
const FULL_RATE = 1.6;
const ENGINE_LEVEL = 0.8;
const WASH_LEVEL = 0.55;
/** In m/s: a touch that is not heard, the hardest bump, and a move that can only be a jump to another place. */
const SOFTEST_BUMP = 0.1;
const HARDEST_BUMP = 6;
const JUMP_SPEED = 60;
const MOST_BUMPS = 4;

const point = new Vector3();
const bumpsOn = new WeakMap<Bus, number>();

/** A boat as it is heard: its engine, its wash and its bumps. */
export class BoatSource implements Source {
  loudness = 0;
  volume = 0;
  /** The share that reaches the listener, the volume included. */
  #heard = 0;
  /** From 0 to 1, ahead or astern, and in m/s through the water. */
  #throttle = 0;
  #speed = 0;
  #length = USUAL_LENGTH;
  #hasPhysics = false;
  /** Sister boats are never quite in tune. */
  readonly #tuning = 0.98 + 0.04 * Math.random();

  constructor(
    readonly el: Entity,
    readonly soundscape: Soundscape,
  ) {
    prepare(engineLoop, waterNoise, bumpSound);
  }

  /** A larger hull is deeper. */
  get #pitch(): number {
    return this.#tuning * (USUAL_LENGTH / this.#length) ** 0.3;
  }

  measure(ear: Vector3): void {
    const { el } = this;
    const vessel = findService(Vessel, el);
    this.#hasPhysics = !!BOATS.on(el);
    if (vessel) {
      const { throttle, velocity } = vessel.state;
      const { elements } = el.object3D.matrixWorld;
      const isSized = vessel.measured || vessel.givenSize?.length;
      if (isSized) this.#length = clamp(vessel.hull.length * length2d(elements[8], elements[10]), 2, 80);
      if (this.#hasPhysics) {
        this.#throttle = Math.abs(throttle);
        this.#speed = length2d(velocity.ahead, velocity.aside);
      }
    }
    const distance = point.setFromMatrixPosition(el.object3D.matrixWorld).distanceTo(ear);
    this.#heard = this.volume * heardAt(distance, 5 + this.#length / 2);
    const effort = Math.max(this.#throttle, Math.min(this.#speed / USUAL_SPEED, 1));
    this.loudness = this.#heard * (IDLE_LEVEL + (1 - IDLE_LEVEL) * effort);
  }

  createVoice(bus: Bus): Voice {
    const was = this.#position().clone();
    const outlet = new Outlet(bus, this.soundscape.locate(point));
    const engine = outlet.loop(engineLoop(), this.#engineRate(), 600, 0.3);
    const wash = outlet.loop(waterNoise(), Math.sqrt(this.#pitch), 600, 0.15);
    return {
      update: (seconds) => {
        this.#position();
        if (!this.#hasPhysics) this.#followMotion(was, seconds);
        was.copy(point);
        outlet.place(this.soundscape.locate(point), this.#heard);
        const pace = Math.min(this.#speed / USUAL_SPEED, 2);
        engine.rate.to(this.#engineRate());
        engine.cutoff.to((900 + 1100 * this.#throttle) * this.#pitch);
        engine.level.to(ENGINE_LEVEL * (IDLE_LEVEL + (1 - IDLE_LEVEL) * this.#throttle));
        wash.cutoff.to(600 + 2800 * pace);
        wash.level.to(WASH_LEVEL * Math.min(pace, Math.sqrt(pace)));
      },
      end: () => outlet.end(),
    };
  }

  /** Sounds a contact that closed at so many m/s. */
  bump(speed: number): void {
    const { bus, ear } = this.soundscape;
    if (!bus || !(speed > SOFTEST_BUMP) || !this.el.isPlaying) return;
    this.measure(ear);
    const count = (change: number) => bumpsOn.set(bus, (bumpsOn.get(bus) ?? 0) + change);
    if (!this.#heard || (bumpsOn.get(bus) ?? 0) >= MOST_BUMPS) return;
    const hardness = Math.min(speed / HARDEST_BUMP, 1);
    const outlet = new Outlet(bus, this.soundscape.locate(this.#position()), 1.3 * this.#heard * hardness ** 0.7);
    count(1);
    outlet.playOnce(bumpSound(), this.#pitch * (0.94 + 0.12 * Math.random()), 400 + 3000 * hardness, () => count(-1));
  }

  #position(): Vector3 {
    return point.setFromMatrixPosition(currentMatrix(this.el.object3D));
  }

  #engineRate(): number {
    return FULL_RATE * this.#pitch * (IDLE_REVS + (1 - IDLE_REVS) * this.#throttle);
  }

  /** A boat that an animation or a script moves has no throttle, so its speed stands for one. */
  #followMotion(was: Vector3, seconds: number): void {
    const speed = length2d(point.x - was.x, point.z - was.z) / seconds;
    if (!(speed < JUMP_SPEED)) return;
    this.#speed += (speed - this.#speed) * -Math.expm1(-seconds / 0.2);
    this.#throttle = Math.min(this.#speed / USUAL_SPEED, 1);
  }
}
