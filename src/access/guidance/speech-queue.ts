/** `news` waits for a silence, a `message` waits its turn, an `answer` to a press cuts in, and a `warning` cuts into anything. */
export const URGENCY = { news: 0, message: 1, answer: 2, warning: 3 } as const;

export interface Line {
  readonly text: string;
  readonly urgency: (typeof URGENCY)[keyof typeof URGENCY];
  /** A line takes the place of one that is waiting with the same topic. An empty one takes it back. */
  readonly topic: string;
  /** The least time between two lines on the topic, in seconds. With it, the same words are not said twice running. */
  readonly interval?: number;
}

/** What a queue speaks through. */
export interface Mouth {
  /** Returns the most seconds that the line can take. Call the queue's `finish` if it is known to end sooner. */
  say(line: Line): number;
  /** Returns whether the line that is being said was cut short. */
  stop(): boolean;
}

/** By urgency: the seconds after which a line that could not be said is no longer true, or no longer of use. */
const STALE_SECONDS = [6, 60, 4, 2];
/** The silence before news. */
const BREATH_SECONDS = 0.5;
/** A line that has gone on for this long has been noticed. */
const HEARD_SECONDS = 0.7;
/** After this many intervals, the same words are news again. */
const FORGOTTEN_AFTER = 3;
const MOST_WAITING = 12;

interface Turn {
  readonly line: Line;
  readonly dueAt: number;
  readonly wasCut?: boolean;
}

/** Says one line at a time, the most urgent first. */
export class SpeechQueue {
  #waiting: Turn[] = [];
  #current: Turn | undefined;
  #now = 0;
  #beganAt = 0;
  #endsAt = -Infinity;
  readonly #said = new Map<string, { text: string; at: number }>();

  constructor(readonly mouth: Mouth) {}

  get isSpeaking(): boolean {
    return !!this.#current;
  }

  get isIdle(): boolean {
    return !this.#current && !this.#waiting.length;
  }

  add(line: Line): void {
    const { text, topic, interval = 0 } = line;
    const said = this.#said.get(topic);
    this.#waiting = this.#waiting.filter((turn) => !topic || turn.line.topic !== topic);
    if (!text || (said?.text === text && this.#now - said.at < FORGOTTEN_AFTER * interval)) return;
    this.#enqueue({ line, dueAt: Math.max(this.#now, (said?.at ?? -Infinity) + interval) });
  }

  advance(seconds: number): void {
    const now = (this.#now += seconds);
    if (now >= this.#endsAt) this.#current = undefined;
    for (let index = 0; index < this.#waiting.length; index++) {
      const turn = this.#waiting[index];
      const isStale = now - turn.dueAt > STALE_SECONDS[turn.line.urgency];
      if (!isStale && (now < turn.dueAt || !this.#maySay(turn.line))) continue;
      this.#waiting.splice(index--, 1);
      if (!isStale) return this.#say(turn);
    }
  }

  /** The line that was being said has ended. */
  finish(): void {
    this.#current = undefined;
    this.#endsAt = Math.min(this.#endsAt, this.#now);
  }

  /** Stops, and forgets what was waiting. */
  hush(): void {
    this.#waiting = [];
    if (this.#current) this.mouth.stop();
    this.finish();
  }

  #maySay({ urgency, topic }: Line): boolean {
    const current = this.#current?.line;
    if (!current) return urgency > URGENCY.news || this.#now >= this.#endsAt + BREATH_SECONDS;
    if (urgency >= URGENCY.answer) return urgency >= current.urgency;
    return urgency === URGENCY.message && !!topic && topic === current.topic;
  }

  #say(turn: Turn): void {
    const { line } = turn;
    const cut = this.#current;
    // A message has one more try, unless the visitor has heard it begin and chosen to press something.
    const isUnheard = line.urgency === URGENCY.warning || this.#now - this.#beganAt < HEARD_SECONDS;
    const isLost = cut && this.mouth.stop() && cut.line.urgency === URGENCY.message && isUnheard && !cut.wasCut;
    const isReplaced = (other: Turn) => !!other.line.topic && other.line.topic === cut?.line.topic;
    if (isLost && ![turn, ...this.#waiting].some(isReplaced))
      this.#enqueue({ line: cut.line, dueAt: this.#now, wasCut: true });
    this.#current = turn;
    this.#beganAt = this.#now;
    this.#said.set(line.topic, { text: line.text, at: this.#now });
    this.#endsAt = this.#now + this.mouth.say(line);
  }

  #enqueue(turn: Turn): void {
    const waiting = this.#waiting;
    if (turn.wasCut) waiting.unshift(turn);
    else waiting.push(turn);
    waiting.sort((one, other) => other.line.urgency - one.line.urgency);
    // Of a flood, the oldest of the least urgent goes.
    const least = waiting.findIndex(({ line }) => line.urgency === waiting.at(-1)?.line.urgency);
    if (waiting.length > MOST_WAITING) waiting.splice(least, 1);
  }
}
