const { Trail } = require('../../src/sea/wake/trail');

function sail(trail, speed, seconds, fps = 60) {
  for (let frame = 0; frame < seconds * fps; frame++) {
    trail.stern.z -= speed / fps;
    trail.advance(1 / fps);
  }
  return trail;
}

test.each([15, 60, 144])('at %d frames a second the marks lie along the path, and outlast the foam', (fps) => {
  const trail = sail(new Trail(), 6, 10, fps);
  const { marks, stern } = trail;
  for (const mark of marks) expect(mark.z - stern.z).toBeCloseTo(6 * 4 * trail.ageOf(mark), 6);
  expect(trail.ageOf(marks.at(-1))).toBeGreaterThanOrEqual(1);
});

test('the foam lasts for the duration after a stop', () => {
  const trail = sail(new Trail(), 6, 2);
  expect(sail(trail, 0, 3.8).isShowing).toBe(true);
  expect(sail(trail, 0, 1.2).isShowing).toBe(false);
});

test.each([500, NaN])('a jump of %d m leaves no streak, and the wake starts again', (jump) => {
  const trail = sail(new Trail(), 6, 2);
  trail.stern.x = jump;
  expect(sail(trail, 6, 1 / 60).isShowing).toBe(false);
  trail.stern.x = 500;
  expect(sail(trail, 6, 1).isShowing).toBe(true);
  expect(trail.marks.every(({ x }) => x === 500)).toBe(true);
});
