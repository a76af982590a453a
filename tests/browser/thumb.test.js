/* global hand, listSources, makeGamepad, makeSource */
const { open } = require('./support/browser');
const { read } = require('./support/input');

const BUTTON = { pinch: 0, left: 5, right: 6, forward: 7, back: 8, tap: 9 };
const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';

/** Enters VR with one Quest hand. */
async function withThumb(markup, profile = 'oculus-hand') {
  const page = await open(markup, { headset: { hands: ['right'] } });
  await page.enterVR();
  await page.evaluate((profile) => {
    window.hand = makeSource({ profiles: [profile, 'generic-hand'], hand: new Map(), gamepad: makeGamepad('', 10, 0) });
    listSources(hand);
  }, profile);
  await page.frames();
  const set = (gesture, value) =>
    page.evaluate((index, value) => (hand.gamepad.buttons[index].pressed = value), BUTTON[gesture], value);
  const make = async (...gestures) => {
    for (const gesture of gestures) {
      await set(gesture, true);
      await page.frames(1);
      await set(gesture, false);
      await page.run(0.35);
    }
  };
  const where = () => page.evaluate(() => head());
  const mode = async () => (await read(page, 'one-handed-navigator', 'mode')).mode;
  const boat = () =>
    page.evaluate(() => (({ throttle, steer }) => ({ throttle, steer }))(component('boat-physics', 'a-boat')));
  return { page, set, make, where, mode, boat };
}

test('a swipe is a pace, two walk on, and the next gesture only stops', async () => {
  const { page, make, where, mode } = await withThumb(RIG);
  await make('forward');
  await page.run(1);
  expect((await where()).z).toBeCloseTo(-0.75, 1);
  await make('forward', 'forward');
  await page.run(3);
  await make('tap');
  const { z } = await where();
  expect(z).toBeLessThan(-11);
  await page.run(1);
  expect([(await where()).z, await mode()]).toEqual([z, 'locomotion']);
});

test('a hand that is lost stops walking, and does not go on when it is found', async () => {
  const { page, make, where } = await withThumb(RIG);
  await make('forward', 'forward');
  await page.evaluate(() => listSources());
  await page.frames(1);
  const { z } = await where();
  await page.evaluate(() => listSources(hand));
  await page.run(1);
  expect((await where()).z).toBe(z);
});

test('taps change the mode, and swipes turn and teleport', async () => {
  const { page, make, where, mode } = await withThumb(RIG);
  await make('tap', 'right', 'right');
  expect((await where()).heading).toBeCloseTo(90, 0);
  await make('tap', 'forward');
  expect((await where()).x).toBeGreaterThan(2);
  await make('tap');
  expect(await mode()).toBe('settings');
  const said = () => page.evaluate(() => $('[aria-live]').lastChild.textContent);
  const first = await said();
  await make('back');
  expect(await said()).not.toBe(first);
});

test('a pinch still drags, and stops what the thumb began', async () => {
  const { page, set, make, where } = await withThumb(RIG);
  await make('forward', 'forward');
  await set('pinch', true);
  await page.frames();
  const { z } = await where();
  await page.evaluate(() => (xr.controllers.right.position.x += 0.1));
  await page.run(1);
  expect(await where()).toMatchObject({ x: expect.closeTo(3, 0), z: expect.closeTo(z, 3) });
});

test.each([
  [
    'with a navigator',
    `<a-boat boat-helm>${RIG.replace('navigator ', 'navigator="modes: helm, rotation" position="0 1 0" ')}</a-boat>`,
  ],
  ['with none', '<a-boat boat-helm boat-settings></a-boat>'],
])('at a helm %s, swipes set a throttle that stays, and a tap cuts it', async (_, markup) => {
  const { page, set, make, boat } = await withThumb(markup);
  await make('forward', 'forward', 'forward', 'back');
  await page.run(2);
  expect(await boat()).toEqual({ throttle: 0.5, steer: 0 });
  await set('right', true);
  await page.run(0.2);
  expect(await boat()).toEqual({ throttle: 0.5, steer: 1 });
  await page.run(0.4);
  expect(await boat()).toEqual({ throttle: 0.5, steer: 0 });
  await make('tap');
  expect(await boat()).toEqual({ throttle: 0, steer: 0 });
  await make('tap');
  expect(await boat()).toEqual({ throttle: 0, steer: 0 });
});

test.each([
  ['another kind of hand', RIG, 'other-hand'],
  ['pinch: false', RIG.replace('navigator ', 'navigator="pinch: false" '), 'oculus-hand'],
])('with %s, those buttons do nothing', async (_, markup, profile) => {
  const { make, where, mode } = await withThumb(markup, profile);
  await make('forward', 'tap');
  expect([(await where()).z, await mode()]).toEqual([expect.closeTo(0, 3), 'locomotion']);
});
