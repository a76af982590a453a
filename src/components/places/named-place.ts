import { color, flag, number, text } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { findEntities, selector } from '../../aframe/selectors';
import type { Entity } from '../../core/entity';
import type { Scope } from '../../core/scope';
import { Arrivals } from '../../places/arrivals';
import { Site } from '../../places/site';
import { translate } from '../../places/strings';
import { Sign, Signs } from '../../places/view/signs';
import { Markers } from '../../world/places/markers';
import { Movers } from '../../world/places/movers';
import { PLACES } from '../../world/places/places';
import { componentOn } from '../lookup';
import { DirectList } from './direct-list';
import { PlacesPanel } from './places-panel';
import { Rehearsal } from './rehearsal';

const attributes = {
  /** Its name on its sign, on the map and in the list. Without one, the entity's id is used. */
  label: text(),
  /** A line about it, which the list shows and searches. */
  description: text(),
  /** Where there are many places, those of one group are listed together under this name. */
  group: text(),
  /** Its colour on its sign, on the map and in the list. */
  color: color('gold'),
  /** Within this distance on the plan, a visitor or their boat's hull is there. */
  radius: number(1.5, 'm'),
  /** What the visitor faces on arrival. */
  face: selector(),
  /** Shows its name in the world, readable from any side. */
  sign: flag(true),
  /** How far above the entity its sign stands. 0 puts it over the entity's meshes, or with none, 2 m up. */
  signHeight: number(0, 'm'),
};

export interface NamedPlaceEvents {
  /** A visitor has come within `radius`. `by` is their rig, or with no navigator their boat. */
  'place-enter': { by: Entity };
  /** They have left again. */
  'place-leave': { by: Entity };
}

/** Names somewhere that visitors can ask to be taken to. It has a sign, and is on the map and in the list of places. */
export class NamedPlace extends Component<typeof attributes, NamedPlaceEvents> {
  static attributes = attributes;
  /** @internal */
  readonly showsWay = true;
  #sign!: Sign;
  #onChange!: () => void;

  /** @internal */
  get title(): string {
    return this.data.label || this.#marker?.data.label || this.el.id || translate('place');
  }

  /** @internal */
  get description(): string {
    return this.data.description;
  }

  /** @internal */
  get group(): string {
    return this.data.group || (this.#marker?.group ?? '');
  }

  /** @internal */
  get color(): string {
    return (this.data.color === attributes.color.default && this.#marker?.color) || this.data.color;
  }

  /** @internal */
  get radius(): number {
    return this.data.radius;
  }

  /** @internal */
  get face(): Entity | null {
    const { face } = this.data;
    const [faced = null] = face ? findEntities(this.el.sceneEl, face) : [];
    if (face && !faced)
      this.warn(`face "${face}" names no entity, so visitors keep their heading. Give it a selector such as #bell.`);
    return faced;
  }

  /** A `map-marker` on the same entity, which this stands in for. */
  get #marker() {
    return componentOn(this.el, 'map-marker');
  }

  /** @internal */
  onChosen(): void {
    this.#marker?.onChosen();
  }

  /** @internal */
  override start(scope: Scope): void {
    const site = new Site(scope);
    this.#sign = new Sign(site, this);
    scope.onClose(() => this.#marker?.configure());
    PLACES.take(scope, this);
    this.#marker?.configure();
    this.#onChange = scope.use(Markers).add(scope, this);
    scope.use(Arrivals).watch(scope, site);
    scope.use(Signs).add(scope, this.#sign);
    scope.use(PlacesPanel);
    scope.use(DirectList);
    // A route needs to have seen the lifts and doors move.
    scope.use(Movers);
    scope.use(Rehearsal);
  }

  /** @internal */
  override configure(): void {
    this.#sign.site.radius = this.data.radius;
    this.#sign.isWanted = this.data.sign;
    this.#sign.height = this.data.signHeight;
    this.#onChange();
  }
}

declare module '../lookup' {
  interface Components {
    'named-place': NamedPlace;
  }
}
