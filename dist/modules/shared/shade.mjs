/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { approach } from './common.mjs';

const FADE_OUT_SECONDS = 0.06;
const FADE_IN_SECONDS = 0.2;
/** Nothing darkens anew sooner than this after it last began to, which keeps under three flashes a second. */
const FLASH_GAP_SECONDS = 0.4;
/** How dark the view is, over time. */
class Shade {
    /** What is asked for in this frame. `advance` zeroes both. */
    wantedVignette = 0;
    wantedDimness = 0;
    vignette = 0;
    /** Over the whole view. */
    darkness = 0;
    #dimness = 0;
    #sinceBlink = Infinity;
    #sinceDarkening = Infinity;
    #vignetteHold = 0;
    #dimnessHold = 0;
    /** Fades out and back in, or cuts to black if the move has already happened. Returns false if it is too soon for another. */
    blink(isCut = false) {
        if (this.#sinceDarkening < FLASH_GAP_SECONDS)
            return false;
        this.#sinceBlink = isCut ? FADE_OUT_SECONDS : 0;
        this.#sinceDarkening = 0;
        return true;
    }
    advance(seconds) {
        this.#vignetteHold = this.wantedVignette >= this.vignette ? FLASH_GAP_SECONDS : this.#vignetteHold - seconds;
        if (this.wantedVignette > this.vignette || this.#vignetteHold <= 0)
            this.vignette = approach(this.vignette, this.wantedVignette, 3 * seconds);
        this.#dimnessHold = this.wantedDimness >= this.#dimness ? FLASH_GAP_SECONDS : this.#dimnessHold - seconds;
        if (this.wantedDimness > this.#dimness || this.#dimnessHold <= 0)
            this.#dimness = approach(this.#dimness, this.wantedDimness, 8 * seconds);
        this.wantedVignette = this.wantedDimness = 0;
        // The frame that crosses the turning point is fully black, however long it is.
        const wasFadingOut = this.#sinceBlink <= FADE_OUT_SECONDS;
        const since = (this.#sinceBlink += seconds);
        const blink = wasFadingOut
            ? Math.min(since / FADE_OUT_SECONDS, 1)
            : 1 - (since - FADE_OUT_SECONDS) / FADE_IN_SECONDS;
        this.#sinceDarkening += seconds;
        this.darkness = Math.max(blink, this.#dimness * 0.9);
    }
}

export { FADE_OUT_SECONDS, Shade };
