const { open } = require('./support/browser');
const { events, read } = require('./support/input');
const { follow, lines, openPage, saved, stored } = require('./support/settings');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const BOAT = '<a-boat id="boat" keyboard-boat boat-camera boat-minimap boat-settings></a-boat>';
const KEYS = ['Accessibility options', 'Keys'];

const where = (page) => page.evaluate(() => head());
const text = (page, selector) => page.$eval(selector, (el) => el.textContent);
const mode = async (page) => (await read(page, 'one-handed-navigator', 'mode')).mode;
async function press(page, ...keys) {
  for (const key of keys) await page.hold(key, 0.05).then(() => page.frames());
}

test('a key is chosen by pressing it; the old ones then do nothing, and the advice names the new', async () => {
  const page = await open(RIG);
  await openPage(page, ...KEYS, 'Forward', 'Press a new key');
  await press(page, 'CapsLock');
  expect(await text(page, '.sh-help')).toMatch(/cannot be used/);
  await press(page, 'i');
  expect([await stored(page), await text(page, '.sh-help')]).toEqual([{ forwardKeys: ['KeyI'] }, 'Forward: I.']);
  await follow(page, 'Back');
  expect(await text(page, '.sh-chosen')).toBe('ForwardI');
  await press(page, 'Escape');
  await page.hold(['w', 'ArrowUp'], 0.5);
  expect((await where(page)).z).toBe(0);
  await page.hold('i', 1);
  expect((await where(page)).z).toBeCloseTo(-3, 0);
  expect(await text(page, '.sh-guide')).toBe('Use I A S D to walk');
});

test('by the keyboard alone, Escape cancels the wait and Space can be chosen; the focus comes back', async () => {
  const page = await open(RIG);
  await openPage(page, ...KEYS, 'Forward');
  await page.focus('.sh-chosen');
  await press(page, 'Enter', 'Escape');
  expect([await stored(page), await lines(page)]).toEqual([{}, expect.arrayContaining(['Press a new key'])]);
  await press(page, 'Enter', 'Space');
  expect(await stored(page)).toEqual({ forwardKeys: ['Space'], modeKeys: ['Enter'] });
  expect(await text(page, '.sh-help')).toBe('Forward: Space. Change mode: Enter.');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Press a new key');
});

test("a navigator's mode and use keys follow the choice, at a helm too", async () => {
  const page = await open(
    `<a-boat keyboard-boat boat-helm></a-boat><a-sphere id="bell" radius="0.1" usable-object position="0 1.5 -1"></a-sphere>
    ${RIG.replace('id="rig"', 'position="0 0.3 0.3"')}`,
    saved({ modeKeys: ['KeyM'], useKeys: ['KeyU'], forwardKeys: ['KeyI'] }),
  );
  await page.evaluate(() => (record('usable-use'), component('one-handed-navigator').setMode('helm')));
  await page.run(0.5);
  await press(page, 'e', 'Space');
  expect([await events(page), await mode(page)]).toEqual([[], 'helm']);
  expect(await text(page, '.sh-use')).toMatch(/Press U/);
  await press(page, 'u');
  expect(await events(page)).toMatchObject([{ on: 'bell' }]);
  await page.hold('i', 0.2);
  expect((await read(page, 'boat-physics', 'speed')).speed).toBeGreaterThan(0);
  await press(page, 'm');
  expect(await mode(page)).not.toBe('helm');
});

test('so does the use key of a boat with no navigator', async () => {
  const page = await open(`${BOAT}<a-sphere usable-object="range: 9" position="0 1 -7"></a-sphere>`);
  await page.run(0.5);
  await openPage(page, ...KEYS, 'Use', 'Press a new key');
  await press(page, 'u', 'Escape');
  await page.evaluate(() => record('usable-use'));
  await press(page, 'e');
  expect(await events(page)).toEqual([]);
  await press(page, 'u');
  expect(await events(page)).toMatchObject([{ type: 'usable-use' }]);
});

test("a boat's keys are chosen from a list with no keyboard, and a clash swaps them", async () => {
  const page = await open(BOAT);
  await openPage(page, ...KEYS);
  expect((await lines(page)).slice(1, -2)).toEqual(['Forward', 'Backward', 'Left', 'Right', 'Horn', 'Map']);
  await follow(page, 'Horn', 'A – I', 'F');
  expect(await text(page, '.sh-help')).toBe('Horn: F. Map: H.');
  await press(page, 'Escape');
  expect(await text(page, '.sh-guide')).toMatch(/F.*horn.*H.*map/i);
  await page.evaluate(() => record('boat-horn-start', 'boat-minimap-toggle', 'enter-vr'));
  await press(page, 'f', 'h', 'h');
  expect(await events(page)).toMatchObject([{ type: 'boat-horn-start' }, { fullscreen: true }, { fullscreen: false }]);
});

test('a page that opens with the keys off says so', async () => {
  const page = await open(RIG, saved({ forwardKeys: [], modeKeys: [] }));
  await page.run(0.5);
  expect(await text(page, '.sh-announcement')).toMatch(/keys are off/);
});

test.each([
  ['a navigator', RIG],
  ['a boat', BOAT],
])('with every key off, nothing moves %s, and the keyboard can still turn them on again', async (_, markup) => {
  const page = await open(markup);
  await openPage(page, ...KEYS, 'Turn all keys off');
  await press(page, 'Escape');
  await page.run(3, 10);
  await page.evaluate(() => record('boat-horn-start', 'boat-minimap-toggle', 'navigator-mode', 'enter-vr'));
  const { z } = await where(page);
  await page.hold(['w', 'ArrowUp', 'h', 'f', 'Space'], 0.5);
  expect([(await where(page)).z, await events(page), await text(page, '.sh-guide')]).toEqual([
    expect.closeTo(z),
    [],
    '',
  ]);

  await page.focus('.sh-open');
  await press(page, 'Enter');
  for (const label of [...KEYS, 'Back to the usual keys']) {
    for (let line = 0; line < 12 && !(await text(page, '.sh-chosen')).startsWith(label); line++)
      await press(page, 'ArrowDown');
    await press(page, 'Enter');
  }
  await press(page, 'Escape');
  await page.hold('w', 1);
  expect([await stored(page), (await where(page)).z < z - 0.5]).toEqual([{}, true]);
});
