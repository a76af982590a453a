import { Matrix4, type Object3D } from 'three';
import type { Scope } from '../core/scope';
/** Finds the head in a rig's space. In VR the camera entity is a frame behind during tick, so the XR frame is asked instead. */
export declare class HeadTracker {
    #private;
    readonly rig: Object3D;
    readonly head: Matrix4;
    /** From the space that the headset reports in, which is the camera's parent's, to the rig's. */
    readonly tracking: Matrix4;
    /** False while the active camera is not in the rig. */
    hasCamera: boolean;
    /** What the last `read` saw: the head changed between screen and headset, or the headset was recentred and so turned. */
    hasJumped: boolean;
    isRecentred: boolean;
    recentredBy: number;
    constructor(scope: Scope, rig: Object3D, head: Matrix4);
    read(): void;
}
