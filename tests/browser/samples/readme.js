// The README's two pages, as a reader would save them.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { BUNDLE, ROOT } = require('../support/builds');
const { samplesIn } = require('./samples');

const [[, firstPage], [, secondScene]] = samplesIn('README.md');

const README_PAGES = {
  sail: firstPage,
  // "Swap this scene into the page above."
  dock: firstPage.replace(/<a-scene[^]*<\/a-scene>\n/, () => secondScene),
};

/** Saves pages, given by name, in a new folder with the script beside them. Returns the folder. */
function saveToDisk(pages) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'singlehanded my pages '));
  fs.copyFileSync(path.join(ROOT, BUNDLE), path.join(folder, path.basename(BUNDLE)));
  for (const [name, html] of Object.entries(pages)) fs.writeFileSync(path.join(folder, `${name}.html`), html);
  return folder;
}

module.exports = { README_PAGES, saveToDisk };
