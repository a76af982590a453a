/** SVG paths, to be stroked on a 24 by 24 grid. */
export const ICONS = {
  locomotion: 'M13 2.5a1.5 1.5 0 1 0 .01 0M12 9l-1 5 3 3v4M11 14l-3 7M7 14l1-3 4-2 3 3h3',
  rotation: 'M20 13a8 8 0 1 1-3-6.5M18 2v5h-5',
  teleportation: 'M3 19C5 3 15 2 17 14M12 19a5 2 0 1 0 10 0 5 2 0 1 0-10 0',
  helm: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v20M3.3 7l17.4 10M20.7 7 3.3 17',
  settings: 'M4 6h16M4 12h16M4 18h16M9 4v4M15 10v4M8 16v4',
  horn: 'M3 10v4h4l6 5V5l-6 5zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  custom: 'M12 3l9 9-9 9-9-9z',
  ring: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0',
  dot: 'M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  cross: 'M5 5l14 14M19 5 5 19',
};

/** An arrow, turned clockwise from straight up by a share of a full turn. */
export function arrowIcon(turns: number): string {
  const at = (radius: number, turned: number) => {
    const angle = (turns + turned) * 2 * Math.PI;
    return `${(12 + radius * Math.sin(angle)).toFixed(1)} ${(12 - radius * Math.cos(angle)).toFixed(1)}`;
  };
  return `M${at(10, 0)} ${at(10, 0.39)} ${at(4, 0.5)} ${at(10, 0.61)}z`;
}
