// What all parts of one copy of the library share: modules that are imported together evaluate this once.
import { findAFrame } from '../aframe/global';
import { catchUpWithMarkup } from '../aframe/markup-check';
import { registerSystem, SYSTEM_NAME } from '../aframe/system';
import { warn } from '../core/warn';
import { FULL_SCRIPT, nameOtherParts } from './parts';

type Exports = Record<string, unknown>;

// Read once, as three.js is: code that was evaluated without it cannot be used later.
const aframe = findAFrame();
const firstCopy = aframe?.systems[SYSTEM_NAME]?.prototype.exports as Exports | undefined;
const thisCopy: Exports = {};

if (firstCopy) {
  warn(
    `it is loaded twice, and the second copy does nothing. Remove one of its script tags or imports. The script with every part is ${FULL_SCRIPT}.`,
  );
} else if (aframe) {
  nameOtherParts();
  registerSystem(thisCopy);
} else if (typeof document !== 'undefined') {
  warn("it was loaded before A-Frame, so nothing is registered. Put A-Frame's script tag or import first.");
}

/** Registers a part, if this is the copy that runs. */
export function loadPart(register: () => void): void {
  if (!aframe || firstCopy) return;
  register();
  catchUpWithMarkup();
}

/** An export of whichever copy runs. That copy may lack it, as another part or an earlier release does. */
export function ofRunningCopy<Value>(name: string, own: Value): Value {
  thisCopy[name] = own;
  return (firstCopy?.[name] ?? own) as Value;
}
