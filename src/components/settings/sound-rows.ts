import { savedReaders, share } from '../../aframe/attributes';
import { PHASE } from '../../core/clock';
import { findService, type Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import { Store } from '../../settings/store';
import { choiceRow, including, type Menu, percent, PLACE, type RowGroup } from '../../ui/menu';
import { SOUND_CHOICES, Soundscape } from '../../ui/sound/soundscape';
import { translate } from '../../ui/sound/strings';

const KEY = 'ambientVolume';
const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** How much a scene's visitor wants to hear of its boats and water. */
class SoundChoice {
  readonly store: Store<{ ambientVolume: number }>;
  /** The rig or the boat that is at its safe place. */
  #resting: Element | undefined;

  constructor(scope: Scope) {
    const { scene } = scope;
    this.store = new Store(
      () => localStorage,
      // The panel's own store reports whatever is wrong with the storage as a whole.
      (problem) => problem.includes(KEY) && warnAbout(scene, 'settings', problem),
      savedReaders({ [KEY]: share(1) }),
    );
    scope.listen(scene, 'safe-place-enter', ({ target }) => (this.#resting = target as Element));
    scope.listen(scene, 'safe-place-leave', () => (this.#resting = undefined));
    SOUND_CHOICES.take(scope, this);
  }

  get chosen(): number {
    return this.store.choices.ambientVolume ?? 1;
  }

  get share(): number {
    return this.#resting?.isConnected ? 0 : this.chosen;
  }
}

export function soundRows(scope: Scope, menu: Menu): RowGroup[] {
  const choice = scope.use(SoundChoice);
  const hasSounds = () => !!findService(Soundscape, scope.scene);
  const choose = (ambientVolume: number) => {
    choice.store.save({ ambientVolume });
    menu.refresh();
  };
  // A volume can leave 0 while the panel is open.
  let hadSounds = hasSounds();
  scope.everyFrame(PHASE.feedback, () => {
    if (hadSounds === hasSounds()) return;
    hadSounds = !hadSounds;
    menu.refresh();
  });
  const row = () => choiceRow(translate(KEY), choice.chosen, including(choice.chosen, SHARES), percent, choose);
  return [{ place: PLACE.comfort, rows: () => [hasSounds() && row()], restore: () => choice.store.clear() }];
}
