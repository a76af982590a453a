// Angles here are in radians, clockwise from straight ahead or from north, which is -Z.
import { FULL_TURN, RADIANS_PER_DEGREE, wrapAngle } from '../../core/math/scalar';
import { translate } from './strings';

/** How far off course the visitor is. */
export type Course = 'ahead' | 'left' | 'right' | 'hardLeft' | 'hardRight' | 'behind';

/** In degrees: where the beacon changes its sound. The first two are Soundscape's. */
const BANDS = [15, 55, 135];

/** The nearest of so many equal sectors, of which the first is centred on 0. */
export function sectorOf(angle: number, count: number): number {
  return (Math.round((wrapAngle(angle) / FULL_TURN) * count) + count) % count;
}

export function courseOf(angle: number): Course {
  const degrees = wrapAngle(angle) / RADIANS_PER_DEGREE;
  const off = Math.abs(degrees);
  if (off <= BANDS[0]) return 'ahead';
  if (off <= BANDS[1]) return degrees < 0 ? 'left' : 'right';
  if (off <= BANDS[2]) return degrees < 0 ? 'hardLeft' : 'hardRight';
  return 'behind';
}

export const clockOf = (angle: number) => translate('spokenClock', { hour: sectorOf(angle, 12) || 12 });

/** A translation may have four, eight or sixteen points. */
export function compassOf(angle: number): string {
  const points = translate('spokenCompass').split(/[,、，،]/);
  return points[sectorOf(angle, points.length)].trim();
}

/** No more exact than is of use, since every syllable takes time. */
export function distanceOf(metres: number): string {
  const step = metres > 100 ? 10 : metres > 20 ? 5 : 1;
  const value = Math.round(metres / step) * step;
  return value > 1 ? translate('spokenMetres', { value }) : translate('spokenMetre');
}

function sentenceOf(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase()) + (/[.!?…。]$/.test(words) ? '' : '.');
}

/** Full stops make a voice pause between the parts. */
export const sentences = (...parts: (string | false | undefined)[]) =>
  parts.flatMap((part) => (part ? sentenceOf(part) : [])).join(' ');

/** Screen readers and voices pass over arrows and middle dots. */
export function inWords(text: string): string {
  const wordFor = (arrow: string) => translate('spokenArrows').split(/[,、，،]/)['←↑→↓'.indexOf(arrow)] ?? arrow;
  return text
    .replace(/(?<=[←↑→↓]) (?=[←↑→↓])/g, ', ')
    .replace(/[←↑→↓]/g, wordFor)
    .replaceAll(' · ', '. ');
}
