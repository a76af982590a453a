import { Component } from '../../aframe/component';
import { type BoatChoices } from '../../boat/settings/choices';
import { type Scope } from '../../core/scope';
import { type Menu, type RowGroup } from '../../ui/menu';
declare const attributes: {};
export interface BoatSettingsEvents {
    /** The visitor has changed a boat setting, or restored the defaults. `choices` holds all that they have chosen. */
    'boat-settings-change': {
        choices: BoatChoices;
    };
}
/** Lets visitors choose a boat's top speed, acceleration, turning, rocking and paint, in the navigator's settings or in a panel of its own. */
export declare class BoatSettings extends Component<typeof attributes, BoatSettingsEvents> {
    static attributes: {};
    /** What the visitor has chosen so far. Each number is a share of the markup's value. */
    choices: Readonly<BoatChoices>;
    /** With no navigator, the label of the action that the scan or the gaze is on, or null. */
    get highlighted(): string | null;
}
export declare function boatSettingsRows(scope: Scope, menu: Menu): RowGroup[];
declare module '../lookup' {
    interface Components {
        'boat-settings': BoatSettings;
    }
}
export {};
