const axe = require('axe-core');
const { open, visit } = require('./support/browser');
const { events, moveHead, pixels } = require('./support/input');
const { layoutProblemsAtEverySize } = require('./support/layout');
const { steerTo } = require('./switch/by-hand');
const { Presser, SWITCHES } = require('./switch/presser');

const rig = (attributes = '', at = '0 0 0') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}" navigator-settings position="${at}"><a-camera></a-camera></a-entity>`;
const BELL = '<a-sphere id="bell" usable-object="label: Ring; range: 9" radius="0.2" position="0 1.5 -2"></a-sphere>';
const boat = (more = '') =>
  `<a-boat id="boat" boat-helm keyboard-boat joystick-boat boat-minimap boat-pilot ${more}></a-boat>`;
const PIER = '<a-entity id="pier" named-place="label: Pier" position="0 0 -40"></a-entity>';
const ABOARD = boat() + BELL + PIER + rig('', '0 0.3 0.3');
const BOAT_ALONE = boat('boat-settings boat-camera') + BELL + PIER;
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const join = (markup, name = 'Space', options = {}) => Presser.join(open, markup, name, options);
const shown = (page) => page.$$eval('.sh-action', (all) => all.map((one) => one.lastChild.firstChild.data));
const saved = (page) => page.evaluate(() => JSON.parse(localStorage['aframe-singlehanded']).choices);
const said = (page) => page.evaluate(() => $('[aria-live]').lastChild?.textContent.trim());
const where = (page) => page.evaluate(() => head());

describe('scanning', () => {
  test('the first level has Places and Use only where there are any, and no stick', async () => {
    const { page: bare } = await join(rig(), 'a tap');
    expect(await shown(bare)).toEqual(['Forward', 'Left', 'Right', 'More']);
    expect(await bare.$$eval('.sh-rest,.sh-mode,.sh-notice', (all) => all.some((el) => el.checkVisibility()))).toBe(
      false,
    );
    const presser = await join(ABOARD);
    await presser.wait(0.3);
    expect(await shown(presser.page)).toEqual(['Forward', 'Left', 'Right', 'Places', 'Use', 'Take the helm', 'More']);
  });

  test('markup alone turns it on, at its pace, and taking it out undoes all', async () => {
    const page = await open(
      '<a-entity one-handed-navigator="inputStyle: switch; scanSeconds: 2"><a-camera></a-camera></a-entity>',
    );
    const after = (seconds) =>
      page.run(seconds, 20).then(() => page.evaluate(() => component('one-handed-navigator').highlighted));
    expect([await after(3), await after(1), await after(2), await after(12)]).toEqual([
      'Forward',
      'Left',
      'Right',
      null,
    ]);
    await page.keyboard.press('Space');
    await after(0.5);
    await page.keyboard.press('Space');
    expect(await after(0.5)).toBe('Stop');
    await page.evaluate(() => $('[one-handed-navigator]').setAttribute('one-handed-navigator', 'inputStyle', 'stick'));
    expect(await after(0.1)).toBe(null);
    const { z } = await where(page);
    await page.keyboard.press('Space');
    await after(0.5);
    expect([(await where(page)).z, await page.$('.sh-board')]).toEqual([z, null]);
    expect(await page.evaluate(() => component('one-handed-navigator').mode)).toBe('rotation');
  });

  test.each(Object.keys(SWITCHES))('%s takes an action, and does nothing else', async (name) => {
    const presser = await join(ABOARD, name);
    const { page } = presser;
    await presser.choose('Take the helm');
    await page.evaluate(() => record('navigator-mode', 'usable-use', 'boat-horn-start'));
    await presser.choose('Forward');
    await presser.wait(1);
    expect(await page.evaluate(() => component('boat-physics').speed)).toBeGreaterThan(1.5);
    await presser.press();
    await presser.wait(2);
    expect(await page.evaluate(() => component('boat-physics').speed)).toBe(0);
    expect([await events(page), presser.presses]).toEqual([[], 3]);
  });

  test('Forward goes on until the next press, or a wall', async () => {
    const presser = await join(`${rig()}<a-box solid-surface width="9" height="4" position="0 2 -9.5"></a-box>`);
    const { page } = presser;
    await presser.choose('Forward');
    await presser.wait(1);
    await presser.press();
    await presser.wait(0.5);
    expect((await where(page)).z).toBeCloseTo(-3.1, 0);
    await presser.choose('Forward');
    expect(await presser.ride(5)).toBe(null);
    expect((await where(page)).z).toBeCloseTo(-8.75, 1);
  });

  test('turns snap or glide as the visitor has chosen, and with no walking there is a teleport', async () => {
    const presser = await join(rig('snapRotationAngle: 30; modes: teleportation, rotation'));
    const { page } = presser;
    await page.evaluate(() => record('navigator-turn'));
    await presser.choose('Right');
    expect(await events(page)).toEqual([expect.objectContaining({ angle: 30 })]);
    await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'turnStyle', 'smooth'));
    await presser.choose('Left');
    await presser.ride();
    expect((await events(page)).length).toBeGreaterThan(5);
    await presser.choose('Teleport', 'Jump');
    expect(await where(page)).toMatchObject({ x: expect.closeTo(0, 1), heading: expect.closeTo(0, 1) });
    expect((await where(page)).z).toBeLessThan(-4);
  });

  test('a thing that is behind the visitor is used, and only that', async () => {
    const presser = await join(
      `${rig()}${BELL}<a-box id="gong" usable-object="label: Strike" position="0 1 1.5"></a-box>`,
    );
    await presser.page.evaluate(() => record('usable-use'));
    await presser.choose('Use', 'Strike');
    expect(await events(presser.page)).toEqual([expect.objectContaining({ on: 'gong' })]);
  });

  test('at a shut door the scan does not rest, and only the board offers to open it', async () => {
    const presser = await Presser.join(visit, '/examples/museum.html', 'Space');
    await presser.choose('Places', 'The launch');
    await presser.ride();
    await presser.wait(20);
    expect(['Open the door', 'Stop']).toContain(await presser.lit());
    expect(await presser.page.$eval('.sh-use', (prompt) => prompt.checkVisibility())).toBe(false);
  });

  test('one of 300 places is reached through its folders, which keep their order, and a press stops the journey', async () => {
    const place = (_, index) =>
      `<a-entity id="p${index}" named-place="label: Room ${index}; sign: false" position="${index % 20} 0 ${-9 - index / 9}"></a-entity>`;
    const presser = await join(rig() + Array.from({ length: 300 }, place).join(''));
    const { page } = presser;
    const destination = () => page.evaluate(() => component('one-handed-navigator').destination?.id);
    await presser.choose('Places');
    const folders = await shown(page);
    await presser.choose('Room 75 – Room 111 (37)', 'Room 97 – Room 103 (7)', 'Room 100');
    await presser.wait(2);
    expect(await destination()).toBe('p100');
    await presser.press();
    expect(await destination()).toBeUndefined();
    await presser.choose('Places');
    expect(await shown(page)).toEqual(folders);
  });

  test('with steadying, a second press straight after the first is ignored', async () => {
    const presser = await join(rig('steadying: 1'));
    await presser.choose('Forward');
    await presser.wait(0.15);
    await presser.press();
    expect(await presser.lit()).toBe('Stop');
    await presser.wait(0.6);
    await presser.press();
    expect(await presser.lit()).toBe('Forward');
  });

  test('the highlight is read out with guidance, and not without', async () => {
    for (const guidance of ['off', 'reader']) {
      const presser = await join(rig(`guidance: ${guidance}`));
      if (!(await presser.lit())) await presser.next(null, 31);
      await presser.next('Forward');
      expect((await said(presser.page)) === 'Left').toBe(guidance === 'reader');
    }
  });

  test('with guidance, the scan waits until the way that a turn has left them facing is told', async () => {
    const presser = await join(rig('guidance: reader'));
    await presser.choose('Right');
    const heard = await presser.page.evaluate(() => {
      const lines = new Set();
      for (let frames = 600; frames-- && !window.lit(); clock.frame(50))
        lines.add($('[aria-live]').lastChild.textContent);
      return [...lines].join();
    });
    expect([heard, await presser.lit()]).toEqual([expect.stringMatching(/east/i), 'Forward']);
  });

  test('with two switches, one steps and the other takes, and with one the scan moves by itself after all', async () => {
    const presser = await join(rig(), 'Space', { saved: { inputStyle: 'switch', scanStyle: 'step' } });
    const { page } = presser;
    const step = async (count) => {
      while (count--) await presser.wait(0.2).then(() => presser.press());
    };
    await presser.wait(20);
    await step(8);
    expect(await presser.next('Forward')).toBe('Left');
    await page.keyboard.press('Enter');
    await presser.wait(20);
    await step(2);
    await page.keyboard.press('Enter');
    await presser.wait(0.1);
    expect((await where(page)).heading).toBeCloseTo(0, 1);
    await step(8 + 2);
    await page.keyboard.press('Enter');
    expect((await where(page)).heading).toBeCloseTo(45, 1);
  });

  test('a carer has the buttons by Tab and by an aimed click, and a mouse that rests on one is still the switch', async () => {
    const presser = await join(rig());
    const { page } = presser;
    const heading = async () => Math.round((await where(page)).heading);
    await page.click('.sh-action:nth-child(3)');
    expect(await heading()).toBe(45);
    await presser.wait(6.2);
    expect(await presser.lit()).toBe('Left');
    await page.mouse.down().then(() => page.mouse.up());
    expect(await heading()).toBe(0);
    await page.focus('.sh-action');
    await page.keyboard.press('Tab');
    await presser.wait(5);
    expect(await presser.lit()).toBe('Left');
    await page.keyboard.press('Enter');
    expect(await heading()).toBe(-45);
  });

  test('in VR a walk has the vignette, and goes the way of the head whatever the controller points at', async () => {
    const presser = await join(
      `<a-sky color="#fff"></a-sky>${rig('moveRelativeTo: hand; vignette: 1')}`,
      "a controller's A",
    );
    const { page } = presser;
    await page.evaluate(() => turnTo(xr.controllers.right, 0, 90));
    const [[resting]] = await pixels(page, [0.02, 0.95]);
    await presser.choose('Forward');
    await presser.wait(1);
    expect((await pixels(page, [0.02, 0.95]))[0][0]).toBeLessThan(resting / 2);
    expect((await where(page)).x).toBeCloseTo(0, 1);
  });

  test('in VR the board is below the way ahead, waits for a glance, and follows a turn', async () => {
    const { page } = await join(rig(), "a controller's A");
    const bearingAfter = async (yaw) => {
      await moveHead(page, [0, 1.6, 0], -20, yaw);
      await page.run(2, 20);
      const { x, y, z } = await page.evaluate(() => ({ ...scene.object3D.getObjectByName('action-board').position }));
      expect(y).toBeLessThan(1.25);
      return (Math.atan2(-x, -z) * 180) / Math.PI;
    };
    expect(await bearingAfter(25)).toBeCloseTo(0, 0);
    expect(await bearingAfter(90)).toBeGreaterThan(85);
  });
});

describe('a boat with no navigator', () => {
  test.each(['Space', 'a pinch'])(
    'is steered by %s to a mark, sounds its horn, and is sent to a place',
    async (name) => {
      const presser = await join(BOAT_ALONE, name, { slipShare: 0.1, seed: 2 });
      const { page } = presser;
      await page.evaluate(() => record('boat-horn-start', 'boat-horn-end', 'usable-use', 'boat-arrive'));
      await presser.choose('Use', 'Ring');
      await presser.choose('Horn');
      await steerTo(presser, [15, -20], { isAtHelm: true, reach: 3 });
      await presser.choose('Places', 'Pier');
      await presser.ride();
      const types = (await events(page)).map(({ type }) => type);
      expect(types).toEqual(['usable-use', 'boat-horn-start', 'boat-horn-end', 'boat-arrive']);
    },
  );
});

describe('the settings', () => {
  test('every row of the panel is on the board', async () => {
    const presser = await join(ABOARD);
    const { page } = presser;
    await page.click('.sh-open');
    await presser.wait(0.3);
    const rows = await page.$$eval('.sh-settings>:is(button,label)', (all) =>
      all.map((row) => row.firstChild.textContent),
    );
    await presser.choose('Close');
    expect(await page.$('.sh-settings:not([hidden])')).toBe(null);
    await presser.choose('More', 'Settings');
    const onBoard = [];
    for (let pages = Math.ceil(rows.length / 6); pages--; await presser.choose('Next page'))
      onBoard.push(...(await shown(page)).slice(0, -2));
    expect(rows.length).toBeGreaterThan(20);
    expect(onBoard).toEqual(rows);
  });

  test('an option is chosen and saved, and a refusal is shown', async () => {
    const presser = await join(rig('modes: locomotion'));
    await presser.choose('More', 'Settings', 'Walk', 'Off');
    expect(await presser.page.$eval('.sh-board-note', (note) => note.textContent)).toContain('This stays on');
    await presser.choose('Speed', '1 m/s');
    expect(await saved(presser.page)).toMatchObject({ movementSpeed: 1 });
  });

  test("the visitor's own mode key is a switch, and so is the page's still", async () => {
    const presser = await join(rig(), 'Space', { saved: { inputStyle: 'switch', modeKeys: ['KeyK'] } });
    await presser.choose('Forward');
    await presser.wait(0.5);
    await presser.page.keyboard.press('KeyK');
    expect(await presser.lit()).toBe('Forward');
  });

  test('a choice that takes the switch away is undone by waiting, and one that hurries it can be undone by it', async () => {
    const presser = await join(rig());
    const toInput = ['More', 'Settings', 'Accessibility options', 'Input and timing'];
    await presser.choose(...toInput, 'Scan time', '0.75 s');
    await presser.choose('Undo this change');
    await presser.choose(...toInput, 'Input', 'Stick');
    expect(await presser.lit()).toBe(null);
    await presser.wait(41);
    await presser.choose('Right');
    expect(await saved(presser.page)).toEqual({ inputStyle: 'switch' });
  });
});

describe('getting in', () => {
  async function knock(presser, count) {
    while (count--) await presser.press().then(() => presser.wait(0.7));
  }

  const untilNow = ({ page }) =>
    page.evaluate(() => {
      const isNow = () => $('[aria-live]').lastChild.textContent.startsWith('Now');
      for (let frames = 200; frames-- && !isNow();) clock.frame(50);
      return isNow();
    });

  test.each([
    ...['Space', 'Enter', 'a click', 'a tap', 'a switch box', "a controller's A", 'a pinch'].map((name) => [
      name,
      'a navigator',
    ]),
    ...['Space', "a gamepad's shoulder", 'a pinch'].map((name) => [name, 'a boat']),
  ])('%s alone turns it on, with %s, by doing as it is told', async (name, what) => {
    const presser = await join(what === 'a boat' ? BOAT_ALONE : rig() + PIER, name, { saved: {} });
    const { page } = presser;
    await page.evaluate(() => {
      window.heard = [];
      new MutationObserver((all) =>
        all.forEach(({ addedNodes: [line] }) => window.heard.push(line?.textContent)),
      ).observe($('[aria-live]'), { childList: true });
    });
    await knock(presser, 5);
    expect(await page.$('.sh-offer')).toBe(null);
    await knock(presser, 3);
    expect(await page.evaluate(() => window.heard.filter((line) => line?.startsWith('Only one')))).toEqual(
      [2, 1].map((count) => `Only one switch? Keep pressing: ${count} more.`),
    );
    for (let answers = 0; answers < 2; answers++) {
      expect(await untilNow(presser)).toBe(true);
      await presser.wait(0.65);
      await presser.press();
    }
    await presser.wait(0.2);
    expect([await saved(page), await presser.lit()]).toEqual([{ inputStyle: 'switch' }, 'Forward']);
  });

  test.each([
    ['walked', 'Space', {}, (page) => page.hold('KeyW', 0.2)],
    ['aimed a mouse', 'a click', {}, (page) => page.mouse.move(400, 100, { steps: 3 })],
    ['chosen guidance', 'Space', { guidance: 'reader' }, () => {}],
  ])('someone who has %s needs far more presses, and can still get in', async (_, name, choices, act) => {
    const presser = await join(rig(), name, { saved: choices });
    const { page } = presser;
    await act(page);
    await knock(presser, 15);
    expect(await page.$('.sh-offer')).toBe(null);
    await knock(presser, 9);
    await presser.wait(3);
    expect(await page.$eval('.sh-now', (now) => now.textContent)).toMatch(/^Now/);
    await presser.wait(16);
    expect([await saved(page), await page.$('.sh-offer:not([hidden])')]).toEqual([choices, null]);
  });

  test('a mouse button that is a switch gets the offer even where taps were chosen', async () => {
    const presser = await join(rig(), 'a click', { saved: { inputStyle: 'taps' } });
    await presser.page.mouse.move(420, 170);
    await presser.wait(4);
    await knock(presser, 16);
    expect(await untilNow(presser)).toBe(true);
  });

  test('a page with no settings makes no offer', async () => {
    const presser = await join('<a-entity one-handed-navigator><a-camera></a-camera></a-entity>', 'Space', {
      saved: {},
    });
    await knock(presser, 9);
    expect(await presser.page.$('.sh-offer')).toBe(null);
  });
});

test('each page of the board fits every screen, and axe-core finds nothing in it', async () => {
  const presser = await join(`${VIEWPORT}<main><h1>Boat</h1><a-scene>${ABOARD}</a-scene></main>`, 'Space', {
    phone: true,
  });
  const { page } = presser;
  await page.evaluate(axe.source);
  for (const path of [['Take the helm'], ['More', 'Settings'], ['Turning'], ['Go back', 'Go back', 'Map']]) {
    await presser.choose(...path);
    expect(await layoutProblemsAtEverySize(page, { also: '.sh-board-note' })).toEqual([]);
    const { violations, passes } = await page.evaluate(() =>
      window.axe.run('.sh-board', { rules: { 'target-size': { enabled: true } } }),
    );
    expect(violations.map(({ id, nodes }) => [id, nodes[0].failureSummary])).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain('button-name');
  }
});
