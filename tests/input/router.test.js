const fc = require('fast-check');
const { Matrix4 } = require('three');
const { hearRegisteredSources, registerInputSource } = require('../../src/input/registered-sources');
const { InputRouter } = require('../../src/input/router');
const { makeScene, watchWarnings } = require('../support/scene');

const takeWarnings = watchWarnings();
const axis = fc.double({ min: -1, max: 1, noNaN: true });

function routerOf(...sources) {
  const scope = makeScene().entity();
  const router = new InputRouter();
  for (const source of sources) router.add(scope, source);
  return { router, scope };
}

/** What one frame does, in order. */
function play(router, seconds = 0.1) {
  const log = [];
  const useStick = (share) => log.push({ ...router.readStick(), seconds: share });
  router.poll(seconds);
  router.play({ nextMode: () => log.push('mode'), useStick }, seconds);
  return log;
}

test('exact sources are summed and clamped, whichever device each is', () => {
  fc.assert(
    fc.property(fc.array(axis, { maxLength: 5 }), (pushes) => {
      const { router } = routerOf(...pushes.map((forward) => ({ forward })));
      const sum = pushes.reduce((total, push) => total + push, 0);
      expect(router.readStick().forward).toBeCloseTo(Math.max(-1, Math.min(sum, 1)), 12);
    }),
  );
});

test('of the analogue sticks, the newest that is pushed counts, and only they have a dead zone', () => {
  const [older, newer] = [0.6, 0].map((forward) => ({ isAnalogue: true, forward }));
  const { router } = routerOf(older, newer, { right: 0.1 });
  router.reader.deadZone = 0.2;
  expect(router.readStick()).toMatchObject({ forward: expect.closeTo(0.5), right: 0.1 });
  newer.forward = -1;
  expect(router.readStick().forward).toBe(-1);
});

test('each press of the mode button is acted on once', () => {
  const [one, other] = [{ modePresses: 2 }, { modePresses: 1 }];
  const { router } = routerOf(one, other);
  expect(play(router).filter((step) => step === 'mode')).toHaveLength(3);
  expect(play(router)).not.toContain('mode');
});

test('taps and presses between two frames are played in order, and share the frame', () => {
  const keys = { forward: 0, right: 0, modePresses: 0 };
  const { router } = routerOf(keys);
  const tap = (stick) => router.between.pressKey(keys, { forward: 0, right: 0 }, { forward: 0, right: 0, ...stick });
  tap({ forward: 1 });
  keys.modePresses++;
  tap({ right: 1 });
  tap({ right: 1 });
  const [first, mode, ...rest] = play(router, 0.3);
  expect([first.flickForward, mode, ...rest.map(({ flickRight }) => flickRight)]).toEqual([1, 'mode', 1, 1]);
  for (const { seconds } of [first, ...rest]) expect(seconds).toBeCloseTo(0.1);
});

test('the newest source with a ray points, and any source sounds the horn', () => {
  const at = (x) => ({ ray: new Matrix4().setPosition(x, 0, 0) });
  const sources = [at(1), at(2), { ray: null, horn: true }];
  const { router, scope } = routerOf(...sources);
  const ray = new Matrix4();
  expect([router.readRay(ray), ray.elements[12], router.horn]).toEqual([sources[1], 2, true]);
  scope.close();
  expect([router.readRay(ray), router.horn]).toEqual([undefined, false]);
});

describe("an author's source", () => {
  function hear(isHeard = () => true, scope = makeScene().entity()) {
    const router = new InputRouter();
    hearRegisteredSources(scope, isHeard, (own, source) => router.add(own, source));
    return router;
  }

  test('is heard from when it is registered until that is undone, before or after the router starts', () => {
    const before = hear();
    const remove = registerInputSource({ forward: 0.5 });
    const after = hear();
    expect([before, after].map((router) => play(router)[0].forward)).toEqual([0.5, 0.5]);
    remove();
    expect([before, after].map((router) => play(router)[0].forward)).toEqual([0, 0]);
  });

  test('is polled once a frame however many listen, and not at all while nobody does', () => {
    const scene = makeScene();
    let isHeard = true;
    const poll = jest.fn();
    const remove = registerInputSource({ poll, forward: 1 });
    const routers = [1, 2].map(() => hear(() => isHeard, scene.entity()));
    expect(routers.map((router) => play(router)[0].forward)).toEqual([1, 1]);
    scene.run(1 / 60);
    isHeard = false;
    expect(routers.map((router) => play(router)[0].forward)).toEqual([0, 0]);
    expect(poll).toHaveBeenCalledTimes(1);
    remove();
  });

  test('gives a usable stick whatever its fields hold', () => {
    const anything = fc.oneof(fc.double(), fc.string(), fc.constantFrom(null, undefined, true, {}, []));
    fc.assert(
      fc.property(anything, anything, anything, (forward, modePresses, ray) => {
        const remove = registerInputSource({ forward, modePresses, ray });
        const router = hear();
        const log = play(router);
        remove();
        expect(Math.abs(log.at(-1).forward)).toBeLessThanOrEqual(1);
        expect(log.length).toBeLessThan(10);
      }),
    );
  });

  test('that throws, or is no object, gets one warning and is at rest', () => {
    const poll = () => JSON.parse('{');
    const remove = registerInputSource({ forward: 1, poll });
    const router = hear();
    expect([play(router)[0].forward, play(router)[0].forward]).toEqual([0, 0]);
    remove();
    registerInputSource('pedal')();
    expect(takeWarnings()).toEqual([expect.stringMatching(/source threw Syntax/), expect.stringMatching(/an object/)]);
  });
});
