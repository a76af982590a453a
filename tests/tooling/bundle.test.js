const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { SourceMap } = require('node:module');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const ts = require('typescript');
const { ROOT } = require('../../scripts/paths');
const { copyFromProject, linkModules, run, scratch, write } = require('./support/scratch');

const read = (name, root = ROOT) => fs.readFileSync(path.join(root, name), 'utf8');

function generatedFiles(root) {
  const names = fs.readdirSync(path.join(root, 'dist'), { recursive: true }).map((name) => `dist/${name}`);
  return [...names, 'docs/reference.md'].filter((name) => fs.statSync(path.join(root, name)).isFile());
}

function hashes(root) {
  return Object.fromEntries(
    generatedFiles(root).map((name) => [name, createHash('sha256').update(read(name, root)).digest('hex')]),
  );
}

test('a build in another folder, with a linked node_modules, gives the same bytes and leaves no old file', () => {
  const copy = path.join(scratch(), 'a folder', 'deeper');
  copyFromProject(copy, 'package.json', 'tsconfig.json', 'LICENSE', 'scripts', 'src');
  write(copy, { 'dist/left-over.js': '' });
  linkModules(copy);
  run(copy, process.execPath, 'scripts/bundle.js');
  expect(hashes(copy)).toEqual(hashes(ROOT));
}, 300_000);

test('nothing generated names a path on this machine', () => {
  const paths = [`${ROOT}/`, `${fs.realpathSync(path.join(ROOT, 'node_modules'))}/`, '../node_modules'];
  expect(generatedFiles(ROOT).filter((name) => paths.some((text) => read(name).includes(text)))).toEqual([]);
});

test('every script and module is ASCII, so it reads the same in any encoding', () => {
  const code = generatedFiles(ROOT).filter((name) => /\.[cm]?js$/.test(name));
  expect(code.length).toBeGreaterThan(15);
  expect(code.filter((name) => /[^\t\n -~]/.test(read(name)))).toEqual([]);
});

test.each([
  ['navigator.min.js', 55_000],
  ['boat.min.js', 55_000],
  ['sea.min.js', 25_000],
  ['networked.min.js', 20_000],
  ['aframe-singlehanded.min.js', 195_000],
])('%s is under %i bytes, gzipped', (name, budget) => {
  expect(gzipSync(read(`dist/${name}`)).length).toBeLessThan(budget);
});

test.each(['min.js', 'js', 'mjs'])("the .%s file's map leads back to the source", (ending) => {
  const name = `aframe-singlehanded.${ending}`;
  const code = read(`dist/${name}`);
  expect(code.trimEnd().endsWith(`sourceMappingURL=${name}.map`)).toBe(true);
  const before = code.slice(0, code.indexOf('console.warn(`aframe-singlehanded: '));
  const lines = before.split('\n');
  const map = new SourceMap(JSON.parse(read(`dist/${name}.map`)));
  const { originalSource, originalLine } = map.findEntry(lines.length - 1, lines.at(-1).length);
  expect(originalSource).toBe('aframe-singlehanded/src/core/warn.ts');
  expect(read('src/core/warn.ts').split('\n')[originalLine]).toContain('console.warn');
});

test('the lock file names no registry', () => {
  expect(read('package-lock.json')).not.toContain('"resolved"');
});

test('each bundled package is named in the one-line banner and has its licence in LICENSES.txt', () => {
  const { sources } = JSON.parse(read('dist/aframe-singlehanded.min.js.map'));
  const bundled = [...new Set(sources.flatMap((source) => /node_modules\/([^/]+)/.exec(source)?.[1] ?? []))].sort();
  expect(bundled).toEqual(['three-mesh-bvh']);
  const [banner] = /^\/\*!.{1,150}?\*\//.exec(read('dist/aframe-singlehanded.min.js'));
  for (const name of bundled) {
    expect(banner).toContain(name);
    expect(read('dist/LICENSES.txt')).toMatch(
      new RegExp(`^${name} \\S+\\n=+\\n[^=]*Copyright[^=]*Permission is hereby granted`, 'm'),
    );
  }
});

test('the modules share one scope, so that using an import costs no call', () => {
  const readable = read('dist/aframe-singlehanded.js');
  expect(readable).toContain('const RADIANS_PER_DEGREE');
  expect(readable).toMatch(/[^.\w]clamp\(this\.#inputs\.forward, -1, 1\)/);
});

test('minifying puts no function that is made and called on the spot into our methods, where it would be garbage', () => {
  const file = ts.createSourceFile('min.js', read('dist/aframe-singlehanded.min.js'), ts.ScriptTarget.Latest);
  const descendants = (node) => node.getChildren(file).flatMap((child) => [child, ...descendants(child)]);
  const isFunction = (node) =>
    ts.isParenthesizedExpression(node) ? isFunction(node.expression) : ts.isFunctionLike(node);
  // What is bundled from three-mesh-bvh has no class.
  const ourMethods = descendants(file)
    .filter(ts.isClassLike)
    .flatMap(({ members }) => members.filter(ts.isMethodDeclaration));
  expect(ourMethods.length).toBeGreaterThan(200);
  const madeAndCalled = ourMethods
    .flatMap(descendants)
    .filter((node) => ts.isCallExpression(node) && isFunction(node.expression));
  expect(madeAndCalled.map((node) => node.getText(file).slice(0, 80))).toEqual([]);
});
