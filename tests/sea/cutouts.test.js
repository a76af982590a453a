const { Matrix4, Object3D, Vector3 } = require('three');
const { CutoutUniforms } = require('../../src/sea/view/cutout-uniforms');

test('the four nearest visible hulls are cut out, each in its own space', () => {
  const cutouts = new CutoutUniforms([]);
  for (const x of [50, 10, 60, 5, 30, 20, 40]) {
    const object = new Object3D();
    object.position.x = 1000 + x;
    object.visible = x !== 5;
    object.updateMatrixWorld();
    cutouts.all.push({ object, outline: () => ({ length: 4, width: 2, centreX: 0, centreZ: 1, floor: 0.5, bow: 0 }) });
  }
  const matrices = new Float32Array(64);
  expect(cutouts.write(matrices, new Vector3(1000, 0, 0), new Vector3(1000, 0, 0))).toBe(4);
  [10, 20, 30, 40].forEach((x, place) => {
    const starboardQuarter = new Vector3(x + 1, 0.5, 3).applyMatrix4(new Matrix4().fromArray(matrices, 16 * place));
    expect(starboardQuarter.distanceTo(new Vector3(1, 0, 1))).toBeLessThan(1e-5);
  });
});
