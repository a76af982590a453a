import { type Camera, type Object3D, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import type { Scene } from '../core/entity';
import { warnAbout } from '../core/warn';
import { aframe } from './global';

/** False with three.js's WebGPURenderer, which takes node materials instead. */
export function runsGlsl(scene: Scene): boolean {
  return !('isWebGPURenderer' in scene.renderer);
}

function useHighPrecision(program: { precision: string }): void {
  program.precision = 'highp';
}

/** A material of our own GLSL, which needs full precision whatever the scene's `renderer` asks for. */
export function shaderMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  // Not `material.precision`, which three.js goes on to use for the author's materials too.
  return Object.assign(new ShaderMaterial(parameters), { onBeforeCompile: useHighPrecision });
}

/** The camera that something is being drawn for. For an eye of the headset, that is the scene's own. */
export function wholeCameraOf(scene: Scene, camera: Camera): Camera {
  const headset = scene.renderer.xr.getCamera();
  return camera === headset || (headset.cameras as Camera[]).includes(camera) ? scene.camera : camera;
}

/** With multiview, the three.js in these A-Frames puts off every texture upload from its first frame in VR, for good. */
export function uploadsStallInVR(scene: Scene): boolean {
  const { data } = scene.systems.renderer as { data: { multiviewStereo: boolean } };
  return data.multiviewStereo && runsGlsl(scene) && /^1\.[78]\./.test(aframe().version);
}

export function warnIfUploadsStall(scene: Scene): void {
  if (!uploadsStallInVR(scene)) return;
  warnAbout(
    scene,
    'renderer',
    'with multiviewStereo, this A-Frame uploads no texture once VR has begun, so our labels, markers, panels ' +
      'and new cutouts will be missing there. Remove multiviewStereo.',
  );
}

/** What a headset writes its pose to: the camera's entity, or with WebGPURenderer the lens inside it. */
export function headOf(scene: Scene): Object3D {
  return runsGlsl(scene) ? scene.camera.el.object3D : scene.camera;
}
