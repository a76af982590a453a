// Steering with one switch. The visitor judges the way by looking at the scene, and acts only through the board.
const { FPS } = require('./presser');

const wrapped = (degrees) => ((degrees + 540) % 360) - 180;

/** Where the visitor or their boat is, and how far off and which way a point lies. */
async function look({ page }, [x, z], isAtHelm) {
  const from = await page.evaluate(
    (isAtHelm) =>
      isAtHelm ? { ...worldPosition('[boat-physics]'), heading: component('boat-physics').heading } : head(),
    isAtHelm,
  );
  const bearing = (Math.atan2(x - from.x, from.z - z) * 180) / Math.PI;
  return { distance: Math.hypot(x - from.x, z - from.z), off: wrapped(bearing - from.heading) };
}

/** The turn on the board that comes nearest to so many degrees. */
function turnFor(off, isAtHelm) {
  const [usual, little] = isAtHelm ? [15, 5] : [45, 15];
  const side = off > 0 ? 'right' : 'left';
  if (Math.abs(off) > 150) return ['More', 'Turns', 'Turn about'];
  if (isAtHelm && Math.abs(off) > 70) return ['More', 'Turns', `Sharp ${side}`];
  if (Math.abs(off) > (usual + little) / 2) return [off > 0 ? 'Right' : 'Left'];
  return ['More', 'Turns', `A little ${side}`];
}

/** Goes on until the point is `lead` metres ahead, or the way is blocked, and stops. */
async function goForward(presser, point, isAtHelm, lead) {
  if (!(await presser.tryTo('Forward'))) return;
  const isGoing = await presser.page.evaluate(
    ([x, z], isAtHelm, lead, fps) => {
      for (let frames = 0; frames < 60 * fps && window.lit() === 'Stop'; frames++) {
        const from = isAtHelm ? worldPosition('[boat-physics]') : head();
        const heading = ((isAtHelm ? component('boat-physics').heading : from.heading) * Math.PI) / 180;
        if ((x - from.x) * Math.sin(heading) - (z - from.z) * Math.cos(heading) < lead) return true;
        clock.frame(1000 / fps);
      }
      return window.lit() === 'Stop';
    },
    point,
    isAtHelm,
    lead,
    FPS,
  );
  if (isGoing) await presser.react();
}

const isSteering = ({ page }) =>
  page.evaluate(() => !$('[one-handed-navigator]') || component('one-handed-navigator').mode === 'helm');

/** Walks or sails to within `reach` metres of a point, or until `isDone`. */
async function steerTo(presser, point, { isAtHelm = false, reach = 1, isDone } = {}) {
  for (let moves = 0; moves < 40; moves++) {
    const { distance, off } = await look(presser, point, isAtHelm);
    if (isDone ? await isDone() : distance < reach) return;
    if ((await isSteering(presser)) !== isAtHelm) {
      await presser.tryTo(isAtHelm ? 'Take the helm' : 'Leave the helm');
    } else if (
      Math.abs(off) > (isAtHelm ? 3 : 8) &&
      distance * Math.sin(Math.min(Math.abs(off), 90) / 57.3) > 0.8 * reach
    ) {
      if (await presser.tryTo(...turnFor(off, isAtHelm))) await presser.ride(15);
    } else if (!isAtHelm && distance < 1.5) {
      if (await presser.tryTo('More', 'Steps', 'Step forward')) await presser.recover();
    } else {
      // They allow for their own reaction, and for the way that a boat carries.
      await goForward(presser, point, isAtHelm, isAtHelm ? 3.2 : 2);
    }
  }
  throw new Error(`${point} was not reached: ${JSON.stringify(await look(presser, point, isAtHelm))}`);
}

module.exports = { steerTo };
