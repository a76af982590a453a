import type { Scope } from '../aframe/scope';
import type { Controls, InputKind } from '../navigation/controls';
import type { NavigatorOptions } from '../navigation/options';
import { registeredModes } from '../navigation/registry';
import { say } from '../strings';
import { button, icon, show, withStrings } from '../ui/dom';
import { ICONS } from '../ui/icons';
import { Overlay } from '../ui/overlay';
import { Notice } from './notice';
import { Sounds } from './sounds';

const LABEL_SECONDS = 2;
const HINT_SECONDS = 10;
/** Each registered mode beeps a minor third above the one before. */
const LOWEST_BEEP_HERTZ = 392;

/** Tells a visitor which mode they are in, by sight, sound, touch and screen reader, and how to change it. */
export class ModeFeedback {
  options!: NavigatorOptions;
  readonly #label: Notice;
  readonly #sounds: Sounds;
  readonly #overlay: Overlay;
  readonly #button: HTMLButtonElement;
  #mode: string | null = null;
  /** The kind of input, and the device's layout, that the hint was last worded for. */
  #hintedInput: InputKind | undefined;
  #hintedLayout: unknown;
  /** The kinds of input with which the visitor has changed mode, and so needs no hint. */
  readonly #learned = new Set<InputKind | undefined>();

  constructor(
    scope: Scope,
    readonly controls: Controls,
  ) {
    // Above the line of sight, since the ground and the landing marker are below it.
    this.#label = new Notice(scope, 0.26);
    this.#sounds = scope.use(Sounds);
    this.#overlay = scope.use(Overlay);
    this.#button = scope.append(
      this.#overlay.buttons,
      button('sh-mode', () => scope.el.isPlaying && controls.modePresses++),
    );
    this.#button.hidden = true;
    withStrings(scope, () => this.#relabel());
  }

  /** Takes note of a mode without telling anyone. */
  set mode(name: string | null) {
    this.#mode = name;
    this.#relabel();
  }

  announce(): void {
    const mode = registeredModes.get(this.#mode ?? '');
    if (!mode || !this.controls.isLive) return;
    const { volume, haptics, showLabel } = this.options;
    if (showLabel) this.#label.show(mode.icon ?? ICONS.custom, mode.label, '', LABEL_SECONDS);
    if (haptics) this.controls.devices.active.pulse(haptics);
    this.#sounds.beep(LOWEST_BEEP_HERTZ * 2 ** ([...registeredModes.values()].indexOf(mode) / 4), volume);
    this.#overlay.announce(mode.label);
    this.#learned.add(this.#hintedInput);
  }

  update(): void {
    const { controls } = this;
    show(this.#button, controls.isLive && controls.usesTouch && (controls.hasTouchStick || this.#mode === 'helm'));

    const {
      inputKind,
      devices: {
        active: { layout },
      },
    } = controls;
    if (!controls.isLive || (inputKind === this.#hintedInput && layout === this.#hintedLayout)) return;
    this.#hintedInput = inputKind;
    this.#hintedLayout = layout;
    this.#hint();
  }

  #hint(): void {
    const mode = registeredModes.get(this.#mode ?? '');
    const hint = this.controls.describeModeButton();
    if (!mode || !hint || !this.options.showLabel || this.#learned.has(this.#hintedInput)) return;
    this.#label.show(mode.icon ?? ICONS.custom, mode.label, hint, HINT_SECONDS);
    this.#overlay.announce(hint);
  }

  #relabel(): void {
    const mode = registeredModes.get(this.#mode ?? '');
    this.#button.replaceChildren(icon(mode?.icon ?? ICONS.custom), say('modeButton', { mode: mode?.label ?? '' }));
    this.#hintedLayout = undefined;
  }
}
