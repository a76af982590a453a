import type { Vector3 } from 'three';
import type { Scope } from '../../core/scope';
import { element, show } from '../../ui/dom';
import { adoptStyle } from '../../ui/overlay';

/** In pixels. */
const SIZE = 44;
/** A control that is no wider than this has nothing to read, so all of it is the target. */
const SMALL = 64;

const STYLE =
  `.sh-pad{position:fixed;z-index:10000;box-sizing:border-box;width:${SIZE}px;height:${SIZE}px;pointer-events:none;border:3px solid #ffd54a;border-radius:50%;outline:2px solid #10202e;forced-color-adjust:none;background:conic-gradient(#5ab0ffc0 calc(var(--sh-fill,0)*1turn),#0000 0)}` +
  '.sh-pad-apart{background-color:#10202e}';

/** A ring that fills as a pointer rests. It stands at the end of a control, so that resting on the words does nothing. */
export class DwellPad {
  readonly #ring = element('div', 'sh-pad');
  #progress = 0;

  constructor(scope: Scope) {
    adoptStyle(scope, STYLE);
    scope.append(scope.scene, this.#ring).hidden = true;
  }

  /** Puts it on a control, or with none, away. Returns whether the pointer is on the target. */
  placeOn(control: Element | null | undefined, pointer: Vector3): boolean {
    const ring = this.#ring;
    show(ring, !!control);
    if (!control) return false;
    const { left, top, width, height } = control.getBoundingClientRect();
    const isSmall = width <= SMALL;
    const x = left + (isSmall ? (width - SIZE) / 2 : width - SIZE - 2);
    const y = top + (height <= 2 * SIZE ? (height - SIZE) / 2 : height - SIZE - 2);
    ring.classList.toggle('sh-pad-apart', !isSmall);
    ring.style.left = `${x}px`;
    ring.style.top = `${y}px`;
    return isSmall || (pointer.x >= x && pointer.y >= y - 2 && pointer.y <= y + SIZE + 2);
  }

  fill(progress: number): void {
    if (progress !== this.#progress) this.#ring.style.setProperty('--sh-fill', `${(this.#progress = progress)}`);
  }
}
