const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { name, version, unpkg } = require('../../package.json');
const { ROOT } = require('../../scripts/paths');
const { startBrowser } = require('../browser/support/pages');
const { commitAll, copyFromProject, linkModules, run, scratch, write } = require('./support/scratch');

const EXPORTS = require('../../dist/catalog.json')
  .exports.values.map((value) => value.name)
  .sort();
const SCENE = '<a-scene><a-entity boat-physics="throttle: 1" boat-floating><a-box></a-box></a-entity></a-scene>';

const SOURCES = {
  'npm pack'() {
    const folder = scratch();
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return path.join(folder, `${name}-${version}.tgz`);
  },
  'a git URL'() {
    const folder = scratch();
    copyFromProject(
      folder,
      'package.json',
      'package-lock.json',
      '.gitignore',
      '.gitattributes',
      'LICENSE',
      'dist',
      'src',
    );
    commitAll(folder);
    return `git+${pathToFileURL(folder)}`;
  },
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let project, installed, browser;
  const installedFile = (file) => path.posix.join('/node_modules', name, file);

  beforeAll(async () => {
    project = scratch({ 'package.json': '{ "private": true }' });
    // Offline with an empty cache, so the install fails if it wants anything else, even just to build.
    run(project, 'npm', 'install', '--offline', '--cache', scratch(), '--no-audit', '--no-fund', SOURCES[source]());
    installed = Object.keys(JSON.parse(fs.readFileSync(path.join(project, 'package-lock.json'))).packages).filter(
      Boolean,
    );
    linkModules(project, 'aframe');
    linkModules(project, 'three');
    browser = await startBrowser(project);
  });

  afterAll(() => browser?.close());

  async function expectToSail(head) {
    browser.files.set('/index.html', `<!doctype html><html><head>${head}</head><body>${SCENE}</body></html>`);
    const page = await browser.visit('/');
    await page.run(2);
    const { z, exports } = await page.evaluate(() => ({
      z: worldPosition('[boat-physics]').z,
      exports: Object.keys(window.imported ?? Singlehanded).sort(),
    }));
    expect(z).toBeLessThan(-7);
    expect(exports).toEqual(EXPORTS);
    expect(page.takeMessages()).toEqual([]);
    await page.browserContext().close();
  }

  test('it adds one package, which holds only what users need', () => {
    expect(installed).toEqual([`node_modules/${name}`]);
    const files = fs.readdirSync(path.join(project, 'node_modules', name));
    expect(files.filter((file) => file !== 'README.md').sort()).toEqual(['LICENSE', 'dist', 'package.json']);
  });

  test('Node can import it and require it, silently', () => {
    const print = 'console.log(JSON.stringify([Object.keys(library).sort(), typeof Singlehanded]))';
    const listen = 'console.warn = console.error = console.log;';
    const expected = JSON.stringify([EXPORTS, 'undefined']);
    expect(run(project, 'node', '-e', `${listen} const library = require('${name}'); ${print}`)).toBe(expected);
    expect(run(project, 'node', '-e', `${listen} import('${name}').then((library) => ${print})`)).toBe(expected);
  });

  test.each([unpkg, `dist/${name}.js`])('a boat sails by script tag, from %s', (file) =>
    expectToSail(
      `<script src="/node_modules/aframe/dist/aframe-master.min.js"></script><script src="${installedFile(file)}"></script>`,
    ),
  );

  test('a boat sails by import map, with the released module alone in a folder', () => {
    const module = fs.readFileSync(path.join(project, installedFile(`dist/${name}.mjs`)), 'utf8');
    write(project, { 'vendor/singlehanded.mjs': module });
    const imports = {
      three: '/node_modules/three/build/three.module.js',
      aframe: '/node_modules/aframe/dist/aframe-master.module.min.js',
      [name]: '/vendor/singlehanded.mjs',
    };
    const main = `import 'aframe'; import * as imported from '${name}'; window.imported = imported;`;
    return expectToSail(
      `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${main}</script>`,
    );
  });

  test('a boat sails through a bundler, which must not shake out an import that is only for its effects', () => {
    write(project, {
      'main.js': `import 'aframe'; import '${name}';`,
      'names.js': `import * as imported from '${name}'; window.imported = imported;`,
    });
    const webpack = [
      process.execPath,
      require.resolve('webpack/bin/webpack'),
      '--mode=production',
      '--no-optimization-minimize',
    ];
    run(project, ...webpack, '--entry=./main.js', '--output-filename=main.js');
    expect(fs.readFileSync(path.join(project, 'dist/main.js'), 'utf8').includes('boat-physics')).toBe(true);
    run(project, ...webpack, '--entry=./main.js', '--entry=./names.js', '--output-filename=app.js');
    return expectToSail('<script src="/dist/app.js"></script>');
  });
});
