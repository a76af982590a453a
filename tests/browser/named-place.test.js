/* global signs */
const { open } = require('./support/browser');
const { events, moveHead } = require('./support/input');
const { spiral } = require('./support/places');

const RIG = '<a-entity id="rig" one-handed-navigator><a-camera></a-camera></a-entity>';
const passes = async (page) => (await events(page)).map(({ type, on, by }) => `${by} ${type.slice(6)}s ${on}`);
const standAt = (page, x, y, z) =>
  page.evaluate((point) => (component('one-handed-navigator').teleportTo(point), clock.run(0.05)), { x, y, z });

/** Runs in the page. Each sign that is drawn, as its rectangle in the view and its opacity. */
function defineSigns() {
  window.signs = () => {
    const mesh = scene.object3D.getObjectByName('place-signs');
    const { position, color } = mesh?.geometry.attributes ?? {};
    return Array.from({ length: (position?.count ?? 0) / 4 }, (_, cell) => {
      const corners = [0, 3].map((index) => new THREE.Vector3().fromBufferAttribute(position, 4 * cell + index));
      if (corners[0].equals(corners[1]) || !color.getW(4 * cell)) return [];
      const [low, high] = corners.map((corner) => corner.add(mesh.position).project(scene.camera));
      return { cell, left: low.x, bottom: low.y, right: high.x, top: high.y, opacity: color.getW(4 * cell) };
    }).flat();
  };
}

test('a visitor on foot enters and leaves once, on their own storey, however they dither at the rim', async () => {
  const page = await open(`${RIG}<a-box solid-surface position="0 -0.5 0" width="40" depth="40"></a-box>
    <a-box solid-surface position="0 2.5 -6" width="6" height="0.2" depth="6"></a-box>
    <a-entity id="hall" named-place position="0 0 -6"></a-entity>
    <a-entity id="loft" named-place position="0 2.6 -6"></a-entity>`);
  await page.evaluate(() => record('place-enter', 'place-leave'));
  await standAt(page, 0, 0, -4.4);
  expect(await passes(page)).toEqual([]);
  for (const z of [-4.6, -4.4, -4.6, -4.2, -4.6]) await standAt(page, 0, 0, z);
  expect(await passes(page)).toEqual(['rig enters hall']);
  await standAt(page, 0, 2.6, -6);
  expect(await passes(page)).toEqual(['rig leaves hall', 'rig enters loft']);
  await page.evaluate(() => $('#loft').setAttribute('named-place', 'enabled', false));
  await page.frames();
  expect(await passes(page)).toEqual(['rig leaves loft']);
});

test("with no navigator, the visitor's boat comes to a solid buoy by its hull, and a rival does not count", async () => {
  const page = await open(`<a-sea></a-sea><a-boat id="boat" keyboard-boat></a-boat>
    <a-boat position="22 0 0"></a-boat><a-entity id="far" named-place position="22 0 0"></a-entity>
    <a-cylinder id="buoy" named-place solid-surface boat-floating radius="0.6" position="0 0 -12"></a-cylinder>`);
  await page.evaluate(() => record('place-enter', 'place-leave'));
  await page.hold('KeyW', 5, 20);
  expect(await page.evaluate(() => worldPosition('#boat').distanceTo(worldPosition('#buoy')))).toBeGreaterThan(2);
  expect(await passes(page)).toEqual(['boat enters buoy']);
  await page.hold('KeyS', 3, 20);
  expect(await passes(page)).toEqual(['boat leaves buoy']);
});

test('a visitor aboard stays at a place on deck while the boat takes them past another', async () => {
  const page = await open(
    `<a-sea></a-sea><a-entity id="mark" named-place position="2 0 -20"></a-entity>
    <a-boat id="boat" boat-helm><a-entity id="cockpit" named-place position="0 0.2 0.8"></a-entity></a-boat>
    <a-entity id="rig" one-handed-navigator position="0 0.3 0.8"><a-camera></a-camera></a-entity>`,
    {
      script: "record('place-enter', 'place-leave')",
    },
  );
  await page.evaluate(() => $('#boat').setAttribute('boat-physics', 'throttle', 1));
  await page.run(8, 20);
  expect(await passes(page)).toEqual(['rig enters cockpit', 'rig enters mark', 'rig leaves mark']);
});

test('with map-marker too it is on the map once, and either can be taken away', async () => {
  const page = await open(`<a-entity boat-physics boat-minimap="fullscreen: true"></a-entity>
    <a-entity id="both" map-marker="label: Marker" named-place="label: Place" position="20 0 0"></a-entity>`);
  const labelsAfter = async (change) => {
    await page.evaluate(change);
    await page.run(0.2, 10);
    return page.$$eval('.sh-marker', (all) => all.map((label) => label.textContent));
  };
  expect(await labelsAfter(() => record('map-marker-click'))).toEqual(['Place']);
  await page.click('.sh-marker');
  expect(await events(page)).toMatchObject([{ on: 'both' }]);
  expect(await labelsAfter(() => $('#both').setAttribute('named-place', 'label', ''))).toEqual(['Marker']);
  expect(await labelsAfter(() => $('#both').removeAttribute('named-place'))).toEqual(['Marker']);
  expect(await labelsAfter(() => $('#both').removeAttribute('map-marker'))).toEqual([]);
});

test('a face that names nothing gets one warning, when it is needed, and may come later', async () => {
  const page = await open(`${RIG}<a-entity id="tower" named-place="face: #bell" position="0 0 -9"></a-entity>`);
  const faced = () => page.evaluate(() => component('named-place').face?.id);
  expect(page.takeMessages()).toEqual([]);
  expect([await faced(), await faced()]).toEqual([undefined, undefined]);
  expect(page.takeMessages()).toEqual([expect.stringMatching(/id="tower"> named-place: face "#bell" names no entity/)]);
  await page.evaluate(() => scene.insertAdjacentHTML('beforeend', '<a-entity id="bell"></a-entity>'));
  expect(await faced()).toBe('bell');
});

test("a sign stands over its meshes, faces every side, follows its attributes and is in nothing's way", async () => {
  const page = await open(`${RIG}<a-box id="box" named-place="label: Box" height="3" position="0 0 -8"></a-box>`);
  await page.evaluate(defineSigns);
  const signsAfter = async (change) => {
    await page.evaluate(change);
    await page.run(1, 10);
    return page.evaluate(() => signs());
  };
  const [front] = await signsAfter(() => {});
  expect(front).toMatchObject({ left: expect.closeTo(-front.right), bottom: expect.closeTo(0, 1), opacity: 1 });
  expect((front.top - front.bottom) * 200).toBeCloseTo(34, 0);
  const [behind] = await signsAfter(() => {
    component('one-handed-navigator').teleportTo({ x: 0, y: 0, z: -16 });
    component('one-handed-navigator').turn(180);
  });
  expect(behind.right).toBeCloseTo(front.right);
  const hits = await page.evaluate(() => {
    const ray = new THREE.Raycaster();
    ray.setFromCamera({ x: 0, y: 0.08 }, scene.camera);
    return ray.intersectObject(scene.object3D).length;
  });
  expect(hits).toBe(0);
  const [long] = await signsAfter(() =>
    $('#box').setAttribute('named-place', { label: 'Long '.repeat(40), signHeight: 3 }),
  );
  expect([long.right > 2 * front.right, long.right < 0.45, long.bottom > 0.1]).toEqual([true, true, true]);
  expect(await signsAfter(() => $('#box').setAttribute('visible', false))).toEqual([]);
  expect(await signsAfter(() => $('#box').setAttribute('visible', true))).toHaveLength(1);
  expect(await signsAfter(() => $('#box').setAttribute('named-place', 'sign', false))).toEqual([]);
});

test('among 600 places, signs take one draw call, never overlap and do not blink', async () => {
  const page = await open(
    `<a-entity boat-physics="throttle: 1; steer: 0.3" boat-camera></a-entity>${spiral(600, 'named-place')}`,
  );
  await page.evaluate(defineSigns);
  const seen = await page.evaluate(async () => {
    const seen = { overlaps: 0, fewest: Infinity, appearances: 0, blinks: 0 };
    const since = new Map();
    clock.run(1, 30);
    clock.run(20, 30, (frame) => {
      const shown = signs();
      for (const a of shown) {
        const covers = (b) => b !== a && a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
        seen.overlaps += shown.filter(covers).length;
        if (!since.has(a.cell) && a.left > -1 && a.right < 1) since.set(a.cell, frame);
      }
      for (const [cell, start] of since) {
        if (shown.some((sign) => sign.cell === cell)) continue;
        seen.appearances++;
        if (start && frame - start < 9) seen.blinks++;
        since.delete(cell);
      }
      seen.fewest = Math.min(seen.fewest, shown.length);
    });
    return { ...seen, calls: await clock.draw(() => scene.renderer.info.render.calls) };
  });
  expect(seen).toMatchObject({ overlaps: 0, calls: 1 });
  expect(seen.fewest).toBeGreaterThanOrEqual(2);
  expect(seen.blinks).toBeLessThanOrEqual(seen.appearances / 20);
});

test('in a headset a sign stays upright and in its place as the head turns', async () => {
  const page = await open(`${RIG}<a-entity named-place position="3 0 -8"></a-entity>`, { headset: { stereo: true } });
  const corners = async (pitch, yaw) => {
    await moveHead(page, [0, 1.6, 0], pitch, yaw);
    await page.run(0.6, 10);
    return page.evaluate(() => [
      ...scene.object3D.getObjectByName('place-signs').geometry.attributes.position.array.slice(0, 12),
    ]);
  };
  await page.enterVR();
  const ahead = await corners(0, 0);
  expect(ahead[1]).toBe(ahead[4]);
  expect(await corners(20, -40)).toEqual(ahead.map((value) => expect.closeTo(value, 1)));
});
