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

const withoutUndefined = (choices: AccessChoices): AccessChoices =>
  Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));

/** One visitor's needs: on a navigator's rig, or with no navigator, on the boat that has the settings. */
export class Access {
  readonly el: Entity;
  /** The defaults, under the markup, under the visitor's choices. It is replaced whenever they change. */
  options: Readonly<AccessOptions> = ACCESS_DEFAULTS;
  readonly #watchers: (() => void)[] = [];
  #store: Store<AccessOptions> | undefined;
  #markupSeen: object | undefined;
  #trial: AccessChoices | undefined;
  #choices: AccessChoices = {};

  /** `ownMenu` is the boat's, for a visitor with no navigator. */
  constructor(
    readonly scope: Scope,
    readonly ownMenu?: SettingsMenu,
  ) {
    this.el = scope.el;
    ACCESSES.take(scope, this);
    ACCESS_CHOICES.take(scope, this);
    // A navigator makes new options whenever its markup changes, and when settings come or go.
    const follow = () => this.#markupSeen !== this.navigator?.options && this.#apply();
    if (!ownMenu) scope.onClose(scope.clock.add(PHASE.input, scope.scene, follow));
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
    if (!this.#store !== !this.menu) this.#read();
    return this.#choices;
  }

  /** The choices with any trial left out. */
  get saved(): Readonly<AccessChoices> {
    return this.#store?.choices ?? {};
  }

  /** The change that applies for now, but is not saved until the visitor keeps it. */
  get trial(): Readonly<AccessChoices> | undefined {
    return this.#trial;
  }

  /** A choice that is given as undefined is forgotten. One that is on trial ends the trial. */
  save(change: AccessChoices): void {
    if (Object.keys(this.#trial ?? {}).some((name) => name in change)) this.#trial = undefined;
    this.#store?.save(change);
    this.#onChoice();
  }

  /** Starts a trial, or with nothing, undoes one. */
  tryOut(change?: AccessChoices): void {
    this.#trial = change;
    this.#onChoice();
  }

  /** The options as they would be with other choices. */
  optionsWith(choices: AccessChoices): AccessOptions {
    const markup = Object.entries(this.navigator?.data ?? {}).filter(([name]) => name in ACCESS_DEFAULTS);
    return { ...ACCESS_DEFAULTS, ...Object.fromEntries(markup), ...withoutUndefined(choices) };
  }

  restoreDefaults(kept: AccessChoices = {}): void {
    this.#trial = undefined;
    this.#store?.clear();
    this.#store?.save(kept);
    // The settings go on to restore their own, and then report the change.
    this.#apply();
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
    if (!this.#store) this.#trial = undefined;
    this.#choices = withoutUndefined({ ...this.#store?.choices, ...this.#trial });
    this.options = this.optionsWith(this.#choices);
  }
}
