/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { Segment, pageThree, Component, flag } from './common.mjs';
import { Solids } from './solids.mjs';

/** A solid that lies flush with the floor wins by this share of a ray. */
const FLOOR_HANDICAP = 1e-5;
const segment = new Segment();
const outside = new pageThree.Vector3();
/** Whether both ends of a segment lie beyond the same face of a box. */
function isBeside({ min, max }, from, to) {
    return ((from.y > max.y && to.y > max.y) ||
        (from.y < min.y && to.y < min.y) ||
        (from.x > max.x && to.x > max.x) ||
        (from.x < min.x && to.x < min.x) ||
        (from.z > max.z && to.z > max.z) ||
        (from.z < min.z && to.z < min.z));
}
function castAt(part, from, to, skipsBackFaces) {
    segment.from.copy(from).applyMatrix4(part.inverse);
    segment.to.copy(to).applyMatrix4(part.inverse);
    segment.skipsBackFaces = skipsBackFaces;
    return !!part.tree?.cast(segment);
}
/** From inside, every way out meets the back of a face. */
function engulfs(part, point) {
    const { min, max } = part.box;
    for (let way = 0; way < 5; way++) {
        outside.copy(point);
        if (way === 0)
            outside.y = max.y + 1;
        else if (way < 3)
            outside.x = way === 1 ? max.x + 1 : min.x - 1;
        else
            outside.z = way === 3 ? max.z + 1 : min.z - 1;
        segment.share = 1;
        if (!castAt(part, point, outside, false) || !segment.isBackFace)
            return false;
    }
    return true;
}
/** Casts rays among the parts in one region: `select` once, then `cast` as often as needed. */
class Probe {
    world;
    region = new pageThree.Box3();
    parts = [];
    count = 0;
    /** An endless floor, hit only from above. */
    floor = null;
    /** A part that the asker is inside, and so must be able to get out of. */
    engulfing = null;
    ignoresNavMeshes = false;
    /** The last hit. The part is null for the floor, and the normal faces the ray. */
    part = null;
    point = new pageThree.Vector3();
    normal = new pageThree.Vector3();
    share = 1;
    isBackFace = false;
    constructor(world) {
        this.world = world;
    }
    /** Picks the parts that touch `region`. */
    select(includesBoats = true) {
        this.count = this.world.ashore.select(this.region, this.parts, 0);
        if (includesBoats)
            this.count = this.world.afloat.select(this.region, this.parts, this.count);
        // Leftovers would keep removed parts, and their trees, alive.
        for (let index = this.count; index < this.parts.length; index++) {
            if (this.parts[index].isRemoved)
                this.parts.length = index;
        }
    }
    selectAlong(from, to) {
        this.region.makeEmpty().expandByPoint(from).expandByPoint(to);
        this.select();
    }
    /** Leaves some of the selected parts out. */
    exclude(isExcluded) {
        let kept = 0;
        for (let index = 0; index < this.count; index++) {
            if (!isExcluded(this.parts[index]))
                this.parts[kept++] = this.parts[index];
        }
        this.count = kept;
    }
    /** Finds the first hit between two points. Triangles are solid from both sides. */
    cast(from, to) {
        let hit = null;
        segment.share = 1;
        for (let index = 0; index < this.count; index++) {
            const part = this.parts[index];
            if (isBeside(part.box, from, to) || (this.ignoresNavMeshes && part.owner.isNavMesh))
                continue;
            if (castAt(part, from, to, part === this.engulfing))
                hit = part;
        }
        this.share = segment.share;
        if (this.#hitsFloorFirst(from, to))
            hit = null;
        else if (hit)
            this.#readNormal(hit);
        else
            return false;
        this.part = hit;
        this.point.x = from.x + (to.x - from.x) * this.share;
        this.point.y = from.y + (to.y - from.y) * this.share;
        this.point.z = from.z + (to.z - from.z) * this.share;
        return true;
    }
    /** The selected part that a point is inside, if any. One that is drawn from within is a room, and does not count. */
    findEngulfing(point) {
        for (let index = 0; index < this.count; index++) {
            const part = this.parts[index];
            if (part.isOneSided && part.box.containsPoint(point) && engulfs(part, point))
                return part;
        }
        return null;
    }
    #hitsFloorFirst(from, to) {
        if (!this.floor)
            return false;
        const { normal, constant } = this.floor;
        const above = normal.x * from.x + normal.y * from.y + normal.z * from.z + constant;
        const below = normal.x * to.x + normal.y * to.y + normal.z * to.z + constant;
        const share = above / (above - below);
        if (!(above >= 0 && below <= 0 && (this.share === 1 || share + FLOOR_HANDICAP < this.share) && share >= 0))
            return false;
        this.share = share;
        this.normal.copy(normal);
        this.isBackFace = false;
        return true;
    }
    /** Normals go to world space through the transpose of the inverse. */
    #readNormal({ inverse: { elements: m } }) {
        const { x, y, z } = segment.normal;
        const worldX = m[0] * x + m[1] * y + m[2] * z;
        const worldY = m[4] * x + m[5] * y + m[6] * z;
        const worldZ = m[8] * x + m[9] * y + m[10] * z;
        const scale = (segment.isBackFace ? -1 : 1) / Math.sqrt(worldX * worldX + worldY * worldY + worldZ * worldZ);
        this.isBackFace = segment.isBackFace;
        this.normal.x = worldX * scale;
        this.normal.y = worldY * scale;
        this.normal.z = worldZ * scale;
    }
}

const attributes = {
    /** False makes it an obstacle only. */
    walkable: flag(true),
};
/** Makes the meshes of an entity and its descendants solid: visitors stand on them, arcs stop at them and boats bump into them. */
class SolidSurface extends Component {
    static attributes = attributes;
    #solid;
    /** @internal */
    start(scope) {
        this.#solid = scope.use(Solids).add(scope);
    }
    /** @internal */
    configure() {
        this.#solid.isWalkable = this.data.walkable;
    }
}

export { Probe, SolidSurface };
