/* global makeGamepad, makeSource, listSources, sendFrom, tap, wand */
const { open } = require('./support/browser');
const { events, fingers, read } = require('./support/input');

const rig = (attributes = '') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}"><a-camera></a-camera></a-entity>`;
const slowFrame = (page) => page.run(1 / 3, 3);
/** The turns and changes of mode since the last call. */
const actions = async (page) => (await events(page)).map(({ angle, mode }) => angle ?? mode);

async function start(markup, options) {
  const page = await open(markup, options);
  await page.evaluate(() => record('navigator-turn', 'navigator-mode'));
  return page;
}

test('at 3 frames a second, every tap of a key counts once, and in its own mode', async () => {
  const page = await start(rig('modes: rotation, locomotion'));
  async function inOneFrame(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await slowFrame(page);
  }
  for (let frame = 0; frame < 4; frame++) await inOneFrame('d');
  expect(await actions(page)).toEqual([45, 45, 45, 45]);
  await inOneFrame('d', 'd', 'a', 'ArrowLeft');
  expect(await actions(page)).toEqual([45, 45, -45, -45]);
  await inOneFrame('a', 'Space', 'a', 'Space', 'd');
  await inOneFrame();
  expect(await actions(page)).toEqual([-45, 'locomotion', 'rotation', 45]);

  // A key that is held, and repeats, is still one push, which does not carry into the next mode.
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('d').then(() => slowFrame(page));
  await inOneFrame('Space', 'Space', 'w');
  expect(await actions(page)).toEqual([45, 'locomotion', 'rotation']);
});

test('every flick of a finger counts once, whether or not a frame sees it', async () => {
  const page = await start(rig('modes: rotation'), { phone: true });
  const touch = await fingers(page);
  for (const right of [60, -60, -60]) await touch.drag(200, 560, right, 0).then(() => touch.up());
  await slowFrame(page);
  expect(await actions(page)).toEqual([45, -45, -45]);
  for (let flick = 0; flick < 2; flick++) {
    await touch.drag(200, 560, 40, 0);
    await slowFrame(page);
    await touch.move(260, 560);
    await touch.up();
  }
  await touch.drag(200, 560, -60, 0).then(() => touch.cancel());
  await slowFrame(page);
  expect(await actions(page)).toEqual([45, 45]);
});

test('a trigger, a grip or a pinch that comes and goes between frames counts, unless the rig is paused', async () => {
  const page = await start(rig('modeButton: trigger, grip'), { headset: { hands: ['right'] } });
  await page.enterVR();
  const modesAfter = async (act) => (await page.evaluate(act), await slowFrame(page), actions(page));
  await page.evaluate(() => {
    window.wand = xr.controllers.right.inputSource;
    window.tap = (source, action = 'select') => sendFrom(source, `${action}start`, `${action}end`);
  });
  expect(await modesAfter(() => [tap(wand), tap(wand)])).toEqual(['rotation', 'teleportation']);
  expect(await modesAfter(() => tap(wand, 'squeeze'))).toEqual(['locomotion']);
  expect(await modesAfter(() => [$('#rig').pause(), tap(wand), clock.run(1), $('#rig').play()])).toEqual([]);
  expect(
    await modesAfter(() => {
      const hand = makeSource({ profiles: ['generic-hand-select'], gamepad: makeGamepad('xr-standard', 1, 0) });
      listSources(hand);
      for (let pinch = 0; pinch < 2; pinch++) tap(hand);
    }),
  ).toEqual(['rotation']);
  expect(
    await modesAfter(() => {
      for (let pinch = 0; pinch < 2; pinch++) {
        const pointer = makeSource({ handedness: 'none', targetRayMode: 'transient-pointer' });
        listSources(pointer);
        tap(pointer);
        listSources();
      }
    }),
  ).toEqual(['teleportation']);
});

test('a stick that is dragged by mouse follows it, and is released, whatever the page does with the events', async () => {
  const page = await open(`<a-scene><a-entity joystick-boat="show: always"><a-box></a-box></a-entity></a-scene>
    <div id="greedy" style="position:fixed;left:0;top:0;width:320px;height:150px"></div>
    <iframe style="position:fixed;left:320px;top:0;width:320px;height:150px"></iframe>`);
  const throttle = async () => (await page.frames(), (await read(page, 'boat-physics', 'throttle')).throttle);
  async function dragUp(x) {
    await page.mouse.move(x, 260);
    await page.mouse.down();
    await page.mouse.move(x, 100);
    const held = await throttle();
    await page.mouse.up();
    return [held, await throttle()];
  }
  await page.evaluate(() => {
    for (const type of ['pointerup', 'pointermove'])
      $('#greedy').addEventListener(type, (event) => event.stopPropagation());
  });
  expect(await dragUp(200)).toEqual([expect.closeTo(1), 0]);
  expect(await dragUp(440)).toEqual([expect.closeTo(1), 0]);

  // The page's listener is then ahead of ours.
  await page.evaluate(() => {
    $('[joystick-boat]').setAttribute('joystick-boat', 'enabled', false);
    addEventListener('pointerup', (event) => event.stopImmediatePropagation(), true);
    $('[joystick-boat]').setAttribute('joystick-boat', 'enabled', true);
    clock.run(0.1);
  });
  expect(await dragUp(200)).toEqual([expect.closeTo(1), 0]);
});
