// An arc that sweeps all around, from an emulated controller or from the view.
/* global demand, props */
const BLINK = '/node_modules/aframe-blink-controls/dist/aframe-blink-controls.min.js';
const MESH_BVH = '/node_modules/three-mesh-bvh/build/index.umd.cjs';

const RIG =
  '<a-entity one-handed-navigator="modes: teleportation"><a-entity camera position="0 1.6 0"></a-entity></a-entity>';

/** `extra` is more markup for the scene. */
const aimAtTerrain = (triangles, { headset = true, extra = '' } = {}) => ({
  markup: `<a-entity id="level" solid-surface></a-entity>${RIG}${extra}`,
  headset,
  argument: triangles,
  setUp(triangles) {
    props.addTerrain($('#level'), triangles);
    clock.run(0.1);
    const navigator = component('one-handed-navigator');
    const landings = props.landings(({ x, y, z }) => Math.abs(y - props.terrainHeight(x, z)) < 0.05);
    return {
      before: scene.xrSession
        ? props.sweepController
        : (frame) => void $('[camera]').object3D.rotation.copy(props.sweep(frame)),
      after: () => landings.see(navigator.target),
      check() {
        landings.check();
        demand(navigator.surface === $('#level'), 'the visitor stands on the level');
      },
    };
  },
});

/** A field of 40 by 25 slabs, each an entity. Every twentieth one rises, sinks and turns. */
const aimAmongSolids = {
  markup:
    Array.from({ length: 1000 }, (_, index) => {
      const position = `${2 * ((index % 40) - 20)} -0.25 ${2 * (Math.floor(index / 40) - 12)}`;
      return `<a-box solid-surface width="2" height="0.5" depth="2" position="${position}"></a-box>`;
    }).join('') + RIG,
  headset: true,
  setUp() {
    const slabs = [...document.querySelectorAll('a-box')].map((el) => el.object3D);
    const moving = slabs.filter((_, index) => (index + 7 * Math.floor(index / 40)) % 20 === 7);
    demand(slabs.length === 1000 && moving.length === 50, '50 of 1,000 solids move');
    const navigator = component('one-handed-navigator');
    const local = new THREE.Vector3();
    const isOn = (slab, point, beyond = 0.001) => {
      if (Math.abs(slab.position.x - point.x) > 1.5 || Math.abs(slab.position.z - point.z) > 1.5) return false;
      // The matrix as the render left it, so that a stale one fails.
      local.copy(point).applyMatrix4(slab.matrixWorld.clone().invert());
      return Math.abs(local.y - 0.25) < 1e-3 && Math.max(Math.abs(local.x), Math.abs(local.z)) < 1 + beyond;
    };
    let onMoving = 0;
    // A slab that has turned leaves holes in the field, which are spanned from its top.
    const spansHole = (point) => moving.some((slab) => isOn(slab, point, 0.5));
    const isOnGround = (point) =>
      moving.some((slab) => isOn(slab, point)) ? ++onMoving : Math.abs(point.y) < 1e-3 || spansHole(point);
    const landings = props.landings(isOnGround, 0.8);
    return {
      before(frame) {
        props.sweepController(frame);
        moving.forEach((slab, index) => {
          slab.position.y = -0.1 + 0.1 * Math.sin(frame / 20 + index);
          slab.rotation.y = frame / 100;
        });
      },
      after: () => landings.see(navigator.target),
      check() {
        landings.check();
        demand(onMoving > 0, 'the arc lands on moving solids, where they are now');
      },
    };
  },
};

const blinkAtTerrain = (triangles, { withBVH = false } = {}) => ({
  markup: `<a-entity id="level"></a-entity>
    <a-entity id="player">
      <a-entity id="camera" camera position="0 1.6 0"></a-entity>
      <a-entity blink-controls="collisionEntities: #level; startEvents: aim; endEvents: jump"></a-entity>
    </a-entity>`,
  scripts: withBVH ? [BLINK, MESH_BVH] : [BLINK],
  names: ['blink-controls'],
  headset: true,
  argument: triangles,
  setUp(triangles) {
    const geometry = props.addTerrain($('#level'), triangles);
    const blink = component('blink-controls');
    if (window.MeshBVHLib) {
      geometry.boundsTree = new window.MeshBVHLib.MeshBVH(geometry);
      THREE.Mesh.prototype.raycast = window.MeshBVHLib.acceleratedRaycast;
      blink.raycaster.firstHitOnly = true;
    }
    const hand = blink.el.object3D;
    const { targetRaySpace } = xr.controllers.right.inputSource;
    // Ten cells across cut the hills' corners by this much.
    const landings = props.landings(({ x, y, z }) => Math.abs(y - props.terrainHeight(x, z)) < 0.3);
    blink.el.emit('aim');
    clock.run(0.5);
    return {
      before: props.sweepController,
      // What a controller entity does, but along the target ray, so that both sides aim alike.
      posed() {
        hand.matrix
          .fromArray(scene.frame.getPose(targetRaySpace).transform.matrix)
          .decompose(hand.position, hand.quaternion, hand.scale);
        hand.updateMatrixWorld();
      },
      after: () => landings.see(blink.hit ? blink.hitPoint : null),
      check: landings.check,
    };
  },
});

module.exports = { aimAtTerrain, aimAmongSolids, blinkAtTerrain, BLINK };
