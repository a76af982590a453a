/* global colorsAt, modelBox */
const { box, catamaran, cornersOf, oars, openHull, rig } = require('../support/boats');
const { open, serve } = require('./support/browser');
const { gltfOf } = require('./support/gltf');
const { camera, isWater, pixels } = require('./support/pixels');

const SEA = '<a-sea quality="low" wave-height="0"></a-sea>';
const STILL = 'boat-floating="enabled: false"';
const QUAY = '<a-box id="quay" solid-surface position="0 0 -15.5" width="30" height="2"></a-box>';
const ABOVE = `${camera('0 30 0', '-90 0 0', 'fov: 14')}<a-plane position="0 -3 0" rotation="-90 0 0" scale="9 9 9" material="shader: flat; color: magenta"></a-plane>`;
const options = {
  ...pixels,
  script: `${pixels.script};
    window.modelBox = () => {
      const { min, max } = new THREE.Box3().setFromObject($('#boat').getObject3D('mesh'), true);
      return [...min.toArray(), ...max.toArray()];
    };`,
};
const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));

/** The dinghy as it might be downloaded: in centimetres, bow toward +X, and far from its origin. */
const downloaded = (parts) =>
  gltfOf(
    cornersOf(
      parts.map((part) =>
        part
          .rotateY(-Math.PI / 2)
          .translate(7, 3, -2)
          .scale(100, 100, 100),
      ),
    ),
  );

async function openBoat(markup, more) {
  const page = await open(markup, { ...options, ...more });
  await page.until(() => $('#boat').getObject3D('mesh'));
  await page.frames();
  return page;
}

/** What shows at each point: the sea, the grey boat, or a hole in the sea, which shows a magenta plane far below. */
async function seenAt(page, ...points) {
  const colors = await page.evaluate((...places) => colorsAt(...places), ...points);
  return colors.map((color) => (isWater(color) ? 'sea' : color[0] > color[1] + 100 ? 'hole' : 'dry'));
}

const stopAtQuay = (page) =>
  page.evaluate(() => {
    component('boat-physics', '#boat').setInput('test', 1, 0);
    clock.run(5, 15);
    return worldPosition('#boat').z;
  });

test.each(['1.6', '1.8'])(
  'on A-Frame %s one tag fits a downloaded model, keeps it dry and stops it',
  async (aframe) => {
    serve('/dinghy.gltf', downloaded([...openHull(), ...rig(1.4), ...oars()]));
    const page = await openBoat(
      `${SEA}${QUAY}<a-boat id="boat" src="/dinghy.gltf" bow="+x" length="4" draft="0.3" ${STILL}></a-boat>${ABOVE}`,
      { aframe },
    );
    const [, keel, bow, , , stern] = await page.evaluate(() => modelBox());
    expect([keel, bow, stern]).toEqual(near([-0.3, -2, 2]));
    const inside = [
      [-0.6, 0, 1.5],
      [0.6, 0, 1.5],
      [0, 0, -1.4],
    ];
    const outside = [
      [-0.9, 0, 1.5],
      [0.6, 0, -1.7],
      [-0.6, 0, -1.7],
      [1.6, 0, 1.2],
    ];
    expect(await seenAt(page, ...inside, ...outside)).toEqual([
      ...inside.map(() => 'dry'),
      ...outside.map(() => 'sea'),
    ]);
    expect(await stopAtQuay(page)).toBeCloseTo(-13, 2);
  },
);

test('the three attributes are live, and with none of them the model stays as it was made', async () => {
  serve('/barge.gltf', gltfOf(cornersOf([box([1, 2, 3], [3, 3, 9])])));
  const page = await openBoat(
    `<a-assets><a-mixin id="ahead" boat-model="bow: -z"></a-mixin></a-assets><a-boat id="boat" src="/barge.gltf" ${STILL}></a-boat>`,
  );
  const after = async (name, value) => {
    await page.evaluate((...attribute) => $('#boat').setAttribute(...attribute), name, value);
    await page.frames();
    return page.evaluate(() => modelBox());
  };
  const AS_MADE = near([1, 2, 3, 3, 3, 9]);
  expect(await page.evaluate(() => modelBox())).toEqual(AS_MADE);
  expect(await after('length', '12')).toEqual(near([-2, 4, -6, 2, 6, 6]));
  expect(await after('length', '0')).toEqual(AS_MADE);
  expect(await after('bow', '-z')).toEqual(near([-1, 2, -3, 1, 3, 3]));
  expect(await after('draft', '0,25')).toEqual(near([-1, -0.25, -3, 1, 0.75, 3]));
  expect(await after('bow', 'X')).toEqual(near([-3, -0.25, -1, 3, 0.75, 1]));
  expect(page.takeMessages()).toEqual([]);

  expect(await after('bow', 'north')).toEqual(near([-1, -0.25, -3, 1, 0.75, 3]));
  await after('draft', '25');
  await after('draft', '30');
  expect(page.takeMessages()).toEqual([
    expect.stringMatching(/boat-model: bow "north" cannot be read.*-z, \+z, -x, \+x/),
    expect.stringMatching(/boat-model: draft "25" puts the whole boat under water/),
  ]);

  await page.evaluate(() => {
    $('#boat').id = '';
    scene.insertAdjacentHTML(
      'beforeend',
      '<a-entity id="boat" mixin="ahead" boat-model="src: /barge.gltf"></a-entity>',
    );
  });
  await page.until(() => $('#boat').getObject3D?.('mesh'));
  expect(await page.evaluate(() => modelBox())).toEqual(near([-1, 2, -3, 1, 3, 3]));
});

test('length and draft size the built-in boat too', async () => {
  const page = await open(`${QUAY}<a-boat id="boat" length="10" draft="0.5" ${STILL}></a-boat>`);
  expect(await page.evaluate(() => $('#boat').object3D.userData.seat)).toEqual({
    x: 0,
    y: expect.closeTo(0.8),
    z: 0.4,
  });
  expect(await stopAtQuay(page)).toBeCloseTo(-15 + 5.2, 2);
});

test('an emulated headset stands on the deck of a fitted model, with the chart beside it', async () => {
  serve('/tug.gltf', downloaded([box([-2, -1, -6], [2, 1, 6]), box([-1.9, 1, 1.5], [1.9, 3.2, 4.5])]));
  const page = await openBoat(
    `<a-boat id="boat" src="/tug.gltf" bow="+x" length="12" draft="1" boat-camera boat-minimap ${STILL}></a-boat>`,
    { headset: true, viewport: undefined },
  );
  await page.enterVR();
  await page.run(0.3);
  const { x, y, z } = await page.evaluate(() => head());
  expect([x, y]).toEqual(near([0, 2.6], 1));
  expect(z).toBeGreaterThan(0);
  expect(z).toBeLessThan(1.25);
  const chart = await page.evaluate(() => $('#boat').object3D.children.find((child) => child.material?.map).position.y);
  expect(chart).toBeCloseTo(2.05);
});

test('sea-cutout follows a hull under a swung sail, two hulls, and a model that is swapped', async () => {
  serve('/dinghy.gltf', gltfOf(cornersOf([...openHull(), ...rig(1.4)])));
  serve('/catamaran.gltf', gltfOf(cornersOf(catamaran())));
  const page = await openBoat(`${SEA}<a-entity id="boat" gltf-model="/dinghy.gltf" sea-cutout></a-entity>${ABOVE}`);
  expect(await seenAt(page, [-0.6, 0, 1.5], [0, 0, -1.4], [1.6, 0, 1.2], [0.6, 0, -1.7])).toEqual([
    'dry',
    'dry',
    'sea',
    'sea',
  ]);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        $('#boat').addEventListener('model-loaded', () => resolve());
        $('#boat').setAttribute('gltf-model', '/catamaran.gltf');
      }),
  );
  expect(await seenAt(page, [1.7, 0, -2], [0, 0, -1.6], [0, 0, -2.6])).toEqual(['dry', 'sea', 'sea']);
});

test('boat-hull lies about the middle of a mesh whose origin is at its stern', async () => {
  const page = await open(
    `${QUAY}<a-entity id="boat" boat-physics boat-hull="length: 5; width: 2"><a-box width="2" depth="5" position="0 0 -2.5"></a-box></a-entity>`,
  );
  expect(await stopAtQuay(page)).toBeCloseTo(-10, 3);
});

test.each([
  ['it', '<a-boat id="boat" class="small" scale="0 0 0" boat-camera></a-boat>'],
  ['its parent', '<a-entity class="small" scale="0 0 0"><a-boat id="boat" boat-camera></a-boat></a-entity>'],
])('a boat is as any other once %s is no longer scaled to nothing', async (_, boat) => {
  const page = await open(SEA + QUAY + boat);
  await page.run(0.5);
  await page.evaluate(() => $('.small').setAttribute('scale', '1 1 1'));
  expect(await stopAtQuay(page)).toBeCloseTo(-12.4, 2);
  expect(Math.abs(await page.evaluate(() => worldPosition('#boat').y))).toBeLessThan(0.1);
  expect(await page.evaluate(() => head().y)).toBeGreaterThan(1);
});

test('the hull follows vertices that a script edits', async () => {
  const page = await open(`${QUAY}<a-box id="boat" boat-physics geometry="skipCache: true" depth="2"></a-box>`);
  await page.evaluate(() => $('#boat').getObject3D('mesh').geometry.scale(1, 1, 3));
  expect(await stopAtQuay(page)).toBeCloseTo(-12, 3);
});

test('a rig that is nested in a fitted model with no position starts at its helm, and can walk the deck', async () => {
  serve('/tug.gltf', downloaded([box([-2, -1, -6], [2, 2, 6])]));
  const page = await openBoat(
    `<a-boat id="boat" src="/tug.gltf" bow="+x" length="12" draft="1" ${STILL}><a-entity id="rig" one-handed-navigator="modes: locomotion"><a-camera></a-camera></a-entity></a-boat>`,
  );
  await page.hold('w', 1, 20);
  expect(await page.evaluate(() => worldPosition('#rig').z)).toBeLessThan(2);
  await page.evaluate(() => component('one-handed-navigator').reset());
  await page.frames();
  expect(await page.evaluate(() => worldPosition('#rig').toArray())).toEqual(near([0, 2, 3], 0));
});
