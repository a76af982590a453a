import { hearHeadsetShortcut } from '../../../access/guidance/headset-shortcut';
import { translate, translateOrOmit } from '../../../access/guidance/strings';
import { EntryButton } from '../../../access/guidance/view/entry-button';
import { EAR_ICON } from '../../../access/guidance/view/icons';
import type { Scene } from '../../../core/entity';
import { Scope } from '../../../core/scope';
import { Announcer } from '../../../ui/announcer';
import type { Access } from '../access';

/** Shown and read out. The announcer is kept only for as long as that takes. */
export function announceOnce(scene: Scene, text: string, detail = ''): void {
  const scope = new Scope(scene);
  scope.use(Announcer).announce(text, { icon: EAR_ICON, detail, topic: 'guidance', ended: () => scope.close() });
}

/** A scene's button for a screen reader, and its gesture for a headset. Each turns guidance on, and off again. */
export class WaysIn {
  readonly #visitors: Access[] = [];
  readonly #entry: EntryButton;

  constructor(readonly scope: Scope) {
    this.#entry = new EntryButton(scope, () => {
      // A screen reader passes keys on only once the scene has the focus.
      if (this.#toggle('reader')) scope.scene.canvas.focus({ preventScroll: true });
    });
    hearHeadsetShortcut(scope, () => {
      // A switch may be mounted beside the head.
      if (this.#visitor.options.inputStyle !== 'switch' && this.#toggle('voice'))
        announceOnce(scope.scene, translate('guidanceTurnedOn'), translateOrOmit('guidanceUndo'));
    });
  }

  offer(scope: Scope, access: Access): void {
    scope.enlist(this.#visitors, access);
    access.watch(scope, () => (this.#entry.isOn = this.#visitors.some(({ options }) => options.guidance !== 'off')));
  }

  get #visitor(): Access {
    return this.#visitors.find(({ isLive }) => isLive) ?? this.#visitors[0];
  }

  /** Returns whether it is now on. */
  #toggle(guidance: 'reader' | 'voice'): boolean {
    const wasOn = this.#visitor.options.guidance !== 'off';
    this.#visitor.save({ guidance: wasOn ? 'off' : guidance });
    if (wasOn) announceOnce(this.scope.scene, translate('guidanceIsOff'));
    return !wasOn;
  }
}
