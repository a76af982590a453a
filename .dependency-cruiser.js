// Which folders of src/ may import which. docs/architecture.md says what each holds.
const FEATURES = ['navigator', 'boat', 'sea', 'map', 'settings', 'places', 'using', 'access', 'crew'];
/** From the bottom up. A folder imports only from itself and from the layers below its own. */
const LAYERS = [['core'], ['world'], ['aframe'], ['ui'], ['input'], FEATURES, ['components'], ['entries']];

const inAnyOf = (folders) => `^src/(${folders.join('|')})/`;

const layerRules = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-downward`,
    severity: 'error',
    from: { path: inAnyOf([folder]) },
    to: { path: '^src/', pathNot: inAnyOf([folder, ...LAYERS.slice(0, height).flat()]) },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    { name: 'no-import-circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'every-folder-has-a-layer', severity: 'error', from: { pathNot: inAnyOf(LAYERS.flat()) }, to: {} },
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
