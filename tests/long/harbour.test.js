const fs = require('node:fs');
const { HARBOUR, playThrough } = require('../browser/examples/harbour');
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
