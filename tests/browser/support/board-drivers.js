// Visitors who work the board of actions with the head alone, or with taps alone.
/* global aimAt, findAction, highlighted */

/** Runs in the page. The board in VR is a picture, so its actions are found by sweeping the head over it. */
function installGaze() {
  /** Turns the head, or a hand, to a point of a mesh in its own space. */
  window.aimAt = (device, mesh, x, y) => {
    const { position, quaternion, scale } = mesh;
    const way = new THREE.Vector3(x, y, 0).multiply(scale).applyQuaternion(quaternion).add(position);
    way.sub(new THREE.Vector3(device.position.x, device.position.y, device.position.z)).normalize();
    turnTo(device, THREE.MathUtils.radToDeg(Math.asin(way.y)), THREE.MathUtils.radToDeg(Math.atan2(-way.x, -way.z)));
  };
  window.highlighted = () =>
    ($('[one-handed-navigator]')?.components['one-handed-navigator'] ?? component('boat-settings')).highlighted;
  /** Leaves the device on the action's target, or so many of the panel's pixels lower. Gives false if it is not there. */
  window.findAction = (device, label, lower = 0) => {
    const mesh = scene.object3D.getObjectByName('action-board');
    const { width, height } = mesh.geometry.parameters;
    const { image } = mesh.material.map;
    const rowHeight = (image.height - 84) % 190 ? 150 : 190;
    for (let y = 84 + 48; y < image.height; y += rowHeight) {
      for (const x of [170, 350, 680, 860, 460, 570]) {
        aimAt(device, mesh, (x / image.width - 0.5) * width, (0.5 - (y + lower) / image.height) * height);
        clock.run(0.02, 50);
        if (highlighted()?.startsWith(label)) return true;
      }
    }
    return false;
  };
}

const FPS = 20;

/** Each driver's `take` does the actions with these labels in turn, and `has` says whether one is on the board. */
function driver(page, has, takeOne) {
  return {
    page,
    has,
    async take(...labels) {
      for (const label of labels) {
        await page.run(0.3, FPS);
        for (let pages = 0; !(await has(label)); pages++) {
          if (pages > 5 || !(await has('Next page'))) throw new Error(`The board has no "${label}".`);
          await takeOne('Next page');
        }
        await takeOne(label);
      }
    },
  };
}

/** In VR. */
async function byHead(page) {
  await page.evaluate(installGaze);
  const lookAhead = () => page.evaluate(() => (turnTo(xr, 0, 0), clock.run(0.2, 20)));
  const find = async (label, lower) => {
    await lookAhead();
    return page.evaluate((...values) => findAction(xr, ...values), label, lower);
  };
  const head = driver(page, find, async (label) => {
    await find(label);
    await page.run(0.9, FPS);
    await lookAhead();
  });
  return { ...head, find, lookAhead };
}

/** In VR, with the right controller's trigger. */
async function byTrigger(page) {
  await page.evaluate(installGaze);
  const find = (label) => page.evaluate((label) => findAction(xr.controllers.right, label), label);
  const pull = async () => {
    for (const value of [1, 0]) {
      await page.evaluate((value) => xr.controllers.right.updateButtonValue('trigger', value), value);
      await page.frames();
    }
  };
  return { ...driver(page, find, async (label) => (await find(label), pull())), pull };
}

/** The middle of an action's button on a flat screen, or of a part of it. */
const locate = (page, label, part) =>
  page.evaluate(
    (label, part) => {
      const action = [...document.querySelectorAll('.sh-action')].find((one) => one.textContent.startsWith(label));
      const box = (part ? action?.querySelector(part) : action)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    label,
    part,
  );

/** A pointer that never clicks. */
function byPointer(page) {
  const restAt = async (point, seconds) => {
    await page.mouse.move(...point);
    await page.evaluate(() => clock.realFrame());
    await page.run(seconds, FPS);
  };
  const lookAhead = () => restAt([page.viewport().width / 2, 100], 0.2);
  const pointer = driver(
    page,
    (label) => locate(page, label),
    async (label) => {
      await lookAhead();
      await restAt(await locate(page, label, 'svg'), 0.9);
      await lookAhead();
    },
  );
  /** Rests on a control that is not on the board: at its far end, where the ring is. */
  const restOn = async (selector, seconds = 0.9) => {
    await lookAhead();
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await restAt([x + width - 22, y + height - 22], seconds);
  };
  return { ...pointer, restAt, restOn, lookAhead };
}

function byTaps(page) {
  return driver(
    page,
    (label) => locate(page, label),
    async (label) => {
      await page.touchscreen.tap(...(await locate(page, label)));
      await page.frames();
    },
  );
}

module.exports = { byHead, byPointer, byTaps, byTrigger, installGaze, locate };
