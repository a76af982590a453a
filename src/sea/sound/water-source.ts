import { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { clamp } from '../../core/math/scalar';
import type { Bus } from '../../ui/sound/bus';
import type { Source, Voice } from '../../ui/sound/choir';
import { heardAt, Outlet } from '../../ui/sound/outlet';
import { prepare } from '../../ui/sound/samples';
import type { Soundscape } from '../../ui/sound/soundscape';
import { waterNoise } from '../../ui/sound/water-noise';
import type { Waves } from '../waves';

/** Within this many metres of the surface, all of the sound is heard. */
const REACH = 5;
/** Waves this many metres high are as loud as any, and flat water has this share of that. */
const ROUGHEST = 1.5;
const FLAT_LEVEL = 0.08;
/** Each ear hears the water this many metres to its side. */
const SPREAD = 3;
const LEVEL = 0.7;
const UNDERWATER_HERTZ = 300;

const point = new Vector3();

/** A sea or a lake as it is heard: all round a listener who is over it, and from its nearest edge otherwise. */
export class WaterSource implements Source {
  loudness = 0;
  volume = 0;
  /** From 0 to 1. */
  #roughness = 0;
  /** The point of the still surface that is nearest to the listener. */
  readonly #nearest = new Vector3();

  constructor(
    readonly el: Entity,
    readonly waves: Waves,
    readonly soundscape: Soundscape,
  ) {
    prepare(waterNoise);
  }

  measure(ear: Vector3): void {
    const { basin, level, height, swell } = this.waves;
    const { x, z, acrossX, acrossZ, halfWidth, halfLength } = basin;
    const across = clamp((ear.x - x) * acrossX + (ear.z - z) * acrossZ, -halfWidth, halfWidth);
    const along = clamp((ear.z - z) * acrossX - (ear.x - x) * acrossZ, -halfLength, halfLength);
    this.#nearest.set(x + across * acrossX - along * acrossZ, level, z + across * acrossZ + along * acrossX);
    // Short waves are lower than was asked.
    this.#roughness = Math.sqrt(Math.min(height, swell, ROUGHEST) / ROUGHEST);
    const strength = FLAT_LEVEL + (1 - FLAT_LEVEL) * this.#roughness;
    this.loudness = this.volume * strength * heardAt(this.#nearest.distanceTo(ear), REACH);
  }

  createVoice(bus: Bus): Voice {
    const left = this.#createSide(bus, -1);
    const right = this.#createSide(bus, 1);
    return {
      update(seconds) {
        left.update(seconds);
        right.update(seconds);
      },
      end() {
        left.end();
        right.end();
      },
    };
  }

  #createSide(bus: Bus, side: number): Voice {
    const { waves, soundscape } = this;
    const { ear } = soundscape;
    const outlet = new Outlet(bus, soundscape.locate(this.#beside(side)));
    // The two sides' loops differ in length, so the whole does not repeat.
    const water = outlet.loop(waterNoise(), 0.8 + 0.06 * side, 800, 0.2);
    return {
      update: () => {
        this.#beside(side);
        const surface = waves.heightAt(point.x, point.z);
        // From -1 in a trough to 1 on a crest, where the water is loudest and brightest.
        const crest = clamp((surface - waves.level) / (0.6 * waves.swell + 0.01), -1, 1);
        const isUnder = ear.y < surface && waves.holds(ear);
        water.level.to(LEVEL * 2 ** (0.9 * crest - 0.3));
        water.cutoff.to(isUnder ? UNDERWATER_HERTZ : (900 + 1600 * this.#roughness) * 2 ** (0.8 * crest));
        outlet.place(soundscape.locate(point), this.loudness);
      },
      end: () => outlet.end(),
    };
  }

  /** The water to one side of the nearest point, as the listener faces. */
  #beside(side: number): Vector3 {
    const { elements } = this.el.sceneEl.camera.matrixWorld;
    return point
      .set(elements[0], 0, elements[2])
      .setLength(SPREAD * side)
      .add(this.#nearest);
  }
}
