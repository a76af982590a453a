// The README's pages in any of the browsers, and the two ways to work them.
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { README_PAGES, saveToDisk } = require('../../browser/samples/readme');
const { AFRAME_BUILDS, ROOT } = require('../../browser/support/pages');

const SCRIPTS = [
  path.join(__dirname, 'watch-page.js'),
  path.join(ROOT, 'tests/browser/support/in-page.js'),
  path.join(ROOT, AFRAME_BUILDS[1.8]),
];
/** Pixels, which is beyond the stick's rim. */
const DRAG = 70;

/** Saves the pages, with the test's clock and a local A-Frame in place of A-Frame's URL. Returns the folder. */
function savePages() {
  const tags = SCRIPTS.map((file) => `<script src="${path.basename(file)}"></script>`).join('');
  const local = ([name, html]) => [name, html.replace(/<script src="https:.*?<\/script>/, tags)];
  const folder = saveToDisk(Object.fromEntries(Object.entries(README_PAGES).map(local)));
  for (const file of SCRIPTS) fs.copyFileSync(file, path.join(folder, path.basename(file)));
  return folder;
}

async function until(browser, condition, ...values) {
  for (const end = Date.now() + 120_000; !(await browser.evaluate(condition, ...values)); await sleep(25)) {
    if (Date.now() > end) throw new Error(`Never true: ${condition}, of ${values}`);
  }
}

/** Does something, and waits until the page has had its event, at a point if one is given. */
async function deliver(browser, type, action, point = []) {
  await browser.evaluate((type) => void delete window.watched.events[type], type);
  await action();
  const hasArrived = (type, point) =>
    window.watched.events[type] && point.every((part, axis) => Math.abs(part - window.watched.events[type][axis]) < 2);
  await until(browser, hasArrived, type, point);
}

const run = (browser, seconds) => browser.evaluate((seconds) => clock.run(seconds, 20), seconds);

/** Each gives `hold(direction, seconds)` and `pressMode()`. */
const INPUTS = {
  keys(browser) {
    async function hold(key, seconds) {
      await deliver(browser, 'keydown', () => browser.keyDown(key));
      await run(browser, seconds);
      await deliver(browser, 'keyup', () => browser.keyUp(key));
    }
    return {
      hold: (direction, seconds) => hold({ forward: 'w', right: 'd' }[direction], seconds),
      pressMode: () => hold(' ', 0.1),
    };
  },

  async 'the on-screen stick'(browser) {
    // With no touch screen, the stick is there only if the page asks for it.
    if (!browser.hasTouch)
      await browser.evaluate(() => {
        $('a-boat').setAttribute('joystick-boat', 'show', 'always');
        $('[one-handed-navigator]')?.setAttribute('one-handed-navigator', 'touch', 'always');
        clock.run(0.1);
      });
    const centreOf = (selector) =>
      browser.evaluate((selector) => {
        const { x, y, width, height } = $(selector).getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, selector);
    return {
      async hold(direction, seconds) {
        const [x, y] = await centreOf('.sh-rest');
        const end = direction === 'forward' ? [x, y - DRAG] : [x + DRAG, y];
        await deliver(browser, 'pointerdown', () => browser.pointerDown(x, y));
        await deliver(browser, 'pointermove', () => browser.pointerMove(...end), end);
        await run(browser, seconds);
        await deliver(browser, 'pointerup', () => browser.pointerUp());
      },
      async pressMode() {
        await browser.pointerDown(...(await centreOf('.sh-mode')));
        await deliver(browser, 'click', () => browser.pointerUp());
        await run(browser, 0.1);
      },
    };
  },
};

module.exports = { INPUTS, run, savePages, until };
