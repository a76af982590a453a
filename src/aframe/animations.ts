// What A-Frame's `animation` components say that an object will do, before it has done it.
import type { Object3D, Vector3 } from 'three';
import { entityOf } from '../core/entity';

interface Animation {
  data?: { property: string; from: unknown; to: unknown; loop: unknown };
}

export interface Motion {
  readonly isAnimated: boolean;
  /** Whether it moves, turns or grows again and again by itself. */
  readonly loops: boolean;
  /** From where it is now to the ends of each animation of its position, in world space. */
  readonly offsets: readonly Vector3[];
}

const AXES = ['x', 'y', 'z'] as const;

/** `to` and `from` are text, or what a script has set. */
function readEnd(object: Object3D, axis: string | undefined, written: unknown): Vector3 {
  const numbers = written instanceof Object ? Object.values(written) : String(written).trim().split(/\s+/);
  const end = object.position.clone();
  AXES.forEach((name, index) => {
    const value = parseFloat(axis ? (axis === name ? numbers[0] : '') : numbers[index]);
    if (!Number.isNaN(value)) end[name] = value;
  });
  return end;
}

/** Of an object and its ancestors. `known` spares asking about an ancestor twice. */
export function motionOf(object: Object3D | null, known: Map<Object3D, Motion>): Motion {
  if (!object?.parent) return { isAnimated: false, loops: false, offsets: [] };
  let motion = known.get(object);
  if (motion) return motion;
  motion = motionOf(object.parent, known);
  const el = entityOf(object);
  for (const [name, component] of el?.object3D === object ? Object.entries(el.components) : []) {
    const { data } = component as Animation;
    const [, changed, axis] =
      (/^animation(__|$)/.test(name) && data?.property.match(/(position|rotation|scale)(?:\.([xyz]))?$/)) || [];
    if (!data || !changed) continue;
    const here = object.parent.localToWorld(object.position.clone());
    const ends = changed === 'position' ? [data.from, data.to].map((end) => readEnd(object, axis, end)) : [];
    const offsets = ends.map((end) => end.applyMatrix4((object.parent as Object3D).matrixWorld).sub(here));
    motion = { isAnimated: true, loops: motion.loops || !!data.loop, offsets: [...motion.offsets, ...offsets] };
  }
  known.set(object, motion);
  return motion;
}
