const { Vector3 } = require('three');
const { InputSum } = require('../../src/core/input-sum');
const { Pinch } = require('../../src/input/pinch');
const { StickReader } = require('../../src/input/stick');

function reader(deadZone = 0.15) {
  const made = Object.assign(new StickReader(), { deadZone });
  made.push = (right, forward = 0) => {
    Object.assign(made.analogue, { right, forward });
    return { ...made.read() };
  };
  return made;
}

test('the dead zone is radial and rescaled', () => {
  const { push } = reader();
  expect(push(0.1, 0.1)).toMatchObject({ right: 0, forward: 0 });
  expect(push(0.575).right).toBeCloseTo(0.5);
  expect(push(1, 1)).toMatchObject({ right: expect.closeTo(Math.SQRT1_2), forward: expect.closeTo(Math.SQRT1_2) });
});

test.each([
  [
    [0.8, 0.12, 0.8],
    [1, 0, 1],
  ],
  [
    [0.8, 0.3, 0.8],
    [1, 0, 0],
  ],
  [
    [0.8, -0.8, -0.9, 0.6],
    [1, -1, 0, 1],
  ],
  [
    [0.5, 0.51],
    [0, 1],
  ],
])('x = %j flicks %j', (values, flicks) => {
  const { push } = reader();
  expect(values.map((value) => push(value).flickRight)).toEqual(flicks);
});

test('a stick that is pushed at a mode change waits for the centre, and one at rest does not', () => {
  const stick = reader();
  stick.push(0, 1);
  stick.awaitCentre();
  expect([stick.push(0, 1).forward, stick.push(1, 0).flickRight, stick.push(0, 0).forward]).toEqual([0, 0, 0]);
  stick.awaitCentre();
  expect(stick.push(0, 1)).toMatchObject({ forward: 1, flickForward: 1 });
});

test('sources add up, and nonsense counts as nothing', () => {
  const sum = new InputSum();
  sum.set('__proto__', 5, NaN);
  sum.set('b', -0.25, undefined);
  sum.set('idle', 0, 0);
  expect(sum).toMatchObject({ forward: 0.75, right: 0 });
  sum.set('__proto__', 0, 0);
  expect(sum.forward).toBe(-0.25);
});

describe('a pinch', () => {
  const at = (x, z) => new Vector3(x, 1, z);

  test('is a stick with 10 cm of travel, in the frame that the head faced', () => {
    const pinch = new Pinch();
    pinch.update(true, at(0, 0), Math.PI / 2, 0.01);
    pinch.update(true, at(-0.05, -0.03), 0, 0.01);
    expect(pinch).toMatchObject({ forward: expect.closeTo(0.5), right: expect.closeTo(0.3) });
    pinch.update(true, at(-3, 0), 0, 0.01);
    expect(pinch.forward).toBeCloseTo(1);
  });

  test.each([
    ['loses tracking', (pinch) => pinch.update(true, null, 0, 0.01)],
    ['grabs', (pinch) => pinch.claim()],
  ])('that %s is no stick until it is made again', (_, spoil) => {
    const pinch = new Pinch();
    pinch.update(true, at(0, 0), 0, 0.01);
    spoil(pinch);
    pinch.update(true, at(0, -0.1), 0, 0.01);
    expect(pinch).toMatchObject({ forward: 0, isStick: false });
  });

  test.each([
    [0.3, 0, true],
    [0.5, 0, false],
    [0.3, 0.08, false],
  ])('again after %d s, with a drag of %d m between, is the button: %s', (gap, drag, isDoubled) => {
    const pinch = new Pinch();
    pinch.update(true, at(0, 0), 0, 0.01);
    pinch.update(true, at(drag, 0), 0, 0.01);
    pinch.update(false, null, 0, gap);
    pinch.update(true, at(0, 0), 0, 0.01);
    expect(pinch.isDoubled).toBe(isDoubled);
  });
});
