import { type Attribute, type ValuesOf } from '../../aframe/attributes';
import { type Row } from '../../ui/menu';
/** Shares of the author's values, so that one choice suits a dinghy and a ferry. */
declare const choosable: {
    /** Times `maxSpeed`, from 0.25 to 2. */
    boatSpeed: Attribute<number>;
    /** How many times as fast the boat gathers speed, from 0.25 to 2. */
    boatAcceleration: Attribute<number>;
    /** Times `turnSpeed`, from 0.25 to 2. */
    boatTurning: Attribute<number>;
    /** Times the pitch, roll and bobbing, from 0 to 1.5. */
    boatRocking: Attribute<number>;
    /** The built-in boat's colour. */
    boatPaint: Attribute<"original" | "red" | "yellow" | "green" | "blue" | "white" | "black">;
};
/** What a visitor has chosen for their boats. */
export type BoatChoices = Partial<ValuesOf<typeof choosable>>;
export declare const boatChoiceReaders: Record<string, (saved: unknown) => unknown>;
/** A colour, or '' for the author's. */
export declare const paintOf: ({ boatPaint }: BoatChoices) => string;
export declare function rowFor(name: keyof BoatChoices, choices: BoatChoices, save: (change: BoatChoices) => void): Row;
export {};
