import type { Vector3 } from 'three';
import { ease } from '../../core/math/easing';
import type { Deck } from '../../world/decks';
import { HeaveFilter } from './heave';

/** A step or a drop reaches the view over about this long, not in one frame. */
const EASE_SECONDS = 0.07;
const STOOP_SECONDS = 0.12;

/** How far above its feet's height a walker's rig is held, so that the view neither jumps at a step nor, if so wished, heaves. */
export class ViewHeight {
  /** The part of a step that the view has yet to take. */
  lag = 0;
  /** How far the view is lowered to keep a tall visitor's eyes under a ceiling. */
  stoop = 0;
  readonly #heave = new HeaveFilter();
  #isSteadied = false;
  /** What cancels the heave, and the height that the feet would have on still water. */
  #steadying = 0;
  #meanHeight = 0;

  get offset(): number {
    return this.lag + this.#steadying - this.stoop;
  }

  /** After the ground has carried the feet. */
  carry(foot: Vector3, deck: Deck | null, isSteadied: boolean, seconds: number): void {
    this.lag = Math.abs(this.lag) > 1e-4 ? this.lag * Math.exp(-seconds / EASE_SECONDS) : 0;
    if (isSteadied !== this.#isSteadied) {
      this.#isSteadied = isSteadied;
      this.changeGround();
      this.#steady(foot, deck, true);
    } else if (isSteadied) {
      const before = this.#meanHeight;
      this.#steady(foot, deck, false);
      this.#heave.update(this.#meanHeight - before, seconds);
      this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
    }
  }

  /** After the feet have moved over the ground, or to other ground. */
  walk(foot: Vector3, deck: Deck | null): void {
    if (this.#isSteadied) this.#steady(foot, deck, true);
  }

  changeGround(): void {
    this.#heave.reset();
  }

  stoopBy(depth: number, seconds: number): void {
    if (this.stoop !== depth) this.stoop = ease(this.stoop, depth, Math.exp(-seconds / STOOP_SECONDS));
  }

  #steady(foot: Vector3, deck: Deck | null, isEased: boolean): void {
    const before = this.#steadying;
    this.#meanHeight = this.#isSteadied && deck ? deck.meanHeightOf(foot) : foot.y;
    this.#steadying = this.#meanHeight - foot.y + this.#heave.offset;
    if (isEased) this.lag += before - this.#steadying;
  }
}
