const fc = require('fast-check');
const { BoatControls, HORNS, isUnderCommand } = require('../../src/boat/controls/boat-controls');
const { Helm } = require('../../src/boat/controls/helm');
const { ThrottleStick } = require('../../src/boat/controls/throttle-stick');
const { PHASE } = require('../../src/core/clock');
const { Scope } = require('../../src/core/scope');
const { BOATS } = require('../../src/world/boats');
const { VISITORS } = require('../../src/world/visitors');
const { makeScene } = require('../support/scene');

/** A boat with a helm, which notes what it is told. */
function launch({ isLatched = false } = {}) {
  const scene = makeScene();
  const scope = scene.entity();
  const told = { throttle: 0, steer: 0, horn: [] };
  BOATS.take(scope, { setInput: (_source, throttle, steer) => Object.assign(told, { throttle, steer }) });
  HORNS.take(scope, { hold: (_holder, isHeld) => told.horn.push(isHeld) });
  const controls = scope.use(BoatControls, scope.el);
  const helm = (controls.helm = controls.add(scope, new Helm(scope.el, () => isLatched)));
  const addVisitor = (visitor) => (VISITORS.take(scene.entity(), visitor), visitor);
  return { scene, scope, controls, helm, told, addVisitor };
}

test('the helm is taken by a visitor who steers aboard, or by anyone in a scene with no visitor', () => {
  const { scope, helm, addVisitor } = launch();
  const state = () => [helm.isCrewed, helm.isTaken, isUnderCommand(scope.el)];
  expect(state()).toEqual([true, true, true]);
  const visitor = addVisitor({ boat: null, isSteering: false });
  expect(state()).toEqual([false, false, false]);
  visitor.boat = scope.el;
  expect(state()).toEqual([true, false, false]);
  visitor.isSteering = true;
  expect(state()).toEqual([true, true, true]);
});

test("a mode's stick reaches the boat before it moves in the same frame, and holds for that frame alone", () => {
  const { scene, scope, helm, told } = launch();
  const seenByBoat = [];
  scope.everyFrame(PHASE.boats, () => seenByBoat.push(told.throttle));
  const mode = scene.entity();
  mode.everyFrame(PHASE.input, () => helm.steer({ forward: 1, right: 0 }, true));
  scene.run(1 / 60);
  mode.close();
  scene.run(1 / 60);
  expect([seenByBoat, told.horn]).toEqual([
    [1, 0],
    [true, false],
  ]);
});

test('a stick that is pushed nearly sideways steers with no throttle, and keys are exact', () => {
  const { scene, scope, controls, told } = launch();
  const stick = { isAnalogue: true, forward: -0.2, right: 0.95 };
  controls.add(scope, new ThrottleStick(stick));
  scene.run(0.1);
  expect(told).toMatchObject({ throttle: 0, steer: expect.closeTo(0.95, 1) });
  Object.assign(stick, { forward: 0.1, right: 0 });
  controls.add(scope, { forward: 0.1 });
  scene.run(0.1);
  expect(told).toMatchObject({ throttle: 0.1, steer: 0 });
});

test('a latched throttle moves as far at any frame rate, for any device, and stays put', () => {
  fc.assert(
    fc.property(fc.integer({ min: 8, max: 72 }), fc.boolean(), (halfRate, isAnalogue) => {
      const { scene, scope, controls, told } = launch({ isLatched: true });
      const device = { isAnalogue, forward: 1 };
      controls.add(scope, new ThrottleStick(device));
      scene.run(0.5, 2 * halfRate);
      device.forward = 0;
      scene.run(1, 2 * halfRate);
      expect(told.throttle).toBeCloseTo(0.5, 9);
    }),
  );
});

test('a latched throttle catches at zero, and is cut when the visitor leaves the boat but not the helm', () => {
  const { scene, scope, controls, told, addVisitor } = launch({ isLatched: true });
  const visitor = addVisitor({ boat: scope.el, isSteering: true });
  const keys = controls.add(scope, { forward: 0 });
  const after = (forward, seconds) => ((keys.forward = forward), scene.run(seconds), told.throttle);
  expect([after(1, 2), after(-1, 3), after(0, 0.1), after(-1, 2)]).toEqual([1, 0, 0, -1]);
  visitor.isSteering = false;
  expect(after(0, 1)).toBe(-1);
  visitor.boat = null;
  expect(after(0, 0.1)).toBe(0);
});

test('a device that is removed lets go of the throttle and the horn at once, and the others keep theirs', () => {
  const { scene, scope, controls, told } = launch();
  const [keys, touch] = [new Scope(scope.el), new Scope(scope.el)];
  controls.add(keys, { forward: 0.5, horn: true });
  controls.add(touch, { forward: 0.25, horn: true });
  scene.run(0.1);
  keys.close();
  expect(told).toEqual({ throttle: 0.25, steer: 0, horn: [true] });
  touch.close();
  expect(told).toEqual({ throttle: 0, steer: 0, horn: [true, false] });
});
