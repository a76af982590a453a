// How long a frame of water takes to rasterise. With no GPU, that is in software.
/* global demand, props */
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../browser');
const { median } = require('../measure');
const { figure, time, timesTheCost } = require('../rows');

/** The last version whose sea had no shore. */
const RELEASED = '745af5c';
const ROUNDS = 9;
/** Water fills the whole view. */
const CAMERA = '<a-entity camera="fov: 50" position="0 6 20" rotation="-30 0 0"></a-entity>';
const LAND = '<a-entity id="land" solid-surface></a-entity>';
const BOATS = [-6, 0, 6].map((x) => `<a-boat position="${x} 0 10"></a-boat>`).join('');
const sea = (quality, more = '') => `<a-sea quality="${quality}" ${more}></a-sea>`;

/** three.js's example, made to run on the page's own three.js. */
function waterScript() {
  const source = fs.readFileSync(path.join(ROOT, 'node_modules/three/examples/jsm/objects/Water.js'), 'utf8');
  return `{${source.replace(/import (\{[^}]*\}) from 'three'/, 'const $1 = THREE').replace(/export \{.*/, 'window.Water = Water;')}}`;
}

/** Runs in the page. What is not water goes on a layer that the camera does not draw. */
async function setUp(kind) {
  if ($('#land')) props.addTerrain($('#land'), 5000);
  if (kind === 'water') {
    const waterNormals = new THREE.DataTexture(new Uint8Array(4 * 256 * 256).fill(128), 256, 256);
    Object.assign(waterNormals, { minFilter: THREE.LinearMipmapLinearFilter, magFilter: THREE.LinearFilter });
    Object.assign(waterNormals, { generateMipmaps: true, needsUpdate: true });
    const water = new window.Water(new THREE.PlaneGeometry(1000, 1000), { waterNormals });
    scene.object3D.add(water.rotateX(-Math.PI / 2));
  }
  for (const el of document.querySelectorAll('#land, a-boat')) el.object3D.traverse((part) => part.layers.set(1));
  clock.run(3, 20);
  if (kind === 'shore') demand($('a-sea').components['sea-surface'].depthAt(10, -10) < 1, 'there are shallows in view');
}

/** Runs in the page. Reading a pixel back waits for the frame to be finished. */
async function drawFrame() {
  const gl = scene.renderer.getContext();
  const pixel = new Uint8Array(4);
  const finish = () => gl.readPixels(320, 200, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  // The page's own `performance.now` stands still.
  const now = () => Performance.prototype.now.call(performance);
  return clock.draw(() => {
    finish();
    const start = now();
    scene.renderer.render(scene.object3D, scene.camera);
    finish();
    demand(pixel[3] === 255, 'the middle of the view is drawn');
    return now() - start;
  });
}

module.exports = async (browser) => {
  const released = execFileSync('git', ['show', `${RELEASED}:dist/aframe-singlehanded.min.js`], { cwd: ROOT });
  browser.files.set('/released.js', released);
  browser.files.set('/water.js', waterScript());
  const subjects = {
    plane: ['<a-plane width="1000" height="1000" rotation="-90 0 0"></a-plane>', []],
    water: ['', ['/water.js']],
    releasedLow: [sea('low'), ['/released.js']],
    releasedHigh: [sea('high'), ['/released.js']],
    low: [sea('low')],
    high: [sea('high')],
    shore: [sea('low') + LAND],
    shoreHigh: [sea('high') + LAND],
    boats: [sea('low') + LAND + BOATS],
    clear: [sea('low', 'clarity="5"') + LAND],
  };
  const sides = [];
  for (const [key, [markup, scripts]] of Object.entries(subjects)) {
    const page = await browser.open(markup + CAMERA, { scripts });
    await page.evaluate(setUp, key);
    await page.evaluate(drawFrame);
    sides.push({ key, page, times: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { page, times } of round % 2 ? sides.toReversed() : sides) times.push(await page.evaluate(drawFrame));

  const taken = Object.fromEntries(sides.map(({ key, times }) => [key, 1000 * median(times)]));
  const what = (name) => `Rasterising in software: ${name}`;
  const beside = (name, key, otherName, other) => ({
    what: what(name),
    ours: time(taken[key]),
    against: `${otherName}: ${time(taken[other])}`,
    result: `${figure(taken[key] / taken[other])} times the cost`,
  });
  return [
    beside('open sea, low', 'low', 'a lit plane', 'plane'),
    beside('open sea, low', 'low', "three.js's Water", 'water'),
    beside('open sea, low', 'low', 'version 0.1.0', 'releasedLow'),
    timesTheCost(what('with a shore, low'), taken.shore, 'version 0.1.0', taken.releasedLow, 1.25),
    beside('with a shore and three hulls, low', 'boats', 'version 0.1.0', 'releasedLow'),
    beside('with a shore and clear water, low', 'clear', 'version 0.1.0', 'releasedLow'),
    beside('open sea, high', 'high', "three.js's Water", 'water'),
    beside('with a shore, high', 'shoreHigh', 'version 0.1.0', 'releasedHigh'),
  ];
};
