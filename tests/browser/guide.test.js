const { open } = require('./support/browser');
const { DRIVERS } = require('./support/drivers');
const { controller, fingers } = require('./support/input');

const rig = (attributes = '') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}" position="9 0 0.3"><a-camera></a-camera></a-entity>`;
const BOAT = '<a-boat id="boat" boat-helm keyboard-boat joystick-boat boat-minimap></a-boat>';
const dock = async (page) => (await page.frames(), page.$eval('.sh-dock', (shown) => shown.innerText));
const guide = async (page) => (await page.frames(), page.$eval('.sh-guide', (shown) => shown.innerText));
const board = (page) => page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0.3, z: 0.3 }));
const setMode = (page, mode) => page.evaluate((name) => component('one-handed-navigator').setMode(name), mode);

/** Records the lines that are written on canvases, as that is all the text that a headset shows. */
const WATCH_TEXT = `{
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    written.push(text);
    return fillText.call(this, text, ...place);
  };
}`;
const drawn = (page) => page.evaluate(() => window.written.splice(0).join(' '));

test('a desktop always shows the mode, its key and what to do, and offers the helm on boarding', async () => {
  const page = await open(BOAT + rig());
  await page.run(11, 10);
  expect(await dock(page)).toMatch(/Mode: Walk\s+Press Space to change mode/);
  expect(await guide(page)).toBe('WASD or the arrows to walk');
  await page.click('.sh-mode');
  expect(await guide(page)).toBe('A, D or ← → to turn');
  await board(page);
  expect(await guide(page)).toContain('Change mode to Helm to sail');
  await setMode(page, 'helm');
  expect(await guide(page)).toBe('WASD or the arrows to sail · H for the horn · F for the map');
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'modeKeys', 'KeyM'));
  expect(await dock(page)).toContain('Press M to change mode');
  await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'showLabel', false));
  expect(await dock(page)).not.toMatch(/mode|sail/i);
});

test('a phone speaks of the ring until it has been used, and of keys once one is pressed', async () => {
  const page = await open(BOAT + rig(), { phone: true });
  const touch = await fingers(page);
  expect(await guide(page)).toBe('Drag the ring to walk');
  await touch.drag(195, 560, 0, 60);
  await page.frames();
  await touch.up();
  expect(await guide(page)).toBe('');
  await board(page);
  await setMode(page, 'helm');
  expect(await guide(page)).toBe('Drag the ring to sail');
  await page.keyboard.press('x');
  expect(await dock(page)).toMatch(/Press Space[^]*WASD|WASD[^]*Press Space/);
});

test('a gamepad is told its own stick and button, and a custom mode gives its own line', async () => {
  const page = await open(rig('modes: locomotion, fly'), {
    ...DRIVERS['the right half of a gamepad'].options,
    script: `Singlehanded.registerNavigationMode('fly', (window.fly = { label: 'Fly', hint: '{stick} to climb' }))`,
  });
  expect(await dock(page)).toContain('Press RB to change mode');
  expect(await guide(page)).toBe('Push the stick to walk');
  await setMode(page, 'fly');
  expect(await guide(page)).toBe('Push the stick to climb');
  await page.evaluate(() => Singlehanded.setStrings({ lang: 'fr' }));
  expect(await guide(page)).toBe('');
  await page.evaluate(() => (window.fly.hint = 'Land first'));
  expect(await guide(page)).toBe('Land first');
});

test('a boat with no navigator names its own keys, and a translated page gets no English', async () => {
  const page = await open(`<a-boat boat-helm
    keyboard-boat="forwardKeys: KeyI; leftKeys: KeyJ; backwardKeys: KeyK; rightKeys: KeyL; hornKeys: Space"></a-boat>`);
  expect(await guide(page)).toBe('I J K L to sail · Space for the horn');
  await page.evaluate(() => Singlehanded.setStrings({ lang: 'fr' }));
  expect(await guide(page)).toBe('');
  await page.evaluate(() => Singlehanded.setStrings({ guideSailKeys: '{keys} pour naviguer' }));
  expect(await guide(page)).toBe('I J K L pour naviguer');
  await page.evaluate(() => (Singlehanded.setStrings({ lang: 'en' }), dispatchEvent(new Event('gamepadconnected'))));
  expect(await guide(page)).toBe('Push the stick to sail');
});

test('in VR, advice comes at first, to a visitor who hesitates, and on boarding', async () => {
  const page = await open(BOAT + rig(), { headset: { hands: ['left'] }, script: WATCH_TEXT });
  const hand = controller(page, 'left');
  await page.enterVR();
  expect(await drawn(page)).toContain('Walk Push the stick to walk Press X to change mode');
  await hand.press();
  await page.run(3, 10);
  expect(await drawn(page)).not.toContain('Push the stick');
  await page.run(2, 10);
  expect(await drawn(page)).toContain('Push the stick left or right to turn');
  await hand.flick(1, 0);
  await setMode(page, 'locomotion');
  await setMode(page, 'rotation');
  await page.run(5, 10);
  expect(await drawn(page)).not.toContain('to turn');
  await board(page);
  await page.frames();
  expect(await drawn(page)).toContain('Change mode to Helm to sail Press X to change mode');
});

test('in VR, a boat with no navigator says how to sail until it is sailed', async () => {
  const page = await open('<a-boat boat-helm></a-boat>', { headset: true, script: WATCH_TEXT });
  await page.enterVR();
  await page.run(0.5, 10);
  expect(await drawn(page)).toContain('Push the stick to sail');
  await controller(page, 'right').stick(0, 1, 0.5);
  await drawn(page);
  await page.run(0.5, 10);
  expect(await drawn(page)).toMatch(/^(Throttle 100% · [\d.]+ m\/s ?)+$/);
});

test('the map marks a visitor ashore and the way they face, and keeps the boat however far they go', async () => {
  const page = await open(BOAT + rig());
  /** The middle of the pixels of the visitor's green and of the boat's white, as shares of the side from the map's middle. */
  const marks = async () => {
    await page.run(0.2, 10);
    return page.$eval('.sh-map canvas', (canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.width).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.width);
      const find = (matches) => {
        let [x, z, count] = [0, 0, 0];
        for (let pixel = 0; pixel < width * width; pixel++) {
          const [right, down] = [(pixel % width) / width - 0.5, Math.floor(pixel / width) / width - 0.5];
          // The compass is written farther out.
          if (Math.max(Math.abs(right), Math.abs(down)) > 0.39 || Math.min(Math.abs(right), Math.abs(down)) > 0.15)
            continue;
          if (matches(...data.subarray(pixel * 4, pixel * 4 + 3))) [x, z, count] = [x + right, z + down, count + 1];
        }
        return count ? { x: x / count, z: z / count } : null;
      };
      return { visitor: find((r, g) => r < 110 && g > 170), boat: find((r, g, b) => Math.min(r, g, b) > 250) };
    });
  };
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 500, y: 0, z: 0 }));
  const facingNorth = await marks();
  expect(facingNorth.visitor.z).toBeLessThan(-0.03);
  expect(facingNorth.boat.x).toBeLessThan(-0.3);
  await page.evaluate(() => component('one-handed-navigator').turn(90));
  expect((await marks()).visitor.x).toBeGreaterThan(0.03);
  await page.keyboard.press('f');
  const full = await marks();
  expect([full.visitor.x, full.boat.x]).toEqual([expect.closeTo(0.03, 1), expect.closeTo(-1 / 3, 1)]);
  await board(page);
  expect((await marks()).visitor).toBeNull();
});

test.each(['flat', 'in VR'])('a navigator says nothing while another camera is active, %s', async (where) => {
  const page = await open(
    `<a-entity one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>
    <a-entity id="tower" camera="active: false" position="0 25 30"></a-entity>`,
    { headset: where === 'in VR' },
  );
  if (where === 'in VR') await page.enterVR();
  const isTold = async (camera) => {
    await page.evaluate((name) => $(name).setAttribute('camera', 'active', true), camera);
    await page.frames(3);
    return page.evaluate(() =>
      scene.xrSession
        ? scene.camera.children.some((child) => child.visible && child.material?.map)
        : /change mode/.test($('.sh-notices').innerText),
    );
  };
  expect([await isTold('a-camera'), await isTold('#tower'), await isTold('a-camera')]).toEqual([true, false, true]);
  await setMode(page, 'settings');
  await isTold('#tower');
  expect(await page.evaluate(() => !!scene.object3D.getObjectByName('settings-panel'))).toBe(false);
  if (where === 'flat')
    expect(await page.$eval('.sh-help', (help) => help.innerText)).toBe('Enter acts. Escape closes.');
});

test('a boat that is held by an obstacle says so after a second, flat and in VR, until it is freed', async () => {
  const page = await open(
    `<a-boat boat-helm keyboard-boat></a-boat><a-box solid-surface position="0 0 -4" scale="9 4 1"></a-box>
    <a-box solid-surface position="0 0 5" scale="9 4 1"></a-box>`,
    { headset: true, script: WATCH_TEXT },
  );
  await page.evaluate(() => scene.addEventListener('boat-collision', () => (window.hasHit = true)));
  await page.keyboard.down('w');
  for (let step = 0; step < 20 && !(await page.evaluate(() => window.hasHit)); step++) await page.run(0.2, 10);
  await page.run(0.5, 10);
  expect(await dock(page)).not.toContain('in the way');
  await page.run(1, 10);
  expect(await dock(page)).toContain('Something is in the way. Go astern or turn.');
  await page.keyboard.up('w');
  await page.hold('s', 0.5);
  expect(await dock(page)).not.toContain('in the way');
  await page.enterVR();
  await controller(page, 'right').stick(0, -1, 4);
  expect(await drawn(page)).toContain('Something is in the way. Go ahead or turn.');
});

test('a buoy that bobs against the bow counts as one obstacle', async () => {
  const page = await open(`<a-sea></a-sea><a-boat boat-helm keyboard-boat></a-boat>
    <a-cone solid-surface boat-floating position="0 0 -5"></a-cone>`);
  await page.keyboard.down('w');
  await page.run(2.5, 20);
  for (let look = 0; look < 6; look++) {
    await page.run(0.5, 20);
    expect(await dock(page)).toContain('in the way');
  }
});
