// What an author can add: devices, modes, rows of the settings and words.
const { open } = require('./support/browser');
const { read } = require('./support/input');

const RIG = '<a-entity id="rig" one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const ABOARD = `<a-boat boat-helm></a-boat>
  <a-entity id="rig" one-handed-navigator="modes: locomotion, helm" position="0 0.3 0.3"><a-camera></a-camera></a-entity>`;
const PEDAL = 'window.pedal = { modePresses: 0 }; window.unplug = Singlehanded.registerInputSource(pedal);';
const WEATHER = `window.told = [];
  window.removeSetting = Singlehanded.registerSetting('weather', {
    label: 'Weather',
    options: [{ value: 0, label: 'Calm' }, { value: 1, label: 'Breezy' }, { value: 2, label: 'Rough' }],
    initial: 1,
    change: (value) => told.push(value),
  });`;

async function press(page, fields, seconds = 0.1) {
  await page.evaluate((fields) => void Object.assign(window.pedal, fields), fields);
  await page.run(seconds);
}
const mode = (page) => page.evaluate(() => component('one-handed-navigator').mode);
const told = (page) => page.evaluate(() => window.told);
const lines = (page) => page.$$eval('.sh-settings :is(label, button)', (all) => all.map((one) => one.firstChild.data));
const rowNamed = (label) => `::-p-xpath(//label[starts-with(., "${label}")]/select)`;

test('a registered device walks, changes mode and aims, until it is removed', async () => {
  const page = await open(RIG, { script: PEDAL });
  await press(page, { forward: 0.5 }, 1);
  expect((await page.evaluate(() => head())).z).toBeCloseTo(-1.5, 2);
  await press(page, { forward: 0, modePresses: 2 });
  expect(await mode(page)).toBe('teleportation');

  await page.evaluate(() => (window.pedal.ray = new THREE.Matrix4().makeRotationY(-Math.PI / 2).setPosition(0, 1, 0)));
  await press(page, { forward: 1 });
  const landed = await page.evaluate(() => head());
  expect(landed.x).toBeGreaterThan(3);
  expect(landed.z).toBeCloseTo(-1.5, 2);

  await page.evaluate(() => window.unplug());
  await press(page, { modePresses: 1 });
  expect(await mode(page)).toBe('teleportation');
});

test.each([
  ['with no navigator', '<a-boat boat-helm></a-boat>', 0],
  ['from the helm', ABOARD, 1],
])('a registered device sails and sounds the horn %s', async (_, markup, modePresses) => {
  const page = await open(markup, { script: PEDAL });
  await page.evaluate(() => record('boat-horn-start', 'boat-horn-end'));
  await press(page, { modePresses });
  await press(page, { forward: 1, right: -1, horn: true }, 1 / 60);
  expect(await read(page, 'boat-physics', 'throttle', 'steer')).toEqual({ throttle: 1, steer: -1 });
  await page.evaluate(() => window.unplug());
  await page.frames(1);
  expect(await read(page, 'boat-physics', 'throttle', 'steer')).toEqual({ throttle: 0, steer: 0 });
  expect(await page.evaluate(() => record.log.map(({ type }) => type))).toEqual(['boat-horn-start', 'boat-horn-end']);
});

test("an author's mode that steers takes the helm, and is offered in the author's own words", async () => {
  const script = `const { translate } = Singlehanded.defineStrings({ row: 'Row' });
    Singlehanded.registerNavigationMode('row', {
      get label() { return translate('row'); },
      steers: true,
      available: (navigator) => !!navigator.helm,
      tick: (navigator, stick) => navigator.helm.steerFrom(navigator, { forward: stick.forward / 2, right: 0 }),
    });`;
  const page = await open(ABOARD.replace('locomotion, helm', 'locomotion, row'), { script });
  await page.evaluate(() => Singlehanded.setStrings({ row: 'Paddle' }));
  await page.frames();
  expect(await page.$eval('.sh-guide', (line) => line.textContent)).toContain('Change mode to Paddle');
  await page.keyboard.press('Space');
  await page.frames();
  await page.keyboard.down('KeyW');
  await page.frames(1);
  expect(await read(page, 'boat-physics', 'throttle')).toEqual({ throttle: 0.5 });
  expect(await read(page, 'boat-helm', 'isTaken')).toEqual({ isTaken: true });
});

test("a registered setting is a row that is saved beside the visitor's others, restored and removed", async () => {
  const page = await open(RIG, { script: WEATHER });
  expect(await told(page)).toEqual([1]);
  await page.click('.sh-open');
  expect((await lines(page)).slice(-2)).toEqual(['Weather', 'Restore defaults']);
  await page.select(rowNamed('Weather'), 'Rough');
  await page.select(rowNamed('Hand'), 'Left');
  expect(await told(page)).toEqual([1, 2]);
  const saved = () => page.evaluate(() => JSON.parse(localStorage['aframe-singlehanded']));
  expect(await saved()).toEqual({ version: 1, choices: { 'page:weather': 2, hand: 'left' } });

  await page.reload();
  await page.ready();
  expect(await told(page)).toEqual([2]);
  await page.click('.sh-open');
  await page.click('button::-p-text(Restore defaults)');
  expect([await told(page), await saved()]).toEqual([[2, 1], { version: 1, choices: {} }]);
  await page.evaluate(() => window.removeSetting());
  expect(await lines(page)).not.toContain('Weather');
});

test('a setting that is registered late joins an open panel, and a wrong one or a wrong word gets one message', async () => {
  const page = await open(RIG);
  await page.click('.sh-open');
  await page.evaluate(WEATHER);
  expect([await told(page), await lines(page)]).toEqual([[1], expect.arrayContaining(['Weather'])]);
  await page.evaluate(() => {
    const options = [{ value: 'a', label: 'A' }];
    Singlehanded.registerSetting('weather', { label: 'Again', options });
    Singlehanded.registerSetting('bare', { label: 'Bare', options: ['a', 'b'] });
    Singlehanded.registerSetting('stray', { label: 'Stray', options, initial: 'b' });
    Singlehanded.registerSetting('faulty', { label: 'Faulty', options, change: () => JSON.parse('{') });
    Singlehanded.registerSetting('deaf', { label: 'Deaf', options, onChange() {} });
    const { translate } = Singlehanded.defineStrings({ rain: 'Rain' });
    for (const name of ['rain', 'rian', 'rian']) translate(name);
  });
  const expected = [
    /"weather".*taken/,
    /"bare".*list of {value, label}/,
    /"stray".*"b"/,
    /"faulty" threw/,
    /"deaf".*change function/,
    /no string "rian"/,
  ];
  expect(page.takeMessages()).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  ['keyboard-boat', (page) => page.keyboard.down('KeyW')],
  ['boat-helm', (page) => press(page, { forward: 1 })],
])('a paused %s passes on no input, until it plays again', async (name, push) => {
  const page = await open(`<a-boat ${name}></a-boat>`, { script: PEDAL });
  for (const [method, throttle] of [
    ['pause', 0],
    ['play', 1],
  ]) {
    await page.keyboard.up('KeyW');
    await page.evaluate((name, method) => component(name)[method](), name, method);
    await push(page);
    await page.frames();
    expect(await read(page, 'boat-physics', 'throttle')).toEqual({ throttle });
  }
});
