const said = new WeakMap<Element, Set<string>>();

/** A message that is about no element in particular. */
export function warn(message: string): void {
  console.warn(`aframe-singlehanded: ${message}`);
}

/** Warns about an element, once for each `topic`. The element is logged too, so that it can be clicked. */
export function warnAbout(el: Element, component: string, message: string, topic = message): void {
  const topics = said.get(el) ?? new Set();
  said.set(el, topics);
  if (topics.has(component + topic)) return;
  topics.add(component + topic);
  console.warn(`aframe-singlehanded: <${el.localName}${el.id ? ` id="${el.id}"` : ''}> ${component}: ${message}`, el);
}
