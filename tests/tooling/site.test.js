const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const path = require('node:path');
const tls = require('node:tls');
const { ROOT } = require('../../scripts/paths');
const { collectSite } = require('../../scripts/site/collect');
const { siteHandler } = require('../../scripts/site/handler');
const { serveLocally } = require('../../scripts/static-server');
const { writeSite } = require('../../scripts/write-site');
const { startBrowser } = require('../browser/support/pages');
const { attempt, scratch, write } = require('./support/scratch');

describe('gathering the site', () => {
  const PROJECT = {
    'examples/index.html':
      '<script src="../node_modules/@a/lib/main.js"></script><script src="../dist/ours.js"></script>',
    'examples/deep/page.html': '<a href="../index.html"></a><img src="../../docs/shot.png">',
    'examples/shared/load.js': 'fetch("../dist/data.json"); new URL("../../dist/ours.js", import.meta.url);',
    'examples/.secret': '',
    'node_modules/@a/lib/main.js': 'import "./core.js";',
    'node_modules/@a/lib/core.js': '',
    'node_modules/@a/lib/unused.js': '',
    'node_modules/@a/lib/LICENSE': '',
    'dist/ours.js': '',
    'dist/ours.js.map': '',
    'dist/data.json': '',
    'docs/shot.png': '',
  };

  test('copies what the examples name, with its imports and licence, and rewrites the references', () => {
    expect(
      Object.fromEntries([...collectSite(scratch(PROJECT))].map(([name, content]) => [name, String(content)])),
    ).toEqual({
      'index.html': '<script src="./vendor/@a/lib/main.js"></script><script src="./dist/ours.js"></script>',
      'deep/page.html': '<a href="../index.html"></a><img src="../docs/shot.png">',
      'shared/load.js': 'fetch("./dist/data.json"); new URL("../dist/ours.js", import.meta.url);',
      'vendor/@a/lib/main.js': 'import "./core.js";',
      'vendor/@a/lib/core.js': '',
      'vendor/@a/lib/LICENSE': '',
      'dist/ours.js': '',
      'dist/ours.js.map': '',
      'dist/data.json': '',
      'docs/shot.png': '',
    });
  });

  test.each(['../dist/gone.js', '../../outside.txt'])('names the page that refers to %s', (reference) => {
    const folder = scratch({
      'outside.txt': '',
      'project/examples/broken.html': `<script src="${reference}"></script>`,
    });
    expect(() => collectSite(path.join(folder, 'project'))).toThrow(`examples/broken.html refers to ${reference}`);
  });

  test('the server shows an edit on the next reload', async () => {
    const project = scratch(PROJECT);
    const handler = siteHandler(project);
    write(project, { 'examples/index.html': 'Edited' });
    const server = http.createServer(handler);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const text = await (await fetch(`http://127.0.0.1:${server.address().port}/?emulate`)).text();
    server.close();
    expect(text).toBe('Edited');
  });
});

describe('the site, hosted under a sub-path with no outside network', () => {
  const pages = fs
    .readdirSync(path.join(ROOT, 'examples'), { recursive: true })
    .filter((name) => name.endsWith('.html'));
  let browser, host;

  beforeAll(async () => {
    host = scratch();
    writeSite(path.join(host, 'some/where'));
    browser = await startBrowser(host);
  });

  afterAll(() => browser?.close());

  test.each(pages)('%s loads, with the emulator, and its links lead somewhere', async (name) => {
    // In a new tab, since a request that an earlier page left unfinished would keep the network from seeming idle.
    const page = await browser.visit(`/some/where/${name}?emulate`, { wait: false, isolated: true });
    await page.waitForNetworkIdle({ idleTime: 200 });
    if (await page.$('a-scene')) await page.ready();
    if (await page.$('script[src$="emulate.js"]'))
      expect(await page.evaluate(() => xr instanceof IWER.XRDevice)).toBe(true);
    const links = await page.$$eval('a[href]', (all) =>
      all.filter(({ origin }) => origin === location.origin).map(({ pathname }) => pathname),
    );
    expect(links.filter((link) => !link.startsWith('/some/where/') || !fs.existsSync(path.join(host, link)))).toEqual(
      [],
    );
    expect(page.takeMessages()).toEqual([]);
    await page.browserContext().close();
  });
});

describe('the server', () => {
  let child;
  afterEach(() => child?.kill());

  /** Starts it, and gives what it has printed once it is ready. */
  async function start(...options) {
    child = spawn(process.execPath, ['scripts/serve.js', ...options], {
      cwd: ROOT,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let output = '';
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      if ((output += chunk).includes('Ctrl+C')) break;
    }
    return { output, port: Number(/:\/\/localhost:(\d+)\//.exec(output)[1]) };
  }

  test('moves on from a port in use, and prints an address that works', async () => {
    const other = await serveLocally(null);
    const taken = new URL(other.origin).port;
    const { output, port } = await start('--port', taken).finally(other.close);
    expect(output).toContain(`Port ${taken} is in use.`);
    expect(output.match(/https?:\S+/g)).toEqual([`http://localhost:${port}/`]);
    expect(await (await fetch(`http://127.0.0.1:${port}/shared/emulate.js`)).text()).toContain('../vendor/iwer/');
  });

  test("the crew's example finds the relay, and two windows meet", async () => {
    const { port } = await start('--port', '0');
    const browser = await startBrowser();
    try {
      const pages = [];
      for (const name of ['Ada', 'Bo']) {
        const page = await browser.visit('/examples/index.html', { wait: false, renders: false });
        await page.goto(`http://127.0.0.1:${port}/crew.html?name=${name}`);
        await page.ready();
        await page.until(() => NAF.connection.isConnected());
        pages.push(page);
      }
      const meet = (page) => page.until(() => (clock.run(0.1, 10), / and /.test($('.status').textContent)));
      await Promise.all(pages.map(meet));
      expect(await pages[0].$eval('.status', (el) => el.textContent)).toMatch(/^Ada and Bo/);
      expect(pages.flatMap((page) => page.takeMessages())).toEqual([]);
    } finally {
      await browser.close();
    }
  });

  test('for a headset, serves the site and nothing else, with a certificate for its address', async () => {
    const { output, port } = await start('--headset', '--host', '127.0.0.1', '--port', '0');
    expect(output).toContain(`https://localhost:${port}/`);
    const socket = tls.connect({ host: '127.0.0.1', port, rejectUnauthorized: false });
    await once(socket, 'secureConnect');
    const ca = socket.getPeerX509Certificate().toString();
    socket.destroy();
    const status = async (url) => {
      const [response] = await once(
        https.get({ host: '127.0.0.1', servername: 'localhost', port, path: url, ca, agent: false }),
        'response',
      );
      return response.resume().statusCode;
    };
    expect(await status('/vendor/iwer/build/iwer.min.js')).toBe(200);
    for (const url of [
      '/package.json',
      '/../package.json',
      '/src/entries/full.ts',
      '/vendor/iwer/package.json',
      '/.gitignore',
      '/%',
    ]) {
      expect([url, await status(url)]).toEqual([url, 404]);
    }
  });

  test('says what is wrong with a port', () => {
    const result = attempt(ROOT, [process.execPath, 'scripts/serve.js', '--port', 'http']);
    expect(result).toMatchObject({ status: 1, stderr: '--port is "http". Use a number from 0 to 65535.\n' });
  });
});
