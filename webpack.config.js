const path = require('node:path');
const TerserPlugin = require('terser-webpack-plugin');
const webpack = require('webpack');
const { name, version } = require('./package.json');
const { asciiPlugin } = require('./scripts/build/ascii-plugin');

const BANNER = `/*! ${name} ${version} | MIT | with nipplejs (c) Yoann Moinet, three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */`;
const GLOBAL = { name: 'Singlehanded', type: 'global' };
/** With `reduce_funcs`, a function that has one caller is moved into it, as a closure that is garbage after each call. */
const COMPRESS = { passes: 2, reduce_funcs: false };

function bundle(extension, library) {
  const isModule = library.type === 'module';
  return {
    name: name + extension,
    mode: 'production',
    target: ['web', 'es2022'],
    context: __dirname,
    entry: './src/entries/full.ts',
    devtool: 'source-map',
    experiments: { outputModule: isModule },
    output: {
      path: path.resolve(__dirname, 'dist'),
      filename: name + extension,
      library,
      module: isModule,
      globalObject: 'globalThis',
      devtoolNamespace: name,
    },
    // Module ids are hashes of paths, so following a linked node_modules would change the output.
    resolve: { extensions: ['.ts', '.js'], symlinks: false },
    resolveLoader: { symlinks: false },
    externals: { three: 'var AFRAME.THREE' },
    module: {
      rules: [
        { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
        { test: /three-mesh-bvh.src.core.BVH\.js$/, loader: './scripts/hide-window-loader.js' },
      ],
    },
    plugins: [
      new webpack.DefinePlugin({ PACKAGE_VERSION: JSON.stringify(version) }),
      new webpack.BannerPlugin({ banner: BANNER, raw: true }),
      asciiPlugin,
    ],
    optimization: {
      // With `commonjs`, all that index.ts requires lazily is wrapped module by module, and each use of an import is a call.
      concatenateModules: { commonjs: false },
      minimize: extension === '.min.js',
      minimizer: [new TerserPlugin({ extractComments: false, terserOptions: { ecma: 2022, compress: COMPRESS } })],
    },
    performance: false,
    stats: 'errors-warnings',
  };
}

module.exports = [
  bundle('.min.js', GLOBAL),
  bundle('.js', GLOBAL),
  bundle('.mjs', { type: 'module' }),
  bundle('.cjs', { type: 'commonjs2' }),
];
