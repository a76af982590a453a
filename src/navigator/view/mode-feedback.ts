import { isInHeadset } from '../../aframe/webxr';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { BOARDS } from '../../input/boards';
import { keyName } from '../../input/key-names';
import { button, element, icon, withStrings } from '../../ui/dom';
import { type Advice, ADVICE_RANK, Guide } from '../../ui/guide';
import { ICONS } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { Sounds } from '../../ui/sounds';
import type { Controls, InputKind } from '../controls';
import { adviceFor, hintOf } from '../modes/advice';
import type { ModeCycle } from '../modes/mode-cycle';
import { registeredModes } from '../modes/registry';
import type { NavigatorOptions } from '../options';
import { translateOrOmit, translate } from '../strings';

const LABEL_SECONDS = 2;
const HINT_SECONDS = 10;
const BOARDING_SECONDS = 5;
/** A headset has no dock, so there the advice comes to a visitor who has waited this long in a mode that is new to them. */
const HESITATION_SECONDS = 4;
/** Each registered mode beeps a minor third above the one before. */
const LOWEST_BEEP_HERTZ = 392;

/** Tells a visitor which mode they are in, by sight, sound, touch and screen reader, how to change it, and what to do in it. */
export class ModeFeedback {
  readonly #scope: Scope;
  readonly #label: Notice;
  readonly #sounds: Sounds;
  readonly #overlay: Overlay;
  readonly #guide: Guide;
  readonly #advice: Advice;
  readonly #button: HTMLButtonElement;
  #options!: NavigatorOptions;
  #showsButton = false;
  #mode = '';
  /** The kind of input, and the device's layout, that the hint was last worded for. */
  #hintedInput: InputKind | undefined;
  #hintedLayout: unknown;
  /** What else the dock was last worded for. */
  readonly #worded = { isStale: true, prefersKeys: false, offersHelm: false, hint: '' };
  #adviceText = '';
  #idleSeconds = 0;
  /** The kinds of input with which the visitor has changed mode, and so needs no hint. */
  readonly #learned = new Set<InputKind | undefined>();
  /** The modes whose stick they have used, for each kind of input. */
  readonly #triedWith: Partial<Record<InputKind, Set<string>>> = {};

  constructor(
    scope: Scope,
    readonly controls: Controls,
    readonly cycle: ModeCycle,
  ) {
    this.#scope = scope;
    // Above the line of sight, since the ground and the landing marker are below it.
    this.#label = new Notice(scope, 0.26);
    this.#sounds = scope.use(Sounds);
    this.#overlay = scope.use(Overlay);
    this.#guide = scope.use(Guide);
    this.#advice = this.#guide.join(scope, ADVICE_RANK.mode);
    const source = controls.router.add(scope, { modePresses: 0 });
    this.#button = scope.append(
      this.#overlay.buttons,
      button('sh-mode', () => scope.el.isPlaying && source.modePresses++),
    );
    this.#button.hidden = true;
    withStrings(scope, () => (this.mode = this.#mode));
    scope.everyFrame(PHASE.feedback, (seconds) => this.#helpIfHesitating(seconds));
  }

  set options(options: NavigatorOptions) {
    this.#options = options;
    this.#worded.isStale = true;
  }

  /** Takes note of a mode without telling anyone. */
  set mode(name: string | null) {
    this.#mode = name ?? '';
    this.#idleSeconds = 0;
    this.#hintedLayout = undefined;
    this.#worded.isStale = true;
    if (this.#options) this.#relabelButton();
  }

  announce(): void {
    const mode = registeredModes.get(this.#mode);
    if (!mode || !this.controls.isLive || this.#hasBoard) return;
    const { volume, haptics } = this.#options;
    this.#showLabel([], LABEL_SECONDS);
    if (haptics) this.controls.hands.active.pulse(haptics);
    this.#sounds.beep(LOWEST_BEEP_HERTZ * 2 ** ([...registeredModes.values()].indexOf(mode) / 4), volume);
    this.#overlay.announce(mode.label);
    this.#learned.add(this.#hintedInput);
  }

  update(isAboard: boolean): void {
    const { controls } = this;
    const { isLive, inputKind } = controls;
    const needsButton = controls.usesTouch && (controls.hasTouchStick || !!this.cycle.mode?.steers);
    const showsButton = isLive && !!this.#mode && (needsButton || this.#options.showLabel);
    if (showsButton !== this.#showsButton) this.#button.hidden = !(this.#showsButton = showsButton);
    // A board has no modes to explain.
    if (!isLive || this.#hasBoard) {
      if (this.#label.isShown) {
        this.#label.hide();
        // A hint that is cut short is given again when the camera comes back.
        this.#hintedInput = undefined;
      }
      this.#advice.text = null;
      this.#worded.isStale = true;
      return;
    }

    const { layout } = controls.hands.active;
    const isNewInput = inputKind !== this.#hintedInput || layout !== this.#hintedLayout;
    this.#hintedInput = inputKind;
    this.#hintedLayout = layout;
    const { forward, right } = controls.router.reader.stick;
    if ((forward || right) && !this.#tried.has(this.#mode)) {
      this.#tried.add(this.#mode);
      this.#worded.isStale = true;
    }
    this.#reword(isNewInput, isAboard);
    if (isNewInput) this.#hint();
  }

  /** The kind of input to word things for. */
  get #kind(): InputKind {
    const { inputKind } = this.controls;
    return inputKind === 'touch' && this.#guide.prefersKeys ? 'keys' : inputKind;
  }

  get #hasBoard(): boolean {
    return !!BOARDS.on(this.#scope.el);
  }

  get #tried(): Set<string> {
    return (this.#triedWith[this.#kind] ??= new Set());
  }

  #reword(isNewInput: boolean, isAboard: boolean): void {
    const worded = this.#worded;
    const { prefersKeys } = this.#guide;
    const mode = this.#mode;
    const current = this.cycle.mode;
    const hint = hintOf(current);
    // At the helm there is no need to ask each mode again, which makes garbage.
    const steering = !isAboard ? undefined : current?.steers ? mode : this.cycle.find('steers');
    const offersHelm = !!steering;
    const isSame = prefersKeys === worded.prefersKeys && offersHelm === worded.offersHelm && hint === worded.hint;
    if (isSame && !worded.isStale && !isNewInput) return;
    const hasBoarded = offersHelm && !worded.offersHelm && !this.#tried.has(steering);
    Object.assign(worded, { isStale: false, prefersKeys, offersHelm, hint });

    const kind = this.#kind;
    // A phone has little room, and a headset has none.
    const isKnown = this.#tried.has(mode) && !hint && (kind === 'touch' || this.#isInHeadset);
    const hasNoStick = kind === 'pinch' && !this.#options.pinch;
    const label = steering && !current?.steers && !current?.isMenu && registeredModes.get(steering)?.label;
    const helm = label ? translateOrOmit('guideHelm', { mode: label }) : '';
    this.#adviceText = [isKnown || hasNoStick ? '' : adviceFor(current, kind), helm].filter(Boolean).join('\n');
    this.#advice.text = this.#adviceText;
    this.#advice.rank = kind === 'buttons' ? ADVICE_RANK.gamepad : ADVICE_RANK.mode;
    this.#relabelButton();
    if (hasBoarded && helm && this.#isInHeadset) this.#showLabel([helm, this.#howToChange()], BOARDING_SECONDS);
  }

  get #isInHeadset(): boolean {
    return isPageHidden(this.#scope.scene) && isInHeadset(this.#scope.scene);
  }

  #howToChange(): string {
    const [key] = this.#options.modeKeys;
    const isAtKeys = this.#kind === 'keys' && this.#guide.prefersKeys && key;
    return isAtKeys ? translate('hintPress', { button: keyName(key) }) : this.controls.describeModeButton();
  }

  #hint(): void {
    const hint = this.#howToChange();
    if (!this.#mode || !hint || !this.#options.showLabel || this.#learned.has(this.#hintedInput)) return;
    this.#showLabel([this.#isInHeadset ? this.#adviceText : '', hint], HINT_SECONDS);
    this.#idleSeconds = Infinity;
    this.#overlay.announce(hint);
  }

  #helpIfHesitating(seconds: number): void {
    if (!this.controls.isLive || this.#hasBoard) return;
    if (!this.#isInHeadset || this.#idleSeconds > HESITATION_SECONDS || this.#tried.has(this.#mode)) return;
    this.#idleSeconds += seconds;
    if (this.#idleSeconds > HESITATION_SECONDS && this.#advice.text)
      this.#showLabel([this.#adviceText, this.#howToChange()], HINT_SECONDS);
  }

  #showLabel(details: string[], seconds: number): void {
    const mode = registeredModes.get(this.#mode);
    if (mode && this.#options.showLabel)
      this.#label.show(mode.icon ?? ICONS.custom, mode.label, details.filter(Boolean).join('\n'), seconds);
  }

  #relabelButton(): void {
    const mode = registeredModes.get(this.#mode);
    const kind = this.#kind;
    const hasKey = this.#options.showLabel && (kind === 'buttons' || (kind === 'keys' && this.#guide.prefersKeys));
    const key = element('small', '', hasKey ? this.#howToChange() : '');
    const text = element('span', '', translate('modeButton', { mode: mode?.label ?? '' }), key);
    this.#button.replaceChildren(icon(mode?.icon ?? ICONS.custom), text);
  }
}
