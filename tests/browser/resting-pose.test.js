// Whatever an author writes to a floating thing is its resting pose, and nothing that they read brings the waves along.
const { open } = require('./support/browser');

const STILL = 'rockingAmplitude: 0; bobbingAmplitude: 0';
const SEA = '<a-sea position="0 2 0" wave-height="0.3"></a-sea>';
/** Buoys at one spot, so that the water is the same for each. `#model` is left alone, and rests at 0. */
const buoys = (...ids) =>
  SEA + ['model', ...ids].map((id) => `<a-box id="${id}" boat-floating="${STILL}"></a-box>`).join('');
const above = (page, ...ids) =>
  page.evaluate((ids) => ids.map((id) => worldPosition(`#${id}`).y - worldPosition('#model').y), ids);
const exactly = (...values) => values.map((value) => expect.closeTo(value, 5));

test('a y means the same whatever its digits, and however near it is to the waves', async () => {
  const page = await open(buoys('a', 'b', 'c').replace('0 2 0', '0 0 0'));
  for (let round = 0; round < 6; round++) {
    const nearby = await page.evaluate(() => {
      const y = $('#model').object3D.position.y + 0.001;
      $('#a').object3D.position.y = 0.333;
      $('#b').object3D.position.y = 1 / 3;
      $('#c').setAttribute('position', { x: 0, y, z: 0 });
      clock.run(0.7);
      return y;
    });
    expect(await above(page, 'a', 'b', 'c')).toEqual(exactly(0.333, 1 / 3, nearby));
  }
});

test('a pose that is saved and restored, copied or cloned does not gain the waves', async () => {
  const page = await open(buoys('saved', 'copied', 'stored'));
  const tilts = await page.evaluate(() => {
    const model = $('#model');
    const saved = JSON.stringify(['position', 'rotation'].map((name) => model.getAttribute(name)));
    const { position, rotation } = model.components['boat-floating'].restingPose;
    clock.run(7);
    JSON.parse(saved).forEach((value, index) => $('#saved').setAttribute(index ? 'rotation' : 'position', value));
    $('#copied').object3D.position.copy(model.object3D.position);
    $('#copied').object3D.quaternion.copy(model.object3D.quaternion);
    $('#stored').setAttribute('position', `0 ${position.y.toFixed(2)} 0`);
    $('#stored').setAttribute('rotation', rotation);
    clock.run(1);
    return ['#saved', '#copied', '#stored'].map((id) => $(id).object3D.quaternion.angleTo(model.object3D.quaternion));
  });
  expect([...(await above(page, 'saved', 'copied', 'stored')), ...tilts]).toEqual(exactly(0, 0, 0, 0, 0, 0));
});

test('a script or an animation that writes in every frame moves the resting pose, and the thing still floats', async () => {
  const script = `AFRAME.registerComponent('adds', { tick() { this.el.object3D.position.y += 0.002; } });
    AFRAME.registerComponent('sets', { tick() { this.el.object3D.position.set(0, 0.1, 0); } });
    AFRAME.registerComponent('copies', { tick() { this.el.setAttribute('position', $('#model').getAttribute('position')); } });`;
  const page = await open(buoys('adds', 'sets', 'copies', 'animated'), { script });
  await page.evaluate(() => {
    for (const id of ['adds', 'sets', 'copies']) $(`#${id}`).setAttribute(id, '');
    $('#animated').setAttribute('animation', 'property: position; from: 0 0 0; to: 0 1 0; dur: 5000; easing: linear');
  });
  for (let second = 1; second <= 4; second++) {
    await page.run(1);
    expect(await above(page, 'adds', 'sets', 'copies', 'animated')).toEqual(
      [0.12 * second, 0.1, 0, 0.2 * second].map((y) => expect.closeTo(y, 1.7)),
    );
  }
});

test("a rig's position is its feet, with the view raised or not", async () => {
  const page = await open(
    '<a-entity id="rig" one-handed-navigator="seatedHeight: 0.4"><a-camera></a-camera></a-entity>',
    {
      headset: true,
    },
  );
  await page.enterVR();
  const heights = await page.evaluate(() => {
    const saved = $('#rig').object3D.position.clone();
    return [0.333, 1 / 3, saved.y].map((y) => (($('#rig').object3D.position.y = y), clock.run(0.1), head().y));
  });
  expect(heights).toEqual(exactly(2.333, 2 + 1 / 3, 2));
});

test.each([
  ['boat-camera="enabled: false"', '<a-camera></a-camera>'],
  ['', '<a-entity one-handed-navigator="enabled: false"><a-camera></a-camera></a-entity>'],
])('with reduced motion, a boat lies still if what would steady the view is off: %s%s', async (attribute, inside) => {
  const page = await open(`<a-sea></a-sea><a-boat ${attribute}>${inside}</a-boat>`, { reducedMotion: true });
  await page.run(2);
  expect(await page.evaluate(() => [$('a-boat').object3D.position.y, $('a-boat').object3D.rotation.z])).toEqual([0, 0]);
});
