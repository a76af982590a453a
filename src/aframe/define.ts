import { frameSeconds } from '../core/math/scalar';
import { Scope } from '../core/scope';
import { warn } from '../core/warn';
import { addPassenger } from '../world/passengers';
import { asMarkup, type Attributes, valueOf } from './attributes';
import { commonAttributes, Component } from './component';
import { aframe } from './global';
import { attachChildrenOf, wrapUpdateProperties } from './internals';
import { notLoaded } from './markup-check';
import { declared, readAttributes } from './read-attributes';
import { proxySafe, rememberSelf } from './unproxy';

type Instance = Component<Record<never, never>> & { initialized: boolean; play(): void; unproxied(): Instance };

export interface ComponentClass {
  new (host: object): object;
  prototype: object;
  attributes: Attributes;
  /** Components that A-Frame adds to the entity first. */
  dependencies?: string[];
  /** Components whose ticks come after, and before, this one's. */
  before?: string[];
  after?: string[];
  /** Keeps running while `enabled` is false, to wind down smoothly by itself. */
  windsDown?: boolean;
  /** Its entity only rides on what it is nested in, and is no part of that solid or hull. */
  isPassenger?: boolean;
}

/** Only this file calls these, and never through a Proxy. */
const HOOKS = ['start', 'configure', 'startPlaying', 'step'];

const offered = new Set<string>();

const isRegistered = (name: string) => !!aframe().components[name];

function schemaOf(attributes: Attributes): object {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, attribute]) => [
      name,
      { ...attribute, parse: (written: unknown) => valueOf(attribute, written), stringify: asMarkup },
    ]),
  );
}

function read(component: Instance, written: unknown, attributes: Attributes): unknown {
  if (!written && written !== false) return written;
  // On a primitive, A-Frame hands over markup that it could not parse as an object with one entry for each letter.
  const entries = typeof written === 'object' ? Object.entries(written) : [['0', String(written)]];
  const isLetter = ([key]: string[]) => /^\d+$/.test(key);
  const pairs = Object.fromEntries(entries.filter((entry) => !isLetter(entry)));
  const markup = entries
    .filter(isLetter)
    .map(([, letter]) => letter ?? '')
    .join('');
  // Frameworks write `keyboard-boat={isOn}` as a bare true or false.
  aframe().utils.styleParser.parse(markup.replace(/^\s*(true|false)\s*$/i, 'enabled: $1'), pairs);
  return readAttributes(pairs, attributes, (message, topic) => component.warn(message, topic));
}

/** A mixin's values reach the schema's parser directly, which cannot tell whom to warn about, and only under their exact names. */
function checkMixin(component: Instance, written: unknown, attributes: Attributes): void {
  for (const name of Object.keys(read(component, written, attributes) || {})) {
    if (typeof written === 'object' && !Object.hasOwn(written as object, name))
      component.warn(`its mixin's ${name} is ignored. In a mixin, spell it exactly so.`);
  }
}

function play(component: Instance): void {
  if (component.scope && !component.playScope)
    component.startPlaying?.((component.playScope = new Scope(component.el)));
}

function pause(component: Instance): void {
  component.playScope?.close();
  component.playScope = undefined;
}

function stop(component: Instance): void {
  const { scope } = component;
  if (!scope) return;
  pause(component);
  component.scope = undefined;
  scope.changes.report(component.el, component.name);
  scope.close();
}

export function definePrimitive(tag: string, definition: object): void {
  notLoaded.delete(tag);
  if (customElements.get(tag)) return;
  aframe().registerPrimitive(tag, definition);
  attachChildrenOf(tag);
}

export function defineComponent(name: string, Class: ComponentClass): void {
  // Several parts may hold it.
  if (offered.has(name)) return;
  offered.add(name);
  notLoaded.delete(name);
  if (isRegistered(name))
    return warn(`another script has registered "${name}", so ours is left out. Remove one of the two.`);
  const attributes = { ...commonAttributes, ...Class.attributes };
  declared.set(name, attributes);
  if (Class.isPassenger) addPassenger(name);

  function update(this: Instance): void {
    if (!this.el.isConnected || !(this.data.enabled || Class.windsDown)) return stop(this);
    if (!this.scope) {
      this.scope = new Scope(this.el);
      this.scope.changes.report(this.el, name);
      this.start?.(this.scope);
    }
    if (this.scope) this.configure?.();
    if (this.isPlaying) play(this);
  }

  const { prototype } = aframe().registerComponent(name, {
    schema: schemaOf(attributes),
    dependencies: Class.dependencies,
    // A-Frame warns of a name that is not registered. Whichever of two parts loads second states their order.
    before: Class.before?.filter(isRegistered),
    after: Class.after?.filter(isRegistered),
    init(this: Instance) {
      this.scope = undefined;
      rememberSelf(this);
      new Class(this);
      for (const mixin of this.el.mixinEls) checkMixin(this, mixin.getAttribute(name), attributes);
    },
    update,
    play(this: Instance) {
      play(this.unproxied());
    },
    pause(this: Instance) {
      pause(this.unproxied());
    },
    remove(this: Instance) {
      stop(this);
    },
    tick:
      'step' in Class.prototype
        ? function (this: Instance, _time: number, delta: number) {
            if (this.scope) this.step?.(frameSeconds(delta));
          }
        : undefined,
  });

  for (const source of [Component.prototype, Class.prototype]) {
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(source))) {
      const isDirect = source === Component.prototype || HOOKS.includes(key);
      if (key !== 'constructor') Object.defineProperty(prototype, key, isDirect ? member : proxySafe(member));
    }
  }

  // Every value passes through here with its element known, even one that changes nothing and so skips `update`.
  wrapUpdateProperties(prototype, function (this: Instance, written, apply) {
    const isNested = !!this.heldEvents;
    const events = (this.heldEvents ??= []);
    try {
      apply(read(this, written, attributes));
    } finally {
      if (!isNested) this.heldEvents = undefined;
    }
    if (!isNested) for (const [type, detail] of events) this.el.emit(type, detail);
    // An entity that is moved in the DOM gets `remove`, loses its tag, and then gets only this call.
    if (
      this.scope ||
      !this.initialized ||
      this.el.components[name] !== this ||
      !(this.el.hasLoaded || this.el.isLoading)
    )
      return;
    Object.assign(this.el.object3D, { el: this.el });
    update.call(this);
    this.play();
  });
}
