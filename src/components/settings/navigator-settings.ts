import { Component } from '../../aframe/component';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { choiceReaders, type Choices } from '../../navigator/choices';
import { SettingsMenu } from '../../settings/settings-menu';
import { Store } from '../../settings/store';
import { Sounds } from '../../ui/sounds';
import { componentOn } from '../lookup';
import { SETTINGS_MODE } from './settings-mode';

const attributes = {};

export interface NavigatorSettingsEvents {
  /** The visitor has changed a setting, or restored the defaults. `choices` holds all that they have chosen. */
  'navigator-settings-change': { choices: Choices };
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
  #modeBefore: string | null = null;

  /** What the visitor has chosen so far. */
  get choices(): Readonly<Choices> {
    return this.#store.choices;
  }

  get #navigator() {
    return componentOn(this.el, 'one-handed-navigator');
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
    const menu = (this.menu = new SettingsMenu(scope, {
      isOpen: () => this.#navigator?.mode === SETTINGS_MODE,
      open: () => this.#navigator?.setMode(SETTINGS_MODE),
      close: () => this.#leaveMode(),
      isLive: () => !!this.#navigator?.controls.isLive,
      hasStick: () => this.#navigator?.controls.inputKind === 'buttons',
      isModeKey: (code) => !!this.#navigator?.options.modeKeys.includes(code),
      keyScope: () => this.#navigator?.options.keyScope ?? 'auto',
      restore: () => {
        this.#store.clear();
        this.#onChange();
      },
    }));
    // The full map would hide the menu.
    scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }: CustomEvent<{ fullscreen: boolean }>) => {
      if (detail.fullscreen && menu.shownIn === 'screen') menu.close();
    });
    scope.listen(this.el, 'navigator-mode', ({ detail }: CustomEvent<{ previous: string }>) => {
      this.#modeBefore = detail.previous;
    });
    let lastHelm: unknown;
    scope.everyFrame(PHASE.feedback, () => {
      const helm = menu.shownIn && this.#navigator?.helm;
      menu.update(helm !== lastHelm);
      lastHelm = helm;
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
    this.#navigator?.configure();
  }

  #leaveMode(): void {
    const navigator = this.#navigator;
    const before = this.#modeBefore;
    if (before && before !== SETTINGS_MODE && navigator?.isAvailable(before)) navigator.setMode(before);
    else navigator?.nextMode();
  }
}

declare module '../lookup' {
  interface Components {
    'navigator-settings': NavigatorSettings;
  }
}
