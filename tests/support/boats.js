// Boats made in code, with the bow toward -Z and the waterline at y = 0, and what a modelling tool might do to them.
const { BoxGeometry, BufferAttribute, BufferGeometry, Mesh } = require('three');

/** A box between two corners. */
function box([x0, y0, z0], [x1, y1, z1]) {
  return new BoxGeometry(x1 - x0, y1 - y0, z1 - z0).translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
}

/** Some geometries' corners, as one list of numbers. */
function cornersOf(geometries) {
  return geometries.flatMap((shape) => [...(shape.index ? shape.toNonIndexed() : shape).attributes.position.array]);
}

function merged(geometries) {
  const position = new BufferAttribute(new Float32Array(cornersOf(geometries)), 3);
  return new Mesh(new BufferGeometry().setAttribute('position', position));
}

/** An open hull, 4 m by 1.6 m, whose floor is 0.2 m under water. Its front 1.5 m narrows almost to a point. */
function openHull() {
  const walls = (z0, z1) => [
    box([-0.8, -0.3, z0], [0.8, -0.2, z1]),
    box([-0.8, -0.2, z0], [-0.72, 0.4, z1]),
    box([0.72, -0.2, z0], [0.8, 0.4, z1]),
  ];
  const bow = walls(-2, -0.5);
  for (const { position } of bow.map((shape) => shape.attributes))
    for (let at = 0; at < position.count; at++) if (position.getZ(at) < -1) position.setX(at, position.getX(at) * 0.02);
  return [...bow, ...walls(-0.5, 2), box([-0.72, -0.2, 1.92], [0.72, 0.4, 2])];
}

/** A mast, and a boom and sail that are swung out to starboard by an angle in radians. */
function rig(swing, foot = 0.8) {
  const swung = (shape) => shape.rotateY(swing).translate(0, 0, -0.8);
  return [
    box([-0.05, -0.2, -0.85], [0.05, 5, -0.75]),
    swung(box([-0.04, foot, 0], [0.04, foot + 0.08, 2.7])),
    swung(box([-0.01, foot, 0], [0.01, 4.8, 2.6])),
  ];
}

/** A pair of oars that rest on the gunwales, with their blades in the water. */
function oars(sweep = 0) {
  const oar = () => [box([-0.5, -0.03, -0.03], [1.4, 0.03, 0.03]), box([1.4, -0.01, -0.08], [1.9, 0.01, 0.08])];
  return [1, -1].flatMap((side) =>
    oar().map((part) =>
      part
        .rotateZ(-0.35)
        .rotateY(side > 0 ? sweep : Math.PI - sweep)
        .translate(0.76 * side, 0.43, 0.4),
    ),
  );
}

/** Two hulls, 6 m long and 4 m across, under a deck that is clear of the water. */
function catamaran() {
  return [
    box([-2, -0.4, -3], [-1.4, 0.7, 3]),
    box([1.4, -0.4, -3], [2, 0.7, 3]),
    box([-1.4, 0.6, -1], [1.4, 0.7, 2.5]),
  ];
}

module.exports = { box, catamaran, cornersOf, merged, oars, openHull, rig };
