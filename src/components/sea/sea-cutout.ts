import { number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { HullCutout, INSET } from '../../world/hull/hull-cutout';
import { Vessel } from '../../world/hull/vessel';
import { Cutouts, OWN_CUTOUTS } from '../../world/water/cutouts';

const attributes = {
  /** From bow to stern, ending within the hull's walls. 0 measures it from the hull. */
  length: number(0, 'm'),
  /** From side to side, ending within the hull's walls. 0 measures it from the hull. */
  width: number(0, 'm'),
  /** Share of the length that curves to a point at the bow. 0 is a rectangle, or with no sizes the hull's own shape. */
  bow: share(0),
};

/** Keeps the sea and wakes from being drawn inside an open hull. With no sizes given, it follows the hull's own shape. */
export class SeaCutout extends Component<typeof attributes> {
  static attributes = attributes;

  /** @internal */
  override start(scope: Scope): void {
    const vessel = scope.use(Vessel, this.el);
    const cutout = scope.use(HullCutout, this.el);
    const shape = { length: 0, width: 0, centreX: 0, centreZ: 0, floor: 0, bow: 0 };
    const outline = () => {
      const { length, width, bow } = this.data;
      const { hull, measured } = vessel;
      if (measured && !(length || width || bow)) return cutout.outline;
      shape.length = length || hull.length - 2 * INSET;
      shape.width = width || hull.width - 2 * INSET;
      shape.centreX = hull.centreX;
      shape.centreZ = hull.centreZ;
      shape.floor = hull.bottom;
      shape.bow = bow;
      return shape;
    };
    OWN_CUTOUTS.take(scope, scope.enlist(scope.use(Cutouts).all, { object: this.el.object3D, outline }));
  }
}

declare module '../lookup' {
  interface Components {
    'sea-cutout': SeaCutout;
  }
}
