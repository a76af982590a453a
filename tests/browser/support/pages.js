// Opens scenes in Chromium against the built bundle. Used by the tests and the screenshot script.
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { launchChromium } = require('../../../scripts/chromium');
const { staticHandler } = require('../../../scripts/static-server');
const { AFRAME_BUILDS, BUNDLE, ROOT } = require('./builds');
const { tabsOf } = require('./tabs');

const PHONE = { width: 390, height: 760, isMobile: true, hasTouch: true };
const PHONE_AGENT =
  'Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
/** What the software renderer and three.js say whatever the scene. */
const NOISE = /GPU stall|GL Driver Message|KHR_parallel_shader_compile|useLegacyLights|Can't change size while VR/;

const source = (file) => fs.readFileSync(path.resolve(__dirname, file), 'utf8');

/** Runs in the page. Puppeteer's own polling would first load a large script into each one. */
async function poll(condition, values) {
  const deadline = Date.now() + 60_000;
  while (!(await condition(...values))) {
    if (Date.now() > deadline) throw new Error(`After a minute, this was still not so: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

function addHelpers(page) {
  /** Runs the scene for a time, on the test's clock. */
  page.run = (seconds, fps) => page.evaluate((...values) => clock.run(...values), seconds, fps ?? 60);
  page.frames = (count = 3) => page.run(count / 60);
  /** Waits, on the real clock, until a function returns something true in the page. */
  page.until = (condition, ...values) => page.evaluate(`(${poll})(${condition}, ${JSON.stringify(values)})`);
  page.ready = async () => {
    await page.until(() => scene?.renderStarted);
    await page.frames();
  };
  page.enterVR = async () => {
    await page.click('.a-enter-vr-button');
    await page.until(() => scene.xrSession && scene.is('vr-mode'));
    await page.frames();
  };
  page.exitVR = async () => {
    await page.evaluate(() => scene.xrSession.end());
    await page.until(() => !scene.xrSession);
    await page.frames();
  };
  /** Holds keys down for a time. */
  page.hold = async (keys, seconds, fps) => {
    for (const key of [keys].flat()) await page.keyboard.down(key);
    await page.run(seconds, fps);
    for (const key of [keys].flat()) await page.keyboard.up(key);
  };
  /** Draws the current frame and saves it, under screenshots/ unless the name is a full path. */
  page.shot = async (name) => {
    const file = path.resolve(ROOT, 'screenshots', path.extname(name) ? name : `${name}.png`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await page.evaluate(() => clock.draw());
    await page.screenshot({ path: file });
    return file;
  };
  /** The warnings and errors since the last call. A test fails if it leaves any untaken. */
  page.takeMessages = () => page.messages.splice(0);
}

/** Serves `files`, and then what is under `root`. The browser may keep the scripts, and so their compiled code. */
async function startServer(root, files) {
  const fresh = staticHandler(root, files);
  const lasting = staticHandler(root, files, { 'cache-control': 'max-age=3600' });
  const isLasting = (url) => /^\/(node_modules|dist)\//.test(url) && !files.has(url);
  const server = http.createServer((request, response) =>
    (isLasting(request.url) ? lasting : fresh)(request, response),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server.unref().on('connection', (socket) => socket.unref());
}

/** Chromium keeps all its files in one folder, which goes when this process ends. */
async function launch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'singlehanded-'));
  // Kept pages would hold on to their WebGL contexts.
  const browser = await launchChromium(['--disable-features=BackForwardCache'], {
    pipe: true,
    userDataDir: folder,
    env: { ...process.env, TMPDIR: folder },
  });
  const remove = () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', remove);
  browser.process().once('exit', remove);
  return browser;
}

async function startBrowser(root = ROOT) {
  const files = new Map();
  const pages = [];
  const browser = await launch();
  const tabs = tabsOf(browser);
  const server = await startServer(root, files);
  const origin = `http://127.0.0.1:${server.address().port}`;

  /**
   * Opens a URL path under the root, or a file: URL.
   * - headset: `{hands: ['left'], stereo, controller}` emulates one; `true` has both hands.
   * - phone, viewport, reducedMotion: the device.
   * - prepare(page): runs before the page loads.
   * - isolated: true gives it a process that no other page has used, for counting what is in memory.
   * - renders: false leaves three.js's rendering out of every frame but those of `clock.draw`.
   * - wait: false returns without waiting for a scene.
   */
  async function visit(
    url,
    { headset, phone, viewport, reducedMotion, prepare, isolated, renders = true, wait = true } = {},
  ) {
    const screen = { ...(phone ? PHONE : { width: 640, height: 400 }), ...viewport };
    const isFromDisk = url.startsWith('file:');
    // A tab reloads when it gains or loses touch, so each kind has its own.
    const page = await tabs.take(isolated || isFromDisk ? null : `${!!screen.isMobile} ${!!screen.hasTouch}`);
    pages.push(page);
    addHelpers(page);
    page.messages = [];
    await page.setViewport(screen);
    if (phone) await page.setUserAgent(PHONE_AGENT);
    if (reducedMotion) await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const scripts = [source('in-page.js'), `${source('skip-rendering.js')};skipRendering(${renders})`];
    if (headset) {
      const options = JSON.stringify({ hands: ['left', 'right'], stereo: false, ...headset });
      const iwer = source(path.join(ROOT, 'node_modules/iwer/build/iwer.min.js'));
      scripts.push(iwer, `${source('emulated-headset.js')};installHeadset(${options})`);
    }
    for (const script of scripts) await page.evaluateOnNewDocument(script);
    page.on('console', (message) => {
      if (['warn', 'error'].includes(message.type()) && !NOISE.test(message.text())) page.messages.push(message.text());
    });
    page.on('pageerror', (error) => page.messages.push(`Uncaught ${error.stack ?? error}`));
    await prepare?.(page);
    await page.goto(isFromDisk ? url : origin + url);
    if (wait) await page.ready();
    return page;
  }

  /**
   * Opens markup, which is put inside an <a-scene> unless it has its own. Takes `visit`'s options, and:
   * - aframe: '1.6', '1.7' or '1.8'.
   * - scripts: the URLs to load instead of A-Frame and the bundle. `script`: source to run after them.
   */
  function open(markup, { aframe = '1.8', scripts = [AFRAME_BUILDS[aframe], BUNDLE], script = '', ...options } = {}) {
    const url = `/page-${files.size}.html`;
    const tags = scripts.map((file) => `<script src="${file}"></script>`).join('');
    const body = markup.includes('<a-scene') ? markup : `<a-scene>${markup}</a-scene>`;
    files.set(
      url,
      `<!doctype html><html lang="en"><head><title>Test</title>${tags}<script>${script}</script></head><body>${body}</body></html>`,
    );
    return visit(url, options);
  }

  /** Ends the use of every page, and returns the warnings and errors that nobody took. */
  async function closePages() {
    const messages = pages.splice(0).flatMap((page) => page.takeMessages());
    await tabs.releaseAll();
    return messages;
  }

  /** Forgets what was served, and lets this process end while the browser is open. Puppeteer then ends it. */
  function rest() {
    files.clear();
    for (const handle of [browser.process(), ...browser.process().stdio]) handle?.unref();
  }

  async function close() {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }

  return { open, visit, closePages, rest, close, isConnected: () => browser.connected, files };
}

module.exports = { startBrowser, AFRAME_BUILDS, BUNDLE, ROOT };
