const fc = require('fast-check');
const { Repeat } = require('../../src/places/repeat');
const { grouped, linesOf, matcherFor } = require('../../src/places/tree');

const entry = (title, distance, group = '') => ({ title, distance, count: 1, item: { group } });
const titles = (entries) => linesOf(entries).map(({ title }) => title);
const numbered = (count, groupOf = () => '') =>
  Array.from({ length: count }, (_, index) => entry(`Place ${index}`, (index * 7919) % count, groupOf(index)));

/** The fewest pushes of the stick that take each place, with no repeat. */
function pushesTo(entries, spent = 0, fewest = new Map()) {
  const lines = linesOf(entries);
  expect(lines.length).toBeLessThanOrEqual(12);
  lines.forEach(({ members, item }, index) => {
    const pushes = spent + Math.min(index, lines.length - index) + 1;
    if (members) pushesTo(members, pushes, fewest);
    else fewest.set(item, Math.min(pushes, fewest.get(item) ?? Infinity));
  });
  return fewest;
}

test('a few places are flat and nearest first, whatever their groups', () => {
  expect(titles(grouped([entry('Far', 9, 'a'), entry('Near', 1, 'b')]))).toEqual(['Near', 'Far']);
});

test('many are grouped, with the nearest group first', () => {
  const places = [...numbered(20, () => 'Docs'), entry('Gate', -1), entry('Quay', 50, 'Shore')];
  expect(linesOf(grouped(places))).toMatchObject([
    { title: 'Other places', count: 1 },
    { title: 'Docs', count: 20, distance: 0 },
    { title: 'Shore', count: 1 },
  ]);
});

test('many groups nest at their slashes, and a few do not', () => {
  const top = linesOf(grouped(numbered(60, (index) => `/home/${index % 2 ? 'src' : 'docs'}/part ${index % 20}`)));
  expect(top.map(({ title, count }) => [title, count])).toEqual([
    ['docs', 30],
    ['src', 30],
  ]);
  expect(titles(top[0].members)).toContain('part 4');
  expect(titles(grouped(numbered(60, (index) => (index % 2 ? 'Bars/Inns' : 'Shops'))))).toEqual(['Shops', 'Bars/Inns']);
});

test('any of 2,000 places with no group takes at most 26 pushes', () => {
  const fewest = pushesTo(grouped(numbered(2000)));
  expect(fewest.size).toBe(2000);
  expect(Math.max(...fewest.values())).toBeLessThanOrEqual(26);
});

test('every place can be reached, through lists of at most 12 lines', () => {
  const place = fc.tuple(fc.stringMatching(/^[ab]{0,3}$/), fc.nat(50), fc.stringMatching(/^[abc/]{0,5}$/));
  fc.assert(
    fc.property(fc.array(place, { maxLength: 300, size: 'max' }), (places) => {
      expect(pushesTo(grouped(places.map((values) => entry(...values)))).size).toBe(places.length);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['ile', 'Île de Ré', true],
  ['RÉ ile', 'Île de Ré', true],
  ['tromso', 'Tromsø', true],
  ['strasse', 'Hafenstraße', true],
  ['ile x', 'Île de Ré', false],
  ['(', 'Pier', false],
])('a search for "%s" in "%s" is %s', (search, text, isFound) => {
  expect(matcherFor(search)(text)).toBe(isFound);
});

test('a held stick repeats after a pause, faster and faster, and as often at any frame rate', () => {
  const countsAt = (fps) => {
    const repeat = new Repeat();
    const counts = [0, 0, 0, 0, 0];
    for (let frame = 0; frame < 2 * fps; frame++)
      counts[Math.floor(frame / (0.4 * fps))] += repeat.count({ forward: 1, right: 0, flickForward: +!frame }, 1 / fps);
    expect(repeat.count({ forward: 0, right: 0, flickForward: 0 }, 1)).toBe(0);
    return counts;
  };
  expect(countsAt(10)).toEqual([0, 2, 3, 5, 4]);
  expect(countsAt(120)).toEqual(countsAt(10));
});
