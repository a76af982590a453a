import { color, flag, text } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import type { Scope } from '../../core/scope';
import { translate } from '../../map/strings';
import { Markers } from '../../world/places/markers';
import { PLACES } from '../../world/places/places';

const attributes = {
  /** Its name on the full map. Without one, the entity's id is used. */
  label: text(),
  /** Where there are many markers, those of one group are listed together under this name. */
  group: text(),
  /** Its colour on the map. */
  color: color('gold'),
  /** Choosing it rings it on the map, and tells how far off it is and which way. */
  showWay: flag(true),
};

export interface MapMarkerEvents {
  /** The visitor has chosen this marker, on the full map, in the list of places or in their settings. */
  'map-marker-click': undefined;
}

/** Puts an entity on the map. */
export class MapMarker extends Component<typeof attributes, MapMarkerEvents> {
  static attributes = attributes;
  #onChange!: () => void;

  /** @internal */
  get title(): string {
    return this.data.label || this.el.id || translate('marker');
  }

  /** @internal */
  get color(): string {
    return this.data.color;
  }

  /** @internal */
  get group(): string {
    return this.data.group;
  }

  /** @internal */
  get isCovered(): boolean {
    return !!PLACES.on(this.el);
  }

  /** @internal */
  get showsWay(): boolean {
    return this.data.showWay;
  }

  /** @internal */
  onChosen(): void {
    this.emit('map-marker-click');
  }

  /** @internal */
  override start(scope: Scope): void {
    this.#onChange = scope.use(Markers).add(scope, this);
  }

  /** @internal */
  override configure(): void {
    this.#onChange();
  }
}

declare module '../lookup' {
  interface Components {
    'map-marker': MapMarker;
  }
}
