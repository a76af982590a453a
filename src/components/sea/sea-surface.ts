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
import { type Sea, seaAddOns } from './add-ons';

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
  /** Over solids, waves die down, the colour pales and foam lines the edge. */
  shore: flag(true),
  /** How much water can be seen through. 0 is opaque. */
  clarity: number(0, 'm', 0, 1000),
  /** Makes a lake or a pool of this size along the entity's x, about its position. 0 is endless. */
  width: number(0, 'm'),
  /** The same along the entity's z. */
  length: number(0, 'm'),
  /** How fast the water flows. It carries boats, loose cargo and foam. */
  current: number(0, 'm/s', 0, 100),
  /** Where the water flows to, clockwise from -Z. */
  currentHeading: number(0, 'degrees', -1e6),
  /** How loud the water sounds. */
  volume: share(0),
};

/** An endless sea, or a lake, at the entity's height. */
export class SeaSurface extends Component<typeof attributes> {
  static attributes = attributes;
  static after = ['boat-physics'];
  #waves: Waves | undefined;
  #drawing: SeaDrawing | undefined;
  #sea: Sea | undefined;
  #autoQuality!: AutoQuality;

  /** Seconds. Equal attributes and an equal time give equal waves, once a change of weather has settled. */
  get time(): number {
    return this.#waves?.time ?? 0;
  }

  set time(seconds: number) {
    if (!Number.isFinite(seconds)) this.warn(`time cannot be "${String(seconds)}". Use a number of seconds.`, 'time');
    else if (this.#waves) this.#waves.time = seconds;
  }

  /** The world height of the surface being drawn, at a world x and z. A disabled sea is flat. */
  heightAt(x: number, z: number): number {
    return this.#waves ? this.#waves.heightAt(x, z) : this.#level();
  }

  /** The surface's upward unit normal there, in world space. */
  normalAt(x: number, z: number, target = new Vector3()): Vector3 {
    return this.#waves ? this.#waves.normalAt(x, z, target) : target.set(0, 1, 0);
  }

  /** The still water's depth over the solids there, or Infinity. It is 0 on land, and outside a lake. */
  depthAt(x: number, z: number): number {
    return this.#waves?.holds({ x, z }) === false ? 0 : (this.#sea?.depthAt?.(x, z) ?? Infinity);
  }

  /** @internal */
  override start(scope: Scope): void {
    const waves = (this.#waves = new Waves(this.data));
    scope.onClose(() => (this.#waves = this.#sea = undefined));
    WATERS.take(scope, waves);
    SEAS.take(scope, waves);
    this.#autoQuality = new AutoQuality(scope.scene);
    this.#drawing = canDrawWater(scope) ? new SeaDrawing(scope, waves) : undefined;
    addRayTarget(scope, waves);
    this.#follow(waves);
    const sea = (this.#sea = { waves, drawing: this.#drawing, options: () => this.data });
    seaAddOns.startEach(scope, (start, own) => start(own, sea));
  }

  /** @internal */
  override configure(): void {
    const { data } = this;
    this.#waves?.configure(data);
    this.#waves?.basin.resize(data.width, data.length);
    this.#drawing?.configure(data.color, data.sky, data.clarity);
    this.#chooseGrid();
  }

  /** @internal */
  override step(seconds: number): void {
    if (!this.#waves) return;
    this.#follow(this.#waves);
    this.#waves.advance(seconds);
    this.#drawing?.advance(seconds);
    this.#chooseGrid();
  }

  #follow(waves: Waves): void {
    const matrix = currentMatrix(this.el.object3D);
    waves.level = matrix.elements[13];
    waves.basin.follow(matrix);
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
