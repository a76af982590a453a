// Writes everything that is generated: all of dist/, and docs/reference.md.
const fs = require('node:fs');
const path = require('node:path');
const { customData } = require('./build/custom-data');
const { declarationFiles } = require('./build/declarations');
const { jsxFiles } = require('./build/jsx-types');
const { licenseText } = require('./build/licenses');
const { referencePage } = require('./build/reference');
const { runWebpack } = require('./build/run-webpack');
const { readCatalog } = require('./catalog/catalog');
const { createProgram } = require('./catalog/program');
const { ROOT } = require('./paths');

const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

async function bundle() {
  fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  const bundledPackages = await runWebpack();
  const program = createProgram();
  const catalog = readCatalog(program);
  const files = {
    ...declarationFiles(program, catalog),
    ...jsxFiles(catalog),
    'dist/LICENSES.txt': licenseText(bundledPackages),
    'dist/catalog.json': asJson(catalog),
    'dist/html-custom-data.json': asJson(customData(catalog)),
    'docs/reference.md': referencePage(catalog),
  };
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(ROOT, name)), { recursive: true });
    fs.writeFileSync(path.join(ROOT, name), content);
  }
}

bundle().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
