// The sea, and boats on it.
/* global demand, props */
const { EXTRAS } = require('./walking');

const CAMERA = '<a-entity camera position="0 5 0"></a-entity>';

const sea = {
  markup: `<a-sea></a-sea>${CAMERA}`,
  setUp() {
    const meshes = [];
    $('a-sea').object3D.traverse((object) => object.material?.uniforms?.waveAngles && meshes.push(object));
    const heights = new Set();
    const phases = new Set();
    return {
      after(frame) {
        if (frame >= 100) return;
        heights.add(component('sea-surface', 'a-sea').heightAt(3, 4));
        phases.add(meshes[0].material.uniforms.waveAngles.value[2]);
      },
      check: () =>
        demand(heights.size > 90 && phases.size > 90, 'the waves move, and the shader is told in every frame'),
    };
  },
};

const ocean = {
  markup: `<a-ocean density="128"></a-ocean>${CAMERA}`,
  scripts: [EXTRAS],
  names: ['ocean'],
  cycle: 60,
  setUp(isWholeTick) {
    const { position } = $('a-ocean').getObject3D('mesh').geometry.attributes;
    const heights = new Set();
    return {
      isWholeTick,
      after: (frame) => frame < 100 && heights.add(position.getZ(1000)),
      check: () => demand(position.count === 129 ** 2 && heights.size > 90, 'the waves move'),
    };
  },
};

const oceanScene = { ...ocean, argument: true };

/** Hulls that circle at different speeds, 25 m apart and each watching for the others. */
const fleet = (count) => ({
  markup:
    `<a-sea></a-sea>${CAMERA}` +
    Array.from({ length: count }, (_, index) => {
      const side = Math.ceil(Math.sqrt(count));
      const position = `${25 * (index % side)} 0 ${25 * Math.floor(index / side)}`;
      const physics = `throttle: ${0.5 + (index % 11) / 20}; steer: 1`;
      return `<a-entity boat-hull="length: 5; width: 2" boat-physics="${physics}" boat-floating position="${position}"></a-entity>`;
    }).join(''),
  cycle: 10,
  argument: count,
  setUp(count) {
    const boats = [...document.querySelectorAll('[boat-physics]')].map((el) => el.object3D);
    const water = component('sea-surface', 'a-sea');
    const odometer = props.odometer(boats.at(-1), 2);
    return {
      isWholeTick: true,
      after: odometer.see,
      check() {
        odometer.check();
        demand(
          boats.length === count && boats.every(({ el }) => el.components['boat-physics'].speed > 2),
          'every boat is under way',
        );
        const sum = (term) =>
          boats.reduce(
            (total, { position }) => total + term(position.y, water.heightAt(position.x, position.z)) ** 2,
            0,
          );
        demand(sum((y, height) => y - height) < 0.7 * sum((_, height) => height), 'the boats follow the waves');
      },
    };
  },
});

/** The built-in boat with all its controls, circling near a shore with the visitor at the helm. */
const atTheHelm = ({ headset }) => ({
  markup: `<a-sea></a-sea>
    <a-box solid-surface position="-14 0 0" width="10" height="2" depth="60"></a-box>
    <a-boat keyboard-boat joystick-boat boat-helm boat-camera boat-minimap>
      <a-entity one-handed-navigator position="0 0.2 1"><a-entity camera position="0 1.6 0"></a-entity></a-entity>
    </a-boat>`,
  headset,
  setUp() {
    const navigator = component('one-handed-navigator');
    navigator.setMode('helm');
    clock.run(0.1);
    if (scene.xrSession) xr.controllers.right.updateAxes('thumbstick', 0.7, -0.7);
    else props.holdKeys('KeyW', 'KeyD');
    const odometer = props.odometer($('a-boat').object3D, 2.5);
    return {
      after: odometer.see,
      check() {
        odometer.check();
        demand(navigator.mode === 'helm' && navigator.surface === $('a-boat'), 'the visitor is still at the helm');
      },
    };
  },
});

module.exports = { sea, ocean, oceanScene, fleet, atTheHelm };
