// The world loads, moves and is edited under the visitor and their cargo.
const { open } = require('./support/browser');
const { events, near, read } = require('./support/input');

const rig = (attributes = '', rest = '') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}" ${rest}><a-camera></a-camera></a-entity>`;
const FLOOR = '<a-plane id="floor" solid-surface rotation="-90 0 0" width="60" height="60"></a-plane>';
const feet = (page) => page.evaluate(() => ({ ...$('#rig').object3D.position }));
const surface = async (page) => (await read(page, 'one-handed-navigator', 'surface')).surface;

async function add(page, markup) {
  await page.evaluate((markup) => scene.insertAdjacentHTML('beforeend', markup), markup);
  await page.until(() => scene.lastElementChild.hasLoaded);
  await page.run(0.2);
}

const hill = (size) =>
  `<a-plane id="hill" solid-surface rotation="-80 0 0" width="${size}" height="${size}"></a-plane>`;
const RISE = Math.tan((10 * Math.PI) / 180);

describe('a hill that loads after the visitor has walked off', () => {
  test.each([
    ['over their head', '', 4, 60, near(0, 12 * RISE, -12)],
    ['through their body, on a solid floor', FLOOR, 2, 60, near(0, 6 * RISE, -6)],
    ['and is too small to reach them', '', 4, 8, near(0, 0, 0)],
  ])('%s, leaves them on it and free to walk', async (_, floor, seconds, size, place) => {
    const page = await open(floor + rig());
    await page.hold('w', seconds);
    await page.evaluate(() => record('navigator-teleport'));
    await add(page, hill(size));
    expect([await feet(page), await surface(page)]).toMatchObject([place, 'hill']);
    expect(await events(page)).toMatchObject([{ from: near(0, 0, -3 * seconds), to: place }]);
    await page.hold('d', 1);
    expect((await feet(page)).x).toBeCloseTo(3);
  });

  test('and shuts them in above a solid floor, lets them out when they push on', async () => {
    const page = await open(FLOOR + rig());
    await page.hold('w', 5);
    await add(page, hill(60));
    expect(await surface(page)).toBe('floor');
    await page.hold('s', 4.5);
    expect(await surface(page)).toBe('hill');
  });
});

test('a visitor whose ground has gone, and who pushes on, is put back at the start and not on the seabed', async () => {
  const page = await open(`<a-sea position="0 -0.5 0"></a-sea>${rig()}
    <a-box solid-surface position="0 -4 0" width="40" depth="40"></a-box>
    <a-box id="dock" solid-surface position="0 -0.5 0" depth="2"></a-box>
    <a-box id="raft" solid-surface position="0 -0.5 -3" depth="4"></a-box>`);
  await page.hold('w', 1);
  await page.evaluate(() => $('#raft').remove());
  await page.run(3);
  expect(await feet(page)).toMatchObject(near(0, 0, -3));
  await page.hold('w', 2.1);
  expect(await surface(page)).toBe('dock');
});

test('a beach is waded but not walked down under the sea, unless the visitor is put there', async () => {
  const page = await open(`<a-sea position="0 -0.5 0"></a-sea>${rig()}
    <a-plane solid-surface rotation="-100 0 0" width="40" height="60"></a-plane>`);
  await page.hold('w', 4);
  expect((await feet(page)).y).toBeCloseTo(-0.5 - 0.68);
  expect(await page.evaluate(() => $('.sh-notices').innerText)).toContain('The water is too deep');
  await page.hold(['w', 'd'], 1);
  expect(await feet(page)).toMatchObject({ x: expect.closeTo(2.1, 0), y: expect.closeTo(-1.18) });
  await page.evaluate(() => $('#rig').setAttribute('position', '0 -2 -12'));
  await page.hold('w', 1);
  expect((await feet(page)).z).toBeCloseTo(-15);
});

test('pooled solids, boats and markers are there only while they are out of the pool', async () => {
  const page = await open(`<a-scene pool__wall="mixin: wall; size: 3" pool__boat="mixin: boat; size: 2">
    <a-assets>
      <a-mixin id="wall" geometry="width: 4; height: 4" position="0 0 -2" solid-surface></a-mixin>
      <a-mixin id="boat" geometry position="20 0 -3" boat-physics map-marker></a-mixin>
    </a-assets>
    <a-box id="boat" position="20 0 0" boat-physics="throttle: 1" boat-minimap></a-box>${rig()}</a-scene>`);
  const walk = async () => {
    await page.evaluate(() => component('one-handed-navigator').reset());
    await page.hold('w', 1);
    return (await feet(page)).z;
  };
  expect(await walk()).toBeCloseTo(-3);
  await page.evaluate(() => (window.wall = scene.components.pool__wall.requestEntity()).play());
  expect(await walk()).toBeCloseTo(-1.25);
  await page.evaluate(() => void scene.components.pool__wall.returnEntity(window.wall));
  expect(await walk()).toBeCloseTo(-3);
  expect(await page.evaluate(() => worldPosition('a-box').z)).toBeLessThan(-10);
  const countMarkers = async () => (await page.run(0.3), (await page.$$('.sh-marker')).length);
  await page.click('.sh-map');
  expect(await countMarkers()).toBe(0);
  await page.evaluate(() => scene.components.pool__boat.requestEntity().play());
  expect(await countMarkers()).toBe(1);
});

test('what is scaled flat is solid, as a floor, as a wall and under a flat parent', async () => {
  const page = await open(`<a-plane id="floor" solid-surface rotation="-90 0 0" scale="10 10 0"></a-plane>
    <a-plane solid-surface position="0 0 -2" scale="10 10 0"></a-plane>
    <a-entity position="2 0 0" scale="0 1 1"><a-box solid-surface rotation="0 30 0" scale="9 9 9"></a-box></a-entity>
    ${rig('floor: never')}`);
  await page.hold(['w', 'd'], 2);
  expect([await feet(page), await surface(page)]).toMatchObject([near(1.75, 0, -1.75), 'floor']);
});

test('edits to interleaved vertices, to the index and to the draw range are followed', async () => {
  const page = await open(`<a-entity id="ground" solid-surface></a-entity>${rig('floor: never')}`);
  const edit = async (change) => (await page.evaluate(change), await page.run(0.2), surface(page));
  await edit(() => {
    const data = new THREE.InterleavedBuffer(new Float32Array([-9, 0, 9, 0, 9, 0, 9, 0, 0, 0, -9, 0]), 4);
    window.shape = new THREE.BufferGeometry().setIndex([0, 1, 2]);
    window.shape.setAttribute('position', new THREE.InterleavedBufferAttribute(data, 3, 0));
    $('#ground').object3D.add(new THREE.Mesh(window.shape));
  });
  await edit(() => void window.shape.translate(0, 3, 0));
  expect(await feet(page)).toMatchObject(near(0, 3, 0));
  const canWalk = async () => {
    const before = await feet(page);
    await page.hold('w', 0.1);
    return (await feet(page)).z < before.z;
  };
  await edit(() => void window.shape.setIndex([2, 1, 0]));
  expect(await canWalk()).toBe(false);
  await edit(() => void window.shape.setIndex([0, 1, 2, 2, 1, 0]).setDrawRange(3, 3));
  expect(await canWalk()).toBe(false);
  await edit(() => window.shape.setDrawRange(0, 3));
  expect(await canWalk()).toBe(true);
});

test('a steep nav mesh that comes by a mixin, inside a solid, is walked', async () => {
  const page = await open(
    `<a-assets><a-mixin id="way" nav-mesh></a-mixin></a-assets>
    <a-entity solid-surface>
      ${FLOOR.replace('solid-surface', '')}
      <a-plane mixin="way" position="0 1.732 -2" rotation="-30 0 0" width="2" height="4"></a-plane>
    </a-entity>${rig()}`,
    { script: `AFRAME.registerComponent('nav-mesh', {});` },
  );
  await page.hold('w', 2);
  expect(await feet(page)).toMatchObject(near(0, 3.46, -3, 1));
});

describe('cargo', () => {
  const crate = (id, position, rest = '') =>
    `<a-box id="${id}" surface-rider solid-surface position="${position}" scale="0.4 0.4 0.4" ${rest}></a-box>`;
  const heights = (page) =>
    page.evaluate(() => [...document.querySelectorAll('[surface-rider]')].map(({ object3D }) => object3D.position.y));

  test('floats off a platform or a boat that sinks, and is picked up when the platform returns', async () => {
    const page = await open(`<a-sea wave-height="0"></a-sea>${crate('a', '0 1 0')}${crate('b', '9 1 0.8')}
      <a-box id="platform" solid-surface width="3" depth="3"></a-box><a-boat position="9 0 0"></a-boat>`);
    const move = (step) =>
      page.evaluate(
        (step) => clock.run(4, 60, () => ['#platform', 'a-boat'].forEach((id) => ($(id).object3D.position.y += step))),
        step,
      );
    await page.run(1);
    await move(-1 / 60);
    expect(await heights(page)).toEqual([expect.closeTo(0.02, 1), expect.closeTo(0.02, 1)]);
    await move(1 / 60);
    expect((await heights(page))[0]).toBeCloseTo(0.7, 1);
  });

  test('is in the way of a walker, except while it is held', async () => {
    const page = await open(`${FLOOR}${rig()}${crate('a', '0 0.2 -1')}`);
    await page.hold('w', 0.5);
    expect((await feet(page)).z).toBeCloseTo(-0.7);
    await page.evaluate(() => $('#a').addState('grabbed'));
    await page.hold('w', 0.5);
    expect(await feet(page)).toMatchObject(near(0, 0, -2.2));
  });

  test('that has fallen into the sea is put on the quay that loads late under where it began', async () => {
    const page = await open(`<a-sea></a-sea>${crate('a', '0 1.5 0')}${crate('b', '9 1.5 0')}`);
    await page.run(2);
    await add(page, '<a-box solid-surface width="4" height="2.4" depth="4"></a-box>');
    await page.run(1);
    expect(await heights(page)).toEqual([expect.closeTo(1.4), expect.closeTo(0, 0)]);
  });

  test('stacks though it falls together or off centre, and rests on a grate', async () => {
    const bars = [-0.12, 0.07].map((x) => `<a-box position="${6 + x} 0.5 0" scale="0.02 1 2"></a-box>`).join('');
    const page = await open(`${FLOOR}${crate('a', '0 2 0')}${crate('b', '0 2.5 0')}
      ${crate('c', '3 0.2 0')}${crate('d', '3.3 2 0.1')}${crate('e', '2.6 0.2 0')}
      <a-entity solid-surface>${bars}</a-entity>${crate('f', '6 2 0')}`);
    await page.run(2);
    expect(await heights(page)).toEqual([0.2, 0.6, 0.2, 0.6, 0.2, 1.2].map((y) => expect.closeTo(y)));
  });
});

describe("on the README's dock", () => {
  const DOCK = `<a-sea></a-sea><a-box id="dock" solid-surface position="0 0.05 0" width="3" depth="16" color="tan"></a-box>
    <a-boat id="boat" position="2.55 0 -4" keyboard-boat boat-helm></a-boat>
    ${rig('', 'navigator-settings position="0 0.55 -3.6"')}`;
  const notices = (page) => page.evaluate(() => $('.sh-notices').innerText);

  test('a visitor with keys alone is told what stops them, and the side that they are told of is open', async () => {
    const page = await open(DOCK);
    await page.hold('a', 1.2);
    expect(await notices(page)).toContain('The ground ends here');
    await page.hold('d', 1.35);
    expect([await surface(page), await notices(page)]).toEqual(['boat', expect.not.stringContaining('ends here')]);
    await page.hold('w', 1);
    const [, side] = /Something low is in the way\s+Step (left|right)/.exec(await notices(page));
    await page.shot('blocked');
    const before = await feet(page);
    await page.hold(side === 'left' ? 'a' : 'd', 0.2);
    await page.hold('w', 0.3);
    expect((await feet(page)).z).toBeLessThan(before.z - 0.5);
  });

  test('"Back to start" brings back the boat that the visitor sailed off in, at rest', async () => {
    const page = await open(DOCK);
    await page.hold('d', 0.85);
    for (let press = 0; press < 3; press++) await page.hold('Space', 0.1);
    await page.hold(['w', 'd'], 3);
    expect(await page.evaluate(() => worldPosition('#boat').x)).toBeGreaterThan(8);
    await page.click('.sh-open');
    await page.click('::-p-text(Back to start)');
    await page.run(2);
    expect([await surface(page), await page.evaluate(() => ({ ...$('#boat').object3D.position }))]).toMatchObject([
      'dock',
      near(2.55, 0, -4, 0),
    ]);
    await page.hold('d', 0.85);
    expect(await surface(page)).toBe('boat');
  });
});
