import type { Matrix4 } from 'three';
/** What a visitor is asking for, whatever the device. */
export interface Intent {
    /** The stick, from -1 (back) to 1 (forward). */
    forward: number;
    /** The stick, from -1 (left) to 1 (right). */
    right: number;
    /** Add 1 for each press of the mode button. It is set back to 0 as the presses are taken. */
    modePresses: number;
    /** Add 1 to use the `usable-object` that has the focus. It is set back to 0 as the press is taken. */
    usePresses: number;
    /** Sounds the horn at a helm, for as long as it is true. */
    horn: boolean;
    /** Aims the teleport arc along its -Z. It is a pose in the space of the camera's parent, as a controller's is. */
    ray: Matrix4 | null;
}
/** A device: an object that keeps its intent in its own fields. It may leave out any of them. */
export interface InputSource extends Partial<Intent> {
    /** Gives the stick a dead zone. Such sticks are not added up: the newest one that is pushed counts. */
    readonly isAnalogue?: boolean;
    /** Makes the ray go straight to what it points at, where a hand's is thrown in an arc. */
    readonly isGaze?: boolean;
    /** Called once in each frame in which the device is heard, before its fields are read. */
    poll?(seconds: number): void;
}
