import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { clamp, length2d, LONGEST_FRAME_SECONDS, wrapAngle } from '../core/math/scalar';
import type { Scope } from '../core/scope';
import { warnAbout } from '../core/warn';
import { Deed } from './deed';
import { everyFrame, seam } from './library';
import { type Fields, rounded } from './messages';
import { RemoteBoat } from './remote-boat';
import type { Peer } from './room';

const HELD = 1;
const UNDER_WAY = 2;
const JUMPED = 4;
const UNUSED = 8;

/** Not a name that an author would choose. Setting it has boat-physics add up this page's own inputs again. */
const SOURCE = 'singlehanded:crew';
/** Keys and sticks keep the helm for this many seconds after they are let go. */
const LINGER = 2;
/** A slow boat is followed as one of this speed and turn rate is, since a current or a berth moves it too. */
const LEAST_SPEED = 6;
const LEAST_TURN = 45;
/** No report is believed to be faster than this many times the top speed. */
const FASTEST = 4;
/** A copy is moored only once it is within so many metres of where its owner has the boat. */
const ALONGSIDE = 3;

const REFUSED = 'stopTravel or resume was ignored, since another page has the helm. Wait until isTaken is false.';

export interface Physics {
  readonly data: {
    readonly maxSpeed: number;
    readonly turnSpeed: number;
    readonly throttle: number;
    readonly steer: number;
  };
  readonly speed: number;
  readonly throttle: number;
  readonly steer: number;
  setInput(source: string, forward: number, right: number): void;
}

export interface BoatHost {
  findPhysics(): Physics | undefined;
  findPilot(): { readonly destination: Entity | null; readonly isOnRoute: boolean; stopTravel(): void } | undefined;
}

/** One boat for the whole room. Its owner's page sails it and reports its motion on the plan; the rest follow, and float it. */
export class BoatSharing {
  readonly deed: Deed<'boat'>;
  /** Whether this page's visitor is at its controls, or has sent it somewhere. */
  isWanted = false;
  /** Whether they are steering or opening the throttle, whoever has the helm. */
  isPushed = false;
  readonly #el: Entity;
  readonly #remote: RemoteBoat;
  /** The physics that has been told to leave the boat alone. */
  #following: Physics | undefined;
  #hasReport = false;
  #sinceInput = Infinity;
  #throttle = 0;
  #steer = 0;
  #stop = -1;
  #wait = 0;
  #ordersSeen = 0;
  #hasJumped = false;
  #hasMoved = false;
  #isPlaced = false;
  #toldState = NaN;
  /** Whether anyone, on any page, has ever sailed it or been carried by it. */
  #isUsed = false;
  /** The mooring that was last reported, until this copy has it. */
  #mooringDue: number | undefined;

  constructor(
    scope: Scope,
    name: string,
    readonly host: BoatHost,
  ) {
    this.#el = scope.el;
    this.deed = new Deed(scope, 'boat', name, this);
    this.#remote = new RemoteBoat(scope.el, this.deed.room);
    everyFrame(scope, PHASE.input, () => this.#follow(this.#isFollowing ? host.findPhysics() : undefined));
    everyFrame(scope, PHASE.boats, (seconds) => this.#sail(seconds));
    everyFrame(scope, PHASE.cameras, (seconds) => this.#following || this.#report(seconds));
    scope.onClose(() => this.#follow(undefined));
  }

  /** The page that has the helm, which may be this one. */
  get helmsman(): Peer | undefined {
    const { deed } = this;
    return deed.isRemote ? (this.#hasReport ? deed.holder : undefined) : this.isWanted ? deed.room.me : undefined;
  }

  get #isFollowing(): boolean {
    return this.deed.isRemote && this.deed.isKnown;
  }

  get #topSpeed(): number {
    return Math.max(this.host.findPhysics()?.data.maxSpeed ?? 0, LEAST_SPEED);
  }

  describe(): Fields<'boat'> {
    const el = this.#el;
    const { x, z, yaw, speedX, speedZ, turn } = this.#remote.follower.shown;
    const physics = this.host.findPhysics();
    const { now, elapsed } = this.deed.room;
    // A page that answers while it is hidden has not been moving the boat.
    const pace = this.deed.room.me.isVisible && elapsed < 1 ? 1 : 0;
    const motion = [now, x, z, wrapAngle(yaw), pace * speedX, pace * speedZ, pace * turn];
    const inputs = [physics?.throttle ?? 0, physics?.steer ?? 0];
    const flags = this.#flags | (this.#hasJumped ? JUMPED : 0);
    const route = [seam().stopOf(el), seam().waitOf(el)];
    return [...motion, ...inputs, flags, seam().mooringOf(el), ...route].map(rounded) as Fields<'boat'>;
  }

  /** A boat that has been sailed stands over one that has not, and then one whose helmsman is back over one that is free. */
  outranks([, , , , , , , , , flags]: Fields<'boat'>): boolean {
    if (this.#isUsed === !!(flags & UNUSED)) return this.#isUsed;
    return this.#isPlaced && this.isWanted && !(flags & HELD);
  }

  hear([time, x, z, yaw, speedX, speedZ, turn, throttle, steer, flags, mooring, stop, wait]: Fields<'boat'>): void {
    const { deed } = this;
    const el = this.#el;
    const remote = this.#remote;
    const { report, shown } = remote.follower;
    const allowed = Math.min((FASTEST * this.#topSpeed) / length2d(speedX, speedZ), 1);
    // A boat is first seen where it is. Someone who is aboard already is carried there, unless it is far.
    const isReplaced = !this.#isUsed && !(flags & UNUSED) && length2d(x - shown.x, z - shown.z) > ALONGSIDE;
    remote.wantsCut ||= !!(flags & JUMPED) || ((!deed.isKnown || isReplaced) && seam().visitorsPlace(el) === 'away');
    remote.wantsCut ||= !this.#isPlaced;
    this.#isPlaced = this.#hasReport = true;
    this.#follow(this.host.findPhysics());
    report.x = x;
    report.z = z;
    report.yaw = yaw;
    report.speedX = speedX * allowed;
    report.speedZ = speedZ * allowed;
    report.turn = turn;
    remote.reportedAt = Math.min(time, performance.now() / 1000 + deed.room.clock.offset);
    remote.isUnderWay = !!(flags & UNDER_WAY);
    deed.isHeld = !!(flags & HELD);
    this.#isUsed = !(flags & UNUSED);
    this.#throttle = throttle;
    this.#steer = steer;
    this.#stop = stop;
    this.#wait = wait;
    if (!this.#following) return;
    this.#mooringDue = mooring;
    if (!this.#hasOrder) seam().mirrorRoute(el, stop, wait);
  }

  /** Whether the pilot has been told on this page, since the last frame, to stop or to resume. */
  get #hasOrder(): boolean {
    return seam().ordersOf(this.#el) > this.#ordersSeen;
  }

  get #flags(): number {
    return (this.isWanted ? HELD : 0) | (this.host.findPhysics()?.speed ? UNDER_WAY : 0) | (this.#isUsed ? 0 : UNUSED);
  }

  /** Changes between sailing the boat and following it, either way from the motion that it has. */
  #follow(physics: Physics | undefined): void {
    const el = this.#el;
    const remote = this.#remote;
    const { shown, report } = remote.follower;
    const was = this.#following;
    if (physics === was) return;
    this.#following = physics;
    if (physics) {
      // Until the new owner's first report.
      Object.assign(report, shown);
      remote.reportedAt = this.deed.room.now;
      remote.isUnderWay = !!physics.speed;
    } else {
      this.#hasReport = false;
      this.#mooringDue = undefined;
      seam().setSpeeds(el, shown.speedX, shown.speedZ, shown.turn, remote.isUnderWay);
    }
    was?.setInput(SOURCE, 0, 0);
    seam().setRemote(el, !!physics);
  }

  #sail(seconds: number): void {
    const { deed } = this;
    const el = this.#el;
    const physics = this.host.findPhysics();
    const pilot = this.host.findPilot();
    if (!physics) return;
    const { data } = physics;
    if (this.#following) {
      this.#remote.follower.topSpeed = data.maxSpeed;
      this.#remote.move(seconds, this.#topSpeed, Math.max(data.turnSpeed, LEAST_TURN));
      this.#mirrorMooring();
      physics.setInput(SOURCE, 0, 0);
    }
    const isSent = !!pilot?.destination && !pilot.isOnRoute;
    const input = Math.abs(physics.throttle - data.throttle) + Math.abs(physics.steer - data.steer);
    this.isPushed = input > 1e-6 && !seam().isPiloted(el);
    this.#sinceInput = this.isPushed ? 0 : this.#sinceInput + seconds;
    const place = seam().visitorsPlace(el);
    const linger = place === 'aboard' ? 0 : LINGER;
    this.isWanted = place === 'helm' || isSent || this.#sinceInput <= (deed.holder ? 0 : linger);
    this.#isUsed ||= !!physics.speed && (this.isWanted || place === 'aboard');

    if (deed.holder) {
      // Neither a lever nor a trip may lie in wait for the helm to come free.
      seam().unlatch(el);
      if (isSent) pilot.stopTravel();
      else if (this.#hasOrder && this.#hasReport) warnAbout(el, 'shared-boat', REFUSED);
      if (this.#hasOrder && this.#hasReport) seam().mirrorRoute(el, this.#stop, this.#wait);
      this.#sinceInput = Infinity;
    } else if (this.isWanted || this.#hasOrder) {
      deed.claim();
    }
    this.#ordersSeen = seam().ordersOf(el);
    if (this.#following && !deed.isMine) seam().showInput(el, this.#throttle, this.#steer);
  }

  #mirrorMooring(): void {
    const mooring = this.#mooringDue;
    if (mooring === undefined) return;
    const { gap, report } = this.#remote.follower;
    const allowed = gap < ALONGSIDE ? mooring : 0;
    if (allowed === mooring) this.#mooringDue = undefined;
    seam().mirrorMooring(this.#el, allowed, report.x, report.z);
  }

  /** Speeds are measured, so that they count whatever has moved the boat. */
  #report(seconds: number): void {
    const { deed } = this;
    const el = this.#el;
    const { room } = deed;
    const { shown } = this.#remote.follower;
    const { position, rotation } = el.object3D;
    const took = seconds < LONGEST_FRAME_SECONDS ? seconds : Math.max(room.elapsed, seconds);
    if (!took) return;
    const x = position.x - shown.x;
    const z = position.z - shown.z;
    const turn = wrapAngle(rotation.y - shown.yaw);
    const hasJumped = length2d(x, z) > 1 + FASTEST * this.#topSpeed * seconds;
    shown.x = position.x;
    shown.z = position.z;
    shown.yaw = rotation.y;
    shown.speedX = hasJumped ? 0 : x / took;
    shown.speedZ = hasJumped ? 0 : z / took;
    shown.turn = hasJumped ? 0 : clamp(turn / took, -7, 7);
    if (!deed.isMine) return;

    this.#isPlaced = true;
    const isMoving = length2d(x, z) + Math.abs(turn) > 1e-3 * took;
    const physics = this.host.findPhysics();
    const state = this.#flags + 16 * seam().mooringOf(el) + 64 * seam().stopOf(el) + (physics?.throttle ? 4 : 0);
    this.#hasJumped = hasJumped;
    this.#hasMoved ||= isMoving;
    if (hasJumped || state !== this.#toldState || (room.isBeat && this.#hasMoved)) {
      deed.tell();
      this.#toldState = state;
      // Once more after it has stopped.
      this.#hasMoved = isMoving;
    }
    this.#hasJumped = false;
  }
}
