import type { Object3D, Vector3 } from 'three';
import { Role } from '../core/role';
import type { Hull } from './hull/measure';
/** Something afloat, which knows its own pose on still water. */
export interface Deck {
    readonly object: Object3D;
    readonly hull: Readonly<Hull>;
    meanHeightOf(point: Vector3): number;
}
export declare const DECKS: Role<Deck>;
