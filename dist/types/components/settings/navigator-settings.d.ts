import { Component } from '../../aframe/component';
import type { AccessMarkup } from '../../input/access-attributes';
import { type Choices } from '../../navigator/choices';
declare const attributes: {};
export interface NavigatorSettingsEvents {
    /** The visitor has changed a setting, or restored the defaults. `choices` holds all that they have chosen. */
    'navigator-settings-change': {
        choices: Choices & Partial<AccessMarkup>;
    };
    /** The visitor has gone to their safe place. Stop your own motion and sound. A boat with its own settings sends it too. */
    'safe-place-enter': undefined;
    /** They have moved again. */
    'safe-place-leave': undefined;
}
/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
export declare class NavigatorSettings extends Component<typeof attributes, NavigatorSettingsEvents> {
    #private;
    static attributes: {};
    static dependencies: string[];
    /** What the visitor has chosen so far, for access too. */
    get choices(): Readonly<Choices & Partial<AccessMarkup>>;
}
declare module '../lookup' {
    interface Components {
        'navigator-settings': NavigatorSettings;
    }
}
export {};
