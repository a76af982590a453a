// How rollup finds and reads our TypeScript, three.js and the packages that are bundled.
const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');
const { version } = require('../../package.json');
const { ROOT } = require('../paths');

const PAGE_THREE = path.join(ROOT, 'src/aframe/page-three.ts');
const COMPILER_OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  newLine: ts.NewLineKind.LineFeed,
  sourceMap: true,
  inlineSources: true,
};

/** A script is read in its page's encoding, which is not UTF-8 when the page names none. ASCII reads the same in all. */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

const compiled = new Map();

function compile(fileName) {
  const { outputText, sourceMapText } = ts.transpileModule(fs.readFileSync(fileName, 'utf8'), {
    fileName,
    compilerOptions: COMPILER_OPTIONS,
  });
  const code = inAscii(outputText).replace('PACKAGE_VERSION', JSON.stringify(version));
  return { code, map: sourceMapText };
}

const sourcePlugin = {
  name: 'source',
  resolveId(name, importer) {
    if (name === 'three') return { id: PAGE_THREE, syntheticNamedExports: true };
    if (!importer) return path.join(ROOT, 'src/entries', `${name}.ts`);
    // A package's file is named in full. A linked node_modules is not followed, which would change the source maps.
    const file = name.startsWith('.') ? path.resolve(importer, '..', name) : path.join(ROOT, 'node_modules', name);
    return file.endsWith('.js') ? file : `${file}.ts`;
  },
  load(file) {
    if (!file.endsWith('.ts')) return null;
    if (!compiled.has(file)) compiled.set(file, compile(file));
    return compiled.get(file);
  },
};

module.exports = { sourcePlugin };
