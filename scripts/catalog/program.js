const path = require('node:path');
const ts = require('typescript');
const { ROOT, relativePath } = require('../paths');

/** The source as the compiler sees it, set up to emit the public declarations. */
function createProgram() {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    preserveSymlinks: true,
    newLine: ts.NewLineKind.LineFeed,
    outDir: path.join(ROOT, 'dist/types'),
  });
}

/** A component or a tag has a file of its name, in the folder of its feature. */
function fileOf(program, name) {
  const files = program.getRootFileNames().map((file) => relativePath(ROOT, file));
  return files.find((file) => file.match(`^src/components/[^/]+/${name}\\.ts$`)) ?? `src/components/*/${name}.ts`;
}

module.exports = { createProgram, fileOf };
