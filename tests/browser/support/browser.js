// Requiring this gives a test file a browser, and fails any test that leaves a warning or an error untaken.
/* global sharedBrowser */
const { AFRAME_BUILDS, BUNDLE, ROOT } = require('./builds');

let browser;

beforeAll(async () => {
  browser = await sharedBrowser();
});

afterEach(async () => {
  expect(await browser.closePages()).toEqual([]);
});

/** The long tests render. The quick ones do so only where they ask to, and save pictures only with SCREENSHOTS=1. */
async function load(method, what, options) {
  const isLong = /[\\/]tests[\\/](long|tooling)[\\/][^\\/]+$/.test(expect.getState().testPath);
  const page = await browser[method](what, { renders: isLong, ...options });
  if (!isLong && !process.env.SCREENSHOTS) page.shot = async () => {};
  return page;
}

module.exports = {
  AFRAME_BUILDS,
  BUNDLE,
  ROOT,
  open: (markup, options) => load('open', markup, options),
  visit: (url, options) => load('visit', url, options),
  /** The same two, for a file whose tests are about what is drawn. */
  rendering: {
    open: (markup, options) => load('open', markup, { renders: true, ...options }),
    visit: (url, options) => load('visit', url, { renders: true, ...options }),
  },
  /** Serves content at a URL path. */
  serve: (url, content) => browser.files.set(url, content),
};
