import type { Vector3 } from 'three';
import { Heap } from '../../core/heap';
import type { Job } from '../../core/slices';
import type { Chart } from './chart';
import { along, bearing, QUARTER_TURN } from './plan';

/** After this many tries, there is taken to be no way. */
const MOST_NODES = 20_000;
/** No way is looked for that is longer than this many times the straight line, and this many metres. */
const DETOUR_SHARE = 3;
const DETOUR = 2000;
/** Above 1, the search hurries toward the goal, and its way may be that much longer than the shortest. */
const HASTE = 1.3;
/** As shares of the hull's radius: the shortest step, the room that a node is given off a straight shore and at a corner, and its least. */
const LEAST_STEP = 0.6;
const OFFING = 2;
const CORNER_OFFING = 0.3;
const LEAST_ROOM = 0.03;

export interface Waypoint {
  readonly at: Vector3;
  /** The water to spare about the hull there, in metres. */
  room: number;
}

interface Node extends Waypoint {
  readonly from?: Node;
  /** The yaw away from its nearest shore. */
  away?: number;
  cost: number;
}

/** The room that a pilot likes to have. */
const comfortOf = (chart: Chart) => 0.6 * chart.length + 1;

/**
 * Finds a way from the boat to a goal, by A* over circles of open water. Each step goes to the rim of its circle, so the
 * open sea takes a few steps and a channel of any direction is still found. A goal that cannot be reached is stopped short
 * of, if that is within `radius` of it or no other water lies between. With a negative radius it has to be reached.
 */
export function* findWay(chart: Chart, goal: Vector3, radius: number): Job<Waypoint[] | null> {
  const { middle, hull } = chart;
  const comfort = comfortOf(chart);
  const longest = DETOUR_SHARE * middle.distanceTo(goal) + DETOUR;
  const leastStep = LEAST_STEP * hull.radius;
  const open = new Heap<Node>();
  const closed = new Set<number>();
  /** Where the way will end if the goal is not reached, and the nearest that any shore has been. */
  let landing: Node | undefined;
  let nearest = Infinity;
  open.push({ at: middle.clone(), room: comfort, cost: 0 }, 0);

  /** Nodes in one cell count as one. The more room there is, the larger the cells. */
  const cellOf = ({ at, room }: Waypoint) => {
    const level = Math.floor(Math.log2(Math.max(room / leastStep, 1)));
    const size = 0.7 * leastStep * 2 ** level;
    return (Math.round(at.x / size) * 1e6 + Math.round(at.z / size)) * 64 + level;
  };

  for (let tries = 0; open.size && tries < MOST_NODES; yield) {
    const node = open.pop() as Node;
    const { at, from } = node;
    const left = at.distanceTo(goal);
    // With a landing found, only its neighbourhood is searched for a better one.
    if (closed.has(cellOf(node)) || (landing && left > 2 * nearest + 4 * chart.length)) continue;
    tries++;
    node.room = chart.sound(at, 2 * node.room + chart.length);
    if (left <= node.room + leastStep)
      return yield* straighten(chart, [...wayTo(node), { at: goal, room: chart.sound(goal, comfort) }]);
    const isAtShore = node.room < hull.radius && (node.room > -0.1 * hull.radius || !from);
    if (radius >= 0 && isAtShore && left < nearest - 0.2) {
      nearest = left;
      if (left < radius || !(yield* hasWaterBetween(chart, at, goal))) landing = { ...node, at: at.clone() };
    }

    // A corner may be one side of a gap.
    const isCorner = Math.cos(chart.away - (from?.away ?? 0)) < 0.97;
    yield* standOff(chart, node, (isCorner ? CORNER_OFFING : OFFING) * hull.radius);
    node.away = chart.away;
    const { room } = node;
    if (room < LEAST_ROOM * hull.radius || closed.has(cellOf(node))) continue;
    closed.add(cellOf(node));
    const step = Math.max(room, leastStep);
    const cost = node.cost + step + (from ? 2 * at.distanceTo(from.at) * Math.max(1 - room / comfort, 0) : 0);
    // Straight for the goal, and eight ways that are square to the nearest shore.
    for (let way = 0; way < 9; way++) {
      const yaw = way ? chart.away + (way * QUARTER_TURN) / 2 : bearing(at, goal);
      const next = { at: along(at, yaw, step), room, from: node, cost };
      const ahead = next.at.distanceTo(goal);
      if (cost + ahead < longest && !closed.has(cellOf(next))) open.push(next, cost + HASTE * ahead);
    }
  }
  return landing ? yield* straighten(chart, wayTo(landing)) : null;
}

/** Moves a node off the shore, or to the middle of a channel. So a coast is not searched in tiny steps, and a gap is. */
function* standOff(chart: Chart, node: Waypoint, offing: number): Job<void> {
  const { radius } = chart.hull;
  for (let moves = 3; moves-- && node.room < 0.9 * offing;) {
    const { at, room } = node;
    const { away } = chart;
    // No farther than the nearest edge, so that it crosses none.
    const distance = Math.min(offing - room, room + radius);
    yield;
    node.room = chart.sound(along(at, away, distance, at), 2 * offing);
    const lack = room + distance - node.room;
    if (lack < 0.1 * distance) continue;
    yield;
    node.room = chart.sound(along(at, away, -lack / 2, at), 2 * offing);
    return;
  }
}

function wayTo(last: Node): Waypoint[] {
  const way = [];
  for (let node: Node | undefined = last; node; node = node.from) way.push({ at: node.at, room: node.room });
  return way.reverse();
}

function* hasWaterBetween(chart: Chart, from: Vector3, to: Vector3): Job<boolean> {
  const distance = from.distanceTo(to);
  // From the far end, and not right up to the boat, which is in water.
  let left = distance;
  do {
    if (chart.isWater(along(from, bearing(from, to), left))) return true;
    yield;
    left -= Math.max(chart.length, distance / 50);
  } while (left > chart.length);
  return false;
}

/** Whether a straight line has the room that is wanted at each of its points. */
export function* isClear(chart: Chart, from: Vector3, to: Vector3, wanted: (at: Vector3) => number): Job<boolean> {
  const { radius } = chart.hull;
  for (let gone = 0, room = 0; gone < from.distanceTo(to); gone += Math.max(0.7 * room, LEAST_STEP * radius)) {
    const at = along(from, bearing(from, to), gone);
    room = chart.sound(at, 2 * Math.max(room, 0) + chart.length);
    if (room < wanted(at)) return false;
    yield;
  }
  return true;
}

/** Drops every waypoint that can go without the way having much less room than it had. */
function* straighten(chart: Chart, way: Waypoint[]): Job<Waypoint[]> {
  if (way.length < 3) return way;
  const [first, last] = [way[0], way[way.length - 1]];
  const wanted = (point: Vector3) =>
    0.8 * way.reduce((least, { at, room }) => Math.min(least, room + 0.15 * at.distanceTo(point)), comfortOf(chart));
  if (yield* isClear(chart, first.at, last.at, wanted)) return [first, last];
  const detours = way.slice(1, -1).map(({ at }) => at.distanceTo(first.at) + at.distanceTo(last.at));
  const corner = detours.indexOf(Math.max(...detours)) + 1;
  const before = yield* straighten(chart, way.slice(0, corner + 1));
  return [...before.slice(0, -1), ...(yield* straighten(chart, way.slice(corner)))];
}
