import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** Its name on its sign, on the map and in the list. Without one, the entity's id is used. */
    label: import("../../aframe/attributes").Attribute<string>;
    /** A line about it, which the list shows and searches. */
    description: import("../../aframe/attributes").Attribute<string>;
    /** Where there are many places, those of one group are listed together under this name. */
    group: import("../../aframe/attributes").Attribute<string>;
    /** Its colour on its sign, on the map and in the list. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** Within this distance on the plan, a visitor or their boat's hull is there. */
    radius: import("../../aframe/attributes").Attribute<number>;
    /** What the visitor faces on arrival. */
    face: import("../../aframe/attributes").Attribute<string>;
    /** Shows its name in the world, readable from any side. */
    sign: import("../../aframe/attributes").Attribute<boolean>;
    /** How far above the entity its sign stands. 0 puts it over the entity's meshes, or with none, 2 m up. */
    signHeight: import("../../aframe/attributes").Attribute<number>;
};
export interface NamedPlaceEvents {
    /** A visitor has come within `radius`. `by` is their rig, or with no navigator their boat. */
    'place-enter': {
        by: Entity;
    };
    /** They have left again. */
    'place-leave': {
        by: Entity;
    };
}
/** Names somewhere that visitors can ask to be taken to. It has a sign, and is on the map and in the list of places. */
export declare class NamedPlace extends Component<typeof attributes, NamedPlaceEvents> {
    #private;
    static attributes: {
        /** Its name on its sign, on the map and in the list. Without one, the entity's id is used. */
        label: import("../../aframe/attributes").Attribute<string>;
        /** A line about it, which the list shows and searches. */
        description: import("../../aframe/attributes").Attribute<string>;
        /** Where there are many places, those of one group are listed together under this name. */
        group: import("../../aframe/attributes").Attribute<string>;
        /** Its colour on its sign, on the map and in the list. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** Within this distance on the plan, a visitor or their boat's hull is there. */
        radius: import("../../aframe/attributes").Attribute<number>;
        /** What the visitor faces on arrival. */
        face: import("../../aframe/attributes").Attribute<string>;
        /** Shows its name in the world, readable from any side. */
        sign: import("../../aframe/attributes").Attribute<boolean>;
        /** How far above the entity its sign stands. 0 puts it over the entity's meshes, or with none, 2 m up. */
        signHeight: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'named-place': NamedPlace;
    }
}
export {};
