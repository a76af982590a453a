// The opt-in types, from a package that npm has packed and installed, on the manual's recipes and on mistakes.
const fs = require('node:fs');
const path = require('node:path');
const { name, version } = require('../../package.json');
const { ROOT } = require('../../scripts/paths');
const { samplesIn } = require('../browser/samples/samples');
const { attempt, linkModules, run, scratch, write } = require('./support/scratch');

const consumer = (file) => fs.readFileSync(path.join(__dirname, 'consumer', file), 'utf8');
const recipe = (language) => samplesIn('docs/frameworks.md', language)[0][1];

const OWN_TAG = `export {};
declare module 'react' { namespace JSX { interface IntrinsicElements { 'a-plane': any } } }`;
const REACT = { 'Sailing.tsx': recipe('tsx'), 'tags.tsx': consumer('tags.tsx'), 'own-tag.ts': OWN_TAG };

let tarball;
beforeAll(() => {
  const folder = scratch();
  run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  tarball = path.join(folder, `${name}-${version}.tgz`);
});

/** `packages` has the name of each in our node_modules, by its name in the project. */
function compile(files, packages, options, compiler = 'typescript/bin/tsc') {
  const project = scratch({ 'package.json': '{ "type": "module" }' });
  run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', tarball);
  for (const [as, installed] of Object.entries({ '@types/three': '@types/three', ...packages }))
    linkModules(project, installed, as);
  const compilerOptions = { strict: true, noEmit: true, target: 'ES2022', module: 'preserve', jsx: 'react-jsx' };
  write(project, {
    ...files,
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, skipLibCheck: true, noUncheckedSideEffectImports: false, ...options },
    }),
  });
  return attempt(project, [process.execPath, require.resolve(compiler)]);
}

test.each(
  [
    ['React 19, with @types/aframe', REACT, { '@types/react': '@types/react', '@types/aframe': '@types/aframe' }, {}],
    [
      'React 18, by its global namespace, resolved as by Node',
      { ...REACT, 'global.ts': "export const sea: JSX.IntrinsicElements['a-sea'] = { quality: 'low' };" },
      { '@types/react': 'types-react-18' },
      { module: 'nodenext' },
    ],
    [
      'Preact, by tsconfig.json',
      { 'tags.tsx': consumer('tags.tsx') },
      { preact: 'preact' },
      { jsxImportSource: 'preact', types: [`${name}/types/preact`] },
    ],
    [
      'Vue',
      { 'Sailing.vue': recipe('vue'), 'tags.vue': consumer('tags.vue') },
      { vue: 'vue' },
      { jsx: 'preserve' },
      'vue-tsc/bin/vue-tsc.js',
    ],
  ].map(([framework, ...project]) => [framework, project]),
)('tags are typed for %s', (_, project) => {
  expect(compile(...project)).toMatchObject({ stdout: '', status: 0 });
});
