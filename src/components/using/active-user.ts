import { Matrix4 } from 'three';
import { HeadTracker } from '../../aframe/head-tracker';
import type { Entity } from '../../core/entity';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Overlay } from '../../ui/overlay';
import { Carry } from '../../using/carry';
import { OneClick } from '../../using/one-click';
import { isMenuOpen } from '../../using/open-menus';
import { Range } from '../../using/range';
import { HELM_EYES, Reach } from '../../using/reach';
import type { Usable } from '../../using/usable';
import { Highlight } from '../../using/view/highlight';
import { BEACONS } from '../../world/places/travellers';
import { type User, USERS } from '../../world/places/usables';
import { Solids } from '../../world/solids/solids';
import { VISITORS } from '../../world/visitors';
import { WATERS } from '../../world/water/water';
import { componentOn } from '../lookup';
import { type Devices, titleOf, USE_MODE, UseControls } from './use-controls';

/** The state that `surface-rider`, solids and super-hands know a held thing by. */
const HELD = 'grabbed';

type Stateful = Entity & Record<'addState' | 'removeState', (state: string) => void>;

/** The visitor, as a rig or a boat, among usable objects: what has their focus, and what they carry. */
export class ActiveUser implements User {
  readonly range: Range;
  readonly #reach: Reach;
  readonly #head = new Matrix4().makeTranslation(0, HELM_EYES, 0);
  readonly #tracker: HeadTracker | undefined;
  readonly #navigator;
  readonly #controls: UseControls;
  readonly #highlight: Highlight;
  readonly #click: OneClick;
  readonly #overlay: Element;
  #focus: Usable | null = null;
  /** What the visitor has moved the focus to, in the `use` mode. */
  #chosen: Usable | null = null;
  #carry: Carry | null = null;
  /** The mode to go back to when nothing is left in range: the helm, or the last in which the stick was pushed. */
  #modeBefore: string | null = null;
  #isEnded = false;

  constructor(
    readonly scope: Scope,
    readonly devices: Devices | undefined,
  ) {
    const { el } = scope;
    this.#navigator = componentOn(el, 'one-handed-navigator');
    this.#tracker = this.#navigator && new HeadTracker(scope, el.object3D, this.#head);
    this.#reach = new Reach(scope.use(Solids).world);
    this.range = new Range(scope, this.#reach);
    this.#highlight = new Highlight(scope);
    this.#click = new OneClick(scope);
    this.#overlay = scope.use(Overlay).root;
    this.#controls = new UseControls(scope, devices, this);
    USERS.take(scope, this);
    scope.onClose(() => {
      this.#isEnded = true;
      this.#putDown();
      this.#leaveMode();
      this.#setFocus(null);
    });
  }

  get focus(): Entity | null {
    return this.#focus?.el ?? null;
  }

  get carried(): Usable | null {
    return this.#carry?.usable ?? null;
  }

  get #view(): Matrix4 {
    return currentMatrix(this.scope.scene.camera);
  }

  /** False in a menu, while the rig is paused, and while its camera is not the one in use. */
  get #isAble(): boolean {
    const { el, scene } = this.scope;
    const visitor = VISITORS.on(el);
    return el.isPlaying && (!visitor || (visitor.isLive && !visitor.isInMenu)) && !isMenuOpen(scene, this.#overlay);
  }

  use(isByButton = false): boolean {
    const usable = this.#focus;
    const by = this.scope.el;
    if (!usable || !this.#isAble) return false;
    if (usable.canBeCarried) {
      const wasCarried = usable === this.carried;
      this.#putDown();
      if (!wasCarried) {
        this.#carry = new Carry(usable, this.#reach);
        (usable.el as Stateful).addState(HELD);
      }
    }
    usable.el.emit('usable-use', { by });
    this.#click.send(usable, by, isByButton);
    return true;
  }

  /** Uses something in range, whether or not it has the focus. */
  useChosen(usable: Usable, isByButton = false): void {
    this.#setFocus(usable);
    this.use(isByButton);
  }

  /** What using it would do, in words. */
  titleOf(usable: Usable): string {
    return titleOf(usable, usable === this.carried);
  }

  /** Moves the focus to the right (1) or to the left (-1). */
  moveFocus(way: number): void {
    this.#setFocus((this.#chosen = this.range.findBeside(this.#view, this.#focus, way)));
  }

  focusOn(machine: Entity): void {
    const others = this.range.inRange.filter((usable) => usable !== this.carried);
    const own = others.find(({ el }) => el.contains(machine) || machine.contains(el));
    this.#chosen = own ?? others.sort((one, other) => one.distance - other.distance)[0] ?? null;
  }

  /** For an object that is no longer usable. */
  forget(usable: Usable): void {
    usable.isInRange = false;
    if (usable === this.carried) this.#putDown();
    if (usable === this.#focus) this.#setFocus(null);
  }

  update(): void {
    const { range } = this;
    const isInMode = this.#navigator?.mode === USE_MODE;
    this.#followVisitor(isInMode);
    const held = this.carried;
    if (held && !(held.canBeCarried && held.isPresent && held.el.is(HELD))) this.#putDown();
    this.#carry?.follow();
    range.update(this.#focus, this.carried);
    if (!isInMode || !this.#chosen?.isInRange) this.#chosen = null;
    if (!range.inRange.length) this.#leaveMode();
    const view = this.#view;
    // A visitor who has guidance cannot tell what is in view.
    const isAnyWay = isInMode || !!BEACONS.on(this.scope.el);
    const next = this.#chosen ?? this.carried ?? range.findNearest(view, this.#focus, isAnyWay);
    this.#setFocus(next && this.#isAble ? next : null);
    // A listener may have removed the last usable object by now.
    if (this.#isEnded) return;
    const isCarried = this.#focus === this.carried;
    this.#highlight.show(isCarried ? null : this.#focus, view);
    this.#controls.update(this.#focus, isCarried, isInMode, this.#reach.boat);
    if (this.#controls.buttons.isHeld) this.#click.hold();
  }

  #followVisitor(isInMode: boolean): void {
    const { el } = this.scope;
    const reach = this.#reach;
    const navigator = this.#navigator;
    const visitor = VISITORS.on(el);
    if (!navigator || !visitor) {
      reach.boat = el;
    } else if (isInMode || visitor.isInMenu) {
      // Someone who has come from the helm keeps the boat's reach, or the mode would be gone as they entered it.
      if (reach.boat !== visitor.boat) reach.boat = null;
    } else {
      const { forward, right } = navigator.controls.router.reader.stick;
      reach.boat = visitor.isSteering ? visitor.boat : null;
      // A list is no way to get about.
      if (reach.boat || ((forward || right) && navigator.mode !== 'places')) this.#modeBefore = navigator.mode;
    }
    this.#tracker?.read();
    reach.follow(el, this.#head);
  }

  /** Left to itself, the cycle would start again from its first mode. */
  #leaveMode(): void {
    const navigator = this.#navigator;
    const mode = this.#modeBefore;
    if (navigator?.mode === USE_MODE && mode && navigator.isAvailable(mode)) navigator.setMode(mode);
  }

  #setFocus(next: Usable | null): void {
    const last = this.#focus;
    if (next === last) return;
    this.#focus = null;
    last?.component.emit('usable-blur');
    if (!next?.isInRange || this.#isEnded) return;
    this.#focus = next;
    next.component.emit('usable-focus');
  }

  #putDown(): void {
    const carry = this.#carry;
    const el = carry?.usable.el as Stateful | undefined;
    this.#carry = null;
    if (!el?.is(HELD)) return;
    carry?.putDown(WATERS.all(this.scope.scene));
    el.removeState(HELD);
  }
}
