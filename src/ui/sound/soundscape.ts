import { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import type { Scene } from '../../core/entity';
import { currentMatrix } from '../../core/math/transform';
import { Role } from '../../core/role';
import { Scope } from '../../core/scope';
import { wishes } from '../../core/wishes';
import { toListener } from '../listener';
import { Sounds } from '../sounds';
import { Bus, FADE_SECONDS } from './bus';
import { Choir } from './choir';

const MOST_BOATS = 6;
const MOST_WATERS = 3;
/** The share that is left under speech: 14 dB less. */
const UNDER_SPEECH = 0.2;
/** It stays down this long after a line: through the breath before the next, and for a screen reader that is slower than was guessed. */
const HOLD_SECONDS = 0.7;
const WATCH_MILLISECONDS = 250;

/** The share of these sounds that the visitor's settings let through. */
export const SOUND_CHOICES = new Role<{ readonly share: number }>();

/** The sounds of a scene that go on by themselves: those of its boats and its waters. It has no nodes while none is heard. */
export class Soundscape {
  readonly boats = new Choir(MOST_BOATS);
  readonly waters = new Choir(MOST_WATERS);
  /** Where the listener is in the world. */
  readonly ear = new Vector3();
  /** Set while anything is heard. */
  bus: Bus | undefined;
  readonly #scene: Scene;
  readonly #sounds: Sounds;
  #heldFor = 0;
  #hasSounded = false;

  constructor(scope: Scope) {
    const scene = (this.#scene = scope.scene);
    // The context outlives the last fade, since closing it would cut the sound off with a click.
    const lingering = new Scope(scene);
    this.#sounds = lingering.use(Sounds);
    scope.everyFrame(PHASE.feedback, (seconds) => this.#update(seconds));
    // None of these has frames. A headset that is taken off tells only its session, so there is a timer too.
    const watch = () => this.#isAway && this.#hush();
    const timer = setInterval(watch, WATCH_MILLISECONDS);
    scope.listen(scene, 'pause', watch);
    scope.listen(document, 'visibilitychange', watch);
    scope.onClose(() => {
      clearInterval(timer);
      this.#hush();
      if (this.#hasSounded) setTimeout(() => lingering.close(), 1000 * FADE_SECONDS);
      else lingering.close();
    });
  }

  /** Moves a point from the world's space to the listener's. */
  locate(point: Vector3): Vector3 {
    return toListener(point, this.#scene.camera, this.#sounds.isMono);
  }

  get #isAway(): boolean {
    const { isPlaying, isConnected, xrSession } = this.#scene;
    // The tab may well be hidden from a visitor who is in a headset.
    return !isPlaying || !isConnected || (xrSession ? xrSession.visibilityState === 'hidden' : document.hidden);
  }

  #update(seconds: number): void {
    const { boats, waters, ear } = this;
    const { camera } = this.#scene;
    const sounds = this.#sounds;
    const share = sounds.hornShare * (SOUND_CHOICES.all(this.#scene)[0]?.share ?? 1);
    const context = share && camera && !this.#isAway ? sounds.runningContext : undefined;
    this.#heldFor = sounds.isSpeaking ? HOLD_SECONDS * wishes.patience : Math.max(this.#heldFor - seconds, 0);
    if (!context) return this.#hush();

    ear.setFromMatrixPosition(currentMatrix(camera));
    const hasBoats = boats.choose(ear);
    if (!waters.choose(ear) && !hasBoats) return this.#hush();
    const bus = (this.bus ??= new Bus(context));
    this.#hasSounded = true;
    boats.sing(bus, seconds);
    waters.sing(bus, seconds);
    bus.set(this.#heldFor ? share * UNDER_SPEECH : share, boats.power + waters.power);
  }

  #hush(): void {
    if (!this.bus) return;
    this.boats.hush();
    this.waters.hush();
    this.bus.end();
    this.bus = undefined;
  }
}
