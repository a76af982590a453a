/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');
const registry = require('./registry.cjs');
const shade = require('./shade.cjs');
const drawnOffset = require('./drawn-offset.cjs');
const solids = require('./solids.cjs');
const controls = require('./controls.cjs');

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

// It fills each eye's view, and shades by the angle from straight ahead. Each eye's own projection gives
// that angle, so the vignette lies at infinity even though a headset's lenses are off centre.
const vertexShader = 'varying vec2 slope;void main(){mat4 p=projectionMatrix;' +
    'slope=(position.xy+p[2].xy)/vec2(p[0][0],p[1][1]);gl_Position=vec4(position.xy,0.,1.);}';
const fragmentShader = 'uniform vec2 shade;varying vec2 slope;void main(){float clear=mix(.85,.2,shade.x);' +
    'float rim=smoothstep(clear,clear+.3,atan(length(slope)))*min(shade.x*6.,1.);' +
    'gl_FragColor=vec4(0.,0.,0.,max(rim,shade.y));}';
/** Draws a scene's vignette, fade and dimming. */
class Veil extends shade.Shade {
    constructor(scope) {
        super();
        const shade = new common.pageThree.Vector2();
        const { scene } = scope;
        const parameters = { transparent: true, depthTest: false, depthWrite: false };
        const material = registry.runsGlsl(scene)
            ? registry.shaderMaterial({ ...parameters, uniforms: { shade: { value: shade } }, vertexShader, fragmentShader })
            : veilNodeMaterial(shade, parameters);
        const mesh = scope.decoration(new common.pageThree.Mesh(new common.pageThree.PlaneGeometry(2, 2), material));
        mesh.frustumCulled = mesh.visible = false;
        mesh.renderOrder = 10000;
        // It is for the visitor's eyes, not for mirrors and spectators.
        mesh.onBeforeRender = (_renderer, _scene, camera) => {
            mesh.geometry.drawRange.count = registry.wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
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

function disc(className, size, color) {
    const made = controls.element('div', className);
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
        this.root = controls.element('div', 'joystick', disc('back', size, color), this.#knob);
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
    #rest = controls.element('div', 'sh-rest');
    #zone = controls.element('div', 'sh-zone', this.#rest);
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
        scope.use(controls.Overlay).root.prepend(this.#zone);
        scope.listen(canvas, 'pointerdown', (event) => scene.isPlaying && this.#begin(event));
        scope.listen(document, 'pointermove', (event) => {
            if (!this.#start)
                return;
            event.preventDefault();
            if (event.pointerId === this.pointerId)
                this.#follow(event);
        });
        controls.onInterruption(scope, () => this.#release());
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
        // A-Frame's cursor would take a drag that ends on what it began on for a click. One with `by` is a use.
        scope.listen(scene, 'click', (event) => this.#isDragged && event instanceof CustomEvent && !event.detail?.by && event.stopPropagation(), true);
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

const rotation = new common.pageThree.Quaternion();
const tilt = new common.pageThree.Quaternion();
const offset = new common.pageThree.Vector3();
const euler = new common.pageThree.Euler();
const local = new common.pageThree.Matrix4();
/** Writes a pose in world space to the rig, through whatever its parent is doing, and notices when someone else has written. */
class Rig {
    object;
    parent = new solids.Space();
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

/** One user's claim on the scene's touch stick. It is at rest while someone else has the stick. */
class TouchSource {
    scope;
    rank;
    between;
    isAnalogue = true;
    wantsTouch = false;
    look = null;
    #stick;
    #steadied;
    constructor(scope, rank, between) {
        this.scope = scope;
        this.rank = rank;
        this.between = between;
        this.#steadied = this.#stick = scope.use(TouchStick);
        this.#stick.join(scope, this);
    }
    get hasStick() {
        return this.#stick.owner === this;
    }
    get forward() {
        return this.wantsTouch && this.hasStick ? this.#steadied.forward : 0;
    }
    get right() {
        return this.wantsTouch && this.hasStick ? this.#steadied.right : 0;
    }
    poll(seconds) {
        this.#steadied = controls.AIDS.on(this.scope.scene)?.steady(this, this.#stick, seconds) ?? this.#stick;
    }
    pass(position) {
        this.between?.touch(this, position);
    }
}

exports.Rig = Rig;
exports.TouchSource = TouchSource;
exports.TouchStick = TouchStick;
exports.Veil = Veil;
exports.arcNodeMaterial = arcNodeMaterial;
exports.isShown = isShown;
exports.whenShown = whenShown;
