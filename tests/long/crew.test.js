// Three pages, with 100 ms of delay and 30 ms of jitter in the relay. Set FIGURES=1 to print what is measured.
const { startRoom } = require('../browser/crew/room');
const scenes = require('../browser/crew/scenes');
const { open } = require('../browser/support/browser');

const { BOAT, DOCK, SEA, apart, board, boatPose, hardestJolt, longestStride, notice, setMode, visitor } = scenes;
const NAMES = ['Ada', 'Bo', 'Cy'];
const TOP_SPEED = 6;
const SPOTS = [
  [0, 0.2],
  [-0.4, 1.1],
  [0.4, 1.1],
];

jest.setTimeout(600_000);

let room;
beforeEach(async () => (room = await startRoom(open)));
afterEach(() => room.close());

function figure(what, value) {
  if (process.env.FIGURES) process.stderr.write(`${what}: ${value.toFixed(4)}\n`);
  return value;
}

/** Each page is of another age, and so has another clock. */
async function gather(markupFor, count = 3) {
  for (const [at, name] of NAMES.slice(0, count).entries()) await room.join(markupFor(name, at), { age: 1.7 * at });
  await room.wait(5);
  return [...room.pages];
}

/** All aboard, in open water, with Ada at the helm. */
async function setSail(scenery = '') {
  const pages = await gather((name) => SEA + DOCK + BOAT + scenery + visitor(name));
  for (const [at, page] of pages.entries()) await board(page, ...SPOTS[at]);
  await room.run(0.2);
  await setMode(pages[0], 'helm');
  await room.run(0.5);
  await pages[0].keyboard.down('w');
  await room.wait(4);
  expect(await pages[0].evaluate(() => component('boat-physics', '#boat').speed)).toBeGreaterThan(5.9);
  return pages;
}

const owners = async () => (await room.each(boatPose)).map(({ isMine }) => isMine);
const spread = (poses) => Math.max(...poses.map((pose) => apart(pose, poses[0])));

describe('one sea', () => {
  function heights() {
    return [0, 3.3, -17, 41, 250].map((at) => component('sea-surface', '#sea').heightAt(at, 7 - 1.3 * at));
  }
  const widestGap = (samples) =>
    Math.max(
      ...samples[0].flatMap((points, frame) =>
        points.map((_, at) => {
          const all = samples.map((page) => page[frame][at]);
          return Math.max(...all) - Math.min(...all);
        }),
      ),
    );
  const fastestRise = (frames) =>
    Math.max(...frames.slice(1).flatMap((points, frame) => points.map((y, at) => Math.abs(y - frames[frame][at]))));

  test('it agrees within 2 cm: after a late join, a change of weather, and a hidden tab', async () => {
    const [ada, bo] = await gather(() => SEA, 2);
    await bo.evaluate(() => $('#sea').setAttribute('sea-surface', { waveHeight: 0.5, waveHeading: 40 }));
    await room.wait(4);
    const cy = await room.join(SEA, { age: 23 });
    const joining = await room.run(7, heights);
    // The newcomer's sea fades into the room's, and moves no faster for that.
    expect(fastestRise(joining[2])).toBeLessThan(1.5 * fastestRise(joining[0]));
    expect(widestGap(joining.map((frames) => frames.slice(0, 10)))).toBeGreaterThan(0.2);
    expect(await cy.evaluate(() => $('#sea').getAttribute('sea-surface').waveHeight)).toBe(0.5);
    expect(figure('seas, late join (m)', widestGap(await room.run(3, heights)))).toBeLessThan(0.02);

    // It is the page that keeps the time that goes away.
    await room.hide(ada);
    await room.run(1);
    await cy.evaluate(() => $('#sea').setAttribute('sea-surface', { waveLength: 20, choppiness: 0.9 }));
    await room.wait(6);
    await room.hide(ada, false);
    expect(figure('seas, hidden tab (m)', widestGap(await room.run(2, heights)))).toBeLessThan(0.02);

    await room.leave(ada);
    expect(figure('seas, keeper gone (m)', widestGap(await room.run(4, heights)))).toBeLessThan(0.02);
  });

  test('a boat on a raised sea floats at one height on every page', async () => {
    const raised = SEA.replace('quality', 'position="0 2 0" quality');
    const [ada] = await gather(() => raised + BOAT);
    await ada.keyboard.down('w');
    await room.wait(5);
    const [own, ...others] = await room.run(1, boatPose);
    for (const poses of others) for (const [at, { y }] of poses.entries()) expect(y).toBeCloseTo(own[at].y, 1);
    expect(Math.abs(own[0].y - 2)).toBeLessThan(0.5);
  });
});

describe('passengers', () => {
  /** Where the visitor stands, and where the others are shown, in the boat's space. */
  function onDeck() {
    const inBoat = (point) => ({ ...$('#boat').object3D.worldToLocal(point.clone()) });
    $('#boat').object3D.updateWorldMatrix(true, false);
    const { others, data } = component('shared-visitor');
    return {
      name: data.name,
      own: inBoat(component('one-handed-navigator').body.walker.body.foot),
      seen: Object.fromEntries(others.map(({ name, avatar }) => [name, inBoat(avatar.object3D.position)])),
      speed: component('boat-physics', '#boat').speed,
      turnRate: component('boat-physics', '#boat').turnRate,
    };
  }

  test('at full speed in a turn, each is seen within 5 cm of where they stand', async () => {
    const [ada] = await setSail();
    await ada.keyboard.down('d');
    await room.run(1);
    const samples = await room.run(3, onDeck);
    const errors = samples.flatMap((frames) =>
      frames.flatMap(({ seen }, frame) =>
        Object.entries(seen).map(([name, { x, y, z }]) => {
          const { own } = samples[NAMES.indexOf(name)][frame];
          return Math.hypot(x - own.x, y - own.y, z - own.z);
        }),
      ),
    );
    expect(errors).toHaveLength(3 * 2 * 90);
    for (const [{ speed, turnRate }] of samples) expect([speed > 5.8, turnRate > 40]).toEqual([true, true]);
    expect(figure('passengers (m)', Math.max(...errors))).toBeLessThan(0.05);
    expect(figure('boats apart in a turn (m)', spread(await room.each(boatPose)))).toBeLessThan(0.7);
  });

  test('walking aboard is seen as a walk, and a teleport ashore as a jump with no slide', async () => {
    const [, bo] = await gather((name, at) => SEA + DOCK + BOAT + visitor(name, `0 0.55 ${[2, -3.5][at]}`), 2);
    const seen = () => ({ ...component('shared-visitor').others[0].avatar.object3D.position });
    await bo.keyboard.down('d');
    const [walk, own] = await room.run(2, () => {
      const [other] = component('shared-visitor').others;
      return other.name === 'Bo' ? { ...other.avatar.object3D.position } : head();
    });
    await bo.keyboard.up('d');
    await room.run(1);
    expect(await bo.evaluate(() => component('one-handed-navigator').surface.id)).toBe('boat');
    expect(walk.at(-1).x).toBeGreaterThan(2);
    expect(longestStride(walk)).toBeLessThan(1.3 * longestStride(own));

    await bo.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0.55, z: -2 }));
    const [jump] = await room.run(1, seen);
    expect(jump.filter(({ x }) => x > 0.05 && x < 2)).toEqual([]);
    expect(jump.at(-1)).toEqual({ x: expect.closeTo(0, 2), y: expect.closeTo(0.55, 2), z: expect.closeTo(-2, 2) });
  });

  test('packets that are 2 s late, and hide a turn, do not jolt someone aboard', async () => {
    const [ada, bo] = await setSail();
    const view = () => head();
    const [, before] = await room.run(0.2, view);
    bo.isStalled = true;
    await ada.keyboard.down('d');
    const [, during] = await room.run(2, view);
    bo.isStalled = false;
    await ada.keyboard.up('d');
    const [, after] = await room.run(6, view);
    // The boat's own start, at full throttle, is 7.2 m/s², and its turn 4.7.
    expect(figure('jolt (m/s²)', hardestJolt([...before, ...during, ...after], room.fps))).toBeLessThan(20);
    expect(await owners()).toEqual([true, false, false]);
    expect(spread(await room.each(boatPose))).toBeLessThan(0.7);
  });
});

describe('one boat', () => {
  /** An ordinary frame is one at top speed. Speeds are sent to a millimetre a second. */
  function expectNoJump(what, samples) {
    const ordinary = TOP_SPEED / room.fps;
    expect(figure(`${what}, share of a frame`, Math.max(...samples.map(longestStride)) / ordinary)).toBeLessThan(1.001);
    expect(figure(`${what}, m/s²`, Math.max(...samples.map((poses) => hardestJolt(poses, room.fps))))).toBeLessThan(12);
  }
  const joined = (...runs) => runs[0].map((_, at) => runs.flatMap((run) => run[at]));

  test('the helm is refused while it is taken, and changes hands at full speed with no jump', async () => {
    const [ada, bo] = await setSail();
    await setMode(bo, 'helm');
    await room.run(0.2);
    await bo.keyboard.down('s');
    await room.run(1);
    expect((await room.each(boatPose)).map(({ isTaken }) => isTaken)).toEqual([false, true, true]);
    expect(await ada.evaluate(() => component('boat-physics', '#boat').speed)).toBeGreaterThan(5.9);
    expect(await bo.evaluate(notice)).toContain('Ada has the helm');
    expect(await bo.evaluate(() => document.querySelectorAll('.crew-avatar.at-helm').length)).toBe(1);

    await bo.keyboard.up('s');
    await bo.keyboard.down('w');
    const before = await room.run(0.2, boatPose);
    await setMode(ada, 'rotation');
    await ada.keyboard.up('w');
    expectNoJump('handover', joined(before, await room.run(3, boatPose)));
    expect(await owners()).toEqual([false, true, false]);
    expect(await bo.evaluate(notice)).toContain('You have the helm');
    expect(await ada.evaluate(() => component('boat-physics', '#boat').speed)).toBeGreaterThan(5.5);
  });

  test('two who reach for the helm in the same frame end with one owner', async () => {
    const [ada, bo, cy] = await setSail();
    await setMode(ada, 'rotation');
    await ada.keyboard.up('w');
    const before = await room.run(0.3, boatPose);
    for (const page of [bo, cy]) await setMode(page, 'helm');
    const race = await room.run(0.1, boatPose);
    expect(await owners()).toEqual([true, true, true]);
    await bo.keyboard.down('w');
    await cy.keyboard.down('w');
    const after = await room.run(3, boatPose);
    expectNoJump('race', joined(before, race, after));
    const settled = after.map((poses) => new Set(poses.slice(10).map(({ isMine }) => isMine)));
    expect(settled.map(({ size }) => size)).toEqual([1, 1, 1]);
    expect((await owners()).slice(1).sort()).toEqual([false, true]);
    expect(spread(await room.each(boatPose))).toBeLessThan(0.7);
  });

  test.each([
    ['leaves', (page) => room.leave(page)],
    ['hides the tab', (page) => room.hide(page)],
    ['freezes', (page) => (page.isHidden = true)],
  ])('when the owner %s at full speed, one page takes over and the boat coasts to rest', async (how, go) => {
    const [ada] = await setSail();
    room.fps = 15;
    const before = (await room.run(0.2, boatPose)).slice(1);
    await go(ada);
    const after = (await room.run(11, boatPose)).slice(-2);
    expectNoJump(`owner ${how}`, joined(before, after));
    const last = after.map((poses) => poses.at(-1));
    expect(last.map(({ isMine, isTaken }) => [isMine, isTaken])).toEqual([
      [true, false],
      [false, false],
    ]);
    expect(spread(last)).toBeLessThan(0.02);
    expect(apart(last[0], after[0].at(-2))).toBe(0);
    expect(apart(last[0], before[0].at(-1))).toBeLessThan(18);
  });

  test('with no navigator, the keys take the helm and give it up', async () => {
    const [ada, bo] = await gather(() => SEA + BOAT);
    await bo.keyboard.down('w');
    await room.run(1);
    await ada.keyboard.down('s');
    await room.run(1);
    expect(await owners()).toEqual([false, true, false]);
    expect(await ada.evaluate(notice)).toContain('Someone has the helm');
    await bo.keyboard.up('w');
    await room.wait(5);
    expect(await owners()).toEqual([true, false, false]);
    expect(await bo.evaluate(() => component('boat-physics', '#boat').speed)).toBeLessThan(-2);
  });

  test('a boat that hits a wall goes into it on no page', async () => {
    const wall = '<a-box solid-surface position="0 0 -30.5" width="40" height="4"></a-box>';
    const [ada] = await gather(() => SEA + BOAT + wall);
    await ada.keyboard.down('w');
    const samples = await room.run(7, boatPose);
    const [own, ...others] = samples.map((poses) => Math.min(...poses.map(({ z }) => z)));
    expect(own).toBeLessThan(-27);
    for (const furthest of others) expect(furthest).toBeCloseTo(own, 1);
  });

  test('a current carries it on every page, and through a change of owner', async () => {
    const [ada] = await gather(() => SEA.replace('quality', 'current="1.5" current-heading="90" quality') + BOAT);
    await room.wait(3);
    await room.leave(ada);
    const samples = await room.run(3, boatPose);
    for (const poses of samples) expect((poses.at(-1).x - poses[0].x) / 3).toBeCloseTo(1.45, 0.7);
    expect(spread(await room.each(boatPose))).toBeLessThan(0.1);
    expect(await room.each(() => component('boat-physics', '#boat').speed)).toEqual([0, 0]);
  });
});

test('a ferry runs once, moors on every page, and goes on when its page leaves', async () => {
  const ferry = `<a-entity id="near" boat-berth></a-entity><a-entity id="far" boat-berth position="0 0 -22"></a-entity>
    <a-boat id="boat" shared-boat boat-pilot="route: #near, #far; loop: true; wait: 4"></a-boat>`;
  room.fps = 15;
  const [ada] = await gather(() => SEA + ferry);
  await room.wait(2);
  await room.each(() => record('boat-moor', 'boat-unmoor'));
  expect(await owners()).toEqual([true, false, false]);
  const [{ z }] = await room.each(boatPose);
  expect([z < -1, z > -18]).toEqual([true, true]);
  await room.leave(ada);
  const samples = await room.run(22, boatPose);
  const calls = [
    { type: 'boat-moor', on: 'boat', berth: 'far' },
    { type: 'boat-unmoor', on: 'boat', berth: 'far' },
  ];
  expect(await room.each(() => record.log.slice(0, 2))).toEqual([calls, calls]);
  expect(Math.max(...samples[0].map((pose, at) => apart(pose, samples[1][at])))).toBeLessThan(0.6);
  expect(await owners()).toEqual([true, false]);
});

test('any page stops and resumes a ferry, unless another has the helm', async () => {
  const ferry = `<a-entity id="near" boat-berth></a-entity><a-entity id="far" boat-berth position="0 0 -150"></a-entity>
    <a-boat id="boat" shared-boat keyboard-boat boat-pilot="route: #near, #far; loop: true"></a-boat>`;
  const [ada, bo] = await gather(() => SEA + ferry, 2);
  const order = (page, method) => page.evaluate((name) => component('boat-pilot', '#boat')[name](), method);
  const states = () =>
    room.each(() => [component('boat-pilot', '#boat').isOnRoute, component('boat-physics', '#boat').speed > 1]);
  const both = (state) => [state, state];
  expect(await states()).toEqual(both([true, true]));
  await order(bo, 'stopTravel');
  await room.wait(5);
  expect(await states()).toEqual(both([false, false]));
  await order(ada, 'resume');
  await room.wait(4);
  expect(await states()).toEqual(both([true, true]));

  await bo.keyboard.down('w');
  await room.wait(2);
  await order(ada, 'resume');
  await room.wait(0.1);
  expect(await states()).toEqual(both([false, true]));
  expect(await owners()).toEqual([false, true]);
  expect(ada.takeMessages()).toEqual([expect.stringContaining('stopTravel or resume was ignored')]);
});

test('a journey by boat takes a boat that another page has, and a friend along with it', async () => {
  const crossing = `${DOCK}${DOCK.replace('id="dock"', '').replace('0 0.05 0', '0 0.05 -45')}
    <a-entity boat-berth position="2.55 0 -4"></a-entity><a-entity boat-berth position="2.55 0 -43"></a-entity>
    <a-entity id="goal" named-place position="0 0.55 -48"></a-entity>${BOAT.replace('shared-boat', 'shared-boat boat-pilot')}`;
  const [ada, bo] = await gather((name) => SEA + crossing + visitor(name), 2);
  await board(ada, 0.4, 1.3);
  await bo.evaluate(() => {
    record('navigator-arrive', 'navigator-no-route');
    component('one-handed-navigator').goTo($('#goal'));
  });
  for (let waited = 0; waited < 60 && !(await bo.evaluate(() => record.log.length)); waited += 2) await room.wait(2);
  expect(await bo.evaluate(() => record.log)).toEqual([{ type: 'navigator-arrive', on: 'me', place: 'goal' }]);
  expect(await owners()).toEqual([false, true]);
  expect(await ada.evaluate(() => head().z)).toBeLessThan(-40);
});

test('a moored boat is freed by the throttle of whoever takes it over', async () => {
  const [, bo] = await gather(() => `${SEA}${BOAT}<a-entity id="berth" boat-berth position="2.55 0 -4"></a-entity>`);
  const holders = () => room.each(() => component('boat-berth').boat?.id ?? null);
  expect(await holders()).toEqual(['boat', 'boat', 'boat']);
  await room.each(() => record('boat-moor', 'boat-unmoor'));
  await bo.keyboard.down('w');
  await room.wait(3);
  expect(await holders()).toEqual([null, null, null]);
  expect(await room.each(() => record.log.map(({ type }) => type))).toEqual(NAMES.map(() => ['boat-unmoor']));
});

describe('cargo', () => {
  const crate = (position) =>
    `<a-box position="${position}" width="0.4" height="0.4" depth="0.4" surface-rider usable-object="carry: true"></a-box>`;
  const inBoat = () => ({ ...$('#boat').object3D.worldToLocal(worldPosition('[surface-rider]')) });
  const use = (page) => page.evaluate(() => component('one-handed-navigator').use());
  const carriers = () => room.each(() => component('usable-object').isCarried);

  test('it is carried aboard, rides in its carrier’s arms and on deck, and is there for a newcomer', async () => {
    const scene = (name) => SEA + DOCK + BOAT + crate('0 0.8 1') + visitor(name);
    const [ada, bo] = await gather(scene, 2);
    expect(await use(bo)).toBe(true);
    await room.run(0.5);
    expect(await use(ada)).toBe(false);
    await board(ada, 0, 0.2);
    await board(bo, 0.3, 1.5);
    await room.run(0.2);
    await setMode(ada, 'helm');
    await room.run(0.2);
    await ada.keyboard.down('w');
    await room.wait(4);
    expect(spread(await room.each(inBoat))).toBeLessThan(0.05);
    expect(await use(bo)).toBe(true);
    await room.wait(2);
    await room.join(scene('Cy'));
    await room.wait(4);
    expect(await room.each(() => component('surface-rider').surface?.id)).toEqual(['boat', 'boat', 'boat']);
    expect(spread(await room.each(inBoat))).toBeLessThan(0.06);
  });

  test('afloat in a current it stays together, also for a newcomer', async () => {
    const scene = SEA.replace('quality', 'current="1" quality') + DOCK + BOAT + crate('-6 0.5 0') + visitor('Ada');
    await gather(() => scene, 2);
    await room.wait(5);
    await room.join(scene);
    await room.wait(4);
    const samples = await room.run(3, () => ({ ...worldPosition('[surface-rider]') }));
    expect(samples[0][0].z).toBeLessThan(-8);
    expect(Math.max(...samples[0].map((_, at) => spread(samples.map((page) => page[at]))))).toBeLessThan(0.4);
    expect(Math.max(...samples.map(longestStride)) * room.fps).toBeLessThan(2.5);
    expect(await room.each(() => component('surface-rider').isFloating)).toEqual([true, true, true]);
  });

  test('of two who pick it up at once one keeps it, and it is dropped when they leave', async () => {
    const pages = await gather((name) => SEA + DOCK + BOAT + crate('0 0.8 1') + visitor(name));
    for (const page of pages.slice(1)) expect(await use(page)).toBe(true);
    await room.run(1.5);
    const held = await carriers();
    expect(held.filter(Boolean)).toHaveLength(1);
    await room.leave(pages[held.indexOf(true)]);
    await room.wait(3);
    expect(await room.each(() => component('surface-rider').surface?.id)).toEqual(['dock', 'dock']);
    expect(spread(await room.each(inBoat))).toBeLessThan(0.06);
  });
});

test('a page that drops is told, sails on, and rejoins the others where they are', async () => {
  const [ada, bo] = await setSail();
  await ada.keyboard.up('w');
  await bo.evaluate(() => {
    record('crew-status');
    const { io } = NAF.connection.adapter.socket;
    io.reconnection(false);
    io.engine.close();
  });
  await bo.until(() => !NAF.connection.adapter.socket.connected);
  await room.run(1);
  expect(await bo.evaluate(notice)).toContain('No connection to the others');
  expect(await room.each(() => component('shared-visitor').others.length)).toEqual([1, 0, 1]);
  await setMode(bo, 'helm');
  await room.run(0.2);
  await bo.keyboard.down('s');
  await room.wait(2);
  expect(await bo.evaluate(() => component('boat-physics', '#boat').speed)).toBeLessThan(-1);
  await bo.keyboard.up('s');

  await bo.evaluate(() => void NAF.connection.adapter.socket.connect());
  await room.admit(bo);
  const [own, back] = await room.run(7, boatPose);
  expect(await bo.evaluate(() => record.log.map(({ status }) => status))).toEqual(['lost', 'joining', 'joined']);
  expect(own.every(({ isMine }) => isMine)).toBe(true);
  expect(hardestJolt(back, room.fps)).toBeLessThan(12);
  expect(await owners()).toEqual([true, false, false]);
  expect(spread(await room.each(boatPose))).toBeLessThan(0.1);
  expect(await room.each(() => component('shared-visitor').others.length)).toEqual([2, 2, 2]);
});

describe('coming back to a room', () => {
  const crate = '<a-box position="0 0.8 1" scale="0.4 0.4 0.4" surface-rider usable-object="carry: true"></a-box>';
  const scene = (name) =>
    `${SEA + DOCK + BOAT + crate}<a-entity boat-berth position="2.55 0 -4"></a-entity>${visitor(name)}`;

  async function sailAway(page) {
    await board(page, 0, 0.2);
    await room.wait(0.2);
    await setMode(page, 'helm');
    await room.wait(0.2);
    await page.keyboard.down('w');
    await room.wait(4);
    await page.keyboard.up('w');
    await page.evaluate(() => component('boat-physics', '#boat').stop());
    await room.wait(1);
  }

  async function comeBack(page) {
    await page.evaluate(() => {
      record('boat-moor');
      NAF.connection.adapter.socket.connect();
    });
    await room.admit(page);
  }

  // A room that has emptied is as new as one on a relay that has restarted.
  test.each(['helm', 'rotation'])('in %s mode, a visitor keeps all that a fresh page has not touched', async (mode) => {
    const [ada] = await gather(scene, 1);
    await ada.evaluate(() => $('#sea').setAttribute('sea-surface', 'waveHeight', 0.7));
    const use = () => ada.evaluate(() => component('one-handed-navigator').use());
    expect(await use()).toBe(true);
    await ada.evaluate(() => component('one-handed-navigator').teleportTo({ x: 0, y: 0.55, z: 6 }));
    await room.wait(1);
    expect(await use()).toBe(true);
    await sailAway(ada);
    await setMode(ada, mode);
    await room.wait(0.3);
    const before = await ada.evaluate(boatPose);
    expect(before.z).toBeLessThan(-20);
    await room.leave(ada);
    await room.join(scene('Cy'));
    await room.wait(2);
    await comeBack(ada);
    const [, own] = await room.run(6, boatPose, 10);
    expect(spread([before, ...own])).toBeLessThan(0.1);
    expect(spread(await room.each(boatPose))).toBeLessThan(0.1);
    expect(await ada.evaluate(() => record.log)).toEqual([]);
    expect(await room.each(() => component('boat-berth').boat)).toEqual([null, null]);
    expect(await room.each(() => $('#sea').getAttribute('sea-surface').waveHeight)).toEqual([0.7, 0.7]);
    expect(await room.each(() => worldPosition('[surface-rider]').z > 4)).toEqual([true, true]);
  });

  test('a passenger’s boat is moored only once it has reached the berth where the room has it', async () => {
    const [ada, bo] = await gather(scene, 2);
    await board(bo, 0.4, 1.1);
    await sailAway(ada);
    await room.leave(bo);
    await ada.evaluate(() => $('#boat').object3D.position.set(2.55, 0, -4));
    await room.wait(3);
    await comeBack(bo);
    const [, frames] = await room.run(12, () => [worldPosition('#boat').z, !!component('boat-berth').boat], 10);
    const moored = frames.filter(([, isMoored]) => isMoored).map(([z]) => z);
    expect(frames[0][0]).toBeLessThan(-20);
    expect(frames.at(-1)).toEqual([expect.closeTo(-4, 1), true]);
    expect(Math.min(...moored)).toBeGreaterThan(-7.1);
  });
});
