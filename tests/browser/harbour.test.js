const { HARBOUR, board, playThrough, progress } = require('./examples/harbour');
const { visit } = require('./support/browser');
const { Player } = require('./support/drivers');

const advice = ({ page }) => page.$eval('.status', (el) => el.textContent.split('\n')[1]);

// The long tests do this with every device.
test('the harbour can be played to its finish with one controller', async () => {
  await playThrough(await Player.join(visit, HARBOUR, 'the right controller'));
});

test('the harbour says what to do next, and a gate counts only between its buoys', async () => {
  const player = await Player.join(visit, HARBOUR, 'the keyboard');
  const { page } = player;
  await page.click('.sh-open');
  await page.click('.sh-settings ::-p-text(Lighthouse)');
  await player.wait();
  expect(await page.$eval('.sh-bearing', (notice) => notice.textContent)).toMatch(/Lighthouse.*124 m ahead/);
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

test('a short cut does not finish the course, and a boat left alongside can be walked off and on again', async () => {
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
  expect(await progress(player)).toBe('Gate 1 of 3');
  expect(await player.walk([0, -102], [boat.x + 0.5, -101], [boat.x, boat.z])).toMatchObject({ surface: 'boat' });
});
