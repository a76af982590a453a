const axe = require('axe-core');
const versionOne = require('../settings/version-1.json');
const { open } = require('./support/browser');
const { controller, fingers, read } = require('./support/input');
const { layoutProblems } = require('./support/layout');

const ALONE = `<a-sea quality="low"></a-sea>
  <a-boat id="boat" keyboard-boat joystick-boat boat-helm boat-camera boat-minimap boat-settings></a-boat>`;
const rig = (more = '') =>
  `<a-entity id="rig" one-handed-navigator ${more} position="0 0.3 0.3"><a-camera></a-camera></a-entity>`;
const ROWS = ['Boat top speed', 'Boat acceleration', 'Boat turning', 'Boat rocking', 'Boat paint'];
const ACCESS = ['Accessibility presets', 'Accessibility options'];
const WEATHER = `window.told = [];
  Singlehanded.registerSetting('weather', {
    label: 'Weather', options: [{ value: 0, label: 'Calm' }, { value: 1, label: 'Rough' }], change: (value) => told.push(value),
  });`;

const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('aframe-singlehanded')).choices);
const saved = (choices) => ({
  prepare: (page) =>
    page.evaluateOnNewDocument(
      (text) => localStorage.length || localStorage.setItem('aframe-singlehanded', text),
      typeof choices === 'string' ? choices : JSON.stringify({ version: 1, choices }),
    ),
});
const lines = (page) => page.$$eval('.sh-settings :is(label, button)', (all) => all.map((one) => one.firstChild.data));
const spoken = (page) => page.$eval('[aria-live]', (live) => live.lastChild?.textContent.trim());
const boat = (page) => read(page, 'boat-physics', 'speed', 'turnRate', 'throttle', 'steer');
const isInHeadset = (page) => page.evaluate(() => !!scene.object3D.getObjectByName('settings-panel'));
const shot = (page, name) => process.env.SCREENSHOTS && page.shot(`boat-settings-${name}`);
const paints = (page) =>
  page.$$eval('a-boat', (all) => all.map((el) => el.getObject3D('boat').children[1].material.color.getHexString()));
async function restore(page) {
  // At the panel's lower edge, the footer would be over it.
  await page.$eval('.sh-settings', (panel) => (panel.scrollTop = panel.scrollHeight));
  await page.click('.sh-settings ::-p-text(Restore defaults)');
}
const choose = (page, label, option) => page.select(`::-p-xpath(//label[starts-with(., "${label}")]/select)`, option);

test("with no navigator, the keys work the boat's own panel and not the boat; axe finds nothing; choices last", async () => {
  const page = await open(ALONE, { script: WEATHER, viewport: { width: 1024, height: 640 } });
  await page.focus('.sh-open');
  await page.keyboard.press('Enter');
  expect(await lines(page)).toEqual(['Close', ...ACCESS, ...ROWS, 'Weather', 'Restore defaults']);
  for (const key of ['s', 's', 'ArrowDown', 'ArrowLeft', 'a', 'w', 'w', 'w', 'w', 'w', 'Enter'])
    await page.hold(key, 0.1);
  expect([await stored(page), await boat(page)]).toEqual([
    { boatSpeed: 0.5, 'page:weather': 1 },
    { speed: 0, turnRate: 0, throttle: 0, steer: 0 },
  ]);
  await shot(page, 'desktop');
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await axe.run('.sh-overlay')).violations)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await lines(page)).toEqual([]);
  await page.reload();
  await page.ready();
  await page.hold('w', 8, 20);
  expect([(await boat(page)).speed, await page.evaluate(() => window.told)]).toEqual([expect.closeTo(3, 2), [1]]);
});

test.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])('on a phone of %j it opens by touch and fits, and a drag beside it does not sail', async (viewport) => {
  const markup = `<meta name="viewport" content="width=device-width"><a-scene>${ALONE}</a-scene>`;
  const page = await open(markup, { phone: true, viewport });
  const touch = await fingers(page);
  const dragThrottle = async () => {
    await touch.drag(viewport.width - 160, viewport.height - 90, 0, 60);
    await page.frames();
    const { throttle } = await boat(page);
    await touch.up();
    await page.frames();
    return throttle;
  };
  await touch.tap('.sh-open');
  await page.frames();
  await shot(page, viewport.width);
  expect([await layoutProblems(page), await dragThrottle()]).toEqual([[], 0]);
  await touch.tap('.sh-settings button');
  await page.frames();
  expect(await dragThrottle()).toBeGreaterThan(0.5);
});

test("choices are shares of the author's values, take hold with no jolt, and go with the component", async () => {
  const ferry = '<a-boat id="ferry" position="500 0 0" boat-physics="maxSpeed: 2; throttle: 1" boat-settings></a-boat>';
  const other = '<a-boat id="other" position="-500 0 0" boat-physics="throttle: 1"></a-boat>';
  const page = await open(
    `<a-boat id="boat" boat-physics="throttle: 1; steer: 1" boat-settings></a-boat>${ferry}${other}`,
  );
  /** Each boat's speed after a while, the first one's turn rate, and its greatest change of speed in a frame. */
  const settle = () =>
    page.evaluate(() => {
      const all = [...document.querySelectorAll('a-boat')].map((el) => el.components['boat-physics']);
      let jolt = 0;
      clock.run(9, 30, () => {
        jolt = Math.max(jolt, Math.abs(all[0].speed - (window.last ?? 0)));
        window.last = all[0].speed;
      });
      return { speeds: all.map(({ speed }) => +speed.toFixed(1)), turnRate: Math.round(all[0].turnRate), jolt };
    });
  const { jolt: fromRest } = await settle();
  await page.click('.sh-open');
  await choose(page, 'Boat top speed', '50%');
  await choose(page, 'Boat turning', '200%');
  const slowed = await settle();
  expect(slowed).toMatchObject({ speeds: [3, 1, 6], turnRate: 90 });
  expect(slowed.jolt).toBeLessThan(fromRest);
  expect(await page.evaluate(() => component('boat-physics').data.maxSpeed)).toBe(6);

  await page.evaluate(() => $('#boat').setAttribute('boat-physics', 'maxSpeed', 8));
  expect((await settle()).speeds).toEqual([4, 1, 6]);
  await page.evaluate(() => $('#boat').setAttribute('boat-settings', 'enabled', false));
  expect(await settle()).toMatchObject({ speeds: [8, 1, 6], turnRate: 45 });
  await page.evaluate(() => $('#ferry').removeAttribute('boat-settings'));
  expect([(await settle()).speeds, await page.$('.sh-open')]).toEqual([[8, 2, 6], null]);
});

test('half the acceleration takes twice as long, and rocking fades to nothing while the boat rides the sea', async () => {
  const page = await open(
    `<a-sea quality="low" wave-height="1"></a-sea><a-boat id="boat" boat-settings></a-boat><a-boat position="50 0 0"></a-boat>`,
    saved({ boatAcceleration: 0.5 }),
  );
  const sway = (seconds) =>
    page.evaluate((seconds) => {
      const { position, rotation } = $('#boat').object3D;
      const most = { tilt: 0, step: 0, y: 0 };
      clock.run(seconds, 60, () => {
        most.tilt = Math.max(most.tilt, Math.hypot(rotation.x, rotation.z));
        most.step = Math.max(most.step, Math.abs(rotation.z - (window.last ?? rotation.z)));
        most.y = Math.max(most.y, Math.abs(position.y));
        window.last = rotation.z;
      });
      return most;
    }, seconds);
  const before = await sway(6);
  await page.click('.sh-open');
  await choose(page, 'Boat rocking', 'Off');
  expect((await sway(1.1)).step).toBeLessThan(1.5 * before.step);
  const after = await sway(4);
  expect([before.tilt > 0.02, after.tilt, after.y > 0.1]).toEqual([true, 0, true]);
  const speeds = await page.$$eval('a-boat', (all) =>
    all.map((el, index) => {
      el.setAttribute('boat-physics', 'throttle', 1);
      clock.run(index ? 0.5 : 1);
      return el.components['boat-physics'].speed;
    }),
  );
  expect(speeds[0]).toBeCloseTo(speeds[1], 5);
});

test("paint is for the boats with the component alone, among instanced ones, and outlasts the author's", async () => {
  const boats = [0, 1, 2, 3, 4, 5].map(
    (at) => `<a-boat position="${at * 3 - 6} 0 -9" ${at === 4 ? 'boat-settings' : ''}></a-boat>`,
  );
  const page = await open(boats.join(''), saved({ boatPaint: 'blue' }));
  await page.evaluate(() => $('[boat-settings]').setAttribute('color', 'lime'));
  await shot(page, 'paint');
  expect(await paints(page)).toEqual(['c8372d', 'c8372d', 'c8372d', 'c8372d', '1f5fbf', 'c8372d']);
  await page.click('.sh-open');
  await restore(page);
  expect([(await paints(page))[4], await stored(page)]).toEqual(['00ff00', {}]);
});

test('only the rows that have an effect are offered', async () => {
  const page = await open('<a-box boat-physics="acceleration: 1" boat-settings></a-box>');
  await page.click('.sh-open');
  expect(await lines(page)).toEqual(['Close', ...ACCESS, 'Boat top speed', 'Boat turning', 'Restore defaults']);
});

test("the rows join a navigator's panel; a version 1 file and another tab's choices stay whole", async () => {
  const page = await open(ALONE + rig('navigator-settings'), saved(versionOne.choices));
  await page.evaluate(() => record('boat-settings-change'));
  await page.click('.sh-open');
  expect([(await page.$$('.sh-open')).length, await lines(page)]).toEqual([
    1,
    expect.arrayContaining([...ROWS, 'Hand']),
  ]);
  await page.evaluate(() => {
    const file = JSON.parse(localStorage.getItem('aframe-singlehanded'));
    localStorage.setItem(
      'aframe-singlehanded',
      JSON.stringify({ ...file, choices: { ...file.choices, boatTurning: 2 } }),
    );
  });
  await choose(page, 'Boat paint', 'Green');
  await choose(page, 'Hand', 'Right');
  expect(await stored(page)).toEqual({ ...versionOne.choices, hand: 'right', boatPaint: 'green', boatTurning: 2 });
  expect(await page.evaluate(() => record.log)).toEqual([
    { type: 'boat-settings-change', on: 'boat', choices: { boatPaint: 'green' } },
  ]);

  await page.evaluate(() => $('#rig').removeAttribute('navigator-settings'));
  await page.frames();
  await page.click('.sh-open');
  expect(await lines(page)).toEqual(['Close', 'Horn', 'Back to start', ...ACCESS, ...ROWS, 'Restore defaults']);
  await restore(page);
  expect(await stored(page)).toMatchObject({ ...versionOne.choices, hand: 'right' });
  expect((await paints(page))[0]).toBe('c8372d');
});

test.each([
  ['{', rig('navigator-settings'), /settings are damaged/],
  [{ boatPaint: 'toString', boatSpeed: 99 }, '', /saved boatPaint is damaged/],
])('storage that holds %j gets one warning', async (choices, more, warning) => {
  const page = await open(ALONE + more, saved(choices));
  expect(page.takeMessages()).toEqual([expect.stringMatching(warning)]);
  expect((await read(page, 'boat-settings', 'choices')).choices).toEqual(more ? {} : { boatSpeed: 2 });
});

describe('in VR', () => {
  const STEREO = { viewport: { width: 1200, height: 640 } };

  test('a navigator with no settings of its own gets them as its last mode', async () => {
    const page = await open(ALONE + rig(), { headset: { hands: ['left'] } });
    await page.enterVR();
    const hand = controller(page, 'left');
    for (let press = 0; press < 4; press++) await hand.press();
    for (let line = 0; line < 5; line++) await hand.flick(0, -1);
    await hand.flick(1, 0);
    expect([await spoken(page), (await boat(page)).speed]).toEqual(['Boat top speed 125%', 0]);
    await page.evaluate(() => $('#boat').removeAttribute('boat-settings'));
    await page.frames();
    expect([await isInHeadset(page), await read(page, 'one-handed-navigator', 'mode')]).toEqual([
      false,
      { mode: 'locomotion' },
    ]);
  });

  test.each([
    ['alone', '', 1],
    ['after the places', '<a-box named-place="label: Pier" position="9 0 -30"></a-box>', 2],
  ])(
    'with no navigator, one controller is told how to open them, %s, and does not steer',
    async (name, more, presses) => {
      const page = await open(ALONE + more, { headset: { hands: ['left'], stereo: true }, ...STEREO });
      await page.enterVR();
      await page.run(presses > 1 ? 6 : 1.5);
      await shot(page, `hint-${presses}`);
      expect(await spoken(page)).toMatch(presses > 1 ? /Settings.*list of places/ : /Settings.*Press X/);
      const hand = controller(page, 'left');
      for (let press = 0; press < presses; press++) await hand.press();
      for (let line = 0; line < 3; line++) await hand.flick(0, -1);
      await hand.flick(-1, 0);
      await shot(page, `vr-${presses}`);
      expect(await page.$eval('.sh-announcement', (hint) => hint.hidden)).toBe(true);
      expect([await isInHeadset(page), await stored(page)]).toEqual([true, { boatSpeed: 0.75 }]);
      for (let line = 0; line < 3; line++) await hand.flick(0, 1);
      await hand.stick(1, 0, 0.5);
      expect([await isInHeadset(page), await boat(page)]).toEqual([
        false,
        { speed: 0, turnRate: 0, throttle: 0, steer: 0 },
      ]);
      await hand.stick(0, 0);
      await hand.stick(0, 1, 0.5);
      expect((await boat(page)).throttle).toBe(1);
    },
  );

  test('a bare hand opens them with a double pinch, and works them by dragging', async () => {
    const page = await open(ALONE, { headset: { hands: ['right'] } });
    await page.enterVR();
    await page.evaluate(() => (xr.primaryInputMode = 'hand'));
    await page.frames();
    const pinch = (x = 0, z = 0) =>
      page.evaluate(
        (x, z) => {
          const hand = xr.hands.right;
          const move = (way) =>
            hand.position.set(hand.position.x + way * x, hand.position.y, hand.position.z + way * z);
          for (const step of [
            () => hand.updatePinchValue(1),
            () => move(1),
            () => hand.updatePinchValue(0),
            () => move(-1),
          ]) {
            step();
            clock.run(0.05);
          }
        },
        x,
        z,
      );
    await pinch();
    await pinch();
    for (let line = 0; line < 3; line++) await pinch(0, 0.1);
    await pinch(0.1, 0);
    expect([await isInHeadset(page), await stored(page), await boat(page)]).toEqual([
      true,
      { boatSpeed: 1.25 },
      { speed: 0, turnRate: 0, throttle: 0, steer: 0 },
    ]);
  });
});
