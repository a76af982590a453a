const { open } = require('./support/browser');

const QUAYS = `
  <a-sea></a-sea>
  <a-box id="town" solid-surface position="-2 -0.45 0" width="7" height="2" depth="24"></a-box>
  <a-box id="isle" solid-surface position="-2 -0.45 -70" width="7" height="2" depth="24"></a-box>
  <a-cylinder solid-surface position="2 0 -36" radius="7" height="3"></a-cylinder>
  <a-entity id="home" boat-berth position="2.6 0 -4"></a-entity>
  <a-entity id="far" boat-berth position="2.6 0 -66"></a-entity>
  <a-entity id="offing" position="60 0 -200"></a-entity>`;
const EVENTS = ['boat-arrive', 'boat-no-route', 'boat-moor', 'boat-unmoor', 'boat-collision'];

async function sail(markup, options) {
  const script = `record(...${JSON.stringify(EVENTS)})`;
  const page = await open(markup, { script, ...options });
  page.events = () =>
    page.evaluate(() =>
      record.log.splice(0).map(({ type, place, berth, other }) => `${type} ${place ?? berth ?? other}`),
    );
  page.goTo = (selector) => page.evaluate((to) => component('boat-pilot', '#boat').goTo($(to)), selector);
  page.boat = () =>
    page.evaluate(() => {
      const { speed, throttle, heading } = component('boat-physics', '#boat');
      const { x, z } = worldPosition('#boat');
      return { x, z, speed, throttle, heading, destination: component('boat-pilot', '#boat')?.destination?.id ?? null };
    });
  /** Runs until an event, or for two minutes. */
  page.runUntil = (type) =>
    page.evaluate((type) => {
      const before = record.log.length;
      for (let frame = 0; frame < 3600 && !record.log.slice(before).some((event) => event.type === type); frame++)
        clock.frame(1000 / 30);
    }, type);
  page.told = () =>
    page.evaluate(() => [...document.querySelectorAll('[aria-live]')].map((el) => el.textContent).join());
  return page;
}

test.each(['1.6', '1.8'])(
  'on A-Frame %s, it sails from berth to berth round a rock, and lies there afloat',
  async (aframe) => {
    const page = await sail(`${QUAYS}<a-boat id="boat" position="2.6 0 -4" boat-pilot></a-boat>`, { aframe });
    await page.run(1);
    expect(await page.events()).toEqual(['boat-moor home']);
    await page.goTo('#far');
    expect((await page.boat()).destination).toBe('far');
    await page.runUntil('boat-arrive');
    expect(await page.events()).toEqual(['boat-unmoor home', 'boat-moor far', 'boat-arrive far']);
    const heights = await page.evaluate(() =>
      Array.from({ length: 9 }, () => (clock.run(0.3), worldPosition('#boat').y)),
    );
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.02);
    expect(await page.boat()).toMatchObject({
      x: expect.closeTo(2.6, 3),
      z: expect.closeTo(-66, 3),
      speed: 0,
      throttle: 0,
      destination: null,
    });
  },
);

const VISITOR = (position) =>
  `<a-entity id="rig" position="${position}" one-handed-navigator><a-camera></a-camera></a-entity>`;
const OFFING = '<a-sea></a-sea><a-entity id="offing" position="0 0 -900"></a-entity>';

describe('taking over', () => {
  test('a key takes the boat at once, and a route can be resumed', async () => {
    const page = await sail(`${OFFING}<a-boat id="boat" keyboard-boat boat-pilot="route: #offing"></a-boat>`);
    await page.run(5, 30);
    expect(await page.boat()).toMatchObject({ speed: expect.closeTo(5.9, 0), destination: 'offing' });
    // The same way as the pilot's own throttle, which is full.
    await page.hold('KeyW', 2 / 60);
    expect(await page.boat()).toMatchObject({ throttle: 1, destination: null });
    await page.run(3, 30);
    expect(await page.boat()).toMatchObject({ throttle: 0, destination: null });
    await page.evaluate(() => component('boat-pilot').resume());
    await page.run(4, 30);
    expect(await page.boat()).toMatchObject({ speed: expect.closeTo(5.9, 0), destination: 'offing' });
    expect(await page.events()).toEqual([]);
  });

  test('a lever that was left latched neither fights nor cancels goTo, and one controller takes the boat back', async () => {
    const page = await sail(
      `${QUAYS}<a-boat id="boat" position="30 0 0" boat-helm="throttleStyle: latch" boat-pilot><a-camera></a-camera></a-boat>`,
      { headset: { hands: ['left'] } },
    );
    const push = async (y, seconds) => {
      await page.evaluate((y) => xr.controllers.left.updateAxes('thumbstick', 0, y), y);
      await page.run(seconds, 30);
      await page.evaluate(() => xr.controllers.left.updateAxes('thumbstick', 0, 0));
      await page.frames();
    };
    await page.enterVR();
    await push(-1, 1.2);
    expect((await page.boat()).throttle).toBe(1);
    await page.goTo('#far');
    await page.runUntil('boat-arrive');
    await page.run(2, 30);
    expect(await page.events()).toEqual(['boat-moor far', 'boat-arrive far']);
    await page.goTo('#offing');
    await page.run(6, 30);
    await push(1, 0.3);
    expect(await page.boat()).toMatchObject({ throttle: expect.closeTo(-0.3, 1), destination: null });
  });

  test('the tap buttons, left at half ahead, are held off until they are pressed again', async () => {
    const page = await sail(
      `${QUAYS}<a-boat id="boat" position="30 0 0" joystick-boat="layout: buttons" boat-pilot></a-boat>`,
      { phone: true },
    );
    const tap = async (name) => {
      await page.tap(`::-p-text(${name})`);
      await page.frames();
    };
    await tap('Faster');
    await tap('Faster');
    await page.goTo('#far');
    await page.runUntil('boat-arrive');
    await page.run(2, 30);
    expect(await page.events()).toEqual(['boat-moor far', 'boat-arrive far']);
    await page.goTo('#offing');
    await page.run(2, 30);
    await tap('Faster');
    expect((await page.boat()).destination).toBeNull();
    expect((await page.boat()).throttle).toBeGreaterThan(0);
  });
});

describe('a route', () => {
  test('takes every match of a selector, a stop twice, and one that is added later', async () => {
    const page = await sail(`<a-entity id="boat" boat-physics boat-pilot="route: .mark, a, #late, a"></a-entity>
      <a-entity id="b" class="mark" position="0 0 -30"></a-entity><a-entity id="c" class="mark" position="20 0 -50"></a-entity>
      <a-entity id="a" position="50 0 -50"></a-entity>`);
    await page.run(1);
    await page.evaluate(() =>
      scene.insertAdjacentHTML('beforeend', '<a-entity id="late" position="50 0 -10"></a-entity>'),
    );
    await page.runUntil('boat-arrive');
    expect((await page.boat()).speed).toBeGreaterThan(5);
    await page.run(60, 20);
    expect(await page.events()).toEqual(['b', 'c', 'a', 'late', 'a'].map((id) => `boat-arrive ${id}`));
    expect(await page.boat()).toMatchObject({ x: expect.closeTo(50, 0), speed: 0, destination: null });
  });

  test('speed and maxSpeed are live, and removing the pilot leaves no input behind', async () => {
    const page = await sail(
      `${OFFING}<a-entity id="boat" boat-physics boat-pilot="route: #offing; speed: 0.5"></a-entity>`,
    );
    const speedAfter = async (...change) => {
      await page.evaluate((change) => $('#boat').setAttribute(...change), change);
      await page.run(8, 20);
      return (await page.boat()).speed;
    };
    expect(await speedAfter('boat-physics', 'maxSpeed', 10)).toBeCloseTo(5, 1);
    expect(await speedAfter('boat-pilot', 'speed', 0.2)).toBeCloseTo(2, 1);
    await speedAfter('boat-pilot', 'enabled', false);
    expect(await page.boat()).toMatchObject({ throttle: 0, destination: null });
    expect(await speedAfter('boat-pilot', 'enabled', true)).toBeCloseTo(2, 1);
  });

  test('a ferry waits for a visitor who is stepping aboard, and "Back to start" leaves it to its schedule', async () => {
    const page = await sail(`${QUAYS}${VISITOR('0.4 0.55 -3')}
      <a-boat id="boat" position="2.6 0 -4" boat-pilot="route: #home, #far; loop: true; wait: 4"></a-boat>`);
    await page.run(3.7, 30);
    await page.evaluate(() => component('one-handed-navigator').setInput('test', 0, 0.3));
    await page.run(2.2, 30);
    await page.evaluate(() => component('one-handed-navigator').setInput('test', 0, 0));
    expect(await page.events()).toEqual(['boat-moor home', 'boat-arrive home']);
    expect(await page.evaluate(() => component('one-handed-navigator').surface.id)).toBe('boat');
    await page.run(10, 30);
    const { z } = await page.boat();
    expect(await page.evaluate(() => head().z)).toBeLessThan(-15);
    await page.evaluate(() => component('one-handed-navigator').backToStart());
    await page.frames();
    expect(await page.boat()).toMatchObject({ z: expect.closeTo(z, 0), destination: 'far' });
  });
});

test.each([
  ['on the way', 8],
  ['at the far berth', 50],
])('"Back to start" %s brings back the boat that a pilot took them away in', async (_, seconds) => {
  const page = await sail(`${QUAYS}${VISITOR('0 0.55 -3')}<a-boat id="boat" position="2.6 0 -4" boat-pilot></a-boat>`);
  await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 2.6, y: 0.3, z: -3 }));
  await page.frames();
  await page.goTo('#far');
  await page.run(seconds, 20);
  expect((await page.boat()).z).toBeLessThan(-15);
  await page.evaluate(() => component('one-handed-navigator').backToStart());
  await page.run(3, 20);
  expect(await page.boat()).toMatchObject({ x: expect.closeTo(2.6, 3), z: expect.closeTo(-4, 3), destination: null });
  expect((await page.events()).at(-1)).toBe('boat-moor home');
});

describe('a berth', () => {
  test('draws in a boat that is steered by hand, smoothly, and lets it go', async () => {
    const page = await sail(
      `${QUAYS}<a-boat id="boat" position="4.4 0 -12" rotation="0 170 0" keyboard-boat></a-boat>`,
    );
    await page.hold('KeyW', 0.8);
    const hardest = await page.evaluate(() => {
      const [last, velocity] = [worldPosition('#boat').setY(0), new THREE.Vector3()];
      let hardest = 0;
      clock.run(12, 60, (frame) => {
        const now = worldPosition('#boat').setY(0).sub(last);
        last.add(now);
        if (frame) hardest = Math.max(hardest, 60 ** 2 * now.distanceTo(velocity));
        velocity.copy(now);
      });
      return hardest;
    });
    expect(hardest).toBeLessThan(3);
    expect(await page.events()).toEqual(['boat-moor home']);
    await page.hold('KeyA', 1);
    expect(await page.boat()).toMatchObject({
      x: expect.closeTo(2.6, 3),
      z: expect.closeTo(-4, 3),
      heading: expect.closeTo(180, 2),
    });
    await page.hold('KeyW', 0.3);
    await page.run(2);
    expect((await page.boat()).z).toBeGreaterThan(-2.5);
    expect(await page.events()).toEqual(['boat-unmoor home']);
  });

  test('lets a fast boat pass, holds one boat only, and keeps it out of the quay that it overlaps', async () => {
    const page = await sail(`<a-box solid-surface position="-2 -0.45 0" width="7" height="2" depth="24"></a-box>
      <a-entity id="home" boat-berth position="2.1 0 0"></a-entity>
      <a-entity id="fast" boat-hull="length: 2; width: 1" boat-physics="throttle: 1" position="3 0 12"></a-entity>`);
    await page.run(5, 30);
    await page.evaluate(() => {
      for (const [id, position] of [
        ['boat', '3.2 0 0.5'],
        ['second', '4.9 0 0'],
      ])
        scene.insertAdjacentHTML(
          'beforeend',
          `<a-entity id="${id}" boat-hull="length: 4; width: ${id === 'boat' ? 2 : 1}" boat-physics position="${position}"></a-entity>`,
        );
    });
    await page.until(() => $('#second').hasLoaded);
    await page.run(5, 30);
    expect(await page.events()).toEqual(['boat-moor home']);
    expect(await page.boat()).toMatchObject({ x: expect.closeTo(2.5, 3), z: expect.closeTo(0, 3) });
    expect(await page.evaluate(() => [component('boat-berth').boat.id, worldPosition('#second').x])).toEqual([
      'boat',
      4.9,
    ]);
    await page.evaluate(() => $('#home').remove());
    expect(await page.events()).toEqual(['boat-unmoor home']);
  });

  test('that is nested, turned and moving takes its boat along', async () => {
    const page =
      await sail(`<a-entity id="ship" boat-physics="maxSpeed: 3" boat-hull="length: 20; width: 6" rotation="0 40 0">
        <a-entity id="side" boat-berth position="4.2 0 0"></a-entity></a-entity>
      <a-entity id="boat" boat-physics boat-hull="length: 4; width: 2" boat-pilot position="40 0 40"></a-entity>`);
    await page.evaluate(() => component('boat-physics', '#ship').setInput('test', 0.4, 0));
    await page.goTo('#side');
    await page.runUntil('boat-arrive');
    await page.evaluate(() => component('boat-physics', '#ship').setInput('test', 1, 0.3));
    await page.run(10, 30);
    expect(await page.evaluate(() => worldPosition('#boat').distanceTo(worldPosition('#side')))).toBeLessThan(0.01);
    expect(await page.events()).toEqual(['boat-moor side', 'boat-arrive side']);
  });
});

describe('bad input', () => {
  const POND = [0, 90, 180, 270]
    .map(
      (turn) =>
        `<a-entity position="80 0 0" rotation="0 ${turn} 0"><a-box solid-surface position="0 0 9" width="19" height="3"></a-box></a-entity>`,
    )
    .join('');
  const SCENE = `${QUAYS}${POND}<a-entity id="pond" position="80 0 0"></a-entity><a-entity id="dry" boat-berth position="-2 0.55 0"></a-entity>`;

  test.each([
    ['#pond', /<a-boat id="boat"> boat-pilot: there is no way by water to #pond/, 2],
    ['#dry', /<a-entity id="dry"> boat-berth: it is on dry land/, 2],
    ['#nothing', /boat-pilot: goTo was ignored/, 0],
  ])('goTo(%s) has one warning, and the visitor is told', async (place, warning, eventCount) => {
    const page = await sail(`${SCENE}<a-boat id="boat" position="30 0 0" keyboard-boat boat-pilot></a-boat>`);
    for (let time = 0; time < 2; time++) {
      await page.goTo(place);
      await page.run(0.5);
    }
    expect(page.takeMessages()).toEqual([expect.stringMatching(warning)]);
    expect(await page.events()).toEqual(Array(eventCount).fill(`boat-no-route ${place.slice(1)}`));
    expect(await page.told()).toContain('The boat cannot get there');
  });

  test('a rival skips a missing stop and one with no way, and the visitor is not troubled', async () => {
    const page = await sail(`${SCENE}<a-boat position="60 0 60" keyboard-boat></a-boat>
      <a-boat id="boat" position="30 0 0" boat-pilot="route: #typo, #pond, #far"></a-boat>`);
    await page.runUntil('boat-arrive');
    expect(await page.events()).toEqual(['boat-no-route pond', 'boat-moor far', 'boat-arrive far']);
    expect(page.takeMessages()).toEqual([
      expect.stringContaining('#pond'),
      expect.stringContaining('route has "#typo"'),
    ]);
    expect(await page.told()).not.toContain('cannot');
  });
});

test("it stops beside a floating cone that is not solid, within the place's radius", async () => {
  const page = await sail(`<a-sea></a-sea><a-boat id="boat" keyboard-boat boat-pilot></a-boat>
    <a-cone id="docs" named-place="label: Docs" boat-floating position="20 0 -60"></a-cone>`);
  await page.evaluate(() => record('place-enter', 'place-leave'));
  await page.goTo('#docs');
  await page.run(30, 20);
  expect(await page.evaluate(() => record.log.map(({ type }) => type))).toEqual(['place-enter', 'boat-arrive']);
  const { x, z, speed } = await page.boat();
  expect([Math.hypot(x - 20, z + 60) > 2, speed]).toEqual([true, 0]);
});

describe('with no navigator', () => {
  const BOAT = '<a-sea quality="low"></a-sea><a-boat id="boat" keyboard-boat boat-camera boat-pilot></a-boat>';
  const shown = (page) => page.evaluate(() => $('.sh-announcement:not([hidden]) div')?.firstChild.data);

  test('the visitor is told of a trip to a place, of stopping and of arriving', async () => {
    const page = await sail(`${BOAT}<a-cone id="docs" named-place="label: Docs" position="10 0 -30"></a-cone>`);
    await page.goTo('#docs');
    await page.run(1);
    expect(await shown(page)).toBe('Going to Docs');
    await page.hold('s', 0.2);
    expect(await shown(page)).toBe('Stopped');
    await page.goTo('#docs');
    await page.runUntil('boat-arrive');
    expect(await shown(page)).toBe('Arrived at Docs');
    await page.evaluate(() => component('boat-pilot').goTo($('#docs')) || $('#boat').removeAttribute('boat-pilot'));
    await page.run(0.2);
    expect(await shown(page)).toBeUndefined();
  });

  test.each([
    ['a tower is stopped short of', 'height="30"', 19, 25],
    ['an island is put in at', 'height="4"', 10, 14],
    ['a tower that can be used is come close to', 'height="30" usable-object', 10, 14],
  ])('%s, and entered though it is wider than its radius', async (_, more, least, most) => {
    const page = await sail(
      `${BOAT}<a-cylinder id="big" named-place solid-surface radius="10" ${more} position="0 0 -50"></a-cylinder>`,
    );
    await page.evaluate(() => record('place-enter', 'place-leave'));
    await page.goTo('#big');
    await page.runUntil('boat-arrive');
    await page.run(3);
    const { x, z } = await page.boat();
    expect(Math.hypot(x, z + 50)).toBeGreaterThan(least);
    expect(Math.hypot(x, z + 50)).toBeLessThan(most);
    await page.hold('s', 4);
    const types = await page.evaluate(() => record.log.map(({ type }) => type));
    expect(types).toEqual(['boat-arrive', 'place-enter', 'place-leave']);
  });
});
