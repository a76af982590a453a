import { Matrix4, Ray, Vector3 } from 'three';
import { headOf } from '../../../aframe/rendering';
import { clamp, RADIANS_PER_DEGREE } from '../../../core/math/scalar';
import { currentMatrix, yawOf } from '../../../core/math/transform';
import type { Scope } from '../../../core/scope';
import { wishes } from '../../../core/wishes';
import { Panel } from '../../../ui/panel';
import { wrap } from '../../../ui/wrap';
import type { Action } from '../action';
import type { Board } from '../board';
import { BOARD_ICONS } from '../icons';
import { LazyAngle } from './lazy-follow';

// In the panel's pixels.
const COLUMNS = 4;
const CELL_WIDTH = 256;
const CELL_HEIGHT = 150;
const GAP = 6;
const RIM = 10;
const WIDTH = COLUMNS * CELL_WIDTH;
const NOTE_HEIGHT = 84;
const TEXT_SIZE = 34;
const SMALL_SIZE = 28;
const ICON_SIZE = 52;
/** With `hasTargets`, a cell is this much taller, and this much of its top is the target. */
const TALLER = 40;
const TARGET_HEIGHT = 92;
/** A ray that misses the actions by less than this is near them. */
const NEAR = 120;
/** In metres. */
const DISTANCE = 1.3;
const METRES_WIDE = 0.92;
/** Its top edge is this far below the level line of sight, which leaves the way ahead clear. */
const DROP = 11 * RADIANS_PER_DEGREE;
/** The head can turn this far past its sides, and twice as far past its foot, before it follows. */
const SLACK = 10 * RADIANS_PER_DEGREE;
/** The head can lean this many metres before the panel comes along. */
const LEAN = 0.12;
/** A fill is drawn in this many steps, since each is a new texture. */
const FILL_STEPS = 12;

const inverse = new Matrix4();
const local = new Ray();
const point = new Vector3();

const pitchOf = ({ elements }: Matrix4) => Math.asin(clamp(-elements[9], -1, 1));

/** The board in VR: a panel below the line of sight. It waits while the head turns to it, and follows when it turns away. */
export class HeadsetBoard {
  readonly #yaw = new LazyAngle(0, 0);
  /** For a visitor who lies back, or whose head is bowed. */
  readonly #pitch = new LazyAngle(0, 25 * RADIANS_PER_DEGREE);
  readonly #anchor = new Vector3();
  readonly #drawn = { version: -1, highlighted: -1, fill: 0, note: '', isResting: false, look: '' };
  #panel: Panel | undefined;
  /** Where it next appears, if not before the head. */
  firstYaw: number | undefined;
  /** What `indexOn` last found: how far off the panel is, and whether the ray is near it, and on an action's target. */
  readonly hit = { distance: 0, isNear: false, isOnTarget: false };

  constructor(
    readonly scope: Scope,
    readonly board: Board,
  ) {}

  /** How far to the left of the head's direction the panel stands, in radians. */
  get offHead(): number {
    return this.#panel?.mesh.parent ? this.#yaw.value - yawOf(headOf(this.scope.scene).matrix) : 0;
  }

  /** The index of the action that a ray in world space hits, or -1. */
  indexOn(ray: Ray): number {
    const panel = this.#panel;
    const { hit } = this;
    hit.isNear = hit.isOnTarget = false;
    if (!panel?.mesh.parent) return -1;
    local.copy(ray).applyMatrix4(inverse.copy(currentMatrix(panel.mesh)).invert());
    const reach = -local.origin.z / local.direction.z;
    if (!(reach > 0)) return -1;
    local.at(reach, point);
    const x = (point.x / METRES_WIDE + 0.5) * WIDTH;
    const y = (0.5 - point.y / panel.mesh.geometry.parameters.height) * panel.height;
    hit.distance = point.applyMatrix4(panel.mesh.matrixWorld).distanceTo(ray.origin);
    const left = this.#leftOf(0);
    hit.isNear = x > left - NEAR && x < WIDTH - left + NEAR && y > NOTE_HEIGHT - NEAR && y < panel.height + NEAR;
    hit.isOnTarget = (y - NOTE_HEIGHT) % this.#cellHeight < TARGET_HEIGHT;
    const row = Math.floor((y - NOTE_HEIGHT) / this.#cellHeight);
    const column = Math.floor((x - this.#leftOf(row)) / this.#cellWidth);
    const index = row * COLUMNS + column;
    return column >= 0 && column < COLUMNS && y >= NOTE_HEIGHT && index < this.board.actions.length ? index : -1;
  }

  hide(): void {
    this.#panel?.mesh.removeFromParent();
  }

  /** Call in every frame. It paints only when something has changed. */
  draw(seconds: number): void {
    const panel = (this.#panel ??= new Panel(this.scope, WIDTH, NOTE_HEIGHT + 2 * CELL_HEIGHT, METRES_WIDE));
    const { version, highlighted, progress, note, isResting } = this.board;
    const fill = Math.round(progress * FILL_STEPS) / FILL_STEPS;
    const drawn = this.#drawn;
    const isSamePage = version === drawn.version && note === drawn.note && isResting === drawn.isResting;
    const { look } = wishes;
    if (
      !isSamePage ||
      look !== drawn.look ||
      highlighted !== drawn.highlighted ||
      fill !== drawn.fill ||
      !panel.mesh.parent
    ) {
      Object.assign(drawn, { version, highlighted, fill, note, isResting, look });
      this.#paint(panel);
    }
    this.#follow(panel, seconds);
  }

  /** One or two actions are wider, and stand in the middle. */
  get #cellWidth(): number {
    return this.board.actions.length <= 2 ? 1.5 * CELL_WIDTH : CELL_WIDTH;
  }

  get #cellHeight(): number {
    return CELL_HEIGHT + (this.board.hasTargets ? TALLER : 0);
  }

  /** A short row is centred. Rows are not balanced, so that the first stays put as actions come and go. */
  #leftOf(row: number): number {
    return (WIDTH - clamp(this.board.actions.length - row * COLUMNS, 0, COLUMNS) * this.#cellWidth) / 2;
  }

  #follow({ mesh }: Panel, seconds: number): void {
    const head = headOf(this.scope.scene);
    const anchor = this.#anchor;
    const pitch = pitchOf(head.matrix);
    if (mesh.parent !== head.parent) {
      mesh.name = 'action-board';
      this.#yaw.value = this.firstYaw ?? yawOf(head.matrix);
      this.firstYaw = undefined;
      this.#pitch.value = 0;
      anchor.copy(head.position);
      head.parent?.add(mesh);
    }
    // It grows with the visitor's text.
    const halfHeight = Math.atan((mesh.geometry.parameters.height * mesh.scale.y) / 2 / DISTANCE);
    this.#yaw.below = this.#yaw.above = Math.atan((METRES_WIDE * mesh.scale.x) / 2 / DISTANCE) + SLACK;
    this.#pitch.below = DROP + 2 * (halfHeight + SLACK);
    this.#yaw.follow(yawOf(head.matrix), seconds);
    // A head that has come back to about level gets the panel back where it began.
    this.#pitch.follow(pitch, seconds, Math.abs(pitch) < this.#pitch.above ? 0 : pitch);
    if (this.#pitch.value > DROP && pitch < DROP) this.#pitch.value *= Math.exp(-4 * seconds);
    anchor.sub(head.position).clampLength(0, LEAN).add(head.position);
    mesh.rotation.set(this.#pitch.value - DROP - halfHeight, this.#yaw.value, 0, 'YXZ');
    mesh.position.set(0, 0, -DISTANCE).applyQuaternion(mesh.quaternion).add(anchor);
  }

  #paint(panel: Panel): void {
    const { actions, title, note } = this.board;
    panel.resize(NOTE_HEIGHT + Math.ceil(actions.length / COLUMNS) * this.#cellHeight);
    panel.clear();
    const lines = linesOf(panel, [title, note].filter(Boolean).join(' · '), SMALL_SIZE, WIDTH - 48);
    if (lines.length) {
      const width = Math.min(Math.max(...lines.map((line) => panel.widthOf(line, SMALL_SIZE))) + 48, WIDTH);
      const height = 12 + 34 * lines.length;
      const top = NOTE_HEIGHT - 4 - height;
      panel.box((WIDTH - width) / 2, top, width, height);
      lines.forEach((line, row) => panel.text(line, WIDTH / 2, top + 24 + 34 * row, SMALL_SIZE, WIDTH - 48, 'center'));
    }
    actions.forEach((action, index) => this.#paintAction(panel, action, index));
  }

  #paintAction(panel: Panel, { label, detail = '', icon, isChosen }: Action, index: number): void {
    const { highlighted, fill, isResting } = this.#drawn;
    const x = this.#leftOf(Math.floor(index / COLUMNS)) + (index % COLUMNS) * this.#cellWidth + GAP;
    const y = NOTE_HEIGHT + Math.floor(index / COLUMNS) * this.#cellHeight + GAP;
    const width = this.#cellWidth - 2 * GAP;
    const height = this.#cellHeight - 2 * GAP;
    const isLit = index === highlighted;
    const rim = isLit ? RIM : 2;
    const inside = (share: number, color?: string) =>
      panel.box(x + rim, y + rim, (width - 2 * rim) * share, height - 2 * rim, color);
    panel.box(x, y, width, height, isLit ? '#ffd54a' : isResting ? '#4d5a66' : '#9aa7b2');
    inside(1, isLit ? '#1d4f78' : undefined);
    if (isLit && fill) inside(fill, '#1a7f4b');
    const { hasTargets } = this.board;
    const targetHeight = hasTargets ? TARGET_HEIGHT - GAP : 0;
    if (hasTargets) {
      const symbol = isChosen ? BOARD_ICONS.chosen : (icon ?? BOARD_ICONS.target);
      panel.box(x + RIM, y + RIM, width - 2 * RIM, targetHeight - RIM, '#ffffff30');
      panel.icon(symbol, x + (width - ICON_SIZE) / 2, y + (RIM + targetHeight - ICON_SIZE) / 2, ICON_SIZE);
    }

    const room = width - 2 * RIM - 8;
    const size = panel.widthOf(label, TEXT_SIZE) <= room ? TEXT_SIZE : SMALL_SIZE;
    const lines = linesOf(panel, label, size, room, (detail ? 2 : 3) - (hasTargets ? 1 : 0));
    const textHeight = (lines.length + (detail ? 1 : 0)) * (size + 4);
    const path = !hasTargets && textHeight + ICON_SIZE <= height - 2 * RIM && (isChosen ? BOARD_ICONS.chosen : icon);
    const centre = x + width / 2;
    let top = y + (height + targetHeight - textHeight - (path ? ICON_SIZE : 0)) / 2;
    if (path) panel.icon(path, centre - ICON_SIZE / 2, top, ICON_SIZE);
    top += (path ? ICON_SIZE : 0) + size / 2 + 4;
    lines.forEach((line, row) => panel.text(line, centre, top + row * (size + 4), size, room, 'center'));
    panel.text(detail, centre, top + lines.length * (size + 4), SMALL_SIZE - 2, room, 'center');
  }
}

/** The last line takes all that is left, and is written smaller. */
function linesOf(panel: Panel, text: string, size: number, room: number, most = 2): string[] {
  const lines = wrap(text, (line) => panel.widthOf(line, size) <= room);
  return lines.length > most ? [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')] : lines;
}
