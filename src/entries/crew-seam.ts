// What the full library keeps ready for the crew's script. It is no export of the library.
import { findAFrame } from '../aframe/global';
import { notLoaded } from '../aframe/markup-check';
import { renderStartListeners } from '../aframe/system';
import { seam } from '../components/crew/seam';
import type { Scene } from '../core/entity';
import { warnAbout } from '../core/warn';
import { LOADED } from '../crew/library';
import { loadPart, ofRunningCopy } from './load';

const NAMES = ['shared-sea', 'shared-boat', 'shared-visitor'];
const ADVICE = `After networked-aframe and this library, load networked.min.js or import ${LOADED}.`;

/** Exported so that the build keeps its members' names. */
export const crewSeam = ofRunningCopy('crewSeam', seam);

/** The check for other parts watches every change to the page, which a page with no crew should not pay for. */
function watchForCrew(scene: Scene): void {
  const selector = NAMES.map((name) => `[${name}]`).join();
  const check = () => {
    const found = scene.querySelector(selector);
    const name = NAMES.find((one) => found?.hasAttribute(one));
    if (!name || LOADED in globalThis || findAFrame()?.components[name] || document.readyState !== 'complete') return;
    warnAbout(scene, name, `its script is not loaded. ${ADVICE}`);
  };
  scene.addEventListener('loaded', ({ target }) => (target as Element).matches?.(selector) && check(), true);
  if (document.readyState === 'complete') check();
  else addEventListener('load', check, { once: true });
}

loadPart(() => {
  for (const name of NAMES) notLoaded.delete(name);
  renderStartListeners.add(watchForCrew);
});
