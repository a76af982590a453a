import { type Object3D, type Quaternion, Vector3 } from 'three';
import { Space } from '../../core/math/space';
import { currentMatrix } from '../../core/math/transform';
import type { Rig } from '../../world/rig';
import { Anchor } from '../../world/solids/anchor';
import type { Footing } from './footing';

/** Two frames. */
const RECENT_HALF_FRAMES = 4;

const foot = new Vector3();

/** Where a walker began: in the space of the rig's parent, and on the solid there once one has been found. */
export class Start {
  readonly pin: Vector3;
  readonly rotation: Quaternion;
  readonly inParent: Anchor;
  #found: { carrier: Object3D; anchor: Anchor } | undefined;

  constructor(
    readonly rig: Rig,
    yaw: number,
    readonly begunAt: number,
  ) {
    this.pin = rig.pin.clone();
    this.rotation = rig.object.quaternion.clone();
    this.inParent = new Anchor(rig.parent);
    this.inParent.setPoint(rig.readPin(foot));
    this.inParent.yaw = yaw;
  }

  get hasGround(): boolean {
    return !!this.#found;
  }

  /** The start as of now. If it was on a deck, that is wherever the deck has gone. */
  get anchor(): Anchor {
    const found = this.#found;
    if (!found || rootOf(found.carrier) !== rootOf(this.rig.object)) return this.inParent;
    found.anchor.space.follow(currentMatrix(found.carrier));
    return found.anchor;
  }

  /**
   * Looks for a walkable solid, from a step above the starting point to a drop below. One that is only
   * passing through, or is loose cargo, does not count. It leaves `footing` with no floor.
   */
  seekGround(footing: Footing): void {
    const { world } = footing;
    if (this.#found || world.isEmpty) return;
    footing.floor = footing.engulfing = null;
    footing.height = footing.radius / 50;
    footing.selectAround(this.inParent.getPoint(foot));
    const ground = footing.count && footing.findGround(foot) ? footing.support : null;
    const recently = world.clock.halfFrames - RECENT_HALF_FRAMES;
    if (
      !ground ||
      ground.owner.carrier === ground.el ||
      (ground.movedAt > recently && Math.max(ground.appearedAt, this.begunAt) < recently)
    )
      return;

    // A boat outlives its parts, which a change of model replaces.
    const carrier = ground.deck?.object ?? ground.mesh;
    const anchor = new Anchor(new Space());
    anchor.space.follow(currentMatrix(carrier));
    anchor.setPoint(footing.stance);
    anchor.yaw = this.inParent.yaw;
    this.#found = { carrier, anchor };
  }
}

function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}
