// Each driver works one real input device, alone, as the same stick and mode button.
// push(forward, right) holds the stick, release() lets it go, and pressMode() presses the button once.
// Those in VR also have aim(yaw, pitch), in degrees right and up from the way that the tracking space faces.

/** Metres that a pinch is dragged for a full stick, and pixels that a finger is. */
const PINCH_DRAG = 0.1;
const FINGER_DRAG = 50;

const aimWith = (page, kind, side) => (yaw, pitch) =>
  page.evaluate(
    (kind, side, yaw, pitch) => {
      const { x, y, z, w } = new THREE.Quaternion().setFromEuler(
        new THREE.Euler(pitch * THREE.MathUtils.DEG2RAD, -yaw * THREE.MathUtils.DEG2RAD, 0, 'YXZ'),
      );
      xr[kind][side].quaternion.set(x, y, z, w);
    },
    kind,
    side,
    yaw,
    pitch,
  );

function controller(
  side,
  { stick = 'thumbstick', modeButton = side === 'left' ? 'x-button' : 'a-button', hardware } = {},
) {
  return {
    options: { headset: { hands: [side], controller: hardware } },
    async start(page) {
      await page.enterVR();
      const push = (forward, right) =>
        page.evaluate((side, ...axes) => xr.controllers[side].updateAxes(...axes), side, stick, right, -forward);
      const press = (button) =>
        page.evaluate(
          (side, button) => {
            for (const value of [1, 0]) {
              xr.controllers[side].updateButtonValue(button, value);
              clock.run(0.05);
            }
          },
          side,
          button,
        );
      return {
        push,
        press,
        release: () => push(0, 0),
        pressMode: () => press(modeButton),
        aim: aimWith(page, 'controllers', side),
      };
    },
  };
}

const WAND = {
  profile: 'htc-vive',
  gamepad: {
    mapping: 'xr-standard',
    buttons: [
      { id: 'trigger', type: 'analog', eventTrigger: 'select' },
      { id: 'squeeze', type: 'binary', eventTrigger: 'squeeze' },
      { id: 'touchpad', type: 'binary' },
    ],
    axes: [
      { id: 'touchpad', type: 'x-axis' },
      { id: 'touchpad', type: 'y-axis' },
    ],
  },
};

/** `install` runs in the page, and defines `setPinch(isPinching)` there for the right-hand input of that kind. */
function pinching(kind, hands, install) {
  return {
    options: { headset: { hands } },
    async start(page) {
      await page.evaluate(install);
      await page.enterVR();
      let isPinching = false;
      const dragTo = (forward, right) =>
        page.evaluate(
          (kind, x, z) => void xr[kind].right.position.set(0.2 + x, 1.3, -0.3 + z),
          kind,
          right * PINCH_DRAG,
          -forward * PINCH_DRAG,
        );
      const pinch = async (next) => {
        if (next === isPinching) return;
        if (next) await dragTo(0, 0);
        await page.evaluate((next) => window.setPinch(next), (isPinching = next));
        await page.frames();
      };
      return {
        async push(forward, right) {
          await pinch(true);
          await dragTo(forward, right);
        },
        release: () => pinch(false),
        async pressMode() {
          for (const next of [true, false, true, false]) await pinch(next);
        },
        aim: aimWith(page, kind, 'right'),
      };
    },
  };
}

const bareHand = pinching('hands', ['right'], () => {
  xr.primaryInputMode = 'hand';
  window.setPinch = (isPinching) => xr.hands.right.updatePinchValue(Number(isPinching));
});

// A controller lends its spaces to a new source for each pinch, which has no gamepad.
const transientPointer = pinching('controllers', [], () => {
  const lender = xr.controllers.right;
  const { targetRaySpace, gripSpace } = lender.inputSource;
  let inputSource;
  Object.defineProperty(lender, 'inputSource', { get: () => inputSource });
  window.setPinch = (isPinching) => {
    if (isPinching)
      inputSource = new IWER.XRInputSource('none', 'transient-pointer', [], targetRaySpace, undefined, gripSpace);
    lender.connected = isPinching;
    scene.xrSession.requestAnimationFrame((_, frame) => {
      for (const type of isPinching ? ['selectstart'] : ['select', 'selectend']) {
        frame.session.dispatchEvent(new IWER.XRInputSourceEvent(type, { frame, inputSource }));
      }
    });
  };
});

function halfGamepad(side) {
  const [axis, shoulder, trigger] = side === 'left' ? [0, 4, 6] : [2, 5, 7];
  return {
    options: {
      prepare: (page) =>
        page.evaluateOnNewDocument(() => {
          const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
          window.pad = {
            id: 'Standard pad',
            index: 0,
            connected: true,
            mapping: 'standard',
            timestamp: 1,
            axes: [0, 0, 0, 0],
            buttons,
          };
          navigator.getGamepads = () => [window.pad, null, null, null];
        }),
    },
    start(page) {
      const push = (forward, right) =>
        page.evaluate((axis, x, y) => void window.pad.axes.splice(axis, 2, x, y), axis, right, -forward);
      const press = (name) =>
        page.evaluate((index) => {
          for (const pressed of [true, false]) {
            window.pad.buttons[index] = { pressed, touched: pressed, value: Number(pressed) };
            clock.run(0.05);
          }
        }, { shoulder, trigger }[name]);
      return { push, press, pressMode: () => press('shoulder'), release: () => push(0, 0) };
    },
  };
}

const keyboard = {
  options: {},
  start(page) {
    const held = new Set();
    async function push(forward, right) {
      for (const [key, amount] of Object.entries({ KeyW: forward, KeyS: -forward, KeyD: right, KeyA: -right })) {
        if (amount > 0.38 && !held.has(key)) await page.keyboard.down(held.add(key) && key);
        if (amount <= 0.38 && held.delete(key)) await page.keyboard.up(key);
      }
    }
    return { push, release: () => push(0, 0), pressMode: () => page.keyboard.press('Space') };
  },
};

const finger = {
  options: { phone: true },
  start(page) {
    const { width, height } = page.viewport();
    const [x, y] = [width / 2, height - 180];
    let touch = null;
    let last;
    return {
      async push(forward, right) {
        // A browser holds back a touch's first few pixels, so every drag starts with a long one.
        if (!touch) await (touch = await page.touchscreen.touchStart(x, y)).move(x, y - FINGER_DRAG - 1);
        const place = [Math.round(x + right * FINGER_DRAG), Math.round(y - forward * FINGER_DRAG)];
        if (String(place) !== last) await touch.move(...place);
        last = String(place);
      },
      async release() {
        await touch?.end();
        touch = last = null;
      },
      async pressMode() {
        await page.evaluate(
          () =>
            void (window.tapped = new Promise((resolve) =>
              $('.sh-mode').addEventListener('click', resolve, { once: true }),
            )),
        );
        await page.tap('.sh-mode');
        await page.evaluate(() => window.tapped.then(() => {}));
      },
    };
  },
};

const DRIVERS = {
  'the left controller': controller('left'),
  'the right controller': controller('right'),
  'one bare hand': bareHand,
  'a transient pointer': transientPointer,
  'a touchpad-only wand': controller('right', { stick: 'touchpad', modeButton: 'touchpad', hardware: WAND }),
  'the left half of a gamepad': halfGamepad('left'),
  'the right half of a gamepad': halfGamepad('right'),
  'the keyboard': keyboard,
  'one finger': finger,
};

const FPS = 30;
const wrapped = (degrees) => ((degrees + 540) % 360) - 180;
const bearing = (from, to) => (Math.atan2(to.x - from.x, from.z - to.z) * 180) / Math.PI;
const distance = (from, to) => Math.hypot(to.x - from.x, to.z - from.z);

/** Someone who looks at the scene and decides what to press. They change nothing except through their device. */
class Player {
  static async join(visit, url, device) {
    const { options, start } = DRIVERS[device];
    const page = await visit(url, options);
    return new Player(page, await start(page));
  }

  constructor(page, device) {
    this.page = page;
    this.device = device;
  }

  /** Lets time pass, and returns what can then be seen. */
  wait(seconds = 0.1) {
    return this.page.evaluate(
      (seconds, fps) => {
        clock.run(seconds, fps);
        const { mode, surface, target } = component('one-handed-navigator');
        const boat = $('a-boat')?.components['boat-physics'];
        return {
          ...head(),
          mode,
          surface: surface?.id,
          target: target && { ...target },
          boat: boat && {
            ...worldPosition('a-boat'),
            heading: boat.heading,
            speed: boat.speed,
            turnRate: boat.turnRate,
          },
        };
      },
      seconds,
      FPS,
    );
  }

  async letGo() {
    await this.device.release();
    return this.wait();
  }

  async choose(mode) {
    for (let presses = 0; (await this.wait()).mode !== mode; presses++) {
      if (presses > 7) throw new Error(`The mode button never reached ${mode}.`);
      await this.device.pressMode();
    }
  }

  async flick(forward, right) {
    await this.device.push(forward, right);
    await this.wait(0.5);
    return this.letGo();
  }

  /** Walks to each [x, z] in turn. */
  walk(...places) {
    return this.#walk(places, ([x, z]) => ({ x, z }));
  }

  /** Walks to each [x, z] of the boat's own space, following it as it moves. */
  walkAboard(...places) {
    const toWorld = ([x, z]) => ({ ...$('a-boat').object3D.localToWorld(new THREE.Vector3(x, 0, z)) });
    return this.#walk(places, (place) => this.page.evaluate(toWorld, place));
  }

  async #walk(places, locate) {
    await this.choose('locomotion');
    let seen = await this.wait();
    for (const place of places) {
      for (let strides = 0; ; strides++) {
        const goal = await locate(place);
        if (distance(seen, goal) <= 0.15) break;
        if (strides > 40) throw new Error(`Stuck on the way to ${place}: ${JSON.stringify(seen)}`);
        const angle = ((bearing(seen, goal) - seen.heading) * Math.PI) / 180;
        await this.device.push(Math.cos(angle), Math.sin(angle));
        seen = await this.wait(Math.min(Math.max(distance(seen, goal) / 4, 1 / FPS), 1));
      }
    }
    return this.letGo();
  }

  /** Raises the arc until its marker is near the place, and pushes forward. The emulated head always faces ahead. */
  async teleport([x, z]) {
    await this.choose('teleportation');
    await this.device.push(0, 0);
    let seen = await this.wait();
    for (let pitch = -40; !seen.target || distance(seen.target, { x, z }) > 0.9; pitch += 2) {
      if (pitch > 45) throw new Error(`The arc found no landing at ${x}, ${z}: ${JSON.stringify(seen)}`);
      await this.device.aim(bearing(seen, { x, z }) - seen.heading, pitch);
      seen = await this.wait(2 / FPS);
    }
    return this.flick(1, 0);
  }

  /** Steers for a place at up to `speed`, until within `reach` of it. The stick is left as it was. */
  async sail([x, z], { reach = 3, speed = Infinity } = {}) {
    await this.choose('helm');
    let { boat } = await this.wait();
    for (let glances = 0; distance(boat, { x, z }) > reach; glances++) {
      if (glances > 150) throw new Error(`Never sailed to ${x}, ${z}: ${JSON.stringify(boat)}`);
      const turn = wrapped(bearing(boat, { x, z }) - boat.heading - boat.turnRate * 0.35);
      const [forward, right] = [Number(boat.speed < speed), Math.abs(turn) > 7 ? Math.sign(turn) : 0];
      const length = Math.hypot(forward, right) || 1;
      await this.device.push(forward / length, right / length);
      ({ boat } = await this.wait(0.27));
    }
  }
}

module.exports = { DRIVERS, Player, distance };
