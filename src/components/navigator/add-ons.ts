import { Registry } from '../../core/registry';
import { Role } from '../../core/role';
import type { Scope } from '../../core/scope';

/** What other modules add to every navigator. Each is started in a scope on the rig, where it can look the component up. */
export const navigatorAddOns = new Registry<(scope: Scope) => void>();

/** What another module has given a rig for its `describe`. */
export const DESCRIBERS = new Role<() => string>();
