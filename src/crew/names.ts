// What messages call an entity.
import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import { warnAbout } from '../core/warn';
import type { ThingKind } from './deed';
import { LONGEST_KEY } from './messages';
import { Room } from './room';

const isEntity = (el: Element): boolean => 'object3D' in el;
/** There has to be room for a kind in front of it. */
const fits = (name: string) => !!name && name.length < LONGEST_KEY - 10;

function placeInMarkup(el: Element): string {
  const parent = el.parentElement;
  if (!parent || el.localName === 'a-scene') return '';
  return `${placeInMarkup(parent)}/${[...parent.children].filter(isEntity).indexOf(el)}`;
}

/** Gives the scope's entity a name in the room: its id, or else its place in the markup. Undefined if that is taken. */
export function takeName(scope: Scope, kind: ThingKind, component: string): string | undefined {
  const { el } = scope;
  const room = scope.use(Room);
  const name = fits(el.id) ? el.id : placeInMarkup(el);
  if (room.isHeard(kind, name)) {
    warnAbout(el, component, `another ${kind} is shared as "${name}", so this one is not. Give each an id of its own.`);
    return undefined;
  }
  room.named.set(name, el);
  scope.onClose(() => room.named.delete(name));
  return name;
}

/** The entity that a name stands for. Null is the world, and undefined is one that this page lacks. */
export function findSpace(room: Room, scene: Entity, name: string): Entity | null | undefined {
  if (!name) return null;
  const el = room.named.get(name) ?? document.getElementById(name);
  return el && isEntity(el) && scene.contains(el) ? (el as Entity) : undefined;
}

/** The name of the nearest entity, from a solid upward, that the other pages can find too. */
export function nameOfSpace(room: Room, el: Element | null): string {
  if (!el || el.localName === 'a-scene') return '';
  for (const [name, named] of room.named) if (named === el) return name;
  return fits(el.id) && document.getElementById(el.id) === el ? el.id : nameOfSpace(room, el.parentElement);
}
