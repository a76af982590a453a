import type { Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import type { Bus } from './bus';

/** Something that can be heard. It has audio nodes only while it has a voice. */
export interface Source {
  readonly el: Entity;
  /** From 0 to about 1, as of the last `measure`. */
  readonly loudness: number;
  /** Works out the loudness at a point in the world. */
  measure(ear: Vector3): void;
  createVoice(bus: Bus): Voice;
}

export interface Voice {
  update(seconds: number): void;
  /** Fades out, and frees its nodes. */
  end(): void;
}

interface Member {
  readonly source: Source;
  voice: Voice | undefined;
  rank: number;
}

/** A source takes another's voice only once it is this many times as loud, so that equals do not trade places. */
const LOYALTY = 1.3;

/** Gives voices to the loudest few of its sources. */
export class Choir {
  /** The sum of the squared loudness of those that have a voice. */
  power = 0;
  readonly #members: Member[] = [];
  /** From the loudest down. */
  readonly #chosen: (Member | undefined)[];

  constructor(voices: number) {
    this.#chosen = Array.from({ length: voices }, () => undefined);
  }

  add(scope: Scope, source: Source): void {
    const member = scope.enlist(this.#members, { source, voice: undefined, rank: 0 });
    scope.onClose(() => {
      silence(member);
      this.#chosen.fill(undefined);
    });
  }

  /** Returns whether any can be heard from there. */
  choose(ear: Vector3): boolean {
    const members = this.#members;
    const chosen = this.#chosen.fill(undefined);
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const { source } = member;
      if (!source.el.isPlaying) continue;
      source.measure(ear);
      member.rank = source.loudness * (member.voice ? LOYALTY : 1);
      if (!(member.rank > 0)) continue;
      for (let place = chosen.length - 1; place >= 0; place--) {
        const other = chosen[place];
        if (other && other.rank >= member.rank) break;
        if (place + 1 < chosen.length) chosen[place + 1] = other;
        chosen[place] = member;
      }
    }
    return !!chosen[0];
  }

  /** Sounds those that were chosen, and no others. */
  sing(bus: Bus, seconds: number): void {
    const members = this.#members;
    const chosen = this.#chosen;
    for (let index = 0; index < members.length; index++)
      if (members[index].voice && !chosen.includes(members[index])) silence(members[index]);
    this.power = 0;
    for (let place = 0; place < chosen.length; place++) {
      const member = chosen[place];
      if (!member) break;
      (member.voice ??= member.source.createVoice(bus)).update(seconds);
      this.power += member.source.loudness ** 2;
    }
  }

  hush(): void {
    this.#members.forEach(silence);
  }
}

function silence(member: Member): void {
  member.voice?.end();
  member.voice = undefined;
}
