import { PHASE } from '../core/clock';
import type { Entity, Scene } from '../core/entity';
import type { Scope } from '../core/scope';
import { warnAbout } from '../core/warn';
import { everyFrame } from './library';
import { type Fields, type Kind, type Message, MOST_MESSAGES, readMessage, rounded } from './messages';
import { connectedId, lacksSocketIo, naf } from './naf';
import { RoomClock } from './room-clock';
import { tell } from './tell';

const CHANNEL = 'singlehanded';
/** All in seconds. Whatever moves is sent on the beat, in one packet. */
export const BEAT = 0.1;
const PRESENCE = 1;
const PING = 2;
/** A page that has said nothing for this long is taken to have stalled. */
const SILENCE = 3;
/** A newcomer waits at least this long to hear who is there, and at most this long for the time. */
const SHORTEST_JOIN = 0.5;
const LONGEST_JOIN = 5;
/** After this long, a first connection is not coming soon. */
const PATIENCE = 8;
/** A script has this long to give the scene its `networked-scene`. */
const SETTING_UP = 5;

const NO_ROOM =
  'the scene has no networked-scene, so nothing is shared. Add networked-scene="adapter: socketio; room: harbour", with connectOnLoad: false to connect later.';
const NO_SOCKET_IO = 'socket.io is not loaded, so nothing is shared. Load socket.io.min.js before networked-aframe.';

export type Status = 'alone' | 'joining' | 'joined' | 'lost';

/** Another page in the room. */
export class Peer {
  joinedAt = 0;
  hasTime = false;
  isVisible = false;
  /** Counted in this page's frames, so that a stall of its own does not make the others seem silent. */
  silence = 0;
  name = '';
  /** What its visitor stands on, and the boat whose helm they have. */
  ground: Entity | null = null;
  helm: Entity | undefined;

  constructor(readonly id: string) {}

  /** Whether it is drawing frames, and so can move things. */
  get isAwake(): boolean {
    return this.hasTime && this.isVisible && this.silence < SILENCE;
  }
}

type Listener = (from: Peer, fields: never) => void;

const localTime = () => performance.now() / 1000;
const isSenior = (one: Peer, other: Peer) =>
  one.joinedAt < other.joinedAt || (one.joinedAt === other.joinedAt && one.id < other.id);

/** networked-aframe's room as the shared things see it: who is there, the time that they agree on, and their messages. */
export class Room {
  status: Status = 'alone';
  me = new Peer('');
  readonly peers: Peer[] = [];
  readonly clock = new RoomClock();
  /** The room's time at the start of this frame, and the real seconds since the last. */
  now = 0;
  elapsed = 0;
  isBeat = false;
  /** The shared entities, by the names that messages have for them. */
  readonly named = new Map<string, Entity>();
  /** Told when the status changes or a peer leaves, which may be while the page is hidden and has no frames. */
  readonly watchers: (() => void)[] = [];
  readonly #scene: Scene;
  readonly #listeners = new Map<string, Listener>();
  #outbox: Message[] = [];
  #keeper: Peer | undefined;
  #wasLost = false;
  #isSetUp = false;
  #frameAt = localTime();
  #age = 0;
  #inStatus = 0;
  #sinceBeat = 0;
  #sincePresence = 0;
  #sincePing = 0;

  constructor(scope: Scope) {
    this.#scene = scope.scene;
    everyFrame(scope, PHASE.input, (seconds) => this.#beginFrame(seconds));
    everyFrame(scope, PHASE.feedback, () => this.#flush());
    scope.listen(document.body, 'connected clientDisconnected', () => this.#followConnection());
    scope.listen(document, 'visibilitychange', () => {
      // A page that is back is awake only once it has drawn a frame.
      if (document.hidden && !scope.scene.xrSession) this.#sayHere(false);
      else this.#sincePresence = PRESENCE;
      this.#flush();
    });
    this.listen(scope, 'ping', '', (from, [asked]) => {
      if (this.clock.isSet) this.send('pong', '', [asked, rounded(localTime() + this.clock.offset)], from);
    });
    this.listen(scope, 'pong', '', (from, [asked, answer]) => {
      if (from === this.#keeper) this.clock.addTrip(asked, answer, localTime());
    });
    scope.onClose(() => {
      this.#sayHere(false);
      this.#flush();
      naf().connection.unsubscribeToDataChannel(CHANNEL);
    });
    this.#followConnection(true);
  }

  get isJoined(): boolean {
    return this.status === 'joined';
  }

  /** Whether this is the page that has been awake in the room the longest. It looks after what nobody else has. */
  get isSteward(): boolean {
    for (const peer of this.peers) if (peer.isAwake && isSenior(peer, this.me)) return false;
    return true;
  }

  peer(id: string): Peer | undefined {
    for (const peer of this.peers) if (peer.id === id) return peer;
    return undefined;
  }

  isHeard(kind: Kind, about: string): boolean {
    return this.#listeners.has(`${kind} ${about}`);
  }

  listen<Of extends Kind>(scope: Scope, kind: Of, about: string, hear: (from: Peer, fields: Fields<Of>) => void): void {
    this.#listeners.set(`${kind} ${about}`, hear);
    scope.onClose(() => this.#listeners.delete(`${kind} ${about}`));
  }

  /** To one page at once, or to all at the end of the frame. */
  send<Of extends Kind>(kind: Of, about: string, fields: Fields<Of>, to?: Peer): void {
    const message: Message = [kind, about, ...(fields as (number | string)[])];
    if (!this.#isOnline) return;
    if (to) naf().connection.sendDataGuaranteed(to.id, CHANNEL, [message]);
    else this.#outbox.push(message);
  }

  complain(): void {
    const advice = 'Check that everyone has the same version of networked.min.js.';
    warnAbout(this.#scene, 'networked', `a malformed message from another page was ignored. ${advice}`);
  }

  /** socket.io would keep what is sent while it is down, and deliver it stale. */
  get #isOnline(): boolean {
    return !!this.me.id && this.me.id === connectedId();
  }

  #flush(): void {
    if (!this.#outbox.length) return;
    const messages = this.#outbox;
    this.#outbox = [];
    while (this.#isOnline && messages.length)
      naf().connection.broadcastDataGuaranteed(CHANNEL, messages.splice(0, MOST_MESSAGES));
  }

  #beginFrame(seconds: number): void {
    const now = localTime();
    this.elapsed = now - this.#frameAt;
    this.#frameAt = now;
    this.#age += seconds;
    this.#inStatus += seconds;
    this.#sinceBeat += seconds;
    this.isBeat = this.#sinceBeat > BEAT - 1e-3;
    if (this.isBeat) this.#sinceBeat = Math.min(this.#sinceBeat - BEAT, BEAT / 2);
    if (!this.#isSetUp) this.#checkSetUp();
    this.#followConnection();
    if (this.me.id) this.#keepInTouch(seconds);
    else if (!this.#isCalling) this.#inStatus = 0;
    else if (this.status === 'alone' && this.#inStatus > PATIENCE) this.#setStatus('lost');
    this.clock.advance(seconds);
    this.now = now + this.clock.offset;
  }

  /** Whether a connection has been asked for. */
  get #isCalling(): boolean {
    return !!naf().connection.adapter || lacksSocketIo(this.#scene);
  }

  #checkSetUp(): void {
    const scene = this.#scene;
    if (naf().connection.adapter) this.#isSetUp = true;
    else if (lacksSocketIo(scene)) warnAbout(scene, 'networked', NO_SOCKET_IO);
    else if (this.#age > SETTING_UP && !scene.hasAttribute('networked-scene')) warnAbout(scene, 'networked', NO_ROOM);
  }

  /** `isLate` is for a room that begins on a connection that was there already. */
  #followConnection(isLate = false): void {
    const { connection } = naf();
    const id = connectedId();
    if (id !== this.me.id || (this.status === 'lost' && !this.#isCalling)) {
      const { name } = this.me;
      this.me = new Peer(id);
      this.me.name = name;
      this.peers.length = this.#outbox.length = 0;
      this.#keeper = undefined;
      if (id) {
        this.clock.isSet = false;
        this.me.joinedAt = (!isLate && connection.adapter?.myRoomJoinTime) || Math.round(connection.getServerTime());
        // Disconnecting clears the subscriptions.
        connection.subscribeToDataChannel(CHANNEL, (from, _type, packet) => this.#receive(from, packet));
        this.#sayHere(!document.hidden, true);
        this.#flush();
      }
      this.#setStatus(id ? 'joining' : connection.adapter ? 'lost' : 'alone');
    }
    for (let at = this.peers.length; at--;) {
      if (connection.hasActiveDataChannel(this.peers[at].id)) continue;
      this.peers.splice(at, 1);
      for (const watcher of [...this.watchers]) watcher();
    }
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.#inStatus = 0;
    if (status === 'lost') tell('connection', 'crewLost');
    else if (status === 'joined' && this.#wasLost) tell('connection', 'crewBack');
    if (status !== 'joining') this.#wasLost = status === 'lost';
    for (const watcher of [...this.watchers]) watcher();
  }

  #keepInTouch(seconds: number): void {
    const { clock, peers } = this;
    for (const peer of peers) peer.silence += seconds;
    this.#sincePresence += seconds;
    this.#sincePing += seconds;
    if (!this.isBeat) return;

    const keeper = this.#findKeeper();
    if (keeper !== this.#keeper) clock.forgetTrips();
    this.#keeper = keeper;
    if (keeper && (clock.wantsMore || this.#sincePing > PING)) {
      this.#sincePing = 0;
      this.send('ping', '', [Math.floor(localTime() * 1000) / 1000], keeper);
    }
    if (!clock.isSet && (this.#inStatus > LONGEST_JOIN || (!keeper && this.#isFounder()))) {
      // The first page starts the time where its own sea has got to.
      clock.set(clock.steps ? clock.offset : this.#age - this.#frameAt);
    }
    const hasJoined = clock.isSet && !this.isJoined;
    if (hasJoined || this.#sincePresence > PRESENCE - 1e-3) this.#sayHere(true);
    if (hasJoined) this.#setStatus('joined');
  }

  /** The page to ask for the time. A hidden one still answers, which will do for a newcomer. */
  #findKeeper(): Peer | undefined {
    const { isSet } = this.clock;
    let keeper: Peer | undefined;
    for (const peer of this.peers) {
      const canKeep = isSet ? peer.isAwake && isSenior(peer, this.me) : peer.hasTime;
      if (canKeep && (!keeper || (peer.isAwake === keeper.isAwake ? isSenior(peer, keeper) : peer.isAwake)))
        keeper = peer;
    }
    return keeper;
  }

  #isFounder(): boolean {
    const hasHeardAll = Object.keys(naf().connection.getConnectedClients()).length <= this.peers.length;
    const isFirst = !this.peers.some((peer) => peer.isVisible && isSenior(peer, this.me));
    return this.#inStatus > SHORTEST_JOIN && hasHeardAll && isFirst;
  }

  #sayHere(isVisible: boolean, isNew = false, to?: Peer): void {
    this.me.isVisible = isVisible;
    if (!to) this.#sincePresence = 0;
    this.send('here', '', [this.me.joinedAt, +this.clock.isSet, +isVisible, +isNew], to);
  }

  #receive(id: string, packet: unknown): void {
    if (typeof id !== 'string' || !this.#isOnline || !Object.hasOwn(naf().connection.getConnectedClients(), id)) return;
    if (!Array.isArray(packet) || packet.length > MOST_MESSAGES) return this.complain();
    for (const written of packet) {
      const message = readMessage(written);
      if (!message) {
        this.complain();
        continue;
      }
      const [kind, about, ...fields] = message;
      if (kind === 'here') this.#meet(id, fields as Fields<'here'>);
      const from = this.peer(id);
      if (from) this.#listeners.get(`${kind} ${about}`)?.(from, fields as never);
    }
    this.#flush();
  }

  #meet(id: string, [joinedAt, hasTime, isVisible, isNew]: Fields<'here'>): void {
    const known = this.peer(id);
    const peer = known ?? new Peer(id);
    if (!known) this.peers.push(peer);
    peer.joinedAt = joinedAt;
    peer.hasTime = !!hasTime;
    peer.isVisible = !!isVisible;
    peer.silence = 0;
    if (isNew || !known) this.#sayHere(this.me.isVisible, false, peer);
  }
}
