const { open } = require('./support/browser');
const { events } = require('./support/input');
const { layoutProblems, resize } = require('./support/layout');

const LONG_LABEL = 'The old lighthouse on the northern skerry, beyond the second green buoy';
const SCENE = `<a-boat id="boat" keyboard-boat boat-minimap></a-boat>
  <a-entity id="pier" map-marker="label: Pier" position="30 0 0"></a-entity>
  <a-entity id="light" map-marker="label: ${LONG_LABEL}" position="0 0 -30"></a-entity>`;
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.localName);
const notices = (page) => page.$eval('.sh-notices', (shown) => shown.innerText);

test('a dot can be chosen, which shows the way there, and a button closes the map', async () => {
  const page = await open(SCENE);
  await page.evaluate(() => record('map-marker-click', 'boat-minimap-toggle'));
  await page.click('.sh-map');
  const { x, y, width } = await (await page.$('.sh-map')).boundingBox();
  await page.mouse.click(x + width * 0.8 + 4, y + width / 2 + 4);
  await page.click('::-p-aria(Close the map)');
  expect(await events(page)).toMatchObject([{ fullscreen: true }, { on: 'pier' }, { fullscreen: false }]);
  await page.frames();
  expect(await notices(page)).toBe('Pier\n30 m to the right');
  await page.evaluate(() => $('#pier').setAttribute('position', '0 0 12'));
  await page.run(0.6, 10);
  expect(await notices(page)).toBe('Pier\n12 m behind');
  await page.run(11, 10);
  expect(await notices(page)).toBe('');

  await page.evaluate(() => $('#pier').setAttribute('map-marker', 'showWay', false));
  await page.click('.sh-map');
  await page.click('.sh-marker');
  await page.mouse.click(x + 60, y + width - 60);
  await page.run(1, 10);
  expect([await notices(page), await events(page)]).toMatchObject(['', [{}, { on: 'pier' }, { fullscreen: false }]]);
});

test('a marker in the settings tells its distance and direction, with no map', async () => {
  const page = await open(`<a-entity map-marker="label: Well" position="-20 0 0"></a-entity>
    <a-entity one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>`);
  await page.click('.sh-open');
  await page.click('::-p-text(Well)');
  expect(await page.$eval('[aria-live]', (live) => live.textContent)).toBe('Well, 20 m to the left');
  await page.evaluate(() => component('one-handed-navigator').turn(-90));
  await page.run(0.6, 10);
  expect(await notices(page)).toContain('Well\n20 m ahead');
});

test('focus stays in the map as it opens, as markers come and go, and as it closes', async () => {
  const page = await open(SCENE);
  await page.focus('.sh-map button');
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Close the map');
  await page.keyboard.press('Tab');
  await page.evaluate(() => $('#light').remove());
  await page.run(0.2);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Pier');
  await page.evaluate(() => $('#pier').remove());
  await page.run(0.2);
  expect(await focused(page)).toBe('Close the map');
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Open the map');
});

test('a map that a key opened gives the keys back to the scene', async () => {
  const page = await open(SCENE);
  await page.keyboard.press('f');
  await page.focus('.sh-marker');
  for (const key of ['Enter', 'Escape', 'Space']) await page.keyboard.press(key);
  expect(await page.evaluate(() => [document.activeElement === scene.canvas, !!$('.sh-full')])).toEqual([true, false]);
});

test('on a small phone a long label wraps, and labels that find no room go in a list', async () => {
  const page = await open(SCENE, { phone: true, viewport: { width: 320, height: 568 } });
  const problems = () => layoutProblems(page, { also: '.sh-marker, .sh-close' });
  await page.keyboard.press('f');
  expect([await problems(), await page.$('.sh-crowded')]).toEqual([[], null]);
  await page.evaluate(() => {
    for (let index = 0; index < 30; index++)
      scene.insertAdjacentHTML(
        'beforeend',
        `<a-entity map-marker="label: Mooring ${index}" position="${index} 0 9"></a-entity>`,
      );
  });
  await page.until(() => scene.lastChild.hasLoaded);
  await page.run(0.2);
  expect(await problems()).toEqual([]);
  const unreachable = (labels) =>
    labels.filter((label) => {
      label.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = label.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== label;
    }).length;
  for (const size of [{}, { width: 568, height: 320 }, { width: 288, height: 300 }]) {
    await resize(page, size);
    expect([await problems(), await page.$$eval('.sh-marker', unreachable)]).toEqual([[], 0]);
  }
  await page.tap('::-p-text(Mooring 29)');
  expect(await page.$eval('.sh-crowded[aria-current=true]', (label) => label.textContent)).toBe('Mooring 29');
  expect(await problems()).toEqual([]);
});

test('two boats show one map, and the full map and the settings give way to each other', async () => {
  const page = await open(`${SCENE}<a-boat boat-minimap position="9 0 0"></a-boat>
    <a-entity one-handed-navigator navigator-settings position="20 0 0"><a-camera></a-camera></a-entity>`);
  const isOpen = () => page.evaluate(() => [!!$('.sh-full'), $('.sh-settings').checkVisibility()]);
  expect(await layoutProblems(page)).toEqual([]);
  await page.click('.sh-open');
  await page.keyboard.press('f');
  expect(await isOpen()).toEqual([true, false]);
  await page.evaluate(() => component('one-handed-navigator').setMode('settings'));
  await page.frames();
  expect(await isOpen()).toEqual([false, true]);
});
