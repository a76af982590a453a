const isRigComponent = (name) => name.includes('navigator');
/** Where a component that the markup lacks goes, if not on the rig or the boat. */
const HOSTS = { 'usable-object': '[surface-rider]', 'named-place': '[map-marker]' };

/** The live scene, made from inert markup, with a setting for every attribute of every component in the catalog. */
export class PlaygroundScene {
  /** Each has the catalog's description of an attribute, its `value` as written in markup, and `set`. */
  settings = [];
  hasNavigator = false;
  #live;
  /** The components that a setting has brought into the scene. */
  #added = new Set();

  constructor(markup, catalog, stage) {
    this.markup = markup;
    this.catalog = catalog;
    const scene = markup.cloneNode(true);
    const copies = scene.querySelectorAll('*');
    this.#live = new Map([...markup.querySelectorAll('*')].map((el, index) => [el, copies[index]]));
    this.rig = markup.querySelector('#rig');
    this.boat = markup.querySelector('a-boat');
    this.settings = catalog.components.flatMap((component) => this.#settingsOf(component));
    this.showNavigator(false);
    scene.setAttribute('embedded', '');
    /** Settles once the scene can take changes. */
    this.ready = new Promise((resolve) => scene.addEventListener('loaded', resolve, { once: true }));
    this.el = stage.appendChild(scene);
  }

  /** All that has been changed, as plain data. */
  get state() {
    const changed = this.settings.filter(({ value, initial }) => value !== initial);
    return { hasNavigator: this.hasNavigator, values: Object.fromEntries(changed.map(({ id, value }) => [id, value])) };
  }

  set state({ hasNavigator, values }) {
    for (const setting of this.settings) setting.set(values[setting.id] ?? setting.initial);
    this.showNavigator(hasNavigator);
  }

  /** Whether the visitor has chosen this in the navigator's own settings, which outrank the markup. */
  isOverridden({ component, name }) {
    const choices = this.#live.get(this.rig).components['navigator-settings']?.choices ?? {};
    return /navigator|helm/.test(component) && name in choices;
  }

  /** The components that a tag brings with it, and the attributes that it maps to them. */
  primitiveOf(el) {
    return this.catalog.primitives.find(({ name }) => name === el.localName) ?? { components: {}, mappings: {} };
  }

  showNavigator(isShown) {
    this.hasNavigator = isShown;
    const rig = this.#live.get(this.rig);
    const names = this.rig.getAttributeNames().filter(isRigComponent);
    for (const name of isShown ? names : names.reverse()) {
      const changed = this.settings.filter(({ component, value, usual }) => component === name && value !== usual);
      if (isShown) rig.setAttribute(name, Object.fromEntries(changed.map((setting) => [setting.name, setting.value])));
      else rig.removeAttribute(name);
    }
  }

  /** Puts the boat and the visitor back where they began. */
  moor() {
    const { components, object3D } = this.#live.get(this.boat);
    components['boat-physics'].stop();
    object3D.position.x = object3D.position.z = object3D.rotation.y = 0;
    this.#live.get(this.rig).components['one-handed-navigator']?.reset();
  }

  /** A component that the markup lacks is in the scene only while one of its attributes is set. */
  #apply({ host, component, name, value }) {
    if (host === this.rig && !this.hasNavigator) return;
    const el = this.#live.get(host);
    if (!el.components[component]) this.#added.add(component);
    const isSet = this.settings.some((other) => other.component === component && other.value !== other.usual);
    if (!isSet && this.#added.delete(component)) el.removeAttribute(component);
    else el.setAttribute(component, name, value);
  }

  #settingsOf({ name: component, attributes }) {
    const carries = (el) => el.hasAttribute(component) || component in this.primitiveOf(el).components;
    const spare = isRigComponent(component) ? this.rig : this.markup.querySelector(HOSTS[component] ?? 'a-boat');
    const host = [...this.#live.keys()].find(carries) ?? spare;
    const written = AFRAME.utils.styleParser.parse(host.getAttribute(component) ?? '') || {};
    return attributes.map((attribute) => {
      const { parse, stringify } = AFRAME.components[component].schema[attribute.name];
      const tidy = (value) => stringify(parse(value));
      const usual = tidy(this.primitiveOf(host).components[component]?.[attribute.name] ?? attribute.default);
      const initial = tidy(written[attribute.name] ?? usual);
      const setting = {
        ...attribute,
        id: `${component}.${attribute.name}`,
        component,
        host,
        usual,
        initial,
        value: initial,
      };
      setting.set = (value) => {
        const before = setting.value;
        setting.value = tidy(value);
        if (setting.value !== before) this.#apply(setting);
      };
      return setting;
    });
  }
}
