// Ten simulated hours in one page, in emulated VR and on a flat screen by turns.
/* global meter */
const { heapSize } = require('../heap-size');
const { prepare } = require('../measure');
const { figure } = require('../rows');
const { voyage } = require('../subjects/voyage');

const HOURS = 10;
/** By now the voyage has been both flat and in VR, so whatever is made on first use has been made. */
const SETTLED_HOUR = 2;
const MOST_GROWTH = 100_000;
/** The whole heap, with compiled code and the browser's caches, fills for longer. From here on it must have levelled off. */
const LEVEL_HOUR = 6;
const MOST_GROWTH_AN_HOUR = 25_000;
const MOST_DRIFT = 0.01;
const SEED = Number(process.env.SEED ?? 1);

/** Runs in the page. Timers and a real frame get their turn between stretches. */
async function playUntil(seconds) {
  while (meter.subject.tally.seconds < seconds) {
    meter.play(1000);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

module.exports = async (browser) => {
  const page = await prepare(browser, voyage(SEED));
  // The passenger is there to be carried, not to look.
  page.problems = page.problems.filter((problem) => !/id="passenger".*no camera/.test(problem));
  const heap = [];
  for (let hour = 1; hour <= HOURS; hour++) {
    await page.evaluate(playUntil, 3600 * hour);
    // Only after the hours on a flat screen, so that like is compared with like.
    if (hour % 2 === 0) heap[hour] = await heapSize(page);
    if (hour % 2) {
      await page.evaluate(() => scene.xrSession.end());
      await page.until(() => !scene.xrSession);
    } else if (hour < HOURS) {
      await page.enterVR();
    }
  }
  const tally = await page.evaluate(() => meter.subject.tally);
  const idle = Object.keys(tally).filter((key) => tally[key] < 100);
  if (idle.length) throw new Error(`The voyage had too little of ${idle.join(', ')}: ${JSON.stringify(tally)}`);

  const drifts = Object.entries(await page.evaluate(() => meter.subject.drift()));
  const [drifter, drift] = drifts.reduce((worst, next) => (next[1] <= worst[1] ? worst : next));
  const growth = heap[HOURS].data - heap[SETTLED_HOUR].data;
  const trend = (heap[HOURS].all - heap[LEVEL_HOUR].all) / (HOURS - LEVEL_HOUR);
  return [
    {
      what: `Soak: ${HOURS} simulated hours, seed ${SEED}`,
      ours: `${tally.frames.toLocaleString('en-US')} frames`,
      result: `${figure(tally.sailed / 1000)} km sailed, ${figure(tally.walked / 1000)} walked, ${tally.teleports + tally.aimedTeleports} teleports`,
      // Any NaN has already failed the scenario, in the frame in which it appeared.
      target: 'no NaN',
      isMet: true,
    },
    {
      what: 'Soak: the largest drift',
      ours: `${(1000 * drift).toFixed(3)} mm`,
      result: drifter,
      target: `under ${1000 * MOST_DRIFT} mm`,
      isMet: drifts.every(([, metres]) => metres < MOST_DRIFT),
    },
    {
      what: `Soak: data growth from hour ${SETTLED_HOUR}`,
      ours: `${figure(growth / 1000)} kB`,
      result: `of ${figure(heap[SETTLED_HOUR].data / 1e6)} MB`,
      target: `under ${MOST_GROWTH / 1000} kB`,
      isMet: growth < MOST_GROWTH,
    },
    {
      what: `Soak: the whole heap's trend from hour ${LEVEL_HOUR}`,
      ours: `${figure(trend / 1000)} kB an hour`,
      result: `every two hours: ${heap.flatMap(({ all }) => (all / 1e6).toFixed(2)).join(', ')} MB`,
      target: `under ${MOST_GROWTH_AN_HOUR / 1000} kB an hour`,
      isMet: trend < MOST_GROWTH_AN_HOUR,
    },
  ];
};
