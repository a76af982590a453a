/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const solids = require('./solids.cjs');
const bearing = require('./bearing.cjs');
const registry = require('./registry.cjs');
const strings = require('./strings.cjs');

/** Whoever is at a place stays so until they are this much farther off, in metres, so that its rim cannot chatter. */
const SLACK = 0.5;
/** A place is on the visitor's storey if it is no more than this far above their feet, or below them. */
const OVERHEAD = 2;
const UNDERFOOT = 1.2;
/** A wide place is out of doors, where the ground may rise and fall by this share of its radius. */
const ROLLING = 0.2;
/** How far a place may have moved since its matrix was last worked out, in metres. */
const STRIDE = 4;
/** Meshes that reach down to this height over a boat's waterline stand in the water. */
const AFLOAT = 0.4;
const centre = new common.pageThree.Vector3();
const nearest = new common.pageThree.Vector3();
const inverse = new common.pageThree.Matrix4();
/** Whether a boat is the visitor's, and not a ferry or a rival: it has their controls, their map or their view. */
function isVisitorsBoat({ el }) {
    const { components, sceneEl } = el;
    return (!!(solids.STEERED.on(el) || components['boat-camera'] || components['boat-minimap']) || el.contains(sceneEl.camera?.el));
}
/** Whether a site, whose middle is at `centre`, holds a point. */
function holds(site, { x, y, z }, slack) {
    const leeway = Math.max(ROLLING * site.radius - OVERHEAD, 0) + slack / 2;
    return (common.length2d(x - centre.x, z - centre.z) <= site.radius + slack &&
        y - centre.y <= UNDERFOOT + leeway &&
        centre.y - y <= OVERHEAD + leeway + site.depth);
}
/** The point of a boat's hull that is nearest to `centre`, at its waterline. */
function nearestOn(boat) {
    const { length = 0, width = 0, centreX = 0, centreZ = 0 } = common.DECKS.on(boat)?.hull ?? {};
    const matrix = common.currentMatrix(boat.object3D);
    const { x, z } = nearest.copy(centre).applyMatrix4(inverse.copy(matrix).invert());
    nearest.x = common.clamp(x, centreX - width / 2, centreX + width / 2);
    nearest.z = common.clamp(z, centreZ - length / 2, centreZ + length / 2);
    return nearest.setY(0).applyMatrix4(matrix);
}
/** Tells places when visitors come and go. With no navigator, the visitor's boat stands for them. */
class Arrivals {
    #sites = [];
    #stays = [];
    /** For a boat that has been sailed up to a place that is wider than its radius: which, and how far off it stopped. */
    #calls = new WeakMap();
    constructor(scope) {
        scope.listen(scope.scene, 'boat-arrive', ({ target, detail }) => this.#call(target, detail.place));
        scope.everyFrame(common.PHASE.feedback, () => this.#look(scope));
    }
    watch(scope, site) {
        scope.enlist(this.#sites, site);
        scope.onClose(() => this.#endStays(site));
    }
    #call(boat, place) {
        const box = new common.pageThree.Box3().setFromObject(place.object3D);
        const { min, max } = box;
        centre.setFromMatrixPosition(common.currentMatrix(place.object3D));
        const hull = nearestOn(boat);
        const distance = common.length2d(hull.x - centre.x, hull.z - centre.z);
        // Not the shore that is nearest to something inland.
        const isBeside = min.y < hull.y + AFLOAT && box.distanceToPoint(hull) < Math.max(max.x - min.x, max.z - min.z);
        if (isBeside && distance > (bearing.PLACES.on(place)?.radius ?? Infinity))
            this.#calls.set(boat, { place, distance });
    }
    /** Whether a boat still lies where it was sailed up to the place that is at `centre`. */
    #isCalling(boat, place) {
        const call = this.#calls.get(boat);
        if (call?.place !== place)
            return false;
        const { x, z } = nearestOn(boat);
        return common.length2d(x - centre.x, z - centre.z) < call.distance + STRIDE / 2 || !this.#calls.delete(boat);
    }
    #look({ scene }) {
        const stays = this.#stays;
        const visitors = registry.VISITORS.all(scene);
        for (let index = 0; index < stays.length; index++)
            stays[index].isOver = true;
        for (let index = 0; index < visitors.length; index++) {
            const { el, foot, boat, surface } = visitors[index];
            this.#follow(el, foot, boat ?? solids.BOATS.closest(surface ?? el)?.el);
        }
        const boats = solids.BOATS.all(scene);
        for (let index = 0; index < boats.length && !visitors.length; index++)
            if (isVisitorsBoat(boats[index]))
                this.#follow(boats[index].el, undefined, boats[index].el);
        // Only now are events sent, since a listener may add and remove places.
        this.#endStays();
        for (let index = 0; index < stays.length; index++) {
            const stay = stays[index];
            if (!stay.isNew)
                continue;
            stay.isNew = false;
            stay.site.el.emit('place-enter', { by: stay.by });
            index = -1;
        }
    }
    /** Ends those at one site, or those that are over. */
    #endStays(site) {
        const stays = this.#stays;
        for (let index = 0; index < stays.length; index++) {
            const stay = stays[index];
            if (site ? stay.site !== site : !stay.isOver)
                continue;
            stays.splice(index, 1);
            if (!stay.isNew)
                stay.site.el.emit('place-leave', { by: stay.by });
            index = -1;
        }
    }
    #follow(by, foot, boat) {
        if (!common.isInScene(by.object3D))
            return;
        const sites = this.#sites;
        const hull = common.DECKS.on(boat)?.hull;
        const matrix = common.currentMatrix((boat ?? by).object3D);
        const { x, z } = foot ?? nearest.setFromMatrixPosition(matrix);
        const reach = STRIDE + (hull ? (hull.length + hull.width) * common.scaleOf(matrix) : 0);
        const calledAt = boat && this.#calls.get(boat)?.place;
        for (let index = 0; index < sites.length; index++) {
            const site = sites[index];
            const { object, radius, el } = site;
            const { elements } = object.matrixWorld;
            const isFar = el !== calledAt && common.length2d(elements[12] - x, elements[14] - z) > radius + reach;
            if (isFar || el === by || !common.isInScene(object))
                continue;
            let stay;
            for (const other of this.#stays)
                if (other.site === site && other.by === by)
                    stay = other;
            const slack = stay ? SLACK : 0;
            centre.setFromMatrixPosition(common.currentMatrix(object));
            // A boat is no nearer to a place on its own deck for sailing about.
            const isAlongside = boat && !boat.contains(el) && (this.#isCalling(boat, el) || holds(site, nearestOn(boat), slack));
            if (!isAlongside && !(foot && holds(site, foot, slack)))
                continue;
            if (stay)
                stay.isOver = false;
            else
                this.#stays.push({ site, by, isNew: true, isOver: false });
        }
    }
}

/** A priority queue: `pop` gives the item with the least cost. */
class Heap {
    #items = [];
    #costs = [];
    get size() {
        return this.#items.length;
    }
    push(item, cost) {
        const items = this.#items;
        const costs = this.#costs;
        let at = items.length;
        for (let parent; at && costs[(parent = (at - 1) >> 1)] > cost; at = parent) {
            items[at] = items[parent];
            costs[at] = costs[parent];
        }
        items[at] = item;
        costs[at] = cost;
    }
    pop() {
        const items = this.#items;
        const costs = this.#costs;
        const [first] = items;
        const last = items.pop();
        const cost = costs.pop();
        if (!items.length)
            return first;
        let at = 0;
        for (let child; (child = 2 * at + 1) < items.length; at = child) {
            if (costs[child + 1] < costs[child])
                child++;
            if (costs[child] >= cost)
                break;
            items[at] = items[child];
            costs[at] = costs[child];
        }
        items[at] = last;
        costs[at] = cost;
        return first;
    }
}

/** What a visitor is told on the way to a place. */
const TRAVEL_STRINGS = {
    travelStyle: 'Going to places',
    travelWalk: 'Walk',
    travelJump: 'Jump',
    travelThere: 'that place',
    travelFinding: 'Finding the way\u2026',
    travelGoing: 'Going to {place}',
    travelHowToStop: 'Push any way to stop',
    travelArrived: 'Arrived at {place}',
    travelAsNear: 'This is as near as you can get to {place}',
    travelNoRoute: 'There is no way to {place}',
    travelShut: 'The door stayed shut, so there is no way to {place}',
    travelStopped: 'Stopped',
    travelDoor: 'Waiting for the way to open',
    travelLift: 'Waiting for the lift',
    travelBoat: 'Waiting for the boat',
};
const { translate } = strings.defineStrings(TRAVEL_STRINGS);

exports.Arrivals = Arrivals;
exports.Heap = Heap;
exports.isVisitorsBoat = isVisitorsBoat;
exports.translate = translate;
