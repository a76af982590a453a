import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import type { AccessMarkup } from '../../input/access-attributes';
import { choiceReaders, type Choices } from '../../navigator/choices';
import type { SettingsMenu } from '../../settings/settings-menu';
import { Store } from '../../settings/store';
import { Sounds } from '../../ui/sounds';
import { componentOn } from '../lookup';
import { ACCESS_CHOICES, menuAsMode, SETTINGS_MODE } from './settings-mode';

const attributes = {};

export interface NavigatorSettingsEvents {
  /** The visitor has changed a setting, or restored the defaults. `choices` holds all that they have chosen. */
  'navigator-settings-change': { choices: Choices & Partial<AccessMarkup> };
  /** The visitor has gone to their safe place. Stop your own motion and sound. A boat with its own settings sends it too. */
  'safe-place-enter': undefined;
  /** They have moved again. */
  'safe-place-leave': undefined;
}

/** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
export class NavigatorSettings extends Component<typeof attributes, NavigatorSettingsEvents> {
  static attributes = attributes;
  static dependencies = ['one-handed-navigator'];
  /** @internal */
  readonly modeName = SETTINGS_MODE;
  /** @internal */
  menu!: SettingsMenu;
  readonly #store = new Store<Choices>(
    () => localStorage,
    (problem) => this.warn(problem, 'storage'),
    choiceReaders,
  );
  #sounds!: Sounds;
  /** The two stores' choices, and both together. A helm asks in every frame. */
  #merged: (Choices | undefined)[] = [];

  /** What the visitor has chosen so far, for access too. */
  get choices(): Readonly<Choices & Partial<AccessMarkup>> {
    const own = this.#store.choices;
    const access = ACCESS_CHOICES.on(this.el)?.choices as Choices | undefined;
    if (own !== this.#merged[0] || access !== this.#merged[1]) this.#merged = [own, access, { ...own, ...access }];
    return this.#merged[2] as Choices;
  }

  /** @internal */
  save(change: Choices): void {
    this.#store.save(change);
    this.#onChange();
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#sounds = scope.use(Sounds);
    scope.onClose(() => this.#apply());
    this.menu = menuAsMode(scope, () => {
      this.#store.clear();
      this.#onChange();
    });
    this.#apply();
  }

  #onChange(): void {
    this.#apply();
    this.menu.refresh();
    this.emit('navigator-settings-change', { choices: this.choices });
  }

  #apply(): void {
    // The default volume leaves the horn as the author set it, and less turns it down too.
    this.#sounds.hornShare = Math.min(2 * ((this.scope && this.choices.volume) ?? 1), 1);
    componentOn(this.el, 'one-handed-navigator')?.configure();
  }
}

declare module '../lookup' {
  interface Components {
    'navigator-settings': NavigatorSettings;
  }
}
