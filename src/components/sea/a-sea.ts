import { commonAttributes } from '../../aframe/component';
import { SeaSurface } from './sea-surface';

const hyphenated = (name: string) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** An endless sea or a lake, with a matching sky if the scene has none. */
export const seaPrimitive = {
  defaultComponents: { 'sea-surface': {} },
  // HTML reads `waveHeight` as `waveheight`, so that is mapped too.
  mappings: Object.fromEntries(
    Object.keys({ ...commonAttributes, ...SeaSurface.attributes }).flatMap((name) =>
      [hyphenated(name), name.toLowerCase()].map((spelling) => [spelling, `sea-surface.${name}`]),
    ),
  ),
};
