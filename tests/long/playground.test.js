const catalog = require('../../dist/catalog.json');
const { serve, visit, AFRAME_BUILDS, BUNDLE } = require('../browser/support/browser');
const { SIZES, layoutProblemsAtEverySize, resize } = require('../browser/support/layout');

const ATTRIBUTES = catalog.components.flatMap((component) =>
  component.attributes.map((attribute) => ({ ...attribute, id: `${component.name}.${attribute.name}` })),
);
const openPlayground = (options = { viewport: { width: 1000, height: 700 } }) =>
  visit('/examples/playground.html', options);
const row = (id) => `[data-attribute="${id}"]`;

/** The values of the first entity that has each of our components. */
const liveValues = (page) =>
  page.evaluate(
    (names) => {
      const entities = [...scene.querySelectorAll('*')];
      return Object.fromEntries(
        names.map((name) => [name, entities.find((el) => el.components?.[name])?.components[name].data]),
      );
    },
    catalog.components.map(({ name }) => name),
  );

async function copiedMarkup(page) {
  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.click('#copy');
  await page.until(() => $('#help').textContent.startsWith('Copied'));
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens what was copied as it is, but for where its two scripts come from. */
function openCopy(text, options) {
  serve(
    '/pasted.html',
    text
      .replace('https://aframe.io/releases/1.8.0/aframe.min.js', AFRAME_BUILDS['1.8'])
      .replace('"aframe-singlehanded.min.js"', BUNDLE),
  );
  return visit('/pasted.html', options);
}

/** Sets controls by their ids, as typing does, whether or not their folders are open. */
async function edit(page, edits) {
  await page.evaluate((all) => {
    for (const [id, value] of all) {
      const field = $(`[data-attribute="${id}"]`).querySelector('select, input:not([type=color])');
      if (value === 'toggle') field.checked = !field.checked;
      else field.value = value;
      for (const type of ['input', 'change', 'blur']) field.dispatchEvent(new Event(type));
    }
  }, edits);
  await page.frames();
}

async function typeInto(page, id, text) {
  await page.click(`${row(id)} input`, { count: 3 });
  await page.keyboard.type(`${text}\n`);
}

/** Something valid for an attribute, other than its default. */
function otherValue({ name, type, default: usual, min, max, oneOf }) {
  if (oneOf) return oneOf.at(-1);
  // Long enough that the draft leaves some of the boat above water.
  if (name === 'length') return 6;
  if (type === 'number')
    return [Number(usual) + 0.25, Number(usual) - 0.25].find((value) => value >= min && value <= max);
  if (type === 'array') return usual.includes(',') ? usual.split(',')[0] : 'none';
  return name === 'label' ? 'Tom & "Jo"' : { color: '123456', vec3: '0 1 0.5' }[type];
}

test('every attribute has a control, with its help and its default', async () => {
  const page = await openPlayground();
  const rows = await page.$$eval('[data-attribute]', (all) =>
    Object.fromEntries(
      all.map((el) => [el.dataset.attribute, { help: el.title, value: el.querySelector('input, select').value }]),
    ),
  );
  expect(Object.keys(rows).sort()).toEqual(ATTRIBUTES.map(({ id }) => id).sort());
  for (const { id, help, type, default: usual } of ATTRIBUTES) {
    expect(rows[id].help).toContain(help.replaceAll('`', ''));
    if (type === 'number') expect([id, rows[id].value]).toEqual([id, usual]);
  }
  await page.$eval(row('boat-helm.throttleStyle'), (el) => el.dispatchEvent(new Event('pointerenter')));
  expect(await page.$eval('#help code', (code) => code.textContent)).toBe('latch');
  expect(await page.evaluate(() => $('#help').textContent)).not.toContain('`');
});

test('every control is live, the copied page and a visit by Back have the same values, and Default undoes all', async () => {
  const page = await openPlayground();
  await page.click('#navigator');
  const before = await liveValues(page);
  const edits = ATTRIBUTES.filter(({ name }) => name !== 'enabled')
    .map((attribute) => [attribute.id, attribute.type === 'boolean' ? 'toggle' : otherValue(attribute)])
    .filter(([, value]) => value !== undefined);
  await edit(page, edits);
  const after = await liveValues(page);
  const valueIn = (values, id) => JSON.stringify(id.split('.').reduce((found, key) => found?.[key], values));
  expect(edits.length).toBeGreaterThan(ATTRIBUTES.length / 2);
  expect(edits.filter(([id]) => valueIn(after, id) === valueIn(before, id))).toEqual([]);
  const copied = await copiedMarkup(page);
  expect(await liveValues(await openCopy(copied))).toEqual(after);

  await Promise.all([page.waitForNavigation(), page.click('#panel header a')]);
  await page.goBack();
  // The browser may have kept the page whole, which it does not promise.
  await page.reload();
  await page.ready();
  expect(await liveValues(page)).toEqual(after);
  expect(await page.$eval('#output', (output) => output.value)).toBe(copied);

  await page.click('#presets ::-p-text(Default)');
  expect(await liveValues(page)).toEqual(before);
});

test('the copied page has all that the playground draws, seen from the same place', async () => {
  const page = await openPlayground();
  const drawn = (page) =>
    page.evaluate(() => ({
      tags: [...scene.querySelectorAll('*')].filter((el) => el.isEntity).map((el) => el.localName),
      triangles: scene.renderer.info.render.triangles,
      eye: [head().x, head().z],
    }));
  const pasted = await openCopy(await copiedMarkup(page), { viewport: { width: 650, height: 700 } });
  expect(await drawn(pasted)).toEqual(await drawn(page));
  expect((await drawn(pasted)).tags).toContain('a-camera');
});

test('a model that is missing, or a value that cannot be read, is reported until the next change', async () => {
  const page = await openPlayground();
  const problem = () => page.evaluate(() => $('#problem').checkVisibility() && $('#problem').textContent);
  for (let tries = 0; tries < 2; tries++) {
    await edit(page, [['boat-model.src', 'missing.glb']]);
    await page.until(() => $('#problem').textContent);
    await page.hover(row('boat-physics.maxSpeed'));
    expect(await problem()).toContain('The model "missing.glb" did not load');
    await edit(page, [['boat-model.src', '']]);
    expect(await problem()).toBe(false);
  }
  await edit(page, [['boat-helm.hornButton', 'nose']]);
  expect(await problem()).toContain('hornButton: "nose" was read as "secondary, trigger"');
  await page.click('#navigator');
  await page.frames();
  await edit(page, [['one-handed-navigator.modes', 'locomotion, fly']]);
  expect(await problem()).toContain('modes has "fly"');
  expect(page.takeMessages().filter((message) => !/missing\.glb|404|"fly"/.test(message))).toEqual([]);
});

test('the markup names only what differs from the defaults', async () => {
  const page = await openPlayground();
  const untouched = await copiedMarkup(page);
  expect(untouched).toContain('<a-sea></a-sea>');
  expect(untouched).not.toMatch(/boat-physics|navigator|embedded/);
  await typeInto(page, 'boat-physics.maxSpeed', 250);
  expect(await copiedMarkup(page)).toBe(untouched.replace('></a-boat>', ' boat-physics="maxSpeed: 250"></a-boat>'));
  await typeInto(page, 'boat-physics.maxSpeed', 6);
  expect(await copiedMarkup(page)).toBe(untouched);
});

test('each preset gives its own boat, and leaves nothing behind for the next', async () => {
  const page = await openPlayground();
  const initial = await liveValues(page);
  const speeds = [];
  for (const name of ['Dinghy', 'Speedboat', 'Ferry', 'Storm']) {
    await page.click(`#presets ::-p-text(${name})`);
    const { maxSpeed } = (await liveValues(page))['boat-physics'];
    expect(await page.$eval(`${row('boat-physics.maxSpeed')} input`, (field) => Number(field.value))).toBe(maxSpeed);
    speeds.push(maxSpeed);
  }
  expect(new Set(speeds).size).toBe(4);
  expect(await copiedMarkup(page)).toContain('wave-height="1.1"');
  await page.click('#presets ::-p-text(Default)');
  expect(await liveValues(page)).toEqual(initial);
});

test('the keys sail the boat, or walk once the navigator is on', async () => {
  const page = await openPlayground();
  const boatZ = () => page.evaluate(() => worldPosition('a-boat').z);
  await page.mouse.move(300, 200);
  await page.hold('KeyW', 1);
  expect(await boatZ()).toBeLessThan(-2);
  await page.click('#moor');
  await page.click('#navigator');
  await page.mouse.click(300, 200);
  await page.frames();
  const { z } = await page.evaluate(() => head());
  await page.hold('KeyW', 1);
  expect((await page.evaluate(() => head())).z).toBeCloseTo(z - 3, 0);
  expect(await boatZ()).toBeCloseTo(0);
});

test('W sails whichever control was used last, and is typed only into a field for words', async () => {
  const page = await openPlayground();
  const sails = async () => {
    await page.keyboard.down('KeyW');
    await page.frames();
    const throttle = await page.evaluate(() => component('boat-physics', 'a-boat').throttle);
    await page.keyboard.up('KeyW');
    await page.frames();
    return throttle === 1;
  };
  const [speed, label] = [`${row('boat-physics.maxSpeed')} input`, `${row('map-marker.label')} input`];
  const text = (field) => page.$eval(field, ({ value }) => value);
  await page.click(speed, { count: 3 });
  await page.keyboard.type('9');
  expect([await sails(), await text(speed)]).toEqual([true, '9']);
  await page.click('#presets ::-p-text(Ferry)');
  expect(await sails()).toBe(true);

  await page.$eval('.lil-title::-p-text(map-marker)', (title) => title.click());
  await page.evaluate(() => clock.frame());
  await page.focus(label);
  await page.keyboard.press('End');
  expect([await sails(), await text(label)]).toEqual([false, 'Buoyw']);
  await page.mouse.move(300, 200);
  expect([await sails(), await text(label)]).toEqual([true, 'Buoyw']);
});

test("an author's model keeps its fit through the presets, and is copied under the boat's own names", async () => {
  const page = await openPlayground();
  await edit(page, Object.entries({ 'boat-model.bow': '+x', 'boat-model.length': 7, 'boat-model.draft': 0.5 }));
  await page.click('#presets ::-p-text(Ferry)');
  const copied = await copiedMarkup(page);
  for (const written of ['bow="+x"', 'length="7"', 'draft="0.5"']) expect(copied).toContain(written);
  expect((await liveValues(await openCopy(copied)))['boat-model']).toMatchObject({ bow: '+x', length: 7, draft: 0.5 });
});

test('on a small phone, a button swaps the panel for the controls, and both fit', async () => {
  const page = await openPlayground({ phone: true, viewport: SIZES[0] });
  for (const size of SIZES.slice(0, 4)) {
    await resize(page, size);
    expect(await page.$eval('#panel', (panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
  }
  await page.click('#fold');
  expect(await layoutProblemsAtEverySize(page)).toEqual([]);
  await page.click('#navigator');
  await page.run(1, 10);
  expect(await layoutProblemsAtEverySize(page)).toEqual([]);
});

test('on a phone the scene and the panel share the screen, and a finger sets a slider', async () => {
  const page = await openPlayground({ phone: true });
  const [stage, panel] = await Promise.all(
    ['a-scene canvas', '#panel'].map(async (selector) => (await page.$(selector)).boundingBox()),
  );
  expect(stage).toMatchObject({ width: 390, height: panel.y });
  expect(panel.y + panel.height).toBeCloseTo(760);
  expect(await page.$eval('#panel', (el) => el.scrollWidth)).toBe(390);
  await page.$eval(row('boat-physics.maxSpeed'), (el) => el.scrollIntoView({ block: 'center' }));
  const slider = await (await page.$(`${row('boat-physics.maxSpeed')} .lil-slider`)).boundingBox();
  await page.touchscreen.touchStart(slider.x + 5, slider.y + 10);
  await page.touchscreen.touchMove(slider.x + slider.width / 2, slider.y + 10);
  await page.touchscreen.touchEnd();
  expect((await liveValues(page))['boat-physics'].maxSpeed).toBeCloseTo(10, 0);
});
