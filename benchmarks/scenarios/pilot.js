// Boats that steer themselves among islands, and the planning of their ways.
/* global demand */
const { measure, median } = require('../measure');
const { figure, time } = require('../rows');

/** 100 islands of 768 triangles, scattered over 1 km². */
const ISLANDS = Array.from({ length: 100 }, (_, index) => {
  const x = 100 * (index % 10) - 450 + 25 * Math.sin(index * 7);
  const z = -100 * Math.floor(index / 10) - 50 + 25 * Math.cos(index * 11);
  return `<a-sphere solid-surface segments-width="32" segments-height="13" radius="${16 + (index % 5) * 4}" scale="1 0.3 1" position="${x} 0 ${z}"></a-sphere>`;
}).join('');
const MARKS = ['0 0 -300', '-200 0 -200', '0 0 30'].map((at) => `<a-entity class="mark" position="${at}"></a-entity>`);
const boat = (index, attributes) =>
  `<a-entity boat-hull="length: 5; width: 2" ${attributes} position="${8 * (index % 5)} 0 ${40 + 15 * Math.floor(index / 5)}"></a-entity>`;
const scene = (count, attributes) =>
  `${ISLANDS}${MARKS.join('')}${Array.from({ length: count }, (_, index) => boat(index, attributes)).join('')}<a-entity camera></a-entity>`;

const rivals = (count) => ({
  markup: scene(count, 'boat-pilot="route: .mark; loop: true"'),
  argument: count,
  setUp(count) {
    record('boat-arrive');
    return { check: () => demand(record.log.length >= count, 'the boats pass marks') };
  },
});

const circling = (count) => ({
  markup: scene(count, 'boat-physics="throttle: 0.5; steer: 1"'),
  setUp: () => ({ check: () => demand(component('boat-physics').heading, 'the boats are under way') }),
});

/** Runs in the page, on the real clock. Returns the milliseconds that the pilot spends in each frame until it has an answer. */
async function plan(position) {
  const el = document.querySelector('[boat-pilot]');
  const scene = el.sceneEl;
  const place = scene.appendChild(document.createElement('a-entity'));
  await new Promise((resolve) => place.addEventListener('loaded', resolve));
  place.setAttribute('position', position);
  el.object3D.position.set(0, 0, 40);
  el.object3D.rotation.y = 0;
  el.components['boat-physics'].stop();
  const [pilot, physics] = [el.components['boat-pilot'], el.components['boat-physics']];
  const frames = [];
  pilot.goTo(place);
  while (pilot.destination && !physics.throttle) {
    const start = performance.now();
    scene.tick(0, 1000 / 60);
    frames.push(performance.now() - start);
  }
  const isFound = !!pilot.destination;
  pilot.stopTravel();
  for (let frame = 0; frame < 60; frame++) scene.tick(0, 1000 / 60);
  return { total: frames.reduce((sum, took) => sum + took), count: frames.length, isFound };
}

const POND = [0, 90, 180, 270].map(
  (turn) =>
    `<a-entity position="0 0 -1100" rotation="0 ${turn} 0"><a-box solid-surface position="0 0 30" width="61" height="3"></a-box></a-entity>`,
);

async function planningRows(browser) {
  const page = await browser.open(scene(1, 'boat-pilot') + POND.join(''), { realClock: true });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 3000)));
  await page.evaluate(() => document.querySelector('a-scene').renderer.setAnimationLoop(null));
  const rows = [];
  for (const [what, position, isFound] of [
    ['Planning 1 km among 100 islands', '0 0 -1000', true],
    ['Planning 1 km to the middle of an island', `${50 + 25 * Math.sin(665)} 0 ${-950 + 25 * Math.cos(1045)}`, true],
    ['Learning that a pond beyond them has no way in', '0 0 -1100', false],
  ]) {
    const runs = [];
    while (runs.length < 5) runs.push(await page.evaluate(plan, position));
    if (runs.some((run) => run.isFound !== isFound)) throw new Error(`${what} had the wrong answer.`);
    const [total, count] = ['total', 'count'].map((key) => median(runs.map((run) => run[key])));
    rows.push({ what, ours: time(1000 * total), result: `over ${figure(count)} frames` });
  }
  page.problems = page.problems.filter((problem) => !problem.includes('no way by water'));
  return rows;
}

module.exports = async (browser) => {
  const costs = await measure(browser, { 1: rivals(1), 20: rivals(20), plain1: circling(1), plain20: circling(20) });
  const rows = [1, 20].map((count) => ({
    what: `A frame of ${count} piloted, among 100 islands`,
    ours: time(costs[count]),
    against: `with no pilot, in open water: ${time(costs[`plain${count}`])}`,
  }));
  return [...rows, ...(await planningRows(browser))];
};
