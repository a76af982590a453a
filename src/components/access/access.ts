import { ACCESS_DEFAULTS, type AccessChoices, type AccessOptions, accessReaders } from '../../access/choices';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Registry } from '../../core/registry';
import { Role } from '../../core/role';
import { Scope } from '../../core/scope';
import { warnAbout } from '../../core/warn';
import type { SettingsMenu } from '../../settings/settings-menu';
import { Store } from '../../settings/store';
import { componentOn } from '../lookup';
import type { OneHandedNavigator } from '../navigator/one-handed-navigator';
import { ACCESS_CHOICES, settingsOn } from '../settings/settings-mode';

/** The parts of access. Each is started for every visitor, in a scope on their rig or boat. */
export const accessParts = new Registry<(scope: Scope, access: Access) => void>();

export const ACCESSES = new Role<Access>();

/** One visitor's needs: on a navigator's rig, or with no navigator, on the boat that has the settings. */
export class Access {
  readonly el: Entity;
  /** The defaults, under the markup, under the visitor's choices. It is replaced whenever they change. */
  options: Readonly<AccessOptions> = ACCESS_DEFAULTS;
  readonly #watchers: (() => void)[] = [];
  #store: Store<AccessOptions> | undefined;
  #markupSeen: object | undefined;

  /** `ownMenu` is the boat's, for a visitor with no navigator. */
  constructor(
    readonly scope: Scope,
    readonly ownMenu?: SettingsMenu,
  ) {
    this.el = scope.el;
    ACCESSES.take(scope, this);
    ACCESS_CHOICES.take(scope, this);
    const follow = () => {
      if (this.#markupSeen !== this.navigator?.options || !this.#store !== !this.menu) this.#apply();
    };
    scope.onClose(scope.clock.add(PHASE.input, scope.scene, follow));
    this.#read();
    accessParts.startEach(scope, (start, own) => start(own, this));
  }

  get navigator(): OneHandedNavigator | undefined {
    return this.ownMenu ? undefined : componentOn(this.el, 'one-handed-navigator');
  }

  /** The visitor's settings, if the page offers any. */
  get menu(): SettingsMenu | undefined {
    return this.ownMenu ?? settingsOn(this.el)?.menu;
  }

  /** False while another camera is the one in use. */
  get isLive(): boolean {
    return this.navigator?.controls.isLive ?? true;
  }

  /** Saved choices apply only where there is a menu to undo them in. */
  get choices(): Readonly<AccessChoices> {
    return this.#store?.choices ?? {};
  }

  save(change: AccessChoices): void {
    this.#store?.save(change);
    this.#onChoice();
  }

  restoreDefaults(): void {
    this.#store?.clear();
    this.#onChoice();
  }

  /** Calls `follow` now, and whenever the options may have changed. */
  watch(scope: Scope, follow: () => void): void {
    scope.enlist(this.#watchers, follow)();
  }

  /** Runs `start` in a scope of its own, for as long as `isWanted` holds. Until then it costs nothing. */
  runWhile(scope: Scope, isWanted: (options: Readonly<AccessOptions>) => boolean, start: (scope: Scope) => void): void {
    let running: Scope | undefined;
    const setRunning = (shouldRun: boolean) => {
      if (shouldRun === !!running) return;
      running?.close();
      running = shouldRun ? new Scope(scope.el) : undefined;
      if (running) start(running);
    };
    scope.onClose(() => setRunning(false));
    this.watch(scope, () => setRunning(isWanted(this.options)));
  }

  #onChoice(): void {
    this.#apply();
    this.menu?.refresh();
    const settings = componentOn(this.el, 'navigator-settings');
    settings?.emit('navigator-settings-change', { choices: settings.choices });
  }

  #apply(): void {
    this.#read();
    this.navigator?.configure();
    this.#markupSeen = this.navigator?.options;
    for (const follow of [...this.#watchers]) follow();
  }

  #read(): void {
    // The panel's own store reports whatever is wrong with the storage as a whole.
    const report = (problem: string) => problem.includes('repairs') && warnAbout(this.el, 'settings', problem);
    this.#store = this.menu && (this.#store ?? new Store(() => localStorage, report, accessReaders));
    const markup = Object.entries(this.navigator?.data ?? {}).filter(([name]) => name in ACCESS_DEFAULTS);
    this.options = { ...ACCESS_DEFAULTS, ...Object.fromEntries(markup), ...this.choices };
  }
}
