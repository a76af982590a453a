import { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Roster } from '../../core/roster';
import type { Scope } from '../../core/scope';
import type { Vessel } from '../../world/hull/vessel';
import { highestAt } from '../../world/water/water';
import { SEAS } from '../seas';
import type { Waves } from '../waves';
import type { Floating } from './floating';
import type { RestingPose } from './resting-pose';

export interface Floater {
  readonly el: Entity;
  readonly vessel: Vessel;
  readonly floating: Floating;
  readonly pose: RestingPose;
  /** Whether the visitor's view would rock with it. */
  rocksView(): boolean;
}

const place = new Vector3();

/** Steps everything that floats in a scene, with or without an engine. */
export class Floaters {
  readonly all: Floater[] = [];
  /** Those that are not paused. */
  readonly active = new Roster<Floater>();
  #seas: readonly Waves[] = [];
  #prefersReducedMotion = false;

  constructor(scope: Scope) {
    scope.everyFrame(PHASE.floating, (seconds) => {
      this.#seas = SEAS.all(scope.scene);
      this.#prefersReducedMotion = scope.clock.prefersReducedMotion;
      this.active.run(this.#step, seconds);
    });
  }

  readonly #step = (floater: Floater, seconds: number): void => {
    const { vessel, floating, pose } = floater;
    vessel.readEntity();
    const waves = this.#seaUnder(vessel);
    floating.isSteady = this.#prefersReducedMotion && floater.rocksView();
    floating.isOnSea = !!waves;
    if (waves) floating.buoyancy.advance(seconds, waves, vessel.state, vessel.hull);
    floating.advance(seconds, vessel.state);
    pose.offsetBy(floating, seconds);
  };

  #seaUnder({ object, state }: Vessel): Waves | null {
    const seas = this.#seas;
    if (seas.length === 1 && seas[0].isEndless) return seas[0];
    return state.parent && highestAt(seas, place.copy(object.position).applyMatrix4(state.parent));
  }
}
