import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RedFormat } from 'three';
import type { Scope } from '../../core/scope';
import type { DryOutline } from '../water/cutouts';
import { dryHeights } from './dry-heights';
import type { MeasuredHull } from './measure';
import { PlanGrid } from './plan-grid';
import { Vessel } from './vessel';

/** A measured outline ends this far inside the hull's skin, so that no gap shows around it. */
export const INSET = 0.02;
const COLUMNS = 128;
const ROWS = 256;
/** So far above any wave that a texel blended with it is never dry. */
const NEVER = 1e4;

/** The inside of a vessel's own meshes, kept up to date for the water's shaders. */
export class HullCutout {
  readonly #vessel: Vessel;
  readonly #texels = new Uint16Array(COLUMNS * ROWS);
  readonly #texture = new DataTexture(this.#texels, COLUMNS, ROWS, RedFormat, HalfFloatType);
  #hull: MeasuredHull | undefined;
  #outline: DryOutline | undefined;

  constructor(scope: Scope) {
    this.#vessel = scope.use(Vessel, scope.el);
    this.#texture.minFilter = this.#texture.magFilter = LinearFilter;
    scope.onClose(() => this.#texture.dispose());
  }

  /** Undefined while there are no meshes. */
  get outline(): DryOutline | undefined {
    const hull = this.#vessel.measured;
    if (hull !== this.#hull) this.#outline = hull && this.#draw(hull);
    this.#hull = hull;
    return this.#outline;
  }

  #draw(hull: MeasuredHull): DryOutline {
    const inset = (size: number) => Math.max(size - 2 * INSET, size * 0.9);
    const outline = { ...hull, length: inset(hull.length), width: inset(hull.width), floor: hull.bottom, bow: 0 };
    dryHeights(this.#vessel.triangles(), hull, new PlanGrid(outline, COLUMNS, ROWS)).forEach((height, cell) => {
      this.#texels[cell] = DataUtils.toHalfFloat(Math.min(height - hull.bottom, NEVER));
    });
    this.#texture.needsUpdate = true;
    return { ...outline, underside: this.#texture };
  }
}
