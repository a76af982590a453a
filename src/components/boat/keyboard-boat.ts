import { keys } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { BoatControls, isUnderCommand } from '../../boat/controls/boat-controls';
import { translateOrOmit } from '../../boat/strings';
import { PHASE } from '../../core/clock';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { keyName } from '../../input/key-names';
import { KeySource } from '../../input/key-source';
import { Keyboard, keyScope, RANK } from '../../input/keyboard';
import { withStrings } from '../../ui/dom';
import { ADVICE_RANK, Guide } from '../../ui/guide';
import { componentOn } from '../lookup';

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
  /** Use the `usable-object` that has the focus. */
  useKeys: keys('KeyE'),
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
  #howToSail = { withMap: '', withoutMap: '' };
  #keys!: KeySource;

  /** @internal */
  override start(scope: Scope): void {
    const { el } = this;
    const controls = scope.use(BoatControls, el);
    const user = { rank: RANK.boat, scope: () => this.data.scope };
    // A hidden page does not tick, so the horn cannot wait for the next frame.
    const owner = {
      ...user,
      isListening: () => this.isPlaying && isUnderCommand(el),
      released: () => controls.apply(),
    };
    this.#keys = controls.add(scope, new KeySource(scope, owner));

    const map = () => componentOn(el, 'boat-minimap');
    scope.use(Keyboard).join(scope, {
      ...user,
      wants: (code) =>
        wishes.keysFor('map', this.data.mapKeys).includes(code) && (isUnderCommand(el) ? !!map() : !!map()?.isShown),
      press: () => map()?.toggle(),
    });

    const guide = scope.use(Guide);
    const advice = guide.join(scope, ADVICE_RANK.boatKeys);
    withStrings(scope, () => this.configure());
    scope.everyFrame(PHASE.boatControls, () => {
      const howToSail = map() ? this.#howToSail.withMap : this.#howToSail.withoutMap;
      advice.text = isUnderCommand(el) && guide.prefersKeys ? howToSail : null;
    });
  }

  /** @internal */
  override configure(): void {
    const { forwardKeys, leftKeys, backwardKeys, rightKeys, hornKeys, mapKeys } = this.data;
    this.#keys.bindings = {
      forward: forwardKeys,
      back: backwardKeys,
      left: leftKeys,
      right: rightKeys,
      horn: hornKeys,
      mode: [],
    };
    const { keysFor } = wishes;
    const steering = [
      keysFor('forward', forwardKeys),
      keysFor('left', leftKeys),
      keysFor('back', backwardKeys),
      keysFor('right', rightKeys),
    ];
    const isUsual = steering.every((codes, way) => codes.includes(`Key${'WASD'[way]}`) && /Arrow/.test(`${codes}`));
    const named = isUsual ? translateOrOmit('stickKeys') : steering.flatMap(([code]) => keyName(code) || []).join(' ');
    const parts = [
      translateOrOmit('guideSailKeys', { keys: named }),
      translateOrOmit('guideHornKey', { key: keyName(keysFor('horn', hornKeys)[0]) }),
    ];
    const join = (...all: string[]) => all.filter(Boolean).join(' · ');
    this.#howToSail = {
      withMap: join(...parts, translateOrOmit('guideMapKey', { key: keyName(keysFor('map', mapKeys)[0]) })),
      withoutMap: join(...parts),
    };
  }
}

declare module '../lookup' {
  interface Components {
    'keyboard-boat': KeyboardBoat;
  }
}
