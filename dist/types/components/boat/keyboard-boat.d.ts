import { Component } from '../../aframe/component';
declare const attributes: {
    /** Full throttle ahead. */
    forwardKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Full throttle astern. */
    backwardKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Steer left. */
    leftKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Steer right. */
    rightKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Sound the horn. */
    hornKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Use the `usable-object` that has the focus. */
    useKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Open and close the full map. They are taken only while the boat has a `boat-minimap`, and work away from the helm while that is the map shown. */
    mapKeys: import("../../aframe/attributes").Attribute<string[]>;
    /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
    scope: import("../../aframe/attributes").Attribute<"auto" | "page" | "focus">;
};
/** Sails a boat from the keyboard. */
export declare class KeyboardBoat extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** Full throttle ahead. */
        forwardKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Full throttle astern. */
        backwardKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Steer left. */
        leftKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Steer right. */
        rightKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Sound the horn. */
        hornKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Use the `usable-object` that has the focus. */
        useKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Open and close the full map. They are taken only while the boat has a `boat-minimap`, and work away from the helm while that is the map shown. */
        mapKeys: import("../../aframe/attributes").Attribute<string[]>;
        /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
        scope: import("../../aframe/attributes").Attribute<"auto" | "page" | "focus">;
    };
    static dependencies: string[];
    static before: string[];
}
declare module '../lookup' {
    interface Components {
        'keyboard-boat': KeyboardBoat;
    }
}
export {};
