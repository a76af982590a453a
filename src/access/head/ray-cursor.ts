import { CylinderGeometry, Mesh, MeshBasicMaterial, type Ray } from 'three';
import { FULL_TURN } from '../../core/math/scalar';
import { UP } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { INK, ON_TOP, Panel } from '../../ui/panel';

/** As shares of its distance. */
const DOT_SIZE = 0.026;
const BEAM_RADIUS = 0.0012;
/** The beam stops short of the dot, and on the way to something far off, after this many metres. */
const BEAM_SHARE = 0.8;
const LONGEST_BEAM = 2;

/** White in a broad dark rim, so that it shows on sand as well as on a panel. */
function makeDot(scope: Scope): Mesh {
  const panel = new Panel(scope, 64, 64, DOT_SIZE);
  const { pen } = panel;
  pen.arc(32, 32, 24, 0, FULL_TURN);
  Object.assign(pen, { fillStyle: '#fff', strokeStyle: INK, lineWidth: 14 }).fill();
  pen.stroke();
  return panel.mesh;
}

/** Shows where a ray meets a panel or the ground. It lies at that depth, so that both eyes see one dot. */
export class RayCursor {
  readonly #dot: Mesh;
  #beam: Mesh | undefined;

  constructor(readonly scope: Scope) {
    this.#dot = makeDot(scope);
    this.#dot.name = 'access-cursor';
    this.#dot.renderOrder = ON_TOP + 2;
    this.#dot.visible = false;
    scope.scene.object3D.add(this.#dot);
  }

  /** In world space. A hand's ray has a beam, where the head's would be seen end on. */
  show(ray: Ray, distance: number, hasBeam = false, hasDot = true): void {
    const dot = this.#dot;
    dot.visible = hasDot;
    ray.at(distance, dot.position);
    dot.scale.setScalar(distance);
    dot.lookAt(ray.origin);
    if (this.#beam) this.#beam.visible = hasBeam;
    if (!hasBeam) return;
    const beam = (this.#beam ??= this.#makeBeam());
    const length = Math.min(distance * BEAM_SHARE, LONGEST_BEAM);
    ray.at(length / 2, beam.position);
    beam.scale.setScalar(length);
    beam.quaternion.setFromUnitVectors(UP, ray.direction);
  }

  hide(): void {
    this.#dot.visible = false;
    if (this.#beam) this.#beam.visible = false;
  }

  #makeBeam(): Mesh {
    const shape = new CylinderGeometry(BEAM_RADIUS, 2 * BEAM_RADIUS, 1, 6, 1, true);
    const material = new MeshBasicMaterial({ color: '#5ff2d0', transparent: true, depthTest: false, fog: false });
    const beam = this.scope.decoration(new Mesh(shape, material));
    beam.renderOrder = ON_TOP + 1;
    this.scope.scene.object3D.add(beam);
    return beam;
  }
}
