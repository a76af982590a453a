import { type Plane, type Ray, Vector3 } from 'three';
import type { Part } from '../../world/solids/part';
import { Probe } from '../../world/solids/probe';
import type { SolidWorld } from '../../world/solids/solid-world';
import type { Water } from '../../world/water/water';
import { WaterFinder } from '../../world/water/water-finder';

/** In the visitor's metres: how far a tap reaches, how far short of a wall they stop, and how far below it ground may be. */
const FARTHEST = 300;
const SHORT_OF_WALL = 0.6;
const DEEPEST = 30;
/** A face is ground if its normal rises more than this, and a ceiling if it falls more. */
const FLATTEST_WALL = 0.6;

export interface TapTarget {
  kind: 'ground' | 'water' | 'sky';
  /** Where to go, in world space, and the solid that is there. */
  point: Vector3;
  part: Part | null;
  /** From the eye to what was tapped. */
  distance: number;
}

export interface Surroundings {
  world: SolidWorld;
  floor: Plane | null;
  waters: readonly Water[];
  /** One of the visitor's metres. */
  unit: number;
}

/** What a tap along a ray asks for. A wall stands for the ground at its foot, and a ceiling for the sky. */
export function findTapTarget({ origin, direction }: Ray, { world, floor, waters, unit }: Surroundings): TapTarget {
  const probe = new Probe(world);
  const finder = new WaterFinder(world);
  probe.floor = floor;
  const cast = (from: Vector3, way: Vector3, length: number) => {
    const to = from.clone().addScaledVector(way, length);
    const distanceTo = (water: Water) => {
      const distance = (water.level - from.y) / way.y;
      const isCrossed = from.y > water.level && to.y < water.level;
      return isCrossed && finder.reaches(water, from.clone().addScaledVector(way, distance)) ? distance : Infinity;
    };
    const toWater = Math.min(...waters.map(distanceTo));
    probe.selectAlong(from, to);
    const toSolid = probe.cast(from, to) ? probe.share * length : Infinity;
    // A boat's floor may lie below the water.
    const isSolid = toSolid < Infinity && (toSolid <= toWater || (!!probe.part?.boat && toSolid < toWater + 3 * unit));
    const distance = isSolid ? toSolid : toWater;
    const kind = isSolid ? 'ground' : distance < Infinity ? 'water' : 'sky';
    const point = from.clone().addScaledVector(way, Math.min(distance, length));
    return { kind, point, part: isSolid ? probe.part : null, distance } satisfies TapTarget;
  };
  const hit = cast(origin, direction, FARTHEST * unit);
  const { normal } = probe;
  if (hit.kind !== 'ground' || normal.y > FLATTEST_WALL) return hit;
  if (normal.y < -FLATTEST_WALL) return { ...hit, kind: 'sky' };
  const beside = hit.point.clone().addScaledVector(normal.clone().setY(0).normalize(), SHORT_OF_WALL * unit);
  const foot = cast(beside, new Vector3(0, -1, 0), DEEPEST * unit);
  // The side of a quay or a hull has no ground at its foot, so it stands for itself.
  return foot.kind === 'ground' ? { ...foot, distance: hit.distance } : hit;
}
