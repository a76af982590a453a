const { HARBOUR, progress } = require('../browser/examples/harbour');
const { byHead, byPointer, byTaps, byTrigger } = require('../browser/support/board-drivers');
const { visit } = require('../browser/support/browser');
const { arrive, tapAt } = require('../browser/support/tapping');

const MUSEUM = '/examples/museum.html';
const GATES = [
  [6, -28],
  [22, -54],
  [4, -80],
];

/** Points a device at the offer's left ring and then at its right one. */
async function acceptOffer(page, device, accept) {
  await page.run(5.5, 10);
  for (const side of [-1, 1]) {
    await page.evaluate(`aimAt(${device}, scene.object3D.getObjectByName('access-offer'), ${side * 0.23}, 0)`);
    await page.run(2, 20);
    await accept?.();
  }
}

/** Each visitor comes to the page as it is, and turns their own style on. */
const VISITORS = {
  async 'the head in VR'(url) {
    const page = await visit(url, { headset: { hands: [] }, renders: false });
    await page.enterVR();
    const visitor = await byHead(page);
    await acceptOffer(page, 'xr');
    return visitor;
  },
  async 'a resting pointer'(url) {
    const visitor = byPointer(await visit(url, { viewport: { width: 900, height: 600 }, renders: false }));
    await visitor.restOn('.sh-open', 2.5);
    await visitor.restOn('.sh-head-offer', 2.5);
    return visitor;
  },
  async 'taps on a phone'(url) {
    const page = await visit(url, { phone: true, viewport: { width: 360, height: 640 }, renders: false });
    const lineOf = (text) =>
      page.evaluateHandle(
        (text) => [...$('.sh-settings').children].find((line) => line.textContent.startsWith(text)),
        text,
      );
    await page.tap('.sh-open');
    await page.frames();
    await (await lineOf('Accessibility presets')).tap();
    // A phone shows a list of its own for the options.
    await (await (await lineOf('Taps')).$('select')).select('On');
    const visitor = byTaps(page);
    await visitor.take('Close');
    return { ...visitor, canTap: true };
  },
  async 'a trigger in VR'(url) {
    const page = await visit(url, { headset: { hands: ['right'] }, renders: false });
    await page.enterVR();
    const visitor = await byTrigger(page);
    await acceptOffer(page, 'xr.controllers.right', visitor.pull);
    return visitor;
  },
};

async function walkAboard({ page, take, canTap }) {
  const z = () => page.evaluate(() => worldPosition('#visitor').z);
  if (canTap) {
    await tapAt(page, [0.3, 0.55, -9]);
    await page.run(1.5, 20);
    await tapAt(page, [2.4, 0.4, -5]);
    return arrive(page);
  }
  await take('Forward');
  const repeatUntil = async (isDone, step) => {
    for (let steps = 0; !(await isDone()); steps++) {
      expect(steps).toBeLessThan(30);
      await step();
    }
  };
  await repeatUntil(
    async () => (await z()) < 0,
    () => page.run(0.1, 10),
  );
  await take('Stop', 'More', 'Steps');
  await repeatUntil(
    async () => (await z()) < -4.4,
    () => take('Step forward'),
  );
  await repeatUntil(
    () => page.evaluate(() => worldPosition('#visitor').x > 2),
    () => take('Step right'),
  );
  await take('Go back', 'Go back');
}

/** Steers by what a visitor sees: how far to one side the gate is. */
async function sailThrough({ page, take }, [x, z], number) {
  for (let looks = 0; (await progress({ page })).startsWith(`Gate ${number}`); looks++) {
    expect(looks).toBeLessThan(60);
    const [off, distance] = await page.evaluate(
      (x, z) => {
        const way = $('#boat').object3D.worldToLocal(new THREE.Vector3(x, 0, z));
        return [THREE.MathUtils.radToDeg(Math.atan2(way.x, -way.z)), way.length()];
      },
      x,
      z,
    );
    if (Math.abs(off) > 65 && distance > 5) {
      await take('More', 'Turns', off > 0 ? 'Sharp right' : 'Sharp left');
      await page.run(2, 10);
    } else if (Math.abs(off) > 11 && distance > 5) await take(off > 0 ? 'Right' : 'Left');
    await page.run(0.6, 10);
  }
}

describe.each(Object.keys(VISITORS))('with %s alone', (name) => {
  test('the harbour is finished, with the gates steered by hand', async () => {
    const visitor = await VISITORS[name](HARBOUR);
    const { page, take } = visitor;
    await page.evaluate(() => record('course-finish'));
    await walkAboard(visitor);
    await take('Take the helm', 'Forward', 'Slower');
    for (const [index, gate] of GATES.entries()) await sailThrough(visitor, gate, index + 1);
    await take('Stop', 'Places', 'Lighthouse');
    await arrive(page, 120);
    expect(await progress({ page })).toBe('Finished!');
    expect(await page.evaluate(() => record.log)).toEqual([expect.objectContaining({ gates: 3 })]);
  }, 300_000);

  test('every exhibit of the museum is reached and used', async () => {
    const { page, take } = await VISITORS[name](MUSEUM);
    await page.evaluate(() => record('usable-use'));
    await take('Places', 'The launch');
    await arrive(page, 9);
    await take('Open the door');
    for (const [place, use] of [
      [null, 'Read about'],
      ["Ship's bell", 'Ring'],
      ["Ship's wheel", 'Spin'],
      ['Lighthouse lamp', 'Light the'],
      ['Signal flag', 'Hoist'],
    ]) {
      if (place) await take('Places', place);
      // The door shuts again after a time.
      for (let waits = 0; !(await arrive(page, 10)) && waits < 25; waits++) {
        if (await page.evaluate(() => component('one-handed-navigator').focus?.id === 'door'))
          await take('Open the door');
      }
      await take('Use', use);
    }
    const used = await page.evaluate(() => record.log.map(({ on }) => on));
    expect([...new Set(used)]).toEqual(['door', 'launch', 'bell', 'wheel', 'lamp', 'flag']);
  }, 300_000);
});
