// Builds a React or Vue app as its author's tools would. A-Frame and our bundle come from script tags.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { promisify } = require('node:util');
const ts = require('typescript');
const { compileScript, parse } = require('vue/compiler-sfc');
const webpack = require('webpack');
const { ROOT } = require('../support/builds');

function fromTypeScript(source, fileName) {
  const compilerOptions = { jsx: 'react-jsx', module: 'esnext', target: 'es2022' };
  return ts.transpileModule(source, { fileName, compilerOptions }).outputText;
}

/** A single-file component, compiled with the options that @vitejs/plugin-vue takes as `template`. */
function fromVue(source, template) {
  const { descriptor } = parse(source, { templateParseOptions: template.compilerOptions });
  const { content } = compileScript(descriptor, { id: 'app', inlineTemplate: true, templateOptions: template });
  return fromTypeScript(content, 'app.ts');
}

/** One script, with the frameworks' development checks on, from modules given by name. It starts at main.js. */
async function bundleApp(modules) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'singlehanded-'));
  try {
    for (const [name, source] of Object.entries(modules)) fs.writeFileSync(path.join(folder, name), source);
    const stats = await promisify(webpack)({
      mode: 'development',
      devtool: false,
      entry: path.join(folder, 'main.js'),
      output: { path: folder, filename: 'built.js' },
      resolve: { modules: [path.join(ROOT, 'node_modules')] },
      externals: { aframe: 'AFRAME', 'aframe-singlehanded': 'Singlehanded' },
      plugins: [
        new webpack.DefinePlugin({
          __VUE_OPTIONS_API__: true,
          __VUE_PROD_DEVTOOLS__: false,
          __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
        }),
      ],
    });
    if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
    return fs.readFileSync(path.join(folder, 'built.js'), 'utf8');
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

module.exports = { bundleApp, fromTypeScript, fromVue };
