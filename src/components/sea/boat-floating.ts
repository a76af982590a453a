import { MathUtils, type Object3D } from 'three';
import { number, type Point, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { type Floater, Floaters } from '../../sea/floating/floaters';
import { Floating } from '../../sea/floating/floating';
import { RestingPose } from '../../sea/floating/resting-pose';
import { Vessel } from '../../world/hull/vessel';
import { VISITORS } from '../../world/visitors';
import { componentOn } from '../lookup';

const attributes = {
  /** How far it rolls from side to side at rest. */
  rockingAmplitude: number(1.7, 'degrees', 0, 90),
  /** How often it rolls. */
  rockingSpeed: number(0.3, 'Hz'),
  /** How far it bobs up and down at rest. */
  bobbingAmplitude: number(0.04, 'm'),
  /** How often it bobs. */
  bobbingSpeed: number(0.6, 'Hz'),
  /** Height of the slow swell. A sea's own waves replace it. */
  waveHeight: number(0.1, 'm'),
  /** Height of a swell that differs from place to place. A sea's own waves replace it. */
  positionWave: number(0.05, 'm'),
  /** Pace of the swell and the tilt. */
  waveSpeed: number(0.7),
  /** Quick chop on top of the swell, as a share of waveHeight. */
  roughness: share(0.1),
  /** How far the swell pitches and rolls it. A sea's own slope replaces it. */
  tilt: number(1.7, 'degrees', 0, 90),
};

/** Floats an entity, on the water under it if there is any. It owns y, pitch and roll, in the parent's space. */
export class BoatFloating extends Component<typeof attributes> {
  static attributes = attributes;
  static after = ['boat-physics', 'sea-surface'];
  static windsDown = true;
  #floaters!: Floaters;
  #floater!: Floater;
  #floating!: Floating;
  #pose!: RestingPose;

  /** The `position` and `rotation` (in degrees) with the water and its waves left out. Save these. */
  get restingPose(): { position: Point; rotation: Point } {
    const { position, rotation } = this.el.object3D;
    const { y, pitch, roll } = this.#pose;
    const [x, yaw, z] = [pitch.restingAt(rotation.x), rotation.y, roll.restingAt(rotation.z)].map(MathUtils.radToDeg);
    return { position: { x: position.x, y: y.restingAt(position.y), z: position.z }, rotation: { x, y: yaw, z } };
  }

  /** @internal */
  get canRock(): boolean {
    return this.data.enabled && this.#floating.canRock;
  }

  /** @internal */
  override start(scope: Scope): void {
    const vessel = scope.use(Vessel, this.el);
    this.#floating = new Floating(this.data, this.el.isPlaying);
    this.#pose = new RestingPose(this.el.object3D, vessel.sway);
    scope.onClose(() => this.#pose.restore());
    this.#floaters = scope.use(Floaters);
    this.#floater = scope.enlist(this.#floaters.all, {
      el: this.el,
      vessel,
      floating: this.#floating,
      pose: this.#pose,
      rocksView: () => this.#carriesCamera() && this.#rocksView(),
    });
  }

  /** @internal */
  override configure(): void {
    this.#floating.configure(this.data);
    this.#floating.isEnabled = this.data.enabled;
    this.#floating.rocking = componentOn(this.el, 'boat-settings')?.choices.boatRocking ?? 1;
  }

  /** @internal */
  override startPlaying(scope: Scope): void {
    this.#floaters.active.add(scope, this.#floater);
  }

  /** Asked first, since it spares every other boat the calls into the DOM. */
  #carriesCamera(): boolean {
    let above: Object3D | null = this.el.sceneEl.camera;
    while (above && above !== this.el.object3D) above = above.parent;
    return !!above;
  }

  /** A navigator and boat-camera each steady the view themselves. */
  #rocksView(): boolean {
    const { el } = this;
    const navigator = VISITORS.closest(el.sceneEl.camera.el);
    return !componentOn(el, 'boat-camera')?.hasView && !el.contains(navigator?.el ?? null);
  }
}

declare module '../lookup' {
  interface Components {
    'boat-floating': BoatFloating;
  }
}
