const { serve, AFRAME_BUILDS, BUNDLE } = require('./support/browser');
const { controller, events } = require('./support/input');
const { change, focus, heard, join, prompt, rig, thing } = require('./using/scenes');

const USED = (id) => [`usable-use ${id}`, `click ${id}`];
const BELL = thing('bell', '0 1 -1');
/** A visitor aboard a boat, with a buoy that only the hull is near. */
const aboard = (boat = '', options = '') => `<a-sea wave-height="0"></a-sea>
  <a-boat id="boat" keyboard-boat="${boat}" boat-helm boat-camera></a-boat>${thing('buoy', '0 0 -4.2')}
  <a-entity id="rig" position="0 0.3 1" one-handed-navigator="${options}"><a-camera></a-camera></a-entity>`;
const ALONE = (components) => `<a-boat id="boat" boat-camera ${components}></a-boat>${thing('buoy', '1.5 0 -3')}`;

// The long test of the cargo example has every device.
const DEVICES = ['a transient pointer', 'one bare hand', 'the left half of a gamepad', 'the keyboard', 'one finger'];

test.each(DEVICES)('with %s, the use mode reaches everything in range, and uses it', async (device) => {
  const markup = rig() + thing('ahead', '0 1 -1') + thing('right', '1.5 1 -1') + thing('behind', '0 1 1');
  const player = await join(markup, device);
  const { page } = player;
  await player.choose('use');
  const order = [await focus(page)];
  for (const way of [1, 1, 1, -1]) order.push(await player.flick(0, way).then(() => focus(page)));
  expect(order).toEqual(['ahead', 'right', 'behind', 'ahead', 'behind']);
  await heard(page);
  await player.flick(1, 0);
  expect(await heard(page)).toEqual(['usable-use behind', 'click behind']);
});

test.each([
  ['navigator', rig() + BELL],
  ['boat', `<a-box keyboard-boat depth="3"></a-box><a-camera position="0 2 6"></a-camera>${BELL}`],
])('its module works with only that of the %s', async (part, markup) => {
  const imports = ['usable-object', part].map((name) => `import '/dist/modules/${name}.mjs';`).join('');
  const { page } = await join(`<script type="module">${imports}</script><a-scene>${markup}</a-scene>`, 'the keyboard', {
    scripts: [AFRAME_BUILDS['1.8']],
  });
  await page.keyboard.press('KeyE');
  expect(await heard(page)).toEqual(USED('bell'));
});

describe('range', () => {
  const wall = (z, depth = 0.2) =>
    `<a-box solid-surface position="0 1.5 ${z}" width="6" height="3" depth="${depth}"></a-box>`;
  const usable = (tag, more, inside = '') => `<${tag} id="it" usable-object ${more}>${inside}</${tag}>`;
  const button = (z) => usable('a-box', `position="0 1.2 ${z}" scale="0.2 0.2 0.1"`);
  const PLINTH = '<a-box solid-surface position="0 0.5 -1.5"></a-box>';
  const CASES = {
    'the end of a long box': [true, usable('a-box', 'position="0 1 -11.9" depth="20"')],
    'a long box just too far off': [false, usable('a-box', 'position="0 1 -12.1" depth="20"')],
    'a large ball': [true, usable('a-sphere', 'position="4.8 1 -4.8" radius="5"')],
    "a large ball whose box's corner is near": [false, usable('a-sphere', 'position="5.2 1 -5.2" radius="5"')],
    'a ring round the visitor': [false, usable('a-torus', 'rotation="90 0 0" radius="4" radius-tubular="0.1"')],
    'a nested, scaled mesh': [
      true,
      usable('a-entity', 'position="0 1 -9" scale="2 2 2"', '<a-box position="0 0 3.2"></a-box>'),
    ],
    'an entity with no mesh': [true, usable('a-entity', 'position="0 1 -1.9"')],
    'something just behind the feet': [true, usable('a-box', 'position="0 0.05 0.2" scale="0.1 0.1 0.1"')],
    'something overhead': [true, usable('a-sphere', 'position="0 3.5 0" radius="0.2"')],
    'something behind': [false, usable('a-box', 'position="0 1 1.5"')],
    'something hidden': [false, usable('a-box', 'position="0 1 -1.5" visible="false"')],
    'a solid': [true, usable('a-box', 'position="0 1 -1.5" solid-surface')],
    'a part of a solid': [true, `<a-entity solid-surface>${usable('a-box', 'position="0 1 -1.5"')}</a-entity>`],
    'something on a plinth': [true, PLINTH + usable('a-box', 'position="0 1.1 -1.5" scale="0.2 0.2 0.2"')],
    'a point in a plinth': [true, PLINTH + usable('a-entity', 'position="0 0.5 -1.5"')],
    'a point in a plinth behind a wall': [false, wall(-0.6) + PLINTH + usable('a-entity', 'position="0 0.5 -1.5"')],
    'a button sunk in a wall': [true, wall(-1) + button(-0.9)],
    "a button sunk in a wall's far side": [false, wall(-1) + button(-1.1)],
    'a button behind a thin wall': [false, wall(-1, 0.01) + button(-1.06)],
    'a button under the floor': [
      false,
      `<a-plane solid-surface rotation="-90 0 0" scale="9 9 1"></a-plane>${usable('a-box', 'position="0 -0.6 -1"')}`,
    ],
  };

  test('is to the nearest point, in view, and never through a solid', async () => {
    const { page } = await join(rig('floor: always') + '<a-entity id="stage"></a-entity>');
    const found = {};
    for (const [name, [, markup]] of Object.entries(CASES)) {
      await page.evaluate((markup) => void ($('#stage').innerHTML = markup), markup);
      await page.until(() => [...$('#stage').querySelectorAll('*')].every((el) => el.hasLoaded && el.isPlaying));
      found[name] = !!(await focus(page));
    }
    expect(found).toEqual(Object.fromEntries(Object.entries(CASES).map(([name, [isUsable]]) => [name, isUsable])));
  });

  test("counts each instance of a mesh, and leaves the author's material alone", async () => {
    const { page } = await join(rig() + '<a-entity id="it" usable-object position="0 1 -30"></a-entity>');
    const before = await page.evaluate(() => {
      window.mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial(), 2);
      window.mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 0, 28));
      $('#it').setObject3D('mesh', window.mesh);
      return window.mesh.material.toJSON();
    });
    expect(await focus(page)).toBe('it');
    expect(await page.evaluate(() => window.mesh.material.toJSON())).toEqual(before);
    await page.evaluate(() => window.mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 0, 35)));
    expect(await focus(page)).toBe(null);
  });

  test("reaches the nearest letter of A-Frame's text, which has no depth", async () => {
    const letter = { id: 65, x: 0, y: 0, width: 1, height: 1, xoffset: 0, yoffset: 0, xadvance: 1, page: 0 };
    const common = { lineHeight: 1, base: 1, scaleW: 1, scaleH: 1 };
    serve('/font.json', JSON.stringify({ pages: ['font.svg'], chars: [letter], info: {}, common, kernings: [] }));
    serve('/font.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');
    const text = 'value="AAAAAAAAAA" font="/font.json" font-image="/font.svg" width="10" wrap-count="10"';
    const { page } = await join(`${rig()}<a-text id="it" usable-object position="-5 1 -1.8" ${text}></a-text>`);
    await page.until(() => $('#it').getObject3D('text')?.geometry.attributes.position);
    expect(await focus(page)).toBe('it');
    await change(page, '#it', 'position', '-5 1 -2.2');
    expect(await focus(page)).toBe(null);
  });

  test('does not let the focus flicker between two, or at its edge', async () => {
    const { page } = await join(rig() + thing('left', '-0.5 1 -1') + thing('right', '0.5 1 -1'));
    const sway = (axis, about) =>
      page.evaluate(
        (axis, about) =>
          clock.run(1, 60, (frame) => ($('#rig').object3D.position[axis] = about + 0.02 * Math.sin(frame))),
        axis,
        about,
      );
    await sway('x', 0);
    await sway('z', 1.177);
    expect(await heard(page)).toEqual([]);
    await page.evaluate(() => void $('#rig').object3D.position.set(0.5, 0, 0));
    expect(await focus(page)).toBe('right');
    expect(await heard(page)).toEqual(['usable-blur left', 'usable-focus right']);
  });

  test('finds the one that is near among hundreds, and one that moves in', async () => {
    const crowd = Array.from(
      { length: 300 },
      (_, n) => `<a-entity usable-object position="${(n % 20) / 10} 1 ${-1.5 - n / 100}"></a-entity>`,
    );
    const { page } = await join(rig() + crowd.join('') + thing('near', '0 1 -1.2') + thing('far', '0 1 -90'));
    expect(await focus(page)).toBe('near');
    await page.evaluate(() => void ($('#far').object3D.position.z = -0.6));
    expect(await focus(page)).toBe('far');
  });
});

describe('on foot', () => {
  test.each(['1.6', '1.8'])('in A-Frame %s, E, the prompt and use() each work handlers once', async (aframe) => {
    const handlers =
      'onclick="window.clicks = (window.clicks ?? 0) + 1" animation="property: object3D.rotation.y; to: 90; dur: 50; startEvents: click"';
    const { page } = await join(rig() + thing('bell', '0 1 -1', 'description: Brass', handlers), 'the keyboard', {
      aframe,
    });
    expect(await prompt(page)).toBe('bell\nBrass\nPress E');
    await page.hold('KeyE', 0.5);
    expect(await events(page)).toMatchObject([{ type: 'usable-use', on: 'bell', by: 'rig' }, { type: 'click' }]);
    await page.click('.sh-use');
    expect(await page.evaluate(() => [component('one-handed-navigator').use(), window.clicks])).toEqual([true, 3]);
    expect(await page.evaluate(() => $('#bell').getAttribute('rotation').y)).toBeCloseTo(90);
  });

  test('attributes and words are live, and switching it off leaves nothing', async () => {
    const { page } = await join(rig() + BELL);
    await change(page, '#bell', 'usable-object', 'label: Ring');
    await change(page, '#rig', 'one-handed-navigator', 'useKeys: q');
    await page.evaluate(() => Singlehanded.setStrings({ promptPress: 'Hit {button}' }));
    expect(await prompt(page)).toBe('Ring\nHit Q');
    await page.keyboard.press('KeyE');
    await change(page, '#bell', 'usable-object', 'enabled: false');
    expect(await heard(page)).toEqual(['usable-blur bell']);
    expect(await page.evaluate(() => [$('.sh-use'), component('one-handed-navigator').use()])).toEqual([null, false]);
  });

  test('nothing is used from a form field, from the settings, or by a key with another job', async () => {
    const { page } = await join(`<a-scene>${rig().replace('id=', 'navigator-settings id=')}${BELL}</a-scene><input>`);
    await page.type('input', 'e');
    expect(await page.$eval('input', (input) => (input.blur(), input.value))).toBe('e');
    await page.evaluate(() => component('one-handed-navigator').setMode('settings'));
    await page.keyboard.press('KeyE');
    expect(await prompt(page)).toBe(null);
    await change(page, '#rig', 'one-handed-navigator', 'modeKeys: KeyE');
    await page.keyboard.press('KeyE');
    expect(await focus(page)).toBe('bell');
    expect(await prompt(page)).toBe('bell');
    await page.keyboard.press('KeyE');
    expect(await heard(page)).toEqual(['usable-blur bell', 'usable-focus bell']);
  });

  test.each([
    ['the keyboard', ({ page }) => page.keyboard.press('KeyE')],
    ['the right controller', ({ device }) => device.press('trigger')],
  ])('with %s, nothing is used while the list of places is open', async (device, press) => {
    const player = await join(`${rig()}${BELL}<a-entity named-place position="9 0 9"></a-entity>`, device);
    await player.choose('places');
    await press(player);
    await player.choose('locomotion');
    await press(player);
    expect(await heard(player.page)).toEqual(['usable-blur bell', 'usable-focus bell', ...USED('bell')]);
  });

  test('a trigger that is the mode button only changes the mode', async () => {
    const player = await join(rig('modeButton: trigger') + BELL, 'the right controller');
    await player.device.press('trigger');
    expect([(await player.wait()).mode, await heard(player.page)]).toEqual(['rotation', []]);
    expect(await player.page.$eval('.sh-use', (button) => button.textContent)).toBe('bellChange mode to Use');
  });

  test.each([
    ['teleportation', 'the only one is removed', () => $('#bell').remove()],
    ['locomotion', 'it moves away', () => ($('#bell').object3D.position.z = -50)],
  ])('the visitor goes back to %s when %s, and a held stick does not move them', async (mode, _, act) => {
    const player = await join(rig() + BELL, 'the right controller');
    await player.choose(mode);
    await player.flick(0, 0.3);
    await player.choose('use');
    await player.page.evaluate(`$('#bell').onclick = ${act}`);
    const { x, z } = await player.wait();
    await player.device.push(1, 0);
    expect(await player.wait(1)).toMatchObject({ mode, x: expect.closeTo(x), z: expect.closeTo(z) });
  });

  test.each([
    ['a laser', 'laser-controls="hand: right; model: false"'],
    ['a cursor on XR selects', 'cursor="rayOrigin: xrselect"'],
  ])('%s that the same press works adds no second click', async (_, pointer) => {
    const target = '<a-box id="bell" usable-object="range: 0.1" position="0 1.5 -1.5" scale="3 6 1"></a-box>';
    const { page } = await join(
      rig('', `<a-entity ${pointer} raycaster="objects: #bell"></a-entity>`) + target,
      'the right controller',
    );
    const hand = controller(page, 'right');
    // A controller's entity follows the grip, which is tipped up from where it points.
    // A laser's cursor hears only of what the ray comes onto, so it first points away.
    await hand.point(-45, 180);
    await page.run(0.3);
    await hand.point(-45);
    await page.run(0.3);
    // Out of range, the pointer's own click gets through.
    await hand.press('trigger');
    await hand.press('trigger');
    expect(await heard(page)).toContain('click bell');
    await change(page, '#bell', 'usable-object', 'range: 2');
    await page.evaluate(() => record('mouseup'));
    await hand.button('trigger', 1);
    await page.run(1);
    await hand.button('trigger', 0);
    expect(await heard(page)).toEqual(['usable-focus bell', ...USED('bell'), 'mouseup bell']);
  });
});

describe('from a boat', () => {
  test.each([
    ['with a navigator', aboard()],
    ['with none', ALONE('boat-helm')],
  ])('%s, a trigger that uses something sounds no horn until it is pressed again', async (_, markup) => {
    const player = await join(markup, 'the right controller');
    const { page } = player;
    if (markup.includes('rig')) await player.choose('helm');
    await heard(page);
    await page.evaluate(() => void ($('#buoy').onclick = () => ($('#buoy').object3D.position.z = -50)));
    const hand = controller(page, 'right');
    await hand.button('trigger', 1);
    await page.run(1);
    await hand.button('trigger', 0);
    expect(await heard(page)).toEqual([...USED('buoy'), 'usable-blur buoy']);
    await hand.press('trigger');
    expect(await heard(page)).toEqual(['boat-horn-start boat']);
  });

  test('range is from the hull at the helm, and in the use mode after it, which ends back at the helm', async () => {
    const player = await join(aboard('hornKeys: KeyE'));
    const { page } = player;
    expect(await focus(page)).toBe(null);
    await player.choose('helm');
    await page.hold('KeyE', 0.2);
    expect(await heard(page)).toEqual(['usable-focus buoy', ...USED('buoy')]);
    await player.choose('use');
    expect(await focus(page)).toBe('buoy');
    await change(page, '#buoy', 'position', '0 0 -50');
    expect((await player.wait()).mode).toBe('helm');
  });

  test('what is aboard does not keep the focus from what the boat has come to', async () => {
    const player = await join(aboard() + thing('crate', '0 0.6 0.3', '', 'surface-rider'));
    expect(await focus(player.page)).toBe('crate');
    await player.choose('helm');
    expect(await focus(player.page)).toBe('buoy');
  });

  test("with no navigator, nothing is used behind the boat's settings or the full map", async () => {
    const { page } = await join(ALONE('keyboard-boat boat-settings boat-minimap'));
    for (const openMenu of [() => page.click('.sh-open'), () => page.keyboard.press('KeyF')]) {
      await openMenu();
      await page.frames();
      await page.keyboard.press('KeyE');
      await page.keyboard.press('Escape');
      await page.frames();
      expect(await heard(page)).toEqual(['usable-blur buoy', 'usable-focus buoy']);
    }
  });

  test('with no navigator, E and the prompt use, unless E steers', async () => {
    const { page } = await join(ALONE('keyboard-boat'));
    await page.keyboard.press('KeyE');
    expect(await events(page)).toMatchObject([{ type: 'usable-use', on: 'buoy', by: 'boat' }, { type: 'click' }]);
    await change(page, '#boat', 'keyboard-boat', 'forwardKeys: KeyE; useKeys: KeyE, KeyU');
    expect(await prompt(page)).toBe('buoy\nPress U');
    await page.hold('KeyE', 0.2);
    expect(await page.evaluate(() => component('boat-physics').speed)).toBeGreaterThan(0);
    await page.keyboard.press('KeyU');
    await page.click('.sh-use');
    expect(await heard(page)).toEqual([...USED('buoy'), ...USED('buoy')]);
  });

  test.each([
    ['one bare hand', 'boat-helm', 'Pinch twice'],
    ['a transient pointer', 'keyboard-boat', 'Pinch twice'],
    ['the left controller', 'joystick-boat', 'Press Trigger'],
    ['the right half of a gamepad', 'keyboard-boat', 'Press E or Trigger'],
  ])('with no navigator, %s works on a boat with %s', async (device, components, how) => {
    const player = await join(ALONE(components), device);
    await (player.device.press?.('trigger') ?? player.device.pressMode());
    expect(await heard(player.page)).toEqual(USED('buoy'));
    expect(await player.page.$eval('.sh-use small', (line) => line.textContent)).toBe(how);
  });

  test('with no navigator, two pinches use the focus and open no list, and use nothing while a list is open', async () => {
    const player = await join(
      `${ALONE('boat-helm boat-pilot')}<a-entity named-place position="0 0 -90"></a-entity>`,
      'one bare hand',
    );
    const { page } = player;
    const isListOpen = () => page.evaluate(() => (clock.run(0.6), !!scene.object3D.getObjectByName('places-panel')));
    await player.device.pressMode();
    expect([await isListOpen(), await heard(page)]).toEqual([false, USED('buoy')]);
    await change(page, '#buoy', 'usable-object', 'range: 0');
    await player.device.pressMode();
    expect(await isListOpen()).toBe(true);
    await change(page, '#buoy', 'usable-object', 'range: 2');
    await player.device.pressMode();
    expect([await isListOpen(), await heard(page)]).toEqual([false, ['usable-blur buoy', 'usable-focus buoy']]);
  });

  test.each([
    ['a navigator', aboard('', 'modes: helm')],
    ['none', ALONE('boat-helm')],
  ])("with %s, an author's device uses, and the same press sounds no horn", async (_, markup) => {
    const { page } = await join(markup);
    const left = await page.evaluate(() => {
      const device = { usePresses: 1, horn: true };
      Singlehanded.registerInputSource(device);
      clock.run(0.5);
      return device.usePresses;
    });
    expect([left, await heard(page)]).toEqual([0, USED('buoy')]);
  });
});

describe('carrying', () => {
  const GROUND = '<a-box id="ground" solid-surface position="0 -0.5 0" width="8" depth="8"></a-box>';
  const CRATE = thing('crate', '0 0.2 -1', 'carry: true', 'surface-rider solid-surface');
  const crateOf = (page) =>
    page.evaluate(() => {
      clock.run(1);
      return { ...worldPosition('#crate'), isCarried: component('usable-object', '#crate').isCarried };
    });
  const jump = (page, x, z) =>
    page.evaluate((x, z) => (component('one-handed-navigator').teleportTo({ x, y: 0, z }), clock.frame()), x, z);

  test.each([
    ['on an endless floor', '', [9, 9], ({ z }) => z < 8.5],
    [
      'against a wall',
      `${GROUND}<a-box solid-surface position="0 1.5 -3" width="8" height="3" depth="0.02"></a-box>`,
      [0, -2.7],
      ({ z }) => z > -2.8,
    ],
    ['at the edge of a drop', GROUND, [0, -3.9], ({ z }) => z > -4],
  ])('%s, it is put down on the ground beside the visitor', async (_, level, [x, z], isWell) => {
    const { page } = await join(rig() + level + CRATE);
    await page.keyboard.press('KeyE');
    await jump(page, x, z);
    const held = await page.evaluate(() => ({ ...worldPosition('#crate') }));
    expect(Math.hypot(held.x - x, held.z - z)).toBeLessThan(0.7);
    expect(held.y).toBeLessThan(1.2);
    expect(await prompt(page)).toBe('Put down crate\nPress E');
    await page.keyboard.press('KeyE');
    const down = await crateOf(page);
    expect(down).toMatchObject({ y: expect.closeTo(0.2), isCarried: false });
    expect([isWell(down), Math.hypot(down.x - x, down.z - z) > 0.5]).toEqual([true, true]);
  });

  test('it blocks neither the walk nor the arc, and the use mode reaches a door meanwhile', async () => {
    const player = await join(rig('teleportRange: 3') + GROUND + CRATE + thing('door', '1 1 -3'));
    const { page } = player;
    await page.keyboard.press('KeyE');
    await player.choose('teleportation');
    expect((await player.wait()).target?.z).toBeLessThan(-1.5);
    await player.walk([0, -2]);
    await player.choose('use');
    await player.flick(0, 1);
    await heard(page);
    await player.flick(1, 0);
    expect([await heard(page), (await crateOf(page)).isCarried]).toEqual([USED('door'), true]);
  });

  test.each([
    ['#crate', 'usable-object', 'carry: false'],
    ['#crate', 'usable-object', 'enabled: false'],
    ['#rig', 'one-handed-navigator', 'enabled: false'],
  ])('it is put down when %s gets %s="%s"', async (...attribute) => {
    const { page } = await join(rig() + GROUND + CRATE);
    await page.keyboard.press('KeyE');
    expect((await crateOf(page)).isCarried).toBe(true);
    await change(page, ...attribute);
    expect(await crateOf(page)).toMatchObject({ y: expect.closeTo(0.2), isCarried: false });
  });

  test('with no surface-rider there is one warning, and the object is only used', async () => {
    const { page } = await join(rig() + thing('crate', '0 1 -1', 'carry: true'));
    await page.keyboard.press('KeyE');
    expect(await crateOf(page)).toMatchObject({ y: 1, z: -1, isCarried: false });
    expect(await heard(page)).toEqual(USED('crate'));
    expect(page.takeMessages()).toEqual([expect.stringMatching(/id="crate"> usable-object: carry .* surface-rider/)]);
  });

  test('super-hands grabs the same crate, which cannot be used until it lets go', async () => {
    serve('/free-grabbable.js', 'delete AFRAME.components.grabbable;');
    const scripts = [
      AFRAME_BUILDS['1.8'],
      BUNDLE,
      '/free-grabbable.js',
      '/node_modules/super-hands/dist/super-hands.min.js',
      '/node_modules/aframe-extras/dist/aframe-extras.misc.min.js',
    ];
    const hand = `<a-sphere id="hand" position="0 0.3 -1" radius="0.1" sphere-collider="objects: #crate"
      super-hands="grabStartButtons: take; grabEndButtons: give"></a-sphere>`;
    const { page } = await join(rig('', hand) + GROUND + CRATE.replace('id=', 'grabbable id='), 'the keyboard', {
      scripts,
    });
    await page.evaluate(() => (clock.run(0.3), $('#hand').emit('take'), clock.run(0.1)));
    await change(page, '#hand', 'position', '0.5 1.3 -1');
    expect(await crateOf(page)).toMatchObject({ x: expect.closeTo(0.5), y: expect.closeTo(1.2), isCarried: false });
    expect(await focus(page)).toBe(null);
    await page.evaluate(() => $('#hand').emit('give'));
    expect((await crateOf(page)).y).toBeCloseTo(0.2);
    await page.keyboard.press('KeyE');
    expect((await crateOf(page)).isCarried).toBe(true);
  });
});
