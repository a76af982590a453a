const axe = require('axe-core');
const { open } = require('./support/browser');
const { AFRAME_BUILDS } = require('./support/builds');
const { DRIVERS } = require('./support/drivers');
const { controller, events, fingers } = require('./support/input');
const { layoutProblems, layoutProblemsAtEverySize, resize } = require('./support/layout');
const { isListInHeadset, lastSaid, lines, spiral } = require('./support/places');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const FEW = `<a-entity id="tower" named-place="label: Tower; description: The view" position="0 0 -30"></a-entity>
  <a-entity id="well" named-place="label: Well" position="-12 0 0"></a-entity>
  <a-entity id="gate" named-place="label: Gate" position="0 0 1"></a-entity>`;
const BOAT = '<a-entity id="boat" keyboard-boat boat-minimap boat-pilot></a-entity>';
const onPhone = (markup) =>
  `<meta name="viewport" content="width=device-width"><main><h1>Sea</h1><a-scene>${markup}</a-scene></main>`;

const mode = (page) => page.evaluate(() => component('one-handed-navigator').mode);
const bound = (page, name) => page.evaluate((name) => component(name).destination?.id, name);
async function press(page, ...keys) {
  for (const key of keys) {
    await page.hold(key, 0.05);
    await page.frames(2);
  }
}
async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    window.axe.run('.sh-overlay', { rules: { 'target-size': { enabled: true } } }),
  );
  return found.violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}

describe('the places mode', () => {
  test('is in the cycle only while there is a place, and lists a few flat', async () => {
    const page = await open(RIG + FEW);
    await press(page, 'Space', 'Space', 'Space');
    expect(await lines(page)).toEqual(['Gate, 1 m', '* Well, 12 m', 'Tower, The view, 30 m']);
    expect(await lastSaid(page)).toBe('Places: Well, 12 m');
    await press(page, 'ArrowDown');
    expect(await lastSaid(page)).toBe('Tower, 30 m, The view');
    await press(page, 'Escape');
    expect([await mode(page), await lines(page)]).toEqual(['teleportation', []]);
    await press(page, 'Space');
    await page.evaluate(() => document.querySelectorAll('[named-place]').forEach((el) => el.remove()));
    await page.frames();
    expect([await mode(page), await page.$('.sh-places, .sh-places-open')]).toEqual(['locomotion', null]);
  });

  test('sets out on a held push, hides on the way, and ignores the push that stops it', async () => {
    const page = await open(RIG + FEW, { headset: { hands: ['left'] } });
    const hand = controller(page, 'left');
    await page.enterVR();
    for (let presses = 0; presses < 3; presses++) await hand.press();
    expect(await isListInHeadset(page)).toBe(true);
    await hand.stick(1, 0, 1);
    await hand.stick(0, 0);
    expect([await bound(page, 'one-handed-navigator'), await isListInHeadset(page)]).toEqual(['well', false]);
    await hand.stick(1, 0, 0.5);
    expect([await bound(page, 'one-handed-navigator'), await isListInHeadset(page)]).toEqual([undefined, true]);
    await hand.stick(0, 0);

    await hand.flick(1, 0);
    await page.run(10, 20);
    expect([(await page.evaluate(() => head())).x < -10, await isListInHeadset(page)]).toEqual([true, false]);
    await hand.flick(1, 0);
    expect([await bound(page, 'one-handed-navigator'), await isListInHeadset(page)]).toEqual([undefined, true]);
  });

  test('groups many, repeats, and holds its order and its highlight while things change', async () => {
    const page = await open(RIG + spiral(60, 'named-place', (index) => `group: Bay ${5 - (index % 6)}`));
    await press(page, 'Space', 'Space', 'Space');
    expect((await lines(page)).slice(0, 2)).toEqual(['* Bay 5 (10), 20 m', 'Bay 4 (10), 30 m']);
    await press(page, 'ArrowDown', 'ArrowRight');
    await page.hold('ArrowDown', 3, 20);
    expect((await lines(page)).at(-1)).toBe('* Rock 55, 94 m');
    await page.evaluate(() => ($('#p55').setAttribute('position', '0 0 5'), $('#p1').remove()));
    await page.run(0.6, 10);
    expect((await lines(page)).slice(-2)).toEqual(['Skerry 49, 90 m', '* Rock 55, 5 m']);
    await press(page, 'ArrowLeft');
    expect(await lines(page)).toContain('* Bay 4 (9), 46 m');
  });

  test('leaves the rescue gesture to the settings', async () => {
    const page = await open(RIG.replace('navigator ', 'navigator="hand: right" ') + FEW, { headset: true });
    await page.enterVR();
    await controller(page, 'left').button('x-button', 1);
    await page.run(2.2, 10);
    expect(await mode(page)).toBe('settings');
  });
});

describe('with no navigator, in a headset', () => {
  const scene = (controls) => `<a-entity id="boat" ${controls} boat-camera boat-pilot></a-entity>
    <a-box id="docs" named-place="label: Docs" usable-object="range: 6" position="0 0 -30"></a-box>
    <a-box id="code" named-place="label: Code" position="40 0 0"></a-box>`;
  async function join(name, controls) {
    const page = await open(scene(controls), DRIVERS[name].options);
    const device = await DRIVERS[name].start(page);
    const flick = async (forward, right) => {
      await device.push(forward, right);
      await page.run(0.3, 20);
      await device.release();
      await page.run(0.5, 20);
    };
    await page.run(1.2, 10);
    return { page, device, flick };
  }

  test.each([
    ['the left controller', 'Push the stick'],
    ['one bare hand', 'Pinch and drag'],
  ])('%s is told that a push opens the list, and a later push stops the boat', async (name, push) => {
    const { page, flick } = await join(name, 'keyboard-boat');
    expect(await lastSaid(page)).toBe(`Places ${push} to open`);
    await flick(0, 1);
    expect([await isListInHeadset(page), await bound(page, 'boat-pilot')]).toEqual([true, undefined]);
    await flick(-1, 0);
    await flick(0, 1);
    expect([await isListInHeadset(page), await bound(page, 'boat-pilot')]).toEqual([false, 'code']);
    await flick(1, 0);
    expect([await isListInHeadset(page), await bound(page, 'boat-pilot')]).toEqual([true, undefined]);
    await flick(0, -1);
    expect(await isListInHeadset(page)).toBe(false);
  });

  test.each([
    ['the left controller', 'Press X', 'Press X'],
    ['one bare hand', 'Pinch twice', 'Hold a pinch still'],
  ])('at a helm, %s opens it with the mode button, and it has the stick while open', async (name, first, later) => {
    const { page, device, flick } = await join(name, 'boat-helm');
    await page.evaluate(() => record('usable-use'));
    expect(await lastSaid(page)).toBe(`Places ${first} to open`);
    await device.pressMode();
    await flick(1, 0);
    await flick(-1, 0);
    expect(await page.evaluate(() => worldPosition('#boat').length())).toBe(0);
    await flick(0, 1);
    expect(await bound(page, 'boat-pilot')).toBe('docs');
    await page.evaluate(() => {
      for (let second = 0; second < 30 && component('boat-pilot').destination; second++) clock.run(1, 20);
    });
    // The hint waits its turn behind "Arrived".
    await page.run(3, 10);
    expect(await lastSaid(page)).toBe(`Places ${later} to open`);
    await (device.press ? device.pressMode() : device.push(0, 0));
    await page.run(1.2, 10);
    expect([await isListInHeadset(page), await events(page)]).toEqual([true, []]);
    await device.release();
    await flick(0, -1);
    await device.push(-1, 0);
    await page.run(0.3, 10);
    expect(await page.evaluate(() => component('boat-physics').throttle)).toBeLessThan(-0.5);
  });
});

describe('many plain markers in the settings', () => {
  const rows = (page) => page.$$eval('.sh-settings button', (all) => all.map((row) => row.textContent));

  test('are one row, which opens the list and then gives the stick back', async () => {
    const page = await open(RIG + spiral(200, 'map-marker'));
    await page.evaluate(() => record('map-marker-click'));
    await page.click('.sh-open');
    expect((await rows(page)).filter((row) => /\d|List/.test(row))).toEqual(['List of places']);
    await press(page, 'ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowRight');
    expect([await events(page), await mode(page)]).toMatchObject([[{ on: 'p1' }], 'locomotion']);
    expect(await page.evaluate(() => component('one-handed-navigator').isAvailable('places'))).toBe(false);
  });

  test('are in pages where the mode is left out', async () => {
    const page = await open(RIG.replace('navigator ', 'navigator="modes: locomotion" ') + spiral(20, 'map-marker'));
    await page.click('.sh-open');
    await page.click('::-p-text(More places)');
    expect((await rows(page)).filter((row) => /\d/.test(row))).toHaveLength(8);
  });
});

test('a flat page with no map has a button for the list, which fits every screen and can be searched', async () => {
  const page = await open(onPhone(RIG + spiral(60, 'named-place', () => 'description: A fine spot')), { phone: true });
  expect(await layoutProblemsAtEverySize(page)).toEqual([]);
  await page.focus('.sh-places-open');
  await press(page, 'Enter');
  expect(await layoutProblemsAtEverySize(page, { also: '.sh-places' })).toEqual([]);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('wasd ');
  expect([await lines(page), await lastSaid(page)]).toEqual([[], 'Found: 0']);
  await press(page, 'Escape');
  expect(await page.evaluate(() => [document.activeElement.className, head().z])).toEqual(['sh-places-open', 0]);
  await press(page, 'Enter');
  await page.keyboard.type('ILE 4');
  await press(page, 'ArrowDown', 'Enter');
  expect([await bound(page, 'one-handed-navigator'), await lines(page)]).toEqual(['p24', []]);
});

test.each([
  ['navigator', RIG, 'one-handed-navigator', ['Space', 'Space', 'Space', 'ArrowRight']],
  ['boat', '<a-entity keyboard-boat boat-minimap></a-entity>', null, ['KeyF']],
])("the places module works beside the %s's alone, on A-Frame 1.6", async (part, markup, traveller, keys) => {
  const modules = [part, 'places'].map((name) => `<script type="module" src="/dist/modules/${name}.mjs"></script>`);
  const page = await open(`${modules.join('')}<a-scene></a-scene>`, { scripts: [AFRAME_BUILDS[1.6]] });
  await page.evaluate((markup) => scene.insertAdjacentHTML('beforeend', markup), markup + FEW);
  await page.until(() => [...scene.querySelectorAll('a-entity')].every((el) => el.hasLoaded));
  await page.run(0.5, 10);
  expect(await page.evaluate(() => !!scene.object3D.getObjectByName('place-signs'))).toBe(true);
  await press(page, ...keys);
  if (traveller) return expect(await bound(page, traveller)).toBe('well');
  await page.click('.sh-place[aria-current=true]');
  expect(await lastSaid(page)).toBe('Well, 12 m to the left');
});

describe('the full map', () => {
  const labelProblems = (page) =>
    layoutProblems(page, { also: '.sh-marker, .sh-close, .sh-zoom, .sh-pan, .sh-places' });
  /** Where a label's dot is, in pixels from the middle of the map. */
  const dotOf = (page, selector) =>
    page.$eval(selector, (label) => {
      const side = $('.sh-map').clientWidth;
      return [label.offsetLeft - side / 2, label.offsetTop + 34 - side / 2].map(
        (pixels) => Math.round(pixels / 4) * 4 + 0,
      );
    });

  test('has 2,000 markers with no label on another, and its search sails to any', async () => {
    const page = await open(onPhone(BOAT + spiral(2000, 'map-marker')), { phone: true });
    await page.evaluate(() => record('map-marker-click'));
    await press(page, 'KeyF');
    expect((await page.$$('.sh-marker')).length).toBeGreaterThanOrEqual(3);
    expect(await violations(page)).toEqual([]);
    await page.tap('::-p-aria(Zoom in)');
    expect(await labelProblems(page)).toEqual([]);
    expect(
      await layoutProblemsAtEverySize(page, { also: '.sh-marker, .sh-close, .sh-zoom, .sh-pan, .sh-places' }),
    ).toEqual([]);
    expect(await violations(page)).toEqual([]);
    await resize(page, { width: 288, height: 300 });
    expect(await labelProblems(page)).toEqual([]);
    await page.type('.sh-search', 'wf+');
    await page.run(0.3, 10);
    expect(await page.evaluate(() => [!!$('.sh-full'), component('boat-physics').throttle])).toEqual([true, 0]);
    await press(page, 'Backspace', 'Backspace', 'Backspace');
    await page.keyboard.type('ile 1996');
    await page.tap('.sh-place');
    expect([await events(page), await bound(page, 'boat-pilot'), await page.$('.sh-full')]).toMatchObject([
      [{ on: 'p1996' }],
      'p1996',
      null,
    ]);
  });

  test('zooms and pans by buttons, keys, the wheel and fingers, and opens afresh', async () => {
    const page = await open(onPhone(`${BOAT}<a-entity map-marker="label: A" position="10 0 -10"></a-entity>`), {
      phone: true,
      viewport: { width: 424, height: 600 },
    });
    const dot = () => dotOf(page, '.sh-marker');
    await press(page, 'KeyF');
    expect(await dot()).toEqual([40, -40]);
    await page.tap('::-p-aria(Zoom in)');
    expect(await dot()).toEqual([80, -80]);
    await page.tap('[aria-label$="Look north"]');
    expect(await dot()).toEqual([80, 40]);
    await press(page, 'ArrowRight');
    expect([await dot(), await page.evaluate(() => component('boat-physics').heading)]).toEqual([[-40, 40], 0]);
    await press(page, 'Minus');
    expect(await dot()).toEqual([40, -40]);

    await page.mouse.move(252, 260);
    await page.mouse.wheel({ deltaY: -200 });
    await page.until(() => !$('.sh-pan').hidden);
    expect(await dot()).toEqual([40, -40]);
    const touch = await fingers(page);
    await touch.drag(150, 400, -40, 0);
    await touch.up();
    expect(await dot()).toEqual([0, -40]);
    await touch.down(212, 300);
    await touch.down(212, 360, 1);
    await touch.move(212, 420, 1);
    await touch.cancel();
    expect(await dot()).toEqual([0, -80]);
    await press(page, 'KeyF', 'KeyF');
    expect(await dot()).toEqual([40, -40]);
  });

  test("lists every marker in the boat's own script too", async () => {
    const scripts = ['/node_modules/aframe/dist/aframe-v1.8.0.min.js', '/dist/boat.min.js'];
    const page = await open(BOAT.replace('boat-pilot', '') + spiral(200, 'map-marker'), { scripts });
    await page.evaluate(() => record('map-marker-click'));
    await press(page, 'KeyF');
    expect(await layoutProblems(page, { also: '.sh-marker, .sh-close' })).toEqual([]);
    expect(await page.$$eval('.sh-crowded', (all) => [all.length, all[0].textContent])).toEqual([200, 'Île 0']);
    await page.click('.sh-crowded:last-child');
    expect(await events(page)).toMatchObject([{ on: 'p199' }]);
  });

  test('sails to a plain marker only with the visitor aboard', async () => {
    const page = await open(`<a-boat id="boat" boat-helm keyboard-boat boat-minimap boat-pilot></a-boat>
      <a-entity id="mark" map-marker position="0 0 -30"></a-entity>
      <a-entity one-handed-navigator position="9 0 0"><a-camera></a-camera></a-entity>`);
    await press(page, 'KeyF');
    await page.click('.sh-marker');
    expect([await bound(page, 'boat-pilot'), !!(await page.$('.sh-full'))]).toEqual([undefined, true]);
    await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0.3, z: 0.8 }));
    await page.run(0.3, 10);
    await page.click('.sh-marker');
    expect([await bound(page, 'boat-pilot'), !!(await page.$('.sh-full'))]).toEqual(['mark', false]);
  });
});
