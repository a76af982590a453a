/* global colorsAt, drawnPoints */
const { open } = require('./support/browser').rendering;
const { camera, isWater, pixels } = require('./support/pixels');

const LEVEL_VIEW = camera('0 3 0', '0 0 0');
const SKY = [0, 60, -100];
const WATER = [0, 0, -6];

/** How far the pixels within 20 m of the camera are from heightAt, and from the mean level. */
const compareWithPixels = (page) =>
  page.evaluate(async () => {
    const eye = worldPosition('#camera');
    const points = await drawnPoints(160);
    const near = points.filter((point) => point && Math.hypot(point.x - eye.x, point.z - eye.z) < 20);
    const largest = (measure) => near.reduce((most, point) => Math.max(most, Math.abs(measure(point))), 0);
    return {
      holes: points.filter((point) => !point).length,
      compared: near.length,
      error: largest(({ x, y, z }) => y - $('a-sea').components['sea-surface'].heightAt(x, z)),
      crest: largest(({ y }) => y - 2),
    };
  });

test.each(['low', 'high'])(
  'heightAt is within 3 cm of the pixels at %s quality: in any weather, 10 km out and after 10 hours',
  async (quality) => {
    const page = await open(
      `<a-sea quality="${quality}" position="5 2 1" rotation="0 30 0"></a-sea>${camera('3.3 24 -1.7', '-90 0 0', 'fov: 90; near: 5; far: 100')}`,
      pixels,
    );
    const weather = (values, seconds) =>
      page.evaluate((given) => $('a-sea').setAttribute('sea-surface', given), values).then(() => page.run(seconds, 10));
    const stages = [
      () => page.run(1),
      () => weather({ waveHeight: 1.2, waveLength: 15, waveHeading: 135, choppiness: 1 }, 1.5),
      () => page.run(5, 10),
      () => page.evaluate(() => void $('#camera').object3D.position.set(7200.4, 24, -7199.2)),
      () =>
        page.evaluate(() => {
          const sea = $('a-sea').components['sea-surface'];
          for (let frame = 0; frame < 360_000; frame++) sea.tick(0, 100);
        }),
      () => weather({ waveHeight: 1, waveLength: 4, waveHeading: 45 }, 5),
    ];
    for (const stage of stages) {
      await stage();
      const { holes, compared, error, crest } = await compareWithPixels(page);
      expect(holes).toBe(0);
      expect(compared).toBeGreaterThan(10_000);
      expect(crest).toBeGreaterThan(0.15);
      expect(error).toBeLessThan(0.03);
    }
  },
);

test.each([
  ['low', 46_849],
  ['high', 141_473],
])('at %s quality it is one draw call of %d triangles, with no gap between its rings', async (quality, triangles) => {
  const page = await open(
    `<a-sea quality="${quality}" wave-height="3" wave-length="60"></a-sea>${camera('1237.3 90 -41.9', '-50 20 0', 'near: 5')}`,
    pixels,
  );
  expect(await page.evaluate(() => scene.renderer.info.render)).toMatchObject({ calls: 1, triangles });
  expect(await page.evaluate(async () => (await drawnPoints(400)).filter((point) => !point).length)).toBe(0);
});

test.each(['1.6', '1.7', '1.8'])(
  'on A-Frame %s with logarithmic depth, the sea hides what is sunk and the sky hides nothing',
  async (aframe) => {
    const red = (position, size) =>
      `<a-box material="shader: flat; color: red" position="${position}" scale="${size} ${size} ${size}"></a-box>`;
    const scene = `<a-sea quality="low"></a-sea>${LEVEL_VIEW}${red('0 -1.5 -8', 1)}${red('4000 2000 -9000', 900)}<a-boat shadow position="-3 0 -7" boat-physics="throttle: 1"></a-boat>`;
    for (const isLogarithmic of aframe === '1.8' ? [true, false] : [true]) {
      const page = await open(`<a-scene renderer="logarithmicDepthBuffer: ${isLogarithmic}">${scene}</a-scene>`, {
        ...pixels,
        aframe,
      });
      await page.run(1);
      const [sunk, distant, sky] = await page.evaluate(
        (above) => colorsAt([0, -1.5, -8], [4000, 2000, -9000], above),
        SKY,
      );
      expect(isWater(sunk)).toBe(true);
      expect(distant).toEqual([255, 0, 0, 255]);
      expect(sky[2] - sky[0]).toBeGreaterThan(0);
      expect(await page.evaluate(() => $('a-boat').object3D.getObjectByName('wake').visible)).toBe(true);
    }
  },
);

test("it gives way to the author's sky and reflects it, and follows fog, lights and tone mapping", async () => {
  const page = await open(`<a-sea quality="low"></a-sea>${LEVEL_VIEW}`, pixels);
  const after = async (change) => {
    await page.evaluate(change);
    const [sky, near, far] = await page.evaluate((...points) => colorsAt(...points), SKY, WATER, [0, 0, -60]);
    return { sky, near, far };
  };
  const plain = await after(() => {});
  expect((await after(() => scene.addState('ar-mode'))).sky[3]).toBe(0);
  expect((await after(() => scene.removeState('ar-mode'))).sky).toEqual(plain.sky);
  expect((await after(() => $('a-sea').setAttribute('sea-surface', 'sky', false))).sky[3]).toBe(0);
  await after(() => $('a-sea').setAttribute('sea-surface', 'sky', true));

  const backed = await after(() => scene.setAttribute('background', 'color', 'red'));
  expect(backed.sky).toEqual([255, 0, 0, 255]);
  expect(backed.far[0]).toBeGreaterThan(backed.far[2]);
  const foggy = await after(() => {
    scene.removeAttribute('background');
    scene.setAttribute('fog', { color: '#804020', far: 40 });
  });
  expect([foggy.sky, foggy.far]).toEqual(Array(2).fill([128, 64, 32, 255]));
  const exposed = await after(() => {
    scene.removeAttribute('fog');
    Object.assign(scene.renderer, { toneMapping: THREE.LinearToneMapping, toneMappingExposure: 3 });
  });
  expect(exposed.near[2]).toBeGreaterThan(plain.near[2] + 40);
  const dark = await after(() => scene.object3D.traverse((light) => light.isLight && (light.intensity = 0)));
  expect(dark.near).toEqual([0, 0, 0, 255]);
});

test('the water looks the same on either side of the line where the shader moves its origin', async () => {
  const page = await open(`<a-sea quality="high"></a-sea>${camera('0 8 0', '-60 0 0')}`, pixels);
  const spots = Array.from({ length: 40 }, (_, spot) => [156.03 + spot / 5, 0, -2 - (spot % 7)]);
  const seenFrom = async (x) => {
    await page.evaluate((value) => void ($('#camera').object3D.position.x = value), x);
    return (await page.evaluate((...points) => colorsAt(...points), ...spots)).flat();
  };
  const [before, after] = [await seenFrom(159.9999), await seenFrom(160.0001)];
  expect(new Set(before).size).toBeGreaterThan(20);
  expect(Math.max(...before.map((value, index) => Math.abs(value - after[index])))).toBeLessThanOrEqual(2);
});

test('it is drawn alike after a lost context', async () => {
  const page = await open(`<a-sea quality="low"></a-sea>${LEVEL_VIEW}`, pixels);
  const colors = () => page.evaluate((...points) => colorsAt(...points), SKY, WATER);
  const before = await colors();
  await page.evaluate(async () => {
    const heard = (type) => new Promise((resolve) => scene.canvas.addEventListener(type, () => setTimeout(resolve)));
    scene.renderer.forceContextLoss();
    await heard('webglcontextlost');
    scene.renderer.forceContextRestore();
    await heard('webglcontextrestored');
  });
  expect(await colors()).toEqual(before);
  page.messages = page.messages.filter((message) => !/CONTEXT_LOST/.test(message));
});

test('a change of quality, and then removal, leave nothing behind', async () => {
  const page = await open('<a-sea></a-sea>', { ...pixels, phone: true });
  const used = () =>
    page.evaluate(() => ({ ...scene.renderer.info.memory, triangles: scene.renderer.info.render.triangles }));
  const { textures, ...low } = await used();
  expect(low).toEqual({ geometries: 1, triangles: 46_849 });
  await page.evaluate(() => $('a-sea').setAttribute('quality', 'high'));
  await page.frames();
  expect(await used()).toEqual({ geometries: 1, textures, triangles: 141_473 });
  await page.evaluate(() => $('a-sea').remove());
  await page.frames();
  expect(await used()).toEqual({ geometries: 0, textures: textures - 1, triangles: 0 });
});

test('both eyes of an emulated headset see the sea, below one horizon', async () => {
  const page = await open('<a-sea quality="low" sky="false"></a-sea>', { ...pixels, headset: { stereo: true } });
  await page.enterVR();
  const columns = await page.evaluate(() =>
    clock.draw(() => {
      const gl = scene.renderer.getContext();
      return [0.25, 0.75].map((share) => {
        const column = new Uint8Array(4 * gl.drawingBufferHeight);
        gl.readPixels(share * gl.drawingBufferWidth, 0, 1, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, column);
        return column.filter((value, index) => index % 4 === 2 && value).length / gl.drawingBufferHeight;
      });
    }),
  );
  expect(columns).toEqual([expect.closeTo(0.5, 1.5), expect.closeTo(0.5, 1.5)]);
});

test('sea-cutout keeps the water out of a hull, and only there', async () => {
  const hull =
    '<a-entity id="hull" position="300 0 0" rotation="0 90 0" sea-cutout="bow: 0.5"><a-box width="2" depth="4" height="0.1" position="0 -1 0" color="red"></a-box></a-entity>';
  const page = await open(
    `<a-sea quality="low" wave-height="0"></a-sea>${hull}${camera('300 20 0', '-90 0 0', 'fov: 20')}`,
    pixels,
  );
  const spots = [
    [300, 0, 0],
    [301.6, 0, 0.7],
    [298.4, 0, 0.7],
    [300, 0, 1.3],
  ];
  const wet = async () => (await page.evaluate((points) => colorsAt(...points), spots)).map(isWater);
  const hitByRays = () =>
    page.evaluate(
      (points) =>
        points.map(([x, , z]) => {
          const raycaster = new THREE.Raycaster(new THREE.Vector3(x, 5, z), new THREE.Vector3(0, -1, 0));
          return raycaster.intersectObject($('a-sea').getObject3D('sea-surface')).length > 0;
        }),
      spots,
    );
  expect(await wet()).toEqual([false, false, true, true]);
  expect(await hitByRays()).toEqual([false, false, true, true]);
  await page.evaluate(() => $('#hull').setAttribute('sea-cutout', 'bow', 0));
  expect([await wet(), await hitByRays()]).toEqual(Array(2).fill([false, false, false, true]));
  await page.evaluate(() => $('#hull').removeAttribute('sea-cutout'));
  expect(await wet()).toEqual([true, true, true, true]);
});

test('other cameras, drawn in the same frame and orthographic too, see the same waves', async () => {
  const page = await open(`<a-sea quality="low" wave-height="0.8"></a-sea>${LEVEL_VIEW}`, pixels);
  const errors = await page.evaluate(async () => {
    const far = new THREE.PerspectiveCamera(40, 1, 5, 100);
    far.position.set(200, 20, 8);
    const isometric = new THREE.OrthographicCamera(-9, 9, 9, -9, 600, 800);
    isometric.position.set(600, 400, 400);
    const results = [];
    for (const other of [far, isometric]) {
      other.lookAt(200, 0, 0);
      const points = await drawnPoints(40, other);
      const sea = component('sea-surface', 'a-sea');
      results.push(Math.max(...points.map(({ x, y, z }) => Math.abs(y - sea.heightAt(x, z)))));
    }
    return results;
  });
  expect(Math.max(...errors)).toBeLessThan(0.03);
});

test('an orthographic view from the side has sky above the waterline and deep water below', async () => {
  const page = await open(`<a-sea quality="low" position="0 3 0"></a-sea>${LEVEL_VIEW}`, pixels);
  const [above, below] = await page.evaluate(() => {
    scene.camera = Object.assign(new THREE.OrthographicCamera(-5, 5, 9, -1, 1, 500), { el: scene.camera.el });
    return colorsAt([0, 4, -9], [0, 2, -9]);
  });
  expect([above[0] > 150, isWater(below)]).toEqual([true, true]);
});

test('a mirror that draws in the middle of a frame leaves the wakes and cutouts of that frame alone', async () => {
  const page = await open(
    `<a-sea quality="low"></a-sea><a-boat position="400 0 0" boat-physics="throttle: 1" boat-camera></a-boat><a-box id="mirror" position="400 -3 -20"></a-box>`,
    pixels,
  );
  await page.run(2, 15);
  const [plain, mirrored, renders] = await page.evaluate(async () => {
    const wake = Array.from({ length: 30 }, (_, step) =>
      worldPosition('a-boat')
        .toArray()
        .with(2, head().z - 4 - step / 6),
    );
    const before = await colorsAt(...wake);
    const mirror = $('#mirror').getObject3D('mesh');
    const [target, other] = [new THREE.WebGLRenderTarget(8, 8), new THREE.PerspectiveCamera()];
    let renders = 0;
    mirror.onBeforeRender = (renderer, world, camera) => {
      if (camera === other) return;
      renderer.setRenderTarget(target);
      renderer.render(world, other);
      renderer.setRenderTarget(null);
      renders++;
    };
    return [before, await colorsAt(...wake), renders];
  });
  expect(renders).toBe(1);
  expect(mirrored).toEqual(plain);
});

test.each(['1.6', '1.8'])('on A-Frame %s, only the rays that ask for the sea hit it, on its waves', async (aframe) => {
  const ray = (id, objects) =>
    `<a-entity id="${id}" raycaster="${objects}" position="0 3 0" rotation="-45 0 0"></a-entity>`;
  const page = await open(
    `<a-entity cursor="rayOrigin: mouse" raycaster="objects: a-sea"></a-entity>
      <a-sea id="sea" quality="low" wave-height="0.8" position="0 1 0" rotation="0 30 0"></a-sea>${LEVEL_VIEW}
      <a-box id="wreck" position="0 -3 -6"></a-box>
      ${ray('both', 'objects: #wreck, [sea-surface]')}${ray('named', 'objects: #wreck')}${ray('unnamed', '')}`,
    { ...pixels, aframe },
  );
  page.messages = page.messages.filter((message) => !/please define raycaster.objects/.test(message));
  await page.evaluate(() => $('#sea').addEventListener('click', ({ detail }) => (window.hit = detail.intersection)));
  await page.mouse.move(60, 150);
  await page.frames();
  await page.mouse.click(60, 150);
  const click = await page.evaluate(() => {
    const { point, face } = window.hit;
    const onScreen = point.clone().project(scene.camera);
    const gap = point.y - component('sea-surface', '#sea').heightAt(point.x, point.z);
    return [gap, onScreen.x, onScreen.y, face.normal.length()];
  });
  expect(click).toEqual([0, -0.4, -0.5, 1].map((value) => expect.closeTo(value, 2)));

  const hits = () =>
    page.evaluate(() => [
      ...['#both', '#named', '#unnamed'].map((id) => component('raycaster', id).intersectedEls[0].id),
      component('raycaster', '#named').raycaster.intersectObject(scene.object3D)[0].object.el.id,
    ]);
  expect(await hits()).toEqual(['sea', 'wreck', 'wreck', 'wreck']);
  await page.evaluate(() => $('#sea').setAttribute('enabled', 'false'));
  await page.frames();
  expect(await hits()).toEqual(['wreck', 'wreck', 'wreck', 'wreck']);
});

test.each([
  ['Vision Pro', 'low', 'Macintosh; Intel Mac OS X 10_15_7', true],
  ['Android XR', 'low', 'X11; Linux x86_64', true],
  ['a PC with a headset', 'high', 'Windows NT 10.0; Win64; x64', true],
  ['a desktop', 'high', 'X11; Linux x86_64', false],
])('on %s, quality: auto is %s', async (_, quality, system, offersVR) => {
  const page = await open('<a-sea></a-sea>', {
    ...pixels,
    // Not the emulator, which sends a Quest's user agent.
    async prepare(page) {
      await page.setUserAgent(`Mozilla/5.0 (${system}) AppleWebKit/537.36 Safari/537.36`);
      await page.evaluateOnNewDocument(`navigator.xr.isSessionSupported = async () => ${offersVR}`);
    },
  });
  expect(await page.evaluate(() => scene.renderer.info.render.triangles)).toBe({ low: 46_849, high: 141_473 }[quality]);
});
