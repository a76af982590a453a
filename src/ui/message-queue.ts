import { wishes } from '../core/wishes';
import { wrap } from './wrap';

/** As much as a small phone or a headset can show at once. Longer text takes several pages. */
const PAGE_LETTERS = 160;
const LETTERS_PER_SECOND = 15;
/** The time that it takes to notice a message, before reading it. */
const NOTICING_SECONDS = 1.5;
/** With nothing waiting, even one word stays this long. */
const LEAST_SECONDS = 4;
/** With more than this many waiting, short messages share a page, so many at a time. */
const BATCH = 4;
/** A topic that keeps being renewed gives way to the others after this long. */
const LONGEST_TURN_SECONDS = 8;
/** More than this is no burst but a flood, as from a tick. */
export const MOST_WAITING = 50;

export interface Message {
  text: string;
  icon: string;
  detail: string;
  topic?: string;
  /** Called once it has been shown, replaced or dropped. */
  ended?(): void;
}

/** Gives messages their turns, each for long enough to be read. */
export class MessageQueue {
  /** The messages whose turn it is, and those of them that have yet to be read out. */
  current: Message[] = [];
  unspoken: Message[] = [];
  /** Their text, from the page that is shown on. */
  pages: string[] = [];
  readonly #waiting: Message[] = [];
  #pageSeconds = 0;
  #turnSeconds = 0;

  /** An empty message only takes back the last on its topic. Returns false if so many were waiting that one had to go. */
  add(message: Message): boolean {
    const { current } = this;
    const waiting = this.#waiting;
    const isSame = ({ topic }: Message) => !!topic && topic === message.topic;
    const holder = current.some(isSame) ? current : waiting;
    const index = holder.findIndex(isSame);
    const fresh = message.text || message.detail ? [message] : [];
    const goesLast = index < 0 || (holder === current && waiting.length && this.#turnSeconds > LONGEST_TURN_SECONDS);
    const inPlace = goesLast ? [] : fresh;
    const replaced = index < 0 ? undefined : holder.splice(index, 1, ...inPlace)[0];
    if (goesLast) waiting.push(...fresh);
    if (holder === current) this.#layOut(inPlace);
    replaced?.ended?.();
    if (!fresh.length) message.ended?.();
    if (!this.current.length) this.#startTurn();
    if (waiting.length <= MOST_WAITING) return true;
    // Of a flood, the latest matter most.
    waiting.shift()?.ended?.();
    return false;
  }

  advance(seconds: number): void {
    const { current, pages } = this;
    if (!current.length) return;
    this.#turnSeconds += seconds;
    this.#pageSeconds += seconds;
    const needed = NOTICING_SECONDS + (pages[0].length + current[0].detail.length) / LETTERS_PER_SECOND;
    if (this.#pageSeconds / wishes.patience < Math.max(needed, this.#waiting.length ? 0 : LEAST_SECONDS)) return;
    this.#pageSeconds = 0;
    pages.shift();
    if (pages.length) return;
    this.#startTurn();
    for (const message of current) message.ended?.();
  }

  #startTurn(): void {
    const waiting = this.#waiting;
    const isShort = ({ text, detail }: Message) => !detail && text.length * BATCH <= PAGE_LETTERS;
    const isBehind = waiting.length > BATCH;
    const current = (this.current = waiting.splice(0, 1));
    while (isBehind && current.length < BATCH && isShort(current[0]) && isShort(waiting[0]))
      current.push(...waiting.splice(0, 1));
    this.#turnSeconds = 0;
    this.#layOut(current);
  }

  #layOut(fresh: Message[]): void {
    const { current } = this;
    const text = current.map((message) => message.text).join('\n');
    const fits = (page: string) => page.length <= PAGE_LETTERS + BATCH;
    this.pages = fits(text) ? [text] : wrap(text, fits);
    this.unspoken = [...this.unspoken.filter((message) => current.includes(message)), ...fresh];
    this.#pageSeconds = 0;
  }
}
