// Scenes with many places, and what their lists show.
const NAMES = ['Île', 'Skerry', 'Buoy', 'Rock'];

/** Entities `#p0`, `#p1`... on a spiral, each farther out than the last. `more` gives further attributes. */
function spiral(count, component, more = () => '') {
  return Array.from({ length: count }, (_, index) => {
    const reach = 20 + 10 * Math.sqrt(index);
    const position = `${reach * Math.sin(index * 2.4)} 0 ${-reach * Math.cos(index * 2.4)}`;
    const label = `${NAMES[index % 4]} ${index}`;
    return `<a-entity id="p${index}" ${component}="label: ${label}; ${more(index)}" position="${position}"></a-entity>`;
  }).join('');
}

/** The lines of the list that is on the screen, with a star before the highlighted one. */
const lines = (page) =>
  page.$$eval('.sh-places:not([hidden]) .sh-place', (all) =>
    all.map((line) => `${line.ariaCurrent === 'true' ? '* ' : ''}${line.innerText.replace(/\n+/g, ', ')}`),
  );

/** What screen readers were last told. */
const lastSaid = (page) => page.$eval('[aria-live]', (live) => live.lastChild?.textContent.trim());

const isListInHeadset = (page) => page.evaluate(() => !!scene.object3D.getObjectByName('places-panel'));

module.exports = { spiral, lines, lastSaid, isListInHeadset };
