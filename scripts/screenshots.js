// Retakes the pictures in docs/images/ and examples/thumbnails/. Give names, such as `hero walk`, to take only those.
/* global document, clock, xr, component */
const fs = require('node:fs');
const path = require('node:path');
const { startRoom } = require('../tests/browser/crew/room');
const { board, setMode } = require('../tests/browser/crew/scenes');
const { startBrowser, ROOT } = require('../tests/browser/support/pages');

const FPS = 30;
const RADIANS_PER_PIXEL = 0.005;
const PANELS = '[screen-panels], .sh-overlay, .a-enter-vr';

/** Drags the chase view round the boat, and up, by so many degrees. */
async function orbit(page, round, up) {
  const pixels = (degrees) => (degrees * Math.PI) / 180 / RADIANS_PER_PIXEL;
  const { width, height } = page.viewport();
  const x = width / 2 + pixels(round) / 2;
  await page.mouse.move(x, height / 2);
  await page.mouse.down();
  await page.mouse.move(x - pixels(round), height / 2 + pixels(up));
  await page.mouse.up();
}

const set = (page, selector, ...values) => page.$eval(selector, (el, values) => el.setAttribute(...values), values);

async function underWay(page) {
  await set(page, 'a-boat', 'boat-camera', { distance: 5.6, height: 2 });
  await set(page, '[camera]', 'camera', 'fov', 50);
  await set(page, 'a-boat', 'boat-physics', { throttle: 1, steer: 0.3 });
  await page.run(5, FPS);
  await orbit(page, 128, 0);
  await page.run(0.5, FPS);
}

async function takeHelm(page) {
  await page.evaluate(() => {
    const navigator = component('one-handed-navigator');
    navigator.teleportTo({ x: 2.56, y: 0.3, z: -4.8 });
    navigator.setMode('helm');
  });
  await set(page, 'a-boat', 'boat-physics', { throttle: 1, steer: 0.04 });
}

async function nearingLighthouse(page) {
  await takeHelm(page);
  await page.run(0.2, FPS);
  await set(page, 'a-boat', 'position', '15 0 -56');
  await set(page, 'a-boat', 'rotation', '0 26 0');
  await set(page, '[camera]', 'camera', 'fov', 55);
  await page.run(4.6, FPS);
  await orbit(page, -22, -7);
  await page.run(0.3, FPS);
}

async function pastTheBeach(page) {
  await takeHelm(page);
  await page.run(0.2, FPS);
  await set(page, 'a-boat', 'position', '-36 0 -128');
  await set(page, 'a-boat', 'rotation', '0 -148 0');
  await set(page, 'a-sea', 'sea-surface', { waveHeight: 0.3, clarity: 3 });
  await set(page, 'a-boat', 'boat-camera', { distance: 10, height: 4.2 });
  await set(page, '[camera]', 'camera', 'fov', 58);
  await page.run(4.6, FPS);
  await orbit(page, 108, -3);
  await page.run(0.3, FPS);
}

async function overTheCrates(page) {
  await page.evaluate(() => (component('look-controls', '[camera]').pitchObject.rotation.x = -0.2));
  await zoomed(55)(page);
}

async function amongTheFiles(page) {
  await page.until(() => document.querySelector('[folder-tree]').lastChild?.hasLoaded);
  await zoomed(55, 2)(page);
}

/** Three more pages join, go aboard and look round at this one, which stands on the dock. */
async function withCrew(page, browser) {
  const room = await startRoom(browser.open, { fps: 10 });
  const spots = { Otter: [0, 0, 0.2], Puffin: [-0.35, -1.35, 1.1], Urchin: [-0.4, 1.25, 0.6] };
  await set(page, '#visitor', 'shared-visitor', 'name', 'Marlin');
  await room.connect(page);
  for (const [name, [x, z, yaw]] of Object.entries(spots)) {
    const other = await browser.visit(`/examples/crew.html?name=${name}`, { renders: false });
    await room.connect(other);
    await board(other, x, z);
    await other.evaluate((radians) => (component('look-controls', '[camera]').yawObject.rotation.y = radians), yaw);
  }
  await room.run(4);
  await setMode(room.pages[1], 'helm');
  for (const one of room.pages) await one.$eval('#visitor', (el) => (el.components.lobby.hasRelay = true));
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: -0.7, y: 0.55, z: -8.2 }, 134));
  await page.evaluate(() => (component('look-controls', '[camera]').pitchObject.rotation.x = -0.17));
  await set(page, '[camera]', 'camera', 'fov', 45);
  await room.run(6);
  return room;
}

const picture = (example, stage, options) => ({
  example,
  stage,
  folder: 'docs/images',
  viewport: { width: 1280, height: 640 },
  ...options,
});
const thumbnail = (example, stage, options) => ({
  example,
  stage,
  folder: 'examples/thumbnails',
  viewport: { width: 960, height: 540 },
  scale: 0.5,
  ...options,
});
const zoomed =
  (fov, seconds = 1) =>
  async (page) => {
    await set(page, '[camera]', 'camera', 'fov', fov);
    await page.run(seconds, FPS);
  };

const SHOTS = [
  ['hero', picture('harbour', pastTheBeach)],
  ['harbour', picture('harbour', nearingLighthouse)],
  [
    'rough',
    picture('two-tags', async (page) => {
      await set(page, 'a-sea', 'sea-surface', { waveHeight: 0.9, waveLength: 16, choppiness: 0.9 });
      await page.run(4, FPS);
      await underWay(page);
    }),
  ],
  [
    'phone',
    picture(
      'harbour',
      async (page) => {
        await takeHelm(page);
        await page.run(3, FPS);
      },
      { phone: true, viewport: {}, showsPanels: true },
    ),
  ],
  [
    'stereo',
    picture(
      'harbour',
      async (page) => {
        await page.enterVR();
        await page.evaluate(() => {
          component('one-handed-navigator').teleportTo({ x: 0.3, y: 0.55, z: 0.5 });
          component('one-handed-navigator').setMode('teleportation');
          xr.controllers.right.position.set(0.15, 1.35, -0.3);
          xr.controllers.right.quaternion.set(-0.03, 0, 0, 1);
        });
        await page.run(1, FPS);
      },
      { headset: { hands: ['right'], stereo: true } },
    ),
  ],
  ['crew', picture('crew', withCrew)],
  ['two-tags', thumbnail('two-tags', underWay)],
  ['harbour', thumbnail('harbour', zoomed(50))],
  ['museum', thumbnail('museum', zoomed(85))],
  ['buoys', thumbnail('buoys', zoomed(55))],
  ['explorer', thumbnail('explorer', amongTheFiles)],
  ['walk', thumbnail('walk', zoomed(55))],
  ['cargo', thumbnail('cargo', overTheCrates)],
  ['autopilot', thumbnail('autopilot', zoomed(55, 7.5))],
  ['crew', thumbnail('crew', withCrew)],
  ['custom-mode', thumbnail('custom-mode', zoomed(65))],
  ['playground', thumbnail('playground', (page) => page.run(1, FPS), { showsPanels: true })],
];

async function take(browser, name, { example, stage, folder, scale = 1, showsPanels, ...options }) {
  const file = path.join(ROOT, folder, `${name}.jpg`);
  const page = await browser.visit(`/examples/${example}.html`, options);
  const room = await stage(page, browser);
  if (!showsPanels) await page.addStyleTag({ content: `${PANELS} { display: none !important; }` });
  await page.evaluate(() => clock.draw(() => void document.activeElement?.blur()));
  const { width, height } = page.viewport();
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // page.screenshot ignores a clip's scale.
  const session = await page.createCDPSession();
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 82,
    clip: { x: 0, y: 0, width, height, scale },
  });
  fs.writeFileSync(file, data, 'base64');
  const messages = page.takeMessages();
  if (messages.length) throw new Error(`${example}.html logged:\n${messages.join('\n')}`);
  await room?.close?.();
  await page.browserContext().close();
  console.log(`${path.relative(ROOT, file)}  ${Math.round(fs.statSync(file).size / 1000)} kB`);
}

async function main(names) {
  const known = [...new Set(SHOTS.map(([name]) => name))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no picture "${unknown}". Use any of ${known.join(', ')}.`);
  const browser = await startBrowser();
  try {
    for (const [name, shot] of SHOTS) if (!names.length || names.includes(name)) await take(browser, name, shot);
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
