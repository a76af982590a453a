import type { Scene } from '../core/entity';
import { Role } from '../core/role';
import type { Waves } from './waves';

/** The waters that have a wave table, which floating and the wakes read more closely than `Water` allows. */
export const SEAS = new Role<Waves>();

/** The waves that things float on, which are the newest. */
export function wavesOf(scene: Scene): Waves | undefined {
  return SEAS.all(scene).at(-1);
}
