/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

Object.defineProperties(exports, { __esModule: { value: true }, [Symbol.toStringTag]: { value: 'Module' } });

const common = require('./shared/common.cjs');
const settingsRows = require('./shared/settings-rows.cjs');
const addOns = require('./shared/add-ons.cjs');
const controls = require('./shared/controls.cjs');
const bearing = require('./shared/bearing.cjs');
const escort = require('./shared/escort.cjs');
const strings = require('./shared/strings3.cjs');
const markers = require('./shared/markers.cjs');
const registry = require('./shared/registry.cjs');
const directMenus = require('./shared/direct-menus.cjs');
const selectors = require('./shared/selectors.cjs');
const strings$1 = require('./shared/strings2.cjs');
const perCamera = require('./shared/per-camera.cjs');
const slices = require('./shared/slices.cjs');
const solids = require('./shared/solids.cjs');
const registry$1 = require('./shared/registry2.cjs');
const menu = require('./shared/menu.cjs');
require('./shared/lake-layers.cjs');
require('./shared/slider.cjs');
require('./shared/anchor.cjs');
require('./shared/solid-surface.cjs');
require('./shared/water-finder.cjs');
require('./shared/strings.cjs');
require('./shared/vessel.cjs');
require('./shared/triangles.cjs');
require('./shared/shade.cjs');
require('./shared/hands.cjs');

/** Metres across. */
const CLOSEST = 10;
/** A press of an arrow moves the map by this share of its side. */
const PAN_STEP = 0.3;
/** A pointer that moves less than this many pixels has clicked. */
const DRAG_PIXELS = 6;
/** Each with its key, its compass letter and the way that it goes. */
const WAYS = [
    ['panNorth', 'ArrowUp', 'north', 0, -1],
    ['panEast', 'ArrowRight', 'east', 1, 0],
    ['panSouth', 'ArrowDown', 'south', 0, 1],
    ['panWest', 'ArrowLeft', 'west', -1, 0],
];
const STYLE = [
    '.sh-zoom,.sh-pan{position:absolute;z-index:1;padding:0;min-width:44px;min-height:44px;background:#10202e}',
    '.sh-zoom{right:6px;bottom:6px}.sh-zoom:where(:has(+.sh-zoom)){right:54px}',
    // A map under 240px has no room for both beside the S.
    '@container ((width<500px) and (height<470px)) or (height<270px){.sh-zoom:where(:has(+.sh-zoom)){left:6px;right:auto}}',
    // Notices keep to the side of the map, clear of its buttons.
    '@container (orientation:landscape){.sh-overlay:has(.sh-zoom)>.sh-announcement{left:auto;right:var(--sh-right);translate:none;max-width:max(140px,50cqw - 50cqh)}.sh-overlay:has(.sh-map>.sh-places)>.sh-announcement{max-width:224px;background:#10202e}}',
    '.sh-zoom[aria-disabled=true] svg{opacity:.4}',
    '.sh-full>:where(:first-child){touch-action:none}',
].join('');
/** Zooms and pans a full map while it is open: by buttons, keys, the wheel, a drag or a pinch. */
class MapZoom {
    map;
    #zoomButtons;
    #panButtons;
    #pointers = new Map();
    /** The range that the map opened with, the one that takes in everything, and the one that was last set here. */
    #opening = 0;
    #widest = 0;
    #range = 0;
    #dragged = 0;
    constructor(scope, map, compassWord) {
        this.map = map;
        const { box } = map;
        const add = (className, act) => scope.append(box, controls.button(className, act));
        const pan = ([, , , x, y]) => this.#move(1, x * PAN_STEP, y * PAN_STEP);
        controls.adoptStyle(scope, STYLE);
        this.#zoomButtons = [2, 0.5].map((factor) => add('sh-zoom', () => this.#move(factor)));
        this.#panButtons = WAYS.map((way) => add('sh-pan', () => pan(way)));
        ['M6 12h12', 'M6 12h12M12 6v12'].forEach((path, index) => this.#zoomButtons[index].append(controls.icon(path)));
        controls.withStrings(scope, () => {
            this.#zoomButtons.forEach((named, index) => named.setAttribute('aria-label', strings.translate(index ? 'zoomIn' : 'zoomOut')));
            WAYS.forEach(([name, , letter, x, y], index) => {
                const named = this.#panButtons[index];
                // Each stands over its letter of the compass.
                const [left, top] = [x, y].map((way) => `calc(${50 + 50 * way}% - ${22 + 24 * way}px)`);
                Object.assign(named.style, { left, top });
                named.textContent = compassWord(letter);
                named.setAttribute('aria-label', `${compassWord(letter)}: ${strings.translate(name)}`);
            });
        });
        const wayOf = (code) => WAYS.find(([, key]) => key === code);
        // Until the map is zoomed, the arrows still steer.
        scope
            .use(controls.Keyboard)
            .join(scope, { rank: controls.RANK.panel, scope: () => 'auto', wants: (code) => this.#isZoomed && !!wayOf(code) });
        // By their characters, since + and - are on other keys in other countries.
        scope.listen(window, 'keydown', (event) => {
            const { key, code, ctrlKey, metaKey, altKey, defaultPrevented } = event;
            const { scene } = scope;
            const isOurs = !scene.hasAttribute('embedded') || scene.matches(':hover,:focus-within');
            const isTyping = event.composedPath()[0].matches?.('input,textarea,select,[contenteditable],.sh-places *');
            if (!isOurs || isTyping || ctrlKey || metaKey || altKey || box.hidden)
                return;
            const way = defaultPrevented && this.#isZoomed && wayOf(code);
            if (way)
                pan(way);
            else if (/^[-+=]$/.test(key))
                this.#move(key === '-' ? 2 : 0.5);
        }, true);
        scope.listen(box, 'wheel', (event) => {
            if (!this.#isOnMap(event))
                return;
            event.preventDefault();
            this.#moveAbout(event, event, 2 ** common.clamp(event.deltaY / (event.deltaMode ? 6 : 200), -1, 1));
        });
        scope.listen(box, 'pointerdown', (event) => {
            if (!this.#pointers.size)
                this.#dragged = 0;
            if (this.#isOnMap(event))
                this.#pointers.set(event.pointerId, event);
        });
        scope.listen(window, 'pointermove', (event) => this.#onMove(event), true);
        scope.listen(window, 'pointerup pointercancel', ({ pointerId }) => this.#pointers.delete(pointerId), true);
        scope.listen(box, 'click', (event) => event.detail && this.#dragged > DRAG_PIXELS && event.stopPropagation(), true);
    }
    get #isZoomed() {
        return this.#range !== this.#opening;
    }
    /** Call before each drawing. */
    update() {
        const { chart } = this.map;
        if (chart.range !== this.#range)
            this.#range = this.#opening = this.#widest = chart.range;
        this.#widest = Math.max(this.#widest, chart.rangeOfAll * 1.2);
        const isAtLimit = [this.#range >= this.#widest, this.#range <= CLOSEST];
        this.#zoomButtons.forEach((shown, index) => shown.setAttribute('aria-disabled', `${isAtLimit[index]}`));
        for (const shown of this.#panButtons) {
            if (!this.#isZoomed && shown === controls.rootOf(shown).activeElement)
                this.#zoomButtons[1].focus();
            controls.show(shown, this.#isZoomed);
        }
    }
    #isOnMap({ target }) {
        return !!target.closest('.sh-full>:first-child,.sh-marker:not(.sh-crowded)');
    }
    #onMove(event) {
        const last = this.#pointers.get(event.pointerId);
        if (!last)
            return;
        const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
        const apart = (one, { clientX, clientY }) => Math.hypot(one.clientX - clientX, one.clientY - clientY);
        this.#pointers.set(event.pointerId, event);
        if ((this.#dragged += apart(last, event)) <= DRAG_PIXELS)
            return;
        if (other)
            this.#moveAbout(other, other, (apart(last, other) || 1) / (apart(event, other) || 1));
        else
            this.#moveAbout(last, event, 1);
    }
    /** Zooms, so that what was under one point of the screen is under another. */
    #moveAbout(from, to, factor) {
        const { left, top, width } = this.map.box.getBoundingClientRect();
        const scale = this.#rangeAfter(factor) / this.#range;
        const shift = (was, is, edge) => (was - edge) / width - 0.5 - ((is - edge) / width - 0.5) * scale;
        this.#move(factor, shift(from.clientX, to.clientX, left), shift(from.clientY, to.clientY, top));
    }
    /** On the way out it stops at the view that the map opened with. */
    #rangeAfter(factor) {
        const range = this.#range;
        const opening = this.#opening;
        const [least, most] = range < opening ? [CLOSEST, opening] : [range > opening ? opening : CLOSEST, this.#widest];
        return common.clamp(range * factor, Math.min(least, opening), most);
    }
    /** `x` and `z` are shares of the side, before the zoom. */
    #move(factor, x = 0, z = 0) {
        const { chart } = this.map;
        const before = this.#range;
        chart.range = this.#range = this.#rangeAfter(factor);
        const reach = this.#isZoomed ? this.#widest / 2 : 0;
        chart.pan.set(chart.pan.x + x * before, 0, chart.pan.z + z * before).clampScalar(-reach, reach);
        chart.isZoomed = this.#isZoomed;
        this.map.draw(0);
    }
}

/** Offers the list to a controller, a bare hand or a gamepad, while the scene has a use for it and no navigator. */
class DirectList {
    /** Set while it is offered. */
    open;
    #offer;
    constructor(scope) {
        const { scene } = scope;
        const { all } = scope.use(markers.Markers);
        scope.everyFrame(common.PHASE.input, () => {
            // A few plain markers get no list unless they can be sailed to, as a page that has only those had none.
            const hasUse = bearing.PLACES.all(scene).length || all.length > (controls.PILOTS.all(scene).length ? 0 : markers.FEW_MARKERS);
            if (!hasUse || registry.VISITORS.all(scene).length)
                this.#offer?.close();
            else if (!this.#offer)
                this.#makeOffer((this.#offer = new common.Scope(scene)));
        });
        scope.onClose(() => this.#offer?.close());
    }
    #makeOffer(scope) {
        const panel = scope.use(escort.PlacesPanel);
        const menus = scope.use(directMenus.DirectMenus);
        const pilot = () => controls.PILOTS.on(escort.findVisitor(scope.scene));
        const close = () => panel.close(opener);
        const opener = { dismiss: close, chosen: close };
        const open = (this.open = (isByPush) => {
            // With no helm, this is how a visitor stops the boat.
            if (isByPush)
                pilot()?.stopTravel();
            panel.open(opener);
        });
        menus.join(scope, {
            get label() {
                return strings.translate('places');
            },
            icon: escort.PLACES_ICON,
            get isOpen() {
                return panel.opener === opener;
            },
            get wantsStick() {
                return !!controls.PILOTS.all(scope.scene).length;
            },
            open,
            close,
            steer(stick, seconds) {
                if (stick.flickRight < 0 && -stick.right > Math.abs(stick.forward) && !panel.list.path.length)
                    close();
                else
                    panel.list.steer(stick, seconds);
            },
        });
        scope.listen(scope.scene, 'boat-arrive', ({ target }) => target === pilot()?.el && menus.remind());
        scope.listen(scope.scene, 'exit-vr', close);
        scope.onClose(() => {
            close();
            this.#offer = this.open = undefined;
        });
    }
}

/** Puts the list beside the full map. Returns what keeps it up to date. */
function listBeside(scope, map) {
    const overlay = scope.use(controls.Overlay);
    const list = new escort.PlaceList(map.chart.markers, {
        from: () => map.chart.subject,
        choose: (marker) => map.choose(marker),
        changed(told) {
            overlay.announce(told);
            screen.draw();
        },
    });
    const screen = new escort.ScreenList(scope, list);
    scope.append(map.box, screen.box);
    scope.use(controls.Keyboard).join(scope, {
        rank: controls.RANK.panel,
        scope: () => 'auto',
        wants: (code) => screen.hasFocus && code.startsWith('Arrow'),
        press: (code) => screen.press(code),
    });
    list.reset();
    return () => {
        list.refresh();
        screen.draw();
    };
}
/** Gives a full map its zoom, and where its labels are not enough, the searchable list. */
function addToMap(scope, map) {
    const { all } = map.chart.markers;
    let whileOpen;
    let zoom;
    let updateList;
    scope.use(DirectList);
    map.updateExtras = (isFull) => {
        if (!isFull) {
            whileOpen?.close();
            whileOpen = updateList = undefined;
            return false;
        }
        if (!whileOpen)
            zoom = new MapZoom((whileOpen = new common.Scope(scope.el)), map, bearing.translate);
        zoom.update();
        if (!updateList && (all.length > settingsRows.MANY_MARKERS || bearing.PLACES.all(scope.scene).length || all.some(({ group }) => group)))
            updateList = listBeside(whileOpen, map);
        updateList?.();
        return !!updateList;
    };
    scope.onClose(() => whileOpen?.close());
}

const box = new common.pageThree.Box3();
/** A named place as the loops over all of them read it: plain fields, and how high its meshes reach. */
class Site {
    el;
    object;
    radius = 0;
    /** From its origin, in its own units, or NaN until someone asks while it has a size. */
    #bottom = NaN;
    #top = NaN;
    constructor(scope) {
        this.el = scope.el;
        this.object = scope.el.object3D;
        scope.listen(scope.el, 'object3dset object3dremove componentchanged', ({ detail }) => {
            if (!detail?.name || detail.name === 'geometry')
                this.#top = NaN;
        });
    }
    /** Metres from its origin down to the lowest point of its meshes, and up to the highest. Both are 0 if it has none. */
    get depth() {
        return this.#measure() * -this.#bottom || 0;
    }
    get height() {
        return this.#measure() * this.#top || 0;
    }
    /** Returns the scale. */
    #measure() {
        const { object } = this;
        const scale = common.scaleOf(object.matrixWorld);
        if (!Number.isNaN(this.#top))
            return scale;
        const y = common.currentMatrix(object).elements[13];
        const scaleNow = common.scaleOf(object.matrixWorld);
        box.setFromObject(object);
        this.#bottom = Math.min(box.min.y - y, 0) / scaleNow;
        this.#top = Math.max(box.max.y - y, 0) / scaleNow;
        return scaleNow;
    }
}

/** The atlas has a cell for each sign that can be shown at once, one above the other. Sizes are in its pixels. */
const CELLS = 16;
const CELL_WIDTH = 640;
const CELL_HEIGHT = 80;
const TEXT_SIZE = 38;
/** Either side of the text: room for the dot and the plate's ends. */
const MARGIN = 96;
/** A sign looks this high on a flat screen, in CSS pixels, and in a headset, in radians. Close to, it is `LEAST_METRES`. */
const PIXELS_HIGH = 34;
const RADIANS_HIGH = 0.055;
const LEAST_METRES = 0.16;
/** A place with no meshes counts as this high, in metres. */
const BARE_HEIGHT = 1.9;
/** Signs are shown between these distances, in metres. */
const NEAREST = 0.7;
const FARTHEST = 400;
/** This many of the nearest in view are tried, this often. */
const TRIED = 48;
const CHOOSING_SECONDS = 0.25;
const FADE_SECONDS = 0.2;
/** A sign stays away, or up, for at least this long if it can. After that, one that is up still counts as nearer. */
const HOLD_SECONDS = 1.5;
const HEAD_START = 0.7;
/** The gap, in sign heights, that a sign needs in order to appear, and to stay. */
const GAP_TO_APPEAR = 0.7;
const GAP_TO_STAY = 0.15;
const eye = new common.pageThree.Vector3();
const viewRight = new common.pageThree.Vector3();
const viewUp = new common.pageThree.Vector3();
const viewBack = new common.pageThree.Vector3();
const right = new common.pageThree.Vector3();
const up = new common.pageThree.Vector3();
/** One place's name in the world. */
class Sign {
    site;
    place;
    /** As the author gives them. `height` is 0 for "over the meshes". */
    isWanted = true;
    height = 0;
    /** From the eye to the sign's point. */
    offset = new common.pageThree.Vector3();
    /** Where its point and its size come in the view: on a flat screen in a plane 1 m ahead, and in a headset in radians. */
    x = 0;
    y = 0;
    size = 0;
    /** The lower, the stronger its claim. Infinity out of view. */
    rank = Infinity;
    opacity = 0;
    isUp = false;
    holdsUntil = 0;
    /** What was last measured, and how it came out. */
    title = '';
    text = '';
    width = 0;
    constructor(site, place) {
        this.site = site;
        this.place = place;
    }
}
/** Draws the nearest signs that can be read without covering each other, from one atlas in one draw call. */
class Signs {
    scope;
    #all = [];
    #cells = Array(CELLS).fill(undefined);
    /** What each cell of the atlas shows. */
    #painted = [];
    #tried = Array(TRIED + 1).fill(undefined);
    #markers;
    #atlas;
    #isInHeadset = false;
    /** The height of a distant sign, and half the width and the height of the view, as `Sign.x` and `y` go. */
    #size = 0;
    #halfWidth = 0;
    #halfHeight = 0;
    #screenHeight = 0;
    #now = 0;
    #chosenAt = -Infinity;
    constructor(scope) {
        this.scope = scope;
        this.#markers = scope.use(markers.Markers);
        scope.everyFrame(common.PHASE.feedback, (seconds) => this.#update(seconds));
    }
    add(scope, sign) {
        scope.enlist(this.#all, sign);
        scope.onClose(() => (sign.isWanted = false));
    }
    #update(seconds) {
        const { camera, renderer, canvas } = this.scope.scene;
        const cells = this.#cells;
        const isDue = (this.#now += seconds) - this.#chosenAt >= CHOOSING_SECONDS;
        // Asking can make the browser lay the page out.
        if (isDue)
            this.#screenHeight = canvas.clientHeight || 1;
        eye.setFromMatrixPosition(common.currentMatrix(camera));
        camera.matrixWorld.extractBasis(viewRight, viewUp, viewBack);
        viewRight.normalize();
        viewUp.normalize();
        viewBack.normalize();
        this.#isInHeadset = renderer.xr.isPresenting;
        this.#halfWidth = 1 / camera.projectionMatrix.elements[0];
        this.#halfHeight = 1 / camera.projectionMatrix.elements[5];
        this.#size = this.#isInHeadset ? RADIANS_HIGH : (2 * this.#halfHeight * PIXELS_HIGH) / this.#screenHeight;
        this.#size *= registry.wishes.textScale;
        if (isDue)
            this.#choose();
        for (let cell = 0; cell < CELLS; cell++) {
            const sign = cells[cell];
            if (!sign)
                continue;
            common.currentMatrix(sign.site.object);
            this.#project(sign);
            if (sign.rank === Infinity)
                sign.isUp = false;
            if (!sign.isWanted || !perCamera.isShownIn(this.scope.scene.object3D, sign.site.object))
                sign.opacity = 0;
        }
        let isAnyShown = false;
        for (let cell = 0; cell < CELLS; cell++) {
            const sign = cells[cell];
            if (!sign)
                continue;
            for (let index = 0; index < CELLS; index++) {
                const other = cells[index];
                if (!other || other === sign || (sign.isUp && (!other.isUp || other.rank > sign.rank)))
                    continue;
                if (this.#meets(sign, other, GAP_TO_STAY))
                    this.#takeDown(sign);
            }
            sign.opacity = common.approach(sign.opacity, +sign.isUp, seconds / FADE_SECONDS);
        }
        for (let cell = 0; cell < CELLS; cell++) {
            const sign = cells[cell];
            // One that is fading goes at once, sooner than be seen through another.
            for (let index = 0; sign && !sign.isUp && index < CELLS; index++) {
                const other = cells[index];
                if (other && other !== sign && this.#meets(sign, other, 0))
                    sign.opacity = 0;
            }
            if (sign && !sign.isUp && !sign.opacity)
                cells[cell] = undefined;
            isAnyShown ||= !!cells[cell];
        }
        if (isAnyShown)
            this.#draw();
        else
            this.#atlas?.mesh.removeFromParent();
    }
    #takeDown(sign) {
        if (sign.isUp)
            sign.holdsUntil = this.#now + HOLD_SECONDS;
        sign.isUp = false;
    }
    /** Works out where a sign comes in the view, and its claim to be there. */
    #project(sign) {
        const { site, offset } = sign;
        sign.rank = Infinity;
        offset.setFromMatrixPosition(site.object.matrixWorld).sub(eye);
        if (!sign.isWanted || registry.wishes.hidesSigns || offset.lengthSq() > FARTHEST ** 2)
            return;
        offset.y += sign.height || (site.height || BARE_HEIGHT) + 0.1;
        const distance = offset.length();
        const ahead = -offset.dot(viewBack);
        let isInView = ahead > 0.2 * distance;
        if (this.#isInHeadset) {
            // By the compass and not by the view, so that turning the head changes nothing.
            sign.x = Math.atan2(offset.x, -offset.z);
            sign.y = Math.asin(offset.y / distance);
        }
        else if (isInView) {
            sign.x = offset.dot(viewRight) / ahead;
            sign.y = offset.dot(viewUp) / ahead;
            isInView = Math.abs(sign.x) < this.#halfWidth + 4 * this.#size && Math.abs(sign.y) < 1.3 * this.#halfHeight;
        }
        sign.size = Math.max(this.#size * common.clamp(1.05 - distance / 600, 0.8, 1), (LEAST_METRES * registry.wishes.textScale) / distance);
        if (!isInView || distance < NEAREST * (sign.isUp ? 1 : 1.3) || !perCamera.isShownIn(this.scope.scene.object3D, site.object))
            return;
        const share = !sign.isUp ? 1 : sign.holdsUntil > this.#now ? 1 / FARTHEST : HEAD_START;
        sign.rank = this.#markers.chosen?.el === site.el ? 0 : distance * share;
    }
    /** Whether two signs are closer than so many of their heights. */
    #meets(one, other, gap) {
        const room = gap * Math.min(one.size, other.size);
        const apart = one.x - other.x;
        const across = this.#isInHeadset
            ? common.wrapAngle(apart) * Math.cos(Math.max(Math.abs(one.y), Math.abs(other.y)))
            : apart;
        return (Math.abs(across) < (one.width * one.size + other.width * other.size) / CELL_HEIGHT / 2 + room &&
            one.y < other.y + other.size + room &&
            other.y < one.y + one.size + room);
    }
    /** Puts up the nearest signs that have room, and takes down the rest. */
    #choose() {
        const all = this.#all;
        const tried = this.#tried;
        const cells = this.#cells;
        let count = 0;
        this.#chosenAt = this.#now;
        for (let index = 0; index < all.length; index++) {
            const sign = all[index];
            this.#project(sign);
            if (sign.rank === Infinity || (!sign.isUp && sign.holdsUntil > this.#now && sign.rank))
                continue;
            if (count === TRIED && sign.rank >= tried[count - 1].rank)
                continue;
            let at = count;
            for (; at && tried[at - 1].rank > sign.rank; at--)
                tried[at] = tried[at - 1];
            tried[at] = sign;
            count = Math.min(count + 1, TRIED);
        }
        let kept = 0;
        for (let index = 0; index < count && kept < CELLS; index++) {
            const sign = tried[index];
            let hasRoom = true;
            this.#measure(sign);
            for (let other = 0; other < kept; other++)
                hasRoom &&= !this.#meets(sign, tried[other], sign.isUp && tried[other].isUp ? GAP_TO_STAY : GAP_TO_APPEAR);
            if (hasRoom)
                tried[kept++] = sign;
        }
        for (let cell = 0; cell < CELLS; cell++) {
            const sign = cells[cell];
            const at = sign ? tried.indexOf(sign) : 0;
            if (sign && (at < 0 || at >= kept) && sign.rank < Infinity)
                this.#takeDown(sign);
        }
        for (let index = 0; index < kept; index++) {
            const sign = tried[index];
            const cell = cells.includes(sign) ? cells.indexOf(sign) : cells.indexOf(undefined);
            if (cell < 0)
                continue;
            cells[cell] = sign;
            if (!sign.isUp)
                sign.holdsUntil = this.#now + HOLD_SECONDS;
            sign.isUp = true;
            this.#paint(cell, sign);
        }
    }
    /** A name that is too long for the cell is cut short. The list and the map have all of it. */
    #measure(sign) {
        const { title } = sign.place;
        if (title === sign.title)
            return;
        const atlas = (this.#atlas ??= this.#makeAtlas());
        const letters = [...title].slice(0, 80);
        sign.title = sign.text = title;
        while ((sign.width = atlas.widthOf(sign.text, TEXT_SIZE) + MARGIN) > CELL_WIDTH && letters.pop())
            sign.text = `${letters.join('').trimEnd()}\u2026`;
    }
    #paint(cell, { text, width, place: { color } }) {
        const atlas = this.#atlas;
        const { pen, mesh } = atlas;
        const top = cell * CELL_HEIGHT;
        const painted = registry.wishes.look + color + text;
        if (this.#painted[cell] === painted)
            return;
        this.#painted[cell] = painted;
        pen.clearRect(0, top, CELL_WIDTH, CELL_HEIGHT);
        atlas.box(2, top + 4, width - 4, 62, '#dfe8ee');
        pen.beginPath();
        for (const side of [-1, 0, 1])
            pen.lineTo(width / 2 + 11 * side, top + (side ? 65 : 77));
        pen.fill();
        atlas.box(4.5, top + 6.5, width - 9, 57, controls.INK);
        pen.fillStyle = color;
        pen.beginPath();
        pen.arc(36, top + 35, 12, 0, common.FULL_TURN);
        pen.fill();
        atlas.text(text, 62, top + 37, TEXT_SIZE, CELL_WIDTH);
        if (mesh.material.map)
            mesh.material.map.needsUpdate = true;
    }
    #makeAtlas() {
        const atlas = new controls.Panel(this.scope, CELL_WIDTH, CELLS * CELL_HEIGHT, 1, false);
        const geometry = new common.pageThree.BufferGeometry();
        for (const [name, size] of Object.entries({ position: 3, uv: 2, color: 4 }))
            geometry.setAttribute(name, new common.pageThree.BufferAttribute(new Float32Array(4 * CELLS * size).fill(1), size));
        geometry.setIndex(this.#cells.flatMap((_, cell) => [0, 1, 2, 2, 1, 3].map((index) => 4 * cell + index)));
        Object.assign(atlas.mesh, { name: 'place-signs', geometry: geometry, frustumCulled: false });
        atlas.mesh.material.vertexColors = true;
        return atlas;
    }
    #draw() {
        const { mesh } = this.#atlas;
        const { position, uv, color } = mesh.geometry.attributes;
        if (!mesh.parent)
            this.scope.scene.object3D.add(mesh);
        mesh.position.copy(eye);
        for (let cell = 0; cell < CELLS; cell++) {
            const sign = this.#cells[cell];
            if (!sign) {
                position.array.fill(0, 12 * cell, 12 * cell + 12);
                continue;
            }
            const { offset, width, size } = sign;
            let distance = -offset.dot(viewBack);
            right.copy(viewRight);
            up.copy(viewUp);
            if (this.#isInHeadset) {
                // Upright, whatever the head's tilt, and the same for both eyes.
                distance = offset.length();
                right.set(-offset.z, 0, offset.x).divideScalar(common.length2d(offset.x, offset.z) || 1);
                up.crossVectors(right, offset).normalize();
            }
            const metres = size * distance;
            // Drawn nearer by half its width, and smaller to match, so that it does not cut into a wall behind it.
            const nearness = Math.max(1 - (size * width) / CELL_HEIGHT / 2, 0.75);
            for (let index = 0; index < 4; index++) {
                const across = index & 1;
                const rise = index >> 1;
                const vertex = 4 * cell + index;
                const along = ((across - 0.5) * metres * width) / CELL_HEIGHT;
                // Straight into the arrays, since passing these numbers to setters makes 800 bytes of garbage a frame.
                position.array[3 * vertex] = nearness * (offset.x + along * right.x + rise * metres * up.x);
                position.array[3 * vertex + 1] = nearness * (offset.y + along * right.y + rise * metres * up.y);
                position.array[3 * vertex + 2] = nearness * (offset.z + along * right.z + rise * metres * up.z);
                uv.array[2 * vertex] = (across * width) / CELL_WIDTH;
                uv.array[2 * vertex + 1] = 1 - (cell + 1 - rise) / CELLS;
                color.array[4 * vertex + 3] = sign.opacity;
            }
        }
        position.needsUpdate = uv.needsUpdate = color.needsUpdate = true;
    }
}

const MOVES = 2500;
/**
 * Runs one search for nothing once the level is in. A page's first search takes several times as long as later ones,
 * as the browser has yet to compile it: without this, the benchmark's first route takes two fifths longer.
 */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one
class Rehearsal {
    constructor(scope) {
        const solids$1 = scope.use(solids.Solids);
        const waiting = new common.Scope(scope.el);
        scope.onClose(() => waiting.close());
        waiting.everyFrame(common.PHASE.feedback, () => {
            const visitor = registry.VISITORS.all(scope.scene)[0];
            const walker = visitor?.surface && !solids$1.isBuilding && common.componentOn(visitor.el, 'one-handed-navigator')?.body.walker;
            if (!walker)
                return;
            waiting.close();
            const scout = new escort.Scout(walker);
            const point = new common.pageThree.Vector3(0, 0, -2e3 * scout.radius).add(visitor.foot);
            const goal = { point, spot: null, takesNearest: true, isNear: () => false };
            scope.onClose(scope.use(slices.Slices).run(escort.findRoute(scout, goal, { mostMoves: MOVES }), () => undefined));
        });
    }
}

const attributes$1 = {
    /** Its name on its sign, on the map and in the list. Without one, the entity's id is used. */
    label: common.text(),
    /** A line about it, which the list shows and searches. */
    description: common.text(),
    /** Where there are many places, those of one group are listed together under this name. */
    group: common.text(),
    /** Its colour on its sign, on the map and in the list. */
    color: common.color('gold'),
    /** Within this distance on the plan, a visitor or their boat's hull is there. */
    radius: common.number(1.5, 'm'),
    /** What the visitor faces on arrival. */
    face: selectors.selector(),
    /** Shows its name in the world, readable from any side. */
    sign: common.flag(true),
    /** How far above the entity its sign stands. 0 puts it over the entity's meshes, or with none, 2 m up. */
    signHeight: common.number(0, 'm'),
};
/** Names somewhere that visitors can ask to be taken to. It has a sign, and is on the map and in the list of places. */
class NamedPlace extends common.Component {
    static attributes = attributes$1;
    /** @internal */
    showsWay = true;
    #sign;
    #onChange;
    /** @internal */
    get title() {
        return this.data.label || this.#marker?.data.label || this.el.id || strings.translate('place');
    }
    /** @internal */
    get description() {
        return this.data.description;
    }
    /** @internal */
    get group() {
        return this.data.group || (this.#marker?.group ?? '');
    }
    /** @internal */
    get color() {
        return (this.data.color === attributes$1.color.default && this.#marker?.color) || this.data.color;
    }
    /** @internal */
    get radius() {
        return this.data.radius;
    }
    /** @internal */
    get face() {
        const { face } = this.data;
        const [faced = null] = face ? selectors.findEntities(this.el.sceneEl, face) : [];
        if (face && !faced)
            this.warn(`face "${face}" names no entity, so visitors keep their heading. Give it a selector such as #bell.`);
        return faced;
    }
    /** A `map-marker` on the same entity, which this stands in for. */
    get #marker() {
        return common.componentOn(this.el, 'map-marker');
    }
    /** @internal */
    onChosen() {
        this.#marker?.onChosen();
    }
    /** @internal */
    start(scope) {
        const site = new Site(scope);
        this.#sign = new Sign(site, this);
        scope.onClose(() => this.#marker?.configure());
        bearing.PLACES.take(scope, this);
        this.#marker?.configure();
        this.#onChange = scope.use(markers.Markers).add(scope, this);
        scope.use(strings$1.Arrivals).watch(scope, site);
        scope.use(Signs).add(scope, this.#sign);
        scope.use(escort.PlacesPanel);
        scope.use(DirectList);
        // A route needs to have seen the lifts and doors move.
        scope.use(escort.Movers);
        scope.use(Rehearsal);
    }
    /** @internal */
    configure() {
        this.#sign.site.radius = this.data.radius;
        this.#sign.isWanted = this.data.sign;
        this.#sign.height = this.data.signHeight;
        this.#onChange();
    }
}

/** Feet on a floor are clear of a zone that ends at that floor from below. */
const SOLE = 1e-3;
const low = new common.pageThree.Vector3();
const high = new common.pageThree.Vector3();
const scale = new common.pageThree.Vector3();
/** A box about an object, which visitors are kept out of. */
class BoxZone {
    object;
    clock;
    size = new common.pageThree.Vector3(1, 1, 1);
    #space = new solids.Space();
    #isThere = false;
    #lookedAt = -1;
    constructor(object, clock) {
        this.object = object;
        this.clock = clock;
    }
    clearance(foot, height) {
        const { size } = this;
        const { matrix, inverse } = this.#space;
        if (this.#lookedAt !== this.clock.halfFrames)
            this.#look();
        if (!this.#isThere)
            return Infinity;
        low
            .copy(foot)
            .setY(foot.y + SOLE)
            .applyMatrix4(inverse);
        high
            .copy(foot)
            .setY(foot.y + height)
            .applyMatrix4(inverse);
        scale.setFromMatrixScale(matrix);
        let clearance = -Infinity;
        for (let axis = 0; axis < 3; axis++) {
            const from = low.getComponent(axis);
            const to = high.getComponent(axis);
            const nearest = from * to < 0 ? 0 : Math.min(Math.abs(from), Math.abs(to));
            const gap = (nearest - size.getComponent(axis) / 2) * scale.getComponent(axis);
            // A body that is above or below the box is not beside it.
            const isUpright = Math.abs(matrix.elements[4 * axis + 1]) > 0.9 * scale.getComponent(axis);
            if (!isUpright)
                clearance = Math.max(clearance, gap);
            else if (gap > 0)
                return Infinity;
        }
        return clearance;
    }
    #look() {
        this.#lookedAt = this.clock.halfFrames;
        this.#space.follow(common.withDepth(common.currentMatrix(this.object)));
        this.#isThere = common.isInScene(this.object) && this.#space.matrix.determinant() !== 0;
    }
}

const attributes = {
    /** The box's size along the entity's X axis. */
    width: common.number(1, 'm'),
    /** Its size along the Y axis. It keeps out a visitor if it reaches any part of them, from the feet to the head. */
    height: common.number(1, 'm'),
    /** Its size along the Z axis. */
    depth: common.number(1, 'm'),
};
/** An invisible box about the entity. Visitors cannot walk, teleport or be routed into it, and can always leave it. */
class NoGoZone extends common.Component {
    static attributes = attributes;
    #zone;
    /** @internal */
    start(scope) {
        this.#zone = scope.enlist(scope.use(solids.Solids).world.zones, new BoxZone(this.el.object3D, scope.clock));
    }
    /** @internal */
    configure() {
        const { width, height, depth } = this.data;
        this.#zone.size.set(width, height, depth);
        const written = Object.keys(attributes).filter((name) => this.el.hasAttribute(name));
        if (written.length && width === 1 && height === 1 && depth === 1) {
            const sizes = written.map((name) => `${name}: ${this.el.getAttribute(name)}`).join('; ');
            this.warn(`it is a 1 m cube, whatever the element's size. Write no-go-zone="${sizes}".`);
        }
    }
}

const PLACES_MODE = 'places';
const isThere = ({ el }) => common.isInScene(el.object3D);
const hasPlaces = (scene) => bearing.PLACES.all(scene).some(isThere);
/** The navigators that have come from the settings, where plain markers are listed too. */
const fromSettings = new WeakSet();
/** One navigator's time in the mode. */
class Browsing {
    navigator;
    isMode = true;
    scope;
    #panel;
    /** After a journey the list stays away until the next push, so that the visitor can see where they are. */
    #isAsleep = false;
    #resumes = false;
    #modeBefore = '';
    constructor(navigator) {
        this.navigator = navigator;
        const scope = (this.scope = new common.Scope(navigator.el));
        this.#panel = scope.use(escort.PlacesPanel);
        scope.listen(navigator.el, 'navigator-arrive navigator-no-route', () => this.#sleep());
        scope.listen(navigator.el, 'navigator-mode', ({ detail }) => (this.#modeBefore = detail.previous));
        scope.onClose(() => this.#panel.close(this));
    }
    dismiss() {
        const { navigator } = this;
        // Not the next mode, which may be the settings.
        const next = [this.#modeBefore, ...navigator.options.modes].find((name) => name !== PLACES_MODE && !registry$1.registeredModes.get(name)?.isMenu && navigator.isAvailable(name));
        if (next)
            navigator.setMode(next);
        else
            this.#sleep();
    }
    chosen(hasSetOut) {
        // Or the push that began the journey would end it.
        this.navigator.controls.router.awaitCentre();
        if (hasSetOut)
            this.#panel.close(this);
        else
            this.#sleep();
        // They are to make their own way.
        if (fromSettings.has(this.navigator) && !this.navigator.destination)
            this.dismiss();
    }
    tick(stick, seconds) {
        const { navigator } = this;
        const panel = this.#panel;
        if (navigator.destination || !navigator.controls.isLive)
            return panel.close(this);
        if (panel.opener === this)
            return panel.list.steer(stick, seconds);
        if (this.#isAsleep && !stick.flickForward && !stick.flickRight)
            return;
        const isEntering = !this.#resumes && !this.#isAsleep;
        panel.open(this, this.#resumes);
        this.#isAsleep = false;
        this.#resumes = true;
        // A slow frame may hold both the press of the mode button and the first push.
        if (isEntering)
            panel.list.steer(stick, seconds);
    }
    #sleep() {
        this.#panel.close(this);
        this.#isAsleep = true;
        this.#resumes = false;
    }
}
const browsing = new WeakMap();
/** The list of places, worked by the navigator's stick. It is no `isMenu`, since it gets about, and can be switched off. */
const placesMode = {
    get label() {
        return strings.translate('places');
    },
    icon: escort.PLACES_ICON,
    // The list takes the room of a phone's ring.
    guide: (stick, isAtKeys) => strings.translateOrOmit(isAtKeys ? 'guidePlacesKeys' : stick === controls.translate('useRing') ? 'guidePlacesTouch' : 'guidePlaces', { stick }),
    isInUse: hasPlaces,
    available: (navigator) => hasPlaces(navigator.el.sceneEl) || fromSettings.has(navigator),
    enter: (navigator) => browsing.set(navigator, new Browsing(navigator)),
    tick: (navigator, stick, seconds) => browsing.get(navigator)?.tick(stick, seconds),
    exit(navigator) {
        browsing.get(navigator)?.scope.close();
        browsing.delete(navigator);
        fromSettings.delete(navigator);
    },
};
/** What opens the list from the settings, even for plain markers. There is none where the mode is not the visitor's to have. */
function listOpenerFor(el) {
    const navigator = common.componentOn(el, 'one-handed-navigator');
    if (!navigator)
        return common.findService(DirectList, el.sceneEl)?.open;
    if (!navigator.options.modes.includes(PLACES_MODE) || registry$1.registeredModes.get(PLACES_MODE) !== placesMode)
        return;
    return () => {
        fromSettings.add(navigator);
        navigator.setMode(PLACES_MODE);
    };
}

/** Being walked makes some visitors ill, so they can choose to jump. */
function travelRows({ el, scene }) {
    const rows = () => {
        const navigator = common.componentOn(el, 'one-handed-navigator');
        const settings = common.componentOn(el, 'navigator-settings');
        if (!navigator || !settings || !bearing.PLACES.all(scene).length)
            return [];
        const nameOf = (style) => strings$1.translate(style === 'walk' ? 'travelWalk' : 'travelJump');
        return [
            menu.choiceRow(strings$1.translate('travelStyle'), navigator.options.travelStyle, ['walk', 'jump'], nameOf, (travelStyle) => settings.save({ travelStyle })),
        ];
    };
    return [{ place: menu.PLACE.moving, rows }];
}

const USE_MODE = 'use';
/** A navigator's `goTo`: it runs one journey at a time, and tells the page and the visitor how it goes. */
class Travel {
    scope;
    el;
    destination = null;
    /** Open while a journey lasts. */
    #journey;
    #announcer;
    #told = '';
    #isJumping = false;
    /** While the stick is lent to a door or a lift: the mode to go back to. */
    #modeBefore = null;
    constructor(scope) {
        this.scope = scope;
        this.el = scope.el;
        controls.TRAVELLERS.take(scope, this);
        scope.onClose(() => this.#close());
    }
    get isAtDoor() {
        return !!this.#modeBefore;
    }
    get #navigator() {
        return common.componentOn(this.el, 'one-handed-navigator');
    }
    goTo(given) {
        const navigator = this.#navigator;
        const place = typeof given === 'string' ? selectors.findEntities(this.scope.scene, given)[0] : given;
        if (!navigator)
            return;
        if (!place?.object3D || this.el.contains(place)) {
            navigator.warn(`goTo(${typeof given === 'string' ? `"${given}"` : ''}) was ignored. Give it an entity that is in the scene, and not in the rig.`);
            return this.tell('travelNoRoute', null);
        }
        this.#close();
        this.#told = '';
        this.destination = place;
        // A stick that is held now has not asked to stop.
        navigator.controls.router.awaitCentre();
        const scope = (this.#journey = new common.Scope(this.el));
        const escort$1 = new escort.Escort(scope, navigator.body, this);
        const journey = new escort.Journey(escort$1, place);
        const legs = journey.run();
        scope.listen(this.el, 'navigator-teleport', () => this.#isJumping || this.#close());
        scope.listen(this.el, 'navigator-mode', () => navigator.controls.isInMenu && this.stopTravel());
        const advice = scope.use(controls.Guide).join(scope, controls.ADVICE_RANK.panel);
        const howToStop = strings$1.translate('travelHowToStop');
        scope.everyFrame(common.PHASE.visitors, (seconds) => {
            // The mode's own advice does not hold meanwhile, except at a door.
            advice.text = this.isAtDoor || !navigator.controls.isLive ? null : howToStop;
            if (place.hasLoaded ? !common.isInScene(place.object3D) : !place.isConnected)
                return this.#end(place, 'no-route', true);
            escort$1.seconds = seconds;
            const { done, value } = legs.next();
            // A listener may have ended it, or begun another.
            if (done && this.#journey === scope)
                this.#end(place, value, controls.TAPPED_SPOTS.has(place), journey.isShutOut);
        });
    }
    stopTravel() {
        if (this.destination)
            this.#end(this.destination, 'cancelled');
    }
    hear({ forward, right }, isAtHelm) {
        const navigator = this.#navigator;
        const isUsingDoor = this.isAtDoor && navigator?.mode === USE_MODE && -forward < Math.abs(right);
        if (!this.destination || isUsingDoor)
            return;
        // The push only stops the journey, except at a helm, which it takes over.
        if (!isAtHelm)
            navigator?.controls.router.awaitCentre();
        this.stopTravel();
    }
    /** A bare hand has no key or trigger, so at a door or a lift that can be used the stick is given that job. */
    waitAt(machine) {
        const navigator = this.#navigator;
        const before = this.#modeBefore;
        if (machine && !before && navigator?.isAvailable(USE_MODE)) {
            this.#modeBefore = navigator.mode;
            navigator.setMode(USE_MODE);
            controls.USERS.on(this.el)?.focusOn(machine);
        }
        else if (!machine && before) {
            this.#modeBefore = null;
            navigator?.controls.router.awaitCentre();
            if (navigator?.isAvailable(before))
                navigator.setMode(before);
        }
    }
    turn(degrees) {
        this.#navigator?.turn(degrees);
    }
    teleportTo(...target) {
        this.#isJumping = true;
        this.#navigator?.teleportTo(...target);
        this.#isJumping = false;
    }
    tell(word, place = this.destination) {
        const navigator = this.#navigator;
        const isRepeat = word === this.#told || (word === 'travelGoing' && !!this.#told && this.#told !== 'travelFinding');
        if ((isRepeat && this.#journey) || !navigator?.controls.isLive)
            return;
        if (place && controls.TAPPED_SPOTS.has(place) && /Going|Arrived/.test(word))
            return;
        if (!navigator.options.showLabel && word !== 'travelNoRoute' && word !== 'travelShut')
            return;
        this.#told = word;
        // On a flat screen, the guide's line says it.
        const detail = word === 'travelGoing' && controls.isPageHidden(this.scope.scene) ? strings$1.translate('travelHowToStop') : '';
        this.#announcer ??= this.scope.use(controls.Announcer);
        this.#announcer.announce(this.#word(word, place), { icon: escort.PLACES_ICON, detail, topic: 'travel' });
    }
    #word(word, place) {
        const title = bearing.PLACES.on(place)?.title ?? common.componentOn(place, 'map-marker')?.title ?? strings$1.translate('travelThere');
        return strings$1.translate(word, { place: title });
    }
    #end(place, ending, isGone = false, isShutOut = false) {
        this.#close();
        if (ending === 'cancelled')
            return this.tell('travelStopped');
        const failure = isShutOut ? 'travelShut' : 'travelNoRoute';
        this.tell(ending === 'arrived' ? 'travelArrived' : ending === 'near' ? 'travelAsNear' : failure, place);
        if (ending === 'no-route' && !isGone) {
            const byWater = common.WATERS.all(this.scope.scene).length
                ? ', or a boat-berth on each shore and a boat with boat-pilot'
                : '';
            const fix = `Give it ground that can be walked to${byWater}. A door in the way needs usable-object, and a lift an animation.`;
            common.warnAbout(place, bearing.PLACES.on(place) ? 'named-place' : 'goTo', `there is no way here from where the visitor is. ${fix}`);
        }
        this.el.emit(ending === 'no-route' ? 'navigator-no-route' : 'navigator-arrive', { place });
    }
    #close() {
        const journey = this.#journey;
        this.#journey = undefined;
        this.destination = null;
        this.#modeBefore = null;
        journey?.close();
    }
}

common.loadPart(() => {
    registry$1.registerMode(PLACES_MODE, placesMode);
    settingsRows.mapAddOns.add(addToMap);
    settingsRows.placesList.openerFor = listOpenerFor;
    menu.settingsRows.add(travelRows);
    common.defineComponent('named-place', NamedPlace);
    common.defineComponent('no-go-zone', NoGoZone);
    addOns.navigatorAddOns.add((scope) => new Travel(scope));
});

exports.version = common.version;
exports.announce = controls.announce;
exports.defineStrings = controls.defineStrings;
exports.registerInputSource = controls.registerInputSource;
exports.setStrings = controls.setStrings;
