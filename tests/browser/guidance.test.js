const axe = require('axe-core');
const { BlindPlayer } = require('./guidance/blind-player');
const { listen, withEars } = require('./guidance/ears');
const { open } = require('./support/browser');

const rig = (attributes = 'guidance: reader', position = '0 0 0') =>
  `<a-entity id="rig" position="${position}" one-handed-navigator="${attributes}" navigator-settings><a-camera></a-camera></a-entity>`;
/** A deck 20 m square, with a wall 6 m to the north and a statue to the east. */
const YARD = `<a-box id="courtyard" solid-surface position="0 -0.5 0" width="20" depth="20"></a-box>
  <a-box solid-surface position="0 1.5 -6.5" width="12" height="3"></a-box>
  <a-box solid-surface aria-label="Statue" position="4.5 1 0" height="2"></a-box>
  <a-entity id="garden" named-place="label: Garden" position="0 0 -9"></a-entity>
  <a-sphere radius="0.2" usable-object="label: Ring the bell" position="-5 1 0"></a-sphere>`;
/** An island 60 m to the north, with a berth behind it. */
const BAY = `<a-sea wave-height="0"></a-sea><a-box solid-surface position="0 0 -70" width="30" height="4" depth="20"></a-box>
  <a-entity boat-berth named-place="label: North quay" position="0 0 -81.2" rotation="0 90 0"></a-entity>
  <a-boat id="boat" keyboard-boat boat-helm boat-settings></a-boat>`;

async function start(markup, options) {
  const page = await open(markup, withEars(options));
  page.welcome = await listen(page, 20, 10);
  return page;
}

async function hold(page, keys, seconds, after = 1) {
  for (const key of [keys].flat()) await page.keyboard.down(key);
  const during = await listen(page, seconds);
  for (const key of [keys].flat()) await page.keyboard.up(key);
  const rest = await listen(page, after);
  return Object.fromEntries(Object.keys(rest).map((key) => [key, [...during[key], ...rest[key]]]));
}
const tap = async (page, key, after) => (await hold(page, key, 0.1, after)).said;
const setMode = async (page, mode) => {
  await page.evaluate((mode) => component('one-handed-navigator').setMode(mode), mode);
  return (await listen(page, 12, 10)).said;
};
const guidance = (page) => page.evaluate(() => component('one-handed-navigator').options.guidance);
const HERE =
  'On courtyard. Facing north. Statue, 4 metres, 3 o’clock. Ring the bell, 5 metres, 9 o’clock. Garden, 9 metres, 12 o’clock.';

describe('what is told on foot', () => {
  test('with guidance off there is no sound and no listen mode, and describe still answers', async () => {
    const page = await start(YARD + rig(''));
    expect((await hold(page, 'KeyW', 0.1)).sounds).toEqual([]);
    await page.evaluate(() => component('one-handed-navigator').reset());
    expect(await page.evaluate(() => component('one-handed-navigator').isAvailable('listen'))).toBe(false);
    expect(await page.evaluate(() => component('one-handed-navigator').describe())).toBe(HERE);
    expect((await listen(page, 1)).said).toEqual([HERE]);
  });

  test('a visitor is told where they start, and then nothing while nothing changes', async () => {
    const page = await start(YARD + rig());
    expect(page.welcome.said.slice(-2)).toEqual([expect.stringMatching(/^Guidance is on. Q says/), HERE]);
    expect(page.welcome.cues).toEqual([]);
    expect(await listen(page, 60, 10)).toMatchObject({ said: [], cues: [] });
  });

  test('what blocks them is named, once, with a sound for solids and another for edges', async () => {
    const page = await start(YARD + rig());
    for (const [key, words, cue] of [
      ['KeyD', 'Blocked by Statue.', 'thud'],
      ['KeyW', 'Wall.', 'thud'],
      ['KeyS', 'The ground ends here.', 'hiss'],
    ]) {
      const { said, cues } = await hold(page, key, 10);
      expect([said, [...new Set(cues)]]).toEqual([[words], [cue]]);
      // The sound goes on for as long as they push.
      expect(cues.length).toBeGreaterThan(3);
    }
  });

  test('what is in reach is named and can be used, though it is out of view', async () => {
    const page = await start(YARD + rig());
    await page.evaluate(() => record('usable-use'));
    expect(await hold(page, 'KeyA', 1.2)).toMatchObject({ said: ['Ring the bell. Press E'], cues: ['trill'] });
    expect(await tap(page, 'KeyE')).toEqual(['Done: Ring the bell']);
    expect(await page.evaluate(() => record.log.length)).toBe(1);
  });

  test('what is carried is told as it is picked up and put down, and is not among what is near', async () => {
    const crate = '<a-box usable-object="label: the crate; carry: true" surface-rider position="0 0.5 -1.5"></a-box>';
    const page = await start(YARD + crate + rig());
    expect(await tap(page, 'KeyE', 6)).toEqual(['You picked up the crate', 'Put down the crate. Press E']);
    expect(await tap(page, 'KeyQ')).toEqual([HERE.replace('Statue', 'Carrying the crate. Statue')]);
    expect(await tap(page, 'KeyE')).toEqual(['You put down the crate']);
  });

  test('an edge over the sea is called water, and one over lower ground is not', async () => {
    const page = await start(`<a-sea wave-height="0" position="0 -6 0"></a-sea>${YARD}${rig()}
      <a-box solid-surface position="-15 -5 0" width="10" depth="20"></a-box>`);
    await setMode(page, 'listen');
    expect(await tap(page, 'KeyS')).toEqual(['Water, 10 metres, 6 o’clock.']);
    expect(await tap(page, 'KeyA')).toEqual([expect.stringContaining('Edge, 10 metres')]);
    await setMode(page, 'locomotion');
    expect((await hold(page, 'KeyS', 8)).said).toEqual(['The ground ends at water.']);
  });

  test('an edge over a pool is called water, and one away from it is not', async () => {
    const page = await start(
      `<a-sea wave-height="0" position="0 -2 14" width="10" length="10"></a-sea>${YARD}${rig()}`,
    );
    await setMode(page, 'listen');
    expect(await tap(page, 'KeyS')).toEqual(['Water, 10 metres, 6 o’clock.']);
    expect(await tap(page, 'KeyA')).toEqual([expect.stringContaining('Edge, 10 metres')]);
  });

  test('advice is said once, in words, and the settings say how they are worked', async () => {
    const page = await start(YARD + rig());
    expect(await page.$('.sh-guide[role]')).toBeNull();
    expect(await setMode(page, 'rotation')).toEqual(['Turn', 'A, D or left arrow, right arrow to turn.']);
    expect(await setMode(page, 'settings')).toEqual([
      'Settings',
      'Up and down choose. Left and right change. The first line is Close.',
    ]);
    await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'guidance', 'off'));
    await listen(page, 1);
    expect(await page.$('.sh-guide[role=status]')).not.toBeNull();
  });

  test('a door that stays shut is given as the reason, and can still be used', async () => {
    const wall = (x, z, width, depth) =>
      `<a-box solid-surface position="${x} 1.5 ${z}" width="${width}" height="3" depth="${depth}"></a-box>`;
    const page = await start(`<a-box solid-surface position="0 -0.5 0" width="6" depth="12"></a-box>
      ${wall(-2, -3, 2.8, 0.2)}${wall(2, -3, 2.8, 0.2)}${rig()}
      <a-box solid-surface usable-object="label: Open the door" position="0 1.25 -3" width="1.2" height="2.5" depth="0.1"></a-box>
      <a-entity named-place="label: Chapel; radius: 1" position="0 0 -5"></a-entity>`);
    await setMode(page, 'places');
    await tap(page, 'KeyD');
    expect((await listen(page, 45, 10)).said).toContain('The door stayed shut, so there is no way to Chapel');
    expect(await tap(page, 'KeyE')).toEqual(['Done: Open the door']);
    expect(page.takeMessages()).toEqual([expect.stringContaining('there is no way here')]);
  });

  test('turns, the arc, teleports and places are told', async () => {
    const page = await start(YARD + rig());
    await setMode(page, 'rotation');
    expect([...(await tap(page, 'KeyA', 0.1)), ...(await tap(page, 'KeyA', 2))]).toEqual(['Facing west.']);
    await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: -1, y: 0, z: -9 }, 90));
    expect((await listen(page, 5)).said).toEqual(['At Garden', 'Moved 9 metres. Facing east.']);
    expect(await setMode(page, 'teleportation')).toContainEqual(expect.stringMatching(/^Landing at \d+ metres.$/));
    await page.evaluate(() => component('one-handed-navigator').turn(-90));
    expect(await listen(page, 5)).toMatchObject({ said: ['Facing north.', 'No landing'], cues: ['hiss'] });
  });

  test('in listen, the stick names what lies each way, and pushes twice for commands', async () => {
    const page = await start(YARD + rig());
    expect(await setMode(page, 'listen')).toEqual(['Listen', expect.stringContaining('twice left repeats')]);
    expect(await tap(page, 'KeyW')).toEqual(['Wall, 6 metres, 12 o’clock. Garden, 9 metres, 12 o’clock.']);
    expect(await tap(page, 'KeyD')).toEqual(['Statue, 4 metres, 3 o’clock.']);
    expect(await tap(page, 'KeyA')).toEqual(['Ring the bell, 5 metres, 9 o’clock. Edge, 10 metres, 9 o’clock.']);
    const twice = async (key) => (await tap(page, key, 0.2)) && tap(page, key);
    expect(await twice('KeyW')).toEqual([HERE]);
    expect(await twice('KeyA')).toEqual([HERE]);
    await page.evaluate(() => Singlehanded.announce('A long story, which waits its turn'));
    await twice('KeyS');
    expect((await listen(page, 10)).said).toEqual([]);
  });
});

describe('the voice', () => {
  const spoken = (page) => page.evaluate(() => $('[aria-live=polite]').textContent);

  test('says all that is announced, one line at a time, in the language of the strings and on the device', async () => {
    const page = await start(YARD + rig('guidance: voice'), { voice: 'good' });
    expect(page.welcome.lines.at(-1)).toMatchObject({ text: HERE, by: 'voice', name: 'Near' });
    await page.evaluate(() => {
      Singlehanded.setStrings({ lang: 'fr-CA', rotation: 'Tourner' });
      Singlehanded.announce('Bienvenue');
    });
    const { lines } = await hold(page, 'Space', 0.1, 5);
    expect(lines.map(({ text, lang, name }) => [text, lang, name]).slice(-2)).toEqual([
      ['Tourner', 'fr-CA', 'Proche'],
      ['Bienvenue', 'fr-CA', 'Proche'],
    ]);
    expect([...page.welcome.lines, ...lines].filter(({ isOverOther }) => isOverOther)).toEqual([]);
    expect(await spoken(page)).toBe('');
  });

  test('is repeated by R, hushed by X, and stops when the rig is removed', async () => {
    const page = await start(YARD + rig('guidance: voice'), { voice: 'good' });
    await page.evaluate(() => {
      window.cuts = 0;
      const { cancel } = speechSynthesis;
      speechSynthesis.cancel = () => cancel(window.cuts++);
    });
    expect(await tap(page, 'KeyR')).toEqual([HERE]);
    await tap(page, 'KeyX');
    expect(await tap(page, 'KeyQ')).toEqual([HERE]);
    await page.evaluate(() => $('#rig').remove());
    await page.frames();
    expect(
      await page.evaluate(() => [window.cuts, $('[aria-live=assertive], .sh-guidance-entry, .sh-caption')]),
    ).toEqual([2, null]);
  });

  test.each([
    ['none', 'polite'],
    ['dumb', 'polite'],
    ['endless', 'voice'],
  ])('a browser whose voice is "%s" still says everything, by way of %s', async (voice, by) => {
    const page = await start(YARD + rig('guidance: voice'), { voice });
    expect([...page.welcome.lines, ...(await listen(page, 10, 10)).lines].at(-1)).toMatchObject({ text: HERE, by });
  });
});

test('with one switch, the board has Where am I, Repeat and Hush', async () => {
  const page = await start(YARD + rig('guidance: reader; inputStyle: switch'));
  const take = async (label) => {
    for (let steps = 0, said = []; !said.at(-1)?.includes(label); steps++) {
      if (steps > 80) throw new Error(`Never heard ${label}, only ${said.join(' / ')}`);
      said.push(...(await listen(page, 0.3, 10)).said);
    }
    await listen(page, 0.4, 10);
    return tap(page, 'Space', 0.1);
  };
  for (const [label, answer] of [
    ['Repeat', [HERE]],
    ['Where am I', [HERE]],
    ['Hush', []],
  ]) {
    // By then the scan is resting.
    await listen(page, 30, 10);
    await tap(page, 'Space', 0.1);
    await take('Ask the guide');
    expect(await take(label)).toEqual(answer);
  }
});

describe('the beacon', () => {
  const BY_BEACON = { choices: { guidance: 'reader', lead: 'beacon', mono: true } };

  test('leads round a wall, and finds a new way for a visitor who strays', async () => {
    const player = await BlindPlayer.join(open, YARD + rig(), 'the keyboard', BY_BEACON);
    await player.wait(15);
    await player.choosePlace('Garden');
    await player.page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 8, y: 0, z: 8 }, 180));
    await player.followBeacon({ seconds: 30 });
    await player.wait(3);
    expect(player.said).toContain('Arrived at Garden');
    const { x, z } = await player.page.evaluate(() => head());
    expect([Math.hypot(x, z + 9) < 2.5, z < -7]).toEqual([true, true]);
  });

  test('is in the ear on its side, quickens when near, obeys the volume, and has a caption', async () => {
    const page = await start(
      `<a-entity named-place="label: Well" position="60 0 0"></a-entity>${rig('guidance: reader; volume: 0.5')}`,
      { choices: { lead: 'beacon' } },
    );
    await setMode(page, 'places');
    await tap(page, 'KeyD');
    const far = await listen(page, 10);
    expect(new Set(far.sounds.map(({ cue, pan }) => `${cue} ${pan.toFixed(1)}`))).toEqual(new Set(['hardRight 0.8']));
    await page.evaluate(() => component('one-handed-navigator').teleportTo({ x: 57, y: 0, z: 0 }, 90));
    await listen(page, 1);
    const near = await listen(page, 10);
    expect(new Set(near.cues)).toEqual(new Set(['ding']));
    expect(near.cues.length / far.cues.length).toBeGreaterThan(1.5);
    await page.evaluate(() => $('#rig').setAttribute('one-handed-navigator', 'volume', 0));
    await listen(page, 0.1);
    expect((await listen(page, 3)).cues).toEqual([]);
    expect(await page.$$eval('.sh-caption:not([hidden])', (all) => all.map(({ textContent }) => textContent))).toEqual([
      'Straight on3 m',
    ]);
    expect(await tap(page, 'KeyB')).toEqual(['The beacon is off']);
  });

  test('tells how far it is to the first turn, and not the whole way', async () => {
    const page = await start(
      `<a-box solid-surface position="0 -0.5 -5" width="2" depth="14"></a-box>
      <a-box solid-surface position="10 -0.5 -11" width="20" depth="2"></a-box>
      <a-entity named-place="label: Pier" position="19 0 -11"></a-entity>${rig()}`,
      BY_BEACON,
    );
    await setMode(page, 'places');
    expect(await tap(page, 'KeyD', 10)).toContainEqual(
      expect.stringMatching(/^Go 12 o’clock, 1[01] metres, to a turn$/),
    );
  });

  test('never says straight on while the keel points at a rock, and the warning gives the side', async () => {
    const page = await start(
      `<a-sea wave-height="0"></a-sea><a-boat keyboard-boat boat-settings></a-boat>
      <a-box solid-surface aria-label="Rock" position="-2 0 -40" width="4" height="4" depth="4"></a-box>
      <a-entity named-place="label: Buoy" position="0 0 -120"></a-entity>`,
      BY_BEACON,
    );
    await page.click('.sh-places-open');
    await page.keyboard.press('Enter');
    const { said, cues } = await hold(page, 'KeyW', 7, 0.1);
    expect(said).toContainEqual(expect.stringMatching(/^Rock ahead, \d+ metres. Steer right$/));
    expect(cues.slice(cues.indexOf('alarm'), cues.lastIndexOf('alarm'))).not.toContain('ding');
  });

  test('is not used for a visitor who would rather be carried', async () => {
    const player = await BlindPlayer.join(open, YARD + rig(), 'the keyboard');
    await player.wait(15);
    await player.choosePlace('Garden');
    await player.waitFor(/^Arrived at Garden/, 20);
    expect(player.said).not.toContainEqual(expect.stringContaining('to choose'));
    expect(player.sounds.map(({ cue }) => cue).filter((cue) => !/trill|hiss/.test(cue))).toEqual(['chord']);
  });

  test('leads a boat with no navigator and no pilot round land and into a berth', async () => {
    const player = await BlindPlayer.join(open, BAY, 'the keyboard', { choices: { guidance: 'reader', mono: true } });
    const { page } = player;
    await page.evaluate(() => record('boat-collision', 'boat-moor'));
    await player.wait(15);
    await page.click('.sh-places-open');
    await page.keyboard.press('Enter');
    player.mode = 'Helm';
    await player.followBeacon({ seconds: 90 });
    const log = await page.evaluate(() => record.log);
    expect(log.filter(({ speed }) => !(speed < 2)).map(({ type }) => type)).toEqual(['boat-moor']);
  });

  test('leads aboard a boat that has no pilot, across the water and ashore', async () => {
    const quay = (z) => `<a-box solid-surface position="0 0 ${z}" width="3" height="1.1" depth="12"></a-box>`;
    const player = await BlindPlayer.join(
      open,
      `<a-sea wave-height="0"></a-sea>${quay(0)}${quay(-60)}<a-entity boat-berth position="2.56 0 -60"></a-entity>
      <a-entity named-place="label: Far quay" position="0 0.55 -64"></a-entity>
      <a-boat boat-helm position="2.56 0 -2"></a-boat>${rig('', '0 0.55 4')}`,
      'the keyboard',
      BY_BEACON,
    );
    await player.wait(15);
    await player.choosePlace('Far quay');
    await player.followBeacon({ seconds: 90 });
    await player.wait(8);
    expect(player.said).toEqual(expect.arrayContaining(['Aboard the boat.', 'Moored', 'Arrived at Far quay']));
  });

  test('L names and plays every sound, each with its caption', async () => {
    const page = await start(YARD + rig());
    await page.keyboard.press('KeyL');
    const taught = [];
    for (let steps = 0; steps < 100; steps++) {
      const { cues } = await listen(page, 0.5, 10);
      if (cues.length) taught.push([...cues, await page.$eval('.sh-caption:not([hidden])', (box) => box.textContent)]);
    }
    expect(taught).toEqual([
      ['ding', 'Straight on'],
      ['left', 'A little left'],
      ['right', 'A little right'],
      ['hardLeft', 'Hard left'],
      ['hardRight', 'Hard right'],
      ['behind', 'Behind you'],
      ['tick', 'Wait here'],
      ['trill', 'Something to do'],
      ['thud', 'Bump'],
      ['hiss', 'No way there'],
      ['alarm', 'Slow down'],
      ['chord', 'Arrived'],
    ]);
  });
});

describe('at a helm', () => {
  const GUIDED = { choices: { guidance: 'reader' } };

  test.each([
    ['land', '', /^Land ahead, \d+ metres$/],
    ['a boat', '<a-boat aria-label="Tug" position="0 0 -45" rotation="0 90 0"></a-boat>', /^Tug ahead, \d+ metres$/],
  ])('%s ahead is warned of in time for a slow visitor to let go', async (_, more, words) => {
    const page = await start(BAY + more, GUIDED);
    await page.evaluate(() => record('boat-collision'));
    await page.keyboard.down('KeyW');
    let heard;
    for (let steps = 0; steps < 150 && !heard?.cues.includes('alarm'); steps++) heard = await listen(page, 0.1);
    expect(heard.lines).toEqual([expect.objectContaining({ by: 'assertive', text: expect.stringMatching(words) })]);
    await listen(page, 1.2);
    await page.keyboard.up('KeyW');
    expect((await listen(page, 20)).said.at(-1)).toBe('Stopped.');
    expect(await page.evaluate(() => record.log)).toEqual([]);
  });

  test('a steady course is told once, and endless turning no more than 8 times a minute', async () => {
    const page = await start('<a-boat keyboard-boat boat-settings></a-boat>', GUIDED);
    await page.keyboard.down('KeyW');
    expect((await listen(page, 60, 10)).said).toEqual([expect.stringMatching(/^6 metres a second.$/)]);
    await page.keyboard.down('KeyD');
    const { said } = await listen(page, 60, 10);
    expect(said).toContainEqual(expect.stringMatching(/^Heading \S+\.$/));
    expect(said.length).toBeLessThanOrEqual(8);
  });

  test.each([true, false])('with mono %s and guidance off, the horn is placed accordingly', async (mono) => {
    const page = await start(`<a-boat boat-horn position="30 0 0"></a-boat>${rig('')}`, { choices: { mono } });
    const place = await page.evaluate(() => {
      const Real = window.PannerNode;
      let panner;
      window.PannerNode = class extends Real {
        constructor(...values) {
          panner = super(...values);
        }
      };
      component('boat-horn').press();
      clock.run(0.1);
      return [panner.positionX.value, panner.positionZ.value].map((value) => Math.round(value) || 0);
    });
    expect(place).toEqual(mono ? [0, -30] : [30, 0]);
  });
});

describe('getting in', () => {
  test.each([
    ['a navigator', YARD + rig('')],
    ['a boat', BAY],
  ])('with %s, the first thing in the scene is a button that turns guidance on', async (_, markup) => {
    const page = await start(`<main><h1>Test</h1><a-scene>${markup}</a-scene></main>`);
    await page.mouse.click(40, 30);
    await page.keyboard.press('Escape');
    expect((await listen(page, 2)).said).not.toContainEqual(expect.stringContaining('Guidance'));
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const tree = flatten(await page.accessibility.snapshot());
    expect(tree.find(({ role }) => role === 'button').name).toBe('Turn on guidance for blind visitors');
    await page.focus('.sh-guidance-entry');
    await page.shot('guidance-entry');
    await page.keyboard.press('Enter');
    expect((await listen(page, 3)).said).toContainEqual(expect.stringMatching(/^Guidance is on/));
    expect(await page.evaluate(() => document.activeElement === scene.canvas)).toBe(true);

    await page.keyboard.press('KeyL');
    await listen(page, 2);
    await page.focus('.sh-guidance-entry');
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run(
        { include: ['.sh-guidance-entry', '.sh-caption', '[aria-live]'] },
        { rules: { 'target-size': { enabled: true } } },
      ),
    );
    expect(violations.map(({ id, nodes }) => [id, nodes[0].failureSummary])).toEqual([]);
    await page.keyboard.press('Enter');
    expect((await listen(page, 3)).said).toEqual(['Guidance is off.']);
  });

  test('on a phone, a boat with no navigator says how to ask again', async () => {
    const page = await start(BAY, {
      choices: { guidance: 'reader' },
      phone: true,
    });
    expect(page.welcome.said).toContainEqual(expect.stringContaining('“Ask the guide”, in the settings'));
  });

  test('a page with no settings has no such button', async () => {
    const page = await open('<a-entity one-handed-navigator><a-camera></a-camera></a-entity>');
    expect(await page.$('.sh-guidance-entry')).toBeNull();
  });

  test.each(['controllers', 'hands'])(
    'in a headset, three presses with %s against it turn the voice on',
    async (kind) => {
      const page = await start(YARD + rig(''), { headset: { hands: ['right'] }, voice: 'good' });
      await page.evaluate((kind) => (xr.primaryInputMode = kind.slice(0, -1)), kind);
      await page.enterVR();
      const press = (reach, gap) =>
        page.evaluate(
          (kind, reach, gap) => {
            const hand = xr[kind].right;
            hand.position.set(xr.position.x + 0.1, xr.position.y, xr.position.z - reach);
            for (const value of [1, 0, 1, 0, 1, 0]) {
              if (kind === 'hands') hand.updatePinchValue(value);
              else hand.updateButtonValue('trigger', value);
              clock.run(gap, 10);
            }
          },
          kind,
          reach,
          gap,
        );
      await press(0.4, 0.3);
      await press(0.1, 1);
      await page.run(4, 10);
      expect(await guidance(page)).toBe('off');
      await press(0.1, 0.3);
      expect(await guidance(page)).toBe('voice');
      expect((await listen(page, 15, 10)).lines).toContainEqual(expect.objectContaining({ text: HERE, by: 'voice' }));
    },
  );
});
