import type { Scene } from '../core/entity';
interface Registered {
    prototype: Record<string, unknown>;
}
/** The part of the `AFRAME` global that this library relies on. */
export interface AFrame {
    version: string;
    THREE: object;
    scenes: Scene[];
    components: Record<string, unknown>;
    systems: Record<string, Registered | undefined>;
    registerComponent(name: string, definition: object): Registered;
    registerSystem(name: string, definition: object): void;
    registerPrimitive(name: string, definition: object): void;
    utils: {
        styleParser: {
            parse(text: string, target: object): unknown;
        };
    };
}
export declare function findAFrame(): AFrame | undefined;
/** For code that runs only once A-Frame is known to be there. */
export declare function aframe(): AFrame;
export {};
