/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const controls = require('./controls.cjs');
const common = require('./common.cjs');
const hands = require('./hands.cjs');
const strings = require('./strings3.cjs');
const solids = require('./solids.cjs');

const MENU_DEAD_ZONE = 0.3;
const HELD_PINCH_SECONDS = 1;
/** Until a menu has been opened, the way to do so is told this often. */
const HINT_SECONDS = 30;
/**
 * With no navigator there are no modes, so the mode button steps through the menus: A or X, or a double pinch. While
 * a double pinch would use something instead, a held pinch does. An open menu has the stick.
 */
class DirectMenus {
    scope;
    #menus = [];
    #router = new controls.InputRouter();
    #hands;
    #announcer;
    #areHelmsMuted = false;
    #pinchSeconds = 0;
    #hintWait = 0;
    constructor(scope) {
        this.scope = scope;
        this.#hands = this.#router.add(scope, new hands.Hands(scope));
        this.#hands.allowsPinch = true;
        this.#hands.deadZone = this.#router.reader.deadZone = MENU_DEAD_ZONE;
        scope.everyFrame(common.PHASE.input, (seconds) => this.#update(seconds));
        scope.listen(scope.scene, 'enter-vr', () => (this.#hintWait = 1));
        scope.onClose(() => this.#muteHelms(false));
    }
    join(scope, menu) {
        scope.enlist(this.#menus, menu);
        if ('wantsStick' in menu)
            this.#menus.unshift(this.#menus.pop());
    }
    /** Tells the way to open the first menu, soon. */
    remind() {
        this.#hintWait = 1;
    }
    #update(seconds) {
        const { scene } = this.scope;
        const hands = this.#hands;
        const menus = this.#menus;
        hands.modePresses = 0;
        const isSwitch = controls.areButtonsTaken(scene);
        hands.allowsPinch = !isSwitch;
        hands.modeMask = isSwitch ? 0 : controls.PRIMARY;
        hands.poll(seconds);
        if (!hands.all.length)
            return;
        const { pinch, layout, down } = hands.active;
        const stick = this.#router.readStick();
        const isPushed = Math.abs(hands.forward) + Math.abs(hands.right) > 0.1;
        // A hand with no trigger uses things with its mode button.
        const isButtonBusy = !((layout?.buttons[2] ?? -1) >= 0) && !!controls.USERS.all(scene)[0]?.focus;
        const isStickFree = !solids.HELMS.all(scene).length && menus[0]?.wantsStick;
        this.#pinchSeconds = !pinch.isStick ? 0 : stick.forward || stick.right ? -Infinity : this.#pinchSeconds + seconds;
        const isPressed = isButtonBusy ? this.#pinchSeconds > HELD_PINCH_SECONDS : hands.modePresses;
        const index = menus.findIndex(isOpen);
        if (isPressed || (index < 0 && isStickFree && (stick.flickForward || stick.flickRight))) {
            this.#pinchSeconds = -Infinity;
            this.#hintWait = Infinity;
            this.#announcer?.announce('', { topic: 'menu' });
            this.#router.awaitCentre();
            menus[index]?.close();
            menus[index + 1]?.open(!isPressed);
        }
        else
            menus[index]?.steer(stick, seconds);
        // The push that closed a menu must not go on to steer.
        this.#muteHelms(menus.some(isOpen) || (this.#areHelmsMuted && (isPushed || !!down || pinch.isStick)));
        if (!controls.isInHeadset(scene) || !menus.length || controls.BOARDS.all(scene).length || (this.#hintWait -= seconds) > 0)
            return;
        this.#hintWait = HINT_SECONDS;
        const [{ label, icon }] = menus;
        const hasStick = !!layout?.sticks.length;
        const byPinch = isButtonBusy ? 'menuByHolding' : 'menuByPinching';
        const detail = strings.translateOrOmit(isStickFree ? 'menuByStick' : hasStick ? 'menuByButton' : byPinch, {
            stick: controls.translate(hasStick ? 'useStick' : 'usePinch'),
            button: controls.translate(layout?.names[0] ?? 'primary'),
        });
        (this.#announcer ??= this.scope.use(controls.Announcer)).announce(label, { icon, detail, topic: 'menu' });
    }
    #muteHelms(isMuted) {
        if (isMuted === this.#areHelmsMuted)
            return;
        this.#areHelmsMuted = isMuted;
        for (const { el } of solids.HELMS.all(this.scope.scene)) {
            const hands = common.componentOn(el, 'boat-helm')?.direct?.hands;
            if (!hands)
                continue;
            // One last look, with no pinching, puts away the ring of a pinch that is being held.
            hands.allowsPinch = !isMuted;
            hands.poll(0);
            hands.isHeard = !isMuted;
        }
    }
}
const isOpen = (menu) => menu.isOpen;

exports.DirectMenus = DirectMenus;
