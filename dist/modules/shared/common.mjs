/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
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
function point() {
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
/** For each attribute, what reads a visitor's saved value as it would markup, and gives undefined if it cannot. */
function savedReaders(attributes) {
    return Object.fromEntries(Object.entries(attributes).map(([name, attribute]) => [
        name,
        (saved) => (attribute.read(saved) === undefined ? undefined : valueOf(attribute, saved)),
    ]));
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
const isTypoOf = (written, name) => typosBetween(written, name) <= 2;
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
    if ('label' in own && /^(name|title|text)$/.test(typed))
        return 'Did you mean label?';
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
/** What other tags have taught authors to write, and ours lack. */
const BORROWED = /^(depth|height|width|radius|size|opacity|volume)$|-direction$/;
/** Our components and tags whose part has not been loaded, each with the way to load it. */
const notLoaded = new Map();
const sortedWords = (name) => name.split(/[-_]/).sort().join();
function slipFor(written, names) {
    const isAlike = (name) => typosBetween(written, name) * LETTERS_PER_TYPO <= fold(name).length || sortedWords(written) === sortedWords(name);
    return nearestName(written, names.filter(isAlike));
}
function adviceFor(el, written) {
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
    if (similar || !ourMappings.length || !BORROWED.test(written))
        return similar && `Did you mean ${similar}?`;
    // A name of two words is also mapped with no hyphen.
    const names = ourMappings.filter((name) => !ourMappings.some((other) => other !== name && fold(other) === name));
    return `This tag takes ${names.join(', ')}.`;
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
        const advice = !isKnown && adviceFor(el, name);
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

/** Floats in a triangle, and in a node's bounds. */
const TRIANGLE = 9;
const BOUNDS = 6;
/** Each node links to the node after its subtree, its first triangle, and the end of its triangles (0 unless a leaf). */
const LINKS = 3;
/** Lets a ray that falls exactly between two triangles hit both, not neither. */
const SEAM = 1e-7;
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
            const at = node * BOUNDS;
            const enterX = (bounds[at + nearX] - x) * perX - SEAM;
            const enterY = (bounds[at + nearY] - y) * perY - SEAM;
            const enterZ = (bounds[at + nearZ] - z) * perZ - SEAM;
            const leaveX = (bounds[at + 3 - nearX] - x) * perX;
            const leaveY = (bounds[at + 5 - nearY] - y) * perY;
            const leaveZ = (bounds[at + 7 - nearZ] - z) * perZ;
            const { share } = segment;
            // Comparisons that can stop early. With Math.min and Math.max, aiming takes a fifth longer.
            const isOutOfReach = enterX > share || leaveX < -SEAM || enterZ > share || leaveZ < -SEAM || enterY > share || leaveY < -SEAM;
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
            const at = node * BOUNDS;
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
        return Math.abs(middle + 2 * constant) <= spread + SEAM;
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
        if (alongB < -SEAM || alongC < -SEAM || alongB + alongC > 1 + SEAM)
            return false;
        segment.share = share;
        segment.isBackFace = facing < 0;
        segment.normal.x = normalX;
        segment.normal.y = normalY;
        segment.normal.z = normalZ;
        return true;
    }
}

const UP = new pageThree.Vector3(0, 1, 0);
const LEAST_DEPTH = 1e-5;
const axes = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
const cofactors = [new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
const deepened = new pageThree.Matrix4();
const inverse = new pageThree.Matrix4();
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
    object.position.copy(position).applyMatrix4(inverse.copy(parent).invert());
    object.quaternion.multiplyQuaternions(parentRotation.invert(), rotation);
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

const DECKS = new Role();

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
		targetLeafSize} = options;

	const partitionBuffer = bvh.primitiveBuffer;
	const partitionStride = bvh.primitiveBufferStride;

	// a binary tree with at least one primitive per leaf has at most 2n - 1 nodes. Group ranges that
	// don't line up with triangles give a fractional count.
	const BufferConstructor = ArrayBuffer;
	const buffer = new BufferConstructor( BYTES_PER_NODE * Math.max( 1, 2 * Math.ceil( count ) - 1 ) );
	const float32Array = new Float32Array( buffer );
	const uint32Array = new Uint32Array( buffer );
	const uint16Array = new Uint16Array( buffer );
	let nodeCount = 0;

	getBounds( primitiveBounds, offset, count, _nodeBounds, _centroidBounds );
	splitNode( offset, count, 0 );
	return buffer.slice( 0, nodeCount * BYTES_PER_NODE );

	function writeLeaf( node32, offset, count ) {

		const node16 = node32 * 2;
		uint32Array[ node32 + 6 ] = offset;
		uint16Array[ node16 + 14 ] = count;
		uint16Array[ node16 + 15 ] = IS_LEAFNODE_FLAG;

	}

	// writes the node whose bounds are in "_nodeBounds" and either recursively splits it, creating left and right
	// subtrees for it, or makes it a leaf node, recording the offset and count of its primitives.
	function splitNode( offset, count, depth ) {

		const nodeIndex = nodeCount ++;
		const node32 = nodeIndex * UINT32_PER_NODE;
		float32Array.set( _nodeBounds, node32 );

		// early out if we've met our capacity - unless the strict guarantee still requires a split
		if ( ( count <= targetLeafSize && true ) || depth >= maxDepth ) {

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

			{

				writeLeaf( node32, offset, count );
				return;

			}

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
    const boxes = new Float32Array(count * BOUNDS);
    for (let triangle = 0; triangle < count; triangle++) {
        for (let axis = 0, at = triangle * TRIANGLE; axis < 3; axis++, at++) {
            const low = Math.min(corners[at], corners[at + 3], corners[at + 6]);
            const high = Math.max(corners[at], corners[at + 3], corners[at + 6]);
            const centre = (low + high) / 2;
            const half = (high - low) / 2;
            boxes[triangle * BOUNDS + 2 * axis] = centre;
            boxes[triangle * BOUNDS + 2 * axis + 1] = half + (Math.abs(centre) + half) * FLOAT32_EPSILON;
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
    const bounds = new Float32Array(2 * count * BOUNDS);
    const links = new Uint32Array(2 * count * LINKS);
    let nodes = 0;
    function addChunk(first, end) {
        const packed = packChunk(triangles.subarray(first * TRIANGLE, end * TRIANGLE));
        const [floats, words] = [new Float32Array(packed), new Uint32Array(packed)];
        const count = words.length / PACKED;
        // Backwards, since a branch ends where its second child does.
        for (let index = count - 1; index >= 0; index--) {
            const [at, node] = [index * PACKED, nodes + index];
            const [where, kind] = [words[at + BOUNDS], words[at + BOUNDS + 1]];
            bounds.set(floats.subarray(at, at + BOUNDS), node * BOUNDS);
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
        for (let side = 0; side < BOUNDS; side++) {
            const outermost = side < 3 ? Math.min : Math.max;
            bounds[node * BOUNDS + side] = outermost(bounds[(node + 1) * BOUNDS + side], bounds[second * BOUNDS + side]);
        }
    }
    yield* addRange(0, count);
    return { tree: new TriangleTree(triangles, bounds.slice(0, nodes * BOUNDS), links.slice(0, nodes * LINKS)), hasNaN };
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

/** One of our components on an entity, if it is there and running. */
function componentOn(el, name) {
    const component = el?.components?.[name];
    return component?.scope ? component : undefined;
}
/** The same, on the entity or the nearest ancestor that has it. */
function closestComponent(el, name) {
    return el ? (componentOn(el, name) ?? closestComponent(el.parentElement, name)) : undefined;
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
/** Told when a scene begins to be drawn. */
const renderStartListeners = new Set();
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
            this.el.addEventListener('renderstart', () => renderStartListeners.forEach((listener) => listener(this.el)));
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
    places: 'named-place no-go-zone',
    'usable-object': 'usable-object',
    'boat-pilot': 'boat-pilot boat-berth',
    'boat-settings': 'boat-settings',
    networked: 'shared-sea shared-boat shared-visitor',
    shore: 'boat-sound',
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

const WATERS = new Role();
/** The highest of some waters that holds a place, and of equals the newest. */
function highestAt(waters, place) {
    let highest = null;
    for (let index = 0; index < waters.length; index++) {
        const water = waters[index];
        if ((!highest || water.level >= highest.level) && water.holds(place))
            highest = water;
    }
    return highest;
}
/** The water that a thing at a place floats on. */
function waterAt(scene, place) {
    return highestAt(WATERS.all(scene), place);
}

// What every part exports.
/** The library's version. */
const version = ofRunningCopy('version', "0.2.0");

export { BOUNDS, Component, DECKS, FULL_TURN, HANDS, LINKS, LONGEST_FRAME_SECONDS, MeshWatcher, PHASE, RADIANS_PER_DEGREE, Role, Scope, Segment, TRIANGLE, UP, WATERS, aframe$1 as aframe, approach, asset, assetUrl, buildTree, choice, choices, clamp, closestComponent, collected, color, commonAttributes, componentOn, currentMatrix, defineComponent, definePrimitive, entityOf, findAFrame, findService, flag, highestAt, isInScene, isPassenger, isTypoOf, keys, length2d, list, loadPart, markAsDecoration, notLoaded, number, ofRunningCopy, pageThree, placeInWorld, point, renderStartListeners, savedReaders, scaleOf, share, text, triangleCount, version, warn, warnAbout, waterAt, withDepth, wrapAngle, yawOf, yawToward };
