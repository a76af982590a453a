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

/** The navigators that have come from the settings, each with the mode to go back to. */
const comingFrom = new WeakMap<object, string | null>();

/** One navigator's time in the mode. */
class Browsing implements Opener {
  readonly scope: Scope;
  readonly #panel: PlacesPanel;
  /** After an arrival the list stays away until the next push, so that the visitor can see where they are. */
  #isAsleep = false;
  #resumes = false;

  constructor(readonly navigator: OneHandedNavigator) {
    const scope = (this.scope = new Scope(navigator.el));
    this.#panel = scope.use(PlacesPanel);
    scope.listen(navigator.el, 'navigator-arrive', () => {
      this.#panel.close(this);
      this.#isAsleep = true;
      this.#resumes = false;
    });
    scope.onClose(() => this.#panel.close(this));
  }

  dismiss(): void {
    const { navigator } = this;
    const before = comingFrom.get(navigator);
    if (before && navigator.isAvailable(before)) navigator.setMode(before);
    else navigator.nextMode();
  }

  chosen(hasSetOut: boolean): void {
    // Or the push that began the journey would end it.
    this.navigator.controls.router.awaitCentre();
    if (!hasSetOut) this.#isAsleep = true;
    this.#panel.close(this);
    // They are to make their own way.
    if (comingFrom.has(this.navigator) && !this.navigator.destination) this.dismiss();
  }

  tick(stick: Readonly<Stick>, seconds: number): void {
    const { navigator } = this;
    const panel = this.#panel;
    if (navigator.destination || !navigator.controls.isLive) return panel.close(this);
    if (panel.opener === this) return panel.list.steer(stick, seconds);
    if (this.#isAsleep && !stick.flickForward && !stick.flickRight) return;
    panel.open(this, this.#resumes);
    this.#isAsleep = false;
    this.#resumes = true;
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
  available: (navigator) => hasPlaces(navigator.el.sceneEl) || comingFrom.has(navigator),
  enter: (navigator) => browsing.set(navigator, new Browsing(navigator)),
  tick: (navigator, stick, seconds) => browsing.get(navigator)?.tick(stick, seconds),
  exit(navigator) {
    browsing.get(navigator)?.scope.close();
    browsing.delete(navigator);
    comingFrom.delete(navigator);
  },
};

/** What opens the list from the settings, even for plain markers. There is none where the mode is not the visitor's to have. */
export function listOpenerFor(el: Entity): (() => void) | undefined {
  const navigator = componentOn(el, 'one-handed-navigator');
  if (!navigator) return findService(DirectList, el.sceneEl)?.open;
  if (!navigator.options.modes.includes(PLACES_MODE) || registeredModes.get(PLACES_MODE) !== placesMode) return;
  return () => {
    if (navigator.mode !== PLACES_MODE) comingFrom.set(navigator, navigator.mode);
    navigator.setMode(PLACES_MODE);
  };
}
