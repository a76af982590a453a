import { HANDS } from '../core/entity';

let selector = `a-camera, [camera], ${HANDS}`;

/** Says that entities with this component only ride on what they are nested in, and are no part of its shape. */
export function addPassenger(component: string): void {
  selector += `, [${component}]`;
}

export function isPassenger(el: Element): boolean {
  return el.matches(selector);
}
