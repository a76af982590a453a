import { choice, flag, savedReaders, type ValuesOf } from '../aframe/attributes';
import { accessAttributes } from '../input/access-attributes';
import { preferences } from './preferences/choosable';

/** What a visitor can choose for access. These names are the stored format, so they cannot change without a new version. */
export const accessChoosable = {
  ...accessAttributes,
  /** With guidance on: whether choosing a place takes them there, or starts a beacon that they steer by. */
  lead: choice('carry', 'beacon'),
  /** Whether all of our sounds are the same in both ears. */
  mono: flag(false),
  /** With `step`, one switch moves the highlight and another takes the action. */
  scanStyle: choice('auto', 'step'),
  ...preferences,
};

export type AccessOptions = ValuesOf<typeof accessChoosable>;

/** What a visitor has chosen for access. */
export type AccessChoices = Partial<AccessOptions>;

export const accessReaders = savedReaders(accessChoosable);

export const ACCESS_DEFAULTS = Object.fromEntries(
  Object.entries(accessChoosable).map(([name, attribute]) => [name, attribute.default]),
) as AccessOptions;
