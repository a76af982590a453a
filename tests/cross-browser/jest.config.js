// Firefox and WebKit. Apart from the main configuration, so that `npm test` needs Chromium alone.
module.exports = {
  testTimeout: 600_000,
  transform: {},
};
