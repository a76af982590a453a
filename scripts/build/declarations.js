// The type declarations that consumers get: dist/types/ mirrors as much of src/ as the public surface reaches.
const path = require('node:path');
const ts = require('typescript');
const { name } = require('../../package.json');
const { ROOT } = require('../paths');

/** The declarations of one source file, given by its path from src/ with no extension. */
function emit(program, source) {
  let declarations;
  const file = program.getSourceFile(path.join(ROOT, 'src', `${source}.ts`));
  if (!file) throw new Error(`The public types import src/${source}, which is not a TypeScript file.`);
  const { diagnostics } = program.emit(file, (_name, text) => (declarations = text), undefined, true);
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return declarations;
}

/** Names every component's file, which is what merges it into `Components`, and gathers their events. */
function entryPoint({ components }) {
  const exported = ({ className, eventsType }) => [className, eventsType].filter(Boolean).join(', ');
  const eventTypes = [...new Set(components.map(({ eventsType }) => eventsType))].filter(Boolean);
  return [
    ...components.map(
      (component) =>
        `import type { ${exported(component)} } from './types/${component.source.replace(/^src\/|\.ts$/g, '')}';`,
    ),
    '',
    "export * from './types/entries/full';",
    "export type * from './types/entries/types';",
    ...components.map((component) => `export type { ${exported(component)} };`),
    'export as namespace Singlehanded;',
    '',
    "declare module './types/entries/types' {",
    ...eventTypes.map((type) => `  interface EventDetails extends ${type} {}`),
    '}',
    '',
  ].join('\n');
}

/** Content by path from the root. */
function declarationFiles(program, catalog) {
  const files = new Map([[`dist/${name}.d.ts`, entryPoint(catalog)]]);
  // A Map's loop also visits what is added during it.
  for (const [file, text] of files) {
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const target = path.posix.join(path.posix.dirname(file), fileName);
      if (!fileName.startsWith('.') || files.has(`${target}.d.ts`)) continue;
      files.set(`${target}.d.ts`, emit(program, path.posix.relative('dist/types', target)));
    }
  }
  return { ...Object.fromEntries(files), [`dist/${name}.d.mts`]: `export * from './${name}.js';\n` };
}

module.exports = { declarationFiles };
