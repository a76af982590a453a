// Runs .ci/run on a tiny project whose scripts do what each test needs.
const path = require('node:path');
const { ROOT } = require('../../scripts/paths');
const { attempt, commitAll, copyFromProject, run, scratch, write } = require('./support/scratch');

const BUNDLE = 'rm -rf dist && mkdir dist && echo 1 > dist/a.js';

const JEST = `node "${require.resolve('jest/bin/jest')}" -i`;

function runCi(scripts, testFile = '', files = {}) {
  const project = scratch({
    'package.json': JSON.stringify({
      scripts: {
        lint: 'true',
        typecheck: 'true',
        bundle: BUNDLE,
        test: `${JEST} two.test`,
        'test:long': `${JEST} long.test`,
        'test:cross-browser': `${JEST} one.test`,
        ...scripts,
      },
    }),
    'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }',
    'scripts/require-chromium.js': '',
    'tests/cross-browser/support/system.js': '',
    'dist/a.js': '1\n',
    'docs/reference.md': '',
    'one.test.js': "test('a', () => {}); test('b', () => {});",
    'long.test.js': "test('e', () => {});",
    'two.test.js': `test('c', () => {}); ${testFile}`,
    ...files,
  });
  copyFromProject(project, '.ci');
  commitAll(project);
  // Stand-ins, so that no test installs anything.
  write(project, { 'bin/apt-get': '#!/bin/sh\necho apt-get "$@"', 'bin/sudo': '#!/bin/sh\nexec "$@"' });
  run(project, 'chmod', '-R', '+x', 'bin');
  const PATH = path.join(project, 'bin') + path.delimiter + process.env.PATH;
  const { status, stdout } = attempt(project, ['bash', '.ci/run'], { PATH });
  return { status, stdout, lastLine: stdout.trim().split('\n').at(-1) };
}

test('a clean run ends with its counts', () => {
  expect(runCi()).toMatchObject({ status: 0, lastLine: '4 passed, 0 failed' });
});

test('stale generated files fail it, whether changed, new or deleted', () => {
  const { status, stdout, lastLine } = runCi({
    bundle: 'rm dist/a.js && touch dist/b.js && echo new > docs/reference.md',
  });
  expect([status, lastLine]).toEqual([1, '4 passed, 1 failed']);
  expect(stdout).toContain(' D dist/a.js\n M docs/reference.md\n?? dist/b.js\n');
});

test('failed checks and failed tests are all counted', () => {
  const result = runCi({ lint: 'false', typecheck: 'false' }, "test('d', () => expect(1).toBe(2));");
  expect(result).toMatchObject({ status: 1, lastLine: '4 passed, 3 failed' });
});

test('a long test that fails is counted once, and its step is named', () => {
  const { status, stdout, lastLine } = runCi({}, '', { 'long.test.js': "test('e', () => expect(1).toBe(2));" });
  expect([status, lastLine]).toEqual([1, '3 passed, 1 failed']);
  expect(stdout).toContain('Failed steps: long-tests\n');
});

test('a test file that cannot load is a failure', () => {
  expect(runCi({}, "require('./missing');")).toMatchObject({ status: 1, lastLine: '3 passed, 1 failed' });
});

test('on a bare machine it installs the other browsers, and fails if their tests still cannot run', () => {
  const system = "exports.PACKAGES = ['firefox-esr', 'xvfb']; if (require.main === module) process.exit(1);";
  const { status, stdout, lastLine } = runCi({ 'test:cross-browser': 'false' }, '', {
    'tests/cross-browser/support/system.js': system,
  });
  expect(stdout).toContain('apt-get install -y -qq firefox-esr xvfb\n');
  expect([status, lastLine]).toEqual([1, '2 passed, 1 failed']);
});

test('with no browser, a test run stops with one message', () => {
  const CHROME_PATH = path.join(scratch(), 'chrome');
  const { status, stderr } = attempt(ROOT, [process.execPath, require.resolve('jest/bin/jest'), 'tests/browser'], {
    CHROME_PATH,
  });
  expect([status, stderr]).toEqual([
    1,
    `CHROME_PATH is "${CHROME_PATH}", but there is no such file. Correct it or unset it.\n`,
  ]);
});
