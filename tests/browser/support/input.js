// Real touches, and an emulated controller's stick and buttons.

/** Several fingers, each under an id. Chromium makes its pointer, touch and click events from these. */
async function fingers(page) {
  const session = await page.createCDPSession();
  const down = new Map();
  const send = async (type, touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the browser's next real frame.
    await page.evaluate(() => clock.realFrame());
  };
  const touch = {
    down: (x, y, id = 0) => send('touchStart', [...down.set(id, { x, y, id }).values()]),
    move: (x, y, id = 0) => send('touchMove', [...down.set(id, { x, y, id }).values()]),
    async up(id = 0) {
      const lifted = down.get(id);
      down.delete(id);
      await send('touchEnd', [lifted]);
    },
    async cancel() {
      down.clear();
      await send('touchCancel', []);
    },
    async drag(x, y, right, up) {
      await touch.down(x, y);
      await touch.move(x + right, y - up);
    },
    async tap(selector, id = 0) {
      const { x, y, width, height } = await (await page.$(selector)).boundingBox();
      await touch.down(x + width / 2, y + height / 2, id);
      await touch.up(id);
    },
  };
  return touch;
}

function controller(page, side, { axes = 'thumbstick', primary = side === 'left' ? 'x-button' : 'a-button' } = {}) {
  const hand = {
    async stick(right, forward, seconds = 0.05) {
      await page.evaluate(
        (...[side, axes, x, y]) => xr.controllers[side].updateAxes(axes, x, y),
        side,
        axes,
        right,
        -forward,
      );
      await page.run(seconds);
    },
    async flick(right, forward) {
      await hand.stick(right, forward, 0.15);
      await hand.stick(0, 0);
    },
    async button(name, value) {
      await page.evaluate(
        (...[side, name, value]) => xr.controllers[side].updateButtonValue(name, value),
        side,
        name,
        value,
      );
      await page.frames();
    },
    async press(name = primary) {
      await hand.button(name, 1);
      await hand.button(name, 0);
    },
    /** Degrees up, and to the left. */
    async point(pitch, yaw = 0) {
      await page.evaluate((...[side, ...angles]) => turnTo(xr.controllers[side], ...angles), side, pitch, yaw);
      await page.frames();
    },
    async connect(isConnected) {
      await page.evaluate((...[side, value]) => (xr.controllers[side].connected = value), side, isConnected);
      await page.frames();
    },
  };
  return hand;
}

/** Moves the emulated head, and turns it so many degrees up and to the left. */
async function moveHead(page, [x, y, z], pitch = 0, yaw = 0) {
  await page.evaluate(
    (position, ...angles) => (xr.position.set(...position), turnTo(xr, ...angles)),
    [x, y, z],
    pitch,
    yaw,
  );
  await page.frames();
}

/** Presses A-Frame's AR button. */
async function enterAR(page) {
  await page.click('.a-enter-ar-button');
  await page.until(() => scene.xrSession && scene.is('ar-mode'));
  await page.frames();
}

const near = (x, y, z, digits = 2) => ({
  x: expect.closeTo(x, digits),
  y: expect.closeTo(y, digits),
  z: expect.closeTo(z, digits),
});

/** Reads a component's properties, with elements as their ids. */
const read = (page, name, ...properties) =>
  page.evaluate(
    (...[name, properties]) =>
      Object.fromEntries(properties.map((key) => [key, component(name)[key]?.id ?? component(name)[key]])),
    name,
    properties,
  );

/** The events that `record` has logged since the last call. */
const events = (page) => page.evaluate(() => record.log.splice(0));

/** The drawn pixels at shares of the canvas, measured from its bottom left, as [r, g, b]. */
const pixels = (page, ...points) =>
  page.evaluate(
    (points) =>
      clock.draw(() => {
        const gl = scene.renderer.getContext();
        return points.map(([x, y]) => {
          const pixel = new Uint8Array(4);
          gl.readPixels(x * gl.drawingBufferWidth, y * gl.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
          return [...pixel.slice(0, 3)];
        });
      }),
    points,
  );

module.exports = { fingers, controller, moveHead, enterAR, near, read, events, pixels };
