import { Matrix4, type Object3D, Vector3 } from 'three';
import { Space } from '../core/math/space';
/** Writes a pose in world space to the rig, through whatever its parent is doing, and notices when someone else has written. */
export declare class Rig {
    #private;
    readonly object: Object3D;
    readonly parent: Space;
    /** The rig's transform to world space, as last written. */
    readonly matrix: Matrix4;
    /** The point in the rig's own space that is put at the feet. */
    readonly pin: Vector3;
    /** The rig's own up, which differs from +Y only if the author has tilted it. */
    readonly up: Vector3;
    /** The length of one of the rig's metres in the world, as of `followParent`. */
    unit: number;
    /** How far above its position the rig is drawn, in world metres. Its position stays at the feet, for scripts to read and write. */
    lift: number;
    constructor(object: Object3D);
    get wasMoved(): boolean;
    get wasTurned(): boolean;
    followParent(): void;
    /** Where the rig, as it stands, has its pin in the world. */
    readPin(target: Vector3): Vector3;
    /** The yaw that the rig, as it stands, has in the world. A pitch or roll that is not our own levelling is the author's, and is kept. */
    readYaw(): number;
    /** `lean` is the world direction that the rig's vertical should take. */
    write(foot: Vector3, yaw: number, lean: Vector3): void;
    /** Takes our lift and levelling back out, and leaves the heading. */
    release(): void;
}
