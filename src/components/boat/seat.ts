import type { Point } from '../../aframe/attributes';
import type { Entity } from '../../core/entity';
import { componentOn } from '../lookup';

const ORIGIN = { x: 0, y: 0, z: 0 };

/** Where the helmsman's feet are, in the boat's space: the author's `seat`, or else the built-in boat's. */
export function seatOf(boat: Entity): Point {
  const camera = componentOn(boat, 'boat-camera');
  const isAuthored =
    !!camera &&
    (!!boat.getDOMAttribute('boat-camera')?.seat || !!(camera.data.seat.x || camera.data.seat.y || camera.data.seat.z));
  return isAuthored ? camera.data.seat : (boat.object3D.userData.seat ?? ORIGIN);
}
