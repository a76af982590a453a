import { Box3, type Material, Matrix4, type Object3D } from 'three';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import type { Waves } from '../waves';

/** A bed that is deeper than this, in metres, changes nothing on the surface. */
export const DEEPEST = 16;
/** A tide or a lake that has moved less than this leaves the maps as they are. */
const SAME_PLACE = 0.04;
const PARTS_PER_YIELD = 200;

export interface BedPart {
  readonly part: Part;
  /** The rest are as they were when last looked at. */
  readonly box: Box3;
  readonly matrix: Matrix4;
  tree: Part['tree'];
  isHidden: boolean;
  seenIn: number;
}

/** What floats, or is loose, is not the bed. */
export function isBed(part: Part): boolean {
  return !part.deck && !part.owner.isCargo;
}

function isDrawn(object: Object3D | null): boolean {
  return !object || (object.visible && isDrawn(object.parent));
}

function isHidden({ mesh }: Part): boolean {
  const { visible, transparent, opacity } = mesh.material as Partial<Material>;
  return visible === false || (!!transparent && !opacity) || !isDrawn(mesh);
}

/** The solids that reach into one water, and where they have changed. */
export class BedParts {
  readonly all = new Map<Part, BedPart>();
  /** The level that they were chosen for. */
  level = NaN;
  /** About the part of them that is in the water's outline. */
  readonly bounds = new Box3();
  readonly #outline = new Box3();
  readonly #waves: Waves;
  #looks = 0;

  constructor(waves: Waves) {
    this.#waves = waves;
  }

  /** Catches up with the solids, and calls `onChange` with each box in which the bed may be different. */
  *look(parts: readonly Part[], onChange: (box: Box3) => void): Job<void> {
    const { all, bounds } = this;
    const look = ++this.#looks;
    const isNewLevel = !(Math.abs(this.#waves.level - this.level) < SAME_PLACE);
    if (isNewLevel) this.level = this.#waves.level;
    this.#findOutline();
    bounds.makeEmpty();
    let seen = 0;
    for (let index = 0; index < parts.length; index++) {
      if (index % PARTS_PER_YIELD === PARTS_PER_YIELD - 1) yield;
      const part = parts[index] as Part | undefined;
      if (!part || !isBed(part) || !part.box.intersectsBox(this.#outline)) continue;
      const known = all.get(part) ?? {
        part,
        box: new Box3(),
        matrix: new Matrix4(),
        tree: null,
        isHidden: false,
        seenIn: 0,
      };
      if (known.seenIn !== look) seen++;
      known.seenIn = look;
      bounds.union(part.box);
      const hidden = isHidden(part);
      const hasMoved = known.tree !== part.tree || !known.matrix.equals(part.matrix);
      if (!isNewLevel && !hasMoved && hidden === known.isHidden) continue;
      onChange(known.box);
      onChange(known.box.copy(part.box));
      known.isHidden = hidden;
      known.tree = part.tree;
      known.matrix.copy(part.matrix);
      all.set(part, known);
    }
    bounds.intersect(this.#outline);
    if (seen === all.size) return;
    for (const { part, box, seenIn } of all.values()) {
      if (seenIn === look) continue;
      all.delete(part);
      onChange(box);
    }
  }

  /** A box about the water. One that is endless one way may run in any direction. */
  #findOutline(): void {
    const { x, z, halfWidth, halfLength } = this.#waves.basin;
    const radius = Math.sqrt(halfWidth ** 2 + halfLength ** 2);
    this.#outline.min.set(x - radius, this.level - DEEPEST, z - radius);
    this.#outline.max.set(x + radius, this.level, z + radius);
  }
}
