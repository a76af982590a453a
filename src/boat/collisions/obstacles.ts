import { Box3, Vector3 } from 'three';
import { length2d } from '../../core/math/scalar';
import { Face } from '../../world/solids/face';
import type { Edge } from '../../world/solids/outline';
import { type Part, transformBox } from '../../world/solids/part';
import { Probe } from '../../world/solids/probe';
import type { Slider } from '../../world/solids/slider';
import type { SolidWorld } from '../../world/solids/solid-world';
import { collected } from '../../world/solids/triangle-tree';
import type { HullShape } from './hull-shape';

/** Only placing a boat can put something this near its middle line, as a share of the radius. It may then leave freely. */
export const EMBEDDED_SHARE = 0.25;
/** Nearer than this share, an edge is overlapped and not merely touched. */
const OVERLAP_SHARE = 0.98;
/** Heights this close, in metres, are the same. */
const SAME_HEIGHT = 0.01;
/** A face whose normal is steeper than this is ground, and not a wall. */
const GROUND = 0.7;
/** A boat that is aground can drag over ground this much higher than what it lies on, in metres. */
const DRAG = 0.2;
/** A modelled sheet of water may lie this far above a boat's waterline, in metres. */
export const AWASH = 0.1;
/** Farther than the inside of any solid reaches, in metres. */
const FAR = 1e4;
const WAYS_OUT = [new Vector3(0, 1, 0), ...[1, -1].flatMap((way) => [new Vector3(way, 0, 0), new Vector3(0, 0, way)])];

const localBox = new Box3();
const middle = new Vector3();
const from = new Vector3();
const to = new Vector3();

/**
 * Picks out what is in a boat's way, face by face, so that it does not matter how a level is split into meshes.
 * Everything between the keel and the masthead is, except what the boat already lies in.
 */
export class Obstacles {
  readonly #probe: Probe;
  readonly #faces: Face[] = [];
  #faceCount = 0;
  /** For each of the slider's edges: whether its face is seen from behind. */
  readonly #isBack: boolean[] = [];
  /** The heights of the level sheets that the boat lies in, such as a solid plane of water or a flat seabed. */
  readonly #sheets = new Float64Array(8);
  #sheetCount = 0;
  #shape!: HullShape;
  readonly #isOwnCargo = (part: Part) => part.owner.carrier === this.#shape.boat.el || part.owner.carrier === part.el;

  constructor(
    world: SolidWorld,
    readonly slider: Slider,
  ) {
    this.#probe = new Probe(world);
  }

  /**
   * Gives the slider, which must be empty, the edges within the shape's reach. A shape that `isAhead` is somewhere that
   * the boat has yet to go, so what it lies in is as the last call found.
   */
  outline(shape: HullShape, isAhead?: boolean): void {
    const { slider } = this;
    this.#shape = shape;
    this.#gatherFaces(shape);
    if (!isAhead) this.#findBed(shape);
    middle.set(shape.x, Math.min(Math.max(shape.waterline + AWASH, shape.bottom), shape.top), shape.z);
    for (let index = 0; index < this.#faceCount; index++) {
      const face = this.#faces[index];
      if (!this.#isPartOfSheet(face)) this.#trace(face, shape);
      face.part = null;
    }
    if (isAhead) return;
    shape.measureIn(slider);
    this.#freeEmbedded(shape);
  }

  #gatherFaces(shape: HullShape): void {
    const probe = this.#probe;
    const { min, max } = probe.region;
    min.y = shape.bottom;
    max.y = shape.top;
    min.x = shape.x - shape.reach;
    max.x = shape.x + shape.reach;
    min.z = shape.z - shape.reach;
    max.z = shape.z + shape.reach;
    this.slider.slab.copy(probe.region);
    probe.select(false);
    probe.exclude(this.#isOwnCargo);
    this.#faceCount = 0;
    for (let index = 0; index < probe.count; index++) {
      const part = probe.parts[index];
      if (!part.tree) continue;
      transformBox(localBox.copy(probe.region), part.inverse);
      for (let found = part.tree.collect(localBox); found--;) {
        const face = (this.#faces[this.#faceCount] ??= new Face()).read(part, part.tree.triangles, collected[found]);
        if (face.high >= min.y && face.low <= max.y) this.#faceCount++;
        else face.part = null;
      }
    }
  }

  /** Finds the ground that cuts through the hull at its middle line, where no sailing could have put it. */
  #findBed(shape: HullShape): void {
    const { state } = shape.boat;
    let highest = -Infinity;
    this.#sheetCount = 0;
    for (let end = -1; end <= 1; end++) {
      from.x = shape.x + end * shape.halfX;
      from.z = shape.z + end * shape.halfZ;
      for (let index = 0; index < this.#faceCount; index++) {
        const face = this.#faces[index];
        const height = Math.abs(face.normal.y) > GROUND ? face.heightOver(from) : NaN;
        if (!(height >= shape.bottom && height <= shape.top)) continue;
        if (face.high - face.low > SAME_HEIGHT / 100) highest = Math.max(highest, height);
        else if (!this.#isPartOfSheet(face) && this.#sheetCount < this.#sheets.length)
          this.#sheets[this.#sheetCount++] = height;
      }
    }
    // The limit is kept until the boat is afloat again, or it would climb any hill a little in each frame.
    if (highest === -Infinity) state.dragsUpTo = -Infinity;
    else if (state.dragsUpTo < highest) state.dragsUpTo = Math.max(highest + DRAG, shape.waterline);
  }

  /** Under water that includes the sides of its tiles. Above, it would include a quay that is level with a dock. */
  #isPartOfSheet({ low, high }: Face): boolean {
    for (let index = 0; index < this.#sheetCount; index++) {
      const sheet = this.#sheets[index];
      const isAwash = sheet <= this.#shape.waterline + AWASH;
      if (Math.abs(high - sheet) < SAME_HEIGHT && (isAwash || high - low < SAME_HEIGHT)) return true;
    }
    return false;
  }

  #trace(face: Face, shape: HullShape): void {
    const { min, max } = this.slider.slab;
    const { state } = shape.boat;
    const isBack = face.isSeenFromBehind(middle);
    const isGround = Math.abs(face.normal.y) > GROUND || (isBack && face.high <= state.dragsUpTo);
    const size = face.clip(isGround ? Math.max(state.dragsUpTo, min.y) : min.y, max.y);
    const first = this.slider.count;
    this.slider.addPolygon(face.part as Part, size);
    for (let index = first; index < this.slider.count; index++)
      this.#isBack[index] = isBack && Math.abs(face.normal.y) <= GROUND;
  }

  /**
   * A boat that is in a solid or astride a wall is let out: through what it overlaps, along that wall, and through
   * the backs of faces. Whatever it has yet to touch, and that faces it, still stops it.
   */
  #freeEmbedded(shape: HullShape): void {
    const { edges, count } = this.slider;
    const { state } = shape.boat;
    const deep = shape.radius * EMBEDDED_SHARE;
    // It is not out until it overlaps nothing, or its stern would be shoved on the way.
    const within = state.isEmbedded ? shape.radius * OVERLAP_SHARE : deep;
    let isEmbedded = false;
    let seesBack = false;
    for (let index = 0; index < count; index++) {
      isEmbedded ||= edges[index].distance <= within;
      seesBack ||= this.#isBack[index];
    }
    state.isEmbedded = isEmbedded || (seesBack && this.#isInsideSolid());
    if (!state.isEmbedded) return;
    for (let index = 0; index < count; index++) {
      const edge = edges[index];
      if (this.#isBack[index] || edge.distance < OVERLAP_SHARE * edge.margin || isInLine(edge, shape, deep))
        edge.margin = 0;
    }
  }

  /** From inside, every way out leaves more solids than it enters. A mesh that is drawn from within is a room. */
  #isInsideSolid(): boolean {
    const probe = this.#probe;
    for (let way = 0; way < WAYS_OUT.length; way++) {
      from.copy(middle);
      to.copy(middle).addScaledVector(WAYS_OUT[way], FAR);
      probe.region.makeEmpty().expandByPoint(from).expandByPoint(to);
      probe.select(false);
      let depth = 0;
      while (depth < 1 && probe.cast(from, to)) {
        if (probe.part?.isOneSided) depth += probe.isBackFace ? 1 : -1;
        from.copy(probe.point).addScaledVector(WAYS_OUT[way], 1e-4);
      }
      if (depth < 1) return false;
    }
    return true;
  }
}

/** Whether an edge, carried on, would pass within a distance of a hull's middle line. */
function isInLine({ fromX, fromZ, toX, toZ }: Edge, { x, z, halfX, halfZ }: HullShape, distance: number): boolean {
  const alongX = toX - fromX,
    alongZ = toZ - fromZ;
  const toMiddle = Math.abs(alongX * (z - fromZ) - alongZ * (x - fromX));
  const length = length2d(alongX, alongZ);
  return length < 1e-6 || toMiddle - Math.abs(alongX * halfZ - alongZ * halfX) <= distance * length;
}
