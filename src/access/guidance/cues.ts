import type { GUIDANCE_STRINGS } from './strings';

/** One sound of the few that guide a visitor. None needs two ears. */
export interface Cue {
  readonly caption: keyof typeof GUIDANCE_STRINGS;
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Each note's pitch in hertz. */
  readonly notes: readonly number[];
  /** In seconds: from one note to the next, and how long each lasts. */
  readonly step: number;
  readonly length: number;
  /** Makes waves of different shapes about as loud. */
  readonly level: number;
}

const NEAR = { wave: 'triangle', step: 0.1, length: 0.1, level: 0.5 } as const;
const FAR = { wave: 'sawtooth', step: 0.07, length: 0.07, level: 0.25 } as const;

/** The beacon's pitch falls for left and rises for right, as on a keyboard. Nothing else rises or falls. */
export const CUES = {
  ahead: { caption: 'cueAhead', wave: 'sine', notes: [1047], step: 0, length: 0.22, level: 0.5 },
  left: { ...NEAR, caption: 'cueLeft', notes: [587, 440] },
  right: { ...NEAR, caption: 'cueRight', notes: [587, 784] },
  hardLeft: { ...FAR, caption: 'cueHardLeft', notes: [330, 262, 196] },
  hardRight: { ...FAR, caption: 'cueHardRight', notes: [330, 415, 523] },
  behind: { ...FAR, caption: 'cueBehind', notes: [131], length: 0.25 },
  wait: { caption: 'cueWait', wave: 'square', notes: [2093], step: 0, length: 0.02, level: 0.15 },
  act: { caption: 'cueAct', wave: 'sine', notes: [1568, 1760, 1568, 1760, 1568], step: 0.05, length: 0.06, level: 0.3 },
  wall: { caption: 'cueWall', wave: 'noise', notes: [220], step: 0, length: 0.14, level: 4 },
  edge: { caption: 'cueEdge', wave: 'noise', notes: [5000], step: 0, length: 0.4, level: 0.7 },
  danger: { caption: 'cueDanger', wave: 'square', notes: [932, 932, 932], step: 0.12, length: 0.09, level: 0.3 },
  arrive: { caption: 'cueArrive', wave: 'triangle', notes: [523, 659, 784], step: 0, length: 1.2, level: 0.3 },
} as const satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

/** The seconds between the beacon's pulses. `seconds` is how long the rest of the way would take at full speed. */
export function pulseGap(seconds: number): number {
  return 0.4 + (0.6 * seconds) / (seconds + 4);
}
