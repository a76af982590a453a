// Runs in the page before anything else. A-Frame, WebGL and the events are real; only the clock is the
// test's, so that a result never depends on how busy the machine is.
(() => {
  const realFrame = window.requestAnimationFrame.bind(window);
  let now = 1000;
  let nextId = 1;
  let waiting = new Map();
  let isDrawing = false;

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  // Software rasterising is most of a frame's cost, so it is skipped for frames that nobody looks at.
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced', 'clear']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      if (isDrawing) real.apply(this, values);
    };
  }

  window.clock = {
    frame(milliseconds = 1000 / 60) {
      now += milliseconds;
      const due = waiting;
      waiting = new Map();
      due.forEach((callback) => callback(now));
    },
    /** Lets time pass with no frame, as it does in a hidden tab. */
    skip: (milliseconds) => void (now += milliseconds),
    /** Runs for a time, and calls `afterEach` after every frame. */
    run(seconds, fps = 60, afterEach) {
      for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
        clock.frame(1000 / fps);
        afterEach?.(frame);
      }
    },
    /** Waits for one of the browser's own frames, in which the scene does nothing. */
    realFrame: () => new Promise(realFrame),
    /** Draws a frame in which no time passes. `read` can read its pixels. */
    draw: (read) =>
      new Promise((resolve, reject) =>
        realFrame(() => {
          isDrawing = true;
          try {
            clock.frame(0);
            resolve(read?.());
          } catch (error) {
            reject(error);
          }
          isDrawing = false;
        }),
      ),
  };

  window.$ = (selector) => document.querySelector(selector);
  Object.defineProperty(window, 'scene', { get: () => $('a-scene'), configurable: true });
  /** The first component of that name, or the one on `selector`. */
  window.component = (name, selector = `[${name}]`) => $(selector).components[name];
  window.worldPosition = (selector) => $(selector).object3D.getWorldPosition(new THREE.Vector3());
  /** The head's world position, and the heading that it faces in degrees clockwise from -Z, from -180 to 180. */
  window.head = () => {
    // In VR three.js puts the camera a little behind the eyes, where one frustum can hold both of theirs.
    const eyes =
      scene.xrSession &&
      scene.renderer.xr.getCamera().cameras.map((eye) => new THREE.Vector3().setFromMatrixPosition(eye.matrixWorld));
    const { x, y, z } = eyes?.length
      ? eyes[0].lerp(eyes.at(-1), 0.5)
      : scene.camera.getWorldPosition(new THREE.Vector3());
    const facing = scene.camera.getWorldDirection(new THREE.Vector3());
    return { x, y, z, heading: THREE.MathUtils.radToDeg(Math.atan2(facing.x, -facing.z)) };
  };
  /** Turns an emulated head or controller, in degrees up and to the left. */
  window.turnTo = (device, pitch, yaw) => {
    const euler = new THREE.Euler(THREE.MathUtils.degToRad(pitch), THREE.MathUtils.degToRad(yaw), 0, 'YXZ');
    device.quaternion.set(...new THREE.Quaternion().setFromEuler(euler).toArray());
  };
  /** Logs events into `record.log`, with elements as their ids. */
  window.record = (...types) => {
    const plain = (detail) =>
      JSON.parse(JSON.stringify(detail ?? {}, (_, value) => (value instanceof Element ? value.id : value)));
    for (const type of types) {
      document.addEventListener(
        type,
        ({ target, detail }) => record.log.push({ type, on: target.id, ...plain(detail) }),
        true,
      );
    }
  };
  record.log = [];
})();
