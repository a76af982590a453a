/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const anchor = require('./anchor.cjs');
const waterFinder = require('./water-finder.cjs');
const slider = require('./slider.cjs');
const registry = require('./registry.cjs');

/** In radii: a gap that is stepped across, such as that between a dock and a boat; a hole in a grate; a dip that a foot spans. */
const WIDEST_GAP = 1.4;
const WIDEST_HOLE = 2;
const WIDEST_DIP = 0.8;
/** In radii: how far the feet keep from a no-go zone. It is more than half a stride, so the thinnest zone holds. */
const ZONE_MARGIN = 0.4;
const THINNEST = 0.05;
/** Water is waded up to this share of the body's height, which keeps the eyes clear of ordinary waves. */
const WADING_SHARE = 0.4;
const from$1 = new common.pageThree.Vector3();
const to$1 = new common.pageThree.Vector3();
const way = new common.pageThree.Vector3();
const anyGround = () => true;
const isHeld = (part) => part.owner.isHeld;
/** Answers "could a body stand here?", with no effect on the body. Lengths are in world metres. */
class Footing extends anchor.GroundFinder {
    radius = 0.25;
    /** The headroom that the body needs. */
    height = 1.7;
    /** The least upward share that the ground's normal may have, and the rise per metre of that slope. */
    flattest = 0.7;
    steepestRise = 1;
    waters = new waterFinder.WaterFinder(this.world);
    /** Parts that are taken not to be there, as a door is by a search that expects it to open. */
    ignored;
    #beside = new anchor.Foothold();
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build, unit) {
        this.radius = Math.max(build.radius, THINNEST) * unit;
        this.widestGap = this.radius * WIDEST_GAP;
        this.widestHole = this.radius * WIDEST_HOLE;
        this.widestDip = this.radius * WIDEST_DIP;
        this.stepHeight = (build.stepHeight + 1e-4) * unit;
        this.maxDrop = (build.maxDrop + 1e-4) * unit;
        this.flattest = Math.cos(build.maxSlope * common.RADIANS_PER_DEGREE) - 1e-6;
        this.steepestRise = Math.min(Math.tan(build.maxSlope * common.RADIANS_PER_DEGREE), 3);
    }
    /** What a visitor carries is not in their way, and cannot be stood on. */
    select() {
        super.select();
        this.exclude(isHeld);
        if (this.ignored)
            this.exclude(this.ignored);
    }
    /** Selects whatever a body at this point could meet within a stride. */
    selectAround({ x, y, z }) {
        const { min, max } = this.region;
        const reach = this.radius + this.widestGap;
        min.x = x - reach;
        max.x = x + reach;
        min.z = z - reach;
        max.z = z + reach;
        min.y = y - this.maxDrop;
        max.y = y + this.stepHeight + this.height;
        this.run = 0;
        this.select();
    }
    /** The top of a one-sided ceiling is not drawn, so it is not ground. All of a nav mesh is, by its author's word. */
    get isHitGround() {
        const { part, normal } = this;
        if (!part)
            return true;
        if (!part.owner.isWalkable)
            return false;
        return part.owner.isNavMesh ? normal.y > 0 : normal.y >= this.flattest && !(this.isBackFace && part.isOneSided);
    }
    /** Finds ground, with headroom, for feet that are now at the height of `foot` to stand at its x and z. */
    findGround(foot) {
        if (!super.findGround(foot))
            return false;
        // A gap may lie over what is not walkable, but a strip of that, flush with the ground, is a barrier.
        const isBarred = !this.isStanceDirect && this.castDown(foot) && this.part?.owner.isWalkable === false;
        if (isBarred && this.point.y > this.stance.y - 2 * anchor.LEVEL)
            return false;
        // The ray that found the ground has already shown the way down to it to be clear.
        return this.#hasHeadroom(this.isStanceDirect && !this.engulfing ? foot.y + this.stepHeight : -Infinity);
    }
    /** Whether feet at a point would be too deep to wade. A deck may lie below the water, and still be dry. */
    isOutOfDepth(foot, ground) {
        return !ground?.deck && this.waters.levelAt(foot) - foot.y > this.height * WADING_SHARE;
    }
    /** Whether a point is in higher water than feet are, as it is past the side of a lake that has no bank. */
    isInHigherWater(point, foot) {
        return this.waters.levelAt(point) > this.waters.levelAt(foot);
    }
    /** Whether a no-go zone keeps feet from a point. Feet that walk `from` within a zone, or away from it, are free to. */
    isInZone(foot, from) {
        const { zones } = this.world;
        for (let index = 0; index < zones.length; index++) {
            const clearance = zones[index].clearance(foot, this.height);
            if (clearance >= this.radius * ZONE_MARGIN)
                continue;
            const before = from ? zones[index].clearance(from, this.height) : Infinity;
            if (before > 0 && clearance < before - 1e-9)
                return true;
        }
        return false;
    }
    /** Whether there is ground within a gap's width, in a level unit direction. */
    hasGroundToward(foot, direction) {
        return this.findAlong(foot, direction, this.widestGap, anyGround, this.#beside);
    }
    /** The same in any direction, as for feet that are just over an edge. */
    hasGroundBeside(foot) {
        for (let line = 0; line < 2 * anchor.LINES; line++)
            if (this.hasGroundToward(foot, anchor.alongLine(line, way)))
                return true;
        return false;
    }
    /** Whether the body fits over the stance, given a height up to which it is known to. */
    #hasHeadroom(clearUpTo) {
        const { stance } = this;
        from$1.copy(stance).y = Math.max(stance.y + this.radius / 100, clearUpTo);
        to$1.copy(stance).y += this.height;
        return from$1.y >= to$1.y || !this.castAtBarriers(from$1, to$1);
    }
    /** A nav mesh marks ground, and is not a ceiling to what lies under it. */
    castAtBarriers(start, end) {
        this.ignoresNavMeshes = true;
        const isHit = this.cast(start, end);
        this.ignoresNavMeshes = false;
        return isHit;
    }
}

const MOST_LEDGES = 64;
/** In radii: how far a level ledge's height may differ from the spot that was left, and how far an uneven one extends. */
const SAME_LEVEL = 0.2;
const NEARBY = 6;
const left = new common.pageThree.Vector3();
/**
 * The ledges that a body has come down from. A drop may be deeper than a step is high, so without
 * a way back up them every pit would be a trap. Fences, which were never stood on, still hold.
 */
class Ledges {
    footing;
    /** It is replaced, never changed, so another body can borrow it. */
    all = [];
    #ahead = new anchor.Foothold();
    #lowest = 0;
    #isHitLedge = () => this.footing.point.y > this.#lowest && this.#has(this.footing.point, this.footing.part);
    constructor(footing) {
        this.footing = footing;
    }
    add(point, part) {
        if (this.#has(point, part, 0.5))
            return;
        const anchor$1 = new anchor.Anchor(part);
        anchor$1.setPoint(point);
        this.all = [...this.all.filter(({ space }) => !space.isRemoved).slice(1 - MOST_LEDGES), anchor$1];
    }
    /** The step height with which to walk on in a level unit direction: more than usual just before one of the ledges. */
    stepHeightToward(foot, direction) {
        const { footing } = this;
        const { stepHeight, maxDrop, radius } = footing;
        const slack = radius * SAME_LEVEL;
        if (!this.#hasAnyAbove(foot))
            return stepHeight;
        this.#lowest = foot.y + stepHeight;
        footing.stepHeight = maxDrop + slack;
        const isAhead = footing.findAlong(foot, direction, radius + footing.widestGap, this.#isHitLedge, this.#ahead);
        footing.stepHeight = stepHeight;
        return isAhead ? this.#ahead.point.y - foot.y + slack : stepHeight;
    }
    #hasAnyAbove(foot) {
        const { stepHeight, maxDrop } = this.footing;
        for (let index = 0; index < this.all.length; index++) {
            const rise = this.all[index].getPoint(left).y - foot.y;
            if (rise > stepHeight / 2 && rise < maxDrop + stepHeight)
                return true;
        }
        return false;
    }
    #has(point, part, share = 1) {
        const { radius, stepHeight } = this.footing;
        for (let index = 0; index < this.all.length; index++) {
            const ledge = this.all[index];
            const apart = Math.abs(ledge.getPoint(left).y - point.y);
            if (ledge.space === part && apart < radius * SAME_LEVEL * share)
                return true;
            if (apart < stepHeight * share && common.length2d(left.x - point.x, left.z - point.z) < radius * NEARBY * share)
                return true;
        }
        return false;
    }
}

/** The legs and the head are this share of the radius, so that the body fits on a steep stair under a low ceiling. */
const NARROW_SHARE = 0.4;
/** What is in a body's way: narrow at the legs, wide at the trunk, and tapering to a point at the top of the head. */
class Walls extends slider.Slider {
    footing;
    constructor(footing) {
        super();
        this.footing = footing;
    }
    /** Outlines the selected walls near feet at a point, and returns whether the body is clear of them all. */
    outlineAround(foot) {
        const { footing } = this;
        const { radius, stepHeight, steepestRise } = footing;
        const { min, max } = this.slab;
        const narrow = radius * NARROW_SHARE;
        const knee = foot.y + Math.max(stepHeight, narrow * steepestRise * 1.01);
        const hip = knee + Math.max(stepHeight, radius * steepestRise);
        const brow = foot.y + footing.height - narrow;
        const shoulder = Math.min(Math.max(foot.y + footing.height - radius, hip + narrow), brow);
        this.clear();
        this.x = foot.x;
        this.z = foot.z;
        for (let index = 0; index < footing.count; index++) {
            const part = footing.parts[index];
            // Nothing is gained by getting close to what cannot be stepped on.
            min.y = part.owner.isWalkable ? hip : foot.y + radius * 0.1;
            max.y = shoulder;
            this.margin = radius;
            this.#traceWithinMargin(part);
            min.y = Math.min(knee, shoulder);
            max.y = brow;
            this.margin = narrow;
            this.#traceWithinMargin(part);
        }
        return this.measure();
    }
    #traceWithinMargin(part) {
        const { min, max } = this.slab;
        const reach = this.margin + this.footing.radius * NARROW_SHARE;
        min.x = this.x - reach;
        max.x = this.x + reach;
        min.z = this.z - reach;
        max.z = this.z + reach;
        if (min.y < max.y)
            this.trace(part, part === this.footing.engulfing, part.owner.isNavMesh);
    }
}

/** A taller visitor stoops to this, in their own metres, so that doors and stairwells let everyone through. */
const TALLEST = 1.8;
/** In radii. Stooping starts this far before it is needed. */
const STOOP_AHEAD = 3;
/** In radii. A stride must be shorter than the narrowest margin, or it could pass through a wall. */
const STRIDE = NARROW_SHARE * 0.7;
const MOST_STRIDES = 400;
/** A walker who meets an edge more squarely than this stops rather than slides. */
const WIDEST_SWERVE = 80 * common.RADIANS_PER_DEGREE;
const BISECTIONS = 7;
/** On a very steep nav mesh one stride rises by many steps' height. */
const MOST_RISES = 16;
const from = new common.pageThree.Vector3();
const to = new common.pageThree.Vector3();
const spot = new common.pageThree.Vector3();
/** An upright body that walks among solids. It is never pushed: what is already too close only stops it coming closer. */
class Body {
    world;
    foot = new common.pageThree.Vector3();
    /** Whether it has ground, and which part: null for the endless floor. */
    isGrounded = false;
    ground = null;
    /** The height gained on steps and lost at drops, as opposed to slopes, since someone last zeroed it. */
    stepped = 0;
    /** In world metres: its height when upright, and how far it has to stoop here. */
    height = 1.7;
    stoop = 0;
    /** Whether something passes through it that is too low to stoop under. */
    isCramped = false;
    /** What last cut a walk short. */
    blockedBy = 'wall';
    /** The level unit direction of the last walk. */
    heading = new common.pageThree.Vector3();
    footing;
    ledges;
    #walls;
    #tallest = TALLEST;
    /** The move being tried. */
    #stride = new common.pageThree.Vector3();
    /** Where the last steps down began. Treads too narrow to stand on count as one drop. */
    #brink = { point: new common.pageThree.Vector3(Infinity), part: null };
    constructor(world) {
        this.world = world;
        this.footing = new Footing(world);
        this.#walls = new Walls(this.footing);
        this.ledges = new Ledges(this.footing);
    }
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build, unit) {
        this.footing.size(build, unit);
        this.#tallest = TALLEST * unit;
    }
    /** Looks around: how much headroom there is, and whether a solid has closed over the body. */
    survey() {
        const { footing, foot } = this;
        footing.engulfing = null;
        footing.height = this.height;
        footing.selectAround(foot);
        const needed = (footing.height = Math.min(this.height, this.#tallest));
        this.stoop = 0;
        this.isCramped = false;
        if (!footing.count)
            return;
        if (needed < this.height)
            this.#measureStoop(needed);
        from.copy(foot).y += footing.stepHeight;
        to.copy(foot).y += needed;
        // Someone who stands up under a table can still leave.
        this.isCramped = footing.castAtBarriers(from, to);
        if (this.isCramped)
            footing.height = footing.point.y - foot.y - 1e-3;
        footing.engulfing = footing.findEngulfing(from);
    }
    /** Stands on the ground within a step above or a drop below, if there is any. Call `survey` first. */
    land() {
        if (!this.footing.findGround(this.foot))
            return false;
        this.#standOnStance();
        return true;
    }
    /** Lets the body climb back to a spot that it has just left, if that is no more than a drop above. */
    keepWayBack(point, part) {
        const drop = point.y - this.foot.y;
        // Waves may later lift one deck out of the other's reach.
        const isLedge = drop > this.footing.stepHeight || part?.deck !== this.ground?.deck;
        if (part && !part.owner.isNavMesh && isLedge && drop <= this.footing.maxDrop)
            this.ledges.add(point, part);
    }
    /** Walks by a level offset as far as walls and ground allow. Returns whether it went the whole way. */
    walk(offset) {
        const { footing, foot } = this;
        if (this.world.isEmpty) {
            if (!footing.floor || !this.isGrounded)
                return false;
            const { normal } = footing.floor;
            foot.add(offset).y -= (normal.x * offset.x + normal.z * offset.z) / (normal.y || 1);
            return true;
        }
        const endX = foot.x + offset.x;
        const endZ = foot.z + offset.z;
        const length = common.length2d(offset.x, offset.z);
        const strides = Math.ceil(length / (footing.radius * STRIDE));
        const { stepHeight } = footing;
        if (length)
            this.heading.copy(offset).divideScalar(length);
        for (let left = Math.min(strides, MOST_STRIDES), isFree = true; isFree && left--;) {
            footing.selectAround(foot);
            footing.stepHeight = this.ledges.stepHeightToward(foot, this.heading);
            isFree = this.#takeStride(this.#stride.copy(offset).divideScalar(strides));
            footing.stepHeight = stepHeight;
        }
        return Math.abs(foot.x - endX) + Math.abs(foot.z - endZ) < 1e-6;
    }
    /** Whether the body could stand at a point's x and z, from about its height. If so, `footing` has the stance. */
    canStandAt(point) {
        const { footing } = this;
        const { height } = footing;
        footing.height = Math.min(this.height, this.#tallest);
        footing.selectAround(point);
        const canStand = footing.findGround(point) && this.#walls.outlineAround(footing.stance) && !footing.isInZone(footing.stance);
        footing.height = height;
        return canStand;
    }
    #measureStoop(needed) {
        const { footing, foot } = this;
        for (let ahead = 0; ahead <= STOOP_AHEAD; ahead++) {
            from.copy(foot).addScaledVector(this.heading, ahead * footing.radius).y += needed;
            to.copy(from).y = foot.y + this.height;
            if (footing.castAtBarriers(from, to))
                this.stoop = common.clamp(to.y - footing.point.y, this.stoop, this.height - needed);
        }
    }
    #takeStride(stride) {
        this.blockedBy = 'wall';
        if (!this.#slideAlongWalls(stride))
            return false;
        if (this.#tryStride())
            return true;
        return this.#returnToEdge() || this.#followEdge();
    }
    /** Turns a wished move into one that the walls allow, and returns whether anything is left of it. */
    #slideAlongWalls(stride) {
        const walls = this.#walls;
        walls.wishX = stride.x;
        walls.wishZ = stride.z;
        walls.outlineAround(this.foot);
        walls.solve();
        stride.x = walls.moveX;
        stride.z = walls.moveZ;
        return stride.lengthSq() > 1e-14;
    }
    /** Feet may be left over nothing, as when a boat draws away from the dock. They can still step back. */
    #returnToEdge() {
        const { footing, foot } = this;
        if (this.#canReach(0, 0) || !footing.hasGroundToward(foot, spot.copy(this.#stride).normalize()))
            return false;
        foot.add(this.#stride);
        return true;
    }
    /** Goes up to the edge of the ground and then along it. An edge has no face to give its direction, so both are found by bisection. */
    #followEdge() {
        const stride = this.#stride;
        let hasMoved = false;
        for (let rise = 0; rise < MOST_RISES && this.#approachEdge(); rise++) {
            hasMoved = true;
            if (!this.ground?.owner.isNavMesh)
                break;
            this.footing.selectAround(this.foot);
            if (this.#tryStride())
                return true;
        }
        const { footing } = this;
        const isOverSomething = footing.castDown(spot.copy(this.foot).add(stride));
        this.blockedBy = !isOverSomething ? 'edge' : this.#wouldSink(footing.point, footing.part) ? 'water' : 'wall';
        if (footing.isInZone(spot, this.foot))
            this.blockedBy = 'zone';
        let swerve = this.#canReach(1, WIDEST_SWERVE) ? WIDEST_SWERVE : -WIDEST_SWERVE;
        if (!this.#canReach(1, swerve))
            return hasMoved;
        for (let gap = swerve / 2, tries = BISECTIONS; tries--; gap /= 2)
            if (this.#canReach(1, swerve - gap))
                swerve -= gap;
        // The swerve must not lead into a wall.
        this.#canReach(1, swerve);
        return this.#slideAlongWalls(stride.subVectors(spot, this.foot)) && this.#tryStride();
    }
    /** Takes as much of the stride as has ground, and leaves the rest in it. Returns whether that was any. */
    #approachEdge() {
        let reached = 0;
        for (let gap = 0.5, tries = BISECTIONS; tries--; gap /= 2)
            if (this.#canReach(reached + gap, 0))
                reached += gap;
        if (!reached || !this.#canReach(reached, 0))
            return false;
        this.#stepOnStance();
        this.#stride.multiplyScalar(1 - reached);
        return true;
    }
    #tryStride() {
        if (!this.#canReach(1, 0))
            return false;
        this.#stepOnStance();
        return true;
    }
    /** Whether there is ground at the end of a share of the stride, projected onto a direction `swerve` to one side. */
    #canReach(share, swerve) {
        const { footing, foot } = this;
        const { x, z } = this.#stride;
        const cos = Math.cos(swerve), sin = Math.sin(swerve);
        spot.copy(foot);
        spot.x += (x * cos - z * sin) * cos * share;
        spot.z += (x * sin + z * cos) * cos * share;
        footing.run = common.length2d(x, z) * cos * share;
        if (!footing.findGround(spot) || this.#wouldSink(footing.stance, footing.support))
            return false;
        if (footing.isInZone(footing.stance, foot))
            return false;
        // Where a nav mesh ends, its author means the way to end.
        const isNavMesh = this.ground?.owner.isNavMesh && footing.support?.owner.isNavMesh;
        if (isNavMesh && foot.y - footing.stance.y > footing.stepHeight)
            return false;
        // The top of the head has no margin, and could otherwise pass through a thin lintel.
        from.copy(foot).y += footing.height;
        to.copy(footing.stance).y += footing.height;
        return !footing.castAtBarriers(from, to);
    }
    /** Someone whom the author has put well under water may walk there. */
    #wouldSink(point, ground) {
        const { footing, foot } = this;
        if (!footing.isOutOfDepth(point, ground))
            return false;
        const isSubmerged = !this.ground?.deck && footing.waters.levelAt(foot) > foot.y + footing.height / 2;
        return !isSubmerged && (point.y < foot.y || footing.isInHigherWater(point, foot));
    }
    /** As `#standOnStance`, and takes note of a way down. */
    #stepOnStance() {
        const { foot, ground, footing, stepped } = this;
        const brink = this.#brink;
        from.copy(foot);
        this.#standOnStance();
        if (this.stepped >= stepped && ground?.deck === this.ground?.deck)
            return;
        const run = common.length2d(from.x - brink.point.x, from.z - brink.point.z);
        if (run > footing.radius * (NARROW_SHARE + STRIDE) || brink.point.y <= from.y) {
            brink.point.copy(from);
            brink.part = ground;
        }
        this.keepWayBack(brink.point, brink.part);
        this.keepWayBack(from, ground);
    }
    #standOnStance() {
        const { foot } = this;
        const { stance, support, steepestRise } = this.footing;
        const rise = stance.y - foot.y;
        if (Math.abs(rise) > common.length2d(stance.x - foot.x, stance.z - foot.z) * steepestRise + 1e-3)
            this.stepped += rise;
        foot.copy(stance);
        this.ground = support;
        this.isGrounded = true;
    }
}

/** What other modules add to every navigator. Each is started in a scope on the rig, where it can look the component up. */
const navigatorAddOns = new registry.Registry();
/** What another module has given a rig for its `describe`. */
const DESCRIBERS = new common.Role();

exports.Body = Body;
exports.DESCRIBERS = DESCRIBERS;
exports.Walls = Walls;
exports.navigatorAddOns = navigatorAddOns;
