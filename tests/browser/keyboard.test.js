const { open } = require('./support/browser');
const { events, near, read } = require('./support/input');

const BOAT = `<a-entity id="boat" boat-physics boat-floating keyboard-boat joystick-boat boat-minimap>
  <a-box width="2" height="0.8" depth="5"></a-box><a-camera position="0 3 7"></a-camera></a-entity>`;
const input = async (page) => (await page.frames(1), read(page, 'boat-physics', 'throttle', 'steer'));
const IDLE = { throttle: 0, steer: 0 };

test.each(['1.6', '1.7', '1.8'])('on A-Frame %s, W and D sail the boat and leave its camera alone', async (aframe) => {
  const page = await open(BOAT, { aframe });
  await page.evaluate(() => record('boat-start', 'boat-stop'));
  await page.hold(['w', 'd'], 2);
  const { speed, heading } = await read(page, 'boat-physics', 'speed', 'heading');
  expect(speed).toBeCloseTo(6 * (1 - 0.98 ** 120), 6);
  expect(heading).toBeCloseTo(83, 0);
  expect(await page.evaluate(() => ({ ...$('a-camera').object3D.position }))).toMatchObject(near(0, 3, 7, 9));
  await page.run(9);
  expect((await events(page)).map(({ type }) => type)).toEqual(['boat-start', 'boat-stop']);
});

test('keys are released when no keyup can come', async () => {
  const page = await open(BOAT);
  await page.evaluate(() => record('boat-horn-end'));
  for (const interrupt of [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    () => page.keyboard.press('Meta'),
  ]) {
    await page.keyboard.down('w');
    await page.keyboard.down('h');
    expect((await input(page)).throttle).toBe(1);
    await interrupt();
    expect(await events(page)).toHaveLength(1);
    expect(await input(page)).toEqual(IDLE);
    await page.keyboard.up('w');
    await page.keyboard.up('h');
  }
});

test('shortcuts and typing are left alone', async () => {
  const fields = '<input id="a"><textarea id="b"></textarea><div id="c" contenteditable></div>';
  const page = await open(`<div style="position:fixed;z-index:1">${fields}</div><a-scene>${BOAT}</a-scene>`);
  await page.evaluate(() => record('boat-start', 'boat-horn-start', 'boat-minimap-toggle'));
  await page.hold(['Control', 's'], 0.2);
  expect(await page.evaluate(() => $('a-camera').object3D.position.z)).toBe(7);
  for (const id of ['#a', '#b', '#c']) {
    await page.focus(id);
    for (const key of 'wasdhf') await page.hold(key, 0.05);
    expect(await page.$eval(id, (field) => field.value ?? field.textContent)).toBe('wasdhf');
  }
  expect(await events(page)).toEqual([]);
});

test('keys go by position, add up and cancel', async () => {
  const page = await open(BOAT);
  const session = await page.createCDPSession();
  for (const key of ['z', 'W']) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key });
    expect((await input(page)).throttle).toBe(1);
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyW', key });
    expect(await input(page)).toEqual(IDLE);
  }
  for (const key of ['w', 'ArrowUp', 'a', 'd']) await page.keyboard.down(key);
  expect(await input(page)).toEqual({ throttle: 1, steer: 0 });
  await page.keyboard.up('w');
  expect((await input(page)).throttle).toBe(1);
  await page.evaluate(() => component('boat-physics').setInput('wind', -0.25, 0));
  expect((await input(page)).throttle).toBe(0.75);
});

test('F held toggles the map once and does not enter VR; with no map it is A-Frame’s again', async () => {
  const page = await open(BOAT);
  await page.evaluate(() => record('boat-minimap-toggle', 'enter-vr'));
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('f');
  await page.keyboard.up('f');
  await page.keyboard.press('Escape');
  expect(await events(page)).toMatchObject([{ fullscreen: true }, { fullscreen: false }]);
  await page.evaluate(() => $('#boat').removeAttribute('boat-minimap'));
  await page.keyboard.press('f');
  expect(await events(page)).toMatchObject([{ type: 'enter-vr' }]);
});

test('an embedded scene hears keys only while hovered or focused, and then the page does not scroll', async () => {
  const page = await open(`<a-scene embedded style="height:200px">${BOAT}</a-scene><div style="height:3000px"></div>`);
  const pressDown = async () => {
    await page.keyboard.down('ArrowDown');
    const { throttle } = await input(page);
    await page.keyboard.up('ArrowDown');
    return throttle;
  };
  await page.mouse.move(100, 100);
  expect(await pressDown()).toBe(-1);
  await page.mouse.move(100, 350);
  await page.keyboard.press('Tab');
  expect(await pressDown()).toBe(-1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.click(100, 350);
  expect(await pressDown()).toBe(0);
  await page.until(() => scrollY > 0);
  expect(await page.evaluate(() => $('a-camera').object3D.position.z)).toBe(7);
});

test('odd frames and pauses make no jump', async () => {
  const page = await open('<a-entity id="boat" boat-physics="throttle: 1"></a-entity>');
  await page.run(20, 15);
  const travel = await page.evaluate(() => {
    const during = (act) => {
      const { z } = worldPosition('#boat');
      act();
      return z - worldPosition('#boat').z;
    };
    return [
      ...[5000, 0, NaN, 50].map((delta) => during(() => scene.tick(0, delta))),
      during(() => (scene.pause(), clock.run(3), scene.play(), clock.frame(50))),
    ];
  });
  expect(travel).toEqual([0.6, 0, 0, 0.3, 0.3].map((metres) => expect.closeTo(metres, 6)));
});

test('removal and enabled: false release the keys, and leave the dependencies', async () => {
  const page = await open(BOAT);
  for (const switchOff of [
    () => $('#boat').setAttribute('keyboard-boat', 'enabled', 'no'),
    () => $('#boat').removeAttribute('keyboard-boat'),
  ]) {
    await page.evaluate(() => $('#boat').setAttribute('keyboard-boat', 'enabled', true));
    await page.keyboard.down('w');
    expect((await input(page)).throttle).toBe(1);
    await page.evaluate(switchOff);
    expect(await input(page)).toEqual(IDLE);
    await page.keyboard.up('w');
  }
});

test('the navigator walks, turns and teleports by keyboard', async () => {
  const page = await open('<a-entity one-handed-navigator><a-camera></a-camera></a-entity>');
  const eyes = () => page.evaluate(() => head());
  expect(await page.$eval('.sh-notice', (label) => label.textContent)).toContain('Press Space');
  await page.hold(['w', 'd'], 1);
  expect(await eyes()).toMatchObject(near(3 * Math.SQRT1_2, 1.6, -3 * Math.SQRT1_2));
  await page.keyboard.press('Space');
  await page.frames();
  for (let tap = 0; tap < 2; tap++) {
    await page.keyboard.press('ArrowRight');
    await page.frames();
  }
  expect((await eyes()).heading).toBeCloseTo(90);
  await page.keyboard.press('Enter');
  await page.frames();
  expect(await page.$eval('[aria-live]', (live) => live.textContent)).toBe('Teleport');

  const target = async () => (await page.frames(), (await read(page, 'one-handed-navigator', 'target')).target);
  const far = await target();
  await page.keyboard.press('s');
  const nearer = await target();
  expect(nearer.x).toBeLessThan(far.x - 2);
  await page.hold('d', 0.5);
  const swung = await target();
  expect(swung.z).toBeGreaterThan(nearer.z + 1);
  await page.hold('w', 1);
  expect(await eyes()).toMatchObject(near(swung.x, 1.6, swung.z));
});

test('steering, Escape, a Tab stop and a click each give Space back to the scene', async () => {
  const page = await open(`<button id="own">Mine</button><a-scene><a-entity boat-minimap></a-entity>
    <a-entity one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>
    <a-entity screen-panels><details><summary>Controls</summary>Walk.</details><input aria-label="Name"></a-entity></a-scene>`);
  const modeAfter = async (...keys) => {
    for (const key of [...keys, 'Space']) await page.hold(key, 0.05);
    const { mode } = await read(page, 'one-handed-navigator', 'mode');
    await page.evaluate(() => component('one-handed-navigator').setMode('locomotion'));
    await page.frames();
    return mode;
  };
  for (const control of ['.sh-open', '.sh-map button', 'summary', '#own']) {
    await page.focus(control);
    expect([control, await modeAfter('Enter', 'Escape', 'w')]).toEqual([control, 'rotation']);
  }
  await page.focus('input');
  expect(await modeAfter('w')).toBe('locomotion');
  expect(await modeAfter('Escape')).toBe('rotation');
  await page.click('summary');
  expect(await modeAfter()).toBe('rotation');

  const outline = () => page.$eval('.a-canvas', (canvas) => getComputedStyle(canvas).outlineOffset);
  await page.focus('input');
  await page.keyboard.press('Tab');
  expect(await outline()).toBe('-3px');
  expect(await modeAfter()).toBe('rotation');
  expect(await outline()).not.toBe('-3px');
});

test('with no helm the boat has the keys, and Space is left to a focused button', async () => {
  const page = await open(
    '<button>Go</button><a-scene><a-entity keyboard-boat></a-entity><a-entity one-handed-navigator><a-camera></a-camera></a-entity></a-scene>',
  );
  await page.hold('w', 1);
  expect((await read(page, 'boat-physics', 'speed')).speed).toBeGreaterThan(4);
  expect(await page.evaluate(() => head())).toMatchObject(near(0, 1.6, 0));
  await page.focus('button');
  await page.hold('Space', 0.1);
  expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode: 'locomotion' });
});

const ASHORE = `<a-boat id="boat" boat-helm keyboard-boat boat-minimap></a-boat>
  <a-entity one-handed-navigator navigator-settings position="20 0 0"><a-camera></a-camera></a-entity>`;

test('a control used by mouse takes the keys from the page, wherever the pointer goes next', async () => {
  const page = await open(`<a id="link" href="#away">Away</a>
    <a-scene embedded style="height:260px">${ASHORE}</a-scene><div style="height:3000px"></div>`);
  const useThenPress = async (control, ...keys) => {
    await page.focus('#link');
    await page.click(control);
    await page.mouse.move(100, 350);
    for (const key of keys) await page.hold(key, 0.05).then(() => page.frames());
  };
  const isOpen = () => page.evaluate(() => [$('.sh-settings').checkVisibility(), !!$('.sh-full')]);
  await useThenPress('.sh-open', 'ArrowDown');
  expect(await page.$eval('.sh-chosen', (line) => line.textContent)).toBe('Back to start');
  await useThenPress('.sh-help', 'Escape');
  expect(await isOpen()).toEqual([false, false]);
  await useThenPress('.sh-open', 'Enter');
  expect(await isOpen()).toEqual([false, false]);
  await useThenPress('.sh-map');
  expect(await isOpen()).toEqual([false, true]);
  await page.keyboard.press('Escape');
  expect(await isOpen()).toEqual([false, false]);
  expect(await page.evaluate(() => [scrollY, location.hash])).toEqual([0, '']);
});

test('ashore, F opens the map that is shown and no other, and does not enter VR', async () => {
  const page = await open(
    `<a-boat id="other" boat-helm keyboard-boat boat-minimap position="-9 0 0"></a-boat>${ASHORE}`,
  );
  await page.evaluate(() => record('boat-minimap-toggle', 'enter-vr'));
  for (let press = 0; press < 2; press++) await page.hold('f', 0.05);
  expect(await events(page)).toMatchObject([
    { on: 'boat', fullscreen: true },
    { on: 'boat', fullscreen: false },
  ]);
});

test('a key that was down before the navigator started stops flying the camera once it repeats', async () => {
  const page = await open('<a-entity id="rig"><a-camera></a-camera></a-entity>');
  await page.keyboard.down('w');
  await page.run(0.2);
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', ''));
  await page.frames();
  await page.keyboard.down('w');
  await page.run(1);
  const cameraZ = () => page.evaluate(() => $('a-camera').object3D.position.z);
  const stoppedAt = await cameraZ();
  await page.run(1);
  expect(stoppedAt).toBeLessThan(-0.1);
  expect(await cameraZ()).toBeCloseTo(stoppedAt, 2);
});
