// Finishes the examples with one switch. MEASURE=1 prints the presses and times that docs/switch.md gives.
const { HARBOUR, progress } = require('../browser/examples/harbour');
const { visit } = require('../browser/support/browser');
const { steerTo } = require('../browser/switch/by-hand');
const { Presser } = require('../browser/switch/presser');

const MUSEUM = '/examples/museum.html';
const SLIPS = 0.08;
const SEEDS = process.env.MEASURE ? [1, 2, 3] : [1];
const TIMEOUT = 600_000;

async function report(name, presser) {
  const score = await presser.score();
  if (process.env.MEASURE) process.stderr.write(`${name}: ${JSON.stringify(score)}\n`);
  return score;
}

const logged = (page, type) => page.evaluate((type) => record.log.filter((event) => event.type === type), type);

test.each(['Space', "a controller's A"])(
  'with %s, the lighthouse is two presses away by Places',
  async (name) => {
    const presser = await Presser.join(visit, HARBOUR, name);
    await presser.choose('Places', 'Lighthouse');
    await presser.ride();
    expect(await progress(presser)).toBe('Finished!');
    expect((await report(`Places, ${name}`, presser)).presses).toBe(2);
  },
  TIMEOUT,
);

test(
  'a slip on the way to the lighthouse by Places still leaves it within six presses',
  async () => {
    const presser = await Presser.join(visit, HARBOUR, 'Space');
    // The wrong place, which is then stopped.
    await presser.choose('Places', 'Gate 1');
    await presser.recover();
    await presser.choose('Places', 'Lighthouse');
    await presser.ride();
    expect(await progress(presser)).toBe('Finished!');
    expect(presser.presses).toBeLessThanOrEqual(6);
  },
  TIMEOUT,
);

test.each(SEEDS)(
  'the harbour is steered by hand, through every gate, with slips (seed %d)',
  async (seed) => {
    const presser = await Presser.join(visit, HARBOUR, 'Space', { seed, slipShare: SLIPS });
    const { page } = presser;
    const standsOn = (id) => () => page.evaluate((id) => component('one-handed-navigator').surface?.id === id, id);
    const isPast = (gate) => async () => !(await progress(presser)).startsWith(`Gate ${gate}`);
    await page.evaluate(() => record('course-finish', 'navigator-arrive', 'navigator-teleport'));

    await steerTo(presser, [0, -4.6], { reach: 0.9 });
    await steerTo(presser, [2.6, -4.6], { reach: 0.6, isDone: standsOn('boat') });
    await steerTo(presser, [2.6, -14], { isAtHelm: true, reach: 4 });
    // Each is a little beyond its gate.
    for (const [gate, point] of [
      [7, -31],
      [23, -57],
      [2.5, -83],
    ].entries())
      await steerTo(presser, point, { isAtHelm: true, reach: 3, isDone: isPast(gate + 1) });
    expect(await progress(presser)).toBe('Go ashore');
    await steerTo(presser, [0, -96], { isAtHelm: true, reach: 2.5 });
    await presser.wait(10);
    await steerTo(presser, [0, -101.5], { reach: 1 });
    await steerTo(presser, [0, -119.5], { reach: 1, isDone: async () => (await progress(presser)) === 'Finished!' });

    expect(await page.evaluate(() => record.log)).toEqual([
      expect.objectContaining({ type: 'course-finish', gates: 3 }),
    ]);
    await report(`By hand, seed ${seed}`, presser);
  },
  TIMEOUT,
);

test.each(['Space', 'a pinch'])(
  'with %s and slips, every exhibit of the museum is reached and used',
  async (name) => {
    const presser = await Presser.join(visit, MUSEUM, name, { seed: 3, slipShare: SLIPS });
    const { page } = presser;
    await page.evaluate(() => record('usable-use', 'navigator-arrive'));
    const visits = [
      ['The launch', 'Read about the launch'],
      ["Ship's bell", 'Ring the bell'],
      ["Ship's wheel", 'Spin the wheel'],
      ['Lighthouse lamp', 'Light the lamp'],
      ['Signal flag', 'Hoist the flag'],
    ];
    for (const [place, use] of visits) {
      for (let tries = 0, isUsed = false; !isUsed; tries++) {
        expect(tries).toBeLessThan(5);
        await presser.choose('Places', place);
        while ((await presser.ride()) === 'Open the door' || (await presser.next(null, 1.2)) === 'Open the door') {
          await presser.take(['Open the door']);
          await presser.wait(2);
        }
        isUsed = await presser.tryTo('Use', use);
      }
    }
    const used = (await logged(page, 'usable-use')).map(({ on }) => on);
    expect([...new Set(used)]).toEqual(['door', 'launch', 'bell', 'wheel', 'lamp', 'flag']);
    expect(await page.evaluate(() => $('#beams').object3D.visible)).toBe(true);
    expect((await report(`Museum, ${name}`, presser)).slips).toBeGreaterThan(0);
  },
  TIMEOUT,
);
