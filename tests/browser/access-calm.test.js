const { open } = require('./support/browser');
const { events, near, read } = require('./support/input');
const { choose, follow, lines, openPage, saved, stored } = require('./support/settings');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const SEA = '<a-sea quality="low" wave-height="0.6"></a-sea>';
const BOAT = '<a-boat id="boat" keyboard-boat boat-helm="throttleStyle: latch" boat-camera boat-settings></a-boat>';
const CALM = ['Accessibility options', 'Calm and breaks'];

const isShown = (page, selector) => page.$eval(selector, (el) => el.checkVisibility());
/** Over some seconds: the highest wave, the boat's greatest tilt and heave, and the most that it moved in one frame. */
const motion = (page, seconds) =>
  page.evaluate((seconds) => {
    const most = { wave: 0, tilt: 0, heave: 0, jerk: 0 };
    const { position, rotation } = $('#boat').object3D;
    let before = position.y;
    clock.run(seconds, 30, () => {
      most.wave = Math.max(most.wave, Math.abs(component('sea-surface', 'a-sea').heightAt(3, 4)));
      most.tilt = Math.max(most.tilt, Math.abs(rotation.x), Math.abs(rotation.z));
      most.heave = Math.max(most.heave, Math.abs(position.y));
      most.jerk = Math.max(most.jerk, Math.abs(position.y - before));
      before = position.y;
    });
    return most;
  }, seconds);

describe('a still sea', () => {
  test('eases flat with all that floats on it, and comes back', async () => {
    const page = await open(SEA + BOAT);
    const before = await motion(page, 6);
    await openPage(page, ...CALM);
    await choose(page, 'Still sea', 'On');
    expect((await motion(page, 8)).jerk).toBeLessThan(before.jerk * 1.2);
    for (const value of Object.values(await motion(page, 2))) expect(value).toBeLessThan(0.001);
    await choose(page, 'Still sea', 'Off');
    expect(Math.min(before.wave, (await motion(page, 8)).wave)).toBeGreaterThan(0.2);
  });

  test('is drawn the same from one second to the next', async () => {
    const page = await open(SEA + RIG, saved({ stillSea: true }));
    const picture = () => page.evaluate(() => clock.draw(() => scene.canvas.toDataURL()));
    await page.run(20, 10);
    const first = await picture();
    await page.run(1, 10);
    expect((await picture()) === first).toBe(true);
  });

  test('stops the rocking of a boat with no sea, and ends with the settings', async () => {
    const page = await open(`<a-sea enabled="false"></a-sea>${BOAT}`, saved({ stillSea: true }));
    await page.run(2, 10);
    expect((await motion(page, 2)).tilt).toBe(0);
    await page.evaluate(() => $('#boat').removeAttribute('boat-settings'));
    expect((await motion(page, 4)).tilt).toBeGreaterThan(0.01);
  });
});

describe('more time', () => {
  test.each([1, 3])('at %i times, the label and a message stay that much longer', async (patience) => {
    const page = await open(RIG, saved({ patience }));
    await page.hold('Space', 0.05);
    await page.evaluate(() => Singlehanded.announce('Hello'));
    const lasted = await page.evaluate(() => {
      const seconds = { label: 0, message: 0 };
      clock.run(14, 10, () => {
        if (!$('.sh-notices > :not(.sh-announcement)').hidden) seconds.label += 0.1;
        if ($('.sh-announcement')?.hidden === false) seconds.message += 0.1;
      });
      return seconds;
    });
    expect(lasted).toEqual({ label: expect.closeTo(2 * patience, 0), message: expect.closeTo(4 * patience, 0) });
  });

  test.each([
    [1, 'locomotion'],
    [3, 'rotation'],
  ])('at %i times, two pinches a second apart leave the mode as %s', async (patience, mode) => {
    const page = await open(RIG, { headset: { hands: ['right'] }, ...saved({ patience }) });
    await page.enterVR();
    await page.evaluate(() => {
      xr.primaryInputMode = 'hand';
      for (const value of [0, 1, 0, 1, 0]) (xr.hands.right.updatePinchValue(value), clock.run(0.5));
    });
    expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode });
  });

  test('a held key runs down the list of places more slowly', async () => {
    const places = Array.from(
      { length: 30 },
      (_, n) => `<a-entity named-place="label: ${n}" position="${n + 5} 0 0"></a-entity>`,
    );
    const reached = [];
    for (const patience of [1, 5]) {
      const page = await open(RIG + places.join(''), saved({ patience }));
      await page.evaluate(() => component('one-handed-navigator').setMode('places'));
      await page.frames();
      await page.hold('ArrowDown', 1.5);
      reached.push(await page.$eval('.sh-place[aria-current=true] span', (line) => parseInt(line.textContent)));
    }
    expect([reached[0] > 6, reached[1]]).toEqual([true, 1]);
  });
});

test('the break reminder comes at each multiple of its time, by the clock and not by the frames', async () => {
  const page = await open(RIG, saved({ breakMinutes: 5 }));
  const after = (minutes) =>
    page.evaluate((minutes) => {
      clock.run(10, 10);
      clock.frame((minutes * 60 - 10) * 1000);
      return $('.sh-announcement').hidden ? '' : $('.sh-announcement').textContent;
    }, minutes);
  expect([await after(4.5), await after(0.6), await after(3), await after(2)]).toEqual([
    '',
    'You have been here for 5 minutes. Time for a break?',
    '',
    'You have been here for 10 minutes. Time for a break?',
  ]);
});

test('"Fewer labels" hides the signs and the tip', async () => {
  const page = await open(`${RIG}<a-box named-place="label: Pier" position="0 0 -9"></a-box>`);
  const shown = async () => {
    await page.run(1, 10);
    return [
      await page.evaluate(() => !!scene.object3D.getObjectByName('place-signs')),
      await isShown(page, '.sh-guide'),
    ];
  };
  expect(await shown()).toEqual([true, true]);
  await openPage(page, ...CALM);
  await choose(page, 'Fewer labels', 'On');
  await page.keyboard.press('Escape');
  expect(await shown()).toEqual([false, false]);
});

describe('a safe place', () => {
  test('is set where the visitor stands; one key ends a journey there, in stillness and silence until they move', async () => {
    const page = await open(`${SEA}${RIG}<a-boat id="boat" position="30 0 0"></a-boat><video></video>
      <a-box id="far" named-place="label: Far" position="0 0 -60"></a-box>`);
    await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 4, y: 0, z: 2 }, 90));
    await page.frames();
    await openPage(page, ...CALM, 'Make this my safe place');
    await page.reload();
    await page.ready();
    await page.evaluate(() => {
      scene.audioListener = new THREE.AudioListener();
      scene.audioListener.setMasterVolume = (volume) => (window.volume = volume);
      record('safe-place-enter', 'safe-place-leave');
      component('one-handed-navigator').setMode('places');
      component('one-handed-navigator').goTo($('#far'));
    });
    await page.run(3, 10);
    await page.keyboard.down('w');
    await page.hold('Home', 8, 10);
    await page.keyboard.up('w');
    const sound = () => page.evaluate(() => [window.volume, $('video').muted]);
    expect(await page.evaluate(() => head())).toMatchObject({ ...near(4, 1.6, 2), heading: expect.closeTo(90) });
    expect([(await motion(page, 1)).wave < 0.001, await sound()]).toEqual([true, [0, true]]);
    await page.hold('w', 1);
    expect([(await motion(page, 6)).wave > 0.2, await sound()]).toEqual([true, [1, false]]);
    expect(await events(page)).toMatchObject([{ type: 'safe-place-enter' }, { type: 'safe-place-leave' }]);
  });

  test('brings a boat back and cuts its latched throttle, by a button or the first row; it can be forgotten', async () => {
    const page = await open(SEA + BOAT);
    await openPage(page, ...CALM, 'Make this my safe place');
    await page.keyboard.press('Escape');
    for (const go of [() => page.click('.sh-safe'), () => openPage(page, 'Safe place')]) {
      await page.hold(['w', 'd'], 2, 10);
      expect((await read(page, 'boat-physics', 'throttle')).throttle).toBe(1);
      await go();
      await page.run(3, 10);
      const pose = await page.$eval('#boat', ({ object3D: { position, rotation } }) =>
        Math.hypot(position.x, position.z, rotation.y),
      );
      expect([pose, await lines(page)]).toEqual([expect.closeTo(0), []]);
    }
    await openPage(page, ...CALM, 'Forget my safe place');
    expect([await stored(page), await page.$('.sh-safe')]).toEqual([{}, null]);
  });

  test('is on the board, and stops a boat that the board has set going', async () => {
    const page = await open(BOAT);
    await openPage(page, ...CALM, 'Make this my safe place');
    await openPage(page, 'Accessibility presets');
    await choose(page, 'Taps', 'On');
    await page.keyboard.press('Escape');
    const distanceAfter = async (label) => {
      await page.run(1, 10);
      await page.click(`.sh-board ::-p-text(${label})`);
      await page.run(4, 10);
      return page.$eval('#boat', (el) => Math.abs(el.object3D.position.z));
    };
    expect([(await distanceAfter('Forward')) > 2, await distanceAfter('Safe place')]).toEqual([true, 0]);
  });

  test('cannot be aboard, and one from another page is not offered', async () => {
    const safePlace = '1 0 1 0 /other.html';
    const page = await open(
      `<a-boat boat-helm></a-boat>${RIG.replace('id="rig"', 'position="0 0.3 0.3"')}`,
      saved({ safePlace }),
    );
    await openPage(page, ...CALM);
    await follow(page, 'Make this my safe place');
    expect(await page.$eval('.sh-help', (help) => help.textContent)).toMatch(/^Step off the boat/);
    expect([await stored(page), await page.$('.sh-safe')]).toEqual([{ safePlace }, null]);
  });
});
