/* global findAction, listSources, makeSource, sendFrom */
const axe = require('axe-core');
const { byHead, byPointer, byTaps, byTrigger, installGaze, locate } = require('./support/board-drivers');
const { open } = require('./support/browser');
const { controller, events, moveHead } = require('./support/input');
const { arrive } = require('./support/tapping');

const rig = (options, settings = 'navigator-settings') =>
  `<a-sky color="skyblue"></a-sky><a-box solid-surface width="200" depth="200" position="0 -0.5 0" color="tan"></a-box>
  <a-entity id="rig" one-handed-navigator="${options}" ${settings}><a-camera></a-camera></a-entity>`;
const BOAT =
  '<a-sea></a-sea><a-boat keyboard-boat joystick-boat boat-helm boat-camera boat-minimap boat-settings></a-boat>';
const saved = (choices) => `localStorage.setItem('aframe-singlehanded', '${JSON.stringify({ version: 1, choices })}')`;
const NO_HANDS = { headset: { hands: [] } };
const DESKTOP = { viewport: { width: 900, height: 600 } };

const where = (page) => page.evaluate(() => head());
const styleOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('aframe-singlehanded'))?.choices.inputStyle);
const countTurns = async (page) => (await events(page)).length;
const isDrawn = (page, name) => page.evaluate((name) => !!scene.object3D.getObjectByName(name)?.visible, name);

async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run('.sh-overlay,.sh-pad', { rules: { 'target-size': { enabled: true } } }),
  );
  expect(violations.map(({ id, nodes }) => [id, nodes[0].failureSummary])).toEqual([]);
}

async function inVR(markup, options) {
  const page = await open(markup, { ...NO_HANDS, ...options });
  await page.enterVR();
  await page.evaluate(() => record('navigator-turn'));
  return byHead(page);
}

describe('the head in VR', () => {
  test('a dwell fires once, at dwellSeconds, and neither the scene nor the words fire', async () => {
    const { page, find, take } = await inVR(rig('inputStyle: head; dwellSeconds: 1'));
    await page.run(3);
    expect(await find('Right', 90)).toBe(true);
    await page.run(3);
    expect(await countTurns(page)).toBe(0);
    await find('Right');
    await page.run(0.9);
    expect(await countTurns(page)).toBe(0);
    await page.run(0.1);
    expect(await countTurns(page)).toBe(1);
    await page.run(4);
    expect(await countTurns(page)).toBe(0);
    await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'dwellSeconds', 0.8));
    await take('Right');
    expect(await countTurns(page)).toBe(1);
  });

  test('Forward goes on straight while the head turns to Stop, which is quick', async () => {
    const { page, find, take } = await inVR(rig('inputStyle: head'));
    await take('Forward');
    await page.run(2);
    await find('Stop');
    await page.run(0.3);
    const stopped = await where(page);
    await page.run(3);
    expect(stopped).toMatchObject({ x: expect.closeTo(0, 0.5), z: (await where(page)).z });
    expect(stopped.z).toBeLessThan(-6);
  });

  test('it is paused and resumed by the head, wherever that has turned', async () => {
    const { page, take, has } = await inVR(rig('inputStyle: head'));
    await take('Pause');
    expect(await has('Forward')).toBe(false);
    await moveHead(page, [0, 1.6, 0], 0, 150);
    await page.run(2);
    expect(await page.evaluate(() => findAction(xr, 'Resume'))).toBe(true);
    await page.run(1.7);
    expect(await page.evaluate(() => findAction(xr, 'Forward'))).toBe(true);
  });

  test.each([
    [0, 0],
    [1, 1],
  ])('with a 4° tremor and steadying %d, %d dwell succeeds', async (steadying, turns) => {
    const { page, find } = await inVR(rig('inputStyle: head'));
    await find('Right');
    await page.evaluate((steadying) => {
      $('#rig').setAttribute('one-handed-navigator', 'steadying', steadying);
      const { x, y } = new THREE.Euler().setFromQuaternion(new THREE.Quaternion(...xr.quaternion.quat), 'YXZ');
      const degrees = THREE.MathUtils.radToDeg;
      clock.run(4, 60, (frame) => turnTo(xr, degrees(x) + 4 * Math.sin((2 * Math.PI * 4 * frame) / 60), degrees(y)));
    }, steadying);
    expect(await countTurns(page)).toBe(turns);
  });

  test('it sails a boat with no navigator', async () => {
    const { page, take } = await inVR(BOAT, { script: saved({ inputStyle: 'head' }) });
    const speed = () => page.evaluate(() => component('boat-physics', 'a-boat').speed);
    await take('Forward', 'Right');
    await page.run(2, 20);
    expect(await speed()).toBeGreaterThan(2);
    expect(await page.evaluate(() => $('a-boat').getAttribute('rotation').y)).toBeCloseTo(-15, -0.5);
    await take('Stop');
    await page.run(4, 20);
    expect(await speed()).toBeLessThan(0.1);
  });
});

describe('a resting pointer', () => {
  test('feedback begins after 150 ms, the words never act, and a new page waits for the pointer to move', async () => {
    const page = await open(rig('inputStyle: head'), DESKTOP);
    const { restAt, has } = byPointer(page);
    const fill = () => page.evaluate(() => +$('[aria-current]').style.getPropertyValue('--sh-fill'));
    await page.run(0.3);
    await restAt(await locate(page, 'More', 'span'), 2);
    expect(await fill()).toBe(0);
    await restAt(await locate(page, 'More', 'svg'), 0.15);
    expect(await fill()).toBeCloseTo(0, 3);
    await page.run(0.35);
    expect(await fill()).toBeCloseTo(0.54, 1);
    await page.shot('head-pointer');
    await audit(page);
    await page.run(5);
    expect(await has('Settings')).toBeTruthy();
    await page.shot('head-pointer-more');
  });

  test('it looks up, down and ahead', async () => {
    const page = await open(rig('inputStyle: head'), DESKTOP);
    const { take } = byPointer(page);
    const pitch = async () => (await page.run(1), page.evaluate(() => $('a-camera').getAttribute('rotation').x));
    await take('More', 'Look', 'Look up', 'Look up');
    expect(await pitch()).toBeCloseTo(40, 1);
    await take('Look ahead', 'Look down');
    expect(await pitch()).toBeCloseTo(-20, 1);
  });

  test('it works the map, the settings button and a list of options', async () => {
    const page = await open(BOAT, { ...DESKTOP, script: saved({ inputStyle: 'head' }) });
    const { take, restOn, restAt } = byPointer(page);
    const isFull = () => page.evaluate(() => !!$('.sh-full'));
    await page.run(0.5);
    const map = await (await page.$('.sh-map')).boundingBox();
    await restAt([map.x + 40, map.y + 40], 2);
    expect(await isFull()).toBe(false);
    await restOn('.sh-map');
    expect(await isFull()).toBe(true);
    await take('Close');
    await restOn('.sh-open');
    await restOn('.sh-settings select', 0.5);
    await page.shot('head-pointer-settings');
    await page.run(0.4);
    const before = await page.evaluate(() => $('.sh-settings select').value);
    const other = await page.evaluate(() => $('.sh-settings option:not(:checked)').text);
    await take(other);
    expect([before === other, await page.evaluate(() => $('.sh-settings select').value)]).toEqual([false, other]);
  });

  test('it closes the map of a page that pauses the scene meanwhile', async () => {
    const page = await open(BOAT, { ...DESKTOP, script: saved({ inputStyle: 'head' }) });
    await page.evaluate(() =>
      scene.addEventListener('boat-minimap-toggle', ({ detail }) => (detail.fullscreen ? scene.pause() : scene.play())),
    );
    await page.run(0.5);
    await byPointer(page).restOn('.sh-map');
    expect(await page.evaluate(() => scene.isPlaying)).toBe(false);
    const { x, y, width, height } = await (await page.$('.sh-full>:nth-child(2)')).boundingBox();
    await page.mouse.move(x + width - 22, y + height / 2);
    await page.until(() => scene.isPlaying);
  });

  test('it scrolls a long panel', async () => {
    const page = await open(rig('inputStyle: head'), { viewport: { width: 640, height: 400 } });
    const { take, restOn } = byPointer(page);
    await restOn('.sh-open');
    await take('Scroll down');
    await page.shot('head-pointer-small');
    expect(await page.evaluate(() => $('.sh-settings').scrollTop)).toBeGreaterThan(50);
  });
});

describe('taps', () => {
  test('the chase view is turned, and put back, with no drag', async () => {
    const page = await open(BOAT, { phone: true, script: saved({ inputStyle: 'taps' }) });
    const { take } = byTaps(page);
    await page.run(1);
    const before = await where(page);
    await take('More', 'Look', 'Look right', 'Look down');
    await page.run(1);
    expect((await where(page)).heading).toBeCloseTo(45, 0);
    expect((await where(page)).y).toBeGreaterThan(before.y + 1);
    await audit(page);
    await take('Look ahead');
    await page.run(1);
    expect(await where(page)).toMatchObject({ heading: expect.closeTo(0, 0), y: expect.closeTo(before.y, 0) });
  });

  test('in VR the trigger takes an action, or walks to the ground, and has no other job', async () => {
    const page = await open(rig('inputStyle: taps; modeButton: trigger'), { headset: { hands: ['right'] } });
    await page.enterVR();
    const { take, pull } = await byTrigger(page);
    await page.evaluate(() => record('navigator-turn', 'navigator-mode'));
    await take('Right', 'Left', 'Left');
    expect((await events(page)).map(({ angle }) => angle)).toEqual([45, -45, -45]);
    await controller(page, 'right').point(-10, -60);
    await pull();
    await arrive(page);
    const { x, z } = await where(page);
    expect(Math.hypot(x, z)).toBeGreaterThan(7);
  });

  test('on a phone, a short last row is centred', async () => {
    const page = await open(`<meta name="viewport" content="width=device-width">${BOAT}`, {
      viewport: { width: 360, height: 640 },
      script: saved({ inputStyle: 'taps' }),
    });
    await page.run(0.5);
    const [[left, top], [x, y]] = [await locate(page, 'Forward'), await locate(page, 'More')];
    expect([x, left < 100, y > top]).toEqual([expect.closeTo(180, 0), true, true]);
  });

  test('selects on the board never bring the offer of a switch', async () => {
    const page = await open(rig('inputStyle: taps'), { headset: { hands: ['right'] } });
    await page.enterVR();
    await (await byTrigger(page)).take(...Array(7).fill('Right'));
    expect(await page.$('.sh-offer')).toBeNull();
  });

  test('a pinch of gaze and pinch takes an action', async () => {
    const page = await open(rig('inputStyle: taps'), { headset: { hands: ['right'] } });
    await page.enterVR();
    await (await byTrigger(page)).has('Right');
    await page.evaluate(() => {
      record('navigator-turn', 'navigator-mode');
      for (let pinches = 0; pinches < 2; pinches++) {
        listSources();
        clock.run(0.1);
        const source = makeSource({ targetRayMode: 'transient-pointer', handedness: 'none' });
        listSources(source);
        sendFrom(source, 'selectstart');
        clock.run(0.1);
        sendFrom(source, 'selectend');
      }
    });
    expect((await events(page)).map(({ angle }) => angle)).toEqual([45, 45]);
  });
});

describe('getting in', () => {
  /** Points a device at the offer's left or right ring. */
  const aimAtRing = (page, device, side, seconds) =>
    page.evaluate(
      `aimAt(${device}, scene.object3D.getObjectByName('access-offer'), ${side * 0.23}, 0); clock.run(${seconds}, 20)`,
    );

  test.each([
    ['on foot', rig('')],
    ['on a boat with no navigator', BOAT],
  ])('%s, the head turns itself on by two rings, and never by one', async (_, markup) => {
    const { page, has } = await inVR(markup);
    await page.run(5.5, 20);
    await aimAtRing(page, 'xr', 1, 4);
    await aimAtRing(page, 'xr', -1, 8);
    expect(await styleOf(page)).toBeUndefined();
    await aimAtRing(page, 'xr', 1, 2);
    expect(await styleOf(page)).toBe('head');
    expect(await page.evaluate(() => scene.object3D.getObjectByName('action-board').rotation.y)).toBeCloseTo(0, 2);
    expect([await isDrawn(page, 'access-offer'), await has('Forward')]).toEqual([false, true]);
  });

  test('a trigger turns taps on by two rings, and keeps the beam', async () => {
    const page = await open(rig(''), { headset: { hands: ['left', 'right'] } });
    await page.enterVR();
    const { pull } = await byTrigger(page);
    await page.run(5.5, 20);
    for (const side of [-1, -1, 1]) {
      expect(await styleOf(page)).toBeUndefined();
      await aimAtRing(page, 'xr.controllers.right', side, 0.5);
      await pull();
    }
    expect(await styleOf(page)).toBe('taps');
    await controller(page, 'left').point(-40, 60);
    await controller(page, 'right').point(-40, -60);
    await page.run(0.5, 20);
    expect(await page.evaluate(() => scene.object3D.getObjectByName('access-cursor').position.x)).toBeGreaterThan(0.5);
  });

  test('nothing is offered with no settings, or to someone who uses the stick', async () => {
    const page = await open(rig('', ''), { headset: { hands: ['right'] } });
    await page.enterVR();
    await page.evaluate(installGaze);
    await page.run(6, 20);
    expect(await isDrawn(page, 'access-offer')).toBe(false);
    await page.evaluate(() => $('#rig').setAttribute('navigator-settings', ''));
    await page.run(6, 20);
    expect(await isDrawn(page, 'access-offer')).toBe(true);
    await controller(page, 'right').flick(0, 1);
    await page.run(6, 20);
    expect(await isDrawn(page, 'access-offer')).toBe(false);
  });

  test('a pointer that cannot click rests on the settings button, and then on a ring', async () => {
    const page = await open(rig(''), DESKTOP);
    const { restOn, restAt } = byPointer(page);
    await restOn('.sh-open', 6);
    await restAt([150, 36], 4);
    await page.shot('head-offer');
    await audit(page);
    expect(await styleOf(page)).toBeUndefined();
    await restOn('.sh-head-offer', 2.5);
    expect([await styleOf(page), await page.$('.sh-head-offer')]).toEqual(['head', null]);
  });

  test('someone who has just clicked is offered nothing', async () => {
    const page = await open(rig(''), DESKTOP);
    await page.mouse.click(400, 100);
    await byPointer(page).restOn('.sh-open', 6);
    expect(await page.$('.sh-head-offer')).toBeNull();
  });

  test('the head can choose another style, and gets its own back if that is of no use', async () => {
    const { page, take, has } = await inVR(rig(''), { script: saved({ inputStyle: 'head' }) });
    await take('More', 'Settings', 'Accessibility presets', 'One switch', 'On');
    await page.run(45, 10);
    expect([await styleOf(page), await has('Pause')]).toEqual(['head', true]);
  });
});
