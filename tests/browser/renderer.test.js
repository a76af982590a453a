const { BUNDLE, serve } = require('./support/browser');
const { open, visit } = require('./support/browser').rendering;
const { controller, pixels: pixelsAt } = require('./support/input');
const { pixels } = require('./support/pixels');

const navigator = (modes) =>
  `<a-entity one-handed-navigator="modes: ${modes}" position="0 0.5 0"><a-camera></a-camera></a-entity>`;
const DOCK = '<a-box solid-surface material="shader: flat; color: red" width="5" depth="30"></a-box>';

// Chromium's software renderer works at full precision whatever it is asked for, so its pixels would show nothing.
test.each([
  ['medium', '1.6'],
  ['low', '1.8'],
])(
  "with precision: %s on A-Frame %s, our shaders are compiled at high precision, and the author's are not",
  async (precision, aframe) => {
    const page = await open(
      `<a-scene renderer="precision: ${precision}"><a-sea quality="low"></a-sea>${DOCK}${navigator('teleportation')}
    <a-entity boat-wake boat-physics="throttle: 1" position="9 0 0"></a-entity></a-scene>`,
      { ...pixels, aframe, headset: true },
    );
    await page.enterVR();
    await page.run(1, 10);
    const precisions = await page.evaluate(() => {
      component('one-handed-navigator').teleportTo({ x: 0, y: 0.5, z: 1 });
      $('a-box').setAttribute('material', 'shader', 'standard');
      clock.frame();
      const found = { ours: [], authors: [] };
      scene.object3D.traverseVisible(({ material, el }) => {
        if (!material?.isShaderMaterial && !(material && el === $('a-box'))) return;
        const { currentProgram } = scene.renderer.properties.get(material);
        const source = scene.renderer.getContext().getShaderSource(currentProgram.fragmentShader);
        found[material.isShaderMaterial ? 'ours' : 'authors'].push(/precision (\w+)p float/.exec(source)[1]);
      });
      return found;
    });
    expect(precisions).toEqual({ ours: Array(4).fill('high'), authors: [precision] });
  },
);

test('VR panels keep their colours without colour management', async () => {
  const page = await open(`<a-scene renderer="colorManagement: false">${navigator('locomotion')}</a-scene>`, {
    ...pixels,
    headset: true,
  });
  await page.enterVR();
  const column = Array.from({ length: 100 }, (_, row) => [0.5, row / 100]);
  expect(await pixelsAt(page, ...column)).toContainEqual(
    [0x10, 0x20, 0x2e].map((value) => expect.closeTo(value, -0.5)),
  );
});

test('a pass that overrides every material leaves the water out', async () => {
  const page = await open('<a-sea quality="low"></a-sea>', pixels);
  const triangles = (isOverridden) =>
    page.evaluate((isOverridden) => {
      scene.object3D.overrideMaterial = isOverridden ? new THREE.MeshDepthMaterial() : null;
      clock.frame();
      return scene.renderer.info.render.triangles;
    }, isOverridden);
  expect([await triangles(true), await triangles(false)]).toEqual([0, 46_849]);
});

test.each([
  ['1.6', []],
  ['1.7', [/multiviewStereo.*uploads no texture/]],
  ['1.8', [/multiviewStereo.*uploads no texture/]],
])('multiviewStereo on A-Frame %s gets a warning only if it would hide our panels', async (aframe, warnings) => {
  const page = await open(
    `<a-scene renderer="multiviewStereo: true"><a-sea quality="low"></a-sea>${navigator('teleportation')}</a-scene>`,
    { ...pixels, aframe, headset: true },
  );
  await page.enterVR();
  expect(page.takeMessages()).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
});

describe('with WebGPURenderer', () => {
  const BUILDS = {
    1.7: ['aframe-1.7/node_modules/three', 'aframe-1.7/dist/aframe-v1.7.1.module.min.js'],
    1.8: ['three', 'aframe/dist/aframe-v1.8.0.module.min.js'],
  };
  const isArc = ([red, green]) => green > red + 60;

  async function openWithWebGpu(aframe, markup, options) {
    const [three, module] = BUILDS[aframe].map((path) => `/node_modules/${path}`);
    serve(
      '/webgpu.html',
      `<!doctype html><script type="importmap">{"imports": {"three": "${three}/build/three.webgpu.js"}}</script>
      <script type="module">import '${module}'; import '${BUNDLE}';</script>
      <a-scene background="color: white"><a-sea position="0 -1 0"></a-sea><a-boat position="9 0 9"></a-boat>${markup}</a-scene>`,
    );
    const page = await visit('/webgpu.html', { viewport: pixels.viewport, ...options, wait: false });
    // The renderer starts later than the scene, on the real clock. No time may pass for the scene until it has.
    await page.until(() => scene.renderStarted && scene.renderer.hasInitialized());
    await page.run(0.5);
    const messages = page.takeMessages().filter((message) => !/No available adapters|WebGL2 backend/.test(message));
    expect(messages).toEqual([expect.stringMatching(/WebGPURenderer cannot draw the sea/)]);
    return page;
  }

  /** Every drawn pixel. */
  const picture = (page) =>
    page.evaluate(() =>
      clock.draw(() => {
        const pen = new OffscreenCanvas(200, 200).getContext('2d');
        pen.drawImage(scene.canvas, 0, 0, 200, 200);
        const { data } = pen.getImageData(0, 0, 200, 200);
        return Array.from({ length: data.length / 4 }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
      }),
    );

  test('on A-Frame 1.8, things float, and the arc and the fade are drawn', async () => {
    const page = await openWithWebGpu('1.8', `${DOCK}${navigator('teleportation')}`, { reducedMotion: true });
    expect(await page.evaluate(() => worldPosition('a-boat').y)).toBeCloseTo(-1, 0);
    expect((await picture(page)).filter(isArc).length).toBeGreaterThan(100);

    await page.evaluate(() => $('a-boat').setAttribute('boat-camera', ''));
    await page.frames();
    await page.mouse.move(20, 100);
    await page.mouse.down();
    await page.mouse.move(90, 100);
    await page.mouse.up();
    await page.mouse.click(20, 100, { count: 2 });
    expect((await picture(page)).flat().some(Boolean)).toBe(false);
  });

  // The emulator cannot show the WebGPURenderer of A-Frame 1.8.
  test('on A-Frame 1.7, VR has its label and its vignette', async () => {
    const page = await openWithWebGpu('1.7', DOCK + navigator('locomotion'), { headset: true });
    await page.enterVR();
    const isDark = (pixel) => Math.max(...pixel) < 60;
    const still = await picture(page);
    expect([isDark(still[0]), still.some(isDark)]).toEqual([false, true]);
    await controller(page, 'right').stick(0, 1, 0.4);
    const walking = await picture(page);
    expect([isDark(walking[0]), isDark(walking[100 * 200 + 100])]).toEqual([true, false]);
  });
});
