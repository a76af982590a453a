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

/** What other tags have taught authors to write, and ours lack. */
const BORROWED = /^(depth|height|width|radius|size|opacity|volume)$|-direction$/;

/** Our components and tags whose part has not been loaded, each with the way to load it. */
export const notLoaded = new Map<string, string>();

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
  if (similar || !ourMappings.length || !BORROWED.test(written)) return similar && `Did you mean ${similar}?`;
  // A name of two words is also mapped with no hyphen.
  const names = ourMappings.filter((name) => !ourMappings.some((other) => other !== name && fold(other) === name));
  return `This tag takes ${names.join(', ')}.`;
}

function checkMarkup(el: Entity): void {
  const { components, systems } = aframe();
  for (const name of el.getAttributeNames()) {
    const isKnown =
      name.split('__')[0] in components ||
      name in systems ||
      notLoaded.has(name) ||
      name in (el.mappings ?? {}) ||
      name in HTMLElement.prototype ||
      NOT_A_COMPONENT.test(name);
    const advice = !isKnown && adviceFor(el, name);
    if (advice) warnAbout(el, name, `this does nothing here. ${advice}`);
  }
}

const elementsIn = (root: Element) => [root, ...root.querySelectorAll('*')] as Entity[];

function checkParts(el: Entity): void {
  const mixins = el.mixinEls ?? [];
  for (const name of [el.localName, ...[el, ...mixins].flatMap((one) => one.getAttributeNames())]) {
    const advice = notLoaded.get(name);
    const isTaken = name in aframe().components || name in (el.mappings ?? {}) || customElements.get(name);
    if (advice && !isTaken && el.localName !== 'a-mixin') warnAbout(el, name, `its part is not loaded. ${advice}`);
  }
}

/** A tag that nobody has registered never loads, and neither it nor such a component sends any event. */
function watchForMissingParts(scene: Scene): void {
  const changed = new Set<Element>([scene]);
  // The page's other scripts and modules run first, as one of them may be the missing part.
  const checkSoon = () =>
    setTimeout(() => {
      if (document.readyState !== 'complete') return;
      for (const root of changed) elementsIn(root).forEach(checkParts);
      changed.clear();
    });
  const watcher = new MutationObserver((records) => {
    if (!notLoaded.size) return watcher.disconnect();
    for (const { target, attributeName, addedNodes } of records) {
      for (const node of attributeName ? [target] : addedNodes) if (node instanceof Element) changed.add(node);
    }
    if (changed.size) checkSoon();
  });
  watcher.observe(scene, { subtree: true, childList: true, attributeFilter: ['mixin', ...notLoaded.keys()] });
  if (document.readyState === 'complete') checkSoon();
  else addEventListener('load', checkSoon, { once: true });
}

/** An entity that loaded before a part did, as on a server-rendered page, has passed over its components. */
function catchUp(el: Entity): void {
  for (const name of el.getAttributeNames()) {
    if (declared.has(name) && !el.components[name]) el.setAttribute(name, el.getAttribute(name));
  }
  checkMarkup(el);
}

let isCatchUpDue = false;

export function catchUpWithMarkup(): void {
  if (isCatchUpDue) return;
  isCatchUpDue = true;
  const early = aframe()
    .scenes.flatMap(elementsIn)
    .filter((el) => el.components && el.hasLoaded);
  // By then every part that was imported with this one is registered.
  queueMicrotask(() => {
    isCatchUpDue = false;
    early.forEach(catchUp);
  });
}

export function watchMarkup(scene: Scene): void {
  scene.addEventListener('loaded', ({ target }) => checkMarkup(target as Entity), true);
  if (notLoaded.size) watchForMissingParts(scene);
}
