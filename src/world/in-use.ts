/** The boats and the cargo that someone on another page is aboard, steering or carrying. */
export const IN_USE = new WeakSet<Element>();

/** For a boat whose helm someone on another page has, the words that say so. */
export const HELM_NOTES = new WeakMap<Element, string>();
