import { FULL_TURN } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { withStrings } from '../../ui/dom';
import { INK } from '../../ui/panel';
import { translate } from '../strings';

/** The map is drawn on a square of this many units about its middle, whatever its size in pixels. */
export const SIDE = 120;

const POINTS = ['north', 'east', 'south', 'west'] as const;

function write(pen: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Letters the map's rim and writes the heading. What does not change is kept, since text is most of a map's cost. */
export class Compass {
  readonly #letters = document.createElement('canvas');
  /** The words for each whole degree, as they come up. */
  readonly #headings: string[] = [];
  #scale = 0;
  #font = '';
  #size = 0;
  #rim = 0;

  constructor(scope: Scope) {
    withStrings(scope, () => (this.#scale = this.#headings.length = 0));
  }

  draw(pen: CanvasRenderingContext2D, heading: number, scale: number): void {
    if (scale !== this.#scale || pen.canvas.width !== this.#letters.width) this.#drawLetters(pen.canvas.width, scale);
    pen.drawImage(this.#letters, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
    this.#style(pen);
    write(
      pen,
      (this.#headings[heading] ??= translate('degrees', { value: heading })),
      this.#size - this.#rim,
      this.#rim,
    );
  }

  #drawLetters(pixels: number, scale: number): void {
    const pen = this.#letters.getContext('2d') as CanvasRenderingContext2D;
    this.#letters.width = this.#letters.height = pixels;
    this.#scale = scale;
    this.#size = 11 * scale;
    this.#rim = SIDE / 2 - this.#size * 0.75;
    this.#font = `700 ${this.#size}px system-ui,sans-serif`;
    pen.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, pixels / 2, pixels / 2);
    this.#style(pen);
    POINTS.forEach((name, quarter) => {
      const angle = (quarter * FULL_TURN) / 4;
      write(pen, translate(name), this.#rim * Math.sin(angle), -this.#rim * Math.cos(angle));
    });
  }

  #style(pen: CanvasRenderingContext2D): void {
    pen.font = this.#font;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    pen.lineWidth = this.#size / 4;
    pen.strokeStyle = INK;
    pen.fillStyle = '#fff';
  }
}
