import type { Matrix4 } from 'three';
import { REPEAT_SECONDS, Repeats } from '../../access/steadying/repeats';
import { SteadyHand } from '../../access/steadying/steady-hand';
import { SteadyRay } from '../../access/steadying/steady-ray';
import { SteadyStick } from '../../access/steadying/steady-stick';
import type { Axes } from '../../core/input-sum';
import type { Scope } from '../../core/scope';
import { AIDS, type InputAid, type PolledHands } from '../../input/aids';
import { Keyboard, RANK } from '../../input/keyboard';
import type { Hand } from '../../input/hand';
import type { Stick } from '../../input/stick';
import { Overlay } from '../../ui/overlay';
import { BOATS } from '../../world/boats';
import { componentOn } from '../lookup';
import { type Access, ACCESSES } from './access';
import { Thumbs } from './thumbs';

/** A stick nearer the centre than this has been let go, whatever the dead zone. */
const CENTRE = 0.1;

const now = () => performance.now() / 1000;
const isLive = (access: Access) => access.isLive;

function keptFor<Key extends WeakKey, State>(states: WeakMap<Key, State>, key: Key, Kind: new () => State): State {
  if (!states.has(key)) states.set(key, new Kind());
  return states.get(key) as State;
}

/** Steadies a scene's devices for the visitor who is using them, and adds thumb gestures. */
class InputAids implements InputAid {
  readonly #sticks = new WeakMap<Axes, SteadyStick>();
  readonly #hands = new WeakMap<Hand, SteadyHand>();
  readonly #flicks = new WeakMap<Stick, Repeats<string>>();
  readonly #ray = new SteadyRay();
  readonly #thumbs: Thumbs;

  constructor(readonly scope: Scope) {
    this.#thumbs = new Thumbs(scope);
    AIDS.take(scope, this);
  }

  get #access(): Access | undefined {
    return ACCESSES.all(this.scope.scene).find(isLive);
  }

  get #strength(): number {
    return this.#access?.options.steadying ?? 0;
  }

  get #centre(): number {
    return Math.max(this.#access?.navigator?.controls.router.reader.deadZone ?? 0, CENTRE);
  }

  steady(device: Axes, raw: Axes, seconds: number): Axes {
    const strength = this.#strength;
    return strength ? keptFor(this.#sticks, device, SteadyStick).follow(raw, seconds, strength, this.#centre) : raw;
  }

  amendHands(hands: PolledHands, seconds: number): void {
    const strength = this.#strength;
    for (let index = 0; index < hands.all.length; index++) {
      const hand = hands.all[index];
      const steady = strength ? keptFor(this.#hands, hand, SteadyHand) : undefined;
      steady?.amendStick(hand, seconds, strength, this.#centre);
      this.#thumbs.amend(hands, hand, this.#access, seconds);
      steady?.amendPresses(hand, now(), strength);
    }
  }

  amendRay(ray: Matrix4, source: object): void {
    // Either hand's ray comes from the same source, and a change of hand must not sweep the arc across.
    if (this.#strength) this.#ray.amend(ray, this.#access?.navigator?.pointer ?? source, now(), this.#strength);
  }

  amendFlicks(stick: Stick): void {
    const within = REPEAT_SECONDS * this.#strength;
    const repeats = keptFor(this.#flicks, stick, Repeats<string>);
    if (!repeats.take(`${stick.flickForward} ${stick.flickRight}`, now(), within))
      stick.flickForward = stick.flickRight = 0;
  }
}

/** Keys that are held to move are left alone, since a bounce may end in the press that is meant. */
function ignoreRepeatedKeys(scope: Scope, access: Access): void {
  const repeats = new Repeats<string>();
  const isOneOff = (code: string) => {
    const options = access.navigator?.options;
    const boats = BOATS.all(scope.scene).map(({ el }) => componentOn(el, 'keyboard-boat')?.data);
    const keys = [
      options?.modeKeys,
      options?.useKeys ?? 'KeyE',
      ...boats.flatMap((boat) => [boat?.useKeys, boat?.mapKeys]),
    ];
    return keys.flat().includes(code);
  };
  scope.listen(window, 'keyup', ({ code }: KeyboardEvent) => repeats.touch(code, now()), true);
  scope.use(Keyboard).join(scope, {
    // Above all others, who then do not hear the key.
    rank: RANK.panel + 10,
    scope: () => access.navigator?.options.keyScope ?? 'auto',
    wants: (code) => repeats.isRepeat(code, now(), REPEAT_SECONDS * access.options.steadying) && isOneOff(code),
  });
}

/** A bounce may land on another button, or on one that has taken the first one's place. */
function ignoreRepeatedTaps(scope: Scope, access: Access): void {
  const repeats = new Repeats<string>();
  const ignore = (event: MouseEvent) => {
    const isVisitors = (event.isTrusted || event.detail) && (event.target as Element).closest('button');
    if (!isVisitors || !access.isLive || repeats.take('', now(), REPEAT_SECONDS * access.options.steadying)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  scope.listen(scope.use(Overlay).root, 'click', ignore, true);
}

export function aidInput(scope: Scope, access: Access): void {
  scope.use(InputAids);
  access.runWhile(
    scope,
    ({ steadying }) => steadying > 0,
    (own) => {
      ignoreRepeatedKeys(own, access);
      ignoreRepeatedTaps(own, access);
    },
  );
}
