/* global demand */
const { median } = require('../measure');
const { timesTheCost } = require('../rows');

const PAIRS = [
  [100, 1000],
  [200, 2000],
];
const MOST_TIMES = 12;
const MOST_SIGN_CALLS = 1;
const ROUNDS = 7;
const CASES = [
  { what: '`map-marker`s on the small map', component: 'map-marker', isFull: false },
  { what: '`map-marker`s on the full map', component: 'map-marker', isFull: true },
  { what: '`named-place`s, with signs and the small map', component: 'named-place', isFull: false },
];

/** A circling boat, among markers that share one patch of sea however many there are. */
function markup(count, { component, isFull }) {
  const markers = Array.from({ length: count }, (_, index) => {
    const reach = 300 * Math.sqrt((index + 1) / count);
    const position = `${reach * Math.sin(index * 2.4)} 0 ${reach * Math.cos(index * 2.4)}`;
    return `<a-entity ${component}="label: Marker ${index}" position="${position}"></a-entity>`;
  });
  const boat = `boat-physics="throttle: 1; steer: 0.5" boat-camera boat-minimap="fullscreen: ${isFull}"`;
  return `<a-entity ${boat}></a-entity>${markers.join('')}`;
}

/** The mean microseconds of the scene's tick over three seconds, with the page's layout that it brings about. */
function meanTick() {
  const now = () => Performance.prototype.now.call(performance);
  const { tick } = scene;
  let spent = 0;
  scene.tick = (...values) => {
    const start = now();
    tick.apply(scene, values);
    void document.body.offsetHeight;
    spent += now() - start;
  };
  clock.run(3);
  scene.tick = tick;
  return (1000 * spent) / 180;
}

/** Returns the draw calls, which are all the signs'. */
function check({ component, isFull }) {
  demand($('[boat-physics]').components['boat-physics'].speed > 1, 'the boat is under way');
  demand(isFull === !!$('.sh-full .sh-marker'), 'the full map has labels, and the small one none');
  const signs = scene.object3D.getObjectByName('place-signs');
  demand(!!signs === (component === 'named-place'), 'places have signs, and markers none');
  return scene.renderer.info.render.calls;
}

module.exports = async (browser) => {
  const rows = [];
  let calls = 0;
  for (const kind of CASES) {
    for (const counts of PAIRS) {
      const sides = [];
      for (const count of counts) sides.push({ page: await browser.open(markup(count, kind)), means: [] });
      // The sides take turns, so that other load on the machine falls on both. The first round warms them up.
      for (let round = 0; round <= ROUNDS; round++)
        for (const { page, means } of sides) means.push(await page.evaluate(meanTick));
      for (const { page } of sides) calls = Math.max(calls, await page.evaluate(check, kind));
      const [few, many] = sides.map(({ means }) => median(means.slice(1)));
      const [fewName, manyName] = counts.map((count) => count.toLocaleString('en-US'));
      rows.push(timesTheCost(`${manyName} ${kind.what}: a frame`, many, fewName, few, MOST_TIMES));
      await browser.closePages();
    }
  }
  return rows.concat({
    what: 'The signs of 2,000 `named-place`s',
    ours: `${calls} draw call${calls === 1 ? '' : 's'}`,
    target: `at most ${MOST_SIGN_CALLS}`,
    isMet: calls <= MOST_SIGN_CALLS,
  });
};
