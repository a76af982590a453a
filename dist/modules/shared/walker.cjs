/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const registry = require('./registry2.cjs');
const controls = require('./controls.cjs');
const touchSource = require('./touch-source.cjs');
const registry$1 = require('./registry.cjs');
const strings = require('./strings.cjs');
const solids = require('./solids.cjs');
const anchor = require('./anchor.cjs');
const addOns = require('./add-ons.cjs');
const drawnOffset = require('./drawn-offset.cjs');

/** The other ways to give input. They are here, below the features, since a navigator and a boat's settings both have them. */
const accessAttributes = {
    /** `taps` shows named buttons, with no dragging or holding. With `switch`, a highlight steps through the actions, and one press takes the current one. With `head`, resting the gaze or the pointer on an action takes it. */
    inputStyle: common.choice('stick', 'taps', 'switch', 'head'),
    /** The highlight's time on each action. */
    scanSeconds: common.number(1, 's', 0.1, 60),
    /** How long the gaze rests on an action to take it. */
    dwellSeconds: common.number(0.8, 's', 0.2, 60),
    /** Filters tremor from the stick and the aim, and ignores repeated presses. */
    steadying: common.share(0),
    /** Tells the visitor what is around them, and adds guiding sounds and the `listen` mode. `reader` speaks through the live region, and `voice` through speech synthesis. */
    guidance: common.choice('off', 'reader', 'voice'),
};

/** The modes that other modules bring. Without its module, each is skipped in silence. */
const OPTIONAL_MODES = ['use', 'places', 'listen'];
const navigatorAttributes = {
    /** The cycle, starting with the first. A mode that is unavailable is skipped. */
    modes: common.list(['locomotion', 'rotation', 'teleportation', 'helm', ...OPTIONAL_MODES], 'mode names', (name) => name.toLowerCase()),
    /** `auto` follows whichever hand was last used. A hand that is not there is not waited for. */
    hand: common.choice('auto', 'left', 'right'),
    /** The buttons that change the mode. `primary` is A or X; where there is none, the stick's or touchpad's click, then the trigger. */
    modeButton: common.choices(controls.BUTTONS, 'primary'),
    /** The keys that change the mode. They are ignored while a button has focus. */
    modeKeys: common.keys('Space', 'Enter'),
    /** The keys that use the `usable-object` that has the focus, in any mode. */
    useKeys: common.keys('KeyE'),
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    keyScope: controls.keyScope(),
    /** When to show the touch stick and the mode button. `auto` means on touch devices. */
    touch: touchSource.whenShown(),
    /** Walking speed at full deflection, diagonals too. */
    movementSpeed: common.number(3, 'm/s'),
    /** What forward means when walking. */
    moveRelativeTo: common.choice('head', 'hand', 'rig'),
    /** Share of the stick's travel that does nothing. It is radial, and the rest is rescaled. */
    deadZone: common.number(0.15, '', 0, 0.9),
    /** The size of one snap turn. */
    snapRotationAngle: common.number(45, 'degrees', 0, 180),
    /** Whether turns come in snaps or smoothly. */
    turnStyle: common.choice('snap', 'smooth'),
    /** The rate of a smooth turn at full deflection. */
    smoothTurnSpeed: common.number(90, 'degrees/s'),
    /** The arc's farthest reach on level ground. */
    teleportRange: common.number(10, 'm'),
    /** In VR, sideways flicks turn an arrow on the teleport marker, and the visitor lands facing it. */
    teleportFacing: common.flag(false),
    /** How `goTo` and the `places` mode travel. `jump` fades straight to a place that has a route. */
    travelStyle: common.choice('walk', 'jump'),
    /** Shows the mode's name and icon when it changes, and the first-time hint. */
    showLabel: common.flag(true),
    /** The loudness of the mode's beep. */
    volume: common.share(0.5),
    /** The strength of the mode's pulse. */
    haptics: common.share(0.5),
    /** An endless level floor at the rig's starting height. With `auto` it lasts until a walkable solid is found at the starting point. */
    floor: common.choice('auto', 'always', 'never'),
    /** The body's radius. Gaps up to 1.4 times this, and holes up to twice, are stepped across. */
    radius: common.number(0.25, 'm'),
    /** The highest step that can be walked up. */
    stepHeight: common.number(0.35, 'm'),
    /** The deepest drop that can be walked off, and climbed back up afterwards. */
    maxDrop: common.number(1, 'm'),
    /** The steepest ground that can be stood on. A nav mesh has no limit. */
    maxSlope: common.number(45, 'degrees', 0, 89),
    /** Keeps the rig upright on a rocking deck. Always true under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    horizonLock: common.flag(true),
    /** False holds the head at the deck's mean height. Always false under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
    followHeave: common.flag(true),
    /** Raises the view in VR, for a seated visitor. */
    seatedHeight: common.number(0, 'm', 0, 2),
    /** How far the edge of the view darkens in VR while sliding, turning smoothly or sailing. */
    vignette: common.share(0.5),
    /** Fades the view around a teleport in VR. */
    fade: common.flag(true),
    /** With bare hands or gaze, pinch-and-drag is the stick, and two quick pinches are the mode button. */
    pinch: common.flag(true),
    ...accessAttributes,
};

/** What a visitor can choose. These names are the stored format, so they cannot change without a new version. */
const choosable = {
    /** The hand that they use. */
    hand: navigatorAttributes.hand,
    /** The button that changes the mode. */
    modeButton: navigatorAttributes.modeButton,
    /** The modes that they have switched off. */
    modesOff: common.list([], 'mode names', (name) => name),
    /** Their walking speed, in m/s. */
    movementSpeed: navigatorAttributes.movementSpeed,
    /** The size of a snap turn, in degrees. */
    snapRotationAngle: navigatorAttributes.snapRotationAngle,
    /** Whether they turn in snaps or smoothly. */
    turnStyle: navigatorAttributes.turnStyle,
    /** Whether they are walked to a place, or jump there. */
    travelStyle: navigatorAttributes.travelStyle,
    /** The share of the stick's travel that does nothing. */
    deadZone: navigatorAttributes.deadZone,
    /** How far the edge of the view darkens, from 0 to 1. */
    vignette: navigatorAttributes.vignette,
    /** Whether the view stays upright on a rocking deck. */
    horizonLock: navigatorAttributes.horizonLock,
    /** Whether the view rises and falls with a deck. */
    followHeave: navigatorAttributes.followHeave,
    /** Whether the throttle stays put at any helm that they take. */
    throttleStyle: common.choice('hold', 'latch'),
    /** How far the view is raised in VR, in metres. */
    seatedHeight: navigatorAttributes.seatedHeight,
    /** The loudness of the beep, from 0 to 1. Below 0.5 it turns horns down too. */
    volume: navigatorAttributes.volume,
    /** The strength of the pulse, from 0 to 1. */
    haptics: navigatorAttributes.haptics,
};
const choiceReaders = common.savedReaders(choosable);
/** Whether a mode takes the visitor anywhere by itself, as a helm, a menu and a mode that needs things in the scene do not. */
function getsAbout(name) {
    const mode = registry.registeredModes.get(name);
    return mode ? !mode.steers && !mode.isMenu && !mode.isInUse : !OPTIONAL_MODES.includes(name);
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

/** The navigator's modes, its advice and its rows of the settings. */
const NAVIGATOR_STRINGS = {
    ...controls.INPUT_STRINGS,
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
    blockedByZone: 'This area is closed',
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
const { translate, translateOrOmit } = strings.defineStrings(NAVIGATOR_STRINGS);

const STICKS = { buttons: 'useStick', pinch: 'usePinch', touch: 'useRing', keys: 'useKeys' };
/** A mode's `guide`, from its strings for a stick and for the keys. */
function guideFrom(forStick, forKeys) {
    return (stick, isAtKeys) => isAtKeys ? translateOrOmit(forKeys, { keys: translateOrOmit('stickKeys') }) : translateOrOmit(forStick, { stick });
}
function hintOf(mode) {
    const hint = mode?.hint;
    return typeof hint === 'string' ? hint : '';
}
/** What the stick does in a mode, worded for a kind of input. */
function adviceFor(mode, kind) {
    // The advice for keys names the usual ones.
    const chosen = kind === 'keys' ? registry$1.wishes.stickWords : undefined;
    const stick = chosen ?? translateOrOmit(STICKS[kind]);
    if (typeof mode?.guide === 'function')
        return mode.guide(stick, kind === 'keys' && chosen === undefined);
    const hint = hintOf(mode);
    return stick || !hint.includes('{stick}') ? hint.replaceAll('{stick}', stick).trim() : '';
}

/** In radii: how far ahead the way is looked at, and the step and the farthest reach of the search to each side. */
const AHEAD = 2;
const SIDESTEP = 0.5;
const FARTHEST_ASIDE = 6;
const spot = new common.pageThree.Vector3();
const aside = new common.pageThree.Vector3();
/** Sides are those of the way that the body was walking. */
function findObstruction(body, eye) {
    const { footing, foot, heading } = body;
    const { radius } = footing;
    if (body.blockedBy !== 'wall')
        return body.blockedBy;
    spot.copy(eye).addScaledVector(heading, AHEAD * radius);
    footing.selectAlong(eye, spot);
    if (footing.castAtBarriers(eye, spot))
        return 'wall';
    aside.set(-heading.z, 0, heading.x);
    const open = { left: true, right: true };
    for (let distance = SIDESTEP; distance <= FARTHEST_ASIDE; distance += SIDESTEP) {
        for (const side of ['left', 'right']) {
            spot.copy(foot).addScaledVector(aside, (side === 'left' ? -distance : distance) * radius);
            open[side] &&= body.canStandAt(spot);
            if (open[side] && body.canStandAt(spot.copy(footing.stance).addScaledVector(heading, AHEAD * radius)))
                return side;
        }
    }
    return 'low';
}

const local = new common.pageThree.Vector3();
/** The endless floor: a level plane in the space of the rig's parent. */
class Floor {
    parent;
    height = 0;
    #plane = new common.pageThree.Plane();
    constructor(parent) {
        this.parent = parent;
    }
    /** Moves the floor to pass through a point in world space. */
    passThrough(point) {
        this.height = local.copy(point).applyMatrix4(this.parent.inverse).y;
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
const STUCK_SECONDS = 2;
/** Solids that appear within this many half frames of each other, two frames, have loaded together. */
const TOGETHER = 4;
/** In metres: how far above and below the feet ground is looked for. */
const FARTHEST = 1000;
const MOST_STOREYS = 32;
const from = new common.pageThree.Vector3();
const to = new common.pageThree.Vector3();
const candidate = new common.pageThree.Vector3();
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
        if (isLost && (hasFloorEnded || this.#isUnderGround(FARTHEST)))
            return true;
        return this.#stuckFor > STUCK_SECONDS || (this.body.isCramped && this.#isUnderNewGround(height));
    }
    /** Finds the nearest dry ground with room to stand, straight above or below the feet. */
    findGround(target) {
        const { body } = this;
        const { footing, foot } = body;
        let nearest = Infinity;
        from.copy(foot).y += FARTHEST;
        to.copy(foot).y -= FARTHEST;
        for (let storey = 0; storey < MOST_STOREYS && from.y > to.y; storey++) {
            footing.selectAlong(from, to);
            if (!footing.cast(from, to))
                break;
            from.y = candidate.copy(footing.point).y - footing.radius / 100;
            const distance = Math.abs(candidate.y - foot.y);
            // Ground at the feet is what the visitor is trapped on.
            if (!footing.isHitGround || distance >= nearest || (body.isGrounded && distance < footing.radius / 10))
                continue;
            if (footing.waters.levelAt(candidate) > candidate.y || !body.canStandAt(candidate))
                continue;
            nearest = distance;
            target.copy(footing.stance);
        }
        return nearest < Infinity;
    }
    /** Whether the first thing overhead is the undrawn back of ground. */
    #isUnderGround(reach) {
        const { footing, foot } = this.body;
        from.copy(foot).y += footing.radius / 100;
        to.copy(foot).y += reach;
        footing.selectAlong(from, to);
        const { engulfing } = footing;
        footing.engulfing = null;
        const part = footing.castAtBarriers(from, to) ? footing.part : null;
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
const foot = new common.pageThree.Vector3();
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
        this.inParent = new anchor.Anchor(rig.parent);
        this.inParent.setPoint(rig.readPin(foot));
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
        found.anchor.space.follow(common.currentMatrix(found.carrier));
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
        footing.selectAround(this.inParent.getPoint(foot));
        const ground = footing.count && footing.findGround(foot) ? footing.support : null;
        const recently = world.clock.halfFrames - RECENT_HALF_FRAMES;
        if (!ground ||
            ground.owner.carrier === ground.el ||
            (ground.movedAt > recently && Math.max(ground.appearedAt, this.begunAt) < recently))
            return;
        // A boat outlives its parts, which a change of model replaces.
        const carrier = ground.deck?.object ?? ground.mesh;
        const anchor$1 = new anchor.Anchor(new solids.Space());
        anchor$1.space.follow(common.currentMatrix(carrier));
        anchor$1.setPoint(footing.stance);
        anchor$1.yaw = this.inParent.yaw;
        this.#found = { carrier, anchor: anchor$1 };
    }
}
function rootOf(object) {
    return object.parent ? rootOf(object.parent) : object;
}

/** Slower or larger motion than this is a lift, which the head must follow. */
const LONGEST_SWING_SECONDS = 5;
const LARGEST_SWING = 1.5;
const SETTLE_SECONDS = 0.7;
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
        const left = Math.exp(-seconds / SETTLE_SECONDS);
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
            this.stoop = drawnOffset.ease(this.stoop, depth, Math.exp(-seconds / STOOP_SECONDS));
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
const WORLD = new solids.Space();
const under = new common.pageThree.Vector3();
const offset = new common.pageThree.Vector3();
const point = new common.pageThree.Vector3();
const eye = new common.pageThree.Vector3();
const lean = new common.pageThree.Vector3();
const inverse = new common.pageThree.Matrix4();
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
    head = new common.pageThree.Matrix4();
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
        this.rig = new touchSource.Rig(object);
        this.body = new addOns.Body(world);
        this.rescue = new Rescue(this.body);
        this.#anchor = new anchor.Anchor(this.rig.parent);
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
        point.copy(foot);
        this.body.walk(by);
        this.progress = common.length2d(foot.x - point.x, foot.z - point.z) / common.length2d(by.x, by.z);
        this.rescue.isPushing = this.progress < STALLED;
        this.#settle();
        this.#write();
    }
    /** Turns about the head, left positive. */
    turn(radians) {
        const { rig } = this;
        const separation = this.#findSeparation().lengthSq();
        if (separation > 0)
            eye.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        this.#anchor.yaw = this.yaw += radians;
        this.#write();
        if (!(separation > 0))
            return;
        // The body was left behind at a wall or an edge, and stays there while the head stays put too.
        point.setFromMatrixPosition(this.head).applyMatrix4(rig.matrix);
        rig.pin.add(this.#toRigSpace(point.sub(eye).setY(0)));
        this.#write();
    }
    /** Puts the feet, below the head, at a point in world space, and on the ground there if there is any. */
    place(foot) {
        const { ground } = this.body;
        eye.copy(this.body.foot);
        this.#findUnderHead(this.rig.pin);
        this.#arriveAt(foot);
        this.body.keepWayBack(eye, ground);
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
        this.#floor.passThrough(start.inParent.getPoint(point));
        this.#updateFloor();
        this.rig.pin.copy(start.pin);
        this.#arriveAt(start.anchor.getPoint(point));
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
        this.body.foot.copy(rig.readPin(point));
        this.#anchor.setPoint(point);
        this.#floor.passThrough(point);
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
        this.#anchor.getPoint(point);
        this.carriedDistance = Math.abs(point.x - foot.x) + Math.abs(point.z - foot.z);
        this.carriedTurn = yaw - this.yaw;
        this.yaw = yaw;
        foot.copy(point);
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
        if (wasMoved || rig.pin.lengthSq() || this.#findUnderHead(point).lengthSq()) {
            const wasOnFloor = body.isGrounded && !body.ground && this.stance.floor === 'auto';
            this.#findUnderHead(rig.pin);
            rig.readPin(point);
            const isSameHeight = Math.abs(point.y - body.foot.y) < 1e-6;
            if (wasOnFloor && !isSameHeight)
                body.footing.floor = null;
            this.#arriveAt(point);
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
        const ground = new common.pageThree.Vector3();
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
        point.copy(foot);
        const hasArrived = body.walk(offset);
        rig.pin.add(this.#toRigSpace(point.subVectors(foot, point).setY(0)));
        this.#settle();
        if (hasArrived) {
            this.#findUnderHead(rig.pin);
            return;
        }
        const distance = this.#findSeparation().length();
        const reach = distance + DIM_DISTANCE * rig.unit;
        point.copy(this.getEye(eye)).addScaledVector(offset, reach / (distance || 1));
        footing.selectAlong(eye, point);
        if (footing.cast(eye, point)) {
            this.dimness = common.clamp((reach * (1 - footing.share)) / (DIM_DISTANCE * rig.unit), 0, 1);
            return;
        }
        // The head has crossed something low, such as a rail or a gap, so the body joins it on the far side.
        if (!body.canStandAt(point.addVectors(foot, offset)))
            return;
        point.copy(footing.stance);
        this.#view.lag -= point.y - foot.y;
        this.#findUnderHead(rig.pin);
        this.#arriveAt(point);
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
        anchor.setUp(lean.copy(common.UP).transformDirection(upright));
    }
    #write() {
        this.rig.lift = this.#view.offset + this.raise * this.rig.unit;
        this.rig.write(this.body.foot, this.yaw, this.stance.horizonLock ? common.UP : this.#anchor.getUp(lean));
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
        offset.x = m[0] * x + m[4] * y + m[8] * z;
        offset.y = 0;
        offset.z = m[2] * x + m[6] * y + m[10] * z;
        return offset;
    }
    /** Turns an offset in world space into one along the rig's own floor. */
    #toRigSpace(way) {
        const { matrix, up } = this.rig;
        way.applyMatrix4(inverse.copy(matrix).setPosition(0, 0, 0).invert());
        return way.addScaledVector(up, -way.dot(up));
    }
}

exports.OPTIONAL_MODES = OPTIONAL_MODES;
exports.STALLED = STALLED;
exports.Walker = Walker;
exports.accessAttributes = accessAttributes;
exports.adviceFor = adviceFor;
exports.applyChoices = applyChoices;
exports.choiceReaders = choiceReaders;
exports.findObstruction = findObstruction;
exports.getsAbout = getsAbout;
exports.guideFrom = guideFrom;
exports.hintOf = hintOf;
exports.navigatorAttributes = navigatorAttributes;
exports.translate = translate;
exports.translateOrOmit = translateOrOmit;
