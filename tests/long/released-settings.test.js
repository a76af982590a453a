// A visitor may go between pages of one site that have release 0.1.0 and pages that have this build.
const { execFileSync } = require('node:child_process');
const versionOne = require('../settings/version-1.json');
const { open } = require('../browser/support/browser');
const { AFRAME_BUILDS, ROOT } = require('../browser/support/builds');
const { choose, openPage, saved, stored } = require('../browser/support/settings');

const RIG = '<a-entity one-handed-navigator navigator-settings><a-camera></a-camera></a-entity>';
const OURS = {
  inputStyle: 'taps',
  guidance: 'reader',
  textScale: 1.5,
  contrast: 'yellow',
  modeKeys: ['KeyM'],
  hornKeys: [],
  safePlace: '1 0 1 0 /other.html',
};

function openReleased(choices) {
  const script = execFileSync('git', ['show', '745af5c:dist/aframe-singlehanded.min.js'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  return open(RIG, { scripts: [AFRAME_BUILDS['1.8']], script, ...saved(choices) });
}

test('what the release saves opens whole, and stays whole beside new choices', async () => {
  const released = await openReleased(versionOne.choices);
  await openPage(released);
  await choose(released, 'Volume', '75%');
  const theirs = await stored(released);
  expect(theirs).toEqual({ ...versionOne.choices, volume: 0.75 });

  const page = await open(RIG, saved(theirs));
  expect(await page.evaluate(() => component('navigator-settings').choices)).toEqual(theirs);
  await openPage(page, 'Accessibility presets');
  await choose(page, 'Low vision', 'On');
  expect(await stored(page)).toEqual({ ...theirs, textScale: 1.5, contrast: 'white' });
});

test('the release keeps the choices for access through a change of its own', async () => {
  const page = await openReleased({ ...OURS, hand: 'left' });
  await openPage(page);
  await choose(page, 'Volume', '75%');
  expect(await stored(page)).toEqual({ ...OURS, hand: 'left', volume: 0.75 });
});
