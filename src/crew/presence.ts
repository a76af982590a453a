import { Color, Matrix4, Vector3 } from 'three';
import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { clamp } from '../core/math/scalar';
import { currentMatrix, yawOf } from '../core/math/transform';
import type { Scope } from '../core/scope';
import { everyFrame, seam } from './library';
import { cleanName, rounded } from './messages';
import { findSpace, nameOfSpace } from './names';
import { type Peer, Room } from './room';
import { Stance } from './stance';

/** A smaller move than this, in metres, is not sent. */
const MOVED = 0.005;
/** For a rig whose camera is not the one in use. */
const EYES = 1.6;

const head = new Matrix4();
const facing = new Vector3();

/** Tells the others how this page's visitor looks, and where they are in the space of what they stand on. */
export class Presence {
  /** The name of that space. */
  space = '';
  readonly #el: Entity;
  readonly #room: Room;
  readonly #stance = new Stance();
  readonly #told = new Stance();
  #look: [string, number] = ['', 0];
  #isIntroduced = false;
  #isLookNew = false;

  constructor(
    scope: Scope,
    /** The navigator that it is on or inside, if there is one. */
    readonly findNavigator: () => { readonly el: Entity; readonly surface: Entity | null } | undefined,
  ) {
    const room = (this.#room = scope.use(Room));
    this.#el = scope.el;
    scope.listen(scope.scene, 'navigator-teleport', ({ target }) => {
      this.#stance.isCut ||= target === findNavigator()?.el;
    });
    scope.enlist(room.watchers, () => (this.#isIntroduced &&= room.isJoined));
    room.listen(scope, 'ask', 'visitors', (from) => this.#isIntroduced && this.#introduce(from));
    everyFrame(scope, PHASE.cameras, () => room.isJoined && room.isBeat && this.#report());
    scope.onClose(() => room.send('gone', '', []));
  }

  setLook(name: string, color: string): void {
    this.#look = [(this.#room.me.name = cleanName(name)), new Color(color).getHex()];
    this.#isLookNew = true;
  }

  #introduce(to?: Peer): void {
    this.#room.send('look', '', this.#look, to);
    this.#sendPose(to);
  }

  #report(): void {
    const stance = this.#stance;
    this.#read();
    if (!this.#isIntroduced) this.#room.send('ask', 'visitors', []);
    if (!this.#isIntroduced || this.#isLookNew) this.#introduce();
    else if (stance.differenceFrom(this.#told) > MOVED) this.#sendPose();
    this.#isIntroduced = true;
    this.#isLookNew = stance.isCut = false;
  }

  #read(): void {
    const el = this.#el;
    const room = this.#room;
    const stance = this.#stance;
    const { position } = stance;
    const navigator = this.findNavigator();
    if (!navigator || !seam().readVisitor(navigator.el, position, head)) {
      const { camera } = el.sceneEl;
      head.copy(currentMatrix(el.object3D));
      position.setFromMatrixPosition(head);
      if (el.contains(camera.el)) head.copy(currentMatrix(camera));
      else head.elements[13] += EYES;
      // On the camera itself, it is at the eyes, and the floor is its parent's.
      if (camera.el === el) position.y -= el.object3D.position.y > 0 ? el.object3D.position.y : EYES;
      position.setX(head.elements[12]).setZ(head.elements[14]);
    }
    this.space = nameOfSpace(room, navigator?.surface ?? (navigator?.el ?? el).parentElement);
    stance.time = room.now;
    stance.eyes = head.elements[13] - position.y;
    stance.yaw = yawOf(head);
    stance.pitch = Math.asin(clamp(facing.set(0, 0, -1).transformDirection(head).y, -1, 1));
    stance.space = null;
    stance.moveTo(findSpace(room, el.sceneEl, this.space)?.object3D ?? null);
  }

  #sendPose(to?: Peer): void {
    const { time, position, yaw, pitch, eyes, isCut } = this.#stance;
    const [x, y, z] = position.toArray().map(rounded);
    const coarse = (value: number) => Math.round(value * 100) / 100;
    if (!to) this.#told.copy(this.#stance);
    const fields = [coarse(yaw), coarse(pitch), coarse(eyes), +isCut] as const;
    this.#room.send('pose', '', [rounded(time), this.space, x, y, z, ...fields], to);
  }
}
