import { clamp } from '../../core/math/scalar';

const STATIONS = 16;

/** Where a hull cuts the water, in its own space. */
export interface Waterline {
  readonly centreX: number;
  readonly centreZ: number;
  readonly halfWidth: number;
  readonly halfLength: number;
  /** The share of its width that each end has lost, along a parabola from the middle. */
  readonly bowTaper: number;
  readonly sternTaper: number;
}

/** The ends of each line along which a triangle crosses a height, as x and z. */
function sectionAt(triangles: Float32Array, height: number): number[] {
  const ends = [];
  for (let at = 0; at < triangles.length; at += 3) {
    const next = at % 9 === 6 ? at - 6 : at + 3;
    if (triangles[at + 1] < height === triangles[next + 1] < height) continue;
    const share = (height - triangles[at + 1]) / (triangles[next + 1] - triangles[at + 1]);
    for (const axis of [0, 2])
      ends.push(triangles[at + axis] + share * (triangles[next + axis] - triangles[at + axis]));
  }
  return ends;
}

function extent(ends: number[], axis: number): [centre: number, half: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let at = axis; at < ends.length; at += 2) {
    min = Math.min(min, ends[at]);
    max = Math.max(max, ends[at]);
  }
  return [(min + max) / 2, (max - min) / 2];
}

/** Fits a simple shape to the cut through some triangles at a height. Undefined if they are all above or below it. */
export function measureWaterline(triangles: Float32Array, height: number): Waterline | undefined {
  const ends = sectionAt(triangles, height);
  const [centreX, halfWidth] = extent(ends, 0);
  const [centreZ, halfLength] = extent(ends, 1);
  if (!(halfWidth > 0 && halfLength > 0)) return undefined;

  const widths = new Array<number>(STATIONS).fill(0);
  const stationOf = (z: number) => (((z - centreZ) / halfLength + 1) * STATIONS) / 2 - 0.5;
  for (let at = 0; at < ends.length; at += 4) {
    const from = stationOf(ends[at + 1]);
    const to = stationOf(ends[at + 3]);
    for (let station = Math.ceil(Math.min(from, to)); station <= Math.max(from, to); station++) {
      const x = ends[at] + ((station - from) / (to - from) || 0) * (ends[at + 2] - ends[at]);
      widths[station] = Math.max(widths[station], Math.abs(x - centreX) / halfWidth);
    }
  }
  // A parabola takes a third of its taper from the area.
  const taperOf = (half: number[]) => clamp(3 - (3 * half.reduce((sum, width) => sum + width)) / half.length, 0, 1);
  const bowTaper = taperOf(widths.slice(0, STATIONS / 2));
  return { centreX, centreZ, halfWidth, halfLength, bowTaper, sternTaper: taperOf(widths.slice(STATIONS / 2)) };
}
