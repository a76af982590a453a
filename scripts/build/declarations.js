// The type declarations that consumers get: dist/types/ mirrors as much of src/ as the public surface reaches.
const path = require('node:path');
const ts = require('typescript');
const { name } = require('../../package.json');
const { fileOf } = require('../catalog/program');
const { ROOT } = require('../paths');
const { FULL, NETWORKED, PARTS } = require('./parts');
const { RELEASED_TYPES } = require('./released-types');

const sourceFile = (program, source) => program.getSourceFile(path.join(ROOT, 'src', `${source}.ts`));

/** The declarations of one source file, given by its path from src/ with no extension. */
function emit(program, source) {
  let declarations;
  const file = sourceFile(program, source);
  if (!file) throw new Error(`The public types import src/${source}, which is not a TypeScript file.`);
  const { diagnostics } = program.emit(file, (_name, text) => (declarations = text), undefined, true);
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return declarations;
}

/** Names each component's file, which is what merges it into `Components`, and gathers their events. */
function entryPoint(program, entry, components, types) {
  const exported = ({ className, eventsType }) => [className, eventsType].filter(Boolean).join(', ');
  const sourceOf = (component) => fileOf(program, component.name).replace(/^src\/|\.ts$/g, '');
  const eventTypes = [...new Set(components.map(({ eventsType }) => eventsType))].filter(Boolean);
  return [
    ...components.map((component) => `import type { ${exported(component)} } from '${types}/${sourceOf(component)}';`),
    '',
    `export * from '${types}/entries/${entry}';`,
    `export type * from '${types}/entries/types';`,
    ...components.map((component) => `export type { ${exported(component)} };`),
    ...(entry === FULL ? ['export as namespace Singlehanded;'] : []),
    '',
    `declare module '${types}/entries/types' {`,
    ...eventTypes.map((type) => `  interface EventDetails extends ${type} {}`),
    '}',
    '',
  ].join('\n');
}

/** A path that a release had: its own declarations if its source is still there, and those that have moved away. */
function releasedFile(program, released, sources) {
  const forward = (source) => `export * from './${path.posix.relative(path.posix.dirname(released), source)}';\n`;
  const own = sourceFile(program, released) ? emit(program, released) : '';
  return own + sources.map(forward).join('').replaceAll('./../', '../');
}

/** Content by path from the root. */
function declarationFiles(program, { components }) {
  const entries = new Map([[`dist/${name}`, entryPoint(program, FULL, components, './types')]]);
  for (const part of [...PARTS, NETWORKED]) {
    const held = components.filter(({ parts }) => parts.includes(part));
    entries.set(`dist/modules/${part}`, entryPoint(program, part, held, '../types'));
  }
  const files = new Map([...entries].map(([entry, text]) => [`${entry}.d.ts`, text]));
  for (const [released, sources] of Object.entries(RELEASED_TYPES))
    files.set(`dist/types/${released}.d.ts`, releasedFile(program, released, sources));
  // A Map's loop also visits what is added during it.
  for (const [file, text] of files) {
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const target = path.posix.join(path.posix.dirname(file), fileName);
      if (!fileName.startsWith('.') || files.has(`${target}.d.ts`)) continue;
      files.set(`${target}.d.ts`, emit(program, path.posix.relative('dist/types', target)));
    }
  }
  for (const entry of entries.keys()) files.set(`${entry}.d.mts`, `export * from './${path.basename(entry)}.js';\n`);
  return Object.fromEntries(files);
}

module.exports = { declarationFiles };
