import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { areButtonsTaken, BOARDS } from '../../input/boards';
import { Hands } from '../../input/hands';
import type { InputSource } from '../../input/intent';
import { keyName } from '../../input/key-names';
import { Keyboard, RANK } from '../../input/keyboard';
import { hearRegisteredSources } from '../../input/registered-sources';
import { InputRouter } from '../../input/router';
import { withStrings } from '../../ui/dom';
import { Guide } from '../../ui/guide';
import { isPageHidden } from '../../ui/overlay';
import { UseButtons } from '../../using/buttons';
import { translate } from '../../using/strings';
import type { Usable } from '../../using/usable';
import { Prompt } from '../../using/view/prompt';
import { componentOn } from '../lookup';

export const USE_MODE = 'use';

const USUAL_KEY = 'KeyE';
/** In VR the prompt lies over what is carried, which is nearer than it, so it does not stay to strain the eyes. */
const CARRYING_SECONDS = 3;

/** The hands that a navigator or a helm reads, and what polls them. */
export interface Devices {
  readonly hands: Hands;
  readonly router: { add(scope: Scope, source: InputSource): void };
}

export function titleOf({ settings: { label }, canBeCarried }: Usable, isCarried: boolean): string {
  return (canBeCarried ? translate(isCarried ? 'putDown' : 'pickUp', { label }).trim() : label) || translate('use');
}

/** For a boat with no helm, which reads no hands of its own. */
function listenToDevices(scope: Scope): Devices {
  const router = new InputRouter();
  const hands = router.add(scope, new Hands(scope));
  hands.allowsPinch = true;
  hearRegisteredSources(
    scope,
    () => true,
    (own, source) => router.add(own, source),
  );
  scope.everyFrame(PHASE.input, (seconds) => router.poll(seconds));
  return { hands, router };
}

/** The keys, the buttons and the prompt with which a visitor uses what has their focus, in any mode. */
export class UseControls {
  readonly buttons: UseButtons;
  readonly #prompt: Prompt;
  readonly #guide: Guide;
  #boat: Entity | null = null;
  /** What the prompt was last worded for. */
  readonly #worded: unknown[] = [];
  #isStale = true;

  constructor(
    readonly scope: Scope,
    devices: Devices | undefined,
    user: { readonly focus: Entity | null; use(isByButton?: boolean): boolean },
  ) {
    const { hands, router } = devices ?? listenToDevices(scope);
    const use = () => user.use();
    this.buttons = new UseButtons(hands, !!this.#options, () => !areButtonsTaken(scope.scene) && user.use(true));
    router.add(scope, this.buttons);
    this.#prompt = new Prompt(scope, use);
    this.#guide = scope.use(Guide);
    scope.use(Keyboard).join(scope, {
      rank: RANK.use,
      scope: () => this.#options?.keyScope ?? this.#boatKeys?.scope ?? 'auto',
      wants: (code) => !!user.focus && this.#keys.includes(code),
      press: use,
    });
    withStrings(scope, () => (this.#isStale = true));
    scope.listen(scope.el, 'componentchanged', () => (this.#isStale = true));
  }

  get #options() {
    return componentOn(this.scope.el, 'one-handed-navigator')?.options;
  }

  get #boatKeys() {
    return componentOn(this.#boat, 'keyboard-boat')?.data;
  }

  /** The usual key gives way to any job but the horn that the author has given it. A key of their own choice does not. */
  get #keys(): readonly string[] {
    const options = this.#options;
    const boat = this.#boatKeys;
    const own = options?.useKeys ?? boat?.useKeys ?? [USUAL_KEY];
    const jobs = boat ? [boat.forwardKeys, boat.backwardKeys, boat.leftKeys, boat.rightKeys, boat.mapKeys] : [];
    const isFree = own.includes(USUAL_KEY) && ![options?.modeKeys, ...jobs].flat().includes(USUAL_KEY);
    const given = [...own, ...(boat?.useKeys ?? [])].filter((code) => isFree || code !== USUAL_KEY);
    return wishes.keysFor('use', given);
  }

  /** `boat` is the one that the visitor steers. */
  update(focus: Usable | null, isCarried: boolean, isInMode: boolean, boat: Entity | null): void {
    const { scene } = this.scope;
    const { prefersKeys } = this.#guide;
    const hasBoard = !!BOARDS.on(this.scope.el);
    this.#note(0, focus?.settings);
    this.#note(1, isCarried);
    this.#note(2, isInMode);
    this.#note(3, (this.#boat = boat));
    this.#note(4, prefersKeys);
    this.#note(5, scene.xrSession);
    this.#note(6, this.buttons.hands.active.layout);
    this.#note(7, this.#options);
    this.#note(8, hasBoard);
    if (!this.#isStale) return;
    this.#isStale = false;
    if (!focus) return this.#prompt.hide();
    const isInVR = isPageHidden(scene);
    const key = prefersKeys && !isInVR ? keyName(this.#keys[0]) : '';
    const hasUseMode = !!this.#options?.modes.includes(USE_MODE);
    const how =
      this.buttons.describe(scene, key, isInMode, hasUseMode) || (prefersKeys || isInVR ? '' : translate('promptTap'));
    const seconds = isCarried && isInVR ? CARRYING_SECONDS : Infinity;
    this.#prompt.show(titleOf(focus, isCarried), focus.settings.description, hasBoard ? '' : how, seconds);
  }

  #note(slot: number, value: unknown): void {
    this.#isStale ||= this.#worded[slot] !== value;
    this.#worded[slot] = value;
  }
}
