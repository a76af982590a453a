import { Component } from '../../aframe/component';
import { type BoatChoices, boatChoiceReaders, paintOf, rowFor } from '../../boat/settings/choices';
import { PHASE } from '../../core/clock';
import { findService, type Scope } from '../../core/scope';
import { BOARDS } from '../../input/boards';
import { Store } from '../../settings/store';
import { type Menu, PLACE, type RowGroup } from '../../ui/menu';
import { componentOn } from '../lookup';
import { BoatPanel } from './boat-panel';

const attributes = {};

export interface BoatSettingsEvents {
  /** The visitor has changed a boat setting, or restored the defaults. `choices` holds all that they have chosen. */
  'boat-settings-change': { choices: BoatChoices };
}

/** Lets visitors choose a boat's top speed, acceleration, turning, rocking and paint, in the navigator's settings or in a panel of its own. */
export class BoatSettings extends Component<typeof attributes, BoatSettingsEvents> {
  static attributes = attributes;
  /** What the visitor has chosen so far. Each number is a share of the markup's value. */
  choices: Readonly<BoatChoices> = {};
  /** @internal The chosen colour, or ''. */
  paint = '';

  /** With no navigator, the label of the action that the scan or the gaze is on, or null. */
  get highlighted(): string | null {
    return BOARDS.on(this.el)?.highlighted ?? null;
  }

  /** @internal */
  override start(scope: Scope): void {
    const { boats, store } = scope.use(SharedChoices);
    scope.enlist(boats, this);
    this.apply(store.choices);
    scope.onClose(() => this.apply({}));
  }

  /** @internal The components that the choices bear on each read them, and so keep them through the author's changes. */
  apply(choices: BoatChoices): void {
    const { el, paint } = this;
    this.choices = choices;
    this.paint = paintOf(choices);
    componentOn(el, 'boat-physics')?.configure();
    componentOn(el, 'boat-floating')?.configure();
    if (paint !== this.paint) componentOn(el, 'boat-model')?.configure();
  }

  /** @internal Which choices would make a difference to this boat. */
  get effects(): Record<keyof BoatChoices, unknown> {
    const { el } = this;
    const { maxSpeed = 0, acceleration = 0, turnSpeed = 0 } = componentOn(el, 'boat-physics')?.data ?? {};
    return {
      boatSpeed: maxSpeed,
      // No share changes never or at once.
      boatAcceleration: maxSpeed && acceleration > 0 && acceleration < 1,
      boatTurning: turnSpeed,
      boatRocking: componentOn(el, 'boat-floating')?.canRock,
      boatPaint: componentOn(el, 'boat-model')?.isBuiltIn,
    };
  }
}

/** The one set of choices that all of a scene's boats with the component have, and the panel for them. */
class SharedChoices {
  readonly boats: BoatSettings[] = [];
  readonly #problems: string[] = [];
  readonly store = new Store<BoatChoices>(
    () => localStorage,
    (problem) => this.#problems.push(problem),
    boatChoiceReaders,
  );

  constructor(scope: Scope) {
    const panel = new BoatPanel(scope, this.boats);
    scope.everyFrame(PHASE.feedback, () => {
      const settings = panel.update();
      // A navigator's settings meet the same storage, and one warning is enough.
      while (this.#problems.length) (settings ?? this.boats[0]).warn(this.#problems.shift() as string, 'storage');
    });
  }

  applyToAll(): void {
    const { choices } = this.store;
    for (const boat of [...this.boats]) boat.apply(choices);
    for (const boat of [...this.boats]) boat.emit('boat-settings-change', { choices });
  }
}

export function boatSettingsRows(scope: Scope, menu: Menu): RowGroup[] {
  const shared = () => findService(SharedChoices, scope.scene);
  const save = (change: BoatChoices) => {
    shared()?.store.save(change);
    shared()?.applyToAll();
    menu.refresh();
  };
  const restore = () => {
    shared()?.store.clear();
    shared()?.applyToAll();
  };
  const rows = () =>
    (Object.keys(boatChoiceReaders) as (keyof BoatChoices)[]).map((name) => {
      const boat = shared()?.boats.find(({ effects }) => effects[name]);
      return !!boat && rowFor(name, boat.choices, save);
    });
  // An author's model takes the paint's row away.
  scope.listen(scope.scene, 'model-loaded', () => shared() && menu.refresh());
  return [{ place: PLACE.boat, rows, restore }];
}

declare module '../lookup' {
  interface Components {
    'boat-settings': BoatSettings;
  }
}
