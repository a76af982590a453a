import { Matrix4, Vector3 } from 'three';
import type { Entity } from '../../../core/entity';
import { length2d, wrapAngle } from '../../../core/math/scalar';
import { currentMatrix, yawOf, yawToward } from '../../../core/math/transform';
import { BOATS } from '../../../world/boats';
import type { Access } from '../access';

const pose = new Matrix4();

/** Where a visitor is, and what "ahead" means to them: the way that forward walks, or at a helm, the bow. */
export class Standpoint {
  readonly at = new Vector3();
  yaw = 0;
  /** The length of one of their metres in the world. */
  unit = 1;

  constructor(readonly access: Access) {}

  /** The boat that they are on, with a helm or without. */
  get boat(): Entity | null {
    const { navigator, el } = this.access;
    return navigator ? (navigator.body.boat ?? BOATS.closest(navigator.surface ?? el)?.el ?? null) : el;
  }

  get isSteering(): boolean {
    const { navigator } = this.access;
    return !navigator || !!navigator.helm?.isTaken;
  }

  /** With `isByBow`, a visitor who is aboard has the bow as ahead, whatever their mode. */
  read(isByBow = this.isSteering): this {
    const body = this.access.navigator?.body;
    const { boat } = this;
    this.unit = body?.walker.rig.unit ?? 1;
    if (boat && (isByBow || !body)) {
      const matrix = currentMatrix(boat.object3D);
      this.at.setFromMatrixPosition(matrix);
      this.yaw = yawOf(matrix);
    } else if (body) {
      const { walker, options, router, head } = body;
      const hand = options.moveRelativeTo === 'hand' && router.readRay(pose);
      if (hand) pose.premultiply(head.tracking).premultiply(walker.rig.matrix);
      this.at.copy(walker.body.foot);
      this.yaw = options.moveRelativeTo === 'rig' ? walker.yaw : yawOf(hand ? pose : walker.getHead(pose));
    }
    return this;
  }

  /** In radians, clockwise from ahead. */
  angleTo({ x, z }: Vector3): number {
    return wrapAngle(this.yaw - yawToward(x - this.at.x, z - this.at.z));
  }

  /** On the plan, in their own metres. */
  distanceTo({ x, z }: Vector3): number {
    return length2d(x - this.at.x, z - this.at.z) / this.unit;
  }
}
