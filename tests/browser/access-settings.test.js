const { open } = require('./support/browser');
const { controller, events, read } = require('./support/input');
const { choose, follow, lines, openPage, saved, stored } = require('./support/settings');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const BOAT = '<a-boat id="boat" keyboard-boat boat-helm boat-camera boat-settings></a-boat>';
const HOSTS = [
  ['a navigator', RIG],
  ['a boat alone', BOAT],
];
const PRESETS = 'Accessibility presets';
const OPTIONS = 'Accessibility options';

const options = async (page) => (await read(page, 'one-handed-navigator', 'options')).options;
const spoken = (page) => page.$eval('[aria-live]', (live) => live.lastChild?.textContent.trim());
const highlighted = (page) => page.$eval('.sh-settings .sh-chosen', (line) => line.firstChild.data);

test.each(HOSTS)(
  'on %s, the keys go into a page, change a row, and come back to where they were',
  async (_, markup) => {
    const page = await open(markup);
    const press = async (...keys) => {
      for (const key of keys) await page.hold(key, 0.05).then(() => page.frames());
    };
    await page.focus('.sh-open');
    await press('Enter');
    while ((await highlighted(page)) !== OPTIONS) await press('ArrowDown');
    await press('Enter', 'ArrowRight');
    expect(await spoken(page)).toBe('Input and timing: Input Stick');
    expect(await page.$eval('.sh-settings', (panel) => panel.ariaLabel)).toBe('Input and timing');
    while ((await highlighted(page)) !== 'Scan time') await press('ArrowDown');
    await press('ArrowRight');
    expect(await stored(page)).toEqual({ scanSeconds: 1.5 });
    while ((await highlighted(page)) !== 'Back') await press('ArrowUp');
    await press('Enter');
    expect(await highlighted(page)).toBe('Input and timing');
    await press('ArrowUp', 'ArrowLeft');
    expect(await highlighted(page)).toBe(OPTIONS);
    await press('Enter', 'Escape');
    expect(await lines(page)).toEqual([]);
    await page.click('.sh-open');
    expect((await lines(page))[0]).toBe('Close');
  },
);

test('in VR one stick turns a preset on and off, and scripts hear of it', async () => {
  const page = await open(RIG, { headset: { hands: ['left'] } });
  await page.enterVR();
  const hand = controller(page, 'left');
  const stepTo = async (label) => {
    for (let line = 0; line < 12 && !(await spoken(page)).startsWith(label); line++) await hand.flick(0, -1);
  };
  for (let press = 0; press < 3; press++) await hand.press();
  await stepTo(PRESETS);
  await hand.flick(1, 0);
  await stepTo('Tremor');
  await page.evaluate(() => record('navigator-settings-change'));
  await hand.flick(1, 0);
  const chosen = { steadying: 0.75, deadZone: 0.3 };
  expect(await stored(page)).toMatchObject(chosen);
  expect(await options(page)).toMatchObject(chosen);
  expect((await events(page)).at(-1).choices).toMatchObject(chosen);
  expect((await read(page, 'navigator-settings', 'choices')).choices).toMatchObject(chosen);
  await page.run(1.5);
  await hand.stick(1, 0, 1);
  await hand.stick(0, 0, 1);
  expect(await stored(page)).toEqual({});
  expect(await options(page)).toMatchObject({ steadying: 0, deadZone: 0.15 });
});

test('a preset that the markup has turned on can be turned off', async () => {
  const page = await open(RIG.replace('one-handed-navigator', 'one-handed-navigator="inputStyle: taps"'));
  await openPage(page, PRESETS);
  await choose(page, 'Taps', 'Off');
  expect([(await options(page)).inputStyle, await stored(page)]).toEqual(['stick', { inputStyle: 'stick' }]);
});

describe('leaving the head, which may be all that a visitor has', () => {
  async function leave(markup) {
    const page = await open(markup, saved({ inputStyle: 'head' }));
    await openPage(page, OPTIONS, 'Input and timing');
    await choose(page, 'Input', 'Stick');
    expect(await stored(page)).toEqual({ inputStyle: 'head' });
    return page;
  }

  test('is undone if they do nothing', async () => {
    const page = await leave(RIG);
    await page.run(38, 10);
    expect((await options(page)).inputStyle).toBe('stick');
    await page.run(3, 10);
    expect([(await options(page)).inputStyle, await page.$('.sh-keep')]).toEqual(['head', null]);
  });

  test('is kept once they move', async () => {
    const page = await leave(RIG);
    await page.keyboard.press('Escape');
    await page.hold('w', 0.2);
    expect(await stored(page)).toEqual({ inputStyle: 'stick' });
  });

  test.each(HOSTS)('is kept by a row, on %s', async (_, markup) => {
    const page = await leave(markup);
    await follow(page, 'Back', 'Back', 'Keep this change');
    expect([await stored(page), await page.$('.sh-keep')]).toEqual([{ inputStyle: 'stick' }, null]);
  });
});

test.each(HOSTS)(
  '"Restore defaults" on %s restores access too, but for what the visitor gets about by',
  async (_, markup) => {
    const page = await open(markup, saved({ inputStyle: 'head', dwellSeconds: 3, scanSeconds: 2, future: 1 }));
    await openPage(page, 'Restore defaults');
    expect(await stored(page)).toEqual({ inputStyle: 'head', dwellSeconds: 3, future: 1 });
  },
);
