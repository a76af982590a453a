// A page as people really save and type it gives the same scene, or a warning that names the cause.
const { AFRAME_BUILDS, BUNDLE, serve, visit } = require('./support/browser');

const SCENE = `<a-scene>
  <a-sea wave-height="0.4" quality="low"></a-sea>
  <a-boat color="gold" keyboard-boat="hornKeys: KeyB, Space" boat-helm="throttleStyle: latch"
          boat-physics="maxSpeed: 2.5;
                        throttle: 1"></a-boat>
  <a-entity one-handed-navigator="modes: rotation, locomotion; fade: false"><a-camera></a-camera></a-entity>
</a-scene>`;

const pageOf = (scene) =>
  `<!doctype html>\n<script src="${AFRAME_BUILDS[1.8]}"></script>\n<script src="${BUNDLE}"></script>\n${scene}\n`;
const withValues = (rewrite) => SCENE.replace(/="([^"]*)"/g, (_, value) => `="${rewrite(value)}"`);

async function load(html) {
  serve('/typed.html', html);
  return visit('/typed.html');
}

/** Runs in the page. */
function readScene() {
  const { waveHeight, quality } = component('sea-surface', 'a-sea').data;
  const { data, speed } = component('boat-physics');
  const navigator = component('one-handed-navigator');
  return {
    sea: [waveHeight, quality],
    boat: [
      component('boat-model', 'a-boat').data.color,
      data.maxSpeed,
      speed > 0,
      component('boat-helm').data.throttleStyle,
    ],
    hornKeys: component('keyboard-boat').data.hornKeys,
    navigator: [navigator.mode, navigator.data.modes, navigator.data.fade],
  };
}

test.each([
  ['a BOM and CRLF line ends', `\ufeff${pageOf(SCENE).replaceAll('\n', '\r\n')}`],
  ['CR line ends, in capitals', pageOf(SCENE.toUpperCase()).replaceAll('\n', '\r')],
  ['stray and non-breaking spaces', pageOf(withValues((value) => `  ${value.replace(/[:;,]/g, ' $&\u00a0')}\t`))],
  [
    'stray semicolons and decimal commas',
    pageOf(withValues((value) => (value.includes(':') ? `;${value};;` : `${value};`).replace('.', ','))),
  ],
  ["the reference's spelling on <a-sea>", pageOf(SCENE.replace('wave-height', 'waveHeight'))],
])('a page with %s gives the same scene', async (_, html) => {
  const page = await load(html);
  expect(await page.evaluate(readScene)).toEqual({
    sea: [0.4, 'low'],
    boat: ['gold', 2.5, true, 'latch'],
    hornKeys: ['KeyB', 'Space'],
    navigator: ['rotation', ['rotation', 'locomotion'], false],
  });
});

test('each slip gets one warning that names it', async () => {
  const slips = [
    ['<a-entity boat-physics="maxSpeed 2.5"></a-entity>', 'cannot read "maxSpeed 2.5". Write "name: value"'],
    ['<a-boat boat-physics="turnSpeed 9; throttle: 1"></a-boat>', 'cannot read "turnSpeed 9"'],
    ['<a-entity boat-hull="length=5"></a-entity>', 'cannot read "length=5"'],
    ['<a-entity boat-hull="length: 5 width: 2"></a-entity>', 'Is a semicolon missing?'],
    ['<a-entity boat-hull="width: 2 m"></a-entity>', 'width "2 m" cannot be read'],
    ['<a-sea choppiness="50"></a-sea>', 'choppiness "50" is out of range'],
  ];
  const page = await load(pageOf(`<a-scene>${slips.map(([markup]) => markup).join('')}</a-scene>`));
  const messages = page.takeMessages();
  expect(messages).toEqual(expect.arrayContaining(slips.map(([, words]) => expect.stringContaining(words))));
  expect(messages).toHaveLength(slips.length);
  expect(await page.evaluate(() => component('boat-physics', 'a-boat').throttle)).toBe(1);
});

test('an HTML attribute that was meant for us, and does nothing, gets one warning with the fix', async () => {
  const slips = [
    [
      '<a-boat max-speed="3"></a-boat>',
      '<a-boat> max-speed: this does nothing here. Write boat-physics="maxSpeed: 3".',
    ],
    ['<a-boat throttleStyle="latch" position="9 0 0"></a-boat>', 'Write boat-helm="throttleStyle: latch".'],
    ['<a-box map-marker label="Home"></a-box>', 'Write map-marker="label: Home".'],
    ['<a-sea wave-heigth="1"></a-sea>', 'wave-heigth: this does nothing here. Did you mean wave-height?'],
    ['<a-boat colour="red" position="18 0 0"></a-boat>', 'Did you mean color?'],
    [
      '<a-sea width="9" depth="9"></a-sea>',
      'depth: this does nothing here. This tag takes enabled, wave-height, wave-length,',
    ],
    ['<a-entity keybord-boat></a-entity>', 'keybord-boat: this does nothing here. Did you mean keyboard-boat?'],
    ['<a-entity boat-joystick></a-entity>', 'Did you mean joystick-boat?'],
    ['<a-entity named-place="name: Hall"></a-entity>', 'Did you mean label?'],
    ['<a-box no-go-zone width="4" depth="2"></a-box>', 'Write no-go-zone="width: 4; depth: 2".'],
    ['<a-entity boat-hlem></a-entity>', 'Did you mean boat-helm?'],
    ['<a-entity oneHandedNavigator></a-entity>', 'Did you mean one-handed-navigator?'],
    ['<a-assets><a-mixin id="ground" solid_surface></a-mixin></a-assets>', 'Did you mean solid-surface?'],
    ['<a-entity boat-hull="[object Object]"></a-entity>', 'an object that had been turned into text'],
  ];
  const page = await load(pageOf(`<a-scene>${slips.map(([markup]) => markup).join('')}</a-scene>`));
  await page.evaluate(() => scene.insertAdjacentHTML('beforeend', '<a-entity id="late" boat-floting></a-entity>'));
  await page.until(() => $('#late').hasLoaded);
  const messages = page.takeMessages();
  expect(messages.pop()).toContain('Did you mean boat-floating?');
  expect(messages).toEqual(expect.arrayContaining(slips.map(([, words]) => expect.stringContaining(words))));
  expect(messages).toHaveLength(slips.length);
});

test("HTML's attributes, an author's own and other libraries' components get no warning", async () => {
  const page = await load(
    pageOf(`<script>AFRAME.registerComponent('boat-help', {}); AFRAME.registerComponent('throttle', {});</script>
    <a-scene>
      <a-sea id="sea" class="wet" title="Sea" style="color: red" hidden slot="a" role="img" data-max-speed="3"></a-sea>
      <a-boat boat-help throttle name="Ferry" label="Ferry" boat-name="Ferry" keyboard-controls animation__bob
        :keyboard-boat="isOn" x-boat-helm @boat-stop="rest" onclick="" aria-label="Ferry" tabindex="0"></a-boat>
      <a-box boat-hull width="2" color="red" position="9 0 0"></a-box>
      <a-entity max-speed="3" color="red" sea-monster solid-body></a-entity>
    </a-scene>`),
  );
  expect(page.takeMessages()).toEqual([]);
});
