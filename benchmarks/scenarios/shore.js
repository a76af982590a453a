// What mapping the bed takes of each frame, on the real clock.
/* global demand, props */
const { median } = require('../measure');
const { figure, time } = require('../rows');

const LOADS = 3;
const FPS = 60;
const MARKUP = `<a-entity id="level" solid-surface></a-entity><a-box id="gate" solid-surface scale="4 4 1"></a-box>
  <a-sea shore="false"></a-sea><a-entity camera position="0 3 0"></a-entity>`;

/** Runs in the page. Frames are played by hand, with nothing drawn, and real time between them. */
async function map(fps) {
  const sceneEl = document.querySelector('a-scene');
  const [level, gate, seaEl] = ['#level', '#gate', 'a-sea'].map((found) => document.querySelector(found));
  const sea = seaEl.components['sea-surface'];
  const water = seaEl.object3D.children.find(({ isMesh }) => isMesh);
  sceneEl.renderer.setAnimationLoop(null);
  let now = 0;
  const frame = async () => {
    const start = performance.now();
    sceneEl.tick((now += 1000 / fps), 1000 / fps);
    // As a render would.
    water.onBeforeRender(sceneEl.renderer, null, sceneEl.camera, water.geometry, water.material);
    for (const { value } of Object.values(water.material.uniforms))
      if (value?.isDataTexture) sceneEl.renderer.initTexture(value);
    const taken = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 1000 / fps - taken));
    return taken;
  };
  props.addTerrain(level, 500_000);
  while (sea.depthAt(10, -10) === Infinity) await frame();
  for (let count = fps; count--;) await frame();

  const heightAtStart = () => ((sea.time = 0), sea.heightAt(10, -10));
  const open = heightAtStart();
  seaEl.setAttribute('shore', 'true');
  const first = [];
  while (heightAtStart() === open && first.length < 30 * fps) first.push(await frame());
  demand(heightAtStart() !== open, 'the waves die down');

  const moving = [];
  for (let count = 3 * fps; count--;) {
    gate.object3D.position.x += 2 / fps;
    sceneEl.camera.el.object3D.position.z -= 10 / fps;
    sceneEl.object3D.updateMatrixWorld();
    moving.push(await frame());
  }
  return { first, moving };
}

module.exports = async (browser) => {
  const loads = [];
  while (loads.length < LOADS) {
    const page = await browser.open(MARKUP, { realClock: true });
    loads.push(await page.evaluate(map, FPS));
    await browser.closePages();
  }
  const row = (what, key, result) => {
    const longest = median(loads.map((load) => Math.max(...load[key])));
    return {
      what: `Longest frame ${what}`,
      ours: time(1000 * longest),
      result,
      target: 'at most 3 ms',
      isMet: longest <= 3,
    };
  };
  const seconds = median(loads.map(({ first }) => first.length / FPS));
  const mean = median(loads.map(({ moving }) => moving.reduce((sum, taken) => sum + taken) / moving.length));
  return [
    row('mapping a shore of 500,000 triangles', 'first', `done in ${figure(seconds)} s`),
    row('keeping it current, as a solid and the camera move', 'moving', `mean frame ${time(1000 * mean)}`),
  ];
};
