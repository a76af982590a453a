import { Matrix4 } from 'three';
import type { Entity } from '../../core/entity';
import { length2d, wrapAngle } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { type BoatState, paceOf } from '../../world/boat-state';
import type { Obstacle } from '../../world/solids/outline';
import { Slider } from '../../world/solids/slider';
import type { SolidWorld } from '../../world/solids/solid-world';
import type { Move } from '../drive';
import { type Collider, CONTACT_GAP, HullShape } from './hull-shape';
import { block, isShovable, jam, shove, speedAlong } from './impacts';
import { NeighbourGrid } from './neighbour-grid';
import { EMBEDDED_SHARE, Obstacles } from './obstacles';

/** How fast a solid that moves into a boat can shove it aside, in m/s. */
const SHOVE_SPEED = 10;
/** No step is longer than this share of the hull's radius, so nothing is too thin to stop it. */
const STEP_SHARE = 0.4;
const MOST_STEPS = 400;
/** With less than this share of its way left, a boat is stopped rather than sliding. */
const HEAD_ON = 0.05;

const toParent = new Matrix4();

function touch({ contacts, newContacts }: BoatState, other: Entity, speed: number): void {
  if (contacts.includes(other)) return;
  contacts.push(other);
  newContacts.push({ other, speed });
}

/** A tender on a ship's deck is not in the ship's way. */
export function areNested(one: Collider, other: Collider): boolean {
  return (one.state.isNested || other.state.isNested) && (one.el.contains(other.el) || other.el.contains(one.el));
}

/** Moves a scene's boats among its solids and each other. */
export class Collisions {
  readonly #grid = new NeighbourGrid();
  readonly boats: readonly Collider[] = this.#grid.boats;
  readonly #obstacles: Obstacles;
  readonly #slider = new Slider();
  /** The boat that is being moved, and one that it may meet. */
  readonly #shape = new HullShape();
  readonly #other = new HullShape();
  /** The slider's edges from here on are other boats. */
  #firstBoatEdge = 0;
  /** How far the boat set out to go in this frame, in the world's metres. */
  #travel = 0;

  constructor(
    readonly world: SolidWorld,
    readonly clock: { readonly halfFrames: number },
  ) {
    this.#obstacles = new Obstacles(world, this.#slider);
  }

  /** Puts a boat in the others' way until the scope closes. It starts with no contacts. */
  add(scope: Pick<Scope, 'enlist' | 'onClose'>, boat: Collider): void {
    Object.assign(boat.state, { contacts: [], newContacts: [], dragsUpTo: -Infinity, isEmbedded: false });
    this.#grid.forget();
    scope.onClose(() => this.#grid.forget());
    scope.enlist(this.#grid.boats, boat);
  }

  /** Changes a boat's pose by a move, as far as there is room for it. */
  move(boat: Collider, move: Move, seconds: number): void {
    const { state } = boat;
    const isAlone = this.#grid.boats.length < 2 && !this.world.ashore.parts.length;
    if (!isAlone && this.#outlineAround(boat)) {
      this.#slide(state, move, seconds);
      this.#loseBlockedSpeed(state);
      this.#slider.clear();
      return;
    }
    state.x += move.x;
    state.z += move.z;
    if (move.turn) state.yaw = wrapAngle(state.yaw + move.turn);
    state.blockedWay = 0;
    if (state.contacts.length) state.contacts.length = 0;
  }

  /** Outlines what the boat could touch in this frame, and returns whether there is anything. */
  #outlineAround(boat: Collider): boolean {
    const slider = this.#slider;
    const shape = this.#shape.fit(boat);
    if (!shape.radius) return false;
    slider.margin = shape.radius;
    if (this.world.ashore.parts.length) this.#obstacles.outline(shape);
    this.#firstBoatEdge = slider.count;
    for (let index = this.#grid.findNear(shape, this.clock.halfFrames); index--;) {
      const other = this.#other.locate(this.#grid.near[index]);
      if (!other.radius || other.bottom > shape.top || other.top < shape.bottom || areNested(boat, other.boat))
        continue;
      const edge = slider.add(other.boat);
      edge.fromX = other.x - other.halfX;
      edge.fromZ = other.z - other.halfZ;
      edge.toX = other.x + other.halfX;
      edge.toZ = other.z + other.halfZ;
      edge.margin += other.radius;
    }
    return slider.count > 0;
  }

  #slide(state: BoatState, move: Move, seconds: number): void {
    const slider = this.#slider;
    const shape = this.#shape;
    // The speed has already lost its blocked share, and the wall is about to take that share again.
    const isSliding = !state.isLoose && state.velocity.ahead * state.blockedWay > 0;
    const stretch = isSliding ? 1 / Math.max(state.freeShare, HEAD_ON) : 1;
    const stride = Math.min(stretch, shape.stride / (length2d(move.x, move.z) || 1));
    this.#wish(move.x * stride, move.z * stride);
    this.#travel = length2d(slider.wishX, slider.wishZ);
    const swing = Math.abs(move.turn) * length2d(shape.halfX, shape.halfZ);
    const needed = Math.ceil((this.#travel + swing) / (shape.radius * STEP_SHARE)) || 1;
    const steps = Math.min(needed, MOST_STEPS);
    slider.wishX /= needed;
    slider.wishZ /= needed;
    const m = toParent.copy(shape.parent).invert().elements;

    shape.measureIn(slider);
    this.#freeEmbeddedBoats();
    for (let step = 0; step < steps; step++) {
      const { yaw } = state;
      if (move.turn) state.yaw = wrapAngle(yaw + move.turn / needed);
      slider.push = Math.min((SHOVE_SPEED * seconds + swing) / needed, shape.radius * STEP_SHARE);
      shape.measureIn(slider);
      if (!slider.solve()) {
        // There is no room to swing, so the boat keeps its heading.
        state.yaw = yaw;
        slider.push = 0;
        shape.measureIn(slider);
        slider.solve();
      }
      this.#noteContacts(needed, seconds);
      if (state.isLoose || state.handling.mass) this.#takeImpacts(state);
      state.x += m[0] * slider.moveX + m[8] * slider.moveZ;
      state.z += m[2] * slider.moveX + m[10] * slider.moveZ;
    }
  }

  /** Shoves the boats that give way to this one, and takes from a loose boat the speed that the rest stop. */
  #takeImpacts(state: BoatState): void {
    const { edges, count, wishX, wishZ, moveX, moveZ } = this.#slider;
    let walls = 0;
    for (let index = count; index--;) {
      const { isBinding, normalX, normalZ, obstacle } = edges[index];
      if (!isBinding) continue;
      const other = index < this.#firstBoatEdge ? undefined : (obstacle as Collider).state;
      if (other && isShovable(state) && isShovable(other)) shove(state, other, normalX, normalZ);
      else if (state.isLoose) {
        const retreat = other ? -speedAlong(other, normalX, normalZ) : 0;
        block(state, normalX, normalZ, retreat);
        if (retreat <= 0) walls++;
      }
    }
    // In a wedge, each wall leaves some speed into the other.
    if (walls > 1 && length2d(moveX, moveZ) < HEAD_ON * length2d(wishX, wishZ)) jam(state);
  }

  /** Tries a short way on, to learn how much of the boat's motion the contacts leave it. */
  #loseBlockedSpeed(state: BoatState): void {
    const slider = this.#slider;
    const direction = Math.sign((state.isLoose && state.throttle) || state.velocity.ahead || state.throttle);
    const before = direction === state.blockedWay ? state.freeShare : 1;
    this.#shape.measureIn(slider);
    this.#dropOpenContacts(state);
    state.blockedWay = 0;
    if (!state.contacts.length || !direction) return;

    // A boat that will give way is not in the way.
    for (let index = this.#firstBoatEdge; !state.isLoose && isShovable(state) && index < slider.count; index++)
      if (isShovable((slider.edges[index].obstacle as Collider).state)) slider.edges[index].margin = 0;
    const trial = direction * this.#shape.radius * 0.02;
    this.#wish(-Math.sin(state.yaw) * trial, -Math.cos(state.yaw) * trial);
    slider.push = 0;
    slider.solve();
    const share = Math.min(length2d(slider.moveX, slider.moveZ) / length2d(slider.wishX, slider.wishZ), 1);
    state.slideX = slider.moveX / (trial * share) || 0;
    state.slideZ = slider.moveZ / (trial * share) || 0;
    state.blockedWay = direction;
    state.freeShare = share > HEAD_ON ? share : 0;
    // A loose boat has lost its speed already, and one that is shoving another along is not blocked.
    if (state.isLoose) state.freeShare = Math.min(Math.max(state.freeShare, paceOf(state) / state.throttle || 0), 1);
    else if (state.freeShare < before) state.velocity.ahead = state.velocity.ahead * (state.freeShare / before) || 0;
  }

  /** Wishes for a move that is given in the parent's space. */
  #wish(x: number, z: number): void {
    const m = this.#shape.parent.elements;
    this.#slider.wishX = m[0] * x + m[8] * z;
    this.#slider.wishZ = m[2] * x + m[10] * z;
  }

  #freeEmbeddedBoats(): void {
    const { edges, count } = this.#slider;
    for (let index = this.#firstBoatEdge; index < count; index++)
      if (edges[index].distance <= this.#shape.radius * EMBEDDED_SHARE) edges[index].margin = 0;
  }

  #noteContacts(steps: number, seconds: number): void {
    const { edges, count, wishX, wishZ } = this.#slider;
    const { state, el } = this.#shape.boat;
    for (let index = 0; index < count; index++) {
      const edge = edges[index];
      const obstacle = edge.obstacle as Obstacle;
      if (!edge.isBinding || state.contacts.includes(obstacle.el)) continue;
      const other = index < this.#firstBoatEdge ? undefined : (obstacle as Collider).state;
      let speed = (-(edge.normalX * wishX + edge.normalZ * wishZ) * steps) / (seconds || 1);
      // Boats that one current carries are not closing at its speed.
      if (other && (state.isLoose || (isShovable(state) && isShovable(other))))
        speed += speedAlong(other, edge.normalX, edge.normalZ);
      speed = Math.max(speed, 0);
      touch(state, obstacle.el, speed);
      if (other) touch(other, el, speed);
    }
  }

  #dropOpenContacts({ contacts, isLoose, shoveSteps }: BoatState): void {
    const { edges, count } = this.#slider;
    // Boats move in turn, so two that travel together are a frame's travel apart between their turns.
    const slack = shoveSteps ? this.#shape.stride : isLoose ? this.#travel : 0;
    for (let contact = contacts.length; contact--;) {
      let index = 0;
      for (; index < count; index++) {
        const { obstacle, distance, margin } = edges[index];
        const gap = index < this.#firstBoatEdge ? CONTACT_GAP : CONTACT_GAP + slack;
        if (obstacle?.el === contacts[contact] && !(distance > margin + gap)) break;
      }
      if (index === count) contacts.splice(contact, 1);
    }
  }
}
