/* global colorsAt, drawnPoints, addBeach */
const { open: openPage } = require('./support/browser').rendering;
const { camera, isWater, pixels } = require('./support/pixels');

/** Sand that rises toward +x by 1 in 8, and meets the water at x = 0. */
function install() {
  window.addBeach = (el) => {
    const sand = new THREE.PlaneGeometry(160, 80, 8, 4).rotateX(-Math.PI / 2).rotateZ(Math.atan(1 / 8));
    el.setObject3D('mesh', new THREE.Mesh(sand, new THREE.MeshBasicMaterial({ color: '#f00' })));
  };
}

const open = (markup, options) =>
  openPage(markup, { ...pixels, script: `${pixels.script};(${install})()`, ...options });
const above = (x, y = 30) => camera(`${x} ${y} 0`, '-90 0 0', 'fov: 70; near: 5; far: 100');
const BEACH = '<a-entity id="beach" solid-surface></a-entity>';
const red = (position, more = '') =>
  `<a-box material="shader: flat; color: red" position="${position}" ${more}></a-box>`;
const row = (x, count = 30, length = 16) =>
  Array.from({ length: count }, (_, at) => [x, 0, (at / count - 0.5) * length]);

async function meanColor(page, points) {
  const colors = await page.evaluate((places) => colorsAt(...places), points);
  return [0, 1, 2].map((channel) => colors.reduce((sum, color) => sum + color[channel], 0) / colors.length);
}

async function openBeach(sea, view, options) {
  const page = await open(`<a-sea ${sea}></a-sea>${BEACH}${view}`, options);
  await page.evaluate(() => addBeach($('#beach')));
  await page.run(2, 10);
  return page;
}

const drawCalls = (page) => page.evaluate(() => clock.draw(() => scene.renderer.info.render.calls));

test.each(['low', 'high'])(
  'at %s quality, heightAt is within 3 cm of the pixels over a beach and by a wall',
  async (quality) => {
    const wall = '<a-box id="wall" solid-surface position="-26 -2 9" width="8" height="12" depth="8"></a-box>';
    const page = await openBeach(
      `quality="${quality}" wave-height="1.2" wave-length="15" choppiness="1"`,
      above(-14, 24) + wall,
    );
    const compare = () =>
      page.evaluate(async () => {
        for (const el of [$('#beach'), $('#wall')]) el.getObject3D('mesh').layers.set(1);
        const sea = component('sea-surface', 'a-sea');
        const points = (await drawnPoints(120)).filter(({ x, z }) => Math.hypot(x + 14, z) < 20);
        const largest = (some, measure) => Math.max(...some.map((point) => Math.abs(measure(point))));
        const crest = (from, to) =>
          largest(
            points.filter(({ x }) => x > from && x < to),
            ({ y }) => y,
          );
        return {
          error: largest(points, ({ x, y, z }) => y - sea.heightAt(x, z)),
          shallow: crest(-1, 2),
          deep: crest(-32, -24),
        };
      });
    const { error, shallow, deep } = await compare();
    expect(error).toBeLessThan(0.03);
    expect(shallow).toBeLessThan(deep / 2);
    expect(deep).toBeGreaterThan(0.5);
    // In the middle of fading to a changed bed.
    await page.evaluate(() => void ($('#wall').object3D.position.z = -4));
    await page.run(0.7, 10);
    expect((await compare()).error).toBeLessThan(0.03);
  },
);

test.each(['1.6', '1.8'])(
  'on A-Frame %s, shallows pale and foam lines the edge, in one draw call, until shore is false',
  async (aframe) => {
    const page = await openBeach('quality="low"', above(-18), { aframe });
    const look = async () => [
      await meanColor(page, row(-36)),
      await meanColor(page, row(-7)),
      await meanColor(page, row(-0.5)),
    ];
    const [deep, shallow, edge] = await look();
    expect(shallow[1]).toBeGreaterThan(deep[1] + 20);
    expect(Math.min(...edge)).toBeGreaterThan(Math.min(...shallow) + 40);
    expect(await drawCalls(page)).toBe(2);
    const depths = () =>
      page.evaluate(() => [-8, 8, 500].map((x) => String(component('sea-surface', 'a-sea').depthAt(x, 0).toFixed(3))));
    expect(await depths()).toEqual(['1.000', '0.000', 'Infinity']);

    await page.evaluate(() => $('a-sea').setAttribute('shore', 'false'));
    await page.frames();
    expect((await look())[1][1]).toBeLessThan(deep[1] + 5);
    expect(await depths()).toEqual(['1.000', '0.000', 'Infinity']);
  },
);

test('the shore follows a solid that loads late, moves and goes, and leaves no texture behind', async () => {
  const page = await open(`<a-sea quality="low" wave-height="0.02"></a-sea>${above(3000)}`);
  const textures = () => page.evaluate(() => clock.draw(() => scene.renderer.info.memory.textures));
  const before = await textures();
  const paleAfter = async (change) => {
    await page.evaluate(change);
    await page.until(() => $('#bank')?.hasLoaded ?? true);
    await page.run(4, 10);
    return [(await meanColor(page, row(2990, 9, 3)))[1] > 110, (await meanColor(page, row(3010, 9, 3)))[1] > 110];
  };
  const bank =
    '<a-box id="bank" material="shader: flat" solid-surface position="2990 -1 0" width="8" depth="8"></a-box>';
  expect(await paleAfter(`scene.insertAdjacentHTML('beforeend', '${bank}')`)).toEqual([true, false]);
  expect(await paleAfter(() => void ($('#bank').object3D.position.x = 3010))).toEqual([false, true]);
  expect(await paleAfter(() => void ($('a-sea').object3D.position.y = 9))).toEqual([false, false]);
  expect(await paleAfter(() => void ($('a-sea').object3D.position.y = 0))).toEqual([false, true]);
  expect(await paleAfter(() => $('#bank').remove())).toEqual([false, false]);
  expect(await textures()).toBe(before);
});

test('clear water fades what is in it by its depth, solid or not, and never shows the void', async () => {
  const sunk = [0.8, 2, 3.5, 8].map((depth, at) =>
    red(`${4 * at - 6} ${-depth} 0`, 'width="3" depth="3" height="0.1"'),
  );
  const page = await open(
    `<a-sea quality="low" wave-height="0.05" clarity="6" sky="false"></a-sea>${sunk.join('')}${above(0, 16)}`,
  );
  const seen = () => page.evaluate(() => colorsAt([-6, -0.8, 0], [-2, -2, 0], [2, -3.5, 0], [6, -8, 0], [0, 0, 7]));
  const [shallow, middle, deep, lost, empty] = await seen();
  expect([shallow[0] - middle[0], middle[0] - deep[0], deep[0] - lost[0]].map((step) => step > 8)).toEqual([
    true,
    true,
    true,
  ]);
  expect([isWater(lost), isWater(empty)]).toEqual([true, true]);
  expect(await drawCalls(page)).toBe(5);
  await page.evaluate(() => $('a-sea').setAttribute('clarity', '0'));
  expect((await seen()).every(isWater)).toBe(true);
});

test('a camera that dips under sees water, with a sky of its own or none, unless it is in a dry room', async () => {
  const page = await open(
    `<a-scene background="color: white"><a-sea quality="low"></a-sea>${red('1 -3 -2', 'scale=".5 .5 .5"')}${red('0 -3 -30', 'scale="6 3 1"')}${camera('0 -3 0', '0 0 0')}</a-scene>`,
  );
  const seen = () => page.evaluate(() => colorsAt([1, -3, -2], [0, -3, -30], [-4, -8, -9], [-4, 1, -9]));
  const [near, ...rest] = await seen();
  expect(near[0]).toBeGreaterThan(near[2]);
  expect(rest.map(isWater)).toEqual([true, true, true]);
  await page.evaluate(() =>
    scene.insertAdjacentHTML('beforeend', '<a-box id="roof" solid-surface position="0 -1.5 0"></a-box>'),
  );
  await page.until(() => $('#roof').hasLoaded);
  await page.frames();
  expect((await seen())[1]).toEqual([255, 0, 0, 255]);
});

test('a lake is drawn, hit and floated on within its turned outline, above a sea with other weather', async () => {
  const buoy = (id, x, z) =>
    `<a-box id="${id}" boat-floating="bobbingAmplitude: 0" position="${x} 0 ${z}" scale=".2 .2 .2"></a-box>`;
  const page = await open(
    `<a-sea id="lake" quality="low" position="400 10 0" rotation="0 45 0" width="16" length="4" wave-height="0" color="red"></a-sea>
      <a-sea quality="low" wave-height="0.3"></a-sea>${buoy('in', 403, -3)}${buoy('out', 403, 3)}${above(400)}`,
  );
  await page.run(1, 10);
  const places = [
    [405, 10, -5],
    [395, 10, 5],
    [405, 10, 5],
    [406.5, 10, -6.5],
    [401.8, 10, 1.8],
  ];
  const inLake = [true, true, false, false, false];
  expect((await page.evaluate((points) => colorsAt(...points), places)).map((color) => color[0] > color[2])).toEqual(
    inLake,
  );
  const found = await page.evaluate((points) => {
    const hits = (point) =>
      new THREE.Raycaster(new THREE.Vector3(...point).setY(20), new THREE.Vector3(0, -1, 0)).intersectObject(
        $('#lake').getObject3D('sea-surface'),
      );
    return {
      hit: points.map((point) => hits(point).length > 0),
      depths: points.map(([x, , z]) => component('sea-surface', '#lake').depthAt(x, z) > 0),
    };
  }, places);
  expect(found).toEqual({ hit: inLake, depths: inLake });
  const heights = () => page.evaluate(() => ['#in', '#out'].map((id) => Math.round(worldPosition(id).y) + 0));
  expect(await heights()).toEqual([10, 0]);
  expect(await drawCalls(page)).toBe(4);
  await page.evaluate(() => $('#lake').remove());
  await page.run(3, 10);
  expect(await heights()).toEqual([0, 0]);
});

test('equal attributes and an equal time give equal waves, whatever came before', async () => {
  const page = await open('<a-sea id="old" wave-length="7"></a-sea><a-sea id="new" wave-height="0.6"></a-sea>', {
    renders: false,
  });
  await page.run(1);
  await page.evaluate(() => $('#old').setAttribute('sea-surface', { waveLength: 12, waveHeight: 0.6 }));
  await page.run(20, 10);
  const gaps = await page.evaluate(() => {
    const [old, fresh] = ['#old', '#new'].map((id) => component('sea-surface', id));
    const gap = () => Math.abs(old.heightAt(3, 4) - fresh.heightAt(3, 4));
    const apart = gap();
    fresh.time = old.time;
    const copied = gap();
    old.time = fresh.time = 1.8e9;
    old.time = 'noon';
    clock.run(1);
    return [apart > 0.01, copied, gap(), old.time - 1.8e9];
  });
  expect(gaps).toEqual([true, 0, 0, expect.closeTo(1, 3)]);
  expect(page.takeMessages()).toEqual([expect.stringMatching(/id="old".*time cannot be "noon"/)]);
});

test('a current carries a wake over clear water, and leaves a buoy where it is', async () => {
  const page = await open(
    `<a-sea quality="low" wave-height="0" current="2" current-heading="90" clarity="3"></a-sea>${above(0)}
      <a-box id="buoy" boat-floating position="0 0 12"></a-box><a-box id="toy" boat-wake="color: red; duration: 9"></a-box>`,
  );
  await page.evaluate(() => clock.run(3, 20, (frame) => $('#toy').object3D.position.set(0, 0, 6 - frame / 4)));
  const foamOnPath = async (current) => {
    const ages = Array.from({ length: 20 }, (_, at) => 1 + at / 20);
    return (
      await meanColor(
        page,
        ages.map((age) => [current * age, 0, 5 * age - 8.25]),
      )
    )[0];
  };
  expect(await foamOnPath(2)).toBeGreaterThan((await foamOnPath(0)) + 30);
  expect(await page.evaluate(() => worldPosition('#buoy').x)).toBe(0);
});

test('a hull shades and colours the water beside it, unless it is clear of the water', async () => {
  const hull = '<a-box id="hull" boat-floating width="6" depth="2" height="2" color="red" position="0 0.3 0"></a-box>';
  const page = await open(
    `<a-sea quality="low" wave-height="0"></a-sea>${hull}${camera('0 3 8', '-20 0 0', 'fov: 50')}`,
  );
  const beside = (z) =>
    meanColor(
      page,
      [-2, -1, 0, 1, 2].map((x) => [x, 0, z]),
    );
  const [shaded, mirrored] = [await beside(1.9), await beside(2.1)];
  await page.evaluate(() => $('#hull').setAttribute('position', '0 9 0'));
  await page.run(1, 10);
  expect(shaded[2]).toBeLessThan((await beside(1.9))[2] - 15);
  expect(mirrored[0]).toBeGreaterThan((await beside(2.1))[0] + 15);
});

test('fast boats throw spray in one draw call for all, and slow ones none', async () => {
  const boat = (x) =>
    `<a-box boat-physics boat-floating boat-wake="color: black" width="2" depth="4" color="black" position="${x} 0 0"></a-box>`;
  const page = await open(
    `<a-sea quality="low" wave-height="0"></a-sea>${boat(0)}${boat(8)}${camera('0 0 0', '0 90 0', 'fov: 40')}`,
  );
  const sail = async (throttle) => {
    await page.evaluate(
      (value) => document.querySelectorAll('a-box').forEach((el) => el.setAttribute('boat-physics', 'throttle', value)),
      throttle,
    );
    await page.run(4, 10);
    return page.evaluate(async () => {
      const { z } = worldPosition('a-box');
      $('#camera').object3D.position.set(15, 0.4, z);
      await clock.draw();
      const side = Array.from({ length: 400 }, (_, at) => [9, 0.2 + (at % 10) * 0.025, z - 1.5 + at / 130]);
      const drops = (await colorsAt(...side)).filter(([brightness]) => brightness > 60).length;
      return { drops, calls: scene.renderer.info.render.calls };
    });
  };
  const [slow, fast] = [await sail(0.3), await sail(1)];
  expect(slow.drops).toBe(0);
  expect(fast.drops).toBeGreaterThan(10);
  expect(fast.calls).toBe(slow.calls + 1);
});

test.each(['1.6', '1.8'])('on A-Frame %s, the nearest lamps glint at night, among however many', async (aframe) => {
  const lamp = (color, x, z) =>
    `<a-light type="point" color="${color}" intensity="5" position="${x} 3 ${z}"></a-light>`;
  const far = Array.from({ length: 8 }, (_, at) => lamp('blue', 40, -60 - at)).join('');
  const page = await open(
    `<a-sea quality="low" wave-height="0"></a-sea><a-light type="ambient" intensity="0.05"></a-light>${far}${lamp('red', 0, -16)}${camera('0 3 0', '-15 0 0')}`,
    { aframe },
  );
  const path = (x) =>
    meanColor(
      page,
      Array.from({ length: 20 }, (_, at) => [x, 0, -7 - at / 10]),
    );
  expect((await path(0))[0]).toBeGreaterThan(100);
  expect((await path(-4))[0]).toBeLessThan(30);
});
