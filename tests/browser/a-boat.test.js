/* global colorsAt */
const { serve } = require('./support/browser');
const { open } = require('./support/browser').rendering;
const { gltfOf } = require('./support/gltf');
const { camera, isWater, pixels } = require('./support/pixels');

const TRIANGLE = gltfOf([0, 0, -4, -1, 0, 4, 1, 1, 4]);

test('the solid deck is clear, faces up, and is a short step below the gunwale along the whole cockpit', async () => {
  const page = await open('<a-boat boat-floating="enabled: false"></a-boat>');
  const heights = (points) =>
    page.evaluate(
      (places) =>
        places.map(([x, z]) => {
          const [hit] = new THREE.Raycaster(new THREE.Vector3(x, 3, z), new THREE.Vector3(0, -1, 0)).intersectObject(
            $('a-boat').getObject3D('boat'),
          );
          return hit?.face.normal.y > 0.9 ? hit.point.y : null;
        }),
      points,
    );
  const seat = await page.evaluate(() => $('a-boat').object3D.userData.seat);
  const clear = [[seat.x, seat.z], ...[-0.7, 0, 0.7].flatMap((x) => [-0.7, 0, 0.7].map((z) => [x, z]))];
  expect(await heights(clear)).toEqual(clear.map(() => expect.closeTo(seat.y, 5)));

  for (const z of [-1.45, -0.8, 0, 0.8, 1.6]) {
    const across = (await heights(Array.from({ length: 221 }, (_, step) => [step / 100 - 1.1, z])))
      .join()
      .replace(/^,+|,+$/g, '')
      .split(',')
      .map(Number);
    expect(Math.min(...across)).toBeCloseTo(0.3, 5);
    for (const gunwale of [across.slice(0, 15), across.slice(-15)]) {
      expect(Math.min(...gunwale)).toBeGreaterThan(0.55);
      expect(Math.max(...gunwale)).toBeLessThan(z < 0 ? 0.65 : 0.58);
    }
  }
});

test('no water shows inside it, even with the sea above its deck, and the sea shows beyond the gunwale', async () => {
  const page = await open(
    `<a-sea quality="low" wave-height="0" position="0 0.45 0"></a-sea><a-boat boat-floating="enabled: false"></a-boat>${camera('0 1.9 0.2', '-90 0 0', 'fov: 120')}`,
    pixels,
  );
  const inside = [
    [0, 0.45, 0],
    [0.78, 0.45, 0],
    [-0.75, 0.45, 1.5],
    [0.52, 0.45, -1.35],
  ];
  const colors = await page.evaluate((...points) => colorsAt(...points), ...inside, [1.3, 0.45, 0], [-1.3, 0.45, 0]);
  expect(colors.map(isWater)).toEqual([false, false, false, false, true, true]);
});

test('boats share their geometry until the last goes, have their own colours, and turn their own wheels', async () => {
  const page = await open(
    `<a-boat id="a" color="#00ff00" boat-physics="steer: 1; turnSpeed: 0"></a-boat><a-boat id="b" position="3 0 0"></a-boat>${camera('0 0.4 8', '0 0 0')}`,
    pixels,
  );
  await page.run(1);
  const [a, b] = await page.evaluate(() =>
    colorsAt(
      ...['#a', '#b'].map((id) =>
        $(id)
          .object3D.localToWorld(new THREE.Vector3(0.5, 0.28, 2.4))
          .toArray(),
      ),
    ),
  );
  expect([a[1] > 2 * a[0], b[0] > 2 * b[1]]).toEqual([true, true]);
  expect(
    await page.evaluate(() => ['#a', '#b'].map((id) => $(id).object3D.getObjectByName('wheel').rotation.z)),
  ).toEqual([expect.closeTo(-2.1, 1), 0]);
  expect(await page.evaluate(() => scene.renderer.info.render.calls)).toBe(8);
  const geometries = await page.evaluate(() =>
    ['#a', '#b'].map((id) => {
      $(id).remove();
      return scene.renderer.info.memory.geometries;
    }),
  );
  expect(geometries).toEqual([4, 0]);
});

test.each(['1.6', '1.8'])(
  'on A-Frame %s a model takes its place, and one that fails leaves it with one warning',
  async (aframe) => {
    serve('/triangle.gltf', TRIANGLE);
    serve('/broken.gltf', 'not a model');
    const page = await open('<a-boat src="/triangle.gltf"></a-boat>', { aframe });
    const shown = () =>
      page.evaluate(() => ({
        objects: Object.keys($('a-boat').object3DMap),
        hasSeat: 'seat' in $('a-boat').object3D.userData,
      }));
    await page.until(() => $('a-boat').getObject3D('mesh'));
    expect(await shown()).toEqual({ objects: ['mesh'], hasSeat: false });

    for (const src of ['/broken.gltf', '#missing']) {
      await page.evaluate(
        (value) =>
          new Promise((resolve) => {
            $('a-boat').addEventListener('model-error', () => resolve());
            $('a-boat').setAttribute('src', value);
          }),
        src,
      );
      await page.evaluate(() => $('a-boat').setAttribute('color', 'blue'));
      expect(await shown()).toEqual({ objects: ['boat'], hasSeat: true });
      expect(page.takeMessages()).toEqual([expect.stringContaining(`src "${src}" did not load`)]);
    }
  },
);
