/* global countFills, landShare */
const { AFRAME_BUILDS, BUNDLE, open } = require('./support/browser');

const ENVIRONMENT = '/node_modules/aframe-environment-component/dist/aframe-environment-component.min.js';
const SEA = '<a-sea quality="low" wave-height="0.3"></a-sea>';
const BOAT = '<a-boat boat-minimap></a-boat>';
const ISLAND = '<a-cone position="25 3 0" radius-bottom="15" radius-top="2" height="8"></a-cone>';

/** Runs in the page. The picture of the land is the canvas that the map last copied, which is 150 m across. */
function install() {
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  let land;
  let fills = 0;
  pen.drawImage = function (image, ...place) {
    if (this.canvas.isConnected && image.width > this.canvas.width) land = image;
    drawImage.call(this, image, ...place);
  };
  for (const name of ['fill', 'fillRect']) {
    const real = pen[name];
    pen[name] = function (...values) {
      if (!this.canvas.isConnected) fills++;
      real.apply(this, values);
    };
  }
  const read = (x, z, size) => {
    const copy = new OffscreenCanvas(size, size).getContext('2d');
    copy.drawImage(land, -Math.floor(x), -Math.floor(z));
    return copy.getImageData(0, 0, size, size).data;
  };
  window.landAt = (...points) =>
    points.map(([x, z]) => read((x / 150 + 0.5) * land.width, (z / 150 + 0.5) * land.width, 1)[0] > 150);
  window.landShare = () =>
    read(0, 0, land.width).filter((red, at) => at % 4 === 0 && red > 150).length / land.width ** 2;
  window.countFills = (seconds, afterEach) => {
    fills = 0;
    clock.run(seconds, 30, afterEach);
    return fills;
  };
}

async function openMap(markup, options) {
  const page = await open(markup, { script: `(${install})(); record('solid-ready')`, ...options });
  await page.until(
    () => clock.frame() ?? record.log.length >= document.querySelectorAll('[solid-surface], a-boat').length,
  );
  await page.run(1, 30);
  return page;
}

const landAt = (page, ...points) => page.evaluate((...places) => window.landAt(...places), ...points);

test('an environment whose ground is under water is open water', async () => {
  const page = await openMap(`${SEA}${BOAT}<a-entity environment solid-surface position="0 -10 0"></a-entity>`, {
    scripts: [AFRAME_BUILDS['1.8'], ENVIRONMENT, BUNDLE],
  });
  expect(await page.evaluate(() => landShare())).toBe(0);
});

test.each([
  ['a dome that is drawn from both sides', SEA, '<a-sphere radius="70" side="double"></a-sphere>'],
  ['a roof', SEA, '<a-box position="0 12 0" width="400" depth="400"></a-box>'],
  ['a solid plane of water and no sea', '', '<a-plane rotation="-90 0 0" width="400" height="400"></a-plane>'],
])('with %s, an island is land and the water is not', async (_, sea, shell) => {
  const page = await openMap(`${sea}${BOAT}<a-entity solid-surface>${shell}${ISLAND}</a-entity>`);
  expect(await landAt(page, [25, 0], [31, 0], [0, 0], [-30, 10], [0, 40])).toEqual([true, true, false, false, false]);
});

test('a bridge overhead and a platform in the air are land', async () => {
  const page = await openMap(
    `${SEA}${BOAT}<a-entity solid-surface>${ISLAND}<a-box position="0 4 0" width="60" depth="6"></a-box><a-plane position="0 5 30" rotation="-90 0 0" width="9" height="9"></a-plane></a-entity>`,
  );
  expect(await landAt(page, [25, 5], [-10, 0], [0, 30], [0, 15])).toEqual([true, true, true, false]);
});

test('still land is painted once while a buoy bobs and a gate moves, and again when it moves or goes', async () => {
  const page = await openMap(
    `${SEA}${BOAT}<a-plane id="land" solid-surface position="0 1 -45" rotation="-90 0 0" width="140" height="60" segments-width="100" segments-height="100"></a-plane>
    <a-box solid-surface boat-floating position="20 0 20" width="4" depth="4"></a-box><a-box id="gate" solid-surface position="-20 0 20" width="4" depth="4"></a-box>`,
  );
  const moveGate = (seconds) =>
    page.evaluate((time) => countFills(time, () => ($('#gate').object3D.position.z += 0.2)), seconds);
  expect(await page.evaluate(() => countFills(2))).toBeLessThan(100);
  await moveGate(1);
  expect(await moveGate(2)).toBeLessThan(200);
  await page.run(1, 30);
  expect(await landAt(page, [0, -40], [20, 20], [-20, 20], [-20, 38])).toEqual([true, true, false, true]);

  await page.evaluate(() => $('#land').setAttribute('position', '0 1 -80'));
  await page.run(1, 30);
  expect(await landAt(page, [0, -40], [0, -60])).toEqual([false, true]);
  await page.run(3, 30);
  expect(await page.evaluate(() => countFills(2))).toBeLessThan(200);
  await page.evaluate(() => $('#land').remove());
  await page.run(1, 30);
  expect(await landAt(page, [0, -60], [20, 20])).toEqual([false, true]);
});
