import {
  AddEquation,
  BackSide,
  type BlendingEquation,
  type BlendingSrcFactor,
  BoxGeometry,
  CustomBlending,
  DstColorFactor,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  ReverseSubtractEquation,
  ZeroFactor,
} from 'three';
import { wholeCameraOf } from '../../../aframe/rendering';
import { PHASE } from '../../../core/clock';
import type { Scope } from '../../../core/scope';

/** Each pass adds a grey to what has been drawn, or takes it away. With `DstColorFactor` the grey is first multiplied by it. */
type Pass = [grey: string, factor: BlendingSrcFactor, equation: BlendingEquation];

const TONES = {
  // (colour - 0.2) × 1.6
  strong: [
    ['#333', OneFactor, ReverseSubtractEquation],
    ['#999', DstColorFactor, AddEquation],
  ],
  bright: [['#999', DstColorFactor, AddEquation]],
  dim: [['#777', DstColorFactor, ReverseSubtractEquation]],
} satisfies Record<string, Pass[]>;

/** Just before the comfort veil, and so before our panels too. */
const ORDER = 9990;

/** Changes the whole scene's contrast or brightness by blending, which needs no second render and works in VR. */
export function toneScene(scope: Scope, tone: keyof typeof TONES): void {
  const { scene } = scope;
  const meshes = TONES[tone].map(([color, blendSrc, blendEquation], index) => {
    const material = new MeshBasicMaterial({
      color,
      blending: CustomBlending,
      blendEquation,
      blendSrc,
      blendDst: OneFactor,
      blendEquationAlpha: AddEquation,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
      side: BackSide,
      transparent: true,
      depthTest: false,
      depthWrite: false,
      fog: false,
      toneMapped: false,
    });
    const mesh = scope.decoration(new Mesh(new BoxGeometry(10, 10, 10), material));
    mesh.renderOrder = ORDER + index;
    // It is for the visitor's eyes, not for mirrors and spectators.
    mesh.onBeforeRender = (_renderer, _scene, camera) => {
      mesh.geometry.drawRange.count = wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
    };
    return mesh;
  });
  scope.onClose(
    scope.clock.add(PHASE.feedback, scene, () => meshes[0].parent === scene.camera || scene.camera.add(...meshes)),
  );
}
