/* global take, heard, count */
const { open } = require('./support/browser');
const { census, counted, expectCensus } = require('./lifecycle/census');
const { heardIn, openStudio } = require('./sound/studio');
const { choose, follow, lines, openPage, saved, stored } = require('./support/settings');

const ROW = 'Boat and water sounds';
const SILENT = -90;
const CAMERA = '<a-entity id="ear" camera position="0 1.6 0"></a-entity>';
const RIG = (options = '') =>
  `<a-entity id="rig" one-handed-navigator="${options}" navigator-settings>${CAMERA}</a-entity>`;
/** An engine on a boat that goes nowhere, and so has no wash. */
const engine = (position = '0 0 -5', more = '') =>
  `<a-entity id="boat" boat-physics="maxSpeed: 0; throttle: 1" boat-sound position="${position}" ${more}></a-entity>`;
const sea = (more) => `<a-sea quality="low" sea-surface="volume: 0.5; ${more}"></a-sea>`;

/** Runs in the page. Counts the nodes that are made, the loops that play, and the events that parameters are given. */
function installCounters() {
  window.count = { contexts: 0, nodes: 0, loops: 0, events: 0 };
  const before = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      note(this, ...values);
      return real.apply(this, values);
    };
  };
  before(AudioNode.prototype, 'connect', (node, target) => {
    count.nodes++;
    if (target instanceof AudioDestinationNode) window.output = node;
  });
  before(AudioBufferSourceNode.prototype, 'start', ({ loop }) => (count.loops += loop));
  before(AudioScheduledSourceNode.prototype, 'stop', ({ loop }) => (count.loops -= !!loop));
  before(AudioParam.prototype, 'setTargetAtTime', () => count.events++);
  before(AudioParam.prototype, 'cancelScheduledValues', () => count.events--);
  window.AudioContext = new Proxy(AudioContext, { construct: (Class) => (count.contexts++, new Class()) });
}
const COUNTING = { script: `(${installCounters})()` };

describe('the engine', () => {
  test('rises in level and in pitch with the throttle, ahead or astern', async () => {
    const page = await openStudio(CAMERA + engine(), 12);
    await page.evaluate(() => {
      const set = (throttle) => () => $('#boat').setAttribute('boat-physics', 'throttle', throttle);
      return take({ 0: set(0), 3: set(0.5), 6: set(1), 9: set(-1) });
    });
    const [idle, half, full, astern] = await heardIn(page, [1.8, 3], [4.8, 6], [7.8, 9], [10.8, 12]);
    expect(idle.level).toBeGreaterThan(-45);
    expect(half.level).toBeGreaterThan(idle.level + 4);
    expect(full.level).toBeGreaterThan(half.level + 2);
    expect(half.beat / idle.beat).toBeGreaterThan(1.6);
    expect(full.beat / half.beat).toBeGreaterThan(1.3);
    expect(Math.abs(astern.beat - full.beat)).toBeLessThan(1);
  });

  test('is deeper in a larger hull, whether measured or scaled', async () => {
    const page = await openStudio(CAMERA + engine('0 0 -5', 'geometry="depth: 5"'), 9);
    await page.evaluate(() =>
      take({
        3: () => $('#boat').setAttribute('geometry', 'depth', 30),
        6: () => $('#boat').setAttribute('scale', '0.1 0.1 0.1'),
      }),
    );
    const [launch, ferry, dinghy] = await heardIn(page, [2, 3], [5, 6], [8, 9]);
    expect(ferry.beat).toBeLessThan(0.7 * launch.beat);
    expect(dinghy.beat).toBeGreaterThan(1.1 * launch.beat);
  });

  test('follows the motion of an entity that has no boat-physics', async () => {
    const page = await openStudio(`<a-entity id="boat" boat-sound>${CAMERA}</a-entity>`, 5);
    await page.evaluate(() =>
      take({
        2: () => $('#boat').setAttribute('animation', 'property: position; to: 0 0 -60; dur: 10000; easing: linear'),
      }),
    );
    const [still, moving] = await heardIn(page, [1, 2], [4, 5]);
    expect(moving.level).toBeGreaterThan(still.level + 8);
    expect(moving.treble).toBeGreaterThan(still.treble + 15);
  });
});

test('the wash follows the speed, with the throttle shut', async () => {
  const page = await openStudio(
    `<a-entity id="boat" boat-physics="acceleration: 1; deceleration: 0" boat-sound>${CAMERA}</a-entity>`,
    8,
  );
  await page.evaluate(() => {
    const set = (throttle) => () => component('boat-physics').setInput('test', throttle, 0);
    return take({ 2: set(0.4), 2.1: set(0), 5: set(1), 5.1: set(0) });
  });
  const [still, slow, fast] = await heardIn(page, [1, 2], [4, 5], [7, 8]);
  expect(slow.treble).toBeGreaterThan(still.treble + 5);
  expect(fast.treble).toBeGreaterThan(slow.treble + 8);
});

test('a bump is heard by how hard it is', async () => {
  const bumpAt = async (speed) => {
    const page = await openStudio(
      `${CAMERA}<a-box solid-surface position="0 0 -4" width="9" height="4"></a-box>
      <a-entity id="boat" boat-physics="acceleration: 1; deceleration: 0" boat-sound position="0 0 ${1.5 * speed - 3}"></a-entity>`,
      3,
    );
    return page.evaluate(async (speed) => {
      const set = (throttle) => () => component('boat-physics').setInput('test', throttle, 0);
      const start = performance.now();
      let at;
      scene.addEventListener('boat-collision', () => (at = (performance.now() - start) / 1000 - 1 / 30));
      await take({ 0: set(speed / 6), 0.03: set(0) });
      return { before: heard(at - 0.3, at - 0.05).peak, peak: heard(at - 0.05, at + 0.2).peak };
    }, speed);
  };
  const [soft, hard] = [await bumpAt(1), await bumpAt(5)];
  expect(soft.peak).toBeGreaterThan(1.3 * soft.before);
  expect(hard.peak).toBeGreaterThan(1.5 * hard.before);
  expect(hard.peak).toBeGreaterThan(1.8 * soft.peak);
});

describe('position', () => {
  test('a boat is heard from its side, fainter when far, and not at all out of earshot', async () => {
    const page = await openStudio(CAMERA + engine('-15 1.6 0'), 8);
    await page.evaluate(() =>
      take({
        2: () => ($('#ear').object3D.rotation.y = Math.PI),
        4: () => ($('#boat').object3D.position.x = -60),
        6: () => ($('#boat').object3D.position.x = -400),
      }),
    );
    const [port, turn, starboard, far, gone] = await heardIn(page, [1, 2], [2, 2.4], [3, 4], [5, 6], [7, 8]);
    expect(port.left).toBeGreaterThan(port.right + 10);
    expect(starboard.right).toBeGreaterThan(starboard.left + 10);
    // A snap turn neither clicks nor blares.
    expect(turn.steepest).toBeLessThan(1.3 * Math.max(port.steepest, starboard.steepest));
    expect(Math.abs(starboard.level - far.level - 12)).toBeLessThan(1.5);
    expect(gone.level).toBeLessThan(SILENT);
  });

  test('in emulated VR it follows the head', async () => {
    const page = await openStudio(RIG() + engine('0 1.6 -15'), 2, { headset: true });
    await page.enterVR();
    await page.evaluate(() => take({ 0: () => turnTo(xr, 0, -90) }));
    const [turned] = await heardIn(page, [1, 2]);
    expect(turned.left).toBeGreaterThan(turned.right + 10);
  });

  test('with mono sound, both ears hear the same of a boat and of the sea', async () => {
    const page = await openStudio(RIG() + engine('-9 0 0') + sea(''), 2, saved({ mono: true }));
    await page.evaluate(() => take());
    const [mono] = await heardIn(page, [1, 2]);
    expect(mono.level).toBeGreaterThan(-40);
    expect(mono.difference).toBeLessThan(1e-5);
  });
});

describe('the water', () => {
  test('is louder in higher waves, and fades with the height above it', async () => {
    const page = await openStudio(CAMERA + sea('waveHeight: 0.05; waveLength: 12'), 20);
    await page.evaluate(() =>
      take({
        4: () => $('a-sea').setAttribute('sea-surface', 'waveHeight', 0.8),
        12: () => ($('#ear').object3D.position.y = 40),
        18: () => ($('#ear').object3D.position.y = 200),
      }),
    );
    const [calm, rough, high, gone] = await heardIn(page, [1, 4], [7, 12], [13, 18], [19, 20]);
    expect(calm.level).toBeGreaterThan(-50);
    expect(rough.level).toBeGreaterThan(calm.level + 6);
    expect(high.level).toBeLessThan(rough.level - 14);
    expect(gone.level).toBeLessThan(SILENT);
  });

  test('swells as a crest passes the listener', async () => {
    const page = await openStudio(CAMERA + sea('waveHeight: 0.6; waveLength: 40'), 11);
    const rise = await page.evaluate(async () => {
      const heights = [];
      const note = (at) => () => heights.push([at, component('sea-surface', 'a-sea').heightAt(0, 0)]);
      await take(Object.fromEntries(Array.from({ length: 36 }, (_, index) => [1 + index / 4, note(1 + index / 4)])));
      const levels = heights.sort(([, one], [, other]) => one - other).map(([at]) => heard(at, at + 0.4).level);
      const mean = (some) => some.reduce((sum, one) => sum + one) / some.length;
      return mean(levels.slice(-8)) - mean(levels.slice(0, 8));
    });
    expect(rise).toBeGreaterThan(4);
  });

  test("is heard from a lake's nearest edge, however the lake is turned", async () => {
    const page = await openStudio(
      `${CAMERA}<a-sea quality="low" rotation="0 90 0" sea-surface="volume: 1; width: 200; length: 20; waveHeight: 0"></a-sea>`,
      6,
    );
    await page.evaluate(() =>
      take({ 2: () => ($('#ear').object3D.position.z = 90), 4: () => ($('#ear').object3D.position.x = 30) }),
    );
    const [middle, end, ashore] = await heardIn(page, [1, 2], [3, 4], [5, 6]);
    expect(Math.abs(end.level - middle.level)).toBeLessThan(1.5);
    expect(Math.abs(end.level - ashore.level - 12)).toBeLessThan(1.5);
    expect(ashore.left).toBeGreaterThan(ashore.right + 10);
  });
});

describe("the visitor's wishes", () => {
  test.each([
    [{ volume: 0.25 }, 6],
    [{ ambientVolume: 0.25 }, 12],
  ])('%j turns a boat down by %d dB', async (choices, decibels) => {
    const levelWith = async (choices) => {
      const page = await openStudio(RIG() + engine(), 3, saved(choices));
      await page.evaluate(() => take());
      return (await heardIn(page, [1.5, 3]))[0].level;
    };
    const usual = await levelWith({});
    expect(Math.abs(usual - (await levelWith(choices)) - decibels)).toBeLessThan(1);
  });

  test('the sounds drop while guidance speaks through a screen reader, and come back', async () => {
    const page = await openStudio(RIG() + engine(), 8, saved({ guidance: 'reader' }));
    await page.run(30, 10);
    await page.evaluate(() =>
      take({ 2.5: () => Singlehanded.announce('The ferry leaves from the north quay at noon') }),
    );
    const [before, dropping, under, after] = await heardIn(page, [1.5, 2.5], [2.5, 3], [3.2, 5], [7, 8]);
    expect(Math.abs(before.level - under.level - 14)).toBeLessThan(1);
    expect(dropping.steepest).toBeLessThan(1.3 * before.steepest);
    expect(Math.abs(after.level - before.level)).toBeLessThan(1);
  });

  test('the row is there only with such sounds, is worked by keys, is saved, and is restored', async () => {
    const page = await open(`<a-sea quality="low"></a-sea><a-boat keyboard-boat boat-settings></a-boat>`, COUNTING);
    const loops = async () => (await page.frames(), page.evaluate(() => count.loops));
    await openPage(page);
    expect(await lines(page)).not.toContain(ROW);
    await page.evaluate(() => $('a-sea').setAttribute('sea-surface', 'volume', 0.5));
    await page.until(() => (clock.frame(), count.loops));
    for (let line = (await lines(page)).indexOf(ROW); line > 0; line--) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowLeft');
    expect(await stored(page)).toEqual({ ambientVolume: 0.75 });
    await choose(page, ROW, 'Off');
    expect(await loops()).toBe(0);
    expect(await page.evaluate(() => JSON.parse(localStorage['aframe-singlehanded']))).toEqual({
      version: 1,
      choices: { ambientVolume: 0 },
    });
    await follow(page, 'Restore defaults');
    expect([await loops(), await stored(page)]).toEqual([2, {}]);
  });

  test('a damaged choice gets one warning', async () => {
    const page = await open(RIG() + engine(), saved({ ambientVolume: 'loud' }));
    expect(page.takeMessages()).toEqual([expect.stringContaining('the saved ambientVolume is damaged')]);
  });

  test('a safe place is silent until the visitor moves', async () => {
    const page = await open(RIG() + engine(), COUNTING);
    await openPage(page, 'Accessibility options', 'Calm and breaks', 'Make this my safe place');
    await page.keyboard.press('Escape');
    await page.until(() => (clock.frame(), count.loops));
    await page.hold('Home', 1, 10);
    expect(await page.evaluate(() => count.loops)).toBe(0);
    await page.hold('w', 1, 10);
    expect(await page.evaluate(() => count.loops)).toBe(2);
  });
});

test('nothing clips with every sound at its loudest, the horn included', async () => {
  const boats = Array.from({ length: 8 }, (_, index) => `-${4 + index / 10} 1.6 0`).map(
    (position) =>
      `<a-entity boat-physics="throttle: 1; maxSpeed: 0" boat-sound="volume: 1" position="${position}"></a-entity>`,
  );
  const page = await openStudio(
    `${CAMERA}${boats.join('')}<a-sea quality="low" sea-surface="volume: 1; waveHeight: 1"></a-sea>
    <a-entity boat-horn="volume: 1" position="-3 1.6 0"></a-entity>`,
    4,
  );
  await page.evaluate(() =>
    take({
      1.5: () => component('boat-horn').press(),
      2: () => scene.querySelectorAll('[boat-sound]').forEach((el) => el.emit('boat-collision', { speed: 20 })),
    }),
  );
  const [crowd, all] = await heardIn(page, [0.5, 1.5], [1.5, 4]);
  expect(crowd.level).toBeGreaterThan(-25);
  expect(all.peak).toBeGreaterThan(0.6);
  expect(all.peak).toBeLessThan(1);
});

describe('silence', () => {
  test.each([
    ['the entity is paused', () => $('#boat').pause(), () => $('#boat').play()],
    ['the scene is paused', () => scene.pause(), () => scene.play()],
    [
      'the tab is hidden',
      () => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      () => delete document.hidden,
    ],
    [
      'the volume is 0',
      () => $('#boat').setAttribute('boat-sound', 'volume', 0),
      () => $('#boat').setAttribute('boat-sound', 'volume', 0.5),
    ],
    [
      'the component is gone',
      () => $('#boat').removeAttribute('boat-sound'),
      () => $('#boat').setAttribute('boat-sound', ''),
    ],
  ])('falls, by a fade, while %s', async (_, stop, start) => {
    const page = await openStudio(CAMERA + engine(), 6);
    await page.evaluate(`take({ 2: ${stop}, 3.5: ${start} })`);
    const [onset, before, fade, tail, during, after] = await heardIn(
      page,
      [0, 0.03],
      [1.2, 2],
      [2, 2.08],
      [2.3, 2.5],
      [2.6, 3.5],
      [5, 6],
    );
    expect(onset.peak).toBeLessThan(0.01);
    expect(fade.level).toBeGreaterThan(before.level - 10);
    expect(tail.level).toBeLessThan(before.level - 40);
    expect(during.level).toBeLessThan(SILENT);
    expect(Math.abs(after.level - before.level)).toBeLessThan(1.5);
  });

  test('is the default for a boat and a sea, which then open no audio context', async () => {
    const page = await open(
      '<a-sea quality="low"></a-sea><a-boat></a-boat><a-boat boat-sound="volume: 0" position="9 0 0"></a-boat>',
      COUNTING,
    );
    await page.hold('x', 1);
    expect(await page.evaluate(() => count)).toMatchObject({ contexts: 0, nodes: 0 });
  });

  test('lasts, with no warning, until the first press; then a real context is heard', async () => {
    const page = await open(engine() + sea(''), { ...COUNTING, isolated: true, wait: false });
    // Puppeteer's own evaluate counts as a gesture.
    const session = await page.createCDPSession();
    const { result } = await session.send('Runtime.evaluate', {
      awaitPromise: true,
      returnByValue: true,
      expression: `(async () => {
        while (!scene?.renderStarted) await new Promise((resolve) => setTimeout(resolve, 10));
        clock.run(1);
        return [navigator.userActivation.hasBeenActive, count.contexts];
      })()`,
    });
    expect(result.value).toEqual([false, 0]);
    await page.keyboard.press('x');
    await page.until(() => {
      clock.frame();
      if (!window.output) return false;
      window.meter ??= window.output.connect(new AnalyserNode(window.output.context));
      const samples = new Float32Array(2048);
      window.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples) > 0.05;
    });
  });
});

describe('cost', () => {
  test('a marina of 300 sounds the nearest six, and gives steady sounds no events', async () => {
    const boats = Array.from({ length: 300 }, (_, index) => {
      const x = index < 290 ? 50 + (index % 29) * 3 : -20 - (index - 290) * 3;
      return `<a-entity boat-physics boat-sound position="${x} 0 ${index < 290 ? 3 * Math.floor(index / 29) : 0}"></a-entity>`;
    });
    const page = await openStudio(CAMERA + boats.join(''), 5, COUNTING);
    const counts = await page.evaluate(async () => {
      const counts = [];
      const note = () => counts.push({ ...count });
      await take({ 1: note, 2: note, 2.5: () => ($('#ear').object3D.position.x = 150), 4: note });
      return counts;
    });
    const [west, east] = await heardIn(page, [1, 2], [4, 5]);
    expect(counts.map(({ loops }) => loops)).toEqual([12, 12, 12]);
    expect(counts[1]).toEqual(counts[0]);
    expect(west.left).toBeGreaterThan(west.right + 10);
    // Those that it left behind would be 17 dB fainter.
    expect(east.level).toBeGreaterThan(west.level);
  });

  test('frames that outrun the audio clock pile up no events', async () => {
    const page = await openStudio(
      `${CAMERA}${sea('')}<a-boat boat-physics="throttle: 1; steer: 1" boat-sound></a-boat>`,
      1,
      COUNTING,
    );
    await page.run(10);
    const { loops, events } = await page.evaluate(() => count);
    expect(loops).toBe(4);
    expect(events).toBeLessThan(20);
  });

  test('every node is freed, and the context closed, once the sounds are removed', async () => {
    const page = await open(
      `${CAMERA}<a-entity id="boat" boat-physics></a-entity><a-sea quality="low"></a-sea>`,
      counted,
    );
    const { listeners } = await census(page);
    await page.evaluate(() => {
      $('#boat').setAttribute('boat-sound', '');
      $('a-sea').setAttribute('sea-surface', 'volume', 1);
    });
    await page.until(() => (clock.frame(), window.audioCensus().audioNodes));
    await page.evaluate(() => {
      $('#boat').emit('boat-collision', { speed: 3 });
      scene.pause();
    });
    await expectCensus(page, { audioContexts: 1, audioNodes: 0 });
    await page.evaluate(() => {
      scene.play();
      $('#boat').removeAttribute('boat-sound');
      $('a-sea').setAttribute('sea-surface', 'volume', 0);
      clock.frame();
    });
    await expectCensus(page, { audioContexts: 0, listeners });
  });
});
