import { Box3, Vector3 } from 'three';
import { clockOf, compassOf, distanceOf, sentences } from '../../../access/guidance/directions';
import { translate } from '../../../access/guidance/strings';
import { berthOf } from '../../../boat/pilot/berth';
import { along, ORIGIN } from '../../../boat/pilot/plan';
import type { Entity, Scene } from '../../../core/entity';
import { RADIANS_PER_DEGREE, wrapAngle } from '../../../core/math/scalar';
import { currentMatrix, isInScene } from '../../../core/math/transform';
import { findService } from '../../../core/scope';
import { Scout } from '../../../navigator/routes/scout';
import type { Body } from '../../../navigator/walking/body';
import { type Usable, USABLES } from '../../../using/usable';
import { BOATS } from '../../../world/boats';
import { Markers } from '../../../world/places/markers';
import { PLACES } from '../../../world/places/places';
import { Probe } from '../../../world/solids/probe';
import { Solids } from '../../../world/solids/solids';
import { nameOf, nameOfPart } from './names';
import type { Standpoint } from './standpoint';
import { Waters } from './waters';

/** More than this many things cannot be kept in mind. */
const MOST_NEAR = 4;
const MOST_ONE_WAY = 2;
/** To either side of where the stick points. Keys point eight ways, and must leave no gaps. */
const CONE = 25 * RADIANS_PER_DEGREE;
/** In the visitor's metres: how far the ground and the water are tried, and how far off an object is worth naming. */
const ON_FOOT = 20;
const AFLOAT = 100;
const USABLE_WITHIN = 25;
/** A thing this far above or below the feet is on another storey. */
const OVERHEAD = 2.8;
const UNDERFOOT = -1.5;
const BARRIERS = { wall: 'spokenWall', edge: 'spokenEdge', water: 'spokenWater', zone: 'spokenZone' } as const;

const from = new Vector3();
const to = new Vector3();
const box = new Box3();

interface Thing {
  el?: Entity;
  name: string;
  metres: number;
  angle: number;
  rise: number;
}

export const isHeld = ({ el, canBeCarried }: Usable) => canBeCarried && el.is('grabbed');

/** Places, markers, usable objects, boats and whatever has an `aria-label`, the nearest first. */
function findThings(standpoint: Standpoint): Thing[] {
  const { boat, access } = standpoint;
  const { scene } = access.scope;
  const names = new Map<Entity, string>();
  for (const { el } of BOATS.all(scene)) names.set(el, nameOf(el));
  for (const { el, settings, isPresent } of USABLES.all(scene))
    if (isPresent && standpoint.distanceTo(el.object3D.getWorldPosition(to)) < USABLE_WITHIN)
      names.set(el, settings.label || nameOf(el));
  for (const { el, title } of findService(Markers, scene)?.all ?? []) names.set(el, title);
  const things: Thing[] = [];
  const addAtPoint = (el: Entity, name: string) => {
    const rise = (to.y - standpoint.at.y) / standpoint.unit;
    things.push({ el, name, metres: standpoint.distanceTo(to), angle: standpoint.angleTo(to), rise });
  };
  for (const el of scene.querySelectorAll<Entity>('[aria-label]')) {
    if (!el.object3D?.visible || names.has(el) || access.el.contains(el) || !isInScene(el.object3D)) continue;
    if (box.setFromObject(el.object3D).isEmpty()) continue;
    // By its nearest side. What they stand on, or in, has no direction.
    const metres = standpoint.distanceTo(box.clampPoint(standpoint.at, to));
    if (metres > 0 && metres < USABLE_WITHIN && nameOf(el)) addAtPoint(el, nameOf(el));
  }
  for (const [el, name] of names) {
    const usable = USABLES.on(el);
    if (!name || (usable && isHeld(usable)) || el === boat || el === access.el || !isInScene(el.object3D)) continue;
    to.setFromMatrixPosition(currentMatrix(el.object3D));
    addAtPoint(el, name);
  }
  return things.sort((one, other) => one.metres - other.metres);
}

function wordsFor({ name, metres, angle, rise }: Thing): string {
  const thing = translate('spokenThing', { name, distance: distanceOf(metres), clock: clockOf(angle) });
  return rise > OVERHEAD
    ? translate('spokenAbove', { thing })
    : rise < UNDERFOOT
      ? translate('spokenBelow', { thing })
      : thing;
}

const isHere = ({ el, metres, rise }: Thing) =>
  metres <= (PLACES.on(el)?.radius ?? -1) && rise <= OVERHEAD && rise >= UNDERFOOT;

/** What the visitor stands on, or ''. */
export function tellGround({ boat, access }: Standpoint): string {
  const name = nameOf(boat ?? access.navigator?.surface);
  return name && translate(boat ? 'toldAboard' : 'toldOn', { name });
}

export function tellSpeed(speed: number): string {
  if (Math.abs(speed) < 0.25) return translate('toldStill');
  return translate(speed < 0 ? 'toldAstern' : 'toldSpeed', { distance: distanceOf(Math.abs(speed)) });
}

/** Where the visitor is, and what is near. */
export function tellWhere(standpoint: Standpoint): string {
  const { boat, isSteering, yaw } = standpoint.read();
  const things = findThings(standpoint);
  const here = things.find(isHere);
  // Something that they have come to look at still has a direction.
  const near = things.filter((thing) => thing !== here || USABLES.on(thing.el)).slice(0, MOST_NEAR);
  const held = USABLES.all(standpoint.access.scope.scene).find(isHeld);
  const load = held && (held.settings.label || nameOf(held.el));
  return sentences(
    here && translate('toldAt', { place: here.name }),
    tellGround(standpoint),
    translate(isSteering ? 'toldHeading' : 'toldFacing', { compass: compassOf(-yaw) }),
    !!boat && (berthOf(boat)?.isFast ? translate('toldMoored') : tellSpeed(BOATS.on(boat)?.speed ?? 0)),
    load && translate('toldCarrying', { name: load }),
    ...(near.length ? near.map(wordsFor) : [translate('spokenNothingNear')]),
  );
}

/** Whether the edge that has just stopped a body has water below it, and not lower ground. */
export function isAtWater({ blockedBy, footing, foot, heading }: Body, scene: Scene): boolean {
  const world = findService(Solids, scene)?.world;
  if (blockedBy !== 'edge' || !world) return false;
  const water = footing.waters.at(from.copy(foot).addScaledVector(heading, 3 * footing.radius));
  if (!water || water.level > foot.y) return false;
  const probe = new Probe(world);
  probe.region.setFromPoints([from, to.copy(from).setY(water.level)]);
  probe.select(false);
  return !probe.cast(from, to);
}

/** The name of what has just stopped a body, or '' for a wall that has none. */
export function nameOfBarrier(body: Body, scene: Scene): string {
  const { blockedBy, footing, foot, heading, height } = body;
  if (isAtWater(body, scene)) return translate('spokenWater');
  if (blockedBy !== 'wall') return translate(BARRIERS[blockedBy]);
  for (const rise of [1.1 * footing.stepHeight, height / 2, 0.9 * height]) {
    from.copy(foot).y += rise;
    footing.selectAlong(from, to.copy(from).addScaledVector(heading, 4 * footing.radius));
    if (footing.castAtBarriers(from, to)) return nameOfPart(footing.part);
  }
  return '';
}

/** What would stop the visitor, or their boat, that way. With nothing, its name is ''. */
function findBarrier(standpoint: Standpoint, angle: number): Thing {
  const { boat, access, unit } = standpoint;
  const yaw = standpoint.yaw - angle;
  const waters = boat && !(access.navigator && berthOf(boat)) && Waters.around(boat);
  const walker = access.navigator?.body.walker;
  if (waters && waters.survey()) {
    const metres = waters.run(yaw, AFLOAT * unit) / unit;
    return { name: metres < Infinity ? waters.nameOfHit : '', metres: Math.min(metres, AFLOAT), angle, rise: 0 };
  }
  const scout = walker && new Scout(walker);
  if (scout) {
    const stride = along(ORIGIN, yaw, 2 * scout.radius);
    scout.standAt(scout.start);
    for (let strides = (ON_FOOT * unit) / stride.length(); strides > 0; strides--) {
      if (scout.walk(stride)) continue;
      const name = nameOfBarrier(scout.body, access.scope.scene) || translate('spokenWall');
      return { name, metres: standpoint.distanceTo(scout.body.foot), angle, rise: 0 };
    }
  }
  return { name: '', metres: ON_FOOT, angle, rise: 0 };
}

/** What lies one way, the nearest first. `angle` is in radians, clockwise from ahead. */
export function tellToward(standpoint: Standpoint, angle: number): string {
  const { boat } = standpoint;
  // Under way, the bow is ahead in any mode, as it is for the beacon.
  standpoint.read(standpoint.isSteering || (!!boat && !berthOf(boat)));
  const barrier = findBarrier(standpoint, angle);
  const things = findThings(standpoint)
    .filter((thing) => Math.abs(wrapAngle(thing.angle - angle)) <= CONE && (!isHere(thing) || USABLES.on(thing.el)))
    .slice(0, MOST_ONE_WAY);
  const isNamed = things.some(({ el, name }) => barrier.name === name || barrier.name === nameOf(el));
  const clear = translate('spokenClear', { distance: distanceOf(barrier.metres) });
  const all = [...things, ...(isNamed ? [] : [barrier])].sort((one, other) => one.metres - other.metres);
  return sentences(...all.map((thing) => (thing.name ? wordsFor(thing) : clear)));
}
