const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../paths');

/** The licence file of the package in a folder, if it ships one. */
function findLicense(folder) {
  const name = fs
    .readdirSync(folder)
    .sort()
    .find((file) => /^licen[cs]e/i.test(file));
  return name && path.join(folder, name);
}

function section(folder) {
  const { name, version } = require(path.join(folder, 'package.json'));
  const file = findLicense(folder);
  if (!file) throw new Error(`${name} is bundled but ships no licence.`);
  const title = `${name} ${version}`;
  return `${title}\n${'='.repeat(title.length)}\n\n${fs.readFileSync(file, 'utf8').replaceAll('\r', '').trim()}\n`;
}

/** Our licence, then that of each bundled package. */
function licenseText(packages) {
  return [ROOT, ...packages.map((name) => path.join(ROOT, 'node_modules', name))].map(section).join('\n\n');
}

module.exports = { findLicense, licenseText };
