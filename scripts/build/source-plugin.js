// How rollup finds and reads our TypeScript, three.js and the packages that are bundled.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');
const ts = require('typescript');
const { version } = require('../../package.json');
const { ROOT } = require('../paths');
const { renameMembers } = require('./rename-members');

const sourceFile = (name) => path.join(ROOT, 'src', name);
const entryFile = (name) => sourceFile(`entries/${name}.ts`);

const PAGE_THREE = sourceFile('aframe/page-three.ts');
const COMPILER_OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  newLine: ts.NewLineKind.LineFeed,
  sourceMap: true,
  inlineSources: true,
  isolatedModules: true,
  noCheck: true,
  noLib: true,
  noResolve: true,
  types: [],
};

/** A script is read in its page's encoding, which is not UTF-8 when the page names none. ASCII reads the same in all. */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

let transpiler;

/** Each file is compiled alone, with no types. One program for them all starts far sooner than one for each. */
function compile(fileName, shortNames) {
  transpiler ??= ts.createProgram(ts.sys.readDirectory(sourceFile(''), ['.ts']), COMPILER_OPTIONS);
  const output = {};
  const write = (name, text) => (output[path.extname(name)] = text);
  const after = shortNames ? [renameMembers(shortNames)] : [];
  transpiler.emit(transpiler.getSourceFile(fileName), write, undefined, false, { after });
  const code = inAscii(output['.js']).replace('PACKAGE_VERSION', JSON.stringify(version));
  return { code, map: output['.map'] };
}

/** What is always false in three-mesh-bvh's builder, with the options that we give. Saying so shakes out its code. */
const SPARE_OPTIONS = ['verbose', 'onProgress', 'useSharedArrayBuffer', 'mustSplit'];

function withoutSpareOptions(code) {
  const constant = (name) => new RegExp(`(?<=(?:if \\( |! |= ))${name}\\b`, 'g');
  return SPARE_OPTIONS.reduce((edited, name) => edited.replace(constant(name), 'false'), code);
}

const evaluated = new Map();

/** The exports of a file of plain data, such as a table of strings. */
function evaluateSource(file) {
  if (!evaluated.has(file)) {
    evaluated.set(file, {});
    const code = ts.transpile(fs.readFileSync(file, 'utf8'), { target: 'es2022', module: 'commonjs' });
    const load = (name) => evaluateSource(path.resolve(file, '..', `${name}.ts`));
    vm.compileFunction(code, ['exports', 'require'], { filename: file })(evaluated.get(file), load);
  }
  return evaluated.get(file);
}

/** `names` is what `ownNames` found, for a minified script. A plugin compiles each file once. */
const sourcePlugin = (names, compiled = new Map()) => ({
  name: 'source',
  resolveId(name, importer) {
    if (name === 'three') return { id: PAGE_THREE, syntheticNamedExports: true };
    if (!importer) return entryFile(name);
    if (path.isAbsolute(name)) return name;
    // A package's file is named in full. A linked node_modules is not followed, which would change the source maps.
    const file = name.startsWith('.') ? path.resolve(importer, '..', name) : path.join(ROOT, 'node_modules', name);
    return file.endsWith('.js') ? file : `${file}.ts`;
  },
  load(file) {
    if (file.endsWith('buildTree.js')) return withoutSpareOptions(fs.readFileSync(file, 'utf8'));
    if (!file.endsWith('.ts')) return null;
    if (!compiled.has(file)) compiled.set(file, compile(file, names?.get(file)));
    return compiled.get(file);
  },
});

module.exports = { entryFile, evaluateSource, sourceFile, sourcePlugin };
