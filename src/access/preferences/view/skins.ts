import type { Skin } from '../../../core/wishes';
import { INK } from '../../../ui/panel';

/** In a panel's pixels. */
const RIM = 3;
const HIGHLIGHT_RIM = 9;

/** Whether a colour, as a canvas gives it back, is that of a rim rather than of something that text is written on. */
const isLight = (hex: string) => parseInt(hex.slice(3, 5), 16) > 0x90;

/** Two colours and no tints. A highlight is a thick rim, so it does not rest on colour. */
export class TwoColours implements Skin {
  constructor(
    readonly text: string,
    readonly paper: string,
  ) {}

  paint(pen: CanvasRenderingContext2D, color: string): void {
    const isRim = isLight(`${pen.fillStyle}`);
    pen.save();
    pen.fillStyle = isRim ? this.text : this.paper;
    pen.fill();
    pen.clip();
    pen.strokeStyle = this.text;
    pen.lineWidth = 2 * (color === INK ? RIM : HIGHLIGHT_RIM);
    pen.stroke();
    pen.restore();
  }

  /** For a flat screen. The visitor's choice outweighs the page's own restyling. */
  get style(): string {
    const { text, paper } = this;
    const colours = (front: string, back: string) => `color:${front}!important;background:${back}!important`;
    const inverse = '[aria-current=true],[aria-pressed=true],.sh-chosen,.sh-note';
    // Not quite opaque, for the reason that ui/style.ts gives.
    return [
      `:is(.sh-overlay,[data-screen-panels]) *{color:inherit!important;scrollbar-color:${text} ${paper}!important}`,
      '[data-screen-panels] ::first-line{color:inherit!important}',
      `.sh-overlay{color:${text}!important}`,
      `.sh-overlay :is(${FACES}),.sh-guidance-entry,[data-screen-panels][data-screen-panels]>*{${colours(text, `${paper}fe`)};border:2px solid ${text}!important}`,
      `.sh-overlay .sh-help{${colours(text, paper)};border-color:${text}}`,
      `.sh-overlay.sh-overlay :is(${inverse}){${colours(paper, text)};box-shadow:none;outline-color:${paper}}`,
      `.sh-overlay.sh-overlay :focus-visible,[data-screen-panels] :focus-visible{outline:5px solid ${text};outline-offset:-5px}`,
      `.sh-overlay.sh-overlay :is(${inverse}):focus-visible{outline-color:${paper}}`,
      '.sh-overlay .sh-marker::after,.sh-overlay .sh-search::placeholder{color:inherit}',
      // A dwell's progress is a bar under the words, since a tint behind them would lower their contrast.
      '.sh-overlay .sh-action::before{top:auto;height:.45em;background:currentColor}',
      '[data-screen-panels] a{text-decoration:underline}',
    ].join('');
  }
}

const FACES = 'button,select,input,.sh-notice,.sh-guide,.sh-settings,.sh-places,.sh-board-note,.sh-head-offer';

export const SKINS = {
  white: new TwoColours('#ffffff', '#000000'),
  yellow: new TwoColours('#ffff00', '#000000'),
  black: new TwoColours('#000000', '#ffffff'),
};
