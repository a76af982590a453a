// Taps on the scene itself.

/** Where a point in the world is on the screen, in pixels. */
const onScreen = (page, point) =>
  page.evaluate((point) => {
    const { x, y } = new THREE.Vector3(...point).project(scene.camera);
    const { left, top, width, height } = scene.canvas.getBoundingClientRect();
    return [left + (width * (1 + x)) / 2, top + (height * (1 - y)) / 2];
  }, point);

async function tapAt(page, point) {
  await page.touchscreen.tap(...(await onScreen(page, point)));
  await page.frames();
}

/** Runs until no journey is under way. A search needs real time, as well as frames. */
const arrive = (page, seconds = 60) =>
  page.evaluate(async (seconds) => {
    const going = () => [...document.querySelectorAll('[one-handed-navigator],[boat-pilot]')].some(isGoing);
    const isGoing = ({ components }) => (components['one-handed-navigator'] ?? components['boat-pilot']).destination;
    for (; going() && seconds > 0; seconds -= 0.5) {
      clock.run(0.5, 10);
      await null;
    }
    return !going();
  }, seconds);

module.exports = { onScreen, tapAt, arrive };
