import { Component } from '../../aframe/component';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { BoatSharing } from '../../crew/boat-sharing';
import { shareHorn } from '../../crew/horn-sharing';
import { everyFrame, seam } from '../../crew/library';
import { takeName } from '../../crew/names';
import { type Peer, Room } from '../../crew/room';
import { shownName, tell, translate } from '../../crew/tell';
import { componentOn } from '../lookup';

const attributes = {};

/** Someone who keeps trying to steer is told who has the helm no more often than this, in seconds. */
const BETWEEN_REMINDERS = 6;

export interface SharedBoatEvents {
  /** Someone has taken the helm, or with an `id` of null has left it free. `isMine` is true for this page's visitor. */
  'boat-helmsman': { id: string | null; name: string; isMine: boolean };
}

/** Makes a boat one boat for everyone in the room. Whoever takes the helm sails it, and the other pages follow. */
export class SharedBoat extends Component<typeof attributes, SharedBoatEvents> {
  static attributes = attributes;
  static dependencies = ['boat-physics'];
  #sharing: BoatSharing | undefined;
  #helmsman: Peer | undefined;
  /** The helmsman whom the visitor was last told of, and whether they have asked for the helm since. */
  #toldOf: Peer | undefined;
  #isWaiting = false;
  #wasPushed = false;
  #sinceTold = 0;

  /** Whether this page moves the boat, as it does while it is alone. A script should steer only then. */
  get isMine(): boolean {
    return !this.#sharing?.deed.isRemote;
  }

  /** Whether someone on another page has the helm. */
  get isTaken(): boolean {
    return !this.isMine && !!this.#helmsman;
  }

  /** networked-aframe's id for the page whose visitor has the helm, or null. */
  get helmsman(): string | null {
    return this.#helmsman?.id ?? null;
  }

  /** @internal */
  override start(scope: Scope): void {
    scope.use(Room);
  }

  /** @internal */
  override startPlaying(scope: Scope): void {
    const { el } = this;
    const name = takeName(scope, 'boat', this.name);
    if (!name) return;
    if (el.hasAttribute('networked'))
      this.warn('networked would move this boat too. Remove it: shared-boat needs none.');
    const sharing = (this.#sharing = new BoatSharing(scope, name, {
      findPhysics: () => componentOn(el, 'boat-physics'),
      findPilot: () => componentOn(el, 'boat-pilot'),
    }));
    shareHorn(scope, name, () => componentOn(el, 'boat-horn'));
    everyFrame(scope, PHASE.cameras, (seconds) => this.#watchHelm(sharing, seconds));
    scope.onClose(() => {
      if (this.#helmsman?.helm === el) this.#helmsman.helm = undefined;
      this.#sharing = this.#helmsman = undefined;
      seam().setInUse(el, false);
      seam().noteAtHelm(el, '');
    });
  }

  #watchHelm({ deed: { room }, helmsman, isWanted, isPushed }: BoatSharing, seconds: number): void {
    const { el } = this;
    const other = helmsman === room.me ? undefined : helmsman;
    let isInUse = !!other;
    for (const { ground } of room.peers) isInUse ||= el.contains(ground);
    seam().setInUse(el, isInUse);
    if (room.isBeat) seam().noteAtHelm(el, other ? translate('crewHelmTaken', { name: shownName(other.name) }) : '');

    this.#sinceTold += seconds;
    const isTryingAgain = isPushed && !this.#wasPushed && this.#sinceTold > BETWEEN_REMINDERS;
    this.#wasPushed = isPushed;
    const isConcerned = isWanted || seam().visitorsPlace(el) !== 'away';
    if (other && isConcerned && (other !== this.#toldOf || (isWanted && !this.#isWaiting) || isTryingAgain)) {
      this.#sinceTold = 0;
      this.#toldOf = other;
      tell('helm', 'crewHelmTaken', other.name);
    } else if (helmsman === room.me) {
      this.#toldOf = undefined;
      if (this.#isWaiting) tell('helm', 'crewHelmYours');
    }
    this.#isWaiting = isWanted && helmsman !== room.me && (!!other || this.#isWaiting);

    if (helmsman === this.#helmsman) return;
    if (this.#helmsman?.helm === el) this.#helmsman.helm = undefined;
    this.#helmsman = helmsman;
    if (helmsman) helmsman.helm = el;
    this.emit('boat-helmsman', { id: this.helmsman, name: helmsman?.name ?? '', isMine: helmsman === room.me });
  }
}

declare module '../lookup' {
  interface Components {
    'shared-boat': SharedBoat;
  }
}
