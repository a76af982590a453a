import type { Entity } from '../../core/entity';
import { Role } from '../../core/role';

/** A navigator's rig, or a boat with no navigator, as it uses things. A scene has one at a time. */
export interface User {
  readonly focus: Entity | null;
  /** Returns whether anything was used. */
  use(): boolean;
  /** In the `use` mode, gives the focus to a door or a lift, or else to what may be its button. */
  focusOn(machine: Entity): void;
}

export const USERS = new Role<User>();
