import type { Part } from '../../world/solids/part';
import type { Water } from '../../world/water/water';
import type { LandPainter } from './land-painter';

/** A scene's waters, as the map paints them. */
export interface LakeLayers {
  /** The sea, or with none the lowest lake. */
  readonly lowest: Water | undefined;
  /** It changes whenever the lakes must be painted again. */
  readonly key: string;
  /** Paints what is land by the water that is there. */
  paint(pen: CanvasRenderingContext2D, painter: LandPainter, parts: readonly Part[]): void;
}

/** The shore module sets it, so that the boat's own script, which has no waters, does not carry it. */
export const lakeLayers: { of?: (waters: readonly Water[]) => LakeLayers } = {};
