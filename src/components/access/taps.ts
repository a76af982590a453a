import { RayCursor } from '../../access/head/ray-cursor';
import { XRPointers } from '../../access/taps/xr-pointers';
import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { SWITCHES } from '../../input/boards';
import type { Access } from './access';
import { boardFor, type VisitorBoard } from './board/visitor-board';
import { followDisplay } from './display';
import { scrollActions } from './screen-actions';
import { TapToGo } from './tap-to-go';

/** Where a hand points at nothing of ours, its beam is drawn as if for something this many metres off. */
const FREE_BEAM = 1;

/** In VR, a trigger or a pinch takes the action that it points at, or else is a tap on the scene. */
function pointAndSelect(scope: Scope, session: XRSession, access: Access, shown: VisitorBoard, toGo: TapToGo): void {
  const pointers = new XRPointers(scope, session);
  const cursor = new RayCursor(scope);
  const { board, hit } = shown;
  // While there is something to point with, a select has no other job. A gamepad alone keeps its mode button.
  let claim: Scope | undefined;
  const claimButtons = (isClaimed: boolean) => {
    if (isClaimed === !!claim) return;
    claim?.close();
    claim = isClaimed ? new Scope(scope.el) : undefined;
    if (claim) SWITCHES.take(claim, pointers);
  };
  scope.listen(session, 'selectstart', () => claimButtons(true));
  scope.onClose(() => {
    claimButtons(false);
    board.highlighted = -1;
  });
  scope.everyFrame(PHASE.feedback, () => {
    claimButtons(session.inputSources.length > 0);
    pointers.update(access.options.steadying);
    const { selected, tracked } = pointers;
    let pointer = selected ?? tracked.at(0);
    for (const other of tracked) if (!selected && shown.indexOn(other.ray) >= 0) pointer = other;
    board.highlighted = pointer && access.isLive ? shown.indexOn(pointer.ray) : -1;
    if (!pointer || !access.isLive) return cursor.hide();
    cursor.show(pointer.ray, hit.isNear ? hit.distance : FREE_BEAM, pointers.hasBeam(pointer), hit.isNear);
    if (!selected) return;
    // A select that just misses the board was meant for it.
    if (hit.isNear) shown.take();
    else toGo.answer(pointer.ray);
  });
}

export function offerTaps(scope: Scope, access: Access): void {
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'taps',
    (own) => {
      const shown = boardFor(own, access);
      const toGo = new TapToGo(own, access, shown.motion);
      shown.add(own, scrollActions(own));
      followDisplay(own, (inHeadset, session) => pointAndSelect(inHeadset, session, access, shown, toGo));
    },
  );
}
