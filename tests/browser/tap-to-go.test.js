const { open } = require('./support/browser');
const { events, fingers } = require('./support/input');
const { arrive, onScreen, tapAt } = require('./support/tapping');

const QUAY = `<a-sea wave-height="0"></a-sea>
  <a-box solid-surface position="0 0 -5" width="6" height="1" depth="14" color="tan"></a-box>
  <a-box solid-surface position="-2 2 -8" width="2" height="3" depth="0.2" color="teal"></a-box>
  <a-box id="near" usable-object position="0.4 1.8 -1.5" scale="0.2 0.2 0.2"></a-box>
  <a-box id="nearer" usable-object position="-0.3 1.8 -1" scale="0.1 0.1 0.1"></a-box>
  <a-box id="far" usable-object position="2 2.5 -9" scale="0.5 0.5 0.5"></a-box>
  <a-entity id="rig" position="0 0.5 0" one-handed-navigator="inputStyle: taps"><a-camera></a-camera></a-entity>`;

const where = (page) => page.evaluate(() => head());
const said = (page) => page.evaluate(() => $('[aria-live]').lastChild?.textContent.trim());
const isMarked = (page) => page.evaluate(() => scene.object3D.getObjectByName('tap-marker').visible);
const at = (x, z) => ({ x: expect.closeTo(x, 0), z: expect.closeTo(z, 0) });

test('a tap on the ground walks there, with a marker and no chatter', async () => {
  const page = await open(QUAY, { phone: true });
  await tapAt(page, [0.5, 0.5, -6]);
  await page.run(0.5);
  expect(await isMarked(page)).toBe(true);
  await page.shot('tap-marker');
  await arrive(page);
  await page.frames();
  expect(await where(page)).toMatchObject(at(0.5, -6));
  expect(await isMarked(page)).toBe(false);
  expect(await page.evaluate(() => $('[aria-live]').textContent)).not.toMatch(/that place/);
});

test('a click on a wall walks up to it', async () => {
  const page = await open(QUAY);
  await page.mouse.click(...(await onScreen(page, [-2, 3, -7.9])));
  await page.frames();
  await arrive(page);
  expect(await where(page)).toMatchObject(at(-2, -7.3));
});

test('the water and the sky are answered, and stop a walk', async () => {
  const page = await open(QUAY, { phone: true });
  await tapAt(page, [0, 0, -40]);
  expect(await said(page)).toBe('You cannot walk on the water');
  await tapAt(page, [0, 9, -30]);
  expect(await said(page)).toBe('Tap the ground to walk there');
  expect(await where(page)).toMatchObject(at(0, 0));
  await tapAt(page, [0, 0.5, -10]);
  await page.run(1);
  await tapAt(page, [0, 9, -30]);
  const { z } = await where(page);
  await page.run(1);
  expect([z < -1, (await where(page)).z]).toEqual([true, z]);
});

test('a drag looks about and is no tap, even if it ends where it began', async () => {
  const page = await open(QUAY, { phone: true });
  const touch = await fingers(page);
  const [x, y] = await onScreen(page, [0, 0.5, -11]);
  await touch.drag(x, y, 60, 0);
  await touch.move(x, y);
  await touch.up();
  await page.run(1);
  expect(await where(page)).toMatchObject(at(0, 0));
});

test.each(['', 'cursor="rayOrigin: mouse"'])(
  'a tap uses what is in range once, and goes to what is not: %s',
  async (cursor) => {
    const page = await open(`<a-scene ${cursor}>${QUAY}</a-scene>`);
    const click = async (point) => {
      await page.mouse.move(...(await onScreen(page, point)));
      await page.frames(10);
      await page.mouse.down();
      await page.mouse.up();
      await page.frames();
    };
    await page.evaluate(() => record('usable-use', 'click'));
    await click([0.4, 1.8, -1.5]);
    const heard = (await events(page)).filter(({ on }) => on).map(({ type, on }) => `${type} ${on}`);
    expect(heard.sort()).toEqual(['click near', 'usable-use near']);
    await click([2, 2.5, -9]);
    await arrive(page);
    expect((await where(page)).z).toBeLessThan(-7);
    await page.run(0.5);
    expect(await page.evaluate(() => $('[aria-live]').textContent)).not.toMatch(/that place/);
  },
);

test('a boat with a pilot and no navigator sails to a tap on the water', async () => {
  const page = await open('<a-sea></a-sea><a-boat keyboard-boat boat-camera boat-pilot boat-settings></a-boat>', {
    phone: true,
    script: `localStorage.setItem('aframe-singlehanded', '{"version":1,"choices":{"inputStyle":"taps"}}')`,
  });
  await page.run(1);
  await tapAt(page, [5, 0, -30]);
  expect(await isMarked(page)).toBe(true);
  await page.evaluate(() => clock.run(25, 20));
  expect(await page.evaluate(() => worldPosition('a-boat').distanceTo({ x: 5, y: 0, z: -30 }))).toBeLessThan(6);
});

test('with the usual style a tap does nothing, and the marker goes with the style', async () => {
  const page = await open(QUAY, { phone: true });
  await tapAt(page, [0, 0.5, -10]);
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'inputStyle', 'stick'));
  await page.frames();
  const { z } = await where(page);
  await tapAt(page, [0, 0.5, -10]);
  await page.run(1);
  expect([(await where(page)).z, await page.$('.sh-tapped')]).toEqual([z, null]);
});
