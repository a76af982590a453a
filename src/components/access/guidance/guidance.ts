import { sentences } from '../../../access/guidance/directions';
import { teachSounds } from '../../../access/guidance/lesson';
import { Signals } from '../../../access/guidance/signals';
import { Speech } from '../../../access/guidance/speech';
import { type Line, URGENCY } from '../../../access/guidance/speech-queue';
import { translate, translateOrOmit } from '../../../access/guidance/strings';
import { isInHeadset } from '../../../aframe/webxr';
import { PHASE } from '../../../core/clock';
import { Role } from '../../../core/role';
import type { Scope } from '../../../core/scope';
import { Keyboard, RANK } from '../../../input/keyboard';
import { PILOTS } from '../../../world/places/travellers';
import { componentOn } from '../../lookup';
import type { Access } from '../access';
import { Adviser } from './adviser';
import { Beacon } from './beacon';
import { Narrator } from './narrator';
import { Standpoint } from './standpoint';
import { tellWhere } from './surroundings';
import { LOOK_SECONDS, type Teller } from './teller';
import { Watchkeeper } from './watchkeeper';

/** The rigs, or boats, whose visitor has guidance on. */
export const GUIDED = new Role<Guidance>();

/** For a boat with no navigator, which has no choice of volume. */
const USUAL_VOLUME = 0.5;
/** The visitor's footing is known by then. */
const WELCOME_SECONDS = 0.5;

/** All that one visitor is told while their guidance is on, and what they can ask of it. */
export class Guidance implements Teller {
  readonly standpoint: Standpoint;
  readonly speech: Speech;
  readonly signals: Signals;
  readonly beacon: Beacon;
  helmSide = 0;
  #lesson: ReturnType<typeof teachSounds> | undefined;

  constructor(
    scope: Scope,
    readonly access: Access,
    /** False for guidance that was on as the page loaded. */
    isTurnedOn: boolean,
  ) {
    this.standpoint = new Standpoint(access);
    this.speech = scope.use(Speech);
    this.signals = new Signals(scope);
    this.beacon = new Beacon(scope, this);
    GUIDED.take(scope, this);
    access.watch(scope, () => {
      this.speech.usesVoice = access.options.guidance === 'voice';
      this.signals.volume = access.navigator?.options.volume ?? USUAL_VOLUME;
    });
    this.#hearKeys(scope);
    const adviser = new Adviser(scope, this);
    let watchers: { look(): void }[] | undefined;
    let wait = WELCOME_SECONDS;
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if (this.#lesson?.next(seconds).done) this.#lesson = undefined;
      if (!access.isLive || (wait -= seconds) > 0) return;
      wait += LOOK_SECONDS;
      if (!watchers) this.#welcome(adviser.takeNew(), isTurnedOn);
      watchers ??= [new Narrator(scope, this), new Watchkeeper(scope, this), adviser];
      for (const watcher of watchers) watcher.look();
    });
  }

  get destination(): Element | null {
    const { navigator } = this.access;
    // With no labels, a journey does not tell of its own end.
    return this.beacon.destination ?? (navigator?.options.showLabel ? navigator.destination : null);
  }

  tell(text: string, topic: string, interval = 0, urgency: Line['urgency'] = URGENCY.news): void {
    if (this.access.isLive) this.speech.add({ text, topic, interval, urgency });
  }

  describe(): string {
    const text = tellWhere(this.standpoint);
    this.tell(text, 'where', 0, URGENCY.answer);
    return text;
  }

  hush(): void {
    this.#lesson = undefined;
    this.speech.hush();
  }

  teach(): void {
    this.hush();
    this.#lesson = teachSounds(this.speech, this.signals);
  }

  /** Stops the beacon, or starts it again. A visitor who is being taken somewhere gets it for the rest of the way. */
  toggleBeacon(): void {
    const { beacon, access } = this;
    const place = (access.navigator ?? PILOTS.on(access.el))?.destination ?? beacon.last;
    if (beacon.destination) beacon.stopTravel();
    else if (place) beacon.goTo(place);
    else this.tell(translate('leadNone'), 'where', 0, URGENCY.answer);
  }

  #welcome(advice: string, isTurnedOn: boolean): void {
    const { access } = this;
    const hasKeys = !isInHeadset(access.scope.scene) && matchMedia('not (pointer:coarse)').matches;
    const otherWay = access.navigator?.isAvailable('listen') ? 'guidanceModes' : access.menu && 'guidanceMenu';
    const howToAsk = hasKeys ? 'guidanceKeys' : otherWay;
    // A browser with no voice has no other way to say that it has come on.
    if (isTurnedOn) this.signals.play('act', 0, 'guidanceIsOn');
    this.tell(
      sentences(translate('guidanceIsOn'), howToAsk && translateOrOmit(howToAsk), advice),
      'welcome',
      0,
      URGENCY.message,
    );
    this.tell(tellWhere(this.standpoint), 'where', 0, URGENCY.message);
  }

  #hearKeys(scope: Scope): void {
    const { access } = this;
    const commands: Record<string, () => unknown> = {
      KeyQ: () => this.describe(),
      KeyR: () => this.speech.repeat(false),
      KeyX: () => this.hush(),
      KeyB: () => this.toggleBeacon(),
      KeyL: () => this.teach(),
    };
    scope.use(Keyboard).join(scope, {
      // Any other job that a key has been given comes first.
      rank: RANK.navigator - 1,
      scope: () => access.navigator?.options.keyScope ?? componentOn(access.el, 'keyboard-boat')?.data.scope ?? 'auto',
      wants: (code) => access.isLive && code in commands,
      press: (code) => commands[code](),
    });
    // As in every screen reader.
    scope.listen(window, 'keydown', ({ key }: KeyboardEvent) => key === 'Control' && this.hush());
  }
}
