// From disk, with no charset and no change. Only A-Frame's URL is answered for them.
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { answerFor } = require('./samples/local-files');
const { README_PAGES, saveToDisk } = require('./samples/readme');
const { visit } = require('./support/browser');
const { read } = require('./support/input');

let folder;
beforeAll(() => (folder = saveToDisk(README_PAGES)));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function openSaved(name) {
  const requests = [];
  const page = await visit(pathToFileURL(path.join(folder, `${name}.html`)).href, {
    renders: true,
    async prepare(opened) {
      await opened.setRequestInterception(true);
      opened.on('request', (request) => {
        if (!request.url().startsWith('http')) return request.continue();
        requests.push(request.url());
        return request.respond(answerFor(request.url()));
      });
    },
  });
  expect(requests).toEqual(['https://aframe.io/releases/1.8.0/aframe.min.js']);
  expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
  return page;
}

const readout = (page) => page.$eval('.sh-readout', (box) => box.innerText.trim());

test('on the first page, W sails the boat and the readout is legible', async () => {
  const page = await openSaved('sail');
  expect(await readout(page)).toBe('Throttle 0% · 0.0 m/s');
  await page.hold('w', 5);
  expect(await readout(page)).toBe('Throttle 100% · 6.0 m/s');
  expect((await page.evaluate(() => worldPosition('a-boat'))).z).toBeLessThan(-20);
});

test('on the second, a visitor walks the dock, boards, presses Space until Helm, and sails', async () => {
  const page = await openSaved('dock');
  await page.hold('w', 1.8);
  await page.hold('d', 0.85);
  expect(await page.evaluate(() => component('one-handed-navigator').surface.localName)).toBe('a-boat');
  for (let presses = 0; presses < 3; presses++) await page.hold('Space', 0.1);
  expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode: 'helm' });
  expect(await page.evaluate(() => document.body.innerText)).toContain('Helm');
  await page.hold('w', 5);
  expect(await readout(page)).toBe('Throttle 100% · 6.0 m/s');
  expect((await page.evaluate(() => head())).z).toBeLessThan(-24);
});
