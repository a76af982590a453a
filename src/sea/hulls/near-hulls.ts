import { type Color, Vector3 } from 'three';
import { isShownIn } from '../../aframe/per-camera';
import { length2d } from '../../core/math/scalar';
import { Nearest } from '../../core/nearest';
import { findService, type Scope } from '../../core/scope';
import type { MeasuredHull } from '../../world/hull/measure';
import { type Floater, Floaters } from '../floating/floaters';
import { WaterView } from '../view/water-view';
import { WAKES } from '../wake/wake';
import type { Waves } from '../waves';
import { paintOf } from './hull-paint';
import { measureWaterline, type Waterline } from './waterline';

/** Every pixel of water tests each of them, so only the hulls that look largest mark it. */
export const MOST_HULLS = 6;
/** A hull that is further off than this many of its lengths leaves no mark. */
const FARTHEST = 30;
/** A mark fades out as its hull comes to be only this much nearer than the first that has none. */
const FADE = 0.8;
/** The waterline is measured again once the hull has risen or sunk by this share of its height. */
const SAME_DRAFT = 0.05;
const LEAST_DRAFT = 0.15;
/** Choosing goes over every hull, so a choice stands this long for a camera that stays within a metre. */
const CHOICE_HALF_FRAMES = 12;

/**
 * Four rows for each hull, in the order of their `hulls` uniform:
 * its middle on the plan and the unit vector ahead; its half width, half length and two tapers;
 * its paint and the mark's strength; and the height of its side, its wake's strength, and the water's height.
 */
export const HULL_ROWS = 4;

interface Shape {
  readonly hull: MeasuredHull;
  readonly draft: number;
  readonly waterline: Waterline | undefined;
  readonly paint: Color;
}

const eye = new Vector3();
const middle = new Vector3();

/** From 0 to 1. Going astern makes no bow wave. */
function wayOf(floater: Floater | undefined): number {
  return floater && floater.vessel.state.velocity.ahead >= 0 ? (WAKES.on(floater.el)?.trail.stern.strength ?? 0) : 0;
}

/** Tells shaders of the floating hulls that look largest to the camera. */
export class NearHulls {
  readonly #scope: Scope;
  readonly #view: WaterView;
  readonly #shapes = new WeakMap<Floater, Shape>();
  /** By distance in their own lengths. The last is the first that has no mark. */
  readonly #chosen = new Nearest<Floater>(MOST_HULLS + 1);
  readonly #chosenFor = new Vector3();
  #chosenAt = -CHOICE_HALF_FRAMES;

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#view = scope.use(WaterView);
  }

  /** The strongest wake among those last chosen. */
  get mostWay(): number {
    let most = 0;
    for (let place = 0; place < MOST_HULLS; place++) most = Math.max(most, wayOf(this.#chosen.items[place]));
    return most;
  }

  /** Writes the rows of up to `most` hulls for the camera being drawn, and returns how many. With `waves`, only those on it. */
  write(rows: Float32Array, most: number, waves?: Waves): number {
    this.#choose();
    const { origin } = this.#view;
    const { items, distances } = this.#chosen;
    let count = 0;
    for (let place = 0; place < most; place++) {
      const floater = items[place];
      const afloatOn = floater?.floating.buoyancy.waves;
      const shape = afloatOn && afloatOn === (waves ?? afloatOn) ? this.#shapeOf(floater, afloatOn) : undefined;
      if (!floater || !afloatOn || !shape?.waterline) continue;
      const { waterline, hull, draft, paint } = shape;
      const { matrixWorld } = floater.vessel.object;
      const m = matrixWorld.elements;
      const lengthScale = length2d(m[8], m[10]) || 1;
      middle.set(waterline.centreX, draft, waterline.centreZ).applyMatrix4(matrixWorld).sub(origin);
      const at = 4 * HULL_ROWS * count++;
      rows[at] = middle.x;
      rows[at + 1] = middle.z;
      rows[at + 2] = -m[8] / lengthScale;
      rows[at + 3] = -m[10] / lengthScale;
      rows[at + 4] = waterline.halfWidth * length2d(m[0], m[2]);
      rows[at + 5] = waterline.halfLength * lengthScale;
      rows[at + 6] = waterline.bowTaper;
      rows[at + 7] = waterline.sternTaper;
      paint.toArray(rows, at + 8);
      rows[at + 11] = Math.min((1 - distances[place] / distances[most]) / (1 - FADE), 1) || 0;
      rows[at + 12] = Math.max(Math.min(hull.top, hull.overhead) - draft, 0.05) * Math.abs(m[5]);
      rows[at + 13] = wayOf(floater);
      rows[at + 14] = middle.y;
    }
    return count;
  }

  #choose(): void {
    const { scene, clock } = this.#scope;
    eye.addVectors(this.#view.uniforms.eye.value, this.#view.origin);
    const isRecent = clock.halfFrames - this.#chosenAt < CHOICE_HALF_FRAMES;
    if (isRecent && this.#chosenFor.distanceToSquared(eye) < 1) return;
    this.#chosenAt = clock.halfFrames;
    this.#chosenFor.copy(eye);
    const chosen = this.#chosen;
    chosen.clear(FARTHEST);
    const all = findService(Floaters, scene)?.all;
    for (let index = 0; all && index < all.length; index++) {
      const { vessel, floating } = all[index];
      if (!floating.isEnabled) continue;
      const m = vessel.object.matrixWorld.elements;
      // Written out, since each call's numbers would be garbage for every hull.
      const squared = (m[12] - eye.x) ** 2 + (m[13] - eye.y) ** 2 + (m[14] - eye.z) ** 2;
      const lengths = Math.sqrt(squared / (m[8] * m[8] + m[10] * m[10])) / vessel.hull.length;
      if (lengths < chosen.distances[MOST_HULLS] && vessel.measured && isShownIn(scene.object3D, vessel.object))
        chosen.add(all[index], lengths);
    }
  }

  #shapeOf(floater: Floater, waves: Waves): Shape | undefined {
    const { vessel, floating } = floater;
    const { measured: hull, object } = vessel;
    if (!hull) return undefined;
    const m = object.matrixWorld.elements;
    const meanHeight = m[13] - floating.y * (object.parent?.matrixWorld.elements[5] ?? 1);
    const height = Math.min(hull.top, hull.overhead) - hull.bottom;
    const level = (waves.level - meanHeight) / length2d(length2d(m[4], m[6]), m[5]);
    // A model with its keel at y = 0 still gets a line, a little way up.
    const least = LEAST_DRAFT * height;
    const draft = Math.abs(level - hull.bottom) < least ? hull.bottom + least : level;
    let shape = this.#shapes.get(floater);
    if (shape?.hull !== hull || Math.abs(draft - shape.draft) > SAME_DRAFT * height + 0.01) {
      shape = { hull, draft, waterline: measureWaterline(vessel.triangles(), draft), paint: paintOf(object) };
      this.#shapes.set(floater, shape);
    }
    return shape;
  }
}
