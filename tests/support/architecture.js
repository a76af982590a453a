// Generated buildings. Each is a list of geometries, laid out along -Z, for `build` in level.js.
const { BoxGeometry, BufferGeometry, CylinderGeometry, ExtrudeGeometry, Shape, Vector2 } = require('three');
const { Float32BufferAttribute } = require('three');

function block([x0, y0, z0], [x1, y1, z1]) {
  return new BoxGeometry(x1 - x0, y1 - y0, z1 - z0).translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
}

/** A side view, as points of [ahead, up], made `width` wide. */
function extrude(points, width) {
  const shape = new Shape(points.map((point) => new Vector2(...point)));
  return new ExtrudeGeometry(shape, { depth: width, bevelEnabled: false })
    .translate(0, 0, -width / 2)
    .rotateY(Math.PI / 2);
}

/**
 * A flight that starts at z = 0, between two landings. `lean` sets a riser's top back, `nosing` makes the tread overhang
 * it with a bevelled lip, and `isOpen` leaves the risers out. `headroom` is measured up from the line of the nosings.
 */
function stairs({ steps, rise, tread, lean, nosing, isOpen, ceiling, headroom, width }) {
  const top = steps * rise;
  const end = steps * tread;
  const parts = [block([-width / 2, -0.2, 0], [width / 2, 0, 3]), extrude(box(end, top - 0.04, end + 3, top), width)];
  for (let step = 0; step < steps; step++) {
    const [front, low, high] = [step * tread, step * rise, (step + 1) * rise];
    const lip = front + lean - nosing;
    const back = front + tread + lean;
    const bevel = Math.min(nosing, 0.01);
    const slab = [
      [lip, high - 0.03],
      [back, high - 0.03],
      [back, high],
      [lip + bevel, high],
      [lip, high - 2 * bevel - 1e-4],
    ];
    const riser = [
      [front, low],
      [back, low],
      [back, high - 0.03],
      [front + lean, high - 0.03],
    ];
    parts.push(extrude(slab, width), ...(isOpen ? [] : [extrude(riser, width)]));
  }
  const above = (ahead) => rise + ((ahead - lean + nosing) * rise) / tread + headroom;
  if (ceiling === 'sloping') {
    const [start, stop] = [-tread, end];
    const underside = [start, stop].map((ahead) => [ahead, above(ahead)]);
    parts.push(extrude([...underside, [stop, above(stop) + 0.2], [start, above(start) + 0.2]], width));
  }
  // The edge of the floor above, at the opening of a stairwell.
  if (ceiling === 'stairwell') parts.push(extrude(box(-3, above(tread), tread, above(tread) + 0.3), width));
  for (const side of [-1, 1])
    parts.push(block([-0.05, 0, -end - 3], [0.05, top + 3, 3]).translate((side * (width + 0.1)) / 2, 0, 0));
  return parts;
}

function box(front, low, back, high) {
  return [
    [front, low],
    [back, low],
    [back, high],
    [front, high],
  ];
}

/** Bars or planks at y = 0, filling a circle of 2 m about the origin, and `depth` above a floor if that is given. */
function slats({ bar, gap, angle, isCrossed, isRound, depth }) {
  const parts = depth ? [block([-3, -depth - 0.1, -3], [3, -depth, 3])] : [];
  for (const turn of isCrossed ? [angle, angle + Math.PI / 2] : [angle]) {
    for (let at = -2; at <= 2; at += bar + gap) {
      const slat = isRound
        ? new CylinderGeometry(bar / 2, bar / 2, 4, 12).rotateX(Math.PI / 2).translate(at, -bar / 2, 0)
        : block([at - bar / 2, -0.04, -2], [at + bar / 2, 0, 2]);
      parts.push(slat.rotateY(turn));
    }
  }
  return parts;
}

function merge(parts) {
  const corners = parts.flatMap((part) => [...(part.index ? part.toNonIndexed() : part).attributes.position.array]);
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3));
}

module.exports = { block, extrude, merge, slats, stairs };
