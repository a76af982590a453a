import { hearHeadsetShortcut } from '../../../access/guidance/headset-shortcut';
import { translate, translateOrOmit } from '../../../access/guidance/strings';
import { EntryButton } from '../../../access/guidance/view/entry-button';
import { Scope } from '../../../core/scope';
import { Announcer } from '../../../ui/announcer';
import { Sounds } from '../../../ui/sounds';
import { DESCRIBERS } from '../../navigator/add-ons';
import type { Access } from '../access';
import { Guidance, GUIDED } from './guidance';
import { Standpoint } from './standpoint';
import { tellWhere } from './surroundings';

/** Shown and read out. The announcer is kept only for as long as that takes. */
function announce(access: Access, text: string, detail = ''): void {
  const scope = new Scope(access.scope.scene);
  scope.use(Announcer).announce(text, { detail, topic: 'guidance', ended: () => scope.close() });
}

function describe(access: Access): string {
  const guidance = GUIDED.on(access.el);
  if (guidance) return guidance.describe();
  const text = tellWhere(new Standpoint(access));
  announce(access, text);
  return text;
}

/** A button for a screen reader, and a gesture for a headset. Each turns guidance on, and off again. */
function offerWaysIn(scope: Scope, access: Access): void {
  const toggle = (guidance: 'reader' | 'voice') => {
    const wasOn = access.options.guidance !== 'off';
    access.save({ guidance: wasOn ? 'off' : guidance });
    if (wasOn) announce(access, translate('guidanceIsOff'));
    return !wasOn;
  };
  const entry = new EntryButton(scope, () => {
    // A screen reader passes keys on only once the scene has the focus.
    if (toggle('reader')) scope.scene.canvas.focus({ preventScroll: true });
  });
  access.watch(scope, () => (entry.isOn = access.options.guidance !== 'off'));
  hearHeadsetShortcut(scope, () => {
    // A switch may be mounted beside the head.
    if (access.isLive && access.options.inputStyle !== 'switch' && toggle('voice'))
      announce(access, translate('guidanceIsOn'), translateOrOmit('guidanceUndo'));
  });
}

/** All that access has for a visitor without sight. Until they ask, it is one hidden button and `describe`. */
export function startGuidance(scope: Scope, access: Access): void {
  DESCRIBERS.take(scope, () => describe(access));
  access.runWhile(
    scope,
    ({ guidance }) => guidance !== 'off',
    (own) => new Guidance(own, access),
  );
  access.runWhile(
    scope,
    () => !!access.menu,
    (own) => offerWaysIn(own, access),
  );
  access.runWhile(
    scope,
    ({ mono }) => mono,
    (own) => {
      const sounds = own.use(Sounds);
      sounds.isMono = true;
      own.onClose(() => (sounds.isMono = false));
    },
  );
}
