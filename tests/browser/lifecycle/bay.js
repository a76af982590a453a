// A scene with every component in it, and a visit that shows whether it all works.
const { expectCensus } = require('./census');

const BAY = `<a-sea></a-sea>
  <a-box id="quay" solid-surface map-marker="label: Quay" position="0 -0.5 0" width="30" height="2" depth="30" color="#c00" material="shader: flat"></a-box>
  <a-box id="crate" surface-rider position="10 1 10"></a-box>
  <a-entity boat-berth position="-60 0 0"></a-entity>
  <a-entity named-place="label: Corner" position="-12 0.5 12"></a-entity>
  <a-entity no-go-zone position="12 0 -12"></a-entity>
  <a-box id="bell" usable-object="label: Ring; range: 100" position="-10 2 -10"></a-box>
  <a-boat id="boat" position="60 0 0" keyboard-boat joystick-boat="show: always" boat-horn boat-helm boat-camera boat-minimap boat-settings boat-pilot boat-hull boat-sound="volume: 0"></a-boat>
  <a-entity id="rig" one-handed-navigator navigator-settings position="0 0.5 0"><a-entity camera position="0 1.6 0"></a-entity></a-entity>`;

/** Pushes the emulated stick forward in VR, and W on a flat screen. */
async function pushForward(page, seconds) {
  await page.frames();
  if (await page.evaluate(() => !!scene.xrSession)) {
    await page.evaluate((seconds) => {
      xr.controllers.right.updateAxes('thumbstick', 0, -1);
      clock.run(seconds);
      xr.controllers.right.updateAxes('thumbstick', 0, 0);
    }, seconds);
  } else {
    await page.hold('KeyW', seconds);
  }
  await page.frames();
}

/** The boat and the sea sound during a visit, and not between visits, when audio nodes are counted. */
const setVolume = (page, volume) =>
  page.evaluate((volume) => {
    $('#boat').setAttribute('boat-sound', 'volume', volume);
    $('a-sea').setAttribute('sea-surface', 'volume', volume);
    clock.frame();
  }, volume);

async function expectEverythingWorks(page) {
  const startIn = (mode, point) =>
    page.evaluate(
      (mode, point) => {
        const navigator = component('one-handed-navigator');
        navigator.teleportTo(point ?? $('#boat').object3D.localToWorld(new THREE.Vector3(0, 0.2, 1)));
        clock.run(0.1);
        navigator.setMode(mode);
      },
      mode,
      point,
    );
  const distanceFromMiddle = () => page.evaluate(() => Math.hypot(head().x, head().z));

  await setVolume(page, 0.5);
  await startIn('locomotion', { x: 0, y: 0.5, z: 0 });
  await pushForward(page, 0.5);
  expect(await distanceFromMiddle()).toBeCloseTo(1.5, 0);

  await startIn('teleportation', { x: 0, y: 0.5, z: 0 });
  await pushForward(page, 0.4);
  expect(await distanceFromMiddle()).toBeGreaterThan(3);
  expect(await page.evaluate(() => component('one-handed-navigator').surface?.id)).toBe('quay');

  await page.evaluate(() => component('boat-physics', '#boat').stop());
  await startIn('helm');
  await pushForward(page, 0.5);
  expect(await page.evaluate(() => component('boat-physics', '#boat').speed)).toBeGreaterThan(2);
  expect(await page.evaluate(() => component('surface-rider').surface?.id)).toBe('quay');
  await setVolume(page, 0);
}

/** Enters emulated VR and leaves it so many times. Everything must work after each, and nothing may pile up. */
async function expectVRLeavesNothing(page, times) {
  const enterAndExit = async () => {
    await page.enterVR();
    await expectEverythingWorks(page);
    await page.exitVR();
    await expectEverythingWorks(page);
    await page.evaluate(() => $('#boat').object3D.position.set(60, 0, 0));
  };
  for (let count = 0; count < 2; count++) await enterAndExit();
  const start = await expectCensus(page, { audioNodes: 0 });
  for (let count = 2; count < times; count++) await enterAndExit();
  await expectCensus(page, start);
}

module.exports = { BAY, expectEverythingWorks, expectVRLeavesNothing, setVolume };
