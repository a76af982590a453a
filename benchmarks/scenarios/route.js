// How soon a route is found after asking, and what it takes of each frame, on the real clock.
/* global demand */
const { merge } = require('../../tests/support/architecture');
const { town } = require('../../tests/support/levels');
const { measure, median } = require('../measure');
const { figure, time, timesTheCost } = require('../rows');
const { walkOnFloor } = require('../subjects/walking');

const LOADS = 5;
const FPS = 60;
const markup = (place) => `<a-entity id="level" solid-surface></a-entity>
  <a-entity id="place" named-place position="${place}"></a-entity>
  <a-entity one-handed-navigator position="0 0 52"><a-entity camera position="0 1.6 0"></a-entity></a-entity>`;

/** Runs in the page. Frames are played by hand, so that drawing in software does not count, with real time between them. */
async function ask(fps) {
  const sceneEl = document.querySelector('a-scene');
  const [level, place, rig] = ['#level', '#place', '[one-handed-navigator]'].map((found) =>
    document.querySelector(found),
  );
  const navigator = rig.components['one-handed-navigator'];
  const corners = new Float32Array(await (await fetch('/town.bin')).arrayBuffer());
  const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.BufferAttribute(corners, 3));
  demand(Math.abs(corners.length / 9 - 80_000) < 1000, 'the level has 80,000 triangles');
  sceneEl.renderer.setAnimationLoop(null);
  level.setObject3D('mesh', new THREE.Mesh(geometry));

  let now = 0;
  const frame = async (waits = true) => {
    const start = performance.now();
    sceneEl.tick((now += 1000 / fps), 1000 / fps);
    const taken = performance.now() - start;
    if (waits) await new Promise((resolve) => setTimeout(resolve, 1000 / fps - taken));
    return taken;
  };
  while (navigator.surface !== level) await frame();
  for (let count = 3 * fps; count--;) await frame();

  const before = rig.object3D.matrix
    .clone()
    .compose(rig.object3D.position, rig.object3D.quaternion, rig.object3D.scale);
  const hasSetOff = () =>
    !before.equals(
      rig.object3D.matrix.clone().compose(rig.object3D.position, rig.object3D.quaternion, rig.object3D.scale),
    );
  const frames = [];
  const askedAt = performance.now();
  navigator.goTo(place);
  const asking = performance.now() - askedAt;
  while (navigator.destination && !hasSetOff()) frames.push(await frame());
  // In the last, the visitor has set off.
  frames.pop();
  frames[0] += asking;
  let metres = 0;
  for (; navigator.destination; metres += 3 / fps) await frame(false);
  const { x, z } = rig.object3D.position.clone().sub(place.object3D.position);
  demand(Math.hypot(x, z) < 0.1, 'the visitor arrives');
  return { frames, metres };
}

async function measureRoute(browser, what, place) {
  const loads = [];
  while (loads.length < LOADS) {
    const page = await browser.open(markup(place), { realClock: true });
    loads.push(await page.evaluate(ask, FPS));
    await browser.closePages();
  }
  const seconds = loads.map(({ frames }) => frames.length / FPS);
  const longest = loads.map(({ frames }) => Math.max(...frames));
  return [
    {
      what: `Finding a route of ${Math.round(loads[0].metres)} m on 80,000 triangles: ${what}`,
      ours: `${figure(median(seconds))} s`,
      result: `worst ${figure(Math.max(...seconds))} s`,
      target: 'within 0.5 s',
      isMet: median(seconds) <= 0.5,
    },
    {
      what: 'Its longest frame',
      ours: time(1000 * median(longest)),
      result: `usual frame ${time(1000 * median(loads.flatMap(({ frames }) => frames)))}`,
      target: 'at most 3 ms',
      isMet: median(longest) <= 3,
    },
  ];
}

module.exports = async (browser) => {
  browser.files.set('/town.bin', Buffer.from(merge(town()).attributes.position.array.buffer));
  const { full, without } = await measure(browser, {
    full: walkOnFloor,
    without: { ...walkOnFloor, scripts: ['/dist/navigator.min.js'] },
  });
  return [
    // The target is the same cost, with a margin for noise.
    timesTheCost('Walking on a page with no places', full, 'navigator.min.js, which lacks them', without, 1.1),
    ...(await measureRoute(browser, 'past houses and through a gate', '40 0 -12')),
    ...(await measureRoute(browser, 'through two gates on opposite sides', '0 0 -52')),
  ];
};
