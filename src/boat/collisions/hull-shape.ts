import { Matrix4 } from 'three';
import { length2d, LONGEST_FRAME_SECONDS } from '../../core/math/scalar';
import { scaleOf } from '../../core/math/transform';
import type { Vessel } from '../../world/hull/vessel';
import type { Slider } from '../../world/solids/slider';

/** What collisions need to know of a boat. */
export type Collider = Pick<Vessel, 'el' | 'state' | 'hull' | 'sway' | 'readEntity'>;

/** A contact lasts until the gap has opened this far, in metres, so that bumping along a wall is one contact. */
export const CONTACT_GAP = 0.15;

/** A berth can draw in even a boat with no engine at this many m/s. */
const DRAWN = 3;

const IDENTITY = new Matrix4();

/** A boat as others meet it: on the plan, a line down its middle with a radius around it, in world space. */
export class HullShape {
  boat!: Collider;
  x = 0;
  z = 0;
  /** From the middle to the forward end of the line. */
  halfX = 0;
  halfZ = 0;
  /** 0 for a boat that is scaled to nothing or is out of the scene, which meets nothing. */
  radius = 0;
  /** Heights on still water, so that a wave does not lift the boat over a reef or into a bridge. */
  bottom = 0;
  top = 0;
  waterline = 0;
  /** Nothing farther from the middle can be touched in this frame. */
  reach = 0;
  /** The farthest that the boat can go in one frame, in its parent's space. */
  stride = 0;
  /** From that space to the world's. */
  parent = IDENTITY;

  /** Takes the shape of a boat, where its state says that it lies. */
  fit(boat: Collider): this {
    const { state, hull, sway } = boat;
    this.boat = boat;
    this.parent = (state.isNested && state.parent) || IDENTITY;
    const m = this.parent.elements;
    const parentScale = scaleOf(this.parent);
    const sin = Math.sin(state.yaw);
    const cos = Math.cos(state.yaw);
    const length = hull.length * Math.abs(state.scaleZ);
    const width = hull.width * Math.abs(state.scaleX);
    const centreX = hull.centreX * state.scaleX;
    const centreZ = hull.centreZ * state.scaleZ;
    const half = Math.abs(length - width) / 2;
    const x = state.x + centreX * cos + centreZ * sin;
    const y = state.y - sway.y;
    const z = state.z - centreX * sin + centreZ * cos;
    const halfX = length >= width ? -sin * half : cos * half;
    const halfZ = length >= width ? -cos * half : -sin * half;
    this.x = m[0] * x + m[4] * y + m[8] * z + m[12];
    this.z = m[2] * x + m[6] * y + m[10] * z + m[14];
    this.halfX = m[0] * halfX + m[8] * halfZ;
    this.halfZ = m[2] * halfX + m[10] * halfZ;
    this.radius = state.isInScene ? (Math.min(length, width) / 2) * parentScale : 0;
    this.waterline = m[1] * x + m[5] * y + m[9] * z + m[13];
    this.bottom = this.waterline + hull.bottom * state.scaleY * parentScale;
    this.top = this.waterline + hull.top * state.scaleY * parentScale;
    const { velocity, drift, push, handling, isMoored } = state;
    this.stride = Math.max(handling.maxSpeed, isMoored ? DRAWN : Math.abs(velocity.ahead)) * LONGEST_FRAME_SECONDS;
    if (state.isLoose) {
      const carried = length2d(drift.x, drift.z) + length2d(push.x, push.z) * LONGEST_FRAME_SECONDS;
      this.stride += (length2d(velocity.ahead, velocity.aside) + (carried / parentScale || 0)) * LONGEST_FRAME_SECONDS;
    }
    // Two strides: one since the grid last saw the boat, and one to come.
    this.reach = (Math.max(length, width) / 2 + 2 * this.stride) * parentScale + CONTACT_GAP;
    return this;
  }

  /** The same, for a boat whose entity may have been moved since its own turn. */
  locate(boat: Collider): this {
    boat.readEntity();
    return this.fit(boat);
  }

  /** Makes the boat the slider's body, where it now lies, and measures the way to each edge. */
  measureIn(slider: Slider): void {
    this.fit(this.boat);
    slider.x = this.x;
    slider.z = this.z;
    slider.halfX = this.halfX;
    slider.halfZ = this.halfZ;
    slider.measure();
  }
}
