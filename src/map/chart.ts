import { type Object3D, Vector3 } from 'three';
import type { Scope } from '../aframe/scope';
import type { HullBody } from '../boat/hull-body';
import { Waters } from '../boat/waters';
import { clamp, FULL_TURN, RADIANS_PER_DEGREE } from '../math/scalar';
import { yawOf } from '../math/transform';
import { INK } from '../ui/panel';
import { Compass, SIDE } from './compass';
import { Land } from './land';
import { Markers } from './markers';

/** A marker beyond the map is held this far from the middle, as a share of the side. */
const RIM = 0.4;

const place = new Vector3();

/** Draws the north-up map around a boat. North is -Z. */
export class Chart {
  /** Metres across. */
  range = 100;
  /** Shrinks the symbols on a large map. */
  symbolScale = 1;
  readonly markers: Markers;
  readonly #centre = new Vector3();
  readonly #land: Land;
  readonly #compass: Compass;
  readonly #boats: HullBody[];
  readonly #arrow = new Path2D('M0-8 5.5 7 0 4-5.5 7z');

  constructor(readonly scope: Scope) {
    const waters = scope.use(Waters);
    this.markers = scope.use(Markers);
    this.#land = new Land(waters.world.ashore);
    this.#compass = new Compass(scope);
    this.#boats = waters.fleet.boats;
  }

  /** The range that would show every marker. */
  get rangeOfMarkers(): number {
    const centre = this.#centre.setFromMatrixPosition(this.scope.el.object3D.matrixWorld);
    return this.markers.all.reduce(
      (range, { el }) => Math.max(range, el.object3D.getWorldPosition(place).distanceTo(centre) / RIM || 0),
      0,
    );
  }

  /** Where something is on the map: x and z from the middle, as shares of the side. */
  locate(object: Object3D): Vector3 {
    place.setFromMatrixPosition(object.matrixWorld).sub(this.#centre).divideScalar(this.range);
    return place.divideScalar(clamp(Math.max(Math.abs(place.x), Math.abs(place.z)) / RIM, 1, Infinity));
  }

  draw(pen: CanvasRenderingContext2D, seconds: number): void {
    const { scope, range } = this;
    const land = this.#land;
    const boat = scope.el.object3D;
    const centre = this.#centre.setFromMatrixPosition(boat.matrixWorld);
    const { width } = pen.canvas;
    pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
    const scale = SIDE / range;
    land.update(centre, range, width, scope.stage.water?.level ?? -Infinity, seconds);
    pen.drawImage(
      land.canvas,
      (land.x - centre.x) * scale,
      (land.z - centre.z) * scale,
      land.span * scale,
      land.span * scale,
    );

    pen.strokeStyle = INK;
    pen.lineJoin = 'round';
    pen.lineWidth = 1.5 * this.symbolScale;
    // Counted loops: code that runs this seldom is not optimised, and its iterators would be garbage.
    for (let index = 0; index < this.markers.all.length; index++) {
      const { el, data } = this.markers.all[index];
      const { x, z } = this.locate(el.object3D);
      pen.fillStyle = data.color;
      pen.beginPath();
      pen.arc(x * SIDE, z * SIDE, 3.5 * this.symbolScale, 0, FULL_TURN);
      pen.fill();
      pen.stroke();
    }
    if (this.markers.chosen) this.#drawWay(pen, this.markers.chosen.el.object3D);
    for (let index = 0; index < this.#boats.length; index++) {
      const other = this.#boats[index].afloat.object;
      const isNear = other !== boat && place.setFromMatrixPosition(other.matrixWorld).distanceTo(centre) < range * RIM;
      if (isNear) this.#drawBoat(pen, other, '#a9c3d4', 0.7);
    }
    this.#drawBoat(pen, boat, '#fff', 1);
    this.#compass.draw(pen, Math.round(720 - yawOf(boat.matrixWorld) / RADIANS_PER_DEGREE) % 360, this.symbolScale);
  }

  /** Rings a marker, and joins it to the boat. */
  #drawWay(pen: CanvasRenderingContext2D, marker: Object3D): void {
    const { x, z } = this.locate(marker);
    const toBoat = Math.atan2(-z, -x);
    pen.save();
    pen.strokeStyle = '#fff';
    pen.lineWidth = 1.2 * this.symbolScale;
    pen.beginPath();
    pen.arc(x * SIDE, z * SIDE, 6.5 * this.symbolScale, toBoat, toBoat + FULL_TURN);
    pen.lineTo(0, 0);
    pen.stroke();
    pen.restore();
  }

  #drawBoat(pen: CanvasRenderingContext2D, boat: Object3D, color: string, size: number): void {
    const { x, z } = this.locate(boat);
    pen.save();
    pen.translate(x * SIDE, z * SIDE);
    pen.rotate(-yawOf(boat.matrixWorld));
    pen.scale(size * this.symbolScale, size * this.symbolScale);
    pen.fillStyle = color;
    pen.lineWidth = 2;
    pen.stroke(this.#arrow);
    pen.fill(this.#arrow);
    pen.restore();
  }
}
