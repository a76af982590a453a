import type { KeyChooser } from '../../../access/preferences/key-rows';
import { ACCESS_DEFAULTS } from '../../../access/choices';
import { type Action, type Bindings, canBeChosen, Keymap } from '../../../access/preferences/keymap';
import { translate } from '../../../access/preferences/strings';
import { PHASE } from '../../../core/clock';
import type { Scope } from '../../../core/scope';
import { wishes } from '../../../core/wishes';
import { Keyboard, RANK } from '../../../input/keyboard';
import { rootOf } from '../../../ui/dom';
import { BOATS } from '../../../world/boats';
import { USERS } from '../../../world/places/usables';
import { componentOn } from '../../lookup';
import type { Access } from '../access';
import { chooseSafely } from '../trial';

/** Each way's push of the stick, forward and right, and its arrow. */
const WAYS = {
  forward: [1, 0, 'ArrowUp'],
  back: [-1, 0, 'ArrowDown'],
  left: [0, -1, 'ArrowLeft'],
  right: [0, 1, 'ArrowRight'],
} as const;

export const keyScopeOf = ({ navigator, el }: Access) =>
  navigator?.options.keyScope ?? componentOn(el, 'keyboard-boat')?.data.scope ?? 'auto';

/** The keys that the markup has for each action, on the navigator and on any boat. */
function givenKeys({ navigator, scope, options }: Access): Bindings {
  const given: Bindings = {};
  const add = (action: Action, codes: readonly string[]) =>
    (given[action] = [...new Set([...(given[action] ?? []), ...codes])]);
  if (navigator) {
    for (const way of Object.keys(WAYS) as (keyof typeof WAYS)[]) add(way, ACCESS_DEFAULTS[`${way}Keys`]);
    add('mode', navigator.data.modeKeys);
    if (USERS.all(scope.scene).length) add('use', navigator.data.useKeys);
  }
  for (const { el } of BOATS.all(scope.scene)) {
    const keys = componentOn(el, 'keyboard-boat')?.data;
    if (!keys) continue;
    add('forward', keys.forwardKeys);
    add('back', keys.backwardKeys);
    add('left', keys.leftKeys);
    add('right', keys.rightKeys);
    add('horn', keys.hornKeys);
    if (!navigator && USERS.all(scope.scene).length) add('use', keys.useKeys);
    if (componentOn(el, 'boat-minimap')) add('map', keys.mapKeys);
  }
  if (options.safePlace) add('safe', ACCESS_DEFAULTS.safeKeys);
  if (options.magnifier > 1) add('magnifier', ACCESS_DEFAULTS.magnifierKeys);
  return given;
}

/** Gives an action of ours its key. Any job that the page has for that key comes first. */
export function onKey(scope: Scope, access: Access, action: 'safe' | 'magnifier', press: () => void): void {
  scope.use(Keyboard).join(scope, {
    rank: RANK.navigator - 0.5,
    scope: () => keyScopeOf(access),
    wants: (code) => access.isLive && wishes.keysFor(action, ACCESS_DEFAULTS[`${action}Keys`]).includes(code),
    press,
  });
}

/** Waits for one key. Escape, Tab, a pointer or closing the panel ends the wait. */
function capture(waiting: Scope, { menu, scope: { scene } }: Access, take: (code: string) => void): void {
  waiting.close();
  // A focused button would keep Space and Enter for itself.
  const focused = rootOf(scene).activeElement as HTMLElement | null;
  scene.canvas.focus({ preventScroll: true });
  let pressed = '';
  const cancel = () => {
    waiting.close();
    menu?.refresh();
  };
  waiting.use(Keyboard).join(waiting, {
    rank: RANK.panel + 20,
    scope: () => 'page',
    wants: () => true,
    press(code) {
      if (pressed) return;
      if (code === 'Escape' || code === 'Tab') {
        pressed = code;
        menu?.refresh();
      } else if (canBeChosen(code)) take((pressed = code));
      else menu?.reply(translate('keyRefused'));
    },
  });
  const onRelease = ({ code }: KeyboardEvent) => {
    if (code !== pressed) return;
    waiting.close();
    if (focused?.closest('.sh-settings')) focused.focus({ preventScroll: true });
  };
  waiting.listen(window, 'keyup', onRelease, true);
  waiting.listen(window, 'pointerdown', cancel, true);
  waiting.everyFrame(PHASE.feedback, () => menu?.shownIn || waiting.close());
}

/** `waiting` holds the wait for a key, if there is one. */
export function keyChooser(access: Access, waiting: Scope): KeyChooser {
  return {
    given: givenKeys(access),
    keymap: new Keymap(access.choices),
    choose: (change) => chooseSafely(access, change),
    reply: (text) => access.menu?.reply(text),
    capture: access.menu?.shownIn ? (take) => capture(waiting, access, take) : undefined,
  };
}

/** What changed keys need, so that they lock nobody out and set nothing else off. */
export function guardKeys(scope: Scope, access: Access): void {
  const keyboard = scope.use(Keyboard);
  const ways = Object.entries(WAYS);
  const wayOf = (code: string) =>
    ways.find(([, [, , arrow]]) => code === arrow) ??
    ways.find(([way, [, , arrow]]) => wishes.keysFor(way, [arrow]).includes(code));
  // The arrows work the settings whatever has become of them elsewhere, and so do the chosen keys.
  keyboard.join(scope, {
    rank: RANK.panel + 0.5,
    scope: () => keyScopeOf(access),
    wants: (code) => !!access.menu?.shownIn && !code.endsWith('Enter') && !!wayOf(code),
    press(code) {
      const [forward, right] = wayOf(code)?.[1] ?? WAYS.forward;
      access.menu?.steer({ forward, right, flickForward: forward, flickRight: right });
    },
  });
  // A key that has been set free would otherwise fly A-Frame's camera, or enter VR.
  keyboard.join(scope, {
    rank: RANK.navigator - 2,
    scope: () => keyScopeOf(access),
    wants: (code) => /^(Key[WASDF]|Arrow)/.test(code) && Object.values(givenKeys(access)).flat().includes(code),
  });
}

export const hasOwnKeys = (access: Access) => !new Keymap(access.choices).isUsual;
