const { open, AFRAME_BUILDS } = require('../browser/support/browser');
const { BAY, expectEverythingWorks } = require('../browser/lifecycle/bay');
const { census, counted, expectCensus } = require('../browser/lifecycle/census');
const { isWater, pixels } = require('../browser/support/pixels');

const OPTIONS = { ...counted, ...pixels, headset: true };

/** Every pixel of a frame in which no time passes. */
const picture = async (page) => Buffer.from(await pictureAsText(page), 'base64');

/** Puppeteer takes seconds to hand over an array of that many numbers. */
const pictureAsText = (page) =>
  page.evaluate(() =>
    clock.draw(() => {
      const gl = scene.renderer.getContext();
      const drawn = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, drawn);
      return btoa(Array.from(drawn, (byte) => String.fromCharCode(byte)).join(''));
    }),
  );

function shareOfWater(drawn) {
  let count = 0;
  for (let at = 0; at < drawn.length; at += 4) count += isWater(drawn.subarray(at, at + 4));
  return (4 * count) / drawn.length;
}

/** Stands on the quay's edge, aiming, with the sea and the boat in view. */
async function lookOutToSea(page) {
  await page.evaluate(() => {
    const navigator = component('one-handed-navigator');
    $('#boat').object3D.position.set(3, 0, -24);
    navigator.teleportTo({ x: 0, y: 0.5, z: -13 });
    navigator.turn(-head().heading);
    navigator.setMode('teleportation');
    clock.run(0.3);
  });
}

test('a lost WebGL context stops nothing, and once restored draws the same picture', async () => {
  const page = await open(BAY, OPTIONS);
  const change = (method, event) =>
    page.evaluate(
      async (method, event) => {
        const heard = new Promise((resolve) => scene.canvas.addEventListener(event, resolve, { once: true }));
        scene.renderer[method]();
        await heard;
      },
      method,
      event,
    );
  const lose = () => change('forceContextLoss', 'webglcontextlost');
  const restore = () => change('forceContextRestore', 'webglcontextrestored');

  await lookOutToSea(page);
  const before = await picture(page);
  expect(shareOfWater(before)).toBeGreaterThan(0.05);
  await lose();
  await restore();
  const after = await picture(page);
  expect(after.filter((value, index) => Math.abs(value - before[index]) > 2)).toHaveLength(0);

  await page.evaluate(() => $('#boat').object3D.position.set(60, 0, 0));
  await lose();
  await expectEverythingWorks(page);
  await restore();
  await page.enterVR();
  await expectEverythingWorks(page);
  expect(page.takeMessages().filter((message) => !message.includes('CONTEXT_LOST_WEBGL'))).toEqual([]);
});

test.each(Object.keys(AFRAME_BUILDS))(
  'a scene that is destroyed and made again works, and the old one lets go, in A-Frame %s',
  async (aframe) => {
    // With the emulator, A-Frame throws on any second scene, even an empty one.
    const page = await open('', { ...OPTIONS, headset: false, aframe });
    const remake = async (markup) => {
      await page.evaluate((markup) => {
        scene.remove();
        document.body.insertAdjacentHTML('beforeend', `<a-scene>${markup}</a-scene>`);
      }, markup);
      await page.ready();
    };
    // A-Frame leaves listeners of its own on the page, so ours are told apart by the script that they come from.
    const session = await page.createCDPSession();
    const ourScripts = [];
    session.on(
      'Debugger.scriptParsed',
      ({ url, scriptId }) => url.includes('aframe-singlehanded') && ourScripts.push(scriptId),
    );
    await session.send('Debugger.enable');
    const ourListeners = async () => {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { objectId } = (await session.send('Runtime.evaluate', { expression, objectGroup: 'listeners' })).result;
        const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId, depth: -1 });
        types.push(...listeners.filter(({ scriptId }) => ourScripts.includes(scriptId)).map(({ type }) => type));
      }
      return types.sort();
    };

    await remake('');
    const { elements, styleSheets } = await census(page);
    const listeners = await ourListeners();
    for (let count = 0; count < 3; count++) {
      await remake(BAY);
      await expectEverythingWorks(page);
    }
    expect((await ourListeners()).length).toBeGreaterThan(listeners.length);
    await lookOutToSea(page);
    expect(shareOfWater(await picture(page))).toBeGreaterThan(0.05);

    await remake('');
    const empty = { elements, styleSheets, audioContexts: 0 };
    await expectCensus(page, empty);
    expect(await ourListeners()).toEqual(listeners);
  },
);
