import { type AnimationClip, type Mesh, type Object3D, Texture } from 'three';
import { aframe } from '../../aframe/global';
import type { Scene } from '../../core/entity';

interface Loader {
  setDRACOLoader(decoder: unknown): Loader;
  setKTX2Loader(decoder: unknown): Loader;
  setMeshoptDecoder(decoder: unknown): Loader;
  loadAsync(url: string): Promise<{ scene: Object3D; animations: AnimationClip[] }>;
}

type Decoders = Record<'getDRACOLoader' | 'getKTX2Loader' | 'getMeshoptDecoder', () => unknown>;

/** Loads a model with A-Frame's loader and the decoders that the scene is set up with. */
export async function loadGltf(scene: Scene, url: string): Promise<Object3D> {
  const decoders = scene.systems['gltf-model'] as Decoders;
  const { GLTFLoader } = (aframe() as unknown as { THREE: { GLTFLoader: new () => Loader } }).THREE;
  const gltf = await new GLTFLoader()
    .setDRACOLoader(decoders.getDRACOLoader())
    .setKTX2Loader(decoders.getKTX2Loader())
    .setMeshoptDecoder(await decoders.getMeshoptDecoder())
    .loadAsync(url);
  return Object.assign(gltf.scene, { animations: gltf.animations });
}

export function disposeModel(model: Object3D): void {
  model.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const used of [material].flat()) {
      for (const value of Object.values(used)) if (value instanceof Texture) value.dispose();
      used.dispose();
    }
  });
}
