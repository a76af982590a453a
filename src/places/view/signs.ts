import { BufferAttribute, BufferGeometry, type PlaneGeometry, Vector3 } from 'three';
import { isShownIn } from '../../aframe/per-camera';
import { PHASE } from '../../core/clock';
import { approach, clamp, FULL_TURN, length2d, wrapAngle } from '../../core/math/scalar';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { INK, Panel } from '../../ui/panel';
import { Markers } from '../../world/places/markers';
import type { Site } from '../site';

/** The atlas has a cell for each sign that can be shown at once, one above the other. Sizes are in its pixels. */
const CELLS = 16;
const CELL_WIDTH = 640;
const CELL_HEIGHT = 80;
const TEXT_SIZE = 38;
/** Either side of the text: room for the dot and the plate's ends. */
const MARGIN = 96;
/** A sign looks this high on a flat screen, in CSS pixels, and in a headset, in radians. Close to, it is `LEAST_METRES`. */
const PIXELS_HIGH = 34;
const RADIANS_HIGH = 0.055;
const LEAST_METRES = 0.16;
/** A place with no meshes counts as this high, in metres. */
const BARE_HEIGHT = 1.9;
/** Signs are shown between these distances, in metres. */
const NEAREST = 0.7;
const FARTHEST = 400;
/** This many of the nearest in view are tried, this often. */
const TRIED = 48;
const CHOOSING_SECONDS = 0.25;
const FADE_SECONDS = 0.2;
/** A sign stays away, or up, for at least this long if it can. After that, one that is up still counts as nearer. */
const HOLD_SECONDS = 1.5;
const HEAD_START = 0.7;
/** The gap, in sign heights, that a sign needs in order to appear, and to stay. */
const GAP_TO_APPEAR = 0.7;
const GAP_TO_STAY = 0.15;

const eye = new Vector3();
const viewRight = new Vector3();
const viewUp = new Vector3();
const viewBack = new Vector3();
const right = new Vector3();
const up = new Vector3();

/** One place's name in the world. */
export class Sign {
  /** As the author gives them. `height` is 0 for "over the meshes". */
  isWanted = true;
  height = 0;
  /** From the eye to the sign's point. */
  readonly offset = new Vector3();
  /** Where its point and its size come in the view: on a flat screen in a plane 1 m ahead, and in a headset in radians. */
  x = 0;
  y = 0;
  size = 0;
  /** The lower, the stronger its claim. Infinity out of view. */
  rank = Infinity;
  opacity = 0;
  isUp = false;
  holdsUntil = 0;
  /** What was last measured, and how it came out. */
  title = '';
  text = '';
  width = 0;

  constructor(
    readonly site: Site,
    readonly place: { readonly title: string; readonly color: string },
  ) {}
}

/** Draws the nearest signs that can be read without covering each other, from one atlas in one draw call. */
export class Signs {
  readonly #all: Sign[] = [];
  readonly #cells: (Sign | undefined)[] = Array(CELLS).fill(undefined);
  /** What each cell of the atlas shows. */
  readonly #painted: string[] = [];
  readonly #tried: Sign[] = Array(TRIED + 1).fill(undefined);
  readonly #markers: Markers;
  #atlas: Panel | undefined;
  #isInHeadset = false;
  /** The height of a distant sign, and half the width and the height of the view, as `Sign.x` and `y` go. */
  #size = 0;
  #halfWidth = 0;
  #halfHeight = 0;
  #screenHeight = 0;
  #now = 0;
  #chosenAt = -Infinity;

  constructor(readonly scope: Scope) {
    this.#markers = scope.use(Markers);
    scope.everyFrame(PHASE.feedback, (seconds) => this.#update(seconds));
  }

  add(scope: Scope, sign: Sign): void {
    scope.enlist(this.#all, sign);
    scope.onClose(() => (sign.isWanted = false));
  }

  #update(seconds: number): void {
    const { camera, renderer, canvas } = this.scope.scene;
    const cells = this.#cells;
    const isDue = (this.#now += seconds) - this.#chosenAt >= CHOOSING_SECONDS;
    // Asking can make the browser lay the page out.
    if (isDue) this.#screenHeight = canvas.clientHeight || 1;
    eye.setFromMatrixPosition(currentMatrix(camera));
    camera.matrixWorld.extractBasis(viewRight, viewUp, viewBack);
    viewRight.normalize();
    viewUp.normalize();
    viewBack.normalize();
    this.#isInHeadset = renderer.xr.isPresenting;
    this.#halfWidth = 1 / camera.projectionMatrix.elements[0];
    this.#halfHeight = 1 / camera.projectionMatrix.elements[5];
    this.#size = this.#isInHeadset ? RADIANS_HIGH : (2 * this.#halfHeight * PIXELS_HIGH) / this.#screenHeight;
    this.#size *= wishes.textScale;
    if (isDue) this.#choose();

    for (let cell = 0; cell < CELLS; cell++) {
      const sign = cells[cell];
      if (!sign) continue;
      currentMatrix(sign.site.object);
      this.#project(sign);
      if (sign.rank === Infinity) sign.isUp = false;
      if (!sign.isWanted || !isShownIn(this.scope.scene.object3D, sign.site.object)) sign.opacity = 0;
    }
    let isAnyShown = false;
    for (let cell = 0; cell < CELLS; cell++) {
      const sign = cells[cell];
      if (!sign) continue;
      for (let index = 0; index < CELLS; index++) {
        const other = cells[index];
        if (!other || other === sign || (sign.isUp && (!other.isUp || other.rank > sign.rank))) continue;
        if (this.#meets(sign, other, GAP_TO_STAY)) this.#takeDown(sign);
      }
      sign.opacity = approach(sign.opacity, +sign.isUp, seconds / FADE_SECONDS);
    }
    for (let cell = 0; cell < CELLS; cell++) {
      const sign = cells[cell];
      // One that is fading goes at once, sooner than be seen through another.
      for (let index = 0; sign && !sign.isUp && index < CELLS; index++) {
        const other = cells[index];
        if (other && other !== sign && this.#meets(sign, other, 0)) sign.opacity = 0;
      }
      if (sign && !sign.isUp && !sign.opacity) cells[cell] = undefined;
      isAnyShown ||= !!cells[cell];
    }
    if (isAnyShown) this.#draw();
    else this.#atlas?.mesh.removeFromParent();
  }

  #takeDown(sign: Sign): void {
    if (sign.isUp) sign.holdsUntil = this.#now + HOLD_SECONDS;
    sign.isUp = false;
  }

  /** Works out where a sign comes in the view, and its claim to be there. */
  #project(sign: Sign): void {
    const { site, offset } = sign;
    sign.rank = Infinity;
    offset.setFromMatrixPosition(site.object.matrixWorld).sub(eye);
    if (!sign.isWanted || wishes.hidesSigns || offset.lengthSq() > FARTHEST ** 2) return;
    offset.y += sign.height || (site.height || BARE_HEIGHT) + 0.1;
    const distance = offset.length();
    const ahead = -offset.dot(viewBack);
    let isInView = ahead > 0.2 * distance;
    if (this.#isInHeadset) {
      // By the compass and not by the view, so that turning the head changes nothing.
      sign.x = Math.atan2(offset.x, -offset.z);
      sign.y = Math.asin(offset.y / distance);
    } else if (isInView) {
      sign.x = offset.dot(viewRight) / ahead;
      sign.y = offset.dot(viewUp) / ahead;
      isInView = Math.abs(sign.x) < this.#halfWidth + 4 * this.#size && Math.abs(sign.y) < 1.3 * this.#halfHeight;
    }
    sign.size = Math.max(
      this.#size * clamp(1.05 - distance / 600, 0.8, 1),
      (LEAST_METRES * wishes.textScale) / distance,
    );
    if (!isInView || distance < NEAREST * (sign.isUp ? 1 : 1.3) || !isShownIn(this.scope.scene.object3D, site.object))
      return;
    const share = !sign.isUp ? 1 : sign.holdsUntil > this.#now ? 1 / FARTHEST : HEAD_START;
    sign.rank = this.#markers.chosen?.el === site.el ? 0 : distance * share;
  }

  /** Whether two signs are closer than so many of their heights. */
  #meets(one: Sign, other: Sign, gap: number): boolean {
    const room = gap * Math.min(one.size, other.size);
    const apart = one.x - other.x;
    const across = this.#isInHeadset
      ? wrapAngle(apart) * Math.cos(Math.max(Math.abs(one.y), Math.abs(other.y)))
      : apart;
    return (
      Math.abs(across) < (one.width * one.size + other.width * other.size) / CELL_HEIGHT / 2 + room &&
      one.y < other.y + other.size + room &&
      other.y < one.y + one.size + room
    );
  }

  /** Puts up the nearest signs that have room, and takes down the rest. */
  #choose(): void {
    const all = this.#all;
    const tried = this.#tried;
    const cells = this.#cells;
    let count = 0;
    this.#chosenAt = this.#now;
    for (let index = 0; index < all.length; index++) {
      const sign = all[index];
      this.#project(sign);
      if (sign.rank === Infinity || (!sign.isUp && sign.holdsUntil > this.#now && sign.rank)) continue;
      if (count === TRIED && sign.rank >= tried[count - 1].rank) continue;
      let at = count;
      for (; at && tried[at - 1].rank > sign.rank; at--) tried[at] = tried[at - 1];
      tried[at] = sign;
      count = Math.min(count + 1, TRIED);
    }
    let kept = 0;
    for (let index = 0; index < count && kept < CELLS; index++) {
      const sign = tried[index];
      let hasRoom = true;
      this.#measure(sign);
      for (let other = 0; other < kept; other++)
        hasRoom &&= !this.#meets(sign, tried[other], sign.isUp && tried[other].isUp ? GAP_TO_STAY : GAP_TO_APPEAR);
      if (hasRoom) tried[kept++] = sign;
    }
    for (let cell = 0; cell < CELLS; cell++) {
      const sign = cells[cell];
      const at = sign ? tried.indexOf(sign) : 0;
      if (sign && (at < 0 || at >= kept) && sign.rank < Infinity) this.#takeDown(sign);
    }
    for (let index = 0; index < kept; index++) {
      const sign = tried[index];
      const cell = cells.includes(sign) ? cells.indexOf(sign) : cells.indexOf(undefined);
      if (cell < 0) continue;
      cells[cell] = sign;
      if (!sign.isUp) sign.holdsUntil = this.#now + HOLD_SECONDS;
      sign.isUp = true;
      this.#paint(cell, sign);
    }
  }

  /** A name that is too long for the cell is cut short. The list and the map have all of it. */
  #measure(sign: Sign): void {
    const { title } = sign.place;
    if (title === sign.title) return;
    const atlas = (this.#atlas ??= this.#makeAtlas());
    const letters = [...title].slice(0, 80);
    sign.title = sign.text = title;
    while ((sign.width = atlas.widthOf(sign.text, TEXT_SIZE) + MARGIN) > CELL_WIDTH && letters.pop())
      sign.text = `${letters.join('').trimEnd()}…`;
  }

  #paint(cell: number, { text, width, place: { color } }: Sign): void {
    const atlas = this.#atlas as Panel;
    const { pen, mesh } = atlas;
    const top = cell * CELL_HEIGHT;
    const painted = wishes.look + color + text;
    if (this.#painted[cell] === painted) return;
    this.#painted[cell] = painted;
    pen.clearRect(0, top, CELL_WIDTH, CELL_HEIGHT);
    atlas.box(2, top + 4, width - 4, 62, '#dfe8ee');
    pen.beginPath();
    for (const side of [-1, 0, 1]) pen.lineTo(width / 2 + 11 * side, top + (side ? 65 : 77));
    pen.fill();
    atlas.box(4.5, top + 6.5, width - 9, 57, INK);
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(36, top + 35, 12, 0, FULL_TURN);
    pen.fill();
    atlas.text(text, 62, top + 37, TEXT_SIZE, CELL_WIDTH);
    if (mesh.material.map) mesh.material.map.needsUpdate = true;
  }

  #makeAtlas(): Panel {
    const atlas = new Panel(this.scope, CELL_WIDTH, CELLS * CELL_HEIGHT, 1, false);
    const geometry = new BufferGeometry();
    for (const [name, size] of Object.entries({ position: 3, uv: 2, color: 4 }))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(4 * CELLS * size).fill(1), size));
    geometry.setIndex(this.#cells.flatMap((_, cell) => [0, 1, 2, 2, 1, 3].map((index) => 4 * cell + index)));
    Object.assign(atlas.mesh, { name: 'place-signs', geometry: geometry as PlaneGeometry, frustumCulled: false });
    atlas.mesh.material.vertexColors = true;
    return atlas;
  }

  #draw(): void {
    const { mesh } = this.#atlas as Panel;
    const { position, uv, color } = mesh.geometry.attributes;
    if (!mesh.parent) this.scope.scene.object3D.add(mesh);
    mesh.position.copy(eye);
    for (let cell = 0; cell < CELLS; cell++) {
      const sign = this.#cells[cell];
      if (!sign) {
        position.array.fill(0, 12 * cell, 12 * cell + 12);
        continue;
      }
      const { offset, width, size } = sign;
      let distance = -offset.dot(viewBack);
      right.copy(viewRight);
      up.copy(viewUp);
      if (this.#isInHeadset) {
        // Upright, whatever the head's tilt, and the same for both eyes.
        distance = offset.length();
        right.set(-offset.z, 0, offset.x).divideScalar(length2d(offset.x, offset.z) || 1);
        up.crossVectors(right, offset).normalize();
      }
      const metres = size * distance;
      // Drawn nearer by half its width, and smaller to match, so that it does not cut into a wall behind it.
      const nearness = Math.max(1 - (size * width) / CELL_HEIGHT / 2, 0.75);
      for (let index = 0; index < 4; index++) {
        const across = index & 1;
        const rise = index >> 1;
        const vertex = 4 * cell + index;
        const along = ((across - 0.5) * metres * width) / CELL_HEIGHT;
        // Straight into the arrays, since passing these numbers to setters makes 800 bytes of garbage a frame.
        position.array[3 * vertex] = nearness * (offset.x + along * right.x + rise * metres * up.x);
        position.array[3 * vertex + 1] = nearness * (offset.y + along * right.y + rise * metres * up.y);
        position.array[3 * vertex + 2] = nearness * (offset.z + along * right.z + rise * metres * up.z);
        uv.array[2 * vertex] = (across * width) / CELL_WIDTH;
        uv.array[2 * vertex + 1] = 1 - (cell + 1 - rise) / CELLS;
        color.array[4 * vertex + 3] = sign.opacity;
      }
    }
    position.needsUpdate = uv.needsUpdate = color.needsUpdate = true;
  }
}
