import { Vector3 } from 'three';
import { translate } from '../../../access/guidance/strings';
import { type Entity, entityOf } from '../../../core/entity';
import { USABLES } from '../../../using/usable';
import { BOATS } from '../../../world/boats';
import { PLACES } from '../../../world/places/places';
import type { Part } from '../../../world/solids/part';
import { componentOn } from '../../lookup';

/** In metres. A solid that is wider than this is a level, and its name is not that of one wall in it. */
const LARGEST_THING = 8;

const size = new Vector3();

/** What the author has called an entity, or ''. An id counts if it is made of words. */
export function nameOf(el: Entity | null | undefined): string {
  if (!el) return '';
  const given = el.ariaLabel || PLACES.on(el)?.title || componentOn(el, 'map-marker')?.data.label;
  const words = /^\p{L}{3,}([-_ ]\p{L}+)*$/u.test(el.id) ? el.id.replace(/[-_]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ') : '';
  return given || words || USABLES.on(el)?.settings.label || (BOATS.on(el) ? translate('spokenBoat') : '');
}

/** The name of the thing that a part belongs to, or ''. */
export function nameOfPart(part: Part | null | undefined): string {
  if (!part) return '';
  if (part.boat) return nameOf(part.boat);
  const { x, z } = part.box.getSize(size);
  const isThing = Math.max(x, z) < LARGEST_THING;
  for (let el = entityOf(part.mesh) ?? part.el; part.el.contains(el); el = el.parentElement as Entity) {
    const name = isThing ? nameOf(el) : el.ariaLabel;
    if (name) return name;
  }
  return '';
}
