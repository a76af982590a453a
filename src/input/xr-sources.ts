import type { Scope } from '../core/scope';
import type { Hand } from './hand';
import { XRHand } from './xr-hand';

const EVENTS = ['selectstart', 'selectend', 'squeezestart', 'squeezeend'] as const;
/** One frame, as the clock counts. */
const FRAME = 2;

type Sources = ArrayLike<XRInputSource>;
const NONE: Sources = [];

function isListed(source: XRInputSource | null, inputSources: Sources): boolean {
  for (let index = 0; index < inputSources.length; index++) if (inputSources[index] === source) return true;
  return false;
}

/** Keeps a hand for each of a session's input sources. They are polled, since a disconnect sends no release event. */
export class XRSources {
  readonly #hands: XRHand[] = [];
  #session: XRSession | undefined;
  #polledAt = 0;
  #claimedAt = -Infinity;

  /** New hands are added to `all`. */
  constructor(
    readonly scope: Scope,
    readonly all: Hand[],
  ) {
    scope.onClose(() => this.watch(undefined));
    scope.listen(
      scope.scene,
      'grab-start grabstarted mousedown',
      ({ type, detail }: CustomEvent<{ intersectedEl?: Element }>) => {
        if (type === 'mousedown' && !detail?.intersectedEl) return;
        this.#claimedAt = scope.clock.halfFrames;
        for (const hand of this.#hands) hand.pinch.claim();
      },
      true,
    );
  }

  get session(): XRSession | undefined {
    return this.#session;
  }

  watch(session: XRSession | undefined): void {
    for (const type of EVENTS) {
      this.#session?.removeEventListener(type, this.#onAction);
      session?.addEventListener(type, this.#onAction);
    }
    this.#session = session;
    for (const hand of this.#hands) {
      hand.release();
      hand.isTransient = false;
    }
  }

  /** While the headset shows its own menu, `isVisible` is false and no source counts. */
  poll(isVisible: boolean, allowsPinch: boolean, seconds: number): void {
    const { scene, clock } = this.scope;
    const sources = (isVisible && this.#session?.inputSources) || NONE;
    this.#polledAt = clock.halfFrames;
    for (let index = 0; index < sources.length; index++) this.#handOf(sources[index], sources);
    // As in `Hands`, a loop over no hands would make garbage.
    if (!this.#hands.length) return;
    for (const hand of this.#hands) {
      if (hand.source && !isListed(hand.source, sources)) hand.release();
      hand.poll(scene, allowsPinch, seconds);
    }
  }

  #handOf(source: XRInputSource, sources: Sources): XRHand | null {
    // In handheld AR each touch is a source, and its axes are a place on the screen.
    if (source.targetRayMode === 'screen') return null;
    for (const hand of this.#hands) if (hand.source === source) return hand;
    return this.#adopt(source, sources);
  }

  #adopt(source: XRInputSource, sources: Sources): XRHand {
    const { handedness } = source;
    let hand = this.#hands.find((other) => other.handedness === handedness && !isListed(other.source, sources));
    if (!hand) {
      hand = new XRHand(handedness);
      this.#hands.push(hand);
      this.all.push(hand);
      // A cursor may hear of a first pinch, and click with it, before we do.
      if (this.scope.clock.halfFrames - this.#claimedAt <= 2 * FRAME) hand.pinch.claim();
    }
    hand.attach(source);
    return hand;
  }

  readonly #onAction = ({ type, inputSource }: XRInputSourceEvent) => {
    const hand = this.#session && this.#handOf(inputSource, this.#session.inputSources);
    const action = type.startsWith('select') ? hand?.select : hand?.squeeze;
    action?.hear(type.endsWith('start'));
    // What is pressed while nobody is polling must not be saved up for later.
    const { el, clock } = this.scope;
    if (!el.isPlaying || clock.halfFrames - this.#polledAt > FRAME) action?.takeQuickPresses();
  };
}
