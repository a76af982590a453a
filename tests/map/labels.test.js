const fc = require('fast-check');
const { placeLabel } = require('../../src/map/labels');

const SIDE = 366;
const SIZE = { width: 80, height: 44 };
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

test('a lone label stands just above its point', () => {
  expect(placeLabel({ x: 200, y: 200, ...SIZE }, [], SIDE)).toEqual({ x: 200, y: 166, ...SIZE });
});

test('a large label goes wherever there is room, and gets none on a full map', () => {
  const large = { x: 100, y: 40, width: 240, height: 60 };
  expect(placeLabel(large, [{ x: 183, y: 140, width: SIDE, height: 280 }], SIDE).y).toBeGreaterThanOrEqual(310);
  expect(placeLabel(large, [{ x: 183, y: 183, width: SIDE, height: 280 }], SIDE)).toBeNull();
});

test('on a phone, four labels keep on the map, apart and off every dot, even when their dots are in one spot', () => {
  const coordinate = fc.integer({ min: 37, max: SIDE - 37 });
  const dot = fc.record({ x: coordinate, y: coordinate, width: fc.constant(16), height: fc.constant(16) });
  const four = fc.oneof(
    dot.map((one) => Array(4).fill(one)),
    fc.array(dot, { minLength: 4, maxLength: 4 }),
  );
  fc.assert(
    fc.property(four, (dots) => {
      const taken = [...dots];
      for (const spot of dots) {
        const label = placeLabel({ ...spot, ...SIZE }, taken, SIDE);
        expect(taken.filter((other) => overlap(label, other))).toEqual([]);
        expect(Math.abs(label.x - SIDE / 2)).toBeLessThanOrEqual((SIDE - SIZE.width) / 2);
        expect(Math.abs(label.y - SIDE / 2)).toBeLessThanOrEqual((SIDE - SIZE.height) / 2);
        taken.push(label);
      }
    }),
  );
});
