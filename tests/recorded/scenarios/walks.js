// A navigator on land.
const VISITOR = ['#rig view', '#rig navigator'];
const GROUND = '<a-box id="ground" solid-surface position="0 -0.5 0" width="40" depth="40"></a-box>';
const rig = (settings = '') => `<a-entity id="rig" one-handed-navigator="${settings}"><a-camera></a-camera></a-entity>`;

/** Walks, snaps right twice and left once, teleports, and comes round to walking again. */
const tourWith = (device) => ({
  device,
  markup: GROUND + rig(),
  watch: VISITOR,
  async play({ hand, stick, nextMode }) {
    await stick(1, 0, 0.5);
    await stick(0.5, -0.6, 0.5);
    await stick(0, 0, 0.25);
    await nextMode();
    for (const right of [1, 1, -1]) {
      await stick(0, right, 0.2);
      await stick(0, 0, 0.2);
    }
    await nextMode();
    await hand.aim?.(20, -10);
    await stick(0, 0, 0.5);
    await stick(1, 0, 0.5);
    await stick(0, 0, 0.5);
    await nextMode();
    await stick(-1, 0, 0.5);
  },
});

const STAIRS = [1, 2, 3, 4, 5, 6]
  .map((step) => `<a-box position="0 ${0.09 * step} ${-1 - 0.3 * step}" width="2" height="${0.18 * step}" depth="0.3">`)
  .map((tag) => `${tag}</a-box>`)
  .join('');

module.exports = {
  'walk-by-keys': tourWith('the keyboard'),
  'walk-by-touch': tourWith('one finger'),
  'walk-by-gamepad': tourWith('the right half of a gamepad'),
  'walk-by-controller': tourWith('the left controller'),
  'walk-by-hand': tourWith('one bare hand'),

  'turn-smoothly': {
    device: 'the left half of a gamepad',
    markup: rig('modes: rotation, locomotion; turnStyle: smooth'),
    watch: VISITOR,
    every: 5,
    async play({ stick, nextMode }) {
      await stick(0, 1, 0.6, 15);
      await stick(0, -0.5, 0.1, 90);
      await stick(0, 0, 0.1);
      await nextMode();
      await stick(1, 0, 0.5);
    },
  },

  'stairs-and-a-wall': {
    markup: `${GROUND}<a-entity id="stairs" solid-surface>${STAIRS}</a-entity>
      <a-box id="landing" solid-surface position="0 0.54 -3.95" width="2" height="1.08" depth="2"></a-box>
      <a-box id="wall" solid-surface position="0 1.5 3" width="20" height="3" depth="0.2"></a-box>${rig()}`,
    watch: VISITOR,
    every: 10,
    async play({ stick }) {
      await stick(1, 0, 2.5);
      await stick(-1, 0, 2);
      await stick(-1, 1, 1.5);
    },
  },

  'walk-by-script': {
    markup: `${GROUND}<a-box id="stage" solid-surface position="8 0.5 -8" width="6" depth="6"></a-box>${rig()}`,
    watch: VISITOR,
    async play({ page }) {
      const calls = [
        ['setInput', 'script', 0.6, 0.3],
        ['turn', 60],
        ['setInput', 'script', 0, 0],
        ['walk', 2, -1],
        ['teleportTo', { x: 8, y: 1, z: -8 }],
        ['setMode', 'teleportation'],
        ['teleportToTarget'],
        ['nextMode'],
        ['reset'],
      ];
      for (const call of calls) {
        await page.evaluate(([method, ...values]) => void component('one-handed-navigator')[method](...values), call);
        await page.run(0.5);
      }
    },
  },
};
