import { Color, Object3D, Sphere } from 'three';
import type { Detailed } from '../../aframe/per-camera';
import type { Entity } from '../../core/entity';
import { length2d } from '../../core/math/scalar';
import { currentMatrix, scaleOf } from '../../core/math/transform';
import { Role } from '../../core/role';
import { markAsDecoration, type Scope } from '../../core/scope';
import { Vessel } from '../../world/hull/vessel';
import { highestAt } from '../../world/water/water';
import type { Waves } from '../waves';
import { FULL_WAKE_SPEED, Trail, TRAIL_MARKS } from './trail';

/** The ribbon's half width at the stern, in hull widths. */
const STERN_REACH = 0.85;
/** The tangent of Kelvin's 19.47 degrees. A faster hull than makes a full wake leaves a narrower one, as real ones do. */
const SPREAD = Math.SQRT1_2 / 2;
/** The wake of a hull longer than this many metres keeps its detail further off. A smaller one has the same waves to follow. */
const USUAL_LENGTH = 5;

export const WAKES = new Role<Wake>();

/** One entity's ribbon of foam, from its bow, along its hull and back down its trail. Sizes are in world space. */
export class Wake implements Detailed {
  readonly el: Entity;
  readonly trail = new Trail();
  readonly color = new Color();
  /** The wake's place in the scene graph, whose visibility and layers it takes. */
  readonly object = new Object3D();
  readonly bounds = new Sphere();
  scale = 1;
  /** The ribbon's half width at the stern, and how much a full wake adds to that each second. */
  sternReach = 0;
  spread = 0;
  /** The water that it lies on, and its height if there is none. */
  waves: Waves | null = null;
  level = 0;
  readonly #vessel: Vessel;

  constructor(scope: Scope) {
    const { object } = this;
    this.el = scope.el;
    this.#vessel = scope.use(Vessel, scope.el);
    object.name = 'wake';
    object.visible = object.matrixAutoUpdate = false;
    markAsDecoration(object);
    scope.el.object3D.add(object);
    scope.onClose(() => object.removeFromParent());
    WAKES.take(scope, this);
  }

  follow(seconds: number, seas: readonly Waves[]): void {
    const { trail } = this;
    const { hull, sway, object } = this.#vessel;
    const matrix = currentMatrix(object);
    const { elements } = matrix;
    const aft = hull.centreZ + hull.length / 2;
    const lengthScale = length2d(elements[8], elements[10]) || 1;
    trail.stern.x = elements[12] + elements[0] * hull.centreX + elements[8] * aft;
    trail.stern.z = elements[14] + elements[2] * hull.centreX + elements[10] * aft;
    trail.stern.asideX = elements[10] / lengthScale;
    trail.stern.asideZ = -elements[8] / lengthScale;
    trail.hullLength = hull.length * lengthScale;
    this.waves = highestAt(seas, trail.stern);
    if (this.waves) trail.drift(this.waves.current, seconds);
    trail.advance(seconds);
    const width = hull.width * scaleOf(matrix);
    this.sternReach = STERN_REACH * width;
    this.spread = SPREAD * FULL_WAKE_SPEED * Math.sqrt(trail.hullLength);
    this.scale = Math.max(trail.hullLength / USUAL_LENGTH, 1);
    this.level = elements[13] - sway.y * (object.parent?.matrixWorld.elements[5] ?? 1);
    this.object.visible = trail.isShowing;
  }

  /** Brings `bounds` up to date. No part of a path is further from its middle than the way along it. */
  locate(): void {
    const { waves } = this;
    const { stern, marks, hullLength, duration } = this.trail;
    const { center } = this.bounds;
    const middle = marks[TRAIL_MARKS / 2 - 2];
    const ahead = stern.distance - middle.distance + hullLength;
    const astern = middle.distance - marks[TRAIL_MARKS - 1].distance;
    center.x = middle.x;
    center.y = waves ? waves.level : this.level;
    center.z = middle.z;
    this.bounds.radius =
      Math.max(ahead, astern) + this.sternReach + this.spread * duration + (waves ? waves.height : 0);
  }
}
