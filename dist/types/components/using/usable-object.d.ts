import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** What the prompt says, such as "Ring the bell". With `carry` it is the thing's name, after "Pick up" or "Put down". */
    label: import("../../aframe/attributes").Attribute<string>;
    /** A second line for the prompt. */
    description: import("../../aframe/attributes").Attribute<string>;
    /** How near its nearest point must be to the visitor, or to the hull of the boat that they steer. It never reaches through a solid. */
    range: import("../../aframe/attributes").Attribute<number>;
    /** One use picks it up, and the next puts it down. It needs `surface-rider`. */
    carry: import("../../aframe/attributes").Attribute<boolean>;
};
export interface UsableObjectEvents {
    /** It has become what a press would use. */
    'usable-focus': undefined;
    /** It no longer is. */
    'usable-blur': undefined;
    /** It has been used, by a navigator's rig or by a boat with no navigator. One `click` follows. */
    'usable-use': {
        by: Entity;
    };
}
/** Lets a visitor use an entity with any device and no aiming, on foot or from a helm. */
export declare class UsableObject extends Component<typeof attributes, UsableObjectEvents> {
    #private;
    static attributes: {
        /** What the prompt says, such as "Ring the bell". With `carry` it is the thing's name, after "Pick up" or "Put down". */
        label: import("../../aframe/attributes").Attribute<string>;
        /** A second line for the prompt. */
        description: import("../../aframe/attributes").Attribute<string>;
        /** How near its nearest point must be to the visitor, or to the hull of the boat that they steer. It never reaches through a solid. */
        range: import("../../aframe/attributes").Attribute<number>;
        /** One use picks it up, and the next puts it down. It needs `surface-rider`. */
        carry: import("../../aframe/attributes").Attribute<boolean>;
    };
    /** Whether the visitor is carrying it. */
    get isCarried(): boolean;
}
declare module '../lookup' {
    interface Components {
        'usable-object': UsableObject;
    }
}
export {};
