import { Box3, FrontSide, type InstancedMesh, type Material, Matrix4, type Mesh } from 'three';
import type { Entity } from '../../core/entity';
import { Space } from '../../core/math/space';
import { currentMatrix, isInScene, withDepth } from '../../core/math/transform';
import type { Deck } from '../decks';
import type { Shape } from './shapes';
import type { TriangleTree } from './triangle-tree';

/** What the parts of one solid have in common. */
export interface Owner {
  readonly el: Entity;
  readonly isWalkable: boolean;
  /** A nav mesh is ground at any slope. */
  readonly isNavMesh: boolean;
  readonly isCargo: boolean;
  /** Cargo in someone's hand. */
  readonly isHeld: boolean;
  /** For loose cargo: the boat that carries it, or its own entity while it is held. */
  readonly carrier: Entity | null;
}

const instanceMatrix = new Matrix4();

/** One mesh of a solid, or one instance of a mesh. Queries are moved into its space, so moving it is cheap. */
export class Part extends Space {
  /** In world space. Empty while there is nothing to hit. */
  readonly box = new Box3();
  tree: TriangleTree | null = null;
  /** The boat that it belongs to, and what it floats with. */
  boat: Entity | null = null;
  deck: Deck | null = null;
  isRemoved = false;
  isMirrored = false;
  /** True from a change of `box` until the broad phase has taken note. Whoever stands on it may see the change first. */
  isUnfiled = false;
  /** The half frame in which its transform was last worked out afresh. */
  refreshedAt = -1;
  /** The half frames in which it was first seen to be solid, and last seen to move. */
  appearedAt = Infinity;
  movedAt = 0;
  readonly el: Entity;
  #isInScene = true;

  constructor(
    readonly owner: Owner,
    readonly mesh: Mesh,
    /** -1 unless the mesh is instanced. */
    readonly instance: number,
    public shape: Shape,
  ) {
    super();
    this.el = owner.el;
  }

  /** False if the backs of its faces are drawn too, as they are for a room seen from within. */
  get isOneSided(): boolean {
    return ((this.mesh.material as Partial<Material>).side ?? FrontSide) === FrontSide;
  }

  /** Catches up with the mesh as it is now. Returns whether anything changed. */
  refresh(): boolean {
    this.#isInScene = isInScene(this.mesh);
    if (this.#isInScene) currentMatrix(this.mesh);
    return this.#follow();
  }

  /** Catches up with the mesh as it was last rendered, which is far cheaper. */
  glance(): boolean {
    return this.#isInScene ? this.#follow() : this.refresh();
  }

  #follow(): boolean {
    const tree = this.#isInScene ? this.shape.tree : null;
    let source = this.mesh.matrixWorld;
    if (this.instance >= 0) {
      (this.mesh as InstancedMesh).getMatrixAt(this.instance, instanceMatrix);
      source = instanceMatrix.premultiply(source);
    }
    if (!this.follow(withDepth(source)) && this.tree === tree) return false;
    this.tree = tree;
    this.isMirrored = this.matrix.determinant() < 0;
    this.isUnfiled = true;
    this.box.makeEmpty();
    // A matrix that leaves no area, or holds NaN, has no inverse to move a query with.
    if (this.tree && Math.abs(this.inverse.elements[15] - 1) < 0.5) {
      this.box.min.fromArray(this.tree.bounds);
      this.box.max.fromArray(this.tree.bounds, 3);
      transformBox(this.box, this.matrix);
    }
    return true;
  }
}

/** As Box3's `applyMatrix4`, in a fraction of the time. */
export function transformBox({ min, max }: Box3, { elements: m }: Matrix4): void {
  const x = (min.x + max.x) / 2,
    y = (min.y + max.y) / 2,
    z = (min.z + max.z) / 2;
  const halfX = max.x - x,
    halfY = max.y - y,
    halfZ = max.z - z;
  const centreX = m[0] * x + m[4] * y + m[8] * z + m[12];
  const centreY = m[1] * x + m[5] * y + m[9] * z + m[13];
  const centreZ = m[2] * x + m[6] * y + m[10] * z + m[14];
  const reachX = Math.abs(m[0]) * halfX + Math.abs(m[4]) * halfY + Math.abs(m[8]) * halfZ + 1e-9;
  const reachY = Math.abs(m[1]) * halfX + Math.abs(m[5]) * halfY + Math.abs(m[9]) * halfZ + 1e-9;
  const reachZ = Math.abs(m[2]) * halfX + Math.abs(m[6]) * halfY + Math.abs(m[10]) * halfZ + 1e-9;
  min.x = centreX - reachX;
  min.y = centreY - reachY;
  min.z = centreZ - reachZ;
  max.x = centreX + reachX;
  max.y = centreY + reachY;
  max.z = centreZ + reachZ;
}
