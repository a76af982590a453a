/** Where we reach past A-Frame's documented interface. Check these against each new version of it. */
import type { Scene } from '../core/entity';
import { aframe } from './global';

type UpdateProperties = (this: object, written: unknown, clobber: boolean) => void;

/** Stands between a component and whatever is written to it. `apply` hands a value on to A-Frame. */
export function wrapUpdateProperties<Instance extends object>(
  prototype: Record<string, unknown>,
  wrapper: (this: Instance, written: unknown, apply: (written: unknown) => void) => void,
): void {
  const updateProperties = prototype.updateProperties as UpdateProperties;
  prototype.updateProperties = function (this: Instance, written: unknown, clobber: boolean) {
    wrapper.call(this, written, (value) => updateProperties.call(this, value, clobber));
  };
}

/** Ticks once a frame where the components of this name do, however many there are, if that name is registered. */
export function tickInPlaceOf(scene: Scene, name: string, tick: (time: number, delta: number) => void): void {
  (scene as Scene & { addBehavior(behavior: object): void }).addBehavior({ name, isPlaying: true, tick });
}

/** An entity that loaded inside a tag that was not yet registered found no parent to join, and A-Frame never tries again. */
export function attachChildrenOf(tag: string): void {
  type Child = Element & { parentEl?: Element | null; addToParent(): void };
  for (const scene of aframe().scenes)
    for (const child of scene.querySelectorAll<Child>(`${tag} > *`)) if (child.parentEl) child.addToParent();
}
