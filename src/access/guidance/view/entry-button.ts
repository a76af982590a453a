import type { Scope } from '../../../core/scope';
import { button, withStrings } from '../../../ui/dom';
import { adoptStyle } from '../../../ui/overlay';
import { translate } from '../strings';

/** Like a skip link, it is seen only while it has the focus, so no pointer can press it by chance. The other controls keep to the edges. */
const STYLE =
  '.sh-guidance-entry{all:revert;position:absolute;z-index:10000;top:50%;left:50%;translate:-50% -50%;box-sizing:border-box;width:max-content;max-width:calc(100% - 24px);min-height:48px;padding:4px 18px;border:0;border-radius:24px;background:#10202e;color:#fff;font:600 15px/1.3 system-ui,sans-serif;outline:3px solid #ffd54a}' +
  '.sh-guidance-entry:not(:focus){clip-path:inset(50%)}';

/** The first thing in the scene that a screen reader, or Tab, comes to. */
export class EntryButton {
  readonly #button: HTMLButtonElement;
  #isOn = false;

  constructor(scope: Scope, press: () => void) {
    const entry = (this.#button = button('sh-guidance-entry', press));
    adoptStyle(scope, STYLE);
    scope.scene.prepend(entry);
    scope.onClose(() => entry.remove());
    withStrings(scope, () => (this.isOn = this.#isOn));
  }

  set isOn(isOn: boolean) {
    this.#isOn = isOn;
    this.#button.lang = translate('lang');
    this.#button.textContent = translate(isOn ? 'guidanceTurnOff' : 'guidanceTurnOn');
  }
}
