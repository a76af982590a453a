import { PHASE } from '../../core/clock';
import type { Entity, Scene } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { Keyboard, RANK } from '../../input/keyboard';
import { Bearing } from '../../map/view/bearing';
import { isVisitorsBoat } from '../../places/arrivals';
import { PlaceList } from '../../places/place-list';
import { translate } from '../../places/strings';
import { HeadsetList } from '../../places/view/headset-list';
import { PLACES_ICON } from '../../places/view/icons';
import { ScreenList } from '../../places/view/screen-list';
import { button, icon, rootOf, show, withStrings } from '../../ui/dom';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { BOATS } from '../../world/boats';
import { Markers } from '../../world/places/markers';
import { PLACES } from '../../world/places/places';
import { PILOTS } from '../../world/places/travellers';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const REFRESH_SECONDS = 0.5;

/** The visitor's rig, or their boat, or failing those the camera. */
export function findVisitor(scene: Scene): Entity {
  const boats = BOATS.all(scene).filter(isVisitorsBoat);
  const visitor = VISITORS.all(scene).find(({ isLive }) => isLive);
  return (visitor ?? boats.find(({ el }) => PILOTS.on(el)) ?? boats[0] ?? scene.camera).el;
}

/** Whoever has opened the panel. */
export interface Opener {
  /** True for the mode, in which the arrow keys are the navigator's stick. */
  readonly isMode?: boolean;
  /** The visitor has asked to close it. */
  dismiss(): void;
  /** They have chosen a place, and may have set out for it. */
  chosen(hasSetOut: boolean): void;
}

/** A scene's list of places as a panel of its own, on the screen or in the headset. */
export class PlacesPanel {
  readonly list: PlaceList;
  opener: Opener | undefined;
  readonly #screen: ScreenList;
  readonly #headset: HeadsetList;
  readonly #overlay: Overlay;
  readonly #button: HTMLElement;
  readonly #byButton: Opener = { dismiss: () => this.close(), chosen: () => this.close() };
  #returnsFocus = false;
  #wait = 0;

  constructor(readonly scope: Scope) {
    const { scene } = scope;
    const overlay = (this.#overlay = scope.use(Overlay));
    const bearing = scope.use(Bearing);
    const dismiss = () => this.opener?.dismiss();
    this.list = new PlaceList(scope.use(Markers), {
      from: () => findVisitor(scene),
      choose: (marker) => {
        const hasSetOut = bearing.choose(marker, findVisitor(scene));
        this.opener?.chosen(hasSetOut);
      },
      changed: (told) => {
        overlay.announce(told);
        this.#draw();
      },
    });
    this.#screen = new ScreenList(scope, this.list, dismiss);
    this.#headset = new HeadsetList(scope, this.list);
    overlay.layout.addArea(scope, this.#screen.box);
    this.#button = scope.append(
      overlay.buttons,
      button('sh-places-open', () => this.#onButton()),
    );
    this.#button.setAttribute('aria-haspopup', 'dialog');
    this.#button.hidden = true;
    withStrings(scope, () => this.#button.replaceChildren(icon(PLACES_ICON), translate('places')));
    scope.use(Keyboard).join(scope, {
      rank: RANK.panel,
      scope: () => 'auto',
      wants: (code) =>
        !this.#screen.box.hidden && (code === 'Escape' || (!this.opener?.isMode && /^Arrow|Enter$/.test(code))),
      press: (code) => (code === 'Escape' ? dismiss() : this.#screen.press(code)),
    });
    // Each of these would share the screen with it.
    scope.listen(scene, 'navigator-mode enter-vr', () => this.close(this.#byButton));
    scope.listen(scene, 'boat-minimap-toggle', ({ detail }: CustomEvent) => detail.fullscreen && dismiss());
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if ((this.#wait -= seconds) > 0) return;
      this.#wait = REFRESH_SECONDS;
      this.#showButton();
      if (!this.opener) return;
      this.list.refresh();
      this.#draw();
    });
  }

  /** With `resumes`, the list is as it was left. */
  open(opener: Opener, resumes = false): void {
    this.opener = opener;
    for (const el of this.scope.scene.querySelectorAll('[boat-minimap]')) {
      const map = componentOn(el, 'boat-minimap');
      if (map?.data.fullscreen) map.toggle();
    }
    if (resumes) this.list.refresh();
    else this.list.reset();
    this.#showButton();
    this.#draw();
    this.#overlay.announce(`${this.list.title}: ${this.list.told}`);
  }

  /** Given an opener, only if it is theirs. */
  close(opener = this.opener): void {
    if (!opener || opener !== this.opener) return;
    const heir = this.#returnsFocus ? this.#button : this.scope.scene.canvas;
    this.opener = undefined;
    this.#showButton();
    if (this.#screen.hasFocus) heir.focus({ preventScroll: true });
    this.#returnsFocus = false;
    this.#screen.hide();
    this.#headset.hide();
  }

  /** A map has the list in it, and in the list's own mode the mode button bears its name. Neither needs a second button. */
  #showButton(): void {
    const hasMap = !!this.#overlay.root.querySelector('.sh-map:not([hidden])');
    const { scene } = this.scope;
    const isInMode = VISITORS.all(scene).some(({ el }) => componentOn(el, 'one-handed-navigator')?.mode === 'places');
    show(this.#button, !hasMap && !isInMode && !this.opener && !!PLACES.all(scene).length);
  }

  #onButton(): void {
    this.#returnsFocus = rootOf(this.#button).activeElement === this.#button;
    this.open(this.#byButton);
    // On a phone, the keyboard would cover the list.
    if (this.#returnsFocus || matchMedia('(pointer:fine)').matches) this.#screen.field.focus({ preventScroll: true });
  }

  #draw(): void {
    if (!this.opener) return;
    const isInHeadset = isPageHidden(this.scope.scene);
    (isInHeadset ? this.#screen : this.#headset).hide();
    (isInHeadset ? this.#headset : this.#screen).draw();
  }
}
