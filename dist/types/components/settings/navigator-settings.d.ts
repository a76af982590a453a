import { Component } from '../../aframe/component';
import { type Choices } from '../../navigator/choices';
declare const attributes: {};
export interface NavigatorSettingsEvents {
    /** The visitor has changed a setting, or restored the defaults. `choices` holds all that they have chosen. */
    'navigator-settings-change': {
        choices: Choices;
    };
}
/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
export declare class NavigatorSettings extends Component<typeof attributes, NavigatorSettingsEvents> {
    #private;
    static attributes: {};
    static dependencies: string[];
    /** What the visitor has chosen so far. */
    get choices(): Readonly<Choices>;
}
declare module '../lookup' {
    interface Components {
        'navigator-settings': NavigatorSettings;
    }
}
export {};
