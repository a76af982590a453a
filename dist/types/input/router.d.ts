import type { Matrix4 } from 'three';
import type { Scope } from '../core/scope';
import { BetweenFrames } from './between-frames';
import type { InputSource } from './intent';
import { type Stick, StickReader } from './stick';
/** What the stick and the mode button work. */
export interface Controlled {
    nextMode(): void;
    /** Acts on `readStick()` for so much of the frame. */
    useStick(seconds: number): void;
}
/** Makes one intent out of any number of sources. A navigator has one, and so has each boat with controls. */
export declare class InputRouter {
    #private;
    readonly reader: StickReader;
    readonly between: BetweenFrames;
    get horn(): boolean;
    /** Listens to a source until the scope closes. */
    add<Source extends InputSource>(scope: Scope, source: Source): Source;
    poll(seconds: number): void;
    readStick(): Stick;
    /** Copies the ray of the newest source that has one, and returns that source. */
    readRay(target: Matrix4): InputSource | undefined;
    /** If the stick is pushed now, it reads 0 until it has been let go. */
    awaitCentre(): void;
    /** Acts on this frame's input. A slow frame may hold several taps, and each then has its own turn, in order. */
    play(controlled: Controlled, seconds: number): void;
}
