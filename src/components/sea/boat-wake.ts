import { color, number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { PHASE } from '../../core/clock';
import { length2d } from '../../core/math/scalar';
import { currentMatrix, scaleOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Trail } from '../../sea/wake/trail';
import { WakeDrawing } from '../../sea/wake/wake-drawing';
import { Vessel } from '../../world/hull/vessel';

const attributes = {
  /** How long the foam lasts. */
  duration: number(4, 's'),
  /** The foam's colour. */
  color: color('white'),
};

/** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
export class BoatWake extends Component<typeof attributes> {
  static attributes = attributes;
  #trail!: Trail;
  #drawing!: WakeDrawing;
  #vessel!: Vessel;

  /** @internal */
  override start(scope: Scope): void {
    this.#vessel = scope.use(Vessel, this.el);
    this.#trail = new Trail();
    this.#drawing = new WakeDrawing(scope, this.#trail);
    scope.everyFrame(PHASE.feedback, (seconds) => this.#follow(seconds));
  }

  /** @internal */
  override configure(): void {
    this.#trail.duration = this.data.duration;
    this.#drawing.color.set(this.data.color);
  }

  #follow(seconds: number): void {
    const trail = this.#trail;
    const drawing = this.#drawing;
    const { hull, sway } = this.#vessel;
    const object = this.el.object3D;
    const matrix = currentMatrix(object);
    const { elements } = matrix;
    const aft = hull.centreZ + hull.length / 2;
    const lengthScale = length2d(elements[8], elements[10]) || 1;
    trail.stern.x = elements[12] + elements[0] * hull.centreX + elements[8] * aft;
    trail.stern.z = elements[14] + elements[2] * hull.centreX + elements[10] * aft;
    trail.stern.asideX = elements[10] / lengthScale;
    trail.stern.asideZ = -elements[8] / lengthScale;
    trail.hullLength = hull.length * lengthScale;
    trail.advance(seconds);
    drawing.hullWidth = hull.width * scaleOf(matrix);
    drawing.level = elements[13] - sway.y * (object.parent?.matrixWorld.elements[5] ?? 1);
    drawing.mesh.visible = trail.isShowing;
  }
}

declare module '../lookup' {
  interface Components {
    'boat-wake': BoatWake;
  }
}
