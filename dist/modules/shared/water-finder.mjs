/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, length2d } from './common.mjs';
import { Probe } from './solid-surface.mjs';

/** In metres. Rays keep this far from the ground and from the surface, so that a rim flush with the water is a bank. */
const SKIN = 0.05;
/** In metres: a bank may stand this far outside the outline, and its top this far under water. */
const BANK_BEYOND = 1;
const BANK_BELOW = 0.5;
/** Two ways out are tried, this far to each side in every metre, so that a tree is not taken for a bank. */
const FAN = 0.3;
const MOST_ISLANDS = 8;
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
const isLoose = (part) => part.owner.isCargo || !!part.deck;
/**
 * Finds the water that a point is in or over. A lake's outline is only a rectangle, so the solids say where it really
 * is: not under its bed, and not outside its banks. An endless sea is everywhere, and costs no rays.
 */
class WaterFinder {
    /** The owner keeps it current. */
    all = [];
    #probe;
    constructor(world) {
        this.#probe = new Probe(world);
    }
    /** The highest, and of equals the newest. Those no higher than `trusted` are taken at their outlines. */
    at(point, trusted = -Infinity) {
        let highest = null;
        for (let index = 0; index < this.all.length; index++) {
            const water = this.all[index];
            if (highest && water.level < highest.level)
                continue;
            if (water.level > trusted ? this.reaches(water, point) : water.holds(point))
                highest = water;
        }
        return highest;
    }
    /** The height of still water, for asking how deep a point is. A point that is above every water costs no rays. */
    levelAt(point) {
        return this.at(point, point.y)?.level ?? -Infinity;
    }
    reaches(water, point) {
        if (water.isEndless)
            return true;
        if (!water.holds(point))
            return false;
        from.copy(point).y += SKIN;
        to.copy(point).y = water.level - SKIN;
        return !(from.y < to.y && this.#cast()) && !this.#isOutsideBanks(water, point);
    }
    /** Whether the middle has banks all round, and a point has a solid on that side and an open way out on the other. */
    #isOutsideBanks(water, point) {
        const { x, z, acrossX, acrossZ, halfWidth, halfLength } = water.basin;
        const across = (point.x - x) * acrossX + (point.z - z) * acrossZ;
        const along = (point.z - z) * acrossX - (point.x - x) * acrossZ;
        // The middle of a river is a line.
        let outAcross = halfWidth < Infinity ? across : 0;
        let outAlong = halfLength < Infinity ? along : 0;
        const middleAcross = across - outAcross;
        const middleAlong = along - outAlong;
        place(from, water, middleAcross, middleAlong);
        place(to, water, across, along);
        if (!this.#cast())
            return false;
        let isOpen = false;
        for (let fan = -FAN; fan <= FAN && !isOpen; fan += 2 * FAN) {
            aimOut(water, across, along, outAcross - fan * outAlong, outAlong + fan * outAcross);
            to.y -= BANK_BELOW;
            isOpen = !this.#cast();
        }
        for (let way = 0; way < 8 && isOpen; way++) {
            // The last four are along the rectangle, since a river's two ends are open and every slanting way meets a bank.
            if (way === 4) {
                outAcross = 1;
                outAlong = 0;
            }
            if (aimOut(water, middleAcross, middleAlong, outAcross, outAlong) && !this.#meetsBank())
                return false;
            const turned = -outAlong;
            outAlong = outAcross;
            outAcross = turned;
        }
        return isOpen;
    }
    /** The way out of an island meets the back of its faces, and is no bank. */
    #meetsBank() {
        const probe = this.#probe;
        for (let left = MOST_ISLANDS; left-- && this.#cast(); from.lerp(to, probe.share + 1e-4))
            if (!probe.isBackFace)
                return true;
        return false;
    }
    #cast() {
        const probe = this.#probe;
        probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
        probe.select(false);
        probe.exclude(isLoose);
        return probe.cast(from, to);
    }
}
/** Sets a point just under the surface, from its place in the water's own rectangle. */
function place(target, { basin, level }, across, along) {
    const { x, z, acrossX, acrossZ } = basin;
    target.set(x + across * acrossX - along * acrossZ, level - SKIN, z + across * acrossZ + along * acrossX);
}
/** Sets `from` and `to` for a ray from a place to just past the outline. Returns false if that way is endless. */
function aimOut(water, across, along, wayAcross, wayAlong) {
    const { halfWidth, halfLength } = water.basin;
    const reach = Math.min((halfWidth - across * Math.sign(wayAcross)) / Math.abs(wayAcross), (halfLength - along * Math.sign(wayAlong)) / Math.abs(wayAlong)) +
        BANK_BEYOND / length2d(wayAcross, wayAlong);
    place(from, water, across, along);
    place(to, water, across + wayAcross * reach, along + wayAlong * reach);
    return reach < Infinity;
}

export { WaterFinder };
