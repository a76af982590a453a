import { Vector3 } from 'three';
import { Component } from '../../aframe/component';
declare const attributes: {
    /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
    waveHeight: import("../../aframe/attributes").Attribute<number>;
    /** From crest to crest, for the main wave. */
    waveLength: import("../../aframe/attributes").Attribute<number>;
    /** Where the waves travel to, clockwise from -Z. */
    waveHeading: import("../../aframe/attributes").Attribute<number>;
    /** 0 is a round swell; 1 has sharp crests and more foam. */
    choppiness: import("../../aframe/attributes").Attribute<number>;
    /** The deep water's colour. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
    quality: import("../../aframe/attributes").Attribute<"auto" | "low" | "high">;
    /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
    sky: import("../../aframe/attributes").Attribute<boolean>;
    /** Over solids, waves die down, the colour pales and foam lines the edge. */
    shore: import("../../aframe/attributes").Attribute<boolean>;
    /** How much water can be seen through. 0 is opaque. */
    clarity: import("../../aframe/attributes").Attribute<number>;
    /** Makes a lake or a pool of this size along the entity's x, about its position. 0 is endless. */
    width: import("../../aframe/attributes").Attribute<number>;
    /** The same along the entity's z. */
    length: import("../../aframe/attributes").Attribute<number>;
    /** How fast the water flows. It carries boats, loose cargo and foam. */
    current: import("../../aframe/attributes").Attribute<number>;
    /** Where the water flows to, clockwise from -Z. */
    currentHeading: import("../../aframe/attributes").Attribute<number>;
    /** How loud the water sounds. */
    volume: import("../../aframe/attributes").Attribute<number>;
};
/** An endless sea, or a lake, at the entity's height. */
export declare class SeaSurface extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
        waveHeight: import("../../aframe/attributes").Attribute<number>;
        /** From crest to crest, for the main wave. */
        waveLength: import("../../aframe/attributes").Attribute<number>;
        /** Where the waves travel to, clockwise from -Z. */
        waveHeading: import("../../aframe/attributes").Attribute<number>;
        /** 0 is a round swell; 1 has sharp crests and more foam. */
        choppiness: import("../../aframe/attributes").Attribute<number>;
        /** The deep water's colour. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
        quality: import("../../aframe/attributes").Attribute<"auto" | "low" | "high">;
        /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
        sky: import("../../aframe/attributes").Attribute<boolean>;
        /** Over solids, waves die down, the colour pales and foam lines the edge. */
        shore: import("../../aframe/attributes").Attribute<boolean>;
        /** How much water can be seen through. 0 is opaque. */
        clarity: import("../../aframe/attributes").Attribute<number>;
        /** Makes a lake or a pool of this size along the entity's x, about its position. 0 is endless. */
        width: import("../../aframe/attributes").Attribute<number>;
        /** The same along the entity's z. */
        length: import("../../aframe/attributes").Attribute<number>;
        /** How fast the water flows. It carries boats, loose cargo and foam. */
        current: import("../../aframe/attributes").Attribute<number>;
        /** Where the water flows to, clockwise from -Z. */
        currentHeading: import("../../aframe/attributes").Attribute<number>;
        /** How loud the water sounds. */
        volume: import("../../aframe/attributes").Attribute<number>;
    };
    static after: string[];
    /** Seconds. Equal attributes and an equal time give equal waves, once a change of weather has settled. */
    get time(): number;
    set time(seconds: number);
    /** The world height of the surface being drawn, at a world x and z. A disabled sea is flat. */
    heightAt(x: number, z: number): number;
    /** The surface's upward unit normal there, in world space. */
    normalAt(x: number, z: number, target?: Vector3): Vector3;
    /** The still water's depth over the solids there, or Infinity. It is 0 on land, and outside a lake. */
    depthAt(x: number, z: number): number;
}
declare module '../lookup' {
    interface Components {
        'sea-surface': SeaSurface;
    }
}
export {};
