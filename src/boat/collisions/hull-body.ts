import type { Matrix4, Object3D } from 'three';
import type { Entity } from '../../core/entity';
import { currentMatrix, isInScene, scaleOf } from '../../core/math/transform';
import type { Hull } from '../../world/hull/vessel';
import type { Obstacle } from '../../world/solids/outline';
import type { Slider } from '../../world/solids/slider';

export interface Afloat {
  readonly object: Object3D;
  readonly hull: Readonly<Hull>;
  readonly sway: { readonly y: number };
}

/** A contact lasts until the gap has opened this far, in metres, so that bumping along a wall is one contact. */
export const CONTACT_GAP = 0.15;

/** A boat as others meet it: on the plan, a line down its middle with a radius around it, in world space. */
export class HullBody implements Obstacle {
  x = 0;
  z = 0;
  /** From the middle to the forward end of the line. */
  halfX = 0;
  halfZ = 0;
  radius = 0;
  /** Heights on still water, so that a wave does not lift the boat over a reef or into a bridge. */
  bottom = 0;
  top = 0;
  waterline = 0;
  /** While it is aground, the height of the highest ground that it can drag over. */
  dragsUpTo = -Infinity;
  /** Whether it was placed in a solid, and has yet to get clear. */
  isEmbedded = false;
  /** Nothing farther from the middle can be touched in this frame. */
  reach = 0;
  /** The farthest that the boat can go in one frame, in its parent's space. */
  stride = 0;
  /** The parent's transform, or null for the scene's. */
  parent: Matrix4 | null = null;
  /** What it touches, and the contacts that it has yet to report. */
  readonly contacts: Entity[] = [];
  readonly unreported: { other: Entity; speed: number }[] = [];
  /** Its place in the fleet's lists. */
  index = 0;
  #isInScene = true;

  constructor(
    readonly el: Entity,
    readonly afloat: Afloat,
  ) {}

  touch(other: Entity, speed: number): void {
    if (this.contacts.includes(other)) return;
    this.contacts.push(other);
    this.unreported.push({ other, speed });
  }

  /** A tender on a ship's deck is not in the ship's way. */
  isNestedWith(other: HullBody): boolean {
    return !!(this.parent || other.parent) && (this.el.contains(other.el) || other.el.contains(this.el));
  }

  /** Reads the boat's pose, and its parent's. */
  locate(): void {
    const { parent } = this.afloat.object;
    this.#isInScene = !!parent && isInScene(parent);
    this.parent = parent?.parent ? currentMatrix(parent) : null;
    this.place();
  }

  /** Makes it the slider's body, where it now lies, and measures the way to each edge. */
  measureIn(slider: Slider): void {
    this.place();
    slider.x = this.x;
    slider.z = this.z;
    slider.halfX = this.halfX;
    slider.halfZ = this.halfZ;
    slider.measure();
  }

  /** Follows the boat's own position and yaw. */
  place(): void {
    const {
      hull,
      sway,
      object: { position, rotation, scale },
    } = this.afloat;
    const sin = Math.sin(rotation.y),
      cos = Math.cos(rotation.y);
    const length = hull.length * Math.abs(scale.z),
      width = hull.width * Math.abs(scale.x);
    const centreX = hull.centreX * scale.x,
      centreZ = hull.centreZ * scale.z;
    const half = Math.abs(length - width) / 2;
    const x = position.x + centreX * cos + centreZ * sin;
    const y = position.y - sway.y;
    const z = position.z - centreX * sin + centreZ * cos;
    const halfX = length >= width ? -sin * half : cos * half;
    const halfZ = length >= width ? -cos * half : -sin * half;
    const m = this.parent?.elements;
    const parentScale = this.parent ? scaleOf(this.parent) : 1;
    const worldY = m ? m[1] * x + m[5] * y + m[9] * z + m[13] : y;
    this.x = m ? m[0] * x + m[4] * y + m[8] * z + m[12] : x;
    this.z = m ? m[2] * x + m[6] * y + m[10] * z + m[14] : z;
    this.halfX = m ? m[0] * halfX + m[8] * halfZ : halfX;
    this.halfZ = m ? m[2] * halfX + m[10] * halfZ : halfZ;
    this.radius = this.#isInScene ? (Math.min(length, width) / 2) * parentScale : 0;
    this.waterline = worldY;
    this.bottom = worldY + hull.bottom * scale.y * parentScale;
    this.top = worldY + hull.top * scale.y * parentScale;
    // Two strides: one since the fleet last saw the boat, and one to come.
    this.reach = (Math.max(length, width) / 2 + 2 * this.stride) * parentScale + CONTACT_GAP;
  }
}
