const fc = require('fast-check');
const { Board } = require('../../src/access/board/board');
const { Entrance, knocksFor } = require('../../src/access/switch/entrance');
const { Scanner } = require('../../src/access/switch/scanner');

const KNOCKS = 8;

function scan(more, fps = 100) {
  const taken = [];
  const board = new Board(() => ['A', 'B', 'C'].map((label) => ({ label, act: () => taken.push(label) })));
  const owner = { scanSeconds: 1, isStepped: false, isMoving: false, take: (index) => board.take(index), ...more };
  const scanner = new Scanner(board, owner);
  const after = (seconds) => {
    for (let frame = 0; frame < Math.round(seconds * fps); frame++) scanner.update(1 / fps);
    return board.current?.label ?? null;
  };
  board.refresh();
  scanner.update(0);
  return { scanner, owner, taken, after };
}

test.each([10, 60, 144])('at %d frames a second, the first has longer, and the scan rests after two loops', (fps) => {
  const { scanner, taken, after } = scan({}, fps);
  expect([1.5, 0.5, 1, 1, 1, 1, 0.5, 0.5, 60].map(after)).toEqual(['A', 'B', 'C', 'A', 'B', 'C', 'C', null, null]);
  scanner.press();
  expect([taken, after(0)]).toEqual([[], 'A']);
});

test.each([
  [0.1, 'A'],
  [1.9, 'A'],
  [2.0, 'B'],
  [3.9, 'C'],
])('a press after %d s takes %s, since one that is just too late is forgiven', (seconds, label) => {
  const { scanner, taken, after } = scan();
  after(seconds);
  scanner.press();
  expect(taken).toEqual([label]);
});

test('a press that was meant to stop what has just ended does not start it again', () => {
  const { scanner, owner, taken, after } = scan({ isMoving: true });
  after(3);
  owner.isMoving = false;
  expect(after(0.65)).toBe(null);
  scanner.press();
  expect([taken, after(0.4)]).toEqual([[], 'A']);
});

test('a stepped scan waits for ever, and has no lateness', () => {
  const { scanner, taken, after } = scan({ isStepped: true });
  expect(after(60)).toBe('A');
  scanner.step();
  scanner.press();
  expect(taken).toEqual(['B']);
});

function entrance() {
  const cues = [];
  const made = new Entrance((cue) => cues.push(cue));
  let now = 0;
  const wait = (seconds) => {
    for (const end = now + seconds; now < end; now += 0.02) made.update(0.02);
  };
  const press = (name = 'Space') => made.press(name, now, knocksFor(4, false, false));
  return { made, cues, wait, press };
}

test('whoever does as they are told gets in, even if they are slow or press once too often', () => {
  const seconds = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(seconds(0.2, 9), seconds(0.2, 3.3), fc.boolean(), (gap, reaction, overruns) => {
      const { cues, wait, press } = entrance();
      for (let count = 0; count < KNOCKS; count++) [wait(gap), press()];
      if (overruns) [wait(1), press()];
      for (let count = 0; count < 2; count++) {
        while (cues.at(-1) !== 'now') wait(0.02);
        wait(reaction);
        press();
      }
      expect(cues).toEqual(['invite', 'invite', 'wait', 'now', 'again', 'now', 'accepted']);
    }),
  );
});

test('a round of the modes brings no invitation, nor do two for someone who has more than a switch', () => {
  for (let modes = 0; modes < 15; modes++) {
    for (const hasMore of [false, true]) {
      const { needed, invitedAt } = knocksFor(modes, hasMore, false);
      expect(invitedAt).toBeGreaterThan(modes * (hasMore ? 2 : 1));
      expect(needed).toBeGreaterThan(invitedAt + 1);
    }
  }
});

test('the scan does not rest while a choice is awaited', () => {
  expect(scan({ isAwaited: true }).after(60)).not.toBe(null);
  expect(scan().after(60)).toBe(null);
});

test('no even rhythm gets in', () => {
  for (let gap = 0.1; gap < 15; gap += 0.1) {
    const { cues, wait, press } = entrance();
    for (let count = 0; count < 30; count++) [wait(gap), press()];
    expect(cues).not.toContain('accepted');
  }
});

test('the offer times out, and a second switch or a stick starts the count again', () => {
  const { made, cues, wait, press } = entrance();
  for (let count = 0; count < 20; count++) press(count % 2 ? 'Space' : 'Enter');
  for (let count = 0; count < 20; count++) [press(), press(), made.interrupt()];
  expect(cues).not.toContain('wait');
  for (let count = 0; count < KNOCKS; count++) press();
  wait(7);
  expect([cues.at(-1), made.isOffering]).toEqual(['declined', false]);
});
