// The scripts and modules. Each function returns content by path from dist/.
const path = require('node:path');
const { rollup } = require('rollup');
const { name, version } = require('../../package.json');
const { ROOT, relativePath } = require('../paths');
const { MINIFY_PLUGINS } = require('./minify-plugins');
const { moduleOrderPlugin } = require('./module-order');
const { BUDGETS, FULL, NETWORKED, PARTS, moduleFile, scriptName } = require('./parts');
const { entryFile, sourcePlugin } = require('./source-plugin');
const { stringNamesPlugin } = require('./string-names');
const { unusedMethodsPlugin } = require('./unused-methods');
const { unusedStylesPlugin } = require('./unused-styles');

const DIST = path.join(ROOT, 'dist');
const BANNER = `/*! ${name} ${version} | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */`;
/** The packages whose code is bundled. A test holds this to the source map. */
const BUNDLED_PACKAGES = ['three-mesh-bvh'];

/** A second script adds to the global, so that a page keeps the exports of the first. */
const AS_SCRIPT = {
  format: 'cjs',
  esModule: false,
  generatedCode: { preset: 'es2015', symbols: false },
  banner: `${BANNER}\n((exports) => {`,
  footer: '})(globalThis.Singlehanded = { ...globalThis.Singlehanded });',
};

/** It has no exports, and nothing of three-mesh-bvh. */
const NETWORKED_BANNER = `/*! ${name}/${NETWORKED} ${version} | MIT */`;
const AS_NETWORKED_SCRIPT = { ...AS_SCRIPT, banner: `${NETWORKED_BANNER}\n(() => {`, footer: '})();' };

const readableSource = sourcePlugin();

function read(input, plugins) {
  return rollup({
    input,
    plugins: [...plugins, stringNamesPlugin(PARTS.includes(input))],
    preserveEntrySignatures: 'strict',
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
}

/** All that an entry imports, in the order in which it runs. */
function filesOf({ cache }, entry) {
  const modules = new Map(cache.modules.map((module) => [module.id, module]));
  const files = [];
  (function add(file) {
    const module = modules.get(file);
    if (!modules.delete(file)) return;
    for (const name of module.dependencies) add(name);
    files.push(file);
  })(entryFile(entry));
  return files;
}

async function generate(graph, options) {
  const { output } = await graph.generate({
    dir: DIST,
    banner: BANNER,
    generatedCode: 'es2015',
    esModule: true,
    sourcemapPathTransform: (source, map) => `${name}/${relativePath(ROOT, path.resolve(map, '..', source))}`,
    ...options,
  });
  return Object.fromEntries(output.map((file) => [file.fileName, file.code ?? file.source]));
}

/** The modules, twice: for `import` and for `require`. What several of them use is in modules/shared/, once. */
async function buildModules() {
  const graph = await read([FULL, ...PARTS], [readableSource]);
  const tree = (format, ending) =>
    generate(graph, {
      format,
      entryFileNames: (chunk) => moduleFile(chunk.name, ending),
      chunkFileNames: `modules/shared/[name].${ending}`,
      minifyInternalExports: false,
      sourcemap: ending === 'cjs' && 'hidden',
    });
  const files = { ...(await tree('es', 'mjs')), ...(await tree('cjs', 'cjs')) };
  const networked = await read(NETWORKED, [readableSource]);
  for (const [format, ending] of Object.entries({ es: 'mjs', cjs: 'cjs' })) {
    const options = { format, banner: NETWORKED_BANNER, entryFileNames: moduleFile(NETWORKED, ending) };
    Object.assign(files, await generate(networked, options));
  }
  // The modules are readable as they are. Only the one that was released with a map has one.
  const released = moduleFile(FULL, 'cjs');
  files[released] += `//# sourceMappingURL=${released}.map\n`;
  const isWanted = (file) => !file.endsWith('.map') || file === `${released}.map`;
  return Object.fromEntries(Object.entries(files).filter(([file]) => isWanted(file)));
}

/** The files that need no other: a minified script for each budget, and the full library readable, as both kinds. */
async function buildScripts(program, names) {
  const files = {};
  const shortSource = sourcePlugin(names);
  const add = async (graph, entryFileNames, options) =>
    Object.assign(files, await generate(graph, { entryFileNames, ...options }));
  const readable = await read(FULL, [readableSource]);
  await add(readable, `${name}.js`, { ...AS_SCRIPT, sourcemap: true });
  await add(readable, `${name}.mjs`, { format: 'es', sourcemap: true });
  const networked = await read(NETWORKED, [shortSource]);
  await add(networked, scriptName(NETWORKED), { ...AS_NETWORKED_SCRIPT, plugins: MINIFY_PLUGINS });
  for (const entry of Object.keys(BUDGETS).filter((one) => one !== NETWORKED)) {
    const shakers = entry === FULL ? [] : [unusedMethodsPlugin(program, names), unusedStylesPlugin];
    const order = moduleOrderPlugin(entryFile(entry), filesOf(readable, entry));
    const graph = await read(entry, [...shakers, order, shortSource]);
    await add(graph, scriptName(entry), { ...AS_SCRIPT, sourcemap: entry === FULL, plugins: MINIFY_PLUGINS });
  }
  return files;
}

/** The full library and the crew's script, readable, under the names that the examples and the tests load. */
async function buildQuickScript() {
  const script = async (entry, options) =>
    generate(await read(entry, [readableSource]), { ...options, entryFileNames: scriptName(entry) });
  return { ...(await script(FULL, AS_SCRIPT)), ...(await script(NETWORKED, AS_NETWORKED_SCRIPT)) };
}

module.exports = { BUNDLED_PACKAGES, buildModules, buildQuickScript, buildScripts };
