import type { Ray } from 'three';
import { length2d } from '../core/math/scalar';
import type { Waves } from './waves';

/** A level ray among the waves is followed no farther than this, in metres. */
const FARTHEST = 1e4;
/** No step is shorter than this share of the way so far, so a far crest that is only grazed may be missed. */
const LEAST_SHARE = 0.005;
const LEAST_STEP = 0.02;
const HALVINGS = 20;

function heightOver(waves: Waves, { origin, direction }: Ray, along: number): number {
  return (
    origin.y + along * direction.y - waves.heightAt(origin.x + along * direction.x, origin.z + along * direction.z)
  );
}

/** No part of the surface rises more than this for each metre. */
function steepestSlope({ all, shallows, swell }: Waves): number {
  let slope = 0;
  let squeeze = 0;
  for (const { rise, surge, wavenumber } of all) {
    slope += rise * wavenumber;
    squeeze += surge * wavenumber;
  }
  return slope / (1 - squeeze) + (shallows ? swell : 0);
}

/** How far along a ray, between `near` and `far`, it first crosses the surface from either side. Infinity if it does not. */
export function distanceToSurface(waves: Waves, ray: Ray, near: number, far: number): number {
  const { origin, direction } = ray;
  const reach = waves.swell + 1e-3;
  const toCrests = (waves.level + reach - origin.y) / direction.y;
  const toTroughs = (waves.level - reach - origin.y) / direction.y;
  let from = Math.max(Math.min(toCrests, toTroughs), near);
  const end = Math.min(Math.max(toCrests, toTroughs), far, from + FARTHEST);
  if (!(from < end)) return Infinity;

  // Each step is as long as it can be with no chance of reaching the water.
  const closing = Math.abs(direction.y) + steepestSlope(waves) * length2d(direction.x, direction.z);
  let height = heightOver(waves, ray, from);
  const side = height < 0 ? -1 : 1;
  let to = from;
  do {
    if (to === end) return Infinity;
    from = to;
    to = Math.min(from + Math.max((side * height) / closing || 0, LEAST_STEP, LEAST_SHARE * from), end);
    height = heightOver(waves, ray, to);
  } while (side * height > 0);

  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (from + to) / 2;
    if (side * heightOver(waves, ray, middle) > 0) from = middle;
    else to = middle;
  }
  return to;
}
