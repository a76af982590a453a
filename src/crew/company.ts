import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { Scope } from '../core/scope';
import { everyFrame } from './library';
import type { Fields } from './messages';
import { findSpace } from './names';
import { type Peer, Room } from './room';
import { Stance } from './stance';
import { shownName, tell } from './tell';
import { Track } from './track';
import { Avatar } from './view/avatar';

/** Another visitor, as this page shows them. */
export interface Companion {
  /** networked-aframe's id for their page. */
  readonly id: string;
  readonly name: string;
  readonly avatar: Entity;
}

export interface CompanyHost {
  findTemplate(): HTMLTemplateElement | undefined;
  joined(companion: Companion): void;
  left(companion: Companion): void;
}

interface Guest {
  readonly peer: Peer;
  readonly track: Track;
  avatar: Avatar;
  scope: Scope;
  color: number;
}

/** A newcomer is told who is here once nobody more has answered for so many seconds, and is given so many names. */
const ROLL_CALL_SECONDS = 0.5;
const MOST_NAMES = 3;

const stance = new Stance();

const companionOf = ({ peer, avatar }: Guest): Companion => ({ id: peer.id, name: peer.name, avatar: avatar.el });

/** Shows the other visitors. */
export class Company {
  readonly #scope: Scope;
  readonly #room: Room;
  readonly #guests: Guest[] = [];
  #rollCallIn = Infinity;

  constructor(
    scope: Scope,
    readonly host: CompanyHost,
  ) {
    const room = (this.#room = scope.use(Room));
    this.#scope = scope;
    room.listen(scope, 'look', '', (from, fields) => this.#meet(from, fields));
    room.listen(scope, 'pose', '', (from, fields) => this.#place(from, fields));
    room.listen(scope, 'gone', '', (from) => this.#part((peer) => peer === from));
    scope.enlist(room.watchers, () => this.#part((peer) => !room.peers.includes(peer)));
    everyFrame(scope, PHASE.cameras, (seconds) => {
      for (const guest of this.#guests) this.#show(guest, seconds);
      if ((this.#rollCallIn -= seconds) <= 0) this.#tellWhoIsHere();
    });
    scope.onClose(() => this.#guests.splice(0).forEach((guest) => guest.scope.close()));
  }

  get companions(): Companion[] {
    return this.#guests.map(companionOf);
  }

  /** For when the template has changed. */
  redraw(): void {
    for (const guest of this.#guests) {
      guest.scope.close();
      guest.scope = new Scope(this.#scope.el);
      guest.avatar = new Avatar(guest.scope, this.host.findTemplate());
    }
  }

  #meet(peer: Peer, [name, color]: Fields<'look'>): void {
    const known = this.#guests.find((guest) => guest.peer === peer);
    peer.name = name;
    if (known) return void (known.color = color);
    const scope = new Scope(this.#scope.el);
    const avatar = new Avatar(scope, this.host.findTemplate());
    const guest = { peer, track: new Track(), avatar, scope, color };
    this.#guests.push(guest);
    if (peer.joinedAt > this.#room.me.joinedAt) tell('company', 'crewJoined', name);
    else this.#rollCallIn = ROLL_CALL_SECONDS;
    this.host.joined(companionOf(guest));
  }

  #tellWhoIsHere(): void {
    const names = this.#guests.map(({ peer }) => shownName(peer.name));
    const more = names.splice(MOST_NAMES).length;
    this.#rollCallIn = Infinity;
    if (names.length) tell('company', more ? 'crewHereMany' : 'crewHere', names.join(', '), more);
  }

  #part(hasLeft: (peer: Peer) => boolean): void {
    for (const guest of this.#guests.filter(({ peer }) => hasLeft(peer))) {
      // A listener may have removed the component.
      if (!this.#guests.includes(guest)) return;
      this.#guests.splice(this.#guests.indexOf(guest), 1);
      guest.scope.close();
      guest.peer.ground = null;
      if (this.#room.isJoined) tell('company', 'crewLeft', guest.peer.name);
      this.host.left(companionOf(guest));
    }
  }

  #place(peer: Peer, [time, spaceName, x, y, z, yaw, pitch, eyes, isCut]: Fields<'pose'>): void {
    const guest = this.#guests.find((one) => one.peer === peer);
    if (!guest) return;
    const space = findSpace(this.#room, this.#scope.scene, spaceName);
    // An avatar that stood on an avatar would run away.
    const isUsable = space !== undefined && !this.#guests.some(({ avatar }) => avatar.el.contains(space));
    peer.ground = isUsable ? space : null;
    if (!isUsable) return guest.track.clear();
    const next = new Stance();
    next.time = time;
    next.space = space?.object3D ?? null;
    next.position.set(x, y, z);
    next.yaw = yaw;
    next.pitch = pitch;
    next.eyes = eyes;
    next.isCut = !!isCut;
    guest.track.add(next);
  }

  #show({ peer, track, avatar, color }: Guest, seconds: number): void {
    if (track.isEmpty) return avatar.hide();
    avatar.dress(shownName(peer.name), color, !!peer.helm);
    avatar.show(track.play(seconds, stance), seconds);
  }
}
