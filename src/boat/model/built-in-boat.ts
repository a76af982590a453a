import { Group, Mesh, Sphere, Vector3 } from 'three';
import type { Detailed } from '../../aframe/per-camera';
import type { Entity } from '../../core/entity';
import { ease } from '../../core/math/easing';
import { markAsDecoration, type Scope } from '../../core/scope';
import { BOATS } from '../../world/boats';
import { Cutouts } from '../../world/water/cutouts';
import { hasOwnRendering, isPaintAltered, isPaintRetouched, isSheared } from './alterations';
import { DRAFT, DRY_OUTLINE, LENGTH, SEAT, WHEEL_HUB } from './lines';
import { newPaint, Shipyard } from './shipyard';

/** Radians by which the wheel leans away from the helmsman, and by which it turns at full steering. */
const WHEEL_RAKE = 0.55;
const WHEEL_LOCK = 2.1;
/** Holds the bounding spheres of all the drawn meshes. */
const BOUNDS = new Sphere(new Vector3(0, 0.4, 0.1), 3.2);
/** No frustum holds this. */
const NOWHERE = new Sphere(new Vector3(), -1e30);
/** The paint is compared in full once in this many renders, for a change that came with no `needsUpdate`. */
const RENDERS_PER_INSPECTION = 60;

/** three.js culls an object by its own `boundingSphere` if it has one, and otherwise by its geometry's. */
type DrawnMesh = Mesh & { boundingSphere: Sphere | undefined };

/** One entity's built-in boat, which is there until the scope closes. */
export class BuiltInBoat implements Detailed {
  readonly el: Entity;
  readonly paint = newPaint();
  readonly group = new Group();
  /** One for each of the shipyard's parts. */
  readonly meshes: DrawnMesh[];
  readonly bounds = new Sphere();
  scale = 1;
  readonly #yard: Shipyard;
  readonly #wheel: Mesh;
  readonly #seat = { ...SEAT };
  #isPaintAltered = false;
  #paintVersion = -1;
  /** Each boat starts its count elsewhere, so that they take turns. */
  #renders = this.group.id;

  constructor(scope: Scope) {
    const el = (this.el = scope.el);
    const yard = (this.#yard = scope.use(Shipyard));
    this.meshes = yard.parts.map(({ geometry, material }) =>
      Object.assign(new Mesh(geometry, material === yard.paint ? this.paint : material), { boundingSphere: undefined }),
    );
    this.meshes.forEach(markAsDecoration);
    this.#wheel = this.meshes[2];
    this.#wheel.name = 'wheel';
    this.#wheel.position.set(...WHEEL_HUB);
    this.#wheel.rotation.x = -WHEEL_RAKE;
    const solid = new Mesh(yard.geometries.solid, yard.trim);
    solid.visible = false;

    el.object3D.userData.seat = this.#seat;
    // For its reflection in the water.
    this.group.userData.paint = this.paint.color;
    el.setObject3D('boat', this.group.add(solid, ...this.meshes));
    scope.enlist(scope.use(Cutouts).all, { object: this.group, outline: () => DRY_OUTLINE });
    scope.onClose(() => {
      delete el.object3D.userData.seat;
      el.removeObject3D('boat');
      this.paint.dispose();
    });
  }

  /** Both in metres. 0 leaves the boat's own. */
  resize(length: number, draft: number): void {
    const scale = length / LENGTH || 1;
    const y = draft && DRAFT * scale - draft;
    this.group.scale.setScalar(scale);
    this.group.position.y = y;
    this.#seat.y = SEAT.y * scale + y;
    this.#seat.z = SEAT.z * scale;
  }

  /** Turns the wheel toward the steering, until the share `left` of the way remains. */
  turnWheel(left: number): void {
    const { rotation } = this.#wheel;
    const target = -WHEEL_LOCK * (BOATS.on(this.el)?.steer ?? 0);
    if (rotation.z !== target) rotation.z = ease(rotation.z, target, left);
  }

  /** Brings `bounds` and `scale` up to date with the world matrix. */
  locate(): void {
    this.scale = this.bounds.copy(BOUNDS).applyMatrix4(this.group.matrixWorld).radius / BOUNDS.radius;
  }

  /** Whether an instance would look as the boat's own meshes do. */
  canBeInstanced(): boolean {
    const { group, meshes, paint } = this;
    const { parts, paint: plain } = this.#yard;
    if (paint.version !== this.#paintVersion || ++this.#renders % RENDERS_PER_INSPECTION === 0) {
      this.#paintVersion = paint.version;
      this.#isPaintAltered = isPaintAltered(paint, plain);
    }
    if (this.#isPaintAltered || isPaintRetouched(paint, plain) || group.renderOrder || isSheared(group.matrixWorld))
      return false;
    for (let index = 0; index < meshes.length; index++) {
      const mesh = meshes[index];
      const { geometry, material } = parts[index];
      if (mesh.parent !== group || mesh.geometry !== geometry || hasOwnRendering(mesh)) return false;
      if (mesh.material !== (material === plain ? paint : material)) return false;
    }
    return true;
  }

  /** Has the renderer cull the boat's own meshes, which leaves their `visible` and `layers` to the author. */
  setCulled(isCulled: boolean): void {
    const { meshes } = this;
    for (let index = 0; index < meshes.length; index++) meshes[index].boundingSphere = isCulled ? NOWHERE : undefined;
  }
}
