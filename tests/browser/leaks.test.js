const { open } = require('./support/browser');
const { components } = require('../../dist/catalog.json');
const { BAY, expectEverythingWorks, expectVRLeavesNothing, setVolume } = require('./lifecycle/bay');
const { counted, expectCensus } = require('./lifecycle/census');

const NAMES = components.map(({ name }) => name);
const OPTIONS = { ...counted, headset: true, viewport: { width: 320, height: 240 } };

// The long tests add and remove each one alone, 200 times.
test.each([
  ['on a flat screen', false],
  ['in emulated VR', true],
])('each component can come and go while the others run, %s', async (_, isInVR) => {
  const page = await open(BAY, OPTIONS);
  if (isInVR) await page.enterVR();
  const churn = (times) =>
    page.evaluate(
      async (names, times) => {
        for (const name of names) {
          const el = [...scene.querySelectorAll('*')].find((other) => other.components?.[name]);
          if (!el) continue;
          const value = { ...el.components[name].data };
          for (let count = 0; count < times; count++) {
            component('boat-horn', '#boat').press();
            el.removeAttribute(name);
            clock.frame();
            el.setAttribute(name, value);
            clock.frame();
            component('boat-horn', '#boat').release();
          }
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      NAMES,
      times,
    );
  const visit = async (times) => {
    await setVolume(page, 0.5);
    await churn(times);
    await expectEverythingWorks(page);
    await page.evaluate(() => $('#boat').object3D.position.set(60, 0, 0));
  };

  await visit(1);
  const start = await expectCensus(page, { audioNodes: 0 });
  await visit(5);
  await expectCensus(page, start);
  expect(await page.evaluate(() => window.audioNodesEverMade())).toBeGreaterThan(100);
});

// The long tests do this 20 times.
test('after each of 4 entries into emulated VR and exits, everything works and nothing has piled up', async () => {
  await expectVRLeavesNothing(await open(BAY, OPTIONS), 4);
});
