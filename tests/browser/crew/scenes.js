// Scenes for the crew's tests, and what is read from them.
const SEA = '<a-sea id="sea" quality="low" shared-sea></a-sea>';
const DOCK = '<a-box id="dock" solid-surface position="0 0.05 0" width="3" depth="16"></a-box>';
const BOAT = '<a-boat id="boat" position="2.55 0 -4" shared-boat keyboard-boat boat-helm></a-boat>';

const visitor = (name, position = '0 0.55 2') =>
  `<a-entity id="me" position="${position}" one-handed-navigator shared-visitor="name: ${name}"><a-camera></a-camera></a-entity>`;

/** Puts the visitor at a point in the boat's space. */
const board = (page, x, z, boat = '#boat') =>
  page.evaluate(
    (selector, ...point) =>
      component('one-handed-navigator').teleportTo($(selector).object3D.localToWorld(new THREE.Vector3(...point))),
    boat,
    x,
    0.3,
    z,
  );

const setMode = (page, mode) => page.evaluate((name) => component('one-handed-navigator').setMode(name), mode);

/** These run in the page. */
function boatPose() {
  const { position, rotation } = $('#boat').object3D;
  const { isMine, isTaken } = component('shared-boat', '#boat');
  return { x: position.x, y: position.y, z: position.z, yaw: rotation.y, isMine, isTaken };
}

function notice() {
  return $('.sh-announcement')?.textContent ?? '';
}

const apart = (one, other) => Math.hypot(one.x - other.x, one.z - other.z);
/** How far it goes in each frame, and by how much that differs from the frame before. */
const strides = (poses) => poses.slice(1).map((pose, at) => ({ x: pose.x - poses[at].x, z: pose.z - poses[at].z }));
const longestStride = (poses) => Math.max(...strides(poses).map(({ x, z }) => Math.hypot(x, z)));
const hardestJolt = (poses, fps) => longestStride(strides(poses)) * fps * fps;

module.exports = { BOAT, DOCK, SEA, apart, board, boatPose, hardestJolt, longestStride, notice, setMode, visitor };
