import { Vector3 } from 'three';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { FULL_TURN } from '../../core/math/scalar';
import { yawOf, yawToward } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import { arrowIcon } from '../../ui/icons';
import { Notice } from '../../ui/notice';
import { Overlay } from '../../ui/overlay';
import { travellerTo } from '../../world/places/journeys';
import { type Marker, Markers } from '../../world/places/markers';
import { translateOrOmit, translate } from '../strings';

const SHOWN_SECONDS = 10;
const REFRESH_SECONDS = 0.5;
/** The visitor has just read the whole label, and a small phone has little room to repeat it. */
const MOST_LETTERS = 28;
/** Clockwise. */
const DIRECTIONS = ['markerAhead', 'markerRight', 'markerBehind', 'markerLeft'] as const;

const offset = new Vector3();
const origin = new Vector3();

/** Answers the choice of a marker. If nothing can take the visitor there, it tells for a while how far off it is and which way. */
export class Bearing {
  readonly #markers: Markers;
  readonly #overlay: Overlay;
  #notice: Notice | undefined;
  #from: Entity;
  #secondsLeft = 0;
  #wait = 0;
  #isJourney = false;

  constructor(readonly scope: Scope) {
    this.#markers = scope.use(Markers);
    this.#overlay = scope.use(Overlay);
    this.#from = scope.scene;
    // The full map hides notices, so this one starts afresh when the map closes.
    scope.listen(scope.scene, 'boat-minimap-toggle', () => (this.#secondsLeft = SHOWN_SECONDS));
    scope.everyFrame(PHASE.feedback, (seconds) => {
      if (this.#secondsLeft <= 0) return;
      this.#secondsLeft -= seconds;
      if ((this.#wait -= seconds) <= 0) this.#show();
    });
  }

  /** `from` is the visitor's rig or boat, which a chase view is some way from. Returns whether they set out. */
  choose(marker: Marker, from: Entity): boolean {
    const traveller = travellerTo(marker.el, from);
    this.#isJourney = !!traveller;
    this.#markers.chosen = marker.showsWay ? marker : null;
    this.#from = from;
    this.#secondsLeft = SHOWN_SECONDS;
    const told = this.#show();
    if (told) this.#overlay.announce(`${marker.title}, ${told}`);
    traveller?.goTo(marker.el);
    marker.onChosen();
    return !!traveller;
  }

  /** How far the chosen marker is on the plan, in words. */
  get distance(): string {
    this.#markers.chosen?.el.object3D.getWorldPosition(offset).sub(this.#from.object3D.getWorldPosition(origin));
    return translate('metres', { value: Math.round(Math.hypot(offset.x, offset.z)) });
  }

  #show(): string {
    const { chosen } = this.#markers;
    this.#wait = REFRESH_SECONDS;
    if (!chosen || this.#isJourney) return '';
    const { distance } = this;
    const turns = (yawOf(this.scope.scene.camera.matrixWorld) - yawToward(offset.x, offset.z)) / FULL_TURN + 2;
    const told = translateOrOmit(DIRECTIONS[Math.round(turns * 4) % 4], { distance }) || distance;
    // Below the line of sight, since the mode's label is above it when the settings close.
    this.#notice ??= new Notice(this.scope, -0.24);
    this.#notice.box.classList.add('sh-bearing');
    const letters = [...chosen.title];
    const title =
      letters.length > MOST_LETTERS
        ? `${letters
            .slice(0, MOST_LETTERS - 1)
            .join('')
            .trimEnd()}…`
        : chosen.title;
    this.#notice.show(arrowIcon(Math.round(turns * 16) / 16), title, told, REFRESH_SECONDS + 0.15);
    return told;
  }
}
