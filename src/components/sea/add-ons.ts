import { Registry } from '../../core/registry';
import type { Scope } from '../../core/scope';
import type { SeaDrawing } from '../../sea/view/sea-drawing';
import type { Waves } from '../../sea/waves';

/** One running `sea-surface`, as an add-on sees it. */
export interface Sea {
  readonly waves: Waves;
  /** Undefined with a renderer that cannot draw it. */
  readonly drawing: SeaDrawing | undefined;
  /** The attributes as they are now. */
  readonly options: () => { readonly shore: boolean; readonly volume: number };
  /** Set by the add-on that knows of solids. */
  depthAt?: (x: number, z: number) => number;
}

/** What other modules add to every water. Each is started in a scope on the water's entity. */
export const seaAddOns = new Registry<(scope: Scope, sea: Sea) => void>();
