const { open } = require('./support/browser');
const { DRIVERS, Player } = require('./support/drivers');
const { events } = require('./support/input');

const EVENTS = ['usable-focus', 'usable-blur', 'usable-use', 'click', 'boat-horn-start'];
const rig = (options = '', inside = '') =>
  `<a-entity id="rig" one-handed-navigator="${options}"><a-camera></a-camera>${inside}</a-entity>`;
const thing = (id, position, options = '', more = '') =>
  `<a-box id="${id}" position="${position}" scale="0.4 0.4 0.4" usable-object="label: ${id}; ${options}" ${more}></a-box>`;

async function join(markup, device = 'the keyboard', options = {}) {
  const player = await Player.join((_, own) => open(markup, { ...own, ...options }), '', device);
  await player.wait();
  await player.page.evaluate((types) => record(...types), EVENTS);
  return player;
}

/** What has happened to entities since the last call, such as "click bell". */
const heard = async (page) => (await events(page)).filter(({ on }) => on).map(({ type, on }) => `${type} ${on}`);
const focus = (page) => page.evaluate(() => (clock.run(0.2), component('one-handed-navigator').focus?.id ?? null));
const prompt = (page) => page.evaluate(() => (clock.frame(), $('.sh-use').hidden ? null : $('.sh-use').innerText));

test.each(Object.keys(DRIVERS))('with %s, the use mode reaches everything in range, and uses it', async (device) => {
  const markup = rig() + thing('ahead', '0 1 -1') + thing('right', '1.5 1 -1') + thing('behind', '0 1 1');
  const player = await join(markup, device);
  const { page } = player;
  await player.choose('use');
  const order = [await focus(page)];
  for (const way of [1, 1, 1, -1]) order.push(await player.flick(0, way).then(() => focus(page)));
  expect(order).toEqual(['ahead', 'right', 'behind', 'ahead', 'behind']);
  await heard(page);
  await player.flick(1, 0);
  expect(await heard(page)).toEqual(['usable-use behind', 'click behind']);
});

test('E and the prompt use the focus from a boat with no navigator', async () => {
  const page = await open(`<a-boat id="boat" keyboard-boat boat-camera></a-boat>${thing('buoy', '2.5 0 0')}`);
  await page.evaluate((types) => record(...types), EVENTS);
  expect(await prompt(page)).toBe('buoy\nPress E');
  await page.keyboard.press('KeyE');
  expect(await events(page)).toMatchObject([{ type: 'usable-use', on: 'buoy', by: 'boat' }, { type: 'click' }]);
  await page.click('.sh-use');
  expect(await heard(page)).toEqual(['usable-use buoy', 'click buoy']);
});
