import type { Object3D } from 'three';
import { Clock, type Phase } from './clock';
import { ComponentChanges } from './component-changes';
import type { Entity, Scene } from './entity';

type Service<Instance> = new (scope: Scope) => Instance;

interface Shared<Instance> {
  instance: Instance;
  scope: Scope;
  users: number;
}

/** A map from each service to its own instance. */
interface Services {
  get<Instance>(service: Service<Instance>): Shared<Instance> | undefined;
  set<Instance>(service: Service<Instance>, shared: Shared<Instance>): void;
  delete<Instance>(service: Service<Instance>): void;
}

const commonTo = new WeakMap<Scene, { clock: Clock; changes: ComponentChanges }>();
const sharedOn = new WeakMap<Entity, Services>();

/** Marks one of our own drawings, so that it is never solid, part of a hull or in a pointer's way. */
export function markAsDecoration(drawn: Object3D): void {
  drawn.userData.isDecoration = true;
  drawn.raycast = () => undefined;
}

/** Collects the effects of something that is running, so that `close` undoes all of them. */
export class Scope {
  readonly scene: Scene;
  readonly clock: Clock;
  readonly changes: ComponentChanges;
  readonly #undo: (() => void)[] = [];

  constructor(readonly el: Entity) {
    this.scene = el.sceneEl;
    const common = commonTo.get(this.scene) ?? { clock: new Clock(), changes: new ComponentChanges() };
    commonTo.set(this.scene, common);
    this.clock = common.clock;
    this.changes = common.changes;
  }

  onClose(undo: () => void): void {
    this.#undo.push(undo);
  }

  /** Calls `run` in every frame in which the entity is playing. */
  everyFrame(phase: Phase, run: (seconds: number) => void): void {
    this.onClose(this.clock.add(phase, this.el, run));
  }

  listen<Heard extends Event>(
    target: EventTarget,
    types: string,
    listener: (event: Heard) => void,
    capture = false,
  ): void {
    for (const type of types.split(' ')) {
      target.addEventListener(type, listener as EventListener, capture);
      this.onClose(() => target.removeEventListener(type, listener as EventListener, capture));
    }
  }

  /** Keeps an item in a list. */
  enlist<Item>(list: Item[], item: Item): Item {
    list.push(item);
    this.onClose(() => list.splice(list.lastIndexOf(item), 1));
    return item;
  }

  /** Keeps a node in the page. */
  append<Child extends Element>(parent: Element, child: Child): Child {
    parent.append(child);
    this.onClose(() => child.remove());
    return child;
  }

  /** Marks a drawing as decoration, and on closing takes it out of the scene and frees its geometry and material. */
  decoration<Drawn extends Object3D & Record<'geometry' | 'material', { dispose(): void }>>(drawn: Drawn): Drawn {
    markAsDecoration(drawn);
    this.onClose(() => {
      drawn.removeFromParent();
      drawn.geometry.dispose();
      drawn.material.dispose();
    });
    return drawn;
  }

  /** The one instance of a service that `owner` has. The first user makes it, and it closes with the last. */
  use<Instance>(service: Service<Instance>, owner: Entity = this.scene): Instance {
    const services = sharedOn.get(owner) ?? (new Map() as Services);
    sharedOn.set(owner, services);
    const shared = services.get(service) ?? share(service, owner);
    services.set(service, shared);
    shared.users++;
    this.onClose(() => {
      if (--shared.users) return;
      services.delete(service);
      shared.scope.close();
    });
    return shared.instance;
  }

  close(): void {
    while (this.#undo.length) this.#undo.pop()?.();
  }
}

function share<Instance>(service: Service<Instance>, owner: Entity): Shared<Instance> {
  const scope = new Scope(owner);
  return { instance: new service(scope), scope, users: 0 };
}

/** A service that someone else is using, if anyone is. */
export function findService<Instance>(service: Service<Instance>, owner: Entity): Instance | undefined {
  return sharedOn.get(owner)?.get(service)?.instance;
}
