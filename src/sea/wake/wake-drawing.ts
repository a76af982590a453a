import { Color, Mesh, PlaneGeometry } from 'three';
import type { Scope } from '../../core/scope';
import { wavesOf } from '../seas';
import { canDrawWater, WaterView } from '../view/water-view';
import type { Trail } from './trail';
import { HULL_ROWS, WAKE_FRAGMENT, WAKE_ROWS, WAKE_VERTEX } from './wake-glsl';

const COLUMNS = 10;
/** The ribbon's half width at the stern, in hull widths. */
const STERN_REACH = 0.85;
/** How fast each arm of a full wake spreads, in m/s for the root of each metre of hull width. */
const SPREAD = 0.7;

/** A ribbon of foam from a bow, along its hull and back down its trail. */
export class WakeDrawing {
  readonly mesh: Mesh;
  readonly color = new Color();
  /** In world space. `level` is where the water is when the scene has no sea. */
  hullWidth = 1;
  level = 0;
  readonly #uniforms = {
    rows: { value: new Float32Array(4 * WAKE_ROWS) },
    foams: { value: new Float32Array(3 * WAKE_ROWS) },
    level: { value: 0 },
    color: { value: this.color },
  };

  constructor(scope: Scope, trail: Trail) {
    this.mesh = canDrawWater(scope) ? this.#makeMesh(scope, trail) : new Mesh();
  }

  #makeMesh(scope: Scope, trail: Trail): Mesh {
    const view = scope.use(WaterView);
    const parameters = {
      vertexShader: WAKE_VERTEX,
      fragmentShader: WAKE_FRAGMENT,
      transparent: true,
      depthWrite: false,
    };
    const waves = () => wavesOf(scope.scene);
    const mesh = view.mesh(scope, this.#uniforms, parameters, waves, () => {
      this.#uniforms.level.value = waves() ? 0 : this.level;
      this.#layRows(trail, view);
    });
    // x runs from -1 to 1 across the ribbon, and y counts the rows.
    mesh.geometry = new PlaneGeometry(2, WAKE_ROWS - 1, COLUMNS, WAKE_ROWS - 1).translate(0, (WAKE_ROWS - 1) / 2, 0);
    // It lies on the water, so whatever else is transparent is in front of it.
    mesh.renderOrder = -1;
    mesh.name = 'wake';
    mesh.visible = false;
    return mesh;
  }

  #layRows({ stern, marks, hullLength, duration }: Trail, { origin }: WaterView): void {
    const rows = this.#uniforms.rows.value;
    const foams = this.#uniforms.foams.value;
    const width = this.hullWidth;
    for (let row = 0; row < WAKE_ROWS; row++) {
      const mark = row < HULL_ROWS ? stern : marks[row - HULL_ROWS];
      const forward = Math.max(1 - row / (HULL_ROWS - 1), 0);
      const ahead = 0.93 * forward * hullLength;
      const reach =
        STERN_REACH * width * (1 - 0.9 * forward ** 3) +
        SPREAD * Math.sqrt(width) * mark.strength * Math.min(mark.age, 1) * duration;
      rows[4 * row] = mark.x + ahead * mark.asideZ - origin.x;
      rows[4 * row + 1] = mark.z - ahead * mark.asideX - origin.z;
      rows[4 * row + 2] = reach * mark.asideX;
      rows[4 * row + 3] = reach * mark.asideZ;
      foams[3 * row] = row ? mark.strength : 0;
      foams[3 * row + 1] = mark.age;
      foams[3 * row + 2] = 1 - forward;
    }
  }
}
