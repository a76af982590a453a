import type { Entity, Scene } from '../../core/entity';
import { isInScene } from '../../core/math/transform';
import { findService, Scope } from '../../core/scope';
import type { Stick } from '../../input/stick';
import { translate as inputWord } from '../../input/strings';
import { type Mode, registeredModes } from '../../navigator/modes/registry';
import { translate, translateOrOmit } from '../../places/strings';
import { PLACES_ICON } from '../../places/view/icons';
import { type Place, PLACES } from '../../world/places/places';
import { componentOn } from '../lookup';
import type { OneHandedNavigator } from '../navigator/one-handed-navigator';
import { DirectList } from './direct-list';
import { type Opener, PlacesPanel } from './places-panel';

export const PLACES_MODE = 'places';

const isThere = ({ el }: Place) => isInScene(el.object3D);
const hasPlaces = (scene: Scene) => PLACES.all(scene).some(isThere);

/** The navigators that have come from the settings, where plain markers are listed too. */
const fromSettings = new WeakSet<object>();

/** One navigator's time in the mode. */
class Browsing implements Opener {
  readonly isMode = true;
  readonly scope: Scope;
  readonly #panel: PlacesPanel;
  /** After a journey the list stays away until the next push, so that the visitor can see where they are. */
  #isAsleep = false;
  #resumes = false;
  #modeBefore = '';

  constructor(readonly navigator: OneHandedNavigator) {
    const scope = (this.scope = new Scope(navigator.el));
    this.#panel = scope.use(PlacesPanel);
    scope.listen(navigator.el, 'navigator-arrive navigator-no-route', () => this.#sleep());
    scope.listen(navigator.el, 'navigator-mode', ({ detail }: CustomEvent) => (this.#modeBefore = detail.previous));
    scope.onClose(() => this.#panel.close(this));
  }

  dismiss(): void {
    const { navigator } = this;
    // Not the next mode, which may be the settings.
    const next = [this.#modeBefore, ...navigator.options.modes].find(
      (name) => name !== PLACES_MODE && !registeredModes.get(name)?.isMenu && navigator.isAvailable(name),
    );
    if (next) navigator.setMode(next);
    else this.#sleep();
  }

  chosen(hasSetOut: boolean): void {
    // Or the push that began the journey would end it.
    this.navigator.controls.router.awaitCentre();
    if (hasSetOut) this.#panel.close(this);
    else this.#sleep();
    // They are to make their own way.
    if (fromSettings.has(this.navigator) && !this.navigator.destination) this.dismiss();
  }

  tick(stick: Readonly<Stick>, seconds: number): void {
    const { navigator } = this;
    const panel = this.#panel;
    if (navigator.destination || !navigator.controls.isLive) return panel.close(this);
    if (panel.opener === this) return panel.list.steer(stick, seconds);
    if (this.#isAsleep && !stick.flickForward && !stick.flickRight) return;
    const isEntering = !this.#resumes && !this.#isAsleep;
    panel.open(this, this.#resumes);
    this.#isAsleep = false;
    this.#resumes = true;
    // A slow frame may hold both the press of the mode button and the first push.
    if (isEntering) panel.list.steer(stick, seconds);
  }

  #sleep(): void {
    this.#panel.close(this);
    this.#isAsleep = true;
    this.#resumes = false;
  }
}

const browsing = new WeakMap<object, Browsing>();

/** The list of places, worked by the navigator's stick. It is no `isMenu`, since it gets about, and can be switched off. */
export const placesMode: Mode<OneHandedNavigator> = {
  get label() {
    return translate('places');
  },
  icon: PLACES_ICON,
  // The list takes the room of a phone's ring.
  guide: (stick, isAtKeys) =>
    translateOrOmit(
      isAtKeys ? 'guidePlacesKeys' : stick === inputWord('useRing') ? 'guidePlacesTouch' : 'guidePlaces',
      { stick },
    ),
  isInUse: hasPlaces,
  available: (navigator) => hasPlaces(navigator.el.sceneEl) || fromSettings.has(navigator),
  enter: (navigator) => browsing.set(navigator, new Browsing(navigator)),
  tick: (navigator, stick, seconds) => browsing.get(navigator)?.tick(stick, seconds),
  exit(navigator) {
    browsing.get(navigator)?.scope.close();
    browsing.delete(navigator);
    fromSettings.delete(navigator);
  },
};

/** What opens the list from the settings, even for plain markers. There is none where the mode is not the visitor's to have. */
export function listOpenerFor(el: Entity): (() => void) | undefined {
  const navigator = componentOn(el, 'one-handed-navigator');
  if (!navigator) return findService(DirectList, el.sceneEl)?.open;
  if (!navigator.options.modes.includes(PLACES_MODE) || registeredModes.get(PLACES_MODE) !== placesMode) return;
  return () => {
    fromSettings.add(navigator);
    navigator.setMode(PLACES_MODE);
  };
}
