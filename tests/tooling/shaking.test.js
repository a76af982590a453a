// What the build leaves out of a part's script, and what it must not.
const fs = require('node:fs');
const path = require('node:path');
const catalog = require('../../dist/catalog.json');
const { rulesInUse } = require('../../scripts/build/unused-styles');
const { ROOT } = require('../../scripts/paths');
const { AFRAME_BUILDS, startBrowser } = require('../browser/support/pages');

const read = (name) => fs.readFileSync(path.join(ROOT, 'dist', name), 'utf8');

test('a rule goes only if it needs a class that is absent', () => {
  const kept = '.sh-a:not(.sh-b){top:0}:is(.sh-a,.sh-b) p{top:1px}@keyframes sh-c{0%,98%{top:2px}}';
  const css = `${kept}.sh-b,.sh-a{top:3px}:where(.sh-a:has(.sh-b)) p{top:4px}@container (width<1px){.sh-ab{top:5px}}`;
  expect(rulesInUse(css, new Set(['sh-a']))).toBe(`${kept}.sh-a{top:3px}`);
});

test("a part's script has its own words and styles, and not another's", () => {
  const samples = ['Back to start', '.sh-help{', 'Open the map', '.sh-readout{'];
  const found = (name) => samples.map((sample) => read(name).includes(sample));
  expect(found('navigator.min.js')).toEqual([true, true, false, false]);
  expect(found('boat.min.js')).toEqual([false, false, true, true]);
});

describe('setStrings', () => {
  const names = catalog.exports.types.find(({ name }) => name === 'Strings').members.map(({ name }) => name);
  const french = JSON.stringify(Object.fromEntries(names.map((name) => [name, `le ${name}`])));
  let browser;
  beforeAll(async () => (browser = await startBrowser()));
  afterEach(async () => expect(await browser.closePages()).toEqual([]));
  afterAll(() => browser?.close());

  test.each(['navigator', 'boat', 'aframe-singlehanded'])(
    'in %s.min.js takes every name, and no other',
    async (part) => {
      const scripts = [AFRAME_BUILDS[1.8], `/dist/${part}.min.js`];
      const page = await browser.open('', { scripts, script: `Singlehanded.setStrings({ ...${french}, hron: '' })` });
      expect(names).toEqual(expect.arrayContaining(['horn', 'locomotion', 'places', 'pickUp']));
      expect(page.takeMessages()).toEqual([expect.stringContaining('no string "hron"')]);
    },
  );

  test('in a module holds for a module that is imported later', async () => {
    const page = await browser.open('', { scripts: [AFRAME_BUILDS[1.8]] });
    await page.evaluate(`import('/dist/modules/places.mjs').then(({ setStrings }) => setStrings(${french}))`);
    await page.evaluate(`import('/dist/modules/navigator.mjs').then(() => {})`);
    await page.evaluate(() =>
      scene.insertAdjacentHTML('beforeend', '<a-entity one-handed-navigator navigator-settings></a-entity>'),
    );
    await page.until(() => $('.sh-open'));
    expect(await page.$eval('.sh-open', (gear) => gear.ariaLabel)).toBe('le settings');
  });
});
