import {
  type BufferGeometry,
  type Camera,
  Color,
  type OrthographicCamera,
  type Mesh,
  type MeshBasicMaterial,
  type Scene as ThreeScene,
  type ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import type { Entity, Scene } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { type Cutout, Cutouts } from '../../world/water/cutouts';
import { isInAHull } from '../dry-point';
import { SEAS } from '../seas';
import type { Waves } from '../waves';
import { type Grid, gridGeometry, GRIDS } from './grid';
import type { Look } from './look';
import { SEA_VERTEX, seaFragment } from './sea-glsl';
import { WaterView } from './water-view';

/** Ripples and clouds drift by a whole number of tiles in this time, and then start again unseen. */
const DRIFT_SECONDS = 900;
const COLOR_PER_SECOND = 3;
/** A sunken eye sees this many metres, or twice the clarity if that is more. */
const LEAST_SIGHT = 14;
/** The water is ready to be dipped under from this far above it, since the tick knows only where the last frame's eye was. */
const DIP_MARGIN = 0.3;

const eye = new Vector3();
const isEndless = (waves: Waves) => waves.isEndless;

/** The sea's one mesh, and the sky that it reflects and may draw. */
export class SeaDrawing {
  /** Whether a point under the surface is dry because it is under the bed too, as in a cellar. */
  isUnderBed: ((point: Vector3) => boolean) | undefined;
  #hasSky = true;
  #clarity = 0;
  readonly #looks: Look[] = [];
  readonly #view: WaterView;
  readonly #cutouts: readonly Cutout[];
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
    clear: { value: new Vector3() },
  };
  #grid: Grid | undefined;

  constructor(scope: Scope, waves: Waves) {
    const view = (this.#view = scope.use(WaterView));
    this.#cutouts = scope.use(Cutouts).all;
    this.#scene = scope.scene;
    this.#waves = waves;
    this.#skies = scope.scene.getElementsByTagName('a-sky');
    const parameters = { vertexShader: SEA_VERTEX, fragmentShader: seaFragment([]) };
    this.#mesh = view.mesh(
      scope,
      this.#uniforms,
      parameters,
      () => waves,
      (camera) => this.#prepare(camera),
    );
    // Drawn first, so that the sky is behind even what writes no depth, and clear water under its wakes.
    this.#mesh.renderOrder = -2;
  }

  get isFine(): boolean {
    return this.#grid === GRIDS.high;
  }

  /** Adds to the shading until the scope closes. */
  addLook(scope: Scope, look: Look): void {
    const { material } = this.#mesh;
    const rewrite = () => Object.assign(material, { fragmentShader: seaFragment(this.#looks), needsUpdate: true });
    scope.onClose(rewrite);
    Object.assign(material.uniforms, scope.enlist(this.#looks, look).uniforms);
    rewrite();
  }

  configure(color: string, hasSky: boolean, clarity: number): void {
    this.#hasSky = hasSky;
    this.#clarity = clarity;
    this.#define({ CLEAR: clarity > 0, LAKE: !this.#waves.isEndless });
    this.#color.set(color);
    if (!this.#grid) this.#uniforms.color.value.copy(this.#color);
  }

  setGrid(grid: Grid): void {
    if (grid === this.#grid) return;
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

  advance(seconds: number): void {
    const weather = this.#uniforms.weather.value;
    if (!wishes.isStill) weather.w = (weather.w + seconds / DRIFT_SECONDS) % 1;
    this.#uniforms.color.value.lerp(this.#color, 1 - Math.exp(-COLOR_PER_SECOND * seconds));
    // Veils are blended over the scene, so with them the water must be drawn after it.
    eye.setFromMatrixPosition(this.#scene.camera.matrixWorld).y -= DIP_MARGIN;
    const { material } = this.#mesh;
    material.transparent = this.#clarity > 0 || this.#isUnder(eye);
    // Their code is left out until it is first needed, and then stays, so that it is compiled once.
    if (material.transparent && !material.defines.VEILED) this.#define({ VEILED: true });
  }

  #define(defines: Record<string, string | boolean>): void {
    const { material } = this.#mesh;
    if (Object.entries(defines).some(([name, value]) => material.defines[name] !== value)) material.needsUpdate = true;
    Object.assign(material.defines, defines);
  }

  #isUnder(point: Vector3): boolean {
    const waves = this.#waves;
    return point.y < waves.level + waves.swell && waves.holds(point) && point.y < waves.heightAt(point.x, point.z);
  }

  #prepare(camera: Camera): void {
    const { geometry, material } = this.#mesh;
    const { swell } = this.#waves;
    const veils = this.#grid?.veils ?? 0;
    const isInAR = this.#scene.is('ar-mode');
    const isUnder = this.#isUnder(eye.addVectors(this.#view.uniforms.eye.value, this.#view.origin));
    const isSunk =
      isUnder &&
      material.transparent &&
      !isInAR &&
      !(camera as OrthographicCamera).isOrthographicCamera &&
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
    for (let index = 0; index < this.#looks.length; index++) this.#looks[index].prepare(material.uniforms, camera);
  }

  /** A lake leaves the sky to an endless sea, which has to meet it. */
  #ownsSky(): boolean {
    return this.#hasSky && (this.#waves.isEndless || !SEAS.all(this.#scene).some(isEndless));
  }

  /** Returns whether the scene is without a sky. */
  #matchSky(): boolean {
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
    return !background && !skyEl;
  }
}
