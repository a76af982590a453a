// Each smaller script and module, from a package that npm has packed and installed outside the checkout.
const fs = require('node:fs');
const path = require('node:path');
const catalog = require('../../dist/catalog.json');
const { name, version, exports: exported } = require('../../package.json');
const { NETWORKED, PARTS } = require('../../scripts/build/parts');
const { ROOT } = require('../../scripts/paths');
const { fingers, pixels } = require('../browser/support/input');
const { startBrowser } = require('../browser/support/pages');
const { readTables } = require('../../scripts/build/string-names');
const { linkModules, run, scratch, write } = require('./support/scratch');

const INSTALLED = `/node_modules/${name}`;
const FULL_SCRIPT = `${name}.min.js`;
const WITH_CONTROLS = ['announce', 'defineStrings', 'registerInputSource', 'setStrings', 'version'];
const EXPORTS = {
  navigator: [...WITH_CONTROLS, 'registerNavigationMode', 'registerSetting'].sort(),
  boat: WITH_CONTROLS,
  sea: ['version'],
  'a-boat': WITH_CONTROLS,
  'surface-rider': ['version'],
};
const SCRIPTS = ['navigator', 'boat', 'sea'];

const solid = (attributes) => `<a-box solid-surface ${attributes}></a-box>`;
const FLOOR = solid('width="20" depth="20" position="0 -0.5 0"');
const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const HULL = '<a-box width="2" depth="5"></a-box>';
const SEA = '<a-sea quality="low" wave-height="1"></a-sea>';
const at = (page, selector) => page.evaluate((found) => ({ ...worldPosition(found) }), selector);

/** For each part, a scene that needs no other, and what a visitor can do in it. */
const USES = {
  navigator: {
    scene: `${FLOOR}${solid('width="20" height="6" position="0 0 -3.5"')}${RIG}`,
    async check(page) {
      await page.hold('w', 4);
      expect((await at(page, 'a-camera')).z).toBeCloseTo(-2.75, 1);
      const touch = await fingers(page);
      await touch.drag(200, 500, 0, -60);
      await page.run(1);
      await touch.up();
      expect((await at(page, 'a-camera')).z).toBeGreaterThan(-2);
      await touch.tap('.sh-open');
      await page.frames();
      expect(await page.$eval('.sh-settings', (panel) => panel.innerText)).toContain('Restore defaults');
    },
  },
  boat: {
    scene: `${solid('width="60" height="6" position="0 0 -20.5" map-marker="label: Wall"')}
      <a-entity id="boat" keyboard-boat joystick-boat boat-helm boat-camera boat-minimap>${HULL}</a-entity>`,
    async check(page) {
      await page.evaluate(() => record('boat-collision'));
      await page.hold('w', 6);
      expect((await at(page, '#boat')).z).toBeCloseTo(-17.5, 0);
      expect(await page.evaluate(() => record.log.length)).toBeGreaterThan(0);
      expect((await at(page, '[camera]')).z).toBeLessThan(-2);
      expect((await (await page.$('.sh-map')).boundingBox()).width).toBeGreaterThan(50);
      const touch = await fingers(page);
      await touch.drag(200, 500, 0, -60);
      await page.run(2);
      await touch.up();
      expect((await at(page, '#boat')).z).toBeGreaterThan(-16);
    },
  },
  sea: {
    scene: `${SEA}<a-entity id="raft" boat-floating boat-wake sea-cutout boat-hull="length: 1; width: 1">${HULL}</a-entity>`,
    async check(page) {
      const heights = [];
      for (let sample = 0; sample < 8; sample++) heights.push((await page.run(0.5), await at(page, '#raft')).y);
      expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.1);
      const [[red, , blue]] = await pixels(page, [0.02, 0.47]);
      expect(blue).toBeGreaterThan(red + 10);
    },
  },
  'a-boat': {
    scene: `${SEA}<a-boat keyboard-boat></a-boat>`,
    async check(page) {
      await page.hold('w', 2);
      expect((await at(page, 'a-boat')).z).toBeLessThan(-7);
      expect(await page.evaluate(() => Object.keys($('a-boat').components))).toEqual(
        expect.arrayContaining(['boat-model', 'boat-floating', 'boat-wake']),
      );
    },
  },
  'surface-rider': {
    scene: `${FLOOR}<a-box surface-rider position="0 3 0"></a-box>`,
    async check(page) {
      await page.run(2);
      expect((await at(page, '[surface-rider]')).y).toBeCloseTo(0.5, 1);
    },
  },
};

/** Needs the navigator, the boat and the sea at once. */
const TOGETHER = {
  scene: `${SEA}<a-entity id="boat" boat-helm boat-floating>${solid('width="3" depth="6"')}</a-entity>
    <a-entity id="rig" one-handed-navigator="modes: helm" position="0 1 0"><a-camera></a-camera></a-entity>`,
  async check(page) {
    await page.run(1);
    await page.hold('w', 2);
    const [boat, rig] = [await at(page, '#boat'), await at(page, '#rig')];
    expect(boat.z).toBeLessThan(-5);
    expect(Math.abs(boat.y)).toBeGreaterThan(0);
    expect(Math.abs(rig.z - boat.z)).toBeLessThan(0.3);
  },
};

let project, browser;

beforeAll(async () => {
  project = scratch({ 'package.json': '{ "private": true }' });
  run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', project);
  run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${name}-${version}.tgz`);
  for (const other of ['aframe', 'networked-aframe']) linkModules(project, other);
  browser = await startBrowser(project);
});
afterEach(async () => expect(await browser.closePages()).toEqual([]));
afterAll(() => browser?.close());

const specifier = (part) => path.posix.join(name, part);
const IMPORTS = Object.fromEntries(
  ['.', NETWORKED, ...PARTS].map((part) => [
    specifier(part),
    path.posix.join(INSTALLED, exported[part === '.' ? part : `./${part}`].import.default),
  ]),
);
const tag = (file) => `<script src="${INSTALLED}/dist/${file}"></script>`;
const moduleTag = (code) => `<script type="module">${code}</script>`;
const imports = (...parts) => moduleTag(parts.map((part) => `import '${specifier(part)}';`).join(''));
const AFRAME_TAG = '<script src="/node_modules/aframe/dist/aframe-master.min.js"></script>';

async function open(head, scene, first = '') {
  const url = `/page-${browser.files.size}.html`;
  const start = `<meta name="viewport" content="width=device-width"><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
  browser.files.set(url, `<!doctype html>${start}${first}${AFRAME_TAG}${head}<body><a-scene>${scene}</a-scene></body>`);
  const page = await browser.visit(url, { phone: true });
  await settle(page);
  return page;
}

/** The check for missing parts waits for the page's scripts. */
const settle = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));

function bundle(main, output) {
  write(project, { [`${output}-main.js`]: main });
  const options = ['--mode=production', '--no-optimization-minimize', `--entry=./${output}-main.js`];
  run(project, process.execPath, require.resolve('webpack/bin/webpack'), ...options, `--output-filename=${output}.js`);
  return fs.readFileSync(path.join(project, `dist/${output}.js`), 'utf8');
}

describe('alone', () => {
  test.each(SCRIPTS)('%s.min.js works', async (part) => {
    const page = await open(tag(`${part}.min.js`), USES[part].scene);
    expect(await page.evaluate(() => Object.keys(Singlehanded).sort())).toEqual(EXPORTS[part]);
    // One translation serves every part.
    await page.evaluate(() => Singlehanded.setStrings?.({ horn: 'Hupe', locomotion: 'Gehen' }));
    await USES[part].check(page);
  });

  test.each(['navigator', 'boat'])(
    '%s.min.js takes the strings of every part, and still finds a typo',
    async (part) => {
      const page = await open(tag(`${part}.min.js`), USES[part].scene);
      const names = readTables().flatMap(([, some]) => some);
      expect(names.length).toBeGreaterThan(300);
      await page.evaluate(
        (all) => Singlehanded.setStrings(Object.fromEntries(all.map((one) => [one, 'en']))),
        [...names, 'horm'],
      );
      expect(page.takeMessages()).toEqual([expect.stringContaining('setStrings has no string "horm"')]);
    },
  );

  test('a navigator that asks for access without its module is told what to load', async () => {
    const page = await open(
      tag('navigator.min.js'),
      FLOOR + RIG.replace('navigator ', 'navigator="inputStyle: switch" '),
    );
    await page.run(0.1);
    expect(page.takeMessages()).toEqual([expect.stringMatching(/inputStyle does nothing.*singlehanded\/access/)]);
  });

  test.each(Object.keys(USES))('the module %s works', async (part) => {
    await USES[part].check(await open(imports(part), USES[part].scene));
  });

  test('Node can import and require each module, silently', () => {
    const code = `console.warn = console.error = console.log;
      Promise.all(${JSON.stringify(Object.keys(USES))}.map(async (part) =>
        [await import('${name}/' + part), require('${name}/' + part)].map((one) => Object.keys(one).sort()),
      )).then((found) => console.log(JSON.stringify(found)))`;
    expect(run(project, 'node', '-e', code)).toBe(JSON.stringify(Object.values(EXPORTS).map((one) => [one, one])));
  });
});

describe('together', () => {
  const PLACE = '<a-entity id="place" named-place usable-object="range: 6" position="0 0 -9"></a-entity>';

  test.each([
    ['places usable-object navigator', `${FLOOR}${RIG}<a-entity no-go-zone position="0 0 -4"></a-entity>`, '#rig'],
    ['access usable-object navigator places', FLOOR + RIG, '#rig'],
    [
      'usable-object boat-settings places boat-pilot',
      `<a-entity id="boat" keyboard-boat boat-pilot boat-settings>${HULL}</a-entity>`,
      '#boat',
    ],
  ])('the modules %s take a visitor to a place, where they use it', async (order, visitor, selector) => {
    const page = await open(imports(...order.split(' ')), visitor + PLACE);
    await page.evaluate((found) => {
      const { components } = $(found);
      record('usable-use');
      (components['boat-pilot'] ?? components['one-handed-navigator']).goTo($('#place'));
    }, selector);
    await page.run(15, 20);
    expect((await at(page, selector)).z).toBeLessThan(-5);
    await page.hold('e', 0.1);
    expect(await page.evaluate(() => record.log.length)).toBe(1);
  });

  test.each([
    'navigator boat sea',
    'navigator sea boat',
    'boat navigator sea',
    'boat sea navigator',
    'sea navigator boat',
    'sea boat navigator',
    'sea . boat',
    '. navigator',
  ])('the modules %s steer a floating boat from its deck', async (order) => {
    const page = await open(imports(...order.split(' ')), TOGETHER.scene);
    await TOGETHER.check(page);
    const ticks = await page.evaluate(() => scene.componentOrder);
    const inOrder = ['boat-helm', 'boat-physics', 'sea-surface', 'boat-floating'];
    expect(ticks.filter((one) => inOrder.includes(one))).toEqual(inOrder);
  });

  test.each([
    ['import', (part) => `import '${specifier(part)}';`],
    ['require', (part) => `require('${specifier(part)}');`],
  ])("by %s, an author's bundle has only the parts that it names, and their code once", async (kind, load) => {
    const copies = (code) => ['Role', 'Solids', 'Walker'].map((one) => code.split(`class ${one} {`).length - 1);
    expect(copies(bundle(load('sea'), `${kind}-sea`))).toEqual([1, 0, 0]);
    expect(copies(bundle(['sea', 'navigator', '.', 'boat'].map(load).join(''), kind))).toEqual([1, 1, 1]);
    await TOGETHER.check(await open(`<script src="/dist/${kind}.js"></script>`, TOGETHER.scene));
  });

  test('parts that are imported after the scene has loaded catch up with its markup', async () => {
    const page = await open(imports('navigator'), TOGETHER.scene);
    expect(page.takeMessages()).toHaveLength(3);
    for (const part of ['sea', 'boat']) await page.evaluate(`import('${specifier(part)}').then(() => {})`);
    await page.until(() => $('a-sea').hasLoaded);
    await TOGETHER.check(page);
  });

  test.each([
    ['', '.'],
    ['navigator', 'a-boat'],
  ])('with "%s" at first and "%s" later, what is nested in our tags joins them', async (first, later) => {
    const page = await open(
      first && imports(first),
      `<a-sea quality="low" wave-height="0"><a-box></a-box></a-sea>
      <a-boat boat-helm>
        <a-entity one-handed-navigator="modes: helm" position="0 0.3 0.2"><a-camera></a-camera></a-entity>
      </a-boat>`,
    );
    page.takeMessages();
    await page.evaluate(`import('${specifier(later)}').then(() => {})`);
    await page.until(() => $('a-boat').hasLoaded);
    await settle(page);
    await page.frames();
    await page.hold('w', 3);
    const [boat, camera] = [await at(page, 'a-boat'), await at(page, 'a-camera')];
    expect(boat.z).toBeLessThan(-5);
    expect(Math.abs(camera.z - boat.z)).toBeLessThan(1);
    const strays = () =>
      [...scene.querySelectorAll('a-boat > *, a-sea > *')].filter((el) => el.object3D.parent !== el.parentEl.object3D);
    expect(await page.evaluate(`(${strays})().length`)).toBe(0);
  });

  test('parts that are imported one after another over a running scene say nothing', async () => {
    const page = await open('', TOGETHER.scene);
    write(project, { 'all.mjs': SCRIPTS.map((part) => `import '${specifier(part)}';`).join('') });
    await page.evaluate(`import('/all.mjs').then(() => {})`);
    await page.until(() => $('a-sea').hasLoaded);
    await settle(page);
    await TOGETHER.check(page);
  });
});

describe("the crew's module", () => {
  const NAF_TAG = '<script src="/node_modules/networked-aframe/dist/networked-aframe.min.js"></script>';

  test.each([
    ['module', imports('.', NETWORKED)],
    ['script', tag(FULL_SCRIPT) + imports(NETWORKED)],
  ])('works after the full %s', async (_, head) => {
    const page = await open(NAF_TAG + head, '<a-boat keyboard-boat shared-boat></a-boat>');
    await page.hold('w', 0.5);
    expect(await page.evaluate(() => component('shared-boat').helmsman)).not.toBeNull();
  });

  test('can be imported and required by Node, silently', () => {
    const code = `console.warn = console.log; require('${specifier(NETWORKED)}'); import('${specifier(NETWORKED)}')`;
    expect(run(project, 'node', '-e', code)).toBe('');
  });
});

describe('mistakes', () => {
  const twice = [expect.stringMatching(new RegExp(`loaded twice.*${FULL_SCRIPT}`))];

  test('a second script gets one warning that names the full one, and the first still works', async () => {
    const page = await open(tag('navigator.min.js') + tag('sea.min.js'), USES.navigator.scene);
    expect(page.takeMessages()).toEqual(twice);
    expect(await page.evaluate(() => Object.keys(Singlehanded).sort())).toEqual(EXPORTS.navigator);
    await USES.navigator.check(page);
  });

  test('a script and two modules get one warning', async () => {
    const page = await open(tag('sea.min.js') + imports('boat', 'navigator'), '');
    expect(page.takeMessages()).toEqual(twice);
  });

  test('modules that come before A-Frame get one warning, and register nothing', async () => {
    bundle(`import '${name}/boat'; import '${name}/sea';`, 'early');
    const page = await open('', '', '<script src="/dist/early.js"></script>');
    expect(page.takeMessages()).toEqual([expect.stringContaining('loaded before A-Frame')]);
    expect(await page.evaluate(() => 'boat-physics' in AFRAME.components)).toBe(false);
  });

  test.each(SCRIPTS)(
    'with %s.min.js, each name from another part gets one warning that says where it is',
    async (part) => {
      const [components, tags] = [[...catalog.components, ...catalog.networkedComponents], catalog.primitives].map(
        (all) => all.filter(({ parts }) => !parts.includes(part)),
      );
      const page = await open(
        tag(`${part}.min.js`),
        [
          ...components.map((one) => `<a-entity id="mine" ${one.name}></a-entity>`),
          ...tags.map((one) => `<${one.name} id="mine"></${one.name}>`),
        ].join(''),
      );
      const advice = ({ name: missing, parts }) =>
        expect.stringMatching(
          new RegExp(`id="mine"> ${missing}: .* Use ${FULL_SCRIPT} .* import ${name}/(${parts.join('|')})\\.`),
        );
      expect(page.takeMessages()).toEqual([...components, ...tags].map(advice));
    },
  );

  test("so does one that is added later or comes from a mixin, but not the page's own of that name", async () => {
    const own = "<script>AFRAME.registerComponent('map-marker', {})</script>";
    const page = await open(
      tag('navigator.min.js') + own,
      '<a-assets><a-mixin id="afloat" boat-floating></a-mixin></a-assets><a-box map-marker></a-box>',
    );
    await page.evaluate(() => {
      $('a-box').setAttribute('boat-physics', { maxSpeed: 2 });
      scene.insertAdjacentHTML('beforeend', '<a-entity><a-sea></a-sea><a-cone mixin="afloat"></a-cone></a-entity>');
    });
    await settle(page);
    expect(page.takeMessages()).toEqual(
      ['<a-box> boat-physics', '<a-sea> a-sea', '<a-cone> boat-floating'].map((start) =>
        expect.stringContaining(start),
      ),
    );
  });
});
