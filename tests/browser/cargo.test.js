const { CARGO, GRABS, crateOf, shipCrate } = require('./examples/cargo');
const { visit } = require('./support/browser');
const { Player } = require('./support/drivers');

// The long tests do this with every way to grab.
test('with the keyboard, a crate is carried aboard, shipped and floated', async () => {
  await shipCrate(await Player.join(visit, CARGO, 'the keyboard'), 'the keyboard');
});

test('when the controller that picked a crate up is switched off, a bare hand puts it down', async () => {
  const player = await Player.join(visit, CARGO, 'the right controller');
  await player.walk([0.45, -2]);
  await player.device.press('trigger');
  await player.page.evaluate(() => {
    xr.primaryInputMode = 'hand';
    window.setPinch = (value) => (xr.hands.right.updatePinchValue(value), clock.run(0.05));
  });
  await player.wait(0.5);
  expect(await crateOf(player)).toMatchObject({ isHeld: true });
  await player.page.evaluate(() => {
    component('one-handed-navigator').setMode('use');
    window.setPinch(1);
    xr.hands.right.position.z -= 0.1;
  });
  await player.wait(1.5);
  expect((await crateOf(player)).isHeld).toBe(false);
});

test.each(['the right controller', 'the keyboard'])(
  'with %s, a held crate keeps its place before the visitor in every frame of walking and turning',
  async (device) => {
    const player = await Player.join(visit, CARGO, device);
    await player.walk([0.45, -2]);
    await player.wait(0.3);
    await GRABS[device](player);
    expect(await player.wait(0.3).then(() => crateOf(player))).toMatchObject({ isHeld: true });
    for (const mode of ['locomotion', 'rotation']) {
      await player.choose(mode);
      await player.device.push(...(mode === 'rotation' ? [0, 1] : [-1, 0]));
      const { slip, moved } = await player.page.evaluate(() => {
        const hand = $('#visitor').object3D;
        const start = worldPosition('#crate');
        const grip = hand.worldToLocal(start.clone());
        let slip = 0;
        clock.run(0.5, 30, () => (slip = Math.max(slip, hand.worldToLocal(worldPosition('#crate')).distanceTo(grip))));
        return { slip, moved: worldPosition('#crate').distanceTo(start) };
      });
      expect(moved).toBeGreaterThan(0.3);
      expect(slip).toBeLessThan(0.001);
      await player.letGo();
    }
  },
);
