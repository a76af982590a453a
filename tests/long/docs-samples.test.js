const { setTimeout: wait } = require('node:timers/promises');
const { answerFor } = require('../browser/samples/local-files');
const { findSamples, pageFor } = require('../browser/samples/samples');
const { serve, visit } = require('../browser/support/browser');

/** Runs in the page. A-Frame says nothing about a tag or a component that it does not know. */
function unknownNames() {
  const plain = /^(id|class|style|title|hidden|tabindex|role|mixin|embedded|aframe-injected|(data|aria)-.+|on[a-z]+)$/;
  return [...document.querySelectorAll('*')].flatMap((el) => {
    if (el instanceof HTMLUnknownElement || !el.matches(':defined')) return `Unknown tag <${el.localName}>`;
    if (!el.isEntity && !el.isMixin) return [];
    const isKnown = (name) =>
      plain.test(name) ||
      name.split('__')[0] in AFRAME.components ||
      name in (el.mappings ?? {}) ||
      (el.isScene && name in AFRAME.systems);
    return el
      .getAttributeNames()
      .filter((name) => !isKnown(name))
      .map((name) => `Unknown component ${name} on <${el.localName}>`);
  });
}

async function problemsIn(sample) {
  const problems = [];
  // Not `waitForNetworkIdle`, which counts for ever a request that an earlier page in the same tab left unfinished.
  const loading = new Set();
  async function prepare(page) {
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));
    // A-Frame logs its own warnings as ordinary messages.
    page.on('console', (message) => /^%c\S+:(warn|error) /.test(message.text()) && problems.push(message.text()));
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      if (request.isNavigationRequest() || !request.url().startsWith('http')) return request.continue();
      loading.add(request);
      const answer = answerFor(request.url());
      if (answer.status === 404) problems.push(`Nothing stands in for ${request.url()}`);
      return request.respond(answer);
    });
  }
  serve('/sample.html', pageFor(sample));
  const page = await visit('/sample.html', { prepare, wait: false, viewport: { width: 320, height: 100 } });
  if (await page.evaluate(() => window.AFRAME && Boolean(scene))) {
    await page.ready();
    do await wait(50);
    while (loading.size);
    await page.run(0.5);
    await page.evaluate(() => clock.draw());
    problems.push(...(await page.evaluate(unknownNames)));
  } else {
    problems.push('No scene started');
  }
  return [...new Set([...problems, ...page.takeMessages()])];
}

for (const [place, sample] of findSamples()) {
  test(`the sample at ${place} loads cleanly`, async () => expect(await problemsIn(sample)).toEqual([]));
}

describe('the check itself', () => {
  test('passes a page that uses CDNs and assets', async () => {
    const sample = `<script src="https://aframe.io/releases/1.7.1/aframe.min.js"></script>
      <script src="https://unpkg.com/aframe-singlehanded@0.1.0"></script>
      <script src="https://cdn.jsdelivr.net/npm/aframe-extras@7.7.0/dist/aframe-extras.min.js"></script>
      <a-entity boat-physics gltf-model="url(hull.glb)" sound="src: url(engine.mp3)" nav-mesh></a-entity><a-box src="crate.png"></a-box>`;
    expect(await problemsIn(sample)).toEqual([]);
  });

  test('finds each kind of mistake', async () => {
    const sample = `<script src="https://unpkg.com/aframe-singlehanded/dist/aframe-singlehanded.min.js"></script>
      <script src="https://unpkg.com/aframe-extras/dist/gone.js"></script><script>missing();</script>
      <a-ship></a-ship><a-entity boat-fysics boat-physics="maxSpeed: fast" light="colour: red"></a-entity>`;
    const problems = (await problemsIn(sample)).join('\n');
    for (const text of [
      'gone.js',
      'missing is not defined',
      'tag <a-ship>',
      'component boat-fysics',
      'maxSpeed "fast"',
      '`colour`',
    ]) {
      expect(problems).toContain(text);
    }
  });
});
