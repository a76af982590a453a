/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
((exports) => {
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const RADIANS_PER_DEGREE = Math.PI / 180;
const FULL_TURN = 2 * Math.PI;
const LONGEST_FRAME_SECONDS = 0.1;
function clamp(value, min, max) {
    return value < min ? min : value > max ? max : value;
}
/** `value` moved toward `target` by at most `step`. */
function approach(value, target, step) {
    return clamp(target, value - step, value + step);
}
/** The same angle, within half a turn of zero. */
function wrapAngle(radians) {
    return radians - FULL_TURN * Math.round(radians / FULL_TURN);
}
/** Math.hypot allocates on every call, which would double the garbage of a walking frame. */
function length2d(x, y) {
    return Math.sqrt(x * x + y * y);
}
/** The time that a frame counts for. NaN and negative deltas count for none. */
function frameSeconds(deltaMilliseconds) {
    return deltaMilliseconds > 0 ? Math.min(deltaMilliseconds / 1000, LONGEST_FRAME_SECONDS) : 0;
}

/** The order of a frame's work. aframe/system.ts says where each phase falls among the components' ticks. */
const PHASE = {
    input: 0,
    boatControls: 1,
    boats: 2,
    floating: 3,
    solids: 4,
    cargo: 5,
    visitors: 6,
    cameras: 7,
    feedback: 8,
};
/** Runs one scene's frames. */
class Clock {
    /** Rises whenever things may have moved: once the components have ticked, and again at the end of the frame. */
    halfFrames = 0;
    /** Whether the visitor has asked their system for less motion. */
    prefersReducedMotion = false;
    #phases = [];
    /** Calls `run` in every frame in which the entity is playing. Returns what ends that. */
    add(phase, el, run) {
        const task = { run, el, isEnded: false };
        (this.#phases[phase] ??= []).push(task);
        return () => {
            task.isEnded = true;
            // A fresh list, because a task may end while the old one is being run.
            this.#phases[phase] = this.#phases[phase].filter((other) => other !== task);
        };
    }
    /** Runs the phases from `first` to `last`. */
    run(first, last, seconds) {
        for (let phase = first; phase <= last; phase++) {
            const tasks = this.#phases[phase];
            for (let index = 0; index < tasks?.length; index++) {
                const task = tasks[index];
                if (!task.isEnded && task.el.isPlaying)
                    task.run(seconds);
            }
        }
    }
}

/** Tells when one of our components starts or stops in a scene, so that what was looked up can be looked up again. */
class ComponentChanges {
    count = 0;
    /** Told just before it happens. */
    listeners = [];
    report(el, component) {
        this.count++;
        for (const listener of this.listeners)
            listener(el, component);
    }
}

const commonTo = new WeakMap();
const sharedOn = new WeakMap();
/** Marks one of our own drawings, so that it is never solid, part of a hull or in a pointer's way. */
function markAsDecoration(drawn) {
    drawn.userData.isDecoration = true;
    drawn.raycast = () => undefined;
}
/** Collects the effects of something that is running, so that `close` undoes all of them. */
class Scope {
    el;
    scene;
    clock;
    changes;
    #undo = [];
    constructor(el) {
        this.el = el;
        this.scene = el.sceneEl;
        const common = commonTo.get(this.scene) ?? { clock: new Clock(), changes: new ComponentChanges() };
        commonTo.set(this.scene, common);
        this.clock = common.clock;
        this.changes = common.changes;
    }
    onClose(undo) {
        this.#undo.push(undo);
    }
    /** Calls `run` in every frame in which the entity is playing. */
    everyFrame(phase, run) {
        this.onClose(this.clock.add(phase, this.el, run));
    }
    listen(target, types, listener, capture = false) {
        for (const type of types.split(' ')) {
            target.addEventListener(type, listener, capture);
            this.onClose(() => target.removeEventListener(type, listener, capture));
        }
    }
    /** Keeps an item in a list. */
    enlist(list, item) {
        list.push(item);
        this.onClose(() => list.splice(list.lastIndexOf(item), 1));
        return item;
    }
    /** Keeps a node in the page. */
    append(parent, child) {
        parent.append(child);
        this.onClose(() => child.remove());
        return child;
    }
    /** Marks a drawing as decoration, and on closing takes it out of the scene and frees its geometry and material. */
    decoration(drawn) {
        markAsDecoration(drawn);
        this.onClose(() => {
            drawn.removeFromParent();
            drawn.geometry.dispose();
            drawn.material.dispose();
        });
        return drawn;
    }
    /** The one instance of a service that `owner` has. The first user makes it, and it closes with the last. */
    use(service, owner = this.scene) {
        const services = sharedOn.get(owner) ?? new Map();
        sharedOn.set(owner, services);
        const shared = services.get(service) ?? share$1(service, owner);
        services.set(service, shared);
        shared.users++;
        this.onClose(() => {
            if (--shared.users)
                return;
            services.delete(service);
            shared.scope.close();
        });
        return shared.instance;
    }
    close() {
        while (this.#undo.length)
            this.#undo.pop()?.();
    }
}
function share$1(service, owner) {
    const scope = new Scope(owner);
    return { instance: new service(scope), scope, users: 0 };
}
/** A service that someone else is using, if anyone is. */
function findService(service, owner) {
    return sharedOn.get(owner)?.get(service)?.instance;
}

const said = new WeakMap();
/** A message that is about no element in particular. */
function warn(message) {
    console.warn(`aframe-singlehanded: ${message}`);
}
/** Warns about an element, once for each `topic`. The element is logged too, so that it can be clicked. */
function warnAbout(el, component, message, topic = message) {
    const topics = said.get(el) ?? new Set();
    said.set(el, topics);
    if (topics.has(component + topic))
        return;
    topics.add(component + topic);
    console.warn(`aframe-singlehanded: <${el.localName}${el.id ? ` id="${el.id}"` : ''}> ${component}: ${message}`, el);
}

/** Matches the entities that follow a hand or a controller. */
const HANDS = '[tracked-controls], [laser-controls], [hand-controls], [hand-tracking-controls]';
/** The entity that A-Frame has tagged a three.js object with. */
function entityOf(object) {
    return object.el ?? undefined;
}

let selector = `a-camera, [camera], ${HANDS}`;
/** Says that entities with this component only ride on what they are nested in, and are no part of its shape. */
function addPassenger(component) {
    selector += `, [${component}]`;
}
function isPassenger(el) {
    return el.matches(selector);
}

function findAFrame() {
    return globalThis.AFRAME;
}
/** For code that runs only once A-Frame is known to be there. */
function aframe$1() {
    return findAFrame();
}

/** The build puts this in place of the package `three`, so that we use A-Frame's own copy. */
/**
 * Our modules make vectors and extend classes as they load. On a server, or before A-Frame, nothing is registered and
 * none of those is ever used, so this stands in: whatever is read from it, or made with it, is itself.
 */
const inert = new Proxy(function () { }, {
    get: (_target, name) => (name === Symbol.toPrimitive ? () => 0 : inert),
    set: () => true,
    apply: () => inert,
    construct: () => inert,
});
const pageThree = findAFrame()?.THREE ?? inert;

/**
 * The kinds of attribute. One declaration gives A-Frame's schema, the validation and the TypeScript type.
 * Its help is the doc comment above it, which editors show and the bundle leaves out.
 */
/** Larger than anything a scene needs, and small enough that no product of attributes overflows. */
const LARGEST = 1e6;
const lowerCase = (written) => String(written)
    .replace(/^\s+|[\s;]+$/g, '')
    .toLowerCase();
function readNumber(written) {
    if (typeof written === 'number')
        return Number.isNaN(written) ? undefined : written;
    const typed = lowerCase(written).replace('\u2212', '-');
    const mayBeThousands = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(typed);
    const isNumber = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(typed);
    return isNumber && !mayBeThousands ? Number(typed.replace(',', '.')) : undefined;
}
function matchWord(words, written) {
    return words.find((word) => word.toLowerCase() === lowerCase(written));
}
function number(fallback, unit = '', min = 0, max = LARGEST) {
    const allowed = `a number from ${min} to ${max}${unit && ` (${unit})`}`;
    return { type: 'number', default: fallback, unit, min, max, allowed, read: readNumber };
}
function share(fallback) {
    return number(fallback, '', 0, 1);
}
function flag(fallback) {
    const read = (written) => {
        if (matchWord(['true', 'yes', 'on', '1'], written))
            return true;
        return matchWord(['false', 'no', 'off', '0'], written) ? false : undefined;
    };
    return { type: 'boolean', default: fallback, allowed: 'true or false', read };
}
/** One of a few words. The first is the default. */
function choice(...oneOf) {
    const read = (written) => matchWord(oneOf, written);
    return { type: 'string', default: oneOf[0], oneOf, allowed: `one of ${oneOf.join(', ')}`, read };
}
function text(fallback = '') {
    return { type: 'string', default: fallback, allowed: 'text', read: (written) => String(written).trim() };
}
/** A colour that both CSS and three.js understand. */
function color(fallback) {
    const read = (written) => {
        const typed = lowerCase(written);
        const isColor = /^(#([\da-f]{3}){1,2}|(rgb|hsl)a?\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2,3}\s*\))$/.test(typed);
        return isColor || Object.hasOwn(pageThree.Color.NAMES, typed) ? typed : undefined;
    };
    return { type: 'color', default: fallback, allowed: 'a colour such as gold or #ffd700', read };
}
/** A URL, `url(...)` or the `#id` of an asset. `assetUrl` resolves it, when the asset has had time to appear. */
function asset() {
    const read = (written) => written instanceof Element ? (written.getAttribute('src') ?? undefined) : String(written).trim();
    return { type: 'asset', default: '', allowed: 'a URL or the #id of an asset', read };
}
/** The URL behind an `asset` value, or '' if it names no element with a `src`. */
function assetUrl(value) {
    if (value.startsWith('#'))
        return document.getElementById(value.slice(1))?.getAttribute('src') ?? '';
    return value.replace(/^url\(\s*["']?|["']?\s*\)$/gi, (match) => (/^url\(/i.test(value) ? '' : match));
}
function point$3() {
    const read = (written) => {
        const { x, y, z } = written;
        const parts = typeof written === 'string' ? written.trim().split(/,?\s+/) : [x, y, z];
        const numbers = parts.map((part) => readNumber(part) ?? NaN);
        if (numbers.length !== 3 || !numbers.every((part) => Math.abs(part) <= LARGEST))
            return undefined;
        return { x: numbers[0], y: numbers[1], z: numbers[2] };
    };
    return { type: 'vec3', default: { x: 0, y: 0, z: 0 }, unit: 'm', allowed: 'three numbers such as 0 0.5 1', read };
}
function list(fallback, itemsAllowed, readItem) {
    const read = (written) => {
        if (lowerCase(written) === 'none')
            return [];
        const items = String(written)
            .split(',')
            .map((item) => item.trim())
            .filter(Boolean)
            .map(readItem);
        return items.includes(undefined) ? undefined : [...new Set(items)];
    };
    return { type: 'array', default: fallback, allowed: `none, or a comma-separated list of ${itemsAllowed}`, read };
}
function choices(items, ...fallback) {
    return { ...list(fallback, items.join(', '), (written) => matchWord(items, written)), items };
}
const KEY_CODE = new RegExp('^(?:(key)([a-z])|(digit|f)(\\d\\d?)|(arrow)(up|down|left|right)|(page)(up|down)|(shift|bracket)(left|right)|' +
    '(numpad)(\\d|add|subtract|multiply|divide|decimal|enter|comma|equal)|(intl)(backslash|ro|yen)|(caps)(lock)|' +
    '(space|enter|tab|escape|backspace|delete|insert|home|end|minus|equal|comma|period|slash|backslash|semicolon|quote|backquote))$');
/** A `KeyboardEvent.code` in any letter case. A bare letter or digit means its key. */
function readKeyCode(written) {
    const typed = lowerCase(written)
        .replace(/^[a-z]$/, 'key$&')
        .replace(/^\d$/, 'digit$&');
    const words = KEY_CODE.exec(typed)?.slice(1).filter(Boolean);
    return words?.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
}
function keys(...fallback) {
    return list(fallback, 'KeyboardEvent.code values such as KeyW, ArrowUp or Space', readKeyCode);
}
/** The value to use for what was written: clamped into range, or the default if it is unreadable. */
function valueOf(attribute, written) {
    const meant = attribute.read(written) ?? attribute.default;
    const { min = -Infinity, max = Infinity } = attribute;
    return typeof meant === 'number' ? clamp(meant, min, max) : meant;
}
/** A value as it is written in markup. */
function asMarkup(value) {
    if (Array.isArray(value))
        return value.join(', ') || 'none';
    return value && typeof value === 'object' ? Object.values(value).join(' ') : String(value);
}

const commonAttributes = {
    /** False switches the component off, as if it were removed. */
    enabled: flag(true),
};
/**
 * The base of our components. A-Frame makes the instance; a subclass's fields are then added to it
 * and its methods to its prototype, so that `el.components[name]` is an instance in all but ancestry.
 */
class Component {
    constructor(host) {
        return host;
    }
    /** @internal */
    emit(name, detail) {
        if (this.heldEvents)
            this.heldEvents.push([name, detail]);
        else
            this.el.emit(name, detail);
    }
    /** @internal */
    warn(message, topic) {
        warnAbout(this.el, this.name, message, topic);
    }
}

/** Stands between a component and whatever is written to it. `apply` hands a value on to A-Frame. */
function wrapUpdateProperties(prototype, wrapper) {
    const updateProperties = prototype.updateProperties;
    prototype.updateProperties = function (written, clobber) {
        wrapper.call(this, written, (value) => updateProperties.call(this, value, clobber));
    };
}
/** Ticks once a frame where the components of this name do, however many there are, if that name is registered. */
function tickInPlaceOf(scene, name, tick) {
    scene.addBehavior({ name, isPlaying: true, tick });
}
/** An entity that loaded inside a tag that was not yet registered found no parent to join, and A-Frame never tries again. */
function attachChildrenOf(tag) {
    for (const scene of aframe$1().scenes)
        for (const child of scene.querySelectorAll(`${tag} > *`))
            if (child.parentEl)
                child.addToParent();
}

/** A name without its letter case and separators. */
const fold = (name) => name.toLowerCase().replace(/[-_\s]/g, '');
/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one name into the other. */
function typosBetween(written, name) {
    const [a, b] = [fold(written), fold(name)];
    const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
    for (let row = 0; row < a.length; row++) {
        const above = rows[row];
        const next = [row + 1];
        for (let column = 0; column < b.length; column++) {
            const changed = above[column] + (a[row] === b[column] ? 0 : 1);
            const swapped = a[row] === b[column - 1] && a[row - 1] === b[column] ? rows[row - 1][column - 1] + 1 : Infinity;
            next.push(Math.min(next[column] + 1, above[column + 1] + 1, changed, swapped));
        }
        rows.push(next);
    }
    return rows[a.length][b.length];
}
/** The name that is most like what was written. */
function nearestName(written, names) {
    return [...names].sort((a, b) => typosBetween(written, a) - typosBetween(written, b))[0];
}

/** The attributes of each of our components, by its name in markup. */
const declared = new Map();
function findName(attributes, written) {
    return Object.hasOwn(attributes, written)
        ? written
        : Object.keys(attributes).find((name) => fold(name) === fold(written));
}
function adviceForUnknown(written, own) {
    const names = Object.keys(own);
    const owners = [...declared]
        .filter(([, attributes]) => findName(attributes, written))
        .map(([component]) => component);
    if (owners.length)
        return `It belongs on ${owners.join(' or ')}.`;
    const typed = fold(written);
    const nearest = nearestName(written, names) ?? '';
    const isNear = typosBetween(written, nearest) <= Math.max(2, typed.length / 2);
    const similar = isNear ? nearest : names.find((name) => fold(name).includes(typed));
    return similar ? `Did you mean ${similar}?` : `Use one of ${names.join(', ')}.`;
}
/** What an author wrote for a component, with names spelled as declared and every value usable. */
function readAttributes(written, own, report) {
    const values = {};
    for (const [writtenName, writtenValue] of Object.entries(written)) {
        if (writtenValue === undefined)
            continue;
        const name = findName(own, writtenName);
        if (!writtenName && writtenValue === '[object Object]') {
            report(`it was given an object that had been turned into text, as React does. Write "name: value" instead.`);
        }
        else if (!writtenName) {
            report(`cannot read "${writtenValue}". Write "name: value", with semicolons between attributes.`);
        }
        else if (!name) {
            report(`there is no attribute "${writtenName}". ${adviceForUnknown(writtenName, own)}`);
        }
        else if (writtenValue === '' || writtenValue === null) {
            values[name] = '';
        }
        else {
            const attribute = own[name];
            const meant = attribute.read(writtenValue);
            const value = (values[name] = valueOf(attribute, writtenValue));
            const isClamped = typeof meant === 'number' && meant !== value;
            if (meant !== undefined && !isClamped)
                continue;
            const problem = isClamped ? 'is out of range' : 'cannot be read';
            const hint = String(writtenValue).includes(':') ? ' Is a semicolon missing?' : '';
            const message = `${name} "${asMarkup(writtenValue)}" ${problem}, so it is ${asMarkup(value)}. Use ${attribute.allowed}.${hint}`;
            // An animation that overshoots would otherwise warn on every frame.
            report(message, isClamped ? name + value : message);
        }
    }
    return values;
}

/** A slip has at most one typo in this many letters. Anything less alike is taken for someone else's name. */
const LETTERS_PER_TYPO = 5;
/** HTML has these, and templates such as those of Alpine and Angular leave their bindings in the page. */
const NOT_A_COMPONENT = /^(class$|mixin$|data-|aria-|x-|v-)|[:@.[(]/;
/** Our components and tags whose part has not been loaded, each with the way to load it. */
const notLoaded = new Map();
const sortedWords = (name) => name.split(/[-_]/).sort().join();
function slipFor(written, names) {
    const isAlike = (name) => typosBetween(written, name) * LETTERS_PER_TYPO <= fold(name).length || sortedWords(written) === sortedWords(name);
    return nearestName(written, names.filter(isAlike));
}
function adviceFor$1(el, written) {
    const mappings = Object.entries(el.mappings ?? {});
    const ourMappings = mappings.filter(([, target]) => declared.has(target.split('.')[0])).map(([name]) => name);
    const owners = [...declared].flatMap(([component, attributes]) => {
        const attribute = findName(attributes, written);
        // One word, such as "label", may be the author's own unless its component is here.
        const isMeant = attribute && (el.components?.[component] || (ourMappings.length && /[A-Z]/.test(attribute)));
        return isMeant ? [{ component, attribute }] : [];
    });
    const owner = owners.find(({ component }) => el.components[component]) ?? owners[0];
    if (owner)
        return `Write ${owner.component}="${owner.attribute}: ${el.getAttribute(written) || 'true'}".`;
    const similar = slipFor(written, [...declared.keys(), ...ourMappings]);
    return similar && `Did you mean ${similar}?`;
}
function checkMarkup(el) {
    const { components, systems } = aframe$1();
    for (const name of el.getAttributeNames()) {
        const isKnown = name.split('__')[0] in components ||
            name in systems ||
            notLoaded.has(name) ||
            name in (el.mappings ?? {}) ||
            name in HTMLElement.prototype ||
            NOT_A_COMPONENT.test(name);
        const advice = !isKnown && adviceFor$1(el, name);
        if (advice)
            warnAbout(el, name, `this does nothing here. ${advice}`);
    }
}
const elementsIn = (root) => [root, ...root.querySelectorAll('*')];
function checkParts(el) {
    const mixins = el.mixinEls ?? [];
    for (const name of [el.localName, ...[el, ...mixins].flatMap((one) => one.getAttributeNames())]) {
        const advice = notLoaded.get(name);
        const isTaken = name in aframe$1().components || name in (el.mappings ?? {}) || customElements.get(name);
        if (advice && !isTaken && el.localName !== 'a-mixin')
            warnAbout(el, name, `its part is not loaded. ${advice}`);
    }
}
/** A tag that nobody has registered never loads, and neither it nor such a component sends any event. */
function watchForMissingParts(scene) {
    const changed = new Set([scene]);
    // The page's other scripts and modules run first, as one of them may be the missing part.
    const checkSoon = () => setTimeout(() => {
        if (document.readyState !== 'complete')
            return;
        for (const root of changed)
            elementsIn(root).forEach(checkParts);
        changed.clear();
    });
    const watcher = new MutationObserver((records) => {
        if (!notLoaded.size)
            return watcher.disconnect();
        for (const { target, attributeName, addedNodes } of records) {
            for (const node of attributeName ? [target] : addedNodes)
                if (node instanceof Element)
                    changed.add(node);
        }
        if (changed.size)
            checkSoon();
    });
    watcher.observe(scene, { subtree: true, childList: true, attributeFilter: ['mixin', ...notLoaded.keys()] });
    if (document.readyState === 'complete')
        checkSoon();
    else
        addEventListener('load', checkSoon, { once: true });
}
/** An entity that loaded before a part did, as on a server-rendered page, has passed over its components. */
function catchUp(el) {
    for (const name of el.getAttributeNames()) {
        if (declared.has(name) && !el.components[name])
            el.setAttribute(name, el.getAttribute(name));
    }
    checkMarkup(el);
}
let isCatchUpDue = false;
function catchUpWithMarkup() {
    if (isCatchUpDue)
        return;
    isCatchUpDue = true;
    const early = aframe$1()
        .scenes.flatMap(elementsIn)
        .filter((el) => el.components && el.hasLoaded);
    // By then every part that was imported with this one is registered.
    queueMicrotask(() => {
        isCatchUpDue = false;
        early.forEach(catchUp);
    });
}
function watchMarkup(scene) {
    scene.addEventListener('loaded', ({ target }) => checkMarkup(target), true);
    if (notLoaded.size)
        watchForMissingParts(scene);
}

/** A function, since a store would wrap an object in a Proxy too. */
function rememberSelf(component) {
    component.unproxied = () => component;
}
const unproxy = (value) => value?.unproxied?.() ?? value;
function onRealSelf(member) {
    return function (...values) {
        const self = this.unproxied();
        return self === this ? member.apply(this, values) : member.apply(self, values.map(unproxy));
    };
}
/** With one call and no branch, the engine inlines this. With `onRealSelf`, each number read would be garbage. */
function fromRealSelf(get) {
    return function () {
        return get.call(this.unproxied());
    };
}
/** The same method or accessor, made to work when it is reached through a Proxy. */
function proxySafe({ value, get, set, ...flags }) {
    if (value)
        return { ...flags, value: onRealSelf(value) };
    return { ...flags, get: get && fromRealSelf(get), set: set && onRealSelf(set) };
}

/** Only this file calls these, and never through a Proxy. */
const HOOKS = ['start', 'configure', 'startPlaying', 'step'];
const offered = new Set();
const isRegistered = (name) => !!aframe$1().components[name];
function schemaOf(attributes) {
    return Object.fromEntries(Object.entries(attributes).map(([name, attribute]) => [
        name,
        { ...attribute, parse: (written) => valueOf(attribute, written), stringify: asMarkup },
    ]));
}
function read(component, written, attributes) {
    if (!written && written !== false)
        return written;
    // On a primitive, A-Frame hands over markup that it could not parse as an object with one entry for each letter.
    const entries = typeof written === 'object' ? Object.entries(written) : [['0', String(written)]];
    const isLetter = ([key]) => /^\d+$/.test(key);
    const pairs = Object.fromEntries(entries.filter((entry) => !isLetter(entry)));
    const markup = entries
        .filter(isLetter)
        .map(([, letter]) => letter ?? '')
        .join('');
    // Frameworks write `keyboard-boat={isOn}` as a bare true or false.
    aframe$1().utils.styleParser.parse(markup.replace(/^\s*(true|false)\s*$/i, 'enabled: $1'), pairs);
    return readAttributes(pairs, attributes, (message, topic) => component.warn(message, topic));
}
/** A mixin's values reach the schema's parser directly, which cannot tell whom to warn about, and only under their exact names. */
function checkMixin(component, written, attributes) {
    for (const name of Object.keys(read(component, written, attributes) || {})) {
        if (typeof written === 'object' && !Object.hasOwn(written, name))
            component.warn(`its mixin's ${name} is ignored. In a mixin, spell it exactly so.`);
    }
}
function play(component) {
    if (component.scope && !component.playScope)
        component.startPlaying?.((component.playScope = new Scope(component.el)));
}
function pause(component) {
    component.playScope?.close();
    component.playScope = undefined;
}
function stop(component) {
    const { scope } = component;
    if (!scope)
        return;
    pause(component);
    component.scope = undefined;
    scope.changes.report(component.el, component.name);
    scope.close();
}
function definePrimitive(tag, definition) {
    notLoaded.delete(tag);
    if (customElements.get(tag))
        return;
    aframe$1().registerPrimitive(tag, definition);
    attachChildrenOf(tag);
}
function defineComponent(name, Class) {
    // Several parts may hold it.
    if (offered.has(name))
        return;
    offered.add(name);
    notLoaded.delete(name);
    if (isRegistered(name))
        return warn(`another script has registered "${name}", so ours is left out. Remove one of the two.`);
    const attributes = { ...commonAttributes, ...Class.attributes };
    declared.set(name, attributes);
    if (Class.isPassenger)
        addPassenger(name);
    function update() {
        if (!this.el.isConnected || !(this.data.enabled || Class.windsDown))
            return stop(this);
        if (!this.scope) {
            this.scope = new Scope(this.el);
            this.scope.changes.report(this.el, name);
            this.start?.(this.scope);
        }
        if (this.scope)
            this.configure?.();
        if (this.isPlaying)
            play(this);
    }
    const { prototype } = aframe$1().registerComponent(name, {
        schema: schemaOf(attributes),
        dependencies: Class.dependencies,
        // A-Frame warns of a name that is not registered. Whichever of two parts loads second states their order.
        before: Class.before?.filter(isRegistered),
        after: Class.after?.filter(isRegistered),
        init() {
            this.scope = undefined;
            rememberSelf(this);
            new Class(this);
            for (const mixin of this.el.mixinEls)
                checkMixin(this, mixin.getAttribute(name), attributes);
        },
        update,
        play() {
            play(this.unproxied());
        },
        pause() {
            pause(this.unproxied());
        },
        remove() {
            stop(this);
        },
        tick: 'step' in Class.prototype
            ? function (_time, delta) {
                if (this.scope)
                    this.step?.(frameSeconds(delta));
            }
            : undefined,
    });
    for (const source of [Component.prototype, Class.prototype]) {
        for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(source))) {
            const isDirect = source === Component.prototype || HOOKS.includes(key);
            if (key !== 'constructor')
                Object.defineProperty(prototype, key, isDirect ? member : proxySafe(member));
        }
    }
    // Every value passes through here with its element known, even one that changes nothing and so skips `update`.
    wrapUpdateProperties(prototype, function (written, apply) {
        const isNested = !!this.heldEvents;
        const events = (this.heldEvents ??= []);
        try {
            apply(read(this, written, attributes));
        }
        finally {
            if (!isNested)
                this.heldEvents = undefined;
        }
        if (!isNested)
            for (const [type, detail] of events)
                this.el.emit(type, detail);
        // An entity that is moved in the DOM gets `remove`, loses its tag, and then gets only this call.
        if (this.scope ||
            !this.initialized ||
            this.el.components[name] !== this ||
            !(this.el.hasLoaded || this.el.isLoading))
            return;
        Object.assign(this.el.object3D, { el: this.el });
        update.call(this);
        this.play();
    });
}

/**
 * With no reading from a motion sensor, look-controls takes a phone to be lying flat, and sideways it then points the
 * view at the ground. This keeps its tracking off until there is a reading.
 */
function awaitMotionSensor(scope) {
    const camera = scope.el.querySelector('a-camera, [camera]');
    const look = camera?.components?.['look-controls'];
    if (!look?.magicWindowControls || !look.data.magicWindowTrackingEnabled)
        return;
    const track = (isOn) => look.el.setAttribute('look-controls', 'magicWindowTrackingEnabled', isOn);
    const waiting = new Scope(scope.el);
    track(false);
    waiting.onClose(() => track(true));
    waiting.listen(window, 'deviceorientation', ({ beta }) => beta !== null && waiting.close());
    scope.onClose(() => waiting.close());
}

/** The inputs of any number of named sources, added up. The sum is not clamped. */
class InputSum {
    forward = 0;
    right = 0;
    #sources = [];
    /** Holds until the same source sets 0, 0. Anything but a number counts as 0. */
    set(name, forward, right) {
        const sources = this.#sources;
        let index = 0;
        while (index < sources.length && sources[index].name !== name)
            index++;
        forward = clamp(Number(forward) || 0, -1, 1);
        right = clamp(Number(right) || 0, -1, 1);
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

const NOBODY = [];
/** A part that entities can play, such as being a boat. It lets one feature find another's work without importing it. */
class Role {
    #onEntity = new WeakMap();
    #inScene = new WeakMap();
    /** Gives the scope's entity this role until the scope closes. */
    take(scope, player) {
        const { el, scene } = scope;
        const players = this.#inScene.get(scene) ?? [];
        this.#inScene.set(scene, players);
        this.#onEntity.set(el, scope.enlist(players, player));
        scope.onClose(() => this.#onEntity.delete(el));
    }
    on(el) {
        return el ? this.#onEntity.get(el) : undefined;
    }
    /** On the element, or on the nearest ancestor that has the role. */
    closest(el) {
        return el ? (this.on(el) ?? this.closest(el.parentElement)) : undefined;
    }
    /** From the oldest to the newest. */
    all(scene) {
        return this.#inScene.get(scene) ?? NOBODY;
    }
}

const BOATS = new Role();
/** The boats whose helm a visitor can take. */
const HELMS = new Role();
/** The boats that have controls of any kind for the visitor. */
const STEERED = new Role();

/** The boats whose helm a visitor has taken, and where each lay before they first did. */
class BorrowedBoats {
    #berths = new Map();
    borrow(boat) {
        for (const other of this.#berths.keys())
            if (!other.isConnected)
                this.#berths.delete(other);
        const { position, rotation } = boat.object3D;
        if (!this.#berths.has(boat))
            this.#berths.set(boat, { position: position.clone(), yaw: rotation.y });
    }
    /** Puts each back, at rest, except the one that the visitor is aboard. */
    giveBack(aboard) {
        for (const [boat, { position, yaw }] of this.#berths) {
            if (boat === aboard)
                continue;
            boat.object3D.position.setX(position.x).setZ(position.z);
            boat.object3D.rotation.y = yaw;
            BOATS.on(boat)?.stop();
            this.#berths.delete(boat);
        }
    }
}

const registeredModes = new Map();
/** A mode's name as it is registered, however it was typed. */
function modeKey(name) {
    return String(name).trim().toLowerCase();
}
/** Returns what takes the mode away again. */
function registerMode(name, mode) {
    const key = modeKey(name);
    if (typeof name !== 'string' || !/^[^,;]+$/.test(key) || typeof mode?.label !== 'string') {
        warn(`registerNavigationMode("${name}") was ignored. Give it a name with no commas, and an object with a label.`);
    }
    else if (registeredModes.has(key)) {
        warn(`registerNavigationMode("${name}") was ignored, because that name is taken. Choose another.`);
    }
    else {
        registeredModes.set(key, mode);
        return () => void (registeredModes.get(key) === mode && registeredModes.delete(key));
    }
    return () => undefined;
}

/** The drag that gives full deflection, in metres. */
const FULL_DRAG = 0.1;
const DOUBLE_PINCH_SECONDS = 0.4;
/** A pinch that is dragged farther than this share was a push of the stick, and not half of a double pinch. */
const TAP_SHARE = 0.35;
/** A grab or a click may be reported a frame or two before the pinch that made it. */
const CLAIM_SECONDS = 0.1;
/** Pinch-and-drag as a stick, and two quick pinches as a button. Positions are in the tracking space. */
class Pinch {
    forward = 0;
    right = 0;
    /** True while a pinch is held, tracked, and not busy with something else. */
    isStick = false;
    /** True in the frame in which a pinch begins. */
    hasBegun = false;
    /** How many quick second pinches began in this frame. */
    doubles = 0;
    start = new pageThree.Vector3();
    /** The way that the head faced when the pinch began, which is the stick's forward. */
    yaw = 0;
    /** For gaze, which can only swing: up counts as forward. */
    isUpForward = false;
    #isHeld = false;
    #sinceTap = Infinity;
    #sinceClaim = Infinity;
    get isDoubled() {
        return this.doubles > 0;
    }
    /** The pinch has grabbed or clicked something, so it does nothing else. */
    claim() {
        this.isStick = false;
        this.#sinceTap = Infinity;
        this.#sinceClaim = 0;
    }
    /** Ends a pinch between frames, so that one that is held in the next is a new one. */
    letGo() {
        this.#isHeld = this.isStick = false;
    }
    /** `position` is null while tracking is lost. `taps` is how many pinches have come and gone since the last frame. */
    update(isHeld, position, headYaw, seconds, taps = 0) {
        this.#sinceTap += seconds;
        this.#sinceClaim += seconds;
        const isFree = this.#sinceClaim > CLAIM_SECONDS;
        const isFresh = isFree && isHeld && !this.#isHeld && !!position;
        const begun = (isFree ? taps : 0) + (isFresh ? 1 : 0);
        this.hasBegun = begun > 0;
        this.doubles = 0;
        for (let count = 0; count < begun; count++) {
            const isSecond = this.#sinceTap <= DOUBLE_PINCH_SECONDS;
            if (isSecond)
                this.doubles++;
            this.#sinceTap = isSecond ? Infinity : 0;
        }
        this.#isHeld = isHeld;
        this.isStick = isFresh || (this.isStick && isHeld && !!position);
        this.forward = this.right = 0;
        if (!position || !this.isStick)
            return;
        if (isFresh) {
            this.start.copy(position);
            this.yaw = headYaw;
        }
        const x = (position.x - this.start.x) / FULL_DRAG;
        const z = (position.z - this.start.z) / FULL_DRAG;
        const right = x * Math.cos(this.yaw) - z * Math.sin(this.yaw);
        const forward = this.isUpForward
            ? (position.y - this.start.y) / FULL_DRAG
            : -x * Math.sin(this.yaw) - z * Math.cos(this.yaw);
        const length = length2d(forward, right);
        if (length > TAP_SHARE)
            this.#sinceTap = Infinity;
        this.forward = forward / Math.max(length, 1);
        this.right = right / Math.max(length, 1);
    }
}

const BUTTONS$1 = ['primary', 'secondary', 'trigger', 'grip', 'thumbstick'];
/** Buttons travel as bits, in the order of `BUTTONS`. */
const PRIMARY = 1;
function maskOf(names) {
    return names.reduce((mask, name) => mask | (1 << BUTTONS$1.indexOf(name)), 0);
}
/** Whatever one hand holds, or the bare hand, as the same stick and buttons. */
class Hand {
    handedness;
    kind;
    forward = 0;
    right = 0;
    /** The buttons that are held, and those that went down in this frame. */
    down = 0;
    pressed = 0;
    isPresent = false;
    /** True for gaze and pinch, whose source is there only during each pinch. */
    isTransient = false;
    source = null;
    gamepad = null;
    /** Null for a bare hand. */
    layout = null;
    pinch = new Pinch();
    /** For a source that points with the eyes or the head: its ray, in the tracking space. */
    gaze = null;
    /** What a controller is already doing when it appears does not count. */
    isNew = false;
    side;
    /** How often each button in `pressed` went down, which can be more than once in a slow frame. */
    #presses = BUTTONS$1.map(() => 0);
    #awaitsCentre = false;
    constructor(handedness, kind) {
        this.handedness = handedness;
        this.kind = kind;
        this.side = handedness === 'left' ? 'left' : 'right';
    }
    /** The buttons asked for, with any others that are the same physical button. With none of them there, the primary. */
    resolve(mask) {
        const buttons = this.layout?.buttons;
        let resolved = 0;
        for (let bit = 0; buttons && bit < buttons.length; bit++) {
            if (!(mask & (1 << bit)) || buttons[bit] < 0)
                continue;
            for (let twin = 0; twin < buttons.length; twin++)
                if (buttons[twin] === buttons[bit])
                    resolved |= 1 << twin;
        }
        return resolved || !mask ? resolved : buttons && mask !== PRIMARY ? this.resolve(PRIMARY) : PRIMARY;
    }
    /** How often one of these buttons was pressed in this frame. */
    countPresses(mask) {
        const pressed = this.pressed && this.pressed & this.resolve(mask);
        let count = 0;
        for (let bit = 0; pressed >> bit; bit++)
            if (pressed & (1 << bit))
                count = Math.max(count, this.#presses[bit]);
        return count;
    }
    /** Says how often the button at an index of the gamepad has been pressed, where events know better than polling. */
    setPresses(index, count) {
        this.layout?.buttons.forEach((button, bit) => button === index && this.#press(bit, count));
    }
    readGamepad(gamepad, { sticks, buttons, unlisted }) {
        const { axes, buttons: states } = gamepad;
        let down = 0;
        this.pressed = 0;
        for (let bit = 0; bit < buttons.length; bit++) {
            const isDown = (buttons[bit] >= 0 && states[buttons[bit]]?.pressed) ||
                (unlisted && bit < unlisted.length && states[unlisted[bit]]?.pressed);
            if (!isDown)
                continue;
            down |= 1 << bit;
            if (!this.isNew && !(this.down & (1 << bit)))
                this.#press(bit, 1);
        }
        this.down = down;
        let farthest = 0;
        this.forward = this.right = 0;
        for (const axis of sticks) {
            const right = axes[axis] || 0;
            const forward = -axes[axis + 1] || 0;
            if (right * right + forward * forward <= farthest)
                continue;
            farthest = right * right + forward * forward;
            this.right = clamp(right, -1, 1);
            this.forward = clamp(forward, -1, 1);
        }
        this.#awaitsCentre = (this.isNew || this.#awaitsCentre) && farthest > 0.1;
        if (this.#awaitsCentre)
            this.forward = this.right = 0;
        this.isNew = false;
    }
    readPinch() {
        this.forward = this.pinch.forward;
        this.right = this.pinch.right;
        if (this.pinch.doubles)
            this.#press(0, this.pinch.doubles);
    }
    /** Lets go of the stick and the buttons. */
    rest() {
        this.forward = this.right = this.down = this.pressed = 0;
    }
    /** Forgets the device, which has gone. */
    release() {
        this.rest();
        this.source = this.gamepad = this.layout = this.gaze = null;
        this.isPresent = false;
    }
    pulse(strength) {
        const { gamepad } = this;
        const done = gamepad?.hapticActuators?.[0]?.pulse(strength, 60) ??
            gamepad?.vibrationActuator?.playEffect('dual-rumble', { duration: 60, weakMagnitude: strength });
        done?.catch?.(() => undefined);
    }
    #press(bit, count) {
        this.pressed |= 1 << bit;
        this.#presses[bit] = count;
    }
}

/** Every feature's words, as they were defined and as the author has replaced them. */
const english = new Map();
const replaced = new Map();
const stringListeners = [];
const missed = new Set();
function textOf(name) {
    const text = replaced.get(name) ?? english.get(name);
    if (text === undefined && !missed.has(name)) {
        missed.add(name);
        warn(`translate has no string "${name}". Add it with defineStrings.`);
    }
    return text ?? '';
}
function translate$6(name, values) {
    return values ? textOf(name).replace(/{(\w+)}/g, (blank, key) => String(values[key] ?? blank)) : textOf(name);
}
function translateOrOmit$6(name, values = {}) {
    const isUnderstood = replaced.has(name) || /^en\b/i.test(textOf('lang'));
    const isWhole = Object.keys(values).every((key) => values[key] || !textOf(name).includes(`{${key}}`));
    return isUnderstood && isWhole ? translate$6(name, values) : '';
}
/** Adds English words that `setStrings` can replace. Tables may share a word. */
function defineStrings$1(table) {
    for (const [name, text] of Object.entries(table ?? {})) {
        if (typeof text !== 'string')
            warn(`defineStrings needs text for "${name}", so it is left out.`);
        else if ((english.get(name) ?? text) !== text)
            warn(`defineStrings: the name "${name}" is taken. Choose another.`);
        else
            english.set(name, text);
    }
    return { translate: translate$6, translateOrOmit: translateOrOmit$6 };
}
function setStrings$1(replacements) {
    for (const [name, value] of Object.entries(replacements ?? {})) {
        if (!english.has(name))
            warn(`setStrings has no string "${name}". Use one of ${[...english.keys()].join(', ')}.`);
        else if (typeof value !== 'string')
            warn(`setStrings needs text for "${name}", so it keeps "${textOf(name)}".`);
        else
            replaced.set(name, value);
    }
    stringListeners.forEach((listener) => listener());
}

function element(tag, className = '', ...children) {
    const made = document.createElement(tag);
    if (className)
        made.className = className;
    made.append(...children);
    return made;
}
function icon(path) {
    const [svg, shape] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
    svg.setAttribute('viewBox', '0 0 24 24');
    svg.setAttribute('aria-hidden', 'true');
    shape.setAttribute('d', path);
    svg.append(shape);
    return svg;
}
function button(className, act, ...children) {
    const made = element('button', className, ...children);
    made.type = 'button';
    // A pointer must not leave it focused, or Space would press it again rather than change the mode.
    made.onmousedown = (event) => event.preventDefault();
    made.onclick = () => act?.();
    return made;
}
/** Browsers send no click for a second finger, so while the first is in the scene, this does. */
function clickForSecondFinger(scope, overlay) {
    let isFirstInScene = false;
    let clickedAt = -Infinity;
    scope.listen(window, 'pointerdown', ({ isPrimary, target }) => {
        // In AR a touch beside our controls lands on something that contains them.
        if (isPrimary)
            isFirstInScene = overlay.parentNode?.contains(target) || target.contains(overlay);
    }, true);
    scope.listen(window, 'pointerup', ({ isPrimary, target, clientX, clientY, timeStamp }) => {
        const tapped = !isPrimary && isFirstInScene && target instanceof Element ? target.closest('button') : null;
        if (!tapped?.contains(document.elementFromPoint(clientX, clientY)))
            return;
        clickedAt = timeStamp;
        tapped.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
    }, true);
    // In case a browser does send one.
    scope.listen(window, 'click', (event) => event.isTrusted && event.timeStamp - clickedAt < 50 && event.stopPropagation(), true);
}
/** Calls `change` when a button is pressed and when it is let go, however that happens. */
function onHold(scope, held, change) {
    let isHeld = false;
    const set = (next) => next !== isHeld && change((isHeld = next));
    scope.listen(held, 'pointerdown', () => set(true));
    scope.listen(held, 'pointerup pointercancel pointerleave', () => set(false));
    scope.listen(held, 'contextmenu', (event) => event.preventDefault());
    // A key or a screen reader clicks with no pointer.
    scope.listen(held, 'click', ({ detail }) => detail || [true, false].forEach(set));
    onInterruption(scope, () => set(false));
    scope.onClose(() => set(false));
}
/** When the window loses focus or the page is hidden, no "up" event comes for what is held down. */
function onInterruption(scope, release) {
    scope.listen(window, 'blur', release);
    scope.listen(document, 'visibilitychange', release);
}
/** Calls `write` now, and again whenever the author replaces strings. */
function withStrings(scope, write) {
    scope.enlist(stringListeners, write)();
}
/** Reading `hidden` is far cheaper than writing it, and this runs every frame. */
function show(shown, isShown) {
    if (shown.hidden === isShown)
        shown.hidden = !isShown;
}
/** The document or shadow root that a node is in. Only that knows which of its own elements has the focus. */
const rootOf$1 = (node) => node.getRootNode();

/**
 * The grids that layout-style.ts draws, and the two things that CSS cannot place by itself: the ring, which lives in
 * the stick's zone, and authors' panels, which a framework may own, and so are laid over a slot and never moved.
 */
class Layout {
    root;
    dock;
    #slots = element('div', 'sh-slots');
    #upper = element('div', 'sh-upper', this.#slots);
    #areas = [];
    #panels = [];
    #watcher = new ResizeObserver(() => this.update());
    constructor(scope, root, notices, dock) {
        this.root = root;
        this.dock = dock;
        const lower = element('div', 'sh-lower');
        root.append(this.#upper, lower);
        this.addArea(scope, notices);
        this.addArea(scope, dock, lower);
        for (const watched of [this.#upper, this.#slots])
            this.#watch(scope, watched);
    }
    /** Adds an element that has a grid area of its own. */
    addArea(scope, area, grid = this.#upper) {
        this.#watch(scope, scope.enlist(this.#areas, scope.append(grid, area)));
    }
    /** Keeps an author's element over a share of the panels' area. */
    addPanels(scope, holder) {
        scope.onClose(() => this.update());
        scope.enlist(this.#panels, { holder, slot: scope.append(this.#slots, element('div', 'sh-slot')) });
        scope.onClose(() => {
            holder.removeAttribute('data-screen-panels');
            place$2(holder, null);
        });
        this.update();
    }
    update() {
        const { root, dock } = this;
        for (const area of this.#areas) {
            // In the grid an area has no offsets, so any that it has are the page's.
            area.classList.remove('sh-moved');
            const { top, right, bottom, left } = getComputedStyle(area);
            area.classList.toggle('sh-moved', /\d/.test(top + right + bottom + left));
        }
        const dockTop = dock.matches('.sh-moved') ? 120 : root.offsetHeight - dock.offsetTop;
        root.style.setProperty('--sh-dock-top', `${dockTop}px`);
        for (const { holder, slot } of this.#panels) {
            holder.dataset.screenPanels = root.hidden ? 'alone' : '';
            place$2(holder, root.hidden ? null : slot);
        }
    }
    #watch(scope, watched) {
        this.#watcher.observe(watched, { box: 'border-box' });
        scope.onClose(() => this.#watcher.unobserve(watched));
    }
}
/** Lays an element over a slot, or with none, leaves it to the style sheet. */
function place$2({ style }, slot) {
    const pixels = (length) => (slot ? `${length}px` : '');
    style.setProperty('--sh-room', pixels(slot?.offsetWidth));
    Object.assign(style, {
        left: pixels(slot?.offsetLeft),
        top: pixels(slot?.offsetTop),
        maxHeight: pixels(slot?.offsetHeight),
        visibility: slot && !slot.offsetWidth ? 'hidden' : '',
    });
}

/** The language, and the units that any panel may show. */
const UI_STRINGS = {
    lang: 'en',
    on: 'On',
    off: 'Off',
    metres: '{value} m',
    metresPerSecond: '{value} m/s',
    degrees: '{value}\u00b0',
    percent: '{value}%',
};
const { translate: translate$5, translateOrOmit: translateOrOmit$5 } = defineStrings$1(UI_STRINGS);

/** Selects the overlay while it has something, without adding to a rule's weight. */
const having = (selector) => `:where(.sh-overlay:has(${selector}))`;
const IN_SETTINGS = having('.sh-settings:not([hidden])');
const WITH_PANELS = having('.sh-slot');
const WITH_ROW = having('.sh-row:not([hidden])');
const RING_AT_LEFT = ':where([data-zone=left])';
const RING_AT_RIGHT = ':where([data-zone=right])';
const LISTED = ':where(.sh-listed)';
const edge = (side) => `--sh-${side}:max(min(12px,2.2cqmax),env(safe-area-inset-${side}))`;
/**
 * Where the controls go: two grids, one above the other, so that nothing can overlap.
 *
 *     narrow              wide                        short                           compact
 *     gear     map        gear    notices  map        gear  panels  notices  map      gear  notices  map
 *     notices  map        panels  notices  map        ring      dock      VR, AR            panels
 *         panels                   ring                                                  dock       ring
 *          ring                    dock     VR, AR                                                VR, AR
 *          dock
 *              VR, AR
 *
 * The gear, the map and the ring are laid over room that is kept for them, so that authors can move them by offsets.
 */
const LAYOUT_STYLE = [
    // Like the canvas, it fills an embedded scene, and otherwise the window.
    '.sh-overlay{position:absolute;inset:0;overflow:clip;isolation:isolate;pointer-events:none!important;container-type:size;display:grid;grid-template:minmax(0,1fr) auto/100%;direction:ltr}',
    `.sh-overlay{${['top', 'right', 'bottom', 'left'].map(edge).join(';')};--sh-map-side:min(var(--sh-map-size),40cqw - 16px,max(100cqh - 200px,36cqh))}`,
    '[data-screen-panels]{position:absolute;z-index:1;width:max-content;max-width:min(340px,var(--sh-room))}',
    ':where(.a-fullscreen) :is(.sh-overlay,[data-screen-panels],.a-enter-vr,.a-enter-ar){position:fixed}',
    ':where(.a-fullscreen) :is(.a-enter-vr,.a-enter-ar){z-index:9999}',
    // Above the canvas, which an emulator lifts out of the scene.
    '[data-screen-panels=alone]{z-index:10000;top:12px;left:12px;--sh-room:100% - 24px;max-height:calc(100% - 24px)}',
    ':where(a-scene:has(>.a-enter-vr:not(.a-hidden))) .sh-overlay{--sh-xr-width:74px;--sh-xr-height:60px}',
    ':where(a-scene:has(>.a-enter-ar:not(.a-hidden))) .sh-overlay{--sh-xr-width:144px;--sh-xr-height:60px}',
    `${having('>.sh-zone:not([hidden])')} .sh-lower{--sh-ring-room:calc(var(--sh-ring-size,100px) + 8px)}`,
    '.sh-upper{display:grid;padding:var(--sh-top) var(--sh-right) 8px var(--sh-left);grid-template:"gear notices map" auto "panels notices map" minmax(0,1fr)/minmax(min-content,1fr) minmax(0,420px) minmax(min-content,1fr)}',
    `${WITH_PANELS} .sh-upper{grid-template-columns:minmax(300px,1fr) minmax(0,420px) minmax(min-content,1fr)}`,
    `${having('.sh-open')} .sh-upper{--sh-gear:56px}`,
    `${having('.sh-open')} .sh-upper::before{content:"";grid-area:gear;width:56px;height:56px}`,
    `${having('.sh-map:not([hidden])')} .sh-upper::after{content:"";grid-area:map;width:var(--sh-map-side);height:var(--sh-map-side);margin-left:8px}`,
    '.sh-open{position:absolute;top:var(--sh-top);left:var(--sh-left)}',
    '.sh-map{position:absolute;top:var(--sh-top);right:var(--sh-right);max-width:var(--sh-map-side);max-height:var(--sh-map-side)}',
    '.sh-notices{grid-area:notices;min-height:0;display:flex;flex-direction:column;gap:6px;align-items:center;overflow:auto}',
    '.sh-slots{grid-area:panels;display:flex;flex-direction:column;gap:8px;margin-right:8px}',
    '.sh-slot{flex:1}',
    '.sh-settings{grid-area:settings;align-self:start;max-height:100%}',
    '.sh-lower{display:grid;padding:var(--sh-ring-room,0) var(--sh-right) var(--sh-bottom) var(--sh-left);grid-template-columns:minmax(var(--sh-xr-width,0px),1fr) auto minmax(var(--sh-xr-width,0px),1fr)}',
    '.sh-dock{grid-column:2;align-self:end;max-height:55cqh;overflow:auto;display:flex;flex-direction:column;gap:6px;align-items:center}',
    '.sh-horn{order:1}',
    '.sh-guide{order:-3}',
    '.sh-buttons,.sh-row{display:flex;flex-wrap:wrap;gap:6px;justify-content:center}',
    '.sh-row{order:-1}',
    '.sh-readout{order:-2}',
    '.sh-zone{position:absolute}',
    '.sh-rest{position:absolute;left:50%;bottom:calc(var(--sh-dock-top) + 8px);translate:-50%}',
    '@container (width<700px){',
    '.sh-overlay>:where(.sh-upper){grid-template:"gear map" var(--sh-gear,0px) "notices map" minmax(0,auto) "panels panels" minmax(0,1fr)/minmax(0,1fr) auto}',
    '.sh-notices{flex-flow:row wrap;align-content:start}',
    '.sh-slots{margin:6px 0 0}',
    '.sh-dock,.sh-notices,.sh-buttons,.sh-row{gap:4px}',
    '.sh-upper{padding-bottom:2px}',
    '.sh-lower{grid-template-columns:0 minmax(0,1fr) 0;padding-bottom:max(var(--sh-bottom),var(--sh-xr-height,0px))}',
    '}',
    '@container (height<520px) and (width>=560px){',
    '.sh-overlay>:where(.sh-upper){grid-template:"gear panels notices map" minmax(0,1fr)/auto 0 minmax(0,1fr) auto}',
    `${WITH_PANELS} .sh-upper{grid-template-columns:auto minmax(0,1.4fr) minmax(0,1fr) auto}`,
    '.sh-notices{flex-flow:row wrap;align-content:start;justify-content:center}',
    '.sh-slots{margin:0 8px 0 0}',
    '.sh-lower{min-height:calc(var(--sh-ring-room,0px) + var(--sh-bottom));padding-top:0;padding-bottom:var(--sh-bottom);grid-template-columns:minmax(var(--sh-ring-room,0px),1fr) auto minmax(var(--sh-xr-width,0px),1fr)}',
    '.sh-dock{max-height:calc(100cqh - 28px - max(var(--sh-map-side,0px),56px))}',
    '.sh-rest{left:calc(var(--sh-left) + var(--sh-ring-size,100px)/2);bottom:var(--sh-bottom)}',
    `${RING_AT_RIGHT} .sh-lower{grid-template-columns:1fr auto minmax(calc(var(--sh-ring-room,0px) + var(--sh-xr-width,0px)),1fr)}`,
    `${RING_AT_RIGHT} .sh-rest{left:calc(100% - var(--sh-right) - var(--sh-xr-width,0px) - var(--sh-ring-size)/2)}`,
    '}',
    '@container (width<700px) or (height<520px){',
    '.sh-notices>*{padding:5px 12px;gap:8px;font-size:14px;border-radius:18px}',
    '.sh-notices>:where(:not(.sh-bearing):has(small:not(:empty)))>svg{display:none}',
    '}',
    // Narrow and low, as in an article on a phone. The ring stands on the VR button, beside the dock.
    '@container (width<560px) and (height<560px){',
    '.sh-overlay>*{--sh-map-side:min(var(--sh-map-size),max(min(22cqw,24cqh),48px));--sh-ring:min(var(--sh-ring-size,100px),72px,32cqh);--sh-xr:var(--sh-xr-height,0px);font-size:13px}',
    // A-Frame's buttons sit lower in an embedded scene.
    ':where([embedded]) .sh-overlay>*{--sh-xr:calc(var(--sh-xr-height,18px) - 18px)}',
    '.sh-overlay>:where(.sh-upper){grid-template:"gear notices map" minmax(0,auto) "panels panels panels" minmax(0,1fr)/auto minmax(0,1fr) auto}',
    `${having('.sh-open')} .sh-upper::before{width:52px;height:48px}`,
    `${having('.sh-map')} .sh-upper::after{margin-left:4px}`,
    '.sh-notices{justify-content:center}',
    '.sh-slots{margin-top:4px}',
    '.sh-lower{padding:0 var(--sh-right) var(--sh-bottom) var(--sh-left);grid-template-columns:0 minmax(0,1fr) max(var(--sh-ring-room,0px),min(var(--sh-xr-width,0px),76px))}',
    `${having('.sh-zone:not([hidden])')} .sh-lower{--sh-ring-room:76px;min-height:calc(var(--sh-ring) + max(var(--sh-bottom),var(--sh-xr)))}`,
    '.sh-dock{max-height:calc(100cqh - 72px)}',
    '.sh-rest{max-width:var(--sh-ring);max-height:var(--sh-ring);left:calc(100% - var(--sh-right) - 36px);bottom:max(var(--sh-bottom),var(--sh-xr))}',
    `${RING_AT_LEFT} .sh-rest{left:calc(var(--sh-left) + 36px);bottom:var(--sh-bottom)}`,
    `${RING_AT_LEFT} .sh-lower{grid-template-columns:var(--sh-ring-room,0) minmax(0,1fr) 0}`,
    `${WITH_ROW} .sh-lower{grid-template-columns:0 minmax(0,1fr) 0}`,
    // Where the dock would reach A-Frame's buttons, it stands above them.
    `:is(${RING_AT_LEFT},${WITH_ROW},:where(a-scene:has(>.a-enter-ar:not(.a-hidden)))) .sh-lower{padding-bottom:max(var(--sh-bottom),var(--sh-xr))}`,
    '.sh-notices>*,.sh-guide,.sh-readout{padding:2px 8px;gap:6px;font-size:12px;border-radius:12px}',
    '.sh-notice :where(small),.sh-mode :where(small){font-size:12px}',
    '.sh-dock :where(svg){display:none}',
    '.sh-dock :where(button){min-height:44px;padding:2px 9px}',
    '.sh-help{position:static}',
    `${IN_SETTINGS} :is(.sh-notices,.sh-guide,.sh-readout){display:none}`,
    `${IN_SETTINGS} .sh-lower{min-height:0}`,
    '@container (height<260px){.sh-overlay>:where(.sh-upper){grid-template:"gear notices map" minmax(0,auto) "gear panels map" minmax(0,1fr)/auto minmax(0,1fr) auto}}',
    '}',
    // The settings take the room of the gear, the panels and the ring. The dock stays, since its button leaves them.
    `${IN_SETTINGS} .sh-upper{grid-template:"settings notices map" minmax(0,1fr)/380px minmax(0,1fr) auto}`,
    `${IN_SETTINGS} .sh-notices{margin-left:8px}`,
    `${IN_SETTINGS} .sh-lower{--sh-ring-room:0px}`,
    `${IN_SETTINGS} :is(.sh-open,.sh-slots,.sh-rest),${IN_SETTINGS} .sh-upper::before{display:none}`,
    `@container (width<700px){${IN_SETTINGS} .sh-map,${IN_SETTINGS} .sh-upper::after{display:none}}`,
    `@container (width<540px){${IN_SETTINGS} .sh-upper{grid-template:"settings" minmax(0,1fr) "notices" auto/100%}${IN_SETTINGS} .sh-notices{margin:6px 0 0;justify-content:center}}`,
    // The full map has the screen to itself.
    '.sh-full{display:block;margin:auto;--sh-wide:calc(100cqw - var(--sh-left) - var(--sh-right));--sh-high:calc(100cqh - var(--sh-top) - var(--sh-bottom));--sh-map-side:min(var(--sh-wide),var(--sh-high));width:100%!important;height:100%!important}',
    '.sh-map.sh-full{inset:var(--sh-top) calc(var(--sh-right) + var(--sh-beside,0px)) calc(var(--sh-bottom) + var(--sh-under,0px)) var(--sh-left)}',
    // Labels with no place on it flow in a list, under or beside it. The others are placed against the map, so do not scroll.
    `${LISTED} .sh-list{display:flex;flex-wrap:wrap;gap:4px;align-content:start;justify-content:center;overflow:auto;overscroll-behavior:contain;pointer-events:auto}`,
    `@container (orientation:portrait){.sh-listed{--sh-map-side:min(var(--sh-wide),var(--sh-high) - 80px);--sh-under:min(var(--sh-high) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin-top:6px;max-height:calc(var(--sh-under) - 6px)}}`,
    `@container (orientation:landscape){.sh-listed{--sh-map-side:min(var(--sh-wide) - 150px,var(--sh-high));--sh-beside:min(var(--sh-wide) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin:-100% 0 0 calc(100% + 6px);width:calc(var(--sh-beside) - 6px);max-height:100%}}`,
    `${having('.sh-full')} :is(.sh-upper,.sh-lower,.sh-open,.sh-rest){display:none}`,
    ':where(a-scene:has(>.sh-overlay>.sh-full))>:is(.a-enter-vr,.a-enter-ar){display:none}',
    // An area to which the page has given an offset leaves the grid.
    'div:where(.sh-moved){position:absolute;left:12px}',
    'div:where(.sh-moved:not(.sh-settings)){right:12px}',
    'div:where(.sh-moved:not(.sh-dock)){top:12px}',
    'div:where(.sh-moved.sh-dock){bottom:16px}',
    'div:where(.sh-moved.sh-settings){width:min(380px,100% - 24px)}',
    '.sh-moved:where(.sh-settings){max-height:calc(100% - 84px);z-index:1}',
];

const FACE = 'background:#10202eeb;color:#fff;border:1px solid #fff6;border-radius:24px';
const FOCUS = 'outline:3px solid #ffd54a;outline-offset:-3px';
/** How the controls look. */
const LOOK = [
    // Undoes the page's rules for bare elements, and weighs no more than they do.
    ':is(div,button,span,small,label,select,svg,canvas):where(.sh-overlay,.sh-overlay *){all:revert}',
    '.sh-overlay{font:600 15px/1.3 system-ui,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;-webkit-user-select:none;user-select:none}',
    '.sh-overlay *{box-sizing:border-box;unicode-bidi:plaintext;scrollbar-width:thin;scrollbar-color:#fff8 #0000}',
    '.sh-overlay[hidden],.sh-overlay [hidden]{display:none!important}',
    '.sh-overlay :where(svg){width:24px;height:24px;flex:none;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}',
    `.sh-overlay :where(button,select){${FACE};font:inherit;margin:0;min-width:48px;min-height:48px;padding:4px 12px;pointer-events:auto;cursor:pointer;touch-action:manipulation}`,
    '.sh-overlay :where(button){display:flex;gap:6px;align-items:center;justify-content:center}',
    // keepRestingColours sets these.
    '.sh-overlay button:where(:hover,:focus,:active){background:var(--sh-background,#10202e);color:var(--sh-color,#fff);border-color:var(--sh-border-color)}',
    '.sh-overlay :where(button:active){box-shadow:inset 0 0 0 99px #5ab0ff58}',
    `.sh-overlay :focus-visible,.sh-chosen{${FOCUS}}`,
    '.sh-dock :where(button){touch-action:none}',
    '.sh-row :where(button){padding:4px 9px}',
    `.sh-notice{${FACE};display:flex;gap:10px;align-items:center;padding:7px 14px;flex:none;max-width:100%}`,
    '.sh-notice :where(small){display:block;font-weight:400;font-size:13px}',
    '.sh-mode :where(small){display:block;font-weight:400;font-size:13px}',
    '.sh-mode :where(span){text-align:start;padding:0 2px}',
    '.sh-guide{background:#10202eeb;color:#fff;border-radius:14px;padding:4px 12px;font-weight:400;font-size:13px;text-align:center;white-space:pre-line}',
    '.sh-guide:empty{position:absolute;opacity:0}',
    '.sh-bearing{border-color:#ffd54a}',
    `.a-canvas[data-tabbed]{${FOCUS}}`,
    '.sh-readout{padding:3px 12px;gap:6px;font-size:14px;font-variant-numeric:tabular-nums}',
    '.sh-readout :where(svg){width:18px;height:18px}',
    '.sh-rest{border-radius:50%;border:2px solid #fff;background:radial-gradient(closest-side,currentColor 48%,#fff 50% 53%,#0004 55%)}',
    '.sh-zone :where(.back,.front){outline:2px solid #fff}.sh-zone :where(.back){opacity:.4}.sh-zone .front{opacity:1!important}',
    '.sh-open{padding:0}',
    '.sh-map>:where(:first-child){width:100%;height:100%;min-width:0;min-height:0;padding:0;border-radius:14px;overflow:hidden}',
    '.sh-map :where(canvas){width:100%;height:100%}',
    '.sh-marker{position:absolute;translate:-50% -50%;width:max-content;max-width:min(.8*var(--sh-map-side),var(--sh-beside,280px) - 20px);min-height:44px;padding:2px 10px;border-width:2px;border-radius:22px;background:#10202e;font-size:14px;flex-direction:column;gap:0}',
    '.sh-marker::after{content:attr(data-distance);color:#ffd54a;font-size:12px;line-height:1}',
    '.sh-crowded{position:static;translate:none}',
    '.sh-close{position:absolute;top:6px;right:6px;padding:0;z-index:1}',
    // Not quite opaque: when it is, Chromium leaves a white patch in the scene below the scrolling panel.
    `.sh-settings{${FACE};background:#10202efe;overflow:auto;padding:12px;display:grid;grid-auto-rows:max-content;gap:6px;pointer-events:auto;overscroll-behavior:contain}`,
    '.sh-settings :where(label){display:flex;gap:12px;align-items:center;justify-content:space-between;padding-inline-start:12px;border-radius:24px}',
    '.sh-help{position:sticky;bottom:-12px;margin:0 -12px -12px;padding:8px 18px;background:#10202e;border-top:1px solid #fff3;font-weight:400;font-size:13px;text-align:center}',
    '.sh-help:empty{display:none}',
    '.sh-note{color:#ffd54a;font-weight:600}',
    '.sh-settings :where(select){width:130px;flex:none}',
];
/** Makes plain markup in `screen-panels` match the controls. These rules have no weight, so any of the page's wins. */
const PANELS = [
    ':where([data-screen-panels]){display:flex;flex-wrap:wrap;align-items:start;gap:8px;overflow:auto;overscroll-behavior:contain;border-radius:18px;pointer-events:none;font:14px/1.4 system-ui,sans-serif;overflow-wrap:break-word;scrollbar-width:thin;scrollbar-color:#fff8 #0000}',
    `:where([data-screen-panels]>*){${FACE};border-radius:18px;box-sizing:border-box;margin:0;padding:8px 14px;max-width:100%;pointer-events:auto}`,
    // While there is more below, the lower edge fades, since a phone shows no scroll bar.
    '@keyframes sh-more{0%,98%{mask-image:linear-gradient(#000 calc(100% - 24px),#0002)}}',
    ':where([data-screen-panels]){animation:sh-more linear;animation-timeline:scroll(self)}',
    ':where([data-screen-panels]:has(>details[open])){pointer-events:auto}',
    ':where([data-screen-panels]>:is(p,output):empty){position:absolute;opacity:0;pointer-events:none}',
    ':where([data-screen-panels]>button){min-height:48px;border-radius:24px;font:inherit;font-weight:600;cursor:pointer}',
    ':where([data-screen-panels]>details>summary){margin:-8px -14px;padding:13px 14px;border-radius:17px;font-weight:600;cursor:pointer}',
    ':where([data-screen-panels] a){color:#8fdcff}',
    `:where([data-screen-panels] :focus-visible){${FOCUS}}`,
    // A-Frame hides these anywhere in a scene, as it takes them for assets.
    ':where([data-screen-panels]) :is(a-scene img,video):where(:not([hidden])){display:revert;max-width:100%}',
];
/** One rule a line. At rest, none that an author would restyle weighs more than one class, so `a-scene .sh-map` outranks it. */
const STYLE = [...LOOK, ...LAYOUT_STYLE, ...PANELS].join('');

/** Whether the page is out of sight, so that what is to be seen must be drawn in the scene. AR with a DOM overlay shows it. */
function isPageHidden({ xrSession }) {
    return !!xrSession && !xrSession.domOverlayState;
}
/** Keeps a tap on a control from being a select in AR too. */
function keepTapsFromXR(scope, controls) {
    scope.listen(controls, 'beforexrselect', (event) => event.preventDefault());
}
/** The layer over a scene's canvas that holds our flat-screen controls. Only the controls catch the pointer. */
class Overlay {
    /** The dock's last line. */
    buttons = element('div', 'sh-buttons');
    /** At the bottom centre, where either thumb can reach. */
    dock = element('div', 'sh-dock', this.buttons);
    notices = element('div', 'sh-notices');
    root = element('div', 'sh-overlay');
    layout;
    #live = element('div');
    #scene;
    #session;
    constructor(scope) {
        const scene = (this.#scene = scope.scene);
        this.#live.setAttribute('aria-live', 'polite');
        this.#live.style.cssText = 'position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
        adoptStyle(scope);
        scope.append(scene, this.root);
        scope.append(scene, this.#live);
        this.layout = new Layout(scope, this.root, this.notices, this.dock);
        withStrings(scope, () => (this.root.lang = this.#live.lang = translate$5('lang')));
        clickForSecondFinger(scope, this.root);
        keepTapsFromXR(scope, this.root);
        scope.listen(this.root, 'pointerover focusin', keepRestingColours);
        scope.everyFrame(PHASE.feedback, () => this.#followSession());
        // A paused scene has no frames.
        scope.listen(scene, 'enter-vr exit-vr', () => this.#followSession());
        // An emulator borrows the canvas, and puts it back last, where it would cover this layer.
        const watcher = new MutationObserver(() => {
            const isLast = scene.canvas?.parentNode === scene && scene.canvas.matches('.sh-overlay~*');
            if (isLast)
                this.root.before(scene.canvas);
        });
        watcher.observe(scene, { childList: true });
        scope.onClose(() => watcher.disconnect());
        // With no headset, A-Frame makes the bare canvas fullscreen, which would leave this layer behind.
        scene.canvas.requestFullscreen = (options) => scene.requestFullscreen(options);
        scope.onClose(() => Reflect.deleteProperty(scene.canvas, 'requestFullscreen'));
    }
    /** Tells screen readers. */
    announce(text) {
        this.#live.textContent = text;
    }
    /** In AR, the browser shows only what is inside the session's overlay element. */
    #followSession() {
        const scene = this.#scene;
        if (scene.xrSession === this.#session)
            return;
        this.#session = scene.xrSession;
        this.root.hidden = isPageHidden(scene);
        const { data } = scene.systems.webxr;
        const shown = this.#session?.domOverlayState && data.overlayElement;
        if (shown && !shown.contains(scene))
            shown.prepend(this.root, this.#live);
        else if (this.root.parentNode !== scene)
            scene.append(this.root, this.#live);
        this.layout.update();
    }
}
/**
 * A page's `button:hover` weighs as much as the `a-scene .sh-mode` that must outrank us, so no rule can beat only the
 * first. Ours beats both, and gives the button the colours of a copy that is neither hovered nor focused.
 */
function keepRestingColours({ target }) {
    const used = target.closest('button');
    if (!used)
        return;
    const copy = used.cloneNode();
    used.after(copy);
    const resting = getComputedStyle(copy);
    for (const name of ['background', 'color', 'border-color'])
        used.style.setProperty(`--sh-${name}`, resting.getPropertyValue(name));
    copy.remove();
}
/** A constructed sheet, since a Content-Security-Policy may forbid a `<style>`. */
function adoptStyle(scope) {
    const page = scope.scene.getRootNode();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
    scope.onClose(() => (page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet)));
}

/** What visitors call each device and its buttons, and how they work it. */
const INPUT_STRINGS = {
    ...UI_STRINGS,
    view: '3D view',
    hintPress: 'Press {button} to change mode',
    hintTap: 'Tap the mode button to change mode',
    hintPinch: 'Pinch twice to change mode',
    useStick: 'Push the stick',
    useRing: 'Drag the ring',
    usePinch: 'Pinch and drag',
    useKeys: 'Press WASD or the arrows',
    stickKeys: 'WASD or the arrows',
    guideSail: '{stick} to sail',
    guideSailKeys: '{keys} to sail',
    faster: 'Faster',
    slower: 'Slower',
    left: 'Left',
    right: 'Right',
    buttonA: 'A',
    buttonB: 'B',
    buttonX: 'X',
    buttonY: 'Y',
    primary: 'A or X',
    secondary: 'B or Y',
    trigger: 'Trigger',
    grip: 'Grip',
    thumbstick: 'Stick',
    touchpad: 'Touchpad',
    onlyButton: 'the button',
    leftShoulder: 'LB',
    rightShoulder: 'RB',
    leftShoulderPlayStation: 'L1',
    rightShoulderPlayStation: 'R1',
    padDown: 'D-pad down',
    space: 'Space',
    enter: 'Enter',
    hintPressTwice: 'Press {button} twice to change mode',
};
const { translate: translate$4, translateOrOmit: translateOrOmit$4 } = defineStrings$1(INPUT_STRINGS);

const keyScope = () => choice('auto', 'page', 'focus');
/** Who gets an input first, where several want it. */
const RANK = { navigator: 0, boat: 1, panel: 2 };
const F_KEY = 70;
const FIELDS = 'textarea,select,input:not([type=button],[type=submit],[type=checkbox],[type=radio],[type=range],[type=color])';
const BUTTONS = 'button,input,summary,a[href],[role=button],[role=checkbox],[role=switch]';
const ARROW_WIDGETS = '[type=radio],[type=range],[role=slider],[role=tab],[role=menuitem],[role=listbox],[role=option]';
/** Whether the focused element has its own use for a key. */
function isForFocused(event) {
    const target = event.composedPath()[0];
    if (!(target instanceof HTMLElement) || event.code === 'Escape')
        return false;
    if (target.isContentEditable || target.matches(FIELDS))
        return true;
    return /Space|Enter/.test(event.code)
        ? target.matches(BUTTONS)
        : event.code.startsWith('Arrow') && target.matches(ARROW_WIDGETS);
}
/** Lets Tab or a click give the scene focus. It is outlined only when reached by Tab, and until a key steers. */
function makeTabStop(scope, canvas) {
    const lend = (name, value) => {
        if (canvas.hasAttribute(name))
            return;
        withStrings(scope, () => canvas.setAttribute(name, value()));
        scope.onClose(() => canvas.removeAttribute(name));
    };
    lend('tabindex', () => '0');
    // Screen readers pass keys on to an application.
    lend('role', () => 'application');
    lend('aria-label', () => translate$4('view'));
    scope.listen(canvas, 'keyup', ({ key }) => key === 'Tab' && (canvas.dataset.tabbed = ''));
    scope.listen(canvas, 'blur', () => delete canvas.dataset.tabbed);
    scope.onClose(() => delete canvas.dataset.tabbed);
}
/** Our buttons take no focus from a pointer, so without this the keys would stay wherever they were in the page. */
function focusOnUse(scope, controls, canvas) {
    const focus = () => canvas.focus({ preventScroll: true, focusVisible: false });
    scope.listen(controls, 'pointerdown', ({ target }) => {
        // A screen reader points at the control that it has focused, and must keep its place.
        const focused = rootOf$1(controls).activeElement;
        if (!controls.contains(focused) || !focused?.contains(target))
            focus();
    }, true);
    // A click between a panel's lines, or one that closes it, leaves the focus nowhere.
    scope.listen(controls, 'click', ({ detail }) => detail && document.activeElement === document.body && focus());
}
/** Gives each key to whoever ranks highest among those that want it, and keeps it from A-Frame and the page's scrolling. */
class Keyboard {
    #all = [];
    #scene;
    #taken;
    constructor(scope) {
        this.#scene = scope.scene;
        scope.listen(window, 'keydown', (event) => this.#onDown(event), true);
        scope.listen(window, 'keyup', (event) => this.#onUp(event), true);
        // A-Frame listens on the window, so stopping here leaves the page's other listeners hearing.
        scope.listen(document, 'keydown keyup', (event) => event === this.#taken && event.stopPropagation());
        onInterruption(scope, () => this.#releaseAll());
        scope.listen(window, 'contextmenu', () => this.#releaseAll());
        makeTabStop(scope, scope.scene.canvas);
        focusOnUse(scope, scope.use(Overlay).root, scope.scene.canvas);
    }
    /** Returns the set of the user's keys that are down. */
    join(scope, user) {
        return scope.enlist(this.#all, { user, scope, held: new Set() }).held;
    }
    /** Takes focus from a button or a link, where Space and Enter would stay out of the scene's reach. */
    #focusScene() {
        const { canvas } = this.#scene;
        delete canvas.dataset.tabbed;
        if (document.activeElement !== document.body)
            canvas.focus({ preventScroll: true });
    }
    #needsAttention(scope) {
        return (scope === 'focus' || (scope === 'auto' && this.#scene.hasAttribute('embedded') && !this.#scene.is('vr-mode')));
    }
    #hears({ user, scope }, code) {
        // A page may pause the scene while a panel is open.
        if (!(scope.el.isPlaying || user.rank === RANK.panel) || !user.wants(code))
            return false;
        const hasFocus = this.#scene.contains(rootOf$1(this.#scene).activeElement);
        return (!this.#needsAttention(user.scope()) || hasFocus || (user.scope() === 'auto' && this.#scene.matches(':hover')));
    }
    #onDown(event) {
        const { code } = event;
        const isForPage = event.ctrlKey || event.altKey || event.metaKey || event.isComposing || isForFocused(event);
        const hearers = isForPage ? [] : this.#all.filter((keys) => keys.held.has(code) || this.#hears(keys, code));
        if (!hearers.length) {
            if (code === 'Escape' && !isForPage && this.#scene.contains(rootOf$1(this.#scene).activeElement))
                this.#focusScene();
            if (this.#all.some(({ user }) => user.wants(code)))
                this.#hideFromCamera();
            return;
        }
        event.preventDefault();
        this.#taken = event;
        // A key that went down before we listened, as the page loaded, is still flying the camera.
        if (event.repeat && !hearers.some(({ held }) => held.has(code)))
            this.#hideFromCamera();
        if (event.repeat)
            return;
        const rank = Math.max(...hearers.map(({ user }) => user.rank));
        if (rank !== RANK.panel)
            this.#focusScene();
        for (const keys of hearers) {
            if (keys.user.rank < rank)
                continue;
            keys.held.add(code);
            keys.user.press?.(code);
        }
    }
    /** wasd-controls hears keys anywhere on the page, shortcuts too. Pausing it for one event leaves the page hearing. */
    #hideFromCamera() {
        const controls = this.#scene.camera?.el?.components['wasd-controls'];
        if (!controls?.isPlaying)
            return;
        controls.pause();
        setTimeout(() => controls === this.#scene.camera.el?.components['wasd-controls'] && controls.play());
    }
    #onUp(event) {
        // macOS sends no keyup for a key that is let go while Meta is down.
        if (event.key === 'Meta')
            return this.#releaseAll();
        const { code } = event;
        // A-Frame enters VR on the keyup of F. Other keyups pass, so that nothing else is left thinking a key is down.
        if (event.keyCode === F_KEY && this.#all.some((keys) => keys.held.has(code) || this.#hears(keys, code)))
            this.#taken = event;
        for (const keys of this.#all)
            keys.held.delete(code);
    }
    #releaseAll() {
        for (const { held, user } of this.#all) {
            held.clear();
            user.released?.();
        }
    }
}

function disc(className, size, color) {
    const made = element('div', className);
    made.style.cssText = `position:absolute;display:block;left:0;width:${size}px;height:${size}px;margin:${-size / 2}px 0 0 ${-size / 2}px;border-radius:50%`;
    made.style.background = color;
    return made;
}
/** The stick under a finger: a disc where it came down, and a knob that follows it as far as the rim. */
class StickDrawing {
    root;
    #knob;
    #start;
    #radius;
    constructor(zone, start, size, color) {
        const { left, top } = zone.getBoundingClientRect();
        this.#start = start;
        this.#radius = size / 2;
        this.#knob = disc('front', size / 2, color);
        this.root = element('div', 'joystick', disc('back', size, color), this.#knob);
        this.root.style.cssText = `position:absolute;display:block;z-index:999;left:${start.clientX - left}px;top:${start.clientY - top}px`;
        zone.append(this.root);
    }
    /** Moves the knob toward the pointer, and writes its place to `axes`. Returns how far out it is, in pixels. */
    follow({ pageX, pageY }, axes) {
        const across = pageX - this.#start.pageX;
        const up = this.#start.pageY - pageY;
        const distance = Math.hypot(across, up);
        const radius = this.#radius;
        axes.right = across / Math.max(distance, radius);
        axes.forward = up / Math.max(distance, radius);
        this.#knob.style.transform = `translate(${axes.right * radius}px,${-axes.forward * radius}px)`;
        return Math.min(distance, radius);
    }
}

const whenShown = () => choice('auto', 'always', 'never');
/** Each zone's CSS inset. */
const ZONES = { bottom: '50% 0 0', left: '0 50% 0 0', right: '0 0 0 50%', all: '0' };
/** A touch that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS$2 = 10;
const CENTRE = { forward: 0, right: 0 };
function isShown$1(when) {
    return when === 'always' || (when === 'auto' && navigator.maxTouchPoints > 0);
}
function isOver(area, { clientX, clientY }) {
    const { left, right, top, bottom } = area.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}
/**
 * A scene's one touch stick, for whoever ranks highest among those that want it. Its zone catches nothing:
 * presses are heard on the canvas, so taps and the page's own buttons work as ever.
 */
class TouchStick {
    forward = 0;
    right = 0;
    owner = null;
    /** The pointer that holds the stick. */
    pointerId = null;
    #users = [];
    #rest = element('div', 'sh-rest');
    #zone = element('div', 'sh-zone', this.#rest);
    #look = null;
    #drawing;
    #start;
    #isDragged = false;
    #hasMovedSinceFrame = false;
    /** Open while an XR session has a DOM overlay. */
    #overlayScope;
    constructor(scope) {
        const { scene } = scope;
        const { canvas } = scene;
        this.#zone.hidden = true;
        scope.use(Overlay).root.prepend(this.#zone);
        scope.listen(canvas, 'pointerdown', (event) => scene.isPlaying && this.#begin(event));
        scope.listen(document, 'pointermove', (event) => {
            if (!this.#start)
                return;
            event.preventDefault();
            if (event.pointerId === this.pointerId)
                this.#follow(event);
        });
        onInterruption(scope, () => this.#release());
        // Heard on the way down, before the page's elements can stop them, and in more than one way.
        scope.listen(window, 'pointerup pointercancel lostpointercapture pointermove', ({ type, pointerId, buttons, isTrusted }) => {
            const isStillHeld = type === 'pointermove' && (buttons & 1 || !isTrusted);
            if (pointerId === this.pointerId && !isStillHeld)
                this.#release(type === 'pointerup');
        }, true);
        scope.listen(scene, 'enter-vr exit-vr', () => this.#followSession(scope));
        this.#followSession(scope);
        scope.onClose(() => {
            this.#release();
            this.#overlayScope?.close();
            this.#zone.remove();
        });
        // look-controls listens on the window, and follows the first finger down whichever finger moves.
        scope.listen(document, 'mousemove touchmove', (event) => this.#start?.isPrimary && event.stopPropagation());
        // A-Frame's cursor would take a drag that ends on what it began on for a click.
        scope.listen(scene, 'click', (event) => this.#isDragged && event instanceof CustomEvent && event.stopPropagation(), true);
        scope.everyFrame(PHASE.feedback, () => {
            let owner = null;
            for (const user of this.#users)
                if (user.wantsTouch && user.rank > (owner?.rank ?? -1))
                    owner = user;
            if (owner !== this.owner || (owner?.look ?? null) !== this.#look)
                this.#handTo(owner);
            if (!this.#start)
                this.#isDragged = false;
            this.#hasMovedSinceFrame = false;
        });
    }
    join(scope, user) {
        return scope.enlist(this.#users, user);
    }
    /** A phone in AR shows only the DOM overlay, so a touch on the scene lands on its root, or falls through to the document. */
    #followSession({ scene }) {
        if (scene.xrSession)
            this.#release();
        this.#overlayScope?.close();
        this.#overlayScope = undefined;
        if (!scene.xrSession?.domOverlayState)
            return;
        const scope = (this.#overlayScope = new Scope(scene));
        const { sessionConfiguration } = scene.systems.webxr;
        const root = sessionConfiguration.domOverlay?.root ?? scene;
        scope.listen(window, 'pointerdown', (event) => {
            const target = event.target;
            if (scene.isPlaying && (target.contains(root) || target.contains(scene)))
                this.#begin(event);
        });
        // The browser would take the drag for a scroll, and cancel it.
        const keepDrag = (event) => this.#start && event.cancelable && event.preventDefault();
        window.addEventListener('touchmove', keepDrag, { capture: true, passive: false });
        scope.onClose(() => window.removeEventListener('touchmove', keepDrag, true));
    }
    #handTo(owner) {
        const look = (this.#look = owner?.look ?? null);
        if (owner !== this.owner || !look)
            this.#release();
        this.owner = owner;
        this.#zone.hidden = !look;
        if (!look)
            return;
        this.#zone.style.inset = ZONES[look.zone];
        Object.assign(this.#rest.style, {
            width: `${look.size}px`,
            height: `${look.size}px`,
            color: look.color,
            opacity: look.restOpacity,
        });
    }
    #begin(event) {
        const look = this.#look;
        // A small scene, or the page's CSS, can put the ring outside the zone.
        const isInZone = isOver(this.#zone, event) || isOver(this.#rest, event);
        if (!look || this.#start || !isInZone || event.button || (event.pointerType === 'mouse' && look.show !== 'always'))
            return;
        this.#start = event;
        this.pointerId = event.pointerId;
        this.#rest.hidden = true;
        this.owner?.pass?.(CENTRE);
        // A mouse's events then keep coming when it is over a frame, or an element that stops them.
        if (event.isTrusted && !document.pointerLockElement)
            event.target.setPointerCapture(event.pointerId);
        this.#drawing = new StickDrawing(this.#zone, event, look.size, look.color);
        this.#follow(event);
    }
    #follow(event) {
        const pixels = this.#drawing?.follow(event, this) ?? 0;
        this.#hasMovedSinceFrame = true;
        this.#isDragged ||= pixels > TAP_PIXELS$2;
    }
    /** A finger that is lifted may have flicked since the last frame. A drag that is cut short has not. */
    #release(isLifted = false) {
        if (!this.#start)
            return;
        this.#drawing?.root.remove();
        this.#start = this.#drawing = undefined;
        if (isLifted && this.#hasMovedSinceFrame)
            this.owner?.pass?.(this);
        this.forward = this.right = 0;
        this.pointerId = null;
        this.#rest.hidden = false;
    }
}

const navigatorAttributes = {
    /** The cycle, starting with the first. A mode that is unavailable is skipped. */
    modes: list(['locomotion', 'rotation', 'teleportation', 'helm'], 'mode names', (name) => name.toLowerCase()),
    /** `auto` follows whichever hand was last used. A hand that is not there is not waited for. */
    hand: choice('auto', 'left', 'right'),
    /** The buttons that change the mode. `primary` is A or X; where there is none, the stick's or touchpad's click, then the trigger. */
    modeButton: choices(BUTTONS$1, 'primary'),
    /** The keys that change the mode. They are ignored while a button has focus. */
    modeKeys: keys('Space', 'Enter'),
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    keyScope: keyScope(),
    /** When to show the touch stick and the mode button. `auto` means on touch devices. */
    touch: whenShown(),
    /** Walking speed at full deflection, diagonals too. */
    movementSpeed: number(3, 'm/s'),
    /** What forward means when walking. */
    moveRelativeTo: choice('head', 'hand', 'rig'),
    /** Share of the stick's travel that does nothing. It is radial, and the rest is rescaled. */
    deadZone: number(0.15, '', 0, 0.9),
    /** The size of one snap turn. */
    snapRotationAngle: number(45, 'degrees', 0, 180),
    /** Whether turns come in snaps or smoothly. */
    turnStyle: choice('snap', 'smooth'),
    /** The rate of a smooth turn at full deflection. */
    smoothTurnSpeed: number(90, 'degrees/s'),
    /** The arc's farthest reach on level ground. */
    teleportRange: number(10, 'm'),
    /** Shows the mode's name and icon when it changes, and the first-time hint. */
    showLabel: flag(true),
    /** The loudness of the mode's beep. */
    volume: share(0.5),
    /** The strength of the mode's pulse. */
    haptics: share(0.5),
    /** An endless level floor at the rig's starting height. With `auto` it lasts until a walkable solid is found at the starting point. */
    floor: choice('auto', 'always', 'never'),
    /** The body's radius. Gaps up to 1.4 times this, and holes up to twice, are stepped across. */
    radius: number(0.25, 'm'),
    /** The highest step that can be walked up. */
    stepHeight: number(0.35, 'm'),
    /** The deepest drop that can be walked off, and climbed back up afterwards. */
    maxDrop: number(1, 'm'),
    /** The steepest ground that can be stood on. A nav mesh has no limit. */
    maxSlope: number(45, 'degrees', 0, 89),
    /** Keeps the rig upright on a rocking deck. Always true under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    horizonLock: flag(true),
    /** False holds the head at the deck's mean height. Always false under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    followHeave: flag(true),
    /** Raises the view in VR, for a seated visitor. */
    seatedHeight: number(0, 'm', 0, 2),
    /** How far the edge of the view darkens in VR while sliding, turning smoothly or sailing. */
    vignette: share(0.5),
    /** Fades the view around a teleport in VR. */
    fade: flag(true),
    /** With bare hands or gaze, pinch-and-drag is the stick, and two quick pinches are the mode button. */
    pinch: flag(true),
};

/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
const choosable = {
    /** The hand that they use. */
    hand: navigatorAttributes.hand,
    /** The button that changes the mode. */
    modeButton: navigatorAttributes.modeButton,
    /** The modes that they have switched off. */
    modesOff: list([], 'mode names', (name) => name),
    /** Their walking speed, in m/s. */
    movementSpeed: navigatorAttributes.movementSpeed,
    /** The size of a snap turn, in degrees. */
    snapRotationAngle: navigatorAttributes.snapRotationAngle,
    /** Whether they turn in snaps or smoothly. */
    turnStyle: navigatorAttributes.turnStyle,
    /** The share of the stick's travel that does nothing. */
    deadZone: navigatorAttributes.deadZone,
    /** How far the edge of the view darkens, from 0 to 1. */
    vignette: navigatorAttributes.vignette,
    /** Whether the view stays upright on a rocking deck. */
    horizonLock: navigatorAttributes.horizonLock,
    /** Whether the view rises and falls with a deck. */
    followHeave: navigatorAttributes.followHeave,
    /** Whether the throttle stays put at any helm that they take. */
    throttleStyle: choice('hold', 'latch'),
    /** How far the view is raised in VR, in metres. */
    seatedHeight: navigatorAttributes.seatedHeight,
    /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
    volume: navigatorAttributes.volume,
    /** The strength of the pulse, from 0 to 1. */
    haptics: navigatorAttributes.haptics,
};
/** Reads each choice back from storage as its attribute would from markup. */
const choiceReaders = Object.fromEntries(Object.entries(choosable).map(([name, attribute]) => [
    name,
    (saved) => (attribute.read(saved) === undefined ? undefined : valueOf(attribute, saved)),
]));
/** Whether a mode takes the visitor anywhere by itself, as a helm and a menu do not. */
function getsAbout(name) {
    const mode = registeredModes.get(name);
    return !mode?.steers && !mode?.isMenu;
}
/** The markup, under the visitor's wish for less motion, under their own choices if the rig has a menu for them. */
function applyChoices(markup, prefersReducedMotion, menu) {
    const lessMotion = prefersReducedMotion && { horizonLock: true, followHeave: false };
    const options = { ...markup, ...lessMotion, ...menu?.choices };
    if (!menu)
        return options;
    const { modeName, choices } = menu;
    const chosen = markup.modes.filter((name) => name !== modeName && !choices.modesOff?.includes(name));
    // Choices made on another page of the site must not leave this one with nothing but the settings.
    return { ...options, modes: [...new Set([...(chosen.some(getsAbout) ? chosen : markup.modes), modeName])] };
}

const FEATURE = 'hand-tracking';
/** Whether the visitor sees the real room behind the scene. */
function isInAR(scene) {
    return !!scene.xrSession && (scene.is('ar-mode') || (scene.xrSession.environmentBlendMode ?? 'opaque') !== 'opaque');
}
/** Whether the visitor wears the display. A phone in AR has a session too, but is worked by touch. */
function isInHeadset({ xrSession: session }) {
    if (!session || session.domOverlayState?.type === 'screen')
        return false;
    return session.interactionMode !== 'screen-space';
}
/** Reads this frame's pose of a space, or with null the head's, in the tracking space. Returns false if it is not known. */
function readPose(scene, space, target) {
    const reference = scene.renderer.xr.getReferenceSpace();
    try {
        const pose = reference && (space ? scene.frame?.getPose(space, reference) : scene.frame?.getViewerPose(reference));
        return !!pose && !!target.fromArray(pose.transform.matrix);
    }
    catch {
        // An XR frame may be asked only during its own callback.
        return false;
    }
}
/** Adds hand tracking to the features that the scene's next session asks for. */
class HandTracking {
    scope;
    #features;
    #isOurs = false;
    constructor(scope) {
        this.scope = scope;
        this.#ask();
        // Setting the scene's `webxr` attribute makes a new list.
        scope.everyFrame(PHASE.feedback, () => this.#ask());
        scope.onClose(() => {
            // hand-tracking-controls adds the feature only if it is missing, so it may be relying on ours.
            const index = this.#features?.indexOf(FEATURE) ?? -1;
            if (this.#isOurs && index >= 0 && !scope.scene.querySelector('[hand-tracking-controls]'))
                this.#features?.splice(index, 1);
        });
    }
    #ask() {
        const system = this.scope.scene.systems.webxr;
        const features = system.sessionConfiguration.optionalFeatures;
        if (features === this.#features)
            return;
        this.#features = features;
        this.#isOurs = !features.includes(FEATURE);
        if (this.#isOurs)
            features.push(FEATURE);
    }
}

const HAND_PROFILE = /(^|-)hand(-|$)/;
/** A generic profile's name lists the controls that a device has. */
const PARTS_PROFILE = /^generic-(trigger|touchpad|button)/;
/**
 * An XR controller's layout, or null for a bare hand. A browser may pad a gamepad with placeholders, and a controller
 * may have a `hand` too, so the profiles come first. A placeholder stays at 0, so an axis that has moved is a real one.
 */
function xrLayout(source, hasAxisMoved = false) {
    if (source.targetRayMode === 'transient-pointer')
        return null;
    const { profiles, gamepad, hand } = source;
    const parts = profiles.filter((profile) => PARTS_PROFILE.test(profile)).join();
    const hasAxes = !!gamepad && gamepad.axes.length > 1;
    if (hasAxes && /thumbstick|touchpad/.test(parts))
        return layoutWithStick(source, gamepad, parts);
    if (profiles.some((profile) => HAND_PROFILE.test(profile)))
        return null;
    if (hasAxes && (hasAxisMoved || (!parts && gamepad.buttons.length > (hand ? 2 : 0))))
        return layoutWithStick(source, gamepad, '');
    if (hand)
        return null;
    const select = parts.includes('trigger') || gamepad?.mapping === 'xr-standard' ? 'trigger' : 'onlyButton';
    return {
        sticks: [],
        buttons: [-1, -1, -1, parts.includes('squeeze') ? 1 : -1, -1],
        names: [select, select, select, 'grip', select],
    };
}
/** The xr-standard order: trigger, grip, touchpad, stick, then usually A/X and B/Y. With no `parts`, whatever is there counts. */
function layoutWithStick({ profiles, handedness }, gamepad, parts) {
    const { axes, buttons, mapping } = gamepad;
    const find = (index, part = '') => (buttons[index] && (!parts || parts.includes(part)) ? index : -1);
    const hasThumbstick = axes.length > 2 && find(3, 'thumbstick') >= 0;
    // Daydream's one button is its touchpad, and is where the standard has the trigger.
    const isClickFirst = profiles.includes('google-daydream') || (mapping !== 'xr-standard' && buttons.length < 2);
    const click = isClickFirst ? 0 : hasThumbstick ? 3 : find(2);
    const trigger = isClickFirst ? -1 : find(0, 'trigger');
    const clickName = hasThumbstick ? 'thumbstick' : 'touchpad';
    // Of the controllers with a touchpad, only the Index has a lettered button: A, on either hand.
    const isIndex = profiles.includes('valve-index');
    const hasLetters = hasThumbstick && !parts.includes('touchpad') && !PARTS_PROFILE.test(profiles[0] ?? '');
    const letter = hasLetters || isIndex ? find(4) : -1;
    const [first, second] = handedness === 'left' && !isIndex ? ['buttonX', 'buttonY'] : ['buttonA', 'buttonB'];
    return {
        // On a controller that has both, a thumb resting on the touchpad must not move the visitor.
        sticks: parts.includes('thumbstick') && axes.length > 2 ? [2] : [0, 2],
        buttons: [letter >= 0 ? letter : Math.max(click, 0), hasLetters ? find(5) : -1, trigger, find(1, 'squeeze'), click],
        names: [letter >= 0 ? first : click >= 0 ? clickName : 'trigger', second, 'trigger', 'grip', clickName],
        select: trigger < 0 ? Math.max(click, 0) : 0,
        unlisted: hasThumbstick ? [4, 5] : undefined,
    };
}
/** One half of a standard gamepad. */
function gamepadLayout({ id }, side) {
    const shoulder = /054c|dual(sense|shock)/i.test(id)
        ? `${side}ShoulderPlayStation`
        : `${side}Shoulder`;
    return side === 'left'
        ? { sticks: [0], buttons: [4, 13, 6, -1, 10], names: [shoulder, 'padDown', 'trigger', 'grip', 'thumbstick'] }
        : { sticks: [2], buttons: [5, 1, 7, -1, 11], names: [shoulder, 'buttonB', 'trigger', 'grip', 'thumbstick'] };
}

const NONE$1 = [];
/** Keeps a hand for each half of each standard gamepad. Other layouts may rest with an axis at full tilt. */
class Gamepads {
    all;
    /** The left and then the right half, for each place in the browser's list. */
    #halves = [];
    #isBlocked = !navigator.getGamepads;
    /** New hands are added to `all`. */
    constructor(all) {
        this.all = all;
    }
    /** What is held now does not count until it has been let go. */
    ignoreHeld() {
        for (const half of this.#halves)
            half.isNew = half.isPresent;
    }
    /** While a headset shows its own menu, the pads are working that. */
    poll(isOurs) {
        const gamepads = this.#list();
        const halves = this.#halves;
        for (let index = 0; index < Math.max(2 * gamepads.length, halves.length); index++) {
            const gamepad = gamepads[index >> 1];
            if (gamepad?.mapping !== 'standard') {
                if (index < halves.length)
                    halves[index].release();
                continue;
            }
            while (halves.length <= index)
                this.#addHalf();
            const half = halves[index];
            if (!half.layout || gamepad.id !== half.gamepad?.id)
                half.layout = gamepadLayout(gamepad, half.side);
            half.gamepad = gamepad;
            half.isPresent = true;
            half.isNew ||= !isOurs;
            if (isOurs)
                half.readGamepad(gamepad, half.layout);
            else
                half.rest();
        }
    }
    #addHalf() {
        const half = new Hand(this.#halves.length % 2 ? 'right' : 'left', 'gamepad');
        this.#halves.push(half);
        this.all.push(half);
    }
    #list() {
        try {
            return this.#isBlocked ? NONE$1 : navigator.getGamepads();
        }
        catch {
            // A frame's permissions policy can forbid it.
            this.#isBlocked = true;
            return NONE$1;
        }
    }
}

/** SVG paths, to be stroked on a 24 by 24 grid. */
const ICONS = {
    locomotion: 'M13 2.5a1.5 1.5 0 1 0 .01 0M12 9l-1 5 3 3v4M11 14l-3 7M7 14l1-3 4-2 3 3h3',
    rotation: 'M20 13a8 8 0 1 1-3-6.5M18 2v5h-5',
    teleportation: 'M3 19C5 3 15 2 17 14M12 19a5 2 0 1 0 10 0 5 2 0 1 0-10 0',
    helm: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v20M3.3 7l17.4 10M20.7 7 3.3 17',
    settings: 'M4 6h16M4 12h16M4 18h16M9 4v4M15 10v4M8 16v4',
    horn: 'M3 10v4h4l6 5V5l-6 5zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
    custom: 'M12 3l9 9-9 9-9-9z',
    ring: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0',
    dot: 'M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
    cross: 'M5 5l14 14M19 5 5 19',
};
/** An arrow, turned clockwise from straight up by a share of a full turn. */
function arrowIcon(turns) {
    const at = (radius, turned) => {
        const angle = (turns + turned) * 2 * Math.PI;
        return `${(12 + radius * Math.sin(angle)).toFixed(1)} ${(12 - radius * Math.cos(angle)).toFixed(1)}`;
    };
    return `M${at(10, 0)} ${at(10, 0.39)} ${at(4, 0.5)} ${at(10, 0.61)}z`;
}

/** False with three.js's WebGPURenderer, which takes node materials instead. */
function runsGlsl(scene) {
    return !('isWebGPURenderer' in scene.renderer);
}
function useHighPrecision(program) {
    program.precision = 'highp';
}
/** A material of our own GLSL, which needs full precision whatever the scene's `renderer` asks for. */
function shaderMaterial(parameters) {
    // Not `material.precision`, which three.js goes on to use for the author's materials too.
    return Object.assign(new pageThree.ShaderMaterial(parameters), { onBeforeCompile: useHighPrecision });
}
/** The camera that something is being drawn for. For an eye of the headset, that is the scene's own. */
function wholeCameraOf(scene, camera) {
    const headset = scene.renderer.xr.getCamera();
    return camera === headset || headset.cameras.includes(camera) ? scene.camera : camera;
}
/** With multiview, the three.js in these A-Frames puts off every texture upload from its first frame in VR, for good. */
function warnIfUploadsStall(scene) {
    const { data } = scene.systems.renderer;
    if (!data.multiviewStereo || !runsGlsl(scene) || !/^1\.[78]\./.test(aframe$1().version))
        return;
    warnAbout(scene, 'renderer', 'with multiviewStereo, this A-Frame uploads no texture once VR has begun, so our labels, markers, panels ' +
        'and new cutouts will be missing there. Remove multiviewStereo.');
}
/** What a headset writes its pose to: the camera's entity, or with WebGPURenderer the lens inside it. */
function headOf(scene) {
    return runsGlsl(scene) ? scene.camera.el.object3D : scene.camera;
}

const INK = '#10202e';
/** After the scene and the comfort veil, so that text stays readable through both. */
const ON_TOP = 10001;
/** A canvas shown in the scene. It needs no font or image from the network, and both eyes see it. */
class Panel {
    width;
    height;
    pen;
    mesh;
    #texture;
    // Kept between pictures, since the helm's readout is redrawn several times a second.
    #size = 0;
    #icon = { path: '', shape: new Path2D() };
    constructor(scope, width, height, metresWide, isOnTop = true) {
        this.width = width;
        this.height = height;
        warnIfUploadsStall(scope.scene);
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const map = (this.#texture = new pageThree.CanvasTexture(canvas));
        // Whatever the colour management, the canvas's colours come out as they went in.
        map.colorSpace = scope.scene.renderer.outputColorSpace;
        map.anisotropy = 4;
        this.pen = canvas.getContext('2d');
        const material = new pageThree.MeshBasicMaterial({
            map,
            transparent: true,
            depthTest: !isOnTop,
            depthWrite: false,
            fog: false,
            toneMapped: false,
            side: pageThree.DoubleSide,
            forceSinglePass: true,
        });
        this.mesh = scope.decoration(new pageThree.Mesh(new pageThree.PlaneGeometry(metresWide, (metresWide * height) / width), material));
        this.mesh.renderOrder = isOnTop ? ON_TOP : 1;
        scope.onClose(() => map.dispose());
    }
    /** Keeps the size of a pixel. */
    resize(height) {
        if (height === this.height)
            return;
        this.mesh.scale.y *= height / this.height;
        this.height = this.pen.canvas.height = height;
        // A canvas forgets its font when it is resized, and a texture has to be made again.
        this.#size = 0;
        this.#texture.dispose();
    }
    /** Starts a new picture, which is shown from the next render. */
    clear() {
        this.pen.clearRect(0, 0, this.width, this.height);
        this.#texture.needsUpdate = true;
    }
    box(x, y, width, height, color = INK) {
        const { pen } = this;
        pen.fillStyle = color;
        pen.beginPath();
        pen.roundRect(x, y, width, height, 28);
        pen.fill();
    }
    widthOf(text, size) {
        if (!text)
            return 0;
        this.#setSize(size);
        return this.pen.measureText(text).width;
    }
    /** Writes a line, smaller if it would be wider than `room`. */
    text(text, x, y, size, room, align = 'left') {
        const { pen } = this;
        const width = this.widthOf(text, size);
        if (!width)
            return;
        if (width > room)
            this.#setSize((size * room) / width);
        pen.fillStyle = '#fff';
        pen.textAlign = align;
        pen.textBaseline = 'middle';
        pen.fillText(text, x, y);
    }
    /** Draws an icon with a dark rim, so that it shows on any background. */
    icon(path, x, y, size, color = '#fff') {
        const { pen } = this;
        pen.setTransform(size / 24, 0, 0, size / 24, x, y);
        pen.lineCap = pen.lineJoin = 'round';
        if (path !== this.#icon.path)
            this.#icon = { path, shape: new Path2D(path) };
        pen.lineWidth = 3.2;
        pen.strokeStyle = INK;
        pen.stroke(this.#icon.shape);
        pen.lineWidth = 2;
        pen.strokeStyle = color;
        pen.stroke(this.#icon.shape);
        pen.resetTransform();
    }
    #setSize(size) {
        if (size !== this.#size)
            this.pen.font = `600 ${size}px system-ui,sans-serif`;
        this.#size = size;
    }
}
/** A square panel that shows one icon. */
function iconPanel(scope, path, color, metresWide, isOnTop) {
    const panel = new Panel(scope, 128, 128, metresWide, isOnTop);
    panel.icon(path, 0, 0, 128, color);
    return panel.mesh;
}

/** Shows the virtual stick while a pinch holds it: a level ring where the pinch began, and a knob at the hand. */
class PinchView {
    scope;
    #meshes;
    constructor(scope) {
        this.scope = scope;
    }
    update(pinch) {
        if (!pinch.isStick && !this.#meshes)
            return;
        const [ring, knob] = (this.#meshes ??= [
            iconPanel(this.scope, ICONS.ring, '#fff', FULL_DRAG * 2.4, true),
            iconPanel(this.scope, ICONS.dot, '#5ff2d0', FULL_DRAG * 2.4, true),
        ]);
        ring.visible = knob.visible = pinch.isStick;
        if (!pinch.isStick)
            return;
        const trackingSpace = this.scope.scene.camera.el.object3D.parent;
        if (ring.parent !== trackingSpace) {
            trackingSpace?.add(ring, knob);
            ring.name = 'pinch-stick';
            // Tipped toward the eyes, since a level ring at hand height would be seen almost edge on.
            ring.rotation.order = knob.rotation.order = 'YXZ';
            knob.renderOrder = ring.renderOrder + 1;
        }
        ring.position.copy(pinch.start);
        ring.rotation.set(-0.9, pinch.yaw, 0);
        knob.rotation.copy(ring.rotation);
        knob.position
            .set(pinch.right * FULL_DRAG, pinch.forward * FULL_DRAG, 0)
            .applyEuler(ring.rotation)
            .add(pinch.start);
    }
}

const UP$1 = new pageThree.Vector3(0, 1, 0);
const LEAST_DEPTH = 1e-5;
const axes = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
const cofactors = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
const deepened = new pageThree.Matrix4();
const inverse$2 = new pageThree.Matrix4();
const parentRotation = new pageThree.Quaternion();
const unused = new pageThree.Vector3();
/** The object's world matrix as of now. three.js itself refreshes it only when it renders. */
function currentMatrix(object) {
    // The scene's own matrix is as good as constant, and recomposing it for every caller adds up.
    if (object.parent) {
        currentMatrix(object.parent);
        object.updateWorldMatrix(false, false);
    }
    return object.matrixWorld;
}
/** False for what has been taken out of the scene, as a pool's idle entities are. */
function isInScene(object) {
    return object.parent ? isInScene(object.parent) : object.type === 'Scene';
}
/** Gives a matrix that is flat, as from `scale="10 10 0"`, a trace of depth and so an inverse. Others are returned as they are. */
function withDepth(matrix) {
    const m = matrix.elements;
    const volume = m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]);
    if (Math.abs(volume) > 1e-9)
        return matrix;
    // The cofactors of a flat matrix take the direction that it loses to the normal of its plane.
    for (let axis = 0; axis < 3; axis++)
        axes[axis].setFromMatrixColumn(matrix, axis);
    let area = 0;
    for (let axis = 0; axis < 3; axis++)
        area += cofactors[axis].crossVectors(axes[(axis + 1) % 3], axes[(axis + 2) % 3]).length();
    if (!area || Math.abs(volume) > area * LEAST_DEPTH * 1e-3)
        return matrix;
    for (let axis = 0; axis < 3; axis++)
        axes[axis].addScaledVector(cofactors[axis], LEAST_DEPTH / area);
    return deepened.makeBasis(axes[0], axes[1], axes[2]).copyPosition(matrix);
}
/** The turn about the vertical, left positive as in three.js, at which -Z points along (x, z). */
function yawToward(x, z) {
    return Math.atan2(-x, -z);
}
/** The yaw that a pose faces. It stays steady when the pose looks straight up or down. */
function yawOf({ elements }) {
    const steep = Math.abs(elements[9]) > 20 * (Math.abs(elements[8]) + Math.abs(elements[10]));
    return steep ? Math.atan2(-elements[2], elements[0]) : Math.atan2(elements[8], elements[10]);
}
/** The length that a pose gives to one metre along its X axis. */
function scaleOf({ elements }) {
    return Math.sqrt(elements[0] ** 2 + elements[1] ** 2 + elements[2] ** 2);
}
/** Gives an object a pose in world space, whatever its parents are doing. */
function placeInWorld(object, position, rotation) {
    if (!object.parent)
        return;
    const parent = currentMatrix(object.parent);
    parent.decompose(unused, parentRotation, unused);
    object.position.copy(position).applyMatrix4(inverse$2.copy(parent).invert());
    object.quaternion.multiplyQuaternions(parentRotation.invert(), rotation);
}

/** A turn of the wrist moves a hand less than this for each radian that its ray swings, in metres. A drag moves it more. */
const WRIST = 0.15;
const held = new pageThree.Vector3();
const latest = new pageThree.Vector3();
/** The ray of a gaze. During a pinch it swings with the hand, so it is held still while the hand pushes the stick. */
class Gaze {
    ray = new pageThree.Matrix4();
    #hand = new pageThree.Vector3();
    /** Everything is in the tracking space. */
    follow(ray, hand, isDragging) {
        const swing = held.setFromMatrixColumn(this.ray, 2).angleTo(latest.setFromMatrixColumn(ray, 2));
        if (isDragging && swing * WRIST <= hand.distanceTo(this.#hand))
            return;
        this.ray.copy(ray);
        this.#hand.copy(hand);
    }
}

const pose$2 = new pageThree.Matrix4();
const position$3 = new pageThree.Vector3();
/** An axis with no partner is no stick. */
const isStickMoved = (value, _, axes) => !!value && axes.length > 1;
/** What a session's events have said of a source's select or squeeze. */
class Action {
    isHeld = false;
    /** Whether the source has ever begun one. */
    isKnown = false;
    #starts = 0;
    #ends = 0;
    hear(isHeld) {
        this.isHeld = isHeld;
        this.isKnown ||= isHeld;
        if (isHeld)
            this.#starts++;
        else
            this.#ends++;
    }
    /** The presses since the last call if it went both down and up, which polling cannot see. Otherwise 0. */
    takeQuickPresses() {
        const presses = this.#ends && this.#starts;
        this.#starts = this.#ends = 0;
        return presses;
    }
}
/** Reads one XR input source. It outlasts the source, since each pinch of a double one may be a source of its own. */
class XRHand extends Hand {
    select = new Action();
    squeeze = new Action();
    #gaze = new Gaze();
    constructor(handedness) {
        super(handedness, 'xr');
    }
    /** A transient pointer is spent once its one select has ended. */
    get isSpent() {
        return this.isTransient && this.select.isKnown && !this.select.isHeld;
    }
    attach(source) {
        this.release();
        this.source = source;
        this.layout = xrLayout(source);
        this.isTransient = source.targetRayMode === 'transient-pointer';
        this.isNew = true;
    }
    release() {
        super.release();
        this.pinch.letGo();
        this.select.isHeld = this.select.isKnown = false;
    }
    poll(scene, allowsPinch, seconds) {
        const { source, select } = this;
        const gamepad = (this.gamepad = source?.gamepad ?? null);
        if (source && !this.layout?.sticks.length && gamepad?.axes.some(isStickMoved))
            this.layout = xrLayout(source, true);
        const { layout } = this;
        const selects = select.takeQuickPresses();
        const squeezes = this.squeeze.takeQuickPresses();
        if (layout && gamepad)
            this.readGamepad(gamepad, layout);
        else
            this.rest();
        this.isNew = false;
        if (selects)
            this.setPresses(layout?.select ?? 0, selects);
        if (squeezes)
            this.setPresses(1, squeezes);
        const canPinch = allowsPinch && !layout?.sticks.length;
        const isHeld = this.isTransient ? !this.isSpent : select.isHeld || !!gamepad?.buttons[0]?.pressed;
        const isPinching = canPinch && !!source && isHeld;
        const isTracked = isPinching && this.#locate(scene, source);
        if (selects)
            this.pinch.letGo();
        // The head's yaw matters only as a pinch begins, so last frame's pose is current enough.
        const yaw = isTracked ? yawOf(headOf(scene).matrix) : 0;
        const taps = canPinch && selects ? selects - (isPinching ? 1 : 0) : 0;
        this.pinch.update(isPinching, isTracked ? position$3 : null, yaw, seconds, taps);
        if (canPinch)
            this.readPinch();
        const isGaze = !!source && (this.isTransient || source.targetRayMode === 'gaze');
        if (isGaze)
            this.#followGaze(scene, source);
        // Beside gaze and pinch, a browser may list hands that are only tracked, and never select.
        this.isPresent =
            isGaze || select.isKnown || this.pinch.hasBegun || !!gamepad?.buttons.length || !!layout?.sticks.length;
    }
    #locate(scene, source) {
        if (!readPose(scene, source.gripSpace ?? source.targetRaySpace, pose$2))
            return false;
        this.pinch.isUpForward = !source.gripSpace;
        position$3.set(0, 0, source.gripSpace ? 0 : -0.4).applyMatrix4(pose$2);
        return true;
    }
    #followGaze(scene, source) {
        if (!readPose(scene, source.targetRaySpace, pose$2))
            return;
        this.#gaze.follow(pose$2, position$3, !!this.gaze && this.pinch.isStick && !this.pinch.hasBegun);
        this.gaze = this.#gaze.ray;
    }
}

const EVENTS = ['selectstart', 'selectend', 'squeezestart', 'squeezeend'];
/** One frame, as the clock counts. */
const FRAME = 2;
const NONE = [];
function isListed(source, inputSources) {
    for (let index = 0; index < inputSources.length; index++)
        if (inputSources[index] === source)
            return true;
    return false;
}
/** Keeps a hand for each of a session's input sources. They are polled, since a disconnect sends no release event. */
class XRSources {
    scope;
    all;
    #hands = [];
    #session;
    #polledAt = 0;
    #claimedAt = -Infinity;
    /** New hands are added to `all`. */
    constructor(scope, all) {
        this.scope = scope;
        this.all = all;
        scope.onClose(() => this.watch(undefined));
        scope.listen(scope.scene, 'grab-start grabstarted mousedown', ({ type, detail }) => {
            if (type === 'mousedown' && !detail?.intersectedEl)
                return;
            this.#claimedAt = scope.clock.halfFrames;
            for (const hand of this.#hands)
                hand.pinch.claim();
        }, true);
    }
    get session() {
        return this.#session;
    }
    watch(session) {
        for (const type of EVENTS) {
            this.#session?.removeEventListener(type, this.#onAction);
            session?.addEventListener(type, this.#onAction);
        }
        this.#session = session;
        for (const hand of this.#hands) {
            hand.release();
            hand.isTransient = false;
        }
    }
    /** While the headset shows its own menu, `isVisible` is false and no source counts. */
    poll(isVisible, allowsPinch, seconds) {
        const { scene, clock } = this.scope;
        const sources = (isVisible && this.#session?.inputSources) || NONE;
        this.#polledAt = clock.halfFrames;
        for (let index = 0; index < sources.length; index++)
            this.#handOf(sources[index], sources);
        // As in `Hands`, a loop over no hands would make garbage.
        if (!this.#hands.length)
            return;
        for (const hand of this.#hands) {
            if (hand.source && !isListed(hand.source, sources))
                hand.release();
            hand.poll(scene, allowsPinch, seconds);
        }
    }
    #handOf(source, sources) {
        // In handheld AR each touch is a source, and its axes are a place on the screen.
        if (source.targetRayMode === 'screen')
            return null;
        for (const hand of this.#hands)
            if (hand.source === source)
                return hand;
        return this.#adopt(source, sources);
    }
    #adopt(source, sources) {
        const { handedness } = source;
        let hand = this.#hands.find((other) => other.handedness === handedness && !isListed(other.source, sources));
        if (!hand) {
            hand = new XRHand(handedness);
            this.#hands.push(hand);
            this.all.push(hand);
            // A cursor may hear of a first pinch, and click with it, before we do.
            if (this.scope.clock.halfFrames - this.#claimedAt <= 2 * FRAME)
                hand.pinch.claim();
        }
        hand.attach(source);
        return hand;
    }
    #onAction = ({ type, inputSource }) => {
        const hand = this.#session && this.#handOf(inputSource, this.#session.inputSources);
        const action = type.startsWith('select') ? hand?.select : hand?.squeeze;
        action?.hear(type.endsWith('start'));
        // What is pressed while nobody is polling must not be saved up for later.
        const { el, clock } = this.scope;
        if (!el.isPlaying || clock.halfFrames - this.#polledAt > FRAME)
            action?.takeQuickPresses();
    };
}

/** A hand takes over when its stick is pushed this far, which is well past where a worn one rests. */
const IN_USE = 0.3;
/** The claims that a hand can have to be the active one, from the weakest up. */
const CLAIM = { none: 0, gamepad: 1, xr: 2, active: 3, used: 4, gazed: 5, busy: 6 };
/** The XR session's sources and the gamepads, as one source: whichever hand is in use. */
class Hands {
    isAnalogue = true;
    modePresses = 0;
    /** While false, nothing is read and the stick is at rest. */
    isHeard = true;
    /** The buttons that change the mode and that sound the horn, as bits. */
    modeMask = 0;
    hornMask = 0;
    active = new Hand('right', 'xr');
    /** A hand that `only` shuts out, while it is pressing its primary button. */
    ignored = null;
    /** The other hand is ignored while this one is there. */
    only = 'auto';
    deadZone = 0.15;
    #ray = new pageThree.Matrix4();
    #scene;
    #hands = [];
    #sources;
    #gamepads = new Gamepads(this.#hands);
    #pinchView;
    #pinchScope;
    /** False while the active hand is merely the one that was there. */
    #wasChosen = false;
    constructor(scope) {
        this.#scene = scope.scene;
        this.#sources = new XRSources(scope, this.#hands);
        this.#pinchView = new PinchView(scope);
        scope.onClose(() => (this.allowsPinch = false));
    }
    get forward() {
        return this.isHeard ? this.active.forward : 0;
    }
    get right() {
        return this.isHeard ? this.active.right : 0;
    }
    /** The buttons that are held, apart from the mode button. */
    get spareButtons() {
        const held = this.active.down | this.active.pressed;
        return held && held & ~this.active.resolve(this.modeMask);
    }
    get horn() {
        return this.isHeard && !!(this.spareButtons & this.hornMask);
    }
    get ray() {
        const { gaze, source } = this.active;
        return gaze ?? (source && readPose(this.#scene, source.targetRaySpace, this.#ray) ? this.#ray : null);
    }
    get isGaze() {
        return !!this.active.gaze;
    }
    set allowsPinch(isAllowed) {
        if (isAllowed === !!this.#pinchScope)
            return;
        this.#pinchScope?.close();
        this.#pinchScope = isAllowed ? new Scope(this.#scene) : undefined;
        this.#pinchScope?.use(HandTracking);
    }
    poll(seconds) {
        if (!this.isHeard)
            return;
        const session = this.#scene.xrSession;
        if (session !== this.#sources.session) {
            this.#sources.watch(session);
            this.#gamepads.ignoreHeld();
            this.#wasChosen = false;
        }
        const isVisible = !session || session.visibilityState === 'visible';
        this.#sources.poll(isVisible, !!this.#pinchScope, seconds);
        this.#gamepads.poll(isVisible);
        // Most flat pages have no hand, and loops over none would add a quarter to a frame's garbage.
        if (!this.#hands.length)
            return;
        this.#choose();
        this.#pinchView.update(this.active.pinch);
        this.modePresses = this.#countPresses(this.modeMask);
    }
    /** How often one of these buttons was pressed in this frame. A switch on a gamepad works while a controller is busy. */
    #countPresses(mask) {
        let count = 0;
        for (const hand of this.#hands) {
            const isHeard = hand === this.active || (hand.kind === 'gamepad' && this.active.kind === 'xr');
            if (hand.pressed && isHeard && !this.#isShutOut(hand))
                count += hand.countPresses(mask);
        }
        return count;
    }
    #choose() {
        let chosen = this.active;
        let best = CLAIM.none;
        this.ignored = null;
        for (const hand of this.#hands) {
            if (this.#isShutOut(hand)) {
                if ((hand.down | hand.pressed) & PRIMARY)
                    this.ignored = hand;
                continue;
            }
            const claim = this.#claimOf(hand);
            const winsTie = claim > CLAIM.none && claim === best && hand.side === this.active.side && chosen.side !== hand.side;
            if (claim <= best && !winsTie)
                continue;
            best = claim;
            chosen = hand;
        }
        this.#wasChosen = best > CLAIM.active || (this.#wasChosen && chosen === this.active);
        this.active = chosen;
    }
    #claimOf(hand) {
        const { forward, right, pinch } = hand;
        const isActive = hand === this.active;
        if (!hand.isPresent)
            return isActive && hand.isTransient ? CLAIM.active : CLAIM.none;
        const isPushed = forward * forward + right * right > Math.max(IN_USE, this.deadZone) ** 2;
        if (isActive && (isPushed || (pinch.isStick && !pinch.hasBegun)))
            return CLAIM.busy;
        // A tracked hand may report the same pinch, but only the gaze knows what it is aimed at.
        if (pinch.hasBegun && hand.isTransient)
            return CLAIM.gazed;
        if (isPushed || hand.pressed || pinch.hasBegun)
            return CLAIM.used;
        // A gamepad that is only lying there gives way to a controller.
        return isActive && (this.#wasChosen || hand.kind === 'xr') ? CLAIM.active : CLAIM[hand.kind];
    }
    /** A source that names no hand is never shut out, and a gamepad never shuts out a controller. */
    #isShutOut({ handedness, kind }) {
        const { only } = this;
        if (only === 'auto' || handedness === only || handedness === 'none')
            return false;
        for (const other of this.#hands)
            if (other.isPresent && other.handedness === only && other.kind === kind)
                return true;
        return false;
    }
}

const ARROWS = { ArrowUp: '\u2191', ArrowDown: '\u2193', ArrowLeft: '\u2190', ArrowRight: '\u2192' };
/** What a US keyboard has printed on the key with this `code`. */
function keyName(code = '') {
    if (code === 'Space')
        return translate$4('space');
    return code === 'Enter' ? translate$4('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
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
        this.#held = scope.use(Keyboard).join(scope, {
            rank: owner.rank,
            scope: owner.scope,
            wants: (code) => owner.isListening() && Object.values(this.bindings).some((codes) => codes.includes(code)),
            press: (code) => this.#press(code),
            released: () => {
                this.#forget();
                owner.between?.clear();
                owner.released?.();
            },
        });
    }
    get forward() {
        return this.#read(this.bindings.forward) - this.#read(this.bindings.back);
    }
    get right() {
        return this.#read(this.bindings.right) - this.#read(this.bindings.left);
    }
    get horn() {
        return !!this.#read(this.bindings.horn);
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
        if (this.bindings.mode.includes(code))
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
    /** 1 if any of these keys is down, and otherwise 0. */
    #read(codes) {
        if (!this.#held.size && !this.#tapped.size)
            return 0;
        for (const code of codes)
            if (this.#held.has(code) || this.#tapped.has(code))
                return 1;
        return 0;
    }
}

/** What features and authors have added to every scene, such as input sources or rows of the settings. */
class Registry {
    #items = new Set();
    #watchers = [];
    /** Returns what takes the item out again. */
    add(item) {
        if (!this.#items.has(item))
            this.#tell(item, !!this.#items.add(item));
        return () => void (this.#items.delete(item) && this.#tell(item, false));
    }
    /** Starts each item, now or when it is added, in a scope that closes with it or with `scope`. */
    startEach(scope, start) {
        const started = new Map();
        const follow = (item, isAdded) => {
            started.get(item)?.close();
            started.delete(item);
            if (!isAdded)
                return;
            const own = new Scope(scope.el);
            started.set(item, own);
            start(item, own);
        };
        scope.enlist(this.#watchers, follow);
        scope.onClose(() => started.forEach((own) => own.close()));
        for (const item of [...this.#items])
            follow(item, true);
    }
    #tell(item, isAdded) {
        for (const watcher of this.#watchers)
            watcher(item, isAdded);
    }
}

/** More than this in one frame is a mistake, which must not hang the page. */
const MOST_PRESSES = 8;
const AT_REST = {};
const registry = new Registry();
const asAxis = (value) => clamp(Number(value) || 0, -1, 1);
function registerInputSource$1(source) {
    if (typeof source === 'object' && source)
        return registry.add({ source, polledIn: -1, hasFailed: false });
    warn('registerInputSource was ignored. Give it an object with fields such as forward and right.');
    return () => undefined;
}
/** Gives `add` each source that authors have registered, or later do. It is at rest while `isHeard` says no. */
function hearRegisteredSources(scope, isHeard, add) {
    registry.startEach(scope, (registered, own) => add(own, new CheckedSource(registered, own, isHeard)));
}
/** A copy of an author's source that holds only usable values, so that a faulty one cannot stop the scene. */
class CheckedSource {
    registered;
    scope;
    isHeard;
    forward = 0;
    right = 0;
    modePresses = 0;
    horn = false;
    ray = null;
    isGaze = false;
    isAnalogue;
    constructor(registered, scope, isHeard) {
        this.registered = registered;
        this.scope = scope;
        this.isHeard = isHeard;
        this.isAnalogue = !!registered.source.isAnalogue;
    }
    poll(seconds) {
        const { registered } = this;
        const frame = this.scope.clock.halfFrames >> 1;
        this.#copy(AT_REST);
        if (!this.isHeard())
            return;
        try {
            if (registered.polledIn !== frame)
                registered.source.poll?.(seconds);
            registered.polledIn = frame;
            this.#copy(registered.source);
            if (registered.source.modePresses)
                registered.source.modePresses = 0;
        }
        catch (error) {
            this.#copy(AT_REST);
            if (!registered.hasFailed)
                warn(`an input source threw ${error}. Fix it where registerInputSource is called.`);
            registered.hasFailed = true;
        }
    }
    #copy({ forward, right, modePresses, horn, ray, isGaze }) {
        this.forward = asAxis(forward);
        this.right = asAxis(right);
        this.modePresses = clamp(Math.floor(Number(modePresses)) || 0, 0, MOST_PRESSES);
        this.horn = !!horn;
        this.ray = ray?.elements?.every(Number.isFinite) ? ray : null;
        this.isGaze = !!isGaze;
    }
}

/** Keeps, in order, the taps and flicks that one look a frame would lose or merge. */
class BetweenFrames {
    countModePresses;
    samples = [];
    constructor(countModePresses) {
        this.countModePresses = countModePresses;
    }
    /** Whether the last thing to happen was a key going down, so that it stands for the frame even if it is up again. */
    get endsWithKey() {
        const last = this.samples.at(-1);
        return !!last?.lasts && last.modePresses === this.countModePresses();
    }
    pressKey(source, before, after) {
        const modePresses = this.countModePresses();
        // Keys that go down together share the frame, as one diagonal.
        const last = this.samples.at(-1);
        if (last && (before.forward || before.right))
            last.lasts = false;
        this.samples.push({ source, stick: before, isPush: false, lasts: false, modePresses }, { source, stick: after, isPush: true, lasts: true, modePresses });
    }
    /** A finger that has been lifted still flicks, but walks no farther. */
    touch(source, { forward, right }) {
        const modePresses = this.countModePresses();
        this.samples.push({ source, stick: { forward, right }, isPush: !!(forward || right), lasts: false, modePresses });
    }
    countLasting() {
        return this.samples.filter(({ lasts }) => lasts).length;
    }
    clear() {
        this.samples.length = 0;
    }
}

const FLICK = 0.5;
/** A real stick never rests at exactly zero, however small the dead zone is set. */
const SMALLEST_CENTRE = 0.1;
/** A push within about 20 degrees of sideways gives no throttle. */
const SIDEWAYS_SLACK = 0.35;
/** A radial dead zone, rescaled so that its edge reads 0 and the rim 1. */
function applyDeadZone(raw, deadZone, target) {
    const length = length2d(raw.forward, raw.right);
    const scale = length > deadZone ? (Math.min(length, 1) - deadZone) / (1 - deadZone) / length : 0;
    target.forward = raw.forward * scale || 0;
    target.right = raw.right * scale || 0;
}
/** A stick's forward push as a throttle. No thumb pushes exactly sideways, and a trace of astern would reverse the steering. */
function throttleOf({ forward, right }) {
    const slack = SIDEWAYS_SLACK * Math.abs(right);
    return (Math.sign(forward) * Math.max(Math.abs(forward) - slack, 0)) / (1 - slack) || 0;
}
/** Fires once as an axis passes the threshold, and again only after it has been back to the centre or across. */
class Latch {
    value = 0;
    #side = 0;
    rearm(centre) {
        if (Math.abs(this.value) <= centre || Math.sign(this.value) !== this.#side)
            this.#side = 0;
    }
    fire(centre) {
        if (Math.abs(this.value) <= Math.max(FLICK, centre) || this.#side)
            return 0;
        return (this.#side = Math.sign(this.value));
    }
}
/** Makes one stick out of a worn physical one and the exact inputs of keys and scripts. */
class StickReader {
    analogue = { forward: 0, right: 0 };
    exact = { forward: 0, right: 0 };
    stick = { forward: 0, right: 0, flickForward: 0, flickRight: 0 };
    deadZone = 0;
    #awaitsCentre = false;
    #forward = new Latch();
    #right = new Latch();
    get #centre() {
        return Math.max(this.deadZone, SMALLEST_CENTRE);
    }
    /** If the stick is pushed now, it reads 0 until it has been let go. */
    awaitCentre() {
        this.#awaitsCentre = true;
        this.read();
    }
    /** Takes note of where the stick is, so that a return to the centre counts, but makes no flick. */
    settle() {
        const { analogue, exact } = this;
        const centre = this.#centre;
        const forward = (this.#forward.value = analogue.forward + exact.forward);
        const right = (this.#right.value = analogue.right + exact.right);
        this.#forward.rearm(centre);
        this.#right.rearm(centre);
        if (forward * forward + right * right <= centre * centre)
            this.#awaitsCentre = false;
    }
    read() {
        const { analogue, exact, stick } = this;
        this.settle();
        stick.flickForward = this.#forward.fire(this.#centre);
        stick.flickRight = this.#right.fire(this.#centre);
        applyDeadZone(analogue, this.deadZone, stick);
        stick.forward = clamp(stick.forward + exact.forward, -1, 1);
        stick.right = clamp(stick.right + exact.right, -1, 1);
        if (this.#awaitsCentre)
            stick.forward = stick.right = stick.flickForward = stick.flickRight = 0;
        return stick;
    }
}

/** Makes one intent out of any number of sources. A navigator has one, and so has each boat with controls. */
class InputRouter {
    reader = new StickReader();
    between = new BetweenFrames(() => this.#takeModePresses());
    #sources = [];
    /** Presses that are still to be acted on. */
    #modePresses = 0;
    /** The sample that is being played back, if one is. */
    #sample = null;
    get horn() {
        for (const source of this.#sources)
            if (source.horn)
                return true;
        return false;
    }
    /** Listens to a source until the scope closes. */
    add(scope, source) {
        scope.enlist(this.#sources, source);
        return source;
    }
    poll(seconds) {
        for (const source of this.#sources)
            source.poll?.(seconds);
    }
    readStick() {
        this.#gather();
        return this.reader.read();
    }
    /** Copies the ray of the newest source that has one, and returns that source. */
    readRay(target) {
        for (let index = this.#sources.length; index--;) {
            const { ray } = this.#sources[index];
            if (!ray)
                continue;
            target.copy(ray);
            return this.#sources[index];
        }
        return undefined;
    }
    /** If the stick is pushed now, it reads 0 until it has been let go. */
    awaitCentre() {
        // Taps that were meant for a mode that a script has ended must not act in the next.
        if (!this.#sample)
            this.between.clear();
        this.#gather();
        this.reader.awaitCentre();
    }
    /** Acts on this frame's input. A slow frame may hold several taps, and each then has its own turn, in order. */
    play(controlled, seconds) {
        const { between } = this;
        const { endsWithKey } = between;
        this.#takeModePresses();
        if (between.samples.length) {
            seconds /= between.countLasting() + (endsWithKey ? 0 : 1);
            this.#playSamples(controlled, seconds);
        }
        for (; this.#modePresses > 0; this.#modePresses--)
            controlled.nextMode();
        if (!endsWithKey)
            controlled.useStick(seconds);
    }
    #playSamples(controlled, seconds) {
        let presses = 0;
        for (const sample of this.between.samples) {
            this.#sample = sample;
            for (; presses < sample.modePresses; presses++, this.#modePresses--)
                controlled.nextMode();
            this.#gather();
            if (sample.isPush)
                controlled.useStick(sample.lasts ? seconds : 0);
            else
                this.reader.settle();
        }
        this.#sample = null;
        this.between.clear();
    }
    #takeModePresses() {
        for (const source of this.#sources) {
            if (!source.modePresses)
                continue;
            this.#modePresses += source.modePresses;
            source.modePresses = 0;
        }
        return this.#modePresses;
    }
    #gather() {
        const { analogue, exact } = this.reader;
        analogue.forward = analogue.right = exact.forward = exact.right = 0;
        for (const source of this.#sources) {
            const { forward = 0, right = 0 } = source === this.#sample?.source ? this.#sample.stick : source;
            if (!source.isAnalogue) {
                exact.forward += forward;
                exact.right += right;
            }
            else if (forward || right) {
                analogue.forward = forward;
                analogue.right = right;
            }
        }
    }
}

/** One user's claim on the scene's touch stick. It is at rest while someone else has the stick. */
class TouchSource {
    rank;
    between;
    isAnalogue = true;
    wantsTouch = false;
    look = null;
    #stick;
    constructor(scope, rank, between) {
        this.rank = rank;
        this.between = between;
        this.#stick = scope.use(TouchStick);
        this.#stick.join(scope, this);
    }
    get hasStick() {
        return this.#stick.owner === this;
    }
    get forward() {
        return this.wantsTouch && this.hasStick ? this.#stick.forward : 0;
    }
    get right() {
        return this.wantsTouch && this.hasStick ? this.#stick.right : 0;
    }
    pass(position) {
        this.between?.touch(this, position);
    }
}

/** The navigator's modes, its advice and its rows of the settings. */
const NAVIGATOR_STRINGS = {
    ...INPUT_STRINGS,
    locomotion: 'Walk',
    rotation: 'Turn',
    teleportation: 'Teleport',
    helm: 'Helm',
    modeButton: 'Mode: {mode}',
    guideWalk: '{stick} to walk',
    guideWalkKeys: '{keys} to walk',
    guideTurn: '{stick} left or right to turn',
    guideTurnKeys: 'A, D or \u2190 \u2192 to turn',
    guideTeleport: '{stick} forward to teleport to the marker',
    guideTeleportKeys: 'W or \u2191 to teleport to the marker; S shortens the arc, A and D swing it',
    guideHelm: 'Change mode to {mode} to sail',
    blockedByEdge: 'The ground ends here',
    blockedByWater: 'The water is too deep',
    blockedLow: 'Something low is in the way',
    stepLeft: 'Step left to go round it',
    stepRight: 'Step right to go round it',
    backToStart: 'Back to start',
    hand: 'Hand',
    auto: 'Either',
    modeButtonSetting: 'Mode button',
    movementSpeed: 'Speed',
    turning: 'Turning',
    smooth: 'Smooth',
    deadZone: 'Dead zone',
    vignette: 'Vignette',
    horizonLock: 'Level horizon',
    followHeave: 'Rise and fall with the deck',
    seatedHeight: 'Raise the view (seated)',
    volume: 'Volume',
    haptics: 'Vibration',
    settingsOnlyInVR: 'This applies in VR.',
    settingsLastMode: 'This stays on: it is your last way to get about.',
};
const { translate: translate$3, translateOrOmit: translateOrOmit$3 } = defineStrings$1(NAVIGATOR_STRINGS);

const STICK_KEYS = {
    forward: ['KeyW', 'ArrowUp'],
    back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
};
const RESCUE_SECONDS = 2;
/** A navigator's devices, set up from its options and joined in one router. */
class Controls {
    scope;
    router = new InputRouter();
    hands;
    /** False while the navigator's camera is not the one in use. */
    isLive = false;
    /** In a menu, both hands work and the dead zone is moderate, so that no choice made there can lock anyone out. */
    isInMenu = false;
    /** True in the frame in which a visitor asks for the menu with a hand or button that they have switched off. */
    needsRescue = false;
    /** Whether touch controls are shown on this device. */
    usesTouch = false;
    #options;
    #rescueHold = 0;
    #keys;
    #touch;
    constructor(scope, scripted) {
        this.scope = scope;
        const { router } = this;
        const { between } = router;
        const isListening = () => this.isLive;
        const keyOwner = { rank: RANK.navigator, scope: () => this.#options.keyScope, isListening, between };
        this.hands = router.add(scope, new Hands(scope));
        this.#keys = router.add(scope, new KeySource(scope, keyOwner));
        this.#touch = router.add(scope, new TouchSource(scope, RANK.navigator, between));
        router.add(scope, scripted);
        hearRegisteredSources(scope, isListening, (own, source) => router.add(own, source));
    }
    get hasTouchStick() {
        return this.#touch.hasStick;
    }
    get inputKind() {
        if (this.hands.active.layout?.sticks.length)
            return 'buttons';
        return isInHeadset(this.scope.scene) ? 'pinch' : this.hasTouchStick ? 'touch' : 'keys';
    }
    configure(options) {
        this.#options = options;
        this.hands.modeMask = maskOf(options.modeButton);
        this.hands.allowsPinch = options.pinch;
        this.#keys.bindings = { ...STICK_KEYS, mode: options.modeKeys, horn: [] };
        this.usesTouch = isShown$1(options.touch);
        this.#touch.look = { color: '#5ff2d0', size: 100, restOpacity: 0.4, zone: 'bottom', show: options.touch };
    }
    poll(seconds) {
        const { hands, router, isLive } = this;
        const { hand, deadZone } = this.#options;
        this.#touch.wantsTouch = isLive && this.usesTouch;
        hands.isHeard = isLive;
        hands.only = this.isInMenu ? 'auto' : hand;
        hands.deadZone = router.reader.deadZone = this.isInMenu ? clamp(deadZone, 0.3, 0.4) : deadZone;
        router.poll(seconds);
        if (!isLive)
            return;
        // On a wand the primary button is the touchpad's click, and people walk with it pressed.
        const { active, ignored } = hands;
        const isAsking = ignored || (hands.spareButtons & PRIMARY && Math.abs(active.forward) + Math.abs(active.right) < 0.5);
        this.#rescueHold = isAsking ? this.#rescueHold + seconds : 0;
        this.needsRescue = this.#rescueHold > RESCUE_SECONDS || !!ignored?.pinch.isDoubled;
    }
    /** How to change the mode on the device in use, in its own words. Empty if there is no way. */
    describeModeButton() {
        const hand = this.hands.active;
        const { scene } = this.scope;
        const [key] = this.#options.modeKeys;
        if (hand.layout) {
            const mask = hand.resolve(this.hands.modeMask);
            const name = hand.layout.names.find((_, bit) => mask & (1 << bit));
            const isTwice = !hand.layout.sticks.length && mask === PRIMARY;
            if (!name || (isTwice && !this.#options.pinch))
                return '';
            return translate$3(isTwice ? 'hintPressTwice' : 'hintPress', { button: translate$3(name) });
        }
        if (isInHeadset(scene))
            return this.#options.pinch ? translate$3('hintPinch') : '';
        // With no DOM overlay, a phone in AR shows none of the page.
        if (scene.xrSession && !scene.xrSession.domOverlayState)
            return '';
        if (this.usesTouch)
            return this.hasTouchStick ? translate$3('hintTap') : '';
        return key ? translate$3('hintPress', { button: keyName(key) }) : '';
    }
}

/** Keeps the current mode, and calls the modes' hooks so that a faulty one cannot stop the scene. */
class ModeCycle {
    navigator;
    stick;
    listener;
    names = [];
    current = null;
    /** The current mode itself. It is kept, so that one that is unregistered still gets its `exit`. */
    mode;
    seconds = 0;
    constructor(
    /** What the hooks are given. */
    navigator, stick, listener) {
        this.navigator = navigator;
        this.stick = stick;
        this.listener = listener;
    }
    isAvailable(name) {
        const mode = this.names.includes(name) ? registeredModes.get(name) : undefined;
        return !!mode && (!mode.available || !!this.#call(name, mode, 'available'));
    }
    /** The first available mode that steers, or that is a menu. */
    find(trait) {
        for (const name of this.names)
            if (registeredModes.get(name)?.[trait] && this.isAvailable(name))
                return name;
        return undefined;
    }
    /** The first available mode after `name`, or from the start. */
    after(name) {
        const { names } = this;
        const first = name === null ? 0 : names.indexOf(name) + 1;
        for (let step = 0; step < names.length; step++) {
            const next = names[(first + step) % names.length];
            if (this.isAvailable(next))
                return next;
        }
        return null;
    }
    switchTo(name) {
        const { current: previous, mode: left } = this;
        if (name === previous)
            return;
        this.current = name;
        this.mode = registeredModes.get(name ?? '');
        if (previous)
            this.#call(previous, left, 'exit');
        if (name && name === this.current)
            this.#call(name, this.mode, 'enter');
        // A hook may itself have changed the mode, and that change has been reported.
        if (name === this.current)
            this.listener.changed(name, previous);
    }
    /** Hands over to the first available mode if the current one is not. */
    check() {
        if (!this.current || !this.isAvailable(this.current))
            this.switchTo(this.after(null));
    }
    tick() {
        if (this.current)
            this.#call(this.current, (this.mode = registeredModes.get(this.current)), 'tick');
    }
    #call(name, mode, hook) {
        try {
            return mode?.[hook]?.(this.navigator, this.stick, this.seconds);
        }
        catch (error) {
            return this.listener.failed(name, hook, error);
        }
    }
}

const local$4 = new pageThree.Matrix4();
/** Finds the head in a rig's space. In VR the camera entity is a frame behind during tick, so the XR frame is asked instead. */
class HeadTracker {
    rig;
    head;
    /** From the space that the headset reports in, which is the camera's parent's, to the rig's. */
    tracking = new pageThree.Matrix4();
    /** False while the active camera is not in the rig. */
    hasCamera = false;
    /** What the last `read` saw: the head changed between screen and headset, or the headset was recentred and so turned. */
    hasJumped = false;
    isRecentred = false;
    recentredBy = 0;
    #scene;
    #reference = null;
    #wasInVR = false;
    #awaitsRecentre = false;
    #onReset = () => (this.#awaitsRecentre = true);
    constructor(scope, rig, head) {
        this.rig = rig;
        this.head = head;
        this.#scene = scope.scene;
        scope.onClose(() => this.#watch(null));
    }
    read() {
        const scene = this.#scene;
        const camera = scene.camera?.el?.object3D;
        this.hasJumped = this.isRecentred = false;
        this.tracking.identity();
        let object = camera?.parent;
        for (; object && object !== this.rig; object = object.parent) {
            this.tracking.premultiply(local$4.compose(object.position, object.quaternion, object.scale));
        }
        this.hasCamera = !!object;
        if (!object)
            return;
        const isInVR = !!scene.xrSession;
        this.#watch(isInVR ? scene.renderer.xr.getReferenceSpace() : null);
        if (!isInVR)
            local$4.compose(camera.position, camera.quaternion, camera.scale);
        else if (!readPose(scene, null, local$4))
            return;
        this.hasJumped = isInVR !== this.#wasInVR;
        this.isRecentred = this.#awaitsRecentre && !this.hasJumped;
        this.#wasInVR = isInVR;
        this.#awaitsRecentre = false;
        const yawBefore = this.isRecentred ? yawOf(this.head) : 0;
        this.head.multiplyMatrices(this.tracking, local$4);
        if (this.isRecentred)
            this.recentredBy = wrapAngle(yawOf(this.head) - yawBefore);
    }
    #watch(reference) {
        if (reference === this.#reference)
            return;
        this.#reference?.removeEventListener('reset', this.#onReset);
        reference?.addEventListener('reset', this.#onReset);
        this.#reference = reference;
    }
}

/** These are in three.js's WebGPU build only. */
const three = () => aframe$1().THREE;
function veilNodeMaterial(shade, parameters) {
    const { NodeMaterial, TSL } = three();
    const { atan, cameraProjectionMatrix, mix, positionGeometry, smoothstep, uniform, varying, vec4 } = TSL;
    const { x: vignette, y: darkness } = uniform(shade);
    const centre = cameraProjectionMatrix.mul(vec4(0, 0, 1, 0)).xy;
    const zoom = cameraProjectionMatrix.mul(vec4(1, 1, 0, 0)).xy;
    const slope = varying(positionGeometry.xy.add(centre).div(zoom));
    const clear = mix(0.85, 0.2, vignette);
    const rim = smoothstep(clear, clear.add(0.3), atan(slope.length())).mul(vignette.mul(6).min(1));
    return Object.assign(new NodeMaterial(), parameters, {
        fog: false,
        vertexNode: vec4(positionGeometry.xy, 0, 1),
        fragmentNode: vec4(0, 0, 0, rim.max(darkness)),
    });
}
function arcNodeMaterial(values, parameters) {
    const { NodeMaterial, TSL } = three();
    const { cross, positionGeometry: position, step, uniform, varying, vec3 } = TSL;
    const direction = uniform(values.direction);
    const { x: length, y: droop, z: unit, w: dashes } = uniform(values.arc);
    const share = position.y.add(0.5);
    const t = share.mul(length);
    const fall = vec3(0, droop.mul(t), 0);
    const ahead = direction.sub(fall.mul(2)).normalize();
    const side = cross(direction, vec3(1e-5, 1, 0)).normalize();
    const round = side.mul(position.x).add(cross(side, ahead).mul(position.z));
    return Object.assign(new NodeMaterial(), parameters, {
        fog: false,
        positionNode: direction
            .sub(fall)
            .mul(t)
            .add(uniform(values.aside).mul(share.oneMinus()))
            .add(round.mul(unit.mul(0.005).add(t.mul(0.002)))),
        colorNode: uniform(values.color),
        opacityNode: step(varying(t.div(unit)).mul(2.5).fract().mul(dashes), 0.55),
        alphaTest: 0.5,
    });
}

const FADE_OUT_SECONDS = 0.06;
const FADE_IN_SECONDS = 0.2;
/** Nothing darkens anew sooner than this after it last began to, which keeps under three flashes a second. */
const FLASH_GAP_SECONDS = 0.4;
/** How dark the view is, over time. */
class Shade {
    /** What is asked for in this frame. `advance` zeroes both. */
    wantedVignette = 0;
    wantedDimness = 0;
    vignette = 0;
    /** Over the whole view. */
    darkness = 0;
    #dimness = 0;
    #sinceBlink = Infinity;
    #sinceDarkening = Infinity;
    #vignetteHold = 0;
    #dimnessHold = 0;
    /** Fades out and back in, or cuts to black if the move has already happened. Returns false if it is too soon for another. */
    blink(isCut = false) {
        if (this.#sinceDarkening < FLASH_GAP_SECONDS)
            return false;
        this.#sinceBlink = isCut ? FADE_OUT_SECONDS : 0;
        this.#sinceDarkening = 0;
        return true;
    }
    advance(seconds) {
        this.#vignetteHold = this.wantedVignette >= this.vignette ? FLASH_GAP_SECONDS : this.#vignetteHold - seconds;
        if (this.wantedVignette > this.vignette || this.#vignetteHold <= 0)
            this.vignette = approach(this.vignette, this.wantedVignette, 3 * seconds);
        this.#dimnessHold = this.wantedDimness >= this.#dimness ? FLASH_GAP_SECONDS : this.#dimnessHold - seconds;
        if (this.wantedDimness > this.#dimness || this.#dimnessHold <= 0)
            this.#dimness = approach(this.#dimness, this.wantedDimness, 8 * seconds);
        this.wantedVignette = this.wantedDimness = 0;
        // The frame that crosses the turning point is fully black, however long it is.
        const wasFadingOut = this.#sinceBlink <= FADE_OUT_SECONDS;
        const since = (this.#sinceBlink += seconds);
        const blink = wasFadingOut
            ? Math.min(since / FADE_OUT_SECONDS, 1)
            : 1 - (since - FADE_OUT_SECONDS) / FADE_IN_SECONDS;
        this.#sinceDarkening += seconds;
        this.darkness = Math.max(blink, this.#dimness * 0.9);
    }
}

// It fills each eye's view, and shades by the angle from straight ahead. Each eye's own projection gives
// that angle, so the vignette lies at infinity even though a headset's lenses are off centre.
const vertexShader$1 = 'varying vec2 slope;void main(){mat4 p=projectionMatrix;' +
    'slope=(position.xy+p[2].xy)/vec2(p[0][0],p[1][1]);gl_Position=vec4(position.xy,0.,1.);}';
const fragmentShader$1 = 'uniform vec2 shade;varying vec2 slope;void main(){float clear=mix(.85,.2,shade.x);' +
    'float rim=smoothstep(clear,clear+.3,atan(length(slope)))*min(shade.x*6.,1.);' +
    'gl_FragColor=vec4(0.,0.,0.,max(rim,shade.y));}';
/** Draws a scene's vignette, fade and dimming. */
class Veil extends Shade {
    constructor(scope) {
        super();
        const shade = new pageThree.Vector2();
        const { scene } = scope;
        const parameters = { transparent: true, depthTest: false, depthWrite: false };
        const material = runsGlsl(scene)
            ? shaderMaterial({ ...parameters, uniforms: { shade: { value: shade } }, vertexShader: vertexShader$1, fragmentShader: fragmentShader$1 })
            : veilNodeMaterial(shade, parameters);
        const mesh = scope.decoration(new pageThree.Mesh(new pageThree.PlaneGeometry(2, 2), material));
        mesh.frustumCulled = mesh.visible = false;
        mesh.renderOrder = 10000;
        // It is for the visitor's eyes, not for mirrors and spectators.
        mesh.onBeforeRender = (_renderer, _scene, camera) => {
            mesh.geometry.drawRange.count = wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
        };
        scene.object3D.add(mesh);
        scope.everyFrame(PHASE.feedback, (seconds) => {
            this.advance(seconds);
            shade.x = scene.xrSession ? this.vignette : 0;
            shade.y = this.darkness;
            // In AR it would hide the real room, which stands still and may be walked into.
            mesh.visible = shade.x + shade.y > 0 && !scene.is('ar-mode');
        });
    }
}

const DECKS = new Role();

// computes the union of the bounds of all of the given primitives and puts the resulting box in "target".
// A bounding box is computed for the centroids of the primitives, as well, and placed in "centroidTarget".
// These are computed together to avoid redundant accesses to bounds array.
function getBounds( primitiveBounds, offset, count, target, centroidTarget ) {

	let minx = Infinity;
	let miny = Infinity;
	let minz = Infinity;
	let maxx = - Infinity;
	let maxy = - Infinity;
	let maxz = - Infinity;

	let cminx = Infinity;
	let cminy = Infinity;
	let cminz = Infinity;
	let cmaxx = - Infinity;
	let cmaxy = - Infinity;
	let cmaxz = - Infinity;

	const boundsOffset = primitiveBounds.offset || 0;
	for ( let i = ( offset - boundsOffset ) * 6, end = ( offset + count - boundsOffset ) * 6; i < end; i += 6 ) {

		const cx = primitiveBounds[ i + 0 ];
		const hx = primitiveBounds[ i + 1 ];
		const lx = cx - hx;
		const rx = cx + hx;
		if ( lx < minx ) minx = lx;
		if ( rx > maxx ) maxx = rx;
		if ( cx < cminx ) cminx = cx;
		if ( cx > cmaxx ) cmaxx = cx;

		const cy = primitiveBounds[ i + 2 ];
		const hy = primitiveBounds[ i + 3 ];
		const ly = cy - hy;
		const ry = cy + hy;
		if ( ly < miny ) miny = ly;
		if ( ry > maxy ) maxy = ry;
		if ( cy < cminy ) cminy = cy;
		if ( cy > cmaxy ) cmaxy = cy;

		const cz = primitiveBounds[ i + 4 ];
		const hz = primitiveBounds[ i + 5 ];
		const lz = cz - hz;
		const rz = cz + hz;
		if ( lz < minz ) minz = lz;
		if ( rz > maxz ) maxz = rz;
		if ( cz < cminz ) cminz = cz;
		if ( cz > cmaxz ) cmaxz = cz;

	}

	target[ 0 ] = minx;
	target[ 1 ] = miny;
	target[ 2 ] = minz;

	target[ 3 ] = maxx;
	target[ 4 ] = maxy;
	target[ 5 ] = maxz;

	centroidTarget[ 0 ] = cminx;
	centroidTarget[ 1 ] = cminy;
	centroidTarget[ 2 ] = cminz;

	centroidTarget[ 3 ] = cmaxx;
	centroidTarget[ 4 ] = cmaxy;
	centroidTarget[ 5 ] = cmaxz;

}

function getLongestEdgeIndex( bounds ) {

	let splitDimIdx = -1;
	let splitDist = - Infinity;

	for ( let i = 0; i < 3; i ++ ) {

		const dist = bounds[ i + 3 ] - bounds[ i ];
		if ( dist > splitDist ) {

			splitDist = dist;
			splitDimIdx = i;

		}

	}

	return splitDimIdx;

}

// Split strategy constants



// Build constants
const BYTES_PER_NODE = 6 * 4 + 4 + 4;
const UINT32_PER_NODE = BYTES_PER_NODE / 4;
const IS_LEAFNODE_FLAG = 0xFFFF;

function getOptimalSplit( nodeBoundingData, centroidBoundingData, primitiveBounds, offset, count, strategy ) {

	let axis = -1;
	let pos = 0;

	// Center
	{

		axis = getLongestEdgeIndex( centroidBoundingData );
		if ( axis !== -1 ) {

			pos = ( centroidBoundingData[ axis ] + centroidBoundingData[ axis + 3 ] ) / 2;

		}

	}

	return { axis, pos };

}

// reorders the partition buffer such that for `count` elements after `offset`, elements on the left side of the split
// will be on the left and elements on the right side of the split will be on the right. returns the index
// of the first element on the right side, or offset + count if there are no elements on the right side.
function partition( buffer, stride, primitiveBounds, offset, count, split ) {

	let left = offset;
	let right = offset + count - 1;
	const pos = split.pos;
	const axisOffset = split.axis * 2;
	const boundsOffset = primitiveBounds.offset || 0;

	// hoare partitioning, see e.g. https://en.wikipedia.org/wiki/Quicksort#Hoare_partition_scheme
	while ( true ) {

		while ( left <= right && primitiveBounds[ ( left - boundsOffset ) * 6 + axisOffset ] < pos ) {

			left ++;

		}

		// if a primitive center lies on the partition plane it is considered to be on the right side
		while ( left <= right && primitiveBounds[ ( right - boundsOffset ) * 6 + axisOffset ] >= pos ) {

			right --;

		}

		if ( left < right ) {

			// we need to swap all of the information associated with the primitives at index
			// left and right; that's the elements in the partition buffer and the bounds
			for ( let i = 0; i < stride; i ++ ) {

				let t0 = buffer[ left * stride + i ];
				buffer[ left * stride + i ] = buffer[ right * stride + i ];
				buffer[ right * stride + i ] = t0;

			}

			// swap bounds
			for ( let i = 0; i < 6; i ++ ) {

				const l = left - boundsOffset;
				const r = right - boundsOffset;
				const tb = primitiveBounds[ l * 6 + i ];
				primitiveBounds[ l * 6 + i ] = primitiveBounds[ r * 6 + i ];
				primitiveBounds[ r * 6 + i ] = tb;

			}

			left ++;
			right --;

		} else {

			return left;

		}

	}

}

const MAX_POINTER = Math.pow( 2, 32 );

// the bounds and centroid bounds of the node about to be split
const _nodeBounds = /* @__PURE__ */ new Float32Array( 6 );
const _centroidBounds = /* @__PURE__ */ new Float32Array( 6 );

// Builds the tree over the given primitive range directly into a packed node buffer and returns
// it trimmed to the nodes written. Nodes are written depth first, so a left child directly follows
// its parent and the right child is stored as a relative node offset.
//
// pack structure
// boundingData  				: 6 float32
// right / offset 				: 1 uint32
// splitAxis / isLeaf + count 	: 1 uint32 / 2 uint16
function buildTree$1( bvh, primitiveBounds, offset, count, options, loadRange ) {

	// expand variables
	const {
		maxDepth,
		verbose,
		targetLeafSize,
		_strictLeafSize = Infinity,
		onProgress,
		useSharedArrayBuffer = false,
	} = options;

	const partitionBuffer = bvh.primitiveBuffer;
	const partitionStride = bvh.primitiveBufferStride;

	// a binary tree with at least one primitive per leaf has at most 2n - 1 nodes. Group ranges that
	// don't line up with triangles give a fractional count.
	const BufferConstructor = useSharedArrayBuffer ? SharedArrayBuffer : ArrayBuffer;
	const buffer = new BufferConstructor( BYTES_PER_NODE * Math.max( 1, 2 * Math.ceil( count ) - 1 ) );
	const float32Array = new Float32Array( buffer );
	const uint32Array = new Uint32Array( buffer );
	const uint16Array = new Uint16Array( buffer );
	let nodeCount = 0;
	let reachedMaxDepth = false;

	getBounds( primitiveBounds, offset, count, _nodeBounds, _centroidBounds );
	splitNode( offset, count, 0 );
	return buffer.slice( 0, nodeCount * BYTES_PER_NODE );

	function triggerProgress( primitivesProcessed ) {

		if ( onProgress ) {

			onProgress( ( primitivesProcessed - loadRange.offset ) / loadRange.count );

		}

	}

	function writeLeaf( node32, offset, count ) {

		const node16 = node32 * 2;
		uint32Array[ node32 + 6 ] = offset;
		uint16Array[ node16 + 14 ] = count;
		uint16Array[ node16 + 15 ] = IS_LEAFNODE_FLAG;
		triggerProgress( offset + count );

	}

	// writes the node whose bounds are in "_nodeBounds" and either recursively splits it, creating left and right
	// subtrees for it, or makes it a leaf node, recording the offset and count of its primitives.
	function splitNode( offset, count, depth ) {

		const nodeIndex = nodeCount ++;
		const node32 = nodeIndex * UINT32_PER_NODE;
		float32Array.set( _nodeBounds, node32 );

		if ( ! reachedMaxDepth && depth >= maxDepth ) {

			reachedMaxDepth = true;
			if ( verbose ) {

				console.warn( `BVH: Max depth of ${ maxDepth } reached when generating BVH. Consider increasing maxDepth.` );

			}

		}

		// A hard guarantee that no leaf exceeds "_strictLeafSize" primitives. When this node is over
		// that limit it must keep splitting regardless of the heuristic.
		const mustSplit = count > _strictLeafSize;

		// early out if we've met our capacity - unless the strict guarantee still requires a split
		if ( ( count <= targetLeafSize && ! mustSplit ) || depth >= maxDepth ) {

			writeLeaf( node32, offset, count );
			return;

		}

		// Find where to split the volume
		const split = getOptimalSplit( _nodeBounds, _centroidBounds);
		let splitOffset = split.axis === -1 ? -1 : partition( partitionBuffer, partitionStride, primitiveBounds, offset, count, split );

		// If the heuristic can't produce a usable split then make a leaf unless the strict guarantee requires the split -
		// in which case force an arbitrary median split. The axis comes from the node bounds so parallel and serial
		// builds produce identical trees.
		if ( split.axis === -1 || splitOffset === offset || splitOffset === offset + count ) {

			if ( ! mustSplit ) {

				writeLeaf( node32, offset, count );
				return;

			}

			split.axis = Math.max( 0, getLongestEdgeIndex( _nodeBounds ) );
			splitOffset = offset + Math.max( 1, Math.floor( count / 2 ) );

		}

		uint32Array[ node32 + 7 ] = split.axis;

		// the left child directly follows this node
		const leftCount = splitOffset - offset;
		getBounds( primitiveBounds, offset, leftCount, _nodeBounds, _centroidBounds );
		splitNode( offset, leftCount, depth + 1 );

		// the right child follows the left subtree, stored as an offset relative to this node
		const relativeRightIndex = nodeCount - nodeIndex;
		if ( relativeRightIndex > MAX_POINTER ) {

			throw new Error( 'MeshBVH: Cannot store relative child node offset greater than 32 bits.' );

		}

		uint32Array[ node32 + 6 ] = relativeRightIndex;

		const rightCount = count - leftCount;
		getBounds( primitiveBounds, splitOffset, rightCount, _nodeBounds, _centroidBounds );
		splitNode( splitOffset, rightCount, depth + 1 );

	}

}

/** Floats in a triangle, and in a node's bounds. */
const TRIANGLE = 9;
const BOUNDS$1 = 6;
/** Each node links to the node after its subtree, its first triangle, and the end of its triangles (0 unless a leaf). */
const LINKS = 3;
/** Lets a ray that falls exactly between two triangles hit both, not neither. */
const SEAM$1 = 1e-7;
/** A line segment, and the nearest hit on it so far. */
class Segment {
    from = new pageThree.Vector3();
    to = new pageThree.Vector3();
    /** How far along the hit is, from 0 to 1. Only nearer hits replace it. */
    share = 1;
    /** The front normal of the triangle hit, not of unit length. */
    normal = new pageThree.Vector3();
    isBackFace = false;
    skipsBackFaces = false;
}
/** The offsets in `triangles` that the last `collect` found. Only the first so many are current. */
const collected = [];
/**
 * A geometry's BVH, flattened in depth-first order. three-mesh-bvh builds it, but its own
 * queries allocate on every call, so the walking is done here.
 */
class TriangleTree {
    triangles;
    bounds;
    links;
    constructor(triangles, bounds, links) {
        this.triangles = triangles;
        this.bounds = bounds;
        this.links = links;
    }
    /** Returns whether it found a nearer hit. */
    cast(segment) {
        const { bounds, links } = this;
        const { x, y, z } = segment.from;
        // A finite stand-in for 1/0 keeps a ray that grazes a box from making NaN.
        const perX = 1 / (segment.to.x - x || 1e-30);
        const perY = 1 / (segment.to.y - y || 1e-30);
        const perZ = 1 / (segment.to.z - z || 1e-30);
        // Which of a box's two faces the ray meets first on each axis is the same for every box.
        const nearX = perX > 0 ? 0 : 3;
        const nearY = perY > 0 ? 1 : 4;
        const nearZ = perZ > 0 ? 2 : 5;
        let isHit = false;
        for (let node = 0; node * LINKS < links.length;) {
            const at = node * BOUNDS$1;
            const enterX = (bounds[at + nearX] - x) * perX - SEAM$1;
            const enterY = (bounds[at + nearY] - y) * perY - SEAM$1;
            const enterZ = (bounds[at + nearZ] - z) * perZ - SEAM$1;
            const leaveX = (bounds[at + 3 - nearX] - x) * perX;
            const leaveY = (bounds[at + 5 - nearY] - y) * perY;
            const leaveZ = (bounds[at + 7 - nearZ] - z) * perZ;
            const { share } = segment;
            // Comparisons that can stop early. With Math.min and Math.max, aiming takes a fifth longer.
            const isOutOfReach = enterX > share || leaveX < -SEAM$1 || enterZ > share || leaveZ < -SEAM$1 || enterY > share || leaveY < -SEAM$1;
            if (isOutOfReach ||
                enterX > leaveY ||
                enterX > leaveZ ||
                enterY > leaveX ||
                enterY > leaveZ ||
                enterZ > leaveX ||
                enterZ > leaveY) {
                node = links[node * LINKS];
                continue;
            }
            for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
                if (this.#castTriangle(segment, triangle * TRIANGLE))
                    isHit = true;
            }
            node++;
        }
        return isHit;
    }
    /** Fills `collected` with the triangles that may touch a box, and a plane if there is one. Returns their number. */
    collect({ min, max }, plane) {
        const { bounds, links } = this;
        let count = 0;
        for (let node = 0; node * LINKS < links.length;) {
            const at = node * BOUNDS$1;
            if (bounds[at] > max.x ||
                bounds[at + 1] > max.y ||
                bounds[at + 2] > max.z ||
                bounds[at + 3] < min.x ||
                bounds[at + 4] < min.y ||
                bounds[at + 5] < min.z ||
                (plane && !this.#meets(plane, at))) {
                node = links[node * LINKS];
                continue;
            }
            for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
                collected[count++] = triangle * TRIANGLE;
            }
            node++;
        }
        return count;
    }
    #meets({ normal: { x, y, z }, constant }, at) {
        const { bounds } = this;
        const middle = x * (bounds[at] + bounds[at + 3]) + y * (bounds[at + 1] + bounds[at + 4]) + z * (bounds[at + 2] + bounds[at + 5]);
        const spread = Math.abs(x) * (bounds[at + 3] - bounds[at]) +
            Math.abs(y) * (bounds[at + 4] - bounds[at + 1]) +
            Math.abs(z) * (bounds[at + 5] - bounds[at + 2]);
        return Math.abs(middle + 2 * constant) <= spread + SEAM$1;
    }
    #castTriangle(segment, at) {
        const corners = this.triangles;
        const { from, to } = segment;
        const abX = corners[at + 3] - corners[at], abY = corners[at + 4] - corners[at + 1], abZ = corners[at + 5] - corners[at + 2];
        const acX = corners[at + 6] - corners[at], acY = corners[at + 7] - corners[at + 1], acZ = corners[at + 8] - corners[at + 2];
        const normalX = abY * acZ - abZ * acY, normalY = abZ * acX - abX * acZ, normalZ = abX * acY - abY * acX;
        const wayX = to.x - from.x, wayY = to.y - from.y, wayZ = to.z - from.z;
        const facing = -(wayX * normalX + wayY * normalY + wayZ * normalZ);
        if (facing < 0 && segment.skipsBackFaces)
            return false;
        const offX = from.x - corners[at], offY = from.y - corners[at + 1], offZ = from.z - corners[at + 2];
        const share = (offX * normalX + offY * normalY + offZ * normalZ) / facing;
        if (!(share >= 0 && share < segment.share))
            return false;
        const crossX = offY * wayZ - offZ * wayY, crossY = offZ * wayX - offX * wayZ, crossZ = offX * wayY - offY * wayX;
        const alongB = (acX * crossX + acY * crossY + acZ * crossZ) / facing;
        const alongC = -(abX * crossX + abY * crossY + abZ * crossZ) / facing;
        if (alongB < -SEAM$1 || alongC < -SEAM$1 || alongB + alongC > 1 + SEAM$1)
            return false;
        segment.share = share;
        segment.isBackFace = facing < 0;
        segment.normal.x = normalX;
        segment.normal.y = normalY;
        segment.normal.z = normalZ;
        return true;
    }
}

/** The most triangles handed to three-mesh-bvh at once, since its build cannot pause. */
const CHUNK = 2048;
/** Triangles scanned between pauses. */
const SCAN = 8192;
/** A node of three-mesh-bvh's tree, in 32-bit words: six of bounds, then where its second child or its triangles are. */
const PACKED = 8;
const LEAF_FLAG = 0xffff;
/** The default of three-mesh-bvh, but for the size of a leaf. Strategy 0 splits at the centre. */
const OPTIONS = { maxDepth: 40, targetLeafSize: 6 };
const FLOAT32_EPSILON = 2 ** -24;
/**
 * Sorts loose triangles into a tree, and returns its nodes in depth-first order. This calls the builder directly,
 * as the class around it would bring 3 kB of queries that we do not use.
 */
function packChunk(corners) {
    const count = corners.length / TRIANGLE;
    const boxes = new Float32Array(count * BOUNDS$1);
    for (let triangle = 0; triangle < count; triangle++) {
        for (let axis = 0, at = triangle * TRIANGLE; axis < 3; axis++, at++) {
            const low = Math.min(corners[at], corners[at + 3], corners[at + 6]);
            const high = Math.max(corners[at], corners[at + 3], corners[at + 6]);
            const centre = (low + high) / 2;
            const half = (high - low) / 2;
            boxes[triangle * BOUNDS$1 + 2 * axis] = centre;
            boxes[triangle * BOUNDS$1 + 2 * axis + 1] = half + (Math.abs(centre) + half) * FLOAT32_EPSILON;
        }
    }
    const sorted = { primitiveBuffer: corners, primitiveBufferStride: TRIANGLE };
    return buildTree$1(sorted, boxes, 0, count, OPTIONS);
}
function triangleCount({ index, attributes, drawRange }) {
    const corners = attributes.position ? (index ?? attributes.position).count : 0;
    return Math.max(0, Math.floor(Math.min(corners - drawRange.start, drawRange.count) / 3));
}
/** Builds a geometry's tree, yielding every millisecond or two so that the caller can let a frame through. */
function* buildTree(geometry) {
    const { index, attributes: { position }, drawRange: { start }, } = geometry;
    const total = triangleCount(geometry);
    const triangles = new Float32Array(total * TRIANGLE);
    const read = new pageThree.Triangle();
    const corners = [read.a, read.b, read.c];
    let count = 0;
    let hasNaN = false;
    for (let triangle = 0; triangle < total; triangle++) {
        for (let corner = 0; corner < 3; corner++) {
            const at = start + triangle * 3 + corner;
            corners[corner]
                .fromBufferAttribute(position, index ? index.getX(at) : at)
                .toArray(triangles, count * TRIANGLE + corner * 3);
        }
        const area = read.getArea();
        if (!Number.isFinite(area))
            hasNaN = true;
        else if (area > 0)
            count++;
        if (triangle % SCAN === SCAN - 1)
            yield;
    }
    if (!count)
        return { tree: null, hasNaN };
    const bounds = new Float32Array(2 * count * BOUNDS$1);
    const links = new Uint32Array(2 * count * LINKS);
    let nodes = 0;
    function addChunk(first, end) {
        const packed = packChunk(triangles.subarray(first * TRIANGLE, end * TRIANGLE));
        const [floats, words] = [new Float32Array(packed), new Uint32Array(packed)];
        const count = words.length / PACKED;
        // Backwards, since a branch ends where its second child does.
        for (let index = count - 1; index >= 0; index--) {
            const [at, node] = [index * PACKED, nodes + index];
            const [where, kind] = [words[at + BOUNDS$1], words[at + BOUNDS$1 + 1]];
            bounds.set(floats.subarray(at, at + BOUNDS$1), node * BOUNDS$1);
            if (kind >>> 16 === LEAF_FLAG)
                links.set([node + 1, first + where, first + where + (kind & 0xffff)], node * LINKS);
            else
                links[node * LINKS] = links[(node + where) * LINKS];
        }
        nodes += count;
    }
    function* addRange(first, end) {
        if (end - first <= CHUNK)
            return addChunk(first, end);
        const middle = yield* halve(triangles, first, end);
        const node = nodes++;
        yield* addRange(first, middle);
        yield;
        const second = nodes;
        yield* addRange(middle, end);
        links[node * LINKS] = nodes;
        for (let side = 0; side < BOUNDS$1; side++) {
            const outermost = side < 3 ? Math.min : Math.max;
            bounds[node * BOUNDS$1 + side] = outermost(bounds[(node + 1) * BOUNDS$1 + side], bounds[second * BOUNDS$1 + side]);
        }
    }
    yield* addRange(0, count);
    return { tree: new TriangleTree(triangles, bounds.slice(0, nodes * BOUNDS$1), links.slice(0, nodes * LINKS)), hasNaN };
}
/** Sorts a range of triangles into two sides of its longest axis, and returns where the second side begins. */
function* halve(triangles, first, end) {
    const samples = [[], [], []];
    for (let sample = 0; sample < 101; sample++) {
        const at = (first + Math.floor(((end - first) * sample) / 101)) * TRIANGLE;
        samples.forEach((values, axis) => values.push(triangles[at + axis]));
    }
    const spreads = samples.map((values) => values.sort((a, b) => a - b)[100] - values[0]);
    const axis = spreads.indexOf(Math.max(...spreads));
    let middle = first;
    for (let from = first; from < end; from += 4 * SCAN) {
        middle = moveLowerToFront(triangles, middle, from, Math.min(from + 4 * SCAN, end), axis, samples[axis][50]);
        yield;
    }
    // Triangles that share a corner, as in a fan, cannot be told apart this way.
    return Math.min(middle - first, end - middle) < (end - first) / 16 ? (first + end) >> 1 : middle;
}
function moveLowerToFront(triangles, front, from, end, axis, limit) {
    for (let triangle = from; triangle < end; triangle++) {
        if (triangles[triangle * TRIANGLE + axis] >= limit)
            continue;
        for (let float = 0; float < TRIANGLE; float++) {
            const moved = triangles[triangle * TRIANGLE + float];
            triangles[triangle * TRIANGLE + float] = triangles[front * TRIANGLE + float];
            triangles[front * TRIANGLE + float] = moved;
        }
        front++;
    }
    return front;
}

/** Building yields to the page after this long. */
const SLICE_MILLISECONDS = 4;
function revisionOf({ attributes, index }) {
    const position = attributes.position;
    // An interleaved attribute's version is its buffer's.
    return ((position && 'data' in position ? position.data : position)?.version ?? 0) + (index?.version ?? 0);
}
/** One geometry's tree, shared by every mesh and instance that draws it. */
class Shape {
    geometry;
    /** While a changed geometry is rebuilt, the old tree stands in. */
    tree = null;
    hasNaN = false;
    users = 0;
    job = null;
    /** What the tree was built from. */
    #source = { revision: -1, position: null, index: null, start: 0, count: 0 };
    constructor(geometry) {
        this.geometry = geometry;
    }
    get isStale() {
        const { geometry } = this;
        const { revision, position, index, start, count } = this.#source;
        const isSameData = position === geometry.attributes.position && index === geometry.index;
        const isSameRange = start === geometry.drawRange.start && count === geometry.drawRange.count;
        return !this.job && !(isSameData && isSameRange && revision === revisionOf(geometry));
    }
    beginBuild() {
        const { attributes, index, drawRange } = this.geometry;
        this.#source = { revision: revisionOf(this.geometry), position: attributes.position, index, ...drawRange };
        this.job = buildTree(this.geometry);
    }
    /** Does a little of the build, and returns whether it is over. */
    continueBuild() {
        const progress = this.job?.next();
        if (progress?.done) {
            this.job = null;
            this.tree = progress.value.tree;
            this.hasNaN = progress.value.hasNaN;
        }
        return !this.job;
    }
}
/** Keeps the shapes in use, and builds large ones a slice at a time between frames. */
class Shapes {
    #byGeometry = new Map();
    #queue = [];
    #isScheduled = false;
    acquire(geometry) {
        const shape = this.#byGeometry.get(geometry) ?? new Shape(geometry);
        this.#byGeometry.set(geometry, shape);
        shape.users++;
        this.keepCurrent(shape);
        return shape;
    }
    release(shape) {
        if (--shape.users)
            return;
        shape.job = null;
        this.#byGeometry.delete(shape.geometry);
    }
    keepCurrent(shape) {
        if (!shape.isStale)
            return;
        shape.beginBuild();
        this.#queue.push(shape);
        this.#schedule();
    }
    /** Builds for one slice of time, smallest first, so that a deck is not kept waiting by a level. */
    build() {
        const queue = this.#queue;
        if (!queue.length)
            return;
        const size = (shape) => shape.geometry.attributes.position?.count ?? 0;
        queue.sort((a, b) => size(b) - size(a));
        const deadline = performance.now() + SLICE_MILLISECONDS;
        while (queue.length && performance.now() < deadline) {
            if (queue[queue.length - 1].continueBuild())
                queue.pop();
        }
    }
    #schedule() {
        if (this.#isScheduled || !this.#queue.length)
            return;
        this.#isScheduled = true;
        setTimeout(() => {
            this.#isScheduled = false;
            this.build();
            this.#schedule();
        });
    }
}

const LOOSE_THINGS = new Role();

const SHAPING_COMPONENTS = ['geometry', 'position', 'rotation', 'scale'];
/** Finds the meshes that make up an entity, and reports when they may have changed. */
class MeshWatcher {
    #root;
    #watched = [];
    #onChange;
    constructor(scope, onChange) {
        this.#root = scope.el.object3D;
        this.#onChange = onChange;
        scope.onClose(() => this.#forget());
        // It does not bubble, so it is captured on its way down.
        scope.listen(scope.el, 'componentchanged', ({ target, detail }) => {
            if (target === scope.el ? detail.name === 'geometry' : SHAPING_COMPONENTS.includes(detail.name))
                onChange();
        }, true);
    }
    /** Every mesh, visible or not, except in rigs, loose cargo, our own drawings and the entities that `skip` picks. */
    scan(skip) {
        this.#forget();
        const meshes = [];
        const visit = (object) => {
            const el = entityOf(object);
            const isOtherEntity = el?.object3D === object && object !== this.#root;
            if (object.userData.isDecoration || (isOtherEntity && (isPassenger(el) || skip?.(el))))
                return;
            if (object.isMesh)
                meshes.push(object);
            this.#watched.push(object);
            object.addEventListener('childadded', this.#onChange);
            object.addEventListener('childremoved', this.#onChange);
            object.children.forEach(visit);
        };
        visit(this.#root);
        return meshes;
    }
    #forget() {
        for (const object of this.#watched.splice(0)) {
            object.removeEventListener('childadded', this.#onChange);
            object.removeEventListener('childremoved', this.#onChange);
        }
    }
}

/** A transform to world space, with its inverse kept in step. */
class Space {
    matrix = new pageThree.Matrix4();
    inverse = new pageThree.Matrix4();
    /** Takes on a new transform. Returns whether it differs from the old. */
    follow(source) {
        const next = source.elements;
        const last = this.matrix.elements;
        let index = 0;
        while (index < 15 && next[index] === last[index])
            index++;
        if (index === 15)
            return false;
        this.inverse.copy(this.matrix.copy(source)).invert();
        return true;
    }
}

const instanceMatrix = new pageThree.Matrix4();
/** One mesh of a solid, or one instance of a mesh. Queries are moved into its space, so moving it is cheap. */
class Part extends Space {
    owner;
    mesh;
    instance;
    shape;
    /** In world space. Empty while there is nothing to hit. */
    box = new pageThree.Box3();
    tree = null;
    /** The boat that it belongs to, and what it floats with. */
    boat = null;
    deck = null;
    isRemoved = false;
    isMirrored = false;
    /** True from a change of `box` until the broad phase has taken note. Whoever stands on it may see the change first. */
    isUnfiled = false;
    /** The half frame in which its transform was last worked out afresh. */
    refreshedAt = -1;
    /** The half frames in which it was first seen to be solid, and last seen to move. */
    appearedAt = Infinity;
    movedAt = 0;
    el;
    #isInScene = true;
    constructor(owner, mesh, 
    /** -1 unless the mesh is instanced. */
    instance, shape) {
        super();
        this.owner = owner;
        this.mesh = mesh;
        this.instance = instance;
        this.shape = shape;
        this.el = owner.el;
    }
    /** False if the backs of its faces are drawn too, as they are for a room seen from within. */
    get isOneSided() {
        return (this.mesh.material.side ?? pageThree.FrontSide) === pageThree.FrontSide;
    }
    /** Catches up with the mesh as it is now. Returns whether anything changed. */
    refresh() {
        this.#isInScene = isInScene(this.mesh);
        if (this.#isInScene)
            currentMatrix(this.mesh);
        return this.#follow();
    }
    /** Catches up with the mesh as it was last rendered, which is far cheaper. */
    glance() {
        return this.#isInScene ? this.#follow() : this.refresh();
    }
    #follow() {
        const tree = this.#isInScene ? this.shape.tree : null;
        let source = this.mesh.matrixWorld;
        if (this.instance >= 0) {
            this.mesh.getMatrixAt(this.instance, instanceMatrix);
            source = instanceMatrix.premultiply(source);
        }
        if (!this.follow(withDepth(source)) && this.tree === tree)
            return false;
        this.tree = tree;
        this.isMirrored = this.matrix.determinant() < 0;
        this.isUnfiled = true;
        this.box.makeEmpty();
        // A matrix that leaves no area, or holds NaN, has no inverse to move a query with.
        if (this.tree && Math.abs(this.inverse.elements[15] - 1) < 0.5) {
            this.box.min.fromArray(this.tree.bounds);
            this.box.max.fromArray(this.tree.bounds, 3);
            transformBox(this.box, this.matrix);
        }
        return true;
    }
}
/** As Box3's `applyMatrix4`, in a fraction of the time. */
function transformBox({ min, max }, { elements: m }) {
    const x = (min.x + max.x) / 2, y = (min.y + max.y) / 2, z = (min.z + max.z) / 2;
    const halfX = max.x - x, halfY = max.y - y, halfZ = max.z - z;
    const centreX = m[0] * x + m[4] * y + m[8] * z + m[12];
    const centreY = m[1] * x + m[5] * y + m[9] * z + m[13];
    const centreZ = m[2] * x + m[6] * y + m[10] * z + m[14];
    const reachX = Math.abs(m[0]) * halfX + Math.abs(m[4]) * halfY + Math.abs(m[8]) * halfZ + 1e-9;
    const reachY = Math.abs(m[1]) * halfX + Math.abs(m[5]) * halfY + Math.abs(m[9]) * halfZ + 1e-9;
    const reachZ = Math.abs(m[2]) * halfX + Math.abs(m[6]) * halfY + Math.abs(m[10]) * halfZ + 1e-9;
    min.x = centreX - reachX;
    min.y = centreY - reachY;
    min.z = centreZ - reachZ;
    max.x = centreX + reachX;
    max.y = centreY + reachY;
    max.z = centreZ + reachZ;
}

const MOST_TRIANGLES = 4_000_000;
const MOST_PARTS = 100_000;
function instanceCount(mesh) {
    return mesh.isInstancedMesh ? mesh.count : 1;
}
/** Keeps one entity's meshes in the world, as they come, change and go. */
class Solid {
    world;
    shapes;
    callBack;
    el;
    isWalkable = true;
    isNavMesh = false;
    needsScan = true;
    #isBuilding = false;
    #loose;
    #parts = new Map();
    #meshes = [];
    #watcher;
    constructor(scope, world, shapes, 
    /** Asks for `scan` and `finish` to be called soon. */
    callBack) {
        this.world = world;
        this.shapes = shapes;
        this.callBack = callBack;
        this.el = scope.el;
        this.#watcher = new MeshWatcher(scope, () => this.rescan());
        scope.onClose(() => {
            this.needsScan = this.#isBuilding = false;
            this.#keepOnly([]);
            callBack(this);
        });
        callBack(this);
    }
    get isCargo() {
        return !!this.#loose;
    }
    get isHeld() {
        return !!this.#loose?.el.is('grabbed');
    }
    get carrier() {
        return this.#loose?.carrier ?? null;
    }
    rescan() {
        this.needsScan = true;
        this.callBack(this);
    }
    /** Looks for the changes that three.js sends no event for. */
    inspect() {
        for (const mesh of this.#meshes) {
            const parts = this.#parts.get(mesh);
            if (parts.length !== instanceCount(mesh) ||
                (parts.length && (parts[0].shape.geometry !== mesh.geometry || parts[0].shape.isStale))) {
                this.rescan();
            }
        }
    }
    scan() {
        if (!this.needsScan)
            return;
        this.needsScan = false;
        this.isNavMesh = this.el.hasAttribute('nav-mesh');
        this.#loose = LOOSE_THINGS.closest(this.el);
        const meshes = this.#watcher.scan((el) => el.hasAttribute('solid-surface'));
        const triangles = [...new Set(meshes.map((mesh) => mesh.geometry))].reduce((sum, geometry) => sum + triangleCount(geometry), 0);
        const parts = meshes.reduce((sum, mesh) => sum + instanceCount(mesh), 0);
        const isTooLarge = triangles > MOST_TRIANGLES || parts > MOST_PARTS;
        if (isTooLarge) {
            this.#warn(`${triangles} triangles in ${parts} meshes is past the limit of ${MOST_TRIANGLES} in ${MOST_PARTS}, so it is not solid. ` +
                'Put solid-surface on a simpler, invisible stand-in.', 'limit');
        }
        this.#keepOnly(isTooLarge ? [] : meshes);
    }
    /** Reports on the trees once they are all built. Returns whether that is still to come. */
    finish() {
        if (!this.#isBuilding)
            return false;
        const shapes = [...this.#parts.values()].flatMap((parts) => parts[0]?.shape ?? []);
        if (shapes.some((shape) => shape.job))
            return true;
        this.#isBuilding = false;
        if (shapes.some((shape) => shape.hasNaN || !shape.tree)) {
            this.#warn('geometry that is empty, has no area or holds NaN was skipped. Check its sizes, or export the model again.');
        }
        this.el.emit('solid-ready');
        return false;
    }
    #keepOnly(meshes) {
        const old = this.#parts;
        this.#meshes = meshes;
        this.#parts = new Map(meshes.map((mesh) => [mesh, this.#partsOf(mesh, old.get(mesh) ?? [])]));
        for (const parts of old.values()) {
            for (const part of parts) {
                part.isRemoved = true;
                this.shapes.release(part.shape);
                this.world.listOf(part).tidy();
            }
        }
    }
    /** Takes from `old` the parts that can be kept, so that whoever stands on one stays on it. */
    #partsOf(mesh, old) {
        let object = mesh.parent;
        while (object && !entityOf(object))
            object = object.parent;
        const el = (object && entityOf(object)) ?? this.el;
        const boat = BOATS.closest(el)?.el ?? null;
        const deck = DECKS.closest(el) ?? null;
        const parts = old[0]?.boat === boat ? old.splice(0, instanceCount(mesh)) : [];
        for (let index = 0; index < instanceCount(mesh); index++) {
            const shape = this.shapes.acquire(mesh.geometry);
            if (shape.job || shape !== parts[index]?.shape)
                this.#isBuilding = true;
            if (parts[index]) {
                this.shapes.release(parts[index].shape);
                parts[index].shape = shape;
            }
            else {
                parts[index] = new Part(this, mesh, mesh.isInstancedMesh ? index : -1, shape);
                parts[index].boat = boat;
                this.world.listOf(parts[index]).add(parts[index]);
            }
            parts[index].deck = deck;
        }
        return parts;
    }
    #warn(message, topic) {
        warnAbout(this.el, 'solid-surface', message, topic);
    }
}

/** Parts at rest that are worked out afresh in each look, in rotation. */
const REFRESHED_PER_LOOK = 16;
/** A part that has moved is watched in every look for this many more. */
const RESTLESS_LOOKS = 30;
/** In a longer list than this, parts at rest take turns to be compared, and moving ones are taken as last rendered. */
const LONG_LIST = 256;
const TURNS = 8;
/**
 * The broad phase: every part's world box in one flat array. Working out a thousand transforms afresh
 * would cost more than all the rest, so a part at rest is only compared with how it was last rendered.
 * Parts near a query are always exact.
 */
class PartList {
    clock;
    parts = [];
    /** Rises whenever a part comes, goes or moves. */
    revision = 0;
    /** The last half frame in which a part appeared. */
    grewAt = 0;
    #boxes = new Float64Array(0);
    /** Kept apart from the parts, so that passing one over does not touch its memory. */
    #restlessness = new Uint8Array(0);
    #turn = 0;
    #isPacked = true;
    #lookedAt = -1;
    #nextInRotation = 0;
    constructor(clock) {
        this.clock = clock;
    }
    add(part) {
        this.parts.push(part);
        this.#isPacked = false;
    }
    /** Call after marking parts as removed. */
    tidy() {
        this.#isPacked = false;
    }
    /** Brings the boxes up to date, at most once in a half frame unless `exactly`. */
    look(exactly = false) {
        if (!this.#isPacked)
            this.#pack();
        const { parts, clock: { halfFrames: now }, } = this;
        if (this.#lookedAt === now && !exactly)
            return;
        this.#lookedAt = now;
        const first = this.#nextInRotation;
        this.#nextInRotation = first + REFRESHED_PER_LOOK < parts.length ? first + REFRESHED_PER_LOOK : 0;
        const restlessness = this.#restlessness;
        const isLong = parts.length > LONG_LIST;
        const turn = (this.#turn = (this.#turn + 1) % TURNS);
        for (let index = 0; index < parts.length; index++) {
            const isRestless = restlessness[index] > 0;
            if (isRestless)
                restlessness[index]--;
            if (exactly || (isRestless && !isLong) || (index >= first && index < first + REFRESHED_PER_LOOK))
                this.#refresh(index);
            else if (isRestless || !isLong || (index >> 4) % TURNS === turn)
                this.#glance(index);
        }
    }
    /** Writes the parts that touch a box into `found`, from `count` on, and returns the new count. */
    select({ min, max }, found, count) {
        this.look();
        const boxes = this.#boxes;
        const { parts, clock: { halfFrames: now }, } = this;
        const { x: minX, y: minY, z: minZ } = min;
        const { x: maxX, y: maxY, z: maxZ } = max;
        for (let index = 0, at = 0; index < parts.length; index++, at += BOUNDS$1) {
            if (boxes[at] > maxX || boxes[at + 3] < minX || boxes[at + 2] > maxZ || boxes[at + 5] < minZ)
                continue;
            if (boxes[at + 1] > maxY || boxes[at + 4] < minY)
                continue;
            if (parts[index].refreshedAt !== now)
                this.#refresh(index);
            found[count++] = parts[index];
        }
        return count;
    }
    #refresh(index) {
        const part = this.parts[index];
        part.refreshedAt = this.clock.halfFrames;
        part.refresh();
        if (part.isUnfiled)
            this.#store(index);
    }
    #glance(index) {
        const part = this.parts[index];
        part.glance();
        if (part.isUnfiled)
            this.#store(index);
    }
    #store(index) {
        const part = this.parts[index];
        const { min, max } = part.box;
        const boxes = this.#boxes;
        const at = index * BOUNDS$1;
        // Not `toArray`, which boxes each number.
        boxes[at] = min.x;
        boxes[at + 1] = min.y;
        boxes[at + 2] = min.z;
        boxes[at + 3] = max.x;
        boxes[at + 4] = max.y;
        boxes[at + 5] = max.z;
        this.#restlessness[index] = RESTLESS_LOOKS;
        if (part.isUnfiled)
            part.movedAt = this.clock.halfFrames;
        part.appearedAt = part.box.isEmpty() ? Infinity : Math.min(part.appearedAt, this.clock.halfFrames);
        if (part.appearedAt === this.clock.halfFrames)
            this.grewAt = part.appearedAt;
        part.isUnfiled = false;
        this.revision++;
    }
    #pack() {
        const { parts } = this;
        let kept = 0;
        for (const part of parts)
            if (!part.isRemoved)
                parts[kept++] = part;
        parts.length = kept;
        this.#boxes = new Float64Array(kept * BOUNDS$1);
        this.#restlessness = new Uint8Array(kept);
        this.#isPacked = true;
        this.#lookedAt = -1;
        this.revision++;
        for (let index = 0; index < kept; index++) {
            parts[index].refresh();
            this.#store(index);
        }
    }
}

/** Every solid part in a scene. Boats meet each other as hulls, so their parts are listed apart. */
class SolidWorld {
    clock;
    ashore;
    afloat;
    constructor(clock) {
        this.clock = clock;
        this.ashore = new PartList(clock);
        this.afloat = new PartList(clock);
    }
    get isEmpty() {
        return !this.ashore.parts.length && !this.afloat.parts.length;
    }
    listOf(part) {
        return part.boat ? this.afloat : this.ashore;
    }
}

/** Solids that are inspected for silent changes in each frame, in rotation. */
const INSPECTED_PER_FRAME$1 = 8;
/** With more changes than this, as when a scene loads, it is cheaper to rescan every solid than to find those affected. */
const MANY_CHANGES = 32;
/** A scene's solids. */
class Solids {
    world;
    #shapes = new Shapes();
    #all = [];
    #waiting = new Set();
    #navMeshes = new Map();
    /** Entities on which one of our components has started or stopped. */
    #changed = [];
    #nextInspected = 0;
    constructor(scope) {
        this.world = new SolidWorld(scope.clock);
        scope.enlist(scope.changes.listeners, (el) => this.#changed.length <= MANY_CHANGES && this.#changed.push(el));
        scope.everyFrame(PHASE.solids, () => {
            for (let count = Math.min(INSPECTED_PER_FRAME$1, this.#all.length); count--;) {
                this.#nextInspected = (this.#nextInspected + 1) % this.#all.length;
                this.#all[this.#nextInspected].inspect();
            }
            this.#attend();
        });
        scope.scene.querySelectorAll('[nav-mesh]').forEach((el) => this.#trackNavMesh(el));
        scope.listen(scope.scene, 'loaded componentinitialized componentremoved', ({ target }) => this.#trackNavMesh(target), true);
        scope.listen(scope.scene, 'child-detached', () => this.#navMeshes.forEach((_, el) => this.#trackNavMesh(el)), true);
        scope.onClose(() => this.#navMeshes.forEach((meshScope) => meshScope.close()));
    }
    /** Makes the scope's entity solid until the scope closes. */
    add(scope) {
        return scope.enlist(this.#all, new Solid(scope, this.world, this.#shapes, (solid) => this.#waiting.add(solid)));
    }
    /** For a query made between frames, when a script may have just added or moved anything. */
    catchUp() {
        this.#attend();
        this.world.ashore.look(true);
        this.world.afloat.look(true);
    }
    #attend() {
        if (this.#changed.length)
            this.#rescanAround(this.#changed.splice(0));
        if (!this.#waiting.size)
            return;
        for (const solid of this.#waiting)
            solid.scan();
        this.#shapes.build();
        for (const solid of this.#waiting)
            if (!solid.finish() && !solid.needsScan)
                this.#waiting.delete(solid);
        // Removed parts are dropped at the next look, which might otherwise never come.
        this.world.ashore.look();
        this.world.afloat.look();
    }
    /** Whose part a mesh is, and whether it is a boat's, depends on the components above and below its solid. */
    #rescanAround(changed) {
        for (const solid of this.#all) {
            if (changed.length > MANY_CHANGES || changed.some((el) => el.contains(solid.el) || solid.el.contains(el)))
                solid.rescan();
        }
    }
    /** aframe-extras bakes its nav mesh once, in world space, so the entity's own geometry is read instead. */
    #trackNavMesh(el) {
        const isWanted = el.isConnected && !!el.sceneEl && el.matches('[nav-mesh]:not([solid-surface], a-mixin)');
        if (isWanted === this.#navMeshes.has(el))
            return;
        if (isWanted) {
            const scope = new Scope(el);
            this.#navMeshes.set(el, scope);
            this.add(scope);
        }
        else {
            this.#navMeshes.get(el)?.close();
            this.#navMeshes.delete(el);
        }
    }
}

const WATERS = new Role();
/** The water that things float on, which is the newest. */
function waterOf(scene) {
    return WATERS.all(scene).at(-1) ?? null;
}

/** A pose kept in the space of whatever carries it. Reading it never changes it, so it cannot drift. */
class Anchor {
    space;
    #point = new pageThree.Vector3();
    #back = new pageThree.Vector3(0, 0, 1);
    #up = UP$1.clone();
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

const VALID = '#5ff2d0';
const INVALID = '#ff6b5e';
/** A marker grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;
const FACING = new pageThree.Vector3(0, 0, 1);
// The tube is bent on the GPU, so aiming uploads no geometry. `arc` holds length, droop, thickness and dashes.
const vertexShader = `#include <common>
#include <logdepthbuf_pars_vertex>
uniform vec3 direction,aside;uniform vec4 arc;varying float along;
void main(){float share=position.y+.5,t=share*arc.x;along=t/arc.z;
vec3 ahead=normalize(direction-vec3(0.,2.*arc.y*t,0.)),side=normalize(cross(direction,vec3(1e-5,1.,0.)));
vec3 p=direction*t-vec3(0.,arc.y*t*t,0.)+aside*(1.-share)+(side*position.x+cross(side,ahead)*position.z)*(arc.z*.005+t*.002);
gl_Position=projectionMatrix*modelViewMatrix*vec4(p,1.);
#include <logdepthbuf_vertex>
}`;
const fragmentShader = `#include <logdepthbuf_pars_fragment>
uniform vec3 color;uniform vec4 arc;varying float along;
void main(){if(arc.w*fract(along*2.5)>.55)discard;
#include <logdepthbuf_fragment>
gl_FragColor=vec4(color,1.);
#include <colorspace_fragment>
}`;
/** Draws the teleport arc: a solid line to a ring where the visitor can land, and a dashed one to a cross where not. */
class ArcView {
    arc;
    /** Shifts the near end, so that an arc thrown from the head is not seen edge on. */
    aside = new pageThree.Vector3();
    #shape = new pageThree.Vector4();
    #colors = [new pageThree.Color(INVALID), new pageThree.Color(VALID)];
    #color = new pageThree.Color();
    #tube;
    #ring;
    #cross;
    constructor(scope, arc) {
        this.arc = arc;
        const values = { direction: arc.direction, aside: this.aside, arc: this.#shape, color: this.#color };
        const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
        const material = runsGlsl(scope.scene)
            ? shaderMaterial({ uniforms, vertexShader, fragmentShader, side: pageThree.DoubleSide })
            : arcNodeMaterial(values, { side: pageThree.DoubleSide });
        this.#tube = scope.decoration(new pageThree.Mesh(new pageThree.CylinderGeometry(1, 1, 1, 5, 40, true), material));
        this.#tube.frustumCulled = false;
        this.#ring = iconPanel(scope, ICONS.ring + ICONS.dot, VALID, 0.7, false);
        this.#cross = iconPanel(scope, ICONS.cross, INVALID, 0.35, true);
        this.#tube.name = 'teleport-arc';
        this.#ring.name = 'teleport-valid';
        this.#cross.name = 'teleport-invalid';
        scope.scene.object3D.add(this.#tube, this.#ring, this.#cross);
        this.hide();
    }
    show(unit) {
        const { arc } = this;
        const shape = this.#shape;
        shape.x = arc.length;
        shape.y = arc.droop;
        shape.z = unit;
        shape.w = arc.isValid ? 0 : 1;
        this.#color.copy(this.#colors[+arc.isValid]);
        this.#tube.position.copy(arc.origin);
        this.#tube.visible = arc.length > 0;
        this.#ring.visible = arc.isValid;
        // It is drawn over everything, so behind a hull it would seem to lie on the deck.
        this.#cross.visible = arc.hasLanded && !arc.isValid && !arc.isOutOfSight;
        const marker = arc.isValid ? this.#ring : this.#cross;
        marker.position
            .copy(arc.normal)
            .multiplyScalar(0.02 * unit)
            .add(arc.end);
        marker.scale.setScalar(unit + arc.length * GROWTH);
        // The ring lies on the ground. The cross faces the visitor, since what it is on may be seen edge on, or be a wave.
        if (arc.isValid)
            marker.quaternion.setFromUnitVectors(FACING, arc.normal);
        else
            marker.rotation.set(0, yawToward(arc.direction.x, arc.direction.z), 0);
    }
    hide() {
        this.#tube.visible = this.#ring.visible = this.#cross.visible = false;
    }
}

/** A solid that lies flush with the floor wins by this share of a ray. */
const FLOOR_HANDICAP = 1e-5;
const segment$2 = new Segment();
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
    segment$2.from.copy(from).applyMatrix4(part.inverse);
    segment$2.to.copy(to).applyMatrix4(part.inverse);
    segment$2.skipsBackFaces = skipsBackFaces;
    return !!part.tree?.cast(segment$2);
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
        segment$2.share = 1;
        if (!castAt(part, point, outside, false) || !segment$2.isBackFace)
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
        segment$2.share = 1;
        for (let index = 0; index < this.count; index++) {
            const part = this.parts[index];
            if (isBeside(part.box, from, to) || (this.ignoresNavMeshes && part.owner.isNavMesh))
                continue;
            if (castAt(part, from, to, part === this.engulfing))
                hit = part;
        }
        this.share = segment$2.share;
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
        const { x, y, z } = segment$2.normal;
        const worldX = m[0] * x + m[1] * y + m[2] * z;
        const worldY = m[4] * x + m[5] * y + m[6] * z;
        const worldZ = m[8] * x + m[9] * y + m[10] * z;
        const scale = (segment$2.isBackFace ? -1 : 1) / Math.sqrt(worldX * worldX + worldY * worldY + worldZ * worldZ);
        this.isBackFace = segment$2.isBackFace;
        this.normal.x = worldX * scale;
        this.normal.y = worldY * scale;
        this.normal.z = worldZ * scale;
    }
}

const localBox$3 = new pageThree.Box3();
const localPlane = new pageThree.Plane();
const corners = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
/** An upright cut through solids along a level line, and the distances at which it crosses the edges of their triangles. */
class Section {
    start = new pageThree.Vector3();
    /** Level, and of unit length. */
    direction = new pageThree.Vector3();
    /** Where `cut` looks. */
    box = new pageThree.Box3();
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
        transformBox(localBox$3.copy(this.box), part.inverse);
        localPlane.normal.x = m[2] * direction.x - m[0] * direction.z;
        localPlane.normal.y = m[6] * direction.x - m[4] * direction.z;
        localPlane.normal.z = m[10] * direction.x - m[8] * direction.z;
        localPlane.constant = (m[14] - start.z) * direction.x - (m[12] - start.x) * direction.z;
        for (let index = part.tree.collect(localBox$3, localPlane); index--;) {
            for (let corner = 0; corner < 3; corner++)
                corners[corner]
                    .fromArray(part.tree.triangles, collected[index] + 3 * corner)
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
const LINES$1 = 8;
/** Heights within this many metres are level, and edges within a tenth of it are one. */
const LEVEL = 0.01;
/** Ground that has been found some way off. */
class Foothold {
    point = new pageThree.Vector3();
    part = null;
    distance = 0;
}
const from$5 = new pageThree.Vector3();
const to$5 = new pageThree.Vector3();
const way$3 = new pageThree.Vector3();
const sample = new pageThree.Vector3();
const section = new Section();
/**
 * Finds what would hold something up at a point: the ground straight below, or the two sides of a gap.
 * Rays at fixed spacings would miss thin bars, so they go just past each edge of the triangles nearby.
 */
class GroundFinder extends Probe {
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
    stance = new pageThree.Vector3();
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
        const isLevel = isGround && point.y - stance.y <= LEVEL + (this.run * length2d(normal.x, normal.z)) / normal.y;
        this.isStanceDirect = isLevel || !this.#bridge(point);
        return isGround || !this.isStanceDirect;
    }
    castDown(point) {
        from$5.copy(point).y += this.stepHeight;
        to$5.copy(point).y -= this.maxDrop;
        return this.cast(from$5, to$5);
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
            to$5.copy(start).y += this.stepHeight;
            return !this.cast(to$5, from$5);
        }
        return false;
    }
    /** Of the lines that have ground at both ends, takes the one whose higher end is nearest to the point's height. */
    #bridge(point) {
        const [first, second] = this.#sides;
        let leastRise = Infinity;
        for (let line = 0; line < LINES$1 && leastRise > LEVEL; line++) {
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
            if (width > widthAlongLine(this.widestGap) && !this.#findSides(point, line + LINES$1 / 2))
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
        return (this.findAlong(point, alongLine(line, way$3), reach, this.#isSide, first) &&
            this.findAlong(point, way$3.negate(), reach - first.distance, this.#isSide, second));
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
    target.x = Math.cos((line * Math.PI) / LINES$1);
    target.y = 0;
    target.z = Math.sin((line * Math.PI) / LINES$1);
    return target;
}
/** The most that a gap can measure along the nearest of the lines, from just inside the ground on each side. */
function widthAlongLine(width) {
    return width / Math.cos(Math.PI / LINES$1 / 2) + LEVEL / 5;
}

/** A throw that meets a riser or the side of a plank lands this many radii short of it. */
const SHORT_OF_FACE = 0.02;
/** Each facet of a round bar is crossed at a different point. */
const MOST_CROSSINGS = 32;
/** A throw that passes within this many radii above a bar has met it. */
const GRAZE = 0.1;
const localBox$2 = new pageThree.Box3();
const triangle = new pageThree.Triangle();
const plane = new pageThree.Plane();
const crossing = new pageThree.Vector3();
const nearest = new pageThree.Vector3();
const spot$3 = new pageThree.Vector3();
/** Where a throw can put a body. It asks the footing, so that whatever can be walked on can be landed on. */
class Landing {
    body;
    point = new pageThree.Vector3();
    normal = new pageThree.Vector3();
    /** Null for the endless floor. */
    ground = null;
    /** How far along the segment `findGapCrossed` found it, from 0 to 1. */
    share = 0;
    /** It ignores gaps below this height. */
    lowest = 0;
    #probe;
    #tried = 0;
    constructor(body) {
        this.body = body;
        this.#probe = new Probe(body.world);
    }
    /** Whether the body can stand at the footing's last hit, or at its foot if that is a low face. */
    findAtHit() {
        const { body } = this;
        const { footing } = body;
        const { isHitGround } = footing;
        spot$3.copy(footing.point);
        this.normal.copy(isHitGround ? footing.normal : UP$1);
        if (isHitGround)
            return this.#findAt(spot$3);
        if (footing.normal.y < -footing.flattest)
            return false;
        if (!this.#findAt(spot$3.addScaledVector(footing.normal, footing.radius * SHORT_OF_FACE)))
            return false;
        // Ground that is only above the hit is the storey over a wall, and the throw has not got there.
        nearest.copy(spot$3).y -= footing.stepHeight;
        return !footing.isStanceDirect || footing.cast(spot$3, nearest);
    }
    /** Whether a falling segment slips between planks or bars that the body could stand on. */
    findGapCrossed(from, to) {
        const probe = this.#probe;
        probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
        probe.region.expandByVector(spot$3.set(1, 0, 1).multiplyScalar(this.body.footing.widestHole / 2));
        probe.region.min.y = Math.max(probe.region.min.y, this.lowest);
        if (probe.region.isEmpty())
            return false;
        probe.select();
        this.normal.copy(UP$1);
        this.#tried = -1;
        for (let tries = MOST_CROSSINGS; tries--; this.#tried = this.share + 1e-3) {
            this.share = Infinity;
            for (let index = 0; index < probe.count; index++)
                this.#findCrossing(probe.parts[index], from, to);
            if (this.share > 1)
                break;
            if (!this.#findAt(spot$3.lerpVectors(from, to, this.share)))
                continue;
            const { isStanceDirect, radius } = this.body.footing;
            if (!isStanceDirect || spot$3.y - this.point.y < radius * GRAZE)
                return true;
        }
        return false;
    }
    #findAt(point) {
        const { footing } = this.body;
        if (!this.body.canStandAt(point) || point.y - footing.stance.y > footing.stepHeight)
            return false;
        this.point.copy(footing.stance);
        // The body will look for its ground from the stance, where a step reaches other things.
        const isMoved = Math.abs(this.point.y - point.y) > 1e-6;
        if (isMoved && !(this.body.canStandAt(this.point) && Math.abs(footing.stance.y - this.point.y) < LEVEL))
            return false;
        this.ground = footing.support;
        return true;
    }
    /** Lowers `share` to where the segment next passes level with one of a part's floors, and close beside it. */
    #findCrossing(part, from, to) {
        const { tree, matrix } = part;
        const { flattest, widestHole } = this.body.footing;
        if (!tree)
            return;
        transformBox(localBox$2.copy(this.#probe.region), part.inverse);
        for (let index = tree.collect(localBox$2); index--;) {
            triangle.a.fromArray(tree.triangles, collected[index]).applyMatrix4(matrix);
            triangle.b.fromArray(tree.triangles, collected[index] + 3).applyMatrix4(matrix);
            triangle.c.fromArray(tree.triangles, collected[index] + 6).applyMatrix4(matrix);
            if (Math.max(triangle.a.y, triangle.b.y, triangle.c.y) <= this.lowest)
                continue;
            if (Math.abs(triangle.getPlane(plane).normal.y) < flattest)
                continue;
            const above = plane.distanceToPoint(from);
            const share = above / (above - plane.distanceToPoint(to));
            if (!(share >= 0 && share > this.#tried && share <= 1 && share < this.share))
                continue;
            triangle.closestPointToPoint(crossing.lerpVectors(from, to, share), nearest);
            if (nearest.y > this.lowest && crossing.y > this.lowest && nearest.distanceTo(crossing) <= widestHole / 2)
                this.share = share;
        }
    }
}

const SEGMENTS = 24;
/** A straight ray may pass the range by this much, so that a look at a marker on its very edge still lands. */
const STRAIGHT_SLACK = 1.02;
const SHORT_OF_END = 0.95;
const from$4 = new pageThree.Vector3();
const to$4 = new pageThree.Vector3();
/** A thrown arc: origin + direction t, less droop t\u00b2 in height. Everything is in world space. */
class Arc {
    origin = new pageThree.Vector3();
    direction = new pageThree.Vector3();
    /** True for a ray that does not droop. It reaches whatever a throw could. */
    isStraight = false;
    droop = 0;
    /** The t at which the arc ends. */
    length = 0;
    /** The farthest that it should reach on level ground, at the best angle. */
    range = 10;
    /** Where it ends, whether that is on something, and whether a visitor could stand there. */
    end = new pageThree.Vector3();
    normal = new pageThree.Vector3();
    hasLanded = false;
    isValid = false;
    /** Whether a solid stands between the eye and an end that is not valid. */
    isOutOfSight = false;
    /** Null for the endless floor. */
    ground = null;
    #landing;
    /** Follows the arc from its origin. `eye` is where the body has its head. */
    trace(body, eye, water) {
        const { origin, direction } = this;
        const { footing } = body;
        const longest = this.#throw(Math.max(origin.y - body.foot.y, 0));
        footing.region.makeEmpty().expandByPoint(eye).expandByPoint(origin).expandByPoint(this.#pointAt(longest, this.end));
        const apex = this.droop && Math.max(direction.y, 0) / (2 * this.droop);
        footing.region.expandByPoint(this.#pointAt(apex, to$4));
        footing.select();
        this.isValid = this.hasLanded = this.isOutOfSight = false;
        // A hand that is poked through a wall cannot throw from the far side.
        this.length = footing.castAtBarriers(eye, origin) ? 0 : longest;
        if (!this.length)
            return;
        to$4.copy(origin);
        for (let segment = 1; segment <= SEGMENTS && !this.hasLanded; segment++) {
            from$4.copy(to$4);
            this.hasLanded = footing.cast(from$4, this.#pointAt((longest * segment) / SEGMENTS, to$4));
            if (!this.hasLanded)
                continue;
            this.length = (longest * (segment - 1 + footing.share)) / SEGMENTS;
            this.end.copy(footing.point);
            this.normal.copy(footing.normal);
            this.ground = footing.part;
        }
        this.#land(body);
        if (water)
            this.#endOn(water);
        if (this.isValid || !this.hasLanded)
            return;
        footing.selectAlong(eye, to$4.lerpVectors(eye, this.end, SHORT_OF_END));
        this.isOutOfSight = footing.cast(eye, to$4);
    }
    /** Moves the end to where the body would stand, if it can. */
    #land(body) {
        if (this.#landing?.body !== body)
            this.#landing = new Landing(body);
        const landing = this.#landing;
        const { stepHeight } = body.footing;
        if (this.hasLanded && landing.findAtHit())
            this.#endAt(landing);
        if (body.world.isEmpty)
            return;
        // Good ground has headroom, so a grate over it is within a step, or else is one that the visitor looks down through.
        landing.lowest = this.isValid ? this.end.y + stepHeight / 8 : -Infinity;
        const highest = this.isValid && this.end.y > body.foot.y - stepHeight ? this.end.y + stepHeight : Infinity;
        const { length } = this;
        to$4.copy(this.origin);
        for (let segment = 1; segment <= SEGMENTS / 2; segment++) {
            from$4.copy(to$4);
            this.#pointAt((length * segment) / (SEGMENTS / 2), to$4);
            if (to$4.y >= from$4.y || to$4.y > highest || !landing.findGapCrossed(from$4, to$4))
                continue;
            this.length = (length * (segment - 1 + landing.share)) / (SEGMENTS / 2);
            return this.#endAt(landing);
        }
    }
    #endAt({ point, normal, ground }) {
        this.end.copy(point);
        this.normal.copy(normal);
        this.ground = ground;
        this.isValid = this.hasLanded = true;
    }
    /** Sets the droop for a throw from this height above the feet, and returns the t at which to give up. */
    #throw(height) {
        const range = Math.max(this.range, 1e-3);
        const rise = this.direction.y;
        // A throw from this height reaches sqrt(k\u00b2 + 2k height), where k is speed\u00b2 / gravity.
        const k = Math.sqrt(height * height + range * range) - height;
        this.droop = this.isStraight ? 0 : 0.5 / k;
        // All that such throws can reach lies within k / (1 + rise) of the origin.
        if (this.isStraight)
            return Math.min((STRAIGHT_SLACK * k) / Math.max(1 + rise, 0), (height + range) / Math.max(-rise, 0));
        return (rise + Math.sqrt(rise * rise + 4 * this.droop * (height + range))) / (2 * this.droop);
    }
    #endOn(water) {
        // A deck may lie below the crests around it, and still be dry.
        const dry = this.hasLanded && this.ground?.deck ? 1 : 0;
        const length = this.length - dry;
        if (this.end.y > water.level + water.swell)
            return;
        let above = 0;
        for (let segment = 0; segment <= SEGMENTS; segment++) {
            const t = (length * segment) / SEGMENTS;
            this.#pointAt(t, to$4);
            const depth = to$4.y > water.level + 2 * water.swell ? water.level - to$4.y : water.heightAt(to$4.x, to$4.z) - to$4.y;
            if (depth > 0 && above > 0) {
                this.length = t - ((length / SEGMENTS) * depth) / (depth + above);
                this.#pointAt(this.length, this.end);
                this.normal.copy(UP$1);
                this.hasLanded = true;
                this.isValid = false;
                return;
            }
            above = -depth;
        }
    }
    #pointAt(t, target) {
        const { origin, direction } = this;
        target.x = origin.x + direction.x * t;
        target.y = origin.y + (direction.y - this.droop * t) * t;
        target.z = origin.z + direction.z * t;
        return target;
    }
}

/** An arc that follows the view is thrown this much above it, from this far below the eyes, and drawn from this far to the side. */
const LOFT = 20 * RADIANS_PER_DEGREE;
const BELOW_EYES = 0.35;
const ASIDE = 0.3;
const head = new pageThree.Matrix4();
const eye$2 = new pageThree.Vector3();
/** Aims a walker's teleport arc, shows it, and holds the landing point while the view fades. */
class Aim {
    scope;
    walker;
    arc = new Arc();
    /** For an arc that follows the view: its swing to the right in degrees, and the side that it is drawn from (1 is right). */
    swing = 0;
    side = 1;
    #view;
    #isAimed = false;
    #pending = null;
    #secondsToGo = 0;
    constructor(scope, walker) {
        this.scope = scope;
        this.walker = walker;
    }
    /** `ray` is the hand's pose in world space, or null to follow the view. A gaze already points at its target, so it goes straight. */
    point(ray, isGaze) {
        if (this.#pending)
            return;
        const { arc, walker } = this;
        const { unit } = walker.rig;
        const view = (this.#view ??= new ArcView(this.scope, arc));
        walker.getHead(head);
        view.aside.set(0, 0, 0);
        arc.isStraight = isGaze;
        if (ray) {
            arc.origin.setFromMatrixPosition(ray);
            arc.direction.setFromMatrixColumn(ray, 2).normalize().negate();
            if (isGaze)
                view.aside.set(-arc.direction.z * ASIDE * this.side, -BELOW_EYES, arc.direction.x * ASIDE * this.side);
            view.aside.multiplyScalar(unit);
        }
        else {
            const yaw = yawOf(head) - this.swing * RADIANS_PER_DEGREE;
            const pitch = Math.min(Math.asin(clamp(-head.elements[9] / unit, -1, 1)) + LOFT, Math.PI / 4);
            arc.origin.setFromMatrixPosition(head).y -= BELOW_EYES * unit;
            arc.origin.y = Math.max(arc.origin.y, walker.body.foot.y + BELOW_EYES * unit);
            arc.direction.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
            view.aside.set(Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(ASIDE * unit * this.side);
        }
        arc.trace(walker.body, walker.getEye(eye$2), waterOf(this.scope.scene));
        view.show(unit);
        this.#isAimed = true;
    }
    /** Keeps the target, on whatever deck it lies, until the view has faded out. */
    holdTarget() {
        this.#pending = new Anchor(this.arc.ground ?? this.walker.rig.parent);
        this.#pending.setPoint(this.arc.end);
        this.#secondsToGo = FADE_OUT_SECONDS;
    }
    /** The held target, once, when its time has come. */
    takeDueTarget(seconds) {
        const pending = this.#pending;
        if (!pending || (this.#secondsToGo -= seconds) > 0)
            return null;
        const { ground } = this.arc;
        this.#pending = null;
        ground?.refresh();
        return ground?.isRemoved ? null : pending.getPoint(new pageThree.Vector3());
    }
    /** An arc lasts only as long as it is aimed in every frame. */
    endFrame() {
        if (!this.#isAimed)
            this.drop();
        this.#isAimed = false;
    }
    drop() {
        this.arc.isValid = false;
        this.#view?.hide();
    }
}

/** Breaks text into lines that `fits` accepts: at newlines, at spaces, and inside a word that is too long by itself. */
function wrap(text, fits) {
    return text.split('\n').flatMap((paragraph) => {
        if (fits(paragraph))
            return paragraph || [];
        const lines = [''];
        for (const word of paragraph.match(/\S+\s*/g) ?? []) {
            for (const piece of fits(word.trimEnd()) ? [word] : word) {
                if (fits((lines.at(-1) + piece).trimEnd()))
                    lines[lines.length - 1] += piece;
                else
                    lines.push(piece);
            }
        }
        return lines.map((line) => line.trim()).filter(Boolean);
    });
}

const METRES_WIDE = 0.8;
// In the pixels of the panel in VR.
const WIDTH$1 = 768;
const TEXT_WIDTH = 630;
const LINE_HEIGHT$1 = 52;
const PADDING = 20;
const DETAIL_SIZE = 36;
/** An icon and a few lines of text: in the page on a flat screen, and off the centre of view in VR. */
class Notice {
    height;
    box = element('div', 'sh-notice');
    #scope;
    #panel;
    #icon = '';
    #title = '';
    #detail = '';
    #secondsLeft = 0;
    #isDrawn = false;
    /** `height` is how far above the line of sight it sits in VR, in metres. */
    constructor(scope, height, parent = scope.use(Overlay).notices) {
        this.height = height;
        this.#scope = scope;
        this.box.hidden = true;
        scope.append(parent, this.box);
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if (!this.#secondsLeft)
                return;
            this.#secondsLeft -= seconds;
            if (this.#secondsLeft <= 0)
                this.hide();
            else if (isPageHidden(scope.scene))
                this.#showPanel();
            else
                this.#panel?.mesh.removeFromParent();
        });
    }
    get isShown() {
        return this.#secondsLeft > 0;
    }
    show(iconPath, title, detail, seconds) {
        if (!this.#secondsLeft)
            this.box.hidden = false;
        this.#secondsLeft = seconds;
        if (iconPath === this.#icon && title === this.#title && detail === this.#detail)
            return;
        if (iconPath === this.#icon && detail === this.#detail)
            (this.box.lastChild?.firstChild).data = title;
        else
            this.box.replaceChildren(icon(iconPath), element('div', '', title, element('small', '', detail)));
        this.#icon = iconPath;
        this.#title = title;
        this.#detail = detail;
        this.#isDrawn = false;
    }
    hide() {
        this.#secondsLeft = 0;
        this.box.hidden = true;
        this.#panel?.mesh.removeFromParent();
    }
    #showPanel() {
        const { camera } = this.#scope.scene;
        if (!this.#isDrawn)
            this.#draw();
        if (this.#panel && this.#panel.mesh.parent !== camera)
            camera.add(this.#panel.mesh);
    }
    #draw() {
        this.#isDrawn = true;
        const panel = (this.#panel ??= new Panel(this.#scope, WIDTH$1, LINE_HEIGHT$1, METRES_WIDE));
        const linesOf = (text, size) => wrap(text, (line) => panel.widthOf(line, size) <= TEXT_WIDTH).map((line) => ({ line, size }));
        const lines = [...linesOf(this.#title, this.#title.length > 16 ? 38 : 54), ...linesOf(this.#detail, DETAIL_SIZE)];
        const room = Math.max(0, ...lines.map(({ line, size }) => panel.widthOf(line, size)));
        const left = (TEXT_WIDTH - room) / 2;
        panel.resize((lines.length || 1) * LINE_HEIGHT$1 + 2 * PADDING);
        // Beyond two lines it grows toward the line of sight, which keeps it off a notice farther out.
        const growth = (Math.max(lines.length - 2, 0) * LINE_HEIGHT$1 * METRES_WIDE) / WIDTH$1;
        panel.mesh.position.set(0, this.height - (Math.sign(this.height) * growth) / 2, -1.2);
        panel.clear();
        panel.box(left, 0, room + WIDTH$1 - TEXT_WIDTH, panel.height);
        panel.icon(this.#icon, left + 24, panel.height / 2 - 32, 64);
        lines.forEach(({ line, size }, row) => panel.text(line, left + 108, PADDING + 2 + (row + 0.5) * LINE_HEIGHT$1, size, TEXT_WIDTH));
    }
}

/** In radii: how far ahead the way is looked at, and the step and the farthest reach of the search to each side. */
const AHEAD = 2;
const SIDESTEP = 0.5;
const FARTHEST_ASIDE = 6;
const spot$2 = new pageThree.Vector3();
const aside = new pageThree.Vector3();
/** Sides are those of the way that the body was walking. */
function findObstruction(body, eye) {
    const { footing, foot, heading } = body;
    const { radius } = footing;
    if (body.blockedBy !== 'wall')
        return body.blockedBy;
    spot$2.copy(eye).addScaledVector(heading, AHEAD * radius);
    footing.selectAlong(eye, spot$2);
    if (footing.castAtBarriers(eye, spot$2))
        return 'wall';
    aside.set(-heading.z, 0, heading.x);
    const open = { left: true, right: true };
    for (let distance = SIDESTEP; distance <= FARTHEST_ASIDE; distance += SIDESTEP) {
        for (const side of ['left', 'right']) {
            spot$2.copy(foot).addScaledVector(aside, (side === 'left' ? -distance : distance) * radius);
            open[side] &&= body.canStandAt(spot$2);
            if (open[side] && body.canStandAt(spot$2.copy(footing.stance).addScaledVector(heading, AHEAD * radius)))
                return side;
        }
    }
    return 'low';
}

const position$2 = new pageThree.Vector3();
const euler$4 = new pageThree.Euler();
const rotation$4 = new pageThree.Quaternion();
/** Draws an object away from its `position` and `rotation`, which scripts can then read and write without meeting the offset. */
class DrawnOffset {
    object;
    /** In the parent's space, and radians. */
    position = new pageThree.Vector3();
    pitch = 0;
    roll = 0;
    #isOn = false;
    constructor(object) {
        this.object = object;
    }
    set isOn(isOn) {
        if (isOn !== this.#isOn)
            this.object.updateMatrix = isOn ? this.#updateMatrix : pageThree.Object3D.prototype.updateMatrix;
        this.#isOn = isOn;
    }
    #updateMatrix = () => {
        const { object, pitch, roll } = this;
        const { x, y, z, order } = object.rotation;
        if (pitch || roll)
            rotation$4.setFromEuler(euler$4.set(x + pitch, y, z + roll, order));
        else
            rotation$4.copy(object.quaternion);
        object.matrix.compose(position$2.addVectors(object.position, this.position), rotation$4, object.scale);
        object.matrixWorldNeedsUpdate = true;
    };
}

const rotation$3 = new pageThree.Quaternion();
const tilt = new pageThree.Quaternion();
const offset$2 = new pageThree.Vector3();
const euler$3 = new pageThree.Euler();
const local$3 = new pageThree.Matrix4();
/** Writes a pose in world space to the rig, through whatever its parent is doing, and notices when someone else has written. */
class Rig {
    object;
    parent = new Space();
    /** The rig's transform to world space, as last written. */
    matrix = new pageThree.Matrix4();
    /** The point in the rig's own space that is put at the feet. */
    pin = new pageThree.Vector3();
    /** The rig's own up, which differs from +Y only if the author has tilted it. */
    up = UP$1.clone();
    /** The length of one of the rig's metres in the world, as of `followParent`. */
    unit = 1;
    /** How far above its position the rig is drawn, in world metres. Its position stays at the feet, for scripts to read and write. */
    lift = 0;
    #lifted;
    #parentScale = 1;
    #authoredTilt = new pageThree.Quaternion();
    #fromParent = new pageThree.Quaternion();
    #position = new pageThree.Vector3(NaN);
    #rotation = new pageThree.Quaternion(NaN);
    #pitch = NaN;
    #roll = NaN;
    constructor(object) {
        this.object = object;
        this.#lifted = new DrawnOffset(object);
    }
    get wasMoved() {
        return !this.object.position.equals(this.#position);
    }
    get wasTurned() {
        return !this.object.quaternion.equals(this.#rotation);
    }
    followParent() {
        if (this.object.parent && this.parent.follow(currentMatrix(this.object.parent))) {
            this.parent.matrix.decompose(offset$2, this.#fromParent, offset$2);
            this.#fromParent.normalize().invert();
            this.#parentScale = offset$2.x;
        }
        this.unit = Math.abs(this.#parentScale * this.object.scale.x) || 1;
    }
    /** Where the rig, as it stands, has its pin in the world. */
    readPin(target) {
        const { position, quaternion, scale } = this.object;
        return target
            .copy(this.pin)
            .multiply(scale)
            .applyQuaternion(quaternion)
            .add(position)
            .applyMatrix4(this.parent.matrix);
    }
    /** The yaw that the rig, as it stands, has in the world. A pitch or roll that is not our own levelling is the author's, and is kept. */
    readYaw() {
        euler$3.setFromQuaternion(this.object.quaternion, 'YXZ');
        const { x, y, z } = euler$3;
        if (!(Math.abs(x - this.#pitch) + Math.abs(z - this.#roll) < 1e-9)) {
            this.#authoredTilt.setFromEuler(euler$3.set(x, 0, z));
            this.up.copy(UP$1).applyQuaternion(tilt.copy(this.#authoredTilt).invert());
        }
        return yawOf(local$3.makeRotationY(y).premultiply(this.parent.matrix));
    }
    /** `lean` is the world direction that the rig's vertical should take. */
    write(foot, yaw, lean) {
        const { position, quaternion, scale } = this.object;
        rotation$3.set(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)).multiply(this.#authoredTilt);
        if (lean !== UP$1)
            rotation$3.premultiply(tilt.setFromUnitVectors(UP$1, lean));
        rotation$3.premultiply(this.#fromParent);
        // Setting a quaternion makes three.js work out the Euler angles too.
        if (!rotation$3.equals(quaternion))
            quaternion.copy(rotation$3);
        position
            .copy(foot)
            .applyMatrix4(this.parent.inverse)
            .sub(offset$2.copy(this.pin).multiply(scale).applyQuaternion(rotation$3));
        this.#position.copy(position);
        this.#rotation.copy(rotation$3);
        this.#pitch = this.object.rotation.x;
        this.#roll = this.object.rotation.z;
        this.matrix.multiplyMatrices(this.parent.matrix, local$3.compose(position, rotation$3, scale));
        this.matrix.elements[13] += this.lift;
        this.#lifted.position.setFromMatrixColumn(this.parent.inverse, 1).multiplyScalar(this.lift);
        this.#lifted.isOn = this.lift !== 0;
    }
    /** Takes our lift and levelling back out, and leaves the heading. */
    release() {
        this.#lifted.isOn = false;
        if (!this.wasMoved && !this.wasTurned)
            this.object.quaternion.setFromAxisAngle(UP$1, this.object.rotation.y).multiply(this.#authoredTilt);
    }
}

/** In radii: a gap that is stepped across, such as that between a dock and a boat; a hole in a grate; a dip that a foot spans. */
const WIDEST_GAP = 1.4;
const WIDEST_HOLE = 2;
const WIDEST_DIP = 0.8;
const THINNEST = 0.05;
/** Water is waded up to this share of the body's height, which keeps the eyes clear of ordinary waves. */
const WADING_SHARE = 0.4;
const from$3 = new pageThree.Vector3();
const to$3 = new pageThree.Vector3();
const way$2 = new pageThree.Vector3();
const anyGround = () => true;
const isHeld = (part) => part.owner.isHeld;
/** Answers "could a body stand here?", with no effect on the body. Lengths are in world metres. */
class Footing extends GroundFinder {
    radius = 0.25;
    /** The headroom that the body needs. */
    height = 1.7;
    /** The least upward share that the ground's normal may have, and the rise per metre of that slope. */
    flattest = 0.7;
    steepestRise = 1;
    /** The height of still water. */
    waterLevel = -Infinity;
    #beside = new Foothold();
    /** `unit` is the length of one of the visitor's metres in the world. */
    size(build, unit) {
        this.radius = Math.max(build.radius, THINNEST) * unit;
        this.widestGap = this.radius * WIDEST_GAP;
        this.widestHole = this.radius * WIDEST_HOLE;
        this.widestDip = this.radius * WIDEST_DIP;
        this.stepHeight = (build.stepHeight + 1e-4) * unit;
        this.maxDrop = (build.maxDrop + 1e-4) * unit;
        this.flattest = Math.cos(build.maxSlope * RADIANS_PER_DEGREE) - 1e-6;
        this.steepestRise = Math.min(Math.tan(build.maxSlope * RADIANS_PER_DEGREE), 3);
    }
    /** What a visitor carries is not in their way, and cannot be stood on. */
    select() {
        super.select();
        this.exclude(isHeld);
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
        if (isBarred && this.point.y > this.stance.y - 2 * LEVEL)
            return false;
        // The ray that found the ground has already shown the way down to it to be clear.
        return this.#hasHeadroom(this.isStanceDirect && !this.engulfing ? foot.y + this.stepHeight : -Infinity);
    }
    /** Whether feet at a point would be too deep to wade. A deck may lie below the water, and still be dry. */
    isOutOfDepth(foot, ground) {
        return !ground?.deck && this.waterLevel - foot.y > this.height * WADING_SHARE;
    }
    /** Whether there is ground within a gap's width, in a level unit direction. */
    hasGroundToward(foot, direction) {
        return this.findAlong(foot, direction, this.widestGap, anyGround, this.#beside);
    }
    /** The same in any direction, as for feet that are just over an edge. */
    hasGroundBeside(foot) {
        for (let line = 0; line < 2 * LINES$1; line++)
            if (this.hasGroundToward(foot, alongLine(line, way$2)))
                return true;
        return false;
    }
    /** Whether the body fits over the stance, given a height up to which it is known to. */
    #hasHeadroom(clearUpTo) {
        const { stance } = this;
        from$3.copy(stance).y = Math.max(stance.y + this.radius / 100, clearUpTo);
        to$3.copy(stance).y += this.height;
        return from$3.y >= to$3.y || !this.castAtBarriers(from$3, to$3);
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
const left = new pageThree.Vector3();
/**
 * The ledges that a body has come down from. A drop may be deeper than a step is high, so without
 * a way back up them every pit would be a trap. Fences, which were never stood on, still hold.
 */
class Ledges {
    footing;
    #all = [];
    #ahead = new Foothold();
    #lowest = 0;
    #isHitLedge = () => this.footing.point.y > this.#lowest && this.#has(this.footing.point, this.footing.part);
    constructor(footing) {
        this.footing = footing;
    }
    add(point, part) {
        if (this.#has(point, part, 0.5))
            return;
        const anchor = new Anchor(part);
        anchor.setPoint(point);
        this.#all = [...this.#all.filter(({ space }) => !space.isRemoved).slice(1 - MOST_LEDGES), anchor];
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
        for (let index = 0; index < this.#all.length; index++) {
            const rise = this.#all[index].getPoint(left).y - foot.y;
            if (rise > stepHeight / 2 && rise < maxDrop + stepHeight)
                return true;
        }
        return false;
    }
    #has(point, part, share = 1) {
        const { radius, stepHeight } = this.footing;
        for (let index = 0; index < this.#all.length; index++) {
            const ledge = this.#all[index];
            const apart = Math.abs(ledge.getPoint(left).y - point.y);
            if (ledge.space === part && apart < radius * SAME_LEVEL * share)
                return true;
            if (apart < stepHeight * share && length2d(left.x - point.x, left.z - point.z) < radius * NEARBY * share)
                return true;
        }
        return false;
    }
}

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
const localBox$1 = new pageThree.Box3();
const centre = new pageThree.Vector3();
const face$1 = new Face();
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
        transformBox(localBox$1.copy(this.slab), part.inverse);
        const { min, max } = this.slab;
        this.slab.getCenter(centre);
        for (let index = part.tree.collect(localBox$1); index--;) {
            face$1.read(part, part.tree.triangles, collected[index]);
            if ((isInside && face$1.isSeenFromBehind(centre)) || (isUprightOnly && Math.abs(face$1.normal.y) > UPRIGHT))
                continue;
            this.addPolygon(part, face$1.clip(min.y, max.y));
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

/** The legs and the head are this share of the radius, so that the body fits on a steep stair under a low ceiling. */
const NARROW_SHARE = 0.4;
/** What is in a body's way: narrow at the legs, wide at the trunk, and tapering to a point at the top of the head. */
class Walls extends Slider {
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
const WIDEST_SWERVE = 80 * RADIANS_PER_DEGREE;
const BISECTIONS = 7;
/** On a very steep nav mesh one stride rises by many steps' height. */
const MOST_RISES = 16;
const from$2 = new pageThree.Vector3();
const to$2 = new pageThree.Vector3();
const spot$1 = new pageThree.Vector3();
/** An upright body that walks among solids. It is never pushed: what is already too close only stops it coming closer. */
class Body {
    world;
    foot = new pageThree.Vector3();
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
    heading = new pageThree.Vector3();
    footing;
    #walls;
    #ledges;
    #tallest = TALLEST;
    /** The move being tried. */
    #stride = new pageThree.Vector3();
    /** Where the last steps down began. Treads too narrow to stand on count as one drop. */
    #brink = { point: new pageThree.Vector3(Infinity), part: null };
    constructor(world) {
        this.world = world;
        this.footing = new Footing(world);
        this.#walls = new Walls(this.footing);
        this.#ledges = new Ledges(this.footing);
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
        from$2.copy(foot).y += footing.stepHeight;
        to$2.copy(foot).y += needed;
        // Someone who stands up under a table can still leave.
        this.isCramped = footing.castAtBarriers(from$2, to$2);
        if (this.isCramped)
            footing.height = footing.point.y - foot.y - 1e-3;
        footing.engulfing = footing.findEngulfing(from$2);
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
            this.#ledges.add(point, part);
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
        const length = length2d(offset.x, offset.z);
        const strides = Math.ceil(length / (footing.radius * STRIDE));
        const { stepHeight } = footing;
        if (length)
            this.heading.copy(offset).divideScalar(length);
        for (let left = Math.min(strides, MOST_STRIDES), isFree = true; isFree && left--;) {
            footing.selectAround(foot);
            footing.stepHeight = this.#ledges.stepHeightToward(foot, this.heading);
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
        const canStand = footing.findGround(point) && this.#walls.outlineAround(footing.stance);
        footing.height = height;
        return canStand;
    }
    #measureStoop(needed) {
        const { footing, foot } = this;
        for (let ahead = 0; ahead <= STOOP_AHEAD; ahead++) {
            from$2.copy(foot).addScaledVector(this.heading, ahead * footing.radius).y += needed;
            to$2.copy(from$2).y = foot.y + this.height;
            if (footing.castAtBarriers(from$2, to$2))
                this.stoop = clamp(to$2.y - footing.point.y, this.stoop, this.height - needed);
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
        if (this.#canReach(0, 0) || !footing.hasGroundToward(foot, spot$1.copy(this.#stride).normalize()))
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
        const isOverSomething = footing.castDown(spot$1.copy(this.foot).add(stride));
        this.blockedBy = !isOverSomething ? 'edge' : this.#wouldSink(footing.point, footing.part) ? 'water' : 'wall';
        let swerve = this.#canReach(1, WIDEST_SWERVE) ? WIDEST_SWERVE : -WIDEST_SWERVE;
        if (!this.#canReach(1, swerve))
            return hasMoved;
        for (let gap = swerve / 2, tries = BISECTIONS; tries--; gap /= 2)
            if (this.#canReach(1, swerve - gap))
                swerve -= gap;
        // The swerve must not lead into a wall.
        this.#canReach(1, swerve);
        return this.#slideAlongWalls(stride.subVectors(spot$1, this.foot)) && this.#tryStride();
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
        spot$1.copy(foot);
        spot$1.x += (x * cos - z * sin) * cos * share;
        spot$1.z += (x * sin + z * cos) * cos * share;
        footing.run = length2d(x, z) * cos * share;
        if (!footing.findGround(spot$1) || this.#wouldSink(footing.stance, footing.support))
            return false;
        // Where a nav mesh ends, its author means the way to end.
        const isNavMesh = this.ground?.owner.isNavMesh && footing.support?.owner.isNavMesh;
        if (isNavMesh && foot.y - footing.stance.y > footing.stepHeight)
            return false;
        // The top of the head has no margin, and could otherwise pass through a thin lintel.
        from$2.copy(foot).y += footing.height;
        to$2.copy(footing.stance).y += footing.height;
        return !footing.castAtBarriers(from$2, to$2);
    }
    /** Someone whom the author has put well under water may walk there. */
    #wouldSink(point, ground) {
        const { footing, foot } = this;
        const isSubmerged = !this.ground?.deck && footing.waterLevel > foot.y + footing.height / 2;
        return !isSubmerged && point.y < foot.y && footing.isOutOfDepth(point, ground);
    }
    /** As `#standOnStance`, and takes note of a way down. */
    #stepOnStance() {
        const { foot, ground, footing, stepped } = this;
        const brink = this.#brink;
        from$2.copy(foot);
        this.#standOnStance();
        if (this.stepped >= stepped && ground?.deck === this.ground?.deck)
            return;
        const run = length2d(from$2.x - brink.point.x, from$2.z - brink.point.z);
        if (run > footing.radius * (NARROW_SHARE + STRIDE) || brink.point.y <= from$2.y) {
            brink.point.copy(from$2);
            brink.part = ground;
        }
        this.keepWayBack(brink.point, brink.part);
        this.keepWayBack(from$2, ground);
    }
    #standOnStance() {
        const { foot } = this;
        const { stance, support, steepestRise } = this.footing;
        const rise = stance.y - foot.y;
        if (Math.abs(rise) > length2d(stance.x - foot.x, stance.z - foot.z) * steepestRise + 1e-3)
            this.stepped += rise;
        foot.copy(stance);
        this.ground = support;
        this.isGrounded = true;
    }
}

const local$2 = new pageThree.Vector3();
/** The endless floor: a level plane in the space of the rig's parent. */
class Floor {
    parent;
    height = 0;
    #plane = new pageThree.Plane();
    constructor(parent) {
        this.parent = parent;
    }
    /** Moves the floor to pass through a point in world space. */
    passThrough(point) {
        this.height = local$2.copy(point).applyMatrix4(this.parent.inverse).y;
    }
    /** The plane in world space, as of now. */
    get plane() {
        const m = this.parent.inverse.elements;
        const length = Math.sqrt(m[1] * m[1] + m[5] * m[5] + m[9] * m[9]);
        const plane = this.#plane;
        plane.normal.x = m[1] / length;
        plane.normal.y = m[5] / length;
        plane.normal.z = m[9] / length;
        plane.constant = (m[13] - this.height) / length;
        return plane;
    }
}

/** A visitor who pushes on for this long, with no ground to walk on, is put back on some. */
const STUCK_SECONDS$1 = 2;
/** Solids that appear within this many half frames of each other, two frames, have loaded together. */
const TOGETHER = 4;
/** In metres: how far above and below the feet ground is looked for. */
const FARTHEST$1 = 1000;
const MOST_STOREYS = 32;
const from$1 = new pageThree.Vector3();
const to$1 = new pageThree.Vector3();
const candidate = new pageThree.Vector3();
/** Notices when the world has changed so that a body is under the ground or off it, and finds ground for it again. */
class Rescue {
    body;
    /** Set by the owner in a frame in which the visitor tries to walk, and gets nowhere. */
    isPushing = false;
    #stuckFor = 0;
    #hadGround = false;
    #hadFloor = false;
    #begunAt;
    constructor(body) {
        this.body = body;
        this.#begunAt = body.world.clock.halfFrames;
    }
    /** The body has been put somewhere on purpose, so having no ground there is no accident. */
    excuse() {
        this.#hadGround = this.body.isGrounded;
        this.#hadFloor = !!this.body.footing.floor;
        this.#stuckFor = 0;
    }
    /** Call it in every frame, after the body's `survey`. */
    isNeeded(hasGround, seconds) {
        const { footing, foot, height } = this.body;
        const isAdrift = !hasGround && !footing.hasGroundBeside(foot);
        const isLost = isAdrift && this.#hadGround;
        const hasFloorEnded = this.#hadFloor && !footing.floor;
        this.#hadGround = !isAdrift;
        this.#hadFloor = !!footing.floor;
        const isTrapped = this.isPushing && (isAdrift || this.#isUnderNewGround(height + footing.radius));
        if (isTrapped)
            this.#stuckFor += seconds;
        else if (seconds)
            this.#stuckFor = 0;
        if (seconds)
            this.isPushing = false;
        if (isLost && (hasFloorEnded || this.#isUnderGround(FARTHEST$1)))
            return true;
        return this.#stuckFor > STUCK_SECONDS$1 || (this.body.isCramped && this.#isUnderNewGround(height));
    }
    /** Finds the nearest dry ground with room to stand, straight above or below the feet. */
    findGround(target) {
        const { body } = this;
        const { footing, foot } = body;
        let nearest = Infinity;
        from$1.copy(foot).y += FARTHEST$1;
        to$1.copy(foot).y = Math.max(foot.y - FARTHEST$1, footing.waterLevel);
        for (let storey = 0; storey < MOST_STOREYS && from$1.y > to$1.y; storey++) {
            footing.selectAlong(from$1, to$1);
            if (!footing.cast(from$1, to$1))
                break;
            from$1.y = candidate.copy(footing.point).y - footing.radius / 100;
            const distance = Math.abs(candidate.y - foot.y);
            // Ground at the feet is what the visitor is trapped on.
            if (!footing.isHitGround || distance >= nearest || (body.isGrounded && distance < footing.radius / 10))
                continue;
            if (!body.canStandAt(candidate))
                continue;
            nearest = distance;
            target.copy(footing.stance);
        }
        return nearest < Infinity;
    }
    /** Whether the first thing overhead is the undrawn back of ground. */
    #isUnderGround(reach) {
        const { footing, foot } = this.body;
        from$1.copy(foot).y += footing.radius / 100;
        to$1.copy(foot).y += reach;
        footing.selectAlong(from$1, to$1);
        const { engulfing } = footing;
        footing.engulfing = null;
        const part = footing.castAtBarriers(from$1, to$1) ? footing.part : null;
        footing.engulfing = engulfing;
        return !!part?.owner.isWalkable && part.isOneSided && footing.isBackFace && -footing.normal.y >= footing.flattest;
    }
    /** The roof of the visitor's own storey is as old as its floor. A hill that has loaded over them is not. */
    #isUnderNewGround(reach) {
        const { footing, ground } = this.body;
        if (footing.engulfing || !this.#isUnderGround(reach))
            return false;
        return (footing.part?.appearedAt ?? 0) > (ground?.appearedAt ?? this.#begunAt) + TOGETHER;
    }
}

/** Two frames. */
const RECENT_HALF_FRAMES = 4;
const foot$1 = new pageThree.Vector3();
/** Where a walker began: in the space of the rig's parent, and on the solid there once one has been found. */
class Start {
    rig;
    begunAt;
    pin;
    rotation;
    inParent;
    #found;
    constructor(rig, yaw, begunAt) {
        this.rig = rig;
        this.begunAt = begunAt;
        this.pin = rig.pin.clone();
        this.rotation = rig.object.quaternion.clone();
        this.inParent = new Anchor(rig.parent);
        this.inParent.setPoint(rig.readPin(foot$1));
        this.inParent.yaw = yaw;
    }
    get hasGround() {
        return !!this.#found;
    }
    /** The start as of now. If it was on a deck, that is wherever the deck has gone. */
    get anchor() {
        const found = this.#found;
        if (!found || rootOf(found.carrier) !== rootOf(this.rig.object))
            return this.inParent;
        found.anchor.space.follow(currentMatrix(found.carrier));
        return found.anchor;
    }
    /**
     * Looks for a walkable solid, from a step above the starting point to a drop below. One that is only
     * passing through, or is loose cargo, does not count. It leaves `footing` with no floor.
     */
    seekGround(footing) {
        const { world } = footing;
        if (this.#found || world.isEmpty)
            return;
        footing.floor = footing.engulfing = null;
        footing.height = footing.radius / 50;
        footing.selectAround(this.inParent.getPoint(foot$1));
        const ground = footing.count && footing.findGround(foot$1) ? footing.support : null;
        const recently = world.clock.halfFrames - RECENT_HALF_FRAMES;
        if (!ground ||
            ground.owner.carrier === ground.el ||
            (ground.movedAt > recently && Math.max(ground.appearedAt, this.begunAt) < recently))
            return;
        // A boat outlives its parts, which a change of model replaces.
        const carrier = ground.deck?.object ?? ground.mesh;
        const anchor = new Anchor(new Space());
        anchor.space.follow(currentMatrix(carrier));
        anchor.setPoint(footing.stance);
        anchor.yaw = this.inParent.yaw;
        this.#found = { carrier, anchor };
    }
}
function rootOf(object) {
    return object.parent ? rootOf(object.parent) : object;
}

/** `value` with the share `left` of its gap to `target` still open. It arrives, rather than closing in for ever. */
function ease(value, target, left) {
    const gap = (value - target) * left;
    return Math.abs(gap) < 1e-7 ? target : target + gap;
}
/** A share from 0 to 1, bent so that it starts and ends at rest. */
function smooth(share) {
    return share * share * (3 - 2 * share);
}

/** Slower or larger motion than this is a lift, which the head must follow. */
const LONGEST_SWING_SECONDS = 5;
const LARGEST_SWING = 1.5;
const SETTLE_SECONDS$1 = 0.7;
/** Tells a deck's bobbing from its travel, for decks that cannot say what their mean height is. */
class HeaveFilter {
    /** What to add to the deck's height to hold the head steady. */
    offset = 0;
    #height = 0;
    #direction = 0;
    #lastTurn = 0;
    #turnBefore = 0;
    #turns = 0;
    #sinceTurn = 0;
    reset() {
        this.offset = this.#turns = this.#direction = 0;
    }
    /** `rise` is how far the deck has lifted the feet in this frame. */
    update(rise, seconds) {
        if (Math.abs(rise) > 1e-9) {
            if (rise * this.#direction < 0) {
                this.#turnBefore = this.#lastTurn;
                this.#lastTurn = this.#height;
                this.#turns++;
                this.#sinceTurn = 0;
            }
            this.#direction = Math.sign(rise);
        }
        this.#height += rise;
        this.#sinceTurn += seconds;
        const swing = Math.abs(this.#lastTurn - this.#turnBefore);
        const toMean = (this.#lastTurn + this.#turnBefore) / 2 - this.#height;
        if (this.#sinceTurn > LONGEST_SWING_SECONDS)
            this.#turns = 0;
        const isBobbing = this.#turns >= 2 && swing < LARGEST_SWING && Math.abs(toMean) < swing + 0.2;
        const left = Math.exp(-seconds / SETTLE_SECONDS$1);
        this.offset = isBobbing ? toMean + (this.offset - rise - toMean) * left : this.offset * left;
    }
}

/** A step or a drop reaches the view over about this long, not in one frame. */
const EASE_SECONDS = 0.07;
const STOOP_SECONDS = 0.12;
/** How far above its feet's height a walker's rig is held, so that the view neither jumps at a step nor, if so wished, heaves. */
class ViewHeight {
    /** The part of a step that the view has yet to take. */
    lag = 0;
    /** How far the view is lowered to keep a tall visitor's eyes under a ceiling. */
    stoop = 0;
    #heave = new HeaveFilter();
    #isSteadied = false;
    /** What cancels the heave, and the height that the feet would have on still water. */
    #steadying = 0;
    #meanHeight = 0;
    get offset() {
        return this.lag + this.#steadying - this.stoop;
    }
    /** After the ground has carried the feet. */
    carry(foot, deck, isSteadied, seconds) {
        this.lag = Math.abs(this.lag) > 1e-4 ? this.lag * Math.exp(-seconds / EASE_SECONDS) : 0;
        if (isSteadied !== this.#isSteadied) {
            this.#isSteadied = isSteadied;
            this.changeGround();
            this.#steady(foot, deck, true);
        }
        else if (isSteadied) {
            const before = this.#meanHeight;
            this.#steady(foot, deck, false);
            this.#heave.update(this.#meanHeight - before, seconds);
            this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
        }
    }
    /** After the feet have moved over the ground, or to other ground. */
    walk(foot, deck) {
        if (this.#isSteadied)
            this.#steady(foot, deck, true);
    }
    changeGround() {
        this.#heave.reset();
    }
    stoopBy(depth, seconds) {
        if (this.stoop !== depth)
            this.stoop = ease(this.stoop, depth, Math.exp(-seconds / STOOP_SECONDS));
    }
    #steady(foot, deck, isEased) {
        const before = this.#steadying;
        this.#meanHeight = this.#isSteadied && deck ? deck.meanHeightOf(foot) : foot.y;
        this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
        if (isEased)
            this.lag += before - this.#steadying;
    }
}

const ABOVE_EYES = 0.1;
const SHORTEST_BODY = 0.8;
/** The view starts to dim when the eyes are this near a wall. */
const DIM_DISTANCE = 0.12;
/** A walk that makes less than this share of its way has got nowhere. */
const STALLED = 0.2;
const WORLD = new Space();
const under = new pageThree.Vector3();
const offset$1 = new pageThree.Vector3();
const point$2 = new pageThree.Vector3();
const eye$1 = new pageThree.Vector3();
const lean$1 = new pageThree.Vector3();
const inverse$1 = new pageThree.Matrix4();
/**
 * A visitor. Their pose is kept in the space of what they stand on, and written to the rig each frame.
 * Their body follows their head wherever it legally can; the head is never pushed.
 */
class Walker {
    stance;
    rig;
    body;
    rescue;
    /** The head's pose in the rig's space. The owner keeps it current. */
    head = new pageThree.Matrix4();
    /** In world space, left positive. */
    yaw = 0;
    /** Raises the view, in the rig's metres. */
    raise = 0;
    /** What the rig's parent floats with. */
    parentDeck = null;
    /** 1 while the eyes are in a wall or beyond one. */
    dimness = 0;
    /** How far the ground carried the visitor in this frame, on the level, and how far it turned them. */
    carriedDistance = 0;
    carriedTurn = 0;
    /** Where the visitor was when they had to be put back on the ground, until the owner has taken note. */
    rescuedFrom = null;
    /** The share of the last walk that walls and edges allowed. */
    progress = 1;
    #anchor;
    #floor;
    #view = new ViewHeight();
    /** Unknown until the first update, since the rig's parents load after it. */
    #start;
    constructor(object, world, stance) {
        this.stance = stance;
        this.rig = new Rig(object);
        this.body = new Body(world);
        this.rescue = new Rescue(this.body);
        this.#anchor = new Anchor(this.rig.parent);
        this.#floor = new Floor(this.rig.parent);
    }
    /** What the visitor is afloat on. */
    get deck() {
        return this.body.ground ? this.body.ground.deck : this.isWithParent ? this.parentDeck : null;
    }
    /** Whether it is the rig's parent that carries the visitor, for want of a solid. */
    get isWithParent() {
        return this.#anchor.space === this.rig.parent;
    }
    getHead(target) {
        return target.multiplyMatrices(this.rig.matrix, this.head);
    }
    /** Where the eyes are if the head has not gone somewhere that the body could not follow. */
    getEye(target) {
        target.copy(this.body.foot).y += this.body.height - this.body.stoop - ABOVE_EYES * this.rig.unit;
        return target;
    }
    /** Catches up with the ground, the author and the head. Call it before any move. */
    update(seconds) {
        const { rig, body } = this;
        rig.followParent();
        const isFirst = !this.#start;
        if (isFirst)
            this.#begin();
        body.size(this.stance, rig.unit);
        const headHeight = under.setFromMatrixPosition(this.head).dot(rig.up);
        body.height = (Math.max(headHeight + this.raise, SHORTEST_BODY) + ABOVE_EYES) * rig.unit;
        this.#carry(seconds);
        this.#updateFloor();
        if (rig.wasMoved || rig.wasTurned)
            this.#adoptAuthoredPose();
        if (this.rescue.isNeeded(this.#checkGround(), seconds))
            this.#putOnGround();
        this.#view.stoopBy(body.stoop, seconds);
        this.#followHead();
        // The first ground is where the visitor begins, not something that they step onto.
        if (isFirst)
            this.#view.lag = 0;
        this.#write();
    }
    /** Walks by a level offset in world space. */
    walk(by) {
        const { foot } = this.body;
        point$2.copy(foot);
        this.body.walk(by);
        this.progress = length2d(foot.x - point$2.x, foot.z - point$2.z) / length2d(by.x, by.z);
        this.rescue.isPushing = this.progress < STALLED;
        this.#settle();
        this.#write();
    }
    /** Turns about the head, left positive. */
    turn(radians) {
        const { rig } = this;
        const separation = this.#findSeparation().lengthSq();
        if (separation > 0)
            eye$1.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        this.#anchor.yaw = this.yaw += radians;
        this.#write();
        if (!(separation > 0))
            return;
        // The body was left behind at a wall or an edge, and stays there while the head stays put too.
        point$2.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        rig.pin.add(this.#toRigSpace(point$2.sub(eye$1).setY(0)));
        this.#write();
    }
    /** Puts the feet, below the head, at a point in world space, and on the ground there if there is any. */
    place(foot) {
        const { ground } = this.body;
        eye$1.copy(this.body.foot);
        this.#findUnderHead(this.rig.pin);
        this.#arriveAt(foot);
        this.body.keepWayBack(eye$1, ground);
        if (!this.body.isGrounded && this.body.footing.floor && this.stance.floor === 'auto') {
            // As when the author sets a position, the endless floor comes along rather than leave the visitor unable to walk.
            this.#floor.passThrough(foot);
            this.#updateFloor();
            this.#arriveAt(foot);
        }
        this.#view.lag = 0;
        this.#write();
    }
    /** Goes back to the starting pose. If that was on a deck, it is wherever the deck now is. */
    reset() {
        const start = this.#start;
        if (!start)
            return;
        this.rig.object.quaternion.copy(start.rotation);
        this.rig.readYaw();
        this.yaw = start.anchor.yaw;
        this.#floor.passThrough(start.inParent.getPoint(point$2));
        this.#updateFloor();
        this.rig.pin.copy(start.pin);
        this.#arriveAt(start.anchor.getPoint(point$2));
        this.#view.lag = 0;
        this.#write();
        this.rejoin();
    }
    /** Begins again at a point in the space of the rig's parent, which becomes the start. */
    startAt(position) {
        this.rig.object.position.copy(position);
        this.#start = undefined;
        this.body.ground = null;
        this.body.isGrounded = false;
        this.#anchor.space = this.rig.parent;
        this.rescue.excuse();
    }
    /** For when the head has jumped, as on entering VR. If the body cannot follow it there, the head is brought to the body. */
    rejoin() {
        this.#followHead();
        this.recentre(0);
    }
    /** Brings the head to the body, for a tracking space that has moved and has turned the head by `turned`. */
    recentre(turned) {
        if (!this.#start)
            return;
        this.#findUnderHead(this.rig.pin);
        if (turned)
            this.#anchor.yaw = this.yaw -= turned;
        this.dimness = 0;
        this.#write();
    }
    /** Takes our offsets back out of the rig. */
    release() {
        this.rig.release();
    }
    #begin() {
        const { rig } = this;
        this.#anchor.yaw = this.yaw = rig.readYaw();
        this.#findUnderHead(rig.pin);
        this.#start = new Start(rig, this.yaw, this.body.world.clock.halfFrames);
        this.body.foot.copy(rig.readPin(point$2));
        this.#anchor.setPoint(point$2);
        this.#floor.passThrough(point$2);
    }
    #carry(seconds) {
        const { body, stance } = this;
        const { foot, ground } = body;
        ground?.refresh();
        if (ground && (ground.isRemoved || !ground.owner.isWalkable || ground.box.isEmpty())) {
            body.isGrounded = false;
            body.ground = null;
            this.#attachTo(ground.deck === this.parentDeck ? this.rig.parent : WORLD);
        }
        const yaw = this.#anchor.yaw;
        this.#anchor.getPoint(point$2);
        this.carriedDistance = Math.abs(point$2.x - foot.x) + Math.abs(point$2.z - foot.z);
        this.carriedTurn = yaw - this.yaw;
        this.yaw = yaw;
        foot.copy(point$2);
        this.#view.carry(foot, this.deck, !stance.followHeave, seconds);
    }
    #updateFloor() {
        const { footing } = this.body;
        this.#start?.seekGround(footing);
        const { floor } = this.stance;
        footing.floor = floor === 'always' || (floor === 'auto' && !this.#start?.hasGround) ? this.#floor.plane : null;
        if (!footing.floor && !this.body.ground)
            this.body.isGrounded = false;
    }
    #adoptAuthoredPose() {
        const { rig, body } = this;
        const { wasMoved, wasTurned } = rig;
        if (wasTurned)
            this.#anchor.yaw = this.yaw = rig.readYaw();
        if (wasMoved || rig.pin.lengthSq() || this.#findUnderHead(point$2).lengthSq()) {
            const wasOnFloor = body.isGrounded && !body.ground && this.stance.floor === 'auto';
            this.#findUnderHead(rig.pin);
            rig.readPin(point$2);
            const isSameHeight = Math.abs(point$2.y - body.foot.y) < 1e-6;
            if (wasOnFloor && !isSameHeight)
                body.footing.floor = null;
            this.#arriveAt(point$2);
            if (!isSameHeight)
                this.#view.lag = 0;
            if (wasOnFloor && !body.ground)
                this.#floor.passThrough(body.foot);
            this.#updateFloor();
        }
        this.#write();
    }
    #arriveAt(foot) {
        const { body } = this;
        body.foot.copy(foot);
        body.isGrounded = false;
        body.ground = null;
        body.survey();
        body.land();
        this.#attachTo(body.ground ?? this.rig.parent);
        this.#settle();
        this.rescue.excuse();
        this.dimness = 0;
    }
    /** Finds ground for a visitor who has none, and lets ground that rises through the feet pick them up. Returns whether there is any. */
    #checkGround() {
        const { body } = this;
        const { footing } = body;
        if (body.world.isEmpty && body.isGrounded)
            return true;
        body.survey();
        if (!footing.findGround(body.foot))
            return false;
        if (body.isGrounded && !footing.isStanceDirect)
            return true;
        const rise = footing.stance.y - body.foot.y;
        const slack = footing.stepHeight / 20;
        const isReplaced = footing.support === body.ground ? Math.abs(rise) > slack : rise > (body.ground ? slack : -1e-6);
        if (!body.isGrounded || isReplaced) {
            body.land();
            this.#settle();
        }
        return true;
    }
    /** Above or below where the visitor is, or else back at the start. With no ground at either, they stay. */
    #putOnGround() {
        const { body } = this;
        const from = body.foot.clone();
        const ground = new pageThree.Vector3();
        if (this.rescue.findGround(ground))
            this.place(ground);
        else if (this.#start && body.canStandAt(this.#start.anchor.getPoint(ground)))
            this.reset();
        else
            return this.rescue.excuse();
        this.rescuedFrom ??= from;
    }
    #followHead() {
        const { rig, body } = this;
        const { footing, foot } = body;
        this.dimness = footing.engulfing ? 1 : 0;
        if (!this.#findSeparation().lengthSq())
            return;
        point$2.copy(foot);
        const hasArrived = body.walk(offset$1);
        rig.pin.add(this.#toRigSpace(point$2.subVectors(foot, point$2).setY(0)));
        this.#settle();
        if (hasArrived) {
            this.#findUnderHead(rig.pin);
            return;
        }
        const distance = this.#findSeparation().length();
        const reach = distance + DIM_DISTANCE * rig.unit;
        point$2.copy(this.getEye(eye$1)).addScaledVector(offset$1, reach / (distance || 1));
        footing.selectAlong(eye$1, point$2);
        if (footing.cast(eye$1, point$2)) {
            this.dimness = clamp((reach * (1 - footing.share)) / (DIM_DISTANCE * rig.unit), 0, 1);
            return;
        }
        // The head has crossed something low, such as a rail or a gap, so the body joins it on the far side.
        if (!body.canStandAt(point$2.addVectors(foot, offset$1)))
            return;
        point$2.copy(footing.stance);
        this.#view.lag -= point$2.y - foot.y;
        this.#findUnderHead(rig.pin);
        this.#arriveAt(point$2);
    }
    /** Records where the body has walked to. */
    #settle() {
        const { body } = this;
        this.#view.lag -= body.stepped;
        body.stepped = 0;
        if (body.isGrounded && (body.ground ?? this.rig.parent) !== this.#anchor.space)
            this.#attachTo(body.ground ?? this.rig.parent);
        this.#anchor.setPoint(body.foot);
        this.#view.walk(body.foot, this.deck);
    }
    #attachTo(space) {
        const anchor = this.#anchor;
        if (anchor.space !== space)
            this.#view.changeGround();
        anchor.space = space;
        anchor.setPoint(this.body.foot);
        anchor.yaw = this.yaw;
        const upright = this.deck?.object.matrixWorld ?? (this.isWithParent ? space.matrix : WORLD.matrix);
        anchor.setUp(lean$1.copy(UP$1).transformDirection(upright));
    }
    #write() {
        this.rig.lift = this.#view.offset + this.raise * this.rig.unit;
        this.rig.write(this.body.foot, this.yaw, this.stance.horizonLock ? UP$1 : this.#anchor.getUp(lean$1));
    }
    /** The point below the head, in the rig's space. */
    #findUnderHead(target) {
        const { 12: x, 13: y, 14: z } = this.head.elements;
        const { up } = this.rig;
        const height = x * up.x + y * up.y + z * up.z;
        target.x = x - up.x * height;
        target.y = y - up.y * height;
        target.z = z - up.z * height;
        return target;
    }
    /** Sets `offset` to the level way from the body to the head, in world space. */
    #findSeparation() {
        const { x, y, z } = this.#findUnderHead(under).sub(this.rig.pin);
        const m = this.rig.matrix.elements;
        offset$1.x = m[0] * x + m[4] * y + m[8] * z;
        offset$1.y = 0;
        offset$1.z = m[2] * x + m[6] * y + m[10] * z;
        return offset$1;
    }
    /** Turns an offset in world space into one along the rig's own floor. */
    #toRigSpace(way) {
        const { matrix, up } = this.rig;
        way.applyMatrix4(inverse$1.copy(matrix).setPosition(0, 0, 0).invert());
        return way.addScaledVector(up, -way.dot(up));
    }
}

/** A brush against something passes in silence. */
const PUSH_SECONDS = 0.5;
const SHOWN_SECONDS$1 = 2;
const eye = new pageThree.Vector3();
/** Says what has stopped a walk, where that is below the view. In a headset the visitor can look down. */
class BlockedNotice {
    scope;
    walker;
    #notice;
    #overlay;
    #pushedFor = 0;
    #words;
    constructor(scope, walker) {
        this.scope = scope;
        this.walker = walker;
        this.#overlay = scope.use(Overlay);
    }
    /** `isWalking` is whether the visitor has tried to in this frame. */
    update(isWalking, seconds) {
        if (!isWalking || this.walker.progress >= STALLED || isPageHidden(this.scope.scene)) {
            if (isWalking && this.#notice?.isShown)
                this.#notice.hide();
            this.#pushedFor = 0;
            this.#words = undefined;
            return;
        }
        if (this.#pushedFor < PUSH_SECONDS && (this.#pushedFor += seconds) >= PUSH_SECONDS)
            this.#explain();
        if (!this.#words)
            return;
        this.#notice ??= new Notice(this.scope, 0);
        this.#notice.show(ICONS.cross, this.#words[0], this.#words[1], SHOWN_SECONDS$1);
    }
    #explain() {
        const { walker } = this;
        const obstruction = findObstruction(walker.body, walker.getEye(eye));
        if (obstruction === 'wall')
            return;
        // Left and right are the visitor's only while they walk the way that they face.
        const yaw = yawOf(walker.getHead(walker.head.clone()));
        const isForward = walker.body.heading.dot(eye.set(-Math.sin(yaw), 0, -Math.cos(yaw))) > 0.7;
        const way = obstruction === 'left' ? translate$3('stepLeft') : obstruction === 'right' ? translate$3('stepRight') : '';
        const reason = obstruction === 'edge' ? 'blockedByEdge' : obstruction === 'water' ? 'blockedByWater' : 'blockedLow';
        this.#words = [translate$3(reason), isForward ? way : ''];
        this.#overlay.announce(this.#words.join(' '));
    }
}

/** Being carried faster than this, in m/s or radians a second, counts as sailing. Rocking at rest stays below it. */
const UNDER_WAY = 0.4;
/** Being carried faster than this, in m/s, all of a sudden is a jump. */
const JUMP = 60;
const pose$1 = new pageThree.Matrix4();
const way$1 = new pageThree.Vector3();
/** A navigator's walker in a scene: it joins the simulation to the headset, the solids, the arc and the comfort veil. */
class NavigatorBody {
    scope;
    options;
    router;
    walker;
    head;
    aim;
    veil;
    #solids;
    #blocked;
    #isWalking = false;
    #boat = null;
    #boatFoundFor = null;
    #changesSeen = -1;
    #helmSpot;
    #isSliding = false;
    #lastCarried = 0;
    #framesSinceTurn = Infinity;
    constructor(scope, options, router) {
        this.scope = scope;
        this.options = options;
        this.router = router;
        this.#solids = scope.use(Solids);
        this.veil = scope.use(Veil);
        this.walker = new Walker(scope.el.object3D, this.#solids.world, options);
        this.walker.head.makeTranslation(0, 1.6, 0);
        this.head = new HeadTracker(scope, scope.el.object3D, this.walker.head);
        this.aim = new Aim(scope, this.walker);
        this.#blocked = new BlockedNotice(scope, this.walker);
        scope.onClose(() => this.walker.release());
    }
    get surface() {
        return this.walker.body.ground?.el ?? null;
    }
    /** The boat with a helm that the visitor is aboard: on its deck, on its cargo, or nested in it with no solid underfoot. */
    get boat() {
        const { body: { ground }, isWithParent, } = this.walker;
        if (this.#boatFoundFor !== (ground ?? isWithParent)) {
            this.#boatFoundFor = ground ?? isWithParent;
            const standsOn = ground
                ? (ground.owner.carrier ?? ground.boat ?? ground.el)
                : isWithParent
                    ? this.scope.el
                    : null;
            this.#boat = HELMS.closest(standsOn)?.el ?? null;
        }
        return this.#boat;
    }
    /** In AR the room stays in view, and the scene's floor belongs on its floor. */
    get #isInVR() {
        return !!this.scope.scene.xrSession && !isInAR(this.scope.scene);
    }
    get #fades() {
        return this.options.fade && this.head.hasCamera && this.#isInVR;
    }
    /** Catches up with the head and the ground. With `exactly`, also with whatever a script has just added or moved. */
    update(seconds, exactly = false) {
        const { walker, head, scope } = this;
        if (exactly)
            this.#solids.catchUp();
        if (this.#changesSeen !== scope.changes.count) {
            this.#changesSeen = scope.changes.count;
            this.#boatFoundFor = null;
            walker.parentDeck = DECKS.closest(scope.el.parentElement) ?? null;
        }
        this.#followHelmSpot();
        walker.stance = this.options;
        walker.raise = this.#isInVR ? this.options.seatedHeight : 0;
        walker.body.footing.waterLevel = waterOf(scope.scene)?.level ?? -Infinity;
        head.read();
        if (head.isRecentred)
            walker.recentre(head.recentredBy);
        walker.update(seconds);
        if (head.hasJumped)
            walker.rejoin();
    }
    /** A rig that is nested in a fitted model, with no position of its own, starts at its helm. */
    #followHelmSpot() {
        if (!this.walker.parentDeck)
            return;
        const { el } = this.scope;
        const boat = el.parentElement;
        if (el.hasAttribute('position') || !boat?.getObject3D?.('mesh'))
            return;
        const { seat } = boat.object3D.userData;
        if (!seat || seat === this.#helmSpot)
            return;
        this.walker.startAt((this.#helmSpot = seat));
        this.cut();
    }
    /** In the rig's metres. */
    walk(forward, right) {
        const { walker, options: { moveRelativeTo }, } = this;
        const hand = moveRelativeTo === 'hand' && this.#readPointer() ? pose$1 : null;
        const yaw = moveRelativeTo === 'rig' ? walker.yaw : yawOf(hand ?? walker.getHead(pose$1));
        const { unit } = walker.rig;
        way$1.x = (right * Math.cos(yaw) - forward * Math.sin(yaw)) * unit;
        way$1.z = (-right * Math.sin(yaw) - forward * Math.cos(yaw)) * unit;
        walker.walk(way$1);
        this.#isSliding = this.#isWalking = true;
    }
    turn(radians) {
        this.walker.turn(radians);
        // Turns in one frame after another are a smooth turn, whichever mode makes them.
        this.#isSliding ||= this.#framesSinceTurn === 1;
        this.#framesSinceTurn = 0;
    }
    /** `swing` and `reach` apply only when there is no hand to point with. */
    point(swing, reach) {
        const pointer = this.#readPointer();
        this.aim.swing = swing;
        this.aim.arc.range = this.options.teleportRange * this.walker.rig.unit * (pointer ? 1 : reach);
        this.aim.point(pointer ? pose$1 : null, !!pointer?.isGaze);
    }
    /** Starts to fade out for a teleport to the arc's target. Returns false if there is to be no fade. */
    fadeToTarget() {
        if (!this.#fades || !this.veil.blink())
            return false;
        this.aim.holdTarget();
        return true;
    }
    /** Hides a jump that has just happened. */
    cut() {
        this.aim.drop();
        if (this.#fades)
            this.veil.blink(true);
    }
    endFrame(seconds) {
        const { walker, veil } = this;
        const isCarried = Math.max(walker.carriedDistance / walker.rig.unit, Math.abs(walker.carriedTurn)) > UNDER_WAY * seconds + 1e-6;
        // The deck has jumped, or has sailed on while the rig was paused.
        if (walker.carriedDistance > JUMP * walker.rig.unit * seconds + 2 * this.#lastCarried + 0.1 && this.#fades)
            veil.blink(true);
        if (this.head.hasCamera) {
            veil.wantedVignette = this.#isSliding || isCarried ? this.options.vignette : 0;
            veil.wantedDimness = walker.dimness;
        }
        this.#blocked.update(this.#isWalking && this.head.hasCamera && this.options.showLabel, seconds);
        this.#lastCarried = walker.carriedDistance;
        this.#isSliding = this.#isWalking = false;
        this.#framesSinceTurn++;
        this.aim.endFrame();
    }
    /** Leaves the ray in `pose`, in world space, and returns the source that points it. */
    #readPointer() {
        const pointer = this.router.readRay(pose$1);
        if (pointer)
            pose$1.premultiply(this.head.tracking).premultiply(this.walker.rig.matrix);
        return pointer;
    }
}

/** A-Frame's components that follow a hand. Those of other libraries add `tracked-controls` when a controller connects. */
const FOLLOWS_HAND = /^(laser|hand|tracked|generic-tracked|meta|oculus|vive|valve|windows|hp|pico|magicleap|logitech)(-[a-z-]+)?-controls/;
/** Warns of each hand or controller that is outside the rig, where it would be left behind. */
class StrayHands {
    scope;
    #isDue = true;
    constructor(scope) {
        this.scope = scope;
        // The event does not bubble.
        scope.listen(scope.scene, 'componentinitialized', ({ detail }) => (this.#isDue ||= FOLLOWS_HAND.test(detail.name)), true);
    }
    /** Looks through the scene if a hand has been added since the last time. */
    check() {
        if (!this.#isDue)
            return;
        this.#isDue = false;
        const { el: rig, scene } = this.scope;
        for (const el of scene.querySelectorAll('*')) {
            const name = Object.keys(el.components ?? {}).find((key) => FOLLOWS_HAND.test(key));
            if (!name || rig.contains(el) || this.#isInOtherRig(el))
                continue;
            const tag = `<${rig.localName}${rig.id ? ` id="${rig.id}"` : ''} one-handed-navigator>`;
            warnAbout(el, name, `it is outside the rig, so it will be left behind. Put it inside ${tag}, beside the camera.`);
        }
    }
    /** A page may switch between rigs, each with its own camera and hands. */
    #isInOtherRig({ parentElement: parent }) {
        if (!parent || parent.contains(this.scope.el))
            return false;
        return !!parent.querySelector('a-camera, [camera]') || this.#isInOtherRig(parent);
    }
}

const VISITORS = new Role();

/** Whose advice is shown where several have some. It follows who gets the input. */
const ADVICE_RANK = { mode: 0, boatTouch: 1, boatKeys: 2, gamepad: 3 };
/** A scene's one line that says what to do next. */
class Guide {
    /** Whether the visitor seems to be at a keyboard. A device with a touch screen may have one too. */
    prefersKeys = !matchMedia('(pointer:coarse)').matches;
    #all = [];
    constructor(scope) {
        const line = scope.append(scope.use(Overlay).dock, element('div', 'sh-guide'));
        line.setAttribute('role', 'status');
        scope.listen(window, 'keydown', () => (this.prefersKeys = true), true);
        scope.listen(window, 'pointerdown', (event) => (this.prefersKeys &&= event.pointerType !== 'touch'), true);
        let shown = '';
        scope.everyFrame(PHASE.feedback, () => {
            let best;
            for (const advice of this.#all)
                if (advice.text !== null && advice.rank > (best?.rank ?? -1))
                    best = advice;
            let text = best?.text ?? '';
            for (const visitor of VISITORS.all(scope.scene))
                if (!visitor.showsLabels)
                    text = '';
            if (text !== shown)
                line.textContent = shown = text;
        });
    }
    /** Returns advice that its owner keeps up to date. */
    join(scope, rank) {
        return scope.enlist(this.#all, { rank, text: null });
    }
}

/**
 * A scene's own audio context, whose listener stays at the origin. Browsers keep audio off until
 * the visitor has done something, and Safari wants it resumed inside the gesture itself.
 */
class Sounds {
    /** The share of a horn's volume that the visitor's settings let through. */
    hornShare = 1;
    #context;
    constructor(scope) {
        scope.listen(window, 'pointerup touchend click keydown', () => this.context, true);
        scope.listen(scope.scene, 'enter-vr', () => this.context);
        scope.onClose(() => this.#context?.close());
    }
    /** Undefined until sound is allowed. */
    get context() {
        if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext)
            return undefined;
        const context = (this.#context ??= new AudioContext());
        if (context.state !== 'running')
            context.resume().catch(() => undefined);
        return context;
    }
    beep(hertz, volume) {
        const context = volume ? this.context : undefined;
        if (!context)
            return;
        const now = context.currentTime;
        const tone = new OscillatorNode(context, { frequency: hertz });
        const envelope = new GainNode(context, { gain: 0 });
        envelope.gain.setTargetAtTime(volume * 0.4, now, 0.005).setTargetAtTime(0, now + 0.08, 0.02);
        tone.connect(envelope).connect(context.destination);
        tone.onended = () => envelope.disconnect();
        tone.start();
        tone.stop(now + 0.2);
    }
}

const STICKS = { buttons: 'useStick', pinch: 'usePinch', touch: 'useRing', keys: 'useKeys' };
/** A mode's `guide`, from its strings for a stick and for the keys. */
function guideFrom(forStick, forKeys) {
    return (stick, isAtKeys) => isAtKeys ? translateOrOmit$3(forKeys, { keys: translateOrOmit$3('stickKeys') }) : translateOrOmit$3(forStick, { stick });
}
function hintOf(mode) {
    const hint = mode?.hint;
    return typeof hint === 'string' ? hint : '';
}
/** What the stick does in a mode, worded for a kind of input. */
function adviceFor(mode, kind) {
    const stick = translateOrOmit$3(STICKS[kind]);
    if (typeof mode?.guide === 'function')
        return mode.guide(stick, kind === 'keys');
    const hint = hintOf(mode);
    return stick || !hint.includes('{stick}') ? hint.replaceAll('{stick}', stick).trim() : '';
}

const LABEL_SECONDS = 2;
const HINT_SECONDS = 10;
const BOARDING_SECONDS = 5;
/** A headset has no dock, so there the advice comes to a visitor who has waited this long in a mode that is new to them. */
const HESITATION_SECONDS = 4;
/** Each registered mode beeps a minor third above the one before. */
const LOWEST_BEEP_HERTZ = 392;
/** Tells a visitor which mode they are in, by sight, sound, touch and screen reader, how to change it, and what to do in it. */
class ModeFeedback {
    controls;
    cycle;
    #scope;
    #label;
    #sounds;
    #overlay;
    #guide;
    #advice;
    #button;
    #options;
    #showsButton = false;
    #mode = '';
    /** The kind of input, and the device's layout, that the hint was last worded for. */
    #hintedInput;
    #hintedLayout;
    /** What else the dock was last worded for. */
    #worded = { isStale: true, prefersKeys: false, offersHelm: false, hint: '' };
    #adviceText = '';
    #idleSeconds = 0;
    /** The kinds of input with which the visitor has changed mode, and so needs no hint. */
    #learned = new Set();
    /** The modes whose stick they have used, for each kind of input. */
    #triedWith = {};
    constructor(scope, controls, cycle) {
        this.controls = controls;
        this.cycle = cycle;
        this.#scope = scope;
        // Above the line of sight, since the ground and the landing marker are below it.
        this.#label = new Notice(scope, 0.26);
        this.#sounds = scope.use(Sounds);
        this.#overlay = scope.use(Overlay);
        this.#guide = scope.use(Guide);
        this.#advice = this.#guide.join(scope, ADVICE_RANK.mode);
        const source = controls.router.add(scope, { modePresses: 0 });
        this.#button = scope.append(this.#overlay.buttons, button('sh-mode', () => scope.el.isPlaying && source.modePresses++));
        this.#button.hidden = true;
        withStrings(scope, () => (this.mode = this.#mode));
        scope.everyFrame(PHASE.feedback, (seconds) => this.#helpIfHesitating(seconds));
    }
    set options(options) {
        this.#options = options;
        this.#worded.isStale = true;
    }
    /** Takes note of a mode without telling anyone. */
    set mode(name) {
        this.#mode = name ?? '';
        this.#idleSeconds = 0;
        this.#hintedLayout = undefined;
        this.#worded.isStale = true;
        if (this.#options)
            this.#relabelButton();
    }
    announce() {
        const mode = registeredModes.get(this.#mode);
        if (!mode || !this.controls.isLive)
            return;
        const { volume, haptics } = this.#options;
        this.#showLabel([], LABEL_SECONDS);
        if (haptics)
            this.controls.hands.active.pulse(haptics);
        this.#sounds.beep(LOWEST_BEEP_HERTZ * 2 ** ([...registeredModes.values()].indexOf(mode) / 4), volume);
        this.#overlay.announce(mode.label);
        this.#learned.add(this.#hintedInput);
    }
    update(isAboard) {
        const { controls } = this;
        const { isLive, inputKind } = controls;
        const needsButton = controls.usesTouch && (controls.hasTouchStick || !!this.cycle.mode?.steers);
        const showsButton = isLive && !!this.#mode && (needsButton || this.#options.showLabel);
        if (showsButton !== this.#showsButton)
            this.#button.hidden = !(this.#showsButton = showsButton);
        if (!isLive) {
            if (this.#label.isShown) {
                this.#label.hide();
                // A hint that is cut short is given again when the camera comes back.
                this.#hintedInput = undefined;
            }
            this.#advice.text = null;
            this.#worded.isStale = true;
            return;
        }
        const { layout } = controls.hands.active;
        const isNewInput = inputKind !== this.#hintedInput || layout !== this.#hintedLayout;
        this.#hintedInput = inputKind;
        this.#hintedLayout = layout;
        const { forward, right } = controls.router.reader.stick;
        if ((forward || right) && !this.#tried.has(this.#mode)) {
            this.#tried.add(this.#mode);
            this.#worded.isStale = true;
        }
        this.#reword(isNewInput, isAboard);
        if (isNewInput)
            this.#hint();
    }
    /** The kind of input to word things for. */
    get #kind() {
        const { inputKind } = this.controls;
        return inputKind === 'touch' && this.#guide.prefersKeys ? 'keys' : inputKind;
    }
    get #tried() {
        return (this.#triedWith[this.#kind] ??= new Set());
    }
    #reword(isNewInput, isAboard) {
        const worded = this.#worded;
        const { prefersKeys } = this.#guide;
        const mode = this.#mode;
        const current = this.cycle.mode;
        const hint = hintOf(current);
        // At the helm there is no need to ask each mode again, which makes garbage.
        const steering = !isAboard ? undefined : current?.steers ? mode : this.cycle.find('steers');
        const offersHelm = !!steering;
        const isSame = prefersKeys === worded.prefersKeys && offersHelm === worded.offersHelm && hint === worded.hint;
        if (isSame && !worded.isStale && !isNewInput)
            return;
        const hasBoarded = offersHelm && !worded.offersHelm && !this.#tried.has(steering);
        Object.assign(worded, { isStale: false, prefersKeys, offersHelm, hint });
        const kind = this.#kind;
        // A phone has little room, and a headset has none.
        const isKnown = this.#tried.has(mode) && !hint && (kind === 'touch' || this.#isInHeadset);
        const hasNoStick = kind === 'pinch' && !this.#options.pinch;
        const label = steering && !current?.steers && !current?.isMenu && registeredModes.get(steering)?.label;
        const helm = label ? translateOrOmit$3('guideHelm', { mode: label }) : '';
        this.#adviceText = [isKnown || hasNoStick ? '' : adviceFor(current, kind), helm].filter(Boolean).join('\n');
        this.#advice.text = this.#adviceText;
        this.#advice.rank = kind === 'buttons' ? ADVICE_RANK.gamepad : ADVICE_RANK.mode;
        this.#relabelButton();
        if (hasBoarded && helm && this.#isInHeadset)
            this.#showLabel([helm, this.#howToChange()], BOARDING_SECONDS);
    }
    get #isInHeadset() {
        return isPageHidden(this.#scope.scene) && isInHeadset(this.#scope.scene);
    }
    #howToChange() {
        const [key] = this.#options.modeKeys;
        const isAtKeys = this.#kind === 'keys' && this.#guide.prefersKeys && key;
        return isAtKeys ? translate$3('hintPress', { button: keyName(key) }) : this.controls.describeModeButton();
    }
    #hint() {
        const hint = this.#howToChange();
        if (!this.#mode || !hint || !this.#options.showLabel || this.#learned.has(this.#hintedInput))
            return;
        this.#showLabel([this.#isInHeadset ? this.#adviceText : '', hint], HINT_SECONDS);
        this.#idleSeconds = Infinity;
        this.#overlay.announce(hint);
    }
    #helpIfHesitating(seconds) {
        if (!this.controls.isLive)
            return;
        if (!this.#isInHeadset || this.#idleSeconds > HESITATION_SECONDS || this.#tried.has(this.#mode))
            return;
        this.#idleSeconds += seconds;
        if (this.#idleSeconds > HESITATION_SECONDS && this.#advice.text)
            this.#showLabel([this.#adviceText, this.#howToChange()], HINT_SECONDS);
    }
    #showLabel(details, seconds) {
        const mode = registeredModes.get(this.#mode);
        if (mode && this.#options.showLabel)
            this.#label.show(mode.icon ?? ICONS.custom, mode.label, details.filter(Boolean).join('\n'), seconds);
    }
    #relabelButton() {
        const mode = registeredModes.get(this.#mode);
        const kind = this.#kind;
        const hasKey = this.#options.showLabel && (kind === 'buttons' || (kind === 'keys' && this.#guide.prefersKeys));
        const key = element('small', '', hasKey ? this.#howToChange() : '');
        const text = element('span', '', translate$3('modeButton', { mode: mode?.label ?? '' }), key);
        this.#button.replaceChildren(icon(mode?.icon ?? ICONS.custom), text);
    }
}

/** A navigator, as boats and maps see it. */
class NavigatorAsVisitor {
    body;
    controls;
    cycle;
    el;
    constructor(body, controls, cycle) {
        this.body = body;
        this.controls = controls;
        this.cycle = cycle;
        this.el = body.scope.el;
    }
    get isLive() {
        return this.controls.isLive;
    }
    get showsLabels() {
        return this.body.options.showLabel;
    }
    get surface() {
        return this.body.surface;
    }
    get boat() {
        return this.body.boat;
    }
    get isSteering() {
        return !!this.cycle.mode?.steers;
    }
    get isInMenu() {
        return this.controls.isInMenu;
    }
    holdsHorn(buttons) {
        this.controls.hands.hornMask = buttons;
        return this.controls.router.horn;
    }
}

/** One of our components on an entity, if it is there and running. */
function componentOn(el, name) {
    const component = el?.components?.[name];
    return component?.scope ? component : undefined;
}
/** The same, on the entity or the nearest ancestor that has it. */
function closestComponent(el, name) {
    return el ? (componentOn(el, name) ?? closestComponent(el.parentElement, name)) : undefined;
}

const attributes$i = { ...navigatorAttributes };
/** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
class OneHandedNavigator extends Component {
    static attributes = attributes$i;
    static isPassenger = true;
    /** The attributes as they apply: with `prefers-reduced-motion` and the visitor's own settings laid over the markup. */
    options = this.data;
    /** @internal */
    controls;
    #inputs = new InputSum();
    #boats = new BorrowedBoats();
    #body;
    #cycle;
    #feedback;
    #strayHands;
    #controlled;
    #hasTicked = false;
    /** Whether this frame's input has been acted on, which a mode that steers does before boats move. */
    #hasPlayed = false;
    #isTicking = false;
    #wasMotionReduced = false;
    #surface = null;
    #hand = 'right';
    /** The current mode's name in lower case, or null if none is available. */
    get mode() {
        return this.scope ? this.#cycle.current : null;
    }
    /** The hand in use. */
    get activeHand() {
        return this.#hand;
    }
    /** The arc's valid landing point in world space, or null. */
    get target() {
        return this.scope && this.#body.aim.arc.isValid ? this.#body.aim.arc.end.clone() : null;
    }
    /** The solid that is stood on, or null. */
    get surface() {
        return this.scope ? this.#body.surface : null;
    }
    /** The `boat-helm` of the boat that the visitor is aboard, or null. */
    get helm() {
        return (this.scope && componentOn(this.#body.boat, 'boat-helm')) ?? null;
    }
    /** @internal The XR input source that points, if one does. */
    get pointer() {
        return this.controls.hands.active.source;
    }
    /** Whether a mode is in the cycle and can be used now. */
    isAvailable(name) {
        if (!this.scope)
            return false;
        // Before the first frame, nobody has yet looked at what the visitor stands on.
        if (!this.#hasTicked && !this.#isTicking && this.scope.scene.hasLoaded)
            this.#body.update(0, true);
        return this.#cycle.isAvailable(modeKey(name));
    }
    /** Changes to a mode in the cycle. Returns false, with a warning, if it is not available. */
    setMode(name) {
        if (!this.#catchUp(true))
            return false;
        const key = modeKey(name);
        const cycle = this.#cycle;
        if (cycle.isAvailable(key))
            cycle.switchTo(key);
        else
            this.warn(`setMode("${name}") was ignored. The modes available now are ${cycle.names.filter((other) => cycle.isAvailable(other)).join(', ')}.`);
        return cycle.current === key;
    }
    /** Changes to the next available mode. */
    nextMode() {
        if (this.#catchUp(true))
            this.#cycle.switchTo(this.#cycle.after(this.#cycle.current));
    }
    /** Sets one source's stick, which holds until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source, forward, right) {
        this.#inputs.set(source, forward, right);
    }
    /** Walks so many of the rig's metres, as `moveRelativeTo` has it, as far as walls and ground allow. */
    walk(forward, right) {
        if (!this.#isUsable('walk', forward + right) || !this.#catchUp())
            return;
        this.#body.walk(forward, right);
        this.#reportSurface();
    }
    /** Turns about the head, right positive. */
    turn(degrees) {
        if (degrees === 0 || !this.#isUsable('turn', degrees) || !this.#catchUp())
            return;
        this.#body.turn(-degrees * RADIANS_PER_DEGREE);
        this.emit('navigator-turn', { angle: degrees });
    }
    /** From a mode's tick: shows the arc for this frame, and sets `target`. With no hand to point, it follows the view, swung to the right and shortened as given. */
    aim(swingDegrees = 0, shareOfRange = 1) {
        if (this.scope)
            this.#body.point(swingDegrees, shareOfRange);
    }
    /** Teleports to `target`, behind the fade if there is one. Returns false if there is no target. */
    teleportToTarget() {
        const { target } = this;
        if (target && !this.#body.fadeToTarget())
            this.teleportTo(target);
        return !!target;
    }
    /** Puts the feet at a point in world space at once, and on the ground there if there is any. Nothing in the way stops it. */
    teleportTo(worldPoint) {
        if (!this.#isUsable('teleportTo', worldPoint?.x + worldPoint?.y + worldPoint?.z))
            return;
        this.#jump(() => this.#body.walker.place(new pageThree.Vector3().copy(worldPoint)));
    }
    /** Goes back to the starting pose. */
    reset() {
        this.#jump(() => this.#body.walker.reset());
    }
    /** As `reset`, and puts the boats that the visitor has steered back where they found them. The settings' "Back to start" calls it. */
    backToStart() {
        this.reset();
        this.#boats.giveBack(this.helm?.el);
    }
    /** @internal */
    start(scope) {
        this.#hasTicked = false;
        this.#surface = null;
        const { router } = (this.controls = new Controls(scope, this.#inputs));
        this.#body = new NavigatorBody(scope, this.data, router);
        this.#cycle = new ModeCycle(this, router.reader.stick, {
            changed: (mode, previous) => this.#onModeChange(mode, previous),
            failed: (mode, hook, error) => this.warn(`the ${hook} of mode "${mode}" threw ${error}. Fix it where the mode is registered.`, mode + hook),
        });
        this.#feedback = new ModeFeedback(scope, this.controls, this.#cycle);
        this.#strayHands = new StrayHands(scope);
        this.#controlled = { nextMode: () => this.nextMode(), useStick: (seconds) => this.#useStick(scope, seconds) };
        awaitMotionSensor(scope);
        VISITORS.take(scope, new NavigatorAsVisitor(this.#body, this.controls, this.#cycle));
        scope.everyFrame(PHASE.input, (seconds) => {
            this.#hasPlayed = !!this.#cycle.mode?.steers;
            if (this.#hasPlayed)
                this.#play(seconds);
        });
        scope.everyFrame(PHASE.visitors, (seconds) => this.#tick(scope, seconds));
        scope.onClose(() => this.#cycle.switchTo(null));
    }
    /** @internal */
    configure() {
        if (!this.scope)
            return;
        this.#wasMotionReduced = this.scope.clock.prefersReducedMotion;
        const options = applyChoices(this.data, this.#wasMotionReduced, componentOn(this.el, 'navigator-settings'));
        this.options = this.#body.options = this.#feedback.options = options;
        this.controls.configure(options);
        this.#cycle.names = options.modes;
        this.#cycle.check();
        if (this.#hasTicked)
            this.#checkModeNames();
    }
    #tick(scope, seconds) {
        const body = this.#body;
        if (scope.clock.prefersReducedMotion !== this.#wasMotionReduced)
            this.configure();
        this.#isTicking = true;
        this.#cycle.seconds = seconds;
        body.update(seconds);
        if (!this.#hasTicked)
            this.#begin();
        if (body.walker.rescuedFrom)
            this.#reportJump(body.walker.rescuedFrom);
        const dueTarget = body.aim.takeDueTarget(seconds);
        if (dueTarget)
            this.teleportTo(dueTarget);
        this.#reportSurface();
        this.controls.isLive = body.head.hasCamera;
        if (this.controls.isLive)
            this.#strayHands.check();
        if (!this.#hasPlayed)
            this.#play(seconds);
        else if (this.scope === scope)
            this.#cycle.check();
        this.#hasPlayed = false;
        // A listener may have removed the component by now.
        if (this.scope === scope) {
            body.endFrame(seconds);
            this.#feedback.update(!!body.boat);
        }
        this.#isTicking = false;
    }
    /** Reads the devices, and gives their intent to the modes. */
    #play(seconds) {
        const { controls } = this;
        controls.poll(seconds);
        const { side } = controls.hands.active;
        this.#body.aim.side = side === 'left' ? -1 : 1;
        if (side !== this.#hand)
            this.emit('navigator-hand', { hand: (this.#hand = side) });
        controls.router.play(this.#controlled, seconds);
    }
    #useStick(scope, seconds) {
        const cycle = this.#cycle;
        const menu = this.scope === scope && this.controls.needsRescue && cycle.find('isMenu');
        if (menu)
            cycle.switchTo(menu);
        if (this.scope !== scope)
            return;
        cycle.seconds = seconds;
        cycle.check();
        this.controls.router.readStick();
        cycle.tick();
    }
    /** Only now is it known what the visitor stands on, and so which mode comes first. */
    #begin() {
        this.#cycle.switchTo(this.#cycle.after(null));
        this.#hasTicked = true;
        this.#checkModeNames();
        if (!this.el.querySelector('a-camera, [camera]'))
            this.warn('there is no camera inside it. Put it on an entity that contains the <a-camera>.');
    }
    #onModeChange(mode, previous) {
        this.controls.isInMenu = !!this.#cycle.mode?.isMenu;
        this.#feedback.mode = mode;
        if (this.#cycle.mode?.steers && this.helm)
            this.#boats.borrow(this.helm.el);
        this.#body.aim.drop();
        if (!this.#hasTicked || !this.scope)
            return;
        this.controls.router.awaitCentre();
        this.#feedback.announce();
        this.emit('navigator-mode', { mode, previous });
    }
    /** Readies the visitor for a call that may come from outside the frame. Returns false if the component is off. */
    #catchUp(exactly = false) {
        if (!this.scope || this.#isTicking)
            return !!this.scope;
        this.#body.update(0, exactly);
        if (!this.#hasTicked)
            this.#begin();
        return true;
    }
    #jump(move) {
        if (!this.#catchUp(true))
            return;
        const from = this.#body.walker.body.foot.clone();
        move();
        this.#reportJump(from);
    }
    #reportJump(from) {
        const { walker } = this.#body;
        walker.rescuedFrom = null;
        this.#body.cut();
        this.emit('navigator-teleport', { from, to: walker.body.foot.clone() });
        this.#reportSurface();
    }
    #reportSurface() {
        const { surface } = this;
        if (surface !== this.#surface)
            this.emit('navigator-surface', { surface: (this.#surface = surface) });
    }
    #isUsable(method, sum) {
        if (!Number.isFinite(sum))
            this.warn(`${method} was ignored. Give it finite numbers.`);
        return Number.isFinite(sum);
    }
    #checkModeNames() {
        for (const name of this.data.modes) {
            if (!registeredModes.has(name))
                this.warn(`modes has "${name}", which is skipped until it is registered. Use ${[...registeredModes.keys()].join(', ')}.`, name);
        }
    }
}

/** Where a group of rows stands, from the top down. */
const PLACE = { close: 0, aboard: 1, moving: 2, boat: 3, comfort: 4, page: 5, restore: 6, places: 7 };
/** What features and authors add to the settings. Each is started for every rig that offers them, in a scope on that rig. */
const settingsRows = new Registry();
function actionRow(label, act, note) {
    return { label, options: [], index: 0, note, choose: act };
}
function choiceRow(label, current, values, nameOf, choose) {
    const index = Math.max(values.indexOf(current), 0);
    return { label, options: values.map(nameOf), index, choose: (chosen) => choose(values[chosen]) };
}
function toggleRow(label, isOn, choose) {
    return choiceRow(label, isOn, [false, true], (value) => translate$5(value ? 'on' : 'off'), choose);
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];
const percent = (share) => share ? translate$3('percent', { value: Math.round(share * 100) }) : translate$3('off');
/** The steps of a scale, with the author's own value among them. */
const including = (current, steps) => [...new Set([...steps, current])].sort((a, b) => a - b);
function scaleRow({ markup, options, save }, key, steps, unit) {
    const values = including(options[key], [...steps, markup[key]]);
    const nameOf = unit ? (value) => translate$3(unit, { value }) : percent;
    return choiceRow(translate$3(key), options[key], values, nameOf, (value) => save({ [key]: value }));
}
function forVR({ isInVR }, row) {
    return isInVR ? row : { ...row, note: translateOrOmit$3('settingsOnlyInVR') };
}
function modeRow({ options, choices, hasHelm, save, refuse }, name) {
    const mode = registeredModes.get(name);
    if (!mode || mode.isMenu || (mode.steers && !hasHelm))
        return false;
    const others = (choices.modesOff ?? []).filter((other) => other !== name);
    const row = toggleRow(mode.label, options.modes.includes(name), (isOn) => save({ modesOff: isOn ? others : [...others, name] }));
    const isLast = row.index && !options.modes.some((other) => other !== name && registeredModes.has(other) && getsAbout(other));
    return isLast ? { ...row, choose: () => refuse(translate$3('settingsLastMode')) } : row;
}
function turningRow({ options, save }) {
    return choiceRow(translate$3('turning'), options.turnStyle === 'smooth' ? Infinity : options.snapRotationAngle, including(options.snapRotationAngle, [15, 30, 45, 60, 90, Infinity]), (value) => (value < Infinity ? translate$3('degrees', { value }) : translate$3('smooth')), (angle) => save(angle < Infinity ? { turnStyle: 'snap', snapRotationAngle: angle } : { turnStyle: 'smooth' }));
}
/** The rows for how the visitor gets about, as far as they have a use in this scene. */
function movingRows(situation) {
    const { markup, options, hasFloats, hasSolids, save } = situation;
    // An author's own mode may walk or turn by the same options.
    const isAuthors = (name) => !registeredModes.get(name)?.guide && !registeredModes.get(name)?.isMenu;
    const mayUse = (mode) => markup.modes.some((name) => name === mode || isAuthors(name));
    return [
        choiceRow(translate$3('hand'), options.hand, ['auto', 'left', 'right'], (hand) => translate$3(hand), (hand) => save({ hand })),
        choiceRow(translate$3('modeButtonSetting'), options.modeButton[0], BUTTONS$1, (name) => translate$3(name), (name) => save({ modeButton: [name] })),
        ...markup.modes.map((name) => modeRow(situation, name)),
        mayUse('locomotion') && scaleRow(situation, 'movementSpeed', [0.5, 1, 1.5, 2, 3, 4, 6], 'metresPerSecond'),
        mayUse('rotation') && turningRow(situation),
        scaleRow(situation, 'deadZone', [0.05, 0.1, 0.15, 0.2, 0.3, 0.4]),
        forVR(situation, scaleRow(situation, 'vignette', SHARES)),
        // A script can tilt any solid.
        (hasFloats || hasSolids) &&
            toggleRow(translate$3('horizonLock'), options.horizonLock, (horizonLock) => save({ horizonLock })),
        hasFloats && toggleRow(translate$3('followHeave'), options.followHeave, (followHeave) => save({ followHeave })),
    ];
}
function comfortRows(situation) {
    return [
        forVR(situation, scaleRow(situation, 'seatedHeight', [0, 0.2, 0.4, 0.6, 0.8], 'metres')),
        scaleRow(situation, 'volume', SHARES),
        scaleRow(situation, 'haptics', SHARES),
    ];
}

function navigatorRows({ el, scene }, menu) {
    const sceneHas = (name) => [...scene.querySelectorAll('*')].some((one) => componentOn(one, name));
    const backToStart = () => {
        menu.close();
        componentOn(el, 'one-handed-navigator')?.backToStart();
    };
    const asThingsStand = (makeRows) => () => {
        const navigator = componentOn(el, 'one-handed-navigator');
        const settings = componentOn(el, 'navigator-settings');
        if (!navigator || !settings)
            return [];
        return makeRows({
            markup: navigator.data,
            options: navigator.options,
            choices: settings.choices,
            isInVR: !!scene.xrSession,
            hasHelm: HELMS.all(scene).length > 0,
            hasFloats: sceneHas('boat-floating'),
            hasSolids: sceneHas('solid-surface'),
            save: (change) => settings.save(change),
            refuse: (reason) => menu.reply(reason),
        });
    };
    return [
        { place: PLACE.moving, rows: () => [actionRow(translate$3('backToStart'), backToStart)] },
        { place: PLACE.moving, rows: asThingsStand(movingRows) },
        { place: PLACE.comfort, rows: asThingsStand(comfortRows) },
    ];
}

/** The settings panel itself. Each row brings its own words. */
const SETTINGS_STRINGS = {
    settings: 'Settings',
    close: 'Close',
    restoreDefaults: 'Restore defaults',
    settingsHelp: 'Up and down choose. Left and right change.',
    settingsKeys: 'Enter acts. Escape closes.',
    settingsAct: 'Push right to do this.',
    settingsRestored: 'The defaults are back.',
};
const { translate: translate$2, translateOrOmit: translateOrOmit$2 } = defineStrings$1(SETTINGS_STRINGS);

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;
/** Text that is too long for one line takes two smaller ones. */
function writeWrapped(panel, text, x, y, size, room, align) {
    if (panel.widthOf(text, size) * 0.85 <= room)
        return panel.text(text, x, y, size, room, align);
    const [first, ...rest] = wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
    panel.text(first, x, rest.length ? y - 16 : y, SMALL_SIZE, room, align);
    panel.text(rest.join(' '), x, y + 16, SMALL_SIZE, room, align);
}
/** The settings in VR: a list that stands in front of the visitor, and does not follow the head. */
class HeadsetPanel {
    scope;
    #panel;
    constructor(scope) {
        this.scope = scope;
    }
    show(rows, chosen, help, isNote) {
        const panel = (this.#panel ??= new Panel(this.scope, WIDTH, (LINES + 2) * LINE_HEIGHT + 16, 0.9));
        if (!panel.mesh.parent)
            this.#standInFront(panel.mesh);
        const first = Math.max(Math.min(chosen - (LINES >> 1), rows.length - LINES), 0);
        panel.clear();
        panel.box(0, 0, WIDTH, panel.height, INK);
        panel.text(translate$2('settings'), 36, 48, 44, 560);
        panel.text(`${chosen + 1}/${rows.length}`, WIDTH - 36, 48, 32, 140, 'right');
        rows.slice(first, first + LINES).forEach(({ label, options, index }, line) => {
            const top = (line + 1) * LINE_HEIGHT + 8;
            const isChosen = first + line === chosen;
            const value = options[index] ?? '';
            if (isChosen)
                panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
            writeWrapped(panel, label, 36, top + 40, 38, value ? 450 : WIDTH - 110);
            panel.text(isChosen ? `${value && '\u2039 '}${value} \u203a` : value, WIDTH - 36, top + 40, 38, 260, 'right');
        });
        if (isNote)
            panel.box(12, panel.height - LINE_HEIGHT - 4, WIDTH - 24, LINE_HEIGHT - 4, '#6b5200');
        writeWrapped(panel, help, WIDTH / 2, panel.height - 43, 30, WIDTH - 72, 'center');
    }
    /** Comes round to the front again if it is out of sight, as it is after the headset has been recentred. */
    keepInSight() {
        const mesh = this.#panel?.mesh;
        const head = headOf(this.scope.scene);
        if (!mesh?.parent)
            return;
        const bearing = yawToward(mesh.position.x - head.position.x, mesh.position.z - head.position.z);
        if (Math.abs(wrapAngle(bearing - yawOf(head.matrix))) > OUT_OF_SIGHT)
            this.#standInFront(mesh);
    }
    hide() {
        this.#panel?.mesh.removeFromParent();
    }
    #standInFront(mesh) {
        const head = headOf(this.scope.scene);
        const yaw = yawOf(head.matrix);
        mesh.name = 'settings-panel';
        mesh.rotation.y = yaw;
        // Below the mode label.
        mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
        head.parent?.add(mesh);
    }
}

function makeHeading(text) {
    const made = element('div', '', text);
    made.style.cssText = 'margin-top:8px;padding:10px 12px 2px;border-top:1px solid #fff3';
    return made;
}
/** The settings on a flat screen: a button that opens a dialog of native controls. */
class ScreenPanel {
    reach;
    #opener;
    #dialog = element('div', 'sh-settings');
    #footer = element('div', 'sh-help');
    #lines = [];
    #rows = [];
    #isOpenedByKey = false;
    /** `reach` is told when focus or a pointer comes to a line, so that the highlight is never on another. */
    constructor(scope, open, reach) {
        this.reach = reach;
        const { root, layout } = scope.use(Overlay);
        const openAndFocus = () => {
            const isOpenedByKey = rootOf$1(this.#opener).activeElement === this.#opener;
            open();
            this.#isOpenedByKey = isOpenedByKey;
            if (isOpenedByKey)
                this.#focus(0);
        };
        this.#opener = scope.append(root, button('sh-open', openAndFocus, icon(ICONS.settings)));
        this.#opener.setAttribute('aria-haspopup', 'dialog');
        this.#dialog.setAttribute('role', 'dialog');
        this.#dialog.hidden = true;
        layout.addArea(scope, this.#dialog);
        withStrings(scope, () => [this.#opener, this.#dialog].forEach((named) => named.setAttribute('aria-label', translate$2('settings'))));
    }
    /** Lines are updated in place while their labels hold, so that an open list stays open. `chosen` is highlighted. */
    show(rows, chosen, help, isNote) {
        const dialog = this.#dialog;
        const isSame = rows.length === this.#rows.length &&
            rows.every(({ label, heading }, line) => label === this.#rows[line].label && heading === this.#rows[line].heading);
        const hadFocus = dialog.contains(rootOf$1(dialog).activeElement);
        this.#rows = rows;
        if (!isSame) {
            this.#lines = rows.map((row, line) => this.#makeLine(row, line));
            dialog.replaceChildren(...this.#lines, this.#footer);
            rows.forEach(({ heading }, line) => {
                if (heading && heading !== rows[line - 1]?.heading)
                    this.#lines[line].before(makeHeading(heading));
            });
        }
        dialog.hidden = false;
        this.#footer.textContent = help;
        this.#footer.classList.toggle('sh-note', isNote);
        rows.forEach(({ options, index }, line) => {
            const shown = this.#lines[line];
            const select = shown.querySelector('select');
            if (select) {
                if (select.textContent !== options.join(''))
                    select.replaceChildren(...options.map((text) => new Option(text)));
                select.selectedIndex = index;
            }
            const wasChosen = shown.classList.contains('sh-chosen');
            if (shown.classList.toggle('sh-chosen', line === chosen) && (!wasChosen || isNote))
                this.#reveal(shown);
        });
        if (hadFocus && !isSame)
            this.#focus(chosen);
    }
    hide() {
        // After a visit by pointer, a focused button would take Space away from the navigator.
        const givesFocusBack = this.#isOpenedByKey && this.#dialog.contains(rootOf$1(this.#dialog).activeElement);
        this.#isOpenedByKey = false;
        this.#dialog.hidden = true;
        if (givesFocusBack)
            this.#opener.focus();
        this.#dialog.replaceChildren();
        this.#rows = this.#lines = [];
    }
    #focus(line) {
        const shown = this.#lines[line];
        (shown?.querySelector('select') ?? shown)?.focus();
    }
    /** Scrolls the panel alone, and no farther than it must, since a finger may be on the line. */
    #reveal(line) {
        const { top, bottom } = line.getBoundingClientRect();
        const view = this.#dialog.getBoundingClientRect();
        const above = top - view.top - 12;
        const below = bottom - view.bottom + this.#footer.offsetHeight + 12;
        this.#dialog.scrollTop += above < 0 ? above : Math.max(below, 0);
    }
    #makeLine({ label, options, heading }, line) {
        const choose = (index) => {
            const row = this.#rows[line];
            this.reach(line);
            row.choose(index);
        };
        const select = options.length ? element('select') : null;
        const made = select ? element('label', '', label, select) : button('', () => choose(0), label);
        if (heading)
            made.setAttribute('aria-description', heading);
        select?.addEventListener('change', () => choose(select.selectedIndex));
        made.addEventListener('focusin', () => this.reach(line));
        return made;
    }
}

/** The settings as a list with a highlighted line, on the screen or in the headset. Its rows come from `settingsRows`. */
class SettingsMenu {
    scope;
    owner;
    shownIn = null;
    #screen;
    #headset;
    #guide;
    #overlay;
    #groups = [
        { place: PLACE.close, rows: () => [actionRow(translate$2('close'), () => this.close())] },
        { place: PLACE.restore, rows: () => [actionRow(translate$2('restoreDefaults'), () => this.#restoreDefaults())] },
    ];
    #rows = [];
    #line = 0;
    /** The answer to what the visitor last did, shown until they move on. */
    #reply = '';
    /** The scene's components, as the rows were last made for them. */
    #changesSeen = 0;
    #wasLive = false;
    #isOpenedByButton = false;
    constructor(scope, owner) {
        this.scope = scope;
        this.owner = owner;
        const open = () => {
            owner.open();
            this.#follow();
            this.#isOpenedByButton = true;
        };
        this.#screen = new ScreenPanel(scope, open, (line) => this.#moveTo(line));
        this.#headset = new HeadsetPanel(scope);
        this.#guide = scope.use(Guide);
        this.#overlay = scope.use(Overlay);
        scope.use(Keyboard).join(scope, {
            rank: RANK.panel,
            scope: owner.keyScope,
            wants: (code) => !!this.shownIn && (code === 'Escape' || (code.endsWith('Enter') && !this.#passesThrough(code))),
            press: (code) => (code === 'Escape' ? this.close() : this.#act(1)),
        });
        settingsRows.startEach(scope, (start, own) => {
            own.onClose(() => this.#rebuild());
            for (const group of start(own, this))
                own.enlist(this.#groups, group);
            this.#rebuild();
        });
        withStrings(scope, () => this.#rebuild());
        scope.onClose(() => (this.shownIn = null));
    }
    /** Call at the end of each frame. With `isStale`, something that the rows depend on has changed. */
    update(isStale) {
        this.#follow();
        if (!this.shownIn)
            return;
        if (isStale || this.#changesSeen !== this.scope.changes.count)
            this.#rebuild();
        if (this.#wasLive !== this.owner.isLive())
            this.#draw();
        if (this.shownIn === 'headset')
            this.#headset.keepInSight();
    }
    /** Up and down choose a line, and left and right change it. */
    steer({ forward, right, flickForward, flickRight }) {
        const rows = this.#rows;
        const isVertical = Math.abs(forward) > Math.abs(right);
        if (!rows.length || !(isVertical ? flickForward : flickRight))
            return;
        if (!isVertical)
            return this.#act(flickRight);
        this.#moveTo((this.#line - flickForward + rows.length) % rows.length);
        this.#readOut();
    }
    close() {
        if (this.owner.isOpen())
            this.owner.close();
        // The menu would otherwise follow only at the end of the frame.
        this.#follow();
    }
    reply(text) {
        this.#reply = text;
        this.#overlay.announce(text);
        this.#draw();
    }
    refresh() {
        this.#reply = '';
        this.#rebuild();
    }
    /** Whether a key stays the mode button. On "Close" it must, or a visitor who changes mode with Enter could not get past. */
    #passesThrough(code) {
        return !this.#line && !this.#isOpenedByButton && this.owner.isModeKey(code);
    }
    #moveTo(line) {
        if (line === this.#line)
            return;
        this.#line = line;
        this.#reply = '';
        this.#draw();
    }
    /** Does the highlighted line's action, or steps its choice. */
    #act(steps) {
        const { options, index, choose } = this.#rows[this.#line];
        choose((index + steps + options.length) % options.length);
        if (!this.#reply)
            this.#readOut();
    }
    #readOut() {
        const row = this.#rows[this.#line];
        if (row)
            this.#overlay.announce(`${row.label} ${row.options[row.index] ?? ''}`);
    }
    #restoreDefaults() {
        for (const group of [...this.#groups])
            group.restore?.();
        this.owner.restore();
        this.#rebuild();
        this.reply(translateOrOmit$2('settingsRestored') || translate$2('restoreDefaults'));
    }
    /** Shows or hides the menu to match its owner. */
    #follow() {
        const { owner } = this;
        const isOpen = owner.isOpen();
        const shownIn = !isOpen ? null : !isPageHidden(this.scope.scene) ? 'screen' : owner.isLive() ? 'headset' : null;
        if (shownIn === this.shownIn)
            return;
        this.shownIn = shownIn;
        this.#line = 0;
        this.#isOpenedByButton = false;
        this.#rows = [];
        this.#screen.hide();
        this.#headset.hide();
        this.refresh();
    }
    #rebuild() {
        if (!this.shownIn)
            return;
        const highlighted = this.#rows[this.#line]?.label;
        this.#changesSeen = this.scope.changes.count;
        const groups = this.#groups.sort((one, other) => one.place - other.place);
        this.#rows = groups.flatMap((group) => group.rows()).filter((row) => !!row);
        // Rows come and go, and the highlight stays with its own.
        if (this.#rows[this.#line]?.label !== highlighted) {
            const moved = this.#rows.findIndex(({ label }) => label === highlighted);
            this.#line = moved < 0 ? Math.min(this.#line, this.#rows.length - 1) : moved;
        }
        this.#draw();
    }
    #draw() {
        const row = this.#rows[this.#line];
        if (!row)
            return;
        this.#wasLive = this.owner.isLive();
        const help = this.#reply || [row.note, this.#explainControls(row)].filter(Boolean).join(' ');
        (this.shownIn === 'screen' ? this.#screen : this.#headset).show(this.#rows, this.#line, help, !!this.#reply);
    }
    #explainControls({ options }) {
        if (!this.owner.isLive())
            return this.#guide.prefersKeys ? translateOrOmit$2('settingsKeys') : '';
        if (this.shownIn === 'headset' || this.owner.hasStick())
            return (this.#line && !options.length && translateOrOmit$2('settingsAct')) || translate$2('settingsHelp');
        return this.#guide.prefersKeys ? `${translate$2('settingsHelp')} ${translateOrOmit$2('settingsKeys')}` : '';
    }
}

const STORAGE_KEY = 'aframe-singlehanded';
const VERSION = 1;
const isRecord = (value) => typeof value === 'object' && !!value && !Array.isArray(value);
/** Keeps a visitor's choices in web storage. Whatever goes wrong, they still apply for the visit. */
class Store {
    openStorage;
    report;
    choices = {};
    #damaged = [];
    /** `openStorage` is a function because merely naming `localStorage` throws where it is blocked. */
    constructor(openStorage, report, 
    /** For each name that this store looks after: the value to use for what was saved, or undefined if it is damaged. */
    readers) {
        this.openStorage = openStorage;
        this.report = report;
        for (const [name, value] of Object.entries(this.#read()?.choices ?? {})) {
            if (!Object.hasOwn(readers, name))
                continue;
            const read = value === null ? undefined : readers[name](value);
            if (read === undefined) {
                this.#damaged.push(name);
                report(`the saved ${name} is damaged, so the page's own applies. Choosing it again repairs it.`);
            }
            else
                this.choices = { ...this.choices, [name]: read };
        }
    }
    save(change) {
        this.choices = { ...this.choices, ...change };
        this.#write(change);
    }
    /** Forgets the choices that this page has read or made. */
    clear() {
        const names = [...Object.keys(this.choices), ...this.#damaged.splice(0)];
        this.choices = {};
        // JSON leaves out what is undefined.
        this.#write(Object.fromEntries(names.map((name) => [name, undefined])));
    }
    /** Only what has changed is written, over a fresh read, so that another tab's choices and unknown fields survive. */
    #write(change) {
        const saved = this.#read();
        try {
            if (saved)
                this.openStorage().setItem(STORAGE_KEY, JSON.stringify({ ...saved, choices: { ...saved.choices, ...change } }));
        }
        catch {
            this.#reportBlocked();
        }
    }
    /** Null if what is there must not, or cannot, be written over. */
    #read() {
        let text;
        try {
            text = this.openStorage().getItem(STORAGE_KEY);
        }
        catch {
            this.#reportBlocked();
            return null;
        }
        const saved = parse(text);
        if (typeof saved?.version === 'number' && saved.version > VERSION) {
            this.report('the saved settings are from a later version, so they are left untouched and changes last for this visit. Update the library.');
            return null;
        }
        if (saved?.version === VERSION && isRecord(saved.choices))
            return { ...saved, version: VERSION, choices: saved.choices };
        if (text !== null)
            this.report('the saved settings are damaged, so the defaults apply. The next change replaces them.');
        return { version: VERSION, choices: {} };
    }
    #reportBlocked() {
        this.report('storage is blocked or full, so settings last only for this visit. Allow this site to store data.');
    }
}
function parse(text) {
    try {
        const value = JSON.parse(text ?? '');
        return isRecord(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}

const SETTINGS_MODE = 'settings';
const settingsMode = {
    get label() {
        return translate$2('settings');
    },
    icon: ICONS.settings,
    isMenu: true,
    available: ({ el }) => !!componentOn(el, 'navigator-settings'),
    tick: ({ el }, stick) => componentOn(el, 'navigator-settings')?.menu.steer(stick),
};

const attributes$h = {};
/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
class NavigatorSettings extends Component {
    static attributes = attributes$h;
    static dependencies = ['one-handed-navigator'];
    /** @internal */
    modeName = SETTINGS_MODE;
    /** @internal */
    menu;
    #store = new Store(() => localStorage, (problem) => this.warn(problem, 'storage'), choiceReaders);
    #sounds;
    #modeBefore = null;
    /** What the visitor has chosen so far. */
    get choices() {
        return this.#store.choices;
    }
    get #navigator() {
        return componentOn(this.el, 'one-handed-navigator');
    }
    /** @internal */
    save(change) {
        this.#store.save(change);
        this.#onChange();
    }
    /** @internal */
    start(scope) {
        this.#sounds = scope.use(Sounds);
        scope.onClose(() => this.#apply());
        const menu = (this.menu = new SettingsMenu(scope, {
            isOpen: () => this.#navigator?.mode === SETTINGS_MODE,
            open: () => this.#navigator?.setMode(SETTINGS_MODE),
            close: () => this.#leaveMode(),
            isLive: () => !!this.#navigator?.controls.isLive,
            hasStick: () => this.#navigator?.controls.inputKind === 'buttons',
            isModeKey: (code) => !!this.#navigator?.options.modeKeys.includes(code),
            keyScope: () => this.#navigator?.options.keyScope ?? 'auto',
            restore: () => {
                this.#store.clear();
                this.#onChange();
            },
        }));
        // The full map would hide the menu.
        scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }) => {
            if (detail.fullscreen && menu.shownIn === 'screen')
                menu.close();
        });
        scope.listen(this.el, 'navigator-mode', ({ detail }) => {
            this.#modeBefore = detail.previous;
        });
        let lastHelm;
        scope.everyFrame(PHASE.feedback, () => {
            const helm = menu.shownIn && this.#navigator?.helm;
            menu.update(helm !== lastHelm);
            lastHelm = helm;
        });
        this.#apply();
    }
    #onChange() {
        this.#apply();
        this.menu.refresh();
        this.emit('navigator-settings-change', { choices: this.choices });
    }
    #apply() {
        // The default volume leaves the horn as the author set it, and less turns it down too.
        this.#sounds.hornShare = Math.min(2 * ((this.scope && this.choices.volume) ?? 1), 1);
        this.#navigator?.configure();
    }
    #leaveMode() {
        const navigator = this.#navigator;
        const before = this.#modeBefore;
        if (before && before !== SETTINGS_MODE && navigator?.isAvailable(before))
            navigator.setMode(before);
        else
            navigator?.nextMode();
    }
}

const helm = {
    get label() {
        return translate$3('helm');
    },
    icon: ICONS.helm,
    guide: guideFrom('guideSail', 'guideSailKeys'),
    steers: true,
    available: (navigator) => !!navigator.helm,
    tick(navigator, stick) {
        navigator.helm?.steerFrom(navigator, stick);
    },
};

const locomotion = {
    get label() {
        return translate$3('locomotion');
    },
    icon: ICONS.locomotion,
    guide: guideFrom('guideWalk', 'guideWalkKeys'),
    tick(navigator, { forward, right }, seconds) {
        if (!forward && !right)
            return;
        const metres = (navigator.options.movementSpeed * seconds) / Math.max(length2d(forward, right), 1);
        navigator.walk(forward * metres, right * metres);
    },
};

const rotation$2 = {
    get label() {
        return translate$3('rotation');
    },
    icon: ICONS.rotation,
    guide: guideFrom('guideTurn', 'guideTurnKeys'),
    tick(navigator, stick, seconds) {
        const { turnStyle, smoothTurnSpeed, snapRotationAngle } = navigator.options;
        navigator.turn(turnStyle === 'smooth' ? stick.right * smoothTurnSpeed * seconds : stick.flickRight * snapRotationAngle);
    },
};

/** With no hand to point with, pulling back steps through these shares of the range, and sideways swings the arc. */
const REACHES = [1, 0.6, 0.35, 0.18];
const SWING_DEGREES_PER_SECOND = 45;
const WIDEST_SWING_DEGREES = 45;
const aims = new WeakMap();
const teleportation = {
    get label() {
        return translate$3('teleportation');
    },
    icon: ICONS.teleportation,
    guide: guideFrom('guideTeleport', 'guideTeleportKeys'),
    enter(navigator) {
        aims.set(navigator, { swing: 0, step: 0, pointer: navigator.pointer });
    },
    tick(navigator, stick, seconds) {
        const aim = aims.get(navigator);
        if (!aim)
            return;
        if (stick.flickForward < 0)
            aim.step = (aim.step + 1) % REACHES.length;
        // A stick that is on its way forward must not drag the marker sideways.
        if (Math.abs(stick.right) > Math.abs(stick.forward)) {
            aim.swing = clamp(aim.swing + stick.right * SWING_DEGREES_PER_SECOND * seconds, -WIDEST_SWING_DEGREES, WIDEST_SWING_DEGREES);
        }
        navigator.aim(aim.swing, REACHES[aim.step]);
        // The push with which another device takes over must not send the visitor to a spot that they have not seen marked.
        const { pointer } = navigator;
        if (!(stick.forward || stick.right))
            aim.pointer = pointer;
        if (stick.flickForward > 0 && aim.pointer === pointer && navigator.teleportToTarget())
            aim.swing = 0;
    },
};

/** Keeps pages' settings apart from ours in the store, whatever either comes to be called. */
const PREFIX = 'page:';
const names = new Set();
function problemWith(name, setting) {
    if (typeof name !== 'string' || !name || typeof setting?.label !== 'string')
        return 'Give it a name, and an object with a label.';
    if (names.has(name))
        return 'That name is taken. Choose another.';
    const { options, initial } = setting;
    const isOption = (option) => typeof option?.label === 'string' && /string|number|boolean/.test(typeof option.value);
    if (!Array.isArray(options) || !options.length || !options.every(isOption))
        return 'Give options as a list of {value, label}, where each value is text, a number, true or false.';
    if (initial !== undefined && !options.some(({ value }) => value === initial))
        return `Its initial value, ${JSON.stringify(initial)}, is not among its options.`;
    return typeof setting.change === 'function' ? undefined : 'Give it a change function, which gets the value.';
}
function registerSetting$1(name, setting) {
    const problem = problemWith(name, setting);
    if (problem) {
        warn(`registerSetting("${name}") was ignored. ${problem}`);
        return () => undefined;
    }
    const key = PREFIX + name;
    const remove = settingsRows.add((_scope, menu) => {
        // The rig's own store reports whatever is wrong with the storage.
        const store = new Store(() => localStorage, () => undefined, { [key]: (saved) => saved });
        // What another page of the site has saved may not be among this one's options.
        const optionFor = (wanted) => setting.options.find(({ value }) => value === wanted);
        const current = () => optionFor(store.choices[key]) ?? optionFor(setting.initial) ?? setting.options[0];
        let told;
        const tell = () => {
            if (current().value === told)
                return;
            try {
                setting.change((told = current().value));
            }
            catch (error) {
                warn(`the change of setting "${name}" threw ${error}. Fix it where the setting is registered.`);
            }
        };
        const choose = ({ value }) => {
            store.save({ [key]: value });
            tell();
            menu.refresh();
        };
        const restore = () => {
            store.clear();
            tell();
        };
        tell();
        const rows = () => [choiceRow(setting.label, current(), setting.options, ({ label }) => label, choose)];
        return [{ place: PLACE.page, rows, restore }];
    });
    names.add(name);
    let isRegistered = true;
    return () => {
        if (isRegistered)
            names.delete(name);
        isRegistered = false;
        remove();
    };
}

const SYSTEM_NAME = 'singlehanded';
/**
 * The first and last of the phases that run where a component's tick would, so that authors' components can come
 * before or after them. The rest run in the system, after every component, so a visitor never trails a moving deck.
 */
const IN_PLACE_OF = {
    'boat-physics': [PHASE.input, PHASE.boats],
    'boat-floating': [PHASE.floating, PHASE.floating],
};
/** Asking the browser costs a sixth of a walking frame, so it is done only this often. */
const MOTION_CHECK_HALF_FRAMES = 32;
/** Gives each scene's clock its frames. A second copy of the library finds `exports` on the system. */
function registerSystem(exports) {
    const { components } = aframe$1();
    aframe$1().registerSystem(SYSTEM_NAME, {
        exports,
        init() {
            const { clock } = new Scope(this.el);
            const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
            clock.prefersReducedMotion = reducedMotion.matches;
            for (const [name, [first, last]] of Object.entries(IN_PLACE_OF)) {
                tickInPlaceOf(this.el, name, (_time, delta) => clock.run(first, last, frameSeconds(delta)));
            }
            this.finishFrame = (seconds) => {
                // Without the boat's part, A-Frame's order has no such place, and a navigator still needs its input.
                if (!components['boat-physics'])
                    clock.run(PHASE.input, PHASE.boats, seconds);
                if (clock.halfFrames++ % MOTION_CHECK_HALF_FRAMES === 0)
                    clock.prefersReducedMotion = reducedMotion.matches;
                clock.run(PHASE.solids, PHASE.feedback, seconds);
                clock.halfFrames++;
            };
            watchMarkup(this.el);
        },
        tick(_time, delta) {
            this.finishFrame(frameSeconds(delta));
        },
    });
}

const FULL_SCRIPT = 'aframe-singlehanded.min.js';
/** The names in markup that each part has. A test holds this to what they register. */
const PARTS = {
    'a-boat': 'a-boat boat-model',
    'surface-rider': 'surface-rider',
    navigator: 'one-handed-navigator navigator-settings solid-surface screen-panels',
    boat: 'boat-physics boat-horn boat-helm keyboard-boat joystick-boat boat-camera boat-minimap map-marker boat-hull solid-surface screen-panels',
    sea: 'a-sea sea-surface sea-cutout boat-floating boat-wake boat-hull',
};
/** Tells the check of the markup where each of our names is to be had. */
function nameOtherParts() {
    for (const [part, names] of Object.entries(PARTS)) {
        // Another small script would lack the part that the page has now.
        for (const name of names.split(' '))
            notLoaded.set(name, `Use ${FULL_SCRIPT} as the page's one script, or import aframe-singlehanded/${part}.`);
    }
}

// What all parts of one copy of the library share: modules that are imported together evaluate this once.
// Read once, as three.js is: code that was evaluated without it cannot be used later.
const aframe = findAFrame();
const firstCopy = aframe?.systems[SYSTEM_NAME]?.prototype.exports;
const thisCopy = {};
if (firstCopy) {
    warn(`it is loaded twice, and the second copy does nothing. Remove one of its script tags or imports. The script with every part is ${FULL_SCRIPT}.`);
}
else if (aframe) {
    nameOtherParts();
    registerSystem(thisCopy);
}
else if (typeof document !== 'undefined') {
    warn("it was loaded before A-Frame, so nothing is registered. Put A-Frame's script tag or import first.");
}
/** Registers a part, if this is the copy that runs. */
function loadPart(register) {
    if (!aframe || firstCopy)
        return;
    register();
    catchUpWithMarkup();
}
/** An export of whichever copy runs. That copy may lack it, as another part or an earlier release does. */
function ofRunningCopy(name, own) {
    thisCopy[name] = own;
    return (firstCopy?.[name] ?? own);
}

// What every part exports.
/** The library's version. */
const version = ofRunningCopy('version', "0.1.0");

const attributes$g = {};
const PRESSED = 'button,summary,a,[type=button],[type=checkbox]';
/** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
class ScreenPanels extends Component {
    static attributes = attributes$g;
    /** @internal */
    start(scope) {
        if (this.el === scope.scene)
            return this.warn('it does nothing on the scene. Put it on an <a-entity> that contains your panels.');
        scope.use(Overlay).layout.addPanels(scope, this.el);
        keepTapsFromXR(scope, this.el);
        // A button that a pointer has left focused would take Space from the scene.
        scope.listen(this.el, 'click', ({ detail }) => {
            const focused = rootOf$1(this.el).activeElement;
            if (!detail || !this.el.contains(focused) || !focused.matches(PRESSED))
                return;
            focused.blur();
            scope.scene.canvas.focus({ preventScroll: true });
        });
    }
}

const attributes$f = {
    /** False makes it an obstacle only. */
    walkable: flag(true),
};
/** Makes the meshes of an entity and its descendants solid: visitors stand on them, arcs stop at them and boats bump into them. */
class SolidSurface extends Component {
    static attributes = attributes$f;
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

/** A boat's readout, its advice and its rows of the settings. */
const BOAT_STRINGS = {
    ...INPUT_STRINGS,
    readout: 'Throttle {throttle}% \u00b7 {speed} m/s',
    horn: 'Horn',
    guideHornKey: '{key} for the horn',
    guideMapKey: '{key} for the map',
    blockedAhead: 'Something is in the way. Go astern or turn.',
    blockedAstern: 'Something is in the way. Go ahead or turn.',
    throttleStyle: 'Throttle latch',
};
const { translate: translate$1, translateOrOmit: translateOrOmit$1 } = defineStrings$1(BOAT_STRINGS);

/** The map, its compass and its markers. */
const MAP_STRINGS = {
    ...UI_STRINGS,
    openMap: 'Open the map',
    closeMap: 'Close the map',
    north: 'N',
    east: 'E',
    south: 'S',
    west: 'W',
    marker: 'Marker',
    markerAhead: '{distance} ahead',
    markerRight: '{distance} to the right',
    markerBehind: '{distance} behind',
    markerLeft: '{distance} to the left',
    settingsMarker: 'Shows the way there.',
    settingsShowWay: 'Show the way to:',
    settingsPlaces: 'Choose a place:',
};
const { translate, translateOrOmit } = defineStrings$1(MAP_STRINGS);

// Every script that has words knows every feature's words, so that one translation serves them all.
const ALL_STRINGS = { ...NAVIGATOR_STRINGS, ...BOAT_STRINGS, ...MAP_STRINGS, ...SETTINGS_STRINGS };

// What the parts that have controls and words share: the navigator and the boat.
defineStrings$1(ALL_STRINGS);
loadPart(() => {
    defineComponent('solid-surface', SolidSurface);
    defineComponent('screen-panels', ScreenPanels);
});
/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
const registerInputSource = ofRunningCopy('registerInputSource', registerInputSource$1);
/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
const defineStrings = ofRunningCopy('defineStrings', defineStrings$1);
/** Replaces any of the words that visitors see or hear, at any time. */
const setStrings = ofRunningCopy('setStrings', (replacements) => setStrings$1(replacements));

loadPart(() => {
    // Each mode beeps a little higher than the one before.
    const modes = { locomotion, rotation: rotation$2, teleportation, helm, [SETTINGS_MODE]: settingsMode };
    for (const [name, mode] of Object.entries(modes))
        registerMode(name, mode);
    settingsRows.add(navigatorRows);
    defineComponent('one-handed-navigator', OneHandedNavigator);
    defineComponent('navigator-settings', NavigatorSettings);
});
/** Adds a mode, which joins a navigator's cycle where its `modes` lists it. Names are read in any letter case. Returns a function that removes it. */
const registerNavigationMode = ofRunningCopy('registerNavigationMode', (name, mode) => registerMode(name, mode));
/** Adds a saved row to the visitor's settings. Returns a function that removes it. */
const registerSetting = ofRunningCopy('registerSetting', registerSetting$1);

/** An open motor boat, about 5 m by 2 m, that floats, leaves a wake and has a deck to walk on. Add the controls that you want. */
const boatPrimitive = {
    defaultComponents: {
        'boat-model': {},
        'boat-physics': {},
        'boat-floating': {},
        'boat-wake': {},
        'solid-surface': {},
    },
    mappings: {
        color: 'boat-model.color',
        src: 'boat-model.src',
        bow: 'boat-model.bow',
        length: 'boat-model.length',
        draft: 'boat-model.draft',
    },
};

/** Loads a model with A-Frame's loader and the decoders that the scene is set up with. */
async function loadGltf(scene, url) {
    const decoders = scene.systems['gltf-model'];
    const { GLTFLoader } = aframe$1().THREE;
    const gltf = await new GLTFLoader()
        .setDRACOLoader(decoders.getDRACOLoader())
        .setKTX2Loader(decoders.getKTX2Loader())
        .setMeshoptDecoder(await decoders.getMeshoptDecoder())
        .loadAsync(url);
    return Object.assign(gltf.scene, { animations: gltf.animations });
}
function disposeModel(model) {
    model.traverse((object) => {
        const { geometry, material = [] } = object;
        geometry?.dispose();
        for (const used of [material].flat()) {
            for (const value of Object.values(used))
                if (value instanceof pageThree.Texture)
                    value.dispose();
            used.dispose();
        }
    });
}

/**
 * For each cell, the height above which water would be inside the hull, or Infinity where it never would.
 * That is the hull's underside, so the outline holds for any flare, at any height of wave, and for two hulls.
 */
function dryHeights(triangles, hull, grid) {
    const port = new Float32Array(grid.rows).fill(Infinity);
    const starboard = new Float32Array(grid.rows).fill(-Infinity);
    grid.slice(triangles, (row, from, fromY, to, toY) => {
        if (Math.min(fromY, toY) > 0 || Math.max(fromY, toY) < 0)
            return;
        const column = from + (to - from) * (fromY / (fromY - toY) || 0);
        port[row] = Math.min(port[row], column);
        starboard[row] = Math.max(starboard[row], column);
    });
    const isBetweenSides = (cell) => {
        const row = Math.floor(cell / grid.columns);
        return cell % grid.columns >= port[row] && cell % grid.columns <= starboard[row];
    };
    // The sea closes over a bulb, a foil or a rudder, which are under water but not between the sides.
    const lowest = grid.underside(triangles);
    const sunken = lowest.filter((height) => height < 0).length;
    const enclosed = lowest.filter((height, cell) => height < 0 && isBetweenSides(cell)).length;
    // Where the sides enclose little at y = 0, the waterline is somewhere else.
    const emerged = enclosed > sunken / 2 ? grid.underside(triangles, 0) : lowest;
    return lowest.map((height, cell) => {
        const dry = isBetweenSides(cell) ? height : emerged[cell];
        return dry > hull.overhead ? Infinity : dry;
    });
}

/** Cells over a rectangle: columns from port to starboard, and rows from the bow aft. */
class PlanGrid {
    columns;
    rows;
    minX;
    minZ;
    cellX;
    cellZ;
    constructor({ length, width, centreX, centreZ }, columns, rows) {
        this.columns = columns;
        this.rows = rows;
        this.minX = centreX - width / 2;
        this.minZ = centreZ - length / 2;
        this.cellX = width / columns;
        this.cellZ = length / rows;
    }
    /** The height of the lowest surface over the middle of each cell, or Infinity. Those under `floor` are left out. */
    underside(triangles, floor = -Infinity) {
        const { columns } = this;
        const heights = new Float32Array(columns * this.rows).fill(Infinity);
        this.slice(triangles, (row, from, fromY, to, toY) => {
            for (let column = Math.max(Math.ceil(from), 0); column <= to && column < columns; column++) {
                const y = fromY + (toY - fromY) * ((column - from) / (to - from) || 0);
                if (y >= floor && y < heights[row * columns + column])
                    heights[row * columns + column] = y;
            }
        });
        return heights;
    }
    /** Cuts the triangles along the middle of each row, and visits each cut. Its ends are counted in columns, port first. */
    slice(triangles, visit) {
        const rowOf = (at) => (triangles[at + 2] - this.minZ) / this.cellZ - 0.5;
        for (let at = 0; at < triangles.length; at += TRIANGLE) {
            const first = Math.max(Math.ceil(Math.min(rowOf(at), rowOf(at + 3), rowOf(at + 6))), 0);
            const last = Math.min(Math.max(rowOf(at), rowOf(at + 3), rowOf(at + 6)), this.rows - 1);
            for (let row = first; row <= last; row++) {
                let from = Infinity, to = -Infinity, fromY = 0, toY = 0;
                for (let side = 0; side < 3; side++) {
                    const a = at + 3 * side, b = at + 3 * ((side + 1) % 3);
                    const share = (row - rowOf(a)) / (rowOf(b) - rowOf(a));
                    if (!(share >= 0 && share <= 1))
                        continue;
                    const column = (triangles[a] + (triangles[b] - triangles[a]) * share - this.minX) / this.cellX - 0.5;
                    const y = triangles[a + 1] + (triangles[b + 1] - triangles[a + 1]) * share;
                    // An upright face is cut in an upright line, which runs from its foot to its top.
                    if (column < from || (column === from && y < fromY)) {
                        from = column;
                        fromY = y;
                    }
                    if (column > to || (column === to && y > toY)) {
                        to = column;
                        toY = y;
                    }
                }
                if (from <= to)
                    visit(row, from, fromY, to, toY);
            }
        }
    }
}

/** How a boat answers its controls. A decay is the rate, per second, at which a gap closes. */
class Handling {
    /** In m/s, and degrees a second. */
    maxSpeed = 0;
    asternSpeed = 0;
    turnSpeed = 0;
    driveDecay = 0;
    coastDecay = 0;
    turnDriveDecay = 0;
    turnCoastDecay = 0;
}
/** All that there is to know about a boat's motion, as plain data. `Vessel` keeps an entity in step with it. */
class BoatState {
    /** The pose in the parent's space: metres, and radians to the left. */
    x = 0;
    y = 0;
    z = 0;
    yaw = 0;
    scaleX = 1;
    scaleY = 1;
    scaleZ = 1;
    /** From the parent's space to the world's, if there is a parent, and whether that is other than the scene. */
    parent = null;
    isNested = false;
    isInScene = true;
    /** In m/s along the boat's own axes, so that it turns with the boat. `aside` is to starboard. */
    velocity = { ahead: 0, aside: 0 };
    /** Degrees a second, right positive. */
    turnRate = 0;
    /** From all sources together, -1 to 1. */
    throttle = 0;
    steer = 0;
    handling = new Handling();
    /** What it touches. */
    contacts = [];
    /** An obstacle on the side that `blockedWay` gives (1 ahead, -1 astern) leaves this share of the thrust. */
    freeShare = 1;
    blockedWay = 0;
    /** While it is aground, the height of the highest ground that it can drag over. */
    dragsUpTo = -Infinity;
    /** Whether it was placed in a solid, and has yet to get clear. */
    isEmbedded = false;
    /** Its place in the list of boats that it can meet. */
    index = 0;
    /** The contacts that the page has yet to be told of, and whether it was last told that the boat is moving. */
    newContacts = [];
    wasMoving = false;
}
function isMoving({ velocity }) {
    return velocity.ahead !== 0 || velocity.aside !== 0;
}
/** The speed ahead as a share of the top speed. */
function paceOf({ velocity, handling }) {
    return velocity.ahead / handling.maxSpeed || 0;
}

const CELLS = 64;
/** A fin keel or a rudder takes up less of the plan than this share. */
const KEEL_SHARE = 0.15;
/** Heights, as shares of the root of the hull's area: that of its sides, and of "about the waterline". */
const SIDES = 0.45;
const WASH = 0.1;
/** An oar or a boom is narrower than this share of the hull. */
const SPAR_SHARE = 0.2;
/** A bow or a bilge that has narrowed that far ends within this share of the hull. */
const TAPER_SHARE = 0.15;
/** The longest unbroken run of cells, from `first` to `last`, that pass a test. */
function longestRun(first, last, passes) {
    let longest = 0;
    for (let cell = first, run = 0; cell <= last; cell++)
        longest = Math.max(longest, (run = passes(cell) ? run + 1 : 0));
    return longest;
}
/**
 * The first and last of a grid's lines that cross the hull, from each line's longest run of wet cells, and of cells
 * under the rigging. It starts with what is broad in the water, and follows the sides outward as they flare.
 */
function findEnds(wet, low) {
    const broad = SPAR_SHARE * Math.max(...wet);
    const lines = wet.flatMap((run, line) => (run >= broad ? line : []));
    const ends = [lines[0], lines[lines.length - 1]].map((end, side) => {
        while (low[end + 2 * side - 1] >= broad)
            end += 2 * side - 1;
        return end;
    });
    const taper = Math.ceil(TAPER_SHARE * (ends[1] - ends[0] + 1));
    return ends.map((end, side) => {
        const outward = 2 * side - 1;
        // Where a bowsprit carries on from the bow, what is wet still ends at the stem.
        for (const runs of [low, wet]) {
            let tip = end;
            for (let step = 1; step <= taper + 2; step++)
                if (runs[end + step * outward])
                    tip = end + step * outward;
            if (Math.abs(tip - end) <= taper)
                return tip;
        }
        return end;
    });
}
/** Turns two lines of the grid into the outermost corners in or next to them, which are exact for a straight side. */
function sharpen(triangles, axis, ends, min, cell, overhead) {
    return ends.map((end, side) => {
        const outward = 2 * side - 1;
        let farthest = -Infinity;
        for (let at = 0; at < triangles.length; at += 3) {
            const beyond = ((triangles[at + axis] - min) / cell - end - 0.5) * outward;
            if (beyond >= -0.5 && beyond <= 1 && triangles[at + 1] <= overhead)
                farthest = Math.max(farthest, beyond);
        }
        return min + (end + 0.5 + (Number.isFinite(farthest) ? farthest : 0.5) * outward) * cell;
    });
}
/** The heights up to which an underside is in or about the water, and is the hull's at all. */
function findLevels(underside, cellArea) {
    const heights = underside.filter(Number.isFinite).sort();
    let count = Math.ceil(KEEL_SHARE * heights.length);
    const bilge = heights[count - 1];
    for (;; count++) {
        const size = Math.sqrt(count * cellArea);
        // A model with its keel at y = 0, or above, has its waterline somewhere higher.
        const wash = Math.max(bilge, 0) + WASH * size;
        const overhead = Math.max(bilge + SIDES * size, wash);
        if (!(heights[count] <= overhead))
            return { wash, overhead };
    }
}
function planBetween([minX, maxX], [minZ, maxZ]) {
    return { length: maxZ - minZ, width: maxX - minX, centreX: (minX + maxX) / 2, centreZ: (minZ + maxZ) / 2 };
}
/** Finds the hull among a boat's triangles: what lies about the waterline, without its sails, spars and oars. */
function measureHull(triangles) {
    const { min, max } = new pageThree.Box3().setFromArray(triangles);
    const whole = { ...planBetween([min.x, max.x], [min.z, max.z]), bottom: min.y, top: max.y, overhead: max.y };
    if (!(whole.length && whole.width))
        return whole;
    const grid = new PlanGrid(whole, CELLS, CELLS);
    const underside = grid.underside(triangles);
    const lineOf = (cells) => Math.min(Math.max(Math.floor(cells), 0), CELLS - 1);
    // A sharp bow can miss the middle of every cell that it crosses.
    for (let at = 0; at < triangles.length; at += 3) {
        const cell = lineOf((triangles[at + 2] - min.z) / grid.cellZ) * CELLS + lineOf((triangles[at] - min.x) / grid.cellX);
        underside[cell] = Math.min(underside[cell], triangles[at + 1]);
    }
    const { wash, overhead } = findLevels(underside, grid.cellX * grid.cellZ);
    const ends = (first, last, cellOf) => {
        const runsUnder = (height) => Array.from({ length: CELLS }, (_, line) => longestRun(first, last, (along) => underside[cellOf(line, along)] <= height));
        return findEnds(runsUnder(wash), runsUnder(overhead));
    };
    const columns = ends(0, CELLS - 1, (column, row) => row * CELLS + column);
    const rows = ends(columns[0], columns[1], (row, column) => row * CELLS + column);
    const plan = planBetween(sharpen(triangles, 0, columns, min.x, grid.cellX, overhead), sharpen(triangles, 2, rows, min.z, grid.cellZ, overhead));
    return { ...whole, ...plan, overhead };
}

/** Instances that would come to more triangles than this count as their boxes. */
const MOST_INSTANCED_TRIANGLES = 200_000;
const corner = new pageThree.Vector3();
const matrix$1 = new pageThree.Matrix4();
/** An object's transform in an ancestor's space. It inverts nothing, so an ancestor that is scaled to 0 does no harm. */
function poseWithin(ancestor, object, target) {
    target.identity();
    for (let link = object; link && link !== ancestor; link = link.parent) {
        if (link.matrixAutoUpdate)
            link.updateMatrix();
        target.premultiply(link.matrix);
    }
    return target;
}
function boxAround(geometry) {
    geometry.computeBoundingBox();
    const box = geometry.boundingBox;
    return new pageThree.BoxGeometry(...box.getSize(corner).toArray()).translate(...box.getCenter(corner).toArray());
}
/** The x, y and z of every corner of some meshes and their instances, in an ancestor's space. */
function trianglesOf(meshes, ancestor) {
    const sources = meshes.map((mesh) => {
        const copies = mesh.isInstancedMesh ? mesh.count : 1;
        const isTooMany = copies > 1 && copies * triangleCount(mesh.geometry) > MOST_INSTANCED_TRIANGLES;
        return { mesh: mesh, copies, geometry: isTooMany ? boxAround(mesh.geometry) : mesh.geometry };
    });
    const total = sources.reduce((sum, { copies, geometry }) => sum + copies * triangleCount(geometry), 0);
    const triangles = new Float32Array(total * TRIANGLE);
    let size = 0;
    for (const { mesh, copies, geometry } of sources) {
        const pose = poseWithin(ancestor, mesh, new pageThree.Matrix4());
        const { index, attributes, drawRange } = geometry;
        const end = drawRange.start + 3 * triangleCount(geometry);
        for (let copy = 0; copy < copies; copy++) {
            if (mesh.isInstancedMesh)
                mesh.getMatrixAt(copy, matrix$1);
            else
                matrix$1.identity();
            // A scale of 0 is how a mesh or an instance is put away.
            if (!matrix$1.premultiply(pose).getMaxScaleOnAxis())
                continue;
            for (let first = drawRange.start; first < end; first += 3) {
                let sum = 0;
                for (let at = 0; at < 3; at++) {
                    corner.fromBufferAttribute(attributes.position, index ? index.getX(first + at) : first + at);
                    corner.applyMatrix4(matrix$1).toArray(triangles, size + 3 * at);
                    sum += corner.x + corner.y + corner.z;
                }
                if (Number.isFinite(sum))
                    size += TRIANGLE;
            }
        }
    }
    return triangles.subarray(0, size);
}

/** A mesh that has not changed for this many half frames, about half a second, is at rest. */
const REST_HALF_FRAMES$1 = 60;
/** A mesh that changes more often than this without a rest is being animated. */
const MOST_CHANGES = 4;
const pose = new pageThree.Matrix4();
/** Rises when a script edits a mesh's vertices or instances, which three.js sends no event for. */
function editsOf(mesh) {
    const position = mesh.geometry.attributes.position;
    const vertices = position && 'data' in position ? position.data : position;
    const { instanceMatrix, count } = mesh;
    return (vertices?.version ?? 0) + (mesh.geometry.index?.version ?? 0) + (instanceMatrix?.version ?? 0) + (count ?? 0);
}
/**
 * Tells when one of a boat's meshes calls for the hull to be measured again: when it changes, or when its
 * animation ends. An oar, a flag or a propeller that never stops therefore costs nothing.
 */
class MeshChanges {
    mesh;
    boat;
    #pose = new pageThree.Matrix4();
    #position;
    #edits = 0;
    #changedAt = -Infinity;
    #changes = 0;
    constructor(mesh, boat) {
        this.mesh = mesh;
        this.boat = boat;
        this.#catchUp();
    }
    isDue(now) {
        if (this.#catchUp()) {
            this.#changedAt = now;
            return ++this.#changes <= MOST_CHANGES;
        }
        if (now - this.#changedAt <= REST_HALF_FRAMES$1)
            return false;
        const wasAnimated = this.#changes > MOST_CHANGES;
        this.#changes = 0;
        return wasAnimated;
    }
    /** Returns whether anything had changed. */
    #catchUp() {
        const { mesh } = this;
        const { position } = mesh.geometry.attributes;
        const edits = editsOf(mesh);
        poseWithin(this.boat, mesh, pose);
        if (position === this.#position && edits === this.#edits && pose.equals(this.#pose))
            return false;
        this.#position = position;
        this.#edits = edits;
        this.#pose.copy(pose);
        return true;
    }
}

/** For a boat with no mesh yet. */
const DEFAULT_HULL = { length: 1, width: 1, centreX: 0, centreZ: 0, bottom: -0.25, top: 0.25 };
const SMALLEST = 0.05;
/** An origin within this share of the hull's size from its middle is amidships. */
const AMIDSHIPS = 0.05;
/** The meshes are looked over this often, for the changes that send no event. */
const INSPECTION_HALF_FRAMES = 30;
const matrix = new pageThree.Matrix4();
const position$1 = new pageThree.Vector3();
const local$1 = new pageThree.Vector3();
const euler$2 = new pageThree.Euler();
const rotation$1 = new pageThree.Quaternion();
/** A given size lies about the measured middle. One that fits inside the hull, about an origin amidships, stays there. */
function centreOf(centre, measured, given = 0) {
    return given && Math.abs(centre) < Math.min(AMIDSHIPS * measured, (measured - given) / 2) ? 0 : centre;
}
/** What the components on one floating thing share: its state, its hull, and its pose with the waves taken away. */
class Vessel {
    /** boat-physics puts its own here. Anything else has a pose, and no motion. */
    state = new BoatState();
    /** How far boat-floating has moved the entity from its mean pose: metres in the parent's space, and radians. */
    sway = { y: 0, pitch: 0, roll: 0 };
    el;
    object;
    /** What boat-hull says. A size of 0 is measured. Call `remeasure` after a change. */
    givenSize;
    #hull = { ...DEFAULT_HULL };
    #clock;
    #watcher;
    #meshes = [];
    #measured;
    #needsScan = true;
    #needsMeasuring = true;
    #inspectAt = 0;
    constructor(scope) {
        this.#clock = scope.clock;
        this.el = scope.el;
        this.object = scope.el.object3D;
        this.#watcher = new MeshWatcher(scope, () => {
            this.#needsScan = true;
            this.#inspectAt = 0;
        });
        DECKS.take(scope, this);
    }
    /** As measured, but for the sizes that boat-hull gives. */
    get hull() {
        if (this.#clock.halfFrames >= this.#inspectAt)
            this.#inspect();
        return this.#hull;
    }
    /** What the meshes alone say, if there are any. Each measuring makes a new object. */
    get measured() {
        return this.hull && this.#measured;
    }
    /** Takes into the state whatever an author has written to the entity, or to its parents. */
    readEntity() {
        const { state } = this;
        const { position, rotation, scale, parent } = this.object;
        state.x = position.x;
        state.y = position.y;
        state.z = position.z;
        state.yaw = rotation.y;
        state.scaleX = scale.x;
        state.scaleY = scale.y;
        state.scaleZ = scale.z;
        state.parent = parent && currentMatrix(parent);
        state.isNested = !!parent?.parent;
        state.isInScene = !!parent && isInScene(parent);
    }
    /** Shows the state's x, z and yaw on the entity. */
    writeEntity() {
        const { state } = this;
        const { position, rotation } = this.object;
        position.x = state.x;
        position.z = state.z;
        // three.js works out the quaternion again on every write.
        if (rotation.y !== state.yaw)
            rotation.y = state.yaw;
    }
    remeasure() {
        this.#needsMeasuring = true;
        this.#inspectAt = 0;
    }
    /** A fresh copy of the meshes' triangles, in the boat's space. */
    triangles() {
        if (this.#needsScan)
            this.#scan();
        return trianglesOf(this.#meshes.map(({ mesh }) => mesh), this.object);
    }
    /** The height that a point aboard would have on still water, both in world space. */
    meanHeightOf(point) {
        const { object, sway } = this;
        if (!matrix.copy(currentMatrix(object)).determinant())
            return point.y - sway.y;
        local$1.copy(point).applyMatrix4(matrix.invert());
        position$1.copy(object.position).y -= sway.y;
        euler$2.set(object.rotation.x - sway.pitch, object.rotation.y, object.rotation.z - sway.roll, object.rotation.order);
        local$1.applyMatrix4(matrix.compose(position$1, rotation$1.setFromEuler(euler$2), object.scale));
        return (object.parent ? local$1.applyMatrix4(object.parent.matrixWorld) : local$1).y;
    }
    #inspect() {
        const { halfFrames: now } = this.#clock;
        if (this.#needsScan)
            this.#scan();
        for (const mesh of this.#meshes)
            if (mesh.isDue(now))
                this.#needsMeasuring = true;
        this.#inspectAt = this.#meshes.length ? now + INSPECTION_HALF_FRAMES : Infinity;
        if (this.#needsMeasuring)
            this.#measure();
    }
    #scan() {
        const known = new Map(this.#meshes.map((changes) => [changes.mesh, changes]));
        this.#needsScan = false;
        this.#meshes = this.#watcher.scan().map((mesh) => known.get(mesh) ?? new MeshChanges(mesh, this.object));
        if (this.#meshes.length !== known.size || this.#meshes.some(({ mesh }) => !known.has(mesh)))
            this.remeasure();
    }
    #measure() {
        const triangles = this.triangles();
        this.#needsMeasuring = false;
        this.#measured = triangles.length ? measureHull(triangles) : undefined;
        const { length, width, centreX, centreZ, bottom, top } = this.#measured ?? DEFAULT_HULL;
        const given = this.givenSize;
        Object.assign(this.#hull, {
            length: Math.max(given?.length || length, SMALLEST),
            width: Math.max(given?.width || width, SMALLEST),
            centreX: centreOf(centreX, width, given?.width),
            centreZ: centreOf(centreZ, length, given?.length),
            bottom,
            top: bottom + Math.max(given?.height || top - bottom, SMALLEST),
        });
    }
}

/** A measured outline ends this far inside the hull's skin, so that no gap shows around it. */
const INSET = 0.02;
const COLUMNS = 128;
const ROWS = 256;
/** So far above any wave that a texel blended with it is never dry. */
const NEVER = 1e4;
/** The inside of a vessel's own meshes, kept up to date for the water's shaders. */
class HullCutout {
    #vessel;
    #texels = new Uint16Array(COLUMNS * ROWS);
    #texture = new pageThree.DataTexture(this.#texels, COLUMNS, ROWS, pageThree.RedFormat, pageThree.HalfFloatType);
    #hull;
    #outline;
    constructor(scope) {
        this.#vessel = scope.use(Vessel, scope.el);
        this.#texture.minFilter = this.#texture.magFilter = pageThree.LinearFilter;
        scope.onClose(() => this.#texture.dispose());
    }
    /** Undefined while there are no meshes. */
    get outline() {
        const hull = this.#vessel.measured;
        if (hull !== this.#hull)
            this.#outline = hull && this.#draw(hull);
        this.#hull = hull;
        return this.#outline;
    }
    #draw(hull) {
        const inset = (size) => Math.max(size - 2 * INSET, size * 0.9);
        const outline = { ...hull, length: inset(hull.length), width: inset(hull.width), floor: hull.bottom, bow: 0 };
        dryHeights(this.#vessel.triangles(), hull, new PlanGrid(outline, COLUMNS, ROWS)).forEach((height, cell) => {
            this.#texels[cell] = pageThree.DataUtils.toHalfFloat(Math.min(height - hull.bottom, NEVER));
        });
        this.#texture.needsUpdate = true;
        return { ...outline, underside: this.#texture };
    }
}

/** The hulls of one scene that keep the water out. */
class Cutouts {
    all = [];
}
/** Entities whose author has given them a cutout, which takes the place of a fitted model's. */
const OWN_CUTOUTS = new Role();

/** The quarter turns to the left that bring each bow round to -Z. */
const QUARTER_TURNS = { '-z': 0, '+z': 2, '-x': -1, '+x': 1 };
/** Turns, scales and moves a model so that it lies on its parent's origin as a boat should. */
class ModelFit {
    model;
    /** As it was loaded. */
    #bounds;
    #meshes = [];
    /** The model must have no parent yet, and no pose of its own. */
    constructor(model) {
        this.model = model;
        model.updateMatrixWorld(true);
        this.#bounds = new pageThree.Box3().setFromObject(model, true);
        model.traverse((object) => object.isMesh && this.#meshes.push(object));
    }
    /** With no fitting, the model goes back to where it was made. */
    apply(fitting) {
        const { position, rotation, scale, parent } = this.model;
        position.setScalar(0);
        scale.setScalar(1);
        rotation.y = 0;
        if (!fitting || !Number.isFinite(this.#bounds.min.distanceTo(this.#bounds.max)))
            return;
        rotation.y = (QUARTER_TURNS[fitting.bow] * Math.PI) / 2;
        const { min, max } = this.#bounds.clone().applyMatrix4(new pageThree.Matrix4().makeRotationY(rotation.y));
        if (fitting.length && max.z - min.z > 1e-9)
            scale.setScalar(fitting.length / (max.z - min.z));
        position.x = (-scale.x * (min.x + max.x)) / 2;
        position.z = (-scale.x * (min.z + max.z)) / 2;
        if (fitting.draft)
            position.y = -scale.x * min.y - fitting.draft;
        // A sail that is swung out must not push the hull off the middle line.
        position.x -= measureHull(trianglesOf(this.#meshes, parent)).centreX || 0;
    }
}

const STATIONS = 40;
/** Shares of the width, from the middle line. */
const LANES = [0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36];
/** The best station, as a share of the way from the bow to the stern. */
const AFT = 0.75;
/** A standing person, in metres. */
const HEADROOM$1 = 1.9;
const EYES = 1.6;
const ELBOW_ROOM = 0.35;
const STANCE = 0.25;
const STEP = 0.2;
/** Radians from dead ahead, which counts for most. */
const SIGHT_LINES = [0, 0.03, -0.03, 0.15, -0.15, 0.35, -0.35, 0.6, -0.6];
/** A deck covers this share of the plan, or more. */
const LEAST_DECK = 0.12;
/** More than all that makes one standing place better than another. */
const UNFIT = 10;
const segment$1 = new Segment();
/** Whether something lies along a way from a point `rise` above another. The hit is left in `segment`. */
function hits(tree, from, rise, x, y, z) {
    segment$1.from.copy(from).y += rise;
    segment$1.to.set(x, y, z).add(segment$1.from);
    segment$1.share = 1;
    return tree.cast(segment$1);
}
/** The level surfaces in a column, from the top down. */
function floorsAt(tree, hull, x, z) {
    const floors = [];
    const depth = hull.top - hull.bottom + 1;
    const point = new pageThree.Vector3(x, hull.top + 0.5, z);
    while (hits(tree, point, -depth * 1e-4, 0, -depth, 0)) {
        point.lerpVectors(segment$1.from, segment$1.to, segment$1.share);
        if (Math.abs(segment$1.normal.normalize().y) > 0.8)
            floors.push({ feet: point.clone(), isBack: segment$1.isBackFace });
    }
    return floors;
}
/** Whether a person has footing and room on every side. */
function hasRoom(tree, feet) {
    for (let way = 0; way < 8; way++) {
        const x = Math.sin((way / 8) * FULL_TURN), z = Math.cos((way / 8) * FULL_TURN);
        const beside = new pageThree.Vector3(x, 0, z).multiplyScalar(STANCE).add(feet);
        const isCramped = !hits(tree, beside, STEP, 0, -2 * STEP, 0) ||
            hits(tree, beside, STEP, 0, HEADROOM$1 - STEP, 0) ||
            [0.4, 0.8, 1.2, EYES].some((rise) => hits(tree, feet, rise, x * ELBOW_ROOM, 0, z * ELBOW_ROOM));
        if (isCramped)
            return false;
    }
    return true;
}
/** How bad a place is to steer from, for what is around it. */
function drawbacksAt(tree, feet, reach) {
    const seesBack = (y, z) => hits(tree, feet, 0.4, 0, y, z) && segment$1.isBackFace;
    const isInsideSolid = seesBack(reach, 0) && seesBack(0, reach) && seesBack(0, -reach);
    if (isInsideSolid || hits(tree, feet, 0.02, 0, HEADROOM$1, 0))
        return 3 * UNFIT;
    const blocked = SIGHT_LINES.filter((angle) => hits(tree, feet, EYES, Math.sin(angle) * reach, 0, -Math.cos(angle) * reach));
    return (hasRoom(tree, feet) ? 0 : UNFIT) + (2 * blocked.length) / SIGHT_LINES.length;
}
/** Where to steer from: a place on deck with room to stand, and then low, aft, on the middle line and with a view ahead. */
function findHelmSpot(triangles, hull) {
    const job = buildTree(new pageThree.BufferGeometry().setAttribute('position', new pageThree.BufferAttribute(triangles, 3)));
    let progress = job.next();
    while (!progress.done)
        progress = job.next();
    const { tree } = progress.value;
    if (!tree)
        return new pageThree.Vector3();
    const places = Array.from({ length: STATIONS }, (_, station) => (station + 0.5) / STATIONS).flatMap((aft) => LANES.flatMap((lane) => {
        const floors = floorsAt(tree, hull, hull.centreX + lane * hull.width, hull.centreZ + (aft - 0.5) * hull.length);
        return floors.map(({ feet, isBack }) => {
            // A bench, a cabin's roof or a yard has the deck under it. The back of a face may be all that a thin hull has.
            const isPerch = floors.some((other) => !other.isBack && other.feet.y < feet.y - STEP);
            const cost = 3 * Math.abs(aft - AFT) + Math.abs(lane) + (2 * (feet.y - hull.bottom)) / hull.length;
            return { feet, cost: cost + (isPerch ? 1.5 : 0) + (isBack ? 3 : 0) };
        });
    }));
    let best = { feet: new pageThree.Vector3(), cost: Infinity };
    for (const place of places.sort((a, b) => a.cost - b.cost)) {
        if (place.cost >= best.cost)
            break;
        const { feet } = place;
        // A hatch or a step has little floor at its height.
        const deck = places.filter((other) => Math.abs(other.feet.y - feet.y) < STEP / 2).length / (STATIONS * LANES.length);
        const cost = place.cost + 3 * Math.max(1 - deck / LEAST_DECK, 0) + drawbacksAt(tree, feet, hull.length);
        if (cost < best.cost)
            best = { feet, cost };
    }
    return best.feet;
}

/** An author's model, which is the entity's mesh until the scope closes. */
class LoadedBoat {
    #fit;
    /** Holds the cutout and the seat that a fitted model has. */
    #fitted;
    constructor(scope, model) {
        const { el } = scope;
        this.#fit = new ModelFit(model);
        this.#fitted = new Scope(el);
        el.setObject3D('mesh', model);
        scope.onClose(() => {
            this.#fitted.close();
            if (el.getObject3D('mesh') === model)
                el.removeObject3D('mesh');
            disposeModel(model);
        });
    }
    fit(fitting) {
        const scope = this.#fitted;
        const { el } = scope;
        scope.close();
        this.#fit.apply(fitting);
        if (!fitting)
            return;
        const cutout = scope.use(HullCutout, el);
        const outline = () => (OWN_CUTOUTS.on(el) ? undefined : cutout.outline);
        scope.enlist(scope.use(Cutouts).all, { object: el.object3D, outline });
        const vessel = scope.use(Vessel, el);
        const { userData } = el.object3D;
        let seat;
        // The search takes a while, so it waits until someone asks.
        const get = () => (seat ??= findHelmSpot(vessel.triangles(), vessel.measured ?? vessel.hull));
        Object.defineProperty(userData, 'seat', { get, configurable: true, enumerable: true });
        scope.onClose(() => delete userData.seat);
    }
}

/** How much A-Frame's default 80\u00b0 lens magnifies. Distances between levels of detail are given for it. */
const DEFAULT_ZOOM = 1.19;
/** A thing keeps its finer level until it is this much further off, so that it cannot flicker at a boundary. */
const HYSTERESIS = 1.1;
/** What was made for a camera is freed once the scene has been rendered this often without it. */
const IDLE_RENDERS = 64;
/** What one camera sees, and what is drawn for it alone. */
class CameraView {
    scope;
    camera;
    /** Its children are drawn for this camera only. They set their own world matrices, which no nested render may undo. */
    root = Object.assign(new pageThree.Object3D(), { updateMatrixWorld: () => undefined });
    eye = new pageThree.Vector3();
    #toClipSpace = new pageThree.Matrix4();
    #levels = new WeakMap();
    constructor(scope, camera) {
        this.scope = scope;
        this.camera = camera;
    }
    update() {
        const { camera } = this;
        this.eye.setFromMatrixPosition(camera.matrixWorld);
        this.#toClipSpace.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    }
    /** Whether a sphere reaches into the frustum. three.js's Frustum makes garbage each time that it is set. */
    sees({ center, radius }) {
        const m = this.#toClipSpace.elements;
        for (let plane = 0; plane < 6; plane++) {
            const row = plane >> 1;
            const side = plane & 1 ? -1 : 1;
            const x = m[3] + side * m[row];
            const y = m[7] + side * m[4 + row];
            const z = m[11] + side * m[8 + row];
            const inside = x * center.x + y * center.y + z * center.z + m[15] + side * m[12 + row];
            if (inside < 0 && inside * inside > radius * radius * (x * x + y * y + z * z))
                return false;
        }
        return true;
    }
    /** 0 for full detail, and 1 more for each of `distances` that the thing seems to be beyond. */
    levelOf(thing, distances) {
        const { camera } = this;
        const zoom = Math.abs(camera.projectionMatrix.elements[5]) / DEFAULT_ZOOM;
        // A headset's view is wider, but has the pixels to match, so a wide lens takes no detail away.
        const away = camera.isOrthographicCamera
            ? 1 / zoom
            : (this.eye.distanceTo(thing.bounds.center) - thing.bounds.radius) / Math.max(zoom, 1);
        const last = this.#levels.get(thing) ?? distances.length;
        let level = 0;
        while (level < distances.length && away > distances[level] * thing.scale * (level < last ? 1 : HYSTERESIS))
            level++;
        if (level !== last)
            this.#levels.set(thing, level);
        return level;
    }
}
/**
 * Calls `start` for each camera that renders the scene, and what it returns at the start of each of those renders, when
 * every pose is final. Each camera has its own meshes, since a mirror renders in the middle of another camera's render.
 */
function drawPerCamera(scope, start) {
    const drawings = [];
    function add(camera) {
        const view = new CameraView(new Scope(scope.el), camera);
        view.scope.onClose(() => view.root.removeFromParent());
        hook.add(view.root);
        return view.scope.enlist(drawings, { view, fill: start(view), idle: 0 });
    }
    function update(camera) {
        let current;
        for (let index = drawings.length; index--;) {
            const drawing = drawings[index];
            drawing.view.root.visible = drawing.view.camera === camera;
            if (drawing.view.root.visible)
                current = drawing;
            else if (++drawing.idle > IDLE_RENDERS)
                drawing.view.scope.close();
        }
        current ??= add(camera);
        current.idle = 0;
        current.view.update();
        current.fill();
    }
    // Both of three.js's renderers update an LOD as they come to it. The scene's `onBeforeRender` is left to authors.
    const hook = Object.assign(new pageThree.LOD(), { update });
    hook.layers.test = () => true;
    markAsDecoration(hook);
    const { children } = scope.scene.object3D.add(hook);
    // First, so that it runs before the renderer has looked at anything else.
    children.unshift(...children.splice(children.indexOf(hook), 1));
    scope.onClose(() => {
        while (drawings.length)
            drawings[0].view.scope.close();
        hook.removeFromParent();
    });
}
/** Whether a render of `root` comes to the object. It does not if that or an ancestor is hidden, or idle in a pool. */
function isShownIn(root, object) {
    return !!object && object.visible && (object === root || isShownIn(root, object.parent));
}

/** Tells when an author has changed a boat in a way that only its own meshes can show. */
/** What may differ between two paints that look alike but for their colour. */
const UNSEEN = new Set(['color', 'uuid', 'name', 'version', 'userData', 'defines', '_listeners']);
/** Compares all that can be seen but the colour. It is too slow to do for every boat in every frame. */
function isPaintAltered(paint, plain) {
    for (const key in paint) {
        const value = paint[key];
        const usual = plain[key];
        if (value !== usual && !UNSEEN.has(key) && !(usual && value?.equals?.(usual)))
            return true;
    }
    return false;
}
/** Compares what pages animate or switch without setting `needsUpdate`, as for a highlight. */
function isPaintRetouched(paint, plain) {
    return (!paint.emissive.equals(plain.emissive) ||
        paint.roughness !== plain.roughness ||
        paint.metalness !== plain.metalness ||
        paint.opacity !== plain.opacity ||
        paint.transparent !== plain.transparent ||
        paint.visible !== plain.visible ||
        paint.wireframe !== plain.wireframe ||
        paint.map !== plain.map ||
        paint.envMap !== plain.envMap ||
        paint.depthTest !== plain.depthTest ||
        paint.clippingPlanes !== plain.clippingPlanes);
}
function hasOwnRendering(mesh) {
    return (!mesh.frustumCulled ||
        mesh.renderOrder !== 0 ||
        mesh.onBeforeRender !== pageThree.Mesh.prototype.onBeforeRender ||
        mesh.onAfterRender !== pageThree.Mesh.prototype.onAfterRender ||
        !!mesh.customDepthMaterial);
}
/** three.js lights an instance wrongly unless its axes are square to each other. True for a scale of 0 or NaN too. */
function isSheared({ elements: m }) {
    const xx = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
    const yy = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
    const zz = m[8] * m[8] + m[9] * m[9] + m[10] * m[10];
    const xy = m[0] * m[4] + m[1] * m[5] + m[2] * m[6];
    const yz = m[4] * m[8] + m[5] * m[9] + m[6] * m[10];
    const zx = m[8] * m[0] + m[9] * m[1] + m[10] * m[2];
    return !((xy * xy) / (xx * yy) + (yz * yz) / (yy * zz) + (zx * zx) / (zz * xx) < 1e-3);
}
/** Whether a pose turns a shape inside out, as a negative scale does. */
function isMirrored({ elements: m }) {
    return (m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]) < 0);
}

const LENGTH = 5;
const DRAFT = 0.35;
const DECK = 0.3;
/** Where the cockpit begins and ends. */
const COCKPIT_FRONT = 0.22;
const COCKPIT_BACK = 0.965;
const SEAT = { x: 0, y: DECK, z: 0.2 };
const WHEEL_HUB = [0, 1.2, -0.8];
const CONSOLE = [
    [0.62, 0.92, 0.44],
    [0, 0.72, -1.1],
];
const BENCH = [
    [1.54, 0.24, 0.52],
    [0, 0.42, 1.96],
];
/** Wider than the cockpit and narrower than the hull, all the way round. */
const DRY_OUTLINE = {
    length: 4.5,
    width: 1.72,
    centreX: 0,
    centreZ: 0.05,
    floor: DECK - 0.03,
    bow: 0.38,
};
const GUNWALE_WIDTH = 0.17;
const mix = (from, to, share) => from + (to - from) * share;
const between = (from, to, share) => from.map((part, axis) => mix(part, to[axis], share));
/** The top of the starboard side. */
function sheer(t) {
    const halfBeam = (1 - Math.max(1 - t / 0.48, 0) ** 2.3) * (1 - 0.5 * Math.max(t - 0.6, 0) ** 2);
    return [halfBeam, 0.56 + 0.26 * Math.max(1 - t / 0.48, 0) ** 2, LENGTH * t - 2.6];
}
/** The starboard skin, from the sheer at depth 0, by the chine at 1, to the keel at 2. */
function skin(t, depth) {
    const top = sheer(t);
    const forward = (1 - t) ** 4;
    const chine = [top[0] * (0.92 - 0.35 * forward), 0.2 * forward - 0.06, top[2] + 0.5 * forward];
    return depth > 1
        ? between(chine, [0, 0.1 * forward - DRAFT, top[2] + 0.95 * forward], depth - 1)
        : between(top, chine, depth);
}
/** The gunwale's inner edge, at its own height or another. */
function coaming(t, height) {
    const [x, y, z] = sheer(t);
    return [Math.max(x - GUNWALE_WIDTH, 0), height ?? y, z];
}
const mirrored = ([x, y, z]) => [-x, y, z];

/** From the finest to the coarsest. What each leaves out is about a pixel across where it takes over. */
const DETAILS$1 = [
    { stations: 28, hasPlanks: true, pillow: [16, 12], roundFrom: 0, smallest: 0, rail: [3, 6], rim: [8, 28] },
    {
        stations: [0, 0.04, 0.09, 0.15, COCKPIT_FRONT, 0.3, 0.39, 0.48, 0.66, 0.82, COCKPIT_BACK, 1],
        hasPlanks: true,
        pillow: [8, 6],
        roundFrom: 0.25,
        smallest: 0,
        rail: [1.2, 3],
        rim: [3, 12],
    },
    {
        stations: [0, 0.1, COCKPIT_FRONT, 0.4, 0.7, COCKPIT_BACK, 1],
        hasPlanks: false,
        pillow: [8, 4],
        roundFrom: Infinity,
        smallest: 0.1,
        rail: [0.6, 3],
        rim: [3, 6],
    },
    {
        stations: [0, COCKPIT_FRONT, 0.45, COCKPIT_BACK, 1],
        hasPlanks: false,
        pillow: [8, 4],
        roundFrom: Infinity,
        smallest: 0.28,
    },
];
/** Metres from the camera at which each level gives way to the next, for a boat of the built-in size. */
const DETAIL_DISTANCES$1 = [18, 50, 110];

/** A smooth sheet through `point(u, v)`, both from 0 to 1. It faces up when u runs to starboard and v aft. */
function sheet(columns, rows, point) {
    const shape = new pageThree.PlaneGeometry(1, 1, columns, rows);
    const { position, uv } = shape.attributes;
    for (let index = 0; index < position.count; index++)
        position.setXYZ(index, ...point(uv.getX(index), 1 - uv.getY(index)));
    shape.computeVertexNormals();
    return shape;
}
/** A box with rounded edges: a sphere swollen toward its corners, the more so the smaller `roundness` is. */
function pillow([width, height, depth], centre, roundness, segments) {
    const shape = new pageThree.SphereGeometry(1, ...segments);
    const { position, normal } = shape.attributes;
    const swell = (power) => (value) => Math.sign(value) * Math.abs(value) ** power;
    normal.array.set(position.array.map(swell(2 - roundness)));
    position.array.set(position.array.map(swell(roundness)));
    return shape.scale(width / 2, height / 2, depth / 2).translate(...centre);
}
/** The plain box that covers about as much of the view as a pillow does. */
function block(size, centre, roundness = 0) {
    const shrink = 1 - 0.18 * roundness;
    return new pageThree.BoxGeometry(...size).scale(shrink, shrink, shrink).translate(...centre);
}
/** A rail that curves through some points, in `steps` straight lengths for each. */
function rail(radius, points, steps, sides) {
    return new pageThree.TubeGeometry(new pageThree.CatmullRomCurve3(points.map((point) => new pageThree.Vector3(...point))), Math.ceil(steps * points.length), radius, sides);
}
/** What two colours blend to from afar, where the second covers `share` of the surface. */
function blend(first, second, share) {
    return new pageThree.Color(first).lerp(new pageThree.Color(second), share);
}
/** One geometry for one draw call, with each part's colour in its vertices. */
function merge(parts) {
    const lists = { position: [], normal: [], color: [] };
    const indices = [];
    for (const [{ attributes, index }, name = '#fff'] of parts) {
        const first = lists.position.length / 3;
        const color = new pageThree.Color(name);
        index?.array.forEach((corner) => indices.push(first + corner));
        lists.position.push(...attributes.position.array);
        lists.normal.push(...attributes.normal.array);
        while (lists.color.length < lists.position.length)
            lists.color.push(color.r, color.g, color.b);
    }
    const merged = new pageThree.BufferGeometry().setIndex(indices);
    for (const [name, list] of Object.entries(lists))
        merged.setAttribute(name, new pageThree.Float32BufferAttribute(list, 3));
    return merged;
}

const CREAM = '#f4efe2';
const MAHOGANY = '#8a4724';
const STEEL = '#d5dbe0';
const DARK = '#20262e';
const TEAK = ['#c99a62', '#bd8c55', '#d1a46d'];
const PLANK_STATIONS = 16;
/** The share of a plank's width that is its seam. */
const SEAM = 0.08;
/** The surface between two lines on the starboard side, and its twin to port. It faces up when `outer` is outboard. */
function bothSides(inner, outer, stations, from = 0, to = 1) {
    const places = Array.isArray(stations) ? stations.filter((t) => t >= from && t <= to) : undefined;
    const rows = places ? places.length - 1 : stations;
    const point = (u, v) => {
        const t = places?.[Math.round(v * rows)] ?? mix(from, to, v);
        return between(inner(t), outer(t), u);
    };
    return [sheet(1, rows, point), sheet(1, rows, (u, v) => mirrored(point(1 - u, v)))];
}
/** The surface from port to starboard between two starboard points. */
function across(first, second) {
    return sheet(1, 1, (u, v) => (u ? between(first, second, v) : mirrored(between(first, second, v))));
}
/** A band of the skin between two depths, transom and all. */
function strake(top, bottom, stations) {
    return [
        ...bothSides((t) => skin(t, top), (t) => skin(t, bottom), stations),
        across(skin(1, top), skin(1, bottom)),
    ];
}
const floor = (t) => coaming(t, DECK);
const inboard = (line, share) => (t) => {
    const [x, y, z] = line(t);
    return [x * share, y, z];
};
const painted = (shapes, color) => shapes.map((shape) => [shape, color]);
const gunwale = (stations) => [
    ...bothSides(coaming, sheer, stations),
    across(coaming(COCKPIT_BACK), coaming(1)),
];
const cockpitWalls = (stations) => [
    ...bothSides(floor, coaming, stations, COCKPIT_FRONT, COCKPIT_BACK),
    across(coaming(COCKPIT_FRONT), floor(COCKPIT_FRONT)),
    across(floor(COCKPIT_BACK), coaming(COCKPIT_BACK)),
];
/** Planks that follow the side's curve, with a seam outboard of each. */
function planks({ stations, hasPlanks }, edge, count, from, to, colors, seam) {
    // Coarse decks share the sides' stations, so that no crack opens between them.
    const strip = (inner, outer) => bothSides(inboard(edge, inner / count), inboard(edge, outer / count), Array.isArray(stations) ? stations : PLANK_STATIONS, from, to);
    if (!hasPlanks)
        return painted(strip(0, count), blend(blend(colors[0], colors[1], 1 / colors.length), seam, SEAM));
    return Array.from({ length: count }, (_, plank) => [
        ...painted(strip(plank, plank + 1 - SEAM), colors[plank % colors.length]),
        ...painted(strip(plank + 1 - SEAM, plank + 1), seam),
    ]).flat();
}
const along = (count, line) => Array.from({ length: count + 1 }, (_, step) => line(step / count));
/** The windscreen, from port to starboard and from its top down. */
const screen = (u, v) => [
    (u - 0.5) * mix(0.56, 0.62, v),
    mix(1.42, 1.12, v),
    mix(-1.2, -1.32, v) + 0.7 * (u - 0.5) ** 2,
];
/** A rounded box, as finely as its size deserves. */
function fitting(detail, color, size, centre, roundness = 0.25) {
    const [, middle] = [...size].sort((a, b) => a - b);
    if (middle < detail.smallest)
        return [];
    return [
        [
            middle < detail.roundFrom ? block(size, centre, roundness) : pillow(size, centre, roundness, detail.pillow),
            color,
        ],
    ];
}
/** The cream rail around the sheer. A coarse one is two faces that follow the sides' stations. */
function rubbingStrake({ stations, rail: fineness }) {
    const beside = (out, up) => (t) => {
        const [x, y, z] = sheer(t);
        return [x + out, y + up, z];
    };
    if (Array.isArray(stations) || !fineness) {
        const outermost = beside(0.026, -0.014);
        return painted([...bothSides(beside(-0.017, 0.004), outermost, stations), ...bothSides(outermost, beside(0, -0.046), stations)], CREAM);
    }
    const starboard = along(16, beside(0, -0.02));
    return painted([starboard, starboard.map(mirrored)].map((points) => rail(0.026, points, ...fineness)), CREAM);
}
function fittings(detail) {
    const box = fitting.bind(null, detail);
    const steel = (radius, ...points) => detail.rail ? [[rail(radius, points, ...detail.rail), STEEL]] : [];
    const dial = (color, radius, x, y) => {
        if (radius < detail.smallest)
            return [];
        const sides = detail.pillow[0] - 2;
        return [[new pageThree.CylinderGeometry(radius, radius, 0.02, sides).rotateX(0.5).translate(x, y, -0.97), color]];
    };
    return [
        box(CREAM, ...CONSOLE),
        box(MAHOGANY, [0.66, 0.08, 0.48], [0, 1.15, -1.1]),
        box(MAHOGANY, [0.36, 0.42, 0.03], [0, 0.66, -0.885], 0.2),
        steel(0.025, [0, 1.08, -0.98], [0, 1.2, -0.8]),
        steel(0.012, screen(0, 1), ...along(8, (u) => screen(u, 0)), screen(1, 1)),
        steel(0.01, [0.31, 1, -1], [0.37, 1.03, -1], [0.38, 1.18, -1.05]),
        box(DARK, [0.07, 0.045, 0.045], [0.38, 1.19, -1.05], 0.8),
        box(MAHOGANY, [1.5, 0.16, 0.48], [0, 0.37, 1.98], 0.1),
        box(DARK, [0.4, 0.36, 0.58], [0, 0.84, 2.62], 0.55),
        box(STEEL, [0.405, 0.06, 0.585], [0, 0.8, 2.62], 0.5),
        box(DARK, [0.15, 1.2, 0.3], [0, 0.15, 2.58], 0.5),
        box(DARK, [0.26, 0.26, 0.16], [0, 0.5, 2.44]),
        rubbingStrake(detail),
        ...[1, -1].flatMap((side) => [
            steel(0.014, [0, 1.04, -2.5], [side * 0.2, 1.02, -2.36], [side * 0.48, 0.93, -1.93], [side * 0.65, 0.82, -1.58], [side * 0.7, 0.62, -1.45]),
            steel(0.012, [side * 0.2, 1.02, -2.36], [side * 0.16, 0.75, -2.33]),
            box(CREAM, [0.75, 0.13, 0.52], [side * 0.38, 0.48, 1.96], 0.4),
            box(STEEL, [0.035, 0.05, 0.2], [side * 0.85, 0.59, 2.1], 0.7),
            box(side > 0 ? '#1fb866' : '#e03030', [0.05, 0.06, 0.08], [side * 0.13, 0.8, -2.2], 0.7),
            dial(STEEL, 0.055, side * 0.22, 1.2),
            dial(DARK, 0.044, side * 0.22, 1.206),
        ]),
    ].flat();
}
function wheel(detail, rim) {
    const spokes = Array.from({ length: 6 }, (_, spoke) => new pageThree.CylinderGeometry(0.008, 0.008, 0.19, detail.rail?.[1], 1, detail !== DETAILS$1[0])
        .translate(0, 0.095, 0)
        .rotateZ((spoke / 6) * FULL_TURN));
    return [
        [new pageThree.TorusGeometry(0.19, 0.019, ...rim), MAHOGANY],
        ...fitting(detail, STEEL, [0.08, 0.08, 0.04], [0, 0, 0], 1),
        // Marks the top, so that the turn can be read.
        ...fitting(detail, CREAM, [0.05, 0.046, 0.046], [0, 0.19, 0], 0.6),
        ...painted(spokes, STEEL),
    ];
}
/** The parts that are made at every level of detail. Each is one draw call. */
function detailedGeometries(detail) {
    const { stations } = detail;
    return {
        paint: merge(painted(strake(0.16, 0.74, stations))),
        trim: merge([
            ...painted([...strake(0, 0.16, stations), ...strake(0.74, 0.84, stations), ...cockpitWalls(stations)], CREAM),
            ...painted([...strake(0.84, 1, stations), ...strake(1, 2, stations)], DARK),
            ...painted(gunwale(stations), MAHOGANY),
            ...planks(detail, floor, 7, COCKPIT_FRONT, COCKPIT_BACK, TEAK, '#6b4a2c'),
            ...planks(detail, coaming, 5, 0, COCKPIT_FRONT, [MAHOGANY, '#96522b'], TEAK[2]),
            ...fittings(detail),
        ]),
        wheel: merge(detail.rim ? wheel(detail, detail.rim) : []),
    };
}
/** The boat in full. `solid` is not drawn: it is the few faces that feet and other boats meet. */
function boatGeometries() {
    return {
        ...detailedGeometries(DETAILS$1[0]),
        glass: sheet(8, 1, screen),
        solid: merge(painted([
            ...strake(0, 1, 12),
            ...strake(1, 2, 12),
            ...gunwale(12),
            ...cockpitWalls(9),
            ...bothSides(inboard(sheer, 0), coaming, 3, 0, COCKPIT_FRONT),
            // Wider than the cockpit, so that no crack opens where two coarse curves differ.
            ...bothSides(inboard(floor, 0), inboard(floor, 1.05), 9, COCKPIT_FRONT, COCKPIT_BACK),
            block(...CONSOLE),
            block(...BENCH),
        ])),
    };
}

/** A white paint, for one boat to colour. */
const newPaint = () => new pageThree.MeshStandardMaterial({ roughness: 0.35, side: pageThree.DoubleSide });
/** The geometry and materials that all the built-in boats of a scene share. */
class Shipyard {
    geometries = boatGeometries();
    /** For boats that are drawn together, each in its own colour. */
    paint = newPaint();
    trim = new pageThree.MeshStandardMaterial({ vertexColors: true, roughness: 0.55, side: pageThree.DoubleSide });
    glass = new pageThree.MeshStandardMaterial({
        color: '#bfe3ea',
        roughness: 0.1,
        opacity: 0.3,
        transparent: true,
        depthWrite: false,
        side: pageThree.DoubleSide,
        forceSinglePass: true,
    });
    /** The geometry and material of each of a boat's drawn meshes, in order. */
    parts = [
        { geometry: this.geometries.paint, material: this.paint },
        { geometry: this.geometries.trim, material: this.trim },
        { geometry: this.geometries.wheel, material: this.trim },
        { geometry: this.geometries.glass, material: this.glass },
    ];
    #levels;
    constructor(scope) {
        scope.onClose(() => {
            const geometries = new Set([...Object.values(this.geometries), ...(this.#levels ?? []).flat()]);
            for (const shared of [...geometries, this.paint, this.trim, this.glass])
                shared.dispose();
        });
    }
    /** The parts' geometries at each level of detail. A page with only a few boats never asks for them. */
    get levels() {
        return (this.#levels ??= DETAILS$1.map((detail, level) => {
            const { paint, trim, wheel } = level ? detailedGeometries(detail) : this.geometries;
            return [paint, trim, wheel, this.geometries.glass];
        }));
    }
    /** Whether an author has edited a shared geometry, which the other levels would not show, or a shared shader. */
    get isAltered() {
        for (let index = 0; index < this.parts.length; index++) {
            const { geometry, material } = this.parts[index];
            const { position, color } = geometry.attributes;
            if (position?.version || color?.version || Object.hasOwn(material, 'onBeforeCompile'))
                return true;
        }
        return false;
    }
}

/** Holds the bounding spheres of all the drawn meshes. */
const BOUNDS = new pageThree.Sphere(new pageThree.Vector3(0, 0.4, 0.1), 3.2);
/** No frustum holds this. */
const NOWHERE = new pageThree.Sphere(new pageThree.Vector3(), -1e30);
/** The paint is compared in full once in this many renders, for a change that came with no `needsUpdate`. */
const RENDERS_PER_INSPECTION = 60;
/** One entity's built-in boat, which is there until the scope closes. */
class BuiltInBoat {
    el;
    paint = newPaint();
    group = new pageThree.Group();
    /** One for each of the shipyard's parts. */
    meshes;
    bounds = new pageThree.Sphere();
    scale = 1;
    #yard;
    #wheel;
    #seat = { ...SEAT };
    #isPaintAltered = false;
    #paintVersion = -1;
    /** Each boat starts its count elsewhere, so that they take turns. */
    #renders = this.group.id;
    constructor(scope) {
        const el = (this.el = scope.el);
        const yard = (this.#yard = scope.use(Shipyard));
        this.meshes = yard.parts.map(({ geometry, material }) => Object.assign(new pageThree.Mesh(geometry, material === yard.paint ? this.paint : material), { boundingSphere: undefined }));
        this.meshes.forEach(markAsDecoration);
        this.#wheel = this.meshes[2];
        this.#wheel.name = 'wheel';
        this.#wheel.position.set(...WHEEL_HUB);
        this.#wheel.rotation.x = -0.55;
        const solid = new pageThree.Mesh(yard.geometries.solid, yard.trim);
        solid.visible = false;
        el.object3D.userData.seat = this.#seat;
        el.setObject3D('boat', this.group.add(solid, ...this.meshes));
        scope.enlist(scope.use(Cutouts).all, { object: this.group, outline: () => DRY_OUTLINE });
        scope.onClose(() => {
            delete el.object3D.userData.seat;
            el.removeObject3D('boat');
            this.paint.dispose();
        });
    }
    /** Both in metres. 0 leaves the boat's own. */
    resize(length, draft) {
        const scale = length / LENGTH || 1;
        const y = draft && DRAFT * scale - draft;
        this.group.scale.setScalar(scale);
        this.group.position.y = y;
        this.#seat.y = SEAT.y * scale + y;
        this.#seat.z = SEAT.z * scale;
    }
    /** Turns the wheel toward the steering, until the share `left` of the way remains. */
    turnWheel(left) {
        const { rotation } = this.#wheel;
        const target = -2.1 * (BOATS.on(this.el)?.steer ?? 0);
        if (rotation.z !== target)
            rotation.z = ease(rotation.z, target, left);
    }
    /** Brings `bounds` and `scale` up to date with the world matrix. */
    locate() {
        this.scale = this.bounds.copy(BOUNDS).applyMatrix4(this.group.matrixWorld).radius / BOUNDS.radius;
    }
    /** Whether an instance would look as the boat's own meshes do. */
    canBeInstanced() {
        const { group, meshes, paint } = this;
        const { parts, paint: plain } = this.#yard;
        if (paint.version !== this.#paintVersion || ++this.#renders % RENDERS_PER_INSPECTION === 0) {
            this.#paintVersion = paint.version;
            this.#isPaintAltered = isPaintAltered(paint, plain);
        }
        if (this.#isPaintAltered || isPaintRetouched(paint, plain) || group.renderOrder || isSheared(group.matrixWorld))
            return false;
        for (let index = 0; index < meshes.length; index++) {
            const mesh = meshes[index];
            const { geometry, material } = parts[index];
            if (mesh.parent !== group || mesh.geometry !== geometry || hasOwnRendering(mesh))
                return false;
            if (mesh.material !== (material === plain ? paint : material))
                return false;
        }
        return true;
    }
    /** Has the renderer cull the boat's own meshes, which leaves their `visible` and `layers` to the author. */
    setCulled(isCulled) {
        const { meshes } = this;
        for (let index = 0; index < meshes.length; index++)
            meshes[index].boundingSphere = isCulled ? NOWHERE : undefined;
    }
}

/** Naming a range makes a little garbage, so it is done only to spare the upload of this many numbers. */
const WORTH_A_RANGE = 4096;
/** Has three.js send a buffer to the GPU again, of which only the first `used` numbers matter. */
function upload(buffer, used) {
    buffer.clearUpdateRanges();
    if (buffer.array.length - used > WORTH_A_RANGE)
        buffer.addUpdateRange(0, used);
    buffer.needsUpdate = true;
}

const FIRST_CAPACITY = 8;
/** One draw call, for the meshes that have one geometry and that agree on all that an instance cannot have for itself. */
class Batch {
    #view;
    #material;
    #isMirrored;
    #casts;
    #receives;
    #layers;
    #onDraw;
    #mesh;
    #count = 0;
    /** It takes the meshes that are like `model`. */
    constructor(view, geometry, material, model, hasColors, onDraw) {
        this.#view = view;
        this.#material = material;
        this.#isMirrored = isMirrored(model.matrixWorld);
        this.#casts = model.castShadow;
        this.#receives = model.receiveShadow;
        this.#layers = model.layers.mask;
        this.#onDraw = onDraw;
        this.#mesh = this.#makeMesh(geometry, FIRST_CAPACITY, hasColors);
        view.scope.onClose(() => this.#mesh.dispose());
    }
    takes(mesh) {
        return (mesh.castShadow === this.#casts &&
            mesh.receiveShadow === this.#receives &&
            mesh.layers.mask === this.#layers &&
            isMirrored(mesh.matrixWorld) === this.#isMirrored);
    }
    /** Instances are placed from the eye, so that single precision is enough anywhere. */
    add(mesh, color) {
        if (this.#count === this.#mesh.instanceMatrix.count)
            this.#grow();
        const { instanceMatrix, instanceColor } = this.#mesh;
        const { array } = instanceMatrix;
        const { elements } = mesh.matrixWorld;
        const { eye } = this.#view;
        const at = 16 * this.#count;
        for (let index = 0; index < 12; index++)
            array[at + index] = elements[index];
        array[at + 12] = elements[12] - eye.x;
        array[at + 13] = elements[13] - eye.y;
        array[at + 14] = elements[14] - eye.z;
        array[at + 15] = 1;
        // three.js finds a mirror image only in the whole mesh's matrix, so it is moved there.
        if (this.#isMirrored)
            for (let index = 0; index < 16; index += 4)
                array[at + index] *= -1;
        if (instanceColor)
            color.toArray(instanceColor.array, 3 * this.#count);
        this.#count++;
    }
    /** Shows what has been added since the last call. */
    finish() {
        const mesh = this.#mesh;
        const { instanceMatrix, instanceColor } = mesh;
        const count = this.#count;
        this.#count = 0;
        mesh.visible = count > 0;
        if (!count)
            return;
        // Set each time, since a `shadow` on the scene, or a script that traverses it, reaches these meshes too.
        mesh.material = this.#material;
        mesh.castShadow = this.#casts;
        mesh.receiveShadow = this.#receives;
        mesh.layers.mask = this.#layers;
        mesh.matrixWorld.makeTranslation(this.#view.eye).elements[0] = this.#isMirrored ? -1 : 1;
        // It is sorted among other things by the place of its first instance.
        mesh.boundingSphere?.center.fromArray(instanceMatrix.array, 12);
        // The WebGPURenderer of A-Frame 1.7 keeps the count that it first saw, so there the spare instances have no size.
        if (runsGlsl(this.#view.scope.scene))
            mesh.count = count;
        else
            instanceMatrix.array.fill(0, 16 * count);
        upload(instanceMatrix, 16 * mesh.count);
        if (instanceColor)
            upload(instanceColor, 3 * mesh.count);
    }
    #grow() {
        const { geometry, instanceMatrix, instanceColor } = this.#mesh;
        this.#mesh.removeFromParent().dispose();
        this.#mesh = this.#makeMesh(geometry, 2 * instanceMatrix.count, !!instanceColor);
        this.#mesh.instanceMatrix.set(instanceMatrix.array);
        if (instanceColor)
            this.#mesh.instanceColor?.set(instanceColor.array);
    }
    #makeMesh(geometry, capacity, hasColors) {
        const mesh = new pageThree.InstancedMesh(geometry, this.#material, capacity);
        mesh.instanceMatrix.setUsage(pageThree.DynamicDrawUsage);
        if (hasColors)
            mesh.instanceColor = new pageThree.InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(pageThree.DynamicDrawUsage);
        mesh.frustumCulled = mesh.matrixAutoUpdate = false;
        mesh.boundingSphere = new pageThree.Sphere();
        // The boats' own meshes give the scene its box.
        mesh.boundingBox = new pageThree.Box3();
        mesh.onBeforeRender = this.#onDraw;
        markAsDecoration(mesh);
        this.#view.root.add(mesh);
        return mesh;
    }
}

/** Up to this many boats draw their own meshes, in full detail. More would take more calls than instances do. */
const FEW_BOATS = 4;
/**
 * Draws a scene's built-in boats together, for one camera. Each boat keeps its own meshes, which say how it should
 * look. They are culled for the length of a render in which instances stand in for them, and are otherwise left alone.
 */
class InstancedBoats {
    view;
    yard;
    boats;
    #batches = [];
    #batchesOf = new Map();
    #isCulling = false;
    constructor(view, yard, boats) {
        this.view = view;
        this.yard = yard;
        this.boats = boats;
    }
    fill() {
        const { boats, yard } = this;
        const { scene } = this.view.scope;
        const root = scene.object3D;
        // An author's overriding shader may know nothing of instances.
        const isWanted = boats.length > FEW_BOATS && !root.overrideMaterial && !yard.isAltered;
        // A script that recolours every mesh in the scene would otherwise tint the boats twice.
        yard.paint.color.setScalar(1);
        for (let index = 0; index < boats.length; index++) {
            const boat = boats[index];
            boat.setCulled(isWanted && isShownIn(root, boat.group) && this.#add(boat));
        }
        this.#isCulling = isWanted;
        for (let index = 0; index < this.#batches.length; index++)
            this.#batches[index].finish();
        // WebGLRenderer uploads a mesh once for each number, and the last render's shadow pass has used this one.
        if (isWanted && runsGlsl(scene) && scene.renderer.shadowMap.enabled)
            scene.renderer.info.render.frame++;
    }
    /** Returns false for a boat that is left to the renderer, to draw or to cull. */
    #add(boat) {
        const { view } = this;
        const { meshes } = boat;
        boat.locate();
        // The shadow of a boat that is out of view may fall within it.
        const hasShadow = view.scope.scene.renderer.shadowMap.enabled && meshes[0].castShadow;
        if (!(hasShadow || view.sees(boat.bounds)) || !boat.canBeInstanced())
            return false;
        const geometries = this.yard.levels[view.levelOf(boat, DETAIL_DISTANCES$1)];
        for (let part = 0; part < meshes.length; part++) {
            const mesh = meshes[part];
            if (mesh.visible && geometries[part].index?.count)
                this.#batchFor(geometries[part], part, mesh).add(mesh, boat.paint.color);
        }
        return true;
    }
    #batchFor(geometry, part, mesh) {
        const batches = this.#batchesOf.get(geometry) ?? [];
        for (let index = 0; index < batches.length; index++)
            if (batches[index].takes(mesh))
                return batches[index];
        const { material } = this.yard.parts[part];
        const batch = new Batch(this.view, geometry, material, mesh, material === this.yard.paint, this.#release);
        this.#batchesOf.set(geometry, [...batches, batch]);
        this.#batches.push(batch);
        return batch;
    }
    /** The renderer has chosen what to draw by the time that it draws, and an author may go on to render a boat alone. */
    #release = () => {
        if (!this.#isCulling)
            return;
        this.#isCulling = false;
        for (let index = 0; index < this.boats.length; index++)
            this.boats[index].setCulled(false);
    };
}

/** All the built-in boats of a scene. It turns their wheels, and draws them together once there are more than a few. */
class Marina {
    #scope;
    #boats = [];
    #hasInstances = false;
    constructor(scope) {
        this.#scope = scope;
        scope.everyFrame(PHASE.feedback, (seconds) => this.#turnWheels(seconds));
    }
    /** Gives the scope's entity a boat, until the scope closes. */
    add(scope) {
        const boat = scope.enlist(this.#boats, new BuiltInBoat(scope));
        if (this.#boats.length > FEW_BOATS && !this.#hasInstances)
            this.#startInstances();
        return boat;
    }
    #startInstances() {
        this.#hasInstances = true;
        const yard = this.#scope.use(Shipyard);
        drawPerCamera(this.#scope, (view) => {
            const instances = new InstancedBoats(view, yard, this.#boats);
            return () => instances.fill();
        });
    }
    #turnWheels(seconds) {
        const boats = this.#boats;
        const left = Math.exp(-7 * seconds);
        for (let index = 0; index < boats.length; index++)
            if (boats[index].el.isPlaying)
                boats[index].turnWheel(left);
    }
}

const axis$1 = choice('-z', '+z', '-x', '+x');
/** People leave the plus out, and paste a typographic minus. */
const readAxis = (written) => axis$1.read(String(written)
    .replace('\u2212', '-')
    .replace(/^\s*(?=[xz])/i, '+'));
const attributes$e = {
    /** The built-in boat's paint. */
    color: color('#c8372d'),
    /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
    src: asset(),
    /** The way that the model's bow points, in the model's own space. */
    bow: { ...axis$1, read: readAxis },
    /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
    length: number(0, 'm'),
    /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
    draft: number(0, 'm'),
};
/** Draws `<a-boat>`: an open motor boat made in code, or the author's model once it has loaded. */
class BoatModel extends Component {
    static attributes = attributes$e;
    /** Holds whichever of the two is shown. */
    #shown;
    #builtIn;
    #loaded;
    #vessel;
    /** What the shown boat was last fitted to. */
    #fittedTo = '';
    #hadBow = false;
    /** A new object for each `src`, so that a load can tell when it is no longer wanted. */
    #request;
    /** @internal */
    start(scope) {
        this.#vessel = scope.use(Vessel, this.el);
        this.#shown = new Scope(this.el);
        scope.onClose(() => {
            this.#request = undefined;
            this.#clear();
        });
    }
    /** @internal */
    configure() {
        const { src } = this.data;
        if (src !== this.#request?.src) {
            this.#request = { src };
            if (!this.#builtIn) {
                this.#clear();
                this.#builtIn = this.#shown.use(Marina).add(this.#shown);
            }
            if (src)
                void this.#load(this.#request);
        }
        this.#builtIn?.paint.color.set(this.data.color);
        this.#fit();
    }
    #clear() {
        this.#shown.close();
        this.#builtIn = this.#loaded = undefined;
        this.#fittedTo = '';
    }
    /** Whether `bow` is written on the entity, as against being the default. */
    #hasOwnBow() {
        return !!this.attrValue?.bow;
    }
    #fit() {
        const { src, bow, length, draft } = this.data;
        const isInMixin = this.el.mixinEls.some((mixin) => mixin.getAttribute('boat-model')?.bow);
        this.#hadBow = this.#hasOwnBow();
        const isFitted = this.#hadBow || isInMixin || length > 0 || draft > 0;
        const fitTo = [src, isFitted, bow, length, draft].join();
        if (fitTo === this.#fittedTo)
            return;
        this.#fittedTo = fitTo;
        // A draft that suits the model that is on its way could sink the boat that stands in for it.
        this.#builtIn?.resize(length, src ? 0 : draft);
        this.#loaded?.fit(isFitted ? this.data : undefined);
        this.#vessel.remeasure();
        const hull = draft ? this.#vessel.measured : undefined;
        // A flat model has no keel to measure from.
        if (hull && hull.top < 0 && hull.top - hull.bottom > 0.01)
            this.warn(`draft "${draft}" puts the whole boat under water. Use the keel's depth in metres.`, 'draft');
    }
    async #load(request) {
        const { el } = this;
        const { src } = request;
        const url = assetUrl(src);
        const model = url ? await loadGltf(el.sceneEl, url).catch(String) : 'no asset has that id';
        if (request !== this.#request)
            return;
        if (typeof model === 'string') {
            this.warn(`src "${src}" did not load (${model}), so the built-in boat stays. Use the URL or #id of a glTF file.`);
            return this.emit('model-error', { format: 'gltf', src });
        }
        this.#clear();
        this.#loaded = new LoadedBoat(this.#shown, model);
        // A-Frame does not update a component for a value that is its default.
        this.#shown.everyFrame(PHASE.boatControls, () => this.#hasOwnBow() !== this.#hadBow && this.#fit());
        this.#fit();
        this.emit('model-loaded', { format: 'gltf', model });
    }
}

const CAMERAS = 'a-camera, :not(a-mixin)[camera]';
/** Which of a scene's cameras is the visitor's, and which boat has it. Every other camera is the author's own view. */
class CameraLoan {
    scope;
    /** Only one boat at a time. */
    holder = null;
    #camera;
    /** The page had no camera, so A-Frame made this one. */
    #isStandIn = false;
    #lastActive;
    #changesSeen = -1;
    constructor(scope) {
        this.scope = scope;
    }
    /** The visitor's camera, while it is the active one. */
    get camera() {
        const { scene, changes } = this.scope;
        const active = scene.camera.el;
        if (active && (active !== this.#lastActive || changes.count !== this.#changesSeen))
            this.#consider(active);
        this.#lastActive = active;
        this.#changesSeen = changes.count;
        return active === this.#camera && active?.isConnected ? active : undefined;
    }
    /** The visitor's is the first to be active, of those in a navigator if there are any. */
    #consider(active) {
        const { scene } = this.scope;
        const inRigs = VISITORS.all(scene).flatMap(({ el }) => [...el.querySelectorAll(CAMERAS)]);
        const qualifies = (camera) => camera.isConnected && (!inRigs.length || inRigs.includes(camera));
        if (active === this.#camera || !qualifies(active))
            return;
        const replacesStandIn = this.#isStandIn && 'look-controls' in active.components;
        if (this.#camera && qualifies(this.#camera) && !replacesStandIn)
            return;
        this.#camera = active;
        this.#isStandIn = active.hasAttribute('aframe-injected') && scene.querySelectorAll(CAMERAS).length === 1;
    }
}

/** Moves a camera's entity on a flat screen, and with it whatever is on it or in it, until the scope closes. */
class CameraMount {
    #object;
    /** Takes the pose: the entity's object, or a stand-in whose matrix the entity is drawn with. */
    #posed;
    /** A navigator reads its head from the entity's position and rotation, so `keepsHead` leaves those alone. */
    constructor(scope, camera, keepsHead) {
        const object = (this.#object = camera.object3D);
        this.#posed = keepsHead ? new pageThree.Object3D() : object;
        if (keepsHead) {
            const { matrixAutoUpdate } = object;
            object.matrixAutoUpdate = false;
            scope.onClose(() => Object.assign(object, { matrixAutoUpdate }).updateMatrix());
        }
        else {
            keepPose(scope, camera);
        }
    }
    place(position, rotation) {
        const object = this.#object;
        const posed = this.#posed;
        posed.parent = object.parent;
        placeInWorld(posed, position, rotation);
        object.matrix.compose(posed.position, posed.quaternion, object.scale);
        object.matrixWorldNeedsUpdate = true;
    }
}
/** Gives an entity its present pose back when the scope closes, or the one that its attributes have been given since. */
function keepPose(scope, el) {
    for (const name of ['position', 'rotation']) {
        const pose = el.object3D[name];
        const kept = pose.clone();
        const component = () => el.components[name];
        const written = JSON.stringify(component()?.data);
        scope.onClose(() => {
            pose.copy(kept);
            if (JSON.stringify(component()?.data) !== written)
                component()?.update();
        });
    }
}

/** The chase view circles a point this share of its height above the boat. */
const PIVOT_SHARE = 0.4;
/** It looks this far above that point, in radians, to show where the boat is going. */
const LOOK_UP = 0.04;
/** From the middle of the view to its lower edge, in radians, with A-Frame's default lens. */
const HALF_VIEW = 0.7;
/** A boat up to this long, in metres, is not backed away from for its mast alone. */
const SMALL_BOAT = 8;
/** A view that is fitted to a boat is this high for each metre astern. */
const SLOPE = 0.42;
const axis = new pageThree.Vector3();
/**
 * What to add to a framing that would leave the stern or a ship's masthead out of view. It is nothing for a boat
 * that fits already, and nothing is added to what the author has given.
 */
function roomFor(hull, boat, framing, room) {
    const { distance, height } = framing.data;
    const { elements } = boat;
    // Whole lengths, which the boat's rocking does not change.
    const lengthScale = axis.fromArray(elements, 8).length();
    const length = hull.length * lengthScale;
    const top = hull.top * axis.fromArray(elements, 4).length();
    const stern = (hull.centreZ + hull.length / 2) * lengthScale;
    const lookDown = Math.atan2(height * (1 - PIVOT_SHARE), distance) - LOOK_UP;
    room.distance = room.height = 0;
    const showsStern = Math.atan2(height, distance - stern) - lookDown < HALF_VIEW;
    const showsTop = length <= SMALL_BOAT || Math.atan2(top - height, distance) + lookDown < HALF_VIEW;
    if ((showsStern && showsTop) || framing.isGiven('distance'))
        return room;
    const size = Math.max(length, hull.width * scaleOf(boat), top);
    room.distance = Math.max(stern + size - distance, 0);
    if (!framing.isGiven('height'))
        room.height = Math.max(SLOPE * (stern + size) - height, 0);
    return room;
}

/** The way back takes this long for each radian, and never less than one radian's time. */
const SECONDS_PER_RADIAN = 1;
/** A view that is let go under way stays where it was put for this long. */
const LINGER_SECONDS = 3;
/** How far the visitor has turned the chase view from astern, and its way back. */
class Orbit {
    /** In radians. */
    swing = 0;
    tilt = 0;
    /** While the visitor has hold of the view, nothing takes it back. */
    isHeld = false;
    #way;
    #secondsUnderWay = 0;
    #hadThrottle = false;
    #hadSteer = false;
    get isAstern() {
        return !this.swing && !this.tilt;
    }
    turn(swing, tilt) {
        this.swing = wrapAngle(this.swing + swing);
        this.tilt += tilt;
        this.#way = undefined;
        this.#secondsUnderWay = 0;
    }
    /** Whether the boat's controls call the view back in this frame: by a fresh push, or with `lingers` by a lasting one. */
    isCalledBack({ throttle, steer }, seconds, lingers) {
        const isFresh = (!!throttle && !this.#hadThrottle) || (!!steer && !this.#hadSteer);
        this.#hadThrottle = !!throttle;
        this.#hadSteer = !!steer;
        this.#secondsUnderWay = (throttle || steer) && !this.isHeld ? this.#secondsUnderWay + seconds : 0;
        return !this.isHeld && (isFresh || (lingers && this.#secondsUnderWay > LINGER_SECONDS));
    }
    /** Starts back astern the shorter way round, from rest to rest. */
    glideBack() {
        const { swing, tilt } = this;
        this.#way ??= { swing, tilt, seconds: SECONDS_PER_RADIAN * Math.max(length2d(swing, tilt), 1), share: 0 };
    }
    reset() {
        this.turn(-this.swing, -this.tilt);
    }
    advance(seconds) {
        const way = this.#way;
        if (!way)
            return;
        way.share += seconds / way.seconds;
        if (way.share >= 1)
            return this.reset();
        const left = 1 - smooth(way.share);
        this.swing = way.swing * left;
        this.tilt = way.tilt * left;
    }
}

/** The view swings after the boat, and backs away from a wall that it has cleared, over about this long. */
const LAG_SECONDS = 0.4;
/** The camera keeps this far from solids and crests, in metres. */
const CLEARANCE = 0.35;
const pivot = new pageThree.Vector3();
const way = new pageThree.Vector3();
const end$1 = new pageThree.Vector3();
const euler$1 = new pageThree.Euler();
/** Works out a chase view of a boat, in world space. */
class Chase {
    scope;
    position = new pageThree.Vector3();
    rotation = new pageThree.Quaternion();
    orbit = new Orbit();
    #vessel;
    #probe;
    #yaw = NaN;
    #freeShare = 1;
    /** What a large boat adds to the framing: as it should be, and as it is so far. */
    #wantedRoom = { distance: 0, height: 0 };
    #room = { distance: 0, height: 0 };
    #isAboard = ({ boat, owner }) => (owner.carrier ?? boat) === this.scope.el;
    constructor(scope) {
        this.scope = scope;
        this.#vessel = scope.use(Vessel, scope.el);
        this.#probe = new Probe(scope.use(Solids).world);
    }
    update(framing, seconds) {
        const { clock, scene, el } = this.scope;
        const boat = currentMatrix(el.object3D);
        const heading = yawOf(boat);
        const left = clock.prefersReducedMotion || Number.isNaN(this.#yaw) ? 0 : Math.exp(-seconds / LAG_SECONDS);
        this.#yaw = heading + (wrapAngle(this.#yaw - heading) * left || 0);
        const { orbit } = this;
        const room = this.#room;
        const wanted = roomFor(this.#vessel.hull, boat, framing, this.#wantedRoom);
        const distance = framing.data.distance + (room.distance = ease(room.distance, wanted.distance, left));
        const height = framing.data.height + (room.height = ease(room.height, wanted.height, left));
        const rise = height * (1 - PIVOT_SHARE);
        const reach = length2d(distance, rise);
        const restingPitch = Math.atan2(rise, distance);
        const pitch = clamp(restingPitch + orbit.tilt, 0, Math.max(1.4, restingPitch));
        const yaw = this.#yaw + orbit.swing;
        if (orbit.tilt)
            orbit.tilt = pitch - restingPitch;
        pivot.setFromMatrixPosition(boat).y = this.#vessel.meanHeightOf(pivot) + height * PIVOT_SHARE;
        way.set(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
        // Above the highest crest rather than the wave below, so that the view does not bob.
        const water = waterOf(scene);
        const lowest = water ? water.level + water.swell + CLEARANCE : -Infinity;
        end$1.copy(pivot).addScaledVector(way, reach).y = Math.max(end$1.y, lowest);
        way.subVectors(end$1, pivot);
        const free = this.#findFreeShare();
        this.#freeShare = Math.min(free, free + (this.#freeShare - free) * (seconds ? Math.exp(-seconds / LAG_SECONDS) : 1));
        this.position.copy(pivot).addScaledVector(way, this.#freeShare).y = Math.max(this.position.y, lowest);
        this.rotation.setFromEuler(euler$1.set(LOOK_UP - Math.atan2(way.y, length2d(way.x, way.z)), yaw, 0, 'YXZ'));
    }
    /** How much of `way` is clear of solids. */
    #findFreeShare() {
        const probe = this.#probe;
        const length = way.length();
        if (probe.world.isEmpty || !length)
            return 1;
        end$1.copy(pivot).addScaledVector(way, 1 + CLEARANCE / length);
        probe.selectAlong(pivot, end$1);
        probe.exclude(this.#isAboard);
        return probe.cast(pivot, end$1) ? Math.max((probe.share * (length + CLEARANCE) - CLEARANCE) / length, 0) : 1;
    }
}

const RADIANS_PER_PIXEL = 0.005;
/** A press that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS$1 = 10;
const DOUBLE_TAP_MILLISECONDS = 500;
/** Turns an orbit by dragging on the canvas, or by moving a locked mouse, and notices a double click or tap. */
class OrbitPointer {
    scope;
    orbit;
    /** Since the last `endFrame`. */
    wasDoubleTapped = false;
    #presses = new Map();
    #tappedAt = -Infinity;
    #wasDragged = false;
    constructor(scope, orbit) {
        this.scope = scope;
        this.orbit = orbit;
        const { scene } = scope;
        scope.listen(scene.canvas, 'pointerdown', (event) => {
            if (!event.button)
                this.#presses.set(event.pointerId, { last: event, pixels: 0 });
        });
        // Captured, so that the page cannot keep them from us. If it does even so, the other events still end a press.
        scope.listen(window, 'pointermove', (event) => this.#move(event), true);
        scope.listen(window, 'pointerup pointercancel lostpointercapture', (event) => this.#end(event), true);
        scope.listen(window, 'mouseup', () => this.#presses.forEach(this.#endIfMouse), true);
        // This one follows the visitor's own double-click speed, but touch does not always send it.
        scope.listen(scene.canvas, 'dblclick', () => (this.wasDoubleTapped = true));
        onInterruption(scope, () => this.#letGo());
        scope.onClose(() => this.#letGo());
        // look-controls would take the same move, and leave the visitor's own view turned.
        scope.listen(document, 'mousemove touchmove', (event) => (this.#presses.size || this.#isLocked) && event.stopPropagation());
        // A-Frame's cursor would take a drag that ends on what it began on, such as the sea, for a click.
        scope.listen(scene, 'click', (event) => this.#wasDragged && event instanceof CustomEvent && event.stopPropagation(), true);
    }
    endFrame() {
        this.wasDoubleTapped = this.#wasDragged = false;
    }
    #letGo() {
        this.#presses.clear();
        this.orbit.isHeld = false;
    }
    get #isLocked() {
        return document.pointerLockElement === this.scope.scene.canvas;
    }
    #move(event) {
        const press = this.#presses.get(event.pointerId);
        const isLocked = this.#isLocked;
        if (!isLocked && !press)
            return;
        if (!isLocked && !(event.buttons & 1))
            return this.#end(event);
        // A locked mouse has no place on the screen.
        const right = isLocked || !press ? event.movementX : event.clientX - press.last.clientX;
        const down = isLocked || !press ? event.movementY : event.clientY - press.last.clientY;
        if (press) {
            press.last = event;
            press.pixels += Math.hypot(right, down);
        }
        if (event.pointerId === findService(TouchStick, this.scope.scene)?.pointerId)
            return;
        this.orbit.turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
        if (press)
            this.orbit.isHeld = true;
    }
    #endIfMouse = ({ last }) => last.pointerType === 'mouse' && this.#end(last);
    #end({ pointerId, timeStamp }) {
        const press = this.#presses.get(pointerId);
        if (!press)
            return;
        this.#presses.delete(pointerId);
        // Another finger takes hold again when it moves.
        this.orbit.isHeld = false;
        this.#wasDragged = press.pixels > TAP_PIXELS$1;
        this.wasDoubleTapped = !this.#wasDragged && timeStamp - this.#tappedAt < DOUBLE_TAP_MILLISECONDS;
        this.#tappedAt = this.#wasDragged ? -Infinity : timeStamp;
    }
}

const NO_CONTROLS = { throttle: 0, steer: 0 };
/** Keeps a camera behind the scope's boat on a flat screen, lets the visitor drag it round, and brings it back astern. */
class ChaseView {
    scope;
    framing;
    #chase;
    #mount;
    #pointer;
    #veil;
    constructor(scope, camera, framing) {
        this.scope = scope;
        this.framing = framing;
        this.#chase = new Chase(scope);
        this.#mount = new CameraMount(scope, camera, VISITORS.all(scope.scene).length > 0);
        this.#pointer = new OrbitPointer(scope, this.#chase.orbit);
        this.#veil = scope.use(Veil);
    }
    update(seconds) {
        const { el, clock } = this.scope;
        const chase = this.#chase;
        const { orbit } = chase;
        const controls = BOATS.on(el) ?? NO_CONTROLS;
        const isCalledBack = orbit.isCalledBack(controls, seconds, !clock.prefersReducedMotion);
        if ((isCalledBack || this.#pointer.wasDoubleTapped) && !orbit.isAstern) {
            if (!clock.prefersReducedMotion)
                orbit.glideBack();
            else if (this.#veil.blink(true))
                orbit.reset();
        }
        this.#pointer.endFrame();
        orbit.advance(seconds);
        chase.update(this.framing, seconds);
        this.#mount.place(chase.position, chase.rotation);
    }
}

/**
 * What to move so that a headset and its controllers go along. A headset writes its pose to the camera, so that is
 * the camera's rig, or a group that stands in for one. Only the three.js graph is changed, until the scope closes.
 */
class Carrier {
    scope;
    object;
    #hasRig;
    /** Each object that has been taken in, and where it came from. */
    #homes = new Map();
    #sources;
    constructor(scope, camera) {
        this.scope = scope;
        const { scene } = scope;
        const parent = camera.parentElement;
        this.#hasRig = !!parent.object3D && !parent.contains(scope.el) && !DECKS.on(parent);
        this.object = this.#hasRig ? parent.object3D : new pageThree.Group();
        if (this.#hasRig)
            keepPose(scope, parent);
        else {
            scene.object3D.add(this.object);
            scope.onClose(() => this.object.removeFromParent());
        }
        this.#takeIn(camera);
        scope.listen(scene, 'controllerconnected', () => (this.#sources = undefined));
        // A-Frame takes a removed entity out of its DOM parent's object only.
        scope.listen(scene, 'child-detached', () => {
            for (const object of this.#homes.keys())
                if (!entityOf(object)?.isConnected && this.#homes.delete(object))
                    object.removeFromParent();
        });
        scope.onClose(() => this.#homes.forEach((home, object) => home.add(object)));
    }
    /** A controller's entity may not say what it is until the controller connects, so this looks again whenever one does. */
    bringHands() {
        const { scene } = this.scope;
        const sources = scene.xrSession?.inputSources.length;
        if (sources === this.#sources)
            return;
        this.#sources = sources;
        for (const hand of scene.querySelectorAll(HANDS)) {
            if (!this.#takeIn(hand) || !this.#hasRig || hand.parentElement !== scene)
                continue;
            warnAbout(hand, 'boat-camera', "it is outside the camera's rig. Put it inside, beside the camera.");
        }
    }
    /** Returns false if it goes along already. */
    #takeIn({ object3D }) {
        if (!object3D?.parent || this.object.getObjectById(object3D.id))
            return false;
        this.#homes.set(object3D, object3D.parent);
        this.object.add(object3D);
        return true;
    }
}

const VIGNETTE = 0.5;
/** A seat that moves farther than this in a frame, in metres, does so behind the fade. */
const SEAT_JUMP = 0.1;
const foot = new pageThree.Vector3();
/** Puts a headset aboard in a scene with no navigator: feet at the seat, facing the bow, with a level horizon. */
class SeatedView {
    scope;
    veil;
    findSeat;
    #head = new pageThree.Matrix4();
    #rig;
    #tracker;
    #carrier;
    #vessel;
    #seat = new pageThree.Vector3();
    constructor(scope, camera, veil, 
    /** Where the feet go, in the boat's space. */
    findSeat) {
        this.scope = scope;
        this.veil = veil;
        this.findSeat = findSeat;
        this.#carrier = new Carrier(scope, camera);
        this.#rig = new Rig(this.#carrier.object);
        this.#tracker = new HeadTracker(scope, this.#carrier.object, this.#head);
        this.#vessel = scope.use(Vessel, scope.el);
        this.#seat.copy(findSeat());
    }
    update() {
        const { el, clock } = this.scope;
        const rig = this.#rig;
        const tracker = this.#tracker;
        tracker.read();
        if (tracker.hasJumped || tracker.isRecentred)
            rig.pin.setFromMatrixPosition(this.#head).y = 0;
        this.#carrier.bringHands();
        // A model that has just loaded brings a seat of its own.
        foot.copy(this.findSeat());
        if (foot.distanceTo(this.#seat) < SEAT_JUMP || this.veil.blink(true))
            this.#seat.copy(foot);
        const boat = currentMatrix(el.object3D);
        foot.copy(this.#seat).applyMatrix4(boat);
        if (clock.prefersReducedMotion)
            foot.y = this.#vessel.meanHeightOf(foot);
        rig.followParent();
        rig.write(foot, yawOf(boat), UP$1);
        const physics = BOATS.on(el);
        if (physics?.speed || physics?.turnRate)
            this.veil.wantedVignette = VIGNETTE;
    }
}

/** Sounds while anyone holds it. */
const HORNS = new Role();
/** The name under which a boat and its horn know the visitor's input. It is not one that an author would choose. */
const SOURCE = 'singlehanded:visitor';
const CONTROLS = new Role();
/** Whether a boat's own controls act. With a helm and a navigator in the scene, they do only while the helm is taken. */
function isUnderCommand(boat) {
    return CONTROLS.on(boat)?.helm?.isTaken ?? true;
}
/** The one way from a visitor's devices to a boat: through a router, and the helm's lever if there is a helm. */
class BoatControls {
    helm;
    #router = new InputRouter();
    #el;
    /** Kept while it is disabled, when it would otherwise be left with a stale input. */
    #boat;
    #isHornHeld = false;
    constructor(scope) {
        this.#el = scope.el;
        CONTROLS.take(scope, this);
        STEERED.take(scope, this);
        scope.everyFrame(PHASE.boatControls, (seconds) => {
            this.#router.poll(seconds);
            this.apply(seconds);
        });
    }
    /** Listens to a source until the scope closes. */
    add(scope, source) {
        scope.onClose(() => this.apply());
        return this.#router.add(scope, source);
    }
    /** Gives the boat what the sources now say. A source calls it for what cannot wait for the next frame. */
    apply(seconds = 0) {
        const { forward, right } = this.#router.readStick();
        const { horn } = this.#router;
        this.#boat = BOATS.on(this.#el) ?? this.#boat;
        this.#boat?.setInput(SOURCE, this.helm ? this.helm.throttleFor(forward, seconds) : forward, right);
        if (horn === this.#isHornHeld)
            return;
        this.#isHornHeld = horn;
        HORNS.on(this.#el)?.hold(SOURCE, horn);
    }
}

const ORIGIN = { x: 0, y: 0, z: 0 };
/** Where the helmsman's feet are, in the boat's space: the author's `seat`, or else the built-in boat's. */
function seatOf(boat) {
    const camera = componentOn(boat, 'boat-camera');
    const isAuthored = !!camera &&
        (!!boat.getDOMAttribute('boat-camera')?.seat || !!(camera.data.seat.x || camera.data.seat.y || camera.data.seat.z));
    return isAuthored ? camera.data.seat : (boat.object3D.userData.seat ?? ORIGIN);
}

const attributes$d = {
    /** How far behind the boat the chase view is. Left out, it grows for a boat that would not fit in the view. */
    distance: number(9, 'm'),
    /** How far above the boat the chase view is. Left out, it grows along with a `distance` that is left out. */
    height: number(4, 'm'),
    /** Where the feet go in VR when there is no navigator, in the boat's space. `<a-boat>` puts it behind the wheel. */
    seat: point$3(),
};
/** Follows a boat with a chase view on a flat screen, with drag to orbit. In VR, it gives a place aboard instead. */
class BoatCamera extends Component {
    static attributes = attributes$d;
    #loan;
    #veil;
    /** The camera that is being moved, what moves it, and the scope that puts it back. */
    #held;
    /** As of the last frame. */
    #session;
    /** @internal Whether it is placing the camera that the visitor looks through. */
    get hasView() {
        return !!this.#held;
    }
    /** @internal */
    start(scope) {
        const { scene, changes } = scope;
        this.#loan = scope.use(CameraLoan);
        this.#veil = scope.use(Veil);
        this.#session = scene.xrSession;
        scope.everyFrame(PHASE.cameras, (seconds) => this.#place(scope, seconds));
        // Before look-controls saves the pose that it will restore, and before the first frame in the headset.
        scope.listen(scene, 'enter-vr exit-vr', () => this.#giveBack(), true);
        // A navigator takes its starting point from the camera, so it must not find it out at sea.
        scope.enlist(changes.listeners, (_, component) => component === 'one-handed-navigator' && this.#giveBack());
        scope.onClose(() => this.#giveBack());
    }
    #place({ scene }, seconds) {
        const { camera, holder } = this.#loan;
        const isOurs = isUnderCommand(this.el) &&
            (holder ?? this) === this &&
            !(VISITORS.all(scene).length && scene.renderer.xr.isPresenting);
        if (!isOurs || camera !== this.#held?.camera)
            this.#giveBack();
        if (isOurs && camera && !this.#held)
            this.#take(camera);
        this.#held?.view.update(seconds);
        this.#session = scene.xrSession;
    }
    #take(camera) {
        const scope = new Scope(this.el);
        const { xrSession } = scope.scene;
        // Someone who is already in the headset must not see the move aboard.
        if (xrSession && xrSession === this.#session)
            this.#veil.blink(true);
        const view = xrSession
            ? new SeatedView(scope, camera, this.#veil, () => seatOf(this.el))
            : new ChaseView(scope, camera, this);
        this.#held = { camera, view, scope };
        this.#loan.holder = this;
    }
    #giveBack() {
        if (!this.#held)
            return;
        this.#held.scope.close();
        this.#held = undefined;
        this.#loan.holder = null;
    }
    /** @internal Whether the author has given an attribute, be it only its default value. */
    isGiven(name) {
        const { el } = this;
        if (el.getDOMAttribute('boat-camera')?.[name] !== undefined)
            return true;
        for (const mixin of el.mixinEls)
            if (name in Object(mixin.getAttribute('boat-camera')))
                return true;
        return false;
    }
}

/** From stop to full, with the stick fully pushed. */
const TRAVEL_SECONDS = 1;
/** A throttle that the stick moves and that stays put. It catches at zero until the stick has been let go. */
class Lever {
    position = 0;
    #caughtPush = 0;
    move(push, seconds) {
        if (push * this.#caughtPush > 0)
            return;
        const next = clamp(this.position + (push * seconds) / TRAVEL_SECONDS, -1, 1);
        const reachesZero = this.position !== 0 && next * this.position <= 0;
        this.#caughtPush = reachesZero ? push : 0;
        this.position = reachesZero ? 0 : next;
    }
}

/** A boat's helm: who has it, the stick that they bring to it, and the lever that serves every device. */
class Helm {
    el;
    isLatched;
    forward = 0;
    right = 0;
    horn = false;
    lever = new Lever();
    /** What `steer` has been given since the last frame. */
    #given = { forward: 0, right: 0, horn: false };
    constructor(el, 
    /** Whether the throttle stays put, for whoever is aboard. */
    isLatched) {
        this.el = el;
        this.isLatched = isLatched;
    }
    /** True in a scene with no navigator, where devices steer directly. */
    get isDirect() {
        return !VISITORS.all(this.el.sceneEl).length;
    }
    get isTaken() {
        return this.#visitor?.isSteering ?? this.isDirect;
    }
    get isCrewed() {
        return !!this.#visitor || this.isDirect;
    }
    get #visitor() {
        for (const visitor of VISITORS.all(this.el.sceneEl))
            if (visitor.boat === this.el)
                return visitor;
        return undefined;
    }
    /** Holds for one frame. */
    steer(stick, horn) {
        this.#given.forward = throttleOf(stick);
        this.#given.right = stick.right;
        this.#given.horn = horn;
    }
    poll() {
        const given = this.#given;
        this.forward = given.forward;
        this.right = given.right;
        this.horn = given.horn;
        given.forward = given.right = 0;
        given.horn = false;
    }
    /** The throttle that a push of the stick gives. Leaving the boat cuts a latched one. */
    throttleFor(push, seconds) {
        const isLatched = this.isLatched(this.#visitor);
        if (isLatched && this.isCrewed)
            this.lever.move(push, seconds);
        else
            this.lever.position = 0;
        return isLatched ? this.lever.position : push;
    }
}

/** An analogue stick as a boat reads it: with its own dead zone, and no throttle from a push that is nearly sideways. */
class ThrottleStick {
    source;
    deadZone;
    forward = 0;
    right = 0;
    constructor(source, deadZone = 0.15) {
        this.source = source;
        this.deadZone = deadZone;
    }
    get horn() {
        return !!this.source.horn;
    }
    poll(seconds) {
        const { source } = this;
        source.poll?.(seconds);
        this.forward = source.forward ?? 0;
        this.right = source.right ?? 0;
        if (!source.isAnalogue)
            return;
        applyDeadZone(this, this.deadZone, this);
        this.forward = throttleOf(this);
    }
}

/** Figures that change faster than this cannot be read, and each change uploads a texture in VR. */
const REFRESH_SECONDS$1 = 1 / 3;
/** A boat that is blocked, and slower than this in m/s for this long, is stuck. A bump passes in silence. */
const STUCK_SPEED = 0.3;
const STUCK_SECONDS = 1;
/** A scene's one display of throttle and speed. It goes away when nobody updates it. */
class Readout {
    #notice;
    #scope;
    #overlay;
    #shown;
    #stuckFor = 0;
    #freeFor = STUCK_SECONDS;
    /** The throttle's sign. */
    #way = 0;
    #wayOut = '';
    #wait = 0;
    #throttle;
    #tenths = 0;
    #text = '';
    /** How to sail a boat that a controller steers with no navigator between. */
    #howToSail = { stick: '', pinch: '' };
    #sailedIn;
    constructor(scope) {
        this.#scope = scope;
        this.#overlay = scope.use(Overlay);
        this.#notice = new Notice(scope, -0.42, this.#overlay.dock);
        this.#notice.box.classList.add('sh-readout');
        withStrings(scope, () => {
            this.#throttle = undefined;
            this.#howToSail = {
                stick: translateOrOmit$1('guideSail', { stick: translateOrOmit$1('useStick') }),
                pinch: translateOrOmit$1('guideSail', { stick: translateOrOmit$1('usePinch') }),
            };
        });
        const advice = scope.use(Guide).join(scope, ADVICE_RANK.gamepad);
        let hasGamepad = false;
        scope.listen(window, 'gamepadconnected gamepaddisconnected', ({ type }) => (hasGamepad = type === 'gamepadconnected'));
        scope.everyFrame(PHASE.feedback, (seconds) => {
            this.#watchForObstacle(seconds);
            advice.text =
                hasGamepad && this.#notice.isShown && !VISITORS.all(scope.scene).length ? this.#howToSail.stick : null;
        });
    }
    /** While one boat is being shown, others are ignored. */
    update(boat, seconds) {
        if (this.#notice.isShown && (boat !== this.#shown || (this.#wait -= seconds) > 0))
            return;
        this.#shown = boat;
        this.#wait = REFRESH_SECONDS$1;
        const throttle = Math.round(boat.throttle * 100) || 0;
        const tenths = Math.round(boat.speed * 10) || 0;
        if (throttle !== this.#throttle || tenths !== this.#tenths)
            this.#text = translate$1('readout', { throttle, speed: (tenths / 10).toFixed(1) });
        this.#throttle = throttle;
        this.#tenths = tenths;
        if (throttle)
            this.#sailedIn = this.#scope.scene.xrSession;
        this.#notice.show(ICONS.helm, this.#text, this.#wayOut || this.#adviceInHeadset(), REFRESH_SECONDS$1 + 0.15);
    }
    /** The boat's own wheelhouse may hide what holds it. */
    #watchForObstacle(seconds) {
        const boat = this.#notice.isShown ? this.#shown : undefined;
        const way = Math.sign(boat?.throttle ?? 0);
        const isHeld = !!boat?.isBlocked && Math.abs(boat.speed) < STUCK_SPEED;
        // A bobbing buoy lets the boat surge between contacts, so a short spell of freedom does not count.
        this.#freeFor = isHeld ? 0 : way === this.#way ? this.#freeFor + seconds : STUCK_SECONDS;
        if (way !== this.#way || this.#freeFor >= STUCK_SECONDS) {
            this.#way = way;
            this.#stuckFor = 0;
            this.#wayOut = '';
        }
        else if ((this.#stuckFor += seconds) >= STUCK_SECONDS && isHeld && !this.#wayOut) {
            this.#wayOut = translateOrOmit$1(way > 0 ? 'blockedAhead' : 'blockedAstern');
            if (this.#wayOut)
                this.#overlay.announce(this.#wayOut);
        }
    }
    #adviceInHeadset() {
        const { scene } = this.#scope;
        if (!isInHeadset(scene) || VISITORS.all(scene).length || scene.xrSession === this.#sailedIn)
            return '';
        const hasStick = [...(scene.xrSession?.inputSources ?? [])].some((source) => xrLayout(source)?.sticks.length);
        return hasStick ? this.#howToSail.stick : this.#howToSail.pinch;
    }
}

const attributes$c = {
    /** The buttons that sound the horn at the helm, unless they are the mode button. */
    hornButton: choices(BUTTONS$1, 'secondary', 'trigger'),
    /** With `latch`, the stick moves a lever that stays put, with a detent at zero. Leaving the boat cuts the throttle. */
    throttleStyle: choice('hold', 'latch'),
};
/** Gives a navigator that is aboard this boat the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
class BoatHelm extends Component {
    static attributes = attributes$c;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-physics'];
    #helm = new Helm(this.el, (visitor) => {
        const chosen = componentOn(visitor?.el, 'navigator-settings')?.choices.throttleStyle;
        return (chosen ?? this.data.throttleStyle) === 'latch';
    });
    /** The controllers and gamepads, while they steer directly. */
    #direct;
    #hornMask = 0;
    /** Whether a navigator is at this helm, or the scene has none. */
    get isTaken() {
        return !this.scope || this.#helm.isTaken;
    }
    /** Whether a navigator is aboard, or the scene has none. */
    get isCrewed() {
        return !this.scope || this.#helm.isCrewed;
    }
    /** From a mode's tick: uses the navigator's stick as throttle and steering, and its spare buttons for the horn, for one frame. */
    steerFrom(navigator, stick) {
        if (this.isPlaying)
            this.#helm.steer(stick, !!VISITORS.on(navigator.el)?.holdsHorn(this.#hornMask));
    }
    /** @internal */
    start(scope) {
        const helm = this.#helm;
        const readout = scope.use(Readout);
        const controls = scope.use(BoatControls, this.el);
        HELMS.take(scope, this);
        controls.helm = controls.add(scope, helm);
        scope.everyFrame(PHASE.input, () => this.#followScene(controls));
        scope.everyFrame(PHASE.boatControls, (seconds) => {
            const boat = BOATS.on(this.el);
            if (boat && (helm.isTaken || helm.lever.position))
                readout.update(boat, seconds);
        });
        scope.onClose(() => {
            controls.helm = undefined;
            helm.lever.position = 0;
            this.#releaseDevices();
        });
    }
    /** @internal */
    configure() {
        this.#hornMask = maskOf(this.data.hornButton);
        if (this.#direct)
            this.#direct.hands.hornMask = this.#hornMask;
    }
    /** Listens to the devices itself while there is no navigator to do so. */
    #followScene(controls) {
        if (!this.#helm.isDirect || !this.isPlaying)
            this.#releaseDevices();
        else if (!this.#direct)
            this.#takeDevices(controls);
    }
    #takeDevices(controls) {
        const scope = new Scope(this.el);
        const hands = new Hands(scope);
        hands.allowsPinch = true;
        hands.hornMask = this.#hornMask;
        this.#direct = { scope, hands };
        controls.add(scope, new ThrottleStick(hands));
        hearRegisteredSources(scope, () => true, (own, source) => controls.add(own, new ThrottleStick(source)));
    }
    #releaseDevices() {
        this.#direct?.scope.close();
        this.#direct = undefined;
    }
}

/** Two reeds a minor third apart. */
const REEDS_HERTZ = [233, 277];
/** A switch or a screen reader presses and releases in the same instant. */
const SHORTEST_SECONDS = 0.25;
/** One blast of a horn, from its start to the end of its fade. */
class HornVoice {
    context;
    #sources;
    #envelope;
    #panner;
    #startedAt;
    constructor(context, recording) {
        this.context = context;
        this.#startedAt = context.currentTime;
        this.#sources = recording
            ? [new AudioBufferSourceNode(context, { buffer: recording, loop: true })]
            : REEDS_HERTZ.map((frequency) => new OscillatorNode(context, { type: 'sawtooth', frequency }));
        const level = new GainNode(context, { gain: recording ? 1 : 0.3 });
        const muffle = new BiquadFilterNode(context, { frequency: recording ? context.sampleRate / 2 : 1400 });
        this.#envelope = new GainNode(context, { gain: 0 });
        this.#panner = new PannerNode(context, { refDistance: 12 });
        level.connect(muffle).connect(this.#envelope).connect(this.#panner).connect(context.destination);
        for (const source of this.#sources) {
            source.connect(level);
            source.start();
        }
        this.#sources[0].onended = () => this.#panner.disconnect();
    }
    set volume(volume) {
        this.#envelope.gain.setTargetAtTime(volume, this.context.currentTime, 0.02);
    }
    /** Where the horn is, as the camera sees it. */
    set position({ x, y, z }) {
        if (!Number.isFinite(x + y + z))
            return;
        this.#panner.positionX.value = x;
        this.#panner.positionY.value = y;
        this.#panner.positionZ.value = z;
    }
    stop() {
        const end = Math.max(this.context.currentTime, this.#startedAt + SHORTEST_SECONDS);
        this.#envelope.gain.setTargetAtTime(0, end, 0.02);
        for (const source of this.#sources)
            source.stop(end + 0.15);
    }
}

const attributes$b = {
    /** The author's own sound, looped while the horn is held. Without it the sound is synthesised. */
    src: asset(),
    /** The horn's loudness. */
    volume: share(0.5),
};
/** However briefly the horn is pressed, its cue shows for long enough to be read, and so cannot flicker. */
const CUE_SECONDS = 0.6;
const position = new pageThree.Vector3();
class HornCue extends Notice {
    constructor(scope) {
        super(scope, 0.42);
    }
}
/** A horn that sounds from the boat while it is held, with a cue on screen. */
class BoatHorn extends Component {
    static attributes = attributes$b;
    #holders = new Set();
    #sounds;
    #cue;
    #voice;
    #src = '';
    #recording;
    /** Starts the horn. */
    press() {
        this.hold('script', true);
    }
    /** Undoes `press`. The horn goes on while a key or a button still holds it. */
    release() {
        this.hold('script', false);
    }
    /** @internal */
    hold(holder, isHeld) {
        const wasSounding = this.#holders.size > 0;
        if (isHeld && this.scope)
            this.#holders.add(holder);
        else
            this.#holders.delete(holder);
        if (wasSounding === this.#holders.size > 0)
            return;
        this.#voice?.stop();
        this.#voice = undefined;
        this.step();
        this.emit(wasSounding ? 'boat-horn-end' : 'boat-horn-start');
    }
    /** @internal */
    start(scope) {
        this.#sounds = scope.use(Sounds);
        this.#cue = scope.use(HornCue);
        HORNS.take(scope, this);
        scope.listen(this.el, 'pause', ({ target }) => target === this.el && this.#silence());
        scope.onClose(() => this.#silence());
    }
    #silence() {
        for (const holder of this.#holders)
            this.hold(holder, false);
    }
    /** @internal */
    configure() {
        if (this.#voice)
            this.#voice.volume = this.data.volume * this.#sounds.hornShare;
        if (this.data.src === this.#src)
            return;
        this.#src = this.data.src;
        this.#recording = undefined;
        if (this.#src)
            void this.#load(this.#src);
    }
    /** @internal */
    step() {
        if (!this.#holders.size)
            return;
        this.#cue.show(ICONS.horn, translate$1('horn'), '', CUE_SECONDS);
        const context = this.#voice ? undefined : this.#sounds.context;
        if (context) {
            this.#voice = new HornVoice(context, this.#recording);
            this.configure();
        }
        const { camera } = this.el.sceneEl;
        if (this.#voice && camera)
            this.#voice.position = camera.worldToLocal(position.setFromMatrixPosition(this.el.object3D.matrixWorld));
    }
    async #load(src) {
        try {
            const url = assetUrl(src);
            const response = url ? await fetch(url) : undefined;
            if (!response?.ok)
                throw new Error();
            // An offline context can decode before the visitor's first gesture.
            const recording = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(await response.arrayBuffer());
            if (src === this.#src)
                this.#recording = recording;
        }
        catch {
            this.warn(`src "${src}" could not be loaded, so the built-in horn sounds. Use the URL or #id of a sound file.`);
        }
    }
}

/** The way that a boat would make in one frame with nothing in its path: metres in its parent's space, and radians. */
class Move {
    x = 0;
    z = 0;
    turn = 0;
}
/** Short enough that a step's curve is a straight line to well under a millimetre. */
const LONGEST_STEP = 1 / 50;
/** With no input, a rate below this share of its maximum becomes zero. */
const STOP_SHARE = 0.01;
/** The decay constant, per second, of a gap of which `share` closes every 1/60 s. */
function decayOf(share) {
    return -60 * Math.log1p(-share);
}
/** How long a speed or a turn rate coasts before it stops dead. */
function secondsToStop(rate, maximum, decay) {
    const excess = Math.abs(rate) / (STOP_SHARE * maximum);
    return excess > 1 ? Math.log(excess) / decay || 0 : 0;
}
/** The integral of a gap that starts at 1 and decays. It is in closed form, so that the frame rate does not matter. */
function lingering(decay, seconds, left) {
    return decay * seconds > 1e-8 ? (1 - left) / decay : seconds;
}
function setHandling(boat, options) {
    const { handling, velocity } = boat;
    const { maxSpeed, turnSpeed } = options;
    handling.maxSpeed = maxSpeed;
    handling.asternSpeed = maxSpeed * options.reverseFactor;
    handling.turnSpeed = turnSpeed;
    handling.driveDecay = decayOf(options.acceleration);
    handling.coastDecay = decayOf(options.deceleration);
    handling.turnDriveDecay = decayOf(options.turnAcceleration);
    handling.turnCoastDecay = decayOf(options.turnDeceleration);
    velocity.ahead = clamp(velocity.ahead, -maxSpeed, maxSpeed) || 0;
    boat.turnRate = clamp(boat.turnRate, -turnSpeed, turnSpeed) || 0;
}
function stopDead(boat) {
    boat.velocity.ahead = boat.velocity.aside = boat.turnRate = 0;
}
/** Eases the velocity and the turn rate toward what the inputs ask for, and gives the way that they make in `move`. */
function drive(boat, seconds, move) {
    const { throttle, steer, velocity, handling } = boat;
    const { maxSpeed, asternSpeed, turnSpeed, coastDecay } = handling;
    const thrust = throttle * boat.blockedWay > 0 ? throttle * boat.freeShare : throttle;
    const wantedSpeed = thrust * (throttle < 0 ? asternSpeed : maxSpeed) || 0;
    const isDriven = throttle > 0 || (throttle < 0 && asternSpeed > 0);
    const speedDecay = isDriven ? handling.driveDecay : coastDecay;
    const turnDecay = steer ? handling.turnDriveDecay : handling.turnCoastDecay;
    move.x = move.z = move.turn = 0;
    for (let remaining = seconds; remaining > 0;) {
        const { ahead, aside } = velocity;
        const { turnRate } = boat;
        // A step ends at the instant of a dead stop, because reversed steering ends there too.
        const aheadStopsIn = ahead && !isDriven ? secondsToStop(ahead, maxSpeed, speedDecay) : Infinity;
        const asideStopsIn = aside ? secondsToStop(aside, maxSpeed, coastDecay) : Infinity;
        const turnStopsIn = turnRate && !steer ? secondsToStop(turnRate, turnSpeed, turnDecay) : Infinity;
        const step = Math.min(remaining, LONGEST_STEP, aheadStopsIn, asideStopsIn, turnStopsIn);
        const isAstern = throttle < 0 || (throttle === 0 && ahead < 0);
        const wantedTurn = (isAstern ? -steer : steer) * turnSpeed || 0;
        const aheadLeft = step ? Math.exp(-speedDecay * step) : 1;
        const asideLeft = step && aside ? Math.exp(-coastDecay * step) : 1;
        const turnLeft = step ? Math.exp(-turnDecay * step) : 1;
        velocity.ahead = aheadStopsIn > step ? wantedSpeed + (ahead - wantedSpeed) * aheadLeft : 0;
        velocity.aside = asideStopsIn > step ? aside * asideLeft : 0;
        boat.turnRate = turnStopsIn > step ? wantedTurn + (turnRate - wantedTurn) * turnLeft : 0;
        const forward = wantedSpeed * step + (ahead - wantedSpeed) * lingering(speedDecay, step, aheadLeft);
        const sideways = aside * lingering(coastDecay, step, asideLeft);
        const degrees = wantedTurn * step + (turnRate - wantedTurn) * lingering(turnDecay, step, turnLeft);
        const turn = -degrees * RADIANS_PER_DEGREE;
        const sin = Math.sin(boat.yaw + move.turn + turn / 2);
        const cos = Math.cos(boat.yaw + move.turn + turn / 2);
        move.x += sideways * cos - forward * sin;
        move.z -= sideways * sin + forward * cos;
        move.turn += turn;
        remaining -= step;
    }
    return move;
}

/** Those that a system steps, in order. Any may join or leave during another's turn, and no entity has two in a frame. */
class Roster {
    #members = [];
    /** How many have had their turn in the frame that is being run, and the entities among them that have left since. */
    #done = 0;
    #leftAfterTurn = [];
    /** Keeps a member until the scope closes. */
    add(scope, member) {
        const members = this.#members;
        if (this.#leftAfterTurn.includes(member.el))
            members.splice(this.#done++, 0, member);
        else
            members.push(member);
        scope.onClose(() => {
            const index = members.indexOf(member);
            members.splice(index, 1);
            if (index >= this.#done)
                return;
            this.#done--;
            this.#leftAfterTurn.push(member.el);
        });
    }
    run(step, seconds) {
        const members = this.#members;
        try {
            while (this.#done < members.length)
                step(members[this.#done++], seconds);
        }
        finally {
            this.#done = this.#leftAfterTurn.length = 0;
        }
    }
}

/** A contact lasts until the gap has opened this far, in metres, so that bumping along a wall is one contact. */
const CONTACT_GAP = 0.15;
const IDENTITY = new pageThree.Matrix4();
/** A boat as others meet it: on the plan, a line down its middle with a radius around it, in world space. */
class HullShape {
    boat;
    x = 0;
    z = 0;
    /** From the middle to the forward end of the line. */
    halfX = 0;
    halfZ = 0;
    /** 0 for a boat that is scaled to nothing or is out of the scene, which meets nothing. */
    radius = 0;
    /** Heights on still water, so that a wave does not lift the boat over a reef or into a bridge. */
    bottom = 0;
    top = 0;
    waterline = 0;
    /** Nothing farther from the middle can be touched in this frame. */
    reach = 0;
    /** The farthest that the boat can go in one frame, in its parent's space. */
    stride = 0;
    /** From that space to the world's. */
    parent = IDENTITY;
    /** Takes the shape of a boat, where its state says that it lies. */
    fit(boat) {
        const { state, hull, sway } = boat;
        this.boat = boat;
        this.parent = (state.isNested && state.parent) || IDENTITY;
        const m = this.parent.elements;
        const parentScale = scaleOf(this.parent);
        const sin = Math.sin(state.yaw);
        const cos = Math.cos(state.yaw);
        const length = hull.length * Math.abs(state.scaleZ);
        const width = hull.width * Math.abs(state.scaleX);
        const centreX = hull.centreX * state.scaleX;
        const centreZ = hull.centreZ * state.scaleZ;
        const half = Math.abs(length - width) / 2;
        const x = state.x + centreX * cos + centreZ * sin;
        const y = state.y - sway.y;
        const z = state.z - centreX * sin + centreZ * cos;
        const halfX = length >= width ? -sin * half : cos * half;
        const halfZ = length >= width ? -cos * half : -sin * half;
        this.x = m[0] * x + m[4] * y + m[8] * z + m[12];
        this.z = m[2] * x + m[6] * y + m[10] * z + m[14];
        this.halfX = m[0] * halfX + m[8] * halfZ;
        this.halfZ = m[2] * halfX + m[10] * halfZ;
        this.radius = state.isInScene ? (Math.min(length, width) / 2) * parentScale : 0;
        this.waterline = m[1] * x + m[5] * y + m[9] * z + m[13];
        this.bottom = this.waterline + hull.bottom * state.scaleY * parentScale;
        this.top = this.waterline + hull.top * state.scaleY * parentScale;
        this.stride = state.handling.maxSpeed * LONGEST_FRAME_SECONDS;
        // Two strides: one since the grid last saw the boat, and one to come.
        this.reach = (Math.max(length, width) / 2 + 2 * this.stride) * parentScale + CONTACT_GAP;
        return this;
    }
    /** The same, for a boat whose entity may have been moved since its own turn. */
    locate(boat) {
        boat.readEntity();
        return this.fit(boat);
    }
    /** Makes the boat the slider's body, where it now lies, and measures the way to each edge. */
    measureIn(slider) {
        this.fit(this.boat);
        slider.x = this.x;
        slider.z = this.z;
        slider.halfX = this.halfX;
        slider.halfZ = this.halfZ;
        slider.measure();
    }
}

/** Odd, so that the four cells around a boat never share a bucket. */
const BUCKETS_PER_ROW = 0x9e3779b5;
/** Where a boat was last seen, and how far from there it could touch anything. */
class Circle {
    x = 0;
    z = 0;
    reach = 0;
}
/** The boats in a scene, hashed by where each was last seen so that it meets only its neighbours. */
class NeighbourGrid {
    boats = [];
    /** What the last `findNear` found. Only the first so many are current. */
    near = [];
    #shape = new HullShape();
    #circles = [];
    #firstInBucket = new Int32Array(0);
    #nextInBucket = new Int32Array(0);
    #cellSize = 1;
    #sortedAt = -1;
    #nextInRotation = 0;
    /** Call when a boat joins or leaves. */
    forget() {
        this.#circles = [];
        this.#sortedAt = -1;
        this.near.length = 0;
    }
    /** Fills `near` with the boats that this one could touch in this frame. Returns their number. */
    findNear(shape, now) {
        if (this.boats.length < 2)
            return 0;
        if (this.#sortedAt !== now)
            this.#sort(now);
        this.#record(shape);
        const { x, z, reach, boat } = shape;
        const circles = this.#circles;
        const column = Math.floor(x / this.#cellSize - 0.5);
        const row = Math.floor(z / this.#cellSize - 0.5);
        let count = 0;
        for (let cell = 0; cell < 4; cell++) {
            let index = this.#firstInBucket[this.#bucketOf(column + (cell & 1), row + (cell >> 1))];
            for (; index >= 0; index = this.#nextInBucket[index]) {
                const other = circles[index];
                const isNear = (other.x - x) ** 2 + (other.z - z) ** 2 < (other.reach + reach) ** 2;
                if (isNear && index !== boat.state.index)
                    this.near[count++] = this.boats[index];
            }
        }
        return count;
    }
    #bucketOf(column, row) {
        return (column + Math.imul(row, BUCKETS_PER_ROW)) & (this.#firstInBucket.length - 1);
    }
    #record({ boat, x, z, reach }) {
        const circle = this.#circles[boat.state.index];
        circle.x = x;
        circle.z = z;
        circle.reach = reach;
    }
    #rebuild() {
        const size = 2 ** Math.ceil(Math.log2(this.boats.length));
        this.#circles = this.boats.map(() => new Circle());
        this.#nextInBucket = new Int32Array(size);
        this.#firstInBucket = new Int32Array(size * 8);
        this.boats.forEach((boat, index) => {
            boat.state.index = index;
            this.#record(this.#shape.locate(boat));
        });
    }
    #sort(now) {
        const { length } = this.boats;
        this.#sortedAt = now;
        if (this.#circles.length !== length)
            this.#rebuild();
        // A paused boat has no turn in which to be seen, and may still be moved.
        this.#nextInRotation = (this.#nextInRotation + 1) % length;
        this.#record(this.#shape.locate(this.boats[this.#nextInRotation]));
        const circles = this.#circles;
        let longestReach = 0;
        for (let index = 0; index < length; index++)
            longestReach = Math.max(longestReach, circles[index].reach || 0);
        // With cells this wide, the four around a boat hold every boat within reach of it.
        const cellSize = (this.#cellSize = 4 * longestReach || 1);
        const firstInBucket = this.#firstInBucket.fill(-1);
        for (let index = 0; index < length; index++) {
            const bucket = this.#bucketOf(Math.floor(circles[index].x / cellSize), Math.floor(circles[index].z / cellSize));
            this.#nextInBucket[index] = firstInBucket[bucket];
            firstInBucket[bucket] = index;
        }
    }
}

/** Only placing a boat can put something this near its middle line, as a share of the radius. It may then leave freely. */
const EMBEDDED_SHARE = 0.25;
/** Nearer than this share, an edge is overlapped and not merely touched. */
const OVERLAP_SHARE = 0.98;
/** Heights this close, in metres, are the same. */
const SAME_HEIGHT$1 = 0.01;
/** A face whose normal is steeper than this is ground, and not a wall. */
const GROUND = 0.7;
/** A boat that is aground can drag over ground this much higher than what it lies on, in metres. */
const DRAG = 0.2;
/** A modelled sheet of water may lie this far above a boat's waterline, in metres. */
const AWASH = 0.1;
/** Farther than the inside of any solid reaches, in metres. */
const FAR$1 = 1e4;
const WAYS_OUT = [new pageThree.Vector3(0, 1, 0), ...[1, -1].flatMap((way) => [new pageThree.Vector3(way, 0, 0), new pageThree.Vector3(0, 0, way)])];
const localBox = new pageThree.Box3();
const middle = new pageThree.Vector3();
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
/**
 * Picks out what is in a boat's way, face by face, so that it does not matter how a level is split into meshes.
 * Everything between the keel and the masthead is, except what the boat already lies in.
 */
class Obstacles {
    slider;
    #probe;
    #faces = [];
    #faceCount = 0;
    /** For each of the slider's edges: whether its face is seen from behind. */
    #isBack = [];
    /** The heights of the level sheets that the boat lies in, such as a solid plane of water or a flat seabed. */
    #sheets = new Float64Array(8);
    #sheetCount = 0;
    #shape;
    #isOwnCargo = (part) => part.owner.carrier === this.#shape.boat.el || part.owner.carrier === part.el;
    constructor(world, slider) {
        this.slider = slider;
        this.#probe = new Probe(world);
    }
    /** Gives the slider, which must be empty, the edges that the boat could touch in this frame. */
    outline(shape) {
        const { slider } = this;
        this.#shape = shape;
        this.#gatherFaces(shape);
        this.#findBed(shape);
        middle.set(shape.x, Math.min(Math.max(shape.waterline + AWASH, shape.bottom), shape.top), shape.z);
        for (let index = 0; index < this.#faceCount; index++) {
            const face = this.#faces[index];
            if (!this.#isPartOfSheet(face))
                this.#trace(face, shape);
            face.part = null;
        }
        shape.measureIn(slider);
        this.#freeEmbedded(shape);
    }
    #gatherFaces(shape) {
        const probe = this.#probe;
        const { min, max } = probe.region;
        min.y = shape.bottom;
        max.y = shape.top;
        min.x = shape.x - shape.reach;
        max.x = shape.x + shape.reach;
        min.z = shape.z - shape.reach;
        max.z = shape.z + shape.reach;
        this.slider.slab.copy(probe.region);
        probe.select(false);
        probe.exclude(this.#isOwnCargo);
        this.#faceCount = 0;
        for (let index = 0; index < probe.count; index++) {
            const part = probe.parts[index];
            if (!part.tree)
                continue;
            transformBox(localBox.copy(probe.region), part.inverse);
            for (let found = part.tree.collect(localBox); found--;) {
                const face = (this.#faces[this.#faceCount] ??= new Face()).read(part, part.tree.triangles, collected[found]);
                if (face.high >= min.y && face.low <= max.y)
                    this.#faceCount++;
                else
                    face.part = null;
            }
        }
    }
    /** Finds the ground that cuts through the hull at its middle line, where no sailing could have put it. */
    #findBed(shape) {
        const { state } = shape.boat;
        let highest = -Infinity;
        this.#sheetCount = 0;
        for (let end = -1; end <= 1; end++) {
            from.x = shape.x + end * shape.halfX;
            from.z = shape.z + end * shape.halfZ;
            for (let index = 0; index < this.#faceCount; index++) {
                const face = this.#faces[index];
                const height = Math.abs(face.normal.y) > GROUND ? face.heightOver(from) : NaN;
                if (!(height >= shape.bottom && height <= shape.top))
                    continue;
                if (face.high - face.low > SAME_HEIGHT$1 / 100)
                    highest = Math.max(highest, height);
                else if (!this.#isPartOfSheet(face) && this.#sheetCount < this.#sheets.length)
                    this.#sheets[this.#sheetCount++] = height;
            }
        }
        // The limit is kept until the boat is afloat again, or it would climb any hill a little in each frame.
        if (highest === -Infinity)
            state.dragsUpTo = -Infinity;
        else if (state.dragsUpTo < highest)
            state.dragsUpTo = Math.max(highest + DRAG, shape.waterline);
    }
    /** Under water that includes the sides of its tiles. Above, it would include a quay that is level with a dock. */
    #isPartOfSheet({ low, high }) {
        for (let index = 0; index < this.#sheetCount; index++) {
            const sheet = this.#sheets[index];
            const isAwash = sheet <= this.#shape.waterline + AWASH;
            if (Math.abs(high - sheet) < SAME_HEIGHT$1 && (isAwash || high - low < SAME_HEIGHT$1))
                return true;
        }
        return false;
    }
    #trace(face, shape) {
        const { min, max } = this.slider.slab;
        const { state } = shape.boat;
        const isBack = face.isSeenFromBehind(middle);
        const isGround = Math.abs(face.normal.y) > GROUND || (isBack && face.high <= state.dragsUpTo);
        const size = face.clip(isGround ? Math.max(state.dragsUpTo, min.y) : min.y, max.y);
        const first = this.slider.count;
        this.slider.addPolygon(face.part, size);
        for (let index = first; index < this.slider.count; index++)
            this.#isBack[index] = isBack && Math.abs(face.normal.y) <= GROUND;
    }
    /**
     * A boat that is in a solid or astride a wall is let out: through what it overlaps, along that wall, and through
     * the backs of faces. Whatever it has yet to touch, and that faces it, still stops it.
     */
    #freeEmbedded(shape) {
        const { edges, count } = this.slider;
        const { state } = shape.boat;
        const deep = shape.radius * EMBEDDED_SHARE;
        // It is not out until it overlaps nothing, or its stern would be shoved on the way.
        const within = state.isEmbedded ? shape.radius * OVERLAP_SHARE : deep;
        let isEmbedded = false;
        let seesBack = false;
        for (let index = 0; index < count; index++) {
            isEmbedded ||= edges[index].distance <= within;
            seesBack ||= this.#isBack[index];
        }
        state.isEmbedded = isEmbedded || (seesBack && this.#isInsideSolid());
        if (!state.isEmbedded)
            return;
        for (let index = 0; index < count; index++) {
            const edge = edges[index];
            if (this.#isBack[index] || edge.distance < OVERLAP_SHARE * edge.margin || isInLine(edge, shape, deep))
                edge.margin = 0;
        }
    }
    /** From inside, every way out leaves more solids than it enters. A mesh that is drawn from within is a room. */
    #isInsideSolid() {
        const probe = this.#probe;
        for (let way = 0; way < WAYS_OUT.length; way++) {
            from.copy(middle);
            to.copy(middle).addScaledVector(WAYS_OUT[way], FAR$1);
            probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
            probe.select(false);
            let depth = 0;
            while (depth < 1 && probe.cast(from, to)) {
                if (probe.part?.isOneSided)
                    depth += probe.isBackFace ? 1 : -1;
                from.copy(probe.point).addScaledVector(WAYS_OUT[way], 1e-4);
            }
            if (depth < 1)
                return false;
        }
        return true;
    }
}
/** Whether an edge, carried on, would pass within a distance of a hull's middle line. */
function isInLine({ fromX, fromZ, toX, toZ }, { x, z, halfX, halfZ }, distance) {
    const alongX = toX - fromX, alongZ = toZ - fromZ;
    const toMiddle = Math.abs(alongX * (z - fromZ) - alongZ * (x - fromX));
    const length = length2d(alongX, alongZ);
    return length < 1e-6 || toMiddle - Math.abs(alongX * halfZ - alongZ * halfX) <= distance * length;
}

/** How fast a solid that moves into a boat can shove it aside, in m/s. */
const SHOVE_SPEED = 10;
/** No step is longer than this share of the hull's radius, so nothing is too thin to stop it. */
const STEP_SHARE = 0.4;
const MOST_STEPS = 400;
/** With less than this share of its way left, a boat is stopped rather than sliding. */
const HEAD_ON = 0.05;
const toParent = new pageThree.Matrix4();
function touch({ contacts, newContacts }, other, speed) {
    if (contacts.includes(other))
        return;
    contacts.push(other);
    newContacts.push({ other, speed });
}
/** A tender on a ship's deck is not in the ship's way. */
function areNested(one, other) {
    return (one.state.isNested || other.state.isNested) && (one.el.contains(other.el) || other.el.contains(one.el));
}
/** Moves a scene's boats among its solids and each other. */
class Collisions {
    world;
    clock;
    #grid = new NeighbourGrid();
    #obstacles;
    #slider = new Slider();
    /** The boat that is being moved, and one that it may meet. */
    #shape = new HullShape();
    #other = new HullShape();
    /** The slider's edges from here on are other boats. */
    #firstBoatEdge = 0;
    constructor(world, clock) {
        this.world = world;
        this.clock = clock;
        this.#obstacles = new Obstacles(world, this.#slider);
    }
    /** Puts a boat in the others' way until the scope closes. It starts with no contacts. */
    add(scope, boat) {
        Object.assign(boat.state, { contacts: [], newContacts: [], dragsUpTo: -Infinity, isEmbedded: false });
        this.#grid.forget();
        scope.onClose(() => this.#grid.forget());
        scope.enlist(this.#grid.boats, boat);
    }
    /** Changes a boat's pose by a move, as far as there is room for it. */
    move(boat, move, seconds) {
        const { state } = boat;
        const isAlone = this.#grid.boats.length < 2 && !this.world.ashore.parts.length;
        if (!isAlone && this.#outlineAround(boat)) {
            this.#slide(state, move, seconds);
            this.#loseBlockedSpeed(state);
            this.#slider.clear();
            return;
        }
        state.x += move.x;
        state.z += move.z;
        if (move.turn)
            state.yaw = wrapAngle(state.yaw + move.turn);
        state.blockedWay = 0;
        if (state.contacts.length)
            state.contacts.length = 0;
    }
    /** Outlines what the boat could touch in this frame, and returns whether there is anything. */
    #outlineAround(boat) {
        const slider = this.#slider;
        const shape = this.#shape.fit(boat);
        if (!shape.radius)
            return false;
        slider.margin = shape.radius;
        if (this.world.ashore.parts.length)
            this.#obstacles.outline(shape);
        this.#firstBoatEdge = slider.count;
        for (let index = this.#grid.findNear(shape, this.clock.halfFrames); index--;) {
            const other = this.#other.locate(this.#grid.near[index]);
            if (!other.radius || other.bottom > shape.top || other.top < shape.bottom || areNested(boat, other.boat))
                continue;
            const edge = slider.add(other.boat);
            edge.fromX = other.x - other.halfX;
            edge.fromZ = other.z - other.halfZ;
            edge.toX = other.x + other.halfX;
            edge.toZ = other.z + other.halfZ;
            edge.margin += other.radius;
        }
        return slider.count > 0;
    }
    #slide(state, move, seconds) {
        const slider = this.#slider;
        const shape = this.#shape;
        // The speed has already lost its blocked share, and the wall is about to take that share again.
        const stretch = state.velocity.ahead * state.blockedWay > 0 ? 1 / Math.max(state.freeShare, HEAD_ON) : 1;
        const stride = Math.min(stretch, shape.stride / (length2d(move.x, move.z) || 1));
        this.#wish(move.x * stride, move.z * stride);
        const swing = Math.abs(move.turn) * length2d(shape.halfX, shape.halfZ);
        const needed = Math.ceil((length2d(slider.wishX, slider.wishZ) + swing) / (shape.radius * STEP_SHARE)) || 1;
        const steps = Math.min(needed, MOST_STEPS);
        slider.wishX /= needed;
        slider.wishZ /= needed;
        const m = toParent.copy(shape.parent).invert().elements;
        shape.measureIn(slider);
        this.#freeEmbeddedBoats();
        for (let step = 0; step < steps; step++) {
            const { yaw } = state;
            if (move.turn)
                state.yaw = wrapAngle(yaw + move.turn / needed);
            slider.push = Math.min((SHOVE_SPEED * seconds + swing) / needed, shape.radius * STEP_SHARE);
            shape.measureIn(slider);
            if (!slider.solve()) {
                // There is no room to swing, so the boat keeps its heading.
                state.yaw = yaw;
                slider.push = 0;
                shape.measureIn(slider);
                slider.solve();
            }
            this.#noteContacts(needed, seconds);
            state.x += m[0] * slider.moveX + m[8] * slider.moveZ;
            state.z += m[2] * slider.moveX + m[10] * slider.moveZ;
        }
    }
    /** Tries a short way on, to learn how much of the boat's motion the contacts leave it. */
    #loseBlockedSpeed(state) {
        const slider = this.#slider;
        const direction = Math.sign(state.velocity.ahead || state.throttle);
        const before = direction === state.blockedWay ? state.freeShare : 1;
        this.#shape.measureIn(slider);
        this.#dropOpenContacts(state);
        state.blockedWay = 0;
        if (!state.contacts.length || !direction)
            return;
        const trial = direction * this.#shape.radius * 0.02;
        this.#wish(-Math.sin(state.yaw) * trial, -Math.cos(state.yaw) * trial);
        slider.push = 0;
        slider.solve();
        const share = Math.min(length2d(slider.moveX, slider.moveZ) / length2d(slider.wishX, slider.wishZ), 1);
        state.blockedWay = direction;
        state.freeShare = share > HEAD_ON ? share : 0;
        if (state.freeShare < before)
            state.velocity.ahead = state.velocity.ahead * (state.freeShare / before) || 0;
    }
    /** Wishes for a move that is given in the parent's space. */
    #wish(x, z) {
        const m = this.#shape.parent.elements;
        this.#slider.wishX = m[0] * x + m[8] * z;
        this.#slider.wishZ = m[2] * x + m[10] * z;
    }
    #freeEmbeddedBoats() {
        const { edges, count } = this.#slider;
        for (let index = this.#firstBoatEdge; index < count; index++)
            if (edges[index].distance <= this.#shape.radius * EMBEDDED_SHARE)
                edges[index].margin = 0;
    }
    #noteContacts(steps, seconds) {
        const { edges, count, wishX, wishZ } = this.#slider;
        const { state, el } = this.#shape.boat;
        for (let index = 0; index < count; index++) {
            const edge = edges[index];
            const obstacle = edge.obstacle;
            if (!edge.isBinding || state.contacts.includes(obstacle.el))
                continue;
            const speed = (Math.max(-(edge.normalX * wishX + edge.normalZ * wishZ), 0) * steps) / (seconds || 1);
            touch(state, obstacle.el, speed);
            if (index >= this.#firstBoatEdge)
                touch(obstacle.state, el, speed);
        }
    }
    #dropOpenContacts({ contacts }) {
        const { edges, count } = this.#slider;
        for (let contact = contacts.length; contact--;) {
            let index = 0;
            while (index < count &&
                (edges[index].obstacle?.el !== contacts[contact] || edges[index].distance > edges[index].margin + CONTACT_GAP))
                index++;
            if (index === count)
                contacts.splice(contact, 1);
        }
    }
}

const move = new Move();
/** Steps all of a scene's boats. Whatever else acts on a boat is a function of its state, called in `#step`. */
class Fleet {
    /** Knows every boat, since a paused one is still in the way. */
    collisions;
    /** The boats that are not paused. */
    active = new Roster();
    constructor(scope) {
        this.collisions = new Collisions(scope.use(Solids).world, scope.clock);
        scope.everyFrame(PHASE.boats, (seconds) => this.active.run(this.#step, seconds));
    }
    /** A boat's turn ends with its events, so that the next boat meets whatever a listener has changed. */
    #step = (boat, seconds) => {
        const { vessel } = boat;
        const { state } = vessel;
        vessel.readEntity();
        drive(state, seconds, move);
        this.collisions.move(vessel, move, seconds);
        vessel.writeEntity();
        if (state.newContacts.length || isMoving(state) !== state.wasMoving)
            boat.report();
    };
}

const attributes$a = {
    /** Top speed ahead. */
    maxSpeed: number(6, 'm/s'),
    /** Share of maxSpeed astern. */
    reverseFactor: share(0.5),
    /** Share of the gap to the target speed that closes every 1/60 s. */
    acceleration: share(0.02),
    /** Share of the speed that is lost every 1/60 s with no throttle. */
    deceleration: share(0.01),
    /** Turn rate at full steering. */
    turnSpeed: number(45, 'degrees/s'),
    /** As acceleration, for the turn rate. */
    turnAcceleration: share(0.1),
    /** As deceleration, for the turn rate. */
    turnDeceleration: share(0.05),
    /** A standing throttle, ahead positive, for markup and `animation`. */
    throttle: number(0, '', -1, 1),
    /** Standing steering, right positive, for markup and `animation`. */
    steer: number(0, '', -1, 1),
};
/** The source that the standing input counts as. No script can name it. */
const MARKUP = Symbol();
/** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
class BoatPhysics extends Component {
    static attributes = attributes$a;
    static before = ['sea-surface', 'boat-floating'];
    #state = new BoatState();
    #inputs = new InputSum();
    #fleet;
    #vessel;
    /** Metres a second, negative astern. */
    get speed() {
        return this.#state.velocity.ahead;
    }
    /** Degrees a second, right positive. */
    get turnRate() {
        return this.#state.turnRate;
    }
    /** Degrees from 0 to 360, clockwise from -Z. */
    get heading() {
        return (((-this.el.object3D.rotation.y / RADIANS_PER_DEGREE) % 360) + 360) % 360;
    }
    /** The throttle from all sources together, -1 to 1. */
    get throttle() {
        return this.#state.throttle;
    }
    /** The steering from all sources together, -1 to 1. */
    get steer() {
        return this.#state.steer;
    }
    /** @internal Speed as a share of maxSpeed. */
    get pace() {
        return paceOf(this.#state);
    }
    /** @internal Whether an obstacle takes nearly all of the thrust. */
    get isBlocked() {
        const { blockedWay, throttle, freeShare } = this.#state;
        return blockedWay * throttle > 0 && freeShare < 0.25;
    }
    /** Sets one source's throttle and steering, which hold until it sets 0, 0. Sources are summed, then clamped. */
    setInput(source, forward, right) {
        this.#setInput(source, forward, right);
    }
    /** Zeroes speed and turnRate at once, and leaves the inputs alone. */
    stop() {
        stopDead(this.#state);
        this.#reportMotion();
    }
    /** @internal */
    start(scope) {
        const vessel = (this.#vessel = scope.use(Vessel, this.el));
        vessel.state = this.#state;
        scope.onClose(() => {
            // A listener for the last `boat-stop` may already have started it again.
            if (!this.scope && vessel.state === this.#state)
                vessel.state = new BoatState();
        });
        this.#fleet = scope.use(Fleet);
        this.#fleet.collisions.add(scope, vessel);
        BOATS.take(scope, this);
        scope.onClose(() => this.stop());
    }
    /** @internal */
    configure() {
        setHandling(this.#state, this.data);
        this.#setInput(MARKUP, this.data.throttle, this.data.steer);
    }
    /** @internal */
    startPlaying(scope) {
        this.#fleet.active.add(scope, { el: this.el, vessel: this.#vessel, report: () => this.#report() });
    }
    #setInput(source, forward, right) {
        this.#inputs.set(source, forward, right);
        this.#state.throttle = clamp(this.#inputs.forward, -1, 1);
        this.#state.steer = clamp(this.#inputs.right, -1, 1);
    }
    #report() {
        const { newContacts } = this.#state;
        while (newContacts.length)
            this.emit('boat-collision', newContacts.shift());
        this.#reportMotion();
    }
    #reportMotion() {
        const state = this.#state;
        if (isMoving(state) === state.wasMoving)
            return;
        state.wasMoving = !state.wasMoving;
        this.emit(state.wasMoving ? 'boat-start' : 'boat-stop');
    }
}

const THROTTLE_STEP = 0.25;
/** A tap steers for this long. Holding the button steers on. */
const NUDGE_SECONDS = 0.4;
/** Four buttons that sail a boat with no dragging and no holding. */
class TapControls {
    throttle = 0;
    steer = 0;
    row;
    #isSteerHeld = false;
    #nudgeLeft = 0;
    constructor(scope) {
        const shift = (steps) => () => (this.throttle = clamp(this.throttle + steps * THROTTLE_STEP, -1, 1));
        const buttons = {
            left: button(''),
            slower: button('', shift(-1)),
            faster: button('', shift(1)),
            right: button(''),
        };
        this.row = element('div', 'sh-row', ...Object.values(buttons));
        withStrings(scope, () => {
            for (const name of Object.keys(buttons))
                buttons[name].textContent = translate$4(name);
        });
        for (const side of [-1, 1]) {
            onHold(scope, side < 0 ? buttons.left : buttons.right, (isHeld) => {
                this.#isSteerHeld = isHeld;
                if (!isHeld)
                    return;
                this.#nudgeLeft = NUDGE_SECONDS + (side === this.steer ? Math.max(this.#nudgeLeft, 0) : 0);
                this.steer = side;
            });
        }
    }
    advance(seconds) {
        this.#nudgeLeft -= seconds;
        if (this.#nudgeLeft <= 0 && !this.#isSteerHeld)
            this.steer = 0;
    }
}

const attributes$9 = {
    /** The stick's colour. */
    color: color('red'),
    /** The stick's diameter. */
    size: number(100, 'px', 20),
    /** The opacity of the ring that shows where to touch. */
    restOpacity: share(0.4),
    /** Share of the stick's travel that does nothing. */
    deadZone: number(0.1, '', 0, 0.9),
    /** When to show the controls. `auto` means on touch devices. */
    show: whenShown(),
    /** The half of the scene in which a touch makes the stick appear. */
    zone: choice('bottom', 'left', 'right', 'all'),
    /** `buttons` replaces the stick with Faster, Slower, Left and Right, which need only taps. */
    layout: choice('stick', 'buttons'),
};
/** Sails a boat by touch, with a stick that appears under the finger and a horn button. */
class JoystickBoat extends Component {
    static attributes = attributes$9;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-helm', 'boat-physics'];
    #touch;
    #stick;
    /** Kept while it is disabled, when it would otherwise be left with a stale input. */
    #boat;
    #taps;
    #horn;
    #overlay;
    /** The look that the layout was last told of. */
    #laidOut = null;
    #readout;
    #advice;
    #howToSail = '';
    #hasSailed = false;
    #isShown = false;
    /** @internal */
    start(scope) {
        const { dock, buttons, root } = scope.use(Overlay);
        this.#overlay = root;
        const controls = scope.use(BoatControls, this.el);
        this.#touch = new TouchSource(scope, RANK.boat);
        this.#stick = controls.add(scope, new ThrottleStick(this.#touch));
        this.#readout = scope.use(Readout);
        this.#taps = new TapControls(scope);
        this.#horn = scope.append(buttons, button('sh-horn'));
        scope.append(dock, this.#taps.row).hidden = this.#horn.hidden = true;
        this.#advice = scope.use(Guide).join(scope, ADVICE_RANK.boatTouch);
        withStrings(scope, () => {
            this.#horn.replaceChildren(icon(ICONS.horn), translate$1('horn'));
            this.#howToSail = translateOrOmit$1('guideSail', { stick: translateOrOmit$1('useRing') });
        });
        const hornButton = controls.add(scope, { horn: false });
        onHold(scope, this.#horn, (isHeld) => {
            hornButton.horn = isHeld;
            controls.apply();
        });
        scope.everyFrame(PHASE.input, (seconds) => this.#update(seconds));
        scope.onClose(() => {
            this.#makeRoomForRing(null);
            this.#boat?.setInput('tap-buttons', 0, 0);
        });
    }
    /** @internal */
    configure() {
        this.#isShown = isShown$1(this.data.show);
        this.#stick.deadZone = this.data.deadZone;
        this.#touch.look = this.data.layout === 'stick' ? { ...this.data } : null;
    }
    #update(seconds) {
        const { el } = this;
        const touch = this.#touch;
        const taps = this.#taps;
        const physics = BOATS.on(el);
        this.#boat = physics ?? this.#boat;
        touch.wantsTouch = this.#isShown && this.isPlaying && isUnderCommand(el);
        const isOnScreen = touch.wantsTouch && touch.hasStick;
        const hasButtons = this.#isShown && this.data.layout === 'buttons';
        this.#makeRoomForRing(isOnScreen ? touch.look : null);
        show(this.#horn, isOnScreen);
        show(taps.row, isOnScreen && hasButtons);
        this.#hasSailed ||= this.#stick.forward !== 0;
        this.#advice.text = !isOnScreen ? null : hasButtons || this.#hasSailed ? '' : this.#howToSail;
        // The buttons are a latch of their own, so they bypass the helm's. In VR they could not be reached to stop the boat.
        const helm = componentOn(el, 'boat-helm');
        if (!hasButtons || helm?.isCrewed === false || isPageHidden(el.sceneEl))
            taps.throttle = 0;
        physics?.setInput('tap-buttons', taps.throttle, taps.steer);
        taps.advance(seconds);
        if (physics && hasButtons && !helm)
            this.#readout.update(physics, seconds);
    }
    #makeRoomForRing(look) {
        if (look === this.#laidOut)
            return;
        this.#laidOut = look;
        this.#overlay.dataset.zone = look?.zone ?? '';
        this.#overlay.style.setProperty('--sh-ring-size', look && `${look.size}px`);
    }
}

const attributes$8 = {
    /** Full throttle ahead. */
    forwardKeys: keys('KeyW', 'ArrowUp'),
    /** Full throttle astern. */
    backwardKeys: keys('KeyS', 'ArrowDown'),
    /** Steer left. */
    leftKeys: keys('KeyA', 'ArrowLeft'),
    /** Steer right. */
    rightKeys: keys('KeyD', 'ArrowRight'),
    /** Sound the horn. */
    hornKeys: keys('KeyH'),
    /** Open and close the full map. They are taken only while the boat has a `boat-minimap`, and work away from the helm while that is the map shown. */
    mapKeys: keys('KeyF'),
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    scope: keyScope(),
};
/** Sails a boat from the keyboard. */
class KeyboardBoat extends Component {
    static attributes = attributes$8;
    static dependencies = ['boat-physics', 'boat-horn'];
    static before = ['boat-helm', 'boat-physics'];
    #howToSail = { withMap: '', withoutMap: '' };
    #keys;
    /** @internal */
    start(scope) {
        const { el } = this;
        const controls = scope.use(BoatControls, el);
        const user = { rank: RANK.boat, scope: () => this.data.scope };
        // A hidden page does not tick, so the horn cannot wait for the next frame.
        const owner = {
            ...user,
            isListening: () => this.isPlaying && isUnderCommand(el),
            released: () => controls.apply(),
        };
        this.#keys = controls.add(scope, new KeySource(scope, owner));
        const map = () => componentOn(el, 'boat-minimap');
        scope.use(Keyboard).join(scope, {
            ...user,
            wants: (code) => this.data.mapKeys.includes(code) && (isUnderCommand(el) ? !!map() : !!map()?.isShown),
            press: () => map()?.toggle(),
        });
        const guide = scope.use(Guide);
        const advice = guide.join(scope, ADVICE_RANK.boatKeys);
        withStrings(scope, () => this.configure());
        scope.everyFrame(PHASE.boatControls, () => {
            const howToSail = map() ? this.#howToSail.withMap : this.#howToSail.withoutMap;
            advice.text = isUnderCommand(el) && guide.prefersKeys ? howToSail : null;
        });
    }
    /** @internal */
    configure() {
        const { forwardKeys, leftKeys, backwardKeys, rightKeys, hornKeys, mapKeys } = this.data;
        this.#keys.bindings = {
            forward: forwardKeys,
            back: backwardKeys,
            left: leftKeys,
            right: rightKeys,
            horn: hornKeys,
            mode: [],
        };
        const steering = [forwardKeys, leftKeys, backwardKeys, rightKeys];
        const isUsual = steering.every((codes, way) => codes.includes(`Key${'WASD'[way]}`) && /Arrow/.test(`${codes}`));
        const named = isUsual ? translateOrOmit$1('stickKeys') : steering.flatMap(([code]) => keyName(code) || []).join(' ');
        const parts = [
            translateOrOmit$1('guideSailKeys', { keys: named }),
            translateOrOmit$1('guideHornKey', { key: keyName(hornKeys[0]) }),
        ];
        const join = (...all) => all.filter(Boolean).join(' \u00b7 ');
        this.#howToSail = {
            withMap: join(...parts, translateOrOmit$1('guideMapKey', { key: keyName(mapKeys[0]) })),
            withoutMap: join(...parts),
        };
    }
}

const HORN_SECONDS = 0.8;
function boatRows(scope) {
    const { el, scene } = scope;
    const boat = () => VISITORS.on(el)?.boat;
    const blast = new Scope(el);
    let secondsLeft = 0;
    scope.onClose(() => blast.close());
    scope.everyFrame(PHASE.feedback, (seconds) => secondsLeft > 0 && (secondsLeft -= seconds) <= 0 && blast.close());
    function soundHorn() {
        const horn = componentOn(boat(), 'boat-horn');
        secondsLeft = HORN_SECONDS;
        horn?.hold('navigator-settings', true);
        blast.onClose(() => horn?.hold('navigator-settings', false));
    }
    function latchRow() {
        const settings = componentOn(el, 'navigator-settings');
        const style = settings?.choices.throttleStyle ?? componentOn(boat(), 'boat-helm')?.data.throttleStyle;
        return toggleRow(translate$1('throttleStyle'), style === 'latch', (isOn) => settings?.save({ throttleStyle: isOn ? 'latch' : 'hold' }));
    }
    return [
        { place: PLACE.aboard, rows: () => [!!boat() && actionRow(translate$1('horn'), soundHorn)] },
        { place: PLACE.boat, rows: () => [HELMS.all(scene).length > 0 && latchRow()] },
    ];
}

/** Nothing announces that an entity has gone back to its pool, so this many markers are looked at in each frame. */
const INSPECTED_PER_FRAME = 16;
/** A scene's map markers. */
class Markers {
    /** Those that are in the scene. */
    all = [];
    /** The one that the visitor chose last, which maps ring. */
    chosen = null;
    #known = [];
    #next = 0;
    constructor(scope) {
        scope.everyFrame(PHASE.feedback, () => {
            for (let count = Math.min(INSPECTED_PER_FRAME, this.#known.length); count--;) {
                const entry = this.#known[(this.#next = (this.#next + 1) % this.#known.length)];
                this.#list(entry, isInScene(entry.marker.el.object3D));
            }
        });
    }
    add(scope, marker) {
        const entry = scope.enlist(this.#known, { marker, isListed: false });
        this.#list(entry, true);
        scope.onClose(() => this.#list(entry, false));
    }
    #list(entry, isListed) {
        if (isListed === entry.isListed)
            return;
        entry.isListed = isListed;
        if (isListed)
            this.all.push(entry.marker);
        else
            this.all.splice(this.all.indexOf(entry.marker), 1);
        if (!isListed && this.chosen === entry.marker)
            this.chosen = null;
    }
}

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
const point$1 = new pageThree.Vector3();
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
        point$1.copy(place).addScaledVector(SHEET, -0.5);
        const part = this.#changesSeen(point$1, SHEET);
        if (!part)
            return -Infinity;
        const height = point$1.y + SHEET.y * segment.share;
        return Math.abs(segment.normal.transformDirection(part.matrix).y) > 0.999 ? height : -Infinity;
    }
    /** A bridge is overhead too, but is not all around. */
    findRoof(place) {
        point$1.copy(place).y += HEADROOM / 2;
        return !!this.#changesSeen(point$1, UP) && AROUND.every((way) => this.#changesSeen(point$1, way));
    }
    paint(pen, part) {
        const { tree } = part;
        const { view } = this;
        const { min, max } = box;
        for (let node = 0; tree && node * LINKS < tree.links.length;) {
            min.fromArray(tree.bounds, node * BOUNDS$1);
            max.fromArray(tree.bounds, node * BOUNDS$1 + 3);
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
        point$1.addVectors(corners[0], corners[1]).add(corners[2]).divideScalar(3).y += 0.01;
        return up > 1e-3 && !!this.#changesSeen(point$1, UP);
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
const REDRAW_SECONDS$1 = 0.5;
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
    #revision = -1;
    #age = 0;
    constructor(list) {
        this.list = list;
        this.#painter = new LandPainter(list);
    }
    /** `seaLevel` is -Infinity where there is no sea, and the boat at `centre` then shows where the water is. */
    update(centre, range, pixels, seaLevel, seconds) {
        const span = range * COVER;
        const size = Math.round(pixels * COVER);
        const drift = Math.max(Math.abs(this.x + span / 2 - centre.x), Math.abs(this.z + span / 2 - centre.z));
        const isInPlace = span === this.span && size === this.canvas.width && drift < (span - range) / 2;
        this.list.look();
        this.#age += seconds;
        if (isInPlace && this.#age < REDRAW_SECONDS$1)
            return;
        this.#age = 0;
        const isSameWater = this.#survey(centre, seaLevel);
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
    /** Finds the waterline, and any roof. Returns whether they are as they were. */
    #survey(centre, seaLevel) {
        const painter = this.#painter;
        const hasSea = Number.isFinite(seaLevel);
        const level = hasSea ? seaLevel : centre.y;
        if (!(Math.abs(level - this.#level) < (hasSea ? TIDE : KEEL)))
            this.#level = level;
        place$1.copy(centre).y = this.#level;
        // A little above, since a solid plane of water is not land.
        const waterline = Math.max(this.#level - (hasSea ? 0 : KEEL), painter.findSheet(place$1)) + 0.005;
        const isRoofed = painter.findRoof(place$1);
        if (Math.abs(waterline - painter.view.min.y) < 0.001 && isRoofed === painter.isRoofed)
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
        const { parts } = this.list;
        const painter = this.#painter;
        const stillCount = this.#still.size;
        const hadMovers = this.#hasMovers;
        this.#hasMovers = false;
        for (let index = 0; index < parts.length; index++) {
            const part = parts[index];
            if (!this.#isUnpainted(part))
                continue;
            if (this.#isStill(part)) {
                this.#still.set(part, part.movedAt);
                painter.paint(this.#stillPen, part);
            }
            else
                this.#hasMovers = true;
        }
        if (!(isBlank || hadMovers || this.#hasMovers || this.#still.size > stillCount))
            return;
        this.#pen.drawImage(this.#stillPen.canvas, this.x, this.z, this.span, this.span);
        for (let index = 0; index < parts.length; index++)
            if (this.#isUnpainted(parts[index]))
                painter.paint(this.#pen, parts[index]);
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
const place = new pageThree.Vector3();
const isLive = (visitor) => visitor.isLive;
/** Draws the north-up map around a boat, or around a visitor who has left it. North is -Z. */
class Chart {
    scope;
    /** Metres across. */
    range = 100;
    /** Shrinks the symbols on a large map. */
    symbolScale = 1;
    markers;
    /** The boat or the rig that is in the middle. */
    subject;
    #centre = new pageThree.Vector3();
    /** The visitor's head in world space. It is marked only while they are off the boat. */
    #visitor = { matrixWorld: new pageThree.Matrix4(), isAshore: false };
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
        return place.divideScalar(clamp(Math.max(Math.abs(place.x), Math.abs(place.z)) / RIM, 1, Infinity));
    }
    draw(pen, seconds) {
        const { scope, range } = this;
        const land = this.#land;
        const boat = scope.el.object3D;
        const middle = this.#findMiddle();
        const centre = this.#centre;
        const { width } = pen.canvas;
        pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
        const scale = SIDE / range;
        land.update(centre, range, width, waterOf(scope.scene)?.level ?? -Infinity, seconds);
        pen.drawImage(land.canvas, (land.x - centre.x) * scale, (land.z - centre.z) * scale, land.span * scale, land.span * scale);
        pen.strokeStyle = INK;
        pen.lineJoin = 'round';
        pen.lineWidth = 1.5 * this.symbolScale;
        for (const { el, color } of this.markers.all) {
            const { x, z } = this.locate(el.object3D);
            pen.fillStyle = color;
            pen.beginPath();
            pen.arc(x * SIDE, z * SIDE, 3.5 * this.symbolScale, 0, FULL_TURN);
            pen.fill();
            pen.stroke();
        }
        if (this.markers.chosen)
            this.#drawWay(pen, this.markers.chosen.el.object3D);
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
    /** Rings a marker, and joins it to the middle. */
    #drawWay(pen, marker) {
        const { x, z } = this.locate(marker);
        const toBoat = Math.atan2(-z, -x);
        pen.save();
        pen.strokeStyle = '#fff';
        pen.lineWidth = 1.2 * this.symbolScale;
        pen.beginPath();
        pen.arc(x * SIDE, z * SIDE, 6.5 * this.symbolScale, toBoat, toBoat + FULL_TURN);
        pen.lineTo(0, 0);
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

/** How far from its point a label may stand, nearest first. */
const GAPS = [12, 32, 60];
/** Clockwise from above, in sixteenths of a turn: the four sides, then the corners, then what lies between. */
const WAYS = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 3, 13, 5, 11, 7, 9];
/** The places that are tried along each side of the map. */
const STEPS$1 = 16;
/** Moves a label off its own point, to the nearest place that is free and inside a square map. Null if there is none. */
function placeLabel({ x, y, width, height }, taken, side) {
    const at = (gap, way) => {
        const right = Math.sin((way * FULL_TURN) / 16);
        const down = -Math.cos((way * FULL_TURN) / 16);
        const toEdge = Math.max(Math.abs(right), Math.abs(down));
        return {
            x: clamp(x + (right / toEdge) * (width / 2 + gap), width / 2, side - width / 2),
            y: clamp(y + (down / toEdge) * (height / 2 + gap), height / 2, side - height / 2),
            width,
            height,
        };
    };
    const isClear = (label, other) => Math.abs(label.x - other.x) >= (width + other.width) / 2 ||
        Math.abs(label.y - other.y) >= (height + other.height) / 2;
    for (const gap of GAPS) {
        for (const way of WAYS) {
            const label = at(gap, way);
            if (taken.every((other) => isClear(label, other)))
                return label;
        }
    }
    // Failing those, a large label may still fit somewhere.
    let nearest = null;
    const distanceTo = (label) => (label ? Math.hypot(label.x - x, label.y - y) : Infinity);
    for (let column = 0; column <= STEPS$1; column++) {
        for (let row = 0; row <= STEPS$1; row++) {
            const label = {
                x: width / 2 + ((side - width) * column) / STEPS$1,
                y: height / 2 + ((side - height) * row) / STEPS$1,
                width,
                height,
            };
            if (distanceTo(label) < distanceTo(nearest) && taken.every((other) => isClear(label, other)))
                nearest = label;
        }
    }
    return nearest;
}

const SHOWN_SECONDS = 10;
const REFRESH_SECONDS = 0.5;
/** The visitor has just read the whole label, and a small phone has little room to repeat it. */
const MOST_LETTERS = 28;
/** Clockwise. */
const DIRECTIONS = ['markerAhead', 'markerRight', 'markerBehind', 'markerLeft'];
const offset = new pageThree.Vector3();
const origin = new pageThree.Vector3();
/** Answers the choice of a marker: it tells, for a while, how far off the marker is and which way. */
class Bearing {
    scope;
    #markers;
    #overlay;
    #notice;
    #from;
    #secondsLeft = 0;
    #wait = 0;
    constructor(scope) {
        this.scope = scope;
        this.#markers = scope.use(Markers);
        this.#overlay = scope.use(Overlay);
        this.#from = scope.scene;
        // The full map hides notices, so this one starts afresh when the map closes.
        scope.listen(scope.scene, 'boat-minimap-toggle', () => (this.#secondsLeft = SHOWN_SECONDS));
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if (this.#secondsLeft <= 0)
                return;
            this.#secondsLeft -= seconds;
            if ((this.#wait -= seconds) <= 0)
                this.#show();
        });
    }
    /** `from` is the visitor's rig or boat, which a chase view is some way from. */
    choose(marker, from) {
        this.#markers.chosen = marker.showsWay ? marker : null;
        this.#from = from;
        this.#secondsLeft = SHOWN_SECONDS;
        const told = this.#show();
        if (told)
            this.#overlay.announce(`${marker.title}, ${told}`);
        marker.onChosen();
    }
    /** How far the chosen marker is on the plan, in words. */
    get distance() {
        this.#markers.chosen?.el.object3D.getWorldPosition(offset).sub(this.#from.object3D.getWorldPosition(origin));
        return translate('metres', { value: Math.round(Math.hypot(offset.x, offset.z)) });
    }
    #show() {
        const { chosen } = this.#markers;
        this.#wait = REFRESH_SECONDS;
        if (!chosen)
            return '';
        const { distance } = this;
        const turns = (yawOf(this.scope.scene.camera.matrixWorld) - yawToward(offset.x, offset.z)) / FULL_TURN + 2;
        const told = translateOrOmit(DIRECTIONS[Math.round(turns * 4) % 4], { distance }) || distance;
        // Below the line of sight, since the mode's label is above it when the settings close.
        this.#notice ??= new Notice(this.scope, -0.24);
        this.#notice.box.classList.add('sh-bearing');
        const letters = [...chosen.title];
        const title = letters.length > MOST_LETTERS
            ? `${letters
                .slice(0, MOST_LETTERS - 1)
                .join('')
                .trimEnd()}\u2026`
            : chosen.title;
        this.#notice.show(arrowIcon(Math.round(turns * 16) / 16), title, told, REFRESH_SECONDS + 0.15);
        return told;
    }
}

const MOST_PIXELS = 1024;
/** The room that labels leave for a marker's dot, and for the close button. */
const SYMBOL_PIXELS = 16;
const CLOSE_PIXELS = 56;
/** A tap this near a dot chooses it. */
const TAP_PIXELS = 24;
/** The boat, the compass's letters and the heading: x, y, width and height, as shares of the side. */
const KEPT_CLEAR = [
    [0.5, 0.5, 0.06, 0.06],
    [0.5, 0, 0.06, 0.1],
    [0.5, 1, 0.06, 0.1],
    [0, 0.5, 0.1, 0.06],
    [1, 0.5, 0.1, 0.06],
    [0, 1, 0.24, 0.1],
];
/** The map on a flat screen: a button in the corner, which opens to a full map with a button for each marker. */
class ScreenMap {
    chart;
    box;
    #canvas = element('canvas');
    #pen = this.#canvas.getContext('2d');
    #picture = button('', undefined, this.#canvas);
    #list = element('div', 'sh-list');
    #close;
    #bearing;
    #labels = new Map();
    #isFull = false;
    #wasOpenedFromButton = false;
    #size = 0;
    constructor(scope, chart, toggle) {
        this.chart = chart;
        this.#bearing = scope.use(Bearing);
        this.#picture.onclick = (event) => {
            const marker = event.detail ? this.#markerAt(event) : undefined;
            if (marker)
                this.#choose(marker);
            else
                toggle();
        };
        this.#close = button('sh-close', toggle, icon(ICONS.cross));
        this.box = scope.append(scope.use(Overlay).root, element('div', 'sh-map', this.#picture, this.#close, this.#list));
        withStrings(scope, () => {
            this.#picture.setAttribute('aria-label', translate('openMap'));
            this.#close.setAttribute('aria-label', translate('closeMap'));
        });
        // The scene may be paused while the map is open.
        scope.listen(window, 'resize', () => this.#isFull && this.draw(0));
    }
    configure(size, isFull) {
        const hadFocus = isFull !== this.#isFull && this.box.contains(rootOf$1(this.box).activeElement);
        if (!this.#isFull)
            this.#wasOpenedFromButton = hadFocus;
        this.#isFull = isFull;
        this.#size = size;
        this.box.style.width = this.box.style.height = `${size}px`;
        this.box.classList.toggle('sh-full', isFull);
        if (!isFull)
            this.box.classList.remove('sh-listed');
        this.#makeRoom();
        // When full, the picture is for the pointer alone: the buttons on it do all that it does.
        this.#close.hidden = !isFull;
        this.#picture.tabIndex = isFull ? -1 : 0;
        const opener = this.#wasOpenedFromButton ? this.#picture : this.chart.scope.scene.canvas;
        if (hadFocus)
            (isFull ? this.#close : opener).focus({ preventScroll: true });
        this.#picture.setAttribute('aria-hidden', `${isFull}`);
    }
    set isShown(isShown) {
        if (isShown && this.box.hidden)
            this.#makeRoom();
        show(this.box, isShown);
    }
    draw(seconds) {
        const canvas = this.#canvas;
        const size = this.#isFull ? this.box.clientWidth : this.#size;
        const pixels = Math.min(Math.round(size * devicePixelRatio), MOST_PIXELS);
        if (!pixels)
            return;
        if (canvas.width !== pixels || canvas.height !== pixels)
            canvas.width = canvas.height = pixels;
        this.chart.symbolScale = Math.min(190 / size, 1);
        this.chart.draw(this.#pen, seconds);
        if (this.#isFull || this.#labels.size)
            this.#placeLabels();
        // The list can shrink the map, so it stays until the map closes, or the two would take turns.
        if (!this.#isFull || this.box.matches('.sh-listed') || !this.#list.querySelector('.sh-crowded'))
            return;
        this.box.classList.add('sh-listed');
        this.draw(0);
    }
    #makeRoom() {
        this.box.parentElement?.style.setProperty('--sh-map-size', `${this.#size}px`);
    }
    #markerAt({ clientX, clientY }) {
        const { left, top } = this.box.getBoundingClientRect();
        let nearest;
        let least = TAP_PIXELS;
        for (const [marker, { spot }] of this.#labels) {
            const pixels = Math.hypot(left + spot.x - clientX, top + spot.y - clientY);
            if (pixels < least)
                [nearest, least] = [marker, pixels];
        }
        return nearest;
    }
    #choose(marker) {
        this.#bearing.choose(marker, this.chart.scope.el);
        if (this.box.isConnected)
            this.draw(0);
    }
    #placeLabels() {
        const markers = this.#isFull ? this.chart.markers.all : [];
        for (const [marker, { named }] of this.#labels) {
            if (markers.includes(marker))
                continue;
            if (named === rootOf$1(named).activeElement)
                this.#close.focus();
            named.remove();
            this.#labels.delete(marker);
        }
        const side = this.box.clientWidth;
        // All are written before any is measured, so that the page is laid out once.
        const labels = markers.map((marker) => this.#write(marker, side));
        const sizes = labels.map(({ named }) => ({ width: named.offsetWidth, height: named.offsetHeight }));
        const taken = KEPT_CLEAR.map((shares) => shares.map((share) => share * side))
            .concat([[side, 0, 2 * CLOSE_PIXELS, 2 * CLOSE_PIXELS]])
            .map(([x, y, width, height]) => ({ x, y, width, height }))
            .concat(labels.map(({ spot }) => spot));
        labels.forEach(({ named, spot }, index) => {
            const free = placeLabel({ ...spot, ...sizes[index] }, taken, side);
            const { x, y } = free ?? spot;
            const { color } = markers[index];
            // With no room, a label goes in the list.
            named.classList.toggle('sh-crowded', !free);
            Object.assign(named.style, { left: `${x}px`, top: `${y}px`, borderColor: color });
            if (!free)
                return;
            taken.push(free);
            this.#drawLeader(spot, free, color, side);
        });
    }
    #write(marker, side) {
        const named = this.#labels.get(marker)?.named ?? this.#list.appendChild(button('sh-marker', () => this.#choose(marker)));
        const isChosen = marker === this.chart.markers.chosen;
        if (named.textContent !== marker.title)
            named.textContent = marker.title;
        named.setAttribute('aria-current', `${isChosen}`);
        named.dataset.distance = isChosen ? this.#bearing.distance : '';
        const { x, z } = this.chart.locate(marker.el.object3D);
        const spot = { x: (x + 0.5) * side, y: (z + 0.5) * side, width: SYMBOL_PIXELS, height: SYMBOL_PIXELS };
        this.#labels.set(marker, { named, spot });
        return { named, spot };
    }
    /** Joins a dot to its label, which a crowd can push some way off. The label's button covers the line's far end. */
    #drawLeader(spot, label, color, side) {
        const pen = this.#pen;
        pen.resetTransform();
        pen.scale(this.#canvas.width / side, this.#canvas.width / side);
        pen.strokeStyle = color;
        pen.lineWidth = 1.5;
        pen.beginPath();
        pen.moveTo(spot.x, spot.y);
        pen.lineTo(label.x, label.y);
        pen.stroke();
    }
}

const attributes$7 = {
    /** The width of the small map. */
    size: number(120, 'px'),
    /** The distance across the small map. The full map widens to take in the markers, the boat and the visitor. */
    range: number(100, 'm', 1),
    /** Whether the full map is open. */
    fullscreen: flag(false),
    /** Where the chart stands in VR, in the boat's space. `0 0 0` puts it ahead and to the left of the seat. */
    chartPosition: point$3(),
};
const REDRAW_SECONDS = 0.15;
class Maps {
    all = [];
}
/** A north-up map with a compass: in a corner of a flat screen, and as a chart aboard in VR. */
class BoatMinimap extends Component {
    static attributes = attributes$7;
    #maps;
    #chart;
    #screen;
    #panel;
    #wasFull = this.data.fullscreen;
    #sinceDrawn = REDRAW_SECONDS;
    /** @internal Whether this is the map that has the screen. */
    get isShown() {
        return !!this.scope && this.#findShown(this.scope) === this;
    }
    /** Opens or closes the full map. */
    toggle() {
        this.el.setAttribute('boat-minimap', 'fullscreen', !this.data.fullscreen);
    }
    /** @internal */
    start(scope) {
        this.#chart = new Chart(scope);
        this.#screen = new ScreenMap(scope, this.#chart, () => this.toggle());
        this.#panel = undefined;
        this.#maps = scope.use(Maps);
        scope.enlist(this.#maps.all, this);
        // The full map would hide the settings.
        scope.listen(scope.scene, 'navigator-mode', ({ target }) => {
            if (VISITORS.on(target)?.isInMenu && this.data.fullscreen)
                this.toggle();
        });
        scope.use(Keyboard).join(scope, {
            rank: RANK.panel,
            scope: () => componentOn(this.el, 'keyboard-boat')?.data.scope ?? 'auto',
            wants: (code) => this.data.fullscreen &&
                (code === 'Escape' || !!componentOn(this.el, 'keyboard-boat')?.data.mapKeys.includes(code)),
            press: () => this.toggle(),
        });
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if ((this.#sinceDrawn += seconds) >= REDRAW_SECONDS)
                this.#draw(scope);
        });
    }
    /** @internal */
    configure() {
        const { size, range, fullscreen } = this.data;
        this.#chart.range = fullscreen ? clamp(this.#chart.rangeOfAll * 1.2, range, range * 20) : range;
        this.#screen.configure(size, fullscreen);
        this.#sinceDrawn = REDRAW_SECONDS;
        if (fullscreen === this.#wasFull)
            return;
        this.#wasFull = fullscreen;
        // At once, since a listener may pause the scene.
        this.#draw(this.#chart.scope);
        this.emit('boat-minimap-toggle', { fullscreen });
    }
    /** Where several boats have maps, the screen goes to the one that the visitor is aboard, or else to an open one, or the last. */
    #findShown({ scene }) {
        const { all } = this.#maps;
        if (all.length === 1)
            return this;
        const aboard = all.find(({ el }) => VISITORS.all(scene).some(({ boat }) => boat === el));
        return aboard ?? all.find(({ data }) => data.fullscreen) ?? all.at(-1);
    }
    #draw(scope) {
        const seconds = this.#sinceDrawn;
        this.#sinceDrawn = 0;
        if (!isPageHidden(scope.scene)) {
            this.#panel?.mesh.removeFromParent();
            const isShown = (this.#screen.isShown = this.#findShown(scope) === this);
            if (isShown)
                this.#screen.draw(seconds);
            return;
        }
        const panel = (this.#panel ??= new Panel(scope, 256, 256, 0.3, false));
        const { position, rotation } = panel.mesh;
        const seat = seatOf(this.el);
        if (!position.copy(this.data.chartPosition).lengthSq())
            position.set(seat.x - 0.5, seat.y + 1.05, seat.z - 0.7);
        if (!panel.mesh.parent)
            this.el.object3D.add(panel.mesh);
        // It stands where the vignette falls, and is most wanted under way.
        panel.mesh.renderOrder = ON_TOP - 0.5;
        rotation.set(-0.6, Math.atan2(seat.x - position.x, seat.z - position.z), 0, 'YXZ');
        panel.clear();
        this.#chart.symbolScale = 1;
        this.#chart.draw(panel.pen, seconds);
    }
}

const attributes$6 = {
    /** Its name on the full map. Without one, the entity's id is used. */
    label: text(),
    /** Its colour on the map. */
    color: color('gold'),
    /** Choosing it rings it on the map, and tells how far off it is and which way. */
    showWay: flag(true),
};
/** Puts an entity on the map. */
class MapMarker extends Component {
    static attributes = attributes$6;
    /** @internal */
    get title() {
        return this.data.label || this.el.id || translate('marker');
    }
    /** @internal */
    get color() {
        return this.data.color;
    }
    /** @internal */
    get showsWay() {
        return this.data.showWay;
    }
    /** @internal */
    onChosen() {
        this.emit('map-marker-click');
    }
    /** @internal */
    start(scope) {
        scope.use(Markers).add(scope, this);
    }
}

const attributes$5 = {
    /** From bow to stern. 0 measures it from the meshes. */
    length: number(0, 'm'),
    /** From side to side. 0 measures it from the meshes. */
    width: number(0, 'm'),
    /** Up from the keel; anything higher passes overhead. 0 measures it from the meshes, mast and all. */
    height: number(0, 'm'),
};
/** Gives a boat's size, for collisions, floating and the wake, where its meshes would mislead. It lies about their hull's middle. */
class BoatHull extends Component {
    static attributes = attributes$5;
    #vessel;
    /** @internal */
    start(scope) {
        this.#vessel = scope.use(Vessel, this.el);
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

/** A row for each marker, so that a visitor can choose one with the stick alone. */
function markerRows(scope, menu) {
    const markers = scope.use(Markers);
    const bearing = scope.use(Bearing);
    function rowFor(marker) {
        const choose = () => {
            menu.close();
            bearing.choose(marker, scope.el);
        };
        return {
            ...actionRow(marker.title, choose, marker.showsWay ? translateOrOmit('settingsMarker') : ''),
            heading: translateOrOmit(marker.showsWay ? 'settingsShowWay' : 'settingsPlaces'),
        };
    }
    return [{ place: PLACE.places, rows: () => markers.all.map(rowFor) }];
}

loadPart(() => {
    for (const rows of [boatRows, markerRows])
        settingsRows.add(rows);
    defineComponent('boat-hull', BoatHull);
    defineComponent('boat-physics', BoatPhysics);
    defineComponent('boat-horn', BoatHorn);
    defineComponent('boat-helm', BoatHelm);
    defineComponent('keyboard-boat', KeyboardBoat);
    defineComponent('joystick-boat', JoystickBoat);
    defineComponent('boat-camera', BoatCamera);
    defineComponent('boat-minimap', BoatMinimap);
    defineComponent('map-marker', MapMarker);
});

const inverse = new pageThree.Matrix4();
const local = new pageThree.Vector3();
/** Whether a cutout keeps the water from a point in world space. It is what `hullGap` tells the shaders. */
function isKeptDry(cutout, point) {
    const outline = cutout.outline();
    const { matrixWorld } = cutout.object;
    if (!outline || !matrixWorld.determinant())
        return false;
    local.copy(point).applyMatrix4(inverse.copy(matrixWorld).invert());
    // Each runs from 0 to 1: from port to starboard, and from bow to stern.
    const across = 0.5 + (local.x - outline.centreX) / outline.width;
    const along = 0.5 + (local.z - outline.centreZ) / outline.length;
    const height = local.y - outline.floor;
    if (!(across > 0 && across < 1 && along > 0 && along < 1 && height > 0))
        return false;
    if (!outline.underside)
        return Math.abs(2 * across - 1) < 1 - Math.max(1 - along / outline.bow, 0) ** 2.3;
    const image = outline.underside.image;
    const texel = Math.floor(along * image.height) * image.width + Math.floor(across * image.width);
    return height > pageThree.DataUtils.fromHalfFloat(image.data[texel]);
}

/** A level ray among the waves is followed no farther than this, in metres. */
const FARTHEST = 1e4;
/** No step is shorter than this share of the way so far, so a far crest that is only grazed may be missed. */
const LEAST_SHARE = 0.005;
const LEAST_STEP = 0.02;
const HALVINGS = 20;
function heightOver(waves, { origin, direction }, along) {
    return (origin.y + along * direction.y - waves.heightAt(origin.x + along * direction.x, origin.z + along * direction.z));
}
/** No part of the surface rises more than this for each metre. */
function steepestSlope({ all }) {
    let slope = 0;
    let squeeze = 0;
    for (const { rise, surge, wavenumber } of all) {
        slope += rise * wavenumber;
        squeeze += surge * wavenumber;
    }
    return slope / (1 - squeeze);
}
/** How far along a ray, between `near` and `far`, it first crosses the surface from either side. Infinity if it does not. */
function distanceToSurface(waves, ray, near, far) {
    const { origin, direction } = ray;
    const reach = waves.swell + 1e-3;
    const toCrests = (waves.level + reach - origin.y) / direction.y;
    const toTroughs = (waves.level - reach - origin.y) / direction.y;
    let from = Math.max(Math.min(toCrests, toTroughs), near);
    const end = Math.min(Math.max(toCrests, toTroughs), far, from + FARTHEST);
    if (!(from < end))
        return Infinity;
    // Each step is as long as it can be with no chance of reaching the water.
    const closing = Math.abs(direction.y) + steepestSlope(waves) * length2d(direction.x, direction.z);
    let height = heightOver(waves, ray, from);
    const side = height < 0 ? -1 : 1;
    let to = from;
    do {
        if (to === end)
            return Infinity;
        from = to;
        to = Math.min(from + Math.max((side * height) / closing || 0, LEAST_STEP, LEAST_SHARE * from), end);
        height = heightOver(waves, ray, to);
    } while (side * height > 0);
    for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (from + to) / 2;
        if (side * heightOver(waves, ray, middle) > 0)
            from = middle;
        else
            to = middle;
    }
    return to;
}

const NAME = 'sea-surface';
/** An A-Frame raycaster with no `objects` tries every entity, and an endless sea would be in the way of all of it. */
function namesNothing(scene, raycaster) {
    const { behaviors } = scene;
    return !!behaviors.raycaster?.tock.array.some((owner) => owner.raycaster === raycaster && !owner.data.objects);
}
/** Lets rays that ask for the scope's entity hit its waves. */
function addRayTarget(scope, waves) {
    const { el, scene } = scope;
    const cutouts = scope.use(Cutouts).all;
    const object = new pageThree.Object3D();
    object.raycast = (raycaster, hits) => {
        if (namesNothing(scene, raycaster))
            return;
        const distance = distanceToSurface(waves, raycaster.ray, raycaster.near, raycaster.far);
        if (distance === Infinity)
            return;
        const point = raycaster.ray.at(distance, new pageThree.Vector3());
        if (cutouts.some((cutout) => cutout.object.visible && isKeptDry(cutout, point)))
            return;
        const normal = waves.normalAt(point.x, point.z, new pageThree.Vector3());
        hits.push({ distance, point, normal, object, face: { a: 0, b: 0, c: 0, normal, materialIndex: 0 } });
    };
    el.setObject3D(NAME, object);
    // A-Frame finds it by its name. Outside the graph, it is not met by a script's ray through the whole scene.
    object.removeFromParent();
    scope.onClose(() => el.removeObject3D(NAME));
}

/** The waters that have a wave table, which floating and the wakes read more closely than `Water` allows. */
const SEAS = new Role();
/** The waves that things float on, which are the newest. */
function wavesOf(scene) {
    return SEAS.all(scene).at(-1);
}

/** Within 20 m of the camera no cell is larger than 0.625 m, which the waves' curvature is budgeted for. */
const GRIDS = {
    low: { cell: 0.625, reach: 40, rings: 4 },
    high: { cell: 0.3125, reach: 64, rings: 5 },
};
/** The sky is one triangle that covers the far plane. Its indices come last, so that a draw range can leave it out. */
const SKY_CORNERS = [-1, -1, 1, 3, -1, 1, -1, 3, 1];
/**
 * Each vertex of the water holds its column, its cell's size and its row; the shader places it. A ring has two
 * spare cells all round, since it moves in smaller steps than the hole that it fills.
 */
function gridGeometry({ cell, reach, rings }) {
    const positions = [...SKY_CORNERS];
    const indices = [];
    const edge = reach + 2;
    const stride = 2 * edge + 1;
    const isInHole = (line) => line >= -reach / 2 && line < reach / 2;
    for (let ring = 0; ring < rings; ring++) {
        for (let row = -edge; row <= edge; row++) {
            for (let column = -edge; column <= edge; column++) {
                const at = positions.push(column, cell * 2 ** ring, row) / 3 - 1;
                if (row === edge || column === edge || (ring && isInHole(row) && isInHole(column)))
                    continue;
                indices.push(at, at + stride, at + 1, at + 1, at + stride, at + stride + 1);
            }
        }
    }
    return new pageThree.BufferGeometry()
        .setAttribute('position', new pageThree.BufferAttribute(new Float32Array(positions), 3))
        .setIndex(indices.concat(0, 1, 2));
}

/** Chooses the sea's quality for the device. */
class AutoQuality {
    #scene;
    #isHandheld;
    #isWindows = navigator.userAgent.includes('Windows');
    constructor(scene) {
        this.#scene = scene;
        // A tablet may ask for desktop pages, but it is still worked by a finger.
        this.#isHandheld =
            scene.isMobile ||
                matchMedia('(pointer: coarse)').matches ||
                /Android|Mobile VR|OculusBrowser|Pico|Wolvic/i.test(navigator.userAgent);
    }
    /**
     * Standalone headsets pass for desktops, but they offer immersive sessions. Browsers drive a tethered headset
     * only on Windows. The offer is not known at once, so this may change after the scene has started.
     */
    get value() {
        return this.#isHandheld || (!this.#isWindows && this.#scene.checkHeadsetConnected()) ? 'low' : 'high';
    }
}

/** Every pixel of water tests each of them, so only the nearest hulls get one. */
const MOST_CUTOUTS = 4;
const toHull = new pageThree.Matrix4();
function isShown(object) {
    return !object || (object.visible && isShown(object.parent));
}
/** Tells the water's shaders of the cutouts nearest to the camera. */
class CutoutUniforms {
    all;
    uniforms = {
        cutoutCount: { value: 0 },
        cutouts: { value: new Float32Array(16 * MOST_CUTOUTS) },
        undersides: { value: new Array(MOST_CUTOUTS).fill(null) },
    };
    #nearest = [];
    #distances = new Float64Array(MOST_CUTOUTS + 1);
    constructor(all) {
        this.all = all;
    }
    /** Brings the uniforms up to date, for a camera at `eye`. */
    show(eye, origin) {
        this.uniforms.cutoutCount.value = this.write(this.uniforms.cutouts.value, eye, origin);
    }
    /**
     * Writes a matrix for each of the hulls nearest to `eye`, and returns how many. It takes a point measured from
     * `origin` to where the outline spans -1 to 1 and the floor is 0. Its unused last row holds the bow's share,
     * or -1 for a hull with an `underside`.
     */
    write(matrices, eye, origin) {
        const nearest = this.#nearest;
        const distances = this.#distances;
        let count = 0;
        for (const cutout of this.all) {
            const { elements } = cutout.object.matrixWorld;
            const distance = (elements[12] - eye.x) ** 2 + (elements[14] - eye.z) ** 2;
            if ((count === MOST_CUTOUTS && distance >= distances[count - 1]) || !isShown(cutout.object))
                continue;
            let place = count;
            for (; place && distance < distances[place - 1]; place--) {
                nearest[place] = nearest[place - 1];
                distances[place] = distances[place - 1];
            }
            nearest[place] = cutout;
            distances[place] = distance;
            count = Math.min(count + 1, MOST_CUTOUTS);
        }
        const undersides = this.uniforms.undersides.value.fill(null);
        let written = 0;
        for (let place = 0; place < count; place++) {
            const outline = nearest[place].outline();
            if (!outline)
                continue;
            const { elements } = toHull
                .makeScale(outline.width / 2, 1, outline.length / 2)
                .setPosition(outline.centreX, outline.floor, outline.centreZ)
                .premultiply(nearest[place].object.matrixWorld);
            // A hull that is scaled to nothing has no inside.
            if (!toHull.determinant())
                continue;
            elements[12] -= origin.x;
            elements[13] -= origin.y;
            elements[14] -= origin.z;
            toHull.invert();
            elements[3] = outline.underside ? -1 : outline.bow;
            undersides[written] = outline.underside ?? null;
            matrices.set(elements, 16 * written++);
        }
        return written;
    }
}

/** GLSL cannot choose a sampler in a loop. */
const EACH_CUTOUT = Array.from({ length: MOST_CUTOUTS }, (_, place) => `if (cutoutCount > ${place}) gap = min(gap, gapTo(cutouts[${place}], undersides[${place}]));`).join('\n');
/**
 * `hullGap` is the way to the nearest cutout, roughly in half widths, and negative inside it.
 * An underside says only whether a point is inside, so the way to it is taken from a rounded shape of its size.
 */
const CUTOUT_GLSL = `uniform mat4 cutouts[${MOST_CUTOUTS}];
uniform sampler2D undersides[${MOST_CUTOUTS}];
uniform int cutoutCount;
float gapTo(mat4 cutout, sampler2D underside) {
  vec3 p = (cutout * vec4(vPlace, 1)).xyz;
  float bow = cutout[0].w, end = 2.5 * abs(p.z) - 2.5;
  if (bow >= 0.) return max(max(abs(p.x) - 1. + pow(max(1. - (p.z + 1.) / (2. * bow + 1e-4), 0.), 2.3), end), -.3 * p.y);
  if (abs(p.x) < 1. && end < 0. && p.y > textureLod(underside, .5 + .5 * p.xz, 0.).r) return -1.;
  return max(max(length(vec2(p.x, max(max(end + 1., -p.z), 0.))) - .8, -.3 * p.y), 0.);
}
float hullGap() {
  float gap = 9.;
  ${EACH_CUTOUT}
  return gap;
}
`;

/**
 * Longest first: length as a share of waveLength, amplitude as a share of waveHeight, and degrees off waveHeading.
 * No two lengths are in a simple ratio, so the pattern does not repeat.
 */
const SPECTRUM = [
    [1.87, 0.36, -17],
    [1.33, 0.46, 21],
    [1, 0.54, -3],
    [0.71, 0.34, 43],
    [0.53, 0.25, -38],
    [0.37, 0.15, 11],
    [0.263, 0.085, -66],
    [0.181, 0.05, 62],
];
const WAVES_PER_TRAIN = SPECTRUM.length;
const GRAVITY$1 = 9.81;
/** Water breaks before it gets steeper than this height for each metre of length. */
const STEEPEST = 1 / 12;
/**
 * The most that amplitude times wavenumber squared may add up to, per metre. It keeps the flat triangles of
 * the coarsest grid within 3 cm of the curve. What is left over only tilts the shading.
 */
const CURVATURE_BUDGET = 0.26;
/** At 1 the crests would loop over themselves. */
const TIGHTEST_CREST = 0.75;
function makeWave(length, share, heading, phase) {
    const directionX = Math.sin(heading * RADIANS_PER_DEGREE);
    const directionZ = -Math.cos(heading * RADIANS_PER_DEGREE);
    const wavenumber = FULL_TURN / length;
    return {
        length,
        share,
        directionX,
        directionZ,
        turnsX: directionX / length,
        turnsZ: directionZ / length,
        wavenumber,
        hertz: Math.sqrt(GRAVITY$1 * wavenumber) / FULL_TURN,
        phase,
        shade: 0,
        rise: 0,
        surge: 0,
    };
}
/** The waves of one length and heading. Neither ever changes, since that would sweep distant crests along at any speed. */
class WaveTrain {
    length;
    heading;
    waves;
    constructor(length, heading) {
        this.length = length;
        this.heading = heading;
        this.waves = SPECTRUM.map(([size, share, veer], index) => makeWave(size * length, share, heading + veer, (index * index * 0.618) % 1));
    }
    /** Sets the amplitudes, for a train that makes up `weight` of the sea. */
    shape(height, choppiness, weight) {
        const tallest = Math.min(height, this.length * STEEPEST);
        let budget = CURVATURE_BUDGET;
        let steepness = 1e-9;
        for (const wave of this.waves) {
            const amplitude = wave.share * tallest;
            const rise = clamp(budget / wave.wavenumber ** 2, 0, amplitude);
            budget -= amplitude * wave.wavenumber ** 2;
            steepness += amplitude * wave.wavenumber;
            wave.shade = amplitude * weight;
            wave.rise = rise * weight;
        }
        const surge = choppiness * Math.min(2, TIGHTEST_CREST / steepness);
        for (const wave of this.waves)
            wave.surge = wave.rise * surge;
    }
}

const SIZE = 256;
const WAVES = 56;
/** The golden angle, and its like for phases, spread any number of waves evenly with no random numbers. */
const GOLDEN_TURN = 0.381966;
/**
 * A sum of waves that each fit the tile a whole number of times, from `lowest` to `highest` times.
 * `weigh` gives a wave's amplitude from those numbers, and `shift` moves its phase in steps of the tile.
 */
function waveSum(lowest, highest, shift, weigh) {
    const sines = Float32Array.from({ length: SIZE }, (_, step) => Math.sin((step / SIZE) * FULL_TURN));
    const sum = new Float32Array(SIZE * SIZE);
    let power = 0;
    for (let wave = 0; wave < WAVES; wave++) {
        const times = lowest * (highest / lowest) ** (wave / WAVES);
        const across = Math.round(times * Math.cos(wave * GOLDEN_TURN * FULL_TURN));
        const down = Math.round(times * Math.sin(wave * GOLDEN_TURN * FULL_TURN));
        const amplitude = weigh(across, down);
        power += amplitude ** 2 / 2;
        for (let row = 0, texel = 0; row < SIZE; row++) {
            let step = down * row + wave * wave * 97 + shift;
            for (let column = 0; column < SIZE; column++, step += across)
                sum[texel++] += amplitude * sines[step & (SIZE - 1)];
        }
    }
    const deviation = Math.sqrt(power);
    for (let texel = 0; texel < sum.length; texel++)
        sum[texel] /= deviation;
    return sum;
}
/**
 * A seamless tile: the slope of ripples in red and green, the lace of foam in blue, and clouds in alpha.
 * Its anisotropy is left to the scene's `renderer`: every pixel reads it many times, and software GL can stall on that.
 */
function noiseTexture() {
    const slopeX = waveSum(3, 30, 0, (across, down) => across / Math.hypot(across, down) ** 1.2);
    const slopeZ = waveSum(3, 30, 0, (across, down) => down / Math.hypot(across, down) ** 1.2);
    const clouds = waveSum(1.4, 36, 40, (across, down) => Math.hypot(across, down) ** -0.75);
    const texels = new Uint8ClampedArray(4 * SIZE * SIZE);
    for (let texel = 0; texel < SIZE * SIZE; texel++) {
        texels[4 * texel] = 127.5 + 40 * slopeX[texel];
        texels[4 * texel + 1] = 127.5 + 40 * slopeZ[texel];
        texels[4 * texel + 2] = 255 - 150 * Math.abs(slopeX[texel] + slopeZ[(texel * SIZE + (texel >> 8)) & 0xffff]) ** 0.7;
        texels[4 * texel + 3] = 127.5 + 42 * clouds[texel];
    }
    return Object.assign(new pageThree.DataTexture(new Uint8Array(texels.buffer), SIZE, SIZE), {
        wrapS: pageThree.RepeatWrapping,
        wrapT: pageThree.RepeatWrapping,
        magFilter: pageThree.LinearFilter,
        minFilter: pageThree.LinearMipmapLinearFilter,
        generateMipmaps: true,
        needsUpdate: true,
    });
}

/** Metres above or below the water, for an eye that has no real distance from it. */
const STAND_OFF = 10;
const far = new pageThree.Vector3();
/**
 * Where the water's detail is centred for a camera, in world space. That is the camera itself, unless it is
 * orthographic: then it may stand any distance off, and what counts is where the middle of its view meets the water.
 */
function viewpointOf(camera, level, target) {
    target.setFromMatrixPosition(camera.matrixWorld);
    if (!camera.isOrthographicCamera)
        return target;
    const side = target.y < level ? -1 : 1;
    target.set(0, 0, -1).unproject(camera);
    far.set(0, 0, 1).unproject(camera);
    const fall = target.y - far.y;
    target.lerp(far, Math.abs(fall) > 1e-6 ? clamp((target.y - level) / fall, 0, 1) : 0);
    return target.setY(level + side * STAND_OFF);
}

/**
 * The shaders measure from an origin near the camera, so that single precision is enough anywhere. It moves in
 * steps of this many metres, which every grid's cell and every texture's tile divides, so that no step shows.
 */
const ORIGIN_STEP = 320;
const MOST_WAVES = 2 * WAVES_PER_TRAIN;
/** Whether a scene's renderer can draw water. If it cannot, the author is told, once. */
function canDrawWater({ scene }) {
    if (runsGlsl(scene))
        return true;
    warnAbout(scene, 'renderer', "WebGPURenderer cannot draw the sea or wakes. To see them, use three.js's WebGL build.");
    return false;
}
/** What the sea and the wakes of one scene are drawn from. */
class WaterView {
    origin = new pageThree.Vector3();
    uniforms = {
        /** The camera, from the origin. */
        eye: { value: new pageThree.Vector3() },
        waveCount: { value: 0 },
        /** Turns a metre along x and z, phase at the origin, and length. */
        waveAngles: { value: new Float32Array(4 * MOST_WAVES) },
        /** Rise, surge and the shading's slope. */
        waveSizes: { value: new Float32Array(3 * MOST_WAVES) },
        noise: { value: noiseTexture() },
    };
    #cutouts;
    /** What the uniforms were last brought up to date for. */
    #renderer;
    #frame = -1;
    #camera;
    #waves;
    constructor(scope) {
        this.#cutouts = new CutoutUniforms(scope.use(Cutouts).all);
        // At once, since with multiview the first frame in VR is too late.
        scope.scene.renderer.initTexture(this.uniforms.noise.value);
        if (scope.scene.xrSession)
            warnIfUploadsStall(scope.scene);
        scope.onClose(() => this.uniforms.noise.value.dispose());
    }
    /**
     * A mesh on the water, which stays at the origin whatever its parent does. `prepare` runs just before it is drawn,
     * when every camera and hull has its final pose, and in a paused scene too. By then the uniforms hold the camera
     * that is drawing it, and what `wavesOf` gives.
     */
    mesh(scope, uniforms, parameters, wavesOf, prepare) {
        const material = shaderMaterial({
            ...parameters,
            uniforms: {
                ...pageThree.UniformsUtils.merge([pageThree.UniformsLib.fog, pageThree.UniformsLib.lights]),
                ...this.uniforms,
                ...this.#cutouts.uniforms,
                ...uniforms,
            },
            fog: true,
            lights: true,
            side: pageThree.DoubleSide,
            forceSinglePass: true,
        });
        const mesh = scope.decoration(new pageThree.Mesh(new pageThree.BufferGeometry(), material));
        mesh.frustumCulled = false;
        // The `shadow` component sets this on every mesh below it, and a shadow map would draw the grid's raw numbers.
        Object.defineProperty(mesh, 'castShadow', { get: () => false, set: () => undefined });
        mesh.onBeforeRender = (renderer, _scene, camera, geometry, drawnWith) => {
            // So would a pass that overrides every material.
            geometry.drawRange.start = drawnWith === material ? 0 : Infinity;
            this.#show(renderer, wholeCameraOf(scope.scene, camera), wavesOf());
            prepare();
            mesh.matrixWorld.makeTranslation(this.origin);
        };
        scope.el.object3D.add(mesh);
        return mesh;
    }
    /** Brings the uniforms up to date, once for both eyes and all who ask. */
    #show(renderer, camera, waves) {
        const { frame } = renderer.info.render;
        if (this.#renderer === renderer && this.#frame === frame && this.#camera === camera && this.#waves === waves)
            return;
        this.#renderer = renderer;
        this.#frame = frame;
        this.#camera = camera;
        this.#waves = waves;
        const { origin, uniforms } = this;
        const eye = viewpointOf(camera, waves?.level ?? 0, uniforms.eye.value);
        origin.copy(eye).divideScalar(ORIGIN_STEP).round().multiplyScalar(ORIGIN_STEP).y = waves?.level ?? 0;
        this.#cutouts.show(eye, origin);
        eye.sub(origin);
        const angles = uniforms.waveAngles.value;
        const sizes = uniforms.waveSizes.value;
        uniforms.waveCount.value = waves?.all.length ?? 0;
        for (let index = 0; waves && index < waves.all.length; index++) {
            const wave = waves.all[index];
            angles[4 * index] = wave.turnsX;
            angles[4 * index + 1] = wave.turnsZ;
            angles[4 * index + 2] = (wave.phase + wave.turnsX * origin.x + wave.turnsZ * origin.z) % 1;
            angles[4 * index + 3] = wave.length;
            sizes[3 * index] = wave.rise;
            sizes[3 * index + 1] = wave.surge;
            sizes[3 * index + 2] = wave.shade * wave.wavenumber;
        }
    }
}

/** The GLSL that the sea and the wake share. The uniforms are described in WaterView. */
const include = (...chunks) => chunks.map((chunk) => `\n#include <${chunk}>\n`).join('');
/** `vPlace` is measured from the origin, and `vView` from the eye being drawn, in its space. */
const SHARED = `${include('common')}
uniform vec3 eye, waveSizes[${MOST_WAVES}];
uniform vec4 waveAngles[${MOST_WAVES}];
uniform int waveCount;
varying vec3 vPlace, vView;
`;
/**
 * `swell` moves the water that rests at a point. Past 25 m each wave dies away before the grid gets too coarse
 * for it, and all have gone by the grid's edge. `project` draws a point, pulled toward the eye by a share of its distance.
 */
const VERTEX_PRELUDE = `${SHARED}${include('fog_pars_vertex', 'logdepthbuf_pars_vertex')}
vec3 swell(vec2 rest) {
  vec3 moved = vec3(0);
  float away = distance(rest, eye.xz);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, rest) + wave.z), reach = clamp(4. * wave.w, 25., 90.);
    vec2 surge = wave.xy * wave.w * waveSizes[i].y * cos(angle);
    moved += vec3(surge.x, waveSizes[i].x * sin(angle), surge.y) * (1. - smoothstep(reach, 2. * reach, away));
  }
  return moved;
}
void project(vec3 place, float pull) {
  vec4 mvPosition = modelViewMatrix * vec4(place, 1);
  vPlace = place;
  vView = mvPosition.xyz;
  gl_Position = projectionMatrix * vec4(isOrthographic ? vView + vec3(0, 0, pull * distance(place, eye)) : vView * (1. - pull), 1);
  ${include('logdepthbuf_vertex', 'fog_vertex')}
}
`;
/**
 * `tile` reads the noise, turned and repeated by whole numbers so that it fits the origin's step.
 * `daylight` is the light that falls on level water; A-Frame's default lights make about 1.
 */
const FRAGMENT_PRELUDE = `${SHARED}${include('lights_pars_begin', 'fog_pars_fragment', 'logdepthbuf_pars_fragment')}
uniform sampler2D noise;
vec4 tile(vec2 at, float a, float b, vec2 shift) {
  return texture2D(noise, mat2(a, b, -b, a) * at / ${ORIGIN_STEP}. + shift);
}
${CUTOUT_GLSL}vec3 daylight() {
  vec3 light = ambientLightColor, up = viewMatrix[1].xyz;
#if NUM_DIR_LIGHTS > 0
  for (int i = 0; i < NUM_DIR_LIGHTS; i++) light += directionalLights[i].color * max(dot(directionalLights[i].direction, normalize(up)), 0.);
#endif
#if NUM_HEMI_LIGHTS > 0
  for (int i = 0; i < NUM_HEMI_LIGHTS; i++) light += hemisphereLights[i].skyColor;
#endif
  return light * .35;
}
`;

/**
 * A ring sits on multiples of twice its cell, so its vertices do not swim as the camera moves. It is trimmed to the
 * hole in the next ring, and toward that edge its odd vertices slide onto its even ones, so the two meet with no seam.
 * The last ring's edge is thrown out to the horizon. The first three vertices are the sky's, in clip space.
 * An orthographic view may start under water, so there the sky's `vPlace` is on the near plane.
 */
const SEA_VERTEX = `${VERTEX_PRELUDE}
varying vec3 vRest;
void main() {
  if (gl_VertexID < 3) {
    vRest = vec3(0, 0, 1);
    project(eye, 0.);
    vec3 zoom = vec3(projectionMatrix[0].x, projectionMatrix[1].y, projectionMatrix[2].z);
    vView = vec3((position.xy + projectionMatrix[2].xy) / zoom.xy, -1);
    if (isOrthographic) vPlace = ((vec3(position.xy, -1) - projectionMatrix[3].xyz) / zoom - modelViewMatrix[3].xyz) * mat3(modelViewMatrix);
    gl_Position = vec4(position, 1);
    return;
  }
  float cell = position.y;
  vec2 line = position.xz + 2. * round(eye.xz / (2. * cell)), hole = 4. * round(eye.xz / (4. * cell));
  if (cell < LAST_CELL) line = clamp(line, hole - REACH, hole + REACH);
  vec2 away = abs(line - eye.xz / cell);
  line -= mod(line, 2.) * smoothstep(REACH - 7., REACH - 2.5, max(away.x, away.y));
  vec2 rest = line * cell;
  if (cell == LAST_CELL && max(abs(position.x), abs(position.z)) > REACH + 1.) rest = eye.xz + position.xz * 200.;
  vRest = vec3(rest, 0);
  project(vec3(rest.x, 0, rest.y) + swell(rest), 0.);
  gl_Position.z = min(gl_Position.z, gl_Position.w);
}`;
/**
 * The normal is worked out for each pixel, from the waves that are larger than it and from ripples in the noise.
 * Far off, the waves' crests are bent by the noise, which hides that there are only a few of them.
 * Like a scene's background, the sky and the haze that joins the sea to it are not tone mapped.
 */
const SEA_FRAGMENT = `${FRAGMENT_PRELUDE}
uniform vec3 color, horizon, zenith;
uniform vec4 weather;
varying vec3 vRest;
vec3 sky(vec3 ray, float cover) {
  float up = max(ray.y, 0.);
  vec3 clear = mix(zenith, horizon, exp(-5. * up));
  vec2 at = ray.xz / (up + .2) * .23 + weather.w + .3;
  float cloud = texture2D(noise, at).a;
#ifdef FINE
  cloud += .2 * texture2D(noise, at.yx * 3.).a - .1;
#endif
  vec3 white = mix(vec3(1), vec3(.66, .73, .85), smoothstep(.64, 1.05, cloud));
  return mix(clear, white, cover * weather.z * smoothstep(.57, .78, cloud) * smoothstep(0., .16, up));
}
void main() {
  vec3 ray = normalize((isOrthographic ? vec3(0, 0, -1) : vView) * mat3(viewMatrix)), light = daylight(), tint = mix(vec3(1), min(light, 1.), weather.z);
  vec3 sun = vec3(0, 1, 0), sunlight = vec3(0);
#if NUM_DIR_LIGHTS > 0
  sun = normalize(directionalLights[0].direction * mat3(viewMatrix));
  sunlight = directionalLights[0].color;
#endif
  ${include('logdepthbuf_fragment')}
  if (vRest.z > .5) {
    float glow = max(dot(ray, sun), 1e-4);
    vec3 above = tint * sky(ray, 1.) + sunlight * (smoothstep(.9995, .9998, glow) + .2 * pow(glow, 300.) + .08 * pow(glow, 12.));
    gl_FragColor = linearToOutputTexel(vec4(mix(above, color * light * .5, (isOrthographic ? vPlace.y < 0. : eye.y < 0. && ray.y < .02) ? 1. : saturate(-8. * ray.y - .4)), 1));
#if defined USE_LOGDEPTHBUF || defined USE_LOGARITHMIC_DEPTH_BUFFER
    gl_FragDepth = 1.;
#endif
    return;
  }
  vec2 rest = vRest.xy, drift = vec2(weather.w), slope = vec2(0);
  float away = distance(vPlace, eye), crest = 0., fold = 0., steepness = 0., size = 1e-4, gap = hullGap();
  vec4 broad = tile(rest, 1., 1., drift), near = tile(rest, 31., 0., drift * vec2(23, 37)), far = tile(rest, 0., 7., drift * vec2(-13, 9));
  vec4 fine = tile(rest, -101., 17., drift * vec2(61, -43));
  vec2 bent = rest + (broad.rg - .5) * smoothstep(20., 120., away) * 9., across = dFdx(rest), down = dFdy(rest);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, bent) + wave.z), steep = waveSizes[i].z;
    float seen = steep * saturate(1.3 - 3.5 * (abs(dot(wave.xy, across)) + abs(dot(wave.xy, down)))), lift = seen * sin(angle);
    slope += wave.xy * wave.w * seen * cos(angle);
    fold += lift;
    crest += lift * wave.w;
    steepness += steep;
    size += steep * wave.w;
  }
  slope /= max(1. - fold * weather.y * 1.5, .5);
  vec2 ripple = near.rg - .5 + (far.gr - .5) * vec2(.8, -.8) + (broad.rg - .5) * smoothstep(40., 400., away);
  ripple -= (fine.rg - .5) * 1.1;
#ifdef FINE
  ripple += (tile(rest, 277., 60., drift * vec2(-97, 131)).rg - .5) * .8;
#endif
  slope += ripple * weather.x * (.4 + 1.2 * broad.a);
  vec3 normal = normalize(vec3(-slope.x, 1, -slope.y)) * (gl_FrontFacing ? 1. : -1.), mirror = reflect(ray, normal);
  float facing = saturate(-dot(ray, normal)), fresnel = .02 + .85 * pow(1. - max(facing, .4 * weather.x), 4.);
  mirror.y = abs(mirror.y) + .4 * weather.x;
  crest = saturate(.35 + crest / size * .9);
  vec3 body = color * max(.25, .55 + .4 * dot(normal, sun) - .3 * facing + 1.3 * dot(ray.xz, normal.xz));
  body += (color.ggb * vec3(.25, 1.1, .45) + color * .3) * crest * crest * (1. - facing) * min(steepness * 3., 1.5);
  vec3 water = mix(body * light, tint * sky(mirror, .3) * (.7 + .3 * weather.z), fresnel) * (.5 + .5 * smoothstep(0., .8, gap));
  float gloss = 900. / (1. + away * .03);
  water += sunlight * pow(max(dot(normal, normalize(sun - ray)), 1e-4), gloss) * gloss * .012 * (fresnel + .04) * step(0., sun.y);
  float foam = saturate((fold * (.75 + .5 * weather.y) * (.4 + 1.2 * far.a) - .11 - .19 * steepness) / (.08 + .3 * steepness));
  gl_FragColor = vec4(mix(water, light * .92, smoothstep(0., .7, foam * 1.1 + .35 * near.b + .65 * fine.b - .9) * sqrt(foam)), 1);
  ${include('tonemapping_fragment')}
  gl_FragColor.rgb = mix(gl_FragColor.rgb, horizon * tint, 1. - exp(-away / 3500.));
  ${include('colorspace_fragment', 'fog_fragment')}
  if (gap < 0.) discard;
}`;

/** Ripples and clouds drift by a whole number of tiles in this time, and then start again unseen. */
const DRIFT_SECONDS = 900;
/** The sea's one mesh, and the sky that it reflects and may draw. */
class SeaDrawing {
    #hasSky = true;
    #scene;
    #waves;
    #mesh;
    #skies;
    #color = new pageThree.Color();
    #clearHorizon = new pageThree.Color('#cfe4f2');
    #clearZenith = new pageThree.Color('#2f7fd4');
    #uniforms = {
        color: { value: new pageThree.Color() },
        horizon: { value: new pageThree.Color() },
        zenith: { value: new pageThree.Color() },
        /** The ripples' slope, choppiness, 1 under our own clouds, and the drift. */
        weather: { value: new pageThree.Vector4() },
    };
    #grid;
    constructor(scope, waves) {
        const view = scope.use(WaterView);
        this.#scene = scope.scene;
        this.#waves = waves;
        this.#skies = scope.scene.getElementsByTagName('a-sky');
        const parameters = { vertexShader: SEA_VERTEX, fragmentShader: SEA_FRAGMENT };
        this.#mesh = view.mesh(scope, this.#uniforms, parameters, () => waves, () => this.#matchSky());
        // Drawn first, so that the sky is behind even what writes no depth.
        this.#mesh.renderOrder = -1;
    }
    configure(color, hasSky) {
        this.#hasSky = hasSky;
        this.#color.set(color);
        if (!this.#grid)
            this.#uniforms.color.value.copy(this.#color);
    }
    setGrid(grid) {
        if (grid === this.#grid)
            return;
        this.#grid = grid;
        const mesh = this.#mesh;
        mesh.geometry.dispose();
        mesh.geometry = gridGeometry(grid);
        mesh.material.defines = {
            REACH: `${grid.reach}.`,
            LAST_CELL: (grid.cell * 2 ** (grid.rings - 1)).toFixed(4),
            FINE: grid === GRIDS.high,
        };
        mesh.material.needsUpdate = true;
    }
    advance(seconds) {
        const weather = this.#uniforms.weather.value;
        weather.w = (weather.w + seconds / DRIFT_SECONDS) % 1;
        this.#uniforms.color.value.lerp(this.#color, 1 - Math.exp(-3 * seconds));
    }
    #matchSky() {
        const { horizon, zenith, weather } = this.#uniforms;
        const { background, fog } = this.#scene.object3D;
        const skyEl = this.#skies[0];
        const dome = skyEl?.getObject3D?.('mesh')?.material;
        const painted = dome && !dome.map ? dome.color : background instanceof pageThree.Color ? background : undefined;
        const authored = painted ?? fog?.color;
        horizon.value.copy(authored ?? this.#clearHorizon);
        zenith.value.copy(authored ?? this.#clearZenith);
        weather.value.x = Math.min(0.08 + 0.55 * Math.sqrt(this.#waves.height), 0.5);
        weather.value.y = this.#waves.choppiness;
        weather.value.z = authored ? 0 : 1;
        const { geometry } = this.#mesh;
        const drawsSky = this.#hasSky && !background && !skyEl && !this.#scene.is('ar-mode');
        geometry.drawRange.count = (geometry.index?.count ?? 0) - (drawsSky ? 0 : 3);
    }
}

const STEPS = 1024;
/** A quarter of a turn longer than a whole one, for the cosines. */
const sines = Float64Array.from({ length: 1.25 * STEPS }, (_, step) => Math.sin((step / STEPS) * FULL_TURN));
/** The sine of an angle in turns, to within 5e-6. It is looked up, since a hull needs 64 of them in each frame. */
function sinOfTurns(turns) {
    const whole = Math.floor(turns * STEPS + 0.5);
    const step = whole & (STEPS - 1);
    return sines[step] + (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step + STEPS / 4];
}
function cosOfTurns(turns) {
    const whole = Math.floor(turns * STEPS + 0.5);
    const step = whole & (STEPS - 1);
    return sines[step + STEPS / 4] - (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step];
}

/** A hull's outline on the water, in world space, and the plane that `Waves.probe` finds under it. */
class Footprint {
    x = 0;
    z = 0;
    /** From the middle to a quarter of the length ahead, and to a quarter of the width to starboard. */
    aheadX = 0;
    aheadZ = 0;
    asideX = 0;
    asideZ = 0;
    /** The water's height above its mean level, and how much it rises along each of the two reaches. */
    height = 0;
    riseAhead = 0;
    riseAside = 0;
}
const CROSS_FADE_SECONDS = 3;
/** Newton's method is at a fraction of a millimetre by then, on the sharpest crests. */
const EXACT_STEPS = 5;
const point = new pageThree.Vector3();
/** The water that is now at some point: where it rests, and its height, slope and stretch. */
const water = { restX: 0, restZ: 0, height: 0, slopeX: 0, slopeZ: 0, xx: 1, xz: 0, zz: 1 };
/** The one wave table, which both the shader and the height queries read. */
class Waves {
    level = 0;
    swell = 0;
    /** Both ease toward the weather's. */
    height = 0;
    choppiness = 0;
    /** One train's waves, or two trains' while the weather changes. */
    all;
    #weather;
    #train;
    #fading;
    #faded = 0;
    constructor(weather) {
        this.#weather = weather;
        this.height = weather.waveHeight;
        this.choppiness = weather.choppiness;
        this.#train = new WaveTrain(weather.waveLength, weather.waveHeading);
        this.all = this.#train.waves;
        this.#shape();
    }
    configure(weather) {
        this.#weather = weather;
    }
    advance(seconds) {
        this.#followWeather(seconds);
        for (const wave of this.all)
            wave.phase = (wave.phase - wave.hertz * seconds) % 1;
    }
    heightAt(x, z) {
        return this.level + this.#waterAt(point.set(x, 0, z), EXACT_STEPS).height;
    }
    normalAt(x, z, target) {
        const { xx, xz, zz, slopeX, slopeZ } = this.#waterAt(point.set(x, 0, z), EXACT_STEPS);
        return target.set(xz * slopeZ - zz * slopeX, xx * zz - xz * xz, xz * slopeX - xx * slopeZ).normalize();
    }
    /**
     * Fits a plane to four probes, each the mean height under a quarter of the hull, so that waves much shorter
     * than the hull cancel out. The probes are symmetric, so the sum formulas give all four from three angles.
     */
    probe(hull) {
        const { restX, restZ } = this.#waterAt(hull, 1);
        let height = 0;
        let riseAhead = 0;
        let riseAside = 0;
        for (const { turnsX, turnsZ, phase, rise } of this.all) {
            if (!rise)
                continue;
            const middle = turnsX * restX + turnsZ * restZ + phase;
            // Never 0, since they are divided by.
            const ahead = turnsX * hull.aheadX + turnsZ * hull.aheadZ || 1e-9;
            const aside = turnsX * hull.asideX + turnsZ * hull.asideZ || 1e-9;
            const sinAhead = sinOfTurns(ahead);
            const cosAhead = cosOfTurns(ahead);
            const sinAside = sinOfTurns(aside);
            const cosAside = cosOfTurns(aside);
            const felt = (rise * sinAhead * sinAside) / (ahead * aside * FULL_TURN * FULL_TURN);
            const tilt = felt * cosOfTurns(middle);
            height += felt * sinOfTurns(middle) * cosAhead * cosAside;
            riseAhead += tilt * sinAhead * cosAside;
            riseAside += tilt * cosAhead * sinAside;
        }
        hull.height = height;
        hull.riseAhead = riseAhead;
        hull.riseAside = riseAside;
    }
    #followWeather(seconds) {
        const { waveHeight, waveLength, waveHeading, choppiness } = this.#weather;
        if (!this.#fading && (waveLength !== this.#train.length || waveHeading !== this.#train.heading)) {
            this.#fading = this.#train;
            this.#faded = 0;
            this.#train = new WaveTrain(waveLength, waveHeading);
            this.all = [...this.#fading.waves, ...this.#train.waves];
        }
        if (!this.#fading && this.height === waveHeight && this.choppiness === choppiness)
            return;
        this.#faded += seconds / CROSS_FADE_SECONDS;
        if (this.#faded >= 1) {
            this.#fading = undefined;
            this.all = this.#train.waves;
        }
        const left = Math.exp(-1.2 * seconds);
        this.height = ease(this.height, waveHeight, left);
        this.choppiness = ease(this.choppiness, choppiness, left);
        this.#shape();
    }
    #shape() {
        const weight = this.#fading ? smooth(this.#faded) : 1;
        this.#train.shape(this.height, this.choppiness, weight);
        this.#fading?.shape(this.height, this.choppiness, 1 - weight);
        this.swell = 0;
        for (const wave of this.all)
            this.swell += wave.rise;
    }
    /**
     * Gerstner waves move water sideways too, so Newton's method finds which water is at a point. The result is reused.
     * It takes a point, because two numbers would each be garbage for every hull.
     */
    #waterAt({ x: atX, z: atZ }, steps) {
        let x = atX;
        let z = atZ;
        for (let step = 0; step < steps; step++) {
            let missX = x - atX;
            let missZ = z - atZ;
            let xx = 1;
            let xz = 0;
            let zz = 1;
            let height = 0;
            let slopeX = 0;
            let slopeZ = 0;
            for (const { turnsX, turnsZ, phase, rise, surge, wavenumber, directionX, directionZ } of this.all) {
                if (!rise)
                    continue;
                const turns = turnsX * x + turnsZ * z + phase;
                const sin = sinOfTurns(turns);
                const cos = cosOfTurns(turns);
                const shift = surge * cos;
                const slope = rise * wavenumber * cos;
                const squeeze = surge * wavenumber * sin;
                height += rise * sin;
                slopeX += slope * directionX;
                slopeZ += slope * directionZ;
                missX += shift * directionX;
                missZ += shift * directionZ;
                xx -= squeeze * directionX * directionX;
                xz -= squeeze * directionX * directionZ;
                zz -= squeeze * directionZ * directionZ;
            }
            const determinant = xx * zz - xz * xz;
            x -= (zz * missX - xz * missZ) / determinant;
            z -= (xx * missZ - xz * missX) / determinant;
            water.height = height;
            water.slopeX = slopeX;
            water.slopeZ = slopeZ;
            water.xx = xx;
            water.xz = xz;
            water.zz = zz;
        }
        water.restX = x;
        water.restZ = z;
        return water;
    }
}

const attributes$4 = {
    /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
    waveHeight: number(0.2, 'm'),
    /** From crest to crest, for the main wave. */
    waveLength: number(12, 'm', 0.5, 1000),
    /** Where the waves travel to, clockwise from -Z. */
    waveHeading: number(0, 'degrees', -1e6),
    /** 0 is a round swell; 1 has sharp crests and more foam. */
    choppiness: share(0.5),
    /** The deep water's colour. */
    color: color('#0a5c84'),
    /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
    quality: choice('auto', 'low', 'high'),
    /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
    sky: flag(true),
};
/** An endless sea at the entity's height. */
class SeaSurface extends Component {
    static attributes = attributes$4;
    static after = ['boat-physics'];
    #waves;
    #drawing;
    #autoQuality;
    /** The world height of the surface being drawn, at a world x and z. A disabled sea is flat. */
    heightAt(x, z) {
        return this.#waves ? this.#waves.heightAt(x, z) : this.#level();
    }
    /** The surface's upward unit normal there, in world space. */
    normalAt(x, z, target = new pageThree.Vector3()) {
        return this.#waves ? this.#waves.normalAt(x, z, target) : target.set(0, 1, 0);
    }
    /** @internal */
    start(scope) {
        const waves = (this.#waves = new Waves(this.data));
        waves.level = this.#level();
        scope.onClose(() => (this.#waves = undefined));
        WATERS.take(scope, waves);
        SEAS.take(scope, waves);
        this.#autoQuality = new AutoQuality(scope.scene);
        this.#drawing = canDrawWater(scope) ? new SeaDrawing(scope, waves) : undefined;
        addRayTarget(scope, waves);
    }
    /** @internal */
    configure() {
        const { data } = this;
        this.#waves?.configure(data);
        this.#drawing?.configure(data.color, data.sky);
        this.#chooseGrid();
    }
    /** @internal */
    step(seconds) {
        if (!this.#waves)
            return;
        this.#waves.level = this.#level();
        this.#waves.advance(seconds);
        this.#drawing?.advance(seconds);
        this.#chooseGrid();
    }
    #chooseGrid() {
        const { quality } = this.data;
        this.#drawing?.setGrid(GRIDS[quality === 'auto' ? this.#autoQuality.value : quality]);
    }
    #level() {
        return currentMatrix(this.el.object3D).elements[13];
    }
}

const hyphenated = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
/** An endless sea, with a matching sky if the scene has none. */
const seaPrimitive = {
    defaultComponents: { 'sea-surface': {} },
    // HTML reads `waveHeight` as `waveheight`, so that is mapped too.
    mappings: Object.fromEntries(Object.keys({ ...commonAttributes, ...SeaSurface.attributes }).flatMap((name) => [hyphenated(name), name.toLowerCase()].map((spelling) => [spelling, `sea-surface.${name}`]))),
};

/** Steps everything that floats in a scene, with or without an engine. */
class Floaters {
    /** Those that are not paused. */
    active = new Roster();
    #waves;
    #prefersReducedMotion = false;
    constructor(scope) {
        scope.everyFrame(PHASE.floating, (seconds) => {
            this.#waves = wavesOf(scope.scene);
            this.#prefersReducedMotion = scope.clock.prefersReducedMotion;
            this.active.run(this.#step, seconds);
        });
    }
    #step = (floater, seconds) => {
        const { vessel, floating, pose } = floater;
        const waves = this.#waves;
        vessel.readEntity();
        floating.isSteady = this.#prefersReducedMotion && floater.rocksView();
        floating.isOnSea = !!waves;
        if (waves)
            floating.buoyancy.advance(seconds, waves, vessel.state, vessel.hull);
        floating.advance(seconds, vessel.state);
        pose.offsetBy(floating, seconds);
    };
}

/** A hull 1 m long settles at this many radians a second, and a longer one by the root of its length more slowly. */
const STIFFNESS = 14;
const BOW_LIFT = 3.5 * RADIANS_PER_DEGREE;
const HEEL = 6 * RADIANS_PER_DEGREE;
/** Degrees a second at which the heel is full. */
const HARD_TURN = 45;
/** A hull planes at this many m/s, times the root of its length. Hulls longer than LONGEST_PLANING trim less. */
const PLANING_SPEED = 2.7;
const LONGEST_PLANING = 6;
const footprint = new Footprint();
/** A mass on a critically damped spring, whose damper also hangs from the water, so that it does not trail the waves. */
class Spring {
    value = 0;
    #speed = 0;
    #target = 0;
    /** Takes up a target that the water did not travel to, and with `isPlaced` goes straight there. */
    restart(target, isPlaced) {
        this.#target = target;
        if (!isPlaced)
            return;
        this.value = target;
        this.#speed = 0;
    }
    /** Exact for a target that moves steadily through the frame. */
    advance(target, stiffness, seconds) {
        const left = Math.exp(-stiffness * seconds);
        const targetSpeed = (target - this.#target) / seconds;
        const gap = this.value - this.#target;
        const drift = this.#speed - targetSpeed + stiffness * gap;
        const nextGap = (gap + drift * seconds) * left;
        this.value = target + nextGap;
        this.#speed = targetSpeed + drift * left - stiffness * nextGap;
        this.#target = target;
    }
}
/** How a hull lies on the sea, in its parent's space: metres and radians. */
class Buoyancy {
    /** The y of still water under the hull. */
    level = 0;
    /** The rest are measured from still water. */
    heave = 0;
    pitch = 0;
    roll = 0;
    #heave = new Spring();
    #pitch = new Spring();
    #roll = new Spring();
    #bowLift = 0;
    #heel = 0;
    #seaLevel = 0;
    #waves;
    #isAfloat = false;
    /** With `isPlaced`, the next `advance` puts the hull straight on the water, since nothing shows its last pose. */
    leave(isPlaced) {
        this.#waves = undefined;
        if (isPlaced)
            this.#isAfloat = false;
    }
    advance(seconds, waves, boat, hull) {
        if (!boat.parent)
            return;
        const parent = boat.parent.elements;
        const sin = Math.sin(boat.yaw);
        const cos = Math.cos(boat.yaw);
        const centreX = hull.centreX * boat.scaleX;
        const centreZ = hull.centreZ * boat.scaleZ;
        const x = boat.x + centreX * cos + centreZ * sin;
        const z = boat.z - centreX * sin + centreZ * cos;
        const ahead = Math.abs(hull.length * boat.scaleZ) / 4 || 1e-6;
        const aside = Math.abs(hull.width * boat.scaleX) / 4 || 1e-6;
        footprint.x = parent[0] * x + parent[4] * boat.y + parent[8] * z + parent[12];
        footprint.z = parent[2] * x + parent[6] * boat.y + parent[10] * z + parent[14];
        footprint.aheadX = -ahead * (parent[0] * sin + parent[8] * cos);
        footprint.aheadZ = -ahead * (parent[2] * sin + parent[10] * cos);
        footprint.asideX = aside * (parent[0] * cos - parent[8] * sin);
        footprint.asideZ = aside * (parent[2] * cos - parent[10] * sin);
        waves.probe(footprint);
        // A parent that is flattened or on its side has no y that reaches the water.
        const perMetre = Math.abs(parent[5]) > 1e-6 ? 1 / parent[5] : 0;
        const slopeAhead = (footprint.riseAhead / ahead + parent[1] * sin + parent[9] * cos) * perMetre;
        const slopeAside = (footprint.riseAside / aside - parent[1] * cos + parent[9] * sin) * perMetre;
        // The probes are about the hull's middle, and y is that of its origin.
        const heave = footprint.height * perMetre + slopeAhead * centreZ - slopeAside * centreX;
        const pitch = Math.atan(slopeAhead);
        const roll = Math.atan(slopeAside);
        // One NaN in the author's position would otherwise stay in the springs for good.
        if (!Number.isFinite(heave))
            return;
        if (waves !== this.#waves)
            this.#enter(waves, heave, pitch, roll);
        if (seconds) {
            const stiffness = STIFFNESS / Math.sqrt(4 * length2d(footprint.aheadX, footprint.aheadZ) + 0.01);
            this.#heave.advance(heave, stiffness, seconds);
            this.#pitch.advance(pitch, stiffness, seconds);
            this.#roll.advance(roll, stiffness, seconds);
            const length = 4 * ahead;
            const planing = clamp(boat.velocity.ahead / (PLANING_SPEED * Math.sqrt(length)), 0, 1) * Math.min(LONGEST_PLANING / length, 1);
            const turning = clamp(boat.turnRate / HARD_TURN, -1, 1);
            const closed = 1 - Math.exp(-3 * seconds);
            this.#bowLift += (BOW_LIFT * planing - this.#bowLift) * closed;
            this.#heel -= (HEEL * planing * turning + this.#heel) * closed;
            this.#seaLevel += (waves.level - this.#seaLevel) * closed;
        }
        this.level = (this.#seaLevel - parent[1] * x - parent[9] * z - parent[13]) * perMetre;
        // The bow lifts about a point well aft, which keeps the stern dry.
        this.heave = this.#heave.value + this.#bowLift * ahead;
        this.pitch = this.#pitch.value + this.#bowLift;
        this.roll = this.#roll.value + this.#heel;
    }
    #enter(waves, heave, pitch, roll) {
        const isPlaced = !this.#isAfloat;
        this.#heave.restart(heave, isPlaced);
        this.#pitch.restart(pitch, isPlaced);
        this.#roll.restart(roll, isPlaced);
        if (isPlaced)
            this.#seaLevel = waves.level;
        this.#waves = waves;
        this.#isAfloat = true;
    }
}

const AMPLITUDES = ['rockingAmplitude', 'bobbingAmplitude', 'waveHeight', 'positionWave', 'roughness', 'tilt'];
const CALM_PER_SECOND = 2;
const FADE_PER_SECOND = 1;
/** What floating adds to an authored pose: metres in the parent's space, and radians. */
class Floating {
    isEnabled = true;
    isSteady = false;
    isOnSea = false;
    /** Advanced by the caller while on a sea. Its last pose fades out when the sea goes. */
    buoyancy = new Buoyancy();
    /** The mean height, and the sway about it. */
    level = 0;
    y = 0;
    pitch = 0;
    roll = 0;
    #motion;
    #eased;
    #isEasing = false;
    #wavePhase = 0;
    #bobPhase = 0;
    #rockPhase = 0;
    #calm = 1;
    #presence = 0;
    #swaying = 0;
    #onSea = 0;
    #isFirstFrame = true;
    #fadesIn;
    /** Without `fadesIn`, the first frame is already in full motion: right for a thing that nobody has seen yet. */
    constructor(motion, fadesIn = false) {
        this.#motion = motion;
        this.#eased = { ...motion };
        this.#fadesIn = fadesIn;
    }
    configure(motion) {
        this.#motion = motion;
        this.#isEasing = true;
        this.#eased.rockingSpeed = motion.rockingSpeed;
        this.#eased.bobbingSpeed = motion.bobbingSpeed;
        this.#eased.waveSpeed = motion.waveSpeed;
    }
    advance(seconds, boat) {
        this.#fade(seconds, boat);
        const motion = this.#eased;
        const { buoyancy } = this;
        const calm = this.#calm;
        const onSea = smooth(this.#onSea);
        const u = (this.#wavePhase += motion.waveSpeed * seconds);
        this.#bobPhase = (this.#bobPhase + motion.bobbingSpeed * seconds) % 1;
        this.#rockPhase = (this.#rockPhase + motion.rockingSpeed * seconds) % 1;
        let y = onSea * buoyancy.heave;
        let pitch = onSea * buoyancy.pitch;
        let roll = onSea * buoyancy.roll;
        if (calm) {
            y += calm * motion.bobbingAmplitude * Math.sin(FULL_TURN * this.#bobPhase);
            roll += calm * motion.rockingAmplitude * RADIANS_PER_DEGREE * Math.sin(FULL_TURN * this.#rockPhase);
        }
        const idle = calm * (1 - onSea);
        if (idle) {
            const swell = Math.sin(0.6 * u) + 0.4 * Math.sin(1.3 * u + Math.PI / 3) + motion.roughness * Math.sin(2.8 * u);
            const local = Math.sin(0.1 * boat.x + u) * Math.cos(0.1 * boat.z + u) || 0;
            y += idle * (motion.waveHeight * swell + motion.positionWave * local);
            pitch += idle * motion.tilt * RADIANS_PER_DEGREE * Math.sin(0.9 * u + Math.PI / 4);
            roll += idle * 0.8 * motion.tilt * RADIANS_PER_DEGREE * Math.cos(0.7 * u);
        }
        const swaying = smooth(this.#swaying);
        this.level = smooth(this.#presence) * onSea * buoyancy.level;
        this.y = swaying * y;
        this.pitch = swaying * pitch;
        this.roll = swaying * roll;
    }
    /** Moves everything that could jump toward its goal. */
    #fade(seconds, boat) {
        const isFirst = this.#isFirstFrame;
        const step = isFirst && !this.#fadesIn ? 1 : FADE_PER_SECOND * seconds;
        this.#isFirstFrame = false;
        this.#calm = approach(this.#calm, 1 - Math.min(Math.abs(paceOf(boat)), 1), CALM_PER_SECOND * seconds);
        this.#presence = approach(this.#presence, this.isEnabled ? 1 : 0, step);
        this.#swaying = approach(this.#swaying, this.isEnabled && !this.isSteady ? 1 : 0, step);
        this.#onSea = approach(this.#onSea, this.isOnSea ? 1 : 0, isFirst ? 1 : step);
        if (!this.isOnSea)
            this.buoyancy.leave(!this.#onSea);
        if (!this.#isEasing)
            return;
        const left = isFirst ? 0 : Math.exp(-4 * seconds);
        this.#isEasing = false;
        for (const name of AMPLITUDES) {
            this.#eased[name] = ease(this.#eased[name], this.#motion[name], left);
            this.#isEasing ||= this.#eased[name] !== this.#motion[name];
        }
    }
}

/** Three are added for each floating thing in each frame, so this is 12 minutes of one at 60 frames a second. */
const REMEMBERED = 2 ** 17;
/** Wider than the rounding of a trip through degrees or a quaternion. */
const SAME = 1e-13;
/** Pairs of a drawn value and its resting one, in a ring. */
let pairs;
let next = 0;
/**
 * Notes a y, pitch or roll with the waves in it, which a script may read and hand back later, or to another entity.
 * It takes the pair as an object, because two numbers would each be garbage for every floating thing.
 */
function rememberDrawn({ drawn, resting }) {
    pairs ??= new Float64Array(2 * REMEMBERED).fill(NaN);
    pairs[2 * next] = drawn;
    pairs[2 * next + 1] = resting;
    next = (next + 1) % REMEMBERED;
}
/** The resting value behind one that was drawn, looking back over at most so many. */
function restingBehind(value, count = REMEMBERED) {
    for (let age = 1; pairs && age <= count; age++) {
        const at = 2 * ((next - age) & (REMEMBERED - 1));
        if (Math.abs(pairs[at] - value) < SAME)
            return pairs[at + 1];
    }
    return undefined;
}

/** Wider than the rounding of a trip through single precision, which is no change of the author's. */
const ROUNDING = 1e-6;
/** Writes that come closer together than this are a script's that keeps on writing. */
const SCRIPTED_SECONDS = 0.5;
/** Such a script is handed a value that is off by this, so that writing the same one again still shows. */
const TRACE = 1e-9;
/** It can only be copying something that was drawn just now, and a longer search in every frame would be slow. */
const RECENT_VALUES = 4096;
/** In metres or radians. A larger change is not the first of a script that adds a little in every frame. */
const LARGEST_STEP = 0.25;
/** One of y, pitch and roll. */
class Axis {
    resting = 0;
    /** What was left on the object. */
    drawn = NaN;
    /** A write that counts unless the next frame brings another. */
    waiting = null;
    /** The resting value, given what is on the object, which may have been written since the last frame. */
    restingAt(value) {
        return Math.abs(value - this.drawn) < ROUNDING ? (this.waiting ?? this.resting) : (restingBehind(value) ?? value);
    }
    /** Takes up whatever has been written, and returns whether anything was. */
    adopt(found, isScripted) {
        const { waiting } = this;
        const change = Math.abs(found - this.drawn);
        this.waiting = null;
        if (change < (isScripted ? TRACE / 2 : ROUNDING)) {
            if (waiting !== null)
                this.resting = waiting;
            return false;
        }
        const copied = restingBehind(found, isScripted ? RECENT_VALUES : undefined);
        // The first step of a `+=` still holds the waves. The script's next, made on the resting value, replaces it.
        if (copied === undefined && !isScripted && change < LARGEST_STEP)
            this.waiting = found;
        else
            this.resting = copied ?? found;
        return !Number.isNaN(change);
    }
}
/**
 * Adds the waves to an object's y, pitch and roll. Whatever its author writes there is the resting pose.
 * While a script keeps writing, they hold just that and the waves go into the matrix, so that `+=` cannot gather them.
 */
class RestingPose {
    y = new Axis();
    pitch = new Axis();
    roll = new Axis();
    /** How far the object's own position and rotation are from its pose on still water. */
    sway;
    #object;
    #inMatrix;
    #sinceWrite = Infinity;
    #scriptedFor = 0;
    constructor(object, sway) {
        this.#object = object;
        this.#inMatrix = new DrawnOffset(object);
        this.sway = sway;
    }
    /** `level` is the height of still water, and the rest are the waves' offsets from it. */
    offsetBy(offset, seconds) {
        const { y, pitch, roll, sway } = this;
        const { position, rotation } = this.#object;
        this.#adopt(seconds);
        const isScripted = (this.#inMatrix.isOn = this.#scriptedFor > 0);
        if (isScripted) {
            this.#inMatrix.position.y = offset.level + offset.y;
            this.#inMatrix.pitch = offset.pitch;
            this.#inMatrix.roll = offset.roll;
        }
        sway.y = isScripted ? -offset.level : offset.y;
        sway.pitch = isScripted ? 0 : offset.pitch;
        sway.roll = isScripted ? 0 : offset.roll;
        position.y = y.drawn = isScripted ? y.resting + TRACE : y.resting + offset.level + offset.y;
        pitch.drawn = pitch.resting + (isScripted ? TRACE : offset.pitch);
        roll.drawn = roll.resting + (isScripted ? TRACE : offset.roll);
        if (rotation.x !== pitch.drawn || rotation.z !== roll.drawn)
            rotation.set(pitch.drawn, rotation.y, roll.drawn);
        if (isScripted)
            return;
        if (offset.y)
            rememberDrawn(y);
        if (offset.pitch)
            rememberDrawn(pitch);
        if (offset.roll)
            rememberDrawn(roll);
    }
    /** Takes the waves away at once. */
    restore() {
        const still = { level: 0, y: 0, pitch: 0, roll: 0 };
        this.offsetBy(still, 0);
        this.#scriptedFor = 0;
        this.offsetBy(still, 0);
    }
    get #isWaiting() {
        return (this.y.waiting ?? this.pitch.waiting ?? this.roll.waiting) !== null;
    }
    #adopt(seconds) {
        const { y, pitch, roll } = this;
        const { position, rotation } = this.#object;
        const wasScripted = this.#scriptedFor > 0;
        this.#sinceWrite += seconds;
        this.#scriptedFor = Math.max(this.#scriptedFor - seconds, 0);
        // The usual case. Handing the three numbers to `adopt` would make garbage of them.
        if (position.y === y.drawn && rotation.x === pitch.drawn && rotation.z === roll.drawn && !this.#isWaiting)
            return;
        const wroteY = y.adopt(position.y, wasScripted);
        const wrotePitch = pitch.adopt(rotation.x, wasScripted);
        const wroteRoll = roll.adopt(rotation.z, wasScripted);
        if (!wroteY && !wrotePitch && !wroteRoll)
            return;
        if (this.#sinceWrite < SCRIPTED_SECONDS)
            this.#scriptedFor = SCRIPTED_SECONDS;
        else if (this.#isWaiting)
            this.#scriptedFor = Number.MIN_VALUE;
        this.#sinceWrite = 0;
    }
}

const attributes$3 = {
    /** How far it rolls from side to side at rest. */
    rockingAmplitude: number(1.7, 'degrees', 0, 90),
    /** How often it rolls. */
    rockingSpeed: number(0.3, 'Hz'),
    /** How far it bobs up and down at rest. */
    bobbingAmplitude: number(0.04, 'm'),
    /** How often it bobs. */
    bobbingSpeed: number(0.6, 'Hz'),
    /** Height of the slow swell. A sea's own waves replace it. */
    waveHeight: number(0.1, 'm'),
    /** Height of a swell that differs from place to place. A sea's own waves replace it. */
    positionWave: number(0.05, 'm'),
    /** Pace of the swell and the tilt. */
    waveSpeed: number(0.7),
    /** Quick chop on top of the swell, as a share of waveHeight. */
    roughness: share(0.1),
    /** How far the swell pitches and rolls it. A sea's own slope replaces it. */
    tilt: number(1.7, 'degrees', 0, 90),
};
/** Floats an entity, on the scene's sea if there is one. It owns y, pitch and roll, in the parent's space. */
class BoatFloating extends Component {
    static attributes = attributes$3;
    static after = ['boat-physics', 'sea-surface'];
    static windsDown = true;
    #floaters;
    #vessel;
    #floating;
    #pose;
    /** The `position` and `rotation` (in degrees) with the water and its waves left out. Save these. */
    get restingPose() {
        const { position, rotation } = this.el.object3D;
        const { y, pitch, roll } = this.#pose;
        const [x, yaw, z] = [pitch.restingAt(rotation.x), rotation.y, roll.restingAt(rotation.z)].map(pageThree.MathUtils.radToDeg);
        return { position: { x: position.x, y: y.restingAt(position.y), z: position.z }, rotation: { x, y: yaw, z } };
    }
    /** @internal */
    start(scope) {
        this.#vessel = scope.use(Vessel, this.el);
        this.#floating = new Floating(this.data, this.el.isPlaying);
        this.#pose = new RestingPose(this.el.object3D, this.#vessel.sway);
        scope.onClose(() => this.#pose.restore());
        this.#floaters = scope.use(Floaters);
    }
    /** @internal */
    configure() {
        this.#floating.configure(this.data);
        this.#floating.isEnabled = this.data.enabled;
    }
    /** @internal */
    startPlaying(scope) {
        this.#floaters.active.add(scope, {
            el: this.el,
            vessel: this.#vessel,
            floating: this.#floating,
            pose: this.#pose,
            rocksView: () => this.#carriesCamera() && this.#rocksView(),
        });
    }
    /** Asked first, since it spares every other boat the calls into the DOM. */
    #carriesCamera() {
        let above = this.el.sceneEl.camera;
        while (above && above !== this.el.object3D)
            above = above.parent;
        return !!above;
    }
    /** A navigator and boat-camera each steady the view themselves. */
    #rocksView() {
        const { el } = this;
        const navigator = VISITORS.closest(el.sceneEl.camera.el);
        return !componentOn(el, 'boat-camera')?.hasView && !el.contains(navigator?.el ?? null);
    }
}

/** How many places along the path are kept. */
const TRAIL_MARKS = 40;
/** A move faster than this, in m/s, is the author's doing and leaves no foam. */
const FASTEST = 400;
/** A hull makes its full wake at this many m/s, times the root of its length. */
const FULL_WAKE_SPEED = 2.2;
/** A strength that cannot be seen. */
const FAINTEST = 0.01;
/** Where a stern was, in world space. */
class Mark {
    x = 0;
    z = 0;
    /** The unit vector to starboard. */
    asideX = 1;
    asideZ = 0;
    /** From 0 to 1. */
    strength = 0;
    /** When, in durations of the wake. */
    time = 0;
    /** How many metres the stern had gone. */
    distance = 0;
    copy(other) {
        this.x = other.x;
        this.z = other.z;
        this.asideX = other.asideX;
        this.asideZ = other.asideZ;
        this.strength = other.strength;
        this.time = other.time;
        this.distance = other.distance;
    }
}
/** The path of a stern over the last few seconds. */
class Trail {
    /** The caller sets its place before each `advance`. */
    stern = new Mark();
    /** Newest first. */
    marks = Array.from({ length: TRAIL_MARKS }, () => new Mark());
    duration = 4;
    hullLength = 1;
    /** Whether any foam is left. */
    isShowing = false;
    /** How many marks have been made, by which a coarse wake keeps to the same ones. */
    marksMade = 0;
    /** The time of the newest mark with any foam. */
    #foamTime = -Infinity;
    #lastX = NaN;
    #lastZ = NaN;
    /** The share of the wake's duration that has passed since a mark was made. */
    ageOf(mark) {
        return this.stern.time - mark.time;
    }
    advance(seconds) {
        if (!seconds)
            return;
        const { stern, marks } = this;
        const speed = length2d(stern.x - this.#lastX, stern.z - this.#lastZ) / seconds;
        this.#lastX = stern.x;
        this.#lastZ = stern.z;
        if (!(speed < FASTEST && this.duration))
            return this.#clear();
        // The slowest tenth makes none, so that a hull that only rocks leaves the water clear.
        const strength = clamp((1.1 * speed) / (FULL_WAKE_SPEED * Math.sqrt(this.hullLength)) - 0.1, 0, 1);
        stern.strength += (strength - stern.strength) * (1 - Math.exp(-6 * seconds));
        stern.time += seconds / this.duration;
        stern.distance += speed * seconds;
        this.isShowing = stern.strength > FAINTEST || stern.time - this.#foamTime < 1;
        // The oldest mark has faded by the time that it is used again.
        if (this.ageOf(marks[0]) < 1 / (TRAIL_MARKS - 2))
            return;
        const oldest = marks[TRAIL_MARKS - 1];
        for (let index = TRAIL_MARKS - 1; index; index--)
            marks[index] = marks[index - 1];
        (marks[0] = oldest).copy(stern);
        this.marksMade++;
        if (stern.strength > FAINTEST)
            this.#foamTime = stern.time;
    }
    #clear() {
        this.stern.strength = 0;
        this.isShowing = false;
        this.#foamTime = -Infinity;
        for (const mark of this.marks)
            mark.copy(this.stern);
    }
}

/**
 * An instance is the stretch of a ribbon between two rows. A `row` holds its middle and the reach to its starboard
 * edge, and a `foam` its strength, its age, and its propeller wash. `look` holds the colour and the water's level.
 * A vertex finds the water that is at its place, and is drawn a little nearer so that it stays on top.
 */
const WAKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec4 frontRow, backRow, look;
attribute vec3 frontFoam, backFoam;
uniform vec3 shift;
varying vec4 vFoam;
varying vec2 vRest;
varying vec3 vFoamColor;
void main() {
  vec4 row = position.y < 0. ? frontRow : backRow;
  vec2 at = shift.xz + row.xy + row.zw * position.x;
  vFoamColor = look.rgb;
  vRest = at - swell(at).xz;
  vFoam = vec4(position.y < 0. ? frontFoam : backFoam, position.x);
  vec3 place = vec3(vRest.x, look.a + .02, vRest.y) + swell(vRest);
  project(place, .012);
}`;
/** Two arms along the edges and the wash between them, which break up into lace as they age. */
const WAKE_FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec3 vFoamColor;
varying vec4 vFoam;
varying vec2 vRest;
void main() {
  ${include('logdepthbuf_fragment')}
  vec4 coarse = tile(vRest, 53., 17., vec2(0)), fine = tile(vRest, -90., 190., vec2(0));
  float life = saturate(1. - vFoam.y), side = abs(vFoam.w) + (coarse.a - .5) * .3;
  float arms = smoothstep(.25, .78, side) * (1. - smoothstep(.78, 1., max(side, abs(vFoam.w))));
  float wash = vFoam.z * (1. - smoothstep(.05, .25 + .4 * life * life, side));
  float churn = sqrt(saturate(vFoam.x)) * life * max(arms * (.55 + .4 * life * life), wash);
  float foam = smoothstep(0., .7, churn * 1.1 + .5 * coarse.b + .5 * fine.b - .86) * saturate(churn * 5.);
  gl_FragColor = vec4(vFoamColor * daylight() * mix(vec3(.35, .8, .85), vec3(.95), foam), max(foam * .92, churn * .35));
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0.) discard;
}`;

/** The cells across a ribbon and along its hull, and how many marks of its trail make one cell. */
const DETAILS = [
    { columns: 10, hullCells: 5, stride: 1 },
    { columns: 6, hullCells: 3, stride: 2 },
    { columns: 2, hullCells: 2, stride: 3 },
];
/** Metres from the camera at which each of those gives way to the next. */
const DETAIL_DISTANCES = [25, 70];
/** The shader's attributes with their sizes, in the order in which an instance holds them. */
const ATTRIBUTES = Object.entries({ frontRow: 4, frontFoam: 3, backRow: 4, backFoam: 3, look: 4 });
const ROW = 7;
const INSTANCE = 2 * ROW + 4;
const MOST_PER_WAKE = INSTANCE * (DETAILS[0].hullCells + TRAIL_MARKS);
const PARAMETERS = { vertexShader: WAKE_VERTEX, fragmentShader: WAKE_FRAGMENT, transparent: true, depthWrite: false };
/** The last row that was laid, which is the front of the next instance. */
const row = new Float32Array(ROW);
/** One draw call, for the wakes that one camera sees at one level of detail and on the same layers. */
class Ribbons {
    level;
    layers;
    #mesh;
    #eye;
    /** Rows are measured from here, so that single precision is enough anywhere. */
    #anchor = new pageThree.Vector3();
    #buffer;
    #used = 0;
    #hasSea = false;
    constructor({ scope, root, eye }, level, layers) {
        this.level = level;
        this.layers = layers;
        const water = scope.use(WaterView);
        const shift = new pageThree.Vector3();
        const waves = () => wavesOf(scope.scene);
        this.#eye = eye;
        this.#mesh = water.mesh(scope, { shift: { value: shift } }, PARAMETERS, waves, () => shift.subVectors(this.#anchor, water.origin));
        // It lies on the water, so whatever else is transparent is in front of it.
        this.#mesh.renderOrder = -1;
        this.#mesh.layers.mask = layers;
        root.add(this.#mesh);
        this.#setBuffer(new Float32Array(MOST_PER_WAKE));
    }
    add(wake, hasSea) {
        if (!this.#used)
            this.#anchor.copy(this.#eye).divideScalar(ORIGIN_STEP).round().multiplyScalar(ORIGIN_STEP);
        if (this.#used + MOST_PER_WAKE > this.#buffer.array.length) {
            const larger = new Float32Array(2 * this.#buffer.array.length);
            larger.set(this.#buffer.array);
            this.#setBuffer(larger);
        }
        this.#hasSea = hasSea;
        const { hullCells, stride } = DETAILS[this.level];
        const { stern, marks, marksMade } = wake.trail;
        for (let cell = 0; cell <= hullCells; cell++)
            this.#layRow(wake, stern, cell);
        // A coarse ribbon keeps to the same marks as they age, or its edges would crawl.
        for (let index = marksMade % stride; index < TRAIL_MARKS - 1; index += stride)
            this.#layRow(wake, marks[index], hullCells);
        this.#layRow(wake, marks[TRAIL_MARKS - 1], hullCells);
    }
    /** Shows what has been added since the last call. */
    finish() {
        const used = this.#used;
        this.#used = 0;
        this.#mesh.visible = used > 0;
        this.#mesh.geometry.instanceCount = used / INSTANCE;
        if (used)
            upload(this.#buffer, used);
    }
    /** Lays the row `cell` cells aft of the bow that was at a mark, and joins it to the last unless it is the bow's. */
    #layRow({ trail, sternReach, spread, color, level }, mark, cell) {
        const { array } = this.#buffer;
        const at = this.#used;
        for (let index = 0; index < ROW; index++)
            array[at + index] = row[index];
        const forward = 1 - cell / DETAILS[this.level].hullCells;
        const ahead = 0.93 * forward * trail.hullLength;
        const age = trail.ageOf(mark);
        const reach = sternReach * (1 - 0.9 * forward * forward * forward) + spread * mark.strength * Math.min(age, 1) * trail.duration;
        row[0] = mark.x + ahead * mark.asideZ - this.#anchor.x;
        row[1] = mark.z - ahead * mark.asideX - this.#anchor.z;
        row[2] = reach * mark.asideX;
        row[3] = reach * mark.asideZ;
        row[4] = cell ? mark.strength : 0;
        row[5] = age;
        row[6] = 1 - forward;
        if (!cell)
            return;
        for (let index = 0; index < ROW; index++)
            array[at + ROW + index] = row[index];
        color.toArray(array, at + 2 * ROW);
        array[at + INSTANCE - 1] = this.#hasSea ? 0 : level;
        this.#used += INSTANCE;
    }
    /** three.js cannot resize a buffer, so each has a geometry of its own. */
    #setBuffer(array) {
        this.#buffer = new pageThree.InstancedInterleavedBuffer(array, INSTANCE).setUsage(pageThree.DynamicDrawUsage);
        // x runs from -1 to 1 across the ribbon, and y is negative on the front row.
        const { index, attributes } = new pageThree.PlaneGeometry(2, 1, DETAILS[this.level].columns);
        const geometry = new pageThree.InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
        let offset = 0;
        for (const [name, size] of ATTRIBUTES) {
            geometry.setAttribute(name, new pageThree.InterleavedBufferAttribute(this.#buffer, size, offset));
            offset += size;
        }
        this.#mesh.geometry.dispose();
        this.#mesh.geometry = geometry;
    }
}

/** The ribbon's half width at the stern, in hull widths. */
const STERN_REACH = 0.85;
/** How fast each arm of a full wake spreads, in m/s for the root of each metre of hull width. */
const SPREAD = 0.7;
/** The wake of a hull longer than this many metres keeps its detail further off. A smaller one has the same waves to follow. */
const USUAL_LENGTH = 5;
/** One entity's ribbon of foam, from its bow, along its hull and back down its trail. Sizes are in world space. */
class Wake {
    el;
    trail = new Trail();
    color = new pageThree.Color();
    /** The wake's place in the scene graph, whose visibility and layers it takes. */
    object = new pageThree.Object3D();
    bounds = new pageThree.Sphere();
    scale = 1;
    /** The ribbon's half width at the stern, and how much a full wake adds to that each second. */
    sternReach = 0;
    spread = 0;
    /** Where the water is when the scene has no sea. */
    level = 0;
    #vessel;
    constructor(scope) {
        const { object } = this;
        this.el = scope.el;
        this.#vessel = scope.use(Vessel, scope.el);
        object.name = 'wake';
        object.visible = object.matrixAutoUpdate = false;
        markAsDecoration(object);
        scope.el.object3D.add(object);
        scope.onClose(() => object.removeFromParent());
    }
    follow(seconds) {
        const { trail } = this;
        const { hull, sway, object } = this.#vessel;
        const matrix = currentMatrix(object);
        const { elements } = matrix;
        const aft = hull.centreZ + hull.length / 2;
        const lengthScale = length2d(elements[8], elements[10]) || 1;
        trail.stern.x = elements[12] + elements[0] * hull.centreX + elements[8] * aft;
        trail.stern.z = elements[14] + elements[2] * hull.centreX + elements[10] * aft;
        trail.stern.asideX = elements[10] / lengthScale;
        trail.stern.asideZ = -elements[8] / lengthScale;
        trail.hullLength = hull.length * lengthScale;
        trail.advance(seconds);
        const width = hull.width * scaleOf(matrix);
        this.sternReach = STERN_REACH * width;
        this.spread = SPREAD * Math.sqrt(width);
        this.scale = Math.max(trail.hullLength / USUAL_LENGTH, 1);
        this.level = elements[13] - sway.y * (object.parent?.matrixWorld.elements[5] ?? 1);
        this.object.visible = trail.isShowing;
    }
    /** Brings `bounds` up to date. No part of a path is further from its middle than the way along it. */
    locate(waves) {
        const { stern, marks, hullLength, duration } = this.trail;
        const { center } = this.bounds;
        const middle = marks[TRAIL_MARKS / 2 - 2];
        const ahead = stern.distance - middle.distance + hullLength;
        const astern = middle.distance - marks[TRAIL_MARKS - 1].distance;
        center.x = middle.x;
        center.y = waves ? waves.level : this.level;
        center.z = middle.z;
        this.bounds.radius =
            Math.max(ahead, astern) + this.sternReach + this.spread * duration + (waves ? waves.height : 0);
    }
}

/** Up to this many wakes are drawn in full however far off they are. */
const FEW_WAKES = 4;
/** Steps all the wakes of a scene, and draws them together. */
class Wakes {
    #all = [];
    constructor(scope) {
        scope.everyFrame(PHASE.feedback, (seconds) => this.#follow(seconds));
        if (!canDrawWater(scope))
            return;
        // Now rather than with the first foam, so that its texture is uploaded before VR begins.
        scope.use(WaterView);
        drawPerCamera(scope, (view) => {
            const batches = [];
            return () => this.#fill(view, batches);
        });
    }
    /** Gives the scope's entity a wake, until the scope closes. */
    add(scope) {
        return scope.enlist(this.#all, new Wake(scope));
    }
    #follow(seconds) {
        const all = this.#all;
        for (let index = 0; index < all.length; index++)
            if (all[index].el.isPlaying)
                all[index].follow(seconds);
    }
    #fill(view, batches) {
        const { scene } = view.scope;
        const waves = wavesOf(scene);
        for (let index = 0; index < this.#all.length; index++) {
            const wake = this.#all[index];
            if (!isShownIn(scene.object3D, wake.object))
                continue;
            wake.locate(waves);
            if (!view.sees(wake.bounds))
                continue;
            const level = this.#all.length > FEW_WAKES ? view.levelOf(wake, DETAIL_DISTANCES) : 0;
            batchFor(view, batches, level, wake.object.layers.mask).add(wake, !!waves);
        }
        for (let index = 0; index < batches.length; index++)
            batches[index].finish();
    }
}
function batchFor(view, batches, level, layers) {
    for (let index = 0; index < batches.length; index++)
        if (batches[index].level === level && batches[index].layers === layers)
            return batches[index];
    return (batches[batches.length] = new Ribbons(view, level, layers));
}

const attributes$2 = {
    /** How long the foam lasts. */
    duration: number(4, 's'),
    /** The foam's colour. */
    color: color('white'),
};
/** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
class BoatWake extends Component {
    static attributes = attributes$2;
    #wake;
    /** @internal */
    start(scope) {
        this.#wake = scope.use(Wakes).add(scope);
    }
    /** @internal */
    configure() {
        this.#wake.trail.duration = this.data.duration;
        this.#wake.color.set(this.data.color);
    }
}

const attributes$1 = {
    /** From bow to stern, ending within the hull's walls. 0 measures it from the hull. */
    length: number(0, 'm'),
    /** From side to side, ending within the hull's walls. 0 measures it from the hull. */
    width: number(0, 'm'),
    /** Share of the length that curves to a point at the bow. 0 is a rectangle, or with no sizes the hull's own shape. */
    bow: share(0),
};
/** Keeps the sea and wakes from being drawn inside an open hull. With no sizes given, it follows the hull's own shape. */
class SeaCutout extends Component {
    static attributes = attributes$1;
    /** @internal */
    start(scope) {
        const vessel = scope.use(Vessel, this.el);
        const cutout = scope.use(HullCutout, this.el);
        const shape = { length: 0, width: 0, centreX: 0, centreZ: 0, floor: 0, bow: 0 };
        const outline = () => {
            const { length, width, bow } = this.data;
            const { hull, measured } = vessel;
            if (measured && !(length || width || bow))
                return cutout.outline;
            shape.length = length || hull.length - 2 * INSET;
            shape.width = width || hull.width - 2 * INSET;
            shape.centreX = hull.centreX;
            shape.centreZ = hull.centreZ;
            shape.floor = hull.bottom;
            shape.bow = bow;
            return shape;
        };
        OWN_CUTOUTS.take(scope, scope.enlist(scope.use(Cutouts).all, { object: this.el.object3D, outline }));
    }
}

loadPart(() => {
    defineComponent('boat-hull', BoatHull);
    defineComponent('sea-surface', SeaSurface);
    defineComponent('sea-cutout', SeaCutout);
    defineComponent('boat-floating', BoatFloating);
    defineComponent('boat-wake', BoatWake);
    definePrimitive('a-sea', seaPrimitive);
});

// The ready-made boat, with the two parts that it is made of.
loadPart(() => {
    defineComponent('boat-model', BoatModel);
    definePrimitive('a-boat', boatPrimitive);
});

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
const spot = new pageThree.Vector3();
const up = new pageThree.Vector3();
const scale = new pageThree.Vector3();
const rotation = new pageThree.Quaternion();
const lean = new pageThree.Quaternion();
const euler = new pageThree.Euler();
const isFixed = (part) => !part.owner.isCargo;
/** A loose object: it falls to the solid below it and is carried there, or floats. Heights are in world space. */
class Cargo {
    object;
    isExcluded;
    support = null;
    isFloating = false;
    /** From the object's origin down to its underside, and up to its top. */
    below = 0;
    above = 0;
    /** Its narrower side, on the plan. */
    width = 0;
    #finder;
    /** The upright of the resting place that the finder has found. */
    #up = new pageThree.Vector3();
    #sinceLook = 0;
    #anchor = new Anchor(new Space());
    #position = new pageThree.Vector3();
    #tilt = new pageThree.Quaternion();
    #written = { position: new pageThree.Vector3(NaN), rotation: new pageThree.Quaternion() };
    /** Where it was let go, and the half frame up to which the solids below there have been looked at. */
    #dropped = { point: new pageThree.Vector3(), lookedAt: 0 };
    #yaw = 0;
    /** How far above its resting place it still is, and how fast it is falling. */
    #gap = 0;
    #fallSpeed = 0;
    constructor(object, world, 
    /** Picks the parts that it cannot rest on: its own, and those that rest on it. */
    isExcluded) {
        this.object = object;
        this.isExcluded = isExcluded;
        this.#finder = new GroundFinder(world);
    }
    /** For while something else moves it. */
    letGo() {
        this.support = null;
        this.isFloating = false;
        this.#written.position.x = NaN;
    }
    update(water, seconds) {
        const { object } = this;
        const written = this.#written;
        if (!object.position.equals(written.position) || !object.quaternion.equals(written.rotation))
            this.#adoptPose();
        this.#carry();
        this.#fallAgainIfOvertaken();
        this.#findSupport(water, seconds);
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
            up.copy(UP$1);
        }
        const isFalling = this.support ? this.#gap > 0 : !this.isFloating;
        this.#fallSpeed = isFalling ? this.#fallSpeed + GRAVITY * seconds : 0;
        rotation.setFromAxisAngle(UP$1, this.#yaw).premultiply(lean.setFromUnitVectors(UP$1, up));
        // Only the tilt that it was dropped with eases away. The deck's own motion is followed at once.
        this.#tilt.slerp(lean.identity(), 1 - left);
        placeInWorld(object, place, rotation.multiply(this.#tilt));
        written.position.copy(object.position);
        written.rotation.copy(object.quaternion);
    }
    #adoptPose() {
        currentMatrix(this.object).decompose(this.#position, rotation, scale);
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
        if (length2d(place.x - dropped.point.x, place.z - dropped.point.z) > SAME_HEIGHT)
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
    /** The world may change under it, so it looks again in every frame of a fall, and now and then at rest. */
    #findSupport(water, seconds) {
        this.#sinceLook += seconds;
        if (this.support && !this.#gap && this.#sinceLook < LOOK_SECONDS)
            return;
        this.#sinceLook = 0;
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
        this.#up.copy(finder.isStanceDirect && finder.castDown(underside) && finder.normal.y > 0.7 ? finder.normal : UP$1);
        finder.exclude(isFixed);
        for (let corner = 0; finder.count && corner < 4; corner++) {
            up.set(corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1).applyAxisAngle(UP$1, this.#yaw);
            up.multiplyScalar((this.width * FOOTPRINT) / 2).add(underside);
            // Only from above its own middle: what stands level with it is a neighbour, not a support.
            if (!finder.castDown(up) || finder.isBackFace || finder.point.y > underside.y + finder.stepHeight / 2)
                continue;
            if (isFound && finder.point.y < finder.stance.y + SAME_HEIGHT)
                continue;
            isFound = true;
            finder.stance.y = finder.point.y;
            finder.support = finder.part;
            this.#up.copy(finder.normal.y > 0.7 ? finder.normal : UP$1);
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
/** Makes a loose object settle on the solid below it, or float, and be carried like a visitor. It waits while it is held (the `grabbed` state). */
class SurfaceRider extends Component {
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
        const vessel = scope.use(Vessel, el);
        const cargo = (this.#cargo = new Cargo(el.object3D, scope.use(Solids).world, (part) => this.#bears(part)));
        LOOSE_THINGS.take(scope, this);
        scope.onClose(() => (this.#cargo = undefined));
        scope.everyFrame(PHASE.cargo, (seconds) => {
            if (el.is('grabbed'))
                return cargo.letGo();
            const { hull } = vessel;
            const scale = (scaleOf(el.object3D.matrixWorld) * el.object3D.scale.y) / el.object3D.scale.x || 0;
            cargo.below = -hull.bottom * scale;
            cargo.above = hull.top * scale;
            cargo.width = Math.min(hull.width, hull.length) * scaleOf(el.object3D.matrixWorld);
            cargo.update(waterOf(scope.scene), seconds);
        });
    }
    /** Whether a part is this object's own, or is stacked on it, or is in someone's hand. */
    #bears(part) {
        const rider = closestComponent(part.el, 'surface-rider');
        const support = rider && rider.#cargo?.support;
        return rider === this || !!rider?.el.is('grabbed') || (!!support && this.#bears(support));
    }
}

loadPart(() => {
    defineComponent('solid-surface', SolidSurface);
    defineComponent('surface-rider', SurfaceRider);
    defineComponent('boat-hull', BoatHull);
});

exports.defineStrings = defineStrings;
exports.registerInputSource = registerInputSource;
exports.registerNavigationMode = registerNavigationMode;
exports.registerSetting = registerSetting;
exports.setStrings = setStrings;
exports.version = version;
})(globalThis.Singlehanded = { ...globalThis.Singlehanded });
//# sourceMappingURL=aframe-singlehanded.js.map
