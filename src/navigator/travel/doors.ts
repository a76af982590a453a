import { Vector3 } from 'three';
import { entityOf } from '../../core/entity';
import type { Job } from '../../core/slices';
import type { Part } from '../../world/solids/part';
import { findRoute, type Route } from '../routes/find-route';
import { Follower } from '../routes/follower';
import { spotGoal } from '../routes/goal';
import type { Scout } from '../routes/scout';
import type { Spot } from '../routes/spot';

/** In radii: how far short of a shut door a visitor waits, and how far on from there the other side is looked for. */
const SHORT_OF_DOOR = 4.8;
const BEYOND = [10, 14];
/** Enough moves to find the way round an open leaf. */
const SHORT_SEARCH = 400;

const offset = new Vector3();

export const elementOf = (door: Part) => entityOf(door.mesh) ?? door.el;

/** The door that stops a follower's next few steps, if one does. `scoutHere` gives a scout that may be moved. */
export function findShutDoor(follower: Follower, doors: readonly Part[], scoutHere: () => Scout): Part | undefined {
  const { foot, footing } = follower.body;
  const reach = SHORT_OF_DOOR * footing.radius;
  const door = doors.find(({ box, isRemoved }) => !isRemoved && box.distanceToPoint(foot) < reach);
  if (!door || !follower.next) return undefined;
  const scout = scoutHere();
  scout.walk(follower.next.read(offset).sub(foot).setY(0).clampLength(0, reach));
  return scout.body.foot.distanceTo(foot) < 0.9 * offset.length() ? door : undefined;
}

/** A way to the other side of a door as it now stands. A leaf that has swung open may lie across the straight one. */
export function* findWayPast(scout: Scout, follower: Follower): Job<Route | null> {
  const beyond = BEYOND.map((radii) => scout.findSpot(follower.lookAhead(radii * scout.radius, offset))).find(
    (spot) => spot,
  );
  return beyond ? yield* findRoute(scout, spotGoal(beyond), { mostMoves: SHORT_SEARCH }) : null;
}

/** Sends a scout along a route. Gives where a shut door stops it, and the corners that are then left. */
export function* findFirstDoor(
  scout: Scout,
  spare: Scout,
  { corners, doors }: Route,
): Job<{ door: Part; spot: Spot; corners: readonly Spot[] } | undefined> {
  const follower = new Follower(scout.body, corners, (step) => scout.walk(step));
  const scoutHere = () => (spare.standAt(scout.here), spare);
  for (scout.standAt(scout.start); follower.next && !follower.isStuck; yield) {
    const door = findShutDoor(follower, doors, scoutHere);
    if (door) return { door, spot: scout.here, corners: corners.slice(corners.indexOf(follower.next)) };
    follower.advance(scout.radius);
  }
  return undefined;
}
