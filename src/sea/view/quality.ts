import type { Scene } from '../../core/entity';

/** Chooses the sea's quality for the device. */
export class AutoQuality {
  readonly #scene: Scene & { checkHeadsetConnected(): boolean };
  readonly #isHandheld: boolean;
  readonly #isWindows = navigator.userAgent.includes('Windows');

  constructor(scene: Scene) {
    this.#scene = scene as Scene & { checkHeadsetConnected(): boolean };
    // A tablet may ask for desktop pages, but it is still worked by a finger.
    this.#isHandheld =
      scene.isMobile ||
      matchMedia('(pointer: coarse)').matches ||
      /Android|Mobile VR|OculusBrowser|Pico|Wolvic/i.test(navigator.userAgent);
  }

  /**
   * Standalone headsets pass for desktops, but they offer immersive sessions. Browsers drive a tethered headset
   * only on Windows. The offer is not known at once, so this may change after the scene has started.
   */
  get value(): 'low' | 'high' {
    return this.#isHandheld || (!this.#isWindows && this.#scene.checkHeadsetConnected()) ? 'low' : 'high';
  }
}
