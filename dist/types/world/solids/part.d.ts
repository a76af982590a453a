import { Box3, Matrix4, type Mesh } from 'three';
import type { Entity } from '../../core/entity';
import { Space } from '../../core/math/space';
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
/** One mesh of a solid, or one instance of a mesh. Queries are moved into its space, so moving it is cheap. */
export declare class Part extends Space {
    #private;
    readonly owner: Owner;
    readonly mesh: Mesh;
    /** -1 unless the mesh is instanced. */
    readonly instance: number;
    shape: Shape;
    /** In world space. Empty while there is nothing to hit. */
    readonly box: Box3;
    tree: TriangleTree | null;
    /** The boat that it belongs to, and what it floats with. */
    boat: Entity | null;
    deck: Deck | null;
    isRemoved: boolean;
    isMirrored: boolean;
    /** True from a change of `box` until the broad phase has taken note. Whoever stands on it may see the change first. */
    isUnfiled: boolean;
    /** The half frame in which its transform was last worked out afresh. */
    refreshedAt: number;
    /** The half frames in which it was first seen to be solid, and last seen to move. */
    appearedAt: number;
    movedAt: number;
    readonly el: Entity;
    constructor(owner: Owner, mesh: Mesh, 
    /** -1 unless the mesh is instanced. */
    instance: number, shape: Shape);
    /** False if the backs of its faces are drawn too, as they are for a room seen from within. */
    get isOneSided(): boolean;
    /** Catches up with the mesh as it is now. Returns whether anything changed. */
    refresh(): boolean;
    /** Catches up with the mesh as it was last rendered, which is far cheaper. */
    glance(): boolean;
}
/** As Box3's `applyMatrix4`, in a fraction of the time. */
export declare function transformBox({ min, max }: Box3, { elements: m }: Matrix4): void;
