const { findSamples } = require('./samples/samples');
const { open } = require('./support/browser');
const { controller, enterAR, events, fingers, near, read } = require('./support/input');

const [, RECIPE] = findSamples().find(([place]) => place.startsWith('docs/devices.md'));
const PHONE = { phone: true, headset: { hands: [], handheld: true } };
const eyes = (page) => page.evaluate(() => head());
const hint = (page) => page.evaluate(() => component('one-handed-navigator').controls.describeModeButton());

test("in a headset, the manual's page leaves the room in view, and a teleport waits for no fade", async () => {
  const page = await open(RECIPE.replace('one-handed-navigator', '$&="seatedHeight: 0.4; showLabel: false"'), {
    headset: { hands: ['right'] },
  });
  await enterAR(page);
  const hand = controller(page, 'right');
  const isRoomClear = () =>
    page.evaluate(() =>
      clock.draw(() => {
        const gl = scene.renderer.getContext();
        const corner = new Uint8Array(4);
        gl.readPixels(2, gl.drawingBufferHeight - 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, corner);
        return corner[3] === 0;
      }),
    );
  await hand.stick(1, 0, 0.5);
  expect(await isRoomClear()).toBe(true);
  await hand.stick(0, 0);
  expect(await eyes(page)).toMatchObject(near(1.5, 1.6, 0));
  await hand.press();
  await hand.press();
  await page.evaluate(() => record('navigator-teleport'));
  await hand.stick(0, 1, 1 / 60);
  expect([(await events(page)).length, await isRoomClear()]).toEqual([1, true]);
});

test.each([
  ['lets touches through', RECIPE],
  ['catches touches', RECIPE.replace('id="overlay"', '$& class="a-no-style"')],
])("on a phone, the manual's page walks, turns and teleports by touch, with an overlay that %s", async (_, markup) => {
  const page = await open(markup, PHONE);
  await enterAR(page);
  const touch = await fingers(page);
  async function push(right, up) {
    await touch.drag(100, 480, right / 2, up / 2);
    await touch.move(100 + right, 480 - up);
    await page.run(0.5);
    await touch.up();
    await page.frames();
  }
  async function nextMode() {
    await page.evaluate(() => $('.sh-mode').addEventListener('click', () => (window.isTapped = true), { once: true }));
    await touch.tap('.sh-mode');
    await page.until(() => window.isTapped && delete window.isTapped);
    await page.frames();
  }
  expect(await hint(page)).toBe('Tap the mode button to change mode');
  await push(0, 80);
  expect(await eyes(page)).toMatchObject(near(0, 1.6, -1.5));
  await nextMode();
  await push(80, 0);
  expect((await eyes(page)).heading).toBeCloseTo(45);
  await nextMode();
  const { target } = await read(page, 'one-handed-navigator', 'target');
  await push(0, 80);
  expect(await eyes(page)).toMatchObject(near(target.x, 1.6, target.z));
});

test('on a phone, a boat is sailed by touch', async () => {
  const page = await open(RECIPE.replace(/<a-entity one-handed.*/, '<a-entity joystick-boat></a-entity>'), PHONE);
  await enterAR(page);
  const touch = await fingers(page);
  const throttle = async () => (await page.frames(), (await read(page, 'boat-physics', 'throttle')).throttle);
  await touch.drag(100, 480, 0, 80);
  expect(await throttle()).toBeCloseTo(1);
  await touch.up();
  expect(await throttle()).toBe(0);
});

test('on a phone with no overlay, no hint names what is not there', async () => {
  const page = await open(RECIPE.replace(/webxr=".*"/, ''), PHONE);
  await enterAR(page);
  expect(await hint(page)).toBe('');
});
