/** A place, and a heading in degrees clockwise from -Z. */
export interface Spot {
  x: number;
  y: number;
  z: number;
  heading: number;
}

const FARTHEST = 1e6;

export function writeSpot({ x, y, z, heading }: Spot, path: string): string {
  return [...[x, y, z, heading].map((value) => +value.toFixed(2)), path].join(' ');
}

/** Undefined if it is damaged, or is for another page of the site. */
export function readSpot(saved: string, path: string): Spot | undefined {
  const words = saved.split(' ');
  const [x, y, z, heading] = words.slice(0, 4).map(Number);
  return words[4] === path && Math.hypot(x, y, z, heading) < FARTHEST ? { x, y, z, heading } : undefined;
}
