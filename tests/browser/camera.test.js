const { open } = require('./support/browser');
const { controller, events, fingers, near, pixels } = require('./support/input');

const BOAT = '<a-boat id="boat" keyboard-boat joystick-boat boat-helm boat-camera></a-boat>';
const ASTERN = near(0, 4, 9, 1);
const small = { viewport: { width: 400, height: 300 } };
const view = (page) => page.evaluate(() => head());
const set = (page, selector, ...values) =>
  page
    .evaluate((selector, ...values) => $(selector).setAttribute(...values), selector, ...values)
    .then(() => page.frames());
const activate = (page, selector) => set(page, selector, 'camera', 'active', true);
const add = async (page, markup, selector) => {
  await page.evaluate((markup) => scene.insertAdjacentHTML('beforeend', markup), markup);
  await page.until((selector) => $(selector).hasLoaded, selector);
  await page.frames();
};
/** How far round from astern the view is, of a boat that heads along -Z, in degrees. */
const script = `window.swing = () => {
  const boat = worldPosition('#boat');
  return THREE.MathUtils.radToDeg(Math.atan2(head().x - boat.x, head().z - boat.z));
}`;
const swing = (page) => page.evaluate(() => window.swing());

async function drag(page, right) {
  await page.mouse.move(50, 100);
  await page.mouse.down();
  await page.mouse.move(50 + right, 100, { steps: 2 });
  await page.mouse.up();
  await page.frames();
}

describe('a fitted camera', () => {
  const FITTED = `<a-camera id="camera" light="type: point"><a-cursor id="cursor" raycaster="objects: a-sea"></a-cursor>
    <a-entity id="hud" position="0 0 -2"></a-entity></a-camera>`;
  const FIXED = '<a-entity id="fixed" camera="active: false" position="30 20 10"></a-entity>';
  const fromLens = (page) =>
    page.evaluate(() =>
      [$('#cursor').object3D, $('#hud').object3D, $('#camera').getObject3D('light')].map((object) => ({
        ...scene.camera.worldToLocal(object.getWorldPosition(new THREE.Vector3())),
      })),
    );

  const NAVIGATED = `${BOAT}<a-entity one-handed-navigator="modes: helm" position="0 0.3 0.3">${FITTED}</a-entity>`;

  test.each([
    ['in a navigator', '1.6', NAVIGATED],
    ['in a navigator', '1.8', NAVIGATED],
    ['nested in the boat', '1.7', BOAT.replace('></', `>${FITTED}</`)],
    ['in a turned rig', '1.8', `${BOAT}<a-entity position="5 1 5" rotation="0 70 0">${FITTED}</a-entity>`],
  ])('%s on A-Frame %s takes its cursor and lights astern, and gives way to another', async (_, aframe, markup) => {
    const page = await open(`<a-sea wave-height="0"></a-sea>${markup}${FIXED}`, { ...small, aframe });
    await page.run(0.5);
    expect(await view(page)).toMatchObject(ASTERN);
    expect(await fromLens(page)).toEqual([near(0, 0, -1), near(0, 0, -2), near(0, 0, 0)]);
    const gaze = await page.evaluate(() => ({ ...$('#cursor').components.raycaster.intersections[0].point }));
    expect(gaze).toEqual(near(0, 0, -8.8, 0));

    await activate(page, '#fixed');
    expect(await view(page)).toMatchObject(near(30, 20, 10));
    await activate(page, '#camera');
    expect(await view(page)).toMatchObject(ASTERN);

    await set(page, '#camera', 'position', '0 1.2 0');
    await set(page, '#boat', 'boat-camera', 'enabled', false);
    expect(await page.evaluate(() => $('#camera').object3D.matrix.elements.slice(12, 15))).toEqual([0, 1.2, 0]);
  });
});

test("a camera added later replaces A-Frame's stand-in, unless it is a fixed one", async () => {
  const page = await open(BOAT, small);
  await add(page, '<a-entity id="fixed" camera position="30 20 10"></a-entity>', '#fixed');
  expect(await view(page)).toMatchObject(near(30, 20, 10));
  await add(page, '<a-camera id="own"></a-camera>', '#own');
  expect(await view(page)).toMatchObject(ASTERN);
  await add(page, '<a-camera id="tower" position="0 30 0"></a-camera>', '#tower');
  expect(await view(page)).toMatchObject(near(0, 30, 0));
  await set(page, '#boat', 'boat-camera', 'enabled', false);
  await set(page, '#boat', 'boat-camera', 'enabled', true);
  expect(await view(page)).toMatchObject(ASTERN);
  await page.evaluate(() => $('#tower').remove());
  await activate(page, '#own');
  expect(await view(page)).toMatchObject(ASTERN);
});

test("an opening shot is not taken for the navigator's camera, and the chase does not move the visitor", async () => {
  const page = await open(
    `<a-boat id="boat" boat-camera></a-boat><a-entity camera position="30 20 10"></a-entity>
    <a-entity id="rig" one-handed-navigator position="0 0.3 0.3"><a-camera id="own" active="false"></a-camera></a-entity>`,
    small,
  );
  expect(await view(page)).toMatchObject(near(30, 20, 10));
  await activate(page, '#own');
  expect(await view(page)).toMatchObject(ASTERN);
  await drag(page, 200);
  await page.evaluate(() => component('one-handed-navigator').turn(90));
  await set(page, '#boat', 'boat-camera', 'enabled', false);
  expect(await view(page)).toMatchObject({ ...near(0, 1.9, 0.3, 0), heading: expect.closeTo(90, 0) });
});

describe('the way back astern', () => {
  /** Runs for a time, and returns the fastest turn of the view in degrees a second. */
  const fastestTurn = (page, seconds) =>
    page.evaluate((seconds) => {
      let [last, most] = [head().heading, 0];
      clock.run(seconds, 30, () => {
        most = Math.max(most, 30 * Math.abs(head().heading - last));
        last = head().heading;
      });
      return most;
    }, seconds);

  test('is gentle, and is taken on a key, on a double click, or after a while under way', async () => {
    const page = await open(BOAT, { ...small, script });
    await drag(page, 314);
    await page.run(5, 10);
    expect(await swing(page)).toBeCloseTo(-90, 0);
    await page.hold('w', 0.05);
    expect(await fastestTurn(page, 2)).toBeLessThan(90);
    expect(await swing(page)).toBeCloseTo(0, 0);

    await drag(page, 314);
    await page.mouse.click(50, 100, { count: 2 });
    await page.run(2, 10);
    expect(await swing(page)).toBeCloseTo(0, 0);

    await set(page, '#boat', 'boat-physics', 'throttle', 0.3);
    await page.mouse.down();
    await page.mouse.move(364, 100);
    await page.run(5, 10);
    await page.mouse.up();
    await page.run(2, 10);
    expect(await swing(page)).toBeCloseTo(-90, 0);
    await page.run(3, 10);
    expect(await swing(page)).toBeCloseTo(0, 0);
  });

  test('is taken by one finger, with a double tap or the stick', async () => {
    const page = await open(BOAT, { phone: true, script });
    const touch = await fingers(page);
    const session = await page.createCDPSession();
    const doubleTap = async () => {
      // Stamped, so that a busy machine cannot part them.
      for (const type of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 90, y: 200 }], timestamp: 2e9 });
    };
    for (const call of [doubleTap, () => touch.drag(190, 600, 0, 60)]) {
      await touch.drag(40, 200, 314, 0);
      await touch.up();
      await page.frames();
      expect(await swing(page)).toBeCloseTo(-90, 0);
      await call();
      await page.run(2, 10);
      expect(await swing(page)).toBeCloseTo(0, 0);
    }
  });

  test('under reduced motion is a cut behind the fade, and only when asked for', async () => {
    const page = await open(BOAT, { ...small, script, reducedMotion: true });
    await set(page, '#boat', 'boat-physics', 'throttle', 0.3);
    await drag(page, 314);
    await page.run(6, 10);
    expect(await swing(page)).toBeCloseTo(-90, 0);
    await page.mouse.click(50, 100, { count: 2 });
    expect(await pixels(page, [0.5, 0.45])).toEqual([[0, 0, 0]]);
    expect(await swing(page)).toBeCloseTo(0, 0);
  });
});

test('a drag ends though the page swallows pointerup, and is no click on the sea', async () => {
  const page = await open(
    `<a-scene cursor="rayOrigin: mouse" raycaster="objects: a-sea"><a-sea id="sea"></a-sea>${BOAT}</a-scene>`,
    {
      ...small,
      script: `${script}; addEventListener('pointerup', (event) => event.stopImmediatePropagation(), true)`,
    },
  );
  await page.evaluate(() => $('#sea').addEventListener('click', () => record.log.push('click')));
  await page.mouse.move(50, 250);
  await page.frames();
  await page.mouse.down();
  await page.mouse.move(207, 250);
  await page.frames();
  await page.mouse.up();
  await page.mouse.move(380, 250);
  await page.frames();
  expect([await swing(page), await events(page)]).toEqual([expect.closeTo(-45, 0), []]);
  await page.mouse.click(380, 250);
  expect(await events(page)).toEqual(['click']);
});

test("with look-controls' pointer lock, the mouse turns the chase view and not the visitor's own", async () => {
  const page = await open(`${BOAT}<a-camera pointer-lock-enabled="true"></a-camera>`, { ...small, script });
  await page.mouse.click(50, 100);
  await page.until(() => document.pointerLockElement);
  await page.mouse.move(207, 100);
  await page.frames();
  expect(await swing(page)).toBeCloseTo(-45, 0);
  await set(page, '#boat', 'boat-camera', 'enabled', false);
  expect((await view(page)).heading).toBeCloseTo(0);
});

test('a ship is framed whole, unless the author has given a distance', async () => {
  const ship =
    '<a-box width="6" height="4" depth="20" position="0 1 0"></a-box><a-box height="18" position="0 9 2"></a-box>';
  const page = await open(
    `<a-assets><a-mixin id="close" boat-camera="distance: 9"></a-mixin></a-assets><a-entity id="boat" boat-camera>${ship}</a-entity>`,
    small,
  );
  const corners = await page.evaluate(() =>
    [
      [3, 0, 10],
      [0, 18, 2],
    ].map((corner) => new THREE.Vector3(...corner).project(scene.camera).y),
  );
  expect(corners[0]).toBeGreaterThan(-0.6);
  expect(corners[1]).toBeLessThan(0.8);
  expect(corners[1] - corners[0]).toBeGreaterThan(0.7);
  await set(page, '#boat', 'boat-camera', 'height', 4);
  await page.run(4, 10);
  expect(await view(page)).toMatchObject(near(0, 4, 30));
  await set(page, '#boat', 'mixin', 'close');
  await page.run(4, 10);
  expect(await view(page)).toMatchObject(ASTERN);
});

describe('in VR with no navigator', () => {
  const HAND = '<a-entity id="hand" laser-controls="hand: right; model: false" raycaster="objects: a-sea"></a-entity>';
  const WHITE = '<a-sky color="white"></a-sky>';
  const options = { headset: true, viewport: { width: 200, height: 200 } };
  const reach = (page) => page.evaluate(() => worldPosition('#hand').distanceTo(head()));

  test.each([
    [
      'beside the rig',
      `<a-entity><a-camera></a-camera></a-entity>${HAND}`,
      [/id="hand".*Put it inside, beside the camera/],
    ],
    ['in a group of its own', `<a-camera></a-camera><a-entity>${HAND}</a-entity>`, []],
    ['in the outer of two rigs', `<a-entity><a-entity><a-camera></a-camera></a-entity>${HAND}</a-entity>`, []],
  ])('a controller %s comes aboard, and is put back afterwards', async (_, markup, warnings) => {
    const page = await open(BOAT + markup, options);
    await page.enterVR();
    await controller(page, 'right').stick(0, 1, 2);
    expect((await view(page)).z).toBeLessThan(-3);
    expect(await reach(page)).toBeLessThan(0.6);
    expect(page.takeMessages()).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
    await page.exitVR();
    expect(await page.evaluate(() => $('#hand').object3D.parent === $('#hand').parentElement.object3D)).toBe(true);
  });

  test('a new seat, and the way back from another camera, are reached behind the fade', async () => {
    const page = await open(
      `${WHITE}<a-entity id="boat" boat-camera position="20 0 0"></a-entity>
      <a-boat id="other"><a-camera id="own"></a-camera></a-boat><a-entity id="fixed" camera="active: false"></a-entity>`,
      options,
    );
    const seen = async () => [(await pixels(page, [0.5, 0.7]))[0][0], await view(page)];
    await page.enterVR();
    expect(await seen()).toMatchObject([255, near(20, 1.6, 0, 1)]);
    expect(await page.evaluate(() => worldPosition('#other').x)).toBe(0);
    await page.evaluate(() => void ($('#boat').object3D.userData.seat = { x: 0, y: 3, z: 7 }));
    expect(await seen()).toMatchObject([0, near(20, 4.6, 7, 1)]);
    await activate(page, '#fixed');
    await page.run(0.5);
    expect(await seen()).toMatchObject([255, near(0, 1.6, 0, 1)]);
    await page.evaluate(() => $('#own').setAttribute('camera', 'active', true));
    expect(await seen()).toMatchObject([0, near(20, 4.6, 7, 1)]);
  });
});
