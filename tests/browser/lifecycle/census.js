// Counts what a page holds, so that a test can see whether it is all given back.
function watchAudio() {
  const contexts = [];
  const nodes = [];
  const watch = (name, note) => {
    window[name] = new Proxy(window[name], {
      construct(Class, values) {
        const made = new Class(...values);
        note(made);
        return made;
      },
    });
  };
  watch('AudioContext', (context) => contexts.push(new WeakRef(context)));
  for (const name of Object.getOwnPropertyNames(window)) {
    if (name.endsWith('Node') && window[name]?.prototype instanceof AudioNode)
      watch(name, (node) => nodes.push(new WeakRef(node)));
  }
  const isOpen = (context) => context && context.state !== 'closed';
  window.audioCensus = () => ({
    audioContexts: contexts.filter((reference) => isOpen(reference.deref())).length,
    audioNodes: nodes.filter((reference) => isOpen(reference.deref()?.context)).length,
  });
  window.audioNodesEverMade = () => nodes.length;
}

function countInPage() {
  const { memory, programs } = scene.renderer.info;
  let objects = 0;
  scene.object3D.traverse(() => objects++);
  return {
    ...window.audioCensus(),
    elements: document.querySelectorAll('*').length,
    styleSheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    objects,
    geometries: memory.geometries,
    textures: memory.textures,
    programs: programs.length,
  };
}

async function listenersOn(session, expression) {
  const { result } = await session.send('Runtime.evaluate', { expression, objectGroup: 'census' });
  if (!result.objectId) return [];
  const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId, depth: -1 });
  return listeners.map(({ type }) => type).sort();
}

/** The browser's own lists of listeners, and after a garbage collection its totals, which include what has left the page. */
async function census(page) {
  // The browser holds on to a removed element until its own next frame.
  await page.evaluate(() => clock.realFrame().then(clock.realFrame));
  const session = await page.createCDPSession();
  const listeners = {};
  for (const target of [
    'window',
    'document',
    'scene.xrSession',
    'scene.xrSession && scene.renderer.xr.getReferenceSpace()',
  ]) {
    listeners[target] = await listenersOn(session, target);
  }
  await session.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { ...(await page.evaluate(countInPage)), listeners, totals: { nodes, jsEventListeners } };
}

/** The counts that differ from `expected`. A total may fall, since the earlier one can include garbage not yet collected. */
function differences(counts, { totals = {}, ...exact }) {
  const changed = Object.keys(exact).filter((key) => JSON.stringify(counts[key]) !== JSON.stringify(exact[key]));
  const grown = Object.keys(totals).filter((key) => counts.totals[key] > totals[key]);
  return [
    ...changed.map((key) => ({ key, was: exact[key], is: counts[key] })),
    ...grown.map((key) => ({ key, was: totals[key], is: counts.totals[key] })),
  ];
}

/** Fails unless the page comes back to `expected`, and returns the census. Sounds fade and contexts close on the real clock. */
async function expectCensus(page, expected) {
  let counts = await census(page);
  for (let attempt = 0; attempt < 15 && differences(counts, expected).length; attempt++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    counts = await census(page);
  }
  expect(differences(counts, expected)).toEqual([]);
  return counts;
}

module.exports = {
  census,
  expectCensus,
  counted: { isolated: true, renders: true, prepare: (page) => page.evaluateOnNewDocument(watchAudio) },
};
