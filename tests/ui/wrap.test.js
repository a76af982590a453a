const fc = require('fast-check');
const { wrap } = require('../../src/ui/wrap');

const upTo = (length) => (line) => [...line].length <= length;

test('text breaks at newlines and spaces, and inside a word only when it must', () => {
  expect(wrap('the old light\nhouse', upTo(8))).toEqual(['the old', 'light', 'house']);
  expect(wrap('灯台へ向かう🚤', upTo(3))).toEqual(['灯台へ', '向かう', '🚤']);
  expect(wrap('', upTo(3))).toEqual([]);
});

test('every line fits, and no letter is lost', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'c', 'é', ' ', '\n'), maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 20 }), (text, length) => {
      const lines = wrap(text, upTo(length));
      expect(lines.filter((line) => !upTo(length)(line))).toEqual([]);
      expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
  );
});
