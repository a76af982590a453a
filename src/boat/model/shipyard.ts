import { type BufferGeometry, DoubleSide, MeshStandardMaterial } from 'three';
import type { Scope } from '../../core/scope';
import { DETAILS } from './details';
import { boatGeometries, detailedGeometries } from './parts';

/** A white paint, for one boat to colour. */
export const newPaint = () => new MeshStandardMaterial({ roughness: 0.35, side: DoubleSide });

/** The geometry and materials that all the built-in boats of a scene share. */
export class Shipyard {
  readonly geometries = boatGeometries();
  /** For boats that are drawn together, each in its own colour. */
  readonly paint = newPaint();
  readonly trim = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, side: DoubleSide });
  readonly glass = new MeshStandardMaterial({
    color: '#bfe3ea',
    roughness: 0.1,
    opacity: 0.3,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  /** The geometry and material of each of a boat's drawn meshes, in order. */
  readonly parts = [
    { geometry: this.geometries.paint, material: this.paint },
    { geometry: this.geometries.trim, material: this.trim },
    { geometry: this.geometries.wheel, material: this.trim },
    { geometry: this.geometries.glass, material: this.glass },
  ];
  #levels: BufferGeometry[][] | undefined;

  constructor(scope: Scope) {
    scope.onClose(() => {
      const geometries = new Set([...Object.values(this.geometries), ...(this.#levels ?? []).flat()]);
      for (const shared of [...geometries, this.paint, this.trim, this.glass]) shared.dispose();
    });
  }

  /** The parts' geometries at each level of detail. A page with only a few boats never asks for them. */
  get levels(): BufferGeometry[][] {
    return (this.#levels ??= DETAILS.map((detail, level) => {
      const { paint, trim, wheel } = level ? detailedGeometries(detail) : this.geometries;
      return [paint, trim, wheel, this.geometries.glass];
    }));
  }

  /** Whether an author has edited a shared geometry, which the other levels would not show, or a shared shader. */
  get isAltered(): boolean {
    for (let index = 0; index < this.parts.length; index++) {
      const { geometry, material } = this.parts[index];
      const { position, color } = geometry.attributes as Record<string, { version?: number } | undefined>;
      if (position?.version || color?.version || Object.hasOwn(material, 'onBeforeCompile')) return true;
    }
    return false;
  }
}
