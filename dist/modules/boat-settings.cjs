/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const menu = require('./shared/menu.cjs');
const strings = require('./shared/strings.cjs');
const controls = require('./shared/controls.cjs');
const store = require('./shared/store.cjs');
const touchSource = require('./shared/touch-source.cjs');
const settingsRows = require('./shared/settings-rows.cjs');
const settingsMode = require('./shared/settings-mode.cjs');
const solids = require('./shared/solids.cjs');
const registry = require('./shared/registry.cjs');
const directMenus = require('./shared/direct-menus.cjs');
const addOns = require('./shared/add-ons2.cjs');
require('./boat.cjs');
const pageSettings = require('./shared/page-settings.cjs');
require('./shared/solid-surface.cjs');
require('./shared/shade.cjs');
require('./shared/drawn-offset.cjs');
require('./shared/markers.cjs');
require('./shared/bearing.cjs');
require('./shared/lake-layers.cjs');
require('./shared/slider.cjs');
require('./shared/hands.cjs');
require('./shared/strings3.cjs');
require('./shared/vessel.cjs');
require('./shared/triangles.cjs');
require('./shared/fleet.cjs');
require('./shared/roster.cjs');
require('./shared/head-tracker.cjs');
require('./shared/key-names.cjs');
require('./shared/listener.cjs');
require('./shared/sounds.cjs');
require('./shared/key-source.cjs');
require('./shared/boat-hull.cjs');

/** The visitor's own settings for a boat. */
const BOAT_SETTINGS_STRINGS = {
    ...strings.UI_STRINGS,
    boatSpeed: 'Boat top speed',
    boatAcceleration: 'Boat acceleration',
    boatTurning: 'Boat turning',
    boatRocking: 'Boat rocking',
    boatPaint: 'Boat paint',
    settingsAfterPlaces: 'In the list of places, press A or X, or pinch twice',
    paintOriginal: 'Original',
    paintRed: 'Red',
    paintYellow: 'Yellow',
    paintGreen: 'Green',
    paintBlue: 'Blue',
    paintWhite: 'White',
    paintBlack: 'Black',
};
const { translate, translateOrOmit } = strings.defineStrings(BOAT_SETTINGS_STRINGS);

const PAINTS = {
    original: ['paintOriginal', ''],
    red: ['paintRed', '#c8372d'],
    yellow: ['paintYellow', '#f2b81c'],
    green: ['paintGreen', '#23804f'],
    blue: ['paintBlue', '#1f5fbf'],
    white: ['paintWhite', '#f4f4f0'],
    black: ['paintBlack', '#22262b'],
};
const PAINT_NAMES = Object.keys(PAINTS);
const SHARES = [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2];
/** Shares of the author's values, so that one choice suits a dinghy and a ferry. */
const choosable = {
    /** Times `maxSpeed`, from 0.25 to 2. */
    boatSpeed: common.number(1, '', 0.25, 2),
    /** How many times as fast the boat gathers speed, from 0.25 to 2. */
    boatAcceleration: common.number(1, '', 0.25, 2),
    /** Times `turnSpeed`, from 0.25 to 2. */
    boatTurning: common.number(1, '', 0.25, 2),
    /** Times the pitch, roll and bobbing, from 0 to 1.5. */
    boatRocking: common.number(1, '', 0, 1.5),
    /** The built-in boat's colour. */
    boatPaint: common.choice(...PAINT_NAMES),
};
const boatChoiceReaders = common.savedReaders(choosable);
/** A colour, or '' for the author's. */
const paintOf = ({ boatPaint = 'original' }) => PAINTS[boatPaint][1];
function rowFor(name, choices, save) {
    const label = translate(name);
    const choose = (value) => save({ [name]: value });
    if (name === 'boatPaint')
        return menu.choiceRow(label, choices[name] ?? 'original', PAINT_NAMES, (paint) => translate(PAINTS[paint][0]), choose);
    const { min, max } = choosable[name];
    const current = choices[name] ?? 1;
    const steps = SHARES.filter((share) => share >= min && share <= max);
    return menu.choiceRow(label, current, menu.including(current, steps), menu.percent, choose);
}

/** After entering VR. */
const HINT_SECONDS = 2;
/** Each key's push of the stick: forward, and right. */
const KEYS = {
    ArrowUp: [1, 0],
    KeyW: [1, 0],
    ArrowDown: [-1, 0],
    KeyS: [-1, 0],
    ArrowRight: [0, 1],
    KeyD: [0, 1],
    ArrowLeft: [0, -1],
    KeyA: [0, -1],
};
/** Gives a scene with no `navigator-settings` a panel: the last mode of a navigator, or with none, the boat's own. */
class BoatPanel {
    scope;
    boats;
    /** On the rig or the boat that the panel is for. */
    #host;
    #isOnRig = false;
    constructor(scope, boats) {
        this.scope = scope;
        this.boats = boats;
        scope.onClose(() => this.#host?.close());
    }
    /** Call in every frame. Returns the settings that make it needless, if there are any. */
    update() {
        let rig;
        let settings;
        for (const { el, isLive } of registry.VISITORS.all(this.scope.scene)) {
            settings ??= common.componentOn(el, 'navigator-settings');
            if (isLive || !rig)
                rig = el;
        }
        const el = settings ? undefined : (rig ?? (this.boats.find(isSteered) ?? this.boats[0]).el);
        if (el !== this.#host?.el || !!rig !== this.#isOnRig) {
            this.#host?.close();
            this.#host = el && new common.Scope(el);
            this.#isOnRig = !!rig;
            if (this.#host)
                (rig ? offerAsMode : offerDirectly)(this.#host);
        }
        return settings;
    }
}
const isSteered = ({ el }) => solids.STEERED.on(el);
function offerAsMode(scope) {
    const configure = () => common.componentOn(scope.el, 'one-handed-navigator')?.configure();
    scope.onClose(configure);
    settingsMode.STAND_INS.take(scope, { modeName: settingsMode.SETTINGS_MODE, choices: {}, menu: settingsMode.menuAsMode(scope) });
    configure();
}
/** While it is open, the keys, the touch stick and the controllers are the panel's and not the boat's. */
function offerDirectly(scope) {
    const { el, scene } = scope;
    const overlay = scope.use(controls.Overlay);
    const announcer = scope.use(controls.Announcer);
    const advice = scope.use(controls.Guide).join(scope, controls.ADVICE_RANK.panel);
    const touch = new touchSource.TouchSource(scope, controls.RANK.panel);
    const keyScope = () => common.componentOn(el, 'keyboard-boat')?.data.scope ?? 'auto';
    const setOpen = (isOpen) => {
        direct.isOpen = touch.wantsTouch = isOpen;
        // What says how to sail, and how to get here, no longer holds.
        advice.text = isOpen ? '' : null;
        for (const topic of ['menu', 'settings'])
            announcer.announce('', { topic });
        const map = common.componentOn(el, 'boat-minimap');
        // The full map would hide it.
        if (isOpen && map?.data.fullscreen)
            map.toggle();
    };
    const direct = {
        get label() {
            return settingsMode.translate('settings');
        },
        icon: controls.ICONS.settings,
        isOpen: false,
        open() {
            setOpen(true);
            menu.update(false);
            overlay.announce(direct.label);
        },
        close: () => setOpen(false),
        steer: ((stick) => menu.steer(stick)),
    };
    const menu = new settingsMode.SettingsMenu(scope, {
        isOpen: () => direct.isOpen,
        open: direct.open,
        close: direct.close,
        keyScope,
    });
    scope.use(directMenus.DirectMenus).join(scope, direct);
    scope.use(controls.Keyboard).join(scope, {
        rank: controls.RANK.panel,
        scope: keyScope,
        wants: (code) => direct.isOpen && code in KEYS,
        press(code) {
            const [forward, right] = KEYS[code];
            // Enter would otherwise go to the line that has the focus, and not to the highlighted one.
            scene.canvas.focus({ preventScroll: true });
            menu.steer({ forward, right, flickForward: forward, flickRight: right });
        },
    });
    let hintWait = HINT_SECONDS;
    const update = (seconds) => {
        menu.update(false);
        if (!controls.isPageHidden(scene))
            hintWait = HINT_SECONDS;
        // `DirectMenus` tells the way to its first menu only.
        else if (hintWait > 0 && (hintWait -= seconds) <= 0 && settingsRows.placesList.openerFor?.(el))
            announcer.announce(direct.label, {
                topic: 'settings',
                icon: direct.icon,
                detail: translateOrOmit('settingsAfterPlaces'),
            });
    };
    // On the scene's clock, since the boat may be paused.
    scope.onClose(scope.clock.add(common.PHASE.feedback, scene, update));
    addOns.boatPanelAddOns.startEach(scope, (start, own) => start(own, menu));
}

const attributes = {};
/** Lets visitors choose a boat's top speed, acceleration, turning, rocking and paint, in the navigator's settings or in a panel of its own. */
class BoatSettings extends common.Component {
    static attributes = attributes;
    /** What the visitor has chosen so far. Each number is a share of the markup's value. */
    choices = {};
    /** @internal The chosen colour, or ''. */
    paint = '';
    /** With no navigator, the label of the action that the scan or the gaze is on, or null. */
    get highlighted() {
        return controls.BOARDS.on(this.el)?.highlighted ?? null;
    }
    /** @internal */
    start(scope) {
        const { boats, store } = scope.use(SharedChoices);
        scope.enlist(boats, this);
        this.apply(store.choices);
        scope.onClose(() => this.apply({}));
    }
    /** @internal The components that the choices bear on each read them, and so keep them through the author's changes. */
    apply(choices) {
        const { el, paint } = this;
        this.choices = choices;
        this.paint = paintOf(choices);
        common.componentOn(el, 'boat-physics')?.configure();
        common.componentOn(el, 'boat-floating')?.configure();
        if (paint !== this.paint)
            common.componentOn(el, 'boat-model')?.configure();
    }
    /** @internal Which choices would make a difference to this boat. */
    get effects() {
        const { el } = this;
        const { maxSpeed = 0, acceleration = 0, turnSpeed = 0 } = common.componentOn(el, 'boat-physics')?.data ?? {};
        return {
            boatSpeed: maxSpeed,
            // No share changes never or at once.
            boatAcceleration: maxSpeed && acceleration > 0 && acceleration < 1,
            boatTurning: turnSpeed,
            boatRocking: common.componentOn(el, 'boat-floating')?.canRock,
            boatPaint: common.componentOn(el, 'boat-model')?.isBuiltIn,
        };
    }
}
/** The one set of choices that all of a scene's boats with the component have, and the panel for them. */
class SharedChoices {
    boats = [];
    #problems = [];
    store = new store.Store(() => localStorage, (problem) => this.#problems.push(problem), boatChoiceReaders);
    constructor(scope) {
        const panel = new BoatPanel(scope, this.boats);
        scope.everyFrame(common.PHASE.feedback, () => {
            const settings = panel.update();
            // A navigator's settings meet the same storage, and one warning is enough.
            while (this.#problems.length)
                (settings ?? this.boats[0]).warn(this.#problems.shift(), 'storage');
        });
    }
    applyToAll() {
        const { choices } = this.store;
        for (const boat of [...this.boats])
            boat.apply(choices);
        for (const boat of [...this.boats])
            boat.emit('boat-settings-change', { choices });
    }
}
function boatSettingsRows(scope, menu$1) {
    const shared = () => common.findService(SharedChoices, scope.scene);
    const save = (change) => {
        shared()?.store.save(change);
        shared()?.applyToAll();
        menu$1.refresh();
    };
    const restore = () => {
        shared()?.store.clear();
        shared()?.applyToAll();
    };
    const rows = () => Object.keys(boatChoiceReaders).map((name) => {
        const boat = shared()?.boats.find(({ effects }) => effects[name]);
        return !!boat && rowFor(name, boat.choices, save);
    });
    // An author's model takes the paint's row away.
    scope.listen(scope.scene, 'model-loaded', () => shared() && menu$1.refresh());
    return [{ place: menu.PLACE.boat, rows, restore }];
}

common.loadPart(() => {
    menu.settingsRows.add(boatSettingsRows);
    common.defineComponent('boat-settings', BoatSettings);
});

exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
exports.registerSetting = pageSettings.registerSetting;
