const { open } = require('./support/browser');
const { controller } = require('./support/input');
const { layoutProblems } = require('./support/layout');

const SCENE = `<a-sky color="skyblue"></a-sky><a-boat boat-helm keyboard-boat boat-minimap></a-boat>
  <a-entity map-marker="label: Pier" position="9 0 9"></a-entity>
  <a-entity one-handed-navigator navigator-settings position="0 0.3 0.3"><a-camera></a-camera></a-entity>`;
const LONG =
  'The ferry to the annexe leaves from the far end of the quay in five minutes, and waits for nobody at all.';
/** Logs what is added to a live region, as a screen reader would hear it. */
const script = `window.heard = [];
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records)
      if (target.matches('[aria-live]')) heard.push(...[...addedNodes].map((line) => line.textContent.trim()));
  }).observe(document, { subtree: true, childList: true });`;

const announce = (page, ...calls) =>
  page.evaluate((all) => all.forEach((values) => Singlehanded.announce(...[values].flat())), calls);
const heard = (page) => page.evaluate(() => heard.splice(0));
const shown = (page) =>
  page.evaluate(() => ($('.sh-announcement')?.checkVisibility() ? $('.sh-announcement').textContent : null));

test('on a bare page, messages from before the scene take turns, as text, and leave nothing behind', async () => {
  const early = `${script} for (const text of ['<b>One</b>', 'Two', 'Two']) Singlehanded.announce(text);`;
  const page = await open('', { script: early });
  expect([await shown(page), await heard(page)]).toEqual(['<b>One</b>', []]);
  await page.run(1.8);
  expect([await shown(page), await heard(page)]).toEqual(['<b>One</b>', ['<b>One</b>']]);
  await page.run(5);
  expect([await shown(page), await heard(page)]).toEqual(['Two', ['Two', 'Two']]);
  await page.run(2);
  expect(await page.evaluate(() => [$('.sh-overlay,[aria-live]'), document.adoptedStyleSheets.length])).toEqual([
    null,
    0,
  ]);
});

test('a topic replaces at once, shown or waiting, and the answer to a press does not wait', async () => {
  const page = await open(SCENE, { script });
  await heard(page);
  const [score, lap] = [{ topic: 'score' }, { topic: 'lap' }];
  await announce(page, ['Score 1', score], ['Lap 1', lap], 'Well done', ['Lap 2', lap], ['Score 2', score]);
  expect(await shown(page)).toBe('Score 2');
  await page.keyboard.press('Space');
  await page.frames();
  expect(await page.$eval('[aria-live]', (live) => live.textContent)).toBe('Score 2Turn');
  await page.run(6);
  expect(await heard(page)).toEqual(['Score 1', 'Score 2', 'Turn', 'Lap 2', 'Well done']);
  await page.run(4);
  await announce(page, ['Score 3', score], ['Lap 3', lap], ['', lap], ['', score]);
  expect([await shown(page), await heard(page)]).toEqual([null, ['Score 3']]);
});

test('bad input and a flood get one warning each, and a paused scene still gets through its messages', async () => {
  const page = await open(SCENE, { script });
  await heard(page);
  await page.evaluate(() => [undefined, null, {}, NaN, Symbol(), '', ' \n'].forEach(Singlehanded.announce));
  expect([await shown(page), page.takeMessages()]).toEqual([null, [expect.stringContaining('Give it text')]]);
  await page.evaluate(() => scene.pause());
  await announce(page, [0, null], ...Array(200).fill('Again'));
  expect([await shown(page), page.takeMessages()]).toEqual(['0', [expect.stringContaining('too fast')]]);
  await page.until(() => heard.includes('Again'));
});

test.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 360, height: 400 },
])('long text fits a phone of %j, with the settings or the full map open too', async (viewport) => {
  const page = await open(`<meta name="viewport" content="width=device-width"><a-scene>${SCENE}</a-scene>`, {
    phone: true,
    viewport,
  });
  const check = async (name) => {
    await announce(page, [LONG, { topic: 'ferry' }]);
    await page.frames();
    if (process.env.SCREENSHOTS) await page.shot(`announce-${viewport.width}x${viewport.height}-${name}`);
    expect(await shown(page)).toBe(LONG);
    return (await layoutProblems(page)).filter((problem) => problem.includes('notice'));
  };
  expect(await check('alone')).toEqual([]);
  await page.click('.sh-open');
  expect((await check('settings')).filter((problem) => !/sh-(settings|mode)/.test(problem))).toEqual([]);
  await page.evaluate(() => component('boat-minimap').toggle());
  expect((await check('map')).filter((problem) => !problem.includes('sh-map'))).toEqual([]);
});

test('in VR it is wrapped, and keeps off the other notices and the settings', async () => {
  const page = await open(SCENE, {
    headset: { hands: ['left'], stereo: true },
    viewport: { width: 1200, height: 640 },
  });
  await page.enterVR();
  const hand = controller(page, 'left');
  /** The bottom and top of each panel as the head sees it, from the lowest up. */
  const spans = () =>
    page.evaluate(() =>
      [...scene.camera.children, scene.object3D.getObjectByName('settings-panel')]
        .filter((mesh) => mesh?.material?.map && mesh.renderOrder > 10000.5)
        .map((mesh) =>
          [-0.5, 0.5].map((share) => {
            const edge = mesh.localToWorld(new THREE.Vector3(0, share * mesh.geometry.parameters.height, 0));
            const { y, z } = scene.camera.worldToLocal(edge);
            return y / -z;
          }),
        )
        .sort(([a], [b]) => a - b),
    );
  const check = async (name, count) => {
    await page.frames();
    if (process.env.SCREENSHOTS) await page.shot(`announce-vr-${name}`);
    const found = await spans();
    expect(found).toHaveLength(count);
    expect(found.flat()).toEqual(found.flat().sort((a, b) => a - b));
    expect(Math.max(...found.flat().map(Math.abs))).toBeLessThan(0.65);
  };
  await announce(page, [LONG, { topic: 'ferry' }]);
  await check('hint', 2);
  for (let press = 0; press < 3; press++) await hand.press();
  await check('helm', 3);
  await hand.press();
  await page.run(2.5);
  await check('settings', 2);
});
