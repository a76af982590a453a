import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import type { Scope } from '../core/scope';
import { everyFrame } from './library';
import type { Fields } from './messages';
import { naf, type Networked } from './naf';
import { type Peer, Room } from './room';

const TEMPLATE = 'singlehanded-deed';
/** networked-aframe's name for the owner of what nobody has taken. */
const NOBODY = 'scene';
/** All in seconds: the wait for an owner to answer, and for the steward to take up what has none. */
const ANSWER = 2;
const VACANCY = 3;
/** The steward lets someone whose hand is already on a thing take it first. */
const COURTESY = 0.3;
const BETWEEN_ASKS = 1;
/** A claim that is dated more milliseconds ahead than this could never be outbid. */
const FURTHEST_CLAIM = 60_000;

/** Tells networked-aframe that a deed has nothing to send but its owner. */
class Template {
  readonly selector = `#${TEMPLATE}`;

  constructor(scope: Scope) {
    scope.append(document.head, document.createElement('template')).id = TEMPLATE;
    naf().schemas.add({ template: this.selector, components: [] });
    scope.onClose(() => naf().schemas.remove(this.selector));
  }
}

export type ThingKind = 'sea' | 'boat' | 'cargo';

interface Thing<Of extends ThingKind> {
  describe(): Fields<Of>;
  hear(fields: Fields<Of>): void;
  /** Whether this page's copy has more right to stand than the one that it finds on joining. */
  outranks(fields: Fields<Of>): boolean;
}

/**
 * Which page moves a shared thing. networked-aframe settles that, on an empty entity that stands in for the thing: it
 * deletes entities when a page disconnects or asks it to, and a boat must outlast both.
 */
export class Deed<Of extends ThingKind> {
  /** Whether the owner has told of the thing, or has had time to. */
  isKnown = false;
  /** Whether the owner last said that someone's hand is on it. */
  isHeld = false;
  readonly room: Room;
  readonly #scope: Scope;
  readonly #key: string;
  readonly #template: string;
  #token: Entity | undefined;
  #networked: Networked | undefined;
  #owner = NOBODY;
  #claimedAt = -1;
  #hasQuit = false;
  #sinceAsk = 0;
  #vacantFor = 0;
  /** A page that has just joined may keep its own copy until this time, by `performance.now`, which runs while it is hidden. */
  #contestUntil = Infinity;

  constructor(
    scope: Scope,
    readonly kind: Of,
    readonly name: string,
    readonly thing: Thing<Of>,
  ) {
    const room = (this.room = scope.use(Room));
    this.#scope = scope;
    this.#key = `${kind} ${name}`;
    this.#template = scope.use(Template).selector;
    scope.enlist(room.watchers, () => room.isJoined || this.#drop());
    everyFrame(scope, PHASE.input, (seconds) => this.#update(seconds));
    room.listen(scope, kind, name, (from, fields) => this.#hear(from, fields));
    room.listen(scope, 'quit', this.#key, (from) => (this.#hasQuit ||= from.id === this.#owner));
    room.listen(scope, 'ask', this.#key, (from) => {
      if (!this.isMine) return;
      this.#networked?.syncAll(from.id);
      this.tell(from);
    });
    scope.onClose(() => {
      if (this.isMine) room.send('quit', this.#key, []);
      this.#drop();
    });
  }

  get isMine(): boolean {
    return this.#owner === this.room.me.id;
  }

  /** Whether another page has it, or has only just left it. */
  get isRemote(): boolean {
    return this.#owner !== NOBODY && !this.isMine;
  }

  /** The other page that is moving it now. */
  get owner(): Peer | undefined {
    const peer = this.#hasQuit ? undefined : this.room.peer(this.#owner);
    return peer?.isAwake ? peer : undefined;
  }

  /** Whoever has a hand on it there. */
  get holder(): Peer | undefined {
    return this.isHeld ? this.owner : undefined;
  }

  /** Of two claims that cross, networked-aframe lets the later stand. */
  claim(): void {
    const networked = this.#networked;
    if (!networked || !this.isKnown || this.isMine) return;
    // It refuses while the last claim seems to lie ahead, and its clocks can differ by a second.
    if (!networked.takeOwnership()) {
      networked.lastOwnerTime++;
      this.#token?.setAttribute('networked', 'owner', this.room.me.id);
      networked.syncAll();
    }
    this.#noteOwner();
    this.tell();
  }

  tell(to?: Peer): void {
    if (this.isMine) this.room.send(this.kind, this.name, this.thing.describe(), to);
  }

  #hear(from: Peer, fields: Fields<Of>): void {
    if (from.id === this.#owner) {
      this.#hasQuit = false;
      if (performance.now() < this.#contestUntil && this.thing.outranks(fields)) {
        // Until it is able to claim, it waits for the answer to its own question.
        this.isKnown ||= !!this.#networked;
        return this.claim();
      }
      this.#contestUntil = 0;
      this.thing.hear(fields);
      this.isKnown = true;
    } else if (this.#networked && this.#sinceAsk > BETWEEN_ASKS) {
      // One of the two pages has missed a claim, or has yet to hear of it.
      this.#ask();
    }
  }

  #ask(): void {
    this.#sinceAsk = 0;
    this.room.send('ask', this.#key, []);
  }

  #update(seconds: number): void {
    const { room } = this;
    if (!room.isJoined) return;
    if (!this.#token?.isConnected) this.#make();
    if (!this.#networked) {
      const networked = this.#token?.components.networked as Networked | undefined;
      if (!networked?.initialized) return;
      this.#networked = networked;
      this.#contestUntil &&= performance.now() + 1000 * (ANSWER + VACANCY);
      this.#ask();
    }
    this.#sinceAsk += seconds;
    this.isKnown ||= this.#sinceAsk > ANSWER || !room.peers.length;
    this.#vacantFor = !this.isKnown || this.isMine || this.owner ? 0 : this.#vacantFor + seconds;
    if (this.#vacantFor > (room.isSteward ? COURTESY : VACANCY)) this.claim();
  }

  #make(): void {
    this.#drop();
    const token = (this.#token = document.createElement('a-entity') as unknown as Entity);
    token.setAttribute('networked', {
      template: this.#template,
      networkId: `singlehanded-${encodeURIComponent(this.#key)}`,
      attachTemplateToLocal: false,
      persistent: true,
      owner: NOBODY,
      creator: NOBODY,
    });
    token.addEventListener('ownership-changed', () => token === this.#token && this.#noteOwner());
    this.#scope.scene.append(token);
  }

  #noteOwner(): void {
    const networked = this.#token?.components.networked as Networked;
    const { lastOwnerTime } = networked;
    if (!Number.isFinite(lastOwnerTime) || lastOwnerTime > naf().connection.getServerTime() + FURTHEST_CLAIM) {
      this.room.complain();
      networked.lastOwnerTime = this.#claimedAt;
      this.#token?.setAttribute('networked', 'owner', this.#owner);
      return;
    }
    this.#owner = networked.data.owner;
    this.#claimedAt = lastOwnerTime;
    this.#hasQuit = false;
    // Until the new owner says otherwise, which keeps the loser of a race from claiming it straight back.
    this.isHeld = !this.isMine;
  }

  #drop(): void {
    // An entity that is removed by its owner is removed from every page.
    if (this.#token?.isConnected) this.#token.setAttribute('networked', 'owner', NOBODY);
    // networked-aframe may have removed it already, and A-Frame's `remove` would then throw.
    this.#token?.parentNode?.removeChild(this.#token);
    this.#token = this.#networked = undefined;
    this.#owner = NOBODY;
    this.#claimedAt = -1;
    this.#contestUntil = Infinity;
    this.isKnown = this.isHeld = this.#hasQuit = false;
  }
}
