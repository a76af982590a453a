/** The boats and the cargo that someone on another page is aboard, steering or carrying. */
export const IN_USE = new WeakSet<Element>();
