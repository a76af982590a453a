/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const boatHull = require('./shared/boat-hull.cjs');
const solidSurface = require('./shared/solid-surface.cjs');
const vessel = require('./shared/vessel.cjs');
const solids = require('./shared/solids.cjs');
const waterFinder = require('./shared/water-finder.cjs');
const anchor = require('./shared/anchor.cjs');
const slider = require('./shared/slider.cjs');
require('./shared/triangles.cjs');

/** In margins. A longer stride could pass through a wall. */
const STRIDE = 0.7;
const MOST_STRIDES = 200;
/** Solids are met from this share of its height under water. What is deeper, such as a beach, it runs aground on. */
const WALL_DEPTH = 0.1;
const WATERS_EDGE = {};
const beyond = new common.pageThree.Vector3();
/** Carries something that floats along with the current, and slides it along solids and the water's edge. */
class Drift extends slider.Slider {
    isExcluded;
    /** The thing's whole height, and how much of that is above the water. */
    height = 0;
    freeboard = 0;
    #probe;
    constructor(world, isExcluded) {
        super();
        this.isExcluded = isExcluded;
        this.#probe = new solidSurface.Probe(world);
    }
    /** Takes the thing's sides along its own x and z. The margin reaches its corners. */
    shape(width, length, yaw) {
        const alongX = Math.max(width - length, 0) / 2;
        const alongZ = Math.max(length - width, 0) / 2;
        this.margin = Math.min(width, length) * Math.SQRT1_2;
        this.halfX = alongX * Math.cos(yaw) + alongZ * Math.sin(yaw);
        this.halfZ = alongZ * Math.cos(yaw) - alongX * Math.sin(yaw);
    }
    /** Moves a place on `water`, which is one of `waters`. */
    carry(place, water, waters, seconds) {
        const { x, z } = water.current;
        const strides = Math.ceil((common.length2d(x, z) * seconds) / (this.margin * STRIDE));
        this.wishX = (x * seconds) / strides;
        this.wishZ = (z * seconds) / strides;
        for (let left = Math.min(strides, MOST_STRIDES); left-- > 0;) {
            this.x = place.x;
            this.z = place.z;
            const reach = common.length2d(this.halfX, this.halfZ) + 2 * this.margin;
            this.#traceSolids(water, reach);
            this.#traceOutline(water, waters, reach);
            this.measure();
            this.solve();
            this.clear();
            place.x += this.moveX;
            place.z += this.moveZ;
        }
    }
    /** By still water, so that a wave does not let it through. */
    #traceSolids({ level, swell }, reach) {
        const probe = this.#probe;
        this.slab.min.set(this.x - reach, level - this.height * WALL_DEPTH, this.z - reach);
        this.slab.max.set(this.x + reach, level + this.freeboard + swell, this.z + reach);
        probe.region.copy(this.slab);
        probe.select();
        probe.exclude(this.isExcluded);
        for (let index = 0; index < probe.count; index++)
            this.trace(probe.parts[index]);
    }
    /** A side of the outline is a wall, unless other water goes on from it at about the same level. */
    #traceOutline({ basin, level }, waters, reach) {
        for (let side = 0; side < 4; side++) {
            const sign = side & 2 ? -1 : 1;
            const outX = sign * (side & 1 ? -basin.acrossZ : basin.acrossX);
            const outZ = sign * (side & 1 ? basin.acrossX : basin.acrossZ);
            const half = side & 1 ? basin.halfLength : basin.halfWidth;
            const distance = half - (this.x - basin.x) * outX - (this.z - basin.z) * outZ;
            if (distance > reach)
                continue;
            const x = this.x + outX * distance;
            const z = this.z + outZ * distance;
            const next = common.highestAt(waters, beyond.set(x + outX * 1e-3, 0, z + outZ * 1e-3));
            if (next && Math.abs(next.level - level) <= this.height)
                continue;
            const edge = this.add(WATERS_EDGE);
            edge.fromX = x - outZ * reach;
            edge.fromZ = z + outX * reach;
            edge.toX = x + outZ * reach;
            edge.toZ = z - outX * reach;
        }
    }
}

const GRAVITY = 9.8;
const DEEPEST_FALL = 100;
/** It finds the water's level, and its own upright, over about this long. */
const SETTLE_SECONDS = 0.15;
/** Share of its height that lies under water. */
const DRAUGHT = 0.45;
/** The share of its width that it stands on. */
const FOOTPRINT = 0.9;
const LOOK_SECONDS = 0.1;
/** In metres. It keeps a resting place that has moved by less, so that looking again cannot make it creep. */
const SAME_HEIGHT = 0.02;
const spot = new common.pageThree.Vector3();
const up = new common.pageThree.Vector3();
const scale = new common.pageThree.Vector3();
const rotation = new common.pageThree.Quaternion();
const lean = new common.pageThree.Quaternion();
const euler = new common.pageThree.Euler();
const isFixed = (part) => !part.owner.isCargo;
/** A loose object: it falls to the solid below it and is carried there, or floats and drifts. Heights are in world space. */
class Cargo {
    object;
    isExcluded;
    support = null;
    isFloating = false;
    /** From the object's origin down to its underside, and up to its top. */
    below = 0;
    above = 0;
    /** Its size along its own x and z. */
    sideX = 0;
    sideZ = 0;
    #waters;
    /** The water that it was in or over when it last looked. */
    #water = null;
    #drift;
    #finder;
    /** The upright of the resting place that the finder has found. */
    #up = new common.pageThree.Vector3();
    #sinceLook = 0;
    #anchor = new anchor.Anchor(new solids.Space());
    #position = new common.pageThree.Vector3();
    #tilt = new common.pageThree.Quaternion();
    #written = { position: new common.pageThree.Vector3(NaN), rotation: new common.pageThree.Quaternion() };
    /** Where it was let go, and the half frame up to which the solids below there have been looked at. */
    #dropped = { point: new common.pageThree.Vector3(), lookedAt: 0 };
    #yaw = 0;
    /** How far above its resting place it still is, and how fast it is falling. */
    #gap = 0;
    #fallSpeed = 0;
    constructor(object, world, 
    /** Picks the parts that it cannot rest on: its own, and those that rest on it. */
    isExcluded) {
        this.object = object;
        this.isExcluded = isExcluded;
        this.#finder = new anchor.GroundFinder(world);
        this.#waters = new waterFinder.WaterFinder(world);
        this.#drift = new Drift(world, isExcluded);
    }
    /** Its narrower side, on the plan. */
    get width() {
        return Math.min(this.sideX, this.sideZ);
    }
    /** For while something else moves it. */
    letGo() {
        this.support = null;
        this.isFloating = false;
        this.#written.position.x = NaN;
    }
    update(waters, seconds) {
        const { object } = this;
        const written = this.#written;
        if (!object.position.equals(written.position) || !object.quaternion.equals(written.rotation))
            this.#adoptPose();
        this.#carry();
        this.#fallAgainIfOvertaken();
        this.#waters.all = waters;
        this.#followCurrent(seconds);
        this.#findSupport(seconds);
        const water = this.#water;
        if (!this.support && !water)
            return this.letGo();
        const place = this.#position;
        const floatingHeight = water && !this.support
            ? water.heightAt(place.x, place.z) + this.below - (this.below + this.above) * DRAUGHT
            : -Infinity;
        const left = Math.exp(-seconds / SETTLE_SECONDS);
        const fall = (this.#fallSpeed + (GRAVITY * seconds) / 2) * seconds;
        this.isFloating = !this.support && (this.isFloating || place.y - fall <= floatingHeight);
        if (this.support) {
            this.#gap = Math.max(this.#gap - fall, 0);
            this.#anchor.getPoint(place).y += this.below + this.#gap;
            this.#anchor.getUp(up);
        }
        else if (water && this.isFloating) {
            place.y = floatingHeight + (place.y - floatingHeight) * left;
            water.normalAt(place.x, place.z, up);
        }
        else {
            place.y -= fall;
            up.copy(common.UP);
        }
        const isFalling = this.support ? this.#gap > 0 : !this.isFloating;
        this.#fallSpeed = isFalling ? this.#fallSpeed + GRAVITY * seconds : 0;
        rotation.setFromAxisAngle(common.UP, this.#yaw).premultiply(lean.setFromUnitVectors(common.UP, up));
        // Only the tilt that it was dropped with eases away. The deck's own motion is followed at once.
        this.#tilt.slerp(lean.identity(), 1 - left);
        common.placeInWorld(object, place, rotation.multiply(this.#tilt));
        written.position.copy(object.position);
        written.rotation.copy(object.quaternion);
    }
    #adoptPose() {
        common.currentMatrix(this.object).decompose(this.#position, rotation, scale);
        this.#yaw = euler.setFromQuaternion(rotation, 'YXZ').y;
        this.#tilt.setFromEuler(euler.set(euler.x, 0, euler.z));
        this.#dropped.point.copy(this.#position);
        this.#dropped.lookedAt = this.#finder.world.clock.halfFrames;
        this.#fallSpeed = 0;
        this.letGo();
    }
    /** A level that loads late would otherwise bury what had already fallen through the place where it belongs. */
    #fallAgainIfOvertaken() {
        const finder = this.#finder;
        const dropped = this.#dropped;
        const place = this.#position;
        const since = dropped.lookedAt;
        if (finder.world.ashore.grewAt < since)
            return;
        dropped.lookedAt = finder.world.clock.halfFrames + 1;
        if (common.length2d(place.x - dropped.point.x, place.z - dropped.point.z) > SAME_HEIGHT)
            return;
        spot.copy(dropped.point).y += this.above;
        finder.selectAlong(spot, place);
        finder.exclude((part) => part.appearedAt < since || part.owner.isCargo);
        if (spot.y <= place.y || !finder.cast(spot, place) || finder.isBackFace)
            return;
        place.y = finder.point.y + this.below;
        this.support = null;
        this.isFloating = false;
    }
    #carry() {
        this.support?.refresh();
        if (this.support?.isRemoved || this.support?.box.isEmpty())
            this.support = null;
        if (!this.support)
            return;
        this.#anchor.getPoint(this.#position).y += this.below + this.#gap;
        this.#yaw = this.#anchor.yaw;
    }
    #followCurrent(seconds) {
        const water = this.#water;
        if (!this.isFloating || !water || !(water.current.x || water.current.z) || !this.width)
            return;
        const drift = this.#drift;
        drift.height = this.below + this.above;
        drift.freeboard = drift.height * (1 - DRAUGHT);
        drift.shape(this.sideX, this.sideZ, this.#yaw);
        drift.carry(this.#position, water, this.#waters.all, seconds);
    }
    /** The world may change under it, so it looks again in every frame of a fall, and now and then at rest. */
    #findSupport(seconds) {
        this.#sinceLook += seconds;
        if (this.support && !this.#gap && this.#sinceLook < LOOK_SECONDS)
            return;
        this.#sinceLook = 0;
        // By its top, since its underside may dip into the bed.
        spot.copy(this.#position).y += this.above;
        const water = this.#waters.at(spot);
        // It falls to a lower water, and does not glide there.
        if (water !== this.#water)
            this.isFloating = false;
        this.#water = water;
        const finder = this.#finder;
        const { stance } = finder;
        const underside = spot.copy(this.#position);
        underside.y -= this.below;
        const part = this.#findBelow(underside) ? finder.support : null;
        const isKept = part === this.support && Math.abs(underside.y - this.#gap - stance.y) < SAME_HEIGHT;
        // A passing boat must not scoop up what floats beside it.
        if (!part || (water && this.#isSunk(part, water)) || (part.deck && this.isFloating))
            this.support = null;
        else if (!isKept)
            this.#restOn(part, Math.max(underside.y - stance.y, 0));
    }
    /** Leaves the finder with the solid under the middle, or with other cargo that is under any corner. */
    #findBelow(underside) {
        const finder = this.#finder;
        const { min, max } = finder.region;
        finder.stepHeight = this.below + this.above;
        finder.maxDrop = this.isFloating ? 0 : DEEPEST_FALL;
        finder.widestGap = finder.widestHole = finder.widestDip = this.width * FOOTPRINT;
        finder.run = 0;
        min.copy(underside).subScalar(this.width).y = underside.y - finder.maxDrop;
        max.copy(underside).addScalar(this.width).y = underside.y + finder.stepHeight;
        finder.select();
        finder.exclude(this.isExcluded);
        let isFound = finder.findGround(underside);
        this.#up.copy(finder.isStanceDirect && finder.castDown(underside) && finder.normal.y > 0.7 ? finder.normal : common.UP);
        finder.exclude(isFixed);
        for (let corner = 0; finder.count && corner < 4; corner++) {
            up.set(corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1).applyAxisAngle(common.UP, this.#yaw);
            up.multiplyScalar((this.width * FOOTPRINT) / 2).add(underside);
            // Only from above its own middle: what stands level with it is a neighbour, not a support.
            if (!finder.castDown(up) || finder.isBackFace || finder.point.y > underside.y + finder.stepHeight / 2)
                continue;
            if (isFound && finder.point.y < finder.stance.y + SAME_HEIGHT)
                continue;
            isFound = true;
            finder.stance.y = finder.point.y;
            finder.support = finder.part;
            this.#up.copy(finder.normal.y > 0.7 ? finder.normal : common.UP);
        }
        return isFound;
    }
    /** Whether the water over the finder's stance is deep enough to float in. A deck is dry until its hull has gone under. */
    #isSunk({ deck }, water) {
        const depth = water.level - this.#finder.stance.y;
        if (depth <= (this.below + this.above) * DRAUGHT)
            return false;
        return !deck || deck.meanHeightOf(deck.object.localToWorld(up.set(0, deck.hull.top, 0))) < water.level;
    }
    #restOn(part, gap) {
        const anchor = this.#anchor;
        anchor.space = this.support = part;
        anchor.setPoint(this.#finder.stance);
        anchor.setUp(this.#up);
        anchor.yaw = this.#yaw;
        this.#gap = gap;
    }
}

const attributes = {};
/** Makes a loose object settle on the solid below it, and be carried like a visitor, or float and drift with the current. It waits while it is held (the `grabbed` state). */
class SurfaceRider extends common.Component {
    static attributes = attributes;
    static isPassenger = true;
    #cargo;
    /** The solid that it rests on, or null. */
    get surface() {
        return this.#cargo?.support?.el ?? null;
    }
    /** Whether it is in the water. */
    get isFloating() {
        return this.#cargo?.isFloating ?? false;
    }
    /** @internal */
    get carrier() {
        const support = this.#cargo?.support;
        return support ? (support.boat ?? support.owner.carrier) : this.el;
    }
    /** @internal */
    start(scope) {
        const { el } = this;
        const vessel$1 = scope.use(vessel.Vessel, el);
        const cargo = (this.#cargo = new Cargo(el.object3D, scope.use(solids.Solids).world, (part) => this.#bears(part)));
        solids.LOOSE_THINGS.take(scope, this);
        scope.onClose(() => (this.#cargo = undefined));
        scope.everyFrame(common.PHASE.cargo, (seconds) => {
            if (el.is('grabbed'))
                return cargo.letGo();
            const { hull } = vessel$1;
            const scale = (common.scaleOf(el.object3D.matrixWorld) * el.object3D.scale.y) / el.object3D.scale.x || 0;
            cargo.below = -hull.bottom * scale;
            cargo.above = hull.top * scale;
            cargo.sideX = hull.width * common.scaleOf(el.object3D.matrixWorld);
            cargo.sideZ = hull.length * common.scaleOf(el.object3D.matrixWorld);
            cargo.update(common.WATERS.all(scope.scene), seconds);
        });
    }
    /** Whether a part is this object's own, or is stacked on it, or is in someone's hand. */
    #bears(part) {
        const rider = common.closestComponent(part.el, 'surface-rider');
        const support = rider && rider.#cargo?.support;
        return rider === this || !!rider?.el.is('grabbed') || (!!support && this.#bears(support));
    }
}

common.loadPart(() => {
    common.defineComponent('solid-surface', solidSurface.SolidSurface);
    common.defineComponent('surface-rider', SurfaceRider);
    common.defineComponent('boat-hull', boatHull.BoatHull);
});

exports.version = common.version;
