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
