// Requiring this gives a test file one browser, and fails any test that leaves a warning or an error untaken.
const { startBrowser, ...constants } = require('./pages');

let browser;

beforeAll(async () => {
  browser = await startBrowser();
});

afterEach(async () => {
  expect(await browser.closePages()).toEqual([]);
});

afterAll(() => browser?.close());

module.exports = {
  ...constants,
  open: (markup, options) => browser.open(markup, options),
  visit: (url, options) => browser.visit(url, options),
  /** Serves content at a URL path. */
  serve: (url, content) => browser.files.set(url, content),
};
