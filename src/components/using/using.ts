import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import { USABLES } from '../../using/usable';
import { BOATS } from '../../world/boats';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';
import { ActiveUser } from './active-user';

const CONTROLS = ['keyboard-boat', 'joystick-boat', 'boat-helm'] as const;

/** Runs while a scene has a usable object, and keeps a user for whoever the visitor now is. */
export class Using {
  user: ActiveUser | undefined;
  #boat: Entity | undefined;
  #changesSeen = -1;

  constructor(readonly scope: Scope) {
    scope.everyFrame(PHASE.feedback, () => {
      const by = this.#findVisitor();
      const devices = componentOn(by, 'one-handed-navigator')?.controls ?? componentOn(by, 'boat-helm')?.direct;
      if (by !== this.user?.scope.el || devices !== this.user?.devices) {
        this.#end();
        if (by && USABLES.all(scope.scene).length) this.user = new ActiveUser(new Scope(by), devices);
      }
      this.user?.update();
    });
    scope.onClose(() => this.#end());
  }

  #end(): void {
    const { user } = this;
    this.user = undefined;
    user?.scope.close();
  }

  /** The rig whose camera is in use, or last was. With no navigator, the boat that has the camera or else controls. */
  #findVisitor(): Entity | undefined {
    const { scene, changes } = this.scope;
    const visitors = VISITORS.all(scene);
    for (const visitor of visitors) if (visitor.isLive) return visitor.el;
    if (visitors.length) return VISITORS.on(this.user?.scope.el)?.el;
    if (changes.count !== this.#changesSeen) {
      this.#changesSeen = changes.count;
      const boats = BOATS.all(scene).map(({ el }) => el);
      const steered = boats.filter((el) => CONTROLS.some((name) => componentOn(el, name)));
      this.#boat = (steered.length ? steered : boats).find((el) => componentOn(el, 'boat-camera')) ?? steered[0];
    }
    return this.#boat;
  }
}
