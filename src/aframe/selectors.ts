// Attributes that name other entities. They hold the text, and are looked up at each use, so the entity may come later.
import type { Entity, Scene } from '../core/entity';
import { type Attribute, list } from './attributes';

const asSelector = (written: unknown) =>
  written instanceof Element ? (written.id ? `#${CSS.escape(written.id)}` : undefined) : String(written).trim();

export function selector(): Attribute<string> {
  return { type: 'string', default: '', allowed: 'a selector such as #bell', read: asSelector };
}

export function selectors(): Attribute<string[]> {
  const listed = list([], 'selectors such as #pier', (written) => written);
  const read = (written: unknown) => {
    const items = Array.isArray(written) ? written.map(asSelector) : [asSelector(written)];
    if (items.includes(undefined)) return undefined;
    // One at a time, since a list drops repeats and a route may call somewhere twice.
    return `${items}`.split(',').flatMap((item) => listed.read(item) as string[]);
  };
  return { ...listed, read };
}

/** The entities that a selector names. An id may lack its `#`, or begin with a digit. */
export function findEntities(scene: Scene, written: string): Entity[] {
  const byId = scene.querySelector(`[id="${CSS.escape(written.replace(/^#/, ''))}"]`);
  try {
    return ([...(byId ? [byId] : scene.querySelectorAll(written))] as Entity[]).filter((el) => el.object3D);
  } catch {
    return [];
  }
}
