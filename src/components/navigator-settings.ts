import { Component, componentOn } from '../aframe/component';
import type { Scope } from '../aframe/scope';
import { PHASE } from '../aframe/stage';
import { Sounds } from '../feedback/sounds';
import { Keyboard, RANK } from '../input/keyboard';
import type { Stick } from '../input/stick';
import { Markers } from '../map/markers';
import type { Choices } from '../settings/choices';
import { HeadsetPanel } from '../settings/headset-panel';
import { actionRow, choiceRows, type Row } from '../settings/rows';
import { ScreenPanel } from '../settings/screen-panel';
import { Store } from '../settings/store';
import { say } from '../strings';
import { withStrings } from '../ui/dom';
import { isPageHidden, Overlay } from '../ui/overlay';

const attributes = {};

export interface NavigatorSettingsEvents {
  /** The visitor has changed a setting. `choices` holds all that they have chosen. */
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
  #sounds!: Sounds;
  #overlay!: Overlay;
  #rows: Row[] = [];
  #line = 0;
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

  /** @internal Up and down choose a line, and left and right change it. */
  steer({ forward, right, flickForward, flickRight }: Stick): void {
    const rows = this.#rows;
    const isVertical = Math.abs(forward) > Math.abs(right);
    if (!rows.length || !(isVertical ? flickForward : flickRight)) return;
    if (isVertical) {
      this.#line = (this.#line - flickForward + rows.length) % rows.length;
      this.#refresh();
    } else {
      const { options, index, choose } = rows[this.#line];
      choose((index + flickRight + options.length) % options.length);
    }
    const row = this.#rows[this.#line];
    if (row) this.#overlay.announce(`${row.label} ${row.options[row.index] ?? ''}`);
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#screen = new ScreenPanel(scope, () => {
      this.#navigator?.setMode('settings');
      this.#follow();
    });
    this.#headset = new HeadsetPanel(scope);
    this.#markers = scope.use(Markers);
    this.#sounds = scope.use(Sounds);
    this.#overlay = scope.use(Overlay);
    scope.use(Keyboard).join(scope, {
      rank: RANK.panel,
      scope: () => this.#navigator?.options.keyScope ?? 'auto',
      wants: (code) => code === 'Escape' && !!this.#shownIn,
      press: () => this.#close(),
    });
    scope.listen(
      this.el,
      'navigator-mode',
      ({ detail }: CustomEvent<{ previous: string }>) => (this.#modeBefore = detail.previous),
    );
    scope.stage.everyFrame(scope, PHASE.feedback, (seconds) => {
      if (this.#horn && (this.#horn.secondsLeft -= seconds) <= 0) this.#endHorn();
      this.#follow();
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

  /** Shows or hides the panel to match the navigator's mode. */
  #follow(): void {
    const shownIn = this.#navigator?.mode !== 'settings' ? null : isPageHidden(this.el.sceneEl) ? 'headset' : 'screen';
    if (shownIn === this.#shownIn) return;
    this.#shownIn = shownIn;
    this.#line = 0;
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
    this.#rows = [
      actionRow(say('close'), () => this.#close()),
      ...(navigator.helm ? [actionRow(say('horn'), () => this.#soundHorn())] : []),
      actionRow(
        say('backToStart'),
        andClose(() => navigator.reset()),
      ),
      ...choiceRows(navigator, this.choices, (change) => this.#save(change)),
      ...this.#markers.all.map((marker) =>
        actionRow(
          marker.title,
          andClose(() => marker.emit('map-marker-click')),
        ),
      ),
    ];
    this.#line = Math.min(this.#line, this.#rows.length - 1);
    (this.#shownIn === 'screen' ? this.#screen : this.#headset).show(this.#rows, this.#line);
  }

  #save(change: Choices): void {
    this.#store.save(change);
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
    const before = this.#modeBefore;
    const canReturn = before && before !== 'settings' && navigator?.isAvailable(before);
    if (canReturn) navigator?.setMode(before);
    else navigator?.nextMode();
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

declare module '../aframe/component' {
  interface Components {
    'navigator-settings': NavigatorSettings;
  }
}
