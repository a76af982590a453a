import { CanvasTexture, DoubleSide, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { warnIfUploadsStall } from '../aframe/rendering';
import type { Scope } from '../core/scope';
import { wishes } from '../core/wishes';

export const INK = '#10202e';
/** After the scene and the comfort veil, so that text stays readable through both. */
export const ON_TOP = 10001;

/** A canvas shown in the scene. It needs no font or image from the network, and both eyes see it. */
export class Panel {
  readonly pen: CanvasRenderingContext2D;
  readonly mesh: Mesh<PlaneGeometry, MeshBasicMaterial>;
  readonly #texture: CanvasTexture;
  // Kept between pictures, since the helm's readout is redrawn several times a second.
  #size = 0;
  #textScale = 1;
  #icon = { path: '', shape: new Path2D() };

  constructor(
    scope: Scope,
    readonly width: number,
    public height: number,
    metresWide: number,
    isOnTop = true,
  ) {
    warnIfUploadsStall(scope.scene);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const map = (this.#texture = new CanvasTexture(canvas));
    // Whatever the colour management, the canvas's colours come out as they went in.
    map.colorSpace = scope.scene.renderer.outputColorSpace;
    map.anisotropy = 4;
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    const material = new MeshBasicMaterial({
      map,
      transparent: true,
      depthTest: !isOnTop,
      depthWrite: false,
      fog: false,
      toneMapped: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = scope.decoration(new Mesh(new PlaneGeometry(metresWide, (metresWide * height) / width), material));
    this.mesh.renderOrder = isOnTop ? ON_TOP : 1;
    scope.onClose(() => map.dispose());
  }

  /** Keeps the size of a pixel. */
  resize(height: number): void {
    if (height === this.height) return;
    this.mesh.scale.y *= height / this.height;
    this.height = this.pen.canvas.height = height;
    // A canvas forgets its font when it is resized, and a texture has to be made again.
    this.#size = 0;
    this.#texture.dispose();
  }

  /** Starts a new picture, which is shown from the next render, at the size that the visitor wants text. */
  clear(): void {
    this.mesh.scale.multiplyScalar(wishes.textScale / this.#textScale);
    this.#textScale = wishes.textScale;
    this.pen.clearRect(0, 0, this.width, this.height);
    this.#texture.needsUpdate = true;
  }

  box(x: number, y: number, width: number, height: number, color = INK): void {
    const { pen } = this;
    pen.fillStyle = color;
    pen.beginPath();
    pen.roundRect(x, y, width, height, 28);
    if (wishes.skin) wishes.skin.paint(pen, color);
    else pen.fill();
  }

  widthOf(text: string, size: number): number {
    if (!text) return 0;
    this.#setSize(size);
    return this.pen.measureText(text).width;
  }

  /** Writes a line, smaller if it would be wider than `room`. */
  text(text: string, x: number, y: number, size: number, room: number, align: CanvasTextAlign = 'left'): void {
    const { pen } = this;
    const width = this.widthOf(text, size);
    if (!width) return;
    if (width > room) this.#setSize((size * room) / width);
    pen.fillStyle = wishes.skin?.text ?? '#fff';
    pen.textAlign = align;
    pen.textBaseline = 'middle';
    pen.fillText(text, x, y);
  }

  /** Draws an icon with a dark rim, so that it shows on any background. */
  icon(path: string, x: number, y: number, size: number, color = wishes.skin?.text ?? '#fff'): void {
    const { pen } = this;
    pen.setTransform(size / 24, 0, 0, size / 24, x, y);
    pen.lineCap = pen.lineJoin = 'round';
    if (path !== this.#icon.path) this.#icon = { path, shape: new Path2D(path) };
    pen.lineWidth = 3.2;
    pen.strokeStyle = INK;
    pen.stroke(this.#icon.shape);
    pen.lineWidth = 2;
    pen.strokeStyle = color;
    pen.stroke(this.#icon.shape);
    pen.resetTransform();
  }

  #setSize(size: number): void {
    if (size !== this.#size) this.pen.font = `600 ${size}px system-ui,sans-serif`;
    this.#size = size;
  }
}

/** A square panel that shows one icon. */
export function iconPanel(
  scope: Scope,
  path: string,
  color: string,
  metresWide: number,
  isOnTop: boolean,
): Panel['mesh'] {
  const panel = new Panel(scope, 128, 128, metresWide, isOnTop);
  panel.icon(path, 0, 0, 128, color);
  return panel.mesh;
}
