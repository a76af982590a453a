/** A-Frame ignores an HTML attribute that it does not know. This looks after those that were meant for us. */
import type { Entity, Scene } from '../core/entity';
import { warnAbout } from '../core/warn';
import { aframe } from './global';
import { declared, findName } from './read-attributes';
import { fold, nearestName, typosBetween } from './spelling';

/** A slip has at most one typo in this many letters. Anything less alike is taken for someone else's name. */
const LETTERS_PER_TYPO = 5;

/** HTML has these, and templates such as those of Alpine and Angular leave their bindings in the page. */
const NOT_A_COMPONENT = /^(class$|mixin$|data-|aria-|x-|v-)|[:@.[(]/;

const sortedWords = (name: string) => name.split(/[-_]/).sort().join();

function slipFor(written: string, names: string[]): string | undefined {
  const isAlike = (name: string) =>
    typosBetween(written, name) * LETTERS_PER_TYPO <= fold(name).length || sortedWords(written) === sortedWords(name);
  return nearestName(written, names.filter(isAlike));
}

function adviceFor(el: Entity, written: string): string | undefined {
  const mappings = Object.entries(el.mappings ?? {});
  const ourMappings = mappings.filter(([, target]) => declared.has(target.split('.')[0])).map(([name]) => name);
  const owners = [...declared].flatMap(([component, attributes]) => {
    const attribute = findName(attributes, written);
    // One word, such as "label", may be the author's own unless its component is here.
    const isMeant = attribute && (el.components?.[component] || (ourMappings.length && /[A-Z]/.test(attribute)));
    return isMeant ? [{ component, attribute }] : [];
  });
  const owner = owners.find(({ component }) => el.components[component]) ?? owners[0];
  if (owner) return `Write ${owner.component}="${owner.attribute}: ${el.getAttribute(written) || 'true'}".`;
  const similar = slipFor(written, [...declared.keys(), ...ourMappings]);
  return similar && `Did you mean ${similar}?`;
}

function checkMarkup(el: Entity): void {
  const { components, systems } = aframe();
  for (const name of el.getAttributeNames()) {
    const isKnown =
      name.split('__')[0] in components ||
      name in systems ||
      name in (el.mappings ?? {}) ||
      name in HTMLElement.prototype ||
      NOT_A_COMPONENT.test(name);
    const advice = !isKnown && adviceFor(el, name);
    if (advice) warnAbout(el, name, `this does nothing here. ${advice}`);
  }
}

/** An entity that loaded before our script did, as on a server-rendered page, has passed over our components. */
function catchUp(el: Entity): void {
  for (const name of el.getAttributeNames()) {
    if (declared.has(name) && !el.components[name]) el.setAttribute(name, el.getAttribute(name));
  }
  checkMarkup(el);
}

export function watchMarkup(scene: Scene): void {
  scene.addEventListener('loaded', ({ target }) => checkMarkup(target as Entity), true);
  const early = [scene, ...scene.querySelectorAll<Entity>('*')].filter((el) => el.components && el.hasLoaded);
  // By then every component is registered.
  queueMicrotask(() => early.forEach(catchUp));
}
