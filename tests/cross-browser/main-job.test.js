// The README's two pages, from disk, in Firefox and WebKit. Pictures of them are left in screenshots/.
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { ROOT } = require('../../scripts/paths');
const { isWater } = require('../browser/support/pixels');
const { startFirefox } = require('./support/firefox');
const { INPUTS, run, savePages, until } = require('./support/visitor');
const { startWebKit } = require('./support/webkit');

/** Runs in the page. */
function look() {
  const { speed, heading, throttle } = component('boat-physics');
  const navigator = $('[one-handed-navigator]')?.components['one-handed-navigator'];
  const { x, z } = worldPosition('a-boat');
  return { x, z, speed, heading, throttle, head: head(), mode: navigator?.mode, on: navigator?.surface?.localName };
}

/** Runs in the page. Pixels along a line below the horizon, to the right of the boat, and one of the sky. */
function drawnPixels() {
  return clock.draw(() => {
    const gl = scene.renderer.getContext();
    const at = (x, y) => {
      const pixel = new Uint8Array(4);
      gl.readPixels(x * gl.drawingBufferWidth, y * gl.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel];
    };
    return { sea: Array.from({ length: 20 }, (_, step) => at(0.79 + step / 100, 0.4)), sky: at(0.5, 0.9) };
  });
}

let folder;
beforeAll(() => (folder = savePages()));
afterAll(() => fs.rmSync(folder, { recursive: true }));

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', (name, start) => {
  let browser;
  beforeAll(async () => (browser = await start()));
  afterAll(() => browser?.close());
  afterEach(async () => expect(await browser.evaluate(() => window.watched.problems)).toEqual([]));

  async function open(page, input) {
    await browser.goto(pathToFileURL(path.join(folder, `${page}.html`)).href);
    await until(browser, () => !!scene.renderStarted);
    await run(browser, 0.2);
    return INPUTS[input](browser);
  }

  async function expectSea(picture) {
    const { sea, sky } = await browser.evaluate(drawnPixels);
    fs.mkdirSync(path.join(ROOT, 'screenshots'), { recursive: true });
    fs.writeFileSync(path.join(ROOT, 'screenshots', `${name} ${picture}.png`), await browser.screenshot());
    // Some may be foam or a glint. Waves give many shades, where a flat fill would give one.
    const water = sea.filter(isWater);
    expect(water.length).toBeGreaterThan(12);
    expect(new Set(water.map(String)).size).toBeGreaterThan(8);
    expect(sky[2]).toBeGreaterThan(Math.min(...water.map(([, , blue]) => blue)) + 40);
  }

  describe.each(Object.keys(INPUTS))('by %s', (input) => {
    test('a visitor sails and steers on a sea that is drawn', async () => {
      const { hold } = await open('sail', input);
      await hold('forward', 5);
      expect(await browser.evaluate(look)).toMatchObject({ speed: expect.closeTo(6, 1), z: expect.closeTo(-25, -0.3) });
      expect(await browser.evaluate(() => $('.sh-readout').textContent)).toContain('Throttle 100% · 6.0 m/s');
      await hold('right', 1);
      expect(await browser.evaluate(look)).toMatchObject({ heading: expect.closeTo(38, -1), throttle: 0 });
      await expectSea(`sail by ${input}`);
    });

    test('a visitor walks the dock, boards, changes to Helm and steers', async () => {
      const { hold, pressMode } = await open('dock', input);
      await hold('forward', 1.8);
      expect(await browser.evaluate(look)).toMatchObject({ on: 'a-box', head: { z: expect.closeTo(-3.4, 0) } });
      await hold('right', 0.85);
      expect(await browser.evaluate(look)).toMatchObject({ on: 'a-boat', mode: 'locomotion', speed: 0 });
      for (let presses = 0; presses < 3; presses++) await pressMode();
      expect(await browser.evaluate(look)).toMatchObject({ mode: 'helm' });
      await hold('forward', 5);
      await hold('right', 1);
      const { x, z, head, ...boat } = await browser.evaluate(look);
      expect(boat).toMatchObject({ on: 'a-boat', heading: expect.closeTo(38, -1) });
      expect(z).toBeLessThan(-28);
      expect(Math.hypot(head.x - x, head.z - z)).toBeLessThan(2);
      await expectSea(`dock by ${input}`);
    });
  });
});
