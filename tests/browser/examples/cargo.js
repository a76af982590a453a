// Plays the cargo example as a visitor would.
const { distance } = require('../support/drivers');

const CARGO = '/examples/cargo.html';

const crateOf = ({ page }) =>
  page.evaluate(() => {
    const { surface, isFloating } = component('surface-rider', '#crate');
    const { x, y, z } = worldPosition('#crate');
    const onDeck = $('#boat').object3D.worldToLocal(worldPosition('#crate'));
    const aboveWater = y - $('a-sea').components['sea-surface'].heightAt(x, z);
    return {
      x,
      y,
      z,
      onDeck: { ...onDeck },
      aboveWater,
      isFloating,
      surface: surface?.id ?? null,
      isHeld: component('usable-object', '#crate').isCarried,
    };
  });

const byTrigger = ({ device }) => device.press('trigger');

/** Leaves the visitor in the mode that they were in. */
async function byMode(player) {
  const { mode } = await player.wait();
  await player.choose('use');
  await player.flick(1, 0);
  await player.choose(mode);
}

const GRABS = {
  'the left controller': byTrigger,
  'the right controller': byTrigger,
  'a touchpad-only wand': byTrigger,
  'the left half of a gamepad': byTrigger,
  'the right half of a gamepad': byMode,
  'one bare hand': byMode,
  'a transient pointer': byMode,
  'the keyboard': ({ page }) => page.keyboard.press('KeyE'),
  'one finger': async ({ page }) => {
    const label = await page.$eval('.sh-use', (button) => button.textContent);
    await page.tap('.sh-use');
    await page.until((label) => (clock.frame(), $('.sh-use').textContent !== label), label);
  },
};

/** Carries a crate aboard, ships it and floats it. */
async function shipCrate(player, device) {
  const toggle = async () => {
    await player.wait(0.3);
    await GRABS[device](player);
    await player.wait(1.5);
    return crateOf(player);
  };
  await player.wait(0.5);
  expect(await crateOf(player)).toMatchObject({ surface: 'harbour', isHeld: false });
  expect(await player.page.$eval('.sh-use', (button) => button.hidden)).toBe(true);

  await player.walk([0.45, -2]);
  expect(await toggle()).toMatchObject({ isHeld: true });
  for (const mode of ['rotation', 'teleportation', 'settings', 'locomotion']) {
    await player.choose(mode);
    expect(await crateOf(player)).toMatchObject({ isHeld: true });
  }

  await player.walk([0.9, -2], [0.9, -4.2]);
  const aboard = await player.walkAboard([0, 0.8]);
  expect(aboard.surface).toBe('boat');
  expect(distance(aboard, await crateOf(player))).toBeLessThan(1);
  const stowed = await toggle();
  expect(stowed).toMatchObject({ surface: 'boat', isHeld: false, onDeck: { y: expect.closeTo(0.5, 1) } });

  await player.sail([10, -30]);
  await player.letGo();
  await player.wait(9);
  const shipped = await crateOf(player);
  expect(shipped.z).toBeLessThan(-25);
  // Its middle stays straight above where it stands, and so shifts a little as the deck tilts.
  expect(distance(shipped.onDeck, stowed.onDeck)).toBeLessThan(0.03);

  await player.choose('locomotion');
  expect(await toggle()).toMatchObject({ isHeld: true });
  await player.walkAboard([0.95, 0.3]);
  await player.choose('rotation');
  for (let turns = 0; turns < 2; turns++) await player.flick(0, 1);
  const dropped = await toggle();
  expect(dropped).toMatchObject({ surface: null, isHeld: false, isFloating: true });
  expect(Math.abs(dropped.aboveWater)).toBeLessThan(0.1);
}

module.exports = { CARGO, GRABS, crateOf, shipCrate };
