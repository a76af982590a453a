const { open } = require('./support/browser').rendering;

/** The share of the view that something is drawn over. */
const covered = (page) =>
  page.evaluate(() =>
    clock.draw(() => {
      const gl = scene.renderer.getContext();
      const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return (4 * pixels.filter((value, index) => index % 4 === 3 && value).length) / pixels.length;
    }),
  );

test.each([
  ['VR', true],
  ['AR', false],
])('in %s, whether walking and teleporting darken the view is %s', async (mode, isVeiled) => {
  const page = await open('<a-entity one-handed-navigator="showLabel: false"><a-camera></a-camera></a-entity>', {
    headset: true,
    viewport: { width: 200, height: 200 },
  });
  await page.evaluate((method) => void scene[method](), `enter${mode}`);
  await page.until(() => scene.xrSession);
  await page.evaluate(() => component('one-handed-navigator').setInput('test', 1, 0));
  await page.run(0.5);
  expect((await covered(page)) > 0).toBe(isVeiled);
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0, z: -9 }));
  expect(await covered(page)).toBe(+isVeiled);
});

test("a spectator's camera sees no veil", async () => {
  const page = await open(
    `<a-entity one-handed-navigator="showLabel: false"><a-camera></a-camera></a-entity>
    <a-entity camera="spectator: true; active: false" position="0 2 9"></a-entity>`,
    { headset: { stereo: true }, viewport: { width: 200, height: 200 } },
  );
  await page.enterVR();
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0, z: -9 }));
  // The emulator has one canvas, which the spectator's view is drawn on last, in the right eye's place.
  expect(await covered(page)).toBe(0);
  await page.evaluate(() => scene.systems.camera.disableSpectatorCamera());
  expect(await covered(page)).toBe(1);
});
