// Boats with no navigator.
const BOAT = ['#boat pose', '#boat physics'];

/** Ahead, round to the right, astern to the left, and coasting. */
const sailWith = (device, controls, watch = BOAT) => ({
  device,
  markup: `<a-sea></a-sea><a-boat id="boat" ${controls}></a-boat>`,
  watch,
  async play({ stick }) {
    await stick(1, 0, 1.5);
    await stick(0.6, 0.6, 2);
    await stick(0, -1, 1);
    await stick(-0.7, -0.5, 2.5);
    await stick(0, 0, 1);
  },
});

/** Components and a system of an author's, registered after ours, which note the boat's z when their turn comes. */
function authorsCode() {
  const note = (name) => () => void (($('#author').notes ??= {})[name] = $('#boat').object3D.position.z);
  const noteY = (name) => () => void (($('#author').notes ??= {})[name] = $('#boat').object3D.position.y);
  AFRAME.registerComponent('plain', { tick: note('inTick'), tock: note('inTock') });
  AFRAME.registerComponent('plain-height', { tick: noteY('heightInTick') });
  AFRAME.registerComponent('early', { before: ['boat-physics'], tick: note('beforePhysics') });
  AFRAME.registerComponent('late', { after: ['boat-physics'], tick: note('afterPhysics') });
  AFRAME.registerComponent('late-height', { after: ['boat-floating'], tick: noteY('heightAfterFloating') });
  AFRAME.registerSystem('author', { tick: note('inSystem') });
}

module.exports = {
  'sail-by-keys': sailWith('the keyboard', 'keyboard-boat'),
  'sail-by-touch': sailWith('one finger', 'joystick-boat'),
  'sail-by-gamepad': sailWith('the left half of a gamepad', 'boat-helm'),
  'sail-by-controller': sailWith('the right controller', 'boat-helm boat-camera', [...BOAT, '#boat view']),

  'sail-by-script': {
    markup: `<a-entity position="5 0 2" rotation="0 30 0">
      <a-entity id="boat" rotation="0 -70 0" boat-physics="throttle: 0.5; steer: -0.25"></a-entity></a-entity>`,
    watch: BOAT,
    every: 20,
    async play({ page }) {
      const setInput = (...input) => page.evaluate((input) => component('boat-physics').setInput(...input), input);
      const set = (value) => page.evaluate((value) => $('#boat').setAttribute('boat-physics', value), value);
      await page.run(1);
      await setInput('wind', 0.25, 1);
      await setInput('tow', 1, 0);
      await page.run(4, 15);
      await setInput('tow', 0, 0);
      await set({ maxSpeed: 10, turnSpeed: 90, acceleration: 0.05 });
      await page.run(1, 144);
      await page.evaluate(() => $('#boat').setAttribute('position', '-3 0 4'));
      await page.run(0.5);
      await page.evaluate(() => void ($('#boat').object3D.rotation.y = 1));
      await page.run(0.5);
      await page.evaluate(() => component('boat-physics').stop());
      await page.run(1);
      await set({ throttle: 0, steer: 0 });
      await setInput('wind', 0, 0);
      await page.run(16, 15);
    },
  },

  'float-on-waves': {
    markup: `<a-sea id="sea" wave-height="0.6" wave-length="15" wave-heading="40" position="0 -0.5 0"></a-sea>
      <a-boat id="boat" rotation="0 20 0" boat-physics="throttle: 0.6; steer: 0.3"></a-boat>
      <a-sphere id="buoy" boat-floating radius="0.5" position="-6 0 -4"></a-sphere>`,
    watch: ['#boat pose', '#buoy pose', '#sea sea'],
    async play({ page }) {
      await page.run(4);
      await page.evaluate(() => $('#sea').setAttribute('sea-surface', { waveHeight: 0.3, waveLength: 8 }));
      await page.run(3);
    },
  },

  'float-with-no-sea': {
    markup: '<a-box id="boat" position="2 1 -5" boat-floating boat-physics="throttle: 0.5; steer: 0.5"></a-box>',
    watch: ['#boat pose'],
    play: ({ page }) => page.run(6),
  },

  'hit-a-quay': {
    markup: `<a-sea></a-sea><a-boat id="boat" keyboard-boat></a-boat>
      <a-box id="quay" solid-surface position="0 0 -12" width="60" height="2" depth="2"></a-box>`,
    watch: BOAT,
    async play({ stick }) {
      await stick(1, 0, 3);
      await stick(-1, 0, 2.5);
      await stick(0, 1, 1);
      await stick(1, 0, 4.5);
    },
  },

  'two-boats-meet': {
    markup: `<a-sea></a-sea><a-boat id="boat" boat-physics="throttle: 1"></a-boat>
      <a-boat id="other" position="3 0 -16" rotation="0 150 0" boat-physics="throttle: 0.6"></a-boat>`,
    watch: [...BOAT, '#other pose', '#other physics'],
    play: ({ page }) => page.run(6),
  },

  'chase-camera': {
    markup: '<a-sea wave-height="0.5"></a-sea><a-boat id="boat" keyboard-boat boat-camera boat-minimap></a-boat>',
    watch: ['#boat view'],
    async play({ page, stick }) {
      await stick(1, 0, 1.5);
      await stick(1, 1, 2);
      await page.hold('h', 0.25);
      for (let presses = 0; presses < 2; presses++) await page.hold('f', 0.25);
      await page.evaluate(() => $('#boat').setAttribute('boat-camera', { distance: 5, height: 2 }));
      await stick(-1, 0, 2);
    },
  },

  'what-an-author-sees': {
    markup: `<a-entity id="author" plain plain-height early late late-height></a-entity>
      <a-sea wave-height="0.6"></a-sea><a-boat id="boat" keyboard-boat></a-boat>`,
    script: authorsCode,
    watch: ['#boat pose', '#author notes'],
    play: ({ stick }) => stick(1, 0, 2),
  },

  'an-authors-autopilot': {
    markup: '<a-sea></a-sea><a-boat id="boat" autopilot></a-boat>',
    script: () => {
      AFRAME.registerComponent('autopilot', {
        tick() {
          const physics = this.el.components['boat-physics'];
          physics.setInput('autopilot', 1, (90 - physics.heading) / 30);
        },
      });
    },
    watch: BOAT,
    play: ({ page }) => page.run(4),
  },
};
