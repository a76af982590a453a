import type { Matrix4 } from 'three';
import type { Axes } from '../core/input-sum';
import { Role } from '../core/role';
import type { Hand } from './hand';
import type { Stick } from './stick';

/** A set of hands, as someone has just polled them. */
export interface PolledHands {
  readonly all: readonly Hand[];
  readonly allowsPinch: boolean;
  isShutOut(hand: Hand): boolean;
}

/** What the access module does to input on its way from the devices. */
export interface InputAid {
  /** An analogue stick as it is to be read. Call it once a frame for each device. */
  steady(device: Axes, raw: Axes, seconds: number): Axes;
  /** Each of these changes what it is given. */
  amendHands(hands: PolledHands, seconds: number): void;
  amendRay(ray: Matrix4, source: object): void;
  amendFlicks(stick: Stick): void;
}

/** A scene has one or none. */
export const AIDS = new Role<InputAid>();
