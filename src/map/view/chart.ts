import { Matrix4, type Object3D, Vector3 } from 'three';
import { headOf } from '../../aframe/rendering';
import type { Entity } from '../../core/entity';
import { FULL_TURN, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { INK } from '../../ui/panel';
import { BOATS, HELMS, STEERED } from '../../world/boats';
import { type Marker, Markers } from '../../world/places/markers';
import { Solids } from '../../world/solids/solids';
import { VISITORS } from '../../world/visitors';
import { WATERS } from '../../world/water/water';
import { Compass, SIDE } from './compass';
import { Land } from './land';

/** A marker beyond the map is held this far from the middle, as a share of the side. */
const RIM = 0.4;
/** A zoomed or crowded map leaves out those beyond this. */
const EDGE = 0.47;

/** With more markers than this, the rim would be a wall of dots and the labels a heap. */
export const MANY_MARKERS = 40;

const place = new Vector3();
const isLive = (visitor: { isLive: boolean }) => visitor.isLive;

/** Draws the north-up map around a boat, or around a visitor who has left it. North is -Z. */
export class Chart {
  /** Metres across. */
  range = 100;
  /** Shrinks the symbols on a large map. */
  symbolScale = 1;
  /** How far the middle is from the subject, while the visitor has zoomed the map. */
  readonly pan = new Vector3();
  isZoomed = false;
  readonly markers: Markers;
  /** The boat or the rig that is in the middle. */
  subject: Entity;
  readonly #centre = new Vector3();
  /** The visitor's head in world space. It is marked only while they are off the boat. */
  readonly #visitor = { matrixWorld: new Matrix4(), isAshore: false };
  #isBeyond = false;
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
    const rim = this.#isCropped ? EDGE : RIM;
    const reach = Math.max(Math.abs(place.x), Math.abs(place.z), rim);
    this.#isBeyond = reach > rim;
    return place.multiplyScalar(rim / reach);
  }

  /** The same for a marker, or null if the map leaves it out. */
  locateMarker(marker: Marker): Vector3 | null {
    this.locate(marker.el.object3D);
    return this.#isBeyond && this.#isCropped && marker !== this.markers.chosen ? null : place;
  }

  get #isCropped(): boolean {
    return this.isZoomed || this.markers.all.length > MANY_MARKERS;
  }

  draw(pen: CanvasRenderingContext2D, seconds: number): void {
    const { scope, range } = this;
    const land = this.#land;
    const boat = scope.el.object3D;
    const middle = this.#findMiddle();
    const centre = this.#centre.add(this.pan);
    const { width } = pen.canvas;
    pen.setTransform(width / SIDE, 0, 0, width / SIDE, width / 2, width / 2);
    const scale = SIDE / range;
    land.update(centre, range, width, WATERS.all(scope.scene), seconds);
    // White land on black water.
    if (wishes.skin) pen.filter = 'grayscale(1) contrast(4)';
    pen.drawImage(
      land.canvas,
      (land.x - centre.x) * scale,
      (land.z - centre.z) * scale,
      land.span * scale,
      land.span * scale,
    );
    if (wishes.skin) pen.filter = 'none';

    pen.strokeStyle = INK;
    pen.lineJoin = 'round';
    pen.lineWidth = 1.5 * this.symbolScale;
    const radius = (this.markers.all.length > MANY_MARKERS ? 2.6 : 3.5) * this.symbolScale;
    for (const marker of this.markers.all) {
      if (!this.locateMarker(marker)) continue;
      pen.fillStyle = marker.color;
      pen.beginPath();
      pen.arc(place.x * SIDE, place.z * SIDE, radius, 0, FULL_TURN);
      pen.fill();
      pen.stroke();
    }
    if (this.markers.chosen) this.#drawWay(pen, this.markers.chosen.el.object3D, middle);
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

  /** Rings a marker, and joins it to the subject. */
  #drawWay(pen: CanvasRenderingContext2D, marker: Object3D, matrixWorld: Matrix4): void {
    const { x: fromX, z: fromZ } = this.locate({ matrixWorld });
    const { x, z } = this.locate(marker);
    const toBoat = Math.atan2(fromZ - z, fromX - x);
    pen.save();
    pen.strokeStyle = '#fff';
    pen.lineWidth = 1.2 * this.symbolScale;
    pen.beginPath();
    pen.arc(x * SIDE, z * SIDE, 6.5 * this.symbolScale, toBoat, toBoat + FULL_TURN);
    pen.lineTo(fromX * SIDE, fromZ * SIDE);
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
