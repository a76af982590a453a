import { Box3 } from 'three';
import type { Part } from '../../world/solids/part';
import type { SolidWorld } from '../../world/solids/solid-world';
import { isBed } from './bed-parts';
import { Sounding } from './sounding';

const sounding = new Sounding(1);
const column = new Box3();
const found: Part[] = [];

/** The depth at one place of still water at `level`, from the triangles themselves: 0 on land, and Infinity with no bed. */
export function depthAt(world: SolidWorld, level: number, x: number, z: number): number {
  sounding.x = x;
  sounding.z = z;
  sounding.level = level;
  sounding.clear();
  column.min.set(x, -Infinity, z);
  column.max.set(x, level, z);
  world.ashore.select(column, found, 0);
  for (const part of found.splice(0)) {
    if (!isBed(part)) continue;
    for (const job = sounding.add(part); !job.next().done;);
  }
  return Math.max(sounding.depths[0], 0);
}
