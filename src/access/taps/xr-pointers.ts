import type { Scope } from '../../core/scope';
import { TrackedRay } from '../head/tracked-ray';
import { REPEAT_SECONDS, Repeats } from '../steadying/repeats';

/** The source that last selected. It outlasts the offer, so that taps begin in the hand that chose them. */
const LATEST = new WeakMap<XRSession, XRInputSource>();

/** The rays of a session's controllers and hands, and their selects: a trigger or a pinch. */
export class XRPointers {
  /** Those that are tracked in this frame, with the one that last selected first. */
  readonly tracked: TrackedRay[] = [];
  /** The one that has selected since the frame before. */
  selected: TrackedRay | undefined;
  readonly #rays = new WeakMap<XRInputSource, TrackedRay>();
  readonly #beamless = new WeakSet<TrackedRay>();
  readonly #repeats = new Repeats<XRHandedness>();
  #latest: XRInputSource | undefined;
  #isPending = false;
  #steadying = 0;

  constructor(
    readonly scope: Scope,
    readonly session: XRSession,
  ) {
    this.#latest = LATEST.get(session);
    scope.listen(session, 'selectstart selectend', ({ type, inputSource }: XRInputSourceEvent) => {
      const counts = this.#repeats.take(
        inputSource.handedness,
        performance.now() / 1000,
        REPEAT_SECONDS * this.#steadying,
      );
      if (type !== 'selectstart' || !counts || !scope.el.isPlaying) return;
      LATEST.set(session, (this.#latest = inputSource));
      this.#isPending = true;
    });
  }

  /** False for a ray that comes from the eyes or the head. */
  hasBeam(pointer: TrackedRay): boolean {
    return !this.#beamless.has(pointer);
  }

  /** Call once a frame. */
  update(steadying: number): void {
    const { inputSources } = this.session;
    this.#steadying = steadying;
    this.tracked.length = 0;
    const latest = this.#latest && this.#follow(this.#latest);
    for (let index = 0; index < inputSources.length; index++) {
      if (inputSources[index] !== this.#latest) this.#follow(inputSources[index]);
    }
    this.selected = this.#isPending ? latest : undefined;
    this.#isPending = false;
    if (!Array.prototype.includes.call(inputSources, this.#latest)) this.#latest = undefined;
  }

  #follow(source: XRInputSource): TrackedRay | undefined {
    const pointer = this.#rays.get(source) ?? new TrackedRay(this.scope.scene, source.targetRaySpace);
    this.#rays.set(source, pointer);
    if (source.targetRayMode !== 'tracked-pointer') this.#beamless.add(pointer);
    if (!pointer.update(this.#steadying)) return undefined;
    this.tracked.push(pointer);
    return pointer;
  }
}
