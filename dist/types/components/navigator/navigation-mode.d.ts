import type { Hook, Mode } from '../../navigator/modes/registry';
import type { OneHandedNavigator } from './one-handed-navigator';
/** A part of a mode. It gets the component, the stick and the time that the frame counts for. */
export type ModeHook<Result = void> = Hook<OneHandedNavigator, Result>;
/** One thing that the stick can do. */
export interface NavigationMode extends Mode<OneHandedNavigator> {
}
