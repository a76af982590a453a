import { Matrix4 } from 'three';
import { length2d, wrapAngle } from '../../core/math/scalar';
import type { Obstacle } from '../../world/solids/outline';
import { Slider } from '../../world/solids/slider';
import type { SolidWorld } from '../../world/solids/solid-world';
import type { Dynamics } from '../dynamics';
import { Fleet } from './fleet';
import { CONTACT_GAP, type HullBody } from './hull-body';
import { EMBEDDED_SHARE, Obstacles } from './obstacles';

/** How fast a solid that moves into a boat can shove it aside, in m/s. */
const SHOVE_SPEED = 10;
/** No step is longer than this share of the hull's radius, so nothing is too thin to stop it. */
const STEP_SHARE = 0.4;
const MOST_STEPS = 400;
/** With less than this share of its way left, a boat is stopped rather than sliding. */
const HEAD_ON = 0.05;

const toParent = new Matrix4();

/** Moves a scene's boats among its solids and each other. */
export class Collisions {
  readonly fleet = new Fleet();
  readonly #obstacles: Obstacles;
  readonly #slider = new Slider();
  #seconds = 0;
  /** The slider's edges from here on are other boats. */
  #firstBoatEdge = 0;

  constructor(
    readonly world: SolidWorld,
    readonly clock: { readonly halfFrames: number },
  ) {
    this.#obstacles = new Obstacles(world, this.#slider);
  }

  /** Makes the way that `dynamics` has just worked out, as far as there is room for it. */
  move(boat: HullBody, dynamics: Dynamics, seconds: number): void {
    const { position, rotation } = boat.afloat.object;
    const isAlone = this.fleet.boats.length < 2 && !this.world.ashore.parts.length;
    if (!isAlone && this.#outlineAround(boat)) {
      this.#seconds = seconds;
      this.#slide(boat, dynamics);
      this.#loseBlockedSpeed(boat, dynamics);
      this.#slider.clear();
      return;
    }
    position.x += dynamics.movedX;
    position.z += dynamics.movedZ;
    if (dynamics.yaw !== rotation.y) rotation.y = wrapAngle(dynamics.yaw);
    dynamics.blockedWay = 0;
    if (boat.contacts.length) boat.contacts.length = 0;
  }

  /** Outlines what the boat could touch in this frame, and returns whether there is anything. */
  #outlineAround(boat: HullBody): boolean {
    const slider = this.#slider;
    boat.locate();
    // A boat that is scaled to nothing, or is out of the scene, meets nothing.
    if (!boat.radius) return false;
    slider.margin = boat.radius;
    if (this.world.ashore.parts.length) this.#obstacles.outline(boat);
    this.#firstBoatEdge = slider.count;
    for (let index = this.fleet.findNear(boat, this.clock.halfFrames); index--;) {
      const other = this.fleet.near[index];
      other.locate();
      if (!other.radius || other.bottom > boat.top || other.top < boat.bottom || boat.isNestedWith(other)) continue;
      const edge = slider.add(other);
      edge.fromX = other.x - other.halfX;
      edge.fromZ = other.z - other.halfZ;
      edge.toX = other.x + other.halfX;
      edge.toZ = other.z + other.halfZ;
      edge.margin += other.radius;
    }
    return slider.count > 0;
  }

  #slide(boat: HullBody, dynamics: Dynamics): void {
    const slider = this.#slider;
    const { position, rotation } = boat.afloat.object;
    // The speed has already lost its blocked share, and the wall is about to take that share again.
    const stretch = dynamics.speed * dynamics.blockedWay > 0 ? 1 / Math.max(dynamics.freeShare, HEAD_ON) : 1;
    const stride = Math.min(stretch, boat.stride / (length2d(dynamics.movedX, dynamics.movedZ) || 1));
    this.#wish(boat, dynamics.movedX * stride, dynamics.movedZ * stride);
    const turn = dynamics.yaw - rotation.y;
    const swing = Math.abs(turn) * length2d(boat.halfX, boat.halfZ);
    const needed = Math.ceil((length2d(slider.wishX, slider.wishZ) + swing) / (boat.radius * STEP_SHARE)) || 1;
    const steps = Math.min(needed, MOST_STEPS);
    slider.wishX /= needed;
    slider.wishZ /= needed;
    if (boat.parent) toParent.copy(boat.parent).invert();

    boat.measureIn(slider);
    this.#freeEmbeddedBoats(boat);
    for (let step = 0; step < steps; step++) {
      const yaw = rotation.y;
      if (turn) rotation.y = wrapAngle(yaw + turn / needed);
      slider.push = Math.min((SHOVE_SPEED * this.#seconds + swing) / needed, boat.radius * STEP_SHARE);
      boat.measureIn(slider);
      if (!slider.solve()) {
        // There is no room to swing, so the boat keeps its heading.
        rotation.y = yaw;
        slider.push = 0;
        boat.measureIn(slider);
        slider.solve();
      }
      this.#noteContacts(boat, needed);
      const m = toParent.elements;
      position.x += boat.parent ? m[0] * slider.moveX + m[8] * slider.moveZ : slider.moveX;
      position.z += boat.parent ? m[2] * slider.moveX + m[10] * slider.moveZ : slider.moveZ;
    }
  }

  /** Tries a short way on, to learn how much of the boat's motion the contacts leave it. */
  #loseBlockedSpeed(boat: HullBody, dynamics: Dynamics): void {
    const slider = this.#slider;
    const direction = Math.sign(dynamics.speed || dynamics.throttle);
    const before = direction === dynamics.blockedWay ? dynamics.freeShare : 1;
    boat.measureIn(slider);
    this.#dropOpenContacts(boat);
    dynamics.blockedWay = 0;
    if (!boat.contacts.length || !direction) return;

    const { y: yaw } = boat.afloat.object.rotation;
    const trial = direction * boat.radius * 0.02;
    this.#wish(boat, -Math.sin(yaw) * trial, -Math.cos(yaw) * trial);
    slider.push = 0;
    slider.solve();
    const share = Math.min(length2d(slider.moveX, slider.moveZ) / length2d(slider.wishX, slider.wishZ), 1);
    dynamics.blockedWay = direction;
    dynamics.freeShare = share > HEAD_ON ? share : 0;
    if (dynamics.freeShare < before) dynamics.speed *= dynamics.freeShare / before;
  }

  /** Wishes for a move that is given in the parent's space. */
  #wish({ parent }: HullBody, x: number, z: number): void {
    const m = parent?.elements;
    this.#slider.wishX = m ? m[0] * x + m[8] * z : x;
    this.#slider.wishZ = m ? m[2] * x + m[10] * z : z;
  }

  #freeEmbeddedBoats(boat: HullBody): void {
    const { edges, count } = this.#slider;
    for (let index = this.#firstBoatEdge; index < count; index++)
      if (edges[index].distance <= boat.radius * EMBEDDED_SHARE) edges[index].margin = 0;
  }

  #noteContacts(boat: HullBody, steps: number): void {
    const { edges, count, wishX, wishZ } = this.#slider;
    for (let index = 0; index < count; index++) {
      const edge = edges[index];
      const obstacle = edge.obstacle as Obstacle | HullBody;
      if (!edge.isBinding || boat.contacts.includes(obstacle.el)) continue;
      const speed = (Math.max(-(edge.normalX * wishX + edge.normalZ * wishZ), 0) * steps) / (this.#seconds || 1);
      boat.touch(obstacle.el, speed);
      if ('touch' in obstacle) obstacle.touch(boat.el, speed);
    }
  }

  #dropOpenContacts({ contacts }: HullBody): void {
    const { edges, count } = this.#slider;
    for (let contact = contacts.length; contact--;) {
      let index = 0;
      while (
        index < count &&
        (edges[index].obstacle?.el !== contacts[contact] || edges[index].distance > edges[index].margin + CONTACT_GAP)
      )
        index++;
      if (index === count) contacts.splice(contact, 1);
    }
  }
}
