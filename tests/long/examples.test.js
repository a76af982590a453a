const fs = require('node:fs');
const { visit, ROOT } = require('../browser/support/browser');
const { Player, distance } = require('../browser/support/drivers');
const { near } = require('../browser/support/input');
const { SIZES, layoutProblems, layoutProblemsAtEverySize, resize } = require('../browser/support/layout');

const SCENES = [
  'two-tags',
  'buoys',
  'explorer',
  'walk',
  'harbour',
  'cargo',
  'autopilot',
  'custom-mode',
  'museum',
  'crew',
];
const urlOf = (name) => `/examples/${name}.html`;
const status = (page) => page.evaluate(() => $('.status').textContent);

async function visitOffline(url, options) {
  const hosts = new Set();
  const prepare = (page) =>
    page.on('request', (request) => /^https?:/.test(request.url()) && hosts.add(new URL(request.url()).hostname));
  const page = await visit(url, { ...options, prepare });
  return { page, hosts };
}

test('the index shows every example, with its picture', async () => {
  const { page, hosts } = await visitOffline('/examples/', { wait: false });
  const pages = fs.readdirSync(`${ROOT}/examples`).filter((file) => file.endsWith('.html') && file !== 'index.html');
  const links = await page.$$eval('a', (anchors) => anchors.map((anchor) => anchor.getAttribute('href')));
  expect(links.sort()).toEqual(pages.flatMap((file) => [file, `${file}?emulate`]).sort());
  expect(await page.$$eval('img', (images) => images.map((image) => image.naturalWidth))).toEqual(pages.map(() => 480));
  expect([...hosts]).toEqual(['127.0.0.1']);
});

/** The panels that squeeze their words, or whose first line is scrolled out of view. */
function findCramped() {
  const { bottom } = $('[screen-panels]').getBoundingClientRect();
  return [...document.querySelectorAll('.status, .help summary')]
    .filter((el) => el.getBoundingClientRect().bottom > bottom + 1 || el.offsetHeight > 80)
    .map((el) => el.textContent);
}

describe.each(SCENES)('%s', (name) => {
  test('on a phone it makes no outside request, and its panels fit, folded, open and in fullscreen', async () => {
    const { page, hosts } = await visitOffline(urlOf(name), { phone: true });
    expect(await page.title()).toMatch(/. · aframe-singlehanded$/);
    expect(await page.evaluate(() => [innerWidth, $('.help').open])).toEqual([390, false]);
    // Within reach of a crate, there is a button too.
    if (name === 'cargo') await page.evaluate(() => component('one-handed-navigator').walk(2, 0));
    for (const size of SIZES) {
      await resize(page, size);
      expect([size, await layoutProblems(page), await page.evaluate(findCramped)]).toEqual([size, [], []]);
    }
    if (name === 'cargo') expect(await page.evaluate(() => $('.sh-use').checkVisibility())).toBe(true);
    await page.tap('.help summary');
    await page.until(() => $('.help').open);
    expect(await layoutProblemsAtEverySize(page)).toEqual([]);

    await resize(page, SIZES[0]);
    await page.evaluate(() => scene.canvas.requestFullscreen());
    await page.frames();
    expect(await page.evaluate(() => document.fullscreenElement.contains($('.help')))).toBe(true);
    expect(await layoutProblems(page)).toEqual([]);
    expect([...hosts]).toEqual(['127.0.0.1']);
  });

  test('with ?emulate it enters VR, where nothing hides the view, and leaves it with its panels in place', async () => {
    const { page, hosts } = await visitOffline(`${urlOf(name)}?emulate`, { viewport: { width: 900, height: 560 } });
    expect(await page.evaluate(() => $('.help').open)).toBe(true);
    expect(await layoutProblems(page)).toEqual([]);
    await page.enterVR();
    expect(await page.evaluate(() => scene.xrSession.inputSources.length)).toBe(1);
    expect(await page.evaluate(() => $('.help').checkVisibility())).toBe(false);
    await page.exitVR();
    expect(await page.evaluate(() => $('.help').checkVisibility())).toBe(true);
    expect(await layoutProblems(page)).toEqual([]);
    expect([...hosts]).toEqual(['127.0.0.1']);
  });
});

test('buoys: choosing a marker tells how far off it is, all the way there', async () => {
  const page = await visit(urlOf('buoys'));
  const metres = () =>
    page.evaluate(() => Math.round(worldPosition('a-boat').distanceTo(new THREE.Vector3(-5, 0, -9))));
  expect(await status(page)).toContain('on the map');
  await page.hold('KeyF', 0.2);
  await page.click('.sh-marker::-p-text(Port hand)');
  await page.frames();
  expect(await status(page)).toBe('Port hand\n10 m away');
  expect(await page.$('.sh-full')).toBeNull();
  expect(await page.evaluate(() => ({ ...worldPosition('#beacon') }))).toMatchObject({ x: -5, z: -9 });
  await page.hold('KeyW', 1, 20);
  expect(await metres()).toBeLessThan(9);
  expect(await status(page)).toBe(`Port hand\n${await metres()} m away`);
  await page.hold('KeyW', 1.1, 20);
  expect(await status(page)).toMatch(/^Port hand\nYou are there/);
});

test('explorer: the tree is laid out in a few draw calls, and a file can be found, sailed to and opened', async () => {
  const page = await visit(urlOf('explorer'));
  await page.until(() => $('[folder-tree]').lastChild?.hasLoaded);
  await page.run(1, 10);
  const drawn = await page.evaluate(() => ({
    folders: document.querySelectorAll('[mixin=folder]').length,
    files: document.querySelectorAll('[mixin=file]').length,
    calls: scene.renderer.info.render.calls,
  }));
  expect(drawn).toMatchObject({ folders: 55, files: 349 });
  expect(drawn.calls).toBeLessThanOrEqual(15);
  await page.keyboard.press('KeyF');
  await page.type('.sh-search', 'REFERENCE.md\n');
  expect(await page.$('.sh-full')).toBeNull();
  await page.evaluate(() => {
    for (let second = 0; second < 90 && component('boat-pilot').destination; second++) clock.run(1, 10);
    clock.run(1, 10);
  });
  await page.keyboard.press('KeyE');
  expect(await status(page)).toMatch(/^docs\/reference.md\n\d+ lines$/);
});

test('crew: with no relay it says so, and one visitor can sail', async () => {
  const page = await visit(urlOf('crew'));
  await page.until(() => component('lobby').hasRelay === false);
  await page.run(0.5, 20);
  expect(await status(page)).toMatch(/^No relay/);
  await page.evaluate(() => {
    component('one-handed-navigator').teleportTo({ x: 2.56, y: 0.3, z: -4.8 });
    component('one-handed-navigator').setMode('helm');
  });
  await page.run(0.2, 20);
  await page.hold('KeyW', 3, 20);
  expect(await page.evaluate(() => head().z)).toBeLessThan(-12);
});

test('walk: up the steps, down the ramp and up it again, and by teleport to a pillar', async () => {
  const player = await Player.join(visit, urlOf('walk'), 'the left controller');
  expect((await player.walk([0, -8.5])).y).toBeCloseTo(0.5 + 1.6 + 1.6, 1);
  expect((await player.walk([5.9, -8.6], [6, 1])).y).toBeCloseTo(0.5 + 1.6, 1);
  expect((await player.walk([6, -8.6], [-4, -8.6])).y).toBeCloseTo(0.5 + 1.6 + 1.6, 1);
  expect((await player.teleport([-9.6, -11.6])).y).toBeCloseTo(0.5 + 2.3 + 1.6, 1);
});

test('autopilot: each buoy is passed close and to port, lap after lap, while the ferry runs and nothing is touched', async () => {
  const page = await visit(urlOf('autopilot'));
  const { passes, log } = await page.evaluate(() => {
    clock.run(1, 20);
    record('boat-collision', 'boat-no-route', 'boat-moor');
    const passes = [];
    const wasAhead = new Map();
    clock.run(110, 20, () => {
      for (const buoy of document.querySelectorAll('a-buoy')) {
        const { x, z } = $('a-boat').object3D.worldToLocal(buoy.object3D.position.clone());
        const { label } = buoy.getAttribute('map-marker');
        if (wasAhead.get(buoy) && z >= 0 && Math.abs(x) < 9 && passes.at(-1)?.label !== label)
          passes.push({ label, isToPort: x < -2 });
        wasAhead.set(buoy, z < 0);
      }
    });
    return { passes, log: record.log };
  });
  expect(passes.slice(0, 6).map(({ label }) => label)).toEqual(['Red', 'Yellow', 'Green', 'Red', 'Yellow', 'Green']);
  // A rival may crowd it to the inside.
  expect(passes.filter(({ isToPort }) => !isToPort).length).toBeLessThan(2);
  expect(log).toEqual(['west', 'north'].map((berth) => ({ type: 'boat-moor', on: 'ferry', berth })));
  expect(await status(page)).toMatch(/^Autopilot: [6-9] rounded/);
});

test.each(['the keyboard', 'the left controller'])(
  'autopilot: %s takes the boat over, and its horn hands it back',
  async (name) => {
    const { page, device } = await Player.join(visit, urlOf('autopilot'), name);
    const after = async (seconds) => {
      await page.run(seconds, 20);
      const inputs = await page.evaluate(() => {
        const { throttle, steer } = component('boat-physics', 'a-boat');
        return { throttle, steer };
      });
      return { ...inputs, status: await status(page) };
    };
    await device.push(-1, 0);
    expect(await after(0.5)).toMatchObject({ throttle: -1, steer: 0 });
    await device.release();
    expect(await after(10)).toEqual({ throttle: 0, steer: 0, status: expect.stringContaining('Sound the horn') });
    await (device.press ? device.press('trigger') : page.hold('KeyH', 0.1));
    const resumed = await after(2);
    expect(resumed.throttle).toBeGreaterThan(0.5);
    expect(resumed.status).toBe('Autopilot: 0 rounded\nSteer to take over');
  },
);

test('cargo: a crate is put down in view, on the dock, on another or in the water', async () => {
  const player = await Player.join(visit, urlOf('cargo'), 'the keyboard');
  const { page } = player;
  const press = async () => {
    await player.wait(0.2);
    await page.keyboard.press('KeyE');
    await player.wait(1.5);
  };
  const crates = () =>
    page.$$eval('a-crate', (all) =>
      all.map(({ object3D: { position } }) => {
        const { x, y } = position.clone().project(scene.camera);
        return { ...position, isInView: Math.max(Math.abs(x), Math.abs(y)) < 0.9 };
      }),
    );
  expect(await status(page)).toBe('Pick up a crate\nWalk up to one');
  await player.walk([0.45, -2]);
  expect(await status(page)).toBe('Pick up a crate\nTake the marked one');
  await press();
  expect(await status(page)).toMatch(/^Carry it aboard/);
  await player.walk([0.5, 1]);
  await press();
  const [first] = await crates();
  expect(first).toMatchObject({ y: expect.closeTo(0.75, 1), isInView: true });

  // The second is let go half over the first.
  await player.walk([-0.4, 1], [-0.4, -2]);
  await press();
  await player.walk([-0.4, 1], [0.2, 1]);
  await press();
  expect((await crates())[1]).toMatchObject({ ...near(first.x, first.y + 0.4, first.z, 1), isInView: true });

  await press();
  await player.choose('rotation');
  for (let turns = 0; turns < 2; turns++) await player.flick(0, -1);
  await player.walk([-1.2, 1]);
  await press();
  expect((await crates())[1]).toMatchObject({ y: expect.closeTo(0, 0), isInView: true });
  expect(await status(page)).toMatch(/^It floats/);
});

test.each(['the keyboard', 'one bare hand'])(
  'custom-mode: with %s, a flick goes to the next stop and faces its view',
  async (device) => {
    const player = await Player.join(visit, urlOf('custom-mode'), device);
    const standing = (x, z, heading) => ({
      mode: 'tour',
      x: expect.closeTo(x, 1),
      z: expect.closeTo(z, 1),
      heading: expect.closeTo(heading, 0),
    });
    expect(await player.flick(0, 1)).toMatchObject(standing(28, -42, 69.4));
    expect(await status(player.page)).toBe('The village\nStop 2 of 3');
    expect(await player.flick(0, -1)).toMatchObject(standing(0, 0, 0));
    expect(await player.flick(0, -1)).toMatchObject(standing(-30, -44, -50));
    await player.choose('locomotion');
    expect(await status(player.page)).toContain('Change mode to Tour');
    expect(distance(await player.flick(1, 0), { x: -30, z: -44 })).toBeCloseTo(1.5, 0);

    await player.choose('tour');
    await player.page.evaluate(() => component('one-handed-navigator').reset());
    await player.wait();
    expect(await status(player.page)).toMatch(/^The lighthouse\nStop 1 of 3/);
    expect(await player.flick(0, 1)).toMatchObject(standing(28, -42, 69.4));
  },
);
