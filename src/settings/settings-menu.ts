import type { Scope } from '../core/scope';
import { Keyboard, type KeyUser, RANK } from '../input/keyboard';
import type { Stick } from '../input/stick';
import { withStrings } from '../ui/dom';
import { Guide } from '../ui/guide';
import { actionRow, type Menu, PLACE, type Row, type RowGroup, settingsRows } from '../ui/menu';
import { isPageHidden, Overlay } from '../ui/overlay';
import { translate, translateOrOmit } from './strings';
import { HeadsetPanel } from './view/headset-panel';
import { ScreenPanel } from './view/screen-panel';

/** Whoever offers the settings, and brings the stick that works them. */
export interface MenuOwner {
  isOpen(): boolean;
  open(): void;
  close(): void;
  /** False while another camera is active, when no stick or arrow key reaches the menu. */
  isLive?(): boolean;
  /** Whether the visitor has a controller's or gamepad's stick in hand. */
  hasStick?(): boolean;
  isModeKey?(code: string): boolean;
  keyScope: KeyUser['scope'];
  /** Called for "Restore defaults", after each group of rows has restored its own. */
  restore?(): void;
}

/** The settings as a list with a highlighted line, on the screen or in the headset. Its rows come from `settingsRows`. */
export class SettingsMenu implements Menu {
  shownIn: 'screen' | 'headset' | null = null;
  readonly #screen: ScreenPanel;
  readonly #headset: HeadsetPanel;
  readonly #guide: Guide;
  readonly #overlay: Overlay;
  readonly #groups: RowGroup[] = [
    { place: PLACE.close, rows: () => [actionRow(translate('close'), () => this.close())] },
    { place: PLACE.restore, rows: () => [actionRow(translate('restoreDefaults'), () => this.#restoreDefaults())] },
  ];
  #rows: Row[] = [];
  /** The labels of the rows that have led to the page that is open. */
  #path: string[] = [];
  #line = 0;
  /** The answer to what the visitor last did, shown until they move on. */
  #reply = '';
  /** The scene's components, as the rows were last made for them. */
  #changesSeen = 0;
  #wasLive = false;
  #isOpenedByButton = false;

  constructor(
    readonly scope: Scope,
    readonly owner: MenuOwner,
  ) {
    const open = () => {
      owner.open();
      this.#follow();
      this.#isOpenedByButton = true;
    };
    this.#screen = new ScreenPanel(scope, open, (line) => this.#moveTo(line));
    this.#headset = new HeadsetPanel(scope);
    this.#guide = scope.use(Guide);
    this.#overlay = scope.use(Overlay);
    scope.use(Keyboard).join(scope, {
      rank: RANK.panel,
      scope: owner.keyScope,
      wants: (code) => !!this.shownIn && (code === 'Escape' || (code.endsWith('Enter') && !this.#passesThrough(code))),
      press: (code) => (code === 'Escape' ? this.close() : this.#act(1)),
    });
    settingsRows.startEach(scope, (start, own) => {
      own.onClose(() => this.#rebuild());
      for (const group of start(own, this)) own.enlist(this.#groups, group);
      this.#rebuild();
    });
    // The full map would hide the menu.
    scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }: CustomEvent<{ fullscreen: boolean }>) => {
      if (detail.fullscreen && this.shownIn === 'screen') this.close();
    });
    withStrings(scope, () => this.#rebuild());
    scope.onClose(() => (this.shownIn = null));
  }

  get #isLive(): boolean {
    return this.owner.isLive?.() ?? true;
  }

  /** Call at the end of each frame. With `isStale`, something that the rows depend on has changed. */
  update(isStale: boolean): void {
    this.#follow();
    if (!this.shownIn) return;
    if (isStale || this.#changesSeen !== this.scope.changes.count) this.#rebuild();
    if (this.#wasLive !== this.#isLive) this.#draw();
    if (this.shownIn === 'headset') this.#headset.keepInSight();
  }

  /** Up and down choose a line, and left and right change it. */
  steer({ forward, right, flickForward, flickRight }: Stick): void {
    const rows = this.#rows;
    const isVertical = Math.abs(forward) > Math.abs(right);
    if (!rows.length || !(isVertical ? flickForward : flickRight)) return;
    if (!isVertical) return this.#act(flickRight);
    this.#moveTo((this.#line - flickForward + rows.length) % rows.length);
    this.#readOut();
  }

  close(): void {
    if (this.owner.isOpen()) this.owner.close();
    // The menu would otherwise follow only at the end of the frame.
    this.#follow();
  }

  reply(text: string): void {
    this.#reply = text;
    this.#overlay.announce(text);
    this.#draw();
  }

  refresh(): void {
    this.#reply = '';
    this.#rebuild();
  }

  /** The rows as they now stand, whether or not the menu is open, for another way of working them. */
  readRows(): Row[] {
    const groups = this.#groups.sort((one, other) => one.place - other.place);
    return groups.flatMap((group) => group.rows()).filter((row) => !!row);
  }

  /** Whether a key stays the mode button. On "Close" it must, or a visitor who changes mode with Enter could not get past. */
  #passesThrough(code: string): boolean {
    return !this.#line && !this.#path.length && !this.#isOpenedByButton && !!this.owner.isModeKey?.(code);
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
    const page = this.#path;
    choose((index + steps + options.length) % options.length);
    if (!this.#reply && page === this.#path) this.#readOut();
  }

  /** Opens a page with the highlight on the row of that label, or else on the first after the way back. */
  #turnTo(path: string[], label?: string): void {
    this.#path = path;
    this.#line = Math.max(
      this.#readPage().findIndex((row) => row.label === label),
      1,
    );
    this.#rows = [];
    this.refresh();
    this.#readOut(`${this.#title}: `);
  }

  get #title(): string {
    return this.#path.at(-1) ?? translate('settings');
  }

  /** If the open page has gone, this gives the nearest above it. */
  #readPage(): Row[] {
    const path = this.#path;
    let rows = this.readRows();
    for (const [depth, label] of path.entries()) {
      const page = rows.find((row) => row.rows && row.label === label)?.rows?.();
      if (page) rows = [actionRow(translate('settingsBack'), () => this.#turnTo(path.slice(0, depth), label)), ...page];
      else path.length = depth;
    }
    return rows.map((row) => (row.rows ? { ...row, choose: () => this.#turnTo([...path, row.label]) } : row));
  }

  #readOut(lead = ''): void {
    const row = this.#rows[this.#line];
    const note = this.#path.length && row?.note ? `. ${row.note}` : '';
    if (row) this.#overlay.announce(`${lead}${row.label} ${row.options[row.index] ?? row.value ?? ''}${note}`);
  }

  #restoreDefaults(): void {
    for (const group of [...this.#groups]) group.restore?.();
    this.owner.restore?.();
    this.#rebuild();
    this.reply(translateOrOmit('settingsRestored') || translate('restoreDefaults'));
  }

  /** Shows or hides the menu to match its owner. */
  #follow(): void {
    const { owner } = this;
    const isOpen = owner.isOpen();
    const shownIn = !isOpen ? null : !isPageHidden(this.scope.scene) ? 'screen' : this.#isLive ? 'headset' : null;
    if (shownIn === this.shownIn) return;
    this.shownIn = shownIn;
    this.#line = 0;
    this.#isOpenedByButton = false;
    this.#path = [];
    this.#rows = [];
    this.#screen.hide();
    this.#headset.hide();
    this.refresh();
  }

  #rebuild(): void {
    if (!this.shownIn) return;
    const highlighted = this.#rows[this.#line]?.label;
    this.#changesSeen = this.scope.changes.count;
    this.#rows = this.#readPage();
    // Rows come and go, and the highlight stays with its own.
    if (highlighted && this.#rows[this.#line]?.label !== highlighted) {
      const moved = this.#rows.findIndex(({ label }) => label === highlighted);
      this.#line = moved < 0 ? Math.min(this.#line, this.#rows.length - 1) : moved;
    }
    this.#draw();
  }

  #draw(): void {
    const row = this.#rows[this.#line];
    if (!row) return;
    this.#wasLive = this.#isLive;
    // Whoever has opened a page knows the controls.
    const controls = row.note && this.#path.length ? '' : this.#explainControls(row);
    const help = this.#reply || [row.note, controls].filter(Boolean).join(' ');
    const view = this.shownIn === 'screen' ? this.#screen : this.#headset;
    view.show(this.#rows, this.#line, help, !!this.#reply, this.#path.at(-1));
  }

  #explainControls({ options }: Row): string {
    if (!this.#isLive) return this.#guide.prefersKeys ? translateOrOmit('settingsKeys') : '';
    if (this.shownIn === 'headset' || this.owner.hasStick?.())
      return (this.#line && !options.length && translateOrOmit('settingsAct')) || translate('settingsHelp');
    return this.#guide.prefersKeys ? `${translate('settingsHelp')} ${translateOrOmit('settingsKeys')}` : '';
  }
}
