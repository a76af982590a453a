/* global heard */
const { open, serve, visit, AFRAME_BUILDS, BUNDLE } = require('./support/browser');
const { SIZES, settle } = require('./support/layout');

const SCENE = `<a-scene webxr="optionalFeatures: hand-tracking" background="color: skyblue">
  <a-box position="0 1 -4" color="tomato"></a-box><a-camera></a-camera></a-scene>`;
const SCRIPTS = ['/examples/shared/emulate.js', AFRAME_BUILDS['1.8'], BUNDLE];
const viewport = { width: 900, height: 560 };

async function openEmulated(query = '', { markup = SCENE, ...options } = {}) {
  const tags = SCRIPTS.map((file) => `<script src="${file}"></script>`).join('');
  const spy =
    "window.heard = []; for (const type of ['keydown', 'keyup']) addEventListener(type, ({ code }) => heard.push(`${type} ${code}`), true);";
  serve(
    '/emulated.html',
    `<!doctype html><html lang="en"><head>${tags}<script>${spy}</script></head><body>${markup}</body></html>`,
  );
  return visit(`/emulated.html?emulate${query}`, options.phone ? options : { viewport, ...options });
}

async function enterEmulated(...values) {
  const page = await openEmulated(...values);
  await page.enterVR();
  return page;
}

/** What the XR session reports of its input sources. */
const sources = (page) =>
  page.evaluate(() =>
    [...scene.xrSession.inputSources].map(({ handedness, hand, gamepad }) => ({
      handedness,
      isBare: Boolean(hand),
      stick: gamepad.axes.slice(2).map((value) => Math.round(value * 100) / 100 + 0),
      down: gamepad.buttons.flatMap((button, index) => (button?.pressed ? [index] : [])),
    })),
  );
const control = (name) => `[data-control="${name}"]`;

async function drag(page, [x, y], [right, down], button = 'left') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + right, y + down);
  await page.mouse.up({ button });
  await page.frames();
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

test('without ?emulate it loads nothing', async () => {
  const page = await open(SCENE, { scripts: SCRIPTS });
  expect(await page.evaluate(() => [typeof IWER, typeof xr, $('.emulator')])).toEqual(['undefined', 'undefined', null]);
});

test.each(['left', 'right'])('keys work the %s controller, which is the only one', async (handedness) => {
  const page = await enterEmulated(`=${handedness}`);
  for (const [keys, stick, down] of [
    [['KeyW'], [0, -1], []],
    [['ArrowDown', 'KeyD'], [0.71, 0.71], []],
    [['KeyA', 'Space'], [-1, 0], [4]],
    [
      ['KeyE', 'KeyR', 'KeyC', 'KeyQ'],
      [0, 0],
      [0, 1, 3, 5],
    ],
    [[], [0, 0], []],
  ]) {
    for (const key of keys) await page.keyboard.down(key);
    await page.frames();
    expect(await sources(page)).toEqual([{ handedness, isBare: false, stick, down }]);
    for (const key of keys) await page.keyboard.up(key);
  }
});

test('its keys reach the page only outside the session, and the page never misses a release', async () => {
  const page = await openEmulated();
  await page.keyboard.down('KeyS');
  await page.enterVR();
  await page.keyboard.up('KeyS');
  for (const key of ['KeyW', 'Space', 'KeyF', 'KeyH', 'Escape']) await page.keyboard.press(key);
  await page.until(() => !scene.xrSession);
  await page.frames();
  await page.keyboard.press('KeyD');
  expect(await page.evaluate(() => heard)).toEqual(
    ['KeyS', 'KeyH', 'KeyD'].flatMap((key) => [`keydown ${key}`, `keyup ${key}`]),
  );
  expect(await page.evaluate(() => $('.emulator').checkVisibility())).toBe(false);
});

test('a tap between two frames is not lost, and losing focus releases everything', async () => {
  const page = await enterEmulated();
  await page.evaluate(() => scene.xrSession.addEventListener('selectstart', () => heard.push('select')));
  await page.keyboard.press('KeyE');
  await page.keyboard.down('KeyW');
  await page.frames();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.frames();
  expect(await page.evaluate(() => heard)).toEqual(['select']);
  expect(await sources(page)).toMatchObject([{ stick: [0, 0], down: [] }]);
});

test('a drag turns the head and the hand, and a right-drag the hand alone', async () => {
  const page = await enterEmulated();
  const headings = () =>
    page.evaluate(() => {
      const { y, w } = xr.controllers.right.quaternion;
      return [head().heading, THREE.MathUtils.radToDeg(-2 * Math.atan2(y, w))].map(Math.round);
    });
  await drag(page, [400, 100], [157, 0]);
  expect(await headings()).toEqual([45, 45]);
  await drag(page, [500, 100], [-314, 0], 'right');
  expect(await headings()).toEqual([45, -45]);
  await page.hold('KeyL', Math.PI / 6);
  await page.frames();
  expect((await headings())[0]).toBeCloseTo(90, -1);
});

test('the mouse alone works the stick, the buttons and every option', async () => {
  const page = await enterEmulated();
  const stick = await centreOf(page, '.emulator-stick');
  await page.click(control('left'));
  await drag(page, stick, [0, -80]);
  expect(await sources(page)).toEqual([{ handedness: 'left', isBare: false, stick: [0, 0], down: [] }]);

  await page.click(control('hold'));
  await page.click(control('grip'));
  await drag(page, stick, [0, -80]);
  expect(await sources(page)).toMatchObject([{ stick: [0, -1], down: [1] }]);
  await page.click(control('hold'));
  await page.click(control('stereo'));
  await page.frames();
  expect(await sources(page)).toMatchObject([{ stick: [0, 0], down: [] }]);
  expect(await page.evaluate(() => scene.renderer.xr.getCamera().cameras.map(({ viewport }) => viewport.z))).toEqual([
    306, 306,
  ]);

  await page.keyboard.down('Space');
  await page.frames();
  expect(await sources(page)).toMatchObject([{ down: [4] }]);
  await page.click(control('exit'));
  await page.until(() => !scene.xrSession);
});

test('at every size the panel is beside the whole view, which is not stretched, and its controls fit', async () => {
  const page = await enterEmulated();
  for (const size of SIZES) {
    await page.setViewport(size);
    await settle(page);
    await page.frames();
    const seen = await page.evaluate(() => {
      const [view, panel] = [scene.canvas, $('.emulator-panel')].map((el) => el.getBoundingClientRect());
      const [eye] = scene.renderer.xr.getCamera().cameras;
      const fits = (el) => el.scrollWidth <= el.clientWidth && el.getBoundingClientRect().right <= innerWidth;
      const isInSight = (el) => el.getBoundingClientRect().bottom <= innerHeight;
      return {
        isBeside: view.right <= panel.left + 1 || view.bottom <= panel.top + 1,
        isLarge: view.width * view.height >= (innerWidth * innerHeight) / 2,
        stretch: eye.projectionMatrix.elements[5] / eye.projectionMatrix.elements[0] / (view.width / view.height),
        clipped: [...document.querySelectorAll('.emulator-panel button')]
          .filter((el) => !fits(el) || !(el.closest('details') || isInSight(el)))
          .map((el) => el.textContent),
      };
    });
    expect([size, seen]).toEqual([size, { isBeside: true, isLarge: true, stretch: expect.closeTo(1), clipped: [] }]);
  }
});

test('on a phone, a finger works the stick', async () => {
  const page = await enterEmulated('', { phone: true });
  const [x, y] = await centreOf(page, '.emulator-stick');
  await page.touchscreen.touchStart(x, y);
  await page.touchscreen.touchMove(x + 80, y);
  await page.evaluate(() => clock.draw());
  await page.frames();
  expect(await sources(page)).toMatchObject([{ stick: [1, 0] }]);
  await page.touchscreen.touchEnd();
  await page.frames();
  expect(await sources(page)).toMatchObject([{ stick: [0, 0] }]);
});

test('with a bare hand, the stick pinches and drags 10 cm, and Space pinches twice', async () => {
  const page = await enterEmulated('=hand');
  await page.evaluate(() =>
    scene.xrSession.addEventListener('selectstart', () => heard.push(xr.hands.right.position.z)),
  );
  await page.keyboard.down('KeyW');
  await page.frames(4);
  expect(await sources(page)).toMatchObject([{ isBare: true, down: [0] }]);
  expect(await page.evaluate(() => xr.hands.right.position.z - heard.pop())).toBeCloseTo(-0.1, 5);
  await page.keyboard.up('KeyW');
  await page.frames();
  await page.keyboard.press('Space');
  await page.run(0.3);
  expect(await page.evaluate(() => heard.length)).toBe(2);
});

test('a scene that does not track hands gets a controller instead', async () => {
  const page = await enterEmulated('=hand', { markup: '<a-scene></a-scene>' });
  expect(await sources(page)).toMatchObject([{ handedness: 'right', isBare: false }]);
  expect(await page.$eval(control('hand'), (button) => button.disabled)).toBe(true);
});

test.each(['left', 'hand'])('with ?emulate=%s, the keys walk a navigator and change its mode once', async (input) => {
  const markup = '<a-scene><a-entity one-handed-navigator><a-camera></a-camera></a-entity></a-scene>';
  const page = await enterEmulated(`=${input}`, { markup });
  await page.hold('KeyW', 1);
  await page.run(0.5);
  expect((await page.evaluate(() => head())).z).toBeCloseTo(-3, 0);
  await page.keyboard.press('Space');
  await page.run(0.5);
  expect(await page.evaluate(() => component('one-handed-navigator').mode)).toBe('rotation');
});
