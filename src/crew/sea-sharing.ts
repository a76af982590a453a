import { Color } from 'three';
import { PHASE } from '../core/clock';
import type { Entity } from '../core/entity';
import { approach } from '../core/math/scalar';
import type { Scope } from '../core/scope';
import { Deed } from './deed';
import { everyFrame, seam } from './library';
import type { Fields } from './messages';

/** A sea that is out by fewer seconds than this runs faster or slower, by this share. One that is further out fades. */
const NEAR = 0.2;
const SLEW = 0.1;
/** Pages that all animate the weather would otherwise claim it from each other in every frame. */
const BETWEEN_CLAIMS = 1;

const WEATHER = [
  'waveHeight',
  'waveLength',
  'waveHeading',
  'choppiness',
  'current',
  'currentHeading',
  'color',
] as const;

type Weather = Record<Exclude<(typeof WEATHER)[number], 'color'>, number> & { color: string };

export interface Surface {
  readonly data: Readonly<Weather>;
  time: number;
}

const color = new Color();

/** Keeps a sea at the room's time, and gives everyone the weather that was last set on any page. */
export class SeaSharing {
  readonly #el: Entity;
  readonly #deed: Deed<'sea'>;
  readonly #seen: (number | string)[] = [];
  #isChanged = false;
  /** Whether the weather is one that was set, on any page, and not just what the page loaded with. */
  #isChosen = false;
  #sinceClaim = Infinity;
  /** How far its time is ahead of the room's. */
  #lead = 0;
  #stepsSeen = 0;
  #expected = NaN;

  constructor(
    scope: Scope,
    name: string,
    readonly findSurface: () => Surface | undefined,
  ) {
    this.#el = scope.el;
    this.#deed = new Deed(scope, 'sea', name, this);
    everyFrame(scope, PHASE.boats, (seconds) => {
      const surface = findSurface();
      if (!surface) return;
      this.#shareWeather(surface, seconds);
      this.#keepTime(surface, seconds);
    });
  }

  describe(): Fields<'sea'> {
    const data = (this.#el.components['sea-surface'] as Surface).data;
    const { waveHeight, waveLength, waveHeading, choppiness, current, currentHeading } = data;
    const rgb = color.set(data.color).getHex();
    return [waveHeight, waveLength, waveHeading, choppiness, current, currentHeading, rgb, +this.#isChosen];
  }

  outranks(fields: Fields<'sea'>): boolean {
    return this.#isChosen && !fields[WEATHER.length];
  }

  hear(fields: Fields<'sea'>): void {
    const surface = this.findSurface();
    // A change that was made here is about to be sent.
    if (!surface || (this.#deed.isKnown && this.#isChanged)) return;
    const own = this.describe();
    WEATHER.forEach((name, at) => {
      const value = name === 'color' ? `#${color.setHex(fields[at]).getHexString()}` : fields[at];
      if (fields[at] !== own[at]) this.#el.setAttribute('sea-surface', name, value);
    });
    this.#lookAt(surface);
    this.#isChosen = !!fields[WEATHER.length];
    this.#isChanged = false;
  }

  /** Returns whether the weather has changed since the last look. */
  #lookAt({ data }: Surface): boolean {
    let isChanged = false;
    for (let at = 0; at < WEATHER.length; at++) {
      isChanged ||= this.#seen[at] !== data[WEATHER[at]];
      this.#seen[at] = data[WEATHER[at]];
    }
    return isChanged;
  }

  #shareWeather(surface: Surface, seconds: number): void {
    const deed = this.#deed;
    const isFirstLook = !this.#seen.length;
    const isNew = this.#lookAt(surface) && !isFirstLook;
    this.#isChosen ||= isNew;
    // A change from before joining is settled by `outranks`.
    this.#isChanged = (isNew || this.#isChanged) && deed.isKnown;
    this.#sinceClaim += seconds;
    if (!this.#isChanged || !deed.room.isBeat || (!deed.isMine && this.#sinceClaim < BETWEEN_CLAIMS)) return;
    this.#isChanged = false;
    if (deed.isMine) return deed.tell();
    this.#sinceClaim = 0;
    deed.claim();
  }

  /** The sea adds this frame's seconds afterwards. */
  #keepTime(surface: Surface, seconds: number): void {
    const { room, isKnown } = this.#deed;
    if (!room.clock.steps) return;
    const wanted = room.now - seconds;
    // Unless the clock has jumped or a script has set the time, a gap is time that passed while the page was hidden.
    if (room.clock.steps !== this.#stepsSeen || !(Math.abs(surface.time - this.#expected) < NEAR))
      this.#lead = surface.time - wanted;
    this.#stepsSeen = room.clock.steps;
    if (Math.abs(this.#lead) < NEAR) this.#lead = approach(this.#lead, 0, SLEW * seconds);
    // It waits for the weather, so that one fade serves for both.
    else if (isKnown && seam().fadeSea(this.#el, wanted)) this.#lead = 0;
    surface.time = wanted + this.#lead;
    this.#expected = surface.time + seconds;
  }
}
