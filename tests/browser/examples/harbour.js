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

/** Comes slowly up to the landing stage, whose berth does the rest. */
async function moor(player) {
  await player.sail([0, -88], { speed: 4 });
  await player.sail([0, -110], { speed: 1, reach: 15.5 });
  await player.letGo();
  await player.wait(10);
}

async function playThrough(player) {
  const { page, device } = player;
  await page.evaluate(() => record('navigator-turn', 'navigator-teleport', 'boat-moor', 'course-finish'));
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
  await moor(player);

  if (device.aim) await player.teleport([0, -101.5]);
  else await player.walk([(await player.wait()).x, -100]);
  expect(await player.walk([0, -102], [0, -110])).toMatchObject({ surface: 'island', y: expect.closeTo(2.1, 1) });
  expect(await player.walk([0, -120])).toMatchObject({ surface: 'terrace', y: expect.closeTo(5.1, 1) });
  expect(await progress(player)).toBe('Finished!');

  const log = await page.evaluate(() => record.log);
  const logged = (type) => log.filter((event) => event.type === type);
  expect(logged('boat-moor')).toHaveLength(1);
  expect(logged('course-finish')).toEqual([expect.objectContaining({ gates: 3 })]);
  expect(logged('course-finish')[0].seconds).toBeGreaterThan(20);
  expect([logged('navigator-turn').length, logged('navigator-teleport').length]).toEqual(device.aim ? [1, 1] : [0, 0]);
}

module.exports = { HARBOUR, progress, board, playThrough };
