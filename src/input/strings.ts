import { defineStrings } from '../core/strings';
import { UI_STRINGS } from '../ui/strings';

/** What visitors call each device and its buttons, and how they work it. */
export const INPUT_STRINGS = {
  ...UI_STRINGS,
  view: '3D view',
  hintPress: 'Press {button} to change mode',
  hintTap: 'Tap the mode button to change mode',
  hintPinch: 'Pinch twice to change mode',
  useStick: 'Push the stick',
  useRing: 'Drag the ring',
  usePinch: 'Pinch and drag',
  useKeys: 'Press WASD or the arrows',
  stickKeys: 'WASD or the arrows',
  guideSail: '{stick} to sail',
  guideSailKeys: '{keys} to sail',
  faster: 'Faster',
  slower: 'Slower',
  left: 'Left',
  right: 'Right',
  buttonA: 'A',
  buttonB: 'B',
  buttonX: 'X',
  buttonY: 'Y',
  primary: 'A or X',
  secondary: 'B or Y',
  trigger: 'Trigger',
  grip: 'Grip',
  thumbstick: 'Stick',
  touchpad: 'Touchpad',
  onlyButton: 'the button',
  leftShoulder: 'LB',
  rightShoulder: 'RB',
  leftShoulderPlayStation: 'L1',
  rightShoulderPlayStation: 'R1',
  padDown: 'D-pad down',
  space: 'Space',
  enter: 'Enter',
  hintPressTwice: 'Press {button} twice to change mode',
};

export const { translate, translateOrOmit } = defineStrings(INPUT_STRINGS);
