import { type Point } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
declare const attributes: {
    /** How far it rolls from side to side at rest. */
    rockingAmplitude: import("../../aframe/attributes").Attribute<number>;
    /** How often it rolls. */
    rockingSpeed: import("../../aframe/attributes").Attribute<number>;
    /** How far it bobs up and down at rest. */
    bobbingAmplitude: import("../../aframe/attributes").Attribute<number>;
    /** How often it bobs. */
    bobbingSpeed: import("../../aframe/attributes").Attribute<number>;
    /** Height of the slow swell. A sea's own waves replace it. */
    waveHeight: import("../../aframe/attributes").Attribute<number>;
    /** Height of a swell that differs from place to place. A sea's own waves replace it. */
    positionWave: import("../../aframe/attributes").Attribute<number>;
    /** Pace of the swell and the tilt. */
    waveSpeed: import("../../aframe/attributes").Attribute<number>;
    /** Quick chop on top of the swell, as a share of waveHeight. */
    roughness: import("../../aframe/attributes").Attribute<number>;
    /** How far the swell pitches and rolls it. A sea's own slope replaces it. */
    tilt: import("../../aframe/attributes").Attribute<number>;
};
/** Floats an entity, on the water under it if there is any. It owns y, pitch and roll, in the parent's space. */
export declare class BoatFloating extends Component<typeof attributes> {
    #private;
    static attributes: {
        /** How far it rolls from side to side at rest. */
        rockingAmplitude: import("../../aframe/attributes").Attribute<number>;
        /** How often it rolls. */
        rockingSpeed: import("../../aframe/attributes").Attribute<number>;
        /** How far it bobs up and down at rest. */
        bobbingAmplitude: import("../../aframe/attributes").Attribute<number>;
        /** How often it bobs. */
        bobbingSpeed: import("../../aframe/attributes").Attribute<number>;
        /** Height of the slow swell. A sea's own waves replace it. */
        waveHeight: import("../../aframe/attributes").Attribute<number>;
        /** Height of a swell that differs from place to place. A sea's own waves replace it. */
        positionWave: import("../../aframe/attributes").Attribute<number>;
        /** Pace of the swell and the tilt. */
        waveSpeed: import("../../aframe/attributes").Attribute<number>;
        /** Quick chop on top of the swell, as a share of waveHeight. */
        roughness: import("../../aframe/attributes").Attribute<number>;
        /** How far the swell pitches and rolls it. A sea's own slope replaces it. */
        tilt: import("../../aframe/attributes").Attribute<number>;
    };
    static after: string[];
    static windsDown: boolean;
    /** The `position` and `rotation` (in degrees) with the water and its waves left out. Save these. */
    get restingPose(): {
        position: Point;
        rotation: Point;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-floating': BoatFloating;
    }
}
export {};
