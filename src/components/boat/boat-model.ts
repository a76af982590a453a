import type { Object3D } from 'three';
import { asset, assetUrl, choice, color, number } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { BuiltInBoat } from '../../boat/model/built-in-boat';
import { loadGltf } from '../../boat/model/gltf';
import { LoadedBoat } from '../../boat/model/loaded-boat';
import { Marina } from '../../boat/model/marina';
import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { Vessel } from '../../world/hull/vessel';
import { componentOn } from '../lookup';

const axis = choice('-z', '+z', '-x', '+x');
/** People leave the plus out, and paste a typographic minus. */
const readAxis = (written: unknown) =>
  axis.read(
    String(written)
      .replace('\u2212', '-')
      .replace(/^\s*(?=[xz])/i, '+'),
  );

const attributes = {
  /** The built-in boat's paint. */
  color: color('#c8372d'),
  /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
  src: asset(),
  /** The way that the model's bow points, in the model's own space. */
  bow: { ...axis, read: readAxis },
  /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
  length: number(0, 'm'),
  /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
  draft: number(0, 'm'),
};

export interface BoatModelEvents {
  /** The model at `src` has taken the built-in boat's place. */
  'model-loaded': { format: 'gltf'; model: Object3D };
  /** The model at `src` could not be loaded, and the built-in boat stays. */
  'model-error': { format: 'gltf'; src: string };
}

/** Draws `<a-boat>`: an open motor boat made in code, or the author's model once it has loaded. */
export class BoatModel extends Component<typeof attributes, BoatModelEvents> {
  static attributes = attributes;
  /** Holds whichever of the two is shown. */
  #shown!: Scope;
  #builtIn: BuiltInBoat | undefined;
  #loaded: LoadedBoat | undefined;
  #vessel!: Vessel;
  /** What the shown boat was last fitted to. */
  #fittedTo = '';
  #hadBow = false;
  /** A new object for each `src`, so that a load can tell when it is no longer wanted. */
  #request: { src: string } | undefined;

  /** @internal */
  get isBuiltIn(): boolean {
    return !!this.#builtIn;
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#vessel = scope.use(Vessel, this.el);
    this.#shown = new Scope(this.el);
    scope.onClose(() => {
      this.#request = undefined;
      this.#clear();
    });
  }

  /** @internal */
  override configure(): void {
    const { src } = this.data;
    if (src !== this.#request?.src) {
      this.#request = { src };
      if (!this.#builtIn) {
        this.#clear();
        this.#builtIn = this.#shown.use(Marina).add(this.#shown);
      }
      if (src) void this.#load(this.#request);
    }
    this.#builtIn?.paint.color.set(componentOn(this.el, 'boat-settings')?.paint || this.data.color);
    this.#fit();
  }

  #clear(): void {
    this.#shown.close();
    this.#builtIn = this.#loaded = undefined;
    this.#fittedTo = '';
  }

  /** Whether `bow` is written on the entity, as against being the default. */
  #hasOwnBow(): boolean {
    return !!(this as { attrValue?: { bow?: string } }).attrValue?.bow;
  }

  #fit(): void {
    const { src, bow, length, draft } = this.data;
    const isInMixin = this.el.mixinEls.some((mixin) => (mixin.getAttribute('boat-model') as { bow?: string })?.bow);
    this.#hadBow = this.#hasOwnBow();
    const isFitted = this.#hadBow || isInMixin || length > 0 || draft > 0;
    const fitTo = [src, isFitted, bow, length, draft].join();
    if (fitTo === this.#fittedTo) return;
    this.#fittedTo = fitTo;
    // A draft that suits the model that is on its way could sink the boat that stands in for it.
    this.#builtIn?.resize(length, src ? 0 : draft);
    this.#loaded?.fit(isFitted ? this.data : undefined);
    this.#vessel.remeasure();
    const hull = draft ? this.#vessel.measured : undefined;
    // A flat model has no keel to measure from.
    if (hull && hull.top < 0 && hull.top - hull.bottom > 0.01)
      this.warn(`draft "${draft}" puts the whole boat under water. Use the keel's depth in metres.`, 'draft');
  }

  async #load(request: { src: string }): Promise<void> {
    const { el } = this;
    const { src } = request;
    const url = assetUrl(src);
    const model = url ? await loadGltf(el.sceneEl, url).catch(String) : 'no asset has that id';
    if (request !== this.#request) return;
    if (typeof model === 'string') {
      this.warn(`src "${src}" did not load (${model}), so the built-in boat stays. Use the URL or #id of a glTF file.`);
      return this.emit('model-error', { format: 'gltf', src });
    }
    this.#clear();
    this.#loaded = new LoadedBoat(this.#shown, model);
    // A-Frame does not update a component for a value that is its default.
    this.#shown.everyFrame(PHASE.boatControls, () => this.#hasOwnBow() !== this.#hadBow && this.#fit());
    this.#fit();
    this.emit('model-loaded', { format: 'gltf', model });
  }
}

declare module '../lookup' {
  interface Components {
    'boat-model': BoatModel;
  }
}
