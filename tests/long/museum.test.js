const { visit } = require('../browser/support/browser');
const { Player } = require('../browser/support/drivers');
const { goTo, travel } = require('../browser/travel/journeys');

const MUSEUM = '/examples/museum.html';

test.each(['the keyboard', 'one bare hand'])('with %s, every exhibit is reached and used', async (device) => {
  const player = await Player.join((url, options) => visit(url, { ...options, renders: false }), MUSEUM, device);
  const { page } = player;
  const stoodOn = new Set();
  const go = async (seconds) => {
    const trip = await travel(page, { seconds, fps: 20 });
    for (const { on } of trip.frames) stoodOn.add(on);
    return trip;
  };
  await page.evaluate(() => record('usable-use'));

  await goTo(page, '#launch');
  expect((await go(9)).said).toContain('Waiting for the way to open');
  await player.flick(1, 0);
  for (const place of ['#launch', '#bell', '#wheel', '#lamp', '[named-place*=flag]']) {
    if (place !== '#launch') await goTo(page, place);
    const { events, frames } = await go(200);
    expect(events.at(-1)).toBe('navigator-arrive');
    expect(frames.filter(({ x, y, z }) => y < 1 && Math.abs(x + 0.5) < 3.2 && Math.abs(z + 6) < 1.7)).toEqual([]);
    await player.choose('use');
    await player.flick(1, 0);
  }
  expect(await page.evaluate(() => record.log.map(({ on }) => on))).toEqual([
    'door',
    'launch',
    'bell',
    'wheel',
    'lamp',
    'flag',
  ]);
  expect([...stoodOn]).toEqual(expect.arrayContaining(['museum', 'lift', 'ferry']));
  expect(await page.evaluate(() => $('#beams').object3D.visible)).toBe(true);
});
