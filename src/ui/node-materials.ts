/** The veil's and the arc's shaders for WebGPURenderer. Each does what the GLSL beside its caller does. */
import type { Color, Material, MaterialParameters, Vector2, Vector3, Vector4 } from 'three';
import type * as WebGpu from 'three/webgpu';
import { aframe } from '../aframe/global';

/** These are in three.js's WebGPU build only. */
const three = () => (aframe() as unknown as { THREE: typeof WebGpu }).THREE;

export function veilNodeMaterial(shade: Vector2, parameters: MaterialParameters): Material {
  const { NodeMaterial, TSL } = three();
  const { atan, cameraProjectionMatrix, mix, positionGeometry, smoothstep, uniform, varying, vec4 } = TSL;
  const { x: vignette, y: darkness } = uniform(shade);
  const centre = cameraProjectionMatrix.mul(vec4(0, 0, 1, 0)).xy;
  const zoom = cameraProjectionMatrix.mul(vec4(1, 1, 0, 0)).xy;
  const slope = varying(positionGeometry.xy.add(centre).div(zoom));
  const clear = mix(0.85, 0.2, vignette);
  const rim = smoothstep(clear, clear.add(0.3), atan(slope.length())).mul(vignette.mul(6).min(1));
  return Object.assign(new NodeMaterial(), parameters, {
    fog: false,
    vertexNode: vec4(positionGeometry.xy, 0, 1),
    fragmentNode: vec4(0, 0, 0, rim.max(darkness)),
  });
}

export function arcNodeMaterial(
  values: { direction: Vector3; aside: Vector3; arc: Vector4; color: Color },
  parameters: MaterialParameters,
): Material {
  const { NodeMaterial, TSL } = three();
  const { cross, positionGeometry: position, step, uniform, varying, vec3 } = TSL;
  const direction = uniform(values.direction);
  const { x: length, y: droop, z: unit, w: dashes } = uniform(values.arc);
  const share = position.y.add(0.5);
  const t = share.mul(length);
  const fall = vec3(0, droop.mul(t), 0);
  const ahead = direction.sub(fall.mul(2)).normalize();
  const side = cross(direction, vec3(1e-5, 1, 0)).normalize();
  const round = side.mul(position.x).add(cross(side, ahead).mul(position.z));
  return Object.assign(new NodeMaterial(), parameters, {
    fog: false,
    positionNode: direction
      .sub(fall)
      .mul(t)
      .add(uniform(values.aside).mul(share.oneMinus()))
      .add(round.mul(unit.mul(0.005).add(t.mul(0.002)))),
    colorNode: uniform(values.color),
    opacityNode: step(varying(t.div(unit)).mul(2.5).fract().mul(dashes), 0.55),
    alphaTest: 0.5,
  });
}
