const axe = require('axe-core');
const { open } = require('./support/browser');
const { pixels } = require('./support/input');
const { layoutProblems } = require('./support/layout');
const { choose, follow, lines, openPage, saved, stored } = require('./support/settings');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const BOAT = '<a-boat keyboard-boat joystick-boat boat-helm boat-camera boat-minimap boat-settings></a-boat>';
const PIER = '<a-box named-place="label: Pier" position="0 1 -9"></a-box>';
const OPTIONS = 'Accessibility options';
const SIGHT = [OPTIONS, 'Text and view'];
const PAGES = ['Input and timing', 'Keys', 'Text and view', 'Speech and sound', 'Calm and breaks'];

const onPhone = (markup) => `<meta name="viewport" content="width=device-width"><a-scene>${markup}</a-scene>`;
const style = (page, selector, ...names) =>
  page.$eval(selector, (el, names) => names.map((name) => getComputedStyle(el)[name]), names);

/** A script for `open`. It reads a copy, since Chromium warns of reading a canvas that is drawn by the GPU. */
const COLOUR_AT = `window.colourAt = (canvas, x, y) => {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  pen.drawImage(canvas, -Math.round(x), -Math.round(y));
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
};`;

/** Opens every page in turn, and gathers what `check` finds on each. */
async function onEveryPage(page, check) {
  const found = [];
  const visit = async (...labels) => {
    await follow(page, ...labels);
    const title = await page.$eval('.sh-settings', (panel) => panel.ariaLabel);
    for (const problem of await check()) found.push(`${title}: ${problem}`);
  };
  await openPage(page);
  await visit();
  await visit('Accessibility presets');
  await visit('Back', OPTIONS);
  for (const label of PAGES) {
    await visit(label);
    await follow(page, 'Back');
  }
  await visit('Keys', 'Forward');
  await visit('Other keys');
  return found;
}

test.each([
  ['as it comes', {}],
  ['large, in black on white', { textScale: 2, contrast: 'black' }],
])('axe finds nothing on any page, %s', async (_, choices) => {
  const page = await open(RIG + BOAT, { viewport: { width: 1024, height: 640 }, ...saved(choices) });
  await page.evaluate(axe.source);
  const check = () =>
    page.evaluate(async () =>
      (await axe.run('.sh-overlay')).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    );
  expect(await onEveryPage(page, check)).toEqual([]);
});

test.each([
  ['a navigator', { width: 320, height: 568 }, RIG + PIER],
  ['a navigator', { width: 640, height: 360 }, RIG + PIER],
  ['a boat', { width: 360, height: 640 }, BOAT],
  ['a boat', { width: 568, height: 320 }, BOAT],
])('at 200%%, the controls of %s and every page fit a phone of %j', async (_, viewport, markup) => {
  const page = await open(onPhone(markup), { phone: true, viewport, ...saved({ textScale: 2, contrast: 'white' }) });
  await page.run(11, 5);
  expect(await layoutProblems(page)).toEqual([]);
  expect(await onEveryPage(page, () => layoutProblems(page))).toEqual([]);
});

test('the preset for low vision enlarges and recolours the controls at once, and undoes itself', async () => {
  const page = await open(RIG, { viewport: { width: 1024, height: 640 } });
  const look = () => style(page, '.sh-mode', 'fontSize', 'minHeight', 'backgroundColor');
  const usual = await look();
  await openPage(page, 'Accessibility presets');
  await choose(page, 'Low vision', 'On');
  expect(await look()).toEqual(['22.5px', '60px', expect.stringMatching(/^rgba\(0, 0, 0, 0.99/)]);
  await choose(page, 'Low vision', 'Off');
  expect([await look(), await stored(page)]).toEqual([usual, {}]);
});

test.each([
  [[{ name: 'prefers-contrast', value: 'more' }], [0, 0, 0]],
  [
    [
      { name: 'forced-colors', value: 'active' },
      { name: 'prefers-color-scheme', value: 'light' },
    ],
    [255, 255, 255],
  ],
])('with no settings, %j gives high contrast in VR, live', async (features, paper) => {
  const page = await open(RIG.replace('navigator-settings', ''), { headset: true, script: COLOUR_AT });
  await page.enterVR();
  const labelsPaper = () =>
    page.evaluate(() => {
      const canvas = scene.camera.children.find((child) => child.material?.map).material.map.image;
      return [
        ...canvas
          .getContext('2d')
          .getImageData(canvas.width / 2, 10, 1, 1)
          .data.slice(0, 3),
      ];
    });
  expect(await labelsPaper()).toEqual([16, 32, 46]);
  const session = await page.createCDPSession();
  await session.send('Emulation.setEmulatedMedia', { features });
  await page.evaluate(() => clock.realFrame().then(clock.realFrame));
  await page.frames();
  const found = await labelsPaper();
  await session.send('Emulation.setEmulatedMedia', { features: [] });
  await session.detach();
  expect(page.takeMessages().filter((text) => !text.includes('readback'))).toEqual([]);
  expect(found).toEqual(paper);
});

test('in VR, the panels, a notice and a sign are twice the size, and still in view', async () => {
  const measure = async (textScale) => {
    const page = await open(RIG + PIER, { headset: true, ...saved({ textScale }) });
    await page.enterVR();
    await page.run(1, 10);
    return page.evaluate(() => {
      const sizeOf = (mesh) => new THREE.Box3().setFromObject(mesh, true).getSize(new THREE.Vector3());
      const panelOf = (mode) => {
        component('one-handed-navigator').setMode(mode);
        clock.run(0.1);
        return sizeOf(scene.object3D.getObjectByName(`${mode}-panel`));
      };
      const corners = scene.object3D.getObjectByName('place-signs').geometry.attributes.position;
      const [places, settings] = [panelOf('places'), panelOf('settings')];
      const label = sizeOf(scene.camera.children.find((child) => child.material?.map));
      return {
        sign: corners.getY(2) - corners.getY(0),
        places: places.x,
        settings: settings.x,
        label: label.y,
        high: settings.y,
      };
    });
  };
  const [usual, large] = [await measure(1), await measure(2)];
  for (const name of ['places', 'settings', 'label']) expect(large[name] / usual[name]).toBeCloseTo(2, 2);
  // A sign is drawn nearer as it widens.
  expect([large.sign / usual.sign > 1.75, large.high < 1]).toEqual([true, true]);
});

test('high contrast draws the map in black and white', async () => {
  const page = await open(`${BOAT}<a-box solid-surface position="25 0 25" width="20" depth="20"></a-box>`, {
    script: COLOUR_AT,
    ...saved({ contrast: 'white' }),
  });
  await page.run(1, 10);
  const colours = await page.$eval('.sh-map canvas', (canvas) =>
    [0.3, 0.75].map((at) => window.colourAt(canvas, at * canvas.width, at * canvas.height)),
  );
  expect(colours).toEqual([
    [0, 0, 0],
    [255, 255, 255],
  ]);
});

test.each(['flat', 'in VR'])("the scene's tone changes what is drawn, %s", async (where) => {
  const wall = (x, color) =>
    `<a-plane position="${x} 0 -3" width="20" height="40" material="shader: flat; color: ${color}"></a-plane>`;
  const page = await open(RIG + wall(-10, '#404040') + wall(10, '#a0a0a0'), { headset: where !== 'flat' });
  const greys = {};
  for (const tone of ['Strong', 'Bright', 'Dim', 'Usual']) {
    await openPage(page, ...SIGHT);
    await choose(page, 'Scene', tone);
    await page.keyboard.press('Escape');
    if (where !== 'flat') await page.enterVR();
    greys[tone] = (await pixels(page, [0.1, 0.2], [0.9, 0.2])).map(([red]) => red);
    if (where !== 'flat') await page.exitVR();
  }
  const about = (...values) => values.map((value) => expect.closeTo(value, -0.7));
  expect(greys).toEqual({ Strong: about(21, 174), Bright: about(102, 255), Dim: about(34, 85), Usual: about(64, 160) });
});

test("the magnifier multiplies the author's zoom; a key or a button shows the whole view, and one row resets it", async () => {
  const page = await open(RIG.replace('<a-camera', '<a-camera zoom="1.5"'), saved({ magnifier: 2 }));
  const zoomAfter = async (act) => {
    await act();
    await page.run(2, 10);
    return page.evaluate(() => +scene.camera.zoom.toFixed(3));
  };
  expect([
    await zoomAfter(() => page.frames()),
    await zoomAfter(() => page.keyboard.press('z')),
    await zoomAfter(() => page.click('.sh-magnify')),
  ]).toEqual([3, 1.5, 3]);
  await page.evaluate(() => (component('look-controls', 'a-camera').pitchObject.rotation.x = 1));
  expect(await zoomAfter(() => openPage(page, ...SIGHT, 'Reset the view'))).toBe(1.5);
  const pitch = await page.$eval('a-camera', (el) => el.object3D.rotation.x);
  expect([pitch, await lines(page), await page.$('.sh-magnify')]).toEqual([expect.closeTo(0), [], null]);
});

test('the field of view can be widened, with no button for it', async () => {
  const page = await open(RIG, saved({ fieldOfView: 1.25 }));
  await page.run(2, 10);
  expect(await page.evaluate(() => [scene.camera.zoom, $('.sh-magnify').hidden])).toEqual([expect.closeTo(0.8), true]);
});

test('removing the settings undoes every choice, and a damaged one gets one warning', async () => {
  const choices = {
    textScale: 2,
    contrast: 'yellow',
    magnifier: 2,
    sceneTone: 'dim',
    forwardKeys: [],
    patience: 'lots',
  };
  const page = await open(RIG, saved(choices));
  expect(page.takeMessages()).toEqual([expect.stringContaining('the saved patience is damaged')]);
  await page.run(1, 10);
  await page.evaluate(() => $('#rig').removeAttribute('navigator-settings'));
  await page.frames();
  await page.hold('w', 0.5);
  expect(await page.evaluate(() => [scene.camera.zoom, scene.camera.children.length, head().z < -1])).toEqual([
    1,
    0,
    true,
  ]);
  expect(await style(page, '.sh-mode', 'fontSize', 'color')).toEqual(['15px', 'rgb(255, 255, 255)']);
});
