import {
  BoxGeometry,
  BufferGeometry,
  CatmullRomCurve3,
  Color,
  type ColorRepresentation,
  Float32BufferAttribute,
  PlaneGeometry,
  SphereGeometry,
  TubeGeometry,
  Vector3,
} from 'three';

export type Triple = [number, number, number];
export type Piece = [shape: BufferGeometry, color?: ColorRepresentation];

/** A smooth sheet through `point(u, v)`, both from 0 to 1. It faces up when u runs to starboard and v aft. */
export function sheet(columns: number, rows: number, point: (u: number, v: number) => Triple): BufferGeometry {
  const shape = new PlaneGeometry(1, 1, columns, rows);
  const { position, uv } = shape.attributes;
  for (let index = 0; index < position.count; index++)
    position.setXYZ(index, ...point(uv.getX(index), 1 - uv.getY(index)));
  shape.computeVertexNormals();
  return shape;
}

/** A box with rounded edges: a sphere swollen toward its corners, the more so the smaller `roundness` is. */
export function pillow(
  [width, height, depth]: Triple,
  centre: Triple,
  roundness: number,
  segments: [around: number, down: number],
): BufferGeometry {
  const shape = new SphereGeometry(1, ...segments);
  const { position, normal } = shape.attributes;
  const swell = (power: number) => (value: number) => Math.sign(value) * Math.abs(value) ** power;
  normal.array.set(position.array.map(swell(2 - roundness)));
  position.array.set(position.array.map(swell(roundness)));
  return shape.scale(width / 2, height / 2, depth / 2).translate(...centre);
}

/** The plain box that covers about as much of the view as a pillow does. */
export function block(size: Triple, centre: Triple, roundness = 0): BufferGeometry {
  const shrink = 1 - 0.18 * roundness;
  return new BoxGeometry(...size).scale(shrink, shrink, shrink).translate(...centre);
}

/** A rail that curves through some points, in `steps` straight lengths for each. */
export function rail(radius: number, points: Triple[], steps: number, sides: number): BufferGeometry {
  return new TubeGeometry(
    new CatmullRomCurve3(points.map((point) => new Vector3(...point))),
    Math.ceil(steps * points.length),
    radius,
    sides,
  );
}

/** What two colours blend to from afar, where the second covers `share` of the surface. */
export function blend(first: ColorRepresentation, second: ColorRepresentation, share: number): Color {
  return new Color(first).lerp(new Color(second), share);
}

/** One geometry for one draw call, with each part's colour in its vertices. */
export function merge(parts: Piece[]): BufferGeometry {
  const lists = { position: [] as number[], normal: [] as number[], color: [] as number[] };
  const indices: number[] = [];
  for (const [{ attributes, index }, name = '#fff'] of parts) {
    const first = lists.position.length / 3;
    const color = new Color(name);
    index?.array.forEach((corner) => indices.push(first + corner));
    lists.position.push(...attributes.position.array);
    lists.normal.push(...attributes.normal.array);
    while (lists.color.length < lists.position.length) lists.color.push(color.r, color.g, color.b);
  }
  const merged = new BufferGeometry().setIndex(indices);
  for (const [name, list] of Object.entries(lists)) merged.setAttribute(name, new Float32BufferAttribute(list, 3));
  return merged;
}
