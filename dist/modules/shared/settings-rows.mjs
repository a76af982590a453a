/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { FULL_TURN, pageThree, Segment, LINKS, BOUNDS, TRIANGLE, WATERS, yawOf, RADIANS_PER_DEGREE } from './common.mjs';
import { wishes, VISITORS, headOf, Registry } from './registry.mjs';
import { withStrings, INK } from './controls.mjs';
import { transformBox, Solids, BOATS, HELMS, STEERED } from './solids.mjs';
import { Markers, FEW_MARKERS } from './markers.mjs';
import { translate, Bearing, travellerTo, translateOrOmit } from './bearing.mjs';
import { lakeLayers } from './lake-layers.mjs';
import { Face, polygon } from './slider.mjs';
import { PLACE, actionRow } from './menu.mjs';

/** The map is drawn on a square of this many units about its middle, whatever its size in pixels. */
const SIDE = 120;
const POINTS = ['north', 'east', 'south', 'west'];
function write(pen, text, x, y) {
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
}
/** Letters the map's rim and writes the heading. What does not change is kept, since text is most of a map's cost. */
class Compass {
    #letters = document.createElement('canvas');
    /** The words for each whole degree, as they come up. */
    #headings = [];
    #scale = 0;
    #font = '';
    #size = 0;
    #rim = 0;
    constructor(scope) {
        withStrings(scope, () => (this.#scale = this.#headings.length = 0));
    }
    draw(pen, heading, scale) {
        if (scale !== this.#scale || pen.canvas.width !== this.#letters.width)
            this.#drawLetters(pen.canvas.width, scale);
        pen.drawImage(this.#letters, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
        this.#style(pen);
        write(pen, (this.#headings[heading] ??= translate('degrees', { value: heading })), this.#size - this.#rim, this.#rim);
    }
    #drawLetters(pixels, scale) {
        const pen = this.#letters.getContext('2d');
        this.#letters.width = this.#letters.height = pixels;
        this.#scale = scale;
        this.#size = 11 * scale;
        this.#rim = SIDE / 2 - this.#size * 0.75;
        this.#font = `700 ${this.#size}px system-ui,sans-serif`;
        pen.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, pixels / 2, pixels / 2);
        this.#style(pen);
        POINTS.forEach((name, quarter) => {
            const angle = (quarter * FULL_TURN) / 4;
            write(pen, translate(name), this.#rim * Math.sin(angle), -this.#rim * Math.cos(angle));
        });
    }
    #style(pen) {
        pen.font = this.#font;
        pen.textAlign = 'center';
        pen.textBaseline = 'middle';
        pen.lineJoin = 'round';
        pen.lineWidth = this.#size / 4;
        pen.strokeStyle = INK;
        pen.fillStyle = '#fff';
    }
}

/** Detail finer than this share of the picture is drawn as a box, which bounds the work at any triangle count. */
const FINEST = 1 / 120;
/** Any boat would meet what lies within this many metres of the water. Above that, only ground is land. */
const HEADROOM = 2;
/** Higher and wider than any roof, in metres. */
const FAR = 1e5;
const UP = new pageThree.Vector3(0, FAR, 0);
const AROUND = [FAR, -FAR].flatMap((far) => [new pageThree.Vector3(far, FAR / 10, 0), new pageThree.Vector3(0, FAR / 10, far)]);
/** The way through the heights at which a modelled sheet of water may lie. */
const SHEET = new pageThree.Vector3(0, -0.5, 0);
const box = new pageThree.Box3();
const face = new Face();
const segment = new Segment();
const point = new pageThree.Vector3();
const end = new pageThree.Vector3();
const reach = new pageThree.Box3();
const sideOf = (part) => part.mesh.material.side;
/** Decides which faces of the solids are land, and paints them from above in world coordinates. */
class LandPainter {
    list;
    /** What the picture shows. Its floor is the waterline. */
    view = new pageThree.Box3();
    /** Whether the boat is in a hall, a cave or a sky dome, whose top would pass for ground. */
    isRoofed = false;
    constructor(list) {
        this.list = list;
    }
    /** The height of a level surface that lies about the water's level at a place, or -Infinity. */
    findSheet(place) {
        point.copy(place).addScaledVector(SHEET, -0.5);
        const part = this.#changesSeen(point, SHEET);
        if (!part)
            return -Infinity;
        const height = point.y + SHEET.y * segment.share;
        return Math.abs(segment.normal.transformDirection(part.matrix).y) > 0.999 ? height : -Infinity;
    }
    /** A bridge is overhead too, but is not all around. */
    findRoof(place) {
        point.copy(place).y += HEADROOM / 2;
        return !!this.#changesSeen(point, UP) && AROUND.every((way) => this.#changesSeen(point, way));
    }
    paint(pen, part) {
        const { tree } = part;
        const { view } = this;
        const { min, max } = box;
        for (let node = 0; tree && node * LINKS < tree.links.length;) {
            min.fromArray(tree.bounds, node * BOUNDS);
            max.fromArray(tree.bounds, node * BOUNDS + 3);
            transformBox(box, part.matrix);
            const isShown = view.intersectsBox(box);
            if (isShown && Math.max(max.x - min.x, max.z - min.z) >= (view.max.x - view.min.x) * FINEST) {
                for (let triangle = tree.links[node * LINKS + 1]; triangle < tree.links[node * LINKS + 2]; triangle++) {
                    face.read(part, tree.triangles, triangle * TRIANGLE);
                    this.#paintFace(pen, part);
                }
                node++;
                continue;
            }
            if (isShown && (min.y < view.min.y + HEADROOM || this.#startsWithGround(part, node)))
                pen.fillRect(min.x, min.z, max.x - min.x + pen.lineWidth, max.z - min.z + pen.lineWidth);
            node = tree.links[node * LINKS];
        }
        face.part = null;
    }
    /** Whether a node's first leaf has any ground. It stands for the rest. */
    #startsWithGround(part, node) {
        const { links, triangles } = part.tree;
        while (!links[node * LINKS + 2])
            node++;
        for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
            face.read(part, triangles, triangle * TRIANGLE);
            if (this.#isGround(part))
                return true;
        }
        return false;
    }
    /** Whether `face` is drawn as seen from above, and is not the roof itself. */
    #isGround(part) {
        const side = sideOf(part);
        const up = side === pageThree.BackSide ? -face.normal.y : face.normal.y;
        if (!this.isRoofed)
            return up > 0 || side === pageThree.DoubleSide;
        const { corners } = face;
        point.addVectors(corners[0], corners[1]).add(corners[2]).divideScalar(3).y += 0.01;
        return up > 1e-3 && !!this.#changesSeen(point, UP);
    }
    /** The stroke closes seams, and shows a wall that has no thickness. */
    #paintFace(pen, part) {
        const waterline = this.view.min.y;
        const isWhole = face.high <= waterline + HEADROOM || this.#isGround(part);
        const size = face.clip(waterline, isWhole ? Infinity : waterline + HEADROOM);
        if (!size)
            return;
        pen.beginPath();
        for (let at = 0; at < size; at += 2)
            pen.lineTo(polygon[at], polygon[at + 1]);
        pen.closePath();
        pen.fill();
        pen.stroke();
    }
    /** The nearest part along a way from a point, leaving out those drawn only from within. The hit is left in `segment`. */
    #changesSeen(from, way) {
        const { parts } = this.list;
        let nearest;
        end.addVectors(from, way);
        reach.makeEmpty().expandByPoint(from).expandByPoint(end);
        segment.share = 1;
        for (let index = 0; index < parts.length; index++) {
            const part = parts[index];
            if (!part.box.intersectsBox(reach) || sideOf(part) === pageThree.BackSide)
                continue;
            segment.from.copy(from).applyMatrix4(part.inverse);
            segment.to.copy(end).applyMatrix4(part.inverse);
            if (part.tree?.cast(segment))
                nearest = part;
        }
        return nearest;
    }
}

/** The picture covers this many times the map's range, so that the boat can sail a way before it is redrawn. */
const COVER = 1.5;
const REDRAW_SECONDS = 0.5;
/** A part that has moved is still again after this many half frames, and ten times as many for each time that it proved not to be. */
const REST_HALF_FRAMES = 20;
/** With no sea, land is what rises above a keel this deep, and the boat may bob this far, in metres. */
const KEEL = 0.5;
/** The water may rise or fall this far before the coast is drawn again, in metres. */
const TIDE = 0.05;
const place$1 = new pageThree.Vector3();
/**
 * A picture of the water and the solids from above, kept until the boat has left it. Still land is a layer of its own,
 * so that a buoy or a drawbridge is all that is painted when it moves.
 */
class Land {
    list;
    canvas = document.createElement('canvas');
    /** The world x and z of its top left corner, and its width in metres. */
    x = 0;
    z = 0;
    span = 0;
    #pen = this.canvas.getContext('2d');
    #stillPen = document.createElement('canvas').getContext('2d');
    #painter;
    /** The parts in the still layer, each with its `movedAt` at the time. */
    #still = new Map();
    /** How often each part has moved while it was in that layer. */
    #stirs = new WeakMap();
    #hasMovers = false;
    #level = NaN;
    #lakes;
    #revision = -1;
    #age = 0;
    constructor(list) {
        this.list = list;
        this.#painter = new LandPainter(list);
    }
    /** With no waters, the boat at `centre` shows where the water is. */
    update(centre, range, pixels, waters, seconds) {
        const span = range * COVER;
        const size = Math.round(pixels * COVER);
        const drift = Math.max(Math.abs(this.x + span / 2 - centre.x), Math.abs(this.z + span / 2 - centre.z));
        const isInPlace = span === this.span && size === this.canvas.width && drift < (span - range) / 2;
        this.list.look();
        this.#age += seconds;
        if (isInPlace && this.#age < REDRAW_SECONDS)
            return;
        this.#age = 0;
        const isSameWater = this.#survey(centre, waters);
        const isSameList = this.list.revision === this.#revision;
        this.#revision = this.list.revision;
        if (isInPlace && isSameWater && isSameList)
            return;
        if (!isInPlace)
            this.#moveTo(centre, span, size);
        const isBlank = this.#noteStirs() || !isInPlace || !isSameWater;
        if (isBlank)
            this.#paintWater(range / 4);
        this.#paintParts(isBlank);
    }
    /** Finds the waterline, the lakes and any roof. Returns whether they are as they were. */
    #survey(centre, waters) {
        const painter = this.#painter;
        const lastKey = this.#lakes?.key;
        const lakes = (this.#lakes = lakeLayers.of?.(waters));
        const lowest = lakes?.lowest ?? waters.find((water) => water.isEndless);
        const level = lowest?.level ?? centre.y;
        if (!(Math.abs(level - this.#level) < (lowest ? TIDE : KEEL)))
            this.#level = level;
        place$1.copy(centre).y = this.#level;
        // A little above, since a solid plane of water is not land.
        const waterline = Math.max(this.#level - (lowest ? 0 : KEEL), painter.findSheet(place$1)) + 0.005;
        // The hill that a visitor is on is no roof.
        place$1.y = Math.max(place$1.y, centre.y - 1);
        const isRoofed = painter.findRoof(place$1);
        const isSameLine = Math.abs(waterline - painter.view.min.y) < 0.001;
        if (isSameLine && isRoofed === painter.isRoofed && lakes?.key === lastKey)
            return true;
        painter.view.min.y = waterline;
        painter.isRoofed = isRoofed;
        return false;
    }
    #moveTo(centre, span, size) {
        const { min, max } = this.#painter.view;
        this.span = span;
        this.x = min.x = centre.x - span / 2;
        this.z = min.z = centre.z - span / 2;
        max.set(this.x + span, Infinity, this.z + span);
        for (const pen of [this.#pen, this.#stillPen]) {
            pen.canvas.width = pen.canvas.height = size;
            pen.scale(size / span, size / span);
            pen.translate(-this.x, -this.z);
            pen.lineWidth = span / size;
            pen.lineJoin = 'round';
            pen.fillStyle = pen.strokeStyle = '#e6d5a3';
        }
    }
    /** Returns whether a part in the still layer has moved or gone. */
    #noteStirs() {
        let isStirred = false;
        this.#still.forEach((movedAt, part) => {
            if (part.movedAt === movedAt && !part.isRemoved)
                return;
            this.#stirs.set(part, (this.#stirs.get(part) ?? 0) + 1);
            isStirred = true;
        });
        return isStirred;
    }
    /** Starts the still layer afresh. The grid is fixed to the world, so that open water is seen to pass. */
    #paintWater(cell) {
        const { x, z, span } = this;
        const pen = this.#stillPen;
        this.#still.clear();
        pen.fillStyle = '#174a6b';
        pen.fillRect(x, z, span, span);
        pen.fillStyle = '#ffffff22';
        for (let line = 0; line * cell < span; line++) {
            pen.fillRect((Math.ceil(x / cell) + line) * cell, z, pen.lineWidth, span);
            pen.fillRect(x, (Math.ceil(z / cell) + line) * cell, span, pen.lineWidth);
        }
        pen.fillStyle = pen.strokeStyle;
    }
    /** Adds to the still layer what has come or settled, and paints the rest over a copy of it. */
    #paintParts(isBlank) {
        const settled = [];
        const movers = [];
        for (const part of this.list.parts)
            if (this.#isUnpainted(part))
                (this.#isStill(part) ? settled : movers).push(part);
        for (const part of settled)
            this.#still.set(part, part.movedAt);
        const hadMovers = this.#hasMovers;
        this.#hasMovers = movers.length > 0;
        if (isBlank || settled.length)
            this.#paint(this.#stillPen, settled);
        else if (!hadMovers && !this.#hasMovers)
            return;
        this.#pen.drawImage(this.#stillPen.canvas, this.x, this.z, this.span, this.span);
        if (this.#hasMovers)
            this.#paint(this.#pen, movers);
    }
    #paint(pen, parts) {
        if (this.#lakes)
            this.#lakes.paint(pen, this.#painter, parts);
        else
            for (const part of parts)
                this.#painter.paint(pen, part);
    }
    #isUnpainted(part) {
        return this.#painter.view.intersectsBox(part.box) && !this.#still.has(part);
    }
    #isStill(part) {
        const rest = REST_HALF_FRAMES * 10 ** (this.#stirs.get(part) ?? 0);
        return !part.deck && (part.movedAt <= part.appearedAt || this.list.clock.halfFrames - part.movedAt > rest);
    }
}

/** A marker beyond the map is held this far from the middle, as a share of the side. */
const RIM = 0.4;
/** A zoomed or crowded map leaves out those beyond this. */
const EDGE = 0.47;
/** With more markers than this, the rim would be a wall of dots and the labels a heap. */
const MANY_MARKERS = 40;
const place = new pageThree.Vector3();
const isLive = (visitor) => visitor.isLive;
/** Draws the north-up map around a boat, or around a visitor who has left it. North is -Z. */
class Chart {
    scope;
    /** Metres across. */
    range = 100;
    /** Shrinks the symbols on a large map. */
    symbolScale = 1;
    /** How far the middle is from the subject, while the visitor has zoomed the map. */
    pan = new pageThree.Vector3();
    isZoomed = false;
    markers;
    /** The boat or the rig that is in the middle. */
    subject;
    #centre = new pageThree.Vector3();
    /** The visitor's head in world space. It is marked only while they are off the boat. */
    #visitor = { matrixWorld: new pageThree.Matrix4(), isAshore: false };
    #isBeyond = false;
    #land;
    #compass;
    #arrow = new Path2D('M0-8 5.5 7 0 4-5.5 7z');
    #fan = new Path2D('M0 0-9-13A16 16 0 0 1 9-13z');
    constructor(scope) {
        this.scope = scope;
        this.subject = scope.el;
        this.markers = scope.use(Markers);
        this.#land = new Land(scope.use(Solids).world.ashore);
        this.#compass = new Compass(scope);
    }
    /** The range that would show every marker, the boat and the visitor. */
    get rangeOfAll() {
        this.#findMiddle();
        const rangeOf = (point) => point.distanceTo(this.#centre) / RIM || 0;
        const { matrixWorld, isAshore } = this.#visitor;
        return [this.scope, ...this.markers.all].reduce((range, { el }) => Math.max(range, rangeOf(el.object3D.getWorldPosition(place))), isAshore ? rangeOf(place.setFromMatrixPosition(matrixWorld)) : 0);
    }
    /** Where something is on the map: x and z from the middle, as shares of the side. */
    locate(object) {
        place.setFromMatrixPosition(object.matrixWorld).sub(this.#centre).divideScalar(this.range);
        const rim = this.#isCropped ? EDGE : RIM;
        const reach = Math.max(Math.abs(place.x), Math.abs(place.z), rim);
        this.#isBeyond = reach > rim;
        return place.multiplyScalar(rim / reach);
    }
    /** The same for a marker, or null if the map leaves it out. */
    locateMarker(marker) {
        this.locate(marker.el.object3D);
        return this.#isBeyond && this.#isCropped && marker !== this.markers.chosen ? null : place;
    }
    get #isCropped() {
        return this.isZoomed || this.markers.all.length > MANY_MARKERS;
    }
    draw(pen, seconds) {
        const { scope, range } = this;
        const land = this.#land;
        const boat = scope.el.object3D;
        const middle = this.#findMiddle();
        const centre = this.#centre.add(this.pan);
        const { width } = pen.canvas;
        pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
        const scale = SIDE / range;
        land.update(centre, range, width, WATERS.all(scope.scene), seconds);
        // White land on black water.
        if (wishes.skin)
            pen.filter = 'grayscale(1) contrast(4)';
        pen.drawImage(land.canvas, (land.x - centre.x) * scale, (land.z - centre.z) * scale, land.span * scale, land.span * scale);
        if (wishes.skin)
            pen.filter = 'none';
        pen.strokeStyle = INK;
        pen.lineJoin = 'round';
        pen.lineWidth = 1.5 * this.symbolScale;
        const radius = (this.markers.all.length > MANY_MARKERS ? 2.6 : 3.5) * this.symbolScale;
        for (const marker of this.markers.all) {
            if (!this.locateMarker(marker))
                continue;
            pen.fillStyle = marker.color;
            pen.beginPath();
            pen.arc(place.x * SIDE, place.z * SIDE, radius, 0, FULL_TURN);
            pen.fill();
            pen.stroke();
        }
        if (this.markers.chosen)
            this.#drawWay(pen, this.markers.chosen.el.object3D, middle);
        for (const { el } of BOATS.all(scope.scene)) {
            const other = el.object3D;
            const isNear = other !== boat && place.setFromMatrixPosition(other.matrixWorld).distanceTo(centre) < range * RIM;
            if (isNear)
                this.#drawBoat(pen, other, '#a9c3d4', 0.7);
        }
        // Under the boat, which a visitor on the dock is often facing.
        if (this.#visitor.isAshore)
            this.#drawFacing(pen);
        this.#drawBoat(pen, boat, '#fff', this.subject === scope.el ? 1 : 0.8);
        if (this.#visitor.isAshore)
            this.#drawVisitor(pen);
        this.#compass.draw(pen, Math.round(720 - yawOf(middle) / RADIANS_PER_DEGREE) % 360, this.symbolScale);
    }
    /** Centres the map, and returns the pose of what is in the middle. */
    #findMiddle() {
        const { el: boat, scene } = this.scope;
        const visitor = this.#visitor;
        const navigator = VISITORS.all(scene).find(isLive) ?? VISITORS.all(scene)[0];
        visitor.isAshore =
            !!navigator && navigator.boat !== boat && !boat.contains(navigator.surface) && !boat.contains(navigator.el);
        if (visitor.isAshore) {
            const head = isLive(navigator)
                ? headOf(scene)
                : (navigator.el.querySelector('a-camera,[camera]') ?? navigator.el).object3D;
            // Not the head's own matrix, which a chase view takes over.
            visitor.matrixWorld.compose(head.position, head.quaternion, head.scale);
            if (head.parent)
                visitor.matrixWorld.premultiply(head.parent.matrixWorld);
        }
        // A boat with controls and no helm is sailed from the shore, so the map stays with it.
        const isSailedFromAfar = !HELMS.on(boat) && STEERED.on(boat);
        this.subject = visitor.isAshore && !isSailedFromAfar ? navigator.el : boat;
        const { matrixWorld } = this.subject === boat ? boat.object3D : visitor;
        this.#centre.setFromMatrixPosition(matrixWorld);
        return matrixWorld;
    }
    /** Rings a marker, and joins it to the subject. */
    #drawWay(pen, marker, matrixWorld) {
        const { x: fromX, z: fromZ } = this.locate({ matrixWorld });
        const { x, z } = this.locate(marker);
        const toBoat = Math.atan2(fromZ - z, fromX - x);
        pen.save();
        pen.strokeStyle = '#fff';
        pen.lineWidth = 1.2 * this.symbolScale;
        pen.beginPath();
        pen.arc(x * SIDE, z * SIDE, 6.5 * this.symbolScale, toBoat, toBoat + FULL_TURN);
        pen.lineTo(fromX * SIDE, fromZ * SIDE);
        pen.stroke();
        pen.restore();
    }
    /** Moves the pen to something's place and heading, until `pen.restore()`. */
    #goTo(pen, object, size) {
        const { x, z } = this.locate(object);
        pen.save();
        pen.translate(x * SIDE, z * SIDE);
        pen.rotate(-yawOf(object.matrixWorld));
        pen.scale(size * this.symbolScale, size * this.symbolScale);
    }
    #drawFacing(pen) {
        this.#goTo(pen, this.#visitor, 1);
        pen.lineWidth = 1;
        pen.fillStyle = '#5ff2d0b0';
        pen.fill(this.#fan);
        pen.stroke(this.#fan);
        pen.restore();
    }
    /** A ring, since boats are arrows and markers are dots. */
    #drawVisitor(pen) {
        this.#goTo(pen, this.#visitor, 1);
        pen.beginPath();
        pen.arc(0, 0, 3.2, 0, FULL_TURN);
        pen.lineWidth = 3.6;
        pen.stroke();
        pen.fillStyle = INK;
        pen.fill();
        pen.strokeStyle = '#5ff2d0';
        pen.lineWidth = 1.8;
        pen.stroke();
        pen.restore();
    }
    #drawBoat(pen, boat, color, size) {
        this.#goTo(pen, boat, size);
        pen.fillStyle = color;
        pen.lineWidth = 2;
        pen.stroke(this.#arrow);
        pen.fill(this.#arrow);
        pen.restore();
    }
}

/** What other modules add to every map. Each is started in a scope on the boat. */
const mapAddOns = new Registry();

/** The places module's way to open its list for a rig or a boat, where it has one. */
const placesList = {};
/** A row for each of a few markers, so that a visitor can choose one with the stick alone. Many go in the list of places, or in pages. */
function markerRows(scope, menu) {
    const { all } = scope.use(Markers);
    const bearing = scope.use(Bearing);
    let first = 0;
    const closing = (act) => () => {
        menu.close();
        act();
    };
    function rowFor(marker) {
        const showsWay = marker.showsWay && !travellerTo(marker.el, scope.el);
        const choose = closing(() => bearing.choose(marker, scope.el));
        return {
            ...actionRow(marker.title, choose, showsWay ? translateOrOmit('settingsMarker') : ''),
            heading: translateOrOmit(showsWay ? 'settingsShowWay' : 'settingsPlaces'),
        };
    }
    function rows() {
        if (all.length <= FEW_MARKERS)
            return all.map(rowFor);
        const open = placesList.openerFor?.(scope.el);
        if (open)
            return [actionRow(translate('allMarkers'), closing(open))];
        if (first >= all.length)
            first = 0;
        const turnPage = () => {
            first += FEW_MARKERS;
            menu.refresh();
        };
        return [actionRow(translate('moreMarkers'), turnPage), ...all.slice(first, first + FEW_MARKERS).map(rowFor)];
    }
    return [{ place: PLACE.places, rows }];
}

export { Chart, MANY_MARKERS, mapAddOns, markerRows, placesList };
