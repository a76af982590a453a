import { Vector3 } from 'three';
import type { Rectangle, Water } from '../../world/water/water';
import type { LakeLayers } from './lake-layers';

/** In metres: wider than any map, and how far a lake may rise or fall before it is drawn again. */
const FAR = 1e5;
const TIDE = 0.05;
/** The waterline is this far above the water, since a solid plane of water is not land. */
const FILM = 0.005;

const middle = new Vector3();

function cornersOf({ x, z, acrossX, acrossZ, halfWidth, halfLength }: Rectangle): [number, number][] {
  return [0, 1, 3, 2].map((corner) => {
    const across = Math.min(halfWidth, FAR) * (corner & 1 ? 1 : -1);
    const along = Math.min(halfLength, FAR) * (corner & 2 ? 1 : -1);
    return [x + across * acrossX - along * acrossZ, z + across * acrossZ + along * acrossX];
  });
}

/** Each lake has its own waterline, and is then masked from the waters below. Its land is theirs too, so that leaves no seam. */
export function layersOf(waters: readonly Water[]): LakeLayers {
  const lakes = [...waters].sort((one, other) => other.level - one.level);
  const seaAt = lakes.findIndex((water) => water.isEndless);
  const lowest = lakes.at(seaAt);
  if (seaAt >= 0) lakes.length = seaAt;
  const isInland = !!lowest && seaAt < 0;
  return {
    lowest,
    key: `${isInland}${lakes.map(({ level, basin }) => [Math.round(level / TIDE), cornersOf(basin)]).join()}`,
    paint(pen, painter, parts) {
      const { min, max } = painter.view;
      const span = max.x - min.x;
      const waterline = min.y;
      pen.save();
      for (const { level, basin } of lakes) {
        middle.set(basin.x, (min.y = level + FILM), basin.z);
        for (const part of parts)
          if (part.box.distanceToPoint(middle) < basin.halfWidth + basin.halfLength) painter.paint(pen, part);
        pen.beginPath();
        for (const corner of cornersOf(basin)) pen.lineTo(...corner);
        pen.rect(min.x, min.z, span, span);
        pen.clip('evenodd');
      }
      min.y = waterline;
      if (isInland) pen.fillRect(min.x, min.z, span, span);
      else for (const part of parts) painter.paint(pen, part);
      pen.restore();
    },
  };
}
