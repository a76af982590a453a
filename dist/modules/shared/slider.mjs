/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, collected } from './common.mjs';
import { transformBox } from './solids.mjs';

/** One triangle of a part, in world space. */
class Face {
    corners = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
    /** Of unit length, and out of its front. */
    normal = new pageThree.Vector3();
    low = 0;
    high = 0;
    part = null;
    /** Becomes the triangle at an offset in a part's `triangles`. */
    read(part, triangles, offset) {
        const { corners, normal } = this;
        for (let corner = 0; corner < 3; corner++)
            corners[corner].fromArray(triangles, offset + 3 * corner).applyMatrix4(part.matrix);
        const a = corners[0], b = corners[1], c = corners[2];
        normal.subVectors(b, a).cross(side.subVectors(c, a)).normalize();
        // A mirrored mesh is drawn with its winding reversed.
        if (part.isMirrored)
            normal.negate();
        this.low = Math.min(a.y, b.y, c.y);
        this.high = Math.max(a.y, b.y, c.y);
        this.part = part;
        return this;
    }
    /** Its height over a point of the plan, or NaN if it is not over it. */
    heightOver({ x, z }) {
        const { corners, normal } = this;
        let left = 0, right = 0;
        for (let corner = 0; corner < 3; corner++) {
            const from = corners[corner];
            const to = corners[(corner + 1) % 3];
            const turn = (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
            if (turn > 1e-9)
                left++;
            if (turn < -1e-9)
                right++;
        }
        const from = corners[0];
        return left && right ? NaN : from.y - (normal.x * (x - from.x) + normal.z * (z - from.z)) / normal.y;
    }
    isSeenFromBehind(point) {
        return side.subVectors(point, this.corners[0]).dot(this.normal) < 0;
    }
    /** Writes the x and z of each corner of what lies between two heights into `polygon`. Returns how many numbers. */
    clip(low, high) {
        let size = 0;
        for (let corner = 0; corner < 3; corner++) {
            const from = this.corners[corner];
            const to = this.corners[(corner + 1) % 3];
            if (Math.max(from.y, to.y) < low || Math.min(from.y, to.y) > high)
                continue;
            const rise = to.y - from.y;
            const enter = from.y < low ? (low - from.y) / rise : from.y > high ? (high - from.y) / rise : 0;
            const leave = to.y < low ? (low - from.y) / rise : to.y > high ? (high - from.y) / rise : 1;
            polygon[size++] = from.x + (to.x - from.x) * enter;
            polygon[size++] = from.z + (to.z - from.z) * enter;
            if (leave === 1)
                continue;
            polygon[size++] = from.x + (to.x - from.x) * leave;
            polygon[size++] = from.z + (to.z - from.z) * leave;
        }
        return size;
    }
}
const polygon = new Float64Array(12);
const side = new pageThree.Vector3();

/** A line on the plan that a body must keep its distance from. */
class Edge {
    fromX = 0;
    fromZ = 0;
    toX = 0;
    toZ = 0;
    /** The distance to keep. */
    margin = 0;
    obstacle = null;
    /** What a Slider has measured: the distance to the body, and the way from the edge to it. */
    distance = 0;
    normalX = 0;
    normalZ = 0;
    /** The least that a move may go along the normal. Negative where there is room to come closer. */
    least = 0;
    isBinding = false;
}
/** The most upward share that the normal of an upright face has. */
const UPRIGHT = 1e-4;
const localBox = new pageThree.Box3();
const centre = new pageThree.Vector3();
const face = new Face();
/**
 * The plan of what stands between two heights, as loose edges. A walker and a hull are both
 * upright shapes, so on this plan their collisions are the same problem in two dimensions.
 */
class Outline {
    edges = [];
    count = 0;
    /** Where `trace` looks. It cuts triangles off at the top and bottom. */
    slab = new pageThree.Box3();
    /** The margin that new edges get. */
    margin = 0;
    clear() {
        while (this.count)
            this.edges[--this.count].obstacle = null;
    }
    /** Adds an edge, for the caller to place. */
    add(obstacle) {
        const edge = (this.edges[this.count++] ??= new Edge());
        edge.obstacle = obstacle;
        edge.margin = this.margin;
        return edge;
    }
    /** Adds a part's edges. From inside a part, the faces that are seen from behind are left out. */
    trace(part, isInside = false, isUprightOnly = false) {
        if (!part.tree || !part.box.intersectsBox(this.slab))
            return;
        transformBox(localBox.copy(this.slab), part.inverse);
        const { min, max } = this.slab;
        this.slab.getCenter(centre);
        for (let index = part.tree.collect(localBox); index--;) {
            face.read(part, part.tree.triangles, collected[index]);
            if ((isInside && face.isSeenFromBehind(centre)) || (isUprightOnly && Math.abs(face.normal.y) > UPRIGHT))
                continue;
            this.addPolygon(part, face.clip(min.y, max.y));
        }
    }
    /** Adds the sides of the `polygon` that a face has just been clipped to. */
    addPolygon(part, size) {
        const { min, max } = this.slab;
        for (let at = 0; at < size; at += 2) {
            const fromX = polygon[at], fromZ = polygon[at + 1];
            const toX = polygon[(at + 2) % size], toZ = polygon[(at + 3) % size];
            if (Math.max(fromX, toX) < min.x || Math.min(fromX, toX) > max.x)
                continue;
            if (Math.max(fromZ, toZ) < min.z || Math.min(fromZ, toZ) > max.z)
                continue;
            const edge = this.add(part);
            edge.fromX = fromX;
            edge.fromZ = fromZ;
            edge.toX = toX;
            edge.toZ = toZ;
        }
    }
}

const TOLERANCE = 1e-7;
const MOST_BINDING_EDGES = 12;
/** The shortest way from an edge to a spine. */
const gap = { x: 0.5, z: 0.5, squared: 0.5 };
const line = new Float64Array(8);
/** Offers `gap` the way between one of the four ends in `line` and the segment that it is not on. */
function tryEnd(end) {
    const start = end < 4 ? 4 : 0;
    const alongX = line[start + 2] - line[start], alongZ = line[start + 3] - line[start + 1];
    const offX = line[end] - line[start], offZ = line[end + 1] - line[start + 1];
    const share = Math.min(Math.max((offX * alongX + offZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0), 1);
    const x = offX - alongX * share, z = offZ - alongZ * share;
    if (x * x + z * z >= gap.squared)
        return;
    gap.squared = x * x + z * z;
    gap.x = end < 4 ? x : -x;
    gap.z = end < 4 ? z : -z;
}
/** Whether the ends of one segment in `line` lie on opposite sides of the other. */
function straddles(ends, start) {
    const alongX = line[start + 2] - line[start], alongZ = line[start + 3] - line[start + 1];
    const first = alongX * (line[ends + 1] - line[start + 1]) - alongZ * (line[ends] - line[start]);
    const second = alongX * (line[ends + 3] - line[start + 1]) - alongZ * (line[ends + 2] - line[start]);
    return first * second < 0;
}
/**
 * Slides a body among an outline's edges. The body is a spine, a point for a walker and a line
 * for a hull, and each edge's margin gives it thickness. Each edge in the way rules out a half-plane of
 * moves, and the answer is the allowed move nearest to the wish, so corners neither trap nor shake.
 * A wish must be shorter than the margins.
 */
class Slider extends Outline {
    x = 0;
    z = 0;
    /** From the spine's middle to one end. */
    halfX = 0;
    halfZ = 0;
    wishX = 0;
    wishZ = 0;
    moveX = 0;
    moveZ = 0;
    /** How far an edge that is already too close may push. With 0 it only stops the body from coming closer. */
    push = 0;
    #binding = [];
    /** Finds each edge's distance and normal. Returns whether all of them keep their margins. */
    measure() {
        let isClear = true;
        this.moveX = this.moveZ = 0;
        for (let index = 0; index < this.count; index++) {
            const edge = this.edges[index];
            this.#findGap(edge);
            edge.distance = Math.sqrt(gap.squared);
            edge.normalX = gap.x / (edge.distance || 1);
            edge.normalZ = gap.z / (edge.distance || 1);
            if (edge.distance < edge.margin - TOLERANCE)
                isClear = false;
        }
        return isClear;
    }
    /** Works out the move, after `measure`. Returns false, with no move, if the pushes cannot all be met. */
    solve() {
        this.moveX = this.wishX;
        this.moveZ = this.wishZ;
        for (let index = 0; index < this.count; index++) {
            const edge = this.edges[index];
            edge.least = Math.min(edge.margin - edge.distance, this.push);
            edge.isBinding = false;
        }
        for (let bound = 0; bound < MOST_BINDING_EDGES; bound++) {
            const edge = this.#nearestViolated();
            if (!edge)
                return true;
            edge.isBinding = true;
            this.#binding[bound] = edge;
            if (!this.#slideAlong(edge, bound))
                break;
        }
        this.moveX = this.moveZ = 0;
        return false;
    }
    /** Nearest first, so that a flat wall settles the move before the seams between its triangles can. */
    #nearestViolated() {
        let nearest;
        for (let index = 0; index < this.count; index++) {
            const edge = this.edges[index];
            if (edge.isBinding || !edge.distance || !edge.margin)
                continue;
            if (nearest && edge.distance - edge.margin >= nearest.distance - nearest.margin)
                continue;
            if (edge.normalX * this.moveX + edge.normalZ * this.moveZ >= edge.least - TOLERANCE)
                continue;
            // The half-plane of a corner overstates it. An edge that is already close could be jumped, though.
            if (edge.distance > edge.margin * 0.75) {
                this.#findGap(edge);
                if (Math.sqrt(gap.squared) >= edge.distance + edge.least - TOLERANCE)
                    continue;
            }
            nearest = edge;
        }
        return nearest;
    }
    #slideAlong({ normalX, normalZ, least }, earlier) {
        let low = -Infinity;
        let high = Infinity;
        let hardestPush = Math.max(least, 0);
        for (let index = 0; index < earlier; index++) {
            const other = this.#binding[index];
            const rate = other.normalZ * normalX - other.normalX * normalZ;
            const needed = other.least - least * (other.normalX * normalX + other.normalZ * normalZ);
            hardestPush = Math.max(hardestPush, other.least);
            if (rate > 1e-6)
                low = Math.max(low, needed / rate);
            else if (rate < -1e-6)
                high = Math.min(high, needed / rate);
            else if (needed > TOLERANCE)
                return false;
        }
        const along = Math.min(Math.max(this.wishZ * normalX - this.wishX * normalZ, low), high);
        this.moveX = normalX * least - normalZ * along;
        this.moveZ = normalZ * least + normalX * along;
        // Two walls that almost face each other would squeeze the body out like a pip.
        const longest = Math.sqrt(this.wishX ** 2 + this.wishZ ** 2) + 2 * hardestPush + TOLERANCE;
        return low <= high + TOLERANCE && Math.abs(along) <= longest;
    }
    #findGap(edge) {
        const { halfX, halfZ } = this;
        line[0] = this.x + this.moveX - halfX;
        line[1] = this.z + this.moveZ - halfZ;
        line[2] = line[0] + 2 * halfX;
        line[3] = line[1] + 2 * halfZ;
        line[4] = edge.fromX;
        line[5] = edge.fromZ;
        line[6] = edge.toX;
        line[7] = edge.toZ;
        gap.squared = Infinity;
        tryEnd(0);
        if (!halfX && !halfZ)
            return;
        for (let end = 2; end < 8; end += 2)
            tryEnd(end);
        if (straddles(0, 4) && straddles(4, 0))
            gap.x = gap.z = gap.squared = 0;
    }
}

export { Face, Slider, polygon };
