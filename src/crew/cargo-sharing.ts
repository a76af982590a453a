import { Quaternion, Vector3 } from 'three';
import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { currentMatrix, placeInWorld, UP, yawOf } from '../core/math/transform';
import type { Scope } from '../core/scope';
import { Deed } from './deed';
import { everyFrame, seam } from './library';
import { type Fields, rounded } from './messages';
import { findSpace, nameOfSpace } from './names';
import { Stance } from './stance';
import { Track } from './track';

/** How it lies. */
const LOOSE = 0;
const HELD = 1;
const AFLOAT = 2;

/** The state that `surface-rider` and super-hands know a held thing by. */
const GRABBED = 'grabbed';
/** Each page settles loose cargo by itself. Its owner says where it is this often, in seconds, if it has moved. */
const BETWEEN_CHECKS = 1;
/** In metres: a move that is worth telling, and how far out it may be on a solid and on the water. */
const MOVED = 0.02;
const SLACK = 0.05;
const SLACK_AFLOAT = 0.3;
const GLIDE_SECONDS = 0.3;

type Stateful = Entity & Record<'addState' | 'removeState', (state: string) => void>;

interface Rider {
  readonly surface: Entity | null;
  readonly isFloating: boolean;
}

const here = new Stance();
const there = new Stance();
const rotation = new Quaternion();

/** One piece of cargo for the whole room. It belongs to whoever last picked it up. */
export class CargoSharing {
  readonly #el: Stateful;
  readonly #deed: Deed<'cargo'>;
  readonly #track = new Track();
  readonly #told = new Stance();
  readonly #lastPosition = new Vector3();
  readonly #velocity = new Vector3();
  /** Whether it is we who hold it, to play the track. */
  #isGuided = false;
  #wasHeld = false;
  /** Whether anyone, on any page, has ever picked it up. */
  #isUsed = false;
  #sinceCheck = 0;

  constructor(
    scope: Scope,
    name: string,
    readonly findRider: () => Rider | undefined,
    /** This page's visitor, with the name of the space that they are in. */
    readonly carrier: { readonly space: string },
  ) {
    this.#el = scope.el as Stateful;
    this.#deed = new Deed(scope, 'cargo', name, this);
    everyFrame(scope, PHASE.solids, (seconds) => this.#guide(seconds));
    // A carried thing is put in its place at the very end of a frame, so it is read before the next moves the deck.
    everyFrame(scope, PHASE.input, (seconds) => this.#report(seconds));
    scope.onClose(() => this.#letGo());
  }

  get #isHeldHere(): boolean {
    return !this.#isGuided && this.#el.is(GRABBED);
  }

  describe(): Fields<'cargo'> {
    const space = this.#read(here);
    const { x, y, z } = here.position;
    const lie = this.#isHeldHere ? HELD : this.findRider()?.isFloating ? AFLOAT : LOOSE;
    return [rounded(here.time), space, rounded(x), rounded(y), rounded(z), rounded(here.yaw), lie, +this.#isUsed];
  }

  outranks([, , , , , , , isUsed]: Fields<'cargo'>): boolean {
    return this.#isUsed && !isUsed;
  }

  hear([time, spaceName, x, y, z, yaw, lie, isUsed]: Fields<'cargo'>): void {
    const deed = this.#deed;
    const track = this.#track;
    const space = findSpace(deed.room, this.#el.sceneEl, spaceName);
    deed.isHeld = lie === HELD;
    this.#isUsed ||= !!isUsed;
    // In its own space it would run away.
    if (space === undefined || this.#el.contains(space) || (this.#isHeldHere && !deed.isHeld)) return;
    const stance = new Stance();
    stance.time = time;
    stance.space = space?.object3D ?? null;
    stance.position.set(x, y, z);
    stance.yaw = yaw;
    if (track.isEmpty) {
      this.#readWorld(here);
      if (lie === AFLOAT && this.findRider()?.isFloating) {
        // It has drifted on since, and the height is this page's own.
        const age = Math.min(Math.max(deed.room.now - time, 0), 1);
        stance.position.addScaledVector(this.#velocity, age).y = here.position.y;
      }
      const gap = here.differenceFrom(there.copy(stance).moveTo(null));
      if (!deed.isHeld && gap < (lie === AFLOAT ? SLACK_AFLOAT : SLACK)) return;
      if (lie === AFLOAT) stance.position.addScaledVector(this.#velocity, GLIDE_SECONDS).y = there.position.y;
      const start = new Stance().copy(here).moveTo(stance.space);
      start.time = time - GLIDE_SECONDS;
      if (deed.isKnown) track.add(start);
    }
    track.add(stance);
  }

  #readWorld(stance: Stance): void {
    const matrix = currentMatrix(this.#el.object3D);
    stance.time = this.#deed.room.now;
    stance.space = null;
    stance.position.setFromMatrixPosition(matrix);
    stance.yaw = yawOf(matrix);
  }

  /** In the space of its carrier or of what it rests on, whose name is returned. */
  #read(stance: Stance): string {
    const { room } = this.#deed;
    const name = this.#isHeldHere ? this.carrier.space : nameOfSpace(room, this.findRider()?.surface ?? null);
    const space = findSpace(room, this.#el.sceneEl, name);
    const isUsable = space && !this.#el.contains(space);
    this.#readWorld(stance);
    stance.moveTo(isUsable ? space.object3D : null);
    return isUsable ? name : '';
  }

  #guide(seconds: number): void {
    const el = this.#el;
    const deed = this.#deed;
    if (this.#track.isEmpty) return;
    if (!deed.isRemote) return this.#letGo();
    this.#isGuided = true;
    seam().setInUse(el, true);
    if (!el.is(GRABBED)) el.addState(GRABBED);
    this.#track.play(seconds, here);
    placeInWorld(el.object3D, here.position, rotation.setFromAxisAngle(UP, here.yaw));
    if (this.#track.isOver && !deed.holder) this.#letGo();
  }

  #letGo(): void {
    this.#track.clear();
    if (!this.#isGuided) return;
    this.#isGuided = false;
    seam().setInUse(this.#el, false);
    this.#el.removeState(GRABBED);
  }

  #report(seconds: number): void {
    const deed = this.#deed;
    const isHeld = this.#isHeldHere;
    this.#isUsed ||= isHeld;
    if (this.findRider()?.isFloating && seconds) {
      this.#readWorld(here);
      this.#velocity.subVectors(here.position, this.#lastPosition).divideScalar(seconds).setY(0).clampLength(0, 10);
      this.#lastPosition.copy(here.position);
    }
    if (isHeld && !deed.holder) deed.claim();
    const hasChangedHands = isHeld !== this.#wasHeld;
    this.#wasHeld = isHeld;
    this.#sinceCheck += seconds;
    const isDue = deed.room.isBeat && (isHeld || this.#sinceCheck > BETWEEN_CHECKS);
    if (!deed.isMine || !(isDue || hasChangedHands)) return;
    this.#sinceCheck = 0;
    this.#read(here);
    if (this.findRider()?.isFloating) here.position.y = 0;
    if (!hasChangedHands && here.differenceFrom(this.#told) < MOVED) return;
    this.#told.copy(here);
    deed.tell();
  }
}
