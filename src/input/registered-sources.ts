import type { Matrix4 } from 'three';
import { clamp } from '../core/math/scalar';
import { Registry } from '../core/registry';
import type { Scope } from '../core/scope';
import { warn } from '../core/warn';
import { USERS } from '../world/places/usables';
import { AIDS } from './aids';
import type { InputSource } from './intent';

interface Registered {
  source: InputSource;
  /** Several boats may listen to one source, which is still polled once a frame. */
  polledIn: number;
  hasFailed: boolean;
}

/** More than this in one frame is a mistake, which must not hang the page. */
const MOST_PRESSES = 8;

const AT_REST: InputSource = {};
const registry = new Registry<Registered>();
const asAxis = (value: unknown) => clamp(Number(value) || 0, -1, 1);

export function registerInputSource(source: InputSource): () => void {
  if (typeof source === 'object' && source) return registry.add({ source, polledIn: -1, hasFailed: false });
  warn('registerInputSource was ignored. Give it an object with fields such as forward and right.');
  return () => undefined;
}

/** Gives `add` each source that authors have registered, or later do. It is at rest while `isHeard` says no. */
export function hearRegisteredSources(
  scope: Scope,
  isHeard: () => boolean,
  add: (scope: Scope, source: InputSource) => void,
): void {
  registry.startEach(scope, (registered, own) => add(own, new CheckedSource(registered, own, isHeard)));
}

/** A copy of an author's source that holds only usable values, so that a faulty one cannot stop the scene. */
class CheckedSource implements InputSource {
  forward = 0;
  right = 0;
  modePresses = 0;
  horn = false;
  ray: Matrix4 | null = null;
  isGaze = false;
  readonly isAnalogue: boolean;
  /** The press that holds the horn has used something instead. */
  #isSpent = false;

  constructor(
    readonly registered: Registered,
    readonly scope: Scope,
    readonly isHeard: () => boolean,
  ) {
    this.isAnalogue = !!registered.source.isAnalogue;
  }

  poll(seconds: number): void {
    const { registered } = this;
    const frame = this.scope.clock.halfFrames >> 1;
    this.#copy(AT_REST);
    if (!this.isHeard()) return;
    try {
      if (registered.polledIn !== frame) registered.source.poll?.(seconds);
      registered.polledIn = frame;
      this.#copy(registered.source);
      const steadied = this.isAnalogue && AIDS.on(this.scope.scene)?.steady(this, this, seconds);
      if (steadied) ({ forward: this.forward, right: this.right } = steadied);
      if (registered.source.modePresses) registered.source.modePresses = 0;
      if (registered.source.usePresses) {
        registered.source.usePresses = 0;
        this.#isSpent = !!USERS.all(this.scope.scene)[0]?.use();
      }
      this.#isSpent &&= this.horn;
      this.horn &&= !this.#isSpent;
    } catch (error) {
      this.#copy(AT_REST);
      if (!registered.hasFailed) warn(`an input source threw ${error}. Fix it where registerInputSource is called.`);
      registered.hasFailed = true;
    }
  }

  #copy({ forward, right, modePresses, horn, ray, isGaze }: InputSource): void {
    this.forward = asAxis(forward);
    this.right = asAxis(right);
    this.modePresses = clamp(Math.floor(Number(modePresses)) || 0, 0, MOST_PRESSES);
    this.horn = !!horn;
    this.ray = ray?.elements?.every(Number.isFinite) ? ray : null;
    this.isGaze = !!isGaze;
  }
}
