/** A parameter is given at most one event in this many seconds, however fast the frames come. */
const SLOT_SECONDS = 1 / 30;
/** Far enough ahead that the audio thread has not begun an event that is replaced. */
const LEAD_SECONDS = 0.01;
/** A change of less than this share is not heard. */
const SLACK = 0.01;

/** Eases an audio parameter toward a moving target. It eases on the audio clock, so it cannot click. */
export class Glide {
  #wanted = 0;
  #target: number;
  #slot = -1;

  /** `seconds` is the time constant. Changes smaller than `least` are passed over. */
  constructor(
    readonly context: BaseAudioContext,
    readonly parameter: AudioParam,
    readonly seconds: number,
    readonly least = 1e-4,
  ) {
    this.#target = parameter.value;
  }

  /** Small enough to be inlined, or each number that is passed would be garbage. */
  to(target: number): void {
    this.#wanted = target;
    this.#send();
  }

  #send(): void {
    const target = this.#wanted;
    const change = Math.abs(target - this.#target);
    if (!(change > this.least && change > SLACK * Math.abs(target) && change < Infinity)) return;
    const slot = Math.ceil((this.context.currentTime + LEAD_SECONDS) / SLOT_SECONDS);
    if (slot === this.#slot) this.parameter.cancelScheduledValues(slot * SLOT_SECONDS);
    this.parameter.setTargetAtTime(target, slot * SLOT_SECONDS, this.seconds);
    this.#slot = slot;
    this.#target = target;
  }
}
