import { Mesh, PlaneGeometry, Vector2 } from 'three';
import { runsGlsl, shaderMaterial, wholeCameraOf } from '../aframe/rendering';
import { PHASE } from '../core/clock';
import type { Scope } from '../core/scope';
import { veilNodeMaterial } from './node-materials';
import { Shade } from './shade';

// It fills each eye's view, and shades by the angle from straight ahead. Each eye's own projection gives
// that angle, so the vignette lies at infinity even though a headset's lenses are off centre.
const vertexShader =
  'varying vec2 slope;void main(){mat4 p=projectionMatrix;' +
  'slope=(position.xy+p[2].xy)/vec2(p[0][0],p[1][1]);gl_Position=vec4(position.xy,0.,1.);}';
const fragmentShader =
  'uniform vec2 shade;varying vec2 slope;void main(){float clear=mix(.85,.2,shade.x);' +
  'float rim=smoothstep(clear,clear+.3,atan(length(slope)))*min(shade.x*6.,1.);' +
  'gl_FragColor=vec4(0.,0.,0.,max(rim,shade.y));}';

/** Draws a scene's vignette, fade and dimming. */
export class Veil extends Shade {
  constructor(scope: Scope) {
    super();
    const shade = new Vector2();
    const { scene } = scope;
    const parameters = { transparent: true, depthTest: false, depthWrite: false };
    const material = runsGlsl(scene)
      ? shaderMaterial({ ...parameters, uniforms: { shade: { value: shade } }, vertexShader, fragmentShader })
      : veilNodeMaterial(shade, parameters);
    const mesh = scope.decoration(new Mesh(new PlaneGeometry(2, 2), material));
    mesh.frustumCulled = mesh.visible = false;
    mesh.renderOrder = 10000;
    // It is for the visitor's eyes, not for mirrors and spectators.
    mesh.onBeforeRender = (_renderer, _scene, camera) => {
      mesh.geometry.drawRange.count = wholeCameraOf(scene, camera) === scene.camera ? Infinity : 0;
    };
    scene.object3D.add(mesh);
    scope.everyFrame(PHASE.feedback, (seconds) => {
      this.advance(seconds);
      shade.x = scene.xrSession ? this.vignette : 0;
      shade.y = this.darkness;
      // In AR it would hide the real room, which stands still and may be walked into.
      mesh.visible = shade.x + shade.y > 0 && !scene.is('ar-mode');
    });
  }
}
