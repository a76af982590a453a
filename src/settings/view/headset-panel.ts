import type { Object3D } from 'three';
import { headOf } from '../../aframe/rendering';
import { wrapAngle } from '../../core/math/scalar';
import { yawOf, yawToward } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import type { Row } from '../../ui/menu';
import { INK, Panel } from '../../ui/panel';
import { wrap } from '../../ui/wrap';
import { translate } from '../strings';

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;

/** Text that is too long for one line takes two smaller ones. */
function writeWrapped(panel: Panel, text: string, x: number, y: number, size: number, room: number, align?: 'center') {
  if (panel.widthOf(text, size) * 0.85 <= room) return panel.text(text, x, y, size, room, align);
  const [first, ...rest] = wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
  panel.text(first, x, rest.length ? y - 16 : y, SMALL_SIZE, room, align);
  panel.text(rest.join(' '), x, y + 16, SMALL_SIZE, room, align);
}

/** The settings in VR: a list that stands in front of the visitor, and does not follow the head. */
export class HeadsetPanel {
  #panel: Panel | undefined;

  constructor(readonly scope: Scope) {}

  show(rows: Row[], chosen: number, help: string, isNote: boolean, title = translate('settings')): void {
    const panel = (this.#panel ??= new Panel(this.scope, WIDTH, LINE_HEIGHT, 0.9));
    if (!panel.mesh.parent) this.#standInFront(panel.mesh);
    // Larger text takes fewer lines, so that the panel stays in view.
    const count = Math.floor(LINES / wishes.textScale);
    const first = Math.max(Math.min(chosen - (count >> 1), rows.length - count), 0);
    panel.resize((count + 2) * LINE_HEIGHT + 16);
    panel.clear();
    panel.box(0, 0, WIDTH, panel.height, INK);
    panel.text(title, 36, 48, 44, 560);
    panel.text(`${chosen + 1}/${rows.length}`, WIDTH - 36, 48, 32, 140, 'right');
    rows.slice(first, first + count).forEach(({ label, options, index, rows: page, value: state }, line) => {
      const top = (line + 1) * LINE_HEIGHT + 8;
      const isChosen = first + line === chosen;
      const value = options[index] ?? state ?? '';
      if (isChosen) panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
      writeWrapped(panel, label, 36, top + 40, 38, value ? 450 : WIDTH - 110);
      panel.text(
        page ? `${value} ›` : isChosen ? `${value && '‹ '}${value} ›` : value,
        WIDTH - 36,
        top + 40,
        38,
        260,
        'right',
      );
    });
    if (isNote) panel.box(12, panel.height - LINE_HEIGHT - 4, WIDTH - 24, LINE_HEIGHT - 4, '#6b5200');
    writeWrapped(panel, help, WIDTH / 2, panel.height - 43, 30, WIDTH - 72, 'center');
  }

  /** Comes round to the front again if it is out of sight, as it is after the headset has been recentred. */
  keepInSight(): void {
    const mesh = this.#panel?.mesh;
    const head = headOf(this.scope.scene);
    if (!mesh?.parent) return;
    const bearing = yawToward(mesh.position.x - head.position.x, mesh.position.z - head.position.z);
    if (Math.abs(wrapAngle(bearing - yawOf(head.matrix))) > OUT_OF_SIGHT) this.#standInFront(mesh);
  }

  hide(): void {
    this.#panel?.mesh.removeFromParent();
  }

  #standInFront(mesh: Object3D): void {
    const head = headOf(this.scope.scene);
    const yaw = yawOf(head.matrix);
    mesh.name = 'settings-panel';
    mesh.rotation.y = yaw;
    // Below the mode label.
    mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
    head.parent?.add(mesh);
  }
}
