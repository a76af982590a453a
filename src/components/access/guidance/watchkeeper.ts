import { compassOf, distanceOf, sentences } from '../../../access/guidance/directions';
import { URGENCY } from '../../../access/guidance/speech-queue';
import { translate } from '../../../access/guidance/strings';
import { berthOf } from '../../../boat/pilot/berth';
import { headingOf } from '../../../boat/pilot/plan';
import type { Entity } from '../../../core/entity';
import { RADIANS_PER_DEGREE, wrapAngle } from '../../../core/math/scalar';
import { scaleOf } from '../../../core/math/transform';
import type { Scope } from '../../../core/scope';
import { BOATS } from '../../../world/boats';
import { PILOTS } from '../../../world/places/travellers';
import { nameOf } from './names';
import { tellSpeed } from './surroundings';
import { LOOK_SECONDS, type Teller } from './teller';
import { Waters } from './waters';

/** The least time between two reports of speed and heading, and between two warnings, in seconds. */
const REPORT_SECONDS = 8;
const WARNING_SECONDS = 5;
/** A change that is worth a report: in m/s, or as a share of the speed if that is more, and in radians. */
const NEW_SPEED = 0.9;
const NEW_SHARE = 0.25;
const NEW_HEADING = 30 * RADIANS_PER_DEGREE;
const UP_TO_SPEED = 0.93;
/** The time that it takes to hear a warning and let go, in seconds. */
export const REACTION_SECONDS = 1.5;
/** Slower than this, in m/s, a boat comes to no harm, and has to be able to come alongside. */
const HARMLESS = 1;
/** A boat that never slows by itself is taken to stop in this long, by going astern. */
const LONGEST_STOP_SECONDS = 6;

/** How far a boat carries on for each m/s, once the throttle is let go. */
export const coastingSeconds = ({ chart }: Waters) =>
  Math.min(1 / chart.boat.state.handling.coastDecay, LONGEST_STOP_SECONDS);

/** In the world's metres a second. */
export const speedOf = ({ chart }: Waters) => chart.boat.state.velocity.ahead * scaleOf(chart.hull.parent);

/** Tells a visitor who is aboard their speed and heading, what is in the boat's way, and when it moors. */
export class Watchkeeper {
  #waters: Waters | undefined;
  #speedTold = 0;
  #yawTold: number | undefined;
  #sinceReport = Infinity;
  #sinceWarning = Infinity;

  constructor(
    scope: Scope,
    readonly teller: Teller,
  ) {
    const onBoard = (types: string, hear: (event: CustomEvent<{ other: Entity; speed: number }>) => void) =>
      scope.listen(scope.scene, types, (event: CustomEvent) => event.target === teller.standpoint.boat && hear(event));
    onBoard('boat-moor boat-unmoor', ({ type }) => {
      this.#speedTold = 0;
      teller.tell('', 'helm');
      teller.tell(translate(type === 'boat-moor' ? 'toldMoored' : 'toldUnmoored'), 'berth', 1, URGENCY.message);
    });
    onBoard('boat-collision', ({ detail: { other, speed } }) => {
      const name = nameOf(other) || translate('spokenObstacle');
      teller.signals.play('wall');
      if (teller.standpoint.isSteering && speed > HARMLESS)
        teller.tell(translate('toldBump', { name }), 'bump', WARNING_SECONDS, URGENCY.message);
    });
  }

  /** Call every `LOOK_SECONDS`. */
  look(): void {
    const { boat, isSteering } = this.teller.standpoint;
    // A boat may be left to run with its throttle latched, while the visitor listens.
    const isTheirs = isSteering || !!this.teller.access.navigator?.helm;
    const waters = (this.#waters = Waters.around(isTheirs ? boat : null, this.#waters));
    this.#sinceReport += LOOK_SECONDS;
    this.#sinceWarning += LOOK_SECONDS;
    if (!boat || !waters || PILOTS.on(boat)?.destination || berthOf(boat)) return void (this.#yawTold = undefined);
    const yaw = headingOf(waters.chart.locate());
    this.#warn(waters, yaw);
    // A report that waited its turn would be out of date.
    if (this.#sinceReport >= REPORT_SECONDS && this.teller.speech.isIdle) this.#report(BOATS.on(boat)?.speed ?? 0, yaw);
  }

  #report(speed: number, yaw: number): void {
    const told = this.#speedTold;
    const isNewSpeed = speed ? Math.abs(speed - told) > Math.max(NEW_SPEED, NEW_SHARE * Math.abs(told)) : !!told;
    const isNewHeading =
      Math.abs(wrapAngle(yaw - (this.#yawTold ??= yaw))) > NEW_HEADING && compassOf(-yaw) !== compassOf(-this.#yawTold);
    const { throttle, handling } = (this.#waters as Waters).chart.boat.state;
    // A boat that is still gathering way would be told of twice.
    const isGathering =
      throttle > 0 && speed < UP_TO_SPEED * throttle * handling.maxSpeed && this.#sinceReport < 2 * REPORT_SECONDS;
    if (!isNewSpeed && !isNewHeading) return void (this.#sinceReport = REPORT_SECONDS);
    if (isGathering) return;
    if (isNewSpeed) this.#speedTold = speed;
    if (isNewHeading) this.#yawTold = yaw;
    // Whoever steers by the beacon has enough to listen to.
    this.#sinceReport = this.teller.destination ? -REPORT_SECONDS : 0;
    const heading = translate('toldHeading', { compass: compassOf(-yaw) });
    this.teller.tell(sentences(isNewSpeed && tellSpeed(speed), isNewHeading && heading), 'helm');
  }

  #warn(waters: Waters, yaw: number): void {
    const speed = speedOf(waters);
    if (Math.abs(speed) < HARMLESS || !waters.survey()) return;
    const { length, hull } = waters.chart;
    const toBow = length / 2 - hull.radius;
    const needed = Math.abs(speed) * (coastingSeconds(waters) + REACTION_SECONDS);
    const run = waters.run(speed < 0 ? yaw + Math.PI : yaw, toBow + needed + hull.radius);
    if (run === Infinity) return;
    this.teller.signals.play('danger');
    if (this.#sinceWarning < WARNING_SECONDS) return;
    this.#sinceWarning = 0;
    const blanks = { name: waters.nameOfHit, distance: distanceOf(run - toBow) };
    const warning = translate(speed < 0 ? 'toldBehind' : 'toldAhead', blanks);
    const side = speed > 0 ? this.teller.helmSide : 0;
    const text = side ? translate(side < 0 ? 'leadLeft' : 'leadRight', { warning }) : warning;
    this.teller.tell(text, 'danger', 0, URGENCY.warning);
  }
}
