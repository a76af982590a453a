import type { Texture, Vector2, Vector3, Vector4 } from 'three';
import type { OnPlan } from '../world/water/water';

/** The share of their height that waves keep where there is no depth at all, so that they still lap. */
export const LEAST_SHARE = 0.15;

export interface ShallowsUniforms {
  /** Blue and alpha hold the smoothed depth, before and after its last change. */
  readonly bed: { value: Texture | null };
  /** The offset and the scale that take a place, measured from the shaders' origin, into that map. */
  readonly bedFrame: { value: Vector4 };
  /** How far that change has faded in, and what turns the depth into a share. 0 for the second means no shallows. */
  readonly calming: { value: Vector2 };
}

/** What calms a water over its bed. */
export interface Shallows {
  /** The share of their height that the waves have at a place. */
  shareAt(place: OnPlan): number;
  /** Tells the shaders the same. */
  show(uniforms: ShallowsUniforms, origin: Vector3): void;
}
