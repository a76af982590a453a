/** So many presses of one switch, with nothing else between them, bring the offer. From `invitedAt` they are counted down. */
export interface Knocks {
  needed: number;
  invitedAt: number;
}

/**
 * `modes` is how many presses go once round the modes. `hasMore` is for a visitor who has shown more than a switch,
 * and may yet be a carer. `isUsual` is for a press that may well be meant for something else.
 */
export function knocksFor(modes: number, hasMore: boolean, isUsual: boolean): Knocks {
  const round = Math.max(modes, 5);
  const needed = (round + 3) * (hasMore ? 3 : isUsual ? 2 : 1);
  return { needed, invitedAt: isUsual ? Infinity : hasMore ? needed - 8 : round + 1 };
}

/** A run of presses is over after this many seconds with none. */
const LONGEST_GAP = 10;

/**
 * The offer, in seconds. A press counts only in a `now`, and one in a wait ends the offer. No even rhythm passes
 * both, since the second wait is longer than the first and its `now` together.
 */
const OFFER = [
  ['wait', 3],
  ['now', 3.5],
  ['again', 7],
  ['now', 3.5],
] as const;
/** Someone who is told to keep pressing may press once or twice too often. So early, that only starts the wait again. */
const OVERRUN_SECONDS = 2;

export type Cue = 'invite' | (typeof OFFER)[number][0] | 'declined' | 'accepted' | 'withdrawn';

/** How a visitor with only one switch turns scanning on, in a way that nobody else does by chance. */
export class Entrance {
  /** How many presses the latest run needs. */
  needed = 0;
  #isInvited = false;
  #name = '';
  #count = 0;
  #pressedAt = -Infinity;
  /** An index of the offer, or -1. */
  #stage = -1;
  #seconds = 0;

  constructor(readonly cue: (cue: Cue) => void) {}

  get isOffering(): boolean {
    return this.#stage >= 0;
  }

  get pressesLeft(): number {
    return this.needed - this.#count;
  }

  /** `now` is in seconds. */
  press(name: string, now: number, { needed, invitedAt }: Knocks): void {
    if (name !== this.#name || (!this.isOffering && now - this.#pressedAt > LONGEST_GAP)) this.interrupt();
    this.#name = name;
    this.#pressedAt = now;
    if (this.isOffering) return this.#answer();
    this.needed = needed;
    if (++this.#count >= needed) return this.#enter(0);
    this.#isInvited ||= this.#count >= invitedAt;
    if (this.#isInvited) this.cue('invite');
  }

  /** The visitor has done something that one switch cannot. */
  interrupt(): void {
    if (this.#isInvited || this.isOffering) this.#end('withdrawn');
    this.#count = 0;
  }

  /** Needed only while it is offering. */
  update(seconds: number): void {
    if (!this.isOffering) return;
    const [cue, length] = OFFER[this.#stage];
    if ((this.#seconds += seconds) < length) return;
    if (cue === 'now') this.#end('declined');
    else this.#enter(this.#stage + 1);
  }

  #answer(): void {
    if (!this.#stage && this.#seconds < OVERRUN_SECONDS) this.#seconds = 0;
    else if (OFFER[this.#stage][0] !== 'now') this.#end('declined');
    else if (this.#stage === OFFER.length - 1) this.#end('accepted');
    else this.#enter(this.#stage + 1);
  }

  #enter(stage: number): void {
    this.#stage = stage;
    this.#seconds = 0;
    this.cue(OFFER[stage][0]);
  }

  #end(cue: Cue): void {
    this.#stage = -1;
    this.#count = 0;
    this.#isInvited = false;
    this.cue(cue);
  }
}
