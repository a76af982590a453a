// A navigator and a boat together.
const CREW = ['#boat pose', '#boat physics', '#rig view', '#rig navigator'];
// The dock would calm the waves beside it a little, which version 0.1.0 did not.
const harbour = (boat, start = '0 0.3 0.8') => `<a-sea shore="false"></a-sea><a-boat id="boat" ${boat}></a-boat>
  <a-box id="dock" solid-surface position="-3.1 0 0" width="4" height="1" depth="9"></a-box>
  <a-entity id="rig" one-handed-navigator="modes: locomotion, helm" position="${start}"><a-camera></a-camera></a-entity>`;

/** Takes the helm, steers away from the dock, and walks the deck while the boat coasts. */
const helmWith = (device, boat = 'boat-helm') => ({
  device,
  markup: harbour(boat),
  watch: CREW,
  every: 20,
  async play({ stick, steer, nextMode }) {
    await nextMode();
    await steer(1, 0, 2.5);
    await steer(0.7, 0.7, 1.5);
    await steer(-0.6, -0.6, 0.5);
    await steer(0, 0, 0.5);
    await nextMode();
    await stick(-1, 0, 0.2);
    await stick(0, 0, 1);
  },
});

/** Walks from the dock to the deck, sees that the helm is offered, and walks back. */
const board = (markup) => ({
  markup,
  watch: ['#rig view', '#rig navigator'],
  every: 6,
  async play({ stick, nextMode }) {
    await nextMode();
    await stick(0, 1, 0.8);
    await stick(0, 0, 0.25);
    await nextMode();
    await nextMode();
    await stick(0, -1, 0.8);
  },
});

module.exports = {
  'board-a-barge': board(
    harbour('boat-helm', '-2.5 0.5 0.8').replace(
      /<a-boat.*<\/a-boat>/,
      '<a-box id="boat" solid-surface boat-helm position="0 0 0" width="2.2" height="0.6" depth="6"></a-box>',
    ),
  ),
  'board-across-a-gap': {
    ...board(harbour('boat-helm', '-2.5 0.5 0.8')),
    correction: `Recorded from commit c860674. The release judged ground by single rays, and so misjudged gaps and
      edges. Since that was corrected, a visitor who crosses this gap is on the boat three frames sooner.`,
  },

  'helm-by-keys': helmWith('the keyboard'),
  'helm-by-touch': helmWith('one finger'),
  'helm-by-gamepad': helmWith('the left half of a gamepad', 'boat-helm="throttleStyle: latch"'),
  'helm-by-controller': helmWith('the right controller'),
  'helm-by-hand': helmWith('one bare hand'),
  'helm-with-chase-camera': helmWith('the keyboard', 'boat-helm boat-camera'),

  'ride-a-deck': {
    markup: harbour('boat-helm').replace('<a-sea', '<a-sea wave-height="0.4"'),
    script: () => {
      AFRAME.registerComponent('watcher', {
        tick: () => void ($('#rig').notes = { zInTick: $('#rig').object3D.position.z }),
      });
    },
    watch: [...CREW, '#rig notes'],
    async play({ page, stick }) {
      await page.evaluate(() => $('#dock').setAttribute('watcher', ''));
      await page.evaluate(() => component('boat-physics', '#boat').setInput('script', 1, 0));
      await page.run(2.5);
      await page.evaluate(() => component('boat-physics', '#boat').setInput('script', 1, 1));
      await page.run(2);
      await stick(-1, 0, 0.2);
      await stick(0, 0, 2);
    },
  },

  'carry-cargo': {
    markup: `<a-sea></a-sea><a-boat id="boat"></a-boat>
      <a-box id="crate" surface-rider position="0 1.5 1" width="0.4" height="0.4" depth="0.4"></a-box>`,
    watch: ['#crate pose', '#crate rider'],
    async play({ page }) {
      await page.run(1.5);
      await page.evaluate(() => $('#boat').setAttribute('boat-physics', { throttle: 1, steer: -0.5 }));
      await page.run(3);
      await page.evaluate(() => {
        $('#crate').addState('grabbed');
        $('#crate').object3D.position.set(10, 1.5, 10);
      });
      await page.run(0.5);
      await page.evaluate(() => $('#crate').removeState('grabbed'));
      await page.run(3);
    },
  },
};
