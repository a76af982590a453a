import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import { markAsDecoration, type Scope } from '../../core/scope';

const WIDTH = 704;
const HEIGHT = 96;
const PADDING = 30;
/** Its height in metres. Further off than `NEAR` it grows, up to `LARGEST` times, so that it can still be read. */
const METRES = 0.15;
const NEAR = 2.3;
const LARGEST = 7;

/** A name over someone's head. It is painted, so it can only ever be text. */
export class NameTag {
  readonly sprite: Sprite;
  readonly #pen: CanvasRenderingContext2D;
  readonly #texture: CanvasTexture;

  constructor(scope: Scope) {
    const canvas = document.createElement('canvas');
    canvas.width = WIDTH;
    canvas.height = HEIGHT;
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    const texture = (this.#texture = new CanvasTexture(canvas));
    texture.colorSpace = SRGBColorSpace;
    const material = new SpriteMaterial({ map: texture, alphaTest: 0.05, toneMapped: false });
    this.sprite = new Sprite(material);
    this.sprite.center.set(0.5, 0);
    markAsDecoration(this.sprite);
    scope.onClose(() => {
      texture.dispose();
      material.dispose();
    });
  }

  write(name: string, isAtHelm: boolean): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.font = '600 56px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    const text = this.#shorten(name);
    const width = pen.measureText(text).width + 2 * PADDING;
    pen.fillStyle = isAtHelm ? '#ffd166' : '#10212f';
    pen.beginPath();
    pen.roundRect((WIDTH - width) / 2, 2, width, HEIGHT - 4, HEIGHT / 2);
    pen.fill();
    pen.fillStyle = isAtHelm ? '#10212f' : '#fff';
    pen.fillText(text, WIDTH / 2, HEIGHT / 2 + 3);
    this.#texture.needsUpdate = true;
  }

  #shorten(name: string): string {
    const letters = [...name];
    let text = name;
    while (this.#pen.measureText(text).width > WIDTH - 2 * PADDING - 4 && letters.pop())
      text = `${letters.join('').trimEnd()}…`;
    return text;
  }

  fit(distance: number): void {
    const height = METRES * Math.min(Math.max(distance / NEAR, 0.7), LARGEST);
    this.sprite.scale.set((height * WIDTH) / HEIGHT, height, 1);
  }
}
