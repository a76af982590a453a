import type { Object3D } from 'three';
import { Component } from '../../aframe/component';
declare const attributes: {
    /** The built-in boat's paint. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
    src: import("../../aframe/attributes").Attribute<string>;
    /** The way that the model's bow points, in the model's own space. */
    bow: {
        read: (written: unknown) => "-z" | "+z" | "-x" | "+x" | undefined;
        type: "number" | "boolean" | "string" | "color" | "array" | "vec3" | "asset";
        default: "-z" | "+z" | "-x" | "+x";
        unit?: string;
        min?: number;
        max?: number;
        oneOf?: readonly string[];
        items?: readonly string[];
        allowed: string;
    };
    /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
    length: import("../../aframe/attributes").Attribute<number>;
    /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
    draft: import("../../aframe/attributes").Attribute<number>;
};
export interface BoatModelEvents {
    /** The model at `src` has taken the built-in boat's place. */
    'model-loaded': {
        format: 'gltf';
        model: Object3D;
    };
    /** The model at `src` could not be loaded, and the built-in boat stays. */
    'model-error': {
        format: 'gltf';
        src: string;
    };
}
/** Draws `<a-boat>`: an open motor boat made in code, or the author's model once it has loaded. */
export declare class BoatModel extends Component<typeof attributes, BoatModelEvents> {
    #private;
    static attributes: {
        /** The built-in boat's paint. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
        src: import("../../aframe/attributes").Attribute<string>;
        /** The way that the model's bow points, in the model's own space. */
        bow: {
            read: (written: unknown) => "-z" | "+z" | "-x" | "+x" | undefined;
            type: "number" | "boolean" | "string" | "color" | "array" | "vec3" | "asset";
            default: "-z" | "+z" | "-x" | "+x";
            unit?: string;
            min?: number;
            max?: number;
            oneOf?: readonly string[];
            items?: readonly string[];
            allowed: string;
        };
        /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
        length: import("../../aframe/attributes").Attribute<number>;
        /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
        draft: import("../../aframe/attributes").Attribute<number>;
    };
}
declare module '../lookup' {
    interface Components {
        'boat-model': BoatModel;
    }
}
export {};
