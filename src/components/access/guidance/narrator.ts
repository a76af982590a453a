import { Vector3 } from 'three';
import { clockOf, compassOf, distanceOf, sentences } from '../../../access/guidance/directions';
import { Settled } from '../../../access/guidance/settled';
import { BARRIER } from '../../../access/guidance/speech';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import type { Entity } from '../../../core/entity';
import type { Scope } from '../../../core/scope';
import { translate as navigatorWord } from '../../../navigator/strings';
import type { Body } from '../../../navigator/walking/body';
import { findObstruction } from '../../../navigator/walking/obstruction';
import { STALLED } from '../../../navigator/walking/walker';
import { type Usable, USABLES } from '../../../using/usable';
import { PLACES } from '../../../world/places/places';
import { USERS } from '../../../world/places/usables';
import type { OneHandedNavigator } from '../../navigator/one-handed-navigator';
import { nameOf } from './names';
import { isAtWater, isHeld, nameOfBarrier, tellGround } from './surroundings';
import { LOOK_SECONDS, type Teller } from './teller';

/** In seconds: how long a thing must last to be worth telling, and the least time between two lines on one topic. */
const SETTLING = 0.35;
const INTERVAL = { place: 2, ground: 3, facing: 0.8, reach: 3, arc: 1.5, barrier: 2 };
/** A landing that has moved by this many of the visitor's metres is a new one. */
const NEW_LANDING = 1.5;
const REASONS = { edge: 'blockedByEdge', water: 'blockedByWater', zone: 'blockedByZone' } as const;

const point = new Vector3();

/** Tells a visitor where they have come to, which way they face, what is in their way and what is in reach. */
export class Narrator {
  readonly #ground: Settled<Entity | null>;
  readonly #hasLanding = new Settled<boolean | undefined>(undefined, SETTLING);
  readonly #inReach = new WeakSet<Usable>();
  #wasAboard: boolean;
  #landingAt = 0;
  #sinceTurn = Infinity;
  #moved = '';

  constructor(
    scope: Scope,
    readonly teller: Teller,
  ) {
    const { el } = scope;
    this.#ground = new Settled(this.#underfoot, SETTLING);
    this.#wasAboard = !!teller.standpoint.boat;
    scope.listen(scope.scene, 'place-enter', ({ target, detail }: CustomEvent) => {
      const place = detail.by === el && PLACES.on(target as Entity);
      // The end of the journey is told by whoever leads it.
      if (place && target !== teller.destination)
        teller.tell(translate('toldAt', { place: place.title }), 'place', INTERVAL.place);
    });
    scope.listen(el, 'navigator-turn navigator-arrive', () => (this.#sinceTurn = 0));
    scope.listen(el, 'navigator-arrive boat-arrive', () => this.#isCarried || teller.signals.play('arrive'));
    scope.listen(el, 'navigator-teleport', ({ detail: { from, to } }: CustomEvent<Record<'from' | 'to', Vector3>>) => {
      this.#moved = translate('toldMoved', { distance: distanceOf(from.distanceTo(to) / teller.standpoint.unit) });
      this.#sinceTurn = 0;
    });
    // What they have already walked past is not worth naming.
    scope.listen(scope.scene, 'usable-blur', () => ['use', 'reach'].forEach((topic) => teller.tell('', topic)));
    scope.listen(scope.scene, 'usable-use', ({ target, detail }: CustomEvent) => {
      const usable = detail.by === el && USABLES.on(target as Entity);
      if (usable) this.#tellUsed(usable);
    });
    scope.listen(el, 'navigator-blocked', () => this.#tellBlocked());
  }

  get #underfoot(): Entity | null {
    return this.teller.standpoint.boat ?? this.teller.access.navigator?.surface ?? null;
  }

  get #isCarried(): boolean {
    return !!this.teller.access.navigator?.destination;
  }

  /** Call every `LOOK_SECONDS`. */
  look(): void {
    const { navigator } = this.teller.access;
    this.#watchReach();
    if (!navigator) return;
    if (this.#ground.follow(this.#underfoot, LOOK_SECONDS)) this.#tellGround();
    if (this.#sinceTurn < SETTLING && (this.#sinceTurn += LOOK_SECONDS) >= SETTLING) this.#tellFacing();
    this.#watchArc(navigator);
    this.#watchPush(navigator);
  }

  #tellGround(): void {
    const { standpoint } = this.teller;
    const isAboard = !!standpoint.boat;
    const hasCrossed = isAboard !== this.#wasAboard;
    this.#wasAboard = isAboard;
    const text = sentences(hasCrossed && !isAboard && translate('toldAshore'), tellGround(standpoint));
    if (hasCrossed) this.teller.tell(text, 'aboard', 1, URGENCY.message);
    else this.teller.tell(text, 'ground', INTERVAL.ground);
  }

  #tellUsed(usable: Usable): void {
    const word = !usable.canBeCarried ? 'toldUsed' : isHeld(usable) ? 'toldPickedUp' : 'toldPutDown';
    const name = usable.settings.label || nameOf(usable.el) || translate('spokenIt');
    this.teller.tell(translate(word, { name }), 'used', 0, URGENCY.answer);
  }

  #tellFacing(): void {
    const facing = translate('toldFacing', { compass: compassOf(-this.teller.standpoint.read(false).yaw) });
    // Whoever is being carried, or has been given the helm, has not turned themselves.
    if (!this.#isCarried && (this.#moved || !this.teller.standpoint.isSteering))
      this.teller.tell(sentences(this.#moved, facing), 'facing', this.#moved ? 0 : INTERVAL.facing, URGENCY.message);
    this.#moved = '';
  }

  #tellBlocked(): void {
    const { teller } = this;
    const walker = teller.access.navigator?.body.walker;
    if (!walker) return;
    const { body } = walker;
    const { scene } = teller.access.scope;
    const angle = this.#bump(body);
    const name = nameOfBarrier(body, scene);
    const found = findObstruction(body, walker.getEye(point));
    // Left and right are the visitor's only while they walk the way that they face.
    const side = Math.abs(angle) < Math.PI / 4 && (found === 'left' ? 'stepLeft' : found === 'right' && 'stepRight');
    const wall = found === 'wall' ? translate('spokenWall') : navigatorWord('blockedLow');
    const reason = isAtWater(body, scene)
      ? translate('toldWater')
      : body.blockedBy !== 'wall'
        ? navigatorWord(REASONS[body.blockedBy])
        : name
          ? translate('toldBlocked', { name })
          : wall;
    teller.tell(sentences(reason, side && navigatorWord(side)), BARRIER, INTERVAL.barrier, URGENCY.answer);
  }

  /** A contact is told of once, but someone who goes on pushing has no other way to know that they are getting nowhere. */
  #watchPush({ mode, controls, body: { walker } }: OneHandedNavigator): void {
    const { forward, right } = controls.router.reader.stick;
    if (mode === 'locomotion' && (forward || right) && walker.progress < STALLED) this.#bump(walker.body);
  }

  /** Returns where from, in radians clockwise from ahead. */
  #bump({ heading, foot, blockedBy }: Body): number {
    const angle = this.teller.standpoint.read(false).angleTo(point.addVectors(foot, heading));
    this.teller.signals.play(blockedBy === 'wall' ? 'wall' : 'edge', angle);
    return angle;
  }

  /** What has the focus is named by its prompt. This names the rest. */
  #watchReach(): void {
    const { access, standpoint, signals } = this.teller;
    const all = USABLES.all(access.scope.scene);
    for (let index = 0; index < all.length; index++) {
      const usable = all[index];
      if (!usable.isInRange) this.#inReach.delete(usable);
      if (!usable.isInRange || this.#inReach.has(usable)) continue;
      this.#inReach.add(usable);
      const angle = standpoint.read().angleTo(usable.point);
      const name = usable.settings.label || nameOf(usable.el);
      signals.play('act', angle);
      if (name && usable.el !== USERS.on(access.el)?.focus)
        this.teller.tell(translate('toldInReach', { name, clock: clockOf(angle) }), 'reach', INTERVAL.reach);
    }
  }

  #watchArc({ mode, body }: OneHandedNavigator): void {
    const { teller } = this;
    const { isValid, end, ground } = body.aim.arc;
    const isAiming = isValid || mode === 'teleportation';
    const isNew = this.#hasLanding.follow(isAiming ? isValid : undefined, LOOK_SECONDS);
    const hasLanding = this.#hasLanding.value;
    if (hasLanding === undefined) return isNew ? teller.tell('', 'arc') : undefined;
    const metres = teller.standpoint.read(false).distanceTo(end);
    if (!isNew && !(hasLanding && isValid && Math.abs(metres - this.#landingAt) > NEW_LANDING)) return;
    this.#landingAt = metres;
    const name = ground?.el === body.surface ? '' : nameOf(ground?.boat ?? ground?.el);
    const landing = sentences(
      translate('toldLanding', { distance: distanceOf(metres) }),
      name && translate('toldOn', { name }),
    );
    if (!hasLanding) teller.signals.play('edge');
    teller.tell(hasLanding ? landing : translate('toldNoLanding'), 'arc', INTERVAL.arc);
  }
}
