const fc = require('fast-check');
const THREE = require('three');
const { buildTree } = require('../../src/world/solids/build-tree');
const { Probe } = require('../../src/world/solids/probe');
const { Level } = require('../support/level');

function build(geometry) {
  const job = buildTree(geometry);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { ...value, pauses };
  }
}

test("rays hit what three.js's own raycaster hits, under any transform", () => {
  const level = new Level();
  const mesh = level.add(
    new THREE.Mesh(
      new THREE.TorusKnotGeometry(2, 0.7, 200, 16),
      new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
    ),
  );
  mesh.rotation.set(0.4, 1, 2);
  mesh.scale.set(-1, 2, 0.7);
  mesh.updateMatrixWorld();
  const probe = new Probe(level.world);
  const point = fc
    .tuple(...Array(3).fill(fc.integer({ min: -4000, max: 4000 })))
    .map((parts) => new THREE.Vector3(...parts).addScalar(0.37).divideScalar(1000));
  let hits = 0;
  fc.assert(
    fc.property(point, point, (from, to) => {
      const way = to.clone().sub(from);
      const [wanted] = new THREE.Raycaster(from, way.clone().normalize(), 0, way.length()).intersectObject(mesh);
      probe.selectAlong(from, to);
      expect(probe.cast(from, to)).toBe(!!wanted);
      if (!wanted) return;
      hits++;
      expect(probe.point.distanceTo(wanted.point)).toBeLessThan(1e-5);
      expect(probe.normal.dot(way)).toBeLessThan(0);
      const normal = wanted.face.normal
        .clone()
        .applyNormalMatrix(new THREE.Matrix3().getNormalMatrix(mesh.matrixWorld));
      expect(Math.abs(probe.normal.dot(normal))).toBeCloseTo(1, 4);
    }),
    { numRuns: 200 },
  );
  expect(hits).toBeGreaterThan(40);
});

test("a large build pauses often, and leaves the author's geometry as it was", () => {
  const geometry = new THREE.PlaneGeometry(9, 9, 150, 150);
  const index = geometry.index.array.slice();
  const { tree, pauses } = build(geometry);
  expect(pauses).toBeGreaterThan(45000 / 2048);
  expect(tree.collect(new THREE.Box3().setFromCenterAndSize(new THREE.Vector3(), new THREE.Vector3(10, 10, 1)))).toBe(
    45000,
  );
  expect(geometry.index.array).toEqual(index);
});

test('triangles with NaN or no area are left out, as is what the draw range hides', () => {
  const geometry = new THREE.PlaneGeometry(4, 1, 4, 1).toNonIndexed();
  geometry.attributes.position.setX(0, NaN);
  geometry.attributes.position.copyAt(3, geometry.attributes.position, 4);
  geometry.setDrawRange(0, 18);
  const { tree, hasNaN } = build(geometry);
  expect(hasNaN).toBe(true);
  expect(tree.collect(new THREE.Box3(new THREE.Vector3(-9, -9, -9), new THREE.Vector3(9, 9, 9)))).toBe(4);
  expect(build(new THREE.BufferGeometry()).tree).toBeNull();
});

test.each([20, 1000])(
  'among %d parts, one that moves is found where it is now, and one that jumps within 8 frames',
  (count) => {
    const level = new Level();
    const boxes = Array.from({ length: count }, (_, index) => level.box([index * 2, 0, 0], [index * 2 + 1, 1, 1]));
    const probe = new Probe(level.world);
    const [above, below] = [9, -9].map((y) => new THREE.Vector3(-5, y, 0.5));
    const frame = (move) => {
      level.clock.halfFrames++;
      move?.();
      probe.selectAlong(above, below);
      level.scene.updateMatrixWorld();
      return probe.cast(above, below) ? probe.point.y : null;
    };
    for (let rest = 0; rest < 40; rest++) expect(frame()).toBeNull();
    const { position } = boxes.at(-3);
    frame(() => (position.x = -5));
    for (let wait = 0; wait < (count > 256 ? 7 : 0); wait++) frame();
    for (let step = 1; step < 50; step++) expect(frame(() => (position.y += 0.1))).toBeCloseTo(1 + step / 10);
  },
);
