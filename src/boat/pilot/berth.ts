import { Matrix4, Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { smooth } from '../../core/math/easing';
import { length2d, wrapAngle } from '../../core/math/scalar';
import { currentMatrix, isInScene, scaleOf, UP, yawOf } from '../../core/math/transform';
import { findService, type Scope } from '../../core/scope';
import type { BoatState } from '../../world/boat-state';
import { BOATS } from '../../world/boats';
import { groundVelocity } from '../../world/boat-velocity';
import type { Vessel } from '../../world/hull/vessel';
import { BERTHS, PILOTS } from '../../world/places/travellers';
import type { Collisions } from '../collisions/collisions';
import { BoatControls } from '../controls/boat-controls';
import { Move, stopDead } from '../drive';
import { Fleet } from '../fleet';
import { Chart } from './chart';
import { headingOf, pointOf } from './plan';

/** A boat is slow below this speed in m/s, or below half of its top speed if that is less. */
const SLOW = 1.5;
/** How fast it is drawn in on average, in m/s and radians a second, and the seconds that are added for easing. */
const DRAW_SPEED = 1;
const DRAW_TURN = 0.35;
const EASING_SECONDS = 0.6;
/** A boat that was freed, and then lies still within the radius for this many seconds, has not left after all. */
const LINGER_SECONDS = 3;
/** A boat that moves this many metres between frames has been put somewhere else. */
const JUMP = 0.5;

const move = new Move();
const point = new Vector3();
const toParent = new Matrix4();

/** Puts a latched lever back to zero. */
export function unlatch(boat: Entity): void {
  const controls = findService(BoatControls, boat);
  if (!controls?.helm) return;
  controls.helm.lever.position = 0;
  controls.apply();
}

export function berthOf(boat: Entity): Berth | undefined {
  for (const berth of BERTHS.all(boat.sceneEl)) if (berth.holder === boat) return berth as Berth;
  return undefined;
}

/** How a boat is drawn in. All is relative to the berth, which may move. */
interface Mooring {
  readonly chart: Chart;
  readonly state: BoatState;
  readonly offset: Vector3;
  readonly velocity: Vector3;
  /** 0, or half a turn for a boat that lies the other way round. */
  readonly about: number;
  readonly turn: number;
  readonly seconds: number;
  /** Where it was last put, in its parent's space. */
  readonly last: Vector3;
  share: number;
  /** The throttle that it came in under, which does not free it. */
  throttle: number;
}

/** Where one boat lies. It draws in a boat that comes slowly, and holds it. */
export class Berth {
  radius = 3;
  /** The pilot that is making its run in, for which others wait. */
  claimant: Entity | null = null;
  readonly el: Entity;
  readonly point = new Vector3();
  readonly #collisions: Collisions;
  readonly #velocity = new Vector3();
  #yaw = 0;
  #mooring: Mooring | undefined;
  #isFast = false;
  /** The boat that was last freed, until it is clear. */
  #leaver: Vessel | undefined;
  #lingered = 0;

  constructor(scope: Scope) {
    this.el = scope.el;
    this.#collisions = scope.use(Fleet).collisions;
    pointOf(this.el.object3D, this.point);
    BERTHS.take(scope, this);
    // After the fleet's own step, since that joined the phase first.
    scope.everyFrame(PHASE.boats, (seconds) => this.#step(seconds));
    scope.onClose(() => this.free());
  }

  get holder(): Entity | null {
    return this.#mooring?.chart.boat.el ?? null;
  }

  /** Whether a boat other than this one is here, or has yet to get clear. */
  isInUseFor(boat: Entity): boolean {
    return (this.holder ?? this.#leaver?.el ?? boat) !== boat;
  }

  /** Whether its boat has been drawn all the way in. */
  get isFast(): boolean {
    return this.#isFast;
  }

  /** Takes a boat's lines, unless it has another's or something solid lies between. */
  moor(boat: Vessel): void {
    if (this.#mooring || berthOf(boat.el)) return;
    const chart = new Chart(this.#collisions, boat);
    const hull = chart.locate();
    chart.outline(pointOf(boat.object).distanceTo(this.point) + chart.length);
    if (!hull.radius || chart.gap(chart.middle, this.point) <= -hull.radius) return;
    this.#draw(boat, chart);
  }

  /** Holds a boat that another page moves, as that page says. */
  mirror(boat: Vessel, isFast: boolean): void {
    if (!this.#mooring) this.#draw(boat);
    if (isFast && this.holder === boat.el) this.#makeFast(boat.el);
  }

  /** Goes on from where that page has left its boat. */
  takeOver(boat: Vessel): void {
    boat.readEntity();
    this.#draw(boat).throttle = 0;
  }

  #makeFast(boat: Entity): void {
    if (this.#isFast) return;
    this.#isFast = true;
    boat.emit('boat-moor', { berth: this.el });
  }

  #draw(boat: Vessel, chart = new Chart(this.#collisions, boat)): Mooring {
    const hull = chart.locate();
    const offset = pointOf(boat.object).sub(this.point);
    const distance = offset.length();
    unlatch(boat.el);
    const { state } = boat;
    const yaw = headingOf(hull);
    const velocity = groundVelocity(state, new Vector3()).sub(this.#velocity);
    const turn = wrapAngle(2 * (yaw - this.#yaw)) / 2;
    const swing = Math.abs(turn) * Math.max(1 / DRAW_TURN, chart.length / 2 / DRAW_SPEED);
    const drawing = Math.max(distance / DRAW_SPEED, swing);
    this.#mooring = {
      chart,
      state,
      offset: offset.applyAxisAngle(UP, -this.#yaw),
      velocity: velocity.clampLength(0, SLOW).applyAxisAngle(UP, -this.#yaw),
      about: yaw - this.#yaw - turn,
      turn,
      seconds: drawing + EASING_SECONDS * Math.min(10 * drawing + velocity.length(), 1),
      last: boat.object.position.clone(),
      share: 0,
      throttle: state.throttle,
    };
    state.isMoored = true;
    state.isLoose = false;
    stopDead(state);
    return this.#mooring;
  }

  free(): void {
    const { isFast } = this;
    const boat = (this.#leaver = this.#mooring?.chart.boat as Vessel | undefined);
    if (this.#mooring) this.#mooring.state.isMoored = false;
    this.#mooring = undefined;
    this.#isFast = false;
    this.#lingered = 0;
    if (isFast) boat?.el.emit('boat-unmoor', { berth: this.el });
  }

  #step(seconds: number): void {
    const { object3D } = this.el;
    this.#velocity.subVectors(pointOf(object3D, point), this.point).divideScalar(seconds || Infinity);
    this.point.copy(point);
    this.#yaw = yawOf(currentMatrix(object3D));
    if (!isInScene(object3D)) return this.free();
    if (this.#mooring) this.#hold(this.#mooring, seconds);
    else this.#watch(seconds);
  }

  #watch(seconds: number): void {
    const leaver = this.#leaver;
    if (leaver) {
      const { throttle, steer } = leaver.state;
      const isMoving = groundVelocity(leaver.state, point).setY(0).length() > 1e-3;
      this.#lingered = isMoving || throttle || steer ? 0 : this.#lingered + seconds;
      const isClear = pointOf(leaver.object, point).distanceTo(this.point) > this.radius + JUMP;
      if (isClear || !leaver.el.isConnected || this.#lingered > LINGER_SECONDS) this.#leaver = undefined;
    }
    for (const boat of this.#collisions.boats as Vessel[]) {
      const { x, y, z, parent, current, throttle, handling, isRemote } = boat.state;
      if (!parent || boat === leaver || isRemote) continue;
      const distance = point.set(x, y, z).applyMatrix4(parent).setY(0).distanceTo(this.point);
      // A pilot asks for the berth that it wants.
      if (distance > this.radius || !boat.el.isPlaying || PILOTS.on(boat.el)?.destination) continue;
      const slow = Math.min(SLOW, handling.maxSpeed / 2 || SLOW) + 1e-6;
      const speed = groundVelocity(boat.state, point).setY(0).distanceTo(this.#velocity) / scaleOf(parent);
      // It takes some throttle to keep up with a berth that moves, or to stem a current.
      const stemming = length2d(current.x - this.#velocity.x, current.z - this.#velocity.z);
      const isSlow = speed < slow && Math.abs(throttle) * handling.maxSpeed < slow + stemming;
      if (isSlow && !boat.el.contains(this.el) && this.#isNearestTo(boat, distance)) this.moor(boat);
    }
  }

  #isNearestTo(boat: Vessel, distance: number): boolean {
    pointOf(boat.object, point);
    return (BERTHS.all(this.el.sceneEl) as Berth[]).every(
      (other) => other.holder || other.point.distanceTo(point) > Math.min(distance - 1e-3, other.radius),
    );
  }

  #hold(mooring: Mooring, seconds: number): void {
    const { chart, offset, velocity, last } = mooring;
    const boat = chart.boat as Vessel;
    const { state, el } = boat;
    if (state.isRemote) return;
    const hull = chart.locate();
    if (state.throttle * mooring.throttle <= 0 || Math.abs(state.throttle) < Math.abs(mooring.throttle))
      mooring.throttle = state.throttle * mooring.throttle > 0 ? state.throttle : 0;
    const isPushed = Math.abs(state.throttle) > 1.5 * Math.abs(mooring.throttle) + 0.01;
    const hasJumped = point.set(state.x, last.y, state.z).distanceTo(last) > JUMP;
    if (isPushed || hasJumped || !hull.radius || !BOATS.on(el)) {
      this.free();
      if (!isPushed) this.#leaver = undefined;
      return;
    }
    if (!el.isPlaying) return;

    const share = (mooring.share = Math.min(mooring.share + (seconds / mooring.seconds || 0), 1));
    const left = 1 - smooth(share);
    // A curve that starts at the boat's own velocity, and ends at rest.
    point.copy(offset).multiplyScalar(left);
    point.addScaledVector(velocity, mooring.seconds * share * (1 - share) ** 2);
    point.applyAxisAngle(UP, this.#yaw).add(this.point).setY(hull.waterline);
    point.applyMatrix4(toParent.copy(hull.parent).invert());
    move.x = point.x - state.x;
    move.z = point.z - state.z;
    move.turn = wrapAngle(this.#yaw + mooring.about + mooring.turn * left - headingOf(hull));
    stopDead(state);
    if (Math.abs(move.x) + Math.abs(move.z) + Math.abs(move.turn) > 1e-9) {
      // Coming to rest against the quay is no collision.
      const reported = state.newContacts.length;
      this.#collisions.move(boat, move, seconds);
      state.newContacts.length = reported;
      boat.writeEntity();
    }
    last.copy(boat.object.position);
    if (share === 1) this.#makeFast(el);
  }
}
