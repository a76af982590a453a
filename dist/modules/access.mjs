/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { keys, choice, text, number, flag, savedReaders, Role, PHASE, componentOn, Scope, warnAbout, findService, pageThree, clamp, entityOf, length2d, wrapAngle, FULL_TURN, RADIANS_PER_DEGREE, isInScene, currentMatrix, scaleOf, yawOf, yawToward, UP as UP$1, WATERS, loadPart } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { accessAttributes, getsAbout, adviceFor, findObstruction, translate as translate$8, STALLED, translateOrOmit as translateOrOmit$3 } from './shared/walker.mjs';
import { Registry, headOf, wishes, VISITORS, wholeCameraOf } from './shared/registry.mjs';
import { Store } from './shared/store.mjs';
import { ACCESS_CHOICES, settingsOn, translateOrOmit as translateOrOmit$2 } from './shared/settings-mode.mjs';
import { defineStrings, UI_STRINGS, stringListeners } from './shared/strings.mjs';
import { INPUT_STRINGS, ICONS, Overlay, button, withStrings, Announcer, isPageHidden, USERS, PILOTS, BERTHS, BEACONS, Notice, moveToFreeHeight, arrowIcon, Guide, isInHeadset, Keyboard, RANK, adoptStyle, element, show, ON_TOP, Panel, INK, onInterruption, rootOf, readPose, wrap, icon, TRAVELLERS, BOARDS, ADVICE_RANK, BUTTONS, PRIMARY, AIDS, TAPPED_SPOTS, iconPanel, SWITCHES, HandTracking, having } from './shared/controls.mjs';
export { announce, defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
import { registeredModes, registerMode } from './shared/registry2.mjs';
import { percent, PLACE, pageRow, actionRow, choiceRow, including, toggleRow, settingsRows } from './shared/menu.mjs';
import { BOATS, Part, Solids, HELMS } from './shared/solids.mjs';
import { PlacesPanel, PLACES_ICON, linesOf as linesOf$1, grouped, Scout, Escort, findRoute, Journey, BoatRide } from './shared/escort.mjs';
import { Bearing, PLACES } from './shared/bearing.mjs';
import { translate as translate$6 } from './shared/strings3.mjs';
import { Markers } from './shared/markers.mjs';
import { USE_ICON, USABLES } from './shared/usable.mjs';
import { along, Chart, berthOf, ORIGIN, headingOf, pointOf, radiusOf, bearing, planCourse } from './shared/berth.mjs';
import { translate as translate$7 } from './shared/strings2.mjs';
import { Slices } from './shared/slices.mjs';
import { Probe } from './shared/solid-surface.mjs';
import { Fleet, HullShape, Readout, ORBITS, BoatControls } from './shared/fleet.mjs';
import { Vessel } from './shared/vessel.mjs';
import { Sounds } from './shared/sounds.mjs';
import { DESCRIBERS, navigatorAddOns } from './shared/add-ons.mjs';
import { TouchSource, Veil } from './shared/touch-source.mjs';
import { Anchor } from './shared/anchor.mjs';
import { WaterFinder } from './shared/water-finder.mjs';
import { ease } from './shared/drawn-offset.mjs';
import { keyName } from './shared/key-names.mjs';
import { boatPanelAddOns } from './shared/add-ons2.mjs';
import './shared/shade.mjs';
import './shared/triangles.mjs';
import './shared/slider.mjs';
import './shared/roster.mjs';

/** A visitor's choices for time, text, keys and calm. They have no markup, but for the navigator's own two lists of keys. */
const preferences = {
    /** How many times as long they have to read a notice or to pinch again, and how much slower lists repeat. */
    patience: number(1, '', 1, 10),
    /** The size of text, as a share of the usual. Buttons grow half as much. */
    textScale: number(1, '', 1, 2),
    /** The colour of text in high contrast. `auto` follows `prefers-contrast` and `forced-colors`. */
    contrast: choice('auto', 'off', 'white', 'yellow', 'black'),
    /** The contrast and brightness of the scene itself. */
    sceneTone: choice('usual', 'strong', 'bright', 'dim'),
    /** How much a flat screen's view is magnified. */
    magnifier: number(1, '', 1, 4),
    /** How wide a flat screen's view is, as a share of the page's. */
    fieldOfView: number(1, '', 0.5, 1.5),
    /** Whether the sea is flat, and nothing rocks. */
    stillSea: flag(false),
    /** Whether signs and tips are hidden. */
    fewerLabels: flag(false),
    /** How often they are told the time that they have spent, or 0. */
    breakMinutes: number(0, 'min', 0, 1440),
    /** x, y, z and heading, and then the path of the page that it is on. */
    safePlace: text(),
    forwardKeys: keys('KeyW', 'ArrowUp'),
    backKeys: keys('KeyS', 'ArrowDown'),
    leftKeys: keys('KeyA', 'ArrowLeft'),
    rightKeys: keys('KeyD', 'ArrowRight'),
    modeKeys: keys(),
    useKeys: keys(),
    hornKeys: keys(),
    mapKeys: keys(),
    safeKeys: keys('Home'),
    magnifierKeys: keys('KeyZ'),
};

/** What a visitor can choose for access. These names are the stored format, so they cannot change without a new version. */
const accessChoosable = {
    ...accessAttributes,
    /** With guidance on: whether choosing a place takes them there, or starts a beacon that they steer by. */
    lead: choice('carry', 'beacon'),
    /** Whether all of our sounds are the same in both ears. */
    mono: flag(false),
    /** With `step`, one switch moves the highlight and another takes the action. */
    scanStyle: choice('auto', 'step'),
    ...preferences,
};
const accessReaders = savedReaders(accessChoosable);
const ACCESS_DEFAULTS = Object.fromEntries(Object.entries(accessChoosable).map(([name, attribute]) => [name, attribute.default]));

/** The parts of access. Each is started for every visitor, in a scope on their rig or boat. */
const accessParts = new Registry();
const ACCESSES = new Role();
const withoutUndefined = (choices) => Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
/** One visitor's needs: on a navigator's rig, or with no navigator, on the boat that has the settings. */
class Access {
    scope;
    ownMenu;
    el;
    /** The defaults, under the markup, under the visitor's choices. It is replaced whenever they change. */
    options = ACCESS_DEFAULTS;
    #watchers = [];
    #store;
    #markupSeen;
    #trial;
    #choices = {};
    /** `ownMenu` is the boat's, for a visitor with no navigator. */
    constructor(scope, ownMenu) {
        this.scope = scope;
        this.ownMenu = ownMenu;
        this.el = scope.el;
        ACCESSES.take(scope, this);
        ACCESS_CHOICES.take(scope, this);
        // A navigator makes new options whenever its markup changes, and when settings come or go.
        const follow = () => this.#markupSeen !== this.navigator?.options && this.#apply();
        if (!ownMenu)
            scope.onClose(scope.clock.add(PHASE.input, scope.scene, follow));
        this.#read();
        accessParts.startEach(scope, (start, own) => start(own, this));
    }
    get navigator() {
        return this.ownMenu ? undefined : componentOn(this.el, 'one-handed-navigator');
    }
    /** The visitor's settings, if the page offers any. */
    get menu() {
        return this.ownMenu ?? settingsOn(this.el)?.menu;
    }
    /** False while another camera is the one in use. */
    get isLive() {
        return this.navigator?.controls.isLive ?? true;
    }
    /** Saved choices apply only where there is a menu to undo them in. */
    get choices() {
        if (!this.#store !== !this.menu)
            this.#read();
        return this.#choices;
    }
    /** The choices with any trial left out. */
    get saved() {
        return this.#store?.choices ?? {};
    }
    /** The change that applies for now, but is not saved until the visitor keeps it. */
    get trial() {
        return this.#trial;
    }
    /** A choice that is given as undefined is forgotten. One that is on trial ends the trial. */
    save(change) {
        if (Object.keys(this.#trial ?? {}).some((name) => name in change))
            this.#trial = undefined;
        this.#store?.save(change);
        this.#onChoice();
    }
    /** Starts a trial, or with nothing, undoes one. */
    tryOut(change) {
        this.#trial = change;
        this.#onChoice();
    }
    /** The options as they would be with other choices. */
    optionsWith(choices) {
        const markup = Object.entries(this.navigator?.data ?? {}).filter(([name]) => name in ACCESS_DEFAULTS);
        return { ...ACCESS_DEFAULTS, ...Object.fromEntries(markup), ...withoutUndefined(choices) };
    }
    restoreDefaults(kept = {}) {
        this.#trial = undefined;
        this.#store?.clear();
        this.#store?.save(kept);
        // The settings go on to restore their own, and then report the change.
        this.#apply();
    }
    /** Calls `follow` now, and whenever the options may have changed. */
    watch(scope, follow) {
        scope.enlist(this.#watchers, follow)();
    }
    /** Runs `start` in a scope of its own, for as long as `isWanted` holds. Until then it costs nothing. */
    runWhile(scope, isWanted, start) {
        let running;
        const setRunning = (shouldRun) => {
            if (shouldRun === !!running)
                return;
            running?.close();
            running = shouldRun ? new Scope(scope.el) : undefined;
            if (running)
                start(running);
        };
        scope.onClose(() => setRunning(false));
        this.watch(scope, () => setRunning(isWanted(this.options)));
    }
    #onChoice() {
        this.#apply();
        this.menu?.refresh();
        const settings = componentOn(this.el, 'navigator-settings');
        settings?.emit('navigator-settings-change', { choices: settings.choices });
    }
    #apply() {
        this.#read();
        this.navigator?.configure();
        this.#markupSeen = this.navigator?.options;
        for (const follow of [...this.#watchers])
            follow();
    }
    #read() {
        // The panel's own store reports whatever is wrong with the storage as a whole.
        const report = (problem) => problem.includes('repairs') && warnAbout(this.el, 'settings', problem);
        this.#store = this.menu && (this.#store ?? new Store(() => localStorage, report, accessReaders));
        if (!this.#store)
            this.#trial = undefined;
        this.#choices = withoutUndefined({ ...this.#store?.choices, ...this.#trial });
        this.options = this.optionsWith(this.#choices);
    }
}

const present = (actions) => actions.filter((action) => !!action);
/** An action that leads to a group. It is left out while that would be empty. */
function groupOf(label, icon, actions) {
    return actions().some(Boolean) && { label, icon, actions };
}

/** As in ui/icons.ts. */
const BOARD_ICONS = {
    forward: 'M12 21V4M5 11l7-7 7 7',
    backward: 'M12 3v17M5 13l7 7 7-7',
    left: 'M19 21v-7a5 5 0 0 0-5-5H4M9 4 4 9l5 5',
    right: 'M5 21v-7a5 5 0 0 1 5-5h10M15 4l5 5-5 5',
    leftward: 'M21 12H4M11 5l-7 7 7 7',
    rightward: 'M3 12h17M13 5l7 7-7 7',
    about: 'M18 21V9a5.5 5.5 0 0 0-11 0v10M3 15l4 4 4-4',
    stop: 'M6 6h12v12H6z',
    faster: 'M6 12l6-6 6 6M6 19l6-6 6 6',
    slower: 'M6 5l6 6 6-6M6 12l6 6 6-6',
    more: 'M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
    next: 'M6 6l6 6-6 6M13 6l6 6-6 6',
    out: 'M15 5l-7 7 7 7',
    map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
    home: 'M3 11l9-8 9 8M6 9v11h12V9',
    target: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0',
    chosen: 'M4 13l5 5L20 6',
};

/** The board of actions, for a switch, the head or taps. */
const BOARD_STRINGS = {
    ...INPUT_STRINGS,
    board: 'Actions',
    boardForward: 'Forward',
    boardAstern: 'Astern',
    boardStop: 'Stop',
    boardMore: 'More',
    boardNext: 'Next page',
    boardOut: 'Go back',
    boardPage: '{title}, {page} of {pages}',
    boardUndo: 'Undo this change',
    boardClose: 'Close',
    boardPlaces: 'Places',
    boardUse: 'Use',
    boardSteps: 'Steps',
    boardStepForward: 'Step forward',
    boardStepBack: 'Step back',
    boardStepLeft: 'Step left',
    boardStepRight: 'Step right',
    boardTurns: 'Turns',
    boardLittleLeft: 'A little left',
    boardLittleRight: 'A little right',
    boardQuarterLeft: 'Sharp left',
    boardQuarterRight: 'Sharp right',
    boardAbout: 'Turn about',
    boardTeleport: 'Teleport',
    boardJump: 'Jump',
    boardNearer: 'Nearer',
    boardFarther: 'Farther',
    boardNoLanding: 'There is nowhere to land. Turn, or aim nearer.',
    boardTakeHelm: 'Take the helm',
    boardLeaveHelm: 'Leave the helm',
    boardHorn: 'Horn',
    boardSpeed: 'Speed',
    boardMap: 'Map',
    boardSettings: 'Settings',
    boardStart: 'Back to start',
    boardStartNow: 'Yes, start again',
    boardChosen: 'chosen',
};
const { translate: translate$5 } = defineStrings(BOARD_STRINGS);

const STEP_METRES = 0.5;
/** In degrees. On foot, Left and Right turn by the visitor's snap angle if they have one. */
const ON_FOOT$1 = { usual: 45, little: 15 };
const AT_HELM = { usual: 15, little: 5 };
function action$1(word, icon, act, after) {
    return { label: translate$5(word), icon, act, after };
}
const stopAction = (motion) => action$1('boardStop', BOARD_ICONS.stop, () => motion.stop());
/** What the author or the visitor has taken out of the modes is not on the board either. */
const canWalk = ({ access }) => !!access.navigator?.isAvailable('locomotion');
function forwardAction(motion) {
    const go = () => (motion.boat ? motion.coxswain.go(1) : motion.stride?.walk(1, 0));
    return (!!motion.boat || canWalk(motion)) && action$1('boardForward', BOARD_ICONS.forward, go);
}
function leftAndRight(motion, after) {
    const degrees = motion.boat ? AT_HELM.usual : motion.access.navigator?.options.snapRotationAngle || ON_FOOT$1.usual;
    return [
        action$1('left', BOARD_ICONS.left, () => motion.turn(-degrees), after),
        action$1('right', BOARD_ICONS.right, () => motion.turn(degrees), after),
    ];
}
function turnsGroup(motion) {
    const { little } = motion.boat ? AT_HELM : ON_FOOT$1;
    return groupOf(translate$5('boardTurns'), ICONS.rotation, () => [
        action$1('boardLittleLeft', BOARD_ICONS.left, () => motion.turn(-little)),
        action$1('boardLittleRight', BOARD_ICONS.right, () => motion.turn(little)),
        action$1('boardQuarterLeft', BOARD_ICONS.leftward, () => motion.turn(-90)),
        action$1('boardQuarterRight', BOARD_ICONS.rightward, () => motion.turn(90)),
        action$1('boardAbout', BOARD_ICONS.about, () => motion.turn(180)),
    ]);
}
function stepsGroup(motion) {
    const step = (forward, right) => () => motion.stride?.walk(forward, right, STEP_METRES);
    return (canWalk(motion) &&
        groupOf(translate$5('boardSteps'), ICONS.locomotion, () => [
            action$1('boardStepForward', BOARD_ICONS.forward, step(1, 0), 'stay'),
            action$1('boardStepBack', BOARD_ICONS.backward, step(-1, 0), 'stay'),
            action$1('boardStepLeft', BOARD_ICONS.leftward, step(0, -1), 'stay'),
            action$1('boardStepRight', BOARD_ICONS.rightward, step(0, 1), 'stay'),
        ]));
}
function speedActions({ coxswain }) {
    return [
        action$1('slower', BOARD_ICONS.slower, () => coxswain.changeSpeed(-1), 'stay'),
        action$1('faster', BOARD_ICONS.faster, () => coxswain.changeSpeed(1), 'stay'),
    ];
}
/** What a helm has in place of steps. */
function engineActions(motion) {
    const { coxswain } = motion;
    return [
        action$1('boardAstern', BOARD_ICONS.backward, () => coxswain.go(-1)),
        ...speedActions(motion).map((one) => ({ ...one, note: `${translate$5('boardSpeed')} ${percent(coxswain.speed)}` })),
    ];
}
function hornAction(motion) {
    return !!componentOn(motion.boat, 'boat-horn') && action$1('boardHorn', ICONS.horn, () => motion.soundHorn());
}

/** The pages of the settings for access. */
const PREFERENCES_STRINGS = {
    ...UI_STRINGS,
    presets: 'Accessibility presets',
    presetSwitch: 'One switch',
    presetSwitchNote: 'A highlight steps through the actions. Press to take one.',
    presetHead: 'Head only',
    presetHeadNote: 'Rest your gaze or the pointer on an action to take it.',
    presetTaps: 'Taps',
    presetTapsNote: 'Named buttons, with no dragging or holding.',
    presetTremor: 'Tremor',
    presetTremorNote: 'Steadies the stick and the aim, and gives more time.',
    presetLowVision: 'Low vision',
    presetLowVisionNote: 'Large text, in high contrast.',
    presetNoSight: 'No sight',
    presetNoSightNote: 'A voice and sounds tell you what is around.',
    presetReader: 'Screen reader',
    presetReaderNote: 'Your screen reader and sounds tell you what is around.',
    presetSick: 'Easily sick',
    presetSickNote: 'A still sea, snap turns, jumps to places and a narrower view.',
    accessOptions: 'Accessibility options',
    pageInput: 'Input and timing',
    inputStyle: 'Input',
    styleStick: 'Stick',
    styleTaps: 'Taps',
    styleSwitch: 'Switch',
    styleHead: 'Head',
    scanStyle: 'Scanning',
    scanStyleNote: 'By steps, one switch moves the highlight and another takes the action.',
    scanAuto: 'Timed',
    scanStep: 'By steps',
    scanSeconds: 'Scan time',
    scanSecondsNote: 'With a switch: how long the highlight stays on each action.',
    dwellSeconds: 'Dwell time',
    dwellSecondsNote: 'With the head: how long to rest on an action.',
    steadying: 'Steadying',
    steadyingNote: 'Filters tremor, and ignores repeated presses.',
    patience: 'More time',
    patienceNote: 'Notices stay longer, lists repeat slower, and a double pinch can be slower.',
    inTimes: '{value}\u00d7',
    inMinutes: '{value} min',
    inSeconds: '{value} s',
    pageKeys: 'Keys',
    keyForward: 'Forward',
    keyBack: 'Backward',
    keyLeft: 'Left',
    keyRight: 'Right',
    keyMode: 'Change mode',
    keyUse: 'Use',
    keyHorn: 'Horn',
    keyMap: 'Map',
    keyPress: 'Press a new key',
    keyWaiting: 'Press the key for {action}. Escape cancels.',
    keyRefused: 'That key cannot be used. Press another, or Escape.',
    keyOthers: 'Other keys',
    keyOff: 'Turn off',
    keysAreOff: 'The keys are off on this site. Tab reaches the settings.',
    keysAllOff: 'Turn all keys off',
    keysUsual: 'Back to the usual keys',
    keysChosen: 'Use {keys}',
    pageSight: 'Text and view',
    textScale: 'Text size',
    textScaleNote: 'Buttons, signs and captions grow too.',
    contrast: 'High contrast',
    contrastNote: 'Auto follows your device.',
    contrastAuto: 'Auto',
    contrastWhite: 'White',
    contrastYellow: 'Yellow',
    contrastBlack: 'Black',
    sceneTone: 'Scene',
    sceneToneNote: 'The contrast and brightness of the whole scene.',
    toneUsual: 'Usual',
    toneStrong: 'Strong',
    toneBright: 'Bright',
    toneDim: 'Dim',
    fieldOfView: 'Field of view',
    fieldOfViewNote: 'On a flat screen. In VR, the vignette narrows the view while you move.',
    magnifier: 'Magnifier',
    magnifierNote: 'On a flat screen. A button shows the whole view again.',
    viewWhole: 'Whole view',
    viewMagnified: 'Magnify',
    viewReset: 'Reset the view',
    pageCalm: 'Calm and breaks',
    stillSea: 'Still sea',
    stillSeaNote: 'No waves, and nothing rocks.',
    fewerLabels: 'Fewer labels',
    fewerLabelsNote: 'Hides the signs, and the tips on a flat screen.',
    breakMinutes: 'Break reminder',
    breakMinutesNote: 'Tells you how long you have been here.',
    breakDue: 'You have been here for {value} minutes. Time for a break?',
    safeSet: 'Make this my safe place',
    safeIsSet: 'This is your safe place. It is at the top of the settings.',
    safeKey: 'The {key} key brings you here.',
    safeRefused: 'Step off the boat first, since it may move.',
    safeForget: 'Forget my safe place',
    safePlace: 'Safe place',
    safeReached: 'You are at your safe place. All is still until you move.',
    pageSound: 'Speech and sound',
    guidance: 'Guidance',
    guidanceNote: 'Tells you what is around, with guiding sounds.',
    guidanceReader: 'Reader',
    guidanceVoice: 'Voice',
    lead: 'Way to a place',
    leadNote: 'With guidance: be taken there, or steer by a beacon\u2019s sound.',
    leadCarry: 'Take me',
    leadBeacon: 'Beacon',
    mono: 'Mono sound',
    monoNote: 'The same sound in both ears.',
    trialKeep: 'Keep this change',
    trialBegun: 'This change is undone in {value} seconds, unless you move or choose \u201cKeep this change\u201d in the settings.',
    trialBegunAboard: 'This change is undone in {value} seconds, unless you choose \u201cKeep this change\u201d in the settings.',
    trialKept: 'The change is kept.',
    trialUndone: 'The change was undone.',
    lifelineKept: 'Your input and guidance were kept.',
};
const { translate: translate$4, translateOrOmit: translateOrOmit$1 } = defineStrings(PREFERENCES_STRINGS);

/** What a visitor who depends on each input needs in order to go on using it. */
const NEEDED = {
    switch: ['inputStyle', 'scanSeconds', 'scanStyle', 'modeKeys', 'steadying'],
    head: ['inputStyle', 'dwellSeconds', 'steadying'],
};
/** A scan that is quicker than this is too quick for many. */
const SAFE_SCAN_SECONDS = 1;
/**
 * Whether a change could take away a visitor's only input. Nothing can for someone with a stick, keys or a pointer,
 * since each of those still works the settings in any style.
 */
function mayLockOut(now, next) {
    if (!NEEDED[now.inputStyle])
        return false;
    if (next.inputStyle !== now.inputStyle)
        return true;
    const isQuicker = next.scanSeconds < Math.min(now.scanSeconds, SAFE_SCAN_SECONDS);
    const needsTwo = next.scanStyle === 'step' && now.scanStyle !== 'step';
    return now.inputStyle === 'switch' && (isQuicker || needsTwo || `${next.modeKeys}` !== `${now.modeKeys}`);
}
/** The choices that outlast "Restore defaults", since without them the visitor might not find the settings again. */
function lifelineOf(choices, { inputStyle, guidance }) {
    const names = [...(NEEDED[inputStyle] ?? []), guidance !== 'off' && 'guidance'];
    return Object.fromEntries(Object.entries(choices).filter(([name]) => names.includes(name)));
}

/** Long enough to reach "Keep this change" by a scan, for each second that the scan takes over an action. */
const TRIAL_SECONDS = 40;
/** Saves a change, unless it could take the visitor's only input away. Such a change is put on trial. */
function chooseSafely(access, change) {
    const { trial, saved } = access;
    const isRisky = mayLockOut(access.optionsWith(saved), access.optionsWith({ ...saved, ...change }));
    if (isRisky)
        access.tryOut({ ...trial, ...change });
    else
        access.save(change);
}
function keepTrial(access) {
    if (access.trial)
        access.save(access.trial);
}
/** Undoes a change that is on trial, unless the visitor shows that they can still act. */
function watchTrials(scope, access) {
    let announcer;
    const tell = (text) => (announcer ??= scope.use(Announcer)).announce(text, { topic: 'trial' });
    access.runWhile(scope, () => !!access.trial, (own) => {
        const { navigator, options } = access;
        let secondsLeft = Math.round(TRIAL_SECONDS * Math.max(options.scanSeconds, options.dwellSeconds, options.patience));
        let isUndone = false;
        const keep = own.append(own.use(Overlay).buttons, button('sh-keep', () => keepTrial(access)));
        withStrings(own, () => (keep.textContent = translate$4('trialKeep')));
        tell(translate$4(navigator ? 'trialBegun' : 'trialBegunAboard', { value: secondsLeft }));
        own.onClose(() => !access.trial && tell(translate$4(isUndone ? 'trialUndone' : 'trialKept')));
        own.everyFrame(PHASE.feedback, (seconds) => {
            const stick = navigator?.controls.router.reader.stick;
            if (stick?.forward || stick?.right)
                keepTrial(access);
            else if ((isUndone = (secondsLeft -= seconds) <= 0))
                access.tryOut();
        });
    });
}

/** The map that has the screen. In VR there is only the chart aboard. */
function mapOf({ scope: { scene } }) {
    if (isPageHidden(scene))
        return undefined;
    return BOATS.all(scene)
        .map(({ el }) => componentOn(el, 'boat-minimap'))
        .find((map) => map?.isShown);
}
const listOf = ({ scope }) => findService(PlacesPanel, scope.scene)?.opener;
function mapAction(access) {
    const map = mapOf(access);
    return !!map && action$1('boardMap', BOARD_ICONS.map, () => map.toggle());
}
/** Whether the settings, the list of places or the full map is open, as a carer or a script may have left it. */
const isPanelOpen = (access) => !!(access.menu?.shownIn || listOf(access) || mapOf(access)?.data.fullscreen);
function closePanels(access) {
    const map = mapOf(access);
    if (access.menu?.shownIn)
        access.menu.close();
    listOf(access)?.dismiss();
    if (map?.data.fullscreen)
        map.toggle();
}
/** For a change that is on trial. A press that comes at random is likelier to undo it. */
const trialActions = (access) => [
    action$1('boardUndo', ICONS.cross, () => access.tryOut()),
    { label: translate$4('trialKeep'), icon: BOARD_ICONS.chosen, act: () => keepTrial(access) },
];
/** The way out of an open panel, and the full map's own buttons. */
function panelActions(access) {
    const root = findService(Overlay, access.scope.scene)?.root;
    const buttons = [...(root?.querySelectorAll('.sh-zoom,.sh-pan:not([hidden])') ?? [])];
    const press = (button) => ({
        label: button.getAttribute('aria-label')?.replace(`${button.textContent}: `, '') ?? '',
        icon: button.querySelector('path')?.getAttribute('d') ?? undefined,
        act: () => button.click(),
    });
    return [action$1('boardClose', ICONS.cross, () => closePanels(access)), ...buttons.map(press)];
}

const here = new pageThree.Vector3();
const there = new pageThree.Vector3();
/**
 * Returns what makes the Places action. It has the list's folders, but in the page's order and not by distance, so
 * that a place is where it was the last time. `onChoice` is called before the visitor sets out.
 */
function placesActions(scope, onChoice) {
    const { all } = scope.use(Markers);
    const bearing = scope.use(Bearing);
    function distanceTo({ el }) {
        el.object3D.getWorldPosition(there).sub(scope.el.object3D.getWorldPosition(here));
        return translate$5('metres', { value: Math.round(there.length()) });
    }
    function actionFor({ title, item, members, count }) {
        if (members) {
            let lines;
            const label = translate$6('placesGroup', { name: title, count });
            return { label, actions: () => (lines ??= linesOf$1(members, 0)).filter(isThere).map(actionFor) };
        }
        const act = () => {
            if (!all.includes(item))
                return;
            onChoice();
            bearing.choose(item, scope.el);
        };
        return { label: title, detail: distanceTo(item), note: item.description, act };
    }
    const isThere = ({ item, members }) => !!members || all.includes(item);
    return () => {
        // Sorted once for each time that it is opened, since there may be thousands.
        let lines;
        const sort = () => linesOf$1(grouped(all.map((item, distance) => ({ title: item.title, item, distance, count: 1 }))), 0);
        const actions = () => (lines ??= sort()).filter(isThere).map(actionFor);
        return all.length > 0 && { label: translate$5('boardPlaces'), icon: PLACES_ICON, actions };
    };
}

/** Every row of the settings. One with options leads to them, and one with rows of its own to those. */
function settingsGroup(menu, board) {
    /** A row answers to its menu, which is shut, so for the length of the call the board listens in. */
    function choose(row, index) {
        const { reply, close } = menu;
        menu.reply = (text) => {
            reply.call(menu, text);
            board.answer(text);
        };
        menu.close = () => {
            close.call(menu);
            board.home();
        };
        try {
            row.choose(index);
        }
        finally {
            menu.reply = reply;
            menu.close = close;
        }
    }
    function actionFor(row) {
        const { label, options, index, note } = row;
        const shown = { label, detail: options[index] ?? row.value, note };
        if (row.rows)
            return { ...shown, actions: () => row.rows?.().map(actionFor) ?? [] };
        if (!options.length)
            return { ...shown, after: 'stay', act: () => choose(row, 0) };
        const optionFor = (name, option) => ({
            label: name,
            isChosen: option === index,
            after: 'back',
            act: () => choose(row, option),
        });
        return { ...shown, actions: () => options.map(optionFor) };
    }
    return { label: translate$5('boardSettings'), icon: ICONS.settings, actions: () => menu.readRows().map(actionFor) };
}

/** Shares of the range. */
const REACHES = [0.18, 0.35, 0.6, 1];
/** Returns what makes the Teleport action. While its group is open, the arc is shown straight ahead. */
function teleportActions(scope, motion, board) {
    const { navigator } = motion.access;
    if (!navigator)
        return () => false;
    const overlay = scope.use(Overlay);
    let reach = REACHES.length - 2;
    const shift = (steps) => () => (reach = clamp(reach + steps, 0, REACHES.length - 1));
    const jump = () => {
        if (navigator.teleportToTarget())
            return;
        board.answer(translate$5('boardNoLanding'));
        overlay.announce(board.note);
    };
    const group = {
        get label() {
            return translate$5('boardTeleport');
        },
        icon: ICONS.teleportation,
        actions: () => [
            action$1('boardJump', ICONS.teleportation, jump, 'stay'),
            ...leftAndRight(motion, 'stay'),
            action$1('boardNearer', BOARD_ICONS.backward, shift(-1), 'stay'),
            action$1('boardFarther', BOARD_ICONS.forward, shift(1), 'stay'),
        ],
    };
    scope.everyFrame(PHASE.input, () => {
        if (!board.isOpen(group))
            return;
        const { aim, walker } = navigator.body;
        aim.swing = 0;
        aim.turn = undefined;
        aim.arc.range = navigator.options.teleportRange * walker.rig.unit * REACHES[reach];
        aim.point(null, false);
    });
    return () => navigator.isAvailable('teleportation') && group;
}

/** An action for each thing in range, in the page's order. */
function useActions(el) {
    const user = USERS.on(el);
    if (!user)
        return [];
    return user.range.inRange.map((usable) => ({
        label: user.titleOf(usable),
        icon: USE_ICON,
        note: usable.settings.description,
        act: () => user.useChosen(usable),
    }));
}
function useGroup(el) {
    return useActions(el).length > 0 && { label: translate$5('boardUse'), icon: USE_ICON, actions: () => useActions(el) };
}

/** What other parts add to every board. Each is started while a visitor has one, in a scope on their rig or boat. */
const boardActions = new Registry();
/** Which actions a visitor has, and in what order. */
class ActionTree {
    access;
    motion;
    board;
    added = [];
    #places;
    #teleport;
    constructor(scope, access, motion, board) {
        this.access = access;
        this.motion = motion;
        this.board = board;
        this.#teleport = teleportActions(scope, motion, board);
        this.#places = placesActions(scope, () => {
            motion.release();
            closePanels(access);
        });
        boardActions.startEach(scope, (start, own) => start(own, access).forEach((one) => own.enlist(this.added, one)));
    }
    get situation() {
        const { motion } = this;
        if (motion.traveller)
            return motion.isAtDoor ? 'door' : 'journey';
        if (!motion.goesOn && this.access.trial)
            return 'trial';
        return !motion.goesOn && isPanelOpen(this.access) ? 'panel' : motion.boat ? 'helm' : 'foot';
    }
    firstLevel() {
        return [...this.#ownActions(), ...this.#addedTo('first')];
    }
    #ownActions() {
        const { access, motion, situation } = this;
        const stop = stopAction(motion);
        if (situation === 'journey')
            return [stop];
        if (situation === 'door')
            return [...useActions(access.el), stop];
        if (situation === 'trial')
            return trialActions(access);
        if (situation === 'panel')
            return [...panelActions(access), this.#places()];
        const isUnderWay = situation === 'helm' && motion.goesOn;
        return [
            motion.goesOn ? stop : forwardAction(motion) || this.#teleport(),
            ...leftAndRight(motion),
            ...(isUnderWay ? speedActions(motion) : [this.#places()]),
            useGroup(access.el),
            hornAction(motion),
            !isUnderWay && this.#helmAction(),
            { label: translate$5('boardMore'), icon: BOARD_ICONS.more, actions: () => this.#more() },
        ];
    }
    #more() {
        const { access, motion } = this;
        const { menu, navigator } = access;
        // It asks first, since a slip would undo the whole voyage.
        const startAgain = () => [
            !!navigator && action$1('boardStartNow', BOARD_ICONS.home, () => navigator.backToStart()),
        ];
        return [
            turnsGroup(motion),
            ...(motion.boat
                ? engineActions(motion)
                : [stepsGroup(motion), canWalk(motion) && this.#teleport()]),
            ...this.#addedTo('more'),
            menu && settingsGroup(menu, this.board),
            mapAction(access),
            groupOf(translate$5('boardStart'), BOARD_ICONS.home, startAgain),
        ];
    }
    #helmAction() {
        const { navigator } = this.access;
        const isAtHelm = !!this.motion.boat;
        const next = navigator?.options.modes.find((name) => {
            const mode = registeredModes.get(name);
            return !!mode?.steers !== isAtHelm && !mode?.isMenu && !mode?.isInUse && navigator.isAvailable(name);
        });
        if (!next)
            return false;
        const change = () => navigator?.setMode(next);
        return isAtHelm
            ? action$1('boardLeaveHelm', ICONS.locomotion, change)
            : action$1('boardTakeHelm', ICONS.helm, change);
    }
    #addedTo(place) {
        return this.added.flatMap((one) => (one.place === place ? one.actions() : []));
    }
}

/** What a visitor without sight is told, and the captions of the sounds. */
const GUIDANCE_STRINGS = {
    ...UI_STRINGS,
    guidanceTurnOn: 'Turn on guidance for blind visitors',
    guidanceTurnOff: 'Turn off guidance for blind visitors',
    guidanceIsOn: 'Guidance is on.',
    guidanceIsOff: 'Guidance is off.',
    guidanceKeys: 'Q says where you are, R repeats, X hushes, and L teaches the sounds.',
    guidanceModes: 'The Listen mode names what lies each way.',
    guidanceMenu: '\u201cAsk the guide\u201d, in the settings, says where you are and repeats.',
    guidanceTurnedOn: 'You have turned on guidance for blind visitors.',
    guidanceUndo: 'Do the same again to turn it off.',
    guidanceActions: 'Ask the guide',
    whereAmI: 'Where am I',
    repeatSpeech: 'Repeat',
    hushSpeech: 'Hush',
    learnSounds: 'Learn the sounds',
    beaconStop: 'Stop the beacon',
    beaconResume: 'Beacon to {place}',
    listen: 'Listen',
    guideListen: '{stick} any way to hear what is there',
    guideListenKeys: '{keys} to hear what lies each way',
    listenHelp: 'Push any way to hear what is there. Twice forward says where you are, twice left repeats, twice back hushes, and twice right stops or starts the beacon.',
    spokenMetre: '1 metre',
    spokenMetres: '{value} metres',
    spokenClock: '{hour} o\u2019clock',
    spokenThing: '{name}, {distance}, {clock}',
    spokenAbove: '{thing}, above',
    spokenBelow: '{thing}, below',
    spokenCompass: 'north,north-east,east,south-east,south,south-west,west,north-west',
    spokenBoat: 'the boat',
    spokenPlace: 'that place',
    spokenIt: 'it',
    spokenWall: 'Wall',
    spokenEdge: 'Edge',
    spokenWater: 'Water',
    spokenZone: 'Closed area',
    spokenLand: 'Land',
    spokenObstacle: 'Obstacle',
    spokenClear: 'Clear for {distance}',
    spokenNothingNear: 'Nothing named is near',
    spokenArrows: 'left arrow,up arrow,right arrow,down arrow',
    toldAt: 'At {place}',
    toldOn: 'On {name}',
    toldAboard: 'Aboard {name}',
    toldAshore: 'Ashore',
    toldFacing: 'Facing {compass}',
    toldMoved: 'Moved {distance}',
    toldBlocked: 'Blocked by {name}',
    toldWater: 'The ground ends at water',
    toldUsed: 'Done: {name}',
    toldPickedUp: 'You picked up {name}',
    toldPutDown: 'You put down {name}',
    toldCarrying: 'Carrying {name}',
    toldFirstLine: 'The first line is {label}',
    toldInReach: 'In reach: {name}, {clock}',
    toldLanding: 'Landing at {distance}',
    toldNoLanding: 'No landing',
    toldHeading: 'Heading {compass}',
    toldSpeed: '{distance} a second',
    toldAstern: '{distance} a second astern',
    toldStill: 'Stopped',
    toldAhead: '{name} ahead, {distance}',
    toldBehind: '{name} astern, {distance}',
    toldBump: 'Hit {name}',
    toldMoored: 'Moored',
    toldUnmoored: 'Cast off',
    leadStart: 'Beacon to {place}',
    leadOn: 'Go {clock}, {distance}',
    leadToTurn: 'Go {clock}, {distance}, to a turn',
    leadLeft: '{warning}. Steer left',
    leadRight: '{warning}. Steer right',
    leadHelm: 'You have the helm. Let go, then push forward',
    leadSlow: 'Slow down',
    leadTooFast: 'Too fast for the berth. Pull back',
    leadLetGo: 'Let go, and the berth will draw you in',
    leadDoor: 'The way is shut',
    leadOff: 'The beacon is off',
    leadNone: 'Choose a place first',
    cueAhead: 'Straight on',
    cueLeft: 'A little left',
    cueRight: 'A little right',
    cueHardLeft: 'Hard left',
    cueHardRight: 'Hard right',
    cueBehind: 'Behind you',
    cueWait: 'Wait here',
    cueAct: 'Something to do',
    cueWall: 'Bump',
    cueEdge: 'No way there',
    cueDanger: 'Slow down',
    cueArrive: 'Arrived',
    cuePace: 'The beacon quickens as you get near.',
};
const { translate: translate$3, translateOrOmit } = defineStrings(GUIDANCE_STRINGS);

const EAR_ICON = 'M6 9a6 6 0 1 1 12 0c0 5-5 5-5 9a3 3 0 0 1-6 0M10 10a2.2 2.2 0 1 1 4.4-1';

/** `news` waits for a silence, a `message` waits its turn, an `answer` to a press cuts in, and a `warning` cuts into anything. */
const URGENCY = { news: 0, message: 1, answer: 2, warning: 3 };
/** By urgency: the seconds after which a line that could not be said is no longer true, or no longer of use. */
const STALE_SECONDS$1 = [6, 60, 4, 2];
/** The silence before news. */
const BREATH_SECONDS = 0.5;
/** A line that has gone on for this long has been noticed. */
const HEARD_SECONDS = 0.7;
/** After this many intervals, the same words are news again. */
const FORGOTTEN_AFTER = 3;
const MOST_WAITING = 12;
/** Says one line at a time, the most urgent first. */
class SpeechQueue {
    mouth;
    #waiting = [];
    #current;
    #now = 0;
    #beganAt = 0;
    #endsAt = -Infinity;
    #said = new Map();
    constructor(mouth) {
        this.mouth = mouth;
    }
    get isSpeaking() {
        return !!this.#current;
    }
    get isIdle() {
        return !this.#current && !this.#waiting.length;
    }
    add(line) {
        const { text, topic, interval = 0 } = line;
        const said = this.#said.get(topic);
        this.#waiting = this.#waiting.filter((turn) => !topic || turn.line.topic !== topic);
        if (!text || (said?.text === text && this.#now - said.at < FORGOTTEN_AFTER * interval))
            return;
        this.#enqueue({ line, dueAt: Math.max(this.#now, (said?.at ?? -Infinity) + interval) });
    }
    advance(seconds) {
        const now = (this.#now += seconds);
        if (now >= this.#endsAt)
            this.#current = undefined;
        for (let index = 0; index < this.#waiting.length; index++) {
            const turn = this.#waiting[index];
            const isStale = now - turn.dueAt > STALE_SECONDS$1[turn.line.urgency];
            if (!isStale && (now < turn.dueAt || !this.#maySay(turn.line)))
                continue;
            this.#waiting.splice(index--, 1);
            if (!isStale)
                return this.#say(turn);
        }
    }
    /** The line that was being said has ended. */
    finish() {
        this.#current = undefined;
        this.#endsAt = Math.min(this.#endsAt, this.#now);
    }
    /** Stops, and forgets what was waiting. */
    hush() {
        this.#waiting = [];
        if (this.#current)
            this.mouth.stop();
        this.finish();
    }
    #maySay({ urgency, topic }) {
        const current = this.#current?.line;
        if (!current)
            return urgency > URGENCY.news || this.#now >= this.#endsAt + BREATH_SECONDS;
        if (urgency >= URGENCY.answer)
            return urgency >= current.urgency;
        return urgency === URGENCY.message && !!topic && topic === current.topic;
    }
    #say(turn) {
        const { line } = turn;
        const cut = this.#current;
        // A message has one more try, unless the visitor has heard it begin and chosen to press something.
        const isUnheard = line.urgency === URGENCY.warning || this.#now - this.#beganAt < HEARD_SECONDS;
        const isLost = cut && this.mouth.stop() && cut.line.urgency === URGENCY.message && isUnheard && !cut.wasCut;
        const isReplaced = (other) => !!other.line.topic && other.line.topic === cut?.line.topic;
        if (isLost && ![turn, ...this.#waiting].some(isReplaced))
            this.#enqueue({ line: cut.line, dueAt: this.#now, wasCut: true });
        this.#current = turn;
        this.#beganAt = this.#now;
        this.#said.set(line.topic, { text: line.text, at: this.#now });
        this.#endsAt = this.#now + this.mouth.say(line);
    }
    #enqueue(turn) {
        const waiting = this.#waiting;
        if (turn.wasCut)
            waiting.unshift(turn);
        else
            waiting.push(turn);
        waiting.sort((one, other) => other.line.urgency - one.line.urgency);
        // Of a flood, the oldest of the least urgent goes.
        const least = waiting.findIndex(({ line }) => line.urgency === waiting.at(-1)?.line.urgency);
        if (waiting.length > MOST_WAITING)
            waiting.splice(least, 1);
    }
}

/** In metres. A solid that is wider than this is a level, and its name is not that of one wall in it. */
const LARGEST_THING = 8;
const size = new pageThree.Vector3();
/** What the author has called an entity, or ''. An id counts if it is made of words. */
function nameOf(el) {
    if (!el)
        return '';
    const given = el.ariaLabel || PLACES.on(el)?.title || componentOn(el, 'map-marker')?.data.label;
    const words = /^\p{L}{3,}([-_ ]\p{L}+)*$/u.test(el.id) ? el.id.replace(/[-_]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ') : '';
    return given || words || USABLES.on(el)?.settings.label || (BOATS.on(el) ? translate$3('spokenBoat') : '');
}
/** The name of the thing that a part belongs to, or ''. */
function nameOfPart(part) {
    if (!part)
        return '';
    if (part.boat)
        return nameOf(part.boat);
    const { x, z } = part.box.getSize(size);
    const isThing = Math.max(x, z) < LARGEST_THING;
    for (let el = entityOf(part.mesh) ?? part.el; part.el.contains(el); el = el.parentElement) {
        const name = isThing ? nameOf(el) : el.ariaLabel;
        if (name)
            return name;
    }
    return '';
}

/** A later leg is taken up only if it starts within this many times the sight, so that a way which doubles back is not cut. */
const SKIP_SIGHTS = 1.5;
/** Each point that is tried as the aim is this share as far on as the one before. */
const NEARER = 0.6;
const TRIES = 5;
const from$1 = new pageThree.Vector3();
const to$1 = new pageThree.Vector3();
const nearest = new pageThree.Vector3();
/** A route as someone follows it who steers for themselves, and so is never quite on it. */
class Way {
    corners;
    climb;
    /** The point to head for. */
    aim = new pageThree.Vector3();
    /** How far the visitor is from the route, and how far they have to go. */
    off = 0;
    remaining = Infinity;
    /** The corner that ends the leg that they are on, and the point of it that is nearest to them. */
    #leg = 1;
    #onRoute = new pageThree.Vector3();
    /** The first corner is where they start. Height counts for `climb` times its size, which keeps storeys apart. */
    constructor(corners, climb) {
        this.corners = corners;
        this.climb = climb;
    }
    /** Takes note of where the visitor is. `sight` is how far ahead they are led, in metres. */
    follow(here, sight) {
        const { corners } = this;
        const last = corners.length - 1;
        this.off = Infinity;
        for (let leg = Math.min(this.#leg, last), first = leg, skipped = 0; leg <= last && skipped <= SKIP_SIGHTS * sight; leg++) {
            corners[Math.max(leg - 1, 0)].read(from$1);
            corners[leg].read(to$1).sub(from$1);
            const along = ((here.x - from$1.x) * to$1.x + (here.z - from$1.z) * to$1.z) / (to$1.x * to$1.x + to$1.z * to$1.z);
            const share = clamp(along, 0, 1) || 0;
            nearest.copy(from$1).addScaledVector(to$1, share);
            skipped += length2d(to$1.x, to$1.z) * (leg === first ? 1 - share : 1);
            const off = length2d(length2d(here.x - nearest.x, here.z - nearest.z), (here.y - nearest.y) * this.climb);
            if (off > this.off + 1e-6)
                continue;
            this.off = off;
            this.#leg = leg;
            this.#onRoute.copy(nearest);
        }
        this.remaining = this.off + this.#walkOn(Infinity);
    }
    /** Aims at the farthest point within `sight` that can be made for in a straight line. Returns false if none can. */
    chooseAim(sight, canReach) {
        for (let tries = 0, metres = Math.min(sight, this.remaining); tries < TRIES; tries++, metres *= NEARER) {
            this.#walkOn(metres);
            if (canReach(this.aim.copy(from$1)))
                return true;
        }
        return false;
    }
    /** How far the way runs straight from `here` through the aim, give or take `slack` to either side. */
    straightFrom(here, slack) {
        const toAim = length2d(this.aim.x - here.x, this.aim.z - here.z);
        const x = (this.aim.x - here.x) / toAim;
        const z = (this.aim.z - here.z) / toAim;
        let straight = toAim;
        for (let metres = toAim + slack; metres < this.remaining; metres += slack) {
            this.#walkOn(metres);
            from$1.sub(here);
            if (Math.abs(from$1.x * z - from$1.z * x) > slack)
                return straight;
            straight = Math.max(straight, from$1.x * x + from$1.z * z);
        }
        return this.remaining;
    }
    /** Goes so far along the route, or to its end, and leaves the point in `from`. Returns how far that was. */
    #walkOn(metres) {
        let gone = 0;
        from$1.copy(this.#onRoute);
        for (let leg = this.#leg; leg < this.corners.length && gone < metres; leg++) {
            this.corners[leg].read(to$1);
            const length = length2d(to$1.x - from$1.x, to$1.z - from$1.z);
            from$1.lerp(to$1, Math.min((metres - gone) / length, 1));
            gone = Math.min(gone + length, metres);
        }
        return gone;
    }
}

// Angles here are in radians, clockwise from straight ahead or from north, which is -Z.
/** In degrees: where the beacon changes its sound. The first two are Soundscape's. */
const BANDS = [15, 55, 135];
/** The nearest of so many equal sectors, of which the first is centred on 0. */
function sectorOf(angle, count) {
    return (Math.round((wrapAngle(angle) / FULL_TURN) * count) + count) % count;
}
function courseOf(angle) {
    const degrees = wrapAngle(angle) / RADIANS_PER_DEGREE;
    const off = Math.abs(degrees);
    if (off <= BANDS[0])
        return 'ahead';
    if (off <= BANDS[1])
        return degrees < 0 ? 'left' : 'right';
    if (off <= BANDS[2])
        return degrees < 0 ? 'hardLeft' : 'hardRight';
    return 'behind';
}
const clockOf = (angle) => translate$3('spokenClock', { hour: sectorOf(angle, 12) || 12 });
/** A translation may have four, eight or sixteen points. */
function compassOf(angle) {
    const points = translate$3('spokenCompass').split(/[,\u3001\uff0c\u060c]/);
    return points[sectorOf(angle, points.length)].trim();
}
/** No more exact than is of use, since every syllable takes time. */
function distanceOf(metres) {
    const step = metres > 100 ? 10 : metres > 20 ? 5 : 1;
    const value = Math.round(metres / step) * step;
    return value > 1 ? translate$3('spokenMetres', { value }) : translate$3('spokenMetre');
}
function sentenceOf(words) {
    return words.replace(/^./u, (first) => first.toUpperCase()) + (/[.!?\u2026\u3002]$/.test(words) ? '' : '.');
}
/** Full stops make a voice pause between the parts. */
const sentences = (...parts) => parts.flatMap((part) => (part ? sentenceOf(part) : [])).join(' ');
/** Screen readers and voices pass over arrows and middle dots. */
function inWords(text) {
    const wordFor = (arrow) => translate$3('spokenArrows').split(/[,\u3001\uff0c\u060c]/)['\u2190\u2191\u2192\u2193'.indexOf(arrow)] ?? arrow;
    return text
        .replace(/(?<=[\u2190\u2191\u2192\u2193]) (?=[\u2190\u2191\u2192\u2193])/g, ', ')
        .replace(/[\u2190\u2191\u2192\u2193]/g, wordFor)
        .replaceAll(' \u00b7 ', '. ');
}

/** In the hull's radii: the overlap that a boat may have as it lies alongside. */
const BRUSH = 0.1;
/** A turn that the beacon sounds as "a little". */
const A_LITTLE = 25 * RADIANS_PER_DEGREE;
/** Where clear water is looked for, to each side of the aim. Any wider might be another channel. */
const SWERVES = [0, 8, -8, 16, -16, 28, -28].map((degrees) => degrees * RADIANS_PER_DEGREE);
/** Whether bow and stern stay off everything in a small turn to the right (1) or the left (-1). */
function hasRoomToTurn({ chart }, yaw, side) {
    const { middle, length, hull } = chart;
    const turned = yaw - side * A_LITTLE;
    // The boat goes on as it turns, so the bow needs more.
    return [length, hull.radius - length / 2].every((metres) => chart.sound(along(middle, turned, metres)) > 0);
}
/**
 * The angle to sound in place of the one to the aim, or undefined if that will do. The beacon's "straight on" is 30\u00b0
 * wide, which is room for a rock, and a hull that turns at a quay hits it. Angles are clockwise from `yaw`, and the
 * keel must be clear for `range` metres.
 */
function correctCourse(waters, yaw, angle, range) {
    const isClear = (off) => waters.run(yaw - off, range, BRUSH) === Infinity;
    const side = Math.sign(angle) || 1;
    const clear = SWERVES.map((swerve) => angle + side * swerve).find(isClear) ?? angle;
    const isKeelClear = isClear(0);
    if (courseOf(clear) === 'ahead')
        return isKeelClear ? undefined : (Math.sign(clear) || side) * A_LITTLE;
    if (isKeelClear && !hasRoomToTurn(waters, yaw, Math.sign(clear)))
        return 0;
    return clear === angle ? undefined : clear;
}

/** How often the world is looked at for something to tell, in seconds. */
const LOOK_SECONDS = 0.2;
/** A way of fewer metres than this is over before it has been told. */
const WORTH_TELLING = 12;
/** Says which way to go, and how far before a turn. That would be out of date after a wait, so it returns false unless all is quiet. */
function tellWay(teller, angle, way, slack) {
    const { at, unit } = teller.standpoint;
    if (way.remaining / unit < WORTH_TELLING)
        return true;
    if (!teller.speech.isIdle)
        return false;
    const straight = way.straightFrom(at, slack);
    const blanks = { clock: clockOf(angle), distance: distanceOf(straight / unit) };
    teller.tell(translate$3(straight < way.remaining ? 'leadToTurn' : 'leadOn', blanks), 'way');
    return true;
}

/** In the hull's radii: an overlap that would be a blow and not a brush, and the shortest step between soundings. */
const BLOW = 0.3;
const LEAST_STEP = 0.6;
const point$4 = new pageThree.Vector3();
/** The water round one boat, as its pilot would find it. */
class Waters {
    chart;
    #shapes = [];
    constructor(chart) {
        this.chart = chart;
    }
    /** Undefined for what is not a boat under power. `known` is kept if it is still right. */
    static around(boat, known) {
        const vessel = boat && BOATS.on(boat) && findService(Vessel, boat);
        const fleet = boat && findService(Fleet, boat.sceneEl);
        if (!vessel || !fleet)
            return undefined;
        return known?.chart.boat === vessel ? known : new Waters(new Chart(fleet.collisions, vessel));
    }
    /** Call it before `run`. Returns false for a boat that meets nothing. */
    survey() {
        const { chart } = this;
        const { boats } = chart.collisions;
        if (!chart.locate().radius)
            return false;
        chart.outline(chart.length);
        chart.afloat.length = 0;
        for (let index = 0; index < boats.length; index++) {
            const other = (this.#shapes[index] ??= new HullShape()).fit(boats[index]);
            if (chart.meets(other))
                chart.afloat.push(other);
        }
        this.#shapes.length = boats.length;
        return true;
    }
    /** How far the boat's middle can go along a yaw before it hits something. Infinity if that is beyond `range`. */
    run(yaw, range, blow = BLOW) {
        const { chart } = this;
        const { radius } = chart.hull;
        for (let metres = radius; metres < range;) {
            const spare = chart.sound(along(chart.middle, yaw, metres, point$4), 2 * chart.length);
            if (spare < -blow * radius)
                return metres;
            metres += Math.max(spare, LEAST_STEP * radius);
        }
        return Infinity;
    }
    /** What the last `run` hit. */
    get nameOfHit() {
        const { edges, count } = this.chart.slider;
        const gapOf = ({ distance, margin }) => (margin ? distance - margin : Infinity);
        const hit = edges.slice(0, count).sort((one, other) => gapOf(one) - gapOf(other))[0]?.obstacle;
        if (!(hit instanceof Part))
            return nameOf(hit?.el) || translate$3('spokenObstacle');
        return nameOfPart(hit) || translate$3(hit.deck ? 'spokenObstacle' : 'spokenLand');
    }
}

/** More than this many things cannot be kept in mind. */
const MOST_NEAR = 4;
const MOST_ONE_WAY = 2;
/** To either side of where the stick points. Keys point eight ways, and must leave no gaps. */
const CONE = 25 * RADIANS_PER_DEGREE;
/** In the visitor's metres: how far the ground and the water are tried, and how far off an object is worth naming. */
const ON_FOOT = 20;
const AFLOAT = 100;
const USABLE_WITHIN = 25;
/** A thing this far above or below the feet is on another storey. */
const OVERHEAD = 2.8;
const UNDERFOOT = -1.5;
const BARRIERS = { wall: 'spokenWall', edge: 'spokenEdge', water: 'spokenWater', zone: 'spokenZone' };
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
const box = new pageThree.Box3();
const isHeld = ({ el, canBeCarried }) => canBeCarried && el.is('grabbed');
/** Places, markers, usable objects, boats and whatever has an `aria-label`, the nearest first. */
function findThings(standpoint) {
    const { boat, access } = standpoint;
    const { scene } = access.scope;
    const names = new Map();
    for (const { el } of BOATS.all(scene))
        names.set(el, nameOf(el));
    for (const { el, settings, isPresent } of USABLES.all(scene))
        if (isPresent && standpoint.distanceTo(el.object3D.getWorldPosition(to)) < USABLE_WITHIN)
            names.set(el, settings.label || nameOf(el));
    for (const { el, title } of findService(Markers, scene)?.all ?? [])
        names.set(el, title);
    const things = [];
    const addAtPoint = (el, name) => {
        const rise = (to.y - standpoint.at.y) / standpoint.unit;
        things.push({ el, name, metres: standpoint.distanceTo(to), angle: standpoint.angleTo(to), rise });
    };
    for (const el of scene.querySelectorAll('[aria-label]')) {
        if (!el.object3D?.visible || names.has(el) || access.el.contains(el) || !isInScene(el.object3D))
            continue;
        if (box.setFromObject(el.object3D).isEmpty())
            continue;
        // By its nearest side. What they stand on, or in, has no direction.
        const metres = standpoint.distanceTo(box.clampPoint(standpoint.at, to));
        if (metres > 0 && metres < USABLE_WITHIN && nameOf(el))
            addAtPoint(el, nameOf(el));
    }
    for (const [el, name] of names) {
        const usable = USABLES.on(el);
        if (!name || (usable && isHeld(usable)) || el === boat || el === access.el || !isInScene(el.object3D))
            continue;
        to.setFromMatrixPosition(currentMatrix(el.object3D));
        addAtPoint(el, name);
    }
    return things.sort((one, other) => one.metres - other.metres);
}
function wordsFor({ name, metres, angle, rise }) {
    const thing = translate$3('spokenThing', { name, distance: distanceOf(metres), clock: clockOf(angle) });
    return rise > OVERHEAD
        ? translate$3('spokenAbove', { thing })
        : rise < UNDERFOOT
            ? translate$3('spokenBelow', { thing })
            : thing;
}
const isHere = ({ el, metres, rise }) => metres <= (PLACES.on(el)?.radius ?? -1) && rise <= OVERHEAD && rise >= UNDERFOOT;
/** What the visitor stands on, or ''. */
function tellGround({ boat, access }) {
    const name = nameOf(boat ?? access.navigator?.surface);
    return name && translate$3(boat ? 'toldAboard' : 'toldOn', { name });
}
function tellSpeed(speed) {
    if (Math.abs(speed) < 0.25)
        return translate$3('toldStill');
    return translate$3(speed < 0 ? 'toldAstern' : 'toldSpeed', { distance: distanceOf(Math.abs(speed)) });
}
/** Where the visitor is, and what is near. */
function tellWhere(standpoint) {
    const { boat, isSteering, yaw } = standpoint.read();
    const things = findThings(standpoint);
    const here = things.find(isHere);
    // Something that they have come to look at still has a direction.
    const near = things.filter((thing) => thing !== here || USABLES.on(thing.el)).slice(0, MOST_NEAR);
    const held = USABLES.all(standpoint.access.scope.scene).find(isHeld);
    const load = held && (held.settings.label || nameOf(held.el));
    return sentences(here && translate$3('toldAt', { place: here.name }), tellGround(standpoint), translate$3(isSteering ? 'toldHeading' : 'toldFacing', { compass: compassOf(-yaw) }), !!boat && (berthOf(boat)?.isFast ? translate$3('toldMoored') : tellSpeed(BOATS.on(boat)?.speed ?? 0)), load && translate$3('toldCarrying', { name: load }), ...(near.length ? near.map(wordsFor) : [translate$3('spokenNothingNear')]));
}
/** Whether the edge that has just stopped a body has water below it, and not lower ground. */
function isAtWater({ blockedBy, footing, foot, heading }, scene) {
    const world = findService(Solids, scene)?.world;
    if (blockedBy !== 'edge' || !world)
        return false;
    const water = footing.waters.at(from.copy(foot).addScaledVector(heading, 3 * footing.radius));
    if (!water || water.level > foot.y)
        return false;
    const probe = new Probe(world);
    probe.region.setFromPoints([from, to.copy(from).setY(water.level)]);
    probe.select(false);
    return !probe.cast(from, to);
}
/** The name of what has just stopped a body, or '' for a wall that has none. */
function nameOfBarrier(body, scene) {
    const { blockedBy, footing, foot, heading, height } = body;
    if (isAtWater(body, scene))
        return translate$3('spokenWater');
    if (blockedBy !== 'wall')
        return translate$3(BARRIERS[blockedBy]);
    for (const rise of [1.1 * footing.stepHeight, height / 2, 0.9 * height]) {
        from.copy(foot).y += rise;
        footing.selectAlong(from, to.copy(from).addScaledVector(heading, 4 * footing.radius));
        if (footing.castAtBarriers(from, to))
            return nameOfPart(footing.part);
    }
    return '';
}
/** What would stop the visitor, or their boat, that way. With nothing, its name is ''. */
function findBarrier(standpoint, angle) {
    const { boat, access, unit } = standpoint;
    const yaw = standpoint.yaw - angle;
    const waters = boat && !(access.navigator && berthOf(boat)) && Waters.around(boat);
    const walker = access.navigator?.body.walker;
    if (waters && waters.survey()) {
        const metres = waters.run(yaw, AFLOAT * unit) / unit;
        return { name: metres < Infinity ? waters.nameOfHit : '', metres: Math.min(metres, AFLOAT), angle, rise: 0 };
    }
    const scout = walker && new Scout(walker);
    if (scout) {
        const stride = along(ORIGIN, yaw, 2 * scout.radius);
        scout.standAt(scout.start);
        for (let strides = (ON_FOOT * unit) / stride.length(); strides > 0; strides--) {
            if (scout.walk(stride))
                continue;
            const name = nameOfBarrier(scout.body, access.scope.scene) || translate$3('spokenWall');
            return { name, metres: standpoint.distanceTo(scout.body.foot), angle, rise: 0 };
        }
    }
    return { name: '', metres: ON_FOOT, angle, rise: 0 };
}
/** What lies one way, the nearest first. `angle` is in radians, clockwise from ahead. */
function tellToward(standpoint, angle) {
    const { boat } = standpoint;
    // Under way, the bow is ahead in any mode, as it is for the beacon.
    standpoint.read(standpoint.isSteering || (!!boat && !berthOf(boat)));
    const barrier = findBarrier(standpoint, angle);
    const things = findThings(standpoint)
        .filter((thing) => Math.abs(wrapAngle(thing.angle - angle)) <= CONE && (!isHere(thing) || USABLES.on(thing.el)))
        .slice(0, MOST_ONE_WAY);
    const isNamed = things.some(({ el, name }) => barrier.name === name || barrier.name === nameOf(el));
    const clear = translate$3('spokenClear', { distance: distanceOf(barrier.metres) });
    const all = [...things, ...(isNamed ? [] : [barrier])].sort((one, other) => one.metres - other.metres);
    return sentences(...all.map((thing) => (thing.name ? wordsFor(thing) : clear)));
}

/** The least time between two reports of speed and heading, and between two warnings, in seconds. */
const REPORT_SECONDS = 8;
const WARNING_SECONDS = 5;
/** A change that is worth a report: in m/s, or as a share of the speed if that is more, and in radians. */
const NEW_SPEED = 0.9;
const NEW_SHARE = 0.25;
const NEW_HEADING = 30 * RADIANS_PER_DEGREE;
const UP_TO_SPEED = 0.93;
/** The time that it takes to hear a warning and let go, in seconds. */
const REACTION_SECONDS = 1.5;
/** Slower than this, in m/s, a boat comes to no harm, and has to be able to come alongside. */
const HARMLESS = 1;
/** A boat that never slows by itself is taken to stop in this long, by going astern. */
const LONGEST_STOP_SECONDS = 6;
/** How far a boat carries on for each m/s, once the throttle is let go. */
const coastingSeconds = ({ chart }) => Math.min(1 / chart.boat.state.handling.coastDecay, LONGEST_STOP_SECONDS);
/** In the world's metres a second. */
const speedOf = ({ chart }) => chart.boat.state.velocity.ahead * scaleOf(chart.hull.parent);
/** Tells a visitor who is aboard their speed and heading, what is in the boat's way, and when it moors. */
class Watchkeeper {
    teller;
    #waters;
    #speedTold = 0;
    #yawTold;
    #sinceReport = Infinity;
    #sinceWarning = Infinity;
    constructor(scope, teller) {
        this.teller = teller;
        const onBoard = (types, hear) => scope.listen(scope.scene, types, (event) => event.target === teller.standpoint.boat && hear(event));
        onBoard('boat-moor boat-unmoor', ({ type }) => {
            this.#speedTold = 0;
            teller.tell('', 'helm');
            teller.tell(translate$3(type === 'boat-moor' ? 'toldMoored' : 'toldUnmoored'), 'berth', 1, URGENCY.message);
        });
        onBoard('boat-collision', ({ detail: { other, speed } }) => {
            const name = nameOf(other) || translate$3('spokenObstacle');
            teller.signals.play('wall');
            if (teller.standpoint.isSteering && speed > HARMLESS)
                teller.tell(translate$3('toldBump', { name }), 'bump', WARNING_SECONDS, URGENCY.message);
        });
    }
    /** Call every `LOOK_SECONDS`. */
    look() {
        const { boat, isSteering } = this.teller.standpoint;
        // A boat may be left to run with its throttle latched, while the visitor listens.
        const isTheirs = isSteering || !!this.teller.access.navigator?.helm;
        const waters = (this.#waters = Waters.around(isTheirs ? boat : null, this.#waters));
        this.#sinceReport += LOOK_SECONDS;
        this.#sinceWarning += LOOK_SECONDS;
        if (!boat || !waters || PILOTS.on(boat)?.destination || berthOf(boat))
            return void (this.#yawTold = undefined);
        const yaw = headingOf(waters.chart.locate());
        this.#warn(waters, yaw);
        // A report that waited its turn would be out of date.
        if (this.#sinceReport >= REPORT_SECONDS && this.teller.speech.isIdle)
            this.#report(BOATS.on(boat)?.speed ?? 0, yaw);
    }
    #report(speed, yaw) {
        const told = this.#speedTold;
        const isNewSpeed = speed ? Math.abs(speed - told) > Math.max(NEW_SPEED, NEW_SHARE * Math.abs(told)) : !!told;
        const isNewHeading = Math.abs(wrapAngle(yaw - (this.#yawTold ??= yaw))) > NEW_HEADING && compassOf(-yaw) !== compassOf(-this.#yawTold);
        const { throttle, handling } = this.#waters.chart.boat.state;
        // A boat that is still gathering way would be told of twice.
        const isGathering = throttle > 0 && speed < UP_TO_SPEED * throttle * handling.maxSpeed && this.#sinceReport < 2 * REPORT_SECONDS;
        if (!isNewSpeed && !isNewHeading)
            return void (this.#sinceReport = REPORT_SECONDS);
        if (isGathering)
            return;
        if (isNewSpeed)
            this.#speedTold = speed;
        if (isNewHeading)
            this.#yawTold = yaw;
        // Whoever steers by the beacon has enough to listen to.
        this.#sinceReport = this.teller.destination ? -REPORT_SECONDS : 0;
        const heading = translate$3('toldHeading', { compass: compassOf(-yaw) });
        this.teller.tell(sentences(isNewSpeed && tellSpeed(speed), isNewHeading && heading), 'helm');
    }
    #warn(waters, yaw) {
        const speed = speedOf(waters);
        if (Math.abs(speed) < HARMLESS || !waters.survey())
            return;
        const { length, hull } = waters.chart;
        const toBow = length / 2 - hull.radius;
        const needed = Math.abs(speed) * (coastingSeconds(waters) + REACTION_SECONDS);
        const run = waters.run(speed < 0 ? yaw + Math.PI : yaw, toBow + needed + hull.radius);
        if (run === Infinity)
            return;
        this.teller.signals.play('danger');
        if (this.#sinceWarning < WARNING_SECONDS)
            return;
        this.#sinceWarning = 0;
        const blanks = { name: waters.nameOfHit, distance: distanceOf(run - toBow) };
        const warning = translate$3(speed < 0 ? 'toldBehind' : 'toldAhead', blanks);
        const side = speed > 0 ? this.teller.helmSide : 0;
        const text = side ? translate$3(side < 0 ? 'leadLeft' : 'leadRight', { warning }) : warning;
        this.teller.tell(text, 'danger', 0, URGENCY.warning);
    }
}

/** The boat is led this many lengths ahead, and this many seconds more. It may stray this many lengths. */
const SIGHT_LENGTHS = 2;
const SIGHT_SECONDS = 2;
const STRAY_LENGTHS = 2.5;
/** The beacon sounds for where the bow will point after this long, so that a helmsman who lets go at the ding is on course. */
const LEAD_SECONDS$1 = 0.5;
/** In seconds: how often the aim is chosen, and the soonest that a way is found again. */
const AIM_SECONDS$1 = 0.2;
const REPLAN_SECONDS = 3;
/** In m/s: the speed that a boat should have left as it comes to a berth. */
const BERTHING_SPEED = 1.4;
/** A boat is in a berth within this share of its radius. */
const WELL_IN = 0.9;
/** A way that is this near to the keel's line is on neither side of it. */
const ON_KEEL = 3 * RADIANS_PER_DEGREE;
/** Where a boat should make for, to land someone at a place: a berth on that side, or the place itself. Null if it is afloat. */
function findLandfall(boat, place) {
    const waters = Waters.around(boat);
    const point = pointOf(place.object3D);
    if (!waters?.survey() || !waters.chart.isLand(point))
        return null;
    const distanceTo = (el) => pointOf(el.object3D).distanceTo(point);
    const berths = BERTHS.all(boat.sceneEl).filter(({ el, holder }) => !holder && distanceTo(el) < distanceTo(boat) / 2);
    return berths.map(({ el }) => el).sort((one, other) => distanceTo(one) - distanceTo(other))[0] ?? place;
}
/** Leads a visitor who has the helm: round land and boats, and into a berth. */
class Pilotage {
    teller;
    /** The time that this frame counts for. */
    seconds = 0;
    #slices;
    #cancelPlan;
    constructor(scope, teller) {
        this.teller = teller;
        this.#slices = scope.use(Slices);
        scope.onClose(() => this.#cancelPlan?.());
    }
    /** `left` means that the visitor is no longer aboard. With `mustStop`, they are told when to slow down. */
    *sail(boat, place, mustStop) {
        const { teller } = this;
        const waters = Waters.around(boat);
        if (!waters)
            return 'no-route';
        const { chart } = waters;
        const berth = BERTHS.on(place);
        const canReach = (point) => waters.run(bearing(chart.middle, point), chart.middle.distanceTo(point), BRUSH) === Infinity;
        let course;
        let way;
        let isFresh = true;
        let advised = '';
        let corrected;
        const plan = () => (this.#cancelPlan ??= this.#slices.run(planCourse(chart.collisions, chart.boat, { place }), (found) => {
            this.#cancelPlan = undefined;
            // A boat that is hard against something may have no way for a moment.
            if (!found)
                return void (course ??= null);
            course = found;
            way = new Way([chart.middle.clone(), ...found.way.map(({ at }) => at)].map((at) => ({ read: (target) => target.copy(at) })), 0);
        }));
        try {
            for (let sinceAim = Infinity, sincePlan = Infinity;; sinceAim += this.seconds, sincePlan += this.seconds, yield) {
                if (teller.standpoint.boat !== boat)
                    return 'left';
                if (course === null)
                    return 'no-route';
                if (berth?.holder === boat && berth.isFast)
                    return 'arrived';
                chart.locate();
                const { length, middle } = chart;
                const speed = speedOf(waters);
                const distance = pointOf(place.object3D, teller.standpoint.at).distanceTo(middle);
                if (!way || !course) {
                    plan();
                    continue;
                }
                const sight = SIGHT_LENGTHS * length + SIGHT_SECONDS * Math.abs(speed);
                const hasMoved = course.place.distanceTo(teller.standpoint.at) > 1 + 0.1 * distance;
                way.follow(middle, sight);
                if (!berth && (distance < radiusOf(place) || way.remaining < length / 2))
                    return distance < radiusOf(place) + 1.5 * length ? 'arrived' : 'near';
                const { turnRate, handling } = chart.boat.state;
                const swing = turnRate * RADIANS_PER_DEGREE * LEAD_SECONDS$1;
                const coasting = coastingSeconds(waters);
                // What is left before the berth, or the place, has them.
                const toGo = Math.max(way.remaining - (berth ? WELL_IN * berth.radius : radiusOf(place)), 0);
                if (sinceAim >= AIM_SECONDS$1 || way.aim.lengthSq() === 0) {
                    sinceAim = 0;
                    // A berth is come into along its quay, so that corner is not cut.
                    const toAim = berth ? clamp(way.remaining / 2, length, sight) : sight;
                    const isLost = !(waters.survey() && way.chooseAim(toAim, canReach));
                    if ((isLost || hasMoved || way.off > STRAY_LENGTHS * length) && sincePlan > REPLAN_SECONDS) {
                        sincePlan = 0;
                        plan();
                    }
                    // Farther than the warning looks, so that the turn comes first.
                    const range = Math.max(sight, length + speed * (coasting + REACTION_SECONDS + LEAD_SECONDS$1));
                    const angle = teller.standpoint.read(true).angleTo(way.aim) - swing;
                    // The bow must stay clear until the berth has stopped the boat.
                    const toStop = berth && distance < 2 * length ? distance - berth.radius / 2 + length / 2 : toGo - way.off;
                    corrected = correctCourse(waters, teller.standpoint.yaw - swing, angle, Math.min(range, toStop));
                }
                const toBerth = berth ? pointOf(boat.object3D, teller.standpoint.at).distanceTo(berth.point) : Infinity;
                const isIn = !!berth && (berth.holder === boat || (!berth.holder && toBerth < WELL_IN * berth.radius));
                const isSlow = speed < BERTHING_SPEED;
                const isTooFast = speed > BERTHING_SPEED + toBerth / coasting;
                const advice = !isIn ? '' : isSlow ? 'leadLetGo' : isTooFast ? 'leadTooFast' : 'leadSlow';
                if (advice !== advised)
                    teller.tell(advice && translate$3(advice), 'berthing', 0.5, URGENCY.answer);
                advised = advice;
                if (mustStop && speed > BERTHING_SPEED + toGo / (coasting + REACTION_SECONDS)) {
                    teller.signals.play('danger');
                    if (!isIn)
                        teller.tell(translate$3('leadSlow'), 'slow', 2, URGENCY.answer);
                }
                teller.helmSide = 0;
                if (isIn) {
                    teller.signals.wait();
                    continue;
                }
                const angle = teller.standpoint.read(true).angleTo(way.aim);
                const sounded = corrected ?? angle - swing;
                const offKeel = wrapAngle(sounded + swing);
                if (Math.abs(offKeel) > ON_KEEL)
                    teller.helmSide = Math.sign(offKeel);
                teller.signals.lead(sounded, way.remaining / (handling.maxSpeed || 1), way.remaining);
                if (corrected === undefined)
                    isFresh &&= !tellWay(teller, angle, way, length / 2);
            }
        }
        finally {
            teller.helmSide = 0;
            this.#cancelPlan?.();
            this.#cancelPlan = undefined;
        }
    }
}

/** In the visitor's metres: how far ahead they are led, how far they may stray, and how near to the end is there. */
const SIGHT = 5;
const STRAY$1 = 2.5;
const THERE = 0.6;
/** They are told of a shut door this far before it. */
const SHORT_OF_DOOR = 1.4;
/** In seconds: how often the aim is chosen, and how long there may be none before the way is found again. */
const AIM_SECONDS = 0.12;
const LOST_SECONDS = 0.8;
const SHORT_SEARCH = 2000;
const AT_REST_HALF_FRAMES = 60;
const offset = new pageThree.Vector3();
/** Gives the stick a mode in which it steers, or one in which it gets about. Returns whether that was a change. */
function handOver(navigator, steers) {
    const suits = (name) => (steers ? registeredModes.get(name)?.steers : getsAbout(name));
    const mode = navigator.options.modes.find((name) => suits(name) && navigator.isAvailable(name));
    const isFree = !navigator.controls.isInMenu && !suits(navigator.mode ?? '');
    return !!mode && isFree && navigator.setMode(mode);
}
/** An escort that never moves the visitor. It sounds the way, and waits for them to walk it. */
class Usher extends Escort {
    navigator;
    teller;
    /** What is to be walked while the next way is found, so that the beacon does not falter. */
    #way;
    /** Whether they have yet to be told the way, and whether they have been given a mode to walk in. */
    #isFresh = true;
    #hasWalked = false;
    constructor(scope, navigator, teller) {
        super(scope, navigator.body, {
            turn: (degrees) => navigator.turn(degrees),
            waitAt: () => undefined,
            teleportTo: (point) => navigator.teleportTo(point),
            tell: (word) => teller.tell(translate$7(word), 'beacon', 4, URGENCY.message),
        });
        this.navigator = navigator;
        this.teller = teller;
    }
    *waitUntil(isDone, mostSeconds, word) {
        const waiting = super.waitUntil(isDone, mostSeconds, word);
        for (let waited = 0;; waited += this.seconds) {
            const { done, value } = waiting.next();
            if (done)
                return value;
            if (this.#way)
                this.#sound(this.#way);
            else if (waited > AIM_SECONDS)
                this.#wait();
            yield;
        }
    }
    /** Gives true if they have left the route, or it has closed. */
    *follow({ corners, doors }, isThere, isHurried = false) {
        const scout = this.scout();
        const { unit } = this.body.walker.rig;
        const way = new Way([scout.start, ...corners], 1);
        const canReach = (point) => this.#canWalkTo(scout, point);
        const isDoor = (part) => doors.includes(part);
        const { clock } = this.scope;
        const plannedAt = clock.halfFrames;
        let shut;
        if (!this.#hasWalked)
            handOver(this.navigator, false);
        this.#hasWalked = true;
        for (let sinceAim = Infinity, lostFor = 0;; sinceAim += this.seconds, yield) {
            way.follow(this.foot, SIGHT * unit);
            this.#way = undefined;
            if (isThere?.() || way.remaining < THERE * unit)
                return false;
            if (sinceAim >= AIM_SECONDS) {
                scout.body.footing.ignored = doors.length ? isDoor : undefined;
                lostFor = way.chooseAim(SIGHT * unit, canReach) ? 0 : lostFor + Math.max(AIM_SECONDS, this.seconds);
                sinceAim = 0;
                const wasShut = !!shut;
                shut = this.#findShutDoor(scout, way, doors);
                if (shut && !wasShut)
                    this.teller.tell(translate$3('leadDoor'), 'beacon', 4, URGENCY.message);
            }
            if (!isHurried)
                this.#way = way;
            if (way.off > STRAY$1 * unit || lostFor > (isHurried ? AIM_SECONDS : LOST_SECONDS))
                return true;
            // It has opened, and come to rest in their way.
            if (shut && shut.movedAt > plannedAt && shut.movedAt < clock.halfFrames - AT_REST_HALF_FRAMES)
                return true;
            if (shut)
                this.#wait();
            else
                this.#sound(way, isHurried);
        }
    }
    /** Tries again for as long as the few steps can be walked. */
    *stepTo(goal) {
        for (;;) {
            const route = yield* this.think(findRoute(this.scout(), goal, { mostMoves: SHORT_SEARCH }));
            if (!route?.isWhole)
                return false;
            if (!(yield* this.follow(route, undefined, true)))
                return true;
            yield;
        }
    }
    // eslint-disable-next-line require-yield
    *face() {
        this.#way = undefined;
    }
    /** The beacon goes by the bow, so a flat screen is turned to it. A headset's view is left alone. */
    *faceBow() {
        if (!this.scope.scene.xrSession)
            yield* super.face(this.teller.standpoint.read(true).yaw);
    }
    /** They are about to go some other way than on foot. */
    rest() {
        this.#way = undefined;
        this.#isFresh = true;
        this.#hasWalked = false;
    }
    #wait() {
        this.#isFresh = true;
        this.teller.signals.wait();
    }
    /** The few steps on to or off a ride are over before they could be told of. */
    #sound(way, isStep = false) {
        const { aim, remaining } = way;
        const { standpoint, signals } = this.teller;
        const angle = standpoint.read(false).angleTo(aim);
        const metres = remaining / standpoint.unit;
        signals.lead(angle, metres / (this.body.options.movementSpeed || 1), metres);
        if (this.#isFresh && !isStep)
            this.#isFresh = !tellWay(this.teller, angle, way, THERE * standpoint.unit);
    }
    /** The door that would stop a walk toward the aim. One that is only in the way a little is slid past. */
    #findShutDoor(scout, { aim }, doors) {
        const near = SHORT_OF_DOOR * this.body.walker.rig.unit;
        const door = doors.find(({ box, isRemoved }) => !isRemoved && box.distanceToPoint(this.foot) < near);
        if (!door)
            return undefined;
        const { foot, footing } = scout.body;
        footing.ignored = undefined;
        scout.standAt(scout.start);
        scout.walk(offset
            .subVectors(aim, foot)
            .setY(0)
            .clampLength(0, 2 * near));
        const isShort = offset.add(this.foot).setY(foot.y).distanceTo(foot) > 2 * scout.radius;
        return isShort && door.box.distanceToPoint(foot) < 1.5 * scout.radius ? door : undefined;
    }
    /** Leaps are cheap, but take no drop and no gap. Where one fails, that stretch is walked. */
    #canWalkTo(scout, point) {
        const { foot, footing } = scout.body;
        scout.standAt(scout.start);
        for (let left = Math.ceil(offset.subVectors(point, foot).setY(0).length() / (1.5 * scout.radius)); left; left--) {
            if (scout.leap(offset.subVectors(point, foot).setY(0).divideScalar(left)))
                continue;
            if (!scout.walk(offset.subVectors(point, foot).setY(0).divideScalar(left)))
                return false;
        }
        return Math.abs(foot.y - point.y) < 2 * footing.stepHeight;
    }
}

const ENDINGS = { arrived: 'travelArrived', near: 'travelAsNear', 'no-route': 'travelNoRoute' };
/** A visitor has come to a place within this share of its radius, if there is no more than that still to walk. */
const WELL_WITHIN = 0.7;
const MOST_FAILURES = 5;
const LOADING_SECONDS = 10;
const point$3 = new pageThree.Vector3();
const titleOf = (place) => nameOf(place) || translate$3('spokenPlace');
/** Leads a visitor to a place by sound, along the way that they would have been taken. They walk and steer themselves. */
class Beacon {
    teller;
    el;
    destination = null;
    /** The place that it led to last. */
    last;
    #leading;
    #failures = 0;
    /** The turn to the bow, which goes on while they sail. */
    #turning;
    #announcer;
    constructor(scope, teller) {
        this.teller = teller;
        this.el = scope.el;
        this.#announcer = scope.use(Announcer);
        BEACONS.take(scope, this);
        scope.onClose(() => this.#close());
    }
    get isWanted() {
        const { access } = this.teller;
        return access.isLive && access.options.lead === 'beacon';
    }
    goTo(place) {
        const { teller } = this;
        const { navigator } = teller.access;
        this.#close();
        (navigator ?? PILOTS.on(this.el))?.stopTravel();
        this.destination = this.last = place;
        // Out of the list of places, which would otherwise keep the stick.
        if (navigator?.mode === 'places' && !handOver(navigator, true))
            handOver(navigator, false);
        const scope = (this.#leading = new Scope(this.el));
        const pilotage = new Pilotage(scope, teller);
        const usher = navigator && new Usher(scope, navigator, teller);
        const legs = usher ? this.#lead(usher, pilotage, place) : pilotage.sail(this.el, place, !!BERTHS.on(place));
        this.#announce(translate$3('leadStart', { place: titleOf(place) }));
        scope.everyFrame(PHASE.visitors, (seconds) => {
            // They have asked to be taken somewhere instead.
            if ((navigator ?? PILOTS.on(this.el))?.destination)
                return this.#close();
            if (!isInScene(place.object3D))
                return this.#end(place, 'no-route');
            if (!teller.access.isLive)
                return;
            pilotage.seconds = seconds;
            if (usher)
                usher.seconds = seconds;
            if (this.#turning?.next().done)
                this.#turning = undefined;
            const { done, value } = legs.next();
            if (done && this.#leading === scope)
                this.#end(place, value === 'left' ? 'no-route' : value);
        });
    }
    stopTravel() {
        if (this.destination)
            this.#end(this.destination, 'cancelled');
    }
    /** After each ride, and whenever they stray, the way is found again from where they are. */
    *#lead(usher, pilotage, place) {
        const journey = new Journey(usher, place);
        const { standpoint } = this.teller;
        const solids = usher.scope.use(Solids);
        yield* usher.waitUntil(() => !solids.isBuilding, LOADING_SECONDS, 'travelFinding');
        for (let hasSailed = false;; yield) {
            const route = yield* usher.think(journey.plan(), 'travelFinding');
            // No search knows of a boat that has no pilot.
            const boat = route?.isWhole || hasSailed ? undefined : this.#findBoatWithNoPilot();
            if (boat && standpoint.boat !== boat) {
                if ((yield* this.#board(usher, boat)) === 'no-route')
                    return 'no-route';
                continue;
            }
            if (boat) {
                const landfall = findLandfall(boat, place);
                const outcome = yield* this.#sail(usher, pilotage, boat, landfall ?? place, !!landfall);
                if (!landfall && outcome !== 'left')
                    return outcome;
                if (outcome !== 'left')
                    hasSailed = true;
                continue;
            }
            if (!route)
                return 'no-route';
            const [trip] = route.trips;
            const isThere = () => !trip && this.#isAt(place, route);
            if ((!trip || trip.from) && (yield* usher.follow(route, isThere)))
                continue;
            if (!trip)
                return route.isWhole ? 'arrived' : 'near';
            const ending = yield* this.#ride(usher, pilotage, trip);
            if (ending)
                return ending;
        }
    }
    /** A lift or a ferry takes them as it would on any journey. A boat with a helm is theirs to steer. */
    *#ride(usher, pilotage, { ride, from, to }) {
        const isTheirs = ride instanceof BoatRide && !ride.berths.length && HELMS.on(ride.vehicle) && ride.spot && to.stop;
        if (!isTheirs || (!from && ride.pilot.berth === to.stop)) {
            const outcome = yield* ride.take(usher, { ride, from, to });
            // One that they have missed will come again, but a boat that cannot be boarded where it lies will not.
            if (outcome === 'failed' && ++this.#failures > MOST_FAILURES)
                return 'no-route';
            return outcome === 'done' && to.isEnd ? 'arrived' : undefined;
        }
        if (from)
            return yield* this.#ride(usher, pilotage, { ride, from, to: { spot: ride.spot, wait: 0 } });
        const outcome = yield* this.#sail(usher, pilotage, ride.vehicle, to.stop, !to.isEnd);
        if (outcome === 'left')
            return undefined;
        if (to.isEnd || outcome === 'no-route')
            return outcome;
        return yield* this.#ride(usher, pilotage, { ride, from: null, to: { spot: to.spot, wait: 0 } });
    }
    *#sail(usher, pilotage, boat, stop, mustStop) {
        usher.rest();
        if (handOver(usher.navigator, true)) {
            this.#turning = usher.faceBow();
            this.teller.signals.play('act');
            this.teller.tell(translate$3('leadHelm'), 'beacon', 0, URGENCY.message);
        }
        return yield* pilotage.sail(boat, stop, mustStop);
    }
    *#board(usher, boat) {
        const route = yield* usher.think(new Journey(usher, boat).plan());
        if (!route || route.trips.length)
            return 'no-route';
        const hasStrayed = yield* usher.follow(route);
        return hasStrayed || this.teller.standpoint.boat === boat ? undefined : 'no-route';
    }
    #findBoatWithNoPilot() {
        const standpoint = this.teller.standpoint.read();
        const distanceTo = (boat) => standpoint.distanceTo(boat.object3D.getWorldPosition(point$3));
        const boats = HELMS.all(this.el.sceneEl).map(({ el }) => el);
        return boats.filter((el) => !PILOTS.on(el)).sort((one, other) => distanceTo(one) - distanceTo(other))[0];
    }
    /** The second test keeps them from arriving on the wrong side of a wall, or on the floor below. */
    #isAt(place, { end }) {
        const { at } = this.teller.standpoint.read(false);
        const near = WELL_WITHIN * radiusOf(place);
        return (place.object3D.getWorldPosition(point$3).setY(at.y).distanceTo(at) < near && end.read(point$3).distanceTo(at) < near);
    }
    #end(place, ending) {
        this.#close();
        this.teller.tell('', 'way');
        if (ending === 'cancelled')
            return this.#announce(translate$3('leadOff'));
        this.teller.signals.play(ending === 'no-route' ? 'edge' : 'arrive');
        this.#announce(translate$7(ENDINGS[ending], { place: titleOf(place) }));
    }
    #announce(text) {
        this.#announcer.announce(text, { icon: ICONS.horn, topic: 'travel' });
    }
    #close() {
        const leading = this.#leading;
        this.#leading = this.#turning = undefined;
        this.teller.helmSide = 0;
        this.destination = null;
        this.#failures = 0;
        leading?.close();
    }
}

const NEAR$1 = { wave: 'triangle', step: 0.1, length: 0.1, level: 0.5 };
const FAR = { wave: 'sawtooth', step: 0.07, length: 0.07, level: 0.25 };
/** The beacon's pitch falls for left and rises for right, as on a keyboard. Nothing else rises or falls. */
const CUES = {
    ahead: { caption: 'cueAhead', wave: 'sine', notes: [1047], step: 0, length: 0.22, level: 0.5 },
    left: { ...NEAR$1, caption: 'cueLeft', notes: [587, 440] },
    right: { ...NEAR$1, caption: 'cueRight', notes: [587, 784] },
    hardLeft: { ...FAR, caption: 'cueHardLeft', notes: [330, 262, 196] },
    hardRight: { ...FAR, caption: 'cueHardRight', notes: [330, 415, 523] },
    behind: { ...FAR, caption: 'cueBehind', notes: [131], length: 0.25 },
    wait: { caption: 'cueWait', wave: 'square', notes: [2093], step: 0, length: 0.02, level: 0.15 },
    act: { caption: 'cueAct', wave: 'sine', notes: [1568, 1760, 1568, 1760, 1568], step: 0.05, length: 0.06, level: 0.3 },
    wall: { caption: 'cueWall', wave: 'noise', notes: [220], step: 0, length: 0.14, level: 4 },
    edge: { caption: 'cueEdge', wave: 'noise', notes: [5000], step: 0, length: 0.4, level: 0.7 },
    danger: { caption: 'cueDanger', wave: 'square', notes: [932, 932, 932], step: 0.12, length: 0.09, level: 0.3 },
    arrive: { caption: 'cueArrive', wave: 'triangle', notes: [523, 659, 784], step: 0, length: 1.2, level: 0.3 },
};
/** The seconds between the beacon's pulses. `seconds` is how long the rest of the way would take at full speed. */
function pulseGap(seconds) {
    return 0.4 + (0.6 * seconds) / (seconds + 4);
}

/** The time left for each sound, after it has been named. */
const SOUND_SECONDS = 1.4;
/** Where each of the beacon's sounds would come from, in radians. */
const ANGLES = { left: -0.6, right: 0.6, hardLeft: -1.5, hardRight: 1.5 };
/** Names each sound and then plays it. Each step is given the frame's seconds. */
function* teachSounds(speech, signals) {
    const tell = (text) => speech.add({ text, topic: 'lesson', urgency: URGENCY.answer });
    for (const name of Object.keys(CUES)) {
        tell(translate$3(CUES[name].caption));
        while (!speech.isIdle)
            yield;
        signals.play(name, ANGLES[name]);
        for (let left = SOUND_SECONDS; left > 0;)
            left -= yield;
    }
    tell(translate$3('cuePace'));
}

const SHOWN_SECONDS$1 = 2;
/** A caption stays this long before the beacon's takes its place: one of the beacon's own, and any other. */
const PULSE_SECONDS = 0.5;
const EVENT_SECONDS = 1.5;
/** The one line that shows the last sound, so that captions never pile up. */
class Caption {
    #notice;
    #heldFor = 0;
    #text = '';
    constructor(scope) {
        const notice = (this.#notice = new Notice(scope, -0.42));
        // As a bearing, it keeps its arrow on a small screen.
        notice.box.classList.add('sh-caption', 'sh-bearing');
        // Whoever has a screen reader hears the sound itself.
        notice.box.setAttribute('aria-hidden', 'true');
        scope.everyFrame(PHASE.feedback, (seconds) => {
            this.#heldFor -= seconds;
            const mesh = notice.isShown && notice.place();
            if (!mesh)
                return;
            mesh.visible = false;
            moveToFreeHeight(scope.scene, mesh);
            mesh.visible = true;
        });
    }
    show(icon, text, detail, isPulse) {
        if (isPulse && this.#heldFor > 0)
            return;
        if (text !== this.#text || !isPulse)
            this.#heldFor = isPulse ? PULSE_SECONDS : EVENT_SECONDS;
        this.#text = text;
        this.#notice.show(icon, text, detail, SHOWN_SECONDS$1);
    }
}

const NOISE_SECONDS = 0.5;
const ATTACK_SECONDS = 0.004;
const noises = new WeakMap();
function noiseIn(context) {
    const known = noises.get(context);
    if (known)
        return known;
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
    noises.set(context, buffer);
    return buffer;
}
/** Sounds a cue once. `pan` runs from -1, the left ear, to 1. */
function soundCue(context, { wave, notes, step, length, level }, volume, pan) {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(context.destination);
    notes.forEach((frequency, index) => {
        const start = context.currentTime + index * step;
        const envelope = new GainNode(context, { gain: 0 });
        const source = wave === 'noise'
            ? new AudioBufferSourceNode(context, { buffer: noiseIn(context) })
            : new OscillatorNode(context, { type: wave, frequency });
        const shaped = wave === 'noise' ? source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency })) : source;
        envelope.gain
            .setTargetAtTime(volume * level, start, ATTACK_SECONDS)
            .setTargetAtTime(0, start + length / 3, length / 4);
        shaped.connect(envelope).connect(panner);
        source.start(start);
        source.stop(start + 2 * length);
        if (index === notes.length - 1)
            source.onended = () => panner.disconnect();
    });
}

/** The share of its volume that the beacon keeps under speech. */
const UNDER_SPEECH = 0.5;
/** Never wholly in one ear, which may be the deaf one. */
const WIDEST_PAN = 0.8;
/** In seconds: the soonest that a change of course sounds after the last pulse, and the time between ticks. */
const SOONEST_PULSE = 0.25;
const TICK_SECONDS = 1.5;
/** The same sound comes no oftener than this, in seconds. */
const SOONEST_AGAIN = 0.9;
/** Plays the guiding sounds, each with its caption. */
class Signals {
    volume = 0.5;
    #sounds;
    #caption;
    #playedAt = {};
    #now = 0;
    #pulse;
    #pulsedAt = -Infinity;
    constructor(scope) {
        this.#sounds = scope.use(Sounds);
        this.#caption = new Caption(scope);
        scope.everyFrame(PHASE.feedback, (seconds) => (this.#now += seconds));
    }
    /** `angle` is where it comes from, in radians clockwise from ahead. */
    play(name, angle = 0, caption = CUES[name].caption) {
        if (this.#now - (this.#playedAt[name] ?? -Infinity) < SOONEST_AGAIN)
            return;
        const { notes, step, length } = CUES[name];
        this.#playedAt[name] = this.#now;
        // The beacon keeps clear of it.
        this.#pulsedAt = this.#now + notes.length * step + length - SOONEST_PULSE;
        this.#pulse = undefined;
        this.#sound(name, angle, 1);
        this.#caption.show(ICONS.horn, translate$3(caption), '', false);
    }
    /** Call in every frame while the beacon leads. `secondsToGo` sets its pace, and `metres` is for its caption. */
    lead(angle, secondsToGo, metres) {
        const course = courseOf(angle);
        if (!this.#beat(course, angle, pulseGap(secondsToGo)))
            return;
        const distance = translate$3('metres', { value: Math.round(metres) });
        this.#caption.show(arrowIcon(sectorOf(angle, 12) / 12), translate$3(CUES[course].caption), distance, true);
    }
    /** Call in every frame while the visitor is to stay where they are. */
    wait() {
        if (this.#beat('wait', 0, TICK_SECONDS))
            this.#caption.show(ICONS.horn, translate$3('cueWait'), '', true);
    }
    #beat(name, angle, gap) {
        if (this.#now - this.#pulsedAt < (name === this.#pulse ? gap : SOONEST_PULSE))
            return false;
        this.#pulse = name;
        this.#pulsedAt = this.#now;
        this.#sound(name, angle, this.#sounds.isSpeaking ? UNDER_SPEECH : 1);
        return true;
    }
    #sound(name, angle, share) {
        const context = this.volume ? this.#sounds.context : undefined;
        if (context)
            soundCue(context, CUES[name], this.volume * share, this.#sounds.isMono ? 0 : WIDEST_PAN * Math.sin(angle));
    }
}

/** A voice that has not begun after this long is taken to be broken. */
const STARTING_SECONDS = 1.5;
/** The best for a language. One on the device comes first, since any other sends the words to a server. */
function findVoice(lang) {
    const tags = (tag) => tag.toLowerCase().split(/[-_]/);
    const [language, region] = tags(lang);
    const worth = (voice) => 4 * +voice.localService + 2 * +(tags(voice.lang)[1] === region) + +voice.default;
    return speechSynthesis
        .getVoices()
        .filter((voice) => tags(voice.lang)[0] === language)
        .sort((one, other) => worth(other) - worth(one))[0];
}
/** The browser's voice, one line at a time. */
class Synthesiser {
    /** Held, since Chrome sends no events for one that has been collected. */
    #utterance;
    #onEnd;
    #secondsToStart = Infinity;
    constructor() {
        // The first call begins the loading of the list.
        window.speechSynthesis?.getVoices();
    }
    /** Returns false if the browser has no voice. */
    speak(text, lang, onEnd) {
        if (!window.speechSynthesis?.getVoices().length)
            return false;
        // One that never ended would hold up all the rest.
        this.cancel();
        const utterance = (this.#utterance = new SpeechSynthesisUtterance(text));
        utterance.lang = lang;
        utterance.voice = findVoice(lang) ?? null;
        utterance.onstart = () => utterance === this.#utterance && (this.#secondsToStart = Infinity);
        utterance.onend = () => utterance === this.#utterance && this.#end(false);
        utterance.onerror = () => utterance === this.#utterance && this.#end(true);
        this.#onEnd = onEnd;
        this.#secondsToStart = STARTING_SECONDS;
        speechSynthesis.speak(utterance);
        return true;
    }
    /** Returns whether anything was being said. */
    cancel() {
        if (!this.#utterance)
            return false;
        this.#utterance = undefined;
        speechSynthesis.cancel();
        return true;
    }
    advance(seconds) {
        if (!this.#utterance || (this.#secondsToStart -= seconds) > 0)
            return;
        // It may only be slow, so it is left to speak.
        this.#secondsToStart = Infinity;
        this.#onEnd?.(true);
    }
    #end(hasFailed) {
        this.#utterance = undefined;
        this.#onEnd?.(hasFailed);
    }
}

/** A screen reader does not tell when it has finished. Most of its users have it faster than this. */
const LETTERS_PER_SECOND = 20;
const LEAD_IN_SECONDS = 0.3;
/** A voice that never tells of its end is given this many times as long. */
const VOICE_PATIENCE = 2.5;
/** Screen readers pass over the text that a live region arrives with, and a browser takes a moment to list its voices. */
const WARMING_SECONDS = 0.3;
const PAUSED_STEP_SECONDS$1 = 0.25;
/** The least seconds between lines, for the topics that other features may flicker on. */
const INTERVALS = { blocked: 2, use: 1 };
/** The topics of answers: to any press, and to pointing in the `listen` mode. */
const ANSWER = 'answer';
const POINTING = 'pointing';
/** The topics of what the board's highlight is on, and of what has stopped a walk. */
const SCAN = 'scan';
const BARRIER = 'barrier';
/** A scene's one queue for all that is said while guidance is on, through the live region or the browser's voice. */
class Speech {
    usesVoice = false;
    #queue = new SpeechQueue(this);
    #overlay;
    #sounds;
    #synthesiser = new Synthesiser();
    #alerts = document.createElement('div');
    #warming = WARMING_SECONDS;
    /** The last line, and the last that was no answer. */
    #last = '';
    #lastTold = '';
    #lastTopic = '';
    constructor(scope) {
        const { scene } = scope;
        const overlay = (this.#overlay = scope.use(Overlay));
        this.#sounds = scope.use(Sounds);
        this.#alerts.setAttribute('aria-live', 'assertive');
        this.#alerts.style.cssText = 'position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
        scope.append(scene, this.#alerts);
        overlay.voice = (text, topic) => this.#hear(text, topic);
        scope.everyFrame(PHASE.feedback, (seconds) => this.#advance(seconds));
        // A scene that is paused has no frames, and its settings can still be worked.
        const timer = setInterval(() => scene.isPlaying || this.#advance(PAUSED_STEP_SECONDS$1), PAUSED_STEP_SECONDS$1 * 1000);
        scope.onClose(() => {
            clearInterval(timer);
            overlay.voice = undefined;
            this.hush();
        });
    }
    get isIdle() {
        return this.#queue.isIdle;
    }
    add(line) {
        this.#queue.add({ ...line, text: inWords(line.text) });
        if (line.urgency >= URGENCY.answer)
            this.#advance(0);
    }
    /** A visitor who asks by way of a menu has since heard its lines, so for them answers are passed over. */
    repeat(skipsAnswers) {
        this.add({ text: skipsAnswers ? this.#lastTold : this.#last, topic: POINTING, urgency: URGENCY.answer });
    }
    hush() {
        this.#queue.hush();
        this.#sounds.isSpeaking = false;
    }
    say(line) {
        const { text, topic } = line;
        const seconds = LEAD_IN_SECONDS + text.length / LETTERS_PER_SECOND;
        this.#lastTopic = topic;
        if (topic !== POINTING)
            this.#last = text;
        if (![POINTING, ANSWER, SCAN].includes(topic))
            this.#lastTold = text;
        const onEnd = (hasFailed) => (hasFailed ? this.#write(line) : this.#queue.finish());
        if (this.usesVoice && this.#synthesiser.speak(text, translate$3('lang'), onEnd))
            return VOICE_PATIENCE * seconds + 1;
        this.#write(line);
        return seconds;
    }
    stop() {
        return this.#synthesiser.cancel();
    }
    /** Takes what any feature announces. */
    #hear(text, topic) {
        // The navigator tells of a barrier too, a moment after guidance has.
        if (topic === 'blocked' && this.#lastTopic === BARRIER)
            return;
        const urgency = topic === ANSWER ? URGENCY.answer : URGENCY.message;
        this.add({ text, topic, urgency, interval: INTERVALS[topic] });
    }
    #write({ text, topic, urgency }) {
        if (urgency < URGENCY.warning)
            return this.#overlay.write(text, topic);
        const alerts = this.#alerts;
        alerts.lang = translate$3('lang');
        // Some screen readers skip text that is the same as the last.
        alerts.textContent = alerts.textContent === text ? `${text}\u00a0` : text;
    }
    #advance(seconds) {
        // A browser refuses to speak until the visitor has pressed something.
        const mustWait = this.usesVoice && navigator.userActivation?.hasBeenActive === false;
        if ((this.#warming -= seconds) > 0 || mustWait)
            return;
        this.#synthesiser.advance(seconds);
        this.#queue.advance(seconds);
        this.#sounds.isSpeaking = this.#queue.isSpeaking;
    }
}

/** Says what others read on the screen about what to do. It is news, so a visitor who is passing through does not hear it. */
class Adviser {
    teller;
    #line;
    #heard = new Set();
    #shown = '';
    #wasInSettings = false;
    constructor(scope, teller) {
        this.teller = teller;
        const line = (this.#line = scope.use(Guide).line);
        // A screen reader would read it out of turn.
        line.removeAttribute('role');
        scope.onClose(() => line.setAttribute('role', 'status'));
        const entered = new Map();
        scope.listen(scope.el, 'navigator-mode', ({ detail: { mode } }) => {
            const times = (entered.get(mode) ?? 0) + 1;
            entered.set(mode, times);
            const isNeeded = times <= 2 && this.#hasStick && !teller.destination;
            const advice = isNeeded && (mode === 'listen' ? translateOrOmit('listenHelp') : this.#adviceOn(mode));
            teller.tell(sentences(advice), 'advice');
        });
    }
    /** The advice on the screen that has yet to be said. It then counts as heard. */
    takeNew(skipped = '') {
        const lines = (this.#shown = this.#line.textContent ?? '').split('\n');
        const fresh = this.#hasStick ? lines.filter((line) => line !== skipped && !this.#heard.has(line)) : [];
        for (const line of fresh)
            this.#heard.add(line);
        return sentences(...fresh);
    }
    /** Call every `LOOK_SECONDS`. */
    look() {
        const { teller } = this;
        const { menu, navigator } = teller.access;
        const isInSettings = !!menu?.owner.isOpen();
        if (isInSettings !== this.#wasInSettings) {
            const first = isInSettings && this.#hasStick && menu?.readRows()[0];
            const help = first && sentences(translateOrOmit$2('settingsHelp'), translate$3('toldFirstLine', { label: first.label }));
            teller.tell(help || '', 'settings');
        }
        this.#wasInSettings = isInSettings;
        // How to choose a place is of no use once they have.
        if (teller.destination)
            teller.tell('', 'advice');
        // The beacon gives the modes itself.
        const isLed = !!teller.destination && !navigator?.destination;
        if (this.#line.textContent === this.#shown || isLed)
            return;
        teller.tell('', 'guide');
        if (teller.speech.isIdle)
            teller.tell(this.takeNew(this.#adviceOn(navigator?.mode)), 'guide');
    }
    /** The other ways of input say what to do themselves. */
    get #hasStick() {
        return this.teller.access.options.inputStyle === 'stick';
    }
    #adviceOn(mode) {
        const kind = this.teller.access.navigator?.controls.inputKind;
        return kind && mode ? adviceFor(registeredModes.get(mode), kind) : '';
    }
}

/** Follows a value that may flicker, and tells when it has come to rest on something new. */
class Settled {
    value;
    seconds;
    #candidate;
    #heldFor = 0;
    constructor(value, seconds) {
        this.value = value;
        this.seconds = seconds;
        this.#candidate = value;
    }
    /** Returns true once for each change of `value`. */
    follow(now, seconds) {
        this.#heldFor = now === this.#candidate ? this.#heldFor + seconds : 0;
        this.#candidate = now;
        if (now === this.value || this.#heldFor < this.seconds)
            return false;
        this.value = now;
        return true;
    }
}

/** In seconds: how long a thing must last to be worth telling, and the least time between two lines on one topic. */
const SETTLING = 0.35;
const INTERVAL = { place: 2, ground: 3, facing: 0.8, reach: 3, arc: 1.5, barrier: 2 };
/** A landing that has moved by this many of the visitor's metres is a new one. */
const NEW_LANDING = 1.5;
const REASONS = { edge: 'blockedByEdge', water: 'blockedByWater', zone: 'blockedByZone' };
const point$2 = new pageThree.Vector3();
/** Tells a visitor where they have come to, which way they face, what is in their way and what is in reach. */
class Narrator {
    teller;
    #ground;
    #hasLanding = new Settled(undefined, SETTLING);
    #inReach = new WeakSet();
    #wasAboard;
    #landingAt = 0;
    #sinceTurn = Infinity;
    #moved = '';
    constructor(scope, teller) {
        this.teller = teller;
        const { el } = scope;
        this.#ground = new Settled(this.#underfoot, SETTLING);
        this.#wasAboard = !!teller.standpoint.boat;
        scope.listen(scope.scene, 'place-enter', ({ target, detail }) => {
            const place = detail.by === el && PLACES.on(target);
            // The end of the journey is told by whoever leads it.
            if (place && target !== teller.destination)
                teller.tell(translate$3('toldAt', { place: place.title }), 'place', INTERVAL.place);
        });
        scope.listen(el, 'navigator-turn navigator-arrive', () => (this.#sinceTurn = 0));
        scope.listen(el, 'navigator-arrive boat-arrive', () => this.#isCarried || teller.signals.play('arrive'));
        scope.listen(el, 'navigator-teleport', ({ detail: { from, to } }) => {
            this.#moved = translate$3('toldMoved', { distance: distanceOf(from.distanceTo(to) / teller.standpoint.unit) });
            this.#sinceTurn = 0;
        });
        // What they have already walked past is not worth naming.
        scope.listen(scope.scene, 'usable-blur', () => ['use', 'reach'].forEach((topic) => teller.tell('', topic)));
        scope.listen(scope.scene, 'usable-use', ({ target, detail }) => {
            const usable = detail.by === el && USABLES.on(target);
            if (usable)
                this.#tellUsed(usable);
        });
        scope.listen(el, 'navigator-blocked', () => this.#tellBlocked());
    }
    get #underfoot() {
        return this.teller.standpoint.boat ?? this.teller.access.navigator?.surface ?? null;
    }
    get #isCarried() {
        return !!this.teller.access.navigator?.destination;
    }
    /** Call every `LOOK_SECONDS`. */
    look() {
        const { navigator } = this.teller.access;
        this.#watchReach();
        if (!navigator)
            return;
        if (this.#ground.follow(this.#underfoot, LOOK_SECONDS))
            this.#tellGround();
        if (this.#sinceTurn < SETTLING && (this.#sinceTurn += LOOK_SECONDS) >= SETTLING)
            this.#tellFacing();
        this.#watchArc(navigator);
        this.#watchPush(navigator);
    }
    #tellGround() {
        const { standpoint } = this.teller;
        const isAboard = !!standpoint.boat;
        const hasCrossed = isAboard !== this.#wasAboard;
        this.#wasAboard = isAboard;
        const text = sentences(hasCrossed && !isAboard && translate$3('toldAshore'), tellGround(standpoint));
        if (hasCrossed)
            this.teller.tell(text, 'aboard', 1, URGENCY.message);
        else
            this.teller.tell(text, 'ground', INTERVAL.ground);
    }
    #tellUsed(usable) {
        const word = !usable.canBeCarried ? 'toldUsed' : isHeld(usable) ? 'toldPickedUp' : 'toldPutDown';
        const name = usable.settings.label || nameOf(usable.el) || translate$3('spokenIt');
        this.teller.tell(translate$3(word, { name }), 'used', 0, URGENCY.answer);
    }
    #tellFacing() {
        const facing = translate$3('toldFacing', { compass: compassOf(-this.teller.standpoint.read(false).yaw) });
        // Whoever is being carried, or has been given the helm, has not turned themselves.
        if (!this.#isCarried && (this.#moved || !this.teller.standpoint.isSteering))
            this.teller.tell(sentences(this.#moved, facing), 'facing', this.#moved ? 0 : INTERVAL.facing, URGENCY.message);
        this.#moved = '';
    }
    #tellBlocked() {
        const { teller } = this;
        const walker = teller.access.navigator?.body.walker;
        if (!walker)
            return;
        const { body } = walker;
        const { scene } = teller.access.scope;
        const angle = this.#bump(body);
        const name = nameOfBarrier(body, scene);
        const found = findObstruction(body, walker.getEye(point$2));
        // Left and right are the visitor's only while they walk the way that they face.
        const side = Math.abs(angle) < Math.PI / 4 && (found === 'left' ? 'stepLeft' : found === 'right' && 'stepRight');
        const wall = found === 'wall' ? translate$3('spokenWall') : translate$8('blockedLow');
        const reason = isAtWater(body, scene)
            ? translate$3('toldWater')
            : body.blockedBy !== 'wall'
                ? translate$8(REASONS[body.blockedBy])
                : name
                    ? translate$3('toldBlocked', { name })
                    : wall;
        teller.tell(sentences(reason, side && translate$8(side)), BARRIER, INTERVAL.barrier, URGENCY.answer);
    }
    /** A contact is told of once, but someone who goes on pushing has no other way to know that they are getting nowhere. */
    #watchPush({ mode, controls, body: { walker } }) {
        const { forward, right } = controls.router.reader.stick;
        if (mode === 'locomotion' && (forward || right) && walker.progress < STALLED)
            this.#bump(walker.body);
    }
    /** Returns where from, in radians clockwise from ahead. */
    #bump({ heading, foot, blockedBy }) {
        const angle = this.teller.standpoint.read(false).angleTo(point$2.addVectors(foot, heading));
        this.teller.signals.play(blockedBy === 'wall' ? 'wall' : 'edge', angle);
        return angle;
    }
    /** What has the focus is named by its prompt. This names the rest. */
    #watchReach() {
        const { access, standpoint, signals } = this.teller;
        const all = USABLES.all(access.scope.scene);
        for (let index = 0; index < all.length; index++) {
            const usable = all[index];
            if (!usable.isInRange)
                this.#inReach.delete(usable);
            if (!usable.isInRange || this.#inReach.has(usable))
                continue;
            this.#inReach.add(usable);
            const angle = standpoint.read().angleTo(usable.point);
            const name = usable.settings.label || nameOf(usable.el);
            signals.play('act', angle);
            if (name && usable.el !== USERS.on(access.el)?.focus)
                this.teller.tell(translate$3('toldInReach', { name, clock: clockOf(angle) }), 'reach', INTERVAL.reach);
        }
    }
    #watchArc({ mode, body }) {
        const { teller } = this;
        const { isValid, end, ground } = body.aim.arc;
        const isAiming = isValid || mode === 'teleportation';
        const isNew = this.#hasLanding.follow(isAiming ? isValid : undefined, LOOK_SECONDS);
        const hasLanding = this.#hasLanding.value;
        if (hasLanding === undefined)
            return isNew ? teller.tell('', 'arc') : undefined;
        const metres = teller.standpoint.read(false).distanceTo(end);
        if (!isNew && !(hasLanding && isValid && Math.abs(metres - this.#landingAt) > NEW_LANDING))
            return;
        this.#landingAt = metres;
        const name = ground?.el === body.surface ? '' : nameOf(ground?.boat ?? ground?.el);
        const landing = sentences(translate$3('toldLanding', { distance: distanceOf(metres) }), name && translate$3('toldOn', { name }));
        if (!hasLanding)
            teller.signals.play('edge');
        teller.tell(hasLanding ? landing : translate$3('toldNoLanding'), 'arc', INTERVAL.arc);
    }
}

const pose$1 = new pageThree.Matrix4();
/** Where a visitor is, and what "ahead" means to them: the way that forward walks, or at a helm, the bow. */
class Standpoint {
    access;
    at = new pageThree.Vector3();
    yaw = 0;
    /** The length of one of their metres in the world. */
    unit = 1;
    constructor(access) {
        this.access = access;
    }
    /** The boat that they are on, with a helm or without. */
    get boat() {
        const { navigator, el } = this.access;
        return navigator ? (navigator.body.boat ?? BOATS.closest(navigator.surface ?? el)?.el ?? null) : el;
    }
    get isSteering() {
        const { navigator } = this.access;
        return !navigator || !!navigator.helm?.isTaken;
    }
    /** With `isByBow`, a visitor who is aboard has the bow as ahead, whatever their mode. */
    read(isByBow = this.isSteering) {
        const body = this.access.navigator?.body;
        const { boat } = this;
        this.unit = body?.walker.rig.unit ?? 1;
        if (boat && (isByBow || !body)) {
            const matrix = currentMatrix(boat.object3D);
            this.at.setFromMatrixPosition(matrix);
            this.yaw = yawOf(matrix);
        }
        else if (body) {
            const { walker, options, router, head } = body;
            const hand = options.moveRelativeTo === 'hand' && router.readRay(pose$1);
            if (hand)
                pose$1.premultiply(head.tracking).premultiply(walker.rig.matrix);
            this.at.copy(walker.body.foot);
            this.yaw = options.moveRelativeTo === 'rig' ? walker.yaw : yawOf(hand ? pose$1 : walker.getHead(pose$1));
        }
        return this;
    }
    /** In radians, clockwise from ahead. */
    angleTo({ x, z }) {
        return wrapAngle(this.yaw - yawToward(x - this.at.x, z - this.at.z));
    }
    /** On the plan, in their own metres. */
    distanceTo({ x, z }) {
        return length2d(x - this.at.x, z - this.at.z) / this.unit;
    }
}

/** The rigs, or boats, whose visitor has guidance on. */
const GUIDED = new Role();
/** For a boat with no navigator, which has no choice of volume. */
const USUAL_VOLUME$1 = 0.5;
/** The visitor's footing is known by then. */
const WELCOME_SECONDS = 0.5;
/** All that one visitor is told while their guidance is on, and what they can ask of it. */
class Guidance {
    access;
    standpoint;
    speech;
    signals;
    beacon;
    helmSide = 0;
    #lesson;
    constructor(scope, access, 
    /** False for guidance that was on as the page loaded. */
    isTurnedOn) {
        this.access = access;
        this.standpoint = new Standpoint(access);
        this.speech = scope.use(Speech);
        this.signals = new Signals(scope);
        this.beacon = new Beacon(scope, this);
        GUIDED.take(scope, this);
        access.watch(scope, () => {
            this.speech.usesVoice = access.options.guidance === 'voice';
            this.signals.volume = access.navigator?.options.volume ?? USUAL_VOLUME$1;
        });
        this.#hearKeys(scope);
        const adviser = new Adviser(scope, this);
        let watchers;
        let wait = WELCOME_SECONDS;
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if (this.#lesson?.next(seconds).done)
                this.#lesson = undefined;
            if (!access.isLive || (wait -= seconds) > 0)
                return;
            wait += LOOK_SECONDS;
            if (!watchers)
                this.#welcome(adviser.takeNew(), isTurnedOn);
            watchers ??= [new Narrator(scope, this), new Watchkeeper(scope, this), adviser];
            for (const watcher of watchers)
                watcher.look();
        });
    }
    get destination() {
        const { navigator } = this.access;
        // With no labels, a journey does not tell of its own end.
        return this.beacon.destination ?? (navigator?.options.showLabel ? navigator.destination : null);
    }
    tell(text, topic, interval = 0, urgency = URGENCY.news) {
        if (this.access.isLive)
            this.speech.add({ text, topic, interval, urgency });
    }
    describe() {
        const text = tellWhere(this.standpoint);
        this.tell(text, 'where', 0, URGENCY.answer);
        return text;
    }
    hush() {
        this.#lesson = undefined;
        this.speech.hush();
    }
    teach() {
        this.hush();
        this.#lesson = teachSounds(this.speech, this.signals);
    }
    /** Stops the beacon, or starts it again. A visitor who is being taken somewhere gets it for the rest of the way. */
    toggleBeacon() {
        const { beacon, access } = this;
        const place = (access.navigator ?? PILOTS.on(access.el))?.destination ?? beacon.last;
        if (beacon.destination)
            beacon.stopTravel();
        else if (place)
            beacon.goTo(place);
        else
            this.tell(translate$3('leadNone'), 'where', 0, URGENCY.answer);
    }
    #welcome(advice, isTurnedOn) {
        const { access } = this;
        const hasKeys = !isInHeadset(access.scope.scene) && matchMedia('not (pointer:coarse)').matches;
        const otherWay = access.navigator?.isAvailable('listen') ? 'guidanceModes' : access.menu && 'guidanceMenu';
        const howToAsk = hasKeys ? 'guidanceKeys' : otherWay;
        // A browser with no voice has no other way to say that it has come on.
        if (isTurnedOn)
            this.signals.play('act', 0, 'guidanceIsOn');
        this.tell(sentences(translate$3('guidanceIsOn'), howToAsk && translateOrOmit(howToAsk), advice), 'welcome', 0, URGENCY.message);
        this.tell(tellWhere(this.standpoint), 'where', 0, URGENCY.message);
    }
    #hearKeys(scope) {
        const { access } = this;
        const commands = {
            KeyQ: () => this.describe(),
            KeyR: () => this.speech.repeat(false),
            KeyX: () => this.hush(),
            KeyB: () => this.toggleBeacon(),
            KeyL: () => this.teach(),
        };
        scope.use(Keyboard).join(scope, {
            // Any other job that a key has been given comes first.
            rank: RANK.navigator - 1,
            scope: () => access.navigator?.options.keyScope ?? componentOn(access.el, 'keyboard-boat')?.data.scope ?? 'auto',
            wants: (code) => access.isLive && code in commands,
            press: (code) => commands[code](),
        });
        // As in every screen reader.
        scope.listen(window, 'keydown', ({ key }) => key === 'Control' && this.hush());
    }
}

/** What a visitor can ask of guidance, for any menu. */
function actionsOf(guidance) {
    const { destination, last } = guidance.beacon;
    const beacon = destination ? translate$3('beaconStop') : last && translate$3('beaconResume', { place: titleOf(last) });
    return [
        { label: translate$3('whereAmI'), act: () => guidance.describe() },
        { label: translate$3('repeatSpeech'), act: () => guidance.speech.repeat(true) },
        { label: translate$3('hushSpeech'), act: () => guidance.hush() },
        ...(beacon ? [{ label: beacon, act: () => guidance.toggleBeacon() }] : []),
        { label: translate$3('learnSounds'), act: () => guidance.teach() },
    ];
}
/** On the board they are one group, at the end of the first level, since a voice that runs on cannot wait. */
function guidanceActions({ el }) {
    const actions = () => {
        const guidance = GUIDED.on(el);
        return [guidance && { label: translate$3('guidanceActions'), icon: EAR_ICON, actions: () => actionsOf(guidance) }];
    };
    return [{ place: 'first', actions }];
}
/** The same in the settings, which are all that a controller has on a boat with no navigator. */
function guidanceRows({ el }, menu) {
    const rowsOf = (guidance) => actionsOf(guidance).map(({ label, act }) => actionRow(label, () => {
        // First, or the mode that it goes back to would be said over the answer.
        menu.close();
        act();
    }));
    const rows = () => {
        const guidance = GUIDED.on(el);
        return guidance ? [pageRow(translate$3('guidanceActions'), () => rowsOf(guidance))] : [];
    };
    return [{ place: PLACE.aboard, rows }];
}

/** In shares of the stick's travel: where it begins to point, and where it has been let go. */
const POINTS = 0.45;
const RESTS = 0.2;
/** A stick points anew once it has swung this far, and stayed there this long. Two keys do not go down at once. */
const NEW_WAY = 25 * RADIANS_PER_DEGREE;
const SETTLING_SECONDS$1 = 0.08;
/** A second push begins within this long of the first one's end. */
const TWICE_SECONDS = 0.7;
/** Reads a stick as a pointer, in which a second push the same way is a command. */
class Pointer {
    point;
    pushTwice;
    #angle = 0;
    #isPushed = false;
    #isTold = false;
    #heldFor = 0;
    #restedFor = Infinity;
    /** The quarter that the last push ended in, unless it was itself a second one. */
    #quarter = -1;
    /** Angles are in radians, and quarters are counted, clockwise from forward. */
    constructor(point, pushTwice) {
        this.point = point;
        this.pushTwice = pushTwice;
    }
    follow({ forward, right }, seconds) {
        const angle = Math.atan2(right, forward);
        if (length2d(forward, right) < (this.#isPushed ? RESTS : POINTS)) {
            // A tap can be over before it has settled.
            if (this.#isPushed && !this.#isTold)
                this.#tell();
            this.#restedFor = this.#isPushed ? 0 : this.#restedFor + seconds;
            this.#isPushed = false;
            return;
        }
        if (!this.#isPushed || Math.abs(wrapAngle(angle - this.#angle)) > NEW_WAY) {
            if (this.#isPushed && this.#isTold)
                this.#restedFor = Infinity;
            this.#isPushed = true;
            this.#isTold = false;
            this.#heldFor = 0;
        }
        if (this.#isTold)
            return;
        if (!this.#heldFor)
            this.#angle = angle;
        if ((this.#heldFor += seconds) < SETTLING_SECONDS$1)
            return;
        this.#angle = angle;
        this.#tell();
    }
    #tell() {
        const eighth = sectorOf(this.#angle, 8);
        // A diagonal is no command.
        const quarter = eighth % 2 ? -1 : eighth / 2;
        const isSecond = quarter >= 0 && quarter === this.#quarter && this.#restedFor < TWICE_SECONDS;
        this.#isTold = true;
        this.#quarter = isSecond ? -1 : quarter;
        if (isSecond)
            this.pushTwice(quarter);
        else
            this.point(this.#angle);
    }
}

const LISTEN_MODE = 'listen';
const pointers = new WeakMap();
function pointerFor(guidance) {
    const commands = [
        () => guidance.describe(),
        () => guidance.toggleBeacon(),
        () => guidance.hush(),
        () => guidance.speech.repeat(true),
    ];
    return new Pointer((angle) => guidance.tell(tellToward(guidance.standpoint, angle), POINTING, 0, URGENCY.answer), (quarter) => commands[quarter]());
}
/** Pointing the stick names what lies that way. */
const listenMode = {
    get label() {
        return translate$3('listen');
    },
    icon: EAR_ICON,
    guide: (stick, isAtKeys) => translateOrOmit(isAtKeys ? 'guideListenKeys' : 'guideListen', { stick, keys: translateOrOmit$3('stickKeys') }),
    isInUse: (scene) => !!GUIDED.all(scene).length,
    available: ({ el }) => !!GUIDED.on(el),
    tick({ el }, stick, seconds) {
        const guidance = GUIDED.on(el);
        if (!guidance)
            return;
        const pointer = pointers.get(guidance) ?? pointerFor(guidance);
        pointers.set(guidance, pointer);
        pointer.follow(stick, seconds);
    },
};

/** A hand within this many metres of the eyes is touching the headset. */
const TOUCHING = 0.22;
const PRESSES = 3;
const WITHIN_MILLISECONDS = 3000;
/** Calls `act` when the visitor holds a hand against the headset, and presses its trigger or pinches three times. */
function hearHeadsetShortcut(scope, act) {
    let session;
    let head;
    let pressedAt = [];
    const onPress = ({ frame, inputSource }) => {
        // Not the ray's space, which for a gaze is at the eyes.
        const hand = inputSource.gripSpace ?? inputSource.hand?.get('wrist');
        const at = hand && head && frame?.getPose(hand, head)?.transform.position;
        const now = performance.now();
        const isTouching = at && length2d(length2d(at.x, at.y), at.z) < TOUCHING;
        pressedAt = isTouching ? [...pressedAt.filter((then) => now - then < WITHIN_MILLISECONDS), now] : [];
        if (pressedAt.length < PRESSES)
            return;
        pressedAt = [];
        act();
    };
    const watch = (next) => {
        session?.removeEventListener('selectstart', onPress);
        session = next;
        head = undefined;
        session?.addEventListener('selectstart', onPress);
        session?.requestReferenceSpace('viewer').then((space) => (head = space), () => undefined);
    };
    scope.listen(scope.scene, 'enter-vr exit-vr', () => watch(scope.scene.xrSession));
    scope.onClose(() => watch(undefined));
    watch(scope.scene.xrSession);
}

/** Like a skip link, it is seen only while it has the focus, so no pointer can press it by chance. The other controls keep to the edges. */
const STYLE$3 = '.sh-guidance-entry{all:revert;position:absolute;z-index:10000;top:50%;left:50%;translate:-50% -50%;box-sizing:border-box;width:max-content;max-width:calc(100% - 24px);min-height:48px;padding:4px 18px;border:0;border-radius:24px;background:#10202e;color:#fff;font:600 15px/1.3 system-ui,sans-serif;outline:3px solid #ffd54a}' +
    '.sh-guidance-entry:not(:focus){clip-path:inset(50%)}';
/** The first thing in the scene that a screen reader, or Tab, comes to. */
class EntryButton {
    #button;
    #isOn = false;
    constructor(scope, press) {
        const entry = (this.#button = button('sh-guidance-entry', press));
        adoptStyle(scope, STYLE$3);
        scope.scene.prepend(entry);
        scope.onClose(() => entry.remove());
        withStrings(scope, () => (this.isOn = this.#isOn));
    }
    set isOn(isOn) {
        this.#isOn = isOn;
        this.#button.lang = translate$3('lang');
        this.#button.textContent = translate$3(isOn ? 'guidanceTurnOff' : 'guidanceTurnOn');
    }
}

/** Shown and read out. The announcer is kept only for as long as that takes. */
function announceOnce(scene, text, detail = '') {
    const scope = new Scope(scene);
    scope.use(Announcer).announce(text, { icon: EAR_ICON, detail, topic: 'guidance', ended: () => scope.close() });
}
/** A scene's button for a screen reader, and its gesture for a headset. Each turns guidance on, and off again. */
class WaysIn {
    scope;
    #visitors = [];
    #entry;
    constructor(scope) {
        this.scope = scope;
        this.#entry = new EntryButton(scope, () => {
            // A screen reader passes keys on only once the scene has the focus.
            if (this.#toggle('reader'))
                scope.scene.canvas.focus({ preventScroll: true });
        });
        hearHeadsetShortcut(scope, () => {
            // A switch may be mounted beside the head.
            if (this.#visitor.options.inputStyle !== 'switch' && this.#toggle('voice'))
                announceOnce(scope.scene, translate$3('guidanceTurnedOn'), translateOrOmit('guidanceUndo'));
        });
    }
    offer(scope, access) {
        scope.enlist(this.#visitors, access);
        access.watch(scope, () => (this.#entry.isOn = this.#visitors.some(({ options }) => options.guidance !== 'off')));
    }
    get #visitor() {
        return this.#visitors.find(({ isLive }) => isLive) ?? this.#visitors[0];
    }
    /** Returns whether it is now on. */
    #toggle(guidance) {
        const wasOn = this.#visitor.options.guidance !== 'off';
        this.#visitor.save({ guidance: wasOn ? 'off' : guidance });
        if (wasOn)
            announceOnce(this.scope.scene, translate$3('guidanceIsOff'));
        return !wasOn;
    }
}

/** Saved choices have been read by then. */
const LOADING_HALF_FRAMES = 8;
function describe(access) {
    const guidance = GUIDED.on(access.el);
    if (guidance)
        return guidance.describe();
    const text = tellWhere(new Standpoint(access));
    announceOnce(access.scope.scene, text);
    return text;
}
/** All that access has for a visitor without sight. Until they ask, it is one hidden button and `describe`. */
function startGuidance(scope, access) {
    const startedAt = scope.clock.halfFrames;
    DESCRIBERS.take(scope, () => describe(access));
    access.runWhile(scope, ({ guidance }) => guidance !== 'off', (own) => new Guidance(own, access, scope.clock.halfFrames > startedAt + LOADING_HALF_FRAMES));
    access.runWhile(scope, () => !!access.menu, (own) => own.use(WaysIn).offer(own, access));
    access.runWhile(scope, ({ mono }) => mono, (own) => {
        const sounds = own.use(Sounds);
        sounds.isMono = true;
        own.onClose(() => (sounds.isMono = false));
    });
}

/** Feedback begins after this long, so that a passing glance shows nothing. */
const ONSET_SECONDS = 0.15;
/** A gaze that slips off its target for less than this has not left it. */
const SLIP_SECONDS = 0.15;
/** In degrees: a gaze within the first is at rest, and has to go as far as the second to have moved on. */
const AT_REST$1 = 0.5;
const MOVED_ON = 3;
/** A target that arrives under a gaze that has rested this long has come to the gaze, and was not looked for. */
const SETTLED_SECONDS = 0.25;
/** Times a gaze on whatever it has come to. Nothing fires twice, or at all if it was put under a resting gaze. */
class Dwell {
    degreesPerUnit;
    target;
    /** From 0 to 1. */
    progress = 0;
    #seconds = 0;
    #slipped = 0;
    #rested = 0;
    #restingAt = new pageThree.Vector3(Infinity);
    #blockedAt = new pageThree.Vector3();
    /** `shown` blocks what is next seen under the gaze, and `held` goes on blocking that. */
    #block = 'none';
    #blocked;
    /** `degreesPerUnit` says how far apart two gazes are. */
    constructor(degreesPerUnit) {
        this.degreesPerUnit = degreesPerUnit;
    }
    /** What is shown has changed, so the gaze has to leave what it is on, and move, before anything fires. */
    interrupt() {
        this.#block = 'shown';
        this.#seconds = this.progress = 0;
    }
    /** Call in every frame. Returns true in the one in which `target` has been rested on for `needed` seconds. */
    update(target, gaze, seconds, needed) {
        const hasMoved = this.#degrees(gaze, this.#restingAt) > AT_REST$1;
        if (hasMoved)
            this.#restingAt.copy(gaze);
        this.#rested = hasMoved ? 0 : this.#rested + seconds;
        if (target !== this.target) {
            if (this.#seconds > ONSET_SECONDS && (this.#slipped += seconds) < SLIP_SECONDS)
                return false;
            this.target = target;
            this.#seconds = this.progress = 0;
            if (target !== undefined && this.#rested > SETTLED_SECONDS)
                this.interrupt();
        }
        this.#slipped = 0;
        if (this.#isBlocked(gaze) || target === undefined)
            return false;
        this.#seconds += seconds;
        this.progress = Math.max((this.#seconds - ONSET_SECONDS) / (needed - ONSET_SECONDS), 0);
        if (this.#seconds < needed - 1e-6)
            return false;
        this.interrupt();
        return true;
    }
    #isBlocked(gaze) {
        if (this.#block === 'shown') {
            this.#block = 'held';
            this.#blocked = this.target;
            this.#blockedAt.copy(gaze);
        }
        const hasLeft = this.target !== this.#blocked || this.target === undefined;
        if (hasLeft && this.#degrees(gaze, this.#blockedAt) > MOVED_ON)
            this.#block = 'none';
        return this.#block !== 'none';
    }
    #degrees(one, other) {
        return one.distanceTo(other) * this.degreesPerUnit;
    }
}

/** In pixels. */
const SIZE = 44;
/** A control that is no wider than this has nothing to read, so all of it is the target. */
const SMALL = 64;
const STYLE$2 = `.sh-pad{position:fixed;z-index:10000;box-sizing:border-box;width:${SIZE}px;height:${SIZE}px;pointer-events:none;border:3px solid #ffd54a;border-radius:50%;outline:2px solid #10202e;forced-color-adjust:none;background:conic-gradient(#5ab0ffc0 calc(var(--sh-fill,0)*1turn),#0000 0)}` +
    '.sh-pad-apart{background-color:#10202e}';
/** A ring that fills as a pointer rests. It stands at the end of a control, so that resting on the words does nothing. */
class DwellPad {
    #ring = element('div', 'sh-pad');
    #progress = 0;
    constructor(scope) {
        adoptStyle(scope, STYLE$2);
        scope.append(scope.scene, this.#ring).hidden = true;
    }
    /** Puts it on a control, or with none, away. Returns whether the pointer is on the target. */
    placeOn(control, pointer) {
        const ring = this.#ring;
        show(ring, !!control);
        if (!control)
            return false;
        const { left, top, width, height } = control.getBoundingClientRect();
        const isSmall = width <= SMALL;
        const x = left + (isSmall ? (width - SIZE) / 2 : width - SIZE - 2);
        const y = top + (height <= 2 * SIZE ? (height - SIZE) / 2 : height - SIZE - 2);
        ring.classList.toggle('sh-pad-apart', !isSmall);
        ring.style.left = `${x}px`;
        ring.style.top = `${y}px`;
        return isSmall || (pointer.x >= x && pointer.y >= y - 2 && pointer.y <= y + SIZE + 2);
    }
    fill(progress) {
        if (progress !== this.#progress)
            this.#ring.style.setProperty('--sh-fill', `${(this.#progress = progress)}`);
    }
}

/** As shares of its distance. */
const DOT_SIZE = 0.026;
const BEAM_RADIUS = 0.0012;
/** The beam stops short of the dot, and on the way to something far off, after this many metres. */
const BEAM_SHARE = 0.8;
const LONGEST_BEAM = 2;
/** White in a broad dark rim, so that it shows on sand as well as on a panel. */
function makeDot(scope) {
    const panel = new Panel(scope, 64, 64, DOT_SIZE);
    const { pen } = panel;
    pen.arc(32, 32, 24, 0, FULL_TURN);
    Object.assign(pen, { fillStyle: '#fff', strokeStyle: INK, lineWidth: 14 }).fill();
    pen.stroke();
    return panel.mesh;
}
/** Shows where a ray meets a panel or the ground. It lies at that depth, so that both eyes see one dot. */
class RayCursor {
    scope;
    #dot;
    #beam;
    constructor(scope) {
        this.scope = scope;
        this.#dot = makeDot(scope);
        this.#dot.name = 'access-cursor';
        this.#dot.renderOrder = ON_TOP + 2;
        this.#dot.visible = false;
        scope.scene.object3D.add(this.#dot);
    }
    /** In world space. A hand's ray has a beam, where the head's would be seen end on. */
    show(ray, distance, hasBeam = false, hasDot = true) {
        const dot = this.#dot;
        dot.visible = hasDot;
        ray.at(distance, dot.position);
        dot.scale.setScalar(distance);
        dot.lookAt(ray.origin);
        if (this.#beam)
            this.#beam.visible = hasBeam;
        if (!hasBeam)
            return;
        const beam = (this.#beam ??= this.#makeBeam());
        const length = Math.min(distance * BEAM_SHARE, LONGEST_BEAM);
        ray.at(length / 2, beam.position);
        beam.scale.setScalar(length);
        beam.quaternion.setFromUnitVectors(UP$1, ray.direction);
    }
    hide() {
        this.#dot.visible = false;
        if (this.#beam)
            this.#beam.visible = false;
    }
    #makeBeam() {
        const shape = new pageThree.CylinderGeometry(BEAM_RADIUS, 2 * BEAM_RADIUS, 1, 6, 1, true);
        const material = new pageThree.MeshBasicMaterial({ color: '#5ff2d0', transparent: true, depthTest: false, fog: false });
        const beam = this.scope.decoration(new pageThree.Mesh(shape, material));
        beam.renderOrder = ON_TOP + 1;
        this.scope.scene.object3D.add(beam);
        return beam;
    }
}

/** At full strength: the cutoff at rest in Hz, its rise for each degree a second, and the cutoff for that speed. */
const CUTOFF = 0.5;
const BETA = 0.02;
const SPEED_CUTOFF = 1;
const speedNow = new pageThree.Vector3();
const shareFor = (hertz, seconds) => 1 - Math.exp(-FULL_TURN * hertz * seconds);
/** The 1\u20ac filter of Casiez, Roussel and Vogel: it smooths a tremor hard, and gives way to a movement that goes somewhere. */
class OneEuro {
    degreesPerUnit;
    value = new pageThree.Vector3();
    #last = new pageThree.Vector3();
    #speed = new pageThree.Vector3();
    /** `degreesPerUnit` says how large a change of 1 is. */
    constructor(degreesPerUnit) {
        this.degreesPerUnit = degreesPerUnit;
    }
    reset(value) {
        this.#last.copy(this.value.copy(value));
        this.#speed.setScalar(0);
    }
    /** `strength` is above 0, and at most 1. */
    follow(raw, seconds, strength) {
        if (!seconds)
            return this.value;
        this.#speed.lerp(speedNow.subVectors(raw, this.#last).divideScalar(seconds), shareFor(SPEED_CUTOFF, seconds));
        this.#last.copy(raw);
        const cutoff = (CUTOFF + BETA * this.#speed.length() * this.degreesPerUnit) / strength;
        return this.value.lerp(raw, shareFor(cutoff, seconds));
    }
}

/** A pointer that follows the head moves about this far for each degree. */
const PIXELS_PER_DEGREE = 8;
/** Where a mouse, a pen or a head pointer is on a flat screen, with its tremor filtered out. */
let RestingPointer$1 = class RestingPointer {
    scope;
    #raw = new pageThree.Vector3();
    #filter = new OneEuro(1 / PIXELS_PER_DEGREE);
    #isThere = false;
    constructor(scope) {
        this.scope = scope;
        scope.listen(window, 'pointermove', (event) => this.hear(event), true);
        scope.listen(window, 'pointerout', ({ relatedTarget }) => (this.#isThere &&= !!relatedTarget), true);
        onInterruption(scope, () => (this.#isThere = false));
    }
    /** In the window's pixels. */
    get position() {
        return this.#filter.value;
    }
    hear({ clientX, clientY, pointerType, buttons }) {
        this.#raw.set(clientX, clientY, 0);
        if (!this.#isThere)
            this.#filter.reset(this.#raw);
        this.#isThere = pointerType !== 'touch' && !buttons;
    }
    /** Call once a frame. Returns what is under the pointer. */
    update(seconds, steadying) {
        if (!this.#isThere || document.pointerLockElement)
            return null;
        if (steadying)
            this.#filter.follow(this.#raw, seconds, steadying);
        else
            this.#filter.reset(this.#raw);
        return rootOf(this.scope.scene).elementFromPoint(this.position.x, this.position.y);
    }
};

/** For visitors who use only their head, and the offer that lets them in. */
const HEAD_STRINGS = {
    headHint: 'Rest on an action\u2019s symbol to take it',
    headPause: 'Pause',
    headResume: 'Resume',
    headOn: 'Head only is on',
    tapsOn: 'Taps are on',
    offerPointer: 'Cannot click? Rest the pointer on the ring.',
    offerHeadset: 'Head only, or taps? Rest on the ring, or select it.',
    offerConfirmHead: 'For head only, now rest on this ring',
    offerConfirmTaps: 'For taps, now select this ring',
};
const { translate: translate$2 } = defineStrings(HEAD_STRINGS);

/** A hand that shifts a centimetre moves its aim about as much as one that turns a degree. */
const DEGREES_PER_METRE = 100;
/** A ray that has not been read for this long starts afresh. */
const STALE_SECONDS = 0.3;
const position = new pageThree.Vector3();
const rotation = new pageThree.Quaternion();
const scale = new pageThree.Vector3();
const back = new pageThree.Vector3();
const steadied = new pageThree.Vector3();
const correction = new pageThree.Quaternion();
/** A pointing hand or head with its tremor filtered out. */
class SteadyRay {
    #origin = new OneEuro(DEGREES_PER_METRE);
    #direction = new OneEuro(1 / RADIANS_PER_DEGREE);
    #source;
    #readAt = -Infinity;
    /** Changes `ray`, which is in the tracking space, so that a turn of the rig does not lag. `now` is in seconds. */
    amend(ray, source, now, strength) {
        const seconds = now - this.#readAt;
        ray.decompose(position, rotation, scale);
        back.setFromMatrixColumn(ray, 2).normalize();
        const isFresh = source !== this.#source || seconds > STALE_SECONDS;
        this.#source = source;
        this.#readAt = now;
        if (isFresh || !strength) {
            this.#origin.reset(position);
            return this.#direction.reset(back);
        }
        steadied.copy(this.#direction.follow(back, seconds, strength)).normalize();
        rotation.premultiply(correction.setFromUnitVectors(back, steadied));
        ray.compose(this.#origin.follow(position, seconds, strength), rotation, scale);
    }
}

const pose = new pageThree.Matrix4();
/** Where a head or a hand points in VR, with its tremor filtered out. */
class TrackedRay {
    scene;
    space;
    /** In world space. */
    ray = new pageThree.Ray();
    /** In the tracking space, where a turn of the rig is no movement. */
    direction = new pageThree.Vector3();
    #steady = new SteadyRay();
    /** With no `space`, it is the head's. */
    constructor(scene, space = null) {
        this.scene = scene;
        this.space = space;
    }
    /** Call once a frame. Returns false while it is not tracked, or the headset shows its own menu. */
    update(steadying) {
        const { scene, ray } = this;
        const { parent } = headOf(scene);
        if (!parent || scene.xrSession?.visibilityState !== 'visible' || !readPose(scene, this.space, pose))
            return false;
        this.#steady.amend(pose, this, performance.now() / 1000, steadying);
        ray.origin.setFromMatrixPosition(pose);
        this.direction.copy(ray.direction.setFromMatrixColumn(pose, 2).negate());
        ray.applyMatrix4(currentMatrix(parent));
        return true;
    }
}

/** A group's page holds this many actions, with its way out and its way on. */
const PAGE_SIZE = 8;
const isSame = (one, other) => one.label === other?.label && one.detail === other.detail && one.isChosen === other.isChosen;
/** The visitor's place in a tree of actions: the page that is shown, and what is highlighted on it. */
class Board {
    firstLevel;
    actions = [];
    /** Empty on the first level. */
    title = '';
    /** An index of `actions`, or -1. It stays with its action as others come and go. */
    highlighted = -1;
    /** How far the highlighted action is filled, from 0 to 1. */
    progress = 0;
    /** The input style's own line, such as how to go on. An answer or an action's note takes its place. */
    hint = '';
    /** Dims the board, while the input style is resting. */
    isResting = false;
    /** Gives each action a symbol to rest on, apart from its words. Raise `version` with it. */
    hasTargets = false;
    /** Rises when an action is taken or another page is shown. A scan or a dwell then starts afresh. */
    turn = 0;
    /** Rises whenever `actions` or `title` read differently. */
    version = 0;
    /** While this gives actions, they are shown in place of the page, which is kept for later. */
    override = () => false;
    #path = [];
    #answer = '';
    constructor(firstLevel) {
        this.firstLevel = firstLevel;
    }
    get current() {
        return this.highlighted < 0 ? undefined : this.actions[this.highlighted];
    }
    get depth() {
        return this.#path.length;
    }
    get note() {
        return (this.#answer || this.current?.note || this.hint || (this.depth && this.#path[this.depth - 1].group.note) || '');
    }
    /** Does an action, or opens its group. */
    take(index = this.highlighted) {
        const action = this.actions[index];
        if (!action)
            return;
        const path = this.#path;
        this.#answer = '';
        // First, so that the action may lead somewhere else.
        if (action.actions)
            path.push({ group: action, page: 0 });
        else if (action.after === 'back')
            path.pop();
        else if (!action.after)
            path.length = 0;
        action.act?.();
        this.#turnPage();
    }
    /** Shows a group that need not be in the tree, such as a question. */
    open(group) {
        this.#path.push({ group, page: 0 });
        this.#turnPage();
    }
    isOpen(group) {
        return this.depth > 0 && this.#path[this.depth - 1].group === group;
    }
    /** Goes back to the first level, or to so many groups below it. */
    home(depth = 0) {
        this.#path.splice(depth);
        this.#turnPage();
    }
    /** Shows a line until the next action is taken. */
    answer(text) {
        this.#answer = text;
    }
    /** Asks for the actions again. */
    refresh() {
        const { current, actions: before, title: titleBefore, highlighted } = this;
        const instead = this.override();
        const level = instead ? undefined : this.#path.at(-1);
        const all = instead || present(level ? (level.group.actions?.() ?? []) : this.firstLevel());
        if (level && !all.length)
            return this.home(this.depth - 1);
        this.title = level?.group.label ?? '';
        const actions = (this.actions = level ? this.#pageOf(level, all) : all);
        if (current && actions[highlighted]?.label !== current.label) {
            this.highlighted = actions.findIndex(({ label }) => label === current.label);
            if (this.highlighted < 0)
                this.#startTurn();
        }
        const isUnchanged = actions.length === before.length && actions.every((one, index) => isSame(one, before[index]));
        if (!isUnchanged || this.title !== titleBefore)
            this.version++;
    }
    #pageOf(level, all) {
        const out = { label: translate$5('boardOut'), icon: BOARD_ICONS.out, after: 'back' };
        if (all.length < PAGE_SIZE)
            return [...all, out];
        const room = PAGE_SIZE - 2;
        const pages = Math.ceil(all.length / room);
        const page = (level.page %= pages);
        this.title = translate$5('boardPage', { title: this.title, page: page + 1, pages });
        const next = {
            label: translate$5('boardNext'),
            icon: BOARD_ICONS.next,
            after: 'stay',
            act: () => level.page++,
        };
        return [...all.slice(page * room, (page + 1) * room), next, out];
    }
    #startTurn() {
        this.highlighted = -1;
        this.progress = 0;
        this.turn++;
    }
    #turnPage() {
        this.#startTurn();
        this.refresh();
    }
}
/** An action in words, for a screen reader or a voice. */
function describeAction({ label, detail, isChosen }) {
    return [label, detail, isChosen && translate$5('boardChosen')].filter(Boolean).join(', ');
}

const ARRIVED$1 = 2 * RADIANS_PER_DEGREE;
/** An angle that stays put while the head is within reach of it, and otherwise glides until it is before the head again. */
class LazyAngle {
    below;
    above;
    value = 0;
    #isGliding = false;
    /** In radians: how far the head may turn each way before the angle follows. */
    constructor(below, above) {
        this.below = below;
        this.above = above;
    }
    /** It glides toward `goal`, which is where the head points unless it is given. */
    follow(head, seconds, goal = head) {
        const turned = wrapAngle(head - this.value);
        const gap = wrapAngle(goal - this.value);
        this.#isGliding = this.#isGliding ? Math.abs(gap) > ARRIVED$1 : turned > this.above || turned < -this.below;
        if (this.#isGliding)
            this.value += gap * (1 - Math.exp(-4 * seconds));
    }
}

// In the panel's pixels.
const COLUMNS = 4;
const CELL_WIDTH = 256;
const CELL_HEIGHT = 150;
const GAP = 6;
const RIM$1 = 10;
const WIDTH$1 = COLUMNS * CELL_WIDTH;
const NOTE_HEIGHT = 84;
const TEXT_SIZE$1 = 34;
const SMALL_SIZE = 28;
const ICON_SIZE = 52;
/** With `hasTargets`, a cell is this much taller, and this much of its top is the target. */
const TALLER = 40;
const TARGET_HEIGHT = 92;
/** A ray that misses the actions by less than this is near them. */
const NEAR = 120;
/** In metres. */
const DISTANCE = 1.3;
const METRES_WIDE$1 = 0.92;
/** Its top edge is this far below the level line of sight, which leaves the way ahead clear. */
const DROP$1 = 11 * RADIANS_PER_DEGREE;
/** The head can turn this far past its sides, and twice as far past its foot, before it follows. */
const SLACK = 10 * RADIANS_PER_DEGREE;
/** The head can lean this many metres before the panel comes along. */
const LEAN = 0.12;
/** A fill is drawn in this many steps, since each is a new texture. */
const FILL_STEPS$1 = 12;
const inverse$1 = new pageThree.Matrix4();
const local$1 = new pageThree.Ray();
const point$1 = new pageThree.Vector3();
const pitchOf = ({ elements }) => Math.asin(clamp(-elements[9], -1, 1));
/** The board in VR: a panel below the line of sight. It waits while the head turns to it, and follows when it turns away. */
class HeadsetBoard {
    scope;
    board;
    #yaw = new LazyAngle(0, 0);
    /** For a visitor who lies back, or whose head is bowed. */
    #pitch = new LazyAngle(0, 25 * RADIANS_PER_DEGREE);
    #anchor = new pageThree.Vector3();
    #drawn = { version: -1, highlighted: -1, fill: 0, note: '', isResting: false, look: '' };
    #panel;
    /** Where it next appears, if not before the head. */
    firstYaw;
    /** What `indexOn` last found: how far off the panel is, and whether the ray is near it, and on an action's target. */
    hit = { distance: 0, isNear: false, isOnTarget: false };
    constructor(scope, board) {
        this.scope = scope;
        this.board = board;
    }
    /** How far to the left of the head's direction the panel stands, in radians. */
    get offHead() {
        return this.#panel?.mesh.parent ? this.#yaw.value - yawOf(headOf(this.scope.scene).matrix) : 0;
    }
    /** The index of the action that a ray in world space hits, or -1. */
    indexOn(ray) {
        const panel = this.#panel;
        const { hit } = this;
        hit.isNear = hit.isOnTarget = false;
        if (!panel?.mesh.parent)
            return -1;
        local$1.copy(ray).applyMatrix4(inverse$1.copy(currentMatrix(panel.mesh)).invert());
        const reach = -local$1.origin.z / local$1.direction.z;
        if (!(reach > 0))
            return -1;
        local$1.at(reach, point$1);
        const x = (point$1.x / METRES_WIDE$1 + 0.5) * WIDTH$1;
        const y = (0.5 - point$1.y / panel.mesh.geometry.parameters.height) * panel.height;
        hit.distance = point$1.applyMatrix4(panel.mesh.matrixWorld).distanceTo(ray.origin);
        const left = this.#leftOf(0);
        hit.isNear = x > left - NEAR && x < WIDTH$1 - left + NEAR && y > NOTE_HEIGHT - NEAR && y < panel.height + NEAR;
        hit.isOnTarget = (y - NOTE_HEIGHT) % this.#cellHeight < TARGET_HEIGHT;
        const row = Math.floor((y - NOTE_HEIGHT) / this.#cellHeight);
        const column = Math.floor((x - this.#leftOf(row)) / this.#cellWidth);
        const index = row * COLUMNS + column;
        return column >= 0 && column < COLUMNS && y >= NOTE_HEIGHT && index < this.board.actions.length ? index : -1;
    }
    hide() {
        this.#panel?.mesh.removeFromParent();
    }
    /** Call in every frame. It paints only when something has changed. */
    draw(seconds) {
        const panel = (this.#panel ??= new Panel(this.scope, WIDTH$1, NOTE_HEIGHT + 2 * CELL_HEIGHT, METRES_WIDE$1));
        const { version, highlighted, progress, note, isResting } = this.board;
        const fill = Math.round(progress * FILL_STEPS$1) / FILL_STEPS$1;
        const drawn = this.#drawn;
        const isSamePage = version === drawn.version && note === drawn.note && isResting === drawn.isResting;
        const { look } = wishes;
        if (!isSamePage ||
            look !== drawn.look ||
            highlighted !== drawn.highlighted ||
            fill !== drawn.fill ||
            !panel.mesh.parent) {
            Object.assign(drawn, { version, highlighted, fill, note, isResting, look });
            this.#paint(panel);
        }
        this.#follow(panel, seconds);
    }
    /** One or two actions are wider, and stand in the middle. */
    get #cellWidth() {
        return this.board.actions.length <= 2 ? 1.5 * CELL_WIDTH : CELL_WIDTH;
    }
    get #cellHeight() {
        return CELL_HEIGHT + (this.board.hasTargets ? TALLER : 0);
    }
    /** A short row is centred. Rows are not balanced, so that the first stays put as actions come and go. */
    #leftOf(row) {
        return (WIDTH$1 - clamp(this.board.actions.length - row * COLUMNS, 0, COLUMNS) * this.#cellWidth) / 2;
    }
    #follow({ mesh }, seconds) {
        const head = headOf(this.scope.scene);
        const anchor = this.#anchor;
        const pitch = pitchOf(head.matrix);
        if (mesh.parent !== head.parent) {
            mesh.name = 'action-board';
            this.#yaw.value = this.firstYaw ?? yawOf(head.matrix);
            this.firstYaw = undefined;
            this.#pitch.value = 0;
            anchor.copy(head.position);
            head.parent?.add(mesh);
        }
        // It grows with the visitor's text.
        const halfHeight = Math.atan((mesh.geometry.parameters.height * mesh.scale.y) / 2 / DISTANCE);
        this.#yaw.below = this.#yaw.above = Math.atan((METRES_WIDE$1 * mesh.scale.x) / 2 / DISTANCE) + SLACK;
        this.#pitch.below = DROP$1 + 2 * (halfHeight + SLACK);
        this.#yaw.follow(yawOf(head.matrix), seconds);
        // A head that has come back to about level gets the panel back where it began.
        this.#pitch.follow(pitch, seconds, Math.abs(pitch) < this.#pitch.above ? 0 : pitch);
        if (this.#pitch.value > DROP$1 && pitch < DROP$1)
            this.#pitch.value *= Math.exp(-4 * seconds);
        anchor.sub(head.position).clampLength(0, LEAN).add(head.position);
        mesh.rotation.set(this.#pitch.value - DROP$1 - halfHeight, this.#yaw.value, 0, 'YXZ');
        mesh.position.set(0, 0, -DISTANCE).applyQuaternion(mesh.quaternion).add(anchor);
    }
    #paint(panel) {
        const { actions, title, note } = this.board;
        panel.resize(NOTE_HEIGHT + Math.ceil(actions.length / COLUMNS) * this.#cellHeight);
        panel.clear();
        const lines = linesOf(panel, [title, note].filter(Boolean).join(' \u00b7 '), SMALL_SIZE, WIDTH$1 - 48);
        if (lines.length) {
            const width = Math.min(Math.max(...lines.map((line) => panel.widthOf(line, SMALL_SIZE))) + 48, WIDTH$1);
            const height = 12 + 34 * lines.length;
            const top = NOTE_HEIGHT - 4 - height;
            panel.box((WIDTH$1 - width) / 2, top, width, height);
            lines.forEach((line, row) => panel.text(line, WIDTH$1 / 2, top + 24 + 34 * row, SMALL_SIZE, WIDTH$1 - 48, 'center'));
        }
        actions.forEach((action, index) => this.#paintAction(panel, action, index));
    }
    #paintAction(panel, { label, detail = '', icon, isChosen }, index) {
        const { highlighted, fill, isResting } = this.#drawn;
        const x = this.#leftOf(Math.floor(index / COLUMNS)) + (index % COLUMNS) * this.#cellWidth + GAP;
        const y = NOTE_HEIGHT + Math.floor(index / COLUMNS) * this.#cellHeight + GAP;
        const width = this.#cellWidth - 2 * GAP;
        const height = this.#cellHeight - 2 * GAP;
        const isLit = index === highlighted;
        const rim = isLit ? RIM$1 : 2;
        const inside = (share, color) => panel.box(x + rim, y + rim, (width - 2 * rim) * share, height - 2 * rim, color);
        panel.box(x, y, width, height, isLit ? '#ffd54a' : isResting ? '#4d5a66' : '#9aa7b2');
        inside(1, isLit ? '#1d4f78' : undefined);
        if (isLit && fill)
            inside(fill, '#1a7f4b');
        const { hasTargets } = this.board;
        const targetHeight = hasTargets ? TARGET_HEIGHT - GAP : 0;
        if (hasTargets) {
            const symbol = isChosen ? BOARD_ICONS.chosen : (icon ?? BOARD_ICONS.target);
            panel.box(x + RIM$1, y + RIM$1, width - 2 * RIM$1, targetHeight - RIM$1, '#ffffff30');
            panel.icon(symbol, x + (width - ICON_SIZE) / 2, y + (RIM$1 + targetHeight - ICON_SIZE) / 2, ICON_SIZE);
        }
        const room = width - 2 * RIM$1 - 8;
        const size = panel.widthOf(label, TEXT_SIZE$1) <= room ? TEXT_SIZE$1 : SMALL_SIZE;
        const lines = linesOf(panel, label, size, room, (detail ? 2 : 3) - (hasTargets ? 1 : 0));
        const textHeight = (lines.length + (detail ? 1 : 0)) * (size + 4);
        const path = !hasTargets && textHeight + ICON_SIZE <= height - 2 * RIM$1 && (isChosen ? BOARD_ICONS.chosen : icon);
        const centre = x + width / 2;
        let top = y + (height + targetHeight - textHeight - (path ? ICON_SIZE : 0)) / 2;
        if (path)
            panel.icon(path, centre - ICON_SIZE / 2, top, ICON_SIZE);
        top += (path ? ICON_SIZE : 0) + size / 2 + 4;
        lines.forEach((line, row) => panel.text(line, centre, top + row * (size + 4), size, room, 'center'));
        panel.text(detail, centre, top + lines.length * (size + 4), SMALL_SIZE - 2, room, 'center');
    }
}
/** The last line takes all that is left, and is written smaller. */
function linesOf(panel, text, size, room, most = 2) {
    const lines = wrap(text, (line) => panel.widthOf(line, size) <= room);
    return lines.length > most ? [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')] : lines;
}

/** In VR a helm's readout would be behind a panel that stands below the line of sight. */
function moveReadoutAside(scene) {
    const readout = findService(Readout, scene)?.mesh;
    if (!readout)
        return;
    readout.visible = false;
    moveToFreeHeight(scene, readout);
    readout.visible = true;
}

const WITH_BOARD = '.sh-overlay:has(.sh-board:not([hidden]))';
const TILE = '.sh-actions:where(:not(.sh-grouped,.sh-few))>*';
/** Sized in em, so that it grows with the text. The first level is tiles, and a group is a list. */
const BOARD_STYLE = [
    '.sh-board{order:2;flex:none;display:grid;gap:4px;justify-items:center;max-width:calc(100cqw - var(--sh-left) - var(--sh-right) - 2*var(--sh-beside,0px));padding:3px}',
    '.sh-board-note{background:#10202eeb;color:#fff;border-radius:.9em;padding:.25em .8em;font-size:.87em;font-weight:400;text-align:center;max-width:36em}',
    '.sh-board-note>:where(span){font-weight:600}',
    '.sh-actions{display:grid;gap:4px;grid-template-columns:repeat(var(--sh-count),minmax(0,5.6em));max-width:100%}',
    '.sh-actions:where(.sh-grouped){grid-template-columns:repeat(min(var(--sh-count),4),minmax(0,11em))}',
    '.sh-actions:where(.sh-few){grid-template-columns:repeat(var(--sh-count),minmax(0,11em))}',
    '.sh-action{position:relative;isolation:isolate;overflow:hidden;flex-direction:column;gap:1px;padding:.3em .2em;border-radius:.9em;line-height:1.15}',
    '.sh-action>:where(span){font-size:.9em}',
    '.sh-action :where(small){display:block;font-weight:400;font-size:.93em}',
    '.sh-board .sh-action svg{display:block;width:1.5em;height:1.5em}',
    ':where(.sh-grouped,.sh-few)>.sh-action{flex-direction:row;gap:.4em;padding:.2em .5em}',
    // The symbol is what a pointer rests on, so it is as large as a button.
    '.sh-board .sh-targets .sh-action svg{width:3em;height:3em;padding:.7em;border-radius:.65em;background:#8a97a355}',
    '.sh-board .sh-targets:not(.sh-grouped,.sh-few) .sh-action svg{width:100%}',
    '.sh-targets>.sh-action{padding:.25em;justify-content:start}',
    '.sh-targets:is(.sh-grouped,.sh-few)>.sh-action{text-align:start}',
    '.sh-action::before{content:"";position:absolute;z-index:-1;inset:0;background:#5ab0ff;transform-origin:left;scale:var(--sh-fill,0) 1}',
    // Light on dark becomes dark on light, so that it does not rest on colour alone.
    '.sh-board .sh-action[aria-current=true]{background:#ffd54a;color:#10202e;border-color:#10202e;outline:3px solid #fff;outline-offset:0;z-index:1}',
    '.sh-resting .sh-action{border-style:dashed;color:#c5ced6}',
    '@media (forced-colors:active){.sh-board .sh-action[aria-current=true]{outline:5px solid Highlight}}',
    '@container (width>=700px) or ((height<520px) and (width>=560px)){.sh-board{--sh-beside:var(--sh-xr-width,0px)}}',
    '@container (width<560px){',
    // A tile spans two columns, so that a short last row can be centred.
    '.sh-actions{grid-template-columns:repeat(calc(2*min(var(--sh-count),4)),minmax(0,calc(2.8em - 2px)))}',
    `${TILE}{grid-column-end:span 2}`,
    ...[1, 2, 3].map((count) => `${TILE}:nth-child(4n+5):nth-last-child(${count}){grid-column-start:${5 - count}}`),
    '.sh-actions:where(.sh-grouped,.sh-few){grid-template-columns:repeat(min(var(--sh-count),2),minmax(0,11em))}',
    `${WITH_BOARD} .sh-lower{grid-template-columns:0 minmax(0,1fr) 0;padding-bottom:max(var(--sh-bottom),var(--sh-xr,var(--sh-xr-height,0px)))}`,
    '}',
    // On a low screen the prompt would hide the way ahead, and Use has what it names.
    `@container (height<420px){${WITH_BOARD} .sh-use{display:none}}`,
    // At a door the board has the prompt's very words.
    '.sh-overlay:has(.sh-at-door) .sh-use{display:none}',
    // Room for the ring that a pointer rests on.
    '.sh-overlay:has(.sh-targets) .sh-use{padding-right:54px}',
    // The full map leaves room for it, since nothing else could close that.
    `${WITH_BOARD}:has(.sh-full) .sh-lower{display:grid;grid-row:2;padding-bottom:var(--sh-bottom)}`,
    `${WITH_BOARD}:has(.sh-full) .sh-dock>:not(.sh-board){display:none}`,
    `${WITH_BOARD} .sh-full{--sh-bottom:var(--sh-dock-top)}`,
    // The board has what these offer.
    `${WITH_BOARD} :is(.sh-mode,.sh-places-open){display:none}`,
    `${WITH_BOARD} .sh-buttons:not(:has(>:not([hidden],.sh-mode,.sh-places-open))){display:none}`,
].join('');

/** With no more actions than this, each has room for a long label. */
const FEW = 2;
/** The board on a flat screen: named buttons at the foot of the dock. */
class ScreenBoard {
    board;
    take;
    #title = element('span');
    #words = document.createTextNode('');
    #note = element('div', 'sh-board-note', this.#title, this.#words);
    #grid = element('div', 'sh-actions');
    box = element('div', 'sh-board', this.#note, this.#grid);
    /** They are kept from page to page, and so is the focus. */
    #buttons = [];
    #drawn = { version: -1, highlighted: -1, progress: 0, note: '', isResting: false };
    constructor(scope, board, take) {
        this.board = board;
        this.take = take;
        adoptStyle(scope, BOARD_STYLE);
        this.box.hidden = true;
        this.box.setAttribute('role', 'group');
        scope.append(scope.use(Overlay).dock, this.box);
        withStrings(scope, () => this.box.setAttribute('aria-label', translate$5('board')));
    }
    /** The index of the action whose button holds this element, or -1. */
    indexOf(target) {
        return this.#buttons.indexOf(target?.closest?.('button'));
    }
    hide() {
        show(this.box, false);
    }
    /** Call in every frame. It writes only what has changed. */
    draw() {
        const { version, highlighted, progress, note, isResting, title } = this.board;
        const drawn = this.#drawn;
        const isNew = version !== drawn.version;
        show(this.box, true);
        if (isNew)
            this.#relabel();
        if (isNew || note !== drawn.note) {
            this.#title.textContent = title;
            this.#words.data = title && note ? ` \u00b7 ${note}` : note;
            show(this.#note, !!(title || note));
        }
        if (isNew || highlighted !== drawn.highlighted || progress !== drawn.progress)
            this.#highlight();
        if (isResting !== drawn.isResting)
            this.box.classList.toggle('sh-resting', isResting);
        drawn.version = version;
        drawn.highlighted = highlighted;
        drawn.progress = progress;
        drawn.note = note;
        drawn.isResting = isResting;
    }
    #highlight() {
        const { highlighted, progress } = this.board;
        const before = this.#buttons[this.#drawn.highlighted];
        const lit = this.#buttons[highlighted];
        if (before !== lit) {
            before?.removeAttribute('aria-current');
            before?.style.removeProperty('--sh-fill');
        }
        lit?.setAttribute('aria-current', 'true');
        lit?.style.setProperty('--sh-fill', `${progress}`);
        // With large text the dock scrolls, and a switch cannot scroll it.
        const dock = this.box.parentElement;
        if (!lit || lit === before || !dock || dock.scrollHeight <= dock.clientHeight)
            return;
        dock.scrollTop += lit.getBoundingClientRect().bottom - dock.getBoundingClientRect().bottom + 4;
    }
    #relabel() {
        const { actions, depth, hasTargets } = this.board;
        const buttons = this.#buttons;
        const spare = buttons.splice(actions.length);
        if (spare.includes(rootOf(this.box).activeElement))
            buttons[0]?.focus({ preventScroll: true });
        for (const unused of spare)
            unused.remove();
        actions.forEach((action, index) => {
            const shown = (buttons[index] ??= this.#grid.appendChild(button('sh-action', () => this.take(index))));
            const path = action.isChosen ? BOARD_ICONS.chosen : action.icon || (hasTargets && BOARD_ICONS.target);
            const text = element('span', '', action.label, action.detail ? element('small', '', ` ${action.detail}`) : '');
            shown.replaceChildren(path ? icon(path) : '', text);
            if (action.isChosen)
                shown.setAttribute('aria-label', describeAction(action));
            else
                shown.removeAttribute('aria-label');
        });
        this.#grid.classList.toggle('sh-targets', hasTargets);
        this.#grid.classList.toggle('sh-grouped', depth > 0);
        this.#grid.classList.toggle('sh-few', actions.length <= FEW);
        this.#grid.style.setProperty('--sh-count', `${actions.length || 1}`);
    }
}

/** Not a name that an author would choose. */
const SOURCE$1 = 'singlehanded:board';
const SPEEDS = [0.15, 0.3, 0.5, 0.75, 1];
const USUAL_SPEED = 2;
/** The rudder is eased for where the bow will point this much later, and is hard over from this many degrees off. */
const LEAD_SECONDS = 0.2;
const HARD_OVER_DEGREES = 10;
/** A turn is done within this many degrees, and degrees a second. */
const ON_COURSE = 0.5;
const STEADY = 1;
/** Full astern down to a pace of one in this many, and then ever less, so that the boat does not back away. */
const BRAKING = 8;
const AT_REST = 0.008;
/** A boat that cannot do as it was told gives up after this long. */
const STUCK_SECONDS = 1.5;
/** The least throttle under which a boat that needs way to steer is turned, and the time that it has to gather way. */
const STEERAGE_WAY = 0.3;
const GATHERING_SECONDS = 6;
/** Carries out orders at a helm: a steady speed, a turn by a set angle, and a stop. So nothing has to be timed. */
class Coxswain {
    #boat;
    #speed = USUAL_SPEED;
    /** 1 ahead, -1 astern. */
    #way = 0;
    /** The way that the boat had when it was told to stop. */
    #braking = 0;
    #degrees = 0;
    /** The way that the boat is going for the sake of a turn, if it cannot turn at rest. */
    #turningWay = 0;
    #stuck = 0;
    #hardOver = HARD_OVER_DEGREES;
    #isGiving = false;
    /** Orders end when the visitor leaves a helm. */
    set boat(boat) {
        if (boat === this.#boat)
            return;
        this.release();
        this.#boat = boat;
    }
    get goesOn() {
        return !!this.#way;
    }
    get isMoving() {
        return !!(this.#way || this.#degrees);
    }
    /** The throttle that it gives under way. */
    get speed() {
        return SPEEDS[this.#speed];
    }
    changeSpeed(steps) {
        this.#speed = clamp(this.#speed + steps, 0, SPEEDS.length - 1);
    }
    go(way) {
        this.#way = way;
        this.#braking = this.#stuck = this.#turningWay = 0;
    }
    turn(degrees) {
        this.#degrees += degrees;
        this.#stuck = 0;
    }
    /** With the engine, since a dead stop would jolt the view and coasting takes a long way. */
    stop() {
        this.#way = this.#degrees = this.#turningWay = 0;
        this.#braking = Math.sign(this.#boat?.pace ?? 0);
    }
    /** Lets go at once, for someone else to steer. */
    release() {
        this.#way = this.#degrees = this.#braking = this.#turningWay = 0;
        this.#give(0, 0);
    }
    update(seconds) {
        if (!this.#boat)
            return;
        const { pace, turnRate, isBlocked, steeringShare, needsWay } = this.#boat;
        if (this.#degrees)
            this.#degrees -= turnRate * seconds;
        const isSteady = Math.abs(turnRate) < STEADY;
        if (isSteady && Math.abs(this.#degrees) < ON_COURSE)
            this.#degrees = 0;
        if (needsWay && this.#degrees)
            this.#gatherWay(isBlocked);
        else if (this.#turningWay) {
            this.#turningWay = 0;
            if (!this.#way)
                this.stop();
        }
        this.#stuck = (this.#degrees ? isSteady : this.#way && isBlocked) ? this.#stuck + seconds : 0;
        if (this.#stuck > (steeringShare < 1 && this.#degrees ? GATHERING_SECONDS : STUCK_SECONDS))
            this.stop();
        if (pace * this.#braking < AT_REST)
            this.#braking = 0;
        const driving = this.#turningWay * Math.max(this.#way ? this.speed : 0, STEERAGE_WAY) || this.#way * this.speed;
        const throttle = this.#braking ? clamp(-pace * BRAKING, -1, 1) : driving;
        // A boat that turns fast gets a gentler hand, or it would hunt.
        this.#hardOver = Math.max(this.#hardOver, 1.5 * LEAD_SECONDS * Math.abs(turnRate));
        const hardOver = this.#hardOver * Math.max(steeringShare, 0.1);
        const steer = this.#degrees && clamp((this.#degrees - turnRate * LEAD_SECONDS) / hardOver, -1, 1);
        // Astern, the rudder works the other way.
        this.#give(throttle, (throttle || pace) < 0 ? -steer : steer);
    }
    /** Goes on for as long as a turn takes, and the other way if something stops it. */
    #gatherWay(isBlocked) {
        this.#turningWay = isBlocked && this.#turningWay ? -this.#turningWay : this.#turningWay || this.#way || 1;
        this.#braking = 0;
    }
    #give(throttle, steer) {
        if (throttle || steer || this.#isGiving)
            this.#boat?.setInput(SOURCE$1, throttle, steer);
        this.#isGiving = !!(throttle || steer);
    }
}

/** A walk that has made no way for this long is over. By then the visitor has been told what is in the way. */
const STALLED_SECONDS = 0.7;
/** Walks and turns that go on by themselves, until they are done or stopped. */
class Stride {
    legs;
    #forward = 0;
    #right = 0;
    #metres = 0;
    #degrees = 0;
    #stalled = 0;
    constructor(legs) {
        this.legs = legs;
    }
    get goesOn() {
        return this.#metres === Infinity;
    }
    /** A single step is over too soon to be stopped. */
    get isMoving() {
        return this.goesOn || !!this.#degrees;
    }
    /** Without `metres`, until it is stopped. */
    walk(forward, right, metres = Infinity) {
        this.#forward = forward;
        this.#right = right;
        this.#metres = metres;
        this.#stalled = 0;
    }
    /** At once, or at the visitor's rate if they turn smoothly. */
    turn(degrees) {
        const { turnStyle, smoothTurnSpeed } = this.legs.options;
        if (turnStyle === 'smooth' && smoothTurnSpeed)
            this.#degrees += degrees;
        else
            this.legs.turn(degrees);
    }
    stop() {
        this.#metres = this.#degrees = 0;
    }
    update(seconds) {
        const { legs } = this;
        if (this.#degrees) {
            const most = legs.options.smoothTurnSpeed * seconds;
            const degrees = clamp(this.#degrees, -most, most);
            this.#degrees -= degrees;
            legs.turn(degrees);
        }
        if (!this.#metres)
            return;
        const metres = Math.min(legs.options.movementSpeed * seconds, this.#metres);
        this.#metres -= metres;
        const hasMoved = metres > 0 && legs.walk(this.#forward * metres, this.#right * metres);
        this.#stalled = hasMoved ? 0 : this.#stalled + seconds;
        if (this.#stalled > STALLED_SECONDS)
            this.#metres = 0;
    }
}

const HORN_SECONDS = 0.8;
/** A walk that makes less than this share of its way has met something. */
const HELD_UP = 0.25;
/** All that the board sets going for a visitor, and the one way to stop it. */
class Motion {
    access;
    stride;
    coxswain = new Coxswain();
    /** Radians to the left of the head that count as forward. */
    offHead = 0;
    #horn = null;
    #hornSeconds = 0;
    constructor(scope, access) {
        this.access = access;
        const { navigator } = access;
        this.stride = navigator && this.#strideOf(scope, navigator);
        scope.everyFrame(PHASE.input, (seconds) => {
            this.coxswain.boat = BOATS.on(this.boat);
            if (this.traveller)
                this.coxswain.release();
            this.coxswain.update(seconds);
            if (this.#horn && (this.#hornSeconds -= seconds) <= 0)
                this.#holdHorn(null);
        });
        // The visitor could not stop what went on while the page could not hear them.
        onInterruption(scope, () => this.#halt());
        scope.listen(scope.scene, 'enter-vr exit-vr', () => this.#halt());
        scope.listen(scope.el, 'navigator-teleport pause', ({ target }) => target === scope.el && this.release());
        scope.onClose(() => this.release());
    }
    /** The boat that the visitor steers. */
    get boat() {
        const { el, ownMenu } = this.access;
        const visitor = VISITORS.on(el);
        return ownMenu ? el : visitor?.isSteering ? visitor.boat : null;
    }
    /** Whoever is taking the visitor somewhere. */
    get traveller() {
        const own = TRAVELLERS.on(this.access.el);
        const pilot = PILOTS.on(this.boat);
        return own?.destination ? own : pilot?.destination ? pilot : undefined;
    }
    /** Whether a journey is waiting for the visitor to open a door. */
    get isAtDoor() {
        return !!TRAVELLERS.on(this.access.el)?.isAtDoor && !!this.access.navigator?.focus;
    }
    /** Whether something goes on until it is stopped. */
    get goesOn() {
        return this.coxswain.goesOn || !!this.stride?.goesOn;
    }
    /** The same, or a turn or a journey that would end by itself. */
    get isMoving() {
        return this.coxswain.isMoving || !!this.stride?.isMoving || (!!this.traveller && !this.isAtDoor);
    }
    turn(degrees) {
        (this.boat ? this.coxswain : this.stride)?.turn(degrees);
    }
    stop() {
        const { traveller } = this;
        // A pilot brings its own boat to rest.
        if (traveller)
            traveller.stopTravel();
        else
            this.#halt();
    }
    /** Lets go of everything at once, as a journey begins. */
    release() {
        this.stride?.stop();
        this.coxswain.release();
        this.#holdHorn(null);
    }
    soundHorn() {
        this.#hornSeconds = HORN_SECONDS;
        this.#holdHorn(this.boat);
    }
    #halt() {
        this.stride?.stop();
        if (this.coxswain.isMoving)
            this.coxswain.stop();
    }
    #holdHorn(boat) {
        componentOn(boat ?? this.#horn, 'boat-horn')?.hold('board', !!boat);
        this.#horn = boat;
    }
    #strideOf(scope, navigator) {
        // A controller that serves as a switch may point anywhere, so the head stands in for the hand.
        const pointer = navigator.controls.router.add(scope, { ray: null });
        const stride = new Stride({
            get options() {
                return navigator.options;
            },
            walk: (forward, right) => {
                const off = navigator.options.moveRelativeTo === 'rig' ? 0 : this.offHead;
                pointer.ray = headOf(scope.scene).matrix;
                navigator.walk(forward * Math.cos(off) + right * Math.sin(off), right * Math.cos(off) - forward * Math.sin(off));
                pointer.ray = null;
                return navigator.body.walker.progress > HELD_UP;
            },
            turn: (degrees) => navigator.turn(degrees),
        });
        scope.everyFrame(PHASE.visitors, (seconds) => {
            if (this.boat || this.traveller || !this.access.isLive)
                stride.stop();
            stride.update(seconds);
        });
        return stride;
    }
}

const REFRESH_SECONDS = 0.25;
const boardFor = (scope, access) => scope.use(VisitorBoard, access.el);
/** One visitor's board, with its views and what it sets going. */
class VisitorBoard {
    scope;
    board;
    motion;
    /** While anything moves, Stop is all that there is. For a switch, whose next press is to stop it. */
    showsOnlyStop = false;
    /** In VR, forward is the way to the panel and not the way that the head points. For a head that must look at Stop. */
    walksTowardPanel = false;
    #access;
    #tree;
    #screen;
    #headset;
    #situation;
    #wasMoving = false;
    #wait = 0;
    constructor(scope) {
        this.scope = scope;
        const access = (this.#access = ACCESSES.on(scope.el));
        const motion = (this.motion = new Motion(scope, access));
        const board = (this.board = new Board(() => this.#tree.firstLevel()));
        board.override = () => this.showsOnlyStop && motion.isMoving && [{ ...stopAction(motion), after: 'stay' }];
        this.#tree = new ActionTree(scope, access, motion, board);
        this.#screen = new ScreenBoard(scope, board, (index) => this.take(index));
        this.#headset = new HeadsetBoard(scope, board);
        BOARDS.take(scope, this);
        // The touch stick, and what says how to use a stick, give way.
        const touch = new TouchSource(scope, RANK.panel + 1);
        const advice = scope.use(Guide).join(scope, ADVICE_RANK.panel + 1);
        scope.everyFrame(PHASE.feedback, (seconds) => {
            touch.wantsTouch = access.isLive;
            advice.text = access.isLive ? '' : null;
            this.#update(seconds);
        });
    }
    /** The label of the highlighted action. */
    get highlighted() {
        return (this.#access.isLive && this.board.current?.label) || null;
    }
    /** The board on a flat screen. */
    get box() {
        return this.#screen.box;
    }
    /** In VR: more of what `indexOn` last found. */
    get hit() {
        return this.#headset.hit;
    }
    /** In VR: the index of the action that a ray in world space hits, or -1. */
    indexOn(ray) {
        return this.#headset.indexOn(ray);
    }
    /** On a flat screen: the index of the action whose button holds an element, or -1. */
    indexOf(target) {
        return this.#screen.indexOf(target);
    }
    /** Takes an action, which is the highlighted one unless another is given. */
    take(index) {
        if (!this.scope.el.isPlaying)
            return;
        this.board.take(index);
        this.#catchUp();
    }
    /** As the Stop action, whatever page is shown. */
    stop() {
        this.motion.stop();
        this.#catchUp();
    }
    /** In VR: has the board appear at this yaw, and not where the head points. */
    appearAt(yaw) {
        this.#headset.firstYaw = yaw;
    }
    /** Adds actions until the scope closes. */
    add(scope, added) {
        scope.enlist(this.#tree.added, added);
    }
    #update(seconds) {
        const { motion } = this;
        const { isLive } = this.#access;
        const isInHeadset = isPageHidden(this.scope.scene);
        if ((this.#wait -= seconds) <= 0 || motion.isMoving !== this.#wasMoving)
            this.#catchUp();
        if (isLive && isInHeadset)
            this.#drawInHeadset(seconds);
        else
            this.#headset.hide();
        if (isLive && !isInHeadset)
            this.#screen.draw();
        else
            this.#screen.hide();
        motion.offHead = this.walksTowardPanel ? this.#headset.offHead : 0;
    }
    #drawInHeadset(seconds) {
        this.#headset.draw(seconds);
        moveReadoutAside(this.scope.scene);
    }
    #catchUp() {
        const { situation } = this.#tree;
        const isNew = situation !== this.#situation;
        this.#wait = REFRESH_SECONDS;
        this.#wasMoving = this.motion.isMoving;
        this.#situation = situation;
        this.box.classList.toggle('sh-at-door', situation === 'door');
        if (isNew)
            this.board.home();
        else
            this.board.refresh();
    }
}

/** Runs `inHeadset` while the page is out of sight and `onScreen` while it is not, each in a scope of its own. */
function followDisplay(scope, inHeadset, onScreen) {
    const { scene } = scope;
    let running;
    const follow = () => {
        running?.close();
        running = new Scope(scope.el);
        if (scene.xrSession && isPageHidden(scene))
            inHeadset(running, scene.xrSession);
        else
            onScreen?.(running);
    };
    scope.listen(scene, 'enter-vr exit-vr', follow);
    scope.onClose(() => running?.close());
    follow();
}

/** For visitors who tap, and for looking about with no drag. */
const TAP_STRINGS = {
    tapWater: 'You cannot walk on the water',
    tapSky: 'Tap the ground to walk there',
    tapNoPassage: 'The boat cannot get there',
    scrollUp: 'Scroll up',
    scrollDown: 'Scroll down',
    look: 'Look',
    lookUp: 'Look up',
    lookDown: 'Look down',
    lookLeft: 'Look left',
    lookRight: 'Look right',
    lookLevel: 'Look ahead',
};
const { translate: translate$1 } = defineStrings(TAP_STRINGS);

const ARRIVED = 0.002;
/** Turns a view a step at a time, gently. It hands out changes and never a pose, so a drag meanwhile is kept. */
class EasedTurn {
    scope;
    apply;
    /** In radians. */
    left = 0;
    #running;
    constructor(scope, apply) {
        this.scope = scope;
        this.apply = apply;
        scope.onClose(() => this.#running?.close());
    }
    add(radians) {
        this.left += radians;
        if (this.#running)
            return;
        const running = (this.#running = new Scope(this.scope.el));
        running.onClose(() => (this.#running = undefined));
        running.everyFrame(PHASE.input, (seconds) => {
            const isLast = this.scope.clock.prefersReducedMotion || Math.abs(this.left) < ARRIVED;
            const step = isLast ? this.left : this.left * (1 - Math.exp(-10 * seconds));
            this.left -= step;
            this.apply(step);
            if (isLast)
                running.close();
        });
    }
}

const PITCH_STEP = 20 * RADIANS_PER_DEGREE;
const STEEPEST = 80 * RADIANS_PER_DEGREE;
const SWING_STEP = 45 * RADIANS_PER_DEGREE;
/** Looks up and down on a flat screen with no drag, and in a boat's chase view, round the boat too. */
class Looking {
    scope;
    #pitch;
    #swing;
    constructor(scope) {
        this.scope = scope;
        this.#pitch = new EasedTurn(scope, (radians) => {
            if (this.orbit)
                this.orbit.turn(0, -radians);
            else if (!scope.scene.xrSession)
                this.#pitched.rotation.x += radians;
        });
        this.#swing = new EasedTurn(scope, (radians) => this.orbit?.turn(radians, 0));
    }
    /** The chase view's, while there is one. */
    get orbit() {
        return ORBITS.all(this.scope.scene)[0];
    }
    /** look-controls writes the camera's rotation from an object of its own in every frame. */
    get #pitched() {
        const { el } = this.scope.scene.camera;
        const controls = el.components['look-controls'];
        if (!controls?.data.enabled)
            el.object3D.rotation.reorder('YXZ');
        return controls?.data.enabled ? controls.pitchObject : el.object3D;
    }
    /** Where the view will be once it has come to rest. It includes the tilt of a phone. */
    get #restingPitch() {
        return this.scope.scene.camera.el.object3D.rotation.x + this.#pitch.left;
    }
    /** 1 is up, and -1 down. */
    tilt(way) {
        const from = this.orbit ? 0 : this.#restingPitch;
        this.#pitch.add(clamp(from + way * PITCH_STEP, Math.min(from, -STEEPEST), Math.max(from, STEEPEST)) - from);
    }
    /** 1 is right, and -1 left. */
    swing(way) {
        this.#swing.add(-way * SWING_STEP);
    }
    level() {
        const { orbit } = this;
        if (!orbit)
            return this.#pitch.add(-this.#restingPitch);
        this.#pitch.add(orbit.tilt - this.#pitch.left);
        this.#swing.add(-orbit.swing - this.#swing.left);
    }
}

const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
const UP = 'M5 15l7-7 7 7';
const DOWN = 'M5 9l7 7 7-7';
/** What may be longer than its room. */
const SCROLLERS = '.sh-settings,.sh-places-lines,.sh-list,[data-screen-panels]';
/** A step leaves some of what was in view. */
const SCROLL_SHARE = 0.6;
function action(word, icon, act) {
    return { label: translate$1(word), icon, act, after: 'stay' };
}
/** On a flat screen, the board looks about with no drag. */
function lookActions(scope) {
    const looking = new Looking(scope);
    const actions = () => [
        action('lookUp', UP, () => looking.tilt(1)),
        action('lookDown', DOWN, () => looking.tilt(-1)),
        looking.orbit && action('lookLeft', BOARD_ICONS.leftward, () => looking.swing(-1)),
        looking.orbit && action('lookRight', BOARD_ICONS.rightward, () => looking.swing(1)),
        action('lookLevel', EYE, () => looking.level()),
    ];
    return [{ place: 'more', actions: () => [!scope.scene.xrSession && groupOf(translate$1('look'), EYE, actions)] }];
}
/** For a pointer with no wheel and no drag, while a panel is longer than its room. */
function scrollActions(scope) {
    const { scene } = scope;
    // An author's panel may be long all the time, so it counts only while what the visitor last opened in it is open.
    let opened = null;
    scope.listen(scene, 'click', ({ target }) => (opened = target.closest('details') ?? opened));
    const isLong = (panel) => panel.scrollHeight > panel.clientHeight + 4;
    const actions = () => {
        const panel = !isPageHidden(scene) && [...scene.querySelectorAll(SCROLLERS)].filter(isLong);
        const open = panel &&
            panel.find((one) => !one.matches('[data-screen-panels]') || (one.contains(opened) && opened?.hasAttribute('open')));
        if (!open)
            return [];
        const scroll = (way) => () => (open.scrollTop += way * SCROLL_SHARE * open.clientHeight);
        return [action('scrollUp', UP, scroll(-1)), action('scrollDown', DOWN, scroll(1))];
    };
    return { place: 'first', actions };
}

const PAUSE_ICON = 'M8 5v14M16 5v14';
const RESUME_ICON = 'M8 5l11 7-11 7z';
/** A stop does no harm, and cannot wait. */
const STOP_SECONDS = 0.3;
/** Resume is in view for as long as the visitor looks about, so it takes this many dwells' time. */
const RESUME_DWELLS = 2;
const PAUSED_STEP_SECONDS = 0.05;
const TICK_HERTZ = 880;
/** Our controls on a flat screen, and those in an author's panels. */
const CONTROLS = ':is(.sh-overlay,[data-screen-panels]) :is(button,select,summary):not(.sh-action,:disabled)';
/** `inputStyle: head`: resting on an action's symbol takes it. Resting on its words only highlights it. */
class HeadStyle {
    access;
    #shown;
    #sounds;
    #isPaused = false;
    #hasActed = false;
    #turnSeen = -1;
    constructor(scope, access) {
        this.access = access;
        const shown = (this.#shown = boardFor(scope, access));
        const { board, motion } = shown;
        const { override } = board;
        this.#sounds = scope.use(Sounds);
        board.override = () => (this.#isPaused && !motion.isMoving ? [this.#pauseAction()] : override());
        board.hasTargets = shown.walksTowardPanel = true;
        board.version++;
        shown.add(scope, scrollActions(scope));
        shown.add(scope, { place: 'first', actions: () => [!motion.goesOn && !motion.traveller && this.#pauseAction()] });
        followDisplay(scope, (own) => this.#followHead(own), (own) => this.#followPointer(own));
        scope.onClose(() => {
            Object.assign(board, { override, hasTargets: false, highlighted: -1, progress: 0, hint: '', isResting: false });
            shown.walksTowardPanel = shown.showsOnlyStop = false;
            board.version++;
        });
    }
    #pauseAction() {
        const isPaused = this.#isPaused;
        const act = () => (this.#isPaused = this.#shown.board.isResting = !isPaused);
        return { label: translate$2(isPaused ? 'headResume' : 'headPause'), icon: isPaused ? RESUME_ICON : PAUSE_ICON, act };
    }
    #followHead(scope) {
        const shown = this.#shown;
        const head = new TrackedRay(scope.scene);
        const cursor = new RayCursor(scope);
        const dwell = new Dwell(1 / RADIANS_PER_DEGREE);
        scope.everyFrame(PHASE.feedback, (seconds) => {
            const { hit } = shown;
            const isTracked = this.access.isLive && head.update(this.access.options.steadying);
            const index = isTracked ? shown.indexOn(head.ray) : -1;
            if (isTracked && hit.isNear)
                cursor.show(head.ray, hit.distance);
            else
                cursor.hide();
            // The visitor could not stop what went on while their head was not followed.
            if (!isTracked && shown.motion.goesOn)
                shown.motion.stop();
            this.#rest(dwell, index, index >= 0 && hit.isOnTarget, head.direction, seconds);
        });
    }
    #followPointer(scope) {
        const shown = this.#shown;
        const pointer = new RestingPointer$1(scope);
        const pad = new DwellPad(scope);
        const dwell = new Dwell(1 / PIXELS_PER_DEGREE);
        scope.listen(window, 'click', () => dwell.interrupt(), true);
        const update = (seconds) => {
            const { position } = pointer;
            const over = this.access.isLive ? pointer.update(seconds, this.access.options.steadying) : null;
            const control = this.#isPaused ? null : over?.closest(CONTROLS);
            const isOnControl = pad.placeOn(control, position);
            const index = shown.indexOf(over);
            this.#rest(dwell, index, control ? isOnControl && control : !!over?.closest('svg'), position, seconds);
            pad.fill(control ? dwell.progress : 0);
        };
        scope.everyFrame(PHASE.feedback, update);
        // A page may pause the scene while a panel is open, and the panel must still be closed.
        const timer = setInterval(() => scope.el.isPlaying || update(PAUSED_STEP_SECONDS), PAUSED_STEP_SECONDS * 1000);
        scope.onClose(() => clearInterval(timer));
    }
    /** `on` is a control whose target the gaze is on, or else whether it is on that of the action at `index`. */
    #rest(dwell, index, on, gaze, seconds) {
        const shown = this.#shown;
        const { board, motion } = shown;
        const label = board.actions[index]?.label;
        const target = on === true ? label : on || undefined;
        // On foot, the next dwell ends a walk. A boat has to be steered meanwhile.
        const showsOnlyStop = !!motion.stride?.goesOn;
        if (showsOnlyStop !== shown.showsOnlyStop) {
            shown.showsOnlyStop = showsOnlyStop;
            return board.home();
        }
        if (board.turn !== this.#turnSeen)
            dwell.interrupt();
        this.#turnSeen = board.turn;
        board.hint = this.#hasActed || board.depth ? '' : translate$2('headHint');
        const isDone = dwell.update(target, gaze, seconds, this.#secondsFor(target));
        board.highlighted = index;
        board.progress = dwell.target === label ? dwell.progress : 0;
        if (!isDone)
            return;
        this.#hasActed = true;
        this.#sounds.beep(TICK_HERTZ, this.access.navigator?.options.volume ?? 0.5);
        if (target instanceof HTMLSelectElement)
            board.open(optionsOf(target));
        else if (target instanceof HTMLElement)
            target.click();
        else
            shown.take();
    }
    #secondsFor(target) {
        const { dwellSeconds } = this.access.options;
        const { motion } = this.#shown;
        return motion.goesOn && target === translate$5('boardStop')
            ? Math.min(STOP_SECONDS, dwellSeconds)
            : dwellSeconds * (this.#isPaused ? RESUME_DWELLS : 1);
    }
}
/** A browser opens a list only for a click, so its options go on the board. */
function optionsOf(select) {
    const choose = (index) => {
        select.selectedIndex = index;
        for (const type of ['input', 'change'])
            select.dispatchEvent(new Event(type, { bubbles: true }));
    };
    const actions = () => [...select.options].map(({ text, selected }, index) => ({
        label: text,
        isChosen: selected,
        act: () => choose(index),
    }));
    return { label: select.labels[0]?.firstChild?.textContent ?? '', actions };
}
function offerHead(scope, access) {
    access.runWhile(scope, ({ inputStyle }) => inputStyle === 'head', (own) => new HeadStyle(own, access));
}

// In the panel's pixels.
const WIDTH = 640;
const HEIGHT = 112;
const TEXT_SIZE = 30;
const TEXT_ROOM = WIDTH - HEIGHT - 36;
const METRES_WIDE = 0.56;
const METRES_PER_PIXEL = METRES_WIDE / WIDTH;
/** Makes its text as large as a notice's. */
const SCALE = 1.4;
/** Below what a visitor has come to see, and still in a seated one's reach. */
const DROP = 27 * RADIANS_PER_DEGREE;
const REACH = 30 * RADIANS_PER_DEGREE;
/** A fill is drawn in this many steps, since each is a new texture. */
const FILL_STEPS = 16;
const inverse = new pageThree.Matrix4();
const local = new pageThree.Ray();
const point = new pageThree.Vector3();
/** A line of text in VR, with a ring to rest on at one end: the left at first, and the right to confirm. */
class HeadsetOffer {
    scope;
    /** From the last ray that `hit` was given. */
    distance = 0;
    #panel;
    #yaw = new LazyAngle(REACH, REACH);
    #drawn = { text: '', isConfirming: false, fill: -1 };
    constructor(scope) {
        this.scope = scope;
        this.#panel = new Panel(scope, WIDTH, HEIGHT, METRES_WIDE);
        this.#panel.mesh.name = 'access-offer';
        this.#panel.mesh.scale.setScalar(SCALE);
    }
    /** Where its middle is. */
    get yaw() {
        return this.#yaw.value;
    }
    get #ringX() {
        return this.#drawn.isConfirming ? WIDTH - HEIGHT / 2 : HEIGHT / 2;
    }
    /** For a ray in world space. */
    hit(ray) {
        const { mesh } = this.#panel;
        const matrix = currentMatrix(mesh);
        local.copy(ray).applyMatrix4(inverse.copy(matrix).invert());
        const reach = -local.origin.z / local.direction.z;
        if (!mesh.parent || !(reach > 0))
            return undefined;
        const x = local.at(reach, point).x / METRES_PER_PIXEL + WIDTH / 2;
        const y = Math.abs(point.y / METRES_PER_PIXEL);
        this.distance = point.applyMatrix4(matrix).distanceTo(ray.origin);
        if (Math.abs(x - this.#ringX) < HEIGHT / 2 && y < HEIGHT / 2)
            return 'ring';
        return Math.abs(x - WIDTH / 2) < WIDTH / 2 + HEIGHT && y < 2 * HEIGHT ? 'near' : undefined;
    }
    hide() {
        this.#panel.mesh.removeFromParent();
    }
    show(text, isConfirming, progress, seconds) {
        const { mesh } = this.#panel;
        const head = headOf(this.scope.scene);
        const drawn = this.#drawn;
        const fill = Math.round(progress * FILL_STEPS) / FILL_STEPS;
        if (text !== drawn.text || isConfirming !== drawn.isConfirming || fill !== drawn.fill) {
            Object.assign(drawn, { text, isConfirming, fill });
            this.#paint();
        }
        if (mesh.parent !== head.parent) {
            this.#yaw.value = yawOf(head.matrix);
            head.parent?.add(mesh);
        }
        this.#yaw.follow(yawOf(head.matrix), seconds);
        mesh.rotation.set(-DROP, this.#yaw.value, 0, 'YXZ');
        mesh.position.set(0, 0, -1.3).applyQuaternion(mesh.quaternion).add(head.position);
    }
    #paint() {
        const panel = this.#panel;
        const { pen } = panel;
        const { text, isConfirming, fill } = this.#drawn;
        const [first, ...others] = wrap(text, (line) => panel.widthOf(line, TEXT_SIZE) <= TEXT_ROOM);
        const lines = others.length ? [first, others.join(' ')] : [first];
        panel.clear();
        panel.box(0, 0, WIDTH, HEIGHT);
        lines.forEach((line, row) => {
            const y = HEIGHT / 2 + (row - (lines.length - 1) / 2) * 38;
            panel.text(line, isConfirming ? 24 : HEIGHT + 12, y, TEXT_SIZE, TEXT_ROOM);
        });
        const arc = (radius, width, share, color) => {
            pen.beginPath();
            pen.arc(this.#ringX, HEIGHT / 2, radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
            Object.assign(pen, { lineWidth: width, strokeStyle: color }).stroke();
        };
        arc(18, 36, fill, '#5ab0ff');
        arc(38, 6, 1, '#ffd54a');
    }
}

const GEAR = '.sh-open';
/** On the gear, and then on the ring. */
const REST_SECONDS$1 = 2;
/** Someone who has clicked or typed this lately can open the settings. */
const ABLE_MILLISECONDS = 30_000;
/** The offer is withdrawn from a pointer that goes this many pixels from the gear. */
const FARTHEST$2 = 500;
/** Whoever needs the offer has had no way to ask for steadying. */
const STEADYING$1 = 0.5;
const STYLE$1 = '.sh-head-offer{position:absolute;z-index:3;top:var(--sh-top);left:calc(var(--sh-left) + 56px);width:min(19em,100cqw - 80px);padding-inline-end:56px;pointer-events:auto;min-height:48px}' +
    // It stands where the notices are.
    '.sh-overlay:has(>.sh-head-offer) .sh-notices{visibility:hidden}';
/** On a flat screen, lets a pointer that cannot click turn on the head: by a rest on the settings' gear, and then on a ring. */
class PointerOffer {
    accept;
    #pressedAt = -Infinity;
    /** Open from when the pointer comes to the gear, so that until then no frame pays for it. */
    #watching;
    constructor(scope, accept) {
        this.accept = accept;
        const { root } = scope.use(Overlay);
        const withdraw = () => {
            this.#pressedAt = performance.now();
            this.#watching?.close();
        };
        scope.listen(window, 'pointerdown keydown', withdraw, true);
        scope.listen(root, 'pointermove', (event) => {
            const gear = event.target.closest(GEAR);
            if (!gear || this.#watching || performance.now() - this.#pressedAt < ABLE_MILLISECONDS)
                return;
            this.#watch((this.#watching = new Scope(scope.el)), gear, event);
        });
        scope.onClose(withdraw);
    }
    #watch(scope, gear, arrival) {
        const pointer = new RestingPointer$1(scope);
        const dwell = new Dwell(1 / PIXELS_PER_DEGREE);
        const pad = new DwellPad(scope);
        let offer;
        pointer.hear(arrival);
        scope.onClose(() => (this.#watching = undefined));
        scope.everyFrame(PHASE.feedback, (seconds) => {
            const { position } = pointer;
            const over = pointer.update(seconds, STEADYING$1);
            const isOn = (offer ?? gear).contains(over);
            const isFar = Math.hypot(position.x - arrival.clientX, position.y - arrival.clientY) > FARTHEST$2;
            // A mouse that only pauses on the gear is shown nothing.
            const isOnTarget = pad.placeOn(offer ?? (dwell.progress > 0.4 ? gear : null), position) || !offer;
            const isDone = dwell.update(isOn && isOnTarget ? (offer ?? gear) : undefined, position, seconds, REST_SECONDS$1);
            pad.fill(dwell.progress);
            if (offer ? isFar : !dwell.target)
                scope.close();
            else if (isDone && offer)
                this.accept();
            else if (isDone)
                offer = this.#show(scope);
        });
    }
    #show(scope) {
        const overlay = scope.use(Overlay);
        adoptStyle(scope, STYLE$1);
        overlay.announce(translate$2('offerPointer'));
        return scope.append(overlay.root, element('div', 'sh-notice sh-head-offer', translate$2('offerPointer')));
    }
}

/** At full strength, a press this soon after the last one ended is a tremor's. */
const REPEAT_SECONDS = 0.4;
/** Tells a press that was meant from a bounce. Bounces count as activity too, so a run of them is one press. */
class Repeats {
    #activeAt = new Map();
    /** Notes that a button is down, or has just come up. Times are in seconds. */
    touch(name, now) {
        this.#activeAt.set(name, now);
    }
    isRepeat(name, now, within) {
        return now - (this.#activeAt.get(name) ?? -Infinity) < within;
    }
    /** For a press with no length. Gives whether it counts. */
    take(name, now, within) {
        const counts = !this.isRepeat(name, now, within);
        this.touch(name, now);
        return counts;
    }
}

/** The source that last selected. It outlasts the offer, so that taps begin in the hand that chose them. */
const LATEST = new WeakMap();
/** The rays of a session's controllers and hands, and their selects: a trigger or a pinch. */
class XRPointers {
    scope;
    session;
    /** Those that are tracked in this frame, with the one that last selected first. */
    tracked = [];
    /** The one that has selected since the frame before. */
    selected;
    #rays = new WeakMap();
    #beamless = new WeakSet();
    #repeats = new Repeats();
    #latest;
    #isPending = false;
    #steadying = 0;
    constructor(scope, session) {
        this.scope = scope;
        this.session = session;
        this.#latest = LATEST.get(session);
        scope.listen(session, 'selectstart selectend', ({ type, inputSource }) => {
            const counts = this.#repeats.take(inputSource.handedness, performance.now() / 1000, REPEAT_SECONDS * this.#steadying);
            if (type !== 'selectstart' || !counts || !scope.el.isPlaying)
                return;
            LATEST.set(session, (this.#latest = inputSource));
            this.#isPending = true;
        });
    }
    /** False for a ray that comes from the eyes or the head. */
    hasBeam(pointer) {
        return !this.#beamless.has(pointer);
    }
    /** Call once a frame. */
    update(steadying) {
        const { inputSources } = this.session;
        this.#steadying = steadying;
        this.tracked.length = 0;
        const latest = this.#latest && this.#follow(this.#latest);
        for (let index = 0; index < inputSources.length; index++) {
            if (inputSources[index] !== this.#latest)
                this.#follow(inputSources[index]);
        }
        this.selected = this.#isPending ? latest : undefined;
        this.#isPending = false;
        if (!Array.prototype.includes.call(inputSources, this.#latest))
            this.#latest = undefined;
    }
    #follow(source) {
        const pointer = this.#rays.get(source) ?? new TrackedRay(this.scope.scene, source.targetRaySpace);
        this.#rays.set(source, pointer);
        if (source.targetRayMode !== 'tracked-pointer')
            this.#beamless.add(pointer);
        if (!pointer.update(this.#steadying))
            return undefined;
        this.tracked.push(pointer);
        return pointer;
    }
}

/** In VR the offer waits this long for a stick to be used, and is gone for good after this much use. */
const IDLE_SECONDS = 5;
const IN_USE_SECONDS = 0.1;
/** For each of the two rings. */
const REST_SECONDS = 1.5;
/** After this long, the first ring is offered again. */
const CONFIRM_SECONDS = 20;
/** Whoever needs the offer has had no way to ask for steadying. */
const STEADYING = 0.5;
/** In VR, lets a visitor who has no use of a stick turn on the head or taps: by one ring, and then by a second. */
class OfferInHeadset {
    scope;
    pointers;
    accept;
    #view;
    #cursor;
    #head;
    #dwell = new Dwell(1 / RADIANS_PER_DEGREE);
    #confirming;
    #secondsLeft = 0;
    constructor(scope, pointers, accept) {
        this.scope = scope;
        this.pointers = pointers;
        this.accept = accept;
        this.#view = new HeadsetOffer(scope);
        this.#cursor = new RayCursor(scope);
        this.#head = new TrackedRay(scope.scene);
    }
    hide() {
        this.#view.hide();
        this.#cursor.hide();
    }
    update(seconds) {
        const view = this.#view;
        const head = this.#head;
        const { pointers } = this;
        if ((this.#secondsLeft -= seconds) < 0)
            this.#confirming = undefined;
        const style = this.#confirming;
        const word = style === 'head' ? 'offerConfirmHead' : style ? 'offerConfirmTaps' : 'offerHeadset';
        view.show(translate$2(word), !!style, this.#dwell.progress, seconds);
        moveReadoutAside(this.scope.scene);
        this.#cursor.hide();
        pointers.update(STEADYING);
        const gazed = head.update(STEADYING) && style !== 'taps' && view.hit(head.ray);
        if (gazed)
            this.#cursor.show(head.ray, view.distance);
        for (const pointer of pointers.tracked) {
            if (gazed || !view.hit(pointer.ray))
                continue;
            this.#cursor.show(pointer.ray, view.distance, pointers.hasBeam(pointer));
            break;
        }
        if (pointers.selected && view.hit(pointers.selected.ray) === 'ring')
            this.#choose('taps');
        else if (this.#dwell.update(gazed === 'ring' || undefined, head.direction, seconds, REST_SECONDS))
            this.#choose('head');
    }
    #choose(style) {
        if (style === this.#confirming)
            return this.accept(style, this.#view.yaw);
        this.#confirming = style;
        this.#secondsLeft = CONFIRM_SECONDS;
        this.#dwell.interrupt();
    }
}
function isStickInUse({ navigator, el }) {
    const stick = navigator?.controls.router.reader.stick;
    if (stick)
        return Math.abs(stick.forward) + Math.abs(stick.right) > 0.5;
    const boat = BOATS.on(el);
    return !!boat && !PILOTS.on(el)?.destination && Math.abs(boat.throttle) + Math.abs(boat.steer) > 0.5;
}
/** The way in for a visitor who could not open the settings. A page with none shows nothing. */
function offerHeadAndTaps(scope, access) {
    let secondsInUse = 0;
    const accept = (inputStyle, yaw) => {
        access.save({ inputStyle });
        // The head is on the second ring, off to one side, and Forward will head for the board.
        if (yaw !== undefined)
            findService(VisitorBoard, access.el)?.appearAt(yaw);
        scope.use(Announcer).announce(translate$2(inputStyle === 'head' ? 'headOn' : 'tapsOn'));
    };
    const inHeadset = (own, session) => {
        let offer;
        let idle = 0;
        own.everyFrame(PHASE.feedback, (seconds) => {
            if (secondsInUse > IN_USE_SECONDS)
                return offer?.hide();
            if (isStickInUse(access))
                secondsInUse += seconds;
            idle = access.isLive && !access.menu?.shownIn ? idle + seconds : 0;
            if (idle < IDLE_SECONDS)
                return offer?.hide();
            (offer ??= new OfferInHeadset(own, new XRPointers(own, session), accept)).update(seconds);
        });
        own.onClose(() => (secondsInUse = 0));
    };
    const onScreen = (own) => new PointerOffer(own, () => accept('head'));
    access.runWhile(scope, ({ inputStyle }) => inputStyle === 'stick' && !!access.menu, (own) => followDisplay(own, inHeadset, onScreen));
}

/** A full push counts as so many degrees to the filter. */
const DEGREES = 15;
/** A tremor passes through the centre faster than this. A stick that stays there has been let go. */
const LET_GO_SECONDS = 0.1;
const CENTRE$1 = new pageThree.Vector3();
const pushed = new pageThree.Vector3();
/** A stick with its tremor filtered out. It lags only as it is pushed: letting go stops it in the same frame. */
class SteadyStick {
    forward = 0;
    right = 0;
    #filter = new OneEuro(DEGREES);
    #restSeconds = 0;
    /** Within `centre`, the stick is at rest. */
    follow({ forward, right }, seconds, strength, centre) {
        const isAtRest = pushed.set(right, forward, 0).length() <= centre;
        this.#restSeconds = isAtRest ? this.#restSeconds + seconds : 0;
        const steadied = this.#filter.follow(pushed, seconds, strength);
        if (this.#restSeconds >= LET_GO_SECONDS)
            this.#filter.reset(CENTRE$1);
        // Nor does it go on one way while it is pushed the other.
        const isStopped = isAtRest || steadied.dot(pushed) <= 0;
        this.forward = isStopped ? 0 : steadied.y;
        this.right = isStopped ? 0 : steadied.x;
        return this;
    }
}

/** At full strength, fingers that part for less than this have not pinched twice. */
const PINCH_BOUNCE_SECONDS = 0.1;
const PINCH = -1;
/** Takes the tremor out of one hand's stick and buttons. */
class SteadyHand {
    #stick = new SteadyStick();
    #repeats = new Repeats();
    amendStick(hand, seconds, strength, centre) {
        ({ forward: hand.forward, right: hand.right } = this.#stick.follow(hand, seconds, strength, centre));
    }
    amendPresses(hand, now, strength) {
        const repeats = this.#repeats;
        if (hand.pinch.isDoubled && repeats.isRepeat(PINCH, now, PINCH_BOUNCE_SECONDS * strength))
            hand.pressed &= ~PRIMARY;
        if (hand.pinch.isStick)
            repeats.touch(PINCH, now);
        for (let bit = 0; bit < BUTTONS.length; bit++) {
            if (!((hand.down | hand.pressed) & (1 << bit)))
                continue;
            const counts = repeats.take(bit, now, REPEAT_SECONDS * strength);
            // A slow frame may hold several presses, of which only the first counts.
            if (counts && hand.pressed & (1 << bit))
                hand.press(bit, 1);
            else
                hand.pressed &= ~(1 << bit);
        }
    }
}

/** In the order of the `oculus-hand` profile's buttons, from the first that is a gesture. */
const GESTURES = ['left', 'right', 'forward', 'back', 'tap'];
const FIRST_GESTURE_BUTTON = 5;
/** A swipe is a full push for this long: a pace, a quarter of a latched throttle, or one line of a menu. */
const PUSH_SECONDS = 0.25;
/** A boat needs longer to answer its helm, and further swipes add to it. */
const STEER_SECONDS = 0.4;
const THROTTLE_STEP = 0.25;
/** A second swipe forward within this time walks on. */
const SECOND_SWIPE_SECONDS = 0.8;
/** Makes a stick of a thumb's swipes, which cannot be held. */
class Thumb {
    forward = 0;
    right = 0;
    /** At a helm, swipes move a lever that stays put. */
    throttle = 0;
    #job = 'other';
    #swipe;
    #secondsLeft = 0;
    #sinceSwipe = Infinity;
    /** Between two flicks, the stick has to be seen at the centre. */
    #needsCentre = false;
    /** Returns whether the gesture is a press of the mode button. */
    hear(gesture) {
        const isAgain = gesture === this.#swipe;
        const isWalkingOn = this.#secondsLeft === Infinity;
        const isSideways = gesture === 'left' || gesture === 'right';
        if (isWalkingOn || gesture === 'tap') {
            this.stop();
            return !isWalkingOn;
        }
        if (this.#job !== 'helm') {
            const walksOn = this.#job === 'walk' && gesture === 'forward' && this.#sinceSwipe < SECOND_SWIPE_SECONDS;
            this.#needsCentre = this.#job === 'other' && !!(this.forward || this.right);
            this.#secondsLeft = isAgain && walksOn ? Infinity : PUSH_SECONDS;
        }
        else if (isSideways) {
            this.#secondsLeft = STEER_SECONDS + (isAgain ? this.#secondsLeft : 0);
        }
        else {
            this.throttle = clamp(this.throttle + (gesture === 'forward' ? THROTTLE_STEP : -THROTTLE_STEP), -1, 1);
            return false;
        }
        this.#swipe = gesture;
        this.#sinceSwipe = 0;
        return false;
    }
    /** A change of job ends whatever was going on. */
    setJob(job) {
        if (job !== this.#job)
            this.stop();
        this.#job = job;
    }
    advance(seconds) {
        const swipe = this.#secondsLeft > 1e-6 && !this.#needsCentre ? this.#swipe : undefined;
        this.forward = swipe === 'forward' ? 1 : swipe === 'back' ? -1 : 0;
        this.right = swipe === 'right' ? 1 : swipe === 'left' ? -1 : 0;
        if (swipe)
            this.#secondsLeft = Math.max(this.#secondsLeft - seconds, 0);
        this.#sinceSwipe += seconds;
        this.#needsCentre = false;
    }
    stop() {
        this.#swipe = undefined;
        this.forward = this.right = this.throttle = this.#secondsLeft = 0;
    }
}

function hasThumbGestures({ source, layout, gamepad }) {
    return !layout && !!gamepad?.buttons[FIRST_GESTURE_BUTTON] && !!source?.profiles.includes('oculus-hand');
}
/** Reads a Quest hand's thumb gestures into its stick and its mode button. */
class ThumbReader {
    thumb = new Thumb();
    /** As bits. What a hand is already doing when it appears does not count. */
    #down = -1;
    amend(hand, job, seconds) {
        const { thumb } = this;
        const wasDown = this.#down;
        this.#down = 0;
        thumb.setJob(job);
        for (let index = 0; index < GESTURES.length; index++) {
            if (!hand.gamepad?.buttons[FIRST_GESTURE_BUTTON + index]?.pressed)
                continue;
            this.#down |= 1 << index;
            if (!(wasDown & (1 << index)) && !hand.pinch.isStick && thumb.hear(GESTURES[index]))
                hand.press(0, 1);
        }
        // A pinch takes over, and so stops what the thumb had set going.
        if (hand.pinch.isStick)
            return thumb.stop();
        thumb.advance(seconds);
        hand.forward = thumb.forward;
        hand.right = thumb.right;
    }
}

const SOURCE = 'singlehanded:thumb';
/** Gives each Quest hand its thumb gestures, and holds the throttle that they set. */
class Thumbs {
    scope;
    #readers = new WeakMap();
    /** While a throttle is held: its boat, and what a thumb has asked of it since the last frame. */
    #held;
    constructor(scope) {
        this.scope = scope;
        scope.onClose(() => this.#held?.scope.close());
    }
    amend(hands, hand, access, seconds) {
        if (!hasThumbGestures(hand) || !hands.allowsPinch)
            return void this.#readers.delete(hand);
        const reader = this.#readers.get(hand) ?? new ThumbReader();
        this.#readers.set(hand, reader);
        const navigator = access?.navigator;
        const boat = hands.isShutOut(hand) ? undefined : BOATS.on(this.#findHelm(hands, access));
        const { thumb } = reader;
        // The throttle has been cut while this hand was not heard, as in a menu.
        if (!this.#held)
            thumb.throttle = 0;
        const throttleBefore = thumb.throttle;
        reader.amend(hand, boat ? 'helm' : navigator?.mode === 'locomotion' ? 'walk' : 'other', seconds);
        // Another hand or controller has taken over.
        for (const other of hands.all)
            if (other !== hand && other.forward ** 2 + other.right ** 2 > 0.25)
                thumb.stop();
        if (thumb.throttle !== throttleBefore)
            navigator?.stopTravel();
        if (boat && thumb.throttle)
            this.#hold(boat).throttle = thumb.throttle;
    }
    /** The boat that these hands steer, unless it has a lever of its own, which a push moves. */
    #findHelm(hands, access) {
        const navigator = access?.navigator;
        for (const { el } of HELMS.all(this.scope.scene)) {
            const helm = componentOn(el, 'boat-helm');
            const isTheirs = navigator
                ? navigator.helm === helm && helm.isTaken && navigator.controls.hands === hands
                : helm?.direct?.hands === hands;
            const chosen = componentOn(navigator?.el, 'navigator-settings')?.choices.throttleStyle;
            if (isTheirs)
                return (chosen ?? helm?.data.throttleStyle) === 'latch' ? undefined : el;
        }
        return undefined;
    }
    /** It lasts only while it is asked for in every frame, so a hand that is lost, paused or muted cuts it. */
    #hold(boat) {
        if (this.#held)
            return this.#held;
        const scope = new Scope(this.scope.el);
        const held = (this.#held = { scope, boat, throttle: 0 });
        scope.onClose(() => {
            this.#held = undefined;
            boat.setInput(SOURCE, 0, 0);
        });
        scope.everyFrame(PHASE.feedback, () => {
            if (!held.throttle)
                return scope.close();
            boat.setInput(SOURCE, held.throttle, 0);
            held.throttle = 0;
        });
        return held;
    }
}

/** A stick nearer the centre than this has been let go, whatever the dead zone. */
const CENTRE = 0.1;
const now = () => performance.now() / 1000;
const isLive = (access) => access.isLive;
function keptFor(states, key, Kind) {
    if (!states.has(key))
        states.set(key, new Kind());
    return states.get(key);
}
/** Steadies a scene's devices for the visitor who is using them, and adds thumb gestures. */
class InputAids {
    scope;
    #sticks = new WeakMap();
    #hands = new WeakMap();
    #flicks = new WeakMap();
    #ray = new SteadyRay();
    #thumbs;
    constructor(scope) {
        this.scope = scope;
        this.#thumbs = new Thumbs(scope);
        AIDS.take(scope, this);
    }
    get #access() {
        return ACCESSES.all(this.scope.scene).find(isLive);
    }
    get #strength() {
        return this.#access?.options.steadying ?? 0;
    }
    get #centre() {
        return Math.max(this.#access?.navigator?.controls.router.reader.deadZone ?? 0, CENTRE);
    }
    steady(device, raw, seconds) {
        const strength = this.#strength;
        return strength ? keptFor(this.#sticks, device, SteadyStick).follow(raw, seconds, strength, this.#centre) : raw;
    }
    amendHands(hands, seconds) {
        const strength = this.#strength;
        for (let index = 0; index < hands.all.length; index++) {
            const hand = hands.all[index];
            const steady = strength ? keptFor(this.#hands, hand, SteadyHand) : undefined;
            steady?.amendStick(hand, seconds, strength, this.#centre);
            this.#thumbs.amend(hands, hand, this.#access, seconds);
            steady?.amendPresses(hand, now(), strength);
        }
    }
    amendRay(ray, source) {
        // Either hand's ray comes from the same source, and a change of hand must not sweep the arc across.
        if (this.#strength)
            this.#ray.amend(ray, this.#access?.navigator?.pointer ?? source, now(), this.#strength);
    }
    amendFlicks(stick) {
        const within = REPEAT_SECONDS * this.#strength;
        const repeats = keptFor(this.#flicks, stick, (Repeats));
        if (!repeats.take(`${stick.flickForward} ${stick.flickRight}`, now(), within))
            stick.flickForward = stick.flickRight = 0;
    }
}
/** Keys that are held to move are left alone, since a bounce may end in the press that is meant. */
function ignoreRepeatedKeys(scope, access) {
    const repeats = new Repeats();
    const isOneOff = (code) => {
        const options = access.navigator?.options;
        const boats = BOATS.all(scope.scene).map(({ el }) => componentOn(el, 'keyboard-boat')?.data);
        const keys = [
            options?.modeKeys,
            options?.useKeys ?? 'KeyE',
            ...boats.flatMap((boat) => [boat?.useKeys, boat?.mapKeys]),
        ];
        return keys.flat().includes(code);
    };
    scope.listen(window, 'keyup', ({ code }) => repeats.touch(code, now()), true);
    scope.use(Keyboard).join(scope, {
        // Above all others, who then do not hear the key.
        rank: RANK.panel + 10,
        scope: () => access.navigator?.options.keyScope ?? 'auto',
        wants: (code) => repeats.isRepeat(code, now(), REPEAT_SECONDS * access.options.steadying) && isOneOff(code),
    });
}
/** A bounce may land on another button, or on one that has taken the first one's place. */
function ignoreRepeatedTaps(scope, access) {
    const repeats = new Repeats();
    const ignore = (event) => {
        const isVisitors = (event.isTrusted || event.detail) && event.target.closest('button');
        if (!isVisitors || !access.isLive || repeats.take('', now(), REPEAT_SECONDS * access.options.steadying))
            return;
        event.stopPropagation();
        event.preventDefault();
    };
    scope.listen(scope.use(Overlay).root, 'click', ignore, true);
}
function aidInput(scope, access) {
    scope.use(InputAids);
    access.runWhile(scope, ({ steadying }) => steadying > 0, (own) => {
        ignoreRepeatedKeys(own, access);
        ignoreRepeatedTaps(own, access);
    });
}

/** A press that strays farther than this, in pixels, is a drag. A tremor is allowed more. */
const TAP_PIXELS = 10;
const TREMOR_PIXELS = 25;
/** Reports each tap or click on the scene itself, however long it is held, as a point in the view from -1 to 1. */
function onSceneTap(scope, steadying, tapped) {
    const { scene } = scope;
    const { canvas } = scene;
    let press;
    scope.listen(canvas, 'pointerdown', (event) => {
        // A second finger makes it a gesture.
        press = event.isPrimary && !event.button && !scene.xrSession ? event : undefined;
    });
    const follow = ({ type, pointerId, clientX, clientY }) => {
        const start = press;
        if (start?.pointerId !== pointerId)
            return;
        const isDrag = Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_PIXELS + TREMOR_PIXELS * steadying();
        if (isDrag || type !== 'pointermove')
            press = undefined;
        if (isDrag || type !== 'pointerup')
            return;
        const { left, top, width, height } = canvas.getBoundingClientRect();
        // A locked mouse has no place on the screen, and points with the view.
        if (document.pointerLockElement === canvas)
            tapped(0, 0);
        else
            tapped((2 * (start.clientX - left)) / width - 1, 1 - (2 * (start.clientY - top)) / height);
    };
    scope.listen(window, 'pointermove pointerup pointercancel', follow, true);
}

/** It grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;
/** Where a tap has sent the visitor: an entity for journeys to head for, and a ring that shows it. */
class TapMarker {
    scope;
    el = document.createElement('a-entity');
    #ring;
    /** For a spot on a solid, which may move. */
    #anchor;
    constructor(scope) {
        this.scope = scope;
        this.el.className = 'sh-tapped';
        scope.append(scope.scene, this.el);
        TAPPED_SPOTS.add(this.el);
        // Drawn over everything, since waves and steps would hide half of it.
        this.#ring = iconPanel(scope, ICONS.ring + ICONS.dot, '#5ff2d0', 0.6, true);
        this.#ring.name = 'tap-marker';
        this.#ring.rotation.x = -Math.PI / 2;
        this.#ring.visible = false;
        scope.scene.object3D.add(this.#ring);
    }
    place({ point, part }) {
        this.#anchor = part ? new Anchor(part) : undefined;
        this.#anchor?.setPoint(point);
        this.el.object3D.position.copy(point);
    }
    update(isShown, unit) {
        const ring = this.#ring;
        ring.visible = isShown;
        if (!isShown)
            return;
        const { position } = this.el.object3D;
        this.#anchor?.getPoint(position);
        const distance = ring.position.setFromMatrixPosition(this.scope.scene.camera.matrixWorld).distanceTo(position);
        ring.scale.setScalar(unit + distance * GROWTH);
        ring.position.copy(position);
    }
}

/** In the visitor's metres: how far a tap reaches, how far short of a wall they stop, and how far below it ground may be. */
const FARTHEST$1 = 300;
const SHORT_OF_WALL = 0.6;
const DEEPEST = 30;
/** A face is ground if its normal rises more than this, and a ceiling if it falls more. */
const FLATTEST_WALL = 0.6;
/** What a tap along a ray asks for. A wall stands for the ground at its foot, and a ceiling for the sky. */
function findTapTarget({ origin, direction }, { world, floor, waters, unit }) {
    const probe = new Probe(world);
    const finder = new WaterFinder(world);
    probe.floor = floor;
    const cast = (from, way, length) => {
        const to = from.clone().addScaledVector(way, length);
        const distanceTo = (water) => {
            const distance = (water.level - from.y) / way.y;
            const isCrossed = from.y > water.level && to.y < water.level;
            return isCrossed && finder.reaches(water, from.clone().addScaledVector(way, distance)) ? distance : Infinity;
        };
        const toWater = Math.min(...waters.map(distanceTo));
        probe.selectAlong(from, to);
        const toSolid = probe.cast(from, to) ? probe.share * length : Infinity;
        // A boat's floor may lie below the water.
        const isSolid = toSolid < Infinity && (toSolid <= toWater || (!!probe.part?.boat && toSolid < toWater + 3 * unit));
        const distance = isSolid ? toSolid : toWater;
        const kind = isSolid ? 'ground' : distance < Infinity ? 'water' : 'sky';
        const point = from.clone().addScaledVector(way, Math.min(distance, length));
        return { kind, point, part: isSolid ? probe.part : null, distance };
    };
    const hit = cast(origin, direction, FARTHEST$1 * unit);
    const { normal } = probe;
    if (hit.kind !== 'ground' || normal.y > FLATTEST_WALL)
        return hit;
    if (normal.y < -FLATTEST_WALL)
        return { ...hit, kind: 'sky' };
    const beside = hit.point.clone().addScaledVector(normal.clone().setY(0).normalize(), SHORT_OF_WALL * unit);
    const foot = cast(beside, new pageThree.Vector3(0, -1, 0), DEEPEST * unit);
    // The side of a quay or a hull has no ground at its foot, so it stands for itself.
    return foot.kind === 'ground' ? { ...foot, distance: hit.distance } : hit;
}

/** A usable thing that is solid is met by both rays at the same place, to within this many metres. */
const SAME_SURFACE = 0.05;
/** With `inputStyle: taps`, a tap on the scene uses what is there, or else goes to it. */
class TapToGo {
    scope;
    access;
    motion;
    #marker;
    #solids;
    #announcer;
    /** Kept for the next frame, by when a page's cursor has sent its own click. */
    #tap;
    /** A thing with no name to announce. It counts as a tapped spot while the visitor walks to it. */
    #unnamed;
    constructor(scope, access, motion) {
        this.scope = scope;
        this.access = access;
        this.motion = motion;
        this.#marker = new TapMarker(scope);
        this.#solids = scope.use(Solids);
        this.#announcer = scope.use(Announcer);
        const repeats = new Repeats();
        const steadying = () => access.options.steadying;
        onSceneTap(scope, steadying, (x, y) => {
            const counts = repeats.take('', performance.now() / 1000, REPEAT_SECONDS * steadying());
            if (counts && access.isLive && scope.el.isPlaying)
                this.#tap = new pageThree.Vector2(x, y);
        });
        scope.everyFrame(PHASE.feedback, () => {
            if (this.#tap) {
                const caster = new pageThree.Raycaster();
                // A script that asked where the camera is, earlier in the frame, may have left it without the chase view's pose.
                currentMatrix(scope.scene.camera);
                caster.setFromCamera(this.#tap, scope.scene.camera);
                this.answer(caster.ray);
            }
            this.#tap = undefined;
            if (this.#unnamed && access.navigator?.destination !== this.#unnamed)
                this.#markUnnamed();
            this.#marker.update(this.#isHeading, this.#unit);
        });
        scope.onClose(() => this.#markUnnamed());
        scope.onClose(() => this.#isHeading && this.#stop());
    }
    get #unit() {
        return this.access.navigator?.body.walker.rig.unit ?? 1;
    }
    /** That of the boat that the visitor is aboard, unless it has a route to keep to. */
    get #pilot() {
        const { navigator, el } = this.access;
        const pilot = PILOTS.on(navigator ? navigator.body.boat : el);
        return pilot?.stops.length ? undefined : pilot;
    }
    get #isHeading() {
        const { el } = this.#marker;
        return this.access.navigator?.destination === el || this.#pilot?.destination === el;
    }
    /** Acts on a tap along a ray in world space. */
    answer(ray) {
        const { scene, el } = this.scope;
        const { navigator } = this.access;
        if (isPanelOpen(this.access))
            return;
        const target = findTapTarget(ray, {
            world: this.#solids.world,
            floor: navigator?.body.walker.body.footing.floor ?? null,
            waters: WATERS.all(scene),
            unit: this.#unit,
        });
        const usable = this.#findUsable(new pageThree.Raycaster(ray.origin, ray.direction, 0, target.distance + SAME_SURFACE));
        if (usable?.isInRange)
            return USERS.on(el)?.useChosen(usable, true);
        const walker = TRAVELLERS.on(el);
        if (usable && walker && !PLACES.on(usable.el) && !componentOn(usable.el, 'map-marker'))
            this.#markUnnamed(usable.el);
        if (usable)
            return (walker ?? this.#pilot)?.goTo(usable.el);
        if (target.kind === 'ground' && walker) {
            this.#marker.place(target);
            return walker.goTo(this.#marker.el);
        }
        const wasGoing = this.motion.isMoving;
        this.#stop();
        if (target.kind !== 'sky' && this.#pilot)
            this.#sailTo(target, this.#pilot);
        else if (!wasGoing && walker && !navigator?.helm)
            this.#say(target.kind === 'sky' ? 'tapSky' : 'tapWater');
    }
    #markUnnamed(el) {
        if (this.#unnamed)
            TAPPED_SPOTS.delete(this.#unnamed);
        if (el)
            TAPPED_SPOTS.add(el);
        this.#unnamed = el;
    }
    #findUsable(caster) {
        let nearest;
        for (const usable of USABLES.all(this.scope.scene)) {
            const [hit] = usable.isPresent ? caster.intersectObjects(usable.meshes, false) : [];
            if (!hit)
                continue;
            caster.far = hit.distance;
            nearest = usable;
        }
        return nearest;
    }
    #sailTo(target, pilot) {
        // A tap on the visitor's own boat only stops it.
        if (target.part && pilot.el.contains(target.part.el))
            return;
        this.#marker.place(target);
        this.motion.release();
        pilot.carryTo(this.#marker.el, (outcome) => outcome === 'no-route' && this.#say('tapNoPassage'));
    }
    #stop() {
        this.motion.stop();
        this.#pilot?.stopTravel();
    }
    #say(word) {
        this.#announcer.announce(translate$1(word), { topic: 'travel' });
    }
}

/** A beam ends in a dot on a solid that is within this many metres. */
const FARTHEST_DOT = 30;
const end = new pageThree.Vector3();
/** In VR, a trigger or a pinch takes the action that it points at, or else is a tap on the scene. */
function pointAndSelect(scope, session, access, shown, toGo) {
    const pointers = new XRPointers(scope, session);
    const cursor = new RayCursor(scope);
    const { board, hit } = shown;
    const probe = new Probe(scope.use(Solids).world);
    const distanceToSolid = (ray) => {
        probe.floor = access.navigator?.body.walker.body.footing.floor ?? null;
        probe.selectAlong(ray.origin, ray.at(FARTHEST_DOT, end));
        return FARTHEST_DOT * (probe.cast(ray.origin, end) ? probe.share : 1);
    };
    // While there is something to point with, a select has no other job. A gamepad alone keeps its mode button.
    let claim;
    const claimButtons = (isClaimed) => {
        if (isClaimed === !!claim)
            return;
        claim?.close();
        claim = isClaimed ? new Scope(scope.el) : undefined;
        if (claim)
            SWITCHES.take(claim, true);
    };
    scope.listen(session, 'selectstart', () => claimButtons(true));
    scope.onClose(() => {
        claimButtons(false);
        board.highlighted = -1;
    });
    scope.everyFrame(PHASE.feedback, () => {
        claimButtons(session.inputSources.length > 0);
        pointers.update(access.options.steadying);
        const { selected, tracked } = pointers;
        let pointer = selected ?? tracked.at(0);
        // Of two that are on the board, the one that last selected wins.
        for (let index = tracked.length; !selected && index--;) {
            if (shown.indexOn(tracked[index].ray) >= 0)
                pointer = tracked[index];
        }
        board.highlighted = pointer && access.isLive ? shown.indexOn(pointer.ray) : -1;
        if (!pointer || !access.isLive)
            return cursor.hide();
        const distance = hit.isNear ? hit.distance : distanceToSolid(pointer.ray);
        cursor.show(pointer.ray, distance, pointers.hasBeam(pointer), distance < FARTHEST_DOT);
        if (!selected)
            return;
        // A select that just misses the board was meant for it.
        if (hit.isNear)
            shown.take();
        else
            toGo.answer(pointer.ray);
    });
}
/** No button says that the ground can be tapped, so the board does, until the visitor has gone somewhere. */
function hintAtGround(scope, access, { board, motion }) {
    let hasMoved = false;
    scope.everyFrame(PHASE.feedback, () => {
        hasMoved ||= motion.isMoving;
        const isWanted = !hasMoved && !board.depth && !motion.boat && !access.menu?.shownIn && TRAVELLERS.on(access.el);
        board.hint = isWanted ? translate$1('tapSky') : '';
    });
    scope.onClose(() => (board.hint = ''));
}
function offerTaps(scope, access) {
    access.runWhile(scope, ({ inputStyle }) => inputStyle === 'taps', (own) => {
        const shown = boardFor(own, access);
        const toGo = new TapToGo(own, access, shown.motion);
        shown.add(own, scrollActions(own));
        followDisplay(own, (inHeadset, session) => pointAndSelect(inHeadset, session, access, shown, toGo), (onScreen) => hintAtGround(onScreen, access, shown));
    });
}

/** A stick farther out than this is being used. */
const PUSHED = 0.6;
const MOST_BUTTONS = 31;
const NONE = [];
function listGamepads() {
    try {
        return navigator.getGamepads?.() ?? NONE;
    }
    catch {
        // A frame's permissions policy can forbid it.
        return NONE;
    }
}
/**
 * Hears every button of every controller and gamepad, and every pinch. A switch box may be any button of a pad in any
 * layout, so this does not go by the hands' layouts. It polls only in a session, or once a pad has been connected.
 */
class Buttons {
    scope;
    listener;
    /** The buttons that were down, as bits, for each XR source and each place in the list of gamepads. */
    #down = new Map();
    #polling;
    #hasGamepad = listGamepads().some(Boolean);
    constructor(scope, listener) {
        this.scope = scope;
        this.listener = listener;
        scope.listen(scope.scene, 'enter-vr exit-vr', () => this.#follow());
        scope.listen(window, 'gamepadconnected', () => {
            this.#hasGamepad = true;
            this.#follow();
        });
        scope.onClose(() => this.#polling?.close());
        this.#follow();
    }
    #follow() {
        const session = this.scope.scene.xrSession;
        this.#polling?.close();
        this.#polling = undefined;
        this.#down.clear();
        if (!session && !this.#hasGamepad)
            return;
        const scope = (this.#polling = new Scope(this.scope.el));
        scope.everyFrame(PHASE.input, () => this.#poll(session));
        // Events catch a press that falls between frames. In handheld AR a touch is a pointer's press already.
        const onSelect = ({ inputSource }) => inputSource.targetRayMode !== 'screen' && this.listener.press(`${inputSource.handedness} 0`);
        if (!session)
            return;
        scope.listen(session, 'selectstart', onSelect);
        scope.listen(session, 'selectend', () => this.listener.release?.());
    }
    #poll(session) {
        // While a headset shows its own menu, the buttons are working that.
        if (session && session.visibilityState !== 'visible')
            return this.#down.clear();
        const sources = session?.inputSources ?? NONE;
        for (let index = 0; index < sources.length; index++) {
            const source = sources[index];
            // The first button is the select, and a bare hand's others are gestures.
            if (source.gamepad && source.gamepad.axes.length > 1)
                this.#read(source, source.gamepad, source.handedness, 1);
        }
        const gamepads = this.#hasGamepad ? listGamepads() : NONE;
        for (let index = 0; index < gamepads.length; index++) {
            const gamepad = gamepads[index];
            if (gamepad)
                this.#read(index, gamepad, 'pad', 0);
            else
                this.#down.delete(index);
        }
    }
    /** What is down when a device is first seen does not count. */
    #read(device, { buttons, axes, mapping }, name, first) {
        const before = this.#down.get(device) ?? -1;
        let down = 0;
        for (let index = first; index < Math.min(buttons.length, MOST_BUTTONS); index++) {
            if (!buttons[index]?.pressed)
                continue;
            down |= 1 << index;
            if (!(before & (1 << index)))
                this.listener.press(`${name} ${index}`);
        }
        this.#down.set(device, down);
        // Other layouts may rest with an axis at full tilt.
        for (let axis = 0; mapping && axis < axes.length; axis++)
            if (Math.abs(axes[axis]) > PUSHED)
                this.listener.push?.();
    }
}

const SHOWN_SECONDS = 8;
/** An arrow down onto a button. */
const PRESS_ICON = 'M12 2v10M7 7l5 5 5-5M6 21v-5h12v5M2 21h20';
const URGENT_COLOUR = '#ffd54a';
/** In VR. */
const URGENT_SCALE = 1.5;
const STYLE = `.sh-offer.sh-now{background:${URGENT_COLOUR};color:#10202e;outline:3px solid #10202e;outline-offset:-3px;font-size:1.7em}` +
    '.sh-offer.sh-now svg{width:1.5em;height:1.5em}';
/** Tells a visitor how to turn on the switch. */
class CueNotice {
    scope;
    #notice;
    #isUrgent = false;
    #scale = 1;
    constructor(scope) {
        this.scope = scope;
        adoptStyle(scope, STYLE);
        this.#notice = new Notice(scope, 0.04, scope.use(Overlay).dock);
        this.#notice.box.classList.add('sh-offer');
        scope.everyFrame(PHASE.feedback, () => this.#notice.isShown && this.#place());
    }
    show(title, detail, isUrgent) {
        this.#notice.box.classList.toggle('sh-now', (this.#isUrgent = isUrgent));
        this.#notice.show(isUrgent ? PRESS_ICON : ICONS.ring, title, detail, SHOWN_SECONDS);
    }
    hide() {
        this.#notice.hide();
    }
    /** In VR it keeps off any menu that the same presses have opened. */
    #place() {
        const mesh = this.#notice.place();
        if (!mesh)
            return;
        const scale = this.#isUrgent ? URGENT_SCALE : 1;
        if (scale !== this.#scale) {
            mesh.scale.multiplyScalar(scale / this.#scale);
            mesh.material.color.set(this.#isUrgent && !wishes.skin ? URGENT_COLOUR : '#fff');
            this.#scale = scale;
        }
        mesh.visible = false;
        moveToFreeHeight(this.scope.scene, mesh);
        mesh.visible = true;
    }
}

/**
 * `modes` is how many presses go once round the modes. `hasMore` is for a visitor who has shown more than a switch,
 * and may yet be a carer. `isUsual` is for a press that may well be meant for something else.
 */
function knocksFor(modes, hasMore, isUsual) {
    const round = Math.max(modes, 5);
    const needed = (round + 3) * (hasMore ? 3 : isUsual ? 2 : 1);
    return { needed, invitedAt: isUsual ? Infinity : hasMore ? needed - 8 : round + 1 };
}
/** A run of presses is over after this many seconds with none. */
const LONGEST_GAP = 10;
/**
 * The offer, in seconds. A press counts only in a `now`, and one in a wait ends the offer. No even rhythm passes
 * both, since the second wait is longer than the first and its `now` together.
 */
const OFFER = [
    ['wait', 3],
    ['now', 3.5],
    ['again', 7],
    ['now', 3.5],
];
/** Someone who is told to keep pressing may press once or twice too often. So early, that only starts the wait again. */
const OVERRUN_SECONDS = 2;
/** How a visitor with only one switch turns scanning on, in a way that nobody else does by chance. */
class Entrance {
    cue;
    /** How many presses the latest run needs. */
    needed = 0;
    #isInvited = false;
    #name = '';
    #count = 0;
    #pressedAt = -Infinity;
    /** An index of the offer, or -1. */
    #stage = -1;
    #seconds = 0;
    constructor(cue) {
        this.cue = cue;
    }
    get isOffering() {
        return this.#stage >= 0;
    }
    get pressesLeft() {
        return this.needed - this.#count;
    }
    /** `now` is in seconds. */
    press(name, now, { needed, invitedAt }) {
        if (name !== this.#name || (!this.isOffering && now - this.#pressedAt > LONGEST_GAP))
            this.interrupt();
        this.#name = name;
        this.#pressedAt = now;
        if (this.isOffering)
            return this.#answer();
        this.needed = needed;
        if (++this.#count >= needed)
            return this.#enter(0);
        this.#isInvited ||= this.#count >= invitedAt;
        if (this.#isInvited)
            this.cue('invite');
    }
    /** The visitor has done something that one switch cannot. */
    interrupt() {
        if (this.#isInvited || this.isOffering)
            this.#end('withdrawn');
        this.#count = 0;
    }
    /** Needed only while it is offering. */
    update(seconds) {
        if (!this.isOffering)
            return;
        const [cue, length] = OFFER[this.#stage];
        if ((this.#seconds += seconds) < length)
            return;
        if (cue === 'now')
            this.#end('declined');
        else
            this.#enter(this.#stage + 1);
    }
    #answer() {
        if (!this.#stage && this.#seconds < OVERRUN_SECONDS)
            this.#seconds = 0;
        else if (OFFER[this.#stage][0] !== 'now')
            this.#end('declined');
        else if (this.#stage === OFFER.length - 1)
            this.#end('accepted');
        else
            this.#enter(this.#stage + 1);
    }
    #enter(stage) {
        this.#stage = stage;
        this.#seconds = 0;
        this.cue(OFFER[stage][0]);
    }
    #end(cue) {
        this.#stage = -1;
        this.#count = 0;
        this.#isInvited = false;
        this.cue(cue);
    }
}

/** A mouse that has lately gone this many pixels is in someone's hand. */
const AIMED_PIXELS = 4;
const AIMED_MILLISECONDS = 3000;
/** Tells a switch that appears as a mouse button, and lies wherever the pointer was left, from a pointer that is aimed. */
class RestingPointer {
    #x = NaN;
    #y = NaN;
    #movedAt = -Infinity;
    #hasTravelled = false;
    constructor(scope) {
        const follow = ({ pointerType, screenX, screenY }) => {
            if (pointerType !== 'mouse' || Math.hypot(screenX - this.#x, screenY - this.#y) < AIMED_PIXELS)
                return;
            // A browser may report where the mouse lies as a first move.
            this.#hasTravelled = !isNaN(this.#x);
            this.#x = screenX;
            this.#y = screenY;
            this.#movedAt = performance.now();
        };
        scope.listen(window, 'pointermove', follow, true);
    }
    /** Whether a press is that of a mouse that someone has just brought there. */
    isInHand(event) {
        return event.pointerType === 'mouse' && this.#hasTravelled && this.isAimed(event);
    }
    /** A finger is always aimed. A mouse is for some seconds after it has moved. */
    isAimed({ pointerType }) {
        return pointerType !== 'mouse' || performance.now() - this.#movedAt < AIMED_MILLISECONDS;
    }
}
/** Whether a press is on the scene itself. In AR it lands on something that contains the scene or its overlay. */
function isOnScene({ scene }, overlay, event) {
    const [target] = event.composedPath();
    return target === scene.canvas || (!!scene.xrSession && target instanceof Node && target.contains(overlay));
}
const nameOfPointer = ({ button }) => `pointer ${button}`;

/** Scanning with a switch, and how a visitor who has only a switch turns it on. */
const SWITCH_STRINGS = {
    switchHow: 'Press your switch when the action that you want is lit.',
    switchResting: 'Press your switch to start.',
    switchStop: 'Press to stop.',
    switchStepHow: 'One switch moves the highlight. The other takes the action.',
    switchStepUndone: 'Only one switch was heard, so the highlight moves by itself.',
    switchTitle: 'Only one switch?',
    switchInvite: 'Keep pressing: {count} more.',
    switchWait: 'To use one switch, wait',
    switchWaitDetail: 'Press when this says \u201cNow\u201d. Otherwise nothing changes.',
    switchNow: 'Now',
    switchNowDetail: 'Press your switch.',
    switchAgain: 'Once more: wait',
    switchDeclined: 'Nothing has changed',
    switchDeclinedDetail: 'For one switch, press it {count} times, then wait.',
};
const { translate } = defineStrings(SWITCH_STRINGS);

const USUAL_KEYS = ['Space', 'Enter'];
/** The page's keys stay switches when the visitor chooses others, so that no such choice can take theirs away. */
function switchKeysOf({ navigator }) {
    const given = navigator?.options.modeKeys ?? USUAL_KEYS;
    return [...wishes.keysFor('mode', given), ...(navigator?.data.modeKeys ?? given)];
}
/** Takes everything that can be a switch for `press`, and keeps it from its usual job. Each switch has its own name. */
function takeSwitches(scope, access, press) {
    const hear = (name) => access.isLive && scope.el.isPlaying && press(name);
    SWITCHES.take(scope, true);
    scope.use(HandTracking);
    new Buttons(scope, { press: hear });
    scope.use(Keyboard).join(scope, {
        // Above the rule for repeated keys too, since the scan has its own.
        rank: RANK.panel + 20,
        scope: () => access.navigator?.options.keyScope ?? componentOn(access.el, 'keyboard-boat')?.data.scope ?? 'auto',
        wants: (code) => access.isLive && switchKeysOf(access).includes(code),
        press: hear,
    });
    const { root } = scope.use(Overlay);
    const pointer = new RestingPointer(scope);
    let isTaken = false;
    const onDown = (event) => {
        // A button that a carer aims at is theirs.
        const isOnControl = root.contains(event.composedPath()[0]) && !pointer.isAimed(event);
        isTaken = access.isLive && scope.el.isPlaying && (isOnControl || isOnScene(scope, root, event));
        if (!isTaken)
            return;
        event.stopPropagation();
        scope.scene.canvas.focus({ preventScroll: true });
        if (event.isPrimary)
            hear(nameOfPointer(event));
    };
    // What follows the press would drag the view, or click what the pointer is over. A key's click has no `detail`.
    const swallow = (event) => {
        if (!isTaken || !event.isTrusted || (event.type === 'click' && !event.detail))
            return;
        event.stopPropagation();
        if (!event.type.startsWith('touch'))
            event.preventDefault();
    };
    // A page's laser would click whatever the controller happens to point at. A cursor that fuses needs no press.
    const keepFromCursor = (event) => {
        const cursor = event.detail?.cursorEl?.components.cursor;
        if (cursor && !cursor.data.fuse && !event.detail?.by && access.isLive)
            event.stopPropagation();
    };
    scope.listen(document, 'click', keepFromCursor, true);
    scope.listen(document, 'pointerdown', onDown, true);
    scope.listen(document, 'mousedown touchstart click contextmenu', swallow, true);
}

const WORDS = {
    invite: ['switchTitle', 'switchInvite'],
    wait: ['switchWait', 'switchWaitDetail'],
    now: ['switchNow', 'switchNowDetail'],
    again: ['switchAgain', 'switchWaitDetail'],
    declined: ['switchDeclined', 'switchDeclinedDetail'],
};
const BOUNCE_SECONDS$1 = 0.06;
/** A press that travels farther is a drag. A finger that is unsteady may slide a little. */
const DRAG_PIXELS = 30;
/** The names of a pointer's press, and of a trigger's or a pinch's. */
const TAP = /^(pointer|left|right|none) 0$/;
const NOW_HERTZ = 1047;
/** Listens for a visitor who has only one switch, and lets them turn scanning on. Their presses do their usual jobs too. */
class GettingIn {
    scope;
    access;
    #entrance = new Entrance((cue) => this.#show(cue));
    #overlay;
    #notice;
    #sounds;
    /** Open while the offer lasts, so that there is nothing to do in other frames. */
    #offer;
    #pressedAt = -Infinity;
    /** Someone who has walked, sailed, dragged or aimed has more than a switch. It may be a carer, so the way in is only longer. */
    #hasMore = false;
    constructor(scope, access) {
        this.scope = scope;
        this.access = access;
        const { root } = (this.#overlay = scope.use(Overlay));
        const pointer = new RestingPointer(scope);
        let start;
        new Buttons(scope, {
            press: (name) => this.#press(name),
            push: () => this.#interrupt(),
            release: () => this.#isPinchDragged && this.#interrupt(),
        });
        scope.listen(window, 'keydown', (event) => this.#onKey(event), true);
        const onDown = (event) => {
            start = event;
            const isOnControl = root.contains(event.composedPath()[0]) && !pointer.isAimed(event);
            // With taps, a press on the scene or on a button is an everyday thing.
            const isUsual = isOnControl || access.options.inputStyle === 'taps';
            this.#hasMore ||= pointer.isInHand(event);
            if (isOnControl || isOnScene(scope, root, event))
                this.#press(nameOfPointer(event), isUsual, pointer.isAimed(event));
            else
                this.#entrance.interrupt();
        };
        const onUp = ({ clientX, clientY }) => start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_PIXELS && this.#interrupt();
        scope.listen(window, 'pointerdown', onDown, true);
        scope.listen(window, 'pointerup', onUp, true);
        scope.onClose(() => this.#offer?.close());
    }
    #onKey(event) {
        const { scene } = this.scope;
        const focused = rootOf(scene).activeElement;
        const isForScene = focused === scene.canvas || (focused === document.body && !this.#isBeside);
        if (event.repeat)
            return;
        if (!switchKeysOf(this.access).includes(event.code))
            this.#interrupt();
        else if (isForScene)
            this.#press(event.code);
        else
            this.#entrance.interrupt();
    }
    /** An embedded scene hears keys only when it is attended to. Otherwise Space is scrolling the page. */
    get #isBeside() {
        const { scene } = this.scope;
        const keyScope = this.access.navigator?.options.keyScope ?? 'auto';
        const needsAttention = keyScope === 'auto' && scene.hasAttribute('embedded') && !scene.is('vr-mode');
        return keyScope === 'focus' || (needsAttention && !scene.matches(':hover'));
    }
    /** A pinch that is dragged is a stick. */
    get #isPinchDragged() {
        const { navigator, el } = this.access;
        const hands = navigator?.controls.hands ?? componentOn(el, 'boat-helm')?.direct?.hands;
        return !!hands && Math.hypot(hands.forward, hands.right) > 0.5;
    }
    #press(name, isUsual = false, mayBeAimed = true) {
        const { access, scope } = this;
        const now = performance.now() / 1000;
        const isBounce = now - this.#pressedAt < BOUNCE_SECONDS$1;
        this.#pressedAt = now;
        if (isBounce || !access.menu || !access.isLive || !scope.el.isPlaying)
            return;
        // Taps come at uneven times, and would pass the offer by chance. Whoever aims them, or chose them, needs no switch.
        const isTap = mayBeAimed && TAP.test(name) && (BOARDS.on(access.el)?.highlighted || access.choices.inputStyle === 'taps');
        if (isTap)
            return this.#interrupt();
        const { navigator, choices } = access;
        const modes = navigator?.options.modes.filter((mode) => navigator.isAvailable(mode)).length ?? 0;
        // It took more than a switch to choose guidance, and whoever listens goes round the modes to hear them.
        const hasMore = this.#hasMore || (choices.guidance ?? 'off') !== 'off';
        this.#entrance.press(name, now, knocksFor(modes, hasMore, isUsual));
    }
    #interrupt() {
        this.#hasMore = true;
        this.#entrance.interrupt();
    }
    #show(cue) {
        const { scope, access } = this;
        const words = WORDS[cue];
        this.#followOffer();
        if (cue === 'accepted')
            return this.#accept();
        if (!words)
            return this.#notice?.hide();
        const title = translate(words[0]);
        const { pressesLeft, needed } = this.#entrance;
        const detail = translate(words[1], { count: cue === 'invite' ? pressesLeft : needed });
        (this.#notice ??= new CueNotice(scope)).show(title, detail, cue === 'now');
        this.#overlay.announce(`${title} ${detail}`, 'switch');
        if (cue === 'now')
            (this.#sounds ??= scope.use(Sounds)).beep(NOW_HERTZ, access.navigator?.options.volume ?? 0.5);
    }
    /** At the end of the frame, by when the last press has done its usual job. The presses have left some mode or menu open. */
    #accept() {
        const { access } = this;
        this.#offer = new Scope(this.scope.el);
        this.#offer.everyFrame(PHASE.feedback, () => {
            const { navigator } = access;
            const first = navigator?.options.modes.find((name) => navigator.isAvailable(name));
            if (first)
                navigator?.setMode(first);
            closePanels(access);
            access.save({ inputStyle: 'switch', scanStyle: undefined });
        });
    }
    #followOffer() {
        if (this.#entrance.isOffering === !!this.#offer)
            return;
        this.#offer?.close();
        this.#offer = this.#entrance.isOffering ? new Scope(this.scope.el) : undefined;
        this.#offer?.everyFrame(PHASE.input, (seconds) => this.#entrance.update(seconds));
    }
}

/** The first action has this share of a step more, to take in the page. */
const FIRST_EXTRA = 0.7;
const LOOPS = 2;
/** Nobody reacts this soon, so such a press was meant for the action before. In seconds, and at most a share of a step. */
const LATE_SECONDS = 0.25;
const LATE_SHARE = 0.3;
/** When a movement has ended by itself, a press that was meant to stop it may still be on its way. */
const SETTLE_SECONDS = 0.9;
/** Moves a board's highlight for a switch, and says what each press means. */
class Scanner {
    board;
    owner;
    /** How often the highlight has been round since the page was shown. */
    loops = 0;
    #turn = -1;
    /** Since the highlight came to its action, and the label of the one that it came from. */
    #seconds = 0;
    #before;
    #movingSeconds = 0;
    #settling = 0;
    constructor(board, owner) {
        this.board = board;
        this.owner = owner;
    }
    update(seconds) {
        const { board, owner } = this;
        if (owner.isMoving) {
            this.#movingSeconds += seconds;
            this.#turn = -1;
            this.#settling = 0;
            this.#before = undefined;
            board.isResting = false;
            board.highlighted = 0;
            return;
        }
        if (this.#movingSeconds) {
            this.#settling = Math.min(this.#movingSeconds, SETTLE_SECONDS * Math.max(owner.scanSeconds, 1));
            this.#movingSeconds = 0;
            board.highlighted = -1;
        }
        if (this.#settling > 0 && (this.#settling -= seconds) > 0)
            return;
        if (this.#turn !== board.turn && owner.isHeldUp)
            return void (board.highlighted = -1);
        if (this.#turn !== board.turn || (owner.isStepped && board.isResting))
            return this.restart();
        this.#seconds += seconds;
        if (board.isResting || owner.isStepped)
            return;
        const due = owner.scanSeconds * (this.#before === undefined ? 1 + FIRST_EXTRA : 1);
        if (this.#seconds < due)
            return;
        this.#seconds -= due;
        this.#advance();
        if (this.loops < LOOPS || owner.isAwaited)
            return;
        board.isResting = true;
        board.highlighted = -1;
    }
    /** The press of the only switch, or of the one that takes. */
    press() {
        const { board, owner } = this;
        if (this.#settling > 0 || (this.#movingSeconds && !owner.isMoving))
            return;
        const isLate = !owner.isStepped && this.#seconds < Math.min(LATE_SECONDS, LATE_SHARE * owner.scanSeconds);
        const meant = isLate ? board.actions.findIndex(({ label }) => label === this.#before) : -1;
        const index = owner.isMoving ? 0 : meant < 0 ? board.highlighted : this.#nearestNamed(meant);
        this.#movingSeconds = 0;
        if (index < 0)
            return this.restart();
        owner.take(index);
        this.#turn = -1;
        this.#before = undefined;
        this.update(0);
    }
    /** The press of the switch that moves the highlight. */
    step() {
        if (this.owner.isMoving)
            this.press();
        else if (this.board.highlighted >= 0)
            this.#advance();
        else
            this.press();
    }
    /** Starts from the first action. */
    restart() {
        const { board } = this;
        this.#turn = board.turn;
        this.#seconds = this.loops = 0;
        this.#before = undefined;
        board.isResting = false;
        board.highlighted = board.actions.length ? 0 : -1;
    }
    /** Several places may have one name, and then it is the neighbour that was meant. */
    #nearestNamed(first) {
        const { actions, highlighted } = this.board;
        const neighbour = (highlighted > 0 ? highlighted : actions.length) - 1;
        return actions[neighbour].label === this.#before ? neighbour : first;
    }
    #advance() {
        const { board } = this;
        this.#before = board.current?.label ?? '';
        if (++board.highlighted < board.actions.length)
            return;
        board.highlighted = 0;
        this.loops++;
    }
}

/** Contacts bounce, and one press may be reported in two ways. */
const BOUNCE_SECONDS = 0.06;
/** After so many loops by one switch with no sign of another, the highlight moves by itself until one is heard. */
const LONE_LOOPS = 2;
/** After so many actions the visitor knows how, and the line that says so makes room. */
const TAKES_TO_LEARN = 2;
/** With guidance, what an action has led to is told first. It has this long to begin, and this long in all. */
const TELLING_SECONDS = { least: 0.7, most: 30 };
/** `inputStyle: switch`. */
class Scanning {
    access;
    #shown;
    #scanner;
    #overlay;
    #repeats = new Repeats();
    /** For step scanning: the switch that moves the highlight, and whether any other has been heard. */
    #stepper;
    #hasTwo = false;
    #seemsAlone = false;
    #takes = 0;
    /** Since the visitor last did something that guidance may tell of. */
    #sinceAct = 0;
    #read = { turn: -1, index: -1, isResting: false };
    constructor(scope, access) {
        this.access = access;
        const shown = (this.#shown = boardFor(scope, access));
        const { board } = shown;
        this.#scanner = new Scanner(board, this);
        this.#overlay = scope.use(Overlay);
        shown.showsOnlyStop = true;
        takeSwitches(scope, access, (name) => this.#press(name));
        scope.everyFrame(PHASE.cameras, (seconds) => this.#update(seconds));
        // The next style may have the same board.
        scope.onClose(() => {
            shown.showsOnlyStop = board.isResting = false;
            board.hint = '';
            board.home();
        });
    }
    get scanSeconds() {
        return this.access.options.scanSeconds;
    }
    get isStepped() {
        return this.access.options.scanStyle === 'step' && (this.#hasTwo || !this.#seemsAlone);
    }
    get isMoving() {
        return this.#shown.motion.isMoving;
    }
    get isAwaited() {
        return this.#shown.motion.isAtDoor;
    }
    get isHeldUp() {
        const speech = findService(Speech, this.access.scope.scene);
        const most = speech?.isIdle ? TELLING_SECONDS.least : TELLING_SECONDS.most;
        return !!speech && this.#sinceAct < most;
    }
    take(index) {
        this.#takes++;
        this.#sinceAct = this.#shown.board.actions[index]?.act ? 0 : Infinity;
        if (this.isMoving)
            this.#shown.stop();
        else
            this.#shown.take(index);
    }
    #press(name) {
        const scanner = this.#scanner;
        const within = Math.max(BOUNCE_SECONDS, REPEAT_SECONDS * this.access.options.steadying);
        if (!this.#repeats.take(this.isStepped ? name : '', performance.now() / 1000, within))
            return;
        if (this.access.options.scanStyle === 'step')
            this.#learn(name);
        if (this.isStepped && name === this.#stepper)
            this.#step();
        else
            scanner.press();
    }
    /** Whichever switch is pressed first moves the highlight, unless the other proves to be the first of the mode keys. */
    #learn(name) {
        this.#hasTwo ||= name !== (this.#stepper ??= name);
        if (name === switchKeysOf(this.access)[0])
            this.#stepper = name;
    }
    #step() {
        this.#scanner.step();
        if (this.#hasTwo || this.#scanner.loops < LONE_LOOPS)
            return;
        this.#seemsAlone = true;
        this.#scanner.restart();
        this.#shown.board.answer(translate('switchStepUndone'));
        this.#overlay.announce(this.#shown.board.note, 'switch');
    }
    #update(seconds) {
        const shown = this.#shown;
        const { board, box } = shown;
        if (!this.access.isLive)
            return;
        this.#sinceAct = this.isMoving ? 0 : this.#sinceAct + seconds;
        // Someone is working the buttons with Tab, where Space and Enter press the one that has the focus.
        const focused = shown.indexOf(rootOf(box).activeElement);
        if (focused < 0)
            this.#scanner.update(seconds);
        else {
            this.#scanner.restart();
            board.highlighted = focused;
        }
        board.hint = this.#hint;
        if (this.access.options.guidance !== 'off' && focused < 0)
            this.#readOut();
    }
    get #hint() {
        if (this.#shown.board.isResting)
            return translate('switchResting');
        if (this.isStepped && !this.#hasTwo)
            return translate('switchStepHow');
        if (this.#takes >= TAKES_TO_LEARN)
            return '';
        return translate(this.isMoving ? 'switchStop' : this.isStepped ? 'switchStepHow' : 'switchHow');
    }
    #readOut() {
        const { turn, highlighted, current, title, isResting, hint } = this.#shown.board;
        const read = this.#read;
        if (isResting && !read.isResting)
            this.#overlay.announce(hint, 'scan');
        read.isResting = isResting;
        if (turn === read.turn && highlighted === read.index)
            return;
        const lead = turn !== read.turn && title ? `${title}: ` : '';
        read.index = highlighted;
        if (!current)
            return;
        read.turn = turn;
        // It cuts in, since the highlight will not wait. Stop does wait, and must not drown what is told on the way.
        this.#overlay.announce(lead + describeAction(current), this.isMoving ? 'scan' : undefined);
    }
}

/** Scans while the visitor has a switch. At other times, where their choice could be saved, it listens for one. */
function startSwitch(scope, access) {
    access.runWhile(scope, ({ inputStyle }) => inputStyle === 'switch', (own) => new Scanning(own, access));
    access.runWhile(scope, ({ inputStyle }) => inputStyle !== 'switch' && !!access.menu, (own) => new GettingIn(own, access));
}

const TONES = {
    // (colour - 0.2) \u00d7 1.6
    strong: [
        ['#333', pageThree.OneFactor, pageThree.ReverseSubtractEquation],
        ['#999', pageThree.DstColorFactor, pageThree.AddEquation],
    ],
    bright: [['#999', pageThree.DstColorFactor, pageThree.AddEquation]],
    dim: [['#777', pageThree.DstColorFactor, pageThree.ReverseSubtractEquation]],
};
/** Just before the comfort veil, and so before our panels too. */
const ORDER = 9990;
/** Changes the whole scene's contrast or brightness by blending, which needs no second render and works in VR. */
function toneScene(scope, tone) {
    const { scene } = scope;
    const meshes = TONES[tone].map(([color, blendSrc, blendEquation], index) => {
        const material = new pageThree.MeshBasicMaterial({
            color,
            blending: pageThree.CustomBlending,
            blendEquation,
            blendSrc,
            blendDst: pageThree.OneFactor,
            blendEquationAlpha: pageThree.AddEquation,
            blendSrcAlpha: pageThree.ZeroFactor,
            blendDstAlpha: pageThree.OneFactor,
            side: pageThree.BackSide,
            transparent: true,
            depthTest: false,
            depthWrite: false,
            fog: false,
            toneMapped: false,
        });
        const mesh = scope.decoration(new pageThree.Mesh(new pageThree.BoxGeometry(10, 10, 10), material));
        mesh.renderOrder = ORDER + index;
        // It is for the visitor's eyes, not for mirrors and spectators.
        mesh.onBeforeRender = (_renderer, _scene, camera) => {
            mesh.geometry.drawRange.count = wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
        };
        return mesh;
    });
    scope.onClose(scope.clock.add(PHASE.feedback, scene, () => meshes[0].parent === scene.camera || scene.camera.add(...meshes)));
}

const MINUTE = 60_000;
const CHIME_HERTZ = 660;
const USUAL_VOLUME = 0.5;
/** Tells the visitor how long it is since they arrived, at each multiple of their chosen time. It goes by the wall clock. */
function remindOfBreaks(scope, access, arrivedAt) {
    const announcer = scope.use(Announcer);
    const sounds = scope.use(Sounds);
    const minutesHere = () => (performance.now() - arrivedAt) / MINUTE;
    let before = minutesHere();
    scope.everyFrame(PHASE.feedback, () => {
        const { breakMinutes } = access.options;
        const now = minutesHere();
        const isDue = Math.floor(now / breakMinutes) > Math.floor(before / breakMinutes);
        before = now;
        if (!isDue || !access.isLive)
            return;
        announcer.announce(translate$4('breakDue', { value: Math.floor(now) }), { topic: 'break' });
        sounds.beep(CHIME_HERTZ, access.navigator?.options.volume ?? USUAL_VOLUME);
    });
}

/** What a key can do, with its word. Each is saved as its name and "Keys". */
const ACTIONS = {
    forward: 'keyForward',
    back: 'keyBack',
    left: 'keyLeft',
    right: 'keyRight',
    mode: 'keyMode',
    use: 'keyUse',
    horn: 'keyHorn',
    map: 'keyMap',
    safe: 'safePlace',
    magnifier: 'magnifier',
};
const ALL_ACTIONS = Object.keys(ACTIONS);
const savedAs = (action) => `${action}Keys`;
/** These leave and cross the settings, or belong to screen readers. */
const RESERVED = ['Escape', 'Tab', 'CapsLock', 'Insert'];
const canBeChosen = (code) => !RESERVED.includes(code) && `${accessReaders.forwardKeys(code)}` === code && !!code;
/** A visitor's keys, laid over a page's. */
class Keymap {
    #chosen = new Map();
    #taken;
    constructor(choices) {
        for (const action of ALL_ACTIONS)
            if (choices[savedAs(action)])
                this.#chosen.set(action, choices[savedAs(action)]);
        this.#taken = new Set([...this.#chosen.values()].flat());
    }
    get isUsual() {
        return !this.#chosen.size;
    }
    has(action) {
        return this.#chosen.has(action);
    }
    #isFree = (code) => !this.#taken.has(code);
    /** A key that was chosen on another page may have a job on this one, and is taken from it. What has no keys gets none. */
    keysFor = (action, given) => {
        if (!given.length)
            return given;
        return this.#chosen.get(action) ?? (given.every(this.#isFree) ? given : given.filter(this.#isFree));
    };
    /** The change that gives an action this key alone. One that loses its last key to it gets the action's old keys. */
    assign(given, action, code) {
        const now = (one) => this.#chosen.get(one) ?? this.keysFor(one, given[one] ?? []);
        const change = { [savedAs(action)]: [code] };
        let spare = now(action).filter((other) => other !== code);
        for (const other of ALL_ACTIONS) {
            if (other === action || !now(other).includes(code))
                continue;
            const left = now(other).filter((kept) => kept !== code);
            change[savedAs(other)] = left.length ? left : spare;
            if (!left.length)
                spare = [];
        }
        return change;
    }
}

/** Each way's push of the stick, forward and right, and its arrow. */
const WAYS = {
    forward: [1, 0, 'ArrowUp'],
    back: [-1, 0, 'ArrowDown'],
    left: [0, -1, 'ArrowLeft'],
    right: [0, 1, 'ArrowRight'],
};
const keyScopeOf = ({ navigator, el }) => navigator?.options.keyScope ?? componentOn(el, 'keyboard-boat')?.data.scope ?? 'auto';
/** The keys that the markup has for each action, on the navigator and on any boat. */
function givenKeys({ navigator, scope, options }) {
    const given = {};
    const add = (action, codes) => (given[action] = [...new Set([...(given[action] ?? []), ...codes])]);
    if (navigator) {
        for (const way of Object.keys(WAYS))
            add(way, ACCESS_DEFAULTS[`${way}Keys`]);
        add('mode', navigator.data.modeKeys);
        if (USERS.all(scope.scene).length)
            add('use', navigator.data.useKeys);
    }
    for (const { el } of BOATS.all(scope.scene)) {
        const keys = componentOn(el, 'keyboard-boat')?.data;
        if (!keys)
            continue;
        add('forward', keys.forwardKeys);
        add('back', keys.backwardKeys);
        add('left', keys.leftKeys);
        add('right', keys.rightKeys);
        add('horn', keys.hornKeys);
        if (!navigator && USERS.all(scope.scene).length)
            add('use', keys.useKeys);
        if (componentOn(el, 'boat-minimap'))
            add('map', keys.mapKeys);
    }
    if (options.safePlace)
        add('safe', ACCESS_DEFAULTS.safeKeys);
    if (options.magnifier > 1)
        add('magnifier', ACCESS_DEFAULTS.magnifierKeys);
    return given;
}
/** Gives an action of ours its key. Any job that the page has for that key comes first. */
function onKey(scope, access, action, press) {
    scope.use(Keyboard).join(scope, {
        rank: RANK.navigator - 0.5,
        scope: () => keyScopeOf(access),
        wants: (code) => access.isLive && wishes.keysFor(action, ACCESS_DEFAULTS[`${action}Keys`]).includes(code),
        press,
    });
}
/** Waits for one key. Escape, Tab, a pointer or closing the panel ends the wait. */
function capture(waiting, { menu, scope: { scene } }, take) {
    waiting.close();
    // A focused button would keep Space and Enter for itself.
    const focused = rootOf(scene).activeElement;
    scene.canvas.focus({ preventScroll: true });
    let pressed = '';
    const cancel = () => {
        waiting.close();
        menu?.refresh();
    };
    waiting.use(Keyboard).join(waiting, {
        rank: RANK.panel + 20,
        scope: () => 'page',
        wants: () => true,
        press(code) {
            if (pressed)
                return;
            if (code === 'Escape' || code === 'Tab') {
                pressed = code;
                menu?.refresh();
            }
            else if (canBeChosen(code))
                take((pressed = code));
            else
                menu?.reply(translate$4('keyRefused'));
        },
    });
    const onRelease = ({ code }) => {
        if (code !== pressed)
            return;
        waiting.close();
        if (focused?.closest('.sh-settings'))
            focused.focus({ preventScroll: true });
    };
    waiting.listen(window, 'keyup', onRelease, true);
    waiting.listen(window, 'pointerdown', cancel, true);
    waiting.everyFrame(PHASE.feedback, () => menu?.shownIn || waiting.close());
}
/** `waiting` holds the wait for a key, if there is one. */
function keyChooser(access, waiting) {
    return {
        given: givenKeys(access),
        keymap: new Keymap(access.choices),
        choose: (change) => chooseSafely(access, change),
        reply: (text) => access.menu?.reply(text),
        capture: access.menu?.shownIn ? (take) => capture(waiting, access, take) : undefined,
    };
}
/** What changed keys need, so that they lock nobody out and set nothing else off. */
function guardKeys(scope, access) {
    const keyboard = scope.use(Keyboard);
    const ways = Object.entries(WAYS);
    const wayOf = (code) => ways.find(([, [, , arrow]]) => code === arrow) ??
        ways.find(([way, [, , arrow]]) => wishes.keysFor(way, [arrow]).includes(code));
    // The arrows work the settings whatever has become of them elsewhere, and so do the chosen keys.
    keyboard.join(scope, {
        rank: RANK.panel + 0.5,
        scope: () => keyScopeOf(access),
        wants: (code) => !!access.menu?.shownIn && !code.endsWith('Enter') && !!wayOf(code),
        press(code) {
            const [forward, right] = wayOf(code)?.[1] ?? WAYS.forward;
            access.menu?.steer({ forward, right, flickForward: forward, flickRight: right });
        },
    });
    // A key that has been set free would otherwise fly A-Frame's camera, or enter VR.
    keyboard.join(scope, {
        rank: RANK.navigator - 2,
        scope: () => keyScopeOf(access),
        wants: (code) => /^(Key[WASDF]|Arrow)/.test(code) && Object.values(givenKeys(access)).flat().includes(code),
    });
}
const hasOwnKeys = (access) => !new Keymap(access.choices).isUsual;

const zoomOf = (camera) => camera.el?.components.camera?.data.zoom ?? 1;
/** Widens or narrows a flat screen's view, and magnifies its middle. A button or a key shows the whole view, and goes back in. */
function magnify(scope, access) {
    const { scene } = scope;
    let isWhole = false;
    let factor = 1;
    let zoomed;
    const setZoom = (camera, times) => {
        if (!camera || camera.zoom === zoomOf(camera) * times)
            return;
        camera.zoom = zoomOf(camera) * times;
        camera.updateProjectionMatrix();
    };
    const overlay = scope.use(Overlay);
    const label = () => (toggler.textContent = translate$4(isWhole ? 'viewMagnified' : 'viewWhole'));
    const toggle = () => {
        overlay.announce(toggler.textContent ?? '');
        isWhole = !isWhole;
        label();
    };
    const toggler = scope.append(overlay.buttons, button('sh-magnify', toggle));
    withStrings(scope, label);
    onKey(scope, access, 'magnifier', () => access.options.magnifier > 1 && toggle());
    scope.onClose(() => setZoom(zoomed, 1));
    scope.everyFrame(PHASE.cameras, (seconds) => {
        // A headset has lenses of its own.
        const camera = access.isLive && !scene.xrSession ? scene.camera : undefined;
        if (camera !== zoomed)
            setZoom(zoomed, 1);
        const { magnifier, fieldOfView } = access.options;
        show(toggler, !!camera && magnifier > 1);
        const left = scope.clock.prefersReducedMotion ? 0 : Math.exp(-10 * seconds);
        factor = ease(factor, (isWhole ? 1 : magnifier) / fieldOfView, left);
        setZoom((zoomed = camera), factor);
    });
}

const FARTHEST = 1e6;
function writeSpot({ x, y, z, heading }, path) {
    return [...[x, y, z, heading].map((value) => +value.toFixed(2)), path].join(' ');
}
/** Undefined if it is damaged, or is for another page of the site. */
function readSpot(saved, path) {
    const words = saved.split(' ');
    const [x, y, z, heading] = words.slice(0, 4).map(Number);
    return words[4] === path && Math.hypot(x, y, z, heading) < FARTHEST ? { x, y, z, heading } : undefined;
}

const IN_PANEL = having(':is(.sh-settings,.sh-upper>.sh-places):not([hidden])');
/** It outweighs the usual sizes, in whatever order the sheets were added. */
const ROOT = '.sh-overlay.sh-overlay';
/** Larger text on a flat screen. Targets grow half as much, and the layout makes room. */
function largeStyle(scale) {
    const text = (pixels) => `${pixels * scale}px`;
    const target = (pixels) => `${(pixels * (1 + scale)) / 2}px`;
    return [
        `${ROOT}>*{font-size:${text(15)};line-height:1.2;--sh-small:${text(13)}}`,
        `${ROOT} :is(small,.sh-guide,.sh-help,.sh-places-title),${ROOT} .sh-marker::after{font-size:var(--sh-small)}`,
        `${ROOT} :is(.sh-notices>*,.sh-readout,.sh-marker){font-size:.93em}`,
        `${ROOT} .sh-search{font-size:${text(16)};height:${target(48)}}`,
        `${ROOT} :is(button,select):not(.sh-map>:first-child){min-width:${target(48)};min-height:${target(48)}}`,
        `${ROOT} svg{width:${target(24)};height:${target(24)}}`,
        `[data-screen-panels][data-screen-panels]{font-size:${text(14)};max-width:min(${text(340)},var(--sh-room))}`,
        `${ROOT}:has(.sh-open) .sh-upper{--sh-gear:calc(${target(48)} + 8px)}`,
        `${ROOT} .sh-upper::before{width:var(--sh-gear);height:var(--sh-gear)}`,
        `${ROOT} .sh-zoom:has(+.sh-zoom){margin-right:calc(${target(48)} - 44px)}`,
        `a-scene .sh-guidance-entry{font-size:${text(15)}}`,
        `${ROOT} .sh-head-offer{left:calc(var(--sh-left) + ${target(48)} + 8px);max-width:calc(100cqw - ${target(48)} - 32px)}`,
        `${ROOT} .sh-use{max-width:min(100%,${text(360)})}`,
        // A row's choice goes under its label where there is no room beside it.
        `${ROOT} .sh-settings{grid-template-columns:minmax(0,1fr)}`,
        `${ROOT} .sh-settings label{flex-wrap:wrap;gap:2px 12px;padding:8px 8px 8px 14px}`,
        `${ROOT} .sh-settings select{width:${text(130)};max-width:100%;margin-inline-start:auto;border-radius:12px}`,
        `@container (width<560px){${ROOT} .sh-settings select{width:100%}}`,
        `@container (width>=700px) and (height>=520px){${ROOT} .sh-upper{grid-template-columns:minmax(min-content,1fr) minmax(0,${text(420)}) minmax(min-content,1fr)}${ROOT}:has(.sh-slot) .sh-upper{grid-template-columns:minmax(0,1fr) minmax(0,1fr) auto}}`,
        `${IN_PANEL}${ROOT}${ROOT} .sh-upper{grid-template:"settings map" minmax(0,1fr) "notices map" auto/minmax(0,${text(380)}) 1fr}`,
        `${IN_PANEL}${ROOT} .sh-notices{margin:4px 0 0;max-height:40cqh}`,
        `${ROOT} .sh-place{flex-wrap:wrap;gap:0 10px}${ROOT} .sh-place>span{overflow-wrap:break-word;max-width:100%}`,
        `@container (width<560px) and (height>=560px){${ROOT}:not(${IN_PANEL}) .sh-upper{grid-template:"gear map" auto "notices notices" minmax(0,auto) "panels panels" minmax(0,1fr)/minmax(0,1fr) auto}${ROOT} .sh-notices{margin-top:4px}}`,
        `@container (width>=560px) and (height<520px){${ROOT}:not(${IN_PANEL}) .sh-upper{grid-template:"gear notices map" minmax(0,auto) "gear panels map" minmax(0,1fr)/auto minmax(0,1fr) auto}${ROOT} .sh-notices{margin-bottom:4px}}`,
        // The board's tiles take the width of their words, so that none is broken. On a phone only a tick keeps its icon.
        `${ROOT} .sh-actions{display:flex;flex-wrap:wrap;justify-content:center}`,
        `${ROOT} .sh-action{flex:1 1 auto;padding-inline:.4em;overflow-wrap:break-word}`,
        '@container (width<700px) or (height<520px){',
        `${ROOT} .sh-action:not([aria-label]) svg{display:none}`,
        `${ROOT}:has(.sh-board:not([hidden])) .sh-dock{max-height:calc(100cqh - ${target(48)} - 32px)}`,
        // A notice comes before the tip, and can be scrolled if it still has no room.
        `${ROOT}:has(.sh-notices>:not([hidden])) .sh-guide{position:absolute;opacity:0}`,
        `${ROOT} .sh-notices>*{pointer-events:auto}`,
        // The panel has its own way out, and needs the whole screen.
        `${IN_PANEL}${ROOT} :is(.sh-guide,.sh-readout,.sh-mode,.sh-horn,.sh-row,.sh-map,.sh-safe,.sh-magnify),${IN_PANEL}${ROOT} .sh-upper::after{display:none}`,
        `${IN_PANEL}${ROOT} .sh-lower{min-height:0}`,
        '}',
        `@container (width<560px) and (height<560px){${ROOT}>*{font-size:${text(13)};--sh-small:${text(12)}}}`,
    ].join('');
}
const FEWER_LABELS_STYLE = '.sh-overlay .sh-guide{display:none}';

/** In a panel's pixels. */
const RIM = 3;
const HIGHLIGHT_RIM = 9;
/** Whether a colour, as a canvas gives it back, is that of a rim rather than of something that text is written on. */
const isLight = (hex) => parseInt(hex.slice(3, 5), 16) > 0x90;
/** Two colours and no tints. A highlight is a thick rim, so it does not rest on colour. */
class TwoColours {
    text;
    paper;
    constructor(text, paper) {
        this.text = text;
        this.paper = paper;
    }
    paint(pen, color) {
        const isRim = isLight(`${pen.fillStyle}`);
        pen.save();
        pen.fillStyle = isRim ? this.text : this.paper;
        pen.fill();
        pen.clip();
        pen.strokeStyle = this.text;
        pen.lineWidth = 2 * (color === INK ? RIM : HIGHLIGHT_RIM);
        pen.stroke();
        pen.restore();
    }
    /** For a flat screen. The visitor's choice outweighs the page's own restyling. */
    get style() {
        const { text, paper } = this;
        const colours = (front, back) => `color:${front}!important;background:${back}!important`;
        const inverse = '[aria-current=true],[aria-pressed=true],.sh-chosen,.sh-note';
        // Not quite opaque, for the reason that ui/style.ts gives.
        return [
            `:is(.sh-overlay,[data-screen-panels]) *{color:inherit!important;scrollbar-color:${text} ${paper}!important}`,
            '[data-screen-panels] ::first-line{color:inherit!important}',
            `.sh-overlay{color:${text}!important}`,
            `.sh-overlay :is(${FACES}),.sh-guidance-entry,[data-screen-panels][data-screen-panels]>*{${colours(text, `${paper}fe`)};border:2px solid ${text}!important}`,
            `.sh-overlay .sh-help{${colours(text, paper)};border-color:${text}}`,
            `.sh-overlay.sh-overlay :is(${inverse}){${colours(paper, text)};box-shadow:none;outline-color:${paper}}`,
            `.sh-overlay.sh-overlay :focus-visible,[data-screen-panels] :focus-visible{outline:5px solid ${text};outline-offset:-5px}`,
            `.sh-overlay.sh-overlay :is(${inverse}):focus-visible{outline-color:${paper}}`,
            '.sh-overlay .sh-marker::after,.sh-overlay .sh-search::placeholder{color:inherit}',
            // A dwell's progress is a bar under the words, since a tint behind them would lower their contrast.
            '.sh-overlay .sh-action::before{top:auto;height:.45em;background:currentColor}',
            '[data-screen-panels] a{text-decoration:underline}',
        ].join('');
    }
}
const FACES = 'button,select,input,.sh-notice,.sh-guide,.sh-settings,.sh-places,.sh-board-note,.sh-head-offer';
const SKINS = {
    white: new TwoColours('#ffffff', '#000000'),
    yellow: new TwoColours('#ffff00', '#000000'),
    black: new TwoColours('#000000', '#ffffff'),
};

const MORE_CONTRAST = '(prefers-contrast:more),(forced-colors:active)';
const BLACK_ON_WHITE = '(forced-colors:active) and (prefers-color-scheme:light)';
/** A page has one visitor, though it may have several rigs. */
const accesses = [];
/** The visitors who are at their safe place. */
const resting = new Set();
/** All that the words on show depend on. */
const wordingOf = (look, choices) => look + JSON.stringify(Object.entries(choices).filter(([name]) => name.endsWith('Keys')));
let worded = wordingOf('', {});
function skinOf({ contrast }) {
    if (contrast !== 'auto')
        return contrast === 'off' ? undefined : SKINS[contrast];
    return matchMedia(MORE_CONTRAST).matches ? SKINS[matchMedia(BLACK_ON_WHITE).matches ? 'black' : 'white'] : undefined;
}
function nameStickKeys(keymap) {
    const ways = ['forward', 'left', 'back', 'right'];
    if (!ways.some((way) => keymap.has(way)))
        return undefined;
    const keys = ways.flatMap((way) => keyName(keymap.keysFor(way, ACCESS_DEFAULTS[`${way}Keys`])[0]) || []).join(' ');
    return keys && translate$4('keysChosen', { keys });
}
/** Writes the options of the rig that the visitor is using where every feature reads them. */
function writeWishes() {
    const withMenus = accesses.filter(({ menu }) => menu);
    const access = withMenus.find(({ isLive }) => isLive) ?? withMenus.at(0) ?? accesses.at(0);
    const options = access?.options ?? ACCESS_DEFAULTS;
    const keymap = new Keymap(access?.choices ?? {});
    wishes.patience = options.patience;
    wishes.textScale = options.textScale;
    wishes.skin = skinOf(options);
    wishes.look = (options.textScale > 1 ? options.textScale : '') + (wishes.skin?.text ?? '');
    wishes.isStill = options.stillSea || resting.size > 0;
    wishes.hidesSigns = options.fewerLabels;
    wishes.keysFor = keymap.keysFor;
    wishes.stickWords = nameStickKeys(keymap);
    // Whatever names a key, or keeps a picture of its words, does so afresh.
    const words = wordingOf(wishes.look, access?.choices ?? {});
    if (words === worded)
        return;
    worded = words;
    for (const listener of [...stringListeners])
        listener();
}
function followWishes(scope, access) {
    let css = '';
    const styled = new Scope(scope.el);
    const follow = () => {
        const { options } = access;
        const wanted = (options.textScale > 1 ? largeStyle(options.textScale) : '') +
            (skinOf(options)?.style ?? '') +
            (options.fewerLabels ? FEWER_LABELS_STYLE : '');
        if (wanted !== css) {
            styled.close();
            if ((css = wanted))
                adoptStyle(styled, css);
        }
        writeWishes();
    };
    scope.onClose(() => {
        styled.close();
        writeWishes();
    });
    scope.enlist(accesses, access);
    access.watch(scope, follow);
    scope.enlist(stringListeners, writeWishes);
    for (const query of [MORE_CONTRAST, BLACK_ON_WHITE])
        scope.listen(matchMedia(query), 'change', follow);
}

const SHIELD = 'M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5z';
/** A rest ends once the visitor is this many metres from where it began. */
const STRAY = 0.5;
/** What they were pressing as they fled has this long to be let go, and moves no boat. */
const SETTLING_SECONDS = 1;
/** The visitors who have a safe place on this page. */
const SAFE_PLACES = new Role();
const spotOf = ({ options }) => readSpot(options.safePlace, location.pathname);
/** Where the visitor stands, or with no navigator, where their boat lies in its parent's space. */
function positionOf({ el }) {
    return VISITORS.on(el)?.foot ?? el.object3D.position;
}
function setSafePlace(access) {
    const { navigator, el, menu } = access;
    if (navigator?.body.boat)
        return menu?.reply(translate$4('safeRefused'));
    const yaw = navigator ? yawOf(access.scope.scene.camera.matrixWorld) : el.object3D.rotation.y;
    access.save({
        safePlace: writeSpot({ ...positionOf(access), heading: -yaw / RADIANS_PER_DEGREE }, location.pathname),
    });
    const key = keyName(wishes.keysFor('safe', ACCESS_DEFAULTS.safeKeys)[0]);
    const hasKeys = key && !access.scope.scene.xrSession && matchMedia('not (pointer:coarse)').matches;
    menu?.reply(`${translate$4('safeIsSet')} ${hasKeys ? translate$4('safeKey', { key }) : ''}`.trim());
}
/** On a board it is at the first level, also under way. */
function safePlaceActions(_scope, { el }) {
    const act = () => SAFE_PLACES.on(el)?.go();
    return [
        { place: 'first', actions: () => [!!SAFE_PLACES.on(el) && { label: translate$4('safePlace'), icon: SHIELD, act }] },
    ];
}
function halt(boat) {
    if (!boat)
        return;
    const pilot = PILOTS.on(boat);
    // A timetabled ferry is not the visitor's to stop.
    if (pilot?.stops.length)
        return;
    pilot?.stopTravel();
    const lever = findService(BoatControls, boat)?.helm?.lever;
    if (lever)
        lever.position = 0;
    BOATS.on(boat)?.stop();
}
/** One key, button or row takes the visitor to their safe place, where all is still and silent until they move. */
class SafePlace {
    access;
    #rest;
    #veil;
    #announcer;
    constructor(scope, access) {
        this.access = access;
        SAFE_PLACES.take(scope, this);
        this.#veil = scope.use(Veil);
        this.#announcer = scope.use(Announcer);
        this.#rest = new Scope(scope.el);
        scope.onClose(() => this.#rest.close());
        const going = scope.append(scope.use(Overlay).buttons, button('sh-safe', () => this.go()));
        withStrings(scope, () => (going.textContent = translate$4('safePlace')));
        onKey(scope, access, 'safe', () => this.go());
    }
    go() {
        const { access } = this;
        const { navigator, el } = access;
        const spot = spotOf(access);
        if (!spot)
            return;
        this.#rest.close();
        access.menu?.close();
        navigator?.stopTravel();
        BEACONS.on(el)?.stopTravel();
        // Neither the word that a journey has stopped, nor the list that it began in, is wanted here.
        this.#announcer.announce('', { topic: 'travel' });
        if (navigator?.mode === 'places')
            handOver(navigator, false);
        findService(VisitorBoard, el)?.motion.release();
        halt(navigator ? navigator.body.boat : el);
        this.#jumpTo(spot);
        this.#beginRest(this.#rest, spot);
        this.#announcer.announce(translate$4('safeReached'), { topic: 'safe' });
    }
    #jumpTo(spot) {
        const { navigator, el } = this.access;
        if (navigator) {
            navigator.teleportTo(spot, spot.heading);
            navigator.controls.router.awaitCentre();
            return;
        }
        el.object3D.position.setX(spot.x).setZ(spot.z);
        el.object3D.rotation.y = -spot.heading * RADIANS_PER_DEGREE;
        this.#veil.blink(true);
    }
    #beginRest(rest, spot) {
        const { access } = this;
        const { navigator, el } = access;
        const from = new pageThree.Vector3().copy(positionOf(access));
        resting.add(access);
        writeWishes();
        silence(rest);
        el.emit('safe-place-enter');
        rest.onClose(() => {
            resting.delete(access);
            writeWishes();
            this.#announcer.announce('', { topic: 'safe' });
            el.emit('safe-place-leave');
        });
        let settling = navigator ? 0 : SETTLING_SECONDS;
        rest.everyFrame(PHASE.visitors, (seconds) => {
            if ((settling -= seconds) > 0) {
                halt(el);
                el.object3D.position.setX(spot.x).setZ(spot.z);
            }
            const { x, z } = positionOf(access);
            if ((x - from.x) ** 2 + (z - from.z) ** 2 > STRAY ** 2)
                rest.close();
        });
    }
}
/** Mutes A-Frame's `sound` components and the scene's videos. */
function silence(rest) {
    const listener = rest.scene.audioListener;
    const volume = listener?.getMasterVolume() ?? 1;
    listener?.setMasterVolume(0);
    rest.onClose(() => listener?.setMasterVolume(volume));
    for (const media of rest.scene.querySelectorAll('audio,video')) {
        if (media.muted)
            continue;
        media.muted = true;
        rest.onClose(() => (media.muted = false));
    }
}

/** Applies a visitor's choices for time, text, keys and calm. Each part runs only while it is chosen. */
function startPreferences(scope, access) {
    const arrivedAt = performance.now();
    followWishes(scope, access);
    watchTrials(scope, access);
    // They may have been turned off on another page, or long ago.
    access.runWhile(scope, ({ forwardKeys }) => !forwardKeys.length && access.choices.modeKeys?.length === 0 && !access.menu?.shownIn, (own) => own.use(Announcer).announce(translate$4('keysAreOff'), { topic: 'keys' }));
    access.runWhile(scope, () => hasOwnKeys(access), (own) => guardKeys(own, access));
    access.runWhile(scope, ({ magnifier, fieldOfView }) => magnifier > 1 || fieldOfView !== 1, (own) => magnify(own, access));
    access.runWhile(scope, () => !!spotOf(access), (own) => new SafePlace(own, access));
    access.runWhile(scope, ({ breakMinutes }) => breakMinutes > 0, (own) => remindOfBreaks(own, access, arrivedAt));
    for (const tone of ['strong', 'bright', 'dim'])
        access.runWhile(scope, ({ sceneTone }) => sceneTone === tone, (own) => toneScene(own, tone));
}

const coded = (prefix, names) => [...names].map((name) => prefix + name);
/** For a visitor who picks a key without pressing it. */
const RUNS = [
    coded('Key', 'ABCDEFGHI'),
    coded('Key', 'JKLMNOPQR'),
    coded('Key', 'STUVWXYZ'),
    coded('Digit', '0123456789'),
];
const OTHERS = [
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Space',
    'Enter',
    'Home',
    'End',
    'PageUp',
    'PageDown',
];
const namesOf = (codes) => codes.map(keyName).join(' ') || translate$4('off');
/** A page for each action that has keys here. */
function keyRows({ given, keymap, choose, reply, capture }) {
    const offered = ALL_ACTIONS.filter((action) => given[action]?.length);
    const labelOf = (action) => translate$4(ACTIONS[action]);
    /** Says what has become of the action, and of any that had the key. */
    function change(action, made) {
        choose(made);
        const changed = [...new Set([action, ...offered])].filter((other) => made[savedAs(other)]);
        reply(changed.map((other) => `${labelOf(other)}: ${namesOf(made[savedAs(other)] ?? [])}.`).join(' '));
    }
    function pageOf(action) {
        const take = (code) => change(action, keymap.assign(given, action, code));
        const listOf = (label, codes) => pageRow(label, () => codes.map((code) => actionRow(keyName(code), () => take(code))));
        const wait = () => {
            capture?.(take);
            reply(translate$4('keyWaiting', { action: labelOf(action) }));
        };
        return [
            !!capture && actionRow(translate$4('keyPress'), wait),
            actionRow(translate$4('keyOff'), () => change(action, { [savedAs(action)]: [] })),
            ...RUNS.map((codes) => listOf(`${keyName(codes[0])} \u2013 ${keyName(codes.at(-1))}`, codes)),
            listOf(translate$4('keyOthers'), OTHERS),
        ];
    }
    const forAll = (word, codes) => actionRow(translate$4(word), () => {
        choose(Object.fromEntries(ALL_ACTIONS.map((action) => [savedAs(action), codes])));
        reply(translate$4(codes ? 'keysAreOff' : word));
    });
    return [
        ...offered.map((action) => pageRow(labelOf(action), () => pageOf(action), namesOf(keymap.keysFor(action, given[action] ?? [])))),
        forAll('keysAllOff', []),
        forAll('keysUsual'),
    ];
}

const noted = (row, name) => ({ ...row, note: translateOrOmit$1(`${name}Note`) });
const inSeconds = (value) => translate$4('inSeconds', { value });
function scaleRow({ options, choose }, name, steps, nameOf = percent) {
    const now = options[name];
    return noted(choiceRow(translate$4(name), now, including(now, steps), nameOf, (value) => choose({ [name]: value })), name);
}
function wordRow({ options, choose }, name, words, hasNote = true) {
    const now = words.find(([value]) => value === options[name]) ?? words[0];
    const row = choiceRow(translate$4(name), now, words, ([, word]) => translate$4(word), ([value]) => choose({ [name]: value }));
    return hasNote ? noted(row, name) : row;
}
function flagRow({ options, choose }, name) {
    return noted(toggleRow(translate$4(name), options[name], (isOn) => choose({ [name]: isOn })), name);
}

const inTimes = (value) => (value === 1 ? translate$4('off') : translate$4('inTimes', { value }));
const inMinutes = (value) => (value ? translate$4('inMinutes', { value }) : translate$4('off'));
const inputRows = (chooser) => [
    wordRow(chooser, 'inputStyle', [
        ['stick', 'styleStick'],
        ['taps', 'styleTaps'],
        ['switch', 'styleSwitch'],
        ['head', 'styleHead'],
    ], false),
    wordRow(chooser, 'scanStyle', [
        ['auto', 'scanAuto'],
        ['step', 'scanStep'],
    ]),
    scaleRow(chooser, 'scanSeconds', [0.5, 0.75, 1, 1.5, 2, 3, 5], inSeconds),
    scaleRow(chooser, 'dwellSeconds', [0.5, 0.8, 1.2, 1.6, 2, 3], inSeconds),
    scaleRow(chooser, 'steadying', [0, 0.25, 0.5, 0.75, 1]),
    scaleRow(chooser, 'patience', [1, 1.5, 2, 3, 5, 10], inTimes),
];
const sightRows = (chooser) => [
    scaleRow(chooser, 'textScale', [1, 1.25, 1.5, 1.75, 2]),
    wordRow(chooser, 'contrast', [
        ['auto', 'contrastAuto'],
        ['off', 'off'],
        ['white', 'contrastWhite'],
        ['yellow', 'contrastYellow'],
        ['black', 'contrastBlack'],
    ]),
    wordRow(chooser, 'sceneTone', [
        ['usual', 'toneUsual'],
        ['strong', 'toneStrong'],
        ['bright', 'toneBright'],
        ['dim', 'toneDim'],
    ]),
    scaleRow(chooser, 'fieldOfView', [0.7, 0.85, 1, 1.15, 1.3]),
    scaleRow(chooser, 'magnifier', [1, 1.5, 2, 3, 4], inTimes),
];
const calmRows = (chooser) => [
    flagRow(chooser, 'stillSea'),
    flagRow(chooser, 'fewerLabels'),
    scaleRow(chooser, 'breakMinutes', [0, 5, 10, 15, 20, 30, 45, 60], inMinutes),
];
const soundRows = (chooser) => [
    wordRow(chooser, 'guidance', [
        ['off', 'off'],
        ['reader', 'guidanceReader'],
        ['voice', 'guidanceVoice'],
    ]),
    wordRow(chooser, 'lead', [
        ['carry', 'leadCarry'],
        ['beacon', 'leadBeacon'],
    ]),
    flagRow(chooser, 'mono'),
];

const PRESETS = [
    { word: 'presetSwitch', choices: { inputStyle: 'switch' } },
    { word: 'presetHead', choices: { inputStyle: 'head' } },
    { word: 'presetTaps', choices: { inputStyle: 'taps' } },
    { word: 'presetTremor', choices: { steadying: 0.75, patience: 2 }, moving: { deadZone: 0.3 } },
    { word: 'presetLowVision', choices: { textScale: 1.5, contrast: 'white' } },
    { word: 'presetNoSight', choices: { guidance: 'voice' } },
    { word: 'presetReader', choices: { guidance: 'reader' } },
    {
        word: 'presetSick',
        choices: { stillSea: true },
        moving: { vignette: 1, turnStyle: 'snap', travelStyle: 'jump', horizonLock: true, followHeave: false },
    },
];
const forgetting = (choices) => Object.fromEntries(Object.keys(choices).map((name) => [name, undefined]));
/** Each is a switch, so that presets can be combined, and undone where they were chosen. `markup` is what applies with no choices. */
function presetRows({ options, choose }, markup, saveMoving) {
    return PRESETS.map(({ word, choices, moving }) => {
        const [name] = Object.keys(choices);
        const isOnIn = (given) => typeof choices[name] === 'number' ? given[name] !== ACCESS_DEFAULTS[name] : given[name] === choices[name];
        const row = toggleRow(translate$4(word), isOnIn(options), (isOn) => {
            if (isOn === isOnIn(options))
                return;
            if (moving)
                saveMoving(isOn ? moving : forgetting(moving));
            choose(isOn ? choices : { ...forgetting(choices), ...(isOnIn(markup) && { [name]: ACCESS_DEFAULTS[name] }) });
        });
        return { ...row, note: translateOrOmit$1(`${word}Note`) };
    });
}

/** The title of a page of the settings, the rows that lead to one, and the buttons that choices add to the dock. */
const PAGE_STYLE = [
    '.sh-title{padding:2px 12px 4px;font-size:1.15em}',
    '.sh-page{justify-content:start;text-align:start}',
    '.sh-page>:where(span){flex:1;text-align:end;font-weight:400}',
    '.sh-page::after{content:"";flex:none;width:.55em;height:.55em;margin:0 .3em;border:solid;border-width:2px 2px 0 0;rotate:45deg}',
    // A board has these among its actions.
    '.sh-overlay:has(.sh-board:not([hidden])) :is(.sh-safe,.sh-keep){display:none}',
].join('');

/** What a visitor may need in a hurry. */
function urgentRows(access) {
    const safe = SAFE_PLACES.on(access.el);
    return [
        !!access.trial && actionRow(translate$4('trialKeep'), () => keepTrial(access)),
        !!safe && actionRow(translate$4('safePlace'), () => safe.go()),
    ];
}
function pagesOf(access, waiting, level) {
    const chooser = {
        get options() {
            return access.options;
        },
        choose: (change) => chooseSafely(access, change),
    };
    const saveMoving = (change) => componentOn(access.el, 'navigator-settings')?.save(change);
    const resetView = () => {
        access.save({ magnifier: undefined, fieldOfView: undefined });
        access.menu?.close();
        level();
    };
    return [
        pageRow(translate$4('presets'), () => presetRows(chooser, access.optionsWith({}), saveMoving)),
        pageRow(translate$4('accessOptions'), () => [
            pageRow(translate$4('pageInput'), () => inputRows(chooser)),
            pageRow(translate$4('pageKeys'), () => keyRows(keyChooser(access, waiting))),
            pageRow(translate$4('pageSight'), () => [...sightRows(chooser), actionRow(translate$4('viewReset'), resetView)]),
            pageRow(translate$4('pageSound'), () => soundRows(chooser)),
            pageRow(translate$4('pageCalm'), () => [
                ...calmRows(chooser),
                actionRow(translate$4('safeSet'), () => setSafePlace(access)),
                !!SAFE_PLACES.on(access.el) && actionRow(translate$4('safeForget'), () => access.save({ safePlace: undefined })),
            ]),
        ]),
    ];
}
function restore(access) {
    const kept = lifelineOf(access.choices, access.options);
    access.restoreDefaults(kept);
    if (!Object.keys(kept).length)
        return;
    const telling = new Scope(access.el);
    telling.use(Announcer).announce(translate$4('lifelineKept'), { ended: () => telling.close() });
}
/** The presets, and behind one more row, the pages of details. */
function accessRows(scope) {
    const withAccess = (use) => () => {
        const access = ACCESSES.on(scope.el);
        return access ? use(access) : [];
    };
    const waiting = new Scope(scope.el);
    scope.onClose(() => waiting.close());
    let looking;
    const level = () => (looking ??= new Looking(scope)).level();
    // These rules must come after the overlay's.
    scope.use(Overlay);
    adoptStyle(scope, PAGE_STYLE);
    return [
        { place: PLACE.urgent, rows: withAccess(urgentRows) },
        {
            place: PLACE.access,
            rows: withAccess((access) => pagesOf(access, waiting, level)),
            restore: withAccess(restore),
        },
    ];
}

loadPart(() => {
    accessParts.add(aidInput);
    settingsRows.add(accessRows);
    accessParts.add(startPreferences);
    boardActions.add(safePlaceActions);
    accessParts.add(offerTaps);
    accessParts.add(startSwitch);
    accessParts.add(startGuidance);
    registerMode(LISTEN_MODE, listenMode);
    settingsRows.add(guidanceRows);
    accessParts.add(offerHead);
    accessParts.add(offerHeadAndTaps);
    boardActions.add(lookActions);
    boardActions.add(guidanceActions);
    navigatorAddOns.add((scope) => new Access(scope));
    boatPanelAddOns.add((scope, menu) => new Access(scope, menu));
});
