/* global boats, compare, difference, part, picture */
const { BOATS, RIGHT, STILL, VIEW, expectEach, expectOwnLooksAndShadows, options, sceneOf } = require('./marina/boats');
const { open } = require('./support/browser').rendering;
const { camera } = require('./support/pixels');

// The long tests do this on the older A-Frames, and with WebGPURenderer.
test('boats that are drawn together keep their own look and shadows', () => expectOwnLooksAndShadows('1.8'));

test("an author's changes to one boat show on that boat, and the rest are still drawn together", async () => {
  const page = await open(
    sceneOf(
      `<a-mixin id="spare" boat-model></a-mixin>${BOATS}${VIEW}`,
      'pool="mixin: spare; size: 1" fog="color: gray; near: 2; far: 30"',
    ),
    options,
  );
  await page.evaluate(() => (window.part = (id, index) => $(id).getObject3D('boat').children[index]));
  await expectEach(page, {
    'a rare property, with no needsUpdate': () => {
      part('#b2', 1).material.colorWrite = false;
      for (let frame = 0; frame < 60; frame++) clock.frame(0);
    },
    'materials, parts, a shear, layers and a pool': () => {
      part('#b0', 1).material.color.set('white');
      part('#b1', 1).material.emissive.set('red');
      $('#b3').object3D.traverse((object) => object.isMesh && (object.material = new THREE.MeshNormalMaterial()));
      part('#b4', 2).visible = false;
      part('#b4', 3).scale.setScalar(6);
      $('#b6').object3D.traverse((object) => object.layers.set(5));
      $('#berth7').setAttribute('scale', '2 1 0.6');
      window.spare = scene.components.pool.requestEntity();
      window.spare.object3D.position.set(0, 1, 3);
    },
    'back in the pool, and moved while paused': () => {
      scene.camera.layers.enable(5);
      scene.components.pool.returnEntity(window.spare);
      clock.frame();
      scene.pause();
      $('#b9').object3D.position.y = 2;
    },
    'everything in the scene recoloured': () => scene.object3D.traverse(({ material }) => material?.color?.set('tan')),
    'ten thousand kilometres out': () => {
      for (const el of [...boats(), $('#camera')]) el.object3D.position.x += 1e7;
    },
  });
});

test('a boat that is moved after every tick is drawn where it then is', async () => {
  const page = await open(sceneOf(BOATS + VIEW), options);
  const differences = await page.evaluate(async () => {
    const { position } = $('#b2').object3D;
    const before = await picture();
    const tick = scene.tick.bind(scene);
    scene.tick = (...values) => {
      tick(...values);
      position.y = 2;
    };
    const moved = await picture();
    return [difference(before, moved) > 100, difference(moved, await picture())];
  });
  expect(differences).toEqual([true, 0]);
});

test('each wheel turns by itself, and rays, boxes and renders of one boat find that boat', async () => {
  const page = await open(
    sceneOf(
      `${BOATS}${camera('0 1.2 0', '0 25 0', 'near: 0.3')}<a-entity raycaster="objects: a-boat; interval: 0" position="3.4 5 -6" rotation="-90 0 0"></a-entity>`,
    ),
    options,
  );
  await expectEach(page, {
    'at first': () => {},
    steered: () => {
      $('#b2').setAttribute('boat-physics', 'steer: 0.7; turnSpeed: 0');
      clock.run(0.5);
    },
  });
  const found = await page.evaluate(async () => {
    const alone = await picture(() => scene.renderer.render($('#b2').object3D, scene.camera));
    return {
      turned: boats()
        .filter((el) => el.object3D.getObjectByName('wheel').rotation.z)
        .map(({ id }) => id),
      hit: [...new Set(component('raycaster').intersectedEls)].map(({ id }) => id),
      height: new THREE.Box3().setFromObject($('#b8').object3D).getSize(new THREE.Vector3()).y,
      triangles: alone.triangles,
    };
  });
  expect(found).toEqual({ turned: ['b2'], hit: ['b8'], height: expect.closeTo(1.9, 1), triangles: 11_456 });
});

test('a second camera, a mirror in the middle of a render, and a restored context each get the right boats', async () => {
  const page = await open(sceneOf(BOATS + camera('-5 4 5', '-35 0 0', 'fov: 50; near: 1')), options);
  await page.evaluate(() => {
    window.second = new THREE.PerspectiveCamera(50, 1.5, 1);
    window.second.position.set(6, 4, -12);
    window.second.lookAt(5, 0, -5);
  });
  expect(await page.evaluate(() => compare(() => scene.renderer.render(scene.object3D, window.second)))).toEqual(RIGHT);
  await expectEach(page, {
    mirror: () => {
      const target = new THREE.WebGLRenderTarget(128, 128);
      const mirror = new THREE.Mesh(
        new THREE.PlaneGeometry(3, 3),
        new THREE.MeshBasicMaterial({ map: target.texture }),
      );
      mirror.position.set(-7, 2, 1);
      mirror.renderOrder = -1;
      mirror.onBeforeRender = (renderer) => {
        mirror.visible = false;
        renderer.setRenderTarget(target);
        renderer.render(scene.object3D, window.second);
        renderer.setRenderTarget(null);
        mirror.visible = true;
      };
      scene.object3D.add(mirror);
    },
    'restored context': async () => {
      const heard = (type) => new Promise((resolve) => scene.canvas.addEventListener(type, () => setTimeout(resolve)));
      const extension = scene.renderer.getContext().getExtension('WEBGL_lose_context');
      extension.loseContext();
      await heard('webglcontextlost');
      $('#b1').setAttribute('color', 'white');
      clock.frame();
      extension.restoreContext();
      await heard('webglcontextrestored');
    },
  });
});

test('both eyes of an emulated headset get the right boats', async () => {
  const page = await open(sceneOf(`<a-entity position="0 1 4"><a-camera near="0.5"></a-camera></a-entity>${BOATS}`), {
    ...options,
    headset: { stereo: true },
  });
  await page.enterVR();
  await expectEach(page, {
    'turned, with a boat for the left eye only': () => {
      $('#b2').object3D.traverse((object) => object.layers.set(1));
      turnTo(xr, -15, 20);
    },
  });
});

test('a boat and its wake get simpler as they look smaller, with no jump and no flicker', async () => {
  const hidden = `<a-boat visible="false" position="500 0 0" ${STILL}></a-boat>`.repeat(4);
  const page = await open(
    `<a-scene background="color: navy" renderer="antialias: true"><a-boat id="boat" boat-physics="throttle: 1; steer: 0.4"></a-boat>${hidden}${camera('0 0 0', '-30 0 0')}</a-scene>`,
    { ...options, viewport: { width: 200, height: 1080 } },
  );
  await page.run(5, 20);
  const { steps, zoomed } = await page.evaluate(async () => {
    scene.pause();
    const trianglesAt = (away) => {
      $('#camera').object3D.position.set(0, 0.5, 0.866).multiplyScalar(away).add(worldPosition('#boat'));
      clock.frame();
      return scene.renderer.info.render.triangles;
    };
    const steps = [];
    for (let away = 10, before = trianglesAt(away); away < 150; away *= 1.02) {
      const after = trianglesAt(away);
      if (after === before) continue;
      const isSteady = trianglesAt(away / 1.03) === after;
      const coarse = await picture();
      trianglesAt(10);
      trianglesAt(away / 1.03);
      const fine = await picture();
      const covered = difference(fine, { data: fine.data.map((_, index) => fine.data[index % 4]) }, 48);
      steps.push({ from: fine.triangles, to: after, isSteady, changedShare: difference(fine, coarse, 48) / covered });
      before = trianglesAt(away);
    }
    $('#camera').setAttribute('camera', 'zoom', 12);
    return { steps, zoomed: trianglesAt(150) };
  });
  // Three for the hull and two for the wake.
  expect(steps).toHaveLength(5);
  expect([steps[0].from, zoomed]).toEqual([11_456 + 900, 11_456 + 900]);
  expect(steps[4].to).toBeLessThan(400);
  for (const { from, to, isSteady, changedShare } of steps) {
    expect([to < from, isSteady]).toEqual([true, true]);
    expect(changedShare).toBeLessThan(0.1);
  }
});

test('wakes share one draw call, and each keeps its own colour, duration, height and visibility', async () => {
  const wake = (id, x, y, settings) =>
    `<a-entity id="${id}"><a-entity position="${x} ${y} 8" boat-hull="length: 4; width: 1.5" boat-physics="throttle: 1" boat-wake="${settings}"></a-entity></a-entity>`;
  const page = await open(
    `<a-scene background="color: black">${wake('red', -8, 0, 'color: red; duration: 1')}${wake('green', 0, 0, 'color: lime; duration: 9')}
    ${wake('blue', 8, -3, 'color: blue; duration: 9')}${camera('0 18 0', '-90 0 0')}</a-scene>`,
    options,
  );
  const after = async (change) => {
    await page.evaluate(change);
    return page.evaluate(async () => {
      const { data, calls } = await picture();
      const shows = (channel) => data.filter((value, index) => index % 4 === channel && value > 100).length > 20;
      return { calls, colors: ['red', 'green', 'blue'].filter((_, channel) => shows(channel)).join(' ') };
    });
  };
  expect(await after(() => clock.run(3, 20))).toEqual({ calls: 1, colors: 'red green blue' });
  const stop = () => {
    for (const el of document.querySelectorAll('[boat-wake]')) el.removeAttribute('boat-physics');
    clock.run(2, 20);
  };
  expect(await after(stop)).toEqual({ calls: 1, colors: 'green blue' });
  expect(await after(() => $('#green').setAttribute('visible', false))).toEqual({ calls: 1, colors: 'blue' });
  expect(await after(() => $('#green').setAttribute('visible', true))).toEqual({ calls: 1, colors: 'green blue' });
  expect(await after(() => $('#camera').setAttribute('camera', 'far', 19.5))).toEqual({ calls: 1, colors: 'green' });
  expect(await after(() => $('#green').object3D.traverse((object) => object.layers.set(3)))).toMatchObject({
    colors: '',
  });
  expect(await after(() => $('#camera').setAttribute('position', '300 18 0'))).toEqual({ calls: 0, colors: '' });
});

test('what was made for a camera goes when it is no longer used, and everything goes with the last boat', async () => {
  const page = await open(BOATS + VIEW, options);
  const { before, withSecond, afterSecond, atLast } = await page.evaluate(() => {
    const held = () => {
      let objects = 0;
      for (const child of scene.object3D.children) if (!child.el) child.traverse(() => objects++);
      return { objects, ...scene.renderer.info.memory, programs: scene.renderer.info.programs.length };
    };
    for (const el of boats()) el.setAttribute('boat-physics', 'throttle', 0.3);
    clock.run(1, 20);
    const before = held();
    const second = new THREE.PerspectiveCamera();
    second.position.z = 20;
    scene.renderer.render(scene.object3D, second);
    const withSecond = held();
    for (let frame = 0; frame < 70; frame++) clock.frame(0);
    const afterSecond = held();
    for (const el of boats()) el.remove();
    return { before, withSecond, afterSecond, atLast: held() };
  });
  expect(withSecond.objects).toBeGreaterThan(before.objects);
  expect(afterSecond.objects).toBe(before.objects);
  expect(atLast).toMatchObject({ objects: 0, geometries: 0, programs: 0 });
});
