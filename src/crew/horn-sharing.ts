import { PHASE } from '../core/clock';
import type { Scope } from '../core/scope';
import { everyFrame } from './library';
import { type Peer, Room } from './room';

const HOLDER = 'singlehanded:crew';

export interface Horn {
  readonly holders: number;
  hold(holder: string, isHeld: boolean): void;
}

/** Sounds a boat's horn on every page while it is held on any, whoever has the helm. */
export function shareHorn(scope: Scope, name: string, findHorn: () => Horn | undefined): void {
  const room = scope.use(Room);
  let blowers: Peer[] = [];
  let isBlowing = false;

  const isStillThere = (peer: Peer) => peer.isAwake && room.peers.includes(peer);
  function sound(): void {
    if (!blowers.every(isStillThere)) blowers = blowers.filter(isStillThere);
    findHorn()?.hold(HOLDER, blowers.length > 0);
  }

  room.listen(scope, 'horn', name, (from, [isHeld]) => {
    blowers = blowers.filter((peer) => peer !== from).concat(isHeld ? from : []);
    sound();
  });
  scope.enlist(room.watchers, sound);
  let sinceTold = 0;
  everyFrame(scope, PHASE.cameras, (seconds) => {
    sound();
    const wasBlowing = isBlowing;
    isBlowing = (findHorn()?.holders ?? 0) > Math.min(blowers.length, 1);
    sinceTold += seconds;
    // A long blast is told of again each second, for newcomers.
    if (isBlowing === wasBlowing && !(isBlowing && sinceTold > 1)) return;
    sinceTold = 0;
    room.send('horn', name, [+isBlowing]);
  });
  scope.onClose(() => {
    findHorn()?.hold(HOLDER, false);
    if (isBlowing) room.send('horn', name, [0]);
  });
}
