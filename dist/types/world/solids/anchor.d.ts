import { Vector3 } from 'three';
import type { Space } from '../../core/math/space';
/** A pose kept in the space of whatever carries it. Reading it never changes it, so it cannot drift. */
export declare class Anchor {
    #private;
    space: Space;
    constructor(space: Space);
    setPoint(world: Vector3): void;
    getPoint(target: Vector3): Vector3;
    /** Radians about the world's vertical. It is kept as a direction, since a mesh's own axes may point anywhere. */
    get yaw(): number;
    set yaw(yaw: number);
    setUp(world: Vector3): void;
    getUp(target: Vector3): Vector3;
}
