// The scripts and modules. Each function returns content by path from dist/.
const path = require('node:path');
const { rollup } = require('rollup');
const { name, version } = require('../../package.json');
const { ROOT, relativePath } = require('../paths');
const { minifyPlugins } = require('./minify-plugins');
const { moduleOrderPlugin } = require('./module-order');
const { BUDGETS, FULL, PARTS, moduleFile, scriptName } = require('./parts');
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

function read(input, plugins = []) {
  return rollup({
    input,
    plugins: [...plugins, sourcePlugin, stringNamesPlugin],
    preserveEntrySignatures: 'strict',
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
}

/** All that an entry imports, in the order in which it runs. */
async function filesOf(input) {
  const graph = await rollup({ input, plugins: [sourcePlugin], treeshake: false, cache: false });
  return (await graph.generate({})).output[0].moduleIds;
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
  const graph = await read([FULL, ...PARTS]);
  const tree = (format, ending) =>
    generate(graph, {
      format,
      entryFileNames: (chunk) => moduleFile(chunk.name, ending),
      chunkFileNames: `modules/shared/[name].${ending}`,
      minifyInternalExports: false,
      sourcemap: ending === 'cjs' && 'hidden',
    });
  const files = { ...(await tree('es', 'mjs')), ...(await tree('cjs', 'cjs')) };
  // The modules are readable as they are. Only the one that was released with a map has one.
  const released = moduleFile(FULL, 'cjs');
  files[released] += `//# sourceMappingURL=${released}.map\n`;
  const isWanted = (file) => !file.endsWith('.map') || file === `${released}.map`;
  return Object.fromEntries(Object.entries(files).filter(([file]) => isWanted(file)));
}

/** The files that need no other: a minified script for each budget, and the full library readable, as both kinds. */
async function buildScripts(program, names) {
  const files = {};
  for (const entry of Object.keys(BUDGETS)) {
    const shakers = entry === FULL ? [] : [unusedMethodsPlugin(program), unusedStylesPlugin];
    const graph = await read(entry, [...shakers, moduleOrderPlugin(entryFile(entry), await filesOf(entry))]);
    const add = async (entryFileNames, options) =>
      Object.assign(files, await generate(graph, { entryFileNames, sourcemap: entry === FULL, ...options }));
    await add(scriptName(entry), { ...AS_SCRIPT, plugins: minifyPlugins(names) });
    if (entry !== FULL) continue;
    await add(`${name}.js`, AS_SCRIPT);
    await add(`${name}.mjs`, { format: 'es' });
  }
  return files;
}

module.exports = { BUNDLED_PACKAGES, buildModules, buildScripts };
