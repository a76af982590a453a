// What makes the list of places easy to read, and keeps other things out of its way.
const { open } = require('./support/browser');
const { controller } = require('./support/input');
const { isListInHeadset, lines, spiral } = require('./support/places');

const RIG = '<a-entity one-handed-navigator><a-camera></a-camera></a-entity>';
const BOAT = '<a-entity keyboard-boat boat-helm boat-minimap boat-pilot></a-entity>';

test('runs of the alphabet are named by as few words as tell them apart, and the mode has one Places button', async () => {
  const place = (letter, index) =>
    `<a-entity named-place="label: ${letter}ton harbour light" position="${9 + index} 0 0"></a-entity>`;
  const page = await open(RIG + [...'ABCDEFGHIJKLMNOP'].map(place).join(''));
  await page.evaluate(() => component('one-handed-navigator').setMode('places'));
  await page.run(0.2);
  expect((await lines(page)).slice(4)).toEqual(['Aton – Hton (8), 9 m', 'Iton – Pton (8), 17 m']);
  await page.hold('d', 0.1);
  await page.run(0.6);
  expect([await lines(page), await page.$eval('.sh-places-open', ({ hidden }) => hidden)]).toEqual([[], true]);
});

test('on a phone held sideways, the list shows that it scrolls, and a notice keeps off the zoom buttons', async () => {
  const page = await open(BOAT + spiral(30, 'named-place'));
  await page.setViewport({ width: 640, height: 360 });
  await page.hold('f', 0.1);
  await page.run(0.2);
  await page.shot('places-sideways');
  await page.evaluate(() => Singlehanded.announce('The tide is turning, and the ferry leaves soon'));
  await page.run(0.5);
  await page.until(() => getComputedStyle($('.sh-places-lines'), '::after').opacity === '1');
  const gap = await page.evaluate(
    () => $('.sh-announcement').getBoundingClientRect().left - $('.sh-zoom+.sh-zoom').getBoundingClientRect().right,
  );
  expect(gap).toBeGreaterThan(0);
});

test('in VR, the hint on how to open the list goes once it is open', async () => {
  const page = await open(BOAT + spiral(3, 'named-place'), { headset: { hands: ['right'] } });
  await page.enterVR();
  await page.run(1.5);
  const meshes = () =>
    page.evaluate(
      () =>
        scene.object3D
          .getObjectsByProperty('visible', true)
          .filter(({ renderOrder, isMesh }) => isMesh && renderOrder > 0).length,
    );
  const withHint = await meshes();
  await controller(page, 'right').press();
  await page.run(0.3);
  // The list has taken its place.
  expect([await isListInHeadset(page), await meshes()]).toEqual([true, withHint]);
});
