import { Matrix4, Ray, Vector3 } from 'three';
import { headOf } from '../../aframe/rendering';
import { FULL_TURN, RADIANS_PER_DEGREE } from '../../core/math/scalar';
import { currentMatrix, yawOf } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { Panel } from '../../ui/panel';
import { wrap } from '../../ui/wrap';
import { LazyAngle } from '../board/view/lazy-follow';

// In the panel's pixels.
const WIDTH = 640;
const HEIGHT = 112;
const TEXT_SIZE = 30;
const TEXT_ROOM = WIDTH - HEIGHT - 36;
/** In metres. */
const DISTANCE = 1.3;
const METRES_WIDE = 0.56;
const METRES_PER_PIXEL = METRES_WIDE / WIDTH;
/** Makes its text as large as a notice's. */
const SCALE = 1.4;
/** Below what a visitor has come to see, and still in a seated one's reach. */
const DROP = 27 * RADIANS_PER_DEGREE;
const REACH = 30 * RADIANS_PER_DEGREE;
/** A fill is drawn in this many steps, since each is a new texture. */
const FILL_STEPS = 16;

const inverse = new Matrix4();
const local = new Ray();
const point = new Vector3();

/** A line of text in VR, with a ring to rest on at one end: the left at first, and the right to confirm. */
export class HeadsetOffer {
  /** From the last ray that `hit` was given. */
  distance = 0;
  readonly #panel: Panel;
  readonly #yaw = new LazyAngle(REACH, REACH);
  readonly #drawn = { text: '', isConfirming: false, fill: -1 };

  constructor(readonly scope: Scope) {
    this.#panel = new Panel(scope, WIDTH, HEIGHT, METRES_WIDE);
    this.#panel.mesh.name = 'access-offer';
    this.#panel.mesh.scale.setScalar(SCALE);
  }

  /** Where its middle is. */
  get yaw(): number {
    return this.#yaw.value;
  }

  get #ringX(): number {
    return this.#drawn.isConfirming ? WIDTH - HEIGHT / 2 : HEIGHT / 2;
  }

  /** For a ray in world space. */
  hit(ray: Ray): 'ring' | 'near' | undefined {
    const { mesh } = this.#panel;
    const matrix = currentMatrix(mesh);
    local.copy(ray).applyMatrix4(inverse.copy(matrix).invert());
    const reach = -local.origin.z / local.direction.z;
    if (!mesh.parent || !(reach > 0)) return undefined;
    const x = local.at(reach, point).x / METRES_PER_PIXEL + WIDTH / 2;
    const y = Math.abs(point.y / METRES_PER_PIXEL);
    this.distance = point.applyMatrix4(matrix).distanceTo(ray.origin);
    if (Math.abs(x - this.#ringX) < HEIGHT / 2 && y < HEIGHT / 2) return 'ring';
    return Math.abs(x - WIDTH / 2) < WIDTH / 2 + HEIGHT && y < 2 * HEIGHT ? 'near' : undefined;
  }

  hide(): void {
    this.#panel.mesh.removeFromParent();
  }

  show(text: string, isConfirming: boolean, progress: number, seconds: number): void {
    const { mesh } = this.#panel;
    const head = headOf(this.scope.scene);
    const drawn = this.#drawn;
    const fill = Math.round(progress * FILL_STEPS) / FILL_STEPS;
    if (text !== drawn.text || isConfirming !== drawn.isConfirming || fill !== drawn.fill) {
      Object.assign(drawn, { text, isConfirming, fill });
      this.#paint();
    }
    if (mesh.parent !== head.parent) {
      this.#yaw.value = yawOf(head.matrix);
      head.parent?.add(mesh);
    }
    this.#yaw.follow(yawOf(head.matrix), seconds);
    mesh.rotation.set(-DROP, this.#yaw.value, 0, 'YXZ');
    mesh.position.set(0, 0, -DISTANCE).applyQuaternion(mesh.quaternion).add(head.position);
  }

  #paint(): void {
    const panel = this.#panel;
    const { pen } = panel;
    const { text, isConfirming, fill } = this.#drawn;
    const [first, ...others] = wrap(text, (line) => panel.widthOf(line, TEXT_SIZE) <= TEXT_ROOM);
    const lines = others.length ? [first, others.join(' ')] : [first];
    panel.clear();
    panel.box(0, 0, WIDTH, HEIGHT);
    lines.forEach((line, row) => {
      const y = HEIGHT / 2 + (row - (lines.length - 1) / 2) * 38;
      panel.text(line, isConfirming ? 24 : HEIGHT + 12, y, TEXT_SIZE, TEXT_ROOM);
    });
    const arc = (radius: number, width: number, share: number, color: string) => {
      pen.beginPath();
      pen.arc(this.#ringX, HEIGHT / 2, radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
      Object.assign(pen, { lineWidth: width, strokeStyle: color }).stroke();
    };
    arc(18, 36, fill, '#5ab0ff');
    arc(38, 6, 1, '#ffd54a');
  }
}
