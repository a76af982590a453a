import { type BufferGeometry, type ColorRepresentation, CylinderGeometry, TorusGeometry } from 'three';
import { FULL_TURN } from '../../core/math/scalar';
import { type Detail, DETAILS, type Stations } from './details';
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
import { blend, block, merge, type Piece, pillow, rail, sheet, type Triple } from './shapes';

const CREAM = '#f4efe2';
const MAHOGANY = '#8a4724';
const STEEL = '#d5dbe0';
const DARK = '#20262e';
const TEAK = ['#c99a62', '#bd8c55', '#d1a46d'];
const PLANK_STATIONS = 16;
/** The share of a plank's width that is its seam. */
const SEAM = 0.08;

type Line = (t: number) => Triple;

/** The surface between two lines on the starboard side, and its twin to port. It faces up when `outer` is outboard. */
function bothSides(inner: Line, outer: Line, stations: Stations, from = 0, to = 1): BufferGeometry[] {
  const places = Array.isArray(stations) ? stations.filter((t) => t >= from && t <= to) : undefined;
  const rows = places ? places.length - 1 : (stations as number);
  const point = (u: number, v: number) => {
    const t = places?.[Math.round(v * rows)] ?? mix(from, to, v);
    return between(inner(t), outer(t), u);
  };
  return [sheet(1, rows, point), sheet(1, rows, (u, v) => mirrored(point(1 - u, v)))];
}

/** The surface from port to starboard between two starboard points. */
function across(first: Triple, second: Triple): BufferGeometry {
  return sheet(1, 1, (u, v) => (u ? between(first, second, v) : mirrored(between(first, second, v))));
}

/** A band of the skin between two depths, transom and all. */
function strake(top: number, bottom: number, stations: Stations): BufferGeometry[] {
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
const painted = (shapes: BufferGeometry[], color?: ColorRepresentation) => shapes.map((shape): Piece => [shape, color]);

const gunwale = (stations: Stations) => [
  ...bothSides(coaming, sheer, stations),
  across(coaming(COCKPIT_BACK), coaming(1)),
];
const cockpitWalls = (stations: Stations) => [
  ...bothSides(floor, coaming, stations, COCKPIT_FRONT, COCKPIT_BACK),
  across(coaming(COCKPIT_FRONT), floor(COCKPIT_FRONT)),
  across(floor(COCKPIT_BACK), coaming(COCKPIT_BACK)),
];

/** Planks that follow the side's curve, with a seam outboard of each. */
function planks(
  { stations, hasPlanks }: Detail,
  edge: Line,
  count: number,
  from: number,
  to: number,
  colors: string[],
  seam: string,
): Piece[] {
  // Coarse decks share the sides' stations, so that no crack opens between them.
  const strip = (inner: number, outer: number) =>
    bothSides(
      inboard(edge, inner / count),
      inboard(edge, outer / count),
      Array.isArray(stations) ? stations : PLANK_STATIONS,
      from,
      to,
    );
  if (!hasPlanks) return painted(strip(0, count), blend(blend(colors[0], colors[1], 1 / colors.length), seam, SEAM));
  return Array.from({ length: count }, (_, plank) => [
    ...painted(strip(plank, plank + 1 - SEAM), colors[plank % colors.length]),
    ...painted(strip(plank + 1 - SEAM, plank + 1), seam),
  ]).flat();
}

const along = (count: number, line: Line) => Array.from({ length: count + 1 }, (_, step) => line(step / count));

/** The windscreen, from port to starboard and from its top down. */
const screen = (u: number, v: number): Triple => [
  (u - 0.5) * mix(0.56, 0.62, v),
  mix(1.42, 1.12, v),
  mix(-1.2, -1.32, v) + 0.7 * (u - 0.5) ** 2,
];

/** A rounded box, as finely as its size deserves. */
function fitting(detail: Detail, color: string, size: Triple, centre: Triple, roundness = 0.25): Piece[] {
  const [, middle] = [...size].sort((a, b) => a - b);
  if (middle < detail.smallest) return [];
  return [
    [
      middle < detail.roundFrom ? block(size, centre, roundness) : pillow(size, centre, roundness, detail.pillow),
      color,
    ],
  ];
}

/** The cream rail around the sheer. A coarse one is two faces that follow the sides' stations. */
function rubbingStrake({ stations, rail: fineness }: Detail): Piece[] {
  const beside =
    (out: number, up: number): Line =>
    (t) => {
      const [x, y, z] = sheer(t);
      return [x + out, y + up, z];
    };
  if (Array.isArray(stations) || !fineness) {
    const outermost = beside(0.026, -0.014);
    return painted(
      [...bothSides(beside(-0.017, 0.004), outermost, stations), ...bothSides(outermost, beside(0, -0.046), stations)],
      CREAM,
    );
  }
  const starboard = along(16, beside(0, -0.02));
  return painted(
    [starboard, starboard.map(mirrored)].map((points) => rail(0.026, points, ...fineness)),
    CREAM,
  );
}

function fittings(detail: Detail): Piece[] {
  const box = fitting.bind(null, detail);
  const steel = (radius: number, ...points: Triple[]): Piece[] =>
    detail.rail ? [[rail(radius, points, ...detail.rail), STEEL]] : [];
  const dial = (color: string, radius: number, x: number, y: number): Piece[] => {
    if (radius < detail.smallest) return [];
    const sides = detail.pillow[0] - 2;
    return [[new CylinderGeometry(radius, radius, 0.02, sides).rotateX(0.5).translate(x, y, -0.97), color]];
  };
  return [
    box(CREAM, ...CONSOLE),
    box(MAHOGANY, [0.66, 0.08, 0.48], [0, 1.15, -1.1]),
    box(MAHOGANY, [0.36, 0.42, 0.03], [0, 0.66, -0.885], 0.2),
    steel(0.025, [0, 1.08, -0.98], [0, 1.2, -0.8]),
    steel(0.012, screen(0, 1), ...along(8, (u) => screen(u, 0)), screen(1, 1)),
    steel(0.01, [0.31, 1, -1], [0.37, 1.03, -1], [0.38, 1.18, -1.05]),
    box(DARK, [0.07, 0.045, 0.045], [0.38, 1.19, -1.05], 0.8),
    box(MAHOGANY, [1.5, 0.16, 0.48], [0, 0.37, 1.98], 0.1),
    box(DARK, [0.4, 0.36, 0.58], [0, 0.84, 2.62], 0.55),
    box(STEEL, [0.405, 0.06, 0.585], [0, 0.8, 2.62], 0.5),
    box(DARK, [0.15, 1.2, 0.3], [0, 0.15, 2.58], 0.5),
    box(DARK, [0.26, 0.26, 0.16], [0, 0.5, 2.44]),
    rubbingStrake(detail),
    ...[1, -1].flatMap((side) => [
      steel(
        0.014,
        [0, 1.04, -2.5],
        [side * 0.2, 1.02, -2.36],
        [side * 0.48, 0.93, -1.93],
        [side * 0.65, 0.82, -1.58],
        [side * 0.7, 0.62, -1.45],
      ),
      steel(0.012, [side * 0.2, 1.02, -2.36], [side * 0.16, 0.75, -2.33]),
      box(CREAM, [0.75, 0.13, 0.52], [side * 0.38, 0.48, 1.96], 0.4),
      box(STEEL, [0.035, 0.05, 0.2], [side * 0.85, 0.59, 2.1], 0.7),
      box(side > 0 ? '#1fb866' : '#e03030', [0.05, 0.06, 0.08], [side * 0.13, 0.8, -2.2], 0.7),
      dial(STEEL, 0.055, side * 0.22, 1.2),
      dial(DARK, 0.044, side * 0.22, 1.206),
    ]),
  ].flat();
}

function wheel(detail: Detail, rim: [number, number]): Piece[] {
  const spokes = Array.from({ length: 6 }, (_, spoke) =>
    new CylinderGeometry(0.008, 0.008, 0.19, detail.rail?.[1], 1, detail !== DETAILS[0])
      .translate(0, 0.095, 0)
      .rotateZ((spoke / 6) * FULL_TURN),
  );
  return [
    [new TorusGeometry(0.19, 0.019, ...rim), MAHOGANY],
    ...fitting(detail, STEEL, [0.08, 0.08, 0.04], [0, 0, 0], 1),
    // Marks the top, so that the turn can be read.
    ...fitting(detail, CREAM, [0.05, 0.046, 0.046], [0, 0.19, 0], 0.6),
    ...painted(spokes, STEEL),
  ];
}

/** The parts that are made at every level of detail. Each is one draw call. */
export function detailedGeometries(detail: Detail) {
  const { stations } = detail;
  return {
    paint: merge(painted(strake(0.16, 0.74, stations))),
    trim: merge([
      ...painted([...strake(0, 0.16, stations), ...strake(0.74, 0.84, stations), ...cockpitWalls(stations)], CREAM),
      ...painted([...strake(0.84, 1, stations), ...strake(1, 2, stations)], DARK),
      ...painted(gunwale(stations), MAHOGANY),
      ...planks(detail, floor, 7, COCKPIT_FRONT, COCKPIT_BACK, TEAK, '#6b4a2c'),
      ...planks(detail, coaming, 5, 0, COCKPIT_FRONT, [MAHOGANY, '#96522b'], TEAK[2]),
      ...fittings(detail),
    ]),
    wheel: merge(detail.rim ? wheel(detail, detail.rim) : []),
  };
}

/** The boat in full. `solid` is not drawn: it is the few faces that feet and other boats meet. */
export function boatGeometries() {
  return {
    ...detailedGeometries(DETAILS[0]),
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
        block(...CONSOLE),
        block(...BENCH),
      ]),
    ),
  };
}
