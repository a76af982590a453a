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

module.exports = {
  AFRAME_BUILDS,
  BUNDLE,
  ROOT,
  open: (markup, options) => browser.open(markup, options),
  visit: (url, options) => browser.visit(url, options),
  /** Serves content at a URL path. */
  serve: (url, content) => browser.files.set(url, content),
};
