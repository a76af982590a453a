/* global colorsAt */
const { open } = require('./support/browser').rendering;
const { camera, pixels } = require('./support/pixels');

test.each([
  ['a rough sea', '<a-sea quality="low" wave-height="0.8" position="0 2 0"></a-sea>', 0],
  ['no sea', '', 2],
])('on %s the wake lies along a curved path, and is gone after its duration', async (_, sea, y) => {
  const boat = `<a-box id="boat" width="2" depth="4" color="black" position="5000 ${y} 0" boat-floating boat-physics="throttle: 1; steer: 0.7" boat-wake="color: red; duration: 6"></a-box>`;
  const page = await open(`${sea}${boat}${camera('5008 60 -6', '-90 0 0', 'fov: 30; near: 1')}`, pixels);
  const path = await page.evaluate(() => {
    const sterns = [];
    clock.run(
      4,
      30,
      (frame) =>
        frame > 60 &&
        frame < 110 &&
        sterns.push(
          $('#boat')
            .object3D.localToWorld(new THREE.Vector3(0, 0, 2))
            .toArray(),
        ),
    );
    return sterns;
  });
  const foamyShare = async (points) => {
    const colors = await page.evaluate((...places) => colorsAt(...places), ...points);
    return colors.filter(([red, green]) => red > green + 20).length / points.length;
  };
  expect(await foamyShare(path)).toBeGreaterThan(0.8);
  expect(await foamyShare(path.map(([x, height, z]) => [x + 5, height, z + 7]))).toBe(0);

  await page.evaluate(() => $('#boat').removeAttribute('boat-physics'));
  await page.run(7, 10);
  expect(await foamyShare(path)).toBe(0);
  expect(await page.evaluate(() => $('#boat').object3D.getObjectByName('wake').visible)).toBe(false);
});
