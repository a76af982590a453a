import {
  type BufferAttribute,
  type InstancedMesh,
  type InterleavedBufferAttribute,
  Matrix4,
  type Mesh,
  type Object3D,
} from 'three';
import { poseWithin } from './triangles';

/** A mesh that has not changed for this many half frames, about half a second, is at rest. */
const REST_HALF_FRAMES = 60;
/** A mesh that changes more often than this without a rest is being animated. */
const MOST_CHANGES = 4;

const pose = new Matrix4();

/** Rises when a script edits a mesh's vertices or instances, which three.js sends no event for. */
function editsOf(mesh: Mesh): number {
  const position = mesh.geometry.attributes.position as BufferAttribute | InterleavedBufferAttribute | undefined;
  const vertices = position && 'data' in position ? position.data : position;
  const { instanceMatrix, count } = mesh as Partial<InstancedMesh>;
  return (vertices?.version ?? 0) + (mesh.geometry.index?.version ?? 0) + (instanceMatrix?.version ?? 0) + (count ?? 0);
}

/**
 * Tells when one of a boat's meshes calls for the hull to be measured again: when it changes, or when its
 * animation ends. An oar, a flag or a propeller that never stops therefore costs nothing.
 */
export class MeshChanges {
  readonly #pose = new Matrix4();
  #position: unknown;
  #edits = 0;
  #changedAt = -Infinity;
  #changes = 0;

  constructor(
    readonly mesh: Mesh,
    readonly boat: Object3D,
  ) {
    this.#catchUp();
  }

  isDue(now: number): boolean {
    if (this.#catchUp()) {
      this.#changedAt = now;
      return ++this.#changes <= MOST_CHANGES;
    }
    if (now - this.#changedAt <= REST_HALF_FRAMES) return false;
    const wasAnimated = this.#changes > MOST_CHANGES;
    this.#changes = 0;
    return wasAnimated;
  }

  /** Returns whether anything had changed. */
  #catchUp(): boolean {
    const { mesh } = this;
    const { position } = mesh.geometry.attributes;
    const edits = editsOf(mesh);
    poseWithin(this.boat, mesh, pose);
    if (position === this.#position && edits === this.#edits && pose.equals(this.#pose)) return false;
    this.#position = position;
    this.#edits = edits;
    this.#pose.copy(pose);
    return true;
  }
}
