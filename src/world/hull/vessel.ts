import { Euler, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { currentMatrix } from '../../core/math/transform';
import { type Scope } from '../../core/scope';
import { DECKS } from '../decks';
import { MeshWatcher } from '../mesh-watcher';
import { type Hull, type MeasuredHull, measureHull } from './measure';
import { MeshChanges } from './mesh-changes';
import { trianglesOf } from './triangles';

export type { Hull };

/** For a boat with no mesh yet. */
const DEFAULT_HULL: Hull = { length: 1, width: 1, centreX: 0, centreZ: 0, bottom: -0.25, top: 0.25 };
const SMALLEST = 0.05;
/** An origin within this share of the hull's size from its middle is amidships. */
const AMIDSHIPS = 0.05;
/** The meshes are looked over this often, for the changes that send no event. */
const INSPECTION_HALF_FRAMES = 30;

const matrix = new Matrix4();
const position = new Vector3();
const local = new Vector3();
const euler = new Euler();
const rotation = new Quaternion();

/** A given size lies about the measured middle. One that fits inside the hull, about an origin amidships, stays there. */
function centreOf(centre: number, measured: number, given = 0): number {
  return given && Math.abs(centre) < Math.min(AMIDSHIPS * measured, (measured - given) / 2) ? 0 : centre;
}

/** What the components on one floating thing share: its hull, and its pose with the waves taken away. */
export class Vessel {
  /** How far boat-floating has moved the entity from its mean pose: metres in the parent's space, and radians. */
  readonly sway = { y: 0, pitch: 0, roll: 0 };
  readonly object: Object3D;
  /** What boat-hull says. A size of 0 is measured. Call `remeasure` after a change. */
  givenSize: Record<'length' | 'width' | 'height', number> | undefined;
  readonly #hull = { ...DEFAULT_HULL };
  readonly #clock: { readonly halfFrames: number };
  readonly #watcher: MeshWatcher;
  #meshes: MeshChanges[] = [];
  #measured: MeasuredHull | undefined;
  #needsScan = true;
  #needsMeasuring = true;
  #inspectAt = 0;

  constructor(scope: Scope) {
    this.#clock = scope.clock;
    this.object = scope.el.object3D;
    this.#watcher = new MeshWatcher(scope, () => {
      this.#needsScan = true;
      this.#inspectAt = 0;
    });
    DECKS.take(scope, this);
  }

  /** As measured, but for the sizes that boat-hull gives. */
  get hull(): Readonly<Hull> {
    if (this.#clock.halfFrames >= this.#inspectAt) this.#inspect();
    return this.#hull;
  }

  /** What the meshes alone say, if there are any. Each measuring makes a new object. */
  get measured(): Readonly<MeasuredHull> | undefined {
    return this.hull && this.#measured;
  }

  remeasure(): void {
    this.#needsMeasuring = true;
    this.#inspectAt = 0;
  }

  /** A fresh copy of the meshes' triangles, in the boat's space. */
  triangles(): Float32Array {
    if (this.#needsScan) this.#scan();
    return trianglesOf(
      this.#meshes.map(({ mesh }) => mesh),
      this.object,
    );
  }

  /** The height that a point aboard would have on still water, both in world space. */
  meanHeightOf(point: Vector3): number {
    const { object, sway } = this;
    if (!matrix.copy(currentMatrix(object)).determinant()) return point.y - sway.y;
    local.copy(point).applyMatrix4(matrix.invert());
    position.copy(object.position).y -= sway.y;
    euler.set(object.rotation.x - sway.pitch, object.rotation.y, object.rotation.z - sway.roll, object.rotation.order);
    local.applyMatrix4(matrix.compose(position, rotation.setFromEuler(euler), object.scale));
    return (object.parent ? local.applyMatrix4(object.parent.matrixWorld) : local).y;
  }

  #inspect(): void {
    const { halfFrames: now } = this.#clock;
    if (this.#needsScan) this.#scan();
    const meshes = this.#meshes;
    for (let index = 0; index < meshes.length; index++) if (meshes[index].isDue(now)) this.#needsMeasuring = true;
    this.#inspectAt = meshes.length ? now + INSPECTION_HALF_FRAMES : Infinity;
    if (this.#needsMeasuring) this.#measure();
  }

  #scan(): void {
    const known = new Map(this.#meshes.map((changes) => [changes.mesh, changes]));
    this.#needsScan = false;
    this.#meshes = this.#watcher.scan().map((mesh) => known.get(mesh) ?? new MeshChanges(mesh, this.object));
    if (this.#meshes.length !== known.size || this.#meshes.some(({ mesh }) => !known.has(mesh))) this.remeasure();
  }

  #measure(): void {
    const triangles = this.triangles();
    this.#needsMeasuring = false;
    this.#measured = triangles.length ? measureHull(triangles) : undefined;
    const { length, width, centreX, centreZ, bottom, top } = this.#measured ?? DEFAULT_HULL;
    const given = this.givenSize;
    Object.assign(this.#hull, {
      length: Math.max(given?.length || length, SMALLEST),
      width: Math.max(given?.width || width, SMALLEST),
      centreX: centreOf(centreX, width, given?.width),
      centreZ: centreOf(centreZ, length, given?.length),
      bottom,
      top: bottom + Math.max(given?.height || top - bottom, SMALLEST),
    });
  }
}
