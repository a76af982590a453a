import type { Scope } from '../../../core/scope';
import type { Access } from '../access';
import { GettingIn } from './getting-in';
import { Scanning } from './scanning';

/** Scans while the visitor has a switch. At other times, where their choice could be saved, it listens for one. */
export function startSwitch(scope: Scope, access: Access): void {
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'switch',
    (own) => new Scanning(own, access),
  );
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle !== 'switch' && !!access.menu,
    (own) => new GettingIn(own, access),
  );
}
