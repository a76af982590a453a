import { BoxGeometry, type BufferGeometry, CylinderGeometry, TorusGeometry } from 'three';
import { FULL_TURN } from '../../core/math/scalar';
import {
  BENCH,
  between,
  coaming,
  COCKPIT_BACK,
  COCKPIT_FRONT,
  CONSOLE,
  DECK,
  mirrored,
  mix,
  sheer,
  skin,
} from './lines';
import { merge, type Piece, pillow, rail, sheet, type Triple } from './shapes';

const CREAM = '#f4efe2';
const MAHOGANY = '#8a4724';
const STEEL = '#d5dbe0';
const DARK = '#20262e';
const TEAK = ['#c99a62', '#bd8c55', '#d1a46d'];
const STATIONS = 28;

type Line = (t: number) => Triple;

/** The surface between two lines on the starboard side, and its twin to port. It faces up when `outer` is outboard. */
function bothSides(inner: Line, outer: Line, stations: number, from = 0, to = 1): BufferGeometry[] {
  const point = (u: number, v: number) => between(inner(mix(from, to, v)), outer(mix(from, to, v)), u);
  return [sheet(1, stations, point), sheet(1, stations, (u, v) => mirrored(point(1 - u, v)))];
}

/** The surface from port to starboard between two starboard points. */
function across(first: Triple, second: Triple): BufferGeometry {
  return sheet(1, 1, (u, v) => (u ? between(first, second, v) : mirrored(between(first, second, v))));
}

/** A band of the skin between two depths, transom and all. */
function strake(top: number, bottom: number, stations = STATIONS): BufferGeometry[] {
  return [
    ...bothSides(
      (t) => skin(t, top),
      (t) => skin(t, bottom),
      stations,
    ),
    across(skin(1, top), skin(1, bottom)),
  ];
}

const floor: Line = (t) => coaming(t, DECK);
const inboard =
  (line: Line, share: number): Line =>
  (t) => {
    const [x, y, z] = line(t);
    return [x * share, y, z];
  };
const painted = (shapes: BufferGeometry[], color?: string) => shapes.map((shape): Piece => [shape, color]);

const gunwale = (stations: number) => [
  ...bothSides(coaming, sheer, stations),
  across(coaming(COCKPIT_BACK), coaming(1)),
];
const cockpitWalls = (stations: number) => [
  ...bothSides(floor, coaming, stations, COCKPIT_FRONT, COCKPIT_BACK),
  across(coaming(COCKPIT_FRONT), floor(COCKPIT_FRONT)),
  across(floor(COCKPIT_BACK), coaming(COCKPIT_BACK)),
];

/** Planks that follow the side's curve, with a seam outboard of each. */
function planks(edge: Line, count: number, from: number, to: number, colors: string[], seam: string): Piece[] {
  const strip = (inner: number, outer: number) =>
    bothSides(inboard(edge, inner / count), inboard(edge, outer / count), 16, from, to);
  return Array.from({ length: count }, (_, plank) => [
    ...painted(strip(plank, plank + 0.92), colors[plank % colors.length]),
    ...painted(strip(plank + 0.92, plank + 1), seam),
  ]).flat();
}

const along = (count: number, line: Line) => Array.from({ length: count + 1 }, (_, step) => line(step / count));
const pair = (make: (side: number) => Piece[]) => [...make(1), ...make(-1)];

/** The windscreen, from port to starboard and from its top down. */
const screen = (u: number, v: number): Triple => [
  (u - 0.5) * mix(0.56, 0.62, v),
  mix(1.42, 1.12, v),
  mix(-1.2, -1.32, v) + 0.7 * (u - 0.5) ** 2,
];

function fittings(): Piece[] {
  const dial = (radius: number, x: number, y: number) =>
    new CylinderGeometry(radius, radius, 0.02, 14).rotateX(0.5).translate(x, y, -0.97);
  return [
    [pillow(...CONSOLE), CREAM],
    [pillow([0.66, 0.08, 0.48], [0, 1.15, -1.1], 0.25), MAHOGANY],
    [pillow([0.36, 0.42, 0.03], [0, 0.66, -0.885], 0.2), MAHOGANY],
    [
      rail(0.025, [
        [0, 1.08, -0.98],
        [0, 1.2, -0.8],
      ]),
      STEEL,
    ],
    [rail(0.012, [screen(0, 1), ...along(8, (u) => screen(u, 0)), screen(1, 1)]), STEEL],
    [
      rail(0.01, [
        [0.31, 1, -1],
        [0.37, 1.03, -1],
        [0.38, 1.18, -1.05],
      ]),
      STEEL,
    ],
    [pillow([0.07, 0.045, 0.045], [0.38, 1.19, -1.05], 0.8), DARK],
    [pillow([1.5, 0.16, 0.48], [0, 0.37, 1.98], 0.1), MAHOGANY],
    [pillow([0.4, 0.36, 0.58], [0, 0.84, 2.62], 0.55), DARK],
    [pillow([0.405, 0.06, 0.585], [0, 0.8, 2.62], 0.5), STEEL],
    [pillow([0.15, 1.2, 0.3], [0, 0.15, 2.58], 0.5), DARK],
    [pillow([0.26, 0.26, 0.16], [0, 0.5, 2.44]), DARK],
    ...pair((side) => [
      [
        rail(
          0.026,
          along(16, sheer).map(([x, y, z]) => [side * x, y - 0.02, z]),
        ),
        CREAM,
      ],
      [
        rail(0.014, [
          [0, 1.04, -2.5],
          [side * 0.2, 1.02, -2.36],
          [side * 0.48, 0.93, -1.93],
          [side * 0.65, 0.82, -1.58],
          [side * 0.7, 0.62, -1.45],
        ]),
        STEEL,
      ],
      [
        rail(0.012, [
          [side * 0.2, 1.02, -2.36],
          [side * 0.16, 0.75, -2.33],
        ]),
        STEEL,
      ],
      [pillow([0.75, 0.13, 0.52], [side * 0.38, 0.48, 1.96], 0.4), CREAM],
      [pillow([0.035, 0.05, 0.2], [side * 0.85, 0.59, 2.1], 0.7), STEEL],
      [pillow([0.05, 0.06, 0.08], [side * 0.13, 0.8, -2.2], 0.7), side > 0 ? '#1fb866' : '#e03030'],
      [dial(0.055, side * 0.22, 1.2), STEEL],
      [dial(0.044, side * 0.22, 1.206), DARK],
    ]),
  ];
}

function wheel(): Piece[] {
  const spokes = Array.from({ length: 6 }, (_, spoke) =>
    new CylinderGeometry(0.008, 0.008, 0.19, 6).translate(0, 0.095, 0).rotateZ((spoke / 6) * FULL_TURN),
  );
  return [
    [new TorusGeometry(0.19, 0.019, 8, 28), MAHOGANY],
    [pillow([0.08, 0.08, 0.04], [0, 0, 0], 1), STEEL],
    // Marks the top, so that the turn can be read.
    [pillow([0.05, 0.046, 0.046], [0, 0.19, 0], 0.6), CREAM],
    ...painted(spokes, STEEL),
  ];
}

/** Each is one draw call, but for `solid`, which is the few faces that feet and other boats meet. */
export function boatGeometries() {
  const box = ([size, centre]: [Triple, Triple]) => new BoxGeometry(...size).translate(...centre);
  return {
    paint: merge(painted(strake(0.16, 0.74))),
    trim: merge([
      ...painted([...strake(0, 0.16), ...strake(0.74, 0.84), ...cockpitWalls(STATIONS)], CREAM),
      ...painted([...strake(0.84, 1), ...strake(1, 2)], DARK),
      ...painted(gunwale(STATIONS), MAHOGANY),
      ...planks(floor, 7, COCKPIT_FRONT, COCKPIT_BACK, TEAK, '#6b4a2c'),
      ...planks(coaming, 5, 0, COCKPIT_FRONT, [MAHOGANY, '#96522b'], TEAK[2]),
      ...fittings(),
    ]),
    wheel: merge(wheel()),
    glass: sheet(8, 1, screen),
    solid: merge(
      painted([
        ...strake(0, 1, 12),
        ...strake(1, 2, 12),
        ...gunwale(12),
        ...cockpitWalls(9),
        ...bothSides(inboard(sheer, 0), coaming, 3, 0, COCKPIT_FRONT),
        // Wider than the cockpit, so that no crack opens where two coarse curves differ.
        ...bothSides(inboard(floor, 0), inboard(floor, 1.05), 9, COCKPIT_FRONT, COCKPIT_BACK),
        box(CONSOLE),
        box(BENCH),
      ]),
    ),
  };
}
