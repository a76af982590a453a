import type { Vector3 } from 'three';

/** What the rest of the library knows of a sea. Everything is in world space, for the frame being drawn. */
export interface Water {
  /** The mean height. */
  readonly level: number;
  /** No crest is higher above the mean than this, and no trough deeper. */
  readonly swell: number;
  heightAt(x: number, z: number): number;
  normalAt(x: number, z: number, target: Vector3): Vector3;
}
