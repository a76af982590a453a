import type { Part } from '../../world/solids/part';
import type { Water } from '../../world/water/water';
import type { LandPainter } from './land-painter';

/** A scene's waters, as the map paints them. */
export interface LakeLayers {
  /** The sea, or with none the lowest lake. */
  readonly lowest: Water | undefined;
  /** It changes whenever the lakes must be painted again. */
  readonly key: string;
  /** Paints the land in each lake, and masks the lakes. Returns whether there is a sea left to paint. */
  paint(pen: CanvasRenderingContext2D, painter: LandPainter, parts: readonly Part[]): boolean;
}

/** The shore module sets it, so that the boat's own script, which has no waters, does not carry it. */
export const lakeLayers: { of?: (waters: readonly Water[]) => LakeLayers } = {};
