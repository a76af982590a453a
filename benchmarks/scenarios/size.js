const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const { BUDGETS, FULL, scriptName } = require('../../scripts/build/parts');
const { ROOT } = require('../browser');
const { bytes } = require('../rows');
const { BLINK } = require('../subjects/aiming');
const { EXTRAS } = require('../subjects/walking');

/** What we aim at. The full script is over it, and the build's budget only keeps it from growing unseen. */
const FULL_TARGET = 130_000;

const gzipped = (url) => gzipSync(fs.readFileSync(path.join(ROOT, url)), { level: 9 }).length;

module.exports = () =>
  Object.entries({ ...BUDGETS, [FULL]: FULL_TARGET }).map(([entry, budget]) => {
    const ours = gzipped(`dist/${scriptName(entry)}`);
    const row = { what: `${scriptName(entry)}, gzipped`, ours: bytes(ours), target: `under ${bytes(budget)}` };
    if (entry !== 'navigator') return { ...row, isMet: ours < budget };
    const peers = gzipped(EXTRAS) + gzipped(BLINK);
    return {
      ...row,
      against: `aframe-extras and blink-controls: ${bytes(peers)}`,
      target: `${row.target}, and smaller`,
      isMet: ours < Math.min(budget, peers),
    };
  });
