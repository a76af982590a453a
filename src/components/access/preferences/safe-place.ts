import { type AudioListener, Vector3 } from 'three';
import { ACCESS_DEFAULTS } from '../../../access/choices';
import { readSpot, type Spot, writeSpot } from '../../../access/preferences/spot';
import { translate } from '../../../access/preferences/strings';
import { BoatControls } from '../../../boat/controls/boat-controls';
import { PHASE } from '../../../core/clock';
import type { Entity } from '../../../core/entity';
import { RADIANS_PER_DEGREE } from '../../../core/math/scalar';
import { yawOf } from '../../../core/math/transform';
import { Role } from '../../../core/role';
import { findService, Scope } from '../../../core/scope';
import { wishes } from '../../../core/wishes';
import { keyName } from '../../../input/key-names';
import { Announcer } from '../../../ui/announcer';
import { button, withStrings } from '../../../ui/dom';
import { Overlay } from '../../../ui/overlay';
import { Veil } from '../../../ui/veil';
import { BOATS } from '../../../world/boats';
import { BEACONS, PILOTS } from '../../../world/places/travellers';
import { VISITORS } from '../../../world/visitors';
import type { Access } from '../access';
import type { AddedActions } from '../board/action-tree';
import { VisitorBoard } from '../board/visitor-board';
import { handOver } from '../guidance/usher';
import { onKey } from './keys';
import { resting, writeWishes } from './wishes';

const SHIELD = 'M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5z';
/** A rest ends once the visitor is this many metres from where it began. */
const STRAY = 0.5;
/** What they were pressing as they fled has this long to be let go, and moves no boat. */
const SETTLING_SECONDS = 1;

/** The visitors who have a safe place on this page. */
export const SAFE_PLACES = new Role<SafePlace>();

export const spotOf = ({ options }: Access) => readSpot(options.safePlace, location.pathname);

/** Where the visitor stands, or with no navigator, where their boat lies in its parent's space. */
function positionOf({ el }: Access): Readonly<Vector3> {
  return VISITORS.on(el)?.foot ?? el.object3D.position;
}

export function setSafePlace(access: Access): void {
  const { navigator, el, menu } = access;
  if (navigator?.body.boat) return menu?.reply(translate('safeRefused'));
  const yaw = navigator ? yawOf(access.scope.scene.camera.matrixWorld) : el.object3D.rotation.y;
  access.save({
    safePlace: writeSpot({ ...positionOf(access), heading: -yaw / RADIANS_PER_DEGREE }, location.pathname),
  });
  const key = keyName(wishes.keysFor('safe', ACCESS_DEFAULTS.safeKeys)[0]);
  const hasKeys = key && !access.scope.scene.xrSession && matchMedia('not (pointer:coarse)').matches;
  menu?.reply(`${translate('safeIsSet')} ${hasKeys ? translate('safeKey', { key }) : ''}`.trim());
}

/** On a board it is at the first level, also under way. */
export function safePlaceActions(_scope: Scope, { el }: Access): AddedActions[] {
  const act = () => SAFE_PLACES.on(el)?.go();
  return [
    { place: 'first', actions: () => [!!SAFE_PLACES.on(el) && { label: translate('safePlace'), icon: SHIELD, act }] },
  ];
}

function halt(boat: Entity | null): void {
  if (!boat) return;
  const pilot = PILOTS.on(boat);
  // A timetabled ferry is not the visitor's to stop.
  if (pilot?.stops.length) return;
  pilot?.stopTravel();
  const lever = findService(BoatControls, boat)?.helm?.lever;
  if (lever) lever.position = 0;
  BOATS.on(boat)?.stop();
}

/** One key, button or row takes the visitor to their safe place, where all is still and silent until they move. */
export class SafePlace {
  readonly #rest: Scope;
  readonly #veil: Veil;
  readonly #announcer: Announcer;

  constructor(
    scope: Scope,
    readonly access: Access,
  ) {
    SAFE_PLACES.take(scope, this);
    this.#veil = scope.use(Veil);
    this.#announcer = scope.use(Announcer);
    this.#rest = new Scope(scope.el);
    scope.onClose(() => this.#rest.close());
    const going = scope.append(
      scope.use(Overlay).buttons,
      button('sh-safe', () => this.go()),
    );
    withStrings(scope, () => (going.textContent = translate('safePlace')));
    onKey(scope, access, 'safe', () => this.go());
  }

  go(): void {
    const { access } = this;
    const { navigator, el } = access;
    const spot = spotOf(access);
    if (!spot) return;
    this.#rest.close();
    access.menu?.close();
    navigator?.stopTravel();
    BEACONS.on(el)?.stopTravel();
    // Neither the word that a journey has stopped, nor the list that it began in, is wanted here.
    this.#announcer.announce('', { topic: 'travel' });
    if (navigator?.mode === 'places') handOver(navigator, false);
    findService(VisitorBoard, el)?.motion.release();
    halt(navigator ? navigator.body.boat : el);
    this.#jumpTo(spot);
    this.#beginRest(this.#rest, spot);
    this.#announcer.announce(translate('safeReached'), { topic: 'safe' });
  }

  #jumpTo(spot: Spot): void {
    const { navigator, el } = this.access;
    if (navigator) {
      navigator.teleportTo(spot, spot.heading);
      navigator.controls.router.awaitCentre();
      return;
    }
    el.object3D.position.setX(spot.x).setZ(spot.z);
    el.object3D.rotation.y = -spot.heading * RADIANS_PER_DEGREE;
    this.#veil.blink(true);
  }

  #beginRest(rest: Scope, spot: Spot): void {
    const { access } = this;
    const { navigator, el } = access;
    const from = new Vector3().copy(positionOf(access));
    resting.add(access);
    writeWishes();
    silence(rest);
    el.emit('safe-place-enter');
    rest.onClose(() => {
      resting.delete(access);
      writeWishes();
      this.#announcer.announce('', { topic: 'safe' });
      el.emit('safe-place-leave');
    });
    let settling = navigator ? 0 : SETTLING_SECONDS;
    rest.everyFrame(PHASE.visitors, (seconds) => {
      if ((settling -= seconds) > 0) {
        halt(el);
        el.object3D.position.setX(spot.x).setZ(spot.z);
      }
      const { x, z } = positionOf(access);
      if ((x - from.x) ** 2 + (z - from.z) ** 2 > STRAY ** 2) rest.close();
    });
  }
}

/** Mutes A-Frame's `sound` components and the scene's videos. */
function silence(rest: Scope): void {
  const listener = (rest.scene as { audioListener?: AudioListener }).audioListener;
  const volume = listener?.getMasterVolume() ?? 1;
  listener?.setMasterVolume(0);
  rest.onClose(() => listener?.setMasterVolume(volume));
  for (const media of rest.scene.querySelectorAll<HTMLMediaElement>('audio,video')) {
    if (media.muted) continue;
    media.muted = true;
    rest.onClose(() => (media.muted = false));
  }
}
