import type { Scope } from '../core/scope';
import type { InputSource } from './intent';
export declare function registerInputSource(source: InputSource): () => void;
/** Gives `add` each source that authors have registered, or later do. It is at rest while `isHeard` says no. */
export declare function hearRegisteredSources(scope: Scope, isHeard: () => boolean, add: (scope: Scope, source: InputSource) => void): void;
