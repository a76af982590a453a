// Checks that what is on the screen neither overlaps nor is cut off.

/** The smallest phones, upright and sideways, and a desktop. */
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 568, height: 320 },
  { width: 640, height: 360 },
  { width: 1024, height: 640 },
];

/** Our controls, A-Frame's buttons and the authors' panels. */
const PIECES = `.sh-open, .sh-map, .sh-notice, .sh-guide, .sh-dock button, .sh-rest, .sh-settings,
  .a-enter-vr-button, .a-enter-ar-button, [screen-panels] > *`;

function findInPage(selector, inset) {
  const SLACK = 1;
  const nameOf = (el) => (el.id ? `#${el.id}` : el.className ? `.${el.classList[0]}` : el.localName);
  const isShown = (el) => el.checkVisibility({ visibilityProperty: true }) && getComputedStyle(el).opacity !== '0';
  const scrolls = (el) => /auto|scroll/.test(getComputedStyle(el).overflowY) && el.scrollHeight > el.clientHeight + 1;
  const canvas = scene.canvas.getBoundingClientRect();
  const problems = [];

  const pieces = [...document.querySelectorAll(selector)].filter(isShown).flatMap((el) => {
    const box = el.getBoundingClientRect();
    const { left, right } = box;
    let { top, bottom } = box;
    const name = nameOf(el);
    // What is scrolled out of view can be reached, so long as a finger can scroll to it.
    for (let outer = el.parentElement; outer !== scene && outer; outer = outer.parentElement) {
      // A label on the map is inside the list, but does not scroll with it.
      if (!scrolls(outer) || el.matches('.sh-marker:not(.sh-crowded)')) continue;
      const view = outer.getBoundingClientRect();
      if (view.height < 44 || el.matches('.sh-notice, .sh-guide')) {
        if (top < view.top - SLACK || bottom > view.bottom + SLACK) problems.push(`${name} is cut off`);
      }
      [top, bottom] = [Math.max(top, view.top), Math.min(bottom, view.bottom)];
    }
    if (bottom - top <= 0 || right - left <= 0) return [];

    const margin = el.matches('.a-enter-vr-button, .a-enter-ar-button') ? {} : inset;
    const isInside =
      left >= canvas.left + (margin.left ?? 0) - SLACK &&
      right <= canvas.right - (margin.right ?? 0) + SLACK &&
      top >= canvas.top + (margin.top ?? 0) - SLACK &&
      bottom <= canvas.bottom - (margin.bottom ?? 0) + SLACK;
    if (!isInside) problems.push(`${name} runs off the screen`);
    // The map's list hangs outside it.
    if (!el.matches('.sh-listed')) {
      if (el.scrollWidth > el.clientWidth + SLACK) problems.push(`${name} is too narrow for its content`);
      if (el.scrollHeight > el.clientHeight + SLACK && !scrolls(el))
        problems.push(`${name} is too low for its content`);
    }
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (hit && getComputedStyle(el).pointerEvents !== 'none' && !el.contains(hit))
      problems.push(`${name} is under ${nameOf(hit)}`);
    return { el, name, left, right, top, bottom };
  });

  pieces.forEach((a, index) => {
    for (const b of pieces.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > SLACK && !a.el.contains(b.el)) problems.push(`${a.name} overlaps ${b.name}`);
    }
  });
  return pieces.length ? problems : ['nothing is on the screen'];
}

/** The layout follows a change in the browser's own next frame. */
const settle = (page) => page.evaluate(() => clock.realFrame().then(clock.realFrame));

/**
 * What overlaps, is covered, runs off the canvas or is cut off, each as a sentence.
 * - also: a selector for more elements to check.
 * - inset: `{top, right, bottom, left}`, the pixels at the edges that must be clear.
 */
async function layoutProblems(page, { also, inset = {} } = {}) {
  await settle(page);
  return page.evaluate(findInPage, also ? `${PIECES}, ${also}` : PIECES, inset);
}

/** Changes the window's size, and keeps the rest of the device. */
async function resize(page, size) {
  await page.setViewport({ ...page.viewport(), ...size });
  await settle(page);
  await page.evaluate(() => (scene.resize(), clock.run(0.2, 10)));
}

/** The same problems at each of `SIZES`, with the size before each. The page needs a viewport meta tag on a phone. */
async function layoutProblemsAtEverySize(page, options) {
  const problems = [];
  for (const size of SIZES) {
    await resize(page, size);
    for (const problem of await layoutProblems(page, options))
      problems.push(`${size.width}x${size.height}: ${problem}`);
  }
  return problems;
}

module.exports = { SIZES, layoutProblems, layoutProblemsAtEverySize, resize, settle };
