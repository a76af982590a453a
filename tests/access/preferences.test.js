const fc = require('fast-check');
const { ACCESS_DEFAULTS, accessReaders } = require('../../src/access/choices');
const { canBeChosen, Keymap } = require('../../src/access/preferences/keymap');
const { lifelineOf, mayLockOut } = require('../../src/access/preferences/lockout');
const { readSpot, writeSpot } = require('../../src/access/preferences/spot');

describe('keys', () => {
  const GIVEN = { forward: ['KeyW', 'ArrowUp'], back: ['KeyS', 'ArrowDown'], mode: ['Space'], horn: ['KeyH'] };
  const actions = Object.keys(GIVEN);
  const keysWith = (choices) => actions.map((action) => new Keymap(choices).keysFor(action, GIVEN[action]));

  test('an action that loses its last key gets the old keys of the one that took it', () => {
    expect(new Keymap({}).assign(GIVEN, 'horn', 'Space')).toEqual({ hornKeys: ['Space'], modeKeys: ['KeyH'] });
    expect(new Keymap({}).assign(GIVEN, 'horn', 'KeyW')).toEqual({ hornKeys: ['KeyW'], forwardKeys: ['ArrowUp'] });
  });

  test('after any changes, no key has two jobs and every action has a key', () => {
    const step = fc.tuple(fc.constantFrom(...actions), fc.constantFrom(...Object.values(GIVEN).flat(), 'KeyI', 'KeyK'));
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let choices = {};
        for (const [action, code] of steps) {
          choices = { ...choices, ...new Keymap(choices).assign(GIVEN, action, code) };
          const keys = keysWith(choices);
          expect(keys[actions.indexOf(action)]).toEqual([code]);
          expect(new Set(keys.flat()).size).toBe(keys.flat().length);
          expect(keys.every((codes) => codes.length)).toBe(true);
        }
      }),
    );
  });

  test("a key from another page is taken from this page's job for it, and what has no keys gets none", () => {
    const keymap = new Keymap({ mapKeys: ['KeyW'], modeKeys: ['KeyM'] });
    expect([keymap.keysFor('forward', GIVEN.forward), keymap.keysFor('mode', [])]).toEqual([['ArrowUp'], []]);
  });

  test('only a key that can be saved can be chosen, and none that the settings need', () => {
    expect(['KeyI', 'Numpad8', 'Escape', 'Tab', 'MetaLeft', ''].filter(canBeChosen)).toEqual(['KeyI', 'Numpad8']);
    expect(accessReaders.forwardKeys([])).toEqual([]);
  });
});

test.each([
  [{}, { inputStyle: 'switch' }, false],
  [{ inputStyle: 'taps' }, { inputStyle: 'head' }, false],
  [{ inputStyle: 'head' }, { inputStyle: 'switch' }, true],
  [{ inputStyle: 'head' }, { scanSeconds: 0.5 }, false],
  [{ inputStyle: 'switch' }, { inputStyle: 'taps' }, true],
  [{ inputStyle: 'switch' }, { scanSeconds: 0.5 }, true],
  [{ inputStyle: 'switch', scanSeconds: 3 }, { scanSeconds: 2 }, false],
  [{ inputStyle: 'switch' }, { scanStyle: 'step' }, true],
  [{ inputStyle: 'switch' }, { modeKeys: ['KeyM'] }, true],
])('from %j, whether %j may lock a visitor out is %s', (from, change, expected) => {
  const now = { ...ACCESS_DEFAULTS, ...from };
  expect(mayLockOut(now, { ...now, ...change })).toBe(expected);
});

test('restoring defaults keeps a switch with its timing and its key, and guidance', () => {
  const kept = { inputStyle: 'switch', scanSeconds: 3, modeKeys: ['KeyM'], guidance: 'voice' };
  const choices = { ...kept, textScale: 2, dwellSeconds: 2 };
  expect(lifelineOf(choices, { ...ACCESS_DEFAULTS, ...choices })).toEqual(kept);
  expect(lifelineOf({ inputStyle: 'taps' }, { ...ACCESS_DEFAULTS, inputStyle: 'taps' })).toEqual({});
});

test('a safe place is read only whole, and only on its own page', () => {
  const spot = { x: 1.5, y: 0, z: -20, heading: 90 };
  const texts = [writeSpot(spot, '/a.html'), writeSpot(spot, '/b.html'), '1 2 x 4 /a.html', '1e99 0 0 0 /a.html', ''];
  expect(texts.map((text) => readSpot(text, '/a.html'))).toEqual([spot, undefined, undefined, undefined, undefined]);
});
