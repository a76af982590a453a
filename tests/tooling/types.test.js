const fs = require('node:fs');
const path = require('node:path');
const { components, networkedComponents } = require('../../dist/catalog.json');
const { NETWORKED, PARTS } = require('../../scripts/build/parts');
const { ROOT } = require('../../scripts/paths');
const RELEASED = require('./released-files.json');
const { attempt, copyFromProject, linkModules, scratch } = require('./support/scratch');

const consumer = (name) => fs.readFileSync(path.join(__dirname, 'consumer', name), 'utf8');

/** A use of every component, attribute and event, so that none can be left out of the declarations. */
const EVERYTHING = [
  "import type { AttributeValues, Events } from 'aframe-singlehanded';",
  'export type Everything = [',
  ...[...components, ...networkedComponents].flatMap(({ name, attributes, events }) => [
    ...attributes.map((attribute) => `AttributeValues<'${name}'>['${attribute.name}'],`),
    ...events.map((event) => `Events['${event.name}'],`),
  ]),
  '];',
].join('\n');

/** An import of each name that a release declared, from the path that it had. */
const AS_RELEASED = Object.entries(RELEASED.types)
  .map(([file, names], index) => {
    const renamed = names.map((name) => `${name} as ${name}${index}`);
    return `export type { ${renamed} } from 'aframe-singlehanded/dist/types/${file}.js';`;
  })
  .join('\n');

function compile(files, options, types) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'ES2022',
    types: [],
    skipDefaultLibCheck: true,
    ...options,
  };
  const project = scratch({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    ...files,
  });
  copyFromProject(path.join(project, 'node_modules/aframe-singlehanded'), 'package.json', 'dist');
  for (const name of types) linkModules(project, name);
  return attempt(project, [process.execPath, require.resolve('typescript/bin/tsc')]);
}

const COMPILED = { stdout: '', status: 0 };

test.each([
  ['with-aframe.ts', 'a bundler', { module: 'preserve' }, ['@types/aframe', '@types/three']],
  ['with-aframe.ts', 'Node', { module: 'nodenext' }, ['@types/aframe', '@types/three']],
  ['without-aframe.ts', 'a bundler', { module: 'preserve' }, ['@types/three']],
  ['without-aframe.ts', 'a bundler with A-Frame installed', { module: 'preserve' }, ['@types/three', 'aframe']],
])('%s compiles, resolved as by %s', (file, _resolver, options, types) => {
  const everyPart = [...PARTS, NETWORKED].map((part) => `import 'aframe-singlehanded/${part}';`).join('\n');
  const files = {
    'everything.ts': EVERYTHING,
    'released.ts': AS_RELEASED,
    'parts.ts': everyPart,
    'parts.cts': everyPart,
    [file]: consumer(file),
  };
  expect(compile(files, options, types)).toMatchObject(COMPILED);
});

test("a part's types name only what it has", () => {
  const files = { 'sea-alone.ts': consumer('sea-alone.ts') };
  expect(compile(files, { module: 'nodenext' }, ['@types/three'])).toMatchObject(COMPILED);
});

test('every file that was released is still there', () => {
  const files = [...RELEASED.files, ...Object.keys(RELEASED.types).map((file) => `types/${file}.d.ts`)];
  expect(files.filter((file) => !fs.existsSync(path.join(ROOT, 'dist', file)))).toEqual([]);
});
