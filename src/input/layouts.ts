import type { INPUT_STRINGS } from './strings';

/** Where a device keeps its stick, and each of `BUTTONS` (-1 if it is not known to have one). */
export interface Layout {
  /** The indexes of x axes. Where there are two, the one pushed farther is the stick. With none, it is dragged like a pinch. */
  sticks: number[];
  buttons: number[];
  names: (keyof typeof INPUT_STRINGS)[];
  /** Where else the first of `BUTTONS` may be. A hint never names these, since they may be placeholders. */
  unlisted?: number[];
  /** The button that makes a session's select events, if that is not the first. */
  select?: number;
}

const HAND_PROFILE = /(^|-)hand(-|$)/;
/** A generic profile's name lists the controls that a device has. */
const PARTS_PROFILE = /^generic-(trigger|touchpad|button)/;

/**
 * An XR controller's layout, or null for a bare hand. A browser may pad a gamepad with placeholders, and a controller
 * may have a `hand` too, so the profiles come first. A placeholder stays at 0, so an axis that has moved is a real one.
 */
export function xrLayout(source: XRInputSource, hasAxisMoved = false): Layout | null {
  if (source.targetRayMode === 'transient-pointer') return null;
  const { profiles, gamepad, hand } = source;
  const parts = profiles.filter((profile) => PARTS_PROFILE.test(profile)).join();
  const hasAxes = !!gamepad && gamepad.axes.length > 1;
  if (hasAxes && /thumbstick|touchpad/.test(parts)) return layoutWithStick(source, gamepad, parts);
  if (profiles.some((profile) => HAND_PROFILE.test(profile))) return null;
  if (hasAxes && (hasAxisMoved || (!parts && gamepad.buttons.length > (hand ? 2 : 0))))
    return layoutWithStick(source, gamepad, '');
  if (hand) return null;
  const select = parts.includes('trigger') || gamepad?.mapping === 'xr-standard' ? 'trigger' : 'onlyButton';
  return {
    sticks: [],
    buttons: [-1, -1, -1, parts.includes('squeeze') ? 1 : -1, -1],
    names: [select, select, select, 'grip', select],
  };
}

/** The xr-standard order: trigger, grip, touchpad, stick, then usually A/X and B/Y. With no `parts`, whatever is there counts. */
function layoutWithStick({ profiles, handedness }: XRInputSource, gamepad: Gamepad, parts: string): Layout {
  const { axes, buttons, mapping } = gamepad;
  const find = (index: number, part = '') => (buttons[index] && (!parts || parts.includes(part)) ? index : -1);
  const hasThumbstick = axes.length > 2 && find(3, 'thumbstick') >= 0;
  // Daydream's one button is its touchpad, and is where the standard has the trigger.
  const isClickFirst = profiles.includes('google-daydream') || (mapping !== 'xr-standard' && buttons.length < 2);
  const click = isClickFirst ? 0 : hasThumbstick ? 3 : find(2);
  const trigger = isClickFirst ? -1 : find(0, 'trigger');
  const clickName = hasThumbstick ? 'thumbstick' : 'touchpad';

  // Of the controllers with a touchpad, only the Index has a lettered button: A, on either hand.
  const isIndex = profiles.includes('valve-index');
  const hasLetters = hasThumbstick && !parts.includes('touchpad') && !PARTS_PROFILE.test(profiles[0] ?? '');
  const letter = hasLetters || isIndex ? find(4) : -1;
  const [first, second] =
    handedness === 'left' && !isIndex ? (['buttonX', 'buttonY'] as const) : (['buttonA', 'buttonB'] as const);
  return {
    // On a controller that has both, a thumb resting on the touchpad must not move the visitor.
    sticks: parts.includes('thumbstick') && axes.length > 2 ? [2] : [0, 2],
    buttons: [letter >= 0 ? letter : Math.max(click, 0), hasLetters ? find(5) : -1, trigger, find(1, 'squeeze'), click],
    names: [letter >= 0 ? first : click >= 0 ? clickName : 'trigger', second, 'trigger', 'grip', clickName],
    select: trigger < 0 ? Math.max(click, 0) : 0,
    unlisted: hasThumbstick ? [4, 5] : undefined,
  };
}

/** One half of a standard gamepad. */
export function gamepadLayout({ id }: Gamepad, side: 'left' | 'right'): Layout {
  const shoulder = /054c|dual(sense|shock)/i.test(id)
    ? (`${side}ShoulderPlayStation` as const)
    : (`${side}Shoulder` as const);
  return side === 'left'
    ? { sticks: [0], buttons: [4, 13, 6, -1, 10], names: [shoulder, 'padDown', 'trigger', 'grip', 'thumbstick'] }
    : { sticks: [2], buttons: [5, 1, 7, -1, 11], names: [shoulder, 'buttonB', 'trigger', 'grip', 'thumbstick'] };
}
