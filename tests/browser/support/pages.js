// Opens scenes in Chromium against the built bundle. Used by the tests and the screenshot script.
const fs = require('node:fs');
const path = require('node:path');
const { launchChromium } = require('../../../scripts/chromium');
const { ROOT } = require('../../../scripts/paths');
const { serveLocally } = require('../../../scripts/static-server');

const BUNDLE = '/dist/aframe-singlehanded.min.js';
const AFRAME_BUILDS = {
  1.6: '/node_modules/aframe-1.6/dist/aframe-v1.6.0.min.js',
  1.7: '/node_modules/aframe-1.7/dist/aframe-v1.7.1.min.js',
  1.8: '/node_modules/aframe/dist/aframe-v1.8.0.min.js',
};
const PHONE = { width: 390, height: 760, isMobile: true, hasTouch: true };
const PHONE_AGENT =
  'Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
/** What the software renderer and three.js say whatever the scene. */
const NOISE = /GPU stall|GL Driver Message|KHR_parallel_shader_compile|useLegacyLights|Can't change size while VR/;

const source = (file) => fs.readFileSync(path.resolve(__dirname, file), 'utf8');

function addHelpers(page) {
  /** Runs the scene for a time, on the test's clock. */
  page.run = (seconds, fps) => page.evaluate((...values) => clock.run(...values), seconds, fps ?? 60);
  page.frames = (count = 3) => page.run(count / 60);
  page.until = (condition, ...values) => page.waitForFunction(condition, { polling: 20, timeout: 60_000 }, ...values);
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

async function startBrowser(root = ROOT) {
  const files = new Map();
  const pages = [];
  const browser = await launchChromium();
  const server = await serveLocally(root, files);

  /**
   * Opens a URL path under the root, or a file: URL.
   * - headset: `{hands: ['left'], stereo, controller}` emulates one; `true` has both hands.
   * - phone, viewport, reducedMotion: the device.
   * - prepare(page): runs before the page loads.
   * - wait: false returns without waiting for a scene.
   */
  async function visit(url, { headset, phone, viewport, reducedMotion, prepare, wait = true } = {}) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    pages.push(page);
    addHelpers(page);
    page.messages = [];
    page.on('console', (message) => {
      if (['warn', 'error'].includes(message.type()) && !NOISE.test(message.text())) page.messages.push(message.text());
    });
    page.on('pageerror', (error) => page.messages.push(`Uncaught ${error.stack ?? error}`));
    await page.setViewport({ ...(phone ? PHONE : { width: 640, height: 400 }), ...viewport });
    if (phone) await page.setUserAgent(PHONE_AGENT);
    if (reducedMotion) await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluateOnNewDocument(source('in-page.js'));
    if (headset) {
      const options = JSON.stringify({ hands: ['left', 'right'], stereo: false, ...headset });
      const iwer = source(path.join(ROOT, 'node_modules/iwer/build/iwer.min.js'));
      await page.evaluateOnNewDocument(`${iwer}\n;${source('emulated-headset.js')}`);
      await page.evaluateOnNewDocument(`installHeadset(${options})`);
    }
    await prepare?.(page);
    await page.goto(url.startsWith('file:') ? url : server.origin + url);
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

  /** Closes every page, and returns the warnings and errors that nobody took. */
  async function closePages() {
    const open = pages.splice(0);
    const messages = open.flatMap((page) => page.takeMessages());
    await Promise.all(open.map((page) => page.browserContext().close()));
    return messages;
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { open, visit, closePages, close, files };
}

module.exports = { startBrowser, AFRAME_BUILDS, BUNDLE, ROOT };
