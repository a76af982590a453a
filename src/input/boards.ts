import type { Scene } from '../core/entity';
import { Role } from '../core/role';

/** The rigs and boats whose visitor has a board of actions in place of a stick. */
export const BOARDS = new Role<{ readonly highlighted: string | null }>();

/** Those whose visitor has a switch. */
export const SWITCHES = new Role<true>();

/** Whether every button and pinch is a switch, and so has no other job. */
export const areButtonsTaken = (scene: Scene) => SWITCHES.all(scene).length > 0;
