const { Object3D, Scene } = require('three');
const { Stance } = require('../../src/crew/stance');
const { Track } = require('../../src/crew/track');

function stance(time, x, more) {
  const made = Object.assign(new Stance(), { time }, more);
  made.position.x = x;
  return made;
}

/** Each stance arrives at its own time, or at the one that goes with it. Gives x in each frame. */
function play(arrivals, seconds, afterEach) {
  const track = new Track();
  return Array.from({ length: seconds * 60 }, (_, frame) => {
    while (arrivals[0] && (arrivals[0].at ?? arrivals[0].time) <= frame / 60) track.add(arrivals.shift());
    afterEach?.();
    return track.play(1 / 60, new Stance()).position.x;
  });
}

const fastest = (xs) => 60 * Math.max(...xs.slice(1).map((x, at) => Math.abs(x - xs[at])));
const walk = (from) => Array.from({ length: 20 }, (_, at) => stance(from + (at + 1) / 10, (at + 1) / 10));

test('a walk that begins after a long stand is played at its own pace', () => {
  const xs = play([stance(0, 0), ...walk(5)], 8);
  expect(fastest(xs)).toBeLessThan(1.1);
  expect(xs.at(-1)).toBe(2);
});

test('after a stall it catches up at twice the pace, and does not jump', () => {
  const late = walk(0).map((one) => Object.assign(one, { at: one.time > 0.5 ? Math.max(one.time, 1.5) : one.time }));
  const xs = play([stance(0, 0), ...late], 4);
  expect(fastest(xs)).toBeCloseTo(2, 6);
  expect(xs.at(-1)).toBe(2);
});

test('a step onto a moving deck is joined to it, and then stays on it', () => {
  const deck = new Object3D();
  new Scene().add(deck).updateMatrixWorld();
  deck.scale.setScalar(40);
  const xs = play([stance(0, 0), stance(0.1, 0.1, { space: deck })], 2, () => (deck.position.x += 1 / 60));
  expect(fastest(xs)).toBeLessThan(6);
  expect(xs.at(-1)).toBeCloseTo(deck.position.x + 0.1, 9);
});

test('a teleport has nothing in between', () => {
  expect(new Set(play([stance(0, 0), stance(0.1, 2, { isCut: true })], 1))).toEqual(new Set([0, 2]));
});
