const fs = require('node:fs');
const { visit, serve, AFRAME_BUILDS, ROOT } = require('./support/browser');
const { DRIVERS, Player } = require('./support/drivers');

const HARBOUR = '/examples/harbour.html';
const GATES = [
  [6, -28],
  [22, -54],
  [4, -80],
];

/** The first line of the page's status, which every sign in the scene must show too. */
async function progress({ page }) {
  const [status, ...signs] = await page.evaluate(() => [
    $('.status').textContent.split('\n')[0],
    ...[...document.querySelectorAll('.progress')].map((sign) => sign.getAttribute('sign').heading),
  ]);
  expect(signs).toEqual([status, status, status]);
  return status;
}

const advice = ({ page }) => page.$eval('.status', (el) => el.textContent.split('\n')[1]);

async function board(player) {
  expect(await player.walk([0.5, -4.6])).toMatchObject({ surface: 'harbour' });
  expect(await player.walkAboard([0, 0.3])).toMatchObject({ surface: 'boat' });
}

/** Nudges the bow up to the landing stage. */
async function noseIn(player) {
  await player.sail([0, -90], { speed: 4 });
  await player.sail([0, -110], { speed: 1.2, reach: 14.2 });
  await player.device.push(1, 0);
  await player.wait(1.5);
  await player.letGo();
}

async function playThrough(player) {
  const { page, device } = player;
  await page.evaluate(() => record('navigator-turn', 'navigator-teleport', 'boat-collision', 'course-finish'));
  expect(await progress(player)).toBe('Board the boat');
  if (device.aim) {
    await player.choose('rotation');
    expect((await player.flick(0, 1)).heading).toBeCloseTo(45, 0);
  }
  await board(player);

  for (const [index, gate] of GATES.entries()) {
    expect(await progress(player)).toBe(`Gate ${index + 1} of 3`);
    await player.sail(gate);
    expect(await progress(player)).toContain(`Gate ${index + 1} of 3`);
    await player.device.push(1, 0);
    await player.wait(0.6);
  }
  expect(await progress(player)).toBe('Go ashore');
  await noseIn(player);

  if (device.aim) await player.teleport([0, -101.5]);
  else await player.walkAboard([0.68, -0.3], [0.68, -1.4], [0, -2.1], [0, -3.6]);
  expect(await player.walk([0, -102], [0, -110])).toMatchObject({ surface: 'island', y: expect.closeTo(2.1, 1) });
  expect(await player.walk([0, -120])).toMatchObject({ surface: 'terrace', y: expect.closeTo(5.1, 1) });
  expect(await progress(player)).toBe('Finished!');

  const log = await page.evaluate(() => record.log);
  const logged = (type) => log.filter((event) => event.type === type);
  expect(logged('boat-collision')).toContainEqual(expect.objectContaining({ on: 'boat', other: 'island' }));
  expect(logged('course-finish')).toHaveLength(1);
  expect(logged('course-finish')[0].seconds).toBeGreaterThan(20);
  expect([logged('navigator-turn').length, logged('navigator-teleport').length]).toEqual(device.aim ? [1, 1] : [0, 0]);
}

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
  expect(await player.page.evaluate(() => scene.renderer.info.render.calls)).toBeLessThanOrEqual(20);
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
