const { samplesIn } = require('./samples/samples');
const { open } = require('./support/browser');

const EVENTS = ['boat-start', 'boat-stop', 'boat-collision', 'boat-moor', 'boat-unmoor', 'navigator-arrive'];
const near = (x, z, digits = 2) => ({ x: expect.closeTo(x, digits), z: expect.closeTo(z, digits) });
const boatWith = (physics, more = '') => `<a-boat id="boat" boat-physics="${physics}" keyboard-boat ${more}></a-boat>`;

const read = (page, selector = '#boat') =>
  page.evaluate((selector) => {
    const { speed, heading, velocity } = component('boat-physics', selector);
    const { x, z } = worldPosition(selector);
    return { x, z, speed, heading, velocity };
  }, selector);
const push = (page, ...given) => page.evaluate((given) => component('boat-physics', '#boat').setPush(...given), given);
const events = (page) => page.evaluate(() => record.log.splice(0).map(({ type }) => type));
const sail = (markup) => open(markup, { script: `record(...${JSON.stringify(EVENTS)})` });

test('a boat with steerage turns only under way, and one with sideSlip goes wide of its bow', async () => {
  const page = await sail(boatWith('steerage: 1; sideSlip: 0.6'));
  await page.keyboard.down('KeyD');
  await page.run(1);
  expect((await read(page)).heading).toBe(0);
  await page.hold('KeyW', 5);
  const { heading, velocity } = await read(page);
  const track = (Math.atan2(velocity.x, -velocity.z) * 180) / Math.PI;
  expect(heading).toBeGreaterThan(120);
  expect(heading - track).toBeGreaterThan(15);
  expect(heading - track).toBeLessThan(25);
});

test('a current carries a boat along a quay, and leaves a buoy and a moored boat', async () => {
  const page = await sail(`
    <a-sea current="2" current-heading="30"></a-sea>
    <a-box solid-surface position="5 0 -30" width="4" height="2" depth="80"></a-box>
    <a-entity rotation="0 90 0">${boatWith('', 'rotation="0 -90 0"')}</a-entity>
    <a-cone id="buoy" boat-floating position="-20 0 0"></a-cone>
    <a-boat id="moored" position="-30 0 0"></a-boat><a-entity boat-berth position="-30 0 0"></a-entity>`);
  await page.run(8);
  const boat = await read(page);
  expect(boat).toMatchObject({ speed: 0, velocity: near(0, -Math.sqrt(3)) });
  expect(boat.z).toBeLessThan(-10);
  expect(await events(page)).toEqual(['boat-moor', 'boat-collision']);
  expect(await read(page, '#moored')).toMatchObject({ ...near(-30, 0), velocity: { x: 0, z: 0 } });
  expect(await page.evaluate(() => ({ ...worldPosition('#buoy') }))).toMatchObject(near(-20, 0));

  await page.evaluate(() => $('a-sea').setAttribute('current', 0));
  await page.run(0.1);
  expect((await read(page)).velocity.z).toBeLessThan(-1.5);
  await page.evaluate(() => component('boat-physics', '#boat').stop());
  await page.run(0.1);
  expect((await read(page)).velocity).toEqual({ x: 0, z: 0 });
});

test('a heavy boat pushes a light one, but not while that is paused', async () => {
  const page = await sail(
    `${boatWith('mass: 9000')}<a-boat id="light" boat-physics="mass: 300" position="0 0 -7"></a-boat>`,
  );
  await page.evaluate(() => $('#light').pause());
  await page.hold('KeyW', 2);
  expect(await read(page, '#light')).toMatchObject(near(0, -7));
  expect((await read(page)).speed).toBe(0);
  await page.evaluate(() => $('#light').play());
  await page.hold('KeyW', 4);
  expect((await read(page, '#light')).z).toBeLessThan(-22);
  expect((await events(page)).filter((type) => type === 'boat-collision')).toHaveLength(2);
});

test('pushes are summed and held, and junk counts as none', async () => {
  const page = await sail(boatWith(''));
  await push(page, 'wind', 3, 0);
  await push(page, 'line', '-1', 'junk');
  await page.run(5);
  expect(await read(page)).toMatchObject({ speed: 0, velocity: near(1, 0) });
  await page.evaluate(() => component('boat-physics', '#boat').setPush('wind', NaN));
  await push(page, 'line', 0, 0);
  await page.run(2);
  expect((await read(page)).velocity).toEqual({ x: 0, z: 0 });
  expect(await events(page)).toEqual(['boat-start', 'boat-stop']);
  await page.evaluate(() => component('boat-physics', '#boat').setPush('wind', Infinity, 0));
  await page.run(5);
  expect((await read(page)).velocity).toEqual(near(50, 0));
});

test("the manual's sail goes across the wind, tacks up it, and gets nowhere straight into it", async () => {
  const [, sample] = samplesIn('docs/boats.md').find(([, text]) => text.includes('wind-sail'));
  const [, script, markup] = /<script>([^]*)<\/script>([^]*)/.exec(sample);
  const page = await open(markup, { script });
  const steady = async (heading) => {
    await page.evaluate((heading) => $('a-boat').setAttribute('rotation', `0 ${-heading} 0`), heading);
    await page.evaluate(() => Array.from({ length: 250 }, () => void clock.frame(100)));
    return read(page, 'a-boat');
  };
  // The wind is from +X.
  const reaching = await steady(0);
  expect(reaching.velocity.z).toBeLessThan(-3);
  await page.hold('KeyD', 0.5);
  expect((await read(page, 'a-boat')).heading).toBeGreaterThan(5);
  await page.run(2);
  for (const tack of [40, 140]) expect((await steady(tack)).velocity.x).toBeGreaterThan(0.5);
  expect(Math.abs((await steady(90)).speed)).toBeLessThan(0.1);
  const running = await steady(270);
  expect(running.velocity.x).toBeLessThan(-2);
  expect(running.speed).toBeLessThan(reaching.speed);
});

test.each(['walk', 'jump'])(
  'a journey (%s) crosses a current in a boat that skids and has only a rudder',
  async (style) => {
    const page = await sail(`
    <a-sea current="1.8" current-heading="250"></a-sea>
    <a-box solid-surface position="-2 -0.45 0" width="7" height="2" depth="24"></a-box>
    <a-box solid-surface position="-2 -0.45 -70" width="7" height="2" depth="24"></a-box>
    <a-entity boat-berth position="2.6 0 -4"></a-entity><a-entity id="far" boat-berth position="2.6 0 -66"></a-entity>
    ${boatWith('steerage: 1; sideSlip: 0.6', 'position="2.6 0 -4" boat-helm boat-pilot')}
    <a-entity id="place" named-place="label: Inn" position="-3 0.55 -72"></a-entity>
    <a-entity one-handed-navigator="travelStyle: ${style}" position="0 0.55 0"><a-camera></a-camera></a-entity>`);
    await page.run(1);
    await page.evaluate(() => {
      const navigator = component('one-handed-navigator');
      navigator.goTo($('#place'));
      for (let frame = 0; frame < 2000 && navigator.destination; frame++) clock.frame(50);
    });
    await page.run(2);
    expect(await events(page)).toContain('navigator-arrive');
    expect(await read(page)).toMatchObject(near(2.6, -66, 1));
  },
);
