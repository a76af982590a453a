import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { Roster } from '../core/roster';
import type { Scope } from '../core/scope';
import { isMoving } from '../world/boat-state';
import type { Vessel } from '../world/hull/vessel';
import { Solids } from '../world/solids/solids';
import { Collisions } from './collisions/collisions';
import { drive, Move } from './drive';

interface ActiveBoat {
  readonly el: Entity;
  readonly vessel: Vessel;
  /** Tells the page of new contacts, and of a start or a stop. */
  report(): void;
}

const move = new Move();

/** Steps all of a scene's boats. Whatever else acts on a boat is a function of its state, called in `#step`. */
export class Fleet {
  /** Knows every boat, since a paused one is still in the way. */
  readonly collisions: Collisions;
  /** The boats that are not paused. */
  readonly active = new Roster<ActiveBoat>();

  constructor(scope: Scope) {
    this.collisions = new Collisions(scope.use(Solids).world, scope.clock);
    scope.everyFrame(PHASE.boats, (seconds) => this.active.run(this.#step, seconds));
  }

  /** A boat's turn ends with its events, so that the next boat meets whatever a listener has changed. */
  readonly #step = (boat: ActiveBoat, seconds: number): void => {
    const { vessel } = boat;
    const { state } = vessel;
    vessel.readEntity();
    if (!state.isRemote) {
      drive(state, seconds, move);
      this.collisions.move(vessel, move, seconds);
      vessel.writeEntity();
    }
    if (state.newContacts.length || isMoving(state) !== state.wasMoving) boat.report();
  };
}
