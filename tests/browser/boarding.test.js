// goTo by boat at awkward shores: whoever is put ashore can board again, and nobody is told of an arrival that was none.
const { open } = require('./support/browser');
const { apart, box, goTo, RIG, travel } = require('./travel/journeys');

const SEA = '<a-sea quality="low"></a-sea>';
const named = (id, at) => `<a-entity id="${id}" named-place="label: ${id}" position="${at.join(' ')}"></a-entity>`;
const berth = (position) => `<a-entity boat-berth position="${position}"></a-entity>`;
const boat = (position) => `<a-boat id="boat" position="${position}" boat-helm boat-pilot></a-boat>`;

async function go(page, selector) {
  await goTo(page, selector);
  return travel(page, { seconds: 240, fps: 15 });
}

async function expectRoundTrip(markup, home, away) {
  const page = await open(SEA + markup + named('home', home) + named('away', away) + RIG('', home.join(' ')));
  await page.run(1);
  for (const [selector, at] of [
    ['#away', away],
    ['#home', home],
  ]) {
    const { said, end } = await go(page, selector);
    expect(said.at(-1)).toBe(`Arrived at ${selector.slice(1)}`);
    expect(apart(end, at)).toBeLessThan(0.1);
  }
}

describe('there and back', () => {
  /** Its top is 0.3 m over the sea and 4 m in radius, and its sand falls 1 m in `run` metres. */
  const island = (z, run) =>
    `<a-cone solid-surface position="0 -0.7 ${z}" height="2" radius-top="4" radius-bottom="${4 + 2 * run}" segments-height="1"></a-cone>`;

  test.each([
    [6, false],
    [30, true],
  ])('between beaches of 1 in %i, with berths off them: %s', async (run, hasBerths) => {
    const off = 7 + 0.7 * run;
    const far = -2 * off - 30;
    const berths = hasBerths ? berth(`0 0 ${-off}`) + berth(`0 0 ${far + off}`) : '';
    await expectRoundTrip(island(0, run) + island(far, run) + berths + boat(`0 0 ${-off}`), [0, 0.3, 0], [0, 0.3, far]);
  });

  test.each([0, 3.1])('by a large ship, from piers 1 m wide that point at its side, %d m from amidships', async (z) => {
    const pier = (at) => box([-14, -2, at - 0.5], [-3.4, 0.6, at + 0.5]);
    const ship = `<a-entity id="boat" boat-helm boat-pilot boat-floating>${box([-3, -1, -13], [3, 3, 13])}</a-entity>`;
    const markup = pier(z + 9) + pier(z - 81) + berth('0 0 0') + berth('0 0 -90') + ship;
    await expectRoundTrip(markup, [-12, 0.6, z + 9], [-12, 0.6, z - 81]);
  });

  test.each([
    ['stands on the bottom', 2],
    ['it could pass under', 0.2],
  ])('by a raft, to a dock 1.2 m high that lies at an angle and %s', async (_, thickness) => {
    const turned = (z, inside) => `<a-entity position="0 0 ${z}" rotation="0 35 0">${inside}</a-entity>`;
    const dock = (z) => turned(z, box([-1, 1.2 - thickness, -7], [1, 1.2, 7]));
    const raft = `<a-entity position="1.8 0 -1.26" rotation="0 35 0" boat-helm boat-pilot boat-floating>${box([-1, -0.15, -1.5], [1, 0.15, 1.5])}</a-entity>`;
    await expectRoundTrip(dock(0) + dock(-40) + raft, [0, 1.2, 0], [0, 1.2, -40]);
  });
});

describe('an arrival is one', () => {
  const HOME = SEA + box([-8, -2, -8], [1.5, 0.55, 8]) + RIG('', '-3 0.55 5');
  const quay = (height, attributes) => box([-8, -2, -48], [1.5, height, -32], attributes);
  const ITSELF = 'id="away" named-place="label: away"';

  test.each([
    ['a point', '<a-entity id="away" named-place="radius: 5" position="0.5 2.5 -40"></a-entity>'],
    ['a point inside it', '<a-entity id="away" named-place="radius: 5" position="0 0 -40"></a-entity>'],
    ['a crate', '<a-box id="away" named-place="radius: 4" solid-surface position="0.5 3 -38"></a-box>'],
  ])('from a boat below a quay 2.5 m high, %s is not arrived at', async (_, away) => {
    const page = await open(SEA + quay(2.5) + away + boat('2.6 0 -40') + RIG('', '2.6 0.4 -40'));
    await page.run(1);
    expect((await go(page, '#away')).events.at(-1)).toBe('navigator-no-route');
    expect(page.takeMessages()).toEqual([expect.stringContaining('there is no way here')]);
  });

  test.each([
    [0.55, 'away', 'Arrived at away'],
    [2.5, 'boat', 'This is as near as you can get to away'],
  ])('a quay %d m high that is itself the place leaves the visitor on #%s', async (height, on, told) => {
    const { said, end } = await go(await open(HOME + quay(height, ITSELF) + boat('2.6 0 0')), '#away');
    expect([end.on, said.at(-1)]).toEqual([on, told]);
  });

  test('a buoy far out, with no boat to be had, has no route', async () => {
    const page = await open(`${HOME}<a-cone ${ITSELF} boat-floating position="0 0 -88"></a-cone>`);
    expect((await go(page, '#away')).events).toEqual(['navigator-no-route']);
    expect(page.takeMessages()).toEqual([expect.stringContaining('there is no way here')]);
  });
});
