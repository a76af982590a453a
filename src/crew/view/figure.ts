import {
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from 'three';
import type { Scope } from '../../core/scope';

/** The jacket's outline from its hem up: its radius in metres, and its height as a share of the neck's. */
const OUTLINE = [0, 0.48, 0.19, 0.48, 0.205, 0.5, 0.205, 0.7, 0.215, 0.85, 0.2, 0.93, 0.13, 0.98, 0, 1];
const HEAD_RADIUS = 0.15;

/** The shapes and the paint that all figures share. */
class Kit {
  readonly body = new LatheGeometry(
    OUTLINE.flatMap((radius, at) => (at % 2 ? [] : new Vector2(radius, OUTLINE[at + 1]))),
    20,
  ).scale(1, 1, 0.75);
  readonly leg = new CylinderGeometry(0.09, 0.07, 0.5, 12).translate(0, 0.25, 0);
  readonly arm = new CapsuleGeometry(0.05, 0.4, 3, 8).translate(0, -0.22, 0);
  readonly collar = new TorusGeometry(0.115, 0.045, 8, 18).rotateX(Math.PI / 2);
  readonly head = new SphereGeometry(HEAD_RADIUS, 20, 14);
  readonly eye = new SphereGeometry(0.018, 8, 6).scale(1, 1.4, 0.6);
  readonly smile = new TorusGeometry(0.045, 0.007, 4, 10, 2).rotateZ(-Math.PI / 2 - 1).translate(0, -0.02, -0.137);
  readonly hat = new SphereGeometry(0.157, 20, 8, 0, 2 * Math.PI, 0, 1.3).rotateX(0.3);
  readonly cap = new CylinderGeometry(0.185, 0.145, 0.08, 20).translate(0, 0.135, 0);
  readonly peak = new CylinderGeometry(0.142, 0.15, 0.03, 20).scale(1, 1, 1.25).translate(0, 0.085, -0.04);
  readonly face = new MeshStandardMaterial({ color: '#f4e3c8', roughness: 0.9 });
  readonly dark = new MeshStandardMaterial({ color: '#17324a', roughness: 0.6 });
  readonly white = new MeshStandardMaterial({ color: '#fff', roughness: 0.8 });

  constructor(scope: Scope) {
    const { body, leg, arm, collar, head, eye, smile, hat, cap, peak, face, dark, white } = this;
    scope.onClose(() => {
      for (const part of [body, leg, arm, collar, head, eye, smile, hat, cap, peak, face, dark, white]) part.dispose();
    });
  }
}

/** The built-in avatar: a toy sailor in the visitor's colour, with a captain's cap at the helm. It faces -Z. */
export class Figure {
  readonly object = new Group();
  readonly head = new Group();
  readonly #paint = new MeshStandardMaterial({ roughness: 0.8 });
  readonly #shoulders = new Group();
  readonly #cap = new Group();
  readonly #body = new Group();
  readonly #hat: Mesh;
  readonly #arms: Mesh[];

  constructor(scope: Scope) {
    const kit = scope.use(Kit);
    const paint = this.#paint;
    function add(parent: Group, geometry: BufferGeometry, material: MeshStandardMaterial, x = 0, y = 0, z = 0): Mesh {
      const mesh = new Mesh(geometry, material);
      mesh.position.set(x, y, z);
      parent.add(mesh);
      return mesh;
    }
    this.object.add(this.head.add(this.#cap), this.#shoulders, this.#body);
    add(this.#body, kit.body, paint);
    for (const side of [-1, 1]) add(this.#body, kit.leg, kit.dark, 0.095 * side);
    add(this.#shoulders, kit.collar, kit.white);
    this.#arms = [-1, 1].map((side) => add(this.#shoulders, kit.arm, paint, 0.22 * side, -0.17));
    add(this.head, kit.head, kit.face);
    add(this.head, kit.smile, kit.dark);
    for (const side of [-1, 1]) add(this.head, kit.eye, kit.dark, 0.055 * side, 0.005, -0.138);
    this.#hat = add(this.head, kit.hat, paint);
    add(this.#cap, kit.cap, kit.white);
    add(this.#cap, kit.peak, kit.dark);
    scope.onClose(() => paint.dispose());
  }

  dress(color: number, isAtHelm: boolean): void {
    this.#paint.color.setHex(color);
    this.#cap.visible = isAtHelm;
    this.#hat.visible = !isAtHelm;
    this.#arms.forEach((arm, at) => arm.rotation.set(isAtHelm ? 0.9 : 0, 0, (at ? 1 : -1) * (isAtHelm ? -0.1 : 0.14)));
  }

  setHeight(eyes: number): void {
    this.#body.scale.y = this.#shoulders.position.y = eyes - HEAD_RADIUS;
  }
}
