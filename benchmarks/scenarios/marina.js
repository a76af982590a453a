/* global demand */
const { median } = require('../measure');
const { figure, time } = require('../rows');
const { markup } = require('../subjects/marina');

const MOST = { calls: 20, triangles: 400_000 };

/** The most that any frame draws in two seconds, in each of which every boat must be at work. */
function busiestFrame() {
  const boats = [...document.querySelectorAll('a-boat')];
  const { geometry: glass } = boats[0].getObject3D('boat').children.at(-1);
  const most = { calls: 0, triangles: 0 };
  clock.run(2, 30, () => {
    for (const key of Object.keys(most)) most[key] = Math.max(most[key], scene.renderer.info.render[key]);
    const drawn = { hulls: 0, wakes: 0 };
    scene.object3D.traverseVisible(({ isInstancedMesh, count, geometry }) => {
      // Every level of detail has the windscreen, and each ribbon has one stretch that starts at the bow.
      if (isInstancedMesh && geometry === glass) drawn.hulls += count;
      for (let index = 0; index < geometry?.instanceCount; index++)
        if (geometry.attributes.frontFoam?.getZ(index) < -0.9) drawn.wakes++;
    });
    const eye = worldPosition('#eye');
    const distant = boats.filter(({ object3D }) => object3D.position.distanceTo(eye) >= 100);
    demand(drawn.hulls === 301 && drawn.wakes === 301, `301 hulls and wakes are in view, not ${JSON.stringify(drawn)}`);
    demand(
      boats.every((el) => el.components['boat-physics'].speed > 0.5),
      'every boat is under way',
    );
    demand(distant.length > 250 && distant.length < 285, `most but not all are 100 m off, not ${distant.length}`);
  });
  return most;
}

/** The microseconds that each frame spends in the scene's tick and in three.js's render. Nothing is rasterised. */
function frameTimes() {
  const now = () => Performance.prototype.now.call(performance);
  const timed = (owner, name) => {
    const original = owner[name];
    const times = [];
    owner[name] = (...values) => {
      const start = now();
      original.apply(owner, values);
      times.push(1000 * (now() - start));
    };
    return times;
  };
  const times = { tick: timed(scene, 'tick'), render: timed(scene.renderer, 'render') };
  clock.run(5);
  return times;
}

async function openMarina(browser, options) {
  const page = await browser.open(markup, options);
  await page.evaluate(() => clock.run(5, 30));
  return page;
}

module.exports = async (browser) => {
  const page = await openMarina(browser);
  const flat = await page.evaluate(busiestFrame);
  const { tick, render } = await page.evaluate(frameTimes);
  await browser.closePages();

  const headset = await openMarina(browser, { headset: { stereo: true } });
  await headset.enterVR();
  const stereo = await headset.evaluate(busiestFrame);
  const what = '301 `<a-boat>`s under way';
  return [
    {
      what: `${what}, with the sea and sky`,
      ours: `${flat.calls} draw calls`,
      target: `at most ${MOST.calls}`,
      isMet: flat.calls <= MOST.calls,
    },
    {
      what: `${what}, with the sea and sky`,
      ours: `${figure(flat.triangles)} triangles`,
      target: `at most ${figure(MOST.triangles)}`,
      isMet: flat.triangles <= MOST.triangles,
    },
    {
      what: `${what}, emulated VR, both eyes`,
      ours: `${stereo.calls} draw calls`,
      result: `${figure(stereo.triangles)} triangles`,
    },
    { what: `${what}: the whole scene tick`, ours: time(median(tick)) },
    { what: `${what}: the main thread's share of a render`, ours: time(median(render)) },
  ];
};
