/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const registry$1 = require('./registry.cjs');
const strings = require('./strings.cjs');
const solidSurface = require('./solid-surface.cjs');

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
    scope.enlist(strings.stringListeners, write)();
}
/** Reading `hidden` is far cheaper than writing it, and this runs every frame. */
function show(shown, isShown) {
    if (shown.hidden === isShown)
        shown.hidden = !isShown;
}
/** The document or shadow root that a node is in. Only that knows which of its own elements has the focus. */
const rootOf = (node) => node.getRootNode();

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
            place(holder, null);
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
            place(holder, root.hidden ? null : slot);
        }
    }
    #watch(scope, watched) {
        this.#watcher.observe(watched, { box: 'border-box' });
        scope.onClose(() => this.#watcher.unobserve(watched));
    }
}
/** Lays an element over a slot, or with none, leaves it to the style sheet. */
function place({ style }, slot) {
    const pixels = (length) => (slot ? `${length}px` : '');
    style.setProperty('--sh-room', pixels(slot?.offsetWidth));
    Object.assign(style, {
        left: pixels(slot?.offsetLeft),
        top: pixels(slot?.offsetTop),
        maxHeight: pixels(slot?.offsetHeight),
        visibility: slot && !slot.offsetWidth ? 'hidden' : '',
    });
}

/** Selects the overlay while it has something, without adding to a rule's weight. */
const having = (selector) => `:where(.sh-overlay:has(${selector}))`;
/** The list of places is laid out as the settings are. */
const IN_SETTINGS = having(':is(.sh-settings,.sh-upper>.sh-places):not([hidden])');
const WITH_PANELS = having('.sh-slot');
const WITH_ROW = having('.sh-row:not([hidden])');
const RING_AT_LEFT = ':where([data-zone=left])';
const RING_AT_RIGHT = ':where([data-zone=right])';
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
const STYLE$1 = [...LOOK, ...LAYOUT_STYLE, ...PANELS].join('');

/** A line stays in the live region for at least this long, for screen readers to take it up. */
const LINGER_MILLISECONDS = 1000;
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
    /** While set, it is given what would be announced, and may `write` it later or speak it instead. */
    voice;
    #live = element('div');
    #said = new Map();
    #scene;
    #session;
    constructor(scope) {
        const scene = (this.#scene = scope.scene);
        this.#live.setAttribute('aria-live', 'polite');
        this.#live.style.cssText = 'position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
        adoptStyle(scope, STYLE$1);
        scope.append(scene, this.root);
        scope.append(scene, this.#live);
        this.layout = new Layout(scope, this.root, this.notices, this.dock);
        withStrings(scope, () => (this.root.lang = this.#live.lang = strings.translate('lang')));
        clickForSecondFinger(scope, this.root);
        keepTapsFromXR(scope, this.root);
        scope.listen(this.root, 'pointerover focusin', keepRestingColours);
        scope.everyFrame(common.PHASE.feedback, () => this.#followSession());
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
    /**
     * Tells screen readers at once, in place of what was last said on that topic. The default topic is the answer to
     * the visitor's last press, and an empty one replaces nothing. What can wait its turn goes through `Announcer`,
     * which ends here too, so this is the one place for a voice to hear all that is said.
     */
    announce(text, topic = 'answer') {
        if (this.voice)
            this.voice(text, topic);
        else
            this.write(text, topic);
    }
    /** Puts a line in the live region. */
    write(text, topic) {
        const now = performance.now();
        // Some screen readers skip text that is the same as the last.
        const line = element('div', '', this.#live.lastChild?.textContent === text ? `${text}\u00a0` : text);
        for (const [old, said] of this.#said) {
            if (now - said.at < LINGER_MILLISECONDS && (!topic || said.topic !== topic))
                continue;
            old.remove();
            this.#said.delete(old);
        }
        this.#said.set(line, { topic, at: now });
        this.#live.append(line);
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
function adoptStyle(scope, css) {
    const page = scope.scene.getRootNode();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
    scope.onClose(() => (page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet)));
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
        scope.everyFrame(common.PHASE.feedback, () => this.#ask());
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

/** A scene has one or none. */
const AIDS = new common.Role();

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
    const length = common.length2d(raw.forward, raw.right);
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
        stick.forward = common.clamp(stick.forward + exact.forward, -1, 1);
        stick.right = common.clamp(stick.right + exact.right, -1, 1);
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
    #scene;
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
        this.#scene = scope.scene;
        return scope.enlist(this.#sources, source);
    }
    poll(seconds) {
        for (const source of this.#sources)
            source.poll?.(seconds);
    }
    readStick() {
        this.#gather();
        const stick = this.reader.read();
        if (stick.flickForward || stick.flickRight)
            AIDS.on(this.#scene)?.amendFlicks(stick);
        return stick;
    }
    /** Copies the ray of the newest source that has one, and returns that source. */
    readRay(target) {
        for (let index = this.#sources.length; index--;) {
            const { ray } = this.#sources[index];
            if (!ray)
                continue;
            target.copy(ray);
            AIDS.on(this.#scene)?.amendRay(target, this.#sources[index]);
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

/** The rigs and boats whose visitor has a board of actions in place of a stick. */
const BOARDS = new common.Role();
/** Those whose visitor has a switch. */
const SWITCHES = new common.Role();
/** Whether every button and pinch is a switch, and so has no other job. */
const areButtonsTaken = (scene) => SWITCHES.all(scene).length > 0;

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

/** Whose advice is shown where several have some. It follows who gets the input. */
const ADVICE_RANK = { mode: 0, boatTouch: 1, boatKeys: 2, gamepad: 3, panel: 4 };
/** A scene's one line that says what to do next. */
class Guide {
    /** Whether the visitor seems to be at a keyboard. A device with a touch screen may have one too. */
    prefersKeys = !matchMedia('(pointer:coarse)').matches;
    line = element('div', 'sh-guide');
    #all = [];
    constructor(scope) {
        const line = scope.append(scope.use(Overlay).dock, this.line);
        line.setAttribute('role', 'status');
        scope.listen(window, 'keydown', () => (this.prefersKeys = true), true);
        scope.listen(window, 'pointerdown', (event) => (this.prefersKeys &&= event.pointerType !== 'touch'), true);
        let shown = '';
        scope.everyFrame(common.PHASE.feedback, () => {
            let best;
            for (const advice of this.#all)
                if (advice.text !== null && advice.rank > (best?.rank ?? -1))
                    best = advice;
            let text = best?.text ?? '';
            for (const visitor of registry$1.VISITORS.all(scope.scene))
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
    #textScale = 1;
    #icon = { path: '', shape: new Path2D() };
    constructor(scope, width, height, metresWide, isOnTop = true) {
        this.width = width;
        this.height = height;
        registry$1.warnIfUploadsStall(scope.scene);
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const map = (this.#texture = new common.pageThree.CanvasTexture(canvas));
        // Whatever the colour management, the canvas's colours come out as they went in.
        map.colorSpace = scope.scene.renderer.outputColorSpace;
        map.anisotropy = 4;
        this.pen = canvas.getContext('2d');
        const material = new common.pageThree.MeshBasicMaterial({
            map,
            transparent: true,
            depthTest: !isOnTop,
            depthWrite: false,
            fog: false,
            toneMapped: false,
            side: common.pageThree.DoubleSide,
            forceSinglePass: true,
        });
        this.mesh = scope.decoration(new common.pageThree.Mesh(new common.pageThree.PlaneGeometry(metresWide, (metresWide * height) / width), material));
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
    /** Starts a new picture, which is shown from the next render, at the size that the visitor wants text. */
    clear() {
        this.mesh.scale.multiplyScalar(registry$1.wishes.textScale / this.#textScale);
        this.#textScale = registry$1.wishes.textScale;
        this.pen.clearRect(0, 0, this.width, this.height);
        this.#texture.needsUpdate = true;
    }
    box(x, y, width, height, color = INK) {
        const { pen } = this;
        pen.fillStyle = color;
        pen.beginPath();
        pen.roundRect(x, y, width, height, 28);
        if (registry$1.wishes.skin)
            registry$1.wishes.skin.paint(pen, color);
        else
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
        pen.fillStyle = registry$1.wishes.skin?.text ?? '#fff';
        pen.textAlign = align;
        pen.textBaseline = 'middle';
        pen.fillText(text, x, y);
    }
    /** Draws an icon with a dark rim, so that it shows on any background. */
    icon(path, x, y, size, color = registry$1.wishes.skin?.text ?? '#fff') {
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
const WIDTH = 768;
const TEXT_WIDTH = 630;
const LINE_HEIGHT = 52;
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
    /** The look that the picture has, while it is up to date. */
    #drawnIn;
    /** `height` is how far above the line of sight it sits in VR, in metres. */
    constructor(scope, height, parent = scope.use(Overlay).notices) {
        this.height = height;
        this.#scope = scope;
        this.box.hidden = true;
        scope.append(parent, this.box);
        scope.everyFrame(common.PHASE.feedback, (seconds) => {
            if (!this.#secondsLeft)
                return;
            this.#secondsLeft -= seconds;
            if (this.#secondsLeft <= 0)
                this.hide();
            else
                this.place();
        });
    }
    get isShown() {
        return this.#secondsLeft > 0;
    }
    show(iconPath, title, detail, seconds) {
        if (!this.#secondsLeft)
            this.box.hidden = false;
        // A readout lasts only until it is next renewed.
        this.#secondsLeft = seconds < 1 ? seconds : seconds * registry$1.wishes.patience;
        if (iconPath === this.#icon && title === this.#title && detail === this.#detail)
            return;
        if (iconPath === this.#icon && detail === this.#detail && this.box.lastChild)
            (this.box.lastChild?.firstChild).data = title;
        else
            this.box.replaceChildren(icon(iconPath), element('div', '', title, element('small', '', detail)));
        this.#icon = iconPath;
        this.#title = title;
        this.#detail = detail;
        this.#drawnIn = undefined;
    }
    hide() {
        this.#secondsLeft = 0;
        this.box.hidden = true;
        this.#panel?.mesh.removeFromParent();
    }
    /** Puts it on the camera while the page is out of sight, and then returns what is drawn. */
    place() {
        const { scene } = this.#scope;
        if (!isPageHidden(scene))
            return void this.#panel?.mesh.removeFromParent();
        if (this.#drawnIn !== registry$1.wishes.look)
            this.#draw();
        const mesh = this.#panel?.mesh;
        if (mesh && mesh.parent !== scene.camera)
            scene.camera.add(mesh);
        return mesh;
    }
    #draw() {
        this.#drawnIn = registry$1.wishes.look;
        // Larger text takes shorter lines, so that the notice stays in view.
        const spread = Math.sqrt(registry$1.wishes.textScale);
        const panel = (this.#panel ??= new Panel(this.#scope, WIDTH, LINE_HEIGHT, METRES_WIDE));
        const linesOf = (text, size) => wrap(text, (line) => panel.widthOf(line, size) <= TEXT_WIDTH / spread).map((line) => ({ line, size }));
        const lines = [...linesOf(this.#title, this.#title.length > 16 ? 38 : 54), ...linesOf(this.#detail, DETAIL_SIZE)];
        const room = Math.max(0, ...lines.map(({ line, size }) => panel.widthOf(line, size)));
        const left = (TEXT_WIDTH - room) / 2;
        panel.resize((lines.length || 1) * LINE_HEIGHT + 2 * PADDING);
        // Beyond two lines it grows toward the line of sight, which keeps it off a notice farther out.
        const growth = (Math.max(lines.length - 2, 0) * LINE_HEIGHT * METRES_WIDE) / WIDTH;
        panel.mesh.position.set(0, this.height * spread - (Math.sign(this.height) * growth) / 2, -1.2);
        panel.clear();
        panel.box(left, 0, room + WIDTH - TEXT_WIDTH, panel.height);
        panel.icon(this.#icon, left + 24, panel.height / 2 - 32, 64);
        lines.forEach(({ line, size }, row) => panel.text(line, left + 108, PADDING + 2 + (row + 0.5) * LINE_HEIGHT, size, TEXT_WIDTH));
    }
}

/** What visitors call each device and its buttons, and how they work it. */
const INPUT_STRINGS = {
    ...strings.UI_STRINGS,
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
const { translate, translateOrOmit } = strings.defineStrings(INPUT_STRINGS);

/** The drag that gives full deflection, in metres. */
const FULL_DRAG = 0.1;
const DOUBLE_PINCH_SECONDS = 0.4;
/** With longer than this, any two pinches would be a pair. */
const MOST_PATIENCE = 5;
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
    start = new common.pageThree.Vector3();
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
            const isSecond = this.#sinceTap <= DOUBLE_PINCH_SECONDS * Math.min(registry$1.wishes.patience, MOST_PATIENCE);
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
        const length = common.length2d(forward, right);
        if (length > TAP_SHARE)
            this.#sinceTap = Infinity;
        this.forward = forward / Math.max(length, 1);
        this.right = right / Math.max(length, 1);
    }
}

const BUTTONS$1 = ['primary', 'secondary', 'trigger', 'grip', 'thumbstick'];
/** Buttons travel as bits, in the order of `BUTTONS`. */
const PRIMARY = 1;
const TRIGGER = 4;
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
    /** Those whose press has used something, and so sounds no horn. */
    spent = 0;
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
        this.layout?.buttons.forEach((button, bit) => button === index && this.press(bit, count));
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
                this.press(bit, 1);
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
            this.right = common.clamp(right, -1, 1);
            this.forward = common.clamp(forward, -1, 1);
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
            this.press(0, this.pinch.doubles);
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
    /** `bit` is the index in `BUTTONS`. */
    press(bit, count) {
        this.pressed |= 1 << bit;
        this.#presses[bit] = count;
    }
}

const USERS = new common.Role();

/** More than this in one frame is a mistake, which must not hang the page. */
const MOST_PRESSES = 8;
const AT_REST = {};
const registry = new registry$1.Registry();
const asAxis = (value) => common.clamp(Number(value) || 0, -1, 1);
function registerInputSource$1(source) {
    if (typeof source === 'object' && source)
        return registry.add({ source, polledIn: -1, hasFailed: false });
    common.warn('registerInputSource was ignored. Give it an object with fields such as forward and right.');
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
    /** The press that holds the horn has used something instead. */
    #isSpent = false;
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
            const steadied = this.isAnalogue && AIDS.on(this.scope.scene)?.steady(this, this, seconds);
            if (steadied)
                ({ forward: this.forward, right: this.right } = steadied);
            if (registered.source.modePresses)
                registered.source.modePresses = 0;
            if (registered.source.usePresses) {
                registered.source.usePresses = 0;
                this.#isSpent = !!USERS.all(this.scope.scene)[0]?.use();
            }
            this.#isSpent &&= this.horn;
            this.horn &&= !this.#isSpent;
        }
        catch (error) {
            this.#copy(AT_REST);
            if (!registered.hasFailed)
                common.warn(`an input source threw ${error}. Fix it where registerInputSource is called.`);
            registered.hasFailed = true;
        }
    }
    #copy({ forward, right, modePresses, horn, ray, isGaze }) {
        this.forward = asAxis(forward);
        this.right = asAxis(right);
        this.modePresses = common.clamp(Math.floor(Number(modePresses)) || 0, 0, MOST_PRESSES);
        this.horn = !!horn;
        this.ray = ray?.elements?.every(Number.isFinite) ? ray : null;
        this.isGaze = !!isGaze;
    }
}

const keyScope = () => common.choice('auto', 'page', 'focus');
/** Who gets an input first, where several want it. */
const RANK = { navigator: 0, boat: 1, use: 2, panel: 3 };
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
    lend('aria-label', () => translate('view'));
    scope.listen(canvas, 'keyup', ({ key }) => key === 'Tab' && (canvas.dataset.tabbed = ''));
    scope.listen(canvas, 'blur', () => delete canvas.dataset.tabbed);
    scope.onClose(() => delete canvas.dataset.tabbed);
}
/** Our buttons take no focus from a pointer, so without this the keys would stay wherever they were in the page. */
function focusOnUse(scope, controls, canvas) {
    const focus = () => canvas.focus({ preventScroll: true, focusVisible: false });
    scope.listen(controls, 'pointerdown', ({ target }) => {
        // A screen reader points at the control that it has focused, and must keep its place.
        const focused = rootOf(controls).activeElement;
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
        const hasFocus = this.#scene.contains(rootOf(this.#scene).activeElement);
        return (!this.#needsAttention(user.scope()) || hasFocus || (user.scope() === 'auto' && this.#scene.matches(':hover')));
    }
    #onDown(event) {
        const { code } = event;
        const isForPage = event.ctrlKey || event.altKey || event.metaKey || event.isComposing || isForFocused(event);
        const hearers = isForPage ? [] : this.#all.filter((keys) => keys.held.has(code) || this.#hears(keys, code));
        if (!hearers.length) {
            if (code === 'Escape' && !isForPage && this.#scene.contains(rootOf(this.#scene).activeElement))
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

/** The navigators' rigs. */
const TRAVELLERS = new common.Role();
/** Destinations that a visitor has pointed at. They see where they are going, and no author can mend a way there. */
const TAPPED_SPOTS = new WeakSet();
/** The visitors who have a beacon, by which they can make their own way. With `isWanted`, they would rather. */
const BEACONS = new common.Role();
const PILOTS = new common.Role();
/** `holder` is the boat that lies there, for which any other has to wait. */
const BERTHS = new common.Role();

const attributes = {};
const PRESSED = 'button,summary,a,[type=button],[type=checkbox]';
/** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
class ScreenPanels extends common.Component {
    static attributes = attributes;
    /** @internal */
    start(scope) {
        if (this.el === scope.scene)
            return this.warn('it does nothing on the scene. Put it on an <a-entity> that contains your panels.');
        scope.use(Overlay).layout.addPanels(scope, this.el);
        keepTapsFromXR(scope, this.el);
        // A button that a pointer has left focused would take Space from the scene.
        scope.listen(this.el, 'click', ({ detail }) => {
            const focused = rootOf(this.el).activeElement;
            if (!detail || !this.el.contains(focused) || !focused.matches(PRESSED))
                return;
            focused.blur();
            scope.scene.canvas.focus({ preventScroll: true });
        });
    }
}

// In metres, at a notice's distance.
const STEP = 0.02;
const FARTHEST = 0.7;
const centre = new common.pageThree.Vector3();
/** Whether a notice at this height would be in front of, or behind, one of our panels among `others`. */
function isTaken({ camera }, notice, height, others = []) {
    const own = notice.geometry.parameters;
    for (const other of others) {
        if (other.renderOrder !== ON_TOP || !other.visible)
            continue;
        camera.worldToLocal(other.getWorldPosition(centre));
        const size = other.geometry.parameters;
        const nearness = notice.position.z / centre.z;
        const isBeside = (Math.abs(centre.x) - size.width / 2) * nearness > own.width / 2;
        const reach = (size.height * other.scale.y * nearness + own.height * notice.scale.y + STEP) / 2;
        if (nearness > 0 && !isBeside && Math.abs(centre.y * nearness - height) < reach)
            return true;
    }
    return false;
}
/** Moves a notice on the camera up or down, as little as it can, off the other notices and any menu. */
function moveToFreeHeight(scene, notice) {
    const standing = registry$1.headOf(scene).parent?.children;
    for (let tries = 0; tries * STEP < 4 * FARTHEST; tries++) {
        const height = notice.position.y + Math.ceil(tries / 2) * (tries % 2 ? STEP : -STEP);
        if (Math.abs(height) > FARTHEST)
            continue;
        if (isTaken(scene, notice, height, scene.camera.children) || isTaken(scene, notice, height, standing))
            continue;
        notice.position.y = height;
        return;
    }
}

/** As much as a small phone or a headset can show at once. Longer text takes several pages. */
const PAGE_LETTERS = 160;
const LETTERS_PER_SECOND = 15;
/** The time that it takes to notice a message, before reading it. */
const NOTICING_SECONDS = 1.5;
/** With nothing waiting, even one word stays this long. */
const LEAST_SECONDS = 4;
/** With more than this many waiting, short messages share a page, so many at a time. */
const BATCH = 4;
/** A topic that keeps being renewed gives way to the others after this long. */
const LONGEST_TURN_SECONDS = 8;
/** More than this is no burst but a flood, as from a tick. */
const MOST_WAITING = 50;
/** Gives messages their turns, each for long enough to be read. */
class MessageQueue {
    /** The messages whose turn it is, and those of them that have yet to be read out. */
    current = [];
    unspoken = [];
    /** Their text, from the page that is shown on. */
    pages = [];
    #waiting = [];
    #pageSeconds = 0;
    #turnSeconds = 0;
    /** An empty message only takes back the last on its topic. Returns false if so many were waiting that one had to go. */
    add(message) {
        const { current } = this;
        const waiting = this.#waiting;
        const isSame = ({ topic }) => !!topic && topic === message.topic;
        const holder = current.some(isSame) ? current : waiting;
        const index = holder.findIndex(isSame);
        const fresh = message.text || message.detail ? [message] : [];
        const goesLast = index < 0 || (holder === current && waiting.length && this.#turnSeconds > LONGEST_TURN_SECONDS);
        const inPlace = goesLast ? [] : fresh;
        const replaced = index < 0 ? undefined : holder.splice(index, 1, ...inPlace)[0];
        if (goesLast)
            waiting.push(...fresh);
        if (holder === current)
            this.#layOut(inPlace);
        replaced?.ended?.();
        if (!fresh.length)
            message.ended?.();
        if (!this.current.length)
            this.#startTurn();
        if (waiting.length <= MOST_WAITING)
            return true;
        // Of a flood, the latest matter most.
        waiting.shift()?.ended?.();
        return false;
    }
    advance(seconds) {
        const { current, pages } = this;
        if (!current.length)
            return;
        this.#turnSeconds += seconds;
        this.#pageSeconds += seconds;
        const needed = NOTICING_SECONDS + (pages[0].length + current[0].detail.length) / LETTERS_PER_SECOND;
        if (this.#pageSeconds / registry$1.wishes.patience < Math.max(needed, this.#waiting.length ? 0 : LEAST_SECONDS))
            return;
        this.#pageSeconds = 0;
        pages.shift();
        if (pages.length)
            return;
        this.#startTurn();
        for (const message of current)
            message.ended?.();
    }
    #startTurn() {
        const waiting = this.#waiting;
        const isShort = ({ text, detail }) => !detail && text.length * BATCH <= PAGE_LETTERS;
        const isBehind = waiting.length > BATCH;
        const current = (this.current = waiting.splice(0, 1));
        while (isBehind && current.length < BATCH && isShort(current[0]) && isShort(waiting[0]))
            current.push(...waiting.splice(0, 1));
        this.#turnSeconds = 0;
        this.#layOut(current);
    }
    #layOut(fresh) {
        const { current } = this;
        const text = current.map((message) => message.text).join('\n');
        const fits = (page) => page.length <= PAGE_LETTERS + BATCH;
        this.pages = fits(text) ? [text] : wrap(text, fits);
        this.unspoken = [...this.unspoken.filter((message) => current.includes(message)), ...fresh];
        this.#pageSeconds = 0;
    }
}

/** Screen readers pass over the text that a live region arrives with. */
const NEW_REGION_SECONDS = 0.1;
const PAUSED_STEP_SECONDS = 0.25;
const STYLE = '.sh-announcement{white-space:pre-line}' +
    '.sh-overlay>.sh-announcement{position:absolute;z-index:2;bottom:var(--sh-bottom);left:50%;translate:-50%;width:max-content;max-width:min(420px,100% - 24px)}';
/** Tells the visitor something: it is shown, flat and in VR, and read out. */
class Announcer {
    #scope;
    #overlay;
    #notice;
    #queue = new MessageQueue();
    #silentSeconds;
    constructor(scope) {
        const { scene } = (this.#scope = scope);
        this.#silentSeconds = common.findService(Overlay, scene) ? 0 : NEW_REGION_SECONDS;
        this.#overlay = scope.use(Overlay);
        adoptStyle(scope, STYLE);
        this.#notice = new Notice(scope, -0.24);
        this.#notice.box.classList.add('sh-announcement');
        scope.everyFrame(common.PHASE.feedback, (seconds) => this.#advance(seconds));
        // A scene that is paused, or has left the page, has no frames.
        const timer = setInterval(() => (scene.isPlaying && scene.isConnected) || this.#advance(PAUSED_STEP_SECONDS), PAUSED_STEP_SECONDS * 1000);
        scope.onClose(() => clearInterval(timer));
    }
    /** A message takes the place of an earlier one with the same `topic`, where others wait their turn. An empty one takes it back. */
    announce(text, { icon = ICONS.custom, detail = '', topic, ended } = {}) {
        if (!this.#queue.add({ text: text.trim(), icon, detail, topic, ended })) {
            const advice = 'messages come too fast to read, so some are dropped. Give those that change a topic.';
            common.warnAbout(this.#scope.scene, 'announce', advice);
        }
        this.#advance(0);
    }
    #advance(seconds) {
        const queue = this.#queue;
        const notice = this.#notice;
        const { root, notices } = this.#overlay;
        this.#silentSeconds -= seconds;
        queue.advance(seconds);
        const first = queue.current.at(0);
        if (!first)
            return void (notice.isShown && notice.hide());
        // The full map hides the notices, and so do the settings on a small screen.
        const parent = notices.offsetParent ? notices : root;
        if (notice.box.parentNode !== parent)
            parent.append(notice.box);
        notice.show(first.icon, queue.pages[0], first.detail, Infinity);
        const mesh = notice.place();
        if (mesh) {
            mesh.renderOrder = ON_TOP + 1;
            moveToFreeHeight(this.#scope.scene, mesh);
        }
        while (this.#silentSeconds <= 0 && queue.unspoken.length) {
            const { text, detail, topic } = queue.unspoken.shift();
            this.#overlay.announce(`${text} ${detail}`.trim(), topic ? `message:${topic}` : '');
        }
    }
}

/** What has been announced while no scene was running. */
let early = [];
let hasWarned = false;
function deliver(scene) {
    common.renderStartListeners.delete(deliver);
    for (const { text, topic } of early.splice(0)) {
        // Each message keeps the announcer for as long as it lasts, so a quiet page is left as it was.
        const scope = new common.Scope(scene);
        scope.use(Announcer).announce(text, { topic, ended: () => scope.close() });
    }
}
function announce$1(text, options) {
    if (typeof text !== 'string' && !Number.isFinite(text)) {
        if (!hasWarned)
            common.warn('announce was ignored. Give it text.');
        hasWarned = true;
        return;
    }
    // The page's topics are kept apart from ours.
    const topic = options?.topic ? `page:${String(options.topic)}` : '';
    early = [
        ...early.filter((other) => !topic || other.topic !== topic).slice(-MOST_WAITING),
        { text: `${text}`, topic },
    ];
    const scene = common.findAFrame()?.scenes.find((one) => one.renderStarted);
    if (scene)
        deliver(scene);
    else
        common.renderStartListeners.add(deliver);
}

// What the parts that have controls and words share: the navigator and the boat.
const absent = "accessOptions allMarkers ambientVolume auto backToStart beaconResume beaconStop blockedAhead blockedAstern blockedByEdge blockedByWater blockedByZone blockedLow board boardAbout boardAstern boardChosen boardClose boardFarther boardForward boardHorn boardJump boardLeaveHelm boardLittleLeft boardLittleRight boardMap boardMore boardNearer boardNext boardNoLanding boardOut boardPage boardPlaces boardQuarterLeft boardQuarterRight boardSettings boardSpeed boardStart boardStartNow boardStepBack boardStepForward boardStepLeft boardStepRight boardSteps boardStop boardTakeHelm boardTeleport boardTurns boardUndo boardUse boatAcceleration boatPaint boatRocking boatSpeed boatTurning breakDue breakMinutes breakMinutesNote close closeMap contrast contrastAuto contrastBlack contrastNote contrastWhite contrastYellow crewBack crewHelmTaken crewHelmYours crewHere crewHereMany crewJoined crewLeft crewLost crewSomeone cueAct cueAhead cueArrive cueBehind cueDanger cueEdge cueHardLeft cueHardRight cueLeft cuePace cueRight cueWait cueWall deadZone dwellSeconds dwellSecondsNote east fewerLabels fewerLabelsNote fieldOfView fieldOfViewNote followHeave guidance guidanceActions guidanceIsOff guidanceIsOn guidanceKeys guidanceMenu guidanceModes guidanceNote guidanceReader guidanceTurnOff guidanceTurnOn guidanceTurnedOn guidanceUndo guidanceVoice guideHelm guideHornKey guideListen guideListenKeys guideMapKey guidePlaces guidePlacesKeys guidePlacesTouch guideTeleport guideTeleportKeys guideTurn guideTurnKeys guideUse guideUseKeys guideWalk guideWalkKeys hand haptics headHint headOn headPause headResume helm horizonLock horn hushSpeech inMinutes inSeconds inTimes inputStyle keyBack keyForward keyHorn keyLeft keyMap keyMode keyOff keyOthers keyPress keyRefused keyRight keyUse keyWaiting keysAllOff keysAreOff keysChosen keysUsual lead leadBeacon leadCarry leadDoor leadHelm leadLeft leadLetGo leadNone leadNote leadOff leadOn leadRight leadSlow leadStart leadToTurn leadTooFast learnSounds lifelineKept listen listenHelp locomotion look lookDown lookLeft lookLevel lookRight lookUp magnifier magnifierNote marker markerAhead markerBehind markerLeft markerRight menuByButton menuByHolding menuByPinching menuByStick modeButton modeButtonSetting mono monoNote moreMarkers movementSpeed north offerConfirmHead offerConfirmTaps offerHeadset offerPointer openMap pageCalm pageInput pageKeys pageSight pageSound paintBlack paintBlue paintGreen paintOriginal paintRed paintWhite paintYellow panEast panNorth panSouth panWest patience patienceNote pickUp pilotNoRoute pilotWaiting place places placesBack placesClose placesFound placesGo placesGroup placesLeft placesOpen placesOther placesRange placesSearch presetHead presetHeadNote presetLowVision presetLowVisionNote presetNoSight presetNoSightNote presetReader presetReaderNote presetSick presetSickNote presetSwitch presetSwitchNote presetTaps presetTapsNote presetTremor presetTremorNote presets promptEither promptForward promptMode promptPinch promptPress promptPressTwice promptTap putDown readout repeatSpeech restoreDefaults rotation safeForget safeIsSet safeKey safePlace safeReached safeRefused safeSet scanAuto scanSeconds scanSecondsNote scanStep scanStyle scanStyleNote sceneTone sceneToneNote scrollDown scrollUp seatedHeight settings settingsAct settingsAfterPlaces settingsBack settingsHelp settingsKeys settingsLastMode settingsMarker settingsOnlyInVR settingsPlaces settingsRestored settingsShowWay smooth south spokenAbove spokenArrows spokenBelow spokenBoat spokenClear spokenClock spokenCompass spokenEdge spokenIt spokenLand spokenMetre spokenMetres spokenNothingNear spokenObstacle spokenPlace spokenThing spokenWall spokenWater spokenZone steadying steadyingNote stepLeft stepRight stillSea stillSeaNote styleHead styleStick styleSwitch styleTaps switchAgain switchDeclined switchDeclinedDetail switchHow switchInvite switchNow switchNowDetail switchResting switchStepHow switchStepUndone switchStop switchTitle switchWait switchWaitDetail tapNoPassage tapSky tapWater tapsOn teleportation textScale textScaleNote throttleStyle toldAboard toldAhead toldAshore toldAstern toldAt toldBehind toldBlocked toldBump toldCarrying toldFacing toldFirstLine toldHeading toldInReach toldLanding toldMoored toldMoved toldNoLanding toldOn toldPickedUp toldPutDown toldSpeed toldStill toldUnmoored toldUsed toldWater toneBright toneDim toneStrong toneUsual travelArrived travelAsNear travelBoat travelDoor travelFinding travelGoing travelHowToStop travelJump travelLift travelNoRoute travelShut travelStopped travelStyle travelThere travelWalk trialBegun trialBegunAboard trialKeep trialKept trialUndone turning use viewMagnified viewReset viewWhole vignette volume west whereAmI zoomIn zoomOut".split(' ');
strings.expectStrings((name, known) => absent.includes(name) || (absent.includes('*') && !known.some((own) => common.isTypoOf(name, own))));
common.loadPart(() => {
    common.defineComponent('solid-surface', solidSurface.SolidSurface);
    common.defineComponent('screen-panels', ScreenPanels);
});
/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
const registerInputSource = common.ofRunningCopy('registerInputSource', registerInputSource$1);
/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
const defineStrings = common.ofRunningCopy('defineStrings', strings.defineStrings);
/** Replaces any of the words that visitors see or hear, at any time. */
const setStrings = common.ofRunningCopy('setStrings', (replacements) => strings.setStrings(replacements));
/** Shows a message, flat and in VR, and queues it for screen readers. One with a `topic` replaces the last on that topic. */
const announce = common.ofRunningCopy('announce', announce$1);

exports.ADVICE_RANK = ADVICE_RANK;
exports.AIDS = AIDS;
exports.Announcer = Announcer;
exports.BEACONS = BEACONS;
exports.BERTHS = BERTHS;
exports.BOARDS = BOARDS;
exports.BUTTONS = BUTTONS$1;
exports.FULL_DRAG = FULL_DRAG;
exports.Guide = Guide;
exports.Hand = Hand;
exports.HandTracking = HandTracking;
exports.ICONS = ICONS;
exports.INK = INK;
exports.INPUT_STRINGS = INPUT_STRINGS;
exports.InputRouter = InputRouter;
exports.Keyboard = Keyboard;
exports.Notice = Notice;
exports.ON_TOP = ON_TOP;
exports.Overlay = Overlay;
exports.PILOTS = PILOTS;
exports.PRIMARY = PRIMARY;
exports.Panel = Panel;
exports.RANK = RANK;
exports.SWITCHES = SWITCHES;
exports.TAPPED_SPOTS = TAPPED_SPOTS;
exports.TRAVELLERS = TRAVELLERS;
exports.TRIGGER = TRIGGER;
exports.USERS = USERS;
exports.adoptStyle = adoptStyle;
exports.announce = announce;
exports.applyDeadZone = applyDeadZone;
exports.areButtonsTaken = areButtonsTaken;
exports.arrowIcon = arrowIcon;
exports.button = button;
exports.defineStrings = defineStrings;
exports.element = element;
exports.gamepadLayout = gamepadLayout;
exports.having = having;
exports.hearRegisteredSources = hearRegisteredSources;
exports.icon = icon;
exports.iconPanel = iconPanel;
exports.isInAR = isInAR;
exports.isInHeadset = isInHeadset;
exports.isPageHidden = isPageHidden;
exports.keyScope = keyScope;
exports.maskOf = maskOf;
exports.moveToFreeHeight = moveToFreeHeight;
exports.onHold = onHold;
exports.onInterruption = onInterruption;
exports.readPose = readPose;
exports.registerInputSource = registerInputSource;
exports.rootOf = rootOf;
exports.setStrings = setStrings;
exports.show = show;
exports.throttleOf = throttleOf;
exports.translate = translate;
exports.withStrings = withStrings;
exports.wrap = wrap;
exports.xrLayout = xrLayout;
