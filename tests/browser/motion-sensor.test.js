const { open } = require('./support/browser');

test.each(['1.6', '1.8'])(
  'on A-Frame %s, a sideways phone looks ahead until its sensor says otherwise',
  async (aframe) => {
    const page = await open('<a-entity one-handed-navigator><a-camera></a-camera></a-entity>', {
      aframe,
      phone: true,
      viewport: { width: 640, height: 360, isLandscape: true },
    });
    const pitchAfter = (reading) =>
      page.evaluate((reading) => {
        dispatchEvent(new DeviceOrientationEvent('deviceorientation', reading));
        clock.run(0.1);
        return THREE.MathUtils.radToDeg(Math.asin(scene.camera.getWorldDirection(new THREE.Vector3()).y));
      }, reading);
    // A browser with no sensor sends one event, of nulls.
    expect(await pitchAfter({})).toBeCloseTo(0);
    expect(await pitchAfter({ alpha: 30, beta: 0, gamma: -70 })).toBeCloseTo(-20);
  },
);
