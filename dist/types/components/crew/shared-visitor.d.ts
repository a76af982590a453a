import { Component } from '../../aframe/component';
import type { Entity } from '../../core/entity';
declare const attributes: {
    /** How the others see this visitor: the name over their head, cut to 24 characters. */
    name: import("../../aframe/attributes").Attribute<string>;
    /** How the others see this visitor: the colour of their avatar. */
    color: import("../../aframe/attributes").Attribute<string>;
    /** How this visitor sees all the others: the `#id` of a `<template>` in place of the built-in figure. It is not sent, so it does not change how they are seen. */
    avatar: import("../../aframe/attributes").Attribute<string>;
};
export interface SharedVisitorEvents {
    /** Another visitor is in the room. `id` is networked-aframe's, and `name` is text from their page. */
    'crew-join': {
        id: string;
        name: string;
        avatar: Entity;
    };
    /** They have left, or this page has lost its connection. */
    'crew-leave': {
        id: string;
        name: string;
        avatar: Entity;
    };
    /** `status` has changed. */
    'crew-status': {
        status: 'alone' | 'joining' | 'joined' | 'lost';
    };
}
/** Shows this visitor to the others in the room, and them to this visitor, on whatever each stands on. It shares the scene's cargo too. It goes on the camera rig, or on its camera. */
export declare class SharedVisitor extends Component<typeof attributes, SharedVisitorEvents> {
    #private;
    static attributes: {
        /** How the others see this visitor: the name over their head, cut to 24 characters. */
        name: import("../../aframe/attributes").Attribute<string>;
        /** How the others see this visitor: the colour of their avatar. */
        color: import("../../aframe/attributes").Attribute<string>;
        /** How this visitor sees all the others: the `#id` of a `<template>` in place of the built-in figure. It is not sent, so it does not change how they are seen. */
        avatar: import("../../aframe/attributes").Attribute<string>;
    };
    /** `alone` with no connection asked for or made yet, then `joining` and `joined`, and `lost` while it is down. */
    get status(): 'alone' | 'joining' | 'joined' | 'lost';
    /** The other visitors. */
    get others(): {
        id: string;
        name: string;
        avatar: Entity;
    }[];
}
declare module '../lookup' {
    interface Components {
        'shared-visitor': SharedVisitor;
    }
}
export {};
