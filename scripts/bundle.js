// Writes everything that is generated: all of dist/, and docs/reference.md. With --quick, only the scripts that the examples load.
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
  const everything = { ...catalog, components: [...catalog.components, ...catalog.networkedComponents] };
  const files = {
    ...inDist(modules),
    ...declarationFiles(program, everything),
    ...inDist(await buildScripts(program, ownNames(program))),
    ...jsxFiles(everything),
    'dist/LICENSES.txt': licenseText(BUNDLED_PACKAGES),
    'dist/catalog.json': asJson(catalog),
    'dist/html-custom-data.json': asJson(customData(everything)),
    'docs/reference.md': referencePage(everything),
  };
  fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  write(files);
}

const bundleQuickly = async () => write(inDist(await buildQuickScript()));

(process.argv.includes('--quick') ? bundleQuickly() : bundle()).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
