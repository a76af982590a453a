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
    await player.waitFor(new RegExp(`^Arrived at ${place}`), 10).catch(() => {});
  }
  if (process.env.TRACE)
    console.log(player.seconds, player.mostLinesAMinute, await logged(player, 'course-finish'), player.said.join('\n'));
  expect(await logged(player, 'course-finish')).toEqual([expect.objectContaining({ gates: 3, bumps: 0 })]);
  expect(await logged(player, 'boat-moor')).toHaveLength(1);
  // Nothing has moved or steered them but their own thumb.
  for (const type of ['navigator-teleport', 'navigator-turn', 'boat-arrive'])
    expect(await logged(player, type)).toEqual([]);
  expect(player.sounds.filter(({ pan }) => pan)).toEqual([]);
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
  if (process.env.TRACE) console.log(player.seconds, player.mostLinesAMinute, player.said.join('\n'));
  expect(await logged(player, 'navigator-arrive')).toEqual([]);
});
