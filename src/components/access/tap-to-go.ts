import { type Ray, Raycaster, Vector2 } from 'three';
import { REPEAT_SECONDS, Repeats } from '../../access/steadying/repeats';
import { onSceneTap } from '../../access/taps/scene-taps';
import { type TAP_STRINGS, translate } from '../../access/taps/strings';
import { TapMarker } from '../../access/taps/tap-marker';
import { findTapTarget, type TapTarget } from '../../access/taps/tap-target';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Announcer } from '../../ui/announcer';
import { type Usable, USABLES } from '../../using/usable';
import { PLACES } from '../../world/places/places';
import { type Pilot, PILOTS, TAPPED_SPOTS, TRAVELLERS } from '../../world/places/travellers';
import { USERS } from '../../world/places/usables';
import { Solids } from '../../world/solids/solids';
import { WATERS } from '../../world/water/water';
import { componentOn } from '../lookup';
import type { ActiveUser } from '../using/active-user';
import type { Access } from './access';
import type { Motion } from './board/motion';
import { isPanelOpen } from './board/panel-actions';

/** A usable thing that is solid is met by both rays at the same place, to within this many metres. */
const SAME_SURFACE = 0.05;

/** With `inputStyle: taps`, a tap on the scene uses what is there, or else goes to it. */
export class TapToGo {
  readonly #marker: TapMarker;
  readonly #solids: Solids;
  readonly #announcer: Announcer;
  /** Kept for the next frame, by when a page's cursor has sent its own click. */
  #tap: Vector2 | undefined;
  /** A thing with no name to announce. It counts as a tapped spot while the visitor walks to it. */
  #unnamed: Entity | undefined;

  constructor(
    readonly scope: Scope,
    readonly access: Access,
    readonly motion: Motion,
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
      if (this.#tap) {
        const caster = new Raycaster();
        // A script that asked where the camera is, earlier in the frame, may have left it without the chase view's pose.
        currentMatrix(scope.scene.camera);
        caster.setFromCamera(this.#tap, scope.scene.camera);
        this.answer(caster.ray);
      }
      this.#tap = undefined;
      if (this.#unnamed && access.navigator?.destination !== this.#unnamed) this.#markUnnamed();
      this.#marker.update(this.#isHeading, this.#unit);
    });
    scope.onClose(() => this.#markUnnamed());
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

  /** Acts on a tap along a ray in world space. */
  answer(ray: Ray): void {
    const { scene, el } = this.scope;
    const { navigator } = this.access;
    if (isPanelOpen(this.access)) return;
    const target = findTapTarget(ray, {
      world: this.#solids.world,
      floor: navigator?.body.walker.body.footing.floor ?? null,
      waters: WATERS.all(scene),
      unit: this.#unit,
    });
    const usable = this.#findUsable(new Raycaster(ray.origin, ray.direction, 0, target.distance + SAME_SURFACE));
    if (usable?.isInRange) return (USERS.on(el) as ActiveUser | undefined)?.useChosen(usable, true);
    const walker = TRAVELLERS.on(el);
    if (usable && walker && !PLACES.on(usable.el) && !componentOn(usable.el, 'map-marker'))
      this.#markUnnamed(usable.el);
    if (usable) return (walker ?? this.#pilot)?.goTo(usable.el);
    if (target.kind === 'ground' && walker) {
      this.#marker.place(target);
      return walker.goTo(this.#marker.el);
    }
    const wasGoing = this.motion.isMoving;
    this.#stop();
    if (target.kind !== 'sky' && this.#pilot) this.#sailTo(target, this.#pilot);
    else if (!wasGoing && walker && !navigator?.helm) this.#say(target.kind === 'sky' ? 'tapSky' : 'tapWater');
  }

  #markUnnamed(el?: Entity): void {
    if (this.#unnamed) TAPPED_SPOTS.delete(this.#unnamed);
    if (el) TAPPED_SPOTS.add(el);
    this.#unnamed = el;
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

  #sailTo(target: TapTarget, pilot: Pilot): void {
    // A tap on the visitor's own boat only stops it.
    if (target.part && pilot.el.contains(target.part.el)) return;
    this.#marker.place(target);
    this.motion.release();
    pilot.carryTo(this.#marker.el, (outcome) => outcome === 'no-route' && this.#say('tapNoPassage'));
  }

  #stop(): void {
    this.motion.stop();
    this.#pilot?.stopTravel();
  }

  #say(word: keyof typeof TAP_STRINGS): void {
    this.#announcer.announce(translate(word), { topic: 'travel' });
  }
}
