import { DoubleSide, Group, Mesh, MeshStandardMaterial } from 'three';
import { markAsDecoration, type Scope } from '../../core/scope';
import { Cutouts } from '../../world/water/cutouts';
import { DRAFT, DRY_OUTLINE, LENGTH, SEAT, WHEEL_HUB } from './lines';
import { boatGeometries } from './parts';

/** Radians by which the wheel leans away from the helmsman. */
const WHEEL_RAKE = 0.55;

/** What all the built-in boats of a scene share. */
class Shipyard {
  readonly geometries = boatGeometries();
  readonly trim = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, side: DoubleSide });
  readonly glass = new MeshStandardMaterial({
    color: '#bfe3ea',
    roughness: 0.1,
    opacity: 0.3,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });

  constructor(scope: Scope) {
    scope.onClose(() =>
      [...Object.values(this.geometries), this.trim, this.glass].forEach((shared) => shared.dispose()),
    );
  }
}

/** One entity's built-in boat, which is there until the scope closes. */
export class BuiltInBoat {
  readonly paint = new MeshStandardMaterial({ roughness: 0.35, side: DoubleSide });
  readonly wheel: Mesh;
  readonly #group = new Group();
  readonly #seat = { ...SEAT };

  constructor(scope: Scope) {
    const { el } = scope;
    const { geometries, trim, glass } = scope.use(Shipyard);
    this.wheel = new Mesh(geometries.wheel, trim);
    this.wheel.name = 'wheel';
    this.wheel.position.set(...WHEEL_HUB);
    this.wheel.rotation.x = -WHEEL_RAKE;
    const drawn = [
      new Mesh(geometries.paint, this.paint),
      new Mesh(geometries.trim, trim),
      this.wheel,
      new Mesh(geometries.glass, glass),
    ];
    drawn.forEach(markAsDecoration);
    const solid = new Mesh(geometries.solid, trim);
    solid.visible = false;

    el.object3D.userData.seat = this.#seat;
    el.setObject3D('boat', this.#group.add(solid, ...drawn));
    scope.enlist(scope.use(Cutouts).all, { object: this.#group, outline: () => DRY_OUTLINE });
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
    this.#group.scale.setScalar(scale);
    this.#group.position.y = y;
    this.#seat.y = SEAT.y * scale + y;
    this.#seat.z = SEAT.z * scale;
  }
}
