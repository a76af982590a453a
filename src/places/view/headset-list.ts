import { headOf } from '../../aframe/rendering';
import { clamp, wrapAngle } from '../../core/math/scalar';
import { yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { Panel } from '../../ui/panel';
import { wrap } from '../../ui/wrap';
import type { PlaceList } from '../place-list';
import { translateOrOmit } from '../strings';
import { OPEN_ICON, PLACES_ICON } from './icons';

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;

/** The list in VR. It stands in front of the visitor, and does not follow the head. */
export class HeadsetList {
  #panel: Panel | undefined;
  /** What the picture shows, since sending it again would cost a frame. */
  #drawn = '';

  constructor(
    readonly scope: Scope,
    readonly list: PlaceList,
  ) {}

  draw(): void {
    const { list } = this;
    const { lines, highlighted, path } = list;
    const panel = (this.#panel ??= new Panel(this.scope, WIDTH, LINE_HEIGHT, 0.9));
    const count = Math.floor(LINES / wishes.textScale);
    const first = clamp(highlighted - (count >> 1), 0, Math.max(lines.length - count, 0));
    const shown = lines.slice(first, first + count);
    const current = lines[highlighted];
    const help = `${translateOrOmit(current?.members ? 'placesOpen' : 'placesGo')} ${path.length ? translateOrOmit('placesLeft') : ''}`;
    const footer = (current && list.noteOf(current)) || help;
    const drawn = `${wishes.look} ${highlighted} ${lines.length} ${footer} ${shown.map((line) => list.labelOf(line) + list.distanceOf(line))}`;
    this.#keepInSight(panel);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    panel.resize((shown.length + 2) * LINE_HEIGHT + 16);
    panel.clear();
    panel.box(0, 0, WIDTH, panel.height);
    this.#write(panel, list.title, 36, 48, 44, 580);
    panel.text(`${highlighted + 1}/${lines.length}`, WIDTH - 36, 48, 32, 140, 'right');
    shown.forEach((line, index) => {
      const top = (index + 1) * LINE_HEIGHT + 8;
      if (line === current) panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
      panel.icon(line.members ? OPEN_ICON : PLACES_ICON, 30, top + 18, 40, line.members ? undefined : line.item.color);
      this.#write(panel, list.labelOf(line), 86, top + 40, 38, 530);
      panel.text(list.distanceOf(line), WIDTH - 36, top + 40, 32, 130, 'right');
    });
    this.#write(panel, footer, 36, panel.height - 43, SMALL_SIZE, WIDTH - 72);
  }

  hide(): void {
    this.#panel?.mesh.removeFromParent();
  }

  /** Text that is too long for one line takes two smaller ones. */
  #write(panel: Panel, text: string, x: number, y: number, size: number, room: number): void {
    if (panel.widthOf(text, size) * 0.85 <= room) return panel.text(text, x, y, size, room);
    const [first, second = '', more] = wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
    panel.text(first, x, second ? y - 16 : y, SMALL_SIZE, room);
    panel.text(more ? `${second}…` : second, x, y + 16, SMALL_SIZE, room);
  }

  #keepInSight({ mesh }: Panel): void {
    const head = headOf(this.scope.scene);
    const yaw = yawOf(head.matrix);
    if (mesh.parent === head.parent && Math.abs(wrapAngle(yaw - mesh.rotation.y)) < OUT_OF_SIGHT) return;
    mesh.name = 'places-panel';
    mesh.rotation.y = yaw;
    // Below the mode label.
    mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
    head.parent?.add(mesh);
  }
}
