// Prints the closing line of a run, given a folder with jest's results as <step>.json, and the steps that failed.
const fs = require('node:fs');
const path = require('node:path');

const [folder, ...failedSteps] = process.argv.slice(2);
const runs = fs.readdirSync(folder).map((file) => {
  const results = JSON.parse(fs.readFileSync(path.join(folder, file), 'utf8'));
  return {
    step: path.basename(file, '.json'),
    passed: results.numPassedTests,
    // A file that cannot load counts as one failure.
    failed: results.numFailedTests + results.numRuntimeErrorTestSuites,
    skipped: results.numPendingTests,
  };
});
const total = (count) => runs.reduce((sum, run) => sum + run[count], 0);

// So does a failed step that jest has not already counted.
const uncounted = failedSteps.filter((step) => !runs.some((run) => run.step === step && run.failed));
const [passed, failed, skipped] = [total('passed'), total('failed') + uncounted.length, total('skipped')];

if (failedSteps.length) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed || !passed ? 1 : 0;
