import { Registry } from '../../core/registry';
import type { Scope } from '../../core/scope';
import type { ScreenMap } from '../../map/view/screen-map';

/** What other modules add to every map. Each is started in a scope on the boat. */
export const mapAddOns = new Registry<(scope: Scope, map: ScreenMap) => void>();
