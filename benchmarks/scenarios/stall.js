// The longest that the main thread is busy at a stretch while a large level loads, on the real clock.
/* global demand, props */
const { levelGLB } = require('../level-glb');
const { median } = require('../measure');
const { time } = require('../rows');

const LOADS = 3;
const LONGEST_MILLISECONDS = 50;
const MARKUP = `<a-entity id="level"></a-entity>
  <a-entity one-handed-navigator="modes: teleportation"><a-entity camera position="0 1.6 0"></a-entity></a-entity>`;

/** Runs in the page. Loads the model and makes it solid, either at once or one after the other. */
async function load(isTogether) {
  // Uploads and shader compiling stay. Drawing the triangles in software would swamp everything else.
  WebGL2RenderingContext.prototype.drawElements = () => {};
  const level = document.querySelector('#level');
  const heard = (type) => new Promise((resolve) => level.addEventListener(type, resolve, { once: true }));
  const frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };

  /** A message that is sent again as soon as it arrives is late by however long the thread was busy. */
  async function watch(attributes, lastEvent) {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let last = start;
    let longest = 0;
    port1.onmessage = () => {
      const now = performance.now();
      longest = Math.max(longest, now - last);
      last = now;
      port2.postMessage(0);
    };
    port2.postMessage(0);
    const isDone = heard(lastEvent);
    for (const [name, value] of Object.entries(attributes)) level.setAttribute(name, value);
    await isDone;
    const total = performance.now() - start;
    await frames(5);
    port1.close();
    return { longest, total };
  }

  await frames(20);
  const model = { 'gltf-model': '/level.glb' };
  const solid = { 'solid-surface': '' };
  const stalls = isTogether
    ? { both: await watch({ ...solid, ...model }, 'solid-ready') }
    : { model: await watch(model, 'model-loaded'), ours: await watch(solid, 'solid-ready') };

  const { surface, target } = document.querySelector('[one-handed-navigator]').components['one-handed-navigator'];
  demand(level.sceneEl.renderer.info.render.triangles >= 500_000, 'the level is drawn');
  demand(
    surface === level && Math.abs(target?.y - props.terrainHeight(target?.x, target?.z)) < 0.01,
    'the level is stood on and aimed at',
  );
  return stalls;
}

module.exports = async (browser) => {
  browser.files.set('/level.glb', levelGLB(500_000));
  const loads = [];
  for (let count = 0; count < 2 * LOADS; count++) {
    const page = await browser.open(MARKUP, { realClock: true });
    loads.push(await page.evaluate(load, count % 2 === 1));
    await browser.closePages();
  }
  const all = (key, figure) => loads.flatMap((stalls) => stalls[key]?.[figure] ?? []);
  const row = (what, key) => ({
    what: `Longest stall loading 500,000 triangles: ${what}`,
    ours: time(1000 * median(all(key, 'longest'))),
    result: `worst ${time(1000 * Math.max(...all(key, 'longest')))}; done in ${time(1000 * median(all(key, 'total')))}`,
  });
  const target = {
    target: `under ${LONGEST_MILLISECONDS} ms`,
    isMet: median(all('ours', 'longest')) < LONGEST_MILLISECONDS,
  };
  return [
    { ...row('making it solid', 'ours'), ...target },
    row('glTF and GPU upload alone', 'model'),
    row('both at once', 'both'),
  ];
};
