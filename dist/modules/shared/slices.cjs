/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

/** What all of a scene's jobs together may take of a frame. */
const SLICE_MILLISECONDS = 2;
/** Runs a scene's long searches, a slice in each frame. */
class Slices {
    #running = [];
    constructor(scope) {
        scope.everyFrame(common.PHASE.feedback, () => {
            const running = this.#running;
            if (!running.length)
                return;
            const deadline = performance.now() + SLICE_MILLISECONDS;
            // In turns, so that a long search does not hold up a short one.
            for (let turn = 0; running.length && performance.now() < deadline; turn++)
                running[turn % running.length]();
        });
    }
    /** Calls `onDone` with the job's result. Returns what gives the job up. */
    run(job, onDone) {
        const running = this.#running;
        const cancel = () => void (running.includes(step) && running.splice(running.indexOf(step), 1));
        const step = () => {
            const { done, value } = job.next();
            if (!done)
                return;
            cancel();
            onDone(value);
        };
        running.push(step);
        return cancel;
    }
}

exports.Slices = Slices;
