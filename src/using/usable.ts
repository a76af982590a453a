import { Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import { type Entity, entityOf } from '../core/entity';
import { Role } from '../core/role';
import { poseWithin } from '../world/hull/triangles';
import { IN_USE } from '../world/in-use';
import { LOOSE_THINGS } from '../world/loose-things';
import { isPassenger } from '../world/passengers';
import { triangleCount } from '../world/solids/build-tree';

/** One look tries this many of an object's triangles, and the best so far, so a dense model costs no more than a plain one. */
const TRIANGLES_PER_LOOK = 120;
/** A prime, so that steps of this size scatter over a mesh and still come to every triangle. */
const STRIDE = 1_000_003;

const matrix = new Matrix4();
const bounds = new Box3();
const triangle = new Triangle();
const corners = [triangle.a, triangle.b, triangle.c];
const from = new Vector3();
const found = new Vector3();
const spare = new Vector3();

/** A body or a hull. */
interface Region {
  /** Its nearest point to `point`, both in world space. */
  nearestTo(point: Vector3, target: Vector3): Vector3;
}

/** A-Frame's text has no z. */
const isText = (mesh: Mesh) => mesh.geometry.attributes.position.itemSize < 3;
const isShown = (object: Object3D | null): boolean => !object || (object.visible && isShown(object.parent));

export const USABLES = new Role<Usable>();

/** A usable object's shape, and how near the visitor it is. */
export class Usable {
  readonly meshes: Mesh[] = [];
  /** In the entity's space. With no mesh it is the origin. */
  readonly box = new Box3();
  /** How far it extends from its origin, in world metres. 0 asks for it to be measured again. */
  radius = 0;
  /** Its nearest point, in world space, and how far that is. */
  readonly point = new Vector3();
  distance = Infinity;
  isInRange = false;
  /** Whether its origin alone shows that it is out of range. */
  isFar = false;
  /** Whether it is wholly inside a solid. */
  isBuried = false;
  readonly object: Object3D;
  #meshCount = 0;
  #tried = 0;
  #bestMesh: Mesh | undefined;
  #bestTriangle = 0;

  constructor(
    readonly el: Entity,
    public settings: { label: string; description: string; range: number; carry: boolean },
    readonly component: { warn(message: string): void; emit(name: 'usable-focus' | 'usable-blur'): void },
  ) {
    this.object = el.object3D;
  }

  get isPresent(): boolean {
    return this.el.isPlaying && isShown(this.object) && !(this.settings.carry && IN_USE.has(this.el));
  }

  get canBeCarried(): boolean {
    return this.settings.carry && !!LOOSE_THINGS.on(this.el);
  }

  measure(): void {
    const { box, object } = this;
    if (this.settings.carry && !this.canBeCarried)
      this.component.warn('carry is ignored. Add surface-rider to the entity.');
    box.makeEmpty();
    this.#meshCount = 0;
    this.#collect(object);
    this.meshes.length = this.#meshCount;
    if (box.isEmpty()) box.expandByPoint(spare.setScalar(0));
    object.updateWorldMatrix(true, true);
    this.radius = spare.copy(box.min).negate().max(box.max).length() * object.matrixWorld.getMaxScaleOnAxis() || 1e-3;
  }

  /** The middle of its box, in world space. */
  getCentre(target: Vector3): Vector3 {
    return this.box.getCenter(target).applyMatrix4(this.object.matrixWorld);
  }

  /** Sets `point` and `distance`. It starts from its last answer, and so closes in over a few frames. */
  findNearest(region: Region): void {
    const { meshes, point } = this;
    const best = this.#bestMesh;
    this.object.updateWorldMatrix(true, true);
    region.nearestTo(this.distance < Infinity ? point : this.getCentre(point), from);
    this.distance = Infinity;
    if (best && meshes.includes(best)) this.#try(best, this.#bestTriangle, region);
    const share = Math.ceil(TRIANGLES_PER_LOOK / meshes.length) + 12;
    for (const mesh of meshes) {
      const count = triangleCount(mesh.geometry) * ((mesh as InstancedMesh).count ?? 1);
      for (let step = Math.min(count, share); step--;) this.#try(mesh, ((this.#tried + step) * STRIDE) % count, region);
    }
    if (meshes.length) this.#tried = (this.#tried + share) % 1e9;
    if (this.distance === Infinity) this.distance = region.nearestTo(this.getCentre(point), from).distanceTo(point);
  }

  /** Triangles are numbered through all of a mesh's instances. */
  #try(mesh: Mesh, number: number, region: Region): void {
    const { index, drawRange } = mesh.geometry;
    const count = triangleCount(mesh.geometry);
    if ((mesh as InstancedMesh).isInstancedMesh)
      (mesh as InstancedMesh).getMatrixAt(Math.floor(number / count), matrix);
    for (let at = 0; at < 3; at++) {
      const vertex = drawRange.start + 3 * (number % count) + at;
      const corner = mesh.getVertexPosition(index ? index.getX(vertex) : vertex, corners[at]);
      if (isText(mesh)) corner.z = 0;
      if ((mesh as InstancedMesh).isInstancedMesh) corner.applyMatrix4(matrix);
      corner.applyMatrix4(mesh.matrixWorld);
    }
    const distance = region.nearestTo(triangle.closestPointToPoint(from, found), spare).distanceTo(found);
    if (!(distance < this.distance)) return;
    this.distance = distance;
    this.point.copy(found);
    this.#bestMesh = mesh;
    this.#bestTriangle = number;
  }

  /** What is nested in it is part of it, but for rigs, cargo and other usable objects. */
  #collect(object: Object3D): void {
    const el = entityOf(object);
    const isOther = el?.object3D === object && el !== this.el && (USABLES.on(el) || isPassenger(el));
    if (isOther || object.userData.isDecoration) return;
    const mesh = object as InstancedMesh;
    if (mesh.isMesh && mesh.geometry.attributes.position) {
      const shape = mesh.boundingBox === undefined ? mesh.geometry : mesh;
      if (!shape.boundingBox || (!this.radius && (mesh.isInstancedMesh || isText(mesh)))) shape.computeBoundingBox();
      this.box.union(bounds.copy(shape.boundingBox as Box3).applyMatrix4(poseWithin(this.object, mesh, matrix)));
      this.meshes[this.#meshCount++] = mesh;
    }
    for (const child of object.children) this.#collect(child);
  }
}
