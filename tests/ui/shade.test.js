const fc = require('fast-check');
const { Shade } = require('../../src/ui/shade');

test.each([15, 90])('at %d frames a second a blink reaches black, and is over in 0.4 s', (fps) => {
  const shade = new Shade();
  shade.blink();
  const darkness = Array.from({ length: Math.ceil(0.4 * fps) }, () => (shade.advance(1 / fps), shade.darkness));
  expect([Math.max(...darkness), darkness.at(-1)]).toEqual([1, 0]);
});

test.each([
  ['teleports', 'darkness', (shade, isOn) => isOn && shade.blink(true)],
  ['sliding', 'vignette', (shade, isOn) => (shade.wantedVignette = +isOn)],
  ['a head in a wall', 'darkness', (shade, isOn) => (shade.wantedDimness = +isOn)],
])('no rhythm of %s flashes more than three times a second', (_, name, ask) => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 40, maxLength: 40 }), (runs) => {
      const shade = new Shade();
      const onsets = [];
      let wasLightening = true;
      runs
        .flatMap((length, run) => Array(length).fill(run % 2 === 0))
        .forEach((isOn, frame) => {
          const before = shade[name];
          ask(shade, isOn);
          shade.advance(1 / 90);
          if (shade[name] > before && wasLightening) onsets.push(frame / 90);
          if (shade[name] !== before) wasLightening = shade[name] < before;
        });
      return onsets.length > 0 && onsets.slice(3).every((time, index) => time - onsets[index] > 1);
    }),
  );
});
