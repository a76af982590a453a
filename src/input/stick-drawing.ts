import type { Axes } from '../core/input-sum';
import { element } from '../ui/dom';

function disc(className: string, size: number, color: string): HTMLElement {
  const made = element('div', className);
  made.style.cssText = `position:absolute;display:block;left:0;width:${size}px;height:${size}px;margin:${-size / 2}px 0 0 ${-size / 2}px;border-radius:50%`;
  made.style.background = color;
  return made;
}

/** The stick under a finger: a disc where it came down, and a knob that follows it as far as the rim. */
export class StickDrawing {
  readonly root: HTMLElement;
  readonly #knob: HTMLElement;
  readonly #start: PointerEvent;
  readonly #radius: number;

  constructor(zone: Element, start: PointerEvent, size: number, color: string) {
    const { left, top } = zone.getBoundingClientRect();
    this.#start = start;
    this.#radius = size / 2;
    this.#knob = disc('front', size / 2, color);
    this.root = element('div', 'joystick', disc('back', size, color), this.#knob);
    this.root.style.cssText = `position:absolute;display:block;z-index:999;left:${start.clientX - left}px;top:${start.clientY - top}px`;
    zone.append(this.root);
  }

  /** Moves the knob toward the pointer, and writes its place to `axes`. Returns how far out it is, in pixels. */
  follow({ pageX, pageY }: PointerEvent, axes: Axes): number {
    const across = pageX - this.#start.pageX;
    const up = this.#start.pageY - pageY;
    const distance = Math.hypot(across, up);
    const radius = this.#radius;
    axes.right = across / Math.max(distance, radius);
    axes.forward = up / Math.max(distance, radius);
    this.#knob.style.transform = `translate(${axes.right * radius}px,${-axes.forward * radius}px)`;
    return Math.min(distance, radius);
  }
}
