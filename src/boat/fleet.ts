import { Vector3 } from 'three';
import { PHASE } from '../core/clock';
import type { Entity, Scene } from '../core/entity';
import { Roster } from '../core/roster';
import type { Scope } from '../core/scope';
import { flows, isMoving, STILL } from '../world/boat-state';
import { BOATS } from '../world/boats';
import type { Vessel } from '../world/hull/vessel';
import { Solids } from '../world/solids/solids';
import { type OnPlan, waterAt, WATERS } from '../world/water/water';
import { Collisions } from './collisions/collisions';
import { carry } from './current';
import { drive, Move } from './drive';

interface ActiveBoat {
  readonly el: Entity;
  readonly vessel: Vessel;
  /** Tells the page of new contacts, and of a start or a stop. */
  report(): void;
}

const move = new Move();
const place = new Vector3();

const hasCurrent = ({ current }: { current: OnPlan }) => flows(current);

/** Steps all of a scene's boats. Whatever else acts on a boat is a function of its state, called in `#step`. */
export class Fleet {
  /** Knows every boat, since a paused one is still in the way. */
  readonly collisions: Collisions;
  /** The boats that are not paused. */
  readonly active = new Roster<ActiveBoat>();
  readonly #scene: Scene;
  #hasCurrent = false;

  constructor(scope: Scope) {
    this.collisions = new Collisions(scope.use(Solids).world, scope.clock);
    this.#scene = scope.scene;
    scope.everyFrame(PHASE.boats, (seconds) => {
      this.#hasCurrent = WATERS.all(this.#scene).some(hasCurrent);
      this.active.run(this.#step, seconds);
    });
  }

  /** A tender that is inside a ship goes wherever the ship is carried. */
  #currentAt({ el, state }: Vessel): OnPlan {
    if (!state.parent || (state.isNested && BOATS.closest(el.parentElement))) return STILL;
    return waterAt(this.#scene, place.set(state.x, state.y, state.z).applyMatrix4(state.parent))?.current ?? STILL;
  }

  /** A boat's turn ends with its events, so that the next boat meets whatever a listener has changed. */
  readonly #step = (boat: ActiveBoat, seconds: number): void => {
    const { vessel } = boat;
    const { state } = vessel;
    vessel.readEntity();
    state.current = this.#hasCurrent ? this.#currentAt(vessel) : STILL;
    if (!state.isRemote) {
      drive(state, seconds, move);
      if (state.isLoose) carry(state, seconds, move);
      this.collisions.move(vessel, move, seconds);
      vessel.writeEntity();
    }
    if (state.newContacts.length || isMoving(state) !== state.wasMoving) boat.report();
  };
}
