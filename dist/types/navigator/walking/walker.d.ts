import { Matrix4, type Object3D, Vector3 } from 'three';
import type { Deck } from '../../world/decks';
import { Rig } from '../../world/rig';
import type { SolidWorld } from '../../world/solids/solid-world';
import { Body } from './body';
import type { Build } from './footing';
import { Rescue } from './rescue';
export interface Stance extends Build {
    floor: 'auto' | 'always' | 'never';
    horizonLock: boolean;
    followHeave: boolean;
}
/** A walk that makes less than this share of its way has got nowhere. */
export declare const STALLED = 0.2;
/**
 * A visitor. Their pose is kept in the space of what they stand on, and written to the rig each frame.
 * Their body follows their head wherever it legally can; the head is never pushed.
 */
export declare class Walker {
    #private;
    stance: Stance;
    readonly rig: Rig;
    readonly body: Body;
    readonly rescue: Rescue;
    /** The head's pose in the rig's space. The owner keeps it current. */
    readonly head: Matrix4;
    /** In world space, left positive. */
    yaw: number;
    /** Raises the view, in the rig's metres. */
    raise: number;
    /** What the rig's parent floats with. */
    parentDeck: Deck | null;
    /** 1 while the eyes are in a wall or beyond one. */
    dimness: number;
    /** How far the ground carried the visitor in this frame, on the level, and how far it turned them. */
    carriedDistance: number;
    carriedTurn: number;
    /** Where the visitor was when they had to be put back on the ground, until the owner has taken note. */
    rescuedFrom: Vector3 | null;
    /** The share of the last walk that walls and edges allowed. */
    progress: number;
    constructor(object: Object3D, world: SolidWorld, stance: Stance);
    /** What the visitor is afloat on. */
    get deck(): Deck | null;
    /** Whether it is the rig's parent that carries the visitor, for want of a solid. */
    get isWithParent(): boolean;
    getHead(target: Matrix4): Matrix4;
    /** Where the eyes are if the head has not gone somewhere that the body could not follow. */
    getEye(target: Vector3): Vector3;
    /** Catches up with the ground, the author and the head. Call it before any move. */
    update(seconds: number): void;
    /** Walks by a level offset in world space. */
    walk(by: Vector3): void;
    /** Turns about the head, left positive. */
    turn(radians: number): void;
    /** Puts the feet, below the head, at a point in world space, and on the ground there if there is any. */
    place(foot: Vector3): void;
    /** Goes back to the starting pose. If that was on a deck, it is wherever the deck now is. */
    reset(): void;
    /** Begins again at a point in the space of the rig's parent, which becomes the start. */
    startAt(position: Vector3): void;
    /** For when the head has jumped, as on entering VR. If the body cannot follow it there, the head is brought to the body. */
    rejoin(): void;
    /** Brings the head to the body, for a tracking space that has moved and has turned the head by `turned`. */
    recentre(turned: number): void;
    /** Takes our offsets back out of the rig. */
    release(): void;
}
