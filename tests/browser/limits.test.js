// Geometry that cannot be solid, solids that are too large, and the time and memory that a solid's tree takes.
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./support/browser');
const { open } = require('./support/browser').rendering;

const source = fs.readFileSync(path.join(ROOT, 'src/world/solids/solid.ts'), 'utf8');
const limit = (name) => Number(source.match(`${name} = ([\\d_]+)`)[1].replaceAll('_', ''));

const RIG =
  '<a-entity one-handed-navigator="modes: teleportation, locomotion"><a-entity camera position="0 1.6 0"></a-entity></a-entity>';
const GROUND = '<a-box id="ground" solid-surface position="0 -0.5 0" width="40" depth="40"></a-box>';

function helpers() {
  window.geometryOf = (corners) =>
    new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(corners, 3));
  /** Invisible, so that three.js has nothing to say about it. */
  window.addMesh = (mesh) => $('#subject').setObject3D('mesh', Object.assign(mesh, { visible: false }));
  window.targetHeight = () => component('one-handed-navigator').target?.y;
}

const openScene = (options) =>
  open(`${GROUND}<a-entity id="subject" solid-surface position="0 0.25 0"></a-entity>${RIG}`, {
    script: `(${helpers})()`,
    ...options,
  });
const targetHeight = (page) => page.evaluate(() => window.targetHeight());

const SQUARE = [-20, 0, -20, -20, 0, 20, 20, 0, 20, -20, 0, -20, 20, 0, 20, 20, 0, -20];

describe('geometry that cannot be solid', () => {
  test.each([
    ['no attributes', 'new THREE.BufferGeometry()'],
    ['no corners', 'geometryOf([])'],
    ['too few corners for a triangle', 'geometryOf([0, 0, 0, 1, 0, 0])'],
    ['an empty index', `geometryOf([${SQUARE}]).setIndex([])`],
    ['corners in one place', 'geometryOf(Array(90).fill(1))'],
    ['corners in a line', 'geometryOf([0, 0, 0, 0, 0, -5, 0, 0, -10])'],
    ['NaN', 'geometryOf(Array(90).fill(NaN))'],
    ['infinity', 'geometryOf([-Infinity, 0, 0, 0, 0, Infinity, 9, 0, -9])'],
    ['an index past its corners', `geometryOf([${SQUARE}]).setIndex([50, 51, 52])`],
  ])('with %s is skipped with one warning, and the rest stays solid', async (_, geometry) => {
    const page = await openScene();
    for (let count = 0; count < 2; count++) {
      await page.evaluate(`addMesh(new THREE.Mesh(${geometry}))`);
      await page.run(0.5);
    }
    expect(page.takeMessages()).toEqual([expect.stringMatching(/id="subject".*solid-surface.*skipped/)]);
    expect(await targetHeight(page)).toBeCloseTo(0, 5);
  });

  test('among good triangles costs only the bad ones, and one warning', async () => {
    const page = await openScene();
    await page.evaluate(
      `addMesh(new THREE.Mesh(geometryOf([0, NaN, 0, 1, 0, 0, 0, 0, 1, ${SQUARE}, 2, 2, 2, 2, 2, 2, 2, 2, 2])))`,
    );
    await page.run(0.5);
    expect(page.takeMessages()).toEqual([expect.stringMatching(/id="subject".*NaN.*skipped/)]);
    expect(await targetHeight(page)).toBeCloseTo(0.25, 5);
  });

  test.each([0, NaN])('because its scale is %s is passed over until the scale is mended', async (factor) => {
    const page = await openScene();
    await page.evaluate(
      `$('#subject').object3D.scale.setScalar(${factor}); addMesh(new THREE.Mesh(geometryOf([${SQUARE}])))`,
    );
    await page.run(0.5);
    expect(await targetHeight(page)).toBeCloseTo(0, 5);
    await page.evaluate(() => void $('#subject').object3D.scale.setScalar(1));
    await page.frames();
    expect(await targetHeight(page)).toBeCloseTo(0.25, 5);
  });
});

describe('a solid past the limit', () => {
  test.each([
    [
      'triangles',
      limit('MOST_TRIANGLES'),
      (count) => {
        const index = new Uint8Array(3 * count).map((_, at) => at % 3);
        return new THREE.Mesh(window.watched.setIndex(new THREE.BufferAttribute(index, 1)));
      },
    ],
    [
      'instances',
      limit('MOST_PARTS'),
      (count) => new THREE.InstancedMesh(window.watched, new THREE.MeshBasicMaterial(), count),
    ],
  ])('on %s is refused in the next frame, unread, with one message that says what to do', async (_, most, make) => {
    const page = await openScene();
    await page.evaluate((corners) => {
      window.watched = window.geometryOf(corners);
      window.reads = 0;
      const { position } = window.watched.attributes;
      const { array } = position;
      Object.defineProperty(position, 'array', { get: () => ++window.reads && array });
    }, SQUARE);
    await page.evaluate(`addMesh((${make})(${most + 1})); clock.frame()`);
    expect(page.takeMessages()).toEqual([
      expect.stringMatching(new RegExp(`id="subject".*past the limit.*${most}.*stand-in`)),
    ]);
    await page.run(0.5);
    expect(await page.evaluate(() => window.reads)).toBe(0);
    expect(await targetHeight(page)).toBeCloseTo(0, 5);

    await page.evaluate(`addMesh((${make})(2))`);
    await page.frames();
    expect(await page.evaluate(() => window.reads)).toBeGreaterThan(0);
  });
});

describe('while a level of 180,000 triangles becomes solid, on the real clock', () => {
  /**
   * Runs in the page. Adds the level a step above the ground, and returns what the visitor had in each frame before
   * `solid-ready`, and in the first after it. The page's other tasks get their turn between frames.
   */
  async function watchLoad(mode, forward) {
    const navigator = component('one-handed-navigator');
    navigator.setMode(mode);
    navigator.setInput('test', forward, 0);
    const level = new THREE.PlaneGeometry(40, 40, 300, 300).rotateX(-Math.PI / 2);
    record('solid-ready');

    // On the test's clock no time passes within a frame, so a build would never see the end of its slice.
    const realNow = () => Performance.prototype.now.call(performance);
    const offset = performance.now() - realNow();
    performance.now = () => realNow() + offset;

    const nextFrame = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      clock.frame();
      return { target: navigator.target?.y, surface: navigator.surface?.id, z: head().z };
    };
    window.addMesh(new THREE.Mesh(level));
    const during = [];
    for (let seen = await nextFrame(); !record.log.length; seen = await nextFrame()) during.push(seen);
    return { during, after: await nextFrame(), events: record.log };
  }

  async function load(mode, forward = 0) {
    const page = await openScene();
    const { during, after, events } = await page.evaluate(watchLoad, mode, forward);
    expect(during.length).toBeGreaterThanOrEqual(3);
    expect(events).toEqual([{ type: 'solid-ready', on: 'subject' }]);
    return { page, during, after };
  }

  test('frames go on, and it gets built though nobody aims or walks', async () => {
    const { page } = await load('locomotion');
    await page.evaluate(() => (component('one-handed-navigator').setMode('teleportation'), clock.frame()));
    expect(await targetHeight(page)).toBeCloseTo(0.25, 5);
  });

  test('an aim does not wait for it: the arc passes through until it is ready, and then lands on it', async () => {
    const { during, after } = await load('teleportation');
    expect(during).toMatchObject(during.map(() => ({ target: expect.closeTo(0, 5) })));
    expect(after.target).toBeCloseTo(0.25, 5);
  });

  test('a visitor walks on over the ground that was there, and steps up when it is ready', async () => {
    const { during, after } = await load('locomotion', 0.2);
    expect(during).toMatchObject(during.map(() => ({ surface: 'ground' })));
    expect(during[2].z).toBeLessThan(during[0].z);
    expect(after.surface).toBe('subject');
  });
});

describe("a solid's tree", () => {
  const TRIANGLES = 80_000;
  /** A tree holds at least its own copy of the triangles. */
  const TREE_BYTES = 36 * TRIANGLES;

  async function arrayBytes(page) {
    const session = await page.createCDPSession();
    // Buffers are freed in the background, so the second collection waits for the first.
    for (let count = 0; count < 2; count++) await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).backingStorageSize;
  }

  test.each([
    ['its mesh', () => $('#subject').removeObject3D('mesh')],
    ['solid-surface', () => $('#subject').removeAttribute('solid-surface')],
    ['its entity', () => $('#subject').remove()],
  ])('is built once, not again for an aim, and freed with %s', async (_, remove) => {
    const page = await openScene({ isolated: true });
    await page.evaluate(
      (cells) => {
        component('one-handed-navigator').setMode('locomotion');
        // The test keeps the geometry, so only the tree can account for a change.
        window.level = new THREE.PlaneGeometry(40, 40, cells, cells).rotateX(-Math.PI / 2);
        record('solid-ready');
      },
      Math.sqrt(TRIANGLES / 2),
    );
    const without = await arrayBytes(page);

    await page.evaluate(() => window.addMesh(new THREE.Mesh(window.level)));
    await page.until(() => (clock.frame(), record.log.length));
    expect(await page.evaluate(() => record.log)).toEqual([{ type: 'solid-ready', on: 'subject' }]);
    const built = await arrayBytes(page);
    expect(built - without).toBeGreaterThan(TREE_BYTES);

    await page.evaluate(() => {
      component('one-handed-navigator').setMode('teleportation');
      clock.frame();
    });
    expect(await targetHeight(page)).toBeCloseTo(0.25, 5);
    expect((await arrayBytes(page)) - built).toBeLessThan(TREE_BYTES / 10);

    await page.evaluate(remove);
    await page.frames();
    expect(await targetHeight(page)).toBeCloseTo(0, 5);
    expect((await arrayBytes(page)) - without).toBeLessThan(TREE_BYTES / 10);
  });
});
