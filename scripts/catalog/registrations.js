// Runs src/entries/register.ts in Node and notes what it registers. Defaults, ranges and mappings are computed,
// so running the declarations is the only sure way to read them. A module that uses the DOM as it loads fails here.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const ts = require('typescript');
const { version } = require('../../package.json');
const { ROOT } = require('../paths');

function sourceLoader(globals) {
  const context = vm.createContext(globals);
  const loaded = new Map();
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };

  function load(base) {
    const filename = fs.existsSync(`${base}.ts`) ? `${base}.ts` : path.join(base, 'index.ts');
    if (loaded.has(filename)) return loaded.get(filename);
    const exports = {};
    loaded.set(filename, exports);
    const requireFrom = (name) => (name.startsWith('.') ? load(path.resolve(filename, '..', name)) : require(name));
    const { outputText } = ts.transpileModule(fs.readFileSync(filename, 'utf8'), { compilerOptions });
    vm.compileFunction(outputText, ['exports', 'require'], { filename, parsingContext: context })(exports, requireFrom);
    return exports;
  }

  return load;
}

/** The definitions that A-Frame is given, by name, and the function that writes a value as markup. */
function readRegistrations() {
  const components = {};
  const primitives = {};
  const AFRAME = {
    components,
    systems: {},
    registerComponent(name, definition) {
      components[name] = definition;
      return { prototype: {} };
    },
    registerPrimitive(name, definition) {
      primitives[name] = definition;
    },
    registerSystem() {},
  };
  const load = sourceLoader({ AFRAME, console, customElements: new Map(), PACKAGE_VERSION: version });
  load(path.join(ROOT, 'src/entries/register'));
  return { components, primitives, asMarkup: load(path.join(ROOT, 'src/aframe/attributes')).asMarkup };
}

module.exports = { readRegistrations };
