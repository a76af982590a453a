const { components } = require('../../dist/catalog.json');
const { BAY, expectVRLeavesNothing } = require('../browser/lifecycle/bay');
const { census, counted, expectCensus } = require('../browser/lifecycle/census');
const { open } = require('../browser/support/browser');

const NAMES = components.map(({ name }) => name);
const OPTIONS = { ...counted, headset: true, viewport: { width: 320, height: 240 } };
const VALUES = {
  'joystick-boat': 'show: always',
  'one-handed-navigator': 'touch: always',
  'boat-physics': 'throttle: 1',
  'sea-surface': 'volume: 0.5',
};

/** What each acts on, without which it would lie idle. These come and go with it. */
const COMPANIONS = {
  'boat-helm': ['boat-physics'],
  'boat-sound': ['boat-physics'],
  'boat-wake': ['boat-physics'],
  'boat-camera': ['boat-physics'],
  'boat-minimap': ['keyboard-boat'],
  'map-marker': ['boat-minimap'],
  'sea-cutout': ['boat-floating'],
};

/** Runs in the page. Adds components, uses every control, switches the last off and on, and removes all that came. */
async function cycle(names, values, times) {
  const el = $('#subject');
  const before = Object.keys(el.components);
  const controller = xr.controllers.right;
  const codes = ['KeyW', 'KeyH', 'KeyF', 'Space'];
  function use(isDown, count) {
    // A-Frame's own F would leave the flat screen.
    for (const code of el.components['boat-minimap'] ? codes : codes.filter((other) => other !== 'KeyF')) {
      document.body.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code, bubbles: true }));
    }
    controller.updateAxes('thumbstick', 0, -isDown);
    controller.updateButtonValue('a-button', +isDown);
    if (isDown && el.components['boat-horn']) el.components['boat-horn'].press();
    clock.frame();
    const modes = ['teleportation', 'locomotion', 'settings'];
    const navigator = el.components['one-handed-navigator'];
    if (navigator?.isAvailable(modes[count % 3])) navigator.setMode(modes[count % 3]);
    clock.frame();
  }

  for (let count = 0; count < times; count++) {
    for (const name of names) el.setAttribute(name, values[name] ?? '');
    clock.frame();
    if (!el.components[names.at(-1)].isPlaying) throw new Error(`${names.at(-1)} did not start.`);
    // Every other time, it is removed with the controls still held.
    use(true, count);
    if (count % 10 === 0) {
      for (const enabled of [false, true]) {
        el.setAttribute(names.at(-1), 'enabled', enabled);
        clock.frame();
      }
    }
    if (count % 2) use(false, count);
    for (const name of Object.keys(el.components).reverse()) if (!before.includes(name)) el.removeAttribute(name);
    use(false, count);
    if (count % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  el.object3D.position.set(0, 0, 0);
}

test.each(NAMES)('%s, added and removed 200 times, flat and in emulated VR, leaves nothing behind', async (name) => {
  const names = [...(COMPANIONS[name] ?? []), name];
  const page = await open(
    '<a-entity id="subject"><a-box position="0 0 -3"></a-box><a-entity camera position="0 1.6 0"></a-entity></a-entity>',
    OPTIONS,
  );
  for (const isInVR of [false, true]) {
    if (isInVR) await page.enterVR();
    // The browser's totals include what three.js and A-Frame make on first use and keep, so they are compared from a few cycles in.
    const start = await census(page);
    delete start.totals;
    await page.evaluate(cycle, names, VALUES, 4);
    const { totals } = await expectCensus(page, start);
    await page.evaluate(cycle, names, VALUES, 96);
    await expectCensus(page, { ...start, totals });
  }
});

test('after each of 20 entries into emulated VR and exits, everything works and nothing has piled up', async () => {
  await expectVRLeavesNothing(await open(BAY, OPTIONS), 20);
}, 300_000);
