const fc = require('fast-check');
const { Board, PAGE_SIZE } = require('../../src/access/board/board');
const { Coxswain } = require('../../src/access/board/coxswain');
const { Stride } = require('../../src/access/board/stride');
const { LazyAngle } = require('../../src/access/board/view/lazy-follow');
const { drive, Move, setHandling } = require('../../src/boat/drive');
const { BoatState, paceOf, steeringShare } = require('../../src/world/boat-state');
const { DEFAULTS } = require('../support/handling');

const labels = (board) => board.actions.map(({ label }) => label);
const take = (board, label) => board.take(labels(board).indexOf(label));

function boardOf(firstLevel) {
  const board = new Board(firstLevel);
  board.refresh();
  return board;
}

test('a group of any size has short pages, each with a way out, and every action on one of them', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), (count) => {
      const all = Array.from({ length: count }, (_, index) => ({ label: `${index}` }));
      const board = boardOf(() => [{ label: 'Group', actions: () => all }]);
      const seen = [];
      take(board, 'Group');
      do {
        expect(board.actions.length).toBeLessThanOrEqual(PAGE_SIZE);
        expect(labels(board).at(-1)).toBe('Go back');
        seen.push(...board.actions.filter((action) => all.includes(action)));
        take(board, 'Next page');
      } while (labels(board)[0] !== '0');
      expect(seen).toEqual(all);
      take(board, 'Go back');
      expect(labels(board)).toEqual(['Group']);
    }),
  );
});

test('the highlight stays with its action as others come and go, and a group that empties is left', () => {
  let things = [{ label: 'Bell' }];
  const board = boardOf(() => [things.length > 0 && { label: 'Use', actions: () => things }, { label: 'More' }]);
  take(board, 'Use');
  board.highlighted = 0;
  things = [{ label: 'Anchor' }, ...things];
  board.refresh();
  expect(board.current.label).toBe('Bell');
  things = [];
  board.refresh();
  expect([labels(board), board.highlighted]).toEqual([['More'], -1]);
});

function helm(handling, fps) {
  const state = new BoatState();
  const coxswain = new Coxswain();
  setHandling(state, { ...DEFAULTS, ...handling });
  const boat = {
    get pace() {
      return paceOf(state);
    },
    get steeringShare() {
      return steeringShare(state);
    },
    get turnRate() {
      return state.turnRate;
    },
    setInput: (_, throttle, steer) => Object.assign(state, { throttle, steer }),
  };
  coxswain.boat = boat;
  const sail = (seconds) => {
    for (let frame = 0; frame < seconds * fps; frame++) {
      coxswain.update(1 / fps);
      const { x, z, turn } = drive(state, 1 / fps, new Move());
      Object.assign(state, { x: state.x + x, z: state.z + z, yaw: state.yaw + turn });
    }
  };
  return { state, boat, coxswain, sail };
}

test('a boat turns by the angle that was asked, at rest, ahead and astern, however it handles', () => {
  const handlings = fc.record({
    turnSpeed: fc.integer({ min: 15, max: 120 }),
    turnAcceleration: fc.constantFrom(0.02, 0.1, 0.3, 1),
    turnDeceleration: fc.constantFrom(0.02, 0.05, 1),
  });
  const angles = fc.constantFrom(-90, -15, -5, 5, 15, 180);
  fc.assert(
    fc.property(
      handlings,
      angles,
      fc.constantFrom(-1, 0, 1),
      fc.constantFrom(15, 60, 144),
      (handling, angle, way, fps) => {
        const { state, coxswain, sail } = helm(handling, fps);
        if (way) coxswain.go(way);
        coxswain.turn(angle);
        sail(20);
        expect(Math.abs((-state.yaw * 180) / Math.PI - angle)).toBeLessThan(2);
        expect(Math.abs(state.steer)).toBe(0);
      },
    ),
  );
});

test.each([15, 60, 144])('at %d frames a second, Stop brings a boat to rest within 1.5 m, and lets go', (fps) => {
  const { state, coxswain, sail } = helm({}, fps);
  coxswain.go(1);
  sail(8);
  const { z } = state;
  coxswain.stop();
  sail(3);
  expect([state.velocity.ahead, state.throttle]).toEqual([0, 0]);
  expect(z - state.z).toBeGreaterThan(0.5);
  expect(z - state.z).toBeLessThan(1.5);
});

test('a boat that is blocked, or cannot turn, gives up', () => {
  const { boat, coxswain, sail } = helm({ turnSpeed: 0 }, 60);
  coxswain.turn(15);
  sail(2);
  expect(coxswain.isMoving).toBe(false);
  boat.isBlocked = true;
  coxswain.go(1);
  sail(2);
  expect(coxswain.isMoving).toBe(false);
});

test.each([10, 90])('at %d frames a second, a step and a smooth turn are exactly as long as asked', (fps) => {
  const done = { metres: 0, degrees: 0 };
  const stride = new Stride({
    options: { movementSpeed: 3, turnStyle: 'smooth', smoothTurnSpeed: 70 },
    walk: (forward) => !!(done.metres += forward),
    turn: (degrees) => (done.degrees += degrees),
  });
  stride.walk(1, 0, 0.5);
  stride.turn(-45);
  expect(done.degrees).toBe(0);
  for (let frame = 0; frame < fps; frame++) stride.update(1 / fps);
  expect(done).toEqual({ metres: expect.closeTo(0.5, 9), degrees: expect.closeTo(-45, 9) });
  expect(stride.isMoving).toBe(false);
});

test('a lazy angle waits for the head, and then takes the short way round', () => {
  const angle = Object.assign(new LazyAngle(0.5, 0.5), { value: 3 });
  const follow = (head) => Array.from({ length: 120 }, () => angle.follow(head, 1 / 60));
  follow(3.4);
  expect(angle.value).toBe(3);
  follow(4 - 2 * Math.PI);
  expect(angle.value).toBeCloseTo(4, 1);
});
