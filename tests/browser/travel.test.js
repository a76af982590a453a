// goTo on foot: walls, storeys, doors and lifts, and what it is like for the visitor.
const { open } = require('./support/browser');
const { controller, read } = require('./support/input');
const { apart, box, FLOOR, goTo, place, RIG, travel, turnsOf } = require('./travel/journeys');

const ARRIVED = ['navigator-arrive'];
const NO_ROUTE = ['navigator-no-route'];
const NO_WAY = [expect.stringMatching(/<a-entity id="place"> named-place: there is no way here/)];
/** Across the floor at z = -8, with a doorway at each x that is given. */
function wall(...doors) {
  const edges = [-12, ...doors.flatMap((x) => [x - 0.6, x + 0.6]), 12];
  return edges.map((x, index) => (index % 2 ? '' : box([x, 0, -8.1], [edges[index + 1], 3, -7.9]))).join('');
}
const door = (x, attributes = '') => box([x - 0.7, 0, -8.05], [x + 0.7, 2.2, -7.95], `id="door" ${attributes}`);
const GALLERY = box([-12, 2.8, -22], [12, 3, -10], 'id="gallery"');
const STAIRS = Array.from({ length: 15 }, (_, step) =>
  box([8, 0, -5.8 - 0.3 * step], [9, 0.2 * (step + 1), -5.5 - 0.3 * step]),
).join('');
const lift = (attributes = '') => box([-1, -0.1, -10], [1, 0.02, -8], `id="lift" ${attributes}`);

async function journey(markup, options, how) {
  const page = await open(markup, options);
  await goTo(page);
  return { page, ...(await travel(page, how)) };
}

describe('on foot', () => {
  const HOUSE = `${FLOOR}${STAIRS}${GALLERY}${place('-5 3 -15', 'face: #bell')}<a-entity id="bell" position="-9 4 -15"></a-entity>`;

  test('goes up the stairs at an even pace, whatever the frame rate, and faces what the place says', async () => {
    const times = [];
    for (const fps of [20, 72]) {
      const { events, end, frames, said, page } = await journey(HOUSE + RIG('movementSpeed: 2'), {}, { fps });
      expect(events).toEqual(ARRIVED);
      expect(apart(end, [-5, 3, -15])).toBeLessThan(0.05);
      expect(end.heading).toBeCloseTo(-90, -0.4);
      expect(said).toEqual(['Going to Hall', 'Arrived at Hall']);
      const speeds = frames
        .slice(1)
        .map(({ x, z }, index) => Math.hypot(x - frames[index].x, z - frames[index].z) * fps)
        .filter(Boolean);
      expect(Math.max(...speeds)).toBeLessThan(2.01);
      expect(speeds.filter((speed) => speed > 1.9).length / speeds.length).toBeGreaterThan(0.95);
      expect(await read(page, 'one-handed-navigator', 'destination')).toEqual({ destination: null });
      times.push(speeds.length / fps);
    }
    expect(times[0]).toBeCloseTo(times[1], 0.7);
  });

  test('in VR has the vignette, and turns only in snaps or behind the fade', async () => {
    const page = await open(HOUSE + RIG('snapRotationAngle: 30'), { headset: true });
    await page.enterVR();
    await goTo(page);
    const { events, frames, end } = await travel(page);
    const turns = turnsOf(frames).filter(({ turn }) => Math.abs(turn) > 1e-3);
    const snaps = turns.filter(({ darkness }) => darkness < 1);
    expect(events).toEqual(ARRIVED);
    expect(snaps.length).toBeGreaterThan(0);
    for (const { turn } of snaps) expect(turn / 30).toBeCloseTo(Math.round(turn / 30), 3);
    expect(turns.length).toBeLessThan(7);
    expect(end.heading).toBeCloseTo(-90, 0);
    expect(frames[frames.length >> 1].vignette).toBe(0.5);
  });

  test('jumps behind the fade to a place that has a route, and not to one that has none', async () => {
    const { events, end, seconds } = await journey(HOUSE + RIG('travelStyle: jump'));
    expect(events).toEqual(['navigator-teleport', ...ARRIVED]);
    expect(end).toMatchObject({ darkness: 1, heading: expect.closeTo(-90, 0) });
    expect(apart(end, [-5, 3, -15])).toBeLessThan(0.05);
    expect(seconds).toBeLessThan(0.3);

    const shut = await journey(FLOOR + wall() + place('0 0 -9') + RIG('travelStyle: jump'));
    expect(shut.events).toEqual(NO_ROUTE);
    expect(shut.page.takeMessages()).toEqual(NO_WAY);
  });

  test('with no route stays put, tells the visitor each time and the author once', async () => {
    const { page, events, end, said } = await journey(FLOOR + GALLERY + place('0 3 -15') + RIG());
    expect({ events, said }).toEqual({ events: NO_ROUTE, said: ['There is no way to Hall'] });
    expect(apart(end, [0, 0, 0])).toBe(0);
    await goTo(page);
    expect((await travel(page)).events).toEqual(NO_ROUTE);
    expect(page.takeMessages()).toEqual(NO_WAY);
    await goTo(page, '#missing');
    expect(page.takeMessages()).toEqual([expect.stringMatching(/one-handed-navigator: goTo\(\) was ignored/)]);
  });

  test.each([
    ['a point in mid-air', place('3 1.8 -15'), 0, 0.05],
    ['a point under the floor', place('3 -3 -15'), 0, 0.05],
    [
      'a sphere that can be walked through',
      '<a-sphere id="place" named-place radius="0.4" position="3 1 -15"></a-sphere>',
      1,
      1.5,
    ],
    ['a solid exhibit', box([2.5, 0, -15.5], [3.5, 1, -14.5], 'id="place" named-place'), 0.7, 1.5],
    ['a point above a plinth', box([2.5, 0, -15.5], [3.5, 1, -14.5]) + place('3 2 -15'), 0.55, 1.5],
    ['a solid tower', box([0, 0, -18], [6, 9, -12], 'id="place" named-place'), 3.2, 3.7],
    ['a point inside a pillar', box([2, 0, -16], [4, 5, -14]) + place('3 1 -15'), 1.2, 1.7],
    [
      'a roped-off point',
      `<a-entity no-go-zone="width: 6; depth: 6" position="3 0 -15"></a-entity>${place('3 1.5 -15')}`,
      3,
      3.5,
    ],
    [
      'an exhibit on a plinth behind solid ropes',
      [-2.5, 2.5]
        .map(
          (at) =>
            box([0.5, 0, at - 15.03], [5.5, 0.9, at - 14.97]) + box([at + 2.97, 0, -17.5], [at + 3.03, 0.9, -12.5]),
        )
        .join('') +
        box([2.5, 0, -15.5], [3.5, 1, -14.5]) +
        '<a-sphere id="place" named-place radius="0.3" position="3 1.3 -15"></a-sphere>',
      2.5,
      3.3,
    ],
  ])('reaches %s as nearly as makes sense', async (_, markup, least, most) => {
    const { events, end } = await journey(FLOOR + markup + RIG());
    expect(events).toEqual(ARRIVED);
    expect(apart(end, [3, 0, -15])).toBeGreaterThanOrEqual(least);
    expect(apart(end, [3, 0, -15])).toBeLessThan(most);
  });

  test.each([
    ['a plane in its very face', '<a-plane id="place" named-place rotation="0 180 0" position="0 1.6 -8.1"></a-plane>'],
    ['a thin box', '<a-box id="place" named-place depth="0.04" position="0 1.6 -8.12"></a-box>'],
  ])('stands in front of a picture on the far side of a wall: %s', async (_, picture) => {
    const { events, end } = await journey(FLOOR + wall(9) + picture + RIG());
    expect(events).toEqual(ARRIVED);
    expect(apart(end, [0, 0, -9.4])).toBeLessThan(0.1);
    expect(Math.abs(end.heading)).toBeCloseTo(180, -0.4);
  });

  test('works on the endless floor, for any entity, in a scaled rig', async () => {
    const rig = RIG().replace('position', 'scale="3 3 3" position');
    const { events, end } = await journey(
      `${box([-9, 0.5, -9], [9, 9, -8])}<a-entity id="place" position="0 0 -30"></a-entity>${rig}`,
    );
    expect(events).toEqual(ARRIVED);
    expect(apart(end, [0, 0, -30])).toBeLessThan(0.1);
  });

  test('follows a place that moves, and gives up on one that is removed', async () => {
    const { page } = await journey(FLOOR + place('0 0 -15') + RIG(), {}, { seconds: 1 });
    await page.evaluate(() => $('#place').setAttribute('position', '8 0 -3'));
    expect(apart((await travel(page)).end, [8, 0, -3])).toBeLessThan(0.05);
    await page.evaluate(() => $('#place').setAttribute('position', '0 0 -15'));
    await goTo(page);
    await page.evaluate(() => $('#place').remove());
    expect((await travel(page)).events).toEqual(NO_ROUTE);
  });
});

test('the settings offer Places and a jump only where there is a place, and a visitor cannot be left with nothing else', async () => {
  const page = await open(FLOOR + RIG().replace('position', 'navigator-settings position'), {
    script: `localStorage.setItem('aframe-singlehanded', '{"version":1,"choices":{"modesOff":["locomotion","rotation","teleportation"]}}')`,
  });
  const offered = async () => {
    await page.click('.sh-open');
    await page.frames();
    const rows = await page.$$eval('.sh-settings label', (labels) => labels.map((label) => label.firstChild.data));
    return rows.filter((row) => /places|^Use$/i.test(row));
  };
  expect(await page.evaluate(() => component('navigator-settings').choices.modesOff)).toHaveLength(3);
  expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode: 'locomotion' });
  expect(await offered()).toEqual([]);
  await page.keyboard.press('Escape');
  await page.evaluate((markup) => scene.insertAdjacentHTML('beforeend', markup), place('0 0 -20'));
  await page.until(() => (clock.frame(), $('#place').hasLoaded));
  expect(await offered()).toEqual(['Places', 'Going to places']);
  await (await page.$('::-p-xpath(//select[option="Jump"])')).select('Jump');
  await page.keyboard.press('Escape');
  await goTo(page);
  expect((await travel(page)).events).toEqual(['navigator-teleport', ...ARRIVED]);
});

test("an author's own mode may be called use or places", async () => {
  const script = `for (const name of ['use', 'places']) Singlehanded.registerNavigationMode(name, { label: 'My ' + name })`;
  const page = await open(RIG('modes: places, use'), { script });
  await page.hold('Space', 0.1);
  expect(await page.$eval('.sh-mode', (button) => button.textContent)).toContain('My use');
});

describe('stopping', () => {
  const navigatorCall = (method) => (page) =>
    page.evaluate((name) => component('one-handed-navigator')[name](), method);

  test.each([
    ['a key', (page) => page.hold('d', 0.3), false],
    ['the mode key', (page) => page.keyboard.press('Space'), false],
    ['the stick', (page) => controller(page, 'right').stick(0, -0.4, 0.3), true],
    ['the mode button', (page) => controller(page, 'right').press(), true],
    ['stopTravel', navigatorCall('stopTravel'), false],
  ])('%s stops it at once, and does nothing else', async (_, stop, headset) => {
    const page = await open(FLOOR + place('0 0 -20') + RIG(), { headset });
    if (headset) await page.enterVR();
    await goTo(page);
    const { end } = await travel(page, { seconds: 1 });
    await stop(page);
    await page.run(0.5);
    expect(end.z).toBeLessThan(-2);
    expect(apart(await page.evaluate(() => ({ ...worldPosition('#rig') })), [end.x, end.y, end.z])).toBeLessThan(0.01);
    expect(await read(page, 'one-handed-navigator', 'destination', 'mode')).toEqual({
      destination: null,
      mode: 'locomotion',
    });
  });

  test('the guide says how, and opening the settings does too', async () => {
    const page = await open(FLOOR + place('0 0 -20') + RIG().replace('position', 'navigator-settings position'));
    await goTo(page);
    await page.run(1);
    expect(await page.$eval('.sh-guide', (line) => line.textContent)).toBe('Push any way to stop');
    await page.click('.sh-open');
    expect(await read(page, 'one-handed-navigator', 'destination')).toEqual({ destination: null });
  });

  test('a key that was already down does not, and going back to the start does', async () => {
    const page = await open(FLOOR + place('0 0 -20') + RIG());
    await page.keyboard.down('d');
    await page.frames();
    await goTo(page);
    await page.run(1);
    expect(await read(page, 'one-handed-navigator', 'destination')).toEqual({ destination: 'place' });
    await navigatorCall('backToStart')(page);
    expect(await read(page, 'one-handed-navigator', 'destination')).toEqual({ destination: null });
  });
});

describe('doors', () => {
  const shut = (page) => page.evaluate(() => $('#door').setAttribute('position', '0 1.1 -8'));

  test('when one shuts ahead, the visitor goes by another, or is told that there is none', async () => {
    const other = await journey(FLOOR + wall(0, 7) + door(-3) + place('0 0 -15') + RIG(), {}, { seconds: 1 });
    await shut(other.page);
    const { events, frames } = await travel(other.page);
    expect(events).toEqual(ARRIVED);
    expect(frames.find(({ z }) => z < -8).x).toBeCloseTo(7, -0.1);

    const only = await journey(FLOOR + wall(0) + door(-3) + place('0 0 -15') + RIG(), {}, { seconds: 1 });
    await shut(only.page);
    expect(await travel(only.page, { seconds: 4 })).toMatchObject({ events: NO_ROUTE });
    expect(only.page.takeMessages()).toEqual(NO_WAY);
  });

  test('one that opens by itself is waited for', async () => {
    const slides =
      'animation="property: position; to: 1.5 1.1 -8; dur: 9000; easing: easeInExpo; dir: alternate; loop: true"';
    const { events, said, frames } = await journey(FLOOR + wall(0) + door(0, slides) + place('0 0 -15') + RIG());
    expect(events).toEqual(ARRIVED);
    expect(said).toContain('Waiting for the way to open');
    expect(frames[5 * 30].z).toBeGreaterThan(-7.2);
  });

  test.each(['e', 'w'])('one that can be used is waited at until the visitor uses it, by %s', async (key) => {
    const opens = 'usable-object="label: Open" animation="property: position; to: 1.5 1.1 -8; startEvents: click"';
    const { page, end } = await journey(
      FLOOR + wall(0) + door(0, opens) + place('0 0 -15') + RIG(),
      {},
      { seconds: 6 },
    );
    expect(end.z).toBeCloseTo(-6.8, 0);
    await page.hold(key, 1.5);
    expect((await travel(page)).events).toEqual(ARRIVED);
  });

  const hinged = (degrees) =>
    `<a-entity position="-0.6 0 -8" usable-object animation="property: rotation; to: 0 ${degrees} 0; startEvents: click">${box([0, 0, -0.05], [1.2, 2.2, 0.05])}</a-entity>`;

  test.each([
    ['walk', 90],
    ['walk', -80],
    ['jump', 90],
    ['jump', -80],
  ])('a visitor who goes by %s gets round a leaf that swings by %d degrees', async (style, degrees) => {
    const markup = FLOOR + wall(0) + hinged(degrees) + place('-9 0 -10') + RIG(`travelStyle: ${style}`, '-9 0 -5');
    const { page, end, events } = await journey(markup, {}, { seconds: 6 });
    expect(end.z).toBeGreaterThan(-8);
    expect(events).not.toContain('navigator-arrive');
    await page.hold('w', 0.2);
    const rest = await travel(page);
    expect(rest.events).toContain('navigator-arrive');
    expect(rest.seconds).toBeLessThan(9);
    expect(await read(page, 'one-handed-navigator', 'mode')).toEqual({ mode: 'locomotion' });
  });

  test('one with a button beside it is opened by a finger, by someone who carries a crate', async () => {
    const slides = 'animation="property: position; to: 1.5 1.1 -8; startEvents: open"';
    const button = `<a-sphere usable-object radius="0.1" position="-1 1.2 -7.8" onclick="door.emit('open')"></a-sphere>`;
    const crate =
      '<a-box id="crate" usable-object="carry: true" surface-rider scale=".4 .4 .4" position="0 .2 -1"></a-box>';
    const page = await open(FLOOR + wall(0) + door(0, slides) + button + crate + place('0 0 -15') + RIG(), {
      phone: true,
    });
    await page.run(0.5);
    await page.keyboard.press('e');
    await goTo(page);
    expect((await travel(page, { seconds: 6 })).events).toEqual([]);
    const finger = await page.touchscreen.touchStart(120, 480);
    await finger.move(120, 450);
    await page.frames();
    await finger.move(120, 400);
    await page.run(0.2);
    await finger.end();
    expect((await travel(page)).events).toEqual(ARRIVED);
    expect(await page.evaluate(() => $('#crate').is('grabbed'))).toBe(true);
  });

  test.each(['walk', 'jump'])('one that is never used ends a %s', async (style) => {
    const { page, events } = await journey(
      FLOOR + wall(0) + door(0, 'usable-object') + place('0 0 -15') + RIG(`travelStyle: ${style}`),
      {},
      { fps: 10 },
    );
    expect(events.filter((type) => type !== 'navigator-teleport')).toEqual(NO_ROUTE);
    expect(page.takeMessages()).toEqual(NO_WAY);
  });
});

describe('lifts', () => {
  const ENDS = `${place('5 3 -15')}<a-entity id="back" position="4 0 0"></a-entity>`;

  async function thereAndBack(page, over = 'lift') {
    for (const [selector, end] of [
      ['#place', [5, 3, -15]],
      ['#back', [4, 0, 0]],
    ]) {
      await goTo(page, selector);
      const trip = await travel(page);
      expect(trip.events).toEqual(ARRIVED);
      expect(apart(trip.end, end)).toBeLessThan(0.05);
      expect(trip.frames.filter(({ on }) => on === over).length).toBeGreaterThan(20);
    }
  }

  test.each([
    ['that never stops', 'property: position; to: 0 2.94 -9; dur: 2500; easing: linear; dir: alternate; loop: true'],
    [
      'that has barely begun to move',
      'property: object3D.position.y; to: 2.94; dur: 9000; easing: easeInOutExpo; dir: alternate; loop: true',
    ],
  ])('an animated one %s is ridden both ways', async (_, animation) =>
    thereAndBack(await open(FLOOR + GALLERY + lift(`animation="${animation}"`) + ENDS + RIG())),
  );

  test('so is one that a script moves, with rails, past a storey that is not wanted', async () => {
    const script = `AFRAME.registerComponent('hoist', { tick(time) { this.el.object3D.position.y = 3 - 3 * Math.cos(time / 1500); } })`;
    const cabin = `<a-entity hoist>${lift()}${box([-1, 0, -10], [-0.95, 1, -8])}${box([0.95, 0, -10], [1, 1, -8])}</a-entity>`;
    const page = await open(FLOOR + GALLERY + box([-12, 5.8, -22], [12, 6, -10]) + cabin + ENDS + RIG(), { script });
    await page.run(1);
    await thereAndBack(page);
  });

  test('one with a button waits for it', async () => {
    const rises = 'usable-object animation="property: position; to: 0 2.94 -9; dur: 3000; startEvents: click"';
    const { page, end, said } = await journey(FLOOR + GALLERY + lift(rises) + ENDS + RIG(), {}, { seconds: 8 });
    expect(end.on).toBe('lift');
    expect(said).toContain('Waiting for the lift');
    await page.hold('w', 0.2);
    expect((await travel(page)).events).toEqual(ARRIVED);
  });

  test('and a platform that crosses a gap', async () => {
    const banks = box([-12, -1, -4], [12, 0, 4]) + box([-12, 2, -22], [12, 3, -12]);
    const animation = 'property: position; to: 0 2.9 -11; dur: 4000; easing: easeInOutSine; dir: alternate; loop: true';
    await thereAndBack(
      await open(banks + box([-1, -0.2, -6], [1, 0, -4], `id="lift" animation="${animation}"`) + ENDS + RIG()),
    );
  });

  test('one that stops short of the storey is no route', async () => {
    const animation = 'animation="property: position; to: 0 1.5 -9; dir: alternate; loop: true"';
    const { page, events, seconds } = await journey(FLOOR + GALLERY + lift(animation) + ENDS + RIG());
    expect(events).toEqual(NO_ROUTE);
    expect(seconds).toBeLessThan(1);
    expect(page.takeMessages()).toEqual(NO_WAY);
  });
});
