import type { Object3D, PerspectiveCamera, WebGLRenderer } from 'three';
/** The part of an A-Frame entity that this library relies on. */
export interface Entity extends HTMLElement {
    object3D: Object3D;
    sceneEl: Scene;
    components: Record<string, unknown>;
    /** On a primitive: the component's attribute that each HTML attribute sets. */
    mappings?: Record<string, string>;
    mixinEls: HTMLElement[];
    hasLoaded: boolean;
    isLoading?: boolean;
    isPlaying: boolean;
    emit(name: string, detail?: unknown, bubbles?: boolean): void;
    is(state: string): boolean;
    getDOMAttribute(name: string): Record<string, unknown> | undefined;
    getObject3D(name: string): Object3D | undefined;
    setObject3D(name: string, object: Object3D): void;
    removeObject3D(name: string): void;
    setAttribute(name: string, value: unknown, propertyValue?: unknown): void;
}
export interface Scene extends Entity {
    canvas: HTMLCanvasElement;
    /** Missing until the first camera has loaded, which is before the first tick. */
    camera: PerspectiveCamera & {
        el: Entity;
    };
    renderer: WebGLRenderer;
    systems: Record<string, unknown>;
    renderStarted?: boolean;
    isMobile: boolean;
    xrSession?: XRSession;
    frame?: XRFrame;
}
/** Matches the entities that follow a hand or a controller. */
export declare const HANDS = "[tracked-controls], [laser-controls], [hand-controls], [hand-tracking-controls]";
/** The entity that A-Frame has tagged a three.js object with. */
export declare function entityOf(object: Object3D): Entity | undefined;
