const { Store } = require('../../src/settings/store');
const { choiceReaders } = require('../../src/navigator/choices');
const versionOne = require('./version-1.json');

function open(text) {
  const storage = { text, getItem: () => storage.text, setItem: (_, value) => (storage.text = value) };
  const problems = new Set();
  return {
    storage,
    problems,
    store: new Store(
      () => storage,
      (problem) => problems.add(problem),
      choiceReaders,
    ),
  };
}

test('a version 1 file opens whole', () => {
  const { store, problems } = open(JSON.stringify(versionOne));
  expect(store.choices).toEqual(versionOne.choices);
  expect(problems.size).toBe(0);
});

test("saving keeps another tab's choices and fields that it does not know", () => {
  const { store, storage } = open(null);
  storage.text = '{"version":1,"note":"x","choices":{"hand":"left","future":2}}';
  store.save({ volume: 1 });
  expect(JSON.parse(storage.text)).toEqual({ version: 1, note: 'x', choices: { hand: 'left', future: 2, volume: 1 } });
});

test("clearing forgets this page's choices, damaged ones too, and keeps another tab's and unknown fields", () => {
  const choices = { ...versionOne.choices, deadZone: 'x', volume: undefined, future: 2 };
  const { store, storage } = open(JSON.stringify({ version: 1, note: 'x', choices }));
  storage.text = JSON.stringify({ version: 1, note: 'x', choices: { ...choices, volume: 1 } });
  store.clear();
  expect(store.choices).toEqual({});
  expect(JSON.parse(storage.text)).toEqual({ version: 1, note: 'x', choices: { future: 2, volume: 1 } });
});

test.each(['', '{', 'null', '[]', '{"version":1}', '{"version":"1","choices":{}}'])(
  'damaged data %j gives the defaults and one problem',
  (text) => {
    const { store, problems, storage } = open(text);
    expect(store.choices).toEqual({});
    store.save({ hand: 'left' });
    expect([...problems]).toEqual([expect.stringContaining('damaged')]);
    expect(JSON.parse(storage.text)).toEqual({ version: 1, choices: { hand: 'left' } });
  },
);

test('one damaged choice costs only itself', () => {
  const { store, problems } = open('{"version":1,"choices":{"hand":"foot","volume":7,"vignette":0}}');
  expect(store.choices).toEqual({ volume: 1, vignette: 0 });
  expect([...problems]).toEqual([expect.stringContaining('hand')]);
});

test("a later version's data is left untouched, and choices still apply", () => {
  const text = '{"version":2,"choices":{"hand":"left"}}';
  const { store, storage } = open(text);
  store.clear();
  store.save({ volume: 0 });
  expect([store.choices, storage.text]).toEqual([{ volume: 0 }, text]);
});
