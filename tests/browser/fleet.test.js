// One system steps every boat, and pages still see what they would if each component had a tick of its own.
const { open } = require('./support/browser');

const boat = (id, x, inside = '') =>
  `<a-entity id="${id}" position="${x} 0 0" boat-physics boat-floating>${inside}</a-entity>`;
const TWO = `<a-sea></a-sea>${boat('a', 0)}${boat('b', 10)}`;

/** Runs a few frames, and returns which of each boat's z and y changed. */
const changes = (page) =>
  page.evaluate(() => {
    const positions = ['#a', '#b'].map((id) => $(id).object3D.position);
    const before = positions.map((position) => position.clone());
    clock.run(0.1);
    return positions.map((now, index) => [...'zy'].filter((axis) => now[axis] !== before[index][axis]).join(''));
  });
const openThrottles = (page) =>
  page.evaluate(() => {
    record('boat-start', 'boat-stop');
    for (const el of document.querySelectorAll('[boat-physics]')) el.setAttribute('boat-physics', 'throttle', 1);
  });
const events = (page) => page.evaluate(() => record.log.map(({ type, on }) => `${on} ${type}`));

test.each(['1.6', '1.8'])('on A-Frame %s, pausing a component or an entity stops only its own work', async (aframe) => {
  const page = await open(TWO, { aframe });
  await openThrottles(page);
  for (const [name, whilePaused] of [
    ['boat-physics', 'y'],
    ['boat-floating', 'z'],
    [null, ''],
  ]) {
    const call = (method) =>
      page.evaluate((name, method) => (name ? component(name, '#a') : $('#a'))[method](), name, method);
    await call('pause');
    expect(await changes(page)).toEqual([whilePaused, 'zy']);
    await call('play');
    expect(await changes(page)).toEqual(['zy', 'zy']);
  }
});

test('a boat stands still while it is disabled, and sails on when it is enabled again', async () => {
  const page = await open(TWO);
  await openThrottles(page);
  const enable = (isOn) => page.evaluate((isOn) => $('#a').setAttribute('boat-physics', 'enabled', isOn), isOn);
  await enable(false);
  expect(await changes(page)).toEqual(['y', 'zy']);
  await enable(true);
  expect(await changes(page)).toEqual(['zy', 'zy']);
});

test("a component can be paused and played through a store's Proxy", async () => {
  const page = await open(TWO);
  await openThrottles(page);
  const call = (method) => page.evaluate((method) => new Proxy(component('boat-physics', '#a'), {})[method](), method);
  await call('pause');
  expect(await changes(page)).toEqual(['y', 'zy']);
  await call('play');
  expect(await changes(page)).toEqual(['zy', 'zy']);
});

test('a paused boat is still in the way', async () => {
  const page = await open(`${boat('a', 0)}<a-entity id="b" position="0 0 -4" boat-physics></a-entity>`);
  await openThrottles(page);
  const z = await page.evaluate(() => (component('boat-physics', '#b').pause(), clock.run(3), worldPosition('#a').z));
  expect(z).toBeCloseTo(-3, 3);
});

test('boats take their turns in the order of the markup, and a ship before its tender', async () => {
  const page = await open(boat('ship', 0, boat('tender', 0)) + boat('other', 10));
  await openThrottles(page);
  await page.frames(1);
  expect(await events(page)).toEqual(['ship boat-start', 'tender boat-start', 'other boat-start']);
});

test.each([
  ['removes a later boat', `$('#b').removeAttribute('boat-physics')`, ['a boat-start', 'c boat-start']],
  [
    'removes its own',
    `$('#a').removeAttribute('boat-physics')`,
    ['a boat-start', 'a boat-stop', 'b boat-start', 'c boat-start'],
  ],
  [
    'restarts its own',
    `for (const isOn of [false, true]) $('#a').setAttribute('boat-physics', 'enabled', isOn)`,
    ['a boat-start', 'a boat-stop', 'b boat-start', 'c boat-start'],
  ],
])('when a listener %s, every other has its one turn', async (_, code, expected) => {
  const page = await open(TWO + boat('c', 20));
  await openThrottles(page);
  await page.evaluate(`$('#a').addEventListener('boat-start', () => { ${code} })`);
  await page.frames(1);
  expect(await events(page)).toEqual(expected);
});

test('a boat that a listener moves carries on from there, whether or not it has had its turn', async () => {
  const page = await open(TWO + boat('c', 20));
  await openThrottles(page);
  const [a, c] = await page.evaluate(() => {
    $('#b').addEventListener('boat-start', () => ['#a', '#c'].forEach((id) => ($(id).object3D.position.z = 50)));
    clock.frame();
    return ['#a', '#c'].map((id) => worldPosition(id).z);
  });
  expect(a).toBe(50);
  expect(c).toBeCloseTo(49.999, 3);
});
