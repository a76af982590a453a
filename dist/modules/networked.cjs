/*! aframe-singlehanded/networked 0.2.0 | MIT */
'use strict';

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
    boats: 2,
    solids: 4,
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

function findAFrame() {
    return globalThis.AFRAME;
}
/** For code that runs only once A-Frame is known to be there. */
function aframe() {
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
const lowerCase = (written) => String(written)
    .replace(/^\s+|[\s;]+$/g, '')
    .toLowerCase();
function matchWord(words, written) {
    return words.find((word) => word.toLowerCase() === lowerCase(written));
}
function flag(fallback) {
    const read = (written) => {
        if (matchWord(['true', 'yes', 'on', '1'], written))
            return true;
        return matchWord(['false', 'no', 'off', '0'], written) ? false : undefined;
    };
    return { type: 'boolean', default: fallback, allowed: 'true or false', read };
}
function text(fallback = '') {
    return { type: 'string', default: fallback, allowed: 'text', read: (written) => String(written).trim() };
}
/** A colour that both CSS and three.js understand. */
function color$1(fallback) {
    const read = (written) => {
        const typed = lowerCase(written);
        const isColor = /^(#([\da-f]{3}){1,2}|(rgb|hsl)a?\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2,3}\s*\))$/.test(typed);
        return isColor || Object.hasOwn(pageThree.Color.NAMES, typed) ? typed : undefined;
    };
    return { type: 'color', default: fallback, allowed: 'a colour such as gold or #ffd700', read };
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
    const { components, systems } = aframe();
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
    const early = aframe()
        .scenes.flatMap(elementsIn)
        .filter((el) => el.components && el.hasLoaded);
    // By then every part that was imported with this one is registered.
    queueMicrotask(() => {
        isCatchUpDue = false;
        early.forEach(catchUp);
    });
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
const isRegistered = (name) => !!aframe().components[name];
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
    aframe().utils.styleParser.parse(markup.replace(/^\s*(true|false)\s*$/i, 'enabled: $1'), pairs);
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
        ;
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
    const { prototype } = aframe().registerComponent(name, {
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

/** Set on the global object by the crew's script, even if it could not start. */
const LOADED = 'aframe-singlehanded/networked';
function findLibrary() {
    return findAFrame()?.systems.singlehanded?.prototype.exports;
}
/** These are for code that runs only once the full library is known to be there. */
const library = () => findLibrary();
const seam = () => library().crewSeam;
/** As `scope.everyFrame`, on the library's clock. This bundle's own never runs. */
function everyFrame(scope, phase, run) {
    scope.onClose(seam().everyFrame(scope.el, phase, run));
}

function findNaf() {
    return globalThis.NAF;
}
const naf = () => findNaf();
/** The socketio adapter throws as it is made if there is no `io`, so no connection is ever tried. */
function lacksSocketIo(scene) {
    const data = scene.components['networked-scene']?.data;
    return data?.adapter === 'socketio' && !!data.connectOnLoad && !('io' in globalThis);
}
/** This page's id in the room, or ''. networked-aframe keeps an id for a while after its socket has closed, or opened again. */
function connectedId() {
    const { clientId, connection } = naf();
    const socket = connection.adapter?.socket;
    const isCurrent = socket?.connected === undefined || (socket.connected && socket.id === clientId);
    return connection.adapter && isCurrent ? clientId : '';
}

// What pages send each other. A packet is a list of messages, and a message is its kind, the name of the thing that it is
// about, and its fields. Whatever arrives is read here before anything else sees it.
const LONGEST_KEY = 200;
const MOST_MESSAGES = 500;
const LONGEST_NAME = 24;
const between = (min, max) => (value) => Number.isFinite(value) ? clamp(value, min, max) : undefined;
const count = (min, max) => (value) => Number.isInteger(value) ? clamp(value, min, max) : undefined;
/** Keeps a name to one short line that cannot reorder the words around it. */
function cleanName(name) {
    const plain = name.slice(0, 8 * LONGEST_NAME).replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ');
    const letters = [...plain.trim()];
    if (letters.length <= LONGEST_NAME)
        return letters.join('');
    letters.length = LONGEST_NAME - 1;
    return `${letters.join('').trim()}\u2026`;
}
const key = (value) => (typeof value === 'string' && value.length <= LONGEST_KEY ? value : undefined);
const name = (value) => (typeof value === 'string' ? cleanName(value) : undefined);
const bit = count(0, 1);
const time = between(0, 1e9);
const metres = between(-1e6, 1e6);
const speed = between(-1e3, 1000);
const radians = between(-7, 7);
const input = between(-1, 1);
const share = between(0, 1);
const rgb = count(0, 0xffffff);
const SHAPES = {
    /** When it joined, and whether it has the room's time, is drawing frames, and is new. */
    here: [between(0, 1e14), bit, bit, bit],
    /** The asker's own time, and the room's in answer. */
    ping: [time],
    pong: [time, time],
    /** Asks for a thing's state, and gives up its deed. */
    ask: [],
    quit: [],
    /** Wave height, length, heading and choppiness, current and its heading, colour, and whether anyone has changed them. */
    sea: [between(0, 100), between(0.5, 1000), metres, share, between(0, 100), metres, rgb, bit],
    /** Time; x, z and yaw; their rates; throttle and steering; flags; mooring; the route's stop and wait. */
    boat: [
        time,
        metres,
        metres,
        radians,
        speed,
        speed,
        radians,
        input,
        input,
        count(0, 15),
        count(0, 2),
        count(-1, 1e4),
        between(0, 1e6),
    ],
    horn: [bit],
    /** Time, space, x, y, z and yaw, how it lies, and whether anyone has ever picked it up. */
    cargo: [time, key, metres, metres, metres, radians, count(0, 2), bit],
    /** The same six, then the head's pitch and height, and whether it has jumped. */
    pose: [time, key, metres, metres, metres, radians, between(-1.6, 1.6), between(0.05, 50), bit],
    look: [name, rgb],
    gone: [],
};
/** A message with its values clamped, or undefined if it is malformed. */
function readMessage(message) {
    if (!Array.isArray(message))
        return undefined;
    const [kind, about] = message;
    if (typeof kind !== 'string' || !Object.hasOwn(SHAPES, kind) || key(about) === undefined)
        return undefined;
    const shape = SHAPES[kind];
    const fields = shape.map((read, at) => read(message[at + 2]));
    return fields.includes(undefined) ? undefined : [kind, about, ...fields];
}
/** To a millimetre, a milliradian or a millisecond, which keeps the text short. */
const rounded = (value) => Math.round(value * 1000) / 1000 || 0;

/** It has the time after so many round trips, goes on asking often until it has more, and remembers only the last few. */
const ENOUGH = 5;
const PLENTY = 20;
const MOST$1 = 30;
/** A correction runs the clock faster or slower by this share. One of more seconds than `STEP` is made at once. */
const SLEW$1 = 0.02;
const STEP = 0.25;
/**
 * The room's time, in seconds, from round trips to a page that has it. An answer was given after the question left and
 * before it came back, so each trip bounds the offset on both sides, and the quickest each way bound it best.
 */
class RoomClock {
    /** The room's time less this page's. */
    offset = 0;
    isSet = false;
    /** Rises whenever the time has jumped. */
    steps = 0;
    #wanted = 0;
    #trips = [];
    get wantsMore() {
        return this.#trips.length < PLENTY;
    }
    /** `asked` and `heard` are by this page's clock. */
    addTrip(asked, answer, heard) {
        const trips = this.#trips;
        if (asked > heard)
            return;
        if (trips.push({ least: answer - heard, most: answer - asked }) > MOST$1)
            trips.shift();
        let least = -Infinity;
        let most = Infinity;
        for (let at = trips.length; at--;) {
            // Older trips that contradict the newer are from before a clock drifted, or stopped while its device slept.
            if (trips[at].least > most || trips[at].most < least) {
                trips.splice(0, at + 1);
                break;
            }
            least = Math.max(least, trips[at].least);
            most = Math.min(most, trips[at].most);
        }
        if (trips.length < ENOUGH)
            return;
        this.#wanted = (least + most) / 2;
        const isPossible = this.offset >= least && this.offset <= most;
        if (!this.isSet || (!isPossible && Math.abs(this.#wanted - this.offset) > STEP))
            this.set(this.#wanted);
    }
    set(offset) {
        if (offset !== this.offset || !this.isSet)
            this.steps++;
        this.offset = this.#wanted = offset;
        this.isSet = true;
    }
    /** For when another page is to be asked. */
    forgetTrips() {
        this.#trips.length = 0;
    }
    advance(seconds) {
        this.offset = approach(this.offset, this.#wanted, SLEW$1 * seconds);
    }
}

const CREW_STRINGS = {
    crewSomeone: 'Someone',
    crewJoined: '{name} has joined',
    crewHere: 'Already here: {name}',
    crewHereMany: 'Already here: {name} and {count} more',
    crewLeft: '{name} has left',
    crewHelmTaken: '{name} has the helm',
    crewHelmYours: 'You have the helm',
    crewLost: 'No connection to the others. You can carry on, and will rejoin when it returns.',
    crewBack: 'You are with the others again',
};

let words;
/** A name as it is shown. */
const shownName = (name) => name || translate('crewSomeone');
function translate(word, values) {
    return (words ??= library().defineStrings(CREW_STRINGS)).translate(word, values);
}
/** Shows and reads out a message, in place of the last on its topic. */
function tell(topic, word, name = '', count = 0) {
    library().announce(translate(word, { name: shownName(name), count: `${count}` }), { topic: `crew ${topic}` });
}

const CHANNEL = 'singlehanded';
/** All in seconds. Whatever moves is sent on the beat, in one packet. */
const BEAT$1 = 0.1;
const PRESENCE = 1;
const PING = 2;
/** A page that has said nothing for this long is taken to have stalled. */
const SILENCE = 3;
/** A newcomer waits at least this long to hear who is there, and at most this long for the time. */
const SHORTEST_JOIN = 0.5;
const LONGEST_JOIN = 5;
/** After this long, a first connection is not coming soon. */
const PATIENCE = 8;
/** A script has this long to give the scene its `networked-scene`. */
const SETTING_UP = 5;
const NO_ROOM = 'the scene has no networked-scene, so nothing is shared. Add networked-scene="adapter: socketio; room: harbour", with connectOnLoad: false to connect later.';
const NO_SOCKET_IO = 'socket.io is not loaded, so nothing is shared. Load socket.io.min.js before networked-aframe.';
/** Another page in the room. */
class Peer {
    id;
    joinedAt = 0;
    hasTime = false;
    isVisible = false;
    /** Counted in this page's frames, so that a stall of its own does not make the others seem silent. */
    silence = 0;
    name = '';
    /** What its visitor stands on, and the boat whose helm they have. */
    ground = null;
    helm;
    constructor(id) {
        this.id = id;
    }
    /** Whether it is drawing frames, and so can move things. */
    get isAwake() {
        return this.hasTime && this.isVisible && this.silence < SILENCE;
    }
}
const localTime = () => performance.now() / 1000;
const isSenior = (one, other) => one.joinedAt < other.joinedAt || (one.joinedAt === other.joinedAt && one.id < other.id);
/** networked-aframe's room as the shared things see it: who is there, the time that they agree on, and their messages. */
class Room {
    status = 'alone';
    me = new Peer('');
    peers = [];
    clock = new RoomClock();
    /** The room's time at the start of this frame, and the real seconds since the last. */
    now = 0;
    elapsed = 0;
    isBeat = false;
    /** The shared entities, by the names that messages have for them. */
    named = new Map();
    /** Told when the status changes or a peer leaves, which may be while the page is hidden and has no frames. */
    watchers = [];
    #scene;
    #listeners = new Map();
    #outbox = [];
    #keeper;
    #wasLost = false;
    #isSetUp = false;
    #frameAt = localTime();
    #age = 0;
    #inStatus = 0;
    #sinceBeat = 0;
    #sincePresence = 0;
    #sincePing = 0;
    constructor(scope) {
        this.#scene = scope.scene;
        everyFrame(scope, PHASE.input, (seconds) => this.#beginFrame(seconds));
        everyFrame(scope, PHASE.feedback, () => this.#flush());
        scope.listen(document.body, 'connected clientDisconnected', () => this.#followConnection());
        scope.listen(document, 'visibilitychange', () => {
            // A page that is back is awake only once it has drawn a frame.
            if (document.hidden && !scope.scene.xrSession)
                this.#sayHere(false);
            else
                this.#sincePresence = PRESENCE;
            this.#flush();
        });
        this.listen(scope, 'ping', '', (from, [asked]) => {
            if (this.clock.isSet)
                this.send('pong', '', [asked, rounded(localTime() + this.clock.offset)], from);
        });
        this.listen(scope, 'pong', '', (from, [asked, answer]) => {
            if (from === this.#keeper)
                this.clock.addTrip(asked, answer, localTime());
        });
        scope.onClose(() => {
            this.#sayHere(false);
            this.#flush();
            naf().connection.unsubscribeToDataChannel(CHANNEL);
        });
        this.#followConnection(true);
    }
    get isJoined() {
        return this.status === 'joined';
    }
    /** Whether this is the page that has been awake in the room the longest. It looks after what nobody else has. */
    get isSteward() {
        for (const peer of this.peers)
            if (peer.isAwake && isSenior(peer, this.me))
                return false;
        return true;
    }
    peer(id) {
        for (const peer of this.peers)
            if (peer.id === id)
                return peer;
        return undefined;
    }
    isHeard(kind, about) {
        return this.#listeners.has(`${kind} ${about}`);
    }
    listen(scope, kind, about, hear) {
        this.#listeners.set(`${kind} ${about}`, hear);
        scope.onClose(() => this.#listeners.delete(`${kind} ${about}`));
    }
    /** To one page at once, or to all at the end of the frame. */
    send(kind, about, fields, to) {
        const message = [kind, about, ...fields];
        if (!this.#isOnline)
            return;
        if (to)
            naf().connection.sendDataGuaranteed(to.id, CHANNEL, [message]);
        else
            this.#outbox.push(message);
    }
    complain() {
        const advice = 'Check that everyone has the same version of networked.min.js.';
        warnAbout(this.#scene, 'networked', `a malformed message from another page was ignored. ${advice}`);
    }
    /** socket.io would keep what is sent while it is down, and deliver it stale. */
    get #isOnline() {
        return !!this.me.id && this.me.id === connectedId();
    }
    #flush() {
        if (!this.#outbox.length)
            return;
        const messages = this.#outbox;
        this.#outbox = [];
        while (this.#isOnline && messages.length)
            naf().connection.broadcastDataGuaranteed(CHANNEL, messages.splice(0, MOST_MESSAGES));
    }
    #beginFrame(seconds) {
        const now = localTime();
        this.elapsed = now - this.#frameAt;
        this.#frameAt = now;
        this.#age += seconds;
        this.#inStatus += seconds;
        this.#sinceBeat += seconds;
        this.isBeat = this.#sinceBeat > BEAT$1 - 1e-3;
        if (this.isBeat)
            this.#sinceBeat = Math.min(this.#sinceBeat - BEAT$1, BEAT$1 / 2);
        if (!this.#isSetUp)
            this.#checkSetUp();
        this.#followConnection();
        if (this.me.id)
            this.#keepInTouch(seconds);
        else if (!this.#isCalling)
            this.#inStatus = 0;
        else if (this.status === 'alone' && this.#inStatus > PATIENCE)
            this.#setStatus('lost');
        this.clock.advance(seconds);
        this.now = now + this.clock.offset;
    }
    /** Whether a connection has been asked for. */
    get #isCalling() {
        return !!naf().connection.adapter || lacksSocketIo(this.#scene);
    }
    #checkSetUp() {
        const scene = this.#scene;
        if (naf().connection.adapter)
            this.#isSetUp = true;
        else if (lacksSocketIo(scene))
            warnAbout(scene, 'networked', NO_SOCKET_IO);
        else if (this.#age > SETTING_UP && !scene.hasAttribute('networked-scene'))
            warnAbout(scene, 'networked', NO_ROOM);
    }
    /** `isLate` is for a room that begins on a connection that was there already. */
    #followConnection(isLate = false) {
        const { connection } = naf();
        const id = connectedId();
        if (id !== this.me.id || (this.status === 'lost' && !this.#isCalling)) {
            const { name } = this.me;
            this.me = new Peer(id);
            this.me.name = name;
            this.peers.length = this.#outbox.length = 0;
            this.#keeper = undefined;
            if (id) {
                this.clock.isSet = false;
                this.me.joinedAt = (!isLate && connection.adapter?.myRoomJoinTime) || Math.round(connection.getServerTime());
                // Disconnecting clears the subscriptions.
                connection.subscribeToDataChannel(CHANNEL, (from, _type, packet) => this.#receive(from, packet));
                this.#sayHere(!document.hidden, true);
                this.#flush();
            }
            this.#setStatus(id ? 'joining' : connection.adapter ? 'lost' : 'alone');
        }
        for (let at = this.peers.length; at--;) {
            if (connection.hasActiveDataChannel(this.peers[at].id))
                continue;
            this.peers.splice(at, 1);
            for (const watcher of [...this.watchers])
                watcher();
        }
    }
    #setStatus(status) {
        this.status = status;
        this.#inStatus = 0;
        if (status === 'lost')
            tell('connection', 'crewLost');
        else if (status === 'joined' && this.#wasLost)
            tell('connection', 'crewBack');
        if (status !== 'joining')
            this.#wasLost = status === 'lost';
        for (const watcher of [...this.watchers])
            watcher();
    }
    #keepInTouch(seconds) {
        const { clock, peers } = this;
        for (const peer of peers)
            peer.silence += seconds;
        this.#sincePresence += seconds;
        this.#sincePing += seconds;
        if (!this.isBeat)
            return;
        const keeper = this.#findKeeper();
        if (keeper !== this.#keeper)
            clock.forgetTrips();
        this.#keeper = keeper;
        if (keeper && (clock.wantsMore || this.#sincePing > PING)) {
            this.#sincePing = 0;
            this.send('ping', '', [Math.floor(localTime() * 1000) / 1000], keeper);
        }
        if (!clock.isSet && (this.#inStatus > LONGEST_JOIN || (!keeper && this.#isFounder()))) {
            // The first page starts the time where its own sea has got to.
            clock.set(clock.steps ? clock.offset : this.#age - this.#frameAt);
        }
        const hasJoined = clock.isSet && !this.isJoined;
        if (hasJoined || this.#sincePresence > PRESENCE - 1e-3)
            this.#sayHere(true);
        if (hasJoined)
            this.#setStatus('joined');
    }
    /** The page to ask for the time. A hidden one still answers, which will do for a newcomer. */
    #findKeeper() {
        const { isSet } = this.clock;
        let keeper;
        for (const peer of this.peers) {
            const canKeep = isSet ? peer.isAwake && isSenior(peer, this.me) : peer.hasTime;
            if (canKeep && (!keeper || (peer.isAwake === keeper.isAwake ? isSenior(peer, keeper) : peer.isAwake)))
                keeper = peer;
        }
        return keeper;
    }
    #isFounder() {
        const hasHeardAll = Object.keys(naf().connection.getConnectedClients()).length <= this.peers.length;
        const isFirst = !this.peers.some((peer) => peer.isVisible && isSenior(peer, this.me));
        return this.#inStatus > SHORTEST_JOIN && hasHeardAll && isFirst;
    }
    #sayHere(isVisible, isNew = false, to) {
        this.me.isVisible = isVisible;
        if (!to)
            this.#sincePresence = 0;
        this.send('here', '', [this.me.joinedAt, +this.clock.isSet, +isVisible, +isNew], to);
    }
    #receive(id, packet) {
        if (typeof id !== 'string' || !this.#isOnline || !Object.hasOwn(naf().connection.getConnectedClients(), id))
            return;
        if (!Array.isArray(packet) || packet.length > MOST_MESSAGES)
            return this.complain();
        for (const written of packet) {
            const message = readMessage(written);
            if (!message) {
                this.complain();
                continue;
            }
            const [kind, about, ...fields] = message;
            if (kind === 'here')
                this.#meet(id, fields);
            const from = this.peer(id);
            if (from)
                this.#listeners.get(`${kind} ${about}`)?.(from, fields);
        }
        this.#flush();
    }
    #meet(id, [joinedAt, hasTime, isVisible, isNew]) {
        const known = this.peer(id);
        const peer = known ?? new Peer(id);
        if (!known)
            this.peers.push(peer);
        peer.joinedAt = joinedAt;
        peer.hasTime = !!hasTime;
        peer.isVisible = !!isVisible;
        peer.silence = 0;
        if (isNew || !known)
            this.#sayHere(this.me.isVisible, false, peer);
    }
}

const TEMPLATE = 'singlehanded-deed';
/** networked-aframe's name for the owner of what nobody has taken. */
const NOBODY = 'scene';
/** All in seconds: the wait for an owner to answer, and for the steward to take up what has none. */
const ANSWER = 2;
const VACANCY = 3;
/** The steward lets someone whose hand is already on a thing take it first. */
const COURTESY = 0.3;
const BETWEEN_ASKS = 1;
/** A claim that is dated more milliseconds ahead than this could never be outbid. */
const FURTHEST_CLAIM = 60_000;
/** Tells networked-aframe that a deed has nothing to send but its owner. */
class Template {
    selector = `#${TEMPLATE}`;
    constructor(scope) {
        scope.append(document.head, document.createElement('template')).id = TEMPLATE;
        naf().schemas.add({ template: this.selector, components: [] });
        scope.onClose(() => naf().schemas.remove(this.selector));
    }
}
/**
 * Which page moves a shared thing. networked-aframe settles that, on an empty entity that stands in for the thing: it
 * deletes entities when a page disconnects or asks it to, and a boat must outlast both.
 */
class Deed {
    kind;
    name;
    thing;
    /** Whether the owner has told of the thing, or has had time to. */
    isKnown = false;
    /** Whether the owner last said that someone's hand is on it. */
    isHeld = false;
    room;
    #scope;
    #key;
    #template;
    #token;
    #networked;
    #owner = NOBODY;
    #claimedAt = -1;
    #hasQuit = false;
    #sinceAsk = 0;
    #vacantFor = 0;
    /** A page that has just joined may keep its own copy until this time, by `performance.now`, which runs while it is hidden. */
    #contestUntil = Infinity;
    constructor(scope, kind, name, thing) {
        this.kind = kind;
        this.name = name;
        this.thing = thing;
        const room = (this.room = scope.use(Room));
        this.#scope = scope;
        this.#key = `${kind} ${name}`;
        this.#template = scope.use(Template).selector;
        scope.enlist(room.watchers, () => room.isJoined || this.#drop());
        everyFrame(scope, PHASE.input, (seconds) => this.#update(seconds));
        room.listen(scope, kind, name, (from, fields) => this.#hear(from, fields));
        room.listen(scope, 'quit', this.#key, (from) => (this.#hasQuit ||= from.id === this.#owner));
        room.listen(scope, 'ask', this.#key, (from) => {
            if (!this.isMine)
                return;
            this.#networked?.syncAll(from.id);
            this.tell(from);
        });
        scope.onClose(() => {
            if (this.isMine)
                room.send('quit', this.#key, []);
            this.#drop();
        });
    }
    get isMine() {
        return this.#owner === this.room.me.id;
    }
    /** Whether another page has it, or has only just left it. */
    get isRemote() {
        return this.#owner !== NOBODY && !this.isMine;
    }
    /** The other page that is moving it now. */
    get owner() {
        const peer = this.#hasQuit ? undefined : this.room.peer(this.#owner);
        return peer?.isAwake ? peer : undefined;
    }
    /** Whoever has a hand on it there. */
    get holder() {
        return this.isHeld ? this.owner : undefined;
    }
    /** Of two claims that cross, networked-aframe lets the later stand. */
    claim() {
        const networked = this.#networked;
        if (!networked || !this.isKnown || this.isMine)
            return;
        // It refuses while the last claim seems to lie ahead, and its clocks can differ by a second.
        if (!networked.takeOwnership()) {
            networked.lastOwnerTime++;
            this.#token?.setAttribute('networked', 'owner', this.room.me.id);
            networked.syncAll();
        }
        this.#noteOwner();
        this.tell();
    }
    tell(to) {
        if (this.isMine)
            this.room.send(this.kind, this.name, this.thing.describe(), to);
    }
    #hear(from, fields) {
        if (from.id === this.#owner) {
            this.#hasQuit = false;
            if (performance.now() < this.#contestUntil && this.thing.outranks(fields)) {
                // Until it is able to claim, it waits for the answer to its own question.
                this.isKnown ||= !!this.#networked;
                return this.claim();
            }
            this.#contestUntil = 0;
            this.thing.hear(fields);
            this.isKnown = true;
        }
        else if (this.#networked && this.#sinceAsk > BETWEEN_ASKS) {
            // One of the two pages has missed a claim, or has yet to hear of it.
            this.#ask();
        }
    }
    #ask() {
        this.#sinceAsk = 0;
        this.room.send('ask', this.#key, []);
    }
    #update(seconds) {
        const { room } = this;
        if (!room.isJoined)
            return;
        if (!this.#token?.isConnected)
            this.#make();
        if (!this.#networked) {
            const networked = this.#token?.components.networked;
            if (!networked?.initialized)
                return;
            this.#networked = networked;
            this.#contestUntil &&= performance.now() + 1000 * (ANSWER + VACANCY);
            this.#ask();
        }
        this.#sinceAsk += seconds;
        this.isKnown ||= this.#sinceAsk > ANSWER || !room.peers.length;
        this.#vacantFor = !this.isKnown || this.isMine || this.owner ? 0 : this.#vacantFor + seconds;
        if (this.#vacantFor > (room.isSteward ? COURTESY : VACANCY))
            this.claim();
    }
    #make() {
        this.#drop();
        const token = (this.#token = document.createElement('a-entity'));
        token.setAttribute('networked', {
            template: this.#template,
            networkId: `singlehanded-${encodeURIComponent(this.#key)}`,
            attachTemplateToLocal: false,
            persistent: true,
            owner: NOBODY,
            creator: NOBODY,
        });
        token.addEventListener('ownership-changed', () => token === this.#token && this.#noteOwner());
        this.#scope.scene.append(token);
    }
    #noteOwner() {
        const networked = this.#token?.components.networked;
        const { lastOwnerTime } = networked;
        if (!Number.isFinite(lastOwnerTime) || lastOwnerTime > naf().connection.getServerTime() + FURTHEST_CLAIM) {
            this.room.complain();
            networked.lastOwnerTime = this.#claimedAt;
            this.#token?.setAttribute('networked', 'owner', this.#owner);
            return;
        }
        this.#owner = networked.data.owner;
        this.#claimedAt = lastOwnerTime;
        this.#hasQuit = false;
        // Until the new owner says otherwise, which keeps the loser of a race from claiming it straight back.
        this.isHeld = !this.isMine;
    }
    #drop() {
        // An entity that is removed by its owner is removed from every page.
        if (this.#token?.isConnected)
            this.#token.setAttribute('networked', 'owner', NOBODY);
        // networked-aframe may have removed it already, and A-Frame's `remove` would then throw.
        this.#token?.parentNode?.removeChild(this.#token);
        this.#token = this.#networked = undefined;
        this.#owner = NOBODY;
        this.#claimedAt = -1;
        this.#contestUntil = Infinity;
        this.isKnown = this.isHeld = this.#hasQuit = false;
    }
}

/** A boat on the plan of its parent's space: metres and radians to the left, and the same for each second. */
class Motion {
    x = 0;
    z = 0;
    yaw = 0;
    speedX = 0;
    speedZ = 0;
    turn = 0;
}
/** A report is believed for this many seconds. The boat is then taken to be slowing, with this time constant. */
const BELIEVED = 0.6;
const SLOWING = 1.5;
/** A gap closes at this rate, and speed answers four times as fast, which is the quickest that does not overshoot. */
const CLOSING = 2;
/** It would rather trail by this many seconds' travel than go faster than the boat can. */
const TRAILING = 0.1;
const LONGEST_STEP = 1 / 120;
const ARRIVED = 1e-3;
/** Where a boat is, so many seconds after a report, if it has held its turn. */
function predict(report, age, target) {
    const pace = age > BELIEVED ? Math.exp((BELIEVED - age) / SLOWING) : 1;
    const run = Math.min(age, BELIEVED) + SLOWING * (1 - pace);
    const half = (report.turn * run) / 2;
    const chord = half ? (run * Math.sin(half)) / half : run;
    const { speedX, speedZ } = report;
    target.x = report.x + chord * (speedX * Math.cos(half) + speedZ * Math.sin(half));
    target.z = report.z + chord * (speedZ * Math.cos(half) - speedX * Math.sin(half));
    target.yaw = report.yaw + 2 * half;
    target.speedX = pace * (speedX * Math.cos(2 * half) + speedZ * Math.sin(2 * half));
    target.speedZ = pace * (speedZ * Math.cos(2 * half) - speedX * Math.sin(2 * half));
    target.turn = pace * report.turn;
    return target;
}
/** The speed at which to close a gap: one that can be lost again before it is closed. */
const closingSpeed = (gap, most) => Math.min(CLOSING * gap, Math.sqrt(most * gap), most);
/**
 * Chases the boat that another page reports. Someone may be standing on it, so whatever the reports say, and however
 * late, it changes speed no faster than a boat can.
 */
class Follower {
    shown = new Motion();
    report = new Motion();
    target = new Motion();
    topSpeed = 6;
    /** In m/s\u00b2 and radians/s\u00b2. Each is also the most that it goes faster than the report, in a second. */
    acceleration = 6;
    turnAcceleration = 2;
    get gap() {
        return length2d(this.target.x - this.shown.x, this.target.z - this.shown.z);
    }
    /** Goes straight to where the boat is. */
    cut(age) {
        predict(this.report, age, this.shown);
        predict(this.report, age, this.target);
    }
    /** `age` is the report's at the end of these seconds. */
    advance(age, seconds) {
        const steps = Math.ceil(seconds / LONGEST_STEP - 1e-6);
        for (let step = 0; step < steps; step++) {
            predict(this.report, age - seconds * (1 - step / steps), this.target);
            this.#step(seconds / steps);
        }
        const { shown } = this;
        const target = predict(this.report, age, this.target);
        const stir = length2d(shown.speedX, shown.speedZ) + Math.abs(shown.turn);
        const isAtRest = !(target.speedX || target.speedZ || target.turn);
        if (isAtRest && stir + this.gap + Math.abs(wrapAngle(target.yaw - shown.yaw)) < ARRIVED)
            this.cut(age);
    }
    #step(seconds) {
        const { shown, target, gap } = this;
        const share = 1 - Math.exp(-8 * seconds);
        const yawGap = wrapAngle(target.yaw - shown.yaw);
        const wantedTurn = target.turn + Math.sign(yawGap) * closingSpeed(Math.abs(yawGap), this.turnAcceleration / 2);
        const mostTurn = this.turnAcceleration * seconds;
        shown.turn += clamp((wantedTurn - shown.turn) * share, -mostTurn, mostTurn);
        const angle = shown.turn * seconds;
        shown.yaw = wrapAngle(shown.yaw + angle);
        const closing = gap && closingSpeed(gap, this.acceleration) / gap;
        const wantedX = target.speedX + closing * (target.x - shown.x);
        const wantedZ = target.speedZ + closing * (target.z - shown.z);
        const usual = Math.max(this.topSpeed, length2d(target.speedX, target.speedZ));
        const fastest = usual + closingSpeed(Math.max(gap - TRAILING * usual, 0), this.acceleration);
        const kept = Math.min(fastest / length2d(wantedX, wantedZ), 1) || 0;
        const changeX = (wantedX * kept - shown.speedX) * share;
        const changeZ = (wantedZ * kept - shown.speedZ) * share;
        const allowed = Math.min((this.acceleration * seconds) / length2d(changeX, changeZ), 1) || 0;
        const speedX = shown.speedX + changeX * allowed;
        const speedZ = shown.speedZ + changeZ * allowed;
        // Its way turns with its bow.
        shown.speedX = speedX * Math.cos(angle) + speedZ * Math.sin(angle);
        shown.speedZ = speedZ * Math.cos(angle) - speedX * Math.sin(angle);
        shown.x += ((speedX + shown.speedX) / 2) * seconds;
        shown.z += ((speedZ + shown.speedZ) / 2) * seconds;
    }
}

/** A boat that has been further off than this many seconds at top speed, for this long, is put there at once. */
const FAR_SECONDS = 5;
const LOST_SECONDS = 1;
/** After a frame of this many seconds, as on return from a hidden tab, there is no motion to keep up. */
const UNSEEN_SECONDS = 1;
/** However often it is told to, a boat with the visitor aboard jumps no more often than this. */
const BETWEEN_CUTS = 2;
/** One that is kept this many metres from its place, for this long, passes through what is in its way. */
const STUCK_METRES = 1;
const STUCK_SECONDS = 1;
const FREED_METRES = 0.2;
/** Moves the entity of a boat that another page owns. */
class RemoteBoat {
    el;
    room;
    follower = new Follower();
    reportedAt = 0;
    isUnderWay = false;
    wantsCut = false;
    #sinceCut = Infinity;
    #lostFor = 0;
    #stuckFor = 0;
    constructor(el, room) {
        this.el = el;
        this.room = room;
    }
    /** `topSpeed` is in m/s, and `turnSpeed` in degrees a second. */
    move(seconds, topSpeed, turnSpeed) {
        const { follower, el, room } = this;
        const { shown } = follower;
        const { position, rotation } = el.object3D;
        const { x, z, yaw } = shown;
        const age = Math.max(room.now - this.reportedAt, 0);
        follower.acceleration = topSpeed;
        follower.turnAcceleration = 3 * turnSpeed * RADIANS_PER_DEGREE;
        follower.advance(age, seconds);
        this.#sinceCut += seconds;
        this.#lostFor = follower.gap > FAR_SECONDS * topSpeed ? this.#lostFor + seconds : 0;
        this.wantsCut ||= this.#lostFor > LOST_SECONDS;
        const isAboard = seam().visitorsPlace(el) !== 'away';
        // A stall of the same length is no excuse to move the deck under someone who is watching.
        const wasUnseen = room.elapsed > UNSEEN_SECONDS && (!isAboard || follower.gap > topSpeed);
        const isCut = wasUnseen || (this.wantsCut && (!isAboard || this.#sinceCut > BETWEEN_CUTS));
        if (isCut) {
            follower.cut(age);
            this.wantsCut = false;
            this.#sinceCut = this.#lostFor = 0;
        }
        if (follower.gap < FREED_METRES)
            this.#stuckFor = 0;
        seam().setSpeeds(el, shown.speedX, shown.speedZ, shown.turn, this.isUnderWay);
        if (!isCut && this.#stuckFor < STUCK_SECONDS) {
            // A report comes too late to tell of a quay, so the boat has to feel it here.
            position.x = x;
            position.z = z;
            rotation.y = yaw;
            if (seam().moveBoat(el, shown.x - x, shown.z - z, wrapAngle(shown.yaw - yaw), seconds))
                this.#stop(x, z, seconds);
        }
        position.x = shown.x;
        position.z = shown.z;
        if (rotation.y !== shown.yaw)
            rotation.y = shown.yaw;
    }
    /** Takes up what an obstacle has left of a move from (x, z). */
    #stop(x, z, seconds) {
        const { follower } = this;
        const { shown } = follower;
        const { position, rotation } = this.el.object3D;
        const speed = length2d(shown.speedX, shown.speedZ);
        const made = length2d(position.x - x, position.z - z);
        if (seconds && made < 0.99 * speed * seconds) {
            shown.speedX = (position.x - x) / seconds;
            shown.speedZ = (position.z - z) / seconds;
        }
        shown.x = position.x;
        shown.z = position.z;
        shown.yaw = rotation.y;
        if (follower.gap > STUCK_METRES)
            this.#stuckFor += seconds;
    }
}

const HELD$1 = 1;
const UNDER_WAY = 2;
const JUMPED = 4;
const UNUSED = 8;
/** Not a name that an author would choose. Setting it has boat-physics add up this page's own inputs again. */
const SOURCE = 'singlehanded:crew';
/** Keys and sticks keep the helm for this many seconds after they are let go. */
const LINGER = 2;
/** A slow boat is followed as one of this speed and turn rate is, since a current or a berth moves it too. */
const LEAST_SPEED = 6;
const LEAST_TURN = 45;
/** No report is believed to be faster than this many times the top speed. */
const FASTEST = 4;
/** A copy is moored only once it is within so many metres of where its owner has the boat. */
const ALONGSIDE = 3;
const REFUSED = 'stopTravel or resume was ignored, since another page has the helm. Wait until isTaken is false.';
/** One boat for the whole room. Its owner's page sails it and reports its motion on the plan; the rest follow, and float it. */
class BoatSharing {
    host;
    deed;
    /** Whether this page's visitor is at its controls, or has sent it somewhere. */
    isWanted = false;
    /** Whether they are steering or opening the throttle, whoever has the helm. */
    isPushed = false;
    #el;
    #remote;
    /** The physics that has been told to leave the boat alone. */
    #following;
    #hasReport = false;
    #sinceInput = Infinity;
    #throttle = 0;
    #steer = 0;
    #stop = -1;
    #wait = 0;
    #ordersSeen = 0;
    #hasJumped = false;
    #hasMoved = false;
    #isPlaced = false;
    #toldState = NaN;
    /** Whether anyone, on any page, has ever sailed it or been carried by it. */
    #isUsed = false;
    /** The mooring that was last reported, until this copy has it. */
    #mooringDue;
    constructor(scope, name, host) {
        this.host = host;
        this.#el = scope.el;
        this.deed = new Deed(scope, 'boat', name, this);
        this.#remote = new RemoteBoat(scope.el, this.deed.room);
        everyFrame(scope, PHASE.input, () => this.#follow(this.#isFollowing ? host.findPhysics() : undefined));
        everyFrame(scope, PHASE.boats, (seconds) => this.#sail(seconds));
        everyFrame(scope, PHASE.cameras, (seconds) => this.#following || this.#report(seconds));
        scope.onClose(() => this.#follow(undefined));
    }
    /** The page that has the helm, which may be this one. */
    get helmsman() {
        const { deed } = this;
        return deed.isRemote ? (this.#hasReport ? deed.holder : undefined) : this.isWanted ? deed.room.me : undefined;
    }
    get #isFollowing() {
        return this.deed.isRemote && this.deed.isKnown;
    }
    get #topSpeed() {
        return Math.max(this.host.findPhysics()?.data.maxSpeed ?? 0, LEAST_SPEED);
    }
    describe() {
        const el = this.#el;
        const { x, z, yaw, speedX, speedZ, turn } = this.#remote.follower.shown;
        const physics = this.host.findPhysics();
        const { now, elapsed } = this.deed.room;
        // A page that answers while it is hidden has not been moving the boat.
        const pace = this.deed.room.me.isVisible && elapsed < 1 ? 1 : 0;
        const motion = [now, x, z, wrapAngle(yaw), pace * speedX, pace * speedZ, pace * turn];
        const inputs = [physics?.throttle ?? 0, physics?.steer ?? 0];
        const flags = this.#flags | (this.#hasJumped ? JUMPED : 0);
        const route = [seam().stopOf(el), seam().waitOf(el)];
        return [...motion, ...inputs, flags, seam().mooringOf(el), ...route].map(rounded);
    }
    /** A boat that has been sailed stands over one that has not, and then one whose helmsman is back over one that is free. */
    outranks([, , , , , , , , , flags]) {
        if (this.#isUsed === !!(flags & UNUSED))
            return this.#isUsed;
        return this.#isPlaced && this.isWanted && !(flags & HELD$1);
    }
    hear([time, x, z, yaw, speedX, speedZ, turn, throttle, steer, flags, mooring, stop, wait]) {
        const { deed } = this;
        const el = this.#el;
        const remote = this.#remote;
        const { report, shown } = remote.follower;
        const allowed = Math.min((FASTEST * this.#topSpeed) / length2d(speedX, speedZ), 1);
        // A boat is first seen where it is. Someone who is aboard already is carried there, unless it is far.
        const isReplaced = !this.#isUsed && !(flags & UNUSED) && length2d(x - shown.x, z - shown.z) > ALONGSIDE;
        remote.wantsCut ||= !!(flags & JUMPED) || ((!deed.isKnown || isReplaced) && seam().visitorsPlace(el) === 'away');
        remote.wantsCut ||= !this.#isPlaced;
        this.#isPlaced = this.#hasReport = true;
        this.#follow(this.host.findPhysics());
        report.x = x;
        report.z = z;
        report.yaw = yaw;
        report.speedX = speedX * allowed;
        report.speedZ = speedZ * allowed;
        report.turn = turn;
        remote.reportedAt = Math.min(time, performance.now() / 1000 + deed.room.clock.offset);
        remote.isUnderWay = !!(flags & UNDER_WAY);
        deed.isHeld = !!(flags & HELD$1);
        this.#isUsed = !(flags & UNUSED);
        this.#throttle = throttle;
        this.#steer = steer;
        this.#stop = stop;
        this.#wait = wait;
        if (!this.#following)
            return;
        this.#mooringDue = mooring;
        if (!this.#hasOrder)
            seam().mirrorRoute(el, stop, wait);
    }
    /** Whether the pilot has been told on this page, since the last frame, to stop or to resume. */
    get #hasOrder() {
        return seam().ordersOf(this.#el) > this.#ordersSeen;
    }
    get #flags() {
        return (this.isWanted ? HELD$1 : 0) | (this.host.findPhysics()?.speed ? UNDER_WAY : 0) | (this.#isUsed ? 0 : UNUSED);
    }
    /** Changes between sailing the boat and following it, either way from the motion that it has. */
    #follow(physics) {
        const el = this.#el;
        const remote = this.#remote;
        const { shown, report } = remote.follower;
        const was = this.#following;
        if (physics === was)
            return;
        this.#following = physics;
        if (physics) {
            // Until the new owner's first report.
            Object.assign(report, shown);
            remote.reportedAt = this.deed.room.now;
            remote.isUnderWay = !!physics.speed;
        }
        else {
            this.#hasReport = false;
            this.#mooringDue = undefined;
            seam().setSpeeds(el, shown.speedX, shown.speedZ, shown.turn, remote.isUnderWay);
        }
        was?.setInput(SOURCE, 0, 0);
        seam().setRemote(el, !!physics);
    }
    #sail(seconds) {
        const { deed } = this;
        const el = this.#el;
        const physics = this.host.findPhysics();
        const pilot = this.host.findPilot();
        if (!physics)
            return;
        const { data } = physics;
        if (this.#following) {
            this.#remote.follower.topSpeed = data.maxSpeed;
            this.#remote.move(seconds, this.#topSpeed, Math.max(data.turnSpeed, LEAST_TURN));
            this.#mirrorMooring();
            physics.setInput(SOURCE, 0, 0);
        }
        const isSent = !!pilot?.destination && !pilot.isOnRoute;
        const input = Math.abs(physics.throttle - data.throttle) + Math.abs(physics.steer - data.steer);
        this.isPushed = input > 1e-6 && !seam().isPiloted(el);
        this.#sinceInput = this.isPushed ? 0 : this.#sinceInput + seconds;
        const place = seam().visitorsPlace(el);
        const linger = place === 'aboard' ? 0 : LINGER;
        this.isWanted = place === 'helm' || isSent || this.#sinceInput <= (deed.holder ? 0 : linger);
        this.#isUsed ||= !!physics.speed && (this.isWanted || place === 'aboard');
        if (deed.holder) {
            // Neither a lever nor a trip may lie in wait for the helm to come free.
            seam().unlatch(el);
            if (isSent)
                pilot.stopTravel();
            else if (this.#hasOrder && this.#hasReport)
                warnAbout(el, 'shared-boat', REFUSED);
            if (this.#hasOrder && this.#hasReport)
                seam().mirrorRoute(el, this.#stop, this.#wait);
            this.#sinceInput = Infinity;
        }
        else if (this.isWanted || this.#hasOrder) {
            deed.claim();
        }
        this.#ordersSeen = seam().ordersOf(el);
        if (this.#following && !deed.isMine)
            seam().showInput(el, this.#throttle, this.#steer);
    }
    #mirrorMooring() {
        const mooring = this.#mooringDue;
        if (mooring === undefined)
            return;
        const { gap, report } = this.#remote.follower;
        const allowed = gap < ALONGSIDE ? mooring : 0;
        if (allowed === mooring)
            this.#mooringDue = undefined;
        seam().mirrorMooring(this.#el, allowed, report.x, report.z);
    }
    /** Speeds are measured, so that they count whatever has moved the boat. */
    #report(seconds) {
        const { deed } = this;
        const el = this.#el;
        const { room } = deed;
        const { shown } = this.#remote.follower;
        const { position, rotation } = el.object3D;
        const took = seconds < LONGEST_FRAME_SECONDS ? seconds : Math.max(room.elapsed, seconds);
        if (!took)
            return;
        const x = position.x - shown.x;
        const z = position.z - shown.z;
        const turn = wrapAngle(rotation.y - shown.yaw);
        const hasJumped = length2d(x, z) > 1 + FASTEST * this.#topSpeed * seconds;
        shown.x = position.x;
        shown.z = position.z;
        shown.yaw = rotation.y;
        shown.speedX = hasJumped ? 0 : x / took;
        shown.speedZ = hasJumped ? 0 : z / took;
        shown.turn = hasJumped ? 0 : clamp(turn / took, -7, 7);
        if (!deed.isMine)
            return;
        this.#isPlaced = true;
        const isMoving = length2d(x, z) + Math.abs(turn) > 1e-3 * took;
        const physics = this.host.findPhysics();
        const state = this.#flags + 16 * seam().mooringOf(el) + 64 * seam().stopOf(el) + (physics?.throttle ? 4 : 0);
        this.#hasJumped = hasJumped;
        this.#hasMoved ||= isMoving;
        if (hasJumped || state !== this.#toldState || (room.isBeat && this.#hasMoved)) {
            deed.tell();
            this.#toldState = state;
            // Once more after it has stopped.
            this.#hasMoved = isMoving;
        }
        this.#hasJumped = false;
    }
}

const HOLDER = 'singlehanded:crew';
/** Sounds a boat's horn on every page while it is held on any, whoever has the helm. */
function shareHorn(scope, name, findHorn) {
    const room = scope.use(Room);
    let blowers = [];
    let isBlowing = false;
    const isStillThere = (peer) => peer.isAwake && room.peers.includes(peer);
    function sound() {
        if (!blowers.every(isStillThere))
            blowers = blowers.filter(isStillThere);
        findHorn()?.hold(HOLDER, blowers.length > 0);
    }
    room.listen(scope, 'horn', name, (from, [isHeld]) => {
        blowers = blowers.filter((peer) => peer !== from).concat(isHeld ? from : []);
        sound();
    });
    scope.enlist(room.watchers, sound);
    let sinceTold = 0;
    everyFrame(scope, PHASE.cameras, (seconds) => {
        sound();
        const wasBlowing = isBlowing;
        isBlowing = (findHorn()?.holders ?? 0) > Math.min(blowers.length, 1);
        sinceTold += seconds;
        // A long blast is told of again each second, for newcomers.
        if (isBlowing === wasBlowing && !(isBlowing && sinceTold > 1))
            return;
        sinceTold = 0;
        room.send('horn', name, [+isBlowing]);
    });
    scope.onClose(() => {
        findHorn()?.hold(HOLDER, false);
        if (isBlowing)
            room.send('horn', name, [0]);
    });
}

const isEntity = (el) => 'object3D' in el;
/** There has to be room for a kind in front of it. */
const fits = (name) => !!name && name.length < LONGEST_KEY - 10;
function placeInMarkup(el) {
    const parent = el.parentElement;
    if (!parent || el.localName === 'a-scene')
        return '';
    return `${placeInMarkup(parent)}/${[...parent.children].filter(isEntity).indexOf(el)}`;
}
/** Gives the scope's entity a name in the room: its id, or else its place in the markup. Undefined if that is taken. */
function takeName(scope, kind, component) {
    const { el } = scope;
    const room = scope.use(Room);
    const name = fits(el.id) ? el.id : placeInMarkup(el);
    if (room.isHeard(kind, name)) {
        warnAbout(el, component, `another ${kind} is shared as "${name}", so this one is not. Give each an id of its own.`);
        return undefined;
    }
    room.named.set(name, el);
    scope.onClose(() => room.named.delete(name));
    return name;
}
/** The entity that a name stands for. Null is the world, and undefined is one that this page lacks. */
function findSpace(room, scene, name) {
    if (!name)
        return null;
    const el = room.named.get(name) ?? document.getElementById(name);
    return el && isEntity(el) && scene.contains(el) ? el : undefined;
}
/** The name of the nearest entity, from a solid upward, that the other pages can find too. */
function nameOfSpace(room, el) {
    if (!el || el.localName === 'a-scene')
        return '';
    for (const [name, named] of room.named)
        if (named === el)
            return name;
    return fits(el.id) && document.getElementById(el.id) === el ? el.id : nameOfSpace(room, el.parentElement);
}

/** One of our components on an entity, if it is there and running. */
function componentOn(el, name) {
    const component = el?.components?.[name];
    return component?.scope ? component : undefined;
}

const attributes$2 = {};
/** Someone who keeps trying to steer is told who has the helm no more often than this, in seconds. */
const BETWEEN_REMINDERS = 6;
/** Makes a boat one boat for everyone in the room. Whoever takes the helm sails it, and the other pages follow. */
class SharedBoat extends Component {
    static attributes = attributes$2;
    static dependencies = ['boat-physics'];
    #sharing;
    #helmsman;
    /** The helmsman whom the visitor was last told of, and whether they have asked for the helm since. */
    #toldOf;
    #isWaiting = false;
    #wasPushed = false;
    #sinceTold = 0;
    /** Whether this page moves the boat, as it does while it is alone. A script should steer only then. */
    get isMine() {
        return !this.#sharing?.deed.isRemote;
    }
    /** Whether someone on another page has the helm. */
    get isTaken() {
        return !this.isMine && !!this.#helmsman;
    }
    /** networked-aframe's id for the page whose visitor has the helm, or null. */
    get helmsman() {
        return this.#helmsman?.id ?? null;
    }
    /** @internal */
    start(scope) {
        scope.use(Room);
    }
    /** @internal */
    startPlaying(scope) {
        const { el } = this;
        const name = takeName(scope, 'boat', this.name);
        if (!name)
            return;
        if (el.hasAttribute('networked'))
            this.warn('networked would move this boat too. Remove it: shared-boat needs none.');
        const sharing = (this.#sharing = new BoatSharing(scope, name, {
            findPhysics: () => componentOn(el, 'boat-physics'),
            findPilot: () => componentOn(el, 'boat-pilot'),
        }));
        shareHorn(scope, name, () => componentOn(el, 'boat-horn'));
        everyFrame(scope, PHASE.cameras, (seconds) => this.#watchHelm(sharing, seconds));
        scope.onClose(() => {
            if (this.#helmsman?.helm === el)
                this.#helmsman.helm = undefined;
            this.#sharing = this.#helmsman = undefined;
            seam().setInUse(el, false);
            seam().noteAtHelm(el, '');
        });
    }
    #watchHelm({ deed: { room }, helmsman, isWanted, isPushed }, seconds) {
        const { el } = this;
        const other = helmsman === room.me ? undefined : helmsman;
        let isInUse = !!other;
        for (const { ground } of room.peers)
            isInUse ||= el.contains(ground);
        seam().setInUse(el, isInUse);
        if (room.isBeat)
            seam().noteAtHelm(el, other ? translate('crewHelmTaken', { name: shownName(other.name) }) : '');
        this.#sinceTold += seconds;
        const isTryingAgain = isPushed && !this.#wasPushed && this.#sinceTold > BETWEEN_REMINDERS;
        this.#wasPushed = isPushed;
        const isConcerned = isWanted || seam().visitorsPlace(el) !== 'away';
        if (other && isConcerned && (other !== this.#toldOf || (isWanted && !this.#isWaiting) || isTryingAgain)) {
            this.#sinceTold = 0;
            this.#toldOf = other;
            tell('helm', 'crewHelmTaken', other.name);
        }
        else if (helmsman === room.me) {
            this.#toldOf = undefined;
            if (this.#isWaiting)
                tell('helm', 'crewHelmYours');
        }
        this.#isWaiting = isWanted && helmsman !== room.me && (!!other || this.#isWaiting);
        if (helmsman === this.#helmsman)
            return;
        if (this.#helmsman?.helm === el)
            this.#helmsman.helm = undefined;
        this.#helmsman = helmsman;
        if (helmsman)
            helmsman.helm = el;
        this.emit('boat-helmsman', { id: this.helmsman, name: helmsman?.name ?? '', isMine: helmsman === room.me });
    }
}

/** A sea that is out by fewer seconds than this runs faster or slower, by this share. One that is further out fades. */
const NEAR$1 = 0.2;
const SLEW = 0.1;
/** Pages that all animate the weather would otherwise claim it from each other in every frame. */
const BETWEEN_CLAIMS = 1;
const WEATHER = [
    'waveHeight',
    'waveLength',
    'waveHeading',
    'choppiness',
    'current',
    'currentHeading',
    'color',
];
const color = new pageThree.Color();
/** Keeps a sea at the room's time, and gives everyone the weather that was last set on any page. */
class SeaSharing {
    findSurface;
    #el;
    #deed;
    #seen = [];
    #isChanged = false;
    /** Whether the weather is one that was set, on any page, and not just what the page loaded with. */
    #isChosen = false;
    #sinceClaim = Infinity;
    /** How far its time is ahead of the room's. */
    #lead = 0;
    #stepsSeen = 0;
    #expected = NaN;
    constructor(scope, name, findSurface) {
        this.findSurface = findSurface;
        this.#el = scope.el;
        this.#deed = new Deed(scope, 'sea', name, this);
        everyFrame(scope, PHASE.boats, (seconds) => {
            const surface = findSurface();
            if (!surface)
                return;
            this.#shareWeather(surface, seconds);
            this.#keepTime(surface, seconds);
        });
    }
    describe() {
        const data = this.#el.components['sea-surface'].data;
        const { waveHeight, waveLength, waveHeading, choppiness, current, currentHeading } = data;
        const rgb = color.set(data.color).getHex();
        return [waveHeight, waveLength, waveHeading, choppiness, current, currentHeading, rgb, +this.#isChosen];
    }
    outranks(fields) {
        return this.#isChosen && !fields[WEATHER.length];
    }
    hear(fields) {
        const surface = this.findSurface();
        // A change that was made here is about to be sent.
        if (!surface || (this.#deed.isKnown && this.#isChanged))
            return;
        const own = this.describe();
        WEATHER.forEach((name, at) => {
            const value = name === 'color' ? `#${color.setHex(fields[at]).getHexString()}` : fields[at];
            if (fields[at] !== own[at])
                this.#el.setAttribute('sea-surface', name, value);
        });
        this.#lookAt(surface);
        this.#isChosen = !!fields[WEATHER.length];
        this.#isChanged = false;
    }
    /** Returns whether the weather has changed since the last look. */
    #lookAt({ data }) {
        let isChanged = false;
        for (let at = 0; at < WEATHER.length; at++) {
            isChanged ||= this.#seen[at] !== data[WEATHER[at]];
            this.#seen[at] = data[WEATHER[at]];
        }
        return isChanged;
    }
    #shareWeather(surface, seconds) {
        const deed = this.#deed;
        const isFirstLook = !this.#seen.length;
        const isNew = this.#lookAt(surface) && !isFirstLook;
        this.#isChosen ||= isNew;
        // A change from before joining is settled by `outranks`.
        this.#isChanged = (isNew || this.#isChanged) && deed.isKnown;
        this.#sinceClaim += seconds;
        if (!this.#isChanged || !deed.room.isBeat || (!deed.isMine && this.#sinceClaim < BETWEEN_CLAIMS))
            return;
        this.#isChanged = false;
        if (deed.isMine)
            return deed.tell();
        this.#sinceClaim = 0;
        deed.claim();
    }
    /** The sea adds this frame's seconds afterwards. */
    #keepTime(surface, seconds) {
        const { room, isKnown } = this.#deed;
        if (!room.clock.steps)
            return;
        const wanted = room.now - seconds;
        // Unless the clock has jumped or a script has set the time, a gap is time that passed while the page was hidden.
        if (room.clock.steps !== this.#stepsSeen || !(Math.abs(surface.time - this.#expected) < NEAR$1))
            this.#lead = surface.time - wanted;
        this.#stepsSeen = room.clock.steps;
        if (Math.abs(this.#lead) < NEAR$1)
            this.#lead = approach(this.#lead, 0, SLEW * seconds);
        // It waits for the weather, so that one fade serves for both.
        else if (isKnown && seam().fadeSea(this.#el, wanted))
            this.#lead = 0;
        surface.time = wanted + this.#lead;
        this.#expected = surface.time + seconds;
    }
}

const attributes$1 = {};
/** Gives everyone in the room the same waves, and the weather that was last set on any of their pages. */
class SharedSea extends Component {
    static attributes = attributes$1;
    static dependencies = ['sea-surface'];
    /** @internal */
    start(scope) {
        scope.use(Room);
    }
    /** @internal */
    startPlaying(scope) {
        const name = takeName(scope, 'sea', this.name);
        if (name)
            new SeaSharing(scope, name, () => componentOn(this.el, 'sea-surface'));
    }
}

const asSelector = (written) => written instanceof Element ? (written.id ? `#${CSS.escape(written.id)}` : undefined) : String(written).trim();
function selector() {
    return { type: 'string', default: '', allowed: 'a selector such as #bell', read: asSelector };
}

const UP = new pageThree.Vector3(0, 1, 0);
[new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
[new pageThree.Vector3(), new pageThree.Vector3(), new pageThree.Vector3()];
new pageThree.Matrix4();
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
/** The yaw that a pose faces. It stays steady when the pose looks straight up or down. */
function yawOf({ elements }) {
    const steep = Math.abs(elements[9]) > 20 * (Math.abs(elements[8]) + Math.abs(elements[10]));
    return steep ? Math.atan2(-elements[2], elements[0]) : Math.atan2(elements[8], elements[10]);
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

const origin = new pageThree.Vector3();
const rotation$1 = new pageThree.Quaternion();
const scale = new pageThree.Vector3();
/** Where someone or something is at a time, in the space of what carries it. Its scale is left out, so metres are metres. */
class Stance {
    time = 0;
    /** Null is the world. */
    space = null;
    position = new pageThree.Vector3();
    /** In radians, to the left and upward. */
    yaw = 0;
    pitch = 0;
    /** The height of the eyes above the feet. */
    eyes = 0;
    /** Whether it came here by a jump. */
    isCut = false;
    copy(other) {
        this.time = other.time;
        this.space = other.space;
        this.position.copy(other.position);
        this.yaw = other.yaw;
        this.pitch = other.pitch;
        this.eyes = other.eyes;
        this.isCut = other.isCut;
        return this;
    }
    /** The same place, as things lie now, in another space. */
    moveTo(space) {
        if (space === this.space)
            return this;
        if (this.space) {
            currentMatrix(this.space).decompose(origin, rotation$1, scale);
            this.position.applyQuaternion(rotation$1).add(origin);
            this.yaw += yawOf(this.space.matrixWorld);
        }
        if (space) {
            currentMatrix(space).decompose(origin, rotation$1, scale);
            this.position.sub(origin).applyQuaternion(rotation$1.invert());
            this.yaw -= yawOf(space.matrixWorld);
        }
        this.yaw = wrapAngle(this.yaw);
        this.space = space;
        return this;
    }
    /** Roughly, in metres and radians together. */
    differenceFrom(other) {
        if (other.space !== this.space)
            return Infinity;
        const turn = Math.abs(wrapAngle(other.yaw - this.yaw)) + Math.abs(other.pitch - this.pitch);
        return this.position.distanceTo(other.position) + turn / 2 + Math.abs(other.eyes - this.eyes);
    }
}

/** All in seconds. It is played this far behind the newest stance, which covers a beat and the jitter. */
const BEHIND = 0.2;
/** Nothing is sent while nothing moves. After a longer gap than this, the move began one beat ago. */
const PAUSE = 0.35;
const BEAT = 0.1;
/** It catches up at twice the speed, unless it is further behind than this. */
const FURTHEST_BEHIND = 2;
const MOST = 60;
/** Nobody walks or is carried across so many metres between two stances. */
const STRIDE = 5;
const from = new Stance();
const to = new Stance();
/** Plays back the stances that another page sends. Two in different spaces are joined wherever those spaces now are. */
class Track {
    #stances = [];
    #time = 0;
    #sinceNewest = 0;
    get isEmpty() {
        return !this.#stances.length;
    }
    get isOver() {
        return this.#stances.length < 2;
    }
    clear() {
        this.#stances = [];
    }
    add(stance) {
        const stances = this.#stances;
        const last = stances.at(-1);
        this.#sinceNewest = 0;
        if (!last || stance.time < last.time - FURTHEST_BEHIND || stances.length >= MOST) {
            this.#stances = [stance];
            this.#time = stance.time;
            return;
        }
        stance.time = Math.max(stance.time, last.time + 1e-3);
        stance.isCut ||= from.copy(last).moveTo(stance.space).position.distanceTo(stance.position) > STRIDE;
        if (stance.time - last.time > PAUSE) {
            const waiting = new Stance().copy(last);
            waiting.time = stance.time - BEAT;
            waiting.isCut = false;
            if (this.isOver) {
                stances[0] = waiting;
                this.#time = stance.time - BEHIND;
            }
            else {
                stances.push(waiting);
            }
        }
        stances.push(stance);
    }
    /** Gives the stance in world space. Its `isCut` tells of a jump in these seconds. It must not be empty. */
    play(seconds, target) {
        const stances = this.#stances;
        const newest = stances[stances.length - 1].time;
        const late = newest + this.#sinceNewest - BEHIND - this.#time;
        this.#sinceNewest += seconds;
        this.#time += late > FURTHEST_BEHIND ? late : seconds * clamp(1 + 2 * late, 0.5, 2);
        this.#time = Math.min(this.#time, newest);
        let isCut = false;
        while (stances.length > 1 && stances[1].time <= this.#time) {
            stances.shift();
            isCut ||= stances[0].isCut;
        }
        const next = stances.at(1);
        target.copy(stances[0]).moveTo(null).isCut = isCut;
        if (!next || next.isCut)
            return target;
        const share = Math.max((this.#time - target.time) / (next.time - target.time), 0);
        to.copy(next).moveTo(null);
        target.position.lerp(to.position, share);
        target.yaw += wrapAngle(to.yaw - target.yaw) * share;
        target.pitch += (to.pitch - target.pitch) * share;
        target.eyes += (to.eyes - target.eyes) * share;
        return target;
    }
}

/** How it lies. */
const LOOSE = 0;
const HELD = 1;
const AFLOAT = 2;
/** The state that `surface-rider` and super-hands know a held thing by. */
const GRABBED = 'grabbed';
/** Each page settles loose cargo by itself. Its owner says where it is this often, in seconds, if it has moved. */
const BETWEEN_CHECKS = 1;
/** In metres: a move that is worth telling, and how far out it may be on a solid and on the water. */
const MOVED$1 = 0.02;
const SLACK = 0.05;
const SLACK_AFLOAT = 0.3;
const GLIDE_SECONDS = 0.3;
const here = new Stance();
const there = new Stance();
const rotation = new pageThree.Quaternion();
/** One piece of cargo for the whole room. It belongs to whoever last picked it up. */
class CargoSharing {
    findRider;
    carrier;
    #el;
    #deed;
    #track = new Track();
    #told = new Stance();
    #lastPosition = new pageThree.Vector3();
    #velocity = new pageThree.Vector3();
    /** Whether it is we who hold it, to play the track. */
    #isGuided = false;
    #wasHeld = false;
    /** Whether anyone, on any page, has ever picked it up. */
    #isUsed = false;
    #sinceCheck = 0;
    constructor(scope, name, findRider, 
    /** This page's visitor, with the name of the space that they are in. */
    carrier) {
        this.findRider = findRider;
        this.carrier = carrier;
        this.#el = scope.el;
        this.#deed = new Deed(scope, 'cargo', name, this);
        everyFrame(scope, PHASE.solids, (seconds) => this.#guide(seconds));
        // A carried thing is put in its place at the very end of a frame, so it is read before the next moves the deck.
        everyFrame(scope, PHASE.input, (seconds) => this.#report(seconds));
        scope.onClose(() => this.#letGo());
    }
    get #isHeldHere() {
        return !this.#isGuided && this.#el.is(GRABBED);
    }
    describe() {
        const space = this.#read(here);
        const { x, y, z } = here.position;
        const lie = this.#isHeldHere ? HELD : this.findRider()?.isFloating ? AFLOAT : LOOSE;
        return [rounded(here.time), space, rounded(x), rounded(y), rounded(z), rounded(here.yaw), lie, +this.#isUsed];
    }
    outranks([, , , , , , , isUsed]) {
        return this.#isUsed && !isUsed;
    }
    hear([time, spaceName, x, y, z, yaw, lie, isUsed]) {
        const deed = this.#deed;
        const track = this.#track;
        const space = findSpace(deed.room, this.#el.sceneEl, spaceName);
        deed.isHeld = lie === HELD;
        this.#isUsed ||= !!isUsed;
        // In its own space it would run away.
        if (space === undefined || this.#el.contains(space) || (this.#isHeldHere && !deed.isHeld))
            return;
        const stance = new Stance();
        stance.time = time;
        stance.space = space?.object3D ?? null;
        stance.position.set(x, y, z);
        stance.yaw = yaw;
        if (track.isEmpty) {
            this.#readWorld(here);
            if (lie === AFLOAT && this.findRider()?.isFloating) {
                // It has drifted on since, and the height is this page's own.
                const age = Math.min(Math.max(deed.room.now - time, 0), 1);
                stance.position.addScaledVector(this.#velocity, age).y = here.position.y;
            }
            const gap = here.differenceFrom(there.copy(stance).moveTo(null));
            if (!deed.isHeld && gap < (lie === AFLOAT ? SLACK_AFLOAT : SLACK))
                return;
            if (lie === AFLOAT)
                stance.position.addScaledVector(this.#velocity, GLIDE_SECONDS).y = there.position.y;
            const start = new Stance().copy(here).moveTo(stance.space);
            start.time = time - GLIDE_SECONDS;
            if (deed.isKnown)
                track.add(start);
        }
        track.add(stance);
    }
    #readWorld(stance) {
        const matrix = currentMatrix(this.#el.object3D);
        stance.time = this.#deed.room.now;
        stance.space = null;
        stance.position.setFromMatrixPosition(matrix);
        stance.yaw = yawOf(matrix);
    }
    /** In the space of its carrier or of what it rests on, whose name is returned. */
    #read(stance) {
        const { room } = this.#deed;
        const name = this.#isHeldHere ? this.carrier.space : nameOfSpace(room, this.findRider()?.surface ?? null);
        const space = findSpace(room, this.#el.sceneEl, name);
        const isUsable = space && !this.#el.contains(space);
        this.#readWorld(stance);
        stance.moveTo(isUsable ? space.object3D : null);
        return isUsable ? name : '';
    }
    #guide(seconds) {
        const el = this.#el;
        const deed = this.#deed;
        if (this.#track.isEmpty)
            return;
        if (!deed.isRemote)
            return this.#letGo();
        this.#isGuided = true;
        seam().setInUse(el, true);
        if (!el.is(GRABBED))
            el.addState(GRABBED);
        this.#track.play(seconds, here);
        placeInWorld(el.object3D, here.position, rotation.setFromAxisAngle(UP, here.yaw));
        if (this.#track.isOver && !deed.holder)
            this.#letGo();
    }
    #letGo() {
        this.#track.clear();
        if (!this.#isGuided)
            return;
        this.#isGuided = false;
        seam().setInUse(this.#el, false);
        this.#el.removeState(GRABBED);
    }
    #report(seconds) {
        const deed = this.#deed;
        const isHeld = this.#isHeldHere;
        this.#isUsed ||= isHeld;
        if (this.findRider()?.isFloating && seconds) {
            this.#readWorld(here);
            this.#velocity.subVectors(here.position, this.#lastPosition).divideScalar(seconds).setY(0).clampLength(0, 10);
            this.#lastPosition.copy(here.position);
        }
        if (isHeld && !deed.holder)
            deed.claim();
        const hasChangedHands = isHeld !== this.#wasHeld;
        this.#wasHeld = isHeld;
        this.#sinceCheck += seconds;
        const isDue = deed.room.isBeat && (isHeld || this.#sinceCheck > BETWEEN_CHECKS);
        if (!deed.isMine || !(isDue || hasChangedHands))
            return;
        this.#sinceCheck = 0;
        this.#read(here);
        if (this.findRider()?.isFloating)
            here.position.y = 0;
        if (!hasChangedHands && here.differenceFrom(this.#told) < MOVED$1)
            return;
        this.#told.copy(here);
        deed.tell();
    }
}

/** `value` with the share `left` of its gap to `target` still open. It arrives, rather than closing in for ever. */
/** A share from 0 to 1, bent so that it starts and ends at rest. */
function smooth(share) {
    return share * share * (3 - 2 * share);
}

/** The jacket's outline from its hem up: its radius in metres, and its height as a share of the neck's. */
const OUTLINE = [0, 0.48, 0.19, 0.48, 0.205, 0.5, 0.205, 0.7, 0.215, 0.85, 0.2, 0.93, 0.13, 0.98, 0, 1];
const HEAD_RADIUS = 0.15;
/** The shapes and the paint that all figures share. */
class Kit {
    body = new pageThree.LatheGeometry(OUTLINE.flatMap((radius, at) => (at % 2 ? [] : new pageThree.Vector2(radius, OUTLINE[at + 1]))), 20).scale(1, 1, 0.75);
    leg = new pageThree.CylinderGeometry(0.09, 0.07, 0.5, 12).translate(0, 0.25, 0);
    arm = new pageThree.CapsuleGeometry(0.05, 0.4, 3, 8).translate(0, -0.22, 0);
    collar = new pageThree.TorusGeometry(0.115, 0.045, 8, 18).rotateX(Math.PI / 2);
    head = new pageThree.SphereGeometry(HEAD_RADIUS, 20, 14);
    eye = new pageThree.SphereGeometry(0.018, 8, 6).scale(1, 1.4, 0.6);
    smile = new pageThree.TorusGeometry(0.045, 0.007, 4, 10, 2).rotateZ(-Math.PI / 2 - 1).translate(0, -0.02, -0.137);
    hat = new pageThree.SphereGeometry(0.157, 20, 8, 0, 2 * Math.PI, 0, 1.3).rotateX(0.3);
    cap = new pageThree.CylinderGeometry(0.185, 0.145, 0.08, 20).translate(0, 0.135, 0);
    peak = new pageThree.CylinderGeometry(0.142, 0.15, 0.03, 20).scale(1, 1, 1.25).translate(0, 0.085, -0.04);
    face = new pageThree.MeshStandardMaterial({ color: '#f4e3c8', roughness: 0.9 });
    dark = new pageThree.MeshStandardMaterial({ color: '#17324a', roughness: 0.6 });
    white = new pageThree.MeshStandardMaterial({ color: '#fff', roughness: 0.8 });
    constructor(scope) {
        const { body, leg, arm, collar, head, eye, smile, hat, cap, peak, face, dark, white } = this;
        scope.onClose(() => {
            for (const part of [body, leg, arm, collar, head, eye, smile, hat, cap, peak, face, dark, white])
                part.dispose();
        });
    }
}
/** The built-in avatar: a toy sailor in the visitor's colour, with a captain's cap at the helm. It faces -Z. */
class Figure {
    object = new pageThree.Group();
    head = new pageThree.Group();
    #paint = new pageThree.MeshStandardMaterial({ roughness: 0.8 });
    #shoulders = new pageThree.Group();
    #cap = new pageThree.Group();
    #body = new pageThree.Group();
    #hat;
    #arms;
    constructor(scope) {
        const kit = scope.use(Kit);
        const paint = this.#paint;
        function add(parent, geometry, material, x = 0, y = 0, z = 0) {
            const mesh = new pageThree.Mesh(geometry, material);
            mesh.position.set(x, y, z);
            parent.add(mesh);
            return mesh;
        }
        this.object.add(this.head.add(this.#cap), this.#shoulders, this.#body);
        add(this.#body, kit.body, paint);
        for (const side of [-1, 1])
            add(this.#body, kit.leg, kit.dark, 0.095 * side);
        add(this.#shoulders, kit.collar, kit.white);
        this.#arms = [-1, 1].map((side) => add(this.#shoulders, kit.arm, paint, 0.22 * side, -0.17));
        add(this.head, kit.head, kit.face);
        add(this.head, kit.smile, kit.dark);
        for (const side of [-1, 1])
            add(this.head, kit.eye, kit.dark, 0.055 * side, 0.005, -0.138);
        this.#hat = add(this.head, kit.hat, paint);
        add(this.#cap, kit.cap, kit.white);
        add(this.#cap, kit.peak, kit.dark);
        scope.onClose(() => paint.dispose());
    }
    dress(color, isAtHelm) {
        this.#paint.color.setHex(color);
        this.#cap.visible = isAtHelm;
        this.#hat.visible = !isAtHelm;
        this.#arms.forEach((arm, at) => arm.rotation.set(isAtHelm ? 0.9 : 0, 0, (at ? 1 : -1) * (isAtHelm ? -0.1 : 0.14)));
    }
    setHeight(eyes) {
        this.#body.scale.y = this.#shoulders.position.y = eyes - HEAD_RADIUS;
    }
}

const WIDTH = 704;
const HEIGHT = 96;
const PADDING = 30;
/** Its height in metres. Further off than `NEAR` it grows, up to `LARGEST` times, so that it can still be read. */
const METRES = 0.15;
const NEAR = 2.3;
const LARGEST = 7;
/** A name over someone's head. It is painted, so it can only ever be text. */
class NameTag {
    sprite;
    #pen;
    #texture;
    constructor(scope) {
        const canvas = document.createElement('canvas');
        canvas.width = WIDTH;
        canvas.height = HEIGHT;
        this.#pen = canvas.getContext('2d');
        const texture = (this.#texture = new pageThree.CanvasTexture(canvas));
        texture.colorSpace = pageThree.SRGBColorSpace;
        const material = new pageThree.SpriteMaterial({ map: texture, alphaTest: 0.05, toneMapped: false });
        this.sprite = new pageThree.Sprite(material);
        this.sprite.center.set(0.5, 0);
        markAsDecoration(this.sprite);
        scope.onClose(() => {
            texture.dispose();
            material.dispose();
        });
    }
    write(name, isAtHelm) {
        const pen = this.#pen;
        pen.clearRect(0, 0, WIDTH, HEIGHT);
        pen.font = '600 56px system-ui, sans-serif';
        pen.textAlign = 'center';
        pen.textBaseline = 'middle';
        const text = this.#shorten(name);
        const width = pen.measureText(text).width + 2 * PADDING;
        pen.fillStyle = isAtHelm ? '#ffd166' : '#10212f';
        pen.beginPath();
        pen.roundRect((WIDTH - width) / 2, 2, width, HEIGHT - 4, HEIGHT / 2);
        pen.fill();
        pen.fillStyle = isAtHelm ? '#10212f' : '#fff';
        pen.fillText(text, WIDTH / 2, HEIGHT / 2 + 3);
        this.#texture.needsUpdate = true;
    }
    #shorten(name) {
        const letters = [...name];
        let text = name;
        while (this.#pen.measureText(text).width > WIDTH - 2 * PADDING - 4 && letters.pop())
            text = `${letters.join('').trimEnd()}\u2026`;
        return text;
    }
    fit(distance) {
        const height = METRES * Math.min(Math.max(distance / NEAR, 0.7), LARGEST);
        this.sprite.scale.set((height * WIDTH) / HEIGHT, height, 1);
    }
}

/** After a teleport it grows back over this many seconds. */
const ARRIVAL_SECONDS = 0.2;
/** Nearer to the view than this, in metres, it would fill it. */
const TOO_NEAR = 0.5;
/** Eyes between these heights are those of someone seated or tall. Beyond them, it is the rig that is scaled. */
const LOWEST_EYES = 0.8;
const HIGHEST_EYES = 2;
const TAG_ABOVE_EYES = 0.26;
const view = new pageThree.Vector3();
/** Another visitor's entity: at their feet, upright, and facing as they do. It has the built-in figure, or a template's content. */
class Avatar {
    el = document.createElement('a-entity');
    #figure;
    #ownHead;
    #tag;
    #name;
    #color = 0;
    #isAtHelm = false;
    #arrived = 0;
    constructor(scope, template) {
        const { el } = this;
        el.className = 'crew-avatar';
        if (template)
            el.append(document.importNode(template.content, true));
        else
            this.#figure = new Figure(scope);
        this.#ownHead = el.querySelector('.head');
        this.#tag = new NameTag(scope);
        el.object3D.add(this.#tag.sprite);
        if (this.#figure)
            el.object3D.add(this.#figure.object);
        this.hide();
        scope.scene.append(el);
        scope.onClose(() => el.parentNode?.removeChild(el));
    }
    dress(name, color, isAtHelm) {
        if (name === this.#name && color === this.#color && isAtHelm === this.#isAtHelm)
            return;
        this.#name = name;
        this.#color = color;
        this.#isAtHelm = isAtHelm;
        this.#tag.write(name, isAtHelm);
        this.#figure?.dress(color, isAtHelm);
        this.el.classList.toggle('at-helm', isAtHelm);
        const hex = `#${color.toString(16).padStart(6, '0')}`;
        for (const part of this.el.querySelectorAll('.tint'))
            part.setAttribute('material', 'color', hex);
    }
    hide() {
        this.el.object3D.visible = false;
        this.#arrived = 0;
    }
    /** The stance is in world space. */
    show({ position, yaw, pitch, eyes, isCut }, seconds) {
        const object = this.el.object3D;
        const height = clamp(eyes, LOWEST_EYES, HIGHEST_EYES);
        const unit = eyes / height;
        this.#arrived = Math.min((isCut ? 0 : this.#arrived) + seconds / ARRIVAL_SECONDS, 1);
        object.position.copy(position);
        object.rotation.y = yaw;
        object.scale.setScalar(unit * (0.4 + 0.6 * smooth(this.#arrived)));
        this.#figure?.setHeight(height);
        const head = this.#figure?.head ?? this.#ownHead?.object3D;
        if (head) {
            head.position.y = height;
            head.rotation.x = clamp(pitch, -0.9, 0.9);
        }
        view.setFromMatrixPosition(currentMatrix(this.el.sceneEl.camera)).sub(position);
        view.y -= clamp(view.y, 0, eyes);
        const distance = view.length() / unit;
        object.visible = distance > TOO_NEAR;
        this.#tag.sprite.position.y = height + TAG_ABOVE_EYES;
        this.#tag.fit(distance);
    }
}

/** A newcomer is told who is here once nobody more has answered for so many seconds, and is given so many names. */
const ROLL_CALL_SECONDS = 0.5;
const MOST_NAMES = 3;
const stance = new Stance();
const companionOf = ({ peer, avatar }) => ({ id: peer.id, name: peer.name, avatar: avatar.el });
/** Shows the other visitors. */
class Company {
    host;
    #scope;
    #room;
    #guests = [];
    #rollCallIn = Infinity;
    constructor(scope, host) {
        this.host = host;
        const room = (this.#room = scope.use(Room));
        this.#scope = scope;
        room.listen(scope, 'look', '', (from, fields) => this.#meet(from, fields));
        room.listen(scope, 'pose', '', (from, fields) => this.#place(from, fields));
        room.listen(scope, 'gone', '', (from) => this.#part((peer) => peer === from));
        scope.enlist(room.watchers, () => this.#part((peer) => !room.peers.includes(peer)));
        everyFrame(scope, PHASE.cameras, (seconds) => {
            for (const guest of this.#guests)
                this.#show(guest, seconds);
            if ((this.#rollCallIn -= seconds) <= 0)
                this.#tellWhoIsHere();
        });
        scope.onClose(() => this.#guests.splice(0).forEach((guest) => guest.scope.close()));
    }
    get companions() {
        return this.#guests.map(companionOf);
    }
    /** For when the template has changed. */
    redraw() {
        for (const guest of this.#guests) {
            guest.scope.close();
            guest.scope = new Scope(this.#scope.el);
            guest.avatar = new Avatar(guest.scope, this.host.findTemplate());
        }
    }
    #meet(peer, [name, color]) {
        const known = this.#guests.find((guest) => guest.peer === peer);
        peer.name = name;
        if (known)
            return void (known.color = color);
        const scope = new Scope(this.#scope.el);
        const avatar = new Avatar(scope, this.host.findTemplate());
        const guest = { peer, track: new Track(), avatar, scope, color };
        this.#guests.push(guest);
        if (peer.joinedAt > this.#room.me.joinedAt)
            tell('company', 'crewJoined', name);
        else
            this.#rollCallIn = ROLL_CALL_SECONDS;
        this.host.joined(companionOf(guest));
    }
    #tellWhoIsHere() {
        const names = this.#guests.map(({ peer }) => shownName(peer.name));
        const more = names.splice(MOST_NAMES).length;
        this.#rollCallIn = Infinity;
        if (names.length)
            tell('company', more ? 'crewHereMany' : 'crewHere', names.join(', '), more);
    }
    #part(hasLeft) {
        for (const guest of this.#guests.filter(({ peer }) => hasLeft(peer))) {
            // A listener may have removed the component.
            if (!this.#guests.includes(guest))
                return;
            this.#guests.splice(this.#guests.indexOf(guest), 1);
            guest.scope.close();
            guest.peer.ground = null;
            if (this.#room.isJoined)
                tell('company', 'crewLeft', guest.peer.name);
            this.host.left(companionOf(guest));
        }
    }
    #place(peer, [time, spaceName, x, y, z, yaw, pitch, eyes, isCut]) {
        const guest = this.#guests.find((one) => one.peer === peer);
        if (!guest)
            return;
        const space = findSpace(this.#room, this.#scope.scene, spaceName);
        // An avatar that stood on an avatar would run away.
        const isUsable = space !== undefined && !this.#guests.some(({ avatar }) => avatar.el.contains(space));
        peer.ground = isUsable ? space : null;
        if (!isUsable)
            return guest.track.clear();
        const next = new Stance();
        next.time = time;
        next.space = space?.object3D ?? null;
        next.position.set(x, y, z);
        next.yaw = yaw;
        next.pitch = pitch;
        next.eyes = eyes;
        next.isCut = !!isCut;
        guest.track.add(next);
    }
    #show({ peer, track, avatar, color }, seconds) {
        if (track.isEmpty)
            return avatar.hide();
        avatar.dress(shownName(peer.name), color, !!peer.helm);
        avatar.show(track.play(seconds, stance), seconds);
    }
}

/** A smaller move than this, in metres, is not sent. */
const MOVED = 0.005;
/** For a rig whose camera is not the one in use. */
const EYES = 1.6;
const head = new pageThree.Matrix4();
const facing = new pageThree.Vector3();
/** Tells the others how this page's visitor looks, and where they are in the space of what they stand on. */
class Presence {
    findNavigator;
    /** The name of that space. */
    space = '';
    #el;
    #room;
    #stance = new Stance();
    #told = new Stance();
    #look = ['', 0];
    #isIntroduced = false;
    #isLookNew = false;
    constructor(scope, 
    /** The navigator that it is on or inside, if there is one. */
    findNavigator) {
        this.findNavigator = findNavigator;
        const room = (this.#room = scope.use(Room));
        this.#el = scope.el;
        scope.listen(scope.scene, 'navigator-teleport', ({ target }) => {
            this.#stance.isCut ||= target === findNavigator()?.el;
        });
        scope.enlist(room.watchers, () => (this.#isIntroduced &&= room.isJoined));
        room.listen(scope, 'ask', 'visitors', (from) => this.#isIntroduced && this.#introduce(from));
        everyFrame(scope, PHASE.cameras, () => room.isJoined && room.isBeat && this.#report());
        scope.onClose(() => room.send('gone', '', []));
    }
    setLook(name, color) {
        this.#look = [(this.#room.me.name = cleanName(name)), new pageThree.Color(color).getHex()];
        this.#isLookNew = true;
    }
    #introduce(to) {
        this.#room.send('look', '', this.#look, to);
        this.#sendPose(to);
    }
    #report() {
        const stance = this.#stance;
        this.#read();
        if (!this.#isIntroduced)
            this.#room.send('ask', 'visitors', []);
        if (!this.#isIntroduced || this.#isLookNew)
            this.#introduce();
        else if (stance.differenceFrom(this.#told) > MOVED)
            this.#sendPose();
        this.#isIntroduced = true;
        this.#isLookNew = stance.isCut = false;
    }
    #read() {
        const el = this.#el;
        const room = this.#room;
        const stance = this.#stance;
        const { position } = stance;
        const navigator = this.findNavigator();
        if (!navigator || !seam().readVisitor(navigator.el, position, head)) {
            const { camera } = el.sceneEl;
            head.copy(currentMatrix(el.object3D));
            position.setFromMatrixPosition(head);
            if (el.contains(camera.el))
                head.copy(currentMatrix(camera));
            else
                head.elements[13] += EYES;
            // On the camera itself, it is at the eyes, and the floor is its parent's.
            if (camera.el === el)
                position.y -= el.object3D.position.y > 0 ? el.object3D.position.y : EYES;
            position.setX(head.elements[12]).setZ(head.elements[14]);
        }
        this.space = nameOfSpace(room, navigator?.surface ?? (navigator?.el ?? el).parentElement);
        stance.time = room.now;
        stance.eyes = head.elements[13] - position.y;
        stance.yaw = yawOf(head);
        stance.pitch = Math.asin(clamp(facing.set(0, 0, -1).transformDirection(head).y, -1, 1));
        stance.space = null;
        stance.moveTo(findSpace(room, el.sceneEl, this.space)?.object3D ?? null);
    }
    #sendPose(to) {
        const { time, position, yaw, pitch, eyes, isCut } = this.#stance;
        const [x, y, z] = position.toArray().map(rounded);
        const coarse = (value) => Math.round(value * 100) / 100;
        if (!to)
            this.#told.copy(this.#stance);
        const fields = [coarse(yaw), coarse(pitch), coarse(eyes), +isCut];
        this.#room.send('pose', '', [rounded(time), this.space, x, y, z, ...fields], to);
    }
}

const attributes = {
    /** How the others see this visitor: the name over their head, cut to 24 characters. */
    name: text(),
    /** How the others see this visitor: the colour of their avatar. */
    color: color$1('#f28f3b'),
    /** How this visitor sees all the others: the `#id` of a `<template>` in place of the built-in figure. It is not sent, so it does not change how they are seen. */
    avatar: selector(),
};
/** Cargo that has been added or removed is noticed within so many seconds. */
const CARGO_CHECK_SECONDS = 0.5;
function navigatorAround(el) {
    return el ? (componentOn(el, 'one-handed-navigator') ?? navigatorAround(el.parentElement)) : undefined;
}
/** Shows this visitor to the others in the room, and them to this visitor, on whatever each stands on. It shares the scene's cargo too. It goes on the camera rig, or on its camera. */
class SharedVisitor extends Component {
    static attributes = attributes;
    #room;
    #presence;
    #company;
    #avatar = '';
    /** `alone` with no connection asked for or made yet, then `joining` and `joined`, and `lost` while it is down. */
    get status() {
        return this.#room?.status ?? 'alone';
    }
    /** The other visitors. */
    get others() {
        return this.#company?.companions ?? [];
    }
    /** @internal */
    start(scope) {
        const { el } = this;
        const room = scope.use(Room);
        if (room.isHeard('pose', ''))
            return this.warn('the scene has one already, so this one does nothing. Remove it.');
        this.#room = room;
        const presence = (this.#presence = new Presence(scope, () => navigatorAround(el)));
        this.#company = new Company(scope, {
            findTemplate: () => this.#findTemplate(),
            joined: ({ id, name, avatar }) => this.emit('crew-join', { id, name, avatar }),
            left: ({ id, name, avatar }) => this.emit('crew-leave', { id, name, avatar }),
        });
        let { status } = room;
        scope.enlist(room.watchers, () => {
            if (status !== room.status)
                this.emit('crew-status', { status: (status = room.status) });
        });
        this.#shareCargo(scope, presence);
        scope.onClose(() => (this.#room = this.#presence = this.#company = undefined));
    }
    /** @internal */
    configure() {
        this.#presence?.setLook(this.data.name, this.data.color);
        if (this.data.avatar !== this.#avatar)
            this.#company?.redraw();
        this.#avatar = this.data.avatar;
    }
    #findTemplate() {
        const { avatar } = this.data;
        const found = avatar && document.getElementById(avatar.replace(/^#/, ''));
        if (found instanceof HTMLTemplateElement)
            return found;
        if (avatar)
            this.warn(`avatar "${avatar}" is no template, so the built-in figure is shown. Give the #id of a <template>.`);
        return undefined;
    }
    #shareCargo(scope, presence) {
        const shared = new Map();
        let sinceCheck = Infinity;
        everyFrame(scope, PHASE.input, (seconds) => {
            if ((sinceCheck += seconds) < CARGO_CHECK_SECONDS)
                return;
            sinceCheck = 0;
            const cargo = new Set(seam().cargoIn(scope.scene));
            for (const [el, own] of shared)
                if (!cargo.delete(el) && shared.delete(el))
                    own.close();
            for (const el of cargo) {
                const own = new Scope(el);
                const name = takeName(own, 'cargo', 'surface-rider');
                shared.set(el, own);
                if (name)
                    new CargoSharing(own, name, () => componentOn(el, 'surface-rider'), presence);
            }
        });
        scope.onClose(() => shared.forEach((own) => own.close()));
    }
}

// The crew's script. It is built by itself, and must not import `load`, which would make it a second copy of the library.
const ORDER = 'Load A-Frame, networked-aframe and aframe-singlehanded.min.js first, and networked.min.js last.';
function findFault() {
    const library = findLibrary();
    if (!findAFrame())
        return `was loaded before A-Frame, so nothing is shared. ${ORDER}`;
    if (!library)
        return `was loaded before the library, so nothing is shared. ${ORDER}`;
    if (library.version !== "0.2.0")
        return `is version ${PACKAGE_VERSION} and the library is ${library.version}, so nothing is shared. Take both from one release.`;
    if (!library.crewSeam)
        return `needs the full library, and not a part of it, so nothing is shared. ${ORDER}`;
    return findNaf() ? undefined : `found no networked-aframe, so nothing is shared. ${ORDER}`;
}
function load() {
    if (LOADED in globalThis)
        return warn('networked.min.js is loaded twice, and the second copy does nothing. Remove one.');
    Object.defineProperty(globalThis, LOADED, {});
    const fault = findFault();
    if (!fault) {
        defineComponent('shared-sea', SharedSea);
        defineComponent('shared-boat', SharedBoat);
        defineComponent('shared-visitor', SharedVisitor);
        return catchUpWithMarkup();
    }
    warn(`networked.min.js ${fault}`);
    // Or a smaller script would go on to say that each is not loaded.
    const aframe = findAFrame();
    for (const name of ['shared-sea', 'shared-boat', 'shared-visitor'])
        if (aframe && !aframe.components[name])
            aframe.registerComponent(name, { schema: { type: 'string' } });
}
// A server may import it.
if (findAFrame() || typeof document !== 'undefined')
    load();
