/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;
/** With more markers than this, a list of them all is too long for a stick. */
const FEW_MARKERS = 12;
/** A scene's map markers. */
class Markers {
    /** Those that are in the scene. */
    all = [];
    /** The one that the visitor chose last, which maps ring. */
    chosen = null;
    /** Rises whenever one comes, goes or is changed. */
    version = 0;
    #known = [];
    #next = 0;
    constructor(scope) {
        scope.everyFrame(common.PHASE.feedback, () => {
            for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
                const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
                this.#list(entry, common.isInScene(entry.marker.el.object3D) && !entry.marker.isCovered);
            }
        });
    }
    /** Returns what to call now, and after each change to the marker. */
    add(scope, marker) {
        const entry = scope.enlist(this.#known, { marker, isListed: false });
        scope.onClose(() => this.#list(entry, false));
        return () => {
            this.version++;
            this.#list(entry, !marker.isCovered);
        };
    }
    #list(entry, isListed) {
        if (isListed === entry.isListed)
            return;
        entry.isListed = isListed;
        this.version++;
        if (isListed)
            this.all.push(entry.marker);
        else
            this.all.splice(this.all.indexOf(entry.marker), 1);
        if (!isListed && this.chosen === entry.marker)
            this.chosen = null;
    }
}

exports.FEW_MARKERS = FEW_MARKERS;
exports.Markers = Markers;
