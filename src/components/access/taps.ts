import { type Ray, Vector3 } from 'three';
import { RayCursor } from '../../access/head/ray-cursor';
import { translate } from '../../access/taps/strings';
import { XRPointers } from '../../access/taps/xr-pointers';
import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { SWITCHES } from '../../input/boards';
import { TRAVELLERS } from '../../world/places/travellers';
import { Probe } from '../../world/solids/probe';
import { Solids } from '../../world/solids/solids';
import type { Access } from './access';
import { boardFor, type VisitorBoard } from './board/visitor-board';
import { followDisplay } from './display';
import { scrollActions } from './screen-actions';
import { TapToGo } from './tap-to-go';

/** A beam ends in a dot on a solid that is within this many metres. */
const FARTHEST_DOT = 30;

const end = new Vector3();

/** In VR, a trigger or a pinch takes the action that it points at, or else is a tap on the scene. */
function pointAndSelect(scope: Scope, session: XRSession, access: Access, shown: VisitorBoard, toGo: TapToGo): void {
  const pointers = new XRPointers(scope, session);
  const cursor = new RayCursor(scope);
  const { board, hit } = shown;
  const probe = new Probe(scope.use(Solids).world);
  const distanceToSolid = (ray: Ray) => {
    probe.floor = access.navigator?.body.walker.body.footing.floor ?? null;
    probe.selectAlong(ray.origin, ray.at(FARTHEST_DOT, end));
    return FARTHEST_DOT * (probe.cast(ray.origin, end) ? probe.share : 1);
  };
  // While there is something to point with, a select has no other job. A gamepad alone keeps its mode button.
  let claim: Scope | undefined;
  const claimButtons = (isClaimed: boolean) => {
    if (isClaimed === !!claim) return;
    claim?.close();
    claim = isClaimed ? new Scope(scope.el) : undefined;
    if (claim) SWITCHES.take(claim, true);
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
    // Of two that are on the board, the one that last selected wins.
    for (let index = tracked.length; !selected && index--;) {
      if (shown.indexOn(tracked[index].ray) >= 0) pointer = tracked[index];
    }
    board.highlighted = pointer && access.isLive ? shown.indexOn(pointer.ray) : -1;
    if (!pointer || !access.isLive) return cursor.hide();
    const distance = hit.isNear ? hit.distance : distanceToSolid(pointer.ray);
    cursor.show(pointer.ray, distance, pointers.hasBeam(pointer), distance < FARTHEST_DOT);
    if (!selected) return;
    // A select that just misses the board was meant for it.
    if (hit.isNear) shown.take();
    else toGo.answer(pointer.ray);
  });
}

/** No button says that the ground can be tapped, so the board does, until the visitor has gone somewhere. */
function hintAtGround(scope: Scope, access: Access, { board, motion }: VisitorBoard): void {
  let hasMoved = false;
  scope.everyFrame(PHASE.feedback, () => {
    hasMoved ||= motion.isMoving;
    const isWanted = !hasMoved && !board.depth && !motion.boat && !access.menu?.shownIn && TRAVELLERS.on(access.el);
    board.hint = isWanted ? translate('tapSky') : '';
  });
  scope.onClose(() => (board.hint = ''));
}

export function offerTaps(scope: Scope, access: Access): void {
  access.runWhile(
    scope,
    ({ inputStyle }) => inputStyle === 'taps',
    (own) => {
      const shown = boardFor(own, access);
      const toGo = new TapToGo(own, access, shown.motion);
      shown.add(own, scrollActions(own));
      followDisplay(
        own,
        (inHeadset, session) => pointAndSelect(inHeadset, session, access, shown, toGo),
        (onScreen) => hintAtGround(onScreen, access, shown),
      );
    },
  );
}
