// The crew's script. It is built by itself, and must not import `load`, which would make it a second copy of the library.
import { defineComponent } from '../aframe/define';
import { findAFrame } from '../aframe/global';
import { catchUpWithMarkup } from '../aframe/markup-check';
import { SharedBoat } from '../components/crew/shared-boat';
import { SharedSea } from '../components/crew/shared-sea';
import { SharedVisitor } from '../components/crew/shared-visitor';
import { warn } from '../core/warn';
import { findLibrary, LOADED } from '../crew/library';
import { findNaf } from '../crew/naf';

declare const PACKAGE_VERSION: string;

const ORDER = 'Load A-Frame, networked-aframe and aframe-singlehanded.min.js first, and networked.min.js last.';

function findFault(): string | undefined {
  const library = findLibrary();
  if (!findAFrame()) return `was loaded before A-Frame, so nothing is shared. ${ORDER}`;
  if (!library) return `was loaded before the library, so nothing is shared. ${ORDER}`;
  if (library.version !== PACKAGE_VERSION)
    return `is version ${PACKAGE_VERSION} and the library is ${library.version}, so nothing is shared. Take both from one release.`;
  if (!library.crewSeam) return `needs the full library, and not a part of it, so nothing is shared. ${ORDER}`;
  return findNaf() ? undefined : `found no networked-aframe, so nothing is shared. ${ORDER}`;
}

function load(): void {
  if (LOADED in globalThis)
    return warn('networked.min.js is loaded twice, and the second copy does nothing. Remove one.');
  Object.defineProperty(globalThis, LOADED, {});
  const fault = findFault();
  if (!fault) {
    defineComponent('shared-sea', SharedSea);
    defineComponent('shared-boat', SharedBoat);
    defineComponent('shared-visitor', SharedVisitor);
    return catchUpWithMarkup();
  }
  warn(`networked.min.js ${fault}`);
  // Or a smaller script would go on to say that each is not loaded.
  const aframe = findAFrame();
  for (const name of ['shared-sea', 'shared-boat', 'shared-visitor'])
    if (aframe && !aframe.components[name]) aframe.registerComponent(name, { schema: { type: 'string' } });
}

// A server may import it.
if (findAFrame() || typeof document !== 'undefined') load();
export {};
