import type { Scope } from '../../../core/scope';
import { Sounds } from '../../../ui/sounds';
import { DESCRIBERS } from '../../navigator/add-ons';
import type { Access } from '../access';
import { Guidance, GUIDED } from './guidance';
import { Standpoint } from './standpoint';
import { tellWhere } from './surroundings';
import { announceOnce, WaysIn } from './ways-in';

/** Saved choices have been read by then. */
const LOADING_HALF_FRAMES = 8;

function describe(access: Access): string {
  const guidance = GUIDED.on(access.el);
  if (guidance) return guidance.describe();
  const text = tellWhere(new Standpoint(access));
  announceOnce(access.scope.scene, text);
  return text;
}

/** All that access has for a visitor without sight. Until they ask, it is one hidden button and `describe`. */
export function startGuidance(scope: Scope, access: Access): void {
  const startedAt = scope.clock.halfFrames;
  DESCRIBERS.take(scope, () => describe(access));
  access.runWhile(
    scope,
    ({ guidance }) => guidance !== 'off',
    (own) => new Guidance(own, access, scope.clock.halfFrames > startedAt + LOADING_HALF_FRAMES),
  );
  access.runWhile(
    scope,
    () => !!access.menu,
    (own) => own.use(WaysIn).offer(own, access),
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
