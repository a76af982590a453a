import type { Entity } from './entity';
/** Tells when one of our components starts or stops in a scene, so that what was looked up can be looked up again. */
export declare class ComponentChanges {
    count: number;
    /** Told just before it happens. */
    readonly listeners: ((el: Entity, component: string) => void)[];
    report(el: Entity, component: string): void;
}
