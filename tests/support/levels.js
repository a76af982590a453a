// Seeded levels for routing: lists of geometries, for `build` in level.js.
const { CylinderGeometry, MathUtils, PlaneGeometry } = require('three');
const { block, extrude } = require('./architecture');

function dice(seed) {
  MathUtils.seededRandom(seed);
  const between = (min, max) => min + MathUtils.seededRandom() * (max - min);
  return { between, chance: (share) => between(0, 1) < share };
}

/** Along +X from the origin, with a doorway if `door` has a width. */
function wall(length, height, door, at) {
  if (!door) return [block([0, 0, -0.1], [length, height, 0.1])];
  const parts = [block([0, 0, -0.1], [at, height, 0.1]), block([at + door, 0, -0.1], [length, height, 0.1])];
  return height > 2.2 ? [...parts, block([at, 2.1, -0.1], [at + door, height, 0.1])] : parts;
}

/** Rises along -Z from the origin. */
function flight(height, run, width) {
  const steps = Math.ceil(height / 0.2);
  return Array.from({ length: steps }, (_, step) =>
    block(
      [-width / 2, 0, (-run * (step + 1)) / steps],
      [width / 2, (height * (step + 1)) / steps, (-run * step) / steps],
    ),
  );
}

const moved = (parts, x, y, z, yaw = 0) => parts.map((part) => part.rotateY(yaw).translate(x, y, z));

/** Four walls, from the origin toward +X and +Z. `doorOn(side)` gives each one's doorway. */
function room(side, height, doorOn, { between }) {
  const corners = [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ];
  return corners.flatMap(([x, z], index) =>
    moved(wall(side, height, doorOn(index), between(0.3, side - 1.6)), x, 0, z, (-index * Math.PI) / 2),
  );
}

const PLOT = 6;

/** What can stand on a plot, which runs from the origin to PLOT in x and z. */
const PLOTS = [
  // A room whose doors are wide, barely wide enough, too narrow or missing.
  (roll) =>
    moved(
      room(4.4, 2.6, () => (roll.chance(0.4) ? roll.between(0.4, 1.1) : 0), roll),
      0.8,
      0,
      0.8,
    ),
  // An upper storey on posts, with a stair or a ramp, or neither.
  ({ between, chance }) => {
    const width = between(0.5, 1.2);
    const way = chance(0.5)
      ? flight(2.4, 3.2, width)
      : [
          extrude(
            [
              [0, 0],
              [3.2, 0],
              [3.2, 2.4],
            ],
            width,
          ),
        ];
    const posts = [0.3, 5.5].map((x) => block([x, 0, 0.3], [x + 0.2, 2.2, 0.5]));
    return [
      block([0.2, 2.2, 0.2], [5.8, 2.4, 2.2]),
      ...posts,
      ...(chance(0.85) ? moved(way, between(1, 5), 0, 5.4) : []),
    ];
  },
  // A pen of pickets or of low walls, perhaps with a gate.
  (roll) => {
    if (roll.chance(0.5))
      return moved(
        room(4, roll.between(0.3, 0.9), (side) => (side ? 0 : roll.between(0.1, 0.8)), roll),
        1,
        0,
        1,
      );
    const count = Math.round(roll.between(16, 40));
    return Array.from({ length: count - (roll.chance(0.6) ? 1 : 0) }, (_, index) =>
      block([2, 0, 0], [2.05, 1.2, 0.05])
        .rotateY((2 * Math.PI * index) / count)
        .translate(3, 0, 3),
    );
  },
  // Two terraces, joined by a plank or parted by a gap.
  ({ between, chance }) => {
    const gap = chance(0.5) ? between(0.1, 0.6) : 1.5;
    const plank = moved(
      [block([-1.2, 1.36, 0], [1.2, 1.4, between(0.15, 0.5)])],
      2.2 + gap / 2,
      0,
      1.6,
      between(-0.5, 0.5),
    );
    return [
      block([0.4, 0, 0.6], [2.2, 1.4, 3]),
      block([2.2 + gap, 0, 0.6], [5.6, 1.4, 3]),
      ...moved(flight(1.4, 2.2, 0.9), 1.2, 0, 5.2),
      ...(gap > 1 && chance(0.8) ? plank : []),
    ];
  },
  // Pillars and crates.
  ({ between, chance }) =>
    Array.from({ length: 8 }, () => {
      const [size, height] = [between(0.2, 0.7), between(0.2, 2)];
      const shape = chance(0.5)
        ? new CylinderGeometry(size, size, height, 9).translate(0, height / 2, 0)
        : block([-size, 0, -size], [size, height, size]);
      return moved([shape], between(0.8, 5.2), 0, between(0.8, 5.2), between(0, 3))[0];
    }),
];

/** A square of plots about the origin, which is clear. */
function village(seed, plots = 2) {
  const roll = dice(seed);
  const half = (plots * PLOT) / 2;
  const parts = [block([-half - 0.5, -1, -half - 0.5], [half + 0.5, 0, half + 0.5])];
  for (let plot = 0; plot < plots * plots; plot++) {
    const built = PLOTS[Math.floor(roll.between(0, PLOTS.length))](roll);
    const [x, z] = [plot % plots, Math.floor(plot / plots)].map((index) => (index + 0.5) * PLOT - half);
    parts.push(
      ...moved(moved(built, -PLOT / 2, 0, -PLOT / 2), x, 0, z, (Math.floor(roll.between(0, 4)) * Math.PI) / 2),
    );
  }
  return parts;
}

/**
 * 120 m square, and about 80,000 triangles: gentle hills, 36 houses with one door each, trees, and two town walls
 * whose gates are on opposite sides.
 */
function town(seed = 1) {
  const roll = dice(seed);
  const hills = new PlaneGeometry(120, 120, 186, 186).rotateX(-Math.PI / 2);
  const { position } = hills.attributes;
  for (let index = 0; index < position.count; index++)
    position.setY(index, 0.25 * Math.sin(position.getX(index) / 7) * Math.sin(position.getZ(index) / 9));
  const parts = [hills];
  for (let house = 0; house < 36; house++) {
    const [x, z] = [house % 6, Math.floor(house / 6)].map((index) => index * 18 - 45 + roll.between(-2, 2));
    const walls = room(7, 3.5, (side) => (side ? 0 : 1), roll).map((part) => part.translate(-3.5, 0, -3.5));
    parts.push(
      ...moved(
        walls.map((part) => part.scale(1, 1.3, 1)),
        x,
        -0.3,
        z,
        roll.between(0, 6.3),
      ),
    );
  }
  for (let tree = 0; tree < 200; tree++)
    parts.push(new CylinderGeometry(0.2, 0.3, 4, 10).translate(roll.between(-58, 58), 1.5, roll.between(-48, 48)));
  parts.push(...moved(wall(120, 2, 2, 75), -60, -0.3, 18), ...moved(wall(120, 2, 2, 45), -60, -0.3, -18));
  return parts;
}

module.exports = { dice, town, village };
