const puppeteer = require('puppeteer-core');
const { ENVIRONMENT, findProgram } = require('./system');

const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'media.gmp-provider.enabled': false,
};
const TOUCH_SCREEN = { 'dom.w3c_touch_events.enabled': 1, 'dom.maxtouchpoints.testing.value': 5 };

/** Firefox with a touch screen. Headless, it has no WebGL, so it needs a display. */
async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    headless: false,
    env: ENVIRONMENT,
    timeout: 300_000,
    protocolTimeout: 600_000,
    extraPrefsFirefox: { 'webgl.force-enabled': true, ...TOUCH_SCREEN, ...OFFLINE },
  });
  const [page] = await browser.pages();
  await page.setViewport({ width: 640, height: 480 });
  return {
    hasTouch: true,
    goto: (url) => page.goto(url, { timeout: 300_000 }),
    evaluate: (...values) => page.evaluate(...values),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    pointerDown: (x, y) => page.touchscreen.touchStart(x, y),
    pointerMove: (x, y) => page.touchscreen.touchMove(x, y),
    pointerUp: () => page.touchscreen.touchEnd(),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

module.exports = { startFirefox };
