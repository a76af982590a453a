// A level with a sea, a lake on a hill and a pool on a roof.
const { open } = require('./support/browser');
const { Player } = require('./support/drivers');
const { arrive, onScreen } = require('./support/tapping');
const { box } = require('./travel/journeys');

/** An island 1 m high and 45 m in radius, with a crater whose rim is 6 m high and 10 m in radius. */
const SCRIPT = `AFRAME.registerGeometry('island', { init() {
  const profile = [[57, -2], [45, 1], [22, 1], [10, 6], [4, 3], [0, 3]];
  this.geometry = new THREE.LatheGeometry(profile.map((corner) => new THREE.Vector2(...corner)), 48);
} })`;
const SEA = '<a-sea id="sea" quality="low" wave-height="0"></a-sea>';
const LAKES = `
  <a-sea id="lake" quality="low" wave-height="0" position="0 5 0" width="19" length="19"></a-sea>
  <a-sea id="pool" quality="low" wave-height="0" position="32 5.7 0" width="6" length="10"></a-sea>`;
const LAND = `<a-entity solid-surface geometry="primitive: island" material="color: tan"></a-entity>
  ${box([27, 4, -7], [37, 4.2, 7])}
  ${box([27, 4.2, -7], [29, 6, 7])}${box([35, 4.2, -7], [37, 6, 7])}
  ${box([29, 4.2, -7], [35, 6, -5])}${box([29, 4.2, 5], [35, 6, 7])}`;
const LEVEL = LAKES + SEA + LAND;
const rig = (position, attributes = '') =>
  `<a-entity id="rig" position="${position}" one-handed-navigator="${attributes}"><a-camera></a-camera></a-entity>`;
const crate = (id, position, attributes = '') =>
  `<a-box id="${id}" surface-rider position="${position}" scale="0.4 0.4 0.4" ${attributes}></a-box>`;

async function openLevel(markup, options) {
  const page = await open(markup, { script: SCRIPT, ...options });
  await page.run(0.5, 30);
  return page;
}

const feetOf = (page) => page.evaluate(() => ({ ...worldPosition('#rig') }));
const crateOf = (page, id) =>
  page.evaluate((id) => ({ ...worldPosition(id), isFloating: component('surface-rider', id).isFloating }), id);

test('the keys wade into the lake and into the sea to the same depth, and walk under the pool', async () => {
  const page = await openLevel(LEVEL + rig('0 6 10'));
  const walkFrom = async (position, key, seconds) => {
    await page.evaluate((position) => $('#rig').setAttribute('position', position), position);
    await page.frames();
    await page.hold(key, seconds, 30);
    await page.run(0.5, 30);
    return feetOf(page);
  };
  expect((await walkFrom('0 6 10', 'KeyW', 2)).y).toBeCloseTo(5 - 0.68, 1);
  expect((await walkFrom('0 1 -45', 'KeyW', 4)).y).toBeCloseTo(-0.68, 1);
  expect((await walkFrom('32 1 8', 'KeyW', 7)).z).toBeLessThan(-6);
});

test("an emulated controller's arc ends on the lake, and lands under the pool", async () => {
  const player = await Player.join(openLevel, LEVEL + rig('0 6 10'), 'the right controller');
  await player.choose('teleportation');
  await player.device.aim(0, -5);
  expect((await player.wait(0.3)).target).toBeFalsy();
  await player.page.evaluate(() => $('#lake').setAttribute('position', '0 2 0'));
  expect((await player.wait(0.3)).target.y).toBeLessThan(4.3);
  await player.page.evaluate(() => $('#rig').setAttribute('position', '32 1 8'));
  expect(await player.teleport([32, 2])).toMatchObject({ x: expect.closeTo(32, 0), z: expect.closeTo(2, -0.4) });
});

test('a journey from the beach goes round the lake', async () => {
  const place = '<a-entity id="place" named-place="label: Far bank" position="0 5.5 -9"></a-entity>';
  const page = await openLevel(LEVEL + place + rig('0 1 26'));
  await page.evaluate(() => {
    const { frame } = clock;
    window.nearest = Infinity;
    clock.frame = (milliseconds) => {
      frame(milliseconds);
      window.nearest = Math.min(window.nearest, worldPosition('#rig').setY(0).length());
    };
    component('one-handed-navigator').goTo($('#place'));
  });
  await arrive(page);
  expect((await feetOf(page)).z).toBeCloseTo(-9, 0);
  expect(await page.evaluate(() => window.nearest)).toBeGreaterThan(6.5);
});

test('a click on the lake is a click on water', async () => {
  const page = await openLevel(LEVEL + rig('0 6 10', 'inputStyle: taps'));
  await page.mouse.click(...(await onScreen(page, [0, 5, -2])));
  await page.frames();
  expect(await page.evaluate(() => $('[aria-live]').textContent)).toMatch('You cannot walk on the water');
});

test('each crate finds its own water, and the current takes one to the beach and one to a hull', async () => {
  const crates = [crate('a', '0 7 0'), crate('b', '32 7 0'), crate('c', '32 2 0'), crate('d', '-55 0 0')];
  const boat = '<a-boat position="-50 0 70" boat-physics="enabled: false"></a-boat>';
  const aboard = crate('f', '-50 1 70.5');
  const page = await openLevel(LEVEL + crates.join('') + boat + crate('e', '-55 0 70') + aboard);
  await page.run(1, 30);
  await page.evaluate(() => $('#sea').setAttribute('sea-surface', { current: 1.5, currentHeading: 90 }));
  await page.run(6, 30);
  const near = (x, y, isFloating) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0.5), isFloating });
  expect(await crateOf(page, '#a')).toMatchObject(near(0, 5, true));
  expect(await crateOf(page, '#b')).toMatchObject(near(32, 5.7, true));
  expect(await crateOf(page, '#c')).toMatchObject(near(32, 1.2, false));
  expect(await crateOf(page, '#d')).toMatchObject(near(-49.7, 0, false));
  expect(await crateOf(page, '#e')).toMatchObject(near(-51.2, 0, true));
  expect(await crateOf(page, '#f')).toMatchObject({ x: expect.closeTo(-50, 0), isFloating: false });
});

test.each([
  ['into the pool by someone who faces it', '35.1 6 0', true],
  ['on the wall by someone who faces the drop on its other side', '27.1 6 0', false],
])('a crate is put down %s', async (_, position, isFloating) => {
  const load = crate('a', '32 7 0', 'usable-object="carry: true; range: 9"');
  const page = await openLevel(LEVEL + load + rig('35.1 6 0').replace('id="rig"', 'id="rig" rotation="0 90 0"'));
  await page.run(1, 30);
  await page.hold('KeyE', 0.1);
  expect(await page.evaluate(() => $('#a').is('grabbed'))).toBe(true);
  await page.evaluate((position) => $('#rig').setAttribute('position', position), position);
  await page.run(0.5, 30);
  await page.hold('KeyE', 0.1);
  await page.run(1.5, 30);
  expect(await crateOf(page, '#a')).toMatchObject({ y: expect.closeTo(isFloating ? 5.72 : 6.2, 1), isFloating });
});

test('the chase view of a boat on the sea is not lifted to a lake elsewhere', async () => {
  const high = '<a-sea quality="low" position="0 30 -90" width="9" length="9"></a-sea>';
  const page = await openLevel(`${SEA}${high}<a-boat boat-camera boat-floating="enabled: false"></a-boat>`);
  expect((await page.evaluate(() => head())).y).toBeLessThan(10);
});

describe('the map', () => {
  const BOAT = '<a-boat boat-minimap="range: 140" position="0 0 62"></a-boat>';
  /** The map is about the visitor. */
  const isLandAt = (page, ...places) =>
    page.evaluate((places) => {
      const canvas = [...document.querySelectorAll('canvas')].find((other) => other !== scene.canvas);
      const middle = head();
      const pixel = (metres) => (metres / 140 + 0.5) * canvas.width;
      const copy = new OffscreenCanvas(canvas.width, canvas.width).getContext('2d', { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      return places.map(([x, z]) => copy.getImageData(pixel(x - middle.x), pixel(z - middle.z), 1, 1).data[0] > 150);
    }, places);
  const [LAKE, RIM, HILLSIDE, POOL, OFFSHORE] = [
    [-3, 0],
    [-7.5, 7.5],
    [-15, 0],
    [32, 0],
    [-58, 0],
  ];

  test('shows every water to a visitor on the hill, and follows a lake that drains', async () => {
    const page = await openLevel(LEVEL + BOAT + rig('10 6 0'), { viewport: { width: 900, height: 700 } });
    await page.run(1, 30);
    expect(await isLandAt(page, LAKE, RIM, HILLSIDE, POOL, OFFSHORE)).toEqual([false, true, true, false, false]);
    await page.evaluate(() => $('#lake').setAttribute('position', '0 2 0'));
    await page.run(1, 30);
    expect(await isLandAt(page, LAKE, POOL)).toEqual([true, false]);
  });

  test('with only lakes, is land around them', async () => {
    const page = await openLevel(LAKES + LAND + BOAT + rig('10 6 0'));
    await page.run(1, 30);
    expect(await isLandAt(page, LAKE, RIM, POOL, OFFSHORE)).toEqual([false, true, false, true]);
  });
});
