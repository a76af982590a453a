import type { Scene } from './entity';
import type { Scope } from './scope';
/** A part that entities can play, such as being a boat. It lets one feature find another's work without importing it. */
export declare class Role<Player> {
    #private;
    /** Gives the scope's entity this role until the scope closes. */
    take(scope: Scope, player: Player): void;
    on(el: Element | null | undefined): Player | undefined;
    /** On the element, or on the nearest ancestor that has the role. */
    closest(el: Element | null | undefined): Player | undefined;
    /** From the oldest to the newest. */
    all(scene: Scene): readonly Player[];
}
