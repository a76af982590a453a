import type { InputSource } from '../../input/intent';
import { applyDeadZone, throttleOf } from '../../input/stick';

/** An analogue stick as a boat reads it: with its own dead zone, and no throttle from a push that is nearly sideways. */
export class ThrottleStick implements InputSource {
  forward = 0;
  right = 0;

  constructor(
    readonly source: InputSource,
    public deadZone = 0.15,
  ) {}

  get horn(): boolean {
    return !!this.source.horn;
  }

  poll(seconds: number): void {
    const { source } = this;
    source.poll?.(seconds);
    this.forward = source.forward ?? 0;
    this.right = source.right ?? 0;
    if (!source.isAnalogue) return;
    applyDeadZone(this, this.deadZone, this);
    this.forward = throttleOf(this);
  }
}
