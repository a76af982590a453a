// Markup and questions for the tests of usable objects.
const { open } = require('../support/browser');
const { DRIVERS, Player } = require('../support/drivers');
const { events } = require('../support/input');

const EVENTS = ['usable-focus', 'usable-blur', 'usable-use', 'click', 'boat-horn-start'];

const rig = (options = '', inside = '') =>
  `<a-entity id="rig" one-handed-navigator="${options}"><a-camera></a-camera>${inside}</a-entity>`;
const thing = (id, position, options = '', more = '') =>
  `<a-box id="${id}" position="${position}" scale="0.4 0.4 0.4" usable-object="label: ${id}; ${options}" ${more}></a-box>`;

async function join(markup, device = 'the keyboard', options = {}) {
  const page = await open(markup, { ...DRIVERS[device].options, ...options });
  const player = new Player(page, await DRIVERS[device].start(page));
  await page.evaluate((types) => (clock.run(0.3), record(...types)), EVENTS);
  return player;
}

/** What has happened to entities since the last call, such as "click bell". */
const heard = async (page) => (await events(page)).filter(({ on }) => on).map(({ type, on }) => `${type} ${on}`);
const focus = (page) => page.evaluate(() => (clock.run(0.6), component('one-handed-navigator').focus?.id ?? null));
const prompt = (page) => page.evaluate(() => (clock.frame(), $('.sh-use').hidden ? null : $('.sh-use').innerText));
const change = (page, selector, name, value) =>
  page.evaluate(
    (selector, ...attribute) => ($(selector).setAttribute(...attribute), clock.run(0.1)),
    selector,
    name,
    value,
  );

module.exports = { change, focus, heard, join, prompt, rig, thing };
