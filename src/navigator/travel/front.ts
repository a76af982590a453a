import { type Mesh, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import type { Scout } from '../routes/scout';

/** A picture is thinner than this share of its width and of its height. */
const THIN = 0.2;

/** The point so far in front of a place that is flat and upright, such as a picture, where that is in the open. */
export function findFront(scout: Scout, place: Entity, distance: number): Vector3 | undefined {
  const { object3D } = place;
  const geometry = (place.getObject3D('mesh') as Partial<Mesh> | undefined)?.geometry;
  geometry?.computeBoundingBox();
  const size = geometry?.boundingBox?.getSize(new Vector3()).multiply(object3D.scale);
  const facing = object3D.getWorldDirection(new Vector3());
  if (!size || size.z > THIN * Math.min(size.x, size.y) || Math.abs(facing.y) > 0.7) return undefined;
  const middle = object3D.getWorldPosition(new Vector3());
  const along = (metres: number) => middle.clone().addScaledVector(facing.setY(0).normalize(), metres);
  // A box has a face on each side. A plane may lie in its wall's own face, so the look starts clear of that.
  const sides = size.z ? [1, -1] : [1];
  const isOpen = (side: number) =>
    !scout.findBetween(along(side * distance), along(side * (size.z / 2 + scout.radius / 10)));
  const side = sides.find(isOpen);
  return side ? along(side * distance) : undefined;
}
