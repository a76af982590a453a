/* global makeGamepad, makeSource, listSources, sendFrom */
const fs = require('node:fs');
const path = require('node:path');
const { open, ROOT } = require('../browser/support/browser');

const REGISTRY = path.join(ROOT, 'node_modules/@webxr-input-profiles/registry/dist');
const readJSON = (...parts) => JSON.parse(fs.readFileSync(path.join(REGISTRY, ...parts), 'utf8'));

/** Each profile, in each hand that it can be held in. */
const DEVICES = Object.entries(readJSON('profilesList.json')).flatMap(([id, entry]) => {
  const { layouts, fallbackProfileIds } = readJSON('profiles', entry.path);
  return Object.entries(layouts).flatMap(([hands, layout]) =>
    hands.split('-').map((handedness) => ({ id, handedness, profiles: [id, ...fallbackProfileIds], ...layout })),
  );
});

/** Runs in the page. Works a device as a visitor would, knowing only what the registry says of it and what the hint says. */
function tryDevice({ id, handedness, profiles, components, gamepad: shape, selectComponentId }, isPadded, hasJoints) {
  const navigator = component('one-handed-navigator');
  const ofType = (type) => Object.keys(components).find((name) => components[name].type === type);
  const isHand = profiles.some((profile) => profile.startsWith('generic-hand'));
  const isTouch = id === 'generic-touchscreen';
  const gamepad = makeGamepad(
    shape.mapping,
    Math.max(shape.buttons.length, isPadded ? 7 : 0),
    Math.max(shape.axes.length, isPadded ? 4 : 0),
  );
  const source = makeSource({
    handedness,
    profiles,
    gamepad,
    hand: hasJoints ? new Map() : null,
    ...(isTouch && { targetRayMode: 'screen', gripSpace: null }),
    ...(id === 'generic-button' && { targetRayMode: 'gaze', gripSpace: null, gamepad: isPadded ? gamepad : null }),
  });
  const step = () => clock.run(0.1, 20);
  const hold = (name, pressed) => {
    gamepad.buttons[shape.buttons.indexOf(name)].pressed = pressed;
    if (name === selectComponentId) sendFrom(source, pressed ? 'selectstart' : 'selectend');
    step();
  };
  const { position } = xr.controllers.right;
  position.set(0.2, 1.3, -0.3);
  listSources();
  navigator.setMode('locomotion');
  navigator.reset();
  clock.run(0.5, 10);
  listSources(source);
  step();

  const stick = ofType('thumbstick') ?? ofType('touchpad');
  const axis = shape.axes.findIndex((found) => found?.componentId === stick && found.axis === 'y-axis');
  if (stick) gamepad.axes[axis] = -1;
  else hold(selectComponentId, true);
  position.set(0.2, 1.4, -0.4);
  step();
  const moves = worldPosition('#rig').z < -0.25;
  if (stick) gamepad.axes[axis] = 0;
  else hold(selectComponentId, false);

  const hint = navigator.controls.describeModeButton();
  const [, word, twice] = /^(?:Press (.+?)|Pinch)( twice)? to change mode$/.exec(hint) ?? [];
  const named = {
    A: 'a-button',
    X: 'x-button',
    Stick: ofType('thumbstick'),
    Touchpad: ofType('touchpad'),
    Trigger: !isHand && ofType('trigger'),
    'the button': !ofType('trigger') && selectComponentId,
    pinch: isHand && selectComponentId,
  }[word ?? 'pinch'];
  if (named && shape.buttons.includes(named))
    for (const pressed of twice ? [true, false, true, false] : [true, false]) hold(named, pressed);
  return { id, handedness, hint, moves, mode: navigator.mode };
}

/** The profiles in the manual's table of those that do not work. */
function listedInManual() {
  const manual = fs.readFileSync(path.join(ROOT, 'docs/devices.md'), 'utf8');
  const [, table] = /^\| Profile +\| Why not.*\n.*\n((?:\|.*\n)+)/m.exec(manual);
  return [...table.matchAll(/^\| `(.+?)` +\| \w.+/gm)].map(([, id]) => id);
}

test('every profile in the registry walks, and changes mode by the button that the hint names, or is in the manual', async () => {
  const page = await open('<a-entity id="rig" one-handed-navigator><a-camera></a-camera></a-entity>', {
    headset: { hands: ['right'] },
    viewport: { width: 100, height: 100 },
  });
  await page.enterVR();
  expect(DEVICES.length).toBeGreaterThan(100);
  const hasJoints = ({ profiles }) => profiles.includes('generic-hand') || profiles.includes('valve-index');
  for (const isPadded of [false, true]) {
    const results = [];
    for (const device of DEVICES) results.push(await page.evaluate(tryDevice, device, isPadded, hasJoints(device)));
    const failures = results.filter(({ moves, mode }) => !moves || mode !== 'rotation');
    expect({ isPadded, failing: [...new Set(failures.map(({ id }) => id))] }).toEqual({
      isPadded,
      failing: listedInManual(),
    });
    const hints = Object.fromEntries(results.map(({ id, handedness, hint }) => [`${id} ${handedness}`, hint]));
    expect(hints).toMatchObject({
      'oculus-touch-v3 left': 'Press X to change mode',
      'valve-index left': 'Press A to change mode',
      'samsung-odyssey right': 'Press Stick to change mode',
      'htc-vive-focus right': 'Press Touchpad to change mode',
      'samsung-gearvr none': 'Press Touchpad to change mode',
      'google-daydream right': 'Press Touchpad to change mode',
      'logitech-mx-ink right': 'Press Trigger twice to change mode',
      'oculus-hand left': 'Pinch twice to change mode',
    });
  }
});
