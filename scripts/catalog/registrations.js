// Runs a built module in Node and notes what it registers. Defaults, ranges and mappings are computed,
// so running the declarations is the only sure way to read them. A module that uses the DOM as it loads fails here.
const path = require('node:path');
const vm = require('node:vm');
const { FULL, NETWORKED, moduleFile } = require('../build/parts');

/** A `require` for modules that are not on disk yet, which gives them their own globals. */
function moduleLoader(modules, globals) {
  const parsingContext = vm.createContext(globals);
  const loaded = new Map();
  return function load(filename) {
    if (!loaded.has(filename)) {
      loaded.set(filename, {});
      const run = vm.compileFunction(modules[filename], ['exports', 'require'], { filename, parsingContext });
      run(loaded.get(filename), (name) => load(path.posix.join(filename, '..', name)));
    }
    return loaded.get(filename);
  };
}

/** The definitions that A-Frame is given by one entry, by name, and that entry's exports. */
function readRegistrations(modules, entry) {
  const components = {};
  const primitives = {};
  const AFRAME = {
    THREE: require('three'),
    components,
    systems: {},
    scenes: [],
    registerComponent(name, definition) {
      components[name] = definition;
      return { prototype: {} };
    },
    registerPrimitive(name, definition) {
      primitives[name] = definition;
    },
    registerSystem(name, prototype) {
      AFRAME.systems[name] = { prototype };
    },
  };
  const load = moduleLoader(modules, { AFRAME, NAF: {}, console, customElements: new Map(), queueMicrotask });
  if (entry === NETWORKED) {
    load(moduleFile(FULL, 'cjs'));
    for (const names of [components, primitives]) for (const name of Object.keys(names)) delete names[name];
  }
  return { components, primitives, exports: load(moduleFile(entry, 'cjs')) };
}

module.exports = { readRegistrations };
