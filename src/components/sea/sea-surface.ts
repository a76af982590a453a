import { Vector3 } from 'three';
import { choice, color, flag, number, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { addRayTarget } from '../../sea/ray-target';
import { SEAS } from '../../sea/seas';
import { GRIDS } from '../../sea/view/grid';
import { AutoQuality } from '../../sea/view/quality';
import { SeaDrawing } from '../../sea/view/sea-drawing';
import { canDrawWater } from '../../sea/view/water-view';
import { Waves } from '../../sea/waves';
import { WATERS } from '../../world/water/water';

const attributes = {
  /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
  waveHeight: number(0.2, 'm'),
  /** From crest to crest, for the main wave. */
  waveLength: number(12, 'm', 0.5, 1000),
  /** Where the waves travel to, clockwise from -Z. */
  waveHeading: number(0, 'degrees', -1e6),
  /** 0 is a round swell; 1 has sharp crests and more foam. */
  choppiness: share(0.5),
  /** The deep water's colour. */
  color: color('#0a5c84'),
  /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
  quality: choice('auto', 'low', 'high'),
  /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
  sky: flag(true),
};

/** An endless sea at the entity's height. */
export class SeaSurface extends Component<typeof attributes> {
  static attributes = attributes;
  static after = ['boat-physics'];
  #waves: Waves | undefined;
  #drawing: SeaDrawing | undefined;
  #autoQuality!: AutoQuality;

  /** The world height of the surface being drawn, at a world x and z. A disabled sea is flat. */
  heightAt(x: number, z: number): number {
    return this.#waves ? this.#waves.heightAt(x, z) : this.#level();
  }

  /** The surface's upward unit normal there, in world space. */
  normalAt(x: number, z: number, target = new Vector3()): Vector3 {
    return this.#waves ? this.#waves.normalAt(x, z, target) : target.set(0, 1, 0);
  }

  /** @internal */
  override start(scope: Scope): void {
    const waves = (this.#waves = new Waves(this.data));
    waves.level = this.#level();
    scope.onClose(() => (this.#waves = undefined));
    WATERS.take(scope, waves);
    SEAS.take(scope, waves);
    this.#autoQuality = new AutoQuality(scope.scene);
    this.#drawing = canDrawWater(scope) ? new SeaDrawing(scope, waves) : undefined;
    addRayTarget(scope, waves);
  }

  /** @internal */
  override configure(): void {
    const { data } = this;
    this.#waves?.configure(data);
    this.#drawing?.configure(data.color, data.sky);
    this.#chooseGrid();
  }

  /** @internal */
  override step(seconds: number): void {
    if (!this.#waves) return;
    this.#waves.level = this.#level();
    this.#waves.advance(seconds);
    this.#drawing?.advance(seconds);
    this.#chooseGrid();
  }

  #chooseGrid(): void {
    const { quality } = this.data;
    this.#drawing?.setGrid(GRIDS[quality === 'auto' ? this.#autoQuality.value : quality]);
  }

  #level(): number {
    return currentMatrix(this.el.object3D).elements[13];
  }
}

declare module '../lookup' {
  interface Components {
    'sea-surface': SeaSurface;
  }
}
