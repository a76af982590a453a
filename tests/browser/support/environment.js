// A jest environment that lends every test file of one process the same browser. Jest loads a test file's modules
// afresh for each file, but this one only once.
const { TestEnvironment } = require('jest-environment-node');
const { startBrowser } = require('./pages');

let started;

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.sharedBrowser = () => (started ??= startBrowser());
  }

  async teardown() {
    const browser = await started?.catch(() => {});
    if (browser?.isConnected()) browser.rest();
    else started = undefined;
    await super.teardown();
  }
};
