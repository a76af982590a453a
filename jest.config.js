const os = require('node:os');

const tsconfig = { isolatedModules: true, allowJs: true, target: 'ES2022', module: 'CommonJS', rootDir: '.' };
// The builder that we take from three-mesh-bvh is published only as an ES module.
const transform = { '\\.ts$|three-mesh-bvh.src.+\\.js$': ['ts-jest', { tsconfig }] };

/** Tests of what has been built, which need a browser. */
function builtProject(folder) {
  return {
    displayName: folder,
    roots: [`<rootDir>/tests/${folder}`],
    testMatch: ['**/*.test.js'],
    globalSetup: '<rootDir>/scripts/require-chromium.js',
    testEnvironment: '<rootDir>/tests/browser/support/environment.js',
    transform: {},
  };
}

module.exports = {
  testTimeout: 120_000,
  // Each worker runs a browser of its own.
  maxWorkers: Math.max(2, Math.floor(os.availableParallelism() / 2)),
  projects: [
    {
      displayName: 'unit',
      // Looking up a global in jest's sandbox is slow, and the simulation does little else.
      sandboxInjectedGlobals: ['Math'],
      testMatch: ['<rootDir>/tests/**/*.test.js'],
      testPathIgnorePatterns: ['<rootDir>/tests/(browser|cross-browser|long|recorded|tooling)/'],
      setupFiles: ['<rootDir>/tests/seed.js'],
      transform,
      transformIgnorePatterns: ['/node_modules/(?!three-mesh-bvh/src/)'],
    },
    builtProject('browser'),
    builtProject('recorded'),
    builtProject('long'),
    builtProject('tooling'),
  ],
};
