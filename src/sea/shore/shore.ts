import { type Box3, Vector3 } from 'three';
import { uploadsStallInVR } from '../../aframe/rendering';
import { PHASE } from '../../core/clock';
import { findService, Scope } from '../../core/scope';
import { type Job, Slices } from '../../core/slices';
import { Solids } from '../../world/solids/solids';
import type { SeaDrawing } from '../view/sea-drawing';
import { shoreLook } from '../view/shore-look';
import type { Waves } from '../waves';
import { BedMap, type Frame } from './bed-map';
import { BedParts } from './bed-parts';
import { Calm } from './calm';
import { nearFrame, wideFrame } from './frames';
import { ShownMap } from './shown-map';

const LOOK_SECONDS = 0.1;
/** Nothing tells when a solid is hidden or a lake is moved, so every so many looks go over all the solids regardless. */
const LOOKS_PER_INSPECTION = 10;

const eye = new Vector3();

/**
 * Keeps two maps of one water's bed. The wide one holds every solid, and calms the waves. The near one is finer and
 * follows the camera, and is only for colour and foam, so the waves are the same for everyone.
 */
export class Shore {
  readonly #scope: Scope;
  readonly #waves: Waves;
  readonly #drawing: SeaDrawing | undefined;
  readonly #parts: BedParts;
  readonly #calm: Calm;
  readonly #near = new BedMap(2);
  readonly #shownNear = new ShownMap(2);
  /** Open from when a solid first reaches the water. */
  #inUse: Scope | undefined;
  #stopJob: (() => void) | undefined;
  /** Each finished map is copied and uploaded in a frame of its own, which has no slice of the job. */
  readonly #toShow: (() => void)[] = [];
  #untilLook = 0;
  #untilInspection = 0;
  #revision = -1;
  #lookedAtLevel = NaN;

  constructor(scope: Scope, waves: Waves, drawing: SeaDrawing | undefined) {
    this.#scope = scope;
    this.#waves = waves;
    this.#drawing = drawing;
    this.#parts = new BedParts(waves);
    this.#calm = new Calm(waves);
    const slices = scope.use(Slices);
    // Before anything floats, so that the waves are the same for the whole of a frame.
    scope.everyFrame(PHASE.input, (seconds) => {
      this.#calm.advance(seconds);
      this.#untilLook -= seconds;
      if (this.#stopJob) return;
      if (this.#toShow.length) return this.#toShow.shift()?.();
      if (this.#untilLook > 0) return;
      this.#untilLook = LOOK_SECONDS;
      if (this.#needsUpdate()) this.#stopJob = slices.run(this.#update(), () => (this.#stopJob = undefined));
    });
    scope.onClose(() => {
      this.#stopJob?.();
      this.#inUse?.close();
    });
  }

  #needsUpdate(): boolean {
    const { scene } = this.#scope;
    const list = findService(Solids, scene)?.world.ashore;
    if (!(list?.parts.length || this.#inUse) || (scene.xrSession && uploadsStallInVR(scene))) return false;
    list?.look();
    const revision = list?.revision ?? -1;
    const hasChanged = revision !== this.#revision || --this.#untilInspection <= 0;
    this.#revision = revision;
    if (hasChanged) this.#untilInspection = LOOKS_PER_INSPECTION;
    return hasChanged || this.#waves.level !== this.#lookedAtLevel || (!!this.#inUse && this.#isBehind());
  }

  #isBehind(): boolean {
    return (this.#calm.isSettled && this.#calm.map.isStale) || this.#nearFrame() !== this.#near.frame;
  }

  #nearFrame(): Frame {
    const { frame } = this.#near;
    return this.#drawing ? nearFrame(frame, eye.setFromMatrixPosition(this.#scope.scene.camera.matrixWorld)) : frame;
  }

  readonly #spoil = (box: Box3): void => {
    this.#near.spoil(box);
    this.#calm.map.spoil(box);
  };

  *#update(): Job<void> {
    const { scene } = this.#scope;
    const parts = this.#parts;
    const near = this.#near;
    const calm = this.#calm;
    this.#lookedAtLevel = this.#waves.level;
    yield* parts.look(findService(Solids, scene)?.world.ashore.parts ?? [], this.#spoil);
    if (!this.#inUse && !parts.all.size) return;

    const frame = this.#nearFrame();
    if (frame !== near.frame) yield* near.moveTo(frame);
    this.#inUse ??= this.#use();
    if (near.isStale) {
      yield* near.survey(parts);
      this.#toShow.push(() => this.#shownNear.copy(near));
    }
    if (!calm.isSettled) return;
    if (yield* calm.update(parts, wideFrame(parts.bounds))) this.#toShow.push(() => calm.commit());
    else if (!parts.all.size && !this.#toShow.length) this.#inUse.close();
  }

  #use(): Scope {
    const scope = new Scope(this.#scope.el);
    this.#waves.shallows = this.#calm;
    this.#drawing?.addLook(scope, shoreLook(scope, this.#shownNear, this.#calm.shown));
    scope.onClose(() => {
      this.#inUse = this.#waves.shallows = undefined;
      this.#shownNear.texture.dispose();
      this.#calm.shown.texture.dispose();
    });
    return scope;
  }
}
