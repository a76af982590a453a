import { BackSide, Box3, DoubleSide, type Material, Vector3 } from 'three';
import { Face, polygon } from '../../world/solids/face';
import { type Part, transformBox } from '../../world/solids/part';
import type { PartList } from '../../world/solids/part-list';
import { BOUNDS, LINKS, Segment, TRIANGLE } from '../../world/solids/triangle-tree';

/** Detail finer than this share of the picture is drawn as a box, which bounds the work at any triangle count. */
const FINEST = 1 / 120;
/** Any boat would meet what lies within this many metres of the water. Above that, only ground is land. */
const HEADROOM = 2;
/** Higher and wider than any roof, in metres. */
const FAR = 1e5;
const UP = new Vector3(0, FAR, 0);
const AROUND = [FAR, -FAR].flatMap((far) => [new Vector3(far, FAR / 10, 0), new Vector3(0, FAR / 10, far)]);
/** The way through the heights at which a modelled sheet of water may lie. */
const SHEET = new Vector3(0, -0.5, 0);

const box = new Box3();
const face = new Face();
const segment = new Segment();
const point = new Vector3();
const end = new Vector3();
const reach = new Box3();

const sideOf = (part: Part) => (part.mesh.material as Partial<Material>).side;

/** Decides which faces of the solids are land, and paints them from above in world coordinates. */
export class LandPainter {
  /** What the picture shows. Its floor is the waterline. */
  readonly view = new Box3();
  /** Whether the boat is in a hall, a cave or a sky dome, whose top would pass for ground. */
  isRoofed = false;

  constructor(readonly list: PartList) {}

  /** The height of a level surface that lies about the water's level at a place, or -Infinity. */
  findSheet(place: Vector3): number {
    point.copy(place).addScaledVector(SHEET, -0.5);
    const part = this.#changesSeen(point, SHEET);
    if (!part) return -Infinity;
    const height = point.y + SHEET.y * segment.share;
    return Math.abs(segment.normal.transformDirection(part.matrix).y) > 0.999 ? height : -Infinity;
  }

  /** A bridge is overhead too, but is not all around. */
  findRoof(place: Vector3): boolean {
    point.copy(place).y += HEADROOM / 2;
    return !!this.#changesSeen(point, UP) && AROUND.every((way) => this.#changesSeen(point, way));
  }

  paint(pen: CanvasRenderingContext2D, part: Part): void {
    const { tree } = part;
    const { view } = this;
    const { min, max } = box;
    for (let node = 0; tree && node * LINKS < tree.links.length;) {
      min.fromArray(tree.bounds, node * BOUNDS);
      max.fromArray(tree.bounds, node * BOUNDS + 3);
      transformBox(box, part.matrix);
      const isShown = view.intersectsBox(box);
      if (isShown && Math.max(max.x - min.x, max.z - min.z) >= (view.max.x - view.min.x) * FINEST) {
        for (let triangle = tree.links[node * LINKS + 1]; triangle < tree.links[node * LINKS + 2]; triangle++) {
          face.read(part, tree.triangles, triangle * TRIANGLE);
          this.#paintFace(pen, part);
        }
        node++;
        continue;
      }
      if (isShown && (min.y < view.min.y + HEADROOM || this.#startsWithGround(part, node)))
        pen.fillRect(min.x, min.z, max.x - min.x + pen.lineWidth, max.z - min.z + pen.lineWidth);
      node = tree.links[node * LINKS];
    }
    face.part = null;
  }

  /** Whether a node's first leaf has any ground. It stands for the rest. */
  #startsWithGround(part: Part, node: number): boolean {
    const { links, triangles } = part.tree as NonNullable<Part['tree']>;
    while (!links[node * LINKS + 2]) node++;
    for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
      face.read(part, triangles, triangle * TRIANGLE);
      if (this.#isGround(part)) return true;
    }
    return false;
  }

  /** Whether `face` is drawn as seen from above, and is not the roof itself. */
  #isGround(part: Part): boolean {
    const side = sideOf(part);
    const up = side === BackSide ? -face.normal.y : face.normal.y;
    if (!this.isRoofed) return up > 0 || side === DoubleSide;
    const { corners } = face;
    point.addVectors(corners[0], corners[1]).add(corners[2]).divideScalar(3).y += 0.01;
    return up > 1e-3 && !!this.#changesSeen(point, UP);
  }

  /** The stroke closes seams, and shows a wall that has no thickness. */
  #paintFace(pen: CanvasRenderingContext2D, part: Part): void {
    const waterline = this.view.min.y;
    const isWhole = face.high <= waterline + HEADROOM || this.#isGround(part);
    const size = face.clip(waterline, isWhole ? Infinity : waterline + HEADROOM);
    if (!size) return;
    pen.beginPath();
    for (let at = 0; at < size; at += 2) pen.lineTo(polygon[at], polygon[at + 1]);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }

  /** The nearest part along a way from a point, leaving out those drawn only from within. The hit is left in `segment`. */
  #changesSeen(from: Vector3, way: Vector3): Part | undefined {
    const { parts } = this.list;
    let nearest: Part | undefined;
    end.addVectors(from, way);
    reach.makeEmpty().expandByPoint(from).expandByPoint(end);
    segment.share = 1;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      if (!part.box.intersectsBox(reach) || sideOf(part) === BackSide) continue;
      segment.from.copy(from).applyMatrix4(part.inverse);
      segment.to.copy(end).applyMatrix4(part.inverse);
      if (part.tree?.cast(segment)) nearest = part;
    }
    return nearest;
  }
}
