const fc = require('fast-check');
const { Vector3 } = require('three');
const { Hand, maskOf } = require('../../src/input/hand');
const { xrLayout } = require('../../src/input/layouts');
const { Pinch } = require('../../src/input/pinch');

test('quick pinches make the same doubles, however they fall between frames', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 6 }), fc.boolean(), (frames, isLastHeld) => {
      const pinch = new Pinch();
      let doubles = 0;
      for (const taps of frames) {
        pinch.update(false, null, 0, 0.05, taps);
        doubles += pinch.doubles;
      }
      pinch.update(isLastHeld, new Vector3(), 0, 0.05);
      const pinches = frames.reduce((sum, taps) => sum + taps, Number(isLastHeld));
      expect(doubles + pinch.doubles).toBe(Math.floor(pinches / 2));
    }),
  );
});

test.each([
  ['grip', ['oculus-go', 'generic-trigger-touchpad'], 2],
  ['trigger', ['generic-touchpad'], 2],
  ['trigger', ['google-daydream', 'generic-touchpad'], 0],
  ['secondary', ['valve-index', 'generic-trigger-squeeze-touchpad-thumbstick'], 4],
  ['grip', ['generic-trigger-squeeze'], 1],
])('with %s as the mode button, a padded %j changes mode by button %d alone', (name, profiles, expected) => {
  const padWith = (held) => ({
    mapping: 'xr-standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 7 }, (_, index) => ({ pressed: index === held })),
  });
  const working = [0, 1, 2, 3, 4, 5, 6].filter((index) => {
    const hand = new Hand('right', 'xr');
    hand.layout = xrLayout({ profiles, handedness: 'right', gamepad: padWith() });
    hand.readGamepad(padWith(index), hand.layout);
    return hand.countPresses(maskOf([name]));
  });
  expect(working).toEqual([expected]);
});
