import { Vector3 } from 'three';
import { translate } from '../../../access/guidance/strings';
import { HullShape } from '../../../boat/collisions/hull-shape';
import { Fleet } from '../../../boat/fleet';
import { Chart } from '../../../boat/pilot/chart';
import { along } from '../../../boat/pilot/plan';
import type { Entity } from '../../../core/entity';
import { findService } from '../../../core/scope';
import { BOATS } from '../../../world/boats';
import { Vessel } from '../../../world/hull/vessel';
import type { Edge } from '../../../world/solids/outline';
import { Part } from '../../../world/solids/part';
import { nameOf, nameOfPart } from './names';

/** In the hull's radii: an overlap that would be a blow and not a brush, and the shortest step between soundings. */
const BLOW = 0.3;
const LEAST_STEP = 0.6;

const point = new Vector3();

/** The water round one boat, as its pilot would find it. */
export class Waters {
  readonly #shapes: HullShape[] = [];

  private constructor(readonly chart: Chart) {}

  /** Undefined for what is not a boat under power. `known` is kept if it is still right. */
  static around(boat: Entity | null, known?: Waters): Waters | undefined {
    const vessel = boat && BOATS.on(boat) && findService(Vessel, boat);
    const fleet = boat && findService(Fleet, boat.sceneEl);
    if (!vessel || !fleet) return undefined;
    return known?.chart.boat === vessel ? known : new Waters(new Chart(fleet.collisions, vessel));
  }

  /** Call it before `run`. Returns false for a boat that meets nothing. */
  survey(): boolean {
    const { chart } = this;
    const { boats } = chart.collisions;
    if (!chart.locate().radius) return false;
    chart.outline(chart.length);
    chart.afloat.length = 0;
    for (let index = 0; index < boats.length; index++) {
      const other = (this.#shapes[index] ??= new HullShape()).fit(boats[index]);
      if (chart.meets(other)) chart.afloat.push(other);
    }
    this.#shapes.length = boats.length;
    return true;
  }

  /** How far the boat's middle can go along a yaw before it hits something. Infinity if that is beyond `range`. */
  run(yaw: number, range: number, blow = BLOW): number {
    const { chart } = this;
    const { radius } = chart.hull;
    for (let metres = radius; metres < range;) {
      const spare = chart.sound(along(chart.middle, yaw, metres, point), 2 * chart.length);
      if (spare < -blow * radius) return metres;
      metres += Math.max(spare, LEAST_STEP * radius);
    }
    return Infinity;
  }

  /** What the last `run` hit. */
  get nameOfHit(): string {
    const { edges, count } = this.chart.slider;
    const gapOf = ({ distance, margin }: Edge) => (margin ? distance - margin : Infinity);
    const hit = edges.slice(0, count).sort((one, other) => gapOf(one) - gapOf(other))[0]?.obstacle;
    if (!(hit instanceof Part)) return nameOf(hit?.el) || translate('spokenObstacle');
    return nameOfPart(hit) || translate(hit.deck ? 'spokenObstacle' : 'spokenLand');
  }
}
