import { Color, CylinderGeometry, DoubleSide, Mesh, Vector3, Vector4 } from 'three';
import { runsGlsl, shaderMaterial } from '../../aframe/rendering';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawToward } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { ICONS } from '../../ui/icons';
import { arcNodeMaterial } from '../../ui/node-materials';
import { iconPanel } from '../../ui/panel';
import type { Arc } from '../teleport/arc';

const ARROW = 'M12 12V1.5M8 5l4-3.5L16 5';
const VALID = '#5ff2d0';
const INVALID = '#ff6b5e';
/** A marker grows by this share of its distance, to stay readable. */
const GROWTH = 0.1;
const FACING = new Vector3(0, 0, 1);

// The tube is bent on the GPU, so aiming uploads no geometry. `arc` holds length, droop, thickness and dashes.
const vertexShader = `#include <common>
#include <logdepthbuf_pars_vertex>
uniform vec3 direction,aside;uniform vec4 arc;varying float along;
void main(){float share=position.y+.5,t=share*arc.x;along=t/arc.z;
vec3 ahead=normalize(direction-vec3(0.,2.*arc.y*t,0.)),side=normalize(cross(direction,vec3(1e-5,1.,0.)));
vec3 p=direction*t-vec3(0.,arc.y*t*t,0.)+aside*(1.-share)+(side*position.x+cross(side,ahead)*position.z)*(arc.z*.005+t*.002);
gl_Position=projectionMatrix*modelViewMatrix*vec4(p,1.);
#include <logdepthbuf_vertex>
}`;
const fragmentShader = `#include <logdepthbuf_pars_fragment>
uniform vec3 color;uniform vec4 arc;varying float along;
void main(){if(arc.w*fract(along*2.5)>.55)discard;
#include <logdepthbuf_fragment>
gl_FragColor=vec4(color,1.);
#include <colorspace_fragment>
}`;

/** Draws the teleport arc: a solid line to a ring where the visitor can land, and a dashed one to a cross where not. */
export class ArcView {
  /** Shifts the near end, so that an arc thrown from the head is not seen edge on. */
  readonly aside = new Vector3();
  readonly #shape = new Vector4();
  readonly #colors = [new Color(INVALID), new Color(VALID)];
  readonly #color = new Color();
  readonly #tube: Mesh;
  readonly #ring: Mesh;
  readonly #cross: Mesh;
  #arrow: Mesh | undefined;

  constructor(
    readonly scope: Scope,
    readonly arc: Arc,
  ) {
    const values = { direction: arc.direction, aside: this.aside, arc: this.#shape, color: this.#color };
    const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
    const material = runsGlsl(scope.scene)
      ? shaderMaterial({ uniforms, vertexShader, fragmentShader, side: DoubleSide })
      : arcNodeMaterial(values, { side: DoubleSide });
    this.#tube = scope.decoration(new Mesh(new CylinderGeometry(1, 1, 1, 5, 40, true), material));
    this.#tube.frustumCulled = false;
    this.#ring = iconPanel(scope, ICONS.ring + ICONS.dot, VALID, 0.7, false);
    this.#cross = iconPanel(scope, ICONS.cross, INVALID, 0.35, true);
    this.#tube.name = 'teleport-arc';
    this.#ring.name = 'teleport-valid';
    this.#cross.name = 'teleport-invalid';
    scope.scene.object3D.add(this.#tube, this.#ring, this.#cross);
    this.hide();
  }

  /** With a `heading`, in degrees clockwise from -Z, the ring has an arrow. */
  show(unit: number, heading?: number): void {
    const { arc } = this;
    const shape = this.#shape;
    shape.x = arc.length;
    shape.y = arc.droop;
    shape.z = unit;
    shape.w = arc.isValid ? 0 : 1;
    this.#color.copy(this.#colors[+arc.isValid]);
    this.#tube.position.copy(arc.origin);
    this.#tube.visible = arc.length > 0;
    this.#ring.visible = arc.isValid;
    // It is drawn over everything, so behind a hull it would seem to lie on the deck.
    this.#cross.visible = arc.hasLanded && !arc.isValid && !arc.isOutOfSight;
    const marker = arc.isValid ? this.#ring : this.#cross;
    marker.position
      .copy(arc.normal)
      .multiplyScalar(0.02 * unit)
      .add(arc.end);
    marker.scale.setScalar(unit + arc.length * GROWTH);
    // The ring lies on the ground. The cross faces the visitor, since what it is on may be seen edge on, or be a wave.
    if (arc.isValid) marker.quaternion.setFromUnitVectors(FACING, arc.normal);
    else marker.rotation.set(0, yawToward(arc.direction.x, arc.direction.z), 0);
    if (this.#arrow) this.#arrow.visible = false;
    if (heading !== undefined) this.#showArrow(heading);
  }

  /** On the ring, whose own up is -Z on level ground. */
  #showArrow(heading: number): void {
    if (!this.#arrow) this.#ring.add((this.#arrow = iconPanel(this.scope, ARROW, VALID, 1.2, false)));
    this.#arrow.name = 'teleport-facing';
    this.#arrow.rotation.z = -heading * RADIANS_PER_DEGREE;
    this.#arrow.visible = true;
  }

  hide(): void {
    this.#tube.visible = this.#ring.visible = this.#cross.visible = false;
  }
}
