import { choice, number, share, type ValuesOf } from '../aframe/attributes';

/** The other ways to give input. They are here, below the features, since a navigator and a boat's settings both have them. */
export const accessAttributes = {
  /** `taps` shows named buttons, with no dragging or holding. With `switch`, a highlight steps through the actions, and one press takes the current one. With `head`, resting the gaze or the pointer on an action takes it. */
  inputStyle: choice('stick', 'taps', 'switch', 'head'),
  /** The highlight's time on each action. */
  scanSeconds: number(1, 's', 0.1, 60),
  /** How long the gaze rests on an action to take it. */
  dwellSeconds: number(0.8, 's', 0.2, 60),
  /** Filters tremor from the stick and the aim, and ignores repeated presses. */
  steadying: share(0),
  /** Tells the visitor what is around them, and adds guiding sounds and the `listen` mode. `reader` speaks through the live region, and `voice` through speech synthesis. */
  guidance: choice('off', 'reader', 'voice'),
};

export type AccessMarkup = ValuesOf<typeof accessAttributes>;
