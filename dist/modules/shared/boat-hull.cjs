/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const vessel = require('./vessel.cjs');

const attributes = {
    /** From bow to stern. 0 measures it from the meshes. */
    length: common.number(0, 'm'),
    /** From side to side. 0 measures it from the meshes. */
    width: common.number(0, 'm'),
    /** Up from the keel; anything higher passes overhead. 0 measures it from the meshes, mast and all. */
    height: common.number(0, 'm'),
};
/** Gives a boat's size, for collisions, floating and the wake, where its meshes would mislead. It lies about their hull's middle. */
class BoatHull extends common.Component {
    static attributes = attributes;
    #vessel;
    /** @internal */
    start(scope) {
        this.#vessel = scope.use(vessel.Vessel, this.el);
        scope.onClose(() => {
            this.#vessel.givenSize = undefined;
            this.#vessel.remeasure();
        });
    }
    /** @internal */
    configure() {
        this.#vessel.givenSize = this.data;
        this.#vessel.remeasure();
    }
}

exports.BoatHull = BoatHull;
