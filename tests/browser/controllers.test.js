const { open } = require('./support/browser');
const { controller, events, moveHead, near, pixels, read } = require('./support/input');

const rig = (attributes = '', rest = '') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}" ${rest}><a-camera></a-camera></a-entity>`;
const state = (page, ...properties) => read(page, 'one-handed-navigator', ...properties);
const eyes = (page) => page.evaluate(() => head());
const button = (id, eventTrigger) => ({ id, type: 'binary', eventTrigger });
const axes = (id) => [
  { id, type: 'x-axis' },
  { id, type: 'y-axis' },
];

async function inVR(markup = rig(), headset = true, options) {
  const page = await open(markup, { headset, ...options });
  await page.enterVR();
  return page;
}

async function useEveryMode(page, hand, side) {
  await hand.stick(1, 1, 1);
  await hand.stick(0, 0);
  expect(await eyes(page)).toMatchObject(near(3 * Math.SQRT1_2, 1.6, -3 * Math.SQRT1_2));
  await hand.press();
  await hand.flick(1, 0);
  await hand.flick(1, 0);
  expect((await eyes(page)).heading).toBeCloseTo(90);
  await hand.press();
  await hand.point(-20);
  const { target, activeHand } = await state(page, 'target', 'activeHand');
  // Facing +X, a hand that is 0.25 m to the right is 0.25 m along +Z.
  expect([activeHand, target.z]).toEqual([side, expect.closeTo(-3 * Math.SQRT1_2 + (side === 'left' ? -0.25 : 0.25))]);
  await hand.flick(0, 1);
  expect(await eyes(page)).toMatchObject({ ...near(target.x, 1.6, target.z), heading: expect.closeTo(90) });
}

test.each([
  ['left', ['left'], '1.8'],
  ['right', ['right'], '1.8'],
  ['left', ['left', 'right'], '1.7'],
  ['right', ['left', 'right'], '1.6'],
])('every mode works with the %s hand, of %j, on A-Frame %s', async (side, hands, aframe) => {
  const page = await inVR(rig(), { hands }, { aframe });
  await useEveryMode(page, controller(page, side), side);
});

test('and with the controllers listed right first', async () => {
  const page = await inVR();
  await page.evaluate(() =>
    Object.defineProperty(xr, 'inputSources', {
      get: () => xr.activeInputs.map(({ inputSource }) => inputSource).reverse(),
    }),
  );
  await useEveryMode(page, controller(page, 'left'), 'left');
});

test.each([
  [
    'a touchpad and no stick',
    'htc-vive',
    [button('trigger', 'select'), button('grip'), button('touchpad')],
    axes('touchpad'),
    { axes: 'touchpad', primary: 'touchpad' },
  ],
  [
    'an unknown profile',
    'acme-9',
    [button('trigger', 'select'), null, null, button('thumbstick')],
    [null, null, ...axes('thumbstick')],
    { primary: 'thumbstick' },
  ],
  [
    'only a trigger',
    'acme-1',
    [button('trigger', 'select')],
    axes('touchpad'),
    { axes: 'touchpad', primary: 'trigger' },
  ],
])('and with %s', async (_, profile, buttons, deviceAxes, names) => {
  const page = await inVR(rig(), {
    hands: ['right'],
    controller: { profile, haptics: 0, gamepad: { mapping: 'xr-standard', buttons, axes: deviceAxes } },
  });
  await useEveryMode(page, controller(page, 'right', names), 'right');
});

test('after reconnecting and re-entering, nothing has moved, and a press is one step, one pulse and one beep', async () => {
  const page = await inVR(rig(), { hands: ['right'] });
  const hand = controller(page, 'right');
  await hand.stick(0, 1);
  await hand.connect(false);
  const before = await eyes(page);
  await page.run(1);
  await hand.connect(true);
  await page.run(1);
  await hand.stick(0, 0);
  for (let round = 0; round < 3; round++) {
    await page.exitVR();
    await page.enterVR();
  }
  expect(await eyes(page)).toMatchObject(near(before.x, before.y, before.z));
  await page.evaluate(() => {
    record('navigator-mode');
    const [actuator] = xr.controllers.right.inputSource.gamepad.hapticActuators;
    const { pulse } = actuator;
    actuator.pulse = (...values) => (record.log.push({ pulse: values[0] }), pulse.apply(actuator, values));
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      record.log.push({ hertz: this.frequency.value });
      start.call(this);
      window.audio = this.context;
    };
  });
  await hand.button('a-button', 1);
  await page.run(3);
  await hand.button('a-button', 0);
  await hand.press();
  const log = await events(page);
  expect(log).toMatchObject([
    { pulse: 0.5 },
    {},
    { mode: 'rotation', previous: 'locomotion' },
    { pulse: 0.5 },
    {},
    { mode: 'teleportation' },
  ]);
  expect(log[4].hertz).toBeGreaterThan(log[1].hertz * 1.1);
  await page.until(() => window.audio.state === 'running');
});

test('a worn stick does not creep, and still snaps and teleports', async () => {
  const page = await inVR();
  const hand = controller(page, 'right');
  await hand.stick(0.12, 0, 2);
  expect(await eyes(page)).toMatchObject(near(0, 1.6, 0, 6));
  await hand.press();
  for (const x of [0.8, 0.12, 0.8, 0.12]) await hand.stick(x, 0);
  expect((await eyes(page)).heading).toBeCloseTo(90);
  await hand.press();
  await hand.stick(0, 0.8, 0.2);
  expect((await eyes(page)).x).toBeGreaterThan(3);
});

test('a held stick teleports once, and not at all if it was held on entering the mode', async () => {
  const page = await inVR(rig('modes: rotation, teleportation'));
  const hand = controller(page, 'right');
  await page.evaluate(() => record('navigator-teleport'));
  await hand.stick(0, 1);
  await hand.press();
  await page.run(2);
  expect(await events(page)).toEqual([]);
  await hand.stick(0, 0);
  const { target } = await state(page, 'target');
  await hand.stick(0, 1, 2);
  expect(await events(page)).toMatchObject([{ from: near(0, 0, 0), to: near(target.x, 0, target.z) }]);
});

test('changing hands keeps the mode, and `hand` shuts the other out only while it is there', async () => {
  const page = await inVR(rig('modes: rotation, locomotion'));
  const [left, right] = ['left', 'right'].map((side) => controller(page, side));
  await page.evaluate(() => record('navigator-hand', 'navigator-turn'));
  await left.flick(-1, 0);
  await right.flick(1, 0);
  expect(await events(page)).toMatchObject([{ hand: 'left' }, { angle: -45 }, { hand: 'right' }, { angle: 45 }]);
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'hand', 'Left'));
  await right.flick(1, 0);
  expect(await events(page)).toMatchObject([{ hand: 'left' }]);
  await left.connect(false);
  await right.flick(1, 0);
  expect(await events(page)).toMatchObject([{ hand: 'right' }, { angle: 45 }]);
});

test('the push with which the other hand takes over shows its arc, and only the next one teleports', async () => {
  const page = await inVR(rig('modes: teleportation'));
  await controller(page, 'left').flick(0, 1);
  expect(await eyes(page)).toMatchObject(near(0, 1.6, 0));
  await controller(page, 'left').flick(0, 1);
  expect((await eyes(page)).x).toBeCloseTo(-0.25);
});

test('a bare hand is a stick, one pinch changes no mode, two do, and swapping back is clean', async () => {
  const page = await inVR(rig(), { hands: ['left'] });
  const pinch = async (value) => (
    await page.evaluate((value) => xr.hands.left.updatePinchValue(value), value),
    page.frames()
  );
  const isStickShown = () => page.evaluate(() => !!scene.object3D.getObjectByName('pinch-stick')?.visible);
  await page.evaluate(() => (xr.primaryInputMode = 'hand'));
  await page.frames();
  expect(await page.$eval('[aria-live]', (live) => live.textContent)).toBe('Pinch twice to change mode');
  await pinch(1);
  await page.evaluate(() => (xr.hands.left.position.z -= 0.1));
  await page.run(1);
  expect([await eyes(page), await isStickShown()]).toMatchObject([near(0, 1.6, -3, 1), true]);
  await page.evaluate(() => (xr.hands.left.connected = false));
  await page.run(1);
  expect([await eyes(page), await isStickShown()]).toMatchObject([near(0, 1.6, -3, 1), false]);
  await page.evaluate(() => (xr.hands.left.connected = true));
  await pinch(0);
  await page.run(1);
  expect(await state(page, 'mode')).toEqual({ mode: 'locomotion' });
  for (const value of [1, 0, 1, 0]) await pinch(value);
  expect(await state(page, 'mode')).toEqual({ mode: 'rotation' });
  await page.evaluate(() => (xr.primaryInputMode = 'controller'));
  await page.frames();
  await controller(page, 'left').press();
  expect(await state(page, 'mode')).toEqual({ mode: 'teleportation' });
});

test('a source with no gamepad is harmless, and a blurred session releases the stick', async () => {
  const page = await inVR();
  await page.evaluate(() => Object.defineProperty(xr.controllers.left.inputSource, 'gamepad', { value: undefined }));
  await controller(page, 'right').stick(0, 1, 1);
  await page.evaluate(() => xr.updateVisibilityState('visible-blurred'));
  await page.run(1);
  expect(await eyes(page)).toMatchObject(near(0, 1.6, -3, 1));
});

test('the label shows in both eyes with no network, clear of the centre, and then goes', async () => {
  const page = await inVR(`<a-scene background="color: white">${rig()}</a-scene>`, { stereo: true, hands: ['left'] });
  expect(await page.$eval('[aria-live]', (live) => live.textContent)).toBe('Press X to change mode');
  await controller(page, 'left').press();
  const isDark = async () =>
    (await pixels(page, [0.25, 0.595], [0.75, 0.595], [0.25, 0.5], [0.75, 0.5])).map(([red]) => red < 200);
  expect(await isDark()).toEqual([true, true, false, false]);
  await page.run(3);
  expect(await isDark()).toEqual([false, false, false, false]);
});

test.each([
  ['head', [3, 0]],
  ['rig', [0, 3]],
  ['hand', [-3, 0]],
])('rig yaw 180, head yaw 90 and pitch -80, hand yaw -90: forward relative to the %s', async (to, [x, z]) => {
  const page = await inVR(rig(`moveRelativeTo: ${to}`, 'rotation="0 180 0"'));
  await moveHead(page, [0, 1.6, 0], -80, 90);
  await controller(page, 'right').point(0, -90);
  await controller(page, 'right').stick(0, 1, 1);
  expect(await eyes(page)).toMatchObject(near(x, 1.6, z));
});

test('with the head off the origin, in a giant rig, snaps leave it in place and a teleport puts it on the marker', async () => {
  const page = await inVR(
    `<a-entity position="5 1 5" rotation="0 30 0">${rig('modes: rotation, teleportation', 'scale="2 2 2"')}</a-entity>`,
  );
  const hand = controller(page, 'right');
  await moveHead(page, [2, 1.6, 0]);
  const before = await eyes(page);
  await hand.flick(1, 0);
  await hand.flick(1, 0);
  expect(await eyes(page)).toMatchObject({ ...near(before.x, 4.2, before.z, 3), heading: expect.closeTo(60) });
  await hand.press();
  const { target } = await state(page, 'target');
  await hand.flick(0, 1);
  expect(await eyes(page)).toMatchObject({ ...near(target.x, 4.2, target.z), heading: expect.closeTo(60) });
});

test('smooth turning goes at its rate, and recentring leaves the visitor where they stood', async () => {
  const page = await inVR(rig('modes: rotation; turnStyle: smooth'));
  await moveHead(page, [1, 1.6, -2], 0, -20);
  await controller(page, 'right').stick(1, 0, 1);
  await controller(page, 'right').stick(0, 0);
  await page.evaluate(() => xr.recenter());
  await page.frames();
  expect(await page.evaluate(() => xr.position.x)).toBe(0);
  expect(await eyes(page)).toMatchObject({ ...near(1, 1.6, -2), heading: expect.closeTo(110) });
});

test('a hand outside the rig gets one warning that says where to put it, however it got there', async () => {
  const page = await open(`<a-assets><a-mixin id="pointer" laser-controls="model: false"></a-mixin></a-assets>
    <a-entity id="rig" one-handed-navigator><a-camera></a-camera><a-entity laser-controls="model: false"></a-entity></a-entity>
    <a-entity><a-entity camera="active: false"></a-entity><a-entity laser-controls="model: false"></a-entity></a-entity>
    <a-entity id="beside" laser-controls="model: false"></a-entity>
    <a-entity><a-entity id="mixed" mixin="pointer"></a-entity></a-entity><a-entity id="late" look-controls></a-entity>`);
  const warned = () =>
    page
      .takeMessages()
      .map((text) => /id="(\w+)"> ([a-z-]+): .* inside <a-entity id="rig" one-h/.exec(text)?.slice(1).join(' '));
  expect(warned()).toEqual(['beside laser-controls', 'mixed laser-controls']);
  await page.evaluate(() => $('#late').setAttribute('vive-controls', 'model', false));
  await page.frames();
  expect(warned()).toEqual(['late vive-controls']);
});

test('`isAvailable` agrees with `setMode`, however a name is typed, and before the first frame', async () => {
  const page = await open(
    `<a-entity boat-helm><a-box solid-surface position="0 -0.5 0"></a-box></a-entity>
    ${rig('enabled: false; modes: locomotion, flyOver, Helm')}`,
    { script: "Singlehanded.registerNavigationMode('flyOver', { label: 'Fly over' })" },
  );
  const answers = await page.evaluate(() => {
    $('#rig').setAttribute('one-handed-navigator', 'enabled', true);
    const navigator = component('one-handed-navigator');
    return ['helm', 'flyOver', ' LOCOMOTION '].map((name) => [navigator.isAvailable(name), navigator.setMode(name)]);
  });
  expect(answers).toEqual(Array(3).fill([true, true]));
});
