const fc = require('fast-check');
const { cleanName, readMessage } = require('../../src/crew/messages');

test('numbers are clamped, and fields that a later version adds are dropped', () => {
  const read = readMessage(['pose', '', 5, 'boat', 1e30, 0, -1e30, 99, -99, 1e4, 7, 'more']);
  expect(read).toEqual(['pose', '', 5, 'boat', 1e6, 0, -1e6, 7, -1.6, 50, 1]);
});

test.each([
  [null],
  [{ 0: 'gone', 1: '', length: 2 }],
  [['constructor', '']],
  [['horn', 'boat']],
  [['horn', 'boat', '1']],
  [['horn', 'boat', 0.5]],
  [['horn', 'b'.repeat(201), 1]],
  [['ping', '', NaN]],
  [['look', '', { length: 1 }, 0]],
])('%j is malformed', (message) => expect(readMessage(message)).toBeUndefined());

test('whatever arrives, what is read holds only finite numbers and short text', () => {
  const kind = fc.constantFrom('here', 'ping', 'horn', 'look', 'boat', 'sea');
  const field = fc.oneof({ arbitrary: fc.integer(), weight: 30 }, fc.double(), fc.string(), fc.anything());
  let accepted = 0;
  fc.assert(
    fc.property(kind, fc.array(field, { minLength: 13, maxLength: 13 }), (first, fields) => {
      const read = readMessage([first, 'boat', ...fields]) ?? [];
      if (read.length) accepted++;
      expect(read.filter((value) => !(Math.abs(value) <= 1e14 || value.length <= 48))).toEqual([]);
    }),
  );
  expect(accepted).toBeGreaterThan(20);
});

test('a name is one short line, in any script', () => {
  expect(cleanName(' Ada\n\u202eLovelace\0 ')).toBe('Ada Lovelace');
  expect(cleanName('\u{1F6A4}'.repeat(99))).toBe(`${'\u{1F6A4}'.repeat(23)}…`);
  expect(cleanName('\u{1F6A4}'.repeat(24))).toBe('\u{1F6A4}'.repeat(24));
});
