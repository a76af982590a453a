import { Raycaster, Vector2 } from 'three';
import { REPEAT_SECONDS, Repeats } from '../../access/steadying/repeats';
import { onSceneTap } from '../../access/taps/scene-taps';
import { type TAP_STRINGS, translate } from '../../access/taps/strings';
import { TapMarker } from '../../access/taps/tap-marker';
import { findTapTarget, type TapTarget } from '../../access/taps/tap-target';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { Announcer } from '../../ui/announcer';
import { type Usable, USABLES } from '../../using/usable';
import { type Pilot, PILOTS, TRAVELLERS } from '../../world/places/travellers';
import { USERS } from '../../world/places/usables';
import { Solids } from '../../world/solids/solids';
import { waterOf } from '../../world/water/water';
import type { ActiveUser } from '../using/active-user';
import type { Access } from './access';

/** A usable thing that is solid is met by both rays at the same place, to within this many metres. */
const SAME_SURFACE = 0.05;

/** With `inputStyle: taps`, a tap on the scene uses what is there, or else goes to it. */
export class TapToGo {
  readonly #marker: TapMarker;
  readonly #solids: Solids;
  readonly #announcer: Announcer;
  /** Kept for the next frame, by when a page's cursor has sent its own click. */
  #tap: Vector2 | undefined;

  constructor(
    readonly scope: Scope,
    readonly access: Access,
  ) {
    this.#marker = new TapMarker(scope);
    this.#solids = scope.use(Solids);
    this.#announcer = scope.use(Announcer);
    const repeats = new Repeats<string>();
    const steadying = () => access.options.steadying;
    onSceneTap(scope, steadying, (x, y) => {
      const counts = repeats.take('', performance.now() / 1000, REPEAT_SECONDS * steadying());
      if (counts && access.isLive && scope.el.isPlaying) this.#tap = new Vector2(x, y);
    });
    scope.everyFrame(PHASE.feedback, () => {
      if (this.#tap) this.#answer(this.#tap);
      this.#tap = undefined;
      this.#marker.update(this.#isHeading, this.#unit);
    });
    scope.onClose(() => this.#isHeading && this.#stop());
  }

  get #unit(): number {
    return this.access.navigator?.body.walker.rig.unit ?? 1;
  }

  /** That of the boat that the visitor is aboard, unless it has a route to keep to. */
  get #pilot(): Pilot | undefined {
    const { navigator, el } = this.access;
    const pilot = PILOTS.on(navigator ? navigator.body.boat : el);
    return pilot?.stops.length ? undefined : pilot;
  }

  get #isHeading(): boolean {
    const { el } = this.#marker;
    return this.access.navigator?.destination === el || this.#pilot?.destination === el;
  }

  #answer(tap: Vector2): void {
    const { scene, el } = this.scope;
    const { navigator, menu } = this.access;
    if (menu?.owner.isOpen()) return;
    const caster = new Raycaster();
    caster.setFromCamera(tap, scene.camera);
    const target = findTapTarget(caster.ray, {
      world: this.#solids.world,
      floor: navigator?.body.walker.body.footing.floor ?? null,
      waterLevel: waterOf(scene)?.level ?? -Infinity,
      unit: this.#unit,
    });
    caster.far = target.distance + SAME_SURFACE;
    const usable = this.#findUsable(caster);
    if (usable?.isInRange) return this.#use(usable);
    const walker = TRAVELLERS.on(el);
    if (usable) return (walker ?? this.#pilot)?.goTo(usable.el);
    if (target.kind === 'ground' && walker) {
      this.#marker.place(target);
      return walker.goTo(this.#marker.el);
    }
    const wasGoing = !!(walker?.destination ?? this.#pilot?.destination);
    this.#stop();
    if (target.kind !== 'sky' && this.#pilot) this.#sailTo(target, this.#pilot);
    else if (!wasGoing && walker && !navigator?.helm) this.#say(target.kind === 'sky' ? 'tapSky' : 'tapWater');
  }

  #findUsable(caster: Raycaster): Usable | undefined {
    let nearest;
    for (const usable of USABLES.all(this.scope.scene)) {
      const [hit] = usable.isPresent ? caster.intersectObjects(usable.meshes, false) : [];
      if (!hit) continue;
      caster.far = hit.distance;
      nearest = usable;
    }
    return nearest;
  }

  #use({ el }: Usable): void {
    const user = USERS.on(this.scope.el) as ActiveUser | undefined;
    for (let tries = user?.range.inRange.length ?? 0; tries && user?.focus !== el; tries--) user?.moveFocus(1);
    if (user?.focus === el) user.use(true);
  }

  #sailTo(target: TapTarget, pilot: Pilot): void {
    // A tap on the visitor's own boat only stops it.
    if (target.part && pilot.el.contains(target.part.el)) return;
    this.#marker.place(target);
    pilot.carryTo(this.#marker.el, (outcome) => outcome === 'no-route' && this.#say('tapNoPassage'));
  }

  #stop(): void {
    this.access.navigator?.stopTravel();
    this.#pilot?.stopTravel();
  }

  #say(word: keyof typeof TAP_STRINGS): void {
    this.#announcer.announce(translate(word), { topic: 'travel' });
  }
}
