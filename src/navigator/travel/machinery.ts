import { type Object3D, Vector3 } from 'three';
import { type Motion, motionOf } from '../../aframe/animations';
import { type Entity, entityOf, type Scene } from '../../core/entity';
import type { Job } from '../../core/slices';
import { type Movers, Track } from '../../world/places/movers';
import type { Part } from '../../world/solids/part';
import type { Scout } from '../routes/scout';
import { Lift } from './lift';

/** In the visitor's heights: the largest lift or door, the narrowest floor, the lowest door, and the shortest journey. */
const LARGEST = 12;
const NARROWEST = 0.35;
const LOWEST = 0.25;
const SHORTEST_RUN = 0.25;
/** A solid that has moved in fewer looks than this was only put somewhere else. */
const FEWEST_MOVES = 3;
/** In the visitor's heights: how far from a door its knob or its button may be. */
const BUTTON_REACH = 1.2;

const USABLE = '[usable-object]';

const size = new Vector3();
const button = new Vector3();

/** The solids that a route can expect to move: those seen to, those that are animated, and those that can be used. */
export function* findMachinery(scout: Scout, movers: Movers, scene: Scene): Job<{ lifts: Lift[]; doors: Part[] }> {
  const { height, world } = scout.body;
  const known = new Map<Object3D, Motion>();
  const lifts = [];
  const doors = [];
  const usables = [...scene.querySelectorAll<Entity>(USABLE)];
  const hasButton = ({ box }: Part) =>
    usables.some(({ object3D }) => box.distanceToPoint(object3D.getWorldPosition(button)) < BUTTON_REACH * height);
  let count = 0;
  for (const part of [...world.ashore.parts]) {
    if (++count % 32 === 0) yield;
    const { x, y, z } = part.box.getSize(size);
    if (part.deck || part.owner.isCargo || part.isRemoved || Math.max(x, z) > LARGEST * height) continue;
    const { isAnimated, loops, offsets } = motionOf(part.mesh, known);
    const seen = movers.trackOf(part);
    const el = entityOf(part.mesh) ?? part.el;
    const comesAndGoes = loops || (seen?.returns ?? 0) > 1;
    const isUpright = y > LOWEST * height && y > 0.6 * Math.min(x, z) && Math.min(x, z) < height;
    if (isUpright && (comesAndGoes || el.closest(USABLE) || ((isAnimated || seen) && hasButton(part))))
      doors.push(part);
    const seenEnds = seen && seen.moves >= FEWEST_MOVES ? seen.ends : [];
    if (!(offsets.length + seenEnds.length) || !part.owner.isWalkable || Math.min(x, z) < NARROWEST * height) continue;

    const middle = part.box.getCenter(new Vector3());
    const track = new Track(middle);
    for (const end of [...seenEnds, ...offsets.map((offset) => offset.clone().add(middle))]) track.reach(end);
    const isRunKnown = offsets.length > 0 || comesAndGoes;
    const run = track.ends[0].distanceTo(track.ends[1]);
    const lift = (run > SHORTEST_RUN * height || !isRunKnown) && Lift.on(scout, part, track.ends, isRunKnown);
    if (lift) lifts.push(lift);
  }
  return { lifts, doors };
}
