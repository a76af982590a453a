const { open } = require('./support/browser');

const data = (page) => page.evaluate(() => $('#boat').getAttribute('boat-physics'));

describe.each(['1.6', '1.7', '1.8'])('attributes on A-Frame %s', (aframe) => {
  test('are read as people type them', async () => {
    const page = await open(
      '<a-entity id="boat" boat-physics=" MAXSPEED : 1,5 ;; turn-speed:9; enabled: No;"></a-entity>',
      { aframe },
    );
    expect(await data(page)).toMatchObject({ maxSpeed: 1.5, turnSpeed: 9, enabled: false });
  });

  test('each bad one gets one warning that names the element, the attribute and the fix', async () => {
    const page = await open(
      '<a-entity id="boat" boat-physics="maxSpeed: fast; throttle: 3; trunSpeed: 1; length: 4"></a-entity>',
      { aframe },
    );
    await page.evaluate(() => $('#boat').setAttribute('boat-physics', 'turnSpeed', '1,000'));
    expect(await data(page)).toMatchObject({ maxSpeed: 6, throttle: 1, turnSpeed: 45 });
    expect(page.takeMessages()).toEqual([
      expect.stringMatching(
        /<a-entity id="boat"> boat-physics: maxSpeed "fast" cannot be read, so it is 6. Use a number/,
      ),
      expect.stringMatching(/throttle "3" is out of range, so it is 1. Use a number from -1 to 1/),
      expect.stringMatching(/"trunSpeed". Did you mean turnSpeed\?/),
      expect.stringMatching(/"length". It belongs on boat-hull/),
      expect.stringMatching(/turnSpeed "1,000" cannot be read/),
    ]);
  });

  test('a bare true or false, as frameworks write it, sets enabled', async () => {
    const page = await open(
      '<a-boat id="boat" boat-physics="false" keyboard-boat="true" boat-minimap="False"></a-boat>',
      { aframe },
    );
    const enabled = () =>
      page.evaluate(() =>
        ['boat-physics', 'keyboard-boat', 'boat-minimap'].map((name) => component(name).data.enabled),
      );
    expect(await enabled()).toEqual([false, true, false]);
    await page.evaluate(() => {
      $('#boat').setAttribute('boat-physics', true);
      $('#boat').setAttribute('keyboard-boat', false);
    });
    expect(await enabled()).toEqual([true, false, false]);
  });

  test("a mixin's values are read and checked too", async () => {
    const page = await open(
      '<a-assets><a-mixin id="slow" boat-physics="maxSpeed: 2,5; steer: hard; turnspeed: 9"></a-mixin></a-assets><a-entity id="boat" mixin="slow"></a-entity>',
      { aframe },
    );
    expect(await data(page)).toMatchObject({ maxSpeed: 2.5, steer: 0 });
    expect(page.takeMessages()).toEqual([
      expect.stringContaining('steer "hard" cannot be read'),
      expect.stringContaining("mixin's turnSpeed is ignored"),
    ]);
  });

  test('a boat that is moved in the DOM sails on', async () => {
    const page = await open(
      '<a-entity id="boat" boat-physics="throttle: 1"></a-entity><a-entity id="lake"></a-entity>',
      { aframe, headset: true },
    );
    await page.enterVR();
    await page.evaluate(() => $('#lake').append($('#boat')));
    await page.until(() => $('#boat').isPlaying);
    await page.run(1);
    expect(await page.evaluate(() => component('boat-physics').speed)).toBeCloseTo(6 * (1 - 0.98 ** 60), 6);
  });
});
