import { Component, componentOn } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { PHASE } from '../../core/clock';
import { Guide } from '../../ui/guide';
import { Sounds } from '../../ui/sounds';
import { Keyboard, RANK } from '../../input/keyboard';
import type { Stick } from '../../input/stick';
import { Bearing } from '../../map/view/bearing';
import { Markers } from '../../world/places/markers';
import type { Choices } from './choices';
import { HeadsetPanel } from '../../settings/view/headset-panel';
import { actionRow, choiceRows, type Row } from '../../settings/rows';
import { ScreenPanel } from '../../settings/view/screen-panel';
import { Store } from '../../settings/store';
import { advise, say } from '../../core/strings';
import { withStrings } from '../../ui/dom';
import { isPageHidden, Overlay } from '../../ui/overlay';

const attributes = {};

export interface NavigatorSettingsEvents {
  /** The visitor has changed a setting, or restored the defaults. `choices` holds all that they have chosen. */
  'navigator-settings-change': { choices: Choices };
}

const HORN_SECONDS = 0.8;

/** On the rig. Lets visitors make their own choices, which are saved and override the markup. */
export class NavigatorSettings extends Component<typeof attributes, NavigatorSettingsEvents> {
  static attributes = attributes;
  static dependencies = ['one-handed-navigator'];
  readonly #store = new Store(
    () => localStorage,
    (problem) => this.warn(problem, 'storage'),
  );
  #screen!: ScreenPanel;
  #headset!: HeadsetPanel;
  #markers!: Markers;
  #bearing!: Bearing;
  #guide!: Guide;
  #sounds!: Sounds;
  #overlay!: Overlay;
  #rows: Row[] = [];
  #line = 0;
  /** The answer to what the visitor last did, shown until they move on. */
  #reply = '';
  /** What the rows were made for: the scene's components, and the helm. */
  #cast = 0;
  #helm: unknown;
  #wasLive = false;
  #isOpenedByButton = false;
  #shownIn: 'screen' | 'headset' | null = null;
  #modeBefore: string | null = null;
  #horn: { release(): void; secondsLeft: number } | undefined;

  /** What the visitor has chosen so far. */
  get choices(): Readonly<Choices> {
    return this.#store.choices;
  }

  get #navigator() {
    return componentOn(this.el, 'one-handed-navigator');
  }

  /** False while another camera is active, when no stick or arrow key reaches the panel. */
  get #isLive(): boolean {
    return !!this.#navigator?.controls.isLive;
  }

  /** @internal Up and down choose a line, and left and right change it. */
  steer({ forward, right, flickForward, flickRight }: Stick): void {
    const rows = this.#rows;
    const isVertical = Math.abs(forward) > Math.abs(right);
    if (!rows.length || !(isVertical ? flickForward : flickRight)) return;
    if (!isVertical) return this.#act(flickRight);
    this.#moveTo((this.#line - flickForward + rows.length) % rows.length);
    this.#readOut();
  }

  /** @internal */
  override start(scope: Scope): void {
    const open = () => {
      this.#navigator?.setMode('settings');
      this.#follow();
      this.#isOpenedByButton = true;
    };
    this.#screen = new ScreenPanel(scope, open, (line) => this.#moveTo(line));
    this.#headset = new HeadsetPanel(scope);
    this.#markers = scope.use(Markers);
    this.#bearing = scope.use(Bearing);
    this.#guide = scope.use(Guide);
    this.#sounds = scope.use(Sounds);
    this.#overlay = scope.use(Overlay);
    scope.use(Keyboard).join(scope, {
      rank: RANK.panel,
      scope: () => this.#navigator?.options.keyScope ?? 'auto',
      wants: (code) => !!this.#shownIn && (code === 'Escape' || (code.endsWith('Enter') && !this.#passesThrough(code))),
      press: (code) => (code === 'Escape' ? this.#close() : this.#act(1)),
    });
    // The full map would hide the panel.
    scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }: CustomEvent<{ fullscreen: boolean }>) => {
      if (detail.fullscreen && this.#shownIn === 'screen') this.#close();
    });
    scope.listen(
      this.el,
      'navigator-mode',
      ({ detail }: CustomEvent<{ previous: string }>) => (this.#modeBefore = detail.previous),
    );
    scope.stage.everyFrame(scope, PHASE.feedback, (seconds) => {
      if (this.#horn && (this.#horn.secondsLeft -= seconds) <= 0) this.#endHorn();
      this.#follow();
      if (this.#shownIn && (this.#cast !== scope.stage.cast || this.#helm !== this.#navigator?.helm)) this.#refresh();
      if (this.#shownIn && this.#wasLive !== this.#isLive) this.#draw();
      if (this.#shownIn === 'headset') this.#headset.keepInSight();
    });
    withStrings(scope, () => this.#refresh());
    scope.onClose(() => {
      this.#shownIn = null;
      this.#rows = [];
      this.#endHorn();
      this.#apply();
    });
    this.#apply();
  }

  /** Whether a key stays the mode button. On "Close" it must, or a visitor who changes mode with Enter could not get past. */
  #passesThrough(code: string): boolean {
    return !this.#line && !this.#isOpenedByButton && !!this.#navigator?.options.modeKeys.includes(code);
  }

  #moveTo(line: number): void {
    if (line === this.#line) return;
    this.#line = line;
    this.#reply = '';
    this.#draw();
  }

  /** Does the highlighted line's action, or steps its choice. */
  #act(steps: number): void {
    const { options, index, choose } = this.#rows[this.#line];
    choose((index + steps + options.length) % options.length);
    if (!this.#reply) this.#readOut();
  }

  #readOut(): void {
    const row = this.#rows[this.#line];
    if (row) this.#overlay.announce(`${row.label} ${row.options[row.index] ?? ''}`);
  }

  #answer(reply: string): void {
    this.#reply = reply;
    this.#overlay.announce(reply);
    this.#draw();
  }

  /** Shows or hides the panel to match the navigator's mode. */
  #follow(): void {
    const isOpen = this.#navigator?.mode === 'settings';
    const shownIn = !isOpen ? null : !isPageHidden(this.el.sceneEl) ? 'screen' : this.#isLive ? 'headset' : null;
    if (shownIn === this.#shownIn) return;
    this.#shownIn = shownIn;
    this.#line = 0;
    this.#reply = '';
    this.#isOpenedByButton = false;
    this.#rows = [];
    this.#screen.hide();
    this.#headset.hide();
    this.#refresh();
  }

  #refresh(): void {
    const navigator = this.#navigator;
    if (!this.#shownIn || !navigator) return;
    const andClose = (act: () => void) => () => {
      this.#close();
      act();
    };
    const highlighted = this.#rows[this.#line]?.label;
    this.#cast = this.scope?.stage.cast ?? 0;
    this.#helm = navigator.helm;
    this.#rows = [
      actionRow(say('close'), () => this.#close()),
      ...(navigator.helm ? [actionRow(say('horn'), () => this.#soundHorn())] : []),
      actionRow(
        say('backToStart'),
        andClose(() => navigator.backToStart()),
      ),
      ...choiceRows(
        navigator,
        this.choices,
        (change) => this.#save(change),
        (reason) => this.#answer(reason),
      ),
      actionRow(say('restoreDefaults'), () => this.#restoreDefaults()),
      ...this.#markers.all.map((marker) => ({
        ...actionRow(
          marker.title,
          andClose(() => this.#bearing.choose(marker, this.el)),
          marker.data.showWay ? advise('settingsMarker') : '',
        ),
        heading: advise(marker.data.showWay ? 'settingsShowWay' : 'settingsPlaces'),
      })),
    ];
    // Rows come and go, and the highlight stays with its own.
    if (this.#rows[this.#line]?.label !== highlighted) {
      const moved = this.#rows.findIndex(({ label }) => label === highlighted);
      this.#line = moved < 0 ? Math.min(this.#line, this.#rows.length - 1) : moved;
    }
    this.#draw();
  }

  #draw(): void {
    const row = this.#rows[this.#line];
    if (!row) return;
    this.#wasLive = this.#isLive;
    const help = this.#reply || [row.note, this.#explainControls(row)].filter(Boolean).join(' ');
    (this.#shownIn === 'screen' ? this.#screen : this.#headset).show(this.#rows, this.#line, help, !!this.#reply);
  }

  #explainControls({ options }: Row): string {
    if (!this.#isLive) return this.#guide.prefersKeys ? advise('settingsKeys') : '';
    if (this.#shownIn === 'headset' || this.#navigator?.controls.inputKind === 'buttons')
      return (this.#line && !options.length && advise('settingsAct')) || say('settingsHelp');
    return this.#guide.prefersKeys ? `${say('settingsHelp')} ${advise('settingsKeys')}` : '';
  }

  #save(change: Choices): void {
    this.#store.save(change);
    this.#reply = '';
    this.#onChange();
  }

  #restoreDefaults(): void {
    this.#store.clear();
    this.#answer(advise('settingsRestored') || say('restoreDefaults'));
    this.#onChange();
  }

  #onChange(): void {
    this.#apply();
    this.#refresh();
    this.emit('navigator-settings-change', { choices: this.choices });
  }

  #apply(): void {
    // The default volume leaves the horn as the author set it, and less turns it down too.
    this.#sounds.hornShare = Math.min(2 * ((this.scope && this.choices.volume) ?? 1), 1);
    this.#navigator?.configure();
  }

  #close(): void {
    const navigator = this.#navigator;
    // The panel follows a change of mode only at the end of the frame.
    if (navigator?.mode !== 'settings') return this.#follow();
    const before = this.#modeBefore;
    const canReturn = before && before !== 'settings' && navigator.isAvailable(before);
    if (canReturn) navigator.setMode(before);
    else navigator.nextMode();
    this.#follow();
  }

  #soundHorn(): void {
    const horn = componentOn(this.#navigator?.helm?.el, 'boat-horn');
    horn?.hold('navigator-settings', true);
    this.#horn = { release: () => horn?.hold('navigator-settings', false), secondsLeft: HORN_SECONDS };
  }

  #endHorn(): void {
    this.#horn?.release();
    this.#horn = undefined;
  }
}

declare module '../../aframe/component' {
  interface Components {
    'navigator-settings': NavigatorSettings;
  }
}
