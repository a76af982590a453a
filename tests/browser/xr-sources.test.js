// Input sources as the specifications allow them to be, which is not always as the emulator makes them.
/* global makeGamepad, makeSource, listSources, sendFrom, pads */
const { open } = require('./support/browser');
const { controller, events, near, read } = require('./support/input');

const rig = (attributes = '') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}"><a-camera></a-camera></a-entity>`;
const eyes = (page) => page.evaluate(() => head());
const mode = async (page) => (await read(page, 'one-handed-navigator', 'mode')).mode;
const hint = (page) => page.evaluate(() => component('one-handed-navigator').controls.describeModeButton());

async function inVR(markup = rig(), hands = ['right']) {
  const page = await open(markup, { headset: { hands } });
  await page.enterVR();
  return page;
}

test('a controller with a stick works when it also has a hand, whatever its profiles', async () => {
  const page = await inVR();
  const walked = await page.evaluate(() =>
    [
      [['valve-index', 'generic-trigger-squeeze-touchpad-thumbstick'], 5],
      [['acme-glove'], 4],
      [[], 1],
      [['acme-wand', 'generic-trigger'], 4],
    ].map(([profiles, buttons]) => {
      const gamepad = makeGamepad('xr-standard', buttons, 4);
      const start = head().z;
      listSources(makeSource({ profiles, gamepad, hand: new Map() }));
      clock.run(0.1);
      gamepad.axes[3] = -1;
      clock.run(0.5);
      return start - head().z;
    }),
  );
  expect(walked).toEqual(Array(4).fill(expect.closeTo(1.5)));
});

test('an open hand is still, and walks when it selects, whatever gamepad it has', async () => {
  const page = await inVR();
  const walked = await page.evaluate(() =>
    [null, makeGamepad('', 0, 0), makeGamepad('', 0, 4), makeGamepad('xr-standard', 5, 4)].map((gamepad) => {
      const source = makeSource({ profiles: ['generic-hand'], gamepad, hand: new Map() });
      listSources(source);
      return [[], ['selectstart'], ['selectend']].map((types) => {
        const start = head().z;
        sendFrom(source, ...types);
        clock.run(0.1);
        xr.controllers.right.position.z -= 0.12;
        clock.run(0.5);
        return Math.round(10 * (start - head().z)) / 10;
      });
    }),
  );
  expect(walked).toEqual(Array(4).fill([0, 1.5, 0]));
});

test('two controllers that name no hand both work, and `hand` shuts out neither', async () => {
  const page = await inVR(rig('hand: left; modes: rotation'));
  await page.evaluate(() => {
    const sources = ['left', 'none', 'none'].map((handedness) =>
      makeSource({ handedness, gamepad: makeGamepad('xr-standard', 4, 4) }),
    );
    listSources(...sources);
    for (const { gamepad } of sources) {
      for (const x of [0, 1, 0]) {
        gamepad.axes[2] = x;
        clock.run(0.05);
      }
    }
  });
  expect((await eyes(page)).heading).toBeCloseTo(135);
});

test('a controller with only a generic profile names its stick, and its lettered button works too', async () => {
  const page = await inVR();
  await page.evaluate(() => {
    const gamepad = makeGamepad('xr-standard', 6, 4);
    listSources(makeSource({ profiles: ['generic-trigger-squeeze-thumbstick'], gamepad }));
    clock.frame();
    gamepad.buttons[4].pressed = true;
    clock.frame();
  });
  expect([await hint(page), await mode(page)]).toEqual(['Press Stick to change mode', 'rotation']);
});

describe('gaze and pinch', () => {
  /** Runs in the page. Looks at a point, pinches, and pushes forward while the ray swings up with the hand. */
  function pinchAt({ x, y, z }, properties) {
    const { left: gaze, right: hand } = xr.controllers;
    const eye = head();
    const pitch = THREE.MathUtils.radToDeg(Math.atan2(y - eye.y, Math.hypot(x - eye.x, z - eye.z)));
    const yaw = THREE.MathUtils.radToDeg(Math.atan2(eye.x - x, eye.z - z));
    const { gripSpace } = hand.inputSource;
    const source = makeSource(
      { handedness: 'none', targetRayMode: 'transient-pointer', gripSpace, ...properties },
      'left',
    );
    const tracked = makeSource({ profiles: ['generic-hand'], hand: new Map(), gamepad: makeGamepad('', 0, 0) });
    gaze.position.set(0, 1.6, 0);
    listSources(tracked, source);
    sendFrom(source, 'selectstart');
    for (let step = 0; step <= 10; step++) {
      hand.position.set(0.2, 1.2, -0.3 - step / 100);
      turnTo(gaze, pitch + 1.4 * step, yaw);
      clock.run(0.05);
    }
    sendFrom(source, 'selectend');
    listSources(tracked);
    clock.run(0.5);
  }

  test('lands on the marker, or wherever else in range is looked at', async () => {
    const step = '<a-box solid-surface position="6 0 -12" width="3" height="1" depth="3"></a-box>';
    const page = await inVR(rig('modes: teleportation; floor: always') + step, ['left', 'right']);
    await page.evaluate(() => (listSources(), turnTo(xr, -15, 0), clock.run(0.1)));
    const { target } = await read(page, 'one-handed-navigator', 'target');
    expect(target.z).toBeLessThan(-5);
    await page.evaluate(pinchAt, target, {});
    expect(await eyes(page)).toMatchObject(near(0, 1.6, target.z));
    await page.evaluate(pinchAt, { x: 6, y: 0.5, z: -12 }, { gripSpace: null });
    expect(await eyes(page)).toMatchObject(near(6, 2.1, -12));
    await page.evaluate(pinchAt, { x: 6, y: 0, z: -24 }, {});
    expect(await eyes(page)).toMatchObject(near(6, 2.1, -12));
    await page.evaluate(pinchAt, { x: 6, y: 0, z: -21.9 }, { targetRayMode: 'gaze', gripSpace: null });
    expect(await eyes(page)).toMatchObject(near(6, 1.6, -21.9));
  });
});

describe('a gamepad in VR', () => {
  const plugIn = (page) =>
    page.evaluate(() => {
      window.pads = [makeGamepad('standard', 17, 4), null, makeGamepad('standard', 17, 4)];
      navigator.getGamepads = () => pads;
      clock.frame();
    });
  const push = (page, axis, value, seconds = 0.1) =>
    page.evaluate(
      (...[axis, value, seconds]) => ((pads[0].axes[axis] = value), clock.run(seconds)),
      axis,
      value,
      seconds,
    );
  const press = (page, index) =>
    page.evaluate((index) => {
      for (const pressed of [true, false]) ((pads[2].buttons[index].pressed = pressed), clock.frame());
    }, index);

  test('takes turns with a controller, and its switch works while the controller is busy', async () => {
    const page = await inVR(rig('modes: locomotion, teleportation'));
    const hand = controller(page, 'right');
    await plugIn(page);
    expect(await hint(page)).toBe('Press A to change mode');
    await push(page, 1, -1, 1);
    await push(page, 1, 0);
    expect([await eyes(page), await hint(page)]).toMatchObject([near(0, 1.6, -3), 'Press LB to change mode']);
    await hand.stick(1, 0, 1);
    await press(page, 5);
    await hand.stick(0, 0);
    expect([await eyes(page), await mode(page)]).toMatchObject([near(3, 1.6, -3), 'teleportation']);

    await page.evaluate(() => record('navigator-teleport'));
    await push(page, 3, -1, 0.3);
    expect(await events(page)).toEqual([]);
    await push(page, 3, 0);
    const { target } = await read(page, 'one-handed-navigator', 'target');
    await push(page, 3, -1, 0.3);
    expect(await events(page)).toMatchObject([{ to: near(3, 0, target.z) }]);
  });

  test('does nothing while it is held on entering, or while the headset shows its own menu', async () => {
    const page = await open(rig(), { headset: { hands: [] } });
    await plugIn(page);
    await page.evaluate(() => (pads[0].axes[1] = -1));
    await page.enterVR();
    await page.run(0.5);
    await page.evaluate(() => xr.updateVisibilityState('visible-blurred'));
    await push(page, 1, 0);
    await push(page, 1, -1);
    await press(page, 4);
    await page.evaluate(() => xr.updateVisibilityState('visible'));
    await page.run(0.5);
    expect([await eyes(page), await mode(page)]).toMatchObject([near(0, 1.6, 0), 'locomotion']);
    await push(page, 1, 0);
    await push(page, 1, -1, 0.5);
    expect(await eyes(page)).toMatchObject(near(0, 1.6, -1.5));
  });

  test('sails a boat that has no navigator', async () => {
    const page = await inVR('<a-entity boat-physics boat-helm><a-box></a-box></a-entity>');
    await plugIn(page);
    await page.evaluate(() => record('boat-horn-start'));
    await press(page, 7);
    await push(page, 3, -1);
    expect([await read(page, 'boat-physics', 'throttle'), await events(page)]).toMatchObject([{ throttle: 1 }, [{}]]);
  });
});
