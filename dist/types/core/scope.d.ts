import type { Object3D } from 'three';
import { Clock, type Phase } from './clock';
import { ComponentChanges } from './component-changes';
import type { Entity, Scene } from './entity';
type Service<Instance> = new (scope: Scope) => Instance;
/** Marks one of our own drawings, so that it is never solid, part of a hull or in a pointer's way. */
export declare function markAsDecoration(drawn: Object3D): void;
/** Collects the effects of something that is running, so that `close` undoes all of them. */
export declare class Scope {
    #private;
    readonly el: Entity;
    readonly scene: Scene;
    readonly clock: Clock;
    readonly changes: ComponentChanges;
    constructor(el: Entity);
    onClose(undo: () => void): void;
    /** Calls `run` in every frame in which the entity is playing. */
    everyFrame(phase: Phase, run: (seconds: number) => void): void;
    listen<Heard extends Event>(target: EventTarget, types: string, listener: (event: Heard) => void, capture?: boolean): void;
    /** Keeps an item in a list. */
    enlist<Item>(list: Item[], item: Item): Item;
    /** Keeps a node in the page. */
    append<Child extends Element>(parent: Element, child: Child): Child;
    /** Marks a drawing as decoration, and on closing takes it out of the scene and frees its geometry and material. */
    decoration<Drawn extends Object3D & Record<'geometry' | 'material', {
        dispose(): void;
    }>>(drawn: Drawn): Drawn;
    /** The one instance of a service that `owner` has. The first user makes it, and it closes with the last. */
    use<Instance>(service: Service<Instance>, owner?: Entity): Instance;
    close(): void;
}
/** A service that someone else is using, if anyone is. */
export declare function findService<Instance>(service: Service<Instance>, owner: Entity): Instance | undefined;
export {};
