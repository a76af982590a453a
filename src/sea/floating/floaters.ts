import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Roster } from '../../core/roster';
import type { Scope } from '../../core/scope';
import type { Vessel } from '../../world/hull/vessel';
import { wavesOf } from '../seas';
import type { Waves } from '../waves';
import type { Floating } from './floating';
import type { RestingPose } from './resting-pose';

interface Floater {
  readonly el: Entity;
  readonly vessel: Vessel;
  readonly floating: Floating;
  readonly pose: RestingPose;
  /** Whether the visitor's view would rock with it. */
  rocksView(): boolean;
}

/** Steps everything that floats in a scene, with or without an engine. */
export class Floaters {
  /** Those that are not paused. */
  readonly active = new Roster<Floater>();
  #waves: Waves | undefined;
  #prefersReducedMotion = false;

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.floating, (seconds) => {
      this.#waves = wavesOf(scope.scene);
      this.#prefersReducedMotion = scope.clock.prefersReducedMotion;
      this.active.run(this.#step, seconds);
    });
  }

  readonly #step = (floater: Floater, seconds: number): void => {
    const { vessel, floating, pose } = floater;
    const waves = this.#waves;
    vessel.readEntity();
    floating.isSteady = this.#prefersReducedMotion && floater.rocksView();
    floating.isOnSea = !!waves;
    if (waves) floating.buoyancy.advance(seconds, waves, vessel.state, vessel.hull);
    floating.advance(seconds, vessel.state);
    pose.offsetBy(floating, seconds);
  };
}
