const { open } = require('./support/browser');
const { controller, events, fingers, read } = require('./support/input');

const rig = (options) => `<a-entity id="rig" one-handed-navigator="${options}"><a-camera></a-camera></a-entity>`;
const mode = async (page) => (await read(page, 'one-handed-navigator', 'mode')).mode;
const headset = { hands: ['right'] };

/** How far a value swings, in the last second of three in which `shake` is given a 6 Hz sine. */
const swing = (page, shake, measure) =>
  page.evaluate(`{
    const values = [];
    clock.run(3, 60, (frame) => {
      (${shake})(Math.sin((2 * Math.PI * 6 * frame) / 60));
      values.push((${measure})());
    });
    Math.max(...values.slice(120)) - Math.min(...values.slice(120));
  }`);

test("a controller's stick and aim are steadied, and letting go stops at once", async () => {
  const page = await open(rig(''), { headset });
  await page.enterVR();
  const measure = async (steadying) => {
    await page.evaluate((value) => $('#rig').setAttribute('one-handed-navigator', 'steadying', value), steadying);
    await page.evaluate(() => component('one-handed-navigator').setMode('locomotion'));
    await page.frames();
    const walk = await swing(
      page,
      (sine) => xr.controllers.right.updateAxes('thumbstick', 0.2 * sine, -0.7),
      () => -(window.x ?? 0) + (window.x = worldPosition('#rig').x),
    );
    const coast = await page.evaluate(() => {
      const { z } = worldPosition('#rig');
      xr.controllers.right.updateAxes('thumbstick', 0, 0);
      clock.run(1);
      component('one-handed-navigator').setMode('teleportation');
      return z - worldPosition('#rig').z;
    });
    const aim = await swing(
      page,
      (sine) => turnTo(xr.controllers.right, 0, 2 * sine),
      () => component('one-handed-navigator').target?.x,
    );
    return { walk, aim, coast };
  };
  const [raw, steadied] = [await measure(0), await measure(1)];
  expect(steadied.walk / raw.walk).toBeLessThan(0.2);
  expect(steadied.aim / raw.aim).toBeLessThan(0.2);
  expect(steadied.coast).toBeCloseTo(0, 6);
});

test('a bouncing button, key or tap is one press', async () => {
  const page = await open(rig('steadying: 1; touch: always'), { headset, phone: true });
  const touch = await fingers(page);
  await page.evaluate(() => record('navigator-mode', 'navigator-turn'));
  const countThrice = async (press) => {
    for (let bounce = 0; bounce < 3; bounce++) {
      await press();
      await page.run(0.15);
    }
    await page.run(0.5);
    return (await events(page)).length;
  };
  expect(await countThrice(() => page.keyboard.press('Space'))).toBe(1);
  expect(await mode(page)).toBe('rotation');
  expect(await countThrice(() => page.keyboard.press('KeyD'))).toBe(1);
  expect(await countThrice(() => touch.tap('.sh-mode'))).toBe(1);
  await page.enterVR();
  expect(await countThrice(() => controller(page, 'right').press())).toBe(1);
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'steadying', 0));
  expect(await countThrice(() => controller(page, 'right').press())).toBe(3);
});

test('a key that bounces and is then held still walks', async () => {
  const page = await open(rig('steadying: 1'));
  await page.hold('KeyW', 0.05);
  await page.run(0.05);
  await page.hold('KeyW', 1);
  expect(await page.evaluate(() => worldPosition('#rig').z)).toBeCloseTo(-3.15, 1);
});

test('a boat with no navigator is steadied by the saved choice, under a finger and a controller', async () => {
  const page = await open('<a-boat joystick-boat boat-helm boat-settings></a-boat>', {
    headset,
    phone: true,
    script: `localStorage.setItem('aframe-singlehanded', JSON.stringify({ version: 1, choices: { steadying: 1 } }))`,
  });
  const touch = await fingers(page);
  const steer = () => page.evaluate(() => component('boat-physics', 'a-boat').steer);
  await page.frames();
  await touch.drag(200, 500, 60, 0);
  await page.frames(2);
  expect(await steer()).toBeLessThan(0.5);
  await page.run(1);
  expect(await steer()).toBeGreaterThan(0.95);
  await touch.up();
  await page.frames(1);
  expect(await steer()).toBe(0);

  await page.enterVR();
  const shake = (sine) => xr.controllers.right.updateAxes('thumbstick', 0.6 + 0.2 * sine, 0);
  expect(await swing(page, shake, () => component('boat-physics', 'a-boat').steer)).toBeLessThan(0.1);
});
