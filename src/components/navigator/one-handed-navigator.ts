import { Vector3 } from 'three';
import type { Point } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { awaitMotionSensor } from '../../aframe/motion-sensor';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { InputSum } from '../../core/input-sum';
import { RADIANS_PER_DEGREE } from '../../core/math/scalar';
import type { Scope } from '../../core/scope';
import { BOARDS } from '../../input/boards';
import type { Side } from '../../input/hand';
import type { Controlled } from '../../input/router';
import { BorrowedBoats } from '../../navigator/borrowed-boats';
import { applyChoices } from '../../navigator/choices';
import { Controls } from '../../navigator/controls';
import { ModeCycle } from '../../navigator/modes/mode-cycle';
import { modeKey, registeredModes } from '../../navigator/modes/registry';
import { type Blockage, NavigatorBody } from '../../navigator/navigator-body';
import { navigatorAttributes, type NavigatorOptions, OPTIONAL_MODES } from '../../navigator/options';
import { StrayHands } from '../../navigator/stray-hands';
import { ModeFeedback } from '../../navigator/view/mode-feedback';
import { NavigatorAsVisitor } from '../../navigator/visitor';
import { BORROWERS } from '../../world/boats';
import { TRAVELLERS } from '../../world/places/travellers';
import { USERS } from '../../world/places/usables';
import { VISITORS } from '../../world/visitors';
import type { BoatHelm } from '../boat/boat-helm';
import { componentOn } from '../lookup';
import { ACCESS_CHOICES, settingsOn } from '../settings/settings-mode';
import { DESCRIBERS, navigatorAddOns } from './add-ons';

const attributes = { ...navigatorAttributes };
const NEEDS_ACCESS = 'It needs the full script, or an import of aframe-singlehanded/access.';

export interface OneHandedNavigatorEvents {
  /** The mode has changed. */
  'navigator-mode': { mode: string | null; previous: string | null };
  /** The visitor has turned by `angle` degrees, right positive. A smooth turn sends one in every frame. */
  'navigator-turn': { angle: number };
  /** The visitor's feet have jumped between two points in world space. */
  'navigator-teleport': { from: Vector3; to: Vector3 };
  /** The other hand has taken over. */
  'navigator-hand': { hand: Side };
  /** The visitor stands on another solid, or on none. */
  'navigator-surface': { surface: Entity | null };
  /** The visitor's walk has been stopped by a `wall`, an `edge` of the ground or of deep water, or a no-go `zone`. Sent once for each contact. */
  'navigator-blocked': { reason: Blockage };
  /** A journey has reached its place, or come as near as ground and water allow. */
  'navigator-arrive': { place: Entity };
  /** There is no way to the place, or the way has closed and there is no other. */
  'navigator-no-route': { place: Entity };
}

/** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
export class OneHandedNavigator extends Component<typeof attributes, OneHandedNavigatorEvents> {
  static attributes = attributes;
  static isPassenger = true;
  /** The attributes as they apply: with `prefers-reduced-motion` and the visitor's own settings laid over the markup. */
  options: Readonly<NavigatorOptions> = this.data;
  /** @internal */
  controls!: Controls;
  /** @internal */
  body!: NavigatorBody;
  readonly #inputs = new InputSum();
  readonly #boats = new BorrowedBoats();
  #cycle!: ModeCycle;
  #feedback!: ModeFeedback;
  #strayHands!: StrayHands;
  #controlled!: Controlled;
  #hasTicked = false;
  /** Whether this frame's input has been acted on, which a mode that steers does before boats move. */
  #hasPlayed = false;
  #isTicking = false;
  #wasMotionReduced = false;
  #surface: Entity | null = null;
  #hand: Side = 'right';

  /** The current mode's name in lower case, or null if none is available. */
  get mode(): string | null {
    return this.scope ? this.#cycle.current : null;
  }

  /** The hand in use. */
  get activeHand(): Side {
    return this.#hand;
  }

  /** The arc's valid landing point in world space, or null. */
  get target(): Vector3 | null {
    return this.scope && this.body.aim.arc.isValid ? this.body.aim.arc.end.clone() : null;
  }

  /** The solid that is stood on, or null. */
  get surface(): Entity | null {
    return this.scope ? this.body.surface : null;
  }

  /** The `boat-helm` of the boat that the visitor is aboard, or null. */
  get helm(): BoatHelm | null {
    return (this.scope && componentOn(this.body.boat, 'boat-helm')) ?? null;
  }

  /** The `usable-object` that has the focus, or null. */
  get focus(): Entity | null {
    return USERS.on(this.el)?.focus ?? null;
  }

  /** Where the visitor is being taken, or null. */
  get destination(): Entity | null {
    return TRAVELLERS.on(this.el)?.destination ?? null;
  }

  /** The label of the action that the scan or the gaze is on, or null. */
  get highlighted(): string | null {
    return BOARDS.on(this.el)?.highlighted ?? null;
  }

  /** @internal Whether sideways flicks turn an arrow on the teleport marker. */
  get turnsMarker(): boolean {
    return this.options.teleportFacing && !!this.el.sceneEl.xrSession;
  }

  /** @internal The XR input source that points, if one does. */
  get pointer(): unknown {
    return this.controls.hands.active.source;
  }

  /** Whether a mode is in the cycle and can be used now. */
  isAvailable(name: string): boolean {
    if (!this.scope) return false;
    // Before the first frame, nobody has yet looked at what the visitor stands on.
    if (!this.#hasTicked && !this.#isTicking && this.scope.scene.hasLoaded) this.body.update(0, true);
    return this.#cycle.isAvailable(modeKey(name));
  }

  /** Changes to a mode in the cycle. Returns false, with a warning, if it is not available. */
  setMode(name: string): boolean {
    if (!this.#catchUp(true)) return false;
    const key = modeKey(name);
    const cycle = this.#cycle;
    if (cycle.isAvailable(key)) cycle.switchTo(key);
    else
      this.warn(
        `setMode("${name}") was ignored. The modes available now are ${cycle.names.filter((other) => cycle.isAvailable(other)).join(', ')}.`,
      );
    return cycle.current === key;
  }

  /** Changes to the next available mode. */
  nextMode(): void {
    if (this.#catchUp(true)) this.#cycle.switchTo(this.#cycle.after(this.#cycle.current));
  }

  /** Sets one source's stick, which holds until it sets 0, 0. Sources are summed, then clamped. */
  setInput(source: string, forward: number, right: number): void {
    this.#inputs.set(source, forward, right);
  }

  /** Walks so many of the rig's metres, as `moveRelativeTo` has it, as far as walls and ground allow. */
  walk(forward: number, right: number): void {
    if (!this.#isUsable('walk', forward + right) || !this.#catchUp()) return;
    const reason = this.body.walk(forward, right);
    if (reason) this.emit('navigator-blocked', { reason });
    this.#reportSurface();
  }

  /** Turns about the head, right positive. */
  turn(degrees: number): void {
    if (degrees === 0 || !this.#isUsable('turn', degrees) || !this.#catchUp()) return;
    this.body.turn(-degrees * RADIANS_PER_DEGREE);
    this.emit('navigator-turn', { angle: degrees });
  }

  /** From a mode's tick: shows the arc for this frame, and sets `target`. With no hand to point, it follows the view, swung to the right and shortened as given. With `turnDegrees`, an arrow on the marker shows a turn to the right, which is made on landing. */
  aim(swingDegrees = 0, shareOfRange = 1, turnDegrees?: number): void {
    if (this.scope) this.body.point(swingDegrees, shareOfRange, turnDegrees);
  }

  /** Teleports to `target`, behind the fade if there is one. Returns false if there is no target. */
  teleportToTarget(): boolean {
    const { target } = this;
    if (target && !this.body.fadeToTarget()) this.teleportTo(target, this.body.aim.heading);
    return !!target;
  }

  /** Puts the feet at a point in world space at once, and on the ground there if there is any. Nothing in the way stops it. With a `heading`, in degrees clockwise from -Z, the visitor then faces that way. */
  teleportTo(worldPoint: Point, heading?: number): void {
    if (!this.#isUsable('teleportTo', worldPoint?.x + worldPoint?.y + worldPoint?.z + (heading ?? 0))) return;
    this.#jump(() => this.body.place(new Vector3().copy(worldPoint), heading));
  }

  /** Uses the object that has the focus. Returns false if none has. */
  use(): boolean {
    return !!USERS.on(this.el)?.use();
  }

  /** Finds a way to an entity and takes it: on foot, by lift, and by a boat with `boat-pilot` where water lies between. */
  goTo(place: Entity): void {
    if (!this.#catchUp(true)) return;
    const traveller = TRAVELLERS.on(this.el);
    if (traveller) traveller.goTo(place);
    else this.warn('goTo was ignored. It needs the full script, or an import of aframe-singlehanded/places.');
  }

  /** Ends a journey at once, and stops the boat that was sent for it. */
  stopTravel(): void {
    TRAVELLERS.on(this.el)?.stopTravel();
  }

  /** Announces and returns where the visitor is and what is near, each with its distance and clock direction. */
  describe(): string {
    if (!this.#catchUp(true)) return '';
    const describe = DESCRIBERS.on(this.el);
    if (!describe) this.warn(`describe was ignored. ${NEEDS_ACCESS}`);
    return describe?.() ?? '';
  }

  /** Goes back to the starting pose. */
  reset(): void {
    this.#jump(() => this.body.walker.reset());
  }

  /** As `reset`, and puts the boats that the visitor has steered or been piloted in back where they found them. The settings' "Back to start" calls it. */
  backToStart(): void {
    this.reset();
    this.#boats.giveBack(this.helm?.el);
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#hasTicked = false;
    this.#surface = null;
    const { router } = (this.controls = new Controls(scope, this.#inputs));
    this.body = new NavigatorBody(scope, this.data, router);
    this.#cycle = new ModeCycle(this, router.reader.stick, {
      changed: (mode, previous) => this.#onModeChange(mode, previous),
      failed: (mode, hook, error) =>
        this.warn(`the ${hook} of mode "${mode}" threw ${error}. Fix it where the mode is registered.`, mode + hook),
    });
    this.#feedback = new ModeFeedback(scope, this.controls, this.#cycle);
    this.#strayHands = new StrayHands(scope);
    this.#controlled = {
      nextMode: () => (this.destination ? this.stopTravel() : this.nextMode()),
      useStick: (seconds) => this.#useStick(scope, seconds),
    };
    awaitMotionSensor(scope);
    VISITORS.take(scope, new NavigatorAsVisitor(this.body, this.controls, this.#cycle));
    BORROWERS.take(scope, this.#boats);
    scope.everyFrame(PHASE.input, (seconds) => {
      this.#hasPlayed = !!this.#cycle.mode?.steers;
      if (this.#hasPlayed) this.#play(seconds);
    });
    scope.everyFrame(PHASE.visitors, (seconds) => this.#tick(scope, seconds));
    scope.onClose(() => this.#cycle.switchTo(null));
    navigatorAddOns.startEach(scope, (start, own) => start(own));
  }

  /** @internal */
  override configure(): void {
    if (!this.scope) return;
    this.#wasMotionReduced = this.scope.clock.prefersReducedMotion;
    const markup = { ...this.data, ...ACCESS_CHOICES.on(this.el)?.choices };
    const options = applyChoices(markup, this.#wasMotionReduced, settingsOn(this.el));
    this.options = this.body.options = this.#feedback.options = options;
    this.controls.configure(options);
    this.#cycle.names = options.modes;
    this.#cycle.check();
    if (this.#hasTicked) this.#checkMarkup();
  }

  #tick(scope: Scope, seconds: number): void {
    const body = this.body;
    if (scope.clock.prefersReducedMotion !== this.#wasMotionReduced) this.configure();
    this.#isTicking = true;
    this.#cycle.seconds = seconds;
    body.update(seconds);
    if (!this.#hasTicked) this.#begin();
    if (body.walker.rescuedFrom) this.#reportJump(body.walker.rescuedFrom);
    const dueTarget = body.aim.takeDueTarget(seconds);
    if (dueTarget) this.teleportTo(dueTarget, body.aim.heading);
    this.#reportSurface();

    this.controls.isLive = body.head.hasCamera;
    if (this.controls.isLive) this.#strayHands.check();
    if (!this.#hasPlayed) this.#play(seconds);
    else if (this.scope === scope) this.#cycle.check();
    this.#hasPlayed = false;

    // A listener may have removed the component by now.
    if (this.scope === scope) {
      body.endFrame(seconds);
      this.#feedback.update(!!body.boat);
    }
    this.#isTicking = false;
  }

  /** Reads the devices, and gives their intent to the modes. */
  #play(seconds: number): void {
    const { controls } = this;
    controls.poll(seconds);
    const { side } = controls.hands.active;
    this.body.aim.side = side === 'left' ? -1 : 1;
    if (side !== this.#hand) this.emit('navigator-hand', { hand: (this.#hand = side) });
    controls.router.play(this.#controlled, seconds);
  }

  #useStick(scope: Scope, seconds: number): void {
    const cycle = this.#cycle;
    const menu = this.scope === scope && this.controls.needsRescue && cycle.find('isMenu');
    if (menu) cycle.switchTo(menu);
    if (this.scope !== scope) return;
    cycle.seconds = seconds;
    cycle.check();
    const stick = this.controls.router.readStick();
    if (stick.forward || stick.right) TRAVELLERS.on(this.el)?.hear(stick, !!cycle.mode?.steers);
    cycle.tick();
  }

  /** Only now is it known what the visitor stands on, and so which mode comes first. */
  #begin(): void {
    this.#cycle.switchTo(this.#cycle.after(null));
    this.#hasTicked = true;
    this.#checkMarkup();
    if (!this.el.querySelector('a-camera, [camera]'))
      this.warn('there is no camera inside it. Put it on an entity that contains the <a-camera>.');
  }

  #onModeChange(mode: string | null, previous: string | null): void {
    this.controls.isInMenu = !!this.#cycle.mode?.isMenu;
    this.#feedback.mode = mode;
    if (this.#cycle.mode?.steers && this.helm) this.#boats.borrow(this.helm.el);
    this.body.aim.drop();
    if (!this.#hasTicked || !this.scope) return;
    this.controls.router.awaitCentre();
    this.#feedback.announce();
    this.emit('navigator-mode', { mode, previous });
  }

  /** Readies the visitor for a call that may come from outside the frame. Returns false if the component is off. */
  #catchUp(exactly = false): boolean {
    if (!this.scope || this.#isTicking) return !!this.scope;
    this.body.update(0, exactly);
    if (!this.#hasTicked) this.#begin();
    return true;
  }

  #jump(move: () => void): void {
    if (!this.#catchUp(true)) return;
    const from = this.body.walker.body.foot.clone();
    move();
    this.#reportJump(from);
  }

  #reportJump(from: Vector3): void {
    const { walker } = this.body;
    walker.rescuedFrom = null;
    this.body.cut();
    this.emit('navigator-teleport', { from, to: walker.body.foot.clone() });
    this.#reportSurface();
  }

  #reportSurface(): void {
    const { surface } = this;
    if (surface !== this.#surface) this.emit('navigator-surface', { surface: (this.#surface = surface) });
  }

  #isUsable(method: string, sum: number): boolean {
    if (!Number.isFinite(sum)) this.warn(`${method} was ignored. Give it finite numbers.`);
    return Number.isFinite(sum);
  }

  #checkMarkup(): void {
    const ignored = (['inputStyle', 'steadying', 'guidance'] as const).find(
      (name) => this.data[name] !== attributes[name].default && !ACCESS_CHOICES.on(this.el),
    );
    if (ignored) this.warn(`${ignored} does nothing. ${NEEDS_ACCESS}`);
    for (const name of this.data.modes) {
      if (!registeredModes.has(name) && !OPTIONAL_MODES.includes(name))
        this.warn(
          `modes has "${name}", which is skipped until it is registered. Use ${[...registeredModes.keys()].join(', ')}.`,
          name,
        );
    }
  }
}

declare module '../lookup' {
  interface Components {
    'one-handed-navigator': OneHandedNavigator;
  }
}
