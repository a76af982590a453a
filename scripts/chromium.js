// Finds and starts the browser for tests, benchmarks and screenshots.
const fs = require('node:fs');
const path = require('node:path');
const puppeteer = require('puppeteer-core');

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    path.join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];
const INSTALL = {
  linux: 'sudo apt-get update && sudo apt-get install -y chromium',
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (fs.existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", but there is no such file. Correct it or unset it.`);
  }
  const onPath = PATH.split(path.delimiter).flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const found = [...onPath, ...USUAL_PLACES].find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(
    `No Chrome or Chromium was found. Set CHROME_PATH, or run:\n  ${INSTALL[process.platform] ?? INSTALL.linux}`,
  );
}

function launchChromium(extraArguments = [], options = {}) {
  return puppeteer.launch({
    executablePath: findChromium(),
    protocolTimeout: 600_000,
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // Otherwise the page and its 2D canvases also go through the software GPU, at many times the cost.
      '--disable-accelerated-2d-canvas',
      '--disable-gpu-compositing',
      // Each new window would load the address bar's pop-ups, which cost more than most test pages do.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...extraArguments,
    ],
    ...options,
  });
}

module.exports = { findChromium, launchChromium };
