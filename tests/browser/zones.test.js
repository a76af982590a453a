// no-go-zone, navigator-blocked, and the way that a visitor faces after a teleport.
const { open } = require('./support/browser');
const { controller, events, read } = require('./support/input');
const { box, FLOOR, goTo, place, RIG, travel } = require('./travel/journeys');

const zone = (size, attributes = 'position="0 0 -4"') =>
  `<a-entity id="zone" no-go-zone="${size}" ${attributes}></a-entity>`;
const at = (page) => page.evaluate(() => head());
const reasons = async (page) => (await events(page)).map(({ reason }) => reason);

describe('a no-go zone', () => {
  test.each([
    ['on the endless floor', zone('width: 4; depth: 2'), -2.9],
    ['as thin as a rope', FLOOR + zone('width: 4; depth: 0; height: 0.05', 'position="0 0.9 -4"'), -3.9],
    [
      'that is scaled, turned and nested',
      `${FLOOR}<a-entity scale="2 2 2" rotation="0 90 0">${zone('depth: 3', 'position="2 0 0"')}</a-entity>`,
      -2.9,
    ],
  ])('%s stops a walk, until it is disabled', async (_, markup, z) => {
    const page = await open(markup + RIG());
    await page.hold('w', 2, 12);
    expect((await at(page)).z).toBeCloseTo(z, 1);
    await page.evaluate(() => $('#zone').setAttribute('no-go-zone', 'enabled', false));
    await page.hold('w', 1);
    expect((await at(page)).z).toBeLessThan(z - 2.9);
  });

  test('can be left and not come back into, and does not reach another storey', async () => {
    const others =
      zone('width: 9; depth: 2', 'position="0 -0.5 -5"') + zone('width: 9; depth: 2', 'position="0 2.5 -5"');
    const page = await open(FLOOR + zone('width: 4; depth: 4', 'position="0 0 -1"') + others + RIG());
    await page.hold('w', 2.5);
    expect((await at(page)).z).toBeCloseTo(-7.5, 1);
    await page.hold('s', 2.5);
    expect((await at(page)).z).toBeCloseTo(-3.1, 1);
  });

  test('lets an arc through, and gives it no landing', async () => {
    const page = await open(
      FLOOR + zone('width: 4; height: 9; depth: 2', 'position="0 0 -3"') + RIG('modes: teleportation'),
    );
    const { target } = await read(page, 'one-handed-navigator', 'target');
    expect(target.z).toBeLessThan(-6);
    await page.evaluate((z) => $('#zone').setAttribute('position', `0 0 ${z}`), target.z);
    await page.frames();
    expect(await read(page, 'one-handed-navigator', 'target')).toEqual({ target: null });
  });

  test('is routed round', async () => {
    const page = await open(FLOOR + zone('width: 8; depth: 2') + place('0 0 -9') + RIG());
    await goTo(page);
    const { events, frames } = await travel(page);
    expect(events).toEqual(['navigator-arrive']);
    expect(frames.filter(({ x, z }) => Math.abs(x) < 4 && Math.abs(z + 4) < 1)).toEqual([]);
  });
});

test('navigator-blocked comes once for each contact, with its reason', async () => {
  const page = await open(
    box([-2, -1, -5], [9, 0, 9]) + box([-2, 0, 2], [9, 3, 3]) + zone('width: 9', 'position="0 0 -2"') + RIG(),
  );
  await page.evaluate(() => record('navigator-blocked'));
  for (const key of ['w', 'w', 's', 'w', 'a']) await page.hold(key, 1.5);
  expect(await reasons(page)).toEqual(['zone', 'wall', 'zone', 'edge']);
});

describe('facing', () => {
  test('teleportTo takes a heading, whichever way the head was turned', async () => {
    const page = await open(FLOOR + RIG(), { headset: true });
    await page.enterVR();
    await page.evaluate(() => (xr.position.set(0.5, 1.6, 0.3), turnTo(xr, -20, 70), clock.run(0.1)));
    await page.evaluate(
      () => (component('one-handed-navigator').teleportTo({ x: 3, y: 0, z: -5 }, 90), clock.run(0.1)),
    );
    expect(await at(page)).toMatchObject({ x: expect.closeTo(3), z: expect.closeTo(-5), heading: expect.closeTo(90) });
    await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0, z: 0 }, 'east'));
    expect(page.takeMessages()).toEqual([expect.stringContaining('teleportTo was ignored')]);
  });

  test.each([
    [true, 90],
    [false, 0],
  ])('with teleportFacing: %s, two flicks to the right land the visitor facing %i degrees', async (isOn, heading) => {
    const page = await open(FLOOR + RIG(`modes: teleportation; teleportFacing: ${isOn}`), {
      headset: { hands: ['right'] },
    });
    const hand = controller(page, 'right');
    const arrow = () =>
      page.evaluate(() => {
        const drawn = scene.object3D.getObjectByName('teleport-facing');
        const way =
          drawn?.visible &&
          new THREE.Vector3(0, 1, 0).applyQuaternion(drawn.getWorldQuaternion(new THREE.Quaternion()));
        return way ? Math.round(THREE.MathUtils.radToDeg(Math.atan2(way.x, -way.z))) + 0 : null;
      });
    await page.enterVR();
    await hand.point(-20);
    for (const flick of [1, 1, 1, -1]) await hand.flick(flick, 0);
    expect(await arrow()).toBe(isOn ? 90 : null);
    await page.shot(`teleport-facing-${isOn}`);
    await hand.flick(0, 1);
    await page.run(0.3);
    expect(await at(page)).toMatchObject({ heading: expect.closeTo(heading) });
    expect((await at(page)).z).toBeLessThan(-2);
    expect(await arrow()).toBe(isOn ? 90 : null);
  });
});
