/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const solidSurface = require('./solid-surface.cjs');
const solids = require('./solids.cjs');

const localBox = new common.pageThree.Box3();
const localPlane = new common.pageThree.Plane();
const corners = [new common.pageThree.Vector3(), new common.pageThree.Vector3(), new common.pageThree.Vector3()];
/** An upright cut through solids along a level line, and the distances at which it crosses the edges of their triangles. */
class Section {
    start = new common.pageThree.Vector3();
    /** Level, and of unit length. */
    direction = new common.pageThree.Vector3();
    /** Where `cut` looks. */
    box = new common.pageThree.Box3();
    #crossings = [];
    #count = 0;
    clear() {
        this.#count = 0;
    }
    cut(part) {
        if (!part.tree || !part.box.intersectsBox(this.box))
            return;
        const { start, direction } = this;
        const m = part.matrix.elements;
        solids.transformBox(localBox.copy(this.box), part.inverse);
        localPlane.normal.x = m[2] * direction.x - m[0] * direction.z;
        localPlane.normal.y = m[6] * direction.x - m[4] * direction.z;
        localPlane.normal.z = m[10] * direction.x - m[8] * direction.z;
        localPlane.constant = (m[14] - start.z) * direction.x - (m[12] - start.x) * direction.z;
        for (let index = part.tree.collect(localBox, localPlane); index--;) {
            for (let corner = 0; corner < 3; corner++)
                corners[corner]
                    .fromArray(part.tree.triangles, common.collected[index] + 3 * corner)
                    .applyMatrix4(part.matrix)
                    .sub(start);
            for (let corner = 0; corner < 3; corner++)
                this.#cutEdge(corners[corner], corners[(corner + 1) % 3]);
        }
    }
    /** The first crossing at or past a distance, or Infinity. */
    nextCrossing(past) {
        let nearest = Infinity;
        for (let index = 0; index < this.#count; index++) {
            const distance = this.#crossings[index];
            if (distance >= past && distance < nearest)
                nearest = distance;
        }
        return nearest;
    }
    /** The ends are measured from the start. */
    #cutEdge(from, to) {
        const { x, z } = this.direction;
        const fromAside = from.z * x - from.x * z;
        const toAside = to.z * x - to.x * z;
        if (fromAside * toAside > 0 || fromAside === toAside)
            return;
        const share = fromAside / (fromAside - toAside);
        this.#crossings[this.#count++] = (from.x + (to.x - from.x) * share) * x + (from.z + (to.z - from.z) * share) * z;
    }
}

/** The lines, evenly spread round the compass, along which a gap is measured. */
const LINES = 8;
/** Heights within this many metres are level, and edges within a tenth of it are one. */
const LEVEL = 0.01;
/** Ground that has been found some way off. */
class Foothold {
    point = new common.pageThree.Vector3();
    part = null;
    distance = 0;
}
const from = new common.pageThree.Vector3();
const to = new common.pageThree.Vector3();
const way = new common.pageThree.Vector3();
const sample = new common.pageThree.Vector3();
const section = new Section();
/**
 * Finds what would hold something up at a point: the ground straight below, or the two sides of a gap.
 * Rays at fixed spacings would miss thin bars, so they go just past each edge of the triangles nearby.
 */
class GroundFinder extends solidSurface.Probe {
    /** How far above and below the point to look, in world metres like the rest. */
    stepHeight = 0.35;
    maxDrop = 1;
    /** The widest that are bridged: a gap, a hole with ground all round it, and either with a bottom within a step. */
    widestGap = 0.35;
    widestHole = 0.5;
    widestDip = 0.2;
    /** How far the point is from the last ground, on the level. It tells a slope from a step down. */
    run = 0;
    /** What `findGround` found. The support is null for the endless floor. */
    stance = new common.pageThree.Vector3();
    support = null;
    /** False if the stance bridges a gap, or something too steep to stand on. */
    isStanceDirect = true;
    #sides = [new Foothold(), new Foothold()];
    /** The height of what is straight below the point, and whether it is ground. */
    #bottom = 0;
    #isBottomGround = false;
    #isSide = () => !this.#isBottomGround || this.point.y > this.#bottom + LEVEL;
    /** Whether the last hit is ground. */
    get isHitGround() {
        return this.normal.y > 0;
    }
    /** Finds ground at the x and z of `point`, from a step above it to a drop below. */
    findGround(point) {
        const { normal, stance } = this;
        const isHit = this.castDown(point);
        const isGround = (this.#isBottomGround = isHit && this.isHitGround);
        stance.copy(point).y = this.#bottom = isHit ? this.point.y : -Infinity;
        this.support = this.part;
        const isLevel = isGround && point.y - stance.y <= LEVEL + (this.run * common.length2d(normal.x, normal.z)) / normal.y;
        this.isStanceDirect = isLevel || !this.#bridge(point);
        return isGround || !this.isStanceDirect;
    }
    castDown(point) {
        from.copy(point).y += this.stepHeight;
        to.copy(point).y -= this.maxDrop;
        return this.cast(from, to);
    }
    /** Finds the nearest ground that `accept` takes, within `reach` along a level unit `direction`, and not behind a wall. */
    findAlong(start, direction, reach, accept, found) {
        this.#cutAlong(start, direction, reach);
        for (let distance = 0; (distance = section.nextCrossing(distance)) <= reach;) {
            distance += LEVEL / 10;
            sample.copy(start).addScaledVector(direction, distance);
            if (!this.castDown(sample) || !this.isHitGround || !accept())
                continue;
            found.point.copy(this.point);
            found.part = this.part;
            found.distance = distance;
            to.copy(start).y += this.stepHeight;
            return !this.cast(to, from);
        }
        return false;
    }
    /** Of the lines that have ground at both ends, takes the one whose higher end is nearest to the point's height. */
    #bridge(point) {
        const [first, second] = this.#sides;
        let leastRise = Infinity;
        for (let line = 0; line < LINES && leastRise > LEVEL; line++) {
            if (!this.#findSides(point, line))
                continue;
            const { point: top, part } = first.point.y > second.point.y ? first : second;
            const width = first.distance + second.distance;
            const depth = top.y - this.#bottom;
            const height = Math.max(top.y, this.#bottom);
            const isWideDip = this.#isBottomGround && depth <= this.stepHeight && width > this.widestDip;
            if (isWideDip || depth < -this.stepHeight || Math.abs(height - point.y) >= leastRise)
                continue;
            // A hole, unlike a gap, has sides the other way too.
            if (width > widthAlongLine(this.widestGap) && !this.#findSides(point, line + LINES / 2))
                continue;
            leastRise = Math.abs(height - point.y);
            this.stance.y = height;
            this.support = part;
        }
        return leastRise < Infinity;
    }
    #findSides(point, line) {
        const [first, second] = this.#sides;
        const reach = widthAlongLine(this.widestHole);
        return (this.findAlong(point, alongLine(line, way), reach, this.#isSide, first) &&
            this.findAlong(point, way.negate(), reach - first.distance, this.#isSide, second));
    }
    #cutAlong(start, direction, reach) {
        const { min, max } = section.box;
        section.clear();
        section.start.copy(start);
        section.direction.copy(direction);
        section.box.makeEmpty().expandByPoint(start).expandByPoint(sample.copy(start).addScaledVector(direction, reach));
        min.y -= this.maxDrop;
        max.y += this.stepHeight;
        for (let index = 0; index < this.count; index++)
            section.cut(this.parts[index]);
    }
}
/** The direction of one of the `LINES`. The next so many point the other way. */
function alongLine(line, target) {
    target.x = Math.cos((line * Math.PI) / LINES);
    target.y = 0;
    target.z = Math.sin((line * Math.PI) / LINES);
    return target;
}
/** The most that a gap can measure along the nearest of the lines, from just inside the ground on each side. */
function widthAlongLine(width) {
    return width / Math.cos(Math.PI / LINES / 2) + LEVEL / 5;
}

/** A pose kept in the space of whatever carries it. Reading it never changes it, so it cannot drift. */
class Anchor {
    space;
    #point = new common.pageThree.Vector3();
    #back = new common.pageThree.Vector3(0, 0, 1);
    #up = common.UP.clone();
    constructor(space) {
        this.space = space;
    }
    setPoint(world) {
        this.#point.copy(world).applyMatrix4(this.space.inverse);
    }
    getPoint(target) {
        return target.copy(this.#point).applyMatrix4(this.space.matrix);
    }
    /** Radians about the world's vertical. It is kept as a direction, since a mesh's own axes may point anywhere. */
    get yaw() {
        const { x, y, z } = this.#back;
        const m = this.space.matrix.elements;
        return Math.atan2(m[0] * x + m[4] * y + m[8] * z, m[2] * x + m[6] * y + m[10] * z);
    }
    set yaw(yaw) {
        this.#back.set(Math.sin(yaw), 0, Math.cos(yaw)).transformDirection(this.space.inverse);
    }
    setUp(world) {
        this.#up.copy(world).transformDirection(this.space.inverse);
    }
    getUp(target) {
        return target.copy(this.#up).transformDirection(this.space.matrix);
    }
}

exports.Anchor = Anchor;
exports.Foothold = Foothold;
exports.GroundFinder = GroundFinder;
exports.LEVEL = LEVEL;
exports.LINES = LINES;
exports.alongLine = alongLine;
