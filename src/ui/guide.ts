import { PHASE } from '../core/clock';
import type { Scope } from '../core/scope';
import { VISITORS } from '../world/visitors';
import { element } from './dom';
import { Overlay } from './overlay';

/** Whose advice is shown where several have some. It follows who gets the input. */
export const ADVICE_RANK = { mode: 0, boatTouch: 1, boatKeys: 2, gamepad: 3, panel: 4 } as const;

export interface Advice {
  rank: number;
  /** Null leaves the line to others, and an empty string keeps it empty. */
  text: string | null;
}

/** A scene's one line that says what to do next. */
export class Guide {
  /** Whether the visitor seems to be at a keyboard. A device with a touch screen may have one too. */
  prefersKeys = !matchMedia('(pointer:coarse)').matches;
  readonly line = element('div', 'sh-guide');
  readonly #all: Advice[] = [];

  constructor(scope: Scope) {
    const line = scope.append(scope.use(Overlay).dock, this.line);
    line.setAttribute('role', 'status');
    scope.listen(window, 'keydown', () => (this.prefersKeys = true), true);
    scope.listen(
      window,
      'pointerdown',
      (event: PointerEvent) => (this.prefersKeys &&= event.pointerType !== 'touch'),
      true,
    );
    let shown = '';
    scope.everyFrame(PHASE.feedback, () => {
      let best: Advice | undefined;
      for (const advice of this.#all) if (advice.text !== null && advice.rank > (best?.rank ?? -1)) best = advice;
      let text = best?.text ?? '';
      for (const visitor of VISITORS.all(scope.scene)) if (!visitor.showsLabels) text = '';
      if (text !== shown) line.textContent = shown = text;
    });
  }

  /** Returns advice that its owner keeps up to date. */
  join(scope: Scope, rank: number): Advice {
    return scope.enlist<Advice>(this.#all, { rank, text: null });
  }
}
