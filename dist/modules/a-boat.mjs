/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { aframe, pageThree, Segment, buildTree, FULL_TURN, Scope, markAsDecoration, PHASE, choice, Component, componentOn, assetUrl, number, asset, color, loadPart, defineComponent, definePrimitive } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { HullCutout, Cutouts, OWN_CUTOUTS, upload } from './shared/sea.mjs';
import { measureHull, Vessel } from './shared/vessel.mjs';
import { trianglesOf } from './shared/triangles.mjs';
import { isShownIn, drawPerCamera } from './shared/per-camera.mjs';
import { ease } from './shared/drawn-offset.mjs';
import { BOATS } from './shared/solids.mjs';
import { runsGlsl } from './shared/registry.mjs';
import './boat.mjs';
import './shore.mjs';
export { announce, defineStrings, registerInputSource, setStrings } from './shared/controls.mjs';
import './shared/roster.mjs';
import './shared/boat-hull.mjs';
import './shared/touch-source.mjs';
import './shared/shade.mjs';
import './shared/solid-surface.mjs';
import './shared/fleet.mjs';
import './shared/strings.mjs';
import './shared/slider.mjs';
import './shared/head-tracker.mjs';
import './shared/hands.mjs';
import './shared/key-names.mjs';
import './shared/listener.mjs';
import './shared/sounds.mjs';
import './shared/key-source.mjs';
import './shared/menu.mjs';
import './shared/settings-rows.mjs';
import './shared/markers.mjs';
import './shared/bearing.mjs';
import './shared/lake-layers.mjs';
import './shared/slices.mjs';
import './shared/store.mjs';

/** An open motor boat, about 5 m by 2 m, that floats, leaves a wake and has a deck to walk on. Add the controls that you want. */
const boatPrimitive = {
    defaultComponents: {
        'boat-model': {},
        'boat-physics': {},
        'boat-floating': {},
        'boat-wake': {},
        'solid-surface': {},
    },
    mappings: {
        color: 'boat-model.color',
        src: 'boat-model.src',
        bow: 'boat-model.bow',
        length: 'boat-model.length',
        draft: 'boat-model.draft',
    },
};

/** Loads a model with A-Frame's loader and the decoders that the scene is set up with. */
async function loadGltf(scene, url) {
    const decoders = scene.systems['gltf-model'];
    const { GLTFLoader } = aframe().THREE;
    const gltf = await new GLTFLoader()
        .setDRACOLoader(decoders.getDRACOLoader())
        .setKTX2Loader(decoders.getKTX2Loader())
        .setMeshoptDecoder(await decoders.getMeshoptDecoder())
        .loadAsync(url);
    return Object.assign(gltf.scene, { animations: gltf.animations });
}
function disposeModel(model) {
    model.traverse((object) => {
        const { geometry, material = [] } = object;
        geometry?.dispose();
        for (const used of [material].flat()) {
            for (const value of Object.values(used))
                if (value instanceof pageThree.Texture)
                    value.dispose();
            used.dispose();
        }
    });
}

/** The quarter turns to the left that bring each bow round to -Z. */
const QUARTER_TURNS = { '-z': 0, '+z': 2, '-x': -1, '+x': 1 };
/** Turns, scales and moves a model so that it lies on its parent's origin as a boat should. */
class ModelFit {
    model;
    /** As it was loaded. */
    #bounds;
    #meshes = [];
    /** The model must have no parent yet, and no pose of its own. */
    constructor(model) {
        this.model = model;
        model.updateMatrixWorld(true);
        this.#bounds = new pageThree.Box3().setFromObject(model, true);
        model.traverse((object) => object.isMesh && this.#meshes.push(object));
    }
    /** With no fitting, the model goes back to where it was made. */
    apply(fitting) {
        const { position, rotation, scale, parent } = this.model;
        position.setScalar(0);
        scale.setScalar(1);
        rotation.y = 0;
        if (!fitting || !Number.isFinite(this.#bounds.min.distanceTo(this.#bounds.max)))
            return;
        rotation.y = (QUARTER_TURNS[fitting.bow] * Math.PI) / 2;
        const { min, max } = this.#bounds.clone().applyMatrix4(new pageThree.Matrix4().makeRotationY(rotation.y));
        if (fitting.length && max.z - min.z > 1e-9)
            scale.setScalar(fitting.length / (max.z - min.z));
        position.x = (-scale.x * (min.x + max.x)) / 2;
        position.z = (-scale.x * (min.z + max.z)) / 2;
        if (fitting.draft)
            position.y = -scale.x * min.y - fitting.draft;
        // A sail that is swung out must not push the hull off the middle line.
        position.x -= measureHull(trianglesOf(this.#meshes, parent)).centreX || 0;
    }
}

const STATIONS = 40;
/** Shares of the width, from the middle line. */
const LANES = [0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36];
/** The best station, as a share of the way from the bow to the stern. */
const AFT = 0.75;
/** A standing person, in metres. */
const HEADROOM = 1.9;
const EYES = 1.6;
const ELBOW_ROOM = 0.35;
const STANCE = 0.25;
const STEP = 0.2;
/** Radians from dead ahead, which counts for most. */
const SIGHT_LINES = [0, 0.03, -0.03, 0.15, -0.15, 0.35, -0.35, 0.6, -0.6];
/** A deck covers this share of the plan, or more. */
const LEAST_DECK = 0.12;
/** More than all that makes one standing place better than another. */
const UNFIT = 10;
const segment = new Segment();
/** Whether something lies along a way from a point `rise` above another. The hit is left in `segment`. */
function hits(tree, from, rise, x, y, z) {
    segment.from.copy(from).y += rise;
    segment.to.set(x, y, z).add(segment.from);
    segment.share = 1;
    return tree.cast(segment);
}
/** The level surfaces in a column, from the top down. */
function floorsAt(tree, hull, x, z) {
    const floors = [];
    const depth = hull.top - hull.bottom + 1;
    const point = new pageThree.Vector3(x, hull.top + 0.5, z);
    while (hits(tree, point, -depth * 1e-4, 0, -depth, 0)) {
        point.lerpVectors(segment.from, segment.to, segment.share);
        if (Math.abs(segment.normal.normalize().y) > 0.8)
            floors.push({ feet: point.clone(), isBack: segment.isBackFace });
    }
    return floors;
}
/** Whether a person has footing and room on every side. */
function hasRoom(tree, feet) {
    for (let way = 0; way < 8; way++) {
        const x = Math.sin((way / 8) * FULL_TURN), z = Math.cos((way / 8) * FULL_TURN);
        const beside = new pageThree.Vector3(x, 0, z).multiplyScalar(STANCE).add(feet);
        const isCramped = !hits(tree, beside, STEP, 0, -2 * STEP, 0) ||
            hits(tree, beside, STEP, 0, HEADROOM - STEP, 0) ||
            [0.4, 0.8, 1.2, EYES].some((rise) => hits(tree, feet, rise, x * ELBOW_ROOM, 0, z * ELBOW_ROOM));
        if (isCramped)
            return false;
    }
    return true;
}
/** How bad a place is to steer from, for what is around it. */
function drawbacksAt(tree, feet, reach) {
    const seesBack = (y, z) => hits(tree, feet, 0.4, 0, y, z) && segment.isBackFace;
    const isInsideSolid = seesBack(reach, 0) && seesBack(0, reach) && seesBack(0, -reach);
    if (isInsideSolid || hits(tree, feet, 0.02, 0, HEADROOM, 0))
        return 3 * UNFIT;
    const blocked = SIGHT_LINES.filter((angle) => hits(tree, feet, EYES, Math.sin(angle) * reach, 0, -Math.cos(angle) * reach));
    return (hasRoom(tree, feet) ? 0 : UNFIT) + (2 * blocked.length) / SIGHT_LINES.length;
}
/** Where to steer from: a place on deck with room to stand, and then low, aft, on the middle line and with a view ahead. */
function findHelmSpot(triangles, hull) {
    const job = buildTree(new pageThree.BufferGeometry().setAttribute('position', new pageThree.BufferAttribute(triangles, 3)));
    let progress = job.next();
    while (!progress.done)
        progress = job.next();
    const { tree } = progress.value;
    if (!tree)
        return new pageThree.Vector3();
    const places = Array.from({ length: STATIONS }, (_, station) => (station + 0.5) / STATIONS).flatMap((aft) => LANES.flatMap((lane) => {
        const floors = floorsAt(tree, hull, hull.centreX + lane * hull.width, hull.centreZ + (aft - 0.5) * hull.length);
        return floors.map(({ feet, isBack }) => {
            // A bench, a cabin's roof or a yard has the deck under it. The back of a face may be all that a thin hull has.
            const isPerch = floors.some((other) => !other.isBack && other.feet.y < feet.y - STEP);
            const cost = 3 * Math.abs(aft - AFT) + Math.abs(lane) + (2 * (feet.y - hull.bottom)) / hull.length;
            return { feet, cost: cost + (isPerch ? 1.5 : 0) + (isBack ? 3 : 0) };
        });
    }));
    let best = { feet: new pageThree.Vector3(), cost: Infinity };
    for (const place of places.sort((a, b) => a.cost - b.cost)) {
        if (place.cost >= best.cost)
            break;
        const { feet } = place;
        // A hatch or a step has little floor at its height.
        const deck = places.filter((other) => Math.abs(other.feet.y - feet.y) < STEP / 2).length / (STATIONS * LANES.length);
        const cost = place.cost + 3 * Math.max(1 - deck / LEAST_DECK, 0) + drawbacksAt(tree, feet, hull.length);
        if (cost < best.cost)
            best = { feet, cost };
    }
    return best.feet;
}

/** An author's model, which is the entity's mesh until the scope closes. */
class LoadedBoat {
    #fit;
    /** Holds the cutout and the seat that a fitted model has. */
    #fitted;
    constructor(scope, model) {
        const { el } = scope;
        this.#fit = new ModelFit(model);
        this.#fitted = new Scope(el);
        el.setObject3D('mesh', model);
        scope.onClose(() => {
            this.#fitted.close();
            if (el.getObject3D('mesh') === model)
                el.removeObject3D('mesh');
            disposeModel(model);
        });
    }
    fit(fitting) {
        const scope = this.#fitted;
        const { el } = scope;
        scope.close();
        this.#fit.apply(fitting);
        if (!fitting)
            return;
        const cutout = scope.use(HullCutout, el);
        const outline = () => (OWN_CUTOUTS.on(el) ? undefined : cutout.outline);
        scope.enlist(scope.use(Cutouts).all, { object: el.object3D, outline });
        const vessel = scope.use(Vessel, el);
        const { userData } = el.object3D;
        let seat;
        // The search takes a while, so it waits until someone asks.
        const get = () => (seat ??= findHelmSpot(vessel.triangles(), vessel.measured ?? vessel.hull));
        Object.defineProperty(userData, 'seat', { get, configurable: true, enumerable: true });
        scope.onClose(() => delete userData.seat);
    }
}

/** Tells when an author has changed a boat in a way that only its own meshes can show. */
/** What may differ between two paints that look alike but for their colour. */
const UNSEEN = new Set(['color', 'uuid', 'name', 'version', 'userData', 'defines', '_listeners']);
/** Compares all that can be seen but the colour. It is too slow to do for every boat in every frame. */
function isPaintAltered(paint, plain) {
    for (const key in paint) {
        const value = paint[key];
        const usual = plain[key];
        if (value !== usual && !UNSEEN.has(key) && !(usual && value?.equals?.(usual)))
            return true;
    }
    return false;
}
/** Compares what pages animate or switch without setting `needsUpdate`, as for a highlight. */
function isPaintRetouched(paint, plain) {
    return (!paint.emissive.equals(plain.emissive) ||
        paint.roughness !== plain.roughness ||
        paint.metalness !== plain.metalness ||
        paint.opacity !== plain.opacity ||
        paint.transparent !== plain.transparent ||
        paint.visible !== plain.visible ||
        paint.wireframe !== plain.wireframe ||
        paint.map !== plain.map ||
        paint.envMap !== plain.envMap ||
        paint.depthTest !== plain.depthTest ||
        paint.clippingPlanes !== plain.clippingPlanes);
}
function hasOwnRendering(mesh) {
    return (!mesh.frustumCulled ||
        mesh.renderOrder !== 0 ||
        mesh.onBeforeRender !== pageThree.Mesh.prototype.onBeforeRender ||
        mesh.onAfterRender !== pageThree.Mesh.prototype.onAfterRender ||
        !!mesh.customDepthMaterial);
}
/** three.js lights an instance wrongly unless its axes are square to each other. True for a scale of 0 or NaN too. */
function isSheared({ elements: m }) {
    const xx = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
    const yy = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
    const zz = m[8] * m[8] + m[9] * m[9] + m[10] * m[10];
    const xy = m[0] * m[4] + m[1] * m[5] + m[2] * m[6];
    const yz = m[4] * m[8] + m[5] * m[9] + m[6] * m[10];
    const zx = m[8] * m[0] + m[9] * m[1] + m[10] * m[2];
    return !((xy * xy) / (xx * yy) + (yz * yz) / (yy * zz) + (zx * zx) / (zz * xx) < 1e-3);
}
/** Whether a pose turns a shape inside out, as a negative scale does. */
function isMirrored({ elements: m }) {
    return (m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]) < 0);
}

const LENGTH = 5;
const DRAFT = 0.35;
const DECK = 0.3;
/** Where the cockpit begins and ends. */
const COCKPIT_FRONT = 0.22;
const COCKPIT_BACK = 0.965;
const SEAT = { x: 0, y: DECK, z: 0.2 };
const WHEEL_HUB = [0, 1.2, -0.8];
const CONSOLE = [
    [0.62, 0.92, 0.44],
    [0, 0.72, -1.1],
];
const BENCH = [
    [1.54, 0.24, 0.52],
    [0, 0.42, 1.96],
];
/** Wider than the cockpit and narrower than the hull, all the way round. */
const DRY_OUTLINE = {
    length: 4.5,
    width: 1.72,
    centreX: 0,
    centreZ: 0.05,
    floor: DECK - 0.03,
    bow: 0.38,
};
const GUNWALE_WIDTH = 0.17;
const mix = (from, to, share) => from + (to - from) * share;
const between = (from, to, share) => from.map((part, axis) => mix(part, to[axis], share));
/** The top of the starboard side. */
function sheer(t) {
    const halfBeam = (1 - Math.max(1 - t / 0.48, 0) ** 2.3) * (1 - 0.5 * Math.max(t - 0.6, 0) ** 2);
    return [halfBeam, 0.56 + 0.26 * Math.max(1 - t / 0.48, 0) ** 2, LENGTH * t - 2.6];
}
/** The starboard skin, from the sheer at depth 0, by the chine at 1, to the keel at 2. */
function skin(t, depth) {
    const top = sheer(t);
    const forward = (1 - t) ** 4;
    const chine = [top[0] * (0.92 - 0.35 * forward), 0.2 * forward - 0.06, top[2] + 0.5 * forward];
    return depth > 1
        ? between(chine, [0, 0.1 * forward - DRAFT, top[2] + 0.95 * forward], depth - 1)
        : between(top, chine, depth);
}
/** The gunwale's inner edge, at its own height or another. */
function coaming(t, height) {
    const [x, y, z] = sheer(t);
    return [Math.max(x - GUNWALE_WIDTH, 0), height ?? y, z];
}
const mirrored = ([x, y, z]) => [-x, y, z];

/** From the finest to the coarsest. What each leaves out is about a pixel across where it takes over. */
const DETAILS = [
    { stations: 28, hasPlanks: true, pillow: [16, 12], roundFrom: 0, smallest: 0, rail: [3, 6], rim: [8, 28] },
    {
        stations: [0, 0.04, 0.09, 0.15, COCKPIT_FRONT, 0.3, 0.39, 0.48, 0.66, 0.82, COCKPIT_BACK, 1],
        hasPlanks: true,
        pillow: [8, 6],
        roundFrom: 0.25,
        smallest: 0,
        rail: [1.2, 3],
        rim: [3, 12],
    },
    {
        stations: [0, 0.1, COCKPIT_FRONT, 0.4, 0.7, COCKPIT_BACK, 1],
        hasPlanks: false,
        pillow: [8, 4],
        roundFrom: Infinity,
        smallest: 0.1,
        rail: [0.6, 3],
        rim: [3, 6],
    },
    {
        stations: [0, COCKPIT_FRONT, 0.45, COCKPIT_BACK, 1],
        hasPlanks: false,
        pillow: [8, 4],
        roundFrom: Infinity,
        smallest: 0.28,
    },
];
/** Metres from the camera at which each level gives way to the next, for a boat of the built-in size. */
const DETAIL_DISTANCES = [18, 50, 110];

/** A smooth sheet through `point(u, v)`, both from 0 to 1. It faces up when u runs to starboard and v aft. */
function sheet(columns, rows, point) {
    const shape = new pageThree.PlaneGeometry(1, 1, columns, rows);
    const { position, uv } = shape.attributes;
    for (let index = 0; index < position.count; index++)
        position.setXYZ(index, ...point(uv.getX(index), 1 - uv.getY(index)));
    shape.computeVertexNormals();
    return shape;
}
/** A box with rounded edges: a sphere swollen toward its corners, the more so the smaller `roundness` is. */
function pillow([width, height, depth], centre, roundness, segments) {
    const shape = new pageThree.SphereGeometry(1, ...segments);
    const { position, normal } = shape.attributes;
    const swell = (power) => (value) => Math.sign(value) * Math.abs(value) ** power;
    normal.array.set(position.array.map(swell(2 - roundness)));
    position.array.set(position.array.map(swell(roundness)));
    return shape.scale(width / 2, height / 2, depth / 2).translate(...centre);
}
/** The plain box that covers about as much of the view as a pillow does. */
function block(size, centre, roundness = 0) {
    const shrink = 1 - 0.18 * roundness;
    return new pageThree.BoxGeometry(...size).scale(shrink, shrink, shrink).translate(...centre);
}
/** A rail that curves through some points, in `steps` straight lengths for each. */
function rail(radius, points, steps, sides) {
    return new pageThree.TubeGeometry(new pageThree.CatmullRomCurve3(points.map((point) => new pageThree.Vector3(...point))), Math.ceil(steps * points.length), radius, sides);
}
/** What two colours blend to from afar, where the second covers `share` of the surface. */
function blend(first, second, share) {
    return new pageThree.Color(first).lerp(new pageThree.Color(second), share);
}
/** One geometry for one draw call, with each part's colour in its vertices. */
function merge(parts) {
    const lists = { position: [], normal: [], color: [] };
    const indices = [];
    for (const [{ attributes, index }, name = '#fff'] of parts) {
        const first = lists.position.length / 3;
        const color = new pageThree.Color(name);
        index?.array.forEach((corner) => indices.push(first + corner));
        lists.position.push(...attributes.position.array);
        lists.normal.push(...attributes.normal.array);
        while (lists.color.length < lists.position.length)
            lists.color.push(color.r, color.g, color.b);
    }
    const merged = new pageThree.BufferGeometry().setIndex(indices);
    for (const [name, list] of Object.entries(lists))
        merged.setAttribute(name, new pageThree.Float32BufferAttribute(list, 3));
    return merged;
}

const CREAM = '#f4efe2';
const MAHOGANY = '#8a4724';
const STEEL = '#d5dbe0';
const DARK = '#20262e';
const TEAK = ['#c99a62', '#bd8c55', '#d1a46d'];
const PLANK_STATIONS = 16;
/** The share of a plank's width that is its seam. */
const SEAM = 0.08;
/** The surface between two lines on the starboard side, and its twin to port. It faces up when `outer` is outboard. */
function bothSides(inner, outer, stations, from = 0, to = 1) {
    const places = Array.isArray(stations) ? stations.filter((t) => t >= from && t <= to) : undefined;
    const rows = places ? places.length - 1 : stations;
    const point = (u, v) => {
        const t = places?.[Math.round(v * rows)] ?? mix(from, to, v);
        return between(inner(t), outer(t), u);
    };
    return [sheet(1, rows, point), sheet(1, rows, (u, v) => mirrored(point(1 - u, v)))];
}
/** The surface from port to starboard between two starboard points. */
function across(first, second) {
    return sheet(1, 1, (u, v) => (u ? between(first, second, v) : mirrored(between(first, second, v))));
}
/** A band of the skin between two depths, transom and all. */
function strake(top, bottom, stations) {
    return [
        ...bothSides((t) => skin(t, top), (t) => skin(t, bottom), stations),
        across(skin(1, top), skin(1, bottom)),
    ];
}
const floor = (t) => coaming(t, DECK);
const inboard = (line, share) => (t) => {
    const [x, y, z] = line(t);
    return [x * share, y, z];
};
const painted = (shapes, color) => shapes.map((shape) => [shape, color]);
const gunwale = (stations) => [
    ...bothSides(coaming, sheer, stations),
    across(coaming(COCKPIT_BACK), coaming(1)),
];
const cockpitWalls = (stations) => [
    ...bothSides(floor, coaming, stations, COCKPIT_FRONT, COCKPIT_BACK),
    across(coaming(COCKPIT_FRONT), floor(COCKPIT_FRONT)),
    across(floor(COCKPIT_BACK), coaming(COCKPIT_BACK)),
];
/** Planks that follow the side's curve, with a seam outboard of each. */
function planks({ stations, hasPlanks }, edge, count, from, to, colors, seam) {
    // Coarse decks share the sides' stations, so that no crack opens between them.
    const strip = (inner, outer) => bothSides(inboard(edge, inner / count), inboard(edge, outer / count), Array.isArray(stations) ? stations : PLANK_STATIONS, from, to);
    if (!hasPlanks)
        return painted(strip(0, count), blend(blend(colors[0], colors[1], 1 / colors.length), seam, SEAM));
    return Array.from({ length: count }, (_, plank) => [
        ...painted(strip(plank, plank + 1 - SEAM), colors[plank % colors.length]),
        ...painted(strip(plank + 1 - SEAM, plank + 1), seam),
    ]).flat();
}
const along = (count, line) => Array.from({ length: count + 1 }, (_, step) => line(step / count));
/** The windscreen, from port to starboard and from its top down. */
const screen = (u, v) => [
    (u - 0.5) * mix(0.56, 0.62, v),
    mix(1.42, 1.12, v),
    mix(-1.2, -1.32, v) + 0.7 * (u - 0.5) ** 2,
];
/** A rounded box, as finely as its size deserves. */
function fitting(detail, color, size, centre, roundness = 0.25) {
    const [, middle] = [...size].sort((a, b) => a - b);
    if (middle < detail.smallest)
        return [];
    return [
        [
            middle < detail.roundFrom ? block(size, centre, roundness) : pillow(size, centre, roundness, detail.pillow),
            color,
        ],
    ];
}
/** The cream rail around the sheer. A coarse one is two faces that follow the sides' stations. */
function rubbingStrake({ stations, rail: fineness }) {
    const beside = (out, up) => (t) => {
        const [x, y, z] = sheer(t);
        return [x + out, y + up, z];
    };
    if (Array.isArray(stations) || !fineness) {
        const outermost = beside(0.026, -0.014);
        return painted([...bothSides(beside(-0.017, 0.004), outermost, stations), ...bothSides(outermost, beside(0, -0.046), stations)], CREAM);
    }
    const starboard = along(16, beside(0, -0.02));
    return painted([starboard, starboard.map(mirrored)].map((points) => rail(0.026, points, ...fineness)), CREAM);
}
function fittings(detail) {
    const box = fitting.bind(null, detail);
    const steel = (radius, ...points) => detail.rail ? [[rail(radius, points, ...detail.rail), STEEL]] : [];
    const dial = (color, radius, x, y) => {
        if (radius < detail.smallest)
            return [];
        const sides = detail.pillow[0] - 2;
        return [[new pageThree.CylinderGeometry(radius, radius, 0.02, sides).rotateX(0.5).translate(x, y, -0.97), color]];
    };
    return [
        box(CREAM, ...CONSOLE),
        box(MAHOGANY, [0.66, 0.08, 0.48], [0, 1.15, -1.1]),
        box(MAHOGANY, [0.36, 0.42, 0.03], [0, 0.66, -0.885], 0.2),
        steel(0.025, [0, 1.08, -0.98], [0, 1.2, -0.8]),
        steel(0.012, screen(0, 1), ...along(8, (u) => screen(u, 0)), screen(1, 1)),
        steel(0.01, [0.31, 1, -1], [0.37, 1.03, -1], [0.38, 1.18, -1.05]),
        box(DARK, [0.07, 0.045, 0.045], [0.38, 1.19, -1.05], 0.8),
        box(MAHOGANY, [1.5, 0.16, 0.48], [0, 0.37, 1.98], 0.1),
        box(DARK, [0.4, 0.36, 0.58], [0, 0.84, 2.62], 0.55),
        box(STEEL, [0.405, 0.06, 0.585], [0, 0.8, 2.62], 0.5),
        box(DARK, [0.15, 1.2, 0.3], [0, 0.15, 2.58], 0.5),
        box(DARK, [0.26, 0.26, 0.16], [0, 0.5, 2.44]),
        rubbingStrake(detail),
        ...[1, -1].flatMap((side) => [
            steel(0.014, [0, 1.04, -2.5], [side * 0.2, 1.02, -2.36], [side * 0.48, 0.93, -1.93], [side * 0.65, 0.82, -1.58], [side * 0.7, 0.62, -1.45]),
            steel(0.012, [side * 0.2, 1.02, -2.36], [side * 0.16, 0.75, -2.33]),
            box(CREAM, [0.75, 0.13, 0.52], [side * 0.38, 0.48, 1.96], 0.4),
            box(STEEL, [0.035, 0.05, 0.2], [side * 0.85, 0.59, 2.1], 0.7),
            box(side > 0 ? '#1fb866' : '#e03030', [0.05, 0.06, 0.08], [side * 0.13, 0.8, -2.2], 0.7),
            dial(STEEL, 0.055, side * 0.22, 1.2),
            dial(DARK, 0.044, side * 0.22, 1.206),
        ]),
    ].flat();
}
function wheel(detail, rim) {
    const spokes = Array.from({ length: 6 }, (_, spoke) => new pageThree.CylinderGeometry(0.008, 0.008, 0.19, detail.rail?.[1], 1, detail !== DETAILS[0])
        .translate(0, 0.095, 0)
        .rotateZ((spoke / 6) * FULL_TURN));
    return [
        [new pageThree.TorusGeometry(0.19, 0.019, ...rim), MAHOGANY],
        ...fitting(detail, STEEL, [0.08, 0.08, 0.04], [0, 0, 0], 1),
        // Marks the top, so that the turn can be read.
        ...fitting(detail, CREAM, [0.05, 0.046, 0.046], [0, 0.19, 0], 0.6),
        ...painted(spokes, STEEL),
    ];
}
/** The parts that are made at every level of detail. Each is one draw call. */
function detailedGeometries(detail) {
    const { stations } = detail;
    return {
        paint: merge(painted(strake(0.16, 0.74, stations))),
        trim: merge([
            ...painted([...strake(0, 0.16, stations), ...strake(0.74, 0.84, stations), ...cockpitWalls(stations)], CREAM),
            ...painted([...strake(0.84, 1, stations), ...strake(1, 2, stations)], DARK),
            ...painted(gunwale(stations), MAHOGANY),
            ...planks(detail, floor, 7, COCKPIT_FRONT, COCKPIT_BACK, TEAK, '#6b4a2c'),
            ...planks(detail, coaming, 5, 0, COCKPIT_FRONT, [MAHOGANY, '#96522b'], TEAK[2]),
            ...fittings(detail),
        ]),
        wheel: merge(detail.rim ? wheel(detail, detail.rim) : []),
    };
}
/** The boat in full. `solid` is not drawn: it is the few faces that feet and other boats meet. */
function boatGeometries() {
    return {
        ...detailedGeometries(DETAILS[0]),
        glass: sheet(8, 1, screen),
        solid: merge(painted([
            ...strake(0, 1, 12),
            ...strake(1, 2, 12),
            ...gunwale(12),
            ...cockpitWalls(9),
            ...bothSides(inboard(sheer, 0), coaming, 3, 0, COCKPIT_FRONT),
            // Wider than the cockpit, so that no crack opens where two coarse curves differ.
            ...bothSides(inboard(floor, 0), inboard(floor, 1.05), 9, COCKPIT_FRONT, COCKPIT_BACK),
            block(...CONSOLE),
            block(...BENCH),
        ])),
    };
}

/** A white paint, for one boat to colour. */
const newPaint = () => new pageThree.MeshStandardMaterial({ roughness: 0.35, side: pageThree.DoubleSide });
/** The geometry and materials that all the built-in boats of a scene share. */
class Shipyard {
    geometries = boatGeometries();
    /** For boats that are drawn together, each in its own colour. */
    paint = newPaint();
    trim = new pageThree.MeshStandardMaterial({ vertexColors: true, roughness: 0.55, side: pageThree.DoubleSide });
    glass = new pageThree.MeshStandardMaterial({
        color: '#bfe3ea',
        roughness: 0.1,
        opacity: 0.3,
        transparent: true,
        depthWrite: false,
        side: pageThree.DoubleSide,
        forceSinglePass: true,
    });
    /** The geometry and material of each of a boat's drawn meshes, in order. */
    parts = [
        { geometry: this.geometries.paint, material: this.paint },
        { geometry: this.geometries.trim, material: this.trim },
        { geometry: this.geometries.wheel, material: this.trim },
        { geometry: this.geometries.glass, material: this.glass },
    ];
    #levels;
    constructor(scope) {
        scope.onClose(() => {
            const geometries = new Set([...Object.values(this.geometries), ...(this.#levels ?? []).flat()]);
            for (const shared of [...geometries, this.paint, this.trim, this.glass])
                shared.dispose();
        });
    }
    /** The parts' geometries at each level of detail. A page with only a few boats never asks for them. */
    get levels() {
        return (this.#levels ??= DETAILS.map((detail, level) => {
            const { paint, trim, wheel } = level ? detailedGeometries(detail) : this.geometries;
            return [paint, trim, wheel, this.geometries.glass];
        }));
    }
    /** Whether an author has edited a shared geometry, which the other levels would not show, or a shared shader. */
    get isAltered() {
        for (let index = 0; index < this.parts.length; index++) {
            const { geometry, material } = this.parts[index];
            const { position, color } = geometry.attributes;
            if (position?.version || color?.version || Object.hasOwn(material, 'onBeforeCompile'))
                return true;
        }
        return false;
    }
}

/** Holds the bounding spheres of all the drawn meshes. */
const BOUNDS = new pageThree.Sphere(new pageThree.Vector3(0, 0.4, 0.1), 3.2);
/** No frustum holds this. */
const NOWHERE = new pageThree.Sphere(new pageThree.Vector3(), -1e30);
/** The paint is compared in full once in this many renders, for a change that came with no `needsUpdate`. */
const RENDERS_PER_INSPECTION = 60;
/** One entity's built-in boat, which is there until the scope closes. */
class BuiltInBoat {
    el;
    paint = newPaint();
    group = new pageThree.Group();
    /** One for each of the shipyard's parts. */
    meshes;
    bounds = new pageThree.Sphere();
    scale = 1;
    #yard;
    #wheel;
    #seat = { ...SEAT };
    #isPaintAltered = false;
    #paintVersion = -1;
    /** Each boat starts its count elsewhere, so that they take turns. */
    #renders = this.group.id;
    constructor(scope) {
        const el = (this.el = scope.el);
        const yard = (this.#yard = scope.use(Shipyard));
        this.meshes = yard.parts.map(({ geometry, material }) => Object.assign(new pageThree.Mesh(geometry, material === yard.paint ? this.paint : material), { boundingSphere: undefined }));
        this.meshes.forEach(markAsDecoration);
        this.#wheel = this.meshes[2];
        this.#wheel.name = 'wheel';
        this.#wheel.position.set(...WHEEL_HUB);
        this.#wheel.rotation.x = -0.55;
        const solid = new pageThree.Mesh(yard.geometries.solid, yard.trim);
        solid.visible = false;
        el.object3D.userData.seat = this.#seat;
        // For its reflection in the water.
        this.group.userData.paint = this.paint.color;
        el.setObject3D('boat', this.group.add(solid, ...this.meshes));
        scope.enlist(scope.use(Cutouts).all, { object: this.group, outline: () => DRY_OUTLINE });
        scope.onClose(() => {
            delete el.object3D.userData.seat;
            el.removeObject3D('boat');
            this.paint.dispose();
        });
    }
    /** Both in metres. 0 leaves the boat's own. */
    resize(length, draft) {
        const scale = length / LENGTH || 1;
        const y = draft && DRAFT * scale - draft;
        this.group.scale.setScalar(scale);
        this.group.position.y = y;
        this.#seat.y = SEAT.y * scale + y;
        this.#seat.z = SEAT.z * scale;
    }
    /** Turns the wheel toward the steering, until the share `left` of the way remains. */
    turnWheel(left) {
        const { rotation } = this.#wheel;
        const target = -2.1 * (BOATS.on(this.el)?.steer ?? 0);
        if (rotation.z !== target)
            rotation.z = ease(rotation.z, target, left);
    }
    /** Brings `bounds` and `scale` up to date with the world matrix. */
    locate() {
        this.scale = this.bounds.copy(BOUNDS).applyMatrix4(this.group.matrixWorld).radius / BOUNDS.radius;
    }
    /** Whether an instance would look as the boat's own meshes do. */
    canBeInstanced() {
        const { group, meshes, paint } = this;
        const { parts, paint: plain } = this.#yard;
        if (paint.version !== this.#paintVersion || ++this.#renders % RENDERS_PER_INSPECTION === 0) {
            this.#paintVersion = paint.version;
            this.#isPaintAltered = isPaintAltered(paint, plain);
        }
        if (this.#isPaintAltered || isPaintRetouched(paint, plain) || group.renderOrder || isSheared(group.matrixWorld))
            return false;
        for (let index = 0; index < meshes.length; index++) {
            const mesh = meshes[index];
            const { geometry, material } = parts[index];
            if (mesh.parent !== group || mesh.geometry !== geometry || hasOwnRendering(mesh))
                return false;
            if (mesh.material !== (material === plain ? paint : material))
                return false;
        }
        return true;
    }
    /** Has the renderer cull the boat's own meshes, which leaves their `visible` and `layers` to the author. */
    setCulled(isCulled) {
        const { meshes } = this;
        for (let index = 0; index < meshes.length; index++)
            meshes[index].boundingSphere = isCulled ? NOWHERE : undefined;
    }
}

const FIRST_CAPACITY = 8;
/** One draw call, for the meshes that have one geometry and that agree on all that an instance cannot have for itself. */
class Batch {
    #view;
    #material;
    #isMirrored;
    #casts;
    #receives;
    #layers;
    #onDraw;
    #mesh;
    #count = 0;
    /** It takes the meshes that are like `model`. */
    constructor(view, geometry, material, model, hasColors, onDraw) {
        this.#view = view;
        this.#material = material;
        this.#isMirrored = isMirrored(model.matrixWorld);
        this.#casts = model.castShadow;
        this.#receives = model.receiveShadow;
        this.#layers = model.layers.mask;
        this.#onDraw = onDraw;
        this.#mesh = this.#makeMesh(geometry, FIRST_CAPACITY, hasColors);
        view.scope.onClose(() => this.#mesh.dispose());
    }
    takes(mesh) {
        return (mesh.castShadow === this.#casts &&
            mesh.receiveShadow === this.#receives &&
            mesh.layers.mask === this.#layers &&
            isMirrored(mesh.matrixWorld) === this.#isMirrored);
    }
    /** Instances are placed from the eye, so that single precision is enough anywhere. */
    add(mesh, color) {
        if (this.#count === this.#mesh.instanceMatrix.count)
            this.#grow();
        const { instanceMatrix, instanceColor } = this.#mesh;
        const { array } = instanceMatrix;
        const { elements } = mesh.matrixWorld;
        const { eye } = this.#view;
        const at = 16 * this.#count;
        for (let index = 0; index < 12; index++)
            array[at + index] = elements[index];
        array[at + 12] = elements[12] - eye.x;
        array[at + 13] = elements[13] - eye.y;
        array[at + 14] = elements[14] - eye.z;
        array[at + 15] = 1;
        // three.js finds a mirror image only in the whole mesh's matrix, so it is moved there.
        if (this.#isMirrored)
            for (let index = 0; index < 16; index += 4)
                array[at + index] *= -1;
        if (instanceColor)
            color.toArray(instanceColor.array, 3 * this.#count);
        this.#count++;
    }
    /** Shows what has been added since the last call. */
    finish() {
        const mesh = this.#mesh;
        const { instanceMatrix, instanceColor } = mesh;
        const count = this.#count;
        this.#count = 0;
        mesh.visible = count > 0;
        if (!count)
            return;
        // Set each time, since a `shadow` on the scene, or a script that traverses it, reaches these meshes too.
        mesh.material = this.#material;
        mesh.castShadow = this.#casts;
        mesh.receiveShadow = this.#receives;
        mesh.layers.mask = this.#layers;
        mesh.matrixWorld.makeTranslation(this.#view.eye).elements[0] = this.#isMirrored ? -1 : 1;
        // It is sorted among other things by the place of its first instance.
        mesh.boundingSphere?.center.fromArray(instanceMatrix.array, 12);
        // The WebGPURenderer of A-Frame 1.7 keeps the count that it first saw, so there the spare instances have no size.
        if (runsGlsl(this.#view.scope.scene))
            mesh.count = count;
        else
            instanceMatrix.array.fill(0, 16 * count);
        upload(instanceMatrix, 16 * mesh.count);
        if (instanceColor)
            upload(instanceColor, 3 * mesh.count);
    }
    #grow() {
        const { geometry, instanceMatrix, instanceColor } = this.#mesh;
        this.#mesh.removeFromParent().dispose();
        this.#mesh = this.#makeMesh(geometry, 2 * instanceMatrix.count, !!instanceColor);
        this.#mesh.instanceMatrix.set(instanceMatrix.array);
        if (instanceColor)
            this.#mesh.instanceColor?.set(instanceColor.array);
    }
    #makeMesh(geometry, capacity, hasColors) {
        const mesh = new pageThree.InstancedMesh(geometry, this.#material, capacity);
        mesh.instanceMatrix.setUsage(pageThree.DynamicDrawUsage);
        if (hasColors)
            mesh.instanceColor = new pageThree.InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(pageThree.DynamicDrawUsage);
        mesh.frustumCulled = mesh.matrixAutoUpdate = false;
        mesh.boundingSphere = new pageThree.Sphere();
        // The boats' own meshes give the scene its box.
        mesh.boundingBox = new pageThree.Box3();
        mesh.onBeforeRender = this.#onDraw;
        markAsDecoration(mesh);
        this.#view.root.add(mesh);
        return mesh;
    }
}

/** Up to this many boats draw their own meshes, in full detail. More would take more calls than instances do. */
const FEW_BOATS = 4;
/**
 * Draws a scene's built-in boats together, for one camera. Each boat keeps its own meshes, which say how it should
 * look. They are culled for the length of a render in which instances stand in for them, and are otherwise left alone.
 */
class InstancedBoats {
    view;
    yard;
    boats;
    #batches = [];
    #batchesOf = new Map();
    #isCulling = false;
    constructor(view, yard, boats) {
        this.view = view;
        this.yard = yard;
        this.boats = boats;
    }
    fill() {
        const { boats, yard } = this;
        const { scene } = this.view.scope;
        const root = scene.object3D;
        // An author's overriding shader may know nothing of instances.
        const isWanted = boats.length > FEW_BOATS && !root.overrideMaterial && !yard.isAltered;
        // A script that recolours every mesh in the scene would otherwise tint the boats twice.
        yard.paint.color.setScalar(1);
        for (let index = 0; index < boats.length; index++) {
            const boat = boats[index];
            boat.setCulled(isWanted && isShownIn(root, boat.group) && this.#add(boat));
        }
        this.#isCulling = isWanted;
        for (let index = 0; index < this.#batches.length; index++)
            this.#batches[index].finish();
        // WebGLRenderer uploads a mesh once for each number, and the last render's shadow pass has used this one.
        if (isWanted && runsGlsl(scene) && scene.renderer.shadowMap.enabled)
            scene.renderer.info.render.frame++;
    }
    /** Returns false for a boat that is left to the renderer, to draw or to cull. */
    #add(boat) {
        const { view } = this;
        const { meshes } = boat;
        boat.locate();
        // The shadow of a boat that is out of view may fall within it.
        const hasShadow = view.scope.scene.renderer.shadowMap.enabled && meshes[0].castShadow;
        if (!(hasShadow || view.sees(boat.bounds)) || !boat.canBeInstanced())
            return false;
        const geometries = this.yard.levels[view.levelOf(boat, DETAIL_DISTANCES)];
        for (let part = 0; part < meshes.length; part++) {
            const mesh = meshes[part];
            if (mesh.visible && geometries[part].index?.count)
                this.#batchFor(geometries[part], part, mesh).add(mesh, boat.paint.color);
        }
        return true;
    }
    #batchFor(geometry, part, mesh) {
        const batches = this.#batchesOf.get(geometry) ?? [];
        for (let index = 0; index < batches.length; index++)
            if (batches[index].takes(mesh))
                return batches[index];
        const { material } = this.yard.parts[part];
        const batch = new Batch(this.view, geometry, material, mesh, material === this.yard.paint, this.#release);
        this.#batchesOf.set(geometry, [...batches, batch]);
        this.#batches.push(batch);
        return batch;
    }
    /** The renderer has chosen what to draw by the time that it draws, and an author may go on to render a boat alone. */
    #release = () => {
        if (!this.#isCulling)
            return;
        this.#isCulling = false;
        for (let index = 0; index < this.boats.length; index++)
            this.boats[index].setCulled(false);
    };
}

/** All the built-in boats of a scene. It turns their wheels, and draws them together once there are more than a few. */
class Marina {
    #scope;
    #boats = [];
    #hasInstances = false;
    constructor(scope) {
        this.#scope = scope;
        scope.everyFrame(PHASE.feedback, (seconds) => this.#turnWheels(seconds));
    }
    /** Gives the scope's entity a boat, until the scope closes. */
    add(scope) {
        const boat = scope.enlist(this.#boats, new BuiltInBoat(scope));
        if (this.#boats.length > FEW_BOATS && !this.#hasInstances)
            this.#startInstances();
        return boat;
    }
    #startInstances() {
        this.#hasInstances = true;
        const yard = this.#scope.use(Shipyard);
        drawPerCamera(this.#scope, (view) => {
            const instances = new InstancedBoats(view, yard, this.#boats);
            return () => instances.fill();
        });
    }
    #turnWheels(seconds) {
        const boats = this.#boats;
        const left = Math.exp(-7 * seconds);
        for (let index = 0; index < boats.length; index++)
            if (boats[index].el.isPlaying)
                boats[index].turnWheel(left);
    }
}

const axis = choice('-z', '+z', '-x', '+x');
/** People leave the plus out, and paste a typographic minus. */
const readAxis = (written) => axis.read(String(written)
    .replace('\u2212', '-')
    .replace(/^\s*(?=[xz])/i, '+'));
const attributes = {
    /** The built-in boat's paint. */
    color: color('#c8372d'),
    /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
    src: asset(),
    /** The way that the model's bow points, in the model's own space. */
    bow: { ...axis, read: readAxis },
    /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
    length: number(0, 'm'),
    /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
    draft: number(0, 'm'),
};
/** Draws `<a-boat>`: an open motor boat made in code, or the author's model once it has loaded. */
class BoatModel extends Component {
    static attributes = attributes;
    /** Holds whichever of the two is shown. */
    #shown;
    #builtIn;
    #loaded;
    #vessel;
    /** What the shown boat was last fitted to. */
    #fittedTo = '';
    #hadBow = false;
    /** A new object for each `src`, so that a load can tell when it is no longer wanted. */
    #request;
    /** @internal */
    get isBuiltIn() {
        return !!this.#builtIn;
    }
    /** @internal */
    start(scope) {
        this.#vessel = scope.use(Vessel, this.el);
        this.#shown = new Scope(this.el);
        scope.onClose(() => {
            this.#request = undefined;
            this.#clear();
        });
    }
    /** @internal */
    configure() {
        const { src } = this.data;
        if (src !== this.#request?.src) {
            this.#request = { src };
            if (!this.#builtIn) {
                this.#clear();
                this.#builtIn = this.#shown.use(Marina).add(this.#shown);
            }
            if (src)
                void this.#load(this.#request);
        }
        this.#builtIn?.paint.color.set(componentOn(this.el, 'boat-settings')?.paint || this.data.color);
        this.#fit();
    }
    #clear() {
        this.#shown.close();
        this.#builtIn = this.#loaded = undefined;
        this.#fittedTo = '';
    }
    /** Whether `bow` is written on the entity, as against being the default. */
    #hasOwnBow() {
        return !!this.attrValue?.bow;
    }
    #fit() {
        const { src, bow, length, draft } = this.data;
        const isInMixin = this.el.mixinEls.some((mixin) => mixin.getAttribute('boat-model')?.bow);
        this.#hadBow = this.#hasOwnBow();
        const isFitted = this.#hadBow || isInMixin || length > 0 || draft > 0;
        const fitTo = [src, isFitted, bow, length, draft].join();
        if (fitTo === this.#fittedTo)
            return;
        this.#fittedTo = fitTo;
        // A draft that suits the model that is on its way could sink the boat that stands in for it.
        this.#builtIn?.resize(length, src ? 0 : draft);
        this.#loaded?.fit(isFitted ? this.data : undefined);
        this.#vessel.remeasure();
        const hull = draft ? this.#vessel.measured : undefined;
        // A flat model has no keel to measure from.
        if (hull && hull.top < 0 && hull.top - hull.bottom > 0.01)
            this.warn(`draft "${draft}" puts the whole boat under water. Use the keel's depth in metres.`, 'draft');
    }
    async #load(request) {
        const { el } = this;
        const { src } = request;
        const url = assetUrl(src);
        const model = url ? await loadGltf(el.sceneEl, url).catch(String) : 'no asset has that id';
        if (request !== this.#request)
            return;
        if (typeof model === 'string') {
            this.warn(`src "${src}" did not load (${model}), so the built-in boat stays. Use the URL or #id of a glTF file.`);
            return this.emit('model-error', { format: 'gltf', src });
        }
        this.#clear();
        this.#loaded = new LoadedBoat(this.#shown, model);
        // A-Frame does not update a component for a value that is its default.
        this.#shown.everyFrame(PHASE.boatControls, () => this.#hasOwnBow() !== this.#hadBow && this.#fit());
        this.#fit();
        this.emit('model-loaded', { format: 'gltf', model });
    }
}

// The ready-made boat, with the two parts that it is made of.
loadPart(() => {
    defineComponent('boat-model', BoatModel);
    definePrimitive('a-boat', boatPrimitive);
});
