import {
  type BufferGeometry,
  Color,
  type Mesh,
  type MeshBasicMaterial,
  type Scene as ThreeScene,
  type ShaderMaterial,
  Vector4,
} from 'three';
import type { Entity, Scene } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import type { Waves } from '../waves';
import { type Grid, gridGeometry, GRIDS } from './grid';
import { SEA_FRAGMENT, SEA_VERTEX } from './sea-glsl';
import { WaterView } from './water-view';

/** Ripples and clouds drift by a whole number of tiles in this time, and then start again unseen. */
const DRIFT_SECONDS = 900;
const COLOR_PER_SECOND = 3;

/** The sea's one mesh, and the sky that it reflects and may draw. */
export class SeaDrawing {
  #hasSky = true;
  readonly #scene: Scene;
  readonly #waves: Waves;
  readonly #mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #skies: HTMLCollectionOf<Element>;
  readonly #color = new Color();
  readonly #clearHorizon = new Color('#cfe4f2');
  readonly #clearZenith = new Color('#2f7fd4');
  readonly #uniforms = {
    color: { value: new Color() },
    horizon: { value: new Color() },
    zenith: { value: new Color() },
    /** The ripples' slope, choppiness, 1 under our own clouds, and the drift. */
    weather: { value: new Vector4() },
  };
  #grid: Grid | undefined;

  constructor(scope: Scope, waves: Waves) {
    const view = scope.use(WaterView);
    this.#scene = scope.scene;
    this.#waves = waves;
    this.#skies = scope.scene.getElementsByTagName('a-sky');
    const parameters = { vertexShader: SEA_VERTEX, fragmentShader: SEA_FRAGMENT };
    this.#mesh = view.mesh(
      scope,
      this.#uniforms,
      parameters,
      () => waves,
      () => this.#matchSky(),
    );
    // Drawn first, so that the sky is behind even what writes no depth.
    this.#mesh.renderOrder = -1;
  }

  configure(color: string, hasSky: boolean): void {
    this.#hasSky = hasSky;
    this.#color.set(color);
    if (!this.#grid) this.#uniforms.color.value.copy(this.#color);
  }

  setGrid(grid: Grid): void {
    if (grid === this.#grid) return;
    this.#grid = grid;
    const mesh = this.#mesh;
    mesh.geometry.dispose();
    mesh.geometry = gridGeometry(grid);
    mesh.material.defines = {
      REACH: `${grid.reach}.`,
      LAST_CELL: (grid.cell * 2 ** (grid.rings - 1)).toFixed(4),
      FINE: grid === GRIDS.high,
    };
    mesh.material.needsUpdate = true;
  }

  advance(seconds: number): void {
    const weather = this.#uniforms.weather.value;
    if (!wishes.isStill) weather.w = (weather.w + seconds / DRIFT_SECONDS) % 1;
    this.#uniforms.color.value.lerp(this.#color, 1 - Math.exp(-COLOR_PER_SECOND * seconds));
  }

  #matchSky(): void {
    const { horizon, zenith, weather } = this.#uniforms;
    const { background, fog } = this.#scene.object3D as ThreeScene;
    const skyEl = this.#skies[0] as Entity | undefined;
    const dome = (skyEl?.getObject3D?.('mesh') as Mesh<BufferGeometry, MeshBasicMaterial> | undefined)?.material;
    const painted = dome && !dome.map ? dome.color : background instanceof Color ? background : undefined;
    const authored = painted ?? fog?.color;
    horizon.value.copy(authored ?? this.#clearHorizon);
    zenith.value.copy(authored ?? this.#clearZenith);
    weather.value.x = Math.min(0.08 + 0.55 * Math.sqrt(this.#waves.height), 0.5);
    weather.value.y = this.#waves.choppiness;
    weather.value.z = authored ? 0 : 1;
    const { geometry } = this.#mesh;
    const drawsSky = this.#hasSky && !background && !skyEl && !this.#scene.is('ar-mode');
    geometry.drawRange.count = (geometry.index?.count ?? 0) - (drawsSky ? 0 : 3);
  }
}
