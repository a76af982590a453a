import { choice, choices, flag, keys, list, number, share, type ValuesOf } from '../aframe/attributes';
import { accessAttributes } from '../input/access-attributes';
import { BUTTONS } from '../input/hand';
import { keyScope } from '../input/keyboard';
import { whenShown } from '../input/touch-stick';

/** The modes that other modules bring. Without its module, each is skipped in silence. */
export const OPTIONAL_MODES = ['use', 'places', 'listen'];

export const navigatorAttributes = {
  /** The cycle, starting with the first. A mode that is unavailable is skipped. */
  modes: list(['locomotion', 'rotation', 'teleportation', 'helm', ...OPTIONAL_MODES], 'mode names', (name) =>
    name.toLowerCase(),
  ),
  /** `auto` follows whichever hand was last used. A hand that is not there is not waited for. */
  hand: choice('auto', 'left', 'right'),
  /** The buttons that change the mode. `primary` is A or X; where there is none, the stick's or touchpad's click, then the trigger. */
  modeButton: choices(BUTTONS, 'primary'),
  /** The keys that change the mode. They are ignored while a button has focus. */
  modeKeys: keys('Space', 'Enter'),
  /** The keys that use the `usable-object` that has the focus, in any mode. */
  useKeys: keys('KeyE'),
  /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
  keyScope: keyScope(),
  /** When to show the touch stick and the mode button. `auto` means on touch devices. */
  touch: whenShown(),
  /** Walking speed at full deflection, diagonals too. */
  movementSpeed: number(3, 'm/s'),
  /** What forward means when walking. */
  moveRelativeTo: choice('head', 'hand', 'rig'),
  /** Share of the stick's travel that does nothing. It is radial, and the rest is rescaled. */
  deadZone: number(0.15, '', 0, 0.9),
  /** The size of one snap turn. */
  snapRotationAngle: number(45, 'degrees', 0, 180),
  /** Whether turns come in snaps or smoothly. */
  turnStyle: choice('snap', 'smooth'),
  /** The rate of a smooth turn at full deflection. */
  smoothTurnSpeed: number(90, 'degrees/s'),
  /** The arc's farthest reach on level ground. */
  teleportRange: number(10, 'm'),
  /** In VR, sideways flicks turn an arrow on the teleport marker, and the visitor lands facing it. */
  teleportFacing: flag(false),
  /** How `goTo` and the `places` mode travel. `jump` fades straight to a place that has a route. */
  travelStyle: choice('walk', 'jump'),
  /** Shows the mode's name and icon when it changes, and the first-time hint. */
  showLabel: flag(true),
  /** The loudness of the mode's beep. */
  volume: share(0.5),
  /** The strength of the mode's pulse. */
  haptics: share(0.5),
  /** An endless level floor at the rig's starting height. With `auto` it lasts until a walkable solid is found at the starting point. */
  floor: choice('auto', 'always', 'never'),
  /** The body's radius. Gaps up to 1.4 times this, and holes up to twice, are stepped across. */
  radius: number(0.25, 'm'),
  /** The highest step that can be walked up. */
  stepHeight: number(0.35, 'm'),
  /** The deepest drop that can be walked off, and climbed back up afterwards. */
  maxDrop: number(1, 'm'),
  /** The steepest ground that can be stood on. A nav mesh has no limit. */
  maxSlope: number(45, 'degrees', 0, 89),
  /** Keeps the rig upright on a rocking deck. Always true under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
  horizonLock: flag(true),
  /** False holds the head at the deck's mean height. Always false under `prefers-reduced-motion`, unless the visitor chooses otherwise. */
  followHeave: flag(true),
  /** Raises the view in VR, for a seated visitor. */
  seatedHeight: number(0, 'm', 0, 2),
  /** How far the edge of the view darkens in VR while sliding, turning smoothly or sailing. */
  vignette: share(0.5),
  /** Fades the view around a teleport in VR. */
  fade: flag(true),
  /** With bare hands or gaze, pinch-and-drag is the stick, and two quick pinches are the mode button. */
  pinch: flag(true),
  ...accessAttributes,
};

export type NavigatorOptions = ValuesOf<typeof navigatorAttributes>;
