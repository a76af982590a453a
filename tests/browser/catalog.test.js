// What is generated from the declarations, against what the running bundle registers.
const fs = require('node:fs');
const path = require('node:path');
const catalog = require('../../dist/catalog.json');
const customData = require('../../dist/html-custom-data.json');
const { AFRAME_TAGS } = require('../../scripts/build/jsx-types');
const { open, AFRAME_BUILDS, ROOT } = require('./support/browser');

const namesOf = (list) => list.map(({ name }) => name);
const reference = fs.readFileSync(path.join(ROOT, 'docs/reference.md'), 'utf8');

test('the catalog and the editor data list what the bundle adds to A-Frame', async () => {
  const registered = (page) => page.evaluate(() => [AFRAME.components, AFRAME.primitives.primitives].map(Object.keys));
  const before = await registered(await open('', { scripts: [AFRAME_BUILDS['1.8']] }));
  const page = await open('');
  const added = (await registered(page)).map((names, kind) =>
    names.filter((name) => !before[kind].includes(name)).sort(),
  );
  expect([catalog.components, catalog.primitives].map(namesOf)).toEqual(added);
  const withCrew = [[...added[0], ...namesOf(catalog.networkedComponents)], added[1]];
  expect([customData.globalAttributes, customData.tags].map(namesOf)).toEqual(withCrew);
  expect(AFRAME_TAGS).toEqual([...before[1], 'a-entity', 'a-scene'].sort());

  for (const { name, attributes, methods } of catalog.components) {
    const running = await page.evaluate((component) => {
      const { schema, Component } = AFRAME.components[component];
      const defaults = Object.entries(schema).map(([key, attribute]) => [key, attribute.stringify(attribute.default)]);
      return { defaults, members: Object.getOwnPropertyNames(Component.prototype) };
    }, name);
    expect(attributes.map((attribute) => [attribute.name, attribute.default])).toEqual(running.defaults);
    expect(running.members).toEqual(expect.arrayContaining(namesOf(methods)));
  }
});

test('every component, member, primitive and function has a doc comment', () => {
  const { components, networkedComponents, primitives, exports } = catalog;
  const membersOf = ({ name: owner, attributes = [], properties = [], methods = [], events = [] }) =>
    [...attributes, ...properties, ...methods, ...events].map(({ name, help }) => ({ name: `${owner}.${name}`, help }));
  const owners = [...components, ...networkedComponents, ...primitives, ...exports.values];
  expect(namesOf([...owners, ...owners.flatMap(membersOf)].filter(({ summary, help }) => !summary && !help))).toEqual(
    [],
  );
});

test('no lifecycle hook is published, for want of @internal', () => {
  const isHook = ({ name }) => ['start', 'configure', 'step'].includes(name);
  expect(namesOf(catalog.components.filter(({ methods }) => methods.some(isHook)))).toEqual([]);
});

test('the reference has a section for each name, with rows as declared', () => {
  for (const name of namesOf([...catalog.components, ...catalog.networkedComponents, ...catalog.primitives]))
    expect(reference).toContain(`\n### ${name}\n`);
  expect(reference).toContain('| `maxSpeed` | `6` | m/s | 0 or more | ');
  expect(reference).toContain('| `throttle` | `0` |  | -1 to 1 | ');
  expect(reference).toContain('| `setInput(source: string, forward: number, right: number)` | ');
  expect(reference).toContain('| `boat-collision` | `{ other: Entity; speed: number }` | ');
});
