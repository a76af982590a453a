import { Vector3 } from 'three';
import { asset, assetUrl, share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { HORNS } from '../../boat/controls/boat-controls';
import { translate } from '../../boat/strings';
import { HornVoice } from '../../boat/view/horn-voice';
import type { Scope } from '../../core/scope';
import { ICONS } from '../../ui/icons';
import { toListener } from '../../ui/listener';
import { Notice } from '../../ui/notice';
import { Sounds } from '../../ui/sounds';

const attributes = {
  /** The author's own sound, looped while the horn is held. Without it the sound is synthesised. */
  src: asset(),
  /** The horn's loudness. */
  volume: share(0.5),
};

export interface BoatHornEvents {
  /** The horn has begun to sound. */
  'boat-horn-start': undefined;
  /** The horn has stopped. */
  'boat-horn-end': undefined;
}

/** However briefly the horn is pressed, its cue shows for long enough to be read, and so cannot flicker. */
const CUE_SECONDS = 0.6;

const position = new Vector3();

class HornCue extends Notice {
  constructor(scope: Scope) {
    super(scope, 0.42);
  }
}

/** A horn that sounds from the boat while it is held, with a cue on screen. */
export class BoatHorn extends Component<typeof attributes, BoatHornEvents> {
  static attributes = attributes;
  readonly #holders = new Set<string>();
  #sounds!: Sounds;
  #cue!: Notice;
  #voice: HornVoice | undefined;
  #src = '';
  #recording: AudioBuffer | undefined;

  /** @internal How many are holding it. */
  get holders(): number {
    return this.#holders.size;
  }

  /** Starts the horn. */
  press(): void {
    this.hold('script', true);
  }

  /** Undoes `press`. The horn goes on while a key or a button still holds it. */
  release(): void {
    this.hold('script', false);
  }

  /** @internal */
  hold(holder: string, isHeld: boolean): void {
    const wasSounding = this.#holders.size > 0;
    if (isHeld && this.scope) this.#holders.add(holder);
    else this.#holders.delete(holder);
    if (wasSounding === this.#holders.size > 0) return;
    this.#voice?.stop();
    this.#voice = undefined;
    this.step();
    this.emit(wasSounding ? 'boat-horn-end' : 'boat-horn-start');
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#sounds = scope.use(Sounds);
    this.#cue = scope.use(HornCue);
    HORNS.take(scope, this);
    scope.listen(this.el, 'pause', ({ target }) => target === this.el && this.#silence());
    scope.onClose(() => this.#silence());
  }

  #silence(): void {
    for (const holder of this.#holders) this.hold(holder, false);
  }

  /** @internal */
  override configure(): void {
    if (this.#voice) this.#voice.volume = this.data.volume * this.#sounds.hornShare;
    if (this.data.src === this.#src) return;
    this.#src = this.data.src;
    this.#recording = undefined;
    if (this.#src) void this.#load(this.#src);
  }

  /** @internal */
  override step(): void {
    if (!this.#holders.size) return;
    this.#cue.show(ICONS.horn, translate('horn'), '', CUE_SECONDS);
    const context = this.#voice ? undefined : this.#sounds.context;
    if (context) {
      this.#voice = new HornVoice(context, this.#recording);
      this.configure();
    }
    const { camera } = this.el.sceneEl;
    if (!this.#voice || !camera) return;
    position.setFromMatrixPosition(this.el.object3D.matrixWorld);
    this.#voice.position = toListener(position, camera, this.#sounds.isMono);
  }

  async #load(src: string): Promise<void> {
    try {
      const url = assetUrl(src);
      const response = url ? await fetch(url) : undefined;
      if (!response?.ok) throw new Error();
      // An offline context can decode before the visitor's first gesture.
      const recording = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(await response.arrayBuffer());
      if (src === this.#src) this.#recording = recording;
    } catch {
      this.warn(`src "${src}" could not be loaded, so the built-in horn sounds. Use the URL or #id of a sound file.`);
    }
  }
}

declare module '../lookup' {
  interface Components {
    'boat-horn': BoatHorn;
  }
}
