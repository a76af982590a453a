const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

const page = {
  ...globals.browser,
  AFRAME: 'readonly',
  THREE: 'readonly',
  Singlehanded: 'readonly',
  IWER: 'readonly',
  NAF: 'readonly',
};
// What tests/browser/support/in-page.js gives the functions that tests run in the page.
const inPage = Object.fromEntries(
  ['$', 'clock', 'xr', 'scene', 'component', 'worldPosition', 'head', 'turnTo', 'record'].map((name) => [
    name,
    'readonly',
  ]),
);

module.exports = typescript.config(
  { ignores: ['dist', 'site', 'screenshots'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strict],
    rules: {
      'no-restricted-properties': ['error', { property: 'innerHTML', message: "Users' text stays text." }],
    },
  },
  { files: ['*.js', '.*.js', '.ci/*.js', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['examples/**'], languageOptions: { globals: page } },
  { files: ['examples/shared/emulator/**'], languageOptions: { sourceType: 'script' } },
  {
    files: ['tests/**', 'benchmarks/**'],
    languageOptions: { globals: { ...globals.node, ...globals.jest, ...page, ...inPage } },
  },
);
