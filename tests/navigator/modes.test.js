const fc = require('fast-check');
const { applyChoices } = require('../../src/navigator/choices');
const { helm } = require('../../src/navigator/modes/helm');
const { locomotion } = require('../../src/navigator/modes/locomotion');
const { ModeCycle } = require('../../src/navigator/modes/mode-cycle');
const { registerMode } = require('../../src/navigator/modes/registry');
const { rotation } = require('../../src/navigator/modes/rotation');
const { teleportation } = require('../../src/navigator/modes/teleportation');
const { watchWarnings } = require('../support/scene');

const takeWarnings = watchWarnings();
const stick = (pushed) => ({ forward: 0, right: 0, flickForward: 0, flickRight: 0, ...pushed });
const axis = fc.double({ min: -1, max: 1, noNaN: true });

for (const [name, mode] of Object.entries({ locomotion, rotation, teleportation, helm })) registerMode(name, mode);
registerMode('menu', { label: 'Menu', isMenu: true });

function cycleOf(names, navigator = {}) {
  const log = [];
  const cycle = new ModeCycle(navigator, stick(), {
    changed: (mode, previous) => log.push(`${previous} > ${mode}`),
    failed: (mode, hook) => log.push(`${mode}.${hook} failed`),
  });
  cycle.names = names;
  cycle.check();
  return { cycle, log };
}

test('walking is never faster than movementSpeed, and goes the way that the stick points', () => {
  fc.assert(
    fc.property(axis, axis, (forward, right) => {
      let walked = [0, 0];
      const navigator = { options: { movementSpeed: 3 }, walk: (...way) => (walked = way) };
      locomotion.tick(navigator, stick({ forward, right }), 0.5);
      expect(Math.hypot(...walked)).toBeCloseTo(1.5 * Math.min(Math.hypot(forward, right), 1), 9);
      expect(walked[0] * right).toBeCloseTo(walked[1] * forward, 9);
    }),
  );
});

test.each([
  ['snap', { right: 1 }, 0],
  ['snap', { right: -0.6, flickRight: -1 }, -30],
  ['smooth', { right: 0.5, flickRight: 1 }, 4.5],
])('a %s turn with the stick at %j is %d degrees', (turnStyle, pushed, degrees) => {
  const turn = jest.fn();
  rotation.tick({ options: { turnStyle, snapRotationAngle: 30, smoothTurnSpeed: 90 }, turn }, stick(pushed), 0.1);
  expect(turn.mock.calls).toEqual([[degrees]]);
});

describe('teleporting', () => {
  function aiming() {
    const navigator = { pointer: null, aim: jest.fn(), teleportToTarget: jest.fn(() => true) };
    teleportation.enter(navigator);
    const push = (pushed, seconds = 0.1) => {
      teleportation.tick(navigator, stick(pushed), seconds);
      return navigator.aim.mock.lastCall;
    };
    return { navigator, push };
  }

  test('steps through the reaches and round again, swings only so far, and straightens after a jump', () => {
    const { push } = aiming();
    expect([1, 2, 3, 4].map(() => push({ flickForward: -1 })[1])).toEqual([0.6, 0.35, 0.18, 1]);
    expect(push({ right: 1 }, 10)[0]).toBe(45);
    expect(push({ right: -0.5, forward: 0.6, flickForward: 1 })[0]).toBe(45);
    expect(push({})[0]).toBe(0);
  });

  test('does not jump on the push with which another device takes over', () => {
    const { navigator, push } = aiming();
    navigator.pointer = 'left controller';
    push({ forward: 1, flickForward: 1 });
    expect(navigator.teleportToTarget).not.toHaveBeenCalled();
    push({});
    push({ forward: 1, flickForward: 1 });
    expect(navigator.teleportToTarget).toHaveBeenCalledTimes(1);
  });
});

test('the helm is in the cycle only aboard, and hands over to the first mode when the visitor leaves', () => {
  const navigator = { helm: null };
  const { cycle, log } = cycleOf(['locomotion', 'helm', 'menu'], navigator);
  expect([cycle.after('locomotion'), cycle.find('steers'), cycle.find('isMenu')]).toEqual(['menu', undefined, 'menu']);
  navigator.helm = { steerFrom: jest.fn() };
  cycle.switchTo(cycle.find('steers'));
  cycle.tick();
  expect(navigator.helm.steerFrom).toHaveBeenCalledWith(navigator, cycle.stick);
  navigator.helm = null;
  cycle.check();
  expect(log).toEqual(['null > locomotion', 'locomotion > helm', 'helm > locomotion']);
});

test('a mode that throws is reported, and one that is removed gets its exit and frees its name', () => {
  const exit = jest.fn();
  const remove = registerMode('Fly', { label: 'Fly', tick: () => JSON.parse('{'), exit });
  const { cycle, log } = cycleOf(['fly', 'rotation']);
  cycle.tick();
  // The second is refused, so undoing it must leave the first alone.
  registerMode('fly', { label: 'Another' })();
  expect([cycle.isAvailable('fly'), takeWarnings()]).toEqual([true, [expect.stringMatching(/name is taken/)]]);
  remove();
  cycle.check();
  expect(log).toEqual(['null > fly', 'fly.tick failed', 'fly > rotation']);
  expect(exit).toHaveBeenCalledTimes(1);
  registerMode('fly', { label: 'Fly' })();
});

test('whatever a visitor switches off, they keep the menu and a way to get about', () => {
  const all = ['locomotion', 'rotation', 'teleportation', 'helm', 'menu'];
  fc.assert(
    fc.property(fc.subarray(all), fc.subarray(all), (others, modesOff) => {
      const markup = { modes: [...new Set(['teleportation', ...others])] };
      const { modes } = applyChoices(markup, false, { modeName: 'menu', choices: { modesOff } });
      expect(modes).toContain('menu');
      expect(modes.filter((name) => !['helm', 'menu'].includes(name))).not.toEqual([]);
    }),
  );
});
