const { open, serve, visit, AFRAME_BUILDS, BUNDLE } = require('./support/browser');
const { fingers } = require('./support/input');
const { layoutProblems, layoutProblemsAtEverySize, settle } = require('./support/layout');

const LONG_LABEL = 'The old lighthouse on the northern skerry, beyond the second green buoy';
const PANELS = `<a-entity id="panels" screen-panels>
  <p id="status">Gate 1 of 3: follow the gold arrow</p><button id="act">Pick up</button>
  <details id="help" open><summary>Controls</summary>${'<p>Walk aboard, and sail through the gates.</p>'.repeat(20)}<a id="last" href="#">More</a></details>
</a-entity>`;
const CONTENT = `<a-boat id="boat" boat-helm keyboard-boat joystick-boat boat-minimap></a-boat>
  <a-entity map-marker="label: ${LONG_LABEL}" position="-19 0 -40"></a-entity>
  <a-entity one-handed-navigator navigator-settings position="0 0.3 0.3"><a-camera></a-camera></a-entity>${PANELS}`;
const SCENE = `<a-scene xr-mode-ui="XRMode: xr">${CONTENT}</a-scene>`;

const STATES = {
  walking: () => component('one-handed-navigator').setMode('locomotion'),
  helm: () => component('one-handed-navigator').setMode('helm'),
  horn: () => component('boat-horn').press(),
  'a larger stick on the right': () => $('#boat').setAttribute('joystick-boat', { zone: 'right', size: 110 }),
  'tap buttons': () => $('#boat').setAttribute('joystick-boat', { zone: 'bottom', size: 100, layout: 'buttons' }),
  settings: () => (component('boat-horn').release(), component('one-handed-navigator').setMode('settings')),
  map: () => (component('one-handed-navigator').setMode('helm'), component('boat-minimap').toggle()),
  'the way to a marker': () => ($('.sh-marker').click(), $('.sh-close').click(), clock.run(2, 10)),
};

async function problemsInEveryState(page) {
  const problems = [];
  for (const [state, enter] of Object.entries(STATES)) {
    await page.evaluate(enter);
    await page.frames();
    problems.push(...(await layoutProblemsAtEverySize(page)).map((problem) => `${state}, ${problem}`));
  }
  return problems;
}

const boxOf = (page, selector) => page.$eval(selector, (el) => el.getBoundingClientRect().toJSON());
const isOnTop = (page, selector) =>
  page.$eval(selector, (el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return el.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('nothing overlaps or is cut off on a phone, at any size and in any state', async () => {
  const page = await open(SCENE, { phone: true, headset: true });
  expect(await problemsInEveryState(page)).toEqual([]);
});

test('nor with long translations', async () => {
  const page = await open(SCENE, { phone: true, headset: true });
  await page.evaluate(() =>
    Singlehanded.setStrings({
      locomotion: 'Zu Fuß gehen',
      helm: 'Am Steuerrad',
      settings: 'Einstellungen',
      modeButton: 'Betriebsart: {mode}',
      hintTap: 'Tippe auf die Schaltfläche, um die Betriebsart zu wechseln',
      readout: 'Gashebel {throttle} % · Geschwindigkeit {speed} m/s',
      useRing: 'Ziehe den Ring',
      guideWalk: '{stick}, um zu gehen',
      guideSail: '{stick}, um das Boot zu fahren',
      guideHelm: 'Wechsle zu „{mode}“, um zu fahren',
      horn: 'Signalhorn',
      faster: 'Schneller',
      slower: 'Langsamer',
      left: 'Backbord',
      right: 'Steuerbord',
      movementSpeed: 'Fortbewegungsgeschwindigkeitseinstellung',
    }),
  );
  expect(await problemsInEveryState(page)).toEqual([]);
});

test('the check finds what overlaps, is covered or runs off the screen', async () => {
  const page = await open(SCENE);
  await page.addStyleTag({ content: 'a-scene .sh-open{left:auto;right:20px} a-scene .sh-notice{translate:0 -30px}' });
  expect(await layoutProblems(page)).toEqual(
    expect.arrayContaining(['.sh-map overlaps .sh-open', '.sh-notice runs off the screen']),
  );
});

const EMBEDDED = `<a-scene embedded style="width:288px;height:300px">
  <a-boat id="boat" joystick-boat boat-helm boat-minimap>
    <a-entity one-handed-navigator="modes: helm, locomotion" navigator-settings position="0 0.3 0.2"><a-camera></a-camera></a-entity>
  </a-boat><a-entity screen-panels><p id="task">Find the lighthouse</p></a-entity></a-scene>`;

/** The words on the screen that are split over two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(scene, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const broken = [];
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(`"${word}" is broken`);
    }
  }
  return broken;
}

test('a scene that is narrow and low keeps whole words, its panel and every button', async () => {
  const page = await open(EMBEDDED, { phone: true, headset: true });
  const problems = [];
  const check = async (state, sizes) => {
    await page.frames();
    for (const size of sizes) {
      await page.evaluate(
        ([width, height]) => Object.assign(scene.style, { width: `${width}px`, height: `${height}px` }) && null,
        size.split('x'),
      );
      const found = [...(await layoutProblems(page)), ...(await page.evaluate(brokenWords))];
      for (const selector of state === 'settings' ? ['.sh-mode'] : ['#task', '.sh-mode', '.sh-horn'])
        if (!(await isOnTop(page, selector))) found.push(`${selector} is out of reach`);
      problems.push(...found.map((problem) => `${state}, ${size}: ${problem}`));
    }
  };
  const roomy = ['288x300', '304x300', '374x340', '320x540'];
  const all = [...roomy, '320x240', '374x200'];
  await check('helm', all);
  await page.evaluate(() => component('one-handed-navigator').setMode('settings'));
  await check('settings', all);
  await page.evaluate(STATES.helm);
  await page.evaluate(() => $('#boat').setAttribute('joystick-boat', 'zone', 'left'));
  await check('ring at the left', roomy);
  await page.evaluate(STATES['tap buttons']);
  await check('tap buttons', roomy);
  expect(problems).toEqual([]);
});

test('a touch on the ring works the stick when the ring is outside its zone', async () => {
  const page = await open(`<style>a-scene .sh-rest { left: 40px; bottom: 150px }</style>${EMBEDDED}`, { phone: true });
  await settle(page);
  const { x, y, width, bottom } = await boxOf(page, '.sh-rest');
  expect(bottom).toBeLessThanOrEqual((await boxOf(page, '.sh-zone')).top);
  const touch = await fingers(page);
  const speedAfterDragAt = async (at) => {
    await touch.drag(at, y + width / 2, 0, 50);
    await page.run(1, 10);
    await touch.up();
    return page.evaluate(() => component('boat-physics').speed);
  };
  expect(await speedAfterDragAt(x + width + 120)).toBe(0);
  expect(await speedAfterDragAt(x + width / 2)).toBeGreaterThan(0.3);
});

test("a page's rules for bare elements stay out of the controls, and the manual's overrides hold under the pointer", async () => {
  const page = await open(`<style>
    button { text-transform: uppercase; width: 100% } div { margin: 9px }
    button:hover, button:focus { background: red; color: red }
    a-scene .sh-mode { background: #402 }
    a-scene .sh-map button:hover { color: lime }
  </style>${SCENE}`);
  const look = (selector) =>
    page.$eval(selector, (el) => {
      const { backgroundColor, color, textTransform } = getComputedStyle(el);
      return [backgroundColor, color, textTransform];
    });
  const ours = ['rgba(16, 32, 46, 0.92)', 'rgb(255, 255, 255)', 'none'];
  await page.focus('.sh-open');
  expect(await look('.sh-open')).toEqual(ours);
  expect(await boxOf(page, '.sh-open')).toMatchObject({ x: 12, y: 12, width: 48 });
  for (const [selector, expected] of [
    ['.sh-open', ours],
    ['.sh-mode', ours.with(0, 'rgb(68, 0, 34)')],
    ['.sh-map button', ours.with(1, 'rgb(0, 255, 0)')],
  ]) {
    await page.hover(selector);
    expect(await look(selector)).toEqual(expected);
  }
});

test("the manual's recipe keeps everything below a page's header", async () => {
  const page = await open(
    `<style>a-scene .sh-overlay { --sh-top: 60px; }</style>
    <header style="position:sticky;top:0;z-index:10;height:48px"></header>${SCENE}`,
    { phone: true },
  );
  for (const enter of [STATES.helm, STATES.settings, STATES.map]) {
    await page.evaluate(enter);
    await page.frames();
    expect(await layoutProblems(page, { inset: { top: 60 } })).toEqual([]);
  }
});

test('the controls keep out of the safe-area insets', async () => {
  const page = await open(SCENE, { phone: true, viewport: { width: 740, height: 360 } });
  const inset = { top: 0, left: 47, right: 47, bottom: 21 };
  await (await page.createCDPSession()).send('Emulation.setSafeAreaInsetsOverride', { insets: inset });
  for (const enter of [STATES.helm, STATES.settings, STATES.map]) {
    await page.evaluate(enter);
    await page.frames();
    expect(await layoutProblems(page, { inset })).toEqual([]);
  }
});

test.each([
  ['inside an unstyled element', `<div id="root">${SCENE}</div>`],
  ['embedded', `<h1>Boat</h1><a-scene embedded style="width:570px;height:320px;margin-left:20px">${CONTENT}</a-scene>`],
])('with the scene %s, the layout covers the canvas, and does in fullscreen', async (_, markup) => {
  const page = await open(markup, { viewport: { width: 700, height: 460 } });
  for (let round = 0; round < 2; round++) {
    expect(await boxOf(page, '.sh-overlay')).toEqual(await boxOf(page, '.a-canvas'));
    expect(await layoutProblems(page)).toEqual([]);
    expect(await isOnTop(page, '#act')).toBe(true);
    if (round) break;
    await page.click('.a-enter-vr-button');
    await page.until(() => document.fullscreenElement);
    await page.frames();
  }
});

test('panels stay usable in emulated VR, and afterwards the controls are on top again', async () => {
  const page = await open(SCENE, { headset: true });
  await page.enterVR();
  expect([await isOnTop(page, '#act'), await isOnTop(page, '.sh-map')]).toEqual([true, false]);
  await page.exitVR();
  await settle(page);
  for (const selector of ['#act', '.sh-map', '.sh-open']) expect(await isOnTop(page, selector)).toBe(true);
  expect(await layoutProblems(page)).toEqual([]);
});

test('a finger scrolls the panels to their end; they are never moved; a second entity and removal are safe', async () => {
  const page = await open(SCENE, { phone: true, viewport: { width: 320, height: 568 } });
  const touch = await fingers(page);
  await settle(page);
  const { x, bottom } = await boxOf(page, '#panels');
  await touch.drag(x + 60, bottom - 10, 0, 40);
  await touch.move(x + 60, bottom - 100);
  await touch.up();
  await page.until(() => $('#panels').scrollTop > 0);
  await page.$eval('#last', (last) => last.scrollIntoView());
  expect(await isOnTop(page, '#last')).toBe(true);

  await page.evaluate(() =>
    scene.insertAdjacentHTML('beforeend', '<a-entity id="more" screen-panels><p>Score: 3</p></a-entity>'),
  );
  await page.until(() => $('#more').hasLoaded);
  expect(await layoutProblems(page)).toEqual([]);
  await page.evaluate(() => $('#panels').removeAttribute('screen-panels'));
  expect(
    await page.$eval('#panels', (el) => [
      el.parentNode.localName,
      el.children.length,
      el.style.length,
      { ...el.dataset },
    ]),
  ).toEqual(['a-scene', 3, 0, {}]);
});

test('Vue can add, reorder and remove panels, and the entity that holds them', async () => {
  const page = await open('<div id="app"></div><script>mount()</script><!-- Vue renders the <a-scene>. -->', {
    scripts: [AFRAME_BUILDS['1.8'], BUNDLE, '/node_modules/vue/dist/vue.global.js'],
    script: `window.lines = Vue.ref(['a', 'b']);
      const panels = () => Vue.h('a-entity', { 'screen-panels': '', class: lines.value[0] },
        lines.value.map((line) => Vue.h('button', { key: line, id: line }, line)));
      const render = () => Vue.h('a-scene', [Vue.h('a-entity', { 'boat-minimap': '' }), lines.value.length ? panels() : null]);
      window.mount = () => Vue.createApp({ render }).mount('#app');`,
  });
  for (const next of [['c', 'b', 'a'], [], ['d']]) {
    await page.evaluate((next) => void (window.lines.value = next), next);
    await page.until(() => $('[screen-panels]')?.hasLoaded ?? true);
    expect(await layoutProblems(page)).toEqual([]);
    expect(await page.$$eval('[data-screen-panels] > *', (panels) => panels.map(({ id }) => id))).toEqual(next);
  }
});

test("the manual's sample restyles and moves the map, and offsets move the other areas", async () => {
  const page = await open(`<style>
    a-scene .sh-overlay { font-family: Georgia, serif; }
    a-scene .sh-overlay button { background: #402; }
    a-scene .sh-map { top: auto; bottom: 80px; }
    a-scene .sh-notices { top: auto; bottom: 100px; }
  </style>${SCENE}`);
  await settle(page);
  expect(await boxOf(page, '.sh-map')).toMatchObject({ right: 628, bottom: 320, height: 120 });
  expect(await boxOf(page, '.sh-notices')).toMatchObject({ bottom: 300 });
  expect(
    await page.$eval('.sh-open', (open) => [getComputedStyle(open).backgroundColor, getComputedStyle(open).fontFamily]),
  ).toEqual(['rgb(68, 0, 34)', 'Georgia, serif']);
});

test("the controls are styled under style-src 'self'", async () => {
  serve(
    '/strict.html',
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="style-src 'self'">
    <link rel="stylesheet" href="/node_modules/aframe/src/style/aframe.css">
    <script src="${AFRAME_BUILDS['1.8']}"></script><script src="${BUNDLE}"></script><body>${SCENE}`,
  );
  const page = await visit('/strict.html');
  expect(await boxOf(page, '.sh-map')).toMatchObject({ top: 12, right: 628 });
  expect(await layoutProblems(page)).toEqual([]);
  // A-Frame's own sheets are refused.
  for (const message of page.takeMessages()) expect(message).toMatch(/Content Security Policy/);
});

test('in AR with a DOM overlay, the controls are in its element, and notices are not also in the scene', async () => {
  const page = await open(
    `<a-scene webxr="overlayElement: #ar" xr-mode-ui="XRMode: ar">${CONTENT}</a-scene><div id="ar" style="z-index:1000"></div>`,
    { phone: true, headset: { hands: [] } },
  );
  // The emulator has no DOM overlay.
  await page.evaluate(() => (IWER.XRSession.prototype.domOverlayState = { type: 'screen' }));
  await page.click('.a-enter-ar-button');
  await page.until(() => scene.xrSession);
  await page.frames();
  await page.tap('.sh-mode');
  await page.until(() => (clock.frame(), component('one-handed-navigator').mode === 'rotation'));
  await page.frames();
  expect(
    await page.evaluate(() => ({
      parent: $('.sh-overlay').parentNode.id,
      notice: $('.sh-notices').innerText.trim(),
      drawn: scene.camera.children.filter((child) => child.visible && child.material?.map).length,
      isSelect: $('.sh-mode').dispatchEvent(new Event('beforexrselect', { bubbles: true, cancelable: true })),
      middle: document.elementFromPoint(200, 400).closest('.sh-overlay'),
    })),
  ).toEqual({ parent: 'ar', notice: 'Turn', drawn: 0, isSelect: false, middle: null });
  expect(await isOnTop(page, '.sh-map')).toBe(true);
  await page.exitVR();
  expect(await page.$eval('.sh-overlay', (overlay) => overlay.parentNode.localName)).toBe('a-scene');
});
