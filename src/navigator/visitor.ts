import type { Vector3 } from 'three';
import type { Entity } from '../core/entity';
import { areButtonsTaken } from '../input/boards';
import type { Visitor } from '../world/visitors';
import type { Controls } from './controls';
import type { ModeCycle } from './modes/mode-cycle';
import type { NavigatorBody } from './navigator-body';

/** A navigator, as boats and maps see it. */
export class NavigatorAsVisitor implements Visitor {
  readonly el: Entity;

  constructor(
    readonly body: NavigatorBody,
    readonly controls: Controls,
    readonly cycle: ModeCycle,
  ) {
    this.el = body.scope.el;
  }

  get isLive(): boolean {
    return this.controls.isLive;
  }

  get showsLabels(): boolean {
    return this.body.options.showLabel;
  }

  get foot(): Vector3 {
    return this.body.walker.body.foot;
  }

  get surface(): Entity | null {
    return this.body.surface;
  }

  get boat(): Entity | null {
    return this.body.boat;
  }

  get isSteering(): boolean {
    return !!this.cycle.mode?.steers;
  }

  get isInMenu(): boolean {
    return this.controls.isInMenu;
  }

  holdsHorn(buttons: number): boolean {
    this.controls.hands.hornMask = areButtonsTaken(this.el.sceneEl) ? 0 : buttons;
    return this.controls.router.horn;
  }
}
