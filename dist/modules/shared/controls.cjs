/*! aframe-singlehanded 0.1.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const drawnOffset = require('./drawn-offset.cjs');
const solidSurface = require('./solid-surface.cjs');

/** These are in three.js's WebGPU build only. */
const three = () => common.aframe().THREE;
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
            this.vignette = common.approach(this.vignette, this.wantedVignette, 3 * seconds);
        this.#dimnessHold = this.wantedDimness >= this.#dimness ? FLASH_GAP_SECONDS : this.#dimnessHold - seconds;
        if (this.wantedDimness > this.#dimness || this.#dimnessHold <= 0)
            this.#dimness = common.approach(this.#dimness, this.wantedDimness, 8 * seconds);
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
const vertexShader = 'varying vec2 slope;void main(){mat4 p=projectionMatrix;' +
    'slope=(position.xy+p[2].xy)/vec2(p[0][0],p[1][1]);gl_Position=vec4(position.xy,0.,1.);}';
const fragmentShader = 'uniform vec2 shade;varying vec2 slope;void main(){float clear=mix(.85,.2,shade.x);' +
    'float rim=smoothstep(clear,clear+.3,atan(length(slope)))*min(shade.x*6.,1.);' +
    'gl_FragColor=vec4(0.,0.,0.,max(rim,shade.y));}';
/** Draws a scene's vignette, fade and dimming. */
class Veil extends Shade {
    constructor(scope) {
        super();
        const shade = new common.pageThree.Vector2();
        const { scene } = scope;
        const parameters = { transparent: true, depthTest: false, depthWrite: false };
        const material = drawnOffset.runsGlsl(scene)
            ? drawnOffset.shaderMaterial({ ...parameters, uniforms: { shade: { value: shade } }, vertexShader, fragmentShader })
            : veilNodeMaterial(shade, parameters);
        const mesh = scope.decoration(new common.pageThree.Mesh(new common.pageThree.PlaneGeometry(2, 2), material));
        mesh.frustumCulled = mesh.visible = false;
        mesh.renderOrder = 10000;
        // It is for the visitor's eyes, not for mirrors and spectators.
        mesh.onBeforeRender = (_renderer, _scene, camera) => {
            mesh.geometry.drawRange.count = drawnOffset.wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
        };
        scene.object3D.add(mesh);
        scope.everyFrame(common.PHASE.feedback, (seconds) => {
            this.advance(seconds);
            shade.x = scene.xrSession ? this.vignette : 0;
            shade.y = this.darkness;
            // In AR it would hide the real room, which stands still and may be walked into.
            mesh.visible = shade.x + shade.y > 0 && !scene.is('ar-mode');
        });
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
        common.warn(`translate has no string "${name}". Add it with defineStrings.`);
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
            common.warn(`defineStrings needs text for "${name}", so it is left out.`);
        else if ((english.get(name) ?? text) !== text)
            common.warn(`defineStrings: the name "${name}" is taken. Choose another.`);
        else
            english.set(name, text);
    }
    return { translate: translate$6, translateOrOmit: translateOrOmit$6 };
}
function setStrings$1(replacements) {
    for (const [name, value] of Object.entries(replacements ?? {})) {
        if (!english.has(name))
            common.warn(`setStrings has no string "${name}". Use one of ${[...english.keys()].join(', ')}.`);
        else if (typeof value !== 'string')
            common.warn(`setStrings needs text for "${name}", so it keeps "${textOf(name)}".`);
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

const whenShown = () => common.choice('auto', 'always', 'never');
/** Each zone's CSS inset. */
const ZONES = { bottom: '50% 0 0', left: '0 50% 0 0', right: '0 0 0 50%', all: '0' };
/** A touch that has gone farther than this, in pixels, is no tap. */
const TAP_PIXELS = 10;
const CENTRE = { forward: 0, right: 0 };
function isShown(when) {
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
        scope.everyFrame(common.PHASE.feedback, () => {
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
        const scope = (this.#overlayScope = new common.Scope(scene));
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
        this.#isDragged ||= pixels > TAP_PIXELS;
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

const local$1 = new common.pageThree.Matrix4();
/** Finds the head in a rig's space. In VR the camera entity is a frame behind during tick, so the XR frame is asked instead. */
class HeadTracker {
    rig;
    head;
    /** From the space that the headset reports in, which is the camera's parent's, to the rig's. */
    tracking = new common.pageThree.Matrix4();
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
            this.tracking.premultiply(local$1.compose(object.position, object.quaternion, object.scale));
        }
        this.hasCamera = !!object;
        if (!object)
            return;
        const isInVR = !!scene.xrSession;
        this.#watch(isInVR ? scene.renderer.xr.getReferenceSpace() : null);
        if (!isInVR)
            local$1.compose(camera.position, camera.quaternion, camera.scale);
        else if (!readPose(scene, null, local$1))
            return;
        this.hasJumped = isInVR !== this.#wasInVR;
        this.isRecentred = this.#awaitsRecentre && !this.hasJumped;
        this.#wasInVR = isInVR;
        this.#awaitsRecentre = false;
        const yawBefore = this.isRecentred ? common.yawOf(this.head) : 0;
        this.head.multiplyMatrices(this.tracking, local$1);
        if (this.isRecentred)
            this.recentredBy = common.wrapAngle(common.yawOf(this.head) - yawBefore);
    }
    #watch(reference) {
        if (reference === this.#reference)
            return;
        this.#reference?.removeEventListener('reset', this.#onReset);
        reference?.addEventListener('reset', this.#onReset);
        this.#reference = reference;
    }
}

const rotation = new common.pageThree.Quaternion();
const tilt = new common.pageThree.Quaternion();
const offset = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
const local = new common.pageThree.Matrix4();
/** Writes a pose in world space to the rig, through whatever its parent is doing, and notices when someone else has written. */
class Rig {
    object;
    parent = new solidSurface.Space();
    /** The rig's transform to world space, as last written. */
    matrix = new common.pageThree.Matrix4();
    /** The point in the rig's own space that is put at the feet. */
    pin = new common.pageThree.Vector3();
    /** The rig's own up, which differs from +Y only if the author has tilted it. */
    up = common.UP.clone();
    /** The length of one of the rig's metres in the world, as of `followParent`. */
    unit = 1;
    /** How far above its position the rig is drawn, in world metres. Its position stays at the feet, for scripts to read and write. */
    lift = 0;
    #lifted;
    #parentScale = 1;
    #authoredTilt = new common.pageThree.Quaternion();
    #fromParent = new common.pageThree.Quaternion();
    #position = new common.pageThree.Vector3(NaN);
    #rotation = new common.pageThree.Quaternion(NaN);
    #pitch = NaN;
    #roll = NaN;
    constructor(object) {
        this.object = object;
        this.#lifted = new drawnOffset.DrawnOffset(object);
    }
    get wasMoved() {
        return !this.object.position.equals(this.#position);
    }
    get wasTurned() {
        return !this.object.quaternion.equals(this.#rotation);
    }
    followParent() {
        if (this.object.parent && this.parent.follow(common.currentMatrix(this.object.parent))) {
            this.parent.matrix.decompose(offset, this.#fromParent, offset);
            this.#fromParent.normalize().invert();
            this.#parentScale = offset.x;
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
        euler.setFromQuaternion(this.object.quaternion, 'YXZ');
        const { x, y, z } = euler;
        if (!(Math.abs(x - this.#pitch) + Math.abs(z - this.#roll) < 1e-9)) {
            this.#authoredTilt.setFromEuler(euler.set(x, 0, z));
            this.up.copy(common.UP).applyQuaternion(tilt.copy(this.#authoredTilt).invert());
        }
        return common.yawOf(local.makeRotationY(y).premultiply(this.parent.matrix));
    }
    /** `lean` is the world direction that the rig's vertical should take. */
    write(foot, yaw, lean) {
        const { position, quaternion, scale } = this.object;
        rotation.set(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)).multiply(this.#authoredTilt);
        if (lean !== common.UP)
            rotation.premultiply(tilt.setFromUnitVectors(common.UP, lean));
        rotation.premultiply(this.#fromParent);
        // Setting a quaternion makes three.js work out the Euler angles too.
        if (!rotation.equals(quaternion))
            quaternion.copy(rotation);
        position
            .copy(foot)
            .applyMatrix4(this.parent.inverse)
            .sub(offset.copy(this.pin).multiply(scale).applyQuaternion(rotation));
        this.#position.copy(position);
        this.#rotation.copy(rotation);
        this.#pitch = this.object.rotation.x;
        this.#roll = this.object.rotation.z;
        this.matrix.multiplyMatrices(this.parent.matrix, local.compose(position, rotation, scale));
        this.matrix.elements[13] += this.lift;
        this.#lifted.position.setFromMatrixColumn(this.parent.inverse, 1).multiplyScalar(this.lift);
        this.#lifted.isOn = this.lift !== 0;
    }
    /** Takes our lift and levelling back out, and leaves the heading. */
    release() {
        this.#lifted.isOn = false;
        if (!this.wasMoved && !this.wasTurned)
            this.object.quaternion.setFromAxisAngle(common.UP, this.object.rotation.y).multiply(this.#authoredTilt);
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
        scope.everyFrame(common.PHASE.feedback, () => {
            let best;
            for (const advice of this.#all)
                if (advice.text !== null && advice.rank > (best?.rank ?? -1))
                    best = advice;
            let text = best?.text ?? '';
            for (const visitor of drawnOffset.VISITORS.all(scope.scene))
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
    #icon = { path: '', shape: new Path2D() };
    constructor(scope, width, height, metresWide, isOnTop = true) {
        this.width = width;
        this.height = height;
        drawnOffset.warnIfUploadsStall(scope.scene);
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
    #isDrawn = false;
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
        const panel = (this.#panel ??= new Panel(this.#scope, WIDTH, LINE_HEIGHT, METRES_WIDE));
        const linesOf = (text, size) => wrap(text, (line) => panel.widthOf(line, size) <= TEXT_WIDTH).map((line) => ({ line, size }));
        const lines = [...linesOf(this.#title, this.#title.length > 16 ? 38 : 54), ...linesOf(this.#detail, DETAIL_SIZE)];
        const room = Math.max(0, ...lines.map(({ line, size }) => panel.widthOf(line, size)));
        const left = (TEXT_WIDTH - room) / 2;
        panel.resize((lines.length || 1) * LINE_HEIGHT + 2 * PADDING);
        // Beyond two lines it grows toward the line of sight, which keeps it off a notice farther out.
        const growth = (Math.max(lines.length - 2, 0) * LINE_HEIGHT * METRES_WIDE) / WIDTH;
        panel.mesh.position.set(0, this.height - (Math.sign(this.height) * growth) / 2, -1.2);
        panel.clear();
        panel.box(left, 0, room + WIDTH - TEXT_WIDTH, panel.height);
        panel.icon(this.#icon, left + 24, panel.height / 2 - 32, 64);
        lines.forEach(({ line, size }, row) => panel.text(line, left + 108, PADDING + 2 + (row + 0.5) * LINE_HEIGHT, size, TEXT_WIDTH));
    }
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
const { translate: translate$3, translateOrOmit: translateOrOmit$3 } = defineStrings$1(BOAT_STRINGS);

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

/** A turn of the wrist moves a hand less than this for each radian that its ray swings, in metres. A drag moves it more. */
const WRIST = 0.15;
const held = new common.pageThree.Vector3();
const latest = new common.pageThree.Vector3();
/** The ray of a gaze. During a pinch it swings with the hand, so it is held still while the hand pushes the stick. */
class Gaze {
    ray = new common.pageThree.Matrix4();
    #hand = new common.pageThree.Vector3();
    /** Everything is in the tracking space. */
    follow(ray, hand, isDragging) {
        const swing = held.setFromMatrixColumn(this.ray, 2).angleTo(latest.setFromMatrixColumn(ray, 2));
        if (isDragging && swing * WRIST <= hand.distanceTo(this.#hand))
            return;
        this.ray.copy(ray);
        this.#hand.copy(hand);
    }
}

const pose = new common.pageThree.Matrix4();
const position = new common.pageThree.Vector3();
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
        const yaw = isTracked ? common.yawOf(drawnOffset.headOf(scene).matrix) : 0;
        const taps = canPinch && selects ? selects - (isPinching ? 1 : 0) : 0;
        this.pinch.update(isPinching, isTracked ? position : null, yaw, seconds, taps);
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
        if (!readPose(scene, source.gripSpace ?? source.targetRaySpace, pose))
            return false;
        this.pinch.isUpForward = !source.gripSpace;
        position.set(0, 0, source.gripSpace ? 0 : -0.4).applyMatrix4(pose);
        return true;
    }
    #followGaze(scene, source) {
        if (!readPose(scene, source.targetRaySpace, pose))
            return;
        this.#gaze.follow(pose, position, !!this.gaze && this.pinch.isStick && !this.pinch.hasBegun);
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
    #ray = new common.pageThree.Matrix4();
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
        this.#pinchScope = isAllowed ? new common.Scope(this.#scene) : undefined;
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
            const own = new common.Scope(scope.el);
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

/** One triangle of a part, in world space. */
class Face {
    corners = [new common.pageThree.Vector3(), new common.pageThree.Vector3(), new common.pageThree.Vector3()];
    /** Of unit length, and out of its front. */
    normal = new common.pageThree.Vector3();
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
const side = new common.pageThree.Vector3();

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
const localBox = new common.pageThree.Box3();
const centre = new common.pageThree.Vector3();
const face = new Face();
/**
 * The plan of what stands between two heights, as loose edges. A walker and a hull are both
 * upright shapes, so on this plan their collisions are the same problem in two dimensions.
 */
class Outline {
    edges = [];
    count = 0;
    /** Where `trace` looks. It cuts triangles off at the top and bottom. */
    slab = new common.pageThree.Box3();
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
        solidSurface.transformBox(localBox.copy(this.slab), part.inverse);
        const { min, max } = this.slab;
        this.slab.getCenter(centre);
        for (let index = part.tree.collect(localBox); index--;) {
            face.read(part, part.tree.triangles, common.collected[index]);
            if ((isInside && face.isSeenFromBehind(centre)) || (isUprightOnly && Math.abs(face.normal.y) > UPRIGHT))
                continue;
            this.addPolygon(part, face.clip(min.y, max.y));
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
        forward = common.clamp(Number(forward) || 0, -1, 1);
        right = common.clamp(Number(right) || 0, -1, 1);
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

const keyScope = () => common.choice('auto', 'page', 'focus');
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
const { translate: translate$2, translateOrOmit: translateOrOmit$2 } = defineStrings$1(MAP_STRINGS);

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
const { translate: translate$1, translateOrOmit: translateOrOmit$1 } = defineStrings$1(NAVIGATOR_STRINGS);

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
const { translate, translateOrOmit } = defineStrings$1(SETTINGS_STRINGS);

// Every script that has words knows every feature's words, so that one translation serves them all.
const ALL_STRINGS = { ...NAVIGATOR_STRINGS, ...BOAT_STRINGS, ...MAP_STRINGS, ...SETTINGS_STRINGS };

// What the parts that have controls and words share: the navigator and the boat.
defineStrings$1(ALL_STRINGS);
common.loadPart(() => {
    common.defineComponent('solid-surface', solidSurface.SolidSurface);
    common.defineComponent('screen-panels', ScreenPanels);
});
/** Adds a device, which works every mode and menu, and with no navigator any `boat-helm`. Returns a function that removes it. */
const registerInputSource = common.ofRunningCopy('registerInputSource', registerInputSource$1);
/** Adds English words of the page's own, which `setStrings` can then replace. Returns the functions that read them. */
const defineStrings = common.ofRunningCopy('defineStrings', defineStrings$1);
/** Replaces any of the words that visitors see or hear, at any time. */
const setStrings = common.ofRunningCopy('setStrings', (replacements) => setStrings$1(replacements));

exports.ADVICE_RANK = ADVICE_RANK;
exports.BUTTONS = BUTTONS$1;
exports.FADE_OUT_SECONDS = FADE_OUT_SECONDS;
exports.Face = Face;
exports.Guide = Guide;
exports.Hands = Hands;
exports.HeadTracker = HeadTracker;
exports.ICONS = ICONS;
exports.INK = INK;
exports.InputRouter = InputRouter;
exports.InputSum = InputSum;
exports.KeySource = KeySource;
exports.Keyboard = Keyboard;
exports.Notice = Notice;
exports.ON_TOP = ON_TOP;
exports.Overlay = Overlay;
exports.PLACE = PLACE;
exports.PRIMARY = PRIMARY;
exports.Panel = Panel;
exports.RANK = RANK;
exports.Rig = Rig;
exports.Slider = Slider;
exports.Sounds = Sounds;
exports.TouchSource = TouchSource;
exports.TouchStick = TouchStick;
exports.Veil = Veil;
exports.actionRow = actionRow;
exports.applyDeadZone = applyDeadZone;
exports.arcNodeMaterial = arcNodeMaterial;
exports.arrowIcon = arrowIcon;
exports.button = button;
exports.choiceRow = choiceRow;
exports.defineStrings = defineStrings;
exports.element = element;
exports.hearRegisteredSources = hearRegisteredSources;
exports.icon = icon;
exports.iconPanel = iconPanel;
exports.isInAR = isInAR;
exports.isInHeadset = isInHeadset;
exports.isPageHidden = isPageHidden;
exports.isShown = isShown;
exports.keyName = keyName;
exports.keyScope = keyScope;
exports.maskOf = maskOf;
exports.onHold = onHold;
exports.onInterruption = onInterruption;
exports.polygon = polygon;
exports.registerInputSource = registerInputSource;
exports.rootOf = rootOf;
exports.setStrings = setStrings;
exports.settingsRows = settingsRows;
exports.show = show;
exports.throttleOf = throttleOf;
exports.toggleRow = toggleRow;
exports.translate = translate$3;
exports.translate$1 = translate$4;
exports.translate$2 = translate$2;
exports.translate$3 = translate$1;
exports.translate$4 = translate;
exports.translateOrOmit = translateOrOmit$3;
exports.translateOrOmit$1 = translateOrOmit$2;
exports.translateOrOmit$2 = translateOrOmit$1;
exports.translateOrOmit$3 = translateOrOmit;
exports.whenShown = whenShown;
exports.withStrings = withStrings;
exports.wrap = wrap;
exports.xrLayout = xrLayout;
