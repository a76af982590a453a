import { Pointer } from '../../../access/guidance/pointer';
import { POINTING } from '../../../access/guidance/speech';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate, translateOrOmit } from '../../../access/guidance/strings';
import { EAR_ICON } from '../../../access/guidance/view/icons';
import type { Entity } from '../../../core/entity';
import type { Mode } from '../../../navigator/modes/registry';
import { translateOrOmit as navigatorWord } from '../../../navigator/strings';
import { type Guidance, GUIDED } from './guidance';
import { tellToward } from './surroundings';

export const LISTEN_MODE = 'listen';

const pointers = new WeakMap<Guidance, Pointer>();

function pointerFor(guidance: Guidance): Pointer {
  const commands = [
    () => guidance.describe(),
    () => guidance.toggleBeacon(),
    () => guidance.hush(),
    () => guidance.speech.repeat(true),
  ];
  return new Pointer(
    (angle) => guidance.tell(tellToward(guidance.standpoint, angle), POINTING, 0, URGENCY.answer),
    (quarter) => commands[quarter](),
  );
}

/** Pointing the stick names what lies that way. */
export const listenMode: Mode<{ readonly el: Entity }> = {
  get label() {
    return translate('listen');
  },
  icon: EAR_ICON,
  guide: (stick, isAtKeys) =>
    translateOrOmit(isAtKeys ? 'guideListenKeys' : 'guideListen', { stick, keys: navigatorWord('stickKeys') }),
  isInUse: (scene) => !!GUIDED.all(scene).length,
  available: ({ el }) => !!GUIDED.on(el),
  tick({ el }, stick, seconds) {
    const guidance = GUIDED.on(el);
    if (!guidance) return;
    const pointer = pointers.get(guidance) ?? pointerFor(guidance);
    pointers.set(guidance, pointer);
    pointer.follow(stick, seconds);
  },
};
