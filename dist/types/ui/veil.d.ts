import type { Scope } from '../core/scope';
import { Shade } from './shade';
/** Draws a scene's vignette, fade and dimming. */
export declare class Veil extends Shade {
    constructor(scope: Scope);
}
