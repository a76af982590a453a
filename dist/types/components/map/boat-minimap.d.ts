import { Component } from '../../aframe/component';
declare const attributes: {
    /** The width of the small map. */
    size: import("../../aframe/attributes").Attribute<number>;
    /** The distance across the small map. The full map widens to take in the markers, the boat and the visitor. */
    range: import("../../aframe/attributes").Attribute<number>;
    /** Whether the full map is open. */
    fullscreen: import("../../aframe/attributes").Attribute<boolean>;
    /** Where the chart stands in VR, in the boat's space. `0 0 0` puts it ahead and to the left of the seat. */
    chartPosition: import("../../aframe/attributes").Attribute<import("../../aframe/attributes").Point>;
};
export interface BoatMinimapEvents {
    /** The full map has opened or closed. */
    'boat-minimap-toggle': {
        fullscreen: boolean;
    };
}
/** A north-up map with a compass: in a corner of a flat screen, and as a chart aboard in VR. */
export declare class BoatMinimap extends Component<typeof attributes, BoatMinimapEvents> {
    #private;
    static attributes: {
        /** The width of the small map. */
        size: import("../../aframe/attributes").Attribute<number>;
        /** The distance across the small map. The full map widens to take in the markers, the boat and the visitor. */
        range: import("../../aframe/attributes").Attribute<number>;
        /** Whether the full map is open. */
        fullscreen: import("../../aframe/attributes").Attribute<boolean>;
        /** Where the chart stands in VR, in the boat's space. `0 0 0` puts it ahead and to the left of the seat. */
        chartPosition: import("../../aframe/attributes").Attribute<import("../../aframe/attributes").Point>;
    };
    /** Opens or closes the full map. */
    toggle(): void;
}
declare module '../lookup' {
    interface Components {
        'boat-minimap': BoatMinimap;
    }
}
export {};
