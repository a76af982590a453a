// The scene in pages that are not like our own.
const { AFRAME_BUILDS, BUNDLE, open, serve, visit } = require('./support/browser');

const SCRIPTS = `<script src="${AFRAME_BUILDS[1.8]}"></script><script src="${BUNDLE}"></script>`;
const sceneWith = (attributes = '') =>
  `<a-scene ${attributes}><a-sea></a-sea><a-boat keyboard-boat joystick-boat="show: always" boat-helm boat-camera boat-minimap></a-boat></a-scene>`;

/** Runs in the page. A-Frame's own styles have to be copied in. */
function intoShadowRoot() {
  const root = $('#host').attachShadow({ mode: 'open' });
  const styles = [...document.querySelectorAll('head style')].map((style) => style.cloneNode(true));
  root.append(...styles, document.importNode($('template').content, true));
  window.$ = (selector) => root.querySelector(selector);
}

test.each([
  ['quirks mode', SCRIPTS + sceneWith()],
  ['an iframe', '<!doctype html><input autofocus><iframe src="/framed.html" width="600" height="360"></iframe>'],
  [
    'a shadow root',
    `<!doctype html>${SCRIPTS}<template>${sceneWith('embedded')}</template>
    <div id="host" style="height: 360px"></div><script>(${intoShadowRoot})()</script>`,
  ],
])('in %s, the keys and the stick sail, and the controls lie on the canvas', async (_, html) => {
  serve('/framed.html', `<!doctype html>${SCRIPTS}${sceneWith()}`);
  serve('/host.html', html);
  const page = await visit('/host.html', { wait: false });
  const frame = page.mainFrame().childFrames()[0] ?? page;
  await frame.waitForFunction(() => scene?.renderStarted, { polling: 20 });
  const throttle = () => frame.evaluate(() => (clock.run(0.2), component('boat-physics').throttle));
  expect(await throttle()).toBe(0);

  await page.mouse.click(300, 120);
  // Off the scene, so that the keys go by focus alone.
  await page.mouse.move(2, 398);
  await page.keyboard.down('w');
  expect(await throttle()).toBe(1);
  await page.keyboard.up('w');

  await page.mouse.move(120, 260);
  await page.mouse.down();
  await page.mouse.move(120, 330, { steps: 2 });
  expect(await throttle()).toBeCloseTo(-1);
  await page.mouse.up();
  expect(await throttle()).toBe(0);

  const [canvas, overlay] = await frame.evaluate(() =>
    [scene.canvas, $('.sh-overlay')].map((el) => el.getBoundingClientRect().toJSON()),
  );
  expect(overlay).toEqual(canvas);
});

test.each(['1.6', '1.8'])('loaded after a scene has started on A-Frame %s, it takes up the markup', async (aframe) => {
  const page = await open(
    `<a-sea></a-sea><a-entity id="raft" boat-physics="throttle: 1; maxSpeed: 2"></a-entity>
    <a-boat position="9 0 0" boat-physics="throttle: 1"></a-boat>
    <a-entity one-handed-navigator><a-camera></a-camera></a-entity>`,
    { scripts: [AFRAME_BUILDS[aframe]] },
  );
  await page.addScriptTag({ url: BUNDLE });
  await page.until(() => $('a-boat').isPlaying);
  await page.run(5, 20);
  expect(
    await page.evaluate(() => [
      component('boat-physics', '#raft')?.speed,
      component('boat-physics', 'a-boat')?.speed,
      component('one-handed-navigator')?.mode,
    ]),
  ).toEqual([expect.closeTo(2, 1), expect.closeTo(6, 1), 'locomotion']);
});
