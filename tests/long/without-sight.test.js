const { HARBOUR } = require('../browser/examples/harbour');
const { BlindPlayer } = require('../browser/guidance/blind-player');
const { visit } = require('../browser/support/browser');

const MUSEUM = '/examples/museum.html';
const EXHIBITS = [
  ['The launch', 'Read about the launch', /^A harbour launch/],
  ["Ship's bell", 'Ring the bell', /^Eight bells/],
  ["Ship's wheel", 'Spin the wheel', /^A wheel pulls/],
  ['Lighthouse lamp', 'Light the lamp', /^The lamp is lit/],
  ['Signal flag', 'Hoist the flag', /^The Blue Peter/],
];
const BY_BEACON = { guidance: 'reader', lead: 'beacon', mono: true };
/** For the busiest minute, which in the harbour holds the welcome, boarding and three places. */
const MOST_NEWS_A_MINUTE = 30;

jest.setTimeout(400_000);

// Only the judge reads these, once the visitor has finished.
const watch = ({ page }, ...types) => page.evaluate((types) => record(...types), types);
const logged = ({ page }, type) => page.evaluate((type) => record.log.filter((event) => event.type === type), type);

test.each([
  ['the keyboard', { choices: BY_BEACON }],
  ['the left controller', { choices: { ...BY_BEACON, guidance: 'voice' }, voice: 'good' }],
])('with %s, the harbour is walked and sailed by the beacon, in mono', async (device, options) => {
  const player = await BlindPlayer.join(visit, HARBOUR, device, options);
  await watch(player, 'course-finish', 'navigator-teleport', 'navigator-turn', 'boat-arrive', 'boat-moor');
  await player.waitFor(/^At Dock/, 15);
  for (const place of ['Gate 1', 'Gate 2', 'Gate 3', 'Lighthouse']) {
    await player.choosePlace(place);
    await player.followBeacon();
    await player.wait(4);
    expect(player.said).toContain(`Arrived at ${place}`);
  }
  expect(await logged(player, 'course-finish')).toEqual([expect.objectContaining({ gates: 3, bumps: 0 })]);
  expect(await logged(player, 'boat-moor')).toHaveLength(1);
  // Nothing has moved or steered them but their own thumb. Only a flat screen is turned to the bow.
  for (const type of ['navigator-teleport', 'boat-arrive', ...(device === 'the keyboard' ? [] : ['navigator-turn'])])
    expect(await logged(player, type)).toEqual([]);
  expect(player.sounds.filter(({ pan }) => pan)).toEqual([]);
  expect(player.mostNewsAMinute).toBeLessThanOrEqual(MOST_NEWS_A_MINUTE);
});

test('the museum is walked by the beacon, in mono: through the door, up in the lift and across on the ferry', async () => {
  const player = await BlindPlayer.join(visit, MUSEUM, 'the keyboard', { choices: BY_BEACON });
  await watch(player, 'usable-use', 'navigator-arrive');
  await player.waitFor(/^At Forecourt/, 15);
  const onLine = (text) => text.startsWith('The way is shut') && player.page.keyboard.press('KeyE');
  for (const [place, label, answer] of EXHIBITS) {
    await player.choosePlace(place);
    await player.followBeacon({ onLine });
    await player.use(label);
    await player.wait(8);
    expect(player.said).toContainEqual(expect.stringMatching(answer));
  }
  expect(await logged(player, 'navigator-arrive')).toEqual([]);
  expect(player.mostNewsAMinute).toBeLessThanOrEqual(MOST_NEWS_A_MINUTE);
});

test('a visitor turns guidance on with Tab and Enter, and is carried to the lighthouse', async () => {
  const player = await BlindPlayer.join(visit, HARBOUR, 'the keyboard');
  await watch(player, 'course-finish');
  await player.page.keyboard.press('Tab');
  await player.page.keyboard.press('Enter');
  await player.waitFor(/^At Dock/, 15);
  await player.choosePlace('Lighthouse');
  await player.waitFor(/^Arrived at Lighthouse/, 120);
  expect(player.said).toEqual(expect.arrayContaining(['Aboard boat.', 'Moored', 'Ashore. On island.']));
  expect(await logged(player, 'course-finish')).toHaveLength(1);
});
