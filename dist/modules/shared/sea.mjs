/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, Role, PHASE, highestAt, length2d, clamp, FULL_TURN, RADIANS_PER_DEGREE, warnAbout, markAsDecoration, currentMatrix, scaleOf, choice, Component, WATERS, share, number, flag, color, commonAttributes, approach, componentOn, loadPart, defineComponent, definePrimitive } from './common.mjs';
import { Registry, runsGlsl, warnIfUploadsStall, shaderMaterial, wholeCameraOf, wishes, VISITORS } from './registry.mjs';
import { smooth, ease, DrawnOffset } from './drawn-offset.mjs';
import { Roster } from './roster.mjs';
import { Vessel, PlanGrid, paceOf } from './vessel.mjs';
import { drawPerCamera, isShownIn } from './per-camera.mjs';
import { BoatHull } from './boat-hull.mjs';

/**
 * For each cell, the height above which water would be inside the hull, or Infinity where it never would.
 * That is the hull's underside, so the outline holds for any flare, at any height of wave, and for two hulls.
 */
function dryHeights(triangles, hull, grid) {
    const port = new Float32Array(grid.rows).fill(Infinity);
    const starboard = new Float32Array(grid.rows).fill(-Infinity);
    grid.slice(triangles, (row, from, fromY, to, toY) => {
        if (Math.min(fromY, toY) > 0 || Math.max(fromY, toY) < 0)
            return;
        const column = from + (to - from) * (fromY / (fromY - toY) || 0);
        port[row] = Math.min(port[row], column);
        starboard[row] = Math.max(starboard[row], column);
    });
    const isBetweenSides = (cell) => {
        const row = Math.floor(cell / grid.columns);
        return cell % grid.columns >= port[row] && cell % grid.columns <= starboard[row];
    };
    // The sea closes over a bulb, a foil or a rudder, which are under water but not between the sides.
    const lowest = grid.underside(triangles);
    const sunken = lowest.filter((height) => height < 0).length;
    const enclosed = lowest.filter((height, cell) => height < 0 && isBetweenSides(cell)).length;
    // Where the sides enclose little at y = 0, the waterline is somewhere else.
    const emerged = enclosed > sunken / 2 ? grid.underside(triangles, 0) : lowest;
    return lowest.map((height, cell) => {
        const dry = isBetweenSides(cell) ? height : emerged[cell];
        return dry > hull.overhead ? Infinity : dry;
    });
}

/** A measured outline ends this far inside the hull's skin, so that no gap shows around it. */
const INSET = 0.02;
const COLUMNS = 128;
const ROWS = 256;
/** So far above any wave that a texel blended with it is never dry. */
const NEVER = 1e4;
/** The inside of a vessel's own meshes, kept up to date for the water's shaders. */
class HullCutout {
    #vessel;
    #texels = new Uint16Array(COLUMNS * ROWS);
    #texture = new pageThree.DataTexture(this.#texels, COLUMNS, ROWS, pageThree.RedFormat, pageThree.HalfFloatType);
    #hull;
    #outline;
    constructor(scope) {
        this.#vessel = scope.use(Vessel, scope.el);
        this.#texture.minFilter = this.#texture.magFilter = pageThree.LinearFilter;
        scope.onClose(() => this.#texture.dispose());
    }
    /** Undefined while there are no meshes. */
    get outline() {
        const hull = this.#vessel.measured;
        if (hull !== this.#hull)
            this.#outline = hull && this.#draw(hull);
        this.#hull = hull;
        return this.#outline;
    }
    #draw(hull) {
        const inset = (size) => Math.max(size - 2 * INSET, size * 0.9);
        const outline = { ...hull, length: inset(hull.length), width: inset(hull.width), floor: hull.bottom, bow: 0 };
        dryHeights(this.#vessel.triangles(), hull, new PlanGrid(outline, COLUMNS, ROWS)).forEach((height, cell) => {
            this.#texels[cell] = pageThree.DataUtils.toHalfFloat(Math.min(height - hull.bottom, NEVER));
        });
        this.#texture.needsUpdate = true;
        return { ...outline, underside: this.#texture };
    }
}

/** The hulls of one scene that keep the water out. */
class Cutouts {
    all = [];
}
/** Entities whose author has given them a cutout, which takes the place of a fitted model's. */
const OWN_CUTOUTS = new Role();

/** Naming a range makes a little garbage, so it is done only to spare the upload of this many numbers. */
const WORTH_A_RANGE = 4096;
/** Has three.js send a buffer to the GPU again, of which only the first `used` numbers matter. */
function upload(buffer, used) {
    buffer.clearUpdateRanges();
    if (buffer.array.length - used > WORTH_A_RANGE)
        buffer.addUpdateRange(0, used);
    buffer.needsUpdate = true;
}

/** What other modules add to every water. Each is started in a scope on the water's entity. */
const seaAddOns = new Registry();

/** The waters that have a wave table, which floating and the wakes read more closely than `Water` allows. */
const SEAS = new Role();

const place = new pageThree.Vector3();
/** Steps everything that floats in a scene, with or without an engine. */
class Floaters {
    all = [];
    /** Those that are not paused. */
    active = new Roster();
    #seas = [];
    #prefersReducedMotion = false;
    constructor(scope) {
        scope.everyFrame(PHASE.floating, (seconds) => {
            this.#seas = SEAS.all(scope.scene);
            this.#prefersReducedMotion = scope.clock.prefersReducedMotion;
            this.active.run(this.#step, seconds);
        });
    }
    #step = (floater, seconds) => {
        const { vessel, floating, pose } = floater;
        vessel.readEntity();
        const waves = this.#seaUnder(vessel);
        floating.isSteady = this.#prefersReducedMotion && floater.rocksView();
        floating.isOnSea = !!waves;
        if (waves)
            floating.buoyancy.advance(seconds, waves, vessel.state, vessel.hull);
        floating.advance(seconds, vessel.state);
        pose.offsetBy(floating, seconds);
    };
    #seaUnder({ object, state }) {
        const seas = this.#seas;
        if (seas.length === 1 && seas[0].isEndless)
            return seas[0];
        return state.parent && highestAt(seas, place.copy(object.position).applyMatrix4(state.parent));
    }
}

/** The few nearest of many things, nearest first, with no garbage. */
class Nearest {
    /** An empty place has no item, and the distance that the list was cleared to. */
    items;
    distances;
    constructor(size) {
        this.items = Array.from({ length: size }, () => undefined);
        this.distances = new Float64Array(size);
    }
    clear(farthest) {
        this.items.fill(undefined);
        this.distances.fill(farthest);
    }
    /** For a thing that is nearer than the last place, which the caller checks first, before any test of its own. */
    add(item, distance) {
        const { items, distances } = this;
        let place = items.length - 1;
        for (; place && distance < distances[place - 1]; place--) {
            items[place] = items[place - 1];
            distances[place] = distances[place - 1];
        }
        items[place] = item;
        distances[place] = distance;
    }
}

/** A water's outline on the plan: a rectangle in world space, which may be endless either way. */
class Basin {
    x = 0;
    z = 0;
    /** The unit vector along its width. */
    acrossX = 1;
    acrossZ = 0;
    halfWidth = Infinity;
    halfLength = Infinity;
    get isEndless() {
        return this.halfWidth === Infinity && this.halfLength === Infinity;
    }
    /** A size of 0 is endless. */
    resize(width, length) {
        this.halfWidth = width / 2 || Infinity;
        this.halfLength = length / 2 || Infinity;
    }
    /** Takes an entity's place and yaw, and neither its tilt nor its scale. */
    follow({ elements }) {
        const size = length2d(elements[0], elements[2]);
        this.x = elements[12];
        this.z = elements[14];
        this.acrossX = size ? elements[0] / size : 1;
        this.acrossZ = size ? elements[2] / size : 0;
    }
    holds(place) {
        if (this.isEndless)
            return true;
        const x = place.x - this.x;
        const z = place.z - this.z;
        return (Math.abs(x * this.acrossX + z * this.acrossZ) <= this.halfWidth &&
            Math.abs(z * this.acrossX - x * this.acrossZ) <= this.halfLength);
    }
}

/**
 * Longest first: length as a share of waveLength, amplitude as a share of waveHeight, and degrees off waveHeading.
 * No two lengths are in a simple ratio, so the pattern does not repeat.
 */
const SPECTRUM = [
    [1.87, 0.36, -17],
    [1.33, 0.46, 21],
    [1, 0.54, -3],
    [0.71, 0.34, 43],
    [0.53, 0.25, -38],
    [0.37, 0.15, 11],
    [0.263, 0.085, -66],
    [0.181, 0.05, 62],
];
const WAVES_PER_TRAIN = SPECTRUM.length;
const GRAVITY = 9.81;
/** Water breaks before it gets steeper than this height for each metre of length. */
const STEEPEST = 1 / 12;
/**
 * The most that amplitude times wavenumber squared may add up to, per metre. It keeps the flat triangles of
 * the coarsest grid within 3 cm of the curve. What is left over only tilts the shading.
 */
const CURVATURE_BUDGET = 0.26;
/** At 1 the crests would loop over themselves. */
const TIGHTEST_CREST = 0.75;
function makeWave(length, share, heading, phase) {
    const directionX = Math.sin(heading * RADIANS_PER_DEGREE);
    const directionZ = -Math.cos(heading * RADIANS_PER_DEGREE);
    const wavenumber = FULL_TURN / length;
    return {
        length,
        share,
        directionX,
        directionZ,
        turnsX: directionX / length,
        turnsZ: directionZ / length,
        wavenumber,
        hertz: Math.sqrt(GRAVITY * wavenumber) / FULL_TURN,
        firstPhase: phase,
        phase,
        shade: 0,
        rise: 0,
        surge: 0,
    };
}
/** The waves of one length and heading. Neither ever changes, since that would sweep distant crests along at any speed. */
class WaveTrain {
    length;
    heading;
    waves;
    /** How many seconds it runs ahead of the sea's time. */
    lead = 0;
    constructor(length, heading) {
        this.length = length;
        this.heading = heading;
        this.waves = SPECTRUM.map(([size, share, veer], index) => makeWave(size * length, share, heading + veer, (index * index * 0.618) % 1));
    }
    /** Puts the waves where they are at a time. Nothing is added up from frame to frame, so two pages can agree. */
    show(time) {
        for (const wave of this.waves)
            wave.phase = (wave.firstPhase - wave.hertz * (time + this.lead)) % 1;
    }
    /** Sets the amplitudes, for a train that makes up `weight` of the sea. */
    shape(height, choppiness, weight) {
        const tallest = Math.min(height, this.length * STEEPEST);
        let budget = CURVATURE_BUDGET;
        let steepness = 1e-9;
        for (const wave of this.waves) {
            const amplitude = wave.share * tallest;
            const rise = clamp(budget / wave.wavenumber ** 2, 0, amplitude);
            budget -= amplitude * wave.wavenumber ** 2;
            steepness += amplitude * wave.wavenumber;
            wave.shade = amplitude * weight;
            wave.rise = rise * weight;
        }
        const surge = choppiness * Math.min(2, TIGHTEST_CREST / steepness);
        for (const wave of this.waves)
            wave.surge = wave.rise * surge;
    }
}

/** Every pixel of water tests each of them, so only the nearest hulls get one. */
const MOST_CUTOUTS = 4;
const toHull = new pageThree.Matrix4();
function isShown(object) {
    return !object || (object.visible && isShown(object.parent));
}
/** Tells the water's shaders of the cutouts nearest to the camera. */
class CutoutUniforms {
    all;
    uniforms = {
        cutoutCount: { value: 0 },
        cutouts: { value: new Float32Array(16 * MOST_CUTOUTS) },
        undersides: { value: new Array(MOST_CUTOUTS).fill(null) },
    };
    #nearest = new Nearest(MOST_CUTOUTS);
    constructor(all) {
        this.all = all;
    }
    /** Brings the uniforms up to date, for a camera at `eye`. */
    show(eye, origin) {
        this.uniforms.cutoutCount.value = this.write(this.uniforms.cutouts.value, eye, origin);
    }
    /**
     * Writes a matrix for each of the hulls nearest to `eye`, and returns how many. It takes a point measured from
     * `origin` to where the outline spans -1 to 1 and the floor is 0. Its unused last row holds the bow's share,
     * or -1 for a hull with an `underside`.
     */
    write(matrices, eye, origin) {
        const nearest = this.#nearest;
        nearest.clear(Infinity);
        for (const cutout of this.all) {
            const { elements } = cutout.object.matrixWorld;
            const distance = (elements[12] - eye.x) ** 2 + (elements[14] - eye.z) ** 2;
            if (distance < nearest.distances[MOST_CUTOUTS - 1] && isShown(cutout.object))
                nearest.add(cutout, distance);
        }
        const undersides = this.uniforms.undersides.value.fill(null);
        let written = 0;
        for (let place = 0; place < MOST_CUTOUTS; place++) {
            const cutout = nearest.items[place];
            const outline = cutout?.outline();
            if (!cutout || !outline)
                continue;
            const { elements } = toHull
                .makeScale(outline.width / 2, 1, outline.length / 2)
                .setPosition(outline.centreX, outline.floor, outline.centreZ)
                .premultiply(cutout.object.matrixWorld);
            // A hull that is scaled to nothing has no inside.
            if (!toHull.determinant())
                continue;
            elements[12] -= origin.x;
            elements[13] -= origin.y;
            elements[14] -= origin.z;
            toHull.invert();
            elements[3] = outline.underside ? -1 : outline.bow;
            undersides[written] = outline.underside ?? null;
            matrices.set(elements, 16 * written++);
        }
        return written;
    }
}

const SIZE = 256;
const WAVES = 56;
/** The golden angle, and its like for phases, spread any number of waves evenly with no random numbers. */
const GOLDEN_TURN = 0.381966;
/**
 * A sum of waves that each fit the tile a whole number of times, from `lowest` to `highest` times.
 * `weigh` gives a wave's amplitude from those numbers, and `shift` moves its phase in steps of the tile.
 */
function waveSum(lowest, highest, shift, weigh) {
    const sines = Float32Array.from({ length: SIZE }, (_, step) => Math.sin((step / SIZE) * FULL_TURN));
    const sum = new Float32Array(SIZE * SIZE);
    let power = 0;
    for (let wave = 0; wave < WAVES; wave++) {
        const times = lowest * (highest / lowest) ** (wave / WAVES);
        const across = Math.round(times * Math.cos(wave * GOLDEN_TURN * FULL_TURN));
        const down = Math.round(times * Math.sin(wave * GOLDEN_TURN * FULL_TURN));
        const amplitude = weigh(across, down);
        power += amplitude ** 2 / 2;
        for (let row = 0, texel = 0; row < SIZE; row++) {
            let step = down * row + wave * wave * 97 + shift;
            for (let column = 0; column < SIZE; column++, step += across)
                sum[texel++] += amplitude * sines[step & (SIZE - 1)];
        }
    }
    const deviation = Math.sqrt(power);
    for (let texel = 0; texel < sum.length; texel++)
        sum[texel] /= deviation;
    return sum;
}
/**
 * A seamless tile: the slope of ripples in red and green, the lace of foam in blue, and clouds in alpha.
 * Its anisotropy is left to the scene's `renderer`: every pixel reads it many times, and software GL can stall on that.
 */
function noiseTexture() {
    const slopeX = waveSum(3, 30, 0, (across, down) => across / Math.hypot(across, down) ** 1.2);
    const slopeZ = waveSum(3, 30, 0, (across, down) => down / Math.hypot(across, down) ** 1.2);
    const clouds = waveSum(1.4, 36, 40, (across, down) => Math.hypot(across, down) ** -0.75);
    const texels = new Uint8ClampedArray(4 * SIZE * SIZE);
    for (let texel = 0; texel < SIZE * SIZE; texel++) {
        texels[4 * texel] = 127.5 + 40 * slopeX[texel];
        texels[4 * texel + 1] = 127.5 + 40 * slopeZ[texel];
        texels[4 * texel + 2] = 255 - 150 * Math.abs(slopeX[texel] + slopeZ[(texel * SIZE + (texel >> 8)) & 0xffff]) ** 0.7;
        texels[4 * texel + 3] = 127.5 + 42 * clouds[texel];
    }
    return Object.assign(new pageThree.DataTexture(new Uint8Array(texels.buffer), SIZE, SIZE), {
        wrapS: pageThree.RepeatWrapping,
        wrapT: pageThree.RepeatWrapping,
        magFilter: pageThree.LinearFilter,
        minFilter: pageThree.LinearMipmapLinearFilter,
        generateMipmaps: true,
        needsUpdate: true,
    });
}

/** Metres above or below the water, for an eye that has no real distance from it. */
const STAND_OFF = 10;
const far = new pageThree.Vector3();
/**
 * Where the water's detail is centred for a camera, in world space. That is the camera itself, unless it is
 * orthographic: then it may stand any distance off, and what counts is where the middle of its view meets the water.
 */
function viewpointOf(camera, level, target) {
    target.setFromMatrixPosition(camera.matrixWorld);
    if (!camera.isOrthographicCamera)
        return target;
    const side = target.y < level ? -1 : 1;
    target.set(0, 0, -1).unproject(camera);
    far.set(0, 0, 1).unproject(camera);
    const fall = target.y - far.y;
    target.lerp(far, Math.abs(fall) > 1e-6 ? clamp((target.y - level) / fall, 0, 1) : 0);
    return target.setY(level + side * STAND_OFF);
}

/**
 * The shaders measure from an origin near the camera, so that single precision is enough anywhere. It moves in
 * steps of this many metres, which every grid's cell and every texture's tile divides, so that no step shows.
 */
const ORIGIN_STEP = 320;
const MOST_WAVES = 2 * WAVES_PER_TRAIN;
const ENDLESS = new Basin();
/** Stands for Infinity, which a GPU need not support. */
const FARTHEST$1 = 1e9;
/** Whether a scene's renderer can draw water. If it cannot, the author is told, once. */
function canDrawWater({ scene }) {
    if (runsGlsl(scene))
        return true;
    warnAbout(scene, 'renderer', "WebGPURenderer cannot draw the sea or wakes. To see them, use three.js's WebGL build.");
    return false;
}
/** What the sea and the wakes of one scene are drawn from. */
class WaterView {
    origin = new pageThree.Vector3();
    uniforms = {
        /** The camera, from the origin. */
        eye: { value: new pageThree.Vector3() },
        waveCount: { value: 0 },
        /** Turns a metre along x and z, phase at the origin, and length. */
        waveAngles: { value: new Float32Array(4 * MOST_WAVES) },
        /** Rise, surge and the shading's slope. */
        waveSizes: { value: new Float32Array(3 * MOST_WAVES) },
        noise: { value: noiseTexture() },
        /** How far the current has carried the ripples and the foam. */
        flow: { value: new pageThree.Vector2() },
        /** The unit vector along the water's width, and its edges: the least of each axis, then the greatest. */
        across: { value: new pageThree.Vector2() },
        edges: { value: new pageThree.Vector4() },
        bed: { value: null },
        bedFrame: { value: new pageThree.Vector4() },
        calming: { value: new pageThree.Vector2() },
    };
    #cutouts;
    /** What the uniforms were last brought up to date for. */
    #renderer;
    #frame = -1;
    #camera;
    #waves = null;
    constructor(scope) {
        this.#cutouts = new CutoutUniforms(scope.use(Cutouts).all);
        // At once, since with multiview the first frame in VR is too late.
        scope.scene.renderer.initTexture(this.uniforms.noise.value);
        if (scope.scene.xrSession)
            warnIfUploadsStall(scope.scene);
        scope.onClose(() => this.uniforms.noise.value.dispose());
    }
    /**
     * A mesh on the water, which stays at the origin whatever its parent does. `prepare` runs just before it is drawn,
     * when every camera and hull has its final pose, and in a paused scene too. By then the uniforms hold the camera
     * that is drawing it, and what `wavesOf` gives.
     */
    mesh(scope, uniforms, parameters, wavesOf, prepare) {
        const material = shaderMaterial({
            ...parameters,
            uniforms: {
                ...pageThree.UniformsUtils.merge([pageThree.UniformsLib.fog, pageThree.UniformsLib.lights]),
                ...this.uniforms,
                ...this.#cutouts.uniforms,
                ...uniforms,
            },
            fog: true,
            lights: true,
            side: pageThree.DoubleSide,
            forceSinglePass: true,
        });
        const mesh = scope.decoration(new pageThree.Mesh(new pageThree.BufferGeometry(), material));
        mesh.frustumCulled = false;
        // The `shadow` component sets this on every mesh below it, and a shadow map would draw the grid's raw numbers.
        Object.defineProperty(mesh, 'castShadow', { get: () => false, set: () => undefined });
        mesh.onBeforeRender = (renderer, _scene, camera, geometry, drawnWith) => {
            // So would a pass that overrides every material.
            geometry.drawRange.start = drawnWith === material ? 0 : Infinity;
            this.#show(renderer, wholeCameraOf(scope.scene, camera), wavesOf());
            prepare(camera);
            mesh.matrixWorld.makeTranslation(this.origin);
        };
        scope.el.object3D.add(mesh);
        return mesh;
    }
    /** Brings the uniforms up to date, once for both eyes and all who ask. */
    #show(renderer, camera, waves) {
        const { frame } = renderer.info.render;
        if (this.#renderer === renderer && this.#frame === frame && this.#camera === camera && this.#waves === waves)
            return;
        this.#renderer = renderer;
        this.#frame = frame;
        this.#camera = camera;
        this.#waves = waves;
        const { origin, uniforms } = this;
        const eye = viewpointOf(camera, waves?.level ?? 0, uniforms.eye.value);
        origin.copy(eye).divideScalar(ORIGIN_STEP).round().multiplyScalar(ORIGIN_STEP).y = waves?.level ?? 0;
        this.#cutouts.show(eye, origin);
        eye.sub(origin);
        uniforms.calming.value.y = 0;
        uniforms.bed.value = null;
        waves?.shallows?.show(uniforms, origin);
        this.#showBasin(waves?.basin ?? ENDLESS);
        const flow = uniforms.flow.value;
        flow.x = (waves?.flow.x ?? 0) % ORIGIN_STEP;
        flow.y = (waves?.flow.z ?? 0) % ORIGIN_STEP;
        const angles = uniforms.waveAngles.value;
        const sizes = uniforms.waveSizes.value;
        uniforms.waveCount.value = waves?.all.length ?? 0;
        for (let index = 0; waves && index < waves.all.length; index++) {
            const wave = waves.all[index];
            angles[4 * index] = wave.turnsX;
            angles[4 * index + 1] = wave.turnsZ;
            angles[4 * index + 2] = (wave.phase + wave.turnsX * origin.x + wave.turnsZ * origin.z) % 1;
            angles[4 * index + 3] = wave.length;
            sizes[3 * index] = wave.rise;
            sizes[3 * index + 1] = wave.surge;
            sizes[3 * index + 2] = wave.shade * wave.wavenumber;
        }
    }
    #showBasin({ x, z, acrossX, acrossZ, halfWidth, halfLength }) {
        const { origin, uniforms } = this;
        const across = (x - origin.x) * acrossX + (z - origin.z) * acrossZ;
        const along = (z - origin.z) * acrossX - (x - origin.x) * acrossZ;
        const width = Math.min(halfWidth, FARTHEST$1);
        const length = Math.min(halfLength, FARTHEST$1);
        // Not by `set`, which would box each number.
        const edges = uniforms.edges.value;
        edges.x = across - width;
        edges.y = along - length;
        edges.z = across + width;
        edges.w = along + length;
        uniforms.across.value.x = acrossX;
        uniforms.across.value.y = acrossZ;
    }
}

/** How many places along the path are kept. */
const TRAIL_MARKS = 40;
/** A move faster than this, in m/s, is the author's doing and leaves no foam. */
const FASTEST = 400;
/** A hull makes its full wake at this many m/s, times the root of its length. */
const FULL_WAKE_SPEED = 2.2;
/** A strength that cannot be seen. */
const FAINTEST = 0.01;
/** Where a stern was, in world space. */
class Mark {
    x = 0;
    z = 0;
    /** The unit vector to starboard. */
    asideX = 1;
    asideZ = 0;
    /** From 0 to 1. */
    strength = 0;
    /** When, in durations of the wake. */
    time = 0;
    /** How many metres the stern had gone. */
    distance = 0;
    copy(other) {
        this.x = other.x;
        this.z = other.z;
        this.asideX = other.asideX;
        this.asideZ = other.asideZ;
        this.strength = other.strength;
        this.time = other.time;
        this.distance = other.distance;
    }
}
/** The path of a stern over the last few seconds. */
class Trail {
    /** The caller sets its place before each `advance`. */
    stern = new Mark();
    /** Newest first. */
    marks = Array.from({ length: TRAIL_MARKS }, () => new Mark());
    duration = 4;
    hullLength = 1;
    /** Whether any foam is left. */
    isShowing = false;
    /** How many marks have been made, by which a coarse wake keeps to the same ones. */
    marksMade = 0;
    /** The time of the newest mark with any foam. */
    #foamTime = -Infinity;
    #lastX = NaN;
    #lastZ = NaN;
    /** The share of the wake's duration that has passed since a mark was made. */
    ageOf(mark) {
        return this.stern.time - mark.time;
    }
    /** Moves the path with the water, so that only the way through the water makes foam. */
    drift(current, seconds) {
        const x = current.x * seconds;
        const z = current.z * seconds;
        if (!x && !z)
            return;
        this.#lastX += x;
        this.#lastZ += z;
        for (let index = 0; index < TRAIL_MARKS; index++) {
            this.marks[index].x += x;
            this.marks[index].z += z;
        }
    }
    advance(seconds) {
        if (!seconds)
            return;
        const { stern, marks } = this;
        const speed = length2d(stern.x - this.#lastX, stern.z - this.#lastZ) / seconds;
        this.#lastX = stern.x;
        this.#lastZ = stern.z;
        if (!(speed < FASTEST && this.duration))
            return this.#clear();
        // The slowest tenth makes none, so that a hull that only rocks leaves the water clear.
        const strength = clamp((1.1 * speed) / (FULL_WAKE_SPEED * Math.sqrt(this.hullLength)) - 0.1, 0, 1);
        stern.strength += (strength - stern.strength) * (1 - Math.exp(-6 * seconds));
        stern.time += seconds / this.duration;
        stern.distance += speed * seconds;
        this.isShowing = stern.strength > FAINTEST || stern.time - this.#foamTime < 1;
        // The oldest mark has faded by the time that it is used again.
        if (this.ageOf(marks[0]) < 1 / (TRAIL_MARKS - 2))
            return;
        const oldest = marks[TRAIL_MARKS - 1];
        for (let index = TRAIL_MARKS - 1; index; index--)
            marks[index] = marks[index - 1];
        (marks[0] = oldest).copy(stern);
        this.marksMade++;
        if (stern.strength > FAINTEST)
            this.#foamTime = stern.time;
    }
    #clear() {
        this.stern.strength = 0;
        this.isShowing = false;
        this.#foamTime = -Infinity;
        for (const mark of this.marks)
            mark.copy(this.stern);
    }
}

/** The ribbon's half width at the stern, in hull widths. */
const STERN_REACH = 0.85;
/** The tangent of Kelvin's 19.47 degrees. A faster hull than makes a full wake leaves a narrower one, as real ones do. */
const SPREAD = Math.SQRT1_2 / 2;
/** The wake of a hull longer than this many metres keeps its detail further off. A smaller one has the same waves to follow. */
const USUAL_LENGTH = 5;
const WAKES = new Role();
/** One entity's ribbon of foam, from its bow, along its hull and back down its trail. Sizes are in world space. */
class Wake {
    el;
    trail = new Trail();
    color = new pageThree.Color();
    /** The wake's place in the scene graph, whose visibility and layers it takes. */
    object = new pageThree.Object3D();
    bounds = new pageThree.Sphere();
    scale = 1;
    /** The ribbon's half width at the stern, and how much a full wake adds to that each second. */
    sternReach = 0;
    spread = 0;
    /** The water that it lies on, and its height if there is none. */
    waves = null;
    level = 0;
    #vessel;
    constructor(scope) {
        const { object } = this;
        this.el = scope.el;
        this.#vessel = scope.use(Vessel, scope.el);
        object.name = 'wake';
        object.visible = object.matrixAutoUpdate = false;
        markAsDecoration(object);
        scope.el.object3D.add(object);
        scope.onClose(() => object.removeFromParent());
        WAKES.take(scope, this);
    }
    follow(seconds, seas) {
        const { trail } = this;
        const { hull, sway, object } = this.#vessel;
        const matrix = currentMatrix(object);
        const { elements } = matrix;
        const aft = hull.centreZ + hull.length / 2;
        const lengthScale = length2d(elements[8], elements[10]) || 1;
        trail.stern.x = elements[12] + elements[0] * hull.centreX + elements[8] * aft;
        trail.stern.z = elements[14] + elements[2] * hull.centreX + elements[10] * aft;
        trail.stern.asideX = elements[10] / lengthScale;
        trail.stern.asideZ = -elements[8] / lengthScale;
        trail.hullLength = hull.length * lengthScale;
        this.waves = highestAt(seas, trail.stern);
        if (this.waves)
            trail.drift(this.waves.current, seconds);
        trail.advance(seconds);
        const width = hull.width * scaleOf(matrix);
        this.sternReach = STERN_REACH * width;
        this.spread = SPREAD * FULL_WAKE_SPEED * Math.sqrt(trail.hullLength);
        this.scale = Math.max(trail.hullLength / USUAL_LENGTH, 1);
        this.level = elements[13] - sway.y * (object.parent?.matrixWorld.elements[5] ?? 1);
        this.object.visible = trail.isShowing;
    }
    /** Brings `bounds` up to date. No part of a path is further from its middle than the way along it. */
    locate() {
        const { waves } = this;
        const { stern, marks, hullLength, duration } = this.trail;
        const { center } = this.bounds;
        const middle = marks[TRAIL_MARKS / 2 - 2];
        const ahead = stern.distance - middle.distance + hullLength;
        const astern = middle.distance - marks[TRAIL_MARKS - 1].distance;
        center.x = middle.x;
        center.y = waves ? waves.level : this.level;
        center.z = middle.z;
        this.bounds.radius =
            Math.max(ahead, astern) + this.sternReach + this.spread * duration + (waves ? waves.height : 0);
    }
}

/** The share of their height that waves keep where there is no depth at all, so that they still lap. */
const LEAST_SHARE$1 = 0.15;

/** GLSL cannot choose a sampler in a loop. */
const EACH_CUTOUT = Array.from({ length: MOST_CUTOUTS }, (_, place) => `if (cutoutCount > ${place}) gap = min(gap, gapTo(cutouts[${place}], undersides[${place}]));`).join('\n');
/**
 * `hullGap` is the way to the nearest cutout, roughly in half widths, and negative inside it.
 * An underside says only whether a point is inside, so the way to it is taken from a rounded shape of its size.
 */
const CUTOUT_GLSL = `uniform mat4 cutouts[${MOST_CUTOUTS}];
uniform sampler2D undersides[${MOST_CUTOUTS}];
uniform int cutoutCount;
float gapTo(mat4 cutout, sampler2D underside) {
  vec3 p = (cutout * vec4(vPlace, 1)).xyz;
  float bow = cutout[0].w, end = 2.5 * abs(p.z) - 2.5;
  if (bow >= 0.) return max(max(abs(p.x) - 1. + pow(max(1. - (p.z + 1.) / (2. * bow + 1e-4), 0.), 2.3), end), -.3 * p.y);
  if (abs(p.x) < 1. && end < 0. && p.y > textureLod(underside, .5 + .5 * p.xz, 0.).r) return -1.;
  return max(max(length(vec2(p.x, max(max(end + 1., -p.z), 0.))) - .8, -.3 * p.y), 0.);
}
float hullGap() {
  float gap = 9.;
  ${EACH_CUTOUT}
  return gap;
}
`;

/** The GLSL that the sea and the wake share. The uniforms are described in WaterView. */
const include = (...chunks) => chunks.map((chunk) => `\n#include <${chunk}>\n`).join('');
/**
 * `vPlace` is measured from the origin, and `vView` from the eye being drawn, in its space.
 * `toBasin` is the way from a place to the water's outline, widened by a margin, along the outline's own axes.
 */
const SHARED$1 = `${include('common')}
uniform vec3 eye, waveSizes[${MOST_WAVES}];
uniform vec4 waveAngles[${MOST_WAVES}], edges, bedFrame;
uniform vec2 flow, across, calming;
uniform int waveCount;
uniform sampler2D bed;
varying vec3 vPlace, vView;
vec2 toBasin(vec2 at, float margin) {
  at *= mat2(across, -across.y, across.x);
  return clamp(at, edges.xy - margin, edges.zw + margin) - at;
}
`;
/**
 * `swell` moves the water that rests at a point. Past 25 m each wave dies away before the grid gets too coarse
 * for it, and all have gone by the grid's edge. Shallows lower it, and leave `share`. `project` draws a point, pulled toward the eye by a share of its distance.
 */
const VERTEX_PRELUDE = `${SHARED$1}${include('fog_pars_vertex', 'logdepthbuf_pars_vertex')}
float share = 1.;
vec3 swell(vec2 rest) {
  vec3 moved = vec3(0);
  float away = distance(rest, eye.xz);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, rest) + wave.z), reach = clamp(4. * wave.w, 25., 90.);
    vec2 surge = wave.xy * wave.w * waveSizes[i].y * cos(angle);
    moved += vec3(surge.x, waveSizes[i].x * sin(angle), surge.y) * (1. - smoothstep(reach, 2. * reach, away));
  }
  if (calming.y > 0.) {
    vec4 depths = textureLod(bed, (rest + moved.xz + bedFrame.xy) * bedFrame.zw, 0.);
    float shoal = max(1. - mix(depths.b, depths.a, calming.x) * calming.y, 0.);
    moved.y *= share = mix(1., ${LEAST_SHARE$1}, shoal * shoal);
  }
  return moved;
}
void project(vec3 place, float pull) {
  vec4 mvPosition = modelViewMatrix * vec4(place, 1);
  vPlace = place;
  vView = mvPosition.xyz;
  gl_Position = projectionMatrix * vec4(isOrthographic ? vView + vec3(0, 0, pull * distance(place, eye)) : vView * (1. - pull), 1);
  ${include('logdepthbuf_vertex', 'fog_vertex')}
}
`;
/**
 * `tile` reads the noise, turned and repeated by whole numbers so that it fits the origin's step.
 * `daylight` is the light that falls on level water; A-Frame's default lights make about 1.
 */
const FRAGMENT_PRELUDE = `${SHARED$1}${include('lights_pars_begin', 'fog_pars_fragment', 'logdepthbuf_pars_fragment')}
uniform sampler2D noise;
vec4 tile(vec2 at, float a, float b, vec2 shift) {
  return texture2D(noise, mat2(a, b, -b, a) * at / ${ORIGIN_STEP}. + shift);
}
bool isAshore() {
  return toBasin(vPlace.xz, 0.) != vec2(0);
}
${CUTOUT_GLSL}vec3 daylight() {
  vec3 light = ambientLightColor, up = viewMatrix[1].xyz;
#if NUM_DIR_LIGHTS > 0
  for (int i = 0; i < NUM_DIR_LIGHTS; i++) light += directionalLights[i].color * max(dot(directionalLights[i].direction, normalize(up)), 0.);
#endif
#if NUM_HEMI_LIGHTS > 0
  for (int i = 0; i < NUM_HEMI_LIGHTS; i++) light += hemisphereLights[i].skyColor;
#endif
  return light * .35;
}
`;

const inverse = new pageThree.Matrix4();
const local = new pageThree.Vector3();
/** Whether a cutout keeps the water from a point in world space. It is what `hullGap` tells the shaders. */
function isKeptDry(cutout, point) {
    const outline = cutout.outline();
    const { matrixWorld } = cutout.object;
    if (!outline || !matrixWorld.determinant())
        return false;
    local.copy(point).applyMatrix4(inverse.copy(matrixWorld).invert());
    // Each runs from 0 to 1: from port to starboard, and from bow to stern.
    const across = 0.5 + (local.x - outline.centreX) / outline.width;
    const along = 0.5 + (local.z - outline.centreZ) / outline.length;
    const height = local.y - outline.floor;
    if (!(across > 0 && across < 1 && along > 0 && along < 1 && height > 0))
        return false;
    if (!outline.underside)
        return Math.abs(2 * across - 1) < 1 - Math.max(1 - along / outline.bow, 0) ** 2.3;
    const image = outline.underside.image;
    const texel = Math.floor(along * image.height) * image.width + Math.floor(across * image.width);
    return height > pageThree.DataUtils.fromHalfFloat(image.data[texel]);
}
function isInAHull(cutouts, point) {
    return cutouts.some((cutout) => cutout.object.visible && isKeptDry(cutout, point));
}

/** A level ray among the waves is followed no farther than this, in metres. */
const FARTHEST = 1e4;
/** No step is shorter than this share of the way so far, so a far crest that is only grazed may be missed. */
const LEAST_SHARE = 0.005;
const LEAST_STEP = 0.02;
const HALVINGS = 20;
function heightOver(waves, { origin, direction }, along) {
    return (origin.y + along * direction.y - waves.heightAt(origin.x + along * direction.x, origin.z + along * direction.z));
}
/** No part of the surface rises more than this for each metre. */
function steepestSlope({ all, shallows, swell }) {
    let slope = 0;
    let squeeze = 0;
    for (const { rise, surge, wavenumber } of all) {
        slope += rise * wavenumber;
        squeeze += surge * wavenumber;
    }
    return slope / (1 - squeeze) + (shallows ? swell : 0);
}
/** How far along a ray, between `near` and `far`, it first crosses the surface from either side. Infinity if it does not. */
function distanceToSurface(waves, ray, near, far) {
    const { origin, direction } = ray;
    const reach = waves.swell + 1e-3;
    const toCrests = (waves.level + reach - origin.y) / direction.y;
    const toTroughs = (waves.level - reach - origin.y) / direction.y;
    let from = Math.max(Math.min(toCrests, toTroughs), near);
    const end = Math.min(Math.max(toCrests, toTroughs), far, from + FARTHEST);
    if (!(from < end))
        return Infinity;
    // Each step is as long as it can be with no chance of reaching the water.
    const closing = Math.abs(direction.y) + steepestSlope(waves) * length2d(direction.x, direction.z);
    let height = heightOver(waves, ray, from);
    const side = height < 0 ? -1 : 1;
    let to = from;
    do {
        if (to === end)
            return Infinity;
        from = to;
        to = Math.min(from + Math.max((side * height) / closing || 0, LEAST_STEP, LEAST_SHARE * from), end);
        height = heightOver(waves, ray, to);
    } while (side * height > 0);
    for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (from + to) / 2;
        if (side * heightOver(waves, ray, middle) > 0)
            from = middle;
        else
            to = middle;
    }
    return to;
}

const NAME = 'sea-surface';
/** An A-Frame raycaster with no `objects` tries every entity, and an endless sea would be in the way of all of it. */
function namesNothing(scene, raycaster) {
    const { behaviors } = scene;
    return !!behaviors.raycaster?.tock.array.some((owner) => owner.raycaster === raycaster && !owner.data.objects);
}
/** Lets rays that ask for the scope's entity hit its waves. */
function addRayTarget(scope, waves) {
    const { el, scene } = scope;
    const cutouts = scope.use(Cutouts).all;
    const object = new pageThree.Object3D();
    object.raycast = (raycaster, hits) => {
        if (namesNothing(scene, raycaster))
            return;
        const distance = distanceToSurface(waves, raycaster.ray, raycaster.near, raycaster.far);
        if (distance === Infinity)
            return;
        const point = raycaster.ray.at(distance, new pageThree.Vector3());
        if (!waves.holds(point) || isInAHull(cutouts, point))
            return;
        const normal = waves.normalAt(point.x, point.z, new pageThree.Vector3());
        hits.push({ distance, point, normal, object, face: { a: 0, b: 0, c: 0, normal, materialIndex: 0 } });
    };
    el.setObject3D(NAME, object);
    // A-Frame finds it by its name. Outside the graph, it is not met by a script's ray through the whole scene.
    object.removeFromParent();
    scope.onClose(() => el.removeObject3D(NAME));
}

/** Within 20 m of the camera no cell is larger than 0.625 m, which the waves' curvature is budgeted for. */
const GRIDS = {
    low: { cell: 0.625, reach: 40, rings: 4, veils: 8 },
    high: { cell: 0.3125, reach: 64, rings: 5, veils: 16 },
};
/** The sky is one triangle that covers the far plane. */
const SKY_CORNERS = [-1, -1, 1, 3, -1, 1, -1, 3, 1];
/**
 * Each vertex of the water holds its column, its cell's size and its row; the shader places it. A ring has two
 * spare cells all round, since it moves in smaller steps than the hole that it fills.
 * A veil's vertex holds its corner, and in place of a size minus the veil's number: the upright ones follow the level ones.
 * The indices are of the level veils, the water, the sky and the upright veils, so that one draw range can choose.
 */
function gridGeometry({ cell, reach, rings, veils }) {
    const positions = [...SKY_CORNERS];
    const indices = [];
    const addVeils = (first) => {
        // The farthest first, since they are blended.
        for (let veil = first + veils; veil > first; veil--) {
            const at = positions.push(-1, -veil, -1, 1, -veil, -1, -1, -veil, 1, 1, -veil, 1) / 3 - 4;
            indices.push(at, at + 2, at + 1, at + 1, at + 2, at + 3);
        }
    };
    addVeils(0);
    const edge = reach + 2;
    const stride = 2 * edge + 1;
    const isInHole = (line) => line >= -reach / 2 && line < reach / 2;
    for (let ring = 0; ring < rings; ring++) {
        for (let row = -edge; row <= edge; row++) {
            for (let column = -edge; column <= edge; column++) {
                const at = positions.push(column, cell * 2 ** ring, row) / 3 - 1;
                if (row === edge || column === edge || (ring && isInHole(row) && isInHole(column)))
                    continue;
                indices.push(at, at + stride, at + 1, at + 1, at + stride, at + stride + 1);
            }
        }
    }
    indices.push(0, 1, 2);
    addVeils(veils);
    return new pageThree.BufferGeometry()
        .setAttribute('position', new pageThree.BufferAttribute(new Float32Array(positions), 3))
        .setIndex(indices);
}

/** Chooses the sea's quality for the device. */
class AutoQuality {
    #scene;
    #isHandheld;
    #isWindows = navigator.userAgent.includes('Windows');
    constructor(scene) {
        this.#scene = scene;
        // A tablet may ask for desktop pages, but it is still worked by a finger.
        this.#isHandheld =
            scene.isMobile ||
                matchMedia('(pointer: coarse)').matches ||
                /Android|Mobile VR|OculusBrowser|Pico|Wolvic/i.test(navigator.userAgent);
    }
    /**
     * Standalone headsets pass for desktops, but they offer immersive sessions. Browsers drive a tethered headset
     * only on Windows. The offer is not known at once, so this may change after the scene has started.
     */
    get value() {
        return this.#isHandheld || (!this.#isWindows && this.#scene.checkHeadsetConnected()) ? 'low' : 'high';
    }
}

/**
 * `clear` holds the depth that can be seen, that of the first level veil, and how far a sunken eye sees.
 * `vRest.z` is 0 for the water, 1 for the sky, and minus its number for a veil. `vRest.x` is then a level one's
 * depth, or the way from an upright one to the next.
 */
const SHARED = `uniform vec3 clear;
varying vec4 vRest;`;
/**
 * A ring sits on multiples of twice its cell, so its vertices do not swim as the camera moves. It is trimmed to the
 * hole in the next ring, and toward that edge its odd vertices slide onto its even ones, so the two meet with no seam.
 * The last ring's edge is thrown out to the horizon. The first three vertices are the sky's, in clip space.
 * An orthographic view may start under water, so there the sky's `vPlace` is on the near plane.
 * A lake draws its rings in to its outline, and its level veils just fill the view through that outline.
 */
const SEA_VERTEX = `${VERTEX_PRELUDE}
${SHARED}
vec2 inBasin(vec2 at, float margin) {
#ifdef LAKE
  at += mat2(across, -across.y, across.x) * toBasin(at, margin);
#endif
  return at;
}
void main() {
  vec3 zoom = vec3(projectionMatrix[0].x, projectionMatrix[1].y, projectionMatrix[2].z);
  if (gl_VertexID < 3) {
    vRest = vec4(0, 0, 1, 1);
    project(eye, 0.);
    vView = vec3((position.xy + projectionMatrix[2].xy) / zoom.xy, -1);
    if (isOrthographic) vPlace = ((vec3(position.xy, -1) - projectionMatrix[3].xyz) / zoom - modelViewMatrix[3].xyz) * mat3(modelViewMatrix);
    gl_Position = vec4(position, 1);
    return;
  }
  float cell = position.y;
  vec2 line = position.xz + 2. * round(eye.xz / (2. * cell)), hole = 4. * round(eye.xz / (4. * cell));
  if (cell < LAST_CELL) line = clamp(line, hole - REACH, hole + REACH);
  vec2 away = abs(line - eye.xz / cell);
  line -= mod(line, 2.) * smoothstep(REACH - 7., REACH - 2.5, max(away.x, away.y));
  vec2 rest = line * cell;
  if (cell == LAST_CELL && max(abs(position.x), abs(position.z)) > REACH + 1.) rest = eye.xz + position.xz * 200.;
  if (cell < 0.) rest = eye.xz + mat2(across, -across.y, across.x) * position.xz * 500.;
  rest = inBasin(rest, cell < 0. ? 0. : 2. * cell + 2. * clear.y);
  vec3 place = vec3(rest.x, 0, rest.y) + swell(rest);
  vRest = vec4(rest - flow, min(cell, 0.), share);
  if (cell < 0.) {
    vRest.x = mix(clear.y, clear.x, (-cell - 1.) / (VEILS - 1.));
    place = vec3(rest.x, -vRest.x, rest.y);
#ifdef LAKE
    vec3 from = -modelViewMatrix[3].xyz * mat3(modelViewMatrix);
    if (!isOrthographic) place.xz += (rest - from.xz) * vRest.x / max(from.y, .05);
#endif
    if (-cell > VEILS) {
      float far = (-cell - VEILS - 1.) / (VEILS - 1.);
      vRest.x = clear.z * (2. * far + 1. / VEILS) / (VEILS - 1.);
      place = (vec3((position.xz * 1.1 + projectionMatrix[2].xy) / zoom.xy, -1) * (clear.z * far * far + .02) - modelViewMatrix[3].xyz) * mat3(modelViewMatrix);
    }
  }
  project(place, 0.);
  gl_Position.z = min(gl_Position.z, gl_Position.w);
  if (-cell > VEILS) gl_Position.z = max(gl_Position.z, -.999 * gl_Position.w);
}`;
/**
 * The normal is worked out for each pixel, from the waves that are larger than it and from ripples in the noise.
 * Far off, the waves' crests are bent by the noise, which hides that there are only a few of them.
 * Like a scene's background, the sky and the haze that joins the sea to it are not tone mapped.
 * Clear water has no picture of what is behind it. The surface, and each veil, hides as much as the water as far as
 * the next veil would, or as far as the bed if that comes first. So a known bed fades smoothly, and anything else in steps.
 */
function seaFragment(looks) {
    const added = (part) => looks.map(part).join('\n');
    return `${FRAGMENT_PRELUDE}
uniform vec3 color, horizon, zenith;
uniform vec4 weather;
${SHARED}
${added((look) => look.declarations)}
float seenAt(float depth) {
  float left = saturate(1. - depth / clear.x);
  return left * left * mix(left, 1., .3);
}
vec3 hueAt(float depth) {
  return mix(color, sqrt(color) * vec3(.6, 1.3, 1), exp(-.42 * max(depth, 0.)));
}
vec3 sky(vec3 ray, float cover) {
  float up = max(ray.y, 0.);
  vec3 blue = mix(zenith, horizon, exp(-5. * up));
  vec2 at = ray.xz / (up + .2) * .23 + weather.w + .3;
  float cloud = texture2D(noise, at).a;
#ifdef FINE
  cloud += .2 * texture2D(noise, at.yx * 3.).a - .1;
#endif
  vec3 white = mix(vec3(1), vec3(.66, .73, .85), smoothstep(.64, 1.05, cloud));
  return mix(blue, white, cover * weather.z * smoothstep(.57, .78, cloud) * smoothstep(0., .16, up));
}
void main() {
  vec3 ray = normalize((isOrthographic ? vec3(0, 0, -1) : vView) * mat3(viewMatrix)), light = daylight(), tint = mix(vec3(1), min(light, 1.), weather.z);
  vec3 sun = vec3(0, 1, 0), sunlight = vec3(0);
#if NUM_DIR_LIGHTS > 0
  sun = normalize(directionalLights[0].direction * mat3(viewMatrix));
  sunlight = directionalLights[0].color;
#endif
  ${include('logdepthbuf_fragment')}
  if (vRest.z > .5) {
    float glow = max(dot(ray, sun), 1e-4);
    vec3 above = tint * sky(ray, 1.) + sunlight * (smoothstep(.9995, .9998, glow) + .2 * pow(glow, 300.) + .08 * pow(glow, 12.));
#ifndef LAKE
    above = mix(above, color * light * .5, (isOrthographic ? vPlace.y < 0. : eye.y < 0. && ray.y < .02) ? 1. : saturate(-8. * ray.y - .4));
#endif
    gl_FragColor = linearToOutputTexel(vec4(above, 1));
#if defined USE_LOGDEPTHBUF || defined USE_LOGARITHMIC_DEPTH_BUFFER
    gl_FragDepth = 1.;
#endif
    return;
  }
  float depth = 1e4, veil = -vRest.z;
  ${added((look) => look.bed)}
#ifdef VEILED
  if (veil > .5) {
    float next = vRest.x + (clear.x - clear.y) / (VEILS - 1.), left = 2. * VEILS + 1. - veil;
    float beforeBed = left < 1.5 ? 1. : saturate((depth + vPlace.y) / (vRest.x * (.05 + max(-1.2 * ray.y, 0.))));
    gl_FragColor = veil > VEILS + .5
      ? vec4(hueAt(2.8 - 2. * ray.y) * light * (.6 + .3 * ray.y), veil < VEILS + 1.5 ? .4 : beforeBed / left)
      : vec4(hueAt(3. * vRest.x / clear.x + .9 * min(depth, 7.)) * light * .7, 1. - seenAt(clamp(depth, vRest.x, next)) / (seenAt(vRest.x) + 1e-5));
    ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
    return;
  }
#endif
  vec2 rest = vRest.xy, drift = vec2(weather.w), slope = vec2(0);
  float away = distance(vPlace, eye), crest = 0., fold = 0., steepness = 0., size = 1e-4, gap = hullGap();
  vec4 broad = tile(rest, 1., 1., drift), near = tile(rest, 31., 0., drift * vec2(23, 37)), far = tile(rest, 0., 7., drift * vec2(-13, 9));
  vec4 fine = tile(rest, -101., 17., drift * vec2(61, -43));
  vec2 bent = rest + flow + (broad.rg - .5) * smoothstep(20., 120., away) * 9., right = dFdx(rest), down = dFdy(rest);
  for (int i = 0; i < waveCount; i++) {
    vec4 wave = waveAngles[i];
    float angle = PI2 * fract(dot(wave.xy, bent) + wave.z), steep = waveSizes[i].z;
    float seen = steep * saturate(1.3 - 3.5 * (abs(dot(wave.xy, right)) + abs(dot(wave.xy, down)))), lift = seen * sin(angle);
    slope += wave.xy * wave.w * seen * cos(angle);
    fold += lift;
    crest += lift * wave.w;
    steepness += steep;
    size += steep * wave.w;
  }
  fold *= vRest.w;
  slope *= vRest.w / max(1. - fold * weather.y * 1.5, .5);
  vec2 ripple = near.rg - .5 + (far.gr - .5) * vec2(.8, -.8) + (broad.rg - .5) * smoothstep(40., 400., away);
  ripple -= (fine.rg - .5) * 1.1;
#ifdef FINE
  ripple += (tile(rest, 277., 60., drift * vec2(-97, 131)).rg - .5) * .8;
#endif
  slope += ripple * weather.x * (.4 + 1.2 * broad.a);
  float foam = saturate((fold * (.75 + .5 * weather.y) * (.4 + 1.2 * far.a) - .11 - .19 * steepness) / (.08 + .3 * steepness));
  vec3 hue = color;
  ${added((look) => look.surface)}
  vec3 normal = normalize(vec3(-slope.x, 1, -slope.y)) * (gl_FrontFacing ? 1. : -1.), mirror = reflect(ray, normal);
  float facing = saturate(-dot(ray, normal)), fresnel = .02 + .85 * pow(1. - max(facing, .4 * weather.x), 4.);
  mirror.y = abs(mirror.y) + .4 * weather.x;
  crest = saturate(.35 + crest / size * .9);
  vec3 body = hue * max(.25, .55 + .4 * dot(normal, sun) - .3 * facing + 1.3 * dot(ray.xz, normal.xz));
  body += (color.ggb * vec3(.25, 1.1, .45) + color * .3) * crest * crest * (1. - facing) * min(steepness * 3., 1.5);
  float gloss = 900. / (1. + away * .03), shade = .5 + .5 * smoothstep(0., .8, gap), cover = 1.;
  vec3 mirrored = tint * sky(mirror, .3) * (.7 + .3 * weather.z);
  vec3 glints = sunlight * pow(max(dot(normal, normalize(sun - ray)), 1e-4), gloss) * gloss * .012 * (fresnel + .04) * step(0., sun.y);
  ${added((look) => look.light)}
  foam = smoothstep(0., .7, foam * 1.1 + .35 * near.b + .65 * fine.b - .9) * sqrt(foam);
#ifdef VEILED
  if (!gl_FrontFacing && eye.y < clear.y) {
    mirrored = mix(hueAt(1.) * light * .7, tint * sky(ray, .3), smoothstep(.45, .75, facing));
    fresnel = shade = 1.;
  }
#endif
#ifdef CLEAR
  float thickness = min(depth, clear.y) + vPlace.y;
  cover = mix(saturate(1. - seenAt(thickness) * (.8 + ripple.x * .3 + .15 * fine.b - .2 * saturate(thickness))), 1., smoothstep(150., 400., away));
  fresnel *= smoothstep(-.02, .06, thickness);
#endif
  vec4 water = mix(mix(vec4(body * light, 1) * cover, vec4(mirrored, 1), fresnel) * vec4(vec3(shade), 1) + vec4(glints, 0), vec4(light * .92, 1), foam);
  gl_FragColor = vec4(water.rgb / max(water.a, 1e-3), water.a);
  ${include('tonemapping_fragment')}
  gl_FragColor.rgb = mix(gl_FragColor.rgb, horizon * tint, 1. - exp(-away / 3500.));
  ${include('colorspace_fragment', 'fog_fragment')}
#ifdef LAKE
  if (isAshore()) discard;
#endif
  if (gap < 0.) discard;
}`;
}

/** Ripples and clouds drift by a whole number of tiles in this time, and then start again unseen. */
const DRIFT_SECONDS = 900;
/** A sunken eye sees this many metres, or twice the clarity if that is more. */
const LEAST_SIGHT = 14;
/** The water is ready to be dipped under from this far above it, since the tick knows only where the last frame's eye was. */
const DIP_MARGIN = 0.3;
const eye = new pageThree.Vector3();
const isEndless = (waves) => waves.isEndless;
/** The sea's one mesh, and the sky that it reflects and may draw. */
class SeaDrawing {
    /** Whether a point under the surface is dry because it is under the bed too, as in a cellar. */
    isUnderBed;
    #hasSky = true;
    #clarity = 0;
    #looks = [];
    #view;
    #cutouts;
    #scene;
    #waves;
    #mesh;
    #skies;
    #color = new pageThree.Color();
    #clearHorizon = new pageThree.Color('#cfe4f2');
    #clearZenith = new pageThree.Color('#2f7fd4');
    #uniforms = {
        color: { value: new pageThree.Color() },
        horizon: { value: new pageThree.Color() },
        zenith: { value: new pageThree.Color() },
        /** The ripples' slope, choppiness, 1 under our own clouds, and the drift. */
        weather: { value: new pageThree.Vector4() },
        clear: { value: new pageThree.Vector3() },
    };
    #grid;
    constructor(scope, waves) {
        const view = (this.#view = scope.use(WaterView));
        this.#cutouts = scope.use(Cutouts).all;
        this.#scene = scope.scene;
        this.#waves = waves;
        this.#skies = scope.scene.getElementsByTagName('a-sky');
        const parameters = { vertexShader: SEA_VERTEX, fragmentShader: seaFragment([]) };
        this.#mesh = view.mesh(scope, this.#uniforms, parameters, () => waves, (camera) => this.#prepare(camera));
        // Drawn first, so that the sky is behind even what writes no depth, and clear water under its wakes.
        this.#mesh.renderOrder = -2;
    }
    get isFine() {
        return this.#grid === GRIDS.high;
    }
    /** Adds to the shading until the scope closes. */
    addLook(scope, look) {
        const { material } = this.#mesh;
        const rewrite = () => Object.assign(material, { fragmentShader: seaFragment(this.#looks), needsUpdate: true });
        scope.onClose(rewrite);
        Object.assign(material.uniforms, scope.enlist(this.#looks, look).uniforms);
        rewrite();
    }
    configure(color, hasSky, clarity) {
        this.#hasSky = hasSky;
        this.#clarity = clarity;
        this.#define({ CLEAR: clarity > 0, LAKE: !this.#waves.isEndless });
        this.#color.set(color);
        if (!this.#grid)
            this.#uniforms.color.value.copy(this.#color);
    }
    setGrid(grid) {
        if (grid === this.#grid)
            return;
        this.#grid = grid;
        const mesh = this.#mesh;
        mesh.geometry.dispose();
        mesh.geometry = gridGeometry(grid);
        this.#define({
            REACH: `${grid.reach}.`,
            LAST_CELL: (grid.cell * 2 ** (grid.rings - 1)).toFixed(4),
            VEILS: `${grid.veils}.`,
            FINE: this.isFine,
        });
    }
    advance(seconds) {
        const weather = this.#uniforms.weather.value;
        if (!wishes.isStill)
            weather.w = (weather.w + seconds / DRIFT_SECONDS) % 1;
        this.#uniforms.color.value.lerp(this.#color, 1 - Math.exp(-3 * seconds));
        // Veils are blended over the scene, so with them the water must be drawn after it.
        eye.setFromMatrixPosition(this.#scene.camera.matrixWorld).y -= DIP_MARGIN;
        const { material } = this.#mesh;
        material.transparent = this.#clarity > 0 || this.#isUnder(eye);
        // Their code is left out until it is first needed, and then stays, so that it is compiled once.
        if (material.transparent && !material.defines.VEILED)
            this.#define({ VEILED: true });
    }
    #define(defines) {
        const { material } = this.#mesh;
        if (Object.entries(defines).some(([name, value]) => material.defines[name] !== value))
            material.needsUpdate = true;
        Object.assign(material.defines, defines);
    }
    #isUnder(point) {
        const waves = this.#waves;
        return point.y < waves.level + waves.swell && waves.holds(point) && point.y < waves.heightAt(point.x, point.z);
    }
    #prepare(camera) {
        const { geometry, material } = this.#mesh;
        const { swell } = this.#waves;
        const veils = this.#grid?.veils ?? 0;
        const isInAR = this.#scene.is('ar-mode');
        const isUnder = this.#isUnder(eye.addVectors(this.#view.uniforms.eye.value, this.#view.origin));
        const isSunk = isUnder &&
            material.transparent &&
            !isInAR &&
            !camera.isOrthographicCamera &&
            !isInAHull(this.#cutouts, eye) &&
            !this.isUnderBed?.(eye);
        // No veil may show above a trough.
        const clear = this.#uniforms.clear.value;
        clear.y = Math.max(swell + 0.02, this.#clarity / veils);
        clear.x = Math.max(this.#clarity, clear.y + 0.01);
        clear.z = Math.max(2 * this.#clarity, LEAST_SIGHT);
        const drawsSky = this.#matchSky() && !isInAR && this.#ownsSky();
        const start = this.#clarity && !isUnder ? 0 : 6 * veils;
        const leftOut = isSunk ? 0 : 6 * veils + (drawsSky ? 0 : 3);
        geometry.drawRange.start += start;
        geometry.drawRange.count = (geometry.index?.count ?? 0) - start - leftOut;
        for (let index = 0; index < this.#looks.length; index++)
            this.#looks[index].prepare(material.uniforms, camera);
    }
    /** A lake leaves the sky to an endless sea, which has to meet it. */
    #ownsSky() {
        return this.#hasSky && (this.#waves.isEndless || !SEAS.all(this.#scene).some(isEndless));
    }
    /** Returns whether the scene is without a sky. */
    #matchSky() {
        const { horizon, zenith, weather } = this.#uniforms;
        const { background, fog } = this.#scene.object3D;
        const skyEl = this.#skies[0];
        const dome = skyEl?.getObject3D?.('mesh')?.material;
        const painted = dome && !dome.map ? dome.color : background instanceof pageThree.Color ? background : undefined;
        const authored = painted ?? fog?.color;
        horizon.value.copy(authored ?? this.#clearHorizon);
        zenith.value.copy(authored ?? this.#clearZenith);
        weather.value.x = Math.min(0.08 + 0.55 * Math.sqrt(this.#waves.height), 0.5);
        weather.value.y = this.#waves.choppiness;
        weather.value.z = authored ? 0 : 1;
        return !background && !skyEl;
    }
}

const STEPS = 1024;
/** A quarter of a turn longer than a whole one, for the cosines. */
const sines = Float64Array.from({ length: 1.25 * STEPS }, (_, step) => Math.sin((step / STEPS) * FULL_TURN));
/** The sine of an angle in turns, to within 5e-6. It is looked up, since a hull needs 64 of them in each frame. */
function sinOfTurns(turns) {
    const whole = Math.floor(turns * STEPS + 0.5);
    const step = whole & (STEPS - 1);
    return sines[step] + (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step + STEPS / 4];
}
function cosOfTurns(turns) {
    const whole = Math.floor(turns * STEPS + 0.5);
    const step = whole & (STEPS - 1);
    return sines[step + STEPS / 4] - (turns * STEPS - whole) * (FULL_TURN / STEPS) * sines[step];
}

/** A hull's outline on the water, in world space, and the plane that `Waves.probe` finds under it. */
class Footprint {
    x = 0;
    z = 0;
    /** From the middle to a quarter of the length ahead, and to a quarter of the width to starboard. */
    aheadX = 0;
    aheadZ = 0;
    asideX = 0;
    asideZ = 0;
    /** The water's height above its mean level, and how much it rises along each of the two reaches. */
    height = 0;
    riseAhead = 0;
    riseAside = 0;
}
const CROSS_FADE_SECONDS = 3;
/** Newton's method is at a fraction of a millimetre by then, on the sharpest crests. */
const EXACT_STEPS = 5;
const NUDGE = 0.01;
const point = new pageThree.Vector3();
/** The water that is now at some point: where it rests, and its height, slope and stretch. */
const water = { restX: 0, restZ: 0, height: 0, slopeX: 0, slopeZ: 0, xx: 1, xz: 0, zz: 1 };
/** The one wave table, which both the shader and the height queries read. */
class Waves {
    level = 0;
    swell = 0;
    basin = new Basin();
    current = { x: 0, z: 0 };
    /** How far the current has carried the water, in metres. */
    flow = { x: 0, z: 0 };
    shallows;
    /** Both ease toward the weather's. */
    height = 0;
    choppiness = 0;
    /** One train's waves, or two trains' while the weather changes. */
    all;
    #weather;
    #train;
    #fading;
    #faded = 0;
    #time = 0;
    /** Until someone reads or sets the time, each new train starts it again from 0, as pages made before `time` expect. */
    #isTimed = false;
    constructor(weather) {
        this.#weather = weather;
        this.height = weather.waveHeight;
        this.choppiness = weather.choppiness;
        this.#train = new WaveTrain(weather.waveLength, weather.waveHeading);
        this.all = this.#train.waves;
        this.#shape();
    }
    get isEndless() {
        return this.basin.isEndless;
    }
    /** From crest to crest. It blends from one train's to the next's. */
    get length() {
        const { length } = this.#train;
        return this.#fading ? pageThree.MathUtils.lerp(this.#fading.length, length, smooth(this.#faded)) : length;
    }
    get time() {
        this.#isTimed = true;
        return this.#time;
    }
    /** A change of weather goes on by as long as the jump is, so a small correction does not cut it short. */
    set time(time) {
        this.#followWeather(Math.abs(time - this.time));
        this.#showTime(time);
    }
    /** Fades to the waves of another time, where setting it would jump. Returns false, and waits, while another fade runs. */
    fadeTo(time) {
        if (this.#fading)
            return false;
        this.#fading = this.#train;
        this.#fading.lead += this.time - time;
        this.#faded = 0;
        this.#train = new WaveTrain(this.#weather.waveLength, this.#weather.waveHeading);
        this.all = [...this.#fading.waves, ...this.#train.waves];
        this.#shape();
        this.#showTime(time);
        return true;
    }
    configure(weather) {
        this.#weather = weather;
        this.current.x = weather.current * Math.sin(weather.currentHeading * RADIANS_PER_DEGREE) || 0;
        this.current.z = -weather.current * Math.cos(weather.currentHeading * RADIANS_PER_DEGREE) || 0;
    }
    advance(seconds) {
        this.#followWeather(seconds);
        this.#showTime(this.#time + seconds);
        if (wishes.isStill)
            return;
        this.flow.x += this.current.x * seconds;
        this.flow.z += this.current.z * seconds;
    }
    holds(place) {
        return this.basin.holds(place);
    }
    heightAt(x, z) {
        return this.level + this.#waterAt(point.set(x, 0, z), EXACT_STEPS).height * this.#shareAt(point);
    }
    normalAt(x, z, target) {
        const { xx, xz, zz, slopeX, slopeZ, height } = this.#waterAt(point.set(x, 0, z), EXACT_STEPS);
        const area = xx * zz - xz * xz;
        const share = this.#shareAt(point);
        // Where the waves are dying down, that is a slope too.
        const fadeX = ((this.#shareAt(point.set(x + NUDGE, 0, z)) - share) * height * area) / NUDGE;
        const fadeZ = ((this.#shareAt(point.set(x, 0, z + NUDGE)) - share) * height * area) / NUDGE;
        return target
            .set(share * (xz * slopeZ - zz * slopeX) - fadeX, area, share * (xz * slopeX - xx * slopeZ) - fadeZ)
            .normalize();
    }
    /**
     * Fits a plane to four probes, each the mean height under a quarter of the hull, so that waves much shorter
     * than the hull cancel out. The probes are symmetric, so the sum formulas give all four from three angles.
     */
    probe(hull) {
        const { restX, restZ } = this.#waterAt(hull, 1);
        let height = 0;
        let riseAhead = 0;
        let riseAside = 0;
        for (const { turnsX, turnsZ, phase, rise } of this.all) {
            if (!rise)
                continue;
            const middle = turnsX * restX + turnsZ * restZ + phase;
            // Never 0, since they are divided by.
            const ahead = turnsX * hull.aheadX + turnsZ * hull.aheadZ || 1e-9;
            const aside = turnsX * hull.asideX + turnsZ * hull.asideZ || 1e-9;
            const sinAhead = sinOfTurns(ahead);
            const cosAhead = cosOfTurns(ahead);
            const sinAside = sinOfTurns(aside);
            const cosAside = cosOfTurns(aside);
            const felt = (rise * sinAhead * sinAside) / (ahead * aside * FULL_TURN * FULL_TURN);
            const tilt = felt * cosOfTurns(middle);
            height += felt * sinOfTurns(middle) * cosAhead * cosAside;
            riseAhead += tilt * sinAhead * cosAside;
            riseAside += tilt * cosAhead * sinAside;
        }
        const share = this.#shareAt(hull);
        hull.height = height * share;
        hull.riseAhead = riseAhead * share;
        hull.riseAside = riseAside * share;
    }
    #shareAt(place) {
        return this.shallows ? this.shallows.shareAt(place) : 1;
    }
    #showTime(time) {
        this.#time = time;
        this.#train.show(time);
        this.#fading?.show(time);
    }
    #followWeather(seconds) {
        const { waveLength, waveHeading, choppiness } = this.#weather;
        const waveHeight = wishes.isStill ? 0 : this.#weather.waveHeight;
        if (!this.#fading && (waveLength !== this.#train.length || waveHeading !== this.#train.heading)) {
            this.#fading = this.#train;
            this.#faded = 0;
            if (!this.#isTimed)
                [this.#fading.lead, this.#time] = [this.#time, 0];
            this.#train = new WaveTrain(waveLength, waveHeading);
            this.all = [...this.#fading.waves, ...this.#train.waves];
        }
        if (!this.#fading && this.height === waveHeight && this.choppiness === choppiness)
            return;
        this.#faded += seconds / CROSS_FADE_SECONDS;
        if (this.#faded >= 1) {
            this.#fading = undefined;
            this.all = this.#train.waves;
        }
        const left = Math.exp(-1.2 * seconds);
        this.height = ease(this.height, waveHeight, left);
        this.choppiness = ease(this.choppiness, choppiness, left);
        this.#shape();
    }
    #shape() {
        const weight = this.#fading ? smooth(this.#faded) : 1;
        this.#train.shape(this.height, this.choppiness, weight);
        this.#fading?.shape(this.height, this.choppiness, 1 - weight);
        this.swell = 0;
        for (const wave of this.all)
            this.swell += wave.rise;
    }
    /**
     * Gerstner waves move water sideways too, so Newton's method finds which water is at a point. The result is reused.
     * It takes a point, because two numbers would each be garbage for every hull.
     */
    #waterAt({ x: atX, z: atZ }, steps) {
        let x = atX;
        let z = atZ;
        for (let step = 0; step < steps; step++) {
            let missX = x - atX;
            let missZ = z - atZ;
            let xx = 1;
            let xz = 0;
            let zz = 1;
            let height = 0;
            let slopeX = 0;
            let slopeZ = 0;
            for (const { turnsX, turnsZ, phase, rise, surge, wavenumber, directionX, directionZ } of this.all) {
                if (!rise)
                    continue;
                const turns = turnsX * x + turnsZ * z + phase;
                const sin = sinOfTurns(turns);
                const cos = cosOfTurns(turns);
                const shift = surge * cos;
                const slope = rise * wavenumber * cos;
                const squeeze = surge * wavenumber * sin;
                height += rise * sin;
                slopeX += slope * directionX;
                slopeZ += slope * directionZ;
                missX += shift * directionX;
                missZ += shift * directionZ;
                xx -= squeeze * directionX * directionX;
                xz -= squeeze * directionX * directionZ;
                zz -= squeeze * directionZ * directionZ;
            }
            const determinant = xx * zz - xz * xz;
            x -= (zz * missX - xz * missZ) / determinant;
            z -= (xx * missZ - xz * missX) / determinant;
            water.height = height;
            water.slopeX = slopeX;
            water.slopeZ = slopeZ;
            water.xx = xx;
            water.xz = xz;
            water.zz = zz;
        }
        water.restX = x;
        water.restZ = z;
        return water;
    }
}

const attributes$3 = {
    /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
    waveHeight: number(0.2, 'm'),
    /** From crest to crest, for the main wave. */
    waveLength: number(12, 'm', 0.5, 1000),
    /** Where the waves travel to, clockwise from -Z. */
    waveHeading: number(0, 'degrees', -1e6),
    /** 0 is a round swell; 1 has sharp crests and more foam. */
    choppiness: share(0.5),
    /** The deep water's colour. */
    color: color('#0a5c84'),
    /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
    quality: choice('auto', 'low', 'high'),
    /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
    sky: flag(true),
    /** Over solids, waves die down, the colour pales and foam lines the edge. */
    shore: flag(true),
    /** How much water can be seen through. 0 is opaque. */
    clarity: number(0, 'm', 0, 1000),
    /** Makes a lake or a pool of this size along the entity's x, about its position. 0 is endless. */
    width: number(0, 'm'),
    /** The same along the entity's z. */
    length: number(0, 'm'),
    /** How fast the water flows. It carries boats, loose cargo and foam. */
    current: number(0, 'm/s', 0, 100),
    /** Where the water flows to, clockwise from -Z. */
    currentHeading: number(0, 'degrees', -1e6),
    /** How loud the water sounds. */
    volume: share(0),
};
/** An endless sea, or a lake, at the entity's height. */
class SeaSurface extends Component {
    static attributes = attributes$3;
    static after = ['boat-physics'];
    #waves;
    #drawing;
    #sea;
    #autoQuality;
    /** Seconds. Equal attributes and an equal time give equal waves, once a change of weather has settled. */
    get time() {
        return this.#waves?.time ?? 0;
    }
    set time(seconds) {
        if (!Number.isFinite(seconds))
            this.warn(`time cannot be "${String(seconds)}". Use a number of seconds.`, 'time');
        else if (this.#waves)
            this.#waves.time = seconds;
    }
    /** The world height of the surface being drawn, at a world x and z. A disabled sea is flat. */
    heightAt(x, z) {
        return this.#waves ? this.#waves.heightAt(x, z) : this.#level();
    }
    /** The surface's upward unit normal there, in world space. */
    normalAt(x, z, target = new pageThree.Vector3()) {
        return this.#waves ? this.#waves.normalAt(x, z, target) : target.set(0, 1, 0);
    }
    /** The still water's depth over the solids there, or Infinity. It is 0 on land, and outside a lake. */
    depthAt(x, z) {
        return this.#waves?.holds({ x, z }) === false ? 0 : (this.#sea?.depthAt?.(x, z) ?? Infinity);
    }
    /** @internal */
    start(scope) {
        const waves = (this.#waves = new Waves(this.data));
        scope.onClose(() => (this.#waves = this.#sea = undefined));
        WATERS.take(scope, waves);
        SEAS.take(scope, waves);
        this.#autoQuality = new AutoQuality(scope.scene);
        this.#drawing = canDrawWater(scope) ? new SeaDrawing(scope, waves) : undefined;
        addRayTarget(scope, waves);
        this.#follow(waves);
        const sea = (this.#sea = { waves, drawing: this.#drawing, options: () => this.data });
        seaAddOns.startEach(scope, (start, own) => start(own, sea));
    }
    /** @internal */
    configure() {
        const { data } = this;
        this.#waves?.configure(data);
        this.#waves?.basin.resize(data.width, data.length);
        this.#drawing?.configure(data.color, data.sky, data.clarity);
        this.#chooseGrid();
    }
    /** @internal */
    step(seconds) {
        if (!this.#waves)
            return;
        this.#follow(this.#waves);
        this.#waves.advance(seconds);
        this.#drawing?.advance(seconds);
        this.#chooseGrid();
    }
    #follow(waves) {
        const matrix = currentMatrix(this.el.object3D);
        waves.level = matrix.elements[13];
        waves.basin.follow(matrix);
    }
    #chooseGrid() {
        const { quality } = this.data;
        this.#drawing?.setGrid(GRIDS[quality === 'auto' ? this.#autoQuality.value : quality]);
    }
    #level() {
        return currentMatrix(this.el.object3D).elements[13];
    }
}

const hyphenated = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
/** An endless sea or a lake, with a matching sky if the scene has none. */
const seaPrimitive = {
    defaultComponents: { 'sea-surface': {} },
    // HTML reads `waveHeight` as `waveheight`, so that is mapped too.
    mappings: Object.fromEntries(Object.keys({ ...commonAttributes, ...SeaSurface.attributes }).flatMap((name) => [hyphenated(name), name.toLowerCase()].map((spelling) => [spelling, `sea-surface.${name}`]))),
};

/** A hull 1 m long settles at this many radians a second, and a longer one by the root of its length more slowly. */
const STIFFNESS = 14;
const BOW_LIFT = 3.5 * RADIANS_PER_DEGREE;
const HEEL = 6 * RADIANS_PER_DEGREE;
/** Degrees a second at which the heel is full. */
const HARD_TURN = 45;
/** A hull planes at this many m/s, times the root of its length. Hulls longer than LONGEST_PLANING trim less. */
const PLANING_SPEED = 2.7;
const LONGEST_PLANING = 6;
const footprint = new Footprint();
/** A mass on a critically damped spring, whose damper also hangs from the water, so that it does not trail the waves. */
class Spring {
    value = 0;
    #speed = 0;
    #target = 0;
    /** Takes up a target that the water did not travel to, and with `isPlaced` goes straight there. */
    restart(target, isPlaced) {
        this.#target = target;
        if (!isPlaced)
            return;
        this.value = target;
        this.#speed = 0;
    }
    /** Exact for a target that moves steadily through the frame. */
    advance(target, stiffness, seconds) {
        const left = Math.exp(-stiffness * seconds);
        const targetSpeed = (target - this.#target) / seconds;
        const gap = this.value - this.#target;
        const drift = this.#speed - targetSpeed + stiffness * gap;
        const nextGap = (gap + drift * seconds) * left;
        this.value = target + nextGap;
        this.#speed = targetSpeed + drift * left - stiffness * nextGap;
        this.#target = target;
    }
}
/** How a hull lies on the sea, in its parent's space: metres and radians. */
class Buoyancy {
    /** The y of still water under the hull. */
    level = 0;
    /** The rest are measured from still water. */
    heave = 0;
    pitch = 0;
    roll = 0;
    /** What it floats on. */
    waves;
    #heave = new Spring();
    #pitch = new Spring();
    #roll = new Spring();
    #bowLift = 0;
    #heel = 0;
    #seaLevel = 0;
    #isAfloat = false;
    /** With `isPlaced`, the next `advance` puts the hull straight on the water, since nothing shows its last pose. */
    leave(isPlaced) {
        this.waves = undefined;
        if (isPlaced)
            this.#isAfloat = false;
    }
    advance(seconds, waves, boat, hull) {
        if (!boat.parent)
            return;
        const parent = boat.parent.elements;
        const sin = Math.sin(boat.yaw);
        const cos = Math.cos(boat.yaw);
        const centreX = hull.centreX * boat.scaleX;
        const centreZ = hull.centreZ * boat.scaleZ;
        const x = boat.x + centreX * cos + centreZ * sin;
        const z = boat.z - centreX * sin + centreZ * cos;
        const ahead = Math.abs(hull.length * boat.scaleZ) / 4 || 1e-6;
        const aside = Math.abs(hull.width * boat.scaleX) / 4 || 1e-6;
        footprint.x = parent[0] * x + parent[4] * boat.y + parent[8] * z + parent[12];
        footprint.z = parent[2] * x + parent[6] * boat.y + parent[10] * z + parent[14];
        footprint.aheadX = -ahead * (parent[0] * sin + parent[8] * cos);
        footprint.aheadZ = -ahead * (parent[2] * sin + parent[10] * cos);
        footprint.asideX = aside * (parent[0] * cos - parent[8] * sin);
        footprint.asideZ = aside * (parent[2] * cos - parent[10] * sin);
        waves.probe(footprint);
        // A parent that is flattened or on its side has no y that reaches the water.
        const perMetre = Math.abs(parent[5]) > 1e-6 ? 1 / parent[5] : 0;
        const slopeAhead = (footprint.riseAhead / ahead + parent[1] * sin + parent[9] * cos) * perMetre;
        const slopeAside = (footprint.riseAside / aside - parent[1] * cos + parent[9] * sin) * perMetre;
        // The probes are about the hull's middle, and y is that of its origin.
        const heave = footprint.height * perMetre + slopeAhead * centreZ - slopeAside * centreX;
        const pitch = Math.atan(slopeAhead);
        const roll = Math.atan(slopeAside);
        // One NaN in the author's position would otherwise stay in the springs for good.
        if (!Number.isFinite(heave))
            return;
        if (waves !== this.waves)
            this.#enter(waves, heave, pitch, roll);
        if (seconds) {
            const stiffness = STIFFNESS / Math.sqrt(4 * length2d(footprint.aheadX, footprint.aheadZ) + 0.01);
            this.#heave.advance(heave, stiffness, seconds);
            this.#pitch.advance(pitch, stiffness, seconds);
            this.#roll.advance(roll, stiffness, seconds);
            const length = 4 * ahead;
            const planing = clamp(boat.velocity.ahead / (PLANING_SPEED * Math.sqrt(length)), 0, 1) * Math.min(LONGEST_PLANING / length, 1);
            const turning = clamp(boat.turnRate / HARD_TURN, -1, 1);
            const closed = 1 - Math.exp(-3 * seconds);
            this.#bowLift += (BOW_LIFT * planing - this.#bowLift) * closed;
            this.#heel -= (HEEL * planing * turning + this.#heel) * closed;
            this.#seaLevel += (waves.level - this.#seaLevel) * closed;
        }
        this.level = (this.#seaLevel - parent[1] * x - parent[9] * z - parent[13]) * perMetre;
        // The bow lifts about a point well aft, which keeps the stern dry.
        this.heave = this.#heave.value + this.#bowLift * ahead;
        this.pitch = this.#pitch.value + this.#bowLift;
        this.roll = this.#roll.value + this.#heel;
    }
    #enter(waves, heave, pitch, roll) {
        const isPlaced = !this.#isAfloat;
        this.#heave.restart(heave, isPlaced);
        this.#pitch.restart(pitch, isPlaced);
        this.#roll.restart(roll, isPlaced);
        if (isPlaced)
            this.#seaLevel = waves.level;
        this.waves = waves;
        this.#isAfloat = true;
    }
}

const AMPLITUDES = ['rockingAmplitude', 'bobbingAmplitude', 'waveHeight', 'positionWave', 'roughness', 'tilt'];
const CALM_PER_SECOND = 2;
const FADE_PER_SECOND = 1;
/** What floating adds to an authored pose: metres in the parent's space, and radians. */
class Floating {
    isEnabled = true;
    isSteady = false;
    isOnSea = false;
    /** The share of its motion that the visitor wants. It rises and falls with a sea regardless, or it would be swamped. */
    rocking = 1;
    /** Advanced by the caller while on a sea. Its last pose fades out when the sea goes. */
    buoyancy = new Buoyancy();
    /** The mean height, and the sway about it. */
    level = 0;
    y = 0;
    pitch = 0;
    roll = 0;
    #motion;
    #eased;
    #isEasing = false;
    #wavePhase = 0;
    #bobPhase = 0;
    #rockPhase = 0;
    #calm = 1;
    #rocking = 1;
    #presence = 0;
    #swaying = 0;
    #onSea = 0;
    #isFirstFrame = true;
    #fadesIn;
    /** Without `fadesIn`, the first frame is already in full motion: right for a thing that nobody has seen yet. */
    constructor(motion, fadesIn = false) {
        this.#motion = motion;
        this.#eased = { ...motion };
        this.#fadesIn = fadesIn;
    }
    get canRock() {
        return this.isOnSea || AMPLITUDES.some((name) => name !== 'roughness' && this.#motion[name]);
    }
    configure(motion) {
        this.#motion = motion;
        this.#isEasing = true;
        this.#eased.rockingSpeed = motion.rockingSpeed;
        this.#eased.bobbingSpeed = motion.bobbingSpeed;
        this.#eased.waveSpeed = motion.waveSpeed;
    }
    advance(seconds, boat) {
        this.#fade(seconds, boat);
        const motion = this.#eased;
        const { buoyancy } = this;
        const calm = this.#calm * this.#rocking;
        const onSea = smooth(this.#onSea);
        const u = (this.#wavePhase += motion.waveSpeed * seconds);
        this.#bobPhase = (this.#bobPhase + motion.bobbingSpeed * seconds) % 1;
        this.#rockPhase = (this.#rockPhase + motion.rockingSpeed * seconds) % 1;
        let y = onSea * buoyancy.heave;
        let pitch = this.#rocking * onSea * buoyancy.pitch;
        let roll = this.#rocking * onSea * buoyancy.roll;
        if (calm) {
            y += calm * motion.bobbingAmplitude * Math.sin(FULL_TURN * this.#bobPhase);
            roll += calm * motion.rockingAmplitude * RADIANS_PER_DEGREE * Math.sin(FULL_TURN * this.#rockPhase);
        }
        const idle = calm * (1 - onSea);
        if (idle) {
            const swell = Math.sin(0.6 * u) + 0.4 * Math.sin(1.3 * u + Math.PI / 3) + motion.roughness * Math.sin(2.8 * u);
            const local = Math.sin(0.1 * boat.x + u) * Math.cos(0.1 * boat.z + u) || 0;
            y += idle * (motion.waveHeight * swell + motion.positionWave * local);
            pitch += idle * motion.tilt * RADIANS_PER_DEGREE * Math.sin(0.9 * u + Math.PI / 4);
            roll += idle * 0.8 * motion.tilt * RADIANS_PER_DEGREE * Math.cos(0.7 * u);
        }
        const swaying = smooth(this.#swaying);
        this.level = smooth(this.#presence) * onSea * buoyancy.level;
        this.y = swaying * y;
        this.pitch = swaying * pitch;
        this.roll = swaying * roll;
    }
    /** Moves everything that could jump toward its goal. */
    #fade(seconds, boat) {
        const isFirst = this.#isFirstFrame;
        const step = isFirst && !this.#fadesIn ? 1 : FADE_PER_SECOND * seconds;
        this.#isFirstFrame = false;
        this.#calm = approach(this.#calm, 1 - Math.min(Math.abs(paceOf(boat)), 1), CALM_PER_SECOND * seconds);
        this.#rocking = approach(this.#rocking, wishes.isStill ? 0 : this.rocking, isFirst ? Infinity : step);
        this.#presence = approach(this.#presence, this.isEnabled ? 1 : 0, step);
        this.#swaying = approach(this.#swaying, this.isEnabled && !this.isSteady ? 1 : 0, step);
        this.#onSea = approach(this.#onSea, this.isOnSea ? 1 : 0, isFirst ? 1 : step);
        if (!this.isOnSea)
            this.buoyancy.leave(!this.#onSea);
        if (!this.#isEasing)
            return;
        const left = isFirst ? 0 : Math.exp(-4 * seconds);
        this.#isEasing = false;
        for (const name of AMPLITUDES) {
            this.#eased[name] = ease(this.#eased[name], this.#motion[name], left);
            this.#isEasing ||= this.#eased[name] !== this.#motion[name];
        }
    }
}

/** Three are added for each floating thing in each frame, so this is 12 minutes of one at 60 frames a second. */
const REMEMBERED = 2 ** 17;
/** Wider than the rounding of a trip through degrees or a quaternion. */
const SAME = 1e-13;
/** Pairs of a drawn value and its resting one, in a ring. */
let pairs;
let next = 0;
/**
 * Notes a y, pitch or roll with the waves in it, which a script may read and hand back later, or to another entity.
 * It takes the pair as an object, because two numbers would each be garbage for every floating thing.
 */
function rememberDrawn({ drawn, resting }) {
    pairs ??= new Float64Array(2 * REMEMBERED).fill(NaN);
    pairs[2 * next] = drawn;
    pairs[2 * next + 1] = resting;
    next = (next + 1) % REMEMBERED;
}
/** The resting value behind one that was drawn, looking back over at most so many. */
function restingBehind(value, count = REMEMBERED) {
    for (let age = 1; pairs && age <= count; age++) {
        const at = 2 * ((next - age) & (REMEMBERED - 1));
        if (Math.abs(pairs[at] - value) < SAME)
            return pairs[at + 1];
    }
    return undefined;
}

/** Wider than the rounding of a trip through single precision, which is no change of the author's. */
const ROUNDING = 1e-6;
/** Writes that come closer together than this are a script's that keeps on writing. */
const SCRIPTED_SECONDS = 0.5;
/** Such a script is handed a value that is off by this, so that writing the same one again still shows. */
const TRACE = 1e-9;
/** It can only be copying something that was drawn just now, and a longer search in every frame would be slow. */
const RECENT_VALUES = 4096;
/** In metres or radians. A larger change is not the first of a script that adds a little in every frame. */
const LARGEST_STEP = 0.25;
/** One of y, pitch and roll. */
class Axis {
    resting = 0;
    /** What was left on the object. */
    drawn = NaN;
    /** A write that counts unless the next frame brings another. */
    waiting = null;
    /** The resting value, given what is on the object, which may have been written since the last frame. */
    restingAt(value) {
        return Math.abs(value - this.drawn) < ROUNDING ? (this.waiting ?? this.resting) : (restingBehind(value) ?? value);
    }
    /** Takes up whatever has been written, and returns whether anything was. */
    adopt(found, isScripted) {
        const { waiting } = this;
        const change = Math.abs(found - this.drawn);
        this.waiting = null;
        if (change < (isScripted ? TRACE / 2 : ROUNDING)) {
            if (waiting !== null)
                this.resting = waiting;
            return false;
        }
        const copied = restingBehind(found, isScripted ? RECENT_VALUES : undefined);
        // The first step of a `+=` still holds the waves. The script's next, made on the resting value, replaces it.
        if (copied === undefined && !isScripted && change < LARGEST_STEP)
            this.waiting = found;
        else
            this.resting = copied ?? found;
        return !Number.isNaN(change);
    }
}
/**
 * Adds the waves to an object's y, pitch and roll. Whatever its author writes there is the resting pose.
 * While a script keeps writing, they hold just that and the waves go into the matrix, so that `+=` cannot gather them.
 */
class RestingPose {
    y = new Axis();
    pitch = new Axis();
    roll = new Axis();
    /** How far the object's own position and rotation are from its pose on still water. */
    sway;
    #object;
    #inMatrix;
    #sinceWrite = Infinity;
    #scriptedFor = 0;
    constructor(object, sway) {
        this.#object = object;
        this.#inMatrix = new DrawnOffset(object);
        this.sway = sway;
    }
    /** `level` is the height of still water, and the rest are the waves' offsets from it. */
    offsetBy(offset, seconds) {
        const { y, pitch, roll, sway } = this;
        const { position, rotation } = this.#object;
        this.#adopt(seconds);
        const isScripted = (this.#inMatrix.isOn = this.#scriptedFor > 0);
        if (isScripted) {
            this.#inMatrix.position.y = offset.level + offset.y;
            this.#inMatrix.pitch = offset.pitch;
            this.#inMatrix.roll = offset.roll;
        }
        sway.y = isScripted ? -offset.level : offset.y;
        sway.pitch = isScripted ? 0 : offset.pitch;
        sway.roll = isScripted ? 0 : offset.roll;
        position.y = y.drawn = isScripted ? y.resting + TRACE : y.resting + offset.level + offset.y;
        pitch.drawn = pitch.resting + (isScripted ? TRACE : offset.pitch);
        roll.drawn = roll.resting + (isScripted ? TRACE : offset.roll);
        if (rotation.x !== pitch.drawn || rotation.z !== roll.drawn)
            rotation.set(pitch.drawn, rotation.y, roll.drawn);
        if (isScripted)
            return;
        if (offset.y)
            rememberDrawn(y);
        if (offset.pitch)
            rememberDrawn(pitch);
        if (offset.roll)
            rememberDrawn(roll);
    }
    /** Takes the waves away at once. */
    restore() {
        const still = { level: 0, y: 0, pitch: 0, roll: 0 };
        this.offsetBy(still, 0);
        this.#scriptedFor = 0;
        this.offsetBy(still, 0);
    }
    get #isWaiting() {
        return (this.y.waiting ?? this.pitch.waiting ?? this.roll.waiting) !== null;
    }
    #adopt(seconds) {
        const { y, pitch, roll } = this;
        const { position, rotation } = this.#object;
        const wasScripted = this.#scriptedFor > 0;
        this.#sinceWrite += seconds;
        this.#scriptedFor = Math.max(this.#scriptedFor - seconds, 0);
        // The usual case. Handing the three numbers to `adopt` would make garbage of them.
        if (position.y === y.drawn && rotation.x === pitch.drawn && rotation.z === roll.drawn && !this.#isWaiting)
            return;
        const wroteY = y.adopt(position.y, wasScripted);
        const wrotePitch = pitch.adopt(rotation.x, wasScripted);
        const wroteRoll = roll.adopt(rotation.z, wasScripted);
        if (!wroteY && !wrotePitch && !wroteRoll)
            return;
        if (this.#sinceWrite < SCRIPTED_SECONDS)
            this.#scriptedFor = SCRIPTED_SECONDS;
        else if (this.#isWaiting)
            this.#scriptedFor = Number.MIN_VALUE;
        this.#sinceWrite = 0;
    }
}

const attributes$2 = {
    /** How far it rolls from side to side at rest. */
    rockingAmplitude: number(1.7, 'degrees', 0, 90),
    /** How often it rolls. */
    rockingSpeed: number(0.3, 'Hz'),
    /** How far it bobs up and down at rest. */
    bobbingAmplitude: number(0.04, 'm'),
    /** How often it bobs. */
    bobbingSpeed: number(0.6, 'Hz'),
    /** Height of the slow swell. A sea's own waves replace it. */
    waveHeight: number(0.1, 'm'),
    /** Height of a swell that differs from place to place. A sea's own waves replace it. */
    positionWave: number(0.05, 'm'),
    /** Pace of the swell and the tilt. */
    waveSpeed: number(0.7),
    /** Quick chop on top of the swell, as a share of waveHeight. */
    roughness: share(0.1),
    /** How far the swell pitches and rolls it. A sea's own slope replaces it. */
    tilt: number(1.7, 'degrees', 0, 90),
};
/** Floats an entity, on the water under it if there is any. It owns y, pitch and roll, in the parent's space. */
class BoatFloating extends Component {
    static attributes = attributes$2;
    static after = ['boat-physics', 'sea-surface'];
    static windsDown = true;
    #floaters;
    #floater;
    #floating;
    #pose;
    /** The `position` and `rotation` (in degrees) with the water and its waves left out. Save these. */
    get restingPose() {
        const { position, rotation } = this.el.object3D;
        const { y, pitch, roll } = this.#pose;
        const [x, yaw, z] = [pitch.restingAt(rotation.x), rotation.y, roll.restingAt(rotation.z)].map(pageThree.MathUtils.radToDeg);
        return { position: { x: position.x, y: y.restingAt(position.y), z: position.z }, rotation: { x, y: yaw, z } };
    }
    /** @internal */
    get canRock() {
        return this.data.enabled && this.#floating.canRock;
    }
    /** @internal */
    start(scope) {
        const vessel = scope.use(Vessel, this.el);
        this.#floating = new Floating(this.data, this.el.isPlaying);
        this.#pose = new RestingPose(this.el.object3D, vessel.sway);
        scope.onClose(() => this.#pose.restore());
        this.#floaters = scope.use(Floaters);
        this.#floater = scope.enlist(this.#floaters.all, {
            el: this.el,
            vessel,
            floating: this.#floating,
            pose: this.#pose,
            rocksView: () => this.#carriesCamera() && this.#rocksView(),
        });
    }
    /** @internal */
    configure() {
        this.#floating.configure(this.data);
        this.#floating.isEnabled = this.data.enabled;
        this.#floating.rocking = componentOn(this.el, 'boat-settings')?.choices.boatRocking ?? 1;
    }
    /** @internal */
    startPlaying(scope) {
        this.#floaters.active.add(scope, this.#floater);
    }
    /** Asked first, since it spares every other boat the calls into the DOM. */
    #carriesCamera() {
        let above = this.el.sceneEl.camera;
        while (above && above !== this.el.object3D)
            above = above.parent;
        return !!above;
    }
    /** A navigator and boat-camera each steady the view themselves. */
    #rocksView() {
        const { el } = this;
        const navigator = VISITORS.closest(el.sceneEl.camera.el);
        return !componentOn(el, 'boat-camera')?.hasView && !el.contains(navigator?.el ?? null);
    }
}

/**
 * An instance is the stretch of a ribbon between two rows. A `row` holds its middle and the reach to its starboard
 * edge. A `foam` holds its strength, its age, how many hull lengths astern it is, and its reach as a multiple of the
 * stern's. `look` holds the colour and the water's level.
 * A vertex finds the water that is at its place, and is drawn a little nearer so that it stays on top.
 */
const WAKE_VERTEX = `${VERTEX_PRELUDE}
attribute vec4 frontRow, backRow, frontFoam, backFoam, look;
uniform vec3 shift;
varying vec4 vFoam;
varying vec3 vRest, vFoamColor;
void main() {
  vec4 row = position.y < 0. ? frontRow : backRow;
  vec2 at = shift.xz + row.xy + row.zw * position.x, rest = at - swell(at).xz;
  vFoamColor = look.rgb;
  vFoam = position.y < 0. ? frontFoam : backFoam;
  vRest = vec3(rest - flow, position.x * vFoam.w);
  project(vec3(rest.x, look.a + .02, rest.y) + swell(rest), .012);
}`;
/** The propeller's wash, and two arms of slanting crests along the edges. Their foam breaks up into lace as it ages. */
const WAKE_FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec4 vFoam;
varying vec3 vRest, vFoamColor;
void main() {
  ${include('logdepthbuf_fragment')}
  vec4 coarse = tile(vRest.xy, 53., 17., vec2(0)), fine = tile(vRest.xy, -90., 190., vec2(0));
  float life = saturate(1. - vFoam.y), aside = abs(vRest.z), side = aside / vFoam.w, rough = coarse.a - .5;
  float arms = smoothstep(.78 - .55 / sqrt(vFoam.w), .78, side + .2 * rough) * (1. - smoothstep(.78, 1., side));
  float crest = sin(5.5 * aside - 11. * vFoam.z + 3. * rough) * smoothstep(-.2, .6, vFoam.z), strength = sqrt(saturate(vFoam.x)) * life;
  float wash = saturate(1. + vFoam.z) * (1. - smoothstep(.1, .55 + .16 * vFoam.w, aside + .5 * rough));
  float churn = strength * max(arms * (.42 + .55 * life * life + .22 * crest), wash);
  float foam = smoothstep(0., .7, churn * 1.1 + .5 * coarse.b + .5 * fine.b - .86) * saturate(churn * 5.);
  float light = max(foam * .92, churn * .35), dark = max(-crest, 0.) * arms * strength * .35, alpha = max(light, dark);
  gl_FragColor = vec4(vFoamColor * daylight() * mix(vec3(.35, .8, .85), vec3(.95), foam) * pow(light / (light + dark + 1e-4), 3.), alpha);
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0. || isAshore()) discard;
}`;

/** The cells across a ribbon and along its hull, and how many marks of its trail make one cell. */
const DETAILS = [
    { columns: 10, hullCells: 5, stride: 1 },
    { columns: 6, hullCells: 3, stride: 2 },
    { columns: 2, hullCells: 2, stride: 3 },
];
/** Metres from the camera at which each of those gives way to the next. */
const DETAIL_DISTANCES = [25, 70];
/** The shader's attributes with their sizes, in the order in which an instance holds them. */
const ATTRIBUTES = Object.entries({ frontRow: 4, frontFoam: 4, backRow: 4, backFoam: 4, look: 4 });
const ROW = 8;
const INSTANCE = 2 * ROW + 4;
const MOST_PER_WAKE = INSTANCE * (DETAILS[0].hullCells + TRAIL_MARKS);
const PARAMETERS = { vertexShader: WAKE_VERTEX, fragmentShader: WAKE_FRAGMENT, transparent: true, depthWrite: false };
/** The last row that was laid, which is the front of the next instance. */
const row = new Float32Array(ROW);
/** One draw call, for the wakes that one camera sees at one level of detail, on the same layers and the same water. */
class Ribbons {
    level;
    layers;
    waves = null;
    #mesh;
    #eye;
    /** Rows are measured from here, so that single precision is enough anywhere. */
    #anchor = new pageThree.Vector3();
    #buffer;
    #used = 0;
    constructor({ scope, root, eye }, level, layers) {
        this.level = level;
        this.layers = layers;
        const water = scope.use(WaterView);
        const shift = new pageThree.Vector3();
        const waves = () => this.waves;
        this.#eye = eye;
        this.#mesh = water.mesh(scope, { shift: { value: shift } }, PARAMETERS, waves, () => shift.subVectors(this.#anchor, water.origin));
        // It lies on the water, so whatever else is transparent is in front of it.
        this.#mesh.renderOrder = -1;
        this.#mesh.layers.mask = layers;
        root.add(this.#mesh);
        this.#setBuffer(new Float32Array(MOST_PER_WAKE));
    }
    get isEmpty() {
        return !this.#used;
    }
    add(wake) {
        if (!this.#used)
            this.#anchor.copy(this.#eye).divideScalar(ORIGIN_STEP).round().multiplyScalar(ORIGIN_STEP);
        if (this.#used + MOST_PER_WAKE > this.#buffer.array.length) {
            const larger = new Float32Array(2 * this.#buffer.array.length);
            larger.set(this.#buffer.array);
            this.#setBuffer(larger);
        }
        this.waves = wake.waves;
        const { hullCells, stride } = DETAILS[this.level];
        const { stern, marks, marksMade } = wake.trail;
        for (let cell = 0; cell <= hullCells; cell++)
            this.#layRow(wake, stern, cell);
        // A coarse ribbon keeps to the same marks as they age, or its edges would crawl.
        for (let index = marksMade % stride; index < TRAIL_MARKS - 1; index += stride)
            this.#layRow(wake, marks[index], hullCells);
        this.#layRow(wake, marks[TRAIL_MARKS - 1], hullCells);
    }
    /** Shows what has been added since the last call. */
    finish() {
        const used = this.#used;
        this.#used = 0;
        this.#mesh.visible = used > 0;
        this.#mesh.geometry.instanceCount = used / INSTANCE;
        if (used)
            upload(this.#buffer, used);
    }
    /** Lays the row `cell` cells aft of the bow that was at a mark, and joins it to the last unless it is the bow's. */
    #layRow({ trail, sternReach, spread, color, level }, mark, cell) {
        const { array } = this.#buffer;
        const at = this.#used;
        for (let index = 0; index < ROW; index++)
            array[at + index] = row[index];
        const forward = 1 - cell / DETAILS[this.level].hullCells;
        const ahead = 0.93 * forward * trail.hullLength;
        const age = trail.ageOf(mark);
        const reach = sternReach * (1 - 0.9 * forward * forward * forward) + spread * mark.strength * Math.min(age, 1) * trail.duration;
        row[0] = mark.x + ahead * mark.asideZ - this.#anchor.x;
        row[1] = mark.z - ahead * mark.asideX - this.#anchor.z;
        row[2] = reach * mark.asideX;
        row[3] = reach * mark.asideZ;
        row[4] = cell ? mark.strength : 0;
        row[5] = age;
        row[6] = (trail.stern.distance - mark.distance - ahead) / trail.hullLength;
        row[7] = reach / sternReach;
        if (!cell)
            return;
        for (let index = 0; index < ROW; index++)
            array[at + ROW + index] = row[index];
        color.toArray(array, at + 2 * ROW);
        array[at + INSTANCE - 1] = this.waves ? 0 : level;
        this.#used += INSTANCE;
    }
    /** three.js cannot resize a buffer, so each has a geometry of its own. */
    #setBuffer(array) {
        this.#buffer = new pageThree.InstancedInterleavedBuffer(array, INSTANCE).setUsage(pageThree.DynamicDrawUsage);
        // x runs from -1 to 1 across the ribbon, and y is negative on the front row.
        const { index, attributes } = new pageThree.PlaneGeometry(2, 1, DETAILS[this.level].columns);
        const geometry = new pageThree.InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
        let offset = 0;
        for (const [name, size] of ATTRIBUTES) {
            geometry.setAttribute(name, new pageThree.InterleavedBufferAttribute(this.#buffer, size, offset));
            offset += size;
        }
        this.#mesh.geometry.dispose();
        this.#mesh.geometry = geometry;
    }
}

/** Up to this many wakes are drawn in full however far off they are. */
const FEW_WAKES = 4;
/** Steps all the wakes of a scene, and draws them together. */
class Wakes {
    #all = [];
    constructor(scope) {
        scope.everyFrame(PHASE.feedback, (seconds) => this.#follow(seconds, SEAS.all(scope.scene)));
        if (!canDrawWater(scope))
            return;
        // Now rather than with the first foam, so that its texture is uploaded before VR begins.
        scope.use(WaterView);
        drawPerCamera(scope, (view) => {
            const batches = [];
            return () => this.#fill(view, batches);
        });
    }
    /** Gives the scope's entity a wake, until the scope closes. */
    add(scope) {
        return scope.enlist(this.#all, new Wake(scope));
    }
    #follow(seconds, seas) {
        const all = this.#all;
        for (let index = 0; index < all.length; index++)
            if (all[index].el.isPlaying)
                all[index].follow(seconds, seas);
    }
    #fill(view, batches) {
        const { scene } = view.scope;
        for (let index = 0; index < this.#all.length; index++) {
            const wake = this.#all[index];
            if (!isShownIn(scene.object3D, wake.object))
                continue;
            wake.locate();
            if (!view.sees(wake.bounds))
                continue;
            const level = this.#all.length > FEW_WAKES ? view.levelOf(wake, DETAIL_DISTANCES) : 0;
            batchFor(view, batches, level, wake).add(wake);
        }
        for (let index = 0; index < batches.length; index++)
            batches[index].finish();
    }
}
function batchFor(view, batches, level, { object, waves }) {
    const layers = object.layers.mask;
    for (let index = 0; index < batches.length; index++) {
        const batch = batches[index];
        if (batch.level === level && batch.layers === layers && (batch.isEmpty || batch.waves === waves))
            return batch;
    }
    return (batches[batches.length] = new Ribbons(view, level, layers));
}

const attributes$1 = {
    /** How long the foam lasts. */
    duration: number(4, 's'),
    /** The foam's colour. */
    color: color('white'),
};
/** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
class BoatWake extends Component {
    static attributes = attributes$1;
    #wake;
    /** @internal */
    start(scope) {
        this.#wake = scope.use(Wakes).add(scope);
    }
    /** @internal */
    configure() {
        this.#wake.trail.duration = this.data.duration;
        this.#wake.color.set(this.data.color);
    }
}

const attributes = {
    /** From bow to stern, ending within the hull's walls. 0 measures it from the hull. */
    length: number(0, 'm'),
    /** From side to side, ending within the hull's walls. 0 measures it from the hull. */
    width: number(0, 'm'),
    /** Share of the length that curves to a point at the bow. 0 is a rectangle, or with no sizes the hull's own shape. */
    bow: share(0),
};
/** Keeps the sea and wakes from being drawn inside an open hull. With no sizes given, it follows the hull's own shape. */
class SeaCutout extends Component {
    static attributes = attributes;
    /** @internal */
    start(scope) {
        const vessel = scope.use(Vessel, this.el);
        const cutout = scope.use(HullCutout, this.el);
        const shape = { length: 0, width: 0, centreX: 0, centreZ: 0, floor: 0, bow: 0 };
        const outline = () => {
            const { length, width, bow } = this.data;
            const { hull, measured } = vessel;
            if (measured && !(length || width || bow))
                return cutout.outline;
            shape.length = length || hull.length - 2 * INSET;
            shape.width = width || hull.width - 2 * INSET;
            shape.centreX = hull.centreX;
            shape.centreZ = hull.centreZ;
            shape.floor = hull.bottom;
            shape.bow = bow;
            return shape;
        };
        OWN_CUTOUTS.take(scope, scope.enlist(scope.use(Cutouts).all, { object: this.el.object3D, outline }));
    }
}

loadPart(() => {
    defineComponent('boat-hull', BoatHull);
    defineComponent('sea-surface', SeaSurface);
    defineComponent('sea-cutout', SeaCutout);
    defineComponent('boat-floating', BoatFloating);
    defineComponent('boat-wake', BoatWake);
    definePrimitive('a-sea', seaPrimitive);
});

export { Cutouts, FRAGMENT_PRELUDE, Floaters, HullCutout, LEAST_SHARE$1 as LEAST_SHARE, Nearest, OWN_CUTOUTS, SEAS, VERTEX_PRELUDE, WAKES, WaterView, include, seaAddOns, upload };
