const {
  BOATS,
  VIEW,
  expectEach,
  expectOwnLooksAndShadows,
  giveOwnLooks,
  options,
  sceneOf,
} = require('../browser/marina/boats');
const { BUNDLE, serve, visit } = require('../browser/support/browser');

test.each(['1.6', '1.7'])('on A-Frame %s, boats that are drawn together keep their own look and shadows', (aframe) =>
  expectOwnLooksAndShadows(aframe),
);

test.each([
  ['1.7', 'aframe-1.7/node_modules/three', 'aframe-1.7/dist/aframe-v1.7.1.module.min.js'],
  ['1.8', 'three', 'aframe/dist/aframe-v1.8.0.module.min.js'],
])(
  'with the WebGPURenderer of A-Frame %s, boats that are drawn together keep their own look',
  async (_, three, aframe) => {
    serve(
      '/marina-webgpu.html',
      `<!doctype html><script type="importmap">{"imports": {"three": "/node_modules/${three}/build/three.webgpu.js"}}</script>
    <script>${options.script}</script><script type="module">import '/node_modules/${aframe}'; import '${BUNDLE}';</script>
    ${sceneOf(BOATS + VIEW, 'background="color: gray"')}`,
    );
    const page = await visit('/marina-webgpu.html', { viewport: options.viewport });
    // The renderer starts later than the scene.
    await page.until(() => (clock.frame(), scene.time));
    await expectEach(page, {
      looks: giveOwnLooks,
      'shown again': () => ['#b0', '#berth5'].forEach((id) => $(id).setAttribute('visible', true)),
    });
    const messages = page.takeMessages().filter((message) => !/No available adapters|WebGL2 backend/.test(message));
    expect(messages).toEqual([expect.stringMatching(/WebGPURenderer cannot draw the sea/)]);
  },
);
