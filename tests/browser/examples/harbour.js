// Plays the harbour example as a visitor would.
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

module.exports = { HARBOUR, progress, board, playThrough };
