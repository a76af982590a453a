import { Role } from '../core/role';
import type { Waves } from './waves';

/** The waters that have a wave table, which floating and the wakes read more closely than `Water` allows. */
export const SEAS = new Role<Waves>();
