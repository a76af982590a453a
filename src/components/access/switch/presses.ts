import { Buttons } from '../../../access/switch/buttons';
import { isOnScene, nameOfPointer, RestingPointer } from '../../../access/switch/pointer';
import { HandTracking } from '../../../aframe/webxr';
import type { Entity } from '../../../core/entity';
import type { Scope } from '../../../core/scope';
import { wishes } from '../../../core/wishes';
import { SWITCHES } from '../../../input/boards';
import { Keyboard, RANK } from '../../../input/keyboard';
import { Overlay } from '../../../ui/overlay';
import { componentOn } from '../../lookup';
import type { Access } from '../access';

const USUAL_KEYS = ['Space', 'Enter'];

/** The page's keys stay switches when the visitor chooses others, so that no such choice can take theirs away. */
export function switchKeysOf({ navigator }: Access): string[] {
  const given = navigator?.options.modeKeys ?? USUAL_KEYS;
  return [...wishes.keysFor('mode', given), ...(navigator?.data.modeKeys ?? given)];
}

/** Takes everything that can be a switch for `press`, and keeps it from its usual job. Each switch has its own name. */
export function takeSwitches(scope: Scope, access: Access, press: (name: string) => void): void {
  const hear = (name: string) => access.isLive && scope.el.isPlaying && press(name);
  SWITCHES.take(scope, true);
  scope.use(HandTracking);
  new Buttons(scope, { press: hear });
  scope.use(Keyboard).join(scope, {
    // Above the rule for repeated keys too, since the scan has its own.
    rank: RANK.panel + 20,
    scope: () => access.navigator?.options.keyScope ?? componentOn(access.el, 'keyboard-boat')?.data.scope ?? 'auto',
    wants: (code) => access.isLive && switchKeysOf(access).includes(code),
    press: hear,
  });

  const { root } = scope.use(Overlay);
  const pointer = new RestingPointer(scope);
  let isTaken = false;
  const onDown = (event: PointerEvent) => {
    // A button that a carer aims at is theirs.
    const isOnControl = root.contains(event.composedPath()[0] as Node) && !pointer.isAimed(event);
    isTaken = access.isLive && scope.el.isPlaying && (isOnControl || isOnScene(scope, root, event));
    if (!isTaken) return;
    event.stopPropagation();
    scope.scene.canvas.focus({ preventScroll: true });
    if (event.isPrimary) hear(nameOfPointer(event));
  };
  // What follows the press would drag the view, or click what the pointer is over. A key's click has no `detail`.
  const swallow = (event: UIEvent) => {
    if (!isTaken || !event.isTrusted || (event.type === 'click' && !event.detail)) return;
    event.stopPropagation();
    if (!event.type.startsWith('touch')) event.preventDefault();
  };
  // A page's laser would click whatever the controller happens to point at. A cursor that fuses needs no press.
  const keepFromCursor = (event: CustomEvent<{ cursorEl?: Entity; by?: Entity } | null>) => {
    const cursor = event.detail?.cursorEl?.components.cursor as { data: { fuse: boolean } } | undefined;
    if (cursor && !cursor.data.fuse && !event.detail?.by && access.isLive) event.stopPropagation();
  };
  scope.listen(document, 'click', keepFromCursor, true);
  scope.listen(document, 'pointerdown', onDown, true);
  scope.listen(document, 'mousedown touchstart click contextmenu', swallow, true);
}
