/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const registry = require('./registry.cjs');
const controls = require('./controls.cjs');

/** The inputs of any number of named sources, added up. The sum is not clamped. */
class InputSum {
    most;
    forward = 0;
    right = 0;
    #sources = [];
    /** No source gives more than `most` on either axis. */
    constructor(most = 1) {
        this.most = most;
    }
    /** Holds until the same source sets 0, 0. Anything but a number counts as 0. */
    set(name, forward, right) {
        const sources = this.#sources;
        let index = 0;
        while (index < sources.length && sources[index].name !== name)
            index++;
        forward = common.clamp(Number(forward) || 0, -this.most, this.most);
        right = common.clamp(Number(right) || 0, -this.most, this.most);
        if (forward || right) {
            const source = (sources[index] ??= { name, forward, right });
            source.forward = forward;
            source.right = right;
        }
        else if (index < sources.length) {
            sources.splice(index, 1);
        }
        this.forward = this.right = 0;
        for (const source of sources) {
            this.forward += source.forward;
            this.right += source.right;
        }
    }
}

/** The keyboard as a stick, a mode button and a horn. */
class KeySource {
    modePresses = 0;
    bindings = { forward: [], back: [], left: [], right: [], mode: [], horn: [] };
    #owner;
    #held;
    /** What has been pressed since the last frame, and what was before this one. */
    #fresh = new Set();
    #tapped = new Set();
    constructor(scope, owner) {
        this.#owner = owner;
        this.#held = scope.use(controls.Keyboard).join(scope, {
            rank: owner.rank,
            scope: owner.scope,
            wants: (code) => owner.isListening() &&
                Object.keys(this.bindings).some((action) => this.#keysFor(action).includes(code)),
            press: (code) => this.#press(code),
            released: () => {
                this.#forget();
                owner.between?.clear();
                owner.released?.();
            },
        });
    }
    get forward() {
        return this.#read('forward') - this.#read('back');
    }
    get right() {
        return this.#read('right') - this.#read('left');
    }
    get horn() {
        return !!this.#read('horn');
    }
    poll() {
        // A key that is still down when its owner next listens must be pressed again.
        if (!this.#owner.isListening())
            this.#forget();
        if (!this.#tapped.size && !this.#fresh.size)
            return;
        this.#tapped.clear();
        [this.#tapped, this.#fresh] = [this.#fresh, this.#tapped];
    }
    #press(code) {
        const { between } = this.#owner;
        if (this.#keysFor('mode').includes(code))
            return void this.modePresses++;
        if (!between)
            return void this.#fresh.add(code);
        this.#held.delete(code);
        const before = this.#stick;
        this.#held.add(code);
        between.pressKey(this, before, this.#stick);
    }
    get #stick() {
        return { forward: this.forward, right: this.right };
    }
    #forget() {
        if (this.#held.size)
            this.#held.clear();
        if (this.#fresh.size)
            this.#fresh.clear();
        if (this.#tapped.size)
            this.#tapped.clear();
    }
    #keysFor(action) {
        return registry.wishes.keysFor(action, this.bindings[action]);
    }
    /** 1 if any of an action's keys is down, and otherwise 0. */
    #read(action) {
        if (!this.#held.size && !this.#tapped.size)
            return 0;
        for (const code of this.#keysFor(action))
            if (this.#held.has(code) || this.#tapped.has(code))
                return 1;
        return 0;
    }
}

exports.InputSum = InputSum;
exports.KeySource = KeySource;
