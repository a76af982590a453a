import { sentences } from '../../../access/guidance/directions';
import { translate, translateOrOmit } from '../../../access/guidance/strings';
import type { Scope } from '../../../core/scope';
import { adviceFor } from '../../../navigator/modes/advice';
import { registeredModes } from '../../../navigator/modes/registry';
import { translateOrOmit as settingsWord } from '../../../settings/strings';
import { Guide } from '../../../ui/guide';
import type { Teller } from './teller';

/** Says what others read on the screen about what to do. It is news, so a visitor who is passing through does not hear it. */
export class Adviser {
  readonly #line: HTMLElement;
  readonly #heard = new Set<string>();
  #shown = '';
  #wasInSettings = false;

  constructor(
    scope: Scope,
    readonly teller: Teller,
  ) {
    const line = (this.#line = scope.use(Guide).line);
    // A screen reader would read it out of turn.
    line.removeAttribute('role');
    scope.onClose(() => line.setAttribute('role', 'status'));
    const entered = new Map<string, number>();
    scope.listen(scope.el, 'navigator-mode', ({ detail: { mode } }: CustomEvent<{ mode: string }>) => {
      const times = (entered.get(mode) ?? 0) + 1;
      entered.set(mode, times);
      const isNeeded = times <= 2 && this.#hasStick && !teller.destination;
      const advice = isNeeded && (mode === 'listen' ? translateOrOmit('listenHelp') : this.#adviceOn(mode));
      teller.tell(sentences(advice), 'advice');
    });
  }

  /** The advice on the screen that has yet to be said. It then counts as heard. */
  takeNew(skipped = ''): string {
    const lines = (this.#shown = this.#line.textContent ?? '').split('\n');
    const fresh = this.#hasStick ? lines.filter((line) => line !== skipped && !this.#heard.has(line)) : [];
    for (const line of fresh) this.#heard.add(line);
    return sentences(...fresh);
  }

  /** Call every `LOOK_SECONDS`. */
  look(): void {
    const { teller } = this;
    const { menu, navigator } = teller.access;
    const isInSettings = !!menu?.owner.isOpen();
    if (isInSettings !== this.#wasInSettings) {
      const first = isInSettings && this.#hasStick && menu?.readRows()[0];
      const help = first && sentences(settingsWord('settingsHelp'), translate('toldFirstLine', { label: first.label }));
      teller.tell(help || '', 'settings');
    }
    this.#wasInSettings = isInSettings;
    // How to choose a place is of no use once they have.
    if (teller.destination) teller.tell('', 'advice');
    // The beacon gives the modes itself.
    const isLed = !!teller.destination && !navigator?.destination;
    if (this.#line.textContent === this.#shown || isLed) return;
    teller.tell('', 'guide');
    if (teller.speech.isIdle) teller.tell(this.takeNew(this.#adviceOn(navigator?.mode)), 'guide');
  }

  /** The other ways of input say what to do themselves. */
  get #hasStick(): boolean {
    return this.teller.access.options.inputStyle === 'stick';
  }

  #adviceOn(mode: string | null | undefined): string {
    const kind = this.teller.access.navigator?.controls.inputKind;
    return kind && mode ? adviceFor(registeredModes.get(mode), kind) : '';
  }
}
