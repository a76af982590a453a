import { Vector3 } from 'three';
import { findEntities } from '../../aframe/selectors';
import type { Entity } from '../../core/entity';
import { BERTHS, TRAVELLERS } from '../../world/places/travellers';
import { VISITORS } from '../../world/visitors';
import type { Chart } from './chart';
import type { Errand } from './course';

/** A selector that matches nothing is looked up again this often, and is warned of after this long. In seconds. */
const RETRY_SECONDS = 0.5;
const GRACE_SECONDS = 2;
/** Someone who is walking this near the hull's side, in metres and m/s, is stepping aboard or ashore. */
const GANGWAY = 1.5;
const WALKING = 0.3;
/** They hold the boat for this long after their last step, but not for ever. In seconds. */
const HOLD_SECONDS = 1.5;
const LONGEST_HOLD = 20;

const point = new Vector3();

export interface RouteOptions {
  readonly route: string[];
  readonly loop: boolean;
  readonly wait: number;
}

/** Works through a `route`: which stop is next, and when to leave for it. */
export class Schedule {
  stops: Entity[] = [];
  /** False while the route is set aside, and once it is over. */
  isRunning = true;
  /** The seconds until it may leave. */
  waitLeft = 0;
  #done = 0;
  #last: Entity | undefined;
  #age = 0;
  #sinceLookup = Infinity;
  #isMissing = false;
  #held = 0;
  readonly #visitorsWere = new WeakMap<Entity, Vector3>();

  constructor(
    readonly el: Entity,
    readonly route: string[],
    readonly onMissing: (selector: string) => void,
  ) {}

  /** How many stops it has called at on this round, or -1 while it is not running. */
  get progress(): number {
    return this.isRunning ? this.#done : -1;
  }

  /** Takes up the progress that another page has made, so that this one can carry on from there. */
  mirror(progress: number, wait: number): void {
    this.waitLeft = wait;
    if (progress === this.progress && this.stops.length) return;
    this.isRunning = progress >= 0;
    if (!this.isRunning) return;
    this.#lookUp();
    this.#done = Math.min(progress, this.stops.length);
    this.#last = this.stops[this.#done - 1];
  }

  /** The stop has been called at, or given up. */
  tickOff(stop: Entity, wait: number): void {
    this.#last = stop;
    this.#done++;
    this.#held = 0;
    // Someone on a journey may be waiting to step on or off, and needs a moment to begin.
    const isAwaited = BERTHS.on(stop) && TRAVELLERS.all(stop.sceneEl).some(({ destination }) => destination);
    this.waitLeft = Math.max(wait, isAwaited ? HOLD_SECONDS : 0);
  }

  /** Begins again if it was over. */
  resume(): void {
    if (this.#done >= this.stops.length) this.#done = 0;
    this.isRunning = true;
    this.waitLeft = 0;
  }

  /** Call in every frame. For a boat that `isFree`, gives the next errand once it is due. */
  step(seconds: number, chart: Chart, { loop, wait }: RouteOptions, isFree: boolean): Errand | undefined {
    this.#age += seconds;
    this.#sinceLookup += seconds;
    if (this.#sinceLookup > RETRY_SECONDS && (this.#isMissing || !this.#last)) this.#lookUp();
    if (!isFree) return undefined;
    this.waitLeft -= seconds;
    const isBoarding = this.#held < LONGEST_HOLD && this.#isAnyoneBoarding(chart, seconds);
    if (isBoarding && this.waitLeft < HOLD_SECONDS && BERTHS.on(this.#last)) {
      this.#held += seconds;
      this.waitLeft = HOLD_SECONDS;
    }
    if (this.waitLeft > 0) return undefined;

    this.#lookUp();
    const { stops } = this;
    const isLoop = loop && stops.length > 1;
    if (isLoop) this.#done %= stops.length;
    const place = stops[this.#done];
    if (!place) {
      this.isRunning = this.#isMissing;
      this.waitLeft = RETRY_SECONDS;
      return undefined;
    }
    const next = stops[this.#done + 1] ?? (isLoop ? stops[0] : undefined);
    return { place, next: wait || BERTHS.on(place) ? undefined : next };
  }

  #lookUp(): void {
    this.#sinceLookup = 0;
    this.#isMissing = false;
    const stops = (this.stops = this.route.flatMap((selector) => {
      const found = findEntities(this.el.sceneEl, selector).filter((stop) => stop !== this.el);
      this.#isMissing ||= !found.length;
      if (!found.length && this.#age > GRACE_SECONDS) this.onMissing(selector);
      return found;
    }));
    // Stops may have come or gone since the last was called at.
    const last = this.#last;
    if (last && this.#done && stops[this.#done - 1] !== last) {
      this.#done = stops.indexOf(last) + 1 || this.#done - 1;
      this.#last = stops[this.#done - 1];
    }
  }

  #isAnyoneBoarding(chart: Chart, seconds: number): boolean {
    let isBoarding = false;
    for (const { el, foot } of VISITORS.all(this.el.sceneEl)) {
      const was = this.#visitorsWere.get(el) ?? foot.clone().setY(0);
      const isWalking = point.copy(foot).setY(0).distanceTo(was) > WALKING * seconds;
      this.#visitorsWere.set(el, was.copy(point));
      chart.slider.clear();
      chart.add(chart.hull);
      // The gap is for a hull's width, and a visitor is a point.
      isBoarding ||= isWalking && Math.abs(chart.gap(point) + chart.hull.radius) < GANGWAY;
    }
    return isBoarding;
  }
}
