const { HARBOUR, board, playThrough, progress } = require('./examples/harbour');
const { visit } = require('./support/browser');
const { Player } = require('./support/drivers');

const { travel } = require('./travel/journeys');

const advice = ({ page }) => page.$eval('.status', (el) => el.textContent.split('\n')[1]);

// The long tests do this with every device.
test('the harbour can be played to its finish with one controller', async () => {
  await playThrough(await Player.join(visit, HARBOUR, 'the right controller'));
});

test('or by choosing the lighthouse in Places', async () => {
  const player = await Player.join(visit, HARBOUR, 'the keyboard');
  await player.choose('places');
  for (let gate = 0; gate < 3; gate++) await player.page.hold('s', 0.1);
  await player.flick(0, 1);
  expect((await travel(player.page)).events).toEqual(['boat-moor', 'navigator-arrive']);
  expect([await progress(player), await advice(player)]).toEqual(['Finished!', expect.stringMatching(/ of 3 gates$/)]);
});

test('the harbour says what to do next, and a gate counts only between its buoys', async () => {
  const player = await Player.join(visit, HARBOUR, 'the keyboard');
  const { page } = player;
  await page.click('.sh-open');
  await page.click('.sh-settings ::-p-text(Gate 3)');
  await player.wait();
  expect(await page.$eval('.sh-announcement', (notice) => notice.textContent)).toMatch(/Going to Gate 3/);
  await page.keyboard.press('Space');
  await board(player);
  expect(await advice(player)).toBe('Change mode to Helm');
  await player.walk([0.5, -4.6]);
  expect(await advice(player)).toBe('Go back aboard');
  await board(player);
  await player.choose('helm');
  expect(await advice(player)).toBe('Sail to the gold arrow');

  /** Sails square through the gate's line, so far to the right of its middle. Gives how far short it counted. */
  const cross = async (right) => {
    await page.keyboard.down('KeyW');
    const short = await page.evaluate((right) => {
      const [gate, boat] = [$('.gate').object3D, $('#boat').object3D];
      const { x, z } = gate.localToWorld(new THREE.Vector3(right, 0, 8));
      $('#boat').setAttribute('position', { x, y: 0, z });
      $('#boat').setAttribute('rotation', '0 -15 0');
      let short = null;
      clock.run(3, 30, () => {
        if ($('.status').textContent.startsWith('Gate 2')) short ??= gate.worldToLocal(boat.position.clone()).z;
      });
      return short;
    }, right);
    await page.keyboard.up('KeyW');
    return short;
  };
  expect(await cross(7.5)).toBeNull();
  expect(await cross(3)).toBeCloseTo(0, 0);

  await page.click('.sh-open');
  await page.click('.sh-settings ::-p-text(Back to start)');
  await player.wait();
  expect([await progress(player), await advice(player)]).toEqual(['Gate 2 of 3', 'Go back aboard']);
  expect(await page.evaluate(() => worldPosition('#pointer').z)).toBeCloseTo(-5, 0);
});
