import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { translate } from '../../places/strings';
import { PLACES_ICON } from '../../places/view/icons';
import { FEW_MARKERS, Markers } from '../../world/places/markers';
import { PLACES } from '../../world/places/places';
import { PILOTS } from '../../world/places/travellers';
import { VISITORS } from '../../world/visitors';
import { DirectMenus } from '../ui/direct-menus';
import { findVisitor, type Opener, PlacesPanel } from './places-panel';

/** Offers the list to a controller, a bare hand or a gamepad, while the scene has a use for it and no navigator. */
export class DirectList {
  /** Set while it is offered. */
  open: (() => void) | undefined;
  #offer: Scope | undefined;

  constructor(scope: Scope) {
    const { scene } = scope;
    const { all } = scope.use(Markers);
    scope.everyFrame(PHASE.input, () => {
      // A few plain markers get no list unless they can be sailed to, as a page that has only those had none.
      const hasUse = PLACES.all(scene).length || all.length > (PILOTS.all(scene).length ? 0 : FEW_MARKERS);
      if (!hasUse || VISITORS.all(scene).length) this.#offer?.close();
      else if (!this.#offer) this.#makeOffer((this.#offer = new Scope(scene)));
    });
    scope.onClose(() => this.#offer?.close());
  }

  #makeOffer(scope: Scope): void {
    const panel = scope.use(PlacesPanel);
    const menus = scope.use(DirectMenus);
    const pilot = () => PILOTS.on(findVisitor(scope.scene));
    const close = () => panel.close(opener);
    const opener: Opener = { dismiss: close, chosen: close };
    const open = (this.open = (isByPush?: boolean) => {
      // With no helm, this is how a visitor stops the boat.
      if (isByPush) pilot()?.stopTravel();
      panel.open(opener);
    });
    menus.join(scope, {
      get label() {
        return translate('places');
      },
      icon: PLACES_ICON,
      get isOpen() {
        return panel.opener === opener;
      },
      get wantsStick() {
        return !!PILOTS.all(scope.scene).length;
      },
      open,
      close,
      steer(stick, seconds) {
        if (stick.flickRight < 0 && -stick.right > Math.abs(stick.forward) && !panel.list.path.length) close();
        else panel.list.steer(stick, seconds);
      },
    });
    scope.listen(scope.scene, 'boat-arrive', ({ target }) => target === pilot()?.el && menus.remind());
    scope.listen(scope.scene, 'exit-vr', close);
    scope.onClose(() => {
      close();
      this.#offer = this.open = undefined;
    });
  }
}
