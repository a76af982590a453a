import { share } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { BoatSource } from '../../boat/sound/boat-source';
import { Scope } from '../../core/scope';
import { Soundscape } from '../../ui/sound/soundscape';

const attributes = {
  /** How loud the engine, the wash and the bumps are. */
  volume: share(0.5),
};

/** Gives a boat an engine that follows its throttle, a wash that follows its speed, and bumps, all heard from where it is. */
export class BoatSound extends Component<typeof attributes> {
  static attributes = attributes;
  /** Both are set while the volume is above 0. */
  #sounding: Scope | undefined;
  #source: BoatSource | undefined;

  /** @internal */
  override start(scope: Scope): void {
    scope.listen(this.el, 'boat-collision', ({ target, detail }: CustomEvent<{ speed: number } | null>) => {
      if (target === this.el) this.#source?.bump(detail?.speed ?? 0);
    });
    scope.onClose(() => this.#silence());
  }

  /** @internal */
  override configure(): void {
    const { volume } = this.data;
    if (!volume) return this.#silence();
    if (!this.#source) {
      const sounding = (this.#sounding = new Scope(this.el));
      const soundscape = sounding.use(Soundscape);
      soundscape.boats.add(sounding, (this.#source = new BoatSource(this.el, soundscape)));
    }
    this.#source.volume = volume;
  }

  #silence(): void {
    this.#sounding?.close();
    this.#sounding = this.#source = undefined;
  }
}

declare module '../lookup' {
  interface Components {
    'boat-sound': BoatSound;
  }
}
