import { Matrix4, type Object3D, Vector3 } from 'three';
import { headOf } from '../../aframe/rendering';
import type { Entity } from '../../core/entity';
import { clamp, FULL_TURN, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { INK } from '../../ui/panel';
import { BOATS, HELMS, STEERED } from '../../world/boats';
import { Markers } from '../../world/places/markers';
import { Solids } from '../../world/solids/solids';
import { VISITORS } from '../../world/visitors';
import { waterOf } from '../../world/water/water';
import { Compass, SIDE } from './compass';
import { Land } from './land';

/** A marker beyond the map is held this far from the middle, as a share of the side. */
const RIM = 0.4;

const place = new Vector3();
const isLive = (visitor: { isLive: boolean }) => visitor.isLive;

/** Draws the north-up map around a boat, or around a visitor who has left it. North is -Z. */
export class Chart {
  /** Metres across. */
  range = 100;
  /** Shrinks the symbols on a large map. */
  symbolScale = 1;
  readonly markers: Markers;
  /** The boat or the rig that is in the middle. */
  subject: Entity;
  readonly #centre = new Vector3();
  /** The visitor's head in world space. It is marked only while they are off the boat. */
  readonly #visitor = { matrixWorld: new Matrix4(), isAshore: false };
  readonly #land: Land;
  readonly #compass: Compass;
  readonly #arrow = new Path2D('M0-8 5.5 7 0 4-5.5 7z');
  readonly #fan = new Path2D('M0 0-9-13A16 16 0 0 1 9-13z');

  constructor(readonly scope: Scope) {
    this.subject = scope.el;
    this.markers = scope.use(Markers);
    this.#land = new Land(scope.use(Solids).world.ashore);
    this.#compass = new Compass(scope);
  }

  /** The range that would show every marker, the boat and the visitor. */
  get rangeOfAll(): number {
    this.#findMiddle();
    const rangeOf = (point: Vector3) => point.distanceTo(this.#centre) / RIM || 0;
    const { matrixWorld, isAshore } = this.#visitor;
    return [this.scope, ...this.markers.all].reduce(
      (range, { el }) => Math.max(range, rangeOf(el.object3D.getWorldPosition(place))),
      isAshore ? rangeOf(place.setFromMatrixPosition(matrixWorld)) : 0,
    );
  }

  /** Where something is on the map: x and z from the middle, as shares of the side. */
  locate(object: { matrixWorld: Matrix4 }): Vector3 {
    place.setFromMatrixPosition(object.matrixWorld).sub(this.#centre).divideScalar(this.range);
    return place.divideScalar(clamp(Math.max(Math.abs(place.x), Math.abs(place.z)) / RIM, 1, Infinity));
  }

  draw(pen: CanvasRenderingContext2D, seconds: number): void {
    const { scope, range } = this;
    const land = this.#land;
    const boat = scope.el.object3D;
    const middle = this.#findMiddle();
    const centre = this.#centre;
    const { width } = pen.canvas;
    pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
    const scale = SIDE / range;
    land.update(centre, range, width, waterOf(scope.scene)?.level ?? -Infinity, seconds);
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
    for (const { el, color } of this.markers.all) {
      const { x, z } = this.locate(el.object3D);
      pen.fillStyle = color;
      pen.beginPath();
      pen.arc(x * SIDE, z * SIDE, 3.5 * this.symbolScale, 0, FULL_TURN);
      pen.fill();
      pen.stroke();
    }
    if (this.markers.chosen) this.#drawWay(pen, this.markers.chosen.el.object3D);
    for (const { el } of BOATS.all(scope.scene)) {
      const other = el.object3D;
      const isNear = other !== boat && place.setFromMatrixPosition(other.matrixWorld).distanceTo(centre) < range * RIM;
      if (isNear) this.#drawBoat(pen, other, '#a9c3d4', 0.7);
    }
    // Under the boat, which a visitor on the dock is often facing.
    if (this.#visitor.isAshore) this.#drawFacing(pen);
    this.#drawBoat(pen, boat, '#fff', this.subject === scope.el ? 1 : 0.8);
    if (this.#visitor.isAshore) this.#drawVisitor(pen);
    this.#compass.draw(pen, Math.round(720 - yawOf(middle) / RADIANS_PER_DEGREE) % 360, this.symbolScale);
  }

  /** Centres the map, and returns the pose of what is in the middle. */
  #findMiddle(): Matrix4 {
    const { el: boat, scene } = this.scope;
    const visitor = this.#visitor;
    const navigator = VISITORS.all(scene).find(isLive) ?? VISITORS.all(scene)[0];
    visitor.isAshore =
      !!navigator && navigator.boat !== boat && !boat.contains(navigator.surface) && !boat.contains(navigator.el);
    if (visitor.isAshore) {
      const head = isLive(navigator)
        ? headOf(scene)
        : (navigator.el.querySelector<Entity>('a-camera,[camera]') ?? navigator.el).object3D;
      // Not the head's own matrix, which a chase view takes over.
      visitor.matrixWorld.compose(head.position, head.quaternion, head.scale);
      if (head.parent) visitor.matrixWorld.premultiply(head.parent.matrixWorld);
    }
    // A boat with controls and no helm is sailed from the shore, so the map stays with it.
    const isSailedFromAfar = !HELMS.on(boat) && STEERED.on(boat);
    this.subject = visitor.isAshore && !isSailedFromAfar ? navigator.el : boat;
    const { matrixWorld } = this.subject === boat ? boat.object3D : visitor;
    this.#centre.setFromMatrixPosition(matrixWorld);
    return matrixWorld;
  }

  /** Rings a marker, and joins it to the middle. */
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

  /** Moves the pen to something's place and heading, until `pen.restore()`. */
  #goTo(pen: CanvasRenderingContext2D, object: { matrixWorld: Matrix4 }, size: number): void {
    const { x, z } = this.locate(object);
    pen.save();
    pen.translate(x * SIDE, z * SIDE);
    pen.rotate(-yawOf(object.matrixWorld));
    pen.scale(size * this.symbolScale, size * this.symbolScale);
  }

  #drawFacing(pen: CanvasRenderingContext2D): void {
    this.#goTo(pen, this.#visitor, 1);
    pen.lineWidth = 1;
    pen.fillStyle = '#5ff2d0b0';
    pen.fill(this.#fan);
    pen.stroke(this.#fan);
    pen.restore();
  }

  /** A ring, since boats are arrows and markers are dots. */
  #drawVisitor(pen: CanvasRenderingContext2D): void {
    this.#goTo(pen, this.#visitor, 1);
    pen.beginPath();
    pen.arc(0, 0, 3.2, 0, FULL_TURN);
    pen.lineWidth = 3.6;
    pen.stroke();
    pen.fillStyle = INK;
    pen.fill();
    pen.strokeStyle = '#5ff2d0';
    pen.lineWidth = 1.8;
    pen.stroke();
    pen.restore();
  }

  #drawBoat(pen: CanvasRenderingContext2D, boat: Object3D, color: string, size: number): void {
    this.#goTo(pen, boat, size);
    pen.fillStyle = color;
    pen.lineWidth = 2;
    pen.stroke(this.#arrow);
    pen.fill(this.#arrow);
    pen.restore();
  }
}
