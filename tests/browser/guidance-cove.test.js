const { BlindPlayer } = require('./guidance/blind-player');
const { open } = require('./support/browser');

/** A boat lies alongside a quay. A rock is on the way to the island's berth. */
const cove = (rockX) => `<a-sea wave-height="0"></a-sea>
  <a-box id="village" solid-surface position="-8.5 0 0" width="20" height="1.1" depth="20"></a-box>
  <a-box id="island" solid-surface position="-38.5 0 -70" width="20" height="1.1" depth="20"></a-box>
  <a-box solid-surface aria-label="Black rock" position="${rockX} 0 -35" width="6" depth="6" height="4"></a-box>
  <a-entity boat-berth position="2.6 0 -4"></a-entity><a-entity boat-berth position="-27.4 0 -66"></a-entity>
  <a-boat id="skiff" position="2.6 0 -4" boat-helm boat-pilot></a-boat>
  <a-entity named-place="label: Chapel" position="-40 0.55 -72.5"></a-entity>
  <a-entity id="rig" one-handed-navigator navigator-settings position="-3 0.55 5" rotation="0 -60 0"><a-camera></a-camera></a-entity>`;

test.each([-8, -3])('with the rock at x = %d, a visitor casts off, clears it and berths with no bump', async (x) => {
  const player = await BlindPlayer.join(open, cove(x), 'the keyboard', {
    choices: { guidance: 'reader', lead: 'beacon' },
  });
  const { page } = player;
  const wait = player.wait.bind(player);
  const states = [];
  player.wait = async (seconds) => {
    const heard = await wait(seconds);
    const state = await page.evaluate(() => {
      const [bow, view] = [$('#skiff'), $('#rig')].map(({ object3D }) =>
        object3D.getWorldDirection(new THREE.Vector3()),
      );
      const { x, z } = $('#skiff').object3D.position;
      return { x, z, offBow: bow.setY(0).angleTo(view.setY(0)), yaw: Math.atan2(bow.x, bow.z) };
    });
    states.push({ ...state, ...heard, mode: player.mode });
    return heard;
  };
  await player.wait(15);
  await page.evaluate(() => record('boat-collision', 'boat-moor'));
  await player.choosePlace('Chapel');
  await player.followBeacon({ seconds: 120 });
  expect((await page.evaluate(() => record.log)).map(({ type }) => type)).toEqual(['boat-moor']);
  expect(states.find(({ z }) => z < -30).offBow).toBeLessThan(0.1);
  expect(player.said.filter((text) => /^Black rock ahead(?!.*Steer)|Change mode to Helm/.test(text))).toEqual([]);
});
