const fs = require('node:fs');
const { HARBOUR, board, playThrough, progress } = require('../browser/examples/harbour');
const { visit, serve, AFRAME_BUILDS, ROOT } = require('../browser/support/browser');
const { DRIVERS, Player } = require('../browser/support/drivers');

test.each(Object.keys(DRIVERS))('the harbour can be played to its finish with only %s', async (device) => {
  await playThrough(await Player.join(visit, HARBOUR, device));
});

describe.each(['1.6', '1.7'])('on A-Frame %s', (version) => {
  test.each(['the right controller', 'the keyboard'])(
    'the harbour can be played to its finish with only %s',
    async (device) => {
      const url = `/examples/harbour-${version}.html`;
      serve(url, fs.readFileSync(ROOT + HARBOUR, 'utf8').replace(AFRAME_BUILDS['1.8'], AFRAME_BUILDS[version]));
      const player = await Player.join(visit, url, device);
      expect(await player.page.evaluate(() => AFRAME.version)).toContain(`${version}.`);
      await playThrough(player);
    },
  );
});

test('a short cut finishes with no gates to its name, and a boat left alongside can be walked off and on again', async () => {
  const player = await Player.join(visit, HARBOUR, 'the left half of a gamepad');
  const calls = await player.page.evaluate(() => clock.draw(() => scene.renderer.info.render.calls));
  expect(calls).toBeGreaterThan(10);
  expect(calls).toBeLessThanOrEqual(20);
  await board(player);
  await player.sail([3, -16]);
  await player.sail([-8, -45]);
  await player.sail([-16, -91], { speed: 5 });
  // A slanting approach: the landing stage turns the boat's way along itself.
  await player.sail([6, -100.5], { speed: 2, reach: 8 });
  await player.letGo();
  const { boat } = await player.wait(8);
  expect(await player.walk([boat.x + 0.5, -101])).toMatchObject({ surface: 'island' });
  expect(await player.walk([0, -102], [0, -120])).toMatchObject({ surface: 'terrace' });
  expect(await progress(player)).toBe('Finished!');
  expect(await player.page.evaluate(() => $('.status').textContent)).toContain('0 of 3 gates');
  expect(await player.walk([0, -102], [boat.x + 0.5, -101], [boat.x, boat.z])).toMatchObject({ surface: 'boat' });
});
