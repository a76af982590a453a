import type { Scope } from '../../core/scope';
import type { Access } from './access';
import { TapToGo } from './tap-to-go';

export function offerTaps(scope: Scope, access: Access): void {
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'taps',
    (own) => new TapToGo(own, access),
  );
}
