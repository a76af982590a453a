// Holds the built script to recorded voyages and walks. `npm run record` writes the fixtures.
const { open } = require('../browser/support/browser');
const { differences, readFixture } = require('./fixtures');
const { helmDelay, play } = require('./play');
const { SCENARIOS } = require('./scenarios');

let measuredDelay;
const delay = async () => (measuredDelay ??= await helmDelay(open));
const replay = async (name, scenario = SCENARIOS[name]) =>
  differences(readFixture(name), await play(open, scenario, await delay()));

test('at the helm, the throttle answers in the frame in which the stick is first read', async () => {
  expect(await delay()).toBe(0);
});

test.each(Object.keys(SCENARIOS))('%s goes as recorded', async (name) => {
  expect(await replay(name)).toEqual([]);
});

describe('a replay notices', () => {
  test('a top speed that is a thousandth higher', async () => {
    const scenario = SCENARIOS['sail-by-keys'];
    const markup = scenario.markup.replace('keyboard-boat', '$& boat-physics="maxSpeed: 6.006"');
    expect(await replay('sail-by-keys', { ...scenario, markup })).toContainEqual(expect.stringMatching(/^#boat.z/));
  });

  test('a helm that is one frame out', async () => {
    const seen = await play(open, SCENARIOS['helm-by-keys'], 1 - (await delay()));
    expect(differences(readFixture('helm-by-keys'), seen)).toContainEqual(expect.stringMatching(/^#boat.speed/));
  });

  test.each([
    ['is missing', (events) => events.slice(0, -1)],
    ['is repeated', (events) => [...events, events.at(-1)]],
    ['comes out of turn', ([first, second, ...rest]) => [second, first, ...rest]],
    ['comes a frame late', (events) => events.map(([frame, ...rest]) => [frame + 1, ...rest])],
  ])('an event that %s', (_, change) => {
    const recorded = readFixture('hit-a-quay');
    const seen = { ...recorded, events: change(recorded.events) };
    expect(differences(recorded, seen)).toEqual([expect.stringMatching(/^event/)]);
  });
});
