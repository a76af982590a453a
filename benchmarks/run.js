// npm run bench -- [scenario ...] [--profile] [--write]
const { startBrowser } = require('./browser');
const { format, writeFigures } = require('./report');

const SCENARIOS = [
  'aim',
  'solids',
  'walk',
  'sea',
  'drawing',
  'shore',
  'boats',
  'pilot',
  'garbage',
  'size',
  'harbour',
  'marina',
  'markers',
  'route',
  'stall',
  'soak',
];
const FLAGS = ['--profile', '--write'];

function readArguments(words) {
  const unknown = words.find((word) => !SCENARIOS.includes(word) && !FLAGS.includes(word));
  if (unknown) throw new Error(`"${unknown}" is not known. Use any of: ${[...SCENARIOS, ...FLAGS].join(', ')}.`);
  const named = SCENARIOS.filter((name) => words.includes(name));
  const [isProfiling, isWriting] = FLAGS.map((flag) => words.includes(flag));
  if (isWriting && (named.length || isProfiling))
    throw new Error('--write needs a whole run of the minified bundle, so give it alone.');
  return { names: named.length ? named : SCENARIOS, isProfiling, isWriting };
}

async function main() {
  const { names, isProfiling, isWriting } = readArguments(process.argv.slice(2));
  const browser = await startBrowser({ isProfiling });
  const rows = [];
  const failed = [];
  for (const name of names) {
    const start = Date.now();
    try {
      rows.push(...(await require(`./scenarios/${name}`)(browser)));
      await browser.closePages();
      console.error(`${name}: ${Math.round((Date.now() - start) / 1000)} s`);
    } catch (error) {
      failed.push(name);
      console.error(`${name} FAILED: ${error.message}`);
      await browser.closePages().catch(({ message }) => console.error(message));
    }
  }
  await browser.close();

  const report = format(rows, browser.version);
  console.log(`\n${report}`);
  if (failed.length) throw new Error(`These scenarios failed, and have no figures: ${failed.join(', ')}.`);
  if (isWriting) writeFigures(report);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
