// Records scenarios from a script. With --check it writes nothing, and prints how that script differs from the fixtures.
const fs = require('node:fs');
const { parseArgs } = require('node:util');
const { startBrowser, BUNDLE } = require('../browser/support/pages');
const { differences, readFixture, writeFixture } = require('./fixtures');
const { helmDelay, play } = require('./play');
const { SCENARIOS } = require('./scenarios');

const USAGE = 'Usage: npm run record -- [--check] <script file> [scenario ...]';

async function record() {
  const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });
  const [file, ...names] = positionals;
  if (!file) throw new Error(USAGE);
  const unknown = names.find((name) => !Object.hasOwn(SCENARIOS, name));
  if (unknown) throw new Error(`There is no scenario "${unknown}". There are: ${Object.keys(SCENARIOS).join(', ')}.`);
  const script = fs.readFileSync(file);

  const browser = await startBrowser();
  try {
    browser.files.set(BUNDLE, script);
    const delay = await helmDelay(browser.open);
    for (const name of names.length ? names : Object.keys(SCENARIOS)) {
      const { correction } = SCENARIOS[name];
      if (correction && !names.length && !values.check) {
        console.log(`${name}: kept, since it holds a correction. Name it to record it.`);
        continue;
      }
      const seen = await play(browser.open, SCENARIOS[name], delay);
      const messages = await browser.closePages();
      const faults = [...messages, ...(values.check ? differences(readFixture(name), seen) : [])];
      if (faults.length) process.exitCode = 1;
      else if (!values.check) writeFixture(name, seen);
      console.log([`${name}: ${seen.samples.length} samples, ${seen.events.length} events`, ...faults].join('\n  '));
    }
  } finally {
    await browser.close();
  }
}

record().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
