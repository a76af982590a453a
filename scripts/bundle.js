// Writes everything that is generated: all of dist/, and docs/reference.md. With --quick, only the full script.
const fs = require('node:fs');
const path = require('node:path');
const { BUNDLED_PACKAGES, buildModules, buildQuickScript, buildScripts } = require('./build/bundles');
const { customData } = require('./build/custom-data');
const { declarationFiles } = require('./build/declarations');
const { jsxFiles } = require('./build/jsx-types');
const { licenseText } = require('./build/licenses');
const { ownNames } = require('./build/own-names');
const { referencePage } = require('./build/reference');
const { readCatalog } = require('./catalog/catalog');
const { createProgram } = require('./catalog/program');
const { ROOT } = require('./paths');

const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
const inDist = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`dist/${name}`, text]));

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(ROOT, name)), { recursive: true });
    fs.writeFileSync(path.join(ROOT, name), content);
  }
}

async function bundle() {
  const modules = await buildModules();
  const program = createProgram();
  const catalog = readCatalog(program, modules);
  const files = {
    ...inDist(modules),
    ...declarationFiles(program, catalog),
    ...inDist(await buildScripts(program, ownNames(program))),
    ...jsxFiles(catalog),
    'dist/LICENSES.txt': licenseText(BUNDLED_PACKAGES),
    'dist/catalog.json': asJson(catalog),
    'dist/html-custom-data.json': asJson(customData(catalog)),
    'docs/reference.md': referencePage(catalog),
  };
  fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  write(files);
}

const bundleQuickly = async () => write(inDist(await buildQuickScript()));

(process.argv.includes('--quick') ? bundleQuickly() : bundle()).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
