const axe = require('axe-core');
const versionOne = require('../settings/version-1.json');
const { open } = require('./support/browser');
const { controller, events, fingers, moveHead, near, read } = require('./support/input');

const SCENE = `<a-boat id="boat" boat-helm keyboard-boat joystick-boat boat-minimap></a-boat><a-entity id="pier" map-marker="label: Pier" position="9 0 9"></a-entity>
  <a-entity id="rig" one-handed-navigator="movementSpeed: 2.5" navigator-settings position="0 0.3 0.3"><a-camera></a-camera></a-entity>`;
const state = (page, ...properties) => read(page, 'one-handed-navigator', ...properties);
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('aframe-singlehanded')));
const spoken = (page) => page.$eval('[aria-live]', (live) => live.textContent.trim());
const saved = (value) => ({
  prepare: (page) =>
    page.evaluateOnNewDocument((text) => localStorage.setItem('aframe-singlehanded', text), JSON.stringify(value)),
});

async function stepTo(page, hand, label) {
  for (let line = 0; line < 25 && !(await spoken(page)).startsWith(label); line++) await hand.flick(0, -1);
  expect(await spoken(page)).toContain(label);
}

test('in VR, one stick and button change a setting, sound the horn and choose a marker; the setting outlasts a reload', async () => {
  const page = await open(SCENE, { headset: { hands: ['left'] } });
  await page.enterVR();
  const hand = controller(page, 'left');
  await page.evaluate(() => record('boat-horn-start', 'boat-horn-end', 'map-marker-click'));
  for (let press = 0; press < 4; press++) await hand.press();
  expect(await page.evaluate(() => !!scene.object3D.getObjectByName('settings-panel'))).toBe(true);
  await moveHead(page, [0, 1.6, 0], 0, 150);
  expect(
    await page.evaluate(
      () =>
        scene.camera.worldToLocal(
          scene.object3D.getObjectByName('settings-panel').getWorldPosition(new THREE.Vector3()),
        ).z,
    ),
  ).toBeCloseTo(-1.3, 1);
  await stepTo(page, hand, 'Horn');
  await hand.flick(1, 0);
  await stepTo(page, hand, 'Speed');
  await hand.flick(-1, 0);
  expect([await spoken(page), await stored(page)]).toEqual([
    'Speed 2 m/s',
    { version: 1, choices: { movementSpeed: 2 } },
  ]);
  await stepTo(page, hand, 'Pier');
  await hand.flick(1, 0);
  expect(await events(page)).toMatchObject([{ type: 'boat-horn-start' }, { type: 'boat-horn-end' }, { on: 'pier' }]);
  expect(await state(page, 'mode')).toEqual({ mode: 'helm' });
  await page.reload();
  await page.ready();
  expect((await state(page, 'options')).options.movementSpeed).toBe(2);
});

test('on a flat screen, the keyboard alone works the panel', async () => {
  const page = await open(SCENE);
  await page.focus('.sh-open');
  await page.keyboard.press('Enter');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Tab', 'Tab', 'ArrowUp', 'Escape'])
    await page.keyboard.press(key);
  await page.frames();
  expect((await stored(page)).choices).toEqual({ hand: 'left', modesOff: ['locomotion'] });
  expect([await state(page, 'mode'), await page.evaluate(() => document.activeElement.className)]).toEqual([
    { mode: 'rotation' },
    'sh-open',
  ]);
});

test('Enter acts on the highlighted line, the panel says so, and Enter alone still gets round the modes', async () => {
  const page = await open(SCENE);
  const press = async (...keys) => {
    for (const key of keys) await page.hold(key, 0.05).then(() => page.frames());
  };
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 20, y: 0, z: 0 }));
  await press('Enter', 'Enter', 'Enter');
  expect(await page.$eval('.sh-settings', (panel) => panel.innerText)).toContain('Enter acts. Escape closes.');
  await press('Enter');
  expect(await state(page, 'mode')).toEqual({ mode: 'locomotion' });

  // Focus is on "Close", and the highlight moves on from there.
  await page.focus('.sh-open');
  await press('Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  expect((await stored(page)).choices).toEqual({ hand: 'left' });
  await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
  expect((await page.evaluate(() => head())).x).toBeCloseTo(0, 0);
  expect(await state(page, 'mode')).toEqual({ mode: 'locomotion' });
});

test('only the lines that apply are offered, they follow the scene, and a refusal says why', async () => {
  const page = await open(
    '<a-entity one-handed-navigator="modes: locomotion, helm" navigator-settings><a-camera></a-camera></a-entity>',
  );
  const labels = () =>
    page.$$eval('.sh-settings > :is(label, button)', (lines) => lines.map((line) => line.firstChild.data));
  const FOR_BOATS = ['Helm', 'Level horizon', 'Rise and fall with the deck', 'Throttle latch'];
  await page.click('.sh-open');
  expect((await labels()).filter((label) => [...FOR_BOATS, 'Turning', 'Speed'].includes(label))).toEqual(['Speed']);
  const walk = (await page.$$('.sh-settings select'))[2];
  await walk.focus();
  await page.keyboard.press('ArrowUp');
  expect([await walk.evaluate((select) => select.value), await stored(page)]).toEqual(['On', null]);
  expect(await page.$eval('.sh-help', (help) => help.innerText)).toMatch(/^This stays on/);
  expect(await spoken(page)).toMatch(/^This stays on/);

  await page.evaluate(() => scene.insertAdjacentHTML('beforeend', '<a-boat boat-helm position="9 0 0"></a-boat>'));
  await page.until(() => $('a-boat').hasLoaded);
  await page.frames();
  expect(await labels()).toEqual(expect.arrayContaining(FOR_BOATS));
  expect(await page.evaluate(() => document.activeElement.closest('.sh-chosen').firstChild.data)).toBe('Walk');
});

test.each(['flat', 'in VR'])('"Restore defaults" brings back the markup, %s', async (where) => {
  const choices = { ...versionOne.choices, future: 2 };
  const page = await open(SCENE, { headset: { hands: ['left'] }, ...saved({ version: 1, choices }) });
  await page.evaluate(() => record('navigator-settings-change'));
  if (where === 'flat') {
    await page.click('.sh-open');
    await page.click('::-p-text(Restore defaults)');
  } else {
    const hand = controller(page, 'left');
    await page.enterVR();
    await page.evaluate(() => component('one-handed-navigator').setMode('settings'));
    await page.frames();
    for (const forward of [1, 1]) await hand.flick(0, forward);
    expect(await spoken(page)).toBe('Restore defaults');
    await hand.flick(1, 0);
  }
  expect((await state(page, 'options')).options).toMatchObject({ hand: 'auto', movementSpeed: 2.5, seatedHeight: 0 });
  expect([await stored(page), await spoken(page)]).toEqual([
    { version: 1, choices: { future: 2 } },
    'The defaults are back.',
  ]);
  expect((await events(page)).map((event) => event.choices)).toEqual([{}]);
});

test('after a visit by mouse, Space changes the mode again', async () => {
  const page = await open(SCENE);
  await page.click('.sh-open');
  await page.focus('.sh-settings select');
  await page.click('::-p-text(Close)');
  await page.hold('Space', 0.1);
  expect(await state(page, 'mode')).toEqual({ mode: 'rotation' });
});

test('by touch, "Back to start" goes there and closes the panel', async () => {
  const page = await open(SCENE, { phone: true });
  const touch = await fingers(page);
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 20, y: 0, z: 0 }));
  await touch.tap('.sh-open');
  await page.until(() => $('.sh-settings').checkVisibility());
  await touch.tap('::-p-text(Back to start)');
  await page.until(() => !$('.sh-settings').checkVisibility());
  expect(await page.evaluate(() => ({ ...$('#boat').object3D.worldToLocal(worldPosition('#rig')) }))).toMatchObject(
    near(0, 0.3, 0.3, 1),
  );
});

test('a version 1 file overrides the markup, and a visitor whom it shuts out still reaches the panel', async () => {
  const page = await open(SCENE, { headset: true, ...saved(versionOne) });
  await page.enterVR();
  expect((await state(page, 'options')).options).toMatchObject({
    hand: 'left',
    movementSpeed: 1.5,
    modes: ['locomotion', 'teleportation', 'helm', 'use', 'places', 'listen', 'settings'],
  });
  expect((await page.evaluate(() => head())).y).toBeCloseTo(2.3, 1);
  const hand = controller(page, 'right');
  await hand.press();
  expect(await state(page, 'mode')).toEqual({ mode: 'locomotion' });
  await hand.button('a-button', 1);
  await page.run(2.1);
  await hand.button('a-button', 0);
  await stepTo(page, hand, 'Hand');
  await hand.flick(1, 0);
  expect((await stored(page)).choices).toEqual({ ...versionOne.choices, hand: 'right' });
});

test('a visitor may choose to heave, whatever prefers-reduced-motion says', async () => {
  const page = await open(SCENE, { reducedMotion: true, ...saved({ version: 1, choices: { followHeave: true } }) });
  expect((await state(page, 'options')).options.followHeave).toBe(true);
  await page.evaluate(() => $('#rig').removeAttribute('navigator-settings'));
  expect((await state(page, 'options')).options).toMatchObject({
    followHeave: false,
    modes: expect.not.arrayContaining(['settings']),
  });
});

test('blocked storage gives one warning, and choices still apply', async () => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const page = await open(SCENE, { script: `(${block})()` });
  await page.click('.sh-open');
  await (await page.$('.sh-settings select')).select('Left');
  expect((await state(page, 'options')).options.hand).toBe('left');
  expect(page.takeMessages()).toEqual([
    expect.stringMatching(/<a-entity id="rig"> navigator-settings: storage is blocked/),
  ]);
});

test('setStrings replaces words at any time, as text', async () => {
  const page = await open(SCENE, { phone: true });
  await page.evaluate(() =>
    Singlehanded.setStrings({
      lang: 'ar',
      locomotion: 'امشِ',
      modeButton: '<i>{mode}</i>',
      hintTap: 'タップ',
      wlak: 'x',
    }),
  );
  await page.frames();
  expect(
    await page.evaluate(() => [$('.sh-overlay').lang, $('.sh-mode').textContent, $('.sh-notices').textContent]),
  ).toEqual(['ar', '<i>امشِ</i>', 'امشِタップ']);
  expect(page.takeMessages()).toEqual([expect.stringContaining('no string "wlak"')]);
});

test('axe-core finds no violation in any on-screen control', async () => {
  const page = await open(`<main><h1>Boat</h1><a-scene>${SCENE}</a-scene></main>`, { phone: true });
  await page.evaluate(axe.source);
  const audit = async (change) => {
    await page.evaluate(change);
    await page.run(0.3);
    const { violations, passes } = await page.evaluate(() =>
      window.axe.run('.sh-overlay', { rules: { 'target-size': { enabled: true } } }),
    );
    expect(violations.map(({ id, nodes }) => [id, nodes[0].failureSummary])).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain('button-name');
  };
  await audit(() => {});
  await audit(
    () => (
      $('#boat').setAttribute('joystick-boat', 'layout', 'buttons'),
      component('one-handed-navigator').setMode('helm')
    ),
  );
  await audit(() => component('boat-minimap').toggle());
  await audit(() => (component('boat-minimap').toggle(), component('one-handed-navigator').setMode('settings')));
});

test('the markers stand under a heading that says what choosing one does', async () => {
  const page = await open(`${SCENE}<a-entity map-marker="label: Well"></a-entity>
    <a-entity map-marker="label: Shop; showWay: false"></a-entity>`);
  await page.click('.sh-open');
  const lines = await page.$$eval('.sh-settings > :not(.sh-help)', (all) => all.map((line) => line.textContent));
  expect(lines.slice(-6)).toEqual(['Restore defaults', 'Show the way to:', 'Pier', 'Well', 'Choose a place:', 'Shop']);
});
