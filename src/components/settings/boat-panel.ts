import { translateOrOmit } from '../../boat/settings/strings';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import { Keyboard, RANK } from '../../input/keyboard';
import { TouchSource } from '../../input/touch-source';
import { placesList } from '../../map/settings-rows';
import { SettingsMenu } from '../../settings/settings-menu';
import { translate } from '../../settings/strings';
import { Announcer } from '../../ui/announcer';
import { ADVICE_RANK, Guide } from '../../ui/guide';
import { ICONS } from '../../ui/icons';
import { isPageHidden, Overlay } from '../../ui/overlay';
import { STEERED } from '../../world/boats';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';
import { DirectMenus } from '../ui/direct-menus';
import { boatPanelAddOns } from './add-ons';
import { menuAsMode, SETTINGS_MODE, STAND_INS } from './settings-mode';

/** After entering VR. */
const HINT_SECONDS = 2;

/** Each key's push of the stick: forward, and right. */
const KEYS: Record<string, [number, number] | undefined> = {
  ArrowUp: [1, 0],
  KeyW: [1, 0],
  ArrowDown: [-1, 0],
  KeyS: [-1, 0],
  ArrowRight: [0, 1],
  KeyD: [0, 1],
  ArrowLeft: [0, -1],
  KeyA: [0, -1],
};

/** Gives a scene with no `navigator-settings` a panel: the last mode of a navigator, or with none, the boat's own. */
export class BoatPanel {
  /** On the rig or the boat that the panel is for. */
  #host: Scope | undefined;
  #isOnRig = false;

  constructor(
    readonly scope: Scope,
    readonly boats: readonly { el: Entity }[],
  ) {
    scope.onClose(() => this.#host?.close());
  }

  /** Call in every frame. Returns the settings that make it needless, if there are any. */
  update() {
    let rig: Entity | undefined;
    let settings;
    for (const { el, isLive } of VISITORS.all(this.scope.scene)) {
      settings ??= componentOn(el, 'navigator-settings');
      if (isLive || !rig) rig = el;
    }
    const el = settings ? undefined : (rig ?? (this.boats.find(isSteered) ?? this.boats[0]).el);
    if (el !== this.#host?.el || !!rig !== this.#isOnRig) {
      this.#host?.close();
      this.#host = el && new Scope(el);
      this.#isOnRig = !!rig;
      if (this.#host) (rig ? offerAsMode : offerDirectly)(this.#host);
    }
    return settings;
  }
}

const isSteered = ({ el }: { el: Entity }) => STEERED.on(el);

function offerAsMode(scope: Scope): void {
  const configure = () => componentOn(scope.el, 'one-handed-navigator')?.configure();
  scope.onClose(configure);
  STAND_INS.take(scope, { modeName: SETTINGS_MODE, choices: {}, menu: menuAsMode(scope) });
  configure();
}

/** While it is open, the keys, the touch stick and the controllers are the panel's and not the boat's. */
function offerDirectly(scope: Scope): void {
  const { el, scene } = scope;
  const overlay = scope.use(Overlay);
  const announcer = scope.use(Announcer);
  const advice = scope.use(Guide).join(scope, ADVICE_RANK.panel);
  const touch = new TouchSource(scope, RANK.panel);
  const keyScope = () => componentOn(el, 'keyboard-boat')?.data.scope ?? 'auto';
  const setOpen = (isOpen: boolean) => {
    direct.isOpen = touch.wantsTouch = isOpen;
    // What says how to sail, and how to get here, no longer holds.
    advice.text = isOpen ? '' : null;
    for (const topic of ['menu', 'settings']) announcer.announce('', { topic });
    const map = componentOn(el, 'boat-minimap');
    // The full map would hide it.
    if (isOpen && map?.data.fullscreen) map.toggle();
  };
  const direct = {
    get label() {
      return translate('settings');
    },
    icon: ICONS.settings,
    isOpen: false,
    open() {
      setOpen(true);
      menu.update(false);
      overlay.announce(direct.label);
    },
    close: () => setOpen(false),
    steer: ((stick) => menu.steer(stick)) as SettingsMenu['steer'],
  };
  const menu: SettingsMenu = new SettingsMenu(scope, {
    isOpen: () => direct.isOpen,
    open: direct.open,
    close: direct.close,
    keyScope,
  });
  scope.use(DirectMenus).join(scope, direct);
  scope.use(Keyboard).join(scope, {
    rank: RANK.panel,
    scope: keyScope,
    wants: (code) => direct.isOpen && code in KEYS,
    press(code) {
      const [forward, right] = KEYS[code] as [number, number];
      // Enter would otherwise go to the line that has the focus, and not to the highlighted one.
      scene.canvas.focus({ preventScroll: true });
      menu.steer({ forward, right, flickForward: forward, flickRight: right });
    },
  });
  let hintWait = HINT_SECONDS;
  const update = (seconds: number) => {
    menu.update(false);
    if (!isPageHidden(scene)) hintWait = HINT_SECONDS;
    // `DirectMenus` tells the way to its first menu only.
    else if (hintWait > 0 && (hintWait -= seconds) <= 0 && placesList.openerFor?.(el))
      announcer.announce(direct.label, {
        topic: 'settings',
        icon: direct.icon,
        detail: translateOrOmit('settingsAfterPlaces'),
      });
  };
  // On the scene's clock, since the boat may be paused.
  scope.onClose(scope.clock.add(PHASE.feedback, scene, update));
  boatPanelAddOns.startEach(scope, (start, own) => start(own, menu));
}
