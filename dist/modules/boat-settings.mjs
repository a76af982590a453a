/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { choice, savedReaders, number, componentOn, Scope, PHASE, Component, findService, loadPart, defineComponent } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { choiceRow, percent, including, PLACE, settingsRows } from './shared/menu.mjs';
import { UI_STRINGS, defineStrings } from './shared/strings.mjs';
import { Overlay, Announcer, Guide, ADVICE_RANK, RANK, ICONS, Keyboard, isPageHidden, BOARDS } from './shared/controls.mjs';
export { announce, defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
import { Store } from './shared/store.mjs';
import { TouchSource } from './shared/touch-source.mjs';
import { placesList } from './shared/settings-rows.mjs';
import { STAND_INS, SETTINGS_MODE, menuAsMode, SettingsMenu, translate as translate$1 } from './shared/settings-mode.mjs';
import { STEERED } from './shared/solids.mjs';
import { VISITORS } from './shared/registry.mjs';
import { DirectMenus } from './shared/direct-menus.mjs';
import { boatPanelAddOns } from './shared/add-ons2.mjs';
import './boat.mjs';
export { registerSetting } from './shared/page-settings.mjs';
import './shared/solid-surface.mjs';
import './shared/shade.mjs';
import './shared/drawn-offset.mjs';
import './shared/markers.mjs';
import './shared/bearing.mjs';
import './shared/lake-layers.mjs';
import './shared/slider.mjs';
import './shared/hands.mjs';
import './shared/strings3.mjs';
import './shared/vessel.mjs';
import './shared/triangles.mjs';
import './shared/fleet.mjs';
import './shared/roster.mjs';
import './shared/head-tracker.mjs';
import './shared/key-names.mjs';
import './shared/listener.mjs';
import './shared/sounds.mjs';
import './shared/key-source.mjs';
import './shared/boat-hull.mjs';

/** The visitor's own settings for a boat. */
const BOAT_SETTINGS_STRINGS = {
    ...UI_STRINGS,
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
const { translate, translateOrOmit } = defineStrings(BOAT_SETTINGS_STRINGS);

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
    boatSpeed: number(1, '', 0.25, 2),
    /** How many times as fast the boat gathers speed, from 0.25 to 2. */
    boatAcceleration: number(1, '', 0.25, 2),
    /** Times `turnSpeed`, from 0.25 to 2. */
    boatTurning: number(1, '', 0.25, 2),
    /** Times the pitch, roll and bobbing, from 0 to 1.5. */
    boatRocking: number(1, '', 0, 1.5),
    /** The built-in boat's colour. */
    boatPaint: choice(...PAINT_NAMES),
};
const boatChoiceReaders = savedReaders(choosable);
/** A colour, or '' for the author's. */
const paintOf = ({ boatPaint = 'original' }) => PAINTS[boatPaint][1];
function rowFor(name, choices, save) {
    const label = translate(name);
    const choose = (value) => save({ [name]: value });
    if (name === 'boatPaint')
        return choiceRow(label, choices[name] ?? 'original', PAINT_NAMES, (paint) => translate(PAINTS[paint][0]), choose);
    const { min, max } = choosable[name];
    const current = choices[name] ?? 1;
    const steps = SHARES.filter((share) => share >= min && share <= max);
    return choiceRow(label, current, including(current, steps), percent, choose);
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
        for (const { el, isLive } of VISITORS.all(this.scope.scene)) {
            settings ??= componentOn(el, 'navigator-settings');
            if (isLive || !rig)
                rig = el;
        }
        const el = settings ? undefined : (rig ?? (this.boats.find(isSteered) ?? this.boats[0]).el);
        if (el !== this.#host?.el || !!rig !== this.#isOnRig) {
            this.#host?.close();
            this.#host = el && new Scope(el);
            this.#isOnRig = !!rig;
            if (this.#host)
                (rig ? offerAsMode : offerDirectly)(this.#host);
        }
        return settings;
    }
}
const isSteered = ({ el }) => STEERED.on(el);
function offerAsMode(scope) {
    const configure = () => componentOn(scope.el, 'one-handed-navigator')?.configure();
    scope.onClose(configure);
    STAND_INS.take(scope, { modeName: SETTINGS_MODE, choices: {}, menu: menuAsMode(scope) });
    configure();
}
/** While it is open, the keys, the touch stick and the controllers are the panel's and not the boat's. */
function offerDirectly(scope) {
    const { el, scene } = scope;
    const overlay = scope.use(Overlay);
    const announcer = scope.use(Announcer);
    const advice = scope.use(Guide).join(scope, ADVICE_RANK.panel);
    const touch = new TouchSource(scope, RANK.panel);
    const keyScope = () => componentOn(el, 'keyboard-boat')?.data.scope ?? 'auto';
    const setOpen = (isOpen) => {
        direct.isOpen = touch.wantsTouch = isOpen;
        // What says how to sail, and how to get here, no longer holds.
        advice.text = isOpen ? '' : null;
        for (const topic of ['menu', 'settings'])
            announcer.announce('', { topic });
        const map = componentOn(el, 'boat-minimap');
        // The full map would hide it.
        if (isOpen && map?.data.fullscreen)
            map.toggle();
    };
    const direct = {
        get label() {
            return translate$1('settings');
        },
        icon: ICONS.settings,
        isOpen: false,
        open() {
            setOpen(true);
            menu.update(false);
            overlay.announce(direct.label);
        },
        close: () => setOpen(false),
        steer: ((stick) => menu.steer(stick)),
    };
    const menu = new SettingsMenu(scope, {
        isOpen: () => direct.isOpen,
        open: direct.open,
        close: direct.close,
        keyScope,
    });
    scope.use(DirectMenus).join(scope, direct);
    scope.use(Keyboard).join(scope, {
        rank: RANK.panel,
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
        if (!isPageHidden(scene))
            hintWait = HINT_SECONDS;
        // `DirectMenus` tells the way to its first menu only.
        else if (hintWait > 0 && (hintWait -= seconds) <= 0 && placesList.openerFor?.(el))
            announcer.announce(direct.label, {
                topic: 'settings',
                icon: direct.icon,
                detail: translateOrOmit('settingsAfterPlaces'),
            });
    };
    // On the scene's clock, since the boat may be paused.
    scope.onClose(scope.clock.add(PHASE.feedback, scene, update));
    boatPanelAddOns.startEach(scope, (start, own) => start(own, menu));
}

const attributes = {};
/** Lets visitors choose a boat's top speed, acceleration, turning, rocking and paint, in the navigator's settings or in a panel of its own. */
class BoatSettings extends Component {
    static attributes = attributes;
    /** What the visitor has chosen so far. Each number is a share of the markup's value. */
    choices = {};
    /** @internal The chosen colour, or ''. */
    paint = '';
    /** With no navigator, the label of the action that the scan or the gaze is on, or null. */
    get highlighted() {
        return BOARDS.on(this.el)?.highlighted ?? null;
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
        componentOn(el, 'boat-physics')?.configure();
        componentOn(el, 'boat-floating')?.configure();
        if (paint !== this.paint)
            componentOn(el, 'boat-model')?.configure();
    }
    /** @internal Which choices would make a difference to this boat. */
    get effects() {
        const { el } = this;
        const { maxSpeed = 0, acceleration = 0, turnSpeed = 0 } = componentOn(el, 'boat-physics')?.data ?? {};
        return {
            boatSpeed: maxSpeed,
            // No share changes never or at once.
            boatAcceleration: maxSpeed && acceleration > 0 && acceleration < 1,
            boatTurning: turnSpeed,
            boatRocking: componentOn(el, 'boat-floating')?.canRock,
            boatPaint: componentOn(el, 'boat-model')?.isBuiltIn,
        };
    }
}
/** The one set of choices that all of a scene's boats with the component have, and the panel for them. */
class SharedChoices {
    boats = [];
    #problems = [];
    store = new Store(() => localStorage, (problem) => this.#problems.push(problem), boatChoiceReaders);
    constructor(scope) {
        const panel = new BoatPanel(scope, this.boats);
        scope.everyFrame(PHASE.feedback, () => {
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
function boatSettingsRows(scope, menu) {
    const shared = () => findService(SharedChoices, scope.scene);
    const save = (change) => {
        shared()?.store.save(change);
        shared()?.applyToAll();
        menu.refresh();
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
    scope.listen(scope.scene, 'model-loaded', () => shared() && menu.refresh());
    return [{ place: PLACE.boat, rows, restore }];
}

loadPart(() => {
    settingsRows.add(boatSettingsRows);
    defineComponent('boat-settings', BoatSettings);
});
