import { keys } from '../../aframe/attributes';
import { Component, componentOn } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { command, isUnderCommand } from '../../boat/command';
import { type Advice, ADVICE_RANK, Guide } from '../../ui/guide';
import { keyName } from '../../input/key-names';
import { Keyboard, type Keys, keyScope, RANK } from '../../input/keyboard';
import { advise } from '../../core/strings';
import { withStrings } from '../../ui/dom';

const attributes = {
  /** Full throttle ahead. */
  forwardKeys: keys('KeyW', 'ArrowUp'),
  /** Full throttle astern. */
  backwardKeys: keys('KeyS', 'ArrowDown'),
  /** Steer left. */
  leftKeys: keys('KeyA', 'ArrowLeft'),
  /** Steer right. */
  rightKeys: keys('KeyD', 'ArrowRight'),
  /** Sound the horn. */
  hornKeys: keys('KeyH'),
  /** Open and close the full map. They are taken only while the boat has a `boat-minimap`, and work away from the helm while that is the map shown. */
  mapKeys: keys('KeyF'),
  /** Where keys are heard. With `auto`, anywhere in a full-page scene, and in an embedded one only while it is hovered or focused. */
  scope: keyScope(),
};

/** Sails a boat from the keyboard. */
export class KeyboardBoat extends Component<typeof attributes> {
  static attributes = attributes;
  static dependencies = ['boat-physics', 'boat-horn'];
  static before = ['boat-helm', 'boat-physics'];
  #guide!: Guide;
  #advice!: Advice;
  #howToSail = { withMap: '', withoutMap: '' };
  #keys!: Keys;
  #isHornHeld = false;

  /** @internal */
  override start(scope: Scope): void {
    const mapFor = (code: string) =>
      this.data.mapKeys.includes(code) ? componentOn(this.el, 'boat-minimap') : undefined;
    this.#guide = scope.use(Guide);
    this.#advice = this.#guide.join(scope, ADVICE_RANK.boatKeys);
    withStrings(scope, () => this.configure());
    this.#keys = scope.use(Keyboard).join(scope, {
      rank: RANK.boat,
      scope: () => this.data.scope,
      wants: (code) => {
        const { forwardKeys, backwardKeys, leftKeys, rightKeys, hornKeys } = this.data;
        const isOurs = [forwardKeys, backwardKeys, leftKeys, rightKeys, hornKeys].some((list) => list.includes(code));
        const map = mapFor(code);
        return isUnderCommand(this.el) ? isOurs || !!map : !!map?.isShown;
      },
      press: (code) => mapFor(code)?.toggle(),
      // A hidden page does not tick, so the horn cannot wait for the next frame.
      released: () => this.step(),
    });
    scope.onClose(() => this.#keys.release());
  }

  /** @internal */
  override configure(): void {
    const { forwardKeys, leftKeys, backwardKeys, rightKeys, hornKeys, mapKeys } = this.data;
    const steering = [forwardKeys, leftKeys, backwardKeys, rightKeys];
    const isUsual = steering.every((codes, way) => codes.includes(`Key${'WASD'[way]}`) && /Arrow/.test(`${codes}`));
    const named = isUsual ? advise('stickKeys') : steering.flatMap(([code]) => keyName(code) || []).join(' ');
    const parts = [advise('guideSailKeys', { keys: named }), advise('guideHornKey', { key: keyName(hornKeys[0]) })];
    const join = (...all: string[]) => all.filter(Boolean).join(' · ');
    this.#howToSail = {
      withMap: join(...parts, advise('guideMapKey', { key: keyName(mapKeys[0]) })),
      withoutMap: join(...parts),
    };
  }

  /** @internal */
  override step(): void {
    const { data, el } = this;
    const keys = this.#keys;
    const isCommanded = isUnderCommand(el);
    const howToSail = componentOn(el, 'boat-minimap') ? this.#howToSail.withMap : this.#howToSail.withoutMap;
    this.#advice.text = isCommanded && this.#guide.prefersKeys ? howToSail : null;
    // A key that is still down when the helm is next taken must be pressed again.
    if (!isCommanded) keys.forget();
    const forward = keys.read(data.forwardKeys) - keys.read(data.backwardKeys);
    command(el, 'keyboard-boat', forward, keys.read(data.rightKeys) - keys.read(data.leftKeys));
    const isHornHeld = keys.read(data.hornKeys) > 0;
    if (isHornHeld !== this.#isHornHeld) componentOn(el, 'boat-horn')?.hold('keyboard-boat', isHornHeld);
    this.#isHornHeld = isHornHeld;
    keys.endFrame();
  }
}

declare module '../../aframe/component' {
  interface Components {
    'keyboard-boat': KeyboardBoat;
  }
}
