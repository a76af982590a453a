// A scene of boats that are drawn together, and a way to compare it with the same boats drawn one by one.
/* global boats, compare, difference, picture */
const { open } = require('../support/browser').rendering;
const { camera } = require('../support/pixels');

function install() {
  window.boats = () => [...document.querySelectorAll('a-boat')];

  /** Draws a frame, and then what `render` draws over it. */
  window.picture = (render) =>
    clock.draw(() => {
      render?.();
      const { width, height } = scene.canvas;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(scene.canvas, 0, 0);
      const { calls, drawCalls = calls, triangles } = scene.renderer.info.render;
      return { data: pen.getImageData(0, 0, width, height).data, calls: drawCalls, triangles };
    });

  /** How many pixels differ by more than `least` in a colour. */
  window.difference = ({ data: first }, { data: second }, least = 12) => {
    let count = 0;
    for (let at = 0; at < first.length; at += 4)
      if ([at, at + 1, at + 2].some((index) => Math.abs(first[index] - second[index]) > least)) count++;
    return count;
  };

  let last;
  /** Compares a frame with the last, and with the same one drawn by every boat's own meshes. */
  window.compare = async (render) => {
    const shared = await picture(render);
    // A mesh that may not be culled is never stood in for.
    const setCulling = (frustumCulled) =>
      boats().forEach((el) => el.getObject3D('boat')?.traverse((object) => Object.assign(object, { frustumCulled })));
    setCulling(false);
    const own = await picture(render);
    setCulling(true);
    const hasChanged = !last || difference(shared, last) > 10;
    last = shared;
    const wrong = difference(shared, own);
    return { wrong: wrong > 4 ? wrong : 0, hasChanged, savesCalls: shared.calls < own.calls };
  };
}

const options = { script: `(${install})()`, viewport: { width: 240, height: 160 } };
const RIGHT = { wrong: 0, hasChanged: true, savesCalls: true };
const COLORS = ['red', 'lime', 'blue', 'yellow', 'magenta', 'cyan', 'orange', 'white', 'purple', 'teal'];
const STILL = 'boat-floating="enabled: false"';
/** Ten boats, which are more than a batch first has room for, and near enough to be in full detail. */
const BOATS = COLORS.map(
  (color, index) =>
    `<a-entity id="berth${index}"><a-boat id="b${index}" color="${color}" ${STILL} position="${3.4 * (index % 5) - 6.8} 0 ${index < 5 ? 0 : -6}" rotation="0 25 0"></a-boat></a-entity>`,
).join('');
const VIEW = camera('0 6 7', '-35 0 0', 'near: 1');
/** Smoothing the edges of so many triangles in software is slow. */
const sceneOf = (markup, attributes = '') => `<a-scene renderer="antialias: false" ${attributes}>${markup}</a-scene>`;

/** Makes each change in turn, and expects it to show, as the boats' own meshes would show it. */
async function expectEach(page, changes) {
  const results = {};
  for (const [name, change] of Object.entries(changes)) {
    await page.evaluate(change);
    results[name] = await page.evaluate(() => compare());
  }
  expect(results).toEqual(Object.fromEntries(Object.keys(changes).map((name) => [name, RIGHT])));
}

/** Changes a different boat in each way. */
function giveOwnLooks() {
  $('#b0').setAttribute('visible', false);
  $('#b1').setAttribute('color', 'black');
  $('#b3').setAttribute('scale', '-1 1.5 1');
  $('#b4').setAttribute('boat-model', { length: 7, draft: 0.1 });
  $('#berth5').setAttribute('visible', false);
  $('#b6').remove();
}

async function expectOwnLooksAndShadows(aframe) {
  const sun =
    'type: directional; intensity: 2; castShadow: true; shadowBias: -0.002; shadowCameraLeft: -25; shadowCameraRight: 25; shadowCameraTop: 25; shadowCameraBottom: -25';
  const page = await open(
    sceneOf(`${BOATS}${VIEW}<a-plane rotation="-90 0 0" width="40" height="40" position="0 -0.4 0" shadow="cast: false"></a-plane>
    <a-light type="ambient" intensity="0.5"></a-light><a-entity position="30 30 20" light="${sun}"></a-entity>`),
    { ...options, aframe },
  );
  await expectEach(page, {
    looks: giveOwnLooks,
    'a shadow from out of view, on one boat of several': () => {
      $('#b2').setAttribute('shadow', 'cast: false');
      $('#b9').setAttribute('shadow', 'receive: false');
      $('#b9').setAttribute('position', '15 15 10');
      $('#b9').setAttribute('scale', '3 3 3');
    },
    'shown again, and moved as the shadows stop being drawn': () => {
      $('#berth5').setAttribute('visible', true);
      $('#b7').setAttribute('shadow', 'receive: false');
      clock.frame();
      scene.renderer.shadowMap.autoUpdate = false;
      $('#b7').object3D.position.y += 2;
    },
  });
}

module.exports = {
  BOATS,
  RIGHT,
  STILL,
  VIEW,
  expectEach,
  expectOwnLooksAndShadows,
  giveOwnLooks,
  options,
  sceneOf,
};
