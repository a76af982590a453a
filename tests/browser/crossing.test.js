// goTo over water: a boat that is free to be sent, and a ferry.
const { block, merge } = require('../support/architecture');
const { open, serve } = require('./support/browser');
const { gltfOf } = require('./support/gltf');
const { controller, read } = require('./support/input');
const { apart, box, goTo, RIG, travel, turnsOf } = require('./travel/journeys');

/** A seabed, a town with a dock, and an island with a jetty and steps, in one mesh. */
const TOWN_AND_ISLAND = merge([
  block([-80, -5, -160], [80, -4, 40]),
  block([-20, -4, 10], [20, 0.55, 30]),
  block([-1.5, 0.3, -10], [1.5, 0.55, 10]),
  block([-6, -4, -66], [12, 2, -54]),
  block([-1.5, 0.3, -120], [1.5, 0.55, -110]),
  block([-12, -4, -135], [1.5, 0.55, -120]),
  block([-4, 0, -129], [1.5, 3.5, -123]),
  ...Array.from({ length: 14 }, (_, step) =>
    block([-8.2 + 0.3 * step, 0, -125], [-7.9 + 0.3 * step, 0.75 + 0.2 * step, -124]),
  ),
]);

const SECOND_PAGE = `<a-scene>
  <a-sea></a-sea>
  <a-entity gltf-model="town-and-island.gltf" solid-surface></a-entity>
  <a-entity boat-berth position="2.6 0 -4"></a-entity>
  <a-entity boat-berth position="2.6 0 -116"></a-entity>
  <a-boat position="2.6 0 -4" boat-helm boat-pilot></a-boat>
  <a-entity named-place="label: Lighthouse; face: #bell" position="0 3.5 -125"></a-entity>
  <a-sphere id="bell" usable-object="label: Ring the bell" position="0 4.5 -126"></a-sphere>
  <a-entity one-handed-navigator navigator-settings position="0 0.55 5"><a-camera></a-camera></a-entity>
</a-scene>`;

describe('a town, an island, and no script', () => {
  async function openTown(options) {
    serve('/town-and-island.gltf', gltfOf([...TOWN_AND_ISLAND.attributes.position.array]));
    const page = await open(SECOND_PAGE, options);
    await page.until(() => (clock.frame(), component('one-handed-navigator').surface));
    await page.evaluate(() => record('usable-use'));
    return page;
  }

  async function changeModeTo(page, mode, press) {
    for (let presses = 0; presses < 8 && (await read(page, 'one-handed-navigator', 'mode')).mode !== mode; presses++)
      await press();
    expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode });
  }

  async function expectTakenToTheBell(page) {
    const trip = await travel(page, { seconds: 120 });
    expect(trip.events).toEqual(['boat-moor', 'navigator-arrive']);
    expect(apart(trip.end, [0, 3.5, -125])).toBeLessThan(0.05);
    expect(Math.abs(trip.end.heading)).toBeLessThan(1);
    await page.run(0.3);
    expect(await read(page, 'one-handed-navigator', 'focus')).toEqual({ focus: 'bell' });
    return trip;
  }

  const uses = (page) => page.evaluate(() => record.log.map(({ on }) => on));

  test('with the keyboard, a visitor is walked aboard, sailed, berthed and walked up to the bell', async () => {
    const page = await openTown();
    await changeModeTo(page, 'places', () => page.hold('Space', 0.1));
    await page.hold('d', 0.1);
    await expectTakenToTheBell(page);
    await page.hold('e', 0.1);
    expect(await uses(page)).toEqual(['bell']);
  });

  test('and with one controller, with no smooth turn on land', async () => {
    const page = await openTown({ headset: { hands: ['left'] } });
    const hand = controller(page, 'left');
    await page.enterVR();
    await changeModeTo(page, 'places', hand.press);
    await hand.flick(1, 0);
    const { frames } = await expectTakenToTheBell(page);
    const ashore = turnsOf(frames).filter(({ x, z }) => x < 1.2 && (z > -10 || z < -112));
    expect(ashore.filter(({ turn }) => Math.abs(turn) > 0.01 && Math.abs(turn) < 40)).toEqual([]);
    await changeModeTo(page, 'use', hand.press);
    await hand.flick(0, 1);
    expect(await uses(page)).toEqual(['bell']);
  });
});

test('with no navigator and no script, one controller chooses a buoy, is sailed there and opens it', async () => {
  const page = await open(
    `<a-sea></a-sea>
    <a-boat keyboard-boat joystick-boat boat-camera boat-minimap boat-pilot boat-settings></a-boat>
    <a-cone named-place="label: Docs" usable-object="label: Open Docs; range: 6" boat-floating position="20 0 -60"></a-cone>`,
    { headset: { hands: ['right'] } },
  );
  const hand = controller(page, 'right');
  await page.evaluate(() => record('boat-arrive', 'usable-use'));
  await page.enterVR();
  await hand.press();
  await hand.flick(1, 0);
  await page.run(30, 20);
  await page.evaluate(() => turnTo(xr, 0, 150));
  await page.run(0.3);
  await hand.press('trigger');
  expect(await page.evaluate(() => record.log.map(({ type }) => type))).toEqual(['boat-arrive', 'usable-use']);
});

describe('between two quays', () => {
  const QUAYS = `<a-sea quality="low"></a-sea>${box([-8, -2, -8], [1.5, 0.55, 8])}${box([-8, -2, -48], [1.5, 0.55, -32])}
    <a-entity id="place" named-place="label: Far" position="-5 0.55 -44"></a-entity>
    <a-entity id="home" named-place="label: Home" position="-5 0.55 4"></a-entity>
    <a-cone id="buoy" named-place="label: Buoy" boat-floating position="25 0 -20"></a-cone>`;
  const berths = (x = 2.6) =>
    `<a-entity id="near" boat-berth position="${x} 0 0"></a-entity><a-entity id="far" boat-berth position="${x} 0 -40"></a-entity>`;
  const boat = (position = '2.6 0 0', pilot = '') =>
    `<a-boat id="boat" position="${position}" boat-helm boat-pilot="${pilot}"></a-boat>`;
  const VISITOR = RIG('', '-3 0.55 5');
  const FAR = [-5, 0.55, -44];
  const boatState = (page) =>
    page.evaluate(() => ({ ...worldPosition('#boat'), speed: component('boat-physics').speed }));

  async function arrives(page, selector, end) {
    await goTo(page, selector);
    const trip = await travel(page, { seconds: 200, fps: 20 });
    expect(trip.events.at(-1)).toBe('navigator-arrive');
    if (end) expect(apart(trip.end, end)).toBeLessThan(0.05);
    return trip;
  }

  test('a boat that lies at the other is sent for, and "Back to start" brings it back', async () => {
    const page = await open(QUAYS + berths() + boat('2.6 0 -40') + VISITOR);
    const { said } = await arrives(page, '#place', FAR);
    expect(said).toContain('Waiting for the boat');
    await arrives(page, '#home', [-5, 0.55, 4]);
    await page.evaluate(() => component('one-handed-navigator').backToStart());
    expect((await boatState(page)).z).toBeCloseTo(-40, 0);
  });

  test.each([4, 0])('a ferry that waits %i s is waited for, and keeps to its route', async (wait) => {
    const page = await open(
      QUAYS + berths() + boat('8 0 -20', `route: #far, #near; loop: true; wait: ${wait}`) + VISITOR,
    );
    const { said, events } = await arrives(page, '#place', FAR);
    expect(said).toContain('Waiting for the boat');
    expect(events).toEqual(['boat-moor', 'boat-moor', 'boat-moor', 'navigator-arrive']);
    expect(await read(page, 'boat-pilot', 'isOnRoute')).toEqual({ isOnRoute: true });
  });

  test('a gap that is too wide to step is crossed behind the fade', async () => {
    const { events } = await arrives(await open(QUAYS + berths(3.3) + boat('3.3 0 0') + VISITOR), '#place', FAR);
    expect(events.filter((type) => type === 'navigator-teleport')).toHaveLength(2);
  });

  test('with no berths, the boat puts in as near as it can', async () => {
    await arrives(await open(QUAYS + boat() + VISITOR), '#place', FAR);
  });

  test('a buoy is sailed to, and from there the visitor gets home', async () => {
    const page = await open(QUAYS + berths() + boat() + VISITOR);
    const { end } = await arrives(page, '#buoy');
    expect(end.on).toBe('boat');
    expect(apart(end, [25, 0, -20])).toBeLessThan(6);
    await arrives(page, '#home', [-5, 0.55, 4]);
  });

  test('with no boat, a buoy near the shore is come as near to as the ground allows, and the far quay has no route', async () => {
    const page = await open(QUAYS.replace('25 0 -20', '10 0 -14') + VISITOR);
    const { end, said } = await arrives(page, '#buoy');
    expect(apart(end, [1.5, 0.55, -8])).toBeLessThan(1);
    expect(said.at(-1)).toBe('This is as near as you can get to Buoy');
    await goTo(page);
    expect((await travel(page)).events).toEqual(['navigator-no-route']);
    expect(page.takeMessages()).toEqual([expect.stringContaining('there is no way here')]);
  });

  test('a push of the stick stops the boat too, and the journey can be taken up from there', async () => {
    const page = await open(QUAYS + berths() + boat() + VISITOR);
    await goTo(page);
    await travel(page, { seconds: 9 });
    expect((await boatState(page)).speed).toBeGreaterThan(2);
    await page.hold('s', 0.1);
    await page.run(6, 20);
    expect(Math.abs((await boatState(page)).speed)).toBeLessThan(0.1);
    await arrives(page, '#place', FAR);
  });

  test('a jump takes the boat along', async () => {
    const page = await open(QUAYS + berths() + boat() + RIG('travelStyle: jump', '-3 0.55 5'));
    expect((await arrives(page, '#place', FAR)).seconds).toBeLessThan(0.5);
    expect((await boatState(page)).z).toBeCloseTo(-40, 0);
    await page.run(1);
    const { end } = await arrives(page, '#buoy');
    expect(end.on).toBe('boat');
    expect(apart(end, [25, 0, -20])).toBeLessThan(6);
  });

  test('a rig that is nested in the boat is sailed, and not walked over the water', async () => {
    const page = await open(
      `${QUAYS}<a-entity id="boat" boat-helm boat-pilot position="8 0 0"><a-box width="2" depth="4"></a-box>${RIG('', '0 0.5 0')}</a-entity>`,
    );
    const { end } = await arrives(page, '#buoy');
    expect(apart(await boatState(page), [end.x, 0, end.z])).toBeLessThan(0.5);
    expect(apart(end, [25, 0, -20])).toBeLessThan(6);
  });

  test('a place on the deck of a boat under way is walked to', async () => {
    const deck = box([-3, 0, -10], [3, 0.5, 10]) + box([-3, 0.5, -1], [1.5, 3, 1]);
    const barge = `<a-entity id="boat" boat-physics="throttle: 1; steer: 0.3" boat-floating>${deck}<a-entity id="place" named-place position="-2 0.5 -8"></a-entity></a-entity>`;
    const page = await open(`<a-sea quality="low"></a-sea>${barge}${RIG('', '-2 0.5 8')}`);
    await page.run(3);
    await arrives(page, '#place');
    expect(await page.evaluate(() => worldPosition('#place').distanceTo(worldPosition('#rig')))).toBeLessThan(0.3);
  });
});
