import { PHASE } from '../../core/clock';
import { Scope } from '../../core/scope';
import { WaterSource } from '../../sea/sound/water-source';
import { Soundscape } from '../../ui/sound/soundscape';
import type { Sea } from './add-ons';

/** Sounds a water while its `volume` is above 0. Until then it does not so much as open an audio context. */
export function startSeaSound(scope: Scope, sea: Sea): void {
  const sounding = new Scope(scope.el);
  let source: WaterSource | undefined;
  function follow(): void {
    const { volume } = sea.options();
    if (volume && !source) {
      const soundscape = sounding.use(Soundscape);
      soundscape.waters.add(sounding, (source = new WaterSource(scope.el, sea.waves, soundscape)));
    } else if (!volume && source) {
      sounding.close();
      source = undefined;
    }
    if (source) source.volume = volume;
  }
  scope.everyFrame(PHASE.cameras, follow);
  scope.onClose(() => sounding.close());
  follow();
}
