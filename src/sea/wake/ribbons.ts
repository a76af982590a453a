import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  PlaneGeometry,
  Vector3,
} from 'three';
import type { CameraView } from '../../aframe/per-camera';
import { upload } from '../../aframe/upload';
import { ORIGIN_STEP, WaterView } from '../view/water-view';
import type { Waves } from '../waves';
import { type Mark, TRAIL_MARKS } from './trail';
import type { Wake } from './wake';
import { WAKE_FRAGMENT, WAKE_VERTEX } from './wake-glsl';

/** The cells across a ribbon and along its hull, and how many marks of its trail make one cell. */
const DETAILS = [
  { columns: 10, hullCells: 5, stride: 1 },
  { columns: 6, hullCells: 3, stride: 2 },
  { columns: 2, hullCells: 2, stride: 3 },
];
/** Metres from the camera at which each of those gives way to the next. */
export const DETAIL_DISTANCES = [25, 70];

/** The shader's attributes with their sizes, in the order in which an instance holds them. */
const ATTRIBUTES = Object.entries({ frontRow: 4, frontFoam: 4, backRow: 4, backFoam: 4, look: 4 });
const ROW = 8;
const INSTANCE = 2 * ROW + 4;
const MOST_PER_WAKE = INSTANCE * (DETAILS[0].hullCells + TRAIL_MARKS);

const PARAMETERS = { vertexShader: WAKE_VERTEX, fragmentShader: WAKE_FRAGMENT, transparent: true, depthWrite: false };

/** The last row that was laid, which is the front of the next instance. */
const row = new Float32Array(ROW);

/** One draw call, for the wakes that one camera sees at one level of detail, on the same layers and the same water. */
export class Ribbons {
  waves: Waves | null = null;
  readonly #mesh: Mesh;
  readonly #eye: Vector3;
  /** Rows are measured from here, so that single precision is enough anywhere. */
  readonly #anchor = new Vector3();
  #buffer!: InstancedInterleavedBuffer;
  #used = 0;

  constructor(
    { scope, root, eye }: CameraView,
    readonly level: number,
    readonly layers: number,
  ) {
    const water = scope.use(WaterView);
    const shift = new Vector3();
    const waves = () => this.waves;
    this.#eye = eye;
    this.#mesh = water.mesh(scope, { shift: { value: shift } }, PARAMETERS, waves, () =>
      shift.subVectors(this.#anchor, water.origin),
    );
    // It lies on the water, so whatever else is transparent is in front of it.
    this.#mesh.renderOrder = -1;
    this.#mesh.layers.mask = layers;
    root.add(this.#mesh);
    this.#setBuffer(new Float32Array(MOST_PER_WAKE));
  }

  get isEmpty(): boolean {
    return !this.#used;
  }

  add(wake: Wake): void {
    if (!this.#used) this.#anchor.copy(this.#eye).divideScalar(ORIGIN_STEP).round().multiplyScalar(ORIGIN_STEP);
    if (this.#used + MOST_PER_WAKE > this.#buffer.array.length) {
      const larger = new Float32Array(2 * this.#buffer.array.length);
      larger.set(this.#buffer.array);
      this.#setBuffer(larger);
    }
    this.waves = wake.waves;
    const { hullCells, stride } = DETAILS[this.level];
    const { stern, marks, marksMade } = wake.trail;
    for (let cell = 0; cell <= hullCells; cell++) this.#layRow(wake, stern, cell);
    // A coarse ribbon keeps to the same marks as they age, or its edges would crawl.
    for (let index = marksMade % stride; index < TRAIL_MARKS - 1; index += stride)
      this.#layRow(wake, marks[index], hullCells);
    this.#layRow(wake, marks[TRAIL_MARKS - 1], hullCells);
  }

  /** Shows what has been added since the last call. */
  finish(): void {
    const used = this.#used;
    this.#used = 0;
    this.#mesh.visible = used > 0;
    (this.#mesh.geometry as InstancedBufferGeometry).instanceCount = used / INSTANCE;
    if (used) upload(this.#buffer, used);
  }

  /** Lays the row `cell` cells aft of the bow that was at a mark, and joins it to the last unless it is the bow's. */
  #layRow({ trail, sternReach, spread, color, level }: Wake, mark: Mark, cell: number): void {
    const { array } = this.#buffer;
    const at = this.#used;
    for (let index = 0; index < ROW; index++) array[at + index] = row[index];
    const forward = 1 - cell / DETAILS[this.level].hullCells;
    const ahead = 0.93 * forward * trail.hullLength;
    const age = trail.ageOf(mark);
    const reach =
      sternReach * (1 - 0.9 * forward * forward * forward) + spread * mark.strength * Math.min(age, 1) * trail.duration;
    row[0] = mark.x + ahead * mark.asideZ - this.#anchor.x;
    row[1] = mark.z - ahead * mark.asideX - this.#anchor.z;
    row[2] = reach * mark.asideX;
    row[3] = reach * mark.asideZ;
    row[4] = cell ? mark.strength : 0;
    row[5] = age;
    row[6] = (trail.stern.distance - mark.distance - ahead) / trail.hullLength;
    row[7] = reach / sternReach;
    if (!cell) return;
    for (let index = 0; index < ROW; index++) array[at + ROW + index] = row[index];
    color.toArray(array, at + 2 * ROW);
    array[at + INSTANCE - 1] = this.waves ? 0 : level;
    this.#used += INSTANCE;
  }

  /** three.js cannot resize a buffer, so each has a geometry of its own. */
  #setBuffer(array: Float32Array): void {
    this.#buffer = new InstancedInterleavedBuffer(array, INSTANCE).setUsage(DynamicDrawUsage);
    // x runs from -1 to 1 across the ribbon, and y is negative on the front row.
    const { index, attributes } = new PlaneGeometry(2, 1, DETAILS[this.level].columns);
    const geometry = new InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
    let offset = 0;
    for (const [name, size] of ATTRIBUTES) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
    this.#mesh.geometry.dispose();
    this.#mesh.geometry = geometry;
  }
}
