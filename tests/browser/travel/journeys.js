// What the tests of journeys share.
const RIG = (attributes = '', position = '0 0 0') =>
  `<a-entity id="rig" one-handed-navigator="${attributes}" position="${position}"><a-camera></a-camera></a-entity>`;

/** A solid box between two corners. */
function box([x0, y0, z0], [x1, y1, z1], attributes = '') {
  const middle = [x0 + x1, y0 + y1, z0 + z1].map((sum) => sum / 2).join(' ');
  return `<a-box solid-surface position="${middle}" width="${x1 - x0}" height="${y1 - y0}" depth="${z1 - z0}" ${attributes}></a-box>`;
}

const FLOOR = box([-12, -1, -22], [12, 0, 4]);
const place = (position, attributes = '') =>
  `<a-entity id="place" named-place="label: Hall; ${attributes}" position="${position}"></a-entity>`;

const goTo = (page, selector = '#place') =>
  page.evaluate((found) => component('one-handed-navigator').goTo($(found)), selector);

/** Runs until the journey ends, or for `seconds`. Returns how it ended, where, and each frame's feet and heading. */
function travel(page, { seconds = 90, fps = 30 } = {}) {
  return page.evaluate(
    (seconds, fps) => {
      const navigator = component('one-handed-navigator');
      const result = { events: [], frames: [], said: [] };
      const listening = new AbortController();
      for (const type of [
        'navigator-arrive',
        'navigator-no-route',
        'navigator-teleport',
        'boat-moor',
        'boat-collision',
      ])
        scene.addEventListener(type, () => result.events.push(type), { signal: listening.signal });
      while (navigator.destination && result.frames.length < seconds * fps) {
        clock.frame(1000 / fps);
        const { x, y, z } = navigator.body.walker.body.foot;
        const { darkness, vignette } = navigator.body.veil;
        result.frames.push({ x, y, z, heading: head().heading, on: navigator.surface?.id, darkness, vignette });
        const said = $('.sh-announcement:not([hidden]) div')?.firstChild.data;
        if (said && said !== result.said.at(-1)) result.said.push(said);
      }
      listening.abort();
      return { ...result, end: result.frames.at(-1), seconds: result.frames.length / fps };
    },
    seconds,
    fps,
  );
}

const apart = ({ x, y, z }, [toX, toY, toZ]) => Math.hypot(x - toX, y - toY, z - toZ);
const turnsOf = (frames) =>
  frames
    .slice(1)
    .map((frame, index) => ({ ...frame, turn: ((frame.heading - frames[index].heading + 540) % 360) - 180 }));

module.exports = { apart, box, FLOOR, goTo, place, RIG, travel, turnsOf };
