/** Tells when an author has changed a boat in a way that only its own meshes can show. */
import { type Matrix4, Mesh, type MeshStandardMaterial } from 'three';

/** What may differ between two paints that look alike but for their colour. */
const UNSEEN = new Set(['color', 'uuid', 'name', 'version', 'userData', 'defines', '_listeners']);

type Properties = Record<string, { equals?(other: unknown): boolean } | null | undefined>;

/** Compares all that can be seen but the colour. It is too slow to do for every boat in every frame. */
export function isPaintAltered(paint: MeshStandardMaterial, plain: MeshStandardMaterial): boolean {
  for (const key in paint) {
    const value = (paint as unknown as Properties)[key];
    const usual = (plain as unknown as Properties)[key];
    if (value !== usual && !UNSEEN.has(key) && !(usual && value?.equals?.(usual))) return true;
  }
  return false;
}

/** Compares what pages animate or switch without setting `needsUpdate`, as for a highlight. */
export function isPaintRetouched(paint: MeshStandardMaterial, plain: MeshStandardMaterial): boolean {
  return (
    !paint.emissive.equals(plain.emissive) ||
    paint.roughness !== plain.roughness ||
    paint.metalness !== plain.metalness ||
    paint.opacity !== plain.opacity ||
    paint.transparent !== plain.transparent ||
    paint.visible !== plain.visible ||
    paint.wireframe !== plain.wireframe ||
    paint.map !== plain.map ||
    paint.envMap !== plain.envMap ||
    paint.depthTest !== plain.depthTest ||
    paint.clippingPlanes !== plain.clippingPlanes
  );
}

export function hasOwnRendering(mesh: Mesh): boolean {
  return (
    !mesh.frustumCulled ||
    mesh.renderOrder !== 0 ||
    mesh.onBeforeRender !== Mesh.prototype.onBeforeRender ||
    mesh.onAfterRender !== Mesh.prototype.onAfterRender ||
    !!mesh.customDepthMaterial
  );
}

/** three.js lights an instance wrongly unless its axes are square to each other. True for a scale of 0 or NaN too. */
export function isSheared({ elements: m }: Matrix4): boolean {
  const xx = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
  const yy = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
  const zz = m[8] * m[8] + m[9] * m[9] + m[10] * m[10];
  const xy = m[0] * m[4] + m[1] * m[5] + m[2] * m[6];
  const yz = m[4] * m[8] + m[5] * m[9] + m[6] * m[10];
  const zx = m[8] * m[0] + m[9] * m[1] + m[10] * m[2];
  return !((xy * xy) / (xx * yy) + (yz * yz) / (yy * zz) + (zx * zx) / (zz * xx) < 1e-3);
}

/** Whether a pose turns a shape inside out, as a negative scale does. */
export function isMirrored({ elements: m }: Matrix4): boolean {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]) < 0
  );
}
