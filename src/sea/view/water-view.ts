import {
  BufferGeometry,
  type Camera,
  DoubleSide,
  type IUniform,
  Mesh,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { runsGlsl, shaderMaterial, warnIfUploadsStall, wholeCameraOf } from '../../aframe/rendering';
import type { Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { Cutouts } from '../../world/water/cutouts';
import { Basin } from '../basin';
import { WAVES_PER_TRAIN } from '../wave-train';
import type { Waves } from '../waves';
import { CutoutUniforms } from './cutout-uniforms';
import { noiseTexture } from './noise-texture';
import { viewpointOf } from './viewpoint';

/**
 * The shaders measure from an origin near the camera, so that single precision is enough anywhere. It moves in
 * steps of this many metres, which every grid's cell and every texture's tile divides, so that no step shows.
 */
export const ORIGIN_STEP = 320;
export const MOST_WAVES = 2 * WAVES_PER_TRAIN;

const ENDLESS = new Basin();
/** Stands for Infinity, which a GPU need not support. */
const FARTHEST = 1e9;

/** Whether a scene's renderer can draw water. If it cannot, the author is told, once. */
export function canDrawWater({ scene }: Scope): boolean {
  if (runsGlsl(scene)) return true;
  warnAbout(scene, 'renderer', "WebGPURenderer cannot draw the sea or wakes. To see them, use three.js's WebGL build.");
  return false;
}

/** What the sea and the wakes of one scene are drawn from. */
export class WaterView {
  readonly origin = new Vector3();
  readonly uniforms = {
    /** The camera, from the origin. */
    eye: { value: new Vector3() },
    waveCount: { value: 0 },
    /** Turns a metre along x and z, phase at the origin, and length. */
    waveAngles: { value: new Float32Array(4 * MOST_WAVES) },
    /** Rise, surge and the shading's slope. */
    waveSizes: { value: new Float32Array(3 * MOST_WAVES) },
    noise: { value: noiseTexture() },
    /** How far the current has carried the ripples and the foam. */
    flow: { value: new Vector2() },
    /** The unit vector along the water's width, and its edges: the least of each axis, then the greatest. */
    across: { value: new Vector2() },
    edges: { value: new Vector4() },
    bed: { value: null as Texture | null },
    bedFrame: { value: new Vector4() },
    calming: { value: new Vector2() },
  };
  readonly #cutouts: CutoutUniforms;
  /** What the uniforms were last brought up to date for. */
  #renderer: WebGLRenderer | undefined;
  #frame = -1;
  #camera: Camera | undefined;
  #waves: Waves | null = null;

  constructor(scope: Scope) {
    this.#cutouts = new CutoutUniforms(scope.use(Cutouts).all);
    // At once, since with multiview the first frame in VR is too late.
    scope.scene.renderer.initTexture(this.uniforms.noise.value);
    if (scope.scene.xrSession) warnIfUploadsStall(scope.scene);
    scope.onClose(() => this.uniforms.noise.value.dispose());
  }

  /**
   * A mesh on the water, which stays at the origin whatever its parent does. `prepare` runs just before it is drawn,
   * when every camera and hull has its final pose, and in a paused scene too. By then the uniforms hold the camera
   * that is drawing it, and what `wavesOf` gives.
   */
  mesh(
    scope: Scope,
    uniforms: Record<string, IUniform>,
    parameters: ShaderMaterialParameters,
    wavesOf: () => Waves | null,
    prepare: (camera: Camera) => void,
  ): Mesh<BufferGeometry, ShaderMaterial> {
    const material = shaderMaterial({
      ...parameters,
      uniforms: {
        ...UniformsUtils.merge([UniformsLib.fog, UniformsLib.lights]),
        ...this.uniforms,
        ...this.#cutouts.uniforms,
        ...uniforms,
      },
      fog: true,
      lights: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const mesh = scope.decoration(new Mesh(new BufferGeometry(), material));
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
  #show(renderer: WebGLRenderer, camera: Camera, waves: Waves | null): void {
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

  #showBasin({ x, z, acrossX, acrossZ, halfWidth, halfLength }: Basin): void {
    const { origin, uniforms } = this;
    const across = (x - origin.x) * acrossX + (z - origin.z) * acrossZ;
    const along = (z - origin.z) * acrossX - (x - origin.x) * acrossZ;
    const width = Math.min(halfWidth, FARTHEST);
    const length = Math.min(halfLength, FARTHEST);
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
